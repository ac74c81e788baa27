#include "silent.h"

static void note(struct writer *w)
{
	container_of(w, struct silent_writer, writer)->used = true;
}

static void note_number(struct writer *w, const char *name, u64 value, enum base base)
{
	note(w);
}

static void note_address(struct writer *w, const char *name, u64 addr)
{
	note(w);
}

static void note_symbol(struct writer *w, const char *name, const struct symbol *symbol)
{
	note(w);
}

static void note_string(struct writer *w, const char *name, struct span bytes, unsigned int flags)
{
	note(w);
}

static void note_fd(struct writer *w, const char *name, const struct fd_view *fd)
{
	note(w);
}

static void note_pid(struct writer *w, const char *name, s32 pid)
{
	note(w);
}

static void note_literal(struct writer *w, const char *name, const char *text, u64 value)
{
	note(w);
}

static void note_begin(struct writer *w, const char *name, enum group group, const char *tag)
{
	note(w);
}

static void note_surplus(struct writer *w, size_t offset, size_t len, struct span bytes)
{
	note(w);
}

static void note_comment(struct writer *w, const char *text)
{
	note(w);
}

static const struct writer_ops silent_ops = {
	.number = note_number,
	.address = note_address,
	.symbol = note_symbol,
	.string = note_string,
	.fd = note_fd,
	.pid = note_pid,
	.literal = note_literal,
	.begin = note_begin,
	.comment = note_comment,
	.end = note,
	.more = note,
	.surplus = note_surplus,
	.changed = note,
};

void silent_writer_start(struct silent_writer *silent, const struct writer *model)
{
	*silent = (struct silent_writer){ *model };
	silent->writer.ops = &silent_ops;
}
