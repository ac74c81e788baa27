#include <stdlib.h>

#include "host/code_file.h"
#include "stacks.h"

struct attempt {
	struct stack_taker *taker;
	const struct stack_request *request;
	struct thread_stack *stack;
	bool has_moved;
};

void stack_taker_open(struct stack_taker *taker, unsigned int detail)
{
	code_files_want_lines(detail > 1);
	taker->unwinder = detail ? unwinder_create(detail) : NULL;
}

void stack_taker_close(struct stack_taker *taker)
{
	unwinder_free(taker->unwinder);
	register_reader_close(&taker->reader);
}

static u64 count_switches(struct buffer *text, pid_t tid)
{
	const char *status = proc_read(text, tid, "status") ?: "";

	return strtoull(proc_field(status, "voluntary_ctxt_switches") ?: "", NULL, 10) +
	       strtoull(proc_field(status, "nonvoluntary_ctxt_switches") ?: "", NULL, 10);
}

/* /proc/TID/syscall ends with the two registers, in a call or not, unless it says "running". */
static struct standstill standstill_of(pid_t tid)
{
	struct standstill standstill = { 0 };
	struct buffer text = { 0 };
	char *rest = proc_read(&text, tid, "syscall");

	while (rest && (rest = strchr(rest, ' '))) {
		standstill.sp = standstill.ip;
		standstill.ip = strtoull(++rest, NULL, 16);
	}
	standstill.switches = count_switches(&text, tid);
	buffer_release(&text);
	return standstill;
}

static bool has_moved(const struct stack_request *request)
{
	struct standstill now = standstill_of(request->tid);

	return memcmp(&now, &request->standstill, sizeof(now)) != 0;
}

struct standstill stack_taker_prepare(struct stack_taker *taker, pid_t pid, pid_t tid)
{
	struct buffer batch = { 0 };
	const struct record *rec;

	if (!taker->unwinder)
		return (struct standstill){ 0 };
	if (taker->pid != pid && glimpse_mappings(&batch, tid, pid)) {
		batch_for_each(&batch, rec)
			unwinder_mapping(taker->unwinder, rec);
		taker->pid = pid;
	}
	buffer_release(&batch);
	return standstill_of(tid);
}

static void walk(const struct attempt *attempt, enum abi_id abi, const struct raw_stack *registers,
		 bool is_partial)
{
	const struct stack_request *request = attempt->request;
	const struct registers *call = request->call;
	struct still_thread thread = { request->tid, abi, *registers, is_partial,
				       call && call->abi == abi ? call->args : NULL };

	attempt->stack->is_whole = unwinder_walk_thread(
		attempt->taker->unwinder, request->status->pid, &thread, &attempt->stack->frames);
}

static void walk_from_proc(const struct attempt *attempt)
{
	const struct stack_request *request = attempt->request;
	struct raw_stack registers = { request->standstill.ip, request->standstill.sp };

	/* Outside a call, only an address can rule out a 32-bit program. */
	if (request->call)
		walk(attempt, request->call->abi, &registers, true);
	else if (registers.sp > UINT32_MAX)
		walk(attempt, abi_native()->id, &registers, true);
}

static bool walk_from_bpf(const struct attempt *attempt)
{
	const struct stack_request *request = attempt->request;
	struct raw_stack registers;
	int abi = register_reader_read(&attempt->taker->reader, request->tid, &registers);

	if (abi < 0 || registers.sp != request->standstill.sp)
		return false;
	walk(attempt, abi, &registers, false);
	return true;
}

static void walk_while_stopped(void *context, enum abi_id abi, const struct raw_stack *stopped)
{
	struct attempt *attempt = context;
	const struct standstill *before = &attempt->request->standstill;
	struct raw_stack registers = *stopped;

	/* On aarch64, a call that will restart has already moved the pc back by an instruction. */
	if (abi == ABI_AARCH64 && registers.ip + sizeof(u32) == before->ip)
		registers.ip = before->ip;
	attempt->has_moved = before->ip &&
			     (registers.ip != before->ip || registers.sp != before->sp);
	walk(attempt, abi, &registers, false);
}

static bool may_stop(const struct stack_request *request)
{
	char state = request->status->state;

	return state == 'R' || state == 'T' ||
	       (state == 'S' && request->call && glimpse_spares_call(request->tid, request->call));
}

/* Reading files takes long enough for a thread to go on to a call that a stop would disturb. */
static void walk_from_ptrace(struct attempt *attempt)
{
	const struct stack_request *request = attempt->request;

	unwinder_read_files(attempt->taker->unwinder, request->status->pid);
	attempt->has_moved = request->standstill.ip ? has_moved(request) :
						      standstill_of(request->tid).ip;
	if (!attempt->has_moved)
		glimpse_stopped(request->tid, walk_while_stopped, attempt);
}

bool stack_taker_take(struct stack_taker *taker, const struct stack_request *request,
		      struct thread_stack *stack)
{
	struct attempt attempt = { taker, request, stack };
	bool is_done = false;

	if (request->standstill.ip) {
		walk_from_proc(&attempt);
		is_done = stack->is_whole || walk_from_bpf(&attempt);
		attempt.has_moved = has_moved(request);
	} else {
		attempt.has_moved = request->call || request->status->state != 'R';
	}
	if (!is_done && !attempt.has_moved && may_stop(request))
		walk_from_ptrace(&attempt);
	if (attempt.has_moved) {
		stack->frames.len = 0;
		stack->is_whole = false;
	}
	return !attempt.has_moved;
}
