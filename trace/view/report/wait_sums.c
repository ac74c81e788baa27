#include <ctype.h>

#include "wait_sums.h"

enum {
	TOTAL,
	ASLEEP,
	COUNT,
	LONGEST,
	BLOCKED,
	PID,
	PROCESS,
	BY,
	TID,
	THREAD,
	THREAD_LABEL,
	CAUSE,
	OBJECT,
	DETAIL,
	WHAT,
	KERNEL_STACK,
	USER_STACK,
	NR_COLUMNS
};

static const struct column columns[NR_COLUMNS] = {
	[TOTAL] = { "total_ns", "TOTAL", CELL_DURATION, IN_ALL, COLUMN_RATE | COLUMN_VITAL },
	[ASLEEP] = { "asleep_ns", "ASLEEP", CELL_DURATION, IN_ALL, COLUMN_OPTIONAL },
	[COUNT] = { "count", "COUNT", CELL_COUNT, IN_ALL },
	[LONGEST] = { "max_ns", "MAX", CELL_DURATION, IN_ALL },
	[BLOCKED] = { "blocked", "BLOCKED", CELL_YES, IN_ALL, COLUMN_OPTIONAL },
	[PID] = { "pid", "", CELL_COUNT, IN_JSON },
	[PROCESS] = { "comm", "", CELL_TEXT, IN_JSON },
	[BY] = { NULL, "PROCESS", CELL_ACTORS, IN_TEXT | IN_TOP, COLUMN_OPTIONAL },
	[TID] = { "tid", "", CELL_COUNT, IN_JSON },
	[THREAD] = { "thread", "", CELL_TEXT, IN_JSON },
	[THREAD_LABEL] = { NULL, "THREAD", CELL_ACTORS, IN_TEXT | IN_TOP, COLUMN_OPTIONAL },
	[CAUSE] = { "cause", "CAUSE", CELL_TEXT, IN_ALL, COLUMN_OPTIONAL | COLUMN_VITAL },
	[OBJECT] = { "object", "", CELL_TEXT, IN_JSON },
	[DETAIL] = { "detail", "", CELL_TEXT, IN_JSON },
	[WHAT] = { NULL, "OBJECT", CELL_TEXT, IN_TEXT | IN_TOP, COLUMN_OPTIONAL | COLUMN_VITAL },
	[KERNEL_STACK] = { "kernel_stack", ">", CELL_STACK, IN_ALL, COLUMN_BELOW },
	[USER_STACK] = { "stack", ">", CELL_STACK, IN_ALL, COLUMN_BELOW },
};

enum {
	TEXT_ROWS = 20,
	TEXT_ROWS_MIN = 5,
	NEGLIGIBLE = 1000, /* Times smaller than the largest. */
	TEXT_ROWS_WITH_STACKS = 10,
	IDLE_PERCENT = 90,
};

/* With its entry, the index of its sums, and its row among the processes. */
#define WAITER_SIZE 1024

struct totals {
	u64 time, asleep, count, longest;
	bool blocked;
};

/* The key of a sum is this, and then the three things whose lengths it has. */
struct sum_key {
	const char *detail;
	u16 cause;
	u8 for_work;
	u8 serves;
	u32 object_len, kernel_len, user_len;
};

struct sum {
	struct totals totals;
	u64 blocked_until;
	bool unfinished;
};

/* A process, while the tables are made. */
struct process_sums {
	struct actor actor;
	struct totals totals;
	u32 nr_resting; /* Threads that nearly always waited for work. */
};

struct waiter *wait_sums_waiter(struct wait_sums *sums, const struct thread *thread, u64 time)
{
	struct span key = { (const char *)&thread->serial, sizeof(thread->serial) };
	struct waiter *waiter = tally_get(&sums->waiters, key, sizeof(*waiter));

	if (!waiter->first_seen) {
		waiter->first_seen = time;
		sums->bytes += WAITER_SIZE;
	}
	return waiter;
}

