/* Makes the name that /proc would give, from the parts that the BPF program sent. */
#include <sys/stat.h>

#include "names.h"
#include "shared.h"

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

/* "passwd/etc/" becomes "/etc/passwd". */
static size_t name_path(char *to, const char *components, size_t len)
{
	const char *end = components + len;
	char *start = to + len;

	*to = '/';
	while (components < end) {
		size_t size = (const char *)rawmemchr(components, '/') - components;

		start -= size + 1;
		*start = '/';
		memcpy(start + 1, components, size);
		components += size + 1;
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

	*info = raw->info;
	if (likely(raw->form == RAW_PATH))
		len = name_path(name, (const char *)(raw + 1), len);
	else
		len = name_pseudo_file(name, info, raw, len);
	if (!len)
		return 0;
	memset(name + len, 0, 8);
	info->kind = fd_kind_of((struct span){ name, len }, raw->mode);
	*item = (struct item){ .len = sizeof(*info) + len, .kind = ITEM_FD, .key = from->key };
	return item_size(item);
}

/* The padding in a ring is whatever was there before, and must not reach a recording. */
static size_t copy_item(char *to, const struct item *item)
{
	memcpy(to, item, item_size(item));
	memset(to + sizeof(*item) + item->len, 0, 8);
	return item_size(item);
}

void names_copy_record(struct buffer *batch, const struct record *rec)
{
	char *start = buffer_reserve(batch, record_size(rec) + 16);
	size_t size = record_fixed_size[rec->type];

	if (rec->type == RECORD_ENTER)
		memcpy(start, rec, sizeof(struct record_enter));
	else if (rec->type == RECORD_EXIT)
		memcpy(start, rec, sizeof(struct record_exit));
	else
		memcpy(start, rec, size);
	record_for_each_item(rec, item) {
		if (item->kind == ITEM_RAW_FD)
			size += convert((struct item *)(start + size), item);
		else
			size += copy_item(start + size, item);
	}
	((struct record *)start)->words = size / 8;
	batch->len += size;
}
