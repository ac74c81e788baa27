/* Making collectors, and the sheets that they fill. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "report.h"

struct table *sheet_add_table(struct sheet *sheet, const char *name, const struct column *columns,
			      size_t nr_columns)
{
	struct table *table = table_create(name, columns, nr_columns);

	sheet->tables = xresize(sheet->tables, sheet->nr_tables + 1, sizeof(struct table *));
	sheet->tables[sheet->nr_tables++] = table;
	if (!sheet->main)
		sheet->main = table;
	return table;
}

void sheet_note(struct sheet *sheet, const char *format, ...)
{
	char note[512];
	va_list args;

	va_start(args, format);
	vsnprintf(note, sizeof(note), format, args);
	va_end(args);
	buffer_add(&sheet->notes, note, strlen(note) + 1);
}

void sheet_release(struct sheet *sheet)
{
	for (size_t i = 0; i < sheet->nr_tables; i++)
		table_free(sheet->tables[i]);
	free(sheet->tables);
	buffer_release(&sheet->notes);
	*sheet = (struct sheet){ 0 };
}

int collector_create(struct collector **collector, const struct collector_ops *ops,
		     const struct view_context *context, u8 medium, struct error *err)
{
	*collector = xalloc(ops->state_size);
	**collector = (struct collector){ .ops = ops, .context = context, .medium = medium };
	return ops->open ? ops->open(*collector, err) : 0;
}

void collector_restart(struct collector *collector)
{
	if (collector->ops->restart)
		collector->ops->restart(collector);
	collector->actors_size = collector->unseen_results = 0;
}

void collector_free(struct collector *collector)
{
	if (collector)
		collector_restart(collector);
	if (collector && collector->ops->release)
		collector->ops->release(collector);
	free(collector);
}

void collector_describe(struct collector *collector, struct sheet *sheet)
{
	const struct stream_info *info = collector->context->info;
	const struct collector_ops *ops = collector->ops;
	size_t actors_size = collector->actors_size;

	ops->describe(collector, sheet);
	collector->actors_size = actors_size;
	if (collector->async_actions & ACTION_BIT(ACT_IO_URING) && ops->without_rings &&
	    !(info->captured & CAPTURED_RINGS))
		sheet_note_gap(sheet, "The program uses io_uring. %s.", ops->without_rings);
	if (collector->async_actions & ACTION_BIT(ACT_AIO) && ops->without_aio &&
	    !(info->captured & CAPTURED_AIO))
		sheet_note_gap(sheet, "The program uses Linux AIO (libaio). %s.", ops->without_aio);
	if (collector->unseen_results && ops->without_rings)
		sheet_note_gap(sheet, "Operations whose result was not seen are not counted: %llu.",
			       collector->unseen_results);
	if (!(info->captured & CAPTURED_MEMORY) && ops->without_memory)
		sheet_note_gap(sheet,
			       "The engine copied no memory%s, so %s. Use --engine=bpf or ptrace.",
			       info->captured & CAPTURED_PATHS ? " but short paths" : "",
			       ops->without_memory);
	if (ops->covers_whole_run && info->captured & CAPTURED_ATTACHED)
		sheet_note_gap(sheet,
			       "The trace began after the program did, so its start is missing.");
	if (ops->covers_whole_run && info->captured & CAPTURED_NO_CHILDREN)
		sheet_note_gap(sheet, "New threads and child processes were not followed.");
	if (ops->covers_whole_run && info->captured & CAPTURED_FAULTS)
		sheet_note_gap(sheet, "Faults kept the program from doing all that it would have.");
	if (info->untraced_children)
		sheet_note_gap(
			sheet,
			"Child processes that were there at the attach are not traced: %u. Add --children.",
			info->untraced_children);
}
