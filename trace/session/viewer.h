/* The thread that takes a live trace from the queue through the pipeline. */
#pragma once

#include "pipeline.h"
#include "capture/queue.h"
#include "base/background.h"

enum dump_state { DUMP_NONE, DUMP_ASKED, DUMP_DONE };

struct viewer {
	struct pipeline *pipeline;
	struct queue *queue;
	const struct messenger *messenger;
	pthread_t thread;
	struct own_thread identity;
	bool started;
	_Atomic bool must_hurry; /* It is to give up its backlog. */
	_Atomic bool is_over; /* It wants no more. */

	pthread_mutex_t notes_lock;
	struct buffer notes; /* Each is a message and its cure, both with their NULs. */

	/* Valid after the join. */
	int result;
	struct error error;

	/* The other thread fills these in before DUMP_ASKED, and reads them after DUMP_DONE. */
	_Atomic enum dump_state dump;
	const char *dump_path;
	u64 dump_time;
	int dump_result;
	struct error dump_error;
};

void viewer_init(struct viewer *viewer, struct pipeline *pipeline,
		 const struct messenger *messenger);
int viewer_start(struct viewer *viewer, struct queue *queue, struct error *err);

/* Tells the user something, without waiting: stderr may be the output that has stalled. */
void viewer_say(struct viewer *viewer, const char *message, const char *cure);

/* Asks for the flight recorder to be written once the stream has reached the present. */
void viewer_ask_dump(struct viewer *viewer, const char *path);

/* After the queue is closed. Returns false if the thread is still at work after @timeout_ms. */
bool viewer_join(struct viewer *viewer, int timeout_ms);

/* After the join, or without a start. Says what is still to be said. */
void viewer_release(struct viewer *viewer);
