/* Flags and commands of the calls on files. */
#include <linux/close_range.h>
#include <linux/fadvise.h>
#include <linux/falloc.h>
#include <linux/fcntl.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <linux/openat2.h>
#include <linux/stat.h>
#include <linux/xattr.h>

#include "define.h"

/* clang-format off */
static const struct names aarch64_file_flags = {
	LIST(N(O_CREAT), N(O_EXCL), N(O_NOCTTY), N(O_TRUNC), N(O_APPEND), N(O_NONBLOCK), N(O_SYNC),
	     N(O_DSYNC), N(__O_SYNC), { 0x10000, "O_DIRECT" }, { 0x20000, "O_LARGEFILE" },
	     { 0x8000, "O_NOFOLLOW" }, N(O_NOATIME), N(O_CLOEXEC), N(O_PATH),
	     { 0x404000, "O_TMPFILE" }, { 0x4000, "O_DIRECTORY" }, N(__O_TMPFILE),
	     { 0x4000000, "O_EMPTYPATH" }, N(FASYNC)),
	.hint = "O_???",
};

const struct names file_flags = {
	LIST(N(O_CREAT), N(O_EXCL), N(O_NOCTTY), N(O_TRUNC), N(O_APPEND), N(O_NONBLOCK), N(O_SYNC),
	     N(O_DSYNC), N(__O_SYNC), { 0x4000, "O_DIRECT" }, { 0x8000, "O_LARGEFILE" },
	     { 0x20000, "O_NOFOLLOW" }, N(O_NOATIME), N(O_CLOEXEC), N(O_PATH),
	     { 0x410000, "O_TMPFILE" }, { 0x10000, "O_DIRECTORY" }, N(__O_TMPFILE),
	     { 0x4000000, "O_EMPTYPATH" }, N(FASYNC)),
	.hint = "O_???", .aarch64 = &aarch64_file_flags,
};

const struct names file_types = {
	LIST(N(S_IFREG), N(S_IFDIR), N(S_IFLNK), N(S_IFCHR), N(S_IFBLK), N(S_IFIFO), N(S_IFSOCK)),
};

const struct names mode_bits = { LIST(N(S_ISUID), N(S_ISGID), N(S_ISVTX)) };

const struct names entry_types = {
	LIST({ 0, "DT_UNKNOWN" }, { 1, "DT_FIFO" }, { 2, "DT_CHR" }, { 4, "DT_DIR" },
	     { 6, "DT_BLK" }, { 8, "DT_REG" }, { 10, "DT_LNK" }, { 12, "DT_SOCK" },
	     { 14, "DT_WHT" }),
	.hint = "DT_???",
};

const struct names cloexec_flag = { LIST(N(O_CLOEXEC)), .hint = "O_???" };

const struct names open_modes = { LIST(N(O_RDONLY), N(O_WRONLY), N(O_RDWR), N(O_ACCMODE)) };

const struct names access_modes = {
	LIST({ 0, "F_OK" }, { 4, "R_OK" }, { 2, "W_OK" }, { 1, "X_OK" }),
	.hint = "?_OK",
};

const struct names at_flags = {
	LIST(N(AT_SYMLINK_NOFOLLOW), N(AT_REMOVEDIR), N(AT_SYMLINK_FOLLOW), N(AT_NO_AUTOMOUNT),
	     N(AT_EMPTY_PATH), N(AT_RECURSIVE)),
	.hint = "AT_???",
};

const struct names access_at_flags = {
	LIST(N(AT_SYMLINK_NOFOLLOW), N(AT_EACCESS), N(AT_EMPTY_PATH)),
	.hint = "AT_???",
};

const struct names exec_at_flags = {
	LIST(N(AT_SYMLINK_NOFOLLOW), N(AT_EMPTY_PATH), { 0x10000, "AT_EXECVE_CHECK" }),
	.hint = "AT_???",
};

const struct names handle_at_flags = {
	LIST({ 1, "AT_HANDLE_MNT_ID_UNIQUE" }, { 2, "AT_HANDLE_CONNECTABLE" },
	     { 0x200, "AT_HANDLE_FID" }, N(AT_SYMLINK_FOLLOW), N(AT_EMPTY_PATH)),
	.hint = "AT_???",
};

