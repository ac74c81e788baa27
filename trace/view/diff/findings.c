/* What two programs found when they asked for the same file, library, endpoint or call. */
#include <ctype.h>

#include "comparison.h"

#define DIGEST_DIGITS_MIN 32

static const char *const kinds[] = {
	[TOPIC_FILE] = "file",
	[TOPIC_LIBRARY] = "lib",
	[TOPIC_ENDPOINT] = "net",
	[TOPIC_CALL] = "call",
};

/* All of one side's findings that have the same common name. */
struct outcome {
	const struct finding *first; /* NULL if there are none. */
	const char *success;
	int error;
	enum making making;
};

struct question {
	struct outcome of[NR_SIDES];
};

/* Appends what the same question is called in both runs. */
static void name_question(struct buffer *key, const struct comparison *comparison, enum side side,
			  const struct finding *finding)
{
	const struct run *run = comparison->runs[side], *other = comparison->runs[!side];

	buffer_char(key, (char)topic_of(finding));
	if (topic_of(finding) == TOPIC_FILE)
		names_common_path(key, run, other, subject_of(finding));
	else if (topic_of(finding) == TOPIC_ENDPOINT)
		names_common_endpoint(key, other, subject_of(finding));
	else
		buffer_span(key, subject_of(finding));
}

static struct question *question_of(struct comparison *comparison, struct tally *questions,
				    enum side side, const struct finding *finding)
{
	struct buffer *key = &comparison->subject;
	struct question *question;

	name_question(key, comparison, side, finding);
	question = tally_get(questions, span_of(key), sizeof(*question));
	key->len = 0;
	return question;
}

/* A bit for each side on which a program of this name had this answer. */
static u8 *sides_with(struct comparison *comparison, enum side side, const struct program *program,
		      const struct finding *finding)
{
	struct buffer *key = &comparison->subject;
	u8 *sides;

	list_add(key, program->name);
	buffer_char(key, (char)finding->error);
	name_question(key, comparison, side, finding);
	sides = tally_get(&comparison->answers, span_of(key), sizeof(*sides));
	key->len = 0;
	return sides;
}

void collect_answers(struct comparison *comparison)
{
	const struct finding *finding;

	for_each_side(side)
		for (struct program *program = comparison->runs[side]->top.next; program;
		     program = program->next)
			tally_for_each(&program->findings, finding)
				if (topic_of(finding) == TOPIC_FILE)
					*sides_with(comparison, side, program, finding) |= 1
											   << side;
}

/* ENOENT says nothing about a file that came later. A client may try until its server is up. */
static int lasting_error(const struct finding *finding, enum making making)
{
	bool is_search = topic_of(finding) == TOPIC_LIBRARY || topic_of(finding) == TOPIC_ENDPOINT;

	if (finding->error == ENOENT)
		return finding->success || making ? 0 : ENOENT;
	return is_search && finding->success ? 0 : finding->error;
}

static void add_outcome(struct outcome *outcome, const struct run *run,
			const struct finding *finding)
{
	enum making making = topic_of(finding) == TOPIC_FILE ?
				     names_making(run, subject_of(finding)) :
				     NOT_MADE;
	/* Below a directory that the run made, a file is still missing if nobody made it. */
	const u8 *own = making ? tally_find(&run->paths, subject_of(finding)) : NULL;
	int error = lasting_error(finding, own ? *own : NOT_MADE);

	if (!outcome->first || (error && !outcome->error))
		outcome->first = finding;
	outcome->success = outcome->success ?: finding->success;
	outcome->error = outcome->error ?: error;
	outcome->making = MAX(outcome->making, making);
}

/* Programs look for their project in each directory above the one that they began in. */
static bool is_around_start(const struct comparison *comparison, enum side side,
			    const struct outcome *outcome)
{
	struct span start = start_of(comparison->runs[side]), path = subject_of(outcome->first),
		    rest;

	if (!start.len || span_equal(start, start_of(comparison->runs[!side])))
		return false;
	if (outcome->error == ENOENT) {
		path = path_directory(path);
		if (span_starts_with(path_base(path), "."))
			path = path_directory(path);
	}
	return path_is_below(start, path.len ? path : span_of_text("/"), &rest) && rest.len;
}

/* A store of objects names them by their hashes, and its directories by two digits of those. */
static bool is_named_by_hash(struct span path)
{
	struct span name = path_base(path);
	size_t digits = 0;

	for (size_t i = 0; i < name.len && digits < DIGEST_DIGITS_MIN; i++)
		digits = isxdigit((u8)name.bytes[i]) ? digits + 1 : 0;
	return digits == DIGEST_DIGITS_MIN || (digits == 2 && name.len == 2);
}

/* For what only @side has asked. @found has the last components of what its program found. */
static bool matters_alone(struct comparison *comparison, struct pair pair, enum side side,
			  const struct outcome *outcome, const struct tally *found)
{
	struct span subject = subject_of(outcome->first);

	if (topic_of(outcome->first) == TOPIC_CALL)
		return outcome->error;
	if (topic_of(outcome->first) != TOPIC_FILE || (outcome->error && outcome->error != ENOENT))
		return true;
	/* Threads ask the kernel about the machine if their timing happens to call for it. */
	if (span_starts_with(subject, "/proc/") || span_starts_with(subject, "/sys/"))
		return false;
	/*
	 * Timing may decide which of a program's processes looks, as when git checks a file again.
	 */
	if (*sides_with(comparison, side, pair.of[side], outcome->first) & 1 << !side)
		return false;
	/* V8 maps a part of its own executable again, if that was loaded too far from its heap. */
	if (span_equal(subject, pair.of[side]->surroundings.executable) ||
	    ((outcome->making || outcome->error) && is_named_by_hash(subject)))
		return false;
	return outcome->making != MADE_EXCLUSIVELY && !is_around_start(comparison, side, outcome) &&
	       !(outcome->error && tally_find(found, path_base(subject)));
}

