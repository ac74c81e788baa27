/* libiberty's demangler, whose header also declares two names that base.h has. */
#pragma once

#include "base/base.h"

#pragma push_macro("ARRAY_SIZE")
#undef ARRAY_SIZE
#define xstrdup libiberty_xstrdup
#include <libiberty/demangle.h>
#undef xstrdup
#pragma pop_macro("ARRAY_SIZE")
