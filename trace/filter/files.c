#include "files.h"
#include "model/meaning.h"

int file_filter_parse(struct file_filter *filter, const struct filter_options *options, bool live,
		      struct error *err)
{
	int ret = options->fds ? number_set_parse(&filter->fds, options->fds, "--trace-fds", err) :
				 0;

	filter->given = options->fds || options->paths.count;
	for (size_t i = 0; i < options->paths.count && !ret; i++)
		ret = patterns_add(&filter->patterns, options->paths.items[i], live, err);
	return ret;
}

void file_filter_release(struct file_filter *filter)
{
	patterns_release(&filter->patterns);
	number_set_release(&filter->fds);
	buffer_release(&filter->name);
}

static bool is_fd_listed(void *context, int fd)
{
	const struct file_filter *filter = context;

	return fd >= 0 && number_set_has(&filter->fds, fd);
}

static bool name_matches(void *context, enum name_form form, struct span name)
{
	struct file_filter *filter = context;

	if (form == NAME_AS_TYPED)
		return patterns_spell(&filter->patterns, name);
	if (name.bytes != filter->name.data)
		buffer_assign(&filter->name, name);
	return patterns_match(&filter->patterns, buffer_string(&filter->name));
}

enum verdict file_filter_call(struct file_filter *filter, const struct call *call)
{
	if (!number_set_is_empty(&filter->fds) && call_any_fd(call, is_fd_listed, filter))
		return VERDICT_KEEP;
	if (!filter->patterns.count)
		return VERDICT_DROP;
	if (call_any_name(call, &filter->name, name_matches, filter))
		return VERDICT_KEEP;
	return call->state == CALL_RUNNING && call_may_gain_name(call) ? VERDICT_AT_END :
									 VERDICT_DROP;
}
