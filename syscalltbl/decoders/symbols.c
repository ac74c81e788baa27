/* Numbers that stand for named constants. */
#include "decoder.h"

static const struct names *for_abi(const struct decoder *d, const struct names *names)
{
	return names->aarch64 && d->abi->id == ABI_AARCH64 ? names->aarch64 : names;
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

void symbol_add_flags(const struct decoder *d, struct symbol *symbol, const struct names *names)
{
	names = for_abi(d, names);
	for (size_t i = 0; i < names->count; i++)
		if (flag_applies(&names->list[i], symbol))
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

const char *name_of(const struct decoder *d, const struct names *names, u64 value)
{
	names = for_abi(d, names);
	if (value < names->count && names->list[value].value == value)
		return names->list[value].name;
	for (size_t i = 0; i < names->count; i++)
		if (names->list[i].value == value)
			return names->list[i].name;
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
	put_comment(d, name_of(d, names, v->number) ?: names->hint);
}

void finish_flags(const struct decoder *d, const struct value *v)
{
	if (v->number || name_of(d, v->type->names, 0))
		show_flags(d, v);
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
