/* The names of ioctl's requests. Drivers share numbers, so a number may have several. */
#include <linux/major.h>
#include <stdio.h>

#include "ioctls.h"

#define NAMES_SIZE 256
#define READ_WRITE (_IOC_READ | _IOC_WRITE)

/* Requests that have the length of their buffer as a parameter. */
static const struct {
	u32 request;
	const char *name;
} sized_requests[] = {
	{ _IOC(_IOC_READ, 'E', 0x06, 0), "EVIOCGNAME" },
	{ _IOC(_IOC_READ, 'E', 0x07, 0), "EVIOCGPHYS" },
	{ _IOC(_IOC_READ, 'E', 0x08, 0), "EVIOCGUNIQ" },
	{ _IOC(_IOC_READ, 'E', 0x09, 0), "EVIOCGPROP" },
	{ _IOC(_IOC_READ, 'E', 0x0a, 0), "EVIOCGMTSLOTS" },
	{ _IOC(_IOC_READ, 'E', 0x18, 0), "EVIOCGKEY" },
	{ _IOC(_IOC_READ, 'E', 0x19, 0), "EVIOCGLED" },
	{ _IOC(_IOC_READ, 'E', 0x1a, 0), "EVIOCGSND" },
	{ _IOC(_IOC_READ, 'E', 0x1b, 0), "EVIOCGSW" },
	{ _IOC(_IOC_READ, 'H', 0x04, 0), "HIDIOCGRAWNAME" },
	{ _IOC(_IOC_READ, 'H', 0x05, 0), "HIDIOCGRAWPHYS" },
	{ _IOC(READ_WRITE, 'H', 0x06, 0), "HIDIOCSFEATURE" },
	{ _IOC(READ_WRITE, 'H', 0x07, 0), "HIDIOCGFEATURE" },
	{ _IOC(_IOC_READ, 'H', 0x08, 0), "HIDIOCGRAWUNIQ" },
	{ _IOC(_IOC_READ, 'H', 0x12, 0), "HIDIOCGPHYS" },
	{ _IOC(_IOC_READ, 'U', 0x2c, 0), "UI_GET_SYSNAME" },
	{ _IOC(_IOC_READ, 'j', 0x13, 0), "JSIOCGNAME" },
	{ _IOC(_IOC_WRITE, 'k', 0x00, 0), "SPI_IOC_MESSAGE" },
};

/* Under -X verbose the whole name is a comment, and comments do not nest. */
static const char *spell(const struct decoder *d, char spare[static 32], const struct names *names,
			 u32 value)
{
	const char *name = name_of(d, names, value);

	if (name)
		return name;
	snprintf(spare, 32, shows_both(d) ? "%#x" : "%#x /* %s */", value, names->hint);
	return spare;
}

/* Writes the name of a request that a macro with parameters makes. Returns its length, or 0. */
static int name_macro(const struct decoder *d, char *text, u32 request)
{
	u32 direction = _IOC_DIR(request), nr = _IOC_NR(request), size = _IOC_SIZE(request);
	bool is_input = _IOC_TYPE(request) == 'E';
	char spare[32];

	if (direction == _IOC_NONE)
		return 0;
	if (_IOC_TYPE(request) == 'M' && direction != READ_WRITE)
		return sprintf(text, "MIXER_%s(%u)", direction == _IOC_READ ? "READ" : "WRITE", nr);
	if (is_input && direction == _IOC_READ && nr >> 5 == 1)
		return sprintf(text, "EVIOCGBIT(%s, %u)",
			       nr % 32 ? spell(d, spare, &input_events, nr % 32) : "0", size);
	if (is_input && direction == _IOC_READ && nr >> 6 == 1)
		return sprintf(text, "EVIOCGABS(%s)", spell(d, spare, &input_axes, nr % 64));
	if (is_input && direction == _IOC_WRITE && nr >> 6 == 3)
		return sprintf(text, "EVIOCSABS(%s)", spell(d, spare, &input_axes, nr % 64));
	for (size_t i = 0; i < ARRAY_SIZE(sized_requests); i++)
		if (sized_requests[i].request == (request & ~IOCSIZE_MASK))
			return sprintf(text, "%s(%u)", sized_requests[i].name, size);
	return 0;
}

/* The majors that Documentation/admin-guide/devices.txt gives to terminals. */
static bool is_on_terminal(const struct decoder *d)
{
	struct fd_view fd = call_fd(d->call, AT_ENTRY, (int)d->call->args[0]);

	switch (fd_is(&fd, FD_CHAR) ? fd.info->id >> MINOR_BITS : 0) {
	case PTY_MASTER_MAJOR ... TTYAUX_MAJOR:
	case UNIX98_PTY_MASTER_MAJOR ... UNIX98_PTY_SLAVE_MAJOR + UNIX98_PTY_MAJOR_COUNT - 1:
	case 166: /* ttyACM */
	case 188: /* ttyUSB */
	case 204: /* ttyAMA, and the serial ports of other boards */
	case 229: /* hvc */
		return true;
	default:
		return false;
	}
}

/* The timer of OSS has the numbers of these three. */
static const char *name_on_terminal(const struct decoder *d, u32 request)
{
	static const char *const names[] = { "TCSETS", "TCSETSW", "TCSETSF" };

	if (request < K_TCSETS || request > K_TCSETSF || !is_on_terminal(d))
		return NULL;
	return names[request - K_TCSETS];
}

static const char *name_request(const struct decoder *d, char text[static NAMES_SIZE], u32 request)
{
	static const char *const directions[] = { "_IOC_NONE", "_IOC_WRITE", "_IOC_READ",
						  "_IOC_READ|_IOC_WRITE" };
	const struct constant *at = next_named(d, &ioctl_requests, request, NULL);
	int len = name_macro(d, text, request);

	if (!len && at && !next_named(d, &ioctl_requests, request, at))
		return at->name;
	for (; at && len < NAMES_SIZE; at = next_named(d, &ioctl_requests, request, at))
		len += snprintf(text + len, NAMES_SIZE - len, len ? " or %s" : "%s", at->name);
	if (!len)
		snprintf(text, NAMES_SIZE, "_IOC(%s, %#x, %#x, %#x)", directions[_IOC_DIR(request)],
			 _IOC_TYPE(request), _IOC_NR(request), _IOC_SIZE(request));
	return text;
}

static void show_request(const struct decoder *d, const struct value *v)
{
	char text[NAMES_SIZE];

	put_word(d, v->name, name_on_terminal(d, v->number) ?: name_request(d, text, v->number),
		 v->number, BASE_HEX);
}

const struct type type_ioctl_request = { show_request, .size = BYTES(4) };
