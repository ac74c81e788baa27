/* The ioctls of all block devices, and those of network block devices. */
#include "ioctls.h"

static const struct type partition = STRUCT({ "start", &type_s64 }, { "length", &type_s64 },
					    { "pno", &type_int }, { "devname", CHARS(64) },
					    { "volname", CHARS(64) });
static const struct type partition_change = STRUCT({ "op", ENUM(partition_ops) },
						   { "flags", &type_int }, { "datalen", &type_int },
						   { "data", POINTER(&partition) });

static const struct type trace_setup =
	STRUCT({ "act_mask", &type_u16, AT(32) }, { "buf_size", &type_uint },
	       { "buf_nr", &type_uint }, { "start_lba", &type_u64 }, { "end_lba", &type_u64 },
	       { "pid", &type_pid }, { "name", CHARS(32), FIELD_ANSWER | AT(0) });

static const struct variant requests[] = {
	IOCTL(BLKROGET, OUT(&type_int)),
	IOCTL(BLKROSET, IN(&type_int)),
	PLAIN(BLKRRPART),
	PLAIN(BLKFLSBUF),
	IOCTL(BLKGETSIZE, OUT(&type_ulong)),
	IOCTL(BLKGETSIZE64, OUT(&type_u64)),
	IOCTL(BLKRAGET, OUT(&type_long)),
	IOCTL(BLKRASET, &type_ulong),
	IOCTL(BLKSSZGET, OUT(&type_int)),
	IOCTL(BLKBSZGET, OUT(&type_int)),
	IOCTL(BLKPBSZGET, OUT(&type_uint)),
	IOCTL(BLKIOMIN, OUT(&type_uint)),
	IOCTL(BLKIOOPT, OUT(&type_uint)),
	IOCTL(BLKALIGNOFF, OUT(&type_int)),
	IOCTL(BLKDISCARDZEROES, OUT(&type_uint)),
	IOCTL(BLKROTATIONAL, OUT(&type_u16)),
	IOCTL(BLKGETDISKSEQ, OUT(&type_u64)),
	IOCTL(BLKDISCARD, IN(ELEMENTS(&type_u64, 2))),
	IOCTL(BLKSECDISCARD, IN(ELEMENTS(&type_u64, 2))),
	IOCTL(BLKZEROOUT, IN(ELEMENTS(&type_u64, 2))),
	IOCTL(BLKFRAGET, OUT(&type_long)),
	IOCTL(BLKFRASET, &type_ulong),
	IOCTL(BLKSECTGET, OUT(&type_u16)),
	IOCTL(BLKBSZSET, IN(&type_int)),
	IOCTL(BLKGETZONESZ, OUT(&type_uint)),
	IOCTL(BLKGETNRZONES, OUT(&type_uint)),
	IOCTL(BLKPG, IN(&partition_change)),
	IOCTL(BLKTRACESETUP, COMPLETE(&trace_setup)),
	PLAIN(BLKTRACESTART),
	PLAIN(BLKTRACESTOP),
	PLAIN(BLKTRACETEARDOWN),

	IOCTL(NBD_SET_SOCK, &type_fd),
	IOCTL(NBD_SET_BLKSIZE, &type_ulong),
	IOCTL(NBD_SET_SIZE, &type_ulong),
	IOCTL(NBD_SET_SIZE_BLOCKS, &type_ulong),
	IOCTL(NBD_SET_TIMEOUT, &type_ulong),
	IOCTL(NBD_SET_FLAGS, LONG_FLAGS(nbd_flags)),
	PLAIN(NBD_DO_IT),
	PLAIN(NBD_CLEAR_SOCK),
	PLAIN(NBD_CLEAR_QUE),
	PLAIN(NBD_PRINT_DEBUG),
	PLAIN(NBD_DISCONNECT),
};

FAMILY(block_ioctls, requests);
