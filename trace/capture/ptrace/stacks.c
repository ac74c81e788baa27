/* Raw stacks with their mappings, and CPU samples for when perf events are forbidden. */
#include <stdlib.h>

#include "host/code_file.h"
#include "../mappings/mappings.h"
#include "record/profile.h"
#include "record/signal_context.h"
#include "base/background.h"
#include "tracer.h"

/* Each sample costs a stop. A prime, so as not to beat with the program's timers. */
#define SAMPLE_HZ_MAX 199
#define INTERVALS_PER_SAMPLE_MAX 4

/* For mapped files. They may be on a FUSE file system whose server is waiting for us. */
#define PATIENCE NS_PER_SEC

struct description {
	pid_t tid, pid;
	u64 time;
	struct buffer records;
};

static void describe(void *opaque)
{
	struct description *description = opaque;

	mappings_describe(&description->records, description->tid, description->pid,
			  description->time);
}

static void discard(void *opaque)
{
	struct description *description = opaque;

	mappings_release(&description->records);
	free(description);
}

void stacks_update_mappings(struct tracer *tracer, const struct tracee *tracee)
{
	struct description *description;

	if (idmap_put(&tracer->mapped, tracee->pid, tracer))
		return;
	description = xalloc(sizeof(*description));
	*description = (struct description){ tracee->tid, tracee->pid, tracer->now };
	if (tracer->tracees.count == 1) {
		describe(description);
	} else if (!background_try(describe, discard, description, PATIENCE)) {
		code_files_note_shortage();
		mappings_mark(&tracer->records, tracee->pid, MAPPING_RESET, tracer->now);
		return;
	}
	if (description->records.len)
		buffer_add(&tracer->records, description->records.data, description->records.len);
	buffer_release(&description->records);
	free(description);
}

struct stack_copy {
	struct raw_stack registers;
	u8 bytes[STACK_BYTES];
};

/* The stack pointer of the code that a handler on an alternate stack has interrupted, or 0. */
static u64 interrupted_sp(const struct stack_copy *stack, size_t len)
{
	u64 sp = stack->registers.sp;

	for (size_t at = -sp % CONTEXT_ALIGNMENT; at + CONTEXT_SP + sizeof(u64) <= len;
	     at += CONTEXT_ALIGNMENT) {
		u64 start = load_unsigned(stack->bytes + at + CONTEXT_STACK_START, sizeof(u64));
		u64 size = load_unsigned(stack->bytes + at + CONTEXT_STACK_SIZE, sizeof(u64));
		u64 saved = load_unsigned(stack->bytes + at + CONTEXT_SP, sizeof(u64));

		if (sp - start < size && start + size - (sp + at) <= CONTEXT_DEPTH_MAX &&
		    saved - start >= size)
			return saved;
	}
	return 0;
}

static struct item *add_copy(struct tracer *tracer, size_t offset, int abi,
			     const struct stack_copy *stack, size_t len)
{
	return item_add(&tracer->records, offset, ITEM_STACK, abi, stack,
			sizeof(stack->registers) + len);
}

void stacks_add(struct tracer *tracer, size_t offset, const struct tracee *tracee, size_t depth)
{
	struct stack_copy stack;
	int abi = registers_read_stack(tracee->tid, &stack.registers);
	struct item *item;
	size_t len;

	if (abi < 0)
		return;
	len = depth ? proc_read_stack(tracee->tid, stack.registers.sp, stack.bytes, depth) : 0;
	if (!add_copy(tracer, offset, abi, &stack, len))
		return;
	stack.registers = (struct raw_stack){ .sp = interrupted_sp(&stack, len) };
	if (!stack.registers.sp)
		return;
	len = proc_read_stack(tracee->tid, stack.registers.sp, stack.bytes, depth);
	if (!len) {
		stack.registers.sp = PAST_GUARD_PAGE(stack.registers.sp);
		len = proc_read_stack(tracee->tid, stack.registers.sp, stack.bytes, depth);
	}
	item = add_copy(tracer, offset, abi, &stack, len);
	if (item)
		item->flags = STACK_INTERRUPTED;
}

static u64 sample_interval(const struct tracer *tracer)
{
	return NS_PER_SEC / MIN(tracer->config->sample_hz, SAMPLE_HZ_MAX);
}

/* A thread in a call is left alone, since an interrupt would wake it. */
void samples_request(struct tracer *tracer)
{
	struct tracee *tracee;

	tracer->next_sample = clock_now() + sample_interval(tracer);
	idmap_for_each(&tracer->tracees, tracee) {
		if (tracee->pid && tracee->phase == PHASE_OUTSIDE && !tracee->prodded &&
		    tracee_is_shown(tracer, tracee))
			tracee->prodded = !ptrace_request(PTRACE_INTERRUPT, tracee->tid, 0, 0);
	}
}

/* The CPU time since the last sample, within reason: much of a long gap was spent in calls. */
static u64 measure_period(const struct tracer *tracer, struct tracee *tracee)
{
	u64 cpu_time = proc_cpu_time(tracee->tid);
	u64 period = sample_interval(tracer);

	if (cpu_time)
		period = MIN(INTERVALS_PER_SAMPLE_MAX * period, cpu_time - tracee->cpu_time);
	tracee->cpu_time = cpu_time;
	return period;
}

/* A thread that waits for a CPU after a stop takes the interrupt there, before it runs any code. */
static bool has_run_since_call(const struct tracee *tracee)
{
	struct raw_stack registers;

	return registers_read_stack(tracee->tid, &registers) >= 0 &&
	       registers.ip != tracee->call.ip;
}

void samples_take(struct tracer *tracer, struct tracee *tracee)
{
	struct record_sample *sample;
	size_t offset;

	if (!tracee_is_shown(tracer, tracee) || !has_run_since_call(tracee))
		return;
	stacks_update_mappings(tracer, tracee);
	offset = tracer->records.len;
	sample = record_add(&tracer->records, RECORD_SAMPLE, tracee->tid, tracer->now);
	sample->period = measure_period(tracer, tracee);
	stacks_add(tracer, offset, tracee, tracer->config->stacks ? STACK_BYTES : 0);
}