u64 wait_sums_add(struct wait_sums *sums, struct waiter *waiter, const struct wait *wait)
{
	const struct reason *reason = &wait->reason;
	struct sum_key key = { reason->detail,	    reason->cause,	reason->for_work,
			       reason->serves,	    reason->object.len, wait->kernel_stack.len,
			       wait->user_stack.len };
	struct sum *sum;

	buffer_assign(&sums->key, (struct span){ (const char *)&key, sizeof(key) });
	buffer_span(&sums->key, span_of(&reason->object));
	buffer_span(&sums->key, span_of(&wait->kernel_stack));
	buffer_span(&sums->key, span_of(&wait->user_stack));
	sums->bytes -= 2 * waiter->sums.bytes;
	sum = tally_get(&waiter->sums, span_of(&sums->key), sizeof(*sum));
	sums->bytes += 2 * waiter->sums.bytes;
	sum->totals.count += !wait->continued || !sum->totals.count;
	sum->totals.time += wait->time;
	sum->totals.asleep += wait->asleep;
	sum->totals.longest = MAX(sum->totals.longest, wait->length);
	sum->blocked_until = wait->blocked_until;
	sum->unfinished = wait->unfinished;
	return tally_id(waiter) + tally_id(sum);
}

static const struct sum_key *key_of(const struct sum *sum)
{
	return (const struct sum_key *)tally_key(sum).bytes;
}

static u64 life_of(const struct waiter *waiter, const struct sheet *sheet)
{
	return time_between(MAX(waiter->first_seen, sheet->start), waiter->end ?: sheet->end);
}

/* Whether a thread other than the main one spent nearly all its time waiting for work. */
static bool is_resting(const struct waiter *waiter, const struct sheet *sheet, bool *to_the_end)
{
	u64 life = life_of(waiter, sheet);
	struct sum *sum;
	u64 rest = 0;

	*to_the_end = false;
	tally_for_each(&waiter->sums, sum) {
		if (!key_of(sum)->for_work)
			continue;
		rest += sum->totals.time;
		*to_the_end |= sum->unfinished;
	}
	return waiter->tid != waiter->process.pid && rest && rest >= life / 100 * IDLE_PERCENT;
}

static void add_totals(struct totals *to, const struct totals *from)
{
	to->time += from->time;
	to->asleep += from->asleep;
	to->count += from->count;
	to->longest = MAX(to->longest, from->longest);
	to->blocked |= from->blocked;
}

enum share { SHARE_COMPUTING, SHARE_WAITING, SHARE_UNDECIDED, SHARE_IDLE, NR_SHARES };
enum { SHARE_PERCENT, SHARE_TIME, SHARE_NAME, SHARE_WORDS };

static const struct column share_columns[] = {
	[SHARE_PERCENT] = { "percent", "%", CELL_SHARE, IN_REPORTS },
	[SHARE_TIME] = { "total_ns", "TOTAL", CELL_DURATION, IN_REPORTS },
	[SHARE_NAME] = { "state", "", CELL_TEXT, IN_JSON },
	[SHARE_WORDS] = { NULL, "SPENT", CELL_TEXT, IN_TEXT },
};

/* The waits of the workers of a pool, which share a row. */
struct merged {
	struct table *table;
	const struct waiter *waiter; /* The first of them, and its sum. */
	const struct sum *sum;
	struct totals totals;
	struct actors processes, threads;
};

struct tables {
	struct collector *collector;
	struct table *shares, *causes, *processes, *waits, *idle, *undecided;
	u64 times[NR_SHARES];
	struct tally rows;
	bool with_sched;
	struct totals by_cause[NR_CAUSES];
	struct tally by_process;
	struct tally futexes; /* By process and object: how many threads wait there to the end. */
	struct buffer key;
};

static void add_row(const struct tables *tables, struct table *table, u64 id,
		    const struct totals *totals)
{
	table_add_row(table, id);
	table_set_number(table, TOTAL, totals->time);
	if (tables->with_sched)
		table_set_number(table, ASLEEP, totals->asleep);
	table_set_number(table, COUNT, totals->count);
	table_set_number(table, LONGEST, totals->longest);
	if (totals->blocked)
		table_set_number(table, BLOCKED, true);
}

