/* Who a thread is, and what it is doing. */
#include <stdlib.h>

#include "host/proc.h"

static unsigned long number_field(const char *text, const char *label)
{
	const char *value = proc_field(text, label);

	return value ? strtoul(value, NULL, 10) : 0;
}

/* The first line is "Name:\t" and the name, with newlines and backslashes escaped. */
static void parse_comm(char comm[COMM_SIZE], const char *text)
{
	const char *at = text + strlen("Name:\t");

	for (size_t len = 0; len < COMM_SIZE - 1 && *at && *at != '\n'; len++) {
		char c = *at++;

		if (c == '\\' && *at)
			c = *at++ == 'n' ? '\n' : '\\';
		comm[len] = c;
	}
}

bool proc_read_status(pid_t tid, struct proc_status *status)
{
	struct buffer buf = { 0 };
	const char *text = proc_read(&buf, tid, "status");
	const char *state = text ? proc_field(text, "State") : NULL;

	*status = (struct proc_status){ .uid = UID_UNKNOWN };
	if (state) {
		status->pid = number_field(text, "Tgid");
		status->parent = number_field(text, "PPid");
		status->tracer = number_field(text, "TracerPid");
		status->uid = number_field(text, "Uid");
		status->nr_threads = number_field(text, "Threads");
		status->state = *state;
		/* A thread that exits also lacks memory, but it gives up its umask soon after. */
		status->kernel_thread = proc_field(text, "Umask") && !proc_field(text, "VmSize");
		parse_comm(status->comm, text);
	}
	buffer_release(&buf);
	return status->pid > 0;
}

pid_t proc_process_of(pid_t tid)
{
	struct proc_status status;

	return proc_read_status(tid, &status) ? status.pid : -ESRCH;
}

u64 proc_cpu_time(pid_t tid)
{
	struct buffer buf = { 0 };
	u64 time = strtoull(proc_read(&buf, tid, "schedstat") ?: "", NULL, 10);

	buffer_release(&buf);
	return time;
}

u32 proc_add_strings(struct buffer *batch, size_t offset, enum item_kind kind, pid_t tid,
		     const char *name)
{
	/* The arguments and the environment must both fit in one record, beside an exec's paths. */
	const size_t limit = RECORD_MAX / 2 - (kind == ITEM_ARGS ? 1 : 8) * KIB;
	struct buffer text = { 0 };
	struct item *item;
	u32 count = 0;

	if (proc_read(&text, tid, name) && (text.len || kind != ITEM_ARGS)) {
		/* A program that rewrites its title may leave the last NUL out. */
		if (text.len && text.data[text.len - 1])
			buffer_char(&text, '\0');
		for (size_t i = 0; i < text.len; i++)
			count += !text.data[i];
		item = item_add(batch, offset, kind, text.len, text.data, MIN(text.len, limit));
		if (item && text.len > limit)
			item->flags |= ITEM_CUT;
	}
	buffer_release(&text);
	return count;
}

bool proc_describe_thread(struct buffer *batch, pid_t tid, u64 time)
{
	size_t offset = batch->len;
	struct proc_status status;
	struct record_thread *rec;

	if (!proc_read_status(tid, &status))
		return false;
	rec = record_add(batch, RECORD_THREAD, tid, time);
	rec->pid = status.pid;
	rec->parent = status.parent;
	rec->uid = status.uid;
	memcpy(rec->comm, status.comm, COMM_SIZE);
	if (tid == status.pid)
		proc_add_strings(batch, offset, ITEM_ARGS, tid, "cmdline");
	return true;
}

/*
 * /proc does not give a call's ABI, but the instruction before the return address does. A call
 * through i386's vDSO returns to just after an int $0x80, however it came in.
 */
bool proc_find_abi(pid_t tid, struct registers *regs)
{
	static const struct {
		enum abi_id abi;
		size_t size;
		u8 code[4];
	} traps[] = {
#ifdef __aarch64__
		{ ABI_AARCH64, 4, { 0x01, 0x00, 0x00, 0xd4 } },
#else
		{ ABI_X86_64, 2, { 0x0f, 0x05 } },
		{ ABI_I386, 2, { 0xcd, 0x80 } },
#endif
	};
	size_t size = traps[0].size;
	u8 code[4];

	if (proc_read_memory(tid, regs->ip - size, code, size) != size)
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(traps); i++) {
		if (!memcmp(code, traps[i].code, size)) {
			regs->abi = traps[i].abi;
			return true;
		}
	}
	return false;
}

/* The file holds "running", or -1 outside a call, or the number, arguments, sp and ip. */
static bool parse_call(char *text, struct registers *regs)
{
	char *at;

	regs->nr = strtol(text, &at, 10);
	if (at == text || regs->nr < 0)
		return false;
	for (size_t i = 0; i < NR_ARGS; i++)
		regs->args[i] = strtoull(at, &at, 16);
	regs->sp = strtoull(at, &at, 16);
	regs->ip = strtoull(at, &at, 16);
	return regs->ip;
}

bool proc_blocked_call(pid_t tid, struct registers *regs)
{
	struct buffer buf = { 0 };
	char *text = proc_read(&buf, tid, "syscall");
	bool found = text && parse_call(text, regs) && proc_find_abi(tid, regs);
	struct proc_status status;

	buffer_release(&buf);
	/* A stopped thread still has the registers of the last call that it made. */
	if (!found || !proc_read_status(tid, &status) || strchr("TtZX", status.state))
		return false;
	for (size_t i = 0; i < NR_ARGS && regs->abi == ABI_I386; i++)
		regs->args[i] = (u32)regs->args[i];
	return true;
}
