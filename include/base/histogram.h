/* Percentiles to within 2%, in memory that grows with the spread of the values alone. */
#pragma once

#include "base/buffer.h"

/* All zeroes is an empty histogram. */
struct histogram {
	struct buffer buckets; /* Those that are in use, sorted. */
	u64 count;
	u64 sum;
	u64 min;
	u64 max;
};

void histogram_add(struct histogram *histogram, u64 value);

/* For values that were counted elsewhere: their buckets, and then their totals. */
void histogram_add_to_bucket(struct histogram *histogram, u64 value, u64 count);
void histogram_add_totals(struct histogram *histogram, u64 count, u64 sum, u64 min, u64 max);

void histogram_merge(struct histogram *into, const struct histogram *from);

/* The smallest value that at least @percent of all are not above. */
u64 histogram_percentile(const struct histogram *histogram, unsigned int percent);

void histogram_release(struct histogram *histogram);
