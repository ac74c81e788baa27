/*
 * The reader of perf.data. perf copies one CPU's ring after another, and marks the end of each
 * round. Nothing after a mark is older than the newest event before the mark before it.
 */
#include <stdlib.h>

#include "../thread_limit.h"
#include "perf_data.h"
#include "view/view.h"

#define PENDING_MAX (2 * 1024 * 1024) /* Facts that wait for their turn. */
#define NR_CPUS 8192

/* Past this many ticks in one silence, the rest would only take time. */
#define TICKS_MAX 600

struct perf_data {
	struct perf_file file;
	struct perf_calls calls;

	struct buffer
		pending; /* Of struct perf_fact. The first @nr_ready are in their final order. */
	size_t nr_ready;
	size_t nr_taken;
	u64 nr_facts;
	u64 newest; /* The latest time in the file so far, */
	u64 newest_at_mark; /* and at the last mark. */
	u64 newest_of_cpu[NR_CPUS];
	u64 lost, lost_in_total;
	bool in_damage;
	bool ended;

	u64 tick_time;
};

static struct perf_fact *facts_of(const struct perf_data *data)
{
	return (struct perf_fact *)data->pending.data;
}

static size_t nr_pending(const struct perf_data *data)
{
	return data->pending.len / sizeof(struct perf_fact);
}

static void add_pending(struct perf_data *data, struct perf_fact fact)
{
	fact.place = data->nr_facts++;
	buffer_add(&data->pending, &fact, sizeof(fact));
	data->newest = MAX(data->newest, fact.time);
}

static void add_fact(struct perf_data *data, const struct perf_fact *fact)
{
	u64 *newest_of_cpu = &data->newest_of_cpu[fact->cpu % NR_CPUS];

	if (fact->kind == FACT_LOSS_TOTAL) {
		data->lost_in_total += fact->count;
		return;
	}
	/* The kernel reports a loss when it ends. It began after that ring's previous event. */
	if (fact->kind == FACT_LOSS) {
		add_pending(data, (struct perf_fact){ .kind = FACT_LOSS, .time = *newest_of_cpu });
		data->lost += fact->count;
	}
	*newest_of_cpu = fact->time;
	add_pending(data, *fact);
}

static void add_event(struct perf_data *data, const struct perf_raw *raw)
{
	struct perf_fact fact;
	enum perf_parsed parsed = perf_parse(&data->file.layout, raw, &fact);

	if (parsed == PARSED_FACT)
		add_fact(data, &fact);
	if (parsed == PARSED_DAMAGE && !data->in_damage) {
		add_pending(data, (struct perf_fact){ .kind = FACT_DAMAGE, .time = data->newest });
		data->file.damage->places++;
	}
	if (parsed != PARSED_OTHER)
		data->in_damage = parsed == PARSED_DAMAGE;
}

/* A loss at the very end has no event of its own, and shows only in the totals. */
static void add_ending(struct perf_data *data)
{
	if (data->lost_in_total > data->lost)
		add_pending(data, (struct perf_fact){ .kind = FACT_LOSS,
						      .time = data->newest,
						      .count = data->lost_in_total - data->lost });
	if (data->file.damage->cut)
		add_pending(data, (struct perf_fact){ .kind = FACT_DAMAGE, .time = data->newest });
	data->ended = true;
}

static int compare_facts(const void *left, const void *right)
{
	const struct perf_fact *a = left, *b = right;

	if (a->time != b->time)
		return a->time < b->time ? -1 : 1;
	return a->place < b->place ? -1 : a->place > b->place;
}

/* Reads up to the next mark, and makes ready what can no longer be overtaken. */
static int read_round(struct perf_data *data, struct error *err)
{
	struct perf_raw raw;
	size_t before = nr_pending(data);
	bool more;

	while ((more = perf_file_next(&data->file, &raw)) && raw.type != PERF_TOOL_FINISHED_ROUND) {
		add_event(data, &raw);
		if (nr_pending(data) <= PENDING_MAX)
			continue;
		refuse(err, "cannot replay %s: more than %d events would have to be sorted at once",
		       data->file.input->name, PENDING_MAX);
		err->cure = "give perf record a smaller --mmap-pages";
		return -EINVAL;
	}
	if (!more)
		add_ending(data);
	if (nr_pending(data) > before)
		qsort(facts_of(data) + data->nr_ready, nr_pending(data) - data->nr_ready,
		      sizeof(struct perf_fact), compare_facts);
	while (data->nr_ready < nr_pending(data) &&
	       (data->ended || facts_of(data)[data->nr_ready].time <= data->newest_at_mark))
		data->nr_ready++;
	data->newest_at_mark = data->newest;
	return 0;
}

