/* Turns perf's facts into records, and lets an exit meet no entry but its own. */
#include <stdlib.h>
#include <sys/wait.h>

#include "perf_data.h"
#include "syscalltbl/syscall.h"

/* The number that an exec returns with, if its new program is for i386 or for 32-bit Arm. */
#define EXECVE_32 11

struct perf_process {
	size_t nr_threads;
	u32 parent;
	u32 exec_caller; /* The thread that entered an exec last. */
	bool exiting; /* By exit_group(), with @status. */
	int status;
	bool is_32_bit;
};

struct perf_thread {
	u32 tid;
	u32 pid;
	struct perf_process *process;
	char comm[COMM_SIZE];
	bool introduced; /* perf lists many threads that never make a call. */
	bool exiting; /* By exit(), with @status. */
	int status;

	bool has_called;
	bool in_call;
	s32 nr; /* These three are of the latest call. */
	enum action action;
	u64 epoch;
};

static void forget_thread(struct perf_calls *calls, u32 tid)
{
	struct perf_thread *thread = idmap_remove(&calls->threads, tid);

	if (thread && !--thread->process->nr_threads)
		free(idmap_remove(&calls->processes, thread->pid));
	free(thread);
}

static struct perf_thread *find_thread(struct perf_calls *calls, const struct perf_fact *fact)
{
	struct perf_thread *thread = idmap_get(&calls->threads, fact->tid);

	if (thread)
		return thread;
	thread = xalloc(sizeof(*thread));
	thread->tid = fact->tid;
	thread->pid = fact->pid;
	thread->process = idmap_get(&calls->processes, fact->pid);
	if (!thread->process) {
		thread->process = xalloc(sizeof(*thread->process));
		idmap_put(&calls->processes, fact->pid, thread->process);
	}
	thread->process->nr_threads++;
	idmap_put(&calls->threads, fact->tid, thread);
	return thread;
}

static struct record_thread *introduce(struct perf_thread *thread, u64 time, struct buffer *batch)
{
	struct record_thread *rec = record_add(batch, RECORD_THREAD, thread->tid, time);

	rec->pid = thread->pid;
	rec->parent = thread->process->parent;
	rec->uid = UID_UNKNOWN;
	memcpy(rec->comm, thread->comm, COMM_SIZE);
	thread->introduced = true;
	return rec;
}

static void add_unseen_call(const struct perf_fact *fact, struct buffer *batch)
{
	struct record_loss *loss = record_add(batch, RECORD_LOSS, fact->tid, fact->time);

	loss->head.flags = LOSS_UNSEEN;
	loss->calls = 1;
}

static void note_action(struct perf_thread *thread, const struct perf_fact *fact)
{
	int status = W_EXITCODE((int)(fact->args[0] & 0xff), 0);

	if (thread->action == ACT_EXEC) {
		thread->process->exec_caller = thread->tid;
	} else if (thread->action == ACT_EXIT) {
		thread->exiting = true;
		thread->status = status;
	} else if (thread->action == ACT_EXIT_GROUP && !thread->process->exiting) {
		thread->process->exiting = true;
		thread->process->status = status;
	}
}

static void add_enter(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	struct perf_thread *thread = find_thread(calls, fact);
	const struct syscall *row;
	struct record_enter *rec;
	enum abi_id abi;

	if (fact->register_bits)
		thread->process->is_32_bit = fact->register_bits == 32;
	if (!thread->introduced)
		introduce(thread, fact->time, batch);
	/* No table has the numbers of 32-bit Arm. */
	if (thread->process->is_32_bit && calls->abi == ABI_AARCH64) {
		add_unseen_call(fact, batch);
		thread->has_called = thread->in_call = false;
		return;
	}
	abi = thread->process->is_32_bit ? ABI_I386 : calls->abi;
	rec = record_add(batch, RECORD_ENTER, fact->tid, fact->time);
	rec->head.flags = entry_flags_of_abi(abi);
	rec->nr = fact->nr;
	rec->uid = UID_UNKNOWN;
	for (int i = 0; i < NR_ARGS; i++)
		rec->args[i] = abi == ABI_I386 ? (u32)fact->args[i] : fact->args[i];

	row = syscall_by_number(&abis[abi], fact->nr);
	thread->action = row ? row->action : ACT_NONE;
	thread->nr = fact->nr;
	thread->epoch = calls->epoch;
	thread->has_called = thread->in_call = true;
	note_action(thread, fact);
}

/* A sigreturn exits with number -1, and an exec with the number that its new program's ABI has. */
static bool is_own_exit(const struct perf_thread *thread, const struct perf_fact *fact)
{
	return fact->nr == thread->nr || (thread->action == ACT_SIGRETURN && fact->nr == -1) ||
	       (thread->action == ACT_EXEC && !fact->result);
}

static s64 result_of(const struct perf_thread *thread, s64 result)
{
	if (!thread->process->is_32_bit)
		return result;
	return (u32)result >= (u32)-MAX_ERRNO ? (s64)(s32)result : (s64)(u32)result;
}

