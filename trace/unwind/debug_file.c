#include <unistd.h>

#include "debug_file.h"
#include "host/regular_file.h"

#define DEBUG_DIRECTORY "/usr/lib/debug"

static Elf *open_if_same_build(const char *path, struct span build_id, int *fd)
{
	const void *id;
	Elf *elf;

	*fd = open_regular_file(path, 0);
	if (*fd < 0)
		return NULL;
	elf = elf_begin(*fd, ELF_C_READ, NULL);
	if (elf && dwelf_elf_gnu_build_id(elf, &id) == (ssize_t)build_id.len &&
	    memcmp(id, build_id.bytes, build_id.len) == 0)
		return elf;
	elf_end(elf);
	close(*fd);
	return NULL;
}

/* Appends the places where gdb would look under @root, each with its NUL. */
static void list_places(struct buffer *places, const char *root, const struct image *image,
			const char *path)
{
	const u8 *id = (const u8 *)image->file.build_id.bytes;
	const char *slash = strrchr(path, '/');
	const char *link;
	GElf_Word crc;
	int len;

	buffer_printf(places, "%s" DEBUG_DIRECTORY "/.build-id/%02x/", root, id[0]);
	for (size_t i = 1; i < image->file.build_id.len; i++)
		buffer_printf(places, "%02x", id[i]);
	buffer_printf(places, ".debug%c", 0);

	link = dwelf_elf_gnu_debuglink(image->file.elf, &crc);
	if (!link || !slash)
		return;
	len = slash - path;
	buffer_printf(places, "%s%.*s/%s%c", root, len, path, link, 0);
	buffer_printf(places, "%s%.*s/.debug/%s%c", root, len, path, link, 0);
	buffer_printf(places, "%s" DEBUG_DIRECTORY "%.*s/%s%c", root, len, path, link, 0);
}

Elf *debug_file_open(const struct image *image, const struct image_origin *origin, int *fd)
{
	struct buffer places = { 0 }, root = { 0 };
	Elf *elf = NULL;

	if (!image->file.build_id.len)
		return NULL;
	buffer_printf(&root, "%u/root", origin->pid);
	list_places(&places, "", image, origin->path);
	list_places(&places, buffer_string(&root), image, origin->path);
	for (size_t at = 0; at < places.len && !elf; at += strlen(places.data + at) + 1)
		elf = open_if_same_build(places.data + at, image->file.build_id, fd);
	buffer_release(&places);
	buffer_release(&root);
	return elf;
}
