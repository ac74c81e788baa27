/*
 * Signals, from where they are sent and where they are taken. Two sorts are never taken: the kernel
 * drops an ignored one, and turns most fatal ones into a SIGKILL for every thread.
 */
#include <signal.h>

#include "record/causes.h"
#include "tracer.h"

/* signal_generate's result. */
enum { SENT_QUEUED, SENT_IGNORED, SENT_ALREADY_PENDING, SENT_OVERFLOW, SENT_WITHOUT_INFO };

enum default_action { TERMINATES, DUMPS_CORE, STOPS, DOES_NOTHING };

static enum default_action default_action(int number)
{
	static const u8 actions[] = {
		[SIGQUIT] = DUMPS_CORE,	  [SIGILL] = DUMPS_CORE,   [SIGTRAP] = DUMPS_CORE,
		[SIGABRT] = DUMPS_CORE,	  [SIGBUS] = DUMPS_CORE,   [SIGFPE] = DUMPS_CORE,
		[SIGSEGV] = DUMPS_CORE,	  [SIGXCPU] = DUMPS_CORE,  [SIGXFSZ] = DUMPS_CORE,
		[SIGSYS] = DUMPS_CORE,	  [SIGSTOP] = STOPS,	   [SIGTSTP] = STOPS,
		[SIGTTIN] = STOPS,	  [SIGTTOU] = STOPS,	   [SIGCHLD] = DOES_NOTHING,
		[SIGCONT] = DOES_NOTHING, [SIGURG] = DOES_NOTHING, [SIGWINCH] = DOES_NOTHING,
	};

	return (size_t)number < ARRAY_SIZE(actions) ? actions[number] : TERMINATES;
}

static struct signal_facts facts_of(const struct tracer *tracer, const struct hit *hit)
{
	return (struct signal_facts){
		.number = (s32)hit_field(hit, SIGNAL_NUMBER),
		.error = (s32)hit_field(hit, SIGNAL_ERRNO),
		.code = (s32)hit_field(hit, SIGNAL_CODE),
		.time = tracer->time,
	};
}

static void add_signal(struct tracer *tracer, const struct task *task,
		       const struct signal_facts *signal, u8 flags)
{
	const s32 info[] = { signal->number, signal->error, signal->code };
	struct record_signal *rec = record_add(tracer->stream, RECORD_SIGNAL, task->shown_tid,
					       tracer->time);

	rec->head.flags = SIGNAL_PARTIAL | flags;
	memcpy(rec->info, info, sizeof(info));
}

static void add_stop(struct tracer *tracer, const struct task *task, int number)
{
	struct record *rec = record_add(tracer->stream, RECORD_STOP, task->shown_tid, tracer->time);

	rec->flags = number;
}

/* What a process's own SIGCHLD to its parent says about it. */
static void note_own_report(struct tracer *tracer, struct task *sender, u32 pid, int code)
{
	struct process *process = idmap_get(&tracer->processes, pid);

	if (!process)
		return;
	if (code == CLD_STOPPED && sender && process->stop_signal) {
		add_stop(tracer, sender, process->stop_signal);
		process->stop_signal = 0;
	} else if ((code == CLD_KILLED || code == CLD_DUMPED) && process->fate == FATE_MAY_DUMP) {
		death_settle(tracer, process, code == CLD_DUMPED);
	}
}

/* A signal for a process whose leader has ended goes to any other thread. */
static struct task *find_target(const struct tracer *tracer, u32 kernel_id)
{
	struct task *task = idmap_get(&tracer->tasks_by_kernel_id, kernel_id);
	const struct process *process;

	if (task)
		return task;
	process = idmap_get(&tracer->processes_by_kernel_id, kernel_id);
	return process ? LIST_FIRST(&process->tasks) : NULL;
}

static void add_sender(struct tracer *tracer, const struct task *target,
		       const struct signal_facts *signal, const struct hit *hit)
{
	struct sender sender = { SENDER_PROCESS, MAX((s32)hit->sample->pid, 0), UID_UNKNOWN };

	if (!signal_code_has_sender(signal->code))
		sender = (struct sender){ SENDER_KERNEL };
	if (tracer->config->senders && (sender.kind == SENDER_PROCESS || signal->number == SIGKILL))
		sent_signal_add(tracer->stream, target->shown_tid, tracer->time, signal->number,
				&sender);
}

