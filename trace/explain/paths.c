/* Follows a call's paths as its thread did, and finds the step that fails with the call's error. */
#include <fcntl.h>
#include <linux/magic.h>
#include <stdio.h>
#include <sys/statfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "inquiry.h"
#include "model/meaning.h"
#include "syscalltbl/messages.h"

/* What the call does with the end of a path. */
struct use {
	int wanted; /* R_OK, W_OK and X_OK. */
	bool follows;
	bool creates;
	bool removes;
	bool runs;
	int depth; /* How many interpreters lie before it. */
};

struct walk {
	struct inquiry *inquiry;
	struct sighting directory; /* The last one that was searched. Its fd is our own. */
	bool is_denied;
	bool is_in_proc;
};

static bool may_search(void *context, int fd)
{
	struct walk *walk = context;
	struct statfs fs;

	close(walk->directory.fd);
	/* What /proc holds depends on who asks, and when. */
	walk->is_in_proc |= !sighting_take(&walk->directory, fcntl(fd, F_DUPFD_CLOEXEC, 0)) ||
			    fstatfs(fd, &fs) || fs.f_type == PROC_SUPER_MAGIC;
	walk->is_denied = S_ISDIR(walk->directory.st.stx_mode) &&
			  permissions_deny(&walk->inquiry->who, &walk->directory, X_OK);
	return !walk->is_denied && !walk->is_in_proc;
}

static int open_in_proc(const struct inquiry *inquiry, const char *name)
{
	char path[64];

	snprintf(path, sizeof(path), "%u/%.32s", inquiry->thread.tid, name);
	return openat(proc_root(), path, O_PATH | O_CLOEXEC);
}

static int open_root(const struct inquiry *inquiry)
{
	return inquiry->who.flags & CREDENTIALS_OUR_VIEW ? open("/", O_PATH | O_CLOEXEC) :
							   open_in_proc(inquiry, "root");
}

