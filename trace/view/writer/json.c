/* The writer of JSON. docs/json.md gives the shape of each kind of value. */
#include "json.h"

static const struct {
	const char *opener, *closer;
	bool keyed;
} groups[] = {
	[GROUP_STRUCT] = { "{", "}", true },
	[GROUP_ARRAY] = { "[", "]" },
	[GROUP_SET] = { "[", "]" },
	[GROUP_COMPLEMENT] = { "{\"all_but\":[", "]}" },
	[GROUP_POINTEE] = { "[", "]" },
	[GROUP_FUNCTION] = { "\",\"args\":[", "]}" }, /* After the function's name. */
	[GROUP_STATEMENT] = { "\",\"args\":[", "]}" },
	[GROUP_INDEXED] = { "{", "}", true },
	[GROUP_OR] = { "[", "]" },
	[GROUP_BARE] = { "", "" },
};

static struct json_writer *json_of(struct writer *w)
{
	return container_of(w, struct json_writer, writer);
}

static struct json_level *current_level(struct json_writer *json)
{
	return &json->levels[MIN(json->depth, JSON_DEPTH_MAX - 1)];
}

/* Names come from our own tables, and need no escapes. */
static void add_key(struct buffer *out, const struct json_level *level, const char *suffix)
{
	buffer_char(out, '"');
	if (level->last_key) {
		buffer_text(out, level->last_key);
	} else {
		buffer_text(out, "value");
		if (level->count > 1)
			buffer_unsigned(out, level->count);
	}
	buffer_text(out, suffix);
	buffer_text(out, "\":");
}

/* Writes the comma and the key that come before a value. */
static struct buffer *start_value(struct writer *w, const char *name)
{
	struct json_writer *json = json_of(w);
	struct json_level *level = current_level(json);
	char last = json->out->data[json->out->len - 1];

	if (last != '{' && last != '[')
		buffer_char(json->out, ',');
	if (!json->changed) {
		level->last_key = name;
		level->count++;
	}
	if (level->keyed)
		add_key(json->out, level, json->changed ? "_after" : "");
	json->changed = false;
	return json->out;
}

static void add_number(struct buffer *out, u64 value, enum base base)
{
	if (base == BASE_SIGNED)
		json_signed(out, (s64)value);
	else
		json_unsigned(out, value);
}

static void write_number(struct writer *w, const char *name, u64 value, enum base base)
{
	add_number(start_value(w, name), value, base);
}

static void write_address(struct writer *w, const char *name, u64 addr)
{
	struct buffer *out = start_value(w, name);

	if (!addr) {
		buffer_text(out, "null");
		return;
	}
	buffer_text(out, "{\"address\":\"");
	buffer_hex(out, addr);
	buffer_text(out, "\"}");
}

static void write_symbol(struct writer *w, const char *name, const struct symbol *symbol)
{
	struct buffer *out = start_value(w, name);

	buffer_text(out, "{\"value\":");
	add_number(out, symbol->value, symbol->base);
	buffer_text(out, ",\"names\":[");
	/* A part is empty where strace's text has nothing between two bars. */
	for (unsigned int i = 0, written = 0; i < symbol->nr_parts; i++) {
		if (!*symbol->parts[i])
			continue;
		if (written++)
			buffer_char(out, ',');
		json_string(out, symbol->parts[i], strlen(symbol->parts[i]));
	}
	buffer_char(out, ']');
	if (symbol->nr_parts && (symbol->rest || symbol->show_rest)) {
		buffer_text(out, ",\"rest\":");
		add_number(out, symbol->rest, symbol->base);
	}
	buffer_char(out, '}');
}

static void write_string(struct writer *w, const char *name, struct span bytes, unsigned int flags)
{
	struct buffer *out = start_value(w, name);
	size_t start = out->len;

	if (!flags && json_string(out, bytes.bytes, bytes.len))
		return;
	out->len = start;
	buffer_text(out, "{\"text\":");
	if (!json_string(out, bytes.bytes, bytes.len) || flags & STRING_HEX) {
		buffer_text(out, ",\"hex\":");
		json_hex(out, bytes.bytes, bytes.len);
	}
	if (flags & STRING_ABSTRACT)
		buffer_text(out, ",\"abstract\":true");
	if (flags & STRING_CUT)
		buffer_text(out, ",\"truncated\":true");
	buffer_char(out, '}');
}

