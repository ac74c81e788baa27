/* A perf ring for each CPU, read in order of time, with a notice wherever records are missing. */
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "host/machine.h"
#include "host/perf_events.h"

#define PERF_RECORD_BYTES (64 * KIB) /* A record's size has 16 bits. */
#define SMALLEST_SHRUNK (64 * KIB)

/* How every record that is no sample ends. */
struct trailer {
	u32 pid;
	u32 tid;
	u64 time;
	u64 id;
};

static const struct perf_event_header *header_at(const struct ring *ring, u64 position)
{
	return (const void *)(ring->data + (position & (ring->set->size - 1)));
}

/* Records are multiples of 8 bytes, so neither a header nor a time wraps around. */
static u64 time_at(const struct ring *ring, u64 position)
{
	const struct perf_event_header *header = header_at(ring, position);
	size_t offset = header->type == PERF_RECORD_SAMPLE ? offsetof(struct sample, time) :
							     header->size - sizeof(struct trailer) +
								     offsetof(struct trailer, time);

	return *(const u64 *)header_at(ring, position + offset);
}

static const struct perf_event_header *whole_record(const struct ring *ring)
{
	const struct perf_event_header *header = header_at(ring, ring->cursor);
	size_t before_end = ring->data + ring->set->size - (const char *)header;

	if (likely(header->size <= before_end))
		return header;
	memcpy(ring->set->spare, header, before_end);
	memcpy(ring->set->spare + before_end, ring->data, header->size - before_end);
	return (const void *)ring->set->spare;
}

/* Gives back what has been read, looks for more, and notes whether the ring had filled up. */
static void exchange(struct ring *ring)
{
	u64 was_freed = ring->freed;

	if (ring->cursor != was_freed) {
		ring->freed = ring->cursor;
		__atomic_store_n(&ring->control->data_tail, ring->cursor, __ATOMIC_SEQ_CST);
	}
	ring->head = __atomic_load_n(&ring->control->data_head, __ATOMIC_SEQ_CST);

	/* One record may be half written, and the next would come with a PERF_RECORD_LOST. */
	if (ring->head - was_freed + 2 * ring->set->largest_record > ring->set->size) {
		ring->full_at = ring->head;
		ring->freed_time = clock_now();
	}
}

/* A tracepoint's data, less its common flags, which an interrupt between two copies can change. */
static u64 raw_digest(const struct sample *sample)
{
	const char *raw = (const char *)(sample + 1) + sizeof(u32);
	u64 first_field;
	u16 type;

	memcpy(&type, raw, sizeof(type));
	memcpy(&first_field, raw + 8, sizeof(first_field));
	return first_field << 16 | type;
}

/* The copies of one hit lie side by side, and differ in the event that wrote them. */
static bool is_copy(struct ring *ring, const struct sample *sample)
{
	u64 digest = raw_digest(sample);

	if (digest == ring->last_digest && sample->tid == ring->last.tid &&
	    sample->id != ring->last.id)
		return true;
	ring->last = *sample;
	ring->last_digest = digest;
	return false;
}

/*
 * The kernel tells of a loss only with the next record that fits, and there may never be one. So a
 * ring that ends where it was full counts as a gap too.
 */
static void look_for_gap(struct ring *ring, u64 time)
{
	const struct perf_event_header *next = header_at(ring, ring->cursor);
	struct rings *set = ring->set;

	if (ring->cursor == ring->head) {
		if (ring->cursor == ring->full_at)
			set->gap(set->context, time, ring->freed_time);
	} else if (unlikely(next->type == PERF_RECORD_LOST)) {
		set->gap(set->context, time, time_at(ring, ring->cursor + next->size) - 1);
	}
}

static u64 ring_advance(struct merge_input *input, u64 until, void *context)
{
	struct ring *ring = container_of(input, struct ring, input);
	struct rings *set = ring->set;

	if (!until)
		exchange(ring);
	while (ring->cursor != ring->head) {
		const struct perf_event_header *header = header_at(ring, ring->cursor);
		u64 time;

		if (unlikely(header->type == PERF_RECORD_LOST)) {
			ring->cursor += header->size;
			continue;
		}
		time = time_at(ring, ring->cursor);
		if (time > until)
			return time;

		header = whole_record(ring);
		if (!set->tracepoints_only || header->type != PERF_RECORD_SAMPLE ||
		    !is_copy(ring, (const struct sample *)header))
			set->record(set->context, header, time);
		ring->cursor += header->size;
		if (ring->cursor == ring->head || ring->cursor - ring->freed >= set->size / 16)
			exchange(ring);
		look_for_gap(ring, time);
	}
	return MERGE_INPUT_EMPTY;
}

