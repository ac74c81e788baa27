/* Where a path argument leads: through "..", symbolic links, mounts and the process's root. */
#pragma once

#include "fds.h"

/* libbpf would look for the structs of these functions even if nothing calls them. */
#ifdef LEAN

INLINE void sample_dentries(u64 dentry)
{
}

INLINE void add_loaded_files(struct capture *c, struct draft *d, u64 script, u64 ip)
{
}

INLINE int capture_place(struct capture *c, struct draft *d, const struct path_argument *path)
{
	return 0;
}

#else

#include "dentries.h"

#define LOOKUP_STEPS 8192
#define LINKS_MAX 40

/* The first bytes of names in /proc. */
#define NAME_SELF 0x666c6573 /* "self" */
#define NAME_THREAD_SELF 0x65726874 /* "thre" */
#define NAME_CWD 0x00647763
#define NAME_ROOT 0x746f6f72
#define NAME_EXE 0x00657865
#define NAME_FD 0x6466

enum { LOOKUP_ON, LOOKUP_FOUND, LOOKUP_MISSING, LOOKUP_DEAD_END, LOOKUP_NOT_CACHED, LOOKUP_STUCK };

INLINE void jump_to(struct lookup *l, u64 path)
{
	l->mount = path_mount(path);
	l->dentry = path_dentry(path);
}

INLINE void go_to_root(struct lookup *l)
{
	l->mount = l->root_mount;
	l->dentry = l->root_dentry;
}

/* From the root of a mount, the same ".." goes on from the mount point. */
INLINE void go_up(struct lookup *l)
{
	u64 parent = READ(l->mount, mount, mnt_parent);
	bool is_mount_root = l->dentry == READ(l->mount, mount, mnt.mnt_root);
	bool is_top = l->dentry == l->root_dentry && l->mount == l->root_mount;

	if (!is_top && is_mount_root && parent != l->mount) {
		l->dentry = READ(l->mount, mount, mnt_mountpoint);
		l->mount = parent;
		return;
	}
	if (!is_top && !is_mount_root)
		l->dentry = READ(l->dentry, dentry, d_parent);
	l->at += l->len;
	l->may_be_covered = true;
}

/* Puts the @len bytes of @l->link in the place of the current component. */
INLINE u32 expand_link(struct lookup *l, long len)
{
	u32 end = l->at + l->len;

	barrier_var(len);
	if (len <= 0 || len >= LINK_MAX - 1 || len > end)
		return LOOKUP_STUCK;
	l->at = end - len;
	bpf_probe_read_kernel(text_at(l, l->at), len & (LINK_MAX - 1), l->link);
	if (l->link[0] == '/')
		go_to_root(l);
	return LOOKUP_ON;
}

INLINE u32 first_bytes(u64 dentry)
{
	return kernel_word(READ(dentry, dentry, d_name.name), 0);
}

INLINE u32 id_at_level(u64 task, u64 level)
{
	return READ(upid_at(READ(task, task_struct, thread_pid), level), upid, nr);
}

/* Writes where /proc/self or /proc/thread-self leads. Returns the length. */
INLINE long read_self_link(struct lookup *l, u64 link)
{
	static const char process[] = "%u", thread[] = "%u/task/%u";
	u64 info = READ(READ(link, dentry, d_sb), super_block, s_fs_info);
	u64 level = READ(READ(info, proc_fs_info, pid_ns), pid_namespace, level);
	u64 task = bpf_get_current_task();
	u64 ids[] = { id_at_level(READ(task, task_struct, group_leader), level),
		      id_at_level(task, level) };

	if (first_bytes(link) == NAME_SELF)
		return bpf_snprintf(l->link, LINK_MAX, process, ids, sizeof(*ids)) - 1;
	if (first_bytes(link) == NAME_THREAD_SELF)
		return bpf_snprintf(l->link, LINK_MAX, thread, ids, sizeof(ids)) - 1;
	return 0;
}

