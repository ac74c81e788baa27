/* The files and fds that a call touches, for the filters that choose calls by them. */
#include "model/meaning.h"
#include "syscalltbl/fd_effects.h"
#include "syscalltbl/messages.h"

static bool passes(struct file_search *search, const struct fd_view *file)
{
	return file->name.len && search->is_file(search->context, file);
}

static bool name_passes(struct file_search *search, struct span name)
{
	return passes(search, &(struct fd_view){ .number = -1, .name = name });
}

/* A path names each link on its way too. What follows a ".." is no name of anything, though. */
static bool typed_form_passes(const struct call *call, int index, struct file_search *search)
{
	search->spare.len = 0;
	return call_path(call, index, &search->spare) &&
	       !span_contains(span_of(&search->spare), "/../") &&
	       name_passes(search, span_of(&search->spare));
}

static bool path_passes(const struct call *call, int nth, int index, struct file_search *search)
{
	int dirfd = call_dirfd(call, index);
	bool whole;
	struct span typed = call_string(call, AT_ENTRY, call->args[index], &whole);
	struct fd_view file;

	/* In a chroot, an absolute path does not mean what it says. */
	if (whole && call_place(call, PLACE_OF_ROOT).name.len <= 1 &&
	    search->is_spelling(search->context, typed))
		return true;
	file = call_nth_file(call, nth, &search->spare);
	if (file.name.len)
		return passes(search, &file) ||
		       (file.info && typed_form_passes(call, index, search));
	/* Without its directory, a path still has a last component. */
	if (whole && typed.len)
		return name_passes(search, typed);
	/* A path that was cut still has its first directories. */
	if (span_starts_with(typed, "/"))
		return !span_contains(typed, "/..") && name_passes(search, path_directory(typed));
	file = call_fd(call, AT_ENTRY, dirfd);
	return dirfd != FD_CWD && passes(search, &file);
}

/* Whether the call has @fd for no other reason than that a path may start there. */
static bool is_only_base(const struct call *call, int fd)
{
	bool base = fd == FD_CWD;

	for (int i = 0; i < NR_ARGS && call->row->args[i].name; i++) {
		const struct argument *arg = &call->row->args[i];

		if (argument_role(arg) == ROLE_PATH && call_dirfd(call, i) == fd)
			base = true;
		if (argument_role(arg) == ROLE_FD && (int)call->args[i] == fd)
			return false;
	}
	return base;
}

static bool any_fd_passes(const struct call *call, const struct record *rec,
			  struct file_search *search)
{
	struct fd_view fd;

	record_for_each_fd(rec, fd)
		if (passes(search, &fd) && !is_only_base(call, fd.number))
			return true;
	return false;
}

static bool any_loaded_passes(const struct call *call, struct file_search *search)
{
	for (u64 key = PLACE_OF_SCRIPT; key <= PLACE_OF_LOADER; key++) {
		struct fd_view file = call_place(call, key);

		if (passes(search, &file))
			return true;
	}
	return false;
}

static bool address_passes(const struct call *call, struct file_search *search)
{
	struct fd_view file = call_socket_file(call, &search->spare);
	struct socket_address address;

	return passes(search, &file) || (call_address(call, 0, &address) && address.path.len &&
					 search->is_spelling(search->context, address.path));
}

static bool any_given_passes(const struct call *call, struct file_search *search)
{
	struct fd_view fd;
	bool whole;
	int index;

	for (int nth = 0; (index = call_arg_with_role(call, ROLE_PATH, nth)) >= 0; nth++) {
		struct span typed = call_string(call, AT_ENTRY, call->args[index], &whole);

		if (whole && search->is_spelling(search->context, typed))
			return true;
	}
	record_for_each_fd(&call->entry->head, fd)
		if (fd.number != FD_CWD && passes(search, &fd))
			return true;
	return false;
}

bool call_any_file(const struct call *call, struct file_search *search)
{
	int index;

	if (!call->row)
		return false;
	if (search->only_as_given)
		return any_given_passes(call, search);
	for (int nth = 0; (index = call_arg_with_role(call, ROLE_PATH, nth)) >= 0; nth++)
		if (path_passes(call, nth, index, search))
			return true;
	return any_fd_passes(call, &call->entry->head, search) ||
	       (call->exit && any_fd_passes(call, &call->exit->head, search)) ||
	       (call_action(call) == ACT_EXEC && any_loaded_passes(call, search)) ||
	       (call->row->classes & CLASS_NET && address_passes(call, search));
}

bool call_may_gain_name(const struct call *call)
{
	return call->row && (call->entry->head.flags & ENTER_FAULTED ||
			     call->row->classes & (CLASS_FILE | CLASS_NET) ||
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
