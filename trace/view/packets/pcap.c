/* --format=pcap: what went through sockets, as packets for Wireshark. */
#include <stdlib.h>

#include "streams.h"
#include "syscalltbl/messages.h"
#include "view/view.h"

#define DATAGRAMS_REMEMBERED 4096

/* A datagram from a socket that had no port yet. The socket's next call tells which it got. */
struct held_datagram {
	struct packet packet;
	char bytes[]; /* Its data, and then its comment. */
};

struct pcap {
	const struct view_context *context;
	struct streams streams;
	struct idmap held; /* By inode. */

	/*
	 * By their hash: how many more were sent than received. One that does both is written once.
	 */
	struct tally datagrams;

	struct loss loss;
	u64 unplaced; /* Calls that moved data between addresses that are not known. */
	bool has_new_loss;
	u64 time;
	struct buffer origin, comment, data;
};

static u64 real_time(const struct pcap *pcap, u64 time)
{
	const struct stream_info *info = pcap->context->info;

	return info->start_realtime + time_between(info->start_time, time);
}

static void finish_packet(struct pcap *pcap, struct packet *packet)
{
	struct buffer *comment = &pcap->comment;

	buffer_assign(comment, span_of(&pcap->origin));
	if (packet->data.len < packet->len)
		buffer_printf(comment, "; cut: %zu bytes were not copied",
			      packet->len - packet->data.len);
	if (pcap->has_new_loss)
		buffer_text(comment, "; calls were lost before this, so data may be missing");
	pcap->has_new_loss = false;
	packet->time = real_time(pcap, pcap->time);
	packet->comment = span_of(comment);
}

static void write_finished(struct pcap *pcap, const struct packet *packet)
{
	pcapng_add_packet(output_buffer(pcap->context->out, 0), packet);
	output_appended(pcap->context->out);
}

static void write_packet(void *context, struct packet *packet)
{
	finish_packet(context, packet);
	write_finished(context, packet);
}

static void release_held(struct pcap *pcap, u64 inode, u16 port)
{
	struct held_datagram *held = idmap_remove(&pcap->held, inode);

	if (!held)
		return;
	held->packet.from.port = port;
	write_finished(pcap, &held->packet);
	free(held);
}

static void hold(struct pcap *pcap, u64 inode, const struct packet *packet)
{
	struct held_datagram *held = xalloc(sizeof(*held) + packet->data.len + packet->comment.len);

	held->packet = *packet;
	held->packet.data.bytes = memcpy(held->bytes, packet->data.bytes, packet->data.len);
	held->packet.comment.bytes = memcpy(held->bytes + packet->data.len, packet->comment.bytes,
					    packet->comment.len);
	idmap_put(&pcap->held, inode, held);
}

static bool is_second_sight(struct pcap *pcap, const struct packet *packet, bool is_sent)
{
	u64 hash = hash_bytes(packet->data) + packet->len * 0x9e3779b97f4a7c15ULL +
		   (packet->is_unix ? 0 : packet->to.port);
	s64 *surplus;
	bool was_seen;

	if (pcap->datagrams.count == DATAGRAMS_REMEMBERED)
		tally_remove(&pcap->datagrams, tally_next(&pcap->datagrams, NULL));
	surplus = tally_get(&pcap->datagrams, (struct span){ (const char *)&hash, sizeof(hash) },
			    sizeof(*surplus));
	was_seen = is_sent ? *surplus < 0 : *surplus > 0;
	*surplus += is_sent ? 1 : -1;
	return was_seen;
}

static void add_datagram(struct pcap *pcap, const struct socket_ends *ends,
			 const struct socket_fact *socket)
{
	struct packet packet = {
		.from = socket->sent ? ends->own : ends->peer,
		.to = socket->sent ? ends->peer : ends->own,
		.is_unix = ends->is_unix,
		.len = MIN(socket->sent + socket->received, PACKET_DATAGRAM_MAX),
	};

	packet.data = (struct span){ span_of(&pcap->data).bytes, MIN(pcap->data.len, packet.len) };
	if (is_second_sight(pcap, &packet, socket->sent))
		return;
	finish_packet(pcap, &packet);
	if (packet.len < socket->sent + socket->received) {
		buffer_text(&pcap->comment, "; cut: it is too large for UDP");
		packet.comment = span_of(&pcap->comment);
	}
	if (socket->sent && socket->fd->socket && !ends->own.port &&
	    pcap->held.count < DATAGRAMS_REMEMBERED)
		hold(pcap, socket->fd->socket->inode, &packet);
	else
		write_finished(pcap, &packet);
}

static void describe_origin(struct pcap *pcap, const struct fact *fact, bool is_unix)
{
	const struct call *call = fact->call;
	struct span address = fact->socket.endpoint->address;
	char spare[24];

	pcap->time = fact->socket.sent ? call->start : call->end;
	pcap->origin.len = 0;
	buffer_escaped(&pcap->origin, call->thread->comm, strlen(call->thread->comm));
	buffer_printf(&pcap->origin, "[%u] %s(%d)", call->thread->pid, call_name(call, spare),
		      fact->socket.fd->number);
	if (is_unix) {
		buffer_text(&pcap->origin, address.len ? " unix " : " unix");
		buffer_escaped(&pcap->origin, address.bytes, address.len);
	}
}

