/* Turns the stops at a call's entry and exit into records. */
#include <sys/prctl.h>
#include <linux/seccomp.h>

#include "record/profile.h"
#include "tracer.h"

/* A thread can be renamed by another, through /proc. We would not notice otherwise. */
#define IDENTITY_LIFETIME (100 * NS_PER_MS)

static bool is_in(const struct syscall_set *set, const struct registers *call)
{
	return syscall_set_has(set, call->abi, call->nr);
}

static struct capture_request request_for(const struct tracer *tracer, const struct tracee *tracee)
{
	return (struct capture_request){ .plans = tracer->config->plans,
					 .tid = tracee->tid,
					 .extras = source_extras(tracer->config) };
}

static size_t capture_entry(struct tracer *tracer, struct tracee *tracee, u8 flags)
{
	struct capture_request request = request_for(tracer, tracee);
	struct record_enter *rec;
	size_t offset;

	request.may_reread = true;
	offset = proc_capture_entry(&tracer->records, &request, &tracee->call, tracer->now);
	rec = (struct record_enter *)(tracer->records.data + offset);
	rec->head.flags |= flags;
	rec->uid = tracee->uid;
	tracee->faulted = rec->head.flags & ENTER_FAULTED;
	return offset;
}

/* The record is to show the memory as the kernel will find it. */
static void inject_at_entry(struct tracer *tracer, struct tracee *tracee, size_t offset)
{
	u32 faults = faults_on_entry(tracer, tracee, (void *)(tracer->records.data + offset));

	if (faults & FAULT_MEMORY) {
		tracer->records.len = offset;
		capture_entry(tracer, tracee, 0);
	}
	if (faults)
		item_add(&tracer->records, offset, ITEM_FAULTS, faults, NULL, 0);
}

static void record_entry(struct tracer *tracer, struct tracee *tracee, u8 flags)
{
	const struct registers *call = &tracee->call;
	const struct plan *plan = &tracer->config->plans->plans[plan_index(call->abi, call->nr)];
	size_t offset;

	tracee->recorded = plan->flags & PLAN_WANTED && tracee_is_shown(tracer, tracee);
	if (!tracee->recorded)
		return;
	if (tracer->now - tracee->identified_at > IDENTITY_LIFETIME)
		tracee_reidentify(tracer, tracee);
	if (plan->flags & PLAN_STACK)
		stacks_update_mappings(tracer, tracee);
	offset = capture_entry(tracer, tracee, flags);
	if (tracer->config->injector && !flags)
		inject_at_entry(tracer, tracee, offset);
	if (plan->flags & PLAN_STACK)
		stacks_add(tracer, offset, tracee, STACK_BYTES);
	extras_on_entry(tracer, tracee);
}

static void record_exit(struct tracer *tracer, struct tracee *tracee, s64 result)
{
	struct capture_request request = request_for(tracer, tracee);
	u32 faults = tracee->fault ? faults_before_exit(tracer, tracee, &result) : 0;
	size_t offset;

	request.may_reread = tracee->faulted;
	if (tracee->recorded && !tracer->paused) {
		offset = proc_capture_exit(&tracer->records, &request, &tracee->call, result,
					   tracer->now);
		if (faults)
			item_add(&tracer->records, offset, ITEM_FAULTS, faults, NULL, 0);
		extras_on_exit(tracer, tracee, offset, result);
		if (tracer->config->injector)
			faults_after_exit(tracer, tracee, (void *)(tracer->records.data + offset));
	}
	tracee->recorded = false;
}

static bool installs_filter(const struct tracer *tracer, const struct registers *call)
{
	return is_in(&tracer->effects.filters, call) &&
	       (is_in(&tracer->effects.identity, call) ? call->args[0] == PR_SET_SECCOMP :
							 call->args[0] == SECCOMP_SET_MODE_FILTER);
}

/* A call that the program's own filter denies never reaches ours. */
static void stop_at_every_call(struct tracer *tracer, pid_t pid)
{
	struct tracee *tracee;

	idmap_for_each(&tracer->tracees, tracee)
		tracee->filtered &= tracee->pid != pid;
}

static void track_effects(struct tracer *tracer, struct tracee *tracee)
{
	const struct registers *call = &tracee->call;

	if (is_in(&tracer->effects.identity, call))
		tracee_reidentify(tracer, tracee);
	if (is_in(&tracer->effects.mappings, call))
		idmap_remove(&tracer->mapped, tracee->pid);
	if (tracee->filtered && installs_filter(tracer, call))
		stop_at_every_call(tracer, tracee->pid);
}

