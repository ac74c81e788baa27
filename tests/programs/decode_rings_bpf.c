/*
 * Makes calls of bpf and perf_event_open that do nothing, and prints each as -v should show it,
 * without its result. Standard input must be /dev/null. With an argument, it makes a real map.
 */
#include <linux/bpf.h>
#include <linux/hw_breakpoint.h>
#include <linux/perf_event.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#define CANNOT_RUN 77
#define UP_TO(member) (offsetof(union bpf_attr, member) + sizeof(((union bpf_attr *)0)->member))
#define AT(object) ((uintptr_t)(object))

static long call_bpf(int command, union bpf_attr *attr, size_t size, const char *text)
{
	long result = syscall(SYS_bpf, command, attr, size);

	printf("bpf(%s, %zu)\n", text, size);
	return result;
}

#define BPF(command, last, text, ...) \
	call_bpf(command, &(union bpf_attr){ __VA_ARGS__ }, UP_TO(last), #command ", " text)

static void commands(void)
{
	struct bpf_insn insn = { BPF_ALU64 | BPF_MOV | BPF_K, BPF_REG_1, 0, -2, 3 };
	const char *symbols[] = { "a", "b" };
	uint64_t cookies[] = { 1, 2 };

	BPF(BPF_MAP_CREATE, map_type,
	    "{map_type=BPF_MAP_TYPE_ARRAY, key_size=0, value_size=0, max_entries=0}",
	    .map_type = BPF_MAP_TYPE_ARRAY, .key_size = 4);
	BPF(BPF_MAP_UPDATE_ELEM, flags,
	    "{map_fd=0</dev/null>, key=0x100000000, value=NULL, flags=BPF_F_LOCK|BPF_EXIST}",
	    .key = 1ULL << 32, .flags = BPF_F_LOCK | BPF_EXIST);
	BPF(BPF_MAP_FREEZE, key_size,
	    "{map_fd=-1, extra_data=\"\\x01\\x00\\x00\\x00\" /* bytes 4..7 */}", .map_type = -1,
	    .key_size = 1);
	BPF(BPF_PROG_LOAD, license,
	    "{prog_type=BPF_PROG_TYPE_UNSPEC, insn_cnt=1, insns=[{code=BPF_ALU64|BPF_K|BPF_MOV, "
	    "dst_reg=BPF_REG_1, src_reg=BPF_REG_0, off=-2, imm=0x3}], license=\"GPL\"}",
	    .insn_cnt = 1, .insns = AT(&insn), .license = AT("GPL"));
	BPF(BPF_PROG_DETACH, attach_flags,
	    "{target_ifindex=0, attach_bpf_fd=-1, attach_type=BPF_XDP, attach_flags=0}",
	    .attach_bpf_fd = -1, .attach_type = BPF_XDP);
	BPF(BPF_BTF_LOAD, btf_log_level,
	    "{btf=\"btf\", btf_log_buf=NULL, btf_size=3, btf_log_size=0, btf_log_level=0}",
	    .btf = AT("btf"), .btf_size = 3);
	BPF(BPF_PROG_QUERY, query.prog_cnt,
	    "{query={target_fd=-1, attach_type=BPF_CGROUP_INET_INGRESS, query_flags=0, "
	    "attach_flags=0, prog_ids=NULL, prog_cnt=4}}",
	    .query = { -1, .prog_cnt = 4 });
	BPF(BPF_LINK_CREATE, link_create.kprobe_multi,
	    "{link_create={prog_fd=-1, target_fd=0</dev/null>, attach_type=BPF_TRACE_KPROBE_MULTI, "
	    "flags=0, kprobe_multi={flags=0, cnt=2, syms=[\"a\", \"b\"], addrs=NULL, "
	    "cookies=[0x1, 0x2]}}}",
	    .link_create = { .prog_fd = -1,
			     .attach_type = BPF_TRACE_KPROBE_MULTI,
			     .kprobe_multi = { 0, 2, AT(symbols), 0, AT(cookies) } });
}

static int answers(void)
{
	union bpf_attr attr = { .map_type = BPF_MAP_TYPE_ARRAY, 4, 8, 2 };
	int fd = syscall(SYS_bpf, BPF_MAP_CREATE, &attr, sizeof(attr));
	struct bpf_map_info info = { 0 };
	uint64_t next, keys[4], values[4];

	if (fd < 0)
		return CANNOT_RUN;
	attr = (union bpf_attr){ .info = { fd, offsetof(struct bpf_map_info, name), AT(&info) } };
	syscall(SYS_bpf, BPF_OBJ_GET_INFO_BY_FD, &attr, sizeof(attr.info));
	printf("bpf(BPF_OBJ_GET_INFO_BY_FD, {info={bpf_fd=%d<anon_inode:bpf-map>, info_len=24, "
	       "info={type=BPF_MAP_TYPE_ARRAY, id=%u, key_size=4, value_size=8, max_entries=2, "
	       "map_flags=0}}}, 16)\n",
	       fd, info.id);

	attr = (union bpf_attr){ .batch = { 0, AT(&next), AT(keys), AT(values), 4, fd } };
	syscall(SYS_bpf, BPF_MAP_LOOKUP_BATCH, &attr, sizeof(attr.batch));
	printf("bpf(BPF_MAP_LOOKUP_BATCH, {batch={in_batch=NULL, out_batch=%p, keys=%p, values=%p, "
	       "count=4, map_fd=%d<anon_inode:bpf-map>, elem_flags=BPF_ANY, flags=0}} => "
	       "{batch={count=2}}, 56)\n",
	       &next, keys, values, fd);
	return 0;
}

/* The kernel refuses a flag that it does not know before it looks at anything else. */
static void open_event(struct perf_event_attr *attr, const char *before, const char *after)
{
	syscall(SYS_perf_event_open, attr, 0, 0, -1, 0x100L);
	printf("perf_event_open({%s, sample_period=0, sample_type=0, read_format=0, disabled=1, "
	       "inherit=0, pinned=0, exclusive=0, exclude_user=0, exclude_kernel=0, exclude_hv=0, "
	       "exclude_idle=0, mmap=0, comm=0, freq=0, inherit_stat=0, enable_on_exec=0, task=0, "
	       "watermark=0, precise_ip=0 /* arbitrary skid */, mmap_data=0, sample_id_all=0, "
	       "exclude_host=0, exclude_guest=0, exclude_callchain_kernel=0, "
	       "exclude_callchain_user=0, mmap2=0, comm_exec=0, use_clockid=0, context_switch=0, "
	       "write_backward=0, namespaces=0, ksymbol=0, bpf_event=0, aux_output=0, cgroup=0, "
	       "text_poke=0, build_id=0, inherit_thread=0, remove_on_exec=0, sigtrap=0, "
	       "wakeup_events=0, %s}, 0, 0, -1, 0x100 /* PERF_FLAG_??? */)\n",
	       before, after);
}

static void events(void)
{
	struct perf_event_attr attr = { PERF_TYPE_HW_CACHE, 0, 0x10102, .disabled = 1 };

	open_event(&attr,
		   "type=PERF_TYPE_HW_CACHE, size=0 /* PERF_ATTR_SIZE_??? */, "
		   "config=PERF_COUNT_HW_CACHE_RESULT_MISS<<16|PERF_COUNT_HW_CACHE_OP_WRITE<<8|"
		   "PERF_COUNT_HW_CACHE_LL",
		   "config1=0");

	attr = (struct perf_event_attr){ PERF_TYPE_BREAKPOINT, PERF_ATTR_SIZE_VER5,
					 .disabled = 1,	       .bp_type = HW_BREAKPOINT_W,
					 .bp_addr = 0x1000,    .bp_len = 8,
					 .sample_max_stack = 9 };
	open_event(&attr, "type=PERF_TYPE_BREAKPOINT, size=PERF_ATTR_SIZE_VER5, config=0",
		   "bp_type=HW_BREAKPOINT_W, bp_addr=0x1000, bp_len=8, sample_regs_user=0, "
		   "sample_regs_intr=0, aux_watermark=0, sample_max_stack=9");

	attr.size = PERF_ATTR_SIZE_VER0 - 1;
	syscall(SYS_perf_event_open, &attr, 0, 0, -1, 0x100L);
	printf("perf_event_open(%p, 0, 0, -1, 0x100 /* PERF_FLAG_??? */)\n", &attr);
}

int main(int argc, char **argv)
{
	if (argc > 1)
		return answers();
	commands();
	events();
	return 0;
}
