/* What the BPF program and its loader agree on. */
#pragma once

#include "syscalltbl/interpreter_state.h"
#include "base/buckets.h"
#include "record/prefilter.h"

#define CACHE_LINE 64
#define MAX_CGROUPS 8
#define MAX_MARKS 4096
#define DENTRY_SAMPLES 4

#define EACH_BYTE(byte) (0x0101010101010101ULL * (byte))

/* Has the top bit of @word's first zero byte set, and none below it. */
static inline u64 zero_bytes(u64 word)
{
	return (word - EACH_BYTE(1)) & ~word & EACH_BYTE(0x80);
}

/* A place in the tree of files, by the kernel's addresses. */
struct spot {
	u64 dentry;
	u64 mount;
	u64 mount_root;
};

#define NEAR_STEPS 8 /* Of a walk to the root, those that need no bpf_loop(). */

/* A path that is being looked up starts here in its text, so that links can go in front of it. */
#define LOOKUP_START 4096
#define LOOKUP_SIZE (2 * LOOKUP_START)
#define LINK_MAX 256

/* A walk down a path, a component at a time. */
struct lookup {
	u64 dentry;
	u64 mount;
	u64 root_dentry;
	u64 root_mount;
	u32 at; /* Where the next component starts in @text. */
	u32 len; /* Of that component. */
	u64 hash_x, hash_y; /* Its hash, as far as it has been read. */
	u64 node; /* In a hash chain, or in a list of mounts. */
	u32 links;
	u8 outcome;
	bool follows;
	bool may_be_covered; /* By a mount. */
	bool is_match;
	char link[LINK_MAX];
	char text[LOOKUP_SIZE + LOOKUP_START + 8];
};

enum {
	REQUEST_IS_WANTED = 0x01,
	REQUEST_WAS_SENT = 0x02,
	REQUEST_IS_HIDDEN = 0x04,
	REQUEST_REPEATS = 0x08,
	REQUEST_OWES_PAYLOAD = 0x10, /* What it writes could not be copied at the submission. */
	REQUEST_SHOWS_NO_DATA = 0x20,
	REQUEST_CHOOSES_BUFFER = 0x40,
};

/* What the completion of a request of io_uring needs from its submission. */
struct request {
	u64 args[NR_ARGS];
	u64 ring; /* The kernel's addresses of its ring, of its thread, and of the file that was
		     named. */
	u64 owner;
	u64 file;
	u64 user_data;
	u32 tid;
	u32 position; /* In the submission queue. */
	u16 plan;
	u16 group; /* Of buffers. */
	u8 flags;
	u8 word;
};

#define BUCKET_REQUESTS 8

struct request_bucket {
	u64 keys[BUCKET_REQUESTS];
	struct request requests[BUCKET_REQUESTS];
};

/* The state of one record while the program builds it. */
struct capture {
	struct interpreter interpreter;
	u32 used; /* Bytes of the record so far. */
	u32 room; /* Bytes that it may take. */
	bool overflowed; /* It needed more than the ring had free. */

	/* A walk from a dentry up to the root. */
	u32 walk_end; /* Where the next name goes in the record. */
	u32 walk_limit;
	u32 walk_state;
	u32 stamp; /* A sum over the walk, which changes if any of its steps does. */
	u32 first_stamp;
	u32 fence;
	bool is_checking;
	struct spot start;
	struct spot spot;
	u64 trail[NEAR_STEPS]; /* The addresses of what went into @stamp. */

	u64 held_file; /* If set, the file to name in place of that of an fd. */
	u64 sqe[REQUEST_WORDS];
	struct request request;

	struct lookup lookup;
};

/* The programs that write to a CPU's ring. */
enum ring_writer {
	WRITER_ENTER,
	WRITER_EXIT,
	WRITER_EXEC,
	WRITER_SIGNAL,
	WRITER_SUBMIT,
	WRITER_COMPLETE,
	NR_WRITERS
};

