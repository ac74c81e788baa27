/* Attributes: a length, a type and a payload, which may be attributes again. */
#include <linux/netlink.h>

#include "netlink.h"

#define HEADER_SIZE sizeof(struct nlattr)

static u16 attribute_type(const u8 *header)
{
	return load_unsigned(header + offsetof(struct nlattr, nla_type), 2);
}

static void put_attribute_type(const struct decoder *d, const struct names *names, u16 type)
{
	u16 number = type & NLA_TYPE_MASK, flags = type & ~NLA_TYPE_MASK;
	const char *name = names ? name_of(d, names, number) : NULL;
	struct symbol symbol;

	/* Where a comment may follow each part, they must be separate values. */
	if (flags && (!name || d->w->shows_numbers)) {
		begin_group(d, "nla_type", GROUP_OR);
		for (size_t i = 0; i < attribute_flags.count; i++)
			if (flags & attribute_flags.list[i].value)
				put_flags(d, NULL, &attribute_flags, attribute_flags.list[i].value);
		if (names)
			put_enum(d, NULL, names, number);
		else
			put_word(d, NULL, NULL, number, BASE_HEX);
		end_group(d);
		return;
	}
	symbol_start(&symbol, type, BASE_HEX);
	symbol_add_flags(d, &symbol, &attribute_flags);
	if (name)
		symbol_add(&symbol, name, number);
	symbol.hint = names ? names->hint : NULL;
	put_symbol(d, "nla_type", &symbol);
}

static const struct layout *put_header(const struct decoder *d, const struct layout *nest,
				       const char *name, const u8 *header, struct payload *rest)
{
	u16 number = attribute_type(header) & NLA_TYPE_MASK;

	begin_group(d, name, GROUP_STRUCT);
	put_unsigned(d, "nla_len", load_unsigned(header, 2));
	put_attribute_type(d, nest->names, attribute_type(header));
	end_group(d);
	return (number < nest->nr_members ? nest->members[number] : NULL) ?: nest->otherwise;
}

static const struct framing attribute_framing = { HEADER_SIZE, 2, .put_header = put_header };

bool put_attributes(const struct decoder *d, const struct layout *layout, struct payload p)
{
	put_run(d, &attribute_framing, layout, p);
	return true;
}

/* The string in the last attribute of @type, which is the one that the kernel heeds. */
static struct span find_string(struct span attributes, u16 type)
{
	struct span found = { "", 0 };

	for (size_t at = 0, len; at + HEADER_SIZE <= attributes.len; at += netlink_align(len)) {
		const char *header = attributes.bytes + at, *text = header + HEADER_SIZE;

		len = MIN(load_unsigned((const u8 *)header, 2), attributes.len - at);
		if (len < HEADER_SIZE)
			break;
		if ((attribute_type((const u8 *)header) & NLA_TYPE_MASK) == type)
			found = (struct span){ text, strnlen(text, len - HEADER_SIZE) };
	}
	return found;
}

/* What an earlier attribute names the kind of, as IFLA_INFO_KIND does for IFLA_INFO_DATA. */
bool put_by_kind(const struct decoder *d, const struct layout *layout, struct payload p)
{
	struct span kind = find_string(p.earlier, layout->chosen_by);
	const struct choice *choice = layout->choices;

	while (choice->layout &&
	       !span_equal(kind, (struct span){ choice->kind, strlen(choice->kind) }))
		choice++;
	put_payload(d, choice->layout ?: layout->otherwise, p);
	return true;
}
