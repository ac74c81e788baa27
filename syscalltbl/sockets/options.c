/* The values of socket options. */
#include <limits.h>
#include <stdio.h>

#include "sockets.h"

/* These are all copied as a value of no known type is, so an engine has no plan to choose. */
#define VALUE(how, of)                                                        \
	{                                                                     \
		how, .element = (of), .limit = OPTION_MAX, .copy = COPY_BYTES \
	}

/* The kernel refuses a negative length. */
static bool has_at_least(const struct value *v, u32 size)
{
	return v->count >= size && v->count <= INT_MAX;
}

/* Most options are an int. */
static void show_unknown(const struct decoder *d, const struct value *v)
{
	if (v->count == sizeof(int))
		show_pointee(d, v);
	else
		show_counted(d, v->name, &type_bytes, v->number,
			     d->verbose && has_at_least(v, 0) ? v->count : COUNT_UNKNOWN);
}

const struct type type_option_bytes = VALUE(show_unknown, &type_int);

/* The kernel refuses less than the whole value, and ignores what follows it. */
static void show_whole(const struct decoder *d, const struct value *v)
{
	if (has_at_least(v, size_of(d, v->type->element)))
		show_pointee(d, v);
	else
		show_address(d, v);
}

/* Any other length is refused, or means another struct. */
static void show_exact(const struct decoder *d, const struct value *v)
{
	if (v->count == size_of(d, v->type->element))
		show_pointee(d, v);
	else
		show_address(d, v);
}

/* An answer of no bytes is shown as its address. */
static void show_exact_or_bytes(const struct decoder *d, const struct value *v)
{
	if (v->count == size_of(d, v->type->element))
		show_pointee(d, v);
	else
		show_counted(d, v->name, &type_hex_bytes, v->number,
			     d->verbose && has_at_least(v, d->when == AT_EXIT) ? v->count :
										 COUNT_UNKNOWN);
}

static void put_cut_struct(const struct decoder *d, const char *name, const struct field *fields,
			   const u8 *raw, size_t len)
{
	struct place place = { 0 };

	begin_group(d, name, GROUP_STRUCT);
	show_fields(d, fields, raw, len);
	for (const struct field *field = fields; field->type; field++) {
		place = field_place(field, d->abi->id, place.offset + place.size);
		if (place.offset < len && len < place.offset + place.size)
			put_string(d, field->name, raw + place.offset, len - place.offset,
				   STRING_HEX);
	}
	end_group(d);
}

/* The kernel gives as many bytes as there is room for, even if they end inside a number. */
static void show_maybe_cut(const struct decoder *d, const struct value *v)
{
	const struct type *type = v->type->element;
	const u8 *raw;

	if (!v->count || v->count >= size_of(d, type)) {
		show_whole(d, v);
		return;
	}
	raw = fetch_or_address(d, v, v->count);
	if (raw && type->fields)
		put_cut_struct(d, v->name, type->fields, raw, v->count);
	else if (raw)
		put_string(d, v->name, raw, v->count, STRING_HEX);
}

const struct type option_int = VALUE(show_whole, &type_int);
const struct type option_int_answer = VALUE(show_maybe_cut, &type_int);
const struct type option_error = VALUE(show_maybe_cut, &type_errno);
const struct type option_pidfd = { show_maybe_cut, .element = &type_fd, .copy = COPY_SIZED };
const struct type option_rehash = VALUE(show_whole, ENUM(rehash_modes));
const struct type option_rehash_answer = VALUE(show_maybe_cut, ENUM(rehash_modes));

static const struct type linger = STRUCT({ "l_onoff", &type_int }, { "l_linger", &type_int });

const struct type option_linger = VALUE(show_whole, &linger);
const struct type option_linger_answer = VALUE(show_maybe_cut, &linger);

const struct type type_credentials = STRUCT({ "pid", &type_pid }, { "uid", &type_uid },
					    { "gid", &type_uid });
const struct type option_credentials = VALUE(show_maybe_cut, &type_credentials);

const struct type option_filter = { show_exact, .element = &type_socket_filter,
				    .copy = COPY_SIZED };

/* The length of this option counts instructions. One of 0 only asks how many there are. */
static void show_filter_answer(const struct decoder *d, const struct value *v)
{
	show_counted(d, v->name, &type_socket_instructions, v->number, v->count ?: COUNT_UNKNOWN);
}

const struct type option_filter_answer = { show_filter_answer, .element = &type_u64,
					   .copy = COPY_ARRAY };

static const struct type ipv4_membership = STRUCT({ "imr_multiaddr", &type_ipv4 },
						  { "imr_interface", &type_ipv4 });
static const struct type ipv6_membership = STRUCT({ "ipv6mr_multiaddr", &type_ipv6 },
						  { "ipv6mr_interface", &type_interface });

const struct type option_ipv4_membership = VALUE(show_whole, &ipv4_membership);
const struct type option_ipv6_membership = VALUE(show_whole, &ipv6_membership);

