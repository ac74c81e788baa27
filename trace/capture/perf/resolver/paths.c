/*
 * Names an fd that did not last until a look at /proc, from the path that opened it. A look at the
 * filesystem counts if no traced thread has renamed, unlinked or mounted anything since the open.
 */
#include <fcntl.h>

#include "private.h"

/* In one round. Falling behind the program would cost calls, which are worth more than names. */
#define MOST_LOOKS 4096
#define MOST_SLOW_LOOKS 32

struct opened {
	struct open_file *file;
	struct open_file *directory; /* NULL for an absolute path. */
	size_t path; /* Among the held paths. */
	size_t item; /* Among the held records, or NOT_SHOWN. */
	struct epoch epoch;
	u64 start;
	bool follows;
	bool is_missing;
};

static bool have_same_names(const struct epoch *a, const struct epoch *b)
{
	return a->count[CHANGE_RENAME] == b->count[CHANGE_RENAME] &&
	       a->count[CHANGE_UNLINK] == b->count[CHANGE_UNLINK];
}

/* The flags of openat2() are in memory, and may change what its path means. */
static bool opens_what_it_names(const struct call *call)
{
	u64 flags;

	return call_read_flags(call, &flags) && !(flags & __O_TMPFILE & ~O_DIRECTORY);
}

void resolver_opened_path(struct fd_user *user, const struct call *call, const char *path,
			  size_t offset)
{
	int index = call_arg_with_role(call, ROLE_PATH, 0);
	struct held *held = &user->resolver->fresh;
	struct slot *slot = slot_find(user, (int)call->result);
	struct slot *directory = *path == '/' ? NULL : slot_find(user, call_dirfd(call, index));
	struct opened opened = { .path = held->paths.len, .item = offset, .start = call->start };

	if (!slot || slot->since != call->end || !user->in[SPACE_CWD].cache->table->has_our_root ||
	    !opens_what_it_names(call) || held->opens.len >= MOST_LOOKS * sizeof(opened) ||
	    (*path != '/' &&
	     (!directory || directory->since > call->start || slot_is_suspect(directory))))
		return;
	opened.file = slot->file;
	opened.file->refs++;
	if (directory) {
		opened.directory = directory->file;
		opened.directory->refs++;
	}
	opened.epoch = user->epoch_at_entry;
	opened.follows = call_follows_link(call, index);
	list_add(&held->paths, span_of_text(path));
	buffer_add(&held->opens, &opened, sizeof(opened));
}

static void look_at(struct resolver *resolver, struct opened *opened, struct buffer *path,
		    int *slow_looks)
{
	struct path_question question = { .follows = opened->follows,
					  .since = opened->start,
					  .extras = resolver->extras & DESCRIBE_HOME };
	struct buffer *answer = &opened->file->by_path;
	int ret;

	path->len = 0;
	if (opened->directory) {
		buffer_span(path, file_name_at(opened->directory, &opened->epoch));
		if (!span_starts_with(span_of(path), "/"))
			return;
		buffer_char(path, '/');
	}
	buffer_text(path, resolver->sealed.paths.data + opened->path);
	question.path = buffer_string(path);
	question.may_be_slow = *slow_looks < MOST_SLOW_LOOKS;
	ret = host_describe_path(answer, &question);
	*slow_looks += question.was_slow;
	opened->is_missing = ret == -ENOENT;
}

bool paths_look_up(struct resolver *resolver)
{
	struct buffer path = { 0 };
	struct opened *opened;
	int slow_looks = 0;

	buffer_for_each(&resolver->sealed.opens, opened)
		if (opened->file->refs > 1 &&
		    have_same_names(&opened->epoch, &resolver->lookup_epoch.epoch))
			look_at(resolver, opened, &path, &slow_looks);
	buffer_release(&path);
	return resolver->sealed.opens.len;
}

/* If a path that was just opened is not there, a dot in it stands for another byte. */
static void take_back(struct item *item)
{
	const char *dot = memchr(item_payload(item), '.', item->len);

	if (dot) {
		memset(item + 1, 0, item->len);
		item->key = 0;
	}
}

void paths_confirm(struct resolver *resolver, const struct look_epoch *now)
{
	struct held *held = &resolver->sealed;
	struct opened *opened;

	buffer_for_each(&held->opens, opened) {
		struct open_file *file = opened->file;
		bool has_stood = have_same_names(&opened->epoch, &now->epoch);

		if (has_stood && file->by_path.len && !file->items.len)
			file_learn(file, span_of(&file->by_path), &resolver->lookup_epoch, now);
		if (has_stood && opened->is_missing && opened->item != NOT_SHOWN)
			take_back((struct item *)(held->records.data + opened->item));
		file->by_path.len = 0;
		file_put(resolver, file);
		if (opened->directory)
			file_put(resolver, opened->directory);
	}
	held->opens.len = held->paths.len = 0;
}
