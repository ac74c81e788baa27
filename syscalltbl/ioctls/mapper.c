/* The ioctls of the device mapper. Each takes a struct dm_ioctl, which data may follow. */
#include <stdio.h>

#include "ioctls.h"

#define VERSION_MAJOR 4

/* Offsets in a struct dm_ioctl. */
enum { DATA_SIZE = 12, DATA_START = 16, TARGET_COUNT = 20, FLAGS_AT = 28, HEADER_SIZE = 305 };

struct message {
	const struct decoder *d;
	u64 addr;
	const u8 *header;
	u32 size;
	u32 start; /* Of the data. */
};

/* The records that a list is made of. Each ends in a string. */
struct listing {
	const char *name; /* Of the kernel's struct. */
	u32 size;
	u32 next; /* Where it has the distance to the next. */
	void (*put)(const struct message *m, const u8 *raw, u32 offset);
};

static void put_text(const struct message *m, const char *name, u32 offset)
{
	put_terminated(m->d, name, m->addr + offset, m->size - offset);
}

static void put_misplaced(const struct message *m, const char *what)
{
	char comment[48];

	snprintf(comment, sizeof(comment), "misplaced %s", what);
	put_literal(m->d, NULL, "???", 0);
	put_comment(m->d, comment);
}

/* The @len bytes at @offset. If they are not there, it says why and returns NULL. */
static const u8 *fetch_part(const struct message *m, const char *what, u64 offset, u32 len)
{
	if (offset < HEADER_SIZE || offset + len > m->size) {
		put_misplaced(m, what);
		return NULL;
	}
	return fetch_or_address(m->d, &(struct value){ .number = m->addr + offset }, len);
}

static const struct type target = STRUCT({ "sector_start", &type_u64 }, { "length", &type_u64 },
					 { "status", &type_int, FIELD_ANSWER }, PADDING(4),
					 { "target_type", CHARS(16) });

static void put_target(const struct message *m, const u8 *raw, u32 offset)
{
	show_fields(m->d, target.fields, raw, 40);
	put_text(m, "string", offset + 40);
}

static void put_device(const struct message *m, const u8 *raw, u32 offset)
{
	show_at(m->d, "dev", &type_device64, raw);
	put_text(m, "name", offset + 12);
}

static void put_version(const struct message *m, const u8 *raw, u32 offset)
{
	put_text(m, "name", offset + 16);
	show_at(m->d, "version", ELEMENTS(&type_uint, 3), raw + 4);
}

static const struct listing targets = { "struct dm_target_spec", 40, 20, put_target };
static const struct listing devices = { "struct dm_name_list", 12, 8, put_device };
static const struct listing versions = { "struct dm_target_versions", 16, 0, put_version };

/* Without a @count, the last record has no next. */
static void put_list(const struct message *m, const struct listing *listing, u64 count)
{
	/* The targets that the kernel returns count their distance from the start of the data. */
	bool from_start = listing == &targets && m->d->when == AT_EXIT;
	u64 offset = m->start, end = 0;

	for (u64 i = 0; i < count; i++) {
		const u8 *raw;
		u32 next;

		if (offset <= end) {
			put_misplaced(m, listing->name);
			return;
		}
		raw = fetch_part(m, listing->name, offset, listing->size);
		if (!raw)
			return;
		begin_group(m->d, NULL, GROUP_STRUCT);
		listing->put(m, raw, offset);
		end_group(m->d);
		next = load_unsigned(raw + listing->next, 4);
		if (!next && count == COUNT_UNKNOWN)
			return;
		end = offset + listing->size;
		offset = (from_start ? m->start : offset) + next;
	}
}

static void put_targets(const struct message *m)
{
	put_list(m, &targets, load_unsigned(m->header + TARGET_COUNT, 4));
}

static void put_devices(const struct message *m)
{
	put_list(m, &devices, COUNT_UNKNOWN);
}

static void put_versions(const struct message *m)
{
	put_list(m, &versions, COUNT_UNKNOWN);
}

