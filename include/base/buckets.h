/*
 * The buckets of a histogram: values that agree in their first bits. The BPF program includes this.
 */
#pragma once

#include "base/types.h"

#define SIGNIFICANT_BITS 6

/* The number of buckets for the values of up to @bits bits. */
#define BUCKETS_BELOW(bits) (((bits)-SIGNIFICANT_BITS + 2) << (SIGNIFICANT_BITS - 1))

/* BPF has no instruction that counts leading zeroes. */
static inline u32 bucket_of(u32 value)
{
	u32 dropped = 0;

	for (u32 step = 16; step; step /= 2)
		dropped += step & (u32)((s32)((1U << (SIGNIFICANT_BITS - 1)) - 1 -
					      (value >> dropped >> step)) >>
					31);
	return (dropped << (SIGNIFICANT_BITS - 1)) + (value >> dropped);
}

static inline u32 least_in_bucket(u32 bucket)
{
	u32 dropped = bucket < 1U << SIGNIFICANT_BITS ? 0 : (bucket >> (SIGNIFICANT_BITS - 1)) - 1;

	return (bucket - (dropped << (SIGNIFICANT_BITS - 1))) << dropped;
}
