/* The thread that takes a live trace from the queue through the pipeline. */
#pragma once

#include <pthread.h>

#include "pipeline.h"
#include "queue.h"

enum dump_state { DUMP_NONE, DUMP_ASKED, DUMP_DONE };

struct viewer {
	struct pipeline *pipeline;
	struct queue *queue;
	pthread_t thread;
	bool started;
	_Atomic bool is_over; /* It wants no more. */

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

int viewer_start(struct viewer *viewer, struct pipeline *pipeline, struct queue *queue,
		 struct error *err);

/* Asks for the flight recorder to be written once the stream has reached the present. */
void viewer_ask_dump(struct viewer *viewer, const char *path);

/* After the queue is closed. Returns false if the thread is still at work after @timeout_ms. */
bool viewer_join(struct viewer *viewer, int timeout_ms);
