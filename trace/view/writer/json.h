/* Calls' arguments and fds as JSON. */
#pragma once

#include "base/json.h"
#include "view/describe.h"

/* Appends an fd as an object, as docs/json.md describes it. */
void json_fd(struct buffer *out, const struct fd_view *fd);

#define JSON_DEPTH_MAX 48

/* The writer of JSON. */
struct json_writer {
	struct writer writer;
	struct buffer *out;

	bool changed; /* The next value is the last one's, at the call's exit. */
	unsigned int depth;
	struct json_level {
		enum group group;
		bool keyed; /* An object, not an array. */
		unsigned int count;
		const char *last_key;
		size_t start, first; /* Where the group and its first value begin in @out. */
	} levels[JSON_DEPTH_MAX];
};

void json_init(struct json_writer *json, const struct decode_options *options,
	       const struct stream_info *info);

/* Values now go to @out, as more members of the object that is open at its end. */
void json_continue(struct json_writer *json, struct buffer *out);
