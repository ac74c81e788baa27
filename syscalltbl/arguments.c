/* A call's arguments by what they mean, and its paths made absolute. */
#include <stdio.h>

#include "syscalltbl/call.h"

const char *call_name_unknown(const struct call *call, char spare[static 24])
{
	snprintf(spare, 24, "syscall_%#x", (u32)call->nr);
	return spare;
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

void path_normalize(struct buffer *buf, size_t start)
{
	char *path = buf->data + start;
	size_t len = buf->len - start, kept = 0;

	for (size_t at = 0, end; at < len; at = end + 1) {
		for (end = at; end < len && path[end] != '/';)
			end++;
		if (end == at || (end - at == 1 && path[at] == '.'))
			continue;
		if (end - at == 2 && path[at] == '.' && path[at + 1] == '.') {
			while (kept && path[--kept] != '/')
				;
			continue;
		}
		path[kept++] = '/';
		memmove(path + kept, path + at, end - at);
		kept += end - at;
	}
	buf->len = start + kept;
	if (!kept)
		buffer_char(buf, '/');
}

bool call_path(const struct call *call, int index, struct buffer *out)
{
	u8 dir_from = call->row->args[index].dir;
	struct span path = { "", 0 };
	size_t start = out->len;
	bool whole = true;

	if (call->args[index])
		path = call_string(call, AT_ENTRY, call->args[index], &whole);
	if (!whole || (!path.len && !dir_from))
		return false;
	if (!path.len || path.bytes[0] != '/') {
		int dirfd = dir_from ? (int)call->args[dir_from - FROM_ARG(0)] : FD_CWD;
		struct span dir = call_fd(call, AT_ENTRY, dirfd).name;

		if (!dir.len || dir.bytes[0] != '/')
			return false;
		buffer_add(out, dir.bytes, dir.len);
		buffer_char(out, '/');
	}
	buffer_add(out, path.bytes, path.len);
	path_normalize(out, start);
	return true;
}
