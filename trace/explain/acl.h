/* POSIX ACLs, in the form of their extended attribute. */
#pragma once

#include "record/stream.h"

enum acl_verdict { ACL_ALLOWS, ACL_DENIES, ACL_UNREADABLE };

/*
 * For someone who does not own the file, whose group is @gid. Appends the entries that deny
 * @wanted to @entries, as in "user:33:r--".
 */
enum acl_verdict acl_judge(struct span acl, const struct credentials *who, u32 gid, int wanted,
			   struct buffer *entries);

bool credentials_have_group(const struct credentials *who, u32 gid);
