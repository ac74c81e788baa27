/* Sets of signals, handlers, and how to be notified. */
#include "decoder.h"

#define SIGSET_SIZE 8
#define SA_RESTORER 0x04000000

enum { NOTIFY_THREAD = 2, NOTIFY_THREAD_ID = 4 };

/* A set with most signals in it is shown as those that it lacks. */
static void put_signals(const struct decoder *d, const char *name, u64 set, size_t size)
{
	bool complement = (size_t)__builtin_popcountll(set) >= size * 8 * 2 / 3;

	if (complement)
		set = ~set & UINT64_MAX >> (64 - 8 * size);
	begin_group(d, name, complement ? GROUP_COMPLEMENT : GROUP_SET);
	for (; set; set &= set - 1) {
		int signo = __builtin_ctzll(set) + 1;

		put_word(d, NULL, signal_name(signo) + strlen("SIG"), signo, BASE_DECIMAL);
	}
	end_group(d);
}

static void show_mask(const struct decoder *d, const struct value *v)
{
	put_signals(d, v->name, v->number, size_of(d, v->type));
}

static const struct type mask = { show_mask, .size = BYTES(SIGSET_SIZE) };
const struct type type_old_mask = { show_mask, .size = BYTES(4) };

static void finish_old_mask(const struct decoder *d, const struct value *v)
{
	put_signals(d, "old mask", (u32)v->number, 4);
}

const struct type type_old_mask_result = { show_number, finish_old_mask, .base = BASE_HEX };

static void show_sigset(const struct decoder *d, const struct value *v)
{
	/* Only rt_sigpending gets this far with less than a whole set. */
	bool is_taken = v->count == SIGSET_SIZE ||
			(v->count && v->count < SIGSET_SIZE && d->when == AT_EXIT);
	const u8 *raw = is_taken ? fetch(d, v->number, v->count) : NULL;
	u64 set = 0;

	if (!raw) {
		show_address(d, v);
		return;
	}
	memcpy(&set, raw, v->count);
	put_signals(d, v->name, set, v->count);
}

static void show_old_sigset(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch_or_address(d, v, 4);

	if (raw)
		show_at(d, v->name, &type_old_mask, raw);
}

const struct type type_sigset = { show_sigset, .element = &mask, .copy = COPY_SIZED };
const struct type type_sigset64 = { show_sigset, .element = &mask, .size = BYTES(8),
				    .copy = COPY_SIZED };
const struct type type_old_sigset = { show_old_sigset, .element = &type_old_mask,
				      .copy = COPY_POINTEE };
const struct type type_sigset_argument = STRUCT({ "sigmask", &type_sigset },
						{ "sigsetsize", &type_ulong, FIELD_COUNT });

/* The frame is the only memory of the call. Its address is in no argument. */
static void show_signal_frame(const struct decoder *d, const struct value *v)
{
	const struct field *low = v->type->element->fields, *high = low + 1;
	const struct item *item = item_find(&d->call->entry->head, ITEM_MEMORY);
	u32 distance = field_place(high, d->abi->id, low->at[d->abi->id] + 4).offset -
		       low->at[d->abi->id];
	const u8 *raw = item && item->len >= distance + 4 ? item_payload(item) : NULL;

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	put_signals(d, "mask", load_unsigned(raw, 4) | load_unsigned(raw + distance, 4) << 32,
		    SIGSET_SIZE);
	end_group(d);
}

/*
 * The halves of the mask that the return from a handler restores, counted from the stack pointer.
 */
static const struct type frame = STRUCT({ NULL, &type_uint, FIELD_PLACED, { 296, 248, 168 } },
					{ NULL, &type_uint });
static const struct type old_frame = STRUCT({ NULL, &type_uint, FIELD_PLACED, BYTES(80) },
					    { NULL, &type_uint, FIELD_PLACED, BYTES(712) });

const struct type type_signal_frame = { show_signal_frame, .element = &frame,
					.copy = COPY_SIGNAL_FRAME };
const struct type type_old_signal_frame = { show_signal_frame, .element = &old_frame,
					    .copy = COPY_SIGNAL_FRAME };

static void show_handler(const struct decoder *d, const struct value *v)
{
	put_word(d, v->name, name_of(d, &signal_handlers, v->number), v->number, BASE_HEX);
}

const struct type type_signal_handler = { show_handler };

const struct type type_sigaction = STRUCT(
	{ "sa_handler", &type_signal_handler }, { "sa_mask", &mask, FIELD_PLACED, BY_WORD(24, 12) },
	{ "sa_flags", LONG_FLAGS(sigaction_flags), FIELD_PLACED | FIELD_KEY, BY_WORD(8, 4) },
	{ "sa_restorer", &type_address, IF_ANY(SA_RESTORER) });

const struct type type_old_sigaction =
	STRUCT({ "sa_handler", &type_signal_handler }, { "sa_mask", &type_old_mask },
	       { "sa_flags", LONG_FLAGS(sigaction_flags), FIELD_KEY },
	       { "sa_restorer", &type_address, IF_ANY(SA_RESTORER) });

const struct type type_signal_stack = STRUCT({ "ss_sp", &type_address },
					     { "ss_flags", FLAGS(signal_stack_flags) },
					     { "ss_size", &type_ulong });

static void finish_signal(const struct decoder *d, const struct value *v)
{
	if (v->number)
		show_signo(d, v);
}

const struct type type_signal_result = { show_number, finish_signal };

static const struct type sigval = STRUCT({ "sival_int", &type_int },
					 { "sival_ptr", &type_address, FIELD_PLACED });

const struct type type_sigevent =
	STRUCT({ NULL, &type_int, FIELD_PLACED | FIELD_KEY, BY_WORD(12, 8) },
	       { "sigev_value", &sigval, FIELD_PLACED | FIELD_NONZERO },
	       { "sigev_signo", &type_signo, IF_IS(~(u32)(NOTIFY_THREAD | NOTIFY_THREAD_ID), 0) },
	       { "sigev_signo", &type_uint, FIELD_OTHERWISE | FIELD_PLACED, BY_WORD(8, 4) },
	       { "sigev_notify", ENUM(sigevent_methods) },
	       { "sigev_notify_thread_id", &type_pid, IF_IS(~0U, NOTIFY_THREAD_ID) },
	       { "sigev_notify_function", &type_address, FIELD_PLACED, BY_WORD(16, 12),
		 IF_IS(~0U, NOTIFY_THREAD) },
	       { "sigev_notify_attributes", &type_address, IF_IS(~0U, NOTIFY_THREAD) });
