/* What every file needs: fixed-size types, errors, allocation and the clock. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/types.h"

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define container_of(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))
#define PRINTF(format_index, first) __attribute__((format(printf, format_index, first)))

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* What divides a list that a user gives. It may come from a file, or from "$(pgrep nginx)". */
#define BLANKS " \t\r\n"
#define SEPARATORS "," BLANKS

#define NS_PER_US 1000ULL
#define NS_PER_MS 1000000ULL
#define NS_PER_SEC 1000000000ULL

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)

/* A failure on its way to main(), which prints "ftrace-live: MESSAGE; CURE". */
struct error {
	char message[1024];
	const char *cure; /* A static string, or NULL. */
	int status; /* The exit status to use, if not 1. */
	char strace_message[512]; /* In strace's place: its own words, if scripts know them. */
};

/* Sets the message, with ": " and the text of @errnum after it. Returns -@errnum. */
int fail(struct error *err, int errnum, const char *format, ...) PRINTF(3, 4);

/* Like fail(), for a cause that the message alone explains. Returns -EINVAL. */
int refuse(struct error *err, const char *format, ...) PRINTF(2, 3);

/* After either of those, adds what strace says for the same failure. Returns @ret. */
int in_strace_words(int ret, struct error *err, const char *format, ...) PRINTF(3, 4);

/* These end the tracer with a message when memory runs out. New memory from xalloc() is zeroed. */
void *xalloc(size_t size) __attribute__((returns_nonnull));
void *xresize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
void *xdup(const void *memory, size_t size) __attribute__((returns_nonnull));
char *xstrdup(const char *text) __attribute__((returns_nonnull));

/* Nanoseconds of CLOCK_MONOTONIC as the kernel stamps records: outside any time namespace. */
u64 clock_now(void);

static inline u64 time_between(u64 start, u64 end)
{
	return end > start ? end - start : 0;
}

/* Bytes that are borrowed, and not NUL-terminated. @bytes is NULL for "absent". */
struct span {
	const char *bytes;
	size_t len;
};

/* Each use of an option that may be repeated, as typed. */
struct words {
	const char **items;
	size_t count;
};