static void set_process(struct table *table, const struct actor *process)
{
	table_set_number(table, PID, process->pid);
	table_set_text(table, PROCESS, process->comm);
	table_set_data(table, BY, process, sizeof(*process));
}

static void set_details(struct table *table, const struct waiter *waiter, const struct sum *sum)
{
	const struct sum_key *key = key_of(sum);
	const char *object = (const char *)(key + 1), *kernel_stack = object + key->object_len;
	struct buffer what = { 0 };

	set_process(table, &waiter->process);
	table_set_number(table, TID, waiter->tid);
	table_set_text(table, THREAD, waiter->comm);
	table_set_text(table, CAUSE, cause_names[key->cause]);
	table_set_data(table, OBJECT, object, key->object_len);
	table_set_text(table, DETAIL, key->detail);
	buffer_add(&what, object, key->object_len);
	if (key->detail)
		buffer_printf(&what, "%s(%s)", what.len ? " " : "", key->detail);
	table_set_data(table, WHAT, what.data, what.len);
	buffer_release(&what);
	table_set_data(table, KERNEL_STACK, kernel_stack, key->kernel_len);
	table_set_data(table, USER_STACK, kernel_stack + key->kernel_len, key->user_len);
}

static struct process_sums *process_of(struct tables *tables, const struct waiter *waiter)
{
	struct span key = { (const char *)&waiter->process.pid, sizeof(u32) };
	struct process_sums *process = tally_get(&tables->by_process, key, sizeof(*process));

	if (!process->actor.pid || waiter->tid == waiter->process.pid)
		process->actor = waiter->process;
	return process;
}

static bool waits_on_futex(const struct sum *sum)
{
	return key_of(sum)->for_work && key_of(sum)->cause == CAUSE_LOCK && sum->unfinished;
}

static u32 *waiters_on(struct tables *tables, const struct waiter *waiter, const struct sum *sum)
{
	buffer_assign(&tables->key,
		      (struct span){ (const char *)&waiter->process.pid, sizeof(u32) });
	buffer_add(&tables->key, key_of(sum) + 1, key_of(sum)->object_len);
	return tally_get(&tables->futexes, span_of(&tables->key), sizeof(u32));
}

static void count_waiter(struct tables *tables, const struct waiter *waiter,
			 const struct sheet *sheet)
{
	struct sum *sum;
	bool to_the_end;

	process_of(tables, waiter)->nr_resting += is_resting(waiter, sheet, &to_the_end);
	tally_for_each(&waiter->sums, sum)
		if (waits_on_futex(sum) && key_of(sum)->object_len)
			++*waiters_on(tables, waiter, sum);
}

/*
 * The workers of a pool wait on one futex. A thread with a futex of its own may be waiting for work
 * or for a lock, which is how Java's threads wait for either.
 */
static struct table *table_for_resting(struct tables *tables, const struct waiter *waiter,
				       const struct sum *sum)
{
	return waits_on_futex(sum) && *waiters_on(tables, waiter, sum) <= 1 ? tables->undecided :
									      tables->idle;
}

/* The workers of a pool have one name, but for a number. JSON keeps a row for each thread. */
static struct span key_of_row(struct tables *tables, const struct table *table,
			      const struct waiter *waiter, const struct sum *sum)
{
	struct buffer *key = &tables->key;

	key->len = 0;
	if (tables->collector->medium == IN_JSON)
		buffer_printf(key, "%p", waiter);
	buffer_printf(key, "%s %s ", table->name, waiter->process.comm);
	for (const char *c = waiter->comm; *c; c++)
		if (!isdigit((u8)*c))
			buffer_char(key, *c);
	buffer_char(key, (char)(waiter->tid == waiter->process.pid));
	buffer_span(key, tally_key(sum));
	return span_of(key);
}

