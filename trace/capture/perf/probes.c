/* Which tracepoints the engine listens to, and on which rings. */
#include <linux/io_uring.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host/machine.h"
#include "record/profile.h"
#include "registers.h"
#include "tracer.h"

#define LARGEST_CALL_SAMPLE 256
#define LARGEST_LIFE_SAMPLE (FD_NAME_MAX + 256) /* An exec, with its path. */
#define FILTER_MAX 4095 /* The kernel takes a page at most. */

_Static_assert(IORING_OP_CLOSE == 19 && IORING_OP_RENAMEAT == 35 && IORING_OP_UNLINKAT == 36,
	       "the filter below has these numbers");
#define IO_URING_FILTER "opcode==19||opcode==35||opcode==36"

static const struct {
	const char *name;
	const char *fields[TRACEPOINT_FIELDS + 1];
} points[NR_POINTS] = {
	[POINT_ENTER] = { "raw_syscalls/sys_enter", { "common_pid", "id", "args" } },
	[POINT_EXIT] = { "raw_syscalls/sys_exit", { "common_pid", "id", "ret" } },
	[POINT_IO_URING] = { "io_uring/io_uring_submit_req", { "common_pid", "opcode" } },
	[POINT_HOTPLUG] = { "cpuhp/cpuhp_enter", { "common_pid", "cpu" } },
	[POINT_NEW_TASK] = { "task/task_newtask", { "common_pid", "pid", "clone_flags" } },
	[POINT_EXEC] = { "sched/sched_process_exec", { "common_pid", "filename" } },
	[POINT_DEATH] = { "sched/sched_process_exit", { "common_pid" } },
	[POINT_SIGNAL_SENT] = { "signal/signal_generate",
				{ "common_pid", "sig", "errno", "code", "pid", "result" } },
	[POINT_SIGNAL_TAKEN] = { "signal/signal_deliver",
				 { "common_pid", "sig", "errno", "code", "sa_handler" } },
};

static int load_point(struct tracer *tracer, struct tracefs *tracefs, enum point which,
		      struct error *err)
{
	struct tracepoint *point = &tracer->points[which];
	const char *const *fields = points[which].fields;
	int ret = tracepoint_load(point, tracefs, points[which].name, fields, err);

	/* Its name before Linux 6.3. */
	if (ret && which == POINT_IO_URING)
		ret = tracepoint_load(point, tracefs, "io_uring/io_uring_submit_sqe", fields, err);
	if (!ret || (which != POINT_IO_URING && which != POINT_HOTPLUG))
		return ret;
	point->id = 0;
	if (which == POINT_IO_URING)
		resolver_distrust_io_uring(tracer->resolver);
	return 0;
}

static struct perf_event_attr attr_for(const struct tracer *tracer, enum point which, u64 registers)
{
	return (struct perf_event_attr){
		.type = PERF_TYPE_TRACEPOINT,
		.config = tracer->points[which].id,
		.sample_period = 1,
		.sample_type = PERF_SAMPLE_RAW | (registers ? PERF_SAMPLE_REGS_USER : 0),
		.sample_regs_user = registers,
	};
}

static void add_life_kinds(struct tracer *tracer)
{
	struct perf_event_attr attr = {
		.type = PERF_TYPE_SOFTWARE,
		.config = PERF_COUNT_SW_DUMMY,
		.task = 1,
		.comm = 1,
		.comm_exec = 1,
	};

	events_add(&tracer->life_events, &attr, NULL, &tracer->life_rings);
	for (int which = POINT_HOTPLUG; which < NR_POINTS; which++) {
		attr = attr_for(tracer, which, 0);
		if (attr.config)
			events_add(&tracer->life_events, &attr, NULL, &tracer->life_rings);
	}

	/* These can come in floods, and losing one must void names as losing a close does. */
	attr = attr_for(tracer, POINT_IO_URING, 0);
	if (attr.config)
		events_add(&tracer->life_events, &attr, IO_URING_FILTER, &tracer->call_rings);
}

/* A filter cannot tell ABIs apart. Losses are counted by what a number means in the native one. */
static enum call_kind kind_of_number(const struct plans *plans, const struct syscall_set *needed,
				     s32 nr)
{
	bool is_needed = false;
	u8 flags = 0;

	for (int abi = 0; abi < NR_ABIS; abi++) {
		bool can_run = (abi == ABI_AARCH64) == (abi_native()->id == ABI_AARCH64);

		flags |= plans->plans[plan_index(abi, nr)].flags;
		is_needed |= can_run && syscall_set_has(needed, abi, nr);
	}
	if (flags & PLAN_STACK)
		return KIND_STACKED;
	if (plan_is_shown(&plans->plans[plan_index(abi_native()->id, nr)]))
		return KIND_WANTED;
	return is_needed || flags & PLAN_WANTED ? KIND_UNWANTED : NR_CALL_KINDS;
}

static void sort_numbers(const struct tracer *tracer, bool passes[][FILTER_NUMBERS])
{
	struct syscall_set needed = { 0 };

	resolver_add_needs(&needed);
	syscall_set_add_matching(&needed, 0,
				 ACTION_BIT(ACT_FORK) | ACTION_BIT(ACT_EXEC) |
					 ACTION_BIT(ACT_EXIT) | ACTION_BIT(ACT_EXIT_GROUP) |
					 ACTION_BIT(ACT_SET_UID));
	for (s32 nr = 0; nr < FILTER_NUMBERS; nr++) {
		enum call_kind kind = kind_of_number(tracer->config->plans, &needed, nr);

		if (kind != NR_CALL_KINDS)
			passes[kind][nr] = passes[KIND_EXIT][nr] = true;
	}
	/* sigreturn exits with the number -1. */
	passes[KIND_EXIT][NR_SYSCALLS] = true;
}

