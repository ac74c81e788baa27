/* What strace's -y and -yy say about an fd. */
#include "private.h"

#define NR_SIGNALS 64

static inline void add_path(struct text_writer *text, const struct fd_view *fd)
{
	text_paint(text, COLOR_VALUE);
	quote(text->out, fd->name, QUOTE_ANGLED, text->display->hex);
	text_paint(text, COLOR_PUNCTUATION);
}

static void add_device(struct text_writer *text, const struct fd_view *fd)
{
	const struct fd_info *info = fd->info;

	add_path(text, fd);
	buffer_text(text->out, info->kind == FD_CHAR ? "<char " : "<block ");
	buffer_unsigned(text->out, info->id >> MINOR_BITS);
	buffer_char(text->out, ':');
	buffer_unsigned(text->out, info->id & MINOR_MASK);
	if (info->kind == FD_CHAR && info->id == PTMX_DEVICE && info->flags & FD_DETAILED) {
		buffer_text(text->out, " @/dev/pts/");
		buffer_unsigned(text->out, info->detail);
	}
	buffer_char(text->out, '>');
}

static void add_eventfd(struct text_writer *text, const struct fd_view *fd)
{
	buffer_text(text->out, "{eventfd-count=");
	buffer_hex(text->out, fd->info->detail);
	buffer_text(text->out, ", eventfd-id=");
	buffer_unsigned(text->out, fd->info->id);
	buffer_text(text->out, ", eventfd-semaphore=");
	buffer_text(text->out, fd->info->flags & FD_SEMAPHORE ? "1}" : "0}");
}

static void add_pidfd(struct text_writer *text, const struct fd_view *fd)
{
	buffer_text(text->out, "pid:");
	text_pid(text, (s32)fd->info->detail);
}

static void add_signalfd(struct text_writer *text, const struct fd_view *fd)
{
	bool inverted = __builtin_popcountll(fd->info->detail) >= NR_SIGNALS * 2 / 3;
	u64 mask = inverted ? ~fd->info->detail : fd->info->detail;

	buffer_text(text->out, inverted ? "signalfd:~[" : "signalfd:[");
	while (mask) {
		int signo = __builtin_ctzll(mask) + 1;
		const char *name = signal_name(signo);

		text_constant(text, signo, name ? name + strlen("SIG") : NULL);
		mask &= mask - 1;
		if (mask)
			buffer_char(text->out, ' ');
	}
	buffer_char(text->out, ']');
}

static const struct {
	unsigned int decode;
	void (*add)(struct text_writer *text, const struct fd_view *fd);
} detailed_kinds[NR_FD_KINDS] = {
	[FD_CHAR] = { DECODE_DEV, add_device },
	[FD_BLOCK] = { DECODE_DEV, add_device },
	[FD_EVENTFD] = { DECODE_EVENTFD, add_eventfd },
	[FD_PIDFD] = { DECODE_PIDFD, add_pidfd },
	[FD_SIGNALFD] = { DECODE_SIGNALFD, add_signalfd },
};

bool fd_has_details(const struct fd_info *info)
{
	if (info->kind == FD_CHAR || info->kind == FD_BLOCK)
		return info->id != 0;
	/* A pidfd outlives its process, and then has no pid. */
	return info->flags & FD_DETAILED && (info->kind != FD_PIDFD || (s32)info->detail > 0);
}

static bool add_description(struct text_writer *text, const struct fd_view *fd, unsigned int decode)
{
	bool as_socket = (decode & DECODE_SOCKET) && fd->info->kind == FD_SOCKET;

	if (as_socket && fd->socket && describe_socket(text->out, fd, text->display->hex))
		return true;
	if (detailed_kinds[fd->info->kind].decode & decode && fd_has_details(fd->info))
		detailed_kinds[fd->info->kind].add(text, fd);
	else if (fd->name.len && (as_socket || (decode & DECODE_PATH)))
		add_path(text, fd);
	else
		return false;
	return true;
}

void text_fd_details(struct text_writer *text, const struct fd_view *fd)
{
	struct buffer *out = text->out;
	unsigned int decode = text->display->decode_fds;

	buffer_char(out, '<');
	if (likely(decode == DECODE_PATH && fd->name.len)) {
		add_path(text, fd);
	} else if (!add_description(text, fd, decode)) {
		out->len--;
		return;
	}
	if (likely(!(fd->info->flags & FD_DELETED)))
		buffer_char(out, '>');
	else
		buffer_text(out, fd->number == FD_CWD ? " (deleted)>" : ">(deleted)");
}

bool describe_fd(struct buffer *out, const struct fd_view *fd, unsigned int decode_fds)
{
	static const struct display_options plain;
	struct text_writer text = { .out = out, .display = &plain };

	return fd->info && add_description(&text, fd, decode_fds);
}
