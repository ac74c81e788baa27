/* -c: strace's summary by syscall. It is in wall-clock time, unless we stand in for strace. */
#include <stdio.h>
#include <stdlib.h>

#include "actors.h"
#include "model/wait.h"
#include "base/histogram.h"
#include "model/meaning.h"
#include "base/tally.h"
#include "view/options.h"
#include "base/suggest.h"
#include "unfinished.h"

enum {
	PID,
	COMM,
	ABI,
	VIA,
	SHARE,
	TOTAL,
	SHORTEST,
	LONGEST,
	AVERAGE,
	CALLS,
	ERRORS,
	P50,
	P99,
	WALL_TOTAL,
	WALL_SHORTEST,
	WALL_LONGEST,
	WALL_AVERAGE,
	NAME,
	NR_FIELDS
};

static const struct column fields[NR_FIELDS] = {
	[PID] = { "pid", "pid", CELL_COUNT, IN_JSON },
	[COMM] = { "comm", "comm", CELL_TEXT, IN_JSON },
	[ABI] = { "abi", "abi", CELL_TEXT, IN_JSON },
	[VIA] = { "via", "via", CELL_TEXT, IN_JSON | IN_TOP, COLUMN_OPTIONAL },
	[SHARE] = { "time_percent", "% time", CELL_SHARE, IN_ALL, 0, 6 },
	[TOTAL] = { "total_ns", "seconds", CELL_SECONDS, IN_ALL, 0, 11 },
	[SHORTEST] = { "min_ns", "shortest", CELL_SECONDS, IN_REPORTS },
	[LONGEST] = { "max_ns", "longest", CELL_SECONDS, IN_ALL },
	[AVERAGE] = { "avg_ns", "usecs/call", CELL_MICROSECONDS, IN_REPORTS, 0, 11 },
	[CALLS] = { "calls", "calls", CELL_COUNT, IN_ALL, COLUMN_RATE | COLUMN_VITAL, 9 },
	[ERRORS] = { "errors", "errors", CELL_COUNT, IN_ALL, COLUMN_RATE | COLUMN_BLANK_ZERO, 9 },
	[P50] = { "p50_ns", "p50", CELL_DURATION, IN_ALL, 0, 7 },
	[P99] = { "p99_ns", "p99", CELL_DURATION, IN_ALL, 0, 7 },
	[WALL_TOTAL] = { "wall_total_ns", "wall-total", CELL_SECONDS, IN_TEXT, 0, 11 },
	[WALL_SHORTEST] = { "wall_min_ns", "wall-min", CELL_SECONDS, IN_TEXT },
	[WALL_LONGEST] = { "wall_max_ns", "wall-max", CELL_SECONDS, IN_TEXT },
	[WALL_AVERAGE] = { "wall_avg_ns", "wall-avg", CELL_MICROSECONDS, IN_TEXT, 0, 11 },
	[NAME] = { "syscall", "syscall", CELL_TEXT, IN_ALL, COLUMN_VITAL, 16 },
};

static const struct {
	const char *word;
	int field;
} field_words[] = {
	{ "time-percent", SHARE },
	{ "time", SHARE },
	{ "total-time", TOTAL },
	{ "time-total", TOTAL },
	{ "min-time", SHORTEST },
	{ "time-min", SHORTEST },
	{ "shortest", SHORTEST },
	{ "max-time", LONGEST },
	{ "time-max", LONGEST },
	{ "longest", LONGEST },
	{ "avg-time", AVERAGE },
	{ "time-avg", AVERAGE },
	{ "calls", CALLS },
	{ "count", CALLS },
	{ "errors", ERRORS },
	{ "error", ERRORS },
	{ "p50", P50 },
	{ "median", P50 },
	{ "p99", P99 },
	{ "wall-total", WALL_TOTAL },
	{ "wall-min", WALL_SHORTEST },
	{ "wall-max", WALL_LONGEST },
	{ "wall-avg", WALL_AVERAGE },
	{ "name", NAME },
	{ "syscall", NAME },
	{ "syscall-name", NAME },
};

#define FIELD_WORDS "time, total-time, min-time, max-time, avg-time, p50, p99, calls, errors"
#define DEFAULT_COLUMNS "time-percent,total-time,avg-time,calls,errors,p50,p99,name"
#define STRACE_COLUMNS "time-percent,total-time,avg-time,calls,errors,name"
#define UNSORTED (-1)
#define SUMS_BYTES 512 /* What a row takes, with a usual histogram. */

/* The calls that one table of text covers. */
struct section_key {
	u32 pid; /* 0 unless the summary is by process. */
	u32 abi;
	u32 first_slot; /* Of syscalls, or of one kind of operation. */
};

