#include <bpf/bpf.h>
#include <bpf/libbpf.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host.h"
#include "load.h"
#include "thread.h"

#include "trace.skel.h"
#include "trace_without_cast.skel.h"

/* Without --buffer-size the CPUs share this much, within the bounds below. */
#define ALL_RINGS (32 * MIB)
#define DEFAULT_RING_MIN (2 * MIB)
#define DEFAULT_RING_MAX (16 * MIB)

#define RING_MIN (4 * KIB)
#define RING_MAX (256 * MIB) /* The verifier allows no larger offset into a map's value. */

/* libbpf hides the errno when it runs out of these. */
#define FDS_NEEDED 64
#define MEMORY_NEEDED (128 * MIB)

/* A thread that starts during a sweep may be missed by it and by the fork program. */
#define MAX_SWEEPS 8

static size_t power_of_two_from(size_t size)
{
	size_t power = RING_MIN;

	while (power < size)
		power *= 2;
	return power;
}

static size_t ring_size_for(size_t wanted, size_t nr_cpus)
{
	size_t share = power_of_two_from(ALL_RINGS / nr_cpus / 2 + 1);

	return wanted ? power_of_two_from(wanted) :
			MIN(MAX(share, DEFAULT_RING_MIN), DEFAULT_RING_MAX);
}

static bool is_capable(void)
{
	return host_has_capability(CAP_SYS_ADMIN) ||
	       (host_has_capability(CAP_BPF) && host_has_capability(CAP_PERFMON));
}

static bool is_limited(int resource, rlim_t enough)
{
	struct rlimit limit;

	return !getrlimit(resource, &limit) && limit.rlim_cur < enough;
}

/* Names what this machine lacks, if that can be told. The kernel's errno seldom does. */
static int explain(struct error *err, int errnum, const char *what)
{
	const struct {
		bool found;
		const char *message, *cure;
	} causes[] = {
		{ !is_capable(), "the bpf engine needs CAP_BPF and CAP_PERFMON",
		  "run it with sudo" },
		{ host_in_user_namespace(),
		  "the bpf engine needs CAP_BPF and CAP_PERFMON outside any user namespace",
		  "run it on the host, with sudo" },
		{ !host_kernel_at_least(5, 17), "the bpf engine needs Linux 5.17 or later",
		  "use --engine=perf" },
		{ !host_has_btf(),
		  "the bpf engine needs the kernel's BTF in /sys/kernel/btf/vmlinux",
		  "mount /sys, or use a kernel built with CONFIG_DEBUG_INFO_BTF" },
		{ host_locked_down(),
		  "kernel lockdown forbids the bpf engine to read kernel memory",
		  "boot with lockdown=integrity or none" },
		{ (errnum == EPERM || errnum == ENOSYS) && host_under_seccomp(),
		  "a seccomp filter forbids the bpf() call",
		  "run the container with --privileged, or trace it from the host" },
		{ is_limited(RLIMIT_NOFILE, FDS_NEEDED),
		  "the bpf engine ran out of file descriptors", "raise ulimit -n" },
		{ is_limited(RLIMIT_AS, MEMORY_NEEDED), "the bpf engine ran out of memory",
		  "raise ulimit -v" },
		{ errnum == EBADMSG, "the bpf engine cannot read the kernel's BTF",
		  "upgrade ftrace-live and libbpf" },
	};
	int ret;

	for (size_t i = 0; i < ARRAY_SIZE(causes); i++) {
		if (causes[i].found) {
			refuse(err, "%s", causes[i].message);
			err->cure = causes[i].cure;
			return -EPERM;
		}
	}
	/* libbpf says ESRCH of a type that it misses. To our caller that means a target has gone.
	 */
	ret = fail(err, errnum == ESRCH ? ENOENT : errnum, "cannot %s", what);
	if (errnum == ENOMEM)
		err->cure = "lower --buffer-size";
	else
		err->cure =
			"set FTRACE_LIVE_BPF_LOG=1 for the kernel's reasons, or use --engine=perf";
	return ret;
}

PRINTF(2, 0) static int print_log(enum libbpf_print_level level, const char *format, va_list args)
{
	return level == LIBBPF_DEBUG ? 0 : vfprintf(stderr, format, args);
}

static void *create_rings(void *opaque)
{
	LIBBPF_OPTS(bpf_map_create_opts, options, .map_flags = BPF_F_MMAPABLE);
	struct program *program = opaque;

	program->rings_fd = bpf_map_create(BPF_MAP_TYPE_ARRAY, "rings", sizeof(u32),
					   program->ring_stride, program->nr_rings, &options);
	return NULL;
}