static void put_dependencies(const struct message *m)
{
	const u8 *raw = fetch_part(m, "struct dm_target_deps", m->start, 8);
	u32 count;

	if (!raw)
		return;
	count = load_unsigned(raw, 4);
	if (count > (m->size - m->start - 8) / 8) {
		put_misplaced(m, "struct dm_target_deps");
		return;
	}
	begin_group(m->d, NULL, GROUP_STRUCT);
	put_unsigned(m->d, "count", count);
	show_counted(m->d, "deps", ARRAY64(&type_device64), m->addr + m->start + 8, count);
	end_group(m->d);
}

static void put_message(const struct message *m)
{
	const u8 *raw = fetch_part(m, "struct dm_target_msg", m->start, 8);

	if (!raw)
		return;
	begin_group(m->d, NULL, GROUP_STRUCT);
	show_at(m->d, "sector", &type_u64, raw);
	put_text(m, "message", m->start + 8);
	end_group(m->d);
}

static void put_argument(const struct message *m)
{
	if (m->start > m->size) {
		put_misplaced(m, "string");
		return;
	}
	begin_group(m->d, NULL, GROUP_STRUCT);
	put_text(m, "string", m->start);
	end_group(m->d);
}

enum {
	TAKES_EVENT = 0x01,
	TAKES_TARGETS = 0x02,
	GIVES_STATUS = 0x04,
};

/* What each command uses, by the number in its request. */
static const struct command {
	u8 uses;
	void (*put_question)(const struct message *m);
	void (*put_answer)(const struct message *m);
} commands[_IOC_NRMASK + 1] = {
	[_IOC_NR(K_DM_LIST_DEVICES)] = { 0, NULL, put_devices },
	[_IOC_NR(K_DM_DEV_CREATE)] = { GIVES_STATUS },
	[_IOC_NR(K_DM_DEV_REMOVE)] = { TAKES_EVENT },
	[_IOC_NR(K_DM_DEV_RENAME)] = { TAKES_EVENT | GIVES_STATUS, put_argument },
	[_IOC_NR(K_DM_DEV_SUSPEND)] = { TAKES_EVENT | GIVES_STATUS },
	[_IOC_NR(K_DM_DEV_STATUS)] = { GIVES_STATUS },
	[_IOC_NR(K_DM_DEV_WAIT)] = { TAKES_EVENT | GIVES_STATUS, NULL, put_targets },
	[_IOC_NR(K_DM_TABLE_LOAD)] = { TAKES_TARGETS | GIVES_STATUS, put_targets },
	[_IOC_NR(K_DM_TABLE_CLEAR)] = { GIVES_STATUS },
	[_IOC_NR(K_DM_TABLE_DEPS)] = { GIVES_STATUS, NULL, put_dependencies },
	[_IOC_NR(K_DM_TABLE_STATUS)] = { GIVES_STATUS, NULL, put_targets },
	[_IOC_NR(K_DM_LIST_VERSIONS)] = { 0, NULL, put_versions },
	[_IOC_NR(K_DM_TARGET_MSG)] = { GIVES_STATUS, put_message },
	[_IOC_NR(K_DM_DEV_SET_GEOMETRY)] = { 0, put_argument },
};

static const struct type identity =
	STRUCT({ "dev", &type_device64, FIELD_NONZERO | AT(40) }, { NULL, &type_u8, FIELD_KEY },
	       { "name", CHARS(128), AT(48), IF_ANY(0xff) }, { NULL, &type_u8, FIELD_KEY },
	       { "uuid", CHARS(129), AT(176), IF_ANY(0xff) });

