/* Clocks and timers. */
#include <linux/time.h>
#include <linux/timex.h>

#include "define.h"

/* clang-format off */
const struct names clocks = {
	LIST(N(CLOCK_REALTIME), N(CLOCK_MONOTONIC), N(CLOCK_PROCESS_CPUTIME_ID),
	     N(CLOCK_THREAD_CPUTIME_ID), N(CLOCK_MONOTONIC_RAW), N(CLOCK_REALTIME_COARSE),
	     N(CLOCK_MONOTONIC_COARSE), N(CLOCK_BOOTTIME), N(CLOCK_REALTIME_ALARM),
	     N(CLOCK_BOOTTIME_ALARM), N(CLOCK_SGI_CYCLE), N(CLOCK_TAI)),
	.hint = "CLOCK_???",
};

const struct names special_times = {
	LIST({ 0x3fffffff, "UTIME_NOW" }, { 0x3ffffffe, "UTIME_OMIT" }),
};

const struct names timer_flags = { LIST(N(TIMER_ABSTIME)), .hint = "TIMER_???" };

const struct names itimers = {
	LIST(N(ITIMER_REAL), N(ITIMER_VIRTUAL), N(ITIMER_PROF)),
	.hint = "ITIMER_???",
};

const struct names timex_modes = {
	LIST(N(ADJ_OFFSET_SS_READ), N(ADJ_OFFSET_SINGLESHOT), N(ADJ_OFFSET), N(ADJ_FREQUENCY),
	     N(ADJ_MAXERROR), N(ADJ_ESTERROR), N(ADJ_STATUS), N(ADJ_TIMECONST), N(ADJ_TAI),
	     N(ADJ_SETOFFSET), N(ADJ_MICRO), N(ADJ_NANO), N(ADJ_TICK)),
	.hint = "ADJ_???",
};

const struct names timex_states = {
	LIST(N(STA_PLL), N(STA_PPSFREQ), N(STA_PPSTIME), N(STA_FLL), N(STA_INS), N(STA_DEL),
	     N(STA_UNSYNC), N(STA_FREQHOLD), N(STA_PPSSIGNAL), N(STA_PPSJITTER), N(STA_PPSWANDER),
	     N(STA_PPSERROR), N(STA_CLOCKERR), N(STA_NANO), N(STA_MODE), N(STA_CLK)),
	.hint = "STA_???",
};

const struct names clock_states = {
	LIST(N(TIME_OK), N(TIME_INS), N(TIME_DEL), N(TIME_OOP), N(TIME_WAIT), N(TIME_ERROR)),
};
