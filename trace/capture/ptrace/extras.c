/* The CPU time that a call took, the namespaces that it entered, and the senders of signals. */
#include "record/causes.h"
#include "tracer.h"

static bool may_enter_namespaces(const struct tracer *tracer, const struct tracee *tracee)
{
	return tracer->config->namespaces &&
	       syscall_set_has(&tracer->effects.namespaces, tracee->call.abi, tracee->call.nr);
}

void extras_on_entry(const struct tracer *tracer, struct tracee *tracee)
{
	if (tracer->config->cpu_times)
		tracee->cpu_time_at_entry = proc_cpu_time(tracee->tid);
	if (may_enter_namespaces(tracer, tracee)) {
		proc_read_namespaces(tracee->tid, &tracee->namespaces_at_entry);
		tracee->latest_child = 0;
	}
}

/* A fork's result is the child's number in the caller's pid namespace, which need not be ours. */
static pid_t thread_that_entered(const struct tracee *tracee, s64 result)
{
	struct proc_status child;

	if (!result)
		return tracee->tid;
	if (tracee->latest_child)
		return tracee->latest_child;
	return proc_read_status((pid_t)result, &child) && child.parent == tracee->pid ? child.pid :
											0;
}

void extras_on_exit(struct tracer *tracer, const struct tracee *tracee, size_t offset, s64 result)
{
	struct buffer names = { 0 };

	tracer->awaits_look |= tracer->config->effort && result_may_have_reason(result);
	if (tracee->cpu_time_at_entry)
		item_add(&tracer->records, offset, ITEM_CPU_TIME,
			 time_between(tracee->cpu_time_at_entry, proc_cpu_time(tracee->tid)), NULL,
			 0);
	if (result < 0 || !may_enter_namespaces(tracer, tracee))
		return;
	proc_list_new_namespaces(thread_that_entered(tracee, result), &tracee->namespaces_at_entry,
				 &names);
	if (names.len)
		item_add(&tracer->records, offset, ITEM_NAMESPACES, 0, names.data, names.len);
	buffer_release(&names);
}

void extras_on_signal(struct tracer *tracer, const struct tracee *tracee, const siginfo_t *info)
{
	struct sender sender = { SENDER_PROCESS, info->si_pid, UID_UNKNOWN };

	if (!tracer->config->senders || !signal_code_has_sender(info->si_code) ||
	    !proc_has_our_pids(tracee->tid))
		return;
	sender.uid = info->si_uid;
	sent_signal_add(&tracer->records, tracee->tid, tracer->now, info->si_signo, &sender);
	tracer->awaits_look = true;
}

/* No tracee stops for a SIGKILL, so its sender is known only if that is a tracee too. */
void extras_before_call(struct tracer *tracer, const struct tracee *tracee)
{
	const struct registers *call = &tracee->call;
	struct sender sender = { SENDER_PROCESS, tracee->pid, tracee->uid };
	const struct tracee *victim;

	if (!tracer->config->senders || (int)call->args[1] != SIGKILL ||
	    !syscall_set_has(&tracer->effects.kills, call->abi, call->nr))
		return;
	victim = idmap_get(&tracer->tracees, (u32)call->args[0]);
	if (victim && (!tracee->uid || tracee->uid == victim->uid) &&
	    proc_has_our_pids(tracee->tid))
		sent_signal_add(&tracer->records, victim->tid, tracer->now, SIGKILL, &sender);
}
