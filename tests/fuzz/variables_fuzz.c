/* Environments, and the lists of names and hashes that stand for them. */
#include <stdlib.h>

#include "fuzz.h"
#include "record/variables.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct span input = { (const char *)data, size }, list;
	struct buffer summary = { 0 }, names = { 0 };
	struct variable variable;

	variables_summarize(&summary, input, span_of_text("/home/a"), size % 2);
	for (list = span_of(&summary); variable_next(&list, &variable);)
		if (variable.loose.len != HASH_DIGITS ||
		    !variable_value(input, variable.name).bytes)
			abort();
	variables_redact(&names, input);
	if (span_contains(span_of(&names), "="))
		abort();
	buffer_release(&summary);
	buffer_release(&names);
	return 0;
}
