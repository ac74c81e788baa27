/* What ptrace tells of a stopped thread's call, and of its pending signals. */
#include "decoder.h"

#define ARCH_AT 4
#define DETAILS_AT 24

/* The architecture lies before the details, in the same struct. */
static void show_number_of_call(const struct decoder *d, const struct value *v)
{
	put_syscall_number(d, v->name, v->number,
			   load_unsigned(v->bytes - DETAILS_AT + ARCH_AT, 4));
}

static void show_arguments(const struct decoder *d, const struct value *v)
{
	size_t count = MIN(v->count / sizeof(u64), NR_ARGS);

	put_elements(d, v->name, &type_x64, v->bytes, count, count);
}

static void put_call(const struct decoder *d, const u8 *raw, size_t len, bool is_seccomp)
{
	begin_group(d, is_seccomp ? "seccomp" : "entry", GROUP_STRUCT);
	show_at(d, "nr", TYPE(show_number_of_call, .size = BYTES(8)), raw);
	if (len >= 2 * sizeof(u64))
		show_arguments(d, &(struct value){ "args", NULL, 0, raw + 8, len - 8 });
	if (is_seccomp && len >= (1 + NR_ARGS) * sizeof(u64) + sizeof(u32))
		show_at(d, "ret_data", &type_uint, raw + (1 + NR_ARGS) * sizeof(u64));
	end_group(d);
}

static void put_outcome(const struct decoder *d, const u8 *raw, size_t len)
{
	s64 result = load_signed(raw, 8);

	begin_group(d, "exit", GROUP_STRUCT);
	if (len > 8 && raw[8] && result < 0 && result >= -MAX_ERRNO)
		show_as(d, "rval", &type_negative_errno, result);
	else
		put_signed(d, "rval", result);
	if (len > 8)
		put_unsigned(d, "is_error", raw[8]);
	end_group(d);
}

static const struct field *const head =
	FIELDS({ "op", ENUM_OF(1, syscall_stops) }, { "reserved", &type_x8, FIELD_NONZERO },
	       { "flags", &type_x16, FIELD_NONZERO }, { "arch", ENUM(audit_arches) },
	       { "instruction_pointer", &type_x64 }, { "stack_pointer", &type_x64 });

#define INFO_SIZE 88

static void show_syscall_info(const struct decoder *d, const struct value *v)
{
	size_t len = MIN(v->count, INFO_SIZE);
	const u8 *raw = len && v->count != COUNT_UNKNOWN ? fetch(d, v->number, len) : NULL;

	if (!raw) {
		show_address(d, v);
		return;
	}
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, head, raw, len);
	if (len == 3 && raw[2])
		put_hex(d, "flags", raw[2]);
	if (len >= DETAILS_AT + sizeof(u64) && *raw == K_PTRACE_SYSCALL_INFO_EXIT)
		put_outcome(d, raw + DETAILS_AT, len - DETAILS_AT);
	else if (len >= DETAILS_AT + sizeof(u64) &&
		 (*raw == K_PTRACE_SYSCALL_INFO_ENTRY || *raw == K_PTRACE_SYSCALL_INFO_SECCOMP))
		put_call(d, raw + DETAILS_AT, len - DETAILS_AT,
			 *raw == K_PTRACE_SYSCALL_INFO_SECCOMP);
	end_group(d);
}

const struct type type_syscall_info = { show_syscall_info, .limit = INFO_SIZE, .copy = COPY_BYTES };

const struct type type_peeked_signals =
	STRUCT({ "off", &type_u64 }, { "flags", FLAGS(peeksiginfo_flags) }, { "nr", &type_int });
