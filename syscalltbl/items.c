/* Finding memory and fds among a call's items. */
#include "syscalltbl/call.h"

/* Updates @best if a piece in @rec with the given ITEM_LATE bit has more from @addr on. */
static inline void find_memory(const struct record *rec, u8 late, u64 addr, size_t enough,
			       struct span *best)
{
	record_for_each_item(rec, item) {
		u64 offset = addr - item->key;

		if (item->kind != ITEM_MEMORY || offset > item->len ||
		    (item->flags & ITEM_LATE) != late)
			continue;
		if (item->len - offset <= best->len)
			continue;
		*best = (struct span){ (const char *)item_payload(item) + offset,
				       item->len - offset };
		if (best->len >= enough)
			return;
	}
}

static struct span memory_at(const struct call *call, enum when when, u64 addr, size_t enough)
{
	struct span best = { 0 };

	if (when == AT_ENTRY)
		find_memory(&call->entry->head, 0, addr, enough, &best);
	if (call->exit && best.len < enough)
		find_memory(&call->exit->head, when == AT_ENTRY ? ITEM_LATE : 0, addr, enough,
			    &best);
	return best;
}

const u8 *call_memory(const struct call *call, enum when when, u64 addr, size_t len)
{
	struct span found;

	if (!len)
		return (const u8 *)"";
	found = memory_at(call, when, addr, len);
	return found.len >= len ? (const u8 *)found.bytes : NULL;
}

struct span call_memory_from(const struct call *call, enum when when, u64 addr)
{
	return memory_at(call, when, addr, SIZE_MAX);
}

static bool has_cut_at(const struct record *rec, u64 end)
{
	record_for_each_item(rec, item)
		if (item->kind == ITEM_MEMORY && item->flags & ITEM_CUT &&
		    item->key + item->len == end)
			return true;
	return false;
}

bool call_memory_was_cut(const struct call *call, u64 end)
{
	return has_cut_at(&call->entry->head, end) ||
	       (call->exit && has_cut_at(&call->exit->head, end));
}

struct span call_string(const struct call *call, enum when when, u64 addr, bool *whole)
{
	struct span found = call_memory_from(call, when, addr);
	const char *end = found.bytes ? memchr(found.bytes, 0, found.len) : NULL;

	*whole = end;
	if (end)
		found.len = end - found.bytes;
	return found;
}

static inline struct fd_view view_of(const struct record *rec, const struct item *item)
{
	const struct fd_info *info = item_payload(item);
	const struct item *next = item_next(rec, item);
	const struct socket_info *socket = NULL;
	struct span address = { 0 };

	if (next && next->kind == ITEM_SOCKET && next->key == item->key) {
		socket = item_payload(next);
		if (next->len > sizeof(*socket))
			address = (struct span){ (const char *)(socket + 1),
						 next->len - sizeof(*socket) };
		next = item_next(rec, next);
	}
	return (struct fd_view){
		.number = (int)item->key,
		.flags = item->flags,
		.name = { (const char *)(info + 1), item->len - sizeof(*info) },
		.info = info,
		.socket = socket,
		.unix_address = address,
		.home = next && next->kind == ITEM_HOME ? next : NULL,
	};
}

struct fd_view fd_from_item(const struct record *rec, const struct item *item)
{
	return view_of(rec, item);
}

static const struct item *find_fd(const struct record *rec, int number)
{
	record_for_each_item(rec, item)
		if (item->kind == ITEM_FD && (int)item->key == number)
			return item;
	return NULL;
}

struct fd_view call_fd(const struct call *call, enum when when, int number)
{
	const struct record *rec = when == AT_EXIT && call->exit ? &call->exit->head :
								   &call->entry->head;
	const struct item *item = find_fd(rec, number);

	return item ? view_of(rec, item) : (struct fd_view){ .number = number };
}

/* Leaves @place alone unless @rec has a better answer. */
static void find_place(const struct record *rec, u64 key, struct fd_view *place)
{
	record_for_each_item(rec, item)
		if (item->kind == ITEM_PLACE && item->key == key &&
		    (!place->info || place->flags & ITEM_UNRESOLVED))
			*place = view_of(rec, item);
}

struct fd_view call_place(const struct call *call, u64 key)
{
	struct fd_view place = { 0 };

	find_place(&call->entry->head, key, &place);
	if (call->exit)
		find_place(&call->exit->head, key, &place);
	place.number = -1;
	return place;
}

struct fd_view exec_directory(const struct record *exec)
{
	const struct item *item = find_fd(exec, FD_CWD);

	return item ? view_of(exec, item) : (struct fd_view){ .number = FD_CWD };
}

struct fd_view exec_executable(const struct record *exec)
{
	struct fd_view place = { 0 };

	find_place(exec, PLACE_OF_EXECUTABLE, &place);
	return place;
}

u32 call_faults(const struct call *call)
{
	const struct item *before = item_find(&call->entry->head, ITEM_FAULTS);
	const struct item *after = call->exit ? item_find(&call->exit->head, ITEM_FAULTS) : NULL;

	return (before ? before->key : 0) | (after ? after->key : 0);
}
