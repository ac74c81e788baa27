/* A live trace from start to end. Nothing is destroyed, and no command runs, until all is ready. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "host/code_file.h"
#include "live.h"

/* Perf events take an fd each. The command keeps the limit that it had. */
static void raise_fd_limit(void)
{
	struct rlimit limit;

	if (!getrlimit(RLIMIT_NOFILE, &limit)) {
		limit.rlim_cur = limit.rlim_max;
		setrlimit(RLIMIT_NOFILE, &limit);
	}
}

static struct stream_info describe_stream(const struct live *live)
{
	const struct options *options = live->options;
	const struct source_ops *engine = live->sources.engine->ops;
	struct stream_info info = {
		.abi = abi_native()->id,
		.command_pid = live->command.pid,
		.untraced_children = live->target.untraced_children,
		.string_limit = options->view.display.decode.string_limit,
		.sample_hz = options->view.profile.sample_hz,
	};
	struct utsname machine;
	struct timespec now;
	struct tm local = { 0 };

	info.captured = (engine->copies_memory ? CAPTURED_MEMORY | CAPTURED_AIO : 0) |
			(live->sources.engine->sees_rings ? CAPTURED_RINGS : 0) |
			(live->sources.engine->copies_paths ? CAPTURED_PATHS : 0) |
			(options->view.profile.stacks ? CAPTURED_STACKS : 0) |
			(options->view.profile.sched ? CAPTURED_SCHED : 0) |
			(live->sources.config.effort ? CAPTURED_REASONS : 0) |
			(live->injector ? CAPTURED_FAULTS : 0) |
			(live->sources.config.links && engine->copies_memory ? CAPTURED_LINKS : 0) |
			(options->target.no_follow ? CAPTURED_NO_CHILDREN : 0) |
			(live->command.pid && live->target.nr_pids == 1 ? 0 : CAPTURED_ATTACHED);
	clock_gettime(CLOCK_REALTIME, &now);
	info.start_time = live->start;
	info.start_realtime = now.tv_sec * NS_PER_SEC + now.tv_nsec - (clock_now() - live->start);
	localtime_r(&now.tv_sec, &local);
	info.utc_offset = (s32)local.tm_gmtoff;
	snprintf(info.zone, sizeof(info.zone), "%s", local.tm_zone ? local.tm_zone : "UTC");
	snprintf(info.engine, sizeof(info.engine), "%s", engine->name);
	if (!uname(&machine))
		snprintf(info.kernel, sizeof(info.kernel), "%.31s", machine.release);
	return info;
}

static void list_outputs(const struct live *live, int outputs[DEADLINE_OUTPUTS])
{
	outputs[0] = output_fd(live->pipeline.context.out);
	outputs[1] = live->pipeline.recorder ? recorder_fd(live->pipeline.recorder) : -1;
}

static int prepare_command(struct live *live, struct error *err)
{
	int ret = command_prepare(&live->command, &live->options->target, ptrace_install_seccomp,
				  &live->sources.plans, err);

	if (ret)
		return ret;
	live->target.command = &live->command;
	live->watch = (struct watch){ .command = live->command.pid, .phase = COMMAND_WAITS };
	return 0;
}

static int find_target(struct live *live, struct error *err)
{
	const struct target_options *options = &live->options->target;
	int outputs[1 + DEADLINE_OUTPUTS] = { STDERR_FILENO };
	size_t count = 0;
	int ret = options->command && !options->daemon ? prepare_command(live, err) : 0;

	if (ret)
		return ret;
	raise_fd_limit();
	list_outputs(live, outputs + 1);
	for (size_t i = 0; i < ARRAY_SIZE(outputs); i++)
		if (outputs[i] >= 0)
			outputs[count++] = outputs[i];
	return target_find(&live->target, options, outputs, count, err);
}

static int start_deadline(struct live *live, struct error *err)
{
	live->deadline.messenger = live->messenger;
	live->deadline.viewer = &live->viewer;
	live->deadline.command = &live->command;
	list_outputs(live, live->deadline.outputs);
	return deadline_start(&live->deadline, err);
}

