/* The other ends of pipes and sockets. */
#include <fcntl.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "links.h"
#include "base/span.h"
#include "view/describe.h"

/* A line of /proc/net/tcp. The addresses stay text, since they are only compared. */
struct connection {
	char local[48], remote[48];
	unsigned int state;
	u64 inode;
};

static int access_mode(const struct holder *holder)
{
	struct buffer text = { 0 };
	const char *flags = holder_read_info(&text, holder) ? proc_field(text.data, "flags") : NULL;
	int mode = flags ? (int)strtol(flags, NULL, 8) & O_ACCMODE : -1;

	buffer_release(&text);
	return mode;
}

static void link_pipe(struct inquiry *inquiry, const struct holder *pipe)
{
	int own_mode = access_mode(pipe);
	const struct holder *holder = NULL;

	while ((holder = holders_next(inquiry->holders, holder))) {
		int mode = holders_share_file(holder, pipe) ? access_mode(holder) : -1;

		if (mode < 0 || (mode == own_mode && mode != O_RDWR) ||
		    (holder->pid == inquiry->thread->status.pid && holder->fd == pipe->fd))
			continue;
		link_add(inquiry,
			 own_mode == O_WRONLY || mode == O_RDONLY ? READS_PIPE : WRITES_PIPE,
			 holder->pid, 0);
	}
}

static void link_socket_holders(struct inquiry *inquiry, enum relation relation, u64 inode)
{
	const struct holder *holder = NULL;

	while ((holder = holders_next(inquiry->holders, holder)))
		if (S_ISSOCK(holder->mode) && holder->inode == inode)
			link_add(inquiry, relation, holder->pid, 0);
}

static bool next_connection(const char **text, struct connection *connection)
{
	while (*text && (*text = strchr(*text, '\n'))) {
		char line[256];

		++*text;
		snprintf(line, sizeof(line), "%.*s", (int)strcspn(*text, "\n"), *text);
		if (sscanf(line, "%*s %47s %47s %x %*s %*s %*s %*s %*s %llu", connection->local,
			   connection->remote, &connection->state, &connection->inode) == 4)
			return true;
	}
	return false;
}

/* An IPv6 socket shows an IPv4 address as ::ffff:a.b.c.d. */
static bool same_address(const char *a, const char *b)
{
	static const char mapped[] = "0000000000000000FFFF0000";

	a += strncmp(a, mapped, strlen(mapped)) ? 0 : strlen(mapped);
	b += strncmp(b, mapped, strlen(mapped)) ? 0 : strlen(mapped);
	return !strcmp(a, b);
}

static bool listens_for(const struct connection *listener, const char *address)
{
	const char *port = strchr(address, ':');

	return listener->state == TCP_LISTEN && port &&
	       (same_address(listener->local, address) ||
		!strcmp(listener->local + strspn(listener->local, "0"), port));
}

/* The peer is on this machine if the same table has the connection the other way round. */
static void link_tcp_peer(struct inquiry *inquiry, u64 inode)
{
	struct buffer table = { 0 }, more = { 0 };
	struct connection own, other;
	bool found = false, unaccepted = false;

	proc_read(&table, inquiry->thread->tid, "net/tcp");
	if (proc_read(&more, inquiry->thread->tid, "net/tcp6"))
		buffer_span(&table, span_of(&more));
	for (const char *at = buffer_string(&table); !found && next_connection(&at, &own);)
		found = own.inode == inode;
	for (const char *at = table.data; found && next_connection(&at, &other);) {
		if (!same_address(other.local, own.remote) ||
		    !same_address(other.remote, own.local))
			continue;
		unaccepted = !other.inode && other.state == TCP_ESTABLISHED;
		link_socket_holders(inquiry, IS_PEER, other.inode);
	}
	for (const char *at = table.data; unaccepted && next_connection(&at, &other);)
		if (listens_for(&other, own.remote))
			link_socket_holders(inquiry, LISTENS, other.inode);
	buffer_release(&table);
	buffer_release(&more);
}

/* The view lives in @batch. */
static struct fd_view describe(struct buffer *batch, pid_t tid, int fd)
{
	struct fd_view view = { .number = fd };
	struct buffer items = { 0 };

	batch->len = 0;
	record_add(batch, RECORD_TICK, 0, 0);
	if (proc_describe_fd(&items, tid, fd, DESCRIBE_DETAILS) &&
	    items_add(batch, 0, items.data, items.len)) {
		const struct record *rec = (const struct record *)batch->data;

		view = fd_from_item(rec, item_next(rec, NULL));
	}
	buffer_release(&items);
	return view;
}

void link_other_end(struct inquiry *inquiry, int fd)
{
	struct buffer batch = { 0 };
	struct holder file;
	struct fd_view view;

	if (!holder_of(&file, inquiry->thread->tid, fd))
		return;
	if (S_ISFIFO(file.mode))
		link_pipe(inquiry, &file);
	if (!S_ISSOCK(file.mode))
		return;
	view = describe(&batch, file.pid, fd);
	if (view.socket && view.socket->family == AF_UNIX)
		link_socket_holders(inquiry, IS_PEER, view.socket->peer_inode);
	else
		link_tcp_peer(inquiry, file.inode);
	buffer_release(&batch);
}

void link_listener(struct inquiry *inquiry, struct span unix_address)
{
	const struct holder *holder = NULL;
	struct buffer batch = { 0 };

	while ((holder = holders_next(inquiry->holders, holder))) {
		struct fd_view view;

		if (!S_ISSOCK(holder->mode))
			continue;
		view = describe(&batch, holder->pid, holder->fd);
		if (view.socket && view.socket->state == TCP_LISTEN &&
		    span_equal(address_of_socket(&view).path, unix_address))
			link_add(inquiry, LISTENS, holder->pid, 0);
	}
	buffer_release(&batch);
}

void link_name_object(struct inquiry *inquiry, int fd)
{
	struct buffer batch = { 0 };
	struct fd_view view = describe(&batch, inquiry->thread->tid, fd);

	inquiry->object.len = 0;
	describe_fd(&inquiry->object, &view, DECODE_PATH | DECODE_SOCKET);
	buffer_release(&batch);
}
