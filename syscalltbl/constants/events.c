/* Flags of the fds that deliver events. */
#include <linux/eventpoll.h>
#include <linux/fanotify.h>
#include <linux/inotify.h>
#include <linux/poll.h>
#include <linux/userfaultfd.h>

#include "define.h"

/* clang-format off */
const struct names poll_events = {
	LIST(N(POLLIN), N(POLLPRI), N(POLLOUT), N(POLLERR), N(POLLHUP), N(POLLNVAL), N(POLLRDNORM),
	     N(POLLRDBAND), N(POLLWRNORM), N(POLLWRBAND), N(POLLMSG), N(POLLREMOVE), N(POLLRDHUP),
	     N(POLL_BUSY_LOOP)),
	.hint = "POLL???",
};

const struct names epoll_events = {
	LIST(N(EPOLLIN), N(EPOLLPRI), N(EPOLLOUT), N(EPOLLERR), N(EPOLLHUP), N(EPOLLNVAL),
	     N(EPOLLRDNORM), N(EPOLLRDBAND), N(EPOLLWRNORM), N(EPOLLWRBAND), N(EPOLLMSG),
	     N(EPOLLRDHUP), N(EPOLLEXCLUSIVE), N(EPOLLWAKEUP), N(EPOLLONESHOT), N(EPOLLET)),
	.hint = "EPOLL???",
};

const struct names epoll_flags = { LIST(N(EPOLL_CLOEXEC)), .hint = "EPOLL_???" };

const struct names epoll_ops = {
	LIST(N(EPOLL_CTL_ADD), N(EPOLL_CTL_DEL), N(EPOLL_CTL_MOD)),
	.hint = "EPOLL_CTL_???",
};

const struct names eventfd_flags = {
	LIST({ 1, "EFD_SEMAPHORE" }, { 0x80000, "EFD_CLOEXEC" }, { 0x800, "EFD_NONBLOCK" }),
	.hint = "EFD_???",
};

const struct names signalfd_flags = {
	LIST({ 0x80000, "SFD_CLOEXEC" }, { 0x800, "SFD_NONBLOCK" }),
	.hint = "SFD_???",
};

const struct names timerfd_flags = {
	LIST({ 1, "TFD_TIMER_ABSTIME" }, { 2, "TFD_TIMER_CANCEL_ON_SET" },
	     { 0x80000, "TFD_CLOEXEC" }, { 0x800, "TFD_NONBLOCK" }),
	.hint = "TFD_???",
};

const struct names inotify_flags = { LIST(N(IN_NONBLOCK), N(IN_CLOEXEC)), .hint = "IN_???" };

const struct names inotify_events = {
	LIST(N(IN_ACCESS), N(IN_MODIFY), N(IN_ATTRIB), N(IN_CLOSE_WRITE), N(IN_CLOSE_NOWRITE),
	     N(IN_OPEN), N(IN_MOVED_FROM), N(IN_MOVED_TO), N(IN_CREATE), N(IN_DELETE),
	     N(IN_DELETE_SELF), N(IN_MOVE_SELF), N(IN_UNMOUNT), N(IN_Q_OVERFLOW), N(IN_IGNORED),
	     N(IN_ONLYDIR), N(IN_DONT_FOLLOW), N(IN_EXCL_UNLINK), N(IN_MASK_CREATE), N(IN_MASK_ADD),
	     N(IN_ISDIR), N(IN_ONESHOT)),
	.hint = "IN_???",
};

const struct names fanotify_init_flags = {
	LIST(IN_FIELD(0xc, FAN_CLASS_NOTIF), N(FAN_CLASS_CONTENT), N(FAN_CLASS_PRE_CONTENT),
	     N(FAN_CLOEXEC), N(FAN_NONBLOCK), N(FAN_UNLIMITED_QUEUE), N(FAN_UNLIMITED_MARKS),
	     N(FAN_ENABLE_AUDIT), { 0x80, "FAN_REPORT_PIDFD" }, N(FAN_REPORT_TID), N(FAN_REPORT_FID),
	     N(FAN_REPORT_DIR_FID), N(FAN_REPORT_NAME), { 0x1000, "FAN_REPORT_TARGET_FID" },
	     { 0x2000, "FAN_REPORT_FD_ERROR" }, { 0x4000, "FAN_REPORT_MNT" }),
	.hint = "FAN_???",
};

const struct names fanotify_mark_flags = {
	LIST(N(FAN_MARK_ADD), N(FAN_MARK_REMOVE), N(FAN_MARK_FLUSH), N(FAN_MARK_FILESYSTEM),
	     N(FAN_MARK_DONT_FOLLOW), N(FAN_MARK_ONLYDIR), { 0x110, "FAN_MARK_MNTNS" },
	     N(FAN_MARK_MOUNT), N(FAN_MARK_IGNORED_MASK), N(FAN_MARK_IGNORED_SURV_MODIFY),
	     { 0x400, "FAN_MARK_IGNORE" }, { 0x200, "FAN_MARK_EVICTABLE" }),
	.hint = "FAN_MARK_???",
};

const struct names fanotify_events = {
	LIST(N(FAN_ACCESS), N(FAN_MODIFY), N(FAN_ATTRIB), N(FAN_CLOSE_WRITE), N(FAN_CLOSE_NOWRITE),
	     N(FAN_OPEN), N(FAN_MOVED_FROM), N(FAN_MOVED_TO), N(FAN_CREATE), N(FAN_DELETE),
	     N(FAN_DELETE_SELF), N(FAN_MOVE_SELF), N(FAN_OPEN_EXEC), N(FAN_Q_OVERFLOW),
	     { 0x8000, "FAN_FS_ERROR" }, N(FAN_OPEN_PERM), N(FAN_ACCESS_PERM), N(FAN_OPEN_EXEC_PERM),
	     { 0x80000, "FAN_DIR_MODIFY" }, { 0x100000, "FAN_PRE_ACCESS" },
	     { 0x1000000, "FAN_MNT_ATTACH" }, { 0x2000000, "FAN_MNT_DETACH" },
	     N(FAN_EVENT_ON_CHILD), { 0x10000000, "FAN_RENAME" }, N(FAN_ONDIR)),
	.hint = "FAN_???",
};

const struct names userfaultfd_flags = {
	LIST(N(UFFD_USER_MODE_ONLY), N(O_NONBLOCK), N(O_CLOEXEC)),
	.hint = "UFFD_???",
};
