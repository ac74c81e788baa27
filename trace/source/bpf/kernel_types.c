/*
 * The kernel's BTF is read where it lies. libbpf would copy all its megabytes and check them, which
 * takes a sixth of our start-up, for the sake of a few hundred types.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "buffer.h"
#include "idmap.h"
#include "kernel_types.h"

#define KERNEL_BTF "/sys/kernel/btf/vmlinux"

static const struct {
	u32 kind;
	const char *name;
} wanted_ids[NR_KERNEL_IDS] = {
	{ BTF_KIND_FUNC, CAST_FUNCTION },
	{ BTF_KIND_STRUCT, CAST_TYPE },
	{ BTF_KIND_TYPEDEF, "btf_trace_sys_enter" },
	{ BTF_KIND_TYPEDEF, "btf_trace_sys_exit" },
	{ BTF_KIND_FUNC, "bpf_iter_task" },
};

/* What follows a struct btf_type: once, and for each of its members. */
static const struct {
	u8 once, each;
} extras[BTF_KIND_ENUM64 + 1] = {
	[BTF_KIND_INT] = { .once = sizeof(u32) },
	[BTF_KIND_ARRAY] = { .once = sizeof(struct btf_array) },
	[BTF_KIND_VAR] = { .once = sizeof(struct btf_var) },
	[BTF_KIND_DECL_TAG] = { .once = sizeof(struct btf_decl_tag) },
	[BTF_KIND_STRUCT] = { .each = sizeof(struct btf_member) },
	[BTF_KIND_UNION] = { .each = sizeof(struct btf_member) },
	[BTF_KIND_ENUM] = { .each = sizeof(struct btf_enum) },
	[BTF_KIND_ENUM64] = { .each = sizeof(struct btf_enum64) },
	[BTF_KIND_FUNC_PROTO] = { .each = sizeof(struct btf_param) },
	[BTF_KIND_DATASEC] = { .each = sizeof(struct btf_var_secinfo) },
};

struct trimmer {
	const char *types, *types_end, *names; /* The kernel's. */
	u32 *offsets; /* Of each of its types, by id. */
	u32 count;

	struct buffer kept; /* The kernel's ids, in the order of their new ones. */
	struct idmap new_ids;
	struct buffer new_types, new_names;
};

static size_t size_of_type(const struct btf_type *type)
{
	return sizeof(*type) + extras[btf_kind(type)].once +
	       (size_t)extras[btf_kind(type)].each * btf_vlen(type);
}

static u64 hash_name(const char *name)
{
	u64 hash = 0;

	while (*name)
		hash = hash * 131 + (u8)*name++;
	return hash;
}

/* Returns the new id of a type. It is copied later. */
static u32 keep(struct trimmer *t, u32 id)
{
	u32 kept = (u32)(uintptr_t)idmap_get(&t->new_ids, id);

	if (!id || kept)
		return kept;
	buffer_add(&t->kept, &id, sizeof(id));
	kept = t->kept.len / sizeof(id);
	idmap_put(&t->new_ids, id, (void *)(uintptr_t)kept);
	return kept;
}

static u32 keep_name(struct trimmer *t, u32 offset)
{
	u32 kept = t->new_names.len;

	if (!offset)
		return 0;
	buffer_add(&t->new_names, t->names + offset, strlen(t->names + offset) + 1);
	return kept;
}

/* Keeps all that a type contains. What a pointer points to does not matter to libbpf. */
static void copy_type(struct trimmer *t, u32 id)
{
	const struct btf_type *original = (const struct btf_type *)(t->types + t->offsets[id]);
	size_t start = t->new_types.len, each = extras[btf_kind(original)].each;
	struct btf_type *type;

	buffer_add(&t->new_types, original, size_of_type(original));
	type = (struct btf_type *)(t->new_types.data + start);
	type->name_off = keep_name(t, type->name_off);
	for (size_t i = 0; each && i < btf_vlen(type); i++) {
		/* An enum's values start with their names too. */
		struct btf_member *member = (struct btf_member *)((char *)(type + 1) + i * each);

		member->name_off = keep_name(t, member->name_off);
		if (btf_is_composite(type))
			member->type = keep(t, member->type);
	}
	if (btf_is_array(type)) {
		btf_array(type)->type = keep(t, btf_array(type)->type);
		btf_array(type)->index_type = keep(t, btf_array(type)->index_type);
	} else if (btf_is_ptr(type) || btf_is_mod(type) || btf_is_typedef(type)) {
		type->type = btf_is_ptr(type) ? 0 : keep(t, type->type);
	}
}

static void note_id(u32 *ids, u32 id, u32 kind, const char *name)
{
#pragma GCC unroll 8
	for (size_t i = 0; i < NR_KERNEL_IDS; i++)
		if (wanted_ids[i].kind == kind && !ids[i] && *name == *wanted_ids[i].name &&
		    !strcmp(name, wanted_ids[i].name))
			ids[i] = id;
}

