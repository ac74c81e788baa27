/* --report procs: the process tree. */
#include <stdlib.h>
#include <sys/wait.h>

#include "model/meaning.h"
#include "base/idmap.h"
#include "record/causes.h"
#include "record/variables.h"
#include "report.h"
#include "surroundings.h"
#include "../writer/text.h"

enum {
	PID,
	PARENT,
	DEPTH,
	START,
	DURATION,
	THREADS,
	CALLS,
	ERRORS,
	READ,
	WRITTEN,
	STATUS,
	EXIT_CODE,
	SIGNAL,
	FORKED,
	COMM,
	ARGS,
	ARGS_CUT,
	COMMAND,
	EARLIER,
	KILLED_BY,
	KILLER_KIND,
	KILLER_PID,
	KILLER_UID,
	DIRECTORY,
	EXECUTABLE,
	VALUES,
	NAMES,
	HASHES,
};

static const struct column columns[] = {
	[PID] = { "pid", "PID", CELL_COUNT, IN_ALL, COLUMN_VITAL },
	[PARENT] = { "parent", "", CELL_COUNT, IN_JSON },
	[DEPTH] = { "depth", "", CELL_COUNT, IN_JSON },
	[START] = { "start_ns", "START", CELL_MOMENT, IN_REPORTS },
	[DURATION] = { "duration_ns", "DURATION", CELL_DURATION, IN_ALL },
	[THREADS] = { "threads", "THREADS", CELL_COUNT, IN_JSON | IN_TOP },
	[CALLS] = { NULL, "CALLS", CELL_COUNT, IN_TOP, COLUMN_RATE | COLUMN_VITAL },
	[ERRORS] = { NULL, "ERRORS", CELL_COUNT, IN_TOP, COLUMN_BLANK_ZERO },
	[READ] = { NULL, "READ", CELL_BYTES, IN_TOP,
		   COLUMN_WITH_NEXT | COLUMN_RATE | COLUMN_BLANK_ZERO },
	[WRITTEN] = { NULL, "WRITTEN", CELL_BYTES, IN_TOP, COLUMN_RATE | COLUMN_BLANK_ZERO },
	[STATUS] = { "status", "STATUS", CELL_TEXT, IN_ALL, COLUMN_VITAL },
	[EXIT_CODE] = { "exit_code", "", CELL_COUNT, IN_JSON },
	[SIGNAL] = { "signal", "", CELL_TEXT, IN_JSON },
	[FORKED] = { "forked", "", CELL_YES, IN_JSON },
	[COMM] = { "comm", "", CELL_TEXT, IN_JSON },
	[ARGS] = { "argv", "", CELL_COMMAND, IN_JSON },
	[ARGS_CUT] = { "argv_cut", "", CELL_YES, IN_JSON },
	[COMMAND] = { NULL, "COMMAND", CELL_PRINTED, IN_TEXT | IN_TOP,
		      COLUMN_INDENTED | COLUMN_VITAL },
	[EARLIER] = { "earlier", "exec'd by", CELL_LIST, IN_REPORTS, COLUMN_BELOW },
	[KILLED_BY] = { "killed_by", "killed by", CELL_TEXT, IN_ALL, COLUMN_BELOW },
	[KILLER_KIND] = { "killer_kind", "", CELL_TEXT, IN_JSON },
	[KILLER_PID] = { "killer_pid", "", CELL_COUNT, IN_JSON },
	[KILLER_UID] = { "killer_uid", "", CELL_COUNT, IN_JSON },
	[DIRECTORY] = { "cwd", "in", CELL_TEXT, IN_REPORTS, COLUMN_BELOW },
	[EXECUTABLE] = { "exe", "runs", CELL_TEXT, IN_REPORTS, COLUMN_BELOW },
	[VALUES] = { "env", "with", CELL_LIST, IN_REPORTS, COLUMN_BELOW },
	[NAMES] = { "env_names", "", CELL_LIST, IN_JSON },
	[HASHES] = { "env_hashes", "", CELL_LIST, IN_JSON },
};

