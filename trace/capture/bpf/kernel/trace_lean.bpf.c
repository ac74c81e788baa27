/* The same program, for the runs that need neither cgroups nor the details of fds. See access.h. */
#define LEAN
#include "trace.bpf.c" /* NOLINT(bugprone-suspicious-include) */
