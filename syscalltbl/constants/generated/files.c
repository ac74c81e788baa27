/* Generated from files.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names file_flags = { (const struct constant[]){
	{ 0x40, "O_CREAT" }, { 0x80, "O_EXCL" }, { 0x100, "O_NOCTTY" }, { 0x200, "O_TRUNC" },
	{ 0x400, "O_APPEND" }, { 0x800, "O_NONBLOCK" }, { 0x101000, "O_SYNC" },
	{ 0x1000, "O_DSYNC" }, { 0x100000, "__O_SYNC" }, { 0x4000, "O_DIRECT", 0, 3 },
	{ 0x10000, "O_DIRECT", 0, 4 }, { 0x8000, "O_LARGEFILE", 0, 3 },
	{ 0x20000, "O_LARGEFILE", 0, 4 }, { 0x20000, "O_NOFOLLOW", 0, 3 },
	{ 0x8000, "O_NOFOLLOW", 0, 4 }, { 0x40000, "O_NOATIME" }, { 0x80000, "O_CLOEXEC" },
	{ 0x200000, "O_PATH" }, { 0x410000, "O_TMPFILE", 0, 3 }, { 0x404000, "O_TMPFILE", 0, 4 },
	{ 0x10000, "O_DIRECTORY", 0, 3 }, { 0x4000, "O_DIRECTORY", 0, 4 },
	{ 0x400000, "__O_TMPFILE" }, { 0x4000000, "O_EMPTYPATH" }, { 0x2000, "FASYNC" },
}, .count = 25, .hint = "O_???" };

const struct names file_types = { (const struct constant[]){
	{ 0x8000, "S_IFREG" }, { 0x4000, "S_IFDIR" }, { 0xa000, "S_IFLNK" }, { 0x2000, "S_IFCHR" },
	{ 0x6000, "S_IFBLK" }, { 0x1000, "S_IFIFO" }, { 0xc000, "S_IFSOCK" },
}, .count = 7 };

const struct names mode_bits = { (const struct constant[]){
	{ 0x800, "S_ISUID" }, { 0x400, "S_ISGID" }, { 0x200, "S_ISVTX" },
}, .count = 3 };

const struct names entry_types = { (const struct constant[]){
	{ 0x0, "DT_UNKNOWN" }, { 0x1, "DT_FIFO" }, { 0x2, "DT_CHR" }, { 0x4, "DT_DIR" },
	{ 0x6, "DT_BLK" }, { 0x8, "DT_REG" }, { 0xa, "DT_LNK" }, { 0xc, "DT_SOCK" },
	{ 0xe, "DT_WHT" },
}, .count = 9, .hint = "DT_???" };

const struct names cloexec_flag = { (const struct constant[]){
	{ 0x80000, "O_CLOEXEC" },
}, .count = 1 };

const struct names open_modes = { (const struct constant[]){
	{ 0x0, "O_RDONLY" }, { 0x1, "O_WRONLY" }, { 0x2, "O_RDWR" }, { 0x3, "O_ACCMODE" },
}, .count = 4 };

const struct names access_modes = { (const struct constant[]){
	{ 0x0, "F_OK" }, { 0x4, "R_OK" }, { 0x2, "W_OK" }, { 0x1, "X_OK" },
}, .count = 4, .hint = "?_OK" };

const struct names at_flags = { (const struct constant[]){
	{ 0x100, "AT_SYMLINK_NOFOLLOW" }, { 0x200, "AT_REMOVEDIR" }, { 0x400, "AT_SYMLINK_FOLLOW" },
	{ 0x800, "AT_NO_AUTOMOUNT" }, { 0x1000, "AT_EMPTY_PATH" }, { 0x8000, "AT_RECURSIVE" },
}, .count = 6, .hint = "AT_???" };

const struct names access_at_flags = { (const struct constant[]){
	{ 0x100, "AT_SYMLINK_NOFOLLOW" }, { 0x200, "AT_EACCESS" }, { 0x1000, "AT_EMPTY_PATH" },
}, .count = 3, .hint = "AT_???" };

const struct names exec_at_flags = { (const struct constant[]){
	{ 0x100, "AT_SYMLINK_NOFOLLOW" }, { 0x1000, "AT_EMPTY_PATH" },
	{ 0x10000, "AT_EXECVE_CHECK" },
}, .count = 3, .hint = "AT_???" };

const struct names handle_at_flags = { (const struct constant[]){
	{ 0x1, "AT_HANDLE_MNT_ID_UNIQUE" }, { 0x2, "AT_HANDLE_CONNECTABLE" },
	{ 0x200, "AT_HANDLE_FID" }, { 0x400, "AT_SYMLINK_FOLLOW" }, { 0x1000, "AT_EMPTY_PATH" },
}, .count = 5, .hint = "AT_???" };

const struct names statx_flags = { (const struct constant[]){
	{ 0x0, "AT_STATX_SYNC_AS_STAT", 0x6000 }, { 0x2000, "AT_STATX_FORCE_SYNC" },
	{ 0x4000, "AT_STATX_DONT_SYNC" }, { 0x100, "AT_SYMLINK_NOFOLLOW" },
	{ 0x200, "AT_REMOVEDIR" }, { 0x400, "AT_SYMLINK_FOLLOW" }, { 0x800, "AT_NO_AUTOMOUNT" },
	{ 0x1000, "AT_EMPTY_PATH" }, { 0x8000, "AT_RECURSIVE" },
}, .count = 9 };

const struct names statx_masks = { (const struct constant[]){
	{ 0xfff, "STATX_ALL" }, { 0x7ff, "STATX_BASIC_STATS" }, { 0x1, "STATX_TYPE" },
	{ 0x2, "STATX_MODE" }, { 0x4, "STATX_NLINK" }, { 0x8, "STATX_UID" }, { 0x10, "STATX_GID" },
	{ 0x20, "STATX_ATIME" }, { 0x40, "STATX_MTIME" }, { 0x80, "STATX_CTIME" },
	{ 0x100, "STATX_INO" }, { 0x200, "STATX_SIZE" }, { 0x400, "STATX_BLOCKS" },
	{ 0x800, "STATX_BTIME" }, { 0x1000, "STATX_MNT_ID" }, { 0x2000, "STATX_DIOALIGN" },
	{ 0x4000, "STATX_MNT_ID_UNIQUE" }, { 0x8000, "STATX_SUBVOL" },
	{ 0x10000, "STATX_WRITE_ATOMIC" }, { 0x20000, "STATX_DIO_READ_ALIGN" },
}, .count = 20, .hint = "STATX_???" };

const struct names statx_attributes = { (const struct constant[]){
	{ 0x4, "STATX_ATTR_COMPRESSED" }, { 0x10, "STATX_ATTR_IMMUTABLE" },
	{ 0x20, "STATX_ATTR_APPEND" }, { 0x40, "STATX_ATTR_NODUMP" },
	{ 0x800, "STATX_ATTR_ENCRYPTED" }, { 0x1000, "STATX_ATTR_AUTOMOUNT" },
	{ 0x2000, "STATX_ATTR_MOUNT_ROOT" }, { 0x100000, "STATX_ATTR_VERITY" },
	{ 0x200000, "STATX_ATTR_DAX" }, { 0x400000, "STATX_ATTR_WRITE_ATOMIC" },
}, .count = 10, .hint = "STATX_ATTR_???" };

const struct names resolve_flags = { (const struct constant[]){
	{ 0x1, "RESOLVE_NO_XDEV" }, { 0x2, "RESOLVE_NO_MAGICLINKS" },
	{ 0x4, "RESOLVE_NO_SYMLINKS" }, { 0x8, "RESOLVE_BENEATH" }, { 0x10, "RESOLVE_IN_ROOT" },
	{ 0x20, "RESOLVE_CACHED" },
}, .count = 6, .hint = "RESOLVE_???" };

const struct names seek_whences = { (const struct constant[]){
	{ 0x0, "SEEK_SET" }, { 0x1, "SEEK_CUR" }, { 0x2, "SEEK_END" }, { 0x3, "SEEK_DATA" },
	{ 0x4, "SEEK_HOLE" },
}, .count = 5, .hint = "SEEK_???" };

const struct names fcntl_commands = { (const struct constant[]){
	{ 0x0, "F_DUPFD" }, { 0x1, "F_GETFD" }, { 0x2, "F_SETFD" }, { 0x3, "F_GETFL" },
	{ 0x4, "F_SETFL" }, { 0x5, "F_GETLK" }, { 0x6, "F_SETLK" }, { 0x7, "F_SETLKW" },
	{ 0x8, "F_SETOWN" }, { 0x9, "F_GETOWN" }, { 0xa, "F_SETSIG" }, { 0xb, "F_GETSIG" },
	{ 0xc, "F_GETLK64" }, { 0xd, "F_SETLK64" }, { 0xe, "F_SETLKW64" }, { 0xf, "F_SETOWN_EX" },
	{ 0x10, "F_GETOWN_EX" }, { 0x11, "F_GETOWNER_UIDS" }, { 0x24, "F_OFD_GETLK" },
	{ 0x25, "F_OFD_SETLK" }, { 0x26, "F_OFD_SETLKW" }, { 0x400, "F_SETLEASE" },
	{ 0x401, "F_GETLEASE" }, { 0x402, "F_NOTIFY" }, { 0x403, "F_DUPFD_QUERY" },
	{ 0x404, "F_CREATED_QUERY" }, { 0x405, "F_CANCELLK" }, { 0x406, "F_DUPFD_CLOEXEC" },
	{ 0x407, "F_SETPIPE_SZ" }, { 0x408, "F_GETPIPE_SZ" }, { 0x409, "F_ADD_SEALS" },
	{ 0x40a, "F_GET_SEALS" }, { 0x40b, "F_GET_RW_HINT" }, { 0x40c, "F_SET_RW_HINT" },
	{ 0x40d, "F_GET_FILE_RW_HINT" }, { 0x40e, "F_SET_FILE_RW_HINT" }, { 0x40f, "F_GETDELEG" },
	{ 0x410, "F_SETDELEG" },
}, .count = 38, .hint = "F_???" };

const struct names fd_flags = { (const struct constant[]){
	{ 0x1, "FD_CLOEXEC" },
}, .count = 1, .hint = "FD_???" };

const struct names lock_types = { (const struct constant[]){
	{ 0x0, "F_RDLCK" }, { 0x1, "F_WRLCK" }, { 0x2, "F_UNLCK" }, { 0x4, "F_EXLCK" },
	{ 0x8, "F_SHLCK" },
}, .count = 5, .hint = "F_???" };

const struct names seals = { (const struct constant[]){
	{ 0x1, "F_SEAL_SEAL" }, { 0x2, "F_SEAL_SHRINK" }, { 0x4, "F_SEAL_GROW" },
	{ 0x8, "F_SEAL_WRITE" }, { 0x10, "F_SEAL_FUTURE_WRITE" }, { 0x20, "F_SEAL_EXEC" },
}, .count = 6, .hint = "F_SEAL_???" };

const struct names notify_events = { (const struct constant[]){
	{ 0x1, "DN_ACCESS" }, { 0x2, "DN_MODIFY" }, { 0x4, "DN_CREATE" }, { 0x8, "DN_DELETE" },
	{ 0x10, "DN_RENAME" }, { 0x20, "DN_ATTRIB" }, { 0x80000000, "DN_MULTISHOT" },
}, .count = 7, .hint = "DN_???" };

const struct names owner_types = { (const struct constant[]){
	{ 0x0, "F_OWNER_TID" }, { 0x1, "F_OWNER_PID" }, { 0x2, "F_OWNER_PGRP" },
}, .count = 3, .hint = "F_OWNER_???" };

const struct names write_hints = { (const struct constant[]){
	{ 0x0, "RWH_WRITE_LIFE_NOT_SET" }, { 0x1, "RWH_WRITE_LIFE_NONE" },
	{ 0x2, "RWH_WRITE_LIFE_SHORT" }, { 0x3, "RWH_WRITE_LIFE_MEDIUM" },
	{ 0x4, "RWH_WRITE_LIFE_LONG" }, { 0x5, "RWH_WRITE_LIFE_EXTREME" },
}, .count = 6, .hint = "RWH_WRITE_LIFE_???" };

const struct names flock_ops = { (const struct constant[]){
	{ 0x1, "LOCK_SH" }, { 0x2, "LOCK_EX" }, { 0x4, "LOCK_NB" }, { 0x8, "LOCK_UN" },
	{ 0x20, "LOCK_MAND" }, { 0x40, "LOCK_READ" }, { 0x80, "LOCK_WRITE" },
}, .count = 7, .hint = "LOCK_???" };

const struct names close_range_flags = { (const struct constant[]){
	{ 0x2, "CLOSE_RANGE_UNSHARE" }, { 0x4, "CLOSE_RANGE_CLOEXEC" },
}, .count = 2, .hint = "CLOSE_RANGE_???" };

const struct names fallocate_modes = { (const struct constant[]){
	{ 0x1, "FALLOC_FL_KEEP_SIZE" }, { 0x2, "FALLOC_FL_PUNCH_HOLE" },
	{ 0x4, "FALLOC_FL_NO_HIDE_STALE" }, { 0x8, "FALLOC_FL_COLLAPSE_RANGE" },
	{ 0x10, "FALLOC_FL_ZERO_RANGE" }, { 0x20, "FALLOC_FL_INSERT_RANGE" },
	{ 0x40, "FALLOC_FL_UNSHARE_RANGE" }, { 0x80, "FALLOC_FL_WRITE_ZEROES" },
}, .count = 8, .hint = "FALLOC_FL_???" };

const struct names file_advice = { (const struct constant[]){
	{ 0x0, "POSIX_FADV_NORMAL" }, { 0x1, "POSIX_FADV_RANDOM" },
	{ 0x2, "POSIX_FADV_SEQUENTIAL" }, { 0x3, "POSIX_FADV_WILLNEED" },
	{ 0x4, "POSIX_FADV_DONTNEED" }, { 0x5, "POSIX_FADV_NOREUSE" },
}, .count = 6, .hint = "POSIX_FADV_???" };

const struct names rename_flags = { (const struct constant[]){
	{ 0x1, "RENAME_NOREPLACE" }, { 0x2, "RENAME_EXCHANGE" }, { 0x4, "RENAME_WHITEOUT" },
}, .count = 3, .hint = "RENAME_???" };

const struct names rw_flags = { (const struct constant[]){
	{ 0x1, "RWF_HIPRI" }, { 0x2, "RWF_DSYNC" }, { 0x4, "RWF_SYNC" }, { 0x8, "RWF_NOWAIT" },
	{ 0x10, "RWF_APPEND" }, { 0x20, "RWF_NOAPPEND" }, { 0x40, "RWF_ATOMIC" },
	{ 0x80, "RWF_DONTCACHE" }, { 0x100, "RWF_NOSIGNAL" },
}, .count = 9, .hint = "RWF_???" };

const struct names splice_flags = { (const struct constant[]){
	{ 0x1, "SPLICE_F_MOVE" }, { 0x2, "SPLICE_F_NONBLOCK" }, { 0x4, "SPLICE_F_MORE" },
	{ 0x8, "SPLICE_F_GIFT" },
}, .count = 4, .hint = "SPLICE_F_???" };

const struct names sync_range_flags = { (const struct constant[]){
	{ 0x1, "SYNC_FILE_RANGE_WAIT_BEFORE" }, { 0x2, "SYNC_FILE_RANGE_WRITE" },
	{ 0x4, "SYNC_FILE_RANGE_WAIT_AFTER" },
}, .count = 3, .hint = "SYNC_FILE_RANGE_???" };

const struct names xattr_flags = { (const struct constant[]){
	{ 0x1, "XATTR_CREATE" }, { 0x2, "XATTR_REPLACE" },
}, .count = 2, .hint = "XATTR_???" };

const struct names statfs_flags = { (const struct constant[]){
	{ 0x20, "ST_VALID" }, { 0x1, "ST_RDONLY" }, { 0x2, "ST_NOSUID" }, { 0x4, "ST_NODEV" },
	{ 0x8, "ST_NOEXEC" }, { 0x10, "ST_SYNCHRONOUS" }, { 0x40, "ST_MANDLOCK" },
	{ 0x400, "ST_NOATIME" }, { 0x800, "ST_NODIRATIME" }, { 0x1000, "ST_RELATIME" },
	{ 0x2000, "ST_NOSYMFOLLOW" },
}, .count = 11 };

const struct names filesystem_magics = { (const struct constant[]){
	{ 0xadf5, "ADFS_SUPER_MAGIC" }, { 0xadff, "AFFS_SUPER_MAGIC" },
	{ 0x5346414f, "AFS_SUPER_MAGIC" }, { 0x187, "AUTOFS_SUPER_MAGIC" },
	{ 0xc36400, "CEPH_SUPER_MAGIC" }, { 0x73757245, "CODA_SUPER_MAGIC" },
	{ 0x28cd3d45, "CRAMFS_MAGIC" }, { 0x453dcd28, "CRAMFS_MAGIC_WEND" },
	{ 0x64626720, "DEBUGFS_MAGIC" }, { 0x73636673, "SECURITYFS_MAGIC" },
	{ 0xf97cff8c, "SELINUX_MAGIC" }, { 0x43415d53, "SMACK_MAGIC" },
	{ 0x858458f6, "RAMFS_MAGIC" }, { 0x1021994, "TMPFS_MAGIC" },
	{ 0x958458f6, "HUGETLBFS_MAGIC" }, { 0x73717368, "SQUASHFS_MAGIC" },
	{ 0xf15f, "ECRYPTFS_SUPER_MAGIC" }, { 0x414a53, "EFS_SUPER_MAGIC" },
	{ 0xe0f5e1e2, "EROFS_SUPER_MAGIC_V1" }, { 0xef53, "EXT2_SUPER_MAGIC" },
	{ 0xabba1974, "XENFS_SUPER_MAGIC" }, { 0x9123683e, "BTRFS_SUPER_MAGIC" },
	{ 0x3434, "NILFS_SUPER_MAGIC" }, { 0xf2f52010, "F2FS_SUPER_MAGIC" },
	{ 0xf995e849, "HPFS_SUPER_MAGIC" }, { 0x9660, "ISOFS_SUPER_MAGIC" },
	{ 0x72b6, "JFFS2_SUPER_MAGIC" }, { 0x58465342, "XFS_SUPER_MAGIC" },
	{ 0x6165676c, "PSTOREFS_MAGIC" }, { 0xde5e81e4, "EFIVARFS_MAGIC" },
	{ 0xc0ffee, "HOSTFS_SUPER_MAGIC" }, { 0x794c7630, "OVERLAYFS_SUPER_MAGIC" },
	{ 0x65735546, "FUSE_SUPER_MAGIC" }, { 0x137f, "MINIX_SUPER_MAGIC" },
	{ 0x138f, "MINIX_SUPER_MAGIC2" }, { 0x2468, "MINIX2_SUPER_MAGIC" },
	{ 0x2478, "MINIX2_SUPER_MAGIC2" }, { 0x4d5a, "MINIX3_SUPER_MAGIC" },
	{ 0x4d44, "MSDOS_SUPER_MAGIC" }, { 0x2011bab0, "EXFAT_SUPER_MAGIC" },
	{ 0x564c, "NCP_SUPER_MAGIC" }, { 0x6969, "NFS_SUPER_MAGIC" },
	{ 0x7461636f, "OCFS2_SUPER_MAGIC" }, { 0x9fa1, "OPENPROM_SUPER_MAGIC" },
	{ 0x2f, "QNX4_SUPER_MAGIC" }, { 0x68191122, "QNX6_SUPER_MAGIC" },
	{ 0x6b414653, "AFS_FS_MAGIC" }, { 0x52654973, "REISERFS_SUPER_MAGIC" },
	{ 0x517b, "SMB_SUPER_MAGIC" }, { 0xff534d42, "CIFS_SUPER_MAGIC" },
	{ 0xfe534d42, "SMB2_SUPER_MAGIC" }, { 0x27e0eb, "CGROUP_SUPER_MAGIC" },
	{ 0x63677270, "CGROUP2_SUPER_MAGIC" }, { 0x57ac6e9d, "STACK_END_MAGIC" },
	{ 0x74726163, "TRACEFS_MAGIC" }, { 0x1021997, "V9FS_MAGIC" },
	{ 0x62646576, "BDEVFS_MAGIC" }, { 0x64646178, "DAXFS_MAGIC" },
	{ 0x42494e4d, "BINFMTFS_MAGIC" }, { 0x1cd1, "DEVPTS_SUPER_MAGIC" },
	{ 0x6c6f6f70, "BINDERFS_SUPER_MAGIC" }, { 0xbad1dea, "FUTEXFS_SUPER_MAGIC" },
	{ 0x50495045, "PIPEFS_MAGIC" }, { 0x9fa0, "PROC_SUPER_MAGIC" },
	{ 0x534f434b, "SOCKFS_MAGIC" }, { 0x62656572, "SYSFS_MAGIC" },
	{ 0x9fa2, "USBDEVICE_SUPER_MAGIC" }, { 0x11307854, "MTD_INODE_FS_MAGIC" },
	{ 0x9041934, "ANON_INODE_FS_MAGIC" }, { 0x73727279, "BTRFS_TEST_MAGIC" },
	{ 0x6e736673, "NSFS_MAGIC" }, { 0xcafe4a11, "BPF_FS_MAGIC" }, { 0x5a3c69f0, "AAFS_MAGIC" },
	{ 0x5a4f4653, "ZONEFS_MAGIC" }, { 0x15013346, "UDF_SUPER_MAGIC" },
	{ 0x444d4142, "DMA_BUF_MAGIC" }, { 0x454d444d, "DEVMEM_MAGIC" },
	{ 0x5345434d, "SECRETMEM_MAGIC" }, { 0x65735543, "FUSE_CTL_SUPER_MAGIC" },
	{ 0x50494446, "PID_FS_MAGIC" }, { 0x2fc12fc1, "ZFS_SUPER_MAGIC" },
	{ 0xca451a4e, "BCACHEFS_SUPER_MAGIC" }, { 0x62656570, "CONFIGFS_MAGIC" },
	{ 0x5346544e, "NTFS_SB_MAGIC" }, { 0x4244, "HFS_SUPER_MAGIC" },
	{ 0x482b, "HFSPLUS_SUPER_MAGIC" }, { 0x3153464a, "JFS_SUPER_MAGIC" },
	{ 0x1161970, "GFS2_MAGIC" }, { 0x47504653, "GPFS_SUPER_MAGIC" },
	{ 0xbd00bd0, "LL_SUPER_MAGIC" }, { 0x24051905, "UBIFS_SUPER_MAGIC" },
}, .count = 91 };

const struct names extent_map_flags = { (const struct constant[]){
	{ 0x1, "FIEMAP_FLAG_SYNC" }, { 0x2, "FIEMAP_FLAG_XATTR" }, { 0x4, "FIEMAP_FLAG_CACHE" },
}, .count = 3, .hint = "FIEMAP_FLAG_???" };

const struct names extended_inode_flags = { (const struct constant[]){
	{ 0x1, "FS_XFLAG_REALTIME" }, { 0x2, "FS_XFLAG_PREALLOC" }, { 0x8, "FS_XFLAG_IMMUTABLE" },
	{ 0x10, "FS_XFLAG_APPEND" }, { 0x20, "FS_XFLAG_SYNC" }, { 0x40, "FS_XFLAG_NOATIME" },
	{ 0x80, "FS_XFLAG_NODUMP" }, { 0x100, "FS_XFLAG_RTINHERIT" },
	{ 0x200, "FS_XFLAG_PROJINHERIT" }, { 0x400, "FS_XFLAG_NOSYMLINKS" },
	{ 0x800, "FS_XFLAG_EXTSIZE" }, { 0x1000, "FS_XFLAG_EXTSZINHERIT" },
	{ 0x2000, "FS_XFLAG_NODEFRAG" }, { 0x4000, "FS_XFLAG_FILESTREAM" },
	{ 0x8000, "FS_XFLAG_DAX" }, { 0x10000, "FS_XFLAG_COWEXTSIZE" },
	{ 0x20000, "FS_XFLAG_VERITY" }, { 0x80000000, "FS_XFLAG_HASATTR" },
	{ 0x40000, "FS_XFLAG_CASEFOLD" }, { 0x80000, "FS_XFLAG_CASENONPRESERVING" },
}, .count = 20, .hint = "FS_XFLAG_???" };

const struct names path_at_flags = { (const struct constant[]){
	{ 0x100, "AT_SYMLINK_NOFOLLOW" }, { 0x1000, "AT_EMPTY_PATH" },
}, .count = 2, .hint = "AT_???" };

const struct names openat2_flags = { (const struct constant[]){
	{ 0x100000000, "OPENAT2_REGULAR" },
}, .count = 1 };
