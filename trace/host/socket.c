/*
 * A socket's addresses, from sock_diag. A copy of the fd from pidfd_getfd() would be quicker to
 * ask, but it moves the socket to our net_cls cgroup, and keeps it open past the program's close.
 */
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <linux/inet_diag.h>
#include <linux/netlink_diag.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/unix_diag.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "socket.h"

#define ALL_STATES (~0U)

/* Fills in @socket, and returns true, if @reply is about it. */
typedef bool reply_parser(struct socket_description *socket, const struct nlmsghdr *reply);

/* Asking for one inet socket takes its addresses. Listing them all to learn those takes long. */
static __thread struct inet_hint {
	u32 inode;
	struct inet_diag_sockid id;
} inet_hints[256];

static bool send_request(int diag, const void *request, size_t size, int flags)
{
	struct nlmsghdr header = { .nlmsg_len = NLMSG_LENGTH(size),
				   .nlmsg_type = SOCK_DIAG_BY_FAMILY,
				   .nlmsg_flags = NLM_F_REQUEST | flags };
	struct iovec parts[] = { { &header, sizeof(header) }, { (void *)request, size } };

	return sendmsg(diag, &(struct msghdr){ .msg_iov = parts, .msg_iovlen = 2 }, 0) > 0;
}

/* The kernel makes each part of its answer within our own calls, so there is no need to wait. */
static bool ask(int diag, const void *request, size_t size, int flags, reply_parser *parse,
		struct socket_description *socket)
{
	union {
		struct nlmsghdr first;
		char bytes[32 * KIB];
	} replies;
	bool found = false;
	ssize_t len;

	if (!send_request(diag, request, size, flags))
		return false;
	while (!found && (len = recv(diag, &replies, sizeof(replies), MSG_DONTWAIT)) > 0) {
		for (const struct nlmsghdr *reply = &replies.first; NLMSG_OK(reply, len);
		     reply = NLMSG_NEXT(reply, len)) {
			if (reply->nlmsg_type == SOCK_DIAG_BY_FAMILY && parse(socket, reply))
				found = true;
		}
	}
	return found;
}

static bool parse_inet(struct socket_description *socket, const struct nlmsghdr *reply)
{
	const struct inet_diag_msg *msg = NLMSG_DATA(reply);
	struct socket_info *info = &socket->info;
	size_t size = info->family == AF_INET ? sizeof(struct in_addr) : sizeof(struct in6_addr);

	if (msg->idiag_inode != info->inode)
		return false;
	inet_hints[info->inode % ARRAY_SIZE(inet_hints)] = (struct inet_hint){ msg->idiag_inode,
									       msg->id };
	info->state = msg->idiag_state;
	info->port = ntohs(msg->id.idiag_sport);
	info->peer_port = ntohs(msg->id.idiag_dport);
	memcpy(info->address, msg->id.idiag_src, size);
	memcpy(info->peer_address, msg->id.idiag_dst, size);
	return true;
}

/* For UDP, the kernel takes the addresses as those of a packet that arrives. */
static struct inet_diag_sockid reversed(const struct inet_diag_sockid *id)
{
	struct inet_diag_sockid other = *id;

	other.idiag_sport = id->idiag_dport;
	other.idiag_dport = id->idiag_sport;
	memcpy(other.idiag_src, id->idiag_dst, sizeof(other.idiag_src));
	memcpy(other.idiag_dst, id->idiag_src, sizeof(other.idiag_dst));
	return other;
}

static bool find_inet(int diag, struct socket_description *socket)
{
	const struct socket_info *info = &socket->info;
	const struct inet_hint *hint = &inet_hints[info->inode % ARRAY_SIZE(inet_hints)];
	struct inet_diag_req_v2 all = { .sdiag_family = info->family,
					.sdiag_protocol = info->protocol,
					.idiag_states = ALL_STATES };
	struct inet_diag_req_v2 one = all;

	one.id = info->type == SOCK_DGRAM ? reversed(&hint->id) : hint->id;
	if (hint->inode == info->inode && ask(diag, &one, sizeof(one), 0, parse_inet, socket))
		return true;
	return ask(diag, &all, sizeof(all), NLM_F_DUMP, parse_inet, socket);
}

