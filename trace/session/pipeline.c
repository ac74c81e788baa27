/* Choosing the views, and their life from opening to the report. */
#include <stdlib.h>

#include "pipeline.h"
#include "unwind/unwind.h"

#define AIO_ACTIONS (ACTION_BIT(ACT_AIO) | ACTION_BIT(ACT_AIO_RESULTS))

static const char *const loss_cures[NR_LOSS_CAUSES] = {
	[LOSS_RING] = "raise --buffer-size, or trace less with -e trace=",
	[LOSS_SPOOL] = "write to a faster output, or raise --spool-size and free room in $TMPDIR",
	[LOSS_SKIPPED] =
		"the kernel skips a BPF program that it has preempted, which running as root mostly avoids",
	[LOSS_UNSEEN] = "--engine=bpf sees what this engine cannot",
	[LOSS_UNMATCHED] =
		"an operation was older than the trace, shared its user_data with another, or was one of too many in a call",
};

static struct view *add_view(struct pipeline *pipeline, const struct view_ops *ops)
{
	struct view *view = &pipeline->views[pipeline->nr_views++];

	view->ops = ops;
	view->wants_all = ops->classes == EVERY_CLASS ||
			  (!ops->facts && !ops->classes && !ops->actions && !ops->only_samples);
	if (view->wants_all)
		syscall_set_fill(&view->calls);
	syscall_set_add_matching(&view->calls, ops->classes, ops->actions);
	facts_add_sources(&view->calls, ops->facts);
	pipeline->fact_kinds |= ops->facts;
	pipeline->uses_execs |= ops->uses_execs;
	pipeline->uses_links |= ops->uses_links;
	return view;
}

static int open_view(struct pipeline *pipeline, struct view *view, struct error *err)
{
	view->state = xalloc(view->ops->state_size);
	return view->ops->open ? view->ops->open(view->state, &pipeline->context, err) : 0;
}

static void choose_views(struct pipeline *pipeline)
{
	const struct options *options = &pipeline->options;
	const struct report_options *report = &options->view.report;

	if (options->view.format)
		add_view(pipeline, options->view.format);
	if (report->summary)
		add_view(pipeline, &summary_view);
	for (size_t i = 0; i < report->count; i++)
		add_view(pipeline, report->views[i]);
	if (options->view.profile.gmon)
		add_view(pipeline, &gmon_view);
	if (options->mode == MODE_INFO)
		add_view(pipeline, &info_view);
	if (report->top)
		add_view(pipeline, report->top_only_counts ? &top_counts_view : &top_view);
}

static void add_filter_needs(struct filter_needs *needs, const struct filter_options *filter)
{
	needs->paths |= filter->paths.count || filter->excluded_paths.count;
	needs->sockets |= filter->endpoints.count || filter->no_idle || needs->paths;
	needs->data |= filter->texts.count;
	needs->waits |= filter->no_idle;
	needs->times |= filter->since || filter->until || filter->min_duration;
}

struct filter_needs pipeline_filter_needs(const struct options *options)
{
	struct filter_needs needs = { 0 };

	add_filter_needs(&needs, &options->filter);
	for (size_t i = 0; i < options->triggers.count; i++)
		add_filter_needs(&needs, &options->triggers.filters[i].options);
	return needs;
}

int pipeline_open(struct pipeline *pipeline, const struct options *options,
		  const struct messenger *messenger, int default_fd, struct error *err)
{
	const struct profile_options *profile = &options->view.profile;
	struct model_sink sink = dispatch_sink(pipeline);
	bool live = options->mode == MODE_TRACE;
	struct view *recorder;
	int ret;

	pipeline->options = *options;
	pipeline->messenger = messenger;
	pipeline->model = model_create(&sink);
	pipeline->context = (struct view_context){ &pipeline->options.view, &pipeline->info,
						   pipeline->model };
	pipeline->has_limits = options->limits.calls || options->limits.max_size;
	if (live && (profile->stacks || profile->sched || profile->sample_hz))
		pipeline->unwinder = unwinder_create(profile->stacks);

	ret = filter_create(&pipeline->filter, &options->filter, live, err) ?:
		      triggers_open(pipeline, err);
	if (!ret)
		ret = output_open(&pipeline->context.out, &options->output, default_fd, err);
	if (ret)
		return ret;
	pipeline->keeps_all = filter_keeps_all_calls(pipeline->filter);
	pipeline->awaits_match = !pipeline->keeps_all && !profile->sample_hz &&
				 !syscall_set_is_empty(filter_syscalls(pipeline->filter)) &&
				 !(options->view.display.quiet & QUIET_PATH_RESOLUTION);
	pipeline->hint = options->filter.trace ?
				 syscall_set_hint(filter_syscalls(pipeline->filter)) :
				 NULL;

	/*
	 * The recorder opens before any command is forked: with "-" it takes stdout away from it.
	 */
	if (options->recording.path || options->recording.keep_last) {
		recorder = add_view(pipeline, &recorder_view);
		pipeline->recorder = recorder->state = xalloc(recorder_view.state_size);
		ret = recorder_open(recorder->state, &pipeline->context, &options->recording, err);
	}
	choose_views(pipeline);
	if (pipeline->recorder && !pipeline->keeps_all) {
		pipeline->recorded_kinds = facts_kinds_from(filter_syscalls(pipeline->filter));
		pipeline->fact_kinds |= FACT_RING | (pipeline->recorded_kinds & FACT_FD);
	}
	if (pipeline_filter_needs(options).waits)
		pipeline->fact_kinds |= FACT_WAIT;
	if (pipeline->fact_kinds)
		pipeline->context.facts = facts_create(pipeline->fact_kinds, dispatch_fact,
						       pipeline);
	return ret;
}

