/*
 * A successful exec has no old memory left to reread at its exit. But the kernel copied the path,
 * the arguments and the environment, and the exec record brings those copies.
 */
#include "task.h"

/* Where made-up strings lie: above any user address of the ABI, so they hide no real memory. */
#define SPARE_ADDRESS_64 0xfff0000000000000ULL

/* Nothing is mapped in the first 64 KiB, which is all that a 32-bit pointer has to spare. */
#define LOW_ADDRESS 8
#define LOW_SIZE (64 * KIB - LOW_ADDRESS)

struct restorer {
	struct task *task;
	u64 spare; /* The next made-up address. */
	u64 spare_end;
};

static void add_piece(struct task *task, u64 addr, const void *bytes, size_t len)
{
	item_add(&task->syscall.entry, 0, ITEM_MEMORY, addr, bytes, len);
	task->syscall.call.entry = (const struct record_enter *)task->syscall.entry.data;
}

static bool has_string(const struct call *call, u64 addr)
{
	bool whole;

	call_string(call, AT_ENTRY, addr, &whole);
	return whole;
}

/* Takes the next string, with its NUL, off the front of @rest. Absent if it is not there whole. */
static struct span take_string(struct span *rest)
{
	const char *end = rest->len ? memchr(rest->bytes, 0, rest->len) : NULL;
	struct span string = { 0 };

	if (end) {
		string = (struct span){ rest->bytes, end + 1 - rest->bytes };
		*rest = (struct span){ end + 1, rest->len - string.len };
	}
	return string;
}

/* The number of pointers before the vector's NULL, or -1 if that was not copied. */
static long vector_length(const struct call *call, u64 addr)
{
	struct span vector = call_memory_from(call, AT_ENTRY, addr);
	size_t word = call->abi->long_size;

	for (size_t at = 0; at + word <= vector.len; at += word)
		if (!load_unsigned((const u8 *)vector.bytes + at, word))
			return (long)(at / word);
	return -1;
}

/* The program's pointers are known. Its strings are the last @length of the kernel's @count. */
static void restore_strings(struct task *task, u64 addr, long length, struct span strings,
			    u32 count, bool first_is_replaced)
{
	const struct call *call = &task->syscall.call;
	size_t word = call->abi->long_size;

	for (long i = length - (long)count; i < length; i++) {
		struct span string = take_string(&strings);
		u64 pointer;

		if (!string.bytes)
			return;
		if (i < (first_is_replaced ? 1 : 0))
			continue;
		pointer = load_unsigned(call_memory(call, AT_ENTRY, addr + i * word, word), word);
		if (!has_string(call, pointer))
			add_piece(task, pointer, string.bytes, string.len);
	}
}

/* Not even the pointers are known. They are never shown, so any that lead to the strings do. */
static void restore_vector(struct restorer *r, u64 addr, struct span strings, u32 count)
{
	size_t word = r->task->syscall.call.abi->long_size;
	struct buffer vector = { 0 };
	struct span rest = strings;
	u32 found = 0;

	rest.len = MIN(rest.len, r->spare_end - r->spare);
	for (struct span string; found < count && (string = take_string(&rest)).bytes; found++) {
		u64 pointer = r->spare + (string.bytes - strings.bytes);

		buffer_add(&vector, &pointer, word);
	}
	if (found == count)
		buffer_fill(&vector, 0, word);
	if (vector.len) {
		add_piece(r->task, addr, vector.data, vector.len);
		add_piece(r->task, r->spare, strings.bytes, rest.bytes - strings.bytes);
		r->spare += rest.bytes - strings.bytes;
	}
	buffer_release(&vector);
}

static void restore_list(struct restorer *r, enum role role, const struct item *item, u32 count,
			 bool first_is_replaced)
{
	const struct call *call = &r->task->syscall.call;
	int index = call_arg_with_role(call, role, 0);
	struct span strings;
	long length;

	if (index < 0 || !item || !call->args[index])
		return;
	strings = (struct span){ item_payload(item), item->len };
	length = vector_length(call, call->args[index]);
	if (length < 0 && !first_is_replaced)
		restore_vector(r, call->args[index], strings, count);
	else if (length > 0 && length <= count)
		restore_strings(r->task, call->args[index], length, strings, count,
				first_is_replaced);
}

/* Where the values are not kept, a line still says how many variables there were. */
static void restore_count(struct restorer *r, u32 count)
{
	const struct call *call = &r->task->syscall.call;
	struct buffer vector = { 0 };
	u64 addr;

	if (!call_value(call, ROLE_ENVP, &addr) || !addr || !count || count >= PIECE_MAX / 8 ||
	    call_memory_from(call, AT_ENTRY, addr).len)
		return;
	while (count--)
		buffer_add(&vector, &r->spare, call->abi->long_size);
	buffer_fill(&vector, 0, call->abi->long_size);
	add_piece(r->task, addr, vector.data, vector.len);
	buffer_release(&vector);
}

static void restore_path(struct task *task, const struct item *program)
{
	static const char by_fd[] = "/dev/fd/";
	const struct call *call = &task->syscall.call;
	int index = call_arg_with_role(call, ROLE_PATH, 0);
	struct buffer path = { 0 };

	if (index < 0 || !program || has_string(call, call->args[index]))
		return;
	buffer_add(&path, item_payload(program), program->len);
	/* The kernel spells a path below a dirfd in a way of its own. */
	if (strncmp(buffer_string(&path), by_fd, strlen(by_fd)) != 0 || !call->row->args[index].dir)
		add_piece(task, call->args[index], path.data, path.len + 1);
	buffer_release(&path);
}

void exec_memory_restore(struct task *task, const struct record_exec *exec)
{
	struct restorer r = { task, LOW_ADDRESS, LOW_ADDRESS + LOW_SIZE };

	if (task->syscall.call.abi->long_size == 8)
		r = (struct restorer){ task, SPARE_ADDRESS_64, ~0ULL };
	restore_path(task, item_find(&exec->head, ITEM_PROGRAM));
	restore_list(&r, ROLE_ARGV, item_find(&exec->head, ITEM_ARGS), exec->argc,
		     exec->head.flags & EXEC_INTERPRETED);
	restore_list(&r, ROLE_ENVP, item_find(&exec->head, ITEM_ENVIRONMENT), exec->envc, false);
	restore_count(&r, exec->envc);
}

void exec_take_places(struct task *task, const struct record_exec *exec)
{
	struct buffer *entry = &task->syscall.entry;
	bool is_place = false;

	record_for_each_item(&exec->head, item) {
		is_place = item->kind == ITEM_PLACE || (is_place && item_is_detail(item));
		if (is_place)
			items_add(entry, 0, item, item_size(item));
	}
	task->syscall.call.entry = (const struct record_enter *)entry->data;
}
