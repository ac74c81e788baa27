/* The sub-rows of fcntl, epoll_ctl, fsconfig, mknod and quotactl. */
#include <linux/eventpoll.h>
#include <linux/fcntl.h>
#include <linux/mount.h>
#include <linux/quota.h>
#include <linux/stat.h>

#include "../rows.h"

/* Commands that only i386's headers have, and those that are newer than ours. */
enum {
	GET_LOCK64 = 12,
	SET_LOCK64,
	SET_LOCK64_WAIT,
	DUPFD_QUERY = 1027,
	GET_DELEGATION = 1039,
	SET_DELEGATION
};

#define ARG(...)                           \
	{                                  \
		{                          \
			"arg", __VA_ARGS__ \
		}                          \
	}

static const struct variant fcntl_variants[] = {
	{ F_DUPFD, ARG(&type_long), RET_FD, ACT_DUP },
	{ F_DUPFD_CLOEXEC, ARG(&type_long), RET_CLOEXEC_FD, ACT_DUP },
	{ DUPFD_QUERY, ARG(&type_fd) },
	{ F_GETFD, .result = &type_fd_flags_result },
	{ F_SETFD, ARG(FLAGS(fd_flags), AS(FLAGS)), .action = ACT_SET_FD_FLAGS },
	{ F_GETFL, .result = &type_status_flags_result },
	{ F_SETFL, ARG(&type_open_flags) },
	{ F_GETLK, ARG(OUT(&type_held_flock)) },
	{ F_SETLK, ARG(IN(&type_flock)), .action = ACT_LOCK },
	{ F_SETLKW, ARG(IN(&type_flock)), .action = ACT_LOCK },
	{ GET_LOCK64, ARG(OUT(&type_held_flock64)) },
	{ SET_LOCK64, ARG(IN(&type_flock64)), .action = ACT_LOCK },
	{ SET_LOCK64_WAIT, ARG(IN(&type_flock64)), .action = ACT_LOCK },
	{ F_OFD_GETLK, ARG(OUT(&type_held_flock64)) },
	{ F_OFD_SETLK, ARG(IN(&type_flock64)), .action = ACT_LOCK },
	{ F_OFD_SETLKW, ARG(IN(&type_flock64)), .action = ACT_LOCK },
	{ F_GETOWN, .result = RET_PID },
	{ F_SETOWN, ARG(&type_pid) },
	{ F_GETOWN_EX, ARG(OUT(&type_file_owner)) },
	{ F_SETOWN_EX, ARG(IN(&type_file_owner)) },
	{ F_GETSIG, .result = &type_signal_result },
	{ F_SETSIG, ARG(&type_signo) },
	{ F_GETLEASE, .result = &type_lease_result },
	{ F_SETLEASE, ARG(ENUM(lock_types)) },
	{ F_NOTIFY, ARG(FLAGS(notify_events)) },
	{ F_GETPIPE_SZ },
	{ F_SETPIPE_SZ, ARG(&type_long) },
	{ F_GET_SEALS, .result = &type_seals_result },
	{ F_ADD_SEALS, ARG(FLAGS(seals)) },
	{ F_GET_RW_HINT, ARG(OUT(ENUM_OF(8, write_hints))) },
	{ F_SET_RW_HINT, ARG(IN(ENUM_OF(8, write_hints))) },
	{ F_GET_FILE_RW_HINT, ARG(OUT(ENUM_OF(8, write_hints))) },
	{ F_SET_FILE_RW_HINT, ARG(IN(ENUM_OF(8, write_hints))) },
	{ GET_DELEGATION, ARG(OUT(&type_delegation)) },
	{ SET_DELEGATION, ARG(IN(&type_delegation)) },
};

const struct selector fcntl_selector = SELECTOR(1, 2, ~0U, fcntl_variants);

static const struct variant epoll_ctl_variants[] = {
	{ EPOLL_CTL_DEL, { { "event", &type_address } } },
};

const struct selector epoll_ctl_selector = SELECTOR(1, 3, ~0U, epoll_ctl_variants);

