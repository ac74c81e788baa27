/*
 * The path of a dentry. bpf_d_path() is not allowed on these tracepoints, so this walks up the
 * dentries and mounts as d_path() does.
 *
 * d_path() starts again if any rename overlaps it, by a lock that BPF cannot find. Each dentry
 * counts its own moves, though. If a second pass finds all those counts as the first did, then the
 * whole path was true at the moment between the two.
 */
#pragma once

#include "draft.h"

/* The shortest component takes 2 bytes and a mount's step none, so this is several whole tries. */
#define WALK_STEPS 32768

/* Names up to this long are copied by words, in line. */
#define SHORT_NAME 32

enum { WALK_ON, WALK_DONE, WALK_FAILED, WALK_UNUSUAL };

struct walk {
	struct capture *c;
	struct draft *d;
};

/* Keeps the loads before it ahead of those after it. BPF's only fence is an atomic operation. */
INLINE void order_loads(struct capture *c)
{
#ifdef MACHINE_x86_64
	barrier();
#else
	__sync_lock_test_and_set(&c->fence, 0);
#endif
}

INLINE void copy_short_name(u8 *to, u64 name, u64 len)
{
	u64 *words = (u64 *)to;

	_Static_assert(SHORT_NAME == 4 * sizeof(u64), "four words are copied");
	words[0] = kernel_word(name, 0);
	if (len <= 8)
		return;
	words[1] = kernel_word(name, 1);
	if (len <= 16)
		return;
	words[2] = kernel_word(name, 2);
	if (len > 24)
		words[3] = kernel_word(name, 3);
}

INLINE void enter_mount(struct spot *spot, u64 mount, u64 dentry)
{
	*spot = (struct spot){ dentry, mount, READ(mount, mount, mnt.mnt_root) };
}

INLINE bool is_root(const struct spot *spot)
{
	return spot->dentry == controls.root_dentry && spot->mount == controls.root_mount;
}

/* The address of a word that changes whenever the next step from @spot does. */
INLINE u64 witness_of(const struct spot *spot)
{
	if (spot->dentry == spot->mount_root)
		return spot->mount + OFFSET(mount, mnt_mountpoint);
	return spot->dentry + OFFSET(dentry, d_seq.seqcount.sequence);
}

/* A count is odd while its dentry moves, and then this matches no later reading. */
INLINE void add_to_stamp(struct capture *c, u64 witness)
{
	c->stamp += kernel_word(witness, 0) & ~1U;
	order_loads(c);
}

INLINE u32 leave_mount(struct spot *spot)
{
	u64 mount = spot->mount, parent = READ(mount, mount, mnt_parent);

	if (parent == mount)
		return WALK_DONE;
	enter_mount(spot, parent, READ(mount, mount, mnt_mountpoint));
	return WALK_ON;
}

/* Where the components of the item that is being built start in the record. */
INLINE u32 name_start(const struct capture *c)
{
	return c->used + sizeof(struct item) + sizeof(struct raw_fd);
}

/* With @is_near, leaves all that is unusual to another try without it. */
INLINE u32 add_component(struct capture *c, struct draft *d, struct spot *spot, bool is_near)
{
	u64 dentry = spot->dentry;
	u64 parent = READ(dentry, dentry, d_parent), len = READ(dentry, dentry, d_name.len);
	u8 *to = draft_at(d, c->walk_end);
	u32 end = c->walk_end + len + 1;

	barrier_var(len);

	/* If it was moved out from under its bind mount, /proc calls that "/". */
	if (!is_near && parent == dentry) {
		if (spot->mount)
			c->walk_end = name_start(c);
		return WALK_DONE;
	}
	if (unlikely(parent == dentry || !parent || len > (is_near ? SHORT_NAME : FD_NAME_MAX) ||
		     end > c->walk_limit))
		return is_near ? WALK_UNUSUAL : WALK_FAILED;
	if (HAS_CAST && len <= SHORT_NAME)
		copy_short_name(to, READ(dentry, dentry, d_name.name), len);
	else
		bpf_probe_read_kernel(to, len, (void *)READ(dentry, dentry, d_name.name));
	to[len] = '/';
	c->walk_end = end;
	spot->dentry = parent;
	return WALK_ON;
}

