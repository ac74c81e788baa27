/*
 * How sets of constants are written. N() takes a value from the build machine's headers, so it is
 * only for those that all ABIs share and that Linux 5.14 has. Others are spelled out.
 */
#pragma once

#include "sets.h"

#define N(constant)                        \
	{                                  \
		(u32)(constant), #constant \
	}

/* One value of a field of several bits, among flags. */
#define IN_FIELD(mask, constant)                 \
	{                                        \
		(u32)(constant), #constant, mask \
	}

#define LIST(...)                                         \
	.list = (const struct constant[]){ __VA_ARGS__ }, \
	.count = sizeof((const struct constant[]){ __VA_ARGS__ }) / sizeof(struct constant)
