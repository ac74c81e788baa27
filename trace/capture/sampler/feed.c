#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "feed.h"
#include "base/idmap.h"
#include "../mappings/mapped.h"
#include "host/perf_events.h"
#include "base/background.h"

#define RING_SIZE (256 * KIB)

struct mmap_event {
	struct perf_event_header header;
	u32 pid, tid;
	u64 start, len, offset;
	u32 major, minor;
	u64 inode, generation;
	u32 protection, flags;
	char path[];
};

/* PERF_RECORD_FORK and PERF_RECORD_EXIT. PERF_RECORD_COMM also starts with the pid. */
struct task_event {
	struct perf_event_header header;
	u32 pid, parent;
	u32 tid, parent_tid;
};

struct process {
	pid_t pid;
	pid_t parent;
	bool followed;
};

struct feed {
	pthread_t thread;
	int stop; /* An eventfd. -1 while there is no thread. */

	pthread_mutex_t lock; /* For all the rest. */
	struct rings rings;
	struct events events;
	bool watches_all;
	struct idmap processes;
	struct buffer pending;
	u64 latest; /* No record is added with an earlier time. */
	bool stale; /* Events were lost. */
};

static void add_process(struct feed *feed, pid_t pid, pid_t parent, bool followed)
{
	struct process process = { pid, parent, followed };

	free(idmap_put(&feed->processes, pid, xdup(&process, sizeof(process))));
}

static void take_mmap(struct feed *feed, const struct mmap_event *event, u64 time)
{
	const struct process *process = idmap_get(&feed->processes, event->pid);
	struct mapped mapped = {
		.pid = event->pid,
		.tid = event->tid,
		.parent = process ? process->parent : 0,
		.start = event->start,
		.end = event->start + event->len,
		.offset = event->offset,
		.device = makedev(event->major, event->minor),
		.inode = event->inode,
		.generation = event->generation,
		.mapped_by = time,
		.path = event->path,
	};

	mapped_add(&feed->pending, &mapped, feed->latest);
}

static void take_event(void *context, const struct perf_event_header *header, u64 time)
{
	const struct task_event *task = (const struct task_event *)header;
	struct feed *feed = context;

	if (!task->pid)
		return;
	feed->latest = MAX(feed->latest, time);
	if (header->type == PERF_RECORD_MMAP2) {
		take_mmap(feed, (const struct mmap_event *)header, time);
	} else if (header->type == PERF_RECORD_COMM && header->misc & PERF_RECORD_MISC_COMM_EXEC) {
		mappings_mark(&feed->pending, task->pid, MAPPING_RESET, feed->latest);
	} else if (header->type == PERF_RECORD_FORK && task->pid == task->tid) {
		const struct process *parent = idmap_get(&feed->processes, task->parent);

		add_process(feed, task->pid, task->parent, parent && parent->followed);
	} else if (header->type == PERF_RECORD_EXIT && task->pid == task->tid) {
		free(idmap_remove(&feed->processes, task->pid));
		mappings_mark(&feed->pending, task->pid, MAPPING_END, feed->latest);
	}
}

/* Any mapping may be out of date now: better no symbol than another file's. */
static void take_gap(void *context, u64 from, u64 until)
{
	struct feed *feed = context;
	const struct process *process;

	if (!events_take_lost(&feed->events, 0) && !feed->events.uncounted)
		return;
	feed->stale = true;
	idmap_for_each(&feed->processes, process)
		mappings_mark(&feed->pending, process->pid, MAPPING_RESET, feed->latest);
}

static void catch_up(struct feed *feed)
{
	struct rings *rings = &feed->rings;
	const struct process *process;

	rings_read(&rings, 1, clock_now());
	if (!feed->stale)
		return;
	feed->stale = false;
	feed->latest = clock_now();
	idmap_for_each(&feed->processes, process)
		mappings_describe(&feed->pending, process->pid, process->pid, feed->latest);
}

static void *run(void *context)
{
	struct feed *feed = context;
	size_t count = feed->rings.count;
	struct pollfd *fds = xalloc((count + 1) * sizeof(*fds));

	/* Where that is allowed: on a busy machine, a process can be over before our next turn. */
	pthread_setschedparam(pthread_self(), SCHED_FIFO, &(struct sched_param){ 1 });
	for (size_t i = 0; i <= count; i++) {
		fds[i].fd = i < count ? feed->rings.rings[i].fd : feed->stop;
		fds[i].events = POLLIN;
	}
	while (!fds[count].revents && (poll(fds, count + 1, -1) >= 0 || errno == EINTR)) {
		pthread_mutex_lock(&feed->lock);
		catch_up(feed);
		pthread_mutex_unlock(&feed->lock);
	}
	free(fds);
	return NULL;
}

