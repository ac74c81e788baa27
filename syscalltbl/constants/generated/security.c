/* Generated from security.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names capability_versions = { (const struct constant[]){
	{ 0x19980330, "_LINUX_CAPABILITY_VERSION_1" },
	{ 0x20071026, "_LINUX_CAPABILITY_VERSION_2" },
	{ 0x20080522, "_LINUX_CAPABILITY_VERSION_3" },
}, .count = 3, .hint = "_LINUX_CAPABILITY_VERSION_???" };

const struct names seccomp_ops = { (const struct constant[]){
	{ 0x0, "SECCOMP_SET_MODE_STRICT" }, { 0x1, "SECCOMP_SET_MODE_FILTER" },
	{ 0x2, "SECCOMP_GET_ACTION_AVAIL" }, { 0x3, "SECCOMP_GET_NOTIF_SIZES" },
}, .count = 4, .hint = "SECCOMP_???" };

const struct names seccomp_filter_flags = { (const struct constant[]){
	{ 0x1, "SECCOMP_FILTER_FLAG_TSYNC" }, { 0x2, "SECCOMP_FILTER_FLAG_LOG" },
	{ 0x4, "SECCOMP_FILTER_FLAG_SPEC_ALLOW" }, { 0x8, "SECCOMP_FILTER_FLAG_NEW_LISTENER" },
	{ 0x10, "SECCOMP_FILTER_FLAG_TSYNC_ESRCH" },
	{ 0x20, "SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV" },
}, .count = 6, .hint = "SECCOMP_FILTER_FLAG_???" };

const struct names seccomp_actions = { (const struct constant[]){
	{ 0x0, "SECCOMP_RET_KILL_THREAD" }, { 0x80000000, "SECCOMP_RET_KILL_PROCESS" },
	{ 0x30000, "SECCOMP_RET_TRAP" }, { 0x50000, "SECCOMP_RET_ERRNO" },
	{ 0x7fc00000, "SECCOMP_RET_USER_NOTIF" }, { 0x7ff00000, "SECCOMP_RET_TRACE" },
	{ 0x7ffc0000, "SECCOMP_RET_LOG" }, { 0x7fff0000, "SECCOMP_RET_ALLOW" },
}, .count = 8, .hint = "SECCOMP_RET_???" };

const struct names landlock_ruleset_flags = { (const struct constant[]){
	{ 0x1, "LANDLOCK_CREATE_RULESET_VERSION" }, { 0x2, "LANDLOCK_CREATE_RULESET_ERRATA" },
}, .count = 2, .hint = "LANDLOCK_CREATE_RULESET_???" };

const struct names landlock_rule_types = { (const struct constant[]){
	{ 0x1, "LANDLOCK_RULE_PATH_BENEATH" }, { 0x2, "LANDLOCK_RULE_NET_PORT" },
}, .count = 2, .hint = "LANDLOCK_RULE_???" };

const struct names landlock_file_access = { (const struct constant[]){
	{ 0x1, "LANDLOCK_ACCESS_FS_EXECUTE" }, { 0x2, "LANDLOCK_ACCESS_FS_WRITE_FILE" },
	{ 0x4, "LANDLOCK_ACCESS_FS_READ_FILE" }, { 0x8, "LANDLOCK_ACCESS_FS_READ_DIR" },
	{ 0x10, "LANDLOCK_ACCESS_FS_REMOVE_DIR" }, { 0x20, "LANDLOCK_ACCESS_FS_REMOVE_FILE" },
	{ 0x40, "LANDLOCK_ACCESS_FS_MAKE_CHAR" }, { 0x80, "LANDLOCK_ACCESS_FS_MAKE_DIR" },
	{ 0x100, "LANDLOCK_ACCESS_FS_MAKE_REG" }, { 0x200, "LANDLOCK_ACCESS_FS_MAKE_SOCK" },
	{ 0x400, "LANDLOCK_ACCESS_FS_MAKE_FIFO" }, { 0x800, "LANDLOCK_ACCESS_FS_MAKE_BLOCK" },
	{ 0x1000, "LANDLOCK_ACCESS_FS_MAKE_SYM" }, { 0x2000, "LANDLOCK_ACCESS_FS_REFER" },
	{ 0x4000, "LANDLOCK_ACCESS_FS_TRUNCATE" }, { 0x8000, "LANDLOCK_ACCESS_FS_IOCTL_DEV" },
	{ 0x10000, "LANDLOCK_ACCESS_FS_RESOLVE_UNIX" },
}, .count = 17, .hint = "LANDLOCK_ACCESS_FS_???" };

const struct names landlock_net_access = { (const struct constant[]){
	{ 0x1, "LANDLOCK_ACCESS_NET_BIND_TCP" }, { 0x2, "LANDLOCK_ACCESS_NET_CONNECT_TCP" },
	{ 0x4, "LANDLOCK_ACCESS_NET_BIND_UDP" }, { 0x8, "LANDLOCK_ACCESS_NET_CONNECT_SEND_UDP" },
}, .count = 4, .hint = "LANDLOCK_ACCESS_NET_???" };

const struct names landlock_scopes = { (const struct constant[]){
	{ 0x1, "LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET" }, { 0x2, "LANDLOCK_SCOPE_SIGNAL" },
}, .count = 2, .hint = "LANDLOCK_SCOPE_???" };

const struct names landlock_rule_flags = { (const struct constant[]){
	{ 0x1, "LANDLOCK_ADD_RULE_QUIET" },
}, .count = 1, .hint = "LANDLOCK_ADD_RULE_???" };

const struct names key_ids = { (const struct constant[]){
	{ 0xffffffff, "KEY_SPEC_THREAD_KEYRING" }, { 0xfffffffe, "KEY_SPEC_PROCESS_KEYRING" },
	{ 0xfffffffd, "KEY_SPEC_SESSION_KEYRING" }, { 0xfffffffc, "KEY_SPEC_USER_KEYRING" },
	{ 0xfffffffb, "KEY_SPEC_USER_SESSION_KEYRING" }, { 0xfffffffa, "KEY_SPEC_GROUP_KEYRING" },
	{ 0xfffffff9, "KEY_SPEC_REQKEY_AUTH_KEY" }, { 0xfffffff8, "KEY_SPEC_REQUESTOR_KEYRING" },
}, .count = 8, .decimal = true };

const struct names keyctl_ops = { (const struct constant[]){
	{ 0x0, "KEYCTL_GET_KEYRING_ID" }, { 0x1, "KEYCTL_JOIN_SESSION_KEYRING" },
	{ 0x2, "KEYCTL_UPDATE" }, { 0x3, "KEYCTL_REVOKE" }, { 0x4, "KEYCTL_CHOWN" },
	{ 0x5, "KEYCTL_SETPERM" }, { 0x6, "KEYCTL_DESCRIBE" }, { 0x7, "KEYCTL_CLEAR" },
	{ 0x8, "KEYCTL_LINK" }, { 0x9, "KEYCTL_UNLINK" }, { 0xa, "KEYCTL_SEARCH" },
	{ 0xb, "KEYCTL_READ" }, { 0xc, "KEYCTL_INSTANTIATE" }, { 0xd, "KEYCTL_NEGATE" },
	{ 0xe, "KEYCTL_SET_REQKEY_KEYRING" }, { 0xf, "KEYCTL_SET_TIMEOUT" },
	{ 0x10, "KEYCTL_ASSUME_AUTHORITY" }, { 0x11, "KEYCTL_GET_SECURITY" },
	{ 0x12, "KEYCTL_SESSION_TO_PARENT" }, { 0x13, "KEYCTL_REJECT" },
	{ 0x14, "KEYCTL_INSTANTIATE_IOV" }, { 0x15, "KEYCTL_INVALIDATE" },
	{ 0x16, "KEYCTL_GET_PERSISTENT" }, { 0x17, "KEYCTL_DH_COMPUTE" },
	{ 0x18, "KEYCTL_PKEY_QUERY" }, { 0x19, "KEYCTL_PKEY_ENCRYPT" },
	{ 0x1a, "KEYCTL_PKEY_DECRYPT" }, { 0x1b, "KEYCTL_PKEY_SIGN" },
	{ 0x1c, "KEYCTL_PKEY_VERIFY" }, { 0x1d, "KEYCTL_RESTRICT_KEYRING" },
	{ 0x1e, "KEYCTL_MOVE" }, { 0x1f, "KEYCTL_CAPABILITIES" }, { 0x20, "KEYCTL_WATCH_KEY" },
}, .count = 33, .hint = "KEYCTL_???" };

const struct names key_permissions = { (const struct constant[]){
	{ 0x1000000, "KEY_POS_VIEW" }, { 0x2000000, "KEY_POS_READ" },
	{ 0x4000000, "KEY_POS_WRITE" }, { 0x8000000, "KEY_POS_SEARCH" },
	{ 0x10000000, "KEY_POS_LINK" }, { 0x20000000, "KEY_POS_SETATTR" },
	{ 0x10000, "KEY_USR_VIEW" }, { 0x20000, "KEY_USR_READ" }, { 0x40000, "KEY_USR_WRITE" },
	{ 0x80000, "KEY_USR_SEARCH" }, { 0x100000, "KEY_USR_LINK" },
	{ 0x200000, "KEY_USR_SETATTR" }, { 0x100, "KEY_GRP_VIEW" }, { 0x200, "KEY_GRP_READ" },
	{ 0x400, "KEY_GRP_WRITE" }, { 0x800, "KEY_GRP_SEARCH" }, { 0x1000, "KEY_GRP_LINK" },
	{ 0x2000, "KEY_GRP_SETATTR" }, { 0x1, "KEY_OTH_VIEW" }, { 0x2, "KEY_OTH_READ" },
	{ 0x4, "KEY_OTH_WRITE" }, { 0x8, "KEY_OTH_SEARCH" }, { 0x10, "KEY_OTH_LINK" },
	{ 0x20, "KEY_OTH_SETATTR" },
}, .count = 24, .hint = "KEY_???" };

const struct names default_keyrings = { (const struct constant[]){
	{ 0xffffffff, "KEY_REQKEY_DEFL_NO_CHANGE" }, { 0x0, "KEY_REQKEY_DEFL_DEFAULT" },
	{ 0x1, "KEY_REQKEY_DEFL_THREAD_KEYRING" }, { 0x2, "KEY_REQKEY_DEFL_PROCESS_KEYRING" },
	{ 0x3, "KEY_REQKEY_DEFL_SESSION_KEYRING" }, { 0x4, "KEY_REQKEY_DEFL_USER_KEYRING" },
	{ 0x5, "KEY_REQKEY_DEFL_USER_SESSION_KEYRING" }, { 0x6, "KEY_REQKEY_DEFL_GROUP_KEYRING" },
	{ 0x7, "KEY_REQKEY_DEFL_REQUESTOR_KEYRING" },
}, .count = 9, .hint = "KEY_REQKEY_DEFL_???", .decimal = true };

const struct names lsm_attributes = { (const struct constant[]){
	{ 0x0, "LSM_ATTR_UNDEF" }, { 0x64, "LSM_ATTR_CURRENT" }, { 0x65, "LSM_ATTR_EXEC" },
	{ 0x66, "LSM_ATTR_FSCREATE" }, { 0x67, "LSM_ATTR_KEYCREATE" }, { 0x68, "LSM_ATTR_PREV" },
	{ 0x69, "LSM_ATTR_SOCKCREATE" },
}, .count = 7, .hint = "LSM_ATTR_???" };

const struct names lsm_flags = { (const struct constant[]){
	{ 0x1, "LSM_FLAG_SINGLE" },
}, .count = 1, .hint = "LSM_FLAG_???" };

const struct names lsm_ids = { (const struct constant[]){
	{ 0x0, "LSM_ID_UNDEF" }, { 0x64, "LSM_ID_CAPABILITY" }, { 0x65, "LSM_ID_SELINUX" },
	{ 0x66, "LSM_ID_SMACK" }, { 0x67, "LSM_ID_TOMOYO" }, { 0x68, "LSM_ID_APPARMOR" },
	{ 0x69, "LSM_ID_YAMA" }, { 0x6a, "LSM_ID_LOADPIN" }, { 0x6b, "LSM_ID_SAFESETID" },
	{ 0x6c, "LSM_ID_LOCKDOWN" }, { 0x6d, "LSM_ID_BPF" }, { 0x6e, "LSM_ID_LANDLOCK" },
	{ 0x6f, "LSM_ID_IMA" }, { 0x70, "LSM_ID_EVM" }, { 0x71, "LSM_ID_IPE" },
}, .count = 15 };

const struct names getrandom_flags = { (const struct constant[]){
	{ 0x1, "GRND_NONBLOCK" }, { 0x2, "GRND_RANDOM" }, { 0x4, "GRND_INSECURE" },
}, .count = 3, .hint = "GRND_???" };

const struct names landlock_restrict_flags = { (const struct constant[]){
	{ 0x1, "LANDLOCK_RESTRICT_SELF_LOG_SAME_EXEC_OFF" },
	{ 0x2, "LANDLOCK_RESTRICT_SELF_LOG_NEW_EXEC_ON" },
	{ 0x4, "LANDLOCK_RESTRICT_SELF_LOG_SUBDOMAINS_OFF" },
	{ 0x8, "LANDLOCK_RESTRICT_SELF_TSYNC" },
}, .count = 4, .hint = "LANDLOCK_RESTRICT_SELF_???" };

const struct names key_move_flags = { (const struct constant[]){
	{ 0x1, "KEYCTL_MOVE_EXCL" },
}, .count = 1, .hint = "KEYCTL_MOVE_???" };

const struct names key_capabilities = { (const struct constant[]){
	{ 0x1, "KEYCTL_CAPS0_CAPABILITIES" }, { 0x2, "KEYCTL_CAPS0_PERSISTENT_KEYRINGS" },
	{ 0x4, "KEYCTL_CAPS0_DIFFIE_HELLMAN" }, { 0x8, "KEYCTL_CAPS0_PUBLIC_KEY" },
	{ 0x10, "KEYCTL_CAPS0_BIG_KEY" }, { 0x20, "KEYCTL_CAPS0_INVALIDATE" },
	{ 0x40, "KEYCTL_CAPS0_RESTRICT_KEYRING" }, { 0x80, "KEYCTL_CAPS0_MOVE" },
}, .count = 8, .hint = "KEYCTL_CAPS0_???" };

const struct names more_key_capabilities = { (const struct constant[]){
	{ 0x1, "KEYCTL_CAPS1_NS_KEYRING_NAME" }, { 0x2, "KEYCTL_CAPS1_NS_KEY_TAG" },
	{ 0x4, "KEYCTL_CAPS1_NOTIFICATIONS" },
}, .count = 3, .hint = "KEYCTL_CAPS1_???" };

const struct names key_operations = { (const struct constant[]){
	{ 0x1, "KEYCTL_SUPPORTS_ENCRYPT" }, { 0x2, "KEYCTL_SUPPORTS_DECRYPT" },
	{ 0x4, "KEYCTL_SUPPORTS_SIGN" }, { 0x8, "KEYCTL_SUPPORTS_VERIFY" },
}, .count = 4, .hint = "KEYCTL_SUPPORTS_???" };

const struct names listed_lsm_ids = { (const struct constant[]){
	{ 0x0, "LSM_ID_UNDEF" }, { 0x64, "LSM_ID_CAPABILITY" }, { 0x65, "LSM_ID_SELINUX" },
	{ 0x66, "LSM_ID_SMACK" }, { 0x67, "LSM_ID_TOMOYO" }, { 0x68, "LSM_ID_APPARMOR" },
	{ 0x69, "LSM_ID_YAMA" }, { 0x6a, "LSM_ID_LOADPIN" }, { 0x6b, "LSM_ID_SAFESETID" },
	{ 0x6c, "LSM_ID_LOCKDOWN" }, { 0x6d, "LSM_ID_BPF" }, { 0x6e, "LSM_ID_LANDLOCK" },
	{ 0x6f, "LSM_ID_IMA" }, { 0x70, "LSM_ID_EVM" }, { 0x71, "LSM_ID_IPE" },
}, .count = 15, .hint = "LSM_ID_???" };
