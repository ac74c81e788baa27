#include <stdlib.h>

#include "private.h"

void *pool_take(struct pool *pool, size_t size)
{
	void **object = pool->spare;

	if (unlikely(!object))
		return xalloc(size);
	pool->spare = *object;
	return memset(object, 0, size);
}

void pool_give(struct pool *pool, void *object)
{
	*(void **)object = pool->spare;
	pool->spare = object;
}

void pool_release(struct pool *pool)
{
	while (pool->spare) {
		void **object = pool->spare;

		pool->spare = *object;
		free(object);
	}
}
