/* What a call is about, as far as the call alone says. facts.h has what takes memory of others. */
#pragma once

#include "model/thread.h"

/* The first fd argument, and the fd that a call returned. The number is -1 if there is none. */
struct fd_view call_first_fd(const struct call *call);
struct fd_view call_result_fd(const struct call *call);

/* With an empty path, a call is about its directory fd, and looks nothing up. */
bool call_has_path(const struct call *call);

/*
 * Replaces @out with the absolute form of the @nth path argument, as near to what was typed as is
 * true. False if that is not known.
 */
bool call_nth_path(const struct call *call, int nth, struct buffer *out);

/*
 * The file that the @nth path argument led to. Where the engine could not follow the path, the name
 * is in @spare, and has ITEM_UNRESOLVED unless it is sure all the same. It is absent if not even
 * the path is known.
 */
struct fd_view call_nth_file(const struct call *call, int nth, struct buffer *spare);

/* The same for the address of a Unix socket. */
struct fd_view call_socket_file(const struct call *call, struct buffer *spare);

/* The two sides of a call that moves data. A side that it lacks has the number -1. */
struct movement {
	struct fd_view from;
	struct fd_view to;
	u64 bytes;
};

/* Returns false if @call is not of that kind. */
bool call_movement(const struct call *call, struct movement *movement);

/* Replaces @out with the start of what message @index moved, as far as that was copied. */
void call_message_data(const struct call *call, u32 index, struct buffer *out);

struct file_search {
	/* A path argument letter for letter, and each file under the fullest name that is known. */
	bool (*is_spelling)(void *context, struct span typed);
	bool (*is_file)(void *context, const struct fd_view *file);
	void *context;
	struct buffer spare;
	/* As in strace: path arguments as they are spelled, and fd arguments. */
	bool only_as_given;
};

/* Whether any file that the call touches passes, in any of the ways in which the call names it. */
bool call_any_file(const struct call *call, struct file_search *search);

/* For a running call: whether its exit may bring a name that its entry lacks. */
bool call_may_gain_name(const struct call *call);

/* Whether any fd that the call is given, in a register or in memory, passes @test. */
bool call_any_fd(const struct call *call, bool (*test)(void *context, int fd), void *context);