static void pcap_fact(void *state, const struct fact *fact)
{
	const struct socket_fact *socket = &fact->socket;
	struct pcap *pcap = state;
	struct socket_ends ends;

	if (fact->certainty == FACT_UNKNOWN)
		return;
	if (socket->begins_connect || socket->accepted)
		streams_note_start(
			&pcap->streams,
			socket_inode((socket->accepted ? call_result_fd(fact->call) : *socket->fd)
					     .name));
	if (socket->fd->socket)
		release_held(pcap, socket->fd->socket->inode, socket->fd->socket->port);
	if (!socket->sent && !socket->received && !socket->is_at_end)
		return;
	if (!socket_ends_find(&ends, fact)) {
		pcap->unplaced += !socket->fd->socket || family_is_inet(socket->fd->socket->family);
		return;
	}
	describe_origin(pcap, fact, ends.is_unix);
	call_message_data(fact->call, socket->index, &pcap->data);
	/* With MSG_TRUNC, TCP discards the bytes and leaves the buffer as it was. */
	if (socket->is_stream && socket->received && !ends.is_unix &&
	    call_action(fact->call) == ACT_READ && fact->call->row->classes & CLASS_NET &&
	    call_has_flag(fact->call, MSG_TRUNC))
		pcap->data.len = 0;
	pcap->data.len = MIN(pcap->data.len, socket->sent + socket->received);
	if (socket->is_stream)
		streams_move(&pcap->streams, &ends, socket, span_of(&pcap->data));
	else
		add_datagram(pcap, &ends, socket);
}

static void pcap_call(void *state, const struct call *call)
{
	struct pcap *pcap = state;
	struct fd_view fd;

	if (call_action(call) != ACT_CLOSE)
		return;
	fd = call_first_fd(call);
	if (fd.socket) {
		release_held(pcap, fd.socket->inode, fd.socket->port);
		streams_close(&pcap->streams, fd.socket->inode);
	}
}

static void pcap_loss(void *state, const struct record_loss *loss)
{
	struct pcap *pcap = state;

	loss_add(&pcap->loss, loss);
	pcap->has_new_loss = true;
}

static void pcap_tick(void *state, const struct record *rec)
{
	((struct pcap *)state)->has_new_loss |= rec->type == RECORD_PAUSE;
}

static int pcap_flush(void *state, struct error *err)
{
	struct pcap *pcap = state;

	return output_flush(pcap->context->out, err);
}

static int pcap_report(void *state, u64 time, struct error *err)
{
	struct pcap *pcap = state;
	struct buffer *text = &pcap->comment;
	const struct held_datagram *held;

	idmap_for_each(&pcap->held, held)
		write_finished(pcap, &held->packet);
	pcap->time = time;
	buffer_assign(&pcap->origin, span_of_text("the end of the trace"));
	streams_finish(&pcap->streams);
	buffer_assign(text, span_of_text(loss_any(&pcap->loss) ? "Lost " : "Nothing was lost"));
	if (loss_any(&pcap->loss))
		loss_describe(text, &pcap->loss);
	if (pcap->unplaced)
		buffer_printf(text, ". Calls on sockets with unknown addresses are left out: %llu",
			      pcap->unplaced);
	pcapng_add_drops(output_buffer(pcap->context->out, 0), real_time(pcap, time),
			 pcap->loss.calls + pcap->loss.results + pcap->unplaced, span_of(text));
	return pcap_flush(state, err);
}

static int pcap_open(void *state, const struct view_context *context, struct error *err)
{
	struct pcap *pcap = state;
	struct buffer *text = &pcap->comment;

	if (output_is_terminal(context->out)) {
		refuse(err, "--format=pcap is binary, and the output is a terminal");
		err->cure = "add -o FILE, or -o '|tshark -r -'";
		return -EINVAL;
	}
	pcap->context = context;
	pcap->streams = (struct streams){ write_packet, pcap };
	buffer_text(
		text,
		"Made from system calls: the data and the IP addresses are real, and the headers are not.");
	if (context->info->captured & CAPTURED_SOME_CALLS)
		buffer_text(
			text,
			" A filter left calls out, so a stream may lack data without showing a gap.");
	pcapng_begin(output_buffer(context->out, 0), span_of(text));
	return 0;
}

static void pcap_release(void *state)
{
	struct pcap *pcap = state;

	streams_release(&pcap->streams);
	idmap_release(&pcap->held, free);
	tally_release(&pcap->datagrams, NULL);
	buffer_release(&pcap->origin);
	buffer_release(&pcap->comment);
	buffer_release(&pcap->data);
}

const struct view_ops pcap_view = {
	.name = "pcap",
	.summary = "the traffic of sockets, as pcapng for Wireshark",
	.facts = FACT_SOCKET,
	.actions = ACTION_BIT(ACT_CLOSE),
	.data_bytes = PIECE_MAX,
	.is_binary = true,
	.state_size = sizeof(struct pcap),
	.open = pcap_open,
	.fact = pcap_fact,
	.call = pcap_call,
	.loss = pcap_loss,
	.tick = pcap_tick,
	.flush = pcap_flush,
	.report = pcap_report,
	.release = pcap_release,
};
