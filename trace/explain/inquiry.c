#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>

#include "inquiry.h"

bool inquiry_answer(struct inquiry *inquiry, enum reason_kind kind, struct span path,
		    const char *format, ...)
{
	char text[3 * PATH_MAX];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof(text), format, args);
	va_end(args);
	inquiry->kind = kind;
	buffer_assign(&inquiry->text, span_of_text(text));
	buffer_assign(&inquiry->path, path);
	return inquiry->has_reason = true;
}

bool sighting_take(struct sighting *file, int fd)
{
	size_t len = path_of_own_fd(fd, file->name).len;

	file->fd = fd;
	file->name[len] = '\0';
	return len && !statx(fd, "", AT_EMPTY_PATH | AT_NO_AUTOMOUNT,
			     STATX_BASIC_STATS | STATX_MNT_ID, &file->st);
}

bool sighting_is_newer(const struct inquiry *inquiry, const struct sighting *file)
{
	return file->st.stx_ctime.tv_sec * NS_PER_SEC + file->st.stx_ctime.tv_nsec > inquiry->time;
}
