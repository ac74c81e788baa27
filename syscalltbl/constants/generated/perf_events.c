/* Generated from perf_events.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names perf_open_flags = { (const struct constant[]){
	{ 0x1, "PERF_FLAG_FD_NO_GROUP" }, { 0x2, "PERF_FLAG_FD_OUTPUT" },
	{ 0x4, "PERF_FLAG_PID_CGROUP" }, { 0x8, "PERF_FLAG_FD_CLOEXEC" },
}, .count = 4, .hint = "PERF_FLAG_???" };

const struct names perf_types = { (const struct constant[]){
	{ 0x0, "PERF_TYPE_HARDWARE" }, { 0x1, "PERF_TYPE_SOFTWARE" },
	{ 0x2, "PERF_TYPE_TRACEPOINT" }, { 0x3, "PERF_TYPE_HW_CACHE" }, { 0x4, "PERF_TYPE_RAW" },
	{ 0x5, "PERF_TYPE_BREAKPOINT" },
}, .count = 6, .hint = "PERF_TYPE_???" };

const struct names perf_attr_sizes = { (const struct constant[]){
	{ 0x40, "PERF_ATTR_SIZE_VER0" }, { 0x48, "PERF_ATTR_SIZE_VER1" },
	{ 0x50, "PERF_ATTR_SIZE_VER2" }, { 0x60, "PERF_ATTR_SIZE_VER3" },
	{ 0x68, "PERF_ATTR_SIZE_VER4" }, { 0x70, "PERF_ATTR_SIZE_VER5" },
	{ 0x78, "PERF_ATTR_SIZE_VER6" }, { 0x80, "PERF_ATTR_SIZE_VER7" },
	{ 0x88, "PERF_ATTR_SIZE_VER8" }, { 0x90, "PERF_ATTR_SIZE_VER9" },
}, .count = 10, .hint = "PERF_ATTR_SIZE_???" };

const struct names perf_hardware_events = { (const struct constant[]){
	{ 0x0, "PERF_COUNT_HW_CPU_CYCLES" }, { 0x1, "PERF_COUNT_HW_INSTRUCTIONS" },
	{ 0x2, "PERF_COUNT_HW_CACHE_REFERENCES" }, { 0x3, "PERF_COUNT_HW_CACHE_MISSES" },
	{ 0x4, "PERF_COUNT_HW_BRANCH_INSTRUCTIONS" }, { 0x5, "PERF_COUNT_HW_BRANCH_MISSES" },
	{ 0x6, "PERF_COUNT_HW_BUS_CYCLES" }, { 0x7, "PERF_COUNT_HW_STALLED_CYCLES_FRONTEND" },
	{ 0x8, "PERF_COUNT_HW_STALLED_CYCLES_BACKEND" }, { 0x9, "PERF_COUNT_HW_REF_CPU_CYCLES" },
}, .count = 10, .hint = "PERF_COUNT_HW_???" };

const struct names perf_software_events = { (const struct constant[]){
	{ 0x0, "PERF_COUNT_SW_CPU_CLOCK" }, { 0x1, "PERF_COUNT_SW_TASK_CLOCK" },
	{ 0x2, "PERF_COUNT_SW_PAGE_FAULTS" }, { 0x3, "PERF_COUNT_SW_CONTEXT_SWITCHES" },
	{ 0x4, "PERF_COUNT_SW_CPU_MIGRATIONS" }, { 0x5, "PERF_COUNT_SW_PAGE_FAULTS_MIN" },
	{ 0x6, "PERF_COUNT_SW_PAGE_FAULTS_MAJ" }, { 0x7, "PERF_COUNT_SW_ALIGNMENT_FAULTS" },
	{ 0x8, "PERF_COUNT_SW_EMULATION_FAULTS" }, { 0x9, "PERF_COUNT_SW_DUMMY" },
	{ 0xa, "PERF_COUNT_SW_BPF_OUTPUT" }, { 0xb, "PERF_COUNT_SW_CGROUP_SWITCHES" },
}, .count = 12, .hint = "PERF_COUNT_SW_???" };

const struct names perf_sample_parts = { (const struct constant[]){
	{ 0x1, "PERF_SAMPLE_IP" }, { 0x2, "PERF_SAMPLE_TID" }, { 0x4, "PERF_SAMPLE_TIME" },
	{ 0x8, "PERF_SAMPLE_ADDR" }, { 0x10, "PERF_SAMPLE_READ" },
	{ 0x20, "PERF_SAMPLE_CALLCHAIN" }, { 0x40, "PERF_SAMPLE_ID" }, { 0x80, "PERF_SAMPLE_CPU" },
	{ 0x100, "PERF_SAMPLE_PERIOD" }, { 0x200, "PERF_SAMPLE_STREAM_ID" },
	{ 0x400, "PERF_SAMPLE_RAW" }, { 0x800, "PERF_SAMPLE_BRANCH_STACK" },
	{ 0x1000, "PERF_SAMPLE_REGS_USER" }, { 0x2000, "PERF_SAMPLE_STACK_USER" },
	{ 0x4000, "PERF_SAMPLE_WEIGHT" }, { 0x8000, "PERF_SAMPLE_DATA_SRC" },
	{ 0x10000, "PERF_SAMPLE_IDENTIFIER" }, { 0x20000, "PERF_SAMPLE_TRANSACTION" },
	{ 0x40000, "PERF_SAMPLE_REGS_INTR" }, { 0x80000, "PERF_SAMPLE_PHYS_ADDR" },
	{ 0x100000, "PERF_SAMPLE_AUX" }, { 0x200000, "PERF_SAMPLE_CGROUP" },
	{ 0x400000, "PERF_SAMPLE_DATA_PAGE_SIZE" }, { 0x800000, "PERF_SAMPLE_CODE_PAGE_SIZE" },
	{ 0x1000000, "PERF_SAMPLE_WEIGHT_STRUCT" },
}, .count = 25, .hint = "PERF_SAMPLE_???" };

const struct names perf_read_formats = { (const struct constant[]){
	{ 0x1, "PERF_FORMAT_TOTAL_TIME_ENABLED" }, { 0x2, "PERF_FORMAT_TOTAL_TIME_RUNNING" },
	{ 0x4, "PERF_FORMAT_ID" }, { 0x8, "PERF_FORMAT_GROUP" }, { 0x10, "PERF_FORMAT_LOST" },
}, .count = 5, .hint = "PERF_FORMAT_???" };

const struct names perf_caches = { (const struct constant[]){
	{ 0x0, "PERF_COUNT_HW_CACHE_L1D" }, { 0x1, "PERF_COUNT_HW_CACHE_L1I" },
	{ 0x2, "PERF_COUNT_HW_CACHE_LL" }, { 0x3, "PERF_COUNT_HW_CACHE_DTLB" },
	{ 0x4, "PERF_COUNT_HW_CACHE_ITLB" }, { 0x5, "PERF_COUNT_HW_CACHE_BPU" },
	{ 0x6, "PERF_COUNT_HW_CACHE_NODE" },
}, .count = 7, .hint = "PERF_COUNT_HW_CACHE_???" };

const struct names perf_cache_operations = { (const struct constant[]){
	{ 0x0, "PERF_COUNT_HW_CACHE_OP_READ" }, { 0x1, "PERF_COUNT_HW_CACHE_OP_WRITE" },
	{ 0x2, "PERF_COUNT_HW_CACHE_OP_PREFETCH" },
}, .count = 3, .hint = "PERF_COUNT_HW_CACHE_OP_???" };

const struct names perf_cache_results = { (const struct constant[]){
	{ 0x0, "PERF_COUNT_HW_CACHE_RESULT_ACCESS" }, { 0x1, "PERF_COUNT_HW_CACHE_RESULT_MISS" },
}, .count = 2, .hint = "PERF_COUNT_HW_CACHE_RESULT_???" };

const struct names perf_branch_kinds = { (const struct constant[]){
	{ 0x1, "PERF_SAMPLE_BRANCH_USER" }, { 0x2, "PERF_SAMPLE_BRANCH_KERNEL" },
	{ 0x4, "PERF_SAMPLE_BRANCH_HV" }, { 0x8, "PERF_SAMPLE_BRANCH_ANY" },
	{ 0x10, "PERF_SAMPLE_BRANCH_ANY_CALL" }, { 0x20, "PERF_SAMPLE_BRANCH_ANY_RETURN" },
	{ 0x40, "PERF_SAMPLE_BRANCH_IND_CALL" }, { 0x80, "PERF_SAMPLE_BRANCH_ABORT_TX" },
	{ 0x100, "PERF_SAMPLE_BRANCH_IN_TX" }, { 0x200, "PERF_SAMPLE_BRANCH_NO_TX" },
	{ 0x400, "PERF_SAMPLE_BRANCH_COND" }, { 0x800, "PERF_SAMPLE_BRANCH_CALL_STACK" },
	{ 0x1000, "PERF_SAMPLE_BRANCH_IND_JUMP" }, { 0x2000, "PERF_SAMPLE_BRANCH_CALL" },
	{ 0x4000, "PERF_SAMPLE_BRANCH_NO_FLAGS" }, { 0x8000, "PERF_SAMPLE_BRANCH_NO_CYCLES" },
	{ 0x10000, "PERF_SAMPLE_BRANCH_TYPE_SAVE" }, { 0x20000, "PERF_SAMPLE_BRANCH_HW_INDEX" },
	{ 0x40000, "PERF_SAMPLE_BRANCH_PRIV_SAVE" }, { 0x80000, "PERF_SAMPLE_BRANCH_COUNTERS" },
}, .count = 20, .hint = "PERF_SAMPLE_BRANCH_???" };

const struct names perf_breakpoint_types = { (const struct constant[]){
	{ 0x0, "HW_BREAKPOINT_EMPTY" }, { 0x1, "HW_BREAKPOINT_R" }, { 0x2, "HW_BREAKPOINT_W" },
	{ 0x3, "HW_BREAKPOINT_RW" }, { 0x4, "HW_BREAKPOINT_X" },
}, .count = 5, .hint = "HW_BREAKPOINT_???" };

const struct names perf_bits = { (const struct constant[]){
	{ 0x1, "disabled" }, { 0x2, "inherit" }, { 0x4, "pinned" }, { 0x8, "exclusive" },
	{ 0x10, "exclude_user" }, { 0x20, "exclude_kernel" }, { 0x40, "exclude_hv" },
	{ 0x80, "exclude_idle" }, { 0x100, "mmap" }, { 0x200, "comm" }, { 0x400, "freq" },
	{ 0x800, "inherit_stat" }, { 0x1000, "enable_on_exec" }, { 0x2000, "task" },
	{ 0x4000, "watermark" }, { 0x18000, "precise_ip" }, { 0x20000, "mmap_data" },
	{ 0x40000, "sample_id_all" }, { 0x80000, "exclude_host" }, { 0x100000, "exclude_guest" },
	{ 0x200000, "exclude_callchain_kernel" }, { 0x400000, "exclude_callchain_user" },
	{ 0x800000, "mmap2" }, { 0x1000000, "comm_exec" }, { 0x2000000, "use_clockid" },
	{ 0x4000000, "context_switch" }, { 0x8000000, "write_backward" },
	{ 0x10000000, "namespaces" }, { 0x20000000, "ksymbol" }, { 0x40000000, "bpf_event" },
	{ 0x80000000, "aux_output" }, { 0x100000000, "cgroup" }, { 0x200000000, "text_poke" },
	{ 0x400000000, "build_id" }, { 0x800000000, "inherit_thread" },
	{ 0x1000000000, "remove_on_exec" }, { 0x2000000000, "sigtrap" },
}, .count = 37 };

const struct names perf_aux_bits = { (const struct constant[]){
	{ 0x1, "aux_start_paused" }, { 0x2, "aux_pause" }, { 0x4, "aux_resume" },
}, .count = 3 };
