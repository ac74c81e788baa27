/*
 * Finds out why the BPF program does not run here. The kernel's errno seldom says. Features are
 * tried, and the version is never asked for, since distributions add features to old kernels.
 */
#include <bpf/btf.h>
#include <sys/resource.h>
#include <unistd.h>

#include "host/machine.h"
#include "program.h"

/* libbpf hides the errno when it runs out of these. */
#define FDS_NEEDED 64
#define MEMORY_NEEDED (160 * MIB)

#define OTHER_ENGINE "upgrade to Linux 6.0 or later, or choose --engine=perf"

bool requirements_privileged(void)
{
	return host_has_capability(CAP_SYS_ADMIN) ||
	       (host_has_capability(CAP_BPF) && host_has_capability(CAP_PERFMON));
}

static bool lacks_privilege(int errnum)
{
	return !requirements_privileged();
}

static bool is_in_user_namespace(int errnum)
{
	return host_in_user_namespace();
}

static bool is_locked_down(int errnum)
{
	return host_locked_down();
}

static bool is_denied_by_seccomp(int errnum)
{
	return (errnum == EPERM || errnum == ENOSYS) && host_under_seccomp();
}

static bool lacks_bpf(int errnum)
{
	return errnum == ENOSYS;
}

static bool is_limited(int resource, rlim_t enough)
{
	struct rlimit limit;

	return !getrlimit(resource, &limit) && limit.rlim_cur < enough;
}

static bool lacks_fds(int errnum)
{
	return is_limited(RLIMIT_NOFILE, FDS_NEEDED);
}

static bool lacks_memory(int errnum)
{
	return is_limited(RLIMIT_AS, MEMORY_NEEDED);
}

static bool lacks_btf(int errnum)
{
	return !host_has_btf();
}

static bool has_unreadable_btf(int errnum)
{
	struct btf *btf = btf__load_vmlinux_btf();

	btf__free(btf);
	return !btf;
}

static bool lacks_helper(enum bpf_func_id helper)
{
	return libbpf_probe_bpf_helper(BPF_PROG_TYPE_RAW_TRACEPOINT, helper, NULL) == 0;
}

static bool lacks_tracing(int errnum)
{
	return libbpf_probe_bpf_prog_type(BPF_PROG_TYPE_RAW_TRACEPOINT, NULL) == 0;
}

static bool lacks_ring_buffer(int errnum)
{
	return lacks_helper(BPF_FUNC_ringbuf_output);
}

static bool lacks_loop(int errnum)
{
	return lacks_helper(BPF_FUNC_loop);
}

static bool lacks_registers(int errnum)
{
	return lacks_helper(BPF_FUNC_task_pt_regs);
}

static bool lacks_large_values(int errnum)
{
	int fd = bpf_map_create(BPF_MAP_TYPE_ARRAY, NULL, sizeof(u32), STATES_SIZE, 1, NULL);

	if (fd >= 0)
		close(fd);
	return fd == -E2BIG;
}

/* The first that applies is the cause. A probe of the kernel is believed only after the others. */
static const struct {
	bool (*applies)(int errnum);
	const char *message, *cure;
} causes[] = {
	{ lacks_privilege, "the bpf engine needs CAP_BPF and CAP_PERFMON", "run it with sudo" },
	{ is_in_user_namespace,
	  "the bpf engine needs CAP_BPF and CAP_PERFMON outside any user namespace",
	  "run it on the host, with sudo" },
	{ is_locked_down, "kernel lockdown forbids the bpf engine to read kernel memory",
	  "boot with lockdown=integrity or none" },
	{ is_denied_by_seccomp, "a seccomp filter forbids the bpf() call",
	  "run the container with --privileged, or trace it from the host" },
	{ lacks_bpf, "this kernel has no bpf() call",
	  "use a kernel built with CONFIG_BPF_SYSCALL" },
	{ lacks_fds, "the bpf engine ran out of file descriptors", "raise ulimit -n" },
	{ lacks_memory, "the bpf engine ran out of memory", "raise ulimit -v" },
	{ lacks_btf, "the bpf engine needs the kernel's BTF in /sys/kernel/btf/vmlinux",
	  "mount /sys, or use a kernel built with CONFIG_DEBUG_INFO_BTF" },
	{ has_unreadable_btf, "the bpf engine cannot read the kernel's BTF", "upgrade libbpf" },
	{ lacks_tracing, "this kernel does not let BPF programs run on tracepoints",
	  "use a kernel built with CONFIG_BPF_EVENTS, or look at the security module's policy" },
	{ lacks_ring_buffer, "the bpf engine needs BPF ring buffers, which came with Linux 5.8",
	  OTHER_ENGINE },
	{ lacks_loop, "the bpf engine needs the bpf_loop() helper, which came with Linux 5.17",
	  OTHER_ENGINE },
	{ lacks_registers,
	  "the bpf engine needs the bpf_task_pt_regs() helper, which came with Linux 5.15",
	  OTHER_ENGINE },
	{ lacks_large_values,
	  "the bpf engine needs BPF array values above 4 MiB, which came with Linux 6.0",
	  OTHER_ENGINE },
};

int requirements_explain(struct error *err, int errnum, const char *what)
{
	int ret;

	for (size_t i = 0; i < ARRAY_SIZE(causes); i++) {
		if (causes[i].applies(errnum)) {
			refuse(err, "%s", causes[i].message);
			err->cure = causes[i].cure;
			return -EPERM;
		}
	}
	/*
	 * libbpf returns ESRCH for a type that it cannot find, but our caller would take that for a
	 * target that has gone.
	 */
	ret = fail(err, errnum == ESRCH ? ENOENT : errnum, "cannot %s", what);
	if (errnum == ENOMEM)
		err->cure = "lower --buffer-size";
	else
		err->cure =
			"set FTRACE_LIVE_BPF_LOG=1 for the kernel's reasons, or use --engine=perf";
	return ret;
}
