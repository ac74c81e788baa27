/*
 * One JSON object a line. docs/json.md is the schema: a change that breaks it needs a new version.
 */
#include <sys/wait.h>

#include "record/frames.h"
#include "view/describe.h"
#include "../writer/json.h"
#include "model/model.h"
#include "private.h"
#include "record/causes.h"

#define SCHEMA_VERSION "1"

struct json_lines {
	struct view_context context;
	struct json_writer json;
};

static inline void add_key(struct buffer *out, const char *key)
{
	buffer_text(out, ",\"");
	buffer_text(out, key);
	buffer_text(out, "\":");
}

static inline void add_number(struct buffer *out, const char *key, u64 value)
{
	add_key(out, key);
	json_unsigned(out, value);
}

static void add_flag(struct buffer *out, const char *key, bool value)
{
	if (!value)
		return;
	add_key(out, key);
	buffer_text(out, "true");
}

static void add_text(struct buffer *out, const char *key, struct span text)
{
	if (!text.len)
		return;
	buffer_char(out, ',');
	json_text_member(out, key, text.bytes, text.len);
}

/* For a word from our own tables, which needs no escapes. Takes NULL. */
static inline void add_word(struct buffer *out, const char *key, const char *word)
{
	if (!word)
		return;
	add_key(out, key);
	buffer_char(out, '"');
	buffer_text(out, word);
	buffer_char(out, '"');
}

static void add_address(struct buffer *out, const char *key, u64 address)
{
	add_key(out, key);
	buffer_char(out, '"');
	buffer_hex(out, address);
	buffer_char(out, '"');
}

static void add_signal(struct buffer *out, int signo)
{
	add_word(out, "signal", signal_name(signo));
	add_key(out, "signo");
	buffer_signed(out, signo);
}

static struct buffer *start_object(struct json_lines *lines, const char *type,
				   const struct thread *thread, u64 time)
{
	struct buffer *out = output_buffer(lines->context.out, thread ? thread->tid : 0);
	const struct stream_info *info = lines->context.info;

	buffer_text(out, "{\"schema\":" SCHEMA_VERSION ",\"type\":\"");
	buffer_text(out, type);
	buffer_text(out, "\",\"time\":\"");
	describe_seconds(out, stream_realtime(info, time), 0, 9);
	buffer_text(out, "\",\"start_ns\":");
	json_signed(out, (s64)(time - info->start_time));
	if (thread) {
		add_number(out, "pid", thread->pid);
		add_number(out, "tid", thread->tid);
		add_text(out, "comm", (struct span){ thread->comm, strlen(thread->comm) });
	}
	json_continue(&lines->json, out);
	return out;
}

static void end_object(struct json_lines *lines)
{
	buffer_text(lines->json.out, "}\n");
	output_appended(lines->context.out);
}

/* Starts an object in an array. It has a first member, so that each of the others has a comma. */
static void start_element(struct buffer *out, const char *first_key)
{
	buffer_text(out, out->data[out->len - 1] == '[' ? "{\"" : ",{\"");
	buffer_text(out, first_key);
	buffer_text(out, "\":");
}

static void add_buffer(void *context, int index, struct span bytes, u64 len)
{
	struct buffer *out = context;

	start_element(out, "length");
	json_unsigned(out, len);
	add_key(out, "hex");
	json_hex(out, bytes.bytes, bytes.len);
	add_flag(out, "truncated", bytes.len < len);
	buffer_char(out, '}');
}

static void add_frame(struct buffer *out, const struct frame *frame)
{
	start_element(out, "address");
	buffer_char(out, '"');
	buffer_hex(out, frame->address);
	buffer_char(out, '"');
	add_text(out, "library", frame->library);
	add_address(out, "file_offset", frame->file_offset);
	if (frame->build_id.len) {
		add_key(out, "build_id");
		json_hex(out, frame->build_id.bytes, frame->build_id.len);
	}
	add_text(out, "function", frame->function);
	add_flag(out, "inlined", frame->is_inlined);
	if (frame->function.len && !frame->is_inlined)
		add_number(out, "offset", frame->offset);
	add_text(out, "file", frame->file);
	if (frame->line)
		add_number(out, "line", frame->line);
	buffer_char(out, '}');
}

void describe_stack_in_json(struct buffer *out, struct frames frames)
{
	struct frame frame;

	buffer_text(out, ",\"stack\":[");
	while (frames_next(&frames, &frame))
		add_frame(out, &frame);
	buffer_char(out, ']');
	add_flag(out, "stack_truncated", frames.cut);
}

