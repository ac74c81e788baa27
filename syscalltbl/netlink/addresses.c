/* The messages of NETLINK_ROUTE about a link's addresses, and about IPv6 address labels. */
#include "netlink.h"

static const struct type times = STRUCT({ "ifa_prefered", &type_uint }, { "ifa_valid", &type_uint },
					{ "cstamp", &type_uint }, { "tstamp", &type_uint });

static const struct layout *const address_members[] = {
	[K_IFA_CACHEINFO] = VALUE(&times), [K_IFA_FLAGS] = VALUE(FLAGS(address_flags)),
	[K_IFA_ADDRESS] = &nl_address,	   [K_IFA_LOCAL] = &nl_address,
	[K_IFA_BROADCAST] = &nl_address,   [K_IFA_ANYCAST] = &nl_address,
	[K_IFA_MULTICAST] = &nl_address,   [K_IFA_LABEL] = &nl_text,
	[K_IFA_RT_PRIORITY] = &nl_u32,	   [K_IFA_TARGET_NETNSID] = &nl_s32,
};

static const struct layout address_nest = ATTRIBUTES(address_attributes, address_members);

const struct layout nl_address_message =
	HEAD(&address_nest, FAMILY("ifa_family"), { "ifa_prefixlen", &type_u8 },
	     { "ifa_flags", FLAGS_OF(1, address_flags) }, { "ifa_scope", ENUM_OF(1, route_scopes) },
	     { "ifa_index", &type_interface });

static const struct layout *const label_members[] = {
	[K_IFAL_ADDRESS] = &nl_address,
	[K_IFAL_LABEL] = &nl_u32,
};

static const struct layout label_nest = ATTRIBUTES(address_label_attributes, label_members);

const struct layout nl_address_label_message = HEAD(
	&label_nest, FAMILY("ifal_family"), PADDING(1), { "ifal_prefixlen", &type_u8 },
	{ "ifal_flags", &type_u8 }, { "ifal_index", &type_interface }, { "ifal_seq", &type_uint });
