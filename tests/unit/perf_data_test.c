/* The order and the pairing of perf.data's events. tests/cli/perf-data.bats reads perf's own. */
#include "made_up_perf_data.h"
#include "memory_file.h"
#include "recording/recording.h"

/* Last, since it makes a macro of fail(). */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { READ = 0, WRITE = 1, SIGRETURN = 15, EXECVE = 59, MKDIR = 83, EXIT_GROUP = 231 };

#define AT(thread, when) ((struct made_up_event){ 7, thread, when })

static void describe(struct buffer *out, const struct record *rec)
{
	const struct record_enter *entry = (const void *)rec;
	const struct record_exit *exit = (const void *)rec;
	const struct record_death *death = (const void *)rec;

	if (rec->type == RECORD_ENTER)
		buffer_printf(out, "%u:%s%d(%llu) ", rec->tid,
			      entry_abi(rec) == ABI_I386 ? "i386." : "", entry->nr, entry->args[0]);
	else if (rec->type == RECORD_EXIT && rec->flags & EXIT_UNKNOWN)
		buffer_printf(out, "%u=? ", rec->tid);
	else if (rec->type == RECORD_EXIT)
		buffer_printf(out, "%u=%lld ", rec->tid, exit->result);
	else if (rec->type == RECORD_EXEC)
		buffer_printf(out, "exec:%u ", ((const struct record_exec *)rec)->old_tid);
	else if (rec->type == RECORD_DEATH && rec->flags & DEATH_UNKNOWN)
		buffer_printf(out, "%u:gone ", rec->tid);
	else if (rec->type == RECORD_DEATH)
		buffer_printf(out, "%u:status=%#x ", rec->tid, death->status);
	else if (rec->type == RECORD_LOSS)
		buffer_printf(out, "lost:%llu ", ((const struct record_loss *)rec)->calls);
}

/* Takes over @data. A refusal is compared as its message, from after the file's name. */
static void assert_yields(struct buffer *data, const char *want)
{
	struct memory_file file = memory_file_open(data->data, data->len);
	struct buffer batch = { 0 }, text = { 0 };
	struct replay *replay = NULL;
	const struct record *rec;
	struct stream_info info;
	struct error err;

	if (replay_open(&replay, file.path, &info, &err))
		buffer_text(&text, strstr(err.message, file.path) + strlen(file.path));
	while (replay && replay_read(replay, &batch, &err) > 0)
		;
	batch_for_each(&batch, rec)
		describe(&text, rec);
	assert_string_equal(buffer_string(&text), want);
	replay_close(replay);
	buffer_release(&batch);
	buffer_release(&text);
	buffer_release(data);
	close(file.fd);
}

static struct buffer begin(void)
{
	struct buffer data = { 0 };

	made_up_perf_begin(&data, "x86_64");
	return data;
}

static void an_event_may_come_a_round_late(void **state)
{
	struct buffer data = begin();

	made_up_perf_enter(&data, AT(7, 10), READ, 3);
	made_up_perf_enter(&data, AT(7, 30), WRITE, 4);
	made_up_perf_round(&data);
	made_up_perf_exit(&data, AT(7, 40), WRITE, 2);
	made_up_perf_exit(&data, AT(7, 20), READ, 1);
	made_up_perf_round(&data);
	assert_yields(&data, "7:0(3) 7=1 7:1(4) 7=2 ");
}

static void exits_pair_although_numbers_differ(void **state)
{
	struct buffer data = begin();

	made_up_perf_exit(&data, AT(7, 1), READ, 9);
	made_up_perf_enter(&data, AT(7, 2), SIGRETURN, 0);
	made_up_perf_exit(&data, AT(7, 3), -1, -EINTR);
	made_up_perf_exit(&data, AT(7, 4), MKDIR, -EPERM);
	made_up_perf_enter(&data, AT(7, 5), READ, 3);
	made_up_perf_exit(&data, AT(7, 6), WRITE, 1);
	assert_yields(&data, "7:15(0) 7=-4 lost:1 7:0(3) 7=? ");
}

static void an_exec_from_a_thread_changes_the_tid_and_the_abi(void **state)
{
	struct buffer data = begin();

	made_up_perf_enter(&data, AT(7, 1), READ, 3);
	made_up_perf_fork(&data, AT(8, 2), 7);
	made_up_perf_exit(&data, AT(8, 3), 56, 0);
	made_up_perf_enter(&data, AT(8, 4), EXECVE, 0);
	made_up_perf_death(&data, AT(7, 5));
	made_up_perf_comm(&data, AT(7, 6), "old", true);
	made_up_perf_exit(&data, AT(7, 7), 11, 0);
	made_up_perf_enter(&data, AT(7, 8), 3, 0xffffffff00000005);
	assert_yields(&data, "7:0(3) 8:59(0) 7:gone exec:8 7=0 7:i386.3(5) ");
}

static void a_death_has_the_status_that_was_asked_for(void **state)
{
	struct buffer data = begin();

	made_up_perf_enter(&data, AT(7, 1), EXIT_GROUP, 3);
	made_up_perf_death(&data, AT(7, 2));
	assert_yields(&data, "7:231(3) 7:status=0x300 ");
}

static void no_result_crosses_a_loss(void **state)
{
	struct buffer data = begin();

	made_up_perf_enter(&data, AT(7, 1), READ, 3);
	made_up_perf_lost(&data, 9, 20);
	made_up_perf_exit(&data, AT(7, 5), READ, 100);
	made_up_perf_enter(&data, AT(7, 11), READ, 4);
	made_up_perf_exit(&data, AT(7, 12), READ, 1);
	assert_yields(&data, "7:0(3) 7=? lost:10 7:0(4) 7=1 ");
}

static void a_cut_pipe_ends_with_a_loss(void **state)
{
	struct buffer data = begin();

	made_up_perf_enter(&data, AT(7, 1), READ, 3);
	made_up_perf_exit(&data, AT(7, 2), READ, 1);
	data.len--;
	assert_yields(&data, "7:0(3) lost:0 ");
}

static void a_foreign_machine_is_refused(void **state)
{
	struct buffer data = { 0 };

	made_up_perf_begin(&data, "s390x\033");
	assert_yields(&data, ": there is no syscall table for its machine, 's390x\\33'");
}

static void a_format_that_no_kernel_wrote_is_refused(void **state)
{
	struct buffer data = begin();

	*(char *)memmem(data.data, data.len, "[6]", 3) = '(';
	assert_yields(&data, " is a perf.data without readable raw_syscalls events");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_event_may_come_a_round_late),
		cmocka_unit_test(exits_pair_although_numbers_differ),
		cmocka_unit_test(an_exec_from_a_thread_changes_the_tid_and_the_abi),
		cmocka_unit_test(a_death_has_the_status_that_was_asked_for),
		cmocka_unit_test(no_result_crosses_a_loss),
		cmocka_unit_test(a_cut_pipe_ends_with_a_loss),
		cmocka_unit_test(a_foreign_machine_is_refused),
		cmocka_unit_test(a_format_that_no_kernel_wrote_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
