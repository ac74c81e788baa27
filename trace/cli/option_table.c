/* Every option. The parser, --help and the shells' completions all read this table. */
#include "option.h"

#define FIELD(member) .field = offsetof(struct options, member)
#define VALUE(setter, member) .set = (setter), FIELD(member), .takes = TAKES_VALUE
#define OPTIONAL(setter, meant) .set = (setter), .takes = TAKES_OPTIONAL, .bare = (meant)
#define FLAG(member) .set = set_flag, FIELD(member)
#define TEXT(member) VALUE(set_text, member)
#define WORDS(member) VALUE(set_word, member)
#define SYSCALLS(setter, member) VALUE(setter, member), .domain = DOMAIN_SYSCALLS, .list = true

#define LIVE MODE_BIT(MODE_TRACE)
#define PROCESSES (LIVE | MODE_BIT(MODE_BLOCKED))
#define SHOWING (PROCESSES | MODE_BIT(MODE_REPLAY))
#define READING (MODE_BIT(MODE_INFO) | MODE_BIT(MODE_DIFF))
#define ALWAYS (~0U)

/* One row in a few lines reads better than one member on each. */
/* clang-format off */

static const struct choice engines[] = { { "auto" }, { "bpf" }, { "perf" }, { "ptrace" }, { 0 } };

static const struct choice statuses[] = {
	{ "successful" }, { "failed" }, { "unfinished" }, { "unavailable" }, { "detached" },
	{ "all" }, { "none" }, { 0 },
};

static const struct choice precisions[] = {
	{ "s", 0 }, { "ms", 3 }, { "us", 6 }, { "ns", 9 }, { 0 },
};

static const struct choice timestamp_words[] = {
	{ "none", TIMESTAMP_FORMAT | TIME_NONE }, { "time", TIMESTAMP_FORMAT | TIME_OF_DAY },
	{ "unix", TIMESTAMP_FORMAT | TIME_UNIX },
	{ "s", 0 }, { "ms", 3 }, { "us", 6 }, { "ns", 9 }, { 0 },
};

static const struct choice fd_details[] = {
	{ "path", DECODE_PATH }, { "socket", DECODE_SOCKET }, { "dev", DECODE_DEV },
	{ "pidfd", DECODE_PIDFD }, { "eventfd", DECODE_EVENTFD }, { "signalfd", DECODE_SIGNALFD },
	{ "all", DECODE_ALL }, { "none", 0 }, { 0 },
};

static const struct choice pid_details[] = {
	{ "comm", DECODE_COMM }, { "pidns", DECODE_PIDNS }, { "all", DECODE_COMM | DECODE_PIDNS },
	{ "none", 0 }, { 0 },
};

static const struct choice namespace_events[] = { { "new", true }, { 0 } };
static const struct choice detaching_calls[] = { { "execve", true }, { 0 } };

static const struct choice daemons[] = {
	{ "grandchild", DAEMON_GRANDCHILD }, { "pgroup", DAEMON_GROUP }, { "session", DAEMON_SESSION },
	{ "pgrp", DAEMON_GROUP, true }, { 0 },
};

static const struct choice interruptions[] = {
	{ "anywhere", INTERRUPTION_ENDS }, { "waiting", INTERRUPTION_ENDS },
	{ "never", INTERRUPTION_NEVER }, { "never_tstp", INTERRUPTION_NOR_STOP },
	{ "always", INTERRUPTION_ENDS, true }, { "1", INTERRUPTION_ENDS, true },
	{ "2", INTERRUPTION_ENDS, true }, { "3", INTERRUPTION_NEVER, true },
	{ "4", INTERRUPTION_NOR_STOP, true }, { 0 },
};

static const struct choice messages[] = {
	{ "attach", QUIET_ATTACH }, { "exit", QUIET_EXIT },
	{ "path-resolution", QUIET_PATH_RESOLUTION }, { "personality", QUIET_PERSONALITY },
	{ "thread-execve", QUIET_THREAD_EXECVE }, { "all", QUIET_ALL }, { "none", 0 },
	{ "exits", QUIET_EXIT, true }, { "superseded", QUIET_THREAD_EXECVE, true }, { 0 },
};

static const struct choice hex_modes[] = {
	{ "none", HEX_NEVER }, { "non-ascii-chars", HEX_NON_ASCII_CHARS },
	{ "non-ascii", HEX_NON_ASCII }, { "all", HEX_ALL }, { 0 },
};

