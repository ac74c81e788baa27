/*
 * A collector adds facts or calls up by key, and describes the sums as tables. The hooks below make
 * a report of one, and --top runs several side by side.
 */
#pragma once

#include "../table/table.h"
#include "view/view.h"

/* What a collector has to say about the time from @start to @end. */
struct sheet {
	u64 start;
	u64 end;
	struct table **tables;
	size_t nr_tables;
	struct table *main; /* The one that --top shows. By default the first. */
	struct buffer notes; /* Sentences that are safe to print, each ended by a NUL. */
	size_t gap_note; /* Where the last note of sheet_note_gap() starts. */
	bool has_gap; /* Something is out of sight, so an empty table proves nothing. */
};

struct table *sheet_add_table(struct sheet *sheet, const char *name, const struct column *columns,
			      size_t nr_columns);
void sheet_note(struct sheet *sheet, const char *format, ...) PRINTF(2, 3);

/* A note that says what the tables lack. */
#define sheet_note_gap(sheet, ...)                                        \
	((sheet)->has_gap = true, (sheet)->gap_note = (sheet)->notes.len, \
	 sheet_note(sheet, __VA_ARGS__))

void sheet_release(struct sheet *sheet);

/* The state of every collector starts with this. */
struct collector {
	const struct collector_ops *ops;
	const struct view_context *context;
	u8 medium; /* IN_TEXT, IN_JSON or IN_TOP. */
	u64 async_actions; /* Those of the calls that gave a FACT_RING. */
	u64 unseen_results; /* Of operations. */
	size_t actors_size; /* The bytes that its sets of actors take. */

	/* If set, is told of each row that a call counts towards. */
	void (*credited)(void *observer, u64 row_id, const struct call *call);
	void *observer;
};

/* Hooks are as in struct view_ops. Only @describe is required. */
struct collector_ops {
	const char *name;
	const char *without_memory; /* What is missing if the engine copies no memory, or NULL. */
	const char *without_rings; /* What is missing if io_uring is out of sight, or NULL. */
	const char *without_aio;
	bool has_row_for_each_syscall;
	bool covers_whole_run; /* It lists all that a program needs, from its very start. */
	u32 facts; /* The kinds that @fact takes. */
	size_t state_size;

	int (*open)(void *state, struct error *err);
	void (*fact)(void *state, const struct fact *fact);
	void (*call)(void *state, const struct call *call);
	void (*counts)(void *state, const struct record_counts *counts);
	void (*unshown)(void *state, const struct call *call);
	void (*thread)(void *state, const struct thread_event *event);
	void (*profile)(void *state, const struct thread *thread, const struct record *rec);

	/* May be called any number of times, with an end that never goes back. */
	void (*describe)(void *state, struct sheet *sheet);
	/* Writes @sheet, which has no gap, in a format whose @of_report is this one. */
	void (*document)(void *state, const struct sheet *sheet, const struct view_ops *format,
			 struct buffer *out);
	/* A new period begins: forget the sums, and keep what is known about the program. */
	void (*restart)(void *state);
	/* The bytes that a restart would free. A table of the sums takes about as many again. */
	size_t (*size)(const void *state);
	void (*release)(void *state);
};

extern const struct collector_ops summary_collector, files_collector, net_collector,
	procs_collector, waits_collector;

/* *@collector is set, and must be freed, even if this fails. */
int collector_create(struct collector **collector, const struct collector_ops *ops,
		     const struct view_context *context, u8 medium, struct error *err);
void collector_restart(struct collector *collector);
void collector_free(struct collector *collector);

/* Fills @sheet, whose times are set, and adds notes on what the stream lacks. */
void collector_describe(struct collector *collector, struct sheet *sheet);

static inline void collector_add_fact(struct collector *collector, const struct fact *fact)
{
	if (fact->kind == FACT_RING && call_is_operation(fact->call))
		collector->unseen_results++;
	else if (fact->kind == FACT_RING)
		collector->async_actions |= ACTION_BIT(call_action(fact->call));
	else if (fact->kind & collector->ops->facts)
		collector->ops->fact(collector, fact);
}

static inline size_t collector_size(const struct collector *collector)
{
	return collector->actors_size +
	       (collector->ops->size ? collector->ops->size(collector) : 0);
}

static inline void collector_credit(const struct collector *collector, u64 row_id,
				    const struct call *call)
{
	if (collector->credited)
		collector->credited(collector->observer, row_id, call);
}

/* The state of a view that prints one collector's sheet: at the end, and with --interval. */
struct report {
	struct collector *collector;
	u64 interval;
	u64 period_start; /* 0 before the first event. */
	u64 nr_printed;
	u64 nr_overflows;
	bool overflows; /* This period ends early, because its sums have grown too large. */
	struct loss loss; /* In this period, as is the next. */
	bool was_paused;
	bool paused;
	struct error refusal; /* Why no document was written. Else its message is empty. */
};

int report_open(struct report *report, const struct collector_ops *ops,
		const struct view_context *context, struct error *err);
void report_fact(void *state, const struct fact *fact);
void report_call(void *state, const struct call *call);
void report_counts(void *state, const struct record_counts *counts);
void report_unshown(void *state, const struct call *call);
void report_thread(void *state, const struct thread_event *event);
void report_loss(void *state, const struct record_loss *loss);
void report_tick(void *state, const struct record *rec);
void report_profile(void *state, const struct thread *thread, const struct record *rec);
int report_flush(void *state, struct error *err);
int report_finish(void *state, u64 time, struct error *err);
void report_release(void *state);

/* All of a report's struct view_ops but its name, its calls and an @open with report_open(). */
#define REPORT_HOOKS                                                                   \
	.state_size = sizeof(struct report), .fact = report_fact, .call = report_call, \
	.unshown = report_unshown, .thread = report_thread, .loss = report_loss,       \
	.tick = report_tick, .profile = report_profile, .flush = report_flush,         \
	.report = report_finish, .release = report_release
