#include <stdlib.h>

#include "actors.h"
#include "exchanges.h"
#include "syscalltbl/messages.h"

enum {
	OPEN_MAX = 64 * 1024, /* Beyond this, the oldest is given up. */
	SIGNATURE = 4, /* Bytes with which the requests of a protocol tend to start alike. */
};

LIST_HEAD(process_exchanges, open_exchange);

static void end(struct exchanges *exchanges, struct open_exchange *open, u64 time, bool is_answered)
{
	struct exchange exchange = open->exchange;

	exchange.end = MAX(time, exchange.start);
	exchange.is_answered = is_answered;
	LIST_REMOVE(open, of_process);
	tally_remove(&exchanges->open, open);
	exchanges->ended(exchanges->collector, &exchange);
}

/* A client that was connected before the trace has no direction, but its ports tell. */
static enum direction direction_of(const struct socket_fact *socket)
{
	const struct socket_info *info = socket->fd->socket;

	if (socket->endpoint->direction || !info || !family_is_inet(info->family))
		return socket->endpoint->direction;
	return info->port >= FIRST_EPHEMERAL_PORT && info->peer_port &&
			       info->peer_port < FIRST_EPHEMERAL_PORT ?
		       DIRECTION_OUT :
		       DIRECTION_UNKNOWN;
}

static struct span key_of(struct exchanges *exchanges, const struct fact *fact, u64 inode)
{
	struct buffer *key = &exchanges->key;
	struct socket_address client;

	buffer_assign(key, (struct span){ (const char *)&inode, sizeof(inode) });
	if (fact->socket.is_stream || fact->socket.endpoint->direction != DIRECTION_IN ||
	    !call_address(fact->call, fact->socket.index, &client))
		return span_of(key);
	if (client.ip)
		address_print_ip(key, client.family, client.ip, client.port);
	buffer_span(key, client.path);
	return span_of(key);
}

/* Whether a line of @data starts as the request did. */
static bool repeats_start(const struct exchange *exchange, struct span data)
{
	char start[1 + SIGNATURE] = "\n";

	memcpy(start + 1, exchange->first, SIGNATURE);
	return exchange->len >= SIGNATURE && memmem(data.bytes, data.len, start, sizeof(start));
}

static struct open_exchange *begin(struct exchanges *exchanges, const struct fact *fact,
				   enum direction direction)
{
	const struct call *call = fact->call;
	struct process_exchanges *process = idmap_get(&exchanges->processes, call->thread->pid);
	struct open_exchange *open = tally_get(&exchanges->open, span_of(&exchanges->key),
					       sizeof(*open));

	if (!process) {
		process = xalloc(sizeof(*process));
		idmap_put(&exchanges->processes, call->thread->pid, process);
	}
	LIST_INSERT_HEAD(process, open, of_process);
	open->exchange = (struct exchange){
		.serial = ++exchanges->latest_serial,
		.endpoint = fact->socket.endpoint,
		.direction = direction,
		.actor = actor_of(exchanges->collector, call->thread),
		.start = direction == DIRECTION_IN ? call->end : call->start,
		.len = MIN(exchanges->data.len, FIRST_BYTES_MAX),
	};
	memcpy(open->exchange.first, span_of(&exchanges->data).bytes, open->exchange.len);
	return open;
}

static void add_to_request(struct exchanges *exchanges, struct open_exchange *open,
			   const struct fact *fact, enum direction direction)
{
	struct buffer *data = &exchanges->data;

	call_message_data(fact->call, fact->socket.index, data);
	if (!open)
		open = begin(exchanges, fact, direction);
	else if (!fact->socket.is_stream ||
		 (data->len >= SIGNATURE && !memcmp(data->data, open->exchange.first, SIGNATURE)))
		open->exchange.is_overlapped = true;
	open->exchange.is_overlapped |= repeats_start(&open->exchange, span_of(data));
	open->exchange.bytes += fact->socket.sent + fact->socket.received;
	if (exchanges->open.count > OPEN_MAX)
		end(exchanges, tally_next(&exchanges->open, NULL), fact->time, false);
}

void exchanges_fact(struct exchanges *exchanges, const struct fact *fact)
{
	const struct socket_fact *socket = &fact->socket;
	struct open_exchange *open;
	enum direction direction;
	bool is_server;

	if (fact->certainty == FACT_UNKNOWN ||
	    (!socket->sent && !socket->received && !socket->is_at_end && !socket->error))
		return;
	direction = direction_of(socket);
	if (!direction) {
		exchanges->undirected += socket->endpoint->address.len &&
					 (socket->sent || socket->received);
		return;
	}
	is_server = direction == DIRECTION_IN;
	open = tally_find(&exchanges->open,
			  key_of(exchanges, fact, socket_inode(socket->fd->name)));
	if (is_server ? socket->received : socket->sent)
		add_to_request(exchanges, open, fact, direction);
	else if (open && (socket->sent || socket->received))
		end(exchanges, open, is_server ? fact->call->start : fact->call->end, true);
	/* A client may close its half, and still wait for the answer. */
	else if (open && (socket->error || !is_server))
		end(exchanges, open, fact->time, false);
}

void exchanges_close(struct exchanges *exchanges, const struct call *call)
{
	u64 inode = socket_inode(call_first_fd(call).name);
	struct open_exchange *open =
		tally_find(&exchanges->open, (struct span){ (const char *)&inode, sizeof(inode) });

	if (open && open->exchange.actor.pid == call->thread->pid)
		end(exchanges, open, call->start, false);
}

void exchanges_end_process(struct exchanges *exchanges, u32 pid, u64 time)
{
	struct process_exchanges *process = idmap_get(&exchanges->processes, pid);

	while (process && !LIST_EMPTY(process))
		end(exchanges, LIST_FIRST(process), time, false);
	free(idmap_remove(&exchanges->processes, pid));
}

const struct open_exchange *exchanges_of(const struct exchanges *exchanges, u32 pid)
{
	const struct process_exchanges *process = idmap_get(&exchanges->processes, pid);

	return process ? LIST_FIRST(process) : NULL;
}

void exchanges_release(struct exchanges *exchanges)
{
	tally_release(&exchanges->open, NULL);
	idmap_release(&exchanges->processes, free);
	buffer_release(&exchanges->key);
	buffer_release(&exchanges->data);
}
