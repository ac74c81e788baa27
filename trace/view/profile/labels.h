/* What a picture calls things. */
#pragma once

#include "syscalltbl/call.h"

/* Replaces @out with the path or the socket that @call is about. False if there is none. */
bool call_subject(const struct call *call, struct buffer *out);

/*
 * Appends @name as printable UTF-8. Control characters, and what is no UTF-8 or could change how
 * the text around it reads, become octal escapes. A backslash is doubled.
 */
void label_add(struct buffer *out, struct span name);
