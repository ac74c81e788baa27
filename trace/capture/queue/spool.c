#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "spool.h"

/*
 * Records repeat so much that even this level shrinks them severalfold, faster than a disk writes.
 */
#define COMPRESSION_LEVEL (-3)

/* A hole frees whole blocks only. */
#define BLOCK_SIZE 4096

static int open_unlinked(void)
{
	/* /tmp comes last because it is often in memory. */
	const char *dirs[] = { secure_getenv("TMPDIR"), "/var/tmp", "/tmp" };
	struct buffer path = { 0 };
	int fd = -1;

	for (size_t i = 0; i < ARRAY_SIZE(dirs) && fd < 0; i++) {
		if (!dirs[i] || !*dirs[i])
			continue;
		path.len = 0;
		buffer_printf(&path, "%s/ftrace-live-XXXXXX", dirs[i]);
		fd = mkostemp(buffer_string(&path), O_CLOEXEC);
		if (fd >= 0)
			unlink(path.data);
	}
	buffer_release(&path);
	return fd;
}

void spool_init(struct spool *spool, u64 limit)
{
	*spool = (struct spool){ .fd = -1, .limit = limit };
}

void spool_release(struct spool *spool)
{
	if (spool->fd >= 0)
		close(spool->fd);
	ZSTD_freeCCtx(spool->compressor);
	buffer_release(&spool->packed);
	buffer_release(&spool->unpacking);
}

bool spool_write(struct spool *spool, const struct buffer *batch, struct spool_place *place)
{
	size_t bound = ZSTD_compressBound(batch->len), stored;
	char *packed;

	if (spool->used >= spool->limit)
		return false;
	if (spool->fd < 0)
		spool->fd = open_unlinked();
	if (!spool->compressor)
		spool->compressor = ZSTD_createCCtx();
	if (spool->fd < 0 || !spool->compressor)
		return false;
	packed = buffer_reserve(&spool->packed, bound);
	stored = ZSTD_compressCCtx(spool->compressor, packed, bound, batch->data, batch->len,
				   COMPRESSION_LEVEL);
	if (ZSTD_isError(stored))
		return false;
	if (!spool->used)
		spool->end = 0;
	if (pwrite(spool->fd, packed, stored, (off_t)spool->end) != (ssize_t)stored)
		return false;
	*place = (struct spool_place){ spool->end, stored, batch->len };
	spool->end += (stored + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE;
	spool->used += stored;
	return true;
}

bool spool_read(struct spool *spool, const struct spool_place *place, struct buffer *batch)
{
	char *packed = buffer_reserve(&spool->unpacking, place->stored);
	size_t room = (place->stored + BLOCK_SIZE - 1) / BLOCK_SIZE * BLOCK_SIZE;
	bool ok = pread(spool->fd, packed, place->stored, (off_t)place->offset) ==
		  (ssize_t)place->stored;

	ok = ok && ZSTD_decompress(buffer_reserve(batch, place->len), place->len, packed,
				   place->stored) == place->len;
	if (ok)
		batch->len += place->len;
	fallocate(spool->fd, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)place->offset,
		  (off_t)room);
	spool->used -= place->stored;
	return ok;
}
