/* -P and --trace-fds: whether a call touches one of some files. As in strace, either will do. */
#pragma once

#include "base/idmap.h"
#include "filter/filter.h"
#include "model/meaning.h"
#include "pattern.h"

struct file_filter {
	bool given;
	struct patterns patterns;
	struct number_set fds;

	struct idmap linked; /* Matching files that have other names too, by their identity. */
	struct idmap sockets, older_sockets; /* By inode: those with a matching address. */

	struct file_search search;
	u32 pid; /* Of the call at hand. */
	struct buffer name;
};

int file_filter_parse(struct file_filter *filter, const struct filter_options *options, bool live,
		      struct error *err);
void file_filter_release(struct file_filter *filter);
enum verdict file_filter_call(struct file_filter *filter, const struct call *call);
bool file_filter_learn(struct file_filter *filter, const struct call *call);
