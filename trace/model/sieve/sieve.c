#include <signal.h>
#include <stdlib.h>

#include "allowance.h"
#include "model/sieve.h"
#include "record/variables.h"
#include "syscalltbl/messages.h"

#define KIND_BIT(kind) (1ULL << (kind))

/* What --redact keeps beside harmless memory. A kind that is not named here is left out. */
#define HARMLESS_KINDS                                                                     \
	(KIND_BIT(ITEM_FD) | KIND_BIT(ITEM_SOCKET) | KIND_BIT(ITEM_PROGRAM) |              \
	 KIND_BIT(ITEM_FRAMES) | KIND_BIT(ITEM_KERNEL_FRAMES) | KIND_BIT(ITEM_PLACE) |     \
	 KIND_BIT(ITEM_HOME) | KIND_BIT(ITEM_HIDDEN) | KIND_BIT(ITEM_FAULTS) |             \
	 KIND_BIT(ITEM_CPU_TIME) | KIND_BIT(ITEM_NAMESPACES) | KIND_BIT(ITEM_PID_LEVELS) | \
	 KIND_BIT(ITEM_REASON) | KIND_BIT(ITEM_SENDER) | KIND_BIT(ITEM_LINKS))

struct sieve {
	struct sieve_options options;
	struct plans plans; /* Empty without a request. */
	struct allowance allowance;
	struct buffer entry, exit, other;
	bool has_met_exec;
	struct buffer start; /* The directory of the first exec. */
};

struct sieve *sieve_create(const struct sieve_options *options)
{
	struct sieve *sieve = xalloc(sizeof(*sieve));

	sieve->options = *options;
	if (options->request) {
		struct plan_request request = *options->request;

		syscall_set_fill(&request.calls);
		request.every_abi = request.aio = true;
		plans_build(&sieve->plans, &request);
	}
	return sieve;
}

void sieve_free(struct sieve *sieve)
{
	if (!sieve)
		return;
	plans_release(&sieve->plans);
	allowance_release(&sieve->allowance);
	buffer_release(&sieve->entry);
	buffer_release(&sieve->exit);
	buffer_release(&sieve->other);
	buffer_release(&sieve->start);
	free(sieve);
}

static bool keeps_kind(const struct sieve *sieve, u8 kind)
{
	if (kind == ITEM_STACK)
		return sieve->options.keeps_raw_stacks;
	if (sieve->options.redacts)
		return kind < 64 && KIND_BIT(kind) & HARMLESS_KINDS;
	return kind != ITEM_ENVIRONMENT || sieve->options.keeps_values;
}

/* This leaves the item's padding behind, which may be stale bytes of a ring. */
static void copy_item(struct buffer *out, const struct item *item, struct span payload, u8 flags)
{
	struct item *copy = item_add(out, 0, item->kind, item->key, payload.bytes, payload.len);

	if (copy)
		copy->flags = item->flags | flags;
}

static const struct record *sift_call(struct sieve *sieve, const struct call *call, enum when when,
				      struct buffer *out)
{
	const struct record *rec = when == AT_ENTRY ? &call->entry->head : &call->exit->head;

	if (item_find(rec, ITEM_MEMORY))
		allowance_find(&sieve->allowance, &sieve->plans, call, when);
	out->len = 0;
	record_copy_bare(out, rec);
	record_for_each_item(rec, item) {
		struct span payload = item_span(item);

		if (item->kind == ITEM_MEMORY)
			payload.len = MIN(payload.len, allowance_of(&sieve->allowance, item));
		if (item->kind == ITEM_MEMORY ? payload.len : keeps_kind(sieve, item->kind))
			copy_item(out, item, payload, payload.len < item->len ? ITEM_CUT : 0);
	}
	if (sieve->options.redacts)
		call_blank_leftovers(call, (struct record *)out->data);
	return (const struct record *)out->data;
}

const struct record *sieve_entry(struct sieve *sieve, const struct call *call)
{
	return sift_call(sieve, call, AT_ENTRY, &sieve->entry);
}

const struct record *sieve_exit(struct sieve *sieve, const struct call *call)
{
	return sift_call(sieve, call, AT_EXIT, &sieve->exit);
}

static void add_variables(struct sieve *sieve, const struct record *exec)
{
	const struct item *hashes = item_find(exec, ITEM_VARIABLES);
	const struct item *values = item_find(exec, ITEM_ENVIRONMENT);
	struct buffer list = { 0 }, names = { 0 };
	struct span kept;
	u8 flags = 0;

	if (!sieve->has_met_exec)
		buffer_assign(&sieve->start, exec_directory(exec).name);
	if (hashes)
		buffer_span(&list, item_span(hashes));
	else if (values)
		variables_summarize(&list, item_span(values), span_of(&sieve->start),
				    sieve->has_met_exec);
	sieve->has_met_exec = true;
	if (sieve->options.redacts)
		variables_redact(&names, span_of(&list));
	kept = span_of(sieve->options.redacts ? &names : &list);
	while (kept.len && (kept.len > PIECE_MAX || kept.bytes[kept.len - 1])) {
		kept.len = MIN(kept.len - 1, PIECE_MAX);
		flags = ITEM_CUT;
	}
	if (hashes || values)
		copy_item(&sieve->other, &(struct item){ .kind = ITEM_VARIABLES }, kept,
			  flags | ((hashes ?: values)->flags & ITEM_CUT));
	buffer_release(&list);
	buffer_release(&names);
}

/* With a negative code, the sender has filled in the rest as it liked. */
static void redact_signal(struct record_signal *signal)
{
	size_t known = 3 * sizeof(int);
	s64 code = load_signed(signal->info + 2 * sizeof(int), sizeof(int));

	if (code >= 0 || code == SI_TKILL || code == SI_TIMER)
		return;
	memset(signal->info + known, 0, sizeof(signal->info) - known);
	signal->head.flags |= SIGNAL_PARTIAL;
}

const struct record *sieve_other(struct sieve *sieve, const struct record *rec)
{
	const struct item *values = item_find(rec, ITEM_ENVIRONMENT);
	struct buffer *out = &sieve->other;

	if (rec->type != RECORD_EXEC &&
	    (!sieve->options.redacts || record_begins_call(rec) || rec->type == RECORD_COMPLETE))
		return rec;
	out->len = 0;
	record_copy_bare(out, rec);
	record_for_each_item(rec, item)
		if (item != values && item->kind != ITEM_VARIABLES && keeps_kind(sieve, item->kind))
			copy_item(out, item, item_span(item), 0);
	if (rec->type == RECORD_EXEC)
		add_variables(sieve, rec);
	/* These come last, since there may be no room for them. */
	if (values && keeps_kind(sieve, ITEM_ENVIRONMENT))
		copy_item(out, values, item_span(values), 0);
	if (rec->type == RECORD_SIGNAL)
		redact_signal((struct record_signal *)out->data);
	return (const struct record *)out->data;
}
