/* The table of traced threads, and the records of their births, names, execs and deaths. */
#include <limits.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "syscalltbl/call.h"
#include "tracer.h"

struct tracee *tracee_add(struct tracer *tracer, pid_t tid)
{
	struct tracee *tracee = xalloc(sizeof(*tracee));

	tracee->tid = tid;
	tracee->uid = UID_UNKNOWN;
	tracee->identified_at = tracer->now;
	idmap_put(&tracer->tracees, tid, tracee);
	tracer->nr_newborns++;
	return tracee;
}

void tracee_mark_stopped(struct tracer *tracer, struct tracee *tracee)
{
	tracer->nr_seized -= tracee->seized;
	tracee->seized = false;
}

void tracee_remove(struct tracer *tracer, struct tracee *tracee)
{
	tracee_mark_stopped(tracer, tracee);
	tracer->nr_newborns -= !tracee->pid;
	idmap_remove(&tracer->mapped, tracee->tid);
	idmap_remove(&tracer->tracees, tracee->tid);
	proc_forget_memory(tracee->tid);
	if (tracer->config->injector)
		injector_forget(tracer->config->injector, tracee->tid);
	free(tracee);
}

bool tracee_is_shown(const struct tracer *tracer, const struct tracee *tracee)
{
	return !tracee->hidden && !tracer->paused && !tracer->leaving;
}

/* Returns whether the uid or the name has changed. @status is zeroed if /proc has no answer. */
static bool identify(struct tracer *tracer, struct tracee *tracee, struct proc_status *status)
{
	bool changed;

	tracee->identified_at = tracer->now;
	if (!proc_read_status(tracee->tid, status))
		return false;
	changed = tracee->uid != status->uid || strcmp(tracee->comm, status->comm) != 0;
	tracee->uid = status->uid;
	memcpy(tracee->comm, status->comm, COMM_SIZE);
	return changed;
}

static struct record_thread *add_thread_record(struct tracer *tracer, const struct tracee *tracee,
					       pid_t parent)
{
	struct record_thread *rec = record_add(&tracer->records, RECORD_THREAD, tracee->tid,
					       tracer->now);

	rec->pid = tracee->pid;
	rec->parent = parent;
	rec->uid = tracee->uid;
	memcpy(rec->comm, tracee->comm, COMM_SIZE);
	return rec;
}

/* For when /proc has no answer. Signal 0 is never sent. */
static pid_t guess_process(pid_t tid, const struct tracee *creator)
{
	return creator && (!tgkill(creator->pid, tid, 0) || errno == EPERM) ? creator->pid : tid;
}

void tracee_introduce(struct tracer *tracer, struct tracee *tracee, const struct tracee *creator)
{
	struct proc_status status;
	struct record_thread *rec;

	identify(tracer, tracee, &status);
	tracee->pid = status.pid ?: guess_process(tracee->tid, creator);
	tracer->nr_newborns--;
	if (tracee->hidden)
		return;
	rec = add_thread_record(tracer, tracee, status.parent);
	if (!creator)
		return;
	rec->creator = creator->tid;
	rec->head.flags = THREAD_FORKED;
	if (!syscall(SYS_kcmp, creator->tid, tracee->tid, KCMP_FILES, 0, 0))
		rec->head.flags |= THREAD_SHARES_FDS;
}

void tracee_reidentify(struct tracer *tracer, struct tracee *tracee)
{
	struct proc_status status;

	if (identify(tracer, tracee, &status) && !tracee->hidden)
		add_thread_record(tracer, tracee, status.parent);
}

/* A thread that execs takes over its leader's tid, and the leader's death is never reported. */
static struct tracee *replace_leader(struct tracer *tracer, struct tracee *leader, pid_t old_tid)
{
	struct tracee *heir = idmap_remove(&tracer->tracees, old_tid);

