/*
 * The kernel's side of the bpf engine. It is one unit, since its parts are inlined into each other.
 */
#include "calls.h"
#include "life.h"
#include "operations.h"
#include "signals.h"

/* The kernel offers its tracing helpers only to programs that say this. */
char kernel_license[] SEC("license") = "GPL";
