/* The syscall table: its order, its numbers, its sets and its plans. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include "../../syscalltbl/rows.h"
#include "syscalltbl/interpreter_state.h"

#include <cmocka.h> /* After our headers: it makes a macro of fail. */

#include "between.h"

static void assert_sorted(const struct rows *rows)
{
	for (size_t i = 1; i < rows->count; i++)
		if (strcmp(rows->list[i - 1].name, rows->list[i].name) >= 0)
			fail_msg("%s is out of order", rows->list[i].name);
}

static void rows_are_sorted_and_used(void **state)
{
	assert_sorted(&syscall_rows);
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
		assert_sorted(&override_rows[abi]);
	for (size_t i = 0; i < syscall_rows.count; i++) {
		const char *name = syscall_rows.list[i].name;
		bool numbered = false;

		for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
			numbered |= syscall_number(&abis[abi], name) >= 0;
		if (!numbered)
			fail_msg("no ABI has %s", name);
	}
}

static void every_number_has_a_row(void **state)
{
	static const size_t least[NR_ABIS] = { 385, 460, 326 };

	for (enum abi_id abi = 0; abi < NR_ABIS; abi++) {
		size_t count = 0;

		for (s32 nr = 0; nr < NR_SYSCALLS; nr++) {
			const char *name = number_name(abi, nr);

			if (!name)
				continue;
			if (!syscall_by_number(&abis[abi], nr))
				fail_msg("%s has no row for %s", abis[abi].name, name);
			assert_int_equal(syscall_number(&abis[abi], name), nr);
			count++;
		}
		assert_between(count, least[abi], NR_SYSCALLS);
		assert_null(syscall_by_number(&abis[abi], -1));
		assert_null(syscall_by_number(&abis[abi], NR_SYSCALLS));
	}
}

#define assert_native(name) assert_int_equal(syscall_number(abi_native(), #name), SYS_##name)

static void names_are_the_kernels(void **state)
{
	assert_native(pread64);
	assert_native(pwrite64);
	assert_native(fstat);
	assert_native(newfstatat);
	assert_native(getdents64);
	assert_native(kexec_load);
	assert_native(futex_waitv);
	assert_string_equal(syscall_by_number(&abis[ABI_AARCH64], 61)->name, "getdents64");
	assert_string_equal(syscall_by_number(&abis[ABI_I386], 3)->name, "read");
	assert_string_equal(syscall_by_number(&abis[ABI_X86_64], 462)->name, "mseal");
	assert_int_equal(syscall_number(&abis[ABI_AARCH64], "open"), -1);
}

static void check_argument(const struct syscall *row, const struct argument *arg, size_t count)
{
	enum copy copy = arg->type->copy;

	assert_non_null(arg->type->show);
	if (!arg->count &&
	    (copy == COPY_BYTES || copy == COPY_SIZED || copy == COPY_ARRAY || copy == COPY_IOVEC))
		fail_msg("%s has no count for %s", row->name, arg->name);
	if (arg->count == FROM_RESULT)
		assert_int_equal(arg->when, AT_EXIT);
	else
		assert_between(arg->count, 0, count);
	if (arg->dir)
		assert_int_equal(argument_role(&row->args[arg->dir - FROM_ARG(0)]), ROLE_DIRFD);
	for (const struct argument *other = row->args; other < arg; other++)
		assert_string_not_equal(other->name, arg->name);
}

/* The model reads these without asking whether they are there. */
static void check_roles(const struct syscall *row)
{
	static const struct {
		enum action action;
		enum role role, or_else;
	} needs[] = {
		{ ACT_OPEN, ROLE_PATH },
		{ ACT_CLOSE_RANGE, ROLE_FLAGS },
		{ ACT_DUP_ONTO, ROLE_DESTINATION },
		{ ACT_SET_FD_FLAGS, ROLE_FLAGS },
		{ ACT_TRANSFER, ROLE_SOURCE },
		{ ACT_TRANSFER, ROLE_DESTINATION },
		{ ACT_MAP, ROLE_FLAGS },
		{ ACT_MAP, ROLE_PROTECTION },
		{ ACT_SOCKET, ROLE_FAMILY },
		{ ACT_SOCKET, ROLE_FLAGS },
		{ ACT_BIND, ROLE_SOCKADDR },
		{ ACT_CONNECT, ROLE_SOCKADDR },
		{ ACT_SOCKET_ERROR, ROLE_OPTION_VALUE },
		{ ACT_POLL, ROLE_FD_COUNT, ROLE_FD },
		{ ACT_FUTEX_WAIT, ROLE_EXPECTED, ROLE_FUTEX_LIST },
		{ ACT_FUTEX_WAIT, ROLE_FLAGS, ROLE_FUTEX_LIST },
		{ ACT_FUTEX_LOCK, ROLE_FUTEX },
		{ ACT_SEMAPHORE, ROLE_SEMAPHORE_SET },
		{ ACT_UNSHARE, ROLE_FLAGS },
	};

	for (size_t i = 0; i < ARRAY_SIZE(needs); i++)
		if (row->action == needs[i].action && !syscall_has_role(row, needs[i].role) &&
		    !(needs[i].or_else && syscall_has_role(row, needs[i].or_else)))
			fail_msg("%s lacks role %d", row->name, needs[i].role);
}

