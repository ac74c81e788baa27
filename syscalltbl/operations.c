/* From the types of a row's arguments to the operations that capture what they show. */
#include "operations.h"

#include <linux/limits.h>

#define IOVEC_MAX 1024 /* The kernel takes no more iovecs or messages in one call. */

static const struct operand no_operand = { SOURCE_NONE };

struct planner {
	struct plan *plan;
	const struct syscall *row;
	const struct plan_request *request;
	enum abi_id abi;
	u8 registers[NR_ARGS];
};

/* A value whose capture is being planned. */
struct subject {
	const struct type *type;
	enum when when; /* AT_ENTRY or AT_EXIT. */
	struct operand at;
	struct operand count;
	u8 flags; /* For all of its operations. */
};

static void plan_subject(const struct planner *p, const struct subject *s);

static bool names_fds(u8 kind)
{
	return kind == OP_FD || kind == OP_FDS || kind == OP_FD_SET;
}

/* Fds go first: they must have room in the record, and say whether a socket is netlink. */
static void add_op(const struct planner *p, const struct subject *s, struct op op)
{
	struct op *ops = s->when == AT_ENTRY ? p->plan->entry : p->plan->exit;
	u8 *count = s->when == AT_ENTRY ? &p->plan->nr_entry : &p->plan->nr_exit;
	size_t place = *count;

	if (*count == PLAN_OPS)
		return;
	for (; names_fds(op.kind) && place && !names_fds(ops[place - 1].kind); place--)
		ops[place] = ops[place - 1];
	op.at = s->at;
	op.count = s->count;
	if (!names_fds(op.kind))
		op.flags |= s->flags;
	ops[place] = op;
	++*count;
}

static u32 piece_limit(u64 bytes)
{
	return MIN(bytes, PIECE_MAX);
}

static u32 element_limit(const struct planner *p, u32 most)
{
	return p->request->unabbreviated ? most : MIN(p->request->string_limit, most);
}

static bool is_dumped(const struct planner *p)
{
	return (p->row->action == ACT_READ && p->request->whole_reads) ||
	       (p->row->action == ACT_WRITE && p->request->whole_writes);
}

static u32 data_limit(const struct planner *p, const struct type *type)
{
	if (type->role != ROLE_NONE && type->role != ROLE_SOCKADDR && is_dumped(p))
		return PIECE_MAX;
	return piece_limit(MAX(p->request->string_limit, type->limit));
}

static u8 data_flags(const struct planner *p, const struct type *type)
{
	bool is_message = type->role == ROLE_DATA || type->copy == COPY_MESSAGES;

	return p->row->classes & CLASS_NET && is_message ? OP_NETLINK : 0;
}

static struct operand operand_within(struct operand pointer, struct place place)
{
	return (struct operand){ pointer.source, OPERAND_LOAD | place.size, place.offset };
}

static struct operand count_field(const struct planner *p, const struct subject *s,
				  const struct field *field, u32 start)
{
	for (struct place place = { 0 }; field->type; field++) {
		place = field_place(field, p->abi, place.offset + place.size);
		if (field->flags & FIELD_COUNT)
			return operand_within(s->at,
					      (struct place){ start + place.offset, place.size });
	}
	return no_operand;
}

static void plan_members(const struct planner *p, const struct subject *s, const struct type *type,
			 u32 start, struct operand count);

static void plan_fields(const struct planner *p, const struct subject *s,
			const struct field *fields, u32 start)
{
	struct operand count = count_field(p, s, fields, start);
	struct place place = { 0 };

	for (const struct field *field = fields; field->type; field++) {
		place = field_place(field, p->abi, place.offset + place.size);
		if (field->name)
			plan_members(p, s, field->type, start + place.offset, count);
	}
}

/* Plans for the fds and pointers in a value that lies @start bytes into what @s points to. */
static void plan_members(const struct planner *p, const struct subject *s, const struct type *type,
			 u32 start, struct operand count)
{
	struct subject member = { type, s->when, .count = count, .flags = s->flags };

	if (type->fields) {
		plan_fields(p, s, type->fields, start);
	} else if (type->copy) {
		member.at = operand_within(s->at,
					   (struct place){ start, type_extent(type, p->abi).size });
		plan_subject(p, &member);
	} else if (type->length && type->element->copy) {
		for (u32 i = 0; i < type->length; i++)
			plan_members(p, s, type->element,
				     start + i * type_extent(type->element, p->abi).size, count);
	}
}

