#include "base/buckets.h"
#include "base/histogram.h"

/* The values that agree in their most significant bits. */
struct bucket {
	u64 middle;
	u64 count;
};

static u64 middle_of(u64 value)
{
	int dropped = 64 - __builtin_clzll(value | 1) - SIGNIFICANT_BITS;

	return dropped <= 0 ? value : (value >> dropped << 1 | 1) << (dropped - 1);
}

static struct bucket *bucket_at(const struct histogram *histogram, size_t index)
{
	return (struct bucket *)histogram->buckets.data + index;
}

static size_t nr_buckets(const struct histogram *histogram)
{
	return histogram->buckets.len / sizeof(struct bucket);
}

static void count_in_bucket(struct histogram *histogram, u64 middle, u64 count)
{
	size_t total = nr_buckets(histogram), low = 0, high = total;

	while (low < high) {
		size_t probe = (low + high) / 2;

		if (bucket_at(histogram, probe)->middle < middle)
			low = probe + 1;
		else
			high = probe;
	}
	if (low == total || bucket_at(histogram, low)->middle != middle) {
		buffer_fill(&histogram->buckets, 0, sizeof(struct bucket));
		memmove(bucket_at(histogram, low + 1), bucket_at(histogram, low),
			(total - low) * sizeof(struct bucket));
		*bucket_at(histogram, low) = (struct bucket){ middle };
	}
	bucket_at(histogram, low)->count += count;
}

void histogram_add_to_bucket(struct histogram *histogram, u64 value, u64 count)
{
	count_in_bucket(histogram, middle_of(value), count);
}

void histogram_add_totals(struct histogram *histogram, u64 count, u64 sum, u64 min, u64 max)
{
	histogram->min = histogram->count ? MIN(histogram->min, min) : min;
	histogram->max = MAX(histogram->max, max);
	histogram->count += count;
	histogram->sum += sum;
}

void histogram_add(struct histogram *histogram, u64 value)
{
	count_in_bucket(histogram, middle_of(value), 1);
	histogram_add_totals(histogram, 1, value, value, value);
}

void histogram_merge(struct histogram *into, const struct histogram *from)
{
	for (size_t i = 0; i < nr_buckets(from); i++)
		count_in_bucket(into, bucket_at(from, i)->middle, bucket_at(from, i)->count);
	if (from->count)
		histogram_add_totals(into, from->count, from->sum, from->min, from->max);
}

u64 histogram_percentile(const struct histogram *histogram, unsigned int percent)
{
	u64 rank = (histogram->count * percent + 99) / 100, seen = 0;

	for (size_t i = 0; rank < histogram->count && i < nr_buckets(histogram); i++) {
		const struct bucket *bucket = bucket_at(histogram, i);

		seen += bucket->count;
		if (seen >= rank)
			return MIN(MAX(bucket->middle, histogram->min), histogram->max);
	}
	return histogram->max;
}

void histogram_release(struct histogram *histogram)
{
	buffer_release(&histogram->buckets);
	*histogram = (struct histogram){ 0 };
}
