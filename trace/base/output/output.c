/* Gathers text, and writes it in large pieces. After a failed write, all else is thrown away. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/caller.h"
#include "command.h"
#include "base/output.h"
#include "thread_files.h"
#include "write_behind.h"

#define WRITE_SIZE (64 * KIB)
#define THREAD_FILES_WRITE_SIZE MIB
#define BEHIND_WRITE_SIZE MIB

struct output {
	struct output_options options;
	const char *name; /* For messages. */
	int fd;
	bool owns_fd;
	bool created; /* The file did not exist. */
	bool begun;
	struct page page;
	size_t write_size;
	struct write_behind *behind; /* Or NULL. */

	const char *command; /* Or NULL. */
	int command_input; /* The pipe's other end, until the command has it. */
	pid_t command_pid;

	struct thread_files *files; /* With -ff. */

	struct page *lent; /* The one that was last appended to, */
	size_t counted; /* and how much of it is part of @size. */
	u64 size;
	u64 size_when_written;

	int status; /* Of the first write that failed. */
	struct error error;
};

static int refuse_file(const struct output *out, int error, struct error *err)
{
	fail(err, error, "cannot write to %s", out->name);
	return in_strace_words(-error, err, "Can't fopen '%s': %s", out->name, strerror(error));
}

static int open_file(struct output *out, struct error *err)
{
	int flags = O_WRONLY | O_CREAT | O_NOCTTY | O_CLOEXEC |
		    (out->options.append ? O_APPEND : 0);

	out->fd = open(out->name, flags | O_EXCL, 0666);
	out->created = out->fd >= 0;
	if (out->fd < 0 && errno == EEXIST)
		out->fd = open(out->name, flags, 0666);
	if (out->fd < 0)
		return refuse_file(out, errno, err);
	out->owns_fd = true;
	return 0;
}

static int open_pipe(struct output *out, struct error *err)
{
	int ends[2];

	out->command = out->name + 1;
	if (out->options.per_thread)
		return refuse(err, "-ff writes a file for each thread, so -o cannot be a command");
	if (!out->command[strspn(out->command, " \t")])
		return refuse(err, "-o '%s' names no command", out->name);
	if (pipe2(ends, O_CLOEXEC))
		return fail(err, errno, "cannot make a pipe to '%s'", out->command);
	out->command_input = ends[0];
	out->fd = ends[1];
	out->owns_fd = true;
	return 0;
}

static int open_destination(struct output *out, int default_fd, struct error *err)
{
	const char *path = out->options.path;

	if (!path || !strcmp(path, "-")) {
		out->fd = path ? STDOUT_FILENO : default_fd;
		out->name = out->fd == STDOUT_FILENO ? "standard output" : "standard error";
		return 0;
	}
	out->name = path;
	if (!*path)
		return refuse(err, "-o needs the name of a file");
	if (*path == '|' || *path == '!')
		return open_pipe(out, err);
	if (out->options.per_thread)
		return AS_CALLER(thread_files_open(&out->files, path, out->options.append, err));
	return AS_CALLER(open_file(out, err));
}

int output_open(struct output **out, const struct output_options *options, int default_fd,
		struct error *err)
{
	struct output *opened = xalloc(sizeof(*opened));
	int ret;

	opened->options = *options;
	opened->fd = opened->command_input = -1;
	opened->lent = &opened->page;
	ret = open_destination(opened, default_fd, err);
	if (ret)
		free(opened);
	else
		*out = opened;
	return ret;
}

/* An empty file is left alone: ext4 makes the close of a truncated one start its writing. */
int output_begin(struct output *out, struct error *err)
{
	struct stat file;
	int ret = 0;

	if (out->command) {
		ret = output_command_start(&out->command_pid, out->command, out->command_input,
					   err);
		close(out->command_input);
		out->command_input = -1;
	} else if (out->owns_fd && !out->options.append && !fstat(out->fd, &file) &&
		   S_ISREG(file.st_mode) && file.st_size && ftruncate(out->fd, 0)) {
		ret = fail(err, errno, "cannot empty %s", out->name);
	}
	out->begun = !ret;
	out->write_size = out->files ? THREAD_FILES_WRITE_SIZE : WRITE_SIZE;
	return ret;
}

