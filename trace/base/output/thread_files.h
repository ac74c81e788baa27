/* The files of -ff: PATH.TID for each thread, and PATH for what belongs to none. */
#pragma once

#include "base/buffer.h"

/* Text on its way to one file. */
struct page {
	struct buffer text;
	const char *ending; /* Not NULL while the last line is open, */
	u32 line_owner; /* for this thread. */
};

struct thread_files;

/* Fails if no file could be made beside @path. Makes none yet. */
int thread_files_open(struct thread_files **files, const char *path, bool append,
		      struct error *err);
void thread_files_free(struct thread_files *files);

struct page *thread_files_page(struct thread_files *files, u32 tid);

/* Writes all buffers, and empties them even if that fails. */
int thread_files_flush(struct thread_files *files, struct error *err);

/* The same for one thread, whose buffer is then freed. */
int thread_files_forget(struct thread_files *files, u32 tid, struct error *err);
