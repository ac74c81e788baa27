/* --info: how a recording was made, what it lost, and which private data it holds. */
#include <time.h>

#include "base/json.h"
#include "model/sieve.h"
#include "table/table.h"

enum holding {
	HOLDS_BUFFERS,
	HOLDS_ARGUMENTS,
	HOLDS_VALUES,
	HOLDS_HASHES,
	HOLDS_NAMES,
	HOLDS_RAW_STACKS,
	HOLDS_FRAMES,
	HOLDS_PATHS,
	HOLDS_ADDRESSES,
	NR_HOLDINGS,
};

static const struct {
	const char *key;
	const char *words;
} holdings[NR_HOLDINGS] = {
	[HOLDS_BUFFERS] = { "buffers", "buffers and other memory of the program" },
	[HOLDS_ARGUMENTS] = { "arguments", "command lines" },
	[HOLDS_VALUES] = { "environment_values", "the values of environment variables" },
	[HOLDS_HASHES] = { "environment_hashes", "hashes of the values of environment variables" },
	[HOLDS_NAMES] = { "environment_names", "the names of environment variables" },
	[HOLDS_RAW_STACKS] = { "raw_stacks", "raw stacks" },
	[HOLDS_FRAMES] = { "frames", "the names of functions" },
	[HOLDS_PATHS] = { "paths", "paths" },
	[HOLDS_ADDRESSES] = { "addresses", "network addresses" },
};

static const struct {
	u32 flag;
	const char *key;
	const char *words;
} traits[] = {
	{ CAPTURED_REDACTED, "redacted", "It is redacted." },
	{ CAPTURED_ATTACHED, "attached", "It began after the traced processes did." },
	{ CAPTURED_SOME_CALLS, "filtered", "A filter left calls out." },
	{ CAPTURED_HIDDEN_CALLS, "hidden_calls", "It keeps those of them that reports need." },
	{ CAPTURED_NO_CHILDREN, "no_follow", "New threads and children were not followed." },
	{ CAPTURED_FAULTS, "faults", "Faults were injected." },
	{ CAPTURED_STACKS, "stacks", "Calls have their stacks." },
	{ CAPTURED_SCHED, "sched", "It has the scheduler's events." },
};

struct info {
	const struct view_context *context;
	struct sieve *redactor; /* What it would take out of a call is not known to be harmless. */
	u32 held; /* A bit for each enum holding. */
	u64 calls, processes;
	struct loss loss;
	struct buffer command;
};

static int info_open(void *state, const struct view_context *context, struct error *err)
{
	struct plan_request request = { .memory = MEMORY_HARMLESS,
					.unabbreviated = true,
					.string_limit = STRING_LIMIT_MAX };
	struct info *info = state;

	info->context = context;
	info->redactor = sieve_create(&(struct sieve_options){ true, .request = &request });
	return 0;
}

static void look_at_items(struct info *info, const struct record *rec)
{
	static const u16 by_kind[] = {
		[ITEM_FD] = 1 << HOLDS_PATHS,
		[ITEM_PLACE] = 1 << HOLDS_PATHS,
		[ITEM_PROGRAM] = 1 << HOLDS_PATHS,
		[ITEM_SOCKET] = 1 << HOLDS_ADDRESSES,
		[ITEM_ARGS] = 1 << HOLDS_ARGUMENTS,
		[ITEM_STACK] = 1 << HOLDS_RAW_STACKS,
		[ITEM_ENVIRONMENT] = 1 << HOLDS_VALUES | 1 << HOLDS_NAMES,
		[ITEM_FRAMES] = 1 << HOLDS_FRAMES,
		[ITEM_VARIABLES] = 1 << HOLDS_NAMES,
	};

	record_for_each_item(rec, item) {
		info->held |= item->kind < ARRAY_SIZE(by_kind) && item->len ? by_kind[item->kind] :
									      0;
		if (item->kind == ITEM_VARIABLES && span_contains(item_span(item), "="))
			info->held |= 1 << HOLDS_HASHES;
	}
}

static size_t memory_size(const struct record *rec)
{
	size_t bytes = 0;

	record_for_each_item(rec, item)
		bytes += item->kind == ITEM_MEMORY ? item->len : 0;
	return bytes;
}

static bool has_strings(const struct call *call, enum role role)
{
	const u8 *first = NULL;
	u64 at;

	if (call_value(call, role, &at))
		first = call_memory(call, AT_ENTRY, at, call->abi->long_size);
	return first &&
	       call_memory_from(call, AT_ENTRY, load_unsigned(first, call->abi->long_size)).len;
}

static void look_at_call(void *state, const struct call *call)
{
	struct info *info = state;

	look_at_items(info, &call->entry->head);
	if (call->exit)
		look_at_items(info, &call->exit->head);
	if (call->row && memory_size(&call->entry->head))
		info->held |= syscall_has_role(call->row, ROLE_PATH) << HOLDS_PATHS |
			      syscall_has_role(call->row, ROLE_SOCKADDR) << HOLDS_ADDRESSES;
	if (call_action(call) == ACT_EXEC)
		info->held |= has_strings(call, ROLE_ARGV) << HOLDS_ARGUMENTS |
			      (has_strings(call, ROLE_ENVP) ? 1 << HOLDS_VALUES | 1 << HOLDS_NAMES :
							      0);
	else if (!(info->held & 1 << HOLDS_BUFFERS) &&
		 (memory_size(sieve_entry(info->redactor, call)) <
			  memory_size(&call->entry->head) ||
		  (call->exit &&
		   memory_size(sieve_exit(info->redactor, call)) < memory_size(&call->exit->head))))
		info->held |= 1 << HOLDS_BUFFERS;
}

