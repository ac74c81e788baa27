/*
 * What calls mean, worked out once: facts about files, lookups, fds and sockets. A view adds facts
 * up, and never asks which syscall gave them. wait.h has the facts about waiting.
 *
 * Only the kinds that a run asks for are worked out, and the same request says what to capture.
 */
#pragma once

#include "model/meaning.h"

enum certainty {
	FACT_SEEN, /* The records say so. */
	FACT_INFERRED, /* It is the likeliest reading of them. */
	FACT_UNKNOWN, /* Something of this kind happened, but the records do not say to what. */
};

enum fact_kind {
	FACT_FILE = 0x01,
	FACT_LOOKUP = 0x02,
	FACT_FD = 0x04,
	FACT_SOCKET = 0x08,
	FACT_RING = 0x10, /* The program uses io_uring or AIO, or the result of an operation went
			     unseen. */
	FACT_WAIT = 0x20, /* Not passed on, but asked for: see wait.h. */
};

enum {
	DID_READ = 0x01,
	DID_WRITE = 0x02,
	DID_MAP = 0x04,
	DID_CREATE = 0x08,
	DID_DELETE = 0x10,
	DID_RUN = 0x20,
	DID_RENAME = 0x40,
	DID_MODIFY = 0x80,
	DID_LIST = 0x100,
	DID_CHANGE = DID_WRITE | DID_CREATE | DID_DELETE | DID_RENAME | DID_MODIFY,
};

/*
 * A file's name is its fd_home(). It has ITEM_UNRESOLVED, and the fact is only inferred, if a link
 * in it may lead elsewhere. Its @info may be NULL.
 */
struct file_fact {
	enum file_event {
		FILE_USED,
		FILE_LOOKED_AT, /* The call only asked about it, or found that it exists. */
		FILE_OPENED,
		FILE_OPENED_TO_READ,
		FILE_LINKED, /* @file is a new name of @former. */
		FILE_MOVED, /* From @former to @file. */
		FILE_EXCHANGED, /* With @former. */
	} event;
	struct fd_view file;
	struct fd_view former;
	u32 did; /* DID_ bits. A call that did not succeed has none. */
	u32 unsure; /* Those that may or may not have happened. */
	bool is_error; /* It failed, and the error is not just its way of saying no. */
	u64 bytes_read;
	u64 bytes_written;
};

/* A path was given to a call that has returned. The call's error says whether it was there. */
struct lookup_fact {
	enum lookup_purpose {
		LOOKUP_TO_FIND, /* To open, run or ask about a file that should exist. */
		LOOKUP_TO_READ_LINK,
		LOOKUP_TO_CHANGE, /* Any other, such as to make or delete the file. */
		LOOKUP_TO_LIST, /* @path is a directory that was read. */
	} purpose;
	struct span path;
	bool ends_listing;
};

enum direction { DIRECTION_UNKNOWN, DIRECTION_OUT, DIRECTION_IN };

/*
 * The address that a socket connected to, or that of the listener that accepted it. The ports of
 * clients play no part, so a server has one endpoint, and not millions. It lives as long as the
 * struct facts.
 */
struct endpoint {
	enum direction direction;
	struct span protocol; /* "tcp" */
	struct span address; /* "127.0.0.1:80". Empty if it is not known. */
	struct span name; /* Both: "tcp 127.0.0.1:80" */
	struct span key; /* Differs for each endpoint. */
};

/*
 * Only fds that a shown call opened are followed, and their copies. An fd that a child inherits is
 * the same one here, and lasts until its last holder has let go of it.
 */
struct fd_fact {
	enum fd_change {
		FD_OPENED,
		FD_ACCEPTED, /* Opened, as a connection to a listener. */
		FD_COPIED, /* From @original, by a call that is hidden. */
		FD_ADDRESSED, /* It was bound or connected, or began to listen. */
		FD_LEFT_TO_CHILD, /* Its process has closed it, but a child still has it. */
		FD_NOT_FOLLOWED, /* There are too many. */
		FD_CLOSED, /* By the program. The fact is unknown if the fd was not followed. */
		FD_DROPPED, /* It was replaced, or an exec closed it. */
		FD_ABANDONED, /* The last thread that shared its table has ended. */
	} change;
	u64 id; /* The same from its opening to its end. */
	u64 original;

	/* For the first four changes. */
	struct fd_view fd;
	const struct endpoint *endpoint; /* Or NULL. */
	bool listens;
	struct span path; /* If an opened fd has no name: the path that the call was given. */
};

struct socket_fact {
	const struct endpoint *endpoint;
	const struct fd_view *fd;
	u32 index; /* Of the message, among those of the call. */
	bool is_stream;
	bool is_at_end; /* A read found that the peer will send no more. */
	bool awaits_client; /* Time in this call is idle time. */
	bool begins_connect;
	bool ends_connect; /* The outcome of a connect is known now, perhaps long after its call. */
	bool accepted;
	int error; /* A failure of the call, or of the connect that ends. */
	u64 sent;
	u64 received;
};

/* It is valid while it is passed on. With FACT_UNKNOWN, it has no path, id or endpoint. */
struct fact {
	enum fact_kind kind;
	enum certainty certainty;
	bool is_hidden; /* A filter left its call out: keep track, and count nothing. */
	u64 time;
	const struct call *call; /* NULL if an exec or a death gave it. */
	u64 call_serial; /* The same for all facts of one call. */
	union {
		struct file_fact file;
		struct lookup_fact lookup;
		struct fd_fact fd;
		struct socket_fact socket;
	};
};

/* Adds to @calls those that give facts of @kinds. */
void facts_add_sources(struct syscall_set *calls, u32 kinds);

/* The kinds of facts that any of @calls can give. */
u32 facts_kinds_from(const struct syscall_set *calls);

/* Adds those that must be captured even if they are hidden, or later facts would be wrong. */
void facts_add_tracked(struct syscall_set *calls, u32 kinds);

struct facts;

typedef void fact_receiver(void *context, const struct fact *fact);

struct facts *facts_create(u32 kinds, fact_receiver *receive, void *context);
void facts_free(struct facts *facts); /* Takes NULL. */

/*
 * Whether a hidden @call must be kept for a later run to get the same facts of @kinds. Ask before
 * facts_of_call(), and follow fds.
 */
bool facts_need_call(struct facts *facts, const struct call *call, u32 kinds);

/* Each passes on the facts that the event gives. The call has ended, in any state. */
void facts_of_call(struct facts *facts, const struct call *call, bool is_hidden);
void facts_of_thread(struct facts *facts, const struct thread_event *event);
