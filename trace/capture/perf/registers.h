/* What a sample's user registers say about a call. @user is where PERF_SAMPLE_REGS_USER starts. */
#pragma once

#include "host/proc.h"

/* Values for sample_regs_user. */
extern const u64 entry_registers, exit_registers;

/*
 * Sets the ABI and the address, from registers sampled with @mask, which is entry_registers or
 * stack_registers. The arguments must be set already. False if the ABI cannot be told, or we have
 * no table for it.
 */
bool registers_at_entry(struct registers *regs, const u64 *user, pid_t tid, u64 mask);

/*
 * Sets all but the number. Returns false if the call has overwritten its arguments, or if its ABI
 * is unknown.
 */
bool registers_at_exit(struct registers *regs, const u64 *user, pid_t tid);
