#include <ctype.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "user.h"

/* Parses an id that ends with the character @end. Returns what follows that, or NULL. */
static const char *parse_id(const char *text, char end, id_t *id)
{
	char *rest;
	unsigned long long value = strtoull(text, &rest, 10);

	/* To setresuid(), the highest number means "leave it as it is". */
	if (!isdigit((unsigned char)*text) || *rest != end || value >= (id_t)-1)
		return NULL;
	*id = value;
	return rest + 1;
}

int user_find(struct user *user, const char *text, struct error *err)
{
	const char *group = parse_id(text, ':', &user->uid);
	const struct passwd *entry;

	if (group && parse_id(group, '\0', &user->gid))
		return 0;
	entry = getpwnam(text);
	if (!entry && parse_id(text, '\0', &user->uid))
		entry = getpwuid(user->uid);
	if (!entry) {
		refuse(err, "-u: there is no user '%s'", text);
		err->cure = "give a user's name, or UID:GID in numbers";
		return -ENOENT;
	}
	user->uid = entry->pw_uid;
	user->gid = entry->pw_gid;
	/* Each failure says how much room it takes. */
	while (getgrouplist(entry->pw_name, user->gid, user->groups, &user->nr_groups) < 0)
		user->groups = xresize(user->groups, user->nr_groups, sizeof(gid_t));
	return 0;
}

int user_become(const struct user *user)
{
	if (setgroups(user->nr_groups, user->groups) ||
	    setresgid(user->gid, user->gid, user->gid) ||
	    setresuid(user->uid, user->uid, user->uid))
		return errno;
	return 0;
}
