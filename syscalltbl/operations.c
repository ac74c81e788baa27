/* From the types of a row's arguments to the operations that capture what they show. */
#include "operations.h"
#include "message_layout.h"

#define IOVEC_MAX 1024 /* The kernel takes no more iovecs or messages in one call. */
#define CONTROL_MAX 16384

static const struct operand no_operand = { SOURCE_NONE };
static const struct operand each_element = { SOURCE_ELEMENT, sizeof(u64) };

struct planner {
	struct builder *builder;
	struct plan *plan;
	const struct syscall *row;
	const struct plan_request *request;
	enum abi_id abi;
	u8 registers[NR_ARGS];
	bool whole_data;
	bool is_nested;
	const u32 *key; /* In a plan for one value of a struct's key: that value. */
};

/* A value whose capture is being planned. */
struct subject {
	const struct type *type;
	enum when when; /* AT_ENTRY or AT_EXIT. */
	struct operand at;
	struct operand count;
	struct operand room; /* With a count that is the result: what bounds it at the entry. */
	u8 flags; /* For all of its operations. */
};

static void plan_subject(const struct planner *p, const struct subject *s);

static bool names_fds(u8 kind)
{
	return kind == OP_FD || kind == OP_FDS || kind == OP_FD_SET;
}

/* Fds go first, so that they have room in the record. */
static void add_op(const struct planner *p, const struct subject *s, struct op op)
{
	bool at_entry = s->when == AT_ENTRY || p->is_nested;
	struct op *ops = at_entry ? p->plan->entry : p->plan->exit;
	u8 *count = at_entry ? &p->plan->nr_entry : &p->plan->nr_exit;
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
	if (p->request->aio && ((p->row->action == ACT_AIO && p->request->whole_writes) ||
				(p->row->action == ACT_AIO_RESULTS && p->request->whole_reads)))
		return PIECE_MAX;
	if (type->role != ROLE_NONE && type->role != ROLE_SOCKADDR &&
	    (is_dumped(p) || p->whole_data))
		return PIECE_MAX;
	return piece_limit(MAX(p->request->string_limit, type->limit));
}

static struct operand operand_within(struct operand pointer, struct place place)
{
	return (struct operand){ pointer.source, OPERAND_LOAD | place.size, place.offset };
}

/* The operand for a field, if there is one, of the struct @start bytes behind @pointer. */
static struct operand field_operand(struct operand pointer, u32 start, struct place place)
{
	place.offset += start;
	return place.size ? operand_within(pointer, place) : no_operand;
}

static void plan_members(const struct planner *p, const struct subject *s, const struct type *type,
			 u32 start, struct operand count);

/* Whether what a field points to depends on its struct's key having one certain value. */
static bool is_selected(const struct field *field)
{
	return field->if_equal && field->type->copy;
}

static bool may_be_shown(const struct planner *p, const struct field *field)
{
	return !is_selected(field) || (p->key && *p->key == field->match);
}

static void plan_fields(const struct planner *p, const struct subject *s,
			const struct field *fields, u32 start)
{
	struct place place = { 0 };

	for (const struct field *field = fields; field->type; field++) {
		place = field_place(field, p->abi, place.offset + place.size);
		if (field->name && may_be_shown(p, field) &&
		    field_applies(field, s->when == AT_EXIT))
			plan_members(p, s, field->type, start + place.offset,
				     field->type->copy || field->type->length ?
					     field_operand(s->at, start,
							   place_of_count(fields, p->abi, field)) :
					     no_operand);
	}
}

