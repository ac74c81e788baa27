/*
 * Makes socket calls that do nothing, and prints each as it should be shown, without its result.
 * With an argument, getsockopt must be made to succeed: its buffer is then shown as its answer.
 */
#include <arpa/inet.h>
#include <linux/filter.h>
#include <linux/if_alg.h>
#include <linux/if_packet.h>
#include <linux/if_xdp.h>
#include <linux/ip_vs.h>
#include <linux/mctp.h>
#include <linux/netlink.h>
#include <linux/nfc.h>
#include <linux/qrtr.h>
#include <linux/rxrpc.h>
#include <linux/tipc.h>
#include <linux/tls.h>
#include <linux/vm_sockets.h>
#include <linux/x25.h>
#include <netax25/ax25.h>
#include <netipx/ipx.h>
#include <stdio.h>
#include <string.h>

#define BYTES(...)          \
	(unsigned char[])   \
	{                   \
		__VA_ARGS__ \
	}

static void connect_to(const void *address, size_t len, const char *text)
{
	if (connect(-1, address, len))
		printf("connect(-1, {sa_family=%s}, %zu)\n", text, len);
}

#define CONNECT(text, ...) connect_to(&__VA_ARGS__, sizeof(__VA_ARGS__), text)

static void addresses(void)
{
	CONNECT("AF_INET6, sin6_port=htons(0), sin6_flowinfo=htonl(0), inet_pton(AF_INET6, "
		"\"fe80::\", &sin6_addr), sin6_scope_id=if_nametoindex(\"lo\")",
		(struct sockaddr_in6){ AF_INET6, .sin6_addr.s6_addr = { 0xfe, 0x80 }, 1 });
	CONNECT("AF_PACKET, sll_protocol=htons(ETH_P_ALL), sll_ifindex=0, sll_hatype=ARPHRD_ETHER, "
		"sll_pkttype=PACKET_HOST, sll_halen=2, sll_addr=[00, 0x7f]",
		(struct sockaddr_ll){ AF_PACKET, htons(3), 0, 1, 0, 2, { 0, 0x7f } });
	CONNECT("AF_AX25, sax25_call=AB-3, sax25_ndigis=0",
		(struct sockaddr_ax25){
			AF_AX25, { { (char)0x82, (char)0x84, 0x40, 0x40, 0x40, 0x40, 0x06 } } });
	CONNECT("AF_IPX, sipx_port=htons(1), sipx_network=htonl(0x2), "
		"sipx_node=[0x3, 00, 00, 00, 00, 00], sipx_type=0x4",
		(struct sockaddr_ipx){ AF_IPX, htons(1), htonl(2), { 3 }, 4 });
	CONNECT("AF_X25, sx25_addr={x25_addr=\"123\"}", (struct sockaddr_x25){ AF_X25, { "123" } });
	CONNECT("AF_TIPC, addrtype=TIPC_SERVICE_RANGE, scope=-TIPC_NODE_SCOPE, "
		"addr={nameseq={type=1, lower=2, upper=3}}",
		(struct sockaddr_tipc){ AF_TIPC, TIPC_SERVICE_RANGE, -TIPC_NODE_SCOPE,
					.addr.nameseq = { 1, 2, 3 } });
	CONNECT("AF_BLUETOOTH, rc_bdaddr=01:02:03:04:05:06, rc_channel=7",
		BYTES(AF_BLUETOOTH, 0, 1, 2, 3, 4, 5, 6, 7, 0));
	CONNECT("AF_BLUETOOTH, l2_psm=htobs(L2CAP_PSM_SDP), l2_bdaddr=01:02:03:04:05:06, "
		"l2_cid=htobs(L2CAP_CID_DYN_START+2), l2_bdaddr_type=BDADDR_LE_PUBLIC",
		BYTES(AF_BLUETOOTH, 0, 1, 0, 1, 2, 3, 4, 5, 6, 0x42, 0, 1, 0));
	CONNECT("AF_RXRPC, srx_service=0x1 /* CM_SERVICE */, transport_type=SOCK_DGRAM, "
		"transport_len=16, transport={sin={sin_family=AF_INET, sin_port=htons(7), "
		"sin_addr=inet_addr(\"0.0.0.0\")}}",
		(struct sockaddr_rxrpc){ AF_RXRPC, 1, SOCK_DGRAM, 16,
					 .transport.sin = { AF_INET, htons(7) } });
	CONNECT("AF_IEEE802154, addr={addr_type=0x2 /* IEEE802154_ADDR_SHORT */, pan_id=0x3, "
		"short_addr=0x4}",
		BYTES(AF_IEEE802154, [4] = 2, [8] = 3, [10] = 4, [19] = 0));
	CONNECT("AF_ALG, salg_type=\"hash\", salg_feat=0, salg_mask=0, salg_name=\"sha1\"",
		(struct sockaddr_alg){ AF_ALG, "hash", 0, 0, "sha1" });
	CONNECT("AF_NFC, dev_idx=0, target_idx=0x2, nfc_protocol=NFC_PROTO_FELICA, "
		"dsap=0x4 /* LLCP_SAP_SNEP */, ssap=0x5, service_name=\"ab\", service_name_len=2",
		(struct sockaddr_nfc_llcp){ AF_NFC, 0, 2, NFC_PROTO_FELICA, 4, 5, "abc", 2 });
	CONNECT("AF_VSOCK, svm_cid=VMADDR_CID_LOCAL, svm_port=VMADDR_PORT_ANY, svm_flags=0",
		(struct sockaddr_vm){ AF_VSOCK, 0, VMADDR_PORT_ANY, VMADDR_CID_LOCAL });
	CONNECT("AF_QIPCRTR, sq_node=0x1, sq_port=QRTR_PORT_CTRL",
		(struct sockaddr_qrtr){ AF_QIPCRTR, 1, QRTR_PORT_CTRL });
	CONNECT("AF_XDP, sxdp_flags=XDP_SHARED_UMEM, sxdp_ifindex=0, sxdp_queue_id=2, "
		"sxdp_shared_umem_fd=-1",
		(struct sockaddr_xdp){ AF_XDP, XDP_SHARED_UMEM, 0, 2, -1 });
	CONNECT("AF_MCTP, smctp_network=MCTP_NET_ANY, smctp_addr={s_addr=0x8}, smctp_type=0x1, "
		"smctp_tag=0",
		(struct sockaddr_mctp){ AF_MCTP, .smctp_addr = { 8 }, 1 });
}

