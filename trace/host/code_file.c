#include <elfutils/libdwelf.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "host/code_file.h"
#include "base/idmap.h"
#include "host/regular_file.h"

/*
 * Files that nobody uses stay for the next process, up to these limits, because a build runs the
 * same few programs again and again.
 */
#define KEPT_FILES 512
#define KEPT_BYTES (256 * MIB)

#define MOST_BYTES (2048 * MIB)

struct entry {
	struct code_file file;
	TAILQ_ENTRY(entry) by_age;
	atomic_uint users;
	struct stat status;
	size_t bytes;
};

static struct {
	pthread_mutex_t lock;
	TAILQ_HEAD(, entry) entries; /* The one that was asked for last comes last. */
	struct idmap shared; /* By key_of(). */
	size_t count;
	atomic_size_t bytes;
	size_t evict_at;
	atomic_bool wants_lines;
	_Atomic u64 shortages;
} all = { PTHREAD_MUTEX_INITIALIZER, TAILQ_HEAD_INITIALIZER(all.entries) };

void code_files_want_lines(bool wanted)
{
	all.wants_lines = wanted;
}

void code_files_note_shortage(void)
{
	all.shortages++;
}

u64 code_files_shortages(void)
{
	return all.shortages;
}

/* Empty for a section that has no bytes in the file. */
static const char *section_name(Elf *elf, const GElf_Shdr *header)
{
	size_t names;

	if (header->sh_type == SHT_NOBITS || elf_getshdrstrndx(elf, &names) != 0)
		return "";
	return elf_strptr(elf, names, header->sh_name) ?: "";
}

Elf_Scn *elf_section_named(Elf *elf, const char *name)
{
	GElf_Shdr header;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
		if (gelf_getshdr(section, &header) && !strcmp(section_name(elf, &header), name))
			return section;
	return NULL;
}

bool elf_is_go(Elf *elf)
{
	return elf_section_named(elf, ".go.buildinfo");
}

bool elf_section_serves_go(Elf *elf, const GElf_Shdr *header)
{
	const char *name = section_name(elf, header);

	return strstr(name, ".gopclntab") || !strcmp(name, ".data.rel.ro") ||
	       !strcmp(name, ".noptrdata") || !strcmp(name, ".go.module") ||
	       (all.wants_lines && !strcmp(name, ".rodata"));
}

/* What follows "debug_" in a section's name, or NULL. */
static const char *debug_kind(Elf *elf, const GElf_Shdr *header)
{
	const char *name = strstr(section_name(elf, header), "debug_");

	return name ? name + strlen("debug_") : NULL;
}

bool elf_has_debug_section(Elf *elf, const char *kind)
{
	GElf_Shdr header;

	for (Elf_Scn *section = NULL; elf && (section = elf_nextscn(elf, section));) {
		const char *found = gelf_getshdr(section, &header) ? debug_kind(elf, &header) :
								     NULL;

		if (found && strcmp(found, kind) == 0)
			return true;
	}
	return false;
}

/* libdw reads all of the DWARF sections or none. */
static bool is_needed(Elf *elf, const GElf_Shdr *header, bool wants_dwarf, bool is_go)
{
	if (header->sh_type == SHT_NOBITS)
		return false;
	if (is_go && elf_section_serves_go(elf, header))
		return true;
	if (header->sh_flags & SHF_ALLOC)
		return header->sh_type == SHT_DYNSYM || header->sh_type == SHT_STRTAB;
	return wants_dwarf || !debug_kind(elf, header);
}

/* libelf keeps whatever it has once been asked for. False if that would take too much memory. */
static bool read_sections(struct entry *entry)
{
	Elf *elf = entry->file.elf;
	bool wants_dwarf = elf_has_debug_section(elf, "frame") ||
			   (all.wants_lines && elf_has_debug_section(elf, "line"));
	bool is_go = elf_is_go(elf);
	GElf_Shdr header;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		if (!gelf_getshdr(section, &header) || !is_needed(elf, &header, wants_dwarf, is_go))
			continue;
		entry->bytes += MIN(header.sh_size, (u64)entry->status.st_size);
		if (all.bytes + entry->bytes > MOST_BYTES) {
			code_files_note_shortage();
			return false;
		}
		elf_getdata(section, NULL);
	}
	return true;
}

