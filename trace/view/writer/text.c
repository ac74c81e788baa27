/* The writer of strace's syntax: values, and the punctuation between them. */
#include "model/model.h"
#include "private.h"

#define GROUP(opener, separator, assignment, closer)                      \
	{                                                                 \
		MARKS_OF(opener),                                         \
		{                                                         \
			MARKS_OF(separator), MARKS_OF(assignment), closer \
		}                                                         \
	}

static const struct {
	struct marks opener;
	struct text_level level;
} groups[] = {
	[GROUP_STRUCT] = GROUP("{", ", ", "=", '}'),
	[GROUP_ARRAY] = GROUP("[", ", ", "", ']'),
	[GROUP_SET] = GROUP("[", " ", "", ']'),
	[GROUP_COMPLEMENT] = GROUP("~[", " ", "", ']'),
	[GROUP_POINTEE] = GROUP("[", ", ", "", ']'),
	[GROUP_FUNCTION] = GROUP("(", ", ", "", ')'),
	[GROUP_STATEMENT] = GROUP("(", ", ", "", ')'),
	[GROUP_INDEXED] = GROUP("[", ", ", "=", ']'),
	[GROUP_OR] = GROUP("", "|", "", 0),
	[GROUP_BARE] = GROUP("", ", ", "=", 0),
};

static struct text_writer *text_of(struct writer *w)
{
	return container_of(w, struct text_writer, writer);
}

static inline void add_marks(struct buffer *out, struct marks marks)
{
	char *to = buffer_reserve(out, sizeof(marks.bytes));

	out->len += marks.len;
	memcpy(to, marks.bytes, sizeof(marks.bytes));
}

static __attribute__((noinline)) void add_name(struct text_writer *text, const char *name)
{
	text_paint(text, COLOR_NAME);
	buffer_word(text->out, name);
	text_paint(text, COLOR_PUNCTUATION);
	add_marks(text->out, text->level.assignment);
}

/* Writes the separator and the name that come before a value. */
static inline __attribute__((always_inline)) struct text_writer *start_value(struct writer *w,
									     const char *name)
{
	struct text_writer *text = text_of(w);
	unsigned int place = text->level.place;

	text->level.place = AT_NEXT;
	if (place == AT_NEXT)
		add_marks(text->out, text->level.separator);
	if (text->level.assignment.len && name && place != AT_SAME)
		add_name(text, name);
	return text;
}

static inline __attribute__((always_inline)) void add_number(struct buffer *out, u64 value,
							     enum base base)
{
	if (base == BASE_DECIMAL || (base == BASE_SIGNED && (s64)value >= 0))
		buffer_unsigned(out, value);
	else if (base == BASE_SIGNED)
		buffer_signed(out, (s64)value);
	else if (base == BASE_HEX)
		buffer_hex(out, value);
	else
		buffer_octal(out, value);
}

static void add_word(struct text_writer *text, enum color color, const char *word)
{
	text_paint(text, color);
	buffer_text(text->out, word);
	text_paint(text, COLOR_PUNCTUATION);
}

static inline __attribute__((always_inline)) void add_value(struct text_writer *text, u64 value,
							    enum base base)
{
	text_paint(text, text->value_color);
	add_number(text->out, value, base);
	text_paint(text, COLOR_PUNCTUATION);
}

static void open_comment(struct text_writer *text)
{
	text_paint(text, COLOR_COMMENT);
	buffer_text(text->out, " /* ");
}

static void close_comment(struct text_writer *text)
{
	buffer_text(text->out, " */");
	text_paint(text, COLOR_PUNCTUATION);
}

static void write_comment(struct writer *w, const char *comment)
{
	struct text_writer *text = text_of(w);

	open_comment(text);
	buffer_text(text->out, comment);
	close_comment(text);
}

/* O_RDONLY is RDONLY beside the name of its argument, but R_OK would say nothing as OK. */
static const char *without_prefix(const char *constant)
{
	const char *underscore = strchr(constant, '_');

	if (!underscore || underscore[1] < 'A' || !strcmp(underscore, "_OK") ||
	    strpbrk(constant, "( "))
		return constant;
	return underscore + 1;
}

static void add_parts(struct text_writer *text, const struct symbol *symbol)
{
	bool shorten = text->compact && !text->depth;

	for (unsigned int i = 0; i < symbol->nr_parts; i++) {
		if (i)
			buffer_char(text->out, '|');
		buffer_text(text->out,
			    shorten ? without_prefix(symbol->parts[i]) : symbol->parts[i]);
	}
	if (symbol->rest || symbol->show_rest) {
		buffer_char(text->out, '|');
		add_number(text->out, symbol->rest, symbol->base);
	}
}

static void add_symbol(struct text_writer *text, const struct symbol *symbol)
{
	if (symbol->nr_parts && !text->writer.shows_numbers) {
		text_paint(text, COLOR_CONSTANT);
		add_parts(text, symbol);
		text_paint(text, COLOR_PUNCTUATION);
		return;
	}
	add_value(text, symbol->value, symbol->base);
	if (text->writer.hides_names)
		return;
	if (symbol->nr_parts) {
		open_comment(text);
		add_parts(text, symbol);
		close_comment(text);
	} else if (symbol->hint) {
		write_comment(&text->writer, symbol->hint);
	}
}

void text_constant(struct text_writer *text, s64 value, const char *name)
{
	struct symbol symbol; /* Not zeroed: its parts are many, and this is the hot path. */

	symbol.value = value;
	symbol.base = BASE_SIGNED;
	symbol.nr_parts = name != NULL;
	symbol.parts[0] = name;
	symbol.rest = 0;
	symbol.show_rest = false;
	symbol.hint = NULL;
	add_symbol(text, &symbol);
}

