/* Decides which failures to look into, and how long to spend on that. */
#include <stdlib.h>
#include <time.h>

#include "base/background.h"
#include "base/tally.h"
#include "inquiry.h"
#include "model/meaning.h"

/* A filesystem may not answer. After that, none is asked for a while. */
#define PATIENCE (500 * NS_PER_MS)
#define REST (10 * NS_PER_SEC)

/* After this long, the machine says too little about a call. */
#define STALE_AFTER (2 * NS_PER_SEC)

#define REMOVALS_MAX 16384

/* The rings fill while we look, so looks may take only one part in so many of the time. */
static const struct {
	u64 parts;
	u64 burst;
} budgets[] = {
	[EFFORT_SPARE] = { 10, 100 * NS_PER_MS },
	[EFFORT_ASKED] = { 2, NS_PER_SEC },
	[EFFORT_ANY] = { 0, 0 },
};

struct removal {
	u32 pid;
	char comm[COMM_SIZE];
	bool by_rename;
	u64 time;
};

struct explainer {
	enum effort effort;
	u64 paid_until; /* The looks so far have used the budget up to this time. */
	struct tally removals; /* By path. */
	struct buffer path, typed;
};

struct explainer *explainer_create(enum effort effort)
{
	return xdup(&(struct explainer){ effort }, sizeof(struct explainer));
}

void explainer_free(struct explainer *explainer)
{
	if (!explainer)
		return;
	tally_release(&explainer->removals, NULL);
	buffer_release(&explainer->path);
	buffer_release(&explainer->typed);
	free(explainer);
}

void explainer_learn(struct explainer *explainer, const struct call *call)
{
	struct fd_view file = call_nth_file(call, 0, &explainer->path);
	struct tally *removals = &explainer->removals;
	struct removal *removal;

	if (!file.name.len || call_faults(call) & FAULT_RESULT)
		return;
	if (removals->count == REMOVALS_MAX)
		tally_remove(removals, tally_next(removals, NULL));
	removal = tally_get(removals, file.name, sizeof(*removal));
	*removal = (struct removal){ call->thread->pid, "", call_action(call) == ACT_RENAME,
				     call->end };
	memcpy(removal->comm, call->thread->comm, COMM_SIZE);
}

static void blame_remover(const struct explainer *explainer, struct inquiry *inquiry)
{
	const struct removal *removal = tally_find(&explainer->removals, span_of(&inquiry->path));

	if (!removal || inquiry->kind != REASON_MISSING)
		return;
	inquiry->kind = REASON_REMOVED;
	buffer_printf(&inquiry->text, ": %s[%u] %s it %.3f s earlier", removal->comm, removal->pid,
		      removal->by_rename ? "renamed" : "removed",
		      (double)time_between(removal->time, inquiry->call.end) / NS_PER_SEC);
}

static bool has_one_path(const struct call *call)
{
	return call_arg_with_role(call, ROLE_PATH, 0) >= 0 &&
	       call_arg_with_role(call, ROLE_PATH, 1) < 0;
}

/* Most failures are of this kind, and the engine has seen at the call itself what is missing. */
static bool explain_by_place(struct explainer *explainer, struct inquiry *inquiry, bool if_as_typed)
{
	const struct call *call = &inquiry->call;
	struct fd_view file;

	if (call->error != ENOENT)
		return false;
	file = has_one_path(call) ? call_nth_file(call, 0, &explainer->path) :
				    call_socket_file(call, &explainer->path);
	if (!(file.flags & (ITEM_MISSING | ITEM_DEAD_END)) ||
	    (if_as_typed && !(call_nth_path(call, 0, &explainer->typed) &&
			      span_equal(file.name, span_of(&explainer->typed)))))
		return false;
	if (file.flags & ITEM_DEAD_END)
		file.name.len = MIN(file.name.len, file.info->detail);
	return inquiry_answer(inquiry, REASON_MISSING, file.name, "%.*s does not exist",
			      (int)file.name.len, file.name.bytes);
}

static bool needs_a_look(const struct call *call)
{
	static const bool errors[ETIMEDOUT] = {
		[EPERM] = true, [ENOENT] = true, [EACCES] = true,     [ENOTDIR] = true,
		[EROFS] = true, [ENOSPC] = true, [EADDRINUSE] = true,
	};

	return errors[call->error] || (call->error == EAGAIN && call_action(call) == ACT_LOCK);
}

static void look(void *opaque)
{
	struct inquiry *inquiry = opaque;

	if (call_action(&inquiry->call) == ACT_LOCK)
		rivals_explain_lock(inquiry);
	else if (!paths_explain(inquiry) && inquiry->call.error == EADDRINUSE)
		rivals_explain_port(inquiry);
}

