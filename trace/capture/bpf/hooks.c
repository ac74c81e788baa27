/*
 * Which of the BPF object's programs a run uses, and where they are attached.
 *
 * A raw tracepoint is the cheapest place. But from Linux 7.0 on a program there can be preempted,
 * and until it runs again the kernel skips it for every other task on that CPU. A skipped entry and
 * exit leave no sign of whose call they were. A program on the tracepoint's perf event costs more,
 * and is never preempted. So on such a kernel, calls and deaths are taken there if we may. It can
 * still be skipped while some task is preempted in the middle of a bpf() call on a map.
 */
#include <fcntl.h>
#include <unistd.h>

#include "host/machine.h"
#include "host/perf_events.h"
#include "program.h"

static const struct {
	const char *name;
	int part; /* Chosen so that the verifier takes about as long over each. */
	const char *event_name; /* Its twin for a perf event, or NULL. */
	const char *tracepoint;
	const char *former_name; /* Of its raw tracepoint in older kernels, or NULL. */
} hooks[NR_HOOKS] = {
	[HOOK_ENTER] = { "on_enter", 0, "on_enter_event", "raw_syscalls/sys_enter" },
	[HOOK_EXIT] = { "on_exit", 1, "on_exit_event", "raw_syscalls/sys_exit" },
	[HOOK_BIRTH] = { "on_birth" },
	[HOOK_EXEC] = { "on_exec", 1 },
	[HOOK_DEATH] = { "on_death", 0, "on_death_event", "sched/sched_process_exit" },
	[HOOK_RENAME] = { "on_rename" },
	[HOOK_DELIVERY] = { "on_delivery" },
	[HOOK_SENDING] = { "on_sending", 1 },
	[HOOK_SUBMIT] = { "on_submit", 0, "on_submit_event", "io_uring/io_uring_submit_req",
			  "io_uring_submit_sqe" },
	[HOOK_COMPLETE] = { "on_complete", 1, "on_complete_event", "io_uring/io_uring_complete" },
	[HOOK_REFUSAL] = { "on_refusal" },
	[HOOK_OVERFLOW] = { "on_overflow", 1 },
	[HOOK_CAPABILITY] = { "on_capability" },
	[HOOK_MIGRATION] = { "on_migration" },
	[HOOK_SWEEP] = { "sweep", 1 },
	[HOOK_FIND_TRACER] = { "find_tracer" },
};

static bool is_for_requests(enum hook hook)
{
	return hook >= HOOK_SUBMIT && hook <= HOOK_OVERFLOW;
}

static bool is_needed(const struct program *program, enum hook hook)
{
	if (hook == HOOK_CAPABILITY)
		return program->settings.credentials;
	return program->wants_requests || !is_for_requests(hook);
}

/* The event counts for our own thread alone, but a program on it runs for every task. */
static int open_event(struct tracefs *tracefs, const char *name)
{
	struct perf_event_attr attr = { .type = PERF_TYPE_TRACEPOINT, .disabled = 1 };
	struct tracepoint point;
	struct error ignored;
	int ret = tracepoint_load(&point, tracefs, name, (const char *[]){ NULL }, &ignored);

	if (ret)
		return ret;
	attr.config = point.id;
	return event_open(&attr, 0, -1, &ignored);
}

static void close_events(struct program *program, struct buffer *fds)
{
	for (int hook = 0; hook < NR_HOOKS; hook++) {
		if (program->events[hook] >= 0)
			buffer_add(fds, &program->events[hook], sizeof(int));
		program->events[hook] = -1;
	}
	close_in_background(fds);
}

static bool open_events(struct program *program)
{
	struct tracefs tracefs;
	struct error ignored;
	bool has_all = true;

	if (tracefs_open(&tracefs, &ignored))
		return false;
	for (int hook = 0; hook < NR_HOOKS && has_all; hook++) {
		if (hooks[hook].tracepoint && is_needed(program, hook)) {
			program->events[hook] = open_event(&tracefs, hooks[hook].tracepoint);
			has_all = program->events[hook] >= 0 || is_for_requests(hook);
		}
	}
	tracefs_close(&tracefs);
	if (!has_all)
		close_events(program, &(struct buffer){ 0 });
	return has_all;
}

void hooks_choose(struct program *program)
{
	program->settings.kernel_preempts = host_preempts_tracepoints();
	program->settings.calls_get_skipped = program->settings.kernel_preempts &&
					      !open_events(program);
}

