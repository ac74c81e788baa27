/* A binary heap of lanes, by the time of each one's next entry. */
#include "base/merge.h"

static void sift_down(struct lane **lanes, size_t count, size_t at)
{
	struct lane *moving = lanes[at];

	for (size_t child; (child = 2 * at + 1) < count; at = child) {
		if (child + 1 < count && lanes[child + 1]->next < lanes[child]->next)
			child++;
		if (moving->next <= lanes[child]->next)
			break;
		lanes[at] = lanes[child];
	}
	lanes[at] = moving;
}

void order_merge(struct lane **lanes, size_t count, u64 until, void *context)
{
	until = MIN(until, LANE_EMPTY - 1);
	for (size_t i = 0; i < count; i++)
		lanes[i]->next = lanes[i]->advance(lanes[i], 0, context);
	for (size_t i = count / 2; i-- > 0;)
		sift_down(lanes, count, i);

	while (count && lanes[0]->next <= until) {
		u64 turn_ends = until;

		/* A lane runs on until another is due, so one busy CPU costs no heap work. */
		for (size_t child = 1; child < MIN(count, 3); child++)
			turn_ends = MIN(turn_ends, lanes[child]->next);
		lanes[0]->next = lanes[0]->advance(lanes[0], turn_ends, context);
		sift_down(lanes, count, 0);
	}
}
