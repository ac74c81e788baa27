#include "wait_reason.h"

const char *const cause_names[NR_CAUSES] = {
	[CAUSE_OTHER] = "other",       [CAUSE_SYNC] = "disk sync",
	[CAUSE_FILE] = "file I/O",     [CAUSE_PIPE] = "pipe",
	[CAUSE_TERMINAL] = "terminal", [CAUSE_NETWORK] = "network",
	[CAUSE_LOCK] = "lock",	       [CAUSE_CHILD] = "child",
	[CAUSE_SLEEP] = "sleep",       [CAUSE_EVENTS] = "events",
	[CAUSE_CPU] = "CPU queue",     [CAUSE_PAGE_FAULT] = "page fault",
	[CAUSE_STOPPED] = "stopped",   [CAUSE_OUTSIDE_CALLS] = "kernel",
};

static const char *detail_of(const struct wait_fact *wait)
{
	if (wait->awaited == AWAITS_THREAD)
		return "joining a thread";
	if (wait->awaited == AWAITS_NEW_CHILD)
		return "starting it";
	if (wait->awaited == AWAITS_SIGNAL)
		return "until a signal";
	if (wait->nr_objects > 1)
		return wait->fd.number >= 0 ? "or another fd" : "or another futex";
	return wait->listens ? "for a client" : NULL;
}

static void print_object(struct buffer *out, const struct wait_fact *wait, const struct call *call)
{
	if (wait->endpoint || wait->fd.name.len || wait->path.len)
		buffer_span(out, wait->endpoint	   ? wait->endpoint->name :
				 wait->fd.name.len ? wait->fd.name :
						     wait->path);
	else if (wait->fd.number >= 0)
		buffer_printf(out, "fd %d", wait->fd.number);
	else if (wait->awaited == AWAITS_UNKNOWN)
		buffer_text(out, call->row ? call->row->name : "an unknown call");
	else if (wait->awaited == AWAITS_SEMAPHORE)
		buffer_printf(out, "semaphore set %d", wait->id);
	else if (wait->awaited != AWAITS_THREAD && wait->address) {
		buffer_text(out, "futex ");
		buffer_hex(out, wait->address);
	}
}

void reason_describe(struct reason *reason, const struct wait_fact *wait, const struct call *call)
{
	*reason = (struct reason){ wait->cause, wait->is_idle, wait->serves, reason->object,
				   detail_of(wait) };
	reason->object.len = 0;
	print_object(&reason->object, wait, call);
}
