/* The ioctls of sockets and network interfaces. */
#include <stdio.h>

#include "ioctls.h"

#define INTERFACE_NAME 16
#define LINK_ADDRESS_MAX 32
#define INTERFACES_COPIED 8192 /* Bytes. */

/* The address is the first @len of the bytes. */
static void put_link_address(const struct decoder *d, const struct value *v, size_t len)
{
	char text[3 * LINK_ADDRESS_MAX + 1] = "";

	for (size_t i = 0; i < len; i++)
		snprintf(text + 3 * i, 4, i + 1 < len ? "%02x:" : "%02x", v->bytes[i]);
	if (!d->w->shows_numbers) {
		put_literal(d, v->name, text, 0);
		return;
	}
	put_string(d, v->name, v->bytes, v->count, STRING_HEX);
	put_note(d, text);
}

/* The addr_len of such interfaces, or else all the room that a sockaddr has. */
static size_t address_length(u16 hardware)
{
	switch (hardware) {
	case K_ARPHRD_ARCNET:
	case K_ARPHRD_LOCALTLK:
	case K_ARPHRD_MCTP:
	case K_ARPHRD_PHONET:
	case K_ARPHRD_PHONET_PIPE:
		return 1;
	case K_ARPHRD_DLCI:
		return 2;
	case K_ARPHRD_TUNNEL:
	case K_ARPHRD_SIT:
	case K_ARPHRD_IPGRE:
	case K_ARPHRD_IRDA:
		return 4;
	case K_ARPHRD_ROSE:
		return 5;
	case K_ARPHRD_ETHER:
	case K_ARPHRD_IEEE802:
	case K_ARPHRD_LOOPBACK:
	case K_ARPHRD_FDDI:
	case K_ARPHRD_HIPPI:
	case K_ARPHRD_IEEE80211:
	case K_ARPHRD_IEEE80211_PRISM:
	case K_ARPHRD_IEEE80211_RADIOTAP:
		return 6;
	case K_ARPHRD_NETROM:
	case K_ARPHRD_AX25:
		return 7;
	case K_ARPHRD_EUI64:
	case K_ARPHRD_6LOWPAN:
	case K_ARPHRD_IEEE802154:
	case K_ARPHRD_IEEE802154_MONITOR:
		return 8;
	default:
		return 14;
	}
}

static void show_hardware_address(const struct decoder *d, const struct value *v)
{
	u16 hardware = load_unsigned(v->bytes, 2);

	begin_group(d, v->name, GROUP_STRUCT);
	put_enum(d, "sa_family", &hardware_types, hardware);
	put_link_address(d,
			 &(struct value){ "sa_data", .bytes = v->bytes + 2, .count = v->count - 2 },
			 address_length(hardware));
	end_group(d);
}

static const struct type hardware_address = { show_hardware_address, .element = &type_u16,
					      .length = 8 };

static const struct type interface_map =
	STRUCT({ "mem_start", &type_xlong }, { "mem_end", &type_xlong }, { "base_addr", &type_x16 },
	       { "irq", &type_x8 }, { "dma", &type_x8 }, { "port", &type_x8 });

static const struct type listed_interface = { show_struct, .size = BY_WORD(40, 32),
					      .fields = FIELDS(
						      { "ifr_name", CHARS(INTERFACE_NAME) },
						      { "ifr_addr", &type_inner_sockaddr }) };
static const struct type listed_interfaces = { show_array, .element = &listed_interface,
					       .limit = INTERFACES_COPIED, .copy = COPY_BYTES };
static const struct type interface_list = STRUCT({ "ifc_len", &type_int, FIELD_COUNT },
						 { "ifc_buf", &listed_interfaces });

static void put_list_length(const struct decoder *d, const u8 *raw)
{
	s32 len = load_signed(raw, 4), size = size_of(d, &listed_interface);
	char comment[48];

	put_signed(d, "ifc_len", len);
	snprintf(comment, sizeof(comment), "%d * sizeof(struct ifreq)", len / size);
	if (len > 0 && len % size == 0)
		put_comment(d, comment);
}

static void finish_interface_list(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	size_t size = size_of(d, &interface_list);
	const u8 *before = fetch_or_address(&entry, v, size), *after = fetch(d, v->number, size);
	u64 buffer;

	if (!before)
		return;
	buffer = load_long(d, before, 1);
	begin_group(d, v->name, GROUP_STRUCT);
	if (buffer || !after)
		put_list_length(d, before);
	if (buffer && after && memcmp(before, after, 4) != 0)
		put_changed(d);
	if (after && (!buffer || memcmp(before, after, 4) != 0))
		put_list_length(d, after);
	show_counted(d, "ifc_buf", &listed_interfaces, buffer,
		     after ? load_unsigned(after, 4) / size_of(d, &listed_interface) :
			     COUNT_UNKNOWN);
	end_group(d);
}

static const struct type interface_query = { show_nothing, finish_interface_list, &interface_list,
					     .copy = COPY_POINTEE };

static void show_bridge(const struct decoder *d, const struct value *v)
{
	put_terminated(d, v->name, v->number, INTERFACE_NAME);
}

