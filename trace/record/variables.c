#include <ctype.h>
#include <stdio.h>

#include "record/variables.h"

#define SHA1_SIZE 20
#define DELIMITERS " \t\n:;,='\""

/* Of libiberty, whose Debian package leaves out the header for it. */
void *sha1_buffer(const char *bytes, size_t len, void *digest);

/* Takes what comes before the first @divider off @text, and the divider too. */
static struct span take_until(struct span *text, char divider)
{
	const char *end = text->len ? memchr(text->bytes, divider, text->len) : NULL;
	struct span first = { text->bytes, end ? (size_t)(end - text->bytes) : text->len };

	*text = end ? (struct span){ end + 1, text->len - first.len - 1 } : (struct span){ 0 };
	return first;
}

bool variable_next(struct span *list, struct variable *variable)
{
	if (!list_next(list, &variable->loose))
		return false;
	variable->name = take_until(&variable->loose, '=');
	variable->exact = take_until(&variable->loose, ':');
	return true;
}

/* A string that a limit has cut lacks its NUL, and must not pass for a whole one. */
static bool next_assignment(struct span *strings, struct span *name, struct span *value)
{
	for (size_t left = strings->len; list_next(strings, value) && value->len < left;
	     left = strings->len) {
		*name = take_until(value, '=');
		if (value->bytes)
			return true;
	}
	return false;
}

struct span variable_value(struct span strings, struct span name)
{
	struct span found, value;

	while (next_assignment(&strings, &found, &value))
		if (span_equal(found, name))
			return value;
	return (struct span){ 0 };
}

void variable_hash(struct span value, char digits[static HASH_DIGITS + 1])
{
	u32 digest[SHA1_SIZE / sizeof(u32)];

	sha1_buffer(value.bytes, value.len, digest);
	snprintf(digits, HASH_DIGITS + 1, "%08x%08x", __builtin_bswap32(digest[0]),
		 __builtin_bswap32(digest[1]));
}

static bool ends_name(struct span text, size_t at)
{
	return at >= text.len || text.bytes[at] == '/' || strchr(DELIMITERS, text.bytes[at]);
}

/* The length of the temporary name that @text starts with, or 0. */
static size_t temporary_name(struct span text)
{
	static const char *const homes[] = { "/tmp/", "/var/tmp/", "/dev/shm/" };

	for (size_t i = 0; i < ARRAY_SIZE(homes); i++) {
		size_t len = strlen(homes[i]);

		if (!span_starts_with(text, homes[i]))
			continue;
		while (!ends_name(text, len))
			len++;
		return len;
	}
	return 0;
}

/* Pids and ports have several digits, and a setting such as DEBUG=1 has few. */
static size_t long_number(struct span text)
{
	size_t len = 0;

	while (len < text.len && isdigit((u8)text.bytes[len]))
		len++;
	return len >= 3 ? len : 0;
}

static void loosen(struct buffer *out, struct span value, struct span start, bool is_inner)
{
	out->len = 0;
	while (value.len) {
		size_t len = 0;

		if (start.len > 1 && value.len >= start.len &&
		    !memcmp(value.bytes, start.bytes, start.len) && ends_name(value, start.len))
			len = start.len;
		else if (is_inner)
			len = temporary_name(value) ?: long_number(value);
		buffer_add(out, len ? "" : value.bytes, 1);
		len = MAX(len, 1U);
		value = (struct span){ value.bytes + len, value.len - len };
	}
}

void variables_summarize(struct buffer *out, struct span strings, struct span start, bool is_inner)
{
	char exact[HASH_DIGITS + 1], loose[HASH_DIGITS + 1];
	struct buffer text = { 0 };
	struct span name, value;

	while (next_assignment(&strings, &name, &value)) {
		variable_hash(value, exact);
		loosen(&text, value, start, is_inner);
		variable_hash(span_of(&text), loose);
		buffer_span(out, name);
		buffer_printf(out, "=%s:%s%c", exact, loose, '\0');
	}
	buffer_release(&text);
}

void variables_redact(struct buffer *out, struct span list)
{
	struct variable variable;

	while (variable_next(&list, &variable)) {
		struct span name = variable.name;
		size_t len = 0;

		while (len < name.len && (isalnum((u8)name.bytes[len]) || name.bytes[len] == '_'))
			len++;
		if (len && len == name.len)
			list_add(out, name);
	}
}