static const struct choice constant_styles[] = {
	{ "abbrev", CONSTANTS_ABBREV }, { "raw", CONSTANTS_RAW }, { "verbose", CONSTANTS_VERBOSE },
	{ 0 },
};

static const struct choice color_modes[] = {
	{ "auto", COLOR_AUTO }, { "always", COLOR_ALWAYS }, { "never", COLOR_NEVER }, { 0 },
};

static const struct choice sort_keys[] = {
	{ "time" }, { "min-time" }, { "max-time" }, { "avg-time" }, { "p50" }, { "p99" },
	{ "calls" }, { "errors" }, { "name" }, { "nothing" }, { 0 },
};

static const struct choice summary_columns[] = {
	{ "time-percent" }, { "total-time" }, { "min-time" }, { "max-time" }, { "avg-time" },
	{ "p50" }, { "p99" }, { "calls" }, { "errors" }, { "name" }, { 0 },
};

static const struct choice stack_details[] = { { "symbol", 1 }, { "source", 2 }, { 0 } };

static const struct choice weights[] = {
	{ "time", WEIGHT_TIME }, { "calls", WEIGHT_CALLS }, { "bytes", WEIGHT_BYTES },
	{ "samples", WEIGHT_SAMPLES }, { 0 },
};

static const struct choice control_commands[] = {
	{ "status" }, { "pause" }, { "resume" }, { "dump" }, { "stop" }, { 0 },
};

static const struct choice help_lengths[] = { { "short", false }, { "all", true }, { 0 } };

static const struct option_row targets[] = {
	{ "attach", 'p', "PID,...", "trace running processes", WORDS(target.pids),
	  .domain = DOMAIN_PID, .list = true, .modes = PROCESSES, .common = true },
	{ "pgrep", 0, "NAME", "trace every process of this name", TEXT(target.pgrep),
	  .domain = DOMAIN_PROCESS, .modes = PROCESSES, .once = true, .common = true },
	{ "container", 0, "ID", "trace a container; a prefix of its id will do",
	  TEXT(target.container), .modes = PROCESSES, .once = true, .common = true },
	{ "pod", 0, "UID", "trace a Kubernetes pod, or one --container of it", TEXT(target.pod),
	  .modes = PROCESSES, .once = true },
	{ "cgroup", 0, "PATH", "trace a cgroup and all below it", TEXT(target.cgroup),
	  .domain = DOMAIN_DIRECTORY, .modes = PROCESSES, .once = true },
	{ "unit", 0, "NAME", "trace a systemd unit", TEXT(target.unit), .modes = PROCESSES,
	  .once = true },
	{ "all", 0, NULL, "trace the whole machine", FLAG(target.all), .modes = PROCESSES },
	{ "wait", 0, NULL, "wait for the target to appear", FLAG(target.wait), .modes = LIVE },
	{ "follow-forks", 'f', NULL, "follow children (the default); -ff: a file each", set_follow,
	  .repeats = { "together", "separately" }, .modes = SHOWING },
	{ "follow-vforks", 'F', NULL, "an old name for -f", set_follow, .modes = SHOWING },
	{ "children", 0, NULL, "also attach to their existing children",
	  FLAG(target.children), .modes = LIVE },
	{ "no-follow", 0, NULL, "leave new threads and children out", FLAG(target.no_follow),
	  .modes = LIVE },
	{ "env", 'E', "VAR[=VALUE]", "set or remove a variable for the command",
	  WORDS(target.environment), .modes = LIVE, .needs_command = true },
	{ "user", 'u', "USER", "run the command as USER, or as UID:GID", TEXT(target.user),
	  .domain = DOMAIN_USER, .modes = LIVE, .needs_command = true },
	{ "as-me", 0, NULL, "under sudo, run it and write our files as yourself", FLAG(target.as_me),
	  .modes = SHOWING | READING },
	{ "argv0", 0, "NAME", "give the command this argv[0]", TEXT(target.argv0), .modes = LIVE,
	  .needs_command = true },
	{ "daemonize", 'D', "WHERE", "trace from a grandchild; the command keeps our pid",
	  OPTIONAL(set_choice, "grandchild"), FIELD(target.daemon),
	  .repeats = { "grandchild", "pgroup", "session" }, .aliases = { "daemonised", "daemonized" },
	  .choices = daemons, .modes = LIVE, .needs_command = true },
	{ "detach-on", 'b', "CALL", "let a process go when it runs a new program",
	  VALUE(set_choice, target.detach_on_exec), .choices = detaching_calls, .modes = LIVE,
	  .needs_ptrace = true },
	{ "kill-on-exit", 0, NULL, "kill what is traced if the tracer is killed",
	  FLAG(target.kill_on_exit), .modes = LIVE, .needs_command = true, .needs_ptrace = true },
	{ "interruptible", 'I', "WHEN", "whether a signal to the tracer ends the trace",
	  VALUE(set_choice, interruption), .choices = interruptions, .modes = LIVE },
	{ 0 },
};

