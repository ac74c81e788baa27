#include "record/profile.h"
#include "sample.h"
#include "record/stream.h"

#define KERNEL_DEPTH_MAX 64

void sample_configure(struct perf_event_attr *attr, enum stack_depth kernel, enum stack_depth user)
{
	attr->sample_type = PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_RAW | PERF_SAMPLE_REGS_USER |
			    PERF_SAMPLE_STACK_USER;
	attr->exclude_callchain_user = 1;
	attr->exclude_callchain_kernel = kernel == DEPTH_NONE;
	attr->sample_max_stack = kernel == DEPTH_WHOLE ? KERNEL_DEPTH_MAX : 1;
	attr->sample_regs_user = stack_registers;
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
