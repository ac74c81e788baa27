#include <linux/perf_event.h>

#include "made_up_perf_data.h"

/* Each serves both as the tracepoint's id and as the event's. */
enum { ENTER_ID = 21, EXIT_ID };

enum { TOOL_ATTR = 64, TOOL_TRACING_DATA = 66, TOOL_FINISHED_ROUND = 68, TOOL_FEATURE = 80 };

/* The fields lie elsewhere than in any real kernel, so a reader has to look at these. */
#define FORMAT(name, id, last_field)                                                   \
	"name: " name "\nID: " id "\nformat:\n"                                        \
	"\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n\n"       \
	"\tfield:long id;\toffset:12;\tsize:8;\tsigned:1;\n\tfield:" last_field "\n\n" \
	"print fmt: \"NR %ld\", REC->id\n"

static const char *const formats[] = {
	FORMAT("sys_enter", "21", "unsigned long args[6];\toffset:20;\tsize:48;\tsigned:0;"),
	FORMAT("sys_exit", "22", "long ret;\toffset:20;\tsize:8;\tsigned:1;"),
};

static void add_number(struct buffer *out, u64 value, size_t size)
{
	buffer_add(out, &value, size);
}

static void add_header(struct buffer *out, u32 type, u16 misc, size_t body_size)
{
	struct perf_event_header header = { type, misc, sizeof(header) + body_size };

	buffer_add(out, &header, sizeof(header));
}

static void add_origin(struct buffer *out, struct made_up_event at, u64 id)
{
	buffer_add(out, &at, sizeof(at));
	add_number(out, id, 8);
}

static void add_tracing_data(struct buffer *out)
{
	static const char start[] = "\027\010\104tracing0.6\0\0\010\0\020\0\0"
				    "header_page\0\0\0\0\0\0\0\0\0header_event\0\0\0\0\0\0\0\0\0"
				    "\0\0\0\0\1\0\0\0raw_syscalls\0\2\0\0";
	struct buffer data = { 0 };

	buffer_add(&data, start, sizeof(start));
	for (size_t i = 0; i < ARRAY_SIZE(formats); i++) {
		add_number(&data, strlen(formats[i]), 8);
		buffer_text(&data, formats[i]);
	}
	add_header(out, TOOL_TRACING_DATA, 0, 8);
	add_number(out, data.len, 8);
	buffer_add(out, data.data, data.len);
	buffer_release(&data);
}

void made_up_perf_begin(struct buffer *out, const char *machine)
{
	buffer_text(out, "PERFILE2");
	add_number(out, 16, 8);
	for (u64 id = ENTER_ID; id <= EXIT_ID; id++) {
		struct perf_event_attr attr = {
			.type = PERF_TYPE_TRACEPOINT,
			.size = sizeof(attr),
			.config = id,
			.sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
				       PERF_SAMPLE_RAW,
			.sample_id_all = 1,
		};

		add_header(out, TOOL_ATTR, 0, sizeof(attr) + 8);
		buffer_add(out, &attr, sizeof(attr));
		add_number(out, id, 8);
	}
	add_header(out, TOOL_FEATURE, 0, 12 + strlen(machine) + 1);
	add_number(out, 6, 8);
	add_number(out, strlen(machine) + 1, 4);
	buffer_add(out, machine, strlen(machine) + 1);
	add_tracing_data(out);
}

static void add_sample(struct buffer *out, struct made_up_event at, u64 id, s64 nr, u64 value)
{
	size_t size = id == ENTER_ID ? 68 : 28;

	add_header(out, PERF_RECORD_SAMPLE, 0, 28 + size);
	add_origin(out, at, id);
	add_number(out, size, 4);
	buffer_fill(out, 0, 12);
	add_number(out, nr, 8);
	add_number(out, value, 8);
	buffer_fill(out, 0, size - 28);
}

void made_up_perf_enter(struct buffer *out, struct made_up_event at, s64 nr, u64 first_arg)
{
	add_sample(out, at, ENTER_ID, nr, first_arg);
}

void made_up_perf_exit(struct buffer *out, struct made_up_event at, s64 nr, s64 result)
{
	add_sample(out, at, EXIT_ID, nr, result);
}

void made_up_perf_comm(struct buffer *out, struct made_up_event at, const char *comm, bool exec)
{
	add_header(out, PERF_RECORD_COMM, exec ? PERF_RECORD_MISC_COMM_EXEC : 0,
		   8 + COMM_SIZE + 24);
	buffer_add(out, &at, 8);
	buffer_text(out, comm);
	buffer_fill(out, 0, COMM_SIZE - strlen(comm));
	add_origin(out, at, ENTER_ID);
}

static void add_task(struct buffer *out, u32 type, struct made_up_event at, u32 creator)
{
	add_header(out, type, 0, 48);
	buffer_add(out, (u32[]){ at.pid, creator, at.tid, creator }, 16);
	add_number(out, at.time, 8);
	add_origin(out, at, ENTER_ID);
}

void made_up_perf_fork(struct buffer *out, struct made_up_event at, u32 creator)
{
	add_task(out, PERF_RECORD_FORK, at, creator);
}

void made_up_perf_death(struct buffer *out, struct made_up_event at)
{
	add_task(out, PERF_RECORD_EXIT, at, 1);
}

void made_up_perf_lost(struct buffer *out, u64 time, u64 count)
{
	add_header(out, PERF_RECORD_LOST, 0, 40);
	add_number(out, ENTER_ID, 8);
	add_number(out, count, 8);
	add_origin(out, (struct made_up_event){ .time = time }, ENTER_ID);
}

void made_up_perf_round(struct buffer *out)
{
	add_header(out, TOOL_FINISHED_ROUND, 0, 0);
}
