/*
 * Following a plan: the one interpreter, compiled into the BPF program and into user space.
 *
 * It is shaped for the BPF verifier. Nothing here loops or recurses: an operation with many parts
 * becomes a job on a small stack, and interpreter_step() does one part of the top job.
 *
 * A nested plan is such a job too, so nesting makes no call stack deeper.
 *
 * Include interpreter_state.h, and then define these before including this file:
 *
 *   INTERPRETER_FUNCTION   how to declare a function that is compiled once
 *   struct capture         with a member "struct interpreter interpreter"
 *   struct draft           the record being built
 *   bool capture_peek(c, addr, to, len)          reads the program's memory, and adds nothing
 *   int capture_memory(c, d, addr, len, limit)   adds a piece
 *   int capture_string(c, d, addr, limit)        adds a piece; returns its first byte, or -1
 *   int capture_fd(c, d, fd)                     adds an fd's items
 *   int capture_place(c, d, path)                adds where a struct path_argument leads
 *   u32 capture_used(c, d)                       the size of the record so far
 *   u32 capture_fd_selector(c, fd)               the FD_SELECTOR() of an fd
 *   const struct plan *capture_plan(c, index)    a plan, or NULL
 *   u32 capture_choose(c, index, value)          the plan that this one chooses, or else itself
 */
#pragma once

#include "syscalltbl/interpreter_state.h"
#include "record/record.h"

#define INTERPRETER_INLINE static inline __attribute__((always_inline))

/*
 * Keeps the compiler from testing one copy of a size and using another, which the verifier refuses.
 */
#define INTERPRETER_PIN(size) __asm__ volatile("" : "+r"(size))

enum {
	INTERPRETER_IOVECS_MAX = 1024,
	INTERPRETER_PATH_MAX = 4096,
	INTERPRETER_UNIX_PATH_MAX = 108,
	INTERPRETER_AF_UNIX = 1,
	INTERPRETER_SOL_SOCKET = 1,
	INTERPRETER_SCM_RIGHTS = 1,
	INTERPRETER_SCM_PIDFD = 4,
};

INTERPRETER_INLINE u64 interpreter_min(u64 a, u64 b)
{
	return a < b ? a : b;
}

/* Reads a number of up to 8 bytes. */
INTERPRETER_INLINE bool interpreter_load(struct capture *c, u64 addr, u64 width, u64 *value)
{
	*value = 0;
	INTERPRETER_PIN(width);
	if (width <= 8 && capture_peek(c, addr, value, width))
		return true;
	c->interpreter.faulted = true;
	return false;
}

/* The value of an operand that is not in memory. */
INTERPRETER_INLINE u64 interpreter_value(const struct capture *c, struct operand operand)
{
	u64 value = c->interpreter.values[operand.source & SOURCE_MASK] + operand.offset;

	return value & ~0ULL >> (-8 * operand.how & 63);
}

INTERPRETER_INLINE bool interpreter_operand(struct capture *c, struct operand operand, u64 *value)
{
	u64 source = c->interpreter.values[operand.source & SOURCE_MASK];

	if (operand.how & OPERAND_LOAD)
		return source && interpreter_load(c, source + operand.offset,
						  operand.how & OPERAND_WIDTH, value);
	*value = interpreter_value(c, operand);
	return true;
}

INTERPRETER_INLINE void interpreter_push(struct capture *c, struct job job)
{
	u32 top = c->interpreter.nr_jobs;

	if (top < INTERPRETER_JOBS) {
		c->interpreter.jobs[top] = job;
		c->interpreter.nr_jobs = top + 1;
	}
}

/* A late look would name what the fd is after the call, so only memory is read again. */
INTERPRETER_INLINE void interpreter_fd(struct capture *c, struct draft *d, s32 fd)
{
	if (!c->interpreter.late && (!c->interpreter.is_early || fd == FD_CWD))
		capture_fd(c, d, fd);
}

/* Each step function returns whether its job has more to do. */

/* What the strings of one vector leave of a record: room for an exec's other vector. */
#define AFTER_STRINGS (8 * 1024)