	if (!heir)
		return leader;
	heir->tid = leader->tid;
	heir->hidden &= leader->hidden;
	tracee_remove(tracer, leader);
	idmap_put(&tracer->tracees, heir->tid, heir);
	return heir;
}

/* The kernel leaves the path that it was given on the new stack. */
static bool exec_path(const struct tracee *tracee, char path[static PATH_MAX])
{
	enum { AUXV_EXECFN = 31 };
	struct buffer vector = { 0 };
	size_t word = sizeof(u64), len = 0;

	proc_read(&vector, tracee->tid, "auxv");
	/* No type is as high as that, so this is the first value of a 32-bit program. */
	if (vector.len >= word && load_unsigned((const u8 *)vector.data, word) > UINT32_MAX)
		word = sizeof(u32);
	for (size_t at = 0; !len && at + 2 * word <= vector.len; at += 2 * word)
		if (load_unsigned((const u8 *)vector.data + at, word) == AUXV_EXECFN)
			len = proc_read_memory(
				tracee->tid,
				load_unsigned((const u8 *)vector.data + at + word, word), path,
				PATH_MAX);
	buffer_release(&vector);
	return memchr(path, 0, len);
}

/* The call's entry has a script's own place already. */
static void add_loaded_files(struct tracer *tracer, size_t offset, const struct tracee *tracee)
{
	struct __ptrace_syscall_info info = { 0 };
	struct buffer items = { 0 };
	char path[PATH_MAX];

	ptrace_request(PTRACE_GET_SYSCALL_INFO, tracee->tid, sizeof(info), (unsigned long)&info);
	if (exec_path(tracee, path))
		items_append(&items, (struct item){ .kind = ITEM_PROGRAM }, span_of_text(path),
			     (struct span){ 0 });
	proc_describe_fd(&items, tracee->tid, FD_CWD, source_extras(tracer->config));
	proc_describe_loaded(&items, tracee->tid, info.instruction_pointer);
	items_add(&tracer->records, offset, items.data, items.len);
	buffer_release(&items);
}

struct tracee *tracee_execed(struct tracer *tracer, struct tracee *leader)
{
	size_t offset = tracer->records.len;
	unsigned long old_tid = leader->tid;
	struct tracee *tracee = leader;
	struct proc_status status;
	struct record_exec *rec;
	u32 argc, envc = 0;

	ptrace_request(PTRACE_GETEVENTMSG, leader->tid, 0, (unsigned long)&old_tid);
	if ((pid_t)old_tid != leader->tid)
		tracee = replace_leader(tracer, leader, old_tid);
	idmap_remove(&tracer->mapped, tracee->tid);
	proc_forget_memory(tracee->tid);
	identify(tracer, tracee, &status);
	if (tracee->hidden)
		return tracee;

	record_add(&tracer->records, RECORD_EXEC, tracee->tid, tracer->now);
	if (tracer->config->identities)
		add_loaded_files(tracer, offset, tracee);
	argc = proc_add_strings(&tracer->records, offset, ITEM_ARGS, tracee->tid, "cmdline");
	if (tracer->config->environments)
		envc = proc_add_strings(&tracer->records, offset, ITEM_ENVIRONMENT, tracee->tid,
					"environ");
	rec = (struct record_exec *)(tracer->records.data + offset);
	rec->old_tid = old_tid;
	rec->argc = argc;
	rec->envc = envc;
	rec->uid = tracee->uid;
	memcpy(rec->comm, tracee->comm, COMM_SIZE);
	return tracee;
}

void tracee_died(struct tracer *tracer, struct tracee *tracee, int status, u8 flags)
{
	struct command *command = tracer->target->command;

	if (command && command->pid == tracee->tid && !command->reaped && !flags) {
		command->status = status;
		command->reaped = true;
	}
	if (!tracee->hidden) {
		struct record_death *rec = record_add(&tracer->records, RECORD_DEATH, tracee->tid,
						      tracer->now);

		rec->head.flags = flags;
		rec->status = status;
	}
	tracee_remove(tracer, tracee);
}
