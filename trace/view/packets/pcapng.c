#include <endian.h>
#include <netinet/in.h>
#include <netinet/ip.h>
#include <netinet/ip6.h>
#include <netinet/tcp.h>
#include <netinet/udp.h>

#include "pcapng.h"

enum { BLOCK_INTERFACE = 1, BLOCK_STATISTICS = 5, BLOCK_PACKET = 6, BLOCK_SECTION = 0x0a0d0d0a };
enum {
	OPTION_END,
	OPTION_COMMENT,
	OPTION_NAME,
	OPTION_WRITER = 4,
	OPTION_DROPS = 7,
	OPTION_RESOLUTION = 9
};

#define BYTE_ORDER_MARK 0x1a2b3c4d
#define VERSION_1_0 1
#define LINK_RAW_IP 101
#define HOP_LIMIT 64
#define MAPPED_PREFIX 12

/* The largest window, so that no packet seems to fill it. */
static const u8 window_scale[] = { TCPOPT_NOP, TCPOPT_WINDOW, TCPOLEN_WINDOW, TCP_MAX_WINSHIFT };

static void add_u32(struct buffer *out, u32 value)
{
	buffer_add(out, &value, sizeof(value));
}

static void add_time(struct buffer *out, u64 time)
{
	add_u32(out, time >> 32);
	add_u32(out, (u32)time);
}

static void add_option(struct buffer *out, u16 code, struct span value)
{
	value.len = MIN(value.len, UINT16_MAX);
	add_u32(out, code | (u32)value.len << 16);
	buffer_span(out, value);
	buffer_fill(out, 0, -value.len % 4);
}

static size_t begin_block(struct buffer *out, u32 type)
{
	add_u32(out, type);
	add_u32(out, 0);
	return out->len - 2 * sizeof(u32);
}

static void end_block(struct buffer *out, size_t start)
{
	u32 size;

	add_u32(out, OPTION_END);
	size = out->len - start + sizeof(u32);
	memcpy(out->data + start + sizeof(u32), &size, sizeof(size));
	add_u32(out, size);
}

static void add_interface(struct buffer *out, const char *name)
{
	size_t start = begin_block(out, BLOCK_INTERFACE);

	add_u32(out, LINK_RAW_IP);
	add_u32(out, 0);
	add_option(out, OPTION_NAME, span_of_text(name));
	add_option(out, OPTION_RESOLUTION, span_of_text("\x09"));
	end_block(out, start);
}

void pcapng_begin(struct buffer *out, struct span comment)
{
	size_t start = begin_block(out, BLOCK_SECTION);

	add_u32(out, BYTE_ORDER_MARK);
	add_u32(out, VERSION_1_0);
	add_time(out, UINT64_MAX); /* The section's length is not known. */
	add_option(out, OPTION_COMMENT, comment);
	add_option(out, OPTION_WRITER, span_of_text("ftrace-live " VERSION));
	end_block(out, start);
	add_interface(out, "ip");
	add_interface(out, "unix");
}

static u64 sum_of(const void *bytes, size_t len)
{
	u64 sum = 0;

	for (size_t i = 0; i < len; i += 2) {
		u16 word = 0;

		memcpy(&word, (const u8 *)bytes + i, MIN(len - i, sizeof(word)));
		sum += ntohs(word);
	}
	return sum;
}

static u16 checksum_of(u64 sum)
{
	while (sum >> 16)
		sum = (sum & 0xffff) + (sum >> 16);
	return htons(~sum & 0xffff ?: 0xffff);
}