/* @job->done counts pointers. The vector ends with the last string that had room. */
INTERPRETER_FUNCTION int step_strings(struct capture *c, struct draft *d, struct job *job)
{
	u64 pointer = 0, word, taken;
	bool has_room;

	if (!c || !d || !job)
		return false;
	word = c->interpreter.word;
	taken = capture_used(c, d) + (job->done + 1) * word + AFTER_STRINGS;
	has_room = job->done >= job->size || taken + 1 < RECORD_MAX;
	if (has_room && interpreter_load(c, job->at + job->done * word, word, &pointer))
		job->done++;
	if (pointer && job->done <= job->size)
		capture_string(c, d, pointer, interpreter_min(job->limit, RECORD_MAX - taken));
	if (pointer && (job->done + 1) * word <= PIECE_MAX)
		return true;
	/* Asking for more than the limit marks the piece as cut. */
	capture_memory(c, d, job->at, job->done * word + (pointer || !has_room), job->done * word);
	return false;
}

/* @job->done is 0 before the array itself is copied. */
INTERPRETER_FUNCTION int step_iovec(struct capture *c, struct draft *d, struct job *job)
{
	u64 base, len, word;

	if (!c || !d || !job)
		return false;
	word = c->interpreter.word;
	if (!job->done++) {
		len = interpreter_min(job->count, 1U << 24) * 2 * word;
		job->count = interpreter_min(job->count,
					     interpreter_min(job->size, INTERPRETER_IOVECS_MAX));
		capture_memory(c, d, job->at, len, (job->count + 1) * 2 * word);
	}
	if (!job->count || job->flags & OP_HEADERS || !interpreter_load(c, job->at, word, &base) ||
	    !interpreter_load(c, job->at + word, word, &len))
		return false;
	len = interpreter_min(len, job->budget);
	capture_memory(c, d, base, len, job->limit);
	job->budget -= len;
	job->at += 2 * word;
	return --job->count && job->budget;
}

/* @job->count is the control data that is left. */
INTERPRETER_FUNCTION int step_control(struct capture *c, struct draft *d, struct job *job)
{
	u64 len, label, word, header;

	if (!c || !d || !job)
		return false;
	word = c->interpreter.word;
	header = word + 8;
	if (job->count < header || !interpreter_load(c, job->at, word, &len) || len < header ||
	    !interpreter_load(c, job->at + word, 8, &label))
		return false;
	len = interpreter_min(len, job->count);
	if ((u32)label == INTERPRETER_SOL_SOCKET &&
	    (label >> 32 == INTERPRETER_SCM_RIGHTS || label >> 32 == INTERPRETER_SCM_PIDFD))
		interpreter_push(c, (struct job){ .kind = OP_FDS,
						  .size = 4,
						  .at = job->at + header,
						  .count = (len - header) / 4 });
	len = interpreter_min((len + word - 1) & -word, job->count);
	job->at += len;
	job->count -= len;
	return true;
}

INTERPRETER_FUNCTION int step_fds(struct capture *c, struct draft *d, struct job *job)
{
	u64 fd;

	if (!c || !d || !job || !job->count || !interpreter_load(c, job->at, 4, &fd))
		return false;
	if ((s32)fd >= 0)
		interpreter_fd(c, d, (s32)fd);
	job->at += job->size;
	return --job->count != 0;
}

/* @job->done counts the bits that were loaded, and @job->budget holds those not yet handled. */
INTERPRETER_FUNCTION int step_fd_set(struct capture *c, struct draft *d, struct job *job)
{
	u64 bits, fd;

	if (!c || !d || !job)
		return false;
	bits = job->budget;
	if (!bits) {
		if (job->done >= job->count ||
		    !interpreter_load(c, job->at + job->done / 8, 4, &bits))
			return false;
		job->done += 32;
	}
	job->budget = bits & (bits - 1);
	fd = job->done - 32 + __builtin_popcount((u32)((bits & -bits) - 1));
	if (bits && fd < job->count)
		interpreter_fd(c, d, (s32)fd);
	return true;
}

/* Replaces the arguments with those in memory. Unreadable ones become 0, and lead nowhere. */
INTERPRETER_INLINE void interpreter_unpack(struct capture *c, const struct plan *plan)
{
	struct interpreter *interpreter = &c->interpreter;
	u32 words[NR_ARGS] = { 0 };
	u64 len = plan->packed * sizeof(*words);

	interpreter->packed_at = interpreter->values[plan->packed_at & SOURCE_MASK];
	interpreter->packed_len = len;
	INTERPRETER_PIN(len);
	if (len > sizeof(words) || !capture_peek(c, interpreter->packed_at, words, len))
		interpreter->faulted = true;
	for (int i = 0; i < NR_ARGS; i++)
		interpreter->values[i] = words[i];
}

