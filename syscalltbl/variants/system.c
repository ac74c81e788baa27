/* The sub-rows of syslog, reboot, bpf and io_uring. */
#include <linux/bpf.h>
#include <linux/io_uring.h>
#include <linux/reboot.h>

#include "../rows.h"

/* No header has syslog's actions. */
enum {
	LOG_CLOSE,
	LOG_OPEN,
	LOG_READ,
	LOG_READ_ALL,
	LOG_READ_CLEAR,
	LOG_CLEAR,
	CONSOLE_OFF,
	CONSOLE_ON,
	CONSOLE_LEVEL,
	LOG_UNREAD,
	LOG_SIZE
};

#define LOG_TEXT                                                        \
	{                                                               \
		{ "bufp", &type_bytes, AT_EXIT, .count = FROM_RESULT }, \
		{                                                       \
			"len", &type_int                                \
		}                                                       \
	}

static const struct variant syslog_variants[] = {
	{ LOG_CLOSE },
	{ LOG_OPEN },
	{ LOG_READ, LOG_TEXT },
	{ LOG_READ_ALL, LOG_TEXT },
	{ LOG_READ_CLEAR, LOG_TEXT },
	{ LOG_CLEAR },
	{ CONSOLE_OFF },
	{ CONSOLE_ON },
	{ CONSOLE_LEVEL, { { "bufp", &type_address }, { "len", NOTED(log_levels) } } },
	{ LOG_UNREAD },
	{ LOG_SIZE },
};

const struct selector syslog_selector = SELECTOR(0, 1, ~0U, syslog_variants);

static const struct variant reboot_variants[] = {
	{ LINUX_REBOOT_CMD_RESTART2, { { "arg", &type_string } } },
};

const struct selector reboot_selector = SELECTOR(2, 3, ~0U, reboot_variants);

#define ATTR(type)                                             \
	{                                                      \
		{ "attr", SIZED(type), .count = FROM_ARG(2) }, \
		{                                              \
			"size", &type_uint                     \
		}                                              \
	}
#define OPAQUE_ATTR                        \
	{                                  \
		{ "attr", &type_address }, \
		{                          \
			"size", &type_uint \
		}                          \
	}

static const struct variant bpf_variants[] = {
	{ BPF_MAP_CREATE, ATTR(&type_bpf_new_map), RET_CLOEXEC_FD },
	{ BPF_MAP_LOOKUP_ELEM, ATTR(&type_bpf_element) },
	{ BPF_MAP_UPDATE_ELEM, ATTR(&type_bpf_element) },
	{ BPF_MAP_LOOKUP_AND_DELETE_ELEM, ATTR(&type_bpf_element) },
	{ BPF_MAP_DELETE_ELEM, ATTR(&type_bpf_key) },
	{ BPF_MAP_GET_NEXT_KEY, ATTR(&type_bpf_next_key) },
	{ BPF_MAP_FREEZE, ATTR(&type_bpf_map) },
	{ BPF_PROG_LOAD, ATTR(&type_bpf_new_program), RET_CLOEXEC_FD },
	{ BPF_OBJ_PIN, ATTR(&type_bpf_object) },
	{ BPF_OBJ_GET, ATTR(&type_bpf_object), RET_CLOEXEC_FD },
	{ BPF_PROG_ATTACH, ATTR(&type_bpf_attachment) },
	{ BPF_LINK_CREATE, ATTR(&type_bpf_new_link), RET_CLOEXEC_FD },
	{ BPF_PROG_GET_FD_BY_ID, OPAQUE_ATTR, RET_CLOEXEC_FD },
	{ BPF_MAP_GET_FD_BY_ID, OPAQUE_ATTR, RET_CLOEXEC_FD },
	{ BPF_BTF_GET_FD_BY_ID, OPAQUE_ATTR, RET_CLOEXEC_FD },
	{ BPF_LINK_GET_FD_BY_ID, OPAQUE_ATTR, RET_CLOEXEC_FD },
	{ BPF_RAW_TRACEPOINT_OPEN, OPAQUE_ATTR, RET_CLOEXEC_FD },
	{ BPF_BTF_LOAD, OPAQUE_ATTR, RET_CLOEXEC_FD },
	{ BPF_ENABLE_STATS, OPAQUE_ATTR, RET_CLOEXEC_FD },
	{ BPF_ITER_CREATE, OPAQUE_ATTR, RET_CLOEXEC_FD },
};

const struct selector bpf_selector = SELECTOR(0, 1, ~0U, bpf_variants);

static const struct variant enter_variants[] = {
	{ IORING_ENTER_EXT_ARG,
	  { { "arg", SIZED(&type_io_uring_wait), .count = FROM_ARG(5) },
	    { "argsz", &type_ulong } } },
};

/* With this flag as well, the argument is an offset in memory that was registered. */
#define ENTER_REGISTERED_ARG 0x40

const struct selector io_uring_enter_selector =
	SELECTOR(3, 4, IORING_ENTER_EXT_ARG | ENTER_REGISTERED_ARG, enter_variants);

#define EACH(type)                                            \
	{                                                     \
		{ "arg", ARRAY(type), .count = FROM_ARG(3) }, \
		{                                             \
			"nr_args", &type_uint                 \
		}                                             \
	}

static const struct variant register_variants[] = {
	{ IORING_REGISTER_BUFFERS, EACH(&type_range) },
	{ IORING_REGISTER_FILES, EACH(&type_fd) },
	{ IORING_REGISTER_EVENTFD, EACH(&type_fd) },
	{ IORING_REGISTER_EVENTFD_ASYNC, EACH(&type_fd) },
	{ IORING_REGISTER_RING_FDS, EACH(&type_ring_slot) },
	{ IORING_UNREGISTER_RING_FDS, EACH(&type_ring_slot) },
};

const struct selector io_uring_register_selector = SELECTOR(1, 2, ~0U, register_variants);
