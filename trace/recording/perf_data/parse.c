/* Takes an event of the kernel's apart, as its attr's sample_type lays it out. */
#include "syscalltbl/call.h"
#include "perf_data.h"

/* Newer than the oldest kernel headers that we build with. */
#define READ_FORMAT_LOST (1U << 4)
#define MISC_LOST_BY_FILTER (1U << 15)

/* What every sample may start with, and what every other event may end with. */
#define SAMPLE_BEFORE_ID (PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR)
#define TRAILER_FROM_ID (PERF_SAMPLE_ID | PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU)
#define TRAILER (PERF_SAMPLE_TID | PERF_SAMPLE_TIME | TRAILER_FROM_ID | PERF_SAMPLE_IDENTIFIER)

static size_t size_of_fields(u64 fields)
{
	return __builtin_popcountll(fields) * sizeof(u64);
}

static u32 take_u32(struct cursor *body)
{
	return cursor_number(body, sizeof(u32));
}

static u64 take_u64(struct cursor *body)
{
	return cursor_number(body, sizeof(u64));
}

/* perf keeps the id at one place in all events of a file. Those that it made up have id 0. */
static const struct perf_event_attr *find_attr(const struct perf_layout *layout,
					       const struct perf_raw *raw)
{
	const struct perf_event_attr *first = layout->nr_attrs ? layout->attrs[0] : NULL;
	u64 type = first ? first->sample_type : 0, id;
	bool at_edge = type & PERF_SAMPLE_IDENTIFIER;
	struct cursor body = raw->body;

	if (layout->nr_attrs < 2 || !(at_edge || type & PERF_SAMPLE_ID))
		return first;
	if (raw->type == PERF_RECORD_SAMPLE)
		cursor_take(&body, at_edge ? 0 : size_of_fields(type & SAMPLE_BEFORE_ID));
	else if (first->sample_id_all)
		cursor_take(&body, cursor_left(&body) -
					   (at_edge ? sizeof(u64) :
						      size_of_fields(type & TRAILER_FROM_ID)));
	else
		return first;
	id = take_u64(&body);
	return id && !body.overrun ? idmap_get(&layout->attr_by_id, id) : first;
}

static void skip_words(struct cursor *body, u64 count, size_t size)
{
	cursor_take(body, MIN(count, (u64)UINT16_MAX) * size);
}

static void skip_counters(struct cursor *body, u64 format)
{
	u64 count = format & PERF_FORMAT_GROUP ? take_u64(body) : 1;

	cursor_take(body, size_of_fields(format & (PERF_FORMAT_TOTAL_TIME_ENABLED |
						   PERF_FORMAT_TOTAL_TIME_RUNNING)));
	skip_words(body, count,
		   sizeof(u64) + size_of_fields(format & (PERF_FORMAT_ID | READ_FORMAT_LOST)));
}

/* Reads the fields from the tid to the CPU, of those that @type has. */
static void take_origin(struct cursor *body, u64 type, struct perf_fact *fact)
{
	if (type & PERF_SAMPLE_TID) {
		fact->pid = take_u32(body);
		fact->tid = take_u32(body);
	}
	if (type & PERF_SAMPLE_TIME)
		fact->time = take_u64(body);
	cursor_take(body, size_of_fields(type & (PERF_SAMPLE_ADDR | PERF_SAMPLE_ID |
						 PERF_SAMPLE_STREAM_ID)));
	if (type & PERF_SAMPLE_CPU)
		fact->cpu = take_u64(body);
}

/* Returns the tracepoint's own bytes. */
static struct cursor take_sample(struct cursor *body, const struct perf_event_attr *attr,
				 struct perf_fact *fact)
{
	u64 type = attr->sample_type;
	struct cursor data;

	cursor_take(body, size_of_fields(type & (PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_IP)));
	take_origin(body, type, fact);
	cursor_take(body, size_of_fields(type & PERF_SAMPLE_PERIOD));
	if (type & PERF_SAMPLE_READ)
		skip_counters(body, attr->read_format);
	if (type & PERF_SAMPLE_CALLCHAIN)
		skip_words(body, take_u64(body), sizeof(u64));
	data = cursor_split(body, type & PERF_SAMPLE_RAW ? take_u32(body) : 0);
	if (type & PERF_SAMPLE_REGS_USER && !(type & PERF_SAMPLE_BRANCH_STACK)) {
		u64 abi = take_u64(body);

		if (abi != PERF_SAMPLE_REGS_ABI_NONE)
			fact->register_bits = abi == PERF_SAMPLE_REGS_ABI_32 ? 32 : 64;
	}
	return data;
}

