/* Generated from ioctl_files.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names inode_attributes = { (const struct constant[]){
	{ 0x1, "FS_SECRM_FL" }, { 0x2, "FS_UNRM_FL" }, { 0x4, "FS_COMPR_FL" },
	{ 0x8, "FS_SYNC_FL" }, { 0x10, "FS_IMMUTABLE_FL" }, { 0x20, "FS_APPEND_FL" },
	{ 0x40, "FS_NODUMP_FL" }, { 0x80, "FS_NOATIME_FL" }, { 0x100, "FS_DIRTY_FL" },
	{ 0x200, "FS_COMPRBLK_FL" }, { 0x400, "FS_NOCOMP_FL" }, { 0x800, "FS_ENCRYPT_FL" },
	{ 0x1000, "FS_INDEX_FL" }, { 0x2000, "FS_IMAGIC_FL" }, { 0x4000, "FS_JOURNAL_DATA_FL" },
	{ 0x8000, "FS_NOTAIL_FL" }, { 0x10000, "FS_DIRSYNC_FL" }, { 0x20000, "FS_TOPDIR_FL" },
	{ 0x40000, "FS_HUGE_FILE_FL" }, { 0x80000, "FS_EXTENT_FL" }, { 0x100000, "FS_VERITY_FL" },
	{ 0x200000, "FS_EA_INODE_FL" }, { 0x400000, "FS_EOFBLOCKS_FL" },
	{ 0x800000, "FS_NOCOW_FL" }, { 0x2000000, "FS_DAX_FL" },
	{ 0x10000000, "FS_INLINE_DATA_FL" }, { 0x20000000, "FS_PROJINHERIT_FL" },
	{ 0x40000000, "FS_CASEFOLD_FL" }, { 0x80000000, "FS_RESERVED_FL" },
}, .count = 29, .hint = "FS_???_FL" };

const struct names extent_flags = { (const struct constant[]){
	{ 0x1, "FIEMAP_EXTENT_LAST" }, { 0x2, "FIEMAP_EXTENT_UNKNOWN" },
	{ 0x4, "FIEMAP_EXTENT_DELALLOC" }, { 0x8, "FIEMAP_EXTENT_ENCODED" },
	{ 0x80, "FIEMAP_EXTENT_DATA_ENCRYPTED" }, { 0x100, "FIEMAP_EXTENT_NOT_ALIGNED" },
	{ 0x200, "FIEMAP_EXTENT_DATA_INLINE" }, { 0x400, "FIEMAP_EXTENT_DATA_TAIL" },
	{ 0x800, "FIEMAP_EXTENT_UNWRITTEN" }, { 0x1000, "FIEMAP_EXTENT_MERGED" },
	{ 0x2000, "FIEMAP_EXTENT_SHARED" },
}, .count = 11, .hint = "FIEMAP_EXTENT_???" };

const struct names shutdown_flags = { (const struct constant[]){
	{ 0x0, "FS_SHUTDOWN_FLAGS_DEFAULT" }, { 0x1, "FS_SHUTDOWN_FLAGS_LOGFLUSH" },
	{ 0x2, "FS_SHUTDOWN_FLAGS_NOLOGFLUSH" },
}, .count = 3, .hint = "FS_SHUTDOWN_FLAGS_???" };

const struct names protection_capabilities = { (const struct constant[]){
	{ 0x1, "LBMD_PI_CAP_INTEGRITY" }, { 0x2, "LBMD_PI_CAP_REFTAG" },
}, .count = 2, .hint = "LBMD_PI_CAP_???" };

const struct names protection_checksums = { (const struct constant[]){
	{ 0x0, "LBMD_PI_CSUM_NONE" }, { 0x1, "LBMD_PI_CSUM_IP" },
	{ 0x2, "LBMD_PI_CSUM_CRC16_T10DIF" }, { 0x4, "LBMD_PI_CSUM_CRC64_NVME" },
}, .count = 4, .hint = "LBMD_PI_CSUM_???" };

const struct names partition_ops = { (const struct constant[]){
	{ 0x1, "BLKPG_ADD_PARTITION" }, { 0x2, "BLKPG_DEL_PARTITION" },
	{ 0x3, "BLKPG_RESIZE_PARTITION" },
}, .count = 3, .hint = "BLKPG_???" };

const struct names loop_flags = { (const struct constant[]){
	{ 0x1, "LO_FLAGS_READ_ONLY" }, { 0x2, "LO_FLAGS_USE_AOPS" }, { 0x4, "LO_FLAGS_AUTOCLEAR" },
	{ 0x8, "LO_FLAGS_PARTSCAN" }, { 0x10, "LO_FLAGS_DIRECT_IO" },
}, .count = 5, .hint = "LO_FLAGS_???" };

const struct names loop_ciphers = { (const struct constant[]){
	{ 0x0, "LO_CRYPT_NONE" }, { 0x1, "LO_CRYPT_XOR" }, { 0x2, "LO_CRYPT_DES" },
	{ 0x3, "LO_CRYPT_FISH2" }, { 0x4, "LO_CRYPT_BLOW" }, { 0x5, "LO_CRYPT_CAST128" },
	{ 0x6, "LO_CRYPT_IDEA" }, { 0x9, "LO_CRYPT_DUMMY" }, { 0xa, "LO_CRYPT_SKIPJACK" },
	{ 0x12, "LO_CRYPT_CRYPTOAPI" },
}, .count = 10, .hint = "LO_CRYPT_???" };

const struct names nbd_flags = { (const struct constant[]){
	{ 0x1, "NBD_FLAG_HAS_FLAGS" }, { 0x2, "NBD_FLAG_READ_ONLY" },
	{ 0x4, "NBD_FLAG_SEND_FLUSH" }, { 0x8, "NBD_FLAG_SEND_FUA" },
	{ 0x10, "NBD_FLAG_ROTATIONAL" }, { 0x20, "NBD_FLAG_SEND_TRIM" },
	{ 0x40, "NBD_FLAG_SEND_WRITE_ZEROES" }, { 0x80, "NBD_FLAG_SEND_DF" },
	{ 0x100, "NBD_FLAG_CAN_MULTI_CONN" }, { 0x200, "NBD_FLAG_SEND_RESIZE" },
	{ 0x400, "NBD_FLAG_SEND_CACHE" },
}, .count = 11, .hint = "NBD_FLAG_???" };

const struct names mapper_flags = { (const struct constant[]){
	{ 0x1, "DM_READONLY_FLAG" }, { 0x2, "DM_SUSPEND_FLAG" }, { 0x4, "DM_EXISTS_FLAG" },
	{ 0x8, "DM_PERSISTENT_DEV_FLAG" }, { 0x10, "DM_STATUS_TABLE_FLAG" },
	{ 0x20, "DM_ACTIVE_PRESENT_FLAG" }, { 0x40, "DM_INACTIVE_PRESENT_FLAG" },
	{ 0x100, "DM_BUFFER_FULL_FLAG" }, { 0x200, "DM_SKIP_BDGET_FLAG" },
	{ 0x400, "DM_SKIP_LOCKFS_FLAG" }, { 0x800, "DM_NOFLUSH_FLAG" },
	{ 0x1000, "DM_QUERY_INACTIVE_TABLE_FLAG" }, { 0x2000, "DM_UEVENT_GENERATED_FLAG" },
	{ 0x4000, "DM_UUID_FLAG" }, { 0x8000, "DM_SECURE_DATA_FLAG" },
	{ 0x10000, "DM_DATA_OUT_FLAG" }, { 0x20000, "DM_DEFERRED_REMOVE" },
	{ 0x40000, "DM_INTERNAL_SUSPEND_FLAG" }, { 0x80000, "DM_IMA_MEASUREMENT_FLAG" },
}, .count = 19, .hint = "DM_???" };

const struct names sg_directions = { (const struct constant[]){
	{ 0xffffffff, "SG_DXFER_NONE" }, { 0xfffffffe, "SG_DXFER_TO_DEV" },
	{ 0xfffffffd, "SG_DXFER_FROM_DEV" }, { 0xfffffffc, "SG_DXFER_TO_FROM_DEV" },
	{ 0xfffffffb, "SG_DXFER_UNKNOWN" },
}, .count = 5, .hint = "SG_DXFER_???" };

const struct names sg_flags = { (const struct constant[]){
	{ 0x1, "SG_FLAG_DIRECT_IO" }, { 0x2, "SG_FLAG_UNUSED_LUN_INHIBIT" },
	{ 0x4, "SG_FLAG_MMAP_IO" }, { 0x10000, "SG_FLAG_NO_DXFER" }, { 0x10, "SG_FLAG_Q_AT_TAIL" },
	{ 0x20, "SG_FLAG_Q_AT_HEAD" },
}, .count = 6, .hint = "SG_FLAG_???" };

const struct names sg_outcomes = { (const struct constant[]){
	{ 0x1, "SG_INFO_CHECK" }, { 0x2, "SG_INFO_DIRECT_IO" }, { 0x4, "SG_INFO_MIXED_IO" },
}, .count = 3, .hint = "SG_INFO_???" };

const struct names sg_resets = { (const struct constant[]){
	{ 0x0, "SG_SCSI_RESET_NOTHING" }, { 0x1, "SG_SCSI_RESET_DEVICE" },
	{ 0x2, "SG_SCSI_RESET_BUS" }, { 0x3, "SG_SCSI_RESET_HOST" },
	{ 0x4, "SG_SCSI_RESET_TARGET" },
}, .count = 5, .hint = "SG_SCSI_RESET_???" };

const struct names sg_reset_flags = { (const struct constant[]){
	{ 0x100, "SG_SCSI_RESET_NO_ESCALATE" },
}, .count = 1 };

const struct names bsg_protocols = { (const struct constant[]){
	{ 0x0, "BSG_PROTOCOL_SCSI" },
}, .count = 1, .hint = "BSG_PROTOCOL_???" };

const struct names bsg_subprotocols = { (const struct constant[]){
	{ 0x0, "BSG_SUB_PROTOCOL_SCSI_CMD" }, { 0x1, "BSG_SUB_PROTOCOL_SCSI_TMF" },
	{ 0x2, "BSG_SUB_PROTOCOL_SCSI_TRANSPORT" },
}, .count = 3, .hint = "BSG_SUB_PROTOCOL_???" };

const struct names bsg_flags = { (const struct constant[]){
	{ 0x10, "BSG_FLAG_Q_AT_TAIL" }, { 0x20, "BSG_FLAG_Q_AT_HEAD" },
}, .count = 2, .hint = "BSG_FLAG_???" };

const struct names ide_niceness = { (const struct constant[]){
	{ 0x1, "1<<IDE_NICE_DSC_OVERLAP" }, { 0x2, "1<<IDE_NICE_ATAPI_OVERLAP" },
	{ 0x8, "1<<IDE_NICE_1" }, { 0x4, "1<<IDE_NICE_0" }, { 0x10, "1<<IDE_NICE_2" },
}, .count = 5, .hint = "IDE_NICE_???" };

const struct names ide_bus_states = { (const struct constant[]){
	{ 0x0, "BUSSTATE_OFF" }, { 0x1, "BUSSTATE_ON" }, { 0x2, "BUSSTATE_TRISTATE" },
}, .count = 3, .hint = "BUSSTATE_???" };

const struct names ata_commands = { (const struct constant[]){
	{ 0x8, "ATA_CMD_DEV_RESET" }, { 0xe5, "ATA_CMD_CHK_POWER" }, { 0xe2, "ATA_CMD_STANDBY" },
	{ 0xe3, "ATA_CMD_IDLE" }, { 0x90, "ATA_CMD_EDD" }, { 0x92, "ATA_CMD_DOWNLOAD_MICRO" },
	{ 0x93, "ATA_CMD_DOWNLOAD_MICRO_DMA" }, { 0x0, "ATA_CMD_NOP" }, { 0xe7, "ATA_CMD_FLUSH" },
	{ 0xea, "ATA_CMD_FLUSH_EXT" }, { 0xec, "ATA_CMD_ID_ATA" }, { 0xa1, "ATA_CMD_ID_ATAPI" },
	{ 0xa2, "ATA_CMD_SERVICE" }, { 0xc8, "ATA_CMD_READ" }, { 0x25, "ATA_CMD_READ_EXT" },
	{ 0x26, "ATA_CMD_READ_QUEUED" }, { 0x2b, "ATA_CMD_READ_STREAM_EXT" },
	{ 0x2a, "ATA_CMD_READ_STREAM_DMA_EXT" }, { 0xca, "ATA_CMD_WRITE" },
	{ 0x35, "ATA_CMD_WRITE_EXT" }, { 0x36, "ATA_CMD_WRITE_QUEUED" },
	{ 0x3b, "ATA_CMD_WRITE_STREAM_EXT" }, { 0x3a, "ATA_CMD_WRITE_STREAM_DMA_EXT" },
	{ 0x3d, "ATA_CMD_WRITE_FUA_EXT" }, { 0x3e, "ATA_CMD_WRITE_QUEUED_FUA_EXT" },
	{ 0x60, "ATA_CMD_FPDMA_READ" }, { 0x61, "ATA_CMD_FPDMA_WRITE" },
	{ 0x63, "ATA_CMD_NCQ_NON_DATA" }, { 0x64, "ATA_CMD_FPDMA_SEND" },
	{ 0x65, "ATA_CMD_FPDMA_RECV" }, { 0x20, "ATA_CMD_PIO_READ" },
	{ 0x24, "ATA_CMD_PIO_READ_EXT" }, { 0x30, "ATA_CMD_PIO_WRITE" },
	{ 0x34, "ATA_CMD_PIO_WRITE_EXT" }, { 0xc4, "ATA_CMD_READ_MULTI" },
	{ 0x29, "ATA_CMD_READ_MULTI_EXT" }, { 0xc5, "ATA_CMD_WRITE_MULTI" },
	{ 0x39, "ATA_CMD_WRITE_MULTI_EXT" }, { 0xce, "ATA_CMD_WRITE_MULTI_FUA_EXT" },
	{ 0xef, "ATA_CMD_SET_FEATURES" }, { 0xc6, "ATA_CMD_SET_MULTI" }, { 0xa0, "ATA_CMD_PACKET" },
	{ 0x40, "ATA_CMD_VERIFY" }, { 0x42, "ATA_CMD_VERIFY_EXT" },
	{ 0x45, "ATA_CMD_WRITE_UNCORR_EXT" }, { 0xe0, "ATA_CMD_STANDBYNOW1" },
	{ 0xe1, "ATA_CMD_IDLEIMMEDIATE" }, { 0xe6, "ATA_CMD_SLEEP" },
	{ 0x91, "ATA_CMD_INIT_DEV_PARAMS" }, { 0xf8, "ATA_CMD_READ_NATIVE_MAX" },
	{ 0x27, "ATA_CMD_READ_NATIVE_MAX_EXT" }, { 0xf9, "ATA_CMD_SET_MAX" },
	{ 0x37, "ATA_CMD_SET_MAX_EXT" }, { 0x2f, "ATA_CMD_READ_LOG_EXT" },
	{ 0x3f, "ATA_CMD_WRITE_LOG_EXT" }, { 0x47, "ATA_CMD_READ_LOG_DMA_EXT" },
	{ 0x57, "ATA_CMD_WRITE_LOG_DMA_EXT" }, { 0x5b, "ATA_CMD_TRUSTED_NONDATA" },
	{ 0x5c, "ATA_CMD_TRUSTED_RCV" }, { 0x5d, "ATA_CMD_TRUSTED_RCV_DMA" },
	{ 0x5e, "ATA_CMD_TRUSTED_SND" }, { 0x5f, "ATA_CMD_TRUSTED_SND_DMA" },
	{ 0xe4, "ATA_CMD_PMP_READ" }, { 0xe9, "ATA_CMD_PMP_READ_DMA" },
	{ 0xe8, "ATA_CMD_PMP_WRITE" }, { 0xeb, "ATA_CMD_PMP_WRITE_DMA" },
	{ 0xb1, "ATA_CMD_CONF_OVERLAY" }, { 0xf1, "ATA_CMD_SEC_SET_PASS" },
	{ 0xf2, "ATA_CMD_SEC_UNLOCK" }, { 0xf3, "ATA_CMD_SEC_ERASE_PREP" },
	{ 0xf4, "ATA_CMD_SEC_ERASE_UNIT" }, { 0xf5, "ATA_CMD_SEC_FREEZE_LOCK" },
	{ 0xf6, "ATA_CMD_SEC_DISABLE_PASS" }, { 0x51, "ATA_CMD_CONFIG_STREAM" },
	{ 0xb0, "ATA_CMD_SMART" }, { 0xde, "ATA_CMD_MEDIA_LOCK" }, { 0xdf, "ATA_CMD_MEDIA_UNLOCK" },
	{ 0x6, "ATA_CMD_DSM" }, { 0xd1, "ATA_CMD_CHK_MED_CRD_TYP" },
	{ 0x3, "ATA_CMD_CFA_REQ_EXT_ERR" }, { 0x38, "ATA_CMD_CFA_WRITE_NE" },
	{ 0x87, "ATA_CMD_CFA_TRANS_SECT" }, { 0xc0, "ATA_CMD_CFA_ERASE" },
	{ 0xcd, "ATA_CMD_CFA_WRITE_MULT_NE" }, { 0xb, "ATA_CMD_REQ_SENSE_DATA" },
	{ 0xb4, "ATA_CMD_SANITIZE_DEVICE" }, { 0x4a, "ATA_CMD_ZAC_MGMT_IN" },
	{ 0x9f, "ATA_CMD_ZAC_MGMT_OUT" }, { 0x10, "ATA_CMD_RESTORE" },
	{ 0x22, "ATA_CMD_READ_LONG" }, { 0x23, "ATA_CMD_READ_LONG_ONCE" },
	{ 0x32, "ATA_CMD_WRITE_LONG" }, { 0x33, "ATA_CMD_WRITE_LONG_ONCE" },
}, .count = 93, .hint = "ATA_CMD_???" };

const struct names mtd_types = { (const struct constant[]){
	{ 0x0, "MTD_ABSENT" }, { 0x1, "MTD_RAM" }, { 0x2, "MTD_ROM" }, { 0x3, "MTD_NORFLASH" },
	{ 0x4, "MTD_NANDFLASH" }, { 0x6, "MTD_DATAFLASH" }, { 0x7, "MTD_UBIVOLUME" },
	{ 0x8, "MTD_MLCNANDFLASH" },
}, .count = 8, .hint = "MTD_???" };

const struct names mtd_flags = { (const struct constant[]){
	{ 0x400, "MTD_WRITEABLE" }, { 0x800, "MTD_BIT_WRITEABLE" }, { 0x1000, "MTD_NO_ERASE" },
	{ 0x2000, "MTD_POWERUP_LOCK" }, { 0x4000, "MTD_SLC_ON_MLC_EMULATION" },
}, .count = 5, .hint = "MTD_???" };

const struct names mtd_file_modes = { (const struct constant[]){
	{ 0x0, "MTD_FILE_MODE_NORMAL" }, { 0x1, "MTD_FILE_MODE_OTP_FACTORY" },
	{ 0x2, "MTD_FILE_MODE_OTP_USER" }, { 0x3, "MTD_FILE_MODE_RAW" },
}, .count = 4, .hint = "MTD_FILE_MODE_???" };

const struct names mtd_oob_modes = { (const struct constant[]){
	{ 0x0, "MTD_OPS_PLACE_OOB" }, { 0x1, "MTD_OPS_AUTO_OOB" }, { 0x2, "MTD_OPS_RAW" },
}, .count = 3, .hint = "MTD_OPS_???" };

const struct names mtd_otp_modes = { (const struct constant[]){
	{ 0x0, "MTD_OTP_OFF" }, { 0x1, "MTD_OTP_FACTORY" }, { 0x2, "MTD_OTP_USER" },
}, .count = 3, .hint = "MTD_OTP_???" };

const struct names mtd_ecc_modes = { (const struct constant[]){
	{ 0x0, "MTD_NANDECC_OFF" }, { 0x1, "MTD_NANDECC_PLACE" }, { 0x2, "MTD_NANDECC_AUTOPLACE" },
	{ 0x3, "MTD_NANDECC_PLACEONLY" }, { 0x4, "MTD_NANDECC_AUTOPL_USR" },
}, .count = 5, .hint = "MTD_NANDECC_???" };

const struct names ubi_volume_types = { (const struct constant[]){
	{ 0x3, "UBI_DYNAMIC_VOLUME" }, { 0x4, "UBI_STATIC_VOLUME" },
}, .count = 2, .hint = "UBI_???_VOLUME" };

const struct names ubi_volume_flags = { (const struct constant[]){
	{ 0x1, "UBI_VOL_SKIP_CRC_CHECK_FLG" },
}, .count = 1, .hint = "UBI_VOL_???" };

const struct names ubi_properties = { (const struct constant[]){
	{ 0x1, "UBI_VOL_PROP_DIRECT_WRITE" },
}, .count = 1, .hint = "UBI_VOL_PROP_???" };

const struct names ubi_data_types = { (const struct constant[]){
	{ 0x1, "UBI_LONGTERM" }, { 0x2, "UBI_SHORTTERM" }, { 0x3, "UBI_UNKNOWN" },
}, .count = 3, .hint = "UBI_???" };
