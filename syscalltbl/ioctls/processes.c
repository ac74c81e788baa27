/* The ioctls of pidfds, namespaces, perf events, epoll and inotify. */
#include <stdio.h>

#include "ioctls.h"

static void show_exit_code(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_POINTEE);
	show_as(d, NULL, type_wait_status.element, v->number);
	end_group(d);
}

#define INFO(name, type, part)                                        \
	{                                                             \
		name, type, FIELD_ANSWER, IF_ANY(K_PIDFD_INFO_##part) \
	}

static const struct field process_info[] = {
	{ "mask", FLAGS_OF(8, pidfd_info_parts), FIELD_KEY },
	INFO("cgroupid", &type_u64, CGROUPID),
	INFO("pid", &type_pid, PID),
	INFO("tgid", &type_pid, PID),
	INFO("ppid", &type_pid, PID),
	INFO("ruid", &type_uid, CREDS),
	INFO("rgid", &type_uid, CREDS),
	INFO("euid", &type_uid, CREDS),
	INFO("egid", &type_uid, CREDS),
	INFO("suid", &type_uid, CREDS),
	INFO("sgid", &type_uid, CREDS),
	INFO("fsuid", &type_uid, CREDS),
	INFO("fsgid", &type_uid, CREDS),
	INFO("exit_code", TYPE(show_exit_code, .size = BYTES(4)), EXIT),
	INFO("coredump_mask", FLAGS(pidfd_coredump_flags), COREDUMP),
	INFO("coredump_signal", &type_signo, COREDUMP_SIGNAL),
	INFO("coredump_code", &type_uint, COREDUMP_CODE),
	PADDING(4),
	INFO("supported_mask", FLAGS_OF(8, pidfd_info_parts), SUPPORTED_MASK),
	{ 0 },
};

/* The struct has grown, and each of its sizes makes another number. */
#define INFO_REQUEST(bytes) ((K_PIDFD_GET_INFO & ~IOCSIZE_MASK) | (bytes) << IOCSIZE_SHIFT)
#define GET_INFO(bytes)                                                                            \
	{                                                                                          \
		INFO_REQUEST(bytes),                                                               \
			ARG(REVISE(                                                                \
				TYPE(show_struct, .fields = process_info, .size = BYTES(bytes)))), \
			.narrow_value = INFO_REQUEST(bytes)                                        \
	}

/* A program that was built for a newer kernel has more of it than we know. */
static bool is_newer_info(const struct decoder *d)
{
	return (request_of(d) & ~IOCSIZE_MASK) == INFO_REQUEST(0) &&
	       request_of(d) > K_PIDFD_GET_INFO;
}

static void show_newer_info(const struct decoder *d, const struct value *v)
{
	if (is_newer_info(d))
		show_questions(d, v);
	else
		put_hex(d, v->name, v->number);
}

static void finish_newer_info(const struct decoder *d, const struct value *v)
{
	if (is_newer_info(d))
		finish_revised(d, v);
}

const struct type type_pidfd_argument = { show_newer_info, finish_newer_info,
					  TYPE(show_struct, .fields = process_info),
					  .copy = COPY_POINTEE };

static const struct type mount_namespace =
	STRUCT({ "size", &type_uint }, { "nr_mounts", &type_uint }, { "mnt_ns_id", &type_x64 });

/* The kernel reads only the first member, so the rest need not be there yet. */
static void show_programs(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch_or_address(d, v, 4);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, v->type->element->fields, raw, 4);
}

static void finish_programs(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);

	if (fetch(&entry, v->number, 8) && fetch(d, v->number, 8)) {
		finish_answers(d, v);
	} else if (fetch(&entry, v->number, 4)) {
		put_more(d);
		end_group(d);
	}
}

static const struct type programs = STRUCT({ "ids_len", &type_uint },
					   { "prog_cnt", &type_uint, FIELD_ANSWER | FIELD_COUNT },
					   { "ids", TRAILING(&type_uint), FIELD_ANSWER });

static void show_microseconds(const struct decoder *d, const struct value *v)
{
	char comment[32];

	put_unsigned(d, v->name, v->number);
	snprintf(comment, sizeof(comment), "%llu.%06llu s", v->number / 1000000,
		 v->number % 1000000);
	if (v->number)
		put_note(d, comment);
}

static const struct type busy_polling =
	STRUCT({ "busy_poll_usecs", TYPE(show_microseconds, .size = BYTES(4)) },
	       { "busy_poll_budget", &type_u16 }, { "prefer_busy_poll", &type_x8 },
	       { "__pad", &type_x8, FIELD_NONZERO });

static const struct variant requests[] = {
	GET_INFO(64),
	GET_INFO(72),
	GET_INFO(80),
	GET_INFO(88),

	REQUEST(NS_GET_USERNS, .result = RET_CLOEXEC_FD),
	REQUEST(NS_GET_PARENT, .result = RET_CLOEXEC_FD),
	REQUEST(NS_GET_NSTYPE, .result = FLAGS_RESULT(namespace_types)),
	IOCTL(NS_GET_OWNER_UID, OUT(&type_uid)),
	IOCTL(NS_GET_MNTNS_ID, OUT(&type_x64)),
	REQUEST(NS_GET_PID_FROM_PIDNS, ARG(&type_int), RET_PID),
	REQUEST(NS_GET_TGID_FROM_PIDNS, ARG(&type_int), RET_PID),
	IOCTL(NS_GET_PID_IN_PIDNS, &type_pid),
	IOCTL(NS_GET_TGID_IN_PIDNS, &type_pid),
	IOCTL(NS_MNT_GET_INFO, OUT(&mount_namespace)),
	REQUEST(NS_MNT_GET_NEXT, ARG(OUT(&mount_namespace)), RET_CLOEXEC_FD),
	REQUEST(NS_MNT_GET_PREV, ARG(OUT(&mount_namespace)), RET_CLOEXEC_FD),

	IOCTL(PERF_EVENT_IOC_ENABLE, FLAGS(perf_ioctl_flags)),
	IOCTL(PERF_EVENT_IOC_DISABLE, FLAGS(perf_ioctl_flags)),
	IOCTL(PERF_EVENT_IOC_RESET, FLAGS(perf_ioctl_flags)),
	IOCTL(PERF_EVENT_IOC_REFRESH, &type_int),
	IOCTL(PERF_EVENT_IOC_PERIOD, IN(&type_u64)),
	IOCTL(PERF_EVENT_IOC_SET_OUTPUT, &type_fd),
	IOCTL(PERF_EVENT_IOC_PAUSE_OUTPUT, &type_ulong),
	IOCTL(PERF_EVENT_IOC_SET_FILTER, &type_string),
	IOCTL(PERF_EVENT_IOC_ID, OUT(&type_u64)),
	IOCTL(PERF_EVENT_IOC_SET_BPF, &type_fd),
	IOCTL(PERF_EVENT_IOC_QUERY_BPF,
	      TYPE(show_programs, finish_programs, &programs, .copy = COPY_POINTEE), AT_BOTH),
	IOCTL(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &type_perf_event_argument, AT_BOTH),

	IOCTL(EPIOCGPARAMS, OUT(&busy_polling)),
	IOCTL(EPIOCSPARAMS, IN(&busy_polling)),
	IOCTL(INOTIFY_IOC_SETNEXTWD, &type_int),
};

FAMILY(process_ioctls, requests);