static bool parse_unix(struct socket_description *socket, const struct nlmsghdr *reply)
{
	const struct unix_diag_msg *msg = NLMSG_DATA(reply);
	int len = reply->nlmsg_len - NLMSG_LENGTH(sizeof(*msg));

	if (msg->udiag_ino != socket->info.inode)
		return false;
	socket->info.type = msg->udiag_type;
	socket->info.state = msg->udiag_state;
	for (const struct rtattr *attr = (const void *)(msg + 1); RTA_OK(attr, len);
	     attr = RTA_NEXT(attr, len)) {
		if (attr->rta_type == UNIX_DIAG_PEER) {
			socket->info.peer_inode = *(const u32 *)RTA_DATA(attr);
		} else if (attr->rta_type == UNIX_DIAG_NAME) {
			socket->address_len = MIN(RTA_PAYLOAD(attr), sizeof(socket->address));
			memcpy(socket->address, RTA_DATA(attr), socket->address_len);
		}
	}
	return true;
}

static bool ask_unix(int diag, struct socket_description *socket)
{
	struct unix_diag_req request = { .sdiag_family = AF_UNIX,
					 .udiag_states = ALL_STATES,
					 .udiag_ino = socket->info.inode,
					 .udiag_show = UDIAG_SHOW_NAME | UDIAG_SHOW_PEER,
					 .udiag_cookie = { INET_DIAG_NOCOOKIE,
							   INET_DIAG_NOCOOKIE } };

	return ask(diag, &request, sizeof(request), 0, parse_unix, socket);
}

static bool find_unix(int diag, struct socket_description *socket)
{
	struct socket_description peer = { 0 };

	if (!ask_unix(diag, socket))
		return false;
	peer.info.inode = socket->info.peer_inode;
	if (!socket->address_len && peer.info.inode && ask_unix(diag, &peer)) {
		memcpy(socket->peer_address, peer.address, peer.address_len);
		socket->peer_address_len = peer.address_len;
	}
	return true;
}

static bool parse_netlink(struct socket_description *socket, const struct nlmsghdr *reply)
{
	const struct netlink_diag_msg *msg = NLMSG_DATA(reply);

	if (msg->ndiag_ino != socket->info.inode)
		return false;
	socket->info.type = msg->ndiag_type;
	socket->info.protocol = msg->ndiag_protocol;
	socket->info.port = msg->ndiag_portid;
	/* The state here is netlink's own, and 0 is a valid one. Other families would say this. */
	socket->info.state = TCP_CLOSE;
	return true;
}

static bool find_netlink(int diag, struct socket_description *socket)
{
	struct netlink_diag_req request = { .sdiag_family = AF_NETLINK,
					    .sdiag_protocol = NDIAG_PROTO_ALL };

	return ask(diag, &request, sizeof(request), NLM_F_DUMP, parse_netlink, socket);
}

