/* Joins the sending of a signal to its arrival, and to the death that it causes. */
#pragma once

#include "base/tally.h"
#include "callers.h"

/* All zeroes is a valid start. */
struct senders {
	struct tally sent; /* By the receiving process and the signal. */
};

/* For a record with SIGNAL_SENT. */
void senders_note(struct senders *senders, const struct callers *callers,
		  const struct thread *receiver, const struct record_signal *rec);

/* For any other signal, and for a death: appends an ITEM_SENDER to @items, if one is known. */
void senders_find(struct senders *senders, const struct thread *receiver, const struct record *rec,
		  struct buffer *items);

void senders_forget_process(struct senders *senders, u32 pid);
