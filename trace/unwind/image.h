/* What an ELF file and its debug file say about code. */
#pragma once

#include "go_table.h"
#include "host/code_file.h"
#include "source_lines.h"
#include "symbols.h"

struct image {
	struct code_file file; /* Borrowed. All zeroes if nothing is known. */
	Elf *debug_elf;
	Dwarf *dwarf;
	Dwarf_CFI *debug_frame;
	struct symbols symbols;
	struct source_lines lines;
	struct go_table go;
};

/* Where a file was found, which is where its debug file is looked for. */
struct image_origin {
	const char *path;
	u32 pid;
};

/* @file must outlive the image. */
void image_load(struct image *image, const struct code_file *file,
		const struct image_origin *origin, bool source_lines);
void image_release(struct image *image);

/* The link-time address of the byte at @file_offset. False if no segment holds it. */
bool image_address(const struct image *image, u64 file_offset, u64 *address);

/* The start of the function at @address, which must have CFI; or else @address itself. */
u64 image_function_start(const struct image *image, u64 address);

/* The link-time addresses that the segments span. */
void image_extent(const struct image *image, u64 *start, u64 *end);
