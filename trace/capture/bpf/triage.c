#include <stdlib.h>
#include <sys/mman.h>

#include "host/mounts.h"
#include "names.h"
#include "triage.h"

/* Far too short for a bucket to wrap around. */
#define REPORT_EVERY_NS (500 * NS_PER_MS)

#define DEFERRALS_SIZE (NR_DEFERRALS * sizeof(struct deferral))

static size_t counts_size(const struct program *program)
{
	return (size_t)program->settings.nr_cpu_rings * NR_SYSCALLS * sizeof(struct counts);
}

int triage_open(struct triage *triage, struct program *program, const struct source_config *config,
		struct error *err)
{
	const struct prefilter *prefilter = &program->settings.prefilter;

	*triage = (struct triage){ program, config };
	if (!prefilter_needs_exits(prefilter))
		return 0;
	triage->deferrals = maps_map(program, MAP_DEFERRALS, DEFERRALS_SIZE);
	if (triage->deferrals && prefilter->counts) {
		triage->counts = maps_map(program, MAP_COUNTS, counts_size(program));
		triage->reported = xalloc(NR_SYSCALLS * sizeof(struct counts));
	}
	if (triage->deferrals && (triage->counts || !prefilter->counts))
		return 0;
	fail(err, errno, "cannot map the BPF program's memory");
	err->cure = "raise ulimit -v";
	return -ENOMEM;
}

void triage_close(struct triage *triage)
{
	if (triage->deferrals)
		munmap(triage->deferrals, DEFERRALS_SIZE);
	if (triage->counts)
		munmap((void *)triage->counts, counts_size(triage->program));
	free(triage->reported);
	buffer_release(&triage->entries);
}

/* Counting goes on in the period that holds @time. */
static void begin_period(struct triage *triage, u64 time)
{
	const struct source_config *config = triage->config;
	u64 period = triage->counts ? config->period : 0;

	triage->period_start = period ? time - (time - config->start) % period : 0;
	triage->period_end = period && period < UINT64_MAX - time ? triage->period_start + period :
								    UINT64_MAX;
	triage->program->controls->counts_until = triage->period_end;
}

void triage_start(struct triage *triage)
{
	begin_period(triage, triage->config->start);
}

void triage_suspend(struct triage *triage)
{
	triage->program->controls->prefilters = false;
}

static bool has_prefiltered_name(const struct prefilter *prefilter, struct span path)
{
	for (; path.len; path = path_directory(path)) {
		struct span name = path_base(path);

		for (u32 i = 0; i < prefilter->nr_names; i++)
			if (name.len == prefilter->names[i].len &&
			    !memcmp(name.bytes, &prefilter->names[i].start,
				    MIN(name.len, sizeof(u64))))
				return true;
	}
	return false;
}

/* A file is also matched by its name under another mount of its filesystem. */
static void watch_devices(struct triage *triage)
{
	volatile struct controls *controls = triage->program->controls;
	const struct mount *mount;
	u32 count = 0;

	triage->mounts_version = mounts_version();
	controls->nr_watched_devices = MAX_WATCHED_DEVICES + 1;
	for (size_t cursor = 0; (mount = mounts_next(&cursor));) {
		u32 device = mount_device(mount);

		if (mounts_count(device) > 1 &&
		    has_prefiltered_name(&triage->program->settings.prefilter,
					 span_of_text(mount->point)))
			controls->watched_devices[count++ % MAX_WATCHED_DEVICES] = device;
	}
	controls->nr_watched_devices = count;
}

static void sweep_deferrals(struct triage *triage)
{
	volatile struct controls *controls = triage->program->controls;
	struct buffer census = { 0 };

	controls->found_deferrals = 0;
	controls->finds_deferrals = true;
	sweep_once(triage->program, &census);
	controls->finds_deferrals = false;
	buffer_release(&census);
}

static void copy_stashed_entry(struct buffer *out, const struct deferral *deferral, u64 time)
{
	struct name_buffers names = { 0 };
	struct buffer raw = { 0 };
	struct record_enter *entry = record_add(&raw, RECORD_ENTER, deferral->tid, time);

	entry->head.flags = entry_flags_of_abi(abi_native()->id);
	entry->nr = deferral->nr;
	entry->uid = deferral->uid;
	entry->ip = deferral->ip;
	memcpy(entry->args, deferral->args, sizeof(entry->args));
	items_add(&raw, 0, deferral->stash, deferral->stashed - sizeof(*entry));
	buffer_reserve(&raw, NAMES_MARGIN);
	names_copy_record(&names, out, (const struct record *)raw.data);
	names_release(&names);
	buffer_release(&raw);
}

static void capture_entry(struct triage *triage, struct buffer *out, struct deferral *deferral)
{
	u64 time = triage->program->settings.shows_times ? deferral->time : clock_now();
	struct capture_request request = { triage->config->plans, (pid_t)deferral->tid,
					   source_extras(triage->config) };
	struct registers regs = { .abi = abi_native()->id, .nr = deferral->nr, .ip = deferral->ip };

	memcpy(regs.args, deferral->args, sizeof(regs.args));
	if (deferral->stashed)
		copy_stashed_entry(out, deferral, time);
	else
		proc_capture_entry(out, &request, &regs, time);
}

