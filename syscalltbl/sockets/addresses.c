/* Socket addresses, by family. */
#include <arpa/inet.h>
#include <stdio.h>

#include "sockets.h"
#include "syscalltbl/messages.h"

#define FAMILY_SIZE 2

/* Offsets count from the start of the address, whose family is shown before these members. */
#define MEMBERS(...) FIELDS(PADDING(FAMILY_SIZE), __VA_ARGS__)

static void put_family_members(const struct decoder *d, const u8 *bytes, size_t len,
			       const char *otherwise);

/* strace writes a byte of 0 as 00. */
static void show_octet(const struct decoder *d, const struct value *v)
{
	if (v->number)
		put_hex(d, v->name, v->number);
	else
		put_literal(d, v->name, "00", 0);
}

static const struct type octet = { show_octet, .size = BYTES(1) };

static void show_hex_string(const struct decoder *d, const struct value *v)
{
	put_string(d, v->name, v->bytes, v->count, STRING_HEX);
}

/* A number that keeps its place, with its name in a comment whatever -X says. */
static void show_annotated(const struct decoder *d, const struct value *v)
{
	const char *word = name_of(d, v->type->names, v->number) ?: v->type->names->hint;

	put_hex(d, v->name, v->number);
	if (word && !d->w->hides_names)
		put_comment(d, word);
}

#define ANNOTATED(bytes, set) TYPE(show_annotated, .names = &(set), .size = BYTES(bytes))

#define SCOPE_ID_AT 24

/* Only for a link-local address is the scope an interface. Addresses of RFC 2133 have none. */
static void put_ipv6_scope(const struct decoder *d, const u8 *bytes, size_t len)
{
	const u8 *ip = bytes + 8;
	bool is_local = (ip[0] == 0xfe && (ip[1] & 0xc0) == 0x80) ||
			(ip[0] == 0xff && (ip[1] & 0xf) == 2);

	if (len >= SCOPE_ID_AT + sizeof(u32))
		show_at(d, "sin6_scope_id", is_local ? &type_interface : &type_uint,
			bytes + SCOPE_ID_AT);
}

#define LINK_ADDRESS_AT 12

/* It may be longer than the 8 bytes that the struct declares. */
static void put_link_address(const struct decoder *d, const u8 *bytes, size_t len)
{
	size_t count = bytes[LINK_ADDRESS_AT - 1];

	if (count)
		put_elements(d, "sll_addr", &octet, bytes + LINK_ADDRESS_AT,
			     MIN(count, len - LINK_ADDRESS_AT), count);
}

static void show_ipx_network(const struct decoder *d, const struct value *v)
{
	begin_function(d, v->name, "htonl");
	put_hex(d, NULL, ntohl(v->number));
	end_group(d);
}

/* A negative scope withdraws a name that was bound. */
static void show_tipc_scope(const struct decoder *d, const struct value *v)
{
	const char *word = name_of(d, &tipc_scopes, -v->number);
	char text[48];

	if ((s64)v->number >= 0) {
		put_enum(d, v->name, &tipc_scopes, v->number);
		return;
	}
	if (d->w->hides_names)
		snprintf(text, sizeof(text), "-%#llx", -v->number);
	else if (word && !d->w->shows_numbers)
		snprintf(text, sizeof(text), "-%s", word);
	else
		snprintf(text, sizeof(text), "-%#llx /* %s */", -v->number,
			 word ?: tipc_scopes.hint);
	put_literal(d, v->name, text, (u8)v->number);
}

static void show_raw_bytes(const struct decoder *d, const struct value *v)
{
	put_string(d, v->name, v->bytes, v->count, 0);
}

#define INNER(...) (&(const struct type)STRUCT(__VA_ARGS__))
#define TIPC_IS(kind) AT(4), IF_IS(0xff, K_TIPC_##kind)

