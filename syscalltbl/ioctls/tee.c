/* The ioctls of trusted execution environments. */
#include "ioctls.h"

#define MESSAGE_MAX 4096 /* The kernel's TEE_MAX_ARG_SIZE. */
#define PARAMETER_SIZE 32
#define TYPE_MASK 0xff

static const struct type version =
	STRUCT({ "impl_id", ENUM(tee_implementations), FIELD_KEY },
	       { "gen_caps", FLAGS(tee_capabilities), AT(8) },
	       { "impl_caps", FLAGS(optee_capabilities), AT(4), IF_IS(~0U, K_TEE_IMPL_ID_OPTEE) },
	       { "impl_caps", &type_xint, FIELD_OTHERWISE | AT(4) });

static const struct type new_memory = STRUCT({ "size", &type_x64 },
					     { "flags", FLAGS(tee_memory_flags) },
					     { "id", &type_int, FIELD_ANSWER });
static const struct type own_memory =
	STRUCT({ "addr", &type_address64, FIELD_QUESTION }, { "length", &type_x64 },
	       { "flags", FLAGS(tee_memory_flags) }, { "id", &type_int, FIELD_ANSWER });
static const struct type file_memory = STRUCT(
	{ "fd", &type_fd, FIELD_QUESTION }, PADDING(4), { "size", &type_x64, FIELD_ANSWER },
	{ "flags", FLAGS(tee_memory_flags), FIELD_QUESTION }, { "id", &type_int, FIELD_ANSWER });

static const struct type cancellation = STRUCT({ "cancel_id", &type_uint },
					       { "session", &type_xint });
static const struct type session = STRUCT({ "session", &type_xint });

static const struct type values = STRUCT({ "a", &type_x64 }, { "b", &type_x64 },
					 { "c", &type_x64 });
static const struct type shared_buffer = STRUCT({ "shm_offs", &type_x64 }, { "size", &type_x64 },
						{ "shm_id", &type_u64 });
static const struct type own_buffer = STRUCT({ "buf", &type_x64 }, { "size", &type_x64 });
static const struct type object = STRUCT({ "obj_id", &type_x64 }, { "flags", &type_x64 });

static const struct type *members_of(u8 type)
{
	switch (type) {
	case K_TEE_IOCTL_PARAM_ATTR_TYPE_MEMREF_INPUT ... K_TEE_IOCTL_PARAM_ATTR_TYPE_MEMREF_INOUT:
		return &shared_buffer;
	case K_TEE_IOCTL_PARAM_ATTR_TYPE_UBUF_INPUT ... K_TEE_IOCTL_PARAM_ATTR_TYPE_UBUF_INOUT:
		return &own_buffer;
	case K_TEE_IOCTL_PARAM_ATTR_TYPE_OBJREF_INPUT ... K_TEE_IOCTL_PARAM_ATTR_TYPE_OBJREF_INOUT:
		return &object;
	default:
		return &values;
	}
}

static void show_parameter(const struct decoder *d, const struct value *v)
{
	u64 attributes = load_unsigned(v->bytes, 8);
	const char *type = name_of(d, &tee_parameter_types, attributes & TYPE_MASK);
	struct symbol symbol;

	symbol_start(&symbol, attributes, BASE_HEX);
	symbol.hint = tee_parameter_types.hint;
	if (type) {
		symbol_add(&symbol, type, TYPE_MASK);
		symbol_add_flags(d, &symbol, &tee_parameter_flags);
	}
	begin_group(d, v->name, GROUP_STRUCT);
	put_symbol(d, "attr", &symbol);
	if (attributes & TYPE_MASK)
		show_fields(d, members_of(attributes & TYPE_MASK)->fields, v->bytes + 8,
			    PARAMETER_SIZE - 8);
	end_group(d);
}

static void show_parameters(const struct decoder *d, const struct value *v)
{
	if (v->count)
		show_array(d, v);
	else
		put_address(d, v->name, 0);
}

static const struct type parameters = {
	show_parameters, .element = TYPE(show_parameter, .element = &type_u64, .length = 4),
	.copy = COPY_ARRAY, .flags = TYPE_IN_PLACE
};

#define PARAMETERS(flags)                                    \
	{ "num_params", &type_uint, FIELD_COUNT | (flags) }, \
	{                                                    \
		"params", &parameters                        \
	}
#define OUTCOME                                               \
	{ "ret", &type_xint, FIELD_ANSWER },                  \
	{                                                     \
		"ret_origin", ENUM(tee_origins), FIELD_ANSWER \
	}

/*
 * A login as a group has the gid where the client's UUID would be. Other known logins have nothing.
 */
