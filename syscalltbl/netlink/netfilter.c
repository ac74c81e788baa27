/* NETLINK_NETFILTER. A message's type has a byte for the subsystem, and one for the request. */
#include <arpa/inet.h>
#include <stdio.h>

#include "netlink.h"

#define FIRST_TYPE(subsystem) ((subsystem) << 8)

static const struct subsystem {
	const struct names *types;
	struct request_kinds kinds;
} subsystems[] = {
	[K_NFNL_SUBSYS_CTNETLINK] = { &conntrack_types,
				      { TYPE_BIT(K_IPCTNL_MSG_CT_NEW),
					TYPE_BIT(K_IPCTNL_MSG_CT_GET) |
						TYPE_BIT(K_IPCTNL_MSG_CT_GET_CTRZERO) |
						TYPE_BIT(K_IPCTNL_MSG_CT_GET_STATS_CPU) |
						TYPE_BIT(K_IPCTNL_MSG_CT_GET_STATS) |
						TYPE_BIT(K_IPCTNL_MSG_CT_GET_DYING) |
						TYPE_BIT(K_IPCTNL_MSG_CT_GET_UNCONFIRMED),
					TYPE_BIT(K_IPCTNL_MSG_CT_DELETE) } },
	[K_NFNL_SUBSYS_CTNETLINK_EXP] = { &conntrack_expectation_types,
					  { TYPE_BIT(K_IPCTNL_MSG_EXP_NEW),
					    TYPE_BIT(K_IPCTNL_MSG_EXP_GET) |
						    TYPE_BIT(K_IPCTNL_MSG_EXP_GET_STATS_CPU),
					    TYPE_BIT(K_IPCTNL_MSG_EXP_DELETE) } },
	[K_NFNL_SUBSYS_QUEUE] = { &netfilter_queue_types },
	[K_NFNL_SUBSYS_ULOG] = { &netfilter_log_types },
	[K_NFNL_SUBSYS_OSF] = { &netfilter_fingerprint_types },
	[K_NFNL_SUBSYS_IPSET] = { &netfilter_set_types },
	[K_NFNL_SUBSYS_ACCT] = { &netfilter_accounting_types,
				 { TYPE_BIT(K_NFNL_MSG_ACCT_NEW),
				   TYPE_BIT(K_NFNL_MSG_ACCT_GET) |
					   TYPE_BIT(K_NFNL_MSG_ACCT_GET_CTRZERO),
				   TYPE_BIT(K_NFNL_MSG_ACCT_DEL) } },
	[K_NFNL_SUBSYS_CTNETLINK_TIMEOUT] = { &conntrack_timeout_types,
					      { TYPE_BIT(K_IPCTNL_MSG_TIMEOUT_NEW),
						TYPE_BIT(K_IPCTNL_MSG_TIMEOUT_GET),
						TYPE_BIT(K_IPCTNL_MSG_TIMEOUT_DELETE) } },
	[K_NFNL_SUBSYS_CTHELPER] = { &conntrack_helper_types,
				     { TYPE_BIT(K_NFNL_MSG_CTHELPER_NEW),
				       TYPE_BIT(K_NFNL_MSG_CTHELPER_GET),
				       TYPE_BIT(K_NFNL_MSG_CTHELPER_DEL) } },
	[K_NFNL_SUBSYS_NFTABLES] = { &netfilter_table_types,
				     { TYPE_BIT(K_NFT_MSG_NEWTABLE) | TYPE_BIT(K_NFT_MSG_NEWCHAIN) |
					       TYPE_BIT(K_NFT_MSG_NEWRULE) |
					       TYPE_BIT(K_NFT_MSG_NEWSET) |
					       TYPE_BIT(K_NFT_MSG_NEWSETELEM) |
					       TYPE_BIT(K_NFT_MSG_NEWOBJ) |
					       TYPE_BIT(K_NFT_MSG_NEWFLOWTABLE) |
					       TYPE_BIT(K_NFT_MSG_NEWGEN),
				       TYPE_BIT(K_NFT_MSG_GETTABLE) | TYPE_BIT(K_NFT_MSG_GETCHAIN) |
					       TYPE_BIT(K_NFT_MSG_GETRULE) |
					       TYPE_BIT(K_NFT_MSG_GETSET) |
					       TYPE_BIT(K_NFT_MSG_GETSETELEM) |
					       TYPE_BIT(K_NFT_MSG_GETOBJ) |
					       TYPE_BIT(K_NFT_MSG_GETFLOWTABLE) |
					       TYPE_BIT(K_NFT_MSG_GETGEN) |
					       TYPE_BIT(K_NFT_MSG_GETOBJ_RESET) |
					       TYPE_BIT(K_NFT_MSG_GETRULE_RESET) |
					       TYPE_BIT(K_NFT_MSG_GETSETELEM_RESET),
				       TYPE_BIT(K_NFT_MSG_DELTABLE) | TYPE_BIT(K_NFT_MSG_DELCHAIN) |
					       TYPE_BIT(K_NFT_MSG_DELRULE) |
					       TYPE_BIT(K_NFT_MSG_DELSET) |
					       TYPE_BIT(K_NFT_MSG_DELSETELEM) |
					       TYPE_BIT(K_NFT_MSG_DELOBJ) |
					       TYPE_BIT(K_NFT_MSG_DELFLOWTABLE) |
					       TYPE_BIT(K_NFT_MSG_DESTROYTABLE) |
					       TYPE_BIT(K_NFT_MSG_DESTROYCHAIN) |
					       TYPE_BIT(K_NFT_MSG_DESTROYRULE) |
					       TYPE_BIT(K_NFT_MSG_DESTROYSET) |
					       TYPE_BIT(K_NFT_MSG_DESTROYSETELEM) |
					       TYPE_BIT(K_NFT_MSG_DESTROYOBJ) |
					       TYPE_BIT(K_NFT_MSG_DESTROYFLOWTABLE) } },
	[K_NFNL_SUBSYS_NFT_COMPAT] = { &netfilter_compat_types,
				       { .getting = TYPE_BIT(K_NFNL_MSG_COMPAT_GET) } },
	[K_NFNL_SUBSYS_HOOK] = { &netfilter_hook_types,
				 { .getting = TYPE_BIT(K_NFNL_MSG_HOOK_GET) } },
};