static const struct type tipc_range =
	STRUCT({ "nameseq",
		 INNER({ "type", &type_uint }, { "lower", &type_uint }, { "upper", &type_uint }) });

static const struct type tipc_service = STRUCT(
	{ "name", INNER({ "name", INNER({ "type", &type_uint }, { "instance", &type_uint }) },
			{ "domain", &type_xint }) });

static const struct type tipc_socket =
	STRUCT({ "id", INNER({ "ref", &type_uint }, { "node", &type_xint }) });

#define TRANSPORT_AT 8

/* RxRPC runs over UDP, so its address holds that of a UDP socket. */
static void put_rxrpc_transport(const struct decoder *d, const u8 *bytes, size_t len)
{
	const u8 *transport = bytes + TRANSPORT_AT;
	size_t size = MIN(load_unsigned(transport - 2, 2), len - TRANSPORT_AT);
	u16 family = load_unsigned(transport, FAMILY_SIZE);

	begin_group(d, "transport", GROUP_STRUCT);
	if (family == AF_INET || family == AF_INET6) {
		begin_group(d, family == AF_INET ? "sin" : "sin6", GROUP_STRUCT);
		put_enum(d, family == AF_INET ? "sin_family" : "sin6_family", &address_families,
			 family);
		put_family_members(d, transport, size, NULL);
		end_group(d);
	} else {
		put_enum(d, "family", &address_families, family);
		if (size > FAMILY_SIZE)
			put_string(d, NULL, transport + FAMILY_SIZE, size - FAMILY_SIZE, 0);
	}
	end_group(d);
}

static const struct type ieee802154_address = STRUCT(
	{ "addr_type", ANNOTATED(4, ieee802154_address_types), FIELD_KEY }, { "pan_id", &type_x16 },
	{ "short_addr", &type_x16, IF_IS(~0U, K_IEEE802154_ADDR_SHORT) },
	{ "hwaddr", COLON_BYTES(8), FIELD_OTHERWISE | AT(6), IF_ANY(~0U) });

static void show_algorithm_flags(const struct decoder *d, const struct value *v)
{
	struct symbol symbol;
	char text[64];

	symbol_start(&symbol, v->number, BASE_HEX);
	symbol_add_flags(d, &symbol, &algorithm_address_flags);
	put_hex(d, v->name, v->number);
	if (!v->number || d->w->hides_names)
		return;
	snprintf(text, sizeof(text), symbol.nr_parts && symbol.rest ? "%s|%#llx" : "%s",
		 symbol.nr_parts ? symbol.parts[0] : algorithm_address_flags.hint, symbol.rest);
	put_comment(d, text);
}

static const struct type algorithm_flags = { show_algorithm_flags, .size = BYTES(4) };

#define ALGORITHM_NAME_AT 24

/* The name takes all the room that is left. */
static void put_algorithm_name(const struct decoder *d, const u8 *bytes, size_t len)
{
	show_chars(d, &(struct value){ "salg_name", .bytes = bytes + ALGORITHM_NAME_AT,
				       .count = len - ALGORITHM_NAME_AT });
}

#define NFC_SIZE 16
#define SERVICE_NAME_AT 18
#define SERVICE_NAME_MAX 63

static const struct type nfc_link =
	STRUCT({ "dsap", ANNOTATED(1, nfc_access_points), AT(NFC_SIZE) },
	       { "ssap", ANNOTATED(1, nfc_access_points) }, PADDING(SERVICE_NAME_MAX),
	       { NULL, &type_ulong });

/* The address of an LLCP socket goes on where that of a raw one ends. */
static void put_nfc_link(const struct decoder *d, const u8 *bytes, size_t len)
{
	size_t size = size_of(d, &nfc_link);
	u64 name_len;

	if (len < size) {
		if (len > NFC_SIZE)
			put_more(d);
		return;
	}
	name_len = load_long(d, bytes + size - d->abi->long_size, 0);
	show_fields(d, nfc_link.fields, bytes, len);
	put_string(d, "service_name", bytes + SERVICE_NAME_AT, MIN(name_len, SERVICE_NAME_MAX), 0);
	put_unsigned(d, "service_name_len", name_len);
}

