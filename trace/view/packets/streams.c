#include "streams.h"

#define CONNECTIONS_MAX (128 * 1024UL)

enum { CLIENT, SERVER };

/* What one end has sent, as offsets from the start. */
struct flow {
	u64 sent, received, written;
	bool has_ended;
};

struct connection {
	struct packet_end ends[2];
	bool is_unix;
	u32 first_sequence;
	struct flow flows[2]; /* By the end that sends. */
	u64 inodes[2]; /* 0 for an end that has not been seen. */
	bool is_closed[2];
	bool is_from_start[2];
	/* The other end was seen first, and the offsets of the two may not agree. */
	bool is_echo[2];
};

static void write_segment(struct streams *streams, const struct connection *connection, int from,
			  struct packet packet)
{
	const struct flow *flow = &connection->flows[from], *back = &connection->flows[!from];

	packet.from = connection->ends[from];
	packet.to = connection->ends[!from];
	packet.is_unix = connection->is_unix;
	packet.is_tcp = true;
	packet.sequence = connection->first_sequence + !(packet.flags & PACKET_SYN) + flow->written;
	if (packet.flags & PACKET_ACK)
		packet.acknowledged = connection->first_sequence + 1 + back->written +
				      back->has_ended;
	streams->write(streams->context, &packet);
}

/* Writes the next @len bytes, of which @data is the start. */
static void write_data(struct streams *streams, struct connection *connection, int from,
		       struct span data, u64 len)
{
	while (len) {
		struct packet packet = { .flags = PACKET_PUSH | PACKET_ACK,
					 .len = MIN(data.len ?: len, PACKET_PAYLOAD_MAX) };

		packet.data = (struct span){ data.bytes, MIN(data.len, packet.len) };
		write_segment(streams, connection, from, packet);
		connection->flows[from].written += packet.len;
		data = (struct span){ data.bytes + packet.data.len, data.len - packet.data.len };
		len -= packet.len;
	}
}

static void write_gap(struct streams *streams, struct connection *connection, int from, u64 end)
{
	write_data(streams, connection, from, span_of_text(""),
		   end - MIN(end, connection->flows[from].written));
}

static void end_flow(struct streams *streams, struct connection *connection, int from)
{
	if (connection->flows[from].has_ended)
		return;
	write_gap(streams, connection, from, connection->flows[from].sent);
	write_segment(streams, connection, from,
		      (struct packet){ .flags = PACKET_FIN | PACKET_ACK });
	connection->flows[from].has_ended = true;
}

static void forget(struct streams *streams, struct connection *connection)
{
	for (int end = CLIENT; end <= SERVER; end++) {
		write_gap(streams, connection, end, connection->flows[end].sent);
		if (idmap_get(&streams->by_inode, connection->inodes[end]) == connection)
			idmap_remove(&streams->by_inode, connection->inodes[end]);
	}
	tally_remove(&streams->connections, connection);
}

void streams_note_start(struct streams *streams, u64 inode)
{
	if (streams->fresh.count == CONNECTIONS_MAX) {
		idmap_release(&streams->older_fresh, NULL);
		streams->older_fresh = streams->fresh;
		streams->fresh = (struct idmap){ 0 };
	}
	idmap_put(&streams->fresh, inode, streams);
}

/* Both ends of an IP connection must come to the same key, whatever each takes itself for. */
static struct connection *find_by_ends(struct streams *streams, const struct socket_ends *ends,
				       u64 inode)
{
	bool own_first = memcmp(&ends->own, &ends->peer, sizeof(ends->own)) < 0;
	struct packet_end pair[2] = { own_first ? ends->own : ends->peer,
				      own_first ? ends->peer : ends->own };
	struct span key = { (const char *)pair, sizeof(pair) };
	struct connection *connection = tally_find(&streams->connections, key);

	/* With another socket at our end, the addresses have been used again. */
	if (connection &&
	    connection
		    ->inodes[memcmp(&connection->ends[CLIENT], &ends->own, sizeof(ends->own)) != 0])
		forget(streams, connection);
	else if (connection)
		return connection;
	if (streams->connections.count == CONNECTIONS_MAX)
		forget(streams, tally_next(&streams->connections, NULL));
	connection = tally_get(&streams->connections, key, sizeof(*connection));
	connection->ends[!ends->is_client] = ends->own;
	connection->ends[ends->is_client] = ends->peer;
	connection->is_unix = ends->is_unix;
	connection->first_sequence = (u32)(inode * 0x9e3779b1U);
	return connection;
}

