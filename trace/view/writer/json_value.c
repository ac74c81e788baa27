/* JSON's strings and numbers, and fds as objects. */
#include <sys/socket.h>

#include "json.h"
#include "private.h"

#define EXACT_MAX ((1LL << 53) - 1) /* Beyond it, jq and JavaScript round. */
#define REPLACEMENT 0xfffd
#define ESCAPE_MAX 6

static const char hex_digits[] = "0123456789abcdef";

static const char escape_letters[128] = {
	['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n',  ['\f'] = 'f',
	['\r'] = 'r', ['"'] = '"',  ['\\'] = '\\',
};

/* The length of the UTF-8 sequence of two bytes or more at @at, or 0 if it is not well formed. */
static size_t decode_utf8(const u8 *at, size_t available, u32 *code)
{
	static const u32 least[] = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 };
	size_t len = *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : 2;

	if (*at < 0xc0 || *at > 0xf4 || len > available)
		return 0;
	*code = *at & (0x7f >> len);
	for (size_t i = 1; i < len; i++) {
		if ((at[i] & 0xc0) != 0x80)
			return 0;
		*code = *code << 6 | (at[i] & 0x3f);
	}
	if (*code < least[len] || *code > 0x10ffff || (*code >= 0xd800 && *code <= 0xdfff))
		return 0;
	return len;
}

/* Beyond ASCII: the C1 controls, line separators, and the marks that reorder text on a screen. */
static bool is_control(u32 code)
{
	return code <= 0x9f || (code >= 0x2028 && code <= 0x202e) ||
	       (code >= 0x2066 && code <= 0x2069);
}

static char *put_escape(char *to, u32 code)
{
	*to++ = '\\';
	if (code < sizeof(escape_letters) && escape_letters[code]) {
		*to++ = escape_letters[code];
		return to;
	}
	*to++ = 'u';
	for (int shift = 12; shift >= 0; shift -= 4)
		*to++ = hex_digits[code >> shift & 15];
	return to;
}

bool json_string(struct buffer *out, const char *bytes, size_t len)
{
	char *to = buffer_reserve(out, ESCAPE_MAX * len + 2);
	bool exact = true;

	*to++ = '"';
	for (size_t at = 0, size; at < len; at += size) {
		u32 code = (u8)bytes[at];

		if (likely(code >= ' ' && code <= '~' && !escape_letters[code])) {
			*to++ = (char)code;
			size = 1;
			continue;
		}
		size = code < 0x80 ? 1 : decode_utf8((const u8 *)bytes + at, len - at, &code);
		if (!size) {
			to = put_escape(to, REPLACEMENT);
			size = 1;
			exact = false;
		} else if (size == 1 || is_control(code)) {
			to = put_escape(to, code);
		} else {
			to = mempcpy(to, bytes + at, size);
		}
	}
	*to++ = '"';
	out->len = to - out->data;
	return exact;
}

void json_hex(struct buffer *out, const char *bytes, size_t len)
{
	char *to = buffer_reserve(out, 2 * len + 2);

	*to++ = '"';
	for (size_t i = 0; i < len; i++) {
		*to++ = hex_digits[(u8)bytes[i] >> 4];
		*to++ = hex_digits[bytes[i] & 15];
	}
	*to++ = '"';
	out->len = to - out->data;
}

void json_text_member(struct buffer *out, const char *key, const char *bytes, size_t len)
{
	buffer_char(out, '"');
	buffer_text(out, key);
	buffer_text(out, "\":");
	if (json_string(out, bytes, len))
		return;
	buffer_text(out, ",\"");
	buffer_text(out, key);
	buffer_text(out, "_hex\":");
	json_hex(out, bytes, len);
}

void json_unsigned(struct buffer *out, u64 value)
{
	if (value > EXACT_MAX)
		buffer_char(out, '"');
	buffer_unsigned(out, value);
	if (value > EXACT_MAX)
		buffer_char(out, '"');
}

void json_signed(struct buffer *out, s64 value)
{
	bool quoted = value > EXACT_MAX || value < -EXACT_MAX;

	if (quoted)
		buffer_char(out, '"');
	buffer_signed(out, value);
	if (quoted)
		buffer_char(out, '"');
}

static void add_number(struct buffer *out, const char *key, u64 value)
{
	buffer_text(out, ",\"");
	buffer_text(out, key);
	buffer_text(out, "\":");
	json_unsigned(out, value);
}

static void add_endpoint(struct buffer *out, const char *key, u16 family, const u8 *address,
			 u32 port)
{
	if (!port)
		return;
	buffer_text(out, ",\"");
	buffer_text(out, key);
	buffer_text(out, "\":\"");
	address_print_ip(out, family, address, port);
	buffer_char(out, '"');
}

static void add_unix_address(struct buffer *out, struct span address)
{
	if (!address.len)
		return;
	buffer_char(out, ',');
	if (address.bytes[0])
		json_text_member(out, "local", address.bytes, strnlen(address.bytes, address.len));
	else
		json_text_member(out, "abstract", address.bytes + 1, address.len - 1);
}

static void add_socket(struct buffer *out, const struct fd_view *fd)
{
	const struct socket_info *socket = fd->socket;
	const char *protocol = socket_protocol_name(socket);

	buffer_text(out, ",\"socket\":{\"inode\":");
	json_unsigned(out, socket->inode);
	if (protocol) {
		buffer_char(out, ',');
		json_text_member(out, "protocol", protocol, strlen(protocol));
	}
	if (socket->family == AF_INET || socket->family == AF_INET6) {
		add_endpoint(out, "local", socket->family, socket->address, socket->port);
		add_endpoint(out, "peer", socket->family, socket->peer_address, socket->peer_port);
	} else if (socket->family == AF_UNIX) {
		add_unix_address(out, fd->unix_address);
		if (socket->peer_inode)
			add_number(out, "peer_inode", socket->peer_inode);
	}
	buffer_char(out, '}');
}

static void add_details(struct buffer *out, const struct fd_info *info)
{
	if (info->kind == FD_CHAR || info->kind == FD_BLOCK) {
		add_number(out, "major", info->id >> MINOR_BITS);
		add_number(out, "minor", info->id & MINOR_MASK);
	} else if (info->kind == FD_EVENTFD) {
		add_number(out, "count", info->detail);
	} else if (info->kind == FD_PIDFD) {
		add_number(out, "pid", (u32)info->detail);
	}
}

void json_fd(struct buffer *out, const struct fd_view *fd)
{
	buffer_text(out, "{\"fd\":");
	buffer_signed(out, fd->number);
	if (fd->info) {
		if (fd->name.len) {
			buffer_char(out, ',');
			json_text_member(out, "path", fd->name.bytes, fd->name.len);
		}
		buffer_text(out, ",\"kind\":\"");
		buffer_text(out, fd_kind_name(fd->info->kind));
		buffer_char(out, '"');
		if (fd->info->flags & FD_DELETED)
			buffer_text(out, ",\"deleted\":true");
		if (fd_has_details(fd->info))
			add_details(out, fd->info);
	}
	if (fd->socket)
		add_socket(out, fd);
	buffer_char(out, '}');
}
