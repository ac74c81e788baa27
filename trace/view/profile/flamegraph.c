/*
 * --format=flamegraph: one SVG that needs no other file, with zoom and search. It grows downwards,
 * so that the first screen has the widest boxes, however deep a stack is.
 */
#include <stdlib.h>

#include "flamegraph_assets.h"
#include "stacks.h"
#include "../table/table.h"

/* In pixels. */
#define PAGE_WIDTH 1200
#define MARGIN 10
#define GRAPH_WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define HEADER_HEIGHT 74
#define ROW_HEIGHT 17
#define PADDING 3
#define LETTER_WIDTH 7.3
#define SEARCH_WIDTH 200

/* A box with less than this share of the whole is left out, so that browsers stay quick. */
#define SMALLEST_SHARE 0.00002

#define ELLIPSIS "\u2026"

struct box {
	struct level level;
	unsigned int depth;
	u64 start;
	u64 weight;
};

struct graph {
	const struct stacks *stacks;
	struct buffer boxes; /* Each before the ones under it. */
	u64 total;
	unsigned int nr_rows;
};

static const struct {
	const char *class;
	u8 red, green, blue; /* The darkest shade. */
} looks[] = {
	[LEVEL_THREAD] = { "thread", 190, 190, 190 },
	[LEVEL_USER] = { "user", 225, 135, 60 },
	[LEVEL_SYSCALL] = { "syscall", 105, 160, 225 },
	[LEVEL_PATH] = { "path", 115, 195, 120 },
	[LEVEL_KERNEL] = { "kernel", 220, 195, 70 },
	[LEVEL_REMARK] = { "remark", 225, 150, 150 },
};

static const char *const headings[] = {
	[WEIGHT_TIME] = "Time in syscalls",
	[WEIGHT_CALLS] = "Syscalls made",
	[WEIGHT_BYTES] = "Data read and written",
	[WEIGHT_SAMPLES] = "Time on a CPU",
};

static bool starts_with(struct span levels, struct span level)
{
	return levels.len >= level.len && memcmp(levels.bytes, level.bytes, level.len) == 0;
}

/* Adds @box, whose weight is that of @count stacks, and all under it. Uses the stacks up. */
static void lay_out(struct graph *graph, struct box box, struct weighted_stack *stacks,
		    size_t count)
{
	buffer_add(&graph->boxes, &box, sizeof(box));
	graph->nr_rows = MAX(graph->nr_rows, box.depth + 1);

	for (size_t first = 0, end; first < count; first = end) {
		struct box below = { .depth = box.depth + 1, .start = box.start };
		struct span level = stacks[first].levels, rest = level;

		end = first + 1;
		if (!level.len)
			continue;
		below.level = level_take(&rest);
		level.len -= rest.len;
		for (end = first; end < count && starts_with(stacks[end].levels, level); end++) {
			level_take(&stacks[end].levels);
			below.weight += stacks[end].weight;
		}
		if ((double)below.weight >= (double)graph->total * SMALLEST_SHARE)
			lay_out(graph, below, stacks + first, end - first);
		box.start += below.weight;
	}
}

static void print_xml(struct buffer *out, const char *text, const char *end)
{
	for (; text < end; text++) {
		if (strchr("<>&\"'", *text))
			buffer_printf(out, "&#%d;", *text);
		else
			buffer_char(out, *text);
	}
}

static const char *skip_letters(const char *text, size_t count)
{
	for (; count && *text; count--)
		while ((*++text & 0xc0) == 0x80)
			;
	return text;
}

/* As fit() in the script. A path's end says more than its start. */
static void print_fitted(struct buffer *out, struct level level, double width)
{
	size_t room = width > 2 * PADDING ? (size_t)((width - 2 * PADDING) / LETTER_WIDTH) : 0;
	const char *label = level.label, *end = label + strlen(label);
	size_t letters = 0;

	for (const char *c = label; *c; c = skip_letters(c, 1))
		letters++;
	if (letters <= room) {
		print_xml(out, label, end);
	} else if (room >= 3 && level.kind == LEVEL_PATH) {
		buffer_text(out, ELLIPSIS);
		print_xml(out, skip_letters(label, letters - (room - 1)), end);
	} else if (room >= 3) {
		print_xml(out, label, skip_letters(label, room - 1));
		buffer_text(out, ELLIPSIS);
	}
}

static void print_weight(struct buffer *out, enum weight unit, u64 weight)
{
	const char *noun = unit == WEIGHT_CALLS ? "call" : unit == WEIGHT_BYTES ? "byte" : "sample";

	if (unit == WEIGHT_TIME)
		print_duration(out, weight);
	else
		buffer_printf(out, "%llu %s%s", weight, noun, weight == 1 ? "" : "s");
}

static double share_of(const struct graph *graph, u64 weight)
{
	return weight < graph->total ? (double)weight / (double)graph->total : 1;
}

