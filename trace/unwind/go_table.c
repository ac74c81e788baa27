#include "go_table.h"

#define MAGIC_GO_1_18 0xfffffff0
#define MAGIC_GO_1_20 0xfffffff1

/* The header is this, and then a word for each enum header_word. */
struct header {
	u32 magic;
	u16 zero;
	u8 instruction_size;
	u8 word;
};

enum header_word {
	NR_FUNCTIONS,
	NR_FILES,
	TEXT,
	NAMES_AT,
	UNITS_AT,
	FILES_AT,
	VALUES_AT,
	FUNCTIONS_AT,
	NR_HEADER_WORDS,
};

/* The functions start with a sorted index. One more entry gives the end of the last. */
enum { INDEX_START = 0, INDEX_DESCRIPTION = 4, INDEX_ENTRY_SIZE = 8 };

/* Offsets in a function's description. */
enum {
	NAME = 4,
	FRAME_SIZES = 16,
	FILE_NUMBERS = 20,
	LINES = 24,
	NR_LISTS = 28,
	UNIT = 32,
	FLAGS_FROM_END = 3,
	NR_DATA_FROM_END = 1,
};

/* After a description come the offsets of more lists of values, and then those of its data. */
enum { LIST_OF_INLINED = 2, DATA_OF_INLINED = 3 };

static const struct go_layout go_1_18 = { 40, 20, 12, 16, 38 }, go_1_20 = { 44, 16, 4, 8, 40 };

static u32 u32_at(const char *bytes)
{
	u32 value;

	memcpy(&value, bytes, sizeof(value));
	return value;
}

static struct span tail_of(struct span bytes, u64 offset)
{
	offset = MIN(offset, bytes.len);
	return (struct span){ bytes.bytes + offset, bytes.len - offset };
}

static const char *string_at(struct span strings, u32 offset)
{
	struct span tail = tail_of(strings, offset);

	return tail.len && memchr(tail.bytes, '\0', tail.len) ? tail.bytes : NULL;
}

static bool is_header(const struct header *header)
{
	return (header->magic == MAGIC_GO_1_18 || header->magic == MAGIC_GO_1_20) &&
	       !header->zero && (header->instruction_size == 1 || header->instruction_size == 4) &&
	       (header->word == 4 || header->word == 8);
}

bool go_table_open(struct go_table *table, struct span bytes)
{
	u64 words[NR_HEADER_WORDS] = { 0 };
	struct header header;
	struct span functions;

	if (bytes.len < sizeof(header) + sizeof(words))
		return false;
	memcpy(&header, bytes.bytes, sizeof(header));
	if (!is_header(&header))
		return false;
	for (size_t i = 0; i < NR_HEADER_WORDS; i++)
		memcpy(&words[i], bytes.bytes + sizeof(header) + i * header.word, header.word);
	functions = tail_of(bytes, words[FUNCTIONS_AT]);
	if (!words[NR_FUNCTIONS] || words[NR_FUNCTIONS] >= functions.len / INDEX_ENTRY_SIZE)
		return false;
	*table = (struct go_table){
		.names = tail_of(bytes, words[NAMES_AT]),
		.units = tail_of(bytes, words[UNITS_AT]),
		.files = tail_of(bytes, words[FILES_AT]),
		.values = tail_of(bytes, words[VALUES_AT]),
		.functions = functions,
		.nr_functions = words[NR_FUNCTIONS],
		.text = words[TEXT],
		.word = header.word,
		.instruction_size = header.instruction_size,
		.layout = header.magic == MAGIC_GO_1_18 ? &go_1_18 : &go_1_20,
	};
	return true;
}

static u32 index_field(const struct go_table *table, size_t entry, size_t field)
{
	return u32_at(table->functions.bytes + entry * INDEX_ENTRY_SIZE + field);
}

bool go_table_find(const struct go_table *table, u64 address, struct go_function *function)
{
	size_t low = 0, high = table->nr_functions;
	u64 offset = address - table->text;
	struct span description;

	if (!high || offset >= index_field(table, high, INDEX_START))
		return false;
	while (low < high) {
		size_t middle = (low + high) / 2;

		if (index_field(table, middle, INDEX_START) <= offset)
			low = middle + 1;
		else
			high = middle;
	}
	if (!low)
		return false;
	description = tail_of(table->functions, index_field(table, low - 1, INDEX_DESCRIPTION));
	if (description.len < table->layout->description_size)
		return false;
	*function = (struct go_function){
		.start = table->text + index_field(table, low - 1, INDEX_START),
		.name = string_at(table->names, u32_at(description.bytes + NAME)),
		.flags = description.bytes[table->layout->description_size - FLAGS_FROM_END],
		.description = description,
	};
	return function->name;
}

