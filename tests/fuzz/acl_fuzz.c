/* The extended attribute that holds a file's ACL. */
#include <stdlib.h>
#include <unistd.h>

#include "../../trace/explain/acl.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	struct credentials who = { .fsuid = 1, .fsgid = 2, .nr_groups = 1, .groups = { 3 } };
	struct buffer entries = { 0 };

	if (acl_judge((struct span){ (const char *)data, size }, &who, 2, R_OK, &entries) ==
		    ACL_DENIES &&
	    !entries.len)
		abort();
	buffer_release(&entries);
	return 0;
}
