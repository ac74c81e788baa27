/* The same program, for kernels before 6.2. See access.h. */
#define WITHOUT_CAST
#include "trace.bpf.c" /* NOLINT(bugprone-suspicious-include) */
