#include <dwarf.h>
#include <unistd.h>

#include "debug_file.h"
#include "go_file.h"
#include "image.h"
#include "mini_debug.h"

/* Any function outranks any label. Among aliases the first one wins, as with strace. */
#define LABEL_RANK 0x80000000U

/* Assembly code often has labels without a type or a size. */
static bool bound_label(Elf *elf, const GElf_Sym *sym, const char *name, u64 *end)
{
	GElf_Shdr section;

	/* "$x" and "$d" only tell code from data. */
	if (name[0] == '$' || name[0] == '.')
		return false;
	if (!gelf_getshdr(elf_getscn(elf, sym->st_shndx), &section) ||
	    !(section.sh_flags & SHF_EXECINSTR))
		return false;
	*end = section.sh_addr + section.sh_size;
	return true;
}

static void read_symbol_table(struct symbols *symbols, Elf *elf, Elf_Scn *section,
			      const GElf_Shdr *header, u32 *rank)
{
	Elf_Data *data = elf_getdata(section, NULL);
	GElf_Sym sym;

	for (int i = 0; data && gelf_getsym(data, i, &sym); i++) {
		const char *name = elf_strptr(elf, header->sh_link, sym.st_name);
		int type = GELF_ST_TYPE(sym.st_info);
		struct code_symbol symbol = {
			.start = sym.st_value,
			.end = sym.st_value + sym.st_size,
			.rank = (*rank)++,
		};

		if (!name || sym.st_shndx == SHN_UNDEF || (type != STT_FUNC && type != STT_NOTYPE))
			continue;
		if (type == STT_NOTYPE || !sym.st_size) {
			/* Only a full table shows where the next function starts. */
			if (header->sh_type != SHT_SYMTAB ||
			    !bound_label(elf, &sym, name, &symbol.end))
				continue;
			symbol.unsized = true;
			symbol.rank |= LABEL_RANK;
		}
		symbols_add(symbols, symbol, name, strcspn(name, "@"));
	}
}

static void read_symbols(struct symbols *symbols, Elf *elf, u32 *rank)
{
	GElf_Shdr header;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
		if (gelf_getshdr(section, &header) &&
		    (header.sh_type == SHT_DYNSYM || header.sh_type == SHT_SYMTAB))
			read_symbol_table(symbols, elf, section, &header, rank);
}

static void read_mini_debug_info(struct image *image, u32 *rank)
{
	struct buffer bytes = { 0 };
	Elf *elf = mini_debug_open(image->file.elf, &bytes);

	if (elf)
		read_symbols(&image->symbols, elf, rank);
	elf_end(elf);
	buffer_release(&bytes);
}

static Elf *elf_with_debug_section(const struct image *image, const char *kind)
{
	if (elf_has_debug_section(image->file.elf, kind))
		return image->file.elf;
	return elf_has_debug_section(image->debug_elf, kind) ? image->debug_elf : NULL;
}

/* DWARF is large and often compressed, so it is read only where it is of use. */
static void read_dwarf(struct image *image, bool source_lines)
{
	Elf *elf = source_lines ? elf_with_debug_section(image, "line") : NULL;

	if (!elf)
		elf = elf_with_debug_section(image, "frame");
	image->dwarf = elf ? dwarf_begin_elf(elf, DWARF_C_READ, NULL) : NULL;
	if (!image->dwarf)
		return;
	image->debug_frame = dwarf_getcfi(image->dwarf);
	if (source_lines)
		source_lines_index(&image->lines, image->dwarf);
}

/* .eh_frame_hdr, in the one encoding that linkers use. */
struct eh_index {
	u8 version;
	u8 pointer_encoding;
	u8 count_encoding;
	u8 table_encoding;
	s32 eh_frame;
	u32 count;
	struct {
		s32 start; /* From the index itself. */
		s32 cfi;
	} functions[];
};

static bool is_usual_index(const Elf_Data *data)
{
	const struct eh_index *index = data->d_buf;

	return data->d_size >= sizeof(*index) && index->version == 1 &&
	       index->pointer_encoding == (DW_EH_PE_pcrel | DW_EH_PE_sdata4) &&
	       index->count_encoding == DW_EH_PE_udata4 &&
	       index->table_encoding == (DW_EH_PE_datarel | DW_EH_PE_sdata4) &&
	       index->count <= (data->d_size - sizeof(*index)) / sizeof(index->functions[0]);
}

u64 image_function_start(const struct image *image, u64 address)
{
	const struct eh_index *index = image->file.eh_index ? image->file.eh_index->d_buf : NULL;
	size_t low = 0, high = index ? index->count : 0;

	while (low < high) {
		size_t middle = (low + high) / 2;

		if (image->file.eh_index_address + index->functions[middle].start <= address)
			low = middle + 1;
		else
			high = middle;
	}
	return low ? image->file.eh_index_address + index->functions[low - 1].start : address;
}

void image_load(struct image *image, const struct code_file *file,
		const struct image_origin *origin, bool source_lines)
{
	int debug_fd;
	u32 rank = 0;

	image->file = *file;
	if (file->eh_index && !is_usual_index(file->eh_index))
		image->file.eh_index = NULL;
	read_symbols(&image->symbols, file->elf, &rank);

	image->debug_elf = debug_file_open(image, origin, &debug_fd);
	if (image->debug_elf)
		read_symbols(&image->symbols, image->debug_elf, &rank);
	else
		read_mini_debug_info(image, &rank);
	go_file_find_table(file->elf, &image->go);
	read_dwarf(image, source_lines);
	if (image->debug_elf) {
		elf_cntl(image->debug_elf, ELF_C_FDDONE);
		close(debug_fd);
	}
}

void image_release(struct image *image)
{
	source_lines_release(&image->lines);
	symbols_release(&image->symbols);
	dwarf_end(image->dwarf);
	elf_end(image->debug_elf);
	*image = (struct image){ 0 };
}

bool image_address(const struct image *image, u64 file_offset, u64 *address)
{
	GElf_Phdr segment;

	for (int i = 0; image->file.elf && gelf_getphdr(image->file.elf, i, &segment); i++) {
		if (segment.p_type == PT_LOAD &&
		    file_offset - segment.p_offset < segment.p_filesz) {
			*address = file_offset - segment.p_offset + segment.p_vaddr;
			return true;
		}
	}
	return false;
}

void image_extent(const struct image *image, u64 *start, u64 *end)
{
	GElf_Phdr segment;

	*start = *end = 0;
	for (int i = 0; gelf_getphdr(image->file.elf, i, &segment); i++) {
		if (segment.p_type != PT_LOAD)
			continue;
		if (!*end)
			*start = segment.p_vaddr & -MAX(segment.p_align, 1);
		*end = segment.p_vaddr + segment.p_memsz;
	}
}
