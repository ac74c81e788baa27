/* Hands each event to the parts that work out the kinds of facts that were asked for. */
#include <stdlib.h>

#include "model/wait.h"
#include "private.h"
#include "syscalltbl/fd_effects.h"

#define NEED_ENDPOINTS (FACT_FD | FACT_SOCKET | FACT_WAIT)

#define DATA_ACTIONS (ACTION_BIT(ACT_READ) | ACTION_BIT(ACT_WRITE) | ACTION_BIT(ACT_TRANSFER))

#define FD_TABLE_ACTIONS                                                                     \
	(ACTION_BIT(ACT_CLOSE) | ACTION_BIT(ACT_CLOSE_RANGE) | ACTION_BIT(ACT_DUP) |         \
	 ACTION_BIT(ACT_DUP_ONTO) | ACTION_BIT(ACT_UNSHARE) | ACTION_BIT(ACT_SET_FD_FLAGS) | \
	 ACTION_BIT(ACT_SET_CLOEXEC) | ACTION_BIT(ACT_CLEAR_CLOEXEC))

#define NAME_ACTIONS (ACTION_BIT(ACT_RENAME) | ACTION_BIT(ACT_DELETE) | ACTION_BIT(ACT_MOUNT))
#define ASYNC_ACTIONS (ACTION_BIT(ACT_IO_URING) | ACTION_BIT(ACT_AIO))

void facts_add_sources(struct syscall_set *calls, u32 kinds)
{
	if (kinds & FACT_FILE)
		syscall_set_add_matching(calls, 0, files_actions());
	if (kinds & FACT_LOOKUP)
		syscall_set_add_matching(calls, CLASS_FILE, ACTION_BIT(ACT_LIST));
	if (kinds & FACT_FD)
		syscall_set_add_matching(calls, CLASS_DESC | CLASS_NET,
					 FD_TABLE_ACTIONS | ACTION_BIT(ACT_FORK));
	if (kinds & FACT_SOCKET)
		syscall_set_add_matching(calls, CLASS_NET, DATA_ACTIONS | ACTION_BIT(ACT_POLL));
	if (kinds & FACT_RING)
		syscall_set_add_matching(calls, 0, ASYNC_ACTIONS);
	if (kinds & FACT_WAIT)
		syscall_set_fill(calls);
}

static bool gives_fds(const struct syscall_set *calls)
{
	for (int abi = 0; abi < NR_ABIS; abi++) {
		for (u32 slot = 0; slot < NR_SLOTS; slot++) {
			const struct syscall *row = syscall_in_slot(&abis[abi], slot);

			if (row && syscall_set_has_slot(calls, abi, slot) &&
			    (syscall_returns_fd(row) || row->selector ||
			     call_may_store_fds(&(struct call){ .row = row })))
				return true;
		}
	}
	return false;
}

u32 facts_kinds_from(const struct syscall_set *calls)
{
	u32 kinds = FACT_RING | (gives_fds(calls) ? FACT_FD : 0);

	for (u32 kind = FACT_FILE; kind <= FACT_SOCKET; kind <<= 1) {
		struct syscall_set sources = { 0 };

		facts_add_sources(&sources, kind & ~FACT_FD);
		syscall_set_intersect(&sources, calls);
		kinds |= syscall_set_is_empty(&sources) ? 0 : kind;
	}
	return kinds;
}

void facts_add_tracked(struct syscall_set *calls, u32 kinds)
{
	syscall_set_add_matching(calls, 0,
				 (kinds & FACT_FILE ? NAME_ACTIONS : 0) |
					 (kinds & FACT_FD ? FD_TABLE_ACTIONS : 0) |
					 (kinds & FACT_RING ? ASYNC_ACTIONS : 0) |
					 (kinds & NEED_ENDPOINTS ? SOCKET_SETUP_ACTIONS : 0));
}

bool facts_need_call(struct facts *facts, const struct call *call, u32 kinds)
{
	u64 action = ACTION_BIT(call_action(call));
	u64 family;

	if (action & ASYNC_ACTIONS & ~facts->async_actions && call_succeeded(call)) {
		facts->async_actions |= action;
		return true;
	}
	if (action & SOCKET_SETUP_ACTIONS || call_value(call, ROLE_FAMILY, &family))
		return kinds & NEED_ENDPOINTS;
	if (action & NAME_ACTIONS)
		return kinds & FACT_FILE && call_succeeded(call);
	if (action & FD_TABLE_ACTIONS)
		return kinds & FACT_FD && fds_are_concerned(facts, call);
	return call->error == ERESTART_RESTARTBLOCK || lock_try_of(call, &facts->path) == LOCK_BUSY;
}

struct facts *facts_create(u32 kinds, fact_receiver *receive, void *context)
{
	struct facts *facts = xalloc(sizeof(*facts));

	facts->kinds = kinds;
	facts->receive = receive;
	facts->context = context;
	return facts;
}

void facts_free(struct facts *facts)
{
	if (!facts)
		return;
	fds_release(&facts->fds);
	endpoints_release(&facts->sockets);
	buffer_release(&facts->path);
	buffer_release(&facts->other_path);
	free(facts);
}

void facts_of_call(struct facts *facts, const struct call *call, bool is_hidden)
{
	/* A call whose result was injected was never made, so it did nothing and found nothing. */
	u32 kinds = call->row && !(call_faults(call) & FAULT_RESULT) ? facts->kinds : 0;

	facts->next.is_hidden = is_hidden;
	facts->next.time = call->end;
	facts->next.call = call;
	facts->next.call_serial++;
	if (kinds & NEED_ENDPOINTS)
		endpoints_learn(&facts->sockets, call);
	if (kinds & FACT_FILE)
		files_learn(facts, call);
	if (kinds & FACT_FD)
		fds_learn(facts, call);
	if (kinds & FACT_RING && ACTION_BIT(call_action(call)) & ASYNC_ACTIONS &&
	    call_succeeded(call))
		facts_pass_on(facts, FACT_RING, FACT_UNKNOWN);
	if (is_hidden)
		return;
	if (kinds & FACT_RING && call->state == CALL_UNAVAILABLE && call_is_operation(call) &&
	    call_action(call) != ACT_NONE && call_action(call) != ACT_CLOSE)
		facts_pass_on(facts, FACT_RING, FACT_UNKNOWN);
	if (kinds & FACT_LOOKUP)
		lookups_learn(facts, call);
	if (kinds & FACT_SOCKET)
		traffic_learn(facts, call);
}

void facts_of_thread(struct facts *facts, const struct thread_event *event)
{
	facts->next.is_hidden = false;
	facts->next.time = event->time;
	facts->next.call = NULL;
	if (event->change == THREAD_DIED || event->change == THREAD_EXECED)
		idmap_remove(&facts->sockets.roles, event->thread->tid);
	if (facts->kinds & FACT_FD)
		fds_follow_thread(facts, event);
}
