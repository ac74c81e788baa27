/* The programs on raw_syscalls. They know no syscall: they follow the plans. */
#pragma once

#include "credentials.h"
#include "memory.h"
#include "places.h"
#include "registers.h"
#include "prefilter.h"
#include "tasks.h"

struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(map_flags, BPF_F_MMAPABLE);
	__uint(key_size, sizeof(u32));
	__uint(value_size, sizeof(struct plan));
	__uint(max_entries, 1);
} plans SEC(".maps");

struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(map_flags, BPF_F_MMAPABLE);
	__uint(key_size, sizeof(u32));
	__uint(value_size, sizeof(struct choice_bucket));
	__uint(max_entries, 1);
} choices SEC(".maps");

INLINE const struct plan *plan_at(u32 index)
{
	return bpf_map_lookup_elem(&plans, &index);
}

INLINE const struct plan *capture_plan(struct capture *c, u32 index)
{
	return plan_at(index);
}

GLOBAL u32 choose(u32 from, u32 value)
{
	u32 index = choice_bucket_index(from, value, settings.nr_buckets);
	const struct choice_bucket *bucket = bpf_map_lookup_elem(&choices, &index);

	return bucket ? choice_in_bucket(bucket, from, value) : from;
}

INLINE u32 capture_choose(struct capture *c, u32 index, u32 value)
{
	return choose(index, value);
}

#define INTERPRETER_FUNCTION GLOBAL
#include "syscalltbl/interpreter.h"

static long job_step(u64 step, struct walk *walk)
{
	return !interpreter_step(walk->c, walk->d);
}

/*
 * The calls from a program through here to walk_step() take eight stack frames, which is the most
 * that the verifier allows. They must also fit in 512 bytes, and before Linux 6.9 each counts as a
 * multiple of 32. That leaves 320 for a program's own frame and that of capture_fd().
 */
GLOBAL int run_jobs(struct capture *c, struct draft *d)
{
	struct walk walk = { c, d };

	if (!c || !d)
		return 0;
	bpf_loop(INTERPRETER_STEPS, job_step, &walk, 0);
	c->interpreter.nr_jobs = 0;
	return 0;
}

/* Linux 6.1 refuses some of the shapes that clang gives a loop. */
INLINE void run_ops_from(struct capture *c, struct draft *d, const struct op *ops, u32 first,
			 u32 count, u8 needs)
{
#pragma unroll
	for (u32 i = 0; i < PLAN_OPS; i++) {
		barrier_var(count);
		if (i >= count)
			break;
		if (i >= first && unlikely(interpreter_op(c, d, &ops[i], needs)))
			run_jobs(c, d);
	}
}

/*
 * Where the kernel guards against return speculation, a function call costs more than most
 * operations do. Most plans are an fd and a buffer or a path, so those go round the interpreter.
 */
INLINE void run_ops(struct capture *c, struct draft *d, const struct op *ops, u32 count, u8 needs,
		    enum record_type type)
{
	u32 done = 0;

	if (count && ops->kind == OP_FD && interpreter_is_direct(ops)) {
		s32 fd = (s32)interpreter_value(c, ops->at);

		if (interpreter_applies(ops, needs) && interpreter_is_fd(ops, fd))
			capture_fd(c, d, fd);
		done++;
	}
	if (done < count && interpreter_is_direct(&ops[done])) {
		const struct op *op = &ops[done];
		u64 at = interpreter_applies(op, needs) ? interpreter_value(c, op->at) : 0;

		if (op->kind == OP_BYTES) {
			copy_bytes(c, d, at,
				   interpreter_length(c, op, interpreter_value(c, op->count)),
				   op->limit);
			done++;
		} else if (type == RECORD_ENTER && op->kind == OP_STRING && at &&
			   !(op->flags & OP_RELATIVE)) {
			copy_string(c, d, at, op->limit);
			done++;
		}
	}
	if (done < count)
		run_ops_from(c, d, ops, done, count, needs);
}