static void add_exit(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	struct perf_thread *thread = find_thread(calls, fact);
	bool after_loss = thread->epoch != calls->epoch;

	if (thread->in_call) {
		struct record_exit *rec = record_add(batch, RECORD_EXIT, fact->tid, fact->time);

		if (after_loss || !is_own_exit(thread, fact))
			rec->head.flags = EXIT_UNKNOWN;
		else
			rec->result = result_of(thread, fact->result);
	} else if (thread->has_called && !after_loss) {
		/*
		 * seccomp turned the call away before its entry. A thread's first exit is
		 * different: it returns from the fork, or from a call that is older than the file.
		 */
		add_unseen_call(fact, batch);
	}
	if (thread->action == ACT_EXEC && !fact->result)
		thread->process->is_32_bit = fact->nr == EXECVE_32 && calls->abi != ABI_I386;
	thread->in_call = false;
	thread->action = ACT_NONE;
}

static void add_fork(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	struct perf_thread *thread, *creator;
	struct record_thread *rec;

	forget_thread(calls, fact->tid);
	thread = find_thread(calls, fact);
	if (fact->pid != fact->creator.pid)
		thread->process->parent = fact->creator.pid;
	if (!fact->time)
		return;
	creator = idmap_get(&calls->threads, fact->creator.tid);
	if (creator && creator != thread) {
		memcpy(thread->comm, creator->comm, COMM_SIZE);
		thread->process->is_32_bit = creator->process->is_32_bit;
	}
	rec = introduce(thread, fact->time, batch);
	rec->head.flags = THREAD_FORKED;
	rec->creator = fact->creator.tid;
}

static void add_name(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	struct perf_thread *thread = find_thread(calls, fact);

	memcpy(thread->comm, fact->comm, COMM_SIZE);
	if (thread->introduced)
		introduce(thread, fact->time, batch);
}

/* Returns the thread that made the exec, under the leader's tid, which it has now. */
static struct perf_thread *take_over(struct perf_calls *calls, const struct perf_fact *fact,
				     u32 *old_tid)
{
	struct perf_thread *leader = find_thread(calls, fact);
	struct perf_thread *caller = idmap_get(&calls->threads, leader->process->exec_caller);

	*old_tid = fact->tid;
	if (!caller || caller == leader || caller->process != leader->process ||
	    caller->action != ACT_EXEC || leader->action == ACT_EXEC)
		return leader;
	*old_tid = caller->tid;
	*leader = *caller;
	leader->tid = fact->tid;
	forget_thread(calls, *old_tid);
	return leader;
}

static void add_exec(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	u32 old_tid;
	struct perf_thread *thread = take_over(calls, fact, &old_tid);
	struct record_exec *rec;

	memcpy(thread->comm, fact->comm, COMM_SIZE);
	if (!thread->introduced)
		introduce(thread, fact->time, batch);
	rec = record_add(batch, RECORD_EXEC, fact->tid, fact->time);
	rec->old_tid = old_tid;
	rec->uid = UID_UNKNOWN;
	memcpy(rec->comm, fact->comm, COMM_SIZE);
	thread->in_call = thread->in_call && thread->action == ACT_EXEC;
	thread->action = ACT_EXEC;
}

/* The file has no exit status but the one that was asked for. */
static void add_death(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	const struct perf_thread *thread = idmap_get(&calls->threads, fact->tid);

	if (thread && thread->introduced) {
		struct record_death *rec = record_add(batch, RECORD_DEATH, fact->tid, fact->time);

		if (thread->process->exiting) {
			rec->head.flags = DEATH_OF_GROUP;
			rec->status = thread->process->status;
		} else {
			rec->head.flags = thread->exiting ? 0 : DEATH_UNKNOWN;
			rec->status = thread->status;
		}
	}
	forget_thread(calls, fact->tid);
}

/* perf counts events, of which a call has two. */
static void add_loss(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	struct record_loss *loss;

	calls->epoch++;
	if (!fact->count)
		return;
	loss = record_add(batch, RECORD_LOSS, 0, fact->time);
	loss->head.flags = LOSS_RING;
	loss->calls = fact->count / 2;
	loss->events = fact->count % 2;
}

static void add_damage(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	calls->epoch++;
	damage_mark(batch, fact->time);
}

void perf_calls_add(struct perf_calls *calls, const struct perf_fact *fact, struct buffer *batch)
{
	static void (*const adders[])(struct perf_calls * calls, const struct perf_fact *fact,
				      struct buffer *batch) = {
		[FACT_ENTER] = add_enter, [FACT_EXIT] = add_exit,	[FACT_FORK] = add_fork,
		[FACT_NAME] = add_name,	  [FACT_EXEC] = add_exec,	[FACT_DEATH] = add_death,
		[FACT_LOSS] = add_loss,	  [FACT_LOSS_TOTAL] = add_loss, [FACT_DAMAGE] = add_damage,
	};

	adders[fact->kind](calls, fact, batch);
}

void perf_calls_release(struct perf_calls *calls)
{
	idmap_release(&calls->threads, free);
	idmap_release(&calls->processes, free);
}
