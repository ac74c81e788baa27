/* What the writers' files share. */
#pragma once

#include "text.h"

enum quoting {
	QUOTE_STRING, /* "text" */
	QUOTE_ANGLED, /* The inside of <text>, where the brackets need escapes too. */
	NR_QUOTINGS,
};

/* Appends @text with strace's escapes, and with quotes for QUOTE_STRING. */
void quote(struct buffer *out, struct span text, enum quoting quoting, enum hex_mode hex);

/* Starts a list of values without brackets. @assignment is as in struct text_level. */
static inline void text_start_list(struct text_writer *text, struct marks assignment,
				   enum color color)
{
	text->value_color = color;
	text->depth = 0;
	text->level = (struct text_level){ MARKS(", "), assignment };
}

/* Appends a number that has the one name @name, in the style of -X. */
void text_constant(struct text_writer *text, s64 value, const char *name);

/* Appends a pid, with its name under -Y. */
void text_pid(struct text_writer *text, s32 pid);

/* Whether a device, eventfd, pidfd or signalfd has more to show than its name. */
bool fd_has_details(const struct fd_info *info);

/* Appends what follows the number of an fd: "</etc/passwd>", or nothing. */
void text_fd_details(struct text_writer *text, const struct fd_view *fd);

/* Appends "TCP:[...]". Returns false, and appends nothing, for a protocol without such a form. */
bool describe_socket(struct buffer *out, const struct fd_view *fd, enum hex_mode hex);
