/* Puts the filters together. A call must pass them all. */
#include <stdlib.h>

#include "files.h"
#include "threads.h"
#include "window.h"

struct filter {
	bool keeps_all_calls;
	struct syscall_set syscalls;
	struct number_set signals;
	struct thread_filter threads;
	struct file_filter files;
	struct window window;

	bool needs_outcome; /* One of the next three is given. */
	struct number_set statuses;
	struct selection errnos;
	u64 min_duration;
};

static int parse_outcome(struct filter *filter, const struct filter_options *options,
			 struct error *err)
{
	const struct number_set *statuses = &filter->statuses;
	int ret = named_set_parse(&filter->statuses, options->status ?: "all", "-e status",
				  read_status, err);

	if (!ret)
		ret = selection_parse(&filter->errnos, &options->errnos, "--errno", read_errno,
				      err);
	if (!ret && options->errnos.count && !number_set_has(statuses, STATUS_FAILED))
		ret = refuse(
			err,
			"--errno keeps only failures, and -z or -e status= leaves them out; choose one");
	filter->min_duration = options->min_duration;
	filter->needs_outcome = statuses->count || !statuses->inverted || options->errnos.count ||
				options->min_duration;
	return ret;
}

static int parse_all(struct filter *filter, const struct filter_options *options, bool live,
		     struct error *err)
{
	int ret = 0;

	syscall_set_fill(&filter->syscalls);
	if (options->trace)
		ret = syscall_set_parse(&filter->syscalls, options->trace, err);
	if (!ret)
		ret = named_set_parse(&filter->signals, options->signals ?: "all", "-e signal",
				      read_signal, err);
	if (!ret)
		ret = parse_outcome(filter, options, err);
	if (!ret)
		ret = thread_filter_parse(&filter->threads, options, err);
	if (!ret)
		ret = file_filter_parse(&filter->files, options, live, err);
	if (!ret)
		ret = window_parse(&filter->window, options->since, options->until, err);
	return ret;
}

int filter_create(struct filter **filter, const struct filter_options *options, bool live,
		  struct error *err)
{
	struct filter *made = xalloc(sizeof(*made));
	int ret = parse_all(made, options, live, err);
	struct syscall_set all;

	if (ret) {
		err->status = 2; /* As for any other bad command line. */
		filter_free(made);
		return ret;
	}
	syscall_set_fill(&all);
	made->keeps_all_calls = !memcmp(&made->syscalls, &all, sizeof(all)) &&
				!made->needs_outcome && !made->threads.given &&
				!made->files.given && !options->since && !options->until;
	*filter = made;
	return 0;
}

void filter_free(struct filter *filter)
{
	if (!filter)
		return;
	number_set_release(&filter->signals);
	number_set_release(&filter->statuses);
	selection_release(&filter->errnos);
	thread_filter_release(&filter->threads);
	file_filter_release(&filter->files);
	free(filter);
}

void filter_begin(struct filter *filter, const struct stream_info *info)
{
	window_place(&filter->window, info);
}

const struct syscall_set *filter_syscalls(const struct filter *filter)
{
	return &filter->syscalls;
}

bool filter_keeps_all_calls(const struct filter *filter)
{
	return filter->keeps_all_calls;
}

bool filter_thread(const struct filter *filter, const struct thread *thread)
{
	return !filter->threads.given || thread_filter_keeps(&filter->threads, thread);
}

bool filter_signal(const struct filter *filter, int signo)
{
	return number_set_has(&filter->signals, signo);
}

bool filter_time(const struct filter *filter, u64 time)
{
	return window_has(&filter->window, time);
}

static bool keeps_outcome(const struct filter *filter, const struct call *call)
{
	static const enum status statuses[] = {
		[CALL_RETURNED] = STATUS_SUCCESSFUL,
		[CALL_UNFINISHED] = STATUS_UNFINISHED,
		[CALL_UNAVAILABLE] = STATUS_UNAVAILABLE,
		[CALL_DETACHED] = STATUS_DETACHED,
	};

	if (!number_set_has(&filter->statuses, call->error ? STATUS_FAILED : statuses[call->state]))
		return false;
	if (selection_is_given(&filter->errnos) &&
	    !(call->error && selection_has(&filter->errnos, call->error)))
		return false;
	return call->end - call->start >= filter->min_duration;
}

enum verdict filter_call(struct filter *filter, const struct call *call)
{
	bool running = call->state == CALL_RUNNING;
	enum verdict verdict = VERDICT_KEEP;

	if (likely(filter->keeps_all_calls))
		return VERDICT_KEEP;
	if (!call_is_in(call, &filter->syscalls) || !filter_time(filter, call->start) ||
	    !filter_thread(filter, call->thread))
		return VERDICT_DROP;
	if (filter->needs_outcome && !running && !keeps_outcome(filter, call))
		return VERDICT_DROP;
	if (filter->files.given)
		verdict = file_filter_call(&filter->files, call);
	return verdict == VERDICT_KEEP && filter->needs_outcome && running ? VERDICT_AT_END :
									     verdict;
}

bool filter_learn(struct filter *filter, const struct call *call)
{
	return filter->files.patterns.count && file_filter_learn(&filter->files, call);
}
