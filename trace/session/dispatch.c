/* Takes each of the model's events through the filter and the unwinder to the views. */
#include <sys/wait.h>

#include "pipeline.h"
#include "unwind/unwind.h"

#define for_each_view(pipeline, view)                                                          \
	for (const struct view *view = (pipeline)->views, *last = view + (pipeline)->nr_views; \
	     view < last; view++)

static bool wants(const struct view *view, const struct call *call)
{
	return view->wants_all || call_is_in(call, &view->calls);
}

/* Only calls that the filter keeps pay for unwinding. */
static void unwind(struct pipeline *pipeline, struct call *call)
{
	const struct record *rec = unwinder_resolve(pipeline->unwinder, call->thread,
						    &call->entry->head);

	model_replace_entry(call, (const struct record_enter *)rec);
}

static bool was_hidden_before(const struct pipeline *pipeline, const struct call *call)
{
	return unlikely(pipeline->has_hidden) && item_find(&call->entry->head, ITEM_HIDDEN);
}

static void on_enter(void *context, struct call *call)
{
	struct pipeline *pipeline = context;

	if (!pipeline->keeps_all && filter_call(pipeline->filter, call) != VERDICT_KEEP)
		return;
	if (unlikely(pipeline->is_over) || was_hidden_before(pipeline, call))
		return;
	if (pipeline->unwinder)
		unwind(pipeline, call);
	call->announced = true;
	for_each_view(pipeline, view)
		if (view->ops->enter && wants(view, call))
			view->ops->enter(view->state, call);
}

u64 pipeline_size(const struct pipeline *pipeline)
{
	return output_size(pipeline->context.out) +
	       (pipeline->recorder ? recorder_size(pipeline->recorder) : 0);
}

static bool limit_is_reached(const struct pipeline *pipeline)
{
	const struct limit_options *limits = &pipeline->options.limits;

	return (limits->calls && pipeline->calls >= limits->calls) ||
	       (limits->max_size && pipeline_size(pipeline) >= limits->max_size);
}

/* A replay has calls that a live run would not have captured, and a view must not count those. */
void dispatch_fact(void *context, const struct fact *fact)
{
	struct pipeline *pipeline = context;

	for_each_view(pipeline, view)
		if (view->ops->facts & fact->kind &&
		    (!fact->call || fact->is_hidden || wants(view, fact->call)))
			view->ops->fact(view->state, fact);
}

static void pass_on_hidden(struct pipeline *pipeline, const struct call *call, bool has_taught)
{
	if (pipeline->recorder && !pipeline->is_over &&
	    (has_taught || was_hidden_before(pipeline, call) ||
	     facts_need_call(pipeline->context.facts, call, pipeline->recorded_kinds)))
		recorder_add_hidden(pipeline->recorder, call);
	if (pipeline->context.facts)
		facts_of_call(pipeline->context.facts, call, true);
	for_each_view(pipeline, view)
		if (view->ops->unshown)
			view->ops->unshown(view->state, call);
}

static void on_call(void *context, struct call *call)
{
	struct pipeline *pipeline = context;
	bool has_taught = !pipeline->keeps_all && filter_learn(pipeline->filter, call);

	for (size_t i = 0; unlikely(i < pipeline->triggers.count); i++)
		filter_learn(pipeline->triggers.filters[i], call);
	if (unlikely(pipeline->out_of_sight) && call_succeeded(call))
		pipeline->unseen_actions |= pipeline->out_of_sight & ACTION_BIT(call_action(call));
	if (!call->announced) {
		if (pipeline->is_over || was_hidden_before(pipeline, call) ||
		    filter_call(pipeline->filter, call) != VERDICT_KEEP) {
			pass_on_hidden(pipeline, call, has_taught);
			return;
		}
		if (pipeline->unwinder)
			unwind(pipeline, call);
	}
	if (pipeline->context.facts)
		facts_of_call(pipeline->context.facts, call, false);
	for_each_view(pipeline, view)
		if (view->ops->call && wants(view, call))
			view->ops->call(view->state, call);
	pipeline->calls++;
	if (unlikely(pipeline->triggers.count))
		triggers_call(pipeline, call);
	if (unlikely(pipeline->has_limits))
		pipeline->is_over |= limit_is_reached(pipeline);
}

