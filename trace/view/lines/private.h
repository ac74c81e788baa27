/* What the views with a line for each call share: strace's style, perf trace's, and JSON. */
#pragma once

#include "../writer/text.h"

/* Whether @event is an exec by another thread than the leader, whose tid it has now taken. */
bool exec_replaced_leader(const struct thread_event *event);

/* The status to show, as from wait(), or -1 if it is unknown. */
int death_status(const struct record_death *death);

/* Whether an event gets a line, and the text of that line: "+++ exited with 0 +++". */
bool notice_is_due(const struct thread_event *event, unsigned int quiet);
void notice_thread(struct buffer *out, const struct thread_event *event,
		   const struct view_options *options);

/* These too append a line's text and its newline. With -k, a signal has its stack under it. */
void notice_signal(struct text_writer *text, const struct record_signal *signal,
		   const struct view_options *options);
void notice_loss(struct buffer *out, const struct record_loss *loss);
void notice_pause(struct buffer *out, const struct record *pause);

/* Whether -e read= or -e write= asks for the data of @call. */
bool appendix_has_data(const struct display_options *display, const struct call *call);

/* Whether any call can have lines under it. */
bool appendix_is_possible(const struct view_options *options);

/* Appends the lines that go under a call: the data for -e read= and write=, the stack for -k. */
void appendix_print(struct buffer *out, const struct call *call,
		    const struct view_options *options);
void appendix_sender(struct buffer *out, const struct record *rec,
		     const struct view_options *options);
void appendix_stack(struct buffer *out, const struct record *rec,
		    const struct view_options *options);

/* What starts each of strace's lines: the pid, the times, and the call's number and address. */
struct prefix {
	const struct view_context *context;
	enum { PID_NEVER, PID_IF_SEVERAL, PID_BRACKETED_IF_SEVERAL, PID_ALWAYS } pid_style;
	bool is_pid_alone;
	struct {
		const struct thread *thread; /* NULL unless the text holds for its next line too. */
		size_t len;
		char text[24];
	} latest;
	bool has_previous;
	u64 previous; /* The time of the line before, for -r. */
};

/* What a line is about. */
struct subject {
	const struct thread *thread; /* NULL for the trace as a whole. */
	u64 time;
	const struct abi *abi;
	s32 nr;
	u64 ip; /* 0 if unknown. */
};

void prefix_init(struct prefix *prefix, const struct view_context *context);
void prefix_print(struct prefix *prefix, struct text_writer *text, const struct subject *subject);

/* Prints the latest prefix again, if that is right for @thread. Returns whether it did. */
static inline bool prefix_repeat(const struct prefix *prefix, struct buffer *out,
				 const struct thread *thread)
{
	if (thread != prefix->latest.thread)
		return false;
	memcpy(buffer_reserve(out, sizeof(prefix->latest.text)), prefix->latest.text,
	       sizeof(prefix->latest.text));
	out->len += prefix->latest.len;
	return true;
}

/* A thread came, went or changed, and so may have the tid, or the need to show it. */
static inline void prefix_forget(struct prefix *prefix)
{
	prefix->latest.thread = NULL;
}
