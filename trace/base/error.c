#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/base.h"

PRINTF(2, 0) static void error_set(struct error *err, const char *format, va_list args)
{
	*err = (struct error){ 0 };
	vsnprintf(err->message, sizeof(err->message), format, args);
}

int fail(struct error *err, int errnum, const char *format, ...)
{
	va_list args;
	size_t len;

	va_start(args, format);
	error_set(err, format, args);
	va_end(args);
	len = strlen(err->message);
	snprintf(err->message + len, sizeof(err->message) - len, ": %s", strerror(errnum));
	return errnum > 0 ? -errnum : -EIO;
}

int refuse(struct error *err, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	error_set(err, format, args);
	va_end(args);
	return -EINVAL;
}

int in_strace_words(int ret, struct error *err, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(err->strace_message, sizeof(err->strace_message), format, args);
	va_end(args);
	return ret;
}
