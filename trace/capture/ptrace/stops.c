/* Tells the kinds of ptrace stop apart, and answers each so that the tracee notices nothing. */
#include <signal.h>
#include <sys/wait.h>

#include "record/profile.h"
#include "tracer.h"

#define SYSCALL_STOP (SIGTRAP | 0x80)

/* A creator that is killed in its fork never reports the child. */
#define ORPHAN_AGE (500 * NS_PER_MS)

/* A call that was replaced needs its result before its thread can be let go. */
static bool may_leave(const struct tracer *tracer, const struct tracee *tracee)
{
	return tracer->leaving && !(tracee->fault && tracee->fault->replaces_call);
}

/* A request fails only if the tracee was killed meanwhile, and that is reported next. */
static void resume(struct tracer *tracer, struct tracee *tracee)
{
	int signo = tracee->signal_to_give;
	/* If we take the samples ourselves, we must know whether a thread is in a call. */
	bool skips_calls = tracee->filtered ||
			   (tracer->config->only_samples && !tracer->config->sample_hz);
	int request = PTRACE_SYSCALL;

	tracee->is_held = false;
	tracee->held_until = 0;
	tracee->signal_to_give = 0;
	/* Without a tracer, the calls that our filter stops at would fail. */
	if (may_leave(tracer, tracee) && !(tracer->options & PTRACE_O_TRACESECCOMP)) {
		if (!ptrace_request(PTRACE_DETACH, tracee->tid, 0, signo))
			tracee_remove(tracer, tracee);
		return;
	}
	if (tracee->phase == PHASE_LISTENING)
		request = PTRACE_LISTEN;
	else if (may_leave(tracer, tracee) || (skips_calls && tracee->phase == PHASE_OUTSIDE))
		request = PTRACE_CONT;
	ptrace_request(request, tracee->tid, 0, signo);
	waiting_expect(tracer, tracee->tid);
}

static void resume_or_hold(struct tracer *tracer, struct tracee *tracee)
{
	bool awaits_output = tracer_must_be_read(tracer) && !tracer->seizing;

	if (tracer->leaving || (!awaits_output && !tracee->held_until)) {
		resume(tracer, tracee);
		return;
	}
	tracee->is_held = true;
	buffer_add(&tracer->held, &tracee->tid, sizeof(tracee->tid));
}

u64 stops_release_held(struct tracer *tracer)
{
	pid_t *tids = (pid_t *)tracer->held.data;
	u64 now = clock_now(), next = UINT64_MAX;
	size_t kept = 0;

	for (size_t i = 0; i < tracer->held.len / sizeof(*tids); i++) {
		struct tracee *tracee = idmap_get(&tracer->tracees, tids[i]);

		if (!tracee || !tracee->is_held)
			continue;
		if (tracer->leaving || tracee->held_until <= now) {
			resume(tracer, tracee);
		} else {
			next = MIN(next, tracee->held_until);
			tids[kept++] = tids[i];
		}
	}
	tracer->held.len = kept * sizeof(*tids);
	return next;
}

/* Returns false if -b execve has let the tracee go. */
static bool stays_after_exec(struct tracer *tracer, struct tracee *tracee)
{
	bool is_first = tracee->is_launching;

	tracee->is_launching = false;
	if (is_first || !tracer->target->detach_on_exec)
		return true;
	ptrace_request(PTRACE_DETACH, tracee->tid, 0, 0);
	tracee_died(tracer, tracee, 0, DEATH_UNKNOWN | DEATH_DETACHED);
	return false;
}

static void on_signal(struct tracer *tracer, struct tracee *tracee)
{
	struct record_signal *rec;
	siginfo_t info;
	size_t offset;

	tracee->phase = PHASE_OUTSIDE;
	tracee->prodded = false;
	if (tracee->hidden || tracer->leaving ||
	    ptrace_request(PTRACE_GETSIGINFO, tracee->tid, 0, (unsigned long)&info))
		return;
	if (tracer->config->stacks)
		stacks_update_mappings(tracer, tracee);
	extras_on_signal(tracer, tracee, &info);
	offset = tracer->records.len;
	rec = record_add(&tracer->records, RECORD_SIGNAL, tracee->tid, tracer->now);
	memcpy(rec->info, &info, sizeof(rec->info));
	if (tracer->config->stacks)
		stacks_add(tracer, offset, tracee, STACK_BYTES);
}

