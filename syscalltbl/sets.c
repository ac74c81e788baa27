/* Sets of syscalls, and strace's syntax for them. */
#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <strings.h>

#include "base/suggest.h"
#include "rows.h"
#include "syscalltbl/call.h"

const struct syscall_class syscall_classes[] = {
	{ "%clock", CLASS_CLOCK },    { "%creds", CLASS_CREDS },   { "%desc", CLASS_DESC },
	{ "%file", CLASS_FILE },      { "%fstat", CLASS_FSTAT },   { "%fstatfs", CLASS_FSTATFS },
	{ "%ipc", CLASS_IPC },	      { "%lstat", CLASS_LSTAT },   { "%memory", CLASS_MEMORY },
	{ "%net", CLASS_NET },	      { "%network", CLASS_NET },   { "%process", CLASS_PROCESS },
	{ "%pure", CLASS_PURE },      { "%signal", CLASS_SIGNAL }, { "%stat", CLASS_STAT },
	{ "%%stat", CLASS_ANY_STAT }, { "%statfs", CLASS_STATFS }, { "%%statfs", CLASS_ANY_STATFS },
	{ "desc", CLASS_DESC },	      { "file", CLASS_FILE },	   { "ipc", CLASS_IPC },
	{ "memory", CLASS_MEMORY },   { "network", CLASS_NET },	   { "process", CLASS_PROCESS },
	{ "signal", CLASS_SIGNAL },   { "%async", CLASS_ASYNC },   { NULL, 0 },
};

void syscall_set_fill(struct syscall_set *set)
{
	memset(set, 0xff, sizeof(*set));
}

#define for_each_word(abi, word)                   \
	for (size_t abi = 0; abi < NR_ABIS; abi++) \
		for (size_t word = 0; word < ARRAY_SIZE(set->bits[abi]); word++)

void syscall_set_unite(struct syscall_set *set, const struct syscall_set *other)
{
	for_each_word(abi, word)
		set->bits[abi][word] |= other->bits[abi][word];
}

void syscall_set_intersect(struct syscall_set *set, const struct syscall_set *other)
{
	for_each_word(abi, word)
		set->bits[abi][word] &= other->bits[abi][word];
}

void syscall_set_subtract(struct syscall_set *set, const struct syscall_set *other)
{
	for_each_word(abi, word)
		set->bits[abi][word] &= ~other->bits[abi][word];
}

bool syscall_set_has_any(const struct syscall_set *set, u32 first, u32 end)
{
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
		for (u32 slot = first; slot < end; slot++)
			if (syscall_set_has_slot(set, abi, slot))
				return true;
	return false;
}

static void add_slot(struct syscall_set *set, enum abi_id abi, u32 slot)
{
	set->bits[abi][slot / 64] |= 1ULL << (slot % 64);
}

void syscall_set_add(struct syscall_set *set, enum abi_id abi, s32 nr)
{
	add_slot(set, abi, slot_of_syscall(nr));
}

void syscall_set_add_unknown(struct syscall_set *set)
{
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
		for (u32 slot = 0; slot < FIRST_RING_SLOT; slot++)
			if (!slots_of(abi)[slot].node)
				add_slot(set, abi, slot);
}

void syscall_set_drop_operations(struct syscall_set *set)
{
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
		for (u32 slot = FIRST_RING_SLOT; slot < NR_SLOTS; slot++)
			set->bits[abi][slot / 64] &= ~(1ULL << slot % 64);
}

static bool can_do(const struct node *node, u64 actions)
{
	for (size_t i = 0; i < node->nr_children; i++)
		if (can_do(&node->children[i], actions))
			return true;
	return actions & ACTION_BIT(node->row.action);
}

static void add_matching(struct syscall_set *set, enum abi_id abi, u32 classes, u64 actions)
{
	const struct slot *slots = slots_of(abi);

	for (u32 slot = 0; slot < NR_SLOTS; slot++) {
		const struct node *node = slots[slot].node;

		if (node ? node->row.classes & classes || can_do(node, actions) :
			   slot_via(slot) && classes & CLASS_ASYNC)
			add_slot(set, abi, slot);
	}
}

void syscall_set_add_matching(struct syscall_set *set, u32 classes, u64 actions)
{
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
		add_matching(set, abi, classes, actions);
}

/* One item of a list. Each function that adds one to a set returns whether it meant anything. */
struct term {
	char *text;
	u8 long_size; /* Of the ABIs that it is for, or 0 for all. */
	bool optional;
	bool is_regex;
	regex_t regex;
};

static bool add_regex(struct syscall_set *set, const struct abi *abi, const regex_t *regex)
{
	bool found = false;

	for (u32 slot = 0; slot < NR_SLOTS; slot++) {
		const struct syscall *row = syscall_in_slot(abi, slot);

		if (row && !regexec(regex, row->name, 0, NULL, 0)) {
			add_slot(set, abi->id, slot);
			found = true;
		}
	}
	return found;
}

static bool add_class(struct syscall_set *set, const struct abi *abi, const char *name)
{
	if (!strcmp(name, "all") || !strcmp(name, "%all")) {
		memset(set->bits[abi->id], 0xff, sizeof(set->bits[abi->id]));
		return true;
	}
	for (const struct syscall_class *class = syscall_classes; class->name; class ++) {
		if (!strcmp(name, class->name)) {
			add_matching(set, abi->id, class->mask, 0);
			return true;
		}
	}
	return !strcmp(name, "none");
}

