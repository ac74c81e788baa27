/* Knows each thread's address space, and rewrites records. */
#include <stdlib.h>

#include "kernel.h"
#include "unwind/unwind.h"
#include "walk.h"

struct unwinder {
	bool has_stacks;
	struct binaries binaries;
	struct kernel_symbols kernel;
	struct idmap by_pid; /* Owns the spaces. */
	struct idmap by_tid;
	struct buffer frames;
	struct buffer record;
};

struct unwinder *unwinder_create(unsigned int stacks)
{
	struct unwinder *unwinder = xalloc(sizeof(*unwinder));

	elf_version(EV_CURRENT);
	unwinder->binaries.source_lines = stacks > 1;
	unwinder->has_stacks = stacks;
	return unwinder;
}

static void free_space(void *space)
{
	space_free(space);
}

void unwinder_free(struct unwinder *unwinder)
{
	if (!unwinder)
		return;
	idmap_release(&unwinder->by_tid, NULL);
	idmap_release(&unwinder->by_pid, free_space);
	binaries_release(&unwinder->binaries);
	symbols_release(&unwinder->kernel.symbols);
	buffer_release(&unwinder->frames);
	buffer_release(&unwinder->record);
	free(unwinder);
}

static struct space *space_of(struct unwinder *unwinder, u32 pid)
{
	struct space *space = idmap_get(&unwinder->by_pid, pid);

	if (!space) {
		space = space_create(pid);
		idmap_put(&unwinder->by_pid, pid, space);
	}
	return space;
}

static void leave(struct unwinder *unwinder, struct space *space)
{
	if (space && !--space->nr_threads)
		space_free(idmap_remove(&unwinder->by_pid, space->pid));
}

static struct space *join(struct unwinder *unwinder, const struct thread *thread)
{
	struct space *space = space_of(unwinder, thread->pid);

	space->nr_threads++;
	leave(unwinder, idmap_put(&unwinder->by_tid, thread->tid, space));
	return space;
}

static void forked(struct unwinder *unwinder, struct space *space, const struct record_thread *rec)
{
	const struct space *parent = idmap_get(&unwinder->by_tid, rec->creator);

	if (!parent)
		parent = idmap_get(&unwinder->by_pid, rec->parent);
	space->born = rec->head.time;
	space_unmap_all(space, rec->head.time);
	if (parent && parent != space)
		space_inherit(space, parent);
}

static void execed(struct unwinder *unwinder, struct space *space, const struct record_exec *rec)
{
	space->born = rec->head.time;
	jit_map_release(&space->jit);
	/* The new program's mappings have come by now, unless it is setuid: that ends events. */
	if (space->unwatched)
		space_unmap_all(space, rec->head.time);
	if (rec->old_tid != rec->head.tid)
		leave(unwinder, idmap_remove(&unwinder->by_tid, rec->old_tid));
}

void unwinder_thread(struct unwinder *unwinder, const struct thread_event *event)
{
	const struct thread *thread = event->thread;
	struct space *space;

	if (event->change == THREAD_DIED) {
		leave(unwinder, idmap_remove(&unwinder->by_tid, thread->tid));
		return;
	}
	space = join(unwinder, thread);
	if (event->change == THREAD_BORN && thread->tid == thread->pid)
		forked(unwinder, space, (const struct record_thread *)event->rec);
	else if (event->change == THREAD_EXECED)
		execed(unwinder, space, (const struct record_exec *)event->rec);
}

void unwinder_mapping(struct unwinder *unwinder, const struct record *rec)
{
	const struct record_mapping *mapped = (const struct record_mapping *)rec;
	const struct item *path = item_find(rec, ITEM_PROGRAM);
	struct space *space = space_of(unwinder, mapped->pid);
	struct mapping mapping = {
		.start = mapped->start,
		.end = mapped->end,
		.offset = mapped->offset,
		.since = rec->time,
	};

	space->unwatched = rec->flags & MAPPING_END;
	if (space->unwatched) {
		if (!space->nr_threads)
			space_free(idmap_remove(&unwinder->by_pid, space->pid));
		return;
	}
	if (rec->flags & MAPPING_RESET) {
		space_unmap_all(space, rec->time);
		return;
	}
	if (path)
		mapping.binary = binaries_get(&unwinder->binaries, mapped,
					      (struct span){ item_payload(path), path->len });
	space_map(space, mapping);
}

