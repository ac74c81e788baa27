/* A file of its own, since the auxiliary vector's AT_ENTRY is not the table's. */
#include <sys/auxv.h>

#include "host/install.h"

bool installed_with_privilege(void)
{
	return getauxval(AT_SECURE);
}