/* An operation also goes by the syscall that it stands for, and "read" covers "read_fixed". */
static bool is_called(const struct operation *operation, const char *name)
{
	static const char *const suffixes[] = { "", "_fixed", "_multishot", "_zc" };
	size_t len = strlen(name);

	for (size_t i = 0; i < ARRAY_SIZE(suffixes) && !strncmp(operation->name, name, len); i++)
		if (!strcmp(operation->name + len, suffixes[i]))
			return true;
	return operation->like && !strcmp(operation->like, name);
}

static bool add_operations(struct syscall_set *set, const struct abi *abi, const char *name)
{
	bool found = false;

	for (u32 slot = FIRST_RING_SLOT; slot < NR_SLOTS; slot++) {
		if (operation_in_slot(slot)->name && is_called(operation_in_slot(slot), name)) {
			add_slot(set, abi->id, slot);
			found = true;
		}
	}
	return found;
}

static bool add_call(struct syscall_set *set, const struct abi *abi, const char *text)
{
	long nr = syscall_number(abi, text);
	char *end;

	if (isdigit((unsigned char)*text)) {
		nr = strtol(text, &end, 10);
		if (*end || nr >= NR_SYSCALLS)
			return false;
	}
	if (nr >= 0)
		syscall_set_add(set, abi->id, nr);
	return add_operations(set, abi, text) || nr >= 0;
}

static bool add_term(struct syscall_set *set, const struct term *term)
{
	bool found = false;

	for (const struct abi *abi = abis; abi < abis + NR_ABIS; abi++) {
		if (term->long_size && term->long_size != abi->long_size)
			continue;
		if (term->is_regex)
			found |= add_regex(set, abi, &term->regex);
		else
			found |= add_class(set, abi, term->text) || add_call(set, abi, term->text);
	}
	return found;
}

static int refuse_unknown(const char *text, struct error *err)
{
	struct suggestion nearest = { .typed = text };
	const char *kind = *text == '%' ? "syscall class" : "syscall";

	for (size_t i = 0; *text != '%' && i < syscall_rows.count; i++)
		suggestion_consider(&nearest, syscall_rows.list[i].name);
	for (const struct syscall_class *class = syscall_classes; class->name; class ++)
		suggestion_consider(&nearest, class->name);
	if (nearest.best)
		return refuse(err, "no %s is called '%s'; did you mean '%s'?", kind, text,
			      nearest.best);
	return refuse(
		err,
		"no %s is called '%s'; give a name such as openat, a class such as %%file, or a /regex",
		kind, text);
}

static int parse_regex(struct syscall_set *set, struct term *term, struct error *err)
{
	int problem = regcomp(&term->regex, term->text + 1, REG_EXTENDED | REG_NOSUB);
	char why[128];
	bool found;

	if (problem) {
		regerror(problem, &term->regex, why, sizeof(why));
		refuse(err, "'%s' is not a regular expression: %s", term->text + 1, why);
		return in_strace_words(-EINVAL, err, "regcomp: %s: %s", term->text + 1, why);
	}
	term->is_regex = true;
	found = add_term(set, term);
	regfree(&term->regex);
	if (found || term->optional)
		return 0;
	return refuse(err, "no syscall matches '%s'; put '?' before it to allow that", term->text);
}

static int parse_term(struct syscall_set *set, char *text, struct error *err)
{
	struct term term = { .text = text + strspn(text, "?"), .optional = *text == '?' };
	char *suffix = strrchr(text, '@');

	if (suffix) {
		*suffix++ = '\0';
		/* x32's calls have no names here. */
		if (!strcmp(suffix, "x32"))
			return 0;
		if (strcmp(suffix, "64") != 0 && strcmp(suffix, "32") != 0)
			return refuse(err, "no ABI is called '@%s'; use @64 or @32", suffix);
		term.long_size = *suffix == '6' ? 8 : 4;
	}
	if (*term.text == '/')
		return parse_regex(set, &term, err);
	for (char *c = term.text; *c; c++)
		*c = tolower((unsigned char)*c);
	return add_term(set, &term) || term.optional ? 0 : refuse_unknown(term.text, err);
}

static void invert(struct syscall_set *set)
{
	for_each_word(abi, word)
		set->bits[abi][word] = ~set->bits[abi][word];
}

int syscall_set_parse(struct syscall_set *set, const char *text, struct error *err)
{
	size_t negations = strspn(text, "!");
	char *list = xstrdup(text + negations), *rest;
	char *term = strtok_r(list, SEPARATORS, &rest);
	struct span culprit = span_of_text(text + negations);
	struct syscall_set parsed = { 0 };
	int ret = 0;

	if (!term)
		ret = refuse(err, "the list of syscalls is empty; give names, 'all' or 'none'");
	while (term && !ret) {
		culprit = (struct span){ text + negations + (term - list), strlen(term) };
		ret = parse_term(&parsed, term, err);
		term = strtok_r(NULL, SEPARATORS, &rest);
	}
	free(list);
	if (ret && !*err->strace_message)
		in_strace_words(ret, err, "invalid system call '%.*s'", (int)culprit.len,
				culprit.bytes);
	if (ret)
		return ret;
	if (negations % 2)
		invert(&parsed);
	*set = parsed;
	return 0;
}
