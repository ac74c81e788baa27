/* Building a record in this CPU's ring, and sending the rare ones through the shared ring. */
#pragma once

#include "time.h"

/* The loader makes every map, and chooses its size. This one has a ring for each CPU. */
struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(map_flags, BPF_F_MMAPABLE);
	__uint(key_size, sizeof(u32));
	__uint(value_size, sizeof(struct cpu_ring));
	__uint(max_entries, 1);
} rings SEC(".maps");

/*
 * Births, deaths and signals have a ring of their own, so that a flood of calls cannot lose them.
 */
struct {
	__uint(type, BPF_MAP_TYPE_RINGBUF);
} events SEC(".maps");

/* The reader is woken when a ring is this full. Otherwise it comes by on a timer. */
#define WAKE_FRACTION 8

struct draft {
	u8 bytes[RING_SLACK];
};

INLINE void wake_reader(void)
{
	u64 nothing = 0;

	bpf_ringbuf_output(&events, &nothing, sizeof(nothing), BPF_RB_FORCE_WAKEUP);
}

/* Fills in the header of @rec, and sends it. Returns whether there was room. */
INLINE bool event_send(struct record *rec, u32 size, enum record_type type, u32 tid)
{
	bool is_filling = bpf_ringbuf_query(&events, BPF_RB_AVAIL_DATA) >
			  settings.events_size / WAKE_FRACTION;

	rec->words = size / 8;
	rec->type = type;
	rec->tid = tid;
	rec->time = time_ending_lease();
	if (!bpf_ringbuf_output(&events, rec, size,
				is_filling ? BPF_RB_FORCE_WAKEUP : BPF_RB_NO_WAKEUP))
		return true;
	__sync_fetch_and_add(&controls.lost_events, 1);
	return false;
}

INLINE struct cpu_ring *ring_of_cpu(void)
{
	u32 cpu = bpf_get_smp_processor_id();

	if (settings.has_spare_ring && cpu > settings.nr_cpu_rings)
		cpu = settings.nr_cpu_rings;
	return bpf_map_lookup_elem(&rings, &cpu);
}

/* Whoever holds the spare ring runs on another CPU, and is done within microseconds. */
#define SPARE_RING_TRIES (1 << 16)

struct spare_wait {
	struct cpu_ring *ring;
	bool is_ours;
};

static long try_spare_ring(u64 step, struct spare_wait *wait)
{
	if (__sync_lock_test_and_set(&wait->ring->spare_is_taken, 1))
		return false;
	wait->is_ours = true;
	return true;
}

INLINE bool is_spare(const struct cpu_ring *ring)
{
	return settings.has_spare_ring && unlikely(ring->is_spare);
}

/*
 * The kernel runs one instance of a program on a CPU at a time, but may preempt it for another of
 * ours. Both are on the same CPU, so plain stores are enough to keep them apart. One wide load of
 * all the flags would have to wait for the store.
 */
INLINE bool ring_acquire(struct cpu_ring *ring, enum ring_writer writer)
{
	volatile u8 *writers = ring->writers;
	u32 others = 0;

	if (is_spare(ring)) {
		struct spare_wait wait = { ring };

		bpf_loop(SPARE_RING_TRIES, try_spare_ring, &wait, 0);
		return wait.is_ours;
	}
	writers[writer] = 1;
#pragma unroll
	for (u32 i = 0; i < NR_WRITERS; i++)
		others |= i == writer ? 0 : writers[i];
	if (likely(!others))
		return true;
	writers[writer] = 0;
	return false;
}

INLINE void ring_release(struct cpu_ring *ring, enum ring_writer writer)
{
	barrier();
	if (is_spare(ring))
		__sync_lock_test_and_set(&ring->spare_is_taken, 0);
	else
		*(volatile u8 *)&ring->writers[writer] = 0;
}

/*
 * From Linux 6.10 on. The verifier drops the calls where the setting is off. The build for old
 * kernels must not even name them: load.c says why.
 */
#if HAS_CAST
extern void bpf_preempt_disable(void) __weak __ksym;
extern void bpf_preempt_enable(void) __weak __ksym;
#else
#define bpf_preempt_disable() ((void)0)
#define bpf_preempt_enable() ((void)0)
#endif

/*
 * For a program on a raw tracepoint. If it were preempted while it holds a ring, every call on that
 * CPU would be lost until it runs again.
 */
INLINE void preemption_off(void)
{
	if (settings.kernel_preempts)
		bpf_preempt_disable();
}

INLINE void preemption_on(void)
{
	if (settings.kernel_preempts)
		bpf_preempt_enable();
}

/* Starts a record whose fixed part takes @size bytes. NULL if not even that fits. */
INLINE struct draft *draft_begin(struct cpu_ring *ring, u32 size, enum record_type type, u32 tid)
{
	struct capture *c = &ring->capture;
	u64 head = ring->head, free = settings.ring_size - (head - *(volatile u64 *)&ring->tail);
	struct record *rec = (struct record *)&ring->data[head & (settings.ring_size - 1)];

	if (unlikely(free < size))
		return NULL;
	c->used = size;
	c->room = free < RECORD_MAX ? free : RECORD_MAX;
	c->overflowed = false;
	*rec = (struct record){ .type = type, .tid = tid, .time = time_for_ring(ring) };
	return (struct draft *)rec;
}

/* A record that the ring had no room for is lost whole, rather than shown with parts missing. */
INLINE bool draft_commit(struct cpu_ring *ring, struct draft *d)
{
	u64 head = ring->head + ring->capture.used, step = settings.ring_size / WAKE_FRACTION;

	if (unlikely(ring->capture.overflowed))
		return false;
	((struct record *)d)->words = ring->capture.used / 8;
#ifdef MACHINE_x86_64
	barrier();
	*(volatile u64 *)&ring->head = head;
#else
	__sync_lock_test_and_set(&ring->head, head);
#endif
	if (unlikely(head - ring->tail >= step && head >= ring->wake_at)) {
		ring->wake_at = head + step;
		wake_reader();
	}
	return true;
}

/* The mask changes nothing, and bounds the offset for the verifier. */
INLINE void *draft_at(struct draft *d, u32 offset)
{
	return &d->bytes[offset & (RECORD_MAX - 1)];
}

INLINE void draft_lacks_room(struct capture *c)
{
	if (c->room < RECORD_MAX)
		c->overflowed = true;
}

/* The next item, if the record has room for a payload of @len. It counts only after item_end(). */
INLINE struct item *item_begin(struct capture *c, struct draft *d, u32 len)
{
	if (unlikely(c->used + sizeof(struct item) + len > c->room)) {
		draft_lacks_room(c);
		return NULL;
	}
	return draft_at(d, c->used);
}

INLINE void item_end(struct capture *c, struct item *item, u8 kind, u8 flags, u64 key, u32 len)
{
	*item = (struct item){ .len = len, .kind = kind, .flags = flags, .key = key };
	c->used += sizeof(*item) + ALIGN8(len);
}

INLINE u32 capture_used(const struct capture *c, const struct draft *d)
{
	return c->used;
}

/* What is left of the record for the next item's payload. */
INLINE u32 item_room(const struct capture *c)
{
	u32 used = c->used + sizeof(struct item);

	return used < c->room ? c->room - used : 0;
}
