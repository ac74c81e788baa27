#include <stdlib.h>

#include "annotate.h"
#include "links.h"
#include "senders.h"

struct annotator {
	const struct source_config *config;
	struct callers callers;
	struct senders senders;
	struct explainer *explainer; /* Or NULL. */
	struct syscall_set teachers; /* The calls that it learns from. */
	struct link_finder links;
	struct syscall_set path_takers; /* Empty unless links are wanted. */

	struct buffer items; /* For the record at hand. */
	struct buffer rewritten; /* The batch up to @copied. It stays empty if nothing changes. */
	size_t copied;
};

struct annotator *annotator_create(const struct source_config *config, bool program_waits)
{
	struct annotator *annotator;

	if (!config->effort && !config->senders && !config->pid_levels && !config->links)
		return NULL;
	annotator = xalloc(sizeof(*annotator));
	annotator->config = config;
	if (config->effort)
		annotator->explainer = explainer_create(program_waits ? EFFORT_ANY :
									config->effort);
	syscall_set_add_matching(&annotator->teachers, 0, EXPLAINER_LEARNS_FROM);
	syscall_set_add_matching(&annotator->path_takers, config->links ? CLASS_FILE : 0, 0);
	return annotator;
}

void annotator_free(struct annotator *annotator)
{
	if (!annotator)
		return;
	callers_release(&annotator->callers);
	tally_release(&annotator->senders.sent, NULL);
	explainer_free(annotator->explainer);
	links_release(&annotator->links);
	buffer_release(&annotator->items);
	buffer_release(&annotator->rewritten);
	free(annotator);
}

static void end_call(struct annotator *annotator, const struct caller *caller,
		     const struct record_exit *exit)
{
	const struct record_enter *entry = caller->entry;
	u32 abi = entry_abi(&entry->head);
	bool takes_path = syscall_set_has(&annotator->path_takers, abi, entry->nr);
	bool explains = annotator->explainer &&
			(exit->result ? result_may_have_reason(exit->result) :
					syscall_set_has(&annotator->teachers, abi, entry->nr));
	struct call call;

	if (likely(!takes_path && !explains) || exit->head.flags & EXIT_UNKNOWN)
		return;
	call = (struct call){ &caller->thread,
			      .state = CALL_RETURNED,
			      .result = exit->result,
			      .error = exit->result < 0 ? (int)-exit->result : 0,
			      .start = entry->head.time,
			      .end = exit->head.time,
			      .exit = exit };
	call_bind(&call, entry);
	if (takes_path && call.row)
		links_of_call(&annotator->links, &call, &annotator->items);
	if (explains && call.error)
		explainer_look(annotator->explainer, &call, caller->missed_entry,
			       &annotator->items);
	else if (explains)
		explainer_learn(annotator->explainer, &call);
}

/* Fills the annotator's items. Returns whether the record has anything that must not go on. */
static bool look_at(struct annotator *annotator, const struct record *rec)
{
	struct caller *caller = callers_follow(&annotator->callers, rec);
	const struct record_exit *exit = (const struct record_exit *)rec;

	if (!caller || rec->type == RECORD_ENTER)
		return false;
	if (likely(rec->type == RECORD_EXIT)) {
		if (caller->entry)
			end_call(annotator, caller, exit);
		caller->entry = NULL;
		return exit->result < 0 && item_find(rec, ITEM_CREDENTIALS);
	}
	if (rec->type == RECORD_SIGNAL && rec->flags & SIGNAL_SENT) {
		senders_note(&annotator->senders, &annotator->callers, &caller->thread,
			     (const void *)rec);
		return true;
	}
	if (rec->type == RECORD_SIGNAL || rec->type == RECORD_DEATH)
		senders_find(&annotator->senders, &caller->thread, rec, &annotator->items);
	if (rec->type == RECORD_EXEC && annotator->config->links)
		links_of_exec(&annotator->links, rec, &annotator->items);
	if (rec->type == RECORD_DEATH)
		callers_forget(&annotator->callers, rec->tid);
	if (rec->type == RECORD_THREAD && rec->flags & THREAD_FORKED)
		senders_forget_process(&annotator->senders, rec->tid);
	if (rec->type == RECORD_THREAD && annotator->config->pid_levels)
		proc_describe_pid_levels(&annotator->items, caller->thread.pid, rec->tid);
	return false;
}

static void rewrite(struct annotator *annotator, const struct buffer *batch,
		    const struct record *rec)
{
	struct buffer *out = &annotator->rewritten;
	size_t at = (const char *)rec - batch->data, offset;

	buffer_add(out, batch->data + annotator->copied, at - annotator->copied);
	annotator->copied = at + record_size(rec);
	if (rec->type == RECORD_SIGNAL && rec->flags & SIGNAL_SENT)
		return;
	offset = record_copy_bare(out, rec);
	record_for_each_item(rec, item)
		if (item->kind != ITEM_CREDENTIALS)
			items_add(out, offset, item, item_size(item));
	if (annotator->items.len)
		items_add(out, offset, annotator->items.data, annotator->items.len);
	annotator->items.len = 0;
}

void annotate_batch(struct annotator *annotator, struct buffer *batch)
{
	struct buffer old = *batch;
	const struct record *rec;

	batch_for_each(batch, rec)
		if (look_at(annotator, rec) || annotator->items.len)
			rewrite(annotator, batch, rec);
	callers_keep_entries(&annotator->callers);
	if (!annotator->copied)
		return;
	buffer_add(&annotator->rewritten, old.data + annotator->copied,
		   old.len - annotator->copied);
	*batch = annotator->rewritten;
	annotator->rewritten = old;
	annotator->rewritten.len = annotator->copied = 0;
}