const struct names statx_flags = {
	LIST(IN_FIELD(0x6000, AT_STATX_SYNC_AS_STAT), N(AT_STATX_FORCE_SYNC), N(AT_STATX_DONT_SYNC),
	     N(AT_SYMLINK_NOFOLLOW), N(AT_REMOVEDIR), N(AT_SYMLINK_FOLLOW), N(AT_NO_AUTOMOUNT),
	     N(AT_EMPTY_PATH), N(AT_RECURSIVE)),
};

const struct names statx_masks = {
	LIST(N(STATX_ALL), N(STATX_BASIC_STATS), N(STATX_TYPE), N(STATX_MODE), N(STATX_NLINK),
	     N(STATX_UID), N(STATX_GID), N(STATX_ATIME), N(STATX_MTIME), N(STATX_CTIME),
	     N(STATX_INO), N(STATX_SIZE), N(STATX_BLOCKS), N(STATX_BTIME), N(STATX_MNT_ID),
	     N(STATX_DIOALIGN), { 0x4000, "STATX_MNT_ID_UNIQUE" }, { 0x8000, "STATX_SUBVOL" },
	     { 0x10000, "STATX_WRITE_ATOMIC" }, { 0x20000, "STATX_DIO_READ_ALIGN" }),
	.hint = "STATX_???",
};

const struct names statx_attributes = {
	LIST(N(STATX_ATTR_COMPRESSED), N(STATX_ATTR_IMMUTABLE), N(STATX_ATTR_APPEND),
	     N(STATX_ATTR_NODUMP), N(STATX_ATTR_ENCRYPTED), N(STATX_ATTR_AUTOMOUNT),
	     N(STATX_ATTR_MOUNT_ROOT), N(STATX_ATTR_VERITY), N(STATX_ATTR_DAX),
	     { 0x400000, "STATX_ATTR_WRITE_ATOMIC" }),
	.hint = "STATX_ATTR_???",
};

const struct names resolve_flags = {
	LIST(N(RESOLVE_NO_XDEV), N(RESOLVE_NO_MAGICLINKS), N(RESOLVE_NO_SYMLINKS),
	     N(RESOLVE_BENEATH), N(RESOLVE_IN_ROOT), N(RESOLVE_CACHED)),
	.hint = "RESOLVE_???",
};

const struct names seek_whences = {
	LIST(N(SEEK_SET), N(SEEK_CUR), N(SEEK_END), N(SEEK_DATA), N(SEEK_HOLE)),
	.hint = "SEEK_???",
};

const struct names fcntl_commands = {
	LIST(N(F_DUPFD), N(F_GETFD), N(F_SETFD), N(F_GETFL), N(F_SETFL), N(F_GETLK), N(F_SETLK),
	     N(F_SETLKW), N(F_SETOWN), N(F_GETOWN), N(F_SETSIG), N(F_GETSIG), { 12, "F_GETLK64" },
	     { 13, "F_SETLK64" }, { 14, "F_SETLKW64" }, N(F_SETOWN_EX), N(F_GETOWN_EX),
	     N(F_GETOWNER_UIDS), N(F_OFD_GETLK), N(F_OFD_SETLK), N(F_OFD_SETLKW), N(F_SETLEASE),
	     N(F_GETLEASE), N(F_NOTIFY), { 1027, "F_DUPFD_QUERY" }, { 1028, "F_CREATED_QUERY" },
	     N(F_CANCELLK), N(F_DUPFD_CLOEXEC), N(F_SETPIPE_SZ), N(F_GETPIPE_SZ), N(F_ADD_SEALS),
	     N(F_GET_SEALS), N(F_GET_RW_HINT), N(F_SET_RW_HINT), N(F_GET_FILE_RW_HINT),
	     N(F_SET_FILE_RW_HINT), { 1039, "F_GETDELEG" }, { 1040, "F_SETDELEG" }),
	.hint = "F_???",
};

