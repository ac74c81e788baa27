/* The netlink protocols of audit, IPsec, SELinux and the crypto API. */
#include "netlink.h"

#define CRYPTO_NAME(name)       \
	{                       \
		name, CHARS(64) \
	}

const struct netlink_protocol audit_protocol = { K_NETLINK_AUDIT, ENUM_OF(2, audit_types) };

static const struct names *xfrm_flags(u16 type)
{
	static const struct request_kinds kinds = {
		TYPE_BIT(K_XFRM_MSG_NEWSA) | TYPE_BIT(K_XFRM_MSG_NEWPOLICY) |
			TYPE_BIT(K_XFRM_MSG_NEWAE) | TYPE_BIT(K_XFRM_MSG_NEWSADINFO) |
			TYPE_BIT(K_XFRM_MSG_NEWSPDINFO),
		TYPE_BIT(K_XFRM_MSG_GETSA) | TYPE_BIT(K_XFRM_MSG_GETPOLICY) |
			TYPE_BIT(K_XFRM_MSG_GETAE) | TYPE_BIT(K_XFRM_MSG_GETSADINFO) |
			TYPE_BIT(K_XFRM_MSG_GETSPDINFO),
		TYPE_BIT(K_XFRM_MSG_DELSA) | TYPE_BIT(K_XFRM_MSG_DELPOLICY)
	};

	return request_flags(&kinds, type);
}

const struct netlink_protocol xfrm_protocol = { K_NETLINK_XFRM, ENUM_OF(2, xfrm_types),
						xfrm_flags };

static const struct layout selinux_body =
	CHOSEN(KEY_TYPE, NULL, CASE(K_SELNL_MSG_SETENFORCE, RECORD({ "val", &type_int })),
	       CASE(K_SELNL_MSG_POLICYLOAD, RECORD({ "seqno", &type_uint })));

const struct netlink_protocol selinux_protocol = { K_NETLINK_SELINUX, ENUM_OF(2, selinux_types),
						   NULL, &selinux_body };

static const struct layout plain_report = { put_value, STRUCT_TYPE(CRYPTO_NAME("type")) };
static const struct type hash = STRUCT(CRYPTO_NAME("type"), { "blocksize", &type_uint },
				       { "digestsize", &type_uint });
static const struct type block_cipher = STRUCT(
	CRYPTO_NAME("type"), CRYPTO_NAME("geniv"), { "blocksize", &type_uint },
	{ "min_keysize", &type_uint }, { "max_keysize", &type_uint }, { "ivsize", &type_uint });
static const struct type aead = STRUCT(CRYPTO_NAME("type"), CRYPTO_NAME("geniv"),
				       { "blocksize", &type_uint }, { "maxauthsize", &type_uint },
				       { "ivsize", &type_uint });
static const struct type generator = STRUCT(CRYPTO_NAME("type"), { "seedsize", &type_uint });
static const struct type cipher = STRUCT(CRYPTO_NAME("type"), { "blocksize", &type_uint },
					 { "min_keysize", &type_uint },
					 { "max_keysize", &type_uint });

static const struct layout *const crypto_members[] = {
	[K_CRYPTOCFGA_PRIORITY_VAL] = &nl_u32,
	[K_CRYPTOCFGA_REPORT_HASH] = VALUE(&hash),
	[K_CRYPTOCFGA_REPORT_BLKCIPHER] = VALUE(&block_cipher),
	[K_CRYPTOCFGA_REPORT_AEAD] = VALUE(&aead),
	[K_CRYPTOCFGA_REPORT_RNG] = VALUE(&generator),
	[K_CRYPTOCFGA_REPORT_CIPHER] = VALUE(&cipher),
	[K_CRYPTOCFGA_REPORT_LARVAL] = &plain_report,
	[K_CRYPTOCFGA_REPORT_COMPRESS] = &plain_report,
	[K_CRYPTOCFGA_REPORT_AKCIPHER] = &plain_report,
	[K_CRYPTOCFGA_REPORT_KPP] = &plain_report,
	[K_CRYPTOCFGA_REPORT_ACOMP] = &plain_report,
	[K_CRYPTOCFGA_REPORT_SIG] = &plain_report,
};

static const struct layout crypto_nest = ATTRIBUTES(crypto_attributes, crypto_members);

static const struct type algorithm = STRUCT(
	CRYPTO_NAME("cru_name"), CRYPTO_NAME("cru_driver_name"), CRYPTO_NAME("cru_module_name"),
	{ "cru_type", &type_xint }, { "cru_mask", &type_xint }, { "cru_refcnt", &type_uint },
	{ "cru_flags", &type_xint });

static const struct layout crypto_body =
	CHOSEN(KEY_TYPE, NULL,
	       CASES(K_CRYPTO_MSG_NEWALG, K_CRYPTO_MSG_GETALG, VALUE(&algorithm, &crypto_nest)));

static const struct names *crypto_flags(u16 type)
{
	static const struct request_kinds kinds = { TYPE_BIT(K_CRYPTO_MSG_NEWALG),
						    TYPE_BIT(K_CRYPTO_MSG_GETALG),
						    TYPE_BIT(K_CRYPTO_MSG_DELALG) |
							    TYPE_BIT(K_CRYPTO_MSG_DELRNG) };

	return request_flags(&kinds, type);
}

const struct netlink_protocol crypto_protocol = { K_NETLINK_CRYPTO, ENUM_OF(2, crypto_types),
						  crypto_flags, &crypto_body };
