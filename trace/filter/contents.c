#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/quantity.h"
#include "contents.h"
#include "syscalltbl/messages.h"

struct wanted_endpoint {
	enum { ANY_HOST, LOOPBACK_HOST, ONE_HOST } host;
	struct in6_addr ip; /* An IPv4 address is in its mapped form. */
	u64 port; /* 0 for any. */
};

static struct in6_addr widen(u16 family, const void *ip)
{
	struct in6_addr wide = { .s6_addr = { [10] = 0xff, 0xff } };

	memcpy(family == AF_INET ? wide.s6_addr + 12 : wide.s6_addr, ip,
	       family == AF_INET ? 4 : 16);
	return wide;
}

static bool read_host(struct wanted_endpoint *wanted, const char *host)
{
	struct in_addr ip;

	wanted->host = !*host || !strcmp(host, "*") ? ANY_HOST :
		       !strcmp(host, "localhost")   ? LOOPBACK_HOST :
						      ONE_HOST;
	if (inet_pton(AF_INET, host, &ip) == 1)
		wanted->ip = widen(AF_INET, &ip);
	else if (wanted->host == ONE_HOST)
		return inet_pton(AF_INET6, host, &wanted->ip) == 1;
	return true;
}

static bool read_port(struct wanted_endpoint *wanted, const char *port)
{
	return !parse_count(port, &wanted->port) && wanted->port && wanted->port <= UINT16_MAX;
}

/* "[HOST]:PORT", a port alone, or an address alone. */
static bool read_endpoint(struct wanted_endpoint *wanted, const char *text)
{
	char host[INET6_ADDRSTRLEN + 16], *start = host, *end, *port;

	if (read_port(wanted, text))
		return true;
	wanted->port = 0;
	if (read_host(wanted, text))
		return wanted->host != ANY_HOST;
	if ((size_t)snprintf(host, sizeof(host), "%s", text) >= sizeof(host))
		return false;
	start += *host == '[';
	end = *host == '[' ? strchr(host, ']') : strrchr(host, ':');
	if (!end)
		return false;
	port = end + (*end == ']');
	if (*port && (*port != ':' || !read_port(wanted, port + 1)))
		return false;
	*end = '\0';
	return read_host(wanted, start);
}

int content_filter_parse(struct content_filter *filter, const struct filter_options *options,
			 struct error *err)
{
	filter->texts = options->texts;
	filter->nr_endpoints = options->endpoints.count;
	filter->endpoints = xalloc((filter->nr_endpoints + 1) * sizeof(*filter->endpoints));
	for (size_t i = 0; i < filter->nr_endpoints; i++) {
		const char *text = options->endpoints.items[i];

		if (read_endpoint(&filter->endpoints[i], text))
			continue;
		refuse(err, "--endpoint takes :80, 10.0.0.1:80 or [::1]:80, not '%s'", text);
		err->cure = *text == '/' ? "for a Unix socket, use -P" :
					   "give a host by its address, and a port from 1 to 65535";
		return -EINVAL;
	}
	return 0;
}

void content_filter_release(struct content_filter *filter)
{
	free(filter->endpoints);
}

/* A socket that is bound to no one address takes what comes to any. */
static bool is_host(const struct wanted_endpoint *wanted, const struct socket_address *address)
{
	struct in6_addr ip = widen(address->family, address->ip);
	bool is_mapped = IN6_IS_ADDR_V4MAPPED(&ip);

	if (wanted->host == ANY_HOST ||
	    (wanted->port && (is_mapped ? !ip.s6_addr32[3] : IN6_IS_ADDR_UNSPECIFIED(&ip))))
		return true;
	if (wanted->host == LOOPBACK_HOST)
		return is_mapped ? ip.s6_addr[12] == IN_LOOPBACKNET : IN6_IS_ADDR_LOOPBACK(&ip);
	return IN6_ARE_ADDR_EQUAL(&ip, &wanted->ip);
}

static bool is_wanted(const struct content_filter *filter, struct socket_address address)
{
	for (size_t i = 0; i < filter->nr_endpoints && address.ip && address.port; i++) {
		const struct wanted_endpoint *wanted = &filter->endpoints[i];

		if ((!wanted->port || wanted->port == address.port) && is_host(wanted, &address))
			return true;
	}
	return false;
}

static bool has_wanted_socket(const struct content_filter *filter, const struct record *rec)
{
	struct fd_view fd;

	record_for_each_fd(rec, fd)
		if (fd.socket && family_is_inet(fd.socket->family) &&
		    (is_wanted(filter, address_of_socket(&fd)) ||
		     is_wanted(filter, address_of_peer(&fd))))
			return true;
	return false;
}

static bool has_endpoint(const struct content_filter *filter, const struct call *call)
{
	struct socket_address address;

	if (has_wanted_socket(filter, &call->entry->head) ||
	    (call->exit && has_wanted_socket(filter, &call->exit->head)))
		return true;
	for (u32 i = 0;
	     call->row && call->row->classes & CLASS_NET && i < MAX(call_count_messages(call), 1);
	     i++)
		if (call_address(call, i, &address) && is_wanted(filter, address))
			return true;
	return false;
}

static bool has_text(const struct content_filter *filter, const struct record *rec)
{
	record_for_each_item(rec, item) {
		struct span bytes = { item_payload(item), item->len };

		for (size_t i = 0; item->kind == ITEM_MEMORY && i < filter->texts.count; i++)
			if (span_contains(bytes, filter->texts.items[i]))
				return true;
	}
	return false;
}

enum verdict content_filter_call(const struct content_filter *filter, const struct call *call)
{
	enum verdict otherwise = call->state == CALL_RUNNING ? VERDICT_AT_END : VERDICT_DROP;

	if (filter->nr_endpoints && !has_endpoint(filter, call))
		return otherwise;
	if (filter->texts.count && !has_text(filter, &call->entry->head) &&
	    !(call->exit && has_text(filter, &call->exit->head)))
		return otherwise;
	return VERDICT_KEEP;
}
