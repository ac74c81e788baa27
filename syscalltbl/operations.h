/* The copy operations that one row needs. */
#pragma once

#include "rows.h"

/* Fills in the operations of @plan. @registers says where each argument is, or is NULL. */
void plan_operations(struct plan *plan, const struct syscall *row, enum abi_id abi,
		     const u8 *registers, const struct plan_request *request);
