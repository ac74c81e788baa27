/* Netlink's framing: messages, errors and attributes. */
#include "netlink.h"

#include <linux/netlink.h>
#include <sys/socket.h>

#define HEADER sizeof(struct nlmsghdr)
#define ATTRIBUTE_HEADER sizeof(struct nlattr)
#define ERROR_SIZE 4

static const struct netlink_protocol plain_protocol = { -1, &netlink_types };
static const struct netlink_protocol diagnostic_protocol = { NETLINK_SOCK_DIAG, &diagnostic_types };
static const struct netlink_protocol *const protocols[] = { &route_protocol, &diagnostic_protocol };

static const struct attribute error_attributes[] = {
	ATTRIBUTE(NLMSGERR_ATTR_MSG, CHARS(1)),
	ATTRIBUTE(NLMSGERR_ATTR_OFFS, &type_uint),
	ATTRIBUTE(NLMSGERR_ATTR_COOKIE, NULL),
	ATTRIBUTE(NLMSGERR_ATTR_POLICY, NULL),
	ATTRIBUTE(NLMSGERR_ATTR_MISS_TYPE, &type_uint),
	ATTRIBUTE(NLMSGERR_ATTR_MISS_NEST, &type_uint),
};

static const struct netlink_body error_body = { 0, 0, NULL, COUNTED(error_attributes),
						"NLMSGERR_ATTR_???" };

/* Messages and attributes both come in runs, where each starts with its length. */
struct run {
	void (*put)(const struct decoder *d, const char *name, const struct run *run, const u8 *raw,
		    size_t len);
	size_t header;
	size_t length_size;
	const struct netlink_protocol *protocol;
	const struct netlink_body *body;
	bool quoted; /* In an error, where no further error is looked for. */
};

/* Where the next starts. A length that is too short ends the run. */
static size_t item_end(const struct run *run, const u8 *raw, size_t len)
{
	u64 size = len < run->header ? 0 : load_unsigned(raw, run->length_size);

	return size < run->header ? len : MIN((size + 3) & ~3ULL, len);
}

/* One item is shown alone, and several as an array. */
static void put_run(const struct decoder *d, const char *name, const struct run *run, const u8 *raw,
		    size_t len)
{
	bool several = item_end(run, raw, len) < len;
	size_t at = 0;

	if (several)
		begin_group(d, name, GROUP_ARRAY);
	for (u64 shown = 0; at < len && shown < MAX(element_limit(d), 1); shown++) {
		size_t size = item_end(run, raw + at, len - at);

		if (size < run->header)
			put_limited(d, several ? NULL : name, raw + at, size, STRING_HEX);
		else
			run->put(d, several ? NULL : name, run, raw + at,
				 MIN(load_unsigned(raw + at, run->length_size), size));
		at += size;
	}
	if (at < len)
		put_more(d);
	if (several)
		end_group(d);
}

static void put_attribute_value(const struct decoder *d, const struct type *type, const u8 *raw,
				size_t len)
{
	if (type && (type->fields || type->length))
		type->show(d, &(struct value){ NULL, type, 0, raw, len });
	else if (type && len >= size_of(d, type))
		show_at(d, NULL, type, raw);
	else
		put_limited(d, NULL, raw, len, STRING_HEX);
}

static void put_attribute(const struct decoder *d, const char *name, const struct run *run,
			  const u8 *raw, size_t len)
{
	u16 type = load_unsigned(raw + 2, 2), kind = type & NLA_TYPE_MASK;
	struct attribute known = kind < run->body->nr_attributes ? run->body->attributes[kind] :
								   (struct attribute){ 0 };
	bool has_value = len > ATTRIBUTE_HEADER;
	struct symbol symbol;

	symbol_start(&symbol, type, BASE_HEX);
	symbol_add_flags(d, &symbol, &attribute_flags);
	if (known.name)
		symbol_add(&symbol, known.name, kind);
	symbol.hint = run->body->hint;

	if (has_value)
		begin_group(d, name, GROUP_ARRAY);
	begin_group(d, NULL, GROUP_STRUCT);
	put_unsigned(d, "nla_len", load_unsigned(raw, 2));
	put_symbol(d, "nla_type", &symbol);
	end_group(d);
	if (has_value) {
		put_attribute_value(d, known.type, raw + ATTRIBUTE_HEADER, len - ATTRIBUTE_HEADER);
		end_group(d);
	}
}

static void put_attributes(const struct decoder *d, const struct netlink_body *body, const u8 *raw,
			   size_t len)
{
	put_run(d, NULL, &(struct run){ put_attribute, ATTRIBUTE_HEADER, 2, .body = body }, raw,
		len);
}

