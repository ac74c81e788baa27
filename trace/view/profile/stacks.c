#include <stdlib.h>

#include "model/meaning.h"
#include "record/frames.h"
#include "labels.h"
#include "stacks.h"

/* A long trace can have any number of distinct paths. */
#define ALL_STACKS_MAX (256 * MIB)
#define ENTRY_OVERHEAD 128

int stacks_open(void *state, const struct view_context *context, struct error *err)
{
	struct stacks *stacks = state;

	stacks->context = context;
	stacks->weight = context->options->profile.weight;
	if (stacks->weight == WEIGHT_AUTO)
		stacks->weight = context->info->sample_hz ? WEIGHT_SAMPLES : WEIGHT_TIME;
	return 0;
}

/* A level is its label, a NUL and its kind. */
static void add_level(struct stacks *stacks, struct span name, enum level_kind kind)
{
	label_add(&stacks->key, name);
	buffer_char(&stacks->key, '\0');
	buffer_char(&stacks->key, (char)kind);
}

struct level level_take(struct span *levels)
{
	size_t len = strlen(levels->bytes);
	struct level level = { levels->bytes, (enum level_kind)levels->bytes[len + 1] };

	levels->bytes += len + 2;
	levels->len -= len + 2;
	return level;
}

static void start_stack(struct stacks *stacks, const struct thread *thread)
{
	stacks->key.len = 0;
	add_level(stacks, span_of_text(thread->comm[0] ? thread->comm : "[unknown]"), LEVEL_THREAD);
}

static void add_frames(struct stacks *stacks, const struct record *rec, enum item_kind item,
		       enum level_kind kind)
{
	struct frames frames = frames_of(rec, item);
	struct buffer *list = &stacks->frames;
	struct frame frame;

	list->len = 0;
	while (frames_next(&frames, &frame))
		buffer_add(list, &frame, sizeof(frame));
	if (frames.cut && stacks->context->info->captured & CAPTURED_STACKS)
		add_level(stacks, span_of_text("[cut short]"), LEVEL_REMARK);
	for (size_t i = list->len / sizeof(frame); i-- > 0;) {
		stacks->name.len = 0;
		frame_name(&stacks->name, (const struct frame *)list->data + i);
		add_level(stacks, span_of(&stacks->name), kind);
	}
}

static void add_call(struct stacks *stacks, const struct call *call)
{
	add_level(stacks, call_full_name(call, &stacks->name), LEVEL_SYSCALL);
}

static void add_subject(struct stacks *stacks, const struct call *call)
{
	if (call_subject(call, &stacks->name))
		add_level(stacks, span_of(&stacks->name), LEVEL_PATH);
}

static void count_stack(struct stacks *stacks, u64 weight)
{
	u64 *sum = tally_find(&stacks->weights, span_of(&stacks->key));

	if (!sum) {
		if (stacks->size > ALL_STACKS_MAX) {
			stacks->key.len = 0;
			add_level(stacks, span_of_text("[too many stacks]"), LEVEL_REMARK);
		}
		stacks->size += stacks->key.len + ENTRY_OVERHEAD;
		sum = tally_get(&stacks->weights, span_of(&stacks->key), sizeof(*sum));
	}
	*sum += weight;
}

static u64 weight_of(const struct call *call, enum weight weight)
{
	struct movement movement;

	if (weight == WEIGHT_TIME)
		return call_duration(call);
	if (weight == WEIGHT_BYTES)
		return call_movement(call, &movement) ? movement.bytes : 0;
	return weight == WEIGHT_CALLS;
}

void stacks_call(void *state, const struct call *call)
{
	struct stacks *stacks = state;
	u64 weight = weight_of(call, stacks->weight);

	if (!weight)
		return;
	start_stack(stacks, call->thread);
	add_frames(stacks, &call->entry->head, ITEM_FRAMES, LEVEL_USER);
	add_call(stacks, call);
	add_subject(stacks, call);
	count_stack(stacks, weight);
}

void stacks_profile(void *state, const struct thread *thread, const struct record *rec)
{
	const struct call *call = rec->flags & SAMPLE_IN_KERNEL ? thread->call : NULL;
	struct stacks *stacks = state;

	if (rec->type != RECORD_SAMPLE || stacks->weight != WEIGHT_SAMPLES)
		return;
	start_stack(stacks, thread);
	add_frames(stacks, rec, ITEM_FRAMES, LEVEL_USER);
	if (call)
		add_call(stacks, call);
	add_frames(stacks, rec, ITEM_KERNEL_FRAMES, LEVEL_KERNEL);
	if (call)
		add_subject(stacks, call);
	count_stack(stacks, 1);
}

void stacks_loss(void *state, const struct record_loss *loss)
{
	loss_add(&((struct stacks *)state)->loss, loss);
}

void stacks_release(void *state)
{
	struct stacks *stacks = state;

	tally_release(&stacks->weights, NULL);
	buffer_release(&stacks->key);
	buffer_release(&stacks->name);
	buffer_release(&stacks->frames);
}

static int by_levels(const void *left, const void *right)
{
	struct span a = ((const struct weighted_stack *)left)->levels;
	struct span b = ((const struct weighted_stack *)right)->levels;

	return memcmp(a.bytes, b.bytes, MIN(a.len, b.len)) ?: (a.len > b.len) - (a.len < b.len);
}

struct weighted_stack *stacks_sorted(const struct stacks *stacks)
{
	struct weighted_stack *sorted = xresize(NULL, stacks->weights.count + 1, sizeof(*sorted));
	const u64 *weight;
	size_t count = 0;

	tally_for_each(&stacks->weights, weight)
		sorted[count++] = (struct weighted_stack){ tally_key(weight), *weight };
	qsort(sorted, count, sizeof(*sorted), by_levels);
	return sorted;
}
