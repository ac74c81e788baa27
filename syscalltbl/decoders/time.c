/* Times, dates, timers and clocks. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "decoder.h"

#define DATE_SIZE 64
#define TICKS_PER_SECOND 100 /* USER_HZ, in all our ABIs. */

/* In the tracing machine's zone as it was at the start, so that a replay prints the same. */
static bool format_date(const struct decoder *d, char *text, s64 seconds, u64 fraction, int digits)
{
	s64 offset = d->w->info ? d->w->info->utc_offset : 0, minutes = llabs(offset) / 60;
	time_t local;
	struct tm tm;
	size_t len;

	if ((!seconds && !fraction) || fraction >= (digits == 6 ? 1000000 : NS_PER_SEC) ||
	    __builtin_add_overflow(seconds, offset, &local) || !gmtime_r(&local, &tm))
		return false;
	len = strftime(text, DATE_SIZE, "%FT%T", &tm);
	if (fraction)
		len += snprintf(text + len, DATE_SIZE - len, ".%0*llu", digits, fraction);
	snprintf(text + len, DATE_SIZE - len, "%c%02lld%02lld", offset < 0 ? '-' : '+',
		 minutes / 60, minutes % 60);
	return true;
}

void comment_date(const struct decoder *d, s64 seconds, u64 fraction, int digits)
{
	char text[DATE_SIZE];

	if (format_date(d, text, seconds, fraction, digits))
		put_comment(d, text);
}

static void show_time(const struct decoder *d, const struct value *v)
{
	show_number(d, v);
	comment_date(d, (s64)v->number, 0, 0);
}

static void finish_time(const struct decoder *d, const struct value *v)
{
	char text[DATE_SIZE];

	if (format_date(d, text, (s64)v->number, 0, 0))
		put_literal(d, NULL, text, v->number);
}

const struct type type_time = { show_time, .base = BASE_SIGNED };
const struct type type_time_result = { show_number, finish_time, .base = BASE_SIGNED };

static void show_ticks(const struct decoder *d, const struct value *v)
{
	char text[32];

	put_unsigned(d, v->name, v->number);
	if (!v->number || d->w->hides_names)
		return;
	snprintf(text, sizeof(text), "%llu.%02llu s", v->number / TICKS_PER_SECOND,
		 v->number % TICKS_PER_SECOND);
	put_comment(d, text);
}

const struct type type_ticks = { show_ticks };
const struct type type_tms = STRUCT({ "tms_utime", &type_ticks }, { "tms_stime", &type_ticks },
				    { "tms_cutime", &type_ticks }, { "tms_cstime", &type_ticks });

const struct type type_timeval = STRUCT({ "tv_sec", &type_long }, { "tv_usec", &type_ulong });
const struct type type_timeval64 = STRUCT({ "tv_sec", &type_s64 }, { "tv_usec", &type_u64 });
const struct type type_timespec = STRUCT({ "tv_sec", &type_long }, { "tv_nsec", &type_ulong });

/* The kernel ignores the upper half of the nanoseconds in a 32-bit ABI. */
const struct type type_timespec64 = { show_struct, .size = BYTES(16),
				      .fields = FIELDS({ "tv_sec", &type_s64 },
						       { "tv_nsec", &type_ulong }) };

const struct type type_timezone = STRUCT({ "tz_minuteswest", &type_int },
					 { "tz_dsttime", &type_int });

#define TIMER(time) STRUCT({ "it_interval", time }, { "it_value", time })

const struct type type_itimerval = TIMER(&type_timeval);
const struct type type_itimerspec = TIMER(&type_timespec);
const struct type type_itimerspec64 = TIMER(&type_timespec64);

/* Timeouts that the kernel counts down. What is left follows the result. */
const struct type type_timeval_left = { show_pointee, .element = &type_timeval,
					.copy = COPY_POINTEE };
const struct type type_timespec_left = { show_pointee, .element = &type_timespec,
					 .copy = COPY_POINTEE };
const struct type type_timespec64_left = { show_pointee, .element = &type_timespec64,
					   .copy = COPY_POINTEE };

void put_time_left(const struct decoder *d, size_t index)
{
	const struct type *time = d->call->row->args[index].type->element;
	const u8 *raw = fetch(d, d->call->args[index], size_of(d, time));

	if (raw)
		show_at(d, "left", time, raw);
}

/* Only a relative sleep that a signal cuts short has a remainder. */
static void show_remaining(const struct decoder *d, const struct value *v)
{
	if (d->call->error == ERESTART_RESTARTBLOCK)
		show_pointee(d, v);
	else
		show_address(d, v);
}

const struct type type_remaining = { show_remaining, .element = &type_timespec,
				     .copy = COPY_POINTEE, .flags = TYPE_ON_FAILURE };
const struct type type_remaining64 = { show_remaining, .element = &type_timespec64,
				       .copy = COPY_POINTEE, .flags = TYPE_ON_FAILURE };

static void show_file_time(const struct decoder *d, const struct value *v)
{
	const struct type *time = v->type->element;
	size_t half = size_of(d, time) / 2;
	u64 fraction = load_unsigned(v->bytes + half, d->abi->long_size);
	const char *special = time == &type_timeval ? NULL : name_of(d, &special_times, fraction);

	if (special && !d->w->shows_numbers) {
		put_word(d, v->name, special, fraction, BASE_DECIMAL);
		return;
	}
	show_at(d, v->name, time, v->bytes);
	if (special && shows_both(d))
		put_comment(d, special);
	comment_date(d, load_signed(v->bytes, half), fraction, time == &type_timeval ? 6 : 9);
}

#define FILE_TIMES(time)                                                                        \
	{                                                                                       \
		show_elements, .element = TYPE(show_file_time, .element = (time), .length = 1), \
			       .length = 2                                                      \
	}

const struct type type_timeval_pair = FILE_TIMES(&type_timeval);
const struct type type_file_times = FILE_TIMES(&type_timespec);
const struct type type_file_times64 = FILE_TIMES(&type_timespec64);
const struct type type_utimbuf = STRUCT({ "actime", &type_time }, { "modtime", &type_time });

/* @gap is the padding after an int: the 64-bit form has it even where C would not add it. */
#define TIMEX(word, time, gap)                                                                   \
	STRUCT({ "modes", FLAGS(timex_modes) }, { NULL, gap }, { "offset", word },               \
	       { "freq", word }, { "maxerror", word }, { "esterror", word },                     \
	       { "status", FLAGS(timex_states) }, { NULL, gap }, { "constant", word },           \
	       { "precision", word }, { "tolerance", word }, { "time", time }, { "tick", word }, \
	       { "ppsfreq", word }, { "jitter", word }, { "shift", &type_int }, { NULL, gap },   \
	       { "stabil", word }, { "jitcnt", word }, { "calcnt", word }, { "errcnt", word },   \
	       { "stbcnt", word }, { "tai", &type_int })

static const struct type no_gap = { .fields = (const struct field[]){ { 0 } } };

const struct type type_timex = TIMEX(&type_long, &type_timeval, &no_gap);
const struct type type_timex64 = TIMEX(&type_s64, &type_timeval64, &type_int);
