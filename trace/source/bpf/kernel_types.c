#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "buffer.h"
#include "idmap.h"
#include "kernel_types.h"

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

struct trimmer {
	const struct btf *kernel;
	struct btf *trimmed;
	struct idmap new_ids;
	int error;
};

static u64 hash_name(const char *name)
{
	u64 hash = 0;

	while (*name)
		hash = hash * 131 + (u8)*name++;
	return hash;
}

static struct btf_type *kept_type(const struct trimmer *t, u32 id)
{
	return (struct btf_type *)btf__type_by_id(t->trimmed, id);
}

/* Copies a type with all that it contains. What a pointer points to does not matter to libbpf. */
static u32 keep(struct trimmer *t, u32 id)
{
	const struct btf_type *type = btf__type_by_id(t->kernel, id);
	int kept = (int)(uintptr_t)idmap_get(&t->new_ids, id);
	u32 inner;

	if (!id || kept)
		return kept;
	kept = btf__add_type(t->trimmed, t->kernel, type);
	if (kept < 0) {
		t->error = kept;
		return 0;
	}
	idmap_put(&t->new_ids, id, (void *)(uintptr_t)kept);

	/* Adding a type moves the others, so each is looked up again after keep(). */
	for (int i = 0; btf_is_composite(type) && i < btf_vlen(type); i++) {
		inner = keep(t, btf_members(type)[i].type);
		btf_members(kept_type(t, kept))[i].type = inner;
	}
	if (btf_is_array(type)) {
		inner = keep(t, btf_array(type)->type);
		btf_array(kept_type(t, kept))->type = inner;
		inner = keep(t, btf_array(type)->index_type);
		btf_array(kept_type(t, kept))->index_type = inner;
	} else if (btf_is_ptr(type) || btf_is_mod(type) || btf_is_typedef(type)) {
		inner = btf_is_ptr(type) ? 0 : keep(t, type->type);
		kept_type(t, kept)->type = inner;
	}
	return kept;
}

static const char *name_of(const struct btf *btf, const struct btf_type *type)
{
	return btf__name_by_offset(btf, type->name_off);
}

static void note_id(u32 *ids, u32 id, u32 kind, const char *name)
{
	for (size_t i = 0; i < NR_KERNEL_IDS; i++)
		if (wanted_ids[i].kind == kind && !ids[i] && *name == *wanted_ids[i].name &&
		    !strcmp(name, wanted_ids[i].name))
			ids[i] = id;
}

/* Names that collide only keep a struct too many. */
static void trim(struct trimmer *t, const struct btf *program, u32 *ids)
{
	u32 count = btf__type_cnt(t->kernel);
	struct idmap wanted = { 0 };
	const struct btf_type *type;

	for (u32 id = 1; (type = btf__type_by_id(program, id)); id++)
		if (btf_is_struct(type) && type->name_off)
			idmap_put(&wanted, hash_name(name_of(program, type)), t);
	for (u32 id = 1; id < count; id++) {
		const char *name;

		type = btf__type_by_id(t->kernel, id);
		if (!type->name_off)
			continue;
		name = name_of(t->kernel, type);
		note_id(ids, id, btf_kind(type), name);
		if (btf_is_struct(type) && idmap_get(&wanted, hash_name(name)))
			keep(t, id);
	}
	idmap_release(&wanted, NULL);
}

static int save(struct kernel_types *types, const struct btf *btf)
{
	u32 size;
	const void *bytes = btf__raw_data(btf, &size);

	types->fd = bytes ? memfd_create("btf", MFD_CLOEXEC) : -1;
	if (types->fd < 0)
		return -errno;
	snprintf(types->path, sizeof(types->path), "/proc/self/fd/%d", types->fd);
	return write_all(types->fd, bytes, size);
}

/* sysfs yields a page for each read. From Linux 6.16 on, this file can be mapped instead. */
static struct btf *map_kernel_btf(void)
{
	int fd = open("/sys/kernel/btf/vmlinux", O_RDONLY | O_CLOEXEC);
	void *bytes = MAP_FAILED;
	struct stat status;
	struct btf *btf;

	if (fd < 0)
		return NULL;
	if (!fstat(fd, &status))
		bytes = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
	close(fd);
	if (bytes == MAP_FAILED)
		return NULL;
	btf = btf__new(bytes, status.st_size);
	munmap(bytes, status.st_size);
	return btf;
}

int kernel_types_load(struct kernel_types *types, const struct btf *program)
{
	struct btf *kernel = map_kernel_btf() ?: btf__load_vmlinux_btf();
	struct trimmer t = { kernel, kernel ? btf__new_empty() : NULL };

	*types = (struct kernel_types){ .fd = -1 };
	if (t.trimmed) {
		trim(&t, program, types->ids);
		t.error = t.error ? t.error : save(types, t.trimmed);
	} else {
		t.error = -errno;
	}
	idmap_release(&t.new_ids, NULL);
	btf__free(t.trimmed);
	btf__free(kernel);
	return t.error;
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
