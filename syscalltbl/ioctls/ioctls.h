/* What the families of ioctl are written with. Each is a table in a file of its own. */
#pragma once

#include <linux/ioctl.h>

#include "../decoders/decoder.h"
#include "../rows.h"

/* A request's number depends on the ABI, since it holds the size of what the request points to. */
#define REQUEST(name, ...)                                                 \
	{                                                                  \
		.narrow_value = K32_##name, .value = K_##name, __VA_ARGS__ \
	}
#define ARG(...)                            \
	{                                   \
		{                           \
			"argp", __VA_ARGS__ \
		}                           \
	}

/* A request with an argument, and one that ignores it. */
#define IOCTL(name, ...)                                               \
	{                                                              \
		K_##name, ARG(__VA_ARGS__), .narrow_value = K32_##name \
	}
#define PLAIN(name)                                  \
	{                                            \
		K_##name, .narrow_value = K32_##name \
	}

#define FAMILY(name, table) const struct variants name = { table, ARRAY_SIZE(table) }

#define EXCHANGE(to) EXCHANGED(to), AT_BOTH
#define COMPLETE(to) COMPLETED(to), AT_BOTH

/* As COMPLETE(), where the kernel may also change the last question: "{a=1 => 2, b=3}". */
#define REVISE(to) TYPE(show_questions, finish_revised, to, .copy = COPY_POINTEE), AT_BOTH

/* A struct that needs no name. */
#define STRUCT_OF(...) TYPE(show_struct, .fields = FIELDS(__VA_ARGS__))

/* As ELEMENTS(), of which -s limits how many are shown. */
#define LIMITED(of, count) TYPE(show_limited, .element = (of), .length = (count))

/* As TRAILING(), in a place with room for @most elements. The struct's count may claim more. */
#define UP_TO(of, most)                                                           \
	TYPE(show_bounded, .element = (of), .length = (most), .copy = COPY_ARRAY, \
	     .flags = TYPE_IN_PLACE)

/* A pointer to so many bytes, which @show is one of the two below for. */
#define BUFFER(show, bytes) TYPE(show, .element = CHARS(bytes), .copy = COPY_POINTEE)
show_function show_raw_buffer, show_hex_buffer;

/* Words that must be 0, and so are shown only if they are not. */
#define RESERVED(name, of, count, flags)                           \
	{                                                          \
		name, ELEMENTS(of, count), FIELD_NONZERO | (flags) \
	}

show_function show_any_device, show_limited, show_bounded, show_character, finish_revised,
	finish_or_address;

extern const struct type type_s8, type_device64, type_uuid, type_input_argument,
	type_pidfd_argument;

/* A comment that says what a number means, which -X raw leaves out. */
static inline void put_note(const struct decoder *d, const char *text)
{
	if (!d->w->hides_names)
		put_comment(d, text);
}

static inline u32 request_of(const struct decoder *d)
{
	return d->call->args[1];
}

/* Shows bytes as a string that a NUL should end, in a place with room for @room of them. */
void put_terminated(const struct decoder *d, const char *name, u64 addr, u64 room);

/* The same for bytes that are at hand. Without a NUL, it shows all but the last and "...". */
void put_chars(const struct decoder *d, const char *name, const u8 *bytes, size_t room);

/* A character as C writes it: 'a' or '\x7f'. */
#define CHARACTER_SIZE sizeof("'\\x00'")
const char *quote_character(char text[static CHARACTER_SIZE], u8 character);

extern const struct variants block_ioctls, btrfs_ioctls, console_ioctls, device_ioctls, file_ioctls,
	flash_ioctls, gpio_ioctls, ide_ioctls, input_ioctls, loop_ioctls, mapper_ioctls,
	process_ioctls, ptp_ioctls, rtc_ioctls, scsi_ioctls, seccomp_ioctls, socket_ioctls,
	tee_ioctls, terminal_ioctls, userfaultfd_ioctls;
