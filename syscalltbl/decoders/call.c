/* A call's arguments and result, each handed to the decoder of its type. */
#include <linux/io_uring.h>

#include "decoder.h"
#include "syscalltbl/format.h"
#include "silent.h"

static const char *const register_names[NR_ARGS] = {
	"arg1", "arg2", "arg3", "arg4", "arg5", "arg6"
};

static inline struct decoder decoder_for(struct writer *w, const struct call *call, enum when when)
{
	return (struct decoder){
		.w = w,
		.call = call,
		.abi = call->abi,
		.when = when,
		.abbreviated = call_is_in(call, &w->options->abbreviated),
		.verbose = call_is_in(call, &w->options->verbose),
	};
}

static inline bool is_raw(const struct writer *w, const struct call *call)
{
	return !call->row || call_is_in(call, &w->options->raw);
}

static void show_raw(const struct decoder *d)
{
	const struct syscall *row = d->call->row;
	size_t count = row ? row->nr_args : NR_ARGS;

	/* What sigreturn shows is in no register. */
	for (size_t i = 0; i < count && call_action(d->call) != ACT_SIGRETURN; i++)
		put_hex(d, register_names[i], d->call->args[i]);
}

/* What an argument says of another's length: its value, or the value that it points to. */
static u64 counter_value(const struct decoder *d, size_t index, enum when when)
{
	const struct type *type = d->call->row->args[index].type;
	u64 number = d->call->args[index];
	const u8 *raw;

	if (type->copy != COPY_POINTEE) {
		if (type->size[d->abi->id] != 4)
			return MIN(number, COUNT_MAX);
		return type->base == BASE_SIGNED && (s32)number < 0 ? COUNT_UNKNOWN : (u32)number;
	}
	raw = call_memory(d->call, when, number, size_of(d, type->element));
	return raw ? load_unsigned(raw, size_of(d, type->element)) : COUNT_UNKNOWN;
}

/* The kernel reports a length that did not fit, but fills only the room that it was given. */
static u64 count_of(const struct decoder *d, const struct argument *arg)
{
	const struct call *call = d->call;
	size_t index = arg->count - FROM_ARG(0);
	u64 before, after;

	if (!arg->count || (arg->count == FROM_RESULT && !call_succeeded(call)))
		return COUNT_UNKNOWN;
	if (arg->count_at) {
		const u8 *raw = call_memory(call, AT_ENTRY, call->args[index],
					    size_of(d, call->row->args[index].type->element));

		return raw ? load_unsigned(raw + arg->count_at, sizeof(u32)) : COUNT_UNKNOWN;
	}
	if (arg->count == FROM_RESULT) {
		if (!arg->room)
			return call->result;
		before = counter_value(d, arg->room - FROM_ARG(0), AT_ENTRY);
		return !before && call->result ? COUNT_UNKNOWN : MIN((u64)call->result, before);
	}
	before = counter_value(d, index, AT_ENTRY);
	if (d->when == AT_ENTRY)
		return before;
	after = counter_value(d, index, AT_EXIT);
	if (!after && !call_succeeded(call) && call->row->args[index].type->copy)
		return COUNT_UNKNOWN;
	return before == COUNT_UNKNOWN || after == COUNT_UNKNOWN ? COUNT_UNKNOWN :
								   MIN(before, after);
}

static inline bool is_shown(const struct call *call, const struct argument *arg)
{
	return !arg->hidden && (!arg->needs || call->args[arg->key] & arg->needs);
}

static inline void show_argument(const struct decoder *d, const struct argument *arg, u64 number)
{
	show_counted(d, arg->name, arg->type, number,
		     arg->count ? count_of(d, arg) : COUNT_UNKNOWN);
}

static bool has_second_half(const struct argument *arg)
{
	return arg->when == AT_BOTH && arg->type->finish;
}

static void finish_argument(struct decoder *d, const struct argument *arg, u64 number)
{
	d->when = AT_EXIT;
	arg->type->finish(d,
			  &(struct value){ arg->name, arg->type, number, NULL, count_of(d, arg) });
}

struct format_progress format_entry(struct writer *w, const struct call *call)
{
	bool faulted = call->state == CALL_RUNNING && call->entry->head.flags & ENTER_FAULTED;
	struct decoder d = decoder_for(w, call, AT_ENTRY);
	const struct argument *arg;

	if (is_raw(w, call)) {
		show_raw(&d);
		return (struct format_progress){ .state = FORMAT_COMPLETE };
	}
	arg = call->row->args;
	for (u32 i = 0; i < NR_ARGS && arg->name; i++, arg++) {
		if (!is_shown(call, arg))
			continue;
		if (arg->when == AT_EXIT || (faulted && arg->type->copy >= COPY_STRING))
			return (struct format_progress){ i, FORMAT_BEFORE };
		show_argument(&d, arg, call->args[i]);
		if (has_second_half(arg))
			return (struct format_progress){ i, FORMAT_INSIDE };
	}
	return (struct format_progress){ .state = FORMAT_COMPLETE };
}

void format_exit(struct writer *w, const struct call *call, struct format_progress progress)
{
	const struct argument *arg;
	struct decoder d;

	if (progress.state == FORMAT_COMPLETE)
		return;
	d = decoder_for(w, call, AT_EXIT);
	arg = &call->row->args[progress.next];
	for (u32 i = progress.next; i < NR_ARGS && arg->name; i++, arg++) {
		if (!is_shown(call, arg))
			continue;
		d.when = arg->when == AT_EXIT ? AT_EXIT : AT_ENTRY;
		if (i != progress.next || progress.state != FORMAT_INSIDE)
			show_argument(&d, arg, call->args[i]);
		if (has_second_half(arg))
			finish_argument(&d, arg, call->args[i]);
	}
}

void format_result_detail(struct writer *w, const struct call *call)
{
	struct decoder d = decoder_for(w, call, AT_EXIT);
	const struct type *type = call->row->result;

	type->finish(&d, &(struct value){ NULL, type, call->result });
}

static bool has_result_detail(const struct writer *w, const struct call *call)
{
	struct silent_writer probe;

	silent_writer_start(&probe, w);
	format_result_detail(&probe.writer, call);
	return probe.used;
}

void format_request(struct writer *w, const struct call *call)
{
	const struct record_complete *complete = (const struct record_complete *)call->exit;
	const struct record_submit *submit = call_submit(call);
	struct decoder d = decoder_for(w, call, AT_EXIT);

	begin_group(&d, "request", GROUP_STRUCT);
	put_hex(&d, "user_data", submit->user_data);
	if (submit->flags & SUBMIT_SQE_FLAGS)
		put_flags(&d, "sqe_flags", &sqe_flags, submit->flags & SUBMIT_SQE_FLAGS);
	if (submit->options)
		put_hex(&d, "ioprio", submit->options);
	if (complete && (u16)complete->flags)
		put_flags(&d, "cqe_flags", &cqe_flags, (u16)complete->flags);
	if (complete && complete->flags & IORING_CQE_F_BUFFER)
		put_unsigned(&d, "buffer_id", complete->flags >> IORING_CQE_BUFFER_SHIFT);
	end_group(&d);
}

bool format_result(struct writer *w, const struct call *call)
{
	struct decoder d = decoder_for(w, call, AT_EXIT);
	const struct type *type = is_raw(w, call) ? &type_xlong : call->row->result;

	/* Only an injected result can be too large for an fd. */
	if (unlikely(call->result != (s32)call->result) && type->role == ROLE_FD)
		type = &type_long;
	show_as(&d, "result", type, call->result);
	return type->finish && has_result_detail(w, call);
}
