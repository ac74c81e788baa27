/* Unwinding Go's frames by its own table, which also tells where the runtime switches stacks. */
#pragma once

#include "rule.h"

/* As rule_find(). RULE_NONE if the code is not Go's. */
struct rule go_rule_find(const struct go_table *table, const struct cursor *cursor, u64 address);
