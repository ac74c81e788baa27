/* The process that holds the port or the lock that a call asked for. */
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "host/holders.h"
#include "inquiry.h"
#include "model/meaning.h"
#include "syscalltbl/messages.h"

/* A line of /proc/net/tcp or its kin. */
struct bound_socket {
	u16 family;
	u32 ip[4];
	u32 port;
	u32 state;
	u64 inode;
};

static bool add_process(struct buffer *out, pid_t pid)
{
	struct proc_status status;

	if (!proc_read_status(pid, &status))
		return false;
	buffer_printf(out, "%s[%d]", status.comm, pid);
	return true;
}

static bool read_socket(const char *line, struct bound_socket *socket)
{
	char ip[33];

	if (sscanf(line, "%*u: %32[0-9A-F]:%x %*s %x %*s %*s %*s %*u %*u %llu", ip, &socket->port,
		   &socket->state, &socket->inode) != 4)
		return false;
	memset(socket->ip, 0, sizeof(socket->ip));
	return sscanf(ip, "%8x%8x%8x%8x", &socket->ip[0], &socket->ip[1], &socket->ip[2],
		      &socket->ip[3]) > 0;
}

static bool is_wildcard(u16 family, const void *ip)
{
	return !memcmp(ip, &in6addr_any, family == AF_INET ? 4 : 16);
}

static bool overlaps(const struct bound_socket *socket, const struct socket_address *wanted)
{
	bool holds_all = is_wildcard(socket->family, socket->ip);
	bool wants_all = is_wildcard(wanted->family, wanted->ip);

	if (socket->port != wanted->port)
		return false;
	if (socket->family != wanted->family)
		return socket->family == AF_INET6 ? holds_all : wants_all;
	return holds_all || wants_all ||
	       !memcmp(socket->ip, wanted->ip, wanted->family == AF_INET ? 4 : 16);
}

/* A listener is the likeliest to be in the way, and a connection that has no owner the least. */
static int rank_of(const struct bound_socket *socket)
{
	return !socket->port ? 0 : socket->state == TCP_LISTEN ? 3 : socket->inode ? 2 : 1;
}

static void find_socket(const struct inquiry *inquiry, const char *protocol, u16 family,
			const struct socket_address *wanted, struct bound_socket *best)
{
	bool is_ours = inquiry->who.flags & CREDENTIALS_OUR_VIEW;
	struct bound_socket socket = { family };
	struct buffer text = { 0 };
	char name[32], *lines, *line;

	snprintf(name, sizeof(name), "net/%s%s", protocol, family == AF_INET6 ? "6" : "");
	lines = proc_read(&text, is_ours ? getpid() : (pid_t)inquiry->thread.tid, name);
	while ((line = strsep(&lines, "\n")))
		if (read_socket(line, &socket) && overlaps(&socket, wanted) &&
		    rank_of(&socket) > rank_of(best))
			*best = socket;
	buffer_release(&text);
}

static void add_socket_holder(struct buffer *out, const struct bound_socket *socket)
{
	const struct holder *holder = NULL;
	struct holders holders = { 0 };

	while (socket->inode && (holder = holders_next(&holders, holder)))
		if (S_ISSOCK(holder->mode) && holder->inode == socket->inode &&
		    add_process(out, holder->pid))
			break;
	if (!holder)
		buffer_text(out, socket->state == TCP_TIME_WAIT ?
					 "a closed connection in TIME_WAIT" :
					 "a socket whose owner we cannot see");
	holders_release(&holders);
}

bool rivals_explain_port(struct inquiry *inquiry)
{
	const struct socket_info *own = call_first_fd(&inquiry->call).socket;
	struct bound_socket rival = { 0 };
	struct socket_address wanted;
	const char *protocol;

	if (!own || (own->protocol != IPPROTO_TCP && own->protocol != IPPROTO_UDP) ||
	    !call_address(&inquiry->call, 0, &wanted) || !wanted.ip)
		return false;
	protocol = own->protocol == IPPROTO_TCP ? "tcp" : "udp";
	find_socket(inquiry, protocol, wanted.family, &wanted, &rival);
	find_socket(inquiry, protocol, AF_INET + AF_INET6 - wanted.family, &wanted, &rival);
	if (!rival.port)
		return false;
	inquiry_answer(inquiry, REASON_ADDRESS_TAKEN, (struct span){ 0 }, "%s ", protocol);
	address_print_ip(&inquiry->text, rival.family, (const u8 *)rival.ip, rival.port);
	buffer_text(&inquiry->text, " is held by ");
	add_socket_holder(&inquiry->text, &rival);
	return true;
}

/* flock() takes its request in a register, and fcntl() in memory. */
static bool read_wanted_lock(const struct call *call, struct lock *wanted)
{
	struct flock request;
	const u8 *raw;

	*wanted = (struct lock){ .is_flock = !call->row->args[2].name, .last = UINT64_MAX };
	if (wanted->is_flock) {
		wanted->exclusive = call->args[1] & LOCK_EX;
		return true;
	}
	raw = call_memory(call, AT_ENTRY, call->args[2], sizeof(request));
	if (!raw || call->abi->long_size != sizeof(long))
		return false;
	memcpy(&request, raw, sizeof(request));
	wanted->pid = (u32)call->args[1] == F_OFD_SETLK ? -1 : (pid_t)call->thread->pid;
	wanted->exclusive = request.l_type == F_WRLCK;
	wanted->first = request.l_start;
	if (request.l_len)
		wanted->last = wanted->first + request.l_len - 1;
	return request.l_whence == SEEK_SET && request.l_len >= 0;
}

static bool is_holder(const struct inquiry *inquiry, const struct holder *holder,
		      const struct fd_view *file)
{
	return holder->inode == file->info->detail &&
	       DEVICE_ID(major(holder->device), minor(holder->device)) == file->info->id &&
	       (holder->pid != (pid_t)inquiry->thread.pid || holder->fd != file->number);
}

bool rivals_explain_lock(struct inquiry *inquiry)
{
	struct fd_view file = call_first_fd(&inquiry->call);
	struct buffer text = { 0 }, name = { 0 };
	const struct holder *holder = NULL;
	struct holders holders = { 0 };
	struct lock wanted, held;

	if (!file.info || !(file.info->flags & FD_IDENTIFIED) ||
	    !read_wanted_lock(&inquiry->call, &wanted))
		return false;
	while (!inquiry->has_reason && (holder = holders_next(&holders, holder))) {
		const char *at = is_holder(inquiry, holder, &file) ?
					 holder_read_info(&text, holder) :
					 NULL;

		while (!inquiry->has_reason && lock_next(&at, &held))
			if (locks_conflict(&held, &wanted) && add_process(&name, holder->pid))
				inquiry_answer(inquiry, REASON_LOCKED, file.name,
					       "%s holds a %s lock on %.*s", buffer_string(&name),
					       held.exclusive ? "write" : "read",
					       (int)file.name.len, file.name.bytes);
	}
	holders_release(&holders);
	buffer_release(&text);
	buffer_release(&name);
	return inquiry->has_reason;
}
