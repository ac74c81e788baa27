/*
 * Matching the programs of two runs, by their places in the tree, their names and their arguments.
 */
#include "comparison.h"
#include "view/describe.h"

#define COMMAND_COLUMNS 100

enum likeness { BY_ALL, BY_ARGUMENTS, BY_NAME, BY_SUCCESSOR, NR_LIKENESSES };

/* The unmatched programs that have one key, in their order. */
struct queue {
	struct buffer programs;
	size_t taken;
};

static void release_queue(void *queue)
{
	buffer_release(&((struct queue *)queue)->programs);
}

/* A wrapper such as env or nice runs the real program in its own place. */
static struct program *last_of(struct program *program)
{
	while (program->successor)
		program = program->successor;
	return program;
}

static struct span key_of(struct buffer *key, const struct comparison *comparison, enum side side,
			  struct program *program, enum likeness likeness)
{
	key->len = 0;
	list_add(key, (likeness == BY_SUCCESSOR ? last_of(program) : program)->name);
	if (likeness <= BY_ARGUMENTS)
		common_arguments(key, comparison, side, program);
	if (likeness == BY_ALL && program->surroundings.directory.len)
		names_common_path(key, comparison->runs[side], comparison->runs[!side],
				  program->surroundings.directory);
	return span_of(key);
}

static void join(struct program *good, struct program *bad)
{
	good->match = bad;
	bad->match = good;
}

static void match_alike(const struct comparison *comparison, struct pair parents,
			enum likeness likeness)
{
	struct tally queues = { 0 };
	struct buffer key = { 0 };
	struct queue *queue;

	for (struct program *bad = parents.of[BAD]->first_child; bad; bad = bad->next_sibling) {
		if (bad->match)
			continue;
		queue = tally_get(&queues, key_of(&key, comparison, BAD, bad, likeness),
				  sizeof(*queue));
		buffer_add(&queue->programs, &bad, sizeof(struct program *));
	}
	for (struct program *good = parents.of[GOOD]->first_child; good;
	     good = good->next_sibling) {
		queue = good->match ?
				NULL :
				tally_find(&queues, key_of(&key, comparison, GOOD, good, likeness));
		if (queue && queue->taken < queue->programs.len / sizeof(struct program *))
			join(good, ((struct program **)queue->programs.data)[queue->taken++]);
	}
	tally_release(&queues, release_queue);
	buffer_release(&key);
}

static struct program *only_unmatched(const struct program *parent)
{
	struct program *found = NULL;

	for (struct program *child = parent->first_child; child; child = child->next_sibling) {
		if (!child->match && found)
			return NULL;
		found = child->match ? found : child;
	}
	return found;
}

static void match_children(const struct comparison *comparison, struct pair parents)
{
	struct program *good, *bad;

	for (enum likeness likeness = 0; likeness < NR_LIKENESSES; likeness++)
		match_alike(comparison, parents, likeness);
	/* Two commands are meant to be compared, whatever they are. */
	good = only_unmatched(parents.of[GOOD]);
	bad = only_unmatched(parents.of[BAD]);
	if (good && bad && parents.of[GOOD] == &comparison->runs[GOOD]->top)
		join(good, bad);
}

static void add_unmatched(struct comparison *comparison, enum side side,
			  const struct program *program, u64 order)
{
	print_command(&comparison->subject, program->args);
	if (comparison->subject.len > COMMAND_COLUMNS) {
		comparison->subject.len = COMMAND_COLUMNS;
		buffer_text(&comparison->subject, "...");
	}
	buffer_text(&comparison->states[side], "run");
	buffer_text(&comparison->states[!side], "not run");
	difference_add(comparison, "proc", program->name, order);
}

/* A pair that waits to be compared. */
struct task {
	struct pair pair, parents;
};

static void add_children(struct comparison *comparison, struct pair parents, struct buffer *tasks)
{
	match_children(comparison, parents);
	for (struct program *good = parents.of[GOOD]->first_child; good;
	     good = good->next_sibling) {
		struct task task = { { { good, good->match } }, parents };

		if (!good->match) {
			add_unmatched(comparison, GOOD, good,
				      good->after ? good->after->place | 1 :
						    2 * parents.of[BAD]->order + 1);
			continue;
		}
		if (!span_equal(good->name, good->match->name))
			task.pair = (struct pair){ { last_of(good), last_of(good->match) } };
		buffer_add(tasks, &task, sizeof(task));
	}
	for (struct program *bad = parents.of[BAD]->first_child; bad; bad = bad->next_sibling)
		if (!bad->match)
			add_unmatched(comparison, BAD, bad, 2 * bad->order);
}

/* A chain of execs may be too long for recursion. */
void compare_trees(struct comparison *comparison)
{
	struct pair tops = { { &comparison->runs[GOOD]->top, &comparison->runs[BAD]->top } };
	struct buffer tasks = { 0 };

	add_children(comparison, tops, &tasks);
	for (size_t at = 0; at < tasks.len; at += sizeof(struct task)) {
		struct task task = *(struct task *)(tasks.data + at);

		compare_execs(comparison, task.pair, task.parents);
		compare_findings(comparison, task.pair);
		compare_ends(comparison, task.pair);
		add_children(comparison, task.pair, &tasks);
	}
	buffer_release(&tasks);
}
