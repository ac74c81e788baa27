#pragma once

#include "base/base.h"

/* The length of the UTF-8 sequence of two bytes or more at @at, or 0 if it is not well formed. */
static inline size_t utf8_decode(const u8 *at, size_t available, u32 *code)
{
	static const u32 least[] = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 };
	size_t len = *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : 2;

	if (*at < 0xc0 || *at > 0xf4 || len > available)
		return 0;
	*code = *at & (0x7f >> len);
	for (size_t i = 1; i < len; i++) {
		if ((at[i] & 0xc0) != 0x80)
			return 0;
		*code = *code << 6 | (at[i] & 0x3f);
	}
	if (*code < least[len] || *code > 0x10ffff || (*code >= 0xd800 && *code <= 0xdfff))
		return 0;
	return len;
}