static const struct option_row faults[] = {
	{ "inject", 0, "RULE", "change calls: write:error=ENOSPC:when=3+", set_injection,
	  .takes = TAKES_VALUE, .qualifiers = { "inject" }, .domain = DOMAIN_SYSCALLS, .list = true,
	  .modes = LIVE, .needs_ptrace = true, .common = true },
	{ "fault", 0, "RULE", "make calls fail, by default with ENOSYS", set_fault,
	  .takes = TAKES_VALUE, .qualifiers = { "fault" }, .domain = DOMAIN_SYSCALLS, .list = true,
	  .modes = LIVE, .needs_ptrace = true },
	{ 0 },
};

static const struct option_row filters[] = {
	{ "trace", 'e', "SET", "only these calls: openat,%net,/regex, or !futex",
	  SYSCALLS(set_text, filter.trace), .qualifiers = { "trace", "t" }, .common = true },
	{ "trace-path", 'P', "PATH", "only calls on a file, a directory or a glob",
	  WORDS(filter.paths), .domain = DOMAIN_FILE, .common = true },
	{ "exclude-path", 0, "PATH", "leave out the calls that -P PATH would keep",
	  WORDS(filter.excluded_paths), .domain = DOMAIN_FILE },
	{ "endpoint", 0, "[HOST]:PORT", "only calls on sockets with this address",
	  WORDS(filter.endpoints) },
	{ "grep", 0, "TEXT", "only calls with TEXT in a string or buffer", WORDS(filter.texts) },
	{ "failed-only", 'Z', NULL, "only calls that failed", set_text, FIELD(filter.status),
	  .bare = "failed", .aliases = { "failing-only" }, .common = true },
	{ "successful-only", 'z', NULL, "only calls that succeeded", set_text, FIELD(filter.status),
	  .bare = "successful" },
	{ "status", 0, "SET", "only calls that ended in these ways", TEXT(filter.status),
	  .qualifiers = { "status" }, .choices = statuses, .list = true },
	{ "errno", 0, "NAME,...", "only these failures: ENOENT,EACCES", WORDS(filter.errnos),
	  .domain = DOMAIN_ERRNOS, .list = true },
	{ "duration", 0, "MS", "only calls that took at least this long",
	  VALUE(set_milliseconds, filter.min_duration), .common = true },
	{ "no-idle", 0, NULL, "leave out calls that only wait for work", FLAG(filter.no_idle) },
	{ "trace-fds", 0, "SET", "only calls on these fds", TEXT(filter.fds),
	  .qualifiers = { "trace-fds", "trace-fd", "fds", "fd" } },
	{ "signal", 0, "SET", "only these signals", TEXT(filter.signals), .aliases = { "signals" },
	  .qualifiers = { "signal", "signals", "s" }, .domain = DOMAIN_SIGNALS, .list = true },
	{ "pid", 0, "[!]PID,...", "only these processes", WORDS(filter.pids), .domain = DOMAIN_PID,
	  .list = true },
	{ "tree", 0, "[!]PID,...", "only these processes and their descendants",
	  WORDS(filter.trees), .domain = DOMAIN_PID, .list = true },
	{ "tid", 0, "[!]TID,...", "only these threads", WORDS(filter.tids), .domain = DOMAIN_PID,
	  .list = true },
	{ "uid", 0, "[!]USER,...", "only these users", WORDS(filter.uids), .domain = DOMAIN_USER,
	  .list = true },
	{ "comm", 0, "[!]NAME,...", "only threads of these names", WORDS(filter.comms),
	  .domain = DOMAIN_PROCESS, .list = true },
	{ "since", 0, "TIME", "leave out what came before TIME", TEXT(filter.since) },
	{ "until", 0, "TIME", "leave out what came after TIME", TEXT(filter.until) },
	{ 0 },
};

