/* Makes the name that /proc would give, from the parts that the BPF program sent. */
#include <sys/stat.h>

#include "host/mounts.h"
#include "names.h"
#include "shared.h"

#define WORD sizeof(u64)

/* How a filesystem names the files that are in no directory. */
static const struct naming {
	u32 magic;
	const char *prefix;
	bool with_inode; /* ":[123]" follows the file's own name. */
	bool is_deleted;
} namings[] = {
	{ MAGIC_SOCKET, "socket", .with_inode = true },
	{ MAGIC_PIPE, "pipe", .with_inode = true },
	{ MAGIC_ANONYMOUS, "anon_inode:" },
	{ MAGIC_PIDFD, "anon_inode:[pidfd]" },
	{ MAGIC_NAMESPACE, "", .with_inode = true },
	{ MAGIC_TMPFS, "/", .is_deleted = true },
	{ MAGIC_HUGETLB, "/", .is_deleted = true },
	{ MAGIC_SECRET, "/", .is_deleted = true },
	{ MAGIC_AIO, "/", .is_deleted = true },
	{ MAGIC_DMA_BUF, "/dmabuf:" },
};

/* Returns the length, or 0 for a filesystem whose way we do not know. */
static size_t name_pseudo_file(char *to, struct fd_info *info, const struct raw_fd *raw, size_t len)
{
	struct buffer name = { .data = to, .capacity = SIZE_MAX };
	const struct naming *naming = namings;

	while (naming->magic != raw->magic)
		if (++naming == namings + ARRAY_SIZE(namings))
			return 0;
	buffer_text(&name, naming->prefix);
	if (raw->magic != MAGIC_PIDFD)
		buffer_add(&name, raw + 1, len - RAW_NAME_ROOM);
	if (naming->with_inode) {
		buffer_text(&name, ":[");
		buffer_unsigned(&name, raw->inode);
		buffer_char(&name, ']');
	}
	if (naming->is_deleted)
		info->flags |= FD_DELETED;
	return name.len;
}

/* Components are short, so a word at a time is faster than a call. It reads up to 7 bytes on. */
static inline size_t length_of_component(const char *component)
{
	for (size_t len = 0;; len += WORD) {
		u64 word, slashes;

		memcpy(&word, component + len, WORD);
		slashes = zero_bytes(word ^ EACH_BYTE('/'));
		if (slashes)
			return len + __builtin_ctzll(slashes) / 8;
	}
}

/* "passwd/etc/" becomes "/etc/passwd". This may also touch the word before either. */
static inline size_t name_path(char *to, const char *components, size_t len)
{
	const char *end = components + len;
	char *start = to + len;

	*to = '/';
	while (components < end) {
		size_t size = length_of_component(components);

		components += size;
		for (size_t copied = WORD; copied < size + WORD; copied += WORD)
			memcpy(start - copied, components - copied, WORD);
		start -= size + 1;
		*start = '/';
		components++;
	}
	return len ? len : 1;
}

/* Returns the size of the item that it wrote at @item. */
static size_t convert(struct item *item, const struct item *from)
{
	const struct raw_fd *raw = item_payload(from);
	struct fd_info *info = (struct fd_info *)(item + 1);
	size_t len = from->len - sizeof(*raw);
	char *name = (char *)(info + 1);

	if (likely(raw->form == RAW_PATH))
		len = name_path(name, (const char *)(raw + 1), len);
	*info = raw->info;
	if (unlikely(raw->form != RAW_PATH))
		len = name_pseudo_file(name, info, raw, len);
	if (!len)
		return 0;
	memset(name + len, 0, 8);
	info->kind = fd_kind_of((struct span){ name, len }, raw->mode);
	*item = (struct item){ sizeof(*info) + len, ITEM_FD, from->flags, .key = from->key };
	return item_size(item);
}

/* Returns whether the file that @raw calls @names->name has a home. */
static bool find_home(struct name_buffers *names, const struct raw_fd *raw,
		      const struct item *origin)
{
	char room[WORD + FD_NAME_MAX + 1], *path = room + WORD;
	struct span inside = { path };

	if (!origin)
		return !(raw->info.flags & FD_FOREIGN) &&
		       mounts_home_of_name(span_of(&names->name), raw->device, &names->home);
	inside.len = name_path(path, (const char *)item_payload(origin) + sizeof(*raw),
			       origin->len - sizeof(*raw));
	return mounts_home(raw->device, inside, &names->home);
}