const struct names fd_flags = { LIST(N(FD_CLOEXEC)), .hint = "FD_???" };

const struct names lock_types = {
	LIST(N(F_RDLCK), N(F_WRLCK), N(F_UNLCK), N(F_EXLCK), N(F_SHLCK)),
	.hint = "F_???",
};

const struct names seals = {
	LIST(N(F_SEAL_SEAL), N(F_SEAL_SHRINK), N(F_SEAL_GROW), N(F_SEAL_WRITE),
	     N(F_SEAL_FUTURE_WRITE), { 0x20, "F_SEAL_EXEC" }),
	.hint = "F_SEAL_???",
};

const struct names notify_events = {
	LIST(N(DN_ACCESS), N(DN_MODIFY), N(DN_CREATE), N(DN_DELETE), N(DN_RENAME), N(DN_ATTRIB),
	     N(DN_MULTISHOT)),
	.hint = "DN_???",
};

const struct names owner_types = {
	LIST(N(F_OWNER_TID), N(F_OWNER_PID), N(F_OWNER_PGRP)),
	.hint = "F_OWNER_???",
};

const struct names write_hints = {
	LIST(N(RWH_WRITE_LIFE_NOT_SET), N(RWH_WRITE_LIFE_NONE), N(RWH_WRITE_LIFE_SHORT),
	     N(RWH_WRITE_LIFE_MEDIUM), N(RWH_WRITE_LIFE_LONG), N(RWH_WRITE_LIFE_EXTREME)),
	.hint = "RWH_WRITE_LIFE_???",
};

const struct names flock_ops = {
	LIST(N(LOCK_SH), N(LOCK_EX), N(LOCK_NB), N(LOCK_UN), N(LOCK_MAND), N(LOCK_READ),
	     N(LOCK_WRITE)),
	.hint = "LOCK_???",
};

const struct names close_range_flags = {
	LIST(N(CLOSE_RANGE_UNSHARE), N(CLOSE_RANGE_CLOEXEC)),
	.hint = "CLOSE_RANGE_???",
};

const struct names fallocate_modes = {
	LIST(N(FALLOC_FL_KEEP_SIZE), N(FALLOC_FL_PUNCH_HOLE), N(FALLOC_FL_NO_HIDE_STALE),
	     N(FALLOC_FL_COLLAPSE_RANGE), N(FALLOC_FL_ZERO_RANGE), N(FALLOC_FL_INSERT_RANGE),
	     N(FALLOC_FL_UNSHARE_RANGE), { 0x80, "FALLOC_FL_WRITE_ZEROES" }),
	.hint = "FALLOC_FL_???",
};

const struct names file_advice = {
	LIST(N(POSIX_FADV_NORMAL), N(POSIX_FADV_RANDOM), N(POSIX_FADV_SEQUENTIAL),
	     N(POSIX_FADV_WILLNEED), N(POSIX_FADV_DONTNEED), N(POSIX_FADV_NOREUSE)),
	.hint = "POSIX_FADV_???",
};

const struct names rename_flags = {
	LIST(N(RENAME_NOREPLACE), N(RENAME_EXCHANGE), N(RENAME_WHITEOUT)),
	.hint = "RENAME_???",
};

const struct names rw_flags = {
	LIST(N(RWF_HIPRI), N(RWF_DSYNC), N(RWF_SYNC), N(RWF_NOWAIT), N(RWF_APPEND),
	     { 0x20, "RWF_NOAPPEND" }, { 0x40, "RWF_ATOMIC" }, { 0x80, "RWF_DONTCACHE" },
	     { 0x100, "RWF_NOSIGNAL" }),
	.hint = "RWF_???",
};

const struct names splice_flags = {
	LIST({ 1, "SPLICE_F_MOVE" }, { 2, "SPLICE_F_NONBLOCK" }, { 4, "SPLICE_F_MORE" },
	     { 8, "SPLICE_F_GIFT" }),
	.hint = "SPLICE_F_???",
};

