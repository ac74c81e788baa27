/* Flags and commands of the calls on filesystems. */
#include <linux/dqblk_xfs.h>
#include <linux/fcntl.h>
#include <linux/mount.h>
#include <linux/quota.h>

#include "define.h"

/* clang-format off */
const struct names mount_flags = {
	LIST(N(MS_RDONLY), N(MS_NOSUID), N(MS_NODEV), N(MS_NOEXEC), N(MS_SYNCHRONOUS),
	     N(MS_REMOUNT), N(MS_MANDLOCK), N(MS_DIRSYNC), N(MS_NOSYMFOLLOW), N(MS_NOATIME),
	     N(MS_NODIRATIME), N(MS_BIND), N(MS_MOVE), N(MS_REC), N(MS_SILENT), N(MS_POSIXACL),
	     N(MS_UNBINDABLE), N(MS_PRIVATE), N(MS_SLAVE), N(MS_SHARED), N(MS_RELATIME),
	     N(MS_KERNMOUNT), N(MS_I_VERSION), N(MS_STRICTATIME), N(MS_LAZYTIME), N(MS_SUBMOUNT),
	     N(MS_NOREMOTELOCK), N(MS_NOSEC), N(MS_BORN), N(MS_ACTIVE), N(MS_NOUSER)),
	.hint = "MS_???",
};

const struct names umount_flags = {
	LIST({ 1, "MNT_FORCE" }, { 2, "MNT_DETACH" }, { 4, "MNT_EXPIRE" },
	     { 8, "UMOUNT_NOFOLLOW" }),
	.hint = "MNT_???",
};

const struct names fsopen_flags = { LIST(N(FSOPEN_CLOEXEC)), .hint = "FSOPEN_???" };

const struct names fsconfig_commands = {
	LIST(N(FSCONFIG_SET_FLAG), N(FSCONFIG_SET_STRING), N(FSCONFIG_SET_BINARY),
	     N(FSCONFIG_SET_PATH), N(FSCONFIG_SET_PATH_EMPTY), N(FSCONFIG_SET_FD),
	     N(FSCONFIG_CMD_CREATE), N(FSCONFIG_CMD_RECONFIGURE),
	     { 8, "FSCONFIG_CMD_CREATE_EXCL" }),
	.hint = "FSCONFIG_???",
};

const struct names fsmount_flags = {
	LIST(N(FSMOUNT_CLOEXEC), { 2, "FSMOUNT_NAMESPACE" }),
	.hint = "FSMOUNT_???",
};

const struct names fspick_flags = {
	LIST(N(FSPICK_CLOEXEC), N(FSPICK_SYMLINK_NOFOLLOW), N(FSPICK_NO_AUTOMOUNT),
	     N(FSPICK_EMPTY_PATH)),
	.hint = "FSPICK_???",
};

const struct names mount_attributes = {
	LIST(N(MOUNT_ATTR_RDONLY), N(MOUNT_ATTR_NOSUID), N(MOUNT_ATTR_NODEV), N(MOUNT_ATTR_NOEXEC),
	     N(MOUNT_ATTR__ATIME), N(MOUNT_ATTR_NOATIME), N(MOUNT_ATTR_STRICTATIME),
	     N(MOUNT_ATTR_NODIRATIME), N(MOUNT_ATTR_IDMAP), N(MOUNT_ATTR_NOSYMFOLLOW)),
	.hint = "MOUNT_ATTR_???",
};

const struct names propagation_types = {
	LIST(N(MS_UNBINDABLE), N(MS_PRIVATE), N(MS_SLAVE), N(MS_SHARED)),
	.hint = "MS_???",
};

const struct names mount_setattr_flags = {
	LIST(N(AT_SYMLINK_NOFOLLOW), N(AT_NO_AUTOMOUNT), N(AT_EMPTY_PATH), N(AT_RECURSIVE)),
	.hint = "AT_???",
};

const struct names move_mount_flags = {
	LIST(N(MOVE_MOUNT_F_SYMLINKS), N(MOVE_MOUNT_F_AUTOMOUNTS), N(MOVE_MOUNT_F_EMPTY_PATH),
	     N(MOVE_MOUNT_T_SYMLINKS), N(MOVE_MOUNT_T_AUTOMOUNTS), N(MOVE_MOUNT_T_EMPTY_PATH),
	     { 0x100, "MOVE_MOUNT_SET_GROUP" }, { 0x200, "MOVE_MOUNT_BENEATH" }),
	.hint = "MOVE_MOUNT_???",
};

const struct names open_tree_flags = {
	LIST(N(OPEN_TREE_CLONE), { 2, "OPEN_TREE_NAMESPACE" }, N(OPEN_TREE_CLOEXEC),
	     N(AT_SYMLINK_NOFOLLOW), N(AT_NO_AUTOMOUNT), N(AT_EMPTY_PATH), N(AT_RECURSIVE)),
	.hint = "OPEN_TREE_???",
};

const struct names statmount_flags = { LIST({ 1, "STATMOUNT_BY_FD" }), .hint = "STATMOUNT_???" };

const struct names statmount_masks = {
	LIST({ 1, "STATMOUNT_SB_BASIC" }, { 2, "STATMOUNT_MNT_BASIC" },
	     { 4, "STATMOUNT_PROPAGATE_FROM" }, { 8, "STATMOUNT_MNT_ROOT" },
	     { 0x10, "STATMOUNT_MNT_POINT" }, { 0x20, "STATMOUNT_FS_TYPE" },
	     { 0x40, "STATMOUNT_MNT_NS_ID" }, { 0x80, "STATMOUNT_MNT_OPTS" },
	     { 0x100, "STATMOUNT_FS_SUBTYPE" }, { 0x200, "STATMOUNT_SB_SOURCE" },
	     { 0x400, "STATMOUNT_OPT_ARRAY" }, { 0x800, "STATMOUNT_OPT_SEC_ARRAY" },
	     { 0x1000, "STATMOUNT_SUPPORTED_MASK" }, { 0x2000, "STATMOUNT_MNT_UIDMAP" },
	     { 0x4000, "STATMOUNT_MNT_GIDMAP" }),
	.hint = "STATMOUNT_???",
};

const struct names listmount_flags = { LIST({ 1, "LISTMOUNT_REVERSE" }), .hint = "LISTMOUNT_???" };

const struct names mount_ids = { LIST({ UINT64_MAX, "LSMT_ROOT" }) };

const struct names swap_flags = {
	LIST({ 0x8000, "SWAP_FLAG_PREFER" }, { 0x10000, "SWAP_FLAG_DISCARD" },
	     { 0x20000, "SWAP_FLAG_DISCARD_ONCE" }, { 0x40000, "SWAP_FLAG_DISCARD_PAGES" }),
	.hint = "SWAP_FLAG_???",
};

const struct names quota_types = {
	LIST(N(USRQUOTA), N(GRPQUOTA), N(PRJQUOTA)),
	.hint = "???QUOTA",
};

const struct names quota_commands = {
	LIST(N(Q_SYNC), N(Q_QUOTAON), N(Q_QUOTAOFF), N(Q_GETFMT), N(Q_GETINFO), N(Q_SETINFO),
	     N(Q_GETQUOTA), N(Q_SETQUOTA), N(Q_GETNEXTQUOTA), N(Q_XQUOTAON), N(Q_XQUOTAOFF),
	     N(Q_XGETQUOTA), N(Q_XSETQLIM), N(Q_XGETQSTAT), N(Q_XQUOTARM), N(Q_XQUOTASYNC),
	     N(Q_XGETQSTATV), N(Q_XGETNEXTQUOTA)),
	.hint = "Q_???",
};