INTERPRETER_INLINE bool interpreter_selector(struct capture *c, const struct plan *plan, u32 *value)
{
	u64 operand;

	if (!interpreter_operand(c, plan->selector, &operand))
		return false;
	if (plan->flags & PLAN_BY_FD)
		operand = capture_fd_selector(c, (s32)operand);
	*value = operand & plan->mask;
	return true;
}

/*
 * Follows the selectors from @c->interpreter.plan, and leaves the index of the plan that applies
 * there. Returns the flags of that plan.
 */
INTERPRETER_FUNCTION int interpreter_select(struct capture *c)
{
	const struct plan *plan = c ? capture_plan(c, c->interpreter.plan) : NULL;
	u32 value, chosen;

	for (int depth = 0; plan && plan->flags & (PLAN_SELECTS | PLAN_UNPACKS); depth++) {
		if (plan->flags & PLAN_UNPACKS && !c->interpreter.packed_len)
			interpreter_unpack(c, plan);
		if (!(plan->flags & PLAN_SELECTS) || depth == PLAN_SELECT_DEPTH ||
		    !interpreter_selector(c, plan, &value))
			break;
		chosen = capture_choose(c, c->interpreter.plan, value);
		if (chosen == c->interpreter.plan)
			break;
		c->interpreter.plan = chosen;
		plan = capture_plan(c, chosen);
	}
	return plan ? plan->flags : 0;
}

/*
 * Moves on to the next operation, which its caller then does. @job->budget is the plan that the
 * current element has selected, and @job->done counts the operations of it that have begun.
 */
INTERPRETER_FUNCTION int step_each(struct capture *c, struct job *job)
{
	const struct plan *plan;
	u64 first_byte;

	if (!c || !job)
		return false;
	plan = capture_plan(c, job->budget);
	if (job->done && (!plan || job->done >= plan->nr_entry)) {
		job->at += job->size;
		job->count--;
		job->done = 0;
	}
	if (!job->count)
		return false;
	c->interpreter.values[SOURCE_ELEMENT] = job->at;
	if (job->done++)
		return true;
	c->interpreter.plan = NESTED_PLAN(job->limit);
	interpreter_select(c);
	job->budget = c->interpreter.plan;
	/* A wild pointer with a large count ends here. */
	return interpreter_load(c, job->at, 1, &first_byte);
}

INTERPRETER_INLINE void interpreter_start_job(struct capture *c, const struct op *op, u64 at,
					      u64 count)
{
	struct job job = { op->kind, op->flags, op->size, op->limit, at, count };

	if (op->kind == OP_IOVEC)
		job.budget = op->flags & OP_RECEIVED ? c->interpreter.received : ~0ULL;
	if (op->flags & OP_PAYLOAD && c->interpreter.is_early)
		job.flags |= OP_HEADERS;
	if (op->kind == OP_EACH)
		job.count = interpreter_min(count, NESTED_MOST(op->limit));
	if (op->kind == OP_CONTROL)
		job.count = interpreter_min(count, op->limit);
	if (op->kind == OP_FDS && op->limit && op->size)
		job.count = interpreter_min(count, op->limit / op->size);
	interpreter_push(c, job);
}

/* The bytes that OP_BYTES asks for. */
INTERPRETER_INLINE u64 interpreter_length(const struct capture *c, const struct op *op, u64 count)
{
	u64 word = c->interpreter.word;

	count = op->count.source == SOURCE_NONE ? 1 : interpreter_min(count, 1U << 31);
	return op->flags & OP_BITS ? ((count + 7) / 8 + word - 1) & -word : count * op->size;
}

INTERPRETER_INLINE bool interpreter_applies(const struct op *op, u32 needs)
{
	return (op->flags & needs) == needs;
}

/* Whether the registers alone say what to capture. */
INTERPRETER_INLINE bool interpreter_is_direct(const struct op *op)
{
	return !((op->at.how | op->count.how) & OPERAND_LOAD);
}

INTERPRETER_INLINE bool interpreter_is_fd(const struct op *op, s32 fd)
{
	return fd >= 0 || (fd == FD_CWD && op->flags & OP_DIRFD);
}

/*
 * Does a simple operation at once, if it has the flags in @needs. Returns true if it left a job for
 * interpreter_step() instead.
 */