const struct names sync_range_flags = {
	LIST(N(SYNC_FILE_RANGE_WAIT_BEFORE), N(SYNC_FILE_RANGE_WRITE),
	     N(SYNC_FILE_RANGE_WAIT_AFTER)),
	.hint = "SYNC_FILE_RANGE_???",
};

const struct names xattr_flags = { LIST(N(XATTR_CREATE), N(XATTR_REPLACE)), .hint = "XATTR_???" };

const struct names statfs_flags = {
	LIST({ 0x20, "ST_VALID" }, { 1, "ST_RDONLY" }, { 2, "ST_NOSUID" }, { 4, "ST_NODEV" },
	     { 8, "ST_NOEXEC" }, { 0x10, "ST_SYNCHRONOUS" }, { 0x40, "ST_MANDLOCK" },
	     { 0x400, "ST_NOATIME" }, { 0x800, "ST_NODIRATIME" }, { 0x1000, "ST_RELATIME" },
	     { 0x2000, "ST_NOSYMFOLLOW" }),
};

const struct names filesystem_magics = {
	LIST(N(ADFS_SUPER_MAGIC), N(AFFS_SUPER_MAGIC), N(AFS_SUPER_MAGIC), N(AUTOFS_SUPER_MAGIC),
	     N(CEPH_SUPER_MAGIC), N(CODA_SUPER_MAGIC), N(CRAMFS_MAGIC), N(CRAMFS_MAGIC_WEND),
	     N(DEBUGFS_MAGIC), N(SECURITYFS_MAGIC), N(SELINUX_MAGIC), N(SMACK_MAGIC),
	     N(RAMFS_MAGIC), N(TMPFS_MAGIC), N(HUGETLBFS_MAGIC), N(SQUASHFS_MAGIC),
	     N(ECRYPTFS_SUPER_MAGIC), N(EFS_SUPER_MAGIC), N(EROFS_SUPER_MAGIC_V1),
	     N(EXT2_SUPER_MAGIC), N(XENFS_SUPER_MAGIC), N(BTRFS_SUPER_MAGIC), N(NILFS_SUPER_MAGIC),
	     N(F2FS_SUPER_MAGIC), N(HPFS_SUPER_MAGIC), N(ISOFS_SUPER_MAGIC), N(JFFS2_SUPER_MAGIC),
	     N(XFS_SUPER_MAGIC), N(PSTOREFS_MAGIC), N(EFIVARFS_MAGIC), N(HOSTFS_SUPER_MAGIC),
	     N(OVERLAYFS_SUPER_MAGIC), { 0x65735546, "FUSE_SUPER_MAGIC" }, N(MINIX_SUPER_MAGIC),
	     N(MINIX_SUPER_MAGIC2), N(MINIX2_SUPER_MAGIC), N(MINIX2_SUPER_MAGIC2),
	     N(MINIX3_SUPER_MAGIC), N(MSDOS_SUPER_MAGIC), N(EXFAT_SUPER_MAGIC), N(NCP_SUPER_MAGIC),
	     N(NFS_SUPER_MAGIC), N(OCFS2_SUPER_MAGIC), N(OPENPROM_SUPER_MAGIC), N(QNX4_SUPER_MAGIC),
	     N(QNX6_SUPER_MAGIC), N(AFS_FS_MAGIC), N(REISERFS_SUPER_MAGIC), N(SMB_SUPER_MAGIC),
	     N(CIFS_SUPER_MAGIC), N(SMB2_SUPER_MAGIC), N(CGROUP_SUPER_MAGIC),
	     N(CGROUP2_SUPER_MAGIC), N(STACK_END_MAGIC), N(TRACEFS_MAGIC), N(V9FS_MAGIC),
	     N(BDEVFS_MAGIC), N(DAXFS_MAGIC), N(BINFMTFS_MAGIC), N(DEVPTS_SUPER_MAGIC),
	     N(BINDERFS_SUPER_MAGIC), N(FUTEXFS_SUPER_MAGIC), N(PIPEFS_MAGIC), N(PROC_SUPER_MAGIC),
	     N(SOCKFS_MAGIC), N(SYSFS_MAGIC), N(USBDEVICE_SUPER_MAGIC), N(MTD_INODE_FS_MAGIC),
	     N(ANON_INODE_FS_MAGIC), N(BTRFS_TEST_MAGIC), N(NSFS_MAGIC), N(BPF_FS_MAGIC),
	     N(AAFS_MAGIC), N(ZONEFS_MAGIC), N(UDF_SUPER_MAGIC), N(DMA_BUF_MAGIC), N(DEVMEM_MAGIC),
	     N(SECRETMEM_MAGIC), { 0x65735543, "FUSE_CTL_SUPER_MAGIC" },
	     { 0x50494446, "PID_FS_MAGIC" }, { 0x2fc12fc1, "ZFS_SUPER_MAGIC" },
	     { 0xca451a4e, "BCACHEFS_SUPER_MAGIC" }, { 0x62656570, "CONFIGFS_MAGIC" },
	     { 0x5346544e, "NTFS_SB_MAGIC" }, { 0x4244, "HFS_SUPER_MAGIC" },
	     { 0x482b, "HFSPLUS_SUPER_MAGIC" }, { 0x3153464a, "JFS_SUPER_MAGIC" },
	     { 0x1161970, "GFS2_MAGIC" }, { 0x47504653, "GPFS_SUPER_MAGIC" },
	     { 0xbd00bd0, "LL_SUPER_MAGIC" }, { 0x24051905, "UBIFS_SUPER_MAGIC" }),
};

