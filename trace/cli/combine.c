/* Looks at the options together: refuses what makes no sense, and fills in what they imply. */
#include <sys/stat.h>

#include "option.h"

#define KEEP_LAST_DEFAULT (16 * MIB)

/* A combination that is refused. */
struct conflict {
	bool found;
	const char *message;
	const char *cure;
};

/* The option that chooses each mode but tracing. */
static const char *const mode_options[] = {
	[MODE_REPLAY] = "replay", [MODE_BLOCKED] = "blocked", [MODE_CHECK] = "check",
	[MODE_SEND] = "send",	  [MODE_INFO] = "info",	      [MODE_DIFF] = "diff",
};

static int refuse_first(const struct conflict *conflicts, size_t count, struct error *err)
{
	for (size_t i = 0; i < count; i++) {
		if (conflicts[i].found) {
			int ret = refuse(err, "%s", conflicts[i].message);

			err->cure = conflicts[i].cure;
			return ret;
		}
	}
	return 0;
}

bool option_was_given(const struct option_uses *uses, const char *name)
{
	for (size_t i = 0; i < uses->count; i++)
		if (!strcmp(uses->items[i].row->name, name))
			return true;
	return false;
}

static bool is_named(const struct view_ops *view, const char *name)
{
	return view && !strcmp(view->name, name);
}

static bool has_report(const struct report_options *report, const char *name)
{
	for (size_t i = 0; i < report->count; i++)
		if (is_named(report->views[i], name))
			return true;
	return false;
}

static bool is_stream(const char *path)
{
	return path && !strcmp(path, "-");
}

static bool is_same_file(const char *a, const char *b)
{
	struct stat a_stat, b_stat;

	if (!a || !b || is_stream(a) || is_stream(b))
		return false;
	if (stat(a, &a_stat) || stat(b, &b_stat))
		return !strcmp(a, b);
	return S_ISREG(a_stat.st_mode) && a_stat.st_dev == b_stat.st_dev &&
	       a_stat.st_ino == b_stat.st_ino;
}

static int choose_mode(struct options *options, const struct option_uses *uses, struct error *err)
{
	for (size_t mode = MODE_REPLAY; mode < ARRAY_SIZE(mode_options); mode++)
		if (option_was_given(uses, mode_options[mode]))
			options->mode = mode;

	for (size_t i = 0; i < uses->count; i++) {
		const struct option_use *use = &uses->items[i];
		unsigned int modes = use->row->modes ?:
						       MODE_BIT(MODE_TRACE) | MODE_BIT(MODE_REPLAY);

		if (!(modes & MODE_BIT(options->mode)))
			return refuse(err, "%s has no meaning with --%s; %s", use->spelling,
				      mode_options[options->mode],
				      options->replay && use->row->letter == 'p' ?
					      "use --pid to pick a process from the recording" :
					      "leave one of them out");
		if (use->row->needs_command && !options->target.command)
			return refuse(err,
				      "%s applies to a command that ftrace-live starts; name one",
				      use->spelling);
	}
	if (options->target.command && options->mode != MODE_TRACE)
		return refuse(err, "--%s runs no command; leave out '%s'",
			      mode_options[options->mode], options->target.command[0]);
	return 0;
}

static int check_target(const struct options *options, struct error *err)
{
	const struct target_options *target = &options->target;
	int nr_groups = (target->container || target->pod) + !!target->cgroup + !!target->unit;
	bool searched = nr_groups || target->pgrep;
	bool none = !target->command && !target->pids.count && !searched && !target->all;
	bool tracing = options->mode == MODE_TRACE;
	const struct conflict conflicts[] = {
		{ none && options->mode == MODE_BLOCKED, "--blocked needs a process to look at",
		  "add -p PID or --pgrep NAME" },
		{ none && tracing && (options->filter.pids.count || options->filter.tids.count),
		  "--pid and --tid only filter a trace", "use -p PID to attach to a process" },
		{ none && tracing, "nothing to trace",
		  "name a command, -p PID, --pgrep NAME, --all or --replay FILE, or see --help" },
		{ nr_groups > 1,
		  "--container or --pod, --cgroup and --unit each name a whole target",
		  "choose one of them" },
		{ target->all && (nr_groups || target->pids.count),
		  "--all already traces every process", "leave it out, or narrow it with --pid" },
		{ target->wait && !searched, "--wait has nothing to wait for",
		  "add --pgrep, --container, --pod, --cgroup or --unit" },
	};

	return refuse_first(conflicts, ARRAY_SIZE(conflicts), err);
}

