#include "capture/source.h"

const struct source_ops *const engines[] = { &bpf_engine, &perf_engine, &ptrace_engine, NULL };
