#include <asm/perf_regs.h>

#include "profile.h"
#include "sample.h"
#include "stream.h"

#define KERNEL_DEPTH_MAX 64

/* A sample has the registers in the order of their numbers. */
#if defined(__x86_64__)
#define REGISTER_MASK                                                                  \
	(1ULL << PERF_REG_X86_BX | 1ULL << PERF_REG_X86_SI | 1ULL << PERF_REG_X86_DI | \
	 1ULL << PERF_REG_X86_BP | 1ULL << PERF_REG_X86_SP | 1ULL << PERF_REG_X86_IP | \
	 0xfULL << PERF_REG_X86_R12)

enum { BX, SI, DI, BP, SP, IP, R12, R13, R14, R15, NR_REGISTERS };

static int read_registers(struct raw_stack *raw, const u64 *regs, bool narrow)
{
	*raw = (struct raw_stack){ .ip = regs[IP], .sp = regs[SP], .fp = regs[BP] };
	raw->saved[0] = regs[BX];
	memcpy(&raw->saved[1], &regs[narrow ? SI : R12], (narrow ? 2 : 4) * sizeof(*regs));
	return narrow ? ABI_I386 : ABI_X86_64;
}
#elif defined(__aarch64__)
#define REGISTER_MASK (0xfULL << PERF_REG_ARM64_X29)

enum { X29, LR, SP, PC, NR_REGISTERS };

static int read_registers(struct raw_stack *raw, const u64 *regs, bool narrow)
{
	*raw = (struct raw_stack){
		.ip = regs[PC], .sp = regs[SP], .fp = regs[X29], .lr = regs[LR]
	};
	return narrow ? -1 : ABI_AARCH64;
}
#endif

void sample_configure(struct perf_event_attr *attr, enum stack_depth kernel, enum stack_depth user)
{
	attr->sample_type = PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_RAW | PERF_SAMPLE_REGS_USER |
			    PERF_SAMPLE_STACK_USER;
	attr->exclude_callchain_user = 1;
	attr->exclude_callchain_kernel = kernel == DEPTH_NONE;
	attr->sample_max_stack = kernel == DEPTH_WHOLE ? KERNEL_DEPTH_MAX : 1;
	attr->sample_regs_user = REGISTER_MASK;
	attr->sample_stack_user = user == DEPTH_WHOLE ? STACK_BYTES : 0;
}

size_t sample_size(enum stack_depth user)
{
	return KIB + (user == DEPTH_WHOLE ? STACK_BYTES : 0);
}

struct sample_parts sample_split(const struct sample *sample)
{
	const u64 *chain = (const u64 *)(sample + 1);
	const u32 *raw_size = (const u32 *)(chain + 1 + chain[0]);
	struct sample_parts parts = {
		.head = sample,
		.kernel_stack = chain + 1,
		.kernel_depth = chain[0],
		.raw = (const char *)(raw_size + 1),
	};

	if (parts.kernel_depth && parts.kernel_stack[0] == PERF_CONTEXT_KERNEL) {
		parts.kernel_stack++;
		parts.kernel_depth--;
	}
	parts.user = (const u64 *)(parts.raw + *raw_size);
	return parts;
}

void sample_add_kernel_stack(struct buffer *batch, size_t offset, const struct sample_parts *parts)
{
	struct item *item;

	if (!parts->kernel_depth)
		return;
	item = item_add(batch, offset, ITEM_KERNEL_FRAMES, FRAMES_RAW, parts->kernel_stack,
			parts->kernel_depth * sizeof(u64));
	if (item && parts->kernel_depth >= KERNEL_DEPTH_MAX)
		item->flags = ITEM_CUT;
}

/* The ABI, the registers, the size of the room for the stack, that room, and how much is filled. */
void sample_add_user_stack(struct buffer *batch, size_t offset, const struct sample_parts *parts)
{
	const u64 *regs = parts->user + 1, *room = regs + NR_REGISTERS;
	struct raw_stack raw, *copy;
	struct item *item;
	size_t len;
	int abi;

	if (parts->user[0] == PERF_SAMPLE_REGS_ABI_NONE)
		return;
	abi = read_registers(&raw, regs, parts->user[0] == PERF_SAMPLE_REGS_ABI_32);
	len = *room ? room[1 + *room / sizeof(u64)] : 0;
	item = abi < 0 ? NULL : item_add(batch, offset, ITEM_STACK, abi, NULL, sizeof(raw) + len);
	if (!item)
		return;
	copy = (struct raw_stack *)(item + 1);
	*copy = raw;
	memcpy(copy + 1, room + 1, len);
}
