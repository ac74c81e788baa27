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
	for (const struct constant *flag = names->list; flag < names->list + names->count; flag++)
		if (flag_applies(flag, symbol))
			symbol_add(symbol, flag->name, flag->value);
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
	return NULL;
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
	u64 shown = names->base == BASE_SIGNED ? (u64)(s32)value : value;

	put_single(d, name, name_of(d, names, value), shown, names->base, names->hint);
}

void show_flags(const struct decoder *d, const struct value *v)
{
	put_flags(d, v->name, v->type->names, v->number);
}

void show_enum(const struct decoder *d, const struct value *v)
{
	put_enum(d, v->name, v->type->names, v->number);
}