/* What a ring's writers could not send. */
struct losses {
	u64 calls;
	u64 results;
	u64 events;
};

enum shortage { LACKED_ROOM, WAS_PREEMPTED, WAS_UNMATCHED, NR_SHORTAGES };

/*
 * One CPU's ring, in an array that user space maps. The program builds each record in place, with
 * no lock, no copy and no helper. A record that reaches the end runs on into the slack after it.
 * @head and @tail count bytes for ever; a record lies at their value modulo the ring's size.
 */
struct cpu_ring {
	u64 head;
	u64 wake_at;
	u64 time; /* Of the latest record under a lease. */
	u32 lease_taken;
	u8 writers[NR_WRITERS];
	u32 is_spare; /* It is of no CPU: all that came online after the start share it. */
	u32 spare_is_taken;
	struct losses lost[NR_SHORTAGES] __attribute__((aligned(CACHE_LINE)));
	u64 tail __attribute__((aligned(CACHE_LINE)));
	u32 lease_offered;
	struct capture capture __attribute__((aligned(CACHE_LINE)));
	u8 data[] __attribute__((aligned(CACHE_LINE)));
};

/* What the verifier must be shown to lie behind any offset in a record. */
#define RING_SLACK (RECORD_MAX + PIECE_MAX + 4096 - 8)

/* ITEM_FD as the program writes it. User space makes the name, in no more room than this takes. */
#define ITEM_RAW_FD 0x80

/* The same for the path of the file before it within its filesystem, if a mount may hide that. */
#define ITEM_RAW_ORIGIN 0x81

/* Makes an ITEM_PLACE of the ITEM_RAW_FD after it. The payload is what is left of the path. */
#define ITEM_RAW_PLACE 0x82

/* An item that has been taken back. */
#define ITEM_RAW_VOID 0x83

enum raw_form {
	RAW_PATH, /* Components follow from the leaf up, each with a slash after it. */
	RAW_PSEUDO, /* The filesystem names the file. Its own name follows, and RAW_NAME_ROOM. */
};

#define RAW_NAME_ROOM 24

struct raw_fd {
	struct fd_info info; /* Without its kind. */
	u64 inode; /* RAW_PSEUDO */
	union {
		u32 magic; /* RAW_PSEUDO: the filesystem's. */
		u32 device; /* RAW_PATH: the filesystem's, if files are identified. */
	};
	u16 mode;
	u8 form;
	u8 reserved;
};

enum {
	MAGIC_AIO = 0xa10a10a1,
	MAGIC_ANONYMOUS = 0x09041934,
	MAGIC_DMA_BUF = 0x444d4142,
	MAGIC_HUGETLB = 0x958458f6,
	MAGIC_NAMESPACE = 0x6e736673,
	MAGIC_PIDFD = 0x50494446,
	MAGIC_PIPE = 0x50495045,
	MAGIC_PROC = 0x9fa0,
	MAGIC_SECRET = 0x5345434d,
	MAGIC_SOCKET = 0x534f434b,
	MAGIC_TMPFS = 0x01021994,
};

/* 16 bits of state for every tid that a kernel can have. */
#define TID_LIMIT (4 << 20)
#define STATES_SIZE (TID_LIMIT * sizeof(u16))

/* A sweep writes a u32 for each traced thread: its tid, or this flag and a pid. */
#define CENSUS_IN_EXEC 0x80000000U /* An exec is changing the tid of one of its threads. */

/* A thread's slot is its tid modulo this. One whose slot another thread has is not prefiltered. */
#define NR_DEFERRALS (16 * 1024)

enum { DEFERRAL_IS_FOUND = 0x01, DEFERRAL_IS_INTACT = 0x02 };

#define STASH_SIZE 256

