/* Decoders on made-up calls: other ABIs, memory that is partly there, and memory that is noise. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "cli/options.h"
#include "../../trace/view/writer/text.h"

#include <cmocka.h> /* Last: it makes a macro of fail. */

#define AT 0x1000
#define MEMORY(literal) literal, sizeof(literal) - 1

struct example {
	enum abi_id abi;
	const char *name;
	u64 args[NR_ARGS];
	s64 result;
	const char *memory; /* At AT, both at the entry and at the exit. */
	size_t len;
	const char *want;
	u8 item_flags;
};

static struct options options;
static struct stream_info info;
static struct buffer records, out;

static int start(void **state)
{
	options_init(&options);
	return 0;
}

static int finish(void **state)
{
	options_release(&options);
	buffer_release(&records);
	buffer_release(&out);
	return 0;
}

static size_t add_record(enum record_type type, const struct example *example)
{
	size_t offset = records.len;

	record_add(&records, type, 1, 0);
	if (example->len)
		item_add(&records, offset, ITEM_MEMORY, AT, example->memory, example->len)->flags =
			example->item_flags;
	return offset;
}

static const char *decode(const struct example *example, s32 nr)
{
	struct call call = { &(struct thread){ 1, 1 }, .state = CALL_RETURNED,
			     .result = example->result };
	struct record_enter *entry;
	struct text_writer text;
	size_t exit_at;

	records.len = out.len = 0;
	add_record(RECORD_ENTER, example);
	exit_at = add_record(RECORD_EXIT, example);
	entry = (struct record_enter *)records.data;
	entry->head.flags = entry_flags_of_abi(example->abi);
	entry->nr = nr;
	memcpy(entry->args, example->args, sizeof(entry->args));
	call_bind(&call, entry);
	call.exit = (const struct record_exit *)(records.data + exit_at);

	text_init(&text, &(struct view_context){ .options = &options.view, .info = &info });
	text.out = &out;
	text_call(&text, &call);
	assert_int_equal(text.depth, 0);
	buffer_char(&out, ' ');
	text_call_result(&text, &call);
	assert_int_equal(text.depth, 0);
	return buffer_string(&out);
}

static void check(const struct example *examples, size_t count)
{
	for (const struct example *e = examples; e < examples + count; e++)
		assert_string_equal(decode(e, syscall_number(&abis[e->abi], e->name)), e->want);
}

/* clang-format off */
static void a_call_is_read_in_its_own_abi(void **state)
{
	static const char times[16] = { [0] = 1, [4] = 2, [8] = 3 };
	static const char stat[128] = { [16] = '\xa4', [17] = '\x81', [48] = 9 };
	static const char event[16] = { [0] = 1, [4] = 2, [8] = 3 };
	static const struct example examples[] = {
		{ ABI_I386, "clock_settime", { 0, AT }, 0, times, 8,
		  "clock_settime(CLOCK_REALTIME, {tv_sec=1, tv_nsec=2}) = 0" },
		{ ABI_X86_64, "clock_settime", { 0, AT }, 0, times, 16,
		  "clock_settime(CLOCK_REALTIME, {tv_sec=8589934593, tv_nsec=3}) = 0" },
		{ ABI_X86_64, "pipe2", { 0, 0x4000 }, .want = "pipe2(NULL, O_DIRECT) = 0" },
		{ ABI_AARCH64, "pipe2", { 0, 0x10000 }, .want = "pipe2(NULL, O_DIRECT) = 0" },
		{ ABI_AARCH64, "fstat", { 3, AT }, 0, stat, 128,
		  "fstat(3, {st_mode=S_IFREG|0644, st_size=9, ...}) = 0" },
		{ ABI_AARCH64, "epoll_ctl", { 3, 1, 4, AT }, 0, event, 16,
		  "epoll_ctl(3, EPOLL_CTL_ADD, 4, {events=EPOLLIN, data=0x3}) = 0" },
		{ ABI_X86_64, "epoll_ctl", { 3, 1, 4, AT }, 0, event, 12,
		  "epoll_ctl(3, EPOLL_CTL_ADD, 4, {events=EPOLLIN, data=0x300000002}) = 0" },
		{ ABI_AARCH64, "clone", { 0x80000, 1, 2, 3, 4 }, 7,
		  .want = "clone(child_stack=0x1, flags=CLONE_SETTLS, tls=0x3) = 7" },
		{ ABI_X86_64, "clone", { 0x80000, 1, 2, 3, 4 }, 7,
		  .want = "clone(child_stack=0x1, flags=CLONE_SETTLS, tls=0x4) = 7" },
		{ ABI_I386, "fallocate", { 3, 0, 1, 2, 3, 0 },
		  .want = "fallocate(3, 0, 8589934593, 3) = 0" },
		{ ABI_I386, "lseek", { 3, 0xffffffff, 2 }, .want = "lseek(3, -1, SEEK_END) = 0" },
		{ ABI_I386, "socketcall", { 4, AT }, 0, MEMORY("\3\0\0\0\5\0\0\0"),
		  "listen(3, 5) = 0" },
		{ ABI_I386, "set_thread_area", { AT }, 0, times, 16,
		  "set_thread_area({entry_number=1, base_addr=0x000002, limit=0x000003, seg_32bit=0, "
		  "contents=0, read_exec_only=0, limit_in_pages=0, seg_not_present=0, useable=0}) "
		  "= 0 (entry_number=1)" },
	};

	check(examples, ARRAY_SIZE(examples));
}