enum { EARLIER_BYTES_MAX = 4096, COMMAND_COLUMNS = 400 };

#define ARGS_BYTES_MAX (48 * MIB)

struct process {
	struct process *parent, *first_child, *last_child, *next_sibling;
	struct process *next; /* In the order in which they were first seen. */
	u64 id;
	u32 pid, parent_pid;
	u32 live_threads, threads;
	u64 start, end;
	int status;
	bool was_born, has_execed, has_ended, has_status, detached, shown;
	bool args_cut, earlier_cut, has_killer;
	struct sender killer;
	struct surroundings surroundings;
	char comm[COMM_SIZE];
	struct buffer args;
	struct buffer earlier; /* A list of the commands that it ran before its latest exec. */
	u64 calls, errors, bytes_read, bytes_written;
};

struct procs {
	struct collector collector;
	struct process *first, *last;
	struct idmap by_pid; /* Those that are alive. */
	struct idmap by_tid;
	struct tally texts; /* Of the surroundings. */
	u64 nr_seen;
	size_t bytes; /* Of the processes that have ended. */
	size_t args_bytes; /* Of all. */
};

static struct process *add_process(struct procs *procs, const struct thread_event *event)
{
	struct process *process = xalloc(sizeof(*process));
	const struct thread *thread = event->thread;

	process->id = ++procs->nr_seen;
	process->pid = thread->pid;
	process->parent_pid = thread->parent;
	process->was_born = event->change == THREAD_BORN;
	process->start = event->time;
	process->parent = idmap_get(&procs->by_pid, thread->parent);
	*(procs->last ? &procs->last->next : &procs->first) = process;
	procs->last = process;
	idmap_put(&procs->by_pid, thread->pid, process);
	return process;
}

static void remove_thread(struct procs *procs, u32 tid, u64 time)
{
	struct process *process = idmap_remove(&procs->by_tid, tid);

	if (!process || --process->live_threads)
		return;
	process->has_ended = true;
	process->end = time;
	procs->bytes += 2 * sizeof(*process) + process->args.capacity + process->earlier.capacity;
	if (idmap_get(&procs->by_pid, process->pid) == process)
		idmap_remove(&procs->by_pid, process->pid);
}

static struct process *process_of(struct procs *procs, const struct thread_event *event)
{
	const struct thread *thread = event->thread;
	struct process *process = idmap_get(&procs->by_tid, thread->tid);

	if (process && process->pid == thread->pid && event->change != THREAD_BORN)
		return process;
	remove_thread(procs, thread->tid, event->time);
	process = idmap_get(&procs->by_pid, thread->pid) ?: add_process(procs, event);
	process->live_threads++;
	process->threads++;
	idmap_put(&procs->by_tid, thread->tid, process);
	return process;
}

/* Half of a word would pass for a whole one. A first word is kept all the same. */
static struct span whole_words(struct span args)
{
	const char *end = memrchr(args.bytes, 0, args.len);

	return end ? (struct span){ args.bytes, end + 1 - args.bytes } : args;
}

static void add_earlier(struct process *process)
{
	struct span args = span_of(&process->args), word;
	bool is_cut = process->args_cut || args.len > COMMAND_COLUMNS;

	if (process->earlier.len >= EARLIER_BYTES_MAX) {
		if (!process->earlier_cut)
			list_add(&process->earlier, span_of_text("..."));
		process->earlier_cut = true;
		return;
	}
	if (args.len > COMMAND_COLUMNS)
		args = whole_words((struct span){ args.bytes, COMMAND_COLUMNS });
	while (list_next(&args, &word)) {
		buffer_span(&process->earlier, word);
		buffer_text(&process->earlier, args.len ? " " : "");
	}
	list_add(&process->earlier, span_of_text(is_cut ? " ..." : ""));
}

