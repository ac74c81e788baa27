/* The files and fds that a call touches, for the filters that choose calls by them. */
#include "model/meaning.h"
#include "syscalltbl/fd_effects.h"

struct search {
	const struct call *call;
	struct buffer *scratch;
	name_test *test;
	void *context;
};

static bool passes(const struct search *search, struct span name)
{
	return name.len && search->test(search->context, NAME_OF_FILE, name);
}

static int directory_of(const struct call *call, const struct argument *path)
{
	return path->dir ? (int)call->args[path->dir - FROM_ARG(0)] : FD_CWD;
}

static bool path_passes(const struct search *search, int index)
{
	const struct call *call = search->call;
	int dirfd = directory_of(call, &call->row->args[index]);
	bool whole;
	struct span typed = call_string(call, AT_ENTRY, call->args[index], &whole);

	if (whole && search->test(search->context, NAME_AS_TYPED, typed))
		return true;
	search->scratch->len = 0;
	if (call_path(call, index, search->scratch))
		return passes(search, span_of(search->scratch));
	/* Without its directory, a path still has a last component. */
	if (whole && typed.len)
		return passes(search, typed);
	/* The path is empty, as in fstat of a pipe, or was not copied. Only the fd is known. */
	return dirfd != FD_CWD && passes(search, call_fd(call, AT_ENTRY, dirfd).name);
}

/* Whether the call has @fd for no other reason than that a path may start there. */
static bool is_only_base(const struct call *call, int fd)
{
	bool base = fd == FD_CWD;

	for (int i = 0; i < NR_ARGS && call->row->args[i].name; i++) {
		const struct argument *arg = &call->row->args[i];

		if (argument_role(arg) == ROLE_PATH && directory_of(call, arg) == fd)
			base = true;
		if (argument_role(arg) == ROLE_FD && (int)call->args[i] == fd)
			return false;
	}
	return base;
}

static bool any_fd_passes(const struct search *search, const struct record *rec)
{
	struct fd_view fd;

	record_for_each_fd(rec, fd)
		if (passes(search, fd.name) && !is_only_base(search->call, fd.number))
			return true;
	return false;
}

bool call_any_name(const struct call *call, struct buffer *scratch, name_test *test, void *context)
{
	struct search search = { call, scratch, test, context };

	if (!call->row)
		return false;
	for (int i = 0;
	     syscall_has_role(call->row, ROLE_PATH) && i < NR_ARGS && call->row->args[i].name; i++)
		if (argument_role(&call->row->args[i]) == ROLE_PATH && path_passes(&search, i))
			return true;
	return any_fd_passes(&search, &call->entry->head) ||
	       (call->exit && any_fd_passes(&search, &call->exit->head));
}

bool call_may_gain_name(const struct call *call)
{
	return call->row && (call->entry->head.flags & ENTER_FAULTED ||
			     syscall_returns_fd(call->row) || call_may_store_fds(call));
}

bool call_any_fd(const struct call *call, bool (*test)(void *context, int fd), void *context)
{
	struct fd_view fd;

	for (int i = 0; call->row && i < NR_ARGS && call->row->args[i].name; i++) {
		enum role role = argument_role(&call->row->args[i]);

		if ((role == ROLE_FD || role == ROLE_DIRFD) && test(context, (int)call->args[i]))
			return true;
	}
	record_for_each_fd(&call->entry->head, fd)
		if (test(context, fd.number))
			return true;
	return false;
}
