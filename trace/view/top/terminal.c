#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/buffer.h"
#include "terminal.h"

enum { ESCAPE_DELAY_MS = 25 };

static const int fatal_signals[] = { SIGHUP,  SIGINT, SIGQUIT, SIGTERM, SIGILL,
				     SIGABRT, SIGBUS, SIGFPE,  SIGSEGV };

static struct {
	FILE *file;
	SCREEN *screen;
	int fd;
	struct termios modes;
	struct buffer farewell; /* What endwin() would send, for a signal handler to write. */
	volatile sig_atomic_t is_open, asked_to_stop;
} terminal;

static void restore_and_die(int signo)
{
	if (terminal.is_open) {
		write_all(terminal.fd, terminal.farewell.data, terminal.farewell.len);
		tcsetattr(terminal.fd, TCSANOW, &terminal.modes);
	}
	signal(signo, SIG_DFL);
	raise(signo);
}

static void note_stop(int signo)
{
	terminal.asked_to_stop = true;
}

static void replace_handler(int signo, void (*old)(int), void (*new)(int))
{
	struct sigaction action;

	if (!sigaction(signo, NULL, &action) && action.sa_handler == old)
		sigaction(signo, &(struct sigaction){ .sa_handler = new, .sa_flags = SA_RESTART },
			  NULL);
}

/* Curses leaves a handled signal alone. Its own handlers would draw from whichever thread. */
static void install_handlers(void)
{
	for (size_t i = 0; i < ARRAY_SIZE(fatal_signals); i++)
		replace_handler(fatal_signals[i], SIG_DFL, restore_and_die);
	replace_handler(SIGTSTP, SIG_DFL, note_stop);
}

static bool add_capability(struct buffer *out, const char *name)
{
	const char *sequence = tigetstr(name);

	if (sequence)
		buffer_text(out, sequence);
	return sequence;
}

static void start_colors(void)
{
	const char *no_color = getenv("NO_COLOR");

	if (!has_colors() || (no_color && *no_color))
		return;
	start_color();
	use_default_colors();
	init_pair(STYLE_BAR, COLOR_BLUE, COLOR_WHITE);
	init_pair(STYLE_SELECTED, COLOR_CYAN, COLOR_BLACK);
	init_pair(STYLE_TITLE, COLOR_CYAN, -1);
	init_pair(STYLE_ALARM, COLOR_RED, COLOR_WHITE);
	init_pair(STYLE_NOTE, COLOR_YELLOW, -1);
}

int terminal_open(struct error *err)
{
	terminal.file = fopen("/dev/tty", "r+e");
	if (!terminal.file || tcgetattr(fileno(terminal.file), &terminal.modes)) {
		int ret = fail(err, errno, "--top needs a terminal: cannot open /dev/tty");

		err->cure = "use --report with --interval";
		return ret;
	}
	terminal.fd = fileno(terminal.file);
	install_handlers();

	terminal.screen = newterm(NULL, terminal.file, terminal.file);
	if (!terminal.screen || !tigetstr("cup")) {
		refuse(err, "--top cannot draw on a terminal of type '%.40s'",
		       getenv("TERM") ?: "");
		err->cure = "set TERM, or use --report with --interval";
		return -EINVAL;
	}
	add_capability(&terminal.farewell, "sgr0");
	add_capability(&terminal.farewell, "cnorm");
	add_capability(&terminal.farewell, "rmkx");
	add_capability(&terminal.farewell, "rmcup");
	terminal.is_open = true;
	cbreak();
	noecho();
	curs_set(0);
	keypad(stdscr, TRUE);
	nodelay(stdscr, TRUE);
	set_escdelay(ESCAPE_DELAY_MS);
	start_colors();
	def_prog_mode();
	return 0;
}

void terminal_close(void)
{
	if (terminal.screen) {
		if (!isendwin())
			endwin();
		delscreen(terminal.screen);
	}
	terminal.is_open = false;
	replace_handler(SIGTSTP, note_stop, SIG_DFL);
	if (terminal.file)
		fclose(terminal.file);
	buffer_release(&terminal.farewell);
	terminal.screen = NULL;
	terminal.file = NULL;
}

static void suspend(void)
{
	sigset_t stop, old;

	sigemptyset(&stop);
	sigaddset(&stop, SIGTSTP);
	terminal.asked_to_stop = false;
	endwin();
	replace_handler(SIGTSTP, note_stop, SIG_DFL);
	pthread_sigmask(SIG_UNBLOCK, &stop, &old);
	raise(SIGTSTP);
	pthread_sigmask(SIG_SETMASK, &old, NULL);
	replace_handler(SIGTSTP, SIG_DFL, note_stop);
}

/* Asking is surer than SIGWINCH, which goes to the foreground process group alone. */
static bool follow_size(void)
{
	struct winsize size;

	if (ioctl(terminal.fd, TIOCGWINSZ, &size) || !size.ws_row || !size.ws_col ||
	    !is_term_resized(size.ws_row, size.ws_col))
		return false;
	return resize_term(size.ws_row, size.ws_col) != ERR;
}

int terminal_key(int timeout_ms)
{
	struct pollfd input = { .fd = terminal.fd, .events = POLLIN };
	int key;

	if (terminal.asked_to_stop) {
		suspend();
		return KEY_RESIZE;
	}
	if (follow_size())
		return KEY_RESIZE;
	key = getch();
	if (key != ERR)
		return key;
	poll(&input, 1, timeout_ms);
	if (input.revents & (POLLHUP | POLLERR | POLLNVAL))
		return TERMINAL_GONE;
	key = input.revents ? getch() : ERR;
	return key == ERR ? NO_KEY : key;
}

void terminal_close_with_copy(void)
{
	struct buffer copy = { 0 };

	for (int y = 0; y < LINES - 1; y++) {
		char *line = buffer_reserve(&copy, COLS + 1);
		int len = mvinnstr(y, 0, line, COLS);

		while (len > 0 && line[len - 1] == ' ')
			len--;
		if (len > 0) {
			line[len] = '\n';
			copy.len += len + 1;
		}
	}
	endwin();
	write_all(terminal.fd, copy.data, copy.len);
	buffer_release(&copy);
	terminal_close();
}

void terminal_reclaim(void)
{
	reset_prog_mode();
	clearok(curscr, TRUE);
}

/* Bars are in reverse video, so that they show without colour too. */
void terminal_style(enum style style)
{
	static const attr_t attributes[] = {
		[STYLE_PLAIN] = A_NORMAL,     [STYLE_BAR] = A_REVERSE,
		[STYLE_SELECTED] = A_REVERSE, [STYLE_TITLE] = A_BOLD,
		[STYLE_DIM] = A_DIM,	      [STYLE_ALARM] = A_REVERSE | A_BOLD,
		[STYLE_NOTE] = A_NORMAL,
	};

	attr_set(attributes[style], (short)(style == STYLE_DIM ? STYLE_PLAIN : style), NULL);
}
