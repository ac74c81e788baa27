/*
 * Following a plan: the one interpreter, compiled into the BPF program and into user space.
 *
 * It is shaped for the BPF verifier. Nothing here loops or recurses: an operation with many parts
 * becomes a job on a small stack, and follow_step() does one part of the top job.
 *
 * Include follower.h, and then define these before including this file:
 *
 *   FOLLOW_FUNCTION   how to declare a function that is compiled once
 *   struct capture    with a member "struct follower follower"
 *   struct draft      the record being built
 *   bool capture_peek(c, addr, to, len)          reads the program's memory, and adds nothing
 *   int capture_memory(c, d, addr, len, limit)   adds a piece
 *   int capture_string(c, d, addr, limit)        adds a piece; returns its first byte, or -1
 *   int capture_fd(c, d, fd)                     adds an fd's items
 *   int capture_is_netlink(c, fd)                whether @fd is a netlink socket
 *   const struct plan *capture_choose(c, value)  the plan that follower.plan chooses, or NULL
 */
#pragma once

#include "syscalltbl/interpreter_state.h"
#include "record/record.h"

#define FOLLOW_INLINE static inline __attribute__((always_inline))

/* Changes no real source, and bounds one for the verifier. */
#define SOURCE_MASK (SOURCE_NONE - 1)

/*
 * Keeps the compiler from testing one copy of a size and using another, which the verifier refuses.
 */
#define FOLLOW_PIN(size) __asm__ volatile("" : "+r"(size))

enum {
	FOLLOW_SOCKADDR_MAX = 128,
	FOLLOW_CONTROL_MAX = 16384,
	FOLLOW_IOVECS_MAX = 1024,
	FOLLOW_SOL_SOCKET = 1,
	FOLLOW_SCM_RIGHTS = 1,
	FOLLOW_SCM_PIDFD = 4,
	JOB_CONTROL = NR_OP_KINDS,
};

/* The members of a msghdr, in words of its ABI. An mmsghdr adds the last. */
enum { MSG_NAME, MSG_NAMELEN, MSG_IOV, MSG_IOVLEN, MSG_CONTROL, MSG_CONTROLLEN, MSG_LEN = 7 };

FOLLOW_INLINE u64 follow_min(u64 a, u64 b)
{
	return a < b ? a : b;
}

/* Reads a number of 2, 4 or 8 bytes. */
FOLLOW_INLINE bool follow_load(struct capture *c, u64 addr, u64 width, u64 *value)
{
	*value = 0;
	FOLLOW_PIN(width);
	if (width <= 8 && capture_peek(c, addr, value, width))
		return true;
	c->follower.faulted = true;
	return false;
}

/* The value of an operand that is not in memory. */
FOLLOW_INLINE u64 follow_value(const struct capture *c, struct operand operand)
{
	u64 value = c->follower.values[operand.source & SOURCE_MASK] + operand.offset;

	return value & ~0ULL >> (-8 * operand.how & 63);
}

FOLLOW_INLINE bool follow_operand(struct capture *c, struct operand operand, u64 *value)
{
	u64 source = c->follower.values[operand.source & SOURCE_MASK];

	if (operand.how & OPERAND_LOAD)
		return source &&
		       follow_load(c, source + operand.offset, operand.how & OPERAND_WIDTH, value);
	*value = follow_value(c, operand);
	return true;
}

FOLLOW_INLINE void follow_push(struct capture *c, struct job job)
{
	u32 top = c->follower.nr_jobs;

	if (top < FOLLOW_JOBS) {
		c->follower.jobs[top] = job;
		c->follower.nr_jobs = top + 1;
	}
}

/* A late look would name what the fd is after the call, so only memory is read again. */
FOLLOW_INLINE void follow_fd(struct capture *c, struct draft *d, s32 fd)
{
	if (!c->follower.late)
		capture_fd(c, d, fd);
}

/* Each step function returns whether its job has more to do. */

/* @job->done counts pointers. */
FOLLOW_FUNCTION int step_strings(struct capture *c, struct draft *d, struct job *job)
{
	u64 pointer = 0, word;

	if (!c || !d || !job)
		return false;
	word = c->follower.word;
	if (follow_load(c, job->at + job->done * word, word, &pointer))
		job->done++;
	if (pointer && job->done <= job->size)
		capture_string(c, d, pointer, job->limit);
	if (pointer && (job->done + 1) * word <= PIECE_MAX)
		return true;
	capture_memory(c, d, job->at, job->done * word, PIECE_MAX);
	return false;
}

/* @job->done is 0 before the array itself is copied. */
FOLLOW_FUNCTION int step_iovec(struct capture *c, struct draft *d, struct job *job)
{
	u64 base, len, word;

	if (!c || !d || !job)
		return false;
	word = c->follower.word;
	if (!job->done++) {
		job->count = follow_min(job->count, follow_min(job->size, FOLLOW_IOVECS_MAX));
		capture_memory(c, d, job->at, job->count * 2 * word, PIECE_MAX);
	}
	if (!job->count || job->flags & OP_HEADERS || !follow_load(c, job->at, word, &base) ||
	    !follow_load(c, job->at + word, word, &len))
		return false;
	len = follow_min(len, job->budget);
	capture_memory(c, d, base, len, job->limit);
	job->budget -= len;
	job->at += 2 * word;
	return --job->count && job->budget;
}

