#include <stdio.h>
#include <stdlib.h>

#include "base/span.h"
#include "kernel.h"

/* kallsyms has no sizes. Without a bound, a module's last function would own all that follows. */
#define FUNCTION_SIZE_MAX (64 * KIB)

/* BPF programs come and go, and take each other's places, so their names would not stay true. */
#define BPF_CODE "[bpf]"

/* "ADDRESS TYPE NAME", and a tab before a module's name. To the unprivileged, addresses are 0. */
static void read_kallsyms(struct symbols *symbols)
{
	FILE *file = fopen("/proc/kallsyms", "re");
	struct code_symbol symbol = { .unsized = true };
	char *line = NULL, *rest;
	size_t capacity = 0;

	if (!file)
		return;
	while (getline(&line, &capacity, file) > 0) {
		symbol.start = strtoull(line, &rest, 16);
		symbol.end = symbol.start + FUNCTION_SIZE_MAX;
		/* Markers such as _stext come before the function that shares their address. */
		symbol.rank--;
		if (!symbol.start || strlen(rest) <= 3 || !strchr("tTwW", rest[1]))
			continue;
		if (strstr(rest, "\t" BPF_CODE))
			symbols_add(symbols, symbol, BPF_CODE, strlen(BPF_CODE));
		else
			symbols_add(symbols, symbol, rest + 3, strcspn(rest + 3, "\t\n"));
	}
	free(line);
	fclose(file);
}

/* A tracepoint's stack starts in the code that took it. */
static bool is_tracing(const char *name)
{
	return !strncmp(name, "perf_trace_", strlen("perf_trace_")) ||
	       !strncmp(name, "__traceiter_", strlen("__traceiter_"));
}

/* All addresses but the first are return addresses. */
static const struct code_symbol *symbol_at(struct kernel_symbols *kernel, const struct item *item,
					   size_t index)
{
	const u64 *addresses = item_payload(item);

	if (!kernel->read)
		read_kallsyms(&kernel->symbols);
	kernel->read = true;
	return symbols_find(&kernel->symbols, addresses[index] - (index > 0));
}

static bool add_frames(struct kernel_symbols *kernel, const struct item *item, size_t first,
		       size_t end, struct buffer *frames, size_t limit)
{
	const u64 *addresses = item_payload(item);
	size_t count = item->len / sizeof(*addresses);

	for (size_t i = first; i < MIN(end, count); i++) {
		const struct code_symbol *symbol = symbol_at(kernel, item, i);
		/* The address is left out: a recording must not give the kernel's layout away. */
		struct frame frame = { .library = { KERNEL_LIBRARY, strlen(KERNEL_LIBRARY) } };
		size_t len = frames->len;

		if (symbol) {
			const char *name = symbols_name(&kernel->symbols, symbol);

			if (!len && i + 1 < MIN(end, count) && is_tracing(name))
				continue;
			frame.function = (struct span){ name, strlen(name) };
			frame.offset = strcmp(name, BPF_CODE) == 0 ? 0 :
								     addresses[i] - symbol->start;
		}
		frame_store(frames, &frame);
		if (frames->len > limit) {
			frames->len = len;
			return false;
		}
	}
	return !(item->flags & ITEM_CUT);
}

bool kernel_frames(struct kernel_symbols *kernel, const struct item *item, struct buffer *frames,
		   size_t limit)
{
	return add_frames(kernel, item, 0, SIZE_MAX, frames, limit);
}

/* How many frames, from the leaf on, are there only because the call is traced. */
static size_t count_tracing_frames(struct kernel_symbols *kernel, const struct item *item)
{
	static const char *const hooks[] = { "syscall_trace_enter", "syscall_exit_work",
					     "trace_syscall_e",	    "__traceiter_sys_",
					     "__bpf_trace_sys_",    "perf_trace_sys_",
					     "perf_syscall_enter",  "ptrace_notify" };
	size_t count = 0;

	for (size_t i = 0; i < item->len / sizeof(u64); i++) {
		const struct code_symbol *symbol = symbol_at(kernel, item, i);
		struct span name = span_of_text(symbol ? symbols_name(&kernel->symbols, symbol) :
							 "");

		/* These run from the same places, and are the program's own. */
		if (span_contains(name, "seccomp") || span_contains(name, "audit"))
			break;
		for (size_t hook = 0; hook < ARRAY_SIZE(hooks); hook++)
			count = span_starts_with(name, hooks[hook]) ? i + 1 : count;
	}
	return count;
}

bool kernel_sample_frames(struct kernel_symbols *kernel, const struct item *item,
			  struct buffer *frames, size_t limit, bool only_leaf)
{
	size_t tracing = count_tracing_frames(kernel, item);
	struct frame frame = { .library = span_of_text(TRACING_LIBRARY),
			       .function = span_of_text(TRACING_LIBRARY) };

	if (tracing)
		frame_store(frames, &frame);
	return add_frames(kernel, item, tracing, only_leaf ? 1 : SIZE_MAX, frames, limit) ||
	       only_leaf;
}
