/*
 * The sieve takes out of records what is not to be kept, before any filter, view or recording meets
 * them: for --redact, for a copy with a lower -s, and the values of environments.
 */
#pragma once

#include "syscalltbl/call.h"

struct sieve_options {
	bool redacts;
	bool keeps_values; /* Of environments. */
	bool keeps_raw_stacks; /* An unwinder is to come, and takes them away. */
	/* Calls keep only the memory that this copies. Without it, they are not sifted. */
	const struct plan_request *request;
};

struct sieve;

struct sieve *sieve_create(const struct sieve_options *options);
void sieve_free(struct sieve *sieve); /* Takes NULL. */

/* Each returns what is left of a record. That is valid until the same function is called again. */
const struct record *sieve_entry(struct sieve *sieve, const struct call *call);
const struct record *sieve_exit(struct sieve *sieve, const struct call *call);
const struct record *sieve_other(struct sieve *sieve, const struct record *rec);
