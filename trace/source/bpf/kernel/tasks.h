/* Which threads are traced, and where each is in its call. */
#pragma once

#include "draft.h"
#include "ids.h"

/*
 * 16 bits for every tid that a kernel can have. An untraced thread costs one load from here, where
 * task storage costs a helper call.
 */
#define TID_LIMIT (4 << 20)

struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(key_size, sizeof(u32));
	__uint(value_size, TID_LIMIT * sizeof(u16));
	__uint(max_entries, 1);
} states SEC(".maps");

/* While a sweep runs: an enum wish for each pid. */
struct {
	__uint(type, BPF_MAP_TYPE_HASH);
	__type(key, u32);
	__type(value, u32);
	__uint(max_entries, 4096);
} wishes SEC(".maps");

enum {
	STATE_TRACED = 0x01,
	STATE_UNANNOUNCED = 0x02, /* Its latest RECORD_THREAD was lost. */

	STATE_PHASE = 0x1c,
	PHASE_IDLE = 0x00,
	PHASE_NEWBORN = 0x04, /* Its first exit, from the fork, has no entry. */
	PHASE_DROPPED = 0x08, /* Its entry was lost, so its exit must be too. */
	PHASE_EXCLUDED = 0x0c, /* Never traced, and nor are its threads. */
	PHASE_IN_CALL = 0x10,
	PHASE_FAULTED = 0x14, /* In a call, some of whose memory was unreadable. */

	PHASE_FAMILY_EXCLUDED = 0x1c, /* Nor are its children. */

	/* Above: in a call, a check of which call; if not traced, the generation last looked at. */
	STATE_SHIFT = 5,
};

#define PF_EXITING 0x00000004
#define PF_IO_WORKER 0x00000010
#define PF_KTHREAD 0x00200000

#define MAX_HIERARCHIES 32
#define MAX_CGROUP_DEPTH 64

INLINE u16 *state_of(u32 global_tid)
{
	u32 zero = 0;
	u16 *all = bpf_map_lookup_elem(&states, &zero);

	return all ? &all[global_tid & (TID_LIMIT - 1)] : NULL;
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
	u32 *pair = (u32 *)state_of(global_tid & ~1U), shift = global_tid & 1 ? 16 : 0, old = 0;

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

INLINE u32 task_forget(u32 global_tid)
{
	return state_change(global_tid, 0xffff, 0);
}

/* Starts to trace @task. Returns whether it was not traced before. */
GLOBAL int task_mark(u64 task, u32 phase)
{
	u32 global_tid = READ(task, task_struct, pid);

	if (READ(task, task_struct, flags) & (PF_KTHREAD | PF_IO_WORKER) || !tid_of(task))
		return false;
	__sync_fetch_and_add(&controls.alive, 1);
	if (state_change(global_tid, 0, STATE_TRACED | phase) & STATE_TRACED) {
		count_death();
		return false;
	}
	/* It may be past the point where its death is seen. */
	if (READ(task, task_struct, flags) & PF_EXITING) {
		if (task_forget(global_tid) & STATE_TRACED)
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
		walk->link = READ(walk->link, list_head, next);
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

/*
 * For the running task, which is not traced, after cgroups have changed. Returns whether it is now.
 */
GLOBAL int task_joins(void)
{
	u64 task = bpf_get_current_task();
	u32 generation = controls.generation, global_tid = READ(task, task_struct, pid);

	if (!is_excluded(state_of_task(task)) && task_is_in_cgroups(task) &&
	    task_mark(task, PHASE_IDLE)) {
		task_introduce(task, 0);
		return true;
	}
	state_change(global_tid, GENERATIONS << STATE_SHIFT, generation << STATE_SHIFT);
	return false;
}
