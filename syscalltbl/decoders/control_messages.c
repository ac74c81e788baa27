/* The control messages beside a message's data. */
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>

#include "../sockets/sockets.h"
#include "vectors.h"

static const struct type packet_info = STRUCT({ "ipi_ifindex", &type_interface },
					      { "ipi_spec_dst", &type_ipv4 },
					      { "ipi_addr", &type_ipv4 });

static const struct type socket_error =
	STRUCT({ "ee_errno", &type_uint }, { "ee_origin", &type_u8 }, { "ee_type", &type_u8 },
	       { "ee_code", &type_u8 }, { "ee_info", &type_uint }, { "ee_data", &type_uint },
	       { "offender", &type_inner_sockaddr });

static void show_label(const struct decoder *d, const struct value *v)
{
	put_string(d, v->name, v->bytes, v->count, 0);
}

static const struct type label = { show_label, .size = BYTES(1) };

enum shape {
	ONE,
	STAMP, /* One, which the kernel cuts short if it lacks room. */
	REPEATED,
	ALL, /* One that takes all the bytes, and at least its own size. */
};

static const struct payload {
	int level;
	int kind;
	const struct type *type;
	enum shape shape;
} payloads[] = {
	{ SOL_SOCKET, SCM_RIGHTS, &type_fd, REPEATED },
	{ SOL_SOCKET, SCM_CREDENTIALS, &type_credentials },
	{ SOL_SOCKET, K_SCM_SECURITY, &label, ALL },
	{ SOL_SOCKET, K_SCM_PIDFD, &type_fd },
	{ SOL_SOCKET, K_SO_TIMESTAMP_OLD, &type_timeval, STAMP },
	{ SOL_SOCKET, K_SO_TIMESTAMPNS_OLD, &type_timespec, STAMP },
	{ SOL_SOCKET, K_SO_TIMESTAMPING_OLD, ELEMENTS(&type_timespec, 3), STAMP },
	{ SOL_SOCKET, K_SO_TIMESTAMP_NEW, &type_timeval64, STAMP },
	{ SOL_SOCKET, K_SO_TIMESTAMPNS_NEW, &type_timespec64, STAMP },
	{ SOL_SOCKET, K_SO_TIMESTAMPING_NEW, ELEMENTS(&type_timespec64, 3), STAMP },
	{ SOL_IP, IP_PKTINFO, &packet_info },
	{ SOL_IP, IP_TTL, &type_uint, REPEATED },
	{ SOL_IP, IP_TOS, &type_x8, REPEATED },
	{ SOL_IP, IP_RECVOPTS, &type_x8, REPEATED },
	{ SOL_IP, IP_RETOPTS, &type_x8, REPEATED },
	{ SOL_IP, IP_RECVERR, &socket_error },
	{ SOL_IP, IP_ORIGDSTADDR, &type_inner_sockaddr, ALL },
	{ SOL_IP, IP_CHECKSUM, &type_uint, REPEATED },
	{ SOL_IP, K_IP_PROTOCOL, ELEMENTS(ENUM(ip_control_protocols), 1) },
	{ SOL_IP, K_SCM_SECURITY, &label, ALL },
};

static void put_payload(const struct decoder *d, int level, int kind, const u8 *raw, size_t len)
{
	const struct payload *p = payloads, *end = payloads + ARRAY_SIZE(payloads);
	const char *name = "cmsg_data";
	size_t count;

	while (p < end && (p->level != level || p->kind != kind))
		p++;
	count = p < end ? len / size_of(d, p->type) : 0;
	if (!count && p < end && p->shape == STAMP)
		put_literal(d, name, "???", 0);
	else if (!count)
		put_string(d, name, raw, len, STRING_HEX);
	else if (p->shape == REPEATED)
		put_elements(d, name, p->type, raw, MIN(count, element_limit(d)), count);
	else if (p->shape == ALL)
		p->type->show(d, &(struct value){ name, p->type, .bytes = raw, .count = len });
	else
		show_at(d, name, p->type, raw);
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

/* The kernel stops at a message that is shorter than its header, and at less than a header. */
static void put_stray_bytes(const struct decoder *d, u64 addr)
{
	char text[24];

	snprintf(text, sizeof(text), "%#llx", addr);
	put_more(d);
	put_comment(d, text);
}

void put_control_messages(const struct decoder *d, const char *name, u64 addr, u64 len)
{
	size_t word = d->abi->long_size, header = word + 8;
	struct span found = call_memory_from(d->call, d->when, addr);
	size_t copied = MIN(found.len, len), at = 0;
	bool is_broken = false;
	u64 shown = 0;

	if (!addr || copied < header) {
		put_address(d, name, addr);
		return;
	}
	begin_group(d, name, GROUP_ARRAY);
	for (; !is_broken && at + header <= copied && shown < element_limit(d); shown++) {
		const u8 *raw = (const u8 *)found.bytes + at;
		size_t size = MIN(load_long(d, raw, 0), copied - at);

		put_message(d, raw, header, copied - at);
		is_broken = size < header;
		at += (MAX(size, header) + word - 1) & -word;
	}
	if (at < len && copied == len && (is_broken || at + header > len))
		put_stray_bytes(d, addr + at);
	else if (at < len)
		put_more(d);
	end_group(d);
}
