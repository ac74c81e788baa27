/* The words in lists: numbers, and the names of users, errors, signals and statuses. */
#include <ctype.h>
#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "list.h"
#include "base/quantity.h"
#include "base/suggest.h"

#define ERRNO_MAX 4095
#define SIGNAL_MAX 64

static bool is_number(const char *word, u64 least, u64 most, u64 *number)
{
	return !parse_count(word, number) && *number >= least && *number <= most;
}

static int refuse_word(const char *option, const char *kind, const char *word, const char *nearest,
		       const char *cure, struct error *err)
{
	if (nearest)
		refuse(err, "%s: there is no %s '%s'; did you mean '%s'?", option, kind, word,
		       nearest);
	else
		refuse(err, "%s: there is no %s '%s'", option, kind, word);
	err->cure = nearest ? NULL : cure;
	return in_strace_words(-EINVAL, err, "invalid %s '%s'", kind, word);
}

int read_number(const char *word, const char *option, u64 *number, struct error *err)
{
	if (is_number(word, 0, INT_MAX, number))
		return 0;
	refuse(err, "%s takes fd numbers, as in 3,5 or '!0' or all; '%s' is none", option, word);
	return in_strace_words(-EINVAL, err, "invalid descriptor '%s'", word);
}

int read_pid(const char *word, const char *option, u64 *number, struct error *err)
{
	if (is_number(word, 1, INT_MAX, number))
		return 0;
	refuse(err, "%s takes ids, as in 42,43 or '!42'; '%s' is none", option, word);
	if (isalpha((u8)*word))
		err->cure = "use --comm to filter by name";
	return in_strace_words(-EINVAL, err, "Invalid process id: '%s'", word);
}

int read_uid(const char *word, const char *option, u64 *number, struct error *err)
{
	struct suggestion nearest = { .typed = word };
	const struct passwd *user;
	char best[LOGIN_NAME_MAX];

	if (is_number(word, 0, UID_UNKNOWN - 1, number))
		return 0;
	user = getpwnam(word);
	if (user) {
		*number = user->pw_uid;
		return 0;
	}
	setpwent();
	while ((user = getpwent())) {
		suggestion_consider(&nearest, user->pw_name);
		/* The next entry overwrites this one's name. */
		if (nearest.best == user->pw_name) {
			snprintf(best, sizeof(best), "%s", user->pw_name);
			nearest.best = best;
		}
	}
	endpwent();
	return refuse_word(option, "user", word, nearest.best,
			   "give a name from this machine, or a uid", err);
}

int read_errno(const char *word, const char *option, u64 *number, struct error *err)
{
	struct suggestion nearest = { .typed = word };
	char upper[32] = "";

	for (size_t i = 0; word[i] && i < sizeof(upper) - 1; i++)
		upper[i] = (char)toupper((u8)word[i]);
	*number = errno_number(upper);
	if (*number || is_number(word + (*word == '-'), 1, ERRNO_MAX, number))
		return 0;
	for (int error = 1; error <= ERRNO_MAX; error++)
		if (errno_name(error))
			suggestion_consider(&nearest, errno_name(error));
	return refuse_word(option, "error", word, nearest.best,
			   "give a name such as ENOENT, or its number", err);
}

int read_signal(const char *word, const char *option, u64 *number, struct error *err)
{
	struct suggestion nearest = { .typed = word };
	size_t skipped = strncasecmp(word, "SIG", 3) != 0 ? 3 : 0;

	if (is_number(word, 0, SIGNAL_MAX, number))
		return 0;
	*number = signal_number(word);
	if (*number)
		return 0;
	for (int signo = 1; signo <= SIGNAL_MAX; signo++)
		if (signal_name(signo))
			suggestion_consider(&nearest, signal_name(signo) + skipped);
	return refuse_word(option, "signal", word, nearest.best,
			   "give a name such as SIGINT, or its number", err);
}

int read_status(const char *word, const char *option, u64 *number, struct error *err)
{
	static const char *const names[NR_STATUSES] = {
		[STATUS_SUCCESSFUL] = "successful", [STATUS_FAILED] = "failed",
		[STATUS_UNFINISHED] = "unfinished", [STATUS_UNAVAILABLE] = "unavailable",
		[STATUS_DETACHED] = "detached",
	};
	struct suggestion nearest = { .typed = word };

	for (*number = 0; *number < NR_STATUSES; ++*number) {
		if (!strcasecmp(word, names[*number]))
			return 0;
		suggestion_consider(&nearest, names[*number]);
	}
	return refuse_word(
		option, "status", word, nearest.best,
		"the choices are successful, failed, unfinished, unavailable and detached", err);
}
