/* The modes of a terminal. */
#include <asm/termios.h>

#include "define.h"

/* clang-format off */
const struct names input_modes = {
	LIST(N(IGNBRK), N(BRKINT), N(IGNPAR), N(PARMRK), N(INPCK), N(ISTRIP), N(INLCR), N(IGNCR),
	     N(ICRNL), N(IUCLC), N(IXON), N(IXANY), N(IXOFF), N(IMAXBEL), N(IUTF8)),
};

const struct names output_modes = {
	LIST(IN_FIELD(0x100, NL0), IN_FIELD(0x100, NL1), IN_FIELD(0x600, CR0), IN_FIELD(0x600, CR1),
	     IN_FIELD(0x600, CR2), IN_FIELD(0x600, CR3), IN_FIELD(0x1800, TAB0),
	     IN_FIELD(0x1800, TAB1), IN_FIELD(0x1800, TAB2), IN_FIELD(0x1800, XTABS),
	     IN_FIELD(0x2000, BS0), IN_FIELD(0x2000, BS1), IN_FIELD(0x4000, VT0),
	     IN_FIELD(0x4000, VT1), IN_FIELD(0x8000, FF0), IN_FIELD(0x8000, FF1), N(OPOST),
	     N(OLCUC), N(ONLCR), N(OCRNL), N(ONOCR), N(ONLRET), N(OFILL), N(OFDEL)),
};

const struct names control_modes = {
	LIST(IN_FIELD(0x30, CS5), IN_FIELD(0x30, CS6), IN_FIELD(0x30, CS7), IN_FIELD(0x30, CS8),
	     N(CSTOPB), N(CREAD), N(PARENB), N(PARODD), N(HUPCL), N(CLOCAL), N(CMSPAR), N(CRTSCTS)),
};

const struct names baud_rates = {
	LIST(N(B0), N(B50), N(B75), N(B110), N(B134), N(B150), N(B200), N(B300), N(B600), N(B1200),
	     N(B1800), N(B2400), N(B4800), N(B9600), N(B19200), N(B38400), N(BOTHER), N(B57600),
	     N(B115200), N(B230400), N(B460800), N(B500000), N(B576000), N(B921600), N(B1000000),
	     N(B1152000), N(B1500000), N(B2000000), N(B2500000), N(B3000000), N(B3500000),
	     N(B4000000)),
};

const struct names local_modes = {
	LIST(N(ISIG), N(ICANON), N(XCASE), N(ECHO), N(ECHOE), N(ECHOK), N(ECHONL), N(NOFLSH),
	     N(IEXTEN), N(ECHOCTL), N(ECHOPRT), N(ECHOKE), N(FLUSHO), N(PENDIN), N(TOSTOP),
	     N(EXTPROC)),
};

const struct names line_disciplines = {
	LIST({ 0, "N_TTY" }, { 1, "N_SLIP" }, { 2, "N_MOUSE" }, { 3, "N_PPP" }),
	.hint = "N_???",
};

const struct names flow_actions = {
	LIST(N(TCOOFF), N(TCOON), N(TCIOFF), N(TCION)),
	.hint = "TC???",
};

const struct names flush_queues = { LIST(N(TCIFLUSH), N(TCOFLUSH), N(TCIOFLUSH)), .hint = "TC???" };

const struct names modem_lines = {
	LIST(N(TIOCM_LE), N(TIOCM_DTR), N(TIOCM_RTS), N(TIOCM_ST), N(TIOCM_SR), N(TIOCM_CTS),
	     N(TIOCM_CAR), N(TIOCM_RNG), N(TIOCM_DSR), N(TIOCM_OUT1), N(TIOCM_OUT2), N(TIOCM_LOOP)),
	.hint = "TIOCM_???",
};
