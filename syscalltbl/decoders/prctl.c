/* The settings of prctl that pack several things into one number. */
#include <stdio.h>

#include "decoder.h"

#define VECTOR_LENGTH 0xffff

enum { TAGS_ENABLED = 1, TAG_CHECKS = 6, TAGS_SHIFT = 3, TAGS = 0xffff << TAGS_SHIFT };
enum { VECTOR_STATE = 3, NEXT_STATE_SHIFT = 2, STATE_INHERITED = 0x10 };

/* The words for a setting, whose parts may point into @texts. */
struct setting {
	struct symbol symbol;
	char texts[2][48];
};

typedef void describer(const struct decoder *d, const struct value *v, struct setting *setting);

static void describe_length(const struct decoder *d, const struct value *v, struct setting *setting)
{
	symbol_add_flags(d, &setting->symbol, v->type->names);
	symbol_add_rest(&setting->symbol, ~(u64)VECTOR_LENGTH, setting->texts[0]);
	setting->symbol.show_rest = true;
}

static void describe_tags(const struct decoder *d, const struct value *v, struct setting *setting)
{
	struct symbol *symbol = &setting->symbol;

	symbol_add(symbol,
		   v->number & TAGS_ENABLED ? "PR_TAGGED_ADDR_ENABLE" : "!PR_TAGGED_ADDR_ENABLE",
		   TAGS_ENABLED);
	symbol_add(symbol, name_of(d, &tag_checks, v->number & TAG_CHECKS), TAG_CHECKS);
	snprintf(setting->texts[0], sizeof(setting->texts[0]), "%#llx<<PR_MTE_TAG_SHIFT",
		 (v->number & TAGS) >> TAGS_SHIFT);
	if (v->number & TAGS)
		symbol_add(symbol, setting->texts[0], TAGS);
}

static void describe_vectors(const struct decoder *d, const struct value *v,
			     struct setting *setting)
{
	for (int i = 0; i < 2; i++) {
		int shift = i * NEXT_STATE_SHIFT;

		snprintf(setting->texts[i], sizeof(setting->texts[i]), "%s%s",
			 name_of(d, &vector_states, v->number >> shift & VECTOR_STATE) ?: "0x3",
			 i ? "<<2" : "");
		symbol_add(&setting->symbol, setting->texts[i], VECTOR_STATE << shift);
	}
	symbol_add(&setting->symbol,
		   v->number & STATE_INHERITED ? "PR_RISCV_V_VSTATE_CTRL_INHERIT" :
						 "!PR_RISCV_V_VSTATE_CTRL_INHERIT",
		   STATE_INHERITED);
}

static void put_setting(const struct decoder *d, const struct value *v, describer *describe)
{
	struct setting setting;

	symbol_start(&setting.symbol, v->number, BASE_HEX);
	describe(d, v, &setting);
	if (v->type->finish)
		put_result_symbol(d, &setting.symbol);
	else
		put_symbol(d, v->name, &setting.symbol);
}

static void show_length(const struct decoder *d, const struct value *v)
{
	put_setting(d, v, describe_length);
}

static void show_tags(const struct decoder *d, const struct value *v)
{
	put_setting(d, v, describe_tags);
}

static void show_vectors(const struct decoder *d, const struct value *v)
{
	put_setting(d, v, describe_vectors);
}

const struct type type_sve_length = { show_length, .names = &sve_flags };
const struct type type_sve_result = { show_number, show_length, .names = &sve_flags,
				      .base = BASE_HEX };
const struct type type_sme_length = { show_length, .names = &sme_flags };
const struct type type_sme_result = { show_number, show_length, .names = &sme_flags,
				      .base = BASE_HEX };
const struct type type_address_tags = { show_tags };
const struct type type_address_tags_result = { show_number, show_tags, .base = BASE_HEX };
const struct type type_vector_control = { show_vectors };
const struct type type_vector_control_result = { show_number, show_vectors, .base = BASE_HEX };

static void show_ptracer(const struct decoder *d, const struct value *v)
{
	if ((int)v->number == -1)
		put_word(d, v->name, "PR_SET_PTRACER_ANY", -1ULL, BASE_SIGNED);
	else
		show_as(d, v->name, &type_pid, v->number);
}

const struct type type_ptracer = { show_ptracer };
