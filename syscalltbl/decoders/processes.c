/* Making processes, and waiting for them. */
#include <linux/sched.h>
#include <stdio.h>
#include <sys/wait.h>

#include "decoder.h"

#define PID_LEVELS_MAX 32
#define STORES_ID (CLONE_PARENT_SETTID | CLONE_PIDFD)
#define HAS_CHILD_TID (CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID)

static void put_clone_argument(const struct decoder *d, const char *name)
{
	const struct argument *args = d->call->row->args;

	for (int i = 0; i < NR_ARGS && args[i].name; i++)
		if (!strcmp(args[i].name, name))
			show_as(d, name, args[i].type, d->call->args[i]);
}

/* The ABIs differ in the order of clone's arguments, so these are shown by name, in one order. */
static void show_clone(const struct decoder *d, const struct value *v)
{
	u64 flags = v->number & ~(u64)CSIGNAL, signo = v->number & CSIGNAL;

	begin_group(d, v->name, GROUP_BARE);
	put_clone_argument(d, "child_stack");
	begin_group(d, "flags", GROUP_OR);
	if (flags || !signo)
		put_flags(d, NULL, &clone_flags, flags);
	if (signo)
		show_as(d, NULL, &type_signo, signo);
	end_group(d);
	end_group(d);
}

static void finish_clone(const struct decoder *d, const struct value *v)
{
	if (!(v->number & (STORES_ID | CLONE_SETTLS | HAS_CHILD_TID)))
		return;
	begin_group(d, v->name, GROUP_BARE);
	if (v->number & STORES_ID)
		put_clone_argument(d, "parent_tid");
	if (v->number & CLONE_SETTLS)
		put_clone_argument(d, "tls");
	if (v->number & HAS_CHILD_TID)
		put_clone_argument(d, "child_tidptr");
	end_group(d);
}

const struct type type_clone_flags = { show_clone, finish_clone };

/* An address at the entry, and what the kernel stored there at the exit. */
static void show_stored(const struct decoder *d, const struct value *v)
{
	if (d->when == AT_EXIT)
		show_pointee(d, v);
	else
		show_address(d, v);
}

#define STORED(type) TYPE(show_stored, .element = (type), .size = BYTES(8), .copy = COPY_POINTEE)

static void show_wanted_pids(const struct decoder *d, const struct value *v)
{
	if (v->count && v->count <= PID_LEVELS_MAX)
		show_array(d, v);
	else
		show_address(d, v);
}

/* Either half of the pair is shown if the other is there. */
static const struct type clone_args = GROWING(
	CLONE_ARGS_SIZE_VER0, 0, { "flags", FLAGS_OF(8, clone_flags), FIELD_KEY },
	{ "pidfd", STORED(&type_fd), IF_ANY(CLONE_PIDFD) },
	{ "child_tid", &type_address64, IF_ANY(HAS_CHILD_TID) },
	{ "parent_tid", STORED(&type_pid), IF_ANY(CLONE_PARENT_SETTID) },
	{ "exit_signal", TYPE(show_signo, .size = BYTES(8)) }, { "stack", &type_address64 },
	{ "stack_size", &type_x64 }, { "tls", &type_address64, IF_ANY(CLONE_SETTLS) },
	{ NULL, ELEMENTS(&type_u64, 2), FIELD_KEY },
	{ "set_tid",
	  TYPE(show_wanted_pids, .element = &type_pid, .size = BYTES(8), .copy = COPY_ARRAY),
	  AT(64), IF_ANY(~0ULL) },
	{ "set_tid_size", &type_u64, FIELD_COUNT, IF_ANY(~0ULL) },
	{ NULL, &type_u64, FIELD_KEY | AT(0) },
	{ "cgroup", &type_u64, AT(80), IF_ANY(CLONE_INTO_CGROUP) },
	{ "cgroup", &type_u64, FIELD_OTHERWISE | FIELD_NONZERO | AT(80) });

static const struct type clone_results =
	STRUCT({ NULL, &type_u64, FIELD_KEY }, { "pidfd", STORED(&type_fd), IF_ANY(CLONE_PIDFD) },
	       { NULL, &type_address64 },
	       { "parent_tid", STORED(&type_pid), IF_ANY(CLONE_PARENT_SETTID) });

