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

#define PARAMETERS(second)                                                                    \
	STRUCT({ "key_id", ENUM(key_ids) }, { "in_len", &type_uint }, { second, &type_uint }, \
	       { "__spare", ELEMENTS(&type_xint, 7), FIELD_NONZERO })
#define OPERATION(parameters, ...)                                                              \
	{                                                                                       \
		{ "params", IN(parameters) }, { "info", &type_string },                         \
			{ "in", &type_bytes, .count = FROM_ARG(1), .count_at = 4 }, __VA_ARGS__ \
	}
#define TRANSFORMATION \
	OPERATION(&transformation, { "out", &type_bytes, AT_EXIT, .count = FROM_RESULT })

static const struct type transformation = PARAMETERS("out_len");
static const struct type verification = PARAMETERS("in2_len");

static const struct type exchange = STRUCT({ "private", ENUM(key_ids) }, { "prime", ENUM(key_ids) },
					   { "base", ENUM(key_ids) });

static const struct type derivation = STRUCT({ "hashname", &type_string },
					     { "otherinfo", &type_optional_bytes },
					     { "otherinfolen", &type_uint, FIELD_COUNT },
					     { "__spare", ELEMENTS(&type_xint, 8), FIELD_NONZERO });

static const struct type key_abilities =
	STRUCT({ "supported_ops", FLAGS(key_operations) }, { "key_size", &type_uint },
	       { "max_data_size", &type_u16 }, { "max_sig_size", &type_u16 },
	       { "max_enc_size", &type_u16 }, { "max_dec_size", &type_u16 },
	       { "__spare", ELEMENTS(&type_xint, 10), FIELD_NONZERO });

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
	{ KEYCTL_DH_COMPUTE,
	  { { "params", IN(&exchange) }, ANSWER(&type_bytes), { "kdf", IN(&derivation) } } },
	{ KEYCTL_PKEY_QUERY,
	  { KEY,
	    { "reserved", &type_xlong },
	    { "info", &type_string },
	    { "result", OUT(&key_abilities) } } },
	{ KEYCTL_PKEY_ENCRYPT, TRANSFORMATION },
	{ KEYCTL_PKEY_DECRYPT, TRANSFORMATION },
	{ KEYCTL_PKEY_SIGN, TRANSFORMATION },
	{ KEYCTL_PKEY_VERIFY,
	  OPERATION(&verification, { "in2", &type_bytes, .count = FROM_ARG(1), .count_at = 8 }) },
	{ KEYCTL_RESTRICT_KEYRING,
	  { KEYRING, { "type", &type_string }, { "restriction", &type_string } } },
	{ KEYCTL_MOVE,
	  { KEY,
	    { "from", ENUM(key_ids) },
	    { "to", ENUM(key_ids) },
	    { "flags", FLAGS(key_move_flags) } } },
	{ KEYCTL_CAPABILITIES,
	  { { "buffer", &type_key_capabilities, AT_EXIT, .count = FROM_RESULT,
	      .room = FROM_ARG(2) },
	    { "buflen", &type_ulong } } },
};

const struct selector keyctl_selector = SELECTOR(0, 1, ~0U, keyctl_variants);