/* Looks up the paths whose flags, of those in @mask, are @match. */
INLINE void run_paths(struct capture *c, struct draft *d, const struct plan *plan, u8 mask,
		      u8 match)
{
#pragma unroll
	for (u32 i = 0; i < PLAN_PATHS; i++)
		if (wants_identities() && i < plan->nr_paths &&
		    (plan->paths[i].flags & mask) == match)
			interpreter_path(c, d, &plan->paths[i]);
}

struct syscall {
	const struct task_struct *task;
	const struct user_registers *regs;
	const struct plan *plan;
	enum abi_id abi;
	s32 nr;
	u32 tid;
	u32 check;
	bool is_paused;
};

/* The cheap test that most calls that are left out end at. */
INLINE bool syscall_is_wanted(struct syscall *call, s32 nr)
{
	call->abi = call_abi(call->task);
	call->nr = call_number(call->task, nr);
	call->plan = plan_at(plan_index(call->abi, call->nr));
	call->is_paused = *(volatile bool *)&controls.paused;
	return call->plan && call->plan->flags & PLAN_WANTED && !call->is_paused;
}

INLINE u32 hidden_check(const struct plan *plan)
{
	return plan->flags & PLAN_HIDDEN ? CHECK_HIDDEN : 0;
}

INLINE void count_lost_call(struct cpu_ring *ring, enum shortage why, u32 check)
{
	struct losses *lost = &ring->lost[why];

	__sync_fetch_and_add(check & CHECK_HIDDEN ? &lost->events : &lost->calls, 1);
}

INLINE void count_lost_result(struct cpu_ring *ring, enum shortage why, u32 check)
{
	struct losses *lost = &ring->lost[why];

	__sync_fetch_and_add(check & CHECK_HIDDEN ? &lost->events : &lost->results, 1);
}

/*
 * Loads the arguments, and follows the plan's selectors. Returns whether the call is still wanted.
 */
INLINE bool syscall_load(struct syscall *call, struct capture *c)
{
	struct interpreter *interpreter = &c->interpreter;
	u32 mixed;

	saved_arguments(call->regs, call->abi, interpreter->values);
	interpreter->values[SOURCE_STACK] = call->regs->sp;
	interpreter->word = call->abi == ABI_I386 ? 4 : 8;
	interpreter->packed_len = 0;
	interpreter->late = interpreter->faulted = interpreter->is_early = false;

	/*
	 * Where programs can be preempted, the kernel skips some of their runs. Then an exit must
	 * not be taken for that of an earlier entry.
	 */
	mixed = (call->nr + (u32)interpreter->values[0] * 509) * 0x9e3779b1U;
	if (unlikely(call->plan->flags & PLAN_RESETS))
		call->check = check_of_execs(bpf_get_current_task());
	else
		call->check = (mixed >> (16 + STATE_SHIFT) & CHECK_REST) | CHECK_ORDINARY;

	if (unlikely(call->plan->flags & (PLAN_SELECTS | PLAN_UNPACKS))) {
		interpreter->plan = plan_index(call->abi, call->nr);
		if (!(interpreter_select(c) & PLAN_WANTED) ||
		    !(call->plan = plan_at(interpreter->plan)))
			return false;
	}
	call->check |= hidden_check(call->plan);
	return true;
}

/*
 * Returns the phase that the thread is in after this. At an exit, an entry without ENTER_INFERRED
 * is one that was put off.
 */