struct section {
	struct actor actor;
	struct tally syscalls; /* By name. */
	u64 time;
};

struct syscall_sums {
	struct histogram times;
	struct wall_times {
		u64 sum, min, max;
	} wall;
	u64 errors;
	bool is_idle;
};

struct summary {
	struct collector collector;
	struct tally sections;
	struct tally unfinished;
	size_t bytes;
	bool by_process;
	bool like_strace;
	int sort;
	int order[NR_FIELDS]; /* The fields to show. */
	size_t nr_shown;
};

/* Returns the field, or a negative errno. As in strace, "_" stands for "-". */
static int parse_field(struct span word, const char *option, struct error *err)
{
	char typed[32] = "";
	struct suggestion suggestion = { .typed = typed };

	for (size_t i = 0; i < MIN(word.len, sizeof(typed) - 1); i++)
		typed[i] = word.bytes[i] == '_' ? '-' : word.bytes[i];
	for (size_t i = 0; i < ARRAY_SIZE(field_words); i++) {
		if (!strcasecmp(typed, field_words[i].word))
			return field_words[i].field;
		suggestion_consider(&suggestion, field_words[i].word);
	}
	if (suggestion.best)
		refuse(err, "%s: no column is called '%.*s' (did you mean '%s'?)", option,
		       (int)word.len, word.bytes, suggestion.best);
	else
		refuse(err, "%s: no column is called '%.*s'", option, (int)word.len, word.bytes);
	err->cure = "choose from " FIELD_WORDS " and name";
	err->status = 2;
	return -EINVAL;
}

static bool is_shown(const struct summary *summary, int field)
{
	for (size_t i = 0; i < summary->nr_shown; i++)
		if (summary->order[i] == field)
			return true;
	return false;
}

static int parse_columns(struct summary *summary, const char *list, struct error *err)
{
	do {
		struct span word = { list, strcspn(list, ",") };
		int field = parse_field(word, "-U", err);

		if (field < 0)
			return field;
		if (is_shown(summary, field)) {
			refuse(err, "-U: the column '%.*s' is given twice", (int)word.len, list);
			err->status = 2;
			return -EINVAL;
		}
		summary->order[summary->nr_shown++] = field;
		list += word.len;
	} while (*list++);
	if (!is_shown(summary, NAME))
		summary->order[summary->nr_shown++] = NAME;
	return 0;
}

static int summary_start(void *state, struct error *err)
{
	struct summary *summary = state;
	const struct report_options *options = &summary->collector.context->options->report;
	const char *sort = options->sort ?: "time";

	summary->by_process = options->by_process && summary->collector.medium != IN_TOP;
	if (!strcasecmp(sort, "nothing") || !strcasecmp(sort, "none")) {
		summary->sort = UNSORTED;
	} else {
		int field = parse_field(span_of_text(sort), "-S", err);

		if (field < 0)
			return field;
		summary->sort = field == SHARE ? TOTAL : field;
	}
	summary->like_strace = summary->collector.context->options->like_strace &&
			       summary->collector.medium == IN_TEXT;
	return parse_columns(summary,
			     options->columns		  ?:
				     summary->like_strace ? STRACE_COLUMNS :
							    DEFAULT_COLUMNS,
			     err);
}

static u64 row_id(const struct section *section, const struct syscall_sums *sums)
{
	return tally_id(section) + tally_id(sums);
}

static u32 first_slot_like(u32 slot)
{
	return slot >= FIRST_AIO_SLOT  ? FIRST_AIO_SLOT :
	       slot >= FIRST_RING_SLOT ? FIRST_RING_SLOT :
					 0;
}

static u64 less_overhead(const struct summary *summary, u64 time)
{
	return time_between(summary->collector.context->options->report.overhead, time);
}

static u64 counted_time(const struct summary *summary, const struct call *call)
{
	const struct item *cpu_time = summary_counts_cpu_time(summary->collector.context->options) ?
					      item_find(&call->exit->head, ITEM_CPU_TIME) :
					      NULL;

	return less_overhead(summary, cpu_time ? cpu_time->key : call_duration(call));
}

/* Before the times themselves are added, since their count tells whether @sums has any. */
static void add_wall_times(struct syscall_sums *sums, struct wall_times more)
{
	sums->wall.sum += more.sum;
	sums->wall.min = sums->times.count ? MIN(sums->wall.min, more.min) : more.min;
	sums->wall.max = MAX(sums->wall.max, more.max);
}

