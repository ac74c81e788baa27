/* Threads that work in the background. */
#pragma once

#include <pthread.h>

/* pthread_create(), for a thread that takes no signal: those stay with the caller. */
int thread_start(pthread_t *thread, void *(*run)(void *), void *argument);
