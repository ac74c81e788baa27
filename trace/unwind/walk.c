#include "walk.h"

#define DEPTH_MAX 512
#define LIVE_DEPTH_MAX 16384 /* No record has to hold these. */

/* i386 makes every call through the vdso, which has pushed ecx, edx and ebp by then. */
#define VSYSCALL_PUSHES 3

struct walk {
	struct space *space;
	struct cursor *cursor;
	u64 time;
	unsigned int depth;
};

/* Returns to the address in the stack at @slot, if that is in code. */
static bool return_through(struct walk *walk, u64 slot)
{
	struct cursor *cursor = walk->cursor;
	const struct machine *machine = cursor->machine;
	u64 pc;

	if (!cursor_read(cursor, slot, &pc) ||
	    !space_find(walk->space, (pc & machine->code_mask) - 1, walk->time))
		return false;
	cursor->pc = pc;
	cursor_set(cursor, machine->sp, slot + machine->word);
	return true;
}

/* For a function that has made no frame: glibc's clone() has no CFI at its syscall. */
static bool leave_leaf(struct walk *walk, const struct mapping *mapping)
{
	struct cursor *cursor = walk->cursor;
	const struct machine *machine = cursor->machine;
	u64 sp = cursor->registers[machine->sp], fp;

	if (machine->has_link_register) {
		cursor->pc = cursor->registers[machine->return_column];
		return cursor_knows(cursor, machine->return_column);
	}
	if (machine->word == 4 && mapping->binary && !strcmp(mapping->binary->path, "[vdso]")) {
		if (cursor_read(cursor, sp, &fp))
			cursor_set(cursor, machine->fp, fp);
		sp += VSYSCALL_PUSHES * machine->word;
	}
	return return_through(walk, sp);
}

/* JITs have no CFI, and keep frame pointers instead. */
static enum step follow_frame_pointer(struct walk *walk)
{
	struct cursor *cursor = walk->cursor;
	const struct machine *machine = cursor->machine;
	u64 fp = cursor->registers[machine->fp], callers_fp;

	if (!cursor_knows(cursor, machine->fp) || fp < cursor->registers[machine->sp] ||
	    !cursor_read(cursor, fp, &callers_fp) || !return_through(walk, fp + machine->word))
		return STEP_FAILED;
	cursor_set(cursor, machine->fp, callers_fp);
	return STEP_TAKEN;
}

static enum step step_without_cfi(struct walk *walk, const struct mapping *mapping)
{
	const struct cursor *cursor = walk->cursor;
	unsigned int fp = cursor->machine->fp;

	/* A sample may find a JIT's code anywhere, with anything on top of its stack. */
	if (!walk->depth && (mapping->binary || cursor->after_call))
		return leave_leaf(walk, mapping) ? STEP_TAKEN : follow_frame_pointer(walk);
	/* Entry points, such as the dynamic linker's, mark themselves with a frame pointer of 0. */
	if (mapping->binary && mapping->binary->image.file.elf && cursor_knows(cursor, fp) &&
	    !cursor->registers[fp])
		return STEP_OUTERMOST;
	return follow_frame_pointer(walk);
}

static enum step step_in_file(struct walk *walk, const struct mapping *mapping,
			      const struct site *site)
{
	struct cursor *cursor = walk->cursor;

	switch (site->rule.kind) {
	case RULE_OFFSETS:
		return rule_apply(&site->rule, cursor);
	case RULE_GENERAL:
		cursor->after_call &= !site->rule.starts_at_pc;
		return stepper_step(&walk->space->stepper, cursor, &mapping->binary->image,
				    cursor->pc - site->address);
	case RULE_OUTERMOST:
		return STEP_OUTERMOST;
	case RULE_SIGNAL_CONTEXT:
		return rule_leave_signal(cursor);
	case RULE_DEAD_END:
		return STEP_FAILED;
	default:
		/* In a file that could not be read, a guess might skip frames. */
		if (!mapping->binary->image.file.elf && mapping->binary->path[0] != '[')
			return STEP_FAILED;
		return step_without_cfi(walk, mapping);
	}
}

/* Appends the cursor's frame, and moves on to its caller. */
static enum step visit_frame(struct walk *walk, struct buffer *frames)
{
	struct cursor *cursor = walk->cursor;
	struct space *space = walk->space;
	const struct mapping *mapping = space_find(space, cursor_place(cursor), walk->time);
	struct frame frame = { .address = cursor->pc, .file_offset = cursor->pc };
	const struct site *site;
	enum step step;

	if (!mapping) {
		frame_store(frames, &frame);
		return STEP_FAILED;
	}
	if (!mapping->binary) {
		jit_map_refresh(&space->jit, space->pid, space->born, walk->time);
		frame = jit_map_frame(&space->jit, cursor->pc, cursor_place(cursor));
		frame_store(frames, &frame);
		step = step_without_cfi(walk, mapping);
		cursor->after_call = true;
		return step;
	}
	site = binary_site(mapping->binary, cursor->pc - mapping->start + mapping->offset, cursor,
			   space->pid);
	buffer_add(frames, site->frame, site->len);
	step = cursor_has_stack(cursor) ? step_in_file(walk, mapping, site) : STEP_FAILED;
	cursor->after_call = !site->rule.signal_frame;
	if (site->rule.signal_frame)
		cursor_follow_signal(cursor);
	return step;
}

bool walk_stack(struct space *space, struct cursor *cursor, u64 time, struct buffer *frames,
		size_t limit)
{
	struct walk walk = { .space = space, .cursor = cursor, .time = time };
	const struct machine *machine = cursor->machine;

	for (; walk.depth < (cursor->tid ? LIVE_DEPTH_MAX : DEPTH_MAX); walk.depth++) {
		u64 pc = cursor->pc, sp = cursor->registers[machine->sp];
		size_t len = frames->len;
		enum step step = visit_frame(&walk, frames);

		if (frames->len > limit) {
			frames->len = len;
			return false;
		}
		if (step != STEP_TAKEN || !cursor_has_stack(cursor))
			return step == STEP_OUTERMOST;
		if (cursor->after_call)
			cursor_forget(cursor, machine->return_column);
		cursor->pc &= machine->code_mask;
		if (!cursor->pc)
			return true;
		if (cursor->pc == pc && cursor->registers[machine->sp] == sp)
			return false;
	}
	return false;
}