static void write_fd(struct writer *w, const char *name, const struct fd_view *fd)
{
	json_fd(start_value(w, name), fd);
}

static void write_pid(struct writer *w, const char *name, s32 pid)
{
	buffer_signed(start_value(w, name), pid);
}

static void write_literal(struct writer *w, const char *name, const char *text, u64 value)
{
	struct buffer *out = start_value(w, name);

	buffer_text(out, "{\"value\":");
	json_unsigned(out, value);
	buffer_text(out, ",\"text\":");
	json_string(out, text, strlen(text));
	buffer_char(out, '}');
}

static void write_begin(struct writer *w, const char *name, enum group group, const char *tag)
{
	struct json_writer *json = json_of(w);
	struct json_level level = *current_level(json);
	struct buffer *out = json->out;

	/* Bare members go on with the group around them. */
	if (group != GROUP_BARE) {
		start_value(w, name ?: tag);
		level = (struct json_level){ .keyed = groups[group].keyed, .start = out->len };
	}
	if (group == GROUP_FUNCTION || group == GROUP_STATEMENT) {
		buffer_text(out, "{\"function\":\"");
		buffer_text(out, tag);
	}
	buffer_text(out, groups[group].opener);
	level.group = group;
	level.first = out->len;
	json->depth++;
	*current_level(json) = level;
}

static void write_end(struct writer *w)
{
	struct json_writer *json = json_of(w);
	struct json_level level = *current_level(json);
	struct buffer *out = json->out;

	if (!json->depth)
		return;
	json->depth--;
	if (level.group == GROUP_BARE) {
		current_level(json)->count = level.count;
	} else if (level.group == GROUP_FUNCTION && level.count == 1) {
		/* htons(80) and inet_addr("10.0.0.1") are only ways to write their argument. */
		memmove(out->data + level.start, out->data + level.first, out->len - level.first);
		out->len -= level.first - level.start;
	} else {
		buffer_text(out, groups[level.group].closer);
	}
}

static void write_more(struct writer *w)
{
	bool keyed = current_level(json_of(w))->keyed;

	buffer_text(start_value(w, "truncated"), keyed ? "true" : "{\"truncated\":true}");
}

static void write_surplus(struct writer *w, size_t offset, size_t len, struct span bytes)
{
	if (bytes.bytes)
		write_string(w, "surplus", bytes, STRING_HEX | (bytes.len < len ? STRING_CUT : 0));
	else
		write_more(w);
}

static void write_changed(struct writer *w)
{
	json_of(w)->changed = true;
}

/* An array has no place for a comment. */
static void write_comment(struct writer *w, const char *text)
{
	struct json_writer *json = json_of(w);
	const struct json_level *level = current_level(json);

	if (!level->keyed || !level->count)
		return;
	buffer_char(json->out, ',');
	add_key(json->out, level, "_note");
	json_string(json->out, text, strlen(text));
}

static const struct writer_ops json_ops = {
	.number = write_number,
	.address = write_address,
	.symbol = write_symbol,
	.string = write_string,
	.fd = write_fd,
	.pid = write_pid,
	.literal = write_literal,
	.begin = write_begin,
	.end = write_end,
	.more = write_more,
	.surplus = write_surplus,
	.changed = write_changed,
	.comment = write_comment,
};

void json_init(struct json_writer *json, const struct decode_options *options,
	       const struct stream_info *info)
{
	*json = (struct json_writer){ .writer = { &json_ops, options, info } };
}

void json_continue(struct json_writer *json, struct buffer *out)
{
	json->out = out;
	json->changed = false;
	json->depth = 0;
	json->levels[0] = (struct json_level){ .group = GROUP_STRUCT, .keyed = true };
}
