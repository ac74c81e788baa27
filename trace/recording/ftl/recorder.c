/*
 * The view that turns events back into records. Each block stands alone: it introduces the threads
 * that it mentions, with the calls that they are in, so a reader can start at any of them.
 */
#include <fcntl.h>
#include <unistd.h>

#include "base/idmap.h"
#include "model/model.h"
#include "base/output.h"
#include "recording/recording.h"
#include "store.h"

/* The size of a block's columns. A larger block compresses better, and more is lost with it. */
#define BLOCK_SIZE_MAX MIB
#define BLOCK_SIZE_MIN (4 * KIB)

/* How long events may wait in an open block, and how long nothing but ticks may. */
#define BLOCK_AGE (300 * NS_PER_MS)
#define IDLE_BLOCK_AGE (5 * NS_PER_SEC)

/* Ticks this soon after an event still make a view show something, such as a call that blocks. */
#define IDLE_AFTER NS_PER_SEC

struct recorder {
	const struct view_context *context;
	struct recording_options options;
	struct destination destination; /* Of --record. */
	size_t block_size;

	struct idmap introduced; /* The tids that the open block has introduced. */
	u64 left_in_call; /* The serial of a thread whose call ends with the next record, or 0. */
	u64 time; /* The latest that was written. */
	u64 event_time; /* The same, without ticks. */
	u64 block_time; /* When the last block was closed. */

	struct buffer marked_entry;

	int failure; /* The first error, after which nothing more is written. */
	struct error error;

	struct store store;
};

static bool is_flight_recorder(const struct recorder *r)
{
	return !r->store.to;
}

static void put(struct recorder *r, const struct record *fixed, const struct record *items, u32 nr)
{
	pack_record(&r->store.packer, fixed, items, nr);
	r->left_in_call = 0;
	r->time = MAX(r->time, fixed->time);
	if (fixed->type != RECORD_TICK)
		r->event_time = r->time;
}

static void put_record(struct recorder *r, const struct record *rec)
{
	put(r, rec, rec, 0);
}

static void close_block(struct recorder *r)
{
	r->store.tally.end_time = r->block_time = r->time;
	if (r->failure)
		pack_reset(&r->store.packer);
	else
		r->failure = store_close_block(&r->store, &r->error);
	idmap_release(&r->introduced, NULL);
}

/* The records of one event stay in one block. */
static void end_event(struct recorder *r)
{
	const struct packer *packer = &r->store.packer;

	if (pack_size(packer) >= r->block_size || packer->unpacked >= UNPACKED_MAX / 2)
		close_block(r);
}

/* The other registers hold leftovers, which would cost more room than the arguments do. */
static int count_registers(const struct call *call)
{
	int count;

	/* A 32-bit ABI splits and packs arguments, so the row does not count its registers. */
	if (!call->row || call->abi->long_size != 8)
		return NR_ARGS;
	for (count = call->row->nr_args; count < NR_ARGS && call->row->args[count].name;)
		count++;
	return count;
}

static void put_entry(struct recorder *r, const struct call *call, u8 flags)
{
	struct record_enter entry = *call->entry;

	/* An exec may have changed the tid since. */
	entry.head.tid = call->thread->tid;
	entry.head.flags |= flags;
	for (int i = count_registers(call); i < NR_ARGS; i++)
		entry.args[i] = 0;
	put(r, &entry.head, &call->entry->head, entry.nr);
}

static void put_thread(struct recorder *r, const struct thread *thread, u64 time)
{
	struct record_thread rec = {
		.head = { sizeof(rec) / 8, RECORD_THREAD, 0, thread->tid, time },
		.pid = thread->pid,
		.parent = thread->parent,
		.uid = thread->uid,
	};

	memcpy(rec.comm, thread->comm, sizeof(rec.comm));
	put_record(r, &rec.head);
}