INLINE u32 send_entry(struct cpu_ring *ring, const struct syscall *call, bool at_exit, u8 flags)
{
	struct draft *d = draft_begin(ring, sizeof(struct record_enter), RECORD_ENTER, call->tid);
	struct record_enter *entry = (struct record_enter *)d;
	struct capture *c = &ring->capture;

	if (unlikely(!d))
		return PHASE_DROPPED;
	entry->nr = call->nr;
	entry->uid = uid_of_current(call->task);
	entry->ip = saved_ip(call->regs);
	saved_arguments(call->regs, call->abi, entry->args);
	if (unlikely(c->interpreter.packed_len))
		capture_memory(c, d, c->interpreter.packed_at, c->interpreter.packed_len,
			       PIECE_MAX);
	if (at_exit) {
		run_ops_from(c, d, call->plan->entry, 0, call->plan->nr_entry, 0);
	} else {
		run_ops(c, d, call->plan->entry, call->plan->nr_entry, 0, RECORD_ENTER);
		run_paths(c, d, call->plan, PATH_BEFORE_CALL, PATH_BEFORE_CALL);
	}
	if (settings.stacks && call->plan->flags & PLAN_STACK)
		copy_stack(c, d, call->regs, call->abi);
	if (at_exit && prefilter_defers() && !flags)
		backdate_entry(c, d);
	entry->head.flags = flags | entry_flags_of_abi(call->abi) |
			    (c->interpreter.faulted ? ENTER_FAULTED : 0);
	if (!at_exit && prefilter_defers() && stash_entry(c, d))
		return PHASE_DEFERRED;
	if (unlikely(!draft_commit(ring, d)))
		return PHASE_DROPPED;
	return c->interpreter.faulted ? PHASE_FAULTED : PHASE_IN_CALL;
}

/* With no plan in @call, sends the result alone. */
INLINE bool send_exit(struct cpu_ring *ring, const struct syscall *call, s64 result, bool reread)
{
	struct draft *d = draft_begin(ring, sizeof(struct record_exit), RECORD_EXIT, call->tid);
	struct record_exit *exit = (struct record_exit *)d;
	struct capture *c = &ring->capture;

	if (unlikely(!d))
		return false;
	exit->result = result;
	if (result < 0 && is_being_killed(call->task))
		exit->head.flags = EXIT_KILLED;
	if (likely(call->plan)) {
		interpreter_set_result(c, result);
		run_ops(c, d, call->plan->exit, call->plan->nr_exit, interpreter_needs(result),
			RECORD_EXIT);
		/* By now, the call has brought every component of its paths into the cache. */
		run_paths(c, d, call->plan, PATH_BEFORE_CALL | (result >= 0 ? PATH_GIVES_FILE : 0),
			  0);
		if (unlikely(reread)) {
			c->interpreter.late = true;
			run_ops_from(c, d, call->plan->entry, 0, call->plan->nr_entry, OP_RETRY);
			run_paths(c, d, call->plan, PATH_BEFORE_CALL | PATH_NEVER_LATE,
				  PATH_BEFORE_CALL);
		}
	}
	if (needs_credentials(result))
		add_credentials(c, d);
	return draft_commit(ring, d);
}

/* A name that user space lacks must reach it before the thread's next call does. */
INLINE bool is_announced(u16 *state)
{
	if (likely(!(*state & STATE_UNANNOUNCED)))
		return true;
	*state &= ~STATE_UNANNOUNCED;
	return task_introduce(bpf_get_current_task(), 0);
}

INLINE void set_phase(u16 *state, u32 phase, u32 check)
{
	*state = (*state & (STATE_TRACED | STATE_UNANNOUNCED)) | phase | check << STATE_SHIFT;
}

/* The thread is seen outside the call that its state has it in, so that call's exit was skipped. */
GLOBAL int count_skipped_exit(u32 check)
{
	struct cpu_ring *ring = ring_of_cpu();

	if (ring)
		count_lost_result(ring, WAS_PREEMPTED, check);
	return 0;
}

/* The running thread's state, if it is traced. Most calls on the machine get no further. */
INLINE u16 *state_at_entry(const struct task_struct *task)
{
	u16 *state = state_of(task->pid);

	if (!state || *state & STATE_TRACED)
		return state;
	return likely(*state >> STATE_SHIFT == controls.generation) || !task_joins() ? NULL : state;
}

INLINE u16 *state_at_exit(const struct task_struct *task)
{
	u16 *state = state_of(task->pid);

	if (!state || *state & STATE_TRACED)
		return state;
	return likely(*state != STATE_DEAD) || !task_joins() ? NULL : state;
}

