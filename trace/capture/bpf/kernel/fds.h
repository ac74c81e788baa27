/*
 * Naming an fd at the call. bpf_d_path() is not allowed on these tracepoints, so this walks the
 * dentries and mounts as d_path() does. Every use sends the whole name: that costs no more than
 * checking that a cached one is still true.
 */
#pragma once

#include "details.h"

#define NAME_MAX 255
#define S_IFMT 0170000
#define S_IFCHR 0020000
#define S_IFBLK 0060000

/* The shortest component takes 2 bytes, and a mount's step none. */
#define WALK_STEPS 8192
#define NEAR_STEPS 8

/* Names up to this long are copied by words, in line. */
#define SHORT_NAME 32

enum { WALK_ON, WALK_DONE, WALK_FAILED, WALK_UNUSUAL };

struct walk {
	struct capture *c;
	struct draft *d;
};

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

INLINE u32 leave_mount(struct spot *spot)
{
	u64 mount = spot->mount, parent = READ(mount, mount, mnt_parent);

	if (parent == mount)
		return WALK_DONE;
	enter_mount(spot, parent, READ(mount, mount, mnt_mountpoint));
	return WALK_ON;
}

/* With @is_near, leaves all that is unusual to another try without it. */
INLINE u32 add_component(struct capture *c, struct draft *d, struct spot *spot, bool is_near)
{
	u64 dentry = spot->dentry, sequence = READ(dentry, dentry, d_seq.seqcount.sequence);
	u64 parent = READ(dentry, dentry, d_parent), len = READ(dentry, dentry, d_name.len);
	u8 *to = draft_at(d, c->walk_end);
	u32 end = c->walk_end + len + 1;

	barrier_var(len);

	/* It was moved out from under its bind mount, and /proc calls that "/". */
	if (unlikely(parent == dentry) && !is_near) {
		c->walk_end = c->used + sizeof(struct item) + sizeof(struct raw_fd);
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

	/* A rename that overlaps the copy changes the sequence, and the next step tries again. */
	if (likely((sequence & ~1) == READ(dentry, dentry, d_seq.seqcount.sequence))) {
		c->walk_end = end;
		spot->dentry = parent;
	}
	return WALK_ON;
}

INLINE u32 walk_once(struct capture *c, struct draft *d, struct spot *spot, bool is_near)
{
	u32 state = spot->dentry == spot->mount_root ? leave_mount(spot) :
						       add_component(c, d, spot, is_near);

	return state == WALK_ON && is_root(spot) ? WALK_DONE : state;
}

static long walk_step(u64 step, struct walk *walk)
{
	struct capture *c = walk->c;

	c->walk_state = walk_once(c, walk->d, &c->spot, false);
	return c->walk_state != WALK_ON;
}

/* Goes on from @c->spot. */
GLOBAL int walk_far(struct capture *c, struct draft *d)
{
	struct walk walk = { c, d };

	if (!c || !d)
		return WALK_FAILED;
	bpf_loop(WALK_STEPS, walk_step, &walk, 0);
	return (int)c->walk_state;
}

/* bpf_loop() calls a function for each step, so the first few do without it. */
INLINE u32 walk_to_root(struct capture *c, struct draft *d, struct spot *spot)
{
#pragma nounroll
	for (u32 step = 0; HAS_CAST && step < NEAR_STEPS; step++) {
		u32 state = walk_once(c, d, spot, true);

		if (state == WALK_DONE)
			return state;
		if (state == WALK_UNUSUAL)
			break;
	}
	c->spot = *spot;
	return walk_far(c, d);
}

/* Room that a word-wise copy may touch past the end of a name. */
#define WALK_MARGIN 8

/* Returns the length of the components, or -1. */
INLINE int name_by_path(struct capture *c, struct draft *d, struct spot spot)
{
	u32 start = c->used + sizeof(struct item) + sizeof(struct raw_fd);
	u32 room = c->room - WALK_MARGIN;

	if (is_root(&spot))
		return 0;
	c->walk_end = start;
	c->walk_limit = room < start + FD_NAME_MAX ? room : start + FD_NAME_MAX;
	if (likely(walk_to_root(c, d, &spot) == WALK_DONE))
		return (int)(c->walk_end - start);
	if (c->walk_limit < start + FD_NAME_MAX)
		draft_lacks_room(c);
	return -1;
}

/* Returns the length of the payload after the raw_fd, or -1. */
GLOBAL int add_own_name(struct capture *c, struct draft *d, u64 file, u64 dentry, u64 magic)
{
	u64 inode = READ(dentry, dentry, d_inode);
	struct item *item;
	struct raw_fd *raw;
	long len = 0;
	u64 name;

	if (!c || !d || !(item = item_begin(c, d, sizeof(*raw) + NAME_MAX + 1 + RAW_NAME_ROOM)))
		return -1;
	raw = (struct raw_fd *)(item + 1);
	name = READ(dentry, dentry, d_name.name);
	if (magic == MAGIC_NAMESPACE)
		name = READ(READ(READ(inode, inode, i_private), ns_common, ops), proc_ns_operations,
			    name);
	else if (magic == MAGIC_DMA_BUF && HAS(dma_buf, name))
		name = READ(READ(dentry, dentry, d_fsdata), dma_buf, name);
	if (name)
		len = bpf_probe_read_kernel_str(raw + 1, NAME_MAX + 1, (void *)name) - 1;
	if (wants_fd_details() && magic == MAGIC_ANONYMOUS)
		describe_anonymous(&raw->info, file, *(u64 *)(raw + 1));
	else if (wants_fd_details() && magic == MAGIC_PIDFD)
		describe_pidfd(&raw->info, READ(inode, inode, i_private));
	return len < 0 ? -1 : (int)len + RAW_NAME_ROOM;
}

/* A struct path is these two words. */
INLINE u64 path_mount(u64 path)
{
	return kernel_word(path, 0);
}

INLINE u64 path_dentry(u64 path)
{
	return kernel_word(path, 1);
}

/* The address of the struct path behind @fd, or 0. Sets *@file unless it is the cwd. */
INLINE u64 path_of_fd(u64 task, s32 fd, u64 *file)
{
	u64 table;

	if (fd == FD_CWD)
		return READ(task, task_struct, fs) + OFFSET(fs_struct, pwd);
	table = READ(READ(task, task_struct, files), files_struct, fdt);
	if ((u32)fd >= READ(table, fdtable, max_fds))
		return 0;
	*file = kernel_word(READ(table, fdtable, fd) + 8ULL * (u32)fd, 0);
	return *file ? *file + OFFSET(file, f_path) : 0;
}

INLINE bool is_named_by_filesystem(const struct spot *spot)
{
	u64 operations = READ(spot->dentry, dentry, d_op);

	return operations && READ(operations, dentry_operations, d_dname) &&
	       spot->dentry != spot->mount_root;
}

INLINE u64 sock_of(u64 file)
{
	return READ(READ(file, file, private_data), socket, sk);
}

INLINE u32 family_of(u64 sk)
{
	return READ(sk, sock, __sk_common.skc_family);
}

INLINE void add_fd(struct capture *c, struct draft *d, s32 fd)
{
	u64 task = bpf_get_current_task(), file = 0, path = path_of_fd(task, fd, &file);
	u64 dentry, inode, magic = 0;
	struct raw_fd *raw;
	struct item *item;
	struct spot spot;
	bool has_parent;
	u32 mode;
	int len;

	if (!path || !(item = item_begin(c, d, sizeof(*raw) + RAW_NAME_ROOM)))
		return;
	dentry = path_dentry(path);
	enter_mount(&spot, path_mount(path) - OFFSET(mount, mnt), dentry);
	inode = READ(dentry, dentry, d_inode);
	mode = READ(inode, inode, i_mode);
	raw = (struct raw_fd *)(item + 1);
	*raw = (struct raw_fd){ .mode = mode };
	if ((mode & S_IFMT) == S_IFCHR || (mode & S_IFMT) == S_IFBLK)
		raw->info.id = READ(inode, inode, i_rdev);

	has_parent = READ(dentry, dentry, d_parent) != dentry;
	if (!has_parent && is_named_by_filesystem(&spot)) {
		raw->form = RAW_PSEUDO;
		raw->magic = magic = READ(READ(dentry, dentry, d_sb), super_block, s_magic);
		raw->inode = READ(inode, inode, i_ino);
		len = magic == MAGIC_PIPE || magic == MAGIC_SOCKET ?
			      RAW_NAME_ROOM :
			      add_own_name(c, d, file, dentry, magic);
	} else {
		len = name_by_path(c, d, spot);
	}
	if (has_parent && !READ(dentry, dentry, d_hash.pprev))
		raw->info.flags = FD_DELETED;
	if (wants_fd_details() && raw->info.id == PTMX_DEVICE && (raw->mode & S_IFMT) == S_IFCHR)
		describe_ptmx(&raw->info, file);

	/* We hold no reference. If another thread closed the fd meanwhile, we read freed memory. */
	if (len < 0 || path_dentry(path) != dentry || path_of_fd(task, fd, &file) != path)
		return;
	item_end(c, item, ITEM_RAW_FD, 0, fd, sizeof(*raw) + len);
	/* Netlink's messages cannot be decoded without the protocol. */
	if (magic == MAGIC_SOCKET && (wants_fd_details() || family_of(sock_of(file)) == AF_NETLINK))
		capture_socket(c, d, fd, sock_of(file), raw->inode);
}

GLOBAL int capture_fd(struct capture *c, struct draft *d, s32 fd)
{
	if (c && d)
		add_fd(c, d, fd);
	return 0;
}

GLOBAL int fd_selector(s32 fd)
{
	u64 file = 0, path = fd >= 0 ? path_of_fd(bpf_get_current_task(), fd, &file) : 0;
	u64 dentry;
	u32 mode;

	if (!path)
		return 0;
	dentry = path_dentry(path);
	mode = READ(READ(dentry, dentry, d_inode), inode, i_mode);
	/* An O_PATH fd of a socket's name in a directory is no socket. */
	if (READ(READ(dentry, dentry, d_sb), super_block, s_magic) != MAGIC_SOCKET)
		return FD_SELECTOR(mode, 0);
	return FD_SELECTOR(mode, family_of(sock_of(file)));
}

INLINE u32 capture_fd_selector(struct capture *c, s32 fd)
{
	return fd_selector(fd);
}
