#include <stdlib.h>

#include "binary.h"
#include "demangler.h"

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

static void read_file(struct binary *binary, u32 pid)
{
	struct binaries *owner = binary->owner;
	struct binary **slot = &owner->kept[owner->nr_read++ % BINARIES_KEPT];
	struct image_origin origin = { binary->path, pid };

	image_load(&binary->image, binary->file, &origin, owner->source_lines);
	binary_hold(binary);
	binary_put(*slot);
	*slot = binary;
}

/* Fills in @frame for the instruction at @place. Returns a string for the caller to free. */
static char *name_frame(struct frame *frame, struct image *image, u64 place, bool signal_frame)
{
	const struct code_symbol *symbol = NULL;
	const char *name, *file;
	char *demangled;

	file = source_lines_find(&image->lines, place, &frame->line);
	if (file)
		frame->file = (struct span){ file, strlen(file) };

	/* A signal handler returns to the first instruction of a function that never called it. */
	if (signal_frame)
		symbol = symbols_find(&image->symbols, frame->address);
	if (!symbol || symbol->start != frame->address)
		symbol = symbols_find(&image->symbols, place);
	if (!symbol)
		return NULL;

	name = symbols_name(&image->symbols, symbol);
	demangled = cplus_demangle(name, DMGL_AUTO | DMGL_PARAMS);
	if (demangled)
		name = demangled;
	frame->function = (struct span){ name, strlen(name) };
	frame->offset = frame->address - symbol->start;
	return demangled;
}

static struct site *make_site(struct binary *binary, u64 file_offset, const struct cursor *cursor)
{
	struct frame frame = {
		.library = { binary->path, strlen(binary->path) },
		.build_id = binary->image.file.build_id,
		.address = file_offset,
		.file_offset = file_offset,
	};
	struct rule rule = { .kind = RULE_NONE };
	struct buffer stored = { 0 };
	char *demangled = NULL;
	struct site *site;
	u64 place;

	if (image_address(&binary->image, file_offset - cursor->after_call, &place)) {
		frame.address = place + cursor->after_call;
		rule = rule_find(&binary->image, cursor, frame.address);
		if (rule.kind != RULE_NONE)
			frame.offset = frame.address - image_function_start(&binary->image, place);
		demangled = name_frame(&frame, &binary->image, place, rule.signal_frame);
	}
	frame_store(&stored, &frame);
	free(demangled);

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
	if (binary->file && !binary->image.file.elf)
		read_file(binary, pid);
	site = make_site(binary, file_offset, cursor);
	idmap_put(&binary->sites, key, site);
	return site;
}