static bool take_varint(struct span *bytes, u32 *value)
{
	*value = 0;
	for (unsigned int shift = 0; bytes->len && shift < 32; shift += 7) {
		u8 byte = *bytes->bytes;

		*bytes = tail_of(*bytes, 1);
		*value |= (u32)(byte & 0x7f) << shift;
		if (byte < 0x80)
			return true;
	}
	return false;
}

/*
 * A list of values has pairs of varints: a change to the value, with its sign in the lowest bit,
 * and the number of instructions that it holds for. Returns -1 if the list ends before @address.
 */
static s32 value_at(const struct go_table *table, const struct go_function *function, size_t list,
		    u64 address)
{
	u32 offset = u32_at(function->description.bytes + list), value = -1, change, length;
	struct span pairs = tail_of(table->values, offset);
	u64 end = function->start;

	while (offset && take_varint(&pairs, &change) && (change || end == function->start) &&
	       take_varint(&pairs, &length)) {
		value += change & 1 ? ~(change >> 1) : change >> 1;
		end += (u64)length * table->instruction_size;
		if (address < end)
			return (s32)value;
	}
	return -1;
}

s32 go_frame_size(const struct go_table *table, const struct go_function *function, u64 address)
{
	return value_at(table, function, FRAME_SIZES, address);
}

const char *go_source_line(const struct go_table *table, const struct go_function *function,
			   u64 address, u32 *line)
{
	s32 file = value_at(table, function, FILE_NUMBERS, address);
	s32 number = value_at(table, function, LINES, address);
	u64 index = (u64)u32_at(function->description.bytes + UNIT) + (u32)file;
	struct span entry = tail_of(table->units, index * sizeof(u32));

	if (file < 0 || number <= 0 || entry.len < sizeof(u32))
		return NULL;
	*line = number;
	return string_at(table->files, u32_at(entry.bytes));
}

/* The tree of @function's inlined calls, or nothing. */
static struct span inlined_tree(const struct go_table *table, const struct go_function *function)
{
	const char *description = function->description.bytes;
	size_t size = table->layout->description_size;
	u64 nr_lists = u32_at(description + NR_LISTS);
	struct span offset = tail_of(function->description,
				     size + (nr_lists + DATA_OF_INLINED) * sizeof(u32));

	if (!table->function_data.len || nr_lists <= LIST_OF_INLINED || offset.len < sizeof(u32) ||
	    (u8)description[size - NR_DATA_FROM_END] <= DATA_OF_INLINED)
		return (struct span){ 0 };
	return tail_of(table->function_data, u32_at(offset.bytes));
}

static bool starts_name(const struct go_table *table, u32 offset)
{
	return string_at(table->names, offset) && (!offset || !table->names.bytes[offset - 1]);
}

/* Each entry gives the address of an instruction that has the line of its call. */
size_t go_inlined(const struct go_table *table, const struct go_function *function, u64 address,
		  struct inlined_call calls[INLINED_MAX])
{
	const struct go_layout *layout = table->layout;
	size_t list = layout->description_size + LIST_OF_INLINED * sizeof(u32), count = 0;
	struct span tree = inlined_tree(table, function);
	s32 index;

	while (tree.len && (index = value_at(table, function, list, address)) >= 0) {
		struct span entry = tail_of(tree, (u64)index * layout->inlined_size);
		struct inlined_call call = { 0 };

		if (count == INLINED_MAX || entry.len < layout->inlined_size ||
		    !starts_name(table, u32_at(entry.bytes + layout->inlined_name)))
			return 0;
		address = function->start + u32_at(entry.bytes + layout->inlined_caller);
		call.function = table->names.bytes + u32_at(entry.bytes + layout->inlined_name);
		call.file = go_source_line(table, function, address, &call.line);
		if (!call.file)
			return 0;
		memmove(calls + 1, calls, count++ * sizeof(*calls));
		calls[0] = call;
	}
	return count;
}