/* @call is the one that the thread was in before this event, or NULL. */
static void introduce(struct recorder *r, const struct thread *thread, const struct call *call,
		      u64 time)
{
	if (likely(idmap_get(&r->introduced, thread->tid)))
		return;
	idmap_put(&r->introduced, thread->tid, r);
	put_thread(r, thread, time);
	if (call && call->announced)
		put_entry(r, call, ENTER_REPEATED);
}

static void recorder_enter(void *state, const struct call *call)
{
	struct recorder *r = state;

	introduce(r, call->thread, NULL, call->start);
	put_entry(r, call, 0);
	end_event(r);
}

/*
 * As with a call, one that did not end by itself is ended again by the event that follows. Each
 * result of a multishot operation is written as an operation of its own.
 */
static void put_operation(struct recorder *r, const struct call *call)
{
	struct record_submit submit = *call_submit(call);
	struct record_complete complete = {
		.exit.head = { sizeof(complete) / 8, RECORD_COMPLETE, EXIT_UNKNOWN,
			       call->thread->tid, call->end },
		.id = submit.id,
	};

	introduce(r, call->thread, call->thread->call, call->end);
	submit.entry.head.tid = call->thread->tid;
	put(r, &submit.entry.head, &call->entry->head, submit.entry.nr);
	if (call->exit)
		complete = *(const struct record_complete *)call->exit;
	complete.exit.head.flags &= ~EXIT_GOES_ON;
	if (call->state == CALL_RETURNED || call->state == CALL_UNAVAILABLE)
		put(r, &complete.exit.head, call->exit ? &call->exit->head : &complete.exit.head,
		    submit.entry.nr);
	end_event(r);
}

/* A call that did not end by itself is ended again by the death, exec or pause that follows. */
static void recorder_call(void *state, const struct call *call)
{
	bool implied = call->state == CALL_UNFINISHED || call->state == CALL_DETACHED;
	struct recorder *r = state;

	if (unlikely(call_is_operation(call))) {
		r->store.tally.calls++;
		put_operation(r, call);
		return;
	}
	/* The model ends these at their entry, so it would take a repeat for a second call. */
	if (implied && (call_action(call) == ACT_EXIT || call_action(call) == ACT_EXIT_GROUP))
		introduce(r, call->thread, NULL, call->end);
	else
		introduce(r, call->thread, call, call->end);
	if (!call->announced)
		put_entry(r, call, 0);
	if (call->state == CALL_RETURNED) {
		put(r, &call->exit->head, &call->exit->head, call->entry->nr);
	} else if (call->state == CALL_UNAVAILABLE) {
		struct record_exit exit = { .head = { sizeof(exit) / 8, RECORD_EXIT, EXIT_UNKNOWN,
						      call->thread->tid, call->end } };

		put_record(r, &exit.head);
	}
	r->left_in_call = implied ? call->thread->serial : 0;
	r->store.tally.calls++;
	end_event(r);
}

void recorder_add_hidden(void *state, const struct call *call)
{
	struct recorder *r = state;
	struct call marked = *call;

	if (call->state != CALL_RETURNED &&
	    (call->state != CALL_UNAVAILABLE || !call_is_operation(call)))
		return;
	r->marked_entry.len = 0;
	record_copy_bare(&r->marked_entry, &call->entry->head);
	/* No unwinder has been here to take the raw stack away. */
	record_for_each_item(&call->entry->head, item)
		if (item->kind != ITEM_STACK)
			items_add(&r->marked_entry, 0, item, item_size(item));
	if (!item_find(&call->entry->head, ITEM_HIDDEN) &&
	    !item_add(&r->marked_entry, 0, ITEM_HIDDEN, 0, NULL, 0))
		return;
	marked.entry = (const struct record_enter *)r->marked_entry.data;
	if (call_is_operation(call)) {
		put_operation(r, &marked);
		return;
	}
	introduce(r, call->thread, NULL, call->end);
	put_entry(r, &marked, 0);
	put(r, &call->exit->head, &call->exit->head, call->entry->nr);
	end_event(r);
}