static int read_types(struct kernel_types *types)
{
	struct trace_bpf *unloaded = trace_bpf__open();
	int ret = unloaded ? kernel_types_load(types, bpf_object__btf(unloaded->obj)) : -errno;

	trace_bpf__destroy(unloaded);
	return ret;
}

/* Both builds of the program have the same maps and globals, so one skeleton serves either. */
static int open_skeleton(struct trace_bpf *skeleton, const struct kernel_types *types)
{
	/* Without /proc, libbpf takes the slow way through the whole BTF. */
	LIBBPF_OPTS(bpf_object_open_opts, options,
		    .btf_custom_path = access(types->path, R_OK) ? NULL : types->path);
	int ret = trace_bpf__create_skeleton(skeleton);

	if (ret)
		return ret;
	if (!kernel_types_id(types, CAST_FUNCTION) || !kernel_types_id(types, CAST_TYPE))
		skeleton->skeleton->data =
			trace_without_cast_bpf__elf_bytes(&skeleton->skeleton->data_sz);
	return bpf_object__open_skeleton(skeleton->skeleton, &options);
}

static int link_skeleton(struct program *program, const struct source_config *config)
{
	struct trace_bpf *skeleton = program->skeleton;

	skeleton->rodata->settings = (struct settings){
		.ring_size = program->ring_size,
		.fd_details = config->fd_details,
		.stacks = config->stacks,
	};
	bpf_map__set_max_entries(skeleton->maps.plans, config->plans->nr_plans);
	bpf_map__set_max_entries(skeleton->maps.choices, config->plans->nr_choices + 1);
	return bpf_map__reuse_fd(skeleton->maps.rings, program->rings_fd) ?:
									    trace_bpf__load(skeleton);
}

static int load(struct program *program, const struct source_config *config, bool logs)
{
	struct kernel_types types = { .fd = -1 };
	pthread_t thread;
	bool has_thread;
	int ret;

	/* The kernel takes as long to clear the rings as we take to read its types. */
	has_thread = !thread_start(&thread, create_rings, program);
	program->skeleton = xalloc(sizeof(*program->skeleton));
	ret = read_types(&types) ?: hooks_intercept(&program->hooks);
	if (!ret)
		ret = open_skeleton(program->skeleton, &types);
	if (has_thread)
		pthread_join(thread, NULL);
	else
		create_rings(program);
	if (!ret)
		ret = MIN(program->rings_fd, 0) ?: link_skeleton(program, config);
	if (!ret)
		ret = hooks_load(&program->hooks, &types, logs);
	kernel_types_release(&types);
	return ret;
}

static int store_plans(struct trace_bpf *skeleton, const struct plans *plans)
{
	size_t size = plans->nr_plans * sizeof(struct plan);
	void *map = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED,
			 bpf_map__fd(skeleton->maps.plans), 0);
	struct choice_key *keys;
	u32 *values, count = plans->nr_choices;
	int ret = 0;

	if (map == MAP_FAILED)
		return -errno;
	memcpy(map, plans->plans, size);
	munmap(map, size);

	keys = xresize(NULL, count, sizeof(*keys));
	values = xresize(NULL, count, sizeof(*values));
	for (size_t i = 0; i < count; i++) {
		keys[i] = (struct choice_key){ plans->choices[i].from, plans->choices[i].value };
		values[i] = plans->choices[i].to;
	}
	if (count)
		ret = bpf_map_update_batch(bpf_map__fd(skeleton->maps.choices), keys, values,
					   &count, NULL);
	free(keys);
	free(values);
	return ret;
}