static int prepare(struct live *live, struct error *err)
{
	const struct options *options = live->options;
	struct stream_info info;
	/* With -D the command is this very process, which must own nothing of the trace. */
	int ret = options->target.daemon ? prepare_command(live, err) : 0;

	if (!ret)
		ret = pipeline_open(&live->pipeline, options, live->messenger, STDERR_FILENO, err);
	if (!ret && options->faults.count)
		ret = injector_create(&live->injector, &options->faults, &options->filter, err);
	if (ret)
		return ret;
	needs_plan_capture(live);
	ret = find_target(live, err);
	if (!ret)
		ret = signals_take_over(live, err) ?: start_deadline(live, err);
	if (!ret && options->control)
		ret = control_open(&live->control, options->control, err);
	if (!ret)
		ret = sources_attach(&live->sources, options->engine, &live->target, err);
	if (!ret)
		ret = queue_create(&live->queue,
				   options->spool_size ? options->spool_size : SPOOL_SIZE_DEFAULT,
				   &live->sources.request.hidden, err);
	if (ret)
		return ret;
	live->start = live->sources.config.start;
	info = describe_stream(live);
	if (live->sources.engine->defers)
		model_expect_late_entries(live->pipeline.model);
	if (options->strace_name)
		remarks_begin(&live->pipeline, &live->command);
	else if (live->sources.fallback.len && options->view.display.quiet != QUIET_ALL)
		viewer_say(&live->viewer, buffer_string(&live->sources.fallback),
			   live->sources.fallback_cure);
	return pipeline_begin(&live->pipeline, &info, err);
}

/* Scripts wait for this line before they give the target work. */
static void tell_attached(struct live *live)
{
	const struct target *target = &live->target;
	size_t count = target->nr_pids - (target->command ? 1 : 0);
	struct buffer text = { 0 };

	if (live->options->view.display.quiet & QUIET_ATTACH || live->options->view.report.top)
		return;
	if (live->options->strace_name) {
		remarks_attached(&live->pipeline, target);
		return;
	}
	if (target->all)
		buffer_text(&text, "attached to every process");
	else if (!count && target->open_ended)
		buffer_text(&text, "waiting for a process that matches");
	else if (count == 1 && !target->command)
		buffer_printf(&text, "Process %d attached", target->pids[0]);
	else if (count)
		buffer_printf(&text, "%zu process%s attached", count, count == 1 ? "" : "es");
	if (text.len)
		viewer_say(&live->viewer, buffer_string(&text), NULL);
	if (target->untraced_children) {
		text.len = 0;
		buffer_printf(&text, "%zu existing child process%s not traced",
			      target->untraced_children,
			      target->untraced_children == 1 ? " is" : "es are");
		viewer_say(&live->viewer, buffer_string(&text), "add --children");
	}
	buffer_release(&text);
}

/* Unless we hold them too, the command can close its pipes and unmount its directory. */
static void let_go_of_inherited(struct live *live)
{
	const struct options *options = live->options;
	const char *spool_directory = getenv("TMPDIR") ?: "/";
	bool opens_paths_later = *spool_directory != '/' || options->output.per_thread ||
				 options->view.profile.gmon || options->control ||
				 options->recording.keep_last;

	inherited_close_fds(output_fd(live->pipeline.context.out) == STDOUT_FILENO);
	if (!opens_paths_later)
		(void)!chdir("/");
}

static int run(struct live *live, struct error *err)
{
	const struct target *target = &live->target;
	int ret;

	if (live->options->paused)
		remote_set_paused(live, true);
	live->output_child = output_child(live->pipeline.context.out);
	if (live->options->limits.timeout) {
		live->deadline.timeout_at = live->start + live->options->limits.timeout;
		deadline_wake(&live->deadline);
	}
	if (target->command)
		let_go_of_inherited(live);
	tell_attached(live);
	ret = viewer_start(&live->viewer, live->queue, err);
	if (ret)
		return ret;
	if (live->sources.engine->ops->stops_tasks)
		live->is_filtered = target->command && target->seccomp && target->nr_pids == 1;
	else
		queue_favour_thread();
	if (target->command)
		command_release(&live->command, live->is_filtered);
	drain_run(live);
	signals_await_viewer(live);
	*err = live->viewer.error;
	return live->viewer.result;
}

