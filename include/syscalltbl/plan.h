/*
 * What to capture for each syscall: the table, boiled down to a closed set of operations that an
 * engine can follow without knowing any syscall. The BPF program includes this file.
 */
#pragma once

#include "base/types.h"

/* Where an operand starts. 0 to 5 are the arguments. */
enum {
	SOURCE_RESULT = NR_ARGS,
	SOURCE_STACK, /* The stack pointer at the entry, plus the offset. */
	SOURCE_ELEMENT, /* In a nested plan: the address of the element that it runs for. */
	SOURCE_NONE,
};

enum {
	OPERAND_WIDTH = 0x0f, /* Mask: the value's size in bytes, 2, 4 or 8. */
	OPERAND_LOAD = 0x10, /* The value lies @offset bytes past where the source points. */
};

/* An unsigned number. If loading it fails, its operation is skipped. */
struct operand {
	u8 source;
	u8 how;
	u16 offset;
};

/* "At" and "count" are an operation's two operands. Nothing is copied from address 0. */
enum op_kind {
	OP_BYTES, /* @size bytes, times the count if there is one; at most @limit. */
	OP_STRING, /* Up to and with the NUL, and at most @limit bytes. */
	OP_STRINGS, /* A NULL-ended vector, and its first @size strings, each as OP_STRING. */
	OP_IOVEC, /* Count iovecs, at most @size, and up to @limit bytes behind each. */
	OP_CONTROL, /* Count bytes of control messages, and the fds in them. */
	OP_FD, /* The fd whose number is "at". FD_CWD is the working directory. */
	OP_FDS, /* Count structs of @size bytes, each starting with an int fd. Copies no memory. */
	OP_FD_SET, /* The fds in a bitmap of count bits. Copies no memory. */
	/*
	 * For each of count elements of @size bytes, or without a count for one, follows the entry
	 * operations of a nested plan. @limit is a NESTED(). Copies no memory by itself.
	 */
	OP_EACH,
	OP_SET_RECEIVED, /* "At" is the number of bytes for the next OP_RECEIVED. */
	NR_OP_KINDS,
};

enum {
	OP_RETRY = 0x01, /* At entry: the kernel leaves it alone, so the exit may reread it. */
	OP_ALWAYS = 0x02, /* At exit: also when the call failed. */
	OP_RELATIVE = 0x04, /* OP_STRING: a path with no dirfd. Unless absolute, add FD_CWD. */
	OP_RECEIVED = 0x08, /* OP_IOVEC: only the data that the call says it got. */
	OP_HEADERS =
		0x10, /* OP_IOVEC: nothing that the iovecs point to. OP_CONTROL: only the fds. */
	OP_DIRFD = 0x20, /* OP_FD: FD_CWD is allowed. Any other negative fd is skipped. */
	OP_BITS = 0x40, /* OP_BYTES: the count is of bits, in whole longs. */
	OP_PAYLOAD = 0x80, /* At entry: the data that the call writes. */
};

struct op {
	u8 kind;
	u8 flags;
	u16 size;
	u32 limit;
	struct operand at;
	struct operand count; /* SOURCE_NONE if there is none. */
};

enum {
	PATH_FOLLOWS = 0x01, /* A symbolic link at its end is followed. */
	PATH_IN_ADDRESS = 0x02, /* @at is a socket address, and @modifier is its length. */
	PATH_BEFORE_CALL = 0x04, /* The call may change where it leads. */
	PATH_NEVER_LATE = 0x08, /* The call nearly always does. */
	PATH_GIVES_FILE = 0x10, /* A call that succeeds tells by itself where it led. */
};

/* Finds where a path argument leads. */
struct path_op {
	struct operand at;
	struct operand modifier; /* Flags, of which those in @reverses reverse PATH_FOLLOWS. */
	u32 reverses;
	u8 dir; /* The source of its dirfd, or SOURCE_NONE. */
	u8 flags;
	u16 reserved;
};

#define PLAN_PATHS 2

enum {
	PLAN_WANTED = 0x01, /* Without it, the call is not captured at all. */
	PLAN_SELECTS = 0x02, /* (@selector & @mask) may pick another plan in its place. */
	PLAN_UNPACKS = 0x04, /* Operands read the @packed words at args[@packed_at] as arguments. */
	PLAN_RESETS = 0x08, /* The call replaces the registers: exec, sigreturn. */
	PLAN_STACK = 0x10, /* Add ITEM_STACK to the entry. */
	PLAN_HIDDEN = 0x20, /* It is never shown, so losing it loses an event, and not a call. */
	PLAN_BY_FD = 0x40, /* @selector is an fd, and stands for its FD_SELECTOR(). */
};

/* The index of a nested plan, and the most elements that it runs for. */
#define NESTED(plan, most) ((u32)(plan) << 16 | (most))
#define NESTED_PLAN(nested) ((nested) >> 16)
#define NESTED_MOST(nested) ((nested)&0xffff)

