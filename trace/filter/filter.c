/* Puts the filters together. A call must pass them all. */
#include <stdlib.h>

#include "contents.h"
#include "files.h"
#include "model/wait.h"
#include "threads.h"
#include "window.h"

struct filter {
	bool keeps_all_calls;
	bool only_by_syscall;
	struct syscall_set syscalls;
	struct number_set signals;
	struct thread_filter threads;
	struct file_filter files;
	struct file_filter excluded_files;
	struct content_filter contents;
	struct window window;
	bool no_idle;
	struct facts *facts;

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
	/* strace shows a call that it has no name for, whatever -e trace= says. */
	if (options->like_strace) {
		syscall_set_add_unknown(&filter->syscalls);
		syscall_set_drop_operations(&filter->syscalls);
	}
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
		ret = file_filter_parse(
			&filter->excluded_files,
			&(struct filter_options){ .paths = options->excluded_paths }, live, err);
	if (!ret)
		ret = content_filter_parse(&filter->contents, options, err);
	filter->no_idle = options->no_idle;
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
	if (options->like_strace)
		syscall_set_drop_operations(&all);
	made->only_by_syscall = !made->needs_outcome && !made->threads.given &&
				!made->files.given && !made->excluded_files.given &&
				!content_filter_is_given(&made->contents) && !made->no_idle &&
				!options->since && !options->until;
	made->keeps_all_calls = made->only_by_syscall &&
				!memcmp(&made->syscalls, &all, sizeof(all));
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
	file_filter_release(&filter->excluded_files);
	content_filter_release(&filter->contents);
	free(filter);
}

void filter_begin(struct filter *filter, const struct stream_info *info, struct facts *facts)
{
	filter->facts = facts;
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

static void prefilter_outcomes(const struct filter *filter, struct prefilter *prefilter)
{
	bool keeps_failures = number_set_has(&filter->statuses, STATUS_FAILED);

	prefilter->min_duration = filter->min_duration;
	prefilter->keeps_successes = number_set_has(&filter->statuses, STATUS_SUCCESSFUL) &&
				     !selection_is_given(&filter->errnos);
	/* Most calls succeed, and one that is put off and then sent costs more. */
	prefilter->by_outcome = !prefilter->keeps_successes || prefilter->min_duration;
	for (int error = 0; error < PREFILTER_ERRNOS; error++)
		if (keeps_failures && selection_has(&filter->errnos, error))
			prefilter->errnos[error / 64] |= 1ULL << error % 64;
}

bool filter_prefilter(const struct filter *filter, struct prefilter *prefilter)
{
	*prefilter = (struct prefilter){ 0 };
	prefilter_outcomes(filter, prefilter);
	thread_filter_prefilter(&filter->threads, prefilter);
	if (number_set_is_empty(&filter->files.fds))
		patterns_prefilter(&filter->files.patterns, prefilter);
	return filter->only_by_syscall;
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

/* Where one filter drops a call, no other can keep it, and where one must wait, all must. */
static enum verdict both(enum verdict a, enum verdict b)
{
	return a == VERDICT_DROP || b == VERDICT_DROP ? VERDICT_DROP : MAX(a, b);
}

static enum verdict opposite(enum verdict verdict)
{
	return verdict == VERDICT_AT_END ? verdict :
	       verdict == VERDICT_KEEP	 ? VERDICT_DROP :
					   VERDICT_KEEP;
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
	if (verdict && filter->excluded_files.given)
		verdict = both(verdict, opposite(file_filter_call(&filter->excluded_files, call)));
	if (verdict && content_filter_is_given(&filter->contents))
		verdict = both(verdict, content_filter_call(&filter->contents, call));
	if (verdict && filter->no_idle && filter->facts && call_is_idle(filter->facts, call))
		return VERDICT_DROP;
	return verdict == VERDICT_KEEP && filter->needs_outcome && running ? VERDICT_AT_END :
									     verdict;
}

bool filter_learn(struct filter *filter, const struct call *call)
{
	bool has_learned = filter->files.patterns.count && file_filter_learn(&filter->files, call);

	return (filter->excluded_files.given && file_filter_learn(&filter->excluded_files, call)) ||
	       has_learned;
}

void filter_learn_thread(struct filter *filter, const struct thread_event *event)
{
	thread_filter_learn(&filter->threads, event);
}
