/*
 * The programs that follow threads: attaching, births, execs, new names and deaths.
 *
 * The kernel skips a program while an earlier run of it is preempted on the same CPU. Births are
 * taken where that cannot happen. A sweep makes up for a skipped death or new name, and the exit of
 * the call for a skipped exec.
 */
#pragma once

#include "prefilter.h"
#include "memory.h"
#include "places.h"
#include "tasks.h"

#define SIGNAL_GROUP_EXIT 0x04
#define TASK_NEW 0x800
#define EXIT_ZOMBIE 0x20
#define PATH_MAX 4096

/* Beside the arguments, in an exec's record. */
#define ENVIRONMENT_MAX (56 * 1024)

/* The tracer runs this on itself, once. The argument is an fd of a file for sample_dentries(). */
SEC("raw_tp")
int find_tracer(const u64 *arguments)
{
	u64 task = bpf_get_current_task(), fs = READ(task, task_struct, fs);
	u64 pid = READ(task, task_struct, thread_pid), file;

	controls.root_dentry = READ(fs, fs_struct, root.dentry);
	controls.root_mount = READ(fs, fs_struct, root.mnt) - OFFSET(mount, mnt);
	controls.pid_level = READ(pid, pid, level);
	controls.pid_namespace = READ(upid_at(pid, controls.pid_level), upid, ns);
	controls.namespaces = READ(task, task_struct, nsproxy);
	if (wants_identities()) {
		controls.mount_namespace = READ(controls.root_mount, mount, mnt_ns);
		sample_dentries(path_dentry(path_of_fd(task, (s32)arguments[0], &file)));
	}
	return 0;
}

INLINE u32 mark_for(u32 id)
{
	const u32 *mark = bpf_map_lookup_elem(&marks, &id);

	return mark ? *mark : 0;
}

/* Does nothing for a task that is not traced, or whose death has been reported. */
GLOBAL int report_death(u64 task, u32 global_tid)
{
	u64 signal = READ(task, task_struct, signal), heir;
	struct record_death death = { .status = READ(task, task_struct, exit_code) };
	const u16 *state = state_of(global_tid);

	if (!state || !(*state & STATE_TRACED))
		return 0;
	/* A sweep must find the task in one state or the other, so the two steps overlap. */
	state_change(global_tid, 0, STATE_DEAD);
	if (!(state_change(global_tid, 0xffff & ~STATE_DEAD, 0) & STATE_TRACED))
		return 0;
	heir = READ(signal, signal_struct, group_exec_task);
	if (READ(signal, signal_struct, flags) & SIGNAL_GROUP_EXIT) {
		death.status = READ(signal, signal_struct, group_exit_code);
		death.head.flags = DEATH_OF_GROUP;
	} else if (heir && heir != task) {
		death.status = 0;
		death.head.flags = DEATH_BY_EXEC;
	}
	if (wants_senders())
		death.is_oom_victim = !!READ(signal, signal_struct, oom_mm);
	event_send(&death.head, sizeof(death), RECORD_DEATH, tid_of(task));
	count_death();
	return 0;
}

SEC("raw_tp/sched_process_exit")
int on_death(const u64 *arguments)
{
	return report_death(arguments[0], bpf_get_current_pid_tgid());
}

SEC("tracepoint/sched/sched_process_exit")
int on_death_event(void *unused)
{
	report_death(bpf_get_current_task(), bpf_get_current_pid_tgid());
	return PASS_EVENT_ON;
}

/*
 * During an exec, a zombie swaps tids with a live thread. So read the tid first, and then check
 * that no exec is under way.
 */
INLINE void sweep_zombie(u64 task)
{
	u32 global_tid = READ(task, task_struct, pid);

	barrier();
	if (!READ(READ(task, task_struct, signal), signal_struct, group_exec_task) &&
	    READ(task, task_struct, exit_state) == EXIT_ZOMBIE)
		report_death(task, global_tid);
}

