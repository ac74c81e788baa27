/* Made-up streams go through the model into a recording, and through a second model back out. */
#include <fcntl.h>

#include "../../trace/recording/ftl/block.h"
#include "made_up_stream.h"
#include "memory_file.h"
#include "model/model.h"
#include "recording/recording.h"

/* Last, since it makes a macro of fail(). */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#include "between.h"

static const struct stream_info info = {
	.engine = "test",
	.abi = ABI_X86_64,
	.captured = CAPTURED_MEMORY,
	.command_pid = 100,
	.string_limit = 32,
	.start_time = MADE_UP_START,
	.start_realtime = 1700000000 * NS_PER_SEC,
	.utc_offset = -3600,
	.zone = "-01",
};

/* Writes down the model's events, and passes them on to the recorder if there is one. */
struct witness {
	struct buffer log;
	void *recorder;
	bool at_end_only; /* As under a filter that needs the result. */
	u64 calls;
	struct loss loss;
};

static void log_record(struct witness *w, const char *what, const struct record *rec)
{
	u64 hash = 0;

	for (size_t i = 0; i < record_size(rec); i++)
		hash = hash * 1099511628211 + ((const u8 *)rec)[i];
	buffer_printf(&w->log, "%s %u %llx\n", what, rec->tid, hash);
}

static void on_enter(void *context, struct call *call)
{
	struct witness *w = context;

	call->announced = !w->at_end_only;
	if (call->announced)
		log_record(w, "enter", &call->entry->head);
	if (call->announced && w->recorder)
		recorder_view.enter(w->recorder, call);
}

static void on_call(void *context, struct call *call)
{
	struct witness *w = context;

	buffer_printf(&w->log, "call %llu: state %d at %llu, '%s' of %u\n", call->args[0],
		      call->state, call->end, call->thread->comm, call->thread->pid);
	if (call->exit) {
		log_record(w, "exit", &call->exit->head);
		assert_int_equal(call->result, call->args[0]);
	}
	w->calls++;
	if (w->recorder)
		recorder_view.call(w->recorder, call);
}

static void on_thread(void *context, struct thread_event *event)
{
	struct witness *w = context;

	buffer_printf(&w->log, "thread %u '%s': change %d at %llu\n", event->thread->tid,
		      event->thread->comm, event->change, event->time);
	if (event->change == THREAD_DIED)
		log_record(w, "death", event->rec);
	if (w->recorder)
		recorder_view.thread(w->recorder, event);
}

static void on_signal(void *context, const struct thread *thread,
		      const struct record_signal *signal, u64 time)
{
	struct witness *w = context;

	buffer_printf(&w->log, "signal %d for %u at %llu\n", signal->info[0], thread->tid, time);
	if (w->recorder)
		recorder_view.signal(w->recorder, thread, signal, time);
}

static void on_other(void *context, const struct thread *thread, const struct record *rec)
{
	struct witness *w = context;

	log_record(w, "other", rec);
	if (rec->type == RECORD_LOSS)
		loss_add(&w->loss, (const struct record_loss *)rec);
	if (!w->recorder)
		return;
	if (rec->type == RECORD_LOSS)
		recorder_view.loss(w->recorder, (const struct record_loss *)rec);
	else if (thread)
		recorder_view.profile(w->recorder, thread, rec);
	else
		recorder_view.tick(w->recorder, rec);
}

static struct model *model_for(struct witness *w)
{
	return model_create(
		&(struct model_sink){ w, on_enter, on_call, on_thread, on_signal, on_other });
}

/* Returns the recording of a stream. The blocks are the smallest, so that there are many. */
static struct buffer record(struct witness *w, unsigned int seed, size_t nr_events, u64 keep_last)
{
	struct memory_file file = memory_file_open("", 0);
	struct recording_options options = { file.path, keep_last, .max_size = 1 };
	struct model *model = model_for(w);
	struct view_context context = { NULL, &info, model };
	struct buffer stream = { 0 }, bytes = { 0 };
	const struct record *rec;
	struct error err;

