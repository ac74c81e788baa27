#include <linux/bpf.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "host/mounts.h"
#include "reader.h"

#define BATCH_SIZE (448 * KIB)
#define MAP_STEP (512 * KIB)

/* The longest that a loss waits for a backlog which does not end. */
#define LOSS_DELAY_NS (100 * NS_PER_MS)

struct drain {
	struct name_buffers *names;
	struct buffer *batch;
	size_t limit;
	u64 until; /* Lowered once the batch is full. */
};

/* Whether a record at @time goes into this batch. Equal times stay together. */
static bool is_due(struct drain *drain, u64 time, u64 until)
{
	if (time > until || time > drain->until)
		return false;
	if (unlikely(drain->batch->len >= drain->limit))
		drain->until = time;
	return true;
}

static u64 next_time(const struct drain *drain, u64 time)
{
	return time > drain->until ? MERGE_INPUT_EMPTY : time;
}

static u64 advance_cpu(struct merge_input *input, u64 until, void *context)
{
	struct cpu_lane *cpu = container_of(input, struct cpu_lane, input);
	struct drain *drain = context;

	while (cpu->tail != cpu->head) {
		const struct record *rec =
			(const struct record *)(cpu->data + (cpu->tail & cpu->mask));

		if (!is_due(drain, rec->time, until))
			return next_time(drain, rec->time);
		batch_prefetch(rec);
		names_copy_record(drain->names, drain->batch, rec);
		cpu->tail += record_size(rec);
	}
	return MERGE_INPUT_EMPTY;
}

static u32 event_length(const struct event_lane *events, u64 position)
{
	return __atomic_load_n((const u32 *)(events->data + (position & events->mask)),
			       __ATOMIC_ACQUIRE);
}

static u64 event_stride(u32 length)
{
	return BPF_RINGBUF_HDR_SZ + ALIGN8((u64)length);
}

static u64 advance_events(struct merge_input *input, u64 until, void *context)
{
	struct event_lane *events = container_of(input, struct event_lane, input);
	struct drain *drain = context;

	while (events->tail != events->head) {
		u32 length = event_length(events, events->tail);
		const struct record *rec = (const struct record *)(events->data +
								   BPF_RINGBUF_HDR_SZ +
								   (events->tail & events->mask));

		/* Anything shorter was sent only to wake us. */
		if (length >= sizeof(*rec)) {
			if (!is_due(drain, rec->time, until))
				return next_time(drain, rec->time);
			record_copy(drain->batch, rec);
		}
		events->tail += event_stride(length);
	}
	return MERGE_INPUT_EMPTY;
}

/* False while an event is half written: a fork behind it would come after its child's calls. */
static bool find_events_head(struct event_lane *events)
{
	u64 end = __atomic_load_n(events->producer, __ATOMIC_ACQUIRE);

	while (events->head != end) {
		u32 length = event_length(events, events->head);

		if (length & BPF_RINGBUF_BUSY_BIT)
			return false;
		events->head += event_stride(length);
	}
	return true;
}

static void report_loss(struct ring_reader *rings, enum shortage why, struct buffer *batch)
{
	static const u8 causes[NR_SHORTAGES] = { LOSS_RING, LOSS_SKIPPED, LOSS_UNMATCHED };
	struct losses total = { 0 }, *reported = &rings->reported[why];
	struct record_loss *loss;

	if (why == LACKED_ROOM)
		total.events = rings->program->controls->lost_events;
	for (size_t i = 0; i < rings->program->nr_rings; i++) {
		total.calls += rings->cpus[i].ring->lost[why].calls;
		total.results += rings->cpus[i].ring->lost[why].results;
		total.events += rings->cpus[i].ring->lost[why].events;
	}
	if (!memcmp(&total, reported, sizeof(total)))
		return;
	loss = record_add(batch, RECORD_LOSS, 0, rings->complete);
	loss->head.flags = causes[why];
	loss->calls = total.calls - reported->calls;
	loss->results = total.results - reported->results;
	loss->events = total.events - reported->events;
	*reported = total;
}

static void report_losses(struct ring_reader *rings, struct buffer *batch)
{
	for (int why = 0; why < NR_SHORTAGES; why++)
		report_loss(rings, why, batch);
	rings->losses_checked = rings->complete;
}

/* Returns the one ring that has grown since the last look, or NULL. */
static volatile struct cpu_ring *find_heads(struct ring_reader *rings)
{
	volatile struct cpu_ring *grown = NULL;
	size_t nr_grown = 0;

	for (struct cpu_lane *cpu = rings->cpus; cpu < rings->cpus + rings->program->nr_rings;
	     cpu++) {
		u64 head = __atomic_load_n(&cpu->ring->head, __ATOMIC_ACQUIRE);

		if (head != cpu->head) {
			grown = cpu->ring;
			nr_grown++;
		}
		rings->received += head - cpu->head;
		cpu->head = head;
	}
	return nr_grown == 1 ? grown : NULL;
}

