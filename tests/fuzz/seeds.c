/*
 * Usage: seeds [RECORDING...]
 *
 * Writes first inputs into a folder for each target. Recordings add their records to views/.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "../unit/made_up_perf_data.h"
#include "../unit/made_up_stream.h"
#include "fuzz.h"
#include "recording/recording.h"

#define MEMORY_START 0x1000
#define MEMORY_WORDS 48
#define NR_COMMAND_LINES 48 /* At least as many as views_fuzz.c has. */
#define SEED_SIZE (6 * KIB)

static unsigned int random_state = 1;

/* Empties @bytes. */
static void save(const char *target, struct buffer *bytes)
{
	static unsigned int count;
	char path[64];
	FILE *file;

	snprintf(path, sizeof(path), "%s/seed-%u", target, count++);
	file = fopen(path, "we");
	if (!file || fwrite(bytes->data, 1, bytes->len, file) != bytes->len || fclose(file))
		err(1, "%s", path);
	buffer_release(bytes);
}

static void save_for_views(const struct buffer *batch, u64 command_line)
{
	struct buffer seed = { 0 };

	buffer_add(&seed, &command_line, sizeof(command_line));
	buffer_add(&seed, batch->data, batch->len);
	save("views", &seed);
}

/* A small number, or a pointer to memory that the record has. */
static u64 plausible_word(void)
{
	static const u64 words[] = {
		0, 1, 2, 3, 16, 128, MEMORY_START, MEMORY_START, MEMORY_START + 64
	};

	return words[rand_r(&random_state) % ARRAY_SIZE(words)];
}

static void add_memory_and_fd(struct buffer *batch, size_t offset)
{
	struct {
		struct fd_info info;
		char name[8];
	} fd = { { .kind = rand_r(&random_state) % NR_FD_KINDS }, "/a/file2" };
	struct socket_info socket = { .family = rand_r(&random_state) % 17, .type = 1 };
	u64 memory[MEMORY_WORDS];

	for (size_t i = 0; i < MEMORY_WORDS; i++)
		memory[i] = plausible_word();
	item_add(batch, offset, ITEM_MEMORY, MEMORY_START, memory, sizeof(memory));
	item_add(batch, offset, ITEM_FD, 3, &fd, sizeof(fd));
	if (fd.info.kind == FD_SOCKET)
		item_add(batch, offset, ITEM_SOCKET, 3, &socket, sizeof(socket));
}

static void add_call(struct buffer *batch, enum abi_id abi, s32 nr)
{
	size_t offset = batch->len;
	struct record_enter *entry = record_add(batch, RECORD_ENTER, 100, MADE_UP_START + offset);
	struct record_exit *exit;

	entry->head.flags = entry_flags_of_abi(abi);
	entry->nr = nr;
	for (int i = 0; i < NR_ARGS; i++)
		entry->args[i] = i || nr % 2 ? plausible_word() : 3;
	add_memory_and_fd(batch, offset);
	offset = batch->len;
	exit = record_add(batch, RECORD_EXIT, 100, MADE_UP_START + offset);
	exit->result = 3;
	add_memory_and_fd(batch, offset);
}

static void save_every_syscall(void)
{
	struct buffer batch = { 0 };

	for (s32 nr = 0; nr < NR_SYSCALLS; nr++) {
		for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
			add_call(&batch, abi, nr);
		save_for_views(&batch, 1);
		save_for_views(&batch, nr % NR_COMMAND_LINES);
		buffer_release(&batch);
	}
}

static void save_stream(unsigned int seed)
{
	struct buffer batch = { 0 }, body = { 0 }, bytes = { 0 };
	struct span header = fuzz_header();

	made_up_stream(&batch, seed, 40);
	save_for_views(&batch, seed);
	fuzz_pack(&body, &batch);
	buffer_add(&bytes, header.bytes, header.len + 1);
	buffer_add(&bytes, body.data, body.len);
	save("blocks", &bytes);
	if (seed < 2) {
		fuzz_wrap(&bytes, header, (struct span){ body.data, body.len });
		save("files", &bytes);
	}
	buffer_release(&batch);
	buffer_release(&body);
}

