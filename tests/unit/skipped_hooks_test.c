/* The bpf engine on the real kernel, with a hook taken away, as if the kernel always skipped it. */
#include <bpf/bpf.h>
#include <fcntl.h>
#include <linux/sched.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/proc.h"
#include "capture/source.h"

#include <cmocka.h>

#define PATIENCE (60 * NS_PER_SEC)

enum { NR_THREADS = 20, STATUS = 7 };

struct trial {
	struct plans plans;
	struct source_config config;
	struct target target;
	struct source *source;
	pid_t child;
	int gate;
	struct buffer stream;
};

struct hook_hunt {
	const char *name;
	bool found;
};

static void cut_if_link_of(void *context, int fd)
{
	struct hook_hunt *hunt = context;
	struct bpf_prog_info info = { 0 };
	struct buffer text = { 0 };
	u32 size = sizeof(info);
	char name[32];

	snprintf(name, sizeof(name), "fdinfo/%d", fd);
	if (proc_read(&text, getpid(), name) && proc_field(text.data, "link_id")) {
		int program =
			bpf_prog_get_fd_by_id(strtoul(proc_field(text.data, "prog_id"), NULL, 10));

		assert_int_equal(bpf_obj_get_info_by_fd(program, &info, &size), 0);
		close(program);
	}
	buffer_release(&text);
	if (strncmp(info.name, hunt->name, strlen(hunt->name)) == 0) {
		fd_disable(fd);
		hunt->found = true;
	}
}

/* Traces a child that runs @scene, with the program @hook detached. */
static void begin(struct trial *trial, void (*scene)(void), const char *hook)
{
	struct plan_request request = { 0 };
	struct hook_hunt hunt = { hook };
	struct error err = { 0 };
	int gate[2];
	char go;

	if (geteuid()) {
		print_message("the bpf engine needs root\n");
		skip();
	}
	assert_int_equal(pipe(gate), 0);
	*trial = (struct trial){ .child = fork(), .gate = gate[1] };
	if (!trial->child) {
		close(gate[1]);
		if (read(gate[0], &go, 1) == 1)
			scene();
		_exit(STATUS);
	}
	close(gate[0]);

	syscall_set_add(&request.calls, abi_native()->id, SYS_getppid);
	syscall_set_add_matching(&request.calls, 0, ACTION_BIT(ACT_EXEC));
	plans_build(&trial->plans, &request);
	trial->config.plans = &trial->plans;
	trial->target = (struct target){ .follow = true, .pids = &trial->child, .nr_pids = 1 };
	if (bpf_engine.open(&trial->source, &trial->config, &err) ||
	    bpf_engine.attach(trial->source, &trial->target, &err))
		fail_msg("%s", err.message);
	proc_for_each_fd(getpid(), cut_if_link_of, &hunt);
	assert_true(hunt.found);
	assert_int_equal(write(trial->gate, "", 1), 1);
}

static void read_to_the_end(struct trial *trial)
{
	u64 deadline = clock_now() + PATIENCE;

	while (!bpf_engine.done(trial->source)) {
		assert_true(clock_now() < deadline);
		bpf_engine.wait(trial->source, 5);
		bpf_engine.read(trial->source, clock_now(), &trial->stream);
	}
	(bpf_engine.stop)(trial->source); /* cmocka 2 has a macro stop(). */
	bpf_engine.read(trial->source, clock_now(), &trial->stream);
}

static void end(struct trial *trial)
{
	bpf_engine.close(trial->source);
	close(trial->gate);
	waitpid(trial->child, NULL, 0);
	plans_release(&trial->plans);
	buffer_release(&trial->stream);
}

static size_t count(const struct trial *trial, enum record_type type)
{
	const struct record *rec;
	size_t found = 0;

	batch_for_each(&trial->stream, rec)
		found += rec->type == type;
	return found;
}

static const struct record *last_of(const struct trial *trial, enum record_type type, pid_t tid)
{
	const struct record *rec, *found = NULL;

	batch_for_each(&trial->stream, rec)
		if (rec->type == type && rec->tid == (u32)tid)
			found = rec;
	assert_non_null(found);
	return found;
}

static void *make_one_call(void *unused)
{
	syscall(SYS_getppid);
	return NULL;
}

