/* What many socket calls share: numbers in network order, interfaces, lengths and types. */
#include <arpa/inet.h>
#include <stdio.h>

#include "../sockets/sockets.h"
#include "syscalltbl/messages.h"

#define LOOPBACK_INDEX 1

static u32 load_big_endian(const u8 *raw, size_t size)
{
	return size == 2 ? (u32)(raw[0] << 8 | raw[1]) : ntohl(load_unsigned(raw, 4));
}

/* -X raw and -X verbose show what is in network order as its bytes. Returns whether it did. */
static bool put_network_bytes(const struct decoder *d, const struct value *v, const char *meaning)
{
	if (!d->w->shows_numbers)
		return false;
	put_string(d, v->name, v->bytes, v->count, STRING_HEX);
	if (shows_both(d))
		put_comment(d, meaning);
	return true;
}

static void show_big_endian(const struct decoder *d, const struct value *v)
{
	const char *function = v->count == 2 ? "htons" : "htonl";
	u32 number = load_big_endian(v->bytes, v->count);
	char meaning[24] = "";

	if (shows_both(d))
		snprintf(meaning, sizeof(meaning), "%s(%u)", function, number);
	if (put_network_bytes(d, v, meaning))
		return;
	begin_function(d, v->name, function);
	put_unsigned(d, NULL, number);
	end_group(d);
}

const struct type type_port = { show_big_endian, .size = BYTES(2) };
const struct type type_flow_label = { show_big_endian, .size = BYTES(4) };

/* inet_ntop() goes through sprintf(). */
static size_t format_ipv4(char *text, const u8 *address)
{
	char *end = text;

	for (int i = 0; i < 4; i++) {
		if (address[i] >= 100)
			*end++ = '0' + address[i] / 100;
		if (address[i] >= 10)
			*end++ = '0' + address[i] / 10 % 10;
		*end++ = '0' + address[i] % 10;
		*end++ = i < 3 ? '.' : '\0';
	}
	return end - text - 1;
}

static void show_ipv4(const struct decoder *d, const struct value *v)
{
	char text[INET_ADDRSTRLEN], meaning[32] = "";
	size_t len = format_ipv4(text, v->bytes);

	if (shows_both(d))
		snprintf(meaning, sizeof(meaning), "inet_addr(\"%s\")", text);
	if (put_network_bytes(d, v, meaning))
		return;
	begin_function(d, v->name, "inet_addr");
	put_string(d, NULL, text, len, 0);
	end_group(d);
}

static void show_ipv6(const struct decoder *d, const struct value *v)
{
	char text[INET6_ADDRSTRLEN], meaning[80], target[32] = "&";

	inet_ntop(AF_INET6, v->bytes, text, sizeof(text));
	snprintf(meaning, sizeof(meaning), "inet_pton(AF_INET6, \"%s\")", text);
	if (put_network_bytes(d, v, meaning))
		return;
	d->w->ops->begin(d->w, v->name, GROUP_STATEMENT, "inet_pton");
	put_enum(d, NULL, &address_families, AF_INET6);
	put_string(d, NULL, text, strlen(text), 0);
	if (v->name)
		put_literal(d, NULL, strncat(target, v->name, sizeof(target) - 2), 0);
	end_group(d);
}

const struct type type_ipv4 = { show_ipv4, .size = BYTES(4) };
const struct type type_ipv6 = { show_ipv6, .element = &type_uint, .length = 4 };

/* Only the loopback device has the same index on every machine and in every namespace. */
static void show_interface(const struct decoder *d, const struct value *v)
{
	put_word(d, v->name, v->number == LOOPBACK_INDEX ? "if_nametoindex(\"lo\")" : NULL,
		 v->number, BASE_DECIMAL);
}

const struct type type_interface = { show_interface, .size = BYTES(4) };

void put_colon_bytes(const struct decoder *d, const char *name, const u8 *bytes, size_t len)
{
	char text[3 * COLON_BYTES_MAX + 1] = ":";

	len = MIN(len, COLON_BYTES_MAX);
	for (size_t i = 0; i < len; i++)
		snprintf(text + 3 * i, sizeof(":00"), ":%02x", bytes[i]);
	if (!put_network_bytes(d, &(struct value){ name, .bytes = bytes, .count = len }, text + 1))
		put_literal(d, name, text + 1, 0);
}

void show_colon_bytes(const struct decoder *d, const struct value *v)
{
	put_colon_bytes(d, v->name, v->bytes, v->count);
}

/* In a register, it has no bytes to show. */
static void show_ethernet_protocol(const struct decoder *d, const struct value *v)
{
	if (v->bytes && d->w->shows_numbers) {
		const char *name = name_of(d, &ethernet_protocols, ntohs(v->number));
		char meaning[48];

		if (name)
			snprintf(meaning, sizeof(meaning), "htons(%s)", name);
		else
			snprintf(meaning, sizeof(meaning), "htons(%#x /* %s */)", ntohs(v->number),
				 ethernet_protocols.hint);
		put_network_bytes(d, v, meaning);
		return;
	}
	begin_function(d, v->name, "htons");
	put_enum(d, NULL, &ethernet_protocols, ntohs(v->number));
	end_group(d);
}

const struct type type_ethernet_protocol = { show_ethernet_protocol, .size = BYTES(2) };

/* The room that there was, and what the kernel needed, if that differs. */
static void finish_socklen(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	const u8 *before = fetch_or_address(&entry, v, 4), *after = fetch(d, v->number, 4);

	if (!before)
		return;
	begin_group(d, v->name, GROUP_POINTEE);
	put_signed(d, NULL, load_signed(before, 4));
	if (after && memcmp(before, after, 4) != 0) {
		put_changed(d);
		put_signed(d, NULL, load_signed(after, 4));
	}
	end_group(d);
}

const struct type type_socklen = { show_nothing, finish_socklen, &type_int, .copy = COPY_POINTEE };

/* The same, but a call that fails for lack of room says how much it needs. */

static void show_socket_type(const struct decoder *d, const struct value *v)
{
	bool is_known = name_of(d, &socket_types, v->number & SOCKET_TYPE_MASK);
	u64 flags = v->number & ~SOCKET_TYPE_MASK;

	begin_group(d, v->name, GROUP_OR);
	if (is_known)
		put_enum(d, NULL, &socket_types, v->number & SOCKET_TYPE_MASK);
	if (flags || !is_known)
		put_flags(d, NULL, &socket_flags, is_known ? flags : v->number);
	end_group(d);
}

const struct type type_socket_type = { show_socket_type, .size = BYTES(4) };

static void show_socket_data(const struct decoder *d, const struct value *v)
{
	if (!put_netlink(d, v->name, v->number, v->count))
		show_bytes(d, v);
}

const struct type type_socket_data = { show_socket_data, .role = ROLE_DATA, .copy = COPY_BYTES };
