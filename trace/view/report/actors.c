#include <stdlib.h>

#include "actors.h"
#include "base/tally.h"
#include "model/model.h"

#define ACTORS_MAX 255

struct actor actor_of(const struct collector *collector, const struct thread *thread)
{
	const struct thread *leader = thread;
	struct actor actor = { .pid = thread->pid };

	if (thread->tid != thread->pid)
		leader = model_thread(collector->context->model, thread->pid) ?: thread;
	memcpy(actor.comm, leader->comm, strnlen(leader->comm, COMM_SIZE - 1));
	return actor;
}

static size_t size_of(size_t count)
{
	return count ? ALLOCATION_OVERHEAD + count * sizeof(struct actor) : 0;
}

static int compare(const struct actor *a, const struct actor *b)
{
	if (a->pid != b->pid)
		return a->pid < b->pid ? -1 : 1;
	return memcmp(a->comm, b->comm, COMM_SIZE);
}

void actors_add(struct collector *owner, struct actors *actors, struct actor actor)
{
	size_t low = 0, high = actors->count;

	while (low < high) {
		size_t middle = (low + high) / 2;
		int order = compare(&actor, &actors->sorted[middle]);

		if (!order)
			return;
		if (order < 0)
			high = middle;
		else
			low = middle + 1;
	}
	if (actors->count > ACTORS_MAX)
		return;
	if (actors->count == ACTORS_MAX) {
		actor = (struct actor){ MORE_ACTORS };
		low = actors->count;
	}
	owner->actors_size += size_of(actors->count + 1) - size_of(actors->count);
	/* The array is full when its count is a power of two. */
	if (!(actors->count & (actors->count - 1)))
		actors->sorted = xresize(actors->sorted, MAX(2 * actors->count, 1), sizeof(actor));
	memmove(&actors->sorted[low + 1], &actors->sorted[low],
		(actors->count++ - low) * sizeof(actor));
	actors->sorted[low] = actor;
}

void actors_move(struct collector *owner, struct actors *into, struct actors *from)
{
	for (size_t i = 0; i < from->count; i++)
		actors_add(owner, into, from->sorted[i]);
	owner->actors_size -= size_of(from->count);
	actors_release(from);
}

void actors_release(struct actors *actors)
{
	free(actors->sorted);
	*actors = (struct actors){ 0 };
}
