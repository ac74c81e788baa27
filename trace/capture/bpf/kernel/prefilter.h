/*
 * Dropping, putting off and counting calls, so that user space never hears of them.
 *
 * An entry that is put off is made at the exit, if the call is wanted after all. It must show what
 * it would have shown at once. So only a call that leaves its own memory alone is put off, and its
 * fd is named only if a witness from the entry still holds. Any other entry is made at once, and if
 * it is short, it waits for its exit in a stash.
 */
#pragma once

#include "registers.h"
#include "survey.h"
#include "syscalltbl/plan.h"
#include "tasks.h"

struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(map_flags, BPF_F_MMAPABLE);
	__uint(key_size, sizeof(u32));
	__uint(value_size, sizeof(struct deferral));
	__uint(max_entries, 1);
} deferrals SEC(".maps");

/* For each CPU, one for each syscall. */
struct {
	__uint(type, BPF_MAP_TYPE_ARRAY);
	__uint(map_flags, BPF_F_MMAPABLE);
	__uint(key_size, sizeof(u32));
	__uint(value_size, sizeof(struct counts));
	__uint(max_entries, 1);
} counts SEC(".maps");

#define SIGKILL 9

INLINE bool is_being_killed(const struct task_struct *task)
{
	return task->pending.signal.sig[0] & 1 << (SIGKILL - 1);
}

INLINE struct deferral *deferral_of(u32 global_tid)
{
	u32 index = global_tid % NR_DEFERRALS;

	return bpf_map_lookup_elem(&deferrals, &index);
}

INLINE bool prefilter_defers(void)
{
	return settings.prefilters && prefilter_needs_exits(&settings.prefilter);
}

INLINE bool judges_all_exits(void)
{
	return settings.prefilter.by_outcome || settings.prefilter.counts;
}

/* A thread's first call is sent, as is the first with a new uid: user space learns from those. */
GLOBAL int take_deferral(u32 global_tid, u32 uid)
{
	struct deferral *deferral = deferral_of(global_tid);
	u32 owner = deferral ? deferral->owner : 0;
	const u16 *state = state_of(owner);

	if (!deferral || !state || (owner != global_tid && *state & STATE_TRACED))
		return 0;
	if (__sync_val_compare_and_swap(&deferral->owner, owner, global_tid) == owner)
		deferral->uid = uid;
	return 0;
}

INLINE bool drops_uid(u32 uid)
{
	u64 found = 0;

#pragma unroll
	for (u32 i = 0; i < PREFILTER_CHOICES; i++)
		if (i < settings.prefilter.nr_uids)
			found |= is_zero(uid ^ settings.prefilter.uids[i]);
	return settings.prefilter.nr_uids && found == settings.prefilter.uids_are_unwanted;
}

/* Older kernels leave the end of a former name behind the NUL. */
GLOBAL int drops_comm(void)
{
	u64 comm[COMM_SIZE / 8] = { 0 }, found = 0;

	bpf_probe_read_kernel_str(comm, COMM_SIZE,
				  (void *)(bpf_get_current_task() + OFFSET(task_struct, comm)));
#pragma unroll
	for (u32 i = 0; i < PREFILTER_CHOICES; i++)
		if (i < settings.prefilter.nr_comms)
			found |= is_zero((comm[0] ^ settings.prefilter.comms[i][0]) |
					 (comm[1] ^ settings.prefilter.comms[i][1]));
	return found == settings.prefilter.comms_are_unwanted;
}

/* Sets *@fd to the argument that @prefiltering names. Returns whether its pointers are all NULL. */
INLINE bool read_prefiltered_arguments(const struct user_registers *regs,
				       struct prefiltering prefiltering, s32 *fd)
{
	u64 pointers = 0, chosen = 0;

	if (likely(!prefiltering.null_args && !prefiltering.fd)) {
		*fd = (s32)native_argument(regs, 0);
		return true;
	}
	/* One at a time, since six at once would not fit in the stack that is left. */
#pragma unroll
	for (u32 i = 0; i < NR_ARGS; i++) {
		u64 value = native_argument(regs, i);

		pointers |= value & -(u64)(prefiltering.null_args >> i & 1);
		chosen |= value & -is_zero(prefiltering.fd ^ i);
		barrier_var(pointers);
		barrier_var(chosen);
	}
	*fd = prefiltering.fd == SOURCE_NONE ? FD_CWD : (s32)chosen;
	return !pointers;
}

