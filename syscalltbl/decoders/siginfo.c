/* The details of a signal. Its number and its code decide which there are. */
#include <signal.h>
#include <stdio.h>

#include "decoder.h"
#include "syscalltbl/format.h"

#define AUDIT_X86_64 0xc000003e
#define AUDIT_I386 0x40000003
#define AUDIT_AARCH64 0xc00000b7

static const u32 audit_arches_by_abi[NR_ABIS] = { AUDIT_X86_64, AUDIT_I386, AUDIT_AARCH64 };

void put_syscall_number(const struct decoder *d, const char *name, u64 nr, u32 arch)
{
	const char *known = NULL;
	char text[64];

	for (enum abi_id abi = 0; abi < NR_ABIS && nr < NR_SYSCALLS; abi++)
		if (audit_arches_by_abi[abi] == arch && !number_is_made_up(abi, (s32)nr))
			known = number_name(abi, (s32)nr);
	snprintf(text, sizeof(text), "__NR_%s", known ?: "");
	put_word(d, name, known ? text : NULL, nr, BASE_DECIMAL);
}

/* A number, with the architecture after it. */
static void show_denied_call(const struct decoder *d, const struct value *v)
{
	put_syscall_number(d, v->name, load_unsigned(v->bytes, 4), load_unsigned(v->bytes + 4, 4));
}

#define SENDER                      \
	{ "si_pid", &type_pid },    \
	{                           \
		"si_uid", &type_uid \
	}
#define VALUE                                                                   \
	{ NULL, &type_ulong, FIELD_KEY },                                       \
		{ "si_int", &type_int, FIELD_PLACED, BYTES(8), IF_ANY(~0ULL) }, \
	{                                                                       \
		"si_ptr", &type_address, FIELD_PLACED, BYTES(8), IF_ANY(~0ULL)  \
	}
#define CHILD(status)                                                        \
	FIELDS(SENDER, { "si_status", status }, { "si_utime", &type_ticks }, \
	       { "si_stime", &type_ticks })

static const struct field *const sender = FIELDS(SENDER);
static const struct field *const queued = FIELDS(SENDER, VALUE);
static const struct field *const timer =
	FIELDS({ "si_timerid", &type_xint }, { "si_overrun", &type_int }, { "si_int", &type_int },
	       { "si_ptr", &type_address, FIELD_PLACED, BYTES(8) });
static const struct field *const child_exited = CHILD(&type_int);
static const struct field *const child_signalled = CHILD(&type_signo);
static const struct field *const fault = FIELDS({ "si_addr", &type_address });
static const struct field *const broken_memory = FIELDS({ "si_addr", &type_address },
							{ "si_addr_lsb", &type_x16 });
static const struct field *const out_of_bounds =
	FIELDS({ "si_addr", &type_address }, { NULL, &type_ulong }, { "si_lower", &type_address },
	       { "si_upper", &type_address });
static const struct field *const wrong_key =
	FIELDS({ "si_addr", &type_address }, { NULL, &type_ulong }, { "si_pkey", &type_uint });
static const struct field *const perf_trap =
	FIELDS({ "si_addr", &type_address }, { "si_perf_data", &type_xlong },
	       { "si_perf_type", ENUM(perf_types) }, { "si_perf_flags", &type_xint });
static const struct field *const ready = FIELDS({ "si_band", &type_long }, { "si_fd", &type_int });
static const struct field *const denied =
	FIELDS({ "si_call_addr", &type_address },
	       { "si_syscall", TYPE(show_denied_call, .element = &type_int, .length = 2) },
	       { "si_arch", ENUM(audit_arches), FIELD_PLACED, BY_WORD(12, 8) });

/* The codes that the kernel gives a signal of its own making. */
static const struct names *const own_codes[] = {
	[SIGILL] = &illegal_codes,    [SIGTRAP] = &trap_codes,	 [SIGBUS] = &bus_codes,
	[SIGFPE] = &arithmetic_codes, [SIGSEGV] = &segv_codes,	 [SIGCHLD] = &child_codes,
	[SIGIO] = &poll_codes,	      [SIGSYS] = &syscall_codes,
};

static const struct field *details_from_user(int code)
{
	if (code == SI_USER || code == SI_TKILL)
		return sender;
	if (code == SI_TIMER)
		return timer;
	return code == SI_SIGIO ? ready : queued;
}

static const struct field *details_from_kernel(int signo, int code, const u8 *details)
{
	if (signo == SIGCHLD)
		return code == CLD_EXITED ? child_exited : child_signalled;
	if (signo == SIGBUS && (code == K_BUS_MCEERR_AR || code == K_BUS_MCEERR_AO))
		return broken_memory;
	if (signo == SIGSEGV && (code == K_SEGV_BNDERR || code == K_SEGV_PKUERR))
		return code == K_SEGV_BNDERR ? out_of_bounds : wrong_key;
	if (signo == SIGTRAP && code == K_TRAP_PERF)
		return perf_trap;
	if (signo == SIGILL || signo == SIGTRAP || signo == SIGBUS || signo == SIGFPE ||
	    signo == SIGSEGV)
		return fault;
	if (signo == SIGIO)
		return code == SI_KERNEL ? NULL : ready;
	if (signo == SIGSYS)
		return denied;
	return load_unsigned(details, 8) ? queued : NULL;
}

static void put_code(const struct decoder *d, int signo, int code)
{
	const char *name = name_of(d, &sender_codes, (u32)code);

	if (!name && (size_t)signo < ARRAY_SIZE(own_codes) && own_codes[signo])
		name = name_of(d, own_codes[signo], (u32)code);
	put_word(d, "si_code", name, (u32)code, BASE_HEX);
}

static void put_siginfo(const struct decoder *d, const char *name, const u8 *raw, bool partial)
{
	int signo = load_signed(raw, 4), error = load_signed(raw + 4, 4),
	    code = load_signed(raw + 8, 4);
	size_t start = d->abi->long_size == 4 ? 12 : 16;
	const struct field *details = code <= 0 ? details_from_user(code) :
						  details_from_kernel(signo, code, raw + start);

	begin_group(d, name, GROUP_STRUCT);
	if (signo) {
		show_as(d, "si_signo", &type_signo, signo);
		put_code(d, signo, code);
		if (error)
			show_as(d, "si_errno", &type_errno, error);
		if (partial && details)
			put_more(d);
		else if (details)
			show_fields(d, details, raw + start, SIGINFO_SIZE - start);
	}
	end_group(d);
}

void show_siginfo(const struct decoder *d, const struct value *v)
{
	put_siginfo(d, v->name, v->bytes, false);
}

const struct type type_siginfo = { show_siginfo, .size = BYTES(SIGINFO_SIZE) };

void format_signal(struct writer *w, const struct record_signal *signal)
{
	struct decoder d = { w, NULL, &abis[ABI_X86_64], .verbose = true };

	put_siginfo(&d, "info", signal->info, signal->head.flags & SIGNAL_PARTIAL);
}