static void check_node(const struct node *node)
{
	const struct syscall *row = &node->row;
	size_t count = 0;

	while (count < NR_ARGS && row->args[count].name)
		count++;
	for (size_t i = 0; i < count; i++)
		check_argument(row, &row->args[i], count);
	check_roles(row);
	if (row->action == ACT_READ || row->action == ACT_WRITE)
		assert_between(argument_role(&row->args[1]), ROLE_DATA, ROLE_MMSGHDR);
	for (size_t i = 0; row->selector && i < row->selector->count; i++) {
		const struct node *child = &node->children[i];

		assert_int_equal(child->value & ~row->selector->mask, 0);
		assert_true(!i || child[-1].value < child->value);
		check_node(child);
	}
}

static void rows_refer_to_arguments_that_exist(void **state)
{
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
		for (s32 nr = 0; nr < NR_SYSCALLS; nr++)
			if (slots_of(abi)[nr].node)
				check_node(slots_of(abi)[nr].node);
}

static void errors_and_signals_have_names(void **state)
{
	assert_string_equal(errno_name(EAGAIN), "EAGAIN");
	assert_string_equal(errno_name(EDEADLK), "EDEADLK");
	assert_string_equal(errno_name(EOPNOTSUPP), "EOPNOTSUPP");
	assert_string_equal(errno_name(516), "ERESTART_RESTARTBLOCK");
	assert_string_equal(errno_text(ENOENT), "No such file or directory");
	assert_null(errno_name(0));
	assert_null(errno_name(4000));
	assert_int_equal(errno_number("enoent"), ENOENT);
	assert_int_equal(errno_number("EWOULDBLOCK"), EAGAIN);
	assert_int_equal(errno_number("ERESTARTSYS"), 512);
	assert_int_equal(errno_number("ENOPE"), 0);

	assert_string_equal(signal_name(SIGSYS), "SIGSYS");
	assert_string_equal(signal_name(34), "SIGRT_2");
	assert_null(signal_name(0));
	assert_null(signal_name(65));
	assert_int_equal(signal_number("chld"), SIGCHLD);
	assert_int_equal(signal_number("SigWinch"), SIGWINCH);
	assert_int_equal(signal_number("SIG"), 0);
}

