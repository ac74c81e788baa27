/* A program of its own, for --blocked -k: it reads one thread's registers and hooks nothing. */
#define WITHOUT_CAST
#include "../saved_registers.h"
#include "ids.h"
#include "registers.h"

char kernel_license[] SEC("license") = "GPL";

SEC("iter/task")
int read_registers(struct bpf_iter__task *context)
{
	u64 level = READ(READ(bpf_get_current_task(), task_struct, thread_pid), pid, level);
	struct task_struct *visited = context->task;
	struct saved_registers saved = { 0 };
	struct user_registers regs;
	u64 task;

	if (!visited || bpf_probe_read_kernel(&regs, sizeof(regs), registers_of(visited)))
		return 0;
	/* The iterator visits only the tasks that the reader's pid namespace has. */
	bpf_probe_read_kernel(&task, sizeof(task), &visited);
	saved.tid = READ(upid_at(READ(task, task_struct, thread_pid), level), upid, nr);
	saved.abi = code_abi(&regs);
	saved_frame(&regs, saved.abi, &saved.registers);
	bpf_seq_write(context->meta->seq, &saved, sizeof(saved));
	return 0;
}