static int start_thread(struct feed *feed, struct error *err)
{
	int error;

	feed->stop = eventfd(0, EFD_CLOEXEC);
	if (feed->stop < 0)
		return fail(err, errno, "cannot make an eventfd");
	error = background_start(&feed->thread, run, feed);
	if (!error)
		return 0;
	close(feed->stop);
	feed->stop = -1;
	return background_explain(error, err);
}

/* A holder that is preempted must not keep the thread waiting. */
static void init_lock(pthread_mutex_t *lock)
{
	pthread_mutexattr_t attr;

	pthread_mutexattr_init(&attr);
	pthread_mutexattr_setprotocol(&attr, PTHREAD_PRIO_INHERIT);
	pthread_mutex_init(lock, &attr);
	pthread_mutexattr_destroy(&attr);
}

int feed_open(struct feed **opened, struct error *err)
{
	static const struct perf_event_attr attr = {
		.type = PERF_TYPE_SOFTWARE,
		.config = PERF_COUNT_SW_DUMMY,
		.inherit = 1,
		.exclude_kernel = 1,
		.mmap = 1,
		.mmap2 = 1,
		.comm = 1,
		.comm_exec = 1,
		.task = 1,
	};
	struct feed *feed = xalloc(sizeof(*feed));
	int ret;

	init_lock(&feed->lock);
	feed->stop = -1;
	feed->rings = (struct rings){
		.size = RING_SIZE,
		.may_shrink = true,
		.eager = true,
		.largest_record = PATH_MAX + KIB,
		.record = take_event,
		.gap = take_gap,
		.context = feed,
	};
	events_add(&feed->events, &attr, NULL, &feed->rings);
	ret = rings_open(&feed->rings, err) ?: start_thread(feed, err);
	if (ret)
		feed_close(feed);
	else
		*opened = feed;
	return ret;
}

void feed_close(struct feed *feed)
{
	if (!feed)
		return;
	if (feed->stop >= 0) {
		eventfd_write(feed->stop, 1);
		pthread_join(feed->thread, NULL);
		close(feed->stop);
	}
	events_close(&feed->events);
	rings_close(&feed->rings);
	mappings_release(&feed->pending);
	idmap_release(&feed->processes, free);
	pthread_mutex_destroy(&feed->lock);
	free(feed);
}

int feed_watch_all(struct feed *feed, struct error *err)
{
	int ret;

	pthread_mutex_lock(&feed->lock);
	ret = events_watch(&feed->events, EVERY_TASK, err);
	feed->watches_all = !ret;
	pthread_mutex_unlock(&feed->lock);
	return ret;
}

int feed_follow(struct feed *feed, pid_t pid, const struct buffer *tids, struct error *err)
{
	const pid_t *tid = (const pid_t *)tids->data;
	size_t count = tids->len / sizeof(*tid);
	int ret = 0;

	pthread_mutex_lock(&feed->lock);
	catch_up(feed);
	for (size_t i = 0; i < count && !feed->watches_all && (!ret || ret == -ESRCH); i++)
		ret = events_watch(&feed->events, tid[i], err);
	if (!ret || ret == -ESRCH) {
		ret = 0;
		add_process(feed, pid, 0, true);
		/* A leader that has ended before its other threads shows no memory. */
		for (size_t i = 0; i < count; i++)
			if (mappings_describe(&feed->pending, tid[i], pid, feed->latest))
				break;
	}
	pthread_mutex_unlock(&feed->lock);
	return ret;
}

bool feed_follows(struct feed *feed, pid_t pid)
{
	const struct process *process;
	bool followed;

	pthread_mutex_lock(&feed->lock);
	catch_up(feed);
	process = idmap_get(&feed->processes, pid);
	followed = process && process->followed;
	pthread_mutex_unlock(&feed->lock);
	return followed;
}

void feed_read(struct feed *feed, u64 until, struct buffer *batch)
{
	struct buffer *pending = &feed->pending;
	struct record *rec;
	size_t taken = 0;

	pthread_mutex_lock(&feed->lock);
	catch_up(feed);
	batch_for_each(pending, rec) {
		if (rec->time > until)
			break;
		taken += record_size(rec);
	}
	if (taken) {
		buffer_add(batch, pending->data, taken);
		pending->len -= taken;
		memmove(pending->data, pending->data + taken, pending->len);
	}
	feed->latest = MAX(feed->latest, MIN(until, clock_now()));
	pthread_mutex_unlock(&feed->lock);
}
