/* What each call does to files. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>

#include "private.h"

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

static void pass_on_file(struct facts *facts, const struct fd_view *file)
{
	bool is_sure = !(file->flags & ITEM_UNRESOLVED) && !facts->next.file.unsure;

	facts->next.file.file = *file;
	facts_pass_on(facts, FACT_FILE, is_sure ? FACT_SEEN : FACT_INFERRED);
}

static void pass_on_fd(struct facts *facts, const struct fd_view *fd)
{
	if (fd_has_path(fd))
		pass_on_file(facts, fd);
	else if (facts->next.file.did && fd->number >= 0 && !fd->info &&
		 !(facts->next.call->row->classes & CLASS_NET))
		facts_pass_on(facts, FACT_FILE, FACT_UNKNOWN);
}

/* Once roots differ, a path that the engine has not followed may name any file at all. */
static bool is_known(const struct facts *facts, const struct fd_view *file)
{
	return fd_has_path(file) &&
	       (file->info || !(file->flags & ITEM_UNRESOLVED) || !facts->roots_differ);
}

/* A file that is not there gives no fact of this kind, only a lookup. */
static void pass_on_path(struct facts *facts, const struct fd_view *file)
{
	const struct call *call = facts->next.call;

	if (call->error == ENOENT || call->error == ENOTDIR)
		return;
	if (call->error == EEXIST)
		facts->next.file.event = FILE_LOOKED_AT;
	if (is_known(facts, file))
		pass_on_file(facts, file);
	else if (facts->next.file.did && (!file->info || fd_has_path(file)))
		facts_pass_on(facts, FACT_FILE, FACT_UNKNOWN);
}

/* ITEM_WAS_CREATED or ITEM_WAS_THERE, or 0 if it is not known. @place is from before the call. */
static u8 origin_of(const struct fd_view *fd, const struct fd_view *place, const struct call *call)
{
	u64 flags;
	bool has_flags = call_read_flags(call, &flags);

	if (flags & __O_TMPFILE & ~O_DIRECTORY || (flags & O_CREAT && flags & O_EXCL))
		return ITEM_WAS_CREATED;
	if (has_flags && (!(flags & O_CREAT) || flags & O_PATH))
		return ITEM_WAS_THERE;
	if (fd->flags & (ITEM_WAS_CREATED | ITEM_WAS_THERE))
		return fd->flags & (ITEM_WAS_CREATED | ITEM_WAS_THERE);
	if (fd->info && !fd_is(fd, FD_FILE))
		return ITEM_WAS_THERE;
	if (!place->info || place->flags & ITEM_UNRESOLVED || !span_equal(place->name, fd->name))
		return 0;
	return place->flags & ITEM_MISSING ? ITEM_WAS_CREATED : ITEM_WAS_THERE;
}

static void learn_open(struct facts *facts, const struct call *call)
{
	struct fd_view fd = call_result_fd(call), place = call_nth_file(call, 0, &facts->path);
	u8 origin = call_succeeded(call) ? origin_of(&fd, &place, call) : ITEM_WAS_THERE;
	bool truncates = call_has_flag(call, O_TRUNC) && (!fd.info || fd_is(&fd, FD_FILE));
	bool reads = origin == ITEM_WAS_THERE && !call_has_flag(call, O_ACCMODE);
	u32 did = origin == ITEM_WAS_CREATED ? DID_CREATE : truncates ? DID_WRITE : 0;

	begin(facts, reads && call_succeeded(call) ? FILE_OPENED_TO_READ : FILE_OPENED, did)
		->unsure = origin ? 0 : DID_CREATE;
	if (fd.info)
		pass_on_fd(facts, &fd);
	else if (!call_has_flag(call, __O_TMPFILE & ~O_DIRECTORY))
		pass_on_path(facts, &place);
}

