/* The view around a collector: periods, losses, and printing its sheet. */
#include "../writer/json.h"
#include "view/options.h"
#include "report.h"

/* After a gap in the stream of more periods than this, they are printed as one. */
enum { EMPTY_PERIODS_MAX = 16 };

/* With the table that is made of them, this keeps a report under 128 MiB. */
#define SUMS_BYTES_MAX (44 * MIB)

static void note_omissions(const struct report *report, struct sheet *sheet)
{
	const struct view_context *context = report->collector->context;
	/* Under -c with -e trace=, the rows are just the calls that were asked for. */
	bool evident = report->collector->ops->has_row_for_each_syscall &&
		       context->options->names_calls;

	if (context->info->captured & CAPTURED_SOME_CALLS && !evident)
		sheet_note_gap(
			sheet,
			"Calls that a filter left out, now or in recording, are not counted.");
	if (report->overflows)
		sheet_note(
			sheet,
			"There are too many rows to keep, so the report goes on in a new period.");
	if (report->was_paused)
		sheet_note_gap(sheet,
			       "The trace was paused: calls made meanwhile are not counted.");
	sheet->has_gap |= loss_any(&report->loss);
}

/* Returns the buffer to go on in. */
static struct buffer *print_table(struct output *output, struct table *table, bool as_json)
{
	table->output = output;
	(as_json ? table_print_json : table_print_text)(output_buffer(output, 0), table);
	return output_buffer(output, 0);
}

static void print_text(struct output *output, const struct report *report,
		       const struct sheet *sheet)
{
	struct buffer *out = output_buffer(output, 0);
	u64 origin = report->collector->context->info->start_time;
	struct span notes = span_of(&sheet->notes), note;
	bool any = false;

	if (report->interval || report->nr_overflows)
		buffer_printf(out, "%s--- %.3f to %.3f s ---\n", report->nr_printed ? "\n" : "",
			      (double)time_between(origin, sheet->start) / NS_PER_SEC,
			      (double)time_between(origin, sheet->end) / NS_PER_SEC);
	for (size_t i = 0; i < sheet->nr_tables; i++) {
		struct table *table = sheet->tables[i];

		if (!table->nr_rows && !table->if_empty)
			continue;
		if (any)
			buffer_char(out, '\n');
		if (sheet->has_gap && table->if_empty)
			table->if_empty =
				"Nothing was found, but this report does not cover everything.";
		out = print_table(output, table, false);
		any = true;
	}
	if (any && (notes.len || loss_any(&report->loss)))
		buffer_char(out, '\n');
	while (list_next(&notes, &note))
		buffer_printf(out, "Note: %s\n", note.bytes);
	if (loss_any(&report->loss)) {
		buffer_text(out, "Warning: lost ");
		loss_describe(out, &report->loss);
		buffer_text(out, ", so this report is incomplete.\n");
	}
}

static void print_json(struct output *output, const struct report *report,
		       const struct sheet *sheet)
{
	struct buffer *out = output_buffer(output, 0);
	u64 origin = report->collector->context->info->start_time;
	struct span notes = span_of(&sheet->notes), note;
	const struct loss *loss = &report->loss;

	buffer_printf(out, "{\"type\":\"report\",\"version\":%d,\"report\":\"%s\"",
		      REPORT_JSON_VERSION, report->collector->ops->name);
	buffer_text(out, ",\"start_ns\":");
	json_unsigned(out, time_between(origin, sheet->start));
	buffer_text(out, ",\"end_ns\":");
	json_unsigned(out, time_between(origin, sheet->end));
	buffer_printf(out,
		      ",\"lost\":{\"calls\":%llu,\"results\":%llu,\"events\":%llu,\"gaps\":%llu}",
		      loss->calls, loss->results, loss->events, loss->gaps);
	buffer_printf(out, ",\"complete\":%s,\"notes\":[", sheet->has_gap ? "false" : "true");
	while (list_next(&notes, &note)) {
		json_string(out, note.bytes, note.len);
		buffer_text(out, notes.len ? "," : "");
	}
	buffer_char(out, ']');
	for (size_t i = 0; i < sheet->nr_tables; i++) {
		if (!sheet->tables[i]->name)
			continue;
		buffer_printf(out, ",\"%s\":", sheet->tables[i]->name);
		out = print_table(output, sheet->tables[i], true);
	}
	buffer_text(out, "}\n");
}

