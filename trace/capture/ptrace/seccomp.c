/* --seccomp-bpf: a filter that lets the calls that nobody asked for pass without a stop. */
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tracer.h"

/* At worst, stopping and passing alternate from one number to the next. */
#define FILTER_MAX (NR_ABIS * (2 * PLANS_PER_ABI + 4) + 2)

struct filter_program {
	struct sock_filter code[FILTER_MAX];
	u16 len;
};

static void add_by_name(struct syscall_set *set, const char *name)
{
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++) {
		s32 nr = audit_arch_of(abi) ? syscall_number(&abis[abi], name) : -1;

		if (nr >= 0)
			syscall_set_add(set, abi, nr);
	}
}

void side_effects_find(struct side_effects *effects)
{
	*effects = (struct side_effects){ 0 };
	syscall_set_add_matching(&effects->execs, 0, ACTION_BIT(ACT_EXEC));
	syscall_set_add_matching(&effects->identity, 0, ACTION_BIT(ACT_SET_UID));
	add_by_name(&effects->identity, "prctl");
	syscall_set_add_matching(&effects->mappings, 0, ACTION_BIT(ACT_MAP));
	add_by_name(&effects->mappings, "mprotect");
	add_by_name(&effects->mappings, "pkey_mprotect");
	add_by_name(&effects->mappings, "mremap");
	add_by_name(&effects->filters, "prctl");
	add_by_name(&effects->filters, "seccomp");
	syscall_set_add_matching(&effects->namespaces, 0,
				 ACTION_BIT(ACT_FORK) | ACTION_BIT(ACT_UNSHARE));
	add_by_name(&effects->namespaces, "setns");
	add_by_name(&effects->kills, "kill");
}

static bool takes_stacks(const struct plans *plans)
{
	for (size_t i = 0; i < plans->nr_plans; i++) {
		if (plans->plans[i].flags & PLAN_STACK)
			return true;
	}
	return false;
}

static void choose_stops(struct syscall_set *stops, const struct plans *plans)
{
	bool stacks = takes_stacks(plans);
	struct side_effects effects;

	side_effects_find(&effects);
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++) {
		for (s32 nr = 0; nr < PLANS_PER_ABI; nr++) {
			if (plans->plans[plan_index(abi, nr)].flags & PLAN_WANTED ||
			    syscall_set_has(&effects.execs, abi, nr) ||
			    syscall_set_has(&effects.identity, abi, nr) ||
			    syscall_set_has(&effects.filters, abi, nr) ||
			    (stacks && syscall_set_has(&effects.mappings, abi, nr)))
				syscall_set_add(stops, abi, nr);
		}
	}
}

static void emit(struct filter_program *program, u16 code, u32 operand, u8 skip_if_true)
{
	program->code[program->len++] = (struct sock_filter){ code, skip_if_true, 0, operand };
}

static void emit_verdict(struct filter_program *program, bool stop)
{
	emit(program, BPF_RET | BPF_K, stop ? SECCOMP_RET_TRACE | FILTER_COOKIE : SECCOMP_RET_ALLOW,
	     0);
}

/* One test for each run of numbers with the same verdict. Other ABIs jump past them all. */
static void emit_abi(struct filter_program *program, enum abi_id abi,
		     const struct syscall_set *stops)
{
	u16 jump;

	emit(program, BPF_JMP | BPF_JEQ | BPF_K, audit_arch_of(abi), 1);
	jump = program->len;
	emit(program, BPF_JMP | BPF_JA, 0, 0);
	emit(program, BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr), 0);
	for (s32 nr = 1; nr < PLANS_PER_ABI; nr++) {
		bool below = syscall_set_has(stops, abi, nr - 1);

		if (syscall_set_has(stops, abi, nr) != below) {
			emit(program, BPF_JMP | BPF_JGE | BPF_K, nr, 1);
			emit_verdict(program, below);
		}
	}
	emit_verdict(program, syscall_set_has(stops, abi, NR_SYSCALLS));
	program->code[jump].k = program->len - jump - 1;
}

static bool install(struct filter_program *program)
{
	struct sock_fprog header = { program->len, program->code };

	/* Without the flag, some kernels slow a filtered program down with Spectre mitigations. */
	return !syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
			&header);
}

/* If this fails, the engine never sees the filter at work, and goes on stopping at every call. */
void ptrace_install_seccomp(const void *plans)
{
	struct filter_program program = { .len = 0 };
	struct syscall_set stops = { 0 };

	choose_stops(&stops, plans);
	emit(&program, BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, arch), 0);
	for (enum abi_id abi = 0; abi < NR_ABIS; abi++) {
		if (audit_arch_of(abi))
			emit_abi(&program, abi, &stops);
	}
	emit_verdict(&program, true);

	/* Giving up set-uid programs is the price of a filter, for those without CAP_SYS_ADMIN. */
	if (!install(&program) && errno == EACCES && !prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
		install(&program);
}
