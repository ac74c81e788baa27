/* Has libbpf load the BPF object. The verifier takes most of our start, so two threads share it. */
#include <bpf/btf.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "host/machine.h"
#include "host/proc.h"
#include "program.h"
#include "base/background.h"

#include "trace.skel.h"
#include "trace_lean.skel.h"
#include "trace_without_cast.skel.h"

#define RING_MAX (256 * MIB) /* The verifier allows no larger offset into a map's value. */

typedef const void *object_bytes(size_t *size);

struct part {
	struct program *program;
	object_bytes *bytes;
	int index;
	int result;
};

PRINTF(2, 0) static int print_log(enum libbpf_print_level level, const char *format, va_list args)
{
	return level == LIBBPF_DEBUG ? 0 : vfprintf(stderr, format, args);
}

/*
 * libbpf looks in the modules' BTF for any type or function that the kernel's own lacks. That takes
 * CAP_SYS_ADMIN, and before libbpf 1.3 the load fails without it, even for an optional name.
 */
static bool may_search_modules(void)
{
	return host_has_capability(CAP_SYS_ADMIN);
}

static int open_part(struct part *part)
{
	LIBBPF_OPTS(bpf_object_open_opts, options, .object_name = "ftrace_live",
		    .btf_custom_path = may_search_modules() ? NULL : "/sys/kernel/btf/vmlinux");
	struct program *program = part->program;
	size_t size;
	const void *bytes = part->bytes(&size);
	struct bpf_object *object = bpf_object__open_mem(bytes, size, &options);

	program->parts[part->index] = object;
	if (!object)
		return -errno;
	return hooks_select(program, object, part->index) ?: maps_lend(program, object);
}

static void *load_part(void *opaque)
{
	struct part *part = opaque;

	part->result = open_part(part) ?: bpf_object__load(part->program->parts[part->index]);
	return NULL;
}

static void close_parts(struct program *program)
{
	for (int i = 0; i < MAX_PARTS; i++) {
		bpf_object__close(program->parts[i]);
		program->parts[i] = NULL;
	}
}

/* libbpf relocates each part by itself, so a second one pays only if it gets a CPU of its own. */
static int load_parts(struct program *program, object_bytes *bytes)
{
	struct part first = { program, bytes, 0 }, second = { program, bytes, 1 };
	struct side_job job = { 0 };

	program->nr_parts = MIN(program->settings.nr_cpu_rings, MAX_PARTS);
	if (program->nr_parts > 1)
		side_job_start(&job, load_part, &second);
	load_part(&first);
	side_job_finish(&job);
	return first.result ?: second.result;
}

static bool fast_builds_should_load(void)
{
	struct btf *btf = btf__load_vmlinux_btf();
	bool can = btf && btf__find_by_name_kind(btf, "ftrace_stacks", BTF_KIND_STRUCT) > 0 &&
		   btf__find_by_name_kind(btf, "bpf_rdonly_cast", BTF_KIND_FUNC) > 0 &&
		   (may_search_modules() ||
		    btf__find_by_name_kind(btf, "bpf_preempt_disable", BTF_KIND_FUNC) > 0);

	btf__free(btf);
	return can;
}

/*
 * kernel/access.h says what the builds are for. Asking for the cast takes as long as a refusal
 * does. But we must ask after one, or a fault in the fast build would go unnoticed.
 */
static int load_best_build(struct program *program, const struct source_config *config)
{
	bool is_lean = !config->fd_details && !config->identities && !config->cgroups &&
		       !config->senders;
	int ret = load_parts(program, is_lean ? trace_lean_bpf__elf_bytes : trace_bpf__elf_bytes);

	if (!ret || fast_builds_should_load())
		return ret;
	close_parts(program);
	return load_parts(program, trace_without_cast_bpf__elf_bytes);
}

/* io_uring's structs change often, and a kernel may lack them. That must not cost us the rest. */
static int load_what_fits(struct program *program, const struct source_config *config)
{
	int ret = load_best_build(program, config);

	if (!ret || !program->wants_requests)
		return ret;
	close_parts(program);
	memset(program->hooks, 0, sizeof(program->hooks));
	program->wants_requests = false;
	return load_best_build(program, config);
}

/* The file is /proc/PID/task/TID/status, whose four components serve as samples. */
static int find_tracer(struct program *program)
{
	s64 fd = openat(proc_root(), "thread-self/status", O_PATH | O_CLOEXEC);
	LIBBPF_OPTS(bpf_test_run_opts, run, .ctx_in = &fd, .ctx_size_in = sizeof(fd));
	int ret = bpf_prog_test_run_opts(bpf_program__fd(program->hooks[HOOK_FIND_TRACER]), &run);

	if (fd >= 0)
		close((int)fd);
	dentry_table_find(program->controls);
	return ret;
}

int program_load(struct program *program, const struct source_config *config, struct error *err)
{
	int ret;

	memset(program->maps, -1, sizeof(program->maps));
	memset(program->events, -1, sizeof(program->events));
	libbpf_set_print(getenv("FTRACE_LIVE_BPF_LOG") ? print_log : NULL);
	if (config->buffer_size > RING_MAX) {
		refuse(err, "the bpf engine's rings hold at most %zu MiB each", RING_MAX / MIB);
		err->cure = "lower --buffer-size";
		return -ERANGE;
	}
	if (!requirements_privileged())
		return requirements_explain(err, EPERM, "use BPF");

	program->settings.fd_details = config->fd_details;
	program->settings.identities = config->identities;
	program->settings.stacks = config->stacks;
	program->settings.credentials = config->effort;
	program->settings.senders = config->senders;
	program->settings.environments = config->environments;
	program->wants_requests = config->rings;
	maps_choose_sizes(program, config->buffer_size);
	hooks_choose(program);
	/* Where the kernel skips our programs, only an entry that was sent shows that it did. */
	program->settings.prefilters = prefilter_is_used(&config->prefilter) &&
				       !program->settings.calls_get_skipped;
	program->settings.shows_times = !config->only_order;
	if (program->settings.prefilters)
		program->settings.prefilter = config->prefilter;
	ret = maps_create(program, config->plans);
	if (ret)
		return requirements_explain(err, -ret, "create the BPF program's maps");
	ret = load_what_fits(program, config);
	if (ret)
		return requirements_explain(err, -ret, "load the BPF program");

	ret = find_tracer(program);
	return ret ? requirements_explain(err, -ret, "set up the BPF program") : 0;
}

void program_unload(struct program *program)
{
	hooks_detach(program);
	close_parts(program);
	maps_close(program);
}
