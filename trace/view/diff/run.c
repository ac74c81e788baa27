/* The view that fills a struct run. */
#include <fcntl.h>
#include <stdlib.h>

#include "run.h"
#include "view/diff.h"

#define RUN_BYTES_MAX (1024 * MIB)

static struct span keep(struct run *run, struct span text)
{
	return text.bytes ? tally_key(tally_get(&run->texts, text, 1)) : text;
}

static void note_number(struct run *run, u32 number)
{
	if (number)
		idmap_put(&run->numbers, number, (void *)(uintptr_t)number);
}

static u8 *note_path(struct run *run, struct span path)
{
	if (!tally_find(&run->paths, path))
		for (struct span rest = path; rest.len; rest = path_directory(rest))
			tally_get(&run->names, path_base(rest), 1);
	return tally_get(&run->paths, path, 1);
}

static struct program *program_of(struct run *run, u32 pid)
{
	return idmap_get(&run->by_pid, pid) ?: &run->top;
}

static struct program *add_program(struct run *run, const struct thread_event *event)
{
	struct program *program = xalloc(sizeof(*program));
	const struct thread *thread = event->thread;
	struct program *parent = program_of(run, thread->pid);

	*program = (struct program){ .next = run->top.next,
				     .name = keep(run, span_of_text(thread->comm)),
				     .pid = thread->pid,
				     .uid = thread->uid,
				     .order = ++run->clock,
				     .after = parent->latest };
	if (event->rec)
		program->args = keep(run, item_span(item_find(event->rec, ITEM_ARGS)));
	run->top.next = program;
	*(parent->last_child ? &parent->last_child->next_sibling : &parent->first_child) = program;
	parent->last_child = program;
	if (parent->pid == thread->pid)
		parent->successor = program;
	idmap_put(&run->by_pid, thread->pid, program);
	run->bytes += sizeof(*program);
	return program;
}

static struct finding *add_finding(struct run *run, const struct call *call, enum topic topic,
				   struct span subject, int error, const char *success)
{
	struct program *program = program_of(run, call->thread->pid);
	struct finding *finding;

	run->key.len = 0;
	buffer_char(&run->key, (char)topic);
	buffer_span(&run->key, subject);
	finding = tally_get(&program->findings, span_of(&run->key), sizeof(*finding));
	if (!finding->order) {
		finding->order = ++run->clock;
		program->latest = finding;
		run->bytes += 2 * sizeof(*finding) + subject.len;
	}
	if (error && (!finding->error || finding->error == ENOENT))
		finding->error = error;
	if (!error && (!finding->success || !strcmp(finding->success, "found")))
		finding->success = success;
	return finding;
}

static bool is_library(struct span name)
{
	const char *at = name.len ? memmem(name.bytes, name.len, ".so", 3) : NULL;
	const char *end = name.bytes + name.len;

	return at &&
	       (at + 3 == end || (at + 4 < end && at[3] == '.' && at[4] >= '0' && at[4] <= '9'));
}

static const char *success_of(const struct call *call)
{
	switch (call->error ? ACT_LOOKUP : call_action(call)) {
	case ACT_OPEN:
		return call_has_flag(call, O_ACCMODE) ? "written" : "read";
	case ACT_EXEC:
		return "run";
	case ACT_CREATE:
	case ACT_LINK:
	case ACT_RENAME:
		return "made";
	case ACT_DELETE:
		return "removed";
	default:
		return "found";
	}
}

static enum making making_of(const struct call *call)
{
	if (call->error)
		return NOT_MADE;
	if (call_action(call) == ACT_OPEN && call_has_flag(call, O_CREAT))
		return call_has_flag(call, O_EXCL) ? MADE_EXCLUSIVELY : MADE_PLAINLY;
	return strcmp(success_of(call), "made") ? NOT_MADE : MADE_EXCLUSIVELY;
}

/* These errors say that the file is there. */
static int error_of(const struct call *call)
{
	bool is_answer = call->error == EEXIST || call->error == ENODATA ||
			 call->error == ENOTEMPTY ||
			 (call->error == EINVAL && call_action(call) == ACT_READ_LINK);

	return is_answer || !call_failed(call) ? 0 : call->error;
}

static void note_lookup(struct run *run, const struct call *call, struct span path)
{
	struct span opened = call_action(call) == ACT_OPEN ? call_result_fd(call).name :
							     (struct span){ 0 };
	u8 *making = note_path(run, path);
	bool loads = is_library(path_base(path)) && !making_of(call);
	struct finding *finding = add_finding(run, call, loads ? TOPIC_LIBRARY : TOPIC_FILE,
					      loads ? path_base(path) : path, error_of(call),
					      success_of(call));

	*making = *making ?: making_of(call);
	if (!finding->real.len && span_starts_with(opened, "/") && !call_has_flag(call, O_ACCMODE))
		finding->real = tally_key(note_path(run, opened));
}

static void note_exec(struct run *run, const struct thread_event *event)
{
	const struct call *call = event->thread->call;
	struct buffer path = { 0 };
	struct surroundings *own;

	/* The call ends in the new program, but it was the old one that looked for it. */
	if (call && call_action(call) == ACT_EXEC && call_nth_path(call, 0, &path))
		note_lookup(run, call, span_of(&path));
	buffer_release(&path);
	own = &add_program(run, event)->surroundings;
	*own = surroundings_of(event->rec, &run->texts);
	if (own->directory.len)
		note_path(run, own->directory);
	if (own->executable.len)
		note_path(run, own->executable);
}