static void inquiry_free(void *opaque)
{
	struct inquiry *inquiry = opaque;

	buffer_release(&inquiry->records);
	buffer_release(&inquiry->text);
	buffer_release(&inquiry->path);
	free(inquiry);
}

static struct inquiry *inquiry_copy(const struct inquiry *from)
{
	struct inquiry *copy = xdup(from, sizeof(*from));
	struct timespec now;

	record_copy(&copy->records, &from->call.entry->head);
	record_copy(&copy->records, &from->call.exit->head);
	copy->call.thread = &copy->thread;
	copy->call.entry = (const void *)copy->records.data;
	copy->call.exit = (const void *)(copy->records.data + record_size(&from->call.entry->head));
	clock_gettime(CLOCK_REALTIME, &now);
	copy->time = now.tv_sec * NS_PER_SEC + now.tv_nsec -
		     time_between(from->call.end, clock_now());
	return copy;
}

static void look_in_background(struct explainer *explainer, struct inquiry *inquiry)
{
	struct inquiry *copy = inquiry_copy(inquiry);

	if (!background_try(look, inquiry_free, copy, PATIENCE)) {
		explainer->paid_until = clock_now() + REST;
		return;
	}
	if (copy->has_reason)
		inquiry_answer(inquiry, copy->kind, span_of(&copy->path), "%s",
			       buffer_string(&copy->text));
	inquiry_free(copy);
}

static void explain_by_credentials(struct inquiry *inquiry, bool missed_entry)
{
	const struct credentials *who = &inquiry->who;
	const char *denied = who->flags & CREDENTIALS_DENIED ? capability_name(who->denied) : NULL;
	int error = inquiry->call.error;
	struct span none = { 0 };

	if (missed_entry && who->flags & CREDENTIALS_FILTERED)
		inquiry_answer(inquiry, REASON_SECCOMP, none,
			       "its seccomp filter turned the call away");
	else if (error == EMFILE && who->flags & CREDENTIALS_LAST_FDS)
		inquiry_answer(inquiry, REASON_FD_LIMIT, none,
			       "it has reached its limit of %llu open files (ulimit -n)",
			       who->fd_limit);
	else if (denied && (error == EPERM || error == EACCES))
		inquiry_answer(inquiry, REASON_CAPABILITY, none,
			       "it lacks %s, which the kernel asked for", denied);
}

static bool find_credentials(struct inquiry *inquiry)
{
	const struct item *item = item_find(&inquiry->call.exit->head, ITEM_CREDENTIALS);

	if (!item)
		return proc_read_credentials((pid_t)inquiry->thread.tid, &inquiry->who);
	memcpy(&inquiry->who, item_payload(item), sizeof(inquiry->who));
	return true;
}

static void investigate(struct explainer *explainer, struct inquiry *inquiry, bool missed_entry)
{
	u64 began = clock_now();

	if (explainer->paid_until >
		    began + budgets[explainer->effort].burst * budgets[explainer->effort].parts ||
	    time_between(inquiry->call.end, began) > STALE_AFTER || !find_credentials(inquiry))
		return;
	if (needs_a_look(&inquiry->call) &&
	    !(missed_entry && inquiry->who.flags & CREDENTIALS_FILTERED))
		look_in_background(explainer, inquiry);
	if (!inquiry->has_reason)
		explain_by_credentials(inquiry, missed_entry);
	explainer->paid_until = MAX(explainer->paid_until, began) +
				(clock_now() - began) * budgets[explainer->effort].parts;
}

void explainer_look(struct explainer *explainer, const struct call *call, bool missed_entry,
		    struct buffer *items)
{
	struct inquiry inquiry;

	if (!call->row || (!missed_entry && !needs_a_look(call) && call->error != EMFILE) ||
	    call_faults(call) & FAULT_RESULT)
		return;
	inquiry = (struct inquiry){ *call->thread, *call };
	if (missed_entry || !explain_by_place(explainer, &inquiry, true))
		investigate(explainer, &inquiry, missed_entry);
	/* A directory may have gone since the call, and then the engine knows better. */
	if (!inquiry.has_reason || inquiry.kind == REASON_MISSING)
		explain_by_place(explainer, &inquiry, false);
	if (inquiry.has_reason) {
		blame_remover(explainer, &inquiry);
		buffer_char(&inquiry.text, '\0');
		items_append(items, (struct item){ .kind = ITEM_REASON, .key = inquiry.kind },
			     span_of(&inquiry.text), span_of(&inquiry.path));
	}
	buffer_release(&inquiry.text);
	buffer_release(&inquiry.path);
}
