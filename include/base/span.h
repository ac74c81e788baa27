/* Comparing and splitting borrowed bytes. */
#pragma once

#include "base/buffer.h"

static inline struct span span_of(const struct buffer *buf)
{
	return (struct span){ buf->data ?: "", buf->len };
}

static inline struct span span_of_text(const char *text)
{
	return (struct span){ text, strlen(text) };
}

static inline bool span_equal(struct span a, struct span b)
{
	return a.len == b.len && (!a.bytes || !b.bytes || !memcmp(a.bytes, b.bytes, a.len));
}

static inline bool span_starts_with(struct span text, const char *prefix)
{
	return text.len >= strlen(prefix) && !memcmp(text.bytes, prefix, strlen(prefix));
}

static inline bool span_contains(struct span text, const char *part)
{
	return text.len && memmem(text.bytes, text.len, part, strlen(part));
}

static inline void buffer_span(struct buffer *buf, struct span text)
{
	if (text.len)
		buffer_add(buf, text.bytes, text.len);
}

static inline void buffer_assign(struct buffer *buf, struct span text)
{
	buf->len = 0;
	buffer_span(buf, text);
}

/* What follows a path's last slash, and what comes before it. */
static inline struct span path_base(struct span path)
{
	const char *slash = path.len ? memrchr(path.bytes, '/', path.len) : NULL;

	return slash ? (struct span){ slash + 1, path.bytes + path.len - slash - 1 } : path;
}

static inline struct span path_directory(struct span path)
{
	size_t len = path.len - path_base(path).len;

	return (struct span){ path.bytes, len ? len - 1 : 0 };
}

/* Whether @path is @top or lies under it. Sets *@rest, which is empty or starts with a slash. */
static inline bool path_is_below(struct span path, struct span top, struct span *rest)
{
	size_t len = top.len == 1 ? 0 : top.len;

	if (path.len < len || memcmp(path.bytes, top.bytes, len) != 0 ||
	    (path.len > len && path.bytes[len] != '/'))
		return false;
	*rest = (struct span){ path.bytes + len, path.len == 1 ? 0 : path.len - len };
	return true;
}

/* Replaces @out with @top, and then such a @rest. */
static inline void path_assign(struct buffer *out, struct span top, struct span rest)
{
	buffer_assign(out, top.len == 1 && rest.len ? (struct span){ 0 } : top);
	buffer_span(out, rest);
}

/* Adds the relative path @rest, without any slashes at its end. */
static inline void path_append(struct buffer *path, struct span rest)
{
	while (rest.len && rest.bytes[rest.len - 1] == '/')
		rest.len--;
	if (rest.len && path->len > 1)
		buffer_char(path, '/');
	buffer_span(path, rest);
}

/* Takes the first string off @list, a run of strings whose last NUL may be missing. */
static inline bool list_next(struct span *list, struct span *item)
{
	size_t taken;

	if (!list->len)
		return false;
	*item = (struct span){ list->bytes, strnlen(list->bytes, list->len) };
	taken = MIN(item->len + 1, list->len);
	*list = (struct span){ list->bytes + taken, list->len - taken };
	return true;
}

static inline void list_add(struct buffer *list, struct span item)
{
	if (item.len)
		buffer_add(list, item.bytes, item.len);
	buffer_char(list, '\0');
}
