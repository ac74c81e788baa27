#include <stdlib.h>

#include "demangler.h"
#include "naming.h"

static void store_named(struct buffer *stored, struct frame frame, const char *name)
{
	char *demangled = name ? cplus_demangle(name, DMGL_AUTO | DMGL_PARAMS) : NULL;

	frame.function = span_of_text(demangled ?: name ?: "");
	frame_store(stored, &frame);
	free(demangled);
}

static void set_line(struct frame *frame, const char *file, u32 line)
{
	frame->file = span_of_text(file ?: "");
	frame->line = file ? line : 0;
}

/* Leaves @frame at the line that calls the outermost of them. */
static void store_inlined(struct buffer *stored, struct frame *frame,
			  const struct inlined_call *calls, size_t count)
{
	while (count--) {
		struct frame inlined = *frame;

		inlined.is_inlined = true;
		inlined.offset = 0;
		store_named(stored, inlined, calls[count].function);
		set_line(frame, calls[count].file, calls[count].line);
	}
}

/* Sets @frame's offset if it finds a name. */
static const char *find_symbol(struct frame *frame, const struct naming *naming)
{
	struct symbols *symbols = &naming->image->symbols;
	const struct code_symbol *symbol = NULL;

	/* A signal handler returns to the first instruction of a function that never called it. */
	if (naming->signal_frame)
		symbol = symbols_find(symbols, frame->address);
	if (!symbol || symbol->start != frame->address)
		symbol = symbols_find(symbols, naming->place);
	if (!symbol)
		return NULL;
	frame->offset = frame->address - symbol->start;
	return symbols_name(symbols, symbol);
}

/* Takes NULL for @go. */
static void add_source(struct buffer *stored, struct frame *frame, const struct naming *naming,
		       const struct go_function *go)
{
	const struct image *image = naming->image;
	struct inlined_call calls[INLINED_MAX];
	u32 line = 0;
	const char *file = source_lines_find(&image->lines, naming->place, &line);
	size_t count = 0;

	if (file) {
		count = source_lines_inlined(&image->lines, naming->place, calls);
	} else if (go) {
		file = go_source_line(&image->go, go, naming->place, &line);
		count = go_inlined(&image->go, go, naming->place, calls);
	}
	set_line(frame, file, line);
	store_inlined(stored, frame, calls, count);
}

void naming_store(struct buffer *stored, struct frame *frame, const struct naming *naming)
{
	struct go_function go;
	bool is_go = go_table_find(&naming->image->go, naming->place, &go);
	const char *name;

	if (naming->source_lines)
		add_source(stored, frame, naming, is_go ? &go : NULL);
	if (is_go)
		frame->offset = frame->address - go.start;
	name = is_go ? go.name : find_symbol(frame, naming);
	store_named(stored, *frame, name);
}
