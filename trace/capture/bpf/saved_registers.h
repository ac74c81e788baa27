/* What kernel/saved_registers.bpf.c writes for each thread. */
#pragma once

#include "record/profile.h"

struct saved_registers {
	u32 tid;
	u32 abi;
	struct raw_stack registers;
};