static void on_entry(struct tracer *tracer, struct tracee *tracee,
		     const struct __ptrace_syscall_info *info)
{
	int abi = abi_of_audit_arch(info->arch);
	struct registers entry = { .abi = MAX(abi, 0),
				   .nr = info->entry.nr,
				   .ip = info->instruction_pointer,
				   .sp = info->stack_pointer };
	bool goes_on;

	for (size_t i = 0; i < NR_ARGS; i++)
		entry.args[i] = abi == ABI_I386 ? (u32)info->entry.args[i] : info->entry.args[i];
	restart_on_entry(tracer, tracee, &entry);
	goes_on = tracee->phase == PHASE_RESTARTING && restart_is_of(&entry, &tracee->call);
	tracee->phase = PHASE_INSIDE;
	if (goes_on)
		return;
	tracee->call = entry;
	tracee->recorded = false;
	tracee->fault = NULL;
	if (abi >= 0) {
		extras_before_call(tracer, tracee);
		record_entry(tracer, tracee, 0);
	} else if (tracee_is_shown(tracer, tracee)) {
		/* A 32-bit ARM program, whose calls no table describes. */
		struct record_loss *loss = record_add(&tracer->records, RECORD_LOSS, tracee->tid,
						      tracer->now);

		loss->head.flags = LOSS_UNSEEN;
		loss->calls = 1;
	}
}

static void on_exit_stop(struct tracer *tracer, struct tracee *tracee,
			 const struct __ptrace_syscall_info *info)
{
	s64 result = info->exit.rval;
	bool was_inside = tracee->phase == PHASE_INSIDE;

	tracee->phase = PHASE_OUTSIDE;
	if (!was_inside)
		return;
	restart_on_exit(tracee);
	if (tracee->call.abi == ABI_I386 && !info->exit.is_error)
		result = (u32)result;
	if (result == -EINTR && restart_instead_of_eintr(tracer, tracee))
		result = -ERESTARTNOHAND;

	if (result_is_restart(result) && (tracee->prodded || tracer->leaving) &&
	    only_ignored_signals_pend(tracee->tid))
		tracee->phase = PHASE_RESTARTING;
	else
		record_exit(tracer, tracee, result);
	tracee->prodded = false;
	track_effects(tracer, tracee);
}

static void on_seccomp(struct tracer *tracer, struct tracee *tracee,
		       const struct __ptrace_syscall_info *info)
{
	/* The first such stop is the command's exec, and shows that the filter is in place. */
	if (!tracer->filter_seen && info->seccomp.ret_data == FILTER_COOKIE) {
		tracer->filter_seen = true;
		/* Samples need to know, at any time, whether a thread is in a call. */
		tracee->filtered = !tracer->config->sample_hz;
	}
	/* The number and the arguments lie where an entry has them. */
	if (tracee->phase != PHASE_INSIDE)
		on_entry(tracer, tracee, info);
}

static bool read_info(const struct tracee *tracee, struct __ptrace_syscall_info *info)
{
	return ptrace_request(PTRACE_GET_SYSCALL_INFO, tracee->tid, sizeof(*info),
			      (unsigned long)info) > 0;
}

void calls_on_syscall_stop(struct tracer *tracer, struct tracee *tracee)
{
	struct __ptrace_syscall_info info;

	if (!read_info(tracee, &info))
		return;
	if (info.op == PTRACE_SYSCALL_INFO_ENTRY)
		on_entry(tracer, tracee, &info);
	else if (info.op == PTRACE_SYSCALL_INFO_EXIT)
		on_exit_stop(tracer, tracee, &info);
	else if (info.op == PTRACE_SYSCALL_INFO_SECCOMP)
		on_seccomp(tracer, tracee, &info);
}

/*
 * The session has an entry from /proc for the call that a thread is seized in. Ours can have a
 * stack, and replaces that one if it comes in time. As ENTER_INFERRED, it only restates it.
 */
void calls_on_first_stop(struct tracer *tracer, struct tracee *tracee)
{
	struct __ptrace_syscall_info info;
	s64 result;

	if (!read_info(tracee, &info) && errno == EIO)
		tracer->kernel_too_old = true;
	if (tracee->phase != PHASE_RESTARTING)
		return;
	if (!registers_read_result(tracee->tid, &tracee->call, &result) ||
	    (result == -EINTR && restart_instead_of_eintr(tracer, tracee))) {
		record_entry(tracer, tracee,
			     ENTER_ATTACHED | (tracer->seizing ? 0 : ENTER_INFERRED));
		return;
	}
	tracee->phase = PHASE_OUTSIDE;
	record_entry(tracer, tracee, ENTER_ATTACHED | ENTER_INFERRED);
	record_exit(tracer, tracee, result);
}