/* Returns whether the kernel would look any further. */
static bool put_header(const struct message *m, const struct command *command)
{
	const struct decoder *d = m->d;
	const u8 *raw = m->header;
	u32 flags = load_unsigned(raw + FLAGS_AT, 4);
	u8 uses = command->uses & (d->when == AT_EXIT ? GIVES_STATUS : ~GIVES_STATUS);

	/* Only a resume makes an event. */
	if (request_of(d) == K_DM_DEV_SUSPEND && flags & K_DM_SUSPEND_FLAG)
		uses &= ~TAKES_EVENT;
	show_at(d, "version", ELEMENTS(&type_uint, 3), raw);
	if (load_unsigned(raw, 4) != VERSION_MAJOR) {
		put_comment(d, "unsupported device mapper ABI version");
		return false;
	}
	put_unsigned(d, "data_size", m->size);
	if (m->size < HEADER_SIZE) {
		put_comment(d, "data_size too small");
		return false;
	}
	if (command->put_question || command->put_answer)
		put_unsigned(d, "data_start", m->start);
	if (request_of(d) != K_DM_REMOVE_ALL && command->put_answer != put_devices &&
	    command->put_answer != put_versions)
		show_fields(d, identity.fields, raw, HEADER_SIZE);
	if (uses & (TAKES_TARGETS | GIVES_STATUS))
		show_at(d, "target_count", &type_uint, raw + TARGET_COUNT);
	if (uses & GIVES_STATUS)
		show_at(d, "open_count", &type_uint, raw + 24);
	if (uses & (TAKES_EVENT | GIVES_STATUS))
		show_at(d, "event_nr", &type_uint, raw + 32);
	put_flags(d, "flags", &mapper_flags, flags);
	return true;
}

static void put_data(const struct message *m, const struct command *command)
{
	void (*put)(const struct message *m) = m->d->when == AT_EXIT ? command->put_answer :
								       command->put_question;

	if (!put || (put == put_targets && !load_unsigned(m->header + TARGET_COUNT, 4)))
		return;
	if (m->d->abbreviated)
		put_more(m->d);
	else
		put(m);
}

static void show_message(const struct decoder *d, const struct value *v)
{
	const struct command *command = &commands[_IOC_NR(request_of(d))];
	struct message m = { d, d->struct_address, v->bytes, load_unsigned(v->bytes + DATA_SIZE, 4),
			     load_unsigned(v->bytes + DATA_START, 4) };
	bool is_valid;

	begin_group(d, v->name, GROUP_ARRAY);
	begin_group(d, NULL, GROUP_STRUCT);
	is_valid = put_header(&m, command);
	end_group(d);
	if (is_valid)
		put_data(&m, command);
	end_group(d);
}

/* The fields say only what is copied: the header, and with -v all that its size takes in. */
static const struct type message = { show_message, .size = BYTES(HEADER_SIZE),
				     .fields = FIELDS({ "data_size", &type_uint,
							FIELD_COUNT | AT(DATA_SIZE) },
						      { "data", TRAILING(&type_u8), AT(0) }) };

/* A size that does not even reach its own member shows that this is no struct dm_ioctl. */
static bool is_message(const struct decoder *d, u64 addr)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	const u8 *raw = fetch(&entry, addr, HEADER_SIZE);

	return raw && load_unsigned(raw + DATA_SIZE, 4) >= DATA_SIZE;
}

static void show_question(const struct decoder *d, const struct value *v)
{
	if (is_message(d, v->number))
		show_pointee(d, v);
	else
		put_hex(d, v->name, v->number);
}

static void finish_answer(const struct decoder *d, const struct value *v)
{
	if (is_message(d, v->number))
		finish_exchange(d, v);
}

static const struct type exchanged = { show_question, finish_answer, &message,
				       .copy = COPY_POINTEE };

#define COMMAND(name) IOCTL(name, &exchanged, AT_BOTH)

static const struct variant requests[] = {
	COMMAND(DM_VERSION),	      COMMAND(DM_REMOVE_ALL),	 COMMAND(DM_LIST_DEVICES),
	COMMAND(DM_DEV_CREATE),	      COMMAND(DM_DEV_REMOVE),	 COMMAND(DM_DEV_RENAME),
	COMMAND(DM_DEV_SUSPEND),      COMMAND(DM_DEV_STATUS),	 COMMAND(DM_DEV_WAIT),
	COMMAND(DM_TABLE_LOAD),	      COMMAND(DM_TABLE_CLEAR),	 COMMAND(DM_TABLE_DEPS),
	COMMAND(DM_TABLE_STATUS),     COMMAND(DM_LIST_VERSIONS), COMMAND(DM_TARGET_MSG),
	COMMAND(DM_DEV_SET_GEOMETRY), COMMAND(DM_DEV_ARM_POLL),
};

FAMILY(mapper_ioctls, requests);
