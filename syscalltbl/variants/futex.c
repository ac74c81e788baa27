/* The sub-rows of futex. */
#include <linux/futex.h>

#include "../rows.h"

/* Newer than our oldest headers. With the first, the kernel also clears a robust list's entry. */
enum { ROBUST_UNLOCK = 512, ROBUST_LIST32 = 1024 };

#define COMMAND_MASK (FUTEX_CMD_MASK & ~(ROBUST_UNLOCK | ROBUST_LIST32))

#define VAL                       \
	{                         \
		"val", &type_uint \
	}
#define NO_VAL                                    \
	{                                         \
		"val", &type_uint, .hidden = true \
	}
#define VAL2                       \
	{                          \
		"val2", &type_uint \
	}
#define NO_VAL2                                    \
	{                                          \
		"val2", &type_uint, .hidden = true \
	}
#define UADDR2                          \
	{                               \
		"uaddr2", &type_address \
	}
#define NO_UADDR2                                       \
	{                                               \
		"uaddr2", &type_address, .hidden = true \
	}
#define BITSET                           \
	{                                \
		"val3", &type_futex_mask \
	}

/* clang-format off */
#define EXPECTED { "val", &type_uint, AS(EXPECTED) }
#define WAITS .action = ACT_FUTEX_WAIT
#define LOCKS .action = ACT_FUTEX_LOCK

#define VARIANTS(time) { \
	{ FUTEX_WAIT, { EXPECTED, { "timeout", IN(time) } }, WAITS }, \
	{ FUTEX_WAKE, { VAL } }, \
	{ FUTEX_FD, { VAL } }, \
	{ FUTEX_REQUEUE, { VAL, VAL2, UADDR2 } }, \
	{ FUTEX_CMP_REQUEUE, { VAL, VAL2, UADDR2, { "val3", &type_uint } } }, \
	{ FUTEX_WAKE_OP, { VAL, VAL2, UADDR2, { "val3", &type_futex_wake_op } } }, \
	{ FUTEX_LOCK_PI, { NO_VAL, { "timeout", IN(time) } }, LOCKS }, \
	{ FUTEX_LOCK_PI2, { NO_VAL, { "timeout", IN(time) } }, LOCKS }, \
	{ FUTEX_UNLOCK_PI }, \
	{ FUTEX_TRYLOCK_PI }, \
	{ FUTEX_WAIT_BITSET, { EXPECTED, { "timeout", IN(time) }, NO_UADDR2, BITSET }, WAITS }, \
	{ FUTEX_WAKE_BITSET, { VAL, NO_VAL2, NO_UADDR2, BITSET } }, \
	{ FUTEX_WAIT_REQUEUE_PI, { EXPECTED, { "timeout", IN(time) }, UADDR2 }, WAITS }, \
	{ FUTEX_CMP_REQUEUE_PI, { VAL, VAL2, UADDR2, { "val3", &type_uint } } }, \
}
/* clang-format on */

static const struct variant futex_variants[] = VARIANTS(&type_timespec);
static const struct variant time64_variants[] = VARIANTS(&type_timespec64);

const struct selector futex_selector = SELECTOR(1, 2, COMMAND_MASK, futex_variants);
const struct selector futex_time64_selector = SELECTOR(1, 2, COMMAND_MASK, time64_variants);
