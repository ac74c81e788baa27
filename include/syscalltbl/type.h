/*
 * What an argument, a result or a struct member is. One description decides how it is laid out in
 * each ABI, what engines copy for it, and how it is shown.
 */
#pragma once

#include "base/base.h"

struct decoder;
struct names;
struct value;

/* What an argument means. Code outside the table finds an argument by its role, never by name. */
enum role {
	ROLE_NONE,

	/* These come with a type. */
	ROLE_FD,
	ROLE_DIRFD,
	ROLE_PATH, /* Relative to the argument that @dir names, or else to the working directory. */
	ROLE_DATA, /* A buffer that is read or written. */
	ROLE_IOVEC,
	ROLE_MSGHDR,
	ROLE_MMSGHDR,
	ROLE_SOCKADDR,
	ROLE_ARGV,
	ROLE_ENVP,

	/* These are given in a row, and say what the call uses the argument for. */
	ROLE_FLAGS, /* For a pointer, the flags are the first 64 bits behind it. */
	ROLE_SOURCE, /* The fd that ACT_TRANSFER reads. */
	ROLE_DESTINATION, /* The fd that ACT_TRANSFER writes, or that ACT_DUP_ONTO replaces. */
	ROLE_PROTECTION,
	ROLE_FD_COUNT, /* How many fds ACT_POLL looks at. */
	ROLE_SIGNAL_MASK, /* The signals that are blocked while ACT_POLL waits. */
	ROLE_FAMILY, /* Of a new socket. Its type is among the ROLE_FLAGS. */
	ROLE_OPTION_VALUE,
	ROLE_FUTEX,
	ROLE_EXPECTED, /* The value that the futex must have for the call to wait. */
	ROLE_FUTEX_LIST, /* An array of struct futex_waitv. */
	ROLE_SEMAPHORE_SET,
	ROLE_CHILD, /* The process to wait for, if it is positive. */
	ROLE_ACCESS, /* R_OK and its kin. */
	NR_ROLES,
};

/* What must be captured to show a value. Those from COPY_STRING on are pointers. */
enum copy {
	COPY_NOTHING,
	COPY_FD,
	COPY_STRING,
	COPY_BYTES, /* As many as the count says. */
	COPY_POINTEE, /* One @element. */
	COPY_SIZED, /* One @element, whose size the count gives. */
	COPY_SELF_SIZED, /* The same, where its own FIELD_SIZE gives that. */
	COPY_ARRAY, /* Count times @element. */
	COPY_STRINGS,
	COPY_IOVEC,
	COPY_MESSAGE,
	COPY_MESSAGES,
	COPY_BITS, /* As many as the count says. */
	COPY_FD_SET,
	COPY_SIGNAL_FRAME, /* One @element, on the stack. */
	NR_COPIES,
};

enum {
	TYPE_ON_FAILURE = 0x01, /* The kernel fills it in even when the call fails. */
	TYPE_HEADERS = 0x02, /* Of an iovec: the buffers are not shown. */
	TYPE_CLOEXEC = 0x04, /* Of a result: the new fd always closes on exec. */
	TYPE_KEEPS_LINK = 0x08, /* Of a path: a symbolic link at its end is not followed. */
	TYPE_OF_AIO = 0x10, /* An array is copied whole for AIO, and anything else only for that. */
	TYPE_IN_PLACE =
		0x20, /* No pointer: its elements follow the outermost struct, which it ends. */
	TYPE_GROWS =
		0x40, /* Of a struct: a program may give more of it than we know, up to a page. */
	TYPE_FITS_PAGE = 0x80, /* With a size of more than that, the kernel does not look at it. */
	TYPE_HIDES_SURPLUS = 0x200, /* With TYPE_GROWS: what we do not know of it is only "...". */
	TYPE_HAS_DEFAULT_SIZE = 0x100, /* Of COPY_SELF_SIZED: a size of 0 stands for the least. */
};

#define GROWN_SIZE_MAX 4096

enum {
	FIELD_VERBOSE = 0x01, /* Left out of an abbreviated struct. */
	FIELD_TERSE = 0x02, /* Left out of one that is not. */
	FIELD_NONZERO = 0x04, /* Left out if all its bytes are 0. */
	FIELD_KEY = 0x08, /* Holds the bits that later fields need. A long one is 1 unless all 0. */
	FIELD_COUNT = 0x10, /* Counts what the struct's pointer points to. */
	FIELD_PLACED = 0x20, /* Lies where @at says, not after the last field. */
	FIELD_OTHERWISE = 0x40, /* Left out if another field was just shown in its place. */
	FIELD_QUESTION = 0x80, /* It means something only at the entry. */
	FIELD_ANSWER = 0x100, /* And this one only at the exit. */
	FIELD_SIZE = 0x200, /* Holds the size of its own struct. */
};

struct field {
	const char *name; /* NULL for padding, and for what is never shown. */
	const struct type *type; /* NULL past the last. */
	u16 flags;
	u16 at[NR_ABIS];
	/*
	 * With a @mask, shown only if those bits of the key differ from @match; or if they don't.
	 */
	u64 mask;
	u32 match;
	bool if_equal;
	const char *counted_by; /* The name of the field that counts it, in place of FIELD_COUNT. */
};

typedef void show_function(const struct decoder *d, const struct value *v);

struct type {
	show_function *show;
	/* What the exit adds: to an AT_BOTH argument, or in brackets after a result. */
	show_function *finish;
	const struct type *element; /* What it points to; or with @length, what it is made of. */
	const struct field *fields; /* Of a struct. */
	const struct names *names;
	u32 limit; /* Bytes that are copied and shown, if -s allows fewer. */
	u32 most; /* The kernel reads no more of such a string, and refuses a larger buffer or
		     array. */
	u16 length;
	/* Of a struct with a size: the smallest that the kernel takes, if not the whole. */
	u16 least;
	u16 size[NR_ABIS]; /* 0: what the fields or elements add up to, or else that of a long. */
	u8 base; /* An enum base. */
	u8 role;
	u8 copy;
	u16 flags;
};

struct extent {
	u32 size;
	u32 align;
};

struct extent type_extent(const struct type *type, enum abi_id abi);

/* Where @field lies and how large it is, if the field before it ends at @end. */
struct place {
	u32 offset;
	u32 size;
};

struct place field_place(const struct field *field, enum abi_id abi, u32 end);

/* Where the first of @fields that has @flag lies. Its size is 0 if there is none. */
struct place place_of_marked(const struct field *fields, enum abi_id abi, u16 flag);

/* The same for the one that counts what @counted points to. */
struct place place_of_count(const struct field *fields, enum abi_id abi,
			    const struct field *counted);

/* Whether a field means something at the entry, or with @is_exit at the exit. */
static inline bool field_applies(const struct field *field, bool is_exit)
{
	return !(field->flags & (is_exit ? FIELD_QUESTION : FIELD_ANSWER));
}
