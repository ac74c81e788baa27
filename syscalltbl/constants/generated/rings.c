/* Generated from rings.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names io_uring_setup_flags = { (const struct constant[]){
	{ 0x1, "IORING_SETUP_IOPOLL" }, { 0x2, "IORING_SETUP_SQPOLL" },
	{ 0x4, "IORING_SETUP_SQ_AFF" }, { 0x8, "IORING_SETUP_CQSIZE" },
	{ 0x10, "IORING_SETUP_CLAMP" }, { 0x20, "IORING_SETUP_ATTACH_WQ" },
	{ 0x40, "IORING_SETUP_R_DISABLED" }, { 0x80, "IORING_SETUP_SUBMIT_ALL" },
	{ 0x100, "IORING_SETUP_COOP_TASKRUN" }, { 0x200, "IORING_SETUP_TASKRUN_FLAG" },
	{ 0x400, "IORING_SETUP_SQE128" }, { 0x800, "IORING_SETUP_CQE32" },
	{ 0x1000, "IORING_SETUP_SINGLE_ISSUER" }, { 0x2000, "IORING_SETUP_DEFER_TASKRUN" },
	{ 0x4000, "IORING_SETUP_NO_MMAP" }, { 0x8000, "IORING_SETUP_REGISTERED_FD_ONLY" },
	{ 0x10000, "IORING_SETUP_NO_SQARRAY" }, { 0x20000, "IORING_SETUP_HYBRID_IOPOLL" },
	{ 0x40000, "IORING_SETUP_CQE_MIXED" }, { 0x80000, "IORING_SETUP_SQE_MIXED" },
	{ 0x100000, "IORING_SETUP_SQ_REWIND" },
}, .count = 21, .hint = "IORING_SETUP_???" };

const struct names io_uring_features = { (const struct constant[]){
	{ 0x1, "IORING_FEAT_SINGLE_MMAP" }, { 0x2, "IORING_FEAT_NODROP" },
	{ 0x4, "IORING_FEAT_SUBMIT_STABLE" }, { 0x8, "IORING_FEAT_RW_CUR_POS" },
	{ 0x10, "IORING_FEAT_CUR_PERSONALITY" }, { 0x20, "IORING_FEAT_FAST_POLL" },
	{ 0x40, "IORING_FEAT_POLL_32BITS" }, { 0x80, "IORING_FEAT_SQPOLL_NONFIXED" },
	{ 0x100, "IORING_FEAT_EXT_ARG" }, { 0x200, "IORING_FEAT_NATIVE_WORKERS" },
	{ 0x400, "IORING_FEAT_RSRC_TAGS" }, { 0x800, "IORING_FEAT_CQE_SKIP" },
	{ 0x1000, "IORING_FEAT_LINKED_FILE" }, { 0x2000, "IORING_FEAT_REG_REG_RING" },
	{ 0x4000, "IORING_FEAT_RECVSEND_BUNDLE" }, { 0x8000, "IORING_FEAT_MIN_TIMEOUT" },
	{ 0x10000, "IORING_FEAT_RW_ATTR" }, { 0x20000, "IORING_FEAT_NO_IOWAIT" },
}, .count = 18, .hint = "IORING_FEAT_???" };

const struct names io_uring_enter_flags = { (const struct constant[]){
	{ 0x1, "IORING_ENTER_GETEVENTS" }, { 0x2, "IORING_ENTER_SQ_WAKEUP" },
	{ 0x4, "IORING_ENTER_SQ_WAIT" }, { 0x8, "IORING_ENTER_EXT_ARG" },
	{ 0x10, "IORING_ENTER_REGISTERED_RING" }, { 0x20, "IORING_ENTER_ABS_TIMER" },
	{ 0x40, "IORING_ENTER_EXT_ARG_REG" }, { 0x80, "IORING_ENTER_NO_IOWAIT" },
}, .count = 8, .hint = "IORING_ENTER_???" };

const struct names io_uring_register_ops = { (const struct constant[]){
	{ 0x0, "IORING_REGISTER_BUFFERS" }, { 0x1, "IORING_UNREGISTER_BUFFERS" },
	{ 0x2, "IORING_REGISTER_FILES" }, { 0x3, "IORING_UNREGISTER_FILES" },
	{ 0x4, "IORING_REGISTER_EVENTFD" }, { 0x5, "IORING_UNREGISTER_EVENTFD" },
	{ 0x6, "IORING_REGISTER_FILES_UPDATE" }, { 0x7, "IORING_REGISTER_EVENTFD_ASYNC" },
	{ 0x8, "IORING_REGISTER_PROBE" }, { 0x9, "IORING_REGISTER_PERSONALITY" },
	{ 0xa, "IORING_UNREGISTER_PERSONALITY" }, { 0xb, "IORING_REGISTER_RESTRICTIONS" },
	{ 0xc, "IORING_REGISTER_ENABLE_RINGS" }, { 0xd, "IORING_REGISTER_FILES2" },
	{ 0xe, "IORING_REGISTER_FILES_UPDATE2" }, { 0xf, "IORING_REGISTER_BUFFERS2" },
	{ 0x10, "IORING_REGISTER_BUFFERS_UPDATE" }, { 0x11, "IORING_REGISTER_IOWQ_AFF" },
	{ 0x12, "IORING_UNREGISTER_IOWQ_AFF" }, { 0x13, "IORING_REGISTER_IOWQ_MAX_WORKERS" },
	{ 0x14, "IORING_REGISTER_RING_FDS" }, { 0x15, "IORING_UNREGISTER_RING_FDS" },
	{ 0x16, "IORING_REGISTER_PBUF_RING" }, { 0x17, "IORING_UNREGISTER_PBUF_RING" },
	{ 0x18, "IORING_REGISTER_SYNC_CANCEL" }, { 0x19, "IORING_REGISTER_FILE_ALLOC_RANGE" },
	{ 0x1a, "IORING_REGISTER_PBUF_STATUS" }, { 0x1b, "IORING_REGISTER_NAPI" },
	{ 0x1c, "IORING_UNREGISTER_NAPI" }, { 0x1d, "IORING_REGISTER_CLOCK" },
	{ 0x1e, "IORING_REGISTER_CLONE_BUFFERS" }, { 0x1f, "IORING_REGISTER_SEND_MSG_RING" },
	{ 0x20, "IORING_REGISTER_ZCRX_IFQ" }, { 0x21, "IORING_REGISTER_RESIZE_RINGS" },
	{ 0x22, "IORING_REGISTER_MEM_REGION" }, { 0x23, "IORING_REGISTER_QUERY" },
	{ 0x24, "IORING_REGISTER_ZCRX_CTRL" }, { 0x25, "IORING_REGISTER_BPF_FILTER" },
}, .count = 38, .hint = "IORING_REGISTER_???" };

const struct names sqe_flags = { (const struct constant[]){
	{ 0x1, "IOSQE_FIXED_FILE" }, { 0x2, "IOSQE_IO_DRAIN" }, { 0x4, "IOSQE_IO_LINK" },
	{ 0x8, "IOSQE_IO_HARDLINK" }, { 0x10, "IOSQE_ASYNC" }, { 0x20, "IOSQE_BUFFER_SELECT" },
	{ 0x40, "IOSQE_CQE_SKIP_SUCCESS" },
}, .count = 7, .hint = "IOSQE_???" };

const struct names cqe_flags = { (const struct constant[]){
	{ 0x1, "IORING_CQE_F_BUFFER" }, { 0x2, "IORING_CQE_F_MORE" },
	{ 0x4, "IORING_CQE_F_SOCK_NONEMPTY" }, { 0x8, "IORING_CQE_F_NOTIF" },
	{ 0x10, "IORING_CQE_F_BUF_MORE" }, { 0x20, "IORING_CQE_F_SKIP" },
	{ 0x8000, "IORING_CQE_F_32" },
}, .count = 7, .hint = "IORING_CQE_F_???" };

const struct names ring_fsync_flags = { (const struct constant[]){
	{ 0x1, "IORING_FSYNC_DATASYNC" },
}, .count = 1, .hint = "IORING_FSYNC_???" };

const struct names ring_poll_flags = { (const struct constant[]){
	{ 0x1, "IORING_POLL_ADD_MULTI" }, { 0x2, "IORING_POLL_UPDATE_EVENTS" },
	{ 0x4, "IORING_POLL_UPDATE_USER_DATA" }, { 0x8, "IORING_POLL_ADD_LEVEL" },
}, .count = 4, .hint = "IORING_POLL_???" };

const struct names ring_timeout_flags = { (const struct constant[]){
	{ 0x1, "IORING_TIMEOUT_ABS" }, { 0x2, "IORING_TIMEOUT_UPDATE" },
	{ 0x4, "IORING_TIMEOUT_BOOTTIME" }, { 0x8, "IORING_TIMEOUT_REALTIME" },
	{ 0x10, "IORING_LINK_TIMEOUT_UPDATE" }, { 0x20, "IORING_TIMEOUT_ETIME_SUCCESS" },
	{ 0x40, "IORING_TIMEOUT_MULTISHOT" }, { 0x80, "IORING_TIMEOUT_IMMEDIATE_ARG" },
}, .count = 8, .hint = "IORING_TIMEOUT_???" };

const struct names ring_cancel_flags = { (const struct constant[]){
	{ 0x1, "IORING_ASYNC_CANCEL_ALL" }, { 0x2, "IORING_ASYNC_CANCEL_FD" },
	{ 0x4, "IORING_ASYNC_CANCEL_ANY" }, { 0x8, "IORING_ASYNC_CANCEL_FD_FIXED" },
	{ 0x10, "IORING_ASYNC_CANCEL_USERDATA" }, { 0x20, "IORING_ASYNC_CANCEL_OP" },
}, .count = 6, .hint = "IORING_ASYNC_CANCEL_???" };

const struct names ring_messages = { (const struct constant[]){
	{ 0x0, "IORING_MSG_DATA" }, { 0x1, "IORING_MSG_SEND_FD" },
}, .count = 2, .hint = "IORING_MSG_???" };

const struct names ring_opcodes = { (const struct constant[]){
	{ 0x0, "IORING_OP_NOP" }, { 0x1, "IORING_OP_READV" }, { 0x2, "IORING_OP_WRITEV" },
	{ 0x3, "IORING_OP_FSYNC" }, { 0x4, "IORING_OP_READ_FIXED" },
	{ 0x5, "IORING_OP_WRITE_FIXED" }, { 0x6, "IORING_OP_POLL_ADD" },
	{ 0x7, "IORING_OP_POLL_REMOVE" }, { 0x8, "IORING_OP_SYNC_FILE_RANGE" },
	{ 0x9, "IORING_OP_SENDMSG" }, { 0xa, "IORING_OP_RECVMSG" }, { 0xb, "IORING_OP_TIMEOUT" },
	{ 0xc, "IORING_OP_TIMEOUT_REMOVE" }, { 0xd, "IORING_OP_ACCEPT" },
	{ 0xe, "IORING_OP_ASYNC_CANCEL" }, { 0xf, "IORING_OP_LINK_TIMEOUT" },
	{ 0x10, "IORING_OP_CONNECT" }, { 0x11, "IORING_OP_FALLOCATE" },
	{ 0x12, "IORING_OP_OPENAT" }, { 0x13, "IORING_OP_CLOSE" },
	{ 0x14, "IORING_OP_FILES_UPDATE" }, { 0x15, "IORING_OP_STATX" }, { 0x16, "IORING_OP_READ" },
	{ 0x17, "IORING_OP_WRITE" }, { 0x18, "IORING_OP_FADVISE" }, { 0x19, "IORING_OP_MADVISE" },
	{ 0x1a, "IORING_OP_SEND" }, { 0x1b, "IORING_OP_RECV" }, { 0x1c, "IORING_OP_OPENAT2" },
	{ 0x1d, "IORING_OP_EPOLL_CTL" }, { 0x1e, "IORING_OP_SPLICE" },
	{ 0x1f, "IORING_OP_PROVIDE_BUFFERS" }, { 0x20, "IORING_OP_REMOVE_BUFFERS" },
	{ 0x21, "IORING_OP_TEE" }, { 0x22, "IORING_OP_SHUTDOWN" }, { 0x23, "IORING_OP_RENAMEAT" },
	{ 0x24, "IORING_OP_UNLINKAT" }, { 0x25, "IORING_OP_MKDIRAT" },
	{ 0x26, "IORING_OP_SYMLINKAT" }, { 0x27, "IORING_OP_LINKAT" },
	{ 0x28, "IORING_OP_MSG_RING" }, { 0x29, "IORING_OP_FSETXATTR" },
	{ 0x2a, "IORING_OP_SETXATTR" }, { 0x2b, "IORING_OP_FGETXATTR" },
	{ 0x2c, "IORING_OP_GETXATTR" }, { 0x2d, "IORING_OP_SOCKET" },
	{ 0x2e, "IORING_OP_URING_CMD" }, { 0x2f, "IORING_OP_SEND_ZC" },
	{ 0x30, "IORING_OP_SENDMSG_ZC" }, { 0x31, "IORING_OP_READ_MULTISHOT" },
	{ 0x32, "IORING_OP_WAITID" }, { 0x33, "IORING_OP_FUTEX_WAIT" },
	{ 0x34, "IORING_OP_FUTEX_WAKE" }, { 0x35, "IORING_OP_FUTEX_WAITV" },
	{ 0x36, "IORING_OP_FIXED_FD_INSTALL" }, { 0x37, "IORING_OP_FTRUNCATE" },
	{ 0x38, "IORING_OP_BIND" }, { 0x39, "IORING_OP_LISTEN" }, { 0x3a, "IORING_OP_RECV_ZC" },
	{ 0x3b, "IORING_OP_EPOLL_WAIT" }, { 0x3c, "IORING_OP_READV_FIXED" },
	{ 0x3d, "IORING_OP_WRITEV_FIXED" }, { 0x3e, "IORING_OP_PIPE" },
	{ 0x3f, "IORING_OP_NOP128" }, { 0x40, "IORING_OP_URING_CMD128" },
}, .count = 65, .hint = "IORING_OP_???" };

const struct names ring_opcode_numbers = { (const struct constant[]){
	{ 0x0, "IORING_OP_NOP" },
}, .count = 1, .hint = "IORING_OP_???", .decimal = true, .others = &ring_opcodes };

const struct names ring_attribute_opcodes = { (const struct constant[]){
	{ 0x1, "IORING_OP_READV" }, { 0x4, "IORING_OP_READ_FIXED" }, { 0x16, "IORING_OP_READ" },
	{ 0x31, "IORING_OP_READ_MULTISHOT" }, { 0x3c, "IORING_OP_READV_FIXED" },
	{ 0x2, "IORING_OP_WRITEV" }, { 0x5, "IORING_OP_WRITE_FIXED" }, { 0x17, "IORING_OP_WRITE" },
	{ 0x3d, "IORING_OP_WRITEV_FIXED" }, { 0x9, "IORING_OP_SENDMSG" },
	{ 0x1a, "IORING_OP_SEND" }, { 0x2f, "IORING_OP_SEND_ZC" }, { 0xa, "IORING_OP_RECVMSG" },
	{ 0x1b, "IORING_OP_RECV" }, { 0x3a, "IORING_OP_RECV_ZC" },
}, .count = 15 };

const struct names ring_probe_flags = { (const struct constant[]){
	{ 0x1, "IO_URING_OP_SUPPORTED" },
}, .count = 1, .hint = "IO_URING_OP_???" };

const struct names ring_register_flags = { (const struct constant[]){
	{ 0x80000000, "IORING_REGISTER_USE_REGISTERED_RING" },
}, .count = 1 };

const struct names ring_restrictions = { (const struct constant[]){
	{ 0x0, "IORING_RESTRICTION_REGISTER_OP" }, { 0x1, "IORING_RESTRICTION_SQE_OP" },
	{ 0x2, "IORING_RESTRICTION_SQE_FLAGS_ALLOWED" },
	{ 0x3, "IORING_RESTRICTION_SQE_FLAGS_REQUIRED" },
}, .count = 4, .hint = "IORING_RESTRICTION_???" };

const struct names ring_resource_flags = { (const struct constant[]){
	{ 0x1, "IORING_RSRC_REGISTER_SPARSE" },
}, .count = 1, .hint = "IORING_RSRC_REGISTER_???" };

const struct names ring_file_markers = { (const struct constant[]){
	{ 0xfffffffe, "IORING_REGISTER_FILES_SKIP" },
}, .count = 1, .decimal = true };

const struct names ring_worker_kinds = { (const struct constant[]){
	{ 0x0, "IO_WQ_BOUND" }, { 0x1, "IO_WQ_UNBOUND" },
}, .count = 2, .hint = "IO_WQ_???" };

const struct names ring_napi_operations = { (const struct constant[]){
	{ 0x0, "IO_URING_NAPI_REGISTER_OP" }, { 0x1, "IO_URING_NAPI_STATIC_ADD_ID" },
	{ 0x2, "IO_URING_NAPI_STATIC_DEL_ID" },
}, .count = 3, .hint = "IO_URING_NAPI_???" };

const struct names ring_napi_strategies = { (const struct constant[]){
	{ 0x0, "IO_URING_NAPI_TRACKING_DYNAMIC" }, { 0x1, "IO_URING_NAPI_TRACKING_STATIC" },
	{ 0xff, "IO_URING_NAPI_TRACKING_INACTIVE" },
}, .count = 3, .hint = "IO_URING_NAPI_TRACKING_???" };

const struct names ring_clone_flags = { (const struct constant[]){
	{ 0x1, "IORING_REGISTER_SRC_REGISTERED" }, { 0x2, "IORING_REGISTER_DST_REPLACE" },
}, .count = 2, .hint = "IORING_REGISTER_???" };

const struct names ring_region_flags = { (const struct constant[]){
	{ 0x1, "IORING_MEM_REGION_REG_WAIT_ARG" },
}, .count = 1, .hint = "IORING_MEM_REGION_REG_???" };

const struct names ring_queries = { (const struct constant[]){
	{ 0x0, "IO_URING_QUERY_OPCODES" }, { 0x1, "IO_URING_QUERY_ZCRX" },
	{ 0x2, "IO_URING_QUERY_SCQ" }, { 0x3, "IO_URING_QUERY_ZCRX_EVENT" },
}, .count = 4, .hint = "IO_URING_QUERY_???" };

const struct names ring_accept_flags = { (const struct constant[]){
	{ 0x1, "IORING_ACCEPT_MULTISHOT" }, { 0x2, "IORING_ACCEPT_DONTWAIT" },
	{ 0x4, "IORING_ACCEPT_POLL_FIRST" },
}, .count = 3, .hint = "IORING_ACCEPT_???" };

const struct names ring_transfer_flags = { (const struct constant[]){
	{ 0x1, "IORING_RECVSEND_POLL_FIRST" }, { 0x2, "IORING_RECV_MULTISHOT" },
	{ 0x4, "IORING_RECVSEND_FIXED_BUF" }, { 0x8, "IORING_SEND_ZC_REPORT_USAGE" },
	{ 0x10, "IORING_RECVSEND_BUNDLE" }, { 0x20, "IORING_SEND_VECTORIZED" },
}, .count = 6, .hint = "IORING_RECVSEND_???" };

const struct names ring_nop_flags = { (const struct constant[]){
	{ 0x1, "IORING_NOP_INJECT_RESULT" }, { 0x2, "IORING_NOP_FILE" },
	{ 0x4, "IORING_NOP_FIXED_FILE" }, { 0x8, "IORING_NOP_FIXED_BUFFER" },
	{ 0x10, "IORING_NOP_TW" }, { 0x20, "IORING_NOP_CQE32" },
}, .count = 6, .hint = "IORING_NOP_???" };

const struct names ring_message_flags = { (const struct constant[]){
	{ 0x1, "IORING_MSG_RING_CQE_SKIP" }, { 0x2, "IORING_MSG_RING_FLAGS_PASS" },
}, .count = 2, .hint = "IORING_MSG_RING_???" };

const struct names ring_install_flags = { (const struct constant[]){
	{ 0x1, "IORING_FIXED_FD_NO_CLOEXEC" },
}, .count = 1, .hint = "IORING_FIXED_FD_???" };

const struct names ring_attribute_flags = { (const struct constant[]){
	{ 0x1, "IORING_RW_ATTR_FLAG_PI" },
}, .count = 1, .hint = "IORING_RW_ATTR_FLAG_???" };

const struct names ring_socket_commands = { (const struct constant[]){
	{ 0x0, "SOCKET_URING_OP_SIOCINQ" }, { 0x1, "SOCKET_URING_OP_SIOCOUTQ" },
	{ 0x2, "SOCKET_URING_OP_GETSOCKOPT" }, { 0x3, "SOCKET_URING_OP_SETSOCKOPT" },
	{ 0x4, "SOCKET_URING_OP_TX_TIMESTAMP" }, { 0x5, "SOCKET_URING_OP_GETSOCKNAME" },
}, .count = 6, .hint = "SOCKET_URING_OP_???", .decimal = true };

const struct names zcrx_register_flags = { (const struct constant[]){
	{ 0x1, "ZCRX_REG_IMPORT" }, { 0x2, "ZCRX_REG_NODEV" },
}, .count = 2, .hint = "ZCRX_REG_???" };

const struct names zcrx_area_flags = { (const struct constant[]){
	{ 0x1, "IORING_ZCRX_AREA_DMABUF" },
}, .count = 1, .hint = "IORING_ZCRX_AREA_???" };

const struct names zcrx_controls = { (const struct constant[]){
	{ 0x0, "ZCRX_CTRL_FLUSH_RQ" }, { 0x1, "ZCRX_CTRL_EXPORT" }, { 0x2, "ZCRX_CTRL_ARM_EVENT" },
}, .count = 3, .hint = "ZCRX_CTRL_???" };

const struct names zcrx_events = { (const struct constant[]){
	{ 0x0, "ZCRX_EVENT_ALLOC_FAIL" }, { 0x1, "ZCRX_EVENT_COPY" },
}, .count = 2, .hint = "ZCRX_EVENT_???" };

const struct names aio_commands = { (const struct constant[]){
	{ 0x0, "IOCB_CMD_PREAD" }, { 0x1, "IOCB_CMD_PWRITE" }, { 0x2, "IOCB_CMD_FSYNC" },
	{ 0x3, "IOCB_CMD_FDSYNC" }, { 0x5, "IOCB_CMD_POLL" }, { 0x6, "IOCB_CMD_NOOP" },
	{ 0x7, "IOCB_CMD_PREADV" }, { 0x8, "IOCB_CMD_PWRITEV" }, { 0x4, "IOCB_CMD_PREADX" },
}, .count = 9, .hint = "IOCB_CMD_???", .decimal = true };

const struct names aio_flags = { (const struct constant[]){
	{ 0x1, "IOCB_FLAG_RESFD" }, { 0x2, "IOCB_FLAG_IOPRIO" },
}, .count = 2, .hint = "IOCB_FLAG_???" };