static struct connection *join(struct streams *streams, const struct socket_ends *ends, u64 inode)
{
	struct connection *connection = find_by_ends(streams, ends, inode);
	int end = memcmp(&connection->ends[CLIENT], &ends->own, sizeof(ends->own)) != 0;

	connection->inodes[end] = inode;
	connection->is_from_start[end] = idmap_remove(&streams->fresh, inode) ||
					 idmap_remove(&streams->older_fresh, inode);
	idmap_put(&streams->by_inode, inode, connection);
	if (connection->is_from_start[end] && !connection->inodes[!end]) {
		write_segment(streams, connection, CLIENT, (struct packet){ .flags = PACKET_SYN });
		write_segment(streams, connection, SERVER,
			      (struct packet){ .flags = PACKET_SYN | PACKET_ACK });
		write_segment(streams, connection, CLIENT, (struct packet){ .flags = PACKET_ACK });
	}
	connection->is_echo[end] = connection->inodes[!end] && !(connection->is_from_start[end] &&
								 connection->is_from_start[!end]);
	return connection;
}

/* The bytes from @offset on, as far as they have not been written. */
static void write_new(struct streams *streams, struct connection *connection, int from, u64 offset,
		      struct span data)
{
	u64 old = connection->flows[from].written - offset;

	if (old < data.len)
		write_data(streams, connection, from,
			   (struct span){ data.bytes + old, data.len - old }, data.len - old);
}

static bool peer_is_traced(const struct connection *connection, int end)
{
	return connection->inodes[!end] && !connection->is_echo[!end] &&
	       !connection->is_closed[!end];
}

void streams_move(struct streams *streams, const struct socket_ends *ends,
		  const struct socket_fact *socket, struct span data)
{
	u64 inode = socket->fd->socket->inode, len = socket->sent + socket->received;
	struct connection *connection = idmap_get(&streams->by_inode, inode) ?:
						join(streams, ends, inode);
	int end = connection->inodes[SERVER] == inode, from = socket->sent ? end : !end;
	struct flow *flow = &connection->flows[from];
	u64 *position = socket->sent ? &flow->sent : &flow->received, offset = *position;

	if (connection->is_echo[end])
		return;
	*position += len;
	if (offset <= flow->written)
		write_new(streams, connection, from, offset, data);
	/* What a sender did not copy, the receiver may yet. */
	if (socket->sent && peer_is_traced(connection, end))
		return;
	write_gap(streams, connection, from, offset);
	write_new(streams, connection, from, offset, data);
	write_gap(streams, connection, from, *position);
	if (socket->is_at_end)
		end_flow(streams, connection, from);
}

/*
 * A copy of the fd may live on, so only the peer's read, or the end of the trace, ends the stream.
 */
void streams_close(struct streams *streams, u64 inode)
{
	struct connection *connection = idmap_get(&streams->by_inode, inode);

	if (connection)
		connection->is_closed[connection->inodes[SERVER] == inode] = true;
}

void streams_finish(struct streams *streams)
{
	struct connection *connection;

	while ((connection = tally_next(&streams->connections, NULL))) {
		for (int end = CLIENT; end <= SERVER; end++)
			if (connection->is_closed[end])
				end_flow(streams, connection, end);
		forget(streams, connection);
	}
}

void streams_release(struct streams *streams)
{
	tally_release(&streams->connections, NULL);
	idmap_release(&streams->by_inode, NULL);
	idmap_release(&streams->fresh, NULL);
	idmap_release(&streams->older_fresh, NULL);
}
