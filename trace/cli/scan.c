/*
 * Takes a command line apart as getopt_long() would with "+", but with no global state, with
 * -e's qualifiers as options of their own, and with the spelling that the user chose.
 */
#include <stdio.h>

#include "option.h"
#include "base/quantity.h"

static const char *take_word(struct scanner *scanner)
{
	return *scanner->words ? *scanner->words++ : NULL;
}

/* "-e signal=INT" is --signal=INT. Without a qualifier, -e is --trace. */
static int resolve_qualifier(struct option_use *use)
{
	struct span name = { use->value, strspn(use->value, "abcdefghijklmnopqrstuvwxyz-") };

	if (use->value[name.len] != '=')
		return 1;
	use->row = option_by_qualifier(name);
	if (!use->row)
		return option_refuse_qualifier(name, use->err);
	snprintf(use->spelling, sizeof(use->spelling), "-e %s", use->row->name);
	use->value += name.len + 1;
	return 1;
}

static int refuse_letter(const struct scanner *scanner, struct error *err)
{
	const char *word = scanner->words[-1];
	int ret = word[2] ? refuse(err, "unknown option -%c in %s", *scanner->letters, word) :
			    refuse(err, "unknown option %s", word);

	err->cure = "see ftrace-live --help";
	return ret;
}

/* "-record" would otherwise be taken for -r -e cord. */
static bool lacks_a_dash(const char *word)
{
	struct span name = { word + 1, strcspn(word + 1, "=") };
	const struct option_row *row = option_by_name(name);

	return row && span_is(name, row->name);
}

static int scan_letter(struct scanner *scanner, struct option_use *use)
{
	use->row = option_by_letter(*scanner->letters);
	if (!use->row)
		return refuse_letter(scanner, use->err);
	snprintf(use->spelling, sizeof(use->spelling), "-%c", *scanner->letters++);
	if (use->row->takes != TAKES_VALUE)
		return 1;

	use->value = *scanner->letters ? scanner->letters : take_word(scanner);
	scanner->letters = NULL;
	return use->row->letter == 'e' && use->value ? resolve_qualifier(use) : 1;
}

static bool next_word_is_value(const struct scanner *scanner, const struct option_row *row)
{
	const char *word = *scanner->words;
	u64 number;

	if (row->takes != TAKES_OPTIONAL_WORD || !word)
		return row->takes == TAKES_VALUE;
	return row->choices ? !!choice_find(row->choices, span_of_text(word)) :
			      !parse_count(word, &number);
}

static int scan_long(struct scanner *scanner, const char *word, struct option_use *use)
{
	struct span name = { word, strcspn(word, "=") };

	use->row = option_by_name(name);
	if (!use->row)
		return option_refuse_unknown(name, use->err);
	snprintf(use->spelling, sizeof(use->spelling), "--%s", use->row->name);
	if (word[name.len])
		use->value = word + name.len + 1;
	else if (next_word_is_value(scanner, use->row))
		use->value = take_word(scanner);

	if (use->value && use->row->takes == TAKES_NOTHING)
		return refuse(use->err, "%s takes no value", use->spelling);
	return 1;
}

int scanner_next(struct scanner *scanner, struct option_use *use)
{
	const char *word = *scanner->words;

	use->value = NULL;
	if (scanner->letters && *scanner->letters)
		return scan_letter(scanner, use);
	/* Word processors and web pages turn "--" into these. */
	if (begins_with(word, span_of_text("\u2013")) ||
	    begins_with(word, span_of_text("\u2014"))) {
		scanner->words++;
		return refuse(use->err, "%s begins with a typographic dash; type - or --", word);
	}
	if (!word || word[0] != '-' || !word[1])
		return 0;

	scanner->words++;
	if (lacks_a_dash(word))
		return refuse(use->err, "unknown option %s; did you mean -%s?", word, word);
	if (word[1] != '-') {
		scanner->letters = word + 1;
		return scan_letter(scanner, use);
	}
	return word[2] ? scan_long(scanner, word + 2, use) : 0;
}
