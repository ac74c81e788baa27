/* The sub-rows of seccomp, Landlock and keyctl. */
#include <linux/keyctl.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>

#include "../rows.h"

/* Newer than our oldest headers. */
enum { ASK_FOR_ERRATA = 2, RULE_FOR_PORT = 2 };

#define FILTER                                    \
	{ "flags", FLAGS(seccomp_filter_flags) }, \
	{                                         \
		"args", IN(&type_seccomp_filter)  \
	}

static const struct variant listener_variants[] = {
	{ SECCOMP_FILTER_FLAG_NEW_LISTENER, { FILTER }, RET_CLOEXEC_FD },
};

static const struct selector listener_selector = SELECTOR(1, 1, SECCOMP_FILTER_FLAG_NEW_LISTENER,
							  listener_variants);

static const struct variant seccomp_variants[] = {
	{ SECCOMP_SET_MODE_FILTER, { FILTER }, .selector = &listener_selector },
	{ SECCOMP_GET_ACTION_AVAIL,
	  { { "flags", &type_xint }, { "args", IN(ENUM(seccomp_actions)) } } },
	{ SECCOMP_GET_NOTIF_SIZES,
	  { { "flags", &type_xint }, { "args", OUT(&type_seccomp_sizes) } } },
};

const struct selector seccomp_selector = SELECTOR(0, 1, ~0U, seccomp_variants);

#define QUESTION { { "flags", FLAGS(landlock_ruleset_flags) } }, RET_NUMBER

static const struct variant ruleset_variants[] = {
	{ LANDLOCK_CREATE_RULESET_VERSION, QUESTION },
	{ ASK_FOR_ERRATA, QUESTION },
};

const struct selector landlock_ruleset_selector = SELECTOR(2, 2, ~0U, ruleset_variants);

#define RULE(type)                                          \
	{                                                   \
		{ "rule_attr", IN(type) },                  \
		{                                           \
			"flags", FLAGS(landlock_rule_flags) \
		}                                           \
	}

static const struct variant rule_variants[] = {
	{ LANDLOCK_RULE_PATH_BENEATH, RULE(&type_landlock_path) },
	{ RULE_FOR_PORT, RULE(&type_landlock_port) },
};

const struct selector landlock_rule_selector = SELECTOR(1, 2, ~0U, rule_variants);

#define KEY                          \
	{                            \
		"key", ENUM(key_ids) \
	}
#define KEYRING                          \
	{                                \
		"keyring", ENUM(key_ids) \
	}
#define PAYLOAD                                           \
	{ "payload", &type_bytes, .count = FROM_ARG(3) }, \
	{                                                 \
		"plen", &type_ulong                       \
	}
#define ANSWER(type)                                                            \
	{ "buffer", type, AT_EXIT, .count = FROM_RESULT, .room = FROM_ARG(3) }, \
	{                                                                       \
		"buflen", &type_ulong                                           \
	}

static const struct variant keyctl_variants[] = {
	{ KEYCTL_GET_KEYRING_ID, { KEY, { "create", &type_int } } },
	{ KEYCTL_JOIN_SESSION_KEYRING, { { "name", &type_string } } },
	{ KEYCTL_UPDATE, { KEY, PAYLOAD } },
	{ KEYCTL_REVOKE, { KEY } },
	{ KEYCTL_CHOWN, { KEY, { "uid", &type_uid }, { "gid", &type_uid } } },
	{ KEYCTL_SETPERM, { KEY, { "perm", FLAGS(key_permissions) } } },
	{ KEYCTL_DESCRIBE, { KEY, ANSWER(&type_text) } },
	{ KEYCTL_CLEAR, { KEYRING } },
	{ KEYCTL_LINK, { KEY, KEYRING } },
	{ KEYCTL_UNLINK, { KEY, KEYRING } },
	{ KEYCTL_SEARCH,
	  { KEY, { "type", &type_string }, { "description", &type_string }, KEYRING } },
	{ KEYCTL_READ, { KEY, ANSWER(&type_bytes) } },
	{ KEYCTL_INSTANTIATE, { KEY, PAYLOAD, KEYRING } },
	{ KEYCTL_NEGATE, { KEY, { "timeout", &type_uint }, KEYRING } },
	{ KEYCTL_SET_REQKEY_KEYRING, { { "default", ENUM(default_keyrings) } } },
	{ KEYCTL_SET_TIMEOUT, { KEY, { "timeout", &type_uint } } },
	{ KEYCTL_ASSUME_AUTHORITY, { KEY } },
	{ KEYCTL_GET_SECURITY, { KEY, ANSWER(&type_text) } },
	{ KEYCTL_SESSION_TO_PARENT },
	{ KEYCTL_REJECT, { KEY, { "timeout", &type_uint }, { "error", &type_errno }, KEYRING } },
	{ KEYCTL_INSTANTIATE_IOV,
	  { KEY,
	    { "iov", &type_iovec, .count = FROM_ARG(3) },
	    { "iovcnt", &type_ulong },
	    KEYRING } },
	{ KEYCTL_INVALIDATE, { KEY } },
	{ KEYCTL_GET_PERSISTENT, { { "uid", &type_uid }, KEYRING } },
};

const struct selector keyctl_selector = SELECTOR(0, 1, ~0U, keyctl_variants);