static void save_perf_data(const char *machine)
{
	struct buffer bytes = { 0 };

	made_up_perf_begin(&bytes, machine);
	made_up_perf_comm(&bytes, (struct made_up_event){ 7, 7, 0 }, "perf-exec", false);
	made_up_perf_fork(&bytes, (struct made_up_event){ 7, 8, 1 }, 7);
	made_up_perf_enter(&bytes, (struct made_up_event){ 7, 8, 2 }, 59, 0);
	made_up_perf_round(&bytes);
	made_up_perf_comm(&bytes, (struct made_up_event){ 7, 7, 3 }, "new", true);
	made_up_perf_exit(&bytes, (struct made_up_event){ 7, 7, 4 }, 59, 0);
	made_up_perf_lost(&bytes, 5, 10);
	made_up_perf_round(&bytes);
	made_up_perf_enter(&bytes, (struct made_up_event){ 7, 7, NS_PER_SEC }, 231, 0);
	made_up_perf_death(&bytes, (struct made_up_event){ 7, 7, NS_PER_SEC });
	save("files", &bytes);
}

static void save_recording(const char *path)
{
	struct buffer all = { 0 }, piece = { 0 };
	struct stream_info info;
	const struct record *rec;
	struct replay *replay;
	struct error error;

	if (replay_open(&replay, path, &info, &error))
		errx(1, "%s", error.message);
	while (replay_read(replay, &all, &error) > 0)
		;
	batch_for_each(&all, rec) {
		record_copy(&piece, rec);
		if (piece.len < SEED_SIZE || rec->type == RECORD_ENTER)
			continue;
		for (u64 line = 0; line < NR_COMMAND_LINES; line++)
			save_for_views(&piece, line);
		piece.len = 0;
	}
	replay_close(replay);
	buffer_release(&all);
	buffer_release(&piece);
}

static void save_fault_rules(void)
{
	static const char *const rules[] = {
		"0read,%net:error=EIO:when=2..9+3:syscall=getpid",
		"0!write:retval=-1:signal=INT:delay_enter=1.5ms:poke_exit=@arg1=00ff,@arg2=41",
		"1all:error=12:when=1+",
	};
	struct buffer bytes = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(rules); i++) {
		buffer_text(&bytes, rules[i]);
		save("faults", &bytes);
	}
}

/* One function of 32 bytes, with an inlined call in its first half, as 32-bit Go 1.20 has it. */
static void save_go_table(void)
{
	static const u32 header[] = { 0xfffffff1, 0x04010000, 1, 1, 0x1000, 40, 44, 40, 48, 76 };
	static const u32 names_and_units[] = { 'f', 0 };
	static const u8 values[12] = { 0, 2, 32, 0, 4, 32, 0, 2, 16, 1, 16, 0 };
	static const u32 inlined[] = { 0, 0, 16, 0 }, index[] = { 0, 12, 32 };
	static const u32 function[] = {
		0, 0, 0, 0, 1, 1, 4, 3, 0, 0, 4 << 24, 0, 0, 7, 0, 0, 0, 60
	};
	struct buffer bytes = { 0 };

	buffer_add(&bytes, header, sizeof(header));
	buffer_add(&bytes, names_and_units, sizeof(names_and_units));
	buffer_add(&bytes, values, sizeof(values));
	buffer_add(&bytes, inlined, sizeof(inlined));
	buffer_add(&bytes, index, sizeof(index));
	buffer_add(&bytes, function, sizeof(function));
	save("go_table", &bytes);
}

int main(int argc, char **argv)
{
	save_every_syscall();
	save_fault_rules();
	save_go_table();
	for (unsigned int seed = 0; seed < NR_COMMAND_LINES; seed++)
		save_stream(seed);
	save_perf_data("x86_64");
	save_perf_data("aarch64");
	for (int i = 1; i < argc; i++)
		save_recording(argv[i]);
	return 0;
}
