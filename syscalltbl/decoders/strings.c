/* Strings, buffers, and vectors of strings. */
#include <linux/limits.h>
#include <stdio.h>

#include "decoder.h"

static size_t type_limit(const struct decoder *d, const struct type *type)
{
	return MIN(MAX(string_limit(d), type->limit), type->most ?: UINT32_MAX);
}

void put_limited(const struct decoder *d, const char *name, const u8 *bytes, size_t len,
		 unsigned int flags)
{
	if (len > string_limit(d))
		put_string(d, name, bytes, string_limit(d), flags | STRING_CUT);
	else
		put_string(d, name, bytes, len, flags);
}

void show_string(const struct decoder *d, const struct value *v)
{
	size_t limit = type_limit(d, v->type);
	struct span text = { 0 };
	bool whole = false;

	if (v->number)
		text = call_string(d->call, d->when, v->number, &whole);
	if (!text.bytes)
		put_address(d, v->name, v->number);
	else
		put_string(d, v->name, text.bytes, MIN(text.len, limit),
			   whole && text.len <= limit ? 0 : STRING_CUT);
}

const struct type type_string = { show_string, .copy = COPY_STRING };
const struct type type_path = { show_string, .limit = PATH_MAX - 1, .role = ROLE_PATH,
				.copy = COPY_STRING };

const struct type type_link_path = { show_string, .limit = PATH_MAX - 1, .role = ROLE_PATH,
				     .copy = COPY_STRING, .flags = TYPE_KEEPS_LINK };

/* As long as a path, but not looked up by the call: a symlink's target, a filesystem's type. */
const struct type type_name = { show_string, .limit = PATH_MAX - 1, .copy = COPY_STRING };

static void put_buffer(const struct decoder *d, const struct value *v, unsigned int flags)
{
	size_t wanted = MIN(v->count, type_limit(d, v->type));
	struct span found = { "", 0 };

	if (wanted)
		found = call_memory_from(d->call, d->when, v->number);
	if (!v->number || v->count > (v->type->most ?: COUNT_MAX) || !found.bytes ||
	    (unlikely(found.len < wanted) &&
	     !call_memory_was_cut(d->call, v->number + found.len))) {
		put_address(d, v->name, v->number);
		return;
	}
	found.len = MIN(found.len, wanted);
	put_string(d, v->name, found.bytes, found.len,
		   flags | (found.len < v->count ? STRING_CUT : 0));
}

void show_bytes(const struct decoder *d, const struct value *v)
{
	put_buffer(d, v, 0);
}

static void show_hex_bytes(const struct decoder *d, const struct value *v)
{
	put_buffer(d, v, STRING_HEX);
}

/* A buffer whose count may take in a NUL, which is not shown. */
void show_text(const struct decoder *d, const struct value *v)
{
	const u8 *raw = NULL;
	struct value text = *v;

	if (v->count && v->count - 1 <= type_limit(d, v->type))
		raw = call_memory(d->call, d->when, v->number, v->count);
	if (raw && !raw[v->count - 1])
		text.count--;
	put_buffer(d, &text, 0);
}

/* With a length of 0, the kernel does not look at the address. */
static void show_optional_bytes(const struct decoder *d, const struct value *v)
{
	(v->count ? show_bytes : show_address)(d, v);
}

/* A size of 0, in the last argument, only asks how much there is. */
static void show_attribute(const struct decoder *d, const struct value *v)
{
	if (d->call->args[d->call->row->nr_args - 1])
		v->type->element->show(d, v);
	else
		show_address(d, v);
}

const struct type type_data = { show_bytes, .role = ROLE_DATA, .copy = COPY_BYTES };
const struct type type_bytes = { show_bytes, .copy = COPY_BYTES };
const struct type type_optional_bytes = { show_optional_bytes, .copy = COPY_BYTES };
const struct type type_hex_bytes = { show_hex_bytes, .copy = COPY_BYTES };
const struct type type_text = { show_text, .copy = COPY_BYTES };
const struct type type_xattr_setting = { show_text, .most = XATTR_SIZE_MAX, .copy = COPY_BYTES };
const struct type type_setting_bytes = { show_hex_bytes, .most = MIB, .copy = COPY_BYTES };
const struct type type_xattr_list = { show_attribute, .element = &type_bytes, .copy = COPY_BYTES };
const struct type type_xattr_value = { show_attribute, .element = &type_text, .copy = COPY_BYTES };
const struct type type_cwd = { show_text, .limit = PATH_MAX, .copy = COPY_BYTES };

void show_chars(const struct decoder *d, const struct value *v)
{
	size_t len = strnlen((const char *)v->bytes, v->count);

	if (len < v->count)
		put_string(d, v->name, v->bytes, len, 0);
	else
		put_string(d, v->name, v->bytes, len - 1, STRING_CUT);
}

/* The vector that @v points to. Sets *@count to its strings, and *@whole if its end was copied. */
static const u8 *fetch_vector(const struct decoder *d, const struct value *v, u64 *count,
			      bool *whole)
{
	struct span found = call_memory_from(d->call, d->when, v->number);
	const u8 *raw = (const u8 *)found.bytes;
	u64 copied = found.len / d->abi->long_size;

	if (!v->number || !d->verbose || !copied)
		return NULL;
	for (*count = 0; *count < copied && load_long(d, raw, *count);)
		++*count;
	*whole = *count < copied;
	return raw;
}

static void show_argv(const struct decoder *d, const struct value *v)
{
	bool whole;
	u64 count;
	const u8 *raw = fetch_vector(d, v, &count, &whole);

	if (raw)
		show_counted(d, v->name, ARRAY(&type_string), v->number, count + !whole);
	else
		put_address(d, v->name, v->number);
}

static void show_envp(const struct decoder *d, const struct value *v)
{
	char comment[48];
	bool whole, was_cut;
	u64 count;

	if (!d->abbreviated) {
		show_argv(d, v);
		return;
	}
	put_address(d, v->name, v->number);
	if (!fetch_vector(d, v, &count, &whole))
		return;
	was_cut = !whole && call_memory_was_cut(d->call, v->number + count * d->abi->long_size);
	snprintf(comment, sizeof(comment), "%s%llu var%s%s", was_cut ? "at least " : "", count,
		 count == 1 ? "" : "s", whole || was_cut ? "" : ", unterminated");
	put_comment(d, comment);
}

const struct type type_argv = { show_argv, .role = ROLE_ARGV, .copy = COPY_STRINGS };
const struct type type_envp = { show_envp, .role = ROLE_ENVP, .copy = COPY_STRINGS };
