/* The sub-rows of ioctl. */
#include <asm/ioctls.h>
#include <asm/sockios.h>
#include <asm/termbits.h>
#include <linux/fiemap.h>
#include <linux/fcntl.h>
#include <linux/fs.h>
#include <linux/loop.h>
#include <linux/nsfs.h>
#include <linux/perf_event.h>
#include <linux/random.h>
#include <linux/sockios.h>

#include "../rows.h"

#define ARG(...)                            \
	{                                   \
		{                           \
			"argp", __VA_ARGS__ \
		}                           \
	}

/* A request whose size is that of a long, as a 32-bit program makes it. */
#define NARROW(request) (((request) & ~IOCSIZE_MASK) | 4 << IOCSIZE_SHIFT)

/* An ifreq: the name of an interface, and one of its properties. */
#define NAME                                        \
	{                                           \
		"ifr_name", CHARS(16), FIELD_PLACED \
	}
#define PROPERTY(name, type)                        \
	{                                           \
		name, type, FIELD_PLACED, BYTES(16) \
	}
#define IFREQ(...) TYPE(show_struct, .fields = FIELDS(__VA_ARGS__))
#define QUERY(...)                                                                                \
	ARG(TYPE(show_nothing, finish_interface_query, IFREQ(__VA_ARGS__), .copy = COPY_POINTEE), \
	    AT_BOTH)
#define GET(name, type) QUERY(NAME, PROPERTY(name, type))
#define SET(name, type) ARG(IN(IFREQ(NAME, PROPERTY(name, type))))

