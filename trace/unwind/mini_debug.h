/* MiniDebugInfo: an ELF file of local symbols, packed with xz into the section .gnu_debugdata. */
#pragma once

#include "base/buffer.h"
#include "host/code_file.h"

/* Unpacks that of @elf into @bytes, which must outlive the result. NULL if there is none. */
Elf *mini_debug_open(Elf *elf, struct buffer *bytes);