/* An operand can follow one pointer, and no more. */
static void plan_inside(const struct planner *p, const struct subject *s)
{
	if (!(s->at.how & OPERAND_LOAD))
		plan_members(p, s, s->type->element, 0, no_operand);
}

static void plan_fd(const struct planner *p, const struct subject *s)
{
	add_op(p, s, (struct op){ OP_FD, s->type->role == ROLE_DIRFD ? OP_DIRFD : 0 });
}

static void plan_string(const struct planner *p, const struct subject *s)
{
	u32 limit = piece_limit(MAX(p->request->string_limit, s->type->limit) + 1ULL);

	add_op(p, s, (struct op){ OP_STRING, .limit = limit });
}

static void plan_bytes(const struct planner *p, const struct subject *s)
{
	add_op(p, s, (struct op){ OP_BYTES, data_flags(p, s->type), 1, data_limit(p, s->type) });
}

static void plan_pointee(const struct planner *p, const struct subject *s)
{
	u32 size = type_extent(s->type->element, p->abi).size;

	add_op(p, s, (struct op){ OP_BYTES, .size = size, .limit = size });
	plan_inside(p, s);
}

static void plan_sized(const struct planner *p, const struct subject *s)
{
	u32 size = type_extent(s->type->element, p->abi).size;

	add_op(p, s, (struct op){ OP_BYTES, .size = 1, .limit = MAX(size, s->type->limit) });
	plan_inside(p, s);
}

static void plan_array(const struct planner *p, const struct subject *s)
{
	const struct type *element = s->type->element;
	const struct type *first = element->fields ? element->fields[0].type : element;
	u32 size = type_extent(element, p->abi).size;
	u32 limit = MAX(element_limit(p, PIECE_MAX / size), s->type->limit / size) * size;

	add_op(p, s, (struct op){ OP_BYTES, .size = size, .limit = limit });
	if (first->copy == COPY_FD && s->when == AT_ENTRY)
		add_op(p, s, (struct op){ OP_FDS, .size = size, .limit = limit });
	/* No operation follows each pointer of an array, but one can follow the first. */
	if (element->copy == COPY_POINTEE)
		plan_inside(p, s);
}

static void plan_strings(const struct planner *p, const struct subject *s)
{
	bool only_counted = s->type->role == ROLE_ENVP && !p->request->unabbreviated;

	add_op(p, s,
	       (struct op){ OP_STRINGS, .size = only_counted ? 0 : element_limit(p, UINT16_MAX),
			    .limit = piece_limit(p->request->string_limit + 1ULL) });
}

static struct op vector_op(const struct planner *p, const struct subject *s)
{
	/* Reports add up the length of every message. */
	bool needs_all = is_dumped(p) || s->type->role == ROLE_MMSGHDR;
	u8 kind = s->type->copy == COPY_IOVEC ? OP_IOVEC : OP_MESSAGES;
	struct op op = { kind, data_flags(p, s->type), .limit = data_limit(p, s->type) };

	op.size = needs_all ? IOVEC_MAX : MAX(element_limit(p, IOVEC_MAX), 1);
	if (s->type->flags & TYPE_HEADERS)
		op.flags |= OP_HEADERS;
	else if (s->when == AT_EXIT)
		op.flags |= p->row->action == ACT_WRITE ? OP_HEADERS : OP_RECEIVED;
	return op;
}

/* The headers hold the room that there was, and are all that a failed call has to show. */
static void plan_vectors(const struct planner *p, const struct subject *s)
{
	struct subject before = { s->type, AT_ENTRY, s->at, s->count };
	struct op op = vector_op(p, s);

	add_op(p, s, op);
	if (op.flags & OP_RECEIVED)
		add_op(p, &before, (struct op){ op.kind, OP_HEADERS, op.size });
}

static void plan_bits(const struct planner *p, const struct subject *s)
{
	add_op(p, s, (struct op){ OP_BYTES, OP_BITS, 1, s->type->limit });
}

