/* Any bytes as a file to replay: perf.data, and a recording's blocks as far as their checksums. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	fuzz_read(data, size);
	return 0;
}
