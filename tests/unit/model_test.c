/* The order of the model's events, for sequences of records that a kernel makes only by chance. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>

#include "model/model.h"

#include <cmocka.h>

struct fixture {
	struct model *model;
	struct buffer record, events;
	u64 time;
};

static void note_enter(void *context, struct call *call)
{
}

static void note_call(void *context, struct call *call)
{
	static const char *const states[] = { "running", "returned", "unfinished", "unavailable",
					      "detached" };
	struct fixture *f = context;

	buffer_printf(&f->events, "%u %s %s %lld; ", call->thread->tid, call->row->name,
		      states[call->state], call->result);
}

static void note_thread(void *context, struct thread_event *event)
{
	struct fixture *f = context;

	if (event->change == THREAD_DIED)
		buffer_printf(&f->events, "%u died %d; ", event->thread->tid,
			      ((const struct record_death *)event->rec)->status);
	else if (event->change == THREAD_EXECED)
		buffer_printf(&f->events, "%u was %u; ", event->thread->tid,
			      ((const struct record_exec *)event->rec)->old_tid);
}

static void note_signal(void *context, const struct thread *thread,
			const struct record_signal *signal, u64 time)
{
	buffer_printf(&((struct fixture *)context)->events, "%u signal %u; ", thread->tid,
		      signal->info[0]);
}

static void note_other(void *context, const struct thread *thread, const struct record *rec)
{
}

static void feed_last(struct fixture *f)
{
	if (f->record.len)
		model_feed(f->model, (const struct record *)f->record.data);
	f->record.len = 0;
}

/* The record is fed when the next one begins, so the caller can fill it in. */
static void *next(struct fixture *f, enum record_type type, u32 tid, u8 flags)
{
	struct record *rec;

	feed_last(f);
	rec = record_add(&f->record, type, tid, ++f->time);
	rec->flags = flags;
	return rec;
}

static void enters(struct fixture *f, u32 tid, const char *name, u8 flags)
{
	struct record_enter *entry = next(f, RECORD_ENTER, tid, ABI_X86_64 | flags);

	entry->nr = syscall_number(&abis[ABI_X86_64], name);
}

static void exits(struct fixture *f, u32 tid, s64 result, u8 flags)
{
	((struct record_exit *)next(f, RECORD_EXIT, tid, flags))->result = result;
}

static void submits(struct fixture *f, u32 tid, const char *name, u64 id)
{
	struct record_submit *rec = next(f, RECORD_SUBMIT, tid, ABI_X86_64);

	while (strcmp(syscall_in_slot(&abis[ABI_X86_64], slot_of_operation(rec->entry.nr))->name,
		      name) != 0)
		rec->entry.nr++;
	rec->id = id;
}

static void completes(struct fixture *f, u32 tid, u64 id, s64 result)
{
	struct record_complete *rec = next(f, RECORD_COMPLETE, tid, 0);

	rec->exit.result = result;
	rec->id = id;
}

static void dies(struct fixture *f, u32 tid, s32 status, u8 flags)
{
	((struct record_death *)next(f, RECORD_DEATH, tid, flags))->status = status;
}

static void is_signalled(struct fixture *f, u32 tid, u8 signo, u8 flags)
{
	((struct record_signal *)next(f, RECORD_SIGNAL, tid, flags))->info[0] = signo;
}

static void expect(struct fixture *f, const char *events)
{
	feed_last(f);
	assert_string_equal(buffer_string(&f->events), events);
	f->events.len = 0;
}

/* Process 1 has the threads 1 and 2. */
static int set_up(void **state)
{
	struct fixture *f = *state = xalloc(sizeof(*f));

	f->model = model_create(&(struct model_sink){ f, note_enter, note_call, note_thread,
						      note_signal, note_other });
	for (u32 tid = 1; tid <= 2; tid++)
		((struct record_thread *)next(f, RECORD_THREAD, tid, 0))->pid = 1;
	return 0;
}

static int tear_down(void **state)
{
	struct fixture *f = *state;

	model_free(f->model);
	buffer_release(&f->record);
	buffer_release(&f->events);
	free(f);
	return 0;
}

static void a_call_whose_exit_was_lost_gets_no_later_result(void **state)
{
	enters(*state, 1, "read", 0);
	enters(*state, 1, "write", 0);
	exits(*state, 1, 5, 0);
	exits(*state, 1, 6, 0);
	expect(*state, "1 read unavailable 0; 1 write returned 5; ");
}

static void a_call_found_at_attach_is_not_shown_twice(void **state)
{
	enters(*state, 1, "read", ENTER_ATTACHED);
	enters(*state, 1, "read", ENTER_INFERRED);
	exits(*state, 1, 3, 0);
	expect(*state, "1 read returned 3; ");
}