static struct perf_event_attr attr_for_calls(const struct tracer *tracer, enum call_kind kind)
{
	struct perf_event_attr attr = attr_for(tracer, POINT_ENTER, entry_registers);

	if (kind == KIND_EXIT)
		return attr_for(tracer, POINT_EXIT, exit_registers);
	if (kind == KIND_STACKED) {
		attr.sample_type |= PERF_SAMPLE_STACK_USER;
		attr.sample_regs_user = stack_registers;
		attr.sample_stack_user = STACK_BYTES;
	}
	return attr;
}

static void add_call_kinds(struct tracer *tracer)
{
	bool passes[NR_CALL_KINDS][FILTER_NUMBERS] = { 0 }, used[NR_CALL_KINDS], too_long = false;
	const char *filters[NR_CALL_KINDS];

	if (!tracer->config->only_samples)
		sort_numbers(tracer, passes);
	for (int kind = 0; kind < NR_CALL_KINDS; kind++) {
		used[kind] = memchr(passes[kind], true, FILTER_NUMBERS);
		filters[kind] = filter_build(&tracer->filters[kind], passes[kind]);
		too_long |= tracer->filters[kind].len > FILTER_MAX;
	}
	/* Then one event takes every entry, and the plans alone choose. */
	if (too_long) {
		used[KIND_WANTED] = !used[KIND_STACKED];
		used[KIND_UNWANTED] = false;
	}
	for (int kind = 0; kind < NR_CALL_KINDS; kind++) {
		struct perf_event_attr attr = attr_for_calls(tracer, kind);

		tracer->call_kinds[kind] = NO_KIND;
		if (used[kind])
			tracer->call_kinds[kind] = events_add(&tracer->call_events, &attr,
							      too_long ? NULL : filters[kind],
							      &tracer->call_rings);
	}
}

/* An equal share of @total for each CPU, as a power of two within bounds. */
static size_t ring_share(size_t total, size_t least, size_t most)
{
	size_t size = most;

	while (size > least && size * sysconf(_SC_NPROCESSORS_ONLN) > total)
		size /= 2;
	return size;
}

/* It is mapped first, and must leave most of a limited allowance of locked memory to the calls. */
static size_t life_ring_size(size_t asked)
{
	size_t size = MAX(ring_share(2 * MIB, 128 * KIB, MIB), asked / 16);
	struct rlimit limit;

	if (host_has_capability(CAP_IPC_LOCK) || getrlimit(RLIMIT_MEMLOCK, &limit))
		return size;
	return MIN(size, ring_share(limit.rlim_cur / 8, 64 * KIB, 256 * MIB));
}

static int open_rings(struct tracer *tracer, struct error *err)
{
	size_t asked = tracer->config->buffer_size;
	bool has_stacks = tracer->call_kinds[KIND_STACKED] != NO_KIND;
	int ret;

	tracer->life_rings = (struct rings){
		.size = life_ring_size(asked),
		.may_shrink = true,
		.largest_record = LARGEST_LIFE_SAMPLE,
		.record = dispatch_life,
		.gap = loss_on_life_gap,
		.context = tracer,
	};
	/* A call takes about 300 bytes, so 32 MiB last a tenth of a second at full rate. */
	tracer->call_rings = (struct rings){
		.size = asked ? asked : ring_share(64 * MIB, 4 * MIB, 32 * MIB),
		.may_shrink = !asked,
		.largest_record = LARGEST_CALL_SAMPLE + (has_stacks ? STACK_BYTES + 128 : 0),
		.record = dispatch_call,
		.gap = loss_on_call_gap,
		.context = tracer,
		.tracepoints_only = true,
	};
	ret = rings_open(&tracer->life_rings, err);
	return ret ? ret : rings_open(&tracer->call_rings, err);
}

static int open_with(struct tracer *tracer, struct tracefs *tracefs, struct error *err)
{
	int ret = 0;

	for (int which = 0; !ret && which < NR_POINTS; which++)
		ret = load_point(tracer, tracefs, which, err);
	if (ret)
		return ret;
	add_life_kinds(tracer);
	add_call_kinds(tracer);
	ret = open_rings(tracer, err);
	if (ret)
		return ret;
	events_enable(&tracer->life_events, false);
	ret = events_watch(&tracer->life_events, EVERY_TASK, err);
	if (!ret)
		strings_open(tracer, tracefs);
	return ret;
}

int probes_open(struct tracer *tracer, struct error *err)
{
	struct tracefs tracefs;
	int ret = tracefs_open(&tracefs, err);

	if (ret)
		return ret;
	ret = open_with(tracer, &tracefs, err);
	tracefs_close(&tracefs);
	return ret;
}

void probes_close(struct tracer *tracer)
{
	events_close(&tracer->call_events);
	events_close(&tracer->life_events);
	strings_close(tracer);
	rings_close(&tracer->call_rings);
	rings_close(&tracer->life_rings);
	for (int kind = 0; kind < NR_CALL_KINDS; kind++)
		buffer_release(&tracer->filters[kind]);
}
