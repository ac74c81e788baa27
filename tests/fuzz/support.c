#include "../unit/memory_file.h"
#include "fuzz.h"
#include "recording/recording.h"

void fuzz_wrap(struct buffer *out, struct span header, struct span body)
{
	static struct block_writer writer;

	block_add_signature(out);
	block_add_bytes(&writer, out, (struct block_label){ BLOCK_HEADER, 1, 0 }, header);
	block_add_bytes(&writer, out, (struct block_label){ BLOCK_RECORDS, 1, 1 }, body);
	block_add_bytes(&writer, out, (struct block_label){ BLOCK_END, 1, 2 }, (struct span){ "" });
}

void fuzz_pack(struct buffer *out, const struct buffer *batch)
{
	static struct packer packer;
	const struct record *rec;

	pack_reset(&packer);
	batch_for_each(batch, rec)
		pack_record(&packer, rec, rec, 0);
	for (int i = 0; i < NR_COLUMNS; i++)
		varint_add(out, packer.columns[i].len);
	for (int i = 0; i < NR_COLUMNS; i++)
		buffer_add(out, buffer_string(&packer.columns[i]), packer.columns[i].len);
}

struct span fuzz_header(void)
{
	static const char text[] =
		"engine bpf\nabi 0\ncaptured 13\ncommand_pid 100\n"
		"string_limit 32\nsample_hz 99\nstart_time 1000000000\n"
		"start_realtime 1700000000000000000\nutc_offset 3600\nzone CET\n";

	return (struct span){ text, sizeof(text) - 1 };
}

void fuzz_read(const void *bytes, size_t size)
{
	struct memory_file file = memory_file_open(bytes, size);
	struct buffer batch = { 0 };
	struct replay *replay = NULL;
	const struct record *rec;
	struct stream_info info;
	struct error err;

	replay_open(&replay, file.path, &info, &err);
	for (; replay && replay_read(replay, &batch, &err) > 0; batch.len = 0)
		batch_for_each(&batch, rec)
			if (!record_is_sound(rec, batch.data + batch.len - (const char *)rec))
				abort();
	replay_close(replay);
	buffer_release(&batch);
	close(file.fd);
}
