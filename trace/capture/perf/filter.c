/* A set of syscall numbers as a tracepoint filter, which the kernel runs as a binary search. */
#include "tracer.h"

/* @edges are the numbers at which the answer changes. Below the first, it is @passes. */
static void write_search(struct buffer *text, const int *edges, size_t count, bool passes)
{
	size_t middle = count / 2, above = count - middle - 1;
	bool passes_above = passes ^ !(middle % 2);

	if (!middle) {
		buffer_printf(text, "id%s%d", passes ? "<" : ">=", edges[0]);
	} else if (!above) {
		buffer_printf(text, passes ? "(id<%d||id>=%d)" : "(id>=%d&&id<%d)", edges[0],
			      edges[1]);
	} else {
		buffer_printf(text, "(id<%d&&", edges[middle]);
		write_search(text, edges, middle, passes);
		buffer_printf(text, "||id>=%d&&", edges[middle]);
		write_search(text, edges + middle + 1, above, passes_above);
		buffer_char(text, ')');
	}
}

const char *filter_build(struct buffer *text, const bool passes[FILTER_NUMBERS])
{
	bool outside = passes[NR_SYSCALLS], previous = outside;
	int edges[FILTER_NUMBERS];
	size_t count = 0;

	for (int nr = 0; nr < FILTER_NUMBERS; nr++) {
		if (passes[nr] != previous)
			edges[count++] = nr;
		previous = passes[nr];
	}
	if (!count)
		return NULL;
	write_search(text, edges, count, outside);
	return buffer_string(text);
}