FOLLOW_INLINE u64 follow_member(struct capture *c, const struct job *job, u32 member, u32 width)
{
	u64 value;

	follow_load(c, job->at + (u64)member * c->follower.word, width, &value);
	return value;
}

/* @job->done is set for mmsghdrs. */
FOLLOW_FUNCTION int step_message(struct capture *c, struct draft *d, struct job *job)
{
	struct job part;
	u32 word, size;

	if (!c || !d || !job || !job->count)
		return false;
	word = c->follower.word;
	size = (MSG_LEN + (job->done ? 1 : 0)) * word;
	capture_memory(c, d, job->at, size, size);
	if (!(job->flags & OP_HEADERS)) {
		capture_memory(c, d, follow_member(c, job, MSG_NAME, word),
			       follow_member(c, job, MSG_NAMELEN, 4), FOLLOW_SOCKADDR_MAX);

		part = (struct job){ .kind = JOB_CONTROL };
		part.at = follow_member(c, job, MSG_CONTROL, word);
		part.count = follow_min(follow_member(c, job, MSG_CONTROLLEN, word),
					FOLLOW_CONTROL_MAX);
		capture_memory(c, d, part.at, part.count, FOLLOW_CONTROL_MAX);
		if (part.at)
			follow_push(c, part);

		part = (struct job){ .kind = OP_IOVEC, .size = job->size, .limit = job->limit };
		part.at = follow_member(c, job, MSG_IOV, word);
		part.count = follow_member(c, job, MSG_IOVLEN, word);
		part.budget = job->done && job->flags & OP_RECEIVED ?
				      follow_member(c, job, MSG_LEN, 4) :
				      job->budget;
		if (part.at)
			follow_push(c, part);
	}
	job->at += size;
	job->count--;
	return true;
}

/* @job->count is the control data that is left. */
FOLLOW_FUNCTION int step_control(struct capture *c, struct draft *d, struct job *job)
{
	u64 len, label, word, header;

	if (!c || !d || !job)
		return false;
	word = c->follower.word;
	header = word + 8;
	if (job->count < header || !follow_load(c, job->at, word, &len) || len < header ||
	    !follow_load(c, job->at + word, 8, &label))
		return false;
	len = follow_min(len, job->count);
	if ((u32)label == FOLLOW_SOL_SOCKET &&
	    (label >> 32 == FOLLOW_SCM_RIGHTS || label >> 32 == FOLLOW_SCM_PIDFD))
		follow_push(c, (struct job){ .kind = OP_FDS,
					     .size = 4,
					     .at = job->at + header,
					     .count = (len - header) / 4 });
	len = follow_min((len + word - 1) & -word, job->count);
	job->at += len;
	job->count -= len;
	return true;
}

FOLLOW_FUNCTION int step_fds(struct capture *c, struct draft *d, struct job *job)
{
	u64 fd;

	if (!c || !d || !job || !job->count || !follow_load(c, job->at, 4, &fd))
		return false;
	if ((s32)fd >= 0)
		follow_fd(c, d, (s32)fd);
	job->at += job->size;
	return --job->count != 0;
}

/* @job->done counts the bits that were loaded, and @job->budget holds those not yet handled. */
FOLLOW_FUNCTION int step_fd_set(struct capture *c, struct draft *d, struct job *job)
{
	u64 bits, fd;

	if (!c || !d || !job)
		return false;
	bits = job->budget;
	if (!bits) {
		if (job->done >= job->count || !follow_load(c, job->at + job->done / 8, 4, &bits))
			return false;
		job->done += 32;
	}
	job->budget = bits & (bits - 1);
	fd = job->done - 32 + __builtin_popcount((u32)((bits & -bits) - 1));
	if (bits && fd < job->count)
		follow_fd(c, d, (s32)fd);
	return true;
}

/* Returns whether any job is left. */
FOLLOW_FUNCTION int follow_step(struct capture *c, struct draft *d)
{
	struct job *job;
	u32 top;
	int more;

	if (!c || !d)
		return false;
	top = c->follower.nr_jobs - 1;
	if (top >= FOLLOW_JOBS)
		return false;
	job = &c->follower.jobs[top];
	if (job->kind == OP_STRINGS)
		more = step_strings(c, d, job);
	else if (job->kind == OP_IOVEC)
		more = step_iovec(c, d, job);
	else if (job->kind == OP_MESSAGES)
		more = step_message(c, d, job);
	else if (job->kind == JOB_CONTROL)
		more = step_control(c, d, job);
	else if (job->kind == OP_FDS)
		more = step_fds(c, d, job);
	else
		more = step_fd_set(c, d, job);
	/* A step that pushes always has more to do, so the finished job is still on top. */
	if (!more)
		c->follower.nr_jobs = top;
	return c->follower.nr_jobs != 0;
}

