/* What -yy shows of an fd beyond its name. */
#pragma once

#include "draft.h"
#include "ids.h"

enum { AF_UNIX = 1, AF_INET = 2, AF_INET6 = 10, AF_NETLINK = 16 };

#define UNIX_PATH_MAX 108
#define EFD_SEMAPHORE 1

/* The first 8 bytes of anonymous inodes' names. */
#define NAME_EVENTFD 0x6466746e6576655bULL /* "[eventfd" */
#define NAME_SIGNALFD 0x666c616e6769735bULL /* "[signalf" */
#define NAME_PIDFD 0x005d64666469705bULL /* "[pidfd]" */

/* Returns the length of the address. */
INLINE u32 copy_unix_address(u8 *path, u64 sk)
{
	u64 address = sk ? READ(sk, unix_sock, addr) : 0, len;

	if (!address)
		return 0;
	len = READ(address, unix_address, len) - sizeof(u16);
	barrier_var(len);
	if (len > UNIX_PATH_MAX)
		len = UNIX_PATH_MAX;
	address += OFFSET(unix_address, name) + sizeof(u16);
	bpf_probe_read_kernel(path, len, (void *)address);
	/* A path is stored with its NUL. An abstract name starts with one, and has no end. */
	if (!len || !path[0])
		return len;
	len = bpf_probe_read_kernel_str(path, UNIX_PATH_MAX + 1, (void *)address) - 1;
	return len > UNIX_PATH_MAX ? 0 : len;
}

/* Returns the length of the socket's own address, which goes after @info. */
INLINE u32 describe_unix(struct socket_info *info, u64 sk)
{
	u64 peer = READ(sk, unix_sock, peer), peer_socket = peer ? READ(peer, sock, sk_socket) : 0;

	if (peer_socket)
		info->peer_inode = READ(peer_socket + OFFSET(socket_alloc, vfs_inode), inode,
					i_ino);
	return copy_unix_address((u8 *)(info + 1), sk);
}

/* A client has no address of its own, and is known by that of its server. */
INLINE void add_peer_address(struct capture *c, struct draft *d, u64 sk)
{
	struct item *item = item_begin(c, d, UNIX_PATH_MAX + 1);
	u32 len = item ? copy_unix_address((u8 *)(item + 1), READ(sk, unix_sock, peer)) : 0;

	if (len)
		item_end(c, item, ITEM_HOME, 0, 0, len);
}

INLINE void describe_inet(struct socket_info *info, u64 sk)
{
	info->port = READ(sk, sock, __sk_common.skc_num);
	info->peer_port = __builtin_bswap16(READ(sk, sock, __sk_common.skc_dport));
	if (info->family == AF_INET) {
		*(u32 *)info->address = READ(sk, sock, __sk_common.skc_rcv_saddr);
		*(u32 *)info->peer_address = READ(sk, sock, __sk_common.skc_daddr);
	} else if (HAS(sock, __sk_common.skc_v6_daddr)) {
		bpf_probe_read_kernel(info->address, sizeof(info->address),
				      (void *)(sk + OFFSET(sock, __sk_common.skc_v6_rcv_saddr)));
		bpf_probe_read_kernel(info->peer_address, sizeof(info->peer_address),
				      (void *)(sk + OFFSET(sock, __sk_common.skc_v6_daddr)));
	}
}

GLOBAL int capture_socket(struct capture *c, struct draft *d, s32 fd, u64 sk, u64 inode)
{
	struct socket_info *info;
	struct item *item;
	u32 extra = 0;

	if (!c || !d || !sk)
		return 0;
	item = item_begin(c, d, sizeof(*info) + UNIX_PATH_MAX + 1);
	if (!item)
		return 0;
	info = (struct socket_info *)(item + 1);
	__builtin_memset(info, 0, sizeof(*info));
	info->inode = inode;
	info->family = READ(sk, sock, __sk_common.skc_family);
	info->type = READ(sk, sock, sk_type);
	info->protocol = READ(sk, sock, sk_protocol);
	info->state = READ(sk, sock, __sk_common.skc_state);
	if (info->family == AF_INET || info->family == AF_INET6)
		describe_inet(info, sk);
	else if (!IS_LEAN && info->family == AF_UNIX && HAS(unix_sock, peer))
		extra = describe_unix(info, sk);
	else if (info->family == AF_NETLINK && HAS(netlink_sock, portid))
		info->port = READ(sk, netlink_sock, portid);
	item_end(c, item, ITEM_SOCKET, 0, fd, sizeof(*info) + extra);
	if (!IS_LEAN && info->family == AF_UNIX && !extra && HAS(unix_sock, peer))
		add_peer_address(c, d, sk);
	return 0;
}

INLINE void describe_pidfd(struct fd_info *info, u64 pid)
{
	/* /proc says -1 once the process has been reaped. */
	info->detail = READ(pid, pid, tasks[0].first) ? pid_number(pid) : -1;
	info->flags |= FD_DETAILED;
}

INLINE void describe_anonymous(struct fd_info *info, u64 file, u64 name)
{
	u64 private = READ(file, file, private_data);

	if (name == NAME_EVENTFD && HAS(eventfd_ctx, id)) {
		info->detail = READ(private, eventfd_ctx, count);
		info->id = READ(private, eventfd_ctx, id);
		info->flags |= FD_DETAILED;
		if (READ(private, eventfd_ctx, flags) & EFD_SEMAPHORE)
			info->flags |= FD_SEMAPHORE;
	} else if (name == NAME_SIGNALFD) {
		/* Its context is the mask alone, inverted. */
		info->detail = ~kernel_word(private, 0);
		info->flags |= FD_DETAILED;
	} else if (name == NAME_PIDFD) {
		describe_pidfd(info, private);
	}
}

INLINE void describe_ptmx(struct fd_info *info, u64 file)
{
	u64 private = READ(file, file, private_data);

	if (private && HAS(tty_file_private, tty)) {
		info->detail = READ(READ(private, tty_file_private, tty), tty_struct, index);
		info->flags |= FD_DETAILED;
	}
}