void output_write_behind(struct output *out)
{
	struct stat file;

	if (!fstat(out->fd, &file) && S_ISREG(file.st_mode))
		out->behind = write_behind_start(out->fd);
	if (out->behind)
		out->write_size = BEHIND_WRITE_SIZE;
}

u64 output_size(const struct output *out)
{
	return out->size + out->lent->text.len - out->counted;
}

static void lend(struct output *out, struct page *page)
{
	out->size = output_size(out);
	out->lent = page;
	out->counted = page->text.len;
}

static struct page *page_of(struct output *out, u32 tid)
{
	if (unlikely(out->files))
		lend(out, thread_files_page(out->files, tid));
	return out->lent;
}

struct buffer *output_buffer(struct output *out, u32 tid)
{
	struct page *page = page_of(out, tid);

	if (page->ending) {
		buffer_text(&page->text, page->ending);
		page->ending = NULL;
	}
	return &page->text;
}

void output_leave_line_open(struct output *out, u32 tid, const char *ending)
{
	struct page *page = page_of(out, tid);

	page->ending = ending;
	page->line_owner = tid;
}

struct buffer *output_continue_line(struct output *out, u32 tid)
{
	struct page *page = page_of(out, tid);

	if (!page->ending || page->line_owner != tid)
		return NULL;
	page->ending = NULL;
	return &page->text;
}

static void keep_failure(struct output *out, int status, const struct error *err)
{
	if (status && !out->status) {
		out->status = status;
		out->error = *err;
	}
}

static void note_write(struct output *out, int ret)
{
	if (ret && !out->status)
		out->status =
			in_strace_words(fail(&out->error, -ret, "cannot write to %s", out->name),
					&out->error, "%s: %s", out->name, strerror(-ret));
}

static void write_pending(struct output *out, size_t len)
{
	struct buffer *pending = &out->page.text;

	if (out->behind) {
		note_write(out, write_behind_take(out->behind, pending, len));
	} else {
		note_write(out, out->status ? 0 : write_all(out->fd, pending->data, len));
		memmove(pending->data, pending->data + len, pending->len - len);
		pending->len -= len;
	}
	out->counted = pending->len;
}

/* The traced program may share our stream, so a write ends with a line if it can. */
static void write_out(struct output *out, bool whole_lines)
{
	struct buffer *pending = &out->page.text;
	struct error err;

	lend(out, &out->page);
	out->size_when_written = out->size;
	if (out->files) {
		keep_failure(out, thread_files_flush(out->files, &err), &err);
	} else if (pending->len) {
		const char *last = whole_lines ? memrchr(pending->data, '\n', pending->len) : NULL;

		write_pending(out, last ? (size_t)(last + 1 - pending->data) : pending->len);
	}
}

void output_appended(struct output *out)
{
	if (unlikely(output_size(out) - out->size_when_written >= out->write_size) && out->begun)
		write_out(out, true);
}

void output_forget(struct output *out, u32 tid)
{
	struct error err;

	if (!out->files)
		return;
	lend(out, &out->page);
	keep_failure(out, thread_files_forget(out->files, tid, &err), &err);
}

int output_flush(struct output *out, struct error *err)
{
	if (out->begun)
		write_out(out, false);
	if (out->status)
		*err = out->error;
	return out->status;
}

bool output_is_terminal(const struct output *out)
{
	return isatty(out->fd);
}

bool output_is_default(const struct output *out)
{
	return !out->options.path;
}

int output_fd(const struct output *out)
{
	return out->fd;
}

pid_t output_child(const struct output *out)
{
	return out->command_pid;
}

int output_close(struct output *out, struct error *err)
{
	int ret;

	if (!out)
		return 0;
	if (out->page.ending)
		buffer_text(&out->page.text, out->page.ending);
	if (out->begun)
		write_out(out, false);
	note_write(out, write_behind_finish(out->behind));
	out->behind = NULL;
	ret = output_flush(out, err);
	if (out->created && !out->begun)
		AS_CALLER(unlink(out->name));
	/* A network file system may report a full disk only now. */
	if (out->owns_fd && close(out->fd) && !ret)
		ret = fail(err, errno, "cannot write to %s", out->name);
	if (out->command_input >= 0)
		close(out->command_input);
	if (out->command_pid)
		ret = output_command_wait(out->command_pid, out->command, err) ?: ret;
	thread_files_free(out->files);
	buffer_release(&out->page.text);
	free(out);
	return ret;
}