static void what_was_not_copied_is_an_address_or_marked(void **state)
{
	static const struct example examples[] = {
		{ ABI_X86_64, "clock_settime", { 0, AT }, 0, MEMORY("fifteen bytes.."),
		  "clock_settime(CLOCK_REALTIME, 0x1000) = 0" },
		{ ABI_X86_64, "chdir", { AT }, .want = "chdir(0x1000) = 0" },
		{ ABI_X86_64, "chdir", { AT }, 0, MEMORY("/us"), "chdir(\"/us\"...) = 0" },
		{ ABI_X86_64, "write", { 1, AT, 5 }, 5, MEMORY("hel"),
		  "write(1, \"hel\"..., 5) = 5", ITEM_CUT },
		{ ABI_X86_64, "write", { 1, AT, 5 }, 5, MEMORY("hel"), "write(1, 0x1000, 5) = 5" },
		{ ABI_X86_64, "setgroups", { 2, AT }, 0, MEMORY("\1\0\0\0\2"),
		  "setgroups(2, [1, ...]) = 0", ITEM_CUT },
		{ ABI_X86_64, "poll", { AT, 2, 0 }, 1, .want = "poll(0x1000, 2, 0) = 1" },
		{ ABI_X86_64, "recvfrom", { 3, AT, 2, 0x20 }, 9, MEMORY("stale bytes"),
		  "recvfrom(3, \"st\", 2, MSG_TRUNC, NULL, NULL) = 9" },
		{ ABI_X86_64, "flistxattr", { 3, AT, 0 }, .want = "flistxattr(3, 0x1000, 0) = 0" },
		{ ABI_X86_64, "flistxattr", { 3, AT, 9 }, .want = "flistxattr(3, \"\", 9) = 0" },
		{ ABI_X86_64, "fgetxattr", { 3, 0, AT }, .want = "fgetxattr(3, NULL, 0x1000, 0) = 0" },
		{ ABI_X86_64, "prctl", { 15, AT }, 0, MEMORY("fifteen letters\0"),
		  "prctl(PR_SET_NAME, \"fifteen letters\") = 0" },
		{ ABI_I386, "socketcall", { 4, AT }, .want = "socketcall(SYS_LISTEN, 0x1000) = 0" },
		{ ABI_I386, "mmap", { AT }, .want = "mmap(0x1000) = 0" },
	};

	check(examples, ARRAY_SIZE(examples));
}

static void an_unknown_value_is_a_number(void **state)
{
	static const struct example examples[] = {
		{ ABI_X86_64, "lseek", { 3, 0, 99 }, .want = "lseek(3, 0, 0x63 /* SEEK_??? */) = 0" },
		{ ABI_X86_64, "mlockall", { 0x101 }, .want = "mlockall(MCL_CURRENT|0x100) = 0" },
		{ ABI_X86_64, "kill", { 5, 99 }, .want = "kill(5, 99) = 0" },
		{ ABI_X86_64, "ioctl", { 3, 0x40047799, 1 },
		  .want = "ioctl(3, _IOC(_IOC_WRITE, 0x77, 0x99, 0x4), 0x1) = 0" },
		{ ABI_I386, "accept", { 1, 2 }, .want = "syscall_0x1fb(0x1, 0x2, 0, 0, 0, 0) = 0" },
	};

	check(examples, ARRAY_SIZE(examples));
}
/* clang-format on */

/* Small numbers select sub-rows and make counts, and pointers lead back into the memory. */
static u64 noise(unsigned int *seed)
{
	u64 number = rand_r(seed);

	return number % 3 == 0 ? number / 3 % 48 :
	       number % 3 == 1 ? AT + number / 3 % 32 * 8 :
				 number << 20;
}

static void every_group_is_closed_whatever_the_memory_holds(void **state)
{
	unsigned int seed = 1;
	u64 memory[64];

	for (int round = 0; round < 60 * NR_ABIS * NR_SYSCALLS; round++) {
		struct example example = { round % NR_ABIS, .memory = (const char *)memory };

		for (size_t i = 0; i < ARRAY_SIZE(memory); i++)
			memory[i] = noise(&seed);
		for (size_t i = 0; i < NR_ARGS; i++)
			example.args[i] = noise(&seed);
		example.result = noise(&seed);
		example.len = rand_r(&seed) % sizeof(memory);
		decode(&example, round / NR_ABIS % NR_SYSCALLS);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_call_is_read_in_its_own_abi),
		cmocka_unit_test(what_was_not_copied_is_an_address_or_marked),
		cmocka_unit_test(an_unknown_value_is_a_number),
		cmocka_unit_test(every_group_is_closed_whatever_the_memory_holds),
	};

	return cmocka_run_group_tests(tests, start, finish);
}