/* What /proc says of a call holds only if a second sweep finds it and its fd as they were. */
void triage_recall(struct triage *triage)
{
	struct buffer captured = { 0 }, slots = { 0 };
	struct deferral **slot;
	const struct record *rec;

	if (triage->deferrals)
		sweep_deferrals(triage);
	if (!triage->deferrals || !triage->program->controls->found_deferrals)
		return;
	for (struct deferral *at = triage->deferrals; at < triage->deferrals + NR_DEFERRALS; at++) {
		if (!at->flags)
			continue;
		at->flags = 0;
		capture_entry(triage, &captured, at);
		buffer_add(&slots, &at, sizeof(struct deferral *));
	}
	sweep_deferrals(triage);
	slot = (struct deferral **)slots.data;
	batch_for_each(&captured, rec) {
		if ((*slot)->flags & DEFERRAL_IS_INTACT)
			record_copy(&triage->entries, rec);
		else
			record_copy_bare(&triage->entries, rec);
		(*slot)->flags = (*slot)->time = 0;
		slot++;
	}
	buffer_release(&captured);
	buffer_release(&slots);
}

static volatile struct counts *counts_of(const struct triage *triage, u32 cpu, u32 nr)
{
	return &triage->counts[cpu * NR_SYSCALLS + nr];
}

static u64 add_up_calls(const struct triage *triage, u32 nr)
{
	u64 calls = 0;

	for (u32 cpu = 0; cpu < triage->program->settings.nr_cpu_rings; cpu++)
		calls += counts_of(triage, cpu, nr)->calls;
	return calls;
}

static void add_up(const struct triage *triage, u32 nr, struct counts *sum)
{
	for (u32 cpu = 0; cpu < triage->program->settings.nr_cpu_rings; cpu++) {
		const volatile struct counts *own = counts_of(triage, cpu, nr);

		sum->calls += own->calls;
		if (!own->calls)
			continue;
		sum->errors += own->errors;
		sum->total += own->total;
		sum->shortest_inverted = MAX(sum->shortest_inverted, own->shortest_inverted);
		sum->longest = MAX(sum->longest, own->longest);
		for (u32 i = 0; i < COUNTED_BUCKETS; i++)
			sum->buckets[i] += own->buckets[i];
	}
}

/* The CPUs go on counting meanwhile. What one record gets too early, the next one lacks. */
static void report_counts(struct triage *triage, u32 nr, struct buffer *batch, u64 time)
{
	struct counts *reported = &triage->reported[nr], sum;
	struct duration_count used[COUNTED_BUCKETS];
	size_t offset = batch->len, nr_used = 0;
	struct record_counts *rec;

	if (add_up_calls(triage, nr) == reported->calls)
		return;
	sum = (struct counts){ 0 };
	add_up(triage, nr, &sum);
	rec = record_add(batch, RECORD_COUNTS, 0, time);
	rec->nr = (s32)nr;
	rec->errors = sum.errors - reported->errors;
	rec->total = sum.total - reported->total;
	for (u32 i = 0; i < COUNTED_BUCKETS; i++) {
		u32 calls = sum.buckets[i] - reported->buckets[i];

		rec->calls += calls;
		if (calls)
			used[nr_used++] = (struct duration_count){ least_in_bucket(i), calls };
	}
	/* A call that ended with a period may be counted only after its extremes were forgotten. */
	rec->shortest = sum.shortest_inverted || !nr_used ? ~sum.shortest_inverted :
							    used[0].duration;
	rec->longest = MAX(sum.longest, nr_used ? used[nr_used - 1].duration : 0);
	item_add(batch, offset, ITEM_DURATIONS, 0, used, nr_used * sizeof(*used));
	memcpy(reported, &sum, sizeof(sum));
}

void triage_read(struct triage *triage, struct buffer *batch)
{
	struct program *program = triage->program;

	if (program->settings.prefilter.nr_names && triage->mounts_version != mounts_version())
		watch_devices(triage);
	if (!program->controls->prefilters)
		program->controls->prefilters = true;
	buffer_span(batch, span_of(&triage->entries));
	triage->entries.len = 0;
}

static void forget_extremes(struct triage *triage)
{
	for (u32 nr = 0; nr < NR_SYSCALLS; nr++) {
		if (!triage->reported[nr].calls)
			continue;
		for (u32 cpu = 0; cpu < triage->program->settings.nr_cpu_rings; cpu++)
			counts_of(triage, cpu, nr)->shortest_inverted =
				counts_of(triage, cpu, nr)->longest = 0;
	}
}

void triage_read_counts(struct triage *triage, struct buffer *batch, u64 time, bool is_last)
{
	u64 due = triage->reported_at +
		  (triage->config->counts_are_watched ? TICK_EVERY_NS : REPORT_EVERY_NS);

	/* Behind a backlog, the stream may not have reached the period that is being counted. */
	if (!triage->counts || time <= triage->period_start ||
	    (!is_last && time < MIN(due, triage->period_end)))
		return;
	triage->reported_at = time;
	for (u32 nr = 0; nr < NR_SYSCALLS; nr++)
		report_counts(triage, nr, batch, time);
	if (time < triage->period_end)
		return;
	forget_extremes(triage);
	begin_period(triage, clock_now());
}
