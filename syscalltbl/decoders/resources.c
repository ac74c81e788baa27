/* Limits, usage, and what the system says of itself. */
#include <stdio.h>

#include "decoder.h"

static void show_limit(const struct decoder *d, const struct value *v)
{
	u32 size = size_of(d, v->type);
	const char *word = NULL;
	char text[32];

	if (v->number == UINT64_MAX >> (64 - 8 * size)) {
		word = size == 8 ? "RLIM64_INFINITY" : "RLIM_INFINITY";
	} else if (v->number > KIB && v->number % KIB == 0) {
		snprintf(text, sizeof(text), "%llu*1024", v->number / KIB);
		word = text;
	}
	put_word(d, v->name, word, v->number, BASE_DECIMAL);
}

static const struct type limit = { show_limit };
static const struct type limit64 = { show_limit, .size = BYTES(8) };

const struct type type_rlimit = STRUCT({ "rlim_cur", &limit }, { "rlim_max", &limit });
const struct type type_rlimit64 = STRUCT({ "rlim_cur", &limit64 }, { "rlim_max", &limit64 });

#define COUNTER(name)                            \
	{                                        \
		name, &type_ulong, FIELD_VERBOSE \
	}

const struct type type_rusage =
	STRUCT({ "ru_utime", &type_timeval }, { "ru_stime", &type_timeval }, COUNTER("ru_maxrss"),
	       COUNTER("ru_ixrss"), COUNTER("ru_idrss"), COUNTER("ru_isrss"), COUNTER("ru_minflt"),
	       COUNTER("ru_majflt"), COUNTER("ru_nswap"), COUNTER("ru_inblock"),
	       COUNTER("ru_oublock"), COUNTER("ru_msgsnd"), COUNTER("ru_msgrcv"),
	       COUNTER("ru_nsignals"), COUNTER("ru_nvcsw"), COUNTER("ru_nivcsw"));

const struct type type_sysinfo = STRUCT(
	{ "uptime", &type_ulong }, { "loads", ELEMENTS(&type_ulong, 3) },
	{ "totalram", &type_ulong }, { "freeram", &type_ulong }, { "sharedram", &type_ulong },
	{ "bufferram", &type_ulong }, { "totalswap", &type_ulong }, { "freeswap", &type_ulong },
	{ "procs", &type_u16 }, { "totalhigh", &type_ulong }, { "freehigh", &type_ulong },
	{ "mem_unit", &type_uint });

#define UTS_LENGTH 65

const struct type type_utsname = STRUCT({ "sysname", CHARS(UTS_LENGTH) },
					{ "nodename", CHARS(UTS_LENGTH) },
					{ "release", CHARS(UTS_LENGTH), FIELD_VERBOSE },
					{ "version", CHARS(UTS_LENGTH), FIELD_VERBOSE },
					{ "machine", CHARS(UTS_LENGTH), FIELD_VERBOSE },
					{ "domainname", CHARS(UTS_LENGTH), FIELD_VERBOSE });

const struct type type_sysctl = STRUCT({ "name", &type_address }, { "nlen", &type_int },
				       { "oldval", &type_address }, { "oldlenp", &type_address },
				       { "newval", &type_address }, { "newlen", &type_ulong });

const struct type type_kexec_segment = STRUCT({ "buf", &type_address }, { "bufsz", &type_ulong },
					      { "mem", &type_address }, { "memsz", &type_ulong });

#define KEXEC_MACHINE 0xffff0000ULL

static void show_kexec_flags(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_OR);
	put_enum(d, NULL, &kexec_machines, v->number & KEXEC_MACHINE);
	if (v->number & ~KEXEC_MACHINE)
		put_flags(d, NULL, &kexec_flags, v->number & ~KEXEC_MACHINE);
	end_group(d);
}

const struct type type_kexec_flags = { show_kexec_flags };
