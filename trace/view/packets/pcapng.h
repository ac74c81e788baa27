/*
 * Made-up IP packets in a pcapng file. The payloads are real, and the headers say where they went.
 */
#pragma once

#include "base/span.h"

/* An IPv4 address is in its mapped form, ::ffff:1.2.3.4. */
struct packet_end {
	u8 ip[16];
	u16 port;
};

enum { PACKET_FIN = 0x01, PACKET_SYN = 0x02, PACKET_PUSH = 0x08, PACKET_ACK = 0x10 };

/* With their headers, these fit the length of an IP packet. */
#define PACKET_PAYLOAD_MAX 65000
#define PACKET_DATAGRAM_MAX 65507

struct packet {
	u64 time; /* In nanoseconds since 1970. */
	struct packet_end from, to;
	bool is_unix;
	bool is_tcp; /* Or else UDP. */
	u8 flags;
	u32 sequence, acknowledged;
	struct span data; /* What was copied of the payload. */
	u32 len;
	struct span comment;
};

void pcapng_begin(struct buffer *out, struct span comment);
void pcapng_add_packet(struct buffer *out, const struct packet *packet);
void pcapng_add_drops(struct buffer *out, u64 time, u64 count, struct span comment);