/* A struct sockaddr_storage, which is aligned as a long is. */
static const struct type any_address = { show_inner_sockaddr, .element = &type_u64,
					 .length = SOCKADDR_MAX / sizeof(u64) };

static const struct type group = STRUCT({ "gr_interface", &type_interface },
					{ "gr_group", &any_address });

const struct type option_group = VALUE(show_whole, &group);

/* The first port is in the low half. A bound of 0 is left open. */
static void show_port_range(const struct decoder *d, const struct value *v)
{
	u16 first = v->number, last = v->number >> 16;
	char text[16];

	put_hex(d, v->name, v->number);
	if (!v->number || (last && first > last) || d->w->hides_names)
		return;
	snprintf(text, sizeof(text), "%.0u..%.0u", first, last);
	put_comment(d, text);
}

const struct type option_port_range = VALUE(show_exact_or_bytes,
					    TYPE(show_port_range, .size = BYTES(4)));
const struct type option_protocol = VALUE(show_exact_or_bytes, ENUM(ip_protocols));

static void show_icmp_types(const struct decoder *d, const struct value *v)
{
	u32 bits = load_unsigned(v->bytes, sizeof(bits));
	bool has_most = __builtin_popcount(bits) > 16;

	begin_group(d, v->name, has_most ? GROUP_COMPLEMENT : GROUP_SET);
	for (bits = has_most ? ~bits : bits; bits; bits &= bits - 1)
		put_enum(d, NULL, &icmp_filter_types, __builtin_ctz(bits));
	end_group(d);
}

const struct type option_icmp_filter =
	VALUE(show_maybe_cut, TYPE(show_icmp_types, .element = &type_uint, .length = 1));

#define TCP_KEY_MAX 80

/* The key's length, and then room for the key. */
static void show_tcp_secret(const struct decoder *d, const struct value *v)
{
	put_string(d, v->name, v->bytes + 1, MIN(v->bytes[0], TCP_KEY_MAX), STRING_HEX);
	put_unsigned(d, "keylen", v->bytes[0]);
}

static void show_tcp_key_bits(const struct decoder *d, const struct value *v)
{
	put_unsigned(d, "set_current", v->number & 1);
	put_unsigned(d, "set_rnext", v->number >> 1 & 1);
}

static const struct type tcp_key = STRUCT(
	{ "addr", &any_address }, { "prefix", &type_u8, AT(202) },
	{ "alg_name", CHARS(64), AT(128) }, { "ifindex", &type_interface },
	{ "bits", TYPE(show_tcp_key_bits, .size = BYTES(4)) }, { "sndid", &type_u8, AT(203) },
	{ "rcvid", &type_u8 }, { "maclen", &type_u8 }, { "keyflags", FLAGS_OF(1, tcp_key_flags) },
	{ "key", TYPE(show_tcp_secret, .element = &type_u8, .length = 1 + TCP_KEY_MAX) });

const struct type option_tcp_key = { show_whole, .element = &tcp_key, .copy = COPY_SIZED };

/* The address's length, and then room for the address. */
static void show_packet_address(const struct decoder *d, const struct value *v)
{
	u16 len = load_unsigned(v->bytes, sizeof(len));

	put_unsigned(d, "mr_alen", len);
	if (len)
		put_colon_bytes(d, v->name, v->bytes + sizeof(len), len);
	else
		put_string(d, v->name, "", 0, 0);
}

static const struct type packet_membership = STRUCT(
	{ "mr_ifindex", &type_interface }, { "mr_type", ENUM_OF(2, packet_membership_types) },
	{ "mr_address",
	  TYPE(show_packet_address, .element = &type_u8, .length = 2 + COLON_BYTES_MAX) });

static const struct type packet_ring =
	STRUCT({ "tp_block_size", &type_uint }, { "tp_block_nr", &type_uint },
	       { "tp_frame_size", &type_uint }, { "tp_frame_nr", &type_uint });

static const struct type packet_statistics = STRUCT({ "tp_packets", &type_uint },
						    { "tp_drops", &type_uint },
						    { "tp_freeze_q_cnt", &type_uint });

const struct type option_packet_membership = VALUE(show_exact, &packet_membership);
const struct type option_packet_ring = VALUE(show_exact, &packet_ring);
const struct type option_packet_statistics = VALUE(show_maybe_cut, &packet_statistics);

static void show_list(const struct decoder *d, const struct value *v)
{
	struct value list = *v;

	list.count = has_at_least(v, 0) ? v->count / size_of(d, v->type->element) : COUNT_UNKNOWN;
	show_array(d, &list);
}

const struct type option_list = VALUE(show_list, &type_uint);

static const struct type tipc_group = STRUCT({ "type", &type_uint }, { "instance", &type_uint },
					     { "scope", ENUM(tipc_scopes) },
					     { "flags", FLAGS(tipc_group_flags) });

const struct type option_tipc_importance = VALUE(show_whole, ENUM(tipc_importances));
const struct type option_tipc_group = VALUE(show_whole, &tipc_group);
