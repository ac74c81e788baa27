/* The same program, for kernels without bpf_rdonly_cast(). See access.h. */
#define WITHOUT_CAST
#include "trace.bpf.c" /* NOLINT(bugprone-suspicious-include) */
