#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/caller.h"
#include "base/idmap.h"
#include "thread_files.h"

struct thread_file {
	u32 tid;
	struct page page;
};

/* One file is open at a time, so the number of threads is not bound by the limit on fds. */
struct thread_files {
	const char *path;
	bool append;
	struct idmap waiting; /* The struct thread_file of each tid that has a buffer. */
	struct idmap begun; /* The tids whose file we made. A reused tid adds to that file. */
	struct buffer name; /* Of the open file. */
	int fd;
	u32 open_tid;
};

int thread_files_open(struct thread_files **files, const char *path, bool append, struct error *err)
{
	char *copy = xstrdup(path);
	const char *directory = *path && path[strlen(path) - 1] == '/' ? path : dirname(copy);
	int fd = open(directory, O_PATH | O_DIRECTORY | O_CLOEXEC);
	int ret = 0;

	if (fd < 0 || access(directory, W_OK | X_OK))
		ret = fail(err, errno, "cannot write to %s.PID", path);
	if (fd >= 0)
		close(fd);
	free(copy);
	if (ret)
		return ret;
	*files = xalloc(sizeof(**files));
	**files = (struct thread_files){ .path = path, .append = append, .fd = -1 };
	return 0;
}

static void thread_file_free(void *value)
{
	struct thread_file *file = value;

	buffer_release(&file->page.text);
	free(file);
}

void thread_files_free(struct thread_files *files)
{
	if (!files)
		return;
	if (files->fd >= 0)
		close(files->fd);
	idmap_release(&files->waiting, thread_file_free);
	idmap_release(&files->begun, NULL);
	buffer_release(&files->name);
	free(files);
}

struct page *thread_files_page(struct thread_files *files, u32 tid)
{
	struct thread_file *file = idmap_get(&files->waiting, tid);

	if (!file) {
		file = xalloc(sizeof(*file));
		file->tid = tid;
		idmap_put(&files->waiting, tid, file);
	}
	return &file->page;
}

static int switch_to(struct thread_files *files, u32 tid)
{
	int flags = O_WRONLY | O_CREAT | O_APPEND | O_NOCTTY | O_CLOEXEC;

	if (files->fd >= 0 && files->open_tid == tid)
		return 0;
	if (files->fd >= 0)
		close(files->fd);
	if (!idmap_put(&files->begun, tid, files) && !files->append)
		flags |= O_TRUNC;
	files->name.len = 0;
	buffer_text(&files->name, files->path);
	if (tid) {
		buffer_char(&files->name, '.');
		buffer_unsigned(&files->name, tid);
	}
	files->open_tid = tid;
	files->fd = AS_CALLER(open(buffer_string(&files->name), flags, 0666));
	return files->fd < 0 ? -errno : 0;
}

static int write_pending(struct thread_files *files, struct thread_file *file, struct error *err)
{
	int ret;

	if (!file->page.text.len)
		return 0;
	ret = switch_to(files, file->tid);
	if (!ret)
		ret = write_all(files->fd, file->page.text.data, file->page.text.len);
	file->page.text.len = 0;
	return ret ? fail(err, -ret, "cannot write to %s", buffer_string(&files->name)) : 0;
}

int thread_files_flush(struct thread_files *files, struct error *err)
{
	struct thread_file *file;
	int ret = 0;

	idmap_for_each(&files->waiting, file) {
		/* An idle thread keeps no memory from the time when it was busy. */
		if (!file->page.text.len)
			buffer_release(&file->page.text);
		ret = write_pending(files, file, err) ?: ret;
	}
	return ret;
}

int thread_files_forget(struct thread_files *files, u32 tid, struct error *err)
{
	struct thread_file *file = idmap_remove(&files->waiting, tid);
	int ret;

	if (!file)
		return 0;
	ret = write_pending(files, file, err);
	thread_file_free(file);
	return ret;
}