void rings_read(struct rings *const *sets, size_t nr_sets, u64 until)
{
	struct buffer *inputs = &sets[0]->scratch;

	inputs->len = 0;
	for (size_t i = 0; i < nr_sets; i++) {
		for (size_t cpu = 0; cpu < sets[i]->count; cpu++) {
			struct merge_input *input = &sets[i]->rings[cpu].input;

			buffer_add(inputs, &input, sizeof(struct merge_input *));
		}
	}
	merge_by_time((struct merge_input **)inputs->data,
		      inputs->len / sizeof(struct merge_input *), until, NULL);
}

bool rings_are_empty(const struct rings *set)
{
	for (const struct ring *ring = set->rings; ring < set->rings + set->count; ring++)
		if (ring->cursor != __atomic_load_n(&ring->control->data_head, __ATOMIC_RELAXED))
			return false;
	return true;
}

bool rings_wait(struct rings *set, int timeout_ms)
{
	struct pollfd *fds;

	set->scratch.len = 0;
	fds = (struct pollfd *)buffer_reserve(&set->scratch, set->count * sizeof(*fds));
	for (size_t i = 0; i < set->count; i++)
		fds[i] = (struct pollfd){ .fd = set->rings[i].fd, .events = POLLIN };
	return poll(fds, set->count, timeout_ms) >= 0;
}

/* The ring belongs to an event that counts nothing, so that it outlives every traced thread. */
static int add_ring(struct rings *set, int cpu, struct error *err)
{
	struct perf_event_attr attr = {
		.type = PERF_TYPE_SOFTWARE,
		.config = PERF_COUNT_SW_DUMMY,
		.disabled = 1,
		.exclude_kernel = 1,
		.watermark = 1,
		.wakeup_watermark = set->eager ? 1 : MIN(set->size / 4, MIB),
	};
	int fd = event_open(&attr, 0, cpu, err), ret;
	char *map;

	if (fd < 0)
		return fd;
	map = mmap(NULL, getpagesize() + set->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
	if (map == MAP_FAILED) {
		ret = fail(err, errno, "cannot map a ring of %zu KiB for each CPU",
			   set->size / KIB);
		err->cure = ret == -EPERM ?
				    "lower --buffer-size, raise ulimit -l, or add CAP_IPC_LOCK" :
				    "lower --buffer-size";
		close(fd);
		return -ENOMEM;
	}
	set->rings = xresize(set->rings, set->count + 1, sizeof(*set->rings));
	set->rings[set->count++] = (struct ring){
		.input.advance = ring_advance,
		.set = set,
		.cpu = cpu,
		.fd = fd,
		.control = (struct perf_event_mmap_page *)map,
		.data = map + getpagesize(),
	};
	return 0;
}

static int add_rings(struct rings *set, const struct buffer *cpus, struct error *err)
{
	int ret = 0;

	for (size_t i = 0; !ret && i < cpus->len / sizeof(int); i++)
		ret = add_ring(set, ((const int *)cpus->data)[i], err);
	if (ret)
		rings_close(set);
	return ret;
}

int rings_open(struct rings *set, struct error *err)
{
	size_t least = MAX((size_t)getpagesize(), 4 * set->largest_record);
	size_t wanted = MIN(MAX(set->size, least), 4096 * MIB);
	struct buffer cpus = { 0 };
	int ret;

	host_online_cpus(&cpus);
	for (set->size = getpagesize(); set->size < wanted;)
		set->size *= 2;
	while ((ret = add_rings(set, &cpus, err)) == -ENOMEM && set->may_shrink &&
	       set->size / 2 >= MAX(least, SMALLEST_SHRUNK))
		set->size /= 2;
	buffer_release(&cpus);
	if (!ret)
		set->spare = xalloc(PERF_RECORD_BYTES);
	return ret;
}

void rings_close(struct rings *set)
{
	for (size_t i = 0; i < set->count; i++) {
		munmap(set->rings[i].control, getpagesize() + set->size);
		close(set->rings[i].fd);
	}
	free(set->rings);
	free(set->spare);
	buffer_release(&set->scratch);
	set->rings = NULL;
	set->spare = NULL;
	set->count = 0;
}
