/* What call_capture.c offers to the rest of host/. */
#pragma once

#include "host/proc.h"

/* Whether the plans want this call, with its selectors taken into account. */
bool capture_is_wanted(const struct capture_request *request, const struct registers *regs);