static const struct subsystem *subsystem_of(u16 type)
{
	return &subsystems[type >> 8 < (int)ARRAY_SIZE(subsystems) ? type >> 8 :
								     K_NFNL_SUBSYS_NONE];
}

static void put_subsystem(const struct decoder *d, u8 id)
{
	char number[8], constant[64], text[72];

	snprintf(number, sizeof(number), "%#x", id);
	format_constant(d, constant, sizeof(constant), number,
			name_of(d, &netfilter_subsystems, id), netfilter_subsystems.hint);
	snprintf(text, sizeof(text), "%s<<8", constant);
	put_literal(d, NULL, text, FIRST_TYPE(id));
}

static void show_type(const struct decoder *d, const struct value *v)
{
	const struct names *types = subsystem_of(v->number)->types;

	if (name_of(d, &netfilter_batch_types, v->number)) {
		put_enum(d, v->name, &netfilter_batch_types, v->number);
		return;
	}
	begin_group(d, v->name, GROUP_OR);
	put_subsystem(d, v->number >> 8);
	if (types)
		put_enum(d, NULL, types, v->number & 0xff);
	else
		put_hex(d, NULL, v->number & 0xff);
	end_group(d);
}

static const struct names *upper_flags(u16 type)
{
	return request_flags(&subsystem_of(type)->kinds, type & 0xff);
}

/* Old versions of nft sent their subsystem's id in host order, which the kernel still takes. */
static void show_table_resource(const struct decoder *d, const struct value *v)
{
	if (v->number == K_NFNL_SUBSYS_NFTABLES)
		put_enum(d, v->name, &netfilter_subsystems, v->number);
	else if (v->number == htons(K_NFNL_SUBSYS_NFTABLES))
		put_word(d, v->name, "htons(NFNL_SUBSYS_NFTABLES)", v->number, BASE_HEX);
	else
		show_network_order(d, v);
}

#define NETFILTER_HEAD(resource)                                                      \
	STRUCT(FAMILY("nfgen_family"), { "version", ENUM_OF(1, netfilter_versions) }, \
	       { "res_id", resource })

static const struct type head = NETFILTER_HEAD(NETWORK_ORDER(2, BASE_DECIMAL));
static const struct type table_head = NETFILTER_HEAD(TYPE(show_table_resource, .size = BYTES(2)));

static const struct layout body =
	CHOSEN(KEY_TYPE, VALUE(&head, &nl_unnamed_attributes),
	       CASES(K_NFNL_MSG_BATCH_BEGIN, K_NFNL_MSG_BATCH_END, VALUE(&head, &nl_bytes)),
	       CASES(FIRST_TYPE(K_NFNL_SUBSYS_NFTABLES), FIRST_TYPE(K_NFNL_SUBSYS_NFTABLES + 1) - 1,
		     VALUE(&table_head, &nl_unnamed_attributes)));

const struct netlink_protocol netfilter_protocol = { K_NETLINK_NETFILTER,
						     TYPE(show_type, .size = BYTES(2)), upper_flags,
						     &body };