static void tell_absences(const struct live *live)
{
	if (code_files_shortages())
		live->messenger->say(
			"some frames have no names, since their files could not be read in time, or for lack of memory or fds",
			"raise ulimit -n, trace fewer programs at once, or use --engine=bpf");
	extent_tell(&live->pipeline, &live->pipeline.info, live->messenger);
	pipeline_tell_absences(&live->pipeline, live->messenger);
	if (live->injector && !injector_has_struck(live->injector) &&
	    !(live->options->view.display.quiet & QUIET_PATH_RESOLUTION))
		live->messenger->say(
			"no fault was injected",
			"a call must match the rule and its when=, and pass the filters");
}

/* Says how the trace went, and returns the status to end with. */
static int conclude(struct live *live, int ret, struct error *err)
{
	bool like_strace = live->options->strace_name;
	bool is_quiet = like_strace || ret == -EPIPE ||
			live->options->view.display.quiet & QUIET_ATTACH;
	int exec_error = command_exec_error(&live->command);
	bool failed = ret && ret != -EPIPE;

	if (live->deadline.has_cut_output && failed) {
		refuse(err, "the trace is incomplete: its output had stalled when it had to end");
		err->cure = "write to a file, or end it with Ctrl-C, which waits";
	}
	if (failed && like_strace && *err->strace_message)
		live->messenger->say(err->strace_message, NULL);
	else if (failed)
		live->messenger->say(err->message, err->cure);
	if (exec_error) {
		fail(err, exec_error, "cannot run %s", live->options->target.command[0]);
		live->messenger->say(err->message, NULL);
	}
	signals_reap(live);
	if (live->command.pid && !is_quiet && !live->watch.command_died && !live->command.reaped) {
		refuse(err, "the trace has ended; waiting for process %d, which runs on",
		       live->command.pid);
		live->messenger->say(err->message, NULL);
	}
	if (!like_strace && !ret && !exec_error)
		tell_absences(live);
	pipeline_tell_losses(&live->pipeline, live->messenger);
	deadline_stop(&live->deadline);

	if (live->ending_signal && (like_strace || live->options->interruption))
		return live->ending_signal;
	/* At its limit strace lets the command go, and does not wait for it. */
	if (like_strace && !live->is_filtered && live->options->limits.calls &&
	    live->pipeline.calls >= live->options->limits.calls)
		return 0;
	/* A trace can end before its command does. We still end as the command ends. */
	if (live->command.pid)
		signals_await_command(live);
	return failed && !like_strace && !live->command.status ? W_EXITCODE(1, 0) :
								 live->command.status;
}

int session_trace(const struct options *options, const struct messenger *messenger, int *status,
		  struct error *err)
{
	struct live *live = xalloc(sizeof(*live));
	int ret;

	*live = (struct live){ .options = options, .messenger = messenger, .signal_fd = -1 };
	viewer_init(&live->viewer, &live->pipeline, messenger);
	ret = prepare(live, err);
	if (!ret)
		ret = run(live, err);
	ret = pipeline_close(&live->pipeline, ret, err);
	live->output_child = 0;
	remote_finish(live, ret, err);
	viewer_release(&live->viewer);
	if (live->is_ending) {
		*status = conclude(live, ret, err);
		ret = 0;
	}

	deadline_stop(&live->deadline);
	if (live->command.pid)
		command_abandon(&live->command);
	sources_close(&live->sources);
	injector_free(live->injector);
	queue_free(live->queue);
	target_release(&live->target);
	buffer_release(&live->batch);
	if (live->signal_fd >= 0)
		close(live->signal_fd);
	free(live);
	return ret;
}