/* The thread may have ended or moved on, so what is opened must have the name that its fd had. */
static int open_fd(const struct inquiry *inquiry, int number)
{
	struct fd_view view = call_fd(&inquiry->call, AT_ENTRY, number);
	char name[PATH_MAX + 1];
	int fd;

	if (!fd_has_path(&view) || view.info->flags & FD_DELETED)
		return -1;
	if (inquiry->who.flags & CREDENTIALS_OUR_VIEW) {
		snprintf(name, sizeof(name), "%.*s", (int)view.name.len, view.name.bytes);
		fd = open(name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
	} else {
		snprintf(name, sizeof(name), "fd/%d", number);
		fd = open_in_proc(inquiry, number == FD_CWD ? "cwd" : name);
	}
	if (fd < 0 || span_equal(path_of_own_fd(fd, name), view.name))
		return fd;
	close(fd);
	return -1;
}

static bool explain_absence(struct inquiry *inquiry, struct lookup *lookup,
			    const struct sighting *directory)
{
	const char *rest = buffer_string(&lookup->rest);
	int len = (int)strcspn(rest, "/");
	char name[2 * PATH_MAX];
	struct sighting link;

	/* Had the last component been there, the call would have found it. */
	if (!(lookup->flags & ITEM_MISSING) && sighting_is_newer(inquiry, directory))
		return false;
	snprintf(name, sizeof(name), "%s/%.*s", directory->name[1] ? directory->name : "", len,
		 rest);
	if (lookup->link < 0 || lookup->rest.len <= lookup->after_link)
		return inquiry_answer(inquiry, REASON_MISSING, span_of_text(name),
				      "%s does not exist", name);
	return sighting_take(&link, lookup->link) && !sighting_is_newer(inquiry, &link) &&
	       inquiry_answer(inquiry, REASON_DANGLING_LINK, span_of_text(link.name),
			      "%s is a dangling symlink: %s does not exist", link.name, name);
}

static bool explain_file(struct inquiry *inquiry, const struct walk *walk,
			 const struct sighting *file, const struct use *use)
{
	int error = inquiry->call.error;

	if (error == EADDRINUSE)
		return inquiry_answer(inquiry, REASON_ADDRESS_TAKEN, span_of_text(file->name),
				      "%s exists already, and a socket needs a new name",
				      file->name);
	if (use->removes && walk->directory.fd >= 0 &&
	    (permissions_explain(inquiry, &walk->directory, W_OK) ||
	     permissions_explain_removal(inquiry, &walk->directory, file)))
		return true;
	if (use->runs && error == EACCES && !S_ISREG(file->st.stx_mode))
		return inquiry_answer(inquiry, REASON_WRONG_KIND, span_of_text(file->name),
				      "%s is not a regular file", file->name);
	if ((error != EACCES || use->runs) && filesystems_explain(inquiry, file))
		return true;
	return permissions_explain(inquiry, file, use->wanted) ||
	       (use->runs && programs_explain(inquiry, file, use->depth));
}

static bool explain_end(struct inquiry *inquiry, const struct walk *walk, struct lookup *lookup,
			const struct use *use)
{
	int error = inquiry->call.error;
	struct sighting file;

	if (walk->is_in_proc || !sighting_take(&file, lookup->reached))
		return false;
	if (walk->is_denied)
		return permissions_explain(inquiry, &file, X_OK);
	if (!lookup->flags)
		return explain_file(inquiry, walk, &file, use);
	if (lookup->error == ENOTDIR)
		return error == ENOTDIR && !sighting_is_newer(inquiry, &file) &&
		       inquiry_answer(inquiry, REASON_WRONG_KIND, span_of_text(file.name),
				      "%s is not a directory", file.name);
	if (lookup->flags & ITEM_MISSING && use->creates)
		return permissions_explain(inquiry, &file, W_OK) ||
		       (error != EACCES && filesystems_explain(inquiry, &file));
	/* The kernel asks for a mount that may be written before it looks for the name. */
	if (lookup->flags & ITEM_MISSING && use->removes && error == EROFS)
		return filesystems_explain(inquiry, &file);
	return error == ENOENT && lookup->error == ENOENT &&
	       explain_absence(inquiry, lookup, &file);
}

static bool explain_path(struct inquiry *inquiry, const char *path, int dirfd,
			 const struct use *use)
{
	int start = *path == '/' ? open_root(inquiry) : open_fd(inquiry, dirfd);
	struct lookup *lookup = lookup_create((pid_t)inquiry->thread.tid, open_root(inquiry), start,
					      path, use->follows);
	struct walk walk = { inquiry, { .fd = -1 } };
	bool is_explained = false;

	lookup->may_search = may_search;
	lookup->context = &walk;
	if (lookup->root >= 0 && start >= 0) {
		lookup_follow(lookup);
		is_explained = explain_end(inquiry, &walk, lookup, use);
	}
	close(walk.directory.fd);
	lookup_free(lookup);
	return is_explained;
}

bool paths_explain_program(struct inquiry *inquiry, const char *path, int depth)
{
	return explain_path(inquiry, path, FD_CWD,
			    &(struct use){ X_OK, .follows = true, .runs = true, .depth = depth });
}

static void find_use_of_open(const struct call *call, struct use *use)
{
	u64 flags;

	if (!call_read_flags(call, &flags) || flags & O_PATH)
		return;
	use->wanted = ((flags & O_ACCMODE) != O_WRONLY ? R_OK : 0) |
		      (flags & (O_ACCMODE | O_TRUNC) ? W_OK : 0);
	use->creates = flags & O_CREAT;
	if ((flags & O_TMPFILE) == O_TMPFILE)
		use->wanted = W_OK | X_OK;
}

/* Returns false if we cannot judge the call. */
static bool find_use(const struct inquiry *inquiry, int nth, struct use *use)
{
	const struct credentials *who = &inquiry->who;
	enum action action = call_action(&inquiry->call);
	u64 mode;

	use->runs = action == ACT_EXEC;
	use->creates = action == ACT_CREATE ||
		       (nth && (action == ACT_LINK || action == ACT_RENAME));
	use->removes = action == ACT_DELETE || action == ACT_RENAME;
	use->wanted = use->runs || action == ACT_CHDIR ? X_OK : action == ACT_RESIZE ? W_OK : 0;
	if (action == ACT_OPEN)
		find_use_of_open(&inquiry->call, use);
	if (!call_value(&inquiry->call, ROLE_ACCESS, &mode))
		return true;
	/* access() goes by the real ids, where all else goes by those for files. */
	use->wanted = (int)mode & (R_OK | W_OK | X_OK);
	return who->uid == who->fsuid && who->gid == who->fsgid;
}

static bool explain_argument(struct inquiry *inquiry, int nth, int index)
{
	const struct call *call = &inquiry->call;
	struct use use = { .follows = call_follows_link(call, index) };
	bool whole;
	struct span path = call_string(call, AT_ENTRY, call->args[index], &whole);

	return whole && path.len && find_use(inquiry, nth, &use) &&
	       explain_path(inquiry, path.bytes, call_dirfd(call, index), &use);
}

/* No record has the working directory of such a call, so a relative path starts from its place. */
static bool explain_socket_file(struct inquiry *inquiry)
{
	bool binds = call_action(&inquiry->call) == ACT_BIND;
	struct socket_address address;
	struct buffer spare = { 0 };
	char path[PATH_MAX];

	if (!call_address(&inquiry->call, 0, &address) || !address.path.len || !*address.path.bytes)
		return false;
	if (*address.path.bytes != '/' && inquiry->who.flags & CREDENTIALS_OUR_VIEW)
		address.path = call_socket_file(&inquiry->call, &spare).name;
	snprintf(path, sizeof(path), "%.*s", (int)address.path.len, address.path.bytes);
	buffer_release(&spare);
	return *path &&
	       explain_path(inquiry, path, FD_CWD,
			    &(struct use){ binds ? 0 : W_OK, .follows = !binds, .creates = binds });
}

/* The file that was written may be gone by now, and its directory is on the same filesystem. */
static bool explain_written_file(struct inquiry *inquiry)
{
	struct fd_view view = call_first_fd(&inquiry->call);
	struct movement moved;
	struct sighting file;
	bool is_explained;
	int fd;

	if (call_movement(&inquiry->call, &moved))
		view = moved.to;
	if (!fd_is(&view, FD_FILE) || !(view.info->flags & FD_IDENTIFIED))
		return false;
	fd = open_fd(inquiry, view.number);
	if (fd < 0) {
		snprintf(file.name, sizeof(file.name), "%.*s/", (int)path_directory(view.name).len,
			 view.name.bytes);
		fd = open(file.name, O_PATH | O_CLOEXEC);
	}
	is_explained = sighting_take(&file, fd) &&
		       DEVICE_ID(file.st.stx_dev_major, file.st.stx_dev_minor) == view.info->id &&
		       filesystems_explain(inquiry, &file);
	close(fd);
	return is_explained;
}

bool paths_explain(struct inquiry *inquiry)
{
	const struct call *call = &inquiry->call;
	int nth = 0, index;

	if (call->row->classes & CLASS_NET && call_action(call) != ACT_TRANSFER)
		return explain_socket_file(inquiry);
	for (; (index = call_arg_with_role(call, ROLE_PATH, nth)) >= 0; nth++)
		if (explain_argument(inquiry, nth, index))
			return true;
	return !nth && (call->error == ENOSPC || call->error == EROFS) &&
	       explain_written_file(inquiry);
}
