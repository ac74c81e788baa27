/* The layouts and constants that are written out, against this machine's headers. */
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/openat2.h>
#include <linux/perf_event.h>
#include <linux/sched.h>
#include <mqueue.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/resource.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/sysinfo.h>
#include <sys/timex.h>
#include <sys/utsname.h>
#include <time.h>

#include "../../syscalltbl/decoders/types.h"

#include <cmocka.h> /* Last: it makes a macro of fail. */

static u32 offset_in(const struct type *type, const char *name)
{
	struct place place = { 0 };

	for (const struct field *field = type->fields; field->type; field++) {
		place = field_place(field, abi_native()->id, place.offset + place.size);
		if (field->name && !strcmp(field->name, name))
			return place.offset;
	}
	fail_msg("no field is called %s", name);
	return 0;
}

#define assert_field(name, tag, member) \
	assert_int_equal(offset_in(&type_##name, #member), offsetof(struct tag, member))
#define assert_size(name, tag) \
	assert_int_equal(type_extent(&type_##name, abi_native()->id).size, sizeof(struct tag))

static void stat_is_laid_out_as_in_the_headers(void **state)
{
	assert_size(stat, stat);
	assert_field(stat, stat, st_dev);
	assert_field(stat, stat, st_ino);
	assert_field(stat, stat, st_mode);
	assert_field(stat, stat, st_nlink);
	assert_field(stat, stat, st_uid);
	assert_field(stat, stat, st_gid);
	assert_field(stat, stat, st_rdev);
	assert_field(stat, stat, st_size);
	assert_field(stat, stat, st_blksize);
	assert_field(stat, stat, st_blocks);
	assert_field(stat, stat, st_atime);
	assert_field(stat, stat, st_mtime);
	assert_field(stat, stat, st_ctime);
	assert_field(statx, statx, stx_ino);
	assert_field(statx, statx, stx_mtime);
	assert_field(statx, statx, stx_dev_minor);
	assert_field(statfs, statfs, f_flags);
}

static void other_structs_are_too(void **state)
{
	assert_size(epoll_event, epoll_event);
	assert_field(epoll_event, epoll_event, data);
	assert_size(held_flock, flock);
	assert_field(held_flock, flock, l_pid);
	assert_size(rusage, rusage);
	assert_size(utsname, utsname);
	assert_size(itimerspec, itimerspec);
	assert_size(open_how, open_how);
	assert_size(sembuf, sembuf);
	assert_size(socket_filter, sock_fprog);
	assert_field(sysinfo, sysinfo, mem_unit);
	assert_field(timex, timex, tai);
	assert_field(sigevent, sigevent, sigev_notify);
	assert_field(mq_attr, mq_attr, mq_curmsgs);
	assert_field(message_queue, msqid_ds, msg_lrpid);
	assert_field(new_message_queue, msqid_ds, msg_qbytes);
	assert_field(semaphore_set, semid_ds, sem_ctime);
	assert_field(semaphore_set, semid_ds, sem_nsems);
	assert_field(segment, shmid_ds, shm_nattch);
	assert_field(segment, shmid_ds, shm_ctime);
	assert_field(perf_event_attr, perf_event_attr, read_format);
	assert_int_equal(type_extent(type_clone_args.element, abi_native()->id).size,
			 CLONE_ARGS_SIZE_VER2);
}

static u64 value_in(const struct names *names, const char *name)
{
	for (size_t i = 0; i < names->count; i++)
		if (!strcmp(names->list[i].name, name) &&
		    (!names->list[i].abis || names->list[i].abis >> abi_native()->id & 1))
			return names->list[i].value;
	fail_msg("no constant is called %s", name);
	return 0;
}

#define assert_constant(names, name) assert_int_equal(value_in(&(names), #name), name)

static void constants_that_differ_by_abi_are_right_here(void **state)
{
	assert_constant(file_flags, O_DIRECTORY);
	assert_constant(file_flags, O_NOFOLLOW);
	assert_constant(file_flags, O_DIRECT);
	assert_constant(file_flags, O_TMPFILE);
#ifdef __x86_64__
	assert_constant(map_flags, MAP_32BIT);
#else
	assert_constant(protections, PROT_BTI);
	assert_constant(protections, PROT_MTE);
#endif
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(stat_is_laid_out_as_in_the_headers),
		cmocka_unit_test(other_structs_are_too),
		cmocka_unit_test(constants_that_differ_by_abi_are_right_here),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
