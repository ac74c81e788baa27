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
	return a.len == b.len && (!a.len || !memcmp(a.bytes, b.bytes, a.len));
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
