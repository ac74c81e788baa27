/* Hands each event to the parts that work out the kinds of facts that were asked for. */
#include <stdlib.h>

#include "private.h"

#define NEED_ENDPOINTS (FACT_FD | FACT_SOCKET | FACT_WAIT)

#define DATA_ACTIONS (ACTION_BIT(ACT_READ) | ACTION_BIT(ACT_WRITE) | ACTION_BIT(ACT_TRANSFER))

#define FD_TABLE_ACTIONS                                                             \
	(ACTION_BIT(ACT_CLOSE) | ACTION_BIT(ACT_CLOSE_RANGE) | ACTION_BIT(ACT_DUP) | \
	 ACTION_BIT(ACT_DUP_ONTO) | ACTION_BIT(ACT_UNSHARE))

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
		syscall_set_add_matching(calls, 0, ACTION_BIT(ACT_IO_URING));
	if (kinds & FACT_WAIT)
		syscall_set_fill(calls);
}

void facts_add_tracked(struct syscall_set *calls, u32 kinds)
{
	syscall_set_add_matching(calls, 0,
				 (kinds & FACT_FILE ? ACTION_BIT(ACT_RENAME) : 0) |
					 (kinds & FACT_FD ? FD_TABLE_ACTIONS : 0) |
					 (kinds & NEED_ENDPOINTS ? SOCKET_SETUP_ACTIONS : 0));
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
	files_release(&facts->files);
	fds_release(&facts->fds);
	endpoints_release(&facts->sockets);
	buffer_release(&facts->path);
	buffer_release(&facts->other_path);
	free(facts);
}

void facts_of_call(struct facts *facts, const struct call *call, bool is_hidden)
{
	u32 kinds = call->row ? facts->kinds : 0;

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
	if (is_hidden)
		return;
	if (kinds & FACT_LOOKUP)
		lookups_learn(facts, call);
	if (kinds & FACT_SOCKET)
		traffic_learn(facts, call);
	if (kinds & FACT_RING && call_action(call) == ACT_IO_URING && call_succeeded(call))
		facts_pass_on(facts, FACT_RING, FACT_UNKNOWN);
}

void facts_of_thread(struct facts *facts, const struct thread_event *event)
{
	facts->next.is_hidden = false;
	facts->next.time = event->time;
	facts->next.call = NULL;
	if (facts->kinds & FACT_FD)
		fds_follow_thread(facts, event);
}