static void print_period(struct report *report, u64 end)
{
	struct collector *collector = report->collector;
	struct output *out = collector->context->out;
	struct sheet sheet = { .start = report->period_start, .end = end };

	collector_describe(collector, &sheet);
	note_omissions(report, &sheet);
	if (collector->medium == IN_JSON)
		print_json(out, report, &sheet);
	else
		print_text(out, report, &sheet);
	output_appended(out);
	sheet_release(&sheet);
	report->nr_printed++;
}

static void end_period(struct report *report, u64 end)
{
	struct collector *collector = report->collector;

	print_period(report, end);
	collector_restart(collector);
	report->period_start = end;
	report->loss = (struct loss){ 0 };
	report->was_paused = report->paused;
}

/* Periods end by what is in the stream alone, so that a replay cuts them where the run did. */
static void advance(struct report *report, u64 time)
{
	if (!report->period_start)
		report->period_start = report->collector->context->info->start_time;
	while (report->interval && time_between(report->period_start, time) > report->interval) {
		u64 periods = (time - 1 - report->period_start) / report->interval;

		end_period(report,
			   report->period_start +
				   (periods > EMPTY_PERIODS_MAX ? periods : 1) * report->interval);
	}
	if (unlikely(collector_size(report->collector) > SUMS_BYTES_MAX)) {
		report->overflows = true;
		report->nr_overflows++;
		end_period(report, MAX(time, report->period_start));
		report->overflows = false;
	}
}

int report_open(struct report *report, const struct collector_ops *ops,
		const struct view_context *context, struct error *err)
{
	const struct report_options *options = &context->options->report;

	report->interval = options->interval;
	return collector_create(&report->collector, ops, context, options->json ? IN_JSON : IN_TEXT,
				err);
}

void report_fact(void *state, const struct fact *fact)
{
	struct report *report = state;

	advance(report, fact->time);
	collector_add_fact(report->collector, fact);
}

void report_call(void *state, const struct call *call)
{
	struct report *report = state;

	if (!report->collector->ops->call)
		return;
	advance(report, call->end);
	report->collector->ops->call(report->collector, call);
}

void report_unshown(void *state, const struct call *call)
{
	struct report *report = state;

	if (!report->collector->ops->unshown)
		return;
	advance(report, call->end);
	report->collector->ops->unshown(report->collector, call);
}

void report_thread(void *state, const struct thread_event *event)
{
	struct report *report = state;

	advance(report, event->time);
	if (report->collector->ops->thread)
		report->collector->ops->thread(report->collector, event);
}

void report_loss(void *state, const struct record_loss *loss)
{
	struct report *report = state;

	advance(report, loss->head.time);
	loss_add(&report->loss, loss);
}

void report_tick(void *state, const struct record *rec)
{
	struct report *report = state;

	advance(report, rec->time);
	if (rec->type == RECORD_PAUSE) {
		report->paused = rec->flags;
		report->was_paused |= report->paused;
	}
}

void report_profile(void *state, const struct thread *thread, const struct record *rec)
{
	struct report *report = state;

	advance(report, rec->time);
	if (report->collector->ops->profile)
		report->collector->ops->profile(report->collector, thread, rec);
}

int report_flush(void *state, struct error *err)
{
	struct report *report = state;

	return output_flush(report->collector->context->out, err);
}

int report_finish(void *state, u64 time, struct error *err)
{
	struct report *report = state;

	advance(report, time);
	print_period(report, MAX(time, report->period_start));
	return report_flush(report, err);
}

void report_release(void *state)
{
	struct report *report = state;

	collector_free(report->collector);
}
