/* The ioctls of a seccomp listener. */
#include <stdio.h>

#include "ioctls.h"

/* A syscall's number means something only with the architecture that follows it. */
static void show_syscall(const struct decoder *d, const struct value *v)
{
	static const u32 arches[NR_ABIS] = { K_AUDIT_ARCH_X86_64, K_AUDIT_ARCH_I386,
					     K_AUDIT_ARCH_AARCH64 };
	const char *name = NULL;
	char text[64];

	for (enum abi_id abi = 0; abi < NR_ABIS; abi++)
		if (arches[abi] == load_unsigned(v->bytes + 4, 4) &&
		    !number_is_made_up(abi, (s32)v->number))
			name = number_name(abi, (s32)v->number);
	snprintf(text, sizeof(text), "__NR_%s", name ?: "");
	put_word(d, v->name, name ? text : NULL, v->number, BASE_DECIMAL);
}

static const struct type call =
	STRUCT({ "nr", TYPE(show_syscall, .size = BYTES(4)) }, { "arch", ENUM(audit_arches) },
	       { "instruction_pointer", &type_address64 }, { "args", ELEMENTS(&type_x64, 6) });
static const struct type notification = STRUCT({ "id", &type_x64 }, { "pid", &type_pid },
					       { "flags", &type_xint }, { "data", &call });

/*
 * The kernel refuses a struct that is not zeroed, so only such a one is worth showing at the entry.
 */
static bool was_dirty(const struct decoder *d, u64 addr)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	size_t size = size_of(d, &notification);
	const u8 *raw = fetch(&entry, addr, size);

	return raw && (raw[0] || memcmp(raw, raw + 1, size - 1) != 0);
}

static void show_received(const struct decoder *d, const struct value *v)
{
	if (was_dirty(d, v->number))
		show_pointee(d, v);
}

static void finish_received(const struct decoder *d, const struct value *v)
{
	if (was_dirty(d, v->number))
		put_changed(d);
	show_pointee(d, v);
}

static const struct type received = { show_received, finish_received, &notification,
				      .copy = COPY_POINTEE };

static const struct type response = STRUCT({ "id", &type_x64 }, { "val", &type_s64 },
					   { "error", &type_negative_errno },
					   { "flags", FLAGS(seccomp_response_flags) });

static const struct type new_fd =
	STRUCT({ "id", &type_x64 }, { "flags", FLAGS(seccomp_new_fd_flags) }, { "srcfd", &type_fd },
	       { "newfd", &type_int }, { "newfd_flags", FLAGS(file_flags) });

static const struct variant requests[] = {
	IOCTL(SECCOMP_IOCTL_NOTIF_RECV, &received, AT_BOTH),
	IOCTL(SECCOMP_IOCTL_NOTIF_SEND, IN(&response)),
	IOCTL(SECCOMP_IOCTL_NOTIF_ID_VALID, IN(&type_x64)),
	IOCTL(SECCOMP_IOCTL_NOTIF_ID_VALID_WRONG_DIR, IN(&type_x64)),
	IOCTL(SECCOMP_IOCTL_NOTIF_ADDFD, IN(&new_fd)),
	IOCTL(SECCOMP_IOCTL_NOTIF_SET_FLAGS, LONG_FLAGS(seccomp_listener_flags)),
};

FAMILY(seccomp_ioctls, requests);