INLINE bool may_defer(const struct task_struct *task, u8 flags, u64 survey)
{
	if (!(flags & PREFILTER_DEFERS) || !(survey & SURVEY_IS_VALID))
		return false;
	/* The file is gone by the exit, so this must be a close that will not be wanted. */
	if (flags & PREFILTER_CLOSES &&
	    (settings.prefilter.keeps_successes || survey & SURVEY_MAY_FAIL_CLOSE))
		return false;
	/* Another thread could write over the path while the call is under way. */
	return !(flags & PREFILTER_READS_PATH) ||
	       READ(READ((u64)task, task_struct, mm), mm_struct, mm_users.counter) == 1;
}

/* Returns the phase for a call that is not to be sent now, or else PHASE_IDLE. */
INLINE u32 prefilter_entry(const struct task_struct *task, const struct user_registers *regs,
			   struct prefiltering prefiltering, s32 nr)
{
	struct deferral *deferral = deferral_of(task->pid);
	u32 uid = uid_of_current(task);
	u64 survey = SURVEY_IS_VALID;
	bool is_plain = true;
	s32 fd = 0;

	if (!deferral || !controls.prefilters)
		return PHASE_IDLE;
	if (unlikely(deferral->owner != task->pid || deferral->uid != uid)) {
		take_deferral(task->pid, uid);
		return PHASE_IDLE;
	}
	if (unlikely(!(prefiltering.flags & PREFILTER_DROPS))) {
		/* After a failed exec, the calls of a command are still our own. */
		deferral->uid = UID_UNKNOWN;
		return PHASE_IDLE;
	}
	if (drops_uid(uid) || (settings.prefilter.nr_comms && drops_comm()))
		return PHASE_DROPPED;
	if (!judges_all_exits() &&
	    (!settings.prefilter.nr_names ||
	     !(prefiltering.flags & (PREFILTER_NO_OTHER_FILE | PREFILTER_OPENS))))
		return PHASE_IDLE;
	if (prefiltering.flags & PREFILTER_HAS_FD || prefiltering.null_args)
		is_plain = read_prefiltered_arguments(regs, prefiltering, &fd);
	if (prefiltering.flags & PREFILTER_HAS_FD)
		survey = survey_fd((u64)bpf_get_current_task(), fd);
	if (settings.prefilter.nr_names && prefiltering.flags & PREFILTER_NO_OTHER_FILE &&
	    !(survey & SURVEY_MAY_MATCH))
		return PHASE_DROPPED;
	if (settings.prefilter.judges_opens)
		deferral->is_stray_open =
			prefiltering.flags & PREFILTER_OPENS && !(survey & SURVEY_MAY_MATCH) &&
			!spelling_may_match(native_argument(regs, !!prefiltering.path));
	if (!judges_all_exits() && !(settings.prefilter.judges_opens && deferral->is_stray_open))
		return PHASE_IDLE;
	deferral->nr = nr;
	deferral->stashed = 0;
	deferral->wants_stash = !is_plain || !may_defer(task, prefiltering.flags, survey);
	if (deferral->wants_stash)
		return PHASE_IDLE;
	deferral->fd = fd;
	deferral->witness = prefiltering.flags & PREFILTER_HAS_FD ? survey : 0;
	deferral->time = settings.shows_times ? bpf_ktime_get_ns() : 1;
	return PHASE_DEFERRED;
}

/* For an entry that is ready to be sent. Returns whether it has been put off instead. */
GLOBAL int stash_entry(struct capture *c, struct draft *d)
{
	u32 global_tid = bpf_get_current_pid_tgid();
	struct deferral *deferral = deferral_of(global_tid);
	const struct record_enter *entry = (const struct record_enter *)d;
	u64 size;

	if (!c || !d || !deferral || deferral->owner != global_tid || !deferral->wants_stash)
		return false;
	deferral->wants_stash = false;
	size = c->used - sizeof(*entry);
	barrier_var(size);
	/* The wish may be left over from a call that got no further than that. */
	if (size > STASH_SIZE || c->overflowed || deferral->nr != entry->nr ||
	    entry->head.flags != entry_flags_of_abi(ABI_NATIVE) || !controls.prefilters)
		return false;
	bpf_probe_read_kernel(deferral->stash, size, entry + 1);
	deferral->stashed = c->used;
	deferral->witness = 0;
	deferral->time = entry->head.time;
	return true;
}

