#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>

#include "acl.h"

bool credentials_have_group(const struct credentials *who, u32 gid)
{
	for (u32 i = 0; i < MIN(who->nr_groups, CREDENTIALS_GROUPS); i++)
		if (who->groups[i] == gid)
			return true;
	return who->fsgid == gid;
}

static bool next_entry(struct span *rest, struct posix_acl_xattr_entry *entry)
{
	if (rest->len < sizeof(*entry))
		return false;
	memcpy(entry, rest->bytes, sizeof(*entry));
	*rest = (struct span){ rest->bytes + sizeof(*entry), rest->len - sizeof(*entry) };
	return true;
}

static void add_entry(struct buffer *out, const struct posix_acl_xattr_entry *entry)
{
	buffer_text(out, out->len ? "," : "");
	buffer_text(out, entry->e_tag == ACL_USER  ? "user:" :
			 entry->e_tag == ACL_MASK  ? "mask:" :
			 entry->e_tag == ACL_OTHER ? "other:" :
						     "group:");
	if (entry->e_tag == ACL_USER || entry->e_tag == ACL_GROUP)
		buffer_unsigned(out, entry->e_id);
	buffer_printf(out, ":%c%c%c", entry->e_perm & ACL_READ ? 'r' : '-',
		      entry->e_perm & ACL_WRITE ? 'w' : '-',
		      entry->e_perm & ACL_EXECUTE ? 'x' : '-');
}

/* An entry that grants all that is wanted is still bounded by the mask, which comes later. */
static enum acl_verdict judge_by_mask(struct span rest, int wanted, struct buffer *entries)
{
	struct posix_acl_xattr_entry entry;

	while (next_entry(&rest, &entry)) {
		if (entry.e_tag == ACL_MASK && wanted & ~entry.e_perm) {
			add_entry(entries, &entry);
			return ACL_DENIES;
		}
	}
	return ACL_ALLOWS;
}

enum acl_verdict acl_judge(struct span acl, const struct credentials *who, u32 gid, int wanted,
			   struct buffer *entries)
{
	struct posix_acl_xattr_header header = { 0 };
	struct posix_acl_xattr_entry entry;
	bool has_group = false;

	if (acl.len >= sizeof(header))
		memcpy(&header, acl.bytes, sizeof(header));
	if (header.a_version != POSIX_ACL_XATTR_VERSION)
		return ACL_UNREADABLE;
	acl = (struct span){ acl.bytes + sizeof(header), acl.len - sizeof(header) };
	while (next_entry(&acl, &entry)) {
		bool is_user = entry.e_tag == ACL_USER && entry.e_id == who->fsuid;
		bool is_group = entry.e_tag & (ACL_GROUP | ACL_GROUP_OBJ) &&
				credentials_have_group(who,
						       entry.e_tag == ACL_GROUP ? entry.e_id : gid);

		if (entry.e_tag == ACL_OTHER && has_group)
			return ACL_DENIES;
		if (!is_user && !is_group && entry.e_tag != ACL_OTHER)
			continue;
		add_entry(entries, &entry);
		if (!(wanted & ~entry.e_perm))
			return judge_by_mask(acl, wanted, entries);
		if (!is_group)
			return ACL_DENIES;
		has_group = true;
	}
	return ACL_UNREADABLE;
}
