/*
 * Finding a name in the kernel's cache of dentries, which has every component that a call has just
 * used. No helper does that, so this follows the cache's hash chains. The hash function is no
 * promise of the kernel's. But a dentry counts only if its parent and its name are right, so with
 * another function we would find nothing, and never the wrong thing.
 */
#pragma once

#include "walk.h"

#define NAME_WORDS 32
#define CHAIN_STEPS 256
#define MOUNT_STEPS 16384

#define GOLDEN_RATIO 0x61c8864680b583ebULL

/* The verifier lets a callback's argument point only to the stack. */
struct seeker {
	struct lookup *l;
};

INLINE char *text_at(struct lookup *l, u32 offset)
{
	return &l->text[offset & (LOOKUP_SIZE - 1)];
}

INLINE u64 word_of_component(struct lookup *l, u32 index)
{
	return *(u64 *)text_at(l, l->at + 8 * index);
}

INLINE u64 rotate_left(u64 value, u32 bits)
{
	return value << bits | value >> (64 - bits);
}

static long hash_step(u32 index, struct seeker *seeker)
{
	struct lookup *l = seeker->l;
	u64 word = word_of_component(l, index);
	u64 ends = zero_bytes(word) | zero_bytes(word ^ EACH_BYTE('/'));
	u64 kept = ((ends & -ends) >> 7) - 1;

	l->hash_x ^= word & kept;
	l->len += (kept & EACH_BYTE(1)) * EACH_BYTE(1) >> 56;
	if (ends)
		return true;
	l->hash_y ^= l->hash_x;
	l->hash_x = rotate_left(l->hash_x, 12) + l->hash_y;
	l->hash_y = rotate_left(l->hash_y, 45) * 9;
	return false;
}

/* Sets the length and the hash of the next component, as a name in @l->dentry. */
GLOBAL int scan_component(struct lookup *l)
{
	struct seeker seeker = { l };

	if (!l)
		return 0;
	l->len = l->hash_x = 0;
	l->hash_y = HAS(dentry, d_seed) ? READ(l->dentry, dentry, d_seed) : l->dentry;
	bpf_loop(NAME_WORDS, hash_step, &seeker, 0);
	l->hash_y = (l->hash_y ^ l->hash_x * GOLDEN_RATIO) * GOLDEN_RATIO >> 32;
	return 0;
}

INLINE u64 dentry_of_node(u64 node)
{
	return node - OFFSET(dentry, d_hash);
}

static long compare_step(u32 index, struct seeker *seeker)
{
	struct lookup *l = seeker->l;
	u64 name = READ(dentry_of_node(l->node), dentry, d_name.name), left = l->len - 8 * index;
	u64 difference = kernel_word(name + 8ULL * index, 0) ^ word_of_component(l, index);

	if (!(left < 8 ? difference << (64 - 8 * left) : difference))
		return false;
	l->is_match = false;
	return true;
}

static long chain_step(u32 step, struct seeker *seeker)
{
	struct lookup *l = seeker->l;
	u64 dentry = dentry_of_node(l->node);

	if (!l->node || (READ(dentry, dentry, d_name.hash) == l->hash_y &&
			 READ(dentry, dentry, d_parent) == l->dentry &&
			 READ(dentry, dentry, d_name.len) == l->len))
		return true;
	l->node = READ(dentry, dentry, d_hash.next);
	return false;
}

/* After scan_component(). Returns whether the name is cached, and then @l->node is its. */
GLOBAL int find_child(struct lookup *l)
{
	struct seeker seeker = { l };

	if (!l || !controls.table)
		return false;
	/* The lowest bit of a bucket is its lock. */
	l->node = kernel_word(controls.table + 8 * (l->hash_y >> controls.table_shift), 0) & ~1ULL;
	bpf_loop(CHAIN_STEPS, chain_step, &seeker, 0);
	l->is_match = l->node && READ(dentry_of_node(l->node), dentry, d_parent) == l->dentry;
	if (l->is_match)
		bpf_loop((l->len + 7) / 8, compare_step, &seeker, 0);
	return l->is_match;
}

INLINE bool may_be_mount_point(u64 dentry)
{
	u32 flag = 0x18000; /* It was one of these two before the kernel had the enum. */

	if (bpf_core_enum_value_exists(enum dentry_flags, DCACHE_MOUNTED))
		flag = bpf_core_enum_value(enum dentry_flags, DCACHE_MOUNTED);
	return READ(dentry, dentry, d_flags) & flag;
}

static long mount_step(u32 step, struct seeker *seeker)
{
	struct lookup *l = seeker->l;
	u64 child = kernel_word(l->node, 0) - OFFSET(mount, mnt_child);

	l->node = child + OFFSET(mount, mnt_child);
	if (!l->node || l->node == l->mount + OFFSET(mount, mnt_mounts))
		return true;
	if (READ(child, mount, mnt_mountpoint) != l->dentry)
		return false;
	l->mount = child;
	l->dentry = READ(child, mount, mnt.mnt_root);
	l->may_be_covered = true;
	return true;
}

/* Moves into what is mounted on @l->dentry, if anything is. */
GLOBAL int cross_mount(struct lookup *l)
{
	struct seeker seeker = { l };

	if (!l)
		return 0;
	l->may_be_covered = false;
	l->node = l->mount + OFFSET(mount, mnt_mounts);
	if (may_be_mount_point(l->dentry))
		bpf_loop(MOUNT_STEPS, mount_step, &seeker, 0);
	return 0;
}

/* A dentry's link leads back to the one before it in its chain, or to the bucket. */
static long back_step(u32 step, u64 *link)
{
	u64 before = kernel_word(*link, 1) & ~1ULL;

	if (!before || (kernel_word(before, 0) & ~1ULL) != *link)
		return true;
	*link = before;
	return false;
}

/* The table has no symbol that we may use, so note the buckets of @dentry and those above it. */
INLINE void sample_dentries(u64 dentry)
{
#pragma unroll
	for (int i = 0; i < DENTRY_SAMPLES; i++) {
		u64 link = READ(dentry, dentry, d_hash.pprev);

		bpf_loop(CHAIN_STEPS, back_step, &link, 0);
		controls.samples[i].bucket = link;
		controls.samples[i].hash = READ(dentry, dentry, d_name.hash);
		dentry = READ(dentry, dentry, d_parent);
	}
}