void pipeline_needs(const struct pipeline *pipeline, struct syscall_set *needed,
		    struct syscall_set *shown)
{
	*shown = (struct syscall_set){ 0 };
	for (size_t i = 0; i < pipeline->nr_views; i++)
		syscall_set_unite(shown, &pipeline->views[i].calls);
	syscall_set_intersect(shown, filter_syscalls(pipeline->filter));
	*needed = *shown;
	facts_add_tracked(needed, pipeline->fact_kinds | pipeline->recorded_kinds);
	if (pipeline_filter_needs(&pipeline->options).paths)
		syscall_set_add_matching(needed, 0, FILTER_LEARNS_FROM);
	if (syscall_set_has_aio(needed))
		syscall_set_add_matching(needed, 0, AIO_ACTIONS);
	for (enum abi_id abi = 0; abi < NR_ABIS && syscall_set_has_rings(shown); abi++)
		syscall_set_add(needed, abi, syscall_number(&abis[abi], "io_uring_setup"));
}

/* Reports have notes of their own for what they cannot see. */
static void plan_operations(struct pipeline *pipeline)
{
	u32 captured = pipeline->info.captured;
	struct syscall_set needed, shown;

	pipeline_needs(pipeline, &needed, &shown);
	if (pipeline->options.mode == MODE_TRACE && captured & CAPTURED_AIO &&
	    syscall_set_has_aio(&needed))
		model_follow_aio(pipeline->model);
	if (pipeline->options.view.report.count || pipeline->options.view.report.top ||
	    pipeline->options.view.display.quiet & QUIET_PATH_RESOLUTION)
		return;
	if (!(captured & CAPTURED_RINGS) && syscall_set_has_rings(&shown))
		pipeline->out_of_sight |= ACTION_BIT(ACT_IO_URING);
	if (!(captured & CAPTURED_AIO) && syscall_set_has_aio(&shown))
		pipeline->out_of_sight |= ACTION_BIT(ACT_AIO);
}

int pipeline_begin(struct pipeline *pipeline, const struct stream_info *info, struct error *err)
{
	struct display_options *display = &pipeline->options.view.display;
	int ret = 0;

	pipeline->info = *info;
	pipeline->has_hidden = pipeline->options.mode != MODE_TRACE &&
			       info->captured & CAPTURED_SOME_CALLS;
	if (!pipeline->keeps_all && !(info->captured & CAPTURED_SOME_CALLS))
		pipeline->info.captured |= CAPTURED_SOME_CALLS | CAPTURED_HIDDEN_CALLS;
	if (!display->string_limit_given)
		display->decode.string_limit = MIN(info->string_limit, STRING_LIMIT_MAX);
	extent_settle(pipeline);
	filter_begin(pipeline->filter, &pipeline->info, pipeline->context.facts);
	for (size_t i = 0; i < pipeline->triggers.count; i++)
		filter_begin(pipeline->triggers.filters[i], &pipeline->info,
			     pipeline->context.facts);
	plan_operations(pipeline);
	for (size_t i = 0; i < pipeline->nr_views && !ret; i++)
		if (!pipeline->views[i].state)
			ret = open_view(pipeline, &pipeline->views[i], err);
	if (!ret)
		ret = output_begin(pipeline->context.out, err);
	if (!ret && pipeline->recorder)
		ret = recorder_begin(pipeline->recorder, err);
	return ret;
}

void pipeline_feed(struct pipeline *pipeline, const struct buffer *batch)
{
	const struct record *rec;

	batch_for_each(batch, rec) {
		if (unlikely(pipeline->is_over))
			return;
		batch_prefetch(rec);
		model_feed(pipeline->model, rec);
	}
}

