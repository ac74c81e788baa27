/* Generated from socket_options.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names socket_levels = { (const struct constant[]){
	{ 0x0, "SOL_IP" }, { 0x1, "SOL_SOCKET" }, { 0x6, "SOL_TCP" }, { 0x11, "SOL_UDP" },
	{ 0x29, "SOL_IPV6" }, { 0x3a, "SOL_ICMPV6" }, { 0x64, "SOL_CAN_BASE" },
	{ 0x65, "SOL_CAN_RAW" }, { 0x84, "SOL_SCTP" }, { 0x88, "SOL_UDPLITE" }, { 0xff, "SOL_RAW" },
	{ 0x100, "SOL_IPX" }, { 0x101, "SOL_AX25" }, { 0x102, "SOL_ATALK" },
	{ 0x103, "SOL_NETROM" }, { 0x104, "SOL_ROSE" }, { 0x105, "SOL_DECNET" },
	{ 0x106, "SOL_X25" }, { 0x107, "SOL_PACKET" }, { 0x108, "SOL_ATM" }, { 0x109, "SOL_AAL" },
	{ 0x10a, "SOL_IRDA" }, { 0x10b, "SOL_NETBEUI" }, { 0x10c, "SOL_LLC" },
	{ 0x10d, "SOL_DCCP" }, { 0x10e, "SOL_NETLINK" }, { 0x10f, "SOL_TIPC" },
	{ 0x110, "SOL_RXRPC" }, { 0x111, "SOL_PPPOL2TP" }, { 0x112, "SOL_BLUETOOTH" },
	{ 0x113, "SOL_PNPIPE" }, { 0x114, "SOL_RDS" }, { 0x115, "SOL_IUCV" }, { 0x116, "SOL_CAIF" },
	{ 0x117, "SOL_ALG" }, { 0x118, "SOL_NFC" }, { 0x119, "SOL_KCM" }, { 0x11a, "SOL_TLS" },
	{ 0x11b, "SOL_XDP" }, { 0x11c, "SOL_MPTCP" }, { 0x11d, "SOL_MCTP" }, { 0x11e, "SOL_SMC" },
	{ 0x11f, "SOL_VSOCK" }, { 0x28, "AF_VSOCK" },
}, .count = 44, .hint = "SOL_??" };

const struct names socket_options = { (const struct constant[]){
	{ 0x1, "SO_DEBUG" }, { 0x2, "SO_REUSEADDR" }, { 0x3, "SO_TYPE" }, { 0x4, "SO_ERROR" },
	{ 0x5, "SO_DONTROUTE" }, { 0x6, "SO_BROADCAST" }, { 0x7, "SO_SNDBUF" },
	{ 0x8, "SO_RCVBUF" }, { 0x20, "SO_SNDBUFFORCE" }, { 0x21, "SO_RCVBUFFORCE" },
	{ 0x9, "SO_KEEPALIVE" }, { 0xa, "SO_OOBINLINE" }, { 0xb, "SO_NO_CHECK" },
	{ 0xc, "SO_PRIORITY" }, { 0xd, "SO_LINGER" }, { 0xe, "SO_BSDCOMPAT" },
	{ 0xf, "SO_REUSEPORT" }, { 0x10, "SO_PASSCRED" }, { 0x11, "SO_PEERCRED" },
	{ 0x12, "SO_RCVLOWAT" }, { 0x13, "SO_SNDLOWAT" }, { 0x14, "SO_RCVTIMEO_OLD" },
	{ 0x15, "SO_SNDTIMEO_OLD" }, { 0x16, "SO_SECURITY_AUTHENTICATION" },
	{ 0x17, "SO_SECURITY_ENCRYPTION_TRANSPORT" }, { 0x18, "SO_SECURITY_ENCRYPTION_NETWORK" },
	{ 0x19, "SO_BINDTODEVICE" }, { 0x1a, "SO_ATTACH_FILTER" }, { 0x1b, "SO_DETACH_FILTER" },
	{ 0x1c, "SO_PEERNAME" }, { 0x1e, "SO_ACCEPTCONN" }, { 0x1f, "SO_PEERSEC" },
	{ 0x22, "SO_PASSSEC" }, { 0x24, "SO_MARK" }, { 0x26, "SO_PROTOCOL" }, { 0x27, "SO_DOMAIN" },
	{ 0x28, "SO_RXQ_OVFL" }, { 0x29, "SO_WIFI_STATUS" }, { 0x2a, "SO_PEEK_OFF" },
	{ 0x2b, "SO_NOFCS" }, { 0x2c, "SO_LOCK_FILTER" }, { 0x2d, "SO_SELECT_ERR_QUEUE" },
	{ 0x2e, "SO_BUSY_POLL" }, { 0x2f, "SO_MAX_PACING_RATE" }, { 0x30, "SO_BPF_EXTENSIONS" },
	{ 0x31, "SO_INCOMING_CPU" }, { 0x32, "SO_ATTACH_BPF" },
	{ 0x33, "SO_ATTACH_REUSEPORT_CBPF" }, { 0x34, "SO_ATTACH_REUSEPORT_EBPF" },
	{ 0x35, "SO_CNX_ADVICE" }, { 0x37, "SO_MEMINFO" }, { 0x38, "SO_INCOMING_NAPI_ID" },
	{ 0x39, "SO_COOKIE" }, { 0x3b, "SO_PEERGROUPS" }, { 0x3c, "SO_ZEROCOPY" },
	{ 0x3d, "SO_TXTIME" }, { 0x3e, "SO_BINDTOIFINDEX" }, { 0x1d, "SO_TIMESTAMP_OLD" },
	{ 0x23, "SO_TIMESTAMPNS_OLD" }, { 0x25, "SO_TIMESTAMPING_OLD" },
	{ 0x3f, "SO_TIMESTAMP_NEW" }, { 0x40, "SO_TIMESTAMPNS_NEW" },
	{ 0x41, "SO_TIMESTAMPING_NEW" }, { 0x42, "SO_RCVTIMEO_NEW" }, { 0x43, "SO_SNDTIMEO_NEW" },
	{ 0x44, "SO_DETACH_REUSEPORT_BPF" }, { 0x45, "SO_PREFER_BUSY_POLL" },
	{ 0x46, "SO_BUSY_POLL_BUDGET" }, { 0x47, "SO_NETNS_COOKIE" }, { 0x48, "SO_BUF_LOCK" },
	{ 0x49, "SO_RESERVE_MEM" }, { 0x4a, "SO_TXREHASH" }, { 0x4b, "SO_RCVMARK" },
	{ 0x4c, "SO_PASSPIDFD" }, { 0x4d, "SO_PEERPIDFD" }, { 0x50, "SO_DEVMEM_DONTNEED" },
	{ 0x52, "SO_RCVPRIORITY" }, { 0x53, "SO_PASSRIGHTS" }, { 0x54, "SO_INQ" },
	{ 0x1d, "SO_TIMESTAMP", 0, 5 }, { 0x23, "SO_TIMESTAMPNS", 0, 5 },
	{ 0x25, "SO_TIMESTAMPING", 0, 5 }, { 0x14, "SO_RCVTIMEO", 0, 5 },
	{ 0x15, "SO_SNDTIMEO", 0, 5 },
}, .count = 84, .hint = "SO_???" };

const struct names socket_read_options = { (const struct constant[]){
	{ 0x1a, "SO_GET_FILTER" },
}, .count = 1, .hint = "SO_???", .others = &socket_options };

const struct names ip_options = { (const struct constant[]){
	{ 0x1, "IP_TOS" }, { 0x2, "IP_TTL" }, { 0x3, "IP_HDRINCL" }, { 0x4, "IP_OPTIONS" },
	{ 0x5, "IP_ROUTER_ALERT" }, { 0x6, "IP_RECVOPTS" }, { 0x7, "IP_RETOPTS" },
	{ 0x8, "IP_PKTINFO" }, { 0x9, "IP_PKTOPTIONS" }, { 0xa, "IP_MTU_DISCOVER" },
	{ 0xb, "IP_RECVERR" }, { 0xc, "IP_RECVTTL" }, { 0xd, "IP_RECVTOS" }, { 0xe, "IP_MTU" },
	{ 0xf, "IP_FREEBIND" }, { 0x10, "IP_IPSEC_POLICY" }, { 0x11, "IP_XFRM_POLICY" },
	{ 0x12, "IP_PASSSEC" }, { 0x13, "IP_TRANSPARENT" }, { 0x14, "IP_ORIGDSTADDR" },
	{ 0x15, "IP_MINTTL" }, { 0x16, "IP_NODEFRAG" }, { 0x17, "IP_CHECKSUM" },
	{ 0x18, "IP_BIND_ADDRESS_NO_PORT" }, { 0x19, "IP_RECVFRAGSIZE" },
	{ 0x1a, "IP_RECVERR_RFC4884" }, { 0x20, "IP_MULTICAST_IF" }, { 0x21, "IP_MULTICAST_TTL" },
	{ 0x22, "IP_MULTICAST_LOOP" }, { 0x23, "IP_ADD_MEMBERSHIP" },
	{ 0x24, "IP_DROP_MEMBERSHIP" }, { 0x25, "IP_UNBLOCK_SOURCE" }, { 0x26, "IP_BLOCK_SOURCE" },
	{ 0x27, "IP_ADD_SOURCE_MEMBERSHIP" }, { 0x28, "IP_DROP_SOURCE_MEMBERSHIP" },
	{ 0x29, "IP_MSFILTER" }, { 0x2a, "MCAST_JOIN_GROUP" }, { 0x2b, "MCAST_BLOCK_SOURCE" },
	{ 0x2c, "MCAST_UNBLOCK_SOURCE" }, { 0x2d, "MCAST_LEAVE_GROUP" },
	{ 0x2e, "MCAST_JOIN_SOURCE_GROUP" }, { 0x2f, "MCAST_LEAVE_SOURCE_GROUP" },
	{ 0x30, "MCAST_MSFILTER" }, { 0x31, "IP_MULTICAST_ALL" }, { 0x32, "IP_UNICAST_IF" },
	{ 0x33, "IP_LOCAL_PORT_RANGE" }, { 0x34, "IP_PROTOCOL" },
}, .count = 47, .hint = "IP_???" };

const struct names ip_write_options = { (const struct constant[]){
	{ 0x40, "IPT_SO_SET_REPLACE" }, { 0x41, "IPT_SO_SET_ADD_COUNTERS" },
	{ 0x60, "ARPT_SO_SET_REPLACE" }, { 0x61, "ARPT_SO_SET_ADD_COUNTERS" },
	{ 0x480, "IP_VS_SO_SET_NONE" }, { 0x481, "IP_VS_SO_SET_INSERT" },
	{ 0x482, "IP_VS_SO_SET_ADD" }, { 0x483, "IP_VS_SO_SET_EDIT" },
	{ 0x484, "IP_VS_SO_SET_DEL" }, { 0x485, "IP_VS_SO_SET_FLUSH" },
	{ 0x486, "IP_VS_SO_SET_LIST" }, { 0x487, "IP_VS_SO_SET_ADDDEST" },
	{ 0x488, "IP_VS_SO_SET_DELDEST" }, { 0x489, "IP_VS_SO_SET_EDITDEST" },
	{ 0x48a, "IP_VS_SO_SET_TIMEOUT" }, { 0x48b, "IP_VS_SO_SET_STARTDAEMON" },
	{ 0x48c, "IP_VS_SO_SET_STOPDAEMON" }, { 0x48d, "IP_VS_SO_SET_RESTORE" },
	{ 0x48e, "IP_VS_SO_SET_SAVE" }, { 0x48f, "IP_VS_SO_SET_ZERO" },
}, .count = 20, .hint = "IP_???", .others = &ip_options };

const struct names ip_read_options = { (const struct constant[]){
	{ 0x40, "IPT_SO_GET_INFO" }, { 0x41, "IPT_SO_GET_ENTRIES" },
	{ 0x42, "IPT_SO_GET_REVISION_MATCH" }, { 0x43, "IPT_SO_GET_REVISION_TARGET" },
	{ 0x60, "ARPT_SO_GET_INFO" }, { 0x61, "ARPT_SO_GET_ENTRIES" },
	{ 0x63, "ARPT_SO_GET_REVISION_TARGET" }, { 0x480, "IP_VS_SO_GET_VERSION" },
	{ 0x481, "IP_VS_SO_GET_INFO" }, { 0x482, "IP_VS_SO_GET_SERVICES" },
	{ 0x483, "IP_VS_SO_GET_SERVICE" }, { 0x484, "IP_VS_SO_GET_DESTS" },
	{ 0x485, "IP_VS_SO_GET_DEST" }, { 0x486, "IP_VS_SO_GET_TIMEOUT" },
	{ 0x487, "IP_VS_SO_GET_DAEMON" },
}, .count = 15, .hint = "IP_???", .others = &ip_options };

const struct names ipv6_options = { (const struct constant[]){
	{ 0x1, "IPV6_ADDRFORM" }, { 0x2, "IPV6_2292PKTINFO" }, { 0x3, "IPV6_2292HOPOPTS" },
	{ 0x4, "IPV6_2292DSTOPTS" }, { 0x5, "IPV6_2292RTHDR" }, { 0x6, "IPV6_2292PKTOPTIONS" },
	{ 0x7, "IPV6_CHECKSUM" }, { 0x8, "IPV6_2292HOPLIMIT" }, { 0x9, "IPV6_NEXTHOP" },
	{ 0xa, "IPV6_AUTHHDR" }, { 0xb, "IPV6_FLOWINFO" }, { 0x10, "IPV6_UNICAST_HOPS" },
	{ 0x11, "IPV6_MULTICAST_IF" }, { 0x12, "IPV6_MULTICAST_HOPS" },
	{ 0x13, "IPV6_MULTICAST_LOOP" }, { 0x14, "IPV6_ADD_MEMBERSHIP" },
	{ 0x15, "IPV6_DROP_MEMBERSHIP" }, { 0x16, "IPV6_ROUTER_ALERT" },
	{ 0x17, "IPV6_MTU_DISCOVER" }, { 0x18, "IPV6_MTU" }, { 0x19, "IPV6_RECVERR" },
	{ 0x1a, "IPV6_V6ONLY" }, { 0x1b, "IPV6_JOIN_ANYCAST" }, { 0x1c, "IPV6_LEAVE_ANYCAST" },
	{ 0x1d, "IPV6_MULTICAST_ALL" }, { 0x1e, "IPV6_ROUTER_ALERT_ISOLATE" },
	{ 0x1f, "IPV6_RECVERR_RFC4884" }, { 0x20, "IPV6_FLOWLABEL_MGR" },
	{ 0x21, "IPV6_FLOWINFO_SEND" }, { 0x22, "IPV6_IPSEC_POLICY" }, { 0x23, "IPV6_XFRM_POLICY" },
	{ 0x24, "IPV6_HDRINCL" }, { 0x2a, "MCAST_JOIN_GROUP" }, { 0x2b, "MCAST_BLOCK_SOURCE" },
	{ 0x2c, "MCAST_UNBLOCK_SOURCE" }, { 0x2d, "MCAST_LEAVE_GROUP" },
	{ 0x2e, "MCAST_JOIN_SOURCE_GROUP" }, { 0x2f, "MCAST_LEAVE_SOURCE_GROUP" },
	{ 0x30, "MCAST_MSFILTER" }, { 0x31, "IPV6_RECVPKTINFO" }, { 0x32, "IPV6_PKTINFO" },
	{ 0x33, "IPV6_RECVHOPLIMIT" }, { 0x34, "IPV6_HOPLIMIT" }, { 0x35, "IPV6_RECVHOPOPTS" },
	{ 0x36, "IPV6_HOPOPTS" }, { 0x37, "IPV6_RTHDRDSTOPTS" }, { 0x38, "IPV6_RECVRTHDR" },
	{ 0x39, "IPV6_RTHDR" }, { 0x3a, "IPV6_RECVDSTOPTS" }, { 0x3b, "IPV6_DSTOPTS" },
	{ 0x3c, "IPV6_RECVPATHMTU" }, { 0x3d, "IPV6_PATHMTU" }, { 0x3e, "IPV6_DONTFRAG" },
	{ 0x3f, "IPV6_USE_MIN_MTU" }, { 0x40, "IP6T_SO_SET_REPLACE" },
	{ 0x41, "IP6T_SO_SET_ADD_COUNTERS" }, { 0x42, "IPV6_RECVTCLASS" }, { 0x43, "IPV6_TCLASS" },
	{ 0x46, "IPV6_AUTOFLOWLABEL" }, { 0x48, "IPV6_ADDR_PREFERENCES" },
	{ 0x49, "IPV6_MINHOPCOUNT" }, { 0x4a, "IPV6_ORIGDSTADDR" }, { 0x4b, "IPV6_TRANSPARENT" },
	{ 0x4c, "IPV6_UNICAST_IF" }, { 0x4d, "IPV6_RECVFRAGSIZE" }, { 0x4e, "IPV6_FREEBIND" },
}, .count = 66, .hint = "IPV6_???" };

const struct names ipv6_read_options = { (const struct constant[]){
	{ 0x40, "IP6T_SO_GET_INFO" }, { 0x41, "IP6T_SO_GET_ENTRIES" },
	{ 0x44, "IP6T_SO_GET_REVISION_MATCH" }, { 0x45, "IP6T_SO_GET_REVISION_TARGET" },
}, .count = 4, .hint = "IPV6_???", .others = &ipv6_options };

const struct names tcp_options = { (const struct constant[]){
	{ 0x1, "TCP_NODELAY" }, { 0x2, "TCP_MAXSEG" }, { 0x3, "TCP_CORK" }, { 0x4, "TCP_KEEPIDLE" },
	{ 0x5, "TCP_KEEPINTVL" }, { 0x6, "TCP_KEEPCNT" }, { 0x7, "TCP_SYNCNT" },
	{ 0x8, "TCP_LINGER2" }, { 0x9, "TCP_DEFER_ACCEPT" }, { 0xa, "TCP_WINDOW_CLAMP" },
	{ 0xb, "TCP_INFO" }, { 0xc, "TCP_QUICKACK" }, { 0xd, "TCP_CONGESTION" },
	{ 0xe, "TCP_MD5SIG" }, { 0xf, "TCP_COOKIE_TRANSACTIONS" },
	{ 0x10, "TCP_THIN_LINEAR_TIMEOUTS" }, { 0x11, "TCP_THIN_DUPACK" },
	{ 0x12, "TCP_USER_TIMEOUT" }, { 0x13, "TCP_REPAIR" }, { 0x14, "TCP_REPAIR_QUEUE" },
	{ 0x15, "TCP_QUEUE_SEQ" }, { 0x16, "TCP_REPAIR_OPTIONS" }, { 0x17, "TCP_FASTOPEN" },
	{ 0x18, "TCP_TIMESTAMP" }, { 0x19, "TCP_NOTSENT_LOWAT" }, { 0x1a, "TCP_CC_INFO" },
	{ 0x1b, "TCP_SAVE_SYN" }, { 0x1c, "TCP_SAVED_SYN" }, { 0x1d, "TCP_REPAIR_WINDOW" },
	{ 0x1e, "TCP_FASTOPEN_CONNECT" }, { 0x1f, "TCP_ULP" }, { 0x20, "TCP_MD5SIG_EXT" },
	{ 0x21, "TCP_FASTOPEN_KEY" }, { 0x22, "TCP_FASTOPEN_NO_COOKIE" },
	{ 0x23, "TCP_ZEROCOPY_RECEIVE" }, { 0x24, "TCP_INQ" }, { 0x25, "TCP_TX_DELAY" },
	{ 0x26, "TCP_AO_ADD_KEY" }, { 0x27, "TCP_AO_DEL_KEY" }, { 0x28, "TCP_AO_INFO" },
	{ 0x29, "TCP_AO_GET_KEYS" }, { 0x2a, "TCP_AO_REPAIR" }, { 0x2b, "TCP_IS_MPTCP" },
	{ 0x2c, "TCP_RTO_MAX_MS" }, { 0x2d, "TCP_RTO_MIN_US" }, { 0x2e, "TCP_DELACK_MAX_US" },
}, .count = 46, .hint = "TCP_???" };

const struct names udp_options = { (const struct constant[]){
	{ 0x1, "UDP_CORK" }, { 0x64, "UDP_ENCAP" }, { 0x65, "UDP_NO_CHECK6_TX" },
	{ 0x66, "UDP_NO_CHECK6_RX" }, { 0x67, "UDP_SEGMENT" }, { 0x68, "UDP_GRO" },
}, .count = 6, .hint = "UDP_???" };

const struct names packet_options = { (const struct constant[]){
	{ 0x1, "PACKET_ADD_MEMBERSHIP" }, { 0x2, "PACKET_DROP_MEMBERSHIP" },
	{ 0x3, "PACKET_RECV_OUTPUT" }, { 0x5, "PACKET_RX_RING" }, { 0x6, "PACKET_STATISTICS" },
	{ 0x7, "PACKET_COPY_THRESH" }, { 0x8, "PACKET_AUXDATA" }, { 0x9, "PACKET_ORIGDEV" },
	{ 0xa, "PACKET_VERSION" }, { 0xb, "PACKET_HDRLEN" }, { 0xc, "PACKET_RESERVE" },
	{ 0xd, "PACKET_TX_RING" }, { 0xe, "PACKET_LOSS" }, { 0xf, "PACKET_VNET_HDR" },
	{ 0x10, "PACKET_TX_TIMESTAMP" }, { 0x11, "PACKET_TIMESTAMP" }, { 0x12, "PACKET_FANOUT" },
	{ 0x13, "PACKET_TX_HAS_OFF" }, { 0x14, "PACKET_QDISC_BYPASS" },
	{ 0x15, "PACKET_ROLLOVER_STATS" }, { 0x16, "PACKET_FANOUT_DATA" },
	{ 0x17, "PACKET_IGNORE_OUTGOING" }, { 0x18, "PACKET_VNET_HDR_SZ" },
}, .count = 23, .hint = "PACKET_???" };

const struct names netlink_options = { (const struct constant[]){
	{ 0x1, "NETLINK_ADD_MEMBERSHIP" }, { 0x2, "NETLINK_DROP_MEMBERSHIP" },
	{ 0x3, "NETLINK_PKTINFO" }, { 0x4, "NETLINK_BROADCAST_ERROR" },
	{ 0x5, "NETLINK_NO_ENOBUFS" }, { 0x6, "NETLINK_RX_RING" }, { 0x7, "NETLINK_TX_RING" },
	{ 0x8, "NETLINK_LISTEN_ALL_NSID" }, { 0x9, "NETLINK_LIST_MEMBERSHIPS" },
	{ 0xa, "NETLINK_CAP_ACK" }, { 0xb, "NETLINK_EXT_ACK" }, { 0xc, "NETLINK_GET_STRICT_CHK" },
}, .count = 12, .hint = "NETLINK_???" };

const struct names algorithm_options = { (const struct constant[]){
	{ 0x1, "ALG_SET_KEY" }, { 0x2, "ALG_SET_IV" }, { 0x3, "ALG_SET_OP" },
	{ 0x4, "ALG_SET_AEAD_ASSOCLEN" }, { 0x5, "ALG_SET_AEAD_AUTHSIZE" },
	{ 0x6, "ALG_SET_DRBG_ENTROPY" }, { 0x7, "ALG_SET_KEY_BY_KEY_SERIAL" },
}, .count = 7, .hint = "ALG_SET_???" };

const struct names ax25_options = { (const struct constant[]){
	{ 0x1, "AX25_WINDOW" }, { 0x2, "AX25_T1" }, { 0x3, "AX25_N2" }, { 0x4, "AX25_T3" },
	{ 0x5, "AX25_T2" }, { 0x6, "AX25_BACKOFF" }, { 0x7, "AX25_EXTSEQ" },
	{ 0x8, "AX25_PIDINCL" }, { 0x9, "AX25_IDLE" }, { 0xa, "AX25_PACLEN" },
	{ 0xc, "AX25_IAMDIGI" }, { 0x19, "SO_BINDTODEVICE" },
}, .count = 12, .hint = "AX25_???" };

const struct names bluetooth_options = { (const struct constant[]){
	{ 0x4, "BT_SECURITY" }, { 0x7, "BT_DEFER_SETUP" }, { 0x8, "BT_FLUSHABLE" },
	{ 0x9, "BT_POWER" }, { 0xa, "BT_CHANNEL_POLICY" }, { 0xb, "BT_VOICE" },
	{ 0xc, "BT_SNDMTU" }, { 0xd, "BT_RCVMTU" },
}, .count = 8, .hint = "BT_???" };

const struct names caif_options = { (const struct constant[]){
	{ 0x7f, "CAIFSO_LINK_SELECT" }, { 0x80, "CAIFSO_REQ_PARAM" }, { 0x81, "CAIFSO_RSP_PARAM" },
}, .count = 3, .hint = "CAIFSO_???" };

const struct names can_raw_options = { (const struct constant[]){
	{ 0x1, "CAN_RAW_FILTER" }, { 0x2, "CAN_RAW_ERR_FILTER" }, { 0x3, "CAN_RAW_LOOPBACK" },
	{ 0x4, "CAN_RAW_RECV_OWN_MSGS" }, { 0x5, "CAN_RAW_FD_FRAMES" },
	{ 0x6, "CAN_RAW_JOIN_FILTERS" }, { 0x7, "CAN_RAW_XL_FRAMES" },
	{ 0x8, "CAN_RAW_XL_VCID_OPTS" },
}, .count = 8, .hint = "CAN_RAW_???" };

const struct names dccp_options = { (const struct constant[]){
	{ 0x1, "DCCP_SOCKOPT_PACKET_SIZE" }, { 0x2, "DCCP_SOCKOPT_SERVICE" },
	{ 0x3, "DCCP_SOCKOPT_CHANGE_L" }, { 0x4, "DCCP_SOCKOPT_CHANGE_R" },
	{ 0x5, "DCCP_SOCKOPT_GET_CUR_MPS" }, { 0x6, "DCCP_SOCKOPT_SERVER_TIMEWAIT" },
	{ 0xa, "DCCP_SOCKOPT_SEND_CSCOV" }, { 0xb, "DCCP_SOCKOPT_RECV_CSCOV" },
	{ 0xc, "DCCP_SOCKOPT_AVAILABLE_CCIDS" }, { 0xd, "DCCP_SOCKOPT_CCID" },
	{ 0xe, "DCCP_SOCKOPT_TX_CCID" }, { 0xf, "DCCP_SOCKOPT_RX_CCID" },
	{ 0x10, "DCCP_SOCKOPT_QPOLICY_ID" }, { 0x11, "DCCP_SOCKOPT_QPOLICY_TXQLEN" },
	{ 0x80, "DCCP_SOCKOPT_CCID_RX_INFO" }, { 0xc0, "DCCP_SOCKOPT_CCID_TX_INFO" },
}, .count = 16, .hint = "DCCP_SOCKOPT_???" };

const struct names ipx_options = { (const struct constant[]){
	{ 0x1, "IPX_TYPE" },
}, .count = 1, .hint = "IPX_???" };

const struct names irda_options = { (const struct constant[]){
	{ 0x1, "IRLMP_ENUMDEVICES" }, { 0x2, "IRLMP_IAS_SET" }, { 0x3, "IRLMP_IAS_QUERY" },
	{ 0x4, "IRLMP_HINTS_SET" }, { 0x5, "IRLMP_QOS_SET" }, { 0x6, "IRLMP_QOS_GET" },
	{ 0x7, "IRLMP_MAX_SDU_SIZE" }, { 0x8, "IRLMP_IAS_GET" }, { 0x9, "IRLMP_IAS_DEL" },
	{ 0xa, "IRLMP_HINT_MASK_SET" }, { 0xb, "IRLMP_WAITDEVICE" },
}, .count = 11, .hint = "IRLMP_???" };

const struct names iucv_options = { (const struct constant[]){
	{ 0x80, "SO_IPRMDATA_MSG" }, { 0x1000, "SO_MSGLIMIT" }, { 0x800, "SO_MSGSIZE" },
}, .count = 3, .hint = "SO_???" };

const struct names kcm_options = { (const struct constant[]){
	{ 0x1, "KCM_RECV_DISABLE" },
}, .count = 1, .hint = "KCM_???" };

const struct names llc_options = { (const struct constant[]){
	{ 0x0, "LLC_OPT_UNKNOWN" }, { 0x1, "LLC_OPT_RETRY" }, { 0x2, "LLC_OPT_SIZE" },
	{ 0x3, "LLC_OPT_ACK_TMR_EXP" }, { 0x4, "LLC_OPT_P_TMR_EXP" },
	{ 0x5, "LLC_OPT_REJ_TMR_EXP" }, { 0x6, "LLC_OPT_BUSY_TMR_EXP" }, { 0x7, "LLC_OPT_TX_WIN" },
	{ 0x8, "LLC_OPT_RX_WIN" }, { 0x9, "LLC_OPT_PKTINFO" },
}, .count = 10, .hint = "LLC_OPT_???" };

const struct names nfc_options = { (const struct constant[]){
	{ 0x0, "NFC_LLCP_RW" }, { 0x1, "NFC_LLCP_MIUX" }, { 0x2, "NFC_LLCP_REMOTE_MIU" },
	{ 0x3, "NFC_LLCP_REMOTE_LTO" }, { 0x4, "NFC_LLCP_REMOTE_RW" },
}, .count = 5, .hint = "NFC_LLCP_???" };

const struct names phonet_options = { (const struct constant[]){
	{ 0x1, "PNPIPE_ENCAP" }, { 0x2, "PNPIPE_IFINDEX" }, { 0x3, "PNPIPE_HANDLE" },
	{ 0x4, "PNPIPE_INITSTATE" },
}, .count = 4, .hint = "PNPIPE_???" };

const struct names pppol2tp_options = { (const struct constant[]){
	{ 0x1, "PPPOL2TP_SO_DEBUG" }, { 0x2, "PPPOL2TP_SO_RECVSEQ" },
	{ 0x3, "PPPOL2TP_SO_SENDSEQ" }, { 0x4, "PPPOL2TP_SO_LNSMODE" },
	{ 0x5, "PPPOL2TP_SO_REORDERTO" },
}, .count = 5, .hint = "PPPOL2TP_SO_???" };

const struct names raw_options = { (const struct constant[]){
	{ 0x1, "ICMP_FILTER" },
}, .count = 1, .hint = "RAW_???" };

const struct names rds_options = { (const struct constant[]){
	{ 0x1, "RDS_CANCEL_SENT_TO" }, { 0x2, "RDS_GET_MR" }, { 0x3, "RDS_FREE_MR" },
	{ 0x4, "RDS_BARRIER" }, { 0x5, "RDS_RECVERR" }, { 0x6, "RDS_CONG_MONITOR" },
	{ 0x7, "RDS_GET_MR_FOR_DEST" }, { 0x8, "SO_RDS_TRANSPORT" },
	{ 0xa, "SO_RDS_MSG_RXPATH_LATENCY" }, { 0x1d, "SO_TIMESTAMP_OLD" },
}, .count = 10, .hint = "RDS_???" };

const struct names rxrpc_options = { (const struct constant[]){
	{ 0x1, "RXRPC_SECURITY_KEY" }, { 0x2, "RXRPC_SECURITY_KEYRING" },
	{ 0x3, "RXRPC_EXCLUSIVE_CONNECTION" }, { 0x4, "RXRPC_MIN_SECURITY_LEVEL" },
	{ 0x5, "RXRPC_UPGRADEABLE_SERVICE" }, { 0x6, "RXRPC_SUPPORTED_CMSG" },
	{ 0x7, "RXRPC_MANAGE_RESPONSE" },
}, .count = 7, .hint = "RXRPC_???" };

const struct names sctp_options = { (const struct constant[]){
	{ 0x0, "SCTP_RTOINFO" }, { 0x1, "SCTP_ASSOCINFO" }, { 0x2, "SCTP_INITMSG" },
	{ 0x3, "SCTP_NODELAY" }, { 0x4, "SCTP_AUTOCLOSE" }, { 0x5, "SCTP_SET_PEER_PRIMARY_ADDR" },
	{ 0x6, "SCTP_PRIMARY_ADDR" }, { 0x7, "SCTP_ADAPTATION_LAYER" },
	{ 0x8, "SCTP_DISABLE_FRAGMENTS" }, { 0x9, "SCTP_PEER_ADDR_PARAMS" },
	{ 0xa, "SCTP_DEFAULT_SEND_PARAM" }, { 0xb, "SCTP_EVENTS" },
	{ 0xc, "SCTP_I_WANT_MAPPED_V4_ADDR" }, { 0xd, "SCTP_MAXSEG" }, { 0xe, "SCTP_STATUS" },
	{ 0xf, "SCTP_GET_PEER_ADDR_INFO" }, { 0x10, "SCTP_DELAYED_SACK" }, { 0x11, "SCTP_CONTEXT" },
	{ 0x12, "SCTP_FRAGMENT_INTERLEAVE" }, { 0x13, "SCTP_PARTIAL_DELIVERY_POINT" },
	{ 0x14, "SCTP_MAX_BURST" }, { 0x15, "SCTP_AUTH_CHUNK" }, { 0x16, "SCTP_HMAC_IDENT" },
	{ 0x17, "SCTP_AUTH_KEY" }, { 0x18, "SCTP_AUTH_ACTIVE_KEY" },
	{ 0x19, "SCTP_AUTH_DELETE_KEY" }, { 0x1a, "SCTP_PEER_AUTH_CHUNKS" },
	{ 0x1b, "SCTP_LOCAL_AUTH_CHUNKS" }, { 0x1c, "SCTP_GET_ASSOC_NUMBER" },
	{ 0x1d, "SCTP_GET_ASSOC_ID_LIST" }, { 0x1e, "SCTP_AUTO_ASCONF" },
	{ 0x1f, "SCTP_PEER_ADDR_THLDS" }, { 0x20, "SCTP_RECVRCVINFO" },
	{ 0x21, "SCTP_RECVNXTINFO" }, { 0x22, "SCTP_DEFAULT_SNDINFO" },
	{ 0x23, "SCTP_AUTH_DEACTIVATE_KEY" }, { 0x24, "SCTP_REUSE_PORT" },
	{ 0x25, "SCTP_PEER_ADDR_THLDS_V2" }, { 0x64, "SCTP_SOCKOPT_BINDX_ADD" },
	{ 0x65, "SCTP_SOCKOPT_BINDX_REM" }, { 0x66, "SCTP_SOCKOPT_PEELOFF" },
	{ 0x6b, "SCTP_SOCKOPT_CONNECTX_OLD" }, { 0x6c, "SCTP_GET_PEER_ADDRS" },
	{ 0x6d, "SCTP_GET_LOCAL_ADDRS" }, { 0x6e, "SCTP_SOCKOPT_CONNECTX" },
	{ 0x6f, "SCTP_SOCKOPT_CONNECTX3" }, { 0x70, "SCTP_GET_ASSOC_STATS" },
	{ 0x71, "SCTP_PR_SUPPORTED" }, { 0x72, "SCTP_DEFAULT_PRINFO" },
	{ 0x73, "SCTP_PR_ASSOC_STATUS" }, { 0x74, "SCTP_PR_STREAM_STATUS" },
	{ 0x75, "SCTP_RECONFIG_SUPPORTED" }, { 0x76, "SCTP_ENABLE_STREAM_RESET" },
	{ 0x77, "SCTP_RESET_STREAMS" }, { 0x78, "SCTP_RESET_ASSOC" }, { 0x79, "SCTP_ADD_STREAMS" },
	{ 0x7a, "SCTP_SOCKOPT_PEELOFF_FLAGS" }, { 0x7b, "SCTP_STREAM_SCHEDULER" },
	{ 0x7c, "SCTP_STREAM_SCHEDULER_VALUE" }, { 0x7d, "SCTP_INTERLEAVING_SUPPORTED" },
	{ 0x7e, "SCTP_SENDMSG_CONNECT" }, { 0x7f, "SCTP_EVENT" }, { 0x80, "SCTP_ASCONF_SUPPORTED" },
	{ 0x81, "SCTP_AUTH_SUPPORTED" }, { 0x82, "SCTP_ECN_SUPPORTED" },
	{ 0x83, "SCTP_EXPOSE_POTENTIALLY_FAILED_STATE" }, { 0x84, "SCTP_REMOTE_UDP_ENCAPS_PORT" },
	{ 0x85, "SCTP_PLPMTUD_PROBE_INTERVAL" }, { 0x67, "SCTP_GET_PEER_ADDRS_NUM_OLD" },
	{ 0x68, "SCTP_GET_PEER_ADDRS_OLD" }, { 0x69, "SCTP_GET_LOCAL_ADDRS_NUM_OLD" },
	{ 0x6a, "SCTP_GET_LOCAL_ADDRS_OLD" },
}, .count = 72, .hint = "SCTP_???" };

const struct names tipc_options = { (const struct constant[]){
	{ 0x7f, "TIPC_IMPORTANCE" }, { 0x80, "TIPC_SRC_DROPPABLE" },
	{ 0x81, "TIPC_DEST_DROPPABLE" }, { 0x82, "TIPC_CONN_TIMEOUT" },
	{ 0x83, "TIPC_NODE_RECVQ_DEPTH" }, { 0x84, "TIPC_SOCK_RECVQ_DEPTH" },
	{ 0x85, "TIPC_MCAST_BROADCAST" }, { 0x86, "TIPC_MCAST_REPLICAST" },
	{ 0x87, "TIPC_GROUP_JOIN" }, { 0x88, "TIPC_GROUP_LEAVE" }, { 0x89, "TIPC_SOCK_RECVQ_USED" },
	{ 0x8a, "TIPC_NODELAY" },
}, .count = 12, .hint = "TIPC_???" };

const struct names tls_options = { (const struct constant[]){
	{ 0x1, "TLS_TX" }, { 0x2, "TLS_RX" }, { 0x3, "TLS_TX_ZEROCOPY_RO" },
	{ 0x4, "TLS_RX_EXPECT_NO_PAD" }, { 0x5, "TLS_TX_MAX_PAYLOAD_LEN" },
}, .count = 5, .hint = "TLS_???" };

const struct names vsock_options = { (const struct constant[]){
	{ 0x0, "SO_VM_SOCKETS_BUFFER_SIZE" }, { 0x1, "SO_VM_SOCKETS_BUFFER_MIN_SIZE" },
	{ 0x2, "SO_VM_SOCKETS_BUFFER_MAX_SIZE" }, { 0x3, "SO_VM_SOCKETS_PEER_HOST_VM_ID" },
	{ 0x5, "SO_VM_SOCKETS_TRUSTED" }, { 0x6, "SO_VM_SOCKETS_CONNECT_TIMEOUT_OLD" },
	{ 0x7, "SO_VM_SOCKETS_NONBLOCK_TXRX" }, { 0x8, "SO_VM_SOCKETS_CONNECT_TIMEOUT_NEW" },
}, .count = 8, .hint = "SO_VM_SOCKETS_???" };

const struct names xdp_options = { (const struct constant[]){
	{ 0x1, "XDP_MMAP_OFFSETS" }, { 0x2, "XDP_RX_RING" }, { 0x3, "XDP_TX_RING" },
	{ 0x4, "XDP_UMEM_REG" }, { 0x5, "XDP_UMEM_FILL_RING" }, { 0x6, "XDP_UMEM_COMPLETION_RING" },
	{ 0x7, "XDP_STATISTICS" }, { 0x8, "XDP_OPTIONS" }, { 0x9, "XDP_MAX_TX_SKB_BUDGET" },
}, .count = 9, .hint = "XDP_???" };

const struct names icmp_filter_types = { (const struct constant[]){
	{ 0x0, "ICMP_ECHOREPLY" }, { 0x3, "ICMP_DEST_UNREACH" }, { 0x4, "ICMP_SOURCE_QUENCH" },
	{ 0x5, "ICMP_REDIRECT" }, { 0x8, "ICMP_ECHO" }, { 0xb, "ICMP_TIME_EXCEEDED" },
	{ 0xc, "ICMP_PARAMETERPROB" }, { 0xd, "ICMP_TIMESTAMP" }, { 0xe, "ICMP_TIMESTAMPREPLY" },
	{ 0xf, "ICMP_INFO_REQUEST" }, { 0x10, "ICMP_INFO_REPLY" }, { 0x11, "ICMP_ADDRESS" },
	{ 0x12, "ICMP_ADDRESSREPLY" },
}, .count = 13, .hint = "ICMP_???" };

const struct names packet_membership_types = { (const struct constant[]){
	{ 0x0, "PACKET_MR_MULTICAST" }, { 0x1, "PACKET_MR_PROMISC" }, { 0x2, "PACKET_MR_ALLMULTI" },
	{ 0x3, "PACKET_MR_UNICAST" },
}, .count = 4, .hint = "PACKET_MR_???" };

const struct names rehash_modes = { (const struct constant[]){
	{ 0xff, "SOCK_TXREHASH_DEFAULT" }, { 0x0, "SOCK_TXREHASH_DISABLED" },
	{ 0x1, "SOCK_TXREHASH_ENABLED" },
}, .count = 3, .hint = "SOCK_TXREHASH_???", .decimal = true };

const struct names tcp_key_flags = { (const struct constant[]){
	{ 0x1, "TCP_AO_KEYF_IFINDEX" }, { 0x2, "TCP_AO_KEYF_EXCLUDE_OPT" },
}, .count = 2, .hint = "TCP_AO_KEYF_???" };

const struct names tipc_group_flags = { (const struct constant[]){
	{ 0x1, "TIPC_GROUP_LOOPBACK" }, { 0x2, "TIPC_GROUP_MEMBER_EVTS" },
}, .count = 2, .hint = "TIPC_GROUP_???" };

const struct names tipc_importances = { (const struct constant[]){
	{ 0x0, "TIPC_LOW_IMPORTANCE" }, { 0x1, "TIPC_MEDIUM_IMPORTANCE" },
	{ 0x2, "TIPC_HIGH_IMPORTANCE" }, { 0x3, "TIPC_CRITICAL_IMPORTANCE" },
}, .count = 4, .hint = "TIPC_???_IMPORTANCE" };
