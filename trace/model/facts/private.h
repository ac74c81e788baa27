/* What has been learnt so far, shared by the files that work out each kind of fact. */
#pragma once

#include "base/tally.h"
#include "model/facts.h"
#include "syscalltbl/messages.h"

struct fd_memory {
	struct idmap tables; /* By tid. Threads that share their fds share a table. */
	struct idmap by_pid; /* A table of each process. */
	u64 latest_id;
	size_t count;
};

struct socket_state {
	const struct endpoint *endpoint; /* NULL while it is not known. */
	u16 family;
	u16 type;
	bool listens;
	bool has_sent;
	bool has_received;
	bool is_guessed; /* Its endpoint's direction, from its ports. */
	bool is_connecting;
};

enum { PROCESS_SERVES = 0x01, PROCESS_CONNECTS = 0x02 };

struct socket_memory {
	/*
	 * By inode. Any process may hold a copy of a socket, so none is known to be gone. Those
	 * that have long been out of use are forgotten.
	 */
	struct idmap recent;
	struct idmap older;
	struct idmap listeners; /* Endpoints, by port. */
	struct idmap roles; /* By pid: PROCESS_ bits, for what it has been seen to do. */
	struct tally endpoints;
	struct buffer key;
};

struct facts {
	u32 kinds;
	fact_receiver *receive;
	void *context;
	struct fact next; /* The caller fills in the member for its kind. */
	struct buffer path, other_path;

	bool roots_differ; /* A call has given some process another root, or other mounts. */
	u64 async_actions; /* Those that have been recorded. */
	struct fd_memory fds;
	struct socket_memory sockets;
};

static inline void facts_pass_on(struct facts *facts, enum fact_kind kind, enum certainty certainty)
{
	facts->next.kind = kind;
	facts->next.certainty = certainty;
	facts->receive(facts->context, &facts->next);
}

/* files.c */
u64 files_actions(void);
void files_learn(struct facts *facts, const struct call *call);

/* lookups.c */
void lookups_learn(struct facts *facts, const struct call *call);

/* fds.c */
void fds_learn(struct facts *facts, const struct call *call);
void fds_follow_thread(struct facts *facts, const struct thread_event *event);
bool fds_are_concerned(struct facts *facts, const struct call *call);
void fds_release(struct fd_memory *fds);

/* endpoints.c */
#define SOCKET_SETUP_ACTIONS                                                       \
	(ACTION_BIT(ACT_BIND) | ACTION_BIT(ACT_LISTEN) | ACTION_BIT(ACT_CONNECT) | \
	 ACTION_BIT(ACT_ACCEPT))

void endpoints_learn(struct socket_memory *sockets, const struct call *call);

void endpoints_note_role(struct socket_memory *sockets, const struct call *call,
			 const struct endpoint *endpoint);

/* NULL if @fd is no socket. It is valid until another socket is looked for. */
struct socket_state *socket_find(struct socket_memory *sockets, const struct fd_view *fd);

/* The endpoint that message @index of @call deals with through @fd, which is @socket. */
const struct endpoint *endpoint_of(struct socket_memory *sockets, struct socket_state *socket,
				   const struct call *call, u32 index, const struct fd_view *fd);

/* TCP Fast Open connects with the first data. */
static inline bool call_connects(const struct call *call)
{
	return call_action(call) == ACT_CONNECT ||
	       (call_action(call) == ACT_WRITE && call->row->classes & CLASS_NET &&
		call_has_flag(call, MSG_FASTOPEN));
}

void endpoints_release(struct socket_memory *sockets);

/* traffic.c */
void traffic_learn(struct facts *facts, const struct call *call);
