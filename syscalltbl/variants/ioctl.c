/*
 * The sub-rows of ioctl, which syscalltbl/ioctls/ has by family. A request is selected first by its
 * type and then by its whole number. So a type can decode the requests that have no fixed number.
 */
#include "../ioctls/ioctls.h"

#define TYPE_IS(type) .narrow_value = (type) << _IOC_TYPESHIFT, .value = (type) << _IOC_TYPESHIFT
#define FAMILIES(...) ((const struct variants *const[]){ __VA_ARGS__, NULL })
#define REQUESTS(...)                                        \
	.selector = &(const struct selector)                 \
	{                                                    \
		1, 2, ~0U, .families = FAMILIES(__VA_ARGS__) \
	}
#define DRIVERS(type, ...)                                             \
	{                                                              \
		TYPE_IS(type), ARG(&type_xlong), REQUESTS(__VA_ARGS__) \
	}

static const struct variant types[] = {
	DRIVERS(0x03, &ide_ioctls),
	DRIVERS(0x12, &block_ioctls),
	DRIVERS(0x15, &file_ioctls),
	DRIVERS(0x21, &seccomp_ioctls),
	DRIVERS(0x22, &scsi_ioctls),
	DRIVERS(0x24, &process_ioctls),
	DRIVERS(0x3d, &ptp_ioctls),
	DRIVERS(0x3e, &device_ioctls),
	{ TYPE_IS('E'), ARG(&type_input_argument, AT_BOTH), REQUESTS(&input_ioctls) },
	DRIVERS('I', &process_ioctls),
	DRIVERS('K', &console_ioctls),
	DRIVERS('L', &loop_ioctls),
	DRIVERS('M', &flash_ioctls),
	DRIVERS('O', &flash_ioctls),
	DRIVERS('R', &device_ioctls),
	DRIVERS('T', &file_ioctls, &terminal_ioctls),
	DRIVERS('W', &device_ioctls),
	DRIVERS('X', &file_ioctls),
	DRIVERS('f', &file_ioctls),
	DRIVERS('i', &device_ioctls),
	DRIVERS('o', &flash_ioctls),
	DRIVERS('p', &rtc_ioctls),
	DRIVERS('u', &device_ioctls),
	{ TYPE_IS(0x89), ARG(&type_address), REQUESTS(&socket_ioctls) },
	DRIVERS(0x8a, &process_ioctls),
	DRIVERS(0x94, &btrfs_ioctls, &file_ioctls),
	DRIVERS(0xa4, &tee_ioctls),
	DRIVERS(0xaa, &userfaultfd_ioctls),
	DRIVERS(0xab, &block_ioctls),
	DRIVERS(0xb4, &gpio_ioctls),
	DRIVERS(0xb7, &process_ioctls),
	DRIVERS(0xfd, &mapper_ioctls),
	{ TYPE_IS(0xff), ARG(&type_pidfd_argument, AT_BOTH), REQUESTS(&process_ioctls) },
};

static FAMILY(all_types, types);

const struct selector ioctl_selector = { 1, 2, _IOC_TYPEMASK << _IOC_TYPESHIFT,
					 .families = FAMILIES(&all_types) };
