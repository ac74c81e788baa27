/* NETLINK_KOBJECT_UEVENT. It has no netlink headers, but udev gives an event one of its own. */
#include "netlink.h"

#define PREFIX "libudev"

static const struct type network_hex = { show_network_order, .size = BYTES(4), .base = BASE_HEX };

static const struct type header =
	STRUCT({ "prefix", CHARS(sizeof(PREFIX)) }, { "magic", &network_hex },
	       { "header_size", &type_uint }, { "properties_off", &type_uint },
	       { "properties_len", &type_uint }, { "filter_subsystem_hash", &network_hex },
	       { "filter_devtype_hash", &network_hex }, { "filter_tag_bloom_hi", &network_hex },
	       { "filter_tag_bloom_lo", &network_hex });

bool put_device_event(const struct decoder *d, struct payload p)
{
	size_t size = size_of(d, &header);

	if (p.copied < size || memcmp(p.bytes, PREFIX, sizeof(PREFIX)) != 0)
		return false;
	if (p.len == size) {
		show_at(d, p.name, &header, p.bytes);
		return true;
	}
	begin_group(d, p.name, GROUP_ARRAY);
	show_at(d, NULL, &header, p.bytes);
	show_counted(d, NULL, &type_bytes, p.address + size, p.len - size);
	end_group(d);
	return true;
}
