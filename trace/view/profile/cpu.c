/* --report cpu: CPU time by library and by function, summed over all processes. */
#include "../report/actors.h"
#include "libraries.h"
#include "view/options.h"

#define FUNCTION_ROWS 50

enum { SHARE, TIME, SAMPLES, TOTAL_SHARE, TOTAL, BY, FUNCTION, FILE_NAME, LIBRARY, BUILD_ID };

static const struct column columns[] = {
	[SHARE] = { "percent", "%", CELL_SHARE, IN_REPORTS },
	[TIME] = { "time_ns", "TIME", CELL_DURATION, IN_REPORTS },
	[SAMPLES] = { "samples", "SAMPLES", CELL_COUNT, IN_REPORTS },
	[TOTAL_SHARE] = { "total_percent", "TOTAL%", CELL_SHARE, IN_REPORTS, COLUMN_OPTIONAL },
	[TOTAL] = { "total_ns", "", CELL_DURATION, IN_JSON },
	[BY] = { "by", "BY", CELL_ACTORS, IN_REPORTS },
	[FUNCTION] = { "function", "FUNCTION", CELL_TEXT, IN_REPORTS },
	[FILE_NAME] = { NULL, "LIBRARY", CELL_TEXT, IN_TEXT },
	[LIBRARY] = { "library", "LIBRARY", CELL_TEXT, IN_JSON },
	[BUILD_ID] = { "build_id", "", CELL_TEXT, IN_JSON },
};

struct cost {
	u64 time;
	u64 samples;
	u64 total; /* With what it called. */
	u64 last_sample; /* The latest that counted towards @total: recursion counts once. */
};

struct library_costs {
	struct library library;
	struct cost cost;
	struct actors by;
	struct tally functions; /* By name, to a struct cost. */
};

struct cpu {
	struct collector collector;
	struct tally libraries;
	u64 time;
	u64 samples;
	struct buffer key;
};

static struct library_costs *library_of(struct cpu *cpu, const struct frame *frame)
{
	return library_get(&cpu->libraries, frame, sizeof(struct library_costs), &cpu->key);
}

static struct cost *function_of(struct cpu *cpu, struct library_costs *library,
				const struct frame *frame)
{
	return tally_get(&library->functions, function_name(frame, &cpu->key), sizeof(struct cost));
}

static void add_own(struct cost *cost, u64 time)
{
	cost->time += time;
	cost->samples++;
}

static void add_total(struct cost *cost, u64 time, u64 sample)
{
	if (cost->last_sample != sample)
		cost->total += time;
	cost->last_sample = sample;
}

static void add_totals(struct cpu *cpu, const struct record *rec, enum item_kind kind)
{
	struct frames frames = frames_of(rec, kind);
	struct frame frame;

	while (frames_next(&frames, &frame)) {
		struct library_costs *library = library_of(cpu, &frame);

		if (frame.is_inlined)
			continue;
		add_total(&library->cost, sample_time(rec), cpu->samples);
		add_total(function_of(cpu, library, &frame), sample_time(rec), cpu->samples);
	}
}

static bool has_stacks(const struct cpu *cpu)
{
	return cpu->collector.context->info->captured & CAPTURED_STACKS;
}

static void cpu_profile(void *state, const struct thread *thread, const struct record *rec)
{
	struct cpu *cpu = state;
	struct library_costs *library;
	struct frame place;

	if (rec->type != RECORD_SAMPLE)
		return;
	place = sample_place(rec);
	library = library_of(cpu, &place);
	cpu->time += sample_time(rec);
	cpu->samples++;
	add_own(&library->cost, sample_time(rec));
	add_own(function_of(cpu, library, &place), sample_time(rec));
	actors_add(&cpu->collector, &library->by, actor_of(&cpu->collector, thread));
	if (has_stacks(cpu)) {
		add_totals(cpu, rec, ITEM_KERNEL_FRAMES);
		add_totals(cpu, rec, ITEM_FRAMES);
	}
}

static u64 share_of(const struct cpu *cpu, u64 time)
{
	return time < cpu->time ? (u64)((double)time / (double)cpu->time * 20000 + 1) / 2 : 10000;
}