/* The struct path that a link such as /proc/PID/fd/3 stands for, or 0. */
INLINE u64 path_of_magic_link(u64 link)
{
	u64 owner = READ(link, dentry, d_inode) - OFFSET(proc_inode, vfs_inode), file;
	u64 task = READ(READ(owner, proc_inode, pid), pid, tasks[0].first);
	u64 parent = READ(link, dentry, d_parent);
	u32 name = first_bytes(link);

	if (!task)
		return 0;
	task -= OFFSET(task_struct, pid_links);
	if ((first_bytes(parent) & 0xffffff) == NAME_FD)
		return path_of_fd(task, (s32)READ(owner, proc_inode, fd), &file);
	if (name == NAME_CWD)
		return path_of_fd(task, FD_CWD, &file);
	if (name == NAME_ROOT)
		return READ(task, task_struct, fs) + OFFSET(fs_struct, root);
	file = name == NAME_EXE ? READ(READ(task, task_struct, mm), mm_struct, exe_file) : 0;
	return file ? file + OFFSET(file, f_path) : 0;
}

/* A filesystem keeps the target of a link in its inode only if it chooses to. */
GLOBAL int follow_link(struct lookup *l, u64 link)
{
	u64 text = READ(READ(link, dentry, d_inode), inode, i_link), path;
	long len = 0;

	if (!l || ++l->links > LINKS_MAX)
		return LOOKUP_STUCK;
	if (text) {
		len = bpf_probe_read_kernel_str(l->link, LINK_MAX, (void *)text) - 1;
	} else if (READ(READ(link, dentry, d_sb), super_block, s_magic) == MAGIC_PROC) {
		path = path_of_magic_link(link);
		if (path && path_dentry(path)) {
			jump_to(l, path);
			l->at += l->len;
			return LOOKUP_ON;
		}
		len = read_self_link(l, link);
	}
	return expand_link(l, len);
}

INLINE u32 take_name(struct lookup *l)
{
	const char *after = text_at(l, l->at + l->len);
	bool is_last = !after[0] || (after[0] == '/' && !after[1]);
	bool follows = after[0] || l->follows;
	u64 child, inode;

	if (!find_child(l))
		return is_last && !l->follows ? LOOKUP_NOT_CACHED : LOOKUP_STUCK;
	child = dentry_of_node(l->node);
	inode = READ(child, dentry, d_inode);
	if (!inode)
		return is_last ? LOOKUP_MISSING : LOOKUP_DEAD_END;
	if (follows && (READ(inode, inode, i_mode) & S_IFMT) == S_IFLNK)
		return follow_link(l, child);
	l->dentry = child;
	l->at += l->len;
	l->may_be_covered = true;
	return LOOKUP_ON;
}

GLOBAL int take_component(struct lookup *l)
{
	const char *name;

	if (!l)
		return LOOKUP_STUCK;
	if (l->may_be_covered)
		cross_mount(l);
	if (l->may_be_covered)
		return LOOKUP_ON;
	l->at += *text_at(l, l->at) == '/';
	name = text_at(l, l->at);
	if (!name[0])
		return LOOKUP_FOUND;
	scan_component(l);
	if (l->len == 2 && name[0] == '.' && name[1] == '.')
		go_up(l);
	else if (!l->len || (l->len == 1 && name[0] == '.'))
		l->at += l->len;
	else
		return (int)take_name(l);
	return LOOKUP_ON;
}

static long lookup_step(u32 step, struct seeker *seeker)
{
	struct lookup *l = seeker->l;

	l->outcome = take_component(l);
	return l->outcome != LOOKUP_ON;
}

