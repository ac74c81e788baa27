/* A binary heap of inputs, by the time of each one's next entry. */
#include "base/merge.h"

static void sift_down(struct merge_input **inputs, size_t count, size_t at)
{
	struct merge_input *moving = inputs[at];

	for (size_t child; (child = 2 * at + 1) < count; at = child) {
		if (child + 1 < count && inputs[child + 1]->next < inputs[child]->next)
			child++;
		if (moving->next <= inputs[child]->next)
			break;
		inputs[at] = inputs[child];
	}
	inputs[at] = moving;
}

void merge_by_time(struct merge_input **inputs, size_t count, u64 until, void *context)
{
	until = MIN(until, MERGE_INPUT_EMPTY - 1);
	for (size_t i = 0; i < count; i++)
		inputs[i]->next = inputs[i]->advance(inputs[i], 0, context);
	for (size_t i = count / 2; i-- > 0;)
		sift_down(inputs, count, i);

	while (count && inputs[0]->next <= until) {
		u64 turn_ends = until;

		/* An input runs on until another is due, so one busy CPU costs no heap work. */
		for (size_t child = 1; child < MIN(count, 3); child++)
			turn_ends = MIN(turn_ends, inputs[child]->next);
		inputs[0]->next = inputs[0]->advance(inputs[0], turn_ends, context);
		sift_down(inputs, count, 0);
	}
}
