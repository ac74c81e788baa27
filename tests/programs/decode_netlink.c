/*
 * Sends netlink messages, and prints the text that the trace must have for each. They go with
 * MSG_OOB, which the kernel refuses before it reads them.
 */
#include <arpa/inet.h>
#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <linux/audit.h>
#include <linux/cryptouser.h>
#include <linux/dcbnl.h>
#include <linux/fib_rules.h>
#include <linux/gen_stats.h>
#include <linux/genetlink.h>
#include <linux/if_addrlabel.h>
#include <linux/if_bridge.h>
#include <linux/inet_diag.h>
#include <linux/mroute.h>
#include <linux/net_namespace.h>
#include <linux/netconf.h>
#include <linux/netfilter/nf_tables.h>
#include <linux/netfilter/nfnetlink.h>
#include <linux/netlink_diag.h>
#include <linux/nexthop.h>
#include <linux/packet_diag.h>
#include <linux/pkt_cls.h>
#include <linux/rtnetlink.h>
#include <linux/selinux_netlink.h>
#include <linux/smc_diag.h>
#include <linux/sock_diag.h>
#include <linux/tcp_metrics.h>
#include <linux/unix_diag.h>
#include <linux/xfrm.h>

#define LO "if_nametoindex(\"lo\")"
#define STATE_LISTEN 10

/* Some bytes of a message, and how they are shown. */
struct part {
	const void *bytes;
	size_t len;
	const char *text;
};

#define VALUE(text, type, ...) ((struct part){ &(type){ __VA_ARGS__ }, sizeof(type), text })
#define BYTES(text, string) ((struct part){ string, sizeof(string) - 1, text })
#define STRING(string) ((struct part){ string, sizeof(string), #string })
#define U32(number) VALUE(#number, __u32, number)
#define IPV4(address) VALUE("inet_addr(" #address ")", __u32, inet_addr(address))

#define ATTRIBUTE(type, value) attribute(type, #type, value)
#define MESSAGE(type, flags, body) message(type, #type, flags, #flags, body)

static int netlink_fd = -1;

__attribute__((format(printf, 1, 2))) static const char *text(const char *format, ...)
{
	va_list args;
	char *result;

	va_start(args, format);
	if (vasprintf(&result, format, args) < 0)
		err(1, "vasprintf");
	va_end(args);
	return result;
}

static struct part then(struct part first, struct part second)
{
	static char pool[1 << 20];
	static size_t used;
	size_t at = NLMSG_ALIGN(first.len);
	char *bytes = pool + used;

	used += at + second.len;
	if (used > sizeof(pool))
		errx(1, "too many messages");
	memcpy(bytes, first.bytes, first.len);
	memcpy(bytes + at, second.bytes, second.len);
	return (struct part){ bytes, at + second.len, text("%s, %s", first.text, second.text) };
}

static struct part both(struct part first, struct part second)
{
	struct part joined = then(first, second);

	joined.text = text("[%s]", joined.text);
	return joined;
}

static struct part attribute(__u16 type, const char *name, struct part value)
{
	__u16 len = NLA_HDRLEN + value.len;

	return both(VALUE(text("{nla_len=%u, nla_type=%s}", len, name), struct nlattr, len, type),
		    value);
}

static struct part message(__u16 type, const char *name, __u16 flags, const char *flag_names,
			   struct part body)
{
	__u32 len = NLMSG_HDRLEN + body.len;
	const char *header = text("{nlmsg_len=%u, nlmsg_type=%s, nlmsg_flags=%s, nlmsg_seq=0, "
				  "nlmsg_pid=0}",
				  len, name, flag_names);

	return both(VALUE(header, struct nlmsghdr, len, type, flags), body);
}

static void use_protocol(int protocol)
{
	struct sockaddr_nl address = { AF_NETLINK };

	if (netlink_fd >= 0)
		close(netlink_fd);
	netlink_fd = socket(AF_NETLINK, SOCK_RAW, protocol);
	if (netlink_fd < 0)
		warn("leaving out netlink protocol %d", protocol);
	else if (bind(netlink_fd, (struct sockaddr *)&address, sizeof(address)))
		err(1, "bind");
}

