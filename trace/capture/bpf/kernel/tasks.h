/* Which threads are traced, and where each is in its call. */
#pragma once

#include "draft.h"
#include "ids.h"

/* By tid. An untraced thread costs one load from here, where task storage costs a helper call. */
struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(key_size, sizeof(u32));
	__uint(value_size, STATES_SIZE);
	__uint(max_entries, 1);
} states SEC(".maps");

/* While a sweep runs: an enum mark for each pid. */
struct {
	__uint(type, BPF_MAP_TYPE_HASH);
	__type(key, u32);
	__type(value, u32);
	__uint(max_entries, MAX_MARKS);
} marks SEC(".maps");

enum {
	STATE_TRACED = 0x01,
	STATE_UNANNOUNCED = 0x02, /* Its latest RECORD_THREAD was lost. */

	STATE_PHASE = 0x1c,

	/* Of a traced thread. */
	PHASE_IDLE = 0x00,
	PHASE_NEWBORN = 0x04, /* Its first exit, from the fork, has no entry. */
	PHASE_DROPPED = 0x08, /* Its entry was lost, so its exit must be too. */
	PHASE_FOUND = 0x0c, /* It may be in a call that began before the trace, or in a pause. */
	PHASE_IN_CALL = 0x10,
	PHASE_FAULTED = 0x14, /* In a call, some of whose memory was unreadable. */
	PHASE_DEFERRED = 0x18, /* In a call of which only its struct deferral knows. */

	/* Of any other. */
	PHASE_EXCLUDED = 0x0c, /* Never traced, and nor are its threads. */
	PHASE_FAMILY_EXCLUDED = 0x1c, /* Nor are its children. */

	/* Above: in a call, a check of which call; if not traced, the generation last looked at. */
	STATE_SHIFT = 5,
	STATE_UPPER = 0xffff >> STATE_SHIFT << STATE_SHIFT,

	/* It was traced until it died. This matches no generation. */
	STATE_DEAD = STATE_UPPER,
};

/*
 * A check tells which call a thread is in, so that an exit is never joined to the wrong entry. Its
 * upper bits are a hash of the call, or without CHECK_ORDINARY a count of execs.
 */
enum {
	CHECK_HIDDEN = 0x01, /* As PLAN_HIDDEN. */
	CHECK_ORDINARY = 0x02, /* The call leaves its registers alone, unlike an exec. */
	CHECK_SHIFT = 2,
	CHECK_REST = STATE_UPPER >> STATE_SHIFT >> CHECK_SHIFT << CHECK_SHIFT,
};

#define PF_EXITING 0x00000004
#define PF_IO_WORKER 0x00000010
#define PF_USER_WORKER 0x00004000
#define PF_KTHREAD 0x00200000

#define MAX_HIERARCHIES 32
#define MAX_CGROUP_DEPTH 64

/*
 * A thread writes its state twice in each call, and a server's threads have tids in a row. Rotating
 * the tid puts their states two cache lines apart, so that their CPUs do not fight over one.
 */
INLINE u32 state_index(u32 global_tid)
{
	enum { APART_BITS = 6 };

	return (global_tid << APART_BITS | global_tid / (TID_LIMIT >> APART_BITS)) &
	       (TID_LIMIT - 1);
}

INLINE u16 *state_at(u32 index)
{
	u32 zero = 0;
	u16 *all = bpf_map_lookup_elem(&states, &zero);

	barrier_var(index);
	return all ? &all[index & (TID_LIMIT - 1)] : NULL;
}

INLINE u16 *state_of(u32 global_tid)
{
	return state_at(state_index(global_tid));
}

INLINE u32 state_of_task(u64 task)
{
	const u16 *state = state_of(READ(task, task_struct, pid));

	return state ? *state : 0;
}

INLINE bool is_excluded(u32 state)
{
	return (state & (STATE_TRACED | PHASE_EXCLUDED)) == PHASE_EXCLUDED;
}

/* Changes a state that another CPU may be changing too, and returns the old one. */
GLOBAL int state_change(u32 global_tid, u32 clear, u32 set)
{
	u32 index = state_index(global_tid), shift = index & 1 ? 16 : 0, old = 0;
	u32 *pair = (u32 *)state_at(index & ~1U);

	if (!pair)
		return 0;
	if (clear)
		old = __sync_fetch_and_and(pair, ~(clear << shift));
	if (set)
		old = __sync_fetch_and_or(pair, set << shift);
	return (int)(old >> shift & 0xffff);
}

INLINE void count_death(void)
{
	if (__sync_fetch_and_add(&controls.alive, -1) == 1)
		wake_reader();
}

/* Returns whether the thread was traced. Of several callers, only one is told so. */
INLINE bool task_forget(u32 global_tid)
{
	return state_change(global_tid, 0xffff, 0) & STATE_TRACED;
}

INLINE u32 check_of_execs(u64 task)
{
	return READ(task, task_struct, self_exec_id) << CHECK_SHIFT & CHECK_REST;
}

/* Starts to trace @task. Returns whether it was not traced before. */
GLOBAL int task_mark(u64 task, u32 phase)
{
	u32 global_tid = READ(task, task_struct, pid);

	if (READ(task, task_struct, flags) & (PF_KTHREAD | PF_IO_WORKER | PF_USER_WORKER) ||
	    !tid_of(task))
		return false;
	__sync_fetch_and_add(&controls.births, 1);
	__sync_fetch_and_add(&controls.alive, 1);
	if (state_change(global_tid, 0, STATE_TRACED | phase) & STATE_TRACED) {
		count_death();
		return false;
	}
	/* It may be past the point where its death is seen. */
	if (READ(task, task_struct, flags) & PF_EXITING) {
		if (task_forget(global_tid))
			count_death();
		return false;
	}
	return true;
}