/* The common families come first, because the search is linear. */
static const struct family {
	u16 family;
	u16 least; /* A shorter address is shown as bytes. */
	const struct field *fields;
	void (*put_rest)(const struct decoder *d, const u8 *bytes, size_t len);
} families[] = {
	{ AF_INET, 16, MEMBERS({ "sin_port", &type_port }, { "sin_addr", &type_ipv4 }) },
	{ AF_INET6, SCOPE_ID_AT,
	  MEMBERS({ "sin6_port", &type_port }, { "sin6_flowinfo", &type_flow_label },
		  { "sin6_addr", &type_ipv6 }),
	  put_ipv6_scope },
	{ AF_NETLINK, 12,
	  MEMBERS({ "nl_pad", &type_x16, FIELD_NONZERO }, { "nl_pid", &type_pid },
		  { "nl_groups", &type_padded_hex }) },
	{ AF_PACKET, 20,
	  MEMBERS({ "sll_protocol", &type_ethernet_protocol }, { "sll_ifindex", &type_interface },
		  { "sll_hatype", ENUM_OF(2, hardware_types) },
		  { "sll_pkttype", ENUM_OF(1, packet_types) }, { "sll_halen", &type_u8 }),
	  put_link_address },
	{ AF_AX25, 16, .put_rest = put_ax25_address },
	{ AF_IPX, 16,
	  MEMBERS({ "sipx_port", &type_port },
		  { "sipx_network", TYPE(show_ipx_network, .size = BYTES(4)) },
		  { "sipx_node", ELEMENTS(&octet, 6) }, { "sipx_type", &octet },
		  { "sipx_zero", &type_x8, FIELD_NONZERO }) },
	{ AF_X25, 18, MEMBERS({ "sx25_addr", INNER({ "x25_addr", CHARS(16) }) }) },
	{ AF_TIPC, 16,
	  MEMBERS({ "addrtype", ENUM_OF(1, tipc_address_types), FIELD_KEY },
		  { "scope", TYPE(show_tipc_scope, .size = BYTES(1), .base = BASE_SIGNED) },
		  { "addr", &tipc_range, TIPC_IS(SERVICE_RANGE) },
		  { "addr", &tipc_service, TIPC_IS(SERVICE_ADDR) },
		  { "addr", &tipc_socket, TIPC_IS(SOCKET_ADDR) },
		  { "addr", TYPE(show_raw_bytes, .element = &type_u8, .length = 12),
		    FIELD_OTHERWISE | AT(4) }) },
	{ AF_RXRPC, 36,
	  MEMBERS({ "srx_service", ANNOTATED(2, rxrpc_services) },
		  { "transport_type", ENUM_OF(2, socket_types) }, { "transport_len", &type_u16 }),
	  put_rxrpc_transport },
	{ AF_IEEE802154, 20, MEMBERS({ "addr", &ieee802154_address }) },
	{ AF_ALG, ALGORITHM_NAME_AT + 1,
	  MEMBERS({ "salg_type", CHARS(14) }, { "salg_feat", &algorithm_flags },
		  { "salg_mask", &algorithm_flags }),
	  put_algorithm_name },
	{ AF_NFC, NFC_SIZE,
	  MEMBERS({ "dev_idx", &type_interface }, { "target_idx", &type_xint },
		  { "nfc_protocol", ENUM(nfc_target_protocols) }),
	  put_nfc_link },
	{ AF_VSOCK, 16,
	  MEMBERS({ "svm_reserved1", &type_x16, FIELD_NONZERO },
		  { "svm_cid", ENUM(vsock_contexts), AT(8) },
		  { "svm_port", ENUM(vsock_ports), AT(4) },
		  { "svm_flags", FLAGS_OF(1, vsock_address_flags), AT(12) },
		  { "svm_zero", TYPE(show_hex_string, .element = &type_u8, .length = 3),
		    FIELD_NONZERO }) },
	{ AF_QIPCRTR, 12,
	  MEMBERS({ "sq_node", ENUM(qrtr_nodes) }, { "sq_port", ENUM(qrtr_ports) }) },
	{ AF_XDP, 16,
	  MEMBERS({ "sxdp_flags", FLAGS_OF(2, xdp_bind_flags), FIELD_KEY },
		  { "sxdp_ifindex", &type_interface }, { "sxdp_queue_id", &type_uint },
		  { "sxdp_shared_umem_fd", &type_fd, IF_ANY(K_XDP_SHARED_UMEM) },
		  { "sxdp_shared_umem_fd", &type_xint,
		    FIELD_NONZERO | FIELD_OTHERWISE | AT(12) }) },
	{ K_AF_MCTP, 12,
	  MEMBERS({ "__smctp_pad0", &type_x16, FIELD_NONZERO },
		  { "smctp_network", ENUM(mctp_networks) },
		  { "smctp_addr", INNER({ "s_addr", ENUM_OF(1, mctp_addresses) }) },
		  { "smctp_type", &type_x8 }, { "smctp_tag", &type_x8 },
		  { "__smctp_pad1", &type_x8, FIELD_NONZERO }) },
};

