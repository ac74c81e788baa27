/* How sure each fact is, and that an operation gives the fact that its syscall gives. */
#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>

#include "model/facts.h"

#include <cmocka.h> /* After our headers: it makes a macro of fail. */

#define PATH_AT 0x1000
#define FD 3

struct example {
	const char *syscall;
	u64 args[NR_ARGS];
	s64 result;
	const char *fd_name; /* Of FD, or NULL if the engine has none. */
	const char *want;
	s32 operation; /* The number of one that does the same, or 0. */
};

static void note_fact(void *log, const struct fact *fact)
{
	static const char *const certainties[] = { "seen", "inferred", "unknown" };
	const struct file_fact *file = &fact->file;

	buffer_printf(log, "%s %#x %llu ", certainties[fact->certainty], file->did,
		      file->bytes_read);
	buffer_span(log, file->file.name);
}

static void add_fd(struct buffer *rec, const char *name)
{
	struct buffer payload = { 0 };

	if (!name)
		return;
	buffer_add(&payload, &(struct fd_info){ .kind = FD_FILE }, sizeof(struct fd_info));
	buffer_text(&payload, name);
	item_add(rec, 0, ITEM_FD, FD, payload.data, payload.len);
	buffer_release(&payload);
}

static void check(const struct example *example, enum record_type first, enum record_type last)
{
	struct buffer entry = { 0 }, exit = { 0 }, log = { 0 };
	struct facts *facts = facts_create(FACT_FILE, note_fact, &log);
	struct record_enter *fixed = record_add(&entry, first, 1, 1);
	struct call call = { &(struct thread){ 1, 1 }, .state = CALL_RETURNED,
			     .result = example->result };

	fixed->nr = first == RECORD_SUBMIT ? example->operation :
					     syscall_number(&abis[ABI_X86_64], example->syscall);
	memcpy(fixed->args, example->args, sizeof(fixed->args));
	item_add(&entry, 0, ITEM_MEMORY, PATH_AT, "/typed", sizeof("/typed"));
	add_fd(&entry, example->fd_name);
	record_add(&exit, last, 1, 2);
	add_fd(&exit, example->fd_name);
	call_bind(&call, (const struct record_enter *)entry.data);
	call.exit = (const struct record_exit *)exit.data;

	facts_of_call(facts, &call, false);
	assert_string_equal(buffer_string(&log), example->want);
	facts_free(facts);
	buffer_release(&entry);
	buffer_release(&exit);
	buffer_release(&log);
}

static const struct example examples[] = {
	{ "pread64", { FD }, 7, "/real", "seen 0x1 7 /real", 22 },
	{ "pread64", { FD }, 7, NULL, "unknown 0x1 7 ", OPERATION_AIO },
	{ "unlink", { PATH_AT }, 0, NULL, "inferred 0x10 0 /typed" },
	{ "open", { PATH_AT, O_CREAT | O_EXCL }, FD, "/real", "seen 0x8 0 /real" },
	{ "creat", { PATH_AT }, FD, "/real", "inferred 0x2 0 /real" },
	{ "openat2", { AT_FDCWD, PATH_AT, 0x2000, 24 }, FD, "/real", "inferred 0 0 /real", 28 },
	{ "ftruncate", { FD }, 0, "/real", "seen 0x2 0 /real", 55 },
};

static void a_fact_says_how_sure_it_is(void **state)
{
	for (size_t i = 0; i < ARRAY_SIZE(examples); i++)
		check(&examples[i], RECORD_ENTER, RECORD_EXIT);
}

static void an_operation_gives_the_same_fact(void **state)
{
	for (size_t i = 0; i < ARRAY_SIZE(examples); i++)
		if (examples[i].operation)
			check(&examples[i], RECORD_SUBMIT, RECORD_COMPLETE);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_fact_says_how_sure_it_is),
		cmocka_unit_test(an_operation_gives_the_same_fact),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