/* What is kept of an entry that only its exit may send. */
struct deferral {
	u32 owner; /* The kernel's own tid. */
	u32 uid; /* The one that user space has for the thread. */
	u64 time; /* 1 if no time is shown, and 0 once user space has made the entry by itself. */
	u64 witness; /* Of the fd that the entry names, or 0. */
	s32 fd;
	s32 nr;
	u16 stashed; /* The size of the entry whose items are in @stash, or 0. */
	bool wants_stash;
	bool is_stray_open; /* Only the file that it opens may still match the prefilter's names. */

	/* A sweep fills these in, for a call that is in progress when the trace ends or pauses. */
	u32 flags;
	u32 tid;
	u64 ip;
	u64 args[NR_ARGS];

	u64 stash[STASH_SIZE / 8];
} __attribute__((aligned(CACHE_LINE)));

/* A call that takes longer than this many bits of nanoseconds is rare, and is sent as usual. */
#define COUNTED_BITS 24
#define COUNTED_BUCKETS BUCKETS_BELOW(COUNTED_BITS)

/* One CPU's calls of one syscall. The numbers only grow, and wrap around. */
struct counts {
	u64 calls, errors, total;
	u32 shortest_inverted, longest;
	u32 buckets[COUNTED_BUCKETS];
};

#define MAX_WATCHED_DEVICES 4

/* Fixed before the program loads, so that the verifier drops what is not needed. */
struct settings {
	u32 ring_size;
	u32 events_size;
	u32 nr_cpu_rings; /* A CPU with a higher number uses the spare ring, which comes next. */
	u32 nr_buckets; /* Of the plans' choices. */
	u32 nr_request_buckets;
	bool has_spare_ring;
	bool kernel_preempts; /* A program on a raw tracepoint can be preempted. */
	bool calls_get_skipped; /* That goes for those on the calls' tracepoints too. */
	bool fd_details;
	bool identities;
	bool stacks;
	bool credentials;
	bool senders;
	bool environments;
	bool prefilters;
	bool shows_times;
	struct prefilter prefilter;
};

/* The latest capability that a thread was found to lack, and a hash of the call that it was in. */
struct denial {
	u32 call;
	u32 capability;
};

#define MAX_DENIALS 1024

enum mark { MARK_TRACE = 1, MARK_EXCLUDE, MARK_EXCLUDE_FAMILY };

/* Shared while the program runs. */
struct controls {
	/* The tracer's own view, which all paths and ids are given in. */
	u64 root_dentry;
	u64 root_mount;
	u64 mount_namespace;
	u64 namespaces; /* The nsproxy, which a task shares until it leaves one of them. */
	u64 pid_namespace;
	u32 pid_level;

	/* The kernel's hash table of dentries, which dentry_table.c works out from the samples. */
	u32 table_shift;
	u64 table; /* 0 if it was not found. */
	struct dentry_sample {
		u64 bucket;
		u64 hash;
	} samples[DENTRY_SAMPLES];

	u32 lease; /* See kernel/time.h. */
	bool follow;
	bool all;
	bool paused;
	bool prefilters; /* It is off while user space looks for the calls that threads are in. */
	u64 counts_until; /* A call that ends after this time is sent, and not counted. */
	bool finds_deferrals; /* A sweep describes each call that has been put off. */
	/* A file on these may match by another of its names. With more of them, any file may. */
	u32 nr_watched_devices;
	u32 watched_devices[MAX_WATCHED_DEVICES];
	bool reintroduce; /* A sweep sends the name of every traced thread. */
	u32 generation; /* Changes when a task may have entered one of @cgroups. 0 without any. */
	u32 nr_cgroups;
	struct {
		u64 id;
		u64 hierarchy;
	} cgroups[MAX_CGROUPS];

	u64 alive __attribute__((aligned(CACHE_LINE))); /* Traced threads, and missed deaths. */
	u64 births;
	u64 marked; /* Threads that the last sweep found. */
	u64 lost_events;
	u64 found_deferrals;
};

#define GENERATIONS 2046
