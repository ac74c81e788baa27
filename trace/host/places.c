/* Where a thread's path arguments lead, and which files its exec has loaded, as items. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/span.h"
#include "file_status.h"
#include "host/lookup.h"

/* @link leads to the directory that @rest is below, or with no @rest to the file itself. */
static void append_place(struct buffer *items, pid_t tid, const char *link, struct span rest,
			 struct item head)
{
	struct buffer name = { 0 }, home = { 0 };
	struct linked_file file;

	if (!describe_link(&file, tid, link))
		return;
	if (file.st.stx_mask)
		find_home(&file.info, file.name, &file.st, tid, &home);
	buffer_assign(&name, file.name);
	if (rest.len) {
		file.info = (struct fd_info){ .id = file.info.id,
					      .flags = file.info.flags & FD_FOREIGN };
		path_append(&name, rest);
		if (home.len)
			path_append(&home, rest);
	}
	head.kind = ITEM_PLACE;
	file_items_append(items, head, &file.info, span_of(&name), span_of(&home));
	buffer_release(&name);
	buffer_release(&home);
}

static void append_own_fd(struct buffer *items, pid_t tid, int fd, struct span rest,
			  struct item head)
{
	char link[32];

	snprintf(link, sizeof(link), "self/fd/%d", fd);
	append_place(items, tid, link, rest, head);
}

static bool is_our_root(int fd)
{
	struct statx theirs, ours;

	return !stat_cached(fd, "", AT_EMPTY_PATH, &theirs) &&
	       !stat_cached(AT_FDCWD, "/", 0, &ours) && is_same_file(&theirs, &ours) &&
	       theirs.stx_mnt_id == ours.stx_mnt_id;
}

bool proc_has_our_root(pid_t tid)
{
	struct lookup *lookup = lookup_run(tid, "/", FD_CWD, false);
	bool is_ours = lookup && is_our_root(lookup->root);

	if (lookup)
		lookup_free(lookup);
	return is_ours;
}

void proc_describe_place(struct buffer *items, pid_t tid, const char *path, int dirfd, bool follows,
			 u64 key)
{
	struct lookup *lookup = *path ? lookup_run(tid, path, dirfd, follows) : NULL;

	if (!lookup)
		return;
	if (*path == '/' && !is_our_root(lookup->root))
		append_own_fd(items, tid, lookup->root, (struct span){ 0 },
			      (struct item){ .key = PLACE_OF_ROOT });
	append_own_fd(items, tid, lookup->reached, span_of(&lookup->rest),
		      (struct item){ .flags = lookup->flags, .key = key });
	lookup_free(lookup);
}

/* Returns the path of the file that is mapped at @ip, in @text, or NULL. */
static char *file_mapped_at(struct buffer *text, pid_t pid, u64 ip)
{
	char *lines = proc_read(text, pid, "maps"), *line, *end;

	while ((line = strsep(&lines, "\n")))
		if (strtoull(line, &end, 16) <= ip && *end && ip < strtoull(end + 1, NULL, 16))
			return strchr(line, '/');
	return NULL;
}

/* A program that has a loader starts to run in that. Its name is as an fd's would be. */
void proc_describe_loaded(struct buffer *items, pid_t pid, u64 ip)
{
	struct buffer text = { 0 };
	struct span loader, below;
	struct linked_file file;
	char link[32];

	snprintf(link, sizeof(link), "%d/exe", pid);
	append_place(items, pid, link, (struct span){ 0 },
		     (struct item){ .key = PLACE_OF_EXECUTABLE });
	loader = span_of_text(file_mapped_at(&text, pid, ip) ?: "");
	if (loader.len && describe_link(&file, pid, link) &&
	    !span_equal(loader, span_of_text(file.text))) {
		snprintf(link, sizeof(link), "%d/root", pid);
		if (describe_link(&file, pid, link) && path_is_below(loader, file.name, &below))
			proc_describe_place(items, pid, below.bytes, FD_CWD, true, PLACE_OF_LOADER);
	}
	buffer_release(&text);
}