static void recorder_thread(void *state, const struct thread_event *event)
{
	const struct thread *thread = event->thread;
	struct recorder *r = state;

	if (event->change == THREAD_STOPPED || event->change == THREAD_DIED)
		introduce(r, thread, thread->call, event->time);
	if (event->rec)
		put_record(r, event->rec);
	else
		put_thread(r, thread, event->time);

	if (event->change == THREAD_FOUND || event->change == THREAD_BORN)
		idmap_put(&r->introduced, thread->tid, r);
	/* A thread that takes over its leader's tid brings a call that the block may not have. */
	if (event->change == THREAD_EXECED && event->rec &&
	    ((const struct record_exec *)event->rec)->old_tid != thread->tid)
		idmap_remove(&r->introduced, thread->tid);
	end_event(r);
}

static void recorder_signal(void *state, const struct thread *thread,
			    const struct record_signal *signal, u64 time)
{
	struct record_signal placed = *signal;
	struct recorder *r = state;
	u64 left_in_call = r->left_in_call;

	/*
	 * The model has found this signal's place, and must not hold it back a second time. Unless
	 * that place is after a call that, on replay, has yet to end.
	 */
	placed.head.tid = thread->tid;
	if (left_in_call != thread->serial) {
		placed.head.time = time;
		placed.head.flags &= ~SIGNAL_FATAL;
	}
	introduce(r, thread, thread->call, time);
	put(r, &placed.head, &signal->head, 0);
	r->left_in_call = left_in_call;
	end_event(r);
}

static void recorder_loss(void *state, const struct record_loss *loss)
{
	struct recorder *r = state;

	put_record(r, &loss->head);
	r->store.tally.calls += loss->calls;
	end_event(r);
}

static void recorder_tick(void *state, const struct record *rec)
{
	struct recorder *r = state;

	/* Hours of silence must not push the last events out of a flight recorder. */
	if (is_flight_recorder(r) && rec->type == RECORD_TICK &&
	    r->time - r->event_time > IDLE_AFTER)
		return;
	put_record(r, rec);
	end_event(r);
}

static void recorder_profile(void *state, const struct thread *thread, const struct record *rec)
{
	struct recorder *r = state;

	if (thread)
		introduce(r, thread, thread->call, rec->time);
	put_record(r, rec);
	end_event(r);
}

static int first_failure(const struct recorder *r, struct error *err)
{
	if (r->failure)
		*err = r->error;
	return r->failure;
}

/* Only a live trace can be killed, or be watched through a pipe, with events still in a block. */
static bool block_is_due(const struct recorder *r)
{
	bool idle = r->block_time > r->event_time + IDLE_AFTER;

	if (is_flight_recorder(r) || (r->options.replay && S_ISREG(r->destination.status.st_mode)))
		return false;
	return r->time - r->block_time >= (idle ? IDLE_BLOCK_AGE : BLOCK_AGE);
}

static int recorder_flush(void *state, struct error *err)
{
	struct recorder *r = state;

	if (block_is_due(r))
		close_block(r);
	return first_failure(r, err);
}

/* Writing over these would destroy the input, or mix two outputs. */
static int check_distinct(const struct recorder *r, const struct destination *to, struct error *err)
{
	const char *replay = r->options.replay;
	struct output *out = r->context->out;
	struct stat other;

	if (replay && !(strcmp(replay, "-") ? stat(replay, &other) : fstat(STDIN_FILENO, &other)) &&
	    !S_ISSOCK(other.st_mode) && destination_is(to, &other))
		refuse(err, "cannot record to %s, which is being replayed", to->name);
	else if (out && !output_is_default(out) && !fstat(output_fd(out), &other) &&
		 destination_is(to, &other))
		refuse(err, "cannot record to %s, which -o writes to", to->name);
	else
		return 0;
	err->cure = "choose another file";
	return -EINVAL;
}

