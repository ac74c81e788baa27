/* The ioctls of real-time clocks. */
#include "ioctls.h"

static const struct type date =
	STRUCT({ "tm_sec", &type_int }, { "tm_min", &type_int }, { "tm_hour", &type_int },
	       { "tm_mday", &type_int }, { "tm_mon", &type_int }, { "tm_year", &type_int },
	       { "tm_wday", &type_int, FIELD_VERBOSE }, { "tm_yday", &type_int, FIELD_VERBOSE },
	       { "tm_isdst", &type_int, FIELD_VERBOSE });
static const struct type wake_alarm = STRUCT({ "enabled", &type_u8 }, { "pending", &type_u8 },
					     { "time", &date });

static const struct type correction =
	STRUCT({ "pll_ctrl", &type_int }, { "pll_value", &type_int }, { "pll_max", &type_int },
	       { "pll_min", &type_int }, { "pll_posmult", &type_int }, { "pll_negmult", &type_int },
	       { "pll_clock", &type_long });

/* @asked marks what RTC_PARAM_GET shows at the entry, and @told what it shows at the exit. */
#define PARAMETER(asked, told)                                                                \
	STRUCT({ "param", ENUM_OF(8, rtc_parameters), FIELD_KEY | (asked) },                  \
	       { "uvalue", FLAGS_OF(8, rtc_features), (told) | AT(8),                         \
		 IF_IS(~0ULL, K_RTC_PARAM_FEATURES) },                                        \
	       { "svalue", &type_s64, (told) | AT(8), IF_IS(~0ULL, K_RTC_PARAM_CORRECTION) }, \
	       { "uvalue", ENUM_OF(8, rtc_backup_modes), (told) | AT(8),                      \
		 IF_IS(~0ULL, K_RTC_PARAM_BACKUP_SWITCH_MODE) },                              \
	       { "uvalue", &type_x64, (told) | FIELD_OTHERWISE | AT(8) },                     \
	       { "index", &type_uint, asked }, { "__pad", &type_xint, FIELD_NONZERO })

static const struct type parameter = PARAMETER(FIELD_QUESTION, FIELD_ANSWER);
static const struct type new_parameter = PARAMETER(0, 0);

static const struct variant requests[] = {
	IOCTL(RTC_RD_TIME, OUT(&date)),
	IOCTL(RTC_SET_TIME, IN(&date)),
	IOCTL(RTC_ALM_READ, OUT(&date)),
	IOCTL(RTC_ALM_SET, IN(&date)),
	IOCTL(RTC_WKALM_RD, OUT(&wake_alarm)),
	IOCTL(RTC_WKALM_SET, IN(&wake_alarm)),
	IOCTL(RTC_IRQP_READ, OUT(&type_ulong)),
	IOCTL(RTC_IRQP_SET, &type_ulong),
	IOCTL(RTC_EPOCH_READ, OUT(&type_ulong)),
	IOCTL(RTC_EPOCH_SET, &type_ulong),
	IOCTL(RTC_PLL_GET, OUT(&correction)),
	IOCTL(RTC_PLL_SET, IN(&correction)),
	IOCTL(RTC_PARAM_GET,
	      TYPE(show_pointee, finish_or_address, &parameter, .copy = COPY_POINTEE), AT_BOTH),
	IOCTL(RTC_PARAM_SET, IN(&new_parameter)),
	IOCTL(RTC_VL_READ, OUT(FLAGS(rtc_voltage_flags))),
	PLAIN(RTC_VL_CLR),
	PLAIN(RTC_AIE_ON),
	PLAIN(RTC_AIE_OFF),
	PLAIN(RTC_UIE_ON),
	PLAIN(RTC_UIE_OFF),
	PLAIN(RTC_PIE_ON),
	PLAIN(RTC_PIE_OFF),
	PLAIN(RTC_WIE_ON),
	PLAIN(RTC_WIE_OFF),
};

FAMILY(rtc_ioctls, requests);
