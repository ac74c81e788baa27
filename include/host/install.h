/* How this program was installed. */
#pragma once

#include <stdbool.h>

/* Whether this run gained privilege at its exec: set-uid, set-gid or file capabilities. */
bool installed_with_privilege(void);
