/* Turning a call's arguments and result, and a signal's details, into values for a writer. */
#pragma once

#include "syscalltbl/writer.h"

/*
 * Arguments come in two halves, as strace prints them: those that the entry decides, and the rest.
 * format_entry() writes the first half, and returns a token that format_exit() continues from;
 * groups may stay open between the two. Both may be called on a finished call, one after the other.
 *
 * While the call runs and its entry has ENTER_FAULTED, the first half stops before the first
 * argument that needs memory, since the exit may yet bring it.
 */
struct format_progress {
	u32 next; /* The argument to continue at. */
	enum {
		FORMAT_BEFORE,
		FORMAT_INSIDE,
		FORMAT_COMPLETE
	} state; /* Of that argument, or all. */
};

struct format_progress format_entry(struct writer *w, const struct call *call);

/* For a call that did not return, writes what needs nothing from the exit, else addresses. */
void format_exit(struct writer *w, const struct call *call, struct format_progress progress);

/* The result of a call that succeeded, as one value called "result". True if it has a detail. */
bool format_result(struct writer *w, const struct call *call);

/*
 * What strace adds in brackets after such a result: "flags O_RDONLY", "[{fd=3, revents=POLLIN}]".
 * Each value's name is its label there ("flags", "in", "left"), or NULL.
 */
void format_result_detail(struct writer *w, const struct call *call);

/* What an operation's request and completion hold besides, as one struct called "request". */
void format_request(struct writer *w, const struct call *call);

/* The details of a signal, as one struct called "info". */
void format_signal(struct writer *w, const struct record_signal *signal);

/*
 * The data that an ACT_READ or ACT_WRITE call moved, a buffer at a time. @bytes is what was copied
 * of the @len bytes that moved. @index is the buffer's place in its iovec, or -1.
 */
struct data_visitor {
	void (*buffer)(void *context, int index, struct span bytes, u64 len);
	void (*message)(void *context, u64 index, u64 nr_buffers); /* Of an mmsghdr. May be NULL. */
	void *context;
	bool as_offered; /* Of a write: all that it was given, even if it failed. */
};

void format_visit_data(const struct call *call, const struct data_visitor *visitor);
