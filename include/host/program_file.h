/* What the kernel must load before it can run a file. */
#pragma once

#include <limits.h>

#include "base/base.h"

#define INTERPRETERS_MAX 5 /* The kernel follows no longer a chain of them. */

/*
 * Reads a script's interpreter or a program's loader, as the file spells it. @file may be O_PATH.
 */
bool program_file_needs(int file, char path[static PATH_MAX], bool *is_script);