INLINE void sweep_untraced(u64 task)
{
	u32 mark = mark_for(pid_of(task));
	bool has_run = READ(task, task_struct, nvcsw) || READ(task, task_struct, nivcsw);

	if (mark > MARK_TRACE) {
		state_change(READ(task, task_struct, pid), 0,
			     mark == MARK_EXCLUDE ? PHASE_EXCLUDED : PHASE_FAMILY_EXCLUDED);
	} else if ((mark || controls.all || task_is_in_cgroups(task)) &&
		   task_mark(task, has_run ? PHASE_FOUND : PHASE_NEWBORN)) {
		controls.marked++;
		task_introduce(task, 0);
	}
}

/*
 * Visits every task that the tracer can see. It marks those that the tracer has asked for, and
 * lists the traced ones that are alive, or whose death may be on its way to the ring.
 */
SEC("iter/task")
int sweep(struct bpf_iter__task *context)
{
	struct task_struct *visited = context->task;
	u32 state, entry;
	u64 task;

	if (!visited)
		return 0;
	/* A copy through memory is how a typed pointer becomes a number. */
	bpf_probe_read_kernel(&task, sizeof(task), &visited);
	if (READ(task, task_struct, __state) & TASK_NEW)
		return 0;
	if (READ(task, task_struct, exit_state)) {
		sweep_zombie(task);
		return 0;
	}
	state = state_of_task(task);
	entry = tid_of(task);
	if (state == STATE_DEAD) {
		entry |= READ(task, task_struct, flags) & PF_EXITING ? 0 : CENSUS_IN_EXEC;
	} else if (!(state & STATE_TRACED)) {
		if (!is_excluded(state))
			sweep_untraced(task);
		return 0;
	} else if (controls.reintroduce) {
		task_introduce(task, 0);
	}
	if (prefilter_defers() && controls.finds_deferrals && state & STATE_TRACED &&
	    (state & STATE_PHASE) == PHASE_DEFERRED)
		describe_deferral(visited, task);
	bpf_seq_write(context->meta->seq, &entry, sizeof(entry));
	return 0;
}

/*
 * The creator passes this tracepoint with interrupts off, before the child can run. So unlike
 * sched_process_fork it is never skipped, and no state can pass from one holder of a tid to the
 * next.
 */
SEC("raw_tp/sched_wakeup_new")
int on_birth(const u64 *arguments)
{
	u64 parent = bpf_get_current_task(), child = arguments[0];
	u32 state = state_of_task(parent), global_tid = READ(child, task_struct, pid);

	if (state_of_task(child) && task_forget(global_tid))
		count_death();
	if (is_excluded(state) &&
	    ((state & STATE_PHASE) == PHASE_FAMILY_EXCLUDED ||
	     READ(child, task_struct, tgid) == READ(parent, task_struct, tgid))) {
		state_change(global_tid, 0, state & STATE_PHASE);
	} else if (controls.all || (state & STATE_TRACED && controls.follow)) {
		task_mark(child, PHASE_NEWBORN);
		if (state_of_task(child) & STATE_TRACED)
			task_introduce(child, parent);
	}
	return 0;
}

INLINE void add_strings(struct capture *c, struct draft *d, enum item_kind kind, u64 start, u64 end)
{
	struct item *item = copy_bytes(c, d, start, end - start,
				       kind == ITEM_ARGS ? PIECE_MAX : ENVIRONMENT_MAX);

	if (item) {
		item->kind = kind;
		item->key = end - start;
	}
}

/*
 * The environment is large, so it comes along only if it is needed, or the entry could not read it.
 */
