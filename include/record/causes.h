/* Why a call failed, and who sent a signal, as records carry them. */
#pragma once

#include "record/stream.h"

/* The strings hold any bytes, and live as long as the record. */
struct failure_reason {
	enum reason_kind kind;
	struct span text; /* What follows "because". */
	struct span path; /* Of the file or the mount that is to blame. It may be empty. */
};

/* Each returns false if @rec, which may be NULL, has no such item. */
bool reason_of(const struct record *rec, struct failure_reason *reason);
bool sender_of(const struct record *rec, struct sender *sender);

const char *reason_kind_name(enum reason_kind kind);
const char *sender_kind_name(enum sender_kind kind);

/* Appends "kill[42] (uid 0, child of bash[7])" or "the OOM killer". It is not escaped. */
void sender_describe(struct buffer *out, const struct sender *sender);

/* Appends a RECORD_SIGNAL with SIGNAL_SENT for thread @tid. */
void sent_signal_add(struct buffer *batch, u32 tid, u64 time, int signo,
		     const struct sender *sender);
