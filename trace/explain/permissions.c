/* A file's mode and ACL, judged as the kernel's generic_permission() does. */
#include <grp.h>
#include <linux/capability.h>
#include <linux/limits.h>
#include <pwd.h>
#include <stdio.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "acl.h"
#include "inquiry.h"

static bool has_capability(const struct credentials *who, int capability)
{
	return who->capabilities >> capability & 1;
}

static bool is_overridden(const struct credentials *who, mode_t mode, int wanted)
{
	if (has_capability(who, CAP_DAC_READ_SEARCH) &&
	    (S_ISDIR(mode) ? !(wanted & W_OK) : wanted == R_OK))
		return true;
	return has_capability(who, CAP_DAC_OVERRIDE) &&
	       (S_ISDIR(mode) || !(wanted & X_OK) || mode & (S_IXUSR | S_IXGRP | S_IXOTH));
}

static bool read_acl(const struct sighting *file, struct buffer *acl)
{
	char link[48];
	ssize_t len;

	snprintf(link, sizeof(link), "/proc/self/fd/%d", file->fd);
	len = getxattr(link, "system.posix_acl_access", buffer_reserve(acl, XATTR_SIZE_MAX),
		       XATTR_SIZE_MAX);
	acl->len = MAX(len, 0);
	return len > 0;
}

/* If an ACL is what denies it, @entries gets those that do. */
static bool is_denied(const struct credentials *who, const struct sighting *file, int wanted,
		      struct buffer *entries)
{
	mode_t mode = file->st.stx_mode;
	struct buffer acl = { 0 };
	bool denies;

	if (!wanted || is_overridden(who, mode, wanted))
		return false;
	if (who->fsuid == file->st.stx_uid)
		return wanted & ~(mode >> 6);
	if (who->nr_groups > CREDENTIALS_GROUPS)
		return wanted & ~(mode >> 3 | mode);
	if (mode & S_IRWXG && read_acl(file, &acl))
		denies = acl_judge(span_of(&acl), who, file->st.stx_gid, wanted, entries) ==
			 ACL_DENIES;
	else
		denies = wanted &
			 ~(mode >> (credentials_have_group(who, file->st.stx_gid) ? 3 : 0));
	buffer_release(&acl);
	return denies;
}

bool permissions_deny(const struct credentials *who, const struct sighting *file, int wanted)
{
	struct buffer entries = { 0 };
	bool denies = is_denied(who, file, wanted, &entries);

	buffer_release(&entries);
	return denies;
}

static void add_mode(struct buffer *out, mode_t mode)
{
	static const char kinds[] = "?pc?d?b?-?l?s???";

	buffer_char(out, kinds[mode >> 12 & 15]);
	for (int shift = 6; shift >= 0; shift -= 3) {
		bool is_special = mode & S_ISVTX << shift / 3;

		buffer_char(out, mode >> shift & R_OK ? 'r' : '-');
		buffer_char(out, mode >> shift & W_OK ? 'w' : '-');
		buffer_char(out, (!is_special ? "-x" : shift ? "Ss" : "Tt")[mode >> shift & X_OK]);
	}
}

/* A container has names of its own for its users, so there we give numbers. */
static void add_owner(struct inquiry *inquiry, const struct statx *st)
{
	bool has_names = inquiry->who.flags & CREDENTIALS_OUR_VIEW;
	struct passwd user, *found_user = NULL;
	struct group group, *found_group = NULL;
	char strings[4096];

	if (has_names && !getpwuid_r(st->stx_uid, &user, strings, sizeof(strings), &found_user) &&
	    found_user)
		buffer_printf(&inquiry->text, " %s:", user.pw_name);
	else
		buffer_printf(&inquiry->text, " %u:", st->stx_uid);
	if (has_names && !getgrgid_r(st->stx_gid, &group, strings, sizeof(strings), &found_group) &&
	    found_group)
		buffer_text(&inquiry->text, group.gr_name);
	else
		buffer_unsigned(&inquiry->text, st->stx_gid);
}

static void add_status(struct inquiry *inquiry, const struct sighting *file, struct span entries)
{
	buffer_text(&inquiry->text, " (");
	add_mode(&inquiry->text, file->st.stx_mode);
	buffer_text(&inquiry->text, entries.len ? "+" : "");
	add_owner(inquiry, &file->st);
	buffer_text(&inquiry->text, entries.len ? ", whose ACL has " : "");
	buffer_span(&inquiry->text, entries);
	buffer_char(&inquiry->text, ')');
}

static const char *verb_for(const struct credentials *who, const struct sighting *file, int wanted)
{
	if (permissions_deny(who, file, wanted & X_OK))
		return S_ISDIR(file->st.stx_mode) ? "search" : "run";
	if (permissions_deny(who, file, wanted & R_OK))
		return "read";
	return permissions_deny(who, file, wanted & W_OK) ? "write to" : "both read and write";
}

static bool explain_attributes(struct inquiry *inquiry, const struct sighting *file)
{
	return inquiry->call.error == EPERM && file->st.stx_attributes & STATX_ATTR_IMMUTABLE &&
	       inquiry_answer(inquiry, REASON_PERMISSION, span_of_text(file->name),
			      "%s is immutable (chattr +i)", file->name);
}

/* A directory's status changes with each file in it, and that leaves its mode as it was. */
static bool may_have_new_mode(const struct inquiry *inquiry, const struct sighting *file)
{
	return sighting_is_newer(inquiry, file) &&
	       (file->st.stx_ctime.tv_sec != file->st.stx_mtime.tv_sec ||
		file->st.stx_ctime.tv_nsec != file->st.stx_mtime.tv_nsec);
}

bool permissions_explain(struct inquiry *inquiry, const struct sighting *file, int wanted)
{
	const struct credentials *who = &inquiry->who;
	struct buffer entries = { 0 };

	if (may_have_new_mode(inquiry, file) ||
	    (wanted & W_OK && explain_attributes(inquiry, file)))
		return inquiry->has_reason;
	if (inquiry->call.error == EACCES && is_denied(who, file, wanted, &entries)) {
		inquiry_answer(inquiry, REASON_PERMISSION, span_of_text(file->name),
			       "uid %u may not %s %s", who->fsuid, verb_for(who, file, wanted),
			       file->name);
		add_status(inquiry, file, span_of(&entries));
	}
	buffer_release(&entries);
	return inquiry->has_reason;
}

bool permissions_explain_removal(struct inquiry *inquiry, const struct sighting *directory,
				 const struct sighting *file)
{
	const struct credentials *who = &inquiry->who;

	if (may_have_new_mode(inquiry, file) || explain_attributes(inquiry, file))
		return inquiry->has_reason;
	if (inquiry->call.error != EPERM || !(directory->st.stx_mode & S_ISVTX) ||
	    who->fsuid == file->st.stx_uid || who->fsuid == directory->st.stx_uid ||
	    has_capability(who, CAP_FOWNER))
		return false;
	inquiry_answer(inquiry, REASON_PERMISSION, span_of_text(file->name),
		       "%s is sticky, and uid %u does not own %s", directory->name, who->fsuid,
		       file->name);
	add_status(inquiry, file, (struct span){ 0 });
	return true;
}