/* What only ptrace can do chooses it, whatever FTRACE_LIVE_ENGINE says. */
static int choose_engine(struct options *options, const struct option_uses *uses, struct error *err)
{
	for (size_t i = 0; i < uses->count && options->mode == MODE_TRACE; i++) {
		const struct option_use *use = &uses->items[i];

		if (!use->row->needs_ptrace)
			continue;
		if (options->engine && strcmp(options->engine, "ptrace") != 0 &&
		    option_was_given(uses, "engine"))
			return refuse(err, "%s needs the ptrace engine; leave out --engine=%s",
				      use->spelling, options->engine);
		if (options->target.all)
			return refuse(err, "%s needs the ptrace engine, which cannot trace --all",
				      use->spelling);
		options->engine = "ptrace";
	}
	return 0;
}

static int check_session(const struct options *options, struct error *err)
{
	const struct conflict conflicts[] = {
		{ options->view.profile.sched && options->engine &&
			  !strcmp(options->engine, "ptrace"),
		  "the ptrace engine cannot see the scheduler", "use --sched with bpf or perf" },
		{ options->target.daemon &&
			  (is_stream(options->recording.path) || options->view.report.top),
		  "with -D the command keeps stdout and the terminal",
		  "give --record a file, and leave out --top" },
		{ options->target.kill_on_exit && options->target.pids.count,
		  "--kill-on-exit would kill processes that we did not start", "leave out -p" },
		{ options->faults.count && options->filter.trees.count,
		  "--tree cannot choose the calls that a fault strikes", "use --pid or --comm" },
		{ options->triggers.count &&
			  (!options->recording.path || is_stream(options->recording.path)),
		  "--dump-on needs a name for its dumps", "add --record FILE" },
		{ (options->triggers.after || options->triggers.most) && !options->triggers.count,
		  "--after and --max-dumps apply to the dumps of --dump-on",
		  "add it, or leave them out" },
		{ options->target.as_me && options->target.user, "--as-me and -u each name a user",
		  "choose one of them" },
		{ options->mode == MODE_DIFF && !options->compared,
		  "--diff compares two recordings", "name both, as in --diff good.ftl bad.ftl" },
		{ is_stream(options->replay) && is_stream(options->compared),
		  "only one recording can come from stdin", "give --diff a file for the other" },
		{ options->redact && options->filter.texts.count,
		  "--redact removes the buffers that --grep would search",
		  "record with --grep first, and then make a redacted copy" },
		{ options->send && !options->control, "--send needs the tracer's socket",
		  "add --control PATH" },
		{ options->paused && !options->control, "nothing could resume a --paused trace",
		  "add --control PATH" },
		{ options->recording.keep_last && !options->recording.path && !options->control,
		  "--keep-last has nowhere to write", "add --record FILE or --control PATH" },
	};

	return refuse_first(conflicts, ARRAY_SIZE(conflicts), err);
}

static bool prints_table(const struct options *options)
{
	return options->view.report.summary || options->view.report.count ||
	       options->mode == MODE_BLOCKED || options->mode == MODE_INFO ||
	       options->mode == MODE_DIFF;
}

/* A format such as seccomp is a form of one report, for another program to read. */
static int check_document(const struct options *options, struct error *err)
{
	const struct report_options *report = &options->view.report;
	const struct view_ops *format = options->view.format;

	if (!format || !format->of_report ||
	    (report->count == 1 && has_report(report, format->of_report) && !report->summary &&
	     !report->interval))
		return 0;
	return refuse(err, "--format=%s is for --report %s, alone and without --interval",
		      format->name, format->of_report);
}