static bool take_args(struct procs *procs, struct process *process, const struct record *rec)
{
	const struct item *item = rec ? item_find(rec, ITEM_ARGS) : NULL;
	struct span args;

	if (!item || !item->len)
		return false;
	args = (struct span){ item_payload(item), item->len };
	if (procs->args_bytes > ARGS_BYTES_MAX)
		args.len = MIN(args.len, (size_t)COMMAND_COLUMNS);
	process->args_cut = item->key > args.len || item->len > args.len || item->flags & ITEM_CUT;
	procs->args_bytes -= process->args.capacity;
	buffer_assign(&process->args, process->args_cut ? whole_words(args) : args);
	procs->args_bytes += process->args.capacity;
	return true;
}

static void note_exec(struct procs *procs, struct process *process,
		      const struct thread_event *event)
{
	const struct record_exec *exec = (const struct record_exec *)event->rec;
	bool is_command = process->pid == procs->collector.context->info->command_pid;

	/* Before its first exec, a new process is only a copy of its parent. */
	if ((process->has_execed || (!process->was_born && !is_command)) && process->args.len)
		add_earlier(process);
	process->has_execed = true;
	process->surroundings = surroundings_of(event->rec, &procs->texts);
	if (!take_args(procs, process, event->rec))
		process->args.len = process->args_cut = 0;
	if (exec->old_tid != event->thread->tid)
		remove_thread(procs, exec->old_tid, event->time);
}

static void note_death(struct procs *procs, struct process *process,
		       const struct thread_event *event)
{
	const struct record_death *death = (const struct record_death *)event->rec;
	u8 flags = death ? death->head.flags : DEATH_UNKNOWN;

	if (flags & DEATH_DETACHED) {
		process->detached = true;
	} else if (death && !(flags & (DEATH_UNKNOWN | DEATH_BY_EXEC)) &&
		   (flags & DEATH_OF_GROUP || event->thread->tid == process->pid ||
		    death->status)) {
		process->has_status = true;
		process->status = death->status;
		if (!process->has_killer || process->killer.kind == SENDER_KERNEL)
			process->has_killer |= sender_of(&death->head, &process->killer);
	}
	remove_thread(procs, event->thread->tid, event->time);
}

static void procs_thread(void *state, const struct thread_event *event)
{
	struct procs *procs = state;
	struct process *process = process_of(procs, event);
	const struct thread *thread = event->thread;

	process->shown |= !event->hidden;
	if (thread->tid == thread->pid || !process->comm[0])
		memcpy(process->comm, thread->comm, COMM_SIZE);
	if (!process->parent_pid)
		process->parent_pid = thread->parent;
	if (event->change == THREAD_EXECED)
		note_exec(procs, process, event);
	else if (event->change == THREAD_DIED)
		note_death(procs, process, event);
	else if (event->change != THREAD_STOPPED && !process->has_execed)
		take_args(procs, process, event->rec);
}

static void procs_call(void *state, const struct call *call)
{
	struct procs *procs = state;
	struct process *process = idmap_get(&procs->by_tid, call->thread->tid);
	struct movement moved;

	if (!process)
		return;
	process->calls++;
	process->errors += call->error != 0;
	if (call_movement(call, &moved)) {
		process->bytes_read += moved.from.number >= 0 ? moved.bytes : 0;
		process->bytes_written += moved.to.number >= 0 ? moved.bytes : 0;
	}
	collector_credit(&procs->collector, process->id, call);
}

