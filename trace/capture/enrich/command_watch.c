#include "capture/command_watch.h"
#include "syscalltbl/syscall.h"

static bool is_exec(const struct record *rec)
{
	const struct record_enter *entry = (const struct record_enter *)rec;
	const struct syscall *row = syscall_by_number(&abis[entry_abi(rec)], entry->nr);

	return row && row->action == ACT_EXEC;
}

/* For a record of the command, before it runs. Returns whether it belongs in the trace. */
static bool follow_start(struct watch *watch, const struct record *rec)
{
	if (rec->type == RECORD_EXEC) {
		watch->phase = COMMAND_RUNS;
	} else if (watch->phase == COMMAND_WAITS && rec->type == RECORD_ENTER && is_exec(rec)) {
		watch->phase = COMMAND_EXECS;
	} else if (watch->phase == COMMAND_EXECS && rec->type == RECORD_EXIT) {
		watch->phase = ((const struct record_exit *)rec)->result ? COMMAND_FAILED :
									   COMMAND_RUNS;
	} else if (watch->phase != COMMAND_EXECS) {
		return rec->type != RECORD_ENTER && rec->type != RECORD_EXIT &&
		       rec->type != RECORD_SAMPLE && rec->type != RECORD_SCHED;
	}
	return true;
}

static void hide_own_calls(struct watch *watch, struct buffer *batch)
{
	size_t kept = 0;

	for (size_t at = 0, size; at < batch->len; at += size) {
		const struct record *rec = (const struct record *)(batch->data + at);

		size = record_size(rec);
		if (rec->tid == watch->command && watch->phase != COMMAND_RUNS &&
		    !follow_start(watch, rec))
			continue;
		memmove(batch->data + kept, rec, size);
		kept += size;
	}
	batch->len = kept;
}

void watch_batch(struct watch *watch, struct buffer *batch)
{
	const struct record *rec;

	if (watch->phase != COMMAND_RUNS)
		hide_own_calls(watch, batch);
	batch_for_each(batch, rec) {
		if (likely(rec->type == RECORD_ENTER || rec->type == RECORD_EXIT))
			continue;
		if (rec->type == RECORD_LOSS)
			loss_add(&watch->lost, (const struct record_loss *)rec);
		else if (rec->type == RECORD_STOP)
			watch->command_stopped = true;
		else if (rec->type == RECORD_DEATH && rec->tid == watch->command)
			watch->command_died = !(rec->flags & (DEATH_BY_EXEC | DEATH_DETACHED));
	}
}
