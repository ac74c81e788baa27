/* The layout of messages, for the decoders that show them and the one that dumps their data. */
#pragma once

#include "decoder.h"

/*
 * Every member of a msghdr takes the room of a long, and so does the length after it in a mmsghdr.
 */
enum {
	MSG_NAME,
	MSG_NAME_LEN,
	MSG_IOV,
	MSG_IOV_LEN,
	MSG_CONTROL,
	MSG_CONTROL_LEN,
	MSG_FLAGS,
	MSG_LEN
};

#define MSGHDR_LONGS MSG_LEN
#define MMSGHDR_LONGS (MSG_LEN + 1)

static inline u32 load_int(const struct decoder *d, const u8 *header, size_t member)
{
	return (u32)load_long(d, header, member);
}

void put_control_messages(const struct decoder *d, const char *name, u64 addr, u64 len);
