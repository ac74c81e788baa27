/* The ioctls of PTP clocks. The requests that end in 2 differ in checking their reserved words. */
#include <stdio.h>
#include <stdlib.h>

#include "ioctls.h"

#define SAMPLES_MAX 25
#define NANOSECONDS 1000000000

static const struct field time_fields[] = {
	{ "sec", &type_s64 },
	{ "nsec", &type_uint },
	{ "reserved", &type_xint, FIELD_NONZERO },
	{ 0 },
};

static void show_date(const struct decoder *d, const struct value *v)
{
	u32 nanoseconds = load_unsigned(v->bytes + 8, 4);

	show_struct(d, v);
	if (nanoseconds < NANOSECONDS && !d->w->hides_names)
		comment_date(d, load_signed(v->bytes, 8), nanoseconds, 9);
}

static const struct type duration = { show_struct, .fields = time_fields };
static const struct type date = { show_date, .fields = time_fields };

static void show_nanoseconds(const struct decoder *d, const struct value *v)
{
	u64 size = llabs((s64)v->number);
	char comment[32];

	show_number(d, v);
	snprintf(comment, sizeof(comment), "%s%llu.%09llu s", (s64)v->number < 0 ? "-" : "",
		 size / NANOSECONDS, size % NANOSECONDS);
	if (size)
		put_note(d, comment);
}

static const struct type abilities =
	STRUCT({ "max_adj", &type_int }, { "n_alarm", &type_int }, { "n_ext_ts", &type_int },
	       { "n_per_out", &type_int }, { "pps", &type_int }, { "n_pins", &type_int },
	       { "cross_timestamping", &type_int }, { "adjust_phase", &type_int },
	       { "max_phase_adj", TYPE(show_nanoseconds, .size = BYTES(4), .base = BASE_SIGNED) },
	       RESERVED("rsv", &type_xint, 11, 0));

/* In these, @rsv is the name of the reserved words, or NULL to leave them out. */
#define TIMESTAMPS(rsv)                                                             \
	STRUCT_OF({ "index", &type_uint }, { "flags", FLAGS(ptp_timestamp_flags) }, \
		  RESERVED(rsv, &type_xint, 2, 0))

#define OUTPUT(rsv)                                                                     \
	STRUCT_OF({ NULL, &type_uint, FIELD_KEY | AT(36) },                             \
		  { "phase", &duration, AT(0), IF_ANY(K_PTP_PEROUT_PHASE) },            \
		  { "start", &date, FIELD_OTHERWISE | AT(0) }, { "period", &duration }, \
		  { "index", &type_uint }, { "flags", FLAGS(ptp_output_flags) },        \
		  { "on", &duration, IF_ANY(K_PTP_PEROUT_DUTY_CYCLE) },                 \
		  { rsv, ELEMENTS(&type_xint, 4), FIELD_NONZERO | FIELD_OTHERWISE | AT(40) })

#define PIN(rsv)                                                              \
	STRUCT_OF({ "index", &type_uint, AT(64) },                            \
		  { rsv, ELEMENTS(&type_xint, 5), FIELD_NONZERO | AT(76) },   \
		  { "name", CHARS(64), FIELD_ANSWER | AT(0) },                \
		  { "func", ENUM(ptp_pin_functions), FIELD_ANSWER | AT(68) }, \
		  { "chan", &type_uint, FIELD_ANSWER })

#define NEW_PIN(rsv)                                                                    \
	STRUCT_OF({ "index", &type_uint, AT(64) }, { "func", ENUM(ptp_pin_functions) }, \
		  { "chan", &type_uint }, RESERVED(rsv, &type_xint, 5, 0))

/* A reading of the system's clock lies before and after each sample. */
static void show_samples(const struct decoder *d, const struct value *v)
{
	u64 count = 2 * MIN(load_unsigned(v->bytes - 16, 4), SAMPLES_MAX) + 1;

	put_elements(d, v->name, &date, v->bytes, MIN(count, element_limit(d)), count);
}

static const struct type offset =
	STRUCT({ "n_samples", &type_uint }, RESERVED("rsv", &type_xint, 3, 0),
	       { "ts", TYPE(show_samples, .element = &date, .length = 2 * SAMPLES_MAX + 1),
		 FIELD_ANSWER });

static const struct type extended_offset =
	STRUCT({ "n_samples", &type_uint, FIELD_COUNT }, { "clockid", ENUM(clocks) },
	       RESERVED("rsv", &type_xint, 2, 0),
	       { "ts", UP_TO(ELEMENTS(&date, 3), SAMPLES_MAX), FIELD_ANSWER });

static const struct type precise_offset = STRUCT({ "device", &date }, { "sys_realtime", &date },
						 { "sys_monoraw", &duration },
						 RESERVED("rsv", &type_xint, 4, 0));

static const struct variant requests[] = {
	IOCTL(PTP_CLOCK_GETCAPS, OUT(&abilities)),
	IOCTL(PTP_CLOCK_GETCAPS2, OUT(&abilities)),
	IOCTL(PTP_EXTTS_REQUEST, IN(TIMESTAMPS(NULL))),
	IOCTL(PTP_EXTTS_REQUEST2, IN(TIMESTAMPS("rsv"))),
	IOCTL(PTP_PEROUT_REQUEST, IN(OUTPUT(NULL))),
	IOCTL(PTP_PEROUT_REQUEST2, IN(OUTPUT("rsv"))),
	IOCTL(PTP_PIN_GETFUNC, COMPLETE(PIN(NULL))),
	IOCTL(PTP_PIN_GETFUNC2, COMPLETE(PIN("rsv"))),
	IOCTL(PTP_PIN_SETFUNC, IN(NEW_PIN(NULL))),
	IOCTL(PTP_PIN_SETFUNC2, IN(NEW_PIN("rsv"))),
	IOCTL(PTP_SYS_OFFSET, COMPLETE(&offset)),
	IOCTL(PTP_SYS_OFFSET2, COMPLETE(&offset)),
	IOCTL(PTP_SYS_OFFSET_EXTENDED, COMPLETE(&extended_offset)),
	IOCTL(PTP_SYS_OFFSET_EXTENDED2, COMPLETE(&extended_offset)),
	IOCTL(PTP_SYS_OFFSET_EXTENDED_CYCLES, COMPLETE(&extended_offset)),
	IOCTL(PTP_SYS_OFFSET_PRECISE, OUT(&precise_offset)),
	IOCTL(PTP_SYS_OFFSET_PRECISE2, OUT(&precise_offset)),
	IOCTL(PTP_SYS_OFFSET_PRECISE_CYCLES, OUT(&precise_offset)),
};

FAMILY(ptp_ioctls, requests);
