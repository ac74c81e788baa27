/* A call's arguments by what they mean, and its paths made absolute. */
#include <stdio.h>

#include "syscalltbl/call.h"

const char *call_name_unknown(const struct call *call, char spare[static 24])
{
	if (call_is_operation(call))
		snprintf(spare, 24, "opcode_%u", (u32)call->nr & ~OPERATION_AIO);
	else
		snprintf(spare, 24, "syscall_%#x", (u32)call->nr);
	return spare;
}

struct span call_full_name(const struct call *call, struct buffer *out)
{
	char spare[24];

	out->len = 0;
	if (call_is_operation(call))
		buffer_printf(out, "%s: ", slot_via(call->slot));
	buffer_text(out, call_name(call, spare));
	return span_of(out);
}

int call_arg_with_role(const struct call *call, enum role role, int nth)
{
	if (!call->row || !syscall_has_role(call->row, role))
		return -1;
	for (int i = 0; i < NR_ARGS && call->row->args[i].name; i++) {
		const struct argument *arg = &call->row->args[i];

		if ((arg->role == role || argument_role(arg) == role) && !nth--)
			return i;
	}
	return -1;
}

bool call_read_flags(const struct call *call, u64 *flags)
{
	int index = call_arg_with_role(call, ROLE_FLAGS, 0);
	const u8 *raw;

	*flags = index >= 0 ? call->args[index] : call->row ? call->row->implied_flags : 0;
	if (index < 0 || !call->row->args[index].type->copy)
		return true;
	raw = call_memory(call, AT_ENTRY, call->args[index], sizeof(u64));
	*flags = raw ? load_unsigned(raw, sizeof(u64)) : 0;
	return raw;
}

void path_normalize(struct buffer *buf, size_t start, size_t real)
{
	char *path = buf->data + start;
	size_t len = buf->len - start, kept = 0;
	bool may_fold = true;

	for (size_t at = 0, end; at < len; at = end + 1) {
		for (end = at; end < len && path[end] != '/';)
			end++;
		if (end == at || (end - at == 1 && path[at] == '.'))
			continue;
		if (may_fold && end - at == 2 && path[at] == '.' && path[at + 1] == '.') {
			while (kept && path[--kept] != '/')
				;
			continue;
		}
		may_fold = end <= real;
		path[kept++] = '/';
		memmove(path + kept, path + at, end - at);
		kept += end - at;
	}
	buf->len = start + kept;
	if (!kept)
		buffer_char(buf, '/');
}

bool call_follows_link(const struct call *call, int index)
{
	const struct argument *path = &call->row->args[index];
	u64 flags = call->args[path->links_key];

	if (path->reverses_links && call->row->args[path->links_key].type->copy)
		call_read_flags(call, &flags);
	return !(path->type->flags & TYPE_KEEPS_LINK) == !(flags & path->reverses_links);
}

bool call_path(const struct call *call, int index, struct buffer *out)
{
	struct span path = { "", 0 }, dir;
	size_t start = out->len;
	bool whole = true;

	if (call->args[index])
		path = call_string(call, AT_ENTRY, call->args[index], &whole);
	if (!whole || (!path.len && !call->row->args[index].dir))
		return false;
	if (span_starts_with(path, "/")) {
		dir = call_place(call, PLACE_OF_ROOT).name;
	} else {
		dir = call_fd(call, AT_ENTRY, call_dirfd(call, index)).name;
		if (!span_starts_with(dir, "/"))
			return false;
	}
	buffer_span(out, dir);
	buffer_char(out, '/');
	buffer_span(out, path);
	path_normalize(out, start, dir.len);
	return true;
}
