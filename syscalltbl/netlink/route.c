/* NETLINK_ROUTE: which message has which layout, and those too small for a file of their own. */
#include <sys/socket.h>

#include "netlink.h"

static const struct layout dcb_nest = { put_attributes, .names = &dcb_attributes };
static const struct layout dcb_message = HEAD(&dcb_nest, FAMILY("dcb_family"),
					      { "cmd", ENUM_OF(1, dcb_commands) }, PADDING(2));

static const struct layout *const netconf_members[] = {
	[K_NETCONFA_IFINDEX] = &nl_interface,
	[K_NETCONFA_FORWARDING] = &nl_s32,
	[K_NETCONFA_RP_FILTER] = &nl_s32,
	[K_NETCONFA_MC_FORWARDING] = &nl_s32,
	[K_NETCONFA_PROXY_NEIGH] = &nl_s32,
	[K_NETCONFA_IGNORE_ROUTES_WITH_LINKDOWN] = &nl_s32,
	[K_NETCONFA_INPUT] = &nl_s32,
	[K_NETCONFA_BC_FORWARDING] = &nl_s32,
	[K_NETCONFA_FORCE_FORWARDING] = &nl_s32,
};

static const struct layout netconf_nest = ATTRIBUTES(netconf_attributes, netconf_members);
static const struct layout netconf_message = HEAD(&netconf_nest, FAMILY("ncm_family"));

static const struct layout *const nsid_members[] = {
	[K_NETNSA_NSID] = &nl_s32,
	[K_NETNSA_TARGET_NSID] = &nl_s32,
	[K_NETNSA_CURRENT_NSID] = &nl_s32,
	[K_NETNSA_PID] = &nl_u32,
	[K_NETNSA_FD] = &nl_fd,
};

static const struct layout nsid_nest = ATTRIBUTES(nsid_attributes, nsid_members);
static const struct layout nsid_message = HEAD(&nsid_nest, FAMILY("rtgen_family"));

static const struct layout *const report_members[] = {
	[K_IPMRA_CREPORT_MSGTYPE] = NUMBER(ENUM_OF(1, mroute_report_types)),
	[K_IPMRA_CREPORT_VIF_ID] = &nl_u32,
	[K_IPMRA_CREPORT_TABLE] = &nl_u32,
	[K_IPMRA_CREPORT_SRC_ADDR] = &nl_ipv4,
	[K_IPMRA_CREPORT_DST_ADDR] = &nl_ipv4,
};

static const struct layout report = ATTRIBUTES(mroute_report_attributes, report_members);

static const struct layout *const report6_members[] = {
	[K_IP6MRA_CREPORT_MSGTYPE] = NUMBER(ENUM_OF(1, mroute6_report_types)),
	[K_IP6MRA_CREPORT_MIF_ID] = &nl_u32,
	[K_IP6MRA_CREPORT_SRC_ADDR] = &nl_ipv6,
	[K_IP6MRA_CREPORT_DST_ADDR] = &nl_ipv6,
};

static const struct layout report6 = ATTRIBUTES(mroute6_report_attributes, report6_members);

static const struct layout any_report = BY_FAMILY(CASE(K_RTNL_FAMILY_IPMR, &report),
						  CASE(K_RTNL_FAMILY_IP6MR, &report6));
static const struct layout report_message = HEAD(&any_report,
						 { "rtgen_family", ENUM_OF(1, route_families) });

/*
 * A bridge's forwarding table may also be asked for with a link's header. That has an ifi_change of
 * 0 where a neighbour's has the length of its first attribute.
 */
static bool put_neighbour_query(const struct decoder *d, const struct layout *layout,
				struct payload p)
{
	struct payload word = payload_part(p, size_of(d, nl_neighbour_message.type), sizeof(u32));
	bool is_link = p.keys[KEY_LEADING] == AF_BRIDGE &&
		       (word.copied < sizeof(u32) || !load_unsigned(word.bytes, sizeof(u32)));

	put_payload(d, is_link ? &nl_link_message : &nl_neighbour_message, p);
	return true;
}

static const struct layout neighbour_query = { put_neighbour_query, .key_size = 1 };

static const struct layout body = CHOSEN(
	KEY_TYPE, &nl_unknown_body, CASES(K_RTM_NEWLINK, K_RTM_SETLINK, &nl_link_message),
	CASES(K_RTM_NEWADDR, K_RTM_GETADDR, &nl_address_message),
	CASES(K_RTM_NEWROUTE, K_RTM_GETROUTE, &nl_route_message),
	CASES(K_RTM_NEWNEIGH, K_RTM_DELNEIGH, &nl_neighbour_message),
	CASE(K_RTM_GETNEIGH, &neighbour_query),
	CASES(K_RTM_NEWRULE, K_RTM_GETRULE, &nl_rule_message),
	CASES(K_RTM_NEWQDISC, K_RTM_GETQDISC, &nl_tc_message),
	CASES(K_RTM_NEWTCLASS, K_RTM_GETTCLASS, &nl_tc_message),
	CASES(K_RTM_NEWTFILTER, K_RTM_GETTFILTER, &nl_tc_message),
	CASES(K_RTM_NEWACTION, K_RTM_GETACTION, &nl_action_message),
	CASES(K_RTM_NEWMULTICAST, K_RTM_GETMULTICAST, &nl_address_message),
	CASES(K_RTM_NEWANYCAST, K_RTM_GETANYCAST, &nl_address_message),
	CASE(K_RTM_NEWNEIGHTBL, &nl_neighbour_table_message),
	CASES(K_RTM_GETNEIGHTBL, K_RTM_SETNEIGHTBL, &nl_neighbour_table_message),
	CASES(K_RTM_NEWADDRLABEL, K_RTM_GETADDRLABEL, &nl_address_label_message),
	CASES(K_RTM_GETDCB, K_RTM_SETDCB, &dcb_message),
	CASES(K_RTM_NEWNETCONF, K_RTM_GETNETCONF, &netconf_message),
	CASES(K_RTM_NEWMDB, K_RTM_GETMDB, &nl_mdb_message),
	CASES(K_RTM_NEWNSID, K_RTM_GETNSID, &nsid_message), CASE(K_RTM_NEWSTATS, &nl_stats_message),
	CASE(K_RTM_GETSTATS, &nl_stats_message), CASE(K_RTM_NEWCACHEREPORT, &report_message),
	CASES(K_RTM_NEWCHAIN, K_RTM_GETCHAIN, &nl_tc_message),
	CASES(K_RTM_NEWNEXTHOP, K_RTM_GETNEXTHOP, &nl_nexthop_message));

/* Types come in fours: new, delete, get and set. A flush of actions uses the flag NLM_F_ROOT. */
static const struct names *upper_flags(u16 type)
{
	static const struct names *const by_kind[] = { &netlink_new_flags, &netlink_delete_flags,
						       &netlink_get_flags, NULL };

	return type == K_RTM_DELACTION ? &netlink_get_flags : by_kind[type & 3];
}

const struct netlink_protocol route_protocol = { K_NETLINK_ROUTE, ENUM_OF(2, route_types),
						 upper_flags, &body };