static enum perf_parsed parse_call(const struct perf_layout *layout,
				   const struct perf_event_attr *attr, struct cursor body,
				   struct perf_fact *fact)
{
	bool is_enter = layout->enter.known && attr->config == layout->enter.id;
	const struct perf_tracepoint *point = is_enter ? &layout->enter : &layout->exit;
	size_t count = is_enter ? NR_ARGS : 1, size = point->values.size;
	struct cursor data;

	if (attr->type != PERF_TYPE_TRACEPOINT || !point->known || attr->config != point->id)
		return PARSED_OTHER;
	data = take_sample(&body, attr, fact);
	if (body.overrun || point->nr.offset + point->nr.size > cursor_left(&data) ||
	    point->values.offset + count * size > cursor_left(&data))
		return PARSED_DAMAGE;
	fact->kind = is_enter ? FACT_ENTER : FACT_EXIT;
	fact->nr = (s32)load_signed(data.at + point->nr.offset, point->nr.size);
	data.at += point->values.offset;
	if (!is_enter)
		fact->result = load_signed(data.at, size);
	for (size_t i = 0; is_enter && i < count; i++)
		fact->args[i] = load_unsigned(data.at + i * size, size);
	return PARSED_FACT;
}

static void parse_task(const struct perf_raw *raw, struct cursor *body, struct perf_fact *fact)
{
	fact->kind = raw->type == PERF_RECORD_FORK ? FACT_FORK : FACT_DEATH;
	fact->pid = take_u32(body);
	fact->creator.pid = take_u32(body);
	fact->tid = take_u32(body);
	fact->creator.tid = take_u32(body);
}

static void parse_name(const struct perf_raw *raw, struct cursor *body, struct perf_fact *fact)
{
	fact->kind = raw->misc & PERF_RECORD_MISC_COMM_EXEC ? FACT_EXEC : FACT_NAME;
	fact->pid = take_u32(body);
	fact->tid = take_u32(body);
	memcpy(fact->comm, body->at,
	       strnlen((const char *)body->at, MIN(cursor_left(body), COMM_SIZE - 1)));
}

static void parse_loss(const struct perf_raw *raw, struct cursor *body, struct perf_fact *fact)
{
	fact->kind = raw->type == PERF_RECORD_LOST ? FACT_LOSS : FACT_LOSS_TOTAL;
	if (raw->type == PERF_RECORD_LOST)
		take_u64(body); /* An id. */
	fact->count = raw->misc & MISC_LOST_BY_FILTER ? 0 : take_u64(body);
}

typedef void event_parser(const struct perf_raw *raw, struct cursor *body, struct perf_fact *fact);

static event_parser *const parsers[] = {
	[PERF_RECORD_FORK] = parse_task,	 [PERF_RECORD_EXIT] = parse_task,
	[PERF_RECORD_COMM] = parse_name,	 [PERF_RECORD_LOST] = parse_loss,
	[PERF_RECORD_LOST_SAMPLES] = parse_loss,
};

enum perf_parsed perf_parse(const struct perf_layout *layout, const struct perf_raw *raw,
			    struct perf_fact *fact)
{
	event_parser *parser = raw->type < ARRAY_SIZE(parsers) ? parsers[raw->type] : NULL;
	const struct perf_event_attr *attr;
	struct cursor body = raw->body, trailer = body;
	u64 fields;

	if (!parser && raw->type != PERF_RECORD_SAMPLE)
		return PARSED_OTHER;
	attr = find_attr(layout, raw);
	if (!attr)
		return PARSED_DAMAGE;
	*fact = (struct perf_fact){ 0 };
	if (!parser)
		return parse_call(layout, attr, body, fact);

	fields = attr->sample_id_all ? attr->sample_type & TRAILER : 0;
	body = cursor_split(&trailer, cursor_left(&trailer) - size_of_fields(fields));
	take_origin(&trailer, fields, fact);
	parser(raw, &body, fact);
	return body.overrun || trailer.overrun ? PARSED_DAMAGE : PARSED_FACT;
}
