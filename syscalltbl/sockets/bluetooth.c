/* The addresses of Bluetooth. Each protocol has its own, and only their lengths tell them apart. */
#include <stdio.h>

#include "sockets.h"

#define DEVICE_ADDRESS COLON_BYTES(6)

/* The first of the dynamic range that @value lies in, or 0. */
static u64 range_start(const struct names *names, u64 value)
{
	if (names == &l2cap_channels)
		return value > K_L2CAP_CID_DYN_START ? K_L2CAP_CID_DYN_START : 0;
	if (value > K_L2CAP_PSM_LE_DYN_START && value < K_L2CAP_PSM_LE_DYN_END)
		return K_L2CAP_PSM_LE_DYN_START;
	return value > K_L2CAP_PSM_DYN_START ? K_L2CAP_PSM_DYN_START : 0;
}

static void put_l2cap_number(const struct decoder *d, const struct names *names, u64 value)
{
	u64 start = name_of(d, names, value) ? 0 : range_start(names, value);
	char text[64];

	if (!start) {
		put_enum(d, NULL, names, value);
		return;
	}
	if (shows_both(d))
		snprintf(text, sizeof(text), "%#llx /* %s */+%llu", start, name_of(d, names, start),
			 value - start);
	else
		snprintf(text, sizeof(text), "%s+%llu", name_of(d, names, start), value - start);
	put_word(d, NULL, text, value, BASE_HEX);
}

static void show_little_endian(const struct decoder *d, const struct value *v)
{
	begin_function(d, v->name, "htobs");
	if (v->type->names)
		put_l2cap_number(d, v->type->names, v->number);
	else
		put_unsigned(d, NULL, v->number);
	end_group(d);
}

#define SHORT(set) TYPE(show_little_endian, .names = (set), .size = BYTES(2))

static const struct field *const hci = FIELDS({ "hci_dev", SHORT(NULL), AT(2) },
					      { "hci_channel", ENUM_OF(2, hci_channels) });

static const struct field *const sco = FIELDS({ "sco_bdaddr", DEVICE_ADDRESS, AT(2) });

static const struct field *const rfcomm = FIELDS({ "rc_bdaddr", DEVICE_ADDRESS, AT(2) },
						 { "rc_channel", &type_u8 });

static const struct field *const l2cap =
	FIELDS({ "l2_psm", SHORT(&l2cap_services), AT(2) }, { "l2_bdaddr", DEVICE_ADDRESS },
	       { "l2_cid", SHORT(&l2cap_channels) },
	       { "l2_bdaddr_type", ENUM_OF(1, bluetooth_address_types) });

/* Returns false, and shows nothing, if no protocol has an address of that length. */
bool put_bluetooth_address(const struct decoder *d, const u8 *bytes, size_t len)
{
	const struct field *const by_length[] = {
		[4] = hci, [6] = hci, [8] = sco, [10] = rfcomm, [12] = l2cap, [14] = l2cap,
	};

	if (len >= ARRAY_SIZE(by_length) || !by_length[len])
		return false;
	show_fields(d, by_length[len], bytes, len);
	return true;
}