/* The screen gives idle calls rows of their own, which have no share in the time. */
static struct syscall_sums *sums_for(const struct summary *summary, struct section *section,
				     const struct call *call)
{
	struct syscall_sums *sums;
	char spare[24], name[64];

	if (summary->collector.medium != IN_TOP || !summary->collector.context->facts ||
	    !call_is_idle(summary->collector.context->facts, call))
		return tally_get(&section->syscalls, span_of_text(call_name(call, spare)),
				 sizeof(*sums));
	snprintf(name, sizeof(name), "%s (idle)", call_name(call, spare));
	sums = tally_get(&section->syscalls, span_of_text(name), sizeof(*sums));
	sums->is_idle = true;
	return sums;
}

/* As in strace, a call counts when it returns. */
static void summary_call(void *state, const struct call *call)
{
	struct summary *summary = state;
	struct section_key key = { summary->by_process ? call->thread->pid : 0, call->abi->id,
				   first_slot_like(call->slot) };
	struct syscall_sums *sums;
	struct section *section;
	u64 time, wall;

	if (call->state != CALL_RETURNED) {
		unfinished_add(&summary->unfinished, call, call->end);
		return;
	}
	section = tally_get(&summary->sections, (struct span){ (char *)&key, sizeof(key) },
			    sizeof(*section));
	if (summary->by_process)
		section->actor = actor_of(&summary->collector, call->thread);
	time = counted_time(summary, call);
	wall = less_overhead(summary, call_duration(call));
	sums = sums_for(summary, section, call);
	section->time += sums->is_idle ? 0 : time;
	summary->bytes += sums->times.count ? 0 : SUMS_BYTES;
	add_wall_times(sums, (struct wall_times){ wall, wall, wall });
	histogram_add(&sums->times, time);
	sums->errors += call->error != 0;
	collector_credit(&summary->collector, row_id(section, sums), call);
}

/* They come only in a run that has no sections by process. */
static void summary_counts(void *state, const struct record_counts *counts)
{
	struct summary *summary = state;
	struct section_key key = { 0, summary->collector.context->info->abi };
	const struct syscall *row = syscall_by_number(&abis[key.abi], counts->nr);
	struct span buckets = item_span(item_find(&counts->head, ITEM_DURATIONS));
	const struct duration_count *bucket = (const struct duration_count *)buckets.bytes;
	struct syscall_sums *sums;
	struct section *section;

	if (!row)
		return;
	section = tally_get(&summary->sections, (struct span){ (char *)&key, sizeof(key) },
			    sizeof(*section));
	sums = tally_get(&section->syscalls, span_of_text(row->name), sizeof(*sums));
	section->time += counts->total;
	sums->errors += counts->errors;
	add_wall_times(sums,
		       (struct wall_times){ counts->total, counts->shortest, counts->longest });
	for (size_t i = 0; i < buckets.len / sizeof(*bucket); i++)
		histogram_add_to_bucket(&sums->times, bucket[i].duration, bucket[i].calls);
	histogram_add_totals(&sums->times, counts->calls, counts->total, counts->shortest,
			     counts->longest);
}

static const struct section_key *key_of(const struct section *section)
{
	return (const struct section_key *)tally_key(section).bytes;
}

static void add_row(struct table *table, const struct section *section, u64 id, const char *name,
		    const struct syscall_sums *sums)
{
	const struct histogram *times = &sums->times;
	double share = section->time ? (double)times->sum / (double)section->time : 0;

	table_add_row(table, id);
	if (section->actor.pid) {
		table_set_number(table, PID, section->actor.pid);
		table_set_text(table, COMM, section->actor.comm);
	}
	table_set_text(table, ABI, abis[key_of(section)->abi].name);
	table_set_text(table, VIA, slot_via(key_of(section)->first_slot));
	if (!sums->is_idle) {
		table_set_number(table, SHARE, (u64)(MIN(share, 1) * 20000 + 1) / 2);
		table_set_number(table, TOTAL, times->sum);
	}
	table_set_number(table, SHORTEST, times->min);
	table_set_number(table, LONGEST, times->max);
	table_set_number(table, AVERAGE, times->sum / MAX(times->count, 1));
	table_set_number(table, CALLS, times->count);
	table_set_number(table, ERRORS, sums->errors);
	table_set_number(table, P50, histogram_percentile(times, 50));
	table_set_number(table, P99, histogram_percentile(times, 99));
	table_set_number(table, WALL_TOTAL, sums->wall.sum);
	table_set_number(table, WALL_SHORTEST, sums->wall.min);
	table_set_number(table, WALL_LONGEST, sums->wall.max);
	table_set_number(table, WALL_AVERAGE, sums->wall.sum / MAX(times->count, 1));
	table_set_text(table, NAME, name);
}

