#include <stdio.h>

#include "files.h"
#include "host/proc.h"
#include "syscalltbl/messages.h"

#define KEPT_MAX (256 * 1024UL) /* Of linked files, and of sockets. */

/* Not every source knows the generation. A file that is gone has no links to be matched by. */
static void note_identity(struct file_filter *filter, const struct fd_info *info)
{
	if (info->flags & FD_IDENTIFIED && filter->linked.count < KEPT_MAX)
		idmap_put(&filter->linked, fd_identity_key(info), (void *)(info->generation + 1UL));
}

static bool is_other_link(const struct file_filter *filter, const struct fd_info *info)
{
	u64 noted = info->flags & FD_LINKED ?
			    (u64)idmap_get(&filter->linked, fd_identity_key(info)) :
			    0;

	return noted == 1 || noted == info->generation + 1UL;
}

/* To its own process, /proc/PID is /proc/self. */
static bool matches_as_self(struct file_filter *filter, struct span name)
{
	char own[32];
	struct span rest;

	if (!span_starts_with(name, "/proc/"))
		return false;
	snprintf(own, sizeof(own), "/proc/%u", filter->pid);
	if (!path_is_below(name, span_of_text(own), &rest))
		return false;
	path_assign(&filter->name, span_of_text("/proc/self"), rest);
	return patterns_match(&filter->patterns, buffer_string(&filter->name));
}

static bool name_matches(struct file_filter *filter, struct span name)
{
	buffer_assign(&filter->name, name);
	return name.len && (patterns_match(&filter->patterns, buffer_string(&filter->name)) ||
			    matches_as_self(filter, name));
}

static void note_socket(struct file_filter *filter, u64 inode)
{
	if (filter->sockets.count == KEPT_MAX / 2) {
		idmap_release(&filter->older_sockets, NULL);
		filter->older_sockets = filter->sockets;
		filter->sockets = (struct idmap){ 0 };
	}
	if (inode)
		idmap_put(&filter->sockets, inode, filter);
}

static bool socket_matches(struct file_filter *filter, const struct fd_view *fd)
{
	u64 inode = socket_inode(fd->name);

	if (idmap_get(&filter->sockets, inode))
		return true;
	if (idmap_remove(&filter->older_sockets, inode)) {
		note_socket(filter, inode);
		return true;
	}
	return fd->socket && fd->socket->family == AF_UNIX &&
	       (name_matches(filter, address_of_socket(fd).path) ||
		name_matches(filter, address_of_peer(fd).path));
}

static bool file_matches(void *context, const struct fd_view *file)
{
	struct file_filter *filter = context;

	if (fd_is(file, FD_SOCKET) && !fd_has_path(file))
		return name_matches(filter, file->name) || socket_matches(filter, file);
	if (!name_matches(filter, file->name) &&
	    !(file->home && name_matches(filter, fd_home(file))))
		return file->info && is_other_link(filter, file->info);
	if (file->info && file->info->flags & FD_LINKED && !filter->search.only_as_given)
		note_identity(filter, file->info);
	return true;
}

static bool spelling_matches(void *context, struct span typed)
{
	const struct file_filter *filter = context;

	return patterns_spell(&filter->patterns, typed);
}

int file_filter_parse(struct file_filter *filter, const struct filter_options *options, bool live,
		      struct error *err)
{
	int ret = options->fds ? number_set_parse(&filter->fds, options->fds, "--trace-fds", err) :
				 0;
	struct fd_info info;

	filter->given = options->fds || options->paths.count;
	filter->search = (struct file_search){ spelling_matches, file_matches, filter };
	filter->search.only_as_given = options->like_strace;
	for (size_t i = 0; i < options->paths.count && options->like_strace; i++)
		patterns_add_file(&filter->patterns, options->paths.items[i], live);
	for (size_t i = 0; i < options->paths.count && !options->like_strace && !ret; i++) {
		const char *path = path_expand_home(options->paths.items[i], &filter->name);

		ret = patterns_add(&filter->patterns, path, live, err);
		if (live && host_identify(path, &info)) {
			info.generation = 0;
			note_identity(filter, &info);
		}
	}
	return ret;
}

void file_filter_release(struct file_filter *filter)
{
	patterns_release(&filter->patterns);
	number_set_release(&filter->fds);
	idmap_release(&filter->linked, NULL);
	idmap_release(&filter->sockets, NULL);
	idmap_release(&filter->older_sockets, NULL);
	buffer_release(&filter->search.spare);
	buffer_release(&filter->name);
}

static bool is_fd_listed(void *context, int fd)
{
	const struct file_filter *filter = context;

	return fd >= 0 && number_set_has(&filter->fds, fd);
}

static bool any_file_matches(struct file_filter *filter, const struct call *call)
{
	filter->pid = call->thread->pid;
	return call_any_file(call, &filter->search);
}

enum verdict file_filter_call(struct file_filter *filter, const struct call *call)
{
	if (!number_set_is_empty(&filter->fds) && call_any_fd(call, is_fd_listed, filter))
		return VERDICT_KEEP;
	if (!filter->patterns.count)
		return VERDICT_DROP;
	if (any_file_matches(filter, call))
		return VERDICT_KEEP;
	if (call->state == CALL_RUNNING && call_may_gain_name(call))
		return VERDICT_AT_END;
	return VERDICT_DROP;
}

/* Before a link is made, its file need not have FD_LINKED. */
static bool learn_link(struct file_filter *filter, const struct call *call)
{
	bool has_learned = false;

	for (int nth = 0; nth < 2; nth++) {
		struct fd_view file = call_nth_file(call, nth, &filter->search.spare);

		if (file.info && file_matches(filter, &file)) {
			note_identity(filter, file.info);
			has_learned = true;
		}
	}
	return has_learned;
}

bool file_filter_learn(struct file_filter *filter, const struct call *call)
{
	enum action action = call_action(call);

	if (!(ACTION_BIT(action) & FILTER_LEARNS_FROM) || call_failed(call) ||
	    filter->search.only_as_given)
		return false;
	if (action == ACT_LINK)
		return learn_link(filter, call);
	if (!any_file_matches(filter, call))
		return false;
	note_socket(filter, socket_inode(action == ACT_ACCEPT ? call_result_fd(call).name :
								call_first_fd(call).name));
	return true;
}
