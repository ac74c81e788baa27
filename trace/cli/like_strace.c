/* The defaults that differ when we stand in for strace. */
#include "option.h"

static bool has_target(const struct target_options *target)
{
	return target->command || target->pids.count || target->pgrep || target->container ||
	       target->pod || target->cgroup || target->unit || target->all;
}

static bool has_several_targets(const struct target_options *target)
{
	const struct words *pids = &target->pids;

	return pids->count + !!target->command > 1 ||
	       (pids->count && strpbrk(pids->items[0], SEPARATORS));
}

/* Without -f, strace traces the very threads that -p names. */
static void follow_only_if_asked(struct options *options, const struct option_uses *uses)
{
	struct words *tids = &options->filter.tids;
	const struct words *pids = &options->target.pids;

	if (option_was_given(uses, "follow-forks") || option_was_given(uses, "follow-vforks"))
		return;
	options->target.no_follow = true;
	if (pids->count && !tids->count && !options->target.command)
		*tids = (struct words){ xdup(pids->items, pids->count * sizeof(*pids->items)),
					pids->count };
}

/* Only a tracer that stops a thread can read its CPU time, or its pids before it ends. */
static bool is_best_with_ptrace(const struct options *options)
{
	return (options->view.report.summary && !options->view.report.wall_clock) ||
	       options->view.display.decode_pids & DECODE_PIDNS;
}

int options_default_to_strace(struct options *options, const struct option_uses *uses,
			      struct error *err)
{
	struct display_options *display = &options->view.display;
	bool is_unattended = options->output.path && options->target.command;

	if (options->mode == MODE_TRACE && !has_target(&options->target))
		return refuse(err, "must have PROG [ARGS] or -p PID");
	follow_only_if_asked(options, uses);
	if (!option_was_given(uses, "decode-fds"))
		display->decode_fds = 0;
	if (is_unattended && !option_was_given(uses, "quiet"))
		display->quiet = QUIET_ATTACH | QUIET_PERSONALITY;
	display->always_show_pid |= options->output.path && !options->output.per_thread &&
				    has_several_targets(&options->target);
	if (is_unattended && !options->interruption)
		options->interruption = INTERRUPTION_NEVER;
	if (!options->engine && !options->target.all && is_best_with_ptrace(options))
		options->engine = "ptrace";
	return 0;
}