int hooks_select(struct program *program, struct bpf_object *object, int part)
{
	struct bpf_program *one;

	bpf_object__for_each_program(one, object)
		bpf_program__set_autoload(one, false);
	for (int hook = 0; hook < NR_HOOKS; hook++) {
		if (hooks[hook].part % program->nr_parts != part || !is_needed(program, hook))
			continue;
		one = bpf_object__find_program_by_name(object, program->events[hook] >= 0 ?
								       hooks[hook].event_name :
								       hooks[hook].name);
		if (!one)
			return -ENOENT;
		bpf_program__set_autoload(one, true);
		program->hooks[hook] = one;
	}
	return 0;
}

/* A link closes the perf event that it is given, so it gets a copy of our fd. */
static struct bpf_link *attach_to_event(const struct bpf_program *one, int event)
{
	int copy = fcntl(event, F_DUPFD_CLOEXEC, 0);
	struct bpf_link *link = copy >= 0 ? bpf_program__attach_perf_event(one, copy) : NULL;

	if (!link && copy >= 0)
		close(copy);
	return link;
}

static int attach(struct program *program, enum hook hook, struct error *err)
{
	const struct bpf_program *one = program->hooks[hook];
	int event = program->events[hook];

	if (!program->links[hook])
		program->links[hook] = event >= 0 ? attach_to_event(one, event) :
						    bpf_program__attach(one);
	if (!program->links[hook] && errno == ENOENT && hooks[hook].former_name)
		program->links[hook] = bpf_program__attach_raw_tracepoint(one,
									  hooks[hook].former_name);
	return program->links[hook] ? 0 :
				      requirements_explain(err, errno, "attach the BPF program");
}

int hooks_attach(struct program *program, bool with_calls, struct error *err)
{
	struct error ignored;
	int ret = 0;

	/* Its tracepoint came with Linux 6.14. */
	if (is_needed(program, HOOK_CAPABILITY))
		attach(program, HOOK_CAPABILITY, &ignored);
	for (int hook = 0; hook < NR_HOOKS && !ret; hook++)
		if (hook != HOOK_MIGRATION && hook != HOOK_CAPABILITY && hook != HOOK_FIND_TRACER &&
		    !is_for_requests(hook) &&
		    (with_calls || (hook != HOOK_ENTER && hook != HOOK_EXIT)))
			ret = attach(program, hook, err);
	return ret;
}

/* No request may be taken in whose end would go unseen, so the submission comes last. */
bool hooks_attach_requests(struct program *program)
{
	static const enum hook order[] = { HOOK_COMPLETE, HOOK_OVERFLOW, HOOK_REFUSAL,
					   HOOK_SUBMIT };
	struct error ignored;

	for (size_t i = 0; i < ARRAY_SIZE(order); i++)
		if (!program->wants_requests || attach(program, order[i], &ignored))
			return false;
	return true;
}

int hooks_watch_cgroups(struct program *program, const struct target *target, struct error *err)
{
	volatile struct controls *controls = program->controls;

	_Static_assert(TARGET_CGROUPS <= MAX_CGROUPS, "the program must hold a target's cgroups");
	if (!target->nr_cgroups)
		return 0;
	for (size_t i = 0; i < target->nr_cgroups; i++) {
		controls->cgroups[i].id = target->cgroups[i].id;
		controls->cgroups[i].hierarchy = target->cgroups[i].hierarchy;
	}
	controls->nr_cgroups = target->nr_cgroups;
	controls->generation = controls->generation % GENERATIONS + 1;
	return attach(program, HOOK_MIGRATION, err);
}

u64 hooks_skipped_runs(const struct program *program, enum hook hook)
{
	struct bpf_prog_info info = { 0 };
	u32 size = sizeof(info);

	if (program->hooks[hook])
		bpf_obj_get_info_by_fd(bpf_program__fd(program->hooks[hook]), &info, &size);
	return info.recursion_misses;
}

void hooks_detach(struct program *program)
{
	struct buffer slow = { 0 };

	for (int hook = NR_HOOKS; hook-- > 0;) {
		struct bpf_link *link = program->links[hook];
		int copy = link && program->events[hook] >= 0 ?
				   fcntl(bpf_link__fd(link), F_DUPFD_CLOEXEC, 0) :
				   -1;

		if (copy >= 0)
			buffer_add(&slow, &copy, sizeof(copy));
		bpf_link__destroy(link);
		program->links[hook] = NULL;
	}
	close_events(program, &slow);
}