void signals_on_sent(struct tracer *tracer, struct task *sender, const struct hit *hit)
{
	struct signal_facts signal = facts_of(tracer, hit);
	u64 outcome = hit_field(hit, SIGNAL_OUTCOME);
	bool may_kill = (outcome == SENT_QUEUED || outcome == SENT_WITHOUT_INFO) &&
			default_action(signal.number) == TERMINATES;
	struct task *target;

	if (signal.number == SIGCHLD)
		note_own_report(tracer, sender, hit->sample->pid, signal.code);
	signal.target = hit_field(hit, SIGNAL_TARGET);
	target = find_target(tracer, signal.target);
	if (!target) {
		if (may_kill && !tracer->ids_are_the_kernels)
			tracer->strays[tracer->nr_strays++ % STRAY_SIGNALS] = signal;
		return;
	}
	if (target->role != TASK_TRACED || target->process->fate != FATE_OPEN)
		return;
	if (outcome != SENT_ALREADY_PENDING)
		add_sender(tracer, target, &signal, hit);
	if (may_kill)
		target->process->threat = signal;
	else if (outcome == SENT_IGNORED)
		add_signal(tracer, target, &signal, SIGNAL_IGNORED);
}

/* In a pid namespace, an idle thread shows its kernel id only once a signal has woken it. */
void signals_claim_strays(struct tracer *tracer, struct task *task)
{
	struct signal_facts *threat = &task->process->threat;

	for (size_t i = 0; i < MIN(tracer->nr_strays, STRAY_SIGNALS); i++)
		if (tracer->strays[i].target == task->kernel_id &&
		    tracer->strays[i].time > threat->time)
			*threat = tracer->strays[i];
}

/* This stands for an exit_group or an exec by another thread, or for the last fatal signal sent. */
static void take_kill(struct tracer *tracer, struct task *task)
{
	struct process *process = task->process;
	struct signal_facts *threat = &process->threat;

	if (process->fate == FATE_OPEN) {
		bool lost_since = MAX(tracer->gap_until, tracer->life_gap_until) >= threat->time;

		if (process->in_exec && process->in_exec != task &&
		    (!threat->number || threat->time < process->in_exec->call.start)) {
			task->ended_by_exec = true;
			return;
		}
		/* A signal may be blocked, and the exit_group that ends the process lost. */
		if (!threat->number ||
		    (lost_since && threat->number != SIGKILL &&
		     (LIST_FIRST(&process->tasks) != task || LIST_NEXT(task, of_process))))
			return;
		process->fate = FATE_KNOWN;
		process->status = threat->number;
	}
	if (process->status == threat->number && threat->number != SIGKILL && threat->number &&
	    find_target(tracer, threat->target) == task) {
		add_signal(tracer, task, threat, SIGNAL_FATAL);
		threat->number = 0;
	}
}

void signals_on_taken(struct tracer *tracer, struct task *task, const struct hit *hit)
{
	struct signal_facts signal = facts_of(tracer, hit);
	enum default_action action = default_action(signal.number);
	struct process *process = task->process;

	if (signal.number == SIGKILL) {
		take_kill(tracer, task);
		return;
	}
	add_signal(tracer, task, &signal, 0);
	if (process->threat.number == signal.number)
		process->threat.number = 0;
	if (hit_field(hit, SIGNAL_HANDLER) != (uintptr_t)SIG_DFL || action == DOES_NOTHING)
		return;

	/* An orphaned process group ignores the terminal's stop signals. */
	if (signal.number == SIGSTOP) {
		add_stop(tracer, task, SIGSTOP);
	} else if (action == STOPS) {
		process->stop_signal = signal.number;
	} else if (process->fate == FATE_OPEN) {
		process->fate = action == DUMPS_CORE ? FATE_MAY_DUMP : FATE_KNOWN;
		process->status = signal.number;
		process->doomed_by = task->tid;
	}
}
