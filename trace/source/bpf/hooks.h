/*
 * The BPF object's programs, each on its way from libbpf's linker through the verifier to its
 * tracepoint. Left to itself, libbpf reads the kernel's whole BTF a second time, and then has the
 * programs verified one after the other. That doubles the time to start.
 */
#pragma once

#include <bpf/bpf.h>
#include <bpf/libbpf.h>

#include "kernel_types.h"

enum { MAX_HOOKS = 12, NR_HOOK_KINDS = 3 };

struct hook {
	const struct bpf_program *linked;
	struct bpf_insn *instructions;
	size_t nr_instructions;
	struct bpf_prog_load_opts options;
	int fd; /* Or -errno. */
	int link; /* Negative unless attached. */
};

struct hooks {
	struct hook all[MAX_HOOKS];
	size_t count;
	int handlers[NR_HOOK_KINDS];
};

/* Those that return an int return 0 or -errno. */

/* An object that is opened after this leaves its programs in @hooks when libbpf loads it. */
int hooks_intercept(struct hooks *hooks);

/* With @logs, prints the verifier's reasons for a refusal. */
int hooks_load(struct hooks *hooks, const struct kernel_types *types, bool logs);

int hooks_fd(struct hooks *hooks, const struct bpf_program *linked);
int hooks_attach(struct hooks *hooks, const struct bpf_program *linked); /* Unless it is. */

/* Runs that the kernel skipped because the same program was already running on that CPU. */
u64 hooks_skipped_runs(const struct hooks *hooks);

void hooks_detach(struct hooks *hooks);
void hooks_release(struct hooks *hooks); /* Takes them in any state. */
