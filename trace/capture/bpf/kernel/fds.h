/*
 * Naming an fd at the call. Every use sends the whole name: that costs no more than checking that
 * a cached one is still true.
 */
#pragma once

#include "details.h"
#include "walk.h"

#define NAME_MAX 255
#define S_IFMT 0170000
#define S_IFCHR 0020000
#define S_IFBLK 0060000
#define S_IFDIR 0040000
#define S_IFLNK 0120000
#define FMODE_CREATED (1 << 20)

/* In place of an fd: what @c->lookup has reached. */
#define FD_FOUND (-2)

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
	return kernel_word(path, 0) - OFFSET(mount, mnt);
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

INLINE bool is_device(u32 mode)
{
	return (mode & S_IFMT) == S_IFCHR || (mode & S_IFMT) == S_IFBLK;
}

/* Returns the flags for the item. */
GLOBAL int identify(struct raw_fd *raw, u64 dentry, u64 mount, u64 file)
{
	u64 inode = READ(dentry, dentry, d_inode), generation = READ(inode, inode, i_generation);

	if (!raw || IS_LEAN)
		return 0;
	raw->device = READ(READ(dentry, dentry, d_sb), super_block, s_dev);
	if (READ(mount, mount, mnt_ns) != controls.mount_namespace)
		raw->info.flags |= FD_FOREIGN;
	if (!is_device(raw->mode)) {
		raw->info.flags |= FD_IDENTIFIED;
		raw->info.id = raw->device;
		raw->info.detail = READ(inode, inode, i_ino);
		raw->info.generation = generation ^ generation >> 16;
		if ((raw->mode & S_IFMT) != S_IFDIR && READ(inode, inode, i_nlink) > 1)
			raw->info.flags |= FD_LINKED;
	}
	if (!file)
		return 0;
	return READ(file, file, f_mode) & FMODE_CREATED ? ITEM_WAS_CREATED : ITEM_WAS_THERE;
}

/* Through a bind mount, or in another namespace, the name alone does not say which file it is. */
INLINE void add_origin(struct capture *c, struct draft *d, const struct spot *spot, bool is_foreign)
{
	struct item *item;
	int len;

	if (!is_foreign && READ(spot->mount_root, dentry, d_parent) == spot->mount_root)
		return;
	item = item_begin(c, d, sizeof(struct raw_fd));
	len = item ? name_by_path(c, d, (struct spot){ spot->dentry }, false) : -1;
	if (len >= 0)
		item_end(c, item, ITEM_RAW_ORIGIN, 0, 0, sizeof(struct raw_fd) + len);
}

INLINE void add_fd(struct capture *c, struct draft *d, s32 fd)
{
	bool is_found = wants_identities() && fd == FD_FOUND;
	u64 task = bpf_get_current_task(), file = c->held_file, dentry, inode, magic = 0;
	u64 path = is_found ? 0 : file ? file + OFFSET(file, f_path) : path_of_fd(task, fd, &file);
	struct raw_fd *raw;
	struct item *item;
	struct spot spot;
	bool has_parent;
	u32 flags = 0;
	int len;

	if ((!path && !is_found) || !(item = item_begin(c, d, sizeof(*raw) + RAW_NAME_ROOM)))
		return;
	dentry = is_found ? c->lookup.dentry : path_dentry(path);
	enter_mount(&spot, is_found ? c->lookup.mount : path_mount(path), dentry);
	inode = READ(dentry, dentry, d_inode);
	raw = (struct raw_fd *)(item + 1);
	*raw = (struct raw_fd){ .mode = READ(inode, inode, i_mode) };
	if (is_device(raw->mode))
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
		len = name_by_path(c, d, spot, true);
		if (wants_identities())
			flags = identify(raw, dentry, spot.mount, file);
	}
	if (has_parent && !READ(dentry, dentry, d_hash.pprev))
		raw->info.flags |= FD_DELETED;
	if (wants_fd_details() && raw->info.id == PTMX_DEVICE && (raw->mode & S_IFMT) == S_IFCHR)
		describe_ptmx(&raw->info, file);

	/* We hold no reference. If another thread closed the fd meanwhile, we read freed memory. */
	if (len < 0 || (!is_found && !c->held_file &&
			(path_dentry(path) != dentry || path_of_fd(task, fd, &file) != path)))
		return;
	item_end(c, item, ITEM_RAW_FD, flags | (c->interpreter.late ? ITEM_LATE : 0), fd,
		 sizeof(*raw) + len);
	if (wants_identities() && !magic)
		add_origin(c, d, &spot, raw->info.flags & FD_FOREIGN);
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
