/* --blocked: what each thread of a process waits for, and who is on the other side. */
#pragma once

#include "base/output.h"
#include "target/target.h"
#include "view/options.h"

/* Looks at /proc only, except that -k may stop a thread for a moment. */
int blocked_report(const struct view_options *options, const struct target *target,
		   struct output *out, struct error *err);
