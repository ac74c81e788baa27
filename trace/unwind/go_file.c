#include "go_file.h"

/* Words of the runtime's moduledata, which starts with the table's address. */
enum { MODULE_NAMES = 1, MODULE_TEXT = 22 };

/* The bytes of @section, if it is one of those that were read for Go's sake. */
static struct span bytes_of(Elf *elf, Elf_Scn *section, u64 *address)
{
	GElf_Shdr header;
	Elf_Data *data;

	if (!gelf_getshdr(section, &header) || !elf_section_serves_go(elf, &header))
		return (struct span){ 0 };
	data = elf_getdata(section, NULL);
	*address = header.sh_addr;
	return data && data->d_buf ? (struct span){ data->d_buf, data->d_size } :
				     (struct span){ 0 };
}

static u64 word_at(const char *words, size_t index, size_t word)
{
	u64 value = 0;

	memcpy(&value, words + index * word, word);
	return value;
}

/* The module of @table, which is at @address and has its names at @names. Or NULL. */
static const char *find_module(Elf *elf, const struct go_table *table, u64 address, u64 names)
{
	size_t word = table->word, size = (table->layout->module_function_data + 1) * word;
	u64 unused;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		struct span data = bytes_of(elf, section, &unused);

		for (size_t at = 0; data.bytes && at + size <= data.len; at += word)
			if (word_at(data.bytes + at, 0, word) == address &&
			    word_at(data.bytes + at, MODULE_NAMES, word) == names)
				return data.bytes + at;
	}
	return NULL;
}

/* The bytes from @address to the end of its section, if that was read. */
static struct span bytes_at(Elf *elf, u64 address)
{
	u64 start = 0;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		struct span data = bytes_of(elf, section, &start);
		u64 at = address - start;

		if (at < data.len)
			return (struct span){ data.bytes + at, data.len - at };
	}
	return (struct span){ 0 };
}

/* A program may carry another Go program as data. Only its own table has a module. */
static bool try_table(Elf *elf, struct span bytes, u64 address, struct go_table *table)
{
	struct go_table found;
	const char *module;

	if (!go_table_open(&found, bytes) || !found.names.len)
		return false;
	module = find_module(elf, &found, address, address + (found.names.bytes - bytes.bytes));
	if (!module)
		return false;
	found.text = word_at(module, MODULE_TEXT, found.word);
	found.function_data =
		bytes_at(elf, word_at(module, found.layout->module_function_data, found.word));
	*table = found;
	return true;
}

/* The C linker merges the table of a PIE into .data.rel.ro, so it may start anywhere. */
void go_file_find_table(Elf *elf, struct go_table *table)
{
	u64 address;

	if (!elf_is_go(elf))
		return;
	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		struct span data = bytes_of(elf, section, &address);

		for (size_t at = 0; at < data.len; at += sizeof(u32))
			if (try_table(elf, (struct span){ data.bytes + at, data.len - at },
				      address + at, table))
				return;
	}
}
