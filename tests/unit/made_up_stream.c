#include <stdlib.h>

#include "made_up_stream.h"
#include "record/profile.h"

#define NR_THREADS 6
#define FIRST_TID 100
#define NR_OPERATIONS 3

/* Of x86-64. These use six registers, so a recording keeps every argument. */
static const s32 numbers[] = { 9, 44, 45, 270, 275, 499 };
enum { EXECVE = 59, EXIT_GROUP = 231 };

struct maker {
	struct buffer *batch;
	unsigned int seed;
	u64 time;
	u64 nr_calls;
	u64 call_of[NR_THREADS]; /* The first argument of the call in progress, or 0. */
	u64 operation_of[NR_THREADS][NR_OPERATIONS]; /* The same, by id. */
	u32 thread; /* The index of the one that the next record is of. */
};

static u32 below(struct maker *m, u32 limit)
{
	return rand_r(&m->seed) % limit;
}

static void *add(struct maker *m, enum record_type type, u8 flags)
{
	struct record *rec = record_add(m->batch, type, FIRST_TID + m->thread, m->time);

	rec->flags = flags;
	return rec;
}

static u64 any_word(struct maker *m)
{
	static const u64 starts[] = { 0, 0, -4096ULL, 0x7ffc12340000, 0x55aa00000000, 1ULL << 63 };

	return starts[below(m, ARRAY_SIZE(starts))] + below(m, 3) * below(m, 5000);
}

static void add_items(struct maker *m, size_t offset)
{
	static const size_t sizes[] = { 0, 1, 16, 16, 33, 144, 144 };

	for (u32 left = below(m, 3); left; left--) {
		size_t len = below(m, 200) ? sizes[below(m, ARRAY_SIZE(sizes))] : 5000;
		struct item *item = item_add(m->batch, offset, ITEM_MEMORY, any_word(m), NULL, len);
		u8 *bytes = memset(item + 1, below(m, 2) ? 0 : 'x', len);

		item->flags = below(m, 4);
		for (u32 changes = len ? below(m, 4) : 0; changes; changes--)
			bytes[below(m, len)] = below(m, 256);
	}
	if (below(m, 2)) {
		struct {
			struct fd_info info;
			char name[8];
		} fd = { { .kind = FD_FILE }, "/a/file" };

		fd.name[7] = (char)('0' + below(m, 3));
		item_add(m->batch, offset, ITEM_FD, below(m, 2) ? 3 : FD_CWD, &fd, sizeof(fd));
	}
}

static void add_entry(struct maker *m, s32 nr)
{
	struct record_enter *entry = add(m, RECORD_ENTER, ABI_X86_64);

	entry->nr = nr;
	entry->uid = UID_UNKNOWN;
	entry->ip = any_word(m);
	entry->args[0] = m->call_of[m->thread] = ++m->nr_calls;
	for (int i = 1; i < NR_ARGS && nr != EXECVE && nr != EXIT_GROUP; i++)
		entry->args[i] = any_word(m);
}

static void add_call(struct maker *m)
{
	size_t offset = m->batch->len;
	u64 *call = &m->call_of[m->thread];

	if (*call && below(m, 30)) {
		struct record_exit *exit = add(m, RECORD_EXIT, below(m, 30) ? 0 : 1 + below(m, 2));

		exit->result = (s64)*call;
		*call = 0;
	} else {
		add_entry(m, below(m, 30) ? numbers[below(m, ARRAY_SIZE(numbers))] : EXIT_GROUP);
	}
	add_items(m, offset);
}

static void add_operation(struct maker *m)
{
	size_t offset = m->batch->len;
	u64 id = below(m, NR_OPERATIONS), *operation = &m->operation_of[m->thread][id];

	if (*operation && below(m, 10)) {
		struct record_complete *rec = add(m, RECORD_COMPLETE,
						  below(m, 10) ? 0 : EXIT_UNKNOWN);

		rec->id = id;
		rec->exit.result = (s64)*operation;
		*operation = 0;
	} else {
		struct record_submit *rec = add(m, RECORD_SUBMIT, ABI_X86_64);

		rec->id = id;
		rec->flags = below(m, 8) ? 0 : SUBMIT_SKIPS_SUCCESS;
		rec->entry.nr = below(m, 8) ? (s32)below(m, 70) : OPERATION_AIO + (s32)below(m, 10);
		rec->entry.args[0] = *operation = ++m->nr_calls;
	}
	add_items(m, offset);
}

static void add_thread(struct maker *m)
{
	struct record_thread *rec = add(m, RECORD_THREAD, below(m, 2) ? THREAD_FORKED : 0);

	rec->pid = FIRST_TID + m->thread / 3 * 3;
	rec->creator = FIRST_TID;
	rec->uid = below(m, 2);
	rec->comm[0] = (char)('a' + below(m, 3));
}

static void add_exec(struct maker *m)
{
	u32 leader = m->thread / 3 * 3;
	struct record_exec *rec;

	add_entry(m, EXECVE);
	rec = add(m, RECORD_EXEC, 0);
	rec->old_tid = rec->head.tid;
	rec->head.tid = FIRST_TID + leader;
	rec->comm[0] = 'e';
	m->call_of[m->thread] = 0;
	m->call_of[leader] = m->nr_calls;
	memset(m->operation_of, 0, sizeof(m->operation_of));
}

static void add_death(struct maker *m)
{
	struct record_death *rec = add(m, RECORD_DEATH, below(m, 2) ? DEATH_OF_GROUP : 0);

	rec->status = (s32)below(m, 3) << 8;
}

static void add_signal(struct maker *m)
{
	struct record_signal *rec = add(m, RECORD_SIGNAL, below(m, 8));

	rec->info[0] = 1 + below(m, 31);
}

static void add_loss(struct maker *m)
{
	struct record_loss *rec = add(m, RECORD_LOSS, LOSS_RING);

	rec->events = 1 + below(m, 9);
}

static void add_bare(struct maker *m)
{
	static const enum record_type types[] = { RECORD_TICK,	 RECORD_TICK,  RECORD_STOP,
						  RECORD_SAMPLE, RECORD_SCHED, RECORD_PAUSE };
	enum record_type type = types[below(m, ARRAY_SIZE(types))];

	add(m, type, type == RECORD_TICK ? 0 : below(m, 2));
}

void made_up_stream(struct buffer *batch, unsigned int seed, size_t nr_events)
{
	static void (*const rarer[])(struct maker * m) = {
		add_thread, add_exec, add_death, add_signal,
		add_signal, add_loss, add_bare,	 add_bare,
	};
	struct maker m = { .batch = batch, .seed = seed, .time = MADE_UP_START };

	while (nr_events--) {
		m.time += 1 + below(&m, below(&m, 20) ? 2000 : 40 * NS_PER_MS);
		m.thread = below(&m, NR_THREADS);
		if (!below(&m, 8))
			add_operation(&m);
		else if (below(&m, 5))
			add_call(&m);
		else
			rarer[below(&m, ARRAY_SIZE(rarer))](&m);
	}
}
