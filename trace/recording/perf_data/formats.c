/* Finds the formats of raw_syscalls in the tracing data that perf stores, in trace-cmd's layout. */
#include <traceevent/event-parse.h>
#include <regex.h>

#include "perf_data.h"

#define TRACING_MAGIC "\027\010\104tracing"
#define FORMAT_MAX (2 * KIB)

/*
 * libtraceevent expects text from the kernel, and crashes on some that is not. It gets only what
 * has this shape, and never the print format, which is a C expression.
 */
#define FIELD_TYPE "(unsigned )?(char|short|int|long|long long)"
#define FIELD_LINE                                                            \
	"\tfield:" FIELD_TYPE                                                 \
	" [a-z_]+(\\[[1-9][0-9]?\\])?;\toffset:[0-9]{1,3};\tsize:[0-9]{1,3};" \
	"\tsigned:[01];\n"
#define FORMAT_SHAPE \
	"^name: sys_(enter|exit)\nID: [0-9]{1,9}\nformat:\n(" FIELD_LINE ")+\n(" FIELD_LINE ")+\n"

/* Returns whether @format is sound, and then appends its safe part to @text. */
static bool take_safe_text(struct cursor format, struct buffer *text)
{
	regmatch_t match;
	regex_t shape;
	bool sound;

	buffer_add(text, format.at, MIN(cursor_left(&format), FORMAT_MAX));
	if (regcomp(&shape, FORMAT_SHAPE, REG_EXTENDED))
		return false;
	sound = !regexec(&shape, buffer_string(text), 1, &match, 0);
	regfree(&shape);
	text->len = sound ? match.rm_eo : 0;
	buffer_text(text, "print fmt: \"\"\n");
	return sound;
}

static bool find_field(struct tep_event *event, const char *name, int count, struct perf_field *out)
{
	const struct tep_format_field *field = tep_find_field(event, name);

	if (!field || (field->size != 4 * count && field->size != 8 * count))
		return false;
	*out = (struct perf_field){ field->offset, field->size / count };
	return true;
}

static void take_fields(struct perf_layout *layout, struct tep_event *event)
{
	bool is_enter = !strcmp(event->name, "sys_enter");
	struct perf_tracepoint *point = is_enter ? &layout->enter : &layout->exit;

	point->id = event->id;
	point->known = find_field(event, "id", 1, &point->nr) &&
		       find_field(event, is_enter ? "args" : "ret", is_enter ? NR_ARGS : 1,
				  &point->values);
}

static void read_format(struct perf_layout *layout, struct cursor format)
{
	struct tep_handle *tep = tep_alloc();
	struct tep_event *event = NULL;
	struct buffer text = { 0 };

	tep_set_loglevel(TEP_LOG_NONE);
	if (tep && take_safe_text(format, &text) &&
	    !tep_parse_format(tep, &event, text.data, text.len, "raw_syscalls"))
		take_fields(layout, event);
	buffer_release(&text);
	tep_free(tep);
}

static const char *take_string(struct cursor *data)
{
	const u8 *text = cursor_take(data, strnlen((const char *)data->at, cursor_left(data)) + 1);

	return text ? (const char *)text : "";
}

static struct cursor take_sized(struct cursor *data)
{
	return cursor_split(data, cursor_number(data, sizeof(u64)));
}

void perf_formats_read(struct perf_layout *layout, struct cursor data)
{
	const u8 *magic = cursor_take(&data, strlen(TRACING_MAGIC));
	int budget = 2; /* raw_syscalls has no more formats, and each takes a while. */

	if (!magic || memcmp(magic, TRACING_MAGIC, strlen(TRACING_MAGIC)) != 0)
		return;
	take_string(&data); /* The version. */
	cursor_take(&data, 6); /* The byte order, the size of a long and that of a page. */
	for (int i = 0; i < 2; i++) {
		take_string(&data); /* "header_page", and then "header_event". */
		take_sized(&data);
	}
	for (u32 left = cursor_number(&data, sizeof(u32)); left && !data.overrun; left--)
		take_sized(&data); /* ftrace's own events. */

	for (u32 systems = cursor_number(&data, sizeof(u32)); systems && !data.overrun; systems--) {
		bool wanted = !strcmp(take_string(&data), "raw_syscalls");

		for (u32 left = cursor_number(&data, sizeof(u32)); left && !data.overrun; left--) {
			struct cursor format = take_sized(&data);

			if (wanted && budget-- > 0)
				read_format(layout, format);
		}
	}
}