static void on_group_stop(struct tracer *tracer, struct tracee *tracee, int signo)
{
	if (tracee->phase != PHASE_LISTENING && !tracee->hidden && !tracer->leaving) {
		struct record *rec = record_add(&tracer->records, RECORD_STOP, tracee->tid,
						tracer->now);

		rec->flags = signo;
	}
	tracee->phase = PHASE_LISTENING;
	tracee->prodded = false;
}

/* An interrupt of ours, a newborn's first stop, or the end of a stop by job control. */
static void on_trap(struct tracer *tracer, struct tracee *tracee)
{
	if (tracee->phase == PHASE_LISTENING)
		tracee->phase = PHASE_OUTSIDE;
	else if (tracee->prodded)
		samples_take(tracer, tracee);
	tracee->prodded = false;
}

/* Returns the child, if it has a stop that waits to be handled. */
static struct tracee *on_fork(struct tracer *tracer, struct tracee *creator)
{
	struct tracee *child;
	unsigned long tid;
	bool waits;

	if (ptrace_request(PTRACE_GETEVENTMSG, creator->tid, 0, (unsigned long)&tid))
		return NULL;
	creator->latest_child = (pid_t)tid;
	child = idmap_get(&tracer->tracees, tid);
	waits = child;
	if (!child) {
		/* It was taken for an orphan, and has ended since. */
		if (!waiting_is_possible(tid))
			return NULL;
		child = tracee_add(tracer, tid);
		waiting_expect(tracer, tid);
	} else if (child->pid) {
		return NULL;
	}
	child->filtered = creator->filtered;
	child->hidden = !tracer->target->follow;
	tracee_introduce(tracer, child, creator);
	return waits ? child : NULL;
}

/* Returns a newborn whose turn it is now, or NULL. */
static struct tracee *handle(struct tracer *tracer, struct tracee *tracee, int status)
{
	int signo = WSTOPSIG(status), event = status >> 16;
	struct tracee *child = NULL;

	if (!WIFSTOPPED(status)) {
		tracee_died(tracer, tracee, status, 0);
		return NULL;
	}
	if (unlikely(tracee->seized)) {
		tracee_mark_stopped(tracer, tracee);
		calls_on_first_stop(tracer, tracee);
	}

	if (signo == SYSCALL_STOP || event == PTRACE_EVENT_SECCOMP) {
		calls_on_syscall_stop(tracer, tracee);
	} else if (!event) {
		on_signal(tracer, tracee);
		tracee->signal_to_give = signo;
	} else if (event == PTRACE_EVENT_EXEC) {
		tracee = tracee_execed(tracer, tracee);
		if (!stays_after_exec(tracer, tracee))
			return NULL;
	} else if (event != PTRACE_EVENT_STOP) {
		child = on_fork(tracer, tracee);
	} else if (signo == SIGTRAP) {
		on_trap(tracer, tracee);
	} else {
		on_group_stop(tracer, tracee, signo);
	}
	resume_or_hold(tracer, tracee);
	return child;
}

void stops_handle(struct tracer *tracer, pid_t tid, int status)
{
	struct tracee *tracee = idmap_get(&tracer->tracees, tid) ?: tracee_add(tracer, tid);
	struct tracee *child;

	/* The exec of a thread whose leader had ended before we came. */
	if (unlikely(!tracee->pid) && status >> 16 == PTRACE_EVENT_EXEC)
		tracee_introduce(tracer, tracee, NULL);
	if (unlikely(!tracee->pid)) {
		tracee->first_status = status;
		return;
	}
	child = handle(tracer, tracee, status);
	if (child)
		handle(tracer, child, child->first_status);
}

static struct tracee *find_orphan(const struct tracer *tracer)
{
	struct tracee *tracee;

	idmap_for_each(&tracer->tracees, tracee) {
		if (!tracee->pid && (tracer->now - tracee->identified_at > ORPHAN_AGE ||
				     tracer->nr_newborns == tracer->tracees.count))
			return tracee;
	}
	return NULL;
}

void stops_free_orphans(struct tracer *tracer)
{
	struct tracee *orphan;

	if (!tracer->nr_newborns ||
	    (tracer->nr_newborns < tracer->tracees.count && tracer->now < tracer->next_orphan_hunt))
		return;
	tracer->next_orphan_hunt = tracer->now + ORPHAN_AGE / 4;
	while (tracer->nr_newborns && (orphan = find_orphan(tracer))) {
		orphan->hidden = !tracer->target->follow;
		tracee_introduce(tracer, orphan, NULL);
		handle(tracer, orphan, orphan->first_status);
	}
}
