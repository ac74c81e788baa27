/* Generated from mounts.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names mount_flags = { (const struct constant[]){
	{ 0x1, "MS_RDONLY" }, { 0x2, "MS_NOSUID" }, { 0x4, "MS_NODEV" }, { 0x8, "MS_NOEXEC" },
	{ 0x10, "MS_SYNCHRONOUS" }, { 0x20, "MS_REMOUNT" }, { 0x40, "MS_MANDLOCK" },
	{ 0x80, "MS_DIRSYNC" }, { 0x100, "MS_NOSYMFOLLOW" }, { 0x400, "MS_NOATIME" },
	{ 0x800, "MS_NODIRATIME" }, { 0x1000, "MS_BIND" }, { 0x2000, "MS_MOVE" },
	{ 0x4000, "MS_REC" }, { 0x8000, "MS_SILENT" }, { 0x10000, "MS_POSIXACL" },
	{ 0x20000, "MS_UNBINDABLE" }, { 0x40000, "MS_PRIVATE" }, { 0x80000, "MS_SLAVE" },
	{ 0x100000, "MS_SHARED" }, { 0x200000, "MS_RELATIME" }, { 0x400000, "MS_KERNMOUNT" },
	{ 0x800000, "MS_I_VERSION" }, { 0x1000000, "MS_STRICTATIME" }, { 0x2000000, "MS_LAZYTIME" },
	{ 0x4000000, "MS_SUBMOUNT" }, { 0x8000000, "MS_NOREMOTELOCK" }, { 0x10000000, "MS_NOSEC" },
	{ 0x20000000, "MS_BORN" }, { 0x40000000, "MS_ACTIVE" }, { 0x80000000, "MS_NOUSER" },
}, .count = 31, .hint = "MS_???" };

const struct names umount_flags = { (const struct constant[]){
	{ 0x1, "MNT_FORCE" }, { 0x2, "MNT_DETACH" }, { 0x4, "MNT_EXPIRE" },
	{ 0x8, "UMOUNT_NOFOLLOW" },
}, .count = 4, .hint = "MNT_???" };

const struct names fsopen_flags = { (const struct constant[]){
	{ 0x1, "FSOPEN_CLOEXEC" },
}, .count = 1, .hint = "FSOPEN_???" };

const struct names fsconfig_commands = { (const struct constant[]){
	{ 0x0, "FSCONFIG_SET_FLAG" }, { 0x1, "FSCONFIG_SET_STRING" },
	{ 0x2, "FSCONFIG_SET_BINARY" }, { 0x3, "FSCONFIG_SET_PATH" },
	{ 0x4, "FSCONFIG_SET_PATH_EMPTY" }, { 0x5, "FSCONFIG_SET_FD" },
	{ 0x6, "FSCONFIG_CMD_CREATE" }, { 0x7, "FSCONFIG_CMD_RECONFIGURE" },
	{ 0x8, "FSCONFIG_CMD_CREATE_EXCL" },
}, .count = 9, .hint = "FSCONFIG_???" };

const struct names fsmount_flags = { (const struct constant[]){
	{ 0x1, "FSMOUNT_CLOEXEC" }, { 0x2, "FSMOUNT_NAMESPACE" },
}, .count = 2, .hint = "FSMOUNT_???" };

const struct names fspick_flags = { (const struct constant[]){
	{ 0x1, "FSPICK_CLOEXEC" }, { 0x2, "FSPICK_SYMLINK_NOFOLLOW" },
	{ 0x4, "FSPICK_NO_AUTOMOUNT" }, { 0x8, "FSPICK_EMPTY_PATH" },
}, .count = 4, .hint = "FSPICK_???" };

const struct names mount_attributes = { (const struct constant[]){
	{ 0x1, "MOUNT_ATTR_RDONLY" }, { 0x2, "MOUNT_ATTR_NOSUID" }, { 0x4, "MOUNT_ATTR_NODEV" },
	{ 0x8, "MOUNT_ATTR_NOEXEC" }, { 0x70, "MOUNT_ATTR__ATIME" }, { 0x10, "MOUNT_ATTR_NOATIME" },
	{ 0x20, "MOUNT_ATTR_STRICTATIME" }, { 0x80, "MOUNT_ATTR_NODIRATIME" },
	{ 0x100000, "MOUNT_ATTR_IDMAP" }, { 0x200000, "MOUNT_ATTR_NOSYMFOLLOW" },
}, .count = 10, .hint = "MOUNT_ATTR_???" };

const struct names propagation_types = { (const struct constant[]){
	{ 0x20000, "MS_UNBINDABLE" }, { 0x40000, "MS_PRIVATE" }, { 0x80000, "MS_SLAVE" },
	{ 0x100000, "MS_SHARED" },
}, .count = 4, .hint = "MS_???" };

const struct names mount_setattr_flags = { (const struct constant[]){
	{ 0x100, "AT_SYMLINK_NOFOLLOW" }, { 0x800, "AT_NO_AUTOMOUNT" }, { 0x1000, "AT_EMPTY_PATH" },
	{ 0x8000, "AT_RECURSIVE" },
}, .count = 4, .hint = "AT_???" };

const struct names move_mount_flags = { (const struct constant[]){
	{ 0x1, "MOVE_MOUNT_F_SYMLINKS" }, { 0x2, "MOVE_MOUNT_F_AUTOMOUNTS" },
	{ 0x4, "MOVE_MOUNT_F_EMPTY_PATH" }, { 0x10, "MOVE_MOUNT_T_SYMLINKS" },
	{ 0x20, "MOVE_MOUNT_T_AUTOMOUNTS" }, { 0x40, "MOVE_MOUNT_T_EMPTY_PATH" },
	{ 0x100, "MOVE_MOUNT_SET_GROUP" }, { 0x200, "MOVE_MOUNT_BENEATH" },
}, .count = 8, .hint = "MOVE_MOUNT_???" };

const struct names open_tree_flags = { (const struct constant[]){
	{ 0x1, "OPEN_TREE_CLONE" }, { 0x2, "OPEN_TREE_NAMESPACE" },
	{ 0x80000, "OPEN_TREE_CLOEXEC" }, { 0x100, "AT_SYMLINK_NOFOLLOW" },
	{ 0x800, "AT_NO_AUTOMOUNT" }, { 0x1000, "AT_EMPTY_PATH" }, { 0x8000, "AT_RECURSIVE" },
}, .count = 7, .hint = "OPEN_TREE_???" };

const struct names statmount_flags = { (const struct constant[]){
	{ 0x1, "STATMOUNT_BY_FD" },
}, .count = 1, .hint = "STATMOUNT_???" };

const struct names statmount_masks = { (const struct constant[]){
	{ 0x1, "STATMOUNT_SB_BASIC" }, { 0x2, "STATMOUNT_MNT_BASIC" },
	{ 0x4, "STATMOUNT_PROPAGATE_FROM" }, { 0x8, "STATMOUNT_MNT_ROOT" },
	{ 0x10, "STATMOUNT_MNT_POINT" }, { 0x20, "STATMOUNT_FS_TYPE" },
	{ 0x40, "STATMOUNT_MNT_NS_ID" }, { 0x80, "STATMOUNT_MNT_OPTS" },
	{ 0x100, "STATMOUNT_FS_SUBTYPE" }, { 0x200, "STATMOUNT_SB_SOURCE" },
	{ 0x400, "STATMOUNT_OPT_ARRAY" }, { 0x800, "STATMOUNT_OPT_SEC_ARRAY" },
	{ 0x1000, "STATMOUNT_SUPPORTED_MASK" }, { 0x2000, "STATMOUNT_MNT_UIDMAP" },
	{ 0x4000, "STATMOUNT_MNT_GIDMAP" },
}, .count = 15, .hint = "STATMOUNT_???" };

const struct names listmount_flags = { (const struct constant[]){
	{ 0x1, "LISTMOUNT_REVERSE" },
}, .count = 1, .hint = "LISTMOUNT_???" };

const struct names mount_ids = { (const struct constant[]){
	{ 0xffffffffffffffff, "LSMT_ROOT" },
}, .count = 1 };

const struct names swap_flags = { (const struct constant[]){
	{ 0x8000, "SWAP_FLAG_PREFER" }, { 0x10000, "SWAP_FLAG_DISCARD" },
	{ 0x20000, "SWAP_FLAG_DISCARD_ONCE" }, { 0x40000, "SWAP_FLAG_DISCARD_PAGES" },
}, .count = 4, .hint = "SWAP_FLAG_???" };

const struct names quota_types = { (const struct constant[]){
	{ 0x0, "USRQUOTA" }, { 0x1, "GRPQUOTA" }, { 0x2, "PRJQUOTA" },
}, .count = 3, .hint = "???QUOTA" };

const struct names quota_commands = { (const struct constant[]){
	{ 0x800001, "Q_SYNC" }, { 0x800002, "Q_QUOTAON" }, { 0x800003, "Q_QUOTAOFF" },
	{ 0x800004, "Q_GETFMT" }, { 0x800005, "Q_GETINFO" }, { 0x800006, "Q_SETINFO" },
	{ 0x800007, "Q_GETQUOTA" }, { 0x800008, "Q_SETQUOTA" }, { 0x800009, "Q_GETNEXTQUOTA" },
	{ 0x5801, "Q_XQUOTAON" }, { 0x5802, "Q_XQUOTAOFF" }, { 0x5803, "Q_XGETQUOTA" },
	{ 0x5804, "Q_XSETQLIM" }, { 0x5805, "Q_XGETQSTAT" }, { 0x5806, "Q_XQUOTARM" },
	{ 0x5807, "Q_XQUOTASYNC" }, { 0x5808, "Q_XGETQSTATV" }, { 0x5809, "Q_XGETNEXTQUOTA" },
}, .count = 18, .hint = "Q_???" };

const struct names fsmount_attributes = { (const struct constant[]){
	{ 0x1, "MOUNT_ATTR_RDONLY" }, { 0x2, "MOUNT_ATTR_NOSUID" }, { 0x4, "MOUNT_ATTR_NODEV" },
	{ 0x8, "MOUNT_ATTR_NOEXEC" }, { 0x70, "MOUNT_ATTR__ATIME" }, { 0x10, "MOUNT_ATTR_NOATIME" },
	{ 0x20, "MOUNT_ATTR_STRICTATIME" }, { 0x80, "MOUNT_ATTR_NODIRATIME" },
	{ 0x200000, "MOUNT_ATTR_NOSYMFOLLOW" },
}, .count = 9, .hint = "MOUNT_ATTR_???" };

const struct names superblock_flags = { (const struct constant[]){
	{ 0x1, "MS_RDONLY" }, { 0x10, "MS_SYNCHRONOUS" }, { 0x80, "MS_DIRSYNC" },
	{ 0x2000000, "MS_LAZYTIME" },
}, .count = 4, .hint = "MS_???" };

const struct names quota_formats = { (const struct constant[]){
	{ 0x1, "QFMT_VFS_OLD" }, { 0x2, "QFMT_VFS_V0" }, { 0x3, "QFMT_OCFS2" },
	{ 0x4, "QFMT_VFS_V1" }, { 0x5, "QFMT_SHMEM" },
}, .count = 5, .hint = "QFMT_???" };

const struct names quota_parts = { (const struct constant[]){
	{ 0x1, "QIF_BLIMITS" }, { 0x2, "QIF_SPACE" }, { 0x4, "QIF_ILIMITS" }, { 0x8, "QIF_INODES" },
	{ 0x10, "QIF_BTIME" }, { 0x20, "QIF_ITIME" },
}, .count = 6, .hint = "QIF_???" };

const struct names quota_info_flags = { (const struct constant[]){
	{ 0x1, "DQF_ROOT_SQUASH" }, { 0x10000, "DQF_SYS_FILE" },
}, .count = 2, .hint = "DQF_???" };

const struct names quota_info_parts = { (const struct constant[]){
	{ 0x1, "IIF_BGRACE" }, { 0x2, "IIF_IGRACE" }, { 0x4, "IIF_FLAGS" },
}, .count = 3, .hint = "IIF_???" };

const struct names xfs_quota_states = { (const struct constant[]){
	{ 0x1, "FS_QUOTA_UDQ_ACCT" }, { 0x2, "FS_QUOTA_UDQ_ENFD" }, { 0x4, "FS_QUOTA_GDQ_ACCT" },
	{ 0x8, "FS_QUOTA_GDQ_ENFD" }, { 0x10, "FS_QUOTA_PDQ_ACCT" }, { 0x20, "FS_QUOTA_PDQ_ENFD" },
}, .count = 6, .hint = "FS_QUOTA_???" };

const struct names xfs_quota_types = { (const struct constant[]){
	{ 0x1, "FS_USER_QUOTA" }, { 0x2, "FS_PROJ_QUOTA" }, { 0x4, "FS_GROUP_QUOTA" },
}, .count = 3, .hint = "FS_???_QUOTA" };