static void set(int level, int option, const void *value, int len, const char *text)
{
	setsockopt(-1, level, option, value, len);
	printf("setsockopt(-1, %s, %d)\n", text, len);
}

static void get(int level, int option, void *value, socklen_t len, const char *text)
{
	getsockopt(-1, level, option, value, &len);
	printf("getsockopt(-1, %s, [%d])\n", text, len);
}

#define SET(level, option, text, ...) \
	set(level, option, &__VA_ARGS__, sizeof(__VA_ARGS__), #level ", " #option ", " text)
#define GET(level, option, len, text, ...) \
	get(level, option, &__VA_ARGS__, len, #level ", " #option ", " text)

/* These are newer than some headers, or in ones that clash with those above. */
#ifndef IP_LOCAL_PORT_RANGE
#define IP_LOCAL_PORT_RANGE 51
#endif
enum { ICMP_FILTER = 1, SOL_TCP = 6, TCP_AO_ADD_KEY = 38 };

static void options(void)
{
	struct group_req group = { 1, { AF_INET } };
	char text[128];

	SET(SOL_SOCKET, SO_MARK, "[7]", (long long){ 7 });
	SET(SOL_IP, IP_VS_SO_SET_FLUSH, "[0]", (int){ 0 });
	SET(SOL_TLS, TLS_TX, "\"ab\"", BYTES('a', 'b'));
	SET(SOL_XDP, XDP_RX_RING, "[64]", (int){ 64 });
	SET(SOL_IP, IP_LOCAL_PORT_RANGE, "[0x20001 /* 1..2 */]", (int){ 0x20001 });
	SET(SOL_RAW, ICMP_FILTER, "~[ICMP_ECHOREPLY ICMP_ECHO]", (int){ ~0x101 });
	SET(SOL_IP, MCAST_JOIN_GROUP,
	    "{gr_interface=if_nametoindex(\"lo\"), gr_group={sa_family=AF_INET, "
	    "sin_port=htons(0), sin_addr=inet_addr(\"0.0.0.0\")}}",
	    group);
	SET(SOL_PACKET, PACKET_ADD_MEMBERSHIP,
	    "{mr_ifindex=0, mr_type=PACKET_MR_UNICAST, mr_alen=2, mr_address=0a:0b}",
	    (struct packet_mreq){ 0, PACKET_MR_UNICAST, 2, { 10, 11 } });
	SET(SOL_PACKET, PACKET_RX_RING,
	    "{tp_block_size=1, tp_block_nr=2, tp_frame_size=3, tp_frame_nr=4}",
	    (struct tpacket_req){ 1, 2, 3, 4 });
	SET(SOL_TIPC, TIPC_GROUP_JOIN,
	    "{type=1, instance=2, scope=TIPC_NODE_SCOPE, flags=TIPC_GROUP_LOOPBACK}",
	    (struct tipc_group_req){ 1, 2, TIPC_NODE_SCOPE, TIPC_GROUP_LOOPBACK });
	SET(SOL_TCP, TCP_AO_ADD_KEY,
	    "{addr={sa_family=AF_INET, sin_port=htons(0), sin_addr=inet_addr(\"0.0.0.0\")}, "
	    "prefix=8, alg_name=\"a\", ifindex=0, set_current=0, set_rnext=1, sndid=1, rcvid=2, "
	    "maclen=3, keyflags=0, key=\"\\x05\", keylen=1}",
	    BYTES(AF_INET, [128] = 'a', [196] = 2, [202] = 8, 1, 2, 3, 0, 1, 5, [287] = 0));

	/* The kernel refuses a part of a struct. */
	snprintf(text, sizeof(text), "SOL_IP, MCAST_JOIN_GROUP, %p", &group);
	set(SOL_IP, MCAST_JOIN_GROUP, &group, sizeof(group) - 1, text);
}

static void answers(void)
{
	struct sock_filter accept_all = BPF_STMT(BPF_RET | BPF_K, 1);

	GET(SOL_SOCKET, SO_ERROR, 2, "\"\\x01\\x00\"", (int){ 1 });
	GET(SOL_SOCKET, SO_LINGER, 5, "{l_onoff=1, l_linger=\"\\x02\"}", (struct linger){ 1, 2 });
	GET(SOL_SOCKET, SO_GET_FILTER, 1, "[BPF_STMT(BPF_RET|BPF_K, 0x1)]", accept_all);
	GET(SOL_PACKET, PACKET_STATISTICS, 8, "{tp_packets=1, tp_drops=2}",
	    (struct tpacket_stats){ 1, 2 });
	GET(SOL_NETLINK, NETLINK_LIST_MEMBERSHIPS, 8, "[1, 2]", (int[]){ 1, 2 });
}

/* With a type that does not exist, no socket is made, and no module is loaded for one. */
static void protocol(int family, int number, const char *family_name, const char *name)
{
	socket(family, 0x70, number);
	printf("socket(%s, 0x70 /* SOCK_??? */, %s)\n", family_name, name);
}

/* Sends one control message with @len bytes of data, and @stray bytes after it. */
static void control(int level, int type, size_t len, size_t stray, const char *text)
{
	union {
		struct cmsghdr header;
		char room[CMSG_SPACE(16)];
	} message = { .room = { [sizeof(struct cmsghdr)] = 6 } };
	struct msghdr header = { .msg_control = &message,
				 .msg_controllen = CMSG_SPACE(len) + stray };

	message.header = (struct cmsghdr){ CMSG_LEN(len), level, type };
	sendmsg(-1, &header, 0);
	printf("sendmsg(-1, {msg_name=NULL, msg_namelen=0, msg_iov=NULL, msg_iovlen=0, "
	       "msg_control=[{cmsg_len=%zu, %s}",
	       CMSG_LEN(len), text);
	if (stray)
		printf(", ... /* %p */", (char *)&message + CMSG_SPACE(len));
	printf("], msg_controllen=%zu, msg_flags=0}, 0)\n", header.msg_controllen);
}

int main(int argc, char **argv)
{
	if (argc > 1) {
		answers();
		return 0;
	}
	addresses();
	options();
	protocol(AF_CAN, 1, "AF_CAN", "CAN_RAW");
	protocol(AF_BLUETOOTH, 3, "AF_BLUETOOTH", "BTPROTO_RFCOMM");
	protocol(AF_AX25, 0xcc, "AF_AX25", "0xcc /* AX25_P_IP */");
	control(SOL_IP, 52, 4, 0,
		"cmsg_level=SOL_IP, cmsg_type=IP_PROTOCOL, cmsg_data=[IPPROTO_TCP]");
	control(SOL_IP, IP_TOS, 2, 3, "cmsg_level=SOL_IP, cmsg_type=IP_TOS, cmsg_data=[0x6, 0]");
	control(SOL_SOCKET, SO_TIMESTAMP_OLD, 8, 0,
		"cmsg_level=SOL_SOCKET, cmsg_type=SO_TIMESTAMP_OLD, cmsg_data=??\?");
	return 0;
}
