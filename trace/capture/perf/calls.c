/* Turns raw_syscalls samples into entries and exits, and never joins two that may not belong. */
#include <signal.h>
#include <sys/wait.h>

#include "registers.h"
#include "tracer.h"

/* We see only registers, so a selector in memory or by the kind of an fd chooses nothing. */
static const struct plan *plan_for(const struct plans *plans, const struct registers *regs)
{
	u32 index = plan_index(regs->abi, regs->nr);

	for (int depth = 0; depth < PLAN_SELECT_DEPTH; depth++) {
		const struct plan *plan = &plans->plans[index];

		if ((plan->flags & (PLAN_SELECTS | PLAN_UNPACKS | PLAN_BY_FD)) != PLAN_SELECTS ||
		    plan->selector.how & OPERAND_LOAD)
			break;
		index = plans_choose(plans, index, regs->args[plan->selector.source] & plan->mask);
	}
	return &plans->plans[index];
}

static struct record_exit *add_exit(struct tracer *tracer, const struct task *task, u8 flags)
{
	struct record_exit *exit = record_add(tracer->stream, RECORD_EXIT, task->shown_tid,
					      tracer->time);

	exit->head.flags = flags;
	return exit;
}

static void leave_call(struct tracer *tracer, struct task *task)
{
	task->state = TASK_BETWEEN_CALLS;
	task->last_seen = tracer->time;
	task->strings.count = 0;
	if (unlikely(task->process->in_exec == task))
		task->process->in_exec = NULL;
}

void calls_break(struct tracer *tracer, struct task *task)
{
	if (task->state != TASK_IN_CALL)
		return;
	task->state = TASK_IN_BROKEN_CALL;
	tracer->lost_results += task->call_is_shown && plan_is_shown(task->plan);
}

void calls_abandon(struct tracer *tracer, struct task *task)
{
	calls_break(tracer, task);
	if (task->state == TASK_IN_BROKEN_CALL && task->call_is_shown)
		add_exit(tracer, task, EXIT_UNKNOWN);
	resolver_missed_call(task->fds);
	leave_call(tracer, task);
}

/* No tracepoint has an exit status, so it is taken from the call that asks for it. */
static void note_ending(struct tracer *tracer, struct task *task, enum action action)
{
	struct process *process = task->process;
	int status = W_EXITCODE((int)(task->call.args[0] & 0xff), 0);

	if (action == ACT_EXIT) {
		task->exits_alone = true;
		task->exit_status = status;
	} else if (process->fate == FATE_OPEN) {
		process->fate = FATE_KNOWN;
		process->status = status;
	}
	leave_call(tracer, task);
}

/* @stack is the registers of a sample with a stack, or NULL. */
static void begin_call(struct tracer *tracer, struct task *task, const struct registers *regs,
		       u8 flags, const u64 *stack)
{
	size_t offset = NOT_SHOWN;

	task->entry = (struct record_enter){
		.head = { sizeof(task->entry) / 8, RECORD_ENTER,
			  flags | entry_flags_of_abi(regs->abi), task->shown_tid, tracer->time },
		.nr = regs->nr,
		.uid = task->uid,
		.ip = regs->ip,
	};
	memcpy(task->entry.args, regs->args, sizeof(regs->args));
	call_bind(&task->call, &task->entry);
	task->call.entry = &task->entry;
	task->call.start = task->last_seen = tracer->time;
	task->plan = plan_for(tracer->config->plans, regs);
	task->call_is_shown = task->plan->flags & PLAN_WANTED && !tracer->paused;
	task->state = TASK_IN_CALL;

	if (task->call_is_shown) {
		offset = tracer->stream->len;
		buffer_add(tracer->stream, &task->entry, sizeof(task->entry));
		if (unlikely(stack) && task->plan->flags & PLAN_STACK)
			sample_add_stack(tracer->stream, offset, stack, true);
		task->entry_offset = offset;
		task->entry_round = tracer->round;
		if (task->strings.count)
			strings_add(tracer, task, offset, 0);
	}
	resolver_enter(task->fds, &task->call, task->plan, offset);
}

void calls_on_enter(struct tracer *tracer, struct task *task, const struct hit *hit)
{
	bool has_stack = hit->sample->header.size > 2 * KIB;
	struct registers regs = { .nr = (s32)hit_field(hit, CALL_NR) };
	enum action action;

	if (unlikely(task->state >= TASK_IN_CALL))
		calls_abandon(tracer, task);
	task->bequeaths = true;
	/* A pid namespace's init takes fatal signals and lives on. */
	if (unlikely(task->process->doomed_by == task->tid)) {
		task->process->doomed_by = 0;
		task->process->fate = FATE_OPEN;
	}
	memcpy(regs.args, hit->raw + hit->fields[CALL_ARGS].offset, sizeof(regs.args));
	if (unlikely(!registers_at_entry(&regs, hit->user, task->tid,
					 has_stack ? stack_registers : entry_registers))) {
		tracer->unseen_calls++;
		task->call_is_shown = false;
		task->state = TASK_IN_BROKEN_CALL;
		resolver_gap_of(task->fds, ~0ULL);
		return;
	}
	begin_call(tracer, task, &regs, 0, has_stack ? hit->user : NULL);

	action = call_action(&task->call);
	if (unlikely(action == ACT_EXIT || action == ACT_EXIT_GROUP))
		note_ending(tracer, task, action);
	else if (unlikely(action == ACT_EXEC))
		task->process->in_exec = task;
	if (unlikely(tracer->time <= tracer->gap_until))
		calls_break(tracer, task);
}

