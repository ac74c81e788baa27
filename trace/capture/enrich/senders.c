#include <signal.h>
#include <sys/wait.h>

#include "host/proc.h"
#include "record/causes.h"
#include "senders.h"

#define SENT_MAX 4096

struct sent_key {
	u32 pid;
	int signo;
};

struct sent {
	struct sender sender;
	bool has_arrived;
	bool has_rival; /* Another process sent the same signal before this one arrived. */
};

static struct sent *find(const struct senders *senders, u32 pid, int signo)
{
	struct sent_key key = { pid, signo };

	return tally_find(&senders->sent, (struct span){ (const char *)&key, sizeof(key) });
}

static void look_up(const struct callers *callers, u32 pid, struct proc_status *status)
{
	const struct caller *caller = idmap_get(&callers->by_tid, pid);

	if (pid && proc_read_status((pid_t)pid, status))
		return;
	*status = (struct proc_status){ .uid = UID_UNKNOWN };
	if (caller) {
		status->parent = (pid_t)caller->thread.parent;
		status->uid = caller->thread.uid;
		memcpy(status->comm, caller->thread.comm, COMM_SIZE);
	}
}

/* Only the bpf engine sees the sender at that very moment. The others have its number. */
static void complete(const struct callers *callers, struct sender *sender)
{
	struct proc_status status;

	look_up(callers, sender->pid, &status);
	memcpy(sender->comm, status.comm, COMM_SIZE);
	sender->uid = sender->uid == UID_UNKNOWN ? status.uid : sender->uid;
	sender->parent = status.parent;
	look_up(callers, sender->parent, &status);
	memcpy(sender->parent_comm, status.comm, COMM_SIZE);
}

void senders_note(struct senders *senders, const struct callers *callers,
		  const struct thread *receiver, const struct record_signal *rec)
{
	struct sent_key key = { receiver->pid, (int)load_signed(rec->info, sizeof(s32)) };
	struct sent *sent = find(senders, key.pid, key.signo), next = { 0 };

	/* The kernel raises these two in the name of the very process whose write has failed. */
	if (!sender_of(&rec->head, &next.sender) ||
	    ((key.signo == SIGPIPE || key.signo == SIGXFSZ) && next.sender.pid == receiver->pid) ||
	    (sent && key.signo == SIGKILL))
		return;
	if (next.sender.kind == SENDER_PROCESS && !next.sender.comm[0])
		complete(callers, &next.sender);
	next.has_rival = sent && !sent->has_arrived && sent->sender.pid != next.sender.pid;
	if (senders->sent.count == SENT_MAX)
		tally_remove(&senders->sent, tally_next(&senders->sent, NULL));
	sent = tally_get(&senders->sent, (struct span){ (const char *)&key, sizeof(key) },
			 sizeof(*sent));
	*sent = next;
}

static const struct sender *sender_of_signal(struct senders *senders, u32 pid,
					     const struct record_signal *rec)
{
	siginfo_t info;
	struct sent *sent;

	memcpy(&info, rec->info, sizeof(rec->info));
	sent = find(senders, pid, info.si_signo);
	if (!sent)
		return NULL;
	if (sent->has_rival && (u32)info.si_pid != sent->sender.pid)
		return NULL;
	if (sent->has_arrived || !signal_code_has_sender(info.si_code)) {
		tally_remove(&senders->sent, sent);
		return NULL;
	}
	sent->has_arrived = true;
	return &sent->sender;
}

static const struct sender *sender_of_death(const struct senders *senders, u32 pid,
					    const struct record_death *death)
{
	static const struct sender oom_killer = { SENDER_OOM_KILLER };
	int signo = WIFSIGNALED(death->status) ? WTERMSIG(death->status) : 0;
	const struct sent *sent = find(senders, pid, signo);

	if (death->head.flags & ~DEATH_OF_GROUP)
		return NULL;
	/* The OOM killer also marks a process that is dying anyway. */
	if (signo == SIGKILL && death->is_oom_victim &&
	    (!sent || sent->sender.kind == SENDER_KERNEL))
		return &oom_killer;
	return sent && (sent->has_arrived || signo == SIGKILL) ? &sent->sender : NULL;
}

void senders_find(struct senders *senders, const struct thread *receiver, const struct record *rec,
		  struct buffer *items)
{
	const struct sender *sender =
		rec->type == RECORD_SIGNAL ?
			sender_of_signal(senders, receiver->pid, (const void *)rec) :
			sender_of_death(senders, receiver->pid, (const void *)rec);

	if (sender)
		items_append(items, (struct item){ .kind = ITEM_SENDER },
			     (struct span){ (const char *)sender, sizeof(*sender) },
			     (struct span){ 0 });
}

void senders_forget_process(struct senders *senders, u32 pid)
{
	for (int signo = 1; signo < NSIG && senders->sent.count; signo++) {
		struct sent *sent = find(senders, pid, signo);

		if (sent)
			tally_remove(&senders->sent, sent);
	}
}
