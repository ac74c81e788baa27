#include "labels.h"
#include "base/utf8.h"
#include "model/meaning.h"
#include "../writer/text.h"

bool call_subject(const struct call *call, struct buffer *out)
{
	struct fd_view fd = call_first_fd(call);

	if (call_nth_path(call, 0, out))
		return true;
	/* An engine that copies no strings still names the fd that an open returns. */
	if (fd.number < 0)
		fd = call_result_fd(call);
	if (fd.socket)
		return describe_fd(out, &fd, DECODE_PATH | DECODE_SOCKET);
	buffer_assign(out, fd.name);
	return out->len;
}

static bool is_printable(u32 code)
{
	static const struct {
		u32 first, last;
	} unprintable[] = {
		{ 0x80, 0x9f }, /* Controls. */
		{ 0x200e, 0x200f }, /* This and the next two: direction, and line separators. */
		{ 0x2028, 0x202e }, { 0x2066, 0x2069 },
		{ 0xfffe, 0xffff }, /* XML has no such characters. */
	};

	for (size_t i = 0; i < ARRAY_SIZE(unprintable); i++)
		if (code >= unprintable[i].first && code <= unprintable[i].last)
			return false;
	return true;
}

/* The length of the printable character of several bytes at @text, or 0. */
static size_t wide_length(const u8 *text, size_t available)
{
	u32 code;
	size_t len = utf8_decode(text, available, &code);

	return len && is_printable(code) ? len : 0;
}

void label_add(struct buffer *out, struct span name)
{
	const u8 *bytes = (const u8 *)name.bytes;

	for (size_t at = 0, len; at < name.len; at += MAX(len, 1)) {
		u8 c = bytes[at];

		len = c >= ' ' && c <= '~' ? 1 : wide_length(bytes + at, name.len - at);
		if (c == '\\')
			buffer_char(out, '\\');
		if (len) {
			buffer_add(out, bytes + at, len);
		} else {
			char escape[] = { '\\', '0' + (c >> 6), '0' + (c >> 3 & 7), '0' + (c & 7) };

			buffer_add(out, escape, sizeof(escape));
		}
	}
}