/* For a rename or a link. If it failed, the fact is about its @subject path. */
static void learn_new_name(struct facts *facts, enum file_event event, u32 did, int subject)
{
	const struct call *call = facts->next.call;
	struct fd_view former = call_nth_file(call, 0, &facts->path);
	struct fd_view file = call_nth_file(call, 1, &facts->other_path);

	if (call_succeeded(call) && is_known(facts, &former) && is_known(facts, &file)) {
		begin(facts, event, did)->former = former;
		pass_on_path(facts, &file);
	} else {
		begin(facts, FILE_USED, did);
		pass_on_path(facts, subject || call_succeeded(call) ? &file : &former);
	}
}

static void learn_rename(struct facts *facts, const struct call *call)
{
	learn_new_name(facts, call_has_flag(call, RENAME_EXCHANGE) ? FILE_EXCHANGED : FILE_MOVED,
		       DID_RENAME, 0);
}

static void learn_link(struct facts *facts, const struct call *call)
{
	learn_new_name(facts, FILE_LINKED, DID_CREATE, 1);
}

static void learn_bind(struct facts *facts, const struct call *call)
{
	struct fd_view file = call_socket_file(call, &facts->path);

	begin(facts, call->error == EADDRINUSE ? FILE_LOOKED_AT : FILE_USED, DID_CREATE);
	if (file.name.len)
		pass_on_path(facts, &file);
}

static void learn_movement(struct facts *facts, const struct call *call)
{
	struct movement moved;

	call_movement(call, &moved);
	if (moved.from.number >= 0) {
		begin(facts, FILE_USED, DID_READ)->bytes_read = moved.bytes;
		pass_on_fd(facts, &moved.from);
	}
	if (moved.to.number >= 0) {
		begin(facts, FILE_USED, DID_WRITE)->bytes_written = moved.bytes;
		pass_on_fd(facts, &moved.to);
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
	facts->next.file.unsure = facts->next.file.did & DID_WRITE;
	pass_on_fd(facts, &fd);
}

/* The path that an exec is given may be a script's, or a link to the executable. */
static void learn_exec(struct facts *facts, const struct call *call)
{
	struct fd_view executable = call_place(call, PLACE_OF_EXECUTABLE);
	struct fd_view loader = call_place(call, PLACE_OF_LOADER);
	struct fd_view given = call_place(call, PLACE_OF_SCRIPT);

	if (!given.info || given.flags & ITEM_UNRESOLVED) {
		struct fd_view typed = call_nth_file(call, 0, &facts->path);

		if (typed.info || (!given.info && !executable.info))
			given = typed;
	}
	begin(facts, FILE_USED, DID_RUN);
	if (!executable.info || (given.info && !span_equal(given.name, executable.name)))
		pass_on_path(facts, &given);
	if (executable.info)
		pass_on_path(facts, &executable);
	if (loader.info)
		pass_on_path(facts, &loader);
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
	[ACT_EXEC] = { learn_exec },
	[ACT_BIND] = { learn_bind },
	[ACT_LOOKUP] = { learn_one_file },
	[ACT_READ_LINK] = { learn_one_file },
	[ACT_SYNC] = { learn_one_file },
	[ACT_LOCK] = { learn_one_file },
};

/* For a call that names one file, by a path or by an fd. */
static void learn_one_file(struct facts *facts, const struct call *call)
{
	struct fd_view file;

	begin(facts, only_asks(call) ? FILE_LOOKED_AT : FILE_USED, learners[call_action(call)].did);
	if (syscall_has_role(call->row, ROLE_PATH)) {
		file = call_nth_file(call, 0, &facts->path);
		pass_on_path(facts, &file);
	} else {
		file = call_first_fd(call);
		pass_on_fd(facts, &file);
	}
}

u64 files_actions(void)
{
	u64 actions = ACTION_BIT(ACT_MOUNT);

	for (int action = 0; action < NR_ACTIONS; action++)
		actions |= learners[action].learn ? ACTION_BIT(action) : 0;
	return actions;
}

void files_learn(struct facts *facts, const struct call *call)
{
	enum action action = call_action(call);
	bool moves_names = (action == ACT_RENAME || action == ACT_DELETE) && call_succeeded(call);

	facts->roots_differ |= action == ACT_MOUNT && call_succeeded(call);
	if (learners[action].learn && (!facts->next.is_hidden || moves_names))
		learners[action].learn(facts, call);
}
