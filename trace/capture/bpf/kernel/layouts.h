/*
 * The kernel's structs, with only the members that we read. libbpf finds each member's real offset
 * when the program loads, so building needs no kernel's BTF. That search adds almost a millisecond
 * to our start for each struct that the program names.
 */
#pragma once

#include "base/types.h"

typedef u8 __u8;
typedef u16 __u16, __be16;
typedef u32 __u32, __be32, __wsum;
typedef u64 __u64;
typedef s16 __s16;
typedef s32 __s32;
typedef s64 __s64;

enum {
	BPF_MAP_TYPE_HASH = 1,
	BPF_MAP_TYPE_ARRAY = 2,
	BPF_MAP_TYPE_LRU_HASH = 9,
	BPF_MAP_TYPE_RINGBUF = 27
};
enum { BPF_F_MMAPABLE = 1 << 10 };
enum { BPF_RB_NO_WAKEUP = 1, BPF_RB_FORCE_WAKEUP = 2 };
enum { BPF_RB_AVAIL_DATA = 0 };

/* The saved registers are ABI, so their offsets are fixed. */
#ifdef MACHINE_aarch64
struct user_registers {
	u64 x[31], sp, pc, pstate, orig_x0;
	s32 syscallno;
};
#else
struct user_registers {
	u64 r15, r14, r13, r12, bp, bx, r11, r10, r9, r8, ax, cx, dx, si, di, orig_ax;
	u64 ip, cs, flags, sp;
};
#endif

#pragma clang attribute push(__attribute__((preserve_access_index)), apply_to = record)

struct ftrace_stacks {
	u64 unread;
};

struct list_head {
	struct list_head *next;
};

struct qstr {
	u32 hash, len;
	const u8 *name;
};

struct hlist_bl_node {
	struct hlist_bl_node *next, **pprev;
};

struct dentry_operations {
	char *(*d_dname)(void);
};

struct super_block {
	u32 s_dev;
	unsigned long s_magic;
	void *s_fs_info;
};

struct inode {
	unsigned short i_mode;
	unsigned long i_ino;
	unsigned int i_nlink;
	u32 i_rdev, i_generation;
	char *i_link;
	void *i_private;
};

enum dentry_flags { DCACHE_MOUNTED };

struct dentry {
	unsigned int d_flags;
	struct {
		struct {
			unsigned int sequence;
		} seqcount;
	} d_seq;
	struct hlist_bl_node d_hash;
	struct dentry *d_parent;
	struct qstr d_name;
	struct inode *d_inode;
	unsigned long d_seed;
	const struct dentry_operations *d_op;
	struct super_block *d_sb;
	void *d_fsdata;
};

struct vfsmount {
	struct dentry *mnt_root;
};

struct mount {
	struct mount *mnt_parent;
	struct dentry *mnt_mountpoint;
	struct vfsmount mnt;
	struct list_head mnt_mounts, mnt_child;
	struct mnt_namespace *mnt_ns;
};

struct path {
	struct vfsmount *mnt;
	struct dentry *dentry;
};

struct file_operations {
	void *flush;
};

struct file {
	unsigned int f_mode;
	const struct file_operations *f_op;
	struct path f_path;
	void *private_data;
};

struct fdtable {
	unsigned int max_fds;
	struct file **fd;
};

struct files_struct {
	struct fdtable *fdt;
};

struct fs_struct {
	struct path root, pwd;
};

struct proc_inode {
	struct pid *pid;
	unsigned int fd;
	struct inode vfs_inode;
};

struct proc_fs_info {
	struct pid_namespace *pid_ns;
};

struct pid_namespace {
	unsigned int level;
};

struct proc_ns_operations {
	const char *name;
};

struct ns_common {
	const struct proc_ns_operations *ops;
};

struct dma_buf {
	const char *name;
};

struct eventfd_ctx {
	u64 count;
	unsigned int flags;
	int id;
};

struct tty_struct {
	int index;
};

struct tty_file_private {
	struct tty_struct *tty;
};

struct socket {
	struct sock *sk;
};

struct in6_addr {
	u8 bytes[16];
};

struct sock_common {
	u32 skc_daddr, skc_rcv_saddr;
	u16 skc_dport, skc_num;
	unsigned short skc_family;
	u8 skc_state;
	struct in6_addr skc_v6_daddr, skc_v6_rcv_saddr;
};

struct sock {
	struct sock_common __sk_common;
	u16 sk_type, sk_protocol;
	struct socket *sk_socket;
};