static void plan_fd_set(const struct planner *p, const struct subject *s)
{
	plan_bits(p, s);
	if (s->when == AT_ENTRY)
		add_op(p, s, (struct op){ OP_FD_SET, .limit = s->type->limit });
}

/* From the frame's first field to the end of its last: the rest is not shown. */
static void plan_signal_frame(const struct planner *p, const struct subject *s)
{
	const struct type *frame = s->type->element;
	u32 start = frame->fields[0].at[p->abi], size = type_extent(frame, p->abi).size - start;
	struct subject on_stack = { s->type, AT_ENTRY, { SOURCE_STACK, 8, start }, no_operand };

	add_op(p, &on_stack, (struct op){ OP_BYTES, .size = size, .limit = size });
}

static const struct {
	void (*plan)(const struct planner *p, const struct subject *s);
	bool counted;
} copiers[NR_COPIES] = {
	[COPY_FD] = { plan_fd },
	[COPY_STRING] = { plan_string },
	[COPY_BYTES] = { plan_bytes, true },
	[COPY_POINTEE] = { plan_pointee },
	[COPY_SIZED] = { plan_sized, true },
	[COPY_ARRAY] = { plan_array, true },
	[COPY_STRINGS] = { plan_strings },
	[COPY_IOVEC] = { plan_vectors, true },
	[COPY_MESSAGES] = { plan_vectors, true },
	[COPY_BITS] = { plan_bits, true },
	[COPY_FD_SET] = { plan_fd_set, true },
	[COPY_SIGNAL_FRAME] = { plan_signal_frame },
};

static void plan_subject(const struct planner *p, const struct subject *s)
{
	struct subject trimmed = *s;

	if (!copiers[s->type->copy].counted)
		trimmed.count = no_operand;
	if (s->type->copy)
		copiers[s->type->copy].plan(p, &trimmed);
}

static struct operand register_operand(const struct planner *p, size_t index)
{
	u32 size = type_extent(p->row->args[index].type, p->abi).size;

	return (struct operand){ p->registers[index], MIN(size, abis[p->abi].long_size) };
}

static struct operand count_operand(const struct planner *p, const struct argument *arg)
{
	size_t index = arg->count - FROM_ARG(0);
	const struct type *counter;

	if (!arg->count)
		return no_operand;
	if (arg->count == FROM_RESULT)
		return (struct operand){ SOURCE_RESULT, 8 };
	counter = p->row->args[index].type;
	if (counter->copy != COPY_POINTEE)
		return register_operand(p, index);
	return (struct operand){ p->registers[index],
				 OPERAND_LOAD | type_extent(counter->element, p->abi).size };
}

static void plan_argument(const struct planner *p, size_t index)
{
	const struct argument *arg = &p->row->args[index];
	struct subject s = { arg->type, AT_ENTRY, register_operand(p, index),
			     count_operand(p, arg) };

	if (arg->when != AT_EXIT) {
		s.flags = arg->when == AT_ENTRY ? OP_RETRY : 0;
		if (arg->type->role == ROLE_PATH && !arg->dir)
			s.flags |= OP_RELATIVE;
		plan_subject(p, &s);
	}
	if (arg->when != AT_ENTRY) {
		s.when = AT_EXIT;
		s.flags = arg->type->flags & TYPE_ON_FAILURE ? OP_ALWAYS : 0;
		plan_subject(p, &s);
	}
}

void plan_operations(struct plan *plan, const struct syscall *row, enum abi_id abi,
		     const u8 *registers, const struct plan_request *request)
{
	struct planner p = { plan, row, request, abi };
	size_t count = 0;

	for (u8 next = 0; count < NR_ARGS && row->args[count].name; count++) {
		p.registers[count] = registers ? registers[count] : next;
		next += 1 + takes_two_registers(&row->args[count], abi);
	}
	for (size_t i = 0; i < count; i++)
		if (row->args[i].type->copy)
			plan_argument(&p, i);
	if (syscall_returns_fd(row))
		plan_subject(&p, &(struct subject){ row->result, AT_EXIT, { SOURCE_RESULT, 4 } });
}
