/*
 * Decides which calls a fault strikes, while their thread stands still. The views' filter runs on
 * another thread and later, so the injector has one of its own.
 */
#include <stdlib.h>

#include "base/idmap.h"
#include "fault/fault.h"

struct caller {
	struct idmap counts; /* Of the calls that passed the filter, by plan_index(). */
	struct buffer entry; /* Of a call in progress that the filter may learn from, or empty. */
};

struct injector {
	const struct faults *faults;
	struct filter *filter;
	struct idmap callers; /* By tid. */
	bool has_struck;
};

int injector_create(struct injector **out, const struct faults *faults,
		    const struct filter_options *options, struct error *err)
{
	struct filter_options at_entry = *options;
	struct filter *filter;
	int ret;

	at_entry.status = at_entry.since = at_entry.until = NULL;
	at_entry.errnos = (struct words){ 0 };
	at_entry.min_duration = 0;
	at_entry.no_idle = false;
	ret = filter_create(&filter, &at_entry, true, err);
	if (ret)
		return ret;
	*out = xdup(&(struct injector){ faults, filter }, sizeof(struct injector));
	return 0;
}

static void caller_free(void *opaque)
{
	struct caller *caller = opaque;

	idmap_release(&caller->counts, NULL);
	buffer_release(&caller->entry);
	free(caller);
}

void injector_free(struct injector *injector)
{
	if (!injector)
		return;
	filter_free(injector->filter);
	idmap_release(&injector->callers, caller_free);
	free(injector);
}

void injector_add_calls(const struct injector *injector, struct syscall_set *set)
{
	struct syscall_set struck = { 0 };

	for (size_t i = 0; i < injector->faults->count; i++)
		syscall_set_unite(&struck, &injector->faults->rules[i].calls);
	syscall_set_intersect(&struck, filter_syscalls(injector->filter));
	syscall_set_unite(set, &struck);
}

static struct caller *caller_of(struct injector *injector, u32 tid)
{
	struct caller *caller = idmap_get(&injector->callers, tid);

	if (!caller) {
		caller = xalloc(sizeof(*caller));
		idmap_put(&injector->callers, tid, caller);
	}
	return caller;
}

static const struct fault *rule_for(const struct faults *faults, const struct call *call)
{
	for (size_t i = faults->count; i-- > 0;)
		if (call_is_in(call, &faults->rules[i].calls))
			return &faults->rules[i];
	return NULL;
}

const struct fault *injector_enter(struct injector *injector, const struct thread *thread,
				   const struct record_enter *entry)
{
	struct caller *caller = caller_of(injector, thread->tid);
	struct call call = { thread };
	const struct fault *fault;
	u64 key, nth;

	call_bind(&call, entry);
	caller->entry.len = 0;
	if (ACTION_BIT(call_action(&call)) & FILTER_LEARNS_FROM)
		record_copy(&caller->entry, &entry->head);
	fault = rule_for(injector->faults, &call);
	if (!fault || filter_call(injector->filter, &call) != VERDICT_KEEP)
		return NULL;

	key = plan_index(call.abi->id, call.nr);
	nth = (u64)idmap_get(&caller->counts, key) + 1;
	idmap_put(&caller->counts, key, (void *)nth);
	if (nth < fault->first || nth > fault->last || (nth - fault->first) % fault->step)
		return NULL;
	injector->has_struck = true;
	return fault;
}

void injector_exit(struct injector *injector, const struct thread *thread,
		   const struct record_exit *exit)
{
	struct caller *caller = caller_of(injector, thread->tid);
	struct call call = { thread, .state = CALL_RETURNED, .result = exit->result, .exit = exit };

	if (!caller->entry.len)
		return;
	call.error = exit->result < 0 ? (int)-exit->result : 0;
	call_bind(&call, (const struct record_enter *)caller->entry.data);
	filter_learn(injector->filter, &call);
	caller->entry.len = 0;
}

void injector_forget(struct injector *injector, u32 tid)
{
	struct caller *caller = idmap_remove(&injector->callers, tid);

	if (caller)
		caller_free(caller);
}

bool injector_has_struck(const struct injector *injector)
{
	return injector->has_struck;
}
