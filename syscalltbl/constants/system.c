/* Constants of the calls that manage the whole machine. */
#include <linux/fcntl.h>
#include <linux/kexec.h>
#include <linux/module.h>
#include <linux/reboot.h>

#include "define.h"

/* clang-format off */
const struct names reboot_magics = {
	LIST(N(LINUX_REBOOT_MAGIC1)),
	.hint = "LINUX_REBOOT_MAGIC1???",
};

const struct names reboot_second_magics = {
	LIST(N(LINUX_REBOOT_MAGIC2), N(LINUX_REBOOT_MAGIC2A), N(LINUX_REBOOT_MAGIC2B),
	     N(LINUX_REBOOT_MAGIC2C)),
	.hint = "LINUX_REBOOT_MAGIC2???",
};

const struct names reboot_commands = {
	LIST(N(LINUX_REBOOT_CMD_RESTART), N(LINUX_REBOOT_CMD_HALT), N(LINUX_REBOOT_CMD_CAD_ON),
	     N(LINUX_REBOOT_CMD_CAD_OFF), N(LINUX_REBOOT_CMD_POWER_OFF),
	     N(LINUX_REBOOT_CMD_RESTART2), N(LINUX_REBOOT_CMD_SW_SUSPEND),
	     N(LINUX_REBOOT_CMD_KEXEC)),
	.hint = "LINUX_REBOOT_CMD_???",
};

const struct names kexec_flags = {
	LIST(IN_FIELD(KEXEC_ARCH_MASK, KEXEC_ARCH_DEFAULT),
	     N(KEXEC_ON_CRASH), N(KEXEC_PRESERVE_CONTEXT), { 4, "KEXEC_UPDATE_ELFCOREHDR" },
	     { 8, "KEXEC_CRASH_HOTPLUG_SUPPORT" }),
	.hint = "KEXEC_???",
};

const struct names kexec_file_flags = {
	LIST(N(KEXEC_FILE_UNLOAD), N(KEXEC_FILE_ON_CRASH), N(KEXEC_FILE_NO_INITRAMFS),
	     { 8, "KEXEC_FILE_DEBUG" }, { 0x10, "KEXEC_FILE_NO_CMA" },
	     { 0x20, "KEXEC_FILE_FORCE_DTB" }),
	.hint = "KEXEC_FILE_???",
};

const struct names module_flags = {
	LIST(N(MODULE_INIT_IGNORE_MODVERSIONS), N(MODULE_INIT_IGNORE_VERMAGIC),
	     N(MODULE_INIT_COMPRESSED_FILE)),
	.hint = "MODULE_INIT_???",
};

const struct names delete_module_flags = { LIST(N(O_NONBLOCK), N(O_TRUNC)), .hint = "O_???" };

const struct names syslog_actions = {
	LIST({ 0, "SYSLOG_ACTION_CLOSE" }, { 1, "SYSLOG_ACTION_OPEN" }, { 2, "SYSLOG_ACTION_READ" },
	     { 3, "SYSLOG_ACTION_READ_ALL" }, { 4, "SYSLOG_ACTION_READ_CLEAR" },
	     { 5, "SYSLOG_ACTION_CLEAR" }, { 6, "SYSLOG_ACTION_CONSOLE_OFF" },
	     { 7, "SYSLOG_ACTION_CONSOLE_ON" }, { 8, "SYSLOG_ACTION_CONSOLE_LEVEL" },
	     { 9, "SYSLOG_ACTION_SIZE_UNREAD" }, { 10, "SYSLOG_ACTION_SIZE_BUFFER" }),
	.hint = "SYSLOG_ACTION_???", .decimal = true,
};

const struct names log_levels = {
	LIST({ 0, "LOGLEVEL_EMERG" }, { 1, "LOGLEVEL_ALERT" }, { 2, "LOGLEVEL_CRIT" },
	     { 3, "LOGLEVEL_ERR" }, { 4, "LOGLEVEL_WARNING" }, { 5, "LOGLEVEL_NOTICE" },
	     { 6, "LOGLEVEL_INFO" }, { 7, "LOGLEVEL_DEBUG" }),
	.hint = "LOGLEVEL_???",
};