/* Here @options->view.format is still what --format said, or NULL. */
static int check_views(const struct options *options, bool with_lines, struct error *err)
{
	const struct report_options *report = &options->view.report;
	const struct view_ops *format = options->view.format;
	bool flames = is_named(format, "flamegraph") || is_named(format, "folded");
	bool picture = flames || is_named(format, "perfetto") || (format && format->is_binary);
	bool table = prints_table(options);
	bool fits_table = !format || format == format_views[0] || is_named(format, "json") ||
			  format->of_report;
	const char *path = options->output.path;
	bool per_thread = options->output.per_thread && path;
	const struct conflict conflicts[] = {
		{ table && (with_lines ? picture : !fits_table), "a report is a table or JSON",
		  "use --format=json, or --record once and --replay for each view" },
		{ report->top && table, "--top cannot share the screen with a report",
		  "add --record FILE, and get the report from --replay FILE" },
		{ report->top_only_counts && path, "--top -c has no lines for -o to take",
		  "leave out -c or -o" },
		{ report->top && (is_stream(path) || (format && !path)),
		  "--top needs the screen for itself", "write the trace to a file with -o FILE" },
		{ report->interval && !table && !report->top, "--interval needs a report to repeat",
		  "add -c or --report NAME" },
		{ format && format->is_binary && !path && !options->replay,
		  "this format is binary, and would mix with what else goes to stderr",
		  "add -o FILE" },
		{ options->redact && is_named(format, "pcap"),
		  "--redact removes the data that packets are made of", "leave one of them out" },
		{ report->rows && !table, "--rows applies to the tables of a report",
		  "add -c or --report NAME" },
		{ options->view.profile.weight && !flames, "--weight applies to flame graphs",
		  "add --format=flamegraph or --format=folded" },
		{ options->view.profile.library && !options->view.profile.gmon &&
			  !has_report(report, "cpu"),
		  "--library narrows a CPU profile", "add --report cpu or --gmon DIR" },
		{ per_thread && (table || picture), "-ff cannot split a report or a picture",
		  "leave it out; --summary-by-process gives a summary for each process" },
		{ per_thread && (is_stream(path) || *path == '|'),
		  "-ff writes a file for each thread, so it cannot write to a pipe",
		  "give -o the start of the files' names" },
	};

	return refuse_first(conflicts, ARRAY_SIZE(conflicts), err);
}

static void choose_views(struct options *options, bool with_lines)
{
	struct report_options *report = &options->view.report;
	bool table = prints_table(options);
	bool elsewhere = options->recording.path || options->recording.keep_last || report->top;
	bool lines_unasked = options->view.profile.gmon || (elsewhere && !options->output.path);

	if (options->view.format && options->view.format->of_report)
		report->document = options->view.format;
	report->json = table && is_named(options->view.format, "json");
	if (table && !with_lines)
		options->view.format = NULL;
	else if (!options->view.format && (with_lines || !lines_unasked))
		options->view.format = format_views[0];

	/* As in strace, -ff without -o is only -f. */
	if (!options->output.path)
		options->output.per_thread = false;
}

static void imply_samples(struct options *options)
{
	struct profile_options *profile = &options->view.profile;

	if (options->mode == MODE_TRACE && !profile->sample_hz &&
	    (profile->gmon || profile->weight == WEIGHT_SAMPLES ||
	     has_report(&options->view.report, "cpu")))
		profile->sample_hz = SAMPLE_HZ_DEFAULT;
}

static int check_files(const struct options *options, struct error *err)
{
	const char *text = options->output.path, *record = options->recording.path;
	bool prints = options->view.format || options->view.report.summary ||
		      options->view.report.count;
	bool text_on_stdout = text ? is_stream(text) : prints && options->replay;
	const struct conflict conflicts[] = {
		{ is_stream(record) && (text_on_stdout || options->view.report.top),
		  "the recording and the text cannot both go to stdout",
		  "give --record or -o a file" },
		{ is_same_file(text, record), "-o and --record name the same file",
		  "give each a file of its own" },
		{ is_same_file(options->compared, text),
		  "the output would overwrite a recording that --diff reads",
		  "write to another file" },
		{ is_same_file(options->replay, record) || is_same_file(options->replay, text),
		  "the output would overwrite the recording that --replay reads",
		  "write to another file" },
	};

	return refuse_first(conflicts, ARRAY_SIZE(conflicts), err);
}

int options_combine(struct options *options, const struct option_uses *uses, struct error *err)
{
	struct report_options *report = &options->view.report;
	bool with_lines = option_was_given(uses, "summary");
	int ret;

	if (with_lines && option_was_given(uses, "summary-only"))
		return refuse(err, "-c hides the lines and -C shows them; choose one");
	report->top_only_counts = report->top && report->summary && !with_lines;
	report->summary = (report->summary && !report->top_only_counts) || report->by_process;

	ret = choose_mode(options, uses, err);
	if (!ret && options->strace_name)
		ret = options_default_to_strace(options, uses, err);
	if (!ret)
		ret = check_target(options, err) ?: choose_engine(options, uses, err);
	if (!ret)
		ret = check_session(options, err)	   ?:
			      check_document(options, err) ?:
							     check_views(options, with_lines, err);
	if (ret)
		return ret;
	if (options->triggers.count && !options->recording.keep_last)
		options->recording.keep_last = KEEP_LAST_DEFAULT;
	choose_views(options, with_lines);
	imply_samples(options);
	return check_files(options, err);
}
