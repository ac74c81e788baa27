/* The control messages beside a message's data. */
#include <netinet/in.h>
#include <sys/socket.h>

#include "vectors.h"

/* Types at SOL_SOCKET that not all of our headers have. */
enum {
	SECURITY_LABEL = 3,
	PIDFD = 4,
	OLD_STAMP = 29,
	OLD_STAMP_NS = 35,
	OLD_STAMPS = 37,
	NEW_STAMP = 63,
	NEW_STAMP_NS,
	NEW_STAMPS
};

static const struct type packet_info = STRUCT({ "ipi_ifindex", &type_interface },
					      { "ipi_spec_dst", &type_ipv4 },
					      { "ipi_addr", &type_ipv4 });

static const struct type socket_error =
	STRUCT({ "ee_errno", &type_uint }, { "ee_origin", &type_u8 }, { "ee_type", &type_u8 },
	       { "ee_code", &type_u8 }, { "ee_info", &type_uint }, { "ee_data", &type_uint },
	       { "offender", &type_inner_sockaddr });

static const struct payload {
	int level;
	int kind;
	const struct type *type;
	bool repeated;
} payloads[] = {
	{ SOL_SOCKET, SCM_RIGHTS, &type_fd, true },
	{ SOL_SOCKET, SCM_CREDENTIALS, &type_credentials },
	{ SOL_SOCKET, PIDFD, &type_fd },
	{ SOL_SOCKET, OLD_STAMP, &type_timeval },
	{ SOL_SOCKET, OLD_STAMP_NS, &type_timespec },
	{ SOL_SOCKET, OLD_STAMPS, &type_timespec, true },
	{ SOL_SOCKET, NEW_STAMP, &type_timeval64 },
	{ SOL_SOCKET, NEW_STAMP_NS, &type_timespec64 },
	{ SOL_SOCKET, NEW_STAMPS, &type_timespec64, true },
	{ SOL_IP, IP_PKTINFO, &packet_info },
	{ SOL_IP, IP_TTL, &type_uint, true },
	{ SOL_IP, IP_TOS, ELEMENTS(&type_x8, 1) },
	{ SOL_IP, IP_RECVOPTS, &type_x8, true },
	{ SOL_IP, IP_RETOPTS, &type_x8, true },
	{ SOL_IP, IP_RECVERR, &socket_error },
	{ SOL_IP, IP_ORIGDSTADDR, &type_inner_sockaddr },
	{ SOL_IP, IP_CHECKSUM, &type_uint, true },
};

static void put_payload(const struct decoder *d, int level, int kind, const u8 *raw, size_t len)
{
	for (const struct payload *p = payloads; p < payloads + ARRAY_SIZE(payloads); p++) {
		size_t count = p->level == level && p->kind == kind ? len / size_of(d, p->type) : 0;

		if (!count)
			continue;
		if (p->repeated)
			put_elements(d, "cmsg_data", p->type, raw, MIN(count, element_limit(d)),
				     count);
		else
			show_at(d, "cmsg_data", p->type, raw);
		return;
	}
	put_limited(d, "cmsg_data", raw, len,
		    level == SOL_SOCKET && kind == SECURITY_LABEL ? 0 : STRING_HEX);
}

static void put_message(const struct decoder *d, const u8 *raw, size_t header, size_t available)
{
	u64 len = load_long(d, raw, 0);
	int level = load_signed(raw + header - 8, 4), kind = load_signed(raw + header - 4, 4);

	begin_group(d, NULL, GROUP_STRUCT);
	put_unsigned(d, "cmsg_len", len);
	put_enum(d, "cmsg_level", &socket_levels, (u32)level);
	if (level == SOL_SOCKET || level == SOL_IP)
		put_enum(d, "cmsg_type",
			 level == SOL_IP ? &ip_control_types : &socket_control_types, (u32)kind);
	else
		put_hex(d, "cmsg_type", (u32)kind);
	if (MIN(len, available) > header)
		put_payload(d, level, kind, raw + header, MIN(len, available) - header);
	end_group(d);
}

void put_control_messages(const struct decoder *d, const char *name, u64 addr, u64 len)
{
	size_t word = d->abi->long_size, header = word + 8;
	struct span found = call_memory_from(d->call, d->when, addr);
	size_t copied = MIN(found.len, len), at = 0;

	if (!addr || copied < header) {
		put_address(d, name, addr);
		return;
	}
	begin_group(d, name, GROUP_ARRAY);
	for (u64 shown = 0; at + header <= copied && shown < element_limit(d); shown++) {
		const u8 *raw = (const u8 *)found.bytes + at;
		size_t size = MIN(load_long(d, raw, 0), copied - at);

		put_message(d, raw, header, copied - at);
		at += (MAX(size, header) + word - 1) & -word;
	}
	if (at < len)
		put_more(d);
	end_group(d);
}