/* @wanted has the hashes of structs' names. Names that collide only keep a struct too many. */
static int index_types(struct trimmer *t, const struct idmap *wanted, u32 *ids)
{
	t->offsets = xresize(NULL, (t->types_end - t->types) / sizeof(struct btf_type) + 1,
			     sizeof(*t->offsets));
	for (const char *at = t->types; at < t->types_end;) {
		const struct btf_type *type = (const struct btf_type *)at;
		const char *name = t->names + type->name_off;

		if (btf_kind(type) >= ARRAY_SIZE(extras))
			return -EOPNOTSUPP;
		t->offsets[++t->count] = at - t->types;
		note_id(ids, t->count, btf_kind(type), name);
		if (btf_is_struct(type) && *name && idmap_get(wanted, hash_name(name)))
			keep(t, t->count);
		at += size_of_type(type);
	}
	return 0;
}

static int trim(struct trimmer *t, const struct btf *program, u32 *ids)
{
	struct idmap wanted = { 0 };
	const struct btf_type *type;
	int ret;

	for (u32 id = 1; (type = btf__type_by_id(program, id)); id++)
		if (btf_is_struct(type))
			idmap_put(&wanted, hash_name(btf__name_by_offset(program, type->name_off)),
				  t);
	ret = index_types(t, &wanted, ids);
	idmap_release(&wanted, NULL);

	buffer_char(&t->new_names, '\0');
	for (size_t i = 0; !ret && i < t->kept.len / sizeof(u32); i++)
		copy_type(t, ((const u32 *)t->kept.data)[i]);
	return ret;
}

static int save(struct kernel_types *types, const struct trimmer *t)
{
	struct btf_header header = {
		.magic = BTF_MAGIC,
		.version = BTF_VERSION,
		.hdr_len = sizeof(header),
		.type_len = t->new_types.len,
		.str_off = t->new_types.len,
		.str_len = t->new_names.len,
	};

	types->fd = memfd_create("btf", MFD_CLOEXEC);
	if (types->fd < 0)
		return -errno;
	snprintf(types->path, sizeof(types->path), "/proc/self/fd/%d", types->fd);
	return write_all(types->fd, &header, sizeof(header))			 ?:
		       write_all(types->fd, t->new_types.data, t->new_types.len) ?:
		       write_all(types->fd, t->new_names.data, t->new_names.len);
}

/* The kernel has checked its own BTF, so a whole one is trusted. */
static int extract(struct kernel_types *types, struct span btf, const struct btf *program)
{
	const struct btf_header *header = (const struct btf_header *)btf.bytes;
	struct trimmer t = { 0 };
	int ret;

	if (btf.len < sizeof(*header) || header->magic != BTF_MAGIC ||
	    btf.len < (u64)header->hdr_len + header->str_off + header->str_len)
		return -EBADMSG;
	t.types = btf.bytes + header->hdr_len + header->type_off;
	t.types_end = t.types + header->type_len;
	t.names = btf.bytes + header->hdr_len + header->str_off;
	ret = trim(&t, program, types->ids) ?: save(types, &t);
	free(t.offsets);
	idmap_release(&t.new_ids, NULL);
	buffer_release(&t.kept);
	buffer_release(&t.new_types);
	buffer_release(&t.new_names);
	return ret;
}

/* sysfs yields a page for each read. From Linux 6.16 on, this file can be mapped instead. */
static struct span map_kernel_btf(void)
{
	int fd = open(KERNEL_BTF, O_RDONLY | O_CLOEXEC);
	void *bytes = MAP_FAILED;
	struct stat status;

	if (fd < 0)
		return (struct span){ 0 };
	if (!fstat(fd, &status))
		bytes = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
	close(fd);
	return bytes == MAP_FAILED ? (struct span){ 0 } : (struct span){ bytes, status.st_size };
}

static int read_in_place(struct kernel_types *types, const struct btf *program)
{
	struct span mapped = map_kernel_btf();
	struct buffer copy = { 0 };
	int ret;

	if (mapped.bytes) {
		ret = extract(types, mapped, program);
		munmap((void *)mapped.bytes, mapped.len);
		return ret;
	}
	ret = buffer_read_file(&copy, AT_FDCWD, KERNEL_BTF);
	if (!ret)
		ret = extract(types, (struct span){ copy.data, copy.len }, program);
	buffer_release(&copy);
	return ret;
}

/* The slow way, which leaves no file. libbpf may know kinds of types that are newer than we are. */
static int ask_libbpf(struct kernel_types *types)
{
	struct btf *kernel = btf__load_vmlinux_btf();

	if (!kernel)
		return -EBADMSG;
	*types->path = '\0';
	for (size_t i = 0; i < NR_KERNEL_IDS; i++) {
		s32 id = btf__find_by_name_kind(kernel, wanted_ids[i].name, wanted_ids[i].kind);

		types->ids[i] = MAX(id, 0);
	}
	btf__free(kernel);
	return 0;
}

int kernel_types_load(struct kernel_types *types, const struct btf *program)
{
	*types = (struct kernel_types){ .fd = -1 };
	return read_in_place(types, program) ? ask_libbpf(types) : 0;
}

void kernel_types_release(struct kernel_types *types)
{
	if (types->fd >= 0)
		close(types->fd);
}

u32 kernel_types_id(const struct kernel_types *types, const char *name)
{
	for (size_t i = 0; i < NR_KERNEL_IDS; i++)
		if (!strcmp(name, wanted_ids[i].name))
			return types->ids[i];
	return 0;
}
