/* The kinds of value that the messages of many protocols have. */
#include <stdio.h>
#include <sys/socket.h>

#include "netlink.h"

#define HARDWARE_ADDRESS_MAX 32 /* The kernel's MAX_ADDR_LEN. */

const struct layout nl_u8 = { put_value, &type_u8 };
const struct layout nl_u16 = { put_value, &type_u16 };
const struct layout nl_u32 = { put_value, &type_uint };
const struct layout nl_u64 = { put_value, &type_u64 };
const struct layout nl_s32 = { put_value, &type_int };
const struct layout nl_x8 = { put_value, &type_x8 };
const struct layout nl_x16 = { put_value, &type_x16 };
const struct layout nl_x32 = { put_value, &type_xint };
const struct layout nl_uid = { put_value, &type_uid };
const struct layout nl_fd = { put_value, &type_fd };
const struct layout nl_interface = { put_value, &type_interface };
const struct layout nl_ipv4 = { put_value, &type_ipv4 };
const struct layout nl_ipv6 = { put_value, &type_ipv6 };
const struct layout nl_address = BY_FAMILY(CASE(AF_INET, &nl_ipv4), CASE(AF_INET6, &nl_ipv6));

const struct layout nl_unnamed_attributes = NUMBERED(NULL);

const struct type type_netlink_family = { show_enum, .names = &address_families, .size = BYTES(1) };
const struct layout nl_unknown_body = { put_prefix, STRUCT_TYPE(FAMILY("family")),
					.rest_name = "data" };

void show_hex_field(const struct decoder *d, const struct value *v)
{
	put_string(d, v->name, v->bytes, v->count, STRING_HEX);
}

void show_network_order(const struct decoder *d, const struct value *v)
{
	u64 number = __builtin_bswap64(v->number) >> (64 - 8 * v->count);

	begin_function(d, v->name, v->count == 2 ? "htons" : v->count == 4 ? "htonl" : "htobe64");
	if (v->type->names)
		put_enum(d, NULL, v->type->names, number);
	else
		d->w->ops->number(d->w, NULL, number, v->type->base);
	end_group(d);
}

/* These two are for constants that are private to the kernel: the names are only a comment. */
void show_commented_enum(const struct decoder *d, const struct value *v)
{
	bool shows_numbers = d->w->shows_numbers;

	d->w->shows_numbers = true;
	show_enum(d, v);
	d->w->shows_numbers = shows_numbers;
}

void show_commented_flags(const struct decoder *d, const struct value *v)
{
	bool shows_numbers = d->w->shows_numbers;

	d->w->shows_numbers = true;
	show_flags(d, v);
	d->w->shows_numbers = shows_numbers;
}

void show_hardware_field(const struct decoder *d, const struct value *v)
{
	char text[3 * HARDWARE_ADDRESS_MAX + 1] = "";
	size_t len = MIN(v->count, HARDWARE_ADDRESS_MAX);

	for (size_t i = 0; i < len; i++)
		snprintf(text + 3 * i, 4, i + 1 < len ? "%02x:" : "%02x", v->bytes[i]);
	if (d->w->shows_numbers)
		show_hex_field(d, v);
	else
		put_literal(d, v->name, text, 0);
	if (shows_both(d))
		put_comment(d, text);
}

static bool put_hardware_address(const struct decoder *d, const struct layout *layout,
				 struct payload p)
{
	if (payload_fetch(d, p, p.len))
		show_hardware_field(d, &(struct value){ p.name, .bytes = p.bytes, .count = p.len });
	return true;
}

const struct layout nl_hardware_address = { put_hardware_address, .most = HARDWARE_ADDRESS_MAX };

/* Shows the first @len bytes. A string that has no NUL after them is marked as cut. */
static void put_characters(const struct decoder *d, struct payload p, size_t len)
{
	put_limited(d, p.name, p.bytes, len, len < p.len ? 0 : STRING_CUT);
}

/* It ends at its first NUL. */
static bool put_c_string(const struct decoder *d, const struct layout *layout, struct payload p)
{
	size_t len = strnlen((const char *)p.bytes, p.copied);

	if (len < p.copied || payload_fetch(d, p, MIN(p.len, string_limit(d))))
		put_characters(d, p, len < p.copied ? len : p.len);
	return true;
}

/* It may have NULs within it, as an abstract socket address does. -s counts its last NUL too. */
static bool put_text(const struct decoder *d, const struct layout *layout, struct payload p)
{
	size_t len = MIN(p.len, string_limit(d));

	if (payload_fetch(d, p, len))
		put_characters(d, p, len == p.len && !p.bytes[len - 1] ? len - 1 : p.len);
	return true;
}

const struct layout nl_string = { put_c_string };
const struct layout nl_text = { put_text };

static void put_duration(const struct decoder *d, const struct value *v, u64 per_second, int digits)
{
	char seconds[48];

	put_unsigned(d, v->name, v->number);
	if (!v->number || d->w->hides_names)
		return;
	snprintf(seconds, sizeof(seconds), "%llu.%0*llu s", v->number / per_second, digits,
		 v->number % per_second);
	put_comment(d, seconds);
}

/* USER_HZ is 100 in every ABI. */
static void show_ticks(const struct decoder *d, const struct value *v)
{
	put_duration(d, v, 100, 2);
}

static void show_milliseconds(const struct decoder *d, const struct value *v)
{
	put_duration(d, v, 1000, 3);
}

const struct layout nl_ticks = { put_any_width, TYPE(show_ticks) };
const struct layout nl_milliseconds = { put_any_width, TYPE(show_milliseconds) };
const struct layout nl_ip_protocol = { put_any_width, ENUM(ip_protocols) };
