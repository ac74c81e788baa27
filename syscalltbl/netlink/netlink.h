/*
 * What netlink messages hold. A protocol is a tree of layouts, which one walker follows. Lengths
 * are the sender's word, so any payload may be too short for its layout, or lie in unreadable
 * memory.
 */
#pragma once

#include "../decoders/decoder.h"

/* What a layout may depend on. */
enum key {
	KEY_TYPE, /* The message's. */
	KEY_IS_REQUEST,
	KEY_LEADING, /* The first field of the nearest layout with a @key_size: mostly a family. */
	NR_KEYS,
};

/* Bytes to show, and what is known of the message around them. */
struct payload {
	const char *name;
	const u8 *bytes;
	u64 address;
	size_t len;
	size_t copied; /* How many of the @len are at @bytes. */
	struct span earlier; /* The attributes that come before this one in its nest. */
	u16 keys[NR_KEYS];
	u16 depth;
};

struct layout;

/* Returns false, having written nothing, if the payload does not fit. It is then shown as bytes. */
typedef bool put_function(const struct decoder *d, const struct layout *layout, struct payload p);

/* The layout for a key from @first to @last, or for a kind such as "bridge". */
struct choice {
	const struct layout *layout; /* NULL past the last. */
	u16 first;
	u16 last;
	const char *kind;
};

/* Where a layout is expected, NULL stands for bytes. */
struct layout {
	put_function *put;
	const struct type *type; /* What it starts with, or what a list is made of. */
	const struct layout *rest; /* What follows @type. */
	const char *rest_name;
	const struct names *names; /* Of attributes, or of a list's indexes. */
	const struct layout *const *members; /* By the type of an attribute. */
	const struct choice *choices;
	const struct layout *otherwise; /* Where @members or @choices have no answer. */
	u16 nr_members;
	u16 chosen_by; /* An enum key, or the type of the attribute that holds the kind. */
	u8 key_size;
	u8 most; /* If not 0, a longer payload does not fit. */
	u8 step; /* The size of the fields that were added to @type after its @least. */
	u8 first_index; /* The constant that names a list's first element. */
};

struct netlink_protocol {
	int number;
	const struct type *message_type; /* Shows the types from NLMSG_MIN_TYPE on. */
	const struct names *(*upper_flags)(u16 type); /* NULL if they mean nothing. */
	const struct layout *body;
};

/* The messages that create, get and delete something, with a bit for each type. */
struct request_kinds {
	u64 creating;
	u64 getting;
	u64 deleting;
};

#define TYPE_BIT(type) (1ULL << (type))

/* The meaning of the upper byte of the flags in a message of @type, or NULL. */
const struct names *request_flags(const struct request_kinds *kinds, u16 type);

/* For a protocol in which any request may ask for a dump. */
const struct names *dump_flags(u16 type);

static inline size_t netlink_align(size_t len)
{
	return (len + 3) & ~(size_t)3;
}

/* At most @len bytes from @offset on, with no name. */
struct payload payload_part(struct payload p, size_t offset, size_t len);

static inline struct payload payload_from(struct payload p, size_t offset)
{
	return payload_part(p, offset, SIZE_MAX);
}

/* Whether the first @len bytes were copied. If not, writes the address. */
bool payload_fetch(const struct decoder *d, struct payload p, size_t len);

void put_payload(const struct decoder *d, const struct layout *layout, struct payload p);

/* Writes a constant as -X says, for a place where a writer takes only text. */
void format_constant(const struct decoder *d, char *text, size_t size, const char *number,
		     const char *name, const char *hint);

/* Messages, attributes and next hops come in runs, where each item starts with its length. */
struct framing {
	u8 header_size;
	u8 length_size;
	bool is_always_array;
	/* Shows a header, and returns the layout of the @rest after it, whose keys it may set. */
	const struct layout *(*put_header)(const struct decoder *d, const struct layout *layout,
					   const char *name, const u8 *header,
					   struct payload *rest);
};

void put_run(const struct decoder *d, const struct framing *framing, const struct layout *layout,
	     struct payload p);

put_function put_value, put_any_width, put_prefix, put_head, put_extended, put_list, put_chosen;
put_function put_attributes, put_by_kind;

/* These give a pointer to a layout, for use in a table. */
#define LAYOUT(...) (&(const struct layout){ __VA_ARGS__ })
#define VALUE(...) LAYOUT(put_value, __VA_ARGS__)
#define RECORD(...) VALUE(STRUCT_TYPE(__VA_ARGS__))
#define LIST(...) LAYOUT(put_list, __VA_ARGS__)
#define INDEXED(type, set) LIST(type, .names = &(set))

/* A value that is shown as bytes if its payload is longer than any number. */
#define NUMBER(type) VALUE(type, .most = sizeof(u64))

/* And these initialize one. A nest has a set of names, and an array of layouts by type. */
#define ATTRIBUTES(set, array)                                               \
	{                                                                    \
		put_attributes, .names = &(set), .members = (array),         \
				.nr_members = sizeof(array) / sizeof(void *) \
	}
