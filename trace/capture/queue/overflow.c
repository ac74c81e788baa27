#include "overflow.h"
#include "syscalltbl/call.h"

/* Threads' births, names and deaths are spared up to here, so that they stay right after a loss. */
#define KEPT_MAX (4 * MIB)

static u64 operation_key(const struct record *rec)
{
	u64 id = rec->type == RECORD_SUBMIT ? ((const struct record_submit *)rec)->id :
					      ((const struct record_complete *)rec)->id;

	return id * 0x9e3779b97f4a7c15ULL + rec->tid;
}

/*
 * Each result of a multishot operation counts as a call. The model counts those without an entry.
 */
static bool is_one_of_many(const struct record *rec)
{
	return rec->type == RECORD_COMPLETE && rec->flags & EXIT_GOES_ON;
}

/* Keeps track of whose entry is missing. Returns whether @rec is the exit of such a call. */
static bool is_orphan(struct overflow *overflow, const struct record *rec)
{
	if (is_one_of_many(rec))
		return false;
	if (rec->type == RECORD_SUBMIT || rec->type == RECORD_COMPLETE)
		return idmap_remove(&overflow->orphan_operations, operation_key(rec)) &&
		       rec->type == RECORD_COMPLETE;
	if (rec->type == RECORD_EXEC &&
	    idmap_remove(&overflow->orphans, ((const struct record_exec *)rec)->old_tid))
		idmap_put(&overflow->orphans, rec->tid, overflow);
	if (rec->type == RECORD_ENTER || rec->type == RECORD_DEATH)
		idmap_remove(&overflow->orphans, rec->tid);
	return rec->type == RECORD_EXIT && idmap_remove(&overflow->orphans, rec->tid);
}

static void count_entry(const struct overflow *overflow, struct record_loss *loss,
			const struct record *rec)
{
	struct call call;

	call_bind(&call, (const struct record_enter *)rec);
	if (call_is_in(&call, overflow->hidden))
		loss->events++;
	else
		loss->calls++;
}

static void count_earlier(struct record_loss *loss, const struct record_loss *earlier)
{
	loss->calls += earlier->calls;
	loss->results += earlier->results;
	loss->events += earlier->events;
}

struct record_loss overflow_weigh(const struct overflow *overflow, const struct buffer *batch)
{
	struct record_loss loss = { 0 };
	const struct record *rec;

	batch_for_each(batch, rec) {
		if (record_begins_call(rec))
			count_entry(overflow, &loss, rec);
		else if (is_one_of_many(rec))
			loss.calls++;
		else if (rec->type == RECORD_LOSS)
			count_earlier(&loss, (const struct record_loss *)rec);
		else if (rec->type != RECORD_EXIT && rec->type != RECORD_COMPLETE &&
			 rec->type != RECORD_TICK && rec->type != RECORD_MAPPING)
			loss.events++;
	}
	return loss;
}

/* There is at most one for each call that was in flight when the dropping began. */
static void keep_end(struct overflow *overflow, const struct record *rec)
{
	struct record *unknown = record_add(&overflow->kept, rec->type, rec->tid, rec->time);

	unknown->flags = EXIT_UNKNOWN;
	if (rec->type == RECORD_COMPLETE)
		((struct record_complete *)unknown)->id = ((const struct record_complete *)rec)->id;
}

static void drop_record(struct overflow *overflow, const struct record *rec)
{
	const struct record_loss *earlier = (const struct record_loss *)rec;
	struct record_loss *loss = &overflow->loss;

	if (is_orphan(overflow, rec) || rec->type == RECORD_TICK)
		return;
	if (rec->type == RECORD_ENTER) {
		idmap_put(&overflow->orphans, rec->tid, overflow);
		count_entry(overflow, loss, rec);
	} else if (rec->type == RECORD_SUBMIT) {
		idmap_put(&overflow->orphan_operations, operation_key(rec), overflow);
		count_entry(overflow, loss, rec);
	} else if (is_one_of_many(rec)) {
		loss->calls++;
	} else if (rec->type == RECORD_EXIT || rec->type == RECORD_COMPLETE) {
		keep_end(overflow, rec);
		loss->results += !(rec->flags & EXIT_UNKNOWN);
	} else if (rec->type == RECORD_LOSS &&
		   (earlier->calls || earlier->results || earlier->events)) {
		count_earlier(loss, earlier);
	} else if (rec->type == RECORD_SAMPLE || rec->type == RECORD_SCHED ||
		   (overflow->kept.len > KEPT_MAX && rec->type != RECORD_MAPPING)) {
		loss->events++;
	} else {
		record_copy(&overflow->kept, rec);
	}
}

void overflow_drop(struct overflow *overflow, struct buffer *batch)
{
	const struct record *rec;

	batch_for_each(batch, rec) {
		overflow->loss.head = (struct record){
			.words = sizeof(overflow->loss) / 8,
			.type = RECORD_LOSS,
			.flags = LOSS_SPOOL,
			.time = rec->time,
		};
		drop_record(overflow, rec);
	}
	batch->len = 0;
}

void overflow_recover(struct overflow *overflow, struct buffer *batch)
{
	struct record_loss *loss = &overflow->loss;
	struct buffer whole = overflow->kept;
	const struct record *rec;

	if (loss->calls || loss->results || loss->events)
		record_copy(&whole, &loss->head);
	*loss = (struct record_loss){ 0 };
	batch_for_each(batch, rec)
		if (!is_orphan(overflow, rec))
			record_copy(&whole, rec);
	overflow->kept = *batch;
	overflow->kept.len = 0;
	*batch = whole;
}

void overflow_release(struct overflow *overflow)
{
	idmap_release(&overflow->orphans, NULL);
	idmap_release(&overflow->orphan_operations, NULL);
	buffer_release(&overflow->kept);
}
