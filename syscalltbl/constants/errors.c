/* Error numbers, which all our ABIs share. */
#include <libaudit.h>
#include <string.h>
#include <strings.h>

#include "syscalltbl/syscall.h"

#define FIRST_INTERNAL 512

/* The kernel's own, which leak to a tracer and now and then to a program. */
static const struct internal_error {
	const char *name;
	const char *text;
} internal_errors[] = {
	{ "ERESTARTSYS", "To be restarted if SA_RESTART is set" },
	{ "ERESTARTNOINTR", "To be restarted" },
	{ "ERESTARTNOHAND", "To be restarted if no handler" },
	{ "ENOIOCTLCMD", "Unknown error 515" },
	{ "ERESTART_RESTARTBLOCK", "Interrupted by signal" },
	{ "EPROBE_DEFER", "Unknown error 517" },
	{ "EOPENSTALE", "Unknown error 518" },
	{ "ENOPARAM", "Unknown error 519" },
	{ NULL, NULL },
	{ "EBADHANDLE", "Unknown error 521" },
	{ "ENOTSYNC", "Unknown error 522" },
	{ "EBADCOOKIE", "Unknown error 523" },
	{ "ENOTSUPP", "Unknown error 524" },
	{ "ETOOSMALL", "Unknown error 525" },
	{ "ESERVERFAULT", "Unknown error 526" },
	{ "EBADTYPE", "Unknown error 527" },
	{ "EJUKEBOX", "Unknown error 528" },
	{ "EIOCBQUEUED", "Unknown error 529" },
	{ "ERECALLCONFLICT", "Unknown error 530" },
	{ "ENOGRACE", "Unknown error 531" },
};

static const struct internal_error *internal_error(int error)
{
	size_t index = (size_t)error - FIRST_INTERNAL;

	return index < ARRAY_SIZE(internal_errors) ? &internal_errors[index] : NULL;
}

const char *errno_name(int error)
{
	const struct internal_error *internal = internal_error(error);

	if (internal)
		return internal->name;
	return error > 0 ? audit_errno_to_name(error) ?: strerrorname_np(error) : NULL;
}

const char *errno_text(int error)
{
	const struct internal_error *internal = internal_error(error);

	if (internal)
		return internal->text;
	return error > 0 ? strerrordesc_np(error) : NULL;
}

int errno_number(const char *name)
{
	if (!strcasecmp(name, "ENOTSUP"))
		return ENOTSUP;
	for (int error = 1; error < FIRST_INTERNAL + (int)ARRAY_SIZE(internal_errors); error++)
		if (errno_name(error) && !strcasecmp(name, errno_name(error)))
			return error;
	return audit_name_to_errno(name);
}
