#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "hooks.h"
#include "shared.h"
#include "thread.h"

/* The kernel offers its tracing helpers only to programs that say this. */
#define BPF_LICENSE "GPL"

#define LOG_SIZE (16 * MIB - 1)

/* Beside the caller. Two programs take most of the time. */
enum { MAX_HELPERS = 2 };

static const struct hook_kind {
	const char *section; /* As libbpf matches it. The target follows the slash. */
	enum bpf_prog_type type;
	enum bpf_attach_type attach_type;
	const char *btf_prefix; /* With the target, a name in the kernel's BTF. */
} kinds[NR_HOOK_KINDS] = {
	{ "raw_tp+", BPF_PROG_TYPE_RAW_TRACEPOINT },
	{ "tp_btf+", BPF_PROG_TYPE_TRACING, BPF_TRACE_RAW_TP, "btf_trace_" },
	{ "iter+", BPF_PROG_TYPE_TRACING, BPF_TRACE_ITER, "bpf_iter_" },
};

static const struct hook_kind *kind_of(const struct hook *hook)
{
	const char *section = bpf_program__section_name(hook->linked);
	const struct hook_kind *kind = kinds;

	while (strncmp(section, kind->section, strlen(kind->section) - 1) != 0)
		kind++;
	return kind;
}

static const char *target_of(const struct hook *hook)
{
	return strchr(bpf_program__section_name(hook->linked), '/') + 1;
}

/* Before its version 1.6, libbpf cannot link without loading. So it gets an empty program. */
static int take_over(struct bpf_program *linked, struct bpf_prog_load_opts *options, long cookie)
{
	struct bpf_insn nothing[] = { { .code = BPF_ALU64 | BPF_MOV | BPF_K },
				      { .code = BPF_JMP | BPF_EXIT } };
	struct hooks *hooks = (struct hooks *)cookie;
	size_t count = bpf_program__insn_cnt(linked);

	if (hooks->count == MAX_HOOKS)
		return -E2BIG;
	hooks->all[hooks->count++] = (struct hook){
		.linked = linked,
		.instructions = xdup(bpf_program__insns(linked), count * sizeof(struct bpf_insn)),
		.nr_instructions = count,
		.options = *options,
		.fd = -EBADF,
		.link = -1,
	};
	options->func_info_cnt = options->line_info_cnt = 0;
	return bpf_program__set_insns(linked, nothing, ARRAY_SIZE(nothing));
}

int hooks_intercept(struct hooks *hooks)
{
	LIBBPF_OPTS(libbpf_prog_handler_opts, options, .cookie = (long)hooks,
		    .prog_prepare_load_fn = take_over);

	for (size_t i = 0; i < NR_HOOK_KINDS; i++) {
		hooks->handlers[i] = libbpf_register_prog_handler(
			kinds[i].section, BPF_PROG_TYPE_RAW_TRACEPOINT, 0, &options);
		if (hooks->handlers[i] < 0)
			return hooks->handlers[i];
	}
	return 0;
}

static void fill_in_ids(struct hook *hook, const struct kernel_types *types)
{
	u32 function = kernel_types_id(types, CAST_FUNCTION);
	u32 type = kernel_types_id(types, CAST_TYPE);
	const struct hook_kind *kind = kind_of(hook);
	char name[64];

	for (size_t i = 0; i < hook->nr_instructions; i++) {
		struct bpf_insn *at = &hook->instructions[i];

		if (at->code == (BPF_JMP | BPF_CALL) && at->imm == HELPER_CAST) {
			at->src_reg = BPF_PSEUDO_KFUNC_CALL;
			at->imm = (s32)function;
		} else if (at->code == (BPF_ALU | BPF_MOV | BPF_K) && at->imm == TYPE_OF_CAST) {
			at->imm = (s32)type;
		}
	}
	if (kind->btf_prefix) {
		snprintf(name, sizeof(name), "%s%s", kind->btf_prefix, target_of(hook));
		hook->options.attach_btf_id = kernel_types_id(types, name);
		hook->options.expected_attach_type = kind->attach_type;
	}
}

