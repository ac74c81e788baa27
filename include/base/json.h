/* JSON that is valid UTF-8 whatever the bytes, and that holds no control character. */
#pragma once

#include "base/buffer.h"

/* Appends a quoted string. Returns false if U+FFFD had to stand in for bytes that are not UTF-8. */
bool json_string(struct buffer *out, const char *bytes, size_t len);

/* Appends "KEY":"text" and, if that lost any byte, ,"KEY_hex":"..." with them all. */
void json_text_member(struct buffer *out, const char *key, const char *bytes, size_t len);

/* Appends @bytes as a quoted run of hex digits. */
void json_hex(struct buffer *out, const char *bytes, size_t len);

/* Append a number, or its digits as a string if a double cannot hold it. */
void json_unsigned(struct buffer *out, u64 value);
void json_signed(struct buffer *out, s64 value);
