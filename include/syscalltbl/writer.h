/*
 * What decoders write to. Text and JSON are two writers behind it, so they cannot disagree.
 *
 * Every value has a @name: that of its argument or struct member, or NULL in an array. Writers put
 * in the separators.
 */
#pragma once

#include "syscalltbl/call.h"

/* A named value. In a set of flags, @mask is the field that it lies in, or 0 for its own bits. */
struct constant {
	u64 value;
	const char *name;
	u32 mask;
	u8 abis; /* A bit for each ABI in which it has this value, or 0 for all. */
};

enum base { BASE_DECIMAL, BASE_SIGNED, BASE_HEX, BASE_OCTAL };

#define SYMBOL_PARTS 72

/* A number and what it stands for: O_RDONLY|O_CLOEXEC|0x8, or 0x63 with a hint of "F_???". */
struct symbol {
	u64 value;
	enum base base; /* For @value and @rest. */
	unsigned int nr_parts;
	const char *parts[SYMBOL_PARTS];
	u64 rest; /* The bits that have no name. */
	bool show_rest; /* Even if it is 0, as a mode's permissions are. */
	const char
		*hint; /* Shown as a comment where there is no part, unless @value is 0 in flags. */
};

enum {
	STRING_CUT = 0x01, /* There was more. */
	STRING_HEX = 0x02, /* Binary by nature: every byte in hex. */
	STRING_ABSTRACT = 0x04, /* An abstract socket address: @"name". */
};

enum group {
	GROUP_STRUCT, /* {a=1, b=2} */
	GROUP_ARRAY, /* [1, 2] */
	GROUP_SET, /* [INT TERM] */
	GROUP_COMPLEMENT, /* ~[INT TERM] */
	GROUP_POINTEE, /* [1]: one value behind a pointer, or two with put_changed(). */
	GROUP_FUNCTION, /* makedev(0x1, 0x3), with the function's name as @tag. */
	GROUP_STATEMENT, /* inet_pton(AF_INET6, "::1", &sin6_addr): text leaves out its name. */
	GROUP_INDEXED, /* [[VINTR]=0x3, [VQUIT]=0x1c]: an array whose members have names. */
	GROUP_OR, /* A|B: values that together make one number. */
	GROUP_BARE, /* Members with no brackets of their own. */
};

struct writer;

struct writer_ops {
	void (*number)(struct writer *w, const char *name, u64 value, enum base base);
	void (*address)(struct writer *w, const char *name, u64 addr); /* NULL, or hex. */
	void (*symbol)(struct writer *w, const char *name, const struct symbol *symbol);
	void (*string)(struct writer *w, const char *name, struct span bytes, unsigned int flags);
	void (*fd)(struct writer *w, const char *name, const struct fd_view *fd);
	void (*pid)(struct writer *w, const char *name, s32 pid);
	/* Text of our own making that has no other shape, such as "8192*1024", and its number. */
	void (*literal)(struct writer *w, const char *name, const char *text, u64 value);
	void (*begin)(struct writer *w, const char *name, enum group group, const char *tag);
	void (*end)(struct writer *w);
	void (*more)(struct writer *w); /* "...": the group has more than is shown. */
	/*
	 * What a struct has from @offset on, past its known members. Absent @bytes were unreadable.
	 */
	void (*surplus)(struct writer *w, size_t offset, size_t len, struct span bytes);
	void (*changed)(struct writer *w); /* " => ": the next value is the last one's, at exit. */
	void (*comment)(struct writer *w, const char *text); /* On the last value. */
};

/* What the user asked decoders for. */
struct decode_options {
	u32 string_limit; /* -s */
	struct syscall_set abbreviated; /* -e abbrev=; -v empties it. */
	struct syscall_set verbose; /* -e verbose=; without it, structs stay addresses. */
	struct syscall_set raw; /* -e raw= */
};

struct writer {
	const struct writer_ops *ops;
	const struct decode_options *options;
	const struct stream_info *info; /* For the time zone of dates. */
	/* For the few values whose shape -X changes. -X raw sets both, and -X verbose the first. */
	bool shows_numbers;
	bool hides_names;
};
