/*
 * Names the fds of calls that are over, for a source that has only their registers.
 *
 * A look at /proc at time T counts for a call at time t only if the stream up to T shows that the
 * fd was neither closed nor replaced in between. So a source works in rounds:
 *
 *   1. it appends records to resolver_stream(), and reports each as it does;
 *   2. it calls resolver_look_up(), and if that looked, goes on as in 1 up to the present;
 *   3. resolver_release() yields the records of step 1, with their names.
 */
#pragma once

#include "syscalltbl/call.h"

struct resolver;
struct fd_user; /* A thread, as far as its fds and its working directory go. */

struct resolver *resolver_create(u32 extras); /* As for proc_describe_fd(). */
void resolver_free(struct resolver *resolver); /* After every user has left. */

/* Adds the calls that must be reported, whether they are shown or not. */
void resolver_add_needs(struct syscall_set *calls);

/* The same buffer for the resolver's whole life. */
struct buffer *resolver_stream(struct resolver *resolver);

bool resolver_look_up(struct resolver *resolver);
void resolver_release(struct resolver *resolver, struct buffer *batch);

/* For a thread whose calls are seen by now. @sibling is any of the same process, or NULL. */
struct fd_user *resolver_adopt(struct resolver *resolver, u32 tid, struct fd_user *sibling);

struct fd_user *resolver_fork(struct fd_user *creator, u32 tid, u64 clone_flags);
void resolver_fork_untraced(struct fd_user *creator, u64 clone_flags);
void resolver_exec(struct fd_user *user, u32 new_tid);
void resolver_leave(struct fd_user *user);

/* Asks for the fds and the working directory ahead of their use, by when they may be gone. */
void resolver_prime(struct fd_user *user, u64 time);

/* The last record of the stream is the call's entry or exit, at @offset. */
#define NOT_SHOWN SIZE_MAX
void resolver_enter(struct fd_user *user, const struct call *call, const struct plan *plan,
		    size_t offset);
void resolver_exit(struct fd_user *user, const struct call *call, const struct plan *plan,
		   size_t offset);

/*
 * After resolver_exit(), for an open whose @path is known. Its item is at @offset in the stream, to
 * be taken back if the path turns out to be wrong.
 */
void resolver_opened_path(struct fd_user *user, const struct call *call, const char *path,
			  size_t offset);

/* A call has ended of which the entry or the result was not seen. */
void resolver_missed_call(struct fd_user *user);

/* Calls of any thread, or of one, go unseen from here until the time @until. */
void resolver_gap(struct resolver *resolver, u64 until);
void resolver_gap_of(struct fd_user *user, u64 until);

/* io_uring will close one of the user's fds, and nothing will say which or when. */
void resolver_io_uring_close(struct fd_user *user);

/* The same for a rename or an unlink. */
void resolver_io_uring_rename(struct fd_user *user);

/* That cannot be watched for: whoever uses io_uring is taken to do all three with it. */
void resolver_distrust_io_uring(struct resolver *resolver);