	w->recorder = xalloc(recorder_view.state_size);
	assert_int_equal(recorder_open(w->recorder, &context, &options, &err), 0);
	assert_int_equal(recorder_begin(w->recorder, &err), 0);
	made_up_stream(&stream, seed, nr_events);
	record_add(&stream, RECORD_TICK, 0, 1000 * NS_PER_SEC);
	batch_for_each(&stream, rec)
		model_feed(model, rec);
	model_finish(model);
	assert_int_equal(recorder_view.report(w->recorder, model_time(model), &err), 0);
	assert_int_equal(buffer_read_file(&bytes, AT_FDCWD, file.path), 0);

	recorder_view.release(w->recorder);
	free(w->recorder);
	model_free(model);
	buffer_release(&stream);
	close(file.fd);
	return bytes;
}

/* Returns what went wrong, from after the file's name, or "". */
static const char *replay(struct witness *w, const struct buffer *bytes)
{
	static struct error err;
	struct memory_file file = memory_file_open(bytes->data, bytes->len);
	struct model *model = model_for(w);
	struct buffer batch = { 0 };
	struct replay *input = NULL;
	struct stream_info read;
	const struct record *rec;

	err.message[0] = '\0';
	if (!replay_open(&input, file.path, &read, &err)) {
		assert_string_equal(read.writer, "ftrace-live " VERSION);
		memset(read.writer, 0, sizeof(read.writer));
		assert_memory_equal(&read, &info, offsetof(struct stream_info, zone) + 16);
	}
	for (; input && replay_read(input, &batch, &err) > 0; batch.len = 0)
		batch_for_each(&batch, rec)
			model_feed(model, rec);
	if (input && replay_damage(input))
		refuse(&err, "%s", replay_damage(input));
	model_finish(model);

	replay_close(input);
	model_free(model);
	buffer_release(&batch);
	close(file.fd);
	return err.message[0] ? strstr(err.message, file.path) + strlen(file.path) : "";
}

static void assert_same_log(struct witness *got, struct witness *want)
{
	const char *a = buffer_string(&got->log), *b = buffer_string(&want->log);
	size_t at = 0;

	while (a[at] && a[at] == b[at])
		at++;
	if (a[at] != b[at])
		fail_msg("got:\n%.400s\nwant:\n%.400s", a + at - MIN(at, 200),
			 b + at - MIN(at, 200));
}

static void a_replay_has_the_events_of_the_live_run(void **state)
{
	for (unsigned int seed = 0; seed < 12; seed++) {
		struct witness live = { .at_end_only = seed % 2 }, again = live;
		struct buffer bytes = record(&live, seed, 3000, 0);

		assert_string_equal(replay(&again, &bytes), "");
		assert_same_log(&again, &live);
		buffer_release(&live.log);
		buffer_release(&again.log);
		buffer_release(&bytes);
	}
}

/* The offset of the first block after @offset. */
static size_t next_block(const struct buffer *bytes, size_t offset)
{
	const char *found = memmem(bytes->data + offset + 1, bytes->len - offset - 1, "\361FTB", 4);

	assert_non_null(found);
	return found - bytes->data;
}

static void a_cut_anywhere_is_told(void **state)
{
	struct witness live = { 0 };
	struct buffer bytes = record(&live, 1, 600, 0);
	size_t header_end = next_block(&bytes, SIGNATURE_SIZE);

	for (bytes.len--; bytes.len > MAGIC_SIZE; bytes.len -= MIN(bytes.len, 101)) {
		struct witness again = { 0 };
		const char *verdict = replay(&again, &bytes);

		assert_string_equal(verdict,
				    bytes.len < header_end ?
					    ": its header is damaged or cut short" :
					    " was cut short: the trace is shown up to the cut");
		assert_int_equal(again.loss.gaps, bytes.len >= header_end);
		buffer_release(&again.log);
	}
	buffer_release(&live.log);
	buffer_release(&bytes);
}

/* on_call() sees to it that no exit meets another call's entry. */
static void damage_costs_one_block_at_most(void **state)
{
	struct witness live = { 0 };
	struct buffer bytes = record(&live, 2, 1500, 0);

	for (size_t at = next_block(&bytes, SIGNATURE_SIZE); at < bytes.len - 40; at += 211) {
		struct witness again = { 0 };
		const char *verdict;

		bytes.data[at] ^= 1 << at % 8;
		verdict = replay(&again, &bytes);
		bytes.data[at] ^= 1 << at % 8;
		/* zstd has a few bits that mean nothing. */
		if (*verdict)
			assert_string_equal(verdict, " is damaged: skipped 1 stretch");
		else
			assert_same_log(&again, &live);
		assert_int_equal(again.loss.gaps, *verdict != 0);
		assert_between(again.calls, live.calls - 60, live.calls);
		buffer_release(&again.log);
	}
	buffer_release(&live.log);
	buffer_release(&bytes);
}

