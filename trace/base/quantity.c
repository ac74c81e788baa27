#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/quantity.h"

#define NS_PER_MINUTE (60 * NS_PER_SEC)
#define NS_PER_HOUR (60 * NS_PER_MINUTE)

typedef unsigned __int128 u128;

struct unit {
	u64 scale;
	const char *names[6];
};

static const struct unit size_units[] = {
	{ 1, { "b", "byte", "bytes" } },
	{ 1ULL << 10, { "k", "ki", "kib" } },
	{ 1ULL << 20, { "m", "mi", "mib" } },
	{ 1ULL << 30, { "g", "gi", "gib" } },
	{ 1ULL << 40, { "t", "ti", "tib" } },
	{ 1000ULL, { "kb" } },
	{ 1000000ULL, { "mb" } },
	{ 1000000000ULL, { "gb" } },
	{ 1000000000000ULL, { "tb" } },
	{ 0 },
};

static const struct unit time_units[] = {
	{ 1, { "ns", "nsec", "nanosecond", "nanoseconds" } },
	{ NS_PER_US, { "us", "usec", "\u00b5s", "\u03bcs", "microsecond", "microseconds" } },
	{ NS_PER_MS, { "ms", "msec", "msecs", "millisecond", "milliseconds" } },
	{ NS_PER_SEC, { "s", "sec", "secs", "second", "seconds" } },
	{ NS_PER_MINUTE, { "m", "min", "mins", "minute", "minutes" } },
	{ NS_PER_HOUR, { "h", "hr", "hrs", "hour", "hours" } },
	{ 24 * NS_PER_HOUR, { "d", "day", "days" } },
	{ 0 },
};

/* A number as typed, which a double would round: @digits / @divisor. */
struct decimal {
	u64 digits;
	u64 divisor;
};

static const char *skip_spaces(const char *text)
{
	while (isspace((u8)*text))
		text++;
	return text;
}

/* The "e3" of "4.5e3". No unit starts with that letter. */
static int take_exponent(const char **text, struct decimal *number)
{
	const char *at = *text + 1;
	u64 *grown = &number->digits;
	unsigned long exponent;
	char *end;

	if (tolower((u8) * *text) != 'e')
		return 0;
	if (*at == '-')
		grown = &number->divisor;
	at += *at == '-' || *at == '+';
	if (!isdigit((u8)*at))
		return 0;
	for (exponent = strtoul(at, &end, 10); exponent && number->digits; exponent--)
		if (__builtin_mul_overflow(*grown, 10, grown))
			return -ERANGE;
	*text = end;
	return 0;
}

static int take_decimal(const char **text, struct decimal *number)
{
	bool in_fraction = false, any_digit = false;
	const char *at = skip_spaces(*text);
	int ret;

	*number = (struct decimal){ .divisor = 1 };
	for (at += *at == '+'; isdigit((u8)*at) || (*at == '.' && !in_fraction); at++) {
		if (*at == '.') {
			in_fraction = true;
			continue;
		}
		any_digit = true;
		if (number->digits <= (UINT64_MAX - 9) / 10 && number->divisor <= UINT64_MAX / 10) {
			number->digits = number->digits * 10 + (*at - '0');
			number->divisor *= in_fraction ? 10 : 1;
		} else if (!in_fraction) {
			return -ERANGE;
		}
	}
	ret = any_digit ? take_exponent(&at, number) : -EINVAL;
	*text = skip_spaces(at);
	return ret;
}

/* Returns the scale of the unit that @text begins with, or 0. */
static u64 take_unit(const char **text, const struct unit *units)
{
	size_t len = strcspn(*text, "0123456789. \t\r\n");

	for (const struct unit *unit = units; unit->scale; unit++) {
		for (size_t i = 0; i < ARRAY_SIZE(unit->names) && unit->names[i]; i++) {
			if (strlen(unit->names[i]) == len &&
			    !strncasecmp(unit->names[i], *text, len)) {
				*text = skip_spaces(*text + len);
				return unit->scale;
			}
		}
	}
	return 0;
}

static int add_scaled(u64 *total, struct decimal number, u64 scale)
{
	u128 sum = *total + (u128)number.digits * scale / number.divisor;

	/* Leave room to add a time of day or a file offset. */
	if (sum > INT64_MAX)
		return -ERANGE;
	*total = sum;
	return 0;
}

int parse_count(const char *text, u64 *count)
{
	struct decimal number;
	int ret = take_decimal(&text, &number);

	if (ret)
		return ret;
	if (*text || number.divisor != 1)
		return -EINVAL;
	*count = number.digits;
	return 0;
}

int parse_size(const char *text, u64 *bytes)
{
	struct decimal number;
	int ret = take_decimal(&text, &number);
	u64 scale;

	if (ret)
		return ret;
	scale = *text ? take_unit(&text, size_units) : 1;
	/* There is no part of a byte: "4.096" was meant as thousands, or lacks its unit. */
	if (!scale || *text || (scale == 1 && number.divisor != 1))
		return -EINVAL;
	*bytes = 0;
	return add_scaled(bytes, number, scale);
}

int parse_duration(const char *text, u64 unit, u64 *ns)
{
	u64 previous = UINT64_MAX;

	*ns = 0;
	do {
		struct decimal number;
		int ret = take_decimal(&text, &number);
		u64 scale;

		if (ret)
			return ret;
		/* Only a lone number may go without a unit: "1m30" is not guessed at. */
		scale = !*text && previous == UINT64_MAX ? unit : take_unit(&text, time_units);
		if (!scale || scale >= previous)
			return -EINVAL;
		ret = add_scaled(ns, number, scale);
		if (ret)
			return ret;
		previous = scale;
	} while (*text);
	return 0;
}