static const struct option_row output[] = {
	{ "output", 'o', "FILE", "write to FILE, to '|command', or to stdout (-)",
	  TEXT(output.path), .domain = DOMAIN_FILE, .modes = SHOWING | READING, .common = true },
	{ "output-append-mode", 'A', NULL, "append to the file of -o", FLAG(output.append),
	  .modes = SHOWING },
	{ "output-separately", 0, NULL, "write a file for each thread: FILE.TID",
	  FLAG(output.per_thread) },
	{ "format", 0, "NAME", "write the trace as", VALUE(set_view, view.format), .views = format_views,
	  .modes = SHOWING | READING, .common = true },
	{ "string-limit", 's', "SIZE", "show this much of a string (32; at most 64K)",
	  set_string_limit, .takes = TAKES_VALUE, .modes = SHOWING, .common = true },
	{ "absolute-timestamps", 't', "HOW", "show the time; -tt: in us; -ttt: since 1970",
	  OPTIONAL(set_timestamps, "time"), .repeats = { "time", "time,us", "unix,us" },
	  .aliases = { "timestamps" }, .choices = timestamp_words, .list = true },
	{ "relative-timestamps", 'r', "UNIT", "show the time since the last call",
	  OPTIONAL(set_relative, "us"), .choices = precisions },
	{ "syscall-times", 'T', "UNIT", "show how long each call took",
	  OPTIONAL(set_durations, "us"), .choices = precisions, .common = true },
	{ "decode-fds", 'y', "SET", "show paths (the default); -yy: addresses too",
	  OPTIONAL(set_choices, "path"), FIELD(view.display.decode_fds), .repeats = { "path", "all" },
	  .qualifiers = { "decode-fds", "decode-fd" }, .choices = fd_details, .list = true,
	  .modes = SHOWING },
	{ "decode-pids", 'Y', "SET", "show the name behind each pid, or our number for it",
	  OPTIONAL(set_decode_pids, "comm"), .qualifiers = { "decode-pids", "decode-pid" },
	  .choices = pid_details, .list = true },
	{ "pidns-translation", 0, NULL, "add pidns to --decode-pids", set_decode_pids,
	  .bare = "pidns" },
	{ "namespace", 0, "WHICH", "show the namespaces that a call enters",
	  VALUE(set_choice, view.display.namespaces), .qualifiers = { "namespace" },
	  .choices = namespace_events, .needs_ptrace = true },
	{ "explain", 0, NULL, "say why a call failed, and who sent a signal",
	  FLAG(view.display.explain), .common = true },
	{ "like-strace", 0, NULL, "take strace's defaults, tables and messages", set_like_strace,
	  .modes = ALWAYS },
	{ "whole-lines", 0, NULL, "print each call once, when it ends", FLAG(view.display.whole_lines) },
	{ "no-abbrev", 'v', NULL, "show structs and environments in full", set_syscalls,
	  FIELD(view.display.decode.abbreviated), .bare = "none", .modes = SHOWING },
	{ "abbrev", 0, "SET", "abbreviate only these calls",
	  SYSCALLS(set_syscalls, view.display.decode.abbreviated), .qualifiers = { "abbrev", "a" } },
	{ "verbose", 0, "SET", "decode the structs of only these calls",
	  SYSCALLS(set_syscalls, view.display.decode.verbose), .qualifiers = { "verbose", "v" } },
	{ "raw", 0, "SET", "leave these calls undecoded",
	  SYSCALLS(set_syscalls, view.display.decode.raw), .qualifiers = { "raw", "x" } },
	{ "read", 0, "SET", "dump the data read from these fds",
	  VALUE(set_numbers, view.display.dump_reads), .qualifiers = { "read", "reads", "r" } },
	{ "write", 0, "SET", "dump the data written to these fds",
	  VALUE(set_numbers, view.display.dump_writes), .qualifiers = { "write", "writes", "w" } },
	{ "strings-in-hex", 'x', "WHICH", "show binary strings in hex; -xx: all strings",
	  OPTIONAL(set_choice, "all"), FIELD(view.display.hex), .repeats = { "non-ascii", "all" },
	  .choices = hex_modes },
	{ "const-print-style", 'X', "STYLE", "show constants as names, numbers or both",
	  VALUE(set_choice, view.display.constants), .choices = constant_styles },
	{ "quiet", 'q', "SET", "hide attach messages; -qq: exits; -qqq: all",
	  OPTIONAL(set_choices, "attach,personality"), FIELD(view.display.quiet),
	  .repeats = { "attach,personality", "attach,personality,exit", "all" },
	  .aliases = { "silent", "silence" }, .qualifiers = { "quiet", "silent", "silence", "q" },
	  .choices = messages, .list = true, .modes = SHOWING },
	{ "columns", 'a', "COLUMN", "align results at this column (40)", set_column,
	  .takes = TAKES_VALUE },
	{ "syscall-number", 'n', NULL, "show each call's number", FLAG(view.display.numbers) },
	{ "instruction-pointer", 'i', NULL, "show where each call was made", FLAG(view.display.ip) },
	{ "arg-names", 'N', NULL, "show the names of arguments", FLAG(view.display.arg_names) },
	{ "always-show-pid", 0, NULL, "show the pid even if there is only one",
	  FLAG(view.display.always_show_pid) },
	{ "color", 0, "WHEN", "use colour; by default on a terminal", set_choice,
	  FIELD(view.display.color), .takes = TAKES_OPTIONAL_WORD, .bare = "always",
	  .aliases = { "colour" }, .choices = color_modes, .modes = ALWAYS },
	{ 0 },
};

