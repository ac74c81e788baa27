/* Finding separate debug files, on this machine only: debuginfod is never asked. */
#pragma once

#include "image.h"

/* The debug file with @image's build id, or NULL. The caller closes *@fd once it has read it. */
Elf *debug_file_open(const struct image *image, const struct image_origin *origin, int *fd);