static void make_threads(void)
{
	pthread_t thread;

	for (int i = 0; i < NR_THREADS; i++)
		if (!pthread_create(&thread, NULL, make_one_call, NULL))
			pthread_join(thread, NULL);
}

static void the_trace_ends_and_every_death_is_reported(void **state)
{
	const struct record_death *death;
	struct trial trial;

	begin(&trial, make_threads, "on_death");
	read_to_the_end(&trial);
	assert_int_equal(count(&trial, RECORD_ENTER), NR_THREADS);
	assert_int_equal(count(&trial, RECORD_DEATH), count(&trial, RECORD_THREAD));

	/* A zombie still has its status. */
	death = (const struct record_death *)last_of(&trial, RECORD_DEATH, trial.child);
	assert_false(death->head.flags & DEATH_UNKNOWN);
	assert_int_equal(death->status, W_EXITCODE(STATUS, 0));
	end(&trial);
}

static void do_nothing(void)
{
}

static void a_stranger_with_the_tid_of_an_unseen_death_is_not_traced(void **state)
{
	struct clone_args same_pid = { .exit_signal = SIGCHLD, .set_tid_size = 1 };
	struct trial trial;
	pid_t stranger;

	begin(&trial, do_nothing, "on_death");
	assert_int_equal(waitpid(trial.child, NULL, 0), trial.child);
	same_pid.set_tid = (uintptr_t)&trial.child;
	stranger = syscall(SYS_clone3, &same_pid, sizeof(same_pid));
	if (!stranger) {
		syscall(SYS_getppid);
		_exit(0);
	}
	assert_int_equal(waitpid(stranger, NULL, 0), trial.child);
	read_to_the_end(&trial);
	assert_int_equal(count(&trial, RECORD_ENTER), 0);
	end(&trial);
}

static void *exec_shell(void *unused)
{
	execl("/bin/sh", "sh", "-c", "exit $((PPID ? 3 : 4))", NULL);
	return NULL;
}

static void exec_from_leader(void)
{
	exec_shell(NULL);
}

static void exec_from_thread(void)
{
	pthread_t thread;

	if (!pthread_create(&thread, NULL, exec_shell, NULL))
		pthread_join(thread, NULL);
}

static void check_exec(void (*scene)(void))
{
	const struct record_exec *exec;
	const struct record_enter *entry;
	const struct record_death *death;
	struct trial trial;

	begin(&trial, scene, "on_exec");
	read_to_the_end(&trial);
	assert_int_equal(count(&trial, RECORD_EXEC), 1);
	assert_int_equal(count(&trial, RECORD_ENTER), count(&trial, RECORD_EXIT));
	assert_int_equal(count(&trial, RECORD_LOSS), 0);
	exec = (const struct record_exec *)last_of(&trial, RECORD_EXEC, trial.child);
	entry = (const struct record_enter *)last_of(&trial, RECORD_ENTER, trial.child);
	death = (const struct record_death *)last_of(&trial, RECORD_DEATH, trial.child);
	assert_string_equal(exec->comm, "sh");
	assert_int_equal(entry->nr, SYS_getppid);
	assert_int_equal(death->status, W_EXITCODE(3, 0));
	end(&trial);
}

static void an_unseen_exec_is_reported_and_followed(void **state)
{
	check_exec(exec_from_leader);
	check_exec(exec_from_thread);
}

static void call_thrice(void)
{
	for (int i = 0; i < 3; i++)
		syscall(SYS_getppid);
}

static void a_skipped_exit_is_a_lost_result(void **state)
{
	const struct record *rec;
	struct trial trial;
	u64 results = 0;

	begin(&trial, call_thrice, "on_exit");
	read_to_the_end(&trial);
	batch_for_each(&trial.stream, rec)
		if (rec->type == RECORD_LOSS && rec->flags == LOSS_SKIPPED)
			results += ((const struct record_loss *)rec)->results;
	assert_int_equal(count(&trial, RECORD_ENTER), 3);
	assert_int_equal(results, 3);
	end(&trial);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_trace_ends_and_every_death_is_reported),
		cmocka_unit_test(a_stranger_with_the_tid_of_an_unseen_death_is_not_traced),
		cmocka_unit_test(an_unseen_exec_is_reported_and_followed),
		cmocka_unit_test(a_skipped_exit_is_a_lost_result),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
