#include <stdlib.h>
#include <unistd.h>

#include "pipeline.h"

#define DUMPS_DEFAULT 10

static int check_filter(const struct pipeline *pipeline, const struct filter *filter,
			const struct trigger_filter *given, struct error *err)
{
	struct syscall_set both = *filter_syscalls(filter);

	syscall_set_intersect(&both, filter_syscalls(pipeline->filter));
	if (given->options.signals)
		return 0;
	if (filter_keeps_all_calls(filter))
		refuse(err, "every call passes --dump-on '%s'; narrow it", given->text);
	else if (syscall_set_is_empty(&both))
		refuse(err,
		       "-e trace= leaves out every call that --dump-on '%s' waits for; add them",
		       given->text);
	else
		return 0;
	err->status = STATUS_USAGE;
	return -EINVAL;
}

int triggers_open(struct pipeline *pipeline, struct error *err)
{
	const struct trigger_options *options = &pipeline->options.triggers;
	struct triggers *triggers = &pipeline->triggers;
	int ret = 0;

	triggers->filters = xresize(NULL, options->count + 1, sizeof(struct filter *));
	for (size_t i = 0; i < options->count && !ret; i++) {
		ret = filter_create(&triggers->filters[i], &options->filters[i].options,
				    pipeline->options.mode == MODE_TRACE, err);
		triggers->count += !ret;
		ret = ret   ?:
			      check_filter(pipeline, triggers->filters[i], &options->filters[i],
					   err);
	}
	return ret;
}

void triggers_close(struct triggers *triggers)
{
	for (size_t i = 0; i < triggers->count; i++)
		filter_free(triggers->filters[i]);
	free(triggers->filters);
	buffer_release(&triggers->cause);
}

/* run.ftl has the dumps run.1.ftl, run.2.ftl and so on. Those of an earlier run stay. */
static void choose_name(struct triggers *triggers, const char *path, struct buffer *name)
{
	struct span base = path_base(span_of_text(path));
	const char *dot = strrchr(base.bytes, '.');
	const char *suffix = dot && dot > base.bytes ? dot : base.bytes + base.len;

	do {
		name->len = 0;
		buffer_printf(name, "%.*s.%llu%s", (int)(suffix - path), path, ++triggers->number,
			      suffix);
	} while (!access(buffer_string(name), F_OK));
}

static bool is_at_limit(const struct pipeline *pipeline)
{
	return pipeline->triggers.nr_written >= (pipeline->options.triggers.most ?: DUMPS_DEFAULT);
}

void triggers_advance(struct pipeline *pipeline, u64 time)
{
	struct triggers *triggers = &pipeline->triggers;
	struct buffer name = { 0 }, text = { 0 };
	struct error err = { 0 };

	if (!triggers->due || time < triggers->due)
		return;
	triggers->due = 0;
	triggers->nr_written++;
	choose_name(triggers, pipeline->options.recording.path, &name);
	buffer_printf(&text, "wrote %s, for %s", buffer_string(&name),
		      buffer_string(&triggers->cause));
	if (recorder_dump(pipeline->recorder, buffer_string(&name), &err))
		pipeline->messenger->say(err.message, err.cure);
	else if (!pipeline->options.view.report.top)
		pipeline->messenger->say(buffer_string(&text),
					 is_at_limit(pipeline) ? "--max-dumps allows no more" :
								 NULL);
	buffer_release(&name);
	buffer_release(&text);
}

/* What happens before a dump is written is in that dump, and needs none of its own. */
static void fire(struct pipeline *pipeline, const struct thread *thread, const char *what, u64 time)
{
	struct triggers *triggers = &pipeline->triggers;
	u64 after = pipeline->options.triggers.after;

	if (triggers->due || is_at_limit(pipeline))
		return;
	triggers->due = MAX(time, 1) + MIN(after, UINT64_MAX - 1 - time);
	triggers->cause.len = 0;
	buffer_printf(&triggers->cause, "%s in %s[%u] at +%.3f s", what, thread->comm, thread->tid,
		      (double)time_between(pipeline->info.start_time, time) / NS_PER_SEC);
}

void triggers_call(struct pipeline *pipeline, const struct call *call)
{
	const struct trigger_options *options = &pipeline->options.triggers;
	char spare[24];

	for (size_t i = 0; i < options->count; i++)
		if (!options->filters[i].options.signals &&
		    filter_call(pipeline->triggers.filters[i], call) == VERDICT_KEEP)
			fire(pipeline, call->thread, call_name(call, spare), call->end);
	triggers_advance(pipeline, call->end);
}

void triggers_signal(struct pipeline *pipeline, const struct thread *thread, int signo, u64 time)
{
	const struct trigger_options *options = &pipeline->options.triggers;

	for (size_t i = 0; i < options->count; i++) {
		const struct filter *filter = pipeline->triggers.filters[i];

		if (options->filters[i].options.signals && filter_signal(filter, signo) &&
		    filter_thread(filter, thread))
			fire(pipeline, thread, signal_name(signo) ?: "a signal", time);
	}
}
