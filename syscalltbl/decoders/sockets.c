/* Socket addresses, types and option values. */
#include <arpa/inet.h>
#include <stdio.h>

#include "decoder.h"
#include "syscalltbl/messages.h"

#define SOCKADDR_MAX 128
#define LOOPBACK_INDEX 1
#define OPTION_MAX 256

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
static const struct type big_endian32 = { show_big_endian, .size = BYTES(4) };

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

static void show_ethernet_protocol(const struct decoder *d, const struct value *v)
{
	begin_function(d, v->name, "htons");
	put_enum(d, NULL, &ethernet_protocols, ntohs(v->number));
	end_group(d);
}

const struct type type_ethernet_protocol = { show_ethernet_protocol, .size = BYTES(2) };

/* Its length, and then room for 8 bytes. */
static void show_link_address(const struct decoder *d, const struct value *v)
{
	size_t len = v->bytes[0];

	put_unsigned(d, "sll_halen", len);
	if (len)
		put_elements(d, v->name, &type_x8, v->bytes + 1, MIN(len, v->count - 1), len);
}

#define FAMILY                                            \
	{                                                 \
		"sa_family", ENUM_OF(2, address_families) \
	}

static const struct family {
	u16 family;
	u16 least; /* A shorter address is shown as bytes. */
	const struct field *fields;
} families[] = {
	{ AF_INET, 16, FIELDS(FAMILY, { "sin_port", &type_port }, { "sin_addr", &type_ipv4 }) },
	{ AF_INET6, 24,
	  FIELDS(FAMILY, { "sin6_port", &type_port }, { "sin6_flowinfo", &big_endian32 },
		 { "sin6_addr", &type_ipv6 }, { "sin6_scope_id", &type_uint }) },
	{ AF_NETLINK, 12,
	  FIELDS(FAMILY, { "nl_pid", &type_pid }, { "nl_groups", &type_padded_hex }) },
	{ AF_PACKET, 12,
	  FIELDS(FAMILY, { "sll_protocol", &type_ethernet_protocol },
		 { "sll_ifindex", &type_interface }, { "sll_hatype", ENUM_OF(2, hardware_types) },
		 { "sll_pkttype", ENUM_OF(1, packet_types) },
		 { "sll_addr", TYPE(show_link_address, .element = &type_u8, .length = 9) }) },
	{ AF_VSOCK, 16,
	  FIELDS(FAMILY, { "svm_cid", &type_xint, FIELD_PLACED, BYTES(8) },
		 { "svm_port", &type_xint, FIELD_PLACED, BYTES(4) },
		 { "svm_flags", &type_x8, FIELD_PLACED, BYTES(12) }) },
	{ AF_ALG, 88,
	  FIELDS(FAMILY, { "salg_type", CHARS(14) }, { "salg_feat", &type_xint },
		 { "salg_mask", &type_xint }, { "salg_name", CHARS(64) }) },
};

static void put_unix_path(const struct decoder *d, struct span path)
{
	if (path.bytes[0])
		put_string(d, "sun_path", path.bytes, path.len, 0);
	else
		put_string(d, "sun_path", path.bytes + 1, path.len - 1, STRING_ABSTRACT);
}

void put_sockaddr(const struct decoder *d, const char *name, const u8 *bytes, size_t len)
{
	const struct family *known = NULL;
	u16 family = load_unsigned(bytes, 2);
	struct socket_address address;

	for (size_t i = 0; i < ARRAY_SIZE(families) && !known; i++)
		if (families[i].family == family && len >= families[i].least)
			known = &families[i];

	begin_group(d, name, GROUP_STRUCT);
	if (known) {
		show_fields(d, known->fields, bytes, len);
	} else {
		put_enum(d, "sa_family", &address_families, family);
		if (family == AF_UNIX &&
		    address_parse(&address, (struct span){ (const char *)bytes, len }))
			put_unix_path(d, address.path);
		else if (len > 2)
			put_string(d, "sa_data", bytes + 2, len - 2, 0);
	}
	end_group(d);
}

static void show_sockaddr(const struct decoder *d, const struct value *v)
{
	size_t len = MIN(v->count, SOCKADDR_MAX);
	const u8 *raw = len >= 2 && v->count != COUNT_UNKNOWN ? fetch(d, v->number, len) : NULL;

	if (raw)
		put_sockaddr(d, v->name, raw, len);
	else
		show_address(d, v);
}

const struct type type_sockaddr = { show_sockaddr, .limit = SOCKADDR_MAX, .role = ROLE_SOCKADDR,
				    .copy = COPY_BYTES };

static void show_inner_sockaddr(const struct decoder *d, const struct value *v)
{
	put_sockaddr(d, v->name, v->bytes, v->count);
}

const struct type type_inner_sockaddr = { show_inner_sockaddr, .element = &type_u16, .length = 8 };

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
const struct type type_lsm_size = { show_nothing, finish_socklen, &type_int, .copy = COPY_POINTEE,
				    .flags = TYPE_ON_FAILURE };

static void show_socket_type(const struct decoder *d, const struct value *v)
{
	u64 flags = v->number & ~SOCKET_TYPE_MASK;

	begin_group(d, v->name, GROUP_OR);
	put_enum(d, NULL, &socket_types, v->number & SOCKET_TYPE_MASK);
	if (flags)
		put_flags(d, NULL, &socket_flags, flags);
	end_group(d);
}

const struct type type_socket_type = { show_socket_type, .size = BYTES(4) };

static void show_socket_data(const struct decoder *d, const struct value *v)
{
	if (!put_netlink(d, v->name, v->number, v->count))
		show_bytes(d, v);
}

const struct type type_socket_data = { show_socket_data, .role = ROLE_DATA, .copy = COPY_BYTES };

/* Most options are an int. */
static void show_option(const struct decoder *d, const struct value *v)
{
	if (v->count == 4)
		show_pointee(d, v);
	else
		show_counted(d, v->name, &type_bytes, v->number,
			     d->verbose ? v->count : COUNT_UNKNOWN);
}

const struct type type_option_bytes = { show_option, .element = &type_int, .limit = OPTION_MAX,
					.copy = COPY_BYTES };

/* An array whose length is given in bytes. */
static void show_option_list(const struct decoder *d, const struct value *v)
{
	struct value list = *v;

	if (v->count != COUNT_UNKNOWN)
		list.count /= size_of(d, v->type->element);
	show_array(d, &list);
}

const struct type type_option_list = { show_option_list, .element = &type_uint, .limit = OPTION_MAX,
				       .copy = COPY_BYTES };

const struct type type_linger = STRUCT({ "l_onoff", &type_int }, { "l_linger", &type_int });
const struct type type_credentials = STRUCT({ "pid", &type_pid }, { "uid", &type_uid },
					    { "gid", &type_uid });
const struct type type_ipv4_membership = STRUCT({ "imr_multiaddr", &type_ipv4 },
						{ "imr_interface", &type_ipv4 });
const struct type type_ipv6_membership = STRUCT({ "ipv6mr_multiaddr", &type_ipv6 },
						{ "ipv6mr_interface", &type_interface });