static void put_body(const struct decoder *d, const struct netlink_body *body, const u8 *raw,
		     size_t len)
{
	size_t fixed = size_of(d, body->fixed);

	/* A request for a dump may stop after the family. */
	begin_group(d, NULL, GROUP_STRUCT);
	show_fields(d, body->fixed->fields, raw, len < fixed ? 1 : fixed);
	if (len < fixed)
		put_more(d);
	end_group(d);
	if (len > fixed)
		put_attributes(d, body, raw + fixed, len - fixed);
}

/* An error quotes the request, or just its header, and may explain itself after that. */
static void put_error(const struct decoder *d, const struct run *run, u16 flags, const u8 *raw,
		      size_t len)
{
	struct run request = *run;
	size_t quoted = len - ERROR_SIZE;

	request.quoted = true;
	quoted = flags & NLM_F_CAPPED ? MIN(quoted, HEADER) :
					item_end(run, raw + ERROR_SIZE, quoted);
	if (ERROR_SIZE + quoted < len)
		begin_group(d, NULL, GROUP_ARRAY);
	begin_group(d, NULL, GROUP_STRUCT);
	show_at(d, "error", &type_negative_errno, raw);
	put_run(d, "msg", &request, raw + ERROR_SIZE, quoted);
	end_group(d);
	if (ERROR_SIZE + quoted < len) {
		put_attributes(d, &error_body, raw + ERROR_SIZE + quoted,
			       len - ERROR_SIZE - quoted);
		end_group(d);
	}
}

static void put_payload(const struct decoder *d, const struct run *run, const u8 *header,
			size_t len)
{
	const struct netlink_protocol *protocol = run->protocol;
	u16 type = load_unsigned(header + 4, 2);
	const u8 *raw = header + HEADER;

	for (size_t i = 0; i < protocol->nr_bodies; i++) {
		const struct netlink_body *body = &protocol->bodies[i];

		if (type >= body->first && type <= body->last) {
			put_body(d, body, raw, len);
			return;
		}
	}
	if (type == NLMSG_ERROR && len >= ERROR_SIZE && !run->quoted)
		put_error(d, run, load_unsigned(header + 6, 2), raw, len);
	else if (type == NLMSG_DONE && len == ERROR_SIZE)
		show_at(d, NULL, &type_int, raw);
	else
		put_limited(d, NULL, raw, len, STRING_HEX);
}

/* The upper bits mean what the kind of request says. Routing has its kinds in a type's low bits. */
static const struct names *upper_flags(const struct netlink_protocol *protocol, u16 type)
{
	static const struct names *const by_kind[] = { &netlink_new_flags, &netlink_delete_flags,
						       &netlink_get_flags, NULL };

	if (type == NLMSG_ERROR)
		return &netlink_ack_flags;
	if (type < NLMSG_MIN_TYPE || protocol == &plain_protocol)
		return NULL;
	return protocol == &route_protocol ? by_kind[type & 3] : &netlink_get_flags;
}

static void put_message(const struct decoder *d, const char *name, const struct run *run,
			const u8 *raw, size_t len)
{
	u16 type = load_unsigned(raw + 4, 2);
	const struct names *upper = upper_flags(run->protocol, type);
	struct symbol flags;

	symbol_start(&flags, load_unsigned(raw + 6, 2), BASE_HEX);
	symbol_add_flags(d, &flags, &netlink_flags);
	if (upper)
		symbol_add_flags(d, &flags, upper);

	if (len > HEADER)
		begin_group(d, name, GROUP_ARRAY);
	begin_group(d, len > HEADER ? NULL : name, GROUP_STRUCT);
	put_unsigned(d, "nlmsg_len", load_unsigned(raw, 4));
	put_enum(d, "nlmsg_type", type < NLMSG_MIN_TYPE ? &netlink_types : run->protocol->types,
		 type);
	put_symbol(d, "nlmsg_flags", &flags);
	put_unsigned(d, "nlmsg_seq", load_unsigned(raw + 8, 4));
	show_at(d, "nlmsg_pid", &type_pid, raw + 12);
	end_group(d);
	if (len > HEADER) {
		put_payload(d, run, raw, len - HEADER);
		end_group(d);
	}
}

bool put_netlink(const struct decoder *d, const char *name, u64 addr, u64 len)
{
	const struct socket_info *socket = call_fd(d->call, AT_ENTRY, (int)d->call->args[0]).socket;
	struct run messages = { put_message, HEADER, 4, &plain_protocol };
	const u8 *raw;

	/* Device events are text, with no headers. */
	if (!socket || socket->family != AF_NETLINK || socket->protocol == NETLINK_KOBJECT_UEVENT)
		return false;
	raw = len && len <= PIECE_MAX ? fetch(d, addr, len) : NULL;
	if (!raw)
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(protocols); i++)
		if (protocols[i]->protocol == socket->protocol)
			messages.protocol = protocols[i];
	put_run(d, name, &messages, raw, len);
	return true;
}