INLINE bool count_call(const struct deferral *deferral, bool has_failed)
{
	u32 cpu = bpf_get_smp_processor_id(), index = cpu * NR_SYSCALLS + deferral->nr;
	u64 now = bpf_ktime_get_ns(), duration = now - deferral->time;
	struct counts *sums = bpf_map_lookup_elem(&counts, &index);
	u64 bucket = bucket_of((u32)duration);

	barrier_var(bucket);
	if (!sums || duration >> COUNTED_BITS || bucket >= COUNTED_BUCKETS ||
	    now > controls.counts_until)
		return false;
	sums->buckets[bucket]++;
	sums->errors += has_failed;
	sums->total += duration;
	if (unlikely(duration > sums->longest))
		sums->longest = duration;
	if (unlikely(~(u32)duration > sums->shortest_inverted))
		sums->shortest_inverted = ~(u32)duration;
	barrier();
	sums->calls++;
	return true;
}

INLINE bool keeps_errno(u64 error)
{
	u64 word = error / 64;

	barrier_var(word);
	return settings.prefilter.errnos[word % (PREFILTER_ERRNOS / 64)] >> error % 64 & 1;
}

/* Whether user space needs nothing more of a call that was put off. */
INLINE bool prefilter_exit(const struct task_struct *task, const struct deferral *deferral,
			   s64 result)
{
	u64 error = (u64)result >= (u64)-MAX_ERRNO ? -result : 0;

	/* It must learn of a call that never returns, or that restart_syscall will resume. */
	if (unlikely(error) && (is_being_killed(task) || error == ERESTART_RESTARTBLOCK))
		return false;
	if (settings.prefilter.counts)
		return count_call(deferral, error);
	if (likely(!error) && !settings.prefilter.keeps_successes)
		return true;
	if (settings.prefilter.judges_opens && deferral->is_stray_open && !error &&
	    !(survey_fd(bpf_get_current_task(), (s32)result) & SURVEY_MAY_MATCH))
		return true;
	if (error && error < PREFILTER_ERRNOS && !keeps_errno(error))
		return true;
	return settings.prefilter.min_duration &&
	       bpf_ktime_get_ns() - deferral->time < settings.prefilter.min_duration;
}

INLINE bool deferral_is_intact(const struct deferral *deferral, u64 task)
{
	return !deferral->witness || survey_fd(task, deferral->fd) == deferral->witness;
}

INLINE void take_stash(struct capture *c, struct draft *d, const struct deferral *deferral)
{
	u64 size = deferral->stashed - sizeof(struct record_enter);

	barrier_var(size);
	if (size <= STASH_SIZE && deferral->stashed <= c->room)
		bpf_probe_read_kernel(draft_at(d, sizeof(struct record_enter)), size,
				      deferral->stash);
	c->used = deferral->stashed;
	c->overflowed = c->used > c->room;
	c->interpreter.faulted = false;
}

/*
 * Gives the entry that is being built the time of its deferral, and takes out an fd that is no
 * longer what it was. A name that is not first is the working directory, after a relative path.
 */
GLOBAL int backdate_entry(struct capture *c, struct draft *d)
{
	const struct deferral *deferral = deferral_of(bpf_get_current_pid_tgid());
	struct item *first;

	if (!c || !d || !deferral)
		return 0;
	if (settings.shows_times)
		((struct record *)d)->time = deferral->time;
	if (deferral->stashed)
		take_stash(c, d, deferral);
	if (likely(deferral_is_intact(deferral, bpf_get_current_task())))
		return 0;
	first = draft_at(d, sizeof(struct record_enter));
	if (first->kind == ITEM_RAW_FD && !wants_identities())
		first->kind = ITEM_RAW_VOID;
	else
		c->used = sizeof(struct record_enter);
	return 0;
}

/* For a sweep. */
INLINE void describe_deferral(struct task_struct *visited, u64 task)
{
	struct deferral *deferral = deferral_of(visited->pid);
	const struct user_registers *regs = registers_of(visited);

	if (!deferral || !deferral->time)
		return;
	deferral->tid = tid_of(task);
	deferral->ip = saved_ip(regs);
	saved_arguments(regs, ABI_NATIVE, deferral->args);
	deferral->flags = DEFERRAL_IS_FOUND |
			  (deferral_is_intact(deferral, task) ? DEFERRAL_IS_INTACT : 0);
	controls.found_deferrals++;
}
