/* Signals, errors, wait statuses and times in words. */
#include <sys/wait.h>

#include "text.h"

static void add_name_or_number(struct buffer *out, const char *name, int number)
{
	if (name)
		buffer_text(out, name);
	else
		buffer_signed(out, number);
}

void describe_signal(struct buffer *out, int signo)
{
	add_name_or_number(out, signal_name(signo), signo);
}

void describe_errno(struct buffer *out, int error)
{
	add_name_or_number(out, errno_name(error), error);
}

void describe_status(struct buffer *out, int status)
{
	if (WIFEXITED(status)) {
		buffer_text(out, "exited with ");
		buffer_unsigned(out, WEXITSTATUS(status));
		return;
	}
	buffer_text(out, "killed by ");
	describe_signal(out, WTERMSIG(status));
	if (WCOREDUMP(status))
		buffer_text(out, " (core dumped)");
}

void describe_seconds(struct buffer *out, u64 ns, unsigned int width, unsigned int precision)
{
	buffer_padded(out, ns / NS_PER_SEC, width, ' ');
	if (!precision)
		return;
	buffer_char(out, '.');
	buffer_padded(out, ns % NS_PER_SEC, 9, '0');
	out->len -= 9 - precision;
}
