/*
 * Makes ioctls of every decoded family on fd -1, and prints the lines that a trace must have,
 * without their results. With "answered", the tracer makes each of them return 0. With "verbose",
 * it also has -v.
 */
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <asm/ioctls.h>
#include <asm/termbits.h>
#include <linux/blkpg.h>
#include <linux/bsg.h>
#include <linux/btrfs.h>
#include <linux/counter.h>
#include <linux/dm-ioctl.h>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <linux/gpio.h>
#include <linux/hdreg.h>
#include <linux/hidraw.h>
#include <linux/if_arp.h>
#include <linux/input.h>
#include <linux/kd.h>
#include <linux/keyboard.h>
#include <linux/lirc.h>
#include <linux/loop.h>
#include <linux/nbd.h>
#include <linux/perf_event.h>
#include <linux/ptp_clock.h>
#include <linux/random.h>
#include <linux/rtc.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <linux/tee.h>
#include <linux/udmabuf.h>
#include <linux/userfaultfd.h>
#include <linux/vt.h>
#include <linux/watchdog.h>
#include <mtd/mtd-abi.h>
#include <mtd/ubi-user.h>
#include <scsi/sg.h>

static bool is_answered, is_verbose;

/* These choose text for what only an answer shows, and for what only -v does. */
#define ANSWER(text) (is_answered ? (text) : "")
#define VERBOSE(text, otherwise) (is_verbose ? (text) : (otherwise))