/* /proc may be ahead by another such call, so it counts only where this call can explain it. */
static void update_uid(struct tracer *tracer, struct task *task)
{
	u32 asked = task->call.args[0];
	struct proc_status status;

	if (asked == UID_UNKNOWN || asked == task->uid)
		return;
	if (proc_read_status(task->tid, &status) &&
	    (status.uid == asked || status.uid == task->uid))
		task->uid = status.uid;
	else
		task->uid = UID_UNKNOWN;
	task_describe(tracer, task, 0, 0);
}

/* A thread that is being killed leaves its call as if a signal had come. */
static bool is_being_killed(const struct task *task, int error)
{
	const struct process *process = task->process;

	if (process->threat.number == SIGKILL)
		return true;
	if (error != EINTR && !is_restart_code(error))
		return false;
	return process->fate != FATE_OPEN || (process->in_exec && process->in_exec != task);
}

static s64 widen_result(enum abi_id abi, s64 result)
{
	if (abis[abi].long_size == 8)
		return result;
	return (s32)result < 0 && (s32)result >= -MAX_ERRNO ? (s64)(s32)result : (s64)(u32)result;
}

void calls_finish(struct tracer *tracer, struct task *task, s64 result)
{
	struct call *call = &task->call;
	const struct copied_string *path;
	size_t offset = NOT_SHOWN;

	call->result = widen_result(call->abi->id, result);
	call->error = call->result < 0 && call->result >= -MAX_ERRNO ? (int)-call->result : 0;
	call->end = tracer->time;

	/* After a pause, the session has made an entry from /proc. */
	if (task->call_is_shown || (task->plan->flags & PLAN_WANTED && !tracer->paused)) {
		offset = tracer->stream->len;
		add_exit(tracer, task, is_being_killed(task, call->error) ? EXIT_KILLED : 0)
			->result = call->result;
		if (task->strings.count)
			strings_add(tracer, task, offset, ITEM_LATE);
	}
	resolver_exit(task->fds, call, task->plan, offset);
	if (task->strings.count && !call->error && (path = strings_opened_path(task)))
		resolver_opened_path(task->fds, call, path->text,
				     path->round == tracer->round ? path->item_offset : NOT_SHOWN);
	leave_call(tracer, task);
	if (unlikely(call_action(call) == ACT_SET_UID) && !call->error)
		update_uid(tracer, task);
}

/* The exit of a call that seccomp turned away, or that began before we watched the thread. */
static void exit_without_entry(struct tracer *tracer, struct task *task, const struct hit *hit)
{
	struct registers regs = { .nr = (s32)hit_field(hit, CALL_NR) };
	bool has_arguments = registers_at_exit(&regs, hit->user, task->tid);
	const struct syscall *row = syscall_by_number(&abis[regs.abi], regs.nr);
	enum action action = row ? row->action : ACT_NONE;
	s64 result = widen_result(regs.abi, (s64)hit_field(hit, CALL_RESULT));
	bool is_wanted =
		plan_is_shown(&tracer->config->plans->plans[plan_index(regs.abi, regs.nr)]);

	/* A sigreturn that the filter left out, or a child's way out of its parent's fork. */
	if (regs.nr == -1 || (action == ACT_FORK && !result)) {
		leave_call(tracer, task);
		return;
	}
	if (has_arguments && (action != ACT_EXEC || result)) {
		begin_call(tracer, task, &regs, ENTER_INFERRED, NULL);
		calls_finish(tracer, task, result);
		return;
	}
	if (task->state == TASK_FOUND) {
		add_exit(tracer, task, 0)->result = result;
		resolver_missed_call(task->fds);
	} else {
		tracer->unseen_calls += is_wanted && !tracer->paused;
	}
	leave_call(tracer, task);
}

void calls_on_exit(struct tracer *tracer, struct task *task, const struct hit *hit)
{
	if (likely(task->state == TASK_IN_CALL)) {
		calls_finish(tracer, task, (s64)hit_field(hit, CALL_RESULT));
	} else if (task->state == TASK_IN_BROKEN_CALL || task->last_seen <= tracer->gap_until) {
		/* The session may have made an entry for a thread that it found in a call. */
		if (task->state == TASK_FOUND)
			add_exit(tracer, task, EXIT_UNKNOWN);
		calls_abandon(tracer, task);
	} else {
		exit_without_entry(tracer, task, hit);
	}
}
