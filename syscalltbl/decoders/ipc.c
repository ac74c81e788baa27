/* System V IPC, and POSIX message queues. */
#include "decoder.h"

#define IPC_64 0x100
#define PERMISSIONS 0777
#define MESSAGE_COPIED 256 /* No operation adds the type's size to the text's. */

static void show_get_flags(const struct decoder *d, const struct value *v)
{
	struct symbol symbol;

	symbol_start(&symbol, v->number & ~PERMISSIONS, BASE_HEX);
	symbol_add_flags(d, &symbol, v->type->names);
	begin_group(d, v->name, GROUP_OR);
	if (symbol.value && v->type == &type_shmget_flags)
		put_with_page_size(d, NULL, &symbol, "SHM_HUGE_SHIFT");
	else if (symbol.value)
		put_symbol(d, NULL, &symbol);
	show_as(d, NULL, &type_permissions, v->number & PERMISSIONS);
	end_group(d);
}

static void show_command(const struct decoder *d, const struct value *v)
{
	begin_group(d, v->name, GROUP_OR);
	if (v->number & IPC_64)
		put_word(d, NULL, "IPC_64", IPC_64, BASE_HEX);
	put_enum(d, NULL, v->type->names, v->number & ~IPC_64);
	end_group(d);
}

const struct type type_ipc_key = { show_enum, .names = &ipc_keys, .size = BYTES(4) };
const struct type type_ipc_get_flags = { show_get_flags, .names = &ipc_get_flags,
					 .size = BYTES(4) };
const struct type type_shmget_flags = { show_get_flags, .names = &shmget_flags, .size = BYTES(4) };
const struct type type_msgctl_command = { show_command, .names = &msgctl_commands,
					  .size = BYTES(4) };
const struct type type_semctl_command = { show_command, .names = &semctl_commands,
					  .size = BYTES(4) };
const struct type type_shmctl_command = { show_command, .names = &shmctl_commands,
					  .size = BYTES(4) };

static void show_message(const struct decoder *d, const struct value *v)
{
	u64 len = d->when == AT_EXIT ? (u64)d->call->result : d->call->args[2];
	const u8 *raw = fetch_or_address(d, v, d->abi->long_size);

	if (!raw)
		return;
	begin_group(d, v->name, GROUP_STRUCT);
	show_at(d, "mtype", &type_long, raw);
	show_counted(d, "mtext", &type_bytes, v->number + d->abi->long_size, len);
	end_group(d);
}

const struct type type_ipc_message = { show_message, .element = CHARS(MESSAGE_COPIED),
				       .copy = COPY_POINTEE };

const struct type type_sembuf = STRUCT({ "sem_num", &type_u16 }, { "sem_op", &type_s16 },
				       { "sem_flg", FLAGS_OF(2, semaphore_flags) });

#define OWNER                                                               \
	{ "uid", &type_uid, FIELD_PLACED, BYTES(4) }, { "gid", &type_uid }, \
	{                                                                   \
		"mode", &type_permissions, FIELD_PLACED, BYTES(20)          \
	}

static const struct type new_owner = { show_struct, .size = BY_WORD(48, 36),
				       .fields = FIELDS(OWNER) };
static const struct type owner = { show_struct, .size = BY_WORD(48, 36),
				   .fields = FIELDS(OWNER, { "key", &type_uint, FIELD_PLACED },
						    { "cuid", &type_uid, FIELD_PLACED, BYTES(12) },
						    { "cgid", &type_uid }) };

/* i386 has a time's high half after its low one, which makes 64 bits there too. */
const struct type type_message_queue = STRUCT(
	{ "msg_perm", &owner }, { "msg_stime", &type_u64 }, { "msg_rtime", &type_u64 },
	{ "msg_ctime", &type_u64 }, { NULL, &type_ulong }, { "msg_qnum", &type_ulong },
	{ "msg_qbytes", &type_ulong }, { "msg_lspid", &type_pid }, { "msg_lrpid", &type_pid });

const struct type type_new_message_queue = STRUCT(
	{ "msg_perm", &new_owner }, { "msg_qbytes", &type_ulong, FIELD_PLACED, BY_WORD(88, 68) });

const struct type type_message_limits = STRUCT({ "msgpool", &type_int }, { "msgmap", &type_int },
					       { "msgmax", &type_int }, { "msgmnb", &type_int },
					       { "msgmni", &type_int }, { "msgssz", &type_int },
					       { "msgtql", &type_int }, { "msgseg", &type_u16 });

const struct type type_segment = STRUCT({ "shm_perm", &owner }, { "shm_segsz", &type_ulong },
					{ "shm_cpid", &type_pid, FIELD_PLACED, BY_WORD(80, 64) },
					{ "shm_lpid", &type_pid }, { "shm_nattch", &type_ulong },
					{ "shm_atime", &type_u64, FIELD_PLACED, BY_WORD(56, 40) },
					{ "shm_dtime", &type_u64 }, { "shm_ctime", &type_u64 });

const struct type type_new_segment = STRUCT({ "shm_perm", &new_owner });

const struct type type_segment_limits = STRUCT({ "shmmax", &type_ulong }, { "shmmin", &type_ulong },
					       { "shmmni", &type_ulong }, { "shmseg", &type_ulong },
					       { "shmall", &type_ulong });

const struct type type_segment_usage =
	STRUCT({ "used_ids", &type_int }, { "shm_tot", &type_ulong }, { "shm_rss", &type_ulong },
	       { "shm_swp", &type_ulong }, { "swap_attempts", &type_ulong },
	       { "swap_successes", &type_ulong });

/* x86-64 alone has an unused word after each time. */
const struct type type_semaphore_set =
	STRUCT({ "sem_perm", &owner }, { "sem_otime", &type_u64 },
	       { "sem_ctime", &type_u64, FIELD_PLACED, { 64, 44, 56 } },
	       { "sem_nsems", &type_ulong, FIELD_PLACED, { 80, 52, 64 } });

const struct type type_new_semaphore_set = STRUCT({ "sem_perm", &new_owner });

const struct type type_semaphore_limits = STRUCT({ "semmap", &type_int }, { "semmni", &type_int },
						 { "semmns", &type_int }, { "semmnu", &type_int },
						 { "semmsl", &type_int }, { "semopm", &type_int },
						 { "semume", &type_int }, { "semusz", &type_int },
						 { "semvmx", &type_int }, { "semaem", &type_int });

const struct type type_mq_attr = STRUCT({ "mq_flags", LONG_FLAGS(file_flags) },
					{ "mq_maxmsg", &type_long }, { "mq_msgsize", &type_long },
					{ "mq_curmsgs", &type_long });