static void read_unwind_tables(struct entry *entry)
{
	struct code_file *file = &entry->file;
	GElf_Phdr segment;

	file->eh_frame = dwarf_getcfi_elf(file->elf);
	for (int i = 0; gelf_getphdr(file->elf, i, &segment); i++) {
		if (segment.p_type != PT_GNU_EH_FRAME)
			continue;
		file->eh_index = elf_getdata_rawchunk(file->elf, segment.p_offset, segment.p_filesz,
						      ELF_T_WORD);
		file->eh_index_address = segment.p_vaddr;
	}
	/* libdw does not say how much it read. The table is usually some six times its index. */
	entry->bytes += file->eh_index ? 7 * file->eh_index->d_size : 0;
}

static bool same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
	       file_modified(a) == file_modified(b) && a->st_ctim.tv_sec == b->st_ctim.tv_sec &&
	       a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

static u64 key_of(const struct stat *status)
{
	return status->st_ino ^ status->st_dev << 40;
}

static void entry_free(struct entry *entry)
{
	dwarf_cfi_end(entry->file.eh_frame);
	elf_end(entry->file.elf);
	free(entry);
}

/* Nothing is mapped, so a file that is later truncated can neither crash nor mislead us. */
static struct entry *entry_read(int fd, const struct stat *status)
{
	struct entry *entry = xalloc(sizeof(*entry));
	struct code_file *file = &entry->file;
	GElf_Phdr first;
	struct stat after;
	const void *id;
	ssize_t id_len;

	entry->status = *status;
	entry->users = 1;
	elf_version(EV_CURRENT);
	file->elf = elf_begin(fd, ELF_C_READ, NULL);
	if (file->elf && gelf_getphdr(file->elf, 0, &first) && read_sections(entry)) {
		read_unwind_tables(entry);
		id_len = dwelf_elf_gnu_build_id(file->elf, &id);
		if (id_len > 0)
			file->build_id = (struct span){ id, id_len };
		elf_cntl(file->elf, ELF_C_FDDONE);
		if (fstat(fd, &after) == 0 && after.st_size == status->st_size &&
		    file_modified(&after) == file_modified(status))
			return entry;
	}
	entry_free(entry);
	return NULL;
}

/* Looks only when the set has grown by a quarter, since all of it may be in use. */
static void evict(void)
{
	struct entry *next;

	if ((all.count <= KEPT_FILES && all.bytes <= KEPT_BYTES) ||
	    (all.count < all.evict_at && all.bytes <= MOST_BYTES / 2))
		return;
	for (struct entry *entry = TAILQ_FIRST(&all.entries);
	     entry && (all.count > KEPT_FILES || all.bytes > KEPT_BYTES); entry = next) {
		next = TAILQ_NEXT(entry, by_age);
		if (entry->users)
			continue;
		if (idmap_get(&all.shared, key_of(&entry->status)) == entry)
			idmap_remove(&all.shared, key_of(&entry->status));
		TAILQ_REMOVE(&all.entries, entry, by_age);
		all.count--;
		all.bytes -= entry->bytes;
		entry_free(entry);
	}
	all.evict_at = all.count + all.count / 4;
}

static struct entry *find_shared(const struct stat *status)
{
	struct entry *entry;

	pthread_mutex_lock(&all.lock);
	entry = idmap_get(&all.shared, key_of(status));
	if (entry && same_file(&entry->status, status)) {
		entry->users++;
		TAILQ_REMOVE(&all.entries, entry, by_age);
		TAILQ_INSERT_TAIL(&all.entries, entry, by_age);
	} else {
		entry = NULL;
		evict();
	}
	pthread_mutex_unlock(&all.lock);
	return entry;
}

struct code_file *code_file_get(int fd, const struct stat *status, bool may_share)
{
	struct entry *entry = find_shared(status);

	if (entry)
		return &entry->file;
	entry = entry_read(fd, status);
	if (!entry)
		return NULL;
	pthread_mutex_lock(&all.lock);
	TAILQ_INSERT_TAIL(&all.entries, entry, by_age);
	all.count++;
	all.bytes += entry->bytes;
	if (may_share)
		idmap_put(&all.shared, key_of(status), entry);
	pthread_mutex_unlock(&all.lock);
	return &entry->file;
}

void code_file_hold(struct code_file *file)
{
	container_of(file, struct entry, file)->users++;
}

void code_file_put(struct code_file *file)
{
	if (file)
		container_of(file, struct entry, file)->users--;
}