static bool is_raw(const struct item *item)
{
	return item->kind == ITEM_STACK ||
	       (item->kind == ITEM_KERNEL_FRAMES && item->key == FRAMES_RAW);
}

/* For most of an exec, the mappings are the new program's and the registers still the old one's. */
static u64 time_of_registers(const struct space *space, const struct thread *thread,
			     const struct record *rec)
{
	const struct call *call = thread->call;

	if (call && call_action(call) == ACT_EXEC && space->born < call->start)
		return MIN(call->start, rec->time);
	return rec->time;
}

/* Appends to the record being built the frames for the raw @item of @rec. */
static void add_frames(struct unwinder *unwinder, const struct thread *thread,
		       const struct record *rec, const struct item *item)
{
	size_t room = RECORD_MAX - unwinder->record.len;
	size_t limit = MIN(room - MIN(room, sizeof(*item)), (size_t)PIECE_MAX);
	enum item_kind kind = item->kind == ITEM_STACK ? ITEM_FRAMES : ITEM_KERNEL_FRAMES;
	struct buffer *frames = &unwinder->frames;
	struct space *space = space_of(unwinder, thread->pid);
	struct cursor cursor;
	struct item *added;
	bool whole = false;

	frames->len = 0;
	if (kind == ITEM_KERNEL_FRAMES && rec->type == RECORD_SAMPLE)
		whole = kernel_sample_frames(&unwinder->kernel, item, frames, limit,
					     !unwinder->has_stacks);
	else if (kind == ITEM_KERNEL_FRAMES)
		whole = kernel_frames(&unwinder->kernel, item, frames, limit);
	else if (cursor_start(&cursor, rec, item))
		whole = walk_stack(space, &cursor, time_of_registers(space, thread, rec), frames,
				   limit);
	added = item_add(&unwinder->record, 0, kind, kind == ITEM_FRAMES ? item->key : 0,
			 frames->data, frames->len);
	if (added && !whole)
		added->flags = ITEM_CUT;
}

const struct record *unwinder_resolve(struct unwinder *unwinder, const struct thread *thread,
				      const struct record *rec)
{
	struct buffer *copy = &unwinder->record;
	bool any_raw = false;

	record_for_each_item(rec, item)
		any_raw |= is_raw(item);
	if (!any_raw)
		return rec;

	copy->len = 0;
	buffer_add(copy, rec, record_fixed_size[rec->type]);
	((struct record *)copy->data)->words = copy->len / 8;
	record_for_each_item(rec, item)
		if (!is_raw(item))
			items_add(copy, 0, item, item_size(item));
	record_for_each_item(rec, item)
		if (is_raw(item) && !(item->flags & STACK_INTERRUPTED))
			add_frames(unwinder, thread, rec, item);
	return (const struct record *)copy->data;
}

void unwinder_read_files(struct unwinder *unwinder, u32 pid)
{
	const struct buffer *current = &space_of(unwinder, pid)->current;
	const struct mapping *mappings = (const struct mapping *)current->data;

	for (size_t i = 0; i < current->len / sizeof(*mappings); i++)
		if (mappings[i].binary)
			binary_read(mappings[i].binary, pid);
}

bool unwinder_walk_thread(struct unwinder *unwinder, u32 pid, const struct still_thread *thread,
			  struct buffer *frames)
{
	struct cursor cursor;

	cursor_start_at(&cursor, thread->abi, &thread->registers, thread->is_partial, thread->args);
	cursor.tid = thread->tid;
	frames->len = 0;
	return walk_stack(space_of(unwinder, pid), &cursor, clock_now(), frames, SIZE_MAX);
}