void pipeline_cut_short(struct pipeline *pipeline, const struct record *loss)
{
	struct record_loss now = *(const struct record_loss *)loss;
	u32 causes = pipeline->loss_causes;

	now.head.time = model_time(pipeline->model);
	model_feed(pipeline->model, &now.head);
	pipeline->loss_causes = causes;
	pipeline->was_cut_short = true;
}

int pipeline_flush(struct pipeline *pipeline, struct error *err)
{
	int ret = 0;

	for (size_t i = 0; i < pipeline->nr_views && ret >= 0; i++) {
		const struct view *view = &pipeline->views[i];

		ret = view->ops->flush ? view->ops->flush(view->state, err) : 0;
		pipeline->is_over |= ret == VIEW_DONE;
	}
	if (ret >= 0)
		ret = output_flush(pipeline->context.out, err);
	pipeline->is_over |= ret < 0 ||
			     (pipeline->options.limits.max_size &&
			      pipeline_size(pipeline) >= pipeline->options.limits.max_size);
	pipeline->progress.calls = pipeline->calls;
	pipeline->progress.size = pipeline_size(pipeline);
	pipeline->progress.threads = model_thread_count(pipeline->model);
	pipeline->progress.time = model_time(pipeline->model);
	return ret;
}

/* Keeps the first failure, since later ones tend to follow from it. */
static void keep_first(int *first, struct error *first_err, int ret, const struct error *err)
{
	if (ret < 0 && !*first) {
		*first = ret;
		*first_err = *err;
	}
}

int pipeline_finish(struct pipeline *pipeline, struct error *err)
{
	u64 end = model_time(pipeline->model);
	struct error next;
	int ret = 0;

	remarks_end(pipeline);
	model_finish(pipeline->model);
	triggers_advance(pipeline, UINT64_MAX);
	for (size_t i = 0; i < pipeline->nr_views; i++) {
		const struct view *view = &pipeline->views[i];

		if (view->ops->report)
			keep_first(&ret, err, view->ops->report(view->state, end, &next), &next);
	}
	keep_first(&ret, err, output_flush(pipeline->context.out, &next), &next);
	return ret;
}

void pipeline_tell_absences(const struct pipeline *pipeline, const struct messenger *messenger)
{
	if (pipeline->unseen_actions & ACTION_BIT(ACT_IO_URING))
		messenger->say("the program uses io_uring, whose operations this trace lacks",
			       "only --engine=bpf sees them, on a kernel whose io_uring it knows");
	if (pipeline->unseen_actions & ACTION_BIT(ACT_AIO))
		messenger->say("the program uses Linux AIO, whose operations this trace lacks",
			       "--engine=bpf and --engine=ptrace see them");
	if (pipeline->awaits_match && !pipeline->calls)
		messenger->say("no call matched the filters", pipeline->hint);
}

static void add_cure(struct buffer *cures, const char *cure)
{
	buffer_printf(cures, "%s%s", cures->len ? "; " : "", cure);
}

void pipeline_tell_losses(const struct pipeline *pipeline, const struct messenger *messenger)
{
	struct buffer text = { 0 }, cures = { 0 };

	if (!loss_any(&pipeline->lost))
		return;
	buffer_text(&text, "lost ");
	loss_describe(&text, &pipeline->lost);
	if (pipeline->options.mode != MODE_TRACE)
		add_cure(&cures, "the recording lacks them");
	for (int cause = 0; pipeline->options.mode == MODE_TRACE && cause < NR_LOSS_CAUSES; cause++)
		if (pipeline->loss_causes & 1U << cause && loss_cures[cause])
			add_cure(&cures, loss_cures[cause]);
	if (pipeline->was_cut_short)
		add_cure(
			&cures,
			"the output was behind when the trace had to end, and only Ctrl-C waits for it");
	messenger->say(buffer_string(&text), buffer_string(&cures));
	buffer_release(&text);
	buffer_release(&cures);
}

int pipeline_close(struct pipeline *pipeline, int ret, struct error *err)
{
	struct error late;
	int closed;

	while (pipeline->nr_views) {
		struct view *view = &pipeline->views[--pipeline->nr_views];

		if (view->state && view->ops->release)
			view->ops->release(view->state);
		free(view->state);
	}
	if (pipeline->unwinder)
		unwinder_free(pipeline->unwinder);
	if (pipeline->filter)
		filter_free(pipeline->filter);
	triggers_close(&pipeline->triggers);
	facts_free(pipeline->context.facts);
	model_free(pipeline->model);

	/* A broken pipe is only a symptom, if the command that read it turns out to have failed. */
	closed = output_close(pipeline->context.out, &late);
	if (!closed || (ret && ret != -EPIPE))
		return ret;
	*err = late;
	return closed;
}