/* See kernel/time.h. Without a @ring, ends any lease. */
static void offer_lease(struct ring_reader *rings, volatile struct cpu_ring *ring)
{
	volatile u32 *lease = &rings->program->controls->lease;

	if (ring) {
		rings->leases = rings->leases % UINT32_MAX + 1;
		ring->lease_offered = rings->leases;
		__atomic_store_n(lease, rings->leases, __ATOMIC_RELEASE);
	} else if (*lease) {
		*lease = 0;
	}
}

/*
 * Recent kernels map the rings a page at a time, so our size would creep up whenever the program
 * moves to another CPU. Mapping all at once would slow the start, so it keeps pace with the
 * records.
 */
static void map_ahead(struct ring_reader *rings)
{
	size_t left = rings->program->nr_rings * rings->program->ring_stride - rings->mapped;

	if (!left || rings->received < rings->mapped + MAP_STEP)
		return;
	madvise((char *)rings->map + rings->mapped, MIN(left, MAP_STEP), MADV_POPULATE_READ);
	rings->mapped += MIN(left, MAP_STEP);
}

u64 ring_reader_read(struct ring_reader *rings, u64 until, struct buffer *batch, bool all)
{
	struct drain drain = { &rings->names, batch, all ? SIZE_MAX : batch->len + BATCH_SIZE,
			       until };
	size_t count = rings->program->nr_rings;
	volatile struct cpu_ring *alone;

	if (!find_events_head(&rings->events) && !all)
		return rings->complete;
	alone = find_heads(rings);
	if (rings->program->settings.identities)
		mounts_refresh();
	if (rings->only_order)
		offer_lease(rings, alone);
	merge_by_time(rings->inputs, count + 1, until, &drain);

	/* A ring loses calls after the last one that it took, so a loss waits for the backlog. */
	rings->complete = drain.until;
	if (drain.until == until || drain.until - rings->losses_checked > LOSS_DELAY_NS)
		report_losses(rings, batch);
	for (size_t i = 0; i < count; i++)
		if (rings->cpus[i].ring->tail != rings->cpus[i].tail)
			__atomic_store_n(&rings->cpus[i].ring->tail, rings->cpus[i].tail,
					 __ATOMIC_RELEASE);
	__atomic_store_n(rings->events.consumer, rings->events.tail, __ATOMIC_RELEASE);
	map_ahead(rings);
	return rings->complete;
}

static void *map_shared(int fd, size_t size, int protection, size_t offset)
{
	void *map = mmap(NULL, size, protection, MAP_SHARED, fd, (off_t)offset);

	return map == MAP_FAILED ? NULL : map;
}

/* The consumer's page, then the producer's, then the data twice over, so that no record wraps. */
static bool map_events(struct event_lane *events, const struct program *program)
{
	size_t page = getpagesize();

	events->input.advance = advance_events;
	events->mask = program->settings.events_size - 1;
	events->consumer = map_shared(program->maps[MAP_EVENTS], page, PROT_READ | PROT_WRITE, 0);
	events->producer = map_shared(program->maps[MAP_EVENTS],
				      page + 2UL * program->settings.events_size, PROT_READ, page);
	if (!events->consumer || !events->producer)
		return false;
	events->data = (const u8 *)events->producer + page;
	return true;
}

int ring_reader_open(struct ring_reader *rings, const struct program *program, struct error *err)
{
	size_t count = program->nr_rings;
	int ret;

	rings->program = program;
	rings->map = map_shared(program->maps[MAP_RINGS], count * program->ring_stride,
				PROT_READ | PROT_WRITE, 0);
	if (!rings->map || !map_events(&rings->events, program)) {
		ret = fail(err, errno, "cannot map %zu rings of %zu KiB", count,
			   program->settings.ring_size / KIB);
		err->cure = "lower --buffer-size, or raise ulimit -v";
		return ret;
	}
	rings->cpus = xalloc(count * sizeof(*rings->cpus));
	rings->inputs = xalloc((count + 1) * sizeof(struct merge_input *));
	for (size_t i = 0; i < count; i++) {
		struct cpu_ring *ring =
			(struct cpu_ring *)((char *)rings->map + i * program->ring_stride);

		rings->cpus[i] = (struct cpu_lane){
			{ advance_cpu }, ring, ring->data, program->settings.ring_size - 1
		};
		rings->inputs[i] = &rings->cpus[i].input;
	}
	rings->cpus[count - 1].ring->is_spare = program->settings.has_spare_ring;
	rings->inputs[count] = &rings->events.input;
	return 0;
}

void ring_reader_close(struct ring_reader *rings)
{
	const struct program *program = rings->program;
	size_t page = getpagesize();

	if (rings->map)
		munmap(rings->map, program->nr_rings * program->ring_stride);
	if (rings->events.consumer)
		munmap(rings->events.consumer, page);
	if (rings->events.producer)
		munmap((void *)rings->events.producer, page + 2UL * program->settings.events_size);
	names_release(&rings->names);
	free(rings->cpus);
	free(rings->inputs);
}