#define SETTING_MAX 256
#define SETTING(aux, ...)                                                       \
	{                                                                       \
		{ "key", SHORT_STRING(SETTING_MAX) }, { "value", __VA_ARGS__ }, \
		{                                                               \
			"aux", aux                                              \
		}                                                               \
	}

static const struct variant fsconfig_variants[] = {
	{ FSCONFIG_SET_FLAG, SETTING(&type_int, &type_address) },
	{ FSCONFIG_SET_STRING, SETTING(&type_int, SHORT_STRING(SETTING_MAX)) },
	{ FSCONFIG_SET_BINARY, SETTING(&type_int, &type_setting_bytes, .count = FROM_ARG(4)) },
	{ FSCONFIG_SET_PATH, SETTING(&type_dirfd, &type_path, .dir = FROM_ARG(4)) },
	{ FSCONFIG_SET_PATH_EMPTY, SETTING(&type_dirfd, &type_path, .dir = FROM_ARG(4)) },
	{ FSCONFIG_SET_FD, SETTING(&type_fd, &type_address) },
};

const struct selector fsconfig_selector = SELECTOR(1, 2, ~0U, fsconfig_variants);

static const struct variant device_variants[] = {
	{ S_IFCHR, { { "dev", &type_device } } },
	{ S_IFBLK, { { "dev", &type_device } } },
};

const struct selector mknod_selector = SELECTOR(1, 2, S_IFMT, device_variants);
const struct selector mknodat_selector = SELECTOR(2, 3, S_IFMT, device_variants);

#define QUOTA(command) ((u32)(command) << SUBCMDSHIFT)
#define UNUSED_ID                               \
	{                                       \
		"id", &type_uid, .hidden = true \
	}

#define FOR_ALL(...)                        \
	{                                   \
		UNUSED_ID,                  \
		{                           \
			"addr", __VA_ARGS__ \
		}                           \
	}
#define FOR_ONE(...)                        \
	{                                   \
		{ "id", &type_uid },        \
		{                           \
			"addr", __VA_ARGS__ \
		}                           \
	}

static const struct variant quotactl_variants[] = {
	{ QUOTA(Q_SYNC) },
	{ QUOTA(Q_QUOTAON), { { "id", ENUM(quota_formats) }, { "addr", &type_name } } },
	{ QUOTA(Q_QUOTAOFF) },
	{ QUOTA(Q_GETFMT), FOR_ALL(OUT(ENUM(quota_formats))) },
	{ QUOTA(Q_GETINFO), FOR_ALL(OUT(&type_quota_info)) },
	{ QUOTA(Q_SETINFO), FOR_ALL(IN(&type_quota_info)) },
	{ QUOTA(Q_GETQUOTA), FOR_ONE(OUT(&type_quota)) },
	{ QUOTA(Q_GETNEXTQUOTA), FOR_ONE(OUT(&type_next_quota)) },
	{ QUOTA(Q_SETQUOTA), FOR_ONE(IN(&type_quota)) },
	{ QUOTA(K_Q_XQUOTAON), FOR_ALL(IN(FLAGS(xfs_quota_states))) },
	{ QUOTA(K_Q_XQUOTAOFF), FOR_ALL(IN(FLAGS(xfs_quota_states))) },
	{ QUOTA(K_Q_XQUOTARM), FOR_ALL(IN(FLAGS(xfs_quota_types))) },
	{ QUOTA(K_Q_XQUOTASYNC) },
	{ QUOTA(K_Q_XGETQUOTA), FOR_ONE(OUT(&type_xfs_quota)) },
	{ QUOTA(K_Q_XGETNEXTQUOTA), FOR_ONE(OUT(&type_xfs_quota)) },
	{ QUOTA(K_Q_XSETQLIM), FOR_ONE(IN(&type_xfs_quota)) },
	{ QUOTA(K_Q_XGETQSTAT), FOR_ALL(OUT(&type_xfs_quota_state)) },
	{ QUOTA(K_Q_XGETQSTATV), FOR_ALL(OUT(&type_xfs_quota_state2)) },
};

const struct selector quotactl_selector = SELECTOR(0, 2, ~SUBCMDMASK, quotactl_variants);
const struct selector quotactl_fd_selector = SELECTOR(1, 2, ~SUBCMDMASK, quotactl_variants);
