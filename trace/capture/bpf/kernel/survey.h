/* A quick look at the file behind an fd, which copies nothing. */
#pragma once

#include "fds.h"

/* Files that lie deeper than this, in components and mounts, get no verdict. */
#define SURVEY_STEPS 12

/* The low bits of a survey. The rest is a witness, which changes if the fd's name may have. */
enum {
	SURVEY_IS_VALID = 0x01,
	SURVEY_MAY_MATCH = 0x02, /* The prefilter's names. */
	SURVEY_MAY_FAIL_CLOSE = 0x04,
	SURVEY_SHIFT = 3,
};

INLINE u64 mix(u64 witness, u64 value)
{
	return (witness ^ value) * 0x9e3779b97f4a7c15ULL;
}

/* Without a branch, which the verifier would have to follow at each step. */
INLINE u64 is_zero(u64 value)
{
	value |= -value;
	barrier_var(value);
	return ~value >> 63;
}

INLINE u64 has_prefiltered_name(u64 dentry)
{
	u64 len = READ(dentry, dentry, d_name.len), found = 0;
	u64 start = kernel_word(READ(dentry, dentry, d_name.name), 0);

#pragma unroll
	for (u32 i = 0; i < PREFILTER_CHOICES; i++) {
		const volatile struct prefilter_name *name = &settings.prefilter.names[i];

		if (i < settings.prefilter.nr_names)
			found |= is_zero((len ^ name->len) | ((start ^ name->start) & name->mask));
	}
	return found;
}

/* A file has other names through hard links, bind mounts, and mounts that are not ours. */
INLINE bool may_have_other_name(const struct spot *spot)
{
	u64 inode = READ(spot->dentry, dentry, d_inode), found = 0;
	u32 device = READ(READ(spot->dentry, dentry, d_sb), super_block, s_dev);

	if (IS_LEAN)
		return false;
#pragma unroll
	for (u32 i = 0; i < MAX_WATCHED_DEVICES; i++)
		found |= is_zero(controls.watched_devices[i] ^ device);
	return found || controls.nr_watched_devices > MAX_WATCHED_DEVICES ||
	       READ(spot->mount, mount, mnt_ns) != controls.mount_namespace ||
	       READ(spot->mount_root, dentry, d_parent) != spot->mount_root ||
	       ((READ(inode, inode, i_mode) & S_IFMT) != S_IFDIR &&
		READ(inode, inode, i_nlink) > 1);
}

/* A socket's details change in a call, and a Unix socket is matched by its address. */
INLINE u64 survey_pseudo_file(u64 dentry, u64 file, u64 survey)
{
	u32 magic = READ(READ(dentry, dentry, d_sb), super_block, s_magic);

	if (settings.prefilter.nr_names && magic != MAGIC_PIPE && magic != MAGIC_ANONYMOUS &&
	    (magic != MAGIC_SOCKET || family_of(sock_of(file)) == AF_UNIX))
		survey |= SURVEY_MAY_MATCH;
	if (!wants_fd_details() || magic == MAGIC_PIPE)
		survey |= SURVEY_IS_VALID;
	return survey | mix(file, READ(READ(dentry, dentry, d_inode), inode, i_ino))
				<< SURVEY_SHIFT;
}

GLOBAL u64 survey_fd(u64 task, s32 fd)
{
	u64 file = 0, path = path_of_fd(task, fd, &file), witness, matches = 0, survey = 0;
	struct spot spot;

	if (!path)
		return SURVEY_IS_VALID;
	enter_mount(&spot, path_mount(path), path_dentry(path));
	if (settings.prefilter.by_outcome && file &&
	    READ(READ(file, file, f_op), file_operations, flush))
		survey = SURVEY_MAY_FAIL_CLOSE;
	if (READ(spot.dentry, dentry, d_parent) == spot.dentry && is_named_by_filesystem(&spot))
		return survey_pseudo_file(spot.dentry, file, survey);
	if (settings.prefilter.nr_names)
		matches = may_have_other_name(&spot);
	witness = mix(spot.dentry, is_zero(READ(spot.dentry, dentry, d_hash.pprev)));
#pragma unroll
	for (u32 i = 0; i < SURVEY_STEPS; i++) {
		if (is_root(&spot))
			goto done;
		witness = mix(witness, spot.dentry + kernel_word(witness_of(&spot), 0));
		if (spot.dentry == spot.mount_root) {
			if (leave_mount(&spot) == WALK_DONE)
				goto done;
			continue;
		}
		if (settings.prefilter.nr_names)
			matches |= has_prefiltered_name(spot.dentry);
		spot.dentry = READ(spot.dentry, dentry, d_parent);
	}
	return SURVEY_MAY_MATCH;
done:
	return witness << SURVEY_SHIFT | survey | SURVEY_IS_VALID |
	       (matches & 1) * SURVEY_MAY_MATCH;
}

/* A longer path gets no verdict. Of a name, so many bytes are looked for in it. */
#define SURVEYED_WORDS 16
#define SURVEYED_LETTERS 4

/* Not 0 if a name of the prefilter may start within @word, which @next follows. */
GLOBAL u64 has_start_of_name(u64 word, u64 next)
{
	u64 found = 0;

#pragma unroll
	for (u32 i = 0; i < PREFILTER_CHOICES; i++) {
		const volatile struct prefilter_name *name = &settings.prefilter.names[i];
		u64 difference;

		if (i >= settings.prefilter.nr_names)
			break;
		difference = word ^ EACH_BYTE((u8)name->start);
#pragma unroll
		for (u32 n = 1; n < SURVEYED_LETTERS; n++)
			if (n < name->len)
				difference |= (word >> 8 * n | next << (64 - 8 * n)) ^
					      EACH_BYTE((u8)(name->start >> 8 * n));
		found |= zero_bytes(difference);
	}
	return found;
}

/* Whether the running task's path at @addr may match as it is spelled, links and all. */
GLOBAL int spelling_may_match(u64 addr)
{
	u64 root = READ(bpf_get_current_task(), task_struct, fs) + OFFSET(fs_struct, root);
	u64 words[SURVEYED_WORDS + 1] = { 0 };
	long len = bpf_probe_read_user_str(words, 8 * SURVEYED_WORDS, (void *)addr);

	if (len < 0 || len == 8L * SURVEYED_WORDS || path_dentry(root) != controls.root_dentry ||
	    path_mount(root) != controls.root_mount)
		return true;
#pragma unroll
	for (u32 i = 0; i < SURVEYED_WORDS; i++) {
		if (!words[i])
			break;
		if (has_start_of_name(words[i], words[i + 1]))
			return true;
	}
	return false;
}
