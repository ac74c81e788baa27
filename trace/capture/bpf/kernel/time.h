/*
 * Records' times. Where none is shown they serve only to order the rings, and while a single CPU
 * writes records, counting does that as well as the clock, which costs a fifth of what we add.
 *
 * So the reader may offer one ring a lease, under a new number each time that it comes by. That CPU
 * reads the clock once more and then counts, which stays behind the clock. Any other record ends
 * the lease before its thread goes on, so whatever it causes has a later time.
 */
#pragma once

#include "access.h"

INLINE u32 current_lease(void)
{
	return *(volatile u32 *)&controls.lease;
}

/* A lease that this misses began after the clock was read. */
INLINE u64 time_ending_lease(void)
{
	u64 time = bpf_ktime_get_ns();

	if (unlikely(current_lease()))
		__sync_lock_test_and_set(&controls.lease, 0);
	return time;
}

INLINE u64 time_for_ring(struct cpu_ring *ring)
{
	u32 lease = current_lease();

	if (lease && lease == ring->lease_taken)
		return ++ring->time;
	if (!lease || lease != ring->lease_offered)
		return time_ending_lease();
	ring->lease_taken = lease;
	return ring->time = bpf_ktime_get_ns();
}