static void note_death(struct run *run, const struct thread_event *event)
{
	const struct record_death *death = (const struct record_death *)event->rec;
	struct program *program = program_of(run, event->thread->pid);

	if (!death || death->head.flags & ~DEATH_OF_GROUP || program->pid != event->thread->pid ||
	    (!death->head.flags && event->thread->tid != program->pid))
		return;
	program->has_status = true;
	program->status = death->status;
	program->end_order = ++run->clock;
}

static void run_thread(void *state, const struct thread_event *event)
{
	const struct thread *thread = event->thread;
	struct run *run = state;

	note_number(run, thread->tid);
	if (event->change == THREAD_BORN && thread->tid == thread->pid)
		idmap_put(&run->by_pid, thread->pid, program_of(run, thread->parent));
	else if (event->change == THREAD_FOUND && !idmap_get(&run->by_pid, thread->pid) &&
		 thread->pid != run->context->info->command_pid)
		add_program(run, event);
	else if (event->change == THREAD_EXECED)
		note_exec(run, event);
	else if (event->change == THREAD_DIED)
		note_death(run, event);
}

static void note_socket(struct run *run, const struct fact *fact)
{
	const struct socket_fact *socket = &fact->socket;

	if (socket->fd && socket->fd->socket) {
		note_number(run, socket->fd->socket->port);
		note_number(run, socket->fd->socket->peer_port);
	}
	if (!socket->endpoint || !socket->ends_connect)
		return;
	tally_get(&run->endpoints, socket->endpoint->name, 1);
	if (span_contains(socket->endpoint->name, ":"))
		note_number(run, atoi(strrchr(keep(run, socket->endpoint->name).bytes, ':') + 1));
	add_finding(run, fact->call, TOPIC_ENDPOINT, socket->endpoint->name, socket->error,
		    "connected");
}

static void run_fact(void *state, const struct fact *fact)
{
	if (fact->is_hidden || fact->certainty == FACT_UNKNOWN)
		return;
	if (fact->kind == FACT_SOCKET)
		note_socket(state, fact);
	else if (fact->kind == FACT_LOOKUP && fact->lookup.purpose != LOOKUP_TO_LIST &&
		 (call_action(fact->call) != ACT_EXEC || fact->call->error))
		note_lookup(state, fact->call, fact->lookup.path);
}

/* Other errors come and go with the timing of a run. */
static bool is_refusal(const struct call *call)
{
	static const int refusals[] = { EPERM,	    ENOSYS,	   ENOMEM,	 ENOSPC,    EDQUOT,
					EFBIG,	    EMFILE,	   ENFILE,	 EIO,	    EROFS,
					EADDRINUSE, EADDRNOTAVAIL, EAFNOSUPPORT, EOPNOTSUPP };

	for (size_t i = 0; i < ARRAY_SIZE(refusals); i++)
		if (call->error == refusals[i])
			return true;
	return call->error == EACCES && call->row->classes;
}

/* What a sigreturn leaves in the result's register is that of the code which it resumes. */
static void run_call(void *state, const struct call *call)
{
	if (call->state == CALL_RETURNED && call->row && !syscall_has_role(call->row, ROLE_PATH) &&
	    call_action(call) != ACT_CONNECT && call_action(call) != ACT_SIGRETURN &&
	    (!call->error || is_refusal(call)))
		add_finding(state, call, TOPIC_CALL, span_of_text(call->row->name), call->error,
			    "ok");
}

static int run_open(void *state, const struct view_context *context, struct error *err)
{
	((struct run *)state)->context = context;
	return 0;
}

static void run_loss(void *state, const struct record_loss *loss)
{
}

static int run_flush(void *state, struct error *err)
{
	const struct run *run = state;

	if (run->bytes + run->paths.bytes + run->texts.bytes + run->names.bytes < RUN_BYTES_MAX)
		return 0;
	refuse(err, "the run is too large to compare in 1 GiB of memory");
	err->cure = "copy a part of each recording first, with --replay, --record and a filter";
	return -EFBIG;
}

static void run_release(void *state)
{
	struct run *run = state;

	for (struct program *program = run->top.next, *next; program; program = next) {
		next = program->next;
		tally_release(&program->findings, NULL);
		free(program);
	}
	tally_release(&run->top.findings, NULL);
	tally_release(&run->texts, NULL);
	tally_release(&run->paths, NULL);
	tally_release(&run->names, NULL);
	tally_release(&run->coinages, NULL);
	tally_release(&run->endpoints, NULL);
	idmap_release(&run->by_pid, NULL);
	idmap_release(&run->numbers, NULL);
	buffer_release(&run->key);
}

const struct view_ops run_view = {
	.name = "run",
	.facts = FACT_LOOKUP | FACT_SOCKET,
	.classes = EVERY_CLASS,
	.state_size = sizeof(struct run),
	.open = run_open,
	.fact = run_fact,
	.call = run_call,
	.thread = run_thread,
	.loss = run_loss,
	.flush = run_flush,
	.release = run_release,
};
