/* The set of processes that did something. All zeroes is an empty set. */
#pragma once

#include "report.h"

struct actors {
	struct actor *sorted;
	size_t count;
};

/* The process of @thread, under the name of its main thread. */
struct actor actor_of(const struct collector *collector, const struct thread *thread);

/* A set lists a few hundred, and after them MORE_ACTORS. @owner counts the memory. */
void actors_add(struct collector *owner, struct actors *actors, struct actor actor);
void actors_move(struct collector *owner, struct actors *into, struct actors *from);
void actors_release(struct actors *actors);

static inline void table_set_actors(struct table *table, size_t column, const struct actors *actors)
{
	table_set_data(table, column, actors->sorted, actors->count * sizeof(struct actor));
}
