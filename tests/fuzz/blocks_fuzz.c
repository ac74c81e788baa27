/* What lies behind a recording's checksums. The input is a header, a NUL, and a block's body. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	struct span header = { (const char *)data, strnlen((const char *)data, size) };
	size_t body_start = MIN(header.len + 1, size);
	struct buffer file = { 0 };

	fuzz_wrap(&file, header, (struct span){ header.bytes + body_start, size - body_start });
	fuzz_read(file.data, file.len);
	buffer_release(&file);
	return 0;
}