/* The kind of an fd, from its S_IFMT bits and, for a socket, its family. 0 if it is not open. */
#define FD_SELECTOR(mode, family) (((mode)&0170000) | (u32)(family) << 16)

/* A number in an SQE or an iocb. 0 stands for none. */
#define REQUEST_FIELD(offset, log_size) ((offset) | (log_size) << 6)
#define REQUEST_WORDS 8

static inline u64 request_field(const u64 *words, u8 field)
{
	u64 value = words[field / 8 % REQUEST_WORDS] >> field % 8 * 8;

	return field ? value & ~0ULL >> (64 - (8 << (field >> 6))) : 0;
}

/* In io_uring, the last argument of all but the first of these is the SQE's file_index. */
enum {
	REQUEST_SPLICES = 0x01, /* Its flags, the last argument, may make the first a fixed file. */
	REQUEST_CLOSES = 0x02,
	REQUEST_OPENS = 0x04,
	REQUEST_READS = 0x08, /* This and the next say where the kernel notes a chosen buffer. */
	REQUEST_RECEIVES = 0x10,
};

/* How an operation's request becomes arguments. */
struct request_layout {
	u8 args[NR_ARGS]; /* Each is a REQUEST_FIELD(). */
	u8 file; /* One more than the argument whose file the request holds, or 0. */
	u8 traits;
	u8 repeats_field; /* With a bit of @repeats_mask there, it may have many results. */
	u8 repeats_mask;
	u16 scatters_mask; /* With one of these options, its data is not where the row says. */
};

enum {
	PREFILTER_DROPS = 0x01, /* Without this, the call is sent whatever the prefilter says. */
	PREFILTER_DEFERS = 0x02, /* Its exit can still make its entry. */
	PREFILTER_HAS_FD = 0x04, /* The entry names one fd: that of @fd, or else FD_CWD. */
	PREFILTER_READS_PATH = 0x08,
	PREFILTER_CLOSES = 0x10, /* That fd is gone by the exit. */
	PREFILTER_NO_OTHER_FILE = 0x20, /* It touches no file but that one, if it has one. */
	PREFILTER_OPENS = 0x40, /* It touches only its path, and the file that it returns. */
};

/* What an engine may do with a call before it follows the plan. record/prefilter.h says when. */
struct prefiltering {
	u8 flags;
	u8 fd; /* A source, or SOURCE_NONE. */
	u8 null_args; /* A bit for each pointer that must be NULL for PREFILTER_DEFERS. */
	u8 path; /* With PREFILTER_OPENS, the argument that is the path: 0 or 1. */
};

#define PLAN_OPS 10

struct plan {
	u8 flags;
	u8 nr_entry;
	u8 nr_exit;
	u8 packed; /* The engine copies the packed words too, as a piece of memory. */
	struct operand selector;
	u32 mask;
	u8 packed_at;
	u8 nr_paths;
	u8 reserved[2];
	struct prefiltering prefiltering;
	struct op entry[PLAN_OPS];
	struct op exit[PLAN_OPS];
	struct path_op paths[PLAN_PATHS];
	struct request_layout request;
};

static inline bool plan_is_shown(const struct plan *plan)
{
	return (plan->flags & (PLAN_WANTED | PLAN_HIDDEN)) == PLAN_WANTED;
}

#define PLANS_PER_ABI NR_SLOTS

static inline u32 plan_index(u32 abi, u32 nr)
{
	return abi * PLANS_PER_ABI + slot_of_syscall(nr);
}

static inline u32 plan_index_of_operation(u32 abi, u32 nr)
{
	return abi * PLANS_PER_ABI + slot_of_operation(nr);
}

/* A selection may lead to a plan that selects again, once. */
#define PLAN_SELECT_DEPTH 2

/* For the plan at index @from, the selector value @value leads to the plan at index @to. */
struct plan_choice {
	u32 from;
	u32 value;
	u32 to;
};

/*
 * Choices are kept in a hash table of plain memory, which BPF can be given through mmap(). Filling
 * a hash map would make the kernel skip the programs of other tracers for a while.
 */
#define BUCKET_CHOICES 4

struct choice_bucket {
	struct plan_choice choices[BUCKET_CHOICES]; /* Those not in use come last, and are all 0. */
};

/* @nr_buckets is a power of two. */
static inline u32 choice_bucket_index(u32 from, u32 value, u32 nr_buckets)
{
	u64 mixed = ((u64)from << 32 | value) * 0x9e3779b97f4a7c15ULL;

	mixed = (mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15ULL;
	return (mixed >> 32) & (nr_buckets - 1);
}

static inline u32 choice_in_bucket(const struct choice_bucket *bucket, u32 from, u32 value)
{
	for (int i = 0; i < BUCKET_CHOICES; i++)
		if (bucket->choices[i].from == from && bucket->choices[i].value == value)
			return bucket->choices[i].to;
	return from;
}