static void merge_row(struct tables *tables, struct table *table, const struct waiter *waiter,
		      const struct sum *sum, const struct totals *totals)
{
	struct merged *row = tally_get(&tables->rows, key_of_row(tables, table, waiter, sum),
				       sizeof(*row));
	struct actor thread = { waiter->tid };

	if (!row->table)
		*row = (struct merged){ table, waiter, sum };
	add_totals(&row->totals, totals);
	actors_add(tables->collector, &row->processes, waiter->process);
	memcpy(thread.comm, row->waiter->comm, COMM_SIZE);
	if (waiter->tid != waiter->process.pid)
		actors_add(tables->collector, &row->threads, thread);
}

static void add_merged_rows(struct tables *tables)
{
	struct merged *row;

	tally_for_each(&tables->rows, row) {
		add_row(tables, row->table, tally_id(row->waiter) + tally_id(row->sum),
			&row->totals);
		set_details(row->table, row->waiter, row->sum);
		table_set_actors(row->table, BY, &row->processes);
		table_set_actors(row->table, THREAD_LABEL, &row->threads);
		actors_release(&row->processes);
		actors_release(&row->threads);
	}
	tally_release(&tables->rows, NULL);
}

/*
 * A lone thread that got what it waited for was held up. One of several, or one that never did, was
 * idle.
 */
static void add_waiter(struct tables *tables, const struct waiter *waiter,
		       const struct sheet *sheet)
{
	struct process_sums *process = process_of(tables, waiter);
	bool to_the_end;
	bool idle = is_resting(waiter, sheet, &to_the_end) &&
		    (to_the_end || process->nr_resting > 1);
	u64 left = life_of(waiter, sheet);
	struct sum *sum;

	tally_for_each(&waiter->sums, sum) {
		struct table *table = key_of(sum)->serves ? tables->idle :
				      idle && key_of(sum)->for_work ?
							    table_for_resting(tables, waiter, sum) :
							    tables->waits;
		struct totals totals = sum->totals;

		totals.blocked = sum->blocked_until && sum->blocked_until >= sheet->end;
		merge_row(tables, table, waiter, sum, &totals);
		tables->times[table == tables->waits ? SHARE_WAITING :
			      table == tables->idle  ? SHARE_IDLE :
						       SHARE_UNDECIDED] += totals.time;
		left -= MIN(left, totals.time);
		if (table == tables->waits) {
			add_totals(&tables->by_cause[key_of(sum)->cause], &totals);
			add_totals(&process->totals, &totals);
		}
	}
	tables->times[SHARE_COMPUTING] += left;
}

static struct table *add_table(struct sheet *sheet, const char *name, const char *title,
			       size_t rows)
{
	struct table *table = sheet_add_table(sheet, name, columns, NR_COLUMNS);

	buffer_text(&table->title, title);
	table->text_rows = rows;
	return table;
}

static void add_overviews(struct tables *tables)
{
	struct process_sums *process;

	for (enum cause cause = 0; cause < NR_CAUSES; cause++) {
		if (!tables->by_cause[cause].count)
			continue;
		add_row(tables, tables->causes, cause, &tables->by_cause[cause]);
		table_set_text(tables->causes, CAUSE, cause_names[cause]);
	}
	tally_for_each(&tables->by_process, process) {
		if (!process->totals.count)
			continue;
		add_row(tables, tables->processes, process->actor.pid, &process->totals);
		set_process(tables->processes, &process->actor);
	}
}

