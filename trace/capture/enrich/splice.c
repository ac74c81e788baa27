#include "splice.h"
#include "base/idmap.h"

static const struct record *record_at(const struct buffer *batch, size_t offset)
{
	return offset < batch->len ? (const struct record *)(batch->data + offset) : NULL;
}

void splice_by_time(struct buffer *batch, struct buffer *added, struct buffer *spare)
{
	struct buffer old = *batch;
	const struct record *rec, *other;
	size_t done = 0;

	if (!added->len)
		return;
	*batch = *spare;
	batch->len = 0;
	batch_for_each(added, rec) {
		while ((other = record_at(&old, done)) && other->time < rec->time) {
			record_copy(batch, other);
			done += record_size(other);
		}
		record_copy(batch, rec);
	}
	for (; (other = record_at(&old, done)); done += record_size(other))
		record_copy(batch, other);
	added->len = 0;
	*spare = old;
}

/* Maps each tid to its first record in @batch that outdates what /proc said of its call. */
static void find_first_moves(struct idmap *moves, const struct buffer *batch)
{
	struct record *rec;

	batch_for_each(batch, rec) {
		bool is_move = rec->type == RECORD_ENTER || rec->type == RECORD_EXIT ||
			       rec->type == RECORD_EXEC || rec->type == RECORD_DEATH;

		if (is_move && !idmap_get(moves, rec->tid))
			idmap_put(moves, rec->tid, rec);
	}
}

/* /proc is read after the snapshot's time. An entry from then on may be that of the same call. */
static bool is_outdated(const struct record *snapshot, const struct record *move)
{
	return move && (move->time <= snapshot->time ||
			(move->type == RECORD_ENTER && !(move->flags & ENTER_INFERRED)));
}

void splice_snapshots(struct buffer *out, struct buffer *snapshots, const struct buffer *batch,
		      bool caught_up)
{
	u64 start = batch->len ? record_at(batch, 0)->time : ~0ULL;
	struct buffer waiting = { 0 };
	struct idmap moves = { 0 };
	struct record *rec;

	find_first_moves(&moves, batch);
	batch_for_each(snapshots, rec) {
		const struct record *move = idmap_get(&moves, rec->tid);

		if (rec->type == RECORD_ENTER && is_outdated(rec, move))
			continue;
		if (rec->type == RECORD_ENTER && !caught_up && !move) {
			record_copy(&waiting, rec);
			continue;
		}
		rec->time = MIN(rec->time, start);
		record_copy(out, rec);
	}
	idmap_release(&moves, NULL);
	buffer_release(snapshots);
	*snapshots = waiting;
}
