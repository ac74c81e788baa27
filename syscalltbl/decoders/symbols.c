/* Numbers that stand for named constants. */
#include <stdio.h>

#include "decoder.h"

#define HUGE_SHIFT 26
#define HUGE_BITS (0x3fULL << HUGE_SHIFT)

static bool exists_in(const struct decoder *d, const struct constant *constant)
{
	return !constant->abis || constant->abis >> d->abi->id & 1;
}

/* Not an initializer, which would clear all the parts. */
void symbol_start(struct symbol *symbol, u64 value, enum base base)
{
	symbol->value = value;
	symbol->base = base;
	symbol->nr_parts = 0;
	symbol->rest = value;
	symbol->show_rest = false;
	symbol->hint = NULL;
}

void symbol_add(struct symbol *symbol, const char *part, u64 bits)
{
	if (symbol->nr_parts == SYMBOL_PARTS)
		return;
	symbol->parts[symbol->nr_parts++] = part;
	symbol->rest &= ~bits;
}

static bool flag_applies(const struct constant *flag, const struct symbol *symbol)
{
	if (flag->mask)
		return (symbol->value & flag->mask) == flag->value;
	return flag->value ? (symbol->rest & flag->value) == flag->value : !symbol->value;
}

void symbol_add_rest(struct symbol *symbol, u64 bits, char text[static 24])
{
	bits &= symbol->rest;
	snprintf(text, 24, "%#llx", bits);
	if (bits)
		symbol_add(symbol, text, bits);
}

void symbol_add_flags(const struct decoder *d, struct symbol *symbol, const struct names *names)
{
	for (size_t i = 0; i < names->count; i++)
		if (flag_applies(&names->list[i], symbol) && exists_in(d, &names->list[i]))
			symbol_add(symbol, names->list[i].name, names->list[i].value);
}

void put_flags(const struct decoder *d, const char *name, const struct names *names, u64 value)
{
	struct symbol symbol;

	symbol_start(&symbol, value, BASE_HEX);
	symbol_add_flags(d, &symbol, names);
	symbol.hint = value ? names->hint : NULL;
	put_symbol(d, name, &symbol);
}

static const struct constant *first_at_least(const struct names *names, u64 value)
{
	size_t low = 0, high = names->count;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (names->list[middle].value < value)
			low = middle + 1;
		else
			high = middle;
	}
	return names->list + low;
}

const struct constant *next_named(const struct decoder *d, const struct names *names, u64 value,
				  const struct constant *previous)
{
	const struct constant *at = names->list, *end;

	if (!at)
		return NULL;
	end = at + names->count;
	if (previous)
		at = previous + 1;
	else if (names->sorted)
		at = first_at_least(names, value);
	for (; at < end && (!names->sorted || at->value == value); at++)
		if (at->value == value && exists_in(d, at))
			return at;
	return NULL;
}

const char *name_of(const struct decoder *d, const struct names *names, u64 value)
{
	const struct constant *found;

	if (value < names->count && names->list[value].value == value && !names->list[value].abis)
		return names->list[value].name;
	found = next_named(d, names, value, NULL);
	if (found)
		return found->name;
	return names->others ? name_of(d, names->others, value) : NULL;
}

static void put_single(const struct decoder *d, const char *name, const char *word, u64 value,
		       enum base base, const char *hint)
{
	struct symbol symbol;

	symbol_start(&symbol, value, base);
	if (word)
		symbol_add(&symbol, word, value);
	symbol.show_rest = !word;
	symbol.hint = hint;
	put_symbol(d, name, &symbol);
}

void put_word(const struct decoder *d, const char *name, const char *word, u64 value,
	      enum base base)
{
	put_single(d, name, word, value, base, NULL);
}

void put_result_word(const struct decoder *d, const char *word, u64 value)
{
	if (!d->w->shows_numbers)
		put_word(d, NULL, word, value, BASE_DECIMAL);
	else if (shows_both(d))
		put_literal(d, NULL, word, value);
}

void put_enum(const struct decoder *d, const char *name, const struct names *names, u64 value)
{
	const char *word = name_of(d, names, value);

	if (names->decimal)
		put_single(d, name, word, (s32)value, BASE_SIGNED, names->hint);
	else
		put_single(d, name, word, value, BASE_HEX, names->hint);
}

void show_flags(const struct decoder *d, const struct value *v)
{
	put_flags(d, v->name, v->type->names, v->number);
}

void show_enum(const struct decoder *d, const struct value *v)
{
	put_enum(d, v->name, v->type->names, v->number);
}

void show_noted(const struct decoder *d, const struct value *v)
{
	const struct names *names = v->type->names;

	d->w->ops->number(d->w, v->name, v->number, v->type->base);
	if (!d->w->hides_names || v->type->base != BASE_HEX)
		put_comment(d, name_of(d, names, v->number) ?: names->hint);
}

void show_noted_flags(const struct decoder *d, const struct value *v)
{
	struct writer *w = d->w;
	bool showed_numbers = w->shows_numbers;

	w->shows_numbers = true;
	show_flags(d, v);
	w->shows_numbers = showed_numbers;
}

void put_with_page_size(const struct decoder *d, const char *name, struct symbol *symbol,
			const char *shift)
{
	char text[32], rest[24];

	if (symbol->value & HUGE_BITS) {
		symbol_add_rest(symbol, ~HUGE_BITS, rest);
		snprintf(text, sizeof(text), "%llu<<%s", (symbol->value & HUGE_BITS) >> HUGE_SHIFT,
			 shift);
		symbol_add(symbol, text, HUGE_BITS);
	}
	put_symbol(d, name, symbol);
}

void put_result_symbol(const struct decoder *d, const struct symbol *symbol)
{
	bool showed_numbers = d->w->shows_numbers;

	if (d->w->hides_names || !symbol->nr_parts)
		return;
	d->w->shows_numbers = false;
	put_symbol(d, NULL, symbol);
	d->w->shows_numbers = showed_numbers;
}

void finish_flags(const struct decoder *d, const struct value *v)
{
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_HEX);
	symbol_add_flags(d, &symbol, v->type->names);
	put_result_symbol(d, &symbol);
}

void finish_enum(const struct decoder *d, const struct value *v)
{
	if (name_of(d, v->type->names, v->number))
		show_enum(d, v);
}

/* Members of a struct that share a word. Each constant's value is a member's mask. */
void show_bitfields(const struct decoder *d, const struct value *v)
{
	const struct names *members = v->type->names;

	begin_group(d, v->name, GROUP_BARE);
	for (const struct constant *m = members->list; m < members->list + members->count; m++)
		put_unsigned(d, m->name, (v->number & m->value) >> __builtin_ctzll(m->value));
	end_group(d);
}
