/* Each type of cell as text. */
#include "record/frames.h"
#include "table.h"

enum { NAMES_SHOWN = 2, LINES_SHOWN = 6 };

/* Three digits at most, so that a column of these is narrow and its magnitudes stand out. */
static void print_scaled(struct buffer *out, double value, const char *unit)
{
	buffer_printf(out, "%.*f%s", value < 9.995 ? 2 : value < 99.95, value, unit);
}

void print_bytes(struct buffer *out, u64 bytes)
{
	static const char *const units[] = { "K", "M", "G", "T", "P", "E" };
	double value = (double)bytes / 1024;
	size_t unit = 0;

	if (bytes < 100000) {
		buffer_unsigned(out, bytes);
		return;
	}
	for (; value >= 999.5; unit++)
		value /= 1024;
	print_scaled(out, value, units[unit]);
}

void print_duration(struct buffer *out, u64 ns)
{
	u64 seconds = ns / NS_PER_SEC;

	if (seconds >= 3600)
		buffer_printf(out, "%lluh%02llum", seconds / 3600, seconds / 60 % 60);
	else if (seconds >= 600)
		buffer_printf(out, "%llum%02llus", seconds / 60, seconds % 60);
	else if (ns >= 999500 * NS_PER_US)
		print_scaled(out, (double)ns / NS_PER_SEC, "s");
	else if (ns >= 999500)
		print_scaled(out, (double)ns / NS_PER_MS, "ms");
	else if (ns)
		print_scaled(out, (double)ns / NS_PER_US, "us");
	else
		buffer_char(out, '0');
}

static void print_word(struct buffer *out, struct span word)
{
	bool plain = word.len;

	for (size_t i = 0; i < word.len; i++)
		plain = plain && !strchr(" !\"#$&'()*;<>?[]`{|}~", word.bytes[i]);
	if (plain) {
		buffer_escaped(out, word.bytes, word.len);
		return;
	}
	buffer_char(out, '\'');
	for (size_t at = 0, len; at < word.len; at += len + 1) {
		const char *quote = memchr(word.bytes + at, '\'', word.len - at);

		len = quote ? (size_t)(quote - word.bytes) - at : word.len - at;
		buffer_escaped(out, word.bytes + at, len);
		if (quote)
			buffer_text(out, "'\\''");
	}
	buffer_char(out, '\'');
}

void print_command(struct buffer *out, struct span args)
{
	struct span word;

	for (bool first = true; list_next(&args, &word); first = false) {
		if (!first)
			buffer_char(out, ' ');
		print_word(out, word);
	}
}

static void print_list(struct buffer *out, struct span list, bool as_lines)
{
	size_t count = 0, total = 0;
	struct span item;

	for (struct span rest = list; list_next(&rest, &item);)
		total++;
	for (; list_next(&list, &item); count++) {
		if (as_lines && count == LINES_SHOWN - 1 && total > LINES_SHOWN) {
			buffer_printf(out, "and %zu more\n", total - count);
			return;
		}
		if (count && !as_lines)
			buffer_text(out, ", ");
		buffer_escaped(out, item.bytes, item.len);
		if (as_lines)
			buffer_char(out, '\n');
	}
}

/* "sed[12]" for one process, "cc1 x12" for several of one name, and "+3" for the rest. */
static void print_actors(struct buffer *out, const struct actor *actors, size_t count)
{
	const struct actor *names[NAMES_SHOWN];
	size_t alike[NAMES_SHOWN] = { 0 }, nr_names = 0, others = 0;
	bool is_cut = actors[count - 1].pid == MORE_ACTORS;

	for (size_t i = 0; i < count - is_cut; i++) {
		size_t n = 0;

		while (n < nr_names && strncmp(names[n]->comm, actors[i].comm, COMM_SIZE) != 0)
			n++;
		if (n == NAMES_SHOWN)
			others++;
		else if (!alike[n]++)
			names[nr_names++] = &actors[i];
	}
	for (size_t n = 0; n < nr_names; n++) {
		if (n)
			buffer_text(out, ", ");
		buffer_escaped(out, names[n]->comm, strnlen(names[n]->comm, COMM_SIZE));
		if (alike[n] > 1)
			buffer_printf(out, " x%zu", alike[n]);
		else
			buffer_printf(out, "[%u]", names[n]->pid);
	}
	if (others)
		buffer_printf(out, " +%zu", others);
	if (is_cut)
		buffer_text(out, " and more");
}

static void print_number(struct buffer *out, const struct column *column, u64 number)
{
	switch (column->type) {
	case CELL_BYTES:
		print_bytes(out, number);
		break;
	case CELL_DURATION:
		print_duration(out, number);
		break;
	case CELL_MOMENT:
		buffer_printf(out, "+%.3f", (double)number / NS_PER_SEC);
		break;
	case CELL_SECONDS:
		buffer_printf(out, "%.6f", (double)number / NS_PER_SEC);
		break;
	case CELL_MICROSECONDS:
		buffer_unsigned(out, number / NS_PER_US);
		break;
	case CELL_SHARE:
		buffer_printf(out, "%llu.%02llu", number / 100, number % 100);
		break;
	case CELL_YES:
		buffer_text(out, "yes");
		break;
	case CELL_FLAGS:
		for (size_t bit = 0; column->flag_names[bit].word; bit++)
			buffer_char(out, number >> bit & 1 ? column->flag_names[bit].letter : '-');
		break;
	case CELL_SOME_FLAGS:
		for (size_t bit = 0; column->flag_names[bit].word; bit++)
			if (number >> bit & 1)
				buffer_char(out, column->flag_names[bit].letter);
		break;
	default:
		buffer_unsigned(out, number);
	}
}

static void print_data(struct buffer *out, const struct column *column, struct span data)
{
	bool below = column->flags & COLUMN_BELOW;

	switch (column->type) {
	case CELL_LIST:
		print_list(out, data, below);
		return;
	case CELL_STACK:
		frames_print(out,
			     frames_in((struct span){ data.bytes + 1, data.len - 1 }, *data.bytes),
			     "");
		return;
	case CELL_PRINTED:
		buffer_add(out, data.bytes, data.len);
		break;
	case CELL_COMMAND:
		print_command(out, data);
		break;
	case CELL_ACTORS:
		print_actors(out, (const struct actor *)data.bytes,
			     data.len / sizeof(struct actor));
		break;
	default:
		buffer_escaped(out, data.bytes, data.len);
	}
	if (below)
		buffer_char(out, '\n');
}

void table_cell_text(struct buffer *out, const struct table *table, size_t row, size_t column)
{
	const struct column *format = &table->columns[column];
	const struct cell *cell = table_cell(table, row, column);

	if (!cell->set || (!cell->number && format->flags & COLUMN_BLANK_ZERO))
		return;
	if (format->type < CELL_TEXT)
		print_number(out, format, cell->number);
	else
		print_data(out, format,
			   (struct span){ table->data.data + cell->offset, cell->number });
}