static void set_status(struct table *table, const struct process *process, struct buffer *text)
{
	int status = process->status;

	text->len = 0;
	if (!process->has_ended || process->detached) {
		buffer_text(text, "running");
	} else if (!process->has_status) {
		buffer_text(text, "ended");
	} else if (WIFEXITED(status)) {
		buffer_printf(text, "exit %d", WEXITSTATUS(status));
		table_set_number(table, EXIT_CODE, WEXITSTATUS(status));
	} else {
		describe_signal(text, WTERMSIG(status));
		table_set_data(table, SIGNAL, text->data, text->len);
		buffer_text(text, WCOREDUMP(status) ? " (core)" : "");
	}
	table_set_data(table, STATUS, text->data, text->len);
}

static void set_killer(struct table *table, const struct sender *killer, struct buffer *text)
{
	text->len = 0;
	sender_describe(text, killer);
	table_set_data(table, KILLED_BY, text->data, text->len);
	table_set_text(table, KILLER_KIND, sender_kind_name(killer->kind));
	if (killer->pid)
		table_set_number(table, KILLER_PID, killer->pid);
	if (killer->kind == SENDER_PROCESS && killer->uid != UID_UNKNOWN)
		table_set_number(table, KILLER_UID, killer->uid);
}

static void set_command(struct table *table, const struct process *process, struct buffer *text)
{
	bool forked = process->was_born && !process->has_execed;

	text->len = 0;
	if (process->args.len && !forked)
		print_command(text, span_of(&process->args));
	else
		buffer_escaped(text, process->comm, strlen(process->comm));
	if (forked) {
		buffer_text(text, " (forked)");
		table_set_number(table, FORKED, true);
	} else if (process->args_cut || text->len > COMMAND_COLUMNS) {
		text->len = MIN(text->len, (size_t)COMMAND_COLUMNS);
		buffer_text(text, "...");
	}
	table_set_data(table, COMMAND, text->data, text->len);
	table_set_data(table, ARGS, process->args.data, process->args.len);
	if (process->args_cut)
		table_set_number(table, ARGS_CUT, true);
}

static void set_variables(struct table *table, struct span list, struct buffer *names)
{
	struct buffer hashes = { 0 };
	struct variable variable;

	names->len = 0;
	while (variable_next(&list, &variable)) {
		list_add(names, variable.name);
		if (variable.exact.len)
			list_add(&hashes, variable.exact);
	}
	table_set_data(table, NAMES, names->data, names->len);
	table_set_data(table, HASHES, hashes.data, hashes.len);
	buffer_release(&hashes);
}

/* Text leaves out what is as its parent has it, and an executable that the command names. */
static void set_surroundings(const struct procs *procs, struct table *table,
			     const struct process *process, struct buffer *text)
{
	const struct surroundings *own = &process->surroundings;
	const struct process *parent = process->parent;
	bool in_full = procs->collector.medium == IN_JSON;
	struct span args = span_of(&process->args), first = { 0 };

	while (parent && !parent->has_execed)
		parent = parent->parent;
	list_next(&args, &first);
	if (in_full || !parent || !span_equal(own->directory, parent->surroundings.directory))
		table_set_data(table, DIRECTORY, own->directory.bytes, own->directory.len);
	if (in_full || !span_equal(path_base(own->executable), path_base(first)))
		table_set_data(table, EXECUTABLE, own->executable.bytes, own->executable.len);
	if (in_full || !parent || !span_equal(own->values, parent->surroundings.values))
		table_set_data(table, VALUES, own->values.bytes, own->values.len);
	if (in_full)
		set_variables(table, own->variables, text);
}