INTERPRETER_FUNCTION int interpreter_op(struct capture *c, struct draft *d, const struct op *op,
					u32 needs)
{
	u64 at, count = 1;

	if (!c || !d || !op || !interpreter_applies(op, needs) ||
	    !interpreter_operand(c, op->at, &at))
		return false;
	if (op->kind == OP_SET_RECEIVED) {
		c->interpreter.received = at;
		return false;
	}
	if (op->kind == OP_FD) {
		if (interpreter_is_fd(op, (s32)at))
			interpreter_fd(c, d, (s32)at);
		return false;
	}
	if (!at || (op->count.source != SOURCE_NONE && !interpreter_operand(c, op->count, &count)))
		return false;
	if ((op->kind == OP_BYTES || op->kind == OP_CONTROL) && !(op->flags & OP_HEADERS) &&
	    !(op->flags & OP_PAYLOAD && c->interpreter.is_early))
		capture_memory(c, d, at, interpreter_length(c, op, count), op->limit);
	if (op->kind == OP_STRING) {
		if (capture_string(c, d, at, op->limit) != '/' && op->flags & OP_RELATIVE)
			interpreter_fd(c, d, FD_CWD);
	} else if (op->kind != OP_BYTES) {
		interpreter_start_job(c, op, at, count);
	}
	return c->interpreter.nr_jobs != 0;
}

INTERPRETER_INLINE int step_nested(struct capture *c, struct draft *d, struct job *job)
{
	const struct plan *plan;
	u64 index;

	if (!step_each(c, job))
		return false;
	plan = capture_plan(c, job->budget);
	index = job->done - 1;
	INTERPRETER_PIN(index);
	if (plan && index < PLAN_OPS && index < plan->nr_entry)
		interpreter_op(c, d, &plan->entry[index], 0);
	return true;
}

/* Returns whether any job is left. */
INTERPRETER_FUNCTION int interpreter_step(struct capture *c, struct draft *d)
{
	struct job *job;
	u32 top;
	int more;

	if (!c || !d)
		return false;
	top = c->interpreter.nr_jobs - 1;
	if (top >= INTERPRETER_JOBS)
		return false;
	job = &c->interpreter.jobs[top];
	if (job->kind == OP_STRINGS)
		more = step_strings(c, d, job);
	else if (job->kind == OP_IOVEC)
		more = step_iovec(c, d, job);
	else if (job->kind == OP_EACH)
		more = step_nested(c, d, job);
	else if (job->kind == OP_CONTROL)
		more = step_control(c, d, job);
	else if (job->kind == OP_FDS)
		more = step_fds(c, d, job);
	else
		more = step_fd_set(c, d, job);
	/* A step that pushes always has more to do, so the finished job is still on top. */
	if (!more)
		c->interpreter.nr_jobs = top;
	return c->interpreter.nr_jobs != 0;
}

/* Does an operation with all its jobs. This is for user space, which may loop. */
INTERPRETER_INLINE void interpreter_run_op(struct capture *c, struct draft *d, const struct op *op,
					   u32 needs)
{
	bool more = interpreter_op(c, d, op, needs);

	for (int steps = 0; more && steps < INTERPRETER_STEPS; steps++)
		more = interpreter_step(c, d);
	c->interpreter.nr_jobs = 0;
}

INTERPRETER_FUNCTION int interpreter_path(struct capture *c, struct draft *d,
					  const struct path_op *op)
{
	struct path_argument path = { .most = INTERPRETER_PATH_MAX, .dirfd = FD_CWD };
	u64 modifier = 0, family;

	if (!c || !d || !op || !interpreter_operand(c, op->at, &path.at) || !path.at ||
	    (op->modifier.source != SOURCE_NONE &&
	     !interpreter_operand(c, op->modifier, &modifier)))
		return 0;
	if (op->flags & PATH_IN_ADDRESS) {
		if (modifier <= sizeof(u16) ||
		    !interpreter_load(c, path.at, sizeof(u16), &family) ||
		    family != INTERPRETER_AF_UNIX)
			return 0;
		path.at += sizeof(u16);
		path.most = interpreter_min(modifier - sizeof(u16), INTERPRETER_UNIX_PATH_MAX);
	}
	if (op->dir != SOURCE_NONE)
		path.dirfd = (s32)c->interpreter.values[op->dir & SOURCE_MASK];
	path.follows = !(op->flags & PATH_FOLLOWS) != !(modifier & op->reverses);
	return capture_place(c, d, &path);
}

INTERPRETER_INLINE void interpreter_set_result(struct capture *c, s64 result)
{
	c->interpreter.values[SOURCE_RESULT] = c->interpreter.received = result;
}

/* The flags that an exit's operation needs, to be done after a call with this result. */
INTERPRETER_INLINE u8 interpreter_needs(s64 result)
{
	return (u64)result >= (u64)-MAX_ERRNO ? OP_ALWAYS : 0;
}