struct socket_alloc {
	struct inode vfs_inode;
};

struct unix_address {
	int len;
	struct sockaddr_un {
		unsigned short sun_family;
	} name[0];
};

struct unix_sock {
	struct unix_address *addr;
	struct sock *peer;
};

struct netlink_sock {
	u32 portid;
};

struct upid {
	int nr;
	struct pid_namespace *ns;
};

struct pid {
	unsigned int level;
	struct hlist_head {
		struct hlist_node *first;
	} tasks[1];
	struct upid numbers[1];
};

struct group_info {
	int ngroups;
	struct {
		u32 val;
	} gid[0];
};

struct cred {
	struct {
		u32 val;
	} uid, gid, fsuid, fsgid;
	struct {
		u64 val;
	} cap_effective;
	struct group_info *group_info;
};

struct mm_struct {
	struct {
		int counter;
	} mm_users;
	unsigned long arg_start, arg_end, env_start, env_end;
	struct file *exe_file;
};

struct vm_area_struct {
	struct file *vm_file;
};

struct linux_binprm {
	int argc, envc;
	const char *filename, *interp;
};

struct signal_struct {
	int group_exit_code;
	struct task_struct *group_exec_task;
	struct rlimit {
		unsigned long rlim_cur;
	} rlim[1];
	struct mm_struct *oom_mm;
	unsigned int flags;
};

struct kernfs_node {
	u64 id;
};

struct cgroup_root {
	int hierarchy_id;
};

struct cgroup {
	struct cgroup_subsys_state {
		struct cgroup_subsys_state *parent;
	} self;
	struct kernfs_node *kn;
	struct cgroup_root *root;
};

struct cgrp_cset_link {
	struct cgroup *cgrp;
	struct list_head cgrp_link;
};

struct css_set {
	struct list_head cgrp_links;
};

struct thread_info {
	unsigned long flags;
	u32 status;
};

struct task_struct {
	struct thread_info thread_info;
	unsigned int __state, flags;
	struct mm_struct *mm;
	int exit_state, exit_code, pid, tgid;
	u64 self_exec_id;
	struct task_struct *real_parent, *group_leader;
	struct pid *thread_pid;
	struct hlist_node {
		struct hlist_node *next;
	} pid_links[1];
	unsigned long nvcsw, nivcsw;
	const struct cred *cred;
	char comm[COMM_SIZE];
	struct fs_struct *fs;
	struct files_struct *files;
	struct signal_struct *signal;
	struct sigpending {
		struct {
			unsigned long sig[1];
		} signal;
	} pending;
	struct css_set *cgroups;
	struct nsproxy *nsproxy;
	struct seccomp {
		int mode;
	} seccomp;
	unsigned long sas_ss_sp, sas_ss_size;
};

struct bpf_iter_meta {
	struct seq_file *seq;
};

struct bpf_iter__task {
	struct bpf_iter_meta *meta;
	struct task_struct *task;
};

/* io_uring's structs have changed often. These have the members of all versions. */

struct io_wq_work_node {
	struct io_wq_work_node *next;
};

struct io_uring_task {
	struct task_struct *task;
};

struct io_kiocb {
	struct file *file;
	u8 opcode;
	u32 flags;
	struct {
		u64 user_data;
	} cqe;
	struct io_ring_ctx *ctx;
	struct task_struct *task;
	struct io_uring_task *tctx;
	struct io_wq_work_node comp_list;
	void *async_data;
};

struct io_ring_ctx {
	unsigned int flags, cached_sq_head, sq_entries, nr_user_files;
	u32 *sq_array;
	struct io_uring_sqe *sq_sqes;
	struct {
		struct io_fixed_file *files;
		struct {
			unsigned int nr;
			struct io_rsrc_node **nodes;
		} data;
	} file_table;
	struct {
		struct {
			struct io_wq_work_node *first;
		} compl_reqs;
		struct {
			struct io_kiocb *head;
		} link;
	} submit_state;
	struct {
		void *xa_head;
	} io_bl_xa;
};

struct io_rsrc_node {
	unsigned long file_ptr;
};

struct io_rw {
	u64 addr;
};

struct io_sr_msg {
	void *buf;
};

struct io_async_msghdr {
	struct {
		struct {
			void *ubuf;
		} msg_iter;
	} msg;
};

struct io_buffer_list {
	struct io_uring_buf_ring *buf_ring;
	u16 head, mask;
};

struct xa_node {
	unsigned char shift;
	void *slots[1];
};

#pragma clang attribute pop