static void drop_taken(struct perf_data *data)
{
	size_t size = data->nr_taken * sizeof(struct perf_fact);

	if (!size)
		return;
	data->pending.len -= size;
	memmove(data->pending.data, data->pending.data + size, data->pending.len);
	data->nr_ready = data->nr_taken = 0;
}

/* Views have no timer but ticks. */
static void add_ticks(struct perf_data *data, u64 time, struct buffer *batch)
{
	for (int i = 0; time > data->tick_time && time - data->tick_time > TICK_NS; i++) {
		data->tick_time = i < TICKS_MAX ? data->tick_time + TICK_NS : time - 1;
		record_add(batch, RECORD_TICK, 0, data->tick_time);
	}
}

static int perf_data_read(void *state, struct buffer *batch, struct error *err)
{
	struct perf_data *data = state;
	size_t limit = batch->len + BATCH_SIZE;

	if (data->nr_taken == data->nr_ready) {
		drop_taken(data);
		return data->ended ? 0 : read_round(data, err) ?: 1;
	}
	while (data->nr_taken < data->nr_ready && batch->len < limit) {
		const struct perf_fact *fact = &facts_of(data)[data->nr_taken++];

		add_ticks(data, fact->time, batch);
		perf_calls_add(&data->calls, fact, batch);
	}
	if (data->calls.threads.count > LIMIT_THREADS_MAX)
		return refuse(err, "cannot replay the rest of %s: it has more than %d threads",
			      data->file.input->name, LIMIT_THREADS_MAX);
	return 1;
}

static int choose_abi(const struct perf_data *data, enum abi_id *abi, struct error *err)
{
	const char *machine = data->file.layout.machine;
	struct buffer shown = { 0 };

	if (!strcmp(machine, "x86_64")) {
		*abi = ABI_X86_64;
	} else if (!strcmp(machine, "aarch64")) {
		*abi = ABI_AARCH64;
	} else if (!strcmp(machine, "i686") || !strcmp(machine, "i386")) {
		*abi = ABI_I386;
	} else {
		buffer_escaped(&shown, machine, strlen(machine));
		refuse(err, "cannot replay %s: there is no syscall table for its machine, '%s'",
		       data->file.input->name, buffer_string(&shown));
		buffer_release(&shown);
		return -EINVAL;
	}
	return 0;
}

static bool has_calls(const struct perf_layout *layout)
{
	const u64 needed = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_RAW;

	for (size_t i = 0; layout->enter.known && i < layout->nr_attrs; i++) {
		const struct perf_event_attr *attr = layout->attrs[i];

		if (attr->type == PERF_TYPE_TRACEPOINT && attr->config == layout->enter.id)
			return (attr->sample_type & needed) == needed;
	}
	return false;
}

/* perf gives the command that it starts this name, until the exec. */
static void describe_start(const struct perf_data *data, struct stream_info *info)
{
	for (size_t i = 0; i < nr_pending(data) && !info->start_time; i++) {
		const struct perf_fact *fact = &facts_of(data)[i];

		if (fact->kind == FACT_NAME && !strcmp(fact->comm, "perf-exec"))
			info->command_pid = fact->pid;
		info->start_time = MIN(fact->time, (u64)INT64_MAX);
	}
	info->start_realtime = (info->start_time + data->file.layout.realtime_offset) &
			       (u64)INT64_MAX;
	info->captured = info->command_pid ? 0 : CAPTURED_ATTACHED;
}

static int perf_data_open(void *state, struct input *input, struct damage *damage,
			  struct stream_info *info, struct error *err)
{
	struct perf_data *data = state;
	int ret;

	data->file.input = input;
	data->file.damage = damage;
	ret = perf_file_open(&data->file, err);
	/* By the time that the first event is certain, a pipe has told its layout too. */
	while (!ret && !data->ended && !(data->nr_ready && facts_of(data)[data->nr_ready - 1].time))
		ret = read_round(data, err);
	if (ret)
		return ret;
	if (!has_calls(&data->file.layout)) {
		refuse(err, "%s is a perf.data without readable raw_syscalls events", input->name);
		err->cure = "make one with perf trace record, or perf record -e 'raw_syscalls:*'";
		return -EINVAL;
	}
	*info = (struct stream_info){ .engine = "perf.data", .string_limit = 32, .zone = "UTC" };
	describe_start(data, info);
	data->tick_time = info->start_time;
	ret = choose_abi(data, &info->abi, err);
	data->calls.abi = info->abi;
	return ret;
}

static void perf_data_release(void *state)
{
	struct perf_data *data = state;

	perf_file_release(&data->file);
	perf_calls_release(&data->calls);
	buffer_release(&data->pending);
}

const struct reader_ops perf_data_reader = {
	.magic = "PERFILE2",
	.state_size = sizeof(struct perf_data),
	.open = perf_data_open,
	.read = perf_data_read,
	.release = perf_data_release,
};
