/* The stacks of threads that nothing traces, each got in the way that disturbs it least. */
#pragma once

#include "capture/glimpse.h"
#include "unwind/unwind.h"

struct stack_taker {
	struct unwinder *unwinder; /* NULL without -k. */
	struct register_reader reader;
	pid_t pid; /* The process that the unwinder was last told of. */
};

/* Where a thread is off the CPU. Two equal ones show that it has not run in between. */
struct standstill {
	u64 sp;
	u64 ip; /* 0 if the thread is running, or may not be looked at. */
	u64 switches;
};

struct thread_stack {
	struct buffer frames;
	bool is_whole;
};

/* What is known of the thread whose stack is wanted. */
struct stack_request {
	pid_t tid;
	const struct proc_status *status;
	const struct registers *call; /* Or NULL. */
	struct standstill standstill; /* From before the other two were read. */
};

void stack_taker_open(struct stack_taker *taker, unsigned int detail); /* @detail counts -k. */
void stack_taker_close(struct stack_taker *taker);

/* Call this before looking at @tid. */
struct standstill stack_taker_prepare(struct stack_taker *taker, pid_t pid, pid_t tid);

/* Returns false, with no frames, if the thread has moved on from what @request says. */
bool stack_taker_take(struct stack_taker *taker, const struct stack_request *request,
		      struct thread_stack *stack);
