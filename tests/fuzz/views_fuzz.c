/*
 * Sound records, replayed through the model and the filter to the decoders and the views. The
 * input is a word that chooses a command line, and then records. --diff compares all of those with
 * the ones after the first few.
 */
#include "../unit/memory_file.h"
#include "fuzz.h"
#include "session/session.h"

/* --top needs a terminal, and --gmon the files that a recording names. */
static const char *const command_lines[] = {
	"",
	"-v -s 300 -yy -ttt -T -r -i -n -Y -k -N -e read=all -e write=all",
	"-X verbose -xx -tt --color=always --whole-lines -yy",
	"-X raw -x -s 1 -e verbose=none",
	"-e raw=all -Z",
	"-P /a/file --trace-fds=3 --errno=!EINTR --duration 0.001 --since 0.001 --comm !b",
	"--format=json -v -yy -k",
	"--format=perf",
	"--format=folded",
	"--format=flamegraph",
	"--format=flamegraph --weight=samples",
	"--format=perfetto",
	"-C --summary-by-process",
	"-c --format=json --interval 1",
	"--report files",
	"--report misses",
	"--report net",
	"--report procs",
	"--report leaks",
	"--report waits",
	"--report cpu",
	"--report requests --rows 2",
	"--format=pcap",
	"--explain --no-idle --tree 1 --exclude-path /a",
	"--grep a --endpoint :80",
	"--report files --format=json",
	"--report misses --format=json",
	"--report net --format=json",
	"--report procs --format=json",
	"--report leaks --format=json",
	"--report waits --format=json",
	"--report cpu --format=json",
	"--report needs,syscalls",
	"--record /dev/null --redact -qqq",
	"--record /dev/null -s 3",
	"--record /dev/null",
	"--record /dev/null --keep-last 64K -z",
	"--info",
	"--diff",
};

static void say_nothing(const char *message, const char *cure)
{
}

static void replay_with(const char *command_line, char *path, const char *other_path)
{
	static const struct messenger messenger = { say_nothing };
	bool compares = !strcmp(command_line, "--diff"),
	     is_mode = compares || !strcmp(command_line, "--info");
	char *argv[32] = { "ftrace-live", "-o", "/dev/null",
			   is_mode ? (char *)command_line : "--replay", path };
	char *words = xstrdup(compares ? other_path : is_mode ? "" : command_line), *rest = words;
	struct options options;
	struct error err;
	int argc = 5, status;

	while ((argv[argc] = strtok_r(rest, " ", &rest)))
		argc++;
	if (options_parse(&options, argc, argv, &err)) {
		fprintf(stderr, "%s: %s\n", command_line, err.message);
		abort();
	}
	(compares ? session_diff : session_replay)(&options, &messenger, &status, &err);
	options_release(&options);
	free(words);
}

static void keep_sound_records(struct buffer *batch, const u8 *data, size_t size)
{
	char *aligned = xdup(data, size);

	for (size_t at = 0; at < size;) {
		const struct record *rec = (const struct record *)(aligned + at);
		bool sound = record_is_sound(rec, size - at);

		if (sound)
			record_copy(batch, rec);
		at += sound ? record_size(rec) : 8;
	}
	free(aligned);
}

static struct memory_file make_recording(const u8 *data, size_t size)
{
	struct buffer batch = { 0 }, body = { 0 }, recording = { 0 };
	struct memory_file file;

	keep_sound_records(&batch, data, size);
	fuzz_pack(&body, &batch);
	fuzz_wrap(&recording, fuzz_header(), (struct span){ body.data, body.len });
	file = memory_file_open(recording.data, recording.len);
	buffer_release(&batch);
	buffer_release(&body);
	buffer_release(&recording);
	return file;
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	struct memory_file whole, rest;
	size_t skipped;

	if (size < sizeof(u64))
		return 0;
	skipped = MIN(size, sizeof(u64) * (1 + data[1]));
	whole = make_recording(data + sizeof(u64), size - sizeof(u64));
	rest = make_recording(data + skipped, size - skipped);
	replay_with(command_lines[data[0] % ARRAY_SIZE(command_lines)], whole.path, rest.path);
	close(whole.fd);
	close(rest.fd);
	return 0;
}
