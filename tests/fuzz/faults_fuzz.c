/*
 * The rules of -e inject and -e fault. The input's first byte chooses which, and the rest is one.
 */
#include <stdlib.h>

#include "fault/fault.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	struct faults faults = { 0 };
	struct error err = { 0 };
	char *rule;

	/* A regular expression among the calls is libc's to read, and can take it very long. */
	if (!size || memchr(data, '/', size))
		return 0;
	rule = strndup((const char *)data + 1, size - 1);
	if (faults_add(&faults, rule, data[0] & 1, &err) ? !*err.message : !faults.rules[0].step)
		abort();
	faults_release(&faults);
	free(rule);
	return 0;
}
