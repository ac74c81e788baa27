/* The ioctls of IDE disks, some of which libata still answers. */
#include "ioctls.h"

#define SECTOR 512

static const struct type geometry = STRUCT({ "heads", &type_u8 }, { "sectors", &type_u8 },
					   { "cylinders", &type_u16 }, { "start", &type_ulong });

static void show_sectors(const struct decoder *d, const struct value *v)
{
	show_counted(d, v->name, &type_hex_bytes, v->number, v->count * SECTOR);
}

/* The count is of sectors, and -s of bytes. */
static const struct type sectors = { show_sectors, .element = CHARS(SECTOR), .copy = COPY_ARRAY,
				     .flags = TYPE_IN_PLACE };

static const struct type command = STRUCT(
	{ "command", ENUM_OF(1, ata_commands), FIELD_QUESTION },
	{ "sector_number", &type_u8, FIELD_QUESTION }, { "feature", &type_u8, FIELD_QUESTION },
	{ "sector_count", &type_u8, FIELD_QUESTION | FIELD_COUNT | FIELD_KEY },
	{ "status", &type_x8, FIELD_ANSWER | AT(0) }, { "error", &type_u8, FIELD_ANSWER },
	{ "nsector", &type_u8, FIELD_ANSWER },
	{ "buf", &sectors, FIELD_ANSWER | AT(4), IF_ANY(0xff) });

static const struct variant requests[] = {
	IOCTL(HDIO_GETGEO, OUT(&geometry)),
	IOCTL(HDIO_DRIVE_CMD, EXCHANGE(&command)),
	IOCTL(HDIO_DRIVE_RESET, IN(ELEMENTS(&type_xint, 3))),
	IOCTL(HDIO_SCAN_HWIF, IN(ELEMENTS(&type_xint, 3))),
	IOCTL(HDIO_UNREGISTER_HWIF, &type_ulong),
	IOCTL(HDIO_GET_IDENTITY, BUFFER(show_raw_buffer, SECTOR), AT_EXIT),
	IOCTL(HDIO_OBSOLETE_IDENTITY, BUFFER(show_raw_buffer, 142), AT_EXIT),
	IOCTL(HDIO_GET_NICE, OUT(LONG_FLAGS(ide_niceness))),
	IOCTL(HDIO_SET_NICE, LONG_FLAGS(ide_niceness)),
	IOCTL(HDIO_GET_BUSSTATE, OUT(ENUM_OF(0, ide_bus_states))),
	IOCTL(HDIO_SET_BUSSTATE, ENUM_OF(0, ide_bus_states)),
	IOCTL(HDIO_SET_PIO_MODE, &type_ulong),
	IOCTL(HDIO_GET_32BIT, OUT(&type_ulong)),
	IOCTL(HDIO_SET_32BIT, &type_ulong),
	IOCTL(HDIO_GET_ACOUSTIC, OUT(&type_ulong)),
	IOCTL(HDIO_SET_ACOUSTIC, &type_ulong),
	IOCTL(HDIO_GET_ADDRESS, OUT(&type_ulong)),
	IOCTL(HDIO_SET_ADDRESS, &type_ulong),
	IOCTL(HDIO_GET_DMA, OUT(&type_ulong)),
	IOCTL(HDIO_SET_DMA, &type_ulong),
	IOCTL(HDIO_GET_KEEPSETTINGS, OUT(&type_ulong)),
	IOCTL(HDIO_SET_KEEPSETTINGS, &type_ulong),
	IOCTL(HDIO_GET_MULTCOUNT, OUT(&type_ulong)),
	IOCTL(HDIO_SET_MULTCOUNT, &type_ulong),
	IOCTL(HDIO_GET_NOWERR, OUT(&type_ulong)),
	IOCTL(HDIO_SET_NOWERR, &type_ulong),
	IOCTL(HDIO_GET_UNMASKINTR, OUT(&type_ulong)),
	IOCTL(HDIO_SET_UNMASKINTR, &type_ulong),
	IOCTL(HDIO_GET_WCACHE, OUT(&type_ulong)),
	IOCTL(HDIO_SET_WCACHE, &type_ulong),
};

FAMILY(ide_ioctls, requests);
