/* Reading and building the records of record.h. A batch is a buffer of whole records. */
#pragma once

#include "base/buffer.h"
#include "record/record.h"

/* The longest time from one RECORD_TICK to the next. */
#define TICK_NS (100 * NS_PER_MS)
#define TICK_EVERY_NS (40 * NS_PER_MS) /* How often a live trace aims to have one. */

static inline size_t record_size(const struct record *rec)
{
	return (size_t)rec->words * 8;
}

static inline bool record_begins_call(const struct record *rec)
{
	return rec->type == RECORD_ENTER || rec->type == RECORD_SUBMIT;
}

/* The size of each type's fixed part. */
extern const u8 record_fixed_size[NR_RECORD_TYPES];

/*
 * Whether the @available bytes at @rec start with a record of a known type whose items fit, and
 * have the sizes that their kinds need. The rest of the program trusts a record that passed.
 */
bool record_is_sound(const struct record *rec, size_t available);

#define batch_for_each(batch, rec)                                                             \
	for (size_t rec##_at = 0;                                                              \
	     rec##_at < (batch)->len && ((rec) = (struct record *)((batch)->data + rec##_at)); \
	     rec##_at += record_size(rec))

/* Records that another thread wrote are in another core's cache, so ask for them well ahead. */
static inline void batch_prefetch(const struct record *rec)
{
	enum { AHEAD = 1024, LINE = 64 };

	__builtin_prefetch((const char *)rec + AHEAD);
	__builtin_prefetch((const char *)rec + AHEAD + LINE);
}

static inline const void *item_payload(const struct item *item)
{
	return item + 1;
}

static inline size_t item_size(const struct item *item)
{
	return sizeof(*item) + ALIGN8((size_t)item->len);
}

/* The item after @item, the first if that is NULL, or NULL after the last. */
static inline const struct item *item_next(const struct record *rec, const struct item *item)
{
	const char *next = item ? (const char *)item + item_size(item) :
				  (const char *)rec + record_fixed_size[rec->type];

	return next < (const char *)rec + record_size(rec) ? (const struct item *)next : NULL;
}

#define record_for_each_item(rec, item) \
	for (const struct item *item = item_next(rec, NULL); item; item = item_next(rec, item))

/* The first item of @kind, or NULL. */
const struct item *item_find(const struct record *rec, enum item_kind kind);

/*
 * Appends a record of @type without items, zeroed after its header, and returns it. The pointer
 * holds until the batch next grows; the offset, @batch->len before the call, holds for good.
 */
void *record_add(struct buffer *batch, enum record_type type, u32 tid, u64 time);

static inline void record_copy(struct buffer *batch, const struct record *rec)
{
	buffer_add(batch, rec, record_size(rec));
}

/* Appends @rec without its items, and returns its offset. */
size_t record_copy_bare(struct buffer *batch, const struct record *rec);

/*
 * Appends an item to the batch's last record, which starts at @offset. Copies @payload, unless that
 * is NULL and the caller fills it in. Returns NULL, and adds nothing, if the record has no room.
 */
struct item *item_add(struct buffer *batch, size_t offset, enum item_kind kind, u64 key,
		      const void *payload, size_t len);

static inline struct span item_span(const struct item *item)
{
	return item ? (struct span){ item_payload(item), item->len } : (struct span){ 0 };
}

/* Whether it only says more about the ITEM_FD or ITEM_PLACE before it. */
static inline bool item_is_detail(const struct item *item)
{
	return item->kind == ITEM_SOCKET || item->kind == ITEM_HOME;
}

/* Appends @items, a run of whole items, in the same way. Returns whether they had room. */
bool items_add(struct buffer *batch, size_t offset, const void *items, size_t size);

/* Appends to @items, which is no record, an item whose payload is @fixed and then @text. */
void items_append(struct buffer *items, struct item head, struct span fixed, struct span text);

/*
 * The same for an ITEM_FD or an ITEM_PLACE, and for an ITEM_HOME if @home is present and differs.
 * Appends nothing if a name is too long.
 */
void file_items_append(struct buffer *items, struct item head, const struct fd_info *info,
		       struct span name, struct span home);

/* The kind of an fd, from the name that /proc gives it and from its st_mode, which may be 0. */
enum fd_kind fd_kind_of(struct span name, unsigned int mode);
const char *fd_kind_name(enum fd_kind kind);

/* For a map, of a file with FD_IDENTIFIED. It leaves out the generation. */
static inline u64 fd_identity_key(const struct fd_info *info)
{
	return info->detail * 0x9e3779b97f4a7c15ULL + info->id;
}

/* The inode in a name such as "socket:[123]". 0 for any other name. */
u64 socket_inode(struct span name);

enum {
	CAPTURED_MEMORY = 0x01, /* The engine copies strings and structs. */
	CAPTURED_SOME_CALLS = 0x02, /* A filter left calls out. */
	CAPTURED_STACKS = 0x04,
	CAPTURED_SCHED = 0x08,
	CAPTURED_ATTACHED = 0x10, /* The targets were running before the trace began. */
	CAPTURED_HIDDEN_CALLS = 0x20, /* Of the calls left out, it has those that reports need. */
	CAPTURED_PATHS = 0x40, /* The engine copies path arguments, if no other memory. */
	CAPTURED_RINGS = 0x80, /* The engine sees the operations of io_uring. */
	CAPTURED_AIO = 0x100,
	CAPTURED_FAULTS = 0x200, /* Calls may have ITEM_FAULTS. */
	CAPTURED_REASONS = 0x400, /* Failures were looked into, and signals have their senders. */
	CAPTURED_LINKS = 0x800, /* Paths and execs have ITEM_LINKS. */
	CAPTURED_NO_CHILDREN = 0x1000, /* --no-follow */

	/* What was copied only in part. Format 1 does not say. */
	CAPTURED_ABBREVIATED = 0x2000, /* There was no -v. */
	CAPTURED_SHORT_READS = 0x4000, /* Only up to @string_limit, as for the next. */
	CAPTURED_SHORT_WRITES = 0x8000,
	CAPTURED_REDACTED = 0x10000,
};

/* What holds for a whole stream. A recording's header keeps it. */
struct stream_info {
	char engine[16];
	char writer[32]; /* The program that wrote the recording. Empty in a live trace. */
	char kernel[32]; /* Its release, or empty. */
	enum abi_id abi; /* The tracing machine's own. */
	u32 captured;
	u32 command_pid; /* 0 if the tracer started no command. */
	u32 string_limit;
	u32 untraced_children; /* Processes below the targets that were there at the attach. */
	u32 sample_hz; /* 0 without samples. */
	u64 start_time; /* In the records' clock. */
	u64 start_realtime; /* The same moment, in nanoseconds since 1970. */
	s32 utc_offset; /* Seconds east, at the start. */
	char zone[16]; /* Its abbreviation. */
};
