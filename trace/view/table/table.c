/* Building and sorting a table. */
#include <stdlib.h>

#include "table.h"

struct table *table_create(const char *name, const struct column *columns, size_t nr_columns)
{
	struct table *table = xalloc(sizeof(*table));

	table->name = name;
	table->nr_columns = MIN(nr_columns, (size_t)TABLE_COLUMNS_MAX);
	memcpy(table->columns, columns, table->nr_columns * sizeof(*columns));
	buffer_reserve(&table->data, 1);
	return table;
}

void table_free(struct table *table)
{
	if (!table)
		return;
	buffer_release(&table->title);
	buffer_release(&table->rows);
	buffer_release(&table->cells);
	buffer_release(&table->data);
	free(table);
}

struct row *table_add_row(struct table *table, u64 id)
{
	struct row row = { .id = id, .cells = table->cells.len / sizeof(struct cell) };

	buffer_fill(&table->cells, 0, table->nr_columns * sizeof(struct cell));
	buffer_add(&table->rows, &row, sizeof(row));
	return table_row(table, table->nr_rows++);
}

void table_set_number(struct table *table, size_t column, u64 number)
{
	*table_cell(table, table->nr_rows - 1, column) = (struct cell){ true, .number = number };
}

void table_set_data(struct table *table, size_t column, const void *data, size_t len)
{
	if (!len)
		return;
	/* The data may be an array of structs. */
	buffer_fill(&table->data, 0, ALIGN8(table->data.len) - table->data.len);
	*table_cell(table, table->nr_rows - 1, column) = (struct cell){ true, table->data.len,
									len };
	buffer_add(&table->data, data, len);
}

void table_set_text(struct table *table, size_t column, const char *text)
{
	table_set_data(table, column, text, text ? strlen(text) : 0);
}

struct order {
	const struct table *table;
	size_t column;
	int direction;
};

static int compare_numbers(u64 a, u64 b)
{
	return (a > b) - (a < b);
}

static int compare_cells(const struct table *table, enum cell_type type, const struct cell *a,
			 const struct cell *b)
{
	const char *data = table->data.data;

	if (type < CELL_TEXT)
		return compare_numbers(b->number, a->number);
	if (type == CELL_ACTORS && a->set && b->set)
		return strncmp(((const struct actor *)(data + a->offset))->comm,
			       ((const struct actor *)(data + b->offset))->comm, COMM_SIZE);
	return memcmp(data + a->offset, data + b->offset, MIN(a->number, b->number)) ?:
		       compare_numbers(a->number, b->number);
}

static int compare_rows(const void *left, const void *right, void *context)
{
	const struct order *order = context;
	const struct table *table = order->table;
	const struct cell *cells = (const struct cell *)table->cells.data + order->column;
	const struct row *a = left, *b = right;
	int result = compare_cells(table, table->columns[order->column].type, &cells[a->cells],
				   &cells[b->cells]);

	return result ? result * order->direction : compare_numbers(a->position, b->position);
}

void table_sort(struct table *table, size_t column, bool reversed)
{
	struct order order = { table, column, reversed ? -1 : 1 };

	for (size_t i = 0; i < table->nr_rows; i++)
		table_row(table, i)->position = i;
	if (table->nr_rows)
		qsort_r(table->rows.data, table->nr_rows, sizeof(struct row), compare_rows, &order);
}

void table_select_columns(struct table *table, const int *order, size_t count)
{
	struct column columns[TABLE_COLUMNS_MAX];
	struct cell cells[TABLE_COLUMNS_MAX];

	for (size_t row = 0; row < table->nr_rows; row++) {
		for (size_t i = 0; i < count; i++)
			cells[i] = *table_cell(table, row, order[i]);
		memcpy(table_cell(table, row, 0), cells, count * sizeof(*cells));
	}
	for (size_t i = 0; i < count; i++)
		columns[i] = table->columns[order[i]];
	memcpy(table->columns, columns, count * sizeof(*columns));
	table->nr_columns = count;
}

void stack_copy(struct buffer *out, const struct record *rec, enum item_kind kind)
{
	const struct item *item = item_find(rec, kind);

	if (!item || !item->len)
		return;
	buffer_char(out, item->flags & ITEM_CUT ? 1 : 0);
	buffer_add(out, item_payload(item), item->len);
}

void table_copy_cell(struct table *table, size_t column, const struct table *from, size_t from_row,
		     size_t from_column)
{
	const struct cell *cell = table_cell(from, from_row, from_column);

	if (cell->set && table->columns[column].type < CELL_TEXT)
		table_set_number(table, column, cell->number);
	else if (cell->set)
		table_set_data(table, column, from->data.data + cell->offset, cell->number);
}

bool table_has_any(const struct table *table, size_t column)
{
	for (size_t row = 0; row < table->nr_rows; row++)
		if (table_cell(table, row, column)->set)
			return true;
	return false;
}
