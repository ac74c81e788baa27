/* libelf, libdw and libdwfl. Include them through this file. */
#pragma once

#include <elfutils/libdwelf.h>
#include <elfutils/libdwfl.h>

/* <elf.h> has a macro, for the auxiliary vector, with the name of one of our constants. */
#undef AT_ENTRY
