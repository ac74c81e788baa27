/* cmocka 1 has only assert_in_range(), which cmocka 2 warns of. */
#pragma once

#define assert_between(value, low, high)                                                       \
	do {                                                                                   \
		long long between_value = (value), between_low = (low), between_high = (high); \
                                                                                               \
		if (between_value < between_low || between_value > between_high)               \
			fail_msg("%s is %lld, not from %lld to %lld", #value, between_value,   \
				 between_low, between_high);                                   \
	} while (0)
