/* Calls, fds and statuses in strace's words. All that is appended is printable ASCII, or colour. */
#pragma once

#include "syscalltbl/format.h"
#include "syscalltbl/messages.h"
#include "view/describe.h"

/* "TCP", "UDPv6", "UNIX-STREAM", "NETLINK"; or NULL. */
const char *socket_protocol_name(const struct socket_info *socket);

/* Appends "exited with 1" or "killed by SIGSEGV (core dumped)", for a status as from wait(). */
void describe_status(struct buffer *out, int status);

/* Append "SIGINT" and "ENOENT", or the number where there is no name. */
void describe_signal(struct buffer *out, int signo);
void describe_errno(struct buffer *out, int error);

/*
 * Appends seconds with @precision decimals, from 0 to 9, and at least @width columns before them.
 */
void describe_seconds(struct buffer *out, u64 ns, unsigned int width, unsigned int precision);

/* Nanoseconds since 1970 at @time of the stream's clock. */
static inline u64 stream_realtime(const struct stream_info *info, u64 time)
{
	return info->start_realtime + (time - info->start_time);
}

enum color {
	COLOR_PUNCTUATION,
	COLOR_SYSCALL,
	COLOR_NAME,
	COLOR_VALUE,
	COLOR_FUNCTION,
	COLOR_CONSTANT,
	COLOR_COMMENT,
	COLOR_RESULT,
	COLOR_ERROR,
	NR_COLORS,
};

struct palette {
	char sequences[NR_COLORS][32];
};

/* Fills @palette and returns it, or returns NULL if @mode and the environment want no colour. */
const struct palette *palette_choose(struct palette *palette, enum color_mode mode, bool terminal);

#define TEXT_DEPTH_MAX 48

/* A run of up to two bytes. */
struct marks {
	char bytes[2];
	u16 len;
} __attribute__((aligned(4)));

#define MARKS_OF(text)                                        \
	{                                                     \
		{ text[0], (text "\0")[1] }, sizeof(text) - 1 \
	}
#define MARKS(text) ((struct marks)MARKS_OF(text))

/* A list of values that is being written. */
struct text_level {
	struct marks separator;
	struct marks assignment; /* Between a name and its value. Without one, names are hidden. */
	char closer; /* Or 0. */
	enum __attribute__((packed)) { AT_FIRST, AT_NEXT, AT_SAME } place;
};

/* The writer of strace's syntax. Its user sets @out, and may set @palette and @compact. */
struct text_writer {
	struct writer writer;
	struct buffer *out;
	const struct display_options *display;
	const struct model *model; /* For -Y. May be NULL. */
	const struct thread *caller; /* Whose pid namespace the pids are of. May be NULL. */
	bool like_strace;
	const struct palette *palette; /* Or NULL. */
	bool compact; /* As perf trace: "name: value", and constants without their prefix. */
	size_t unseen; /* Counts the bytes of colour, which take no column. */

	enum color value_color;
	unsigned int depth;
	struct text_level level; /* The innermost. */
	struct text_level outer[TEXT_DEPTH_MAX];
};

void text_init(struct text_writer *text, const struct view_context *context);

/* Appends "name(" and the first half of the arguments. */
struct format_progress text_call_entry(struct text_writer *text, const struct call *call);

/* Appends the other arguments of a call that has ended, and ")". */
void text_call_exit(struct text_writer *text, const struct call *call,
		    struct format_progress progress);

/* Both at once, for a call in any state. "..." stands for the arguments that are yet to come. */
void text_call(struct text_writer *text, const struct call *call);

/* Appends "= " and what the call ended with. */
void text_call_result(struct text_writer *text, const struct call *call);

/* Appends "SIGCHLD {si_signo=SIGCHLD, ...}". */
void text_signal(struct text_writer *text, const struct record_signal *signal);

/* Appends "<name>", escaped as the path of an fd is. */
void text_comm(struct text_writer *text, const char *comm);

void text_switch_color(struct text_writer *text, enum color color) __attribute__((cold));

/* What follows has @color. A line must end in COLOR_PUNCTUATION. */
static inline void text_paint(struct text_writer *text, enum color color)
{
	if (unlikely(text->palette))
		text_switch_color(text, color);
}