static void add_outcome(struct json_lines *lines, const struct call *call)
{
	static const char *const statuses[] = {
		[CALL_RETURNED] = "successful",
		[CALL_UNFINISHED] = "unfinished",
		[CALL_UNAVAILABLE] = "unavailable",
		[CALL_DETACHED] = "detached",
	};
	struct writer *w = &lines->json.writer;
	struct buffer *out = lines->json.out;

	add_word(out, "status", call->error ? "failed" : statuses[call->state]);
	if (call->state != CALL_RETURNED)
		return;
	add_number(out, "duration_ns", call->end - call->start);
	if (call->error) {
		buffer_text(out, ",\"result\":-1");
		add_word(out, "errno", errno_name(call->error));
		add_number(out, "errno_number", call->error);
		return;
	}
	if (format_result(w, call)) {
		w->ops->begin(w, "detail", GROUP_STRUCT, NULL);
		format_result_detail(w, call);
		w->ops->end(w);
	}
}

static void add_faults(struct buffer *out, u32 faults)
{
	static const struct {
		u32 bit;
		const char *word;
	} kinds[] = { { FAULT_RESULT, "result" },
		      { FAULT_MEMORY, "memory" },
		      { FAULT_DELAY, "delay" },
		      { FAULT_SIGNAL, "signal" } };
	const char *before = ",\"injected\":[";

	for (size_t i = 0; i < ARRAY_SIZE(kinds); i++) {
		if (faults & kinds[i].bit) {
			buffer_printf(out, "%s\"%s\"", before, kinds[i].word);
			before = ",";
		}
	}
	if (!before[1])
		buffer_char(out, ']');
}

static void add_namespaces(struct buffer *out, const struct item *item)
{
	struct span names = { item_payload(item), item->len }, name;

	buffer_text(out, ",\"namespaces\":[");
	while (list_next(&names, &name)) {
		json_string(out, name.bytes, name.len);
		buffer_text(out, names.len ? "," : "");
	}
	buffer_char(out, ']');
}

static void add_reason(struct buffer *out, const struct record_exit *exit)
{
	struct failure_reason reason;

	if (!reason_of(&exit->head, &reason))
		return;
	buffer_printf(out, ",\"reason\":{\"kind\":\"%s\",", reason_kind_name(reason.kind));
	json_text_member(out, "text", reason.text.bytes, reason.text.len);
	if (reason.path.len) {
		buffer_char(out, ',');
		json_text_member(out, "path", reason.path.bytes, reason.path.len);
	}
	buffer_char(out, '}');
}

static void add_process(struct buffer *out, const char *pid_key, u32 pid, const char *comm_key,
			const char *comm)
{
	if (pid)
		add_number(out, pid_key, pid);
	if (*comm) {
		buffer_char(out, ',');
		json_text_member(out, comm_key, comm, strlen(comm));
	}
}

static void add_sender(struct buffer *out, const struct record *rec)
{
	struct sender sender;

	if (!sender_of(rec, &sender))
		return;
	buffer_printf(out, ",\"sender\":{\"kind\":\"%s\"", sender_kind_name(sender.kind));
	add_process(out, "pid", sender.pid, "comm", sender.comm);
	if (sender.kind == SENDER_PROCESS && sender.uid != UID_UNKNOWN)
		add_number(out, "uid", sender.uid);
	add_process(out, "parent", sender.parent, "parent_comm", sender.parent_comm);
	buffer_char(out, '}');
}

static void json_call(void *state, const struct call *call)
{
	struct json_lines *lines = state;
	const struct view_options *options = lines->context.options;
	struct buffer *out = start_object(lines, call_is_operation(call) ? "operation" : "call",
					  call->thread, call->start);
	struct writer *w = &lines->json.writer;
	char spare[24];

	add_word(out, "via", slot_via(call->slot));
	add_word(out, "name", call_name(call, spare));
	add_key(out, "nr");
	buffer_signed(out, call->entry->nr & ~(call_is_operation(call) ? OPERATION_AIO : 0));
	add_word(out, "abi", call->abi->name);
	w->ops->begin(w, "args", GROUP_STRUCT, NULL);
	format_exit(w, call, format_entry(w, call));
	while (lines->json.depth)
		w->ops->end(w);
	add_word(out, "resumes", call->interrupted ? call->interrupted->name : NULL);
	add_outcome(lines, call);
	if (options->display.explain && call->error)
		add_reason(out, call->exit);
	if (lines->context.info->captured & CAPTURED_FAULTS)
		add_faults(out, call_faults(call));
	if (options->display.namespaces && call->exit &&
	    item_find(&call->exit->head, ITEM_NAMESPACES))
		add_namespaces(out, item_find(&call->exit->head, ITEM_NAMESPACES));
	if (call_is_operation(call))
		format_request(w, call);
	add_flag(out, "start_unknown", call->entry->head.flags & (ENTER_ATTACHED | ENTER_INFERRED));
	if (options->display.ip && call->entry->ip)
		add_address(out, "ip", call->entry->ip);
	if (appendix_has_data(&options->display, call)) {
		buffer_text(out, ",\"data\":[");
		format_visit_data(call, &(struct data_visitor){ add_buffer, NULL, out });
		buffer_char(out, ']');
	}
	if (options->profile.stacks)
		describe_stack_in_json(out, frames_of(&call->entry->head, ITEM_FRAMES));
	end_object(lines);
}

