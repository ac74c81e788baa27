/* What each call does with sockets: connects and their outcomes, accepts, and data. */
#include "private.h"

/* Starts the next fact, about message @index. Returns NULL if @fd is no socket. */
static struct socket_state *begin(struct facts *facts, const struct fd_view *fd, u32 index)
{
	const struct call *call = facts->next.call;
	struct socket_state *socket = socket_find(&facts->sockets, fd);

	if (!socket)
		return NULL;
	facts->next.socket = (struct socket_fact){
		endpoint_of(&facts->sockets, socket, call, index, fd),
		fd,
		index,
		.is_stream = socket->type == SOCK_STREAM,
		.awaits_client = socket->listens || call_action(call) == ACT_ACCEPT,
	};
	return socket;
}

static void pass_on(struct facts *facts, const struct socket_state *socket)
{
	facts_pass_on(facts, FACT_SOCKET, socket->is_guessed ? FACT_INFERRED : FACT_SEEN);
}

static void pass_on_unknown(struct facts *facts)
{
	facts->next.socket = (struct socket_fact){ 0 };
	facts_pass_on(facts, FACT_SOCKET, FACT_UNKNOWN);
}

/* Takes the outcome of whatever was last tried on a socket, a non-blocking connect included. */
static void settle(struct facts *facts, struct socket_state *socket, int error)
{
	facts->next.socket.ends_connect = socket->is_connecting;
	facts->next.socket.error = error;
	socket->is_connecting = false;
}

static void learn_connect(struct facts *facts, struct socket_state *socket, const struct call *call)
{
	bool goes_on = call->state != CALL_RETURNED || call->error == EINPROGRESS ||
		       call->error == EALREADY ||
		       (call->error && call->error != EAGAIN && !call_failed(call));

	/* Calling connect again is one way to ask how the first call went. */
	if (!socket->is_connecting && call->error != EISCONN)
		facts->next.socket.begins_connect = socket->is_connecting = true;
	if (!goes_on)
		settle(facts, socket, call->error == EISCONN ? 0 : call->error);
}

/* Returns whether the answer is news. */
static bool learn_pending_error(struct facts *facts, struct socket_state *socket,
				const struct call *call)
{
	const u8 *raw = NULL;
	u64 at;

	if (call_succeeded(call) && call_value(call, ROLE_OPTION_VALUE, &at))
		raw = call_memory(call, AT_EXIT, at, sizeof(int));
	if (raw)
		settle(facts, socket, (int)load_signed(raw, sizeof(int)));
	return facts->next.socket.error || facts->next.socket.ends_connect;
}

static bool dissolves_connection(const struct call *call)
{
	const u8 *family = NULL;
	u64 at;

	if (call_action(call) == ACT_CONNECT && call_value(call, ROLE_SOCKADDR, &at))
		family = call_memory(call, AT_ENTRY, at, sizeof(sa_family_t));
	return family && load_unsigned(family, sizeof(sa_family_t)) == AF_UNSPEC;
}

static void learn_setup(struct facts *facts, const struct call *call)
{
	enum action action = call_action(call);
	struct fd_view fd = call_first_fd(call);
	struct socket_state *socket;

	if (!fd.info && call->error != EBADF)
		pass_on_unknown(facts);
	if ((action == ACT_BIND && !call_failed(call)) || dissolves_connection(call) ||
	    !(socket = begin(facts, &fd, 0)))
		return;
	if (action == ACT_SOCKET_ERROR) {
		if (!learn_pending_error(facts, socket, call))
			return;
	} else if (action == ACT_CONNECT) {
		learn_connect(facts, socket, call);
	} else if (call_failed(call)) {
		facts->next.socket.error = call->error;
	} else {
		facts->next.socket.accepted = action == ACT_ACCEPT && call_succeeded(call);
	}
	pass_on(facts, socket);
}

/* Each message may have an address of its own. A call that moved none still gives one fact. */
static void learn_messages(struct facts *facts, const struct fd_view *fd, bool sends)
{
	const struct call *call = facts->next.call;
	struct socket_fact *fact = &facts->next.socket;
	struct socket_state *socket;
	u32 moved;

	if (fd_is(fd, FD_FILE) || fd->number < 0)
		return;
	moved = call_count_messages(call);
	for (u32 i = 0; i < MAX(moved, 1) && (socket = begin(facts, fd, i)); i++) {
		if (moved)
			call_message_size(call, i, sends ? &fact->sent : &fact->received);
		fact->is_at_end = !sends && fact->is_stream && call_succeeded(call) &&
				  !call->result && call->args[2];
		if (!i && call_connects(call))
			learn_connect(facts, socket, call);
		else if (call_succeeded(call) || call_failed(call))
			settle(facts, socket, call->error);
		pass_on(facts, socket);
	}
}

static void learn_poll(struct facts *facts, const struct call *call)
{
	const struct socket_state *socket;
	struct fd_view fd;

	/* Programs wake their own polls through a pair of sockets with no address. */
	record_for_each_fd(&call->entry->head, fd)
		if ((socket = begin(facts, &fd, 0)) && facts->next.socket.endpoint->address.len)
			pass_on(facts, socket);
}

void traffic_learn(struct facts *facts, const struct call *call)
{
	enum action action = call_action(call);
	struct movement moved;

	if (call_movement(call, &moved)) {
		learn_messages(facts, &moved.from, false);
		learn_messages(facts, &moved.to, true);
		if (!moved.from.info && !moved.to.info && call->error != EBADF)
			pass_on_unknown(facts);
	} else if (action == ACT_POLL) {
		learn_poll(facts, call);
	} else if (action == ACT_SOCKET_ERROR || ACTION_BIT(action) & SOCKET_SETUP_ACTIONS) {
		learn_setup(facts, call);
	}
}