static void sets_follow_straces_syntax(void **state)
{
	static const struct {
		const char *text;
		enum abi_id abi;
		const char *has, *lacks;
	} cases[] = {
		{ "read,write", ABI_I386, "write", "close" },
		{ "read\r\nwrite\r\n", ABI_I386, "write", "close" },
		{ "!read,write", ABI_X86_64, "close", "write" },
		{ "!!READ", ABI_X86_64, "read", "write" },
		{ "%file", ABI_AARCH64, "openat", "read" },
		{ "network", ABI_I386, "accept", "read" },
		{ "%stat", ABI_X86_64, "stat", "fstat" },
		{ "%%stat", ABI_X86_64, "statx", "statfs" },
		{ "/^p.*64$", ABI_X86_64, "pread64", "getdents64" },
		{ "?nosuch,?/nosuch,close", ABI_X86_64, "close", "read" },
		{ "read@32,write@64", ABI_I386, "read", "write" },
		{ "pread", ABI_X86_64, "pread64", "read" },
		{ "3", ABI_X86_64, "close", "read" },
		{ "all", ABI_X86_64, "read", NULL },
		{ "none", ABI_X86_64, NULL, "read" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		const struct abi *abi = &abis[cases[i].abi];
		struct syscall_set set;
		struct error err;

		assert_int_equal(syscall_set_parse(&set, cases[i].text, &err), 0);
		if (cases[i].has)
			assert_true(
				syscall_set_has(&set, abi->id, syscall_number(abi, cases[i].has)));
		if (cases[i].lacks)
			assert_false(syscall_set_has(&set, abi->id,
						     syscall_number(abi, cases[i].lacks)));
	}
}

static void a_bad_set_says_why_and_changes_nothing(void **state)
{
	static const char *const cases[][2] = {
		{ "read,opnat", "did you mean 'openat'" },
		{ "%fil", "did you mean '%file'" },
		{ "", "empty" },
		{ "!", "empty" },
		{ "/(", "not a regular expression" },
		{ "/nosuch", "no syscall matches" },
		{ "read@16", "use @64 or @32" },
		{ "99999", "no syscall" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(cases); i++) {
		struct syscall_set set = { 0 };
		struct error err;

		assert_int_equal(syscall_set_parse(&set, cases[i][0], &err), -EINVAL);
		assert_non_null(strstr(err.message, cases[i][1]));
		assert_memory_equal(&set, &(struct syscall_set){ 0 }, sizeof(set));
	}
}

static struct plans plans_for(const char *calls)
{
	struct plan_request request = { .string_limit = 32 };
	struct plans plans;
	struct error err;

	assert_int_equal(syscall_set_parse(&request.calls, calls, &err), 0);
	plans_build(&plans, &request);
	return plans;
}

static u32 native_plan(s32 nr)
{
	return plan_index(abi_native()->id, nr);
}

static void plans_copy_what_is_shown(void **state)
{
	struct plans plans = plans_for("read,ioctl");
	const struct plan *read = &plans.plans[native_plan(SYS_read)];
	u32 ioctl = native_plan(SYS_ioctl);

	assert_int_equal(plans.plans[native_plan(SYS_write)].flags, 0);
	assert_int_equal(read->flags, PLAN_WANTED);
	assert_int_equal(read->nr_entry, 1);
	assert_int_equal(read->entry[0].kind, OP_FD);
	assert_int_equal(read->nr_exit, 1);
	assert_int_equal(read->exit[0].count.source, SOURCE_RESULT);
	assert_int_equal(read->exit[0].limit, 32);

	assert_int_equal(
		plans.plans[plans_choose(&plans, plans_choose(&plans, ioctl, FIONREAD & 0xff00),
					 FIONREAD)]
			.exit[0]
			.size,
		sizeof(int));
	assert_int_equal(plans_choose(&plans, ioctl, 0x12345678), ioctl);
	plans_release(&plans);
}

static int jobs_for(const struct plans *plans, u32 index);

static int jobs_for_op(const struct plans *plans, const struct op *op)
{
	if (op->kind == OP_EACH)
		return 1 + jobs_for(plans, NESTED_PLAN(op->limit));
	return op->kind == OP_CONTROL ? 2 : op->kind != OP_BYTES && op->kind != OP_FD;
}

/* The most jobs that a plan, or one that it selects, can have under way. */
static int jobs_for(const struct plans *plans, u32 index)
{
	const struct plan *plan = &plans->plans[index];
	int most = 0;

	for (int i = 0; i < plan->nr_entry + plan->nr_exit; i++) {
		int jobs = jobs_for_op(plans, i < plan->nr_entry ? &plan->entry[i] :
								   &plan->exit[i - plan->nr_entry]);

		most = MAX(most, jobs);
	}
	for (u32 i = 0; plan->flags & PLAN_SELECTS && i < plans->nr_buckets; i++) {
		for (int j = 0; j < BUCKET_CHOICES; j++) {
			const struct plan_choice *choice = &plans->buckets[i].choices[j];
			int jobs = choice->to && choice->from == index ?
					   jobs_for(plans, choice->to) :
					   0;

			most = MAX(most, jobs);
		}
	}
	return most;
}

/* A plan that is full may have had to leave an operation out. */
static void plans_have_room_to_spare(void **state)
{
	struct plans plans = plans_for("all");

	assert_between(plans.nr_plans, 1, NESTED_PLAN(UINT32_MAX));
	assert_between(plans.nr_buckets * sizeof(*plans.buckets), 1, MIB);
	for (size_t i = 0; i < plans.nr_plans; i++) {
		assert_between(jobs_for(&plans, i), 0, INTERPRETER_JOBS);
		assert_between(plans.plans[i].nr_entry, 0, PLAN_OPS - 1);
		assert_between(plans.plans[i].nr_exit, 0, PLAN_OPS - 1);
	}
	plans_release(&plans);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(rows_are_sorted_and_used),
		cmocka_unit_test(every_number_has_a_row),
		cmocka_unit_test(names_are_the_kernels),
		cmocka_unit_test(rows_refer_to_arguments_that_exist),
		cmocka_unit_test(errors_and_signals_have_names),
		cmocka_unit_test(sets_follow_straces_syntax),
		cmocka_unit_test(a_bad_set_says_why_and_changes_nothing),
		cmocka_unit_test(plans_copy_what_is_shown),
		cmocka_unit_test(plans_have_room_to_spare),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