/* Where a run keeps objects by their hashes, a name that it looks for may be there by chance. */
static bool is_there_by_chance(const struct comparison *comparison, const struct question *question)
{
	enum side side = question->of[GOOD].error ? BAD : GOOD;
	const struct outcome *there = &question->of[side];
	struct span path = subject_of(there->first);
	const u8 *making = tally_find(&comparison->runs[side]->paths, path);

	if (question->of[!side].error != ENOENT || there->error || !making ||
	    *making != MADE_EXCLUSIVELY)
		return false;
	return is_named_by_hash(path) ||
	       (there->success &&
		(!strcmp(there->success, "read") || !strcmp(there->success, "found")) &&
		names_making(comparison->runs[side], path_directory(path)) == MADE_EXCLUSIVELY);
}

static bool opened_other_files(struct comparison *comparison, const struct question *question)
{
	struct buffer *texts = comparison->states;
	bool differ;

	for_each_side(side)
		if (!question->of[side].first->real.len || question->of[side].making ||
		    span_starts_with(subject_of(question->of[side].first), "/proc/") ||
		    span_starts_with(subject_of(question->of[side].first), "/dev/"))
			return false;
	for_each_side(side)
		names_common_path(&texts[side], comparison->runs[side], comparison->runs[!side],
				  question->of[side].first->real);
	differ = !span_equal(span_of(&texts[GOOD]), span_of(&texts[BAD]));
	texts[GOOD].len = texts[BAD].len = 0;
	return differ;
}

static void describe_outcome(struct buffer *out, const struct run *run,
			     const struct outcome *outcome, bool names_file)
{
	if (!outcome->first)
		buffer_text(out, "not used");
	else if (outcome->error && errno_name(outcome->error))
		buffer_text(out, errno_name(outcome->error));
	else if (outcome->error)
		buffer_printf(out, "errno %d", outcome->error);
	else if (outcome->first->real.len &&
		 (names_file || topic_of(outcome->first) == TOPIC_LIBRARY))
		names_short_path(out, run, outcome->first->real);
	else
		buffer_text(out, outcome->success ?: "made later");
}

static void answer(struct comparison *comparison, struct pair pair, const struct question *question,
		   const struct tally found[NR_SIDES])
{
	const struct outcome *good = &question->of[GOOD], *bad = &question->of[BAD];
	enum side side = bad->first ? BAD : GOOD;
	const struct finding *finding = question->of[side].first;
	bool is_alone = !good->first || !bad->first, names_files = false;

	if (is_alone ? !matters_alone(comparison, pair, side, &question->of[side], &found[side]) :
		       good->error == bad->error &&
			       !(names_files = opened_other_files(comparison, question)))
		return;
	if (!is_alone && is_there_by_chance(comparison, question))
		return;
	if (topic_of(finding) == TOPIC_FILE)
		names_short_path(&comparison->subject, comparison->runs[side], subject_of(finding));
	else
		buffer_span(&comparison->subject, subject_of(finding));
	for_each_side(each)
		describe_outcome(&comparison->states[each], comparison->runs[each],
				 &question->of[each], names_files);
	difference_add(comparison, kinds[topic_of(finding)], pair.of[BAD]->name,
		       side == BAD ? 2 * finding->order : finding->place | 1)
		->is_minor = is_alone &&
			     (!question->of[side].error || question->of[side].error == ENOENT) &&
			     topic_of(finding) <= TOPIC_LIBRARY;
}

/* What only the good run did goes after the latest thing before it that both did. */
static void place_findings(struct comparison *comparison, struct tally *questions, struct pair pair)
{
	u64 place = 2 * pair.of[BAD]->order;
	struct finding *finding;

	tally_for_each(&pair.of[GOOD]->findings, finding) {
		const struct finding *twin =
			question_of(comparison, questions, GOOD, finding)->of[BAD].first;

		place = twin ? MAX(place, 2 * twin->order) : place;
		finding->place = place;
	}
}

void compare_findings(struct comparison *comparison, struct pair pair)
{
	struct tally questions = { 0 }, found[NR_SIDES] = { 0 };
	const struct question *question;
	const struct finding *finding;

	for_each_side(side) {
		tally_for_each(&pair.of[side]->findings, finding) {
			add_outcome(&question_of(comparison, &questions, side, finding)->of[side],
				    comparison->runs[side], finding);
			if (finding->success && topic_of(finding) == TOPIC_FILE)
				tally_get(&found[side], path_base(subject_of(finding)), 1);
		}
	}
	place_findings(comparison, &questions, pair);
	tally_for_each(&questions, question)
		answer(comparison, pair, question, found);
	tally_release(&questions, NULL);
	for_each_side(side)
		tally_release(&found[side], NULL);
}