FOLLOW_INLINE void follow_start_job(struct capture *c, const struct op *op, u64 at, u64 count,
				    u32 limit)
{
	struct job job = { op->kind, op->flags, op->size, limit, at, count };

	if (op->kind == OP_IOVEC || op->kind == OP_MESSAGES)
		job.budget = op->flags & OP_RECEIVED ? c->follower.values[SOURCE_RESULT] : ~0ULL;
	if (op->kind == OP_MESSAGES) {
		job.done = op->count.source != SOURCE_NONE;
		job.count = job.done ? follow_min(count, op->size) : 1;
	}
	if (op->kind == OP_FDS && op->limit && op->size)
		job.count = follow_min(count, op->limit / op->size);
	follow_push(c, job);
}

/* The bytes that OP_BYTES asks for. */
FOLLOW_INLINE u64 follow_length(const struct capture *c, const struct op *op, u64 count)
{
	u64 word = c->follower.word;

	count = op->count.source == SOURCE_NONE ? 1 : follow_min(count, 1U << 31);
	return op->flags & OP_BITS ? ((count + 7) / 8 + word - 1) & -word : count * op->size;
}

FOLLOW_INLINE bool follow_applies(const struct op *op, u32 needs)
{
	return (op->flags & needs) == needs;
}

/* Whether the registers alone say what to capture. */
FOLLOW_INLINE bool follow_is_direct(const struct op *op)
{
	return !((op->at.how | op->count.how) & OPERAND_LOAD) && !(op->flags & OP_NETLINK);
}

FOLLOW_INLINE bool follow_is_fd(const struct op *op, s32 fd)
{
	return fd >= 0 || (fd == FD_CWD && op->flags & OP_DIRFD);
}

/*
 * Does a simple operation at once, if it has the flags in @needs. Returns true if it left a job for
 * follow_step() instead.
 */
FOLLOW_FUNCTION int follow_op(struct capture *c, struct draft *d, const struct op *op, u32 needs)
{
	u64 at, count = 1;
	u32 limit;

	if (!c || !d || !op || !follow_applies(op, needs) || !follow_operand(c, op->at, &at))
		return false;
	if (op->kind == OP_FD) {
		if (follow_is_fd(op, (s32)at))
			follow_fd(c, d, (s32)at);
		return false;
	}
	if (!at || (op->count.source != SOURCE_NONE && !follow_operand(c, op->count, &count)))
		return false;
	limit = op->limit;
	if (op->flags & OP_NETLINK && (op->kind != OP_BYTES || count > limit) &&
	    capture_is_netlink(c, (s32)c->follower.values[0]))
		limit = PIECE_MAX;
	if (op->kind == OP_BYTES) {
		capture_memory(c, d, at, follow_length(c, op, count), limit);
	} else if (op->kind == OP_STRING) {
		if (capture_string(c, d, at, op->limit) != '/' && op->flags & OP_RELATIVE)
			follow_fd(c, d, FD_CWD);
	} else {
		follow_start_job(c, op, at, count, limit);
	}
	return c->follower.nr_jobs != 0;
}

/* The flags that an exit's operation needs, to be done after a call with this result. */
FOLLOW_INLINE u8 follow_needs(s64 result)
{
	return (u64)result >= (u64)-4095 ? OP_ALWAYS : 0;
}

/* Replaces the arguments with those in memory. Unreadable ones become 0, and lead nowhere. */
FOLLOW_INLINE void follow_unpack(struct capture *c, const struct plan *plan)
{
	struct follower *follower = &c->follower;
	u32 words[NR_ARGS] = { 0 };
	u64 len = plan->packed * sizeof(*words);

	follower->packed_at = follower->values[plan->packed_at & SOURCE_MASK];
	follower->packed_len = len;
	FOLLOW_PIN(len);
	if (len > sizeof(words) || !capture_peek(c, follower->packed_at, words, len))
		follower->faulted = true;
	for (int i = 0; i < NR_ARGS; i++)
		follower->values[i] = words[i];
}

/* The plan that applies to the arguments in @c->follower, starting from that of the number. */
FOLLOW_INLINE const struct plan *follow_select(struct capture *c, const struct plan *plan)
{
	for (int depth = 0; unlikely(plan->flags & (PLAN_SELECTS | PLAN_UNPACKS)); depth++) {
		const struct plan *chosen;

		if (plan->flags & PLAN_UNPACKS && !c->follower.packed_len)
			follow_unpack(c, plan);
		if (!(plan->flags & PLAN_SELECTS) || depth == PLAN_SELECT_DEPTH)
			break;
		chosen = capture_choose(c, c->follower.values[plan->selector & SOURCE_MASK] &
						   plan->mask);
		if (!chosen)
			break;
		plan = chosen;
	}
	return plan;
}
