/* The ioctls of a userfaultfd. */
#include "ioctls.h"

/* In a group of its own, it has its name after "=>" too. */
static void show_features(const struct decoder *d, const struct value *v)
{
	begin_group(d, NULL, GROUP_BARE);
	put_flags(d, v->name, &uffd_features, v->number);
	end_group(d);
}

#define IOCTLS(set)                                      \
	{                                                \
		"ioctls", FLAGS_OF(8, set), FIELD_ANSWER \
	}
#define MODE(set)                        \
	{                                \
		"mode", FLAGS_OF(8, set) \
	}

static const struct type range = STRUCT({ "start", &type_x64 }, { "len", &type_x64 });

static const struct type handshake = STRUCT({ "api", &type_x64 },
					    { "features", TYPE(show_features, .size = BYTES(8)) },
					    IOCTLS(uffd_ioctls));
static const struct type registration = STRUCT({ "range", &range }, MODE(uffd_register_modes),
					       IOCTLS(uffd_range_ioctls));
static const struct type copy = STRUCT({ "dst", &type_x64 }, { "src", &type_x64 },
				       { "len", &type_x64 }, MODE(uffd_copy_modes),
				       { "copy", &type_x64, FIELD_ANSWER });
static const struct type zero_page = STRUCT({ "range", &range }, MODE(uffd_zeropage_modes),
					    { "zeropage", &type_x64, FIELD_ANSWER });
static const struct type protection = STRUCT({ "range", &range }, MODE(uffd_writeprotect_modes));
static const struct type continuation = STRUCT({ "range", &range }, MODE(uffd_continue_modes),
					       { "mapped", &type_u64, FIELD_ANSWER });
static const struct type poison = STRUCT({ "range", &range }, MODE(uffd_poison_modes),
					 { "updated", &type_u64, FIELD_ANSWER });

static const struct variant requests[] = {
	IOCTL(UFFDIO_API, REVISE(&handshake)),
	IOCTL(UFFDIO_REGISTER, COMPLETE(&registration)),
	IOCTL(UFFDIO_UNREGISTER, IN(&range)),
	IOCTL(UFFDIO_WAKE, IN(&range)),
	IOCTL(UFFDIO_COPY, COMPLETE(&copy)),
	IOCTL(UFFDIO_ZEROPAGE, COMPLETE(&zero_page)),
	IOCTL(UFFDIO_WRITEPROTECT, IN(&protection)),
	IOCTL(UFFDIO_CONTINUE, COMPLETE(&continuation)),
	IOCTL(UFFDIO_POISON, COMPLETE(&poison)),
};

FAMILY(userfaultfd_ioctls, requests);
