/* What each call does to files. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>

#include "private.h"

#define ALIASES_MAX 4096

static bool only_asks(const struct call *call)
{
	return call_action(call) == ACT_LOOKUP || call_action(call) == ACT_READ_LINK;
}

/* Starts the next fact. */
static struct file_fact *begin(struct facts *facts, enum file_event event, u32 did)
{
	const struct call *call = facts->next.call;

	facts->next.file = (struct file_fact){
		.event = event,
		.did = call_succeeded(call) ? did : 0,
		/* readlink() and getxattr() answer "no" with an error. */
		.is_error = call_failed(call) && (!only_asks(call) || call->error == EACCES),
	};
	return &facts->next.file;
}

static void pass_on_fd(struct facts *facts, const struct fd_view *fd, enum certainty certainty)
{
	const struct call *call = facts->next.call;

	if (fd_has_path(fd)) {
		facts->next.file.path = fd->name;
		facts_pass_on(facts, FACT_FILE, certainty);
	} else if (facts->next.file.did && fd->number >= 0 && !fd->info &&
		   !(call->row->classes & CLASS_NET)) {
		facts_pass_on(facts, FACT_FILE, FACT_UNKNOWN);
	}
}

static u64 *absent_slot(struct facts *facts, u64 hash)
{
	return &facts->files.absent[hash % ABSENT_SLOTS];
}

/* A file that is not there gives no fact of this kind, only a lookup. */
static void pass_on_path(struct facts *facts, struct span path)
{
	const struct call *call = facts->next.call;
	struct file_fact *file = &facts->next.file;
	bool is_absent = call->error == ENOENT || call->error == ENOTDIR;

	if (is_absent || file->did & DID_DELETE) {
		u64 hash = hash_bytes(path);

		*absent_slot(facts, hash) = hash;
	}
	if (is_absent)
		return;
	if (call->error == EEXIST)
		file->event = FILE_LOOKED_AT;
	file->path = path;
	facts_pass_on(facts, FACT_FILE, FACT_INFERRED);
}

static void release_alias(void *value)
{
	buffer_release(value);
}

/* Notes that the file at @facts->path is really called @name. */
static void add_alias(struct facts *facts, struct span name)
{
	struct tally *aliases = &facts->files.aliases;

	if (aliases->count == ALIASES_MAX)
		tally_release(aliases, release_alias);
	buffer_assign(tally_get(aliases, span_of(&facts->path), sizeof(struct buffer)), name);
}

/* An fd's name has no symbolic links in it, while the arguments of a rename or a link may. */
static void resolve_alias(struct facts *facts)
{
	struct buffer *real = tally_find(&facts->files.aliases, span_of(&facts->path));
	struct span from = span_of(&facts->path), to = span_of(&facts->other_path);
	struct buffer moved = { 0 };

	if (!real)
		return;
	if (span_equal(path_directory(from), path_directory(to))) {
		buffer_span(&moved, path_directory(span_of(real)));
		buffer_char(&moved, '/');
		buffer_span(&moved, path_base(to));
		buffer_assign(&facts->other_path, span_of(&moved));
		buffer_release(&moved);
	}
	buffer_assign(&facts->path, span_of(real));
	buffer_release(real);
	tally_remove(&facts->files.aliases, real);
}

/* Whether @path was lately seen not to exist. It is taken to exist from now on. */
static bool was_absent(struct facts *facts, struct span path)
{
	u64 hash = hash_bytes(path), *slot = absent_slot(facts, hash);

	if (*slot != hash)
		return false;
	*slot = 0;
	return true;
}

static void learn_open(struct facts *facts, const struct call *call)
{
	struct fd_view fd = call_result_fd(call);
	bool has_path = call_nth_path(call, 0, &facts->path);
	struct span path = has_path ? span_of(&facts->path) : fd.name;
	u64 flags;
	bool has_flags = call_read_flags(call, &flags);
	bool has_no_name = flags & __O_TMPFILE & ~O_DIRECTORY;
	bool must_create = has_no_name || (flags & O_CREAT && flags & O_EXCL);
	bool creates = must_create || (flags & O_CREAT && flags & O_TRUNC);
	u32 did = 0;

	if (!fd_has_path(&fd)) {
		begin(facts, FILE_OPENED, creates ? DID_CREATE : 0);
		if (has_path && !fd.info && !has_no_name)
			pass_on_path(facts, path);
		return;
	}
	creates |= was_absent(facts, path) && flags & O_CREAT;
	if (fd_is(&fd, FD_FILE))
		did = creates ? DID_CREATE : flags & O_TRUNC ? DID_WRITE : 0;
	begin(facts,
	      !creates && (flags & O_ACCMODE) == O_RDONLY ? FILE_OPENED_TO_READ : FILE_OPENED, did)
		->has_no_name = has_no_name;
	pass_on_fd(facts, &fd, has_flags && creates == must_create ? FACT_SEEN : FACT_INFERRED);
	if (has_no_name) {
		facts->path.len = 0;
		buffer_printf(&facts->path, "/proc/self/fd/%d", fd.number);
		add_alias(facts, fd.name);
	} else if (flags & O_CREAT && !span_equal(path, fd.name) &&
		   span_equal(path_base(path), path_base(fd.name))) {
		add_alias(facts, fd.name);
	}
}