static const struct variant ioctl_variants[] = {
	/* Terminals. */
	{ TCGETS, ARG(OUT(&type_termios)) },
	{ TCSETS, ARG(IN(&type_termios)) },
	{ TCSETSW, ARG(IN(&type_termios)) },
	{ TCSETSF, ARG(IN(&type_termios)) },
	{ TCGETS2, ARG(OUT(&type_termios2)) },
	{ TCSETS2, ARG(IN(&type_termios2)) },
	{ TCSETSW2, ARG(IN(&type_termios2)) },
	{ TCSETSF2, ARG(IN(&type_termios2)) },
	{ TCGETA, ARG(OUT(&type_termio)) },
	{ TCSETA, ARG(IN(&type_termio)) },
	{ TCSETAW, ARG(IN(&type_termio)) },
	{ TCSETAF, ARG(IN(&type_termio)) },
	{ TIOCGLCKTRMIOS, ARG(OUT(&type_termios)) },
	{ TIOCSLCKTRMIOS, ARG(IN(&type_termios)) },
	{ TCSBRK, ARG(&type_int) },
	{ TCSBRKP, ARG(&type_int) },
	{ TCXONC, ARG(ENUM(flow_actions)) },
	{ TCFLSH, ARG(ENUM(flush_queues)) },
	{ TIOCEXCL },
	{ TIOCNXCL },
	{ TIOCNOTTY },
	{ TIOCCONS },
	{ TIOCSBRK },
	{ TIOCCBRK },
	{ TIOCVHANGUP },
	{ TIOCSCTTY, ARG(&type_int) },
	{ TIOCSIG, ARG(&type_signo) },
	{ TIOCGPGRP, ARG(OUT(&type_pid)) },
	{ TIOCSPGRP, ARG(IN(&type_pid)) },
	{ TIOCGSID, ARG(OUT(&type_pid)) },
	{ TIOCOUTQ, ARG(OUT(&type_int)) },
	{ TIOCSTI, ARG(&type_typed_character) },
	{ TIOCGWINSZ, ARG(OUT(&type_winsize)) },
	{ TIOCSWINSZ, ARG(IN(&type_winsize)) },
	{ TIOCMGET, ARG(OUT(FLAGS(modem_lines))) },
	{ TIOCMSET, ARG(IN(FLAGS(modem_lines))) },
	{ TIOCMBIS, ARG(IN(FLAGS(modem_lines))) },
	{ TIOCMBIC, ARG(IN(FLAGS(modem_lines))) },
	{ TIOCGSOFTCAR, ARG(OUT(&type_int)) },
	{ TIOCSSOFTCAR, ARG(IN(&type_int)) },
	{ TIOCPKT, ARG(IN(&type_int)) },
	{ TIOCGETD, ARG(OUT(&type_int)) },
	{ TIOCSETD, ARG(IN(&type_int)) },
	{ TIOCGPTN, ARG(OUT(&type_int)) },
	{ TIOCGDEV, ARG(OUT(&type_int)) },
	{ TIOCGEXCL, ARG(OUT(&type_int)) },
	{ TIOCSPTLCK, ARG(IN(&type_int)) },
	{ TIOCGPTPEER, ARG(&type_xlong, CLOEXEC_IF(O_CLOEXEC)), RET_FD },

	/* Any file. */
	{ FIONREAD, ARG(OUT(&type_int)) },
	{ FIONBIO, ARG(IN(&type_int)) },
	{ FIOASYNC, ARG(IN(&type_int)) },
	{ FIOCLEX, .action = ACT_SET_CLOEXEC },
	{ FIONCLEX, .action = ACT_CLEAR_CLOEXEC },
	{ FICLONE, ARG(&type_int) },
	{ FICLONERANGE, ARG(IN(&type_clone_range)) },
	{ FIFREEZE },
	{ FITHAW },
	{ FITRIM, ARG(IN(&type_trim_range)) },
	{ FS_IOC_FIEMAP, ARG(&type_extent_map, AT_BOTH) },
	{ FS_IOC_GETFLAGS, ARG(OUT(FLAGS(inode_flags))) },
	{ FS_IOC_SETFLAGS, ARG(IN(FLAGS(inode_flags))) },
	{ NARROW(FS_IOC_GETFLAGS), ARG(OUT(FLAGS(inode_flags))) },
	{ NARROW(FS_IOC_SETFLAGS), ARG(IN(FLAGS(inode_flags))) },
	{ FS_IOC_FSGETXATTR, ARG(OUT(&type_fsxattr)) },
	{ FS_IOC_FSSETXATTR, ARG(IN(&type_new_fsxattr)) },

	/* Block devices. */
	{ BLKROGET, ARG(OUT(&type_int)) },
	{ BLKROSET, ARG(IN(&type_int)) },
	{ BLKRRPART },
	{ BLKFLSBUF },
	{ BLKGETSIZE, ARG(OUT(&type_ulong)) },
	{ BLKGETSIZE64, ARG(OUT(&type_u64)) },
	{ NARROW(BLKGETSIZE64), ARG(OUT(&type_u64)) },
	{ BLKRAGET, ARG(OUT(&type_long)) },
	{ BLKRASET, ARG(&type_ulong) },
	{ BLKSSZGET, ARG(OUT(&type_int)) },
	{ BLKBSZGET, ARG(OUT(&type_int)) },
	{ NARROW(BLKBSZGET), ARG(OUT(&type_int)) },
	{ BLKPBSZGET, ARG(OUT(&type_uint)) },
	{ BLKIOMIN, ARG(OUT(&type_uint)) },
	{ BLKIOOPT, ARG(OUT(&type_uint)) },
	{ BLKALIGNOFF, ARG(OUT(&type_int)) },
	{ BLKDISCARDZEROES, ARG(OUT(&type_uint)) },
	{ BLKROTATIONAL, ARG(OUT(&type_u16)) },
	{ BLKGETDISKSEQ, ARG(OUT(&type_u64)) },
	{ BLKDISCARD, ARG(IN(ELEMENTS(&type_u64, 2))) },
	{ BLKSECDISCARD, ARG(IN(ELEMENTS(&type_u64, 2))) },
	{ BLKZEROOUT, ARG(IN(ELEMENTS(&type_u64, 2))) },
	{ LOOP_SET_FD, ARG(&type_fd) },
	{ LOOP_CLR_FD },
	{ LOOP_CTL_GET_FREE },

	/* Sockets and network interfaces. */
	{ FIOGETOWN, ARG(OUT(&type_pid)) },
	{ FIOSETOWN, ARG(IN(&type_pid)) },
	{ SIOCGPGRP, ARG(OUT(&type_pid)) },
	{ SIOCSPGRP, ARG(IN(&type_pid)) },
	{ SIOCATMARK, ARG(OUT(&type_int)) },
	{ SIOCGSKNS, ARG(&type_xlong), RET_CLOEXEC_FD },
	{ SIOCGIFCONF, ARG(&type_interface_list, AT_BOTH) },
	{ SIOCGIFNAME, QUERY(PROPERTY("ifr_ifindex", &type_int), NAME) },
	{ SIOCSIFNAME, SET("ifr_newname", CHARS(16)) },
	{ SIOCGIFINDEX, GET("ifr_ifindex", &type_int) },
	{ SIOCGIFFLAGS, GET("ifr_flags", FLAGS_OF(2, link_flags)) },
	{ SIOCSIFFLAGS, SET("ifr_flags", FLAGS_OF(2, link_flags)) },
	{ SIOCGIFADDR, GET("ifr_addr", &type_inner_sockaddr) },
	{ SIOCSIFADDR, SET("ifr_addr", &type_inner_sockaddr) },
	{ SIOCGIFDSTADDR, GET("ifr_dstaddr", &type_inner_sockaddr) },
	{ SIOCSIFDSTADDR, SET("ifr_dstaddr", &type_inner_sockaddr) },
	{ SIOCGIFBRDADDR, GET("ifr_broadaddr", &type_inner_sockaddr) },
	{ SIOCSIFBRDADDR, SET("ifr_broadaddr", &type_inner_sockaddr) },
	{ SIOCGIFNETMASK, GET("ifr_netmask", &type_inner_sockaddr) },
	{ SIOCSIFNETMASK, SET("ifr_netmask", &type_inner_sockaddr) },
	{ SIOCGIFHWADDR, GET("ifr_hwaddr", &type_hardware_address) },
	{ SIOCSIFHWADDR, SET("ifr_hwaddr", &type_hardware_address) },
	{ SIOCGIFMETRIC, GET("ifr_metric", &type_int) },
	{ SIOCSIFMETRIC, SET("ifr_metric", &type_int) },
	{ SIOCGIFMTU, GET("ifr_mtu", &type_int) },
	{ SIOCSIFMTU, SET("ifr_mtu", &type_int) },
	{ SIOCGIFTXQLEN, GET("ifr_qlen", &type_int) },
	{ SIOCSIFTXQLEN, SET("ifr_qlen", &type_int) },
	{ SIOCGIFMAP, GET("ifr_map", &type_interface_map) },
	{ SIOCSIFMAP, SET("ifr_map", &type_interface_map) },

	/* Others. */
	{ NS_GET_USERNS, .result = RET_CLOEXEC_FD },
	{ NS_GET_PARENT, .result = RET_CLOEXEC_FD },
	{ NS_GET_NSTYPE, .result = FLAGS_RESULT(namespace_types) },
	{ NS_GET_OWNER_UID, ARG(OUT(&type_uid)) },
	{ RNDGETENTCNT, ARG(OUT(&type_int)) },
	{ PERF_EVENT_IOC_SET_OUTPUT, ARG(&type_fd) },
	{ PERF_EVENT_IOC_SET_BPF, ARG(&type_fd) },
	{ PERF_EVENT_IOC_SET_FILTER, ARG(&type_string) },
	{ PERF_EVENT_IOC_ID, ARG(OUT(&type_u64)) },
};

const struct selector ioctl_selector = SELECTOR(1, 2, ~0U, ioctl_variants);
