/* The arguments of io_uring_setup and io_uring_enter. */
#include "rings.h"

#define RING_TAIL                               \
	{ "resv1", &type_xint, FIELD_NONZERO }, \
	{                                       \
		"user_addr", &type_x64          \
	}

static const struct type submission_offsets =
	STRUCT({ "head", &type_uint }, { "tail", &type_uint }, { "ring_mask", &type_uint },
	       { "ring_entries", &type_uint }, { "flags", &type_uint }, { "dropped", &type_uint },
	       { "array", &type_uint }, RING_TAIL);

static const struct type completion_offsets =
	STRUCT({ "head", &type_uint }, { "tail", &type_uint }, { "ring_mask", &type_uint },
	       { "ring_entries", &type_uint }, { "overflow", &type_uint }, { "cqes", &type_uint },
	       { "flags", &type_uint }, RING_TAIL);

static const struct type params =
	STRUCT({ "flags", FLAGS(io_uring_setup_flags), FIELD_QUESTION | FIELD_KEY | AT(8) },
	       { "sq_thread_cpu", &type_xint, FIELD_QUESTION },
	       { "sq_thread_idle", &type_uint, FIELD_QUESTION }, PADDING(4),
	       { "wq_fd", &type_fd, FIELD_QUESTION, IF_ANY(K_IORING_SETUP_ATTACH_WQ) },
	       { "resv", ELEMENTS(&type_xint, 3), FIELD_QUESTION | FIELD_NONZERO },
	       { "sq_entries", &type_uint, FIELD_ANSWER | AT(0) },
	       { "cq_entries", &type_uint, FIELD_ANSWER },
	       { "features", FLAGS(io_uring_features), FIELD_ANSWER | AT(20) },
	       { "sq_off", &submission_offsets, FIELD_ANSWER | AT(40) },
	       { "cq_off", &completion_offsets, FIELD_ANSWER });

const struct type type_io_uring_params = { show_questions, finish_answers, &params,
					   .copy = COPY_POINTEE };

const struct type type_io_uring_wait =
	STRUCT({ "sigmask", &type_sigset64 }, { "sigmask_sz", &type_uint, FIELD_COUNT },
	       { "min_wait_usec", &type_uint }, { "ts", POINTER64(&type_timespec64) });
