/* The requests of ioctl, and what those for files and network interfaces point to. */
#include <linux/ioctl.h>
#include <stdio.h>

#include "decoder.h"

#define INTERFACE_NAME 16
#define LINK_ADDRESS_MAX 32
#define INTERFACES_COPIED 8192 /* Bytes. */

static void show_request(const struct decoder *d, const struct value *v)
{
	static const char *const directions[] = { "_IOC_NONE", "_IOC_WRITE", "_IOC_READ",
						  "_IOC_READ|_IOC_WRITE" };
	const char *name = name_of(d, &ioctl_requests, v->number);
	u32 request = v->number;
	char text[64];

	if (!name)
		snprintf(text, sizeof(text), "_IOC(%s, %#x, %#x, %#x)",
			 directions[_IOC_DIR(request)], _IOC_TYPE(request), _IOC_NR(request),
			 _IOC_SIZE(request));
	put_word(d, v->name, name ?: text, request, BASE_HEX);
}

const struct type type_ioctl_request = { show_request, .size = BYTES(4) };

const struct type type_clone_range =
	STRUCT({ "src_fd", &type_fd }, PADDING(4), { "src_offset", &type_u64 },
	       { "src_length", &type_u64 }, { "dest_offset", &type_u64 });
const struct type type_trim_range = STRUCT({ "start", &type_x64 }, { "len", &type_u64 },
					   { "minlen", &type_u64 });

#define FSXATTR(extents)                                                                     \
	STRUCT({ "fsx_xflags", FLAGS(extended_inode_flags) }, { "fsx_extsize", &type_uint }, \
	       { extents, &type_uint }, { "fsx_projid", &type_xint },                        \
	       { "fsx_cowextsize", &type_uint })

const struct type type_fsxattr = FSXATTR("fsx_nextents");
const struct type type_new_fsxattr = FSXATTR(NULL);

static const struct type extents_wanted = STRUCT(
	{ "fm_start", &type_u64 }, { "fm_length", &type_u64 },
	{ "fm_flags", FLAGS(extent_map_flags) }, PADDING(4), { "fm_extent_count", &type_uint });

static void finish_extent_map(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch(d, v->number, size_of(d, &extents_wanted));

	if (!raw)
		return;
	put_changed(d);
	begin_group(d, v->name, GROUP_STRUCT);
	put_flags(d, "fm_flags", &extent_map_flags, load_unsigned(raw + 16, 4));
	put_unsigned(d, "fm_mapped_extents", load_unsigned(raw + 20, 4));
	put_more(d);
	end_group(d);
}

const struct type type_extent_map = { show_pointee, finish_extent_map, &extents_wanted,
				      .copy = COPY_POINTEE };

/* An ifreq has two fields. The first is the question, and the second the answer. */
void finish_interface_query(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	const struct field *fields = v->type->element->fields;
	size_t size = size_of(d, v->type->element);
	const u8 *before = fetch_or_address(&entry, v, size), *after = fetch(d, v->number, size);

	if (!before)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, (const struct field[]){ fields[0], { 0 } }, before, size);
	if (after)
		show_fields(d, fields + 1, after, size);
	end_group(d);
}

static void show_link_address(const struct decoder *d, const struct value *v)
{
	size_t len = MIN(v->count, LINK_ADDRESS_MAX);
	char text[3 * LINK_ADDRESS_MAX + 1] = "";

	for (size_t i = 0; i < len; i++)
		snprintf(text + 3 * i, 4, i + 1 < len ? "%02x:" : "%02x", v->bytes[i]);
	put_literal(d, v->name, text, 0);
}

const struct type type_link_address = { show_link_address, .element = &type_u8, .length = 6 };
const struct type type_hardware_address = STRUCT({ "sa_family", ENUM_OF(2, hardware_types) },
						 { "sa_data", &type_link_address });

const struct type type_interface_map =
	STRUCT({ "mem_start", &type_xlong }, { "mem_end", &type_xlong }, { "base_addr", &type_x16 },
	       { "irq", &type_x8 }, { "dma", &type_x8 }, { "port", &type_x8 });

static const struct type listed_interface = { show_struct, .size = BY_WORD(40, 32),
					      .fields = FIELDS(
						      { "ifr_name", CHARS(INTERFACE_NAME) },
						      { "ifr_addr", &type_inner_sockaddr }) };
static const struct type listed_interfaces = { show_array, .element = &listed_interface,
					       .limit = INTERFACES_COPIED, .copy = COPY_BYTES };
static const struct type interface_list = STRUCT({ "ifc_len", &type_int, FIELD_COUNT },
						 { "ifc_buf", &listed_interfaces });

static void put_list_length(const struct decoder *d, const u8 *raw)
{
	s32 len = load_signed(raw, 4), size = size_of(d, &listed_interface);
	char comment[48];

	put_signed(d, "ifc_len", len);
	snprintf(comment, sizeof(comment), "%d * sizeof(struct ifreq)", len / size);
	if (len > 0 && len % size == 0)
		put_comment(d, comment);
}

static void finish_interface_list(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	size_t size = size_of(d, &interface_list);
	const u8 *before = fetch_or_address(&entry, v, size), *after = fetch(d, v->number, size);
	u64 buffer;

	if (!before)
		return;
	buffer = load_long(d, before, 1);
	begin_group(d, v->name, GROUP_STRUCT);
	if (buffer || !after)
		put_list_length(d, before);
	if (buffer && after && memcmp(before, after, 4) != 0)
		put_changed(d);
	if (after && (!buffer || memcmp(before, after, 4) != 0))
		put_list_length(d, after);
	show_counted(d, "ifc_buf", &listed_interfaces, buffer,
		     after ? load_unsigned(after, 4) / size_of(d, &listed_interface) :
			     COUNT_UNKNOWN);
	end_group(d);
}

const struct type type_interface_list = { show_nothing, finish_interface_list, &interface_list,
					  .copy = COPY_POINTEE };