const struct names inode_flags = {
	LIST(N(FS_SECRM_FL), N(FS_UNRM_FL), N(FS_COMPR_FL), N(FS_SYNC_FL), N(FS_IMMUTABLE_FL),
	     N(FS_APPEND_FL), N(FS_NODUMP_FL), N(FS_NOATIME_FL), N(FS_DIRTY_FL), N(FS_COMPRBLK_FL),
	     N(FS_NOCOMP_FL), N(FS_ENCRYPT_FL), N(FS_INDEX_FL), N(FS_IMAGIC_FL),
	     N(FS_JOURNAL_DATA_FL), N(FS_NOTAIL_FL), N(FS_DIRSYNC_FL), N(FS_TOPDIR_FL),
	     N(FS_HUGE_FILE_FL), N(FS_EXTENT_FL), N(FS_VERITY_FL), N(FS_EA_INODE_FL),
	     N(FS_EOFBLOCKS_FL), N(FS_NOCOW_FL), N(FS_DAX_FL), N(FS_INLINE_DATA_FL),
	     N(FS_PROJINHERIT_FL), N(FS_CASEFOLD_FL), N(FS_RESERVED_FL)),
	.hint = "FS_???",
};

const struct names extent_map_flags = {
	LIST({ 1, "FIEMAP_FLAG_SYNC" }, { 2, "FIEMAP_FLAG_XATTR" }, { 4, "FIEMAP_FLAG_CACHE" }),
	.hint = "FIEMAP_FLAG_???",
};

const struct names extended_inode_flags = {
	LIST(N(FS_XFLAG_REALTIME), N(FS_XFLAG_PREALLOC), N(FS_XFLAG_IMMUTABLE), N(FS_XFLAG_APPEND),
	     N(FS_XFLAG_SYNC), N(FS_XFLAG_NOATIME), N(FS_XFLAG_NODUMP), N(FS_XFLAG_RTINHERIT),
	     N(FS_XFLAG_PROJINHERIT), N(FS_XFLAG_NOSYMLINKS), N(FS_XFLAG_EXTSIZE),
	     N(FS_XFLAG_EXTSZINHERIT), N(FS_XFLAG_NODEFRAG), N(FS_XFLAG_FILESTREAM),
	     N(FS_XFLAG_DAX), N(FS_XFLAG_COWEXTSIZE), { 0x20000, "FS_XFLAG_VERITY" },
	     N(FS_XFLAG_HASATTR), { 0x40000, "FS_XFLAG_CASEFOLD" },
	     { 0x80000, "FS_XFLAG_CASENONPRESERVING" }),
	.hint = "FS_XFLAG_???",
};
