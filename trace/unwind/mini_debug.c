#include <lzma.h>

#include "mini_debug.h"

#define UNPACKED_MAX (64 * MIB)
#define DECODER_MEMORY_MAX (80 * MIB) /* xz -9 takes 65 MiB. */
#define STEP (64 * KIB)

static bool unpack(const Elf_Data *packed, struct buffer *bytes)
{
	lzma_stream stream = { .next_in = packed->d_buf, .avail_in = packed->d_size };
	lzma_ret ret = lzma_stream_decoder(&stream, DECODER_MEMORY_MAX, 0);

	while (ret == LZMA_OK && bytes->len < UNPACKED_MAX) {
		stream.next_out = (u8 *)buffer_reserve(bytes, STEP);
		stream.avail_out = STEP;
		ret = lzma_code(&stream, LZMA_FINISH);
		bytes->len += STEP - stream.avail_out;
	}
	lzma_end(&stream);
	return ret == LZMA_STREAM_END;
}

Elf *mini_debug_open(Elf *elf, struct buffer *bytes)
{
	Elf_Data *packed = elf_getdata(elf_section_named(elf, ".gnu_debugdata"), NULL);

	if (!packed || !packed->d_buf || !unpack(packed, bytes))
		return NULL;
	return elf_memory(bytes->data, bytes->len);
}
