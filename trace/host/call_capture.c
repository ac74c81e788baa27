/* Follows a plan from user space, with process_vm_readv and /proc. */
#include <limits.h>
#include <stdio.h>

#include "call_capture.h"
#include "socket.h"
#include "syscalltbl/call.h"
#include "syscalltbl/interpreter_state.h"

/* Most strings end well within this, and a short read costs less. */
#define FIRST_STRING_READ 256
#define SMALLEST_PAGE 4096

/* However much a call has to copy, its record must still take ITEM_FAULTS and ITEM_CPU_TIME. */
#define ROOM_FOR_MARKS (2 * sizeof(struct item))

struct capture {
	struct interpreter interpreter;
	const struct capture_request *request;
};

struct draft {
	struct buffer *batch;
	size_t offset;
};

static bool capture_peek(struct capture *c, u64 addr, void *to, size_t len)
{
	return proc_read_memory(c->request->tid, addr, to, len) == len;
}

/* Starts a piece at the end of the record. Returns how many bytes of @wanted it has room for. */
static size_t piece_begin(struct draft *d, size_t wanted, char **bytes)
{
	size_t used = d->batch->len - d->offset + sizeof(struct item) + ROOM_FOR_MARKS;

	wanted = used < (size_t)RECORD_MAX ? MIN(wanted, RECORD_MAX - used) : 0;
	wanted = MIN(wanted, PIECE_MAX);
	*bytes = buffer_reserve(d->batch, sizeof(struct item) + ALIGN8(wanted)) +
		 sizeof(struct item);
	return wanted;
}

/* Makes an item of the bytes that are already in place. */
static void piece_end(struct capture *c, struct draft *d, u64 addr, size_t len, bool cut)
{
	struct item *item = item_add(d->batch, d->offset, ITEM_MEMORY, addr, NULL, len);

	item->flags = (c->interpreter.late ? ITEM_LATE : 0) | (cut ? ITEM_CUT : 0);
}

static int capture_memory(struct capture *c, struct draft *d, u64 addr, u64 len, u32 limit)
{
	char *bytes;
	size_t room = piece_begin(d, MIN(len, limit), &bytes);
	size_t got = addr && room ? proc_read_memory(c->request->tid, addr, bytes, room) : 0;

	c->interpreter.faulted |= addr && got < room;
	if (got)
		piece_end(c, d, addr, got, got == room && room < len);
	return 0;
}

static int capture_string(struct capture *c, struct draft *d, u64 addr, u32 limit)
{
	pid_t tid = c->request->tid;
	char *bytes, *end = NULL;
	size_t room = piece_begin(d, limit, &bytes);
	size_t got = 0;

	/* A page at a time, since the one after the string's end may be slow to read. */
	while (!end && got < room) {
		size_t wanted = MIN(room - got, SMALLEST_PAGE - (addr + got) % SMALLEST_PAGE);

		if (!got)
			wanted = MIN(wanted, FIRST_STRING_READ);
		if (proc_read_memory(tid, addr + got, bytes + got, wanted) < wanted) {
			c->interpreter.faulted = true;
			return -1;
		}
		end = memchr(bytes + got, 0, wanted);
		got += wanted;
	}
	if (!got)
		return -1;
	piece_end(c, d, addr, end ? (size_t)(end + 1 - bytes) : got, !end);
	return (u8)bytes[0];
}

/* Counts the items that were appended since the batch had the length @before, if they fit. */
static int keep_items(struct draft *d, size_t before)
{
	struct buffer *batch = d->batch;

	if (batch->len - d->offset + ROOM_FOR_MARKS > (size_t)RECORD_MAX)
		batch->len = before;
	((struct record *)(batch->data + d->offset))->words = (batch->len - d->offset) / 8;
	return 0;
}

static int capture_fd(struct capture *c, struct draft *d, s32 fd)
{
	size_t before = d->batch->len;

	proc_describe_fd(d->batch, c->request->tid, fd, c->request->extras);
	return keep_items(d, before);
}

