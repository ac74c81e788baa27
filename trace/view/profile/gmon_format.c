#include <sys/gmon_out.h>

#include "gmon_format.h"

/* gprof counts in units of two bytes, and takes many ranges if all have one scale. */
#define BIN_BYTES 2
#define RANGE_BINS 128
#define RANGE_BYTES ((u64)RANGE_BINS * BIN_BYTES)
#define BIN_MAX 0xffffULL

/* gprof reads lines of at most 1024 bytes. */
#define SYMBOL_NAME_MAX 900

static void add_number(struct buffer *out, u64 value, size_t size)
{
	for (size_t i = 0; i < size; i++)
		buffer_char(out, (char)(value >> 8 * i));
}

/* Writes as much of @bins as one record holds. Returns whether more is left: records add up. */
static bool add_range(struct buffer *out, const struct hotspots *hotspots, u64 start, u64 *bins)
{
	static const char unit[15] = "seconds";
	bool more = false;

	buffer_char(out, GMON_TAG_TIME_HIST);
	add_number(out, start, hotspots->word);
	add_number(out, start + RANGE_BYTES, hotspots->word);
	add_number(out, RANGE_BINS, sizeof(u32));
	add_number(out, hotspots->rate, sizeof(u32));
	buffer_add(out, unit, sizeof(unit));
	buffer_char(out, 's');
	for (size_t i = 0; i < RANGE_BINS; i++) {
		add_number(out, MIN(bins[i], BIN_MAX), sizeof(u16));
		bins[i] -= MIN(bins[i], BIN_MAX);
		more |= bins[i] != 0;
	}
	return more;
}

void gmon_histogram(struct buffer *out, const struct hotspots *hotspots)
{
	const struct hotspot *spot = hotspots->spots, *end = spot + hotspots->count;
	u64 period = NS_PER_SEC / hotspots->rate, carried = period / 2;

	buffer_text(out, GMON_MAGIC);
	add_number(out, GMON_VERSION, sizeof(u32));
	buffer_fill(out, 0, sizeof(((struct gmon_hdr *)0)->spare));
	while (spot < end) {
		u64 start = spot->address / RANGE_BYTES * RANGE_BYTES, bins[RANGE_BINS] = { 0 };

		for (; spot < end && spot->address - start < RANGE_BYTES; spot++) {
			carried += spot->time;
			bins[(spot->address - start) / BIN_BYTES] += carried / period;
			carried %= period;
		}
		while (add_range(out, hotspots, start, bins))
			;
	}

	/*
	 * Calls were not counted, but without any record of one gprof would fail unless given -p.
	 */
	buffer_char(out, GMON_TAG_CG_ARC);
	buffer_fill(out, 0, 2 * (size_t)hotspots->word + sizeof(u32));
}

/* A name ends at its first blank. */
static void add_symbol(struct buffer *out, u64 address, struct span name)
{
	buffer_printf(out, "%016llx T ", address);
	for (size_t i = 0; i < MIN(name.len, (size_t)SYMBOL_NAME_MAX); i++) {
		u8 c = name.bytes[i];

		buffer_char(out, c > ' ' && c <= '~' ? (char)c : '_');
	}
	buffer_char(out, '\n');
}

void gmon_symbols(struct buffer *out, const struct hotspots *hotspots)
{
	static const char end[] = "[end]";
	const struct hotspot *spots = hotspots->spots;

	for (size_t i = 0; i < hotspots->count; i++)
		if (!i || spots[i].function_start != spots[i - 1].function_start)
			add_symbol(out, spots[i].function_start, spots[i].function);
	/* A symbol lasts until the next one. */
	if (hotspots->count)
		add_symbol(out, spots[hotspots->count - 1].address + 2ULL * BIN_BYTES,
			   (struct span){ end, strlen(end) });
}
