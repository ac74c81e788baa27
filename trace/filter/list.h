/* Lists as users type them: "a,b" or "!a,b". */
#pragma once

#include "filter/filter.h"

/* Takes one word of a list. @negated says that the list began with '!'. */
typedef int list_visitor(void *context, const char *word, bool negated, struct error *err);

/* Visits the words that any of @separators divide. A list of none is refused. */
int list_parse(const char *text, const char *separators, const char *option, list_visitor *visit,
	       void *context, struct error *err);

/* What the uses of one option let through: all that any names, but what any names after '!'. */
struct selection {
	struct number_set wanted;
	struct number_set unwanted;
};

/* Gives the number that @word stands for. */
typedef int word_reader(const char *word, const char *option, u64 *number, struct error *err);

int selection_parse(struct selection *selection, const struct words *uses, const char *option,
		    word_reader *read, struct error *err);
void selection_release(struct selection *selection);

static inline bool selection_is_given(const struct selection *selection)
{
	return !number_set_is_empty(&selection->wanted) ||
	       !number_set_is_empty(&selection->unwanted);
}

static inline bool selection_has(const struct selection *selection, u64 number)
{
	return (number_set_is_empty(&selection->wanted) ||
		number_set_has(&selection->wanted, number)) &&
	       (number_set_is_empty(&selection->unwanted) ||
		!number_set_has(&selection->unwanted, number));
}

/* As number_set_parse(), for words that @read knows. */
int named_set_parse(struct number_set *set, const char *text, const char *option, word_reader *read,
		    struct error *err);

/* The readers, in names.c. */
word_reader read_number, read_pid, read_uid, read_errno, read_signal, read_status;

/* As read_status() gives them. */
enum status {
	STATUS_SUCCESSFUL,
	STATUS_FAILED,
	STATUS_UNFINISHED,
	STATUS_UNAVAILABLE,
	STATUS_DETACHED,
	NR_STATUSES,
};