static void send_at(const void *place, struct part part)
{
	if (netlink_fd < 0)
		return;
	if (send(netlink_fd, place, part.len, MSG_OOB) >= 0)
		errx(1, "the kernel took a message");
	puts(part.text);
}

static void show(struct part part)
{
	send_at(part.bytes, part);
}

static struct part link_head(__u8 family, const char *name)
{
	static struct ifinfomsg head = { .ifi_type = 1, .ifi_index = 1 };

	head.ifi_family = family;
	return (struct part){ &head, sizeof(head),
			      text("{ifi_family=%s, ifi_type=ARPHRD_ETHER, ifi_index=" LO
				   ", ifi_flags=0, ifi_change=0}",
				   name) };
}

#define SHOW_LINK(family, attributes) \
	show(MESSAGE(RTM_NEWLINK, 0, then(link_head(family, #family), attributes)))

/* The last byte of each message is on a page that cannot be read. */
static void unreadable(void)
{
	size_t page = getpagesize();
	char *end = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1,
			 0);
	struct part value = U32(0), whole;

	if (end == MAP_FAILED || mprotect(end + page, page, PROT_NONE))
		err(1, "mmap");
	end += page;
	value.text = text("%p", end + 1 - value.len);
	whole = MESSAGE(RTM_NEWLINK, 0,
			then(link_head(AF_UNSPEC, "AF_UNSPEC"), ATTRIBUTE(IFLA_MTU, value)));
	send_at(memcpy(end + 1 - whole.len, whole.bytes, whole.len - 1), whole);
}

/* What lies too deep is bytes, so only the outermost error's text is certain. */
static void nested_errors(void)
{
	struct part part = MESSAGE(NLMSG_DONE, 0, U32(0));

	for (int i = 0; i < 100; i++)
		part = MESSAGE(NLMSG_ERROR, 0, then(U32(0), part));
	part.text = text("[{nlmsg_len=%zu, nlmsg_type=NLMSG_ERROR, nlmsg_flags=0, "
			 "nlmsg_seq=0, nlmsg_pid=0}, {error=0, msg=[",
			 part.len);
	show(part);
}

static void framing(void)
{
	struct part request = MESSAGE(RTM_GETLINK, NLM_F_DUMP,
				      BYTES("{ifi_family=AF_INET, ...}", "\2"));
	struct part error = then(VALUE("", int, -1), request);

	show(both(request, MESSAGE(NLMSG_DONE, NLM_F_MULTI, U32(7))));
	show(both(request, BYTES("\"\\x01\\x02\"", "\1\2")));
	error.text = text("{error=-EPERM, msg=%s}", request.text);
	show(MESSAGE(NLMSG_ERROR, NLM_F_ACK_TLVS,
		     both(error, ATTRIBUTE(NLMSGERR_ATTR_MSG, STRING("no")))));
	SHOW_LINK(AF_UNSPEC, ATTRIBUTE(IFLA_MTU, BYTES("\"\\x01\\x02\\x03\"", "\1\2\3")));
	SHOW_LINK(AF_UNSPEC, attribute(NLA_F_NESTED | 999, "NLA_F_NESTED|0x3e7 /* IFLA_??? */",
				       BYTES("\"\\x01\"", "\1")));
	unreadable();
	nested_errors();
}

static void links(void)
{
	struct part data = ATTRIBUTE(IFLA_BR_MAX_AGE, VALUE("150 /* 1.50 s */", __u32, 150));
	struct part setting = VALUE("[[IPV4_DEVCONF_FORWARDING-1]=1]", int, 1);
	struct part rate = VALUE("{vf=1, rate=2}", struct ifla_vf_tx_rate, 1, 2);

	SHOW_LINK(AF_UNSPEC, both(ATTRIBUTE(IFLA_IFNAME, STRING("eth0")),
				  ATTRIBUTE(IFLA_ADDRESS, BYTES("01:02:03:04:05:06:07:08",
								"\1\2\3\4\5\6\7\10"))));
	SHOW_LINK(AF_UNSPEC,
		  ATTRIBUTE(IFLA_LINKINFO, both(ATTRIBUTE(IFLA_INFO_KIND, STRING("bridge")),
						ATTRIBUTE(IFLA_INFO_DATA, data))));
	data.text = "\"\\x08\\x00\\x03\\x00\\x96\\x00\\x00\\x00\"";
	SHOW_LINK(AF_UNSPEC,
		  ATTRIBUTE(IFLA_LINKINFO, both(ATTRIBUTE(IFLA_INFO_KIND, STRING("other")),
						ATTRIBUTE(IFLA_INFO_DATA, data))));
	SHOW_LINK(AF_UNSPEC,
		  ATTRIBUTE(IFLA_AF_SPEC, ATTRIBUTE(AF_INET, ATTRIBUTE(IFLA_INET_CONF, setting))));
	SHOW_LINK(AF_BRIDGE, ATTRIBUTE(IFLA_AF_SPEC,
				       ATTRIBUTE(IFLA_BRIDGE_MODE, VALUE("BRIDGE_MODE_VEPA", __u16,
									 BRIDGE_MODE_VEPA))));
	SHOW_LINK(AF_BRIDGE, ATTRIBUTE(IFLA_PROTINFO, ATTRIBUTE(IFLA_BRPORT_COST, U32(100))));
	SHOW_LINK(AF_UNSPEC, ATTRIBUTE(IFLA_VFINFO_LIST,
				       ATTRIBUTE(IFLA_VF_INFO, ATTRIBUTE(IFLA_VF_TX_RATE, rate))));
	SHOW_LINK(AF_UNSPEC, ATTRIBUTE(IFLA_PORT_SELF, ATTRIBUTE(IFLA_PORT_VF, U32(3))));
	SHOW_LINK(AF_UNSPEC,
		  ATTRIBUTE(IFLA_XDP, ATTRIBUTE(IFLA_XDP_FLAGS, U32(XDP_FLAGS_SKB_MODE))));
	show(MESSAGE(RTM_GETNEIGH, 0,
		     then(link_head(AF_BRIDGE, "AF_BRIDGE"), ATTRIBUTE(IFLA_MASTER, U32(5)))));
}

static void bridges(void)
{
	struct part stats = VALUE("{family=AF_UNSPEC, ifindex=9, "
				  "filter_mask=1<<IFLA_STATS_LINK_XSTATS}",
				  struct if_stats_msg, .ifindex = 9,
				  .filter_mask = 1 << IFLA_STATS_LINK_XSTATS);
	struct part tree = VALUE("{transition_blk=1, transition_fwd=2, rx_bpdu=3, tx_bpdu=4, "
				 "rx_tcn=5, tx_tcn=6}",
				 struct bridge_stp_xstats, 1, 2, 3, 4, 5, 6);
	struct part port = VALUE("{family=AF_BRIDGE, ifindex=9}", struct br_port_msg, AF_BRIDGE, 9);
	struct part router = then(U32(4), ATTRIBUTE(MDBA_ROUTER_PATTR_TIMER, U32(0)));

	show(MESSAGE(RTM_NEWSTATS, 0,
		     then(stats, ATTRIBUTE(IFLA_STATS_LINK_XSTATS,
					   ATTRIBUTE(LINK_XSTATS_TYPE_BRIDGE,
						     ATTRIBUTE(BRIDGE_XSTATS_STP, tree))))));
	show(MESSAGE(RTM_NEWMDB, 0,
		     then(port, ATTRIBUTE(MDBA_ROUTER, ATTRIBUTE(MDBA_ROUTER_PORT, router)))));
}

static void show_address(__u8 family, const char *name, struct part address)
{
	const char *head = text("{ifa_family=%s, ifa_prefixlen=8, ifa_flags=IFA_F_DEPRECATED, "
				"ifa_scope=RT_SCOPE_HOST, ifa_index=9}",
				name);

	show(MESSAGE(
		RTM_NEWADDR, NLM_F_CREATE,
		then(VALUE(head, struct ifaddrmsg, family, 8, IFA_F_DEPRECATED, RT_SCOPE_HOST, 9),
		     ATTRIBUTE(IFA_LOCAL, address))));
}

static void addresses(void)
{
	struct part label = VALUE("{ifal_family=AF_INET6, ifal_prefixlen=1, ifal_flags=2, "
				  "ifal_index=3, ifal_seq=4}",
				  struct ifaddrlblmsg, AF_INET6, 0, 1, 2, 3, 4);
	struct part neighbour = VALUE("{ndm_family=AF_INET, ndm_ifindex=9, ndm_state=NUD_STALE, "
				      "ndm_flags=NTF_ROUTER, ndm_type=RTN_UNICAST}",
				      struct ndmsg, AF_INET, 0, 0, 9, NUD_STALE, NTF_ROUTER,
				      RTN_UNICAST);
	struct part table = VALUE("{ndtm_family=AF_INET}", struct ndtmsg, AF_INET);

	show_address(AF_INET, "AF_INET", IPV4("10.0.0.1"));
	show_address(AF_INET6, "AF_INET6",
		     (struct part){ &in6addr_loopback, 16, "inet_pton(AF_INET6, \"::1\")" });
	show_address(AF_MPLS, "AF_MPLS", BYTES("\"\\x01\\x02\\x03\\x04\"", "\1\2\3\4"));
	show(MESSAGE(RTM_NEWADDRLABEL, 0, then(label, ATTRIBUTE(IFAL_LABEL, U32(5)))));
	show(MESSAGE(RTM_GETNEIGH, 0, then(neighbour, ATTRIBUTE(NDA_DST, IPV4("10.0.0.2")))));
	show(MESSAGE(RTM_NEWNEIGHTBL, 0,
		     then(table, ATTRIBUTE(NDTA_PARMS, ATTRIBUTE(NDTPA_REFCNT, U32(2))))));
}

static void routes(void)
{
	struct part route = VALUE("{rtm_family=AF_INET, rtm_dst_len=8, rtm_src_len=0, rtm_tos=0, "
				  "rtm_table=RT_TABLE_MAIN, rtm_protocol=RTPROT_BOOT, "
				  "rtm_scope=RT_SCOPE_UNIVERSE, rtm_type=RTN_UNICAST, rtm_flags=0}",
				  struct rtmsg, AF_INET, 8, 0, 0, RT_TABLE_MAIN, RTPROT_BOOT, 0,
				  RTN_UNICAST);
	struct part hop = both(VALUE("{rtnh_len=16, rtnh_flags=0, rtnh_hops=1, rtnh_ifindex=9}",
				     struct rtnexthop, 16, 0, 1, 9),
			       ATTRIBUTE(RTA_GATEWAY, IPV4("10.0.0.3")));
	struct part no_hop = VALUE("[{rtnh_len=0, rtnh_flags=0, rtnh_hops=0, rtnh_ifindex=0}]",
				   struct rtnexthop, 0);
	struct part rule = VALUE("{family=AF_INET, dst_len=0, src_len=0, tos=0, "
				 "table=RT_TABLE_UNSPEC, action=FR_ACT_GOTO, flags=0}",
				 struct fib_rule_hdr, AF_INET, .action = FR_ACT_GOTO);
	struct part nexthop = VALUE("{nh_family=AF_UNSPEC, nh_scope=RT_SCOPE_UNIVERSE, "
				    "nh_protocol=RTPROT_UNSPEC, nh_flags=RTNH_F_ONLINK}",
				    struct nhmsg, .nh_flags = RTNH_F_ONLINK);
	struct part group = VALUE("[{id=1, weight=2, weight_high=0}]", struct nexthop_grp, 1, 2);

	show(MESSAGE(RTM_NEWROUTE, 0, then(route, ATTRIBUTE(RTA_MULTIPATH, both(hop, hop)))));
	show(MESSAGE(RTM_NEWROUTE, 0, then(route, ATTRIBUTE(RTA_MULTIPATH, no_hop))));
	show(MESSAGE(RTM_DELRULE, NLM_F_NONREC, then(rule, ATTRIBUTE(FRA_GOTO, U32(9)))));
	show(MESSAGE(RTM_NEWNEXTHOP, 0, then(nexthop, ATTRIBUTE(NHA_GROUP, group))));
}

static void other_route_messages(void)
{
	struct part tc = VALUE("{tcm_family=AF_UNSPEC, tcm_ifindex=9, tcm_handle=1, "
			       "tcm_parent=2, tcm_info=3}",
			       struct tcmsg, 0, 0, 0, 9, 1, 2, 3);
	struct part rate = VALUE("{bps=1, pps=2}", struct gnet_stats_rate_est, 1, 2);
	struct part action = ATTRIBUTE(0x1, ATTRIBUTE(TCA_ACT_KIND, STRING("gact")));
	struct part dcb = VALUE("{dcb_family=AF_UNSPEC, cmd=DCB_CMD_GSTATE}", struct dcbmsg, 0,
				DCB_CMD_GSTATE);
	struct part report = VALUE("{rtgen_family=RTNL_FAMILY_IPMR}", __u8, RTNL_FAMILY_IPMR);

	show(MESSAGE(RTM_NEWQDISC, 0,
		     then(tc, ATTRIBUTE(TCA_STATS2, ATTRIBUTE(TCA_STATS_RATE_EST, rate)))));
	show(MESSAGE(RTM_NEWACTION, 0,
		     then(BYTES("{tca_family=AF_INET}", "\2"), ATTRIBUTE(TCA_ROOT_TAB, action))));
	show(MESSAGE(RTM_GETDCB, 0, dcb));
	show(MESSAGE(
		RTM_NEWNETCONF, 0,
		then(BYTES("{ncm_family=AF_INET}", "\2"), ATTRIBUTE(NETCONFA_FORWARDING, U32(1)))));
	show(MESSAGE(RTM_NEWNSID, 0,
		     then(BYTES("{rtgen_family=AF_INET}", "\2"), ATTRIBUTE(NETNSA_NSID, U32(1)))));
	show(MESSAGE(RTM_NEWCACHEREPORT, 0,
		     then(report, ATTRIBUTE(IPMRA_CREPORT_SRC_ADDR, IPV4("10.0.0.4")))));
	show(MESSAGE(RTM_NEWPREFIX, 0, BYTES("{family=AF_INET, data=\"\\x01\"}", "\2\1")));
}

#define ID_TEXT                                                            \
	"id={idiag_sport=htons(80), idiag_dport=htons(0), "                \
	"idiag_src=inet_addr(\"0.0.0.0\"), "                               \
	"idiag_dst=inet_addr(\"10.0.0.5\"), idiag_if=9, idiag_cookie=[1, " \
	"2]}"

static void inet_diagnostics(void)
{
	struct inet_diag_sockid id = {
		htons(80), 0, { 0 }, { inet_addr("10.0.0.5") }, 9, { 1, 2 }
	};
	struct part old = VALUE("{idiag_family=AF_INET, idiag_src_len=0, idiag_dst_len=0, "
				"idiag_ext=0, " ID_TEXT ", idiag_states=0, idiag_dbs=0}",
				struct inet_diag_req, AF_INET, .id = id);
	struct part request =
		VALUE("{sdiag_family=AF_INET, sdiag_protocol=IPPROTO_TCP, "
		      "idiag_ext=1<<(INET_DIAG_INFO-1), idiag_states=1<<TCP_LISTEN, " ID_TEXT "}",
		      struct inet_diag_req_v2, AF_INET, IPPROTO_TCP, 1 << (INET_DIAG_INFO - 1), 0,
		      1 << STATE_LISTEN, id);
	struct part code = then(VALUE("{code=INET_DIAG_BC_MARK_COND, yes=12, no=16}",
				      struct inet_diag_bc_op, INET_DIAG_BC_MARK_COND, 12, 16),
				VALUE("{mark=1, mask=2}", struct inet_diag_markcond, 1, 2));
	struct part reply = VALUE("{idiag_family=AF_INET, idiag_state=TCP_LISTEN, idiag_timer=0, "
				  "idiag_retrans=0, " ID_TEXT
				  ", idiag_expires=1, idiag_rqueue=2, idiag_wqueue=3, idiag_uid=4, "
				  "idiag_inode=5}",
				  struct inet_diag_msg, AF_INET, STATE_LISTEN, 0, 0, id, 1, 2, 3, 4,
				  5);
	struct part smc = VALUE("{diag_family=AF_SMC, diag_ext=0, " ID_TEXT "}",
				struct smc_diag_req, AF_SMC, .id = id);

	show(MESSAGE(TCPDIAG_GETSOCK, NLM_F_REQUEST, old));
	show(MESSAGE(SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST,
		     then(request, ATTRIBUTE(INET_DIAG_REQ_BYTECODE, code))));
	show(MESSAGE(
		SOCK_DIAG_BY_FAMILY, 0,
		then(reply,
		     both(ATTRIBUTE(INET_DIAG_SHUTDOWN, BYTES("0x2 /* SEND_SHUTDOWN */", "\2")),
			  ATTRIBUTE(INET_DIAG_SOCKOPT, BYTES("{is_icsk=1}", "\2\0"))))));
	show(MESSAGE(SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST, smc));
}

static void other_diagnostics(void)
{
	struct part local = VALUE("{udiag_family=AF_UNIX, udiag_type=SOCK_STREAM, "
				  "udiag_state=TCP_LISTEN, udiag_ino=7, udiag_cookie=[0, 0]}",
				  struct unix_diag_msg, AF_UNIX, SOCK_STREAM, STATE_LISTEN, 0, 7);
	struct part memory = VALUE("[[SK_MEMINFO_RMEM_ALLOC]=8]", __u32, 8);
	struct part netlink = VALUE(
		"{sdiag_family=AF_NETLINK, sdiag_protocol=NDIAG_PROTO_ALL, "
		"ndiag_ino=7, ndiag_show=NDIAG_SHOW_GROUPS, ndiag_cookie=[0, 0]}",
		struct netlink_diag_req, AF_NETLINK, NDIAG_PROTO_ALL, 0, 7, NDIAG_SHOW_GROUPS);
	struct part packet = VALUE("{pdiag_family=AF_PACKET, pdiag_type=SOCK_RAW, "
				   "pdiag_num=ETH_P_ALL, pdiag_ino=7, pdiag_cookie=[0, 0]}",
				   struct packet_diag_msg, AF_PACKET, SOCK_RAW, ETH_P_ALL, 7);
	struct part groups = VALUE("[{pdmc_index=9, pdmc_count=1, pdmc_type=0, pdmc_alen=1, "
				   "pdmc_addr=\"\\x07\"}]",
				   struct packet_diag_mclist, 9, 1, 0, 1, { 7 });

	show(MESSAGE(SOCK_DIAG_BY_FAMILY, 0, then(local, ATTRIBUTE(UNIX_DIAG_MEMINFO, memory))));
	show(MESSAGE(SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST, netlink));
	show(MESSAGE(SOCK_DIAG_BY_FAMILY, 0, then(packet, ATTRIBUTE(PACKET_DIAG_MCLIST, groups))));
}

static void show_family(struct part name, struct part command)
{
	struct part head = VALUE("{cmd=CTRL_CMD_NEWFAMILY, version=2}", struct genlmsghdr,
				 CTRL_CMD_NEWFAMILY, 2);
	struct part operations = ATTRIBUTE(CTRL_ATTR_OPS,
					   ATTRIBUTE(0x1, ATTRIBUTE(CTRL_ATTR_OP_ID, command)));

	show(message(GENL_ID_CTRL, "nlctrl", 0, "0",
		     then(head, both(ATTRIBUTE(CTRL_ATTR_FAMILY_NAME, name), operations))));
}

static void generic(void)
{
	show_family(STRING("tcp_metrics"), U32(TCP_METRICS_CMD_GET));
	show_family(STRING("other"), U32(0x1));
	show(message(99, "0x63 /* GENERIC_FAMILY_??? */", 0, "0",
		     VALUE("{cmd=0x1, version=2}", struct genlmsghdr, 1, 2)));
}

static void netfilter(void)
{
	struct part head = VALUE("{nfgen_family=AF_INET, version=NFNETLINK_V0, res_id=htons(7)}",
				 struct nfgenmsg, AF_INET, 0, htons(7));

	show(MESSAGE(NFNL_MSG_BATCH_BEGIN, 0, head));
	show(message(NFNL_SUBSYS_NFTABLES << 8 | NFT_MSG_GETSET,
		     "NFNL_SUBSYS_NFTABLES<<8|NFT_MSG_GETSET", NLM_F_DUMP, "NLM_F_DUMP",
		     then(head, ATTRIBUTE(0x1, BYTES("\"\\x01\"", "\1")))));
}

static void device_events(void)
{
	struct udev_header {
		char prefix[8];
		__u32 words[8];
	};
	struct part header = VALUE("{prefix=\"libudev\", magic=htonl(0xfeedcafe), header_size=40, "
				   "properties_off=40, properties_len=3, "
				   "filter_subsystem_hash=htonl(0), filter_devtype_hash=htonl(0), "
				   "filter_tag_bloom_hi=htonl(0), filter_tag_bloom_lo=htonl(0)}",
				   struct udev_header, "libudev", { htonl(0xfeedcafe), 40, 40, 3 });

	show(both(header, BYTES("\"A=b\"", "A=b")));
	show(BYTES("\"add@/devices/virtual\"", "add@/devices/virtual"));
}

static void security(void)
{
	struct part byte = BYTES("\"\\x01\"", "\1");
	struct part algorithm =
		VALUE("{cru_name=\"a\", cru_driver_name=\"b\", cru_module_name=\"c\", "
		      "cru_type=0x1, cru_mask=0x2, cru_refcnt=3, cru_flags=0x4}",
		      struct crypto_user_alg, "a", "b", "c", 1, 2, 3, 4);

	use_protocol(NETLINK_AUDIT);
	show(MESSAGE(AUDIT_GET, 0, byte));
	use_protocol(NETLINK_XFRM);
	show(MESSAGE(XFRM_MSG_NEWSA, NLM_F_EXCL, byte));
	use_protocol(NETLINK_SELINUX);
	show(MESSAGE(SELNL_MSG_SETENFORCE, 0, VALUE("{val=1}", struct selnl_msg_setenforce, 1)));
	use_protocol(NETLINK_CRYPTO);
	show(MESSAGE(CRYPTO_MSG_GETALG, NLM_F_DUMP,
		     then(algorithm, ATTRIBUTE(CRYPTOCFGA_PRIORITY_VAL, U32(5)))));
}

int main(void)
{
	use_protocol(NETLINK_ROUTE);
	framing();
	links();
	bridges();
	addresses();
	routes();
	other_route_messages();
	use_protocol(NETLINK_SOCK_DIAG);
	inet_diagnostics();
	other_diagnostics();
	use_protocol(NETLINK_GENERIC);
	generic();
	use_protocol(NETLINK_NETFILTER);
	netfilter();
	use_protocol(NETLINK_KOBJECT_UEVENT);
	device_events();
	security();
	return 0;
}
