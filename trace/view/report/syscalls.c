/* --report syscalls: the calls that a program makes, as a table or as a seccomp policy. */
#include "base/json.h"
#include "base/tally.h"
#include "report.h"

enum { NAME, CALLS, ERRORS, UNFINISHED };

static const struct column columns[] = {
	[NAME] = { "name", "SYSCALL", CELL_TEXT, IN_REPORTS },
	[CALLS] = { "calls", "CALLS", CELL_COUNT, IN_REPORTS },
	[ERRORS] = { "errors", "ERRORS", CELL_COUNT, IN_REPORTS, COLUMN_BLANK_ZERO },
	[UNFINISHED] = { "unfinished", "UNFINISHED", CELL_COUNT, IN_REPORTS, COLUMN_BLANK_ZERO },
};

/* Another run may make these without any change to the program: after a signal, or with no vDSO. */
static const char *const incidental[] = {
	"clock_getres", "clock_gettime",   "exit",	   "exit_group", "getcpu",
	"gettimeofday", "restart_syscall", "rt_sigreturn", "time",	 NULL,
};

/* A runtime such as runc may make these between installing the profile and the exec. */
static const char *const of_runtimes[] = {
	"capget",	  "capset",	 "chdir",     "close",	    "close_range", "epoll_ctl",
	"epoll_pwait",	  "execve",	 "faccessat", "faccessat2", "fchdir",	   "fchown",
	"fcntl",	  "fstat",	 "fstatfs",   "futex",	    "getcwd",	   "getdents64",
	"getpid",	  "getppid",	 "gettid",    "madvise",    "mmap",	   "nanosleep",
	"newfstatat",	  "openat",	 "openat2",   "prctl",	    "read",	   "rt_sigaction",
	"rt_sigprocmask", "sched_yield", "setgid",    "setgroups",  "setresgid",   "setresuid",
	"setuid",	  "statx",	 "tgkill",    "write",	    NULL,
};

static const struct {
	const char *oci;
	const char *systemd;
} architectures[NR_ABIS] = {
	[ABI_X86_64] = { "SCMP_ARCH_X86_64", "x86-64" },
	[ABI_I386] = { "SCMP_ARCH_X86", "x86" },
	[ABI_AARCH64] = { "SCMP_ARCH_AARCH64", "arm64" },
};

struct use {
	u64 calls, errors, unfinished;
};

struct syscalls {
	struct collector collector;
	struct tally uses; /* By name. */
	struct use *by_slot[NR_ABIS][NR_SLOTS];
	u32 abis; /* A bit for each that was used. */
	u64 nameless; /* Calls that we have no name for, and that the kernel knew. */
	bool uses_rings;
};

extern const struct view_ops seccomp_view;

/* A filter meets the number that the program gave: socketcall, and not the call behind it. */
static void syscalls_call(void *state, const struct call *call)
{
	struct syscalls *syscalls = state;
	struct use **use = &syscalls->by_slot[call->abi->id][slot_of_syscall(call->entry->nr)];
	const struct syscall *row;

	if (call_is_operation(call))
		return;
	row = syscall_by_number(call->abi, call->entry->nr);
	if (!row) {
		syscalls->nameless += call->error != ENOSYS;
		return;
	}
	if (!*use)
		*use = tally_get(&syscalls->uses, span_of_text(row->name), sizeof(**use));
	(*use)->calls++;
	(*use)->errors += call->error != 0;
	(*use)->unfinished += call->state == CALL_UNFINISHED || call->state == CALL_DETACHED;
	syscalls->abis |= 1U << call->abi->id;
	syscalls->uses_rings |= call_action(call) == ACT_IO_URING;
}

static void syscalls_describe(void *state, struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, "syscalls", columns, ARRAY_SIZE(columns));
	struct syscalls *syscalls = state;
	const struct use *use;

	table->if_empty = "No calls were made.";
	tally_for_each(&syscalls->uses, use) {
		table_add_row(table, tally_id(use));
		table_set_text(table, NAME, tally_key(use).bytes);
		table_set_number(table, CALLS, use->calls);
		table_set_number(table, ERRORS, use->errors);
		table_set_number(table, UNFINISHED, use->unfinished);
	}
	table_sort(table, NAME, false);
	if (syscalls->nameless)
		sheet_note_gap(sheet, "Calls that this version has no name for are left out: %llu.",
			       syscalls->nameless);
	if (syscalls->uses_rings)
		sheet_note(sheet,
			   "The program uses io_uring, whose operations no seccomp filter sees.");
}

static void list_used(struct buffer *list, const struct table *table)
{
	list->len = 0;
	for (size_t row = 0; row < table->nr_rows; row++) {
		table_cell_text(list, table, row, NAME);
		buffer_char(list, '\0');
	}
}

