/*
 * Reads a rule of -e inject or -e fault: SET, and then parts such as ":error=EIO" and ":when=2+".
 */
#include <ctype.h>
#include <stdlib.h>

#include "base/quantity.h"
#include "fault/fault.h"

enum { WHEN_MAX = 65535, POKE_MAX = 1024, SIGNAL_MAX = 64 };

/* Each returns whether @value is sound. */
typedef bool part_reader(struct fault *fault, enum when when, char *value);

static bool read_digits(const char **at, u64 least, u64 most, u64 *number)
{
	char *end;

	if (!isdigit((u8) * *at))
		return false;
	*number = strtoull(*at, &end, 10);
	*at = end;
	return *number >= least && *number <= most;
}

static bool is_number(const char *text, u64 most, u64 *number)
{
	return read_digits(&text, 1, most, number) && !*text;
}

static bool read_error(struct fault *fault, enum when when, char *value)
{
	u64 number;

	for (char *c = value; *c; c++)
		*c = (char)toupper((u8)*c);
	if (!is_number(value, MAX_ERRNO, &number))
		number = errno_number(value);
	fault->replaces_call = true;
	fault->result = -(s64)number;
	return number;
}

static bool read_result(struct fault *fault, enum when when, char *value)
{
	char *end;

	errno = 0;
	fault->replaces_call = true;
	fault->result = (s64)strtoull(value, &end, 0);
	return !errno && !*end && isdigit((u8)value[*value == '-']);
}

static bool read_signal(struct fault *fault, enum when when, char *value)
{
	u64 number;

	fault->signo = is_number(value, SIGNAL_MAX, &number) ? (int)number : signal_number(value);
	return fault->signo;
}

static bool read_stand_in(struct fault *fault, enum when when, char *value)
{
	s32 nr = syscall_number(abi_native(), value);
	const struct syscall *row = nr < 0 ? NULL : syscall_by_number(abi_native(), nr);

	fault->stand_in = row ? row->name : NULL;
	return row && row->classes & CLASS_PURE;
}

static bool read_delay(struct fault *fault, enum when when, char *value)
{
	return !parse_duration(value, NS_PER_US, &fault->steps[when].delay);
}

static bool read_hex(struct buffer *bytes, const char *digits)
{
	size_t len = strlen(digits);

	if (!len || len % 2 || len / 2 > POKE_MAX ||
	    digits[strspn(digits, "0123456789abcdefABCDEF")])
		return false;
	for (; *digits; digits += 2)
		buffer_char(bytes, (char)strtoul((char[]){ digits[0], digits[1], 0 }, NULL, 16));
	return true;
}

/* "@arg1=2f74,@arg3=00" */
static bool read_pokes(struct fault *fault, enum when when, char *value)
{
	for (const char *poke; (poke = strsep(&value, ","));) {
		u64 index;

		if (strncmp(poke, "@arg", strlen("@arg")) != 0)
			return false;
		poke += strlen("@arg");
		if (!read_digits(&poke, 1, NR_ARGS, &index) || *poke != '=' ||
		    fault->steps[when].pokes[index - 1].len ||
		    !read_hex(&fault->steps[when].pokes[index - 1], poke + 1))
			return false;
	}
	return true;
}

/* FIRST[..LAST][+[STEP]] */
static bool read_when(struct fault *fault, enum when when, char *value)
{
	const char *at = value;
	bool has_last;

	if (!read_digits(&at, 1, WHEN_MAX, &fault->first))
		return false;
	has_last = !strncmp(at, "..", 2);
	at += has_last ? 2 : 0;
	fault->last = *at == '+' ? UINT64_MAX : fault->first;
	fault->step = 1;
	if (has_last && !read_digits(&at, fault->first, WHEN_MAX - 1, &fault->last))
		return false;
	return !*at || (*at == '+' && (!at[1] || is_number(at + 1, WHEN_MAX, &fault->step)));
}

/* A rule may have only one part of each kind, but for KIND_WHEN, where the last one counts. */
enum {
	KIND_WHEN = 0,
	KIND_RESULT = 0x01,
	KIND_SIGNAL = 0x02,
	KIND_STAND_IN = 0x04,
	KIND_DELAY = 0x08, /* This and the next have the bit above them for the exit. */
	KIND_POKE = 0x20,
};

#define WANTS_DELAY "microseconds, or a time such as 20ms"
#define WANTS_POKE "up to 1024 bytes in hex for each argument, as in @arg1=2f74,@arg2=00"