/* Adds what @c->lookup has reached, and unless that is all, the rest of its path. */
GLOBAL int add_place(struct capture *c, struct draft *d, u64 key, u32 outcome)
{
	struct item *item;
	u32 flags;
	long len = 1;

	if (!c || !d || !(item = item_begin(c, d, LOOKUP_START + 1)))
		return 0;
	if (outcome != LOOKUP_FOUND)
		len = bpf_probe_read_kernel_str(item + 1, LOOKUP_START + 1,
						text_at(&c->lookup, c->lookup.at));
	flags = outcome == LOOKUP_MISSING			? ITEM_MISSING :
		outcome == LOOKUP_DEAD_END			? ITEM_UNRESOLVED | ITEM_DEAD_END :
		outcome == LOOKUP_STUCK || outcome == LOOKUP_ON ? ITEM_UNRESOLVED :
								  0;
	if (len > 0) {
		item_end(c, item, ITEM_RAW_PLACE, flags | (c->interpreter.late ? ITEM_LATE : 0),
			 key, len - 1);
		capture_fd(c, d, FD_FOUND);
	}
	return 0;
}

INLINE void add_loaded_file(struct capture *c, struct draft *d, u64 file, enum place_key key)
{
	jump_to(&c->lookup, file + OFFSET(file, f_path));
	add_place(c, d, key, LOOKUP_FOUND);
}

/* For the path at the start of the lookup's text. Returns whether all of it was resolved. */
GLOBAL int look_up(struct capture *c, struct draft *d, u64 key, s32 dirfd)
{
	u64 task = bpf_get_current_task(), file, start;
	struct seeker seeker;
	struct lookup *l;

	if (!c || !d)
		return false;
	l = seeker.l = &c->lookup;
	jump_to(l, READ(task, task_struct, fs) + OFFSET(fs_struct, root));
	l->root_mount = l->mount;
	l->root_dentry = l->dentry;
	l->at = LOOKUP_START;
	l->links = l->may_be_covered = 0;
	if (l->text[LOOKUP_START] != '/') {
		start = l->text[LOOKUP_START] ? path_of_fd(task, dirfd, &file) : 0;
		if (!start)
			return true;
		jump_to(l, start);
	} else if (l->dentry != controls.root_dentry || l->mount != controls.root_mount) {
		add_place(c, d, PLACE_OF_ROOT, LOOKUP_FOUND);
	}
	bpf_loop(LOOKUP_STEPS, lookup_step, &seeker, 0);
	add_place(c, d, key, l->outcome);
	return l->outcome != LOOKUP_STUCK && l->outcome != LOOKUP_DEAD_END;
}

/* Before a call, a directory on the way may not be cached yet. Then the exit tries again. */
INLINE int capture_place(struct capture *c, struct draft *d, const struct path_argument *path)
{
	u64 size = (path->most & (LOOKUP_SIZE - 1)) + 1;

	c->lookup.follows = path->follows;
	if (bpf_probe_read_user_str(&c->lookup.text[LOOKUP_START], size, (void *)path->at) < 0 ||
	    !look_up(c, d, path->at, path->dirfd))
		c->interpreter.faulted = true;
	return 0;
}

static long note_mapped_file(struct task_struct *task, struct vm_area_struct *area, u64 *file)
{
	bpf_core_read(file, sizeof(*file), &area->vm_file);
	return 0;
}

/* At the end of an exec. A program that has a loader starts to run in that. */
GLOBAL int add_loaded_files(struct capture *c, struct draft *d, u64 script, u64 ip)
{
	struct task_struct *task = bpf_get_current_task_btf();
	u64 executable = READ(READ(bpf_get_current_task(), task_struct, mm), mm_struct, exe_file);
	u64 loader = 0;

	if (!c || !d || !executable)
		return 0;
	c->lookup.follows = true;
	if (script && bpf_probe_read_kernel_str(&c->lookup.text[LOOKUP_START], LOOKUP_START,
						(void *)script) > 0)
		look_up(c, d, PLACE_OF_SCRIPT, FD_CWD);
	add_loaded_file(c, d, executable, PLACE_OF_EXECUTABLE);
	bpf_find_vma(task, ip, note_mapped_file, &loader, 0);
	if (loader && loader != executable)
		add_loaded_file(c, d, loader, PLACE_OF_LOADER);
	return 0;
}

#endif
