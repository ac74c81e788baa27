/* The shell command of -o '|command'. */
#pragma once

#include <sys/types.h>

#include "base/base.h"

/* Starts @command with @input as its stdin. */
int output_command_start(pid_t *pid, const char *command, int input, struct error *err);

/* Waits for its end. Fails only if the shell could not run it: grep, say, may well return 1. */
int output_command_wait(pid_t pid, const char *command, struct error *err);
