/* What an fd that was opened by a path would be called, if the path still leads where it did. */
#include <fcntl.h>
#include <linux/openat2.h>
#include <time.h>
#include <unistd.h>

#include "file_status.h"
#include "host/lookup.h"
#include "syscalltbl/call.h"

/* A file's times are those of the latest timer tick. */
#define FILE_TIME_ERROR (10 * NS_PER_MS)

static u64 as_file_time(u64 time)
{
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	return now.tv_sec * NS_PER_SEC + now.tv_nsec - (clock_now() - time) - FILE_TIME_ERROR;
}

static int describe_slowly(struct buffer *items, const struct path_question *question)
{
	struct lookup *lookup = lookup_run(getpid(), question->path, FD_CWD, question->follows);
	int ret = -EAGAIN;

	if (!lookup)
		return ret;
	if (lookup->newest_link < as_file_time(question->since)) {
		if (lookup->flags & ITEM_MISSING)
			ret = -ENOENT;
		else if (!lookup->flags &&
			 proc_describe_fd(items, getpid(), lookup->reached, question->extras))
			ret = 0;
	}
	lookup_free(lookup);
	return ret;
}

/* Without a link in it, the path is its own name. */
static int describe_plain(struct buffer *items, const struct path_question *question, int fd)
{
	struct buffer name = { 0 }, home = { 0 };
	struct fd_info info = { 0 };
	struct statx st;

	if (stat_cached(fd, "", AT_EMPTY_PATH, &st))
		return -EAGAIN;
	buffer_text(&name, question->path);
	path_normalize(&name, 0, SIZE_MAX);
	identify_file(&info, span_of(&name), &st);
	if (question->extras & DESCRIBE_HOME)
		find_home(&info, span_of_text(buffer_string(&name)), &st, getpid(), &home);
	file_items_append(items, (struct item){ .kind = ITEM_FD }, &info, span_of(&name),
			  span_of(&home));
	buffer_release(&name);
	buffer_release(&home);
	return 0;
}

int host_describe_path(struct buffer *items, struct path_question *question)
{
	int fd = open_cached(AT_FDCWD, question->path, question->follows ? 0 : O_NOFOLLOW,
			     RESOLVE_NO_SYMLINKS);
	int ret;

	if (fd < 0 && errno == ENOENT)
		return -ENOENT;
	question->was_slow = fd < 0 && question->may_be_slow;
	if (fd < 0)
		return question->was_slow ? describe_slowly(items, question) : -EAGAIN;
	ret = describe_plain(items, question, fd);
	close(fd);
	return ret;
}