static void add_row(const struct cpu *cpu, struct table *table, const struct library *library,
		    const struct cost *cost)
{
	struct span file = path_base(span_of(&library->path));
	struct buffer id = { 0 };

	table_add_row(table, 0);
	table_set_number(table, SHARE, share_of(cpu, cost->time));
	table_set_number(table, TIME, cost->time);
	table_set_number(table, SAMPLES, cost->samples);
	if (has_stacks(cpu)) {
		table_set_number(table, TOTAL_SHARE, share_of(cpu, cost->total));
		table_set_number(table, TOTAL, cost->total);
	}
	table_set_data(table, FILE_NAME, file.bytes, file.len);
	table_set_data(table, LIBRARY, library->path.data, library->path.len);
	for (size_t i = 0; i < library->build_id.len; i++)
		buffer_printf(&id, "%02x", (u8)library->build_id.data[i]);
	table_set_data(table, BUILD_ID, id.data, id.len);
	buffer_release(&id);
}

static void add_library(const struct cpu *cpu, struct table *libraries, struct table *functions,
			const struct library_costs *costs)
{
	const struct cost *cost;

	add_row(cpu, libraries, &costs->library, &costs->cost);
	table_set_actors(libraries, BY, &costs->by);
	tally_for_each(&costs->functions, cost) {
		add_row(cpu, functions, &costs->library, cost);
		table_set_data(functions, FUNCTION, tally_key(cost).bytes, tally_key(cost).len);
	}
}

static void arrange(struct table *table, const int *order, size_t count)
{
	table_sort(table, TOTAL, false);
	table_sort(table, TIME, false);
	table_select_columns(table, order, count);
}

static void cpu_describe(void *state, struct sheet *sheet)
{
	static const int of_libraries[] = { SHARE, TIME, SAMPLES, TOTAL_SHARE,
					    TOTAL, BY,	 LIBRARY, BUILD_ID };
	static const int of_functions[] = { SHARE,     TIME,	 SAMPLES, TOTAL_SHARE, TOTAL,
					    FILE_NAME, FUNCTION, LIBRARY, BUILD_ID };
	struct table *libraries = sheet_add_table(sheet, "libraries", columns, ARRAY_SIZE(columns));
	struct table *functions = sheet_add_table(sheet, "functions", columns, ARRAY_SIZE(columns));
	const struct cpu *cpu = state;
	const char *wanted = cpu->collector.context->options->profile.library;
	const struct library_costs *costs;

	tally_for_each(&cpu->libraries, costs)
		if (library_matches(&costs->library, wanted))
			add_library(cpu, libraries, functions, costs);

	buffer_text(&libraries->title, "CPU time by library, of ");
	print_duration(&libraries->title, cpu->time);
	buffer_printf(&libraries->title, " in %llu samples:", cpu->samples);
	libraries->columns[LIBRARY].shown = IN_REPORTS;
	arrange(libraries, of_libraries, ARRAY_SIZE(of_libraries));
	buffer_text(&functions->title, "By function:");
	functions->text_rows = wanted ? 0 : FUNCTION_ROWS;
	arrange(functions, of_functions, ARRAY_SIZE(of_functions));

	tally_for_each(&cpu->libraries, costs)
		if (span_equal(span_of(&costs->library.path), span_of_text(TRACING_LIBRARY)))
			sheet_note(
				sheet, TRACING_LIBRARY
				" is what tracing the calls cost, and is no part of the program.");
	if (!cpu->samples)
		sheet_note(sheet, NO_SAMPLES);
	else if (!libraries->nr_rows)
		sheet_note(sheet, NO_SUCH_LIBRARY);
}

static void release_costs(void *value)
{
	struct library_costs *costs = value;

	library_release(&costs->library);
	actors_release(&costs->by);
	tally_release(&costs->functions, NULL);
}

static void cpu_restart(void *state)
{
	struct cpu *cpu = state;

	tally_release(&cpu->libraries, release_costs);
	buffer_release(&cpu->key);
	cpu->time = cpu->samples = 0;
}

static const struct collector_ops cpu_collector = {
	.name = "cpu",
	.state_size = sizeof(struct cpu),
	.profile = cpu_profile,
	.describe = cpu_describe,
	.restart = cpu_restart,
	.release = cpu_restart,
};

static int cpu_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &cpu_collector, context, err);
}

const struct view_ops cpu_view = {
	.name = "cpu",
	.summary = "CPU time by library and function",
	.only_samples = true,
	.open = cpu_open,
	REPORT_HOOKS,
};
