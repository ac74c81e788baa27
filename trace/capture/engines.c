#include "capture/source.h"

const struct source_ops *const engines[NR_ENGINES] = { &bpf_engine, &perf_engine, &ptrace_engine };
