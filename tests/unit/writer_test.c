/* The text and JSON writers, value by value. The text is what strace 7.2 prints. */
#include <netinet/in.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "cli/options.h"
#include "../../trace/view/writer/json.h"
#include "../../trace/view/writer/text.h"

#include <cmocka.h> /* After our headers: it makes a macro of fail. */

#include "between.h"

#define BYTES(literal) ((struct span){ literal, sizeof(literal) - 1 })

static struct options options;
static struct stream_info info;
static struct buffer out;
static struct text_writer text;
static struct json_writer json;

static int reset(void **state)
{
	options_release(&options);
	options_init(&options);
	buffer_release(&out);
	return 0;
}

static struct writer *as_text(void)
{
	text_init(&text, &(struct view_context){ .options = &options.view, .info = &info });
	out.len = 0;
	text.out = &out;
	return &text.writer;
}

static struct writer *as_json(void)
{
	out.len = 0;
	buffer_char(&out, '{');
	json_init(&json, &options.view.display.decode, &info);
	json_continue(&json, &out);
	return &json.writer;
}

#define assert_written(want) assert_string_equal(buffer_string(&out), want)

static void strings_have_straces_escapes(void **state)
{
	const struct {
		struct span bytes;
		unsigned int flags;
		enum hex_mode hex;
		const char *want;
	} cases[] = {
		{ BYTES(""), 0, HEX_NEVER, "\"\"" },
		{ BYTES("\0001\1a\377\"\\<\177"), 0, HEX_NEVER,
		  "\"\\0001\\1a\\377\\\"\\\\<\\177\"" },
		{ BYTES("\0338\0337"), 0, HEX_NEVER, "\"\\338\\0337\"" },
		{ BYTES("ab"), STRING_CUT, HEX_NEVER, "\"ab\"..." },
		{ BYTES("ab"), STRING_ABSTRACT, HEX_NEVER, "@\"ab\"" },
		{ BYTES("ab"), STRING_HEX, HEX_NEVER, "\"\\x61\\x62\"" },
		{ BYTES("a\t\n\r\v\f\""), 0, HEX_NON_ASCII, "\"a\\t\\n\\r\\v\\f\\\"\"" },
		{ BYTES("a\n\200"), 0, HEX_NON_ASCII, "\"\\x61\\x0a\\x80\"" },
		{ BYTES("a\n\200"), 0, HEX_NON_ASCII_CHARS, "\"a\\n\\x80\"" },
		{ BYTES("a"), 0, HEX_ALL, "\"\\x61\"" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct writer *w = as_text();

		options.view.display.hex = cases[i].hex;
		w->ops->string(w, "buf", cases[i].bytes, cases[i].flags);
		assert_written(cases[i].want);
	}
}

static void no_byte_of_a_name_is_written_raw(void **state)
{
	static const struct fd_info file = { .kind = FD_FILE };

	for (int hex = HEX_NEVER; hex <= HEX_ALL; hex++) {
		for (int byte = 0; byte < 256; byte++) {
			struct writer *w = as_text();
			char name = (char)byte;

			options.view.display.hex = hex;
			w->ops->fd(w, NULL, &(struct fd_view){ 3, { &name, 1 }, &file });
			for (size_t i = strlen("3<"); i < out.len - 1; i++) {
				assert_between((u8)out.data[i], ' ', '~');
				assert_null(strchr("<>", out.data[i]));
			}
		}
	}
}

/* Long runs are checked a word at a time, and short ones a byte at a time. */
static void a_byte_is_spelled_the_same_anywhere_in_a_name(void **state)
{
	static const struct fd_info file = { .kind = FD_FILE };
	struct buffer want = { 0 };
	char name[21];

	for (int byte = 0; byte < 256; byte++) {
		for (size_t at = 0; at < sizeof(name); at++) {
			memset(name, 'a', sizeof(name));
			name[at] = (char)byte;
			want.len = out.len = 0;
			buffer_fill(&want, 'a', at);
			describe_fd(&want, &(struct fd_view){ 3, { name + at, 1 }, &file },
				    DECODE_PATH);
			buffer_fill(&want, 'a', sizeof(name) - at - 1);
			describe_fd(&out, &(struct fd_view){ 3, { name, sizeof(name) }, &file },
				    DECODE_PATH);
			assert_written(buffer_string(&want));
		}
	}
	buffer_release(&want);
}

static void symbols_follow_the_constant_style(void **state)
{
	static const struct {
		struct symbol symbol;
		const char *want[3];
	} cases[] = {
		{ { 0x201, BASE_HEX, 1, { "AT_REMOVEDIR" }, 1, false, "AT_???" },
		  { "AT_REMOVEDIR|0x1", "0x201", "0x201 /* AT_REMOVEDIR|0x1 */" } },
		{ { 0x63, BASE_HEX, 0, { NULL }, 0x63, false, "F_???" },
		  { "0x63 /* F_??? */", "0x63", "0x63 /* F_??? */" } },
		{ { 0100000, BASE_OCTAL, 1, { "S_IFREG" }, 0, true },
		  { "S_IFREG|000", "0100000", "0100000 /* S_IFREG|000 */" } },
		{ { 0, BASE_HEX }, { "0", "0", "0" } },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		for (int style = CONSTANTS_ABBREV; style <= CONSTANTS_VERBOSE; style++) {
			struct writer *w;

			options.view.display.constants = style;
			w = as_text();
			w->ops->symbol(w, NULL, &cases[i].symbol);
			assert_written(cases[i].want[style]);
		}
	}
}

static void write_every_group(struct writer *w)
{
	w->ops->begin(w, "s", GROUP_STRUCT, NULL);
	w->ops->begin(w, "port", GROUP_FUNCTION, "htons");
	w->ops->number(w, NULL, 80, BASE_DECIMAL);
	w->ops->end(w);
	w->ops->begin(w, "dev", GROUP_FUNCTION, "makedev");
	w->ops->number(w, NULL, 1, BASE_HEX);
	w->ops->number(w, NULL, 3, BASE_HEX);
	w->ops->end(w);
	w->ops->begin(w, "mask", GROUP_COMPLEMENT, NULL);
	w->ops->number(w, NULL, 9, BASE_DECIMAL);
	w->ops->number(w, NULL, 19, BASE_DECIMAL);
	w->ops->end(w);
	w->ops->more(w);
	w->ops->end(w);
	w->ops->begin(w, "len", GROUP_POINTEE, NULL);
	w->ops->number(w, NULL, 110, BASE_DECIMAL);
	w->ops->changed(w);
	w->ops->number(w, NULL, 7, BASE_DECIMAL);
	w->ops->end(w);
	w->ops->begin(w, NULL, GROUP_BARE, NULL);
	w->ops->address(w, "envp", 0x1000);
	w->ops->comment(w, "2 vars");
	w->ops->number(w, "n", -1, BASE_SIGNED);
	w->ops->changed(w);
	w->ops->address(w, "n", 0);
	w->ops->end(w);
}

static void groups_nest_in_both_writers(void **state)
{
	write_every_group(as_text());
	assert_written("{port=htons(80), dev=makedev(0x1, 0x3), mask=~[9 19], ...}, [110 => 7], "
		       "envp=0x1000 /* 2 vars */, n=-1 => NULL");
	write_every_group(as_json());
	assert_written("{\"s\":{\"port\":80,\"dev\":{\"function\":\"makedev\",\"args\":[1,3]},"
		       "\"mask\":{\"all_but\":[9,19]},\"truncated\":true},\"len\":[110,7],"
		       "\"envp\":{\"address\":\"0x1000\"},\"envp_note\":\"2 vars\","
		       "\"n\":-1,\"n_after\":null");
}

static void fds_show_what_is_asked_for(void **state)
{
	const struct {
		s64 number;
		const char *name;
		struct fd_info info;
		u64 decode;
		const char *want;
	} cases[] = {
		{ 3, "/a<b>\"1", { .kind = FD_FILE }, DECODE_PATH, "3</a\\74b\\76\\\"1>" },
		{ 3, "/a", { .kind = FD_FILE }, 0, "3" },
		{ 3, "/a", { .flags = FD_DELETED }, DECODE_PATH, "3</a>(deleted)" },
		{ FD_CWD, "/d", { .flags = FD_DELETED }, DECODE_PATH, "AT_FDCWD</d (deleted)>" },
		{ 0,
		  "/dev/null",
		  { 0, 1 << 20 | 3, FD_CHAR, FD_DETAILED },
		  DECODE_PATH,
		  "0</dev/null>" },
		{ 0,
		  "/dev/null",
		  { 0, 1 << 20 | 3, FD_CHAR, FD_DETAILED },
		  DECODE_DEV,
		  "0</dev/null<char 1:3>>" },
		{ 0, "/dev/null", { .kind = FD_CHAR }, DECODE_ALL, "0</dev/null>" },
		{ 4,
		  "/dev/ptmx",
		  { 7, 5 << 20 | 2, FD_CHAR, FD_DETAILED },
		  DECODE_ALL,
		  "4</dev/ptmx<char 5:2 @/dev/pts/7>>" },
		{ 4,
		  "/dev/vda",
		  { 0, 254 << 20, FD_BLOCK, FD_DETAILED },
		  DECODE_ALL,
		  "4</dev/vda<block 254:0>>" },
		{ 5,
		  "x",
		  { 5, 2, FD_EVENTFD, FD_DETAILED | FD_SEMAPHORE },
		  DECODE_ALL,
		  "5<{eventfd-count=0x5, eventfd-id=2, eventfd-semaphore=1}>" },
		{ 6, "x", { 42, 0, FD_PIDFD, FD_DETAILED }, DECODE_PIDFD, "6<pid:42>" },
		{ 6, "x", { -1, 0, FD_PIDFD, FD_DETAILED }, DECODE_ALL, "6<x>" },
		{ 7,
		  "x",
		  { 6 | 1ULL << 40, 0, FD_SIGNALFD, FD_DETAILED },
		  DECODE_ALL,
		  "7<signalfd:[INT QUIT RT_9]>" },
		{ 7,
		  "x",
		  { ~0x102ULL, 0, FD_SIGNALFD, FD_DETAILED },
		  DECODE_ALL,
		  "7<signalfd:~[INT KILL]>" },
		{ 8, "socket:[5]", { .kind = FD_SOCKET }, DECODE_SOCKET, "8<socket:[5]>" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct span name = { cases[i].name, strlen(cases[i].name) };
		struct writer *w = as_text();

		options.view.display.decode_fds = cases[i].decode;
		w->ops->fd(w, NULL, &(struct fd_view){ cases[i].number, name, &cases[i].info });
		assert_written(cases[i].want);
	}
}

static void sockets_show_their_endpoints(void **state)
{
	static const struct fd_info socket = { .kind = FD_SOCKET };
	const struct {
		struct socket_info info;
		const char *want;
		struct span address;
	} cases[] = {
		{ { 5, 0, AF_INET, SOCK_STREAM, IPPROTO_TCP }, "TCP:[5]" },
		{ { 5, 0, AF_INET, SOCK_DGRAM, IPPROTO_UDP, .port = 53 }, "UDP:[0.0.0.0:53]" },
		{ { 5,
		    0,
		    AF_INET,
		    SOCK_STREAM,
		    IPPROTO_TCP,
		    .port = 4242,
		    80,
		    { 127, 0, 0, 1 },
		    { 10, 0, 0, 2 } },
		  "TCP:[127.0.0.1:4242->10.0.0.2:80]" },
		{ { 5, 0, AF_INET6, SOCK_STREAM, IPPROTO_TCP, .port = 80, .address[15] = 1 },
		  "TCPv6:[[::1]:80]" },
		{ { 5, 0, AF_INET, SOCK_RAW, IPPROTO_ICMP, .port = 1 }, "RAW:[5]" },
		{ { 5, 6, AF_UNIX, SOCK_STREAM },
		  "UNIX-STREAM:[5->6,\"/s>\\\"\"]",
		  BYTES("/s>\"\0") },
		{ { 5, 0, AF_UNIX, SOCK_DGRAM }, "UNIX:[5,@\"a\\0\"]", BYTES("\0a\0") },
		{ { 5, 0, AF_NETLINK, SOCK_RAW, 16, .port = 99 }, "NETLINK:[GENERIC:99]" },
		{ { 5, 0, AF_NETLINK, SOCK_RAW }, "NETLINK:[5]" },
		{ { 5, 0, AF_PACKET, SOCK_RAW }, "socket:[5]" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct fd_view fd = { 3, BYTES("socket:[5]"), &socket, &cases[i].info,
				      cases[i].address };

		out.len = 0;
		assert_true(describe_fd(&out, &fd, DECODE_ALL));
		assert_written(cases[i].want);
	}
}

static void json_strings_keep_every_byte(void **state)
{
	const struct {
		struct span bytes;
		unsigned int flags;
		const char *want;
	} cases[] = {
		{ BYTES("a\"\\\n\0\33\177"), 0, "\"a\\\"\\\\\\n\\u0000\\u001b\\u007f\"" },
		{ BYTES("\303\251\360\237\230\200"), 0, "\"\303\251\360\237\230\200\"" },
		{ BYTES("\302\233\342\200\250"), 0, "\"\\u009b\\u2028\"" },
		{ BYTES("a\377"), 0, "{\"text\":\"a\\ufffd\",\"hex\":\"61ff\"}" },
		{ BYTES("\300\200"), 0, "{\"text\":\"\\ufffd\\ufffd\",\"hex\":\"c080\"}" },
		{ BYTES("\355\240\200"), 0,
		  "{\"text\":\"\\ufffd\\ufffd\\ufffd\",\"hex\":\"eda080\"}" },
		{ BYTES("\364\220\200\200"), 0,
		  "{\"text\":\"\\ufffd\\ufffd\\ufffd\\ufffd\",\"hex\":\"f4908080\"}" },
		{ BYTES("\303"), STRING_CUT,
		  "{\"text\":\"\\ufffd\",\"hex\":\"c3\",\"truncated\":true}" },
		{ BYTES("a"), STRING_ABSTRACT, "{\"text\":\"a\",\"abstract\":true}" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct writer *w = as_json();

		w->ops->string(w, "s", cases[i].bytes, cases[i].flags);
		assert_string_equal(buffer_string(&out) + strlen("{\"s\":"), cases[i].want);
	}
}

static void json_quotes_numbers_that_a_double_would_round(void **state)
{
	json_unsigned(&out, (1ULL << 53) - 1);
	json_unsigned(&out, 1ULL << 53);
	json_signed(&out, 1 - (1LL << 53));
	json_signed(&out, INT64_MIN);
	assert_written(
		"9007199254740991\"9007199254740992\"-9007199254740991\"-9223372036854775808\"");
}

static void statuses_are_worded_as_strace_does(void **state)
{
	describe_status(&out, 3 << 8);
	buffer_char(&out, ';');
	describe_status(&out, 0x80 | 11);
	assert_written("exited with 3;killed by SIGSEGV (core dumped)");
}

static void colour_follows_the_terminal_and_the_environment(void **state)
{
	struct palette palette;

	setenv("TERM", "xterm", 1);
	setenv("NO_COLOR", "", 1);
	assert_non_null(palette_choose(&palette, COLOR_AUTO, true));
	assert_null(palette_choose(&palette, COLOR_AUTO, false));
	assert_null(palette_choose(&palette, COLOR_NEVER, true));
	setenv("TERM", "dumb", 1);
	assert_null(palette_choose(&palette, COLOR_AUTO, true));
	setenv("TERM", "xterm", 1);
	setenv("NO_COLOR", "1", 1);
	assert_null(palette_choose(&palette, COLOR_AUTO, true));

	setenv("STRACE_COLORS", "syscall=1;33:error=0mjunk:x", 1);
	assert_non_null(palette_choose(&palette, COLOR_ALWAYS, false));
	assert_string_equal(palette.sequences[COLOR_SYSCALL], "\033[1;33m");
	assert_string_equal(palette.sequences[COLOR_ERROR], "\033[31m");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup(strings_have_straces_escapes, reset),
		cmocka_unit_test_setup(no_byte_of_a_name_is_written_raw, reset),
		cmocka_unit_test_setup(a_byte_is_spelled_the_same_anywhere_in_a_name, reset),
		cmocka_unit_test_setup(symbols_follow_the_constant_style, reset),
		cmocka_unit_test_setup(groups_nest_in_both_writers, reset),
		cmocka_unit_test_setup(fds_show_what_is_asked_for, reset),
		cmocka_unit_test_setup(sockets_show_their_endpoints, reset),
		cmocka_unit_test_setup(json_strings_keep_every_byte, reset),
		cmocka_unit_test_setup(json_quotes_numbers_that_a_double_would_round, reset),
		cmocka_unit_test_setup(statuses_are_worded_as_strace_does, reset),
		cmocka_unit_test(colour_follows_the_terminal_and_the_environment),
	};

	return cmocka_run_group_tests(tests, NULL, reset);
}
