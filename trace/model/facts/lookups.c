/* Which paths calls look for, and why. */
#include <fcntl.h>

#include "private.h"
#include "record/causes.h"

static enum lookup_purpose purpose_of(const struct call *call)
{
	enum action action = call_action(call);

	if (action == ACT_READ_LINK)
		return LOOKUP_TO_READ_LINK;
	if (action == ACT_LOOKUP || action == ACT_EXEC ||
	    (action == ACT_OPEN && !call_has_flag(call, O_CREAT)))
		return LOOKUP_TO_FIND;
	return LOOKUP_TO_CHANGE;
}

static void learn_listing(struct facts *facts, const struct call *call)
{
	struct fd_view fd = call_first_fd(call);

	if (!call_succeeded(call) || !fd_has_path(&fd))
		return;
	facts->next.lookup = (struct lookup_fact){ LOOKUP_TO_LIST, fd.name, !call->result };
	facts_pass_on(facts, FACT_LOOKUP, FACT_SEEN);
}

/* The program of such an exec is there, and it is something that it needs that was not found. */
static bool find_what_it_needs(const struct call *call, struct buffer *path)
{
	struct failure_reason reason;

	if (!call->error || !reason_of(&call->exit->head, &reason) ||
	    (reason.kind != REASON_NO_INTERPRETER && reason.kind != REASON_NO_LOADER))
		return false;
	buffer_assign(path, reason.path);
	return true;
}

void lookups_learn(struct facts *facts, const struct call *call)
{
	bool has_two, is_known;

	if (call_action(call) == ACT_LIST)
		learn_listing(facts, call);
	if (call->state != CALL_RETURNED || !call_has_path(call))
		return;
	/* Of two paths, ENOENT is nearly always about the first, and the second is what is made. */
	has_two = call_arg_with_role(call, ROLE_PATH, 1) >= 0;
	is_known = find_what_it_needs(call, &facts->path) ||
		   call_nth_path(call, has_two && call_succeeded(call), &facts->path);
	facts->next.lookup = (struct lookup_fact){ purpose_of(call), span_of(&facts->path) };
	facts_pass_on(facts, FACT_LOOKUP,
		      !is_known		     ? FACT_UNKNOWN :
		      has_two && call->error ? FACT_INFERRED :
					       FACT_SEEN);
}
