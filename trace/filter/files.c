#include "files.h"

int file_filter_parse(struct file_filter *filter, const struct filter_options *options, bool live,
		      struct error *err)
{
	int ret = options->fds ? number_set_parse(&filter->fds, options->fds, "--trace-fds", err) :
				 0;

	filter->given = options->fds || options->paths.count;
	for (size_t i = 0; i < options->paths.count && !ret; i++)
		ret = patterns_add(&filter->patterns, options->paths.items[i], live, err);
	return ret;
}

void file_filter_release(struct file_filter *filter)
{
	patterns_release(&filter->patterns);
	number_set_release(&filter->fds);
	buffer_release(&filter->name);
}

static bool is_fd_listed(const struct file_filter *filter, int fd)
{
	return fd >= 0 && number_set_has(&filter->fds, fd);
}

static bool has_listed_fd(const struct file_filter *filter, const struct call *call)
{
	for (int i = 0; i < NR_ARGS && call->row->args[i].name; i++) {
		enum role role = argument_role(&call->row->args[i]);

		if ((role == ROLE_FD || role == ROLE_DIRFD) &&
		    is_fd_listed(filter, (int)call->args[i]))
			return true;
	}
	/* Those in memory, as in the array of poll. */
	record_for_each_item(&call->entry->head, item)
		if (item->kind == ITEM_FD && is_fd_listed(filter, (int)item->key))
			return true;
	return false;
}

static bool name_matches(struct file_filter *filter, struct span name)
{
	if (!name.len)
		return false;
	filter->name.len = 0;
	buffer_add(&filter->name, name.bytes, name.len);
	return patterns_match(&filter->patterns, buffer_string(&filter->name));
}

static bool path_matches(struct file_filter *filter, const struct call *call, int index)
{
	u8 dir = call->row->args[index].dir;
	int dirfd = dir ? (int)call->args[dir - FROM_ARG(0)] : FD_CWD;
	bool whole;
	struct span typed = call_string(call, AT_ENTRY, call->args[index], &whole);

	if (whole && patterns_spell(&filter->patterns, typed))
		return true;
	filter->name.len = 0;
	if (call_path(call, index, &filter->name))
		return patterns_match(&filter->patterns, buffer_string(&filter->name));
	/* Without its directory, a path still has a last component. */
	if (whole && typed.len)
		return name_matches(filter, typed);
	/*
	 * The path is empty, as in fstat of a pipe, or was not copied: the fd is all that is known.
	 */
	return dirfd != FD_CWD && name_matches(filter, call_fd(call, AT_ENTRY, dirfd).name);
}

/* Whether the call has @fd for no other reason than that a path may start there. */
static bool is_only_base(const struct call *call, int fd)
{
	bool base = fd == FD_CWD;

	for (int i = 0; i < NR_ARGS && call->row->args[i].name; i++) {
		const struct argument *arg = &call->row->args[i];
		enum role role = argument_role(arg);

		if (role == ROLE_PATH && arg->dir && (int)call->args[arg->dir - FROM_ARG(0)] == fd)
			base = true;
		if (role == ROLE_FD && (int)call->args[i] == fd)
			return false;
	}
	return base;
}

static bool any_fd_matches(struct file_filter *filter, const struct call *call,
			   const struct record *rec)
{
	record_for_each_item(rec, item) {
		if (item->kind == ITEM_FD && name_matches(filter, fd_from_item(rec, item).name) &&
		    !is_only_base(call, (int)item->key))
			return true;
	}
	return false;
}

static bool has_matching_name(struct file_filter *filter, const struct call *call)
{
	for (int i = 0; i < NR_ARGS && call->row->args[i].name; i++)
		if (argument_role(&call->row->args[i]) == ROLE_PATH &&
		    path_matches(filter, call, i))
			return true;
	return any_fd_matches(filter, call, &call->entry->head) ||
	       (call->exit && any_fd_matches(filter, call, &call->exit->head));
}

/* Whether the call's exit may bring a name that its entry lacks. */
static bool may_gain_name(const struct call *call)
{
	enum action action = call_action(call);

	if (call->entry->head.flags & ENTER_FAULTED || syscall_returns_fd(call->row) ||
	    action == ACT_PAIR)
		return true;
	return action == ACT_READ && (call_arg_with_role(call, ROLE_MSGHDR, 0) >= 0 ||
				      call_arg_with_role(call, ROLE_MMSGHDR, 0) >= 0);
}

enum verdict file_filter_call(struct file_filter *filter, const struct call *call)
{
	if (!call->row)
		return VERDICT_DROP;
	if (!number_set_is_empty(&filter->fds) && has_listed_fd(filter, call))
		return VERDICT_KEEP;
	if (!filter->patterns.count)
		return VERDICT_DROP;
	if (has_matching_name(filter, call))
		return VERDICT_KEEP;
	return call->state == CALL_RUNNING && may_gain_name(call) ? VERDICT_AT_END : VERDICT_DROP;
}