static const struct type bridge = { show_bridge, .element = CHARS(INTERFACE_NAME),
				    .copy = COPY_POINTEE };

/* An ifreq is the name of an interface, and one of its properties. */
#define IFREQ(...) TYPE(show_struct, .size = BY_WORD(40, 32), .fields = FIELDS(__VA_ARGS__))
#define NAME                                      \
	{                                         \
		"ifr_name", CHARS(INTERFACE_NAME) \
	}
#define GET(name, type) COMPLETE(IFREQ(NAME, { name, type, FIELD_ANSWER }))
#define SET(name, type) IN(IFREQ(NAME, { name, type }))

static const struct type index_to_name = {
	show_struct, .size = BY_WORD(40, 32),
	.fields = FIELDS({ "ifr_ifindex", &type_int, AT(INTERFACE_NAME) },
			 { "ifr_name", CHARS(INTERFACE_NAME), FIELD_ANSWER | AT(0) })
};
static const struct type bridge_port = { show_struct, .size = BY_WORD(40, 32),
					 .fields = FIELDS({ "ifr_ifindex", &type_interface,
							    AT(INTERFACE_NAME) }) };

static const struct variant requests[] = {
	IOCTL(FIOGETOWN, OUT(&type_pid)),
	IOCTL(FIOSETOWN, IN(&type_pid)),
	IOCTL(SIOCGPGRP, OUT(&type_pid)),
	IOCTL(SIOCSPGRP, IN(&type_pid)),
	IOCTL(SIOCATMARK, OUT(&type_int)),
	REQUEST(SIOCGSKNS, ARG(&type_xlong), RET_CLOEXEC_FD),
	IOCTL(SIOCGIFCONF, &interface_query, AT_BOTH),
	IOCTL(SIOCGIFNAME, COMPLETE(&index_to_name)),
	IOCTL(SIOCSIFNAME, SET("ifr_newname", CHARS(16))),
	IOCTL(SIOCGIFINDEX, GET("ifr_ifindex", &type_int)),
	IOCTL(SIOCGIFFLAGS, GET("ifr_flags", FLAGS_OF(2, link_flags))),
	IOCTL(SIOCSIFFLAGS, SET("ifr_flags", FLAGS_OF(2, link_flags))),
	IOCTL(SIOCGIFADDR, GET("ifr_addr", &type_inner_sockaddr)),
	IOCTL(SIOCSIFADDR, SET("ifr_addr", &type_inner_sockaddr)),
	IOCTL(SIOCGIFDSTADDR, GET("ifr_dstaddr", &type_inner_sockaddr)),
	IOCTL(SIOCSIFDSTADDR, SET("ifr_dstaddr", &type_inner_sockaddr)),
	IOCTL(SIOCGIFBRDADDR, GET("ifr_broadaddr", &type_inner_sockaddr)),
	IOCTL(SIOCSIFBRDADDR, SET("ifr_broadaddr", &type_inner_sockaddr)),
	IOCTL(SIOCGIFNETMASK, GET("ifr_netmask", &type_inner_sockaddr)),
	IOCTL(SIOCSIFNETMASK, SET("ifr_netmask", &type_inner_sockaddr)),
	IOCTL(SIOCGIFHWADDR, GET("ifr_hwaddr", &hardware_address)),
	IOCTL(SIOCSIFHWADDR, SET("ifr_hwaddr", &hardware_address)),
	IOCTL(SIOCGIFMETRIC, GET("ifr_metric", &type_int)),
	IOCTL(SIOCSIFMETRIC, SET("ifr_metric", &type_int)),
	IOCTL(SIOCGIFMTU, GET("ifr_mtu", &type_int)),
	IOCTL(SIOCSIFMTU, SET("ifr_mtu", &type_int)),
	IOCTL(SIOCGIFTXQLEN, GET("ifr_qlen", &type_int)),
	IOCTL(SIOCSIFTXQLEN, SET("ifr_qlen", &type_int)),
	IOCTL(SIOCGIFMAP, GET("ifr_map", &interface_map)),
	IOCTL(SIOCSIFMAP, SET("ifr_map", &interface_map)),
	IOCTL(SIOCGIFSLAVE, GET("ifr_slave", CHARS(16))),
	IOCTL(SIOCSIFSLAVE, SET("ifr_slave", CHARS(16))),
	IOCTL(SIOCSIFHWBROADCAST, SET("ifr_hwaddr", &hardware_address)),
	IOCTL(SIOCADDMULTI, SET("ifr_hwaddr", &hardware_address)),
	IOCTL(SIOCDELMULTI, SET("ifr_hwaddr", &hardware_address)),
	IOCTL(SIOCGIFENCAP, OUT(&type_int)),
	IOCTL(SIOCSIFENCAP, IN(&type_int)),
	IOCTL(SIOCOUTQNSD, OUT(&type_int)),
	IOCTL(SIOCBRADDBR, &bridge),
	IOCTL(SIOCBRDELBR, &bridge),
	IOCTL(SIOCBRADDIF, IN(&bridge_port)),
	IOCTL(SIOCBRDELIF, IN(&bridge_port)),
};

FAMILY(socket_ioctls, requests);
