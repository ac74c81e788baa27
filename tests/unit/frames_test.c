#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "record/frames.h"

#include <cmocka.h>

#define TEXT(literal)                        \
	{                                    \
		literal, sizeof(literal) - 1 \
	}

static const struct frame stack[] = {
	{ TEXT("/lib/libc.so.6"), TEXT("\x01\x02"), TEXT("read"), .offset = 0x11,
	  .file_offset = 0xf7 },
	{ TEXT("/bin/a\nb"), .function = TEXT("\033[2J"), TEXT("a.c"), 12, .file_offset = 0x10 },
	{ TEXT("/bin/stripped"), .file_offset = 0x2901 },
	{ TEXT(KERNEL_LIBRARY), .function = TEXT("schedule"), .offset = 4 },
	{ .file_offset = 0x7f00 },
};

static struct buffer stored_stack(void)
{
	struct buffer payload = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(stack); i++)
		frame_store(&payload, &stack[i]);
	return payload;
}

static void frames_print_as_strace_does(void **state)
{
	struct buffer payload = stored_stack(), text = { 0 };

	frames_print(&text, frames_in((struct span){ payload.data, payload.len }, true), " > ");
	assert_string_equal(buffer_string(&text), " > /lib/libc.so.6(read+0x11) [0xf7]\n"
						  " > /bin/a\\nb(\\33[2J+0x0) [0x10] a.c:12\n"
						  " > /bin/stripped() [0x2901]\n"
						  " > [kernel](schedule+0x4)\n"
						  " > [unknown]() [0x7f00]\n"
						  " > ... (stack cut short)\n");
	buffer_release(&payload);
	buffer_release(&text);
}

static void a_payload_that_ends_within_a_frame_is_cut(void **state)
{
	struct buffer payload = stored_stack();
	size_t nr_whole = 0;

	for (size_t len = 1; len <= payload.len; len++) {
		char *copy = xdup(payload.data, len);
		struct frames frames = frames_in((struct span){ copy, len }, false);
		struct frame frame;
		size_t count = 0;

		while (frames_next(&frames, &frame))
			assert_int_equal(frame.file_offset, stack[count++].file_offset);
		nr_whole += !frames.cut;
		assert_int_equal(count, nr_whole);
		free(copy);
	}
	assert_int_equal(nr_whole, ARRAY_SIZE(stack));
	buffer_release(&payload);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(frames_print_as_strace_does),
		cmocka_unit_test(a_payload_that_ends_within_a_frame_is_cut),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
