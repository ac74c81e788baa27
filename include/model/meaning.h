/* What a call is about, as far as the call alone says. facts.h has what takes memory of others. */
#pragma once

#include "model/thread.h"

/* The first fd argument, and the fd that a call returned. The number is -1 if there is none. */
struct fd_view call_first_fd(const struct call *call);
struct fd_view call_result_fd(const struct call *call);

/* Replaces @out with the absolute form of the @nth path argument. False if that is not known. */
bool call_nth_path(const struct call *call, int nth, struct buffer *out);

/* The two sides of a call that moves data. A side that it lacks has the number -1. */
struct movement {
	struct fd_view from;
	struct fd_view to;
	u64 bytes;
};

/* Returns false if @call is not of that kind. */
bool call_movement(const struct call *call, struct movement *movement);

enum name_form {
	NAME_AS_TYPED, /* A path argument, letter for letter. */
	NAME_OF_FILE, /* The fullest name that is known: if it can be, an absolute path. */
};

typedef bool name_test(void *context, enum name_form form, struct span name);

/*
 * Whether any name of any file that the call touches passes @test. A name either fills @scratch, or
 * does not lie in it.
 */
bool call_any_name(const struct call *call, struct buffer *scratch, name_test *test, void *context);

/* For a running call: whether its exit may bring a name that its entry lacks. */
bool call_may_gain_name(const struct call *call);

/* Whether any fd that the call is given, in a register or in memory, passes @test. */
bool call_any_fd(const struct call *call, bool (*test)(void *context, int fd), void *context);
