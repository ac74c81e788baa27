#include <stdlib.h>

#include "binary.h"
#include "naming.h"

static u64 key_of(const struct code_file *file, struct span path)
{
	u64 key = (uintptr_t)file;

	for (size_t i = 0; i < path.len; i++)
		key = (key ^ (u8)path.bytes[i]) * 0x100000001b3ULL;
	return key;
}

struct binary *binaries_get(struct binaries *binaries, const struct record_mapping *mapping,
			    struct span path)
{
	struct code_file *file = mapping->file;
	u64 key = key_of(file, path);
	struct binary *binary = idmap_get(&binaries->by_key, key);

	if (binary && binary->file == file && strlen(binary->path) == path.len &&
	    memcmp(binary->path, path.bytes, path.len) == 0) {
		code_file_put(file);
		binary->users++;
		return binary;
	}
	binary = xalloc(sizeof(*binary));
	*binary = (struct binary){ .owner = binaries, .key = key, .users = 1, .file = file };
	binary->path = memcpy(xalloc(path.len + 1), path.bytes, path.len);
	idmap_put(&binaries->by_key, key, binary);
	return binary;
}

void binary_hold(struct binary *binary)
{
	if (binary)
		binary->users++;
}

void binary_put(struct binary *binary)
{
	if (!binary || --binary->users)
		return;
	if (idmap_get(&binary->owner->by_key, binary->key) == binary)
		idmap_remove(&binary->owner->by_key, binary->key);
	idmap_release(&binary->sites, free);
	image_release(&binary->image);
	code_file_put(binary->file);
	free(binary->path);
	free(binary);
}

void binaries_release(struct binaries *binaries)
{
	for (size_t i = 0; i < BINARIES_KEPT; i++)
		binary_put(binaries->kept[i]);
	idmap_release(&binaries->by_key, NULL);
}

void binary_read(struct binary *binary, u32 pid)
{
	struct binaries *owner = binary->owner;
	struct image_origin origin = { binary->path, pid };
	struct binary **slot;

	if (!binary->file || binary->image.file.elf)
		return;
	image_load(&binary->image, binary->file, &origin, owner->source_lines);
	slot = &owner->kept[owner->nr_read++ % BINARIES_KEPT];
	binary_hold(binary);
	binary_put(*slot);
	*slot = binary;
}

static struct site *make_site(struct binary *binary, u64 file_offset, const struct cursor *cursor)
{
	struct image *image = &binary->image;
	struct frame frame = {
		.library = { binary->path, strlen(binary->path) },
		.build_id = image->file.build_id,
		.address = file_offset,
		.file_offset = file_offset,
	};
	struct rule rule = { .kind = RULE_NONE };
	struct buffer stored = { 0 };
	struct site *site;
	u64 place;

	if (image_address(image, file_offset - cursor->after_call, &place)) {
		frame.address = place + cursor->after_call;
		rule = rule_find(image, cursor, frame.address);
		if (rule.starts_at_pc)
			place = frame.address;
		if (rule.kind != RULE_NONE)
			frame.offset = frame.address - image_function_start(image, place);
		naming_store(&stored, &frame,
			     &(struct naming){ image, place, rule.signal_frame,
					       binary->owner->source_lines });
	} else {
		frame_store(&stored, &frame);
	}

	site = xalloc(sizeof(*site) + stored.len);
	*site = (struct site){ .rule = rule, .address = frame.address, .len = stored.len };
	memcpy(site->frame, stored.data, stored.len);
	buffer_release(&stored);
	return site;
}

const struct site *binary_site(struct binary *binary, u64 file_offset, const struct cursor *cursor,
			       u32 pid)
{
	u64 key = file_offset << 1 | cursor->after_call;
	struct site *site = idmap_get(&binary->sites, key);

	if (likely(site))
		return site;
	binary_read(binary, pid);
	site = make_site(binary, file_offset, cursor);
	idmap_put(&binary->sites, key, site);
	return site;
}
