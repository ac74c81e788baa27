/*
 * Runs a command with an empty BPF program on each raw_syscalls tracepoint: the least any tracer
 * costs.
 */
#include <bpf/bpf.h>
#include <bpf/libbpf.h>
#include <err.h>
#include <sys/wait.h>
#include <unistd.h>

static void attach_nothing(const char *tracepoint)
{
	const struct bpf_insn nothing[] = { { .code = BPF_ALU64 | BPF_MOV | BPF_K },
					    { .code = BPF_JMP | BPF_EXIT } };
	LIBBPF_OPTS(bpf_prog_load_opts, options, .expected_attach_type = BPF_TRACE_RAW_TP,
		    .attach_btf_id = libbpf_find_vmlinux_btf_id(tracepoint, BPF_TRACE_RAW_TP));
	int program = bpf_prog_load(BPF_PROG_TYPE_TRACING, "floor", "GPL", nothing, 2, &options);

	if (program < 0 || bpf_raw_tracepoint_open(NULL, program) < 0)
		err(1, "%s", tracepoint);
}

int main(int argc, char **argv)
{
	int status;
	pid_t child;

	if (argc < 2)
		errx(2, "usage: floor COMMAND...");
	attach_nothing("sys_enter");
	attach_nothing("sys_exit");
	child = fork();
	if (!child) {
		execvp(argv[1], argv + 1);
		err(127, "%s", argv[1]);
	}
	return child < 0 || waitpid(child, &status, 0) < 0 || status;
}