static void print_box(struct buffer *out, const struct graph *graph, const struct box *box)
{
	const char *label = box->level.label;
	double x = MARGIN + GRAPH_WIDTH * share_of(graph, box->start);
	double width = GRAPH_WIDTH * share_of(graph, box->weight);
	unsigned int y = HEADER_HEIGHT + box->depth * ROW_HEIGHT;
	unsigned int shade = hash_bytes(span_of_text(label)) % 30;
	enum level_kind kind = box->level.kind;

	buffer_printf(out,
		      "<g class=\"%s\" data-start=\"%llu\" data-weight=\"%llu\" data-depth=\"%u\">",
		      looks[kind].class, box->start, box->weight, box->depth);
	buffer_text(out, "<title>");
	print_xml(out, label, label + strlen(label));
	buffer_text(out, " (");
	print_weight(out, graph->stacks->weight, box->weight);
	buffer_printf(out, ", %.2f%%)</title>", 100 * share_of(graph, box->weight));
	buffer_printf(out, "<rect x=\"%.2f\" y=\"%u\" width=\"%.2f\" height=\"%d\" ", x, y, width,
		      ROW_HEIGHT - 1);
	buffer_printf(out, "fill=\"#%02x%02x%02x\"/>", looks[kind].red + shade,
		      looks[kind].green + 2 * shade, looks[kind].blue + shade);
	buffer_printf(out, "<text x=\"%.2f\" y=\"%u\">", x + PADDING, y + ROW_HEIGHT - 5);
	print_fitted(out, box->level, width);
	buffer_text(out, "</text></g>\n");
}

static void open_text(struct buffer *out, const char *id, int x, unsigned int y)
{
	buffer_printf(out, "<text id=\"%s\" x=\"%d\" y=\"%u\">", id, x, y);
}

static void print_header(struct buffer *out, const struct graph *graph)
{
	unsigned int height = HEADER_HEIGHT + graph->nr_rows * ROW_HEIGHT + MARGIN;
	const struct stacks *stacks = graph->stacks;

	buffer_printf(out,
		      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
		      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%u\" "
		      "viewBox=\"0 0 %d %u\">\n<style>\n%s</style>\n"
		      "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
		      PAGE_WIDTH, height, PAGE_WIDTH, height, flamegraph_style);
	open_text(out, "heading", MARGIN, 24);
	buffer_printf(out, "%s: ", headings[stacks->weight]);
	if (graph->total)
		print_weight(out, stacks->weight, graph->total);
	else
		buffer_text(out, "none in this trace");
	buffer_text(out, "</text>\n");
	if (loss_any(&stacks->loss)) {
		open_text(out, "warning", MARGIN, 44);
		buffer_text(out, "Warning: lost ");
		loss_describe(out, &stacks->loss);
		buffer_text(out, ", so this graph is incomplete.</text>\n");
	}
}

static void print_controls(struct buffer *out)
{
	int right = PAGE_WIDTH - MARGIN - SEARCH_WIDTH;

	buffer_printf(out,
		      "<text id=\"reset\" class=\"hidden\" x=\"%d\" y=\"24\">Reset zoom</text>\n",
		      right - 90);
	buffer_printf(out,
		      "<foreignObject x=\"%d\" y=\"8\" width=\"%d\" height=\"24\">"
		      "<input xmlns=\"http://www.w3.org/1999/xhtml\" id=\"search\" "
		      "placeholder=\"Search\"/></foreignObject>\n",
		      right, SEARCH_WIDTH);
	open_text(out, "matched", right, 46);
	buffer_text(out, "</text>\n");
	open_text(out, "details", MARGIN, HEADER_HEIGHT - 8);
	buffer_text(out, "Click a box to zoom in. Escape goes back.</text>\n");
	buffer_printf(out, "<script><![CDATA[\n%s]]></script>\n", flamegraph_script);
}

static void print_graph(struct output *out, const struct graph *graph)
{
	const struct box *boxes = (const struct box *)graph->boxes.data;

	print_header(output_buffer(out, 0), graph);
	if (graph->total) {
		buffer_printf(output_buffer(out, 0),
			      "<g id=\"frames\" data-left=\"%d\" data-width=\"%d\" "
			      "data-padding=\"%d\" data-letter=\"%.1f\">\n",
			      MARGIN, GRAPH_WIDTH, PADDING, LETTER_WIDTH);
		for (size_t i = 0; i < graph->boxes.len / sizeof(*boxes); i++) {
			print_box(output_buffer(out, 0), graph, &boxes[i]);
			output_appended(out);
		}
		buffer_text(output_buffer(out, 0), "</g>\n");
		print_controls(output_buffer(out, 0));
	}
	buffer_text(output_buffer(out, 0), "</svg>\n");
	output_appended(out);
}

static int flamegraph_report(void *state, u64 time, struct error *err)
{
	const struct stacks *stacks = state;
	struct weighted_stack *sorted = stacks_sorted(stacks);
	struct graph graph = { .stacks = stacks };

	for (size_t i = 0; i < stacks->weights.count; i++)
		graph.total += sorted[i].weight;
	lay_out(&graph, (struct box){ .level = { "all", LEVEL_THREAD }, .weight = graph.total },
		sorted, stacks->weights.count);
	print_graph(stacks->context->out, &graph);
	buffer_release(&graph.boxes);
	free(sorted);
	return output_flush(stacks->context->out, err);
}

const struct view_ops flamegraph_view = {
	.name = "flamegraph",
	.summary = "a flame graph, as an SVG with zoom and search",
	.report = flamegraph_report,
	STACKS_HOOKS,
};
