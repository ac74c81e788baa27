/* Which file a path argument stands for, and how sure that is. */
#include <linux/openat2.h>
#include <sys/un.h>

#include "model/meaning.h"
#include "syscalltbl/messages.h"

static const struct fd_view no_file = { .number = -1 };

/* With RESOLVE_IN_ROOT, openat2() takes its dirfd for the root, and no engine follows that. */
static bool has_root_of_its_own(const struct call *call)
{
	int how = call_action(call) == ACT_OPEN ? call_arg_with_role(call, ROLE_FLAGS, 0) : -1;
	const u8 *raw;

	if (how < 0 || !call->row->args[how].type->copy)
		return false;
	raw = call_memory(call, AT_ENTRY, call->args[how] + offsetof(struct open_how, resolve), 8);
	return raw && load_unsigned(raw, 8) & RESOLVE_IN_ROOT;
}

bool call_has_path(const struct call *call)
{
	const u8 *first;
	u64 path;

	if (!call_value(call, ROLE_PATH, &path) || !path)
		return false;
	first = call_memory(call, AT_ENTRY, path, 1);
	return !first || *first;
}

bool call_nth_path(const struct call *call, int nth, struct buffer *out)
{
	int index = call_arg_with_role(call, ROLE_PATH, nth);
	struct fd_view place;
	bool whole;

	out->len = 0;
	if (index < 0 || has_root_of_its_own(call) || !call_path(call, index, out))
		return false;
	if (!span_contains(call_string(call, AT_ENTRY, call->args[index], &whole), ".."))
		return true;
	place = call_place(call, call->args[index]);
	if (place.info)
		buffer_assign(out, place.name);
	return true;
}

/*
 * A single name in a known directory can lead nowhere else, unless it is a link that is followed.
 */
static bool is_plain_name(struct span path, const struct fd_view *dir, bool follows)
{
	return !follows && !span_contains(path, "/") && dir->info && !dir->home &&
	       !(dir->info->flags & FD_FOREIGN);
}

struct fd_view call_nth_file(const struct call *call, int nth, struct buffer *spare)
{
	int index = call_arg_with_role(call, ROLE_PATH, nth);
	struct fd_view file, dir;
	struct span path = { 0 };
	bool whole = true;

	if (index < 0 || has_root_of_its_own(call))
		return no_file;
	if (call->args[index] >= NR_PLACE_KEYS && (file = call_place(call, call->args[index])).info)
		return file;
	dir = call_fd(call, AT_ENTRY, call_dirfd(call, index));
	if (call->args[index])
		path = call_string(call, AT_ENTRY, call->args[index], &whole);
	if (whole && !path.len && call->row->args[index].dir)
		return dir;
	spare->len = 0;
	if (!call_path(call, index, spare))
		return no_file;
	file = (struct fd_view){ -1, span_of(spare) };
	if (!is_plain_name(path, &dir, call_follows_link(call, index)))
		file.flags = ITEM_UNRESOLVED;
	return file;
}

struct fd_view call_socket_file(const struct call *call, struct buffer *spare)
{
	struct socket_address address;
	struct fd_view file;
	u64 at;

	if (!(call->row->classes & CLASS_NET) || !call_address_at(call, 0, &address, &at) ||
	    !address.path.len || !address.path.bytes[0])
		return no_file;
	file = call_place(call, at + offsetof(struct sockaddr_un, sun_path));
	if (file.info || address.path.bytes[0] != '/')
		return file;
	buffer_assign(spare, address.path);
	path_normalize(spare, 0, 0);
	return (struct fd_view){ -1, span_of(spare), .flags = ITEM_UNRESOLVED };
}
