/* Generated from system.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names reboot_magics = { (const struct constant[]){
	{ 0xfee1dead, "LINUX_REBOOT_MAGIC1" },
}, .count = 1, .hint = "LINUX_REBOOT_MAGIC1???" };

const struct names reboot_second_magics = { (const struct constant[]){
	{ 0x28121969, "LINUX_REBOOT_MAGIC2" }, { 0x5121996, "LINUX_REBOOT_MAGIC2A" },
	{ 0x16041998, "LINUX_REBOOT_MAGIC2B" }, { 0x20112000, "LINUX_REBOOT_MAGIC2C" },
}, .count = 4, .hint = "LINUX_REBOOT_MAGIC2???" };

const struct names reboot_commands = { (const struct constant[]){
	{ 0x1234567, "LINUX_REBOOT_CMD_RESTART" }, { 0xcdef0123, "LINUX_REBOOT_CMD_HALT" },
	{ 0x89abcdef, "LINUX_REBOOT_CMD_CAD_ON" }, { 0x0, "LINUX_REBOOT_CMD_CAD_OFF" },
	{ 0x4321fedc, "LINUX_REBOOT_CMD_POWER_OFF" }, { 0xa1b2c3d4, "LINUX_REBOOT_CMD_RESTART2" },
	{ 0xd000fce2, "LINUX_REBOOT_CMD_SW_SUSPEND" }, { 0x45584543, "LINUX_REBOOT_CMD_KEXEC" },
}, .count = 8, .hint = "LINUX_REBOOT_CMD_???" };

const struct names kexec_flags = { (const struct constant[]){
	{ 0x1, "KEXEC_ON_CRASH" }, { 0x2, "KEXEC_PRESERVE_CONTEXT" },
	{ 0x4, "KEXEC_UPDATE_ELFCOREHDR" }, { 0x8, "KEXEC_CRASH_HOTPLUG_SUPPORT" },
}, .count = 4, .hint = "KEXEC_???" };

const struct names kexec_file_flags = { (const struct constant[]){
	{ 0x1, "KEXEC_FILE_UNLOAD" }, { 0x2, "KEXEC_FILE_ON_CRASH" },
	{ 0x4, "KEXEC_FILE_NO_INITRAMFS" }, { 0x8, "KEXEC_FILE_DEBUG" },
	{ 0x10, "KEXEC_FILE_NO_CMA" }, { 0x20, "KEXEC_FILE_FORCE_DTB" },
}, .count = 6, .hint = "KEXEC_FILE_???" };

const struct names module_flags = { (const struct constant[]){
	{ 0x1, "MODULE_INIT_IGNORE_MODVERSIONS" }, { 0x2, "MODULE_INIT_IGNORE_VERMAGIC" },
	{ 0x4, "MODULE_INIT_COMPRESSED_FILE" },
}, .count = 3, .hint = "MODULE_INIT_???" };

const struct names delete_module_flags = { (const struct constant[]){
	{ 0x800, "O_NONBLOCK" }, { 0x200, "O_TRUNC" },
}, .count = 2, .hint = "O_???" };

const struct names syslog_actions = { (const struct constant[]){
	{ 0x0, "SYSLOG_ACTION_CLOSE" }, { 0x1, "SYSLOG_ACTION_OPEN" },
	{ 0x2, "SYSLOG_ACTION_READ" }, { 0x3, "SYSLOG_ACTION_READ_ALL" },
	{ 0x4, "SYSLOG_ACTION_READ_CLEAR" }, { 0x5, "SYSLOG_ACTION_CLEAR" },
	{ 0x6, "SYSLOG_ACTION_CONSOLE_OFF" }, { 0x7, "SYSLOG_ACTION_CONSOLE_ON" },
	{ 0x8, "SYSLOG_ACTION_CONSOLE_LEVEL" }, { 0x9, "SYSLOG_ACTION_SIZE_UNREAD" },
	{ 0xa, "SYSLOG_ACTION_SIZE_BUFFER" },
}, .count = 11, .hint = "SYSLOG_ACTION_???", .decimal = true };

const struct names log_levels = { (const struct constant[]){
	{ 0x0, "LOGLEVEL_EMERG" }, { 0x1, "LOGLEVEL_ALERT" }, { 0x2, "LOGLEVEL_CRIT" },
	{ 0x3, "LOGLEVEL_ERR" }, { 0x4, "LOGLEVEL_WARNING" }, { 0x5, "LOGLEVEL_NOTICE" },
	{ 0x6, "LOGLEVEL_INFO" }, { 0x7, "LOGLEVEL_DEBUG" }, { 0x8, "LOGLEVEL_DEBUG+1" },
}, .count = 9, .hint = "LOGLEVEL_???" };

const struct names kexec_machines = { (const struct constant[]){
	{ 0x0, "KEXEC_ARCH_DEFAULT" }, { 0x30000, "KEXEC_ARCH_386" }, { 0x40000, "KEXEC_ARCH_68K" },
	{ 0xf0000, "KEXEC_ARCH_PARISC" }, { 0x3e0000, "KEXEC_ARCH_X86_64" },
	{ 0x140000, "KEXEC_ARCH_PPC" }, { 0x150000, "KEXEC_ARCH_PPC64" },
	{ 0x320000, "KEXEC_ARCH_IA_64" }, { 0x280000, "KEXEC_ARCH_ARM" },
	{ 0x160000, "KEXEC_ARCH_S390" }, { 0x2a0000, "KEXEC_ARCH_SH" },
	{ 0xa0000, "KEXEC_ARCH_MIPS_LE" }, { 0x80000, "KEXEC_ARCH_MIPS" },
	{ 0xb70000, "KEXEC_ARCH_AARCH64" }, { 0xf30000, "KEXEC_ARCH_RISCV" },
	{ 0x1020000, "KEXEC_ARCH_LOONGARCH" },
}, .count = 16, .hint = "KEXEC_ARCH_???" };