static void add_syscalls(struct table *table, const struct section *section)
{
	struct syscall_sums *sums;

	tally_for_each(&section->syscalls, sums)
		add_row(table, section, row_id(section, sums), tally_key(sums).bytes, sums);
}

static void add_total(struct table *table, const struct section *section)
{
	struct syscall_sums *sums, total = { 0 };

	tally_for_each(&section->syscalls, sums) {
		add_wall_times(&total, sums->wall);
		histogram_merge(&total.times, &sums->times);
		total.errors += sums->errors;
	}
	add_row(table, section, 0, "total", &total);
	table_set_number(table, SHARE, 10000);
	histogram_release(&total.times);
}

static void sort_rows(const struct summary *summary, struct table *table)
{
	if (summary->sort == UNSORTED)
		return;
	table_sort(table, NAME, false);
	table_sort(table, summary->sort, false);
}

static void add_title(const struct summary *summary, const struct section *section,
		      struct table *table)
{
	enum abi_id abi = key_of(section)->abi;

	if (summary->like_strace && !section->actor.pid) {
		if (abi != summary->collector.context->info->abi)
			buffer_printf(&table->title, "System call usage summary for %d bit mode:",
				      8 * abis[abi].long_size);
		return;
	}
	if (key_of(section)->first_slot)
		buffer_printf(&table->title, "Time from submission to result in %s operations",
			      slot_via(key_of(section)->first_slot));
	else
		buffer_text(&table->title,
			    summary_counts_cpu_time(summary->collector.context->options) ?
				    "Time in syscalls" :
				    "Wall-clock time in syscalls");
	if (section->actor.pid) {
		buffer_text(&table->title, " of ");
		buffer_escaped(&table->title, section->actor.comm, strlen(section->actor.comm));
		buffer_printf(&table->title, "[%u]", section->actor.pid);
	}
	if (abi != summary->collector.context->info->abi)
		buffer_printf(&table->title, " in %d bit mode", 8 * abis[abi].long_size);
	buffer_char(&table->title, ':');
}

static void describe_section(const struct summary *summary, const struct section *section,
			     struct sheet *sheet)
{
	struct table *table = sheet_add_table(sheet, NULL, fields, NR_FIELDS);

	add_title(summary, section, table);
	table->ruled = true;
	add_syscalls(table, section);
	sort_rows(summary, table);
	add_total(table, section);
	table_select_columns(table, summary->order, summary->nr_shown);
}

static void summary_describe(void *state, struct sheet *sheet)
{
	struct summary *summary = state;
	struct table *table, *operations;
	struct section *section;

	if (summary->like_strace ||
	    (summary->collector.medium == IN_TEXT && summary->sections.count)) {
		tally_for_each(&summary->sections, section)
			describe_section(summary, section, sheet);
	} else {
		table = sheet_add_table(sheet, "syscalls", fields, NR_FIELDS);
		table->if_empty = "No calls returned.";
		operations = summary->collector.medium == IN_JSON ?
				     sheet_add_table(sheet, "operations", fields, NR_FIELDS) :
				     table;
		tally_for_each(&summary->sections, section)
			add_syscalls(key_of(section)->first_slot ? operations : table, section);
		sort_rows(summary, table);
		sort_rows(summary, operations);
	}
	if (summary->collector.medium != IN_TOP && !summary->like_strace)
		unfinished_describe(&summary->unfinished, summary->collector.context->model, sheet);
}

static void release_sums(void *value)
{
	struct syscall_sums *sums = value;

	histogram_release(&sums->times);
}

static void release_section(void *value)
{
	struct section *section = value;

	tally_release(&section->syscalls, release_sums);
}

static size_t summary_size(const void *state)
{
	const struct summary *summary = state;

	return summary->bytes;
}

static void summary_restart(void *state)
{
	struct summary *summary = state;

	tally_release(&summary->sections, release_section);
	tally_release(&summary->unfinished, NULL);
	summary->bytes = 0;
}

const struct collector_ops summary_collector = {
	.name = "summary",
	.has_row_for_each_syscall = true,
	.state_size = sizeof(struct summary),
	.open = summary_start,
	.call = summary_call,
	.counts = summary_counts,
	.describe = summary_describe,
	.restart = summary_restart,
	.size = summary_size,
};

static int summary_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &summary_collector, context, err);
}

const struct view_ops summary_view = {
	.name = "summary",
	.summary = "time, calls and errors by syscall",
	.memory = MEMORY_NONE,
	.open = summary_open,
	.counts = report_counts,
	REPORT_HOOKS,
};
