/* The state of the plan interpreter during one record. The BPF program includes this file. */
#pragma once

#include "syscalltbl/plan.h"

/* The deepest nest has three: an array of pointers, a request, and its iovecs. */
#define INTERPRETER_JOBS 4

/* Steps for one operation: the longest vector that fits in a piece, with room to spare. */
#define INTERPRETER_STEPS 32768

/* Changes no real source, and bounds one for the verifier. */
#define SOURCE_MASK 15

/* An operation with many parts, which is under way. */
struct job {
	u8 kind;
	u8 flags;
	u16 size;
	u32 limit;
	u64 at;
	u64 count;
	u64 done;
	u64 budget;
};

/* A path in the program's memory, which ends at a NUL or after @most bytes. */
struct path_argument {
	u64 at;
	u32 most;
	s32 dirfd;
	bool follows; /* A symbolic link at its end. */
};

struct interpreter {
	u64 received; /* See OP_RECEIVED. */
	u64 packed_at; /* The memory that the arguments came from, if @packed_len is not 0. */
	u32 plan; /* Its index. */
	u32 nr_jobs;
	u8 packed_len;
	u8 word; /* The size of a pointer. */
	bool late; /* The exit is rereading the entry's memory. */
	bool faulted;
	bool is_early; /* The request waits for others, which may fill its buffers or change its
			  fds. */
	u64 values[SOURCE_MASK + 1]; /* By operand source. */
	struct job jobs[INTERPRETER_JOBS];
};
