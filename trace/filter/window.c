#include <ctype.h>

#include "base/quantity.h"
#include "window.h"

#define DAY ((s64)(86400 * NS_PER_SEC))

/* No trace lasts three years, and none was made before 1973. */
#define UNIX_TIME_MIN (100000000 * NS_PER_SEC)

/* Reads one or two digits for a number below @limit. */
static bool take_field(const char **text, unsigned int limit, u64 *value)
{
	if (!isdigit((u8) * *text))
		return false;
	*value = *(*text)++ - '0';
	if (isdigit((u8) * *text))
		*value = *value * 10 + *(*text)++ - '0';
	return *value < limit;
}

static bool is_bare_number(const char *text)
{
	return !text[strspn(text, "0123456789.")];
}

/* "14:05", "14:05:09" or "14:05:09.250". */
static bool parse_time_of_day(const char *text, u64 *ns)
{
	u64 hours, minutes, rest = 0;

	if (!take_field(&text, 24, &hours) || *text++ != ':' || !take_field(&text, 60, &minutes))
		return false;
	if (*text && (*text++ != ':' || !is_bare_number(text) ||
		      parse_duration(text, NS_PER_SEC, &rest) || rest >= 60 * NS_PER_SEC))
		return false;
	*ns = (hours * 60 + minutes) * 60 * NS_PER_SEC + rest;
	return true;
}

static int parse_moment(struct moment *moment, const char *text, const char *option,
			struct error *err)
{
	if (!text)
		return 0;
	if (parse_time_of_day(text, &moment->ns)) {
		moment->kind = MOMENT_OF_DAY;
	} else if (!parse_duration(text + (*text == '+' || *text == '@'), NS_PER_SEC,
				   &moment->ns)) {
		bool is_unix = *text == '@' ||
			       (is_bare_number(text) && moment->ns >= UNIX_TIME_MIN);

		moment->kind = is_unix ? MOMENT_UNIX : MOMENT_OFFSET;
	} else {
		refuse(err, "%s cannot read '%s' as a time", option, text);
		err->cure =
			"give an offset (1.5s, 200ms), a time of day (14:05:09.25) or Unix time";
		return -EINVAL;
	}
	return 0;
}

int window_parse(struct window *window, const char *since, const char *until, struct error *err)
{
	int ret;

	*window = (struct window){ .last = UINT64_MAX };
	ret = parse_moment(&window->since, since, "--since", err);
	if (!ret)
		ret = parse_moment(&window->until, until, "--until", err);
	if (ret || !since || window->since.kind != window->until.kind ||
	    window->since.ns <= window->until.ns)
		return ret;
	/* From 23:59 to 00:01 is a window across midnight. */
	if (window->since.kind == MOMENT_OF_DAY && window->since.ns - window->until.ns > DAY / 2)
		return 0;
	return refuse(err, "--since %s is after --until %s; swap them", since, until);
}

/* The distance from the stream's start. A time of day is the one within 12 hours of it. */
static __int128 offset_of(const struct moment *moment, const struct stream_info *info)
{
	__int128 offset = (__int128)moment->ns - info->start_realtime;

	if (moment->kind == MOMENT_OFFSET)
		return moment->ns;
	if (moment->kind == MOMENT_UNIX)
		return offset;
	offset = ((offset - (__int128)info->utc_offset * NS_PER_SEC) % DAY + DAY) % DAY;
	return offset > DAY / 2 ? offset - DAY : offset;
}

static u64 clamp_time(__int128 time)
{
	return time < 0 ? 0 : (u64)MIN(time, (__int128)UINT64_MAX);
}

void window_place(struct window *window, const struct stream_info *info)
{
	const struct moment *until = &window->until;
	/* -tt and -ttt drop the nanoseconds, and a time that is copied from a line includes it. */
	bool as_printed = until->kind != MOMENT_OFFSET && until->ns % NS_PER_US == 0;

	if (window->since.kind)
		window->first = clamp_time(info->start_time + offset_of(&window->since, info));
	if (until->kind)
		window->last = clamp_time(info->start_time + offset_of(until, info) +
					  (as_printed ? NS_PER_US - 1 : 0));
}