/* The path has just been copied, since a line shows it. */
static int capture_place(struct capture *c, struct draft *d, const struct path_argument *path)
{
	struct call copied = { .entry = (const void *)(d->batch->data + d->offset) };
	struct span found = call_memory_from(&copied, AT_ENTRY, path->at);
	size_t before = d->batch->len;
	char text[PATH_MAX + 1];

	if (!found.len)
		return 0;
	*(char *)mempcpy(text, found.bytes, MIN(found.len, path->most)) = '\0';
	proc_describe_place(d->batch, c->request->tid, text, path->dirfd, path->follows, path->at);
	return keep_items(d, before);
}

static u32 capture_used(const struct capture *c, const struct draft *d)
{
	return d->batch->len - d->offset;
}

static u32 capture_fd_selector(struct capture *c, s32 fd)
{
	int family = socket_family(c->request->tid, fd);
	struct stat status;
	char path[48];

	if (family)
		return FD_SELECTOR(S_IFSOCK, family);
	snprintf(path, sizeof(path), "%d/fd/%d", c->request->tid, fd);
	return proc_stat(path, &status) ? FD_SELECTOR(status.st_mode, 0) : 0;
}

static const struct plan *capture_plan(struct capture *c, u32 index)
{
	return &c->request->plans->plans[index];
}

static u32 capture_choose(struct capture *c, u32 index, u32 value)
{
	return plans_choose(c->request->plans, index, value);
}

#define INTERPRETER_FUNCTION static
#include "syscalltbl/interpreter.h"

static const struct plan *capture_begin(struct capture *c, const struct capture_request *request,
					const struct registers *regs)
{
	*c = (struct capture){ .request = request };
	memcpy(c->interpreter.values, regs->args, sizeof(regs->args));
	c->interpreter.values[SOURCE_STACK] = regs->sp;
	c->interpreter.word = abis[regs->abi].long_size;
	c->interpreter.plan = plan_index(regs->abi, regs->nr);
	interpreter_select(c);
	return capture_plan(c, c->interpreter.plan);
}

bool capture_is_wanted(const struct capture_request *request, const struct registers *regs)
{
	struct capture c;

	return request->plans->plans[plan_index(regs->abi, regs->nr)].flags & PLAN_WANTED &&
	       capture_begin(&c, request, regs)->flags & PLAN_WANTED;
}

size_t proc_capture_entry(struct buffer *batch, const struct capture_request *request,
			  const struct registers *regs, u64 time)
{
	struct draft d = { batch, batch->len };
	struct record_enter *entry = record_add(batch, RECORD_ENTER, request->tid, time);
	struct capture c;
	const struct plan *plan = capture_begin(&c, request, regs);

	entry->head.flags = entry_flags_of_abi(regs->abi);
	entry->nr = regs->nr;
	entry->uid = UID_UNKNOWN;
	entry->ip = regs->ip;
	memcpy(entry->args, regs->args, sizeof(entry->args));
	capture_memory(&c, &d, c.interpreter.packed_at, c.interpreter.packed_len, PIECE_MAX);
	for (unsigned int i = 0; i < plan->nr_entry; i++)
		interpreter_run_op(&c, &d, &plan->entry[i], 0);
	for (unsigned int i = 0; i < plan->nr_paths; i++)
		interpreter_path(&c, &d, &plan->paths[i]);
	/* An exec leaves nothing to read again. */
	if (c.interpreter.faulted && request->may_reread && !(plan->flags & PLAN_RESETS))
		((struct record *)(batch->data + d.offset))->flags |= ENTER_FAULTED;
	return d.offset;
}

size_t proc_capture_exit(struct buffer *batch, const struct capture_request *request,
			 const struct registers *regs, s64 result, u64 time)
{
	struct draft d = { batch, batch->len };
	struct record_exit *exit = record_add(batch, RECORD_EXIT, request->tid, time);
	struct capture c;
	const struct plan *plan = capture_begin(&c, request, regs);

	exit->result = result;
	interpreter_set_result(&c, result);
	for (unsigned int i = 0; i < plan->nr_exit; i++)
		interpreter_run_op(&c, &d, &plan->exit[i], interpreter_needs(result));
	c.interpreter.late = true;
	for (unsigned int i = 0; request->may_reread && i < plan->nr_entry; i++)
		interpreter_run_op(&c, &d, &plan->entry[i], OP_RETRY);
	return d.offset;
}
