/* Flags and codes of signals. */
#include <linux/signal.h>

#include "define.h"

/* clang-format off */
const struct names sigaction_flags = {
	LIST(N(SA_RESTORER), N(SA_ONSTACK), N(SA_RESTART), { 0x20000000, "SA_INTERRUPT" },
	     N(SA_NODEFER), N(SA_RESETHAND), N(SA_SIGINFO), N(SA_NOCLDSTOP), N(SA_NOCLDWAIT)),
	.hint = "SA_???",
};

const struct names signal_handlers = {
	LIST({ 0, "SIG_DFL" }, { 1, "SIG_IGN" }, { UINT64_MAX, "SIG_ERR" }),
};

const struct names sigmask_ops = {
	LIST(N(SIG_BLOCK), N(SIG_UNBLOCK), N(SIG_SETMASK)),
	.hint = "SIG_???",
};

const struct names signal_stack_flags = {
	LIST(N(SS_ONSTACK), N(SS_DISABLE), N(SS_AUTODISARM)),
	.hint = "SS_???",
};

const struct names sigevent_methods = {
	LIST(N(SIGEV_SIGNAL), N(SIGEV_NONE), N(SIGEV_THREAD), N(SIGEV_THREAD_ID)),
	.hint = "SIGEV_???",
};

const struct names sender_codes = {
	LIST(N(SI_USER), N(SI_KERNEL), N(SI_QUEUE), N(SI_TIMER), N(SI_MESGQ), N(SI_ASYNCIO),
	     N(SI_SIGIO), N(SI_TKILL), N(SI_DETHREAD), N(SI_ASYNCNL)),
};

const struct names child_codes = {
	LIST(N(CLD_EXITED), N(CLD_KILLED), N(CLD_DUMPED), N(CLD_TRAPPED), N(CLD_STOPPED),
	     N(CLD_CONTINUED)),
};

const struct names illegal_codes = {
	LIST(N(ILL_ILLOPC), N(ILL_ILLOPN), N(ILL_ILLADR), N(ILL_ILLTRP), N(ILL_PRVOPC),
	     N(ILL_PRVREG), N(ILL_COPROC), N(ILL_BADSTK)),
};

const struct names arithmetic_codes = {
	LIST(N(FPE_INTDIV), N(FPE_INTOVF), N(FPE_FLTDIV), N(FPE_FLTOVF), N(FPE_FLTUND),
	     N(FPE_FLTRES), N(FPE_FLTINV), N(FPE_FLTSUB), N(FPE_FLTUNK), N(FPE_CONDTRAP)),
};

const struct names segv_codes = {
	LIST(N(SEGV_MAPERR), N(SEGV_ACCERR), N(SEGV_BNDERR), N(SEGV_PKUERR), N(SEGV_ACCADI),
	     N(SEGV_ADIDERR), N(SEGV_ADIPERR), N(SEGV_MTEAERR), N(SEGV_MTESERR),
	     { 10, "SEGV_CPERR" }),
};

const struct names bus_codes = {
	LIST(N(BUS_ADRALN), N(BUS_ADRERR), N(BUS_OBJERR), N(BUS_MCEERR_AR), N(BUS_MCEERR_AO)),
};

const struct names trap_codes = {
	LIST(N(TRAP_BRKPT), N(TRAP_TRACE), N(TRAP_BRANCH), N(TRAP_HWBKPT), N(TRAP_UNK),
	     N(TRAP_PERF)),
};

const struct names poll_codes = {
	LIST(N(POLL_IN), N(POLL_OUT), N(POLL_MSG), N(POLL_ERR), N(POLL_PRI), N(POLL_HUP)),
};

const struct names syscall_codes = { LIST(N(SYS_SECCOMP), N(SYS_USER_DISPATCH)) };

const struct names audit_arches = {
	LIST({ 0xc000003e, "AUDIT_ARCH_X86_64" }, { 0x40000003, "AUDIT_ARCH_I386" },
	     { 0xc00000b7, "AUDIT_ARCH_AARCH64" }, { 0x40000028, "AUDIT_ARCH_ARM" }),
	.hint = "AUDIT_ARCH_???",
};