static void finish_clone_args(const struct decoder *d, const struct value *v)
{
	struct decoder before = decoder_at(d, AT_ENTRY);
	u32 known = size_of(d, &clone_args);
	const u8 *raw = fetch(&before, v->number, CLONE_ARGS_SIZE_VER0);
	bool has_surplus = v->count > known && !surplus_is_zero(d, v->number, known, v->count);

	if (!raw || v->count < CLONE_ARGS_SIZE_VER0 || !call_succeeded(d->call) ||
	    !(load_unsigned(raw, 8) & STORES_ID || has_surplus))
		return;
	put_changed(d);
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, clone_results.fields, raw, CLONE_ARGS_SIZE_VER0);
	put_surplus(d, v->number, known, v->count);
	end_group(d);
}

const struct type type_clone_args = { show_sized, finish_clone_args, &clone_args,
				      .copy = COPY_SIZED };

static const char *signal_text(const struct decoder *d, int signo, char spare[static 32])
{
	const char *name = signal_name(signo);

	if (name && !d->w->shows_numbers)
		return name;
	if (name && shows_both(d))
		snprintf(spare, 32, "%d /* %s */", signo, name);
	else
		snprintf(spare, 32, "%d", signo);
	return spare;
}

static void put_status(const struct decoder *d, int status)
{
	char text[96], spare[32];

	if (WIFCONTINUED(status))
		snprintf(text, sizeof(text), "{WIFCONTINUED(s)}");
	else if (WIFSTOPPED(status))
		snprintf(text, sizeof(text), "{WIFSTOPPED(s) && WSTOPSIG(s) == %s%s}",
			 signal_text(d, WSTOPSIG(status) & 0x7f, spare),
			 WSTOPSIG(status) & 0x80 ? " | 0x80" : "");
	else if (WIFEXITED(status))
		snprintf(text, sizeof(text), "{WIFEXITED(s) && WEXITSTATUS(s) == %d}",
			 WEXITSTATUS(status));
	else
		snprintf(text, sizeof(text), "{WIFSIGNALED(s) && WTERMSIG(s) == %s%s}",
			 signal_text(d, WTERMSIG(status), spare),
			 WCOREDUMP(status) ? " && WCOREDUMP(s)" : "");
	put_literal(d, NULL, text, status);
}

/* A tracer finds an event above the status. */
static void show_status(const struct decoder *d, const struct value *v)
{
	u32 event = v->number >> 16;
	const char *name = name_of(d, &ptrace_events, event);
	char text[48];

	if (!event) {
		put_status(d, (int)v->number);
		return;
	}
	snprintf(text, sizeof(text), "%s<<16", name ?: "");
	begin_group(d, v->name, GROUP_OR);
	put_status(d, (u16)v->number);
	put_word(d, NULL, name ? text : NULL, event << 16, BASE_HEX);
	end_group(d);
}

/* A wait that finds no child stores nothing. */
static void show_if_reaped(const struct decoder *d, const struct value *v)
{
	if (d->call->result > 0)
		show_pointee(d, v);
	else
		show_address(d, v);
}

const struct type type_wait_status = { show_if_reaped,
				       .element = TYPE(show_status, .size = BYTES(4)),
				       .copy = COPY_POINTEE };
const struct type type_child_rusage = { show_if_reaped, .element = &type_rusage,
					.copy = COPY_POINTEE };

#define PERSONALITY_QUERY 0xffffffff
#define PERSONALITY_MASK 0xff

static void show_personality(const struct decoder *d, const struct value *v)
{
	if (v->number == PERSONALITY_QUERY) {
		put_hex(d, v->name, v->number);
		return;
	}
	begin_group(d, v->name, GROUP_OR);
	put_enum(d, NULL, &personalities, v->number & PERSONALITY_MASK);
	if (v->number & ~PERSONALITY_MASK)
		put_flags(d, NULL, &personality_flags, v->number & ~PERSONALITY_MASK);
	end_group(d);
}

const struct type type_personality = { show_personality, .size = BYTES(4) };
const struct type type_personality_result = { show_number, show_personality, .base = BASE_HEX };

#define THREAD_NAME_MAX (COMM_SIZE - 1)

const struct type type_thread_name = { show_string, .limit = THREAD_NAME_MAX, .copy = COPY_STRING };
const struct type type_new_thread_name = { show_string, .limit = THREAD_NAME_MAX,
					   .most = THREAD_NAME_MAX, .copy = COPY_STRING };

