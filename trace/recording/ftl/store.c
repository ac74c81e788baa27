#include <stdlib.h>

#include "header.h"
#include "store.h"

struct held_block {
	struct held_block *next;
	struct block_tally tally;
	struct buffer bytes;
};

static struct block_label label_of(const struct store *store, enum block_kind kind, u64 sequence)
{
	return (struct block_label){ kind, store->info->start_realtime, sequence };
}

static int compression_failed(struct error *err)
{
	return fail(err, ENOMEM, "cannot compress the recording");
}

static int write_header(struct store *store, struct destination *to, u64 sequence,
			struct error *err)
{
	struct buffer text = { 0 };
	int ret;

	header_write(&text, store->info);
	store->out.len = 0;
	block_add_signature(&store->out);
	ret = block_add_bytes(&store->writer, &store->out, label_of(store, BLOCK_HEADER, sequence),
			      (struct span){ text.data, text.len });
	buffer_release(&text);
	if (ret)
		return compression_failed(err);
	ret = destination_restart(to, err);
	return ret ? ret : destination_write(to, &store->out, err);
}

static int write_end(struct store *store, struct destination *to, struct error *err)
{
	store->out.len = 0;
	if (block_add_bytes(&store->writer, &store->out,
			    label_of(store, BLOCK_END, store->sequence + 1), (struct span){ "" }))
		return compression_failed(err);
	return destination_write(to, &store->out, err);
}

/* Empties the packer into @store->out. */
static int seal(struct store *store, u64 sequence, struct error *err)
{
	int ret;

	store->out.len = 0;
	ret = block_add_records(&store->writer, &store->out,
				label_of(store, BLOCK_RECORDS, sequence), &store->packer);
	pack_reset(&store->packer);
	return ret ? compression_failed(err) : 0;
}

static void drop_oldest(struct store *store)
{
	struct held_block *block = store->oldest;

	store->oldest = block->next;
	store->size -= block->bytes.len;
	store->dropped.calls += block->tally.calls;
	store->dropped.end_time = MAX(store->dropped.end_time, block->tally.end_time);
	store->nr_dropped++;
	buffer_release(&block->bytes);
	free(block);
}

static void hold(struct store *store)
{
	struct held_block *block = xalloc(sizeof(*block));

	block->tally = store->tally;
	buffer_add(&block->bytes, store->out.data, store->out.len);
	while (store->oldest && store->size > store->capacity)
		drop_oldest(store);
	if (store->oldest)
		store->newest->next = block;
	else
		store->oldest = block;
	store->newest = block;
}

int store_begin(struct store *store, struct error *err)
{
	int ret = write_header(store, store->to, 0, err);

	store->size += store->out.len;
	return ret;
}

int store_close_block(struct store *store, struct error *err)
{
	int ret;

	if (!store->packer.unpacked)
		return 0;
	ret = seal(store, ++store->sequence, err);
	if (ret)
		return ret;
	store->size += store->out.len;
	if (store->to)
		ret = destination_write(store->to, &store->out, err);
	else
		hold(store);
	store->tally = (struct block_tally){ 0 };
	return ret;
}

int store_end(struct store *store, struct error *err)
{
	return write_end(store, store->to, err);
}

/* One block with a loss takes the place, and the number, of the last that was dropped. */
static int write_dropped(struct store *store, struct destination *to, struct error *err)
{
	struct record_loss loss = {
		.head = { sizeof(loss) / 8, RECORD_LOSS, LOSS_EVICTED, 0, store->dropped.end_time },
		.calls = store->dropped.calls,
	};
	int ret;

	pack_record(&store->packer, &loss.head, &loss.head, 0);
	ret = seal(store, store->nr_dropped, err);
	return ret ? ret : destination_write(to, &store->out, err);
}

int store_dump(struct store *store, struct destination *to, struct error *err)
{
	int ret = write_header(store, to, store->nr_dropped ? store->nr_dropped - 1 : 0, err);

	if (!ret && store->nr_dropped)
		ret = write_dropped(store, to, err);
	for (struct held_block *block = store->oldest; block && !ret; block = block->next)
		ret = destination_write(to, &block->bytes, err);
	return ret ? ret : write_end(store, to, err);
}

void store_release(struct store *store)
{
	while (store->oldest)
		drop_oldest(store);
	pack_release(&store->packer);
	block_writer_release(&store->writer);
	buffer_release(&store->out);
}
