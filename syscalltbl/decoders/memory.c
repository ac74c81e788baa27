/* Mappings, and where their pages are. */
#include <linux/mman.h>
#include <stdio.h>

#include "decoder.h"

#define PAGE_BYTES 4096 /* In i386, the only ABI that counts in pages. */
#define POLICY_FLAGS 0xe000
#define NODE_MASK_MAX 128 /* Bytes: the kernel supports 1024 nodes at most. */
#define RESIDENCY_MAX 128

static void show_map_flags(const struct decoder *d, const struct value *v)
{
	const char *sharing = name_of(d, &map_types, v->number & MAP_TYPE);
	struct symbol symbol;
	char unknown[32];

	symbol_start(&symbol, v->number, BASE_HEX);
	if (!sharing)
		snprintf(unknown, sizeof(unknown), "%#llx /* MAP_??? */", v->number & MAP_TYPE);
	symbol_add(&symbol, sharing ?: unknown, MAP_TYPE);
	symbol_add_flags(d, &symbol, &map_flags);
	put_with_page_size(d, v->name, &symbol, "MAP_HUGE_SHIFT");
}

static void show_memfd_flags(const struct decoder *d, const struct value *v)
{
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_HEX);
	symbol_add_flags(d, &symbol, &memfd_flags);
	symbol.hint = v->number ? memfd_flags.hint : NULL;
	put_with_page_size(d, v->name, &symbol, "MFD_HUGE_SHIFT");
}

const struct type type_map_flags = { show_map_flags, .size = BYTES(4) };
const struct type type_memfd_flags = { show_memfd_flags, .size = BYTES(4) };

static void show_page_offset(const struct decoder *d, const struct value *v)
{
	put_hex(d, v->name, v->number * PAGE_BYTES);
}

const struct type type_page_offset = { show_page_offset };

static void show_policy(const struct decoder *d, const struct value *v)
{
	const char *policy = name_of(d, &memory_policies, v->number & ~POLICY_FLAGS);
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_HEX);
	if (policy)
		symbol_add(&symbol, policy, ~POLICY_FLAGS);
	symbol_add_flags(d, &symbol, &memory_policy_flags);
	symbol.hint = memory_policies.hint;
	put_symbol(d, v->name, &symbol);
}

const struct type type_memory_policy = { show_policy, .size = BYTES(4) };
const struct type type_long_memory_policy = { show_policy };

static void show_mask_word(const struct decoder *d, const struct value *v)
{
	char text[24];

	snprintf(text, sizeof(text), "%#0*llx", 2 * d->abi->long_size, v->number);
	put_literal(d, v->name, text, v->number);
}

static const struct type mask_words = { show_array, .element = TYPE(show_mask_word) };

/* The kernel reads one bit fewer than the count says. */
static void show_node_mask(const struct decoder *d, const struct value *v)
{
	u64 bits = 8 * d->abi->long_size;

	show_counted(d, v->name, &mask_words, v->number,
		     v->count > 1 ? (v->count - 2) / bits + 1 :
		     v->count	  ? COUNT_UNKNOWN :
				    0);
}

const struct type type_node_mask = { show_node_mask, .limit = NODE_MASK_MAX, .copy = COPY_BITS };

static void show_resident(const struct decoder *d, const struct value *v)
{
	put_unsigned(d, v->name, v->number & 1);
}

static const struct type resident_pages = { show_array,
					    .element = TYPE(show_resident, .size = BYTES(1)) };

/* A byte for each page of mincore's length. aarch64 has several sizes of page: no count there. */
static void show_residency(const struct decoder *d, const struct value *v)
{
	u64 len = d->call->args[1];

	if (d->abi->id == ABI_AARCH64)
		show_address(d, v);
	else
		show_counted(d, v->name, &resident_pages, v->number,
			     len / PAGE_BYTES + (len % PAGE_BYTES != 0));
}

const struct type type_residency = { show_residency, .element = CHARS(RESIDENCY_MAX),
				     .copy = COPY_POINTEE };
