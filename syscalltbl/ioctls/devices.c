/* The ioctls of small drivers: random, watchdog, udmabuf, counter and lirc. */
#include "ioctls.h"

static const struct type entropy = STRUCT(
	{ "entropy_count", &type_int }, { "buf_size", &type_int, FIELD_COUNT },
	{ "buf",
	  TYPE(show_bytes, .element = &type_u8, .copy = COPY_BYTES, .flags = TYPE_IN_PLACE) });

static const struct type watchdog = STRUCT({ "options", FLAGS(watchdog_features) },
					   { "firmware_version", &type_xint, FIELD_VERBOSE },
					   { "identity", CHARS(32), FIELD_VERBOSE });

static const struct type dma_buffer = STRUCT({ "memfd", &type_fd },
					     { "flags", FLAGS(udmabuf_flags) },
					     { "offset", &type_u64 }, { "size", &type_u64 });
static const struct type dma_part = STRUCT({ "memfd", &type_fd }, PADDING(4),
					   { "offset", &type_u64 }, { "size", &type_u64 });
static const struct type dma_parts = STRUCT({ "flags", FLAGS(udmabuf_flags) },
					    { "count", &type_uint, FIELD_COUNT },
					    { "list", TRAILING(&dma_part) });

static const struct type component = STRUCT({ "type", ENUM_OF(1, counter_components) },
					    { "scope", ENUM_OF(1, counter_scopes) },
					    { "parent", &type_u8 }, { "id", &type_u8 });
static const struct type watch = STRUCT({ "component", &component },
					{ "event", ENUM_OF(1, counter_events) },
					{ "channel", &type_u8 });

static const struct variant requests[] = {
	IOCTL(RNDGETENTCNT, OUT(&type_int)),
	IOCTL(RNDADDTOENTCNT, IN(&type_int)),
	IOCTL(RNDADDENTROPY, IN(&entropy)),
	PLAIN(RNDZAPENTCNT),
	PLAIN(RNDCLEARPOOL),
	PLAIN(RNDRESEEDCRNG),

	IOCTL(WDIOC_GETSUPPORT, OUT(&watchdog)),
	IOCTL(WDIOC_GETSTATUS, OUT(&type_int)),
	IOCTL(WDIOC_GETBOOTSTATUS, OUT(&type_int)),
	IOCTL(WDIOC_GETTEMP, OUT(&type_int)),
	IOCTL(WDIOC_SETOPTIONS, IN(FLAGS(watchdog_options))),
	PLAIN(WDIOC_KEEPALIVE),
	IOCTL(WDIOC_GETTIMEOUT, OUT(&type_int)),
	IOCTL(WDIOC_SETTIMEOUT, IN(&type_int)),
	IOCTL(WDIOC_GETPRETIMEOUT, OUT(&type_int)),
	IOCTL(WDIOC_SETPRETIMEOUT, IN(&type_int)),
	IOCTL(WDIOC_GETTIMELEFT, OUT(&type_int)),

	IOCTL(UDMABUF_CREATE, IN(&dma_buffer)),
	IOCTL(UDMABUF_CREATE_LIST, IN(&dma_parts)),

	IOCTL(COUNTER_ADD_WATCH_IOCTL, IN(&watch)),
	PLAIN(COUNTER_ENABLE_EVENTS_IOCTL),
	PLAIN(COUNTER_DISABLE_EVENTS_IOCTL),

	IOCTL(LIRC_GET_FEATURES, OUT(FLAGS(lirc_features))),
	IOCTL(LIRC_GET_SEND_MODE, OUT(ENUM(lirc_modes))),
	IOCTL(LIRC_SET_SEND_MODE, IN(ENUM(lirc_modes))),
	IOCTL(LIRC_GET_REC_MODE, OUT(ENUM(lirc_modes))),
	IOCTL(LIRC_SET_REC_MODE, IN(ENUM(lirc_modes))),
	IOCTL(LIRC_GET_REC_RESOLUTION, OUT(&type_uint)),
	IOCTL(LIRC_GET_MIN_TIMEOUT, OUT(&type_uint)),
	IOCTL(LIRC_GET_MAX_TIMEOUT, OUT(&type_uint)),
	IOCTL(LIRC_GET_REC_TIMEOUT, OUT(&type_uint)),
	IOCTL(LIRC_SET_REC_TIMEOUT, IN(&type_uint)),
	IOCTL(LIRC_SET_REC_TIMEOUT_REPORTS, IN(&type_uint)),
	IOCTL(LIRC_GET_LENGTH, OUT(&type_uint)),
	IOCTL(LIRC_SET_SEND_CARRIER, IN(&type_uint)),
	IOCTL(LIRC_SET_SEND_DUTY_CYCLE, IN(&type_uint)),
	IOCTL(LIRC_SET_TRANSMITTER_MASK, IN(&type_xint)),
	IOCTL(LIRC_SET_REC_CARRIER, IN(&type_uint)),
	IOCTL(LIRC_SET_REC_CARRIER_RANGE, IN(&type_uint)),
	IOCTL(LIRC_SET_MEASURE_CARRIER_MODE, IN(&type_uint)),
	IOCTL(LIRC_SET_WIDEBAND_RECEIVER, IN(&type_uint)),
};

FAMILY(device_ioctls, requests);
