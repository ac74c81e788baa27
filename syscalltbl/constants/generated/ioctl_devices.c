/* Generated from ioctl_devices.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names rtc_voltage_flags = { (const struct constant[]){
	{ 0x1, "RTC_VL_DATA_INVALID" }, { 0x2, "RTC_VL_BACKUP_LOW" },
	{ 0x4, "RTC_VL_BACKUP_EMPTY" }, { 0x8, "RTC_VL_ACCURACY_LOW" },
	{ 0x10, "RTC_VL_BACKUP_SWITCH" },
}, .count = 5, .hint = "RTC_VL_???" };

const struct names rtc_parameters = { (const struct constant[]){
	{ 0x0, "RTC_PARAM_FEATURES" }, { 0x1, "RTC_PARAM_CORRECTION" },
	{ 0x2, "RTC_PARAM_BACKUP_SWITCH_MODE" },
}, .count = 3, .hint = "RTC_PARAM_???" };

const struct names rtc_features = { (const struct constant[]){
	{ 0x1, "1<<RTC_FEATURE_ALARM" }, { 0x2, "1<<RTC_FEATURE_ALARM_RES_MINUTE" },
	{ 0x4, "1<<RTC_FEATURE_NEED_WEEK_DAY" }, { 0x8, "1<<RTC_FEATURE_ALARM_RES_2S" },
	{ 0x10, "1<<RTC_FEATURE_UPDATE_INTERRUPT" }, { 0x20, "1<<RTC_FEATURE_CORRECTION" },
	{ 0x40, "1<<RTC_FEATURE_BACKUP_SWITCH_MODE" }, { 0x80, "1<<RTC_FEATURE_ALARM_WAKEUP_ONLY" },
}, .count = 8, .hint = "1<<RTC_FEATURE_???" };

const struct names rtc_backup_modes = { (const struct constant[]){
	{ 0x0, "RTC_BSM_DISABLED" }, { 0x1, "RTC_BSM_DIRECT" }, { 0x2, "RTC_BSM_LEVEL" },
	{ 0x3, "RTC_BSM_STANDBY" },
}, .count = 4, .hint = "RTC_BSM_???" };

const struct names ptp_timestamp_flags = { (const struct constant[]){
	{ 0x1, "PTP_ENABLE_FEATURE" }, { 0x2, "PTP_RISING_EDGE" }, { 0x4, "PTP_FALLING_EDGE" },
	{ 0x8, "PTP_STRICT_FLAGS" }, { 0x10, "PTP_EXT_OFFSET" },
}, .count = 5, .hint = "PTP_???" };

const struct names ptp_output_flags = { (const struct constant[]){
	{ 0x1, "PTP_PEROUT_ONE_SHOT" }, { 0x2, "PTP_PEROUT_DUTY_CYCLE" },
	{ 0x4, "PTP_PEROUT_PHASE" },
}, .count = 3, .hint = "PTP_PEROUT_???" };

const struct names ptp_pin_functions = { (const struct constant[]){
	{ 0x0, "PTP_PF_NONE" }, { 0x1, "PTP_PF_EXTTS" }, { 0x2, "PTP_PF_PEROUT" },
	{ 0x3, "PTP_PF_PHYSYNC" },
}, .count = 4, .hint = "PTP_PF_???" };

const struct names watchdog_features = { (const struct constant[]){
	{ 0x1, "WDIOF_OVERHEAT" }, { 0x2, "WDIOF_FANFAULT" }, { 0x4, "WDIOF_EXTERN1" },
	{ 0x8, "WDIOF_EXTERN2" }, { 0x10, "WDIOF_POWERUNDER" }, { 0x20, "WDIOF_CARDRESET" },
	{ 0x40, "WDIOF_POWEROVER" }, { 0x80, "WDIOF_SETTIMEOUT" }, { 0x100, "WDIOF_MAGICCLOSE" },
	{ 0x200, "WDIOF_PRETIMEOUT" }, { 0x400, "WDIOF_ALARMONLY" },
	{ 0x8000, "WDIOF_KEEPALIVEPING" },
}, .count = 12, .hint = "WDIOF_???" };

const struct names watchdog_options = { (const struct constant[]){
	{ 0x1, "WDIOS_DISABLECARD" }, { 0x2, "WDIOS_ENABLECARD" }, { 0x4, "WDIOS_TEMPPANIC" },
}, .count = 3, .hint = "WDIOS_???" };

const struct names udmabuf_flags = { (const struct constant[]){
	{ 0x1, "UDMABUF_FLAGS_CLOEXEC" },
}, .count = 1, .hint = "UDMABUF_FLAGS_???" };

const struct names lirc_modes = { (const struct constant[]){
	{ 0x1, "LIRC_MODE_RAW" }, { 0x2, "LIRC_MODE_PULSE" }, { 0x4, "LIRC_MODE_MODE2" },
	{ 0x8, "LIRC_MODE_SCANCODE" }, { 0x10, "LIRC_MODE_LIRCCODE" },
}, .count = 5, .hint = "LIRC_MODE_???" };

const struct names lirc_features = { (const struct constant[]){
	{ 0x2, "LIRC_CAN_SEND_PULSE" }, { 0x10, "LIRC_CAN_SEND_LIRCCODE" },
	{ 0x100, "LIRC_CAN_SET_SEND_CARRIER" }, { 0x200, "LIRC_CAN_SET_SEND_DUTY_CYCLE" },
	{ 0x400, "LIRC_CAN_SET_TRANSMITTER_MASK" }, { 0x40000, "LIRC_CAN_REC_MODE2" },
	{ 0x80000, "LIRC_CAN_REC_SCANCODE" }, { 0x100000, "LIRC_CAN_REC_LIRCCODE" },
	{ 0x1000000, "LIRC_CAN_SET_REC_CARRIER" }, { 0x2000000, "LIRC_CAN_MEASURE_CARRIER" },
	{ 0x4000000, "LIRC_CAN_USE_WIDEBAND_RECEIVER" }, { 0x10000000, "LIRC_CAN_SET_REC_TIMEOUT" },
	{ 0x20000000, "LIRC_CAN_GET_REC_RESOLUTION" },
	{ 0x80000000, "LIRC_CAN_SET_REC_CARRIER_RANGE" },
}, .count = 14, .hint = "LIRC_CAN_???" };

const struct names counter_components = { (const struct constant[]){
	{ 0x0, "COUNTER_COMPONENT_NONE" }, { 0x1, "COUNTER_COMPONENT_SIGNAL" },
	{ 0x2, "COUNTER_COMPONENT_COUNT" }, { 0x3, "COUNTER_COMPONENT_FUNCTION" },
	{ 0x4, "COUNTER_COMPONENT_SYNAPSE_ACTION" }, { 0x5, "COUNTER_COMPONENT_EXTENSION" },
}, .count = 6, .hint = "COUNTER_COMPONENT_???" };

const struct names counter_scopes = { (const struct constant[]){
	{ 0x0, "COUNTER_SCOPE_DEVICE" }, { 0x1, "COUNTER_SCOPE_SIGNAL" },
	{ 0x2, "COUNTER_SCOPE_COUNT" },
}, .count = 3, .hint = "COUNTER_SCOPE_???" };

const struct names counter_events = { (const struct constant[]){
	{ 0x0, "COUNTER_EVENT_OVERFLOW" }, { 0x1, "COUNTER_EVENT_UNDERFLOW" },
	{ 0x2, "COUNTER_EVENT_OVERFLOW_UNDERFLOW" }, { 0x3, "COUNTER_EVENT_THRESHOLD" },
	{ 0x4, "COUNTER_EVENT_INDEX" }, { 0x5, "COUNTER_EVENT_CHANGE_OF_STATE" },
	{ 0x6, "COUNTER_EVENT_CAPTURE" }, { 0x7, "COUNTER_EVENT_DIRECTION_CHANGE" },
}, .count = 8, .hint = "COUNTER_EVENT_???" };

const struct names gpio_line_flags = { (const struct constant[]){
	{ 0x1, "GPIOLINE_FLAG_KERNEL" }, { 0x2, "GPIOLINE_FLAG_IS_OUT" },
	{ 0x4, "GPIOLINE_FLAG_ACTIVE_LOW" }, { 0x8, "GPIOLINE_FLAG_OPEN_DRAIN" },
	{ 0x10, "GPIOLINE_FLAG_OPEN_SOURCE" }, { 0x20, "GPIOLINE_FLAG_BIAS_PULL_UP" },
	{ 0x40, "GPIOLINE_FLAG_BIAS_PULL_DOWN" }, { 0x80, "GPIOLINE_FLAG_BIAS_DISABLE" },
}, .count = 8, .hint = "GPIOLINE_FLAG_???" };

const struct names gpio_handle_flags = { (const struct constant[]){
	{ 0x1, "GPIOHANDLE_REQUEST_INPUT" }, { 0x2, "GPIOHANDLE_REQUEST_OUTPUT" },
	{ 0x4, "GPIOHANDLE_REQUEST_ACTIVE_LOW" }, { 0x8, "GPIOHANDLE_REQUEST_OPEN_DRAIN" },
	{ 0x10, "GPIOHANDLE_REQUEST_OPEN_SOURCE" }, { 0x20, "GPIOHANDLE_REQUEST_BIAS_PULL_UP" },
	{ 0x40, "GPIOHANDLE_REQUEST_BIAS_PULL_DOWN" }, { 0x80, "GPIOHANDLE_REQUEST_BIAS_DISABLE" },
}, .count = 8, .hint = "GPIOHANDLE_REQUEST_???" };

const struct names gpio_event_flags = { (const struct constant[]){
	{ 0x3, "GPIOEVENT_REQUEST_BOTH_EDGES" }, { 0x1, "GPIOEVENT_REQUEST_RISING_EDGE" },
	{ 0x2, "GPIOEVENT_REQUEST_FALLING_EDGE" },
}, .count = 3, .hint = "GPIOEVENT_REQUEST_???" };

const struct names gpio_v2_line_flags = { (const struct constant[]){
	{ 0x1, "GPIO_V2_LINE_FLAG_USED" }, { 0x2, "GPIO_V2_LINE_FLAG_ACTIVE_LOW" },
	{ 0x4, "GPIO_V2_LINE_FLAG_INPUT" }, { 0x8, "GPIO_V2_LINE_FLAG_OUTPUT" },
	{ 0x10, "GPIO_V2_LINE_FLAG_EDGE_RISING" }, { 0x20, "GPIO_V2_LINE_FLAG_EDGE_FALLING" },
	{ 0x40, "GPIO_V2_LINE_FLAG_OPEN_DRAIN" }, { 0x80, "GPIO_V2_LINE_FLAG_OPEN_SOURCE" },
	{ 0x100, "GPIO_V2_LINE_FLAG_BIAS_PULL_UP" }, { 0x200, "GPIO_V2_LINE_FLAG_BIAS_PULL_DOWN" },
	{ 0x400, "GPIO_V2_LINE_FLAG_BIAS_DISABLED" },
	{ 0x800, "GPIO_V2_LINE_FLAG_EVENT_CLOCK_REALTIME" },
	{ 0x1000, "GPIO_V2_LINE_FLAG_EVENT_CLOCK_HTE" },
}, .count = 13, .hint = "GPIO_V2_LINE_FLAG_???" };

const struct names gpio_attributes = { (const struct constant[]){
	{ 0x1, "GPIO_V2_LINE_ATTR_ID_FLAGS" }, { 0x2, "GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES" },
	{ 0x3, "GPIO_V2_LINE_ATTR_ID_DEBOUNCE" },
}, .count = 3 };

const struct names tee_implementations = { (const struct constant[]){
	{ 0x1, "TEE_IMPL_ID_OPTEE" }, { 0x2, "TEE_IMPL_ID_AMDTEE" }, { 0x3, "TEE_IMPL_ID_TSTEE" },
	{ 0x4, "TEE_IMPL_ID_QTEE" },
}, .count = 4, .hint = "TEE_IMPL_ID_???" };

const struct names tee_capabilities = { (const struct constant[]){
	{ 0x1, "TEE_GEN_CAP_GP" }, { 0x2, "TEE_GEN_CAP_PRIVILEGED" },
	{ 0x4, "TEE_GEN_CAP_REG_MEM" }, { 0x8, "TEE_GEN_CAP_MEMREF_NULL" },
	{ 0x10, "TEE_GEN_CAP_OBJREF" },
}, .count = 5, .hint = "TEE_GEN_CAP_???" };

const struct names optee_capabilities = { (const struct constant[]){
	{ 0x1, "TEE_OPTEE_CAP_TZ" },
}, .count = 1, .hint = "TEE_OPTEE_CAP_???" };

const struct names tee_logins = { (const struct constant[]){
	{ 0x0, "TEE_IOCTL_LOGIN_PUBLIC" }, { 0x1, "TEE_IOCTL_LOGIN_USER" },
	{ 0x2, "TEE_IOCTL_LOGIN_GROUP" }, { 0x4, "TEE_IOCTL_LOGIN_APPLICATION" },
	{ 0x5, "TEE_IOCTL_LOGIN_USER_APPLICATION" }, { 0x6, "TEE_IOCTL_LOGIN_GROUP_APPLICATION" },
}, .count = 6, .hint = "TEE_IOCTL_LOGIN_???" };

const struct names tee_parameter_types = { (const struct constant[]){
	{ 0x0, "TEE_IOCTL_PARAM_ATTR_TYPE_NONE" }, { 0x1, "TEE_IOCTL_PARAM_ATTR_TYPE_VALUE_INPUT" },
	{ 0x2, "TEE_IOCTL_PARAM_ATTR_TYPE_VALUE_OUTPUT" },
	{ 0x3, "TEE_IOCTL_PARAM_ATTR_TYPE_VALUE_INOUT" },
	{ 0x5, "TEE_IOCTL_PARAM_ATTR_TYPE_MEMREF_INPUT" },
	{ 0x6, "TEE_IOCTL_PARAM_ATTR_TYPE_MEMREF_OUTPUT" },
	{ 0x7, "TEE_IOCTL_PARAM_ATTR_TYPE_MEMREF_INOUT" },
	{ 0x8, "TEE_IOCTL_PARAM_ATTR_TYPE_UBUF_INPUT" },
	{ 0x9, "TEE_IOCTL_PARAM_ATTR_TYPE_UBUF_OUTPUT" },
	{ 0xa, "TEE_IOCTL_PARAM_ATTR_TYPE_UBUF_INOUT" },
	{ 0xb, "TEE_IOCTL_PARAM_ATTR_TYPE_OBJREF_INPUT" },
	{ 0xc, "TEE_IOCTL_PARAM_ATTR_TYPE_OBJREF_OUTPUT" },
	{ 0xd, "TEE_IOCTL_PARAM_ATTR_TYPE_OBJREF_INOUT" },
}, .count = 13, .hint = "TEE_IOCTL_PARAM_ATTR_???" };

const struct names tee_parameter_flags = { (const struct constant[]){
	{ 0x100, "TEE_IOCTL_PARAM_ATTR_META" },
}, .count = 1 };

const struct names tee_memory_flags = { (const struct constant[]){
	{ 0x1, "TEE_IOCTL_SHM_MAPPED" }, { 0x2, "TEE_IOCTL_SHM_DMA_BUF" },
}, .count = 2, .hint = "TEE_IOCTL_SHM_???" };

const struct names tee_origins = { (const struct constant[]){
	{ 0x1, "TEEC_ORIGIN_API" }, { 0x2, "TEEC_ORIGIN_COMMS" }, { 0x3, "TEEC_ORIGIN_TEE" },
	{ 0x4, "TEEC_ORIGIN_TRUSTED_APP" },
}, .count = 4, .hint = "TEEC_ORIGIN_???" };