static void add_death(struct buffer *out, const struct record_death *death)
{
	int status = death_status(death);

	if (status < 0)
		return;
	if (WIFEXITED(status)) {
		add_number(out, "code", WEXITSTATUS(status));
		return;
	}
	add_signal(out, WTERMSIG(status));
	add_flag(out, "core_dumped", WCOREDUMP(status));
	add_sender(out, &death->head);
}

static void print_event(struct json_lines *lines, const struct thread_event *event)
{
	static const char *const types[] = {
		[THREAD_EXECED] = "superseded",
		[THREAD_STOPPED] = "stop",
		[THREAD_DIED] = "exit",
	};
	struct buffer *out = start_object(lines, types[event->change], event->thread, event->time);

	if (event->change == THREAD_EXECED)
		add_number(out, "old_tid", ((const struct record_exec *)event->rec)->old_tid);
	else if (event->change == THREAD_STOPPED)
		add_signal(out, event->rec->flags);
	else
		add_death(out, (const struct record_death *)event->rec);
	end_object(lines);
}

static void json_thread(void *state, const struct thread_event *event)
{
	struct json_lines *lines = state;

	if (notice_is_due(event, lines->context.options->display.quiet))
		print_event(lines, event);
	if (event->change == THREAD_DIED)
		output_forget(lines->context.out, event->thread->tid);
}

static void json_signal(void *state, const struct thread *thread,
			const struct record_signal *signal, u64 time)
{
	struct json_lines *lines = state;

	add_signal(start_object(lines, "signal", thread, time),
		   (int)load_signed(signal->info, sizeof(s32)));
	format_signal(&lines->json.writer, signal);
	add_flag(lines->json.out, "ignored", signal->head.flags & SIGNAL_IGNORED);
	add_sender(lines->json.out, &signal->head);
	if (lines->context.options->profile.stacks)
		describe_stack_in_json(lines->json.out, frames_of(&signal->head, ITEM_FRAMES));
	end_object(lines);
}

static void json_loss(void *state, const struct record_loss *loss)
{
	static const char *const causes[NR_LOSS_CAUSES] = {
		[LOSS_RING] = "ring",		[LOSS_SPOOL] = "spool",
		[LOSS_SKIPPED] = "skipped",	[LOSS_UNSEEN] = "unseen",
		[LOSS_DAMAGE] = "damage",	[LOSS_EVICTED] = "evicted",
		[LOSS_UNMATCHED] = "unmatched",
	};
	struct json_lines *lines = state;
	const struct thread *thread = model_thread(lines->context.model, loss->head.tid);
	struct buffer *out = start_object(lines, "loss", thread, loss->head.time);

	add_word(out, "cause", causes[loss->head.flags]);
	add_number(out, "calls", loss->calls);
	add_number(out, "results", loss->results);
	add_number(out, "events", loss->events);
	add_flag(out, "amount_unknown", !loss->calls && !loss->results && !loss->events);
	end_object(lines);
}

static void json_tick(void *state, const struct record *rec)
{
	if (rec->type != RECORD_PAUSE)
		return;
	start_object(state, rec->flags ? "pause" : "resume", NULL, rec->time);
	end_object(state);
}

static int json_open(void *state, const struct view_context *context, struct error *err)
{
	struct json_lines *lines = state;

	lines->context = *context;
	json_init(&lines->json, &context->options->display.decode, context->info);
	return 0;
}

const struct view_ops json_view = {
	.name = "json",
	.summary = "one JSON object a line",
	.writes_lines = true,
	.state_size = sizeof(struct json_lines),
	.open = json_open,
	.call = json_call,
	.thread = json_thread,
	.signal = json_signal,
	.loss = json_loss,
	.tick = json_tick,
};