static const struct option_row reports[] = {
	{ "report", 0, "NAME,...", "answer a question", set_reports, .takes = TAKES_VALUE,
	  .views = report_views, .list = true, .common = true },
	{ "summary-only", 'c', NULL, "count and time the calls by syscall", FLAG(view.report.summary),
	  .common = true },
	{ "top", 0, NULL, "show a live screen", FLAG(view.report.top), .common = true },
	{ "blocked", 0, NULL, "say what the target waits for, without attaching", set_nothing,
	  .modes = MODE_BIT(MODE_BLOCKED) },
	{ "summary", 'C', NULL, "like -c, after the lines", FLAG(view.report.summary) },
	{ "summary-by-process", 0, NULL, "like -c, for each process", FLAG(view.report.by_process) },
	{ "summary-sort-by", 'S', "KEY", "sort the summary by this column", TEXT(view.report.sort),
	  .choices = sort_keys },
	{ "summary-columns", 'U', "NAME,...", "show these columns in the summary",
	  TEXT(view.report.columns), .choices = summary_columns, .list = true },
	{ "summary-wall-clock", 'w', NULL, "summarise wall time (the default)",
	  FLAG(view.report.wall_clock) },
	{ "summary-syscall-overhead", 'O', "US", "take this off each call's time in the summary",
	  VALUE(set_microseconds, view.report.overhead) },
	{ "rows", 0, "COUNT", "show this many rows of each table, or all",
	  VALUE(set_count, view.report.rows),
	  .modes = LIVE | MODE_BIT(MODE_REPLAY) | MODE_BIT(MODE_DIFF) },
	{ "interval", 0, "SECONDS", "print a report for each period",
	  VALUE(set_seconds, view.report.interval) },
	{ 0 },
};

static const struct option_row profiles[] = {
	{ "stack-trace", 'k', "DETAIL", "show each call's stack; -kk: with file and line",
	  OPTIONAL(set_choice, "symbol"), FIELD(view.profile.stacks), .repeats = { "symbol", "source" },
	  .aliases = { "stack-traces" }, .choices = stack_details, .common = true,
	  .modes = SHOWING },
	{ "sched", 0, NULL, "add the scheduler's events, to explain waits", FLAG(view.profile.sched) },
	{ "sample", 0, "HZ", "add CPU samples (4000 a second)", set_sample_rate,
	  .takes = TAKES_OPTIONAL_WORD },
	{ "library", 0, "NAME", "count only the samples in this library", TEXT(view.profile.library),
	  .once = true },
	{ "gmon", 0, "DIR", "write profiles for gprof into DIR", TEXT(view.profile.gmon),
	  .domain = DOMAIN_DIRECTORY },
	{ "weight", 0, "WHAT", "what a flame graph's widths stand for",
	  VALUE(set_choice, view.profile.weight), .choices = weights },
	{ 0 },
};