#define ONE_ATTRIBUTE(set, type, member) \
	ATTRIBUTES(set, ((const struct layout *const[]){ [type] = (member) }))

/* Attributes whose types only number them. */
#define NUMBERED(each)                              \
	{                                           \
		put_attributes, .otherwise = (each) \
	}

/* The fixed part of a message, which starts with a byte for the family, and what follows it. */
#define HEAD(after, ...)                                                   \
	{                                                                  \
		put_head, STRUCT_TYPE(__VA_ARGS__), (after), .key_size = 1 \
	}

#define CHOICES(...) ((const struct choice[]){ __VA_ARGS__, { 0 } })
#define CASE(value, layout)                \
	{                                  \
		(layout), (value), (value) \
	}
#define CASES(first, last, layout)        \
	{                                 \
		(layout), (first), (last) \
	}
#define KIND(name, layout)               \
	{                                \
		(layout), .kind = (name) \
	}
#define CHOSEN(key, fallback, ...)                                                    \
	{                                                                             \
		put_chosen, .choices = CHOICES(__VA_ARGS__), .otherwise = (fallback), \
			    .chosen_by = (key)                                        \
	}
#define BY_FAMILY(...) CHOSEN(KEY_LEADING, NULL, __VA_ARGS__)
#define EXCHANGE(request, reply) CHOSEN(KEY_IS_REQUEST, reply, CASE(true, request))
#define BY_KIND(attribute, ...)                                                        \
	{                                                                              \
		put_by_kind, .choices = CHOICES(__VA_ARGS__), .chosen_by = (attribute) \
	}

/* Turns an initializer into a pointer. */
#define INLINE(...) (&(const struct layout)__VA_ARGS__)

/* Types and fields. A struct with a size of its own need not come with the padding at its end. */
#define STRUCT_TYPE(...) TYPE(show_struct, .fields = FIELDS(__VA_ARGS__))
#define UNPADDED(bytes, ...) TYPE(show_struct, .fields = FIELDS(__VA_ARGS__), .size = BYTES(bytes))
#define FAMILY(name)                       \
	{                                  \
		name, &type_netlink_family \
	}
#define HEX_BYTES(count) TYPE(show_hex_field, .element = &type_u8, .length = (count))
#define HARDWARE_ADDRESS(count) TYPE(show_hardware_field, .element = &type_u8, .length = (count))
#define NETWORK_ORDER(bytes, radix) TYPE(show_network_order, .size = BYTES(bytes), .base = (radix))
#define NETWORK_ENUM(set) TYPE(show_network_order, .names = &(set), .size = BYTES(2))

/* An address of 16 bytes at @offset, whose family is the struct's FIELD_KEY. */
#define ADDRESS_FIELDS(name, offset, inet, inet6)                           \
	{ name, &type_ipv4, AT(offset), IF_IS(UINT16_MAX, inet) },          \
		{ name, &type_ipv6, AT(offset), IF_IS(UINT16_MAX, inet6) }, \
	{                                                                   \
		name, HEX_BYTES(16), FIELD_OTHERWISE | AT(offset)           \
	}

/* values.c */
show_function show_hex_field, show_hardware_field, show_network_order;
show_function show_commented_enum, show_commented_flags;
extern const struct type type_netlink_family;
extern const struct layout nl_u8, nl_u16, nl_u32, nl_u64, nl_s32, nl_x8, nl_x16, nl_x32, nl_uid,
	nl_fd, nl_interface, nl_ipv4, nl_ipv6, nl_address, nl_hardware_address, nl_string, nl_text,
	nl_ticks, nl_ip_protocol, nl_milliseconds, nl_bytes, nl_unnamed_attributes, nl_unknown_body;

/* The messages of NETLINK_ROUTE, and the attributes that several files have. */
extern const struct layout nl_link_message, nl_stats_message, nl_mdb_message, nl_address_message,
	nl_address_label_message, nl_route_message, nl_rule_message, nl_nexthop_message,
	nl_neighbour_message, nl_neighbour_table_message, nl_tc_message, nl_action_message;
extern const struct layout nl_link_counters, nl_link_counters64, nl_bridge, nl_bridge_port,
	nl_bridge_link, nl_vf_list, nl_vf_ports, nl_vf_port;

/* The messages of NETLINK_SOCK_DIAG. */
extern const struct type type_diag_cookie, type_diag_inet_id;
extern const struct layout nl_diag_memory, nl_inet_diag, nl_inet6_diag, nl_smc_diag;
show_function show_diag_extensions;

extern const struct netlink_protocol route_protocol, diag_protocol, generic_protocol,
	netfilter_protocol, audit_protocol, xfrm_protocol, selinux_protocol, crypto_protocol;

/* Shows a message of udev's, and returns true. The kernel's own device events are plain text. */
bool put_device_event(const struct decoder *d, struct payload p);
