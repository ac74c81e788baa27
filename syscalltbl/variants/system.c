/* The sub-rows of syslog and reboot. */
#include <linux/reboot.h>

#include "../rows.h"

/* No header has syslog's actions. */
enum {
	LOG_CLOSE,
	LOG_OPEN,
	LOG_READ,
	LOG_READ_ALL,
	LOG_READ_CLEAR,
	LOG_CLEAR,
	CONSOLE_OFF,
	CONSOLE_ON,
	CONSOLE_LEVEL,
	LOG_UNREAD,
	LOG_SIZE
};

#define LOG_TEXT                                                        \
	{                                                               \
		{ "bufp", &type_bytes, AT_EXIT, .count = FROM_RESULT }, \
		{                                                       \
			"len", &type_int                                \
		}                                                       \
	}

static const struct variant syslog_variants[] = {
	{ LOG_CLOSE },
	{ LOG_OPEN },
	{ LOG_READ, LOG_TEXT },
	{ LOG_READ_ALL, LOG_TEXT },
	{ LOG_READ_CLEAR, LOG_TEXT },
	{ LOG_CLEAR },
	{ CONSOLE_OFF },
	{ CONSOLE_ON },
	{ CONSOLE_LEVEL, { { "bufp", &type_address }, { "len", NOTED(log_levels) } } },
	{ LOG_UNREAD },
	{ LOG_SIZE },
};

const struct selector syslog_selector = SELECTOR(0, 1, ~0U, syslog_variants);

static const struct variant reboot_variants[] = {
	{ LINUX_REBOOT_CMD_RESTART2, { { "arg", SHORT_STRING(255) } } },
};

const struct selector reboot_selector = SELECTOR(2, 3, ~0U, reboot_variants);
