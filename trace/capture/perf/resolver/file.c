/* An open file's name, and the span of renames and unlinks over which it is known to be true. */
#include <sys/socket.h>

#include "private.h"

/* While a change is in flight, no two moments are known to be on the same side of it. */
struct epoch epoch_now(struct resolver *resolver)
{
	for (int change = 0; change < NR_CHANGES; change++)
		resolver->epoch.count[change] += resolver->changes_in_flight[change] != 0;
	return resolver->epoch;
}

struct look_epoch look_epoch_now(struct resolver *resolver)
{
	struct look_epoch now = { epoch_now(resolver) };

	for (int change = 0; change < NR_CHANGES; change++) {
		now.made[change] = resolver->changes_made[change];
		now.begun[change] = now.made[change] + resolver->changes_in_flight[change];
	}
	return now;
}

struct open_file *file_create(struct resolver *resolver)
{
	return pool_take(&resolver->files, sizeof(struct open_file));
}

void file_put(struct resolver *resolver, struct open_file *file)
{
	if (--file->refs)
		return;
	if (file->items.data)
		buffer_release(&file->items);
	if (file->by_path.data)
		buffer_release(&file->by_path);
	pool_give(&resolver->files, file);
}

static const struct item *name_item(const struct open_file *file)
{
	return (const struct item *)file->items.data;
}

/* The ITEM_SOCKET among @items, if there is one. */
static struct span socket_part(struct span items)
{
	size_t skipped = items.len ? item_size((const struct item *)items.bytes) : 0;

	if (skipped < items.len &&
	    ((const struct item *)(items.bytes + skipped))->kind != ITEM_SOCKET)
		skipped = items.len;
	return (struct span){ items.bytes + skipped, items.len - skipped };
}

static const struct socket_info *socket_in(struct span part)
{
	return part.len ? item_payload((const struct item *)part.bytes) : NULL;
}

/* Whether two runs of at most one item say the same, for whichever fd. */
static bool say_the_same(struct span a, struct span b)
{
	const struct item *x = (const struct item *)a.bytes, *y = (const struct item *)b.bytes;

	if (!a.len || !b.len)
		return false;
	return x->len == y->len && !memcmp(item_payload(x), item_payload(y), x->len);
}

/* These change with calls that we do not follow, so a late look says nothing of them. */
static void forget_fleeting_details(struct fd_info *info)
{
	if (info->kind == FD_EVENTFD || info->kind == FD_SIGNALFD)
		*info = (struct fd_info){ .kind = info->kind };
}

static void widen_for_name(struct open_file *file)
{
	const struct fd_info *info = item_payload(name_item(file));
	const char *name = (const char *)(info + 1);

	if (name_item(file)->len == sizeof(*info) || name[0] != '/') {
		file->from.count[CHANGE_RENAME] = file->from.count[CHANGE_UNLINK] = 0;
		file->to.count[CHANGE_RENAME] = file->to.count[CHANGE_UNLINK] = FOREVER;
	} else if (info->flags & FD_DELETED) {
		file->to.count[CHANGE_UNLINK] = FOREVER;
	} else {
		file->from.count[CHANGE_UNLINK] = 0;
	}
}

static void widen_for_socket(struct open_file *file, struct span part)
{
	const struct socket_info *socket = socket_in(part);
	bool is_settled = socket && socket->type == SOCK_STREAM &&
			  (socket->peer_port || socket->peer_inode);

	if (!socket || is_settled)
		file->to.count[CHANGE_SOCKET] = FOREVER;
	if (!socket || (is_settled && file->accepted))
		file->from.count[CHANGE_SOCKET] = 0;
}

/* A rename can be undone, and so can a datagram socket's connect(). The other changes are final. */
static bool can_be_undone(enum change change, struct span items)
{
	const struct socket_info *socket = socket_in(socket_part(items));

	return change == CHANGE_RENAME ||
	       (change == CHANGE_SOCKET && socket && socket->type != SOCK_STREAM);
}

/* Two looks that agree vouch for the time between them, unless it had room to go and come back. */
static bool has_stood(const struct open_file *file, struct span items, enum change change,
		      const struct look_epoch *after)
{
	struct span old = { file->items.data, file->items.len };

	if (!old.len)
		return false;
	if (can_be_undone(change, items) &&
	    after->begun[change] - file->made_before_look[change] >= ROUND_TRIP)
		return false;
	return change == CHANGE_SOCKET ? say_the_same(socket_part(old), socket_part(items)) :
					 say_the_same(old, items);
}

void file_learn(struct open_file *file, struct span items, const struct look_epoch *before,
		const struct look_epoch *after)
{
	/*
	 * If something changed during the look, this is an empty span until a second look agrees.
	 */
	for (int change = 0; change < NR_CHANGES; change++) {
		if (!has_stood(file, items, change, after))
			file->from.count[change] = after->epoch.count[change];
		file->made_before_look[change] = before->made[change];
	}
	file->to = before->epoch;

	file->items.len = 0;
	buffer_add(&file->items, items.bytes, items.len);
	forget_fleeting_details((struct fd_info *)(file->items.data + sizeof(struct item)));
	widen_for_name(file);
	widen_for_socket(file, socket_part(items));
}

static bool spans(const struct open_file *file, const struct epoch *epoch, enum change change)
{
	return file->from.count[change] <= epoch->count[change] &&
	       epoch->count[change] <= file->to.count[change];
}

static bool has_name(const struct open_file *file, const struct epoch *epoch)
{
	return file->items.len && spans(file, epoch, CHANGE_RENAME) &&
	       spans(file, epoch, CHANGE_UNLINK);
}

struct span file_name_at(const struct open_file *file, const struct epoch *epoch)
{
	const struct item *item = file->by_path.len	? (const struct item *)file->by_path.data :
				  has_name(file, epoch) ? name_item(file) :
							  NULL;
	const struct fd_info *info = item ? item_payload(item) : NULL;

	if (!info || info->flags & FD_DELETED)
		return (struct span){ 0 };
	return (struct span){ (const char *)(info + 1), item->len - sizeof(*info) };
}

bool file_is_known(const struct open_file *file, const struct epoch *epoch)
{
	return !file->is_primed && has_name(file, epoch) && spans(file, epoch, CHANGE_SOCKET);
}

void file_annotate(const struct open_file *file, const struct epoch *epoch, int fd,
		   struct buffer *batch, size_t offset)
{
	size_t at = batch->len, size;

	if (!has_name(file, epoch))
		return;
	size = spans(file, epoch, CHANGE_SOCKET) ? file->items.len : item_size(name_item(file));
	items_add(batch, offset, file->items.data, size);

	/* The answer may have come through another fd for the same file. */
	while (at < batch->len) {
		struct item *item = (struct item *)(batch->data + at);

		item->key = (u64)(s64)fd;
		at += item_size(item);
	}
}
