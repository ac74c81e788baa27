/*
 * The kernel would follow a link with our root, and take /proc/self for us. So a path is followed
 * a component at a time. Its filesystem may be served by a thread that we have stopped, so what is
 * not in the kernel's cache is left to another thread, which we need not wait for.
 */
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <linux/openat2.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/statfs.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/background.h"
#include "base/idmap.h"
#include "base/span.h"
#include "file_status.h"
#include "host/lookup.h"

#define LINKS_MAX 40
#define PATIENCE (250 * NS_PER_MS)

#ifndef RESOLVE_CACHED
#define RESOLVE_CACHED 0x20
#endif

enum progress { GOES_ON, HAS_ENDED, MUST_WAIT };

static struct idmap slow_mounts; /* By id: where a lookup was waiting when we gave up on it. */

static enum progress end_with(struct lookup *lookup, u8 flags)
{
	lookup->flags = flags;
	return HAS_ENDED;
}

static void drop_front(struct buffer *text, size_t len)
{
	text->len -= len;
	memmove(text->data, text->data + len, text->len);
}

/* Takes over @fd, which is where the first @len bytes of the rest lead. */
static enum progress advance(struct lookup *lookup, int fd, size_t len)
{
	if (fd < 0)
		return end_with(lookup, ITEM_UNRESOLVED);
	close(lookup->reached);
	lookup->reached = fd;
	drop_front(&lookup->rest, len);
	return GOES_ON;
}

static int open_resolved(int dirfd, const char *path, int flags, u64 resolve)
{
	struct open_how how = { O_PATH | O_CLOEXEC | flags, .resolve = resolve };

	return (int)syscall(SYS_openat2, dirfd, path, &how, sizeof(how));
}

int open_cached(int dirfd, const char *path, int flags, u64 resolve)
{
	return open_resolved(dirfd, path, flags, RESOLVE_CACHED | resolve);
}

static int open_path(int dirfd, const char *path)
{
	return openat(dirfd, path, O_PATH | O_CLOEXEC);
}

/* A /proc other than ours is taken to be that of the thread's own pid namespace. */
static void print_id(struct buffer *out, const char *status, const char *label, bool is_innermost)
{
	const char *ids = proc_field(status, label) ?: "";
	size_t len = strcspn(ids, is_innermost ? "\n" : "\t\n");
	const char *tab = memrchr(ids, '\t', len);

	buffer_add(out, tab ? tab + 1 : ids, tab ? (size_t)(ids + len - tab - 1) : len);
}

static void read_self_link(const struct lookup *lookup, bool of_thread, struct buffer *target)
{
	struct buffer text = { 0 };
	const char *status = proc_read(&text, lookup->tid, "status") ?: "";
	struct statx theirs, ours;
	bool is_other = !stat_cached(lookup->reached, "", AT_EMPTY_PATH, &theirs) &&
			!stat_cached(proc_root(), "", AT_EMPTY_PATH, &ours) &&
			!is_same_file(&theirs, &ours);

	print_id(target, status, "NStgid", is_other);
	if (of_thread) {
		buffer_text(target, "/task/");
		print_id(target, status, "NSpid", is_other);
	}
	buffer_release(&text);
}

static enum progress follow_link(struct lookup *lookup, const char *name)
{
	struct buffer target = { 0 };
	struct statfs fs;
	bool is_in_proc = !fstatfs(lookup->reached, &fs) && fs.f_type == PROC_SUPER_MAGIC;
	ssize_t len;

	/* A link in /proc may lead elsewhere at any moment. */
	if (is_in_proc)
		lookup->newest_link = UINT64_MAX;
	if (is_in_proc && (!strcmp(name, "self") || !strcmp(name, "thread-self"))) {
		read_self_link(lookup, name[0] == 't', &target);
	} else {
		len = readlinkat(lookup->reached, name, buffer_reserve(&target, PATH_MAX),
				 PATH_MAX);
		target.len = MAX(len, 0);
	}
	if (!target.len || ++lookup->links > LINKS_MAX) {
		buffer_release(&target);
		return end_with(lookup, ITEM_UNRESOLVED);
	}
	/* A link such as /proc/PID/fd/3 leads to its file whatever its text says. */
	if (is_in_proc && (target.data[0] == '/' || strchr(buffer_string(&target), ':'))) {
		buffer_release(&target);
		return advance(lookup, open_path(lookup->reached, name), strlen(name));
	}
	buffer_add(&target, lookup->rest.data + strlen(name), lookup->rest.len - strlen(name));
	buffer_release(&lookup->rest);
	lookup->rest = target;
	if (target.data[0] != '/')
		return GOES_ON;
	return advance(lookup, fcntl(lookup->root, F_DUPFD_CLOEXEC, 0), 0);
}

struct span path_of_own_fd(int fd, char text[static PATH_MAX])
{
	char link[32];
	ssize_t len;

	snprintf(link, sizeof(link), "self/fd/%d", fd);
	len = readlinkat(proc_root(), link, text, PATH_MAX);
	return (struct span){ text, MAX(len, 0) };
}

/* What is mounted over the root counts too. */
static bool is_at_root(const struct lookup *lookup)
{
	char root_path[PATH_MAX], path[PATH_MAX];
	struct statx root, here;

	if (stat_cached(lookup->root, "", AT_EMPTY_PATH, &root) ||
	    stat_cached(lookup->reached, "", AT_EMPTY_PATH, &here))
		return false;
	if (root.stx_mnt_id == here.stx_mnt_id)
		return is_same_file(&root, &here);
	return here.stx_attributes & STATX_ATTR_MOUNT_ROOT &&
	       span_equal(path_of_own_fd(lookup->root, root_path),
			  path_of_own_fd(lookup->reached, path));
}