INLINE bool send_exec_strings(struct cpu_ring *ring, const struct record_exec *exec, u64 filename,
			      u64 mm, bool faulted)
{
	struct draft *d = draft_begin(ring, sizeof(*exec), RECORD_EXEC, exec->head.tid);
	struct record_exec *copy = (struct record_exec *)d;
	struct capture *c = &ring->capture;
	struct item *item;
	long len;

	if (!d)
		return false;
	copy->head.flags = exec->head.flags;
	__builtin_memcpy(&copy->old_tid, &exec->old_tid, sizeof(*exec) - sizeof(exec->head));
	c->interpreter.late = false;
	item = item_begin(c, d, PATH_MAX);
	len = item ? bpf_probe_read_kernel_str(item + 1, PATH_MAX, (void *)filename) : 0;
	if (item && len > 0)
		item_end(c, item, ITEM_PROGRAM, 0, 0, len - 1);
	if (wants_identities())
		capture_fd(c, d, FD_CWD);
	if (wants_identities())
		add_loaded_files(c, d, exec->head.flags & EXEC_INTERPRETED ? filename : 0,
				 saved_ip(registers_of(bpf_get_current_task_btf())));
	add_strings(c, d, ITEM_ARGS, READ(mm, mm_struct, arg_start), READ(mm, mm_struct, arg_end));
	if (faulted || settings.environments)
		add_strings(c, d, ITEM_ENVIRONMENT, READ(mm, mm_struct, env_start),
			    READ(mm, mm_struct, env_end));
	return draft_commit(ring, d);
}

/* An exec gives the running thread its leader's tid. No sweep finds that tid's state empty. */
INLINE void move_state(u32 old_tid, u32 new_tid)
{
	u16 *from = state_of(old_tid), *to = state_of(new_tid);

	if (from && to) {
		*to = *from;
		*from = 0;
	}
}

SEC("raw_tp/sched_process_exec")
int on_exec(const u64 *arguments)
{
	u64 task = arguments[0], program = arguments[2], filename;
	u32 old_tid = arguments[1], new_tid = READ(task, task_struct, pid), state;
	struct record_exec exec = { 0 };
	struct cpu_ring *ring = ring_of_cpu();
	bool sent = false;

	if (old_tid != new_tid)
		move_state(old_tid, new_tid);
	state = state_of_task(task);
	if (!(state & STATE_TRACED) || !ring)
		return 0;
	/* This tells the call's exit that the exec has been reported. */
	state_change(new_tid, CHECK_REST << STATE_SHIFT, check_of_execs(task) << STATE_SHIFT);

	if (old_tid != new_tid)
		describe_exec(&exec, controls.pid_level ? TID_OF_SURVIVOR : old_tid);
	else
		describe_exec(&exec, tid_of(task));
	exec.argc = READ(program, linux_binprm, argc);
	exec.envc = READ(program, linux_binprm, envc);
	filename = READ(program, linux_binprm, filename);
	if (READ(program, linux_binprm, interp) != filename)
		exec.head.flags = EXEC_INTERPRETED;

	preemption_off();
	if (ring_acquire(ring, WRITER_EXEC)) {
		sent = send_exec_strings(ring, &exec, filename, READ(task, task_struct, mm),
					 (state & STATE_PHASE) == PHASE_FAULTED);
		ring_release(ring, WRITER_EXEC);
	}
	preemption_on();
	if (!sent)
		send_bare_exec(&exec);
	return 0;
}

SEC("raw_tp/task_rename")
int on_rename(const u64 *arguments)
{
	u64 task = arguments[0];

	/*
	 * An exec renames too, before it has laid out the arguments. Its own record has the name.
	 */
	if (state_of_task(task) & STATE_TRACED &&
	    READ(READ(task, task_struct, mm), mm_struct, arg_end))
		task_announce(task, arguments[1], 0);
	/* The filter judges a call by the name that it ends under, so its exit must bring it after
	 * all. */
	if (settings.prefilter.nr_comms && task == bpf_get_current_task() &&
	    (state_of_task(task) & (STATE_TRACED | STATE_PHASE)) == (STATE_TRACED | PHASE_DROPPED))
		state_change(bpf_get_current_pid_tgid(), 0, PHASE_FOUND);
	return 0;
}

SEC("raw_tp/cgroup_attach_task")
int on_migration(const u64 *arguments)
{
	controls.generation = controls.generation % GENERATIONS + 1;
	return 0;
}