/* For a call that succeeded, with its two paths in @facts. */
static void pass_on_new_name(struct facts *facts, enum file_event event, u32 did)
{
	resolve_alias(facts);
	begin(facts, event, did)->former = span_of(&facts->path);
	pass_on_path(facts, span_of(&facts->other_path));
}

static void learn_rename(struct facts *facts, const struct call *call)
{
	if (!call_nth_path(call, 0, &facts->path))
		return;
	if (call_succeeded(call) && call_nth_path(call, 1, &facts->other_path)) {
		pass_on_new_name(facts,
				 call_has_flag(call, RENAME_EXCHANGE) ? FILE_EXCHANGED : FILE_MOVED,
				 DID_RENAME);
	} else if (!facts->next.is_hidden) {
		begin(facts, FILE_USED, DID_RENAME);
		pass_on_path(facts, span_of(&facts->path));
	}
}

static void learn_link(struct facts *facts, const struct call *call)
{
	if (!call_nth_path(call, 1, &facts->other_path))
		return;
	if (call_succeeded(call) && call_nth_path(call, 0, &facts->path)) {
		pass_on_new_name(facts, FILE_LINKED, DID_CREATE);
	} else {
		begin(facts, FILE_USED, DID_CREATE);
		pass_on_path(facts, span_of(&facts->other_path));
	}
}

static void learn_movement(struct facts *facts, const struct call *call)
{
	struct movement moved;

	call_movement(call, &moved);
	if (moved.from.number >= 0) {
		begin(facts, FILE_USED, DID_READ)->bytes_read = moved.bytes;
		pass_on_fd(facts, &moved.from, FACT_SEEN);
	}
	if (moved.to.number >= 0) {
		begin(facts, FILE_USED, DID_WRITE)->bytes_written = moved.bytes;
		pass_on_fd(facts, &moved.to, FACT_SEEN);
	}
}

/* A shared, writable mapping counts as a write, although the program need not make one. */
static void learn_map(struct facts *facts, const struct call *call)
{
	struct fd_view fd = call_first_fd(call);
	u64 protection;
	bool writes = call_value(call, ROLE_PROTECTION, &protection) && protection & PROT_WRITE &&
		      call_has_flag(call, MAP_SHARED);

	if (call_has_flag(call, MAP_ANONYMOUS))
		return;
	begin(facts, FILE_USED, writes ? DID_MAP | DID_WRITE : DID_MAP);
	pass_on_fd(facts, &fd, writes ? FACT_INFERRED : FACT_SEEN);
}

static void learn_one_file(struct facts *facts, const struct call *call);

static const struct {
	void (*learn)(struct facts *facts, const struct call *call);
	u32 did; /* For learn_one_file(). */
} learners[NR_ACTIONS] = {
	[ACT_OPEN] = { learn_open },
	[ACT_READ] = { learn_movement },
	[ACT_WRITE] = { learn_movement },
	[ACT_TRANSFER] = { learn_movement },
	[ACT_MAP] = { learn_map },
	[ACT_LINK] = { learn_link },
	[ACT_RENAME] = { learn_rename },
	[ACT_CREATE] = { learn_one_file, DID_CREATE },
	[ACT_DELETE] = { learn_one_file, DID_DELETE },
	[ACT_LIST] = { learn_one_file, DID_LIST },
	[ACT_MODIFY] = { learn_one_file, DID_MODIFY },
	[ACT_RESIZE] = { learn_one_file, DID_WRITE },
	[ACT_EXEC] = { learn_one_file, DID_RUN },
	[ACT_LOOKUP] = { learn_one_file },
	[ACT_READ_LINK] = { learn_one_file },
	[ACT_SYNC] = { learn_one_file },
	[ACT_LOCK] = { learn_one_file },
};

/* For a call that names one file, by a path or by an fd. */
static void learn_one_file(struct facts *facts, const struct call *call)
{
	struct fd_view fd = call_first_fd(call);

	begin(facts, only_asks(call) ? FILE_LOOKED_AT : FILE_USED, learners[call_action(call)].did);
	if (call_nth_path(call, 0, &facts->path))
		pass_on_path(facts, span_of(&facts->path));
	else
		pass_on_fd(facts, &fd, FACT_SEEN);
}

u64 files_actions(void)
{
	u64 actions = 0;

	for (int action = 0; action < NR_ACTIONS; action++)
		actions |= learners[action].learn ? ACTION_BIT(action) : 0;
	return actions;
}

void files_learn(struct facts *facts, const struct call *call)
{
	enum action action = call_action(call);

	if (learners[action].learn && (!facts->next.is_hidden || action == ACT_RENAME))
		learners[action].learn(facts, call);
}

void files_release(struct file_memory *files)
{
	tally_release(&files->aliases, release_alias);
}