INLINE u32 pass_component(struct spot *spot)
{
	u64 dentry = spot->dentry;

	spot->dentry = READ(dentry, dentry, d_parent);
	return spot->dentry == dentry ? WALK_DONE : WALK_ON;
}

INLINE u32 walk_once(struct capture *c, struct draft *d, struct spot *spot, bool is_near)
{
	u32 state = spot->dentry == spot->mount_root ? leave_mount(spot) :
		    !is_near && c->is_checking	     ? pass_component(spot) :
						       add_component(c, d, spot, is_near);

	return state == WALK_ON && is_root(spot) ? WALK_DONE : state;
}

INLINE void begin_pass(struct capture *c, bool is_checking)
{
	if (!is_checking)
		c->walk_end = name_start(c);
	c->is_checking = is_checking;
	c->first_stamp = c->stamp;
	c->stamp = 0;
	c->spot = c->start;
	c->walk_state = WALK_ON;
	order_loads(c);
}

static long walk_step(u64 step, struct walk *walk)
{
	struct capture *c = walk->c;
	u64 witness = witness_of(&c->spot);

	if (c->is_checking)
		c->stamp += kernel_word(witness, 0);
	else
		add_to_stamp(c, witness);
	c->walk_state = walk_once(c, walk->d, &c->spot, false);
	if (c->walk_state == WALK_DONE && (!c->is_checking || c->stamp != c->first_stamp))
		begin_pass(c, !c->is_checking);
	return c->walk_state != WALK_ON;
}

/* Walks from @c->start. Without a mount there, it ends at the root of the filesystem. */
GLOBAL int walk_far(struct capture *c, struct draft *d)
{
	struct walk walk = { c, d };

	if (!c || !d)
		return WALK_FAILED;
	begin_pass(c, false);
	bpf_loop(WALK_STEPS, walk_step, &walk, 0);
	return (int)c->walk_state;
}

INLINE bool trail_has_stood(struct capture *c, u32 steps)
{
	u32 stamp = 0;

	order_loads(c);
#pragma unroll
	for (u32 i = 0; i < NEAR_STEPS; i++) {
		barrier_var(steps);
		if (i >= steps)
			break;
		stamp += kernel_word(c->trail[i], 0);
	}
	return stamp == c->stamp;
}

/* bpf_loop() calls a function for each step, so a short walk does without it. As a loop,
 * this would make new verifiers go over the whole program four times. */
INLINE bool walk_near(struct capture *c, struct draft *d, struct spot spot)
{
	u32 state = WALK_ON, steps = 0;

	c->stamp = 0;
	c->walk_end = name_start(c);
#pragma unroll
	for (u32 i = 0; i < NEAR_STEPS; i++) {
		if (state != WALK_ON)
			continue;
		c->trail[i] = witness_of(&spot);
		add_to_stamp(c, c->trail[i]);
		steps = i + 1;
		state = walk_once(c, d, &spot, true);
	}
	return state == WALK_DONE && trail_has_stood(c, steps);
}

/* Room that a word-wise copy may touch past the end of a name. */
#define WALK_MARGIN 8

/* Puts the components of @spot's path after a struct raw_fd. Returns their length, or -1. */
INLINE int name_by_path(struct capture *c, struct draft *d, struct spot spot, bool may_be_near)
{
	u32 start = name_start(c), room = c->room - WALK_MARGIN;

	if (is_root(&spot))
		return 0;
	c->start = spot;
	c->walk_limit = room < start + FD_NAME_MAX ? room : start + FD_NAME_MAX;
	if ((HAS_CAST && may_be_near && likely(walk_near(c, d, spot))) ||
	    walk_far(c, d) == WALK_DONE)
		return (int)(c->walk_end - start);
	if (c->walk_limit < start + FD_NAME_MAX)
		draft_lacks_room(c);
	return -1;
}