/* What fits no table is shown as bytes, with the name @otherwise. */
static void put_family_members(const struct decoder *d, const u8 *bytes, size_t len,
			       const char *otherwise)
{
	u16 family = load_unsigned(bytes, FAMILY_SIZE);

	for (const struct family *f = families; f < families + ARRAY_SIZE(families); f++) {
		if (f->family != family || len < f->least)
			continue;
		if (f->fields)
			show_fields(d, f->fields, bytes, len);
		if (f->put_rest)
			f->put_rest(d, bytes, len);
		return;
	}
	if (family == AF_BLUETOOTH && put_bluetooth_address(d, bytes, len))
		return;
	if (len > FAMILY_SIZE)
		put_string(d, otherwise, bytes + FAMILY_SIZE, len - FAMILY_SIZE, 0);
}

static void put_unix_path(const struct decoder *d, struct span path)
{
	if (path.bytes[0])
		put_string(d, "sun_path", path.bytes, path.len, 0);
	else
		put_string(d, "sun_path", path.bytes + 1, path.len - 1, STRING_ABSTRACT);
}

void put_sockaddr(const struct decoder *d, const char *name, const u8 *bytes, size_t len)
{
	u16 family = load_unsigned(bytes, FAMILY_SIZE);
	struct socket_address address;

	begin_group(d, name, GROUP_STRUCT);
	put_enum(d, "sa_family", &address_families, family);
	if (family == AF_UNIX && address_parse(&address, (struct span){ (const char *)bytes, len }))
		put_unix_path(d, address.path);
	else
		put_family_members(d, bytes, len, "sa_data");
	end_group(d);
}

static void show_sockaddr(const struct decoder *d, const struct value *v)
{
	size_t len = MIN(v->count, SOCKADDR_MAX);
	const u8 *raw = len >= FAMILY_SIZE && v->count != COUNT_UNKNOWN ? fetch(d, v->number, len) :
									  NULL;

	if (raw)
		put_sockaddr(d, v->name, raw, len);
	else
		show_address(d, v);
}

const struct type type_sockaddr = { show_sockaddr, .limit = SOCKADDR_MAX, .role = ROLE_SOCKADDR,
				    .copy = COPY_BYTES };

void show_inner_sockaddr(const struct decoder *d, const struct value *v)
{
	put_sockaddr(d, v->name, v->bytes, MIN(v->count, SOCKADDR_MAX));
}

const struct type type_inner_sockaddr = { show_inner_sockaddr, .element = &type_u16, .length = 8 };