static void an_ignored_signal_waits_for_the_call(void **state)
{
	struct fixture *f = *state;

	enters(f, 1, "wait4", 0);
	is_signalled(f, 1, SIGCHLD, SIGNAL_IGNORED);
	exits(f, 1, 9, 0);
	expect(f, "1 wait4 returned 9; 1 signal 17; ");

	enters(f, 1, "read", 0);
	is_signalled(f, 1, SIGWINCH, SIGNAL_IGNORED);
	f->time += NS_PER_SEC;
	next(f, RECORD_TICK, 0, 0);
	expect(f, "");
	exits(f, 1, 1, 0);
	expect(f, "1 read returned 1; 1 signal 28; ");
}

static void only_the_thread_that_takes_a_fatal_signal_sees_its_result(void **state)
{
	enters(*state, 1, "read", 0);
	enters(*state, 2, "futex", 0);
	is_signalled(*state, 1, SIGTERM, SIGNAL_FATAL);
	exits(*state, 1, -512, EXIT_KILLED);
	exits(*state, 2, -512, EXIT_KILLED);
	dies(*state, 2, SIGTERM, DEATH_OF_GROUP);
	expect(*state, "1 read returned -512; 1 signal 15; 2 futex unfinished 0; 2 died 15; ");
}

static void a_fatal_signal_may_be_reported_after_the_exit_that_it_caused(void **state)
{
	enters(*state, 1, "read", 0);
	exits(*state, 1, -512, EXIT_KILLED);
	expect(*state, "");
	is_signalled(*state, 1, SIGTERM, SIGNAL_FATAL);
	expect(*state, "1 read returned -512; 1 signal 15; ");
}

static void a_leader_dies_last_and_with_the_status_of_its_process(void **state)
{
	enters(*state, 1, "exit", 0);
	dies(*state, 1, 0, 0);
	expect(*state, "1 exit unfinished 0; ");
	dies(*state, 2, 7 << 8, DEATH_OF_GROUP);
	expect(*state, "2 died 1792; 1 died 1792; ");
}

static void an_exec_from_an_unnamed_thread_ends_under_the_leaders_tid(void **state)
{
	enters(*state, 2, "execve", 0);
	dies(*state, 1, 0, DEATH_BY_EXEC);
	((struct record_exec *)next(*state, RECORD_EXEC, 1, 0))->old_tid = TID_OF_SURVIVOR;
	exits(*state, 1, 0, 0);
	expect(*state, "1 died 0; 1 was 2; 1 execve returned 0; ");
}

static void a_reused_tid_inherits_no_call(void **state)
{
	enters(*state, 2, "read", 0);
	next(*state, RECORD_THREAD, 2, THREAD_FORKED);
	exits(*state, 2, 1, 0);
	expect(*state, "2 read unfinished 0; 2 died 0; ");
}

#define MODEL_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void operations_complete_in_any_order_beside_a_call(void **state)
{
	struct fixture *f = *state;

	submits(f, 1, "read", 7);
	submits(f, 1, "fsync", 8);
	submits(f, 2, "write", 7);
	enters(f, 1, "poll", 0);
	completes(f, 1, 8, -5);
	completes(f, 2, 7, 20);
	exits(f, 1, 1, 0);
	completes(f, 1, 7, 10);
	completes(f, 1, 7, 11);
	expect(f, "1 fsync returned -5; 2 write returned 20; 1 poll returned 1; "
		  "1 read returned 10; ");
}

static void an_operation_without_a_completion_has_no_result(void **state)
{
	struct fixture *f = *state;

	submits(f, 2, "read", 7);
	submits(f, 2, "fsync", 7);
	submits(f, 1, "accept", 7);
	dies(f, 2, 0, 0);
	next(f, RECORD_PAUSE, 0, 1);
	expect(f, "2 read unavailable 0; 2 fsync unfinished 0; 2 died 0; 1 accept detached 0; ");
}

static void an_entry_has_room_for_sixteen_abis(void **state)
{
	const u8 others = ENTER_FAULTED | ENTER_ATTACHED | ENTER_INFERRED | ENTER_REPEATED;

	for (u32 abi = 0; abi < MAX_ABIS; abi++) {
		assert_int_equal(entry_flags_of_abi(abi) & others, 0);
		assert_int_equal(
			entry_abi(&(struct record){ .flags = entry_flags_of_abi(abi) | others }),
			abi);
	}
	assert_int_equal(entry_flags_of_abi(ABI_AARCH64), 2); /* As in format 1. */
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		MODEL_TEST(a_call_whose_exit_was_lost_gets_no_later_result),
		MODEL_TEST(a_call_found_at_attach_is_not_shown_twice),
		MODEL_TEST(an_ignored_signal_waits_for_the_call),
		MODEL_TEST(only_the_thread_that_takes_a_fatal_signal_sees_its_result),
		MODEL_TEST(a_fatal_signal_may_be_reported_after_the_exit_that_it_caused),
		MODEL_TEST(a_leader_dies_last_and_with_the_status_of_its_process),
		MODEL_TEST(an_exec_from_an_unnamed_thread_ends_under_the_leaders_tid),
		MODEL_TEST(a_reused_tid_inherits_no_call),
		MODEL_TEST(operations_complete_in_any_order_beside_a_call),
		MODEL_TEST(an_operation_without_a_completion_has_no_result),
		cmocka_unit_test(an_entry_has_room_for_sixteen_abis),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
