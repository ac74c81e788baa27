/* Numbers, addresses, ids and fds. */
#include <stdio.h>

#include "decoder.h"

void show_number(const struct decoder *d, const struct value *v)
{
	d->w->ops->number(d->w, v->name, v->number, v->type->base);
}

#define NUMBER(bytes, radix)                                       \
	{                                                          \
		show_number, .size = BYTES(bytes), .base = (radix) \
	}

const struct type type_u8 = NUMBER(1, BASE_DECIMAL);
const struct type type_x8 = NUMBER(1, BASE_HEX);
const struct type type_s16 = NUMBER(2, BASE_SIGNED);
const struct type type_u16 = NUMBER(2, BASE_DECIMAL);
const struct type type_x16 = NUMBER(2, BASE_HEX);
const struct type type_int = NUMBER(4, BASE_SIGNED);
const struct type type_uint = NUMBER(4, BASE_DECIMAL);
const struct type type_xint = NUMBER(4, BASE_HEX);
const struct type type_s64 = NUMBER(8, BASE_SIGNED);
const struct type type_u64 = NUMBER(8, BASE_DECIMAL);
const struct type type_x64 = NUMBER(8, BASE_HEX);
const struct type type_long = NUMBER(0, BASE_SIGNED);
const struct type type_ulong = NUMBER(0, BASE_DECIMAL);
const struct type type_xlong = NUMBER(0, BASE_HEX);
const struct type type_permissions = NUMBER(2, BASE_OCTAL);

void show_address(const struct decoder *d, const struct value *v)
{
	put_address(d, v->name, v->number);
}

const struct type type_address = { show_address };
const struct type type_address64 = { show_address, .size = BYTES(8) };

static void show_pid(const struct decoder *d, const struct value *v)
{
	d->w->ops->pid(d->w, v->name, (s32)v->number);
}

const struct type type_pid = { show_pid, .size = BYTES(4), .base = BASE_SIGNED };

/* All ones means "no id", or "leave it as it is". */
static void show_uid(const struct decoder *d, const struct value *v)
{
	if (v->number == (1ULL << 8 * size_of(d, v->type)) - 1)
		put_signed(d, v->name, -1);
	else
		put_unsigned(d, v->name, v->number);
}

const struct type type_uid = { show_uid, .size = BYTES(4) };

/* i386 has 16-bit ids in the calls without "32" in their names. */
const struct type type_old_uid = { show_uid, .size = BY_WORD(4, 2) };

void put_fd(const struct decoder *d, const char *name, int number)
{
	struct fd_view fd = d->call && number >= 0 ? call_fd(d->call, d->when, number) :
						     (struct fd_view){ .number = number };

	if (unlikely(d->call && call_fd_is_fixed(d->call, number))) {
		fd.is_fixed = true;
		fd.number -= FD_FIXED;
	}
	d->w->ops->fd(d->w, name, &fd);
}

void show_fd(const struct decoder *d, const struct value *v)
{
	if ((int)v->number == FD_CWD)
		put_signed(d, v->name, FD_CWD);
	else
		put_fd(d, v->name, (int)v->number);
}

static void show_dirfd(const struct decoder *d, const struct value *v)
{
	struct fd_view fd = call_fd(d->call, d->when, (int)v->number);

	d->w->ops->fd(d->w, v->name, &fd);
}

const struct type type_fd = { show_fd, .size = BYTES(4), .role = ROLE_FD, .copy = COPY_FD };
const struct type type_cloexec_fd = { show_fd, .size = BYTES(4), .role = ROLE_FD, .copy = COPY_FD,
				      .flags = TYPE_CLOEXEC };
const struct type type_dirfd = { show_dirfd, .size = BYTES(4), .role = ROLE_DIRFD,
				 .copy = COPY_FD };

static void show_marked_dirfd(const struct decoder *d, const struct value *v)
{
	if ((int)v->number == -1)
		put_word(d, v->name, "FAN_NOFD", -1ULL, BASE_SIGNED);
	else
		show_dirfd(d, v);
}

const struct type type_marked_dirfd = { show_marked_dirfd, .size = BYTES(4), .role = ROLE_DIRFD,
					.copy = COPY_FD };
const struct type type_fd_pair = { show_elements, .element = &type_fd, .length = 2 };

static void show_errno(const struct decoder *d, const struct value *v)
{
	put_word(d, v->name, errno_name((int)v->number), v->number, BASE_DECIMAL);
}

const struct type type_errno = { show_errno, .size = BYTES(4) };

static void show_negative_errno(const struct decoder *d, const struct value *v)
{
	s64 status = (s64)v->number;
	const char *error = errno_name(-(int)MAX(status, -4096));
	char text[32];

	snprintf(text, sizeof(text), "-%s", error ?: "");
	put_word(d, v->name, error ? text : NULL, status, BASE_SIGNED);
}

const struct type type_negative_errno = { show_negative_errno, .size = BYTES(4),
					  .base = BASE_SIGNED };

void show_signo(const struct decoder *d, const struct value *v)
{
	bool is_int = (s64)v->number == (int)v->number;

	put_word(d, v->name, is_int ? signal_name((int)v->number) : NULL, v->number,
		 v->type->base == BASE_SIGNED ? BASE_SIGNED : BASE_DECIMAL);
}

const struct type type_signo = { show_signo, .size = BYTES(4), .base = BASE_SIGNED };

const struct type type_long_signo = { show_signo };

/* The first half of an argument that needs both moments, and so is shown whole at the exit. */
void show_nothing(const struct decoder *d, const struct value *v)
{
}
