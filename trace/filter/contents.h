/* --grep and --endpoint: what a call's memory holds, and which addresses its sockets have. */
#pragma once

#include "filter/filter.h"

struct content_filter {
	struct words texts; /* Borrowed. */
	struct wanted_endpoint *endpoints;
	size_t nr_endpoints;
};

int content_filter_parse(struct content_filter *filter, const struct filter_options *options,
			 struct error *err);
void content_filter_release(struct content_filter *filter);

static inline bool content_filter_is_given(const struct content_filter *filter)
{
	return filter->texts.count || filter->nr_endpoints;
}

enum verdict content_filter_call(const struct content_filter *filter, const struct call *call);