/* Returns the sum over what the checksum of TCP or UDP takes from this header. */
static u64 add_ip_header(struct buffer *out, const struct packet *packet, u16 len)
{
	u8 protocol = packet->is_tcp ? IPPROTO_TCP : IPPROTO_UDP;
	struct ip6_hdr v6 = { .ip6_flow = htonl(6 << 28),
			      .ip6_plen = htons(len),
			      .ip6_nxt = protocol,
			      .ip6_hlim = HOP_LIMIT };
	struct iphdr v4 = { .version = 4,
			    .ihl = sizeof(v4) / 4,
			    .tot_len = htons(sizeof(v4) + len),
			    .frag_off = htons(IP_DF),
			    .ttl = HOP_LIMIT,
			    .protocol = protocol };

	memcpy(&v6.ip6_src, packet->from.ip, sizeof(v6.ip6_src));
	memcpy(&v6.ip6_dst, packet->to.ip, sizeof(v6.ip6_dst));
	if (!IN6_IS_ADDR_V4MAPPED(&v6.ip6_src) || !IN6_IS_ADDR_V4MAPPED(&v6.ip6_dst)) {
		buffer_add(out, &v6, sizeof(v6));
		return sum_of(&v6.ip6_src, sizeof(v6.ip6_src)) +
		       sum_of(&v6.ip6_dst, sizeof(v6.ip6_dst)) + protocol + len;
	}
	memcpy(&v4.saddr, packet->from.ip + MAPPED_PREFIX, sizeof(v4.saddr));
	memcpy(&v4.daddr, packet->to.ip + MAPPED_PREFIX, sizeof(v4.daddr));
	v4.check = checksum_of(sum_of(&v4, sizeof(v4)));
	buffer_add(out, &v4, sizeof(v4));
	return sum_of(&v4.saddr, sizeof(v4.saddr)) + sum_of(&v4.daddr, sizeof(v4.daddr)) +
	       protocol + len;
}

static void add_tcp_headers(struct buffer *out, const struct packet *packet)
{
	size_t options = packet->flags & PACKET_SYN ? sizeof(window_scale) : 0;
	struct tcphdr tcp = {
		.th_sport = htons(packet->from.port),
		.th_dport = htons(packet->to.port),
		.th_seq = htonl(packet->sequence),
		.th_ack = htonl(packet->acknowledged),
		.th_off = (sizeof(tcp) + options) / 4,
		.th_flags = packet->flags,
		.th_win = UINT16_MAX,
	};
	u64 sum = add_ip_header(out, packet, sizeof(tcp) + options + packet->len);

	tcp.th_sum = checksum_of(sum + sum_of(&tcp, sizeof(tcp)) + sum_of(window_scale, options) +
				 sum_of(packet->data.bytes, packet->data.len));
	buffer_add(out, &tcp, sizeof(tcp));
	buffer_add(out, window_scale, options);
}

static void add_udp_headers(struct buffer *out, const struct packet *packet)
{
	struct udphdr udp = { .uh_sport = htons(packet->from.port),
			      .uh_dport = htons(packet->to.port),
			      .uh_ulen = htons(sizeof(udp) + packet->len) };
	u64 sum = add_ip_header(out, packet, sizeof(udp) + packet->len);

	udp.uh_sum = checksum_of(sum + sum_of(&udp, sizeof(udp)) +
				 sum_of(packet->data.bytes, packet->data.len));
	buffer_add(out, &udp, sizeof(udp));
}

void pcapng_add_packet(struct buffer *out, const struct packet *packet)
{
	size_t start = begin_block(out, BLOCK_PACKET), body;
	u32 sizes[2]; /* What the file holds of the packet, and all of it. */

	add_u32(out, packet->is_unix);
	add_time(out, packet->time);
	buffer_fill(out, 0, sizeof(sizes));
	body = out->len;
	(packet->is_tcp ? add_tcp_headers : add_udp_headers)(out, packet);
	sizes[0] = out->len - body + packet->data.len;
	sizes[1] = out->len - body + packet->len;
	memcpy(out->data + body - sizeof(sizes), sizes, sizeof(sizes));
	buffer_span(out, packet->data);
	buffer_fill(out, 0, -sizes[0] % 4);
	add_option(out, OPTION_COMMENT, packet->comment);
	end_block(out, start);
}

void pcapng_add_drops(struct buffer *out, u64 time, u64 count, struct span comment)
{
	size_t start = begin_block(out, BLOCK_STATISTICS);

	add_u32(out, 0);
	add_time(out, time);
	add_option(out, OPTION_COMMENT, comment);
	add_option(out, OPTION_DROPS, (struct span){ (const char *)&count, sizeof(count) });
	end_block(out, start);
}