/* Plans for the fds and pointers in a value that lies @start bytes into what @s points to. */
static void plan_members(const struct planner *p, const struct subject *s, const struct type *type,
			 u32 start, struct operand count)
{
	struct subject member = { type, s->when, .count = count, .flags = s->flags };

	if (type->fields) {
		plan_fields(p, s, type->fields, start);
	} else if (type->flags & TYPE_IN_PLACE) {
		member.at = (struct operand){ s->at.source, abis[p->abi].long_size, start };
		plan_subject(p, &member);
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

/* A planner that fills the empty @plan, as one that is nested in what @p plans. */
static struct planner nest(const struct planner *p, struct plan *plan, const u32 *key)
{
	struct planner inner = *p;

	inner.plan = plan;
	inner.is_nested = true;
	inner.key = key;
	return inner;
}

static struct plan plan_element(const struct planner *p, const struct subject *s, const u32 *key)
{
	struct subject element = { s->type, s->when, each_element, no_operand };
	struct plan plan = { 0 };
	struct planner inner = nest(p, &plan, key);

	plan_members(&inner, &element, s->type->element, 0, no_operand);
	return plan;
}

static bool selects(const struct type *type)
{
	for (const struct field *field = type->fields; field && field->type; field++)
		if (is_selected(field))
			return true;
	return false;
}

/* Follows the fds and pointers in up to @most of the elements that @s points to. */
static void plan_each(const struct planner *p, const struct subject *s, u32 most)
{
	const struct type *element = s->type->element;
	struct plan plan = plan_element(p, s, NULL);
	u32 nested;

	if (!plan.nr_entry && !selects(element))
		return;
	nested = builder_add(p->builder, &plan);
	for (const struct field *field = element->fields; field && field->type; field++) {
		if (!is_selected(field))
			continue;
		plan = plan_element(p, s, &field->match);
		builder_add_choice(
			p->builder,
			field_operand(each_element, 0,
				      place_of_marked(element->fields, p->abi, FIELD_KEY)),
			field->mask,
			(struct plan_choice){ nested, field->match,
					      builder_add(p->builder, &plan) });
	}
	add_op(p, s,
	       (struct op){ OP_EACH, 0, type_extent(element, p->abi).size, NESTED(nested, most) });
}

/* An operand follows one pointer. A second pointer, or a selector, takes a nested plan. */
static void plan_inside(const struct planner *p, const struct subject *s)
{
	struct subject one = *s;

	one.count = no_operand;
	if (s->at.how & OPERAND_LOAD || selects(s->type->element))
		plan_each(p, &one, 1);
	else
		plan_members(p, s, s->type->element, 0, no_operand);
}

static void plan_fd(const struct planner *p, const struct subject *s)
{
	add_op(p, s, (struct op){ OP_FD, s->type->role == ROLE_DIRFD ? OP_DIRFD : 0 });
}

static void plan_string(const struct planner *p, const struct subject *s)
{
	u32 limit = piece_limit(MAX(p->request->string_limit, s->type->limit) + 1ULL);

	add_op(p, s, (struct op){ OP_STRING, .limit = MIN(limit, s->type->most ?: limit) });
}

static void plan_bytes(const struct planner *p, const struct subject *s)
{
	u8 flags = s->type->role == ROLE_DATA && s->when == AT_ENTRY ? OP_PAYLOAD : 0;

	add_op(p, s, (struct op){ OP_BYTES, flags, 1, data_limit(p, s->type) });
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

	if (s->type->element->flags & TYPE_GROWS)
		size = GROWN_SIZE_MAX;
	add_op(p, s, (struct op){ OP_BYTES, .size = 1, .limit = MAX(size, s->type->limit) });
	plan_inside(p, s);
}

/* The first copy is for a size that is too small, or 0 for a default. */
static void plan_self_sized(const struct planner *p, const struct subject *s)
{
	const struct type *element = s->type->element;
	u32 least = element->least ?: type_extent(element, p->abi).size;
	struct subject sized = *s;

	add_op(p, s, (struct op){ OP_BYTES, .size = least, .limit = least });
	sized.count = field_operand(s->at, 0, place_of_marked(element->fields, p->abi, FIELD_SIZE));
	plan_sized(p, &sized);
}

static void plan_array(const struct planner *p, const struct subject *s)
{
	const struct type *element = s->type->element;
	const struct type *first = element->fields ? element->fields[0].type : element;
	u32 size = type_extent(element, p->abi).size;
	/*
	 * One more than is shown, to tell a long array from one that runs into unreadable memory.
	 */
	u32 limit = MAX(element_limit(p, PIECE_MAX / size - 1) + 1, s->type->limit / size) * size;

	if (s->type->flags & TYPE_OF_AIO && p->request->aio)
		limit = PIECE_MAX / size * size;
	add_op(p, s, (struct op){ OP_BYTES, .size = size, .limit = limit });
	if (first->copy == COPY_FD && s->when == AT_ENTRY)
		add_op(p, s, (struct op){ OP_FDS, .size = size, .limit = limit });
	else
		plan_each(p, s, MIN(limit / size, UINT16_MAX));
}

static void plan_strings(const struct planner *p, const struct subject *s)
{
	bool only_counted = s->type->role == ROLE_ENVP && !p->request->unabbreviated;

	add_op(p, s,
	       (struct op){ OP_STRINGS, .size = only_counted ? 0 : element_limit(p, UINT16_MAX),
			    .limit = piece_limit(p->request->string_limit + 1ULL) });
}

static void add_iovecs(const struct planner *p, const struct subject *s)
{
	struct op op = { OP_IOVEC, .limit = data_limit(p, s->type) };

	op.size = is_dumped(p) ? IOVEC_MAX : MAX(element_limit(p, IOVEC_MAX), 1);
	if (s->type->flags & TYPE_HEADERS || p->request->memory)
		op.flags = OP_HEADERS;
	else if (s->when == AT_EXIT)
		op.flags = OP_RECEIVED;
	else
		op.flags = OP_PAYLOAD;
	add_op(p, s, op);
}

/* At the entry, the iovecs hold the room that there is. A failed call has only them to show. */
static void plan_iovecs(const struct planner *p, const struct subject *s)
{
	add_iovecs(p, s);
	if (s->when == AT_EXIT && !(s->type->flags & TYPE_HEADERS))
		add_iovecs(p, &(struct subject){ &type_iovec_ranges, AT_ENTRY, s->at, s->count });
}

static struct operand message_member(const struct planner *p, const struct subject *s, u32 member,
				     u32 size)
{
	return operand_within(s->at, (struct place){ member * abis[p->abi].long_size, size });
}

/* Plans for what the msghdr at @s points to. */
static void plan_message_parts(const struct planner *p, const struct subject *s)
{
	u32 word = abis[p->abi].long_size;
	struct subject part = *s;

	part.at = message_member(p, s, MSG_NAME, word);
	part.count = message_member(p, s, MSG_NAME_LEN, sizeof(u32));
	add_op(p, &part, (struct op){ OP_BYTES, 0, 1, type_sockaddr.limit });

	part.at = message_member(p, s, MSG_CONTROL, word);
	part.count = message_member(p, s, MSG_CONTROL_LEN, word);
	add_op(p, &part,
	       (struct op){ OP_CONTROL, p->request->memory >= MEMORY_HARMLESS ? OP_HEADERS : 0, 1,
			    CONTROL_MAX });

	part.at = message_member(p, s, MSG_IOV, word);
	part.count = message_member(p, s, MSG_IOV_LEN, word);
	add_iovecs(p, &part);
}

static void plan_message(const struct planner *p, const struct subject *s)
{
	u16 size = MSGHDR_LONGS * abis[p->abi].long_size;
	struct op header = { OP_BYTES, 0, size, size };

	add_op(p, s, header);
	plan_message_parts(p, s);
	if (s->when == AT_EXIT)
		add_op(p, &(struct subject){ s->type, AT_ENTRY, s->at, no_operand }, header);
}

/* Reports add up the length of every message, so -s does not limit how many are copied. */
static void plan_messages(const struct planner *p, const struct subject *s)
{
	u16 size = MMSGHDR_LONGS * abis[p->abi].long_size;
	struct subject message = { s->type, s->when, each_element, no_operand }, length = message;
	struct plan plan = { 0 };
	struct planner inner = nest(p, &plan, NULL);

	add_op(p, s, (struct op){ OP_BYTES, 0, size, size * IOVEC_MAX });
	if (s->when == AT_EXIT && p->row->action == ACT_WRITE)
		return;
	if (s->when == AT_EXIT) {
		add_op(p, &(struct subject){ s->type, AT_ENTRY, s->at, s->room },
		       (struct op){ OP_BYTES, 0, size, size * element_limit(p, IOVEC_MAX) });
		length.at = message_member(p, &message, MSG_LEN, sizeof(u32));
		add_op(&inner, &length, (struct op){ OP_SET_RECEIVED });
	}
	plan_message_parts(&inner, &message);
	add_op(p, s,
	       (struct op){ OP_EACH, 0, size, NESTED(builder_add(p->builder, &plan), IOVEC_MAX) });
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
	[COPY_SELF_SIZED] = { plan_self_sized },
	[COPY_ARRAY] = { plan_array, true },
	[COPY_STRINGS] = { plan_strings },
	[COPY_IOVEC] = { plan_iovecs, true },
	[COPY_MESSAGE] = { plan_message },
	[COPY_MESSAGES] = { plan_messages, true },
	[COPY_BITS] = { plan_bits, true },
	[COPY_FD_SET] = { plan_fd_set, true },
	[COPY_SIGNAL_FRAME] = { plan_signal_frame },
};

static bool is_needed(const struct planner *p, const struct type *type)
{
	switch (p->request->memory) {
	case MEMORY_WITHOUT_DATA:
		return type->role != ROLE_DATA &&
		       (p->row->action != ACT_LIST || type->copy == COPY_FD);
	case MEMORY_HARMLESS:
		return type_is_harmless(type, p->row);
	case MEMORY_NONE:
		/* Operations are followed by means of their requests and their files. */
		return (p->row->classes & CLASS_ASYNC || p->row->action == ACT_AIO ||
			p->row->action == ACT_AIO_RESULTS) &&
		       type_is_harmless(type, p->row);
	default:
		return true;
	}
}

static void plan_subject(const struct planner *p, const struct subject *s)
{
	struct subject trimmed = *s;

	if (!is_needed(p, s->type))
		return;
	if (s->type->flags & TYPE_OF_AIO && s->type->copy != COPY_ARRAY && !p->request->aio)
		return;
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
	if (arg->count_at)
		return (struct operand){ p->registers[index], OPERAND_LOAD | sizeof(u32),
					 arg->count_at };
	return (struct operand){ p->registers[index],
				 OPERAND_LOAD | type_extent(counter->element, p->abi).size };
}

static void plan_argument(const struct planner *p, size_t index)
{
	const struct argument *arg = &p->row->args[index];
	struct subject s = { arg->type, AT_ENTRY, register_operand(p, index), count_operand(p, arg),
			     arg->room ? register_operand(p, arg->room - FROM_ARG(0)) :
					 no_operand };

	if (arg->when != AT_EXIT) {
		/* Of the messages that it sends, the kernel changes only a length that the entry
		 * does not show. */
		s.flags = arg->when == AT_ENTRY || p->row->action == ACT_WRITE ? OP_RETRY : 0;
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

static struct operand link_modifier(const struct planner *p, const struct argument *path)
{
	struct operand flags = register_operand(p, path->links_key);

	if (!path->reverses_links)
		return no_operand;
	if (p->row->args[path->links_key].type->copy)
		return operand_within(flags, (struct place){ 0, sizeof(u32) });
	return flags;
}

static const u8 path_timing[NR_ACTIONS] = {
	[ACT_OPEN] = PATH_GIVES_FILE,
	[ACT_EXEC] = PATH_GIVES_FILE,
	[ACT_DELETE] = PATH_BEFORE_CALL,
	[ACT_RENAME] = PATH_BEFORE_CALL,
	[ACT_CHDIR] = PATH_BEFORE_CALL | PATH_NEVER_LATE,
	[ACT_MOUNT] = PATH_BEFORE_CALL | PATH_NEVER_LATE,
};

/* The address of a Unix socket is a path too. */
static void plan_path(const struct planner *p, size_t index)
{
	const struct argument *arg = &p->row->args[index];
	struct path_op op = { register_operand(p, index), .dir = SOURCE_NONE };
	struct subject message = { .at = op.at };
	enum role role = argument_role(arg);

	if (role == ROLE_PATH) {
		op.modifier = link_modifier(p, arg);
		op.reverses = arg->reverses_links;
		op.dir = arg->dir ? p->registers[arg->dir - FROM_ARG(0)] : SOURCE_NONE;
		op.flags = arg->type->flags & TYPE_KEEPS_LINK ? 0 : PATH_FOLLOWS;
	} else if (role == ROLE_SOCKADDR || role == ROLE_MSGHDR) {
		op.modifier = count_operand(p, arg);
		op.flags = PATH_IN_ADDRESS | (p->row->action == ACT_BIND ? 0 : PATH_FOLLOWS);
	} else {
		return;
	}
	if (role == ROLE_MSGHDR) {
		op.at = message_member(p, &message, MSG_NAME, abis[p->abi].long_size);
		op.modifier = message_member(p, &message, MSG_NAME_LEN, sizeof(u32));
	}
	op.flags |= path_timing[p->row->action];
	if (arg->when == AT_ENTRY && p->plan->nr_paths < PLAN_PATHS)
		p->plan->paths[p->plan->nr_paths++] = op;
}

void plan_operations(struct builder *b, struct plan *plan, const struct syscall *row,
		     const u8 *registers, bool whole_data)
{
	struct planner p = { b, plan, row, b->request, b->abi, .whole_data = whole_data };
	size_t count = 0;

	for (u8 next = 0; count < NR_ARGS && row->args[count].name; count++) {
		p.registers[count] = registers ? registers[count] : next;
		next += 1 + takes_two_registers(&row->args[count], b->abi);
	}
	for (size_t i = 0; i < count; i++)
		if (row->args[i].type->copy)
			plan_argument(&p, i);
	for (size_t i = 0; i < count && b->request->places; i++)
		plan_path(&p, i);
	if (syscall_returns_fd(row))
		plan_subject(&p, &(struct subject){ row->result, AT_EXIT, { SOURCE_RESULT, 4 } });
}
