#include <unistd.h>

#include "open_fds.h"

#define BYTES_MAX (40 * MIB)

static struct span key_of(const struct fact *fact)
{
	return (struct span){ (const char *)&fact->fd.id, sizeof(fact->fd.id) };
}

static size_t size_of(const struct open_fd *fd)
{
	return 2 * sizeof(*fd) + fd->name.capacity + fd->stack.capacity;
}

static void release_fd(void *value)
{
	struct open_fd *fd = value;

	buffer_release(&fd->name);
	buffer_release(&fd->stack);
}

static struct open_fd *add(struct open_fds *fds, const struct collector *collector,
			   const struct fact *fact)
{
	const struct fd_view *view = &fact->fd.fd;
	struct span key = { (const char *)&fact->fd.original, sizeof(fact->fd.original) };
	const struct open_fd *original = tally_find(&fds->all, key);
	struct open_fd *fd;

	/* A standard stream that is redirected is meant to stay open. */
	if (view->number <= STDERR_FILENO || (fact->fd.change == FD_COPIED && !original))
		return NULL;
	if (fds->bytes > BYTES_MAX) {
		fds->untracked = true;
		return NULL;
	}
	fd = tally_get(&fds->all, key_of(fact), sizeof(*fd));
	*fd = (struct open_fd){
		.number = view->number,
		.kind = view->info ? view->info->kind : FD_UNKNOWN,
		.time = fact->time,
		.opener = actor_of(collector, fact->call->thread),
		.syscall = fact->call->row->name,
		.was_accepted = fact->fd.change == FD_ACCEPTED,
	};
	if (original) {
		fd->syscall = original->syscall;
		fd->was_accepted = original->was_accepted;
		buffer_assign(&fd->name, span_of(&original->name));
		buffer_assign(&fd->stack, span_of(&original->stack));
	} else {
		buffer_assign(&fd->name, view->name.len ? view->name : fact->fd.path);
		stack_copy(&fd->stack, &fact->call->entry->head, ITEM_FRAMES);
	}
	fds->bytes += size_of(fd);
	return fd;
}

struct open_fd *open_fds_find(const struct open_fds *fds, const struct fact *fact)
{
	return tally_find(&fds->all, key_of(fact));
}

void open_fds_follow(struct open_fds *fds, const struct collector *collector,
		     const struct fact *fact)
{
	bool is_new = fact->fd.change == FD_OPENED || fact->fd.change == FD_ACCEPTED ||
		      fact->fd.change == FD_COPIED;
	struct open_fd *fd = is_new ? add(fds, collector, fact) : open_fds_find(fds, fact);

	fds->untracked |= fact->fd.change == FD_NOT_FOLLOWED;
	if (fd && fact->fd.change == FD_LEFT_TO_CHILD) {
		fd->is_in_child = true;
	} else if (fd && (is_new || fact->fd.change == FD_ADDRESSED)) {
		fd->endpoint = fact->fd.endpoint;
		fd->listens = fact->fd.listens;
	} else if (fd) {
		fds->bytes -= size_of(fd);
		release_fd(fd);
		tally_remove(&fds->all, fd);
	}
}

void open_fds_release(struct open_fds *fds)
{
	tally_release(&fds->all, release_fd);
}
