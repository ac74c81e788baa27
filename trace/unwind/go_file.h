/* Finding Go's table of functions in an ELF file. */
#pragma once

#include "go_table.h"
#include "host/code_file.h"

/* Leaves @table empty unless @elf has one. */
void go_file_find_table(Elf *elf, struct go_table *table);
