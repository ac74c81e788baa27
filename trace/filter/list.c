#include <stdlib.h>
#include <strings.h>

#include "list.h"

/* Returns where the list starts after any number of '!', each of which turns it round. */
static const char *skip_negation(const char *text, bool *negated)
{
	text += strspn(text, " ");
	for (*negated = false; *text == '!'; text++)
		*negated = !*negated;
	return text;
}

int list_parse(const char *text, const char *separators, const char *option, list_visitor *visit,
	       void *context, struct error *err)
{
	bool negated;
	char *copy = xstrdup(skip_negation(text, &negated)), *rest;
	char *word = strtok_r(copy, separators, &rest);
	int ret = 0;

	/* The reader knows what to call a word that is none. */
	if (!word) {
		char strace_message[sizeof(err->strace_message)] = "";

		if (visit(context, text, negated, err))
			memcpy(strace_message, err->strace_message, sizeof(strace_message));
		ret = in_strace_words(refuse(err, "%s needs a list, not '%s'", option, text), err,
				      "%s", strace_message);
	}
	for (; word && !ret; word = strtok_r(NULL, separators, &rest))
		ret = visit(context, word, negated, err);
	free(copy);
	return ret;
}

static bool is_listed(const struct number_set *set, u64 number)
{
	for (size_t i = 0; i < set->count; i++)
		if (set->numbers[i] == number)
			return true;
	return false;
}

bool number_set_has(const struct number_set *set, u64 number)
{
	return is_listed(set, number) != set->inverted;
}

void number_set_release(struct number_set *set)
{
	free(set->numbers);
	*set = (struct number_set){ 0 };
}

struct reading {
	const char *option;
	word_reader *read;
	struct number_set *plain, *negated; /* Where each kind of word goes. */
};

static int add_word(void *context, const char *word, bool negated, struct error *err)
{
	const struct reading *reading = context;
	struct number_set *set = negated ? reading->negated : reading->plain;
	u64 number;
	int ret = reading->read(word, reading->option, &number, err);

	if (ret)
		return ret;
	set->numbers = xresize(set->numbers, set->count + 1, sizeof(*set->numbers));
	set->numbers[set->count++] = number;
	return 0;
}

int named_set_parse(struct number_set *set, const char *text, const char *option, word_reader *read,
		    struct error *err)
{
	struct reading reading = { option, read, set, set };
	const char *list;

	number_set_release(set);
	list = skip_negation(text, &set->inverted);
	if (!strcasecmp(list, "all"))
		set->inverted = !set->inverted;
	else if (strcasecmp(list, "none") != 0)
		return list_parse(text, SEPARATORS, option, add_word, &reading, err);
	return 0;
}

int number_set_parse(struct number_set *set, const char *text, const char *option,
		     struct error *err)
{
	return named_set_parse(set, text, option, read_number, err);
}

int selection_parse(struct selection *selection, const struct words *uses, const char *option,
		    word_reader *read, struct error *err)
{
	struct reading reading = { option, read, &selection->wanted, &selection->unwanted };
	int ret = 0;

	for (size_t i = 0; i < uses->count && !ret; i++)
		ret = list_parse(uses->items[i], SEPARATORS, option, add_word, &reading, err);
	return ret;
}

void selection_release(struct selection *selection)
{
	number_set_release(&selection->wanted);
	number_set_release(&selection->unwanted);
}
