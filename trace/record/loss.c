#include "record/loss.h"

void loss_add(struct loss *total, const struct record_loss *loss)
{
	total->calls += loss->calls;
	total->results += loss->results;
	total->events += loss->events;
	total->gaps += !loss->calls && !loss->results && !loss->events;
}

void loss_describe(struct buffer *out, const struct loss *loss)
{
	const struct {
		u64 count;
		const char *one, *many;
	} parts[] = {
		{ loss->calls, "call", "calls" },
		{ loss->results, "result", "results" },
		{ loss->events, "other event", "other events" },
		{ loss->gaps, "stretch of unknown size", "stretches of unknown size" },
	};
	size_t left = 0;

	for (size_t i = 0; i < ARRAY_SIZE(parts); i++)
		left += parts[i].count != 0;
	for (size_t i = 0; i < ARRAY_SIZE(parts); i++) {
		if (!parts[i].count)
			continue;
		buffer_printf(out, "%llu %s", parts[i].count,
			      parts[i].count == 1 ? parts[i].one : parts[i].many);
		if (--left)
			buffer_text(out, left == 1 ? " and " : ", ");
	}
}

void loss_describe_in_json(struct buffer *out, const struct loss *loss)
{
	buffer_printf(out,
		      ",\"lost\":{\"calls\":%llu,\"results\":%llu,\"events\":%llu,\"gaps\":%llu}",
		      loss->calls, loss->results, loss->events, loss->gaps);
}
