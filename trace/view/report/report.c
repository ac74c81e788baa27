/* The view around a collector: periods, losses, and printing its sheet. */
#include "../writer/json.h"
#include "view/options.h"
#include "report.h"

/* After a gap in the stream of more periods than this, they are printed as one. */
enum { EMPTY_PERIODS_MAX = 16 };

/* With the table that is made of them, this keeps a report under 128 MiB. */
#define SUMS_BYTES_MAX (44 * MIB)

/* Scripts read strace's summary, and know no notes. */
static bool is_like_strace(const struct report *report)
{
	return report->collector->context->options->like_strace &&
	       report->collector->ops->has_row_for_each_syscall &&
	       report->collector->medium == IN_TEXT;
}

static void note_omissions(const struct report *report, struct sheet *sheet)
{
	const struct view_context *context = report->collector->context;
	/* Under -c with -e trace=, the rows are just the calls that were asked for. */
	bool evident = report->collector->ops->has_row_for_each_syscall &&
		       context->options->names_calls;

	if (context->info->captured & CAPTURED_SOME_CALLS && !evident && !is_like_strace(report))
		sheet_note_gap(
			sheet,
			"Calls that a filter left out, now or in recording, are not counted.");
	if (context->info->captured & CAPTURED_FAULTS && !is_like_strace(report))
		sheet_note(
			sheet,
			report->collector->ops->has_row_for_each_syscall ?
				"Faults were injected, and count here as the program saw them." :
				"Faults were injected. A call that was replaced by one did nothing.");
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
	const struct report_options *options = &report->collector->context->options->report;
	bool any = false;

	if (options->count + options->summary > 1)
		buffer_printf(out, "%s=== %s ===\n", output_size(output) ? "\n" : "",
			      report->collector->ops->name);
	if (report->interval || report->nr_overflows)
		buffer_printf(out, "%s--- %.3f to %.3f s ---\n", report->nr_printed ? "\n" : "",
			      (double)time_between(origin, sheet->start) / NS_PER_SEC,
			      (double)time_between(origin, sheet->end) / NS_PER_SEC);
	for (size_t i = 0; i < sheet->nr_tables; i++) {
		struct table *table = sheet->tables[i];

		if (!table->nr_rows && !table->if_empty)
			continue;
		if (any && !is_like_strace(report))
			buffer_char(out, '\n');
		if (sheet->has_gap && table->if_empty)
			table->if_empty =
				"Nothing was found, but this report does not cover everything.";
		if (options->rows && !table->has_own_limit)
			table->text_rows = options->rows;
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

	buffer_printf(out, "{\"type\":\"report\",\"version\":%d,\"report\":\"%s\"",
		      REPORT_JSON_VERSION, report->collector->ops->name);
	buffer_text(out, ",\"start_ns\":");
	json_unsigned(out, time_between(origin, sheet->start));
	buffer_text(out, ",\"end_ns\":");
	json_unsigned(out, time_between(origin, sheet->end));
	loss_describe_in_json(out, &report->loss);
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

/* A list or a profile has no room for a warning, and whatever uses it would break later. */
static int refuse_document(const struct report *report, const struct sheet *sheet,
			   struct error *err)
{
	struct buffer why = { 0 };
	int ret;

	if (loss_any(&report->loss)) {
		buffer_text(&why, "The trace lost ");
		loss_describe(&why, &report->loss);
	} else if (sheet->has_gap) {
		buffer_text(&why, sheet->notes.data + sheet->gap_note);
		why.len--;
	} else {
		buffer_text(&why, "There are too many rows");
	}
	ret = refuse(err, "--format=%s would be incomplete, so nothing was written. %s",
		     report->collector->context->options->report.document->name,
		     buffer_string(&why));
	err->cure = "leave --format out to see what is known";
	buffer_release(&why);
	return ret;
}

static void print_document(struct report *report, const struct sheet *sheet)
{
	struct collector *collector = report->collector;

	if (*report->refusal.message)
		return;
	if (sheet->has_gap || report->overflows)
		refuse_document(report, sheet, &report->refusal);
	else
		collector->ops->document(collector, sheet,
					 collector->context->options->report.document,
					 output_buffer(collector->context->out, 0));
}

static void print_period(struct report *report, u64 end)
{
	struct collector *collector = report->collector;
	struct output *out = collector->context->out;
	struct sheet sheet = { .start = report->period_start, .end = end };

	collector_describe(collector, &sheet);
	note_omissions(report, &sheet);
	if (collector->context->options->report.document)
		print_document(report, &sheet);
	else if (collector->medium == IN_JSON)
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

/* Some gaps are known before a command has run. */
static int check_document(struct report *report, struct error *err)
{
	struct sheet sheet = { 0 };
	int ret;

	collector_describe(report->collector, &sheet);
	note_omissions(report, &sheet);
	ret = sheet.has_gap ? refuse_document(report, &sheet, err) : 0;
	sheet_release(&sheet);
	return ret;
}

int report_open(struct report *report, const struct collector_ops *ops,
		const struct view_context *context, struct error *err)
{
	const struct report_options *options = &context->options->report;
	int ret = collector_create(&report->collector, ops, context,
				   options->json ? IN_JSON : IN_TEXT, err);

	report->interval = options->interval;
	return ret || !options->document ? ret : check_document(report, err);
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

void report_counts(void *state, const struct record_counts *counts)
{
	struct report *report = state;

	advance(report, counts->head.time);
	report->collector->ops->counts(report->collector, counts);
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
	if (!*report->refusal.message)
		return report_flush(report, err);
	*err = report->refusal;
	return -EINVAL;
}

void report_release(void *state)
{
	struct report *report = state;

	collector_free(report->collector);
}
