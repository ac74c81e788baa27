/* The programs on signals. Their tracepoints run with interrupts off, so none is skipped. */
#pragma once

#include "calls.h"
#include "life.h"

#define SIGCHLD 17
#define CLD_STOPPED 5
#define SI_USER 0
#define SI_KERNEL 0x80

/* What the kernel passes in place of a siginfo. */
#define SEND_SIG_NOINFO 0
#define SEND_SIG_PRIV 1

enum { SIGNAL_WAS_QUEUED, SIGNAL_WAS_IGNORED, SIGNAL_WAS_PENDING };

/* The start of a siginfo, as kill() and SIGCHLD fill it. */
struct sender_info {
	s32 signo, error, code, padding;
	u32 pid, uid;
	s32 status;
};

INLINE void load_info(struct record_signal *rec, s32 signo, u64 info)
{
	struct sender_info *sender = (struct sender_info *)rec->info;

	if (info > SEND_SIG_PRIV) {
		bpf_probe_read_kernel(rec->info, sizeof(rec->info), (void *)info);
		return;
	}
	sender->signo = signo;
	sender->code = info == SEND_SIG_PRIV ? SI_KERNEL : SI_USER;
	if (info == SEND_SIG_NOINFO) {
		sender->pid = pid_of(bpf_get_current_task());
		sender->uid = uid_of(bpf_get_current_task());
	}
}

/* The stack shows where a program crashed. It is too large for the ring of events. */
INLINE bool send_with_stack(const struct record_signal *signal, u32 tid)
{
	const struct user_registers *regs = registers_of(bpf_get_current_task_btf());
	struct cpu_ring *ring = ring_of_cpu();
	struct draft *d;
	bool sent = false;

	if (!ring || !ring_acquire(ring, WRITER_SIGNAL))
		return false;
	d = draft_begin(ring, sizeof(*signal), RECORD_SIGNAL, tid);
	if (d) {
		__builtin_memcpy(((struct record_signal *)d)->info, signal->info, SIGINFO_SIZE);
		copy_stack(&ring->capture, d, regs, code_abi(regs));
		sent = draft_commit(ring, d);
	}
	ring_release(ring, WRITER_SIGNAL);
	return sent;
}

SEC("raw_tp/signal_deliver")
int on_delivery(const u64 *arguments)
{
	u64 task = bpf_get_current_task();
	struct record_signal rec = { 0 };

	if ((s32)arguments[0] == SIGKILL || !(state_of_task(task) & STATE_TRACED))
		return 0;
	load_info(&rec, (s32)arguments[0], arguments[1]);
	if (!settings.stacks || !send_with_stack(&rec, tid_of(task)))
		event_send(&rec.head, sizeof(rec), RECORD_SIGNAL, tid_of(task));
	return 0;
}

/* No tracepoint says that a process stopped. But its last thread to stop tells the parent. */
INLINE void note_stop(const struct sender_info *info, u64 receiver)
{
	u64 task = bpf_get_current_task(), leader = READ(task, task_struct, group_leader);
	struct record stop = { .flags = info->status };

	if (state_of_task(task) & STATE_TRACED &&
	    receiver == READ(leader, task_struct, real_parent))
		event_send(&stop, sizeof(stop), RECORD_STOP, tid_of(task));
}

struct sent_signal {
	struct record_signal signal;
	struct item item;
	struct sender sender;
};

INLINE void copy_name(char name[COMM_SIZE], u64 task)
{
	bpf_probe_read_kernel_str(
		name, COMM_SIZE,
		(void *)(READ(task, task_struct, group_leader) + OFFSET(task_struct, comm)));
}

/* The running task is the sender, if the signal's code says that it has one. */
GLOBAL int send_sender(u32 tid, s32 signo, s32 code)
{
	struct sent_signal sent = { .signal.head.flags = SIGNAL_SENT,
				    .item = { sizeof(struct sender), ITEM_SENDER } };
	u64 task = bpf_get_current_task(), parent = READ(task, task_struct, real_parent);

	((struct sender_info *)sent.signal.info)->signo = signo;
	if (signal_code_has_sender(code)) {
		sent.sender.pid = pid_of(task);
		sent.sender.uid = uid_of(task);
		sent.sender.parent = pid_of(parent);
		copy_name(sent.sender.comm, task);
		copy_name(sent.sender.parent_comm, parent);
	} else if (signo == SIGKILL) {
		sent.sender.kind = SENDER_KERNEL;
	} else {
		return 0;
	}
	event_send(&sent.signal.head, sizeof(sent), RECORD_SIGNAL, tid);
	return 0;
}

/* Two kinds of signal are never delivered to a task that is not ptraced, so they are taken here. */
SEC("raw_tp/signal_generate")
int on_sending(const u64 *arguments)
{
	u64 receiver = arguments[2], process = READ(receiver, task_struct, signal);
	s32 signo = (s32)arguments[0], outcome = (s32)arguments[4];
	struct record_signal rec = { 0 };
	bool is_ending;

	load_info(&rec, signo, arguments[1]);
	if (signo == SIGCHLD && ((struct sender_info *)rec.info)->code == CLD_STOPPED)
		note_stop((struct sender_info *)rec.info, receiver);
	if (!(state_of_task(receiver) & STATE_TRACED))
		return 0;
	if (wants_senders() && outcome != SIGNAL_WAS_PENDING)
		send_sender(tid_of(receiver), signo, ((struct sender_info *)rec.info)->code);
	if (signo == SIGKILL)
		return 0;

	is_ending = READ(process, signal_struct, flags) & SIGNAL_GROUP_EXIT;
	if (outcome == SIGNAL_WAS_IGNORED && !is_ending)
		rec.head.flags = SIGNAL_IGNORED;
	else if (outcome == SIGNAL_WAS_QUEUED && is_ending &&
		 READ(process, signal_struct, group_exit_code) == (u64)signo)
		rec.head.flags = SIGNAL_FATAL;
	else
		return 0;
	event_send(&rec.head, sizeof(rec), RECORD_SIGNAL, tid_of(receiver));
	return 0;
}