static bool is_shown(const struct pipeline *pipeline, const struct thread *thread, u64 time)
{
	return filter_thread(pipeline->filter, thread) && filter_time(pipeline->filter, time);
}

/* The signal that an event is about, or 0. */
static int signal_of(const struct thread_event *event)
{
	const struct record_death *death = (const struct record_death *)event->rec;

	if (event->change == THREAD_STOPPED)
		return event->rec->flags;
	if (event->change != THREAD_DIED || death->head.flags & ~DEATH_OF_GROUP)
		return 0;
	return WIFSIGNALED(death->status) ? WTERMSIG(death->status) : 0;
}

static void on_thread(void *context, struct thread_event *event)
{
	struct pipeline *pipeline = context;

	filter_learn_thread(pipeline->filter, event);
	for (size_t i = 0; i < pipeline->triggers.count; i++)
		filter_learn_thread(pipeline->triggers.filters[i], event);
	event->hidden = !is_shown(pipeline, event->thread, event->time) ||
			(signal_of(event) && !filter_signal(pipeline->filter, signal_of(event)));
	remarks_thread(pipeline, event);
	if (pipeline->unwinder)
		unwinder_thread(pipeline->unwinder, event);
	if (pipeline->context.facts)
		facts_of_thread(pipeline->context.facts, event);
	for_each_view(pipeline, view)
		if (view->ops->thread)
			view->ops->thread(view->state, event);
	if (!event->hidden && signal_of(event) == SIGKILL)
		triggers_signal(pipeline, event->thread, SIGKILL, event->time);
}

static void on_signal(void *context, const struct thread *thread,
		      const struct record_signal *signal, u64 time)
{
	struct pipeline *pipeline = context;

	if (!is_shown(pipeline, thread, time) ||
	    !filter_signal(pipeline->filter, (int)load_signed(signal->info, 4)))
		return;
	if (pipeline->unwinder)
		signal = (const struct record_signal *)unwinder_resolve(pipeline->unwinder, thread,
									&signal->head);
	for_each_view(pipeline, view)
		if (view->ops->signal)
			view->ops->signal(view->state, thread, signal, time);
	triggers_signal(pipeline, thread, (int)load_signed(signal->info, 4), time);
}

static void on_loss(struct pipeline *pipeline, const struct record_loss *loss)
{
	if (loss->head.flags != LOSS_EVICTED) {
		loss_add(&pipeline->lost, loss);
		pipeline->loss_causes |= 1U << loss->head.flags;
	}
	for_each_view(pipeline, view)
		view->ops->loss(view->state, loss);
}

static void on_profile(struct pipeline *pipeline, const struct thread *thread,
		       const struct record *rec)
{
	if (!is_shown(pipeline, thread, rec->time))
		return;
	if (pipeline->unwinder)
		rec = unwinder_resolve(pipeline->unwinder, thread, rec);
	for_each_view(pipeline, view)
		if (view->ops->profile)
			view->ops->profile(view->state, thread, rec);
}

static void on_counts(struct pipeline *pipeline, const struct record_counts *counts)
{
	pipeline->calls += counts->calls;
	for_each_view(pipeline, view)
		if (view->ops->counts)
			view->ops->counts(view->state, counts);
}

static void on_other(void *context, const struct thread *thread, const struct record *rec)
{
	struct pipeline *pipeline = context;

	if (rec->type == RECORD_LOSS) {
		on_loss(pipeline, (const struct record_loss *)rec);
	} else if (rec->type == RECORD_MAPPING) {
		if (pipeline->unwinder)
			unwinder_mapping(pipeline->unwinder, rec);
	} else if (rec->type == RECORD_COUNTS) {
		on_counts(pipeline, (const struct record_counts *)rec);
	} else if (thread) {
		on_profile(pipeline, thread, rec);
	} else {
		for_each_view(pipeline, view)
			if (view->ops->tick)
				view->ops->tick(view->state, rec);
		triggers_advance(pipeline, rec->time);
	}
}

struct model_sink dispatch_sink(struct pipeline *pipeline)
{
	return (struct model_sink){ pipeline, on_enter, on_call, on_thread, on_signal, on_other };
}
