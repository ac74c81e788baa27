/* The layout of lines, for streams that a real kernel would not yield on demand. */
#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "model/model.h"
#include "cli/options.h"

#include <cmocka.h> /* Last: it makes a macro of fail. */

#define MS NS_PER_MS

/* The stream starts at 23:59:59 in a zone that is five hours behind UTC. */
static struct stream_info info = {
	.start_realtime = 1700024399 * NS_PER_SEC,
	.utc_offset = -5 * 3600,
	.command_pid = 10,
};

static struct options options;
static const struct view_ops *view;
static struct buffer stream, printed;

static void on_enter(void *state, struct call *call)
{
	call->announced = true;
	if (view->enter)
		view->enter(state, call);
}

static void on_call(void *state, struct call *call)
{
	view->call(state, call);
}

static void on_thread(void *state, struct thread_event *event)
{
	view->thread(state, event);
}

static void on_other(void *state, const struct thread *thread, const struct record *rec)
{
	if (rec->type == RECORD_LOSS)
		view->loss(state, (const struct record_loss *)rec);
	else
		view->tick(state, rec);
}

static void choose_view(const char *format)
{
	for (size_t i = 0; format_views[i]; i++) {
		view = format_views[i];
		if (!strcmp(view->name, format))
			return;
	}
	fail_msg("no format %s", format);
}

static void feed(void *state, struct output *out, bool flushing)
{
	struct model_sink sink = { state, on_enter, on_call, on_thread, view->signal, on_other };
	struct model *model = model_create(&sink);
	struct view_context context = { &options.view, &info, model, out };
	const struct record *rec;
	struct error err;

	assert_int_equal(view->open(state, &context, &err), 0);
	batch_for_each(&stream, rec) {
		model_feed(model, rec);
		if (flushing)
			assert_int_equal(output_flush(out, &err), 0);
	}
	model_finish(model);
	if (view->release)
		view->release(state);
	model_free(model);
}

static const char *print_stream(bool flushing)
{
	int fd = memfd_create("lines", MFD_CLOEXEC);
	void *state = xalloc(view->state_size);
	struct output *out;
	struct error err;
	size_t size;

	assert_int_equal(output_open(&out, &options.output, fd, &err), 0);
	assert_int_equal(output_begin(out, &err), 0);
	feed(state, out, flushing);
	size = output_size(out);
	assert_int_equal(output_close(out, &err), 0);
	printed.len = 0;
	assert_int_equal(pread(fd, buffer_reserve(&printed, size), size, 0), size);
	printed.len = size;
	close(fd);
	free(state);
	return buffer_string(&printed);
}

/* How often the output is flushed must make no difference. */
static void assert_prints(const char *format, const char *want)
{
	choose_view(format);
	assert_string_equal(print_stream(false), want);
	assert_string_equal(print_stream(true), want);
}

static int reset(void **state)
{
	options_release(&options);
	options_init(&options);
	buffer_release(&stream);
	buffer_release(&printed);
	info.abi = abi_native()->id;
	return 0;
}

static void thread(u32 tid, u32 pid)
{
	struct record_thread *rec = record_add(&stream, RECORD_THREAD, tid, 0);

	rec->pid = pid;
	strcpy(rec->comm, "a\033>");
}

static void enter_as(enum abi_id abi, u32 tid, u64 time, const char *name)
{
	struct record_enter *rec = record_add(&stream, RECORD_ENTER, tid, time);

	rec->head.flags = entry_flags_of_abi(abi);
	rec->nr = syscall_number(&abis[abi], name);
	rec->args[0] = 3;
}

static void enter(u32 tid, u64 time, const char *name)
{
	enter_as(info.abi, tid, time, name);
}

static void leave(u32 tid, u64 time, s64 result)
{
	((struct record_exit *)record_add(&stream, RECORD_EXIT, tid, time))->result = result;
}

static void mark(enum record_type type, u32 tid, u64 time, u8 flags)
{
	((struct record *)record_add(&stream, type, tid, time))->flags = flags;
}

static void overlapping_calls(void)
{
	thread(10, 10);
	thread(11, 10);
	enter(10, 900 * MS, "read");
	enter(11, 1000 * MS, "fsync");
	leave(11, 1001 * MS, 0);
	leave(10, 1200 * MS, -512);
}

static void a_call_is_split_only_by_another_line(void **state)
{
	overlapping_calls();
	assert_prints(
		"text",
		"[pid    10] read(3 <unfinished ...>\n"
		"[pid    11] fsync(3)                    = 0\n"
		"[pid    10] <... read resumed>, NULL, 0) = ? ERESTARTSYS (To be restarted if SA_RESTART is set)\n");
}

static void times_come_from_the_stream(void **state)
{
	options.view.display = (struct display_options){
		.time = TIME_OF_DAY,
		.time_precision = 3,
		.relative = true,
		.relative_precision = 6,
		.durations = true,
		.duration_precision = 9,
		.always_show_pid = true,
	};
	thread(10, 10);
	enter(10, 900 * MS, "fsync");
	leave(10, 901 * MS, -4000);
	mark(RECORD_DEATH, 10, 1100 * MS, 0);
	assert_prints(
		"text",
		"10    23:59:59.900 (+     0.000000) fsync(3) = -1 (errno 4000) <0.001000000>\n"
		"10    00:00:00.100 (+     0.200000) +++ exited with 0 +++\n");
}