int program_load(struct program *program, const struct source_config *config, struct error *err)
{
	LIBBPF_OPTS(bpf_test_run_opts, run);
	bool logs = getenv("FTRACE_LIVE_BPF_LOG");
	int nr_cpus, ret;

	program->rings_fd = program->sweep = -1;
	libbpf_set_print(logs ? print_log : NULL);
	if (config->buffer_size > RING_MAX) {
		refuse(err, "the bpf engine's rings hold at most %zu MiB each", RING_MAX / MIB);
		err->cure = "lower --buffer-size";
		return -ERANGE;
	}
	if (!is_capable())
		return explain(err, EPERM, "use BPF");
	nr_cpus = libbpf_num_possible_cpus();
	if (nr_cpus < 0)
		return explain(err, -nr_cpus, "count the CPUs in /sys");
	program->nr_rings = nr_cpus;
	program->ring_size = ring_size_for(config->buffer_size, nr_cpus);
	program->ring_stride = sizeof(struct ring) + program->ring_size + RING_SLACK;
	program->ring_stride += -program->ring_stride % CACHE_LINE;

	ret = load(program, config, logs);
	if (ret)
		return explain(err, -ret, "load the BPF program");
	program->controls = &program->skeleton->bss->controls;
	program->events_fd = bpf_map__fd(program->skeleton->maps.events);
	program->events_size = bpf_map__max_entries(program->skeleton->maps.events);

	ret = store_plans(program->skeleton, config->plans);
	if (!ret)
		ret = bpf_prog_test_run_opts(
			hooks_fd(&program->hooks, program->skeleton->progs.find_tracer), &run);
	return ret ? explain(err, -ret, "set up the BPF program") : 0;
}

static int attach_one(struct program *program, const struct bpf_program *one, struct error *err)
{
	int ret = hooks_attach(&program->hooks, one);

	return ret ? explain(err, -ret, "attach the BPF program") : 0;
}

int program_attach(struct program *program, struct error *err)
{
	const typeof(program->skeleton->progs) *all = &program->skeleton->progs;
	const struct bpf_program *hooks[] = {
		all->on_enter, all->on_exit,   all->on_fork,	 all->on_exec,
		all->on_death, all->on_rename, all->on_delivery, all->on_sending,
	};
	int ret = 0;

	for (size_t i = 0; i < ARRAY_SIZE(hooks) && !ret; i++)
		ret = attach_one(program, hooks[i], err);
	if (ret)
		return ret;
	program->sweep = bpf_link_create(hooks_fd(&program->hooks, all->sweep), 0, BPF_TRACE_ITER,
					 NULL);
	return program->sweep >= 0 ? 0 : explain(err, errno, "list tasks with BPF");
}

int program_watch_cgroups(struct program *program, const struct target *target, struct error *err)
{
	volatile struct controls *controls = program->controls;

	_Static_assert(TARGET_CGROUPS <= MAX_CGROUPS, "the program must hold a target's cgroups");
	if (!target->nr_cgroups)
		return 0;
	for (size_t i = 0; i < target->nr_cgroups; i++) {
		controls->cgroups[i].id = target->cgroups[i].id;
		controls->cgroups[i].hierarchy = target->cgroups[i].hierarchy;
	}
	controls->nr_cgroups = target->nr_cgroups;
	controls->generation = controls->generation % GENERATIONS + 1;
	return attach_one(program, program->skeleton->progs.on_migration, err);
}

static int sweep_once(struct program *program)
{
	int fd = bpf_iter_create(program->sweep);
	char nothing;
	ssize_t got;

	if (fd < 0)
		return fd;
	program->controls->marked = 0;
	do {
		got = read(fd, &nothing, 1);
	} while (got < 0 && (errno == EAGAIN || errno == EINTR));
	got = got < 0 ? -errno : (ssize_t)program->controls->marked;
	close(fd);
	return (int)got;
}

static int sweep_until_settled(struct program *program)
{
	int total = 0, marked = 1;

	for (int round = 0; round < MAX_SWEEPS && marked; round++) {
		marked = sweep_once(program);
		if (marked < 0)
			return marked;
		total += marked;
	}
	return total;
}

int program_sweep(struct program *program, const pid_t *pids, size_t count, enum wish wish,
		  struct error *err)
{
	int fd = bpf_map__fd(program->skeleton->maps.wishes), total = 0;
	size_t room = bpf_map__max_entries(program->skeleton->maps.wishes), done = 0;
	u32 value = wish;

	do {
		size_t end = MIN(count, done + room);
		int ret = 0;

		for (size_t i = done; i < end && !ret; i++)
			ret = bpf_map_update_elem(fd, &pids[i], &value, BPF_ANY);
		if (!ret)
			ret = sweep_until_settled(program);
		for (; done < end; done++)
			bpf_map_delete_elem(fd, &pids[done]);
		if (ret < 0)
			return explain(err, -ret, "list tasks with BPF");
		total += ret;
	} while (done < count);
	return total;
}

void program_unload(struct program *program)
{
	hooks_release(&program->hooks);
	if (program->sweep >= 0)
		close(program->sweep);
	if (program->rings_fd >= 0)
		close(program->rings_fd);
	trace_bpf__destroy(program->skeleton);
}
