/*
 * Gives records their times. Reading the clock is a fifth of what tracing adds to a call. If no
 * option shows a time, times serve only to put the rings in order, and while a single CPU writes
 * records, a counter does that as well as the clock.
 *
 * A lease is the reader's permission for one ring to count. It has a new number each time that the
 * reader comes by. The ring's CPU reads the clock once more and then adds one for each record,
 * which always stays behind the clock. Any other record ends the lease before its thread goes on,
 * so whatever that thread causes has a later time.
 */
#pragma once

#include "access.h"

INLINE u32 current_lease(void)
{
	return *(volatile u32 *)&controls.lease;
}

/* Read the clock first: a lease that starts after the check below then has a later time. */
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
