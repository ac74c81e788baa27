/* Netlink's messages: their headers, and the errors and other types that every protocol has. */
#include <linux/netlink.h>
#include <sys/socket.h>

#include "netlink.h"

#define HEADER_SIZE sizeof(struct nlmsghdr)
#define STATUS_SIZE sizeof(s32)

static const struct netlink_protocol plain_protocol = { -1, ENUM_OF(2, netlink_types) };

static const struct netlink_protocol *const protocols[] = {
	&route_protocol, &diag_protocol, &generic_protocol, &netfilter_protocol,
	&audit_protocol, &xfrm_protocol, &selinux_protocol, &crypto_protocol,
};

static const struct framing message_framing;

static const struct socket_info *socket_of(const struct decoder *d)
{
	return call_fd(d->call, AT_ENTRY, (int)d->call->args[0]).socket;
}

static const struct netlink_protocol *protocol_of(const struct socket_info *socket)
{
	for (size_t i = 0; i < ARRAY_SIZE(protocols); i++)
		if (protocols[i]->number == socket->protocol)
			return protocols[i];
	return &plain_protocol;
}

static bool put_messages(const struct decoder *d, const struct layout *layout, struct payload p)
{
	put_run(d, &message_framing, layout, p);
	return true;
}

static const struct layout messages = { put_messages };

static const struct layout *const explanation_members[] = {
	[K_NLMSGERR_ATTR_MSG] = &nl_text,
	[K_NLMSGERR_ATTR_OFFS] = &nl_u32,
	[K_NLMSGERR_ATTR_COOKIE] = LIST(&type_u8),
};

static const struct layout explanation = ATTRIBUTES(netlink_error_attributes, explanation_members);

/* An error quotes the request, or @most bytes of it, and may explain itself after that. */
static bool put_error_quoting(const struct decoder *d, struct payload p, size_t most)
{
	struct payload request = payload_part(p, STATUS_SIZE, most), rest;
	size_t claimed;

	if (request.len < HEADER_SIZE)
		return false;
	if (!payload_fetch(d, p, STATUS_SIZE + HEADER_SIZE))
		return true;
	claimed = load_unsigned(request.bytes, sizeof(u32));
	request = payload_part(request, 0, netlink_align(MAX(claimed, HEADER_SIZE)));
	request.name = "msg";
	rest = payload_from(p, STATUS_SIZE + request.len);

	if (rest.len)
		begin_group(d, NULL, GROUP_ARRAY);
	begin_group(d, NULL, GROUP_STRUCT);
	show_at(d, "error", &type_negative_errno, p.bytes);
	put_payload(d, &messages, request);
	end_group(d);
	if (rest.len) {
		put_payload(d, &explanation, rest);
		end_group(d);
	}
	return true;
}

static bool put_error(const struct decoder *d, const struct layout *layout, struct payload p)
{
	return put_error_quoting(d, p, SIZE_MAX);
}

static bool put_capped_error(const struct decoder *d, const struct layout *layout, struct payload p)
{
	return put_error_quoting(d, p, HEADER_SIZE);
}

static const struct layout *body_of(const struct netlink_protocol *protocol,
				    const struct nlmsghdr *header)
{
	static const struct layout error = { put_error }, capped_error = { put_capped_error };
	static const struct layout done = { put_value, &type_int, .most = STATUS_SIZE };

	if (header->nlmsg_type == NLMSG_ERROR)
		return header->nlmsg_flags & NLM_F_CAPPED ? &capped_error : &error;
	if (header->nlmsg_type == NLMSG_DONE)
		return &done;
	return header->nlmsg_type < NLMSG_MIN_TYPE ? NULL : protocol->body;
}

const struct names *request_flags(const struct request_kinds *kinds, u16 type)
{
	u64 bit = type < 64 ? TYPE_BIT(type) : 0;

	if (kinds->creating & bit)
		return &netlink_new_flags;
	if (kinds->getting & bit)
		return &netlink_get_flags;
	return kinds->deleting & bit ? &netlink_delete_flags : NULL;
}

const struct names *dump_flags(u16 type)
{
	return &netlink_get_flags;
}

/* What the upper byte means depends on the kind of request. */
static void put_message_flags(const struct decoder *d, const struct netlink_protocol *protocol,
			      const struct nlmsghdr *header)
{
	const struct names *upper = NULL;
	struct symbol flags;

	if (header->nlmsg_type == NLMSG_ERROR)
		upper = &netlink_ack_flags;
	else if (header->nlmsg_type >= NLMSG_MIN_TYPE && protocol->upper_flags)
		upper = protocol->upper_flags(header->nlmsg_type);

	symbol_start(&flags, header->nlmsg_flags, BASE_HEX);
	symbol_add_flags(d, &flags, &netlink_flags);
	if (upper)
		symbol_add_flags(d, &flags, upper);
	flags.hint = header->nlmsg_flags ? netlink_flags.hint : NULL;
	put_symbol(d, "nlmsg_flags", &flags);
}

static const struct layout *put_header(const struct decoder *d, const struct layout *layout,
				       const char *name, const u8 *bytes, struct payload *rest)
{
	const struct netlink_protocol *protocol = protocol_of(socket_of(d)), *namer;
	struct nlmsghdr header;

	memcpy(&header, bytes, sizeof(header));
	namer = header.nlmsg_type < NLMSG_MIN_TYPE ? &plain_protocol : protocol;
	begin_group(d, name, GROUP_STRUCT);
	put_unsigned(d, "nlmsg_len", header.nlmsg_len);
	show_as(d, "nlmsg_type", namer->message_type, header.nlmsg_type);
	put_message_flags(d, protocol, &header);
	put_unsigned(d, "nlmsg_seq", header.nlmsg_seq);
	show_as(d, "nlmsg_pid", &type_pid, header.nlmsg_pid);
	end_group(d);

	rest->keys[KEY_TYPE] = header.nlmsg_type;
	rest->keys[KEY_IS_REQUEST] = !!(header.nlmsg_flags & NLM_F_REQUEST);
	rest->keys[KEY_LEADING] = AF_UNSPEC;
	return body_of(protocol, &header);
}

static const struct framing message_framing = { HEADER_SIZE, 4, .put_header = put_header };

bool put_netlink(const struct decoder *d, const char *name, u64 addr, u64 len)
{
	const struct socket_info *socket = socket_of(d);
	struct payload p = { name, .address = addr, .len = len };
	struct span found;

	if (!socket || socket->family != AF_NETLINK || !len || len == COUNT_UNKNOWN)
		return false;
	found = call_memory_from(d->call, d->when, addr);
	if (!addr || !found.bytes)
		return false;
	p.bytes = (const u8 *)found.bytes;
	p.copied = d->verbose ? MIN(found.len, len) : 0;
	if (socket->protocol == NETLINK_KOBJECT_UEVENT)
		return put_device_event(d, p);
	put_payload(d, &messages, p);
	return true;
}
