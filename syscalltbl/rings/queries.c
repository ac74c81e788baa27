/* What io_uring_register is asked about the kernel: probes, queries and the limits of workers. */
#include <stdio.h>

#include "rings.h"

#define PROBE_HEAD 16
#define PROBED_MAX 256

static const struct type probed =
	STRUCT({ "op", ENUM_OF(1, ring_opcode_numbers) }, RESERVED("resv", type_x8),
	       { "flags", FLAGS_OF(2, ring_probe_flags) }, RESERVED("resv2", type_xint));

static const struct field *const probe_head =
	FIELDS({ "last_op", ENUM_OF(1, ring_opcode_numbers) }, { "ops_len", &type_u8 },
	       RESERVED("resv", type_x16), RESERVED_ARRAY("resv2", type_xint, 3));

static size_t probe_size(const struct decoder *d)
{
	return PROBE_HEAD + MIN(nr_args_of(d), PROBED_MAX) * size_of(d, &probed);
}

/* The kernel takes only a probe that is all 0, and such a one says nothing at the entry. */
static bool is_blank(const u8 *raw, size_t size)
{
	return !raw[0] && !memcmp(raw, raw + 1, size - 1);
}

static void put_probe(const struct decoder *d, const struct value *v, const u8 *raw, u64 count)
{
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, probe_head, raw, PROBE_HEAD);
	put_elements(d, "ops", &probed, raw + PROBE_HEAD,
		     MIN(MIN(count, nr_args_of(d)), MIN(element_limit(d), PROBED_MAX)), count);
	end_group(d);
}

static void show_probe(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch_or_address(d, v, probe_size(d));

	if (raw && !is_blank(raw, probe_size(d)))
		put_probe(d, v, raw, v->count);
}

static void finish_probe(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	size_t size = probe_size(d);
	const u8 *before = fetch(&entry, v->number, size), *raw = fetch(d, v->number, size);

	if (!before)
		return;
	if (raw && !is_blank(before, size))
		put_changed(d);
	if (raw)
		put_probe(d, v, raw, raw[1]);
	else if (is_blank(before, size))
		show_address(d, v);
}

/* A plan cannot add the head to a count, so it asks for the largest probe that there can be. */
const struct type ring_probe = { show_probe, finish_probe, CHARS(PROBE_HEAD + 8 * PROBED_MAX),
				 .copy = COPY_POINTEE };

static void put_worker_limit(const struct decoder *d, u64 index, u32 limit)
{
	const char *word = name_of(d, &ring_worker_kinds, index);
	char label[64];

	if (d->w->hides_names)
		snprintf(label, sizeof(label), "[%llu]", index);
	else if (word && !d->w->shows_numbers)
		snprintf(label, sizeof(label), "[%s]", word);
	else
		snprintf(label, sizeof(label), "[%llu /* %s */]", index,
			 word ?: ring_worker_kinds.hint);
	put_unsigned(d, label, limit);
}

static void show_worker_limits(const struct decoder *d, const struct value *v)
{
	u64 copied, wanted = MIN(v->count, element_limit(d));
	const u8 *raw = fetch_elements(d, v, sizeof(u32), &copied);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_INDEXED);
	for (u64 i = 0; i < MIN(copied, wanted); i++)
		put_worker_limit(d, i, load_unsigned(raw + i * sizeof(u32), sizeof(u32)));
	put_rest(d, v->number, sizeof(u32), copied, v->count);
	end_group(d);
}

/* The kernel gives back the limits that were in force. */
static void finish_worker_limits(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	u64 count = MIN(nr_args_of(d), element_limit(d));

	if (!count || !fetch(&entry, v->number, count * sizeof(u32)))
		return;
	put_changed(d);
	show_worker_limits(d, v);
}

const struct type ring_worker_limits = { show_worker_limits, finish_worker_limits, &type_uint,
					 .copy = COPY_ARRAY };