static size_t length_with_first_of(struct span directory, struct span rest)
{
	const char *slash = memchr(rest.bytes, '/', rest.len);

	return directory.len + (directory.len > 1) +
	       (slash ? (size_t)(slash - rest.bytes) : rest.len);
}

/* For an ITEM_RAW_FD with the items before and after it that belong to it. Fills @names->items. */
static void convert_fully(struct name_buffers *names, const struct item *place,
			  const struct item *from, const struct item *origin)
{
	const struct raw_fd *raw = item_payload(from);
	struct item *item, head;
	struct fd_info info;
	bool has_home;

	names->items.len = 0;
	item = (struct item *)buffer_reserve(&names->items, item_size(from) + 16);
	if (!convert(item, from))
		return;
	head = *item;
	info = *(const struct fd_info *)item_payload(item);
	buffer_assign(&names->name, (struct span){ (const char *)item_payload(item) + sizeof(info),
						   item->len - sizeof(info) });
	has_home = raw->form == RAW_PATH && find_home(names, raw, origin);
	if (has_home)
		info.flags &= ~FD_FOREIGN;
	if (place)
		head = (struct item){ .kind = ITEM_PLACE,
				      .flags = place->flags,
				      .key = place->key };
	if (place && place->len) {
		struct span rest = { item_payload(place), place->len };

		info = (struct fd_info){ .id = raw->device, .flags = info.flags & FD_FOREIGN };
		if (place->flags & ITEM_DEAD_END)
			info.detail = length_with_first_of(span_of(&names->name), rest);
		path_append(&names->name, rest);
		if (has_home)
			path_append(&names->home, rest);
	}
	file_items_append(&names->items, head, &info, span_of(&names->name),
			  has_home ? span_of(&names->home) : (struct span){ 0 });
}

/* The padding in a ring is whatever was there before, and must not reach a recording. */
static size_t copy_item(char *to, const struct item *item)
{
	size_t size = item_size(item);

	/* A copy of a fixed size needs no call. */
	if (likely(size <= NAMES_MARGIN))
		memcpy(to, item, NAMES_MARGIN);
	else
		memcpy(to, item, size);
	memset(to + sizeof(*item) + item->len, 0, 8);
	return size;
}

static bool has_other_name(const struct item *item, const struct item *next)
{
	const struct raw_fd *raw = item_payload(item);

	return (next && next->kind == ITEM_RAW_ORIGIN) ||
	       (raw->form == RAW_PATH && raw->device && mounts_count(raw->device) > 1);
}

/*
 * Goes on from @item, in a record that may grow. Its copy is the last one in @batch, at @offset.
 */
static void copy_rest(struct name_buffers *names, struct buffer *batch, size_t offset,
		      const struct record *rec, const struct item *item)
{
	const struct item *place = NULL, *next;

	for (; item; place = item->kind == ITEM_RAW_PLACE ? item : NULL, item = next) {
		next = item_next(rec, item);
		if (item->kind == ITEM_RAW_FD) {
			convert_fully(names, place, item,
				      next && next->kind == ITEM_RAW_ORIGIN ? next : NULL);
			items_add(batch, offset, names->items.data, names->items.len);
		} else if (item->kind < ITEM_RAW_FD) {
			struct item *copy = item_add(batch, offset, item->kind, item->key,
						     item_payload(item), item->len);

			if (copy)
				copy->flags = item->flags;
		}
	}
}

void names_copy_record(struct name_buffers *names, struct buffer *batch, const struct record *rec)
{
	char *start = buffer_reserve(batch, record_size(rec) + NAMES_MARGIN);
	size_t size = record_fixed_size[rec->type], offset = batch->len;
	const struct item *item, *next;

	if (rec->type == RECORD_ENTER)
		memcpy(start, rec, sizeof(struct record_enter));
	else if (rec->type == RECORD_EXIT)
		memcpy(start, rec, sizeof(struct record_exit));
	else
		memcpy(start, rec, size);
	for (item = item_next(rec, NULL); item; item = next) {
		next = item_next(rec, item);
		if (item->kind < ITEM_RAW_FD)
			size += copy_item(start + size, item);
		else if (likely(item->kind == ITEM_RAW_FD && !has_other_name(item, next)))
			size += convert((struct item *)(start + size), item);
		else
			break;
	}
	((struct record *)start)->words = size / 8;
	batch->len += size;
	if (unlikely(item))
		copy_rest(names, batch, offset, rec, item);
}

void names_release(struct name_buffers *names)
{
	buffer_release(&names->name);
	buffer_release(&names->home);
	buffer_release(&names->items);
}
