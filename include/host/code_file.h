/*
 * What the unwinder needs of a mapped ELF file, read into memory when a source first sees it. An fd
 * would be cheaper to keep, but the program would notice it: its umount or its lease would fail.
 *
 * There is one set of them for the whole process, and any thread may use it.
 */
#pragma once

#include <elfutils/libdw.h>
#include <sys/stat.h>

#undef AT_ENTRY /* From <elf.h>. We have a constant of that name. */

#include "base/base.h"

/* Only the unwinder's thread may use the members. */
struct code_file {
	Elf *elf; /* It has no fd, so sections that were not read stay unreadable. */
	Dwarf_CFI *eh_frame;
	Elf_Data *eh_index; /* .eh_frame_hdr, or NULL. */
	u64 eh_index_address;
	struct span build_id;
};

/* Whether files that are read from now on keep what is needed for source lines. */
void code_files_want_lines(bool wanted);

/*
 * The file that @fd is open on, with one more user, or NULL if it is no ELF file or cannot be read.
 * @status is from fstat(). With @may_share, an earlier reading of the same unchanged file will do.
 */
struct code_file *code_file_get(int fd, const struct stat *status, bool may_share);

void code_file_hold(struct code_file *file);
void code_file_put(struct code_file *file); /* Takes NULL. */

/* Counts a file that is not read because we are short of memory or fds. */
void code_files_note_shortage(void);
u64 code_files_shortages(void);

/* Whether @elf, which may be NULL, has a section ".debug_@kind", compressed or not. */
bool elf_has_debug_section(Elf *elf, const char *kind);

Elf_Scn *elf_section_named(Elf *elf, const char *name); /* Or NULL. */

/* Of a Go program, the sections are read that may hold its tables and its module. */
bool elf_is_go(Elf *elf);
bool elf_section_serves_go(Elf *elf, const GElf_Shdr *header);
