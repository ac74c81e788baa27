/* The layout of messages, for all that plans their capture, shows them or reads them. */
#pragma once

/* Each member of a msghdr takes the room of a long. So does the length that a mmsghdr adds. */
enum {
	MSG_NAME,
	MSG_NAME_LEN,
	MSG_IOV,
	MSG_IOV_LEN,
	MSG_CONTROL,
	MSG_CONTROL_LEN,
	MSG_FLAGS,
	MSG_LEN
};

#define MSGHDR_LONGS MSG_LEN
#define MMSGHDR_LONGS (MSG_LEN + 1)
