/* Typed rows that print as aligned text, as JSON and on the live screen. */
#pragma once

#include "base/output.h"
#include "view/describe.h"

enum cell_type {
	/* These hold a number. */
	CELL_COUNT,
	CELL_BYTES, /* 1.5M */
	CELL_DURATION, /* Nanoseconds, as are the next three: 12.5ms */
	CELL_MOMENT, /* Since the trace began: +0.125 */
	CELL_SECONDS, /* 0.012500 */
	CELL_MICROSECONDS,
	CELL_SHARE, /* Hundredths of a percent. */
	CELL_YES, /* True wherever it is set. */
	CELL_FLAGS, /* Bits, which the column names. */
	CELL_SOME_FLAGS, /* The same, with no mark for those that are not set. */
	/* These hold data. */
	CELL_TEXT, /* Any bytes. */
	CELL_PRINTED, /* Text that is escaped already. */
	CELL_LIST, /* Strings, each ended by a NUL. */
	CELL_COMMAND, /* The same, shown as a shell would take them. */
	CELL_ACTORS, /* An array of struct actor. */
	CELL_STACK, /* A byte that says whether it is cut, then the payload of an ITEM_FRAMES. */
	NR_CELL_TYPES,
};

/* As the pid of the last actor in a cell: there were more than it lists. */
#define MORE_ACTORS UINT32_MAX

/* A process, under the name that it had when it acted. */
struct actor {
	u32 pid;
	char comm[COMM_SIZE];
};

enum {
	IN_TEXT = 0x01,
	IN_JSON = 0x02,
	IN_TOP = 0x04,
	IN_REPORTS = IN_TEXT | IN_JSON,
	IN_ALL = IN_REPORTS | IN_TOP,
};

enum {
	COLUMN_BELOW = 0x01, /* In text, on lines of its own under the row, after its title. */
	COLUMN_OPTIONAL = 0x02, /* In text, left out if no row has it. */
	COLUMN_BLANK_ZERO = 0x04,
	COLUMN_RATE = 0x08, /* Only grows, so --top also shows it per second. */
	COLUMN_INDENTED = 0x10, /* By the row's depth. */
	COLUMN_VITAL = 0x20, /* A narrow screen gives it up last. */
	COLUMN_WITH_NEXT = 0x40, /* And it keeps this and the next together, or neither. */
};

struct flag_name {
	char letter;
	const char *word;
};

struct column {
	const char *name; /* In JSON. */
	const char *title;
	enum cell_type type;
	u8 shown; /* With no IN_ bit, the column serves for sorting only. */
	u8 flags;
	u8 min_width;
	const struct flag_name *flag_names; /* By bit. Ends with a NULL word. */
};

struct cell {
	bool set;
	u32 offset; /* Of the data. */
	u64 number; /* For data, its length. */
};

struct row {
	u64 id; /* The same whenever the same thing is described. */
	u32 depth;
	size_t cells; /* The index of the first. */
	size_t position; /* Keeps sorting stable. */
};

#define TABLE_COLUMNS_MAX 32

struct table {
	const char *name; /* In JSON. NULL for a table that is for text only. */
	struct buffer title; /* Lines that are safe to print. Without a title, none is. */
	const char *if_empty; /* Without this, text leaves out a table that has no rows. */
	size_t text_rows; /* If not 0, text shows no more rows than this. */
	bool has_own_limit; /* It has taken --rows into account by itself. */
	struct output *output; /* If set, it is printed into this one's buffer, a part at a time. */
	bool is_headless; /* Text has no line of titles. */
	bool ruled; /* As strace -c: one space between columns, and the last row is a total. */

	struct column columns[TABLE_COLUMNS_MAX];
	size_t nr_columns;
	size_t nr_rows;
	struct buffer rows;
	struct buffer cells;
	struct buffer data;
};

struct table *table_create(const char *name, const struct column *columns, size_t nr_columns);
void table_free(struct table *table);

/* The setters fill the row that was added last. Empty data leaves its cell unset. */
struct row *table_add_row(struct table *table, u64 id);
void table_set_number(struct table *table, size_t column, u64 number);
void table_set_data(struct table *table, size_t column, const void *data, size_t len);
void table_set_text(struct table *table, size_t column, const char *text);
void table_copy_cell(struct table *table, size_t column, const struct table *from, size_t from_row,
		     size_t from_column);

/* Appends the stack in @rec's item of @kind as a CELL_STACK, or nothing if there is none. */
void stack_copy(struct buffer *out, const struct record *rec, enum item_kind kind);

static inline struct row *table_row(const struct table *table, size_t index)
{
	return (struct row *)table->rows.data + index;
}

static inline struct cell *table_cell(const struct table *table, size_t row, size_t column)
{
	return (struct cell *)table->cells.data + table_row(table, row)->cells + column;
}

static inline bool column_is_number(const struct column *column)
{
	return column->type < CELL_YES;
}

/* Whether any row has its cell in @column set. */
bool table_has_any(const struct table *table, size_t column);

/* Stable, so sort by the minor key first. Numbers fall and text rises, unless @reversed. */
void table_sort(struct table *table, size_t column, bool reversed);

/* Keeps the columns that @order lists, in that order. No row may be added afterwards. */
void table_select_columns(struct table *table, const int *order, size_t count);

/* Appends a cell as printable ASCII. Only a COLUMN_BELOW has newlines, one after each line. */
void table_cell_text(struct buffer *out, const struct table *table, size_t row, size_t column);

/* Before each row that is printed. Returns the buffer to go on in. */
static inline struct buffer *table_make_room(struct buffer *out, const struct table *table)
{
	if (!table->output)
		return out;
	output_appended(table->output);
	return output_buffer(table->output, 0);
}

void table_print_text(struct buffer *out, const struct table *table);
void table_print_json(struct buffer *out, const struct table *table); /* An array of objects. */

void print_bytes(struct buffer *out, u64 bytes);
void print_duration(struct buffer *out, u64 ns);