static void show_padded_hex(const struct decoder *d, const struct value *v)
{
	char text[24];

	snprintf(text, sizeof(text), "%#08llx", v->number);
	put_literal(d, v->name, text, v->number);
}

const struct type type_padded_hex = { show_padded_hex, .size = BYTES(4) };

/* The last bit, "lm", is padding to a 32-bit program. */
static void show_segment_bits(const struct decoder *d, const struct value *v)
{
	struct names bits = segment_bits;

	bits.count -= d->abi->id == ABI_I386;
	show_bitfields(d, &(struct value){ v->name, TYPE(.names = &bits), v->number });
}

/* -1 asks the kernel to choose. */
static void show_entry_number(const struct decoder *d, const struct value *v)
{
	if (v->number == UINT32_MAX)
		put_signed(d, v->name, -1);
	else
		put_unsigned(d, v->name, v->number);
}

const struct type type_user_desc =
	STRUCT({ "entry_number", TYPE(show_entry_number, .size = BYTES(4)) },
	       { "base_addr", &type_padded_hex }, { "limit", &type_padded_hex },
	       { "bits", TYPE(show_segment_bits, .size = BYTES(4)) });

/* The kernel stores the slot that it chose in the first argument's first member. */
static void finish_segment(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch(d, d->call->args[0], sizeof(s32));

	if (!raw)
		return;
	begin_group(d, NULL, GROUP_BARE);
	show_at(d, "entry_number", &type_int, raw);
	end_group(d);
}

const struct type type_segment_result = { show_number, finish_segment, .base = BASE_SIGNED };

static const struct type rseq_slice = STRUCT({ "request", &type_u8 }, { "granted", &type_u8 },
					     { "__reserved", &type_x16 });

#define RSEQ_FIRST_SIZE 32
#define RSEQ_SIZE 40

static void show_rseq_cpu(const struct decoder *d, const struct value *v)
{
	const char *state = name_of(d, &rseq_cpu_states, v->number);

	if (state)
		put_word(d, v->name, state, (s32)v->number, BASE_SIGNED);
	else
		put_unsigned(d, v->name, v->number);
}

static void show_rseq_section(const struct decoder *d, const struct value *v)
{
	char address[24];

	show_pointee(d, v);
	snprintf(address, sizeof(address), "%#llx", v->number);
	if (fetch(d, v->number, size_of(d, v->type->element)))
		put_comment(d, address);
}

static const struct type rseq_cpu = { show_rseq_cpu, .size = BYTES(4) };
static const struct type rseq_section =
	STRUCT({ "version", &type_uint }, { "flags", FLAGS(rseq_section_flags) },
	       { "start_ip", &type_address64 }, { "post_commit_offset", &type_x64 },
	       { "abort_ip", &type_address64 });

static const struct type rseq_fields =
	STRUCT({ "cpu_id_start", &rseq_cpu }, { "cpu_id", &rseq_cpu },
	       { "rseq_cs", TYPE(show_rseq_section, .element = &rseq_section, .size = BYTES(8),
				 .copy = COPY_POINTEE) },
	       { "flags", FLAGS(rseq_section_flags) }, { "node_id", &type_uint },
	       { "mm_cid", &type_uint }, { "slice_ctrl", &rseq_slice }, { "__reserved", &type_x8 });

/* What a shorter version lacks counts as 0. */
static void show_rseq(const struct decoder *d, const struct value *v)
{
	size_t len = MIN(v->count, RSEQ_SIZE);
	const u8 *raw = len >= RSEQ_FIRST_SIZE && v->number % RSEQ_FIRST_SIZE == 0 ?
				fetch(d, v->number, len) :
				NULL;
	u8 whole[RSEQ_SIZE] = { 0 };

	if (raw)
		show_at(d, v->name, &rseq_fields, memcpy(whole, raw, len));
	else
		show_address(d, v);
}

const struct type type_rseq = { show_rseq, .element = &rseq_fields, .copy = COPY_SIZED };

const struct type type_namespace_request = GROWING(
	32, 0, { "size", &type_uint, FIELD_SIZE }, { "spare", &type_xint, FIELD_NONZERO },
	{ "ns_id", &type_x64 }, { "ns_type", FLAGS(namespace_kinds) },
	{ "spare2", &type_xint, FIELD_NONZERO }, { "user_ns_id", ENUM_OF(8, special_namespaces) });
