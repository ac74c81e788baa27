/* What netlink messages hold, by protocol. */
#pragma once

#include "decoder.h"

struct attribute {
	const char *name;
	const struct type *type; /* NULL for bytes. A struct or an array may have any length. */
};

/* A kind of message: a fixed part, and then attributes. */
struct netlink_body {
	u16 first; /* The types of message that have it. */
	u16 last;
	const struct type *fixed;
	const struct attribute *attributes; /* By their type. */
	size_t nr_attributes;
	const char *hint;
};

struct netlink_protocol {
	int protocol;
	const struct names *types;
	const struct netlink_body *bodies;
	size_t nr_bodies;
};

#define ATTRIBUTE(constant, type) [constant] = { #constant, type }
#define COUNTED(array) (array), ARRAY_SIZE(array)

extern const struct netlink_protocol route_protocol;