static void add_shares(const struct tables *tables, const struct sheet *sheet, size_t nr_threads)
{
	static const char *const names[] = { "computing", "waiting", "undecided", "idle" };
	const char *words[] = { "computing, or waiting for a CPU", "waiting", "idle or stuck",
				"idle" };
	struct table *table = tables->shares;
	u64 all = 0;

	if (tables->collector->context->info->captured & CAPTURED_SOME_CALLS)
		words[SHARE_COMPUTING] = "computing, or in calls that a filter left out";
	else if (tables->with_sched)
		words[SHARE_COMPUTING] = "computing";
	buffer_printf(&table->title, "The time of %zu thread%s in ", nr_threads,
		      nr_threads == 1 ? "" : "s");
	print_duration(&table->title, time_between(sheet->start, sheet->end));
	buffer_char(&table->title, ':');
	for (enum share share = 0; share < NR_SHARES; share++)
		all += tables->times[share];
	for (enum share share = 0; share < NR_SHARES; share++) {
		if (!tables->times[share])
			continue;
		table_add_row(table, share);
		table_set_number(table, SHARE_PERCENT,
				 (u64)(1e4 * (double)tables->times[share] / (double)all));
		table_set_number(table, SHARE_TIME, tables->times[share]);
		table_set_text(table, SHARE_NAME, names[share]);
		table_set_text(table, SHARE_WORDS, words[share]);
	}
}

/* Text is for a glance, so it ends where the rows stop mattering. */
static void cut_tail(struct table *table, bool with_sched)
{
	size_t limit = MIN(table->nr_rows, table->text_rows), rows = TEXT_ROWS_MIN;

	if (with_sched || table_has_any(table, USER_STACK))
		limit = MIN(limit, (size_t)TEXT_ROWS_WITH_STACKS);
	while (rows < limit && table_cell(table, rows, TOTAL)->number >=
				       table_cell(table, 0, TOTAL)->number / NEGLIGIBLE)
		rows++;
	table->text_rows = rows;
}

void wait_sums_describe(const struct wait_sums *sums, struct collector *collector,
			struct sheet *sheet, bool with_sched)
{
	struct tables tables = { collector, .with_sched = with_sched };
	struct waiter *waiter;

	tables.shares = sheet_add_table(sheet, "time", share_columns, ARRAY_SIZE(share_columns));
	tables.shares->has_own_limit = true;
	tables.causes = add_table(sheet, "causes", "By cause:", 0);
	tables.processes = add_table(sheet, "processes", "By process:", TEXT_ROWS / 2);
	tables.waits = add_table(sheet, "waits", "By thread and object:", TEXT_ROWS);
	tables.undecided = add_table(
		sheet, "undecided",
		"Threads that may be idle or stuck on a lock. We cannot tell which, so they are not counted above:",
		2UL * TEXT_ROWS);
	tables.idle =
		add_table(sheet, "idle",
			  "Threads that seem idle, which are not counted above:", TEXT_ROWS / 2);
	tables.causes->if_empty = "Nothing waited.";
	tables.idle->columns[KERNEL_STACK].shown = tables.idle->columns[USER_STACK].shown = IN_JSON;
	sheet->main = tables.waits;

	tally_for_each(&sums->waiters, waiter)
		count_waiter(&tables, waiter, sheet);
	tally_for_each(&sums->waiters, waiter)
		add_waiter(&tables, waiter, sheet);
	add_merged_rows(&tables);
	add_overviews(&tables);
	add_shares(&tables, sheet, sums->waiters.count);
	if (collector->medium == IN_TOP && tables.times[SHARE_IDLE])
		sheet_note(sheet, "Threads that only wait for work are left out.");
	for (size_t i = 1; i < sheet->nr_tables; i++)
		table_sort(sheet->tables[i], TOTAL, false);
	cut_tail(tables.waits, with_sched);
	tally_release(&tables.by_process, NULL);
	tally_release(&tables.futexes, NULL);
	buffer_release(&tables.key);
}

void wait_sums_restart(struct wait_sums *sums)
{
	sums->bytes = 0;
	for (struct waiter *waiter = tally_next(&sums->waiters, NULL), *next; waiter;
	     waiter = next) {
		next = tally_next(&sums->waiters, waiter);
		tally_release(&waiter->sums, NULL);
		if (waiter->end)
			tally_remove(&sums->waiters, waiter);
	}
}

void wait_sums_release(struct wait_sums *sums)
{
	wait_sums_restart(sums);
	tally_release(&sums->waiters, NULL);
	buffer_release(&sums->key);
}
