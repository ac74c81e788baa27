/* How two programs were started, and how they ended. */
#include <signal.h>
#include <sys/wait.h>

#include "../writer/text.h"
#include "comparison.h"
#include "record/variables.h"

/*
 * Shells, sudo and systemd set these afresh for each command. The last only repeats the arguments
 * of gcc, with their temporary names.
 */
static const char *const fleeting[] = {
	"_",
	"PWD",
	"OLDPWD",
	"SHLVL",
	"SUDO_COMMAND",
	"INVOCATION_ID",
	"JOURNAL_STREAM",
	"SYSTEMD_EXEC_PID",
	"COLLECT_GCC_OPTIONS",
};

static void add(struct comparison *comparison, const char *kind, struct pair pair)
{
	difference_add(comparison, kind, pair.of[BAD]->name, 2 * pair.of[BAD]->order);
}

static void compare_paths(struct comparison *comparison, const char *kind, struct pair pair,
			  struct span good, struct span bad)
{
	struct span paths[NR_SIDES] = { good, bad };
	struct buffer *states = comparison->states;
	bool is_same;

	if (!good.len || !bad.len)
		return;
	for_each_side(side)
		names_common_path(&states[side], comparison->runs[side], comparison->runs[!side],
				  paths[side]);
	is_same = span_equal(span_of(&states[GOOD]), span_of(&states[BAD]));
	states[GOOD].len = states[BAD].len = 0;
	if (is_same)
		return;
	for_each_side(side)
		names_short_path(&states[side], comparison->runs[side], paths[side]);
	add(comparison, kind, pair);
}

void common_arguments(struct buffer *out, const struct comparison *comparison, enum side side,
		      const struct program *program)
{
	struct span args = program->args, word;

	while (list_next(&args, &word)) {
		names_common_word(out, comparison->runs[side], comparison->runs[!side], program,
				  word);
		buffer_char(out, '\0');
	}
}

static bool is_same_word(struct comparison *comparison, struct pair pair,
			 const struct span words[NR_SIDES])
{
	struct buffer *texts = comparison->states;
	bool is_same;

	if (span_equal(words[GOOD], words[BAD]))
		return true;
	for_each_side(side)
		names_common_word(&texts[side], comparison->runs[side], comparison->runs[!side],
				  pair.of[side], words[side]);
	is_same = span_equal(span_of(&texts[GOOD]), span_of(&texts[BAD]));
	texts[GOOD].len = texts[BAD].len = 0;
	return is_same;
}

/* Takes the first or the last word off @list. */
static struct span take_word(struct span *list, bool is_last)
{
	const char *before = is_last ? memrchr(list->bytes, 0, list->len - 1) : NULL;
	struct span rest = *list, word;

	if (before)
		rest = (struct span){ before + 1, list->bytes + list->len - before - 1 };
	list_next(&rest, &word);
	*list = is_last ? (struct span){ list->bytes, word.bytes - list->bytes } : rest;
	return word;
}

/* Shows what lies between the words that both have at the start and at the end. */
static void compare_arguments(struct comparison *comparison, struct pair pair)
{
	struct span good = pair.of[GOOD]->args, bad = pair.of[BAD]->args;

	if (!good.len || !bad.len)
		return;
	for (int is_last = 0; is_last < 2; is_last++) {
		while (good.len && bad.len) {
			struct span rests[] = { good, bad };
			struct span words[] = { take_word(&rests[GOOD], is_last),
						take_word(&rests[BAD], is_last) };

			if (!is_same_word(comparison, pair, words))
				break;
			good = rests[GOOD];
			bad = rests[BAD];
		}
	}
	if (!good.len && !bad.len)
		return;
	for_each_side(side) {
		print_command(&comparison->states[side], side == GOOD ? good : bad);
		buffer_text(&comparison->states[side], comparison->states[side].len ? "" : "none");
	}
	add(comparison, "args", pair);
}

/* One variable, in a pair of programs and in their parents. */
struct setting {
	struct variable own[NR_SIDES];
	struct variable inherited[NR_SIDES];
};

static bool is_same_variable(const struct variable *a, const struct variable *b)
{
	return !a->name.bytes == !b->name.bytes && span_equal(a->exact, b->exact);
}

