/* What the decoders of messages share. */
#pragma once

#include "../message_layout.h"
#include "decoder.h"

static inline u32 load_int(const struct decoder *d, const u8 *header, size_t member)
{
	return (u32)load_long(d, header, member);
}

void put_control_messages(const struct decoder *d, const char *name, u64 addr, u64 len);