static void info_call(void *state, const struct call *call)
{
	((struct info *)state)->calls++;
	look_at_call(state, call);
}

static void info_thread(void *state, const struct thread_event *event)
{
	struct info *info = state;

	info->processes += (event->change == THREAD_FOUND || event->change == THREAD_BORN) &&
			   event->thread->tid == event->thread->pid;
	if (!event->rec)
		return;
	look_at_items(info, event->rec);
	if (event->change == THREAD_EXECED && !info->command.len &&
	    event->thread->pid == info->context->info->command_pid)
		buffer_span(&info->command, item_span(item_find(event->rec, ITEM_PROGRAM)));
}

static void info_signal(void *state, const struct thread *thread,
			const struct record_signal *signal, u64 time)
{
	look_at_items(state, &signal->head);
}

static void info_profile(void *state, const struct thread *thread, const struct record *rec)
{
	look_at_items(state, rec);
}

static void info_loss(void *state, const struct record_loss *loss)
{
	loss_add(&((struct info *)state)->loss, loss);
}

static void print_start(struct buffer *out, const struct stream_info *stream)
{
	time_t local = (time_t)(stream->start_realtime / NS_PER_SEC) + stream->utc_offset;
	struct tm parts;
	char text[32];

	if (!stream->start_realtime || !gmtime_r(&local, &parts))
		return;
	strftime(text, sizeof(text), "%F %T", &parts);
	buffer_printf(out, "Began     %s %s\n", text, stream->zone);
}

static void print_text(struct buffer *out, const struct info *info, u64 duration)
{
	const struct stream_info *stream = info->context->info;
	const char *label = "Holds";

	print_start(out, stream);
	buffer_text(out, "Lasted    ");
	print_duration(out, duration);
	if (info->command.len) {
		buffer_text(out, "\nProgram   ");
		buffer_escaped(out, info->command.data, info->command.len);
	}
	buffer_printf(out, "\nMade by   %s, with the %s engine\nMachine   %s%s%s\n",
		      *stream->writer ? stream->writer : "perf", stream->engine,
		      abis[stream->abi].name, *stream->kernel ? ", Linux " : "", stream->kernel);
	buffer_printf(out, "Calls     %llu, of %llu process%s\n", info->calls, info->processes,
		      info->processes == 1 ? "" : "es");
	if (info->held & 1 << HOLDS_BUFFERS)
		buffer_printf(out, "Strings   up to %u bytes (-s)\n", stream->string_limit);
	buffer_text(out, loss_any(&info->loss) ? "Lost      " : "Lost      nothing");
	if (loss_any(&info->loss))
		loss_describe(out, &info->loss);
	buffer_char(out, '\n');
	for (int i = 0; i < NR_HOLDINGS; i++) {
		if (info->held & 1 << i) {
			buffer_printf(out, "%-10s%s\n", label, holdings[i].words);
			label = "";
		}
	}
	for (size_t i = 0; i < ARRAY_SIZE(traits); i++)
		if (stream->captured & traits[i].flag)
			buffer_printf(out, "Note: %s\n", traits[i].words);
	if (info->held & ((1 << HOLDS_NAMES) - 1) || info->held & 1 << HOLDS_RAW_STACKS)
		buffer_text(
			out,
			"Note: Before you share it, make a copy with --replay FILE --redact --record COPY.\n");
}

static void print_member(struct buffer *out, const char *key, const char *text)
{
	buffer_char(out, ',');
	json_text_member(out, key, text, strlen(text));
}

static void print_json(struct buffer *out, struct info *info, u64 duration)
{
	const struct stream_info *stream = info->context->info;

	buffer_printf(out, "{\"type\":\"info\",\"version\":%d", REPORT_JSON_VERSION);
	print_member(out, "writer", stream->writer);
	print_member(out, "engine", stream->engine);
	print_member(out, "abi", abis[stream->abi].name);
	print_member(out, "kernel", stream->kernel);
	print_member(out, "program", buffer_string(&info->command));
	buffer_printf(out,
		      ",\"start_unix\":%llu,\"duration_ns\":", stream->start_realtime / NS_PER_SEC);
	json_unsigned(out, duration);
	buffer_printf(out, ",\"calls\":%llu,\"processes\":%llu,\"string_limit\":%u", info->calls,
		      info->processes, stream->string_limit);
	loss_describe_in_json(out, &info->loss);
	for (size_t i = 0; i < ARRAY_SIZE(traits); i++)
		buffer_printf(out, ",\"%s\":%s", traits[i].key,
			      stream->captured & traits[i].flag ? "true" : "false");
	buffer_text(out, ",\"holds\":[");
	for (int i = 0; i < NR_HOLDINGS; i++)
		if (info->held & 1 << i)
			buffer_printf(out, "%s\"%s\"", info->held & ((1 << i) - 1) ? "," : "",
				      holdings[i].key);
	buffer_text(out, "]}\n");
}

static int info_report(void *state, u64 time, struct error *err)
{
	struct info *info = state;
	struct buffer *out = output_buffer(info->context->out, 0);
	u64 duration = time_between(info->context->info->start_time, time);

	if (info->context->options->report.json)
		print_json(out, info, duration);
	else
		print_text(out, info, duration);
	output_appended(info->context->out);
	return 0;
}

static void info_release(void *state)
{
	struct info *info = state;

	sieve_free(info->redactor);
	buffer_release(&info->command);
}

const struct view_ops info_view = {
	.name = "info",
	.state_size = sizeof(struct info),
	.open = info_open,
	.call = info_call,
	.unshown = look_at_call,
	.thread = info_thread,
	.signal = info_signal,
	.loss = info_loss,
	.profile = info_profile,
	.report = info_report,
	.release = info_release,
};