static bool is_news(const struct comparison *comparison, const struct setting *setting)
{
	const struct variable *good = &setting->own[GOOD], *bad = &setting->own[BAD];

	if (is_same_variable(good, bad) || (is_same_variable(good, &setting->inherited[GOOD]) &&
					    is_same_variable(bad, &setting->inherited[BAD])))
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(fleeting); i++)
		if (span_equal(tally_key(setting), span_of_text(fleeting[i])))
			return false;
	if (!good->name.bytes || !bad->name.bytes)
		return true;
	return good->exact.len && bad->exact.len && !span_equal(good->loose, bad->loose) &&
	       !(names_is_own_number(comparison->runs[GOOD], good->exact) &&
		 names_is_own_number(comparison->runs[BAD], bad->exact));
}

static void add_setting(struct comparison *comparison, struct pair pair,
			const struct setting *setting)
{
	buffer_span(&comparison->subject, tally_key(setting));
	for_each_side(side) {
		struct span value = variable_value(pair.of[side]->surroundings.values,
						   tally_key(setting));
		struct buffer *state = &comparison->states[side];

		if (value.bytes)
			describe_string(state, value);
		else if (!setting->own[side].name.bytes)
			buffer_text(state, "unset");
		else
			buffer_text(state, side == BAD && setting->own[GOOD].name.bytes ?
						   "changed" :
						   "set");
	}
	add(comparison, "env", pair);
}

/* A difference shows where it first appears, and not again in all that inherit it. */
static void compare_variables(struct comparison *comparison, struct pair pair, struct pair parents)
{
	struct tally settings = { 0 };
	struct variable variable;
	struct setting *setting;

	for_each_side(side)
		if (!pair.of[side]->surroundings.variables.bytes ||
		    pair.of[side]->surroundings.lacks_variables)
			return;
	for_each_side(side) {
		for (struct span list = pair.of[side]->surroundings.variables;
		     variable_next(&list, &variable);)
			((struct setting *)tally_get(&settings, variable.name, sizeof(*setting)))
				->own[side] = variable;
		for (struct span list = parents.of[side]->surroundings.variables;
		     variable_next(&list, &variable);)
			((struct setting *)tally_get(&settings, variable.name, sizeof(*setting)))
				->inherited[side] = variable;
	}
	tally_for_each(&settings, setting)
		if (is_news(comparison, setting))
			add_setting(comparison, pair, setting);
	tally_release(&settings, NULL);
}

void compare_execs(struct comparison *comparison, struct pair pair, struct pair parents)
{
	const struct program *good = pair.of[GOOD], *bad = pair.of[BAD];

	compare_variables(comparison, pair, parents);
	compare_paths(comparison, "exe", pair, good->surroundings.executable,
		      bad->surroundings.executable);
	compare_arguments(comparison, pair);
	compare_paths(comparison, "cwd", pair, good->surroundings.directory,
		      bad->surroundings.directory);
	if (good->uid == bad->uid || good->uid == UID_UNKNOWN || bad->uid == UID_UNKNOWN ||
	    (good->uid == parents.of[GOOD]->uid && bad->uid == parents.of[BAD]->uid))
		return;
	for_each_side(side)
		buffer_unsigned(&comparison->states[side], pair.of[side]->uid);
	add(comparison, "uid", pair);
}

/* Whether a writer meets the end of its pipe depends on who was faster. */
static int settled_status(const struct program *program)
{
	return WIFSIGNALED(program->status) && WTERMSIG(program->status) == SIGPIPE ?
		       0 :
		       program->status & ~WCOREFLAG;
}

void compare_ends(struct comparison *comparison, struct pair pair)
{
	if (settled_status(pair.of[GOOD]) == settled_status(pair.of[BAD]))
		return;
	for_each_side(side) {
		const struct program *program = pair.of[side];
		struct buffer *state = &comparison->states[side];

		if (!program->has_status)
			buffer_text(state, program->successor ? "exec" : "unknown");
		else if (WIFEXITED(program->status))
			buffer_unsigned(state, WEXITSTATUS(program->status));
		else
			describe_signal(state, WTERMSIG(program->status));
	}
	difference_add(comparison, "exit", pair.of[BAD]->name,
		       2 * (pair.of[BAD]->end_order ?: comparison->runs[BAD]->clock));
}
