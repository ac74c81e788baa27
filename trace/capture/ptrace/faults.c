/* Does to a stopped call what the user asked for with -e inject. */
#include "tracer.h"

static struct thread thread_of(const struct tracee *tracee)
{
	struct thread thread = { tracee->tid, tracee->pid, .uid = tracee->uid };

	memcpy(thread.comm, tracee->comm, COMM_SIZE);
	return thread;
}

/* A word at a time: unlike process_vm_writev(), this reaches read-only pages too. */
static bool poke(pid_t tid, u64 addr, const struct buffer *bytes)
{
	size_t done = 0;

	while (done < bytes->len) {
		size_t skipped = (addr + done) % sizeof(long);
		size_t len = MIN(sizeof(long) - skipped, bytes->len - done);
		u64 at = addr + done - skipped;
		long word;

		errno = 0;
		word = ptrace_request(PTRACE_PEEKDATA, tid, at, 0);
		memcpy((char *)&word + skipped, bytes->data + done, len);
		if (errno || ptrace_request(PTRACE_POKEDATA, tid, at, word))
			break;
		done += len;
	}
	return done;
}

static u32 take_step(const struct tracer *tracer, struct tracee *tracee, enum when when)
{
	const struct fault_step *step = &tracee->fault->steps[when];
	u32 done = step->delay ? FAULT_DELAY : 0;

	for (int i = 0; i < NR_ARGS; i++)
		if (poke(tracee->tid, tracee->call.args[i], &step->pokes[i]))
			done |= FAULT_MEMORY;
	if (step->delay)
		tracee->held_until = tracer->now + MIN(step->delay, UINT64_MAX - 1 - tracer->now);
	return done;
}

u32 faults_on_entry(struct tracer *tracer, struct tracee *tracee, const struct record_enter *entry)
{
	const struct registers *call = &tracee->call;
	struct thread thread = thread_of(tracee);
	const struct fault *fault;
	s32 stand_in;

	if (tracee->is_launching && !syscall_set_has(&tracer->effects.execs, call->abi, call->nr))
		return 0;
	fault = injector_enter(tracer->config->injector, &thread, entry);
	if (!fault)
		return 0;
	stand_in = fault->stand_in ? syscall_number(&abis[call->abi], fault->stand_in) : -1;
	if (fault->replaces_call && !registers_set_number(tracee->tid, stand_in))
		return 0;
	tracee->fault = fault;
	tracee->signal_to_give = fault->signo;
	return take_step(tracer, tracee, AT_ENTRY) | (fault->replaces_call ? FAULT_RESULT : 0) |
	       (fault->signo ? FAULT_SIGNAL : 0);
}

u32 faults_before_exit(struct tracer *tracer, struct tracee *tracee, s64 *result)
{
	const struct fault *fault = tracee->fault;
	u32 done = take_step(tracer, tracee, AT_EXIT);

	tracee->fault = NULL;
	if (!fault->replaces_call)
		return done;
	*result = fault->result;
	if (tracee->call.abi == ABI_I386)
		*result = (u32)*result >= (u32)-MAX_ERRNO ? (s64)(s32)*result : (s64)(u32)*result;
	registers_set_result(tracee->tid, *result);
	return done;
}

void faults_after_exit(struct tracer *tracer, struct tracee *tracee, const struct record_exit *exit)
{
	struct thread thread = thread_of(tracee);

	injector_exit(tracer->config->injector, &thread, exit);
}