void text_comm(struct text_writer *text, const char *comm)
{
	buffer_char(text->out, '<');
	quote(text->out, (struct span){ comm, strlen(comm) }, QUOTE_ANGLED, text->display->hex);
	buffer_char(text->out, '>');
}

void text_pid(struct text_writer *text, s32 pid)
{
	const struct thread *thread;

	add_value(text, (s64)pid, BASE_SIGNED);
	if (!text->display->decode_pids || !text->model || !pid || pid == -1)
		return;
	/* A negative number stands for a process group, which has that of its leader. */
	thread = model_thread_seen_by(text->model, text->caller, pid < 0 ? -(u32)pid : (u32)pid);
	if (!thread)
		return;
	if (text->display->decode_pids & DECODE_COMM && thread->comm[0] && pid > 0)
		text_comm(text, thread->comm);
	if (text->display->decode_pids & DECODE_PIDNS && text->caller &&
	    text->caller->pid_namespace) {
		open_comment(text);
		buffer_printf(text->out, "%u in %s's PID NS", thread->tid,
			      text->like_strace ? "strace" : "ftrace-live");
		close_comment(text);
	}
}

static void write_number(struct writer *w, const char *name, u64 value, enum base base)
{
	add_value(start_value(w, name), value, base);
}

static void write_address(struct writer *w, const char *name, u64 addr)
{
	struct text_writer *text = start_value(w, name);

	if (addr)
		add_value(text, addr, BASE_HEX);
	else
		add_word(text, text->value_color, "NULL");
}

static void write_symbol(struct writer *w, const char *name, const struct symbol *symbol)
{
	add_symbol(start_value(w, name), symbol);
}

static void write_string(struct writer *w, const char *name, struct span bytes, unsigned int flags)
{
	struct text_writer *text = start_value(w, name);

	text_paint(text, text->value_color);
	if (flags & STRING_ABSTRACT)
		buffer_char(text->out, '@');
	quote(text->out, bytes, QUOTE_STRING, flags & STRING_HEX ? HEX_ALL : text->display->hex);
	text_paint(text, COLOR_PUNCTUATION);
	if (flags & STRING_CUT)
		buffer_text(text->out, "...");
}

static void write_fd(struct writer *w, const char *name, const struct fd_view *fd)
{
	struct text_writer *text = start_value(w, name);

	if (unlikely(fd->is_fixed))
		add_word(text, text->value_color, "fixed:");
	if (fd->number == FD_CWD)
		text_constant(text, FD_CWD, text->compact ? "CWD" : "AT_FDCWD");
	else
		add_value(text, (s64)fd->number, BASE_SIGNED);
	if (fd->info)
		text_fd_details(text, fd);
}

static void write_pid(struct writer *w, const char *name, s32 pid)
{
	text_pid(start_value(w, name), pid);
}

static void write_literal(struct writer *w, const char *name, const char *literal, u64 value)
{
	struct text_writer *text = start_value(w, name);

	add_word(text, text->value_color, literal);
}

static void write_begin(struct writer *w, const char *name, enum group group, const char *tag)
{
	bool named = group != GROUP_BARE && group != GROUP_STATEMENT;
	struct text_writer *text = start_value(w, named ? name : NULL);

	if (group == GROUP_FUNCTION || group == GROUP_STATEMENT)
		add_word(text, COLOR_FUNCTION, tag);
	add_marks(text->out, groups[group].opener);
	text->outer[MIN(text->depth, TEXT_DEPTH_MAX - 1)] = text->level;
	text->level = groups[group].level;
	text->depth++;
}

static void write_end(struct writer *w)
{
	struct text_writer *text = text_of(w);

	if (!text->depth)
		return;
	if (text->level.closer)
		buffer_char(text->out, text->level.closer);
	text->depth--;
	text->level = text->outer[MIN(text->depth, TEXT_DEPTH_MAX - 1)];
}

static void write_more(struct writer *w)
{
	buffer_text(start_value(w, NULL)->out, "...");
}

static void write_surplus(struct writer *w, size_t offset, size_t len, struct span bytes)
{
	struct text_writer *text = start_value(w, NULL);

	if (!bytes.bytes) {
		buffer_text(text->out, "???");
		return;
	}
	text_paint(text, COLOR_COMMENT);
	buffer_printf(text->out, "/* bytes %zu..%zu */ ", offset, offset + len - 1);
	text->level.place = AT_SAME;
	write_string(w, NULL, bytes, STRING_HEX | (bytes.len < len ? STRING_CUT : 0));
}

static void write_changed(struct writer *w)
{
	struct text_writer *text = text_of(w);

	buffer_text(text->out, " => ");
	text->level.place = AT_SAME;
}

static const struct writer_ops text_ops = {
	.number = write_number,
	.address = write_address,
	.symbol = write_symbol,
	.string = write_string,
	.fd = write_fd,
	.pid = write_pid,
	.literal = write_literal,
	.begin = write_begin,
	.end = write_end,
	.more = write_more,
	.surplus = write_surplus,
	.changed = write_changed,
	.comment = write_comment,
};

void text_init(struct text_writer *text, const struct view_context *context)
{
	const struct display_options *display = &context->options->display;

	*text = (struct text_writer){
		.writer = { .ops = &text_ops,
			    .options = &display->decode,
			    .info = context->info,
			    .shows_numbers = display->constants != CONSTANTS_ABBREV,
			    .hides_names = display->constants == CONSTANTS_RAW },
		.display = display,
		.model = context->model,
		.like_strace = context->options->like_strace,
	};
	text_start_list(text, MARKS(""), COLOR_VALUE);
}