static void load_one(struct hook *hook)
{
	hook->fd = bpf_prog_load(kind_of(hook)->type, bpf_program__name(hook->linked), BPF_LICENSE,
				 hook->instructions, hook->nr_instructions, &hook->options);
}

struct work {
	struct hooks *hooks;
	atomic_size_t next;
};

static void *load_some(void *opaque)
{
	struct work *work = opaque;

	for (size_t i; (i = work->next++) < work->hooks->count;)
		load_one(&work->hooks->all[i]);
	return NULL;
}

static void print_refusal(struct hook *hook)
{
	hook->options.log_buf = xalloc(LOG_SIZE);
	hook->options.log_size = LOG_SIZE;
	hook->options.log_level = 1;
	load_one(hook);
	fprintf(stderr, "%s:\n%s", bpf_program__name(hook->linked), hook->options.log_buf);
	free(hook->options.log_buf);
}

static int by_size(const void *a, const void *b)
{
	const struct hook *first = a, *second = b;

	return (int)second->nr_instructions - (int)first->nr_instructions;
}

int hooks_load(struct hooks *hooks, const struct kernel_types *types, bool logs)
{
	struct work work = { hooks };
	long wanted = MIN(sysconf(_SC_NPROCESSORS_ONLN) - 1, MAX_HELPERS), nr_helpers = 0;
	pthread_t helpers[MAX_HELPERS];

	qsort(hooks->all, hooks->count, sizeof(*hooks->all), by_size);
	for (size_t i = 0; i < hooks->count; i++)
		fill_in_ids(&hooks->all[i], types);
	while (nr_helpers < wanted && !thread_start(&helpers[nr_helpers], load_some, &work))
		nr_helpers++;
	load_some(&work);
	while (nr_helpers)
		pthread_join(helpers[--nr_helpers], NULL);

	for (struct hook *hook = hooks->all; hook < hooks->all + hooks->count; hook++) {
		int refusal = MIN(hook->fd, 0);

		if (refusal && logs)
			print_refusal(hook);
		if (refusal)
			return refusal;
		bpf_program__unload((struct bpf_program *)hook->linked);
	}
	return 0;
}

static struct hook *hook_of(struct hooks *hooks, const struct bpf_program *linked)
{
	struct hook *hook = hooks->all;

	while (hook->linked != linked)
		hook++;
	return hook;
}

int hooks_fd(struct hooks *hooks, const struct bpf_program *linked)
{
	return hook_of(hooks, linked)->fd;
}

int hooks_attach(struct hooks *hooks, const struct bpf_program *linked)
{
	struct hook *hook = hook_of(hooks, linked);

	if (hook->link < 0)
		hook->link = bpf_raw_tracepoint_open(
			kind_of(hook)->btf_prefix ? NULL : target_of(hook), hook->fd);
	return MIN(hook->link, 0);
}

u64 hooks_skipped_runs(const struct hooks *hooks)
{
	u64 total = 0;

	for (size_t i = 0; i < hooks->count; i++) {
		struct bpf_prog_info info = { 0 };
		u32 size = sizeof(info);

		if (!bpf_obj_get_info_by_fd(hooks->all[i].fd, &info, &size))
			total += info.recursion_misses;
	}
	return total;
}

void hooks_detach(struct hooks *hooks)
{
	for (size_t i = hooks->count; i-- > 0;) {
		if (hooks->all[i].link >= 0)
			close(hooks->all[i].link);
		hooks->all[i].link = -1;
	}
}

void hooks_release(struct hooks *hooks)
{
	hooks_detach(hooks);
	for (size_t i = 0; i < hooks->count; i++) {
		if (hooks->all[i].fd >= 0)
			close(hooks->all[i].fd);
		free(hooks->all[i].instructions);
	}
	for (size_t i = 0; i < NR_HOOK_KINDS; i++)
		if (hooks->handlers[i] > 0)
			libbpf_unregister_prog_handler(hooks->handlers[i]);
}