static void add_row(const struct procs *procs, struct sheet *sheet, const struct process *process,
		    u32 depth)
{
	const struct stream_info *info = procs->collector.context->info;
	struct table *table = sheet->main;
	struct buffer text = { 0 };

	table_add_row(table, process->id)->depth = depth;
	table_set_number(table, PID, process->pid);
	if (process->parent_pid)
		table_set_number(table, PARENT, process->parent_pid);
	table_set_number(table, DEPTH, depth);
	if (process->was_born || process->pid == info->command_pid)
		table_set_number(table, START, time_between(info->start_time, process->start));
	table_set_number(
		table, DURATION,
		time_between(process->start, process->has_ended ? process->end : sheet->end));
	table_set_number(table, THREADS, process->threads);
	table_set_number(table, CALLS, process->calls);
	table_set_number(table, ERRORS, process->errors);
	table_set_number(table, READ, process->bytes_read);
	table_set_number(table, WRITTEN, process->bytes_written);
	table_set_text(table, COMM, process->comm);
	table_set_data(table, EARLIER, process->earlier.data, process->earlier.len);
	set_status(table, process, &text);
	if (process->has_killer)
		set_killer(table, &process->killer, &text);
	set_command(table, process, &text);
	if (process->has_execed && procs->collector.medium != IN_TOP)
		set_surroundings(procs, table, process, &text);
	buffer_release(&text);
}

/* A parent was always seen before its child, so there are no cycles. */
static struct process *link_tree(struct procs *procs, struct process *root)
{
	for (struct process *process = procs->first; process; process = process->next) {
		struct process *parent = process->parent ?: root;

		process->first_child = process->last_child = process->next_sibling = NULL;
		*(parent->last_child ? &parent->last_child->next_sibling :
				       &parent->first_child) = process;
		parent->last_child = process;
	}
	return root->first_child;
}

static void procs_describe(void *state, struct sheet *sheet)
{
	struct procs *procs = state;
	struct process root = { 0 }, *process = link_tree(procs, &root);
	u32 depth = 0;

	sheet_add_table(sheet, "processes", columns, ARRAY_SIZE(columns))->if_empty =
		"No processes were seen.";
	if (procs->collector.context->info->captured & CAPTURED_REDACTED)
		sheet_note(sheet, "The trace is redacted, so names stand in for command lines.");
	while (process) {
		if (process->shown)
			add_row(procs, sheet, process, depth);
		if (process->first_child) {
			depth += process->shown;
			process = process->first_child;
			continue;
		}
		while (process && !process->next_sibling) {
			process = process->parent;
			depth -= process && process->shown;
		}
		process = process ? process->next_sibling : NULL;
	}
}

static void remove_processes(struct procs *procs, bool all)
{
	struct process **link = &procs->first, *process;

	for (process = procs->first; process; process = process->next)
		if (process->parent && process->parent->has_ended)
			process->parent = process->parent->parent;
	procs->last = NULL;
	procs->bytes = 0;
	while ((process = *link)) {
		if (!all && !process->has_ended) {
			procs->last = process;
			link = &process->next;
			continue;
		}
		*link = process->next;
		procs->args_bytes -= process->args.capacity;
		buffer_release(&process->args);
		buffer_release(&process->earlier);
		free(process);
	}
}

static size_t procs_size(const void *state)
{
	const struct procs *procs = state;

	return procs->bytes;
}

static void procs_restart(void *state)
{
	remove_processes(state, false);
}

static void procs_release(void *state)
{
	struct procs *procs = state;

	remove_processes(procs, true);
	idmap_release(&procs->by_pid, NULL);
	idmap_release(&procs->by_tid, NULL);
	tally_release(&procs->texts, NULL);
}

const struct collector_ops procs_collector = {
	.name = "procs",
	.without_memory = "a short-lived process may show its name in place of its command line",
	.state_size = sizeof(struct procs),
	.call = procs_call,
	.thread = procs_thread,
	.describe = procs_describe,
	.restart = procs_restart,
	.size = procs_size,
	.release = procs_release,
};

static int procs_open(void *state, const struct view_context *context, struct error *err)
{
	return report_open(state, &procs_collector, context, err);
}

const struct view_ops procs_view = {
	.name = "procs",
	.summary = "the process tree, with command lines, times and exit statuses",
	.classes = CLASS_PROCESS,
	.uses_execs = true,
	.memory = MEMORY_WITHOUT_DATA,
	.open = procs_open,
	REPORT_HOOKS,
};