static const struct type opcodes =
	STRUCT({ "nr_request_opcodes", &type_uint }, { "nr_register_opcodes", &type_uint },
	       { "feature_flags", FLAGS_OF(8, io_uring_features) },
	       { "ring_setup_flags", FLAGS_OF(8, io_uring_setup_flags) },
	       { "enter_flags", FLAGS_OF(8, io_uring_enter_flags) },
	       { "sqe_flags", FLAGS_OF(8, sqe_flags) }, { "nr_query_opcodes", &type_uint },
	       RESERVED("__pad", type_xint));

static const struct type receiving =
	STRUCT({ "register_flags", FLAGS_OF(8, zcrx_register_flags) },
	       { "area_flags", FLAGS_OF(8, zcrx_area_flags) }, { "nr_ctrl_opcodes", &type_uint },
	       { "features", &type_xint }, { "rq_hdr_size", &type_uint },
	       { "rq_hdr_alignment", &type_uint }, RESERVED("__resv2", type_x64));

static const struct type queues = STRUCT({ "hdr_size", &type_u64 }, { "hdr_alignment", &type_u64 });

static const struct type receive_events =
	STRUCT({ "event_flags", &type_xint }, { "stats_size", &type_uint },
	       { "stats_off_alignment", &type_uint }, RESERVED("__resv1", type_xint),
	       RESERVED_ARRAY("__resv2", type_x64, 4));

#define QUERY_SIZE 40
#define ANSWER_MAX 48
#define ASKS(what) AT(8), IF_IS(~0U, K_IO_URING_QUERY_##what)

/* The kernel fills in no more of an answer than the query has room for. */
static void show_answer(const struct decoder *d, const struct value *v)
{
	u64 len = MIN(v->count, size_of(d, v->type->element));
	const u8 *raw = len ? fetch(d, v->number, len) : NULL;

	if (raw)
		show_struct(d, &(struct value){ v->name, v->type->element, 0, raw, len });
	else if (v->number && len)
		show_address(d, v);
}

#define ANSWER(of) TYPE(show_answer, .element = (of), .size = BYTES(8), .copy = COPY_SIZED)

/* All but its link to the next query. */
static const struct field *const query_fields = FIELDS(
	{ "query_data", &type_address64, AT(8) }, { "query_op", ENUM(ring_queries), FIELD_KEY },
	{ "size", &type_uint, FIELD_COUNT }, { "result", &type_int },
	RESERVED_ARRAY("__resv", type_xint, 3), { "query_data", ANSWER(&opcodes), ASKS(OPCODES) },
	{ "query_data", ANSWER(&receiving), ASKS(ZCRX) },
	{ "query_data", ANSWER(&queues), ASKS(SCQ) },
	{ "query_data", ANSWER(&receive_events), ASKS(ZCRX_EVENT) },
	{ "query_data", &type_address64, FIELD_NONZERO | AT(8), IF_ANY(~3U) });

/* Text and JSON keep track of only so many open groups. */
#define CHAIN_MAX 8

static void show_queries(const struct decoder *d, const struct value *v)
{
	const char *name = v->name;
	u64 addr = v->number;
	size_t depth = 0;
	const u8 *raw;

	for (; !nr_args_of(d) && depth < CHAIN_MAX && (raw = fetch(d, addr, QUERY_SIZE)); depth++) {
		begin_group(d, name, GROUP_STRUCT);
		show_fields(d, query_fields, raw, QUERY_SIZE);
		name = "next_entry";
		addr = load_unsigned(raw, sizeof(u64));
	}
	put_address(d, name, addr);
	if (addr && depth == CHAIN_MAX)
		put_comment(d, "...");
	while (depth--)
		end_group(d);
}

/* Never shown. A plan cannot follow a list, so this spells out the first few links. */
#define LINK(next)                                    \
	TYPE(show_struct,                             \
	     .fields = FIELDS({ "next_entry", next }, \
			      { "query_data", POINTER64(CHARS(ANSWER_MAX)) }, PADDING(24)))

const struct type ring_query = {
	show_queries,
	.element = LINK(POINTER64(LINK(POINTER64(LINK(POINTER64(LINK(&type_address64))))))),
	.copy = COPY_POINTEE,
	.flags = TYPE_ON_FAILURE,
};
