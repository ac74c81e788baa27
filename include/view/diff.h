/* --diff: two runs, compared by what their programs found and did. */
#pragma once

#include "view/view.h"

/* Prints nothing. Its state is what diff_print() takes. */
extern const struct view_ops run_view;

/* Writes the differences to @context's output, the earliest first. Returns how many there are. */
size_t diff_print(void *good, void *bad, const struct view_context *context, bool is_complete);