static int dump_to_path(struct recorder *r, const char *path, struct error *err)
{
	struct destination to;
	/* Waiting for the reader of a FIFO would hold up the trace. */
	int ret = destination_open(&to, path, O_NONBLOCK, err);

	if (!ret)
		ret = check_distinct(r, &to, err);
	if (!ret)
		ret = store_dump(&r->store, &to, err);
	destination_close(&to);
	return ret;
}

/* Brings in the threads that were quiet for long: the call that one hangs in may be the point. */
static void introduce_all(struct recorder *r)
{
	const struct model *model = r->context->model;
	const struct thread *thread;

	for (size_t cursor = 0; (thread = model_next_thread(model, &cursor));) {
		introduce(r, thread, thread->call, model_time(model));
		end_event(r);
	}
}

int recorder_dump(void *state, const char *path, struct error *err)
{
	struct recorder *r = state;

	if (!is_flight_recorder(r)) {
		refuse(err, "there is nothing to dump, since every event is being recorded");
		err->cure = "start the trace with --keep-last SIZE";
		return -EINVAL;
	}
	if (!path && !destination_can_restart(&r->destination)) {
		refuse(err, "there is no --record file that a dump could replace");
		err->cure = "name one, as in --send 'dump FILE'";
		return -EINVAL;
	}
	introduce_all(r);
	close_block(r);
	if (r->failure)
		return first_failure(r, err);
	return path ? dump_to_path(r, path, err) : store_dump(&r->store, &r->destination, err);
}

static int recorder_report(void *state, u64 time, struct error *err)
{
	struct record tick = { sizeof(tick) / 8, RECORD_TICK, 0, 0, time };
	struct recorder *r = state;

	/* The record that ended the trace may be one that a filter left out. */
	if (time > r->time)
		put_record(r, &tick);
	close_block(r);
	if (r->failure)
		return first_failure(r, err);
	if (!is_flight_recorder(r))
		return store_end(&r->store, err);
	return r->destination.name ? store_dump(&r->store, &r->destination, err) : 0;
}

int recorder_begin(void *state, struct error *err)
{
	struct recorder *r = state;

	return is_flight_recorder(r) ? 0 : store_begin(&r->store, err);
}

/* A limit on size is kept to within one block, so blocks must be small beside it. */
static size_t choose_block_size(const struct recording_options *options)
{
	u64 limit = options->keep_last ?: options->max_size;

	return limit ? MAX(MIN(limit / 8, BLOCK_SIZE_MAX), BLOCK_SIZE_MIN) : BLOCK_SIZE_MAX;
}

int recorder_open(void *state, const struct view_context *context,
		  const struct recording_options *options, struct error *err)
{
	struct recorder *r = state;
	int ret;

	r->context = context;
	r->options = *options;
	r->block_size = choose_block_size(options);
	r->store.info = context->info;
	r->store.to = options->keep_last ? NULL : &r->destination;
	r->store.capacity = options->keep_last;
	if (!options->path)
		return 0;
	ret = destination_open(&r->destination, options->path, 0, err);
	return ret ? ret : check_distinct(r, &r->destination, err);
}

int recorder_fd(const void *state)
{
	const struct recorder *r = state;

	return r->destination.name ? r->destination.fd : -1;
}

u64 recorder_size(const void *state)
{
	const struct recorder *r = state;

	return r->store.size;
}

static void recorder_release(void *state)
{
	struct recorder *r = state;

	destination_close(&r->destination);
	idmap_release(&r->introduced, NULL);
	buffer_release(&r->marked_entry);
	store_release(&r->store);
}

const struct view_ops recorder_view = {
	.name = "recorder",
	.uses_execs = true,
	.uses_links = true,
	.state_size = sizeof(struct recorder),
	.enter = recorder_enter,
	.call = recorder_call,
	.thread = recorder_thread,
	.signal = recorder_signal,
	.loss = recorder_loss,
	.tick = recorder_tick,
	.profile = recorder_profile,
	.flush = recorder_flush,
	.report = recorder_report,
	.release = recorder_release,
};