static const struct sort {
	const char *name; /* In the attribute system.sockprotoname. */
	u16 family;
	u16 type;
	u16 protocol;
	bool (*find)(int diag, struct socket_description *socket);
} sorts[] = {
	{ "NETLINK", AF_NETLINK, 0, 0, find_netlink },
	{ "TCP", AF_INET, SOCK_STREAM, IPPROTO_TCP, find_inet },
	{ "TCPv6", AF_INET6, SOCK_STREAM, IPPROTO_TCP, find_inet },
	{ "UDP", AF_INET, SOCK_DGRAM, IPPROTO_UDP, find_inet },
	{ "UDPv6", AF_INET6, SOCK_DGRAM, IPPROTO_UDP, find_inet },
	{ "UDP-Lite", AF_INET, SOCK_DGRAM, IPPROTO_UDPLITE, find_inet },
	{ "UDPLITEv6", AF_INET6, SOCK_DGRAM, IPPROTO_UDPLITE, find_inet },
	{ "RAW", AF_INET, SOCK_RAW, IPPROTO_RAW, find_inet },
	{ "RAWv6", AF_INET6, SOCK_RAW, IPPROTO_RAW, find_inet },
	{ "SCTP", AF_INET, SOCK_STREAM, IPPROTO_SCTP, find_inet },
	{ "SCTPv6", AF_INET6, SOCK_STREAM, IPPROTO_SCTP, find_inet },
	{ "UNIX", AF_UNIX, 0, 0, find_unix },
	{ "UNIX-STREAM", AF_UNIX, SOCK_STREAM, 0, find_unix },
	{ "PACKET", AF_PACKET },
	{ "PING", AF_INET, SOCK_DGRAM, IPPROTO_ICMP },
	{ "PINGv6", AF_INET6, SOCK_DGRAM, IPPROTO_ICMPV6 },
	{ "MPTCP", AF_INET, SOCK_STREAM, IPPROTO_MPTCP },
	{ "MPTCPv6", AF_INET6, SOCK_STREAM, IPPROTO_MPTCP },
};

static const struct sort *sort_of(pid_t tid, int fd)
{
	char name[32] = "";
	char path[96];

	/* getxattr() takes no directory fd. */
	snprintf(path, sizeof(path), "/proc/self/fd/%d/%d/fd/%d", proc_root(), tid, fd);
	if (getxattr(path, "system.sockprotoname", name, sizeof(name) - 1) < 0)
		return NULL;
	for (size_t i = 0; i < ARRAY_SIZE(sorts); i++) {
		if (!strcmp(sorts[i].name, name))
			return &sorts[i];
	}
	return NULL;
}

int socket_family(pid_t tid, int fd)
{
	const struct sort *sort = sort_of(tid, fd);

	return sort ? sort->family : 0;
}

static int open_diag(void)
{
	return socket(AF_NETLINK, SOCK_RAW | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
}

static void *enter_and_open_diag(void *namespace_fd)
{
	return (void *)(intptr_t)(setns(*(int *)namespace_fd, CLONE_NEWNET) ? -1 : open_diag());
}

/* -1 if @tid is in our own network namespace. A thread goes there, as there may be no way back. */
static int open_foreign_diag(pid_t tid)
{
	int namespace_fd = proc_open(tid, "ns/net");
	void *diag = (void *)-1;
	struct stat theirs, ours;
	pthread_t thread;

	if (namespace_fd < 0)
		return -1;
	if (!fstat(namespace_fd, &theirs) && !fstatat(proc_root(), "self/ns/net", &ours, 0) &&
	    theirs.st_ino != ours.st_ino &&
	    !pthread_create(&thread, NULL, enter_and_open_diag, &namespace_fd))
		pthread_join(thread, &diag);
	close(namespace_fd);
	return (intptr_t)diag;
}

/* Takes over @diag: an open one would keep its namespace alive. */
static bool find_with(int diag, const struct sort *sort, struct socket_description *socket)
{
	bool found;

	if (diag < 0)
		return false;
	found = sort->find(diag, socket);
	close(diag);
	return found;
}

bool socket_describe(struct socket_description *socket, pid_t tid, int fd, u64 inode)
{
	const struct sort *sort = sort_of(tid, fd);

	if (!sort)
		return false;
	*socket = (struct socket_description){ .info = { .inode = inode,
							 .family = sort->family,
							 .type = sort->type,
							 .protocol = sort->protocol } };
	/* A socket stays in the namespace where it was made, which may be ours all the same. */
	if (sort->find && !find_with(open_foreign_diag(tid), sort, socket))
		find_with(open_diag(), sort, socket);
	return true;
}