INLINE bool is_prefiltered(const struct syscall *call, u16 *state)
{
	u32 phase;

	if (!settings.prefilters || call->abi != ABI_NATIVE || unlikely(*state & STATE_UNANNOUNCED))
		return false;
	phase = prefilter_entry(call->task, call->regs, call->plan->prefiltering, call->nr);
	if (phase != PHASE_IDLE)
		set_phase(state, phase, 0);
	return phase != PHASE_IDLE;
}

INLINE void handle_entry(struct syscall *call, u16 *state, s32 nr)
{
	enum shortage why = LACKED_ROOM;
	u32 phase = PHASE_DROPPED;
	struct cpu_ring *ring;

	if (unlikely(*state & PHASE_IN_CALL)) {
		count_skipped_exit(*state >> STATE_SHIFT);
		set_phase(state, PHASE_IDLE, 0);
	}
	if (!syscall_is_wanted(call, nr)) {
		if (unlikely(call->is_paused))
			set_phase(state, PHASE_FOUND, 0);
		return;
	}
	if (is_prefiltered(call, state) || !(ring = ring_of_cpu()))
		return;
	call->tid = tid_of_current(call->task);
	call->check = hidden_check(call->plan);
	if (likely(is_announced(state))) {
		if (likely(ring_acquire(ring, WRITER_ENTER))) {
			phase = syscall_load(call, &ring->capture) ?
					send_entry(ring, call, false, 0) :
					PHASE_IDLE;
			ring_release(ring, WRITER_ENTER);
		} else {
			why = WAS_PREEMPTED;
		}
	}
	if (unlikely(phase == PHASE_DROPPED))
		count_lost_call(ring, why, call->check);
	set_phase(state, phase, call->check);
}

/* Whether an exit with no entry is the return from a fork, a sigreturn or an unseen exec. */
INLINE bool is_no_call(const struct syscall *call, u32 phase, s64 result)
{
	return call->nr == -1 ||
	       (!result && (phase == PHASE_NEWBORN || call->plan->flags & PLAN_RESETS));
}

/*
 * An exit with no entry before it. Seccomp refused the call, or it began before the trace did. Or
 * the kernel skipped its entry, and by now the call may have changed the fds and the memory that
 * the entry should show. Returns whether an entry was sent.
 */
INLINE bool infer_entry(struct cpu_ring *ring, const struct syscall *call, u32 phase, s64 result)
{
	bool was_deferred = prefilter_defers() && phase == PHASE_DEFERRED;

	if (is_no_call(call, phase, result))
		return false;
	if (settings.calls_get_skipped && phase != PHASE_FOUND && result >= 0) {
		count_lost_call(ring, WAS_PREEMPTED, call->check);
		return false;
	}
	if (send_entry(ring, call, true, was_deferred ? 0 : ENTER_INFERRED) != PHASE_DROPPED)
		return true;
	count_lost_call(ring, LACKED_ROOM, call->check);
	return false;
}

INLINE s64 exit_result(const struct syscall *call, s64 result)
{
	if (likely(call->abi != ABI_I386))
		return result;
	return (u32)result >= (u32)-MAX_ERRNO ? (s64)(s32)result : (s64)(u32)result;
}

/*
 * Sends the exit of a call that is wanted. The caller holds the ring, and has taken @check from the
 * thread's state.
 */
INLINE void finish_call(struct cpu_ring *ring, struct syscall *call, u32 phase, u32 check,
			s64 result)
{
	if (likely(call->plan)) {
		if (!syscall_load(call, &ring->capture))
			return;
		if (unlikely(!(phase & PHASE_IN_CALL) || check != call->check ||
			     (prefilter_defers() && phase == PHASE_DEFERRED))) {
			if (phase & PHASE_IN_CALL && phase != PHASE_DEFERRED)
				count_lost_result(ring, WAS_PREEMPTED, check);
			if (!infer_entry(ring, call, phase, result))
				return;
			check = call->check;
		}
	}
	if (unlikely(!send_exit(ring, call, result, phase == PHASE_FAULTED)))
		count_lost_result(ring, LACKED_ROOM, check);
}

