/* The state of a live trace, shared by the files that run it. All of it is the main thread's. */
#pragma once

#include "session/control.h"
#include "deadline.h"
#include "capture/sources.h"
#include "capture/command_watch.h"

struct live {
	const struct options *options;
	const struct messenger *messenger;
	struct pipeline pipeline;
	struct command command;
	struct target target;
	struct sources sources;
	struct injector *injector; /* Or NULL. */
	struct queue *queue;
	struct viewer viewer;
	struct deadline deadline;
	struct watch watch;
	struct buffer batch;

	u64 start;
	u64 ticked; /* The time of the last tick. */
	u64 complete; /* How far the stream has been queued. */
	u64 next_refresh;
	bool is_filtered; /* The command has a seccomp filter of ours. */
	bool is_ending;
	pid_t output_child; /* The command of -o, while the output is open. */

	/* signals.c */
	int signal_fd;
	int ending_signal; /* The one that ended the trace, or 0. */
	u64 first_request; /* When a signal first asked us to end, or 0. */
	u64 suspend_request; /* When Ctrl-Z came, or 0. */

	/* remote.c */
	struct control *control;
	bool paused;
	bool pause_noted; /* The state that the stream last announced. */
	u64 pause_time;
	bool client_awaits_dump;
	bool client_awaits_stop;
	bool dump_wanted; /* By SIGUSR1. */
};

/* needs.c */
void needs_plan_capture(struct live *live);

/* drain.c */
void drain_run(struct live *live);
bool drain_once(struct live *live); /* Returns whether there were any records. */

/* signals.c */
int signals_take_over(struct live *live, struct error *err);
void signals_mask_one(int how, int signo);
void signals_die_by(int signo);
void signals_reap(struct live *live); /* A zombie would look alive to the program. */
void signals_handle(struct live *live);
void signals_await_viewer(struct live *live);
void signals_await_command(struct live *live);

/* remote.c */
void remote_set_paused(struct live *live, bool paused);
void remote_serve(struct live *live);
void remote_finish(struct live *live, int ret, const struct error *err); /* Closes the socket. */