static void list_unused(struct buffer *list, const struct syscalls *syscalls,
			const char *const *names)
{
	list->len = 0;
	for (; *names; names++)
		if (!tally_find(&syscalls->uses, span_of_text(*names)))
			list_add(list, span_of_text(*names));
}

static void list_architectures(struct buffer *list, const struct syscalls *syscalls, bool for_oci)
{
	u32 used = syscalls->abis | 1U << syscalls->collector.context->info->abi;

	list->len = 0;
	for (int abi = 0; abi < NR_ABIS; abi++)
		if (used & 1U << abi)
			list_add(list, span_of_text(for_oci ? architectures[abi].oci :
							      architectures[abi].systemd));
}

static void print_array(struct buffer *out, const struct buffer *names, int indent)
{
	struct span list = span_of(names), name;

	buffer_text(out, "[\n");
	while (list_next(&list, &name)) {
		buffer_fill(out, ' ', indent + 2);
		json_string(out, name.bytes, name.len);
		buffer_text(out, list.len ? ",\n" : "\n");
	}
	buffer_printf(out, "%*s]", indent, "");
}

static void print_rule(struct buffer *out, const char *comment, const struct buffer *names)
{
	if (!names->len)
		return;
	buffer_printf(out, "%s\n    {\n      \"comment\": \"%s\",\n",
		      out->data[out->len - 1] == '}' ? "," : "", comment);
	buffer_text(out, "      \"action\": \"SCMP_ACT_ALLOW\",\n      \"names\": ");
	print_array(out, names, 6);
	buffer_text(out, "\n    }");
}

/* ENOSYS lets a C library fall back on an older call, as it would on an older kernel. */
static void print_profile(struct buffer *out, const struct syscalls *syscalls,
			  const struct table *table, struct buffer *list)
{
	buffer_printf(out,
		      "{\n  \"defaultAction\": \"SCMP_ACT_ERRNO\",\n  \"defaultErrnoRet\": %d,\n",
		      ENOSYS);
	buffer_text(out, "  \"architectures\": ");
	list_architectures(list, syscalls, true);
	print_array(out, list, 2);
	buffer_text(out, ",\n  \"syscalls\": [");
	list_used(list, table);
	print_rule(out, "The traced program made these calls.", list);
	list_unused(list, syscalls, incidental);
	print_rule(out, "Any program makes these after a signal, at its end, or without a vDSO.",
		   list);
	list_unused(list, syscalls, of_runtimes);
	print_rule(out, "The container runtime may need these before it starts the program.", list);
	buffer_text(out, "\n  ]\n}\n");
}

static void print_setting(struct buffer *out, const char *key, const struct buffer *words)
{
	struct span list = span_of(words), word;

	if (!list.len)
		return;
	buffer_printf(out, "%s=", key);
	while (list_next(&list, &word))
		buffer_printf(out, "%s%c", word.bytes, list.len ? ' ' : '\n');
}

/* systemd allows the incidental calls by itself. */
static void print_unit(struct buffer *out, const struct syscalls *syscalls,
		       const struct table *table, struct buffer *list)
{
	buffer_text(out, "[Service]\n");
	list_used(list, table);
	print_setting(out, "SystemCallFilter", list);
	list_architectures(list, syscalls, false);
	print_setting(out, "SystemCallArchitectures", list);
	buffer_text(out, "SystemCallErrorNumber=ENOSYS\n");
}

static void syscalls_document(void *state, const struct sheet *sheet, const struct view_ops *format,
			      struct buffer *out)
{
	struct buffer list = { 0 };

	(format == &seccomp_view ? print_profile : print_unit)(out, state, sheet->main, &list);
	buffer_release(&list);
}

static void syscalls_restart(void *state)
{
	struct syscalls *syscalls = state;

	tally_release(&syscalls->uses, NULL);
	memset(syscalls->by_slot, 0, sizeof(syscalls->by_slot));
	syscalls->nameless = 0;
}

static const struct collector_ops syscalls_collector = {
	.name = "syscalls",
	.covers_whole_run = true,
	.state_size = sizeof(struct syscalls),
	.call = syscalls_call,
	.describe = syscalls_describe,
	.document = syscalls_document,
	.restart = syscalls_restart,
};

static int syscalls_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &syscalls_collector, context, err);
}

const struct view_ops syscalls_view = {
	.name = "syscalls",
	.summary = "every syscall that the run made, for a seccomp policy",
	.memory = MEMORY_NONE,
	.open = syscalls_open,
	REPORT_HOOKS,
};

const struct view_ops seccomp_view = {
	.name = "seccomp",
	.summary = "an OCI profile, with --report syscalls",
	.of_report = "syscalls",
};

const struct view_ops systemd_view = {
	.name = "systemd",
	.summary = "a SystemCallFilter=, with --report syscalls",
	.of_report = "syscalls",
};
