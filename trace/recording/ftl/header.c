#include <stdio.h>
#include <stdlib.h>

#include "syscalltbl/call.h"
#include "header.h"
#include "view/options.h"

#define SECONDS_PER_DAY 86400

/* A member of struct stream_info. One without a range is text. */
struct header_field {
	const char *key;
	size_t offset;
	size_t size;
	s64 min;
	s64 max;
};

#define MEMBER(name) offsetof(struct stream_info, name), sizeof(((struct stream_info *)0)->name)

/* Recordings hold these keys. */
static const struct header_field fields[] = {
	{ "writer", MEMBER(writer) },
	{ "engine", MEMBER(engine) },
	{ "kernel", MEMBER(kernel) },
	{ "abi", MEMBER(abi), 0, NR_ABIS - 1 },
	{ "captured", MEMBER(captured), 0, UINT32_MAX },
	{ "command_pid", MEMBER(command_pid), 0, UINT32_MAX },
	{ "string_limit", MEMBER(string_limit), 0, STRING_LIMIT_MAX },
	{ "untraced_children", MEMBER(untraced_children), 0, UINT32_MAX },
	{ "sample_hz", MEMBER(sample_hz), 0, UINT32_MAX },
	{ "start_time", MEMBER(start_time), 0, INT64_MAX },
	{ "start_realtime", MEMBER(start_realtime), 0, INT64_MAX },
	{ "utc_offset", MEMBER(utc_offset), -2 * SECONDS_PER_DAY, 2 * SECONDS_PER_DAY },
	{ "zone", MEMBER(zone) },
};

/* Keeps a text safe both as a line of the header and on a terminal. */
static char printable(char c)
{
	return c >= ' ' && c <= '~' ? c : '?';
}

static void write_field(struct buffer *out, const struct header_field *field, const u8 *value)
{
	buffer_printf(out, "%s ", field->key);
	if (field->min < 0)
		buffer_signed(out, load_signed(value, field->size));
	else if (field->max)
		buffer_unsigned(out, load_unsigned(value, field->size));
	else
		for (size_t i = 0; i < field->size && value[i]; i++)
			buffer_char(out, printable((char)value[i]));
	buffer_char(out, '\n');
}

/* For other programs that read recordings. Our own table knows the numbers, which never change. */
static void write_syscall_names(struct buffer *out, const struct abi *abi)
{
	buffer_printf(out, "syscalls.%s ", abi->name);
	for (s32 nr = 0; nr < NR_SYSCALLS; nr++) {
		const struct syscall *row = syscall_by_number(abi, nr);

		buffer_text(out, row ? row->name : "");
		buffer_char(out, nr == NR_SYSCALLS - 1 ? '\n' : ',');
	}
}

void header_write(struct buffer *out, const struct stream_info *info)
{
	struct stream_info ours = *info;

	snprintf(ours.writer, sizeof(ours.writer), "ftrace-live " VERSION);
	for (size_t i = 0; i < ARRAY_SIZE(fields); i++)
		write_field(out, &fields[i], (const u8 *)&ours + fields[i].offset);
	write_syscall_names(out, &abis[info->abi]);
	if (info->abi == ABI_X86_64)
		write_syscall_names(out, &abis[ABI_I386]);
}

static bool read_field(const struct header_field *field, struct span text, char *value)
{
	char copy[32] = "", *end;
	s64 number;

	for (size_t i = 0; i < MIN(text.len, sizeof(copy) - 1); i++)
		copy[i] = printable(text.bytes[i]);
	if (!field->max) {
		memcpy(value, copy, MIN(field->size - 1, sizeof(copy)));
		return true;
	}
	errno = 0;
	number = strtoll(copy, &end, 10);
	if (errno || end == copy || *end || number < field->min || number > field->max)
		return false;
	memcpy(value, &number, field->size);
	return true;
}

static const char *read_line(struct span line, struct stream_info *info)
{
	for (size_t i = 0; i < ARRAY_SIZE(fields); i++) {
		const struct header_field *field = &fields[i];
		size_t len = strlen(field->key);

		if (line.len <= len || memcmp(line.bytes, field->key, len) != 0 ||
		    line.bytes[len] != ' ')
			continue;
		line = (struct span){ line.bytes + len + 1, line.len - len - 1 };
		return read_field(field, line, (char *)info + field->offset) ? NULL : field->key;
	}
	return NULL;
}

const char *header_read(struct span text, struct stream_info *info)
{
	const char *at = text.bytes, *end = at + text.len, *newline, *bad = NULL;

	*info = (struct stream_info){ 0 };
	for (; !bad && (newline = memchr(at, '\n', end - at)); at = newline + 1)
		bad = read_line((struct span){ at, newline - at }, info);
	return bad;
}
