/* A table as JSON. A cell that is not set is left out of its row. */
#include "record/frames.h"
#include "../writer/json.h"
#include "table.h"

/* Adds a comma unless an object or an array has just been opened. */
static void separate(struct buffer *out)
{
	if (!strchr("[{", out->data[out->len - 1]))
		buffer_char(out, ',');
}

static void begin_member(struct buffer *out, const char *name)
{
	separate(out);
	buffer_printf(out, "\"%s\":", name);
}

static void add_text(struct buffer *out, const char *name, struct span text)
{
	if (!text.len)
		return;
	separate(out);
	json_text_member(out, name, text.bytes, text.len);
}

static void add_number(struct buffer *out, const char *name, u64 number)
{
	begin_member(out, name);
	json_unsigned(out, number);
}

static void add_list(struct buffer *out, const char *name, struct span list)
{
	bool exact = true;
	struct span item;

	begin_member(out, name);
	buffer_char(out, '[');
	for (struct span rest = list; list_next(&rest, &item);) {
		separate(out);
		exact &= json_string(out, item.bytes, item.len);
	}
	buffer_char(out, ']');
	if (exact)
		return;
	buffer_printf(out, ",\"%s_hex\":[", name);
	while (list_next(&list, &item)) {
		separate(out);
		json_hex(out, item.bytes, item.len);
	}
	buffer_char(out, ']');
}

static void add_flags(struct buffer *out, const struct column *column, u64 bits)
{
	begin_member(out, column->name);
	buffer_char(out, '[');
	for (size_t bit = 0; column->flag_names[bit].word; bit++) {
		if (!(bits >> bit & 1))
			continue;
		separate(out);
		buffer_printf(out, "\"%s\"", column->flag_names[bit].word);
	}
	buffer_char(out, ']');
}

static void add_actors(struct buffer *out, const char *name, struct span data)
{
	const struct actor *actors = (const struct actor *)data.bytes;
	size_t count = data.len / sizeof(*actors);
	bool is_cut = actors[count - 1].pid == MORE_ACTORS;

	begin_member(out, name);
	buffer_char(out, '[');
	for (size_t i = 0; i < count - is_cut; i++) {
		separate(out);
		buffer_char(out, '{');
		add_number(out, "pid", actors[i].pid);
		add_text(out, "comm",
			 (struct span){ actors[i].comm, strnlen(actors[i].comm, COMM_SIZE) });
		buffer_char(out, '}');
	}
	buffer_char(out, ']');
	if (is_cut)
		buffer_printf(out, ",\"%s_cut\":true", name);
}

static void add_stack(struct buffer *out, const char *name, struct span data)
{
	struct frames frames = frames_in((struct span){ data.bytes + 1, data.len - 1 },
					 *data.bytes);
	struct frame frame;

	begin_member(out, name);
	buffer_char(out, '[');
	while (frames_next(&frames, &frame)) {
		separate(out);
		buffer_char(out, '{');
		add_text(out, "library", frame.library);
		add_text(out, "function", frame.function);
		if (frame.is_inlined)
			buffer_text(out, ",\"inlined\":true");
		else
			add_number(out, "offset", frame.offset);
		add_text(out, "file", frame.file);
		if (frame.line)
			add_number(out, "line", frame.line);
		buffer_char(out, '}');
	}
	buffer_char(out, ']');
	if (frames.cut)
		buffer_printf(out, ",\"%s_cut\":true", name);
}

static void add_cell(struct buffer *out, const struct table *table, const struct column *column,
		     const struct cell *cell)
{
	struct span data = { table->data.data + cell->offset, cell->number };

	switch (column->type) {
	case CELL_SHARE:
		begin_member(out, column->name);
		buffer_printf(out, "%llu.%02llu", cell->number / 100, cell->number % 100);
		break;
	case CELL_YES:
		begin_member(out, column->name);
		buffer_text(out, "true");
		break;
	case CELL_FLAGS:
	case CELL_SOME_FLAGS:
		add_flags(out, column, cell->number);
		break;
	case CELL_TEXT:
	case CELL_PRINTED:
		add_text(out, column->name, data);
		break;
	case CELL_LIST:
	case CELL_COMMAND:
		add_list(out, column->name, data);
		break;
	case CELL_ACTORS:
		add_actors(out, column->name, data);
		break;
	case CELL_STACK:
		add_stack(out, column->name, data);
		break;
	default:
		add_number(out, column->name, cell->number);
	}
}

void table_print_json(struct buffer *out, const struct table *table)
{
	buffer_char(out, '[');
	for (size_t r = 0; r < table->nr_rows; r++) {
		out = table_make_room(out, table);
		buffer_text(out, r ? ",{" : "{");
		for (size_t c = 0; c < table->nr_columns; c++)
			if (table->columns[c].shown & IN_JSON && table_cell(table, r, c)->set)
				add_cell(out, table, &table->columns[c], table_cell(table, r, c));
		buffer_char(out, '}');
	}
	buffer_char(out, ']');
}