/* Sends a RECORD_THREAD. @comm is the address of the name. Returns whether there was room. */
GLOBAL int task_announce(u64 task, u64 comm, u64 creator)
{
	struct record_thread rec = { .pid = pid_of(task), .uid = uid_of(task) };

	rec.parent = pid_of(READ(task, task_struct, real_parent));
	bpf_probe_read_kernel_str(rec.comm, sizeof(rec.comm), (void *)comm);
	if (creator) {
		rec.creator = tid_of(creator);
		rec.head.flags = THREAD_FORKED;
		if (READ(task, task_struct, files) == READ(creator, task_struct, files))
			rec.head.flags |= THREAD_SHARES_FDS;
	}
	if (event_send(&rec.head, sizeof(rec), RECORD_THREAD, tid_of(task)))
		return true;
	state_change(READ(task, task_struct, pid), 0, STATE_UNANNOUNCED);
	return false;
}

INLINE bool task_introduce(u64 task, u64 creator)
{
	return task_announce(task, task + OFFSET(task_struct, comm), creator);
}

struct cgroup_walk {
	u64 list; /* A css_set's list of links, one for each hierarchy. */
	u64 link;
	u64 cgroup;
	bool found;
};

#ifdef LEAN

INLINE bool task_is_in_cgroups(u64 task)
{
	return false;
}

#else

GLOBAL int cgroup_is_wanted(u64 cgroup)
{
	u64 hierarchy = READ(READ(cgroup, cgroup, root), cgroup_root, hierarchy_id);
	u64 id = READ(READ(cgroup, cgroup, kn), kernfs_node, id);

	for (u32 i = 0; i < MAX_CGROUPS && i < controls.nr_cgroups; i++)
		if (controls.cgroups[i].id == id && controls.cgroups[i].hierarchy == hierarchy)
			return true;
	return false;
}

/* Looks at one cgroup, and moves up to its parent, or on to the next hierarchy. */
static long cgroup_step(u64 step, struct cgroup_walk *walk)
{
	if (!walk->cgroup) {
		walk->link = kernel_word(walk->link, 0);
		if (!walk->link || walk->link == walk->list)
			return true;
		walk->cgroup = READ(walk->link - OFFSET(cgrp_cset_link, cgrp_link), cgrp_cset_link,
				    cgrp);
	}
	if (cgroup_is_wanted(walk->cgroup)) {
		walk->found = true;
		return true;
	}
	walk->cgroup = READ(walk->cgroup, cgroup, self.parent);
	return false;
}

GLOBAL int task_is_in_cgroups(u64 task)
{
	struct cgroup_walk walk = { 0 };

	if (!controls.nr_cgroups || !HAS(task_struct, cgroups))
		return false;
	walk.list = walk.link = READ(task, task_struct, cgroups) + OFFSET(css_set, cgrp_links);
	bpf_loop(MAX_HIERARCHIES * MAX_CGROUP_DEPTH, cgroup_step, &walk, 0);
	return walk.found;
}

#endif

/* For the running task, after its exec. @old_tid is as in the record. */
INLINE void describe_exec(struct record_exec *exec, u32 old_tid)
{
	u64 task = bpf_get_current_task();

	exec->head.tid = tid_of(task);
	exec->old_tid = old_tid;
	exec->uid = uid_of(task);
	bpf_get_current_comm(exec->comm, sizeof(exec->comm));
}

INLINE void send_bare_exec(struct record_exec *exec)
{
	if (!event_send(&exec->head, sizeof(*exec), RECORD_EXEC, exec->head.tid))
		state_change(bpf_get_current_pid_tgid(), 0, STATE_UNANNOUNCED);
}

/* For an exec of the running task, if the kernel has skipped the program that reports execs. */
GLOBAL int task_report_missed_exec(u32 old_tid)
{
	struct record_exec exec = { 0 };

	describe_exec(&exec, old_tid);
	send_bare_exec(&exec);
	return 0;
}

/*
 * The running task has the tid of a dead one. Every birth resets a tid's state, so it has taken
 * over from its leader in an exec, which has gone unseen. It is still in that call.
 */
INLINE bool task_revive(u64 task, u32 global_tid)
{
	task_forget(global_tid);
	if (!task_mark(task, PHASE_IN_CALL | check_of_execs(task) << STATE_SHIFT))
		return false;
	task_report_missed_exec(TID_OF_SURVIVOR);
	return true;
}

/*
 * For the running task, which is not traced, and whose state is not of this generation. Returns
 * whether it is traced now.
 */
GLOBAL int task_joins(void)
{
	u64 task = bpf_get_current_task();
	u32 generation = controls.generation, global_tid = READ(task, task_struct, pid);
	u32 state = state_of_task(task);

	if (state == STATE_DEAD)
		return task_revive(task, global_tid);
	if (!is_excluded(state) && task_is_in_cgroups(task) && task_mark(task, PHASE_IDLE)) {
		task_introduce(task, 0);
		return true;
	}
	state_change(global_tid, STATE_UPPER, generation << STATE_SHIFT);
	return false;
}