#define CALL(fd, request, arg, name, format, ...)                               \
	({                                                                      \
		syscall(SYS_ioctl, fd, (unsigned long)(request), arg);          \
		printf("ioctl(%d, %s, " format ")\n", fd, name, ##__VA_ARGS__); \
	})
#define NAMED(request, arg, name, ...) CALL(-1, request, arg, name, __VA_ARGS__)
#define CHECK(request, arg, ...) CALL(-1, request, arg, #request, __VA_ARGS__)

/* For what the kernel only writes, which is an address if the call fails. */
#define CHECK_OUT(request, arg, ...)                                   \
	(is_answered ? CALL(-1, request, arg, #request, __VA_ARGS__) : \
		       CALL(-1, request, arg, #request, "%p", (void *)(arg)))

static void names(void)
{
	CHECK(VT_ACTIVATE, 2L, "0x2");
	NAMED(HIDIOCGRAWNAME(64), 1L, "HIDIOCGRAWNAME(64)", "0x1");
	NAMED(HIDIOCGRDESCSIZE, 1L, "HIDIOCGRDESCSIZE or HIDIOCGVERSION", "0x1");
	NAMED(EVIOCGBIT(EV_KEY, 96), 1L, "EVIOCGBIT(EV_KEY, 96)", "0x1");
	NAMED(_IOW(0xde, 0xad, int), 1L, "_IOC(_IOC_WRITE, 0xde, 0xad, 0x4)", "0x1");
}

static void terminals(void)
{
	struct termios2 modes = { .c_oflag = OPOST | CR1,
				  .c_cflag = B9600 | B300 << IBSHIFT | CS8 | CREAD,
				  .c_lflag = ECHO,
				  .c_ospeed = 9600 };
	int terminal = posix_openpt(O_RDWR | O_NOCTTY);

	if (!is_verbose)
		CHECK(TCSETS2, &modes,
		      "{c_iflag=, c_oflag=NL0|CR1|TAB0|BS0|VT0|FF0|OPOST, "
		      "c_cflag=B9600|B300<<IBSHIFT|CS8|CREAD, c_lflag=ECHO, ...}");
	NAMED(TCSETS, NULL, "SNDCTL_TMR_START or TCSETS", "NULL");
	if (terminal >= 0)
		CALL(terminal, TCSETS, NULL, "TCSETS", "NULL");
}

static void files(void)
{
	union {
		struct fiemap map;
		char room[128];
	} extents = { { .fm_length = 9, .fm_mapped_extents = 1, .fm_extent_count = 1 } };
	union {
		struct file_dedupe_range range;
		char room[64];
	} dedupe = { { 1, 2, 1 } };
	struct fsxattr attributes = { .fsx_xflags = FS_XFLAG_DAX, .fsx_projid = 5 };
	char label[FSLABEL_MAX] = "root";

	extents.map.fm_extents[0] = (struct fiemap_extent){ .fe_physical = 7,
							    .fe_flags = FIEMAP_EXTENT_LAST };
	dedupe.range.info[0] = (struct file_dedupe_range_info){ -1, 3, 4, -5 };
	CHECK(FS_IOC_FIEMAP, &extents,
	      "{fm_start=0, fm_length=9, fm_flags=0, fm_extent_count=1}%s%s",
	      ANSWER(" => {fm_flags=0, fm_mapped_extents=1, "),
	      ANSWER(VERBOSE("fm_extents=[{fe_logical=0, fe_physical=7, fe_length=0, "
			     "fe_flags=FIEMAP_EXTENT_LAST}]}",
			     "...}")));
	NAMED(FIDEDUPERANGE, &dedupe, "BTRFS_IOC_FILE_EXTENT_SAME or FIDEDUPERANGE",
	      "{src_offset=1, src_length=2, dest_count=1, info=[{dest_fd=-1, dest_offset=3}]}%s",
	      ANSWER(" => {info=[{bytes_deduped=4, status=-5}]}"));
	CHECK(FS_IOC_FSSETXATTR, &attributes,
	      "{fsx_xflags=FS_XFLAG_DAX, fsx_extsize=0, fsx_projid=0x5, fsx_cowextsize=0}");
	CHECK_OUT(FS_IOC_GETFSLABEL, label, "\"root\"");
}

static void btrfs(void)
{
	struct btrfs_qgroup_inherit inherit = { .lim.max_excl = 3 };
	struct btrfs_ioctl_vol_args_v2 snapshot = { .fd = -1,
						    .transid = 8,
						    .flags = BTRFS_SUBVOL_QGROUP_INHERIT,
						    .qgroup_inherit = &inherit,
						    .name = "a" };
	struct btrfs_ioctl_ino_lookup_args lookup = { .objectid = 256, .name = "b" };

	CHECK(BTRFS_IOC_SNAP_CREATE_V2, &snapshot,
	      "{fd=-1, flags=BTRFS_SUBVOL_QGROUP_INHERIT, size=0, qgroup_inherit={flags=0, "
	      "num_qgroups=0, num_ref_copies=0, num_excl_copies=0, lim={flags=0, max_rfer=0, "
	      "max_excl=3, rsv_rfer=0, rsv_excl=0}, %s}, name=\"a\"}%s",
	      VERBOSE("qgroups=[]", "..."), ANSWER(" => {transid=8}"));
	CHECK(BTRFS_IOC_INO_LOOKUP, &lookup, "{treeid=0, objectid=BTRFS_FIRST_FREE_OBJECTID}%s",
	      ANSWER(" => {treeid=0, name=\"b\"}"));
}

static void disks(void)
{
	struct blkpg_partition partition = { 1, 2, 3, "sda3" };
	struct blkpg_ioctl_arg change = { BLKPG_ADD_PARTITION, .data = &partition };
	struct loop_info loop = { .lo_number = 1,
				  .lo_encrypt_type = LO_CRYPT_XOR,
				  .lo_encrypt_key_size = 2,
				  .lo_name = "a",
				  .lo_encrypt_key = "key" };
	struct loop_config config = { -1,
				      512,
				      { .lo_flags = LO_FLAGS_AUTOCLEAR, .lo_file_name = "b" } };
	struct hd_geometry geometry = { 1, 2, 3, 4 };
	unsigned char command[4 + 512] = { WIN_IDENTIFY };

	CHECK(BLKPG, &change,
	      "{op=BLKPG_ADD_PARTITION, flags=0, datalen=0, "
	      "data={start=1, length=2, pno=3, devname=\"sda3\", volname=\"\"}}");
	CHECK(NBD_SET_FLAGS, (long)NBD_FLAG_READ_ONLY, "NBD_FLAG_READ_ONLY");
	CHECK_OUT(HDIO_GETGEO, &geometry, "{heads=1, sectors=2, cylinders=3, start=4}");
	CHECK(HDIO_DRIVE_CMD, command,
	      "{command=ATA_CMD_ID_ATA, sector_number=0, feature=0, sector_count=0}%s",
	      ANSWER(" => {status=0xec, error=0, nsector=0}"));
	if (is_verbose)
		return;
	CHECK(LOOP_SET_STATUS, &loop,
	      "{lo_number=1, lo_offset=0, lo_encrypt_type=LO_CRYPT_XOR, lo_encrypt_key_size=2, "
	      "lo_flags=0, lo_name=\"a\", lo_encrypt_key=\"ke\", ...}");
	CHECK(LOOP_CONFIGURE, &config,
	      "{fd=-1, block_size=512, info={lo_offset=0, lo_number=0, "
	      "lo_flags=LO_FLAGS_AUTOCLEAR, lo_file_name=\"b\", ...}}");
}

static void mapper(void)
{
	struct {
		struct dm_ioctl head;
		struct dm_target_spec target;
		char parameters[8];
	} table = { { { 4 }, sizeof(table), sizeof(table.head), 1, .name = "a" },
		    { 0, 8, .target_type = "linear" },
		    "8:0 0" };

	CHECK(DM_TABLE_LOAD, &table,
	      "[{version=[4, 0, 0], data_size=360, data_start=312, name=\"a\", target_count=1, "
	      "flags=0}, %s]%s",
	      VERBOSE("{sector_start=0, length=8, target_type=\"linear\", string=\"8:0 0\"}",
		      "..."),
	      ANSWER(" => [{version=[4, 0, 0], data_size=360, data_start=312, name=\"a\", "
		     "target_count=1, open_count=0, event_nr=0, flags=0}]"));
}

static void scsi(void)
{
	unsigned char command[] = { 0x12, 0 }, sense[] = { 0x70 };
	char data[] = "abc";
	struct iovec part = { data, 3 };
	struct sg_io_hdr v3 = { 'S',
				SG_DXFER_FROM_DEV,
				2,
				.dxfer_len = 3,
				.dxferp = data,
				.cmdp = command,
				.sbp = sense,
				.sb_len_wr = 1,
				.resid = 1 };
	struct sg_io_v4 v4 = { 'Q',
			       .request_len = 2,
			       .request = (long)command,
			       .dout_iovec_count = 1,
			       .dout_xfer_len = 3,
			       .dout_xferp = (long)&part };

	CHECK(SG_IO, &v3,
	      "{interface_id='S', dxfer_direction=SG_DXFER_FROM_DEV, cmd_len=2, "
	      "cmdp=\"\\x12\\x00\", mx_sb_len=0, iovec_count=0, dxfer_len=3, timeout=0, flags=0, "
	      "dxferp=\"\\x61\\x62\", status=0, masked_status=0, msg_status=0, sb_len_wr=1, "
	      "sbp=\"\\x70\", host_status=0, driver_status=0, resid=1, duration=0, info=0}");
	CHECK(SG_IO, &v4,
	      "{guard='Q', protocol=BSG_PROTOCOL_SCSI, subprotocol=BSG_SUB_PROTOCOL_SCSI_CMD, "
	      "request_len=2, request=\"\\x12\\x00\", request_tag=0, request_attr=0, "
	      "request_priority=0, request_extra=0, max_response_len=0, dout_iovec_count=1, "
	      "dout_xfer_len=3, din_iovec_count=0, din_xfer_len=0, "
	      "dout_xferp=[{iov_base=\"abc\", iov_len=3}], timeout=0, flags=0, usr_ptr=0, "
	      "response_len=0, response=NULL, din_xferp=NULL, driver_status=0, transport_status=0, "
	      "device_status=0, retry_delay=0, info=0, duration=0, response_len=0, din_resid=0, "
	      "dout_resid=0, generated_tag=0}");
}

static void flash(void)
{
	struct region_info_user region = { 1, 2, 3, 4 };
	struct ubi_mkvol_req volume = { 1, 2, 3, UBI_STATIC_VOLUME, .name_len = 2, .name = "ab" };

	CHECK(MEMGETREGIONINFO, &region, "{regionindex=0x4%s}",
	      ANSWER(", offset=0x1, erasesize=0x2, numblocks=0x3"));
	CHECK(UBI_IOCMKVOL, &volume,
	      "{vol_id=1, alignment=2, bytes=3, vol_type=UBI_STATIC_VOLUME, flags=0, name_len=2, "
	      "name=\"ab\"}%s",
	      ANSWER(" => [1]"));
}

static void interfaces(void)
{
	struct ifreq request = { .ifr_name = "eth0",
				 .ifr_hwaddr = { ARPHRD_SIT, { 1, 2, 3, 4, 5 } } };

	CHECK(SIOCGIFHWADDR, &request, "{ifr_name=\"eth0\"%s}",
	      ANSWER(", ifr_hwaddr={sa_family=ARPHRD_SIT, sa_data=01:02:03:04}"));
	CHECK(SIOCBRADDBR, request.ifr_name, "\"eth0\"");
}

static void processes(void)
{
	/* Linux 6.13 added the first, with this size, and 6.9 the second. */
	struct {
		__u64 mask, cgroupid;
		__u32 ids[11], exit_code;
	} info = { 0xc, 7, .exit_code = 3 << 8 };
	struct {
		__u32 microseconds;
		__u16 budget;
		__u8 is_preferred, padding;
	} polling = { 5, 6, 1 };
	struct seccomp_notif notification = { 0 };
	struct seccomp_notif_resp response = { 1, 2, -1, SECCOMP_USER_NOTIF_FLAG_CONTINUE };
	struct uffdio_api api = { UFFD_API, UFFD_FEATURE_SIGBUS, 1ULL << _UFFDIO_API };
	__u32 programs[] = { 2, 1, 9, 0 };

	NAMED(_IOWR(0xff, 11, info), &info, "_IOC(_IOC_READ|_IOC_WRITE, 0xff, 0xb, 0x40)",
	      "{mask=PIDFD_INFO_CGROUPID|PIDFD_INFO_EXIT%s}",
	      ANSWER(", cgroupid=7, exit_code=[{WIFEXITED(s) && WEXITSTATUS(s) == 3}]"));
	NAMED(_IOW(0x8a, 1, polling), &polling, "EPIOCSPARAMS",
	      "{busy_poll_usecs=5 /* 0.000005 s */, busy_poll_budget=6, prefer_busy_poll=0x1}");
	CHECK_OUT(SECCOMP_IOCTL_NOTIF_RECV, &notification,
		  "{id=0, pid=0, flags=0, data={nr=0, arch=0 /* AUDIT_ARCH_??? */, "
		  "instruction_pointer=NULL, args=[0, 0, 0, 0, 0, 0]}}");
	CHECK(SECCOMP_IOCTL_NOTIF_SEND, &response,
	      "{id=0x1, val=2, error=-EPERM, flags=SECCOMP_USER_NOTIF_FLAG_CONTINUE}");
	CHECK(UFFDIO_API, &api, "{api=0xaa, features=UFFD_FEATURE_SIGBUS%s}",
	      ANSWER(", ioctls=1<<_UFFDIO_API"));
	CHECK(PERF_EVENT_IOC_QUERY_BPF, programs, "{ids_len=2, %s}",
	      is_answered ? "prog_cnt=1, ids=[9]" : "...");
}

static void clocks(void)
{
	struct rtc_time date = { 1, 2, 3, 4, 5, 6, 7 };
	struct rtc_param parameter = { RTC_PARAM_CORRECTION, .svalue = -2 };
	struct ptp_sys_offset offset = { .ts = { { 86400, 5 } } };

	CHECK(RTC_SET_TIME, &date,
	      "{tm_sec=1, tm_min=2, tm_hour=3, tm_mday=4, tm_mon=5, tm_year=6, %s}",
	      VERBOSE("tm_wday=7, tm_yday=0, tm_isdst=0", "..."));
	CHECK(RTC_PARAM_SET, &parameter, "{param=RTC_PARAM_CORRECTION, svalue=-2, index=0}");
	CHECK(PTP_SYS_OFFSET, &offset, "{n_samples=0%s}",
	      ANSWER(", ts=[{sec=86400, nsec=5} /* 1970-01-02T00:00:00.000000005+0000 */]"));
}

static void keyboards(void)
{
	struct kbentry key = { K_SHIFTTAB, 30, K(KT_LETTER, 'A') };
	struct kbsentry function_key = { 1, "ls" };
	struct unipair pair = { 0x41, 1 };
	struct unimapdesc map = { 1, &pair };
	struct ff_effect effect = { FF_RUMBLE, -1, .u.rumble = { 1, 2 } };
	unsigned int code[] = { 1, KEY_ESC };
	struct input_absinfo axis = { 1, 2, 3 };

	CHECK(KDMKTONE, 100L << 16 | 2711, "100<<16|2711 /* 440 Hz, 100 ms */");
	CHECK(KDGKBENT, &key, "{kb_table=K_SHIFTTAB, kb_index=30%s}",
	      ANSWER(", kb_value=0xb41 /* K(KT_LETTER, 'A') */"));
	CHECK(KDSKBSENT, &function_key, "{kb_func=KVAL(K_F2), kb_string=\"ls\"}");
	CHECK(PIO_UNIMAP, &map, "{entry_ct=1, entries=[{unicode=0x41, fontpos=0x1}]}");
	NAMED(EVIOCSABS(ABS_Y), &axis, "EVIOCSABS(ABS_Y)", "{value=1, minimum=2, %s}",
	      VERBOSE("maximum=3, fuzz=0, flat=0, resolution=0", "..."));
	CHECK(EVIOCSKEYCODE, code, "[1, KEY_ESC]");
	CHECK(EVIOCSFF, &effect, "{type=FF_RUMBLE, id=-1, direction=0, %s}",
	      VERBOSE("trigger={button=0, interval=0}, replay={length=0, delay=0}, "
		      "rumble={strong_magnitude=1, weak_magnitude=2}",
		      "..."));
}

static void gpio(void)
{
	struct gpio_v2_line_request lines = {
		{ 4 }, "a", { GPIO_V2_LINE_FLAG_INPUT, 1 }, 1, .fd = 77
	};

	lines.config.attrs[0].attr.id = GPIO_V2_LINE_ATTR_ID_DEBOUNCE;
	lines.config.attrs[0].attr.debounce_period_us = 9;
	CHECK(GPIO_V2_GET_LINE_IOCTL, &lines,
	      "{num_lines=1, offsets=[4], consumer=\"a\", config={flags=GPIO_V2_LINE_FLAG_INPUT, "
	      "num_attrs=1, attrs=[{debounce_period_us=9, mask=0}]}}%s",
	      ANSWER(" => {fd=77}"));
}

static void tee_message(void)
{
	union {
		struct tee_ioctl_invoke_arg head;
		char room[sizeof(struct tee_ioctl_invoke_arg) + sizeof(struct tee_ioctl_param)];
	} call = { .room = "" };
	struct tee_ioctl_buf_data buffer = { (long)&call, sizeof(call) };

	call.head = (struct tee_ioctl_invoke_arg){ 1, 2, .ret_origin = 3, .num_params = 1 };
	CHECK(TEE_IOC_INVOKE, &buffer,
	      "{buf_len=56, buf_ptr={func=1, session=0x2, cancel_id=0, num_params=1, "
	      "params=[{attr=TEE_IOCTL_PARAM_ATTR_TYPE_NONE}]}%s}",
	      ANSWER(" => {ret=0, ret_origin=TEEC_ORIGIN_TEE, "
		     "params=[{attr=TEE_IOCTL_PARAM_ATTR_TYPE_NONE}]}"));
}

static void small_drivers(void)
{
	int entropy[] = { 8, 2, 'a' | 'b' << 8 }, mode = LIRC_MODE_PULSE;
	struct watchdog_info watchdog = { WDIOF_MAGICCLOSE, 1, "dog" };
	struct udmabuf_create buffer = { -1, UDMABUF_FLAGS_CLOEXEC, 1, 2 };
	struct counter_watch watch = { .event = COUNTER_EVENT_INDEX, .channel = 1 };

	CHECK(RNDADDENTROPY, entropy, "{entropy_count=8, buf_size=2, buf=\"ab\"}");
	CHECK(LIRC_SET_SEND_MODE, &mode, "[LIRC_MODE_PULSE]");
	CHECK_OUT(WDIOC_GETSUPPORT, &watchdog, "{options=WDIOF_MAGICCLOSE, %s}",
		  VERBOSE("firmware_version=0x1, identity=\"dog\"", "..."));
	CHECK(UDMABUF_CREATE, &buffer, "{memfd=-1, flags=UDMABUF_FLAGS_CLOEXEC, offset=1, size=2}");
	CHECK(COUNTER_ADD_WATCH_IOCTL, &watch,
	      "{component={type=COUNTER_COMPONENT_NONE, scope=COUNTER_SCOPE_DEVICE, parent=0, "
	      "id=0}, event=COUNTER_EVENT_INDEX, channel=1}");
}

int main(int argc, char **argv)
{
	is_answered = argc > 1;
	is_verbose = argc > 1 && !strcmp(argv[1], "verbose");

	names();
	terminals();
	files();
	btrfs();
	disks();
	mapper();
	scsi();
	flash();
	interfaces();
	processes();
	clocks();
	keyboards();
	gpio();
	tee_message();
	small_drivers();
	return 0;
}
