#include "surroundings.h"
#include "syscalltbl/call.h"

#define TEXTS_BYTES_MAX (32 * MIB)

static struct span keep(struct tally *texts, struct span text)
{
	void *kept;

	if (!text.bytes)
		return text;
	kept = texts->bytes < TEXTS_BYTES_MAX ? tally_get(texts, text, 1) : tally_find(texts, text);
	return kept ? tally_key(kept) : (struct span){ 0 };
}

struct surroundings surroundings_of(const struct record *exec, struct tally *texts)
{
	const struct item *variables = item_find(exec, ITEM_VARIABLES);

	return (struct surroundings){
		.directory = keep(texts, exec_directory(exec).name),
		.executable = keep(texts, exec_executable(exec).name),
		.variables = keep(texts, item_span(variables)),
		.values = keep(texts, item_span(item_find(exec, ITEM_ENVIRONMENT))),
		.lacks_variables = variables && variables->flags & ITEM_CUT,
	};
}
