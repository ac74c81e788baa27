/*
 * Newer kernels copy the paths of a syscall into that syscall's own event. They cut a long one and
 * add "...", and they replace each byte that is not printable in Latin-1 with a dot.
 *
 * The events watch every task, since a thread's own would take an fd for each syscall and CPU.
 */
#include <stdlib.h>

#include "base/utf8.h"
#include "tracer.h"

#define RING_SIZE (4 * MIB)
#define LARGEST_SAMPLE (COPIED_STRINGS * COPIED_STRING_MAX + 128)

struct string_point {
	struct tracepoint point;
	s32 nr;
	int count;
};

/* A byte of UTF-8 that became a dot leaves its character broken. The text is true up to there. */
static size_t sure_length(const char *text, size_t len)
{
	size_t at = 0, step;
	u32 code;

	if (len >= strlen("...") && !strcmp(text + len - strlen("..."), "..."))
		len -= strlen("...");
	for (; at < len; at += step) {
		step = (u8)text[at] < 0x80 ? 1 :
					     utf8_decode((const u8 *)text + at, len - at, &code);
		if (!step && memchr(text + at, '.', MIN(len - at, 4)))
			break;
		step = MAX(step, 1);
	}
	return at;
}

static void take_string(struct copied_strings *strings, const struct raw_field *fields,
			const char *raw)
{
	/* The field holds the copy's offset, and above that its size with the NUL. */
	u32 place = field_value(fields[1], raw), size = place >> 16;
	struct copied_string *string = &strings->strings[strings->count];
	const char *text = raw + (place & 0xffff);
	size_t len = strnlen(text, size), sure = len < size ? sure_length(text, len) : 0;

	if (!field_value(fields[0], raw) || !size || (len && !sure) || size > COPIED_STRING_MAX)
		return;
	string->at = field_value(fields[0], raw);
	string->item_offset = NOT_SHOWN;
	string->len = sure == len ? len + 1 : sure;
	memcpy(string->text, text, string->len);
	strings->count++;
}

static bool is_argument(const struct task *task, u64 at)
{
	for (int i = 0; i < task->plan->nr_entry; i++) {
		const struct op *op = &task->plan->entry[i];

		if (op->kind == OP_STRING && op->at.source < NR_ARGS &&
		    task->entry.args[op->at.source] == at)
			return true;
	}
	return false;
}

static bool are_of_call(const struct task *task)
{
	return task->strings.count && task->strings.nr == task->entry.nr &&
	       task->call.abi == abi_native();
}

/* A string that could not be read is empty too, so only a call that succeeds vouches for one. */
static bool has_doubtful_string(const struct task *task, bool has_ended)
{
	for (u32 i = 0; i < task->strings.count; i++)
		if (!task->strings.strings[i].text[0] && (!has_ended || task->call.error))
			return true;
	return false;
}

void strings_add(struct tracer *tracer, struct task *task, size_t offset, u8 flags)
{
	struct copied_strings *strings = &task->strings;

	if (strings->are_added || !are_of_call(task) ||
	    has_doubtful_string(task, flags & ITEM_LATE))
		return;
	strings->are_added = true;
	for (struct copied_string *string = strings->strings;
	     string < strings->strings + strings->count; string++) {
		size_t item_offset = tracer->stream->len;
		struct item *item = !is_argument(task, string->at) ?
					    NULL :
					    item_add(tracer->stream, offset, ITEM_MEMORY,
						     string->at, string->text, string->len);

		if (!item)
			continue;
		item->flags = flags | (string->text[string->len - 1] ? ITEM_CUT : 0);
		string->item_offset = item_offset;
		string->round = tracer->round;
	}
}

const struct copied_string *strings_opened_path(const struct task *task)
{
	const struct copied_string *path = task->strings.strings;
	u64 at;

	if (!are_of_call(task) || call_action(&task->call) != ACT_OPEN ||
	    !call_value(&task->call, ROLE_PATH, &at) || path->at != at || path->text[path->len - 1])
		return NULL;
	return path;
}

static bool entry_is_last(const struct tracer *tracer, const struct task *task)
{
	size_t offset = task->entry_offset;

	return task->state == TASK_IN_CALL && task->call_is_shown &&
	       task->entry_round == tracer->round &&
	       offset + record_size((struct record *)(tracer->stream->data + offset)) ==
		       tracer->stream->len;
}

static void take_sample(void *context, const struct perf_event_header *header, u64 time)
{
	const struct sample *sample = (const struct sample *)header;
	const char *raw = (const char *)(sample + 1) + sizeof(u32);
	struct tracer *tracer = context;
	const struct string_point *point;
	struct task *task;

	if (header->type != PERF_RECORD_SAMPLE || !(task = idmap_get(&tracer->tasks, sample->tid)))
		return;
	point = idmap_get(&tracer->string_points, *(const u16 *)raw);
	task->strings.count = 0;
	task->strings.are_added = false;
	/* One that arrives after a later record of its thread may be of an earlier call. */
	if (!point || time < task->last_seen || time <= tracer->gap_until)
		return;
	task->strings.nr = point->nr;
	for (int i = 0; i < point->count; i++)
		take_string(&task->strings, &point->point.fields[2L * i], raw);
	if (entry_is_last(tracer, task))
		strings_add(tracer, task, task->entry_offset, 0);
}

static void ignore_gap(void *context, u64 from, u64 until)
{
}

/* A hidden open still names its fd. */
static bool is_worth_an_event(const struct plan *plan, const struct syscall *row)
{
	return row && syscall_has_role(row, ROLE_PATH) &&
	       (plan_is_shown(plan) || row->action == ACT_OPEN);
}

static bool add_event(struct tracer *tracer, struct tracefs *tracefs, s32 nr, const char *name)
{
	struct perf_event_attr attr = { PERF_TYPE_TRACEPOINT, .sample_period = 1,
					.sample_type = PERF_SAMPLE_RAW };
	struct string_point point = { .nr = nr };

	point.count = tracepoint_load_strings(&point.point, tracefs, name);
	if (!point.count || tracer->string_events.nr_kinds == EVENT_KINDS)
		return false;
	attr.config = point.point.id;
	events_add(&tracer->string_events, &attr, NULL, &tracer->string_rings);
	idmap_put(&tracer->string_points, point.point.id, xdup(&point, sizeof(point)));
	return true;
}

/* The trace works without strings, so a failure here only leaves them out. */
void strings_open(struct tracer *tracer, struct tracefs *tracefs)
{
	const struct abi *abi = abi_native();
	s32 first = syscall_number(abi, "openat");
	struct error ignored;

	if (tracer->config->only_samples || !add_event(tracer, tracefs, first, "openat"))
		return;
	for (s32 nr = 0; nr < NR_SYSCALLS; nr++) {
		const struct syscall *row = syscall_by_number(abi, nr);

		if (nr != first &&
		    is_worth_an_event(&tracer->config->plans->plans[plan_index(abi->id, nr)], row))
			add_event(tracer, tracefs, nr, row->name);
	}
	tracer->string_rings = (struct rings){
		.size = MIN(RING_SIZE, tracer->call_rings.size / 4),
		.may_shrink = true,
		.largest_record = LARGEST_SAMPLE,
		.record = take_sample,
		.gap = ignore_gap,
		.context = tracer,
	};
	tracer->source.copies_paths = !rings_open(&tracer->string_rings, &ignored) &&
				      !events_watch(&tracer->string_events, EVERY_TASK, &ignored);
}

void strings_close(struct tracer *tracer)
{
	events_close(&tracer->string_events);
	rings_close(&tracer->string_rings);
	idmap_release(&tracer->string_points, free);
}
