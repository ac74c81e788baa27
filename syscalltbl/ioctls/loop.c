/* The ioctls of loop devices. */
#include "ioctls.h"

#define KEY_SIZE 32

/* Shows the key of a struct whose lo_encrypt_key_size lies @distance bytes before it. */
static void put_key(const struct decoder *d, const struct value *v, size_t distance)
{
	put_string(d, v->name, v->bytes, MIN(load_unsigned(v->bytes - distance, 4), KEY_SIZE), 0);
}

static void show_key(const struct decoder *d, const struct value *v)
{
	put_key(d, v, 72);
}

static void show_key64(const struct decoder *d, const struct value *v)
{
	put_key(d, v, 136);
}

/* An abbreviated struct has a member of the cipher only if there is a cipher. */
#define CIPHER(name, type, ...)                                                  \
	{ name, type, FIELD_VERBOSE | FIELD_PLACED, __VA_ARGS__ },               \
	{                                                                        \
		name, type, FIELD_TERSE | FIELD_PLACED, __VA_ARGS__, IF_ANY(~0U) \
	}

/* __kernel_old_dev_t is a long on x86-64, a short on i386, and an int on aarch64. */
static const struct type old_device = { show_any_device, .size = { 8, 2, 4 } };

/* From lo_encrypt_type on. */
#define OLD_AT(offset)                                      \
	{                                                   \
		(offset) + 36, (offset) + 20, (offset) + 24 \
	}
#define KEY(show) TYPE(show, .element = &type_u8, .length = KEY_SIZE)

static const struct type status = STRUCT(
	{ "lo_number", &type_int }, { "lo_device", &old_device, FIELD_VERBOSE },
	{ "lo_inode", &type_ulong, FIELD_VERBOSE }, { "lo_rdevice", &old_device, FIELD_VERBOSE },
	{ "lo_offset", &type_xint }, { NULL, &type_uint, FIELD_KEY },
	CIPHER("lo_encrypt_type", ENUM(loop_ciphers), OLD_AT(0)),
	CIPHER("lo_encrypt_key_size", &type_uint, OLD_AT(4)), { "lo_flags", FLAGS(loop_flags) },
	{ "lo_name", CHARS(64) }, CIPHER("lo_encrypt_key", KEY(show_key), OLD_AT(76)),
	{ "lo_init", ELEMENTS(&type_xlong, 2), FIELD_VERBOSE },
	{ "reserved", ELEMENTS(&type_x8, 4), FIELD_VERBOSE });

static const struct type status64 = STRUCT(
	{ "lo_device", &type_device64, FIELD_VERBOSE }, { "lo_inode", &type_u64, FIELD_VERBOSE },
	{ "lo_rdevice", &type_device64, FIELD_VERBOSE }, { "lo_offset", &type_x64 },
	{ "lo_sizelimit", &type_u64, FIELD_VERBOSE }, { "lo_number", &type_uint },
	{ NULL, &type_uint, FIELD_KEY }, CIPHER("lo_encrypt_type", ENUM(loop_ciphers), BYTES(44)),
	CIPHER("lo_encrypt_key_size", &type_uint, BYTES(48)), { "lo_flags", FLAGS(loop_flags) },
	{ "lo_file_name", CHARS(64) }, CIPHER("lo_crypt_name", CHARS(64), BYTES(120)),
	CIPHER("lo_encrypt_key", KEY(show_key64), BYTES(184)),
	{ "lo_init", ELEMENTS(&type_x64, 2), FIELD_VERBOSE });

static const struct type configuration = STRUCT({ "fd", &type_fd }, { "block_size", &type_uint },
						{ "info", &status64 },
						RESERVED("__reserved", &type_x64, 8, 0));

static const struct variant requests[] = {
	IOCTL(LOOP_SET_FD, &type_fd),
	IOCTL(LOOP_CHANGE_FD, &type_fd),
	PLAIN(LOOP_CLR_FD),
	IOCTL(LOOP_CONFIGURE, IN(&configuration)),
	IOCTL(LOOP_GET_STATUS, OUT(&status)),
	IOCTL(LOOP_SET_STATUS, IN(&status)),
	IOCTL(LOOP_GET_STATUS64, OUT(&status64)),
	IOCTL(LOOP_SET_STATUS64, IN(&status64)),
	PLAIN(LOOP_SET_CAPACITY),
	IOCTL(LOOP_SET_DIRECT_IO, &type_ulong),
	IOCTL(LOOP_SET_BLOCK_SIZE, &type_ulong),
	IOCTL(LOOP_CTL_ADD, &type_int),
	IOCTL(LOOP_CTL_REMOVE, &type_int),
	PLAIN(LOOP_CTL_GET_FREE),
};

FAMILY(loop_ioctls, requests);