static void a_flight_recorder_counts_what_it_drops(void **state)
{
	for (unsigned int seed = 0; seed < 4; seed++) {
		struct witness live = { 0 }, again = { 0 };
		struct buffer bytes = record(&live, seed, 5000, 16 * KIB);

		assert_between(bytes.len, 12 * KIB, 20 * KIB);
		assert_string_equal(replay(&again, &bytes), "");
		assert_between(again.calls, 100, live.calls / 2);
		assert_int_equal(again.calls + again.loss.calls, live.calls);
		buffer_release(&live.log);
		buffer_release(&again.log);
		buffer_release(&bytes);
	}
}

static void a_newer_format_is_refused(void **state)
{
	struct witness live = { 0 }, again = { 0 };
	struct buffer bytes = record(&live, 3, 10, 0);

	bytes.data[MAGIC_SIZE] = 3;
	assert_string_equal(replay(&again, &bytes),
			    " is a recording in format 3, and this version reads up to format 2");
	buffer_release(&live.log);
	buffer_release(&bytes);
}

/* Replaces the records of a recording with those of @packer, and adds a new kind of block. */
static struct buffer recording_of(struct packer *packer)
{
	struct witness live = { 0 };
	struct buffer bytes = record(&live, 0, 0, 0);
	struct block_label label = { BLOCK_RECORDS, info.start_realtime, 1 };
	struct block_writer writer = { 0 };

	bytes.len = next_block(&bytes, SIGNATURE_SIZE);
	assert_int_equal(block_add_records(&writer, &bytes, label, packer), 0);
	label = (struct block_label){ 99, label.recording, 2 };
	assert_int_equal(block_add_bytes(&writer, &bytes, label, (struct span){ "new", 3 }), 0);
	label = (struct block_label){ BLOCK_END, label.recording, 3 };
	assert_int_equal(block_add_bytes(&writer, &bytes, label, (struct span){ "" }), 0);

	block_writer_release(&writer);
	pack_release(packer);
	free(packer);
	buffer_release(&live.log);
	return bytes;
}

static void what_a_later_release_adds_is_skipped(void **state)
{
	struct record_loss loss = { { sizeof(loss) / 8, RECORD_LOSS }, .calls = 5, .events = 1 };
	struct packer *packer = xalloc(sizeof(*packer));
	struct witness again = { 0 };
	struct buffer bytes;

	pack_record(packer, &loss.head, &loss.head, 0);
	packer->columns[COLUMN_SHAPE].data[0] = 99;
	loss.head.flags = 99;
	loss.events = 2;
	pack_record(packer, &loss.head, &loss.head, 0);
	bytes = recording_of(packer);

	assert_string_equal(replay(&again, &bytes), "");
	assert_int_equal(again.loss.calls, 5);
	assert_int_equal(again.loss.events, 2);
	buffer_release(&again.log);
	buffer_release(&bytes);
}

static void a_small_file_cannot_take_all_memory(void **state)
{
	struct packer *packer = xalloc(sizeof(*packer));
	struct witness again = { .at_end_only = true };
	struct buffer bytes;

	for (u32 tid = 1; tid < 300000; tid++) {
		struct record stop = { sizeof(stop) / 8, RECORD_STOP, 0, tid };

		pack_record(packer, &stop, &stop, 0);
	}
	bytes = recording_of(packer);

	assert_string_equal(replay(&again, &bytes), ": it has more than 262144 threads, or 256 MiB "
						    "of calls in progress, at one time");
	buffer_release(&again.log);
	buffer_release(&bytes);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_replay_has_the_events_of_the_live_run),
		cmocka_unit_test(a_cut_anywhere_is_told),
		cmocka_unit_test(damage_costs_one_block_at_most),
		cmocka_unit_test(a_flight_recorder_counts_what_it_drops),
		cmocka_unit_test(a_newer_format_is_refused),
		cmocka_unit_test(what_a_later_release_adds_is_skipped),
		cmocka_unit_test(a_small_file_cannot_take_all_memory),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