static void whole_lines_come_when_calls_end(void **state)
{
	options.view.display = (struct display_options){
		.whole_lines = true,
		.relative = true,
		.relative_precision = 3,
		.decode_pids = DECODE_COMM,
	};
	overlapping_calls();
	enter(11, 1300 * MS, "read");
	assert_prints(
		"text",
		"[pid    11<a\\33\\76>]      0.000 fsync(3) = 0\n"
		"[pid    10<a\\33\\76>]     -0.100 read(3, NULL, 0) = ? ERESTARTSYS (To be restarted if SA_RESTART is set)\n"
		"[pid    11<a\\33\\76>]      0.400 read(3 <detached ...>\n");
}

static void losses_and_pauses_show_in_their_place(void **state)
{
	struct record_loss *loss;

	options.view.display.column = 0;
	thread(10, 10);
	enter(10, MS, "fsync");
	loss = record_add(&stream, RECORD_LOSS, 10, 2 * MS);
	loss->calls = 12;
	loss->results = 1;
	mark(RECORD_EXIT, 10, 2 * MS, EXIT_UNKNOWN);
	mark(RECORD_PAUSE, 0, 3 * MS, 1);
	assert_prints("text", "fsync(3 <unfinished ...>\n"
			      "+++ lost 12 calls and 1 result +++\n"
			      "<... fsync resumed>) = ? <unavailable>\n"
			      "+++ tracing paused +++\n");

	choose_view("perf");
	assert_non_null(strstr(print_stream(false), "/10 +++ lost 12 calls and 1 result +++\n"));
	choose_view("json");
	assert_non_null(strstr(
		print_stream(false),
		"{\"schema\":1,\"type\":\"loss\",\"time\":\"1700024399.002000000\",\"start_ns\":2000000,"
		"\"pid\":10,\"tid\":10,\"comm\":\"a\\u001b>\",\"cause\":\"ring\",\"calls\":12,\"results\":1,\"events\":0}\n"));
	assert_non_null(strstr(printed.data, "\"status\":\"unavailable\"}\n"));
	assert_non_null(strstr(printed.data, "\"type\":\"pause\""));
}

static void an_exec_takes_over_the_leaders_pid(void **state)
{
	options.view.display.column = 0;
	syscall_set_fill(&options.view.display.decode.raw);
	thread(10, 10);
	thread(11, 10);
	enter(11, MS, "execve");
	((struct record_exec *)record_add(&stream, RECORD_EXEC, 10, 2 * MS))->old_tid = 11;
	leave(10, 3 * MS, 0);
	enter(10, 4 * MS, "fsync");
	mark(RECORD_DEATH, 10, 5 * MS, DEATH_UNKNOWN);
	assert_prints("text", "[pid    11] execve(0x3, 0, 0 <pid changed to 10 ...>\n"
			      "+++ superseded by execve in pid 11 +++\n"
			      "<... execve resumed>) = 0\n"
			      "fsync(0x3) = ?\n"
			      "+++ ended with an unknown status +++\n");
}

static void a_change_of_abi_is_noted_once(void **state)
{
	info.abi = ABI_X86_64;
	options.view.display.column = 0;
	for (u64 i = 0; i < 3; i++) {
		enter_as(i < 2 ? ABI_I386 : ABI_X86_64, 10, i, "fsync");
		leave(10, i, 0);
	}
	assert_prints("text",
		      "[ Process PID=10 runs in 32 bit mode. ]\nfsync(3) = 0\nfsync(3) = 0\n"
		      "[ Process PID=10 runs in 64 bit mode. ]\nfsync(3) = 0\n");
}

static void perf_style_shows_a_waiting_call_once(void **state)
{
	thread(10, 10);
	enter(10, 1500 * NS_PER_US, "fsync");
	for (u64 tick = 1; tick <= 3; tick++)
		mark(RECORD_TICK, 0, tick * TICK_NS, 0);
	leave(10, 301750 * NS_PER_US, 0);
	assert_prints(
		"perf",
		"     1.500 (         ): a\\33>/10 fsync(fd: 3)                                                          ...\n"
		"     1.500 (300.250 ms): a\\33>/10  ... [continued]: fsync(fd: 3)                                        = 0\n");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test_setup(a_call_is_split_only_by_another_line, reset),
		cmocka_unit_test_setup(times_come_from_the_stream, reset),
		cmocka_unit_test_setup(whole_lines_come_when_calls_end, reset),
		cmocka_unit_test_setup(losses_and_pauses_show_in_their_place, reset),
		cmocka_unit_test_setup(an_exec_takes_over_the_leaders_pid, reset),
		cmocka_unit_test_setup(a_change_of_abi_is_noted_once, reset),
		cmocka_unit_test_setup(perf_style_shows_a_waiting_call_once, reset),
	};

	return cmocka_run_group_tests(tests, NULL, reset);
}