static const struct option_row recordings[] = {
	{ "record", 0, "FILE", "save the trace; - is stdout", TEXT(recording.path),
	  .domain = DOMAIN_FILE, .once = true, .common = true },
	{ "replay", 0, "FILE", "read a recording or a perf.data; - is stdin", TEXT(replay),
	  .domain = DOMAIN_FILE, .modes = MODE_BIT(MODE_REPLAY), .once = true, .common = true },
	{ "redact", 0, NULL, "leave out buffers, arguments and environments", FLAG(redact) },
	{ "info", 0, "FILE", "say how a recording was made, and what it holds", TEXT(replay),
	  .domain = DOMAIN_FILE, .modes = MODE_BIT(MODE_INFO), .once = true },
	{ "diff", 0, "GOOD BAD", "say how two recorded runs differ", TEXT(replay),
	  .domain = DOMAIN_FILE, .modes = MODE_BIT(MODE_DIFF), .once = true },
	{ "keep-last", 0, "SIZE", "record only the latest events",
	  VALUE(set_size, recording.keep_last) },
	{ "dump-on", 0, "FILTERS", "write a numbered dump when a call passes these", set_trigger,
	  .takes = TAKES_VALUE, .takes_options = true },
	{ "after", 0, "SECONDS", "let each such dump go on for this long",
	  VALUE(set_seconds, triggers.after) },
	{ "max-dumps", 0, "COUNT", "write this many such dumps at most (10)",
	  VALUE(set_count, triggers.most) },
	{ "timeout", 0, "SECONDS", "end the trace after this long",
	  VALUE(set_seconds, limits.timeout), .modes = LIVE },
	{ "max-size", 0, "SIZE", "end the trace when it is this large",
	  VALUE(set_size, limits.max_size) },
	{ "syscall-limit", 0, "COUNT", "end the trace after this many calls", set_call_limit,
	  .takes = TAKES_VALUE },
	{ "control", 0, "PATH", "take commands on this Unix socket", TEXT(control),
	  .domain = DOMAIN_FILE, .modes = LIVE | MODE_BIT(MODE_SEND), .once = true },
	{ "send", 0, "COMMAND", "send a command to the socket of --control", TEXT(send),
	  .choices = control_commands, .modes = MODE_BIT(MODE_SEND), .once = true },
	{ "paused", 0, NULL, "start paused, until --send resume", FLAG(paused), .modes = LIVE },
	{ 0 },
};

static const struct option_row general[] = {
	{ "engine", 0, "NAME", "trace with bpf, perf or ptrace (auto)", set_engine,
	  .takes = TAKES_VALUE, .choices = engines, .modes = LIVE | MODE_BIT(MODE_CHECK) },
	{ "check", 0, NULL, "say which engines work here, and what others lack", set_nothing,
	  .modes = MODE_BIT(MODE_CHECK), .common = true },
	{ "seccomp-bpf", 0, NULL, "with ptrace, stop only at the chosen calls",
	  FLAG(target.seccomp), .modes = LIVE },
	{ "buffer-size", 0, "SIZE", "the size of each of the kernel's rings",
	  VALUE(set_size, buffer_size), .modes = LIVE | MODE_BIT(MODE_CHECK) },
	{ "spool-size", 0, "SIZE", "how much may wait on disk for slow output",
	  VALUE(set_size, spool_size), .modes = LIVE },
	{ "help", 'h', "all", "show the main options, or all of them", set_help,
	  .takes = TAKES_OPTIONAL_WORD, .bare = "short", .choices = help_lengths },
	{ "version", 'V', NULL, "show the version", set_version },
	{ 0 },
};

static const struct option_row unsupported[] = {
	{ "kvm", .takes = TAKES_VALUE, .qualifiers = { "kvm" },
	  .instead = "use strace, or perf kvm stat" },
	{ "stack-trace-frame-limit", .takes = TAKES_VALUE,
	  .instead = "use -k alone: a stack that was cut short is marked" },
	{ "secontext", .takes = TAKES_OPTIONAL, .qualifiers = { "secontext" },
	  .instead = "use strace for SELinux contexts" },
	{ "debug", 'd', .instead = "use --check to see what works on this machine" },
	{ "tips", .takes = TAKES_OPTIONAL, .instead = "see EXAMPLES in man ftrace-live" },
	{ 0 },
};

const struct option_row *const filter_rows = filters;

const struct option_group option_groups[] = {
	{ "What to trace", targets },
	{ "Filters", filters },
	{ "Faults", faults },
	{ "Output", output },
	{ "Reports", reports },
	{ "Stacks and profiles", profiles },
	{ "Recordings and long traces", recordings },
	{ "Engines and help", general },
	{ NULL, unsupported },
	{ 0 },
};

/* clang-format on */
