#include "base/span.h"
#include "record/causes.h"

bool reason_of(const struct record *rec, struct failure_reason *reason)
{
	const struct item *item = rec ? item_find(rec, ITEM_REASON) : NULL;

	if (!item || item->key >= NR_REASON_KINDS)
		return false;
	reason->kind = item->key;
	reason->path = (struct span){ item_payload(item), item->len };
	return list_next(&reason->path, &reason->text);
}

bool sender_of(const struct record *rec, struct sender *sender)
{
	const struct item *item = rec ? item_find(rec, ITEM_SENDER) : NULL;

	if (!item)
		return false;
	memcpy(sender, item_payload(item), sizeof(*sender));
	sender->comm[COMM_SIZE - 1] = sender->parent_comm[COMM_SIZE - 1] = '\0';
	return sender->kind < NR_SENDER_KINDS;
}

const char *reason_kind_name(enum reason_kind kind)
{
	static const char *const names[NR_REASON_KINDS] = {
		[REASON_PERMISSION] = "permission",
		[REASON_MISSING] = "missing",
		[REASON_REMOVED] = "removed",
		[REASON_DANGLING_LINK] = "dangling_link",
		[REASON_WRONG_KIND] = "wrong_kind",
		[REASON_NO_INTERPRETER] = "no_interpreter",
		[REASON_NO_LOADER] = "no_loader",
		[REASON_READ_ONLY] = "read_only",
		[REASON_NO_EXEC] = "noexec",
		[REASON_NO_BLOCKS] = "no_blocks",
		[REASON_NO_INODES] = "no_inodes",
		[REASON_FD_LIMIT] = "fd_limit",
		[REASON_ADDRESS_TAKEN] = "address_taken",
		[REASON_LOCKED] = "locked",
		[REASON_SECCOMP] = "seccomp",
		[REASON_CAPABILITY] = "capability",
	};

	return names[kind];
}

const char *sender_kind_name(enum sender_kind kind)
{
	return kind == SENDER_PROCESS ? "process" : kind == SENDER_KERNEL ? "kernel" : "oom_killer";
}

static void add_process(struct buffer *out, const char *comm, u32 pid)
{
	if (pid)
		buffer_printf(out, *comm ? "%s[%u]" : "%sprocess %u", comm, pid);
	else
		buffer_printf(out, "%s outside our pid namespace", *comm ? comm : "a process");
}

void sender_describe(struct buffer *out, const struct sender *sender)
{
	bool has_uid = sender->uid != UID_UNKNOWN;

	if (sender->kind != SENDER_PROCESS) {
		buffer_text(out, sender->kind == SENDER_KERNEL ? "the kernel" : "the OOM killer");
		return;
	}
	add_process(out, sender->comm, sender->pid);
	if (has_uid)
		buffer_printf(out, " (uid %u", sender->uid);
	if (sender->parent) {
		buffer_text(out, has_uid ? ", child of " : " (child of ");
		add_process(out, sender->parent_comm, sender->parent);
	}
	if (has_uid || sender->parent)
		buffer_char(out, ')');
}

void sent_signal_add(struct buffer *batch, u32 tid, u64 time, int signo,
		     const struct sender *sender)
{
	size_t offset = batch->len;
	struct record_signal *rec = record_add(batch, RECORD_SIGNAL, tid, time);

	rec->head.flags = SIGNAL_SENT;
	memcpy(rec->info, &signo, sizeof(signo));
	item_add(batch, offset, ITEM_SENDER, 0, sender, sizeof(*sender));
}