static void show_client(const struct decoder *d, const struct value *v)
{
	u32 login = load_unsigned(v->bytes + 16, 4);

	if (login == K_TEE_IOCTL_LOGIN_GROUP || login == K_TEE_IOCTL_LOGIN_GROUP_APPLICATION)
		show_at(d, v->name, &type_uid, v->bytes);
	else if (!name_of(d, &tee_logins, login))
		show_elements(d, v);
}

static const struct type opening =
	STRUCT({ "uuid", &type_uuid, FIELD_QUESTION },
	       { "clnt_login", ENUM(tee_logins), FIELD_QUESTION | AT(32) },
	       { "clnt_uuid", TYPE(show_client, .element = &type_x8, .length = 16),
		 FIELD_QUESTION | AT(16) },
	       { "cancel_id", &type_uint, FIELD_QUESTION | AT(36) },
	       { "session", &type_xint, FIELD_ANSWER }, OUTCOME, PARAMETERS(FIELD_QUESTION));
static const struct type invocation =
	STRUCT({ "func", &type_uint, FIELD_QUESTION }, { "session", &type_xint, FIELD_QUESTION },
	       { "cancel_id", &type_uint, FIELD_QUESTION }, OUTCOME, PARAMETERS(FIELD_QUESTION));
static const struct type supplication = STRUCT({ "func", &type_uint, FIELD_QUESTION },
					       PARAMETERS(0));
static const struct type reply = STRUCT({ "ret", &type_xint, FIELD_ANSWER },
					PARAMETERS(FIELD_QUESTION));

/* The kernel takes a message only if its length is that of its parameters. */
static bool is_whole(const struct decoder *d, const struct type *message, u64 addr, u64 len)
{
	u32 size = size_of(d, message);
	const u8 *raw = fetch(d, addr, size);

	return raw && len <= MESSAGE_MAX &&
	       len == size + PARAMETER_SIZE * load_unsigned(raw + size - 4, 4);
}

/* The descriptor's first field is its pointer. */
static const struct type *message_of(const struct value *v)
{
	return v->type->element->fields[0].type->element;
}

/* The struct stays open for the exit. */
static void show_message(const struct decoder *d, const struct value *v)
{
	const u8 *raw = fetch_or_address(d, v, 16);
	u64 addr, len;

	if (!raw)
		return;
	addr = load_unsigned(raw, 8);
	len = load_unsigned(raw + 8, 8);
	begin_group(d, v->name, GROUP_STRUCT);
	put_unsigned(d, "buf_len", len);
	if (is_whole(d, message_of(v), addr, len))
		show_as(d, "buf_ptr", POINTER64(message_of(v)), addr);
	else
		put_address(d, "buf_ptr", addr);
}

static void finish_message(const struct decoder *d, const struct value *v)
{
	struct decoder entry = decoder_at(d, AT_ENTRY);
	const u8 *raw = fetch(&entry, v->number, 16);

	if (!raw)
		return;
	if (is_whole(&entry, message_of(v), load_unsigned(raw, 8), load_unsigned(raw + 8, 8)))
		finish_exchange(d, &(struct value){ "buf_ptr", POINTER64(message_of(v)),
						    load_unsigned(raw, 8) });
	end_group(d);
}

#define BUFFER_OF(message)                                                               \
	TYPE(show_address, .element = (message), .limit = MESSAGE_MAX, .size = BYTES(8), \
	     .copy = COPY_BYTES)
#define MESSAGE(message)                                                                          \
	TYPE(show_message, finish_message,                                                        \
	     STRUCT_OF({ "buf_ptr", BUFFER_OF(message) }, { "buf_len", &type_u64, FIELD_COUNT }), \
	     .copy = COPY_POINTEE),                                                               \
		AT_BOTH

static const struct variant requests[] = {
	IOCTL(TEE_IOC_VERSION, OUT(&version)),
	IOCTL(TEE_IOC_SHM_ALLOC, EXCHANGE(&new_memory)),
	IOCTL(TEE_IOC_SHM_REGISTER, EXCHANGE(&own_memory)),
	IOCTL(TEE_IOC_SHM_REGISTER_FD, EXCHANGE(&file_memory)),
	IOCTL(TEE_IOC_OPEN_SESSION, MESSAGE(&opening)),
	IOCTL(TEE_IOC_INVOKE, MESSAGE(&invocation)),
	IOCTL(TEE_IOC_CANCEL, IN(&cancellation)),
	IOCTL(TEE_IOC_CLOSE_SESSION, IN(&session)),
	IOCTL(TEE_IOC_SUPPL_RECV, MESSAGE(&supplication)),
	IOCTL(TEE_IOC_SUPPL_SEND, MESSAGE(&reply)),
};

FAMILY(tee_ioctls, requests);