static void add_to_way(struct lookup *lookup, int fd)
{
	char text[PATH_MAX];

	if (lookup->keeps_way)
		list_add(&lookup->way, path_of_own_fd(fd, text));
}

static enum progress take_name(struct lookup *lookup, const char *name, bool may_wait)
{
	const char *after = lookup->rest.data + strlen(name);
	int fd = may_wait ? openat(lookup->reached, name, O_PATH | O_NOFOLLOW | O_CLOEXEC) :
			    open_cached(lookup->reached, name, O_NOFOLLOW, 0);
	struct statx st;

	lookup->error = fd < 0 ? errno : 0;
	if (fd < 0 && errno == ENOENT)
		return end_with(lookup, after[strspn(after, "/")] ? ITEM_UNRESOLVED : ITEM_MISSING);
	if (fd < 0 && !may_wait)
		return MUST_WAIT;
	if (fd < 0 || (!*after && !lookup->follows) || stat_cached(fd, "", AT_EMPTY_PATH, &st) ||
	    !S_ISLNK(st.stx_mode))
		return advance(lookup, fd, strlen(name));
	if (lookup->link >= 0)
		close(lookup->link);
	lookup->link = fd;
	lookup->after_link = strlen(after);
	lookup->newest_link = MAX(lookup->newest_link,
				  st.stx_ctime.tv_sec * NS_PER_SEC + st.stx_ctime.tv_nsec);
	if (!may_wait)
		return MUST_WAIT;
	add_to_way(lookup, fd);
	return follow_link(lookup, name);
}

static enum progress take_component(struct lookup *lookup, bool may_wait)
{
	char name[NAME_MAX + 1];
	size_t len;

	drop_front(&lookup->rest, strspn(buffer_string(&lookup->rest), "/"));
	len = strcspn(buffer_string(&lookup->rest), "/");
	if (!len || len > NAME_MAX)
		return end_with(lookup, len ? ITEM_UNRESOLVED : 0);
	if (lookup->may_search && !lookup->may_search(lookup->context, lookup->reached))
		return end_with(lookup, ITEM_UNRESOLVED);
	*(char *)mempcpy(name, lookup->rest.data, len) = '\0';
	/* From the root, ".." leads to the root, or into what has been mounted over it. */
	if (!strcmp(name, "..") && is_at_root(lookup))
		return advance(lookup, open_resolved(lookup->root, name, 0, RESOLVE_IN_ROOT), len);
	if (!strcmp(name, ".."))
		add_to_way(lookup, lookup->reached);
	if (strcmp(name, ".") != 0)
		return take_name(lookup, name, may_wait);
	drop_front(&lookup->rest, len);
	return GOES_ON;
}

void lookup_follow(struct lookup *lookup)
{
	while (take_component(lookup, true) == GOES_ON)
		;
}

static void finish_slowly(void *lookup)
{
	lookup_follow(lookup);
}

void lookup_free(struct lookup *lookup)
{
	if (lookup->root >= 0)
		close(lookup->root);
	if (lookup->reached >= 0)
		close(lookup->reached);
	if (lookup->link >= 0)
		close(lookup->link);
	buffer_release(&lookup->rest);
	buffer_release(&lookup->way);
	free(lookup);
}

static void discard(void *lookup)
{
	lookup_free(lookup);
}

static struct lookup *finish(struct lookup *lookup)
{
	struct statx st = { 0 };

	stat_cached(lookup->reached, "", AT_EMPTY_PATH, &st);
	if (idmap_get(&slow_mounts, st.stx_mnt_id)) {
		lookup->flags = ITEM_UNRESOLVED;
	} else if (!background_try(finish_slowly, discard, lookup, PATIENCE)) {
		idmap_put(&slow_mounts, st.stx_mnt_id, &slow_mounts);
		return NULL;
	}
	return lookup;
}

struct lookup *lookup_create(pid_t tid, int root, int start, const char *path, bool follows)
{
	struct lookup *lookup = xalloc(sizeof(*lookup));

	*lookup = (struct lookup){ tid, follows, root, start, .link = -1 };
	buffer_text(&lookup->rest, path);
	return lookup;
}

static struct lookup *run(struct lookup *lookup)
{
	enum progress progress = GOES_ON;

	if (lookup->root < 0 || lookup->reached < 0) {
		lookup_free(lookup);
		return NULL;
	}
	while (progress == GOES_ON)
		progress = take_component(lookup, false);
	return progress == MUST_WAIT ? finish(lookup) : lookup;
}

struct lookup *lookup_retrace(const char *path, bool follows)
{
	struct lookup *lookup = lookup_create(getpid(), open_path(AT_FDCWD, "/"),
					      open_path(AT_FDCWD, "/"), path, follows);

	lookup->keeps_way = true;
	return run(lookup);
}

struct lookup *lookup_run(pid_t tid, const char *path, int dirfd, bool follows)
{
	struct lookup *lookup = lookup_create(tid, -1, -1, path, follows);
	char link[32];

	snprintf(link, sizeof(link), "%d/root", tid);
	lookup->root = open_path(proc_root(), link);
	if (*path != '/' && dirfd == FD_CWD)
		snprintf(link, sizeof(link), "%d/cwd", tid);
	else if (*path != '/')
		snprintf(link, sizeof(link), "%d/fd/%d", tid, dirfd);
	lookup->reached = open_path(proc_root(), link);
	return run(lookup);
}
