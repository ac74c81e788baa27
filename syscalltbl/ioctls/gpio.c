/* The ioctls of GPIO chips and their lines, in both versions. */
#include "ioctls.h"

#define LINES_MAX 64
#define ATTRIBUTES_MAX 10
#define CONFIG_IN_REQUEST 288 /* Its offset. */
#define NAME CHARS(32)

static const struct type chip = STRUCT({ "name", NAME }, { "label", NAME },
				       { "lines", &type_uint });
static const struct type line_offset = STRUCT({ "offset", &type_uint });

static const struct type line = STRUCT({ "line_offset", &type_uint, FIELD_QUESTION },
				       { "flags", FLAGS(gpio_line_flags), FIELD_ANSWER },
				       { "name", NAME, FIELD_ANSWER },
				       { "consumer", NAME, FIELD_ANSWER });

static const struct type handle_request = STRUCT(
	{ "lines", &type_uint, FIELD_QUESTION | FIELD_COUNT | AT(356) },
	{ "lineoffsets", UP_TO(&type_uint, LINES_MAX), FIELD_QUESTION | AT(0) },
	{ "flags", FLAGS(gpio_handle_flags), FIELD_QUESTION },
	{ "default_values", UP_TO(&type_u8, LINES_MAX), FIELD_QUESTION },
	{ "consumer_label", NAME, FIELD_QUESTION }, { "fd", &type_fd, FIELD_ANSWER | AT(360) });

static const struct type event_request =
	STRUCT({ "lineoffset", &type_uint, FIELD_QUESTION },
	       { "handleflags", FLAGS(gpio_handle_flags), FIELD_QUESTION },
	       { "eventflags", FLAGS(gpio_event_flags), FIELD_QUESTION },
	       { "consumer_label", NAME, FIELD_QUESTION }, { "fd", &type_fd, FIELD_ANSWER });

static const struct type values = STRUCT({ "values", LIMITED(&type_u8, LINES_MAX) });
static const struct type handle_config = STRUCT({ "flags", FLAGS(gpio_handle_flags) },
						{ "default_values", LIMITED(&type_u8, LINES_MAX) },
						PADDING(16));

static const struct type unknown_attribute = STRUCT(
	{ "id", &type_uint }, { "padding", &type_xint, FIELD_NONZERO }, { "data", &type_x64 });

/* The key takes in the padding, which must be 0. */
static const struct field known_attribute[] = {
	{ NULL, &type_u64, FIELD_KEY },
	{ "flags", FLAGS_OF(8, gpio_v2_line_flags), AT(8),
	  IF_IS(~0ULL, K_GPIO_V2_LINE_ATTR_ID_FLAGS) },
	{ "values", &type_x64, AT(8), IF_IS(~0ULL, K_GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES) },
	{ "debounce_period_us", &type_uint, AT(8), IF_IS(~0ULL, K_GPIO_V2_LINE_ATTR_ID_DEBOUNCE) },
	{ "mask", &type_x64, AT(16) },
	{ 0 },
};

static void show_attribute(const struct decoder *d, const struct value *v)
{
	if (name_of(d, &gpio_attributes, load_unsigned(v->bytes, 8)))
		show_struct(d, v);
	else
		show_at(d, v->name, v->type->element, v->bytes);
}

static const struct type attribute = { show_attribute, .element = &unknown_attribute,
				       .fields = known_attribute, .size = BYTES(16) };
static const struct type masked_attribute = {
	show_attribute, .element = STRUCT_OF({ "attr", &unknown_attribute }, { "mask", &type_x64 }),
	.fields = known_attribute
};

static const struct type line_v2 =
	STRUCT({ "name", NAME, FIELD_ANSWER }, { "consumer", NAME, FIELD_ANSWER },
	       { "offset", &type_uint, FIELD_QUESTION },
	       { "flags", FLAGS_OF(8, gpio_v2_line_flags), FIELD_ANSWER | AT(72) },
	       { "num_attrs", &type_uint, FIELD_ANSWER | FIELD_COUNT | FIELD_KEY | AT(68) },
	       { "attrs", UP_TO(&attribute, ATTRIBUTES_MAX), FIELD_ANSWER | AT(80), IF_ANY(~0U) },
	       RESERVED("padding", &type_xint, 4, FIELD_ANSWER));

static const struct type config = STRUCT(
	{ "flags", FLAGS_OF(8, gpio_v2_line_flags) },
	{ "num_attrs", &type_uint, FIELD_COUNT | FIELD_KEY }, RESERVED("padding", &type_xint, 5, 0),
	{ "attrs", UP_TO(&masked_attribute, ATTRIBUTES_MAX), IF_ANY(~0U) });

/* Its attributes are found by their address, which is counted from that of their struct. */
static void show_inner_config(const struct decoder *d, const struct value *v)
{
	show_as(d, v->name, TYPE(show_pointee, .element = &config),
		d->struct_address + CONFIG_IN_REQUEST);
}

static const struct type line_request = STRUCT(
	{ "num_lines", &type_uint, FIELD_QUESTION | FIELD_COUNT | AT(560) },
	{ "offsets", UP_TO(&type_uint, LINES_MAX), FIELD_QUESTION | AT(0) },
	{ "consumer", NAME, FIELD_QUESTION },
	{ "config", TYPE(show_inner_config, .element = &config, .length = 1), FIELD_QUESTION },
	{ "event_buffer_size", &type_uint, FIELD_QUESTION | FIELD_NONZERO | AT(564) },
	RESERVED("padding", &type_xint, 5, FIELD_QUESTION), { "fd", &type_fd, FIELD_ANSWER });

static const struct type line_values = STRUCT({ "bits", &type_x64, FIELD_ANSWER },
					      { "mask", &type_x64, FIELD_QUESTION });
static const struct type new_line_values = STRUCT({ "bits", &type_x64 }, { "mask", &type_x64 });

static const struct variant requests[] = {
	IOCTL(GPIO_GET_CHIPINFO_IOCTL, OUT(&chip)),
	IOCTL(GPIO_GET_LINEINFO_UNWATCH_IOCTL, IN(&line_offset)),

	IOCTL(GPIO_GET_LINEINFO_IOCTL, EXCHANGE(&line)),
	IOCTL(GPIO_GET_LINEINFO_WATCH_IOCTL, EXCHANGE(&line)),
	IOCTL(GPIO_GET_LINEHANDLE_IOCTL, EXCHANGE(&handle_request)),
	IOCTL(GPIO_GET_LINEEVENT_IOCTL, EXCHANGE(&event_request)),
	IOCTL(GPIOHANDLE_GET_LINE_VALUES_IOCTL, OUT(&values)),
	IOCTL(GPIOHANDLE_SET_LINE_VALUES_IOCTL, IN(&values)),
	IOCTL(GPIOHANDLE_SET_CONFIG_IOCTL, IN(&handle_config)),

	IOCTL(GPIO_V2_GET_LINEINFO_IOCTL, EXCHANGE(&line_v2)),
	IOCTL(GPIO_V2_GET_LINEINFO_WATCH_IOCTL, EXCHANGE(&line_v2)),
	IOCTL(GPIO_V2_GET_LINE_IOCTL, EXCHANGE(&line_request)),
	IOCTL(GPIO_V2_LINE_SET_CONFIG_IOCTL, IN(&config)),
	IOCTL(GPIO_V2_LINE_GET_VALUES_IOCTL, EXCHANGE(&line_values)),
	IOCTL(GPIO_V2_LINE_SET_VALUES_IOCTL, IN(&new_line_values)),
};

FAMILY(gpio_ioctls, requests);