/* Returns the phase to go on in, which is PHASE_DROPPED if that is all. */
INLINE u32 settle_deferral(const struct syscall *call, s64 result)
{
	const struct deferral *deferral = deferral_of(call->task->pid);

	/* User space has ended it at a pause. */
	if (unlikely(!deferral || !deferral->time || controls.paused))
		return PHASE_DROPPED;
	if (unlikely(deferral->nr != saved_number(call->regs))) {
		count_skipped_exit(0);
		return PHASE_IDLE;
	}
	return prefilter_exit(call->task, deferral, result) ? PHASE_DROPPED : PHASE_DEFERRED;
}

INLINE void handle_exit(struct syscall *call, u16 *state, s64 result)
{
	u32 phase = *state & STATE_PHASE, check = *state >> STATE_SHIFT;
	struct cpu_ring *ring;
	bool is_wanted;

	if (prefilter_defers() && phase == PHASE_DEFERRED)
		phase = settle_deferral(call, result);
	if (phase == PHASE_DROPPED) {
		set_phase(state, PHASE_IDLE, 0);
		return;
	}
	is_wanted = syscall_is_wanted(call, saved_number(call->regs));
	if (!is_wanted && phase == PHASE_IDLE)
		return;
	set_phase(state, PHASE_IDLE, 0);
	if (!(ring = ring_of_cpu()))
		return;
	call->tid = tid_of_current(call->task);
	result = exit_result(call, result);

	/* The call has replaced the registers, so there is nothing to send but its result. */
	if (unlikely(phase & PHASE_IN_CALL && phase != PHASE_DEFERRED &&
		     !(check & CHECK_ORDINARY)) &&
	    (!result || saved_number(call->regs) == -1)) {
		if ((check & CHECK_REST) != check_of_execs(bpf_get_current_task()))
			task_report_missed_exec(call->tid);
		call->plan = NULL;
	} else if (!is_wanted) {
		return;
	}

	if (likely(ring_acquire(ring, WRITER_EXIT))) {
		finish_call(ring, call, phase, check, result);
		ring_release(ring, WRITER_EXIT);
	} else if (phase & PHASE_IN_CALL && phase != PHASE_DEFERRED) {
		count_lost_result(ring, WAS_PREEMPTED, check);
	} else if (call->plan && !is_no_call(call, phase, result)) {
		count_lost_call(ring, WAS_PREEMPTED, hidden_check(call->plan));
	}
}

SEC("tp_btf/sys_enter")
int on_enter(const u64 *arguments)
{
	struct syscall call = { bpf_get_current_task_btf(), (void *)arguments[0] };
	u16 *state = state_at_entry(call.task);

	if (state)
		handle_entry(&call, state, (s32)arguments[1]);
	return 0;
}

SEC("tp_btf/sys_exit")
int on_exit(const u64 *arguments)
{
	struct syscall call = { bpf_get_current_task_btf(), (void *)arguments[0] };
	u16 *state = state_at_exit(call.task);

	if (state)
		handle_exit(&call, state, (s64)arguments[1]);
	return 0;
}

/* The same two for the tracepoints' perf events, where the kernel keeps preemption off. */

SEC("tracepoint/raw_syscalls/sys_enter")
int on_enter_event(void *unused)
{
	struct syscall call = { bpf_get_current_task_btf() };
	u16 *state = state_at_entry(call.task);

	if (state) {
		call.regs = registers_of(call.task);
		handle_entry(&call, state, saved_number(call.regs));
	}
	return PASS_EVENT_ON;
}

SEC("tracepoint/raw_syscalls/sys_exit")
int on_exit_event(void *unused)
{
	struct syscall call = { bpf_get_current_task_btf() };
	u16 *state = state_at_exit(call.task);

	if (state) {
		call.regs = registers_of(call.task);
		handle_exit(&call, state, saved_result(call.regs));
	}
	return PASS_EVENT_ON;
}