static const struct part {
	const char *name;
	part_reader *read;
	unsigned int kind;
	const char *wants;
	enum when when;
	bool suits_failures;
} parts[] = {
	{ "error", read_error, KIND_RESULT, "a name such as ENOSPC, or 1 to 4095", 0, true },
	{ "when", read_when, KIND_WHEN, "FIRST[..LAST][+[STEP]], each from 1 to 65535", 0, true },
	{ "syscall", read_stand_in, KIND_STAND_IN, "a call without effects, such as getpid", 0,
	  true },
	{ "retval", read_result, KIND_RESULT, "a number" },
	{ "signal", read_signal, KIND_SIGNAL, "a name such as SIGINT, or 1 to 64" },
	{ "delay_enter", read_delay, KIND_DELAY, WANTS_DELAY, AT_ENTRY },
	{ "delay_exit", read_delay, KIND_DELAY << 1, WANTS_DELAY, AT_EXIT },
	{ "poke_enter", read_pokes, KIND_POKE, WANTS_POKE, AT_ENTRY },
	{ "poke_exit", read_pokes, KIND_POKE << 1, WANTS_POKE, AT_EXIT },
};

struct reading {
	struct fault *fault;
	const char *option;
	bool only_fails;
	unsigned int kinds;
};

static int read_part(struct reading *reading, char *value, struct error *err)
{
	const char *name = strsep(&value, "=");
	const struct part *part = parts;

	while (part < parts + ARRAY_SIZE(parts) && strcmp(part->name, name) != 0)
		part++;
	if (part == parts + ARRAY_SIZE(parts)) {
		refuse(err, "-e %s has no part called '%s'", reading->option, name);
		err->cure =
			"use error, retval, signal, syscall, delay_enter, delay_exit, poke_enter, poke_exit or when";
		return -EINVAL;
	}
	if (reading->only_fails && !part->suits_failures)
		return refuse(err, "-e fault takes no %s=; use -e inject", name);
	if (reading->kinds & part->kind)
		return refuse(err, "-e %s takes one %s", reading->option,
			      part->kind == KIND_RESULT ? "error or retval" : name);
	reading->kinds |= part->kind;
	if (!value || !part->read(reading->fault, part->when, value))
		return refuse(err, "-e %s: %s= needs %s", reading->option, name, part->wants);
	return 0;
}

static int read_parts(struct reading *reading, char *list, struct error *err)
{
	struct fault *fault = reading->fault;
	int ret = 0;

	for (char *part; !ret && (part = strsep(&list, ":"));)
		ret = *part ? read_part(reading, part, err) : 0;
	if (reading->only_fails && !fault->replaces_call) {
		fault->replaces_call = true;
		fault->result = -ENOSYS;
	}
	if (!ret && !reading->only_fails && !(reading->kinds & ~KIND_STAND_IN)) {
		ret = refuse(err, "-e inject needs something to inject");
		err->cure = "add a part, as in write:error=ENOSPC or read:delay_exit=20ms";
	}
	return ret;
}

int faults_add(struct faults *faults, const char *text, bool only_fails, struct error *err)
{
	struct reading reading = { NULL, only_fails ? "fault" : "inject", only_fails };
	char *copy = xstrdup(text), *rest = copy;
	const char *set = strsep(&rest, ":");
	int ret;

	faults->rules = xresize(faults->rules, faults->count + 1, sizeof(*faults->rules));
	reading.fault = &faults->rules[faults->count++];
	*reading.fault = (struct fault){ .first = 1, .last = UINT64_MAX, .step = 1 };
	ret = *set ? read_parts(&reading, rest, err) :
		     refuse(err, "-e %s needs the calls first, as in write:error=EIO",
			    reading.option);
	if (ret)
		in_strace_words(ret, err, "invalid %s argument '%s'", reading.option, text);
	else
		ret = syscall_set_parse(&reading.fault->calls, set, err);
	free(copy);
	return ret;
}

void faults_release(struct faults *faults)
{
	for (size_t i = 0; i < faults->count; i++)
		for (enum when when = AT_ENTRY; when <= AT_EXIT; when++)
			for (int arg = 0; arg < NR_ARGS; arg++)
				buffer_release(&faults->rules[i].steps[when].pokes[arg]);
	free(faults->rules);
	*faults = (struct faults){ 0 };
}
