/* Opens perf events for each thread on each CPU, counts what they lose, and closes them. */
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "host/machine.h"
#include "host/perf_events.h"

/* Debian's level 3 asks for CAP_SYS_ADMIN, whatever else a process has. */
static const char *privilege_cure(void)
{
	long level;

	if (host_in_user_namespace())
		return "run outside this user namespace, whose CAP_PERFMON does not count";
	if (host_has_capability(CAP_SYS_ADMIN))
		return "allow perf_event_open in the seccomp filter or the security module's policy";
	if (host_sysctl("kernel/perf_event_paranoid", &level) && level > 2)
		return "run as root, or set kernel.perf_event_paranoid=2 and add CAP_PERFMON";
	return "run as root or with CAP_PERFMON, or set kernel.perf_event_paranoid=-1";
}

int event_open(struct perf_event_attr *attr, pid_t tid, int cpu, struct error *err)
{
	int fd, error;

	attr->size = sizeof(*attr);
	attr->use_clockid = 1;
	attr->clockid = CLOCK_MONOTONIC;
	do {
		fd = syscall(SYS_perf_event_open, attr, tid, cpu, -1, PERF_FLAG_FD_CLOEXEC);
		error = errno;
	} while (fd < 0 && error == EINTR);
	if (fd >= 0)
		return fd;

	if (tid > 0)
		fail(err, error, "cannot open a perf event for thread %d", tid);
	else
		fail(err, error, "cannot open a perf event");
	if (error == EACCES || error == EPERM)
		err->cure = privilege_cure();
	else if (error == EMFILE)
		err->cure = "raise ulimit -n: each thread takes a few fds for each CPU";
	else if (error == ENOSYS)
		err->cure = "use a kernel with CONFIG_PERF_EVENTS";
	return -error;
}

static int *all_fds(const struct events *events)
{
	return (int *)events->fds.data;
}

static size_t nr_fds(const struct events *events)
{
	return events->fds.len / sizeof(int);
}

static size_t fds_per_thread(const struct events *events)
{
	return events->nr_kinds * events->kinds[0].rings->count;
}

size_t events_add(struct events *events, const struct perf_event_attr *attr, const char *filter,
		  struct rings *rings)
{
	struct event_kind *kind = &events->kinds[events->nr_kinds];

	*kind = (struct event_kind){ .attr = *attr, .filter = filter, .rings = rings };
	kind->attr.sample_type |= PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_TID | PERF_SAMPLE_TIME;
	kind->attr.sample_id_all = 1;
	kind->attr.disabled = 1;
	return events->nr_kinds++;
}

static int open_on_ring(struct events *events, struct event_kind *kind, pid_t tid,
			const struct ring *ring, struct error *err)
{
	int fd;

	kind->attr.read_format = events->uncounted ? 0 : PERF_FORMAT_LOST;
	fd = event_open(&kind->attr, tid, ring->cpu, err);
	if (fd == -EINVAL && !nr_fds(events)) {
		events->uncounted = true;
		kind->attr.read_format = 0;
		fd = event_open(&kind->attr, tid, ring->cpu, err);
	}
	if (fd < 0)
		return fd;
	buffer_add(&events->fds, &fd, sizeof(fd));

	if (kind->filter && ioctl(fd, PERF_EVENT_IOC_SET_FILTER, kind->filter))
		return fail(err, errno, "cannot filter a tracepoint");
	if (ioctl(fd, PERF_EVENT_IOC_SET_OUTPUT, ring->fd))
		return fail(err, errno, "cannot connect a perf event to its ring");
	return 0;
}

static u64 read_lost(int fd)
{
	struct {
		u64 count;
		u64 lost;
	} values = { 0 };

	return read(fd, &values, sizeof(values)) == sizeof(values) ? values.lost : 0;
}

static void retire(struct events *events, size_t kind, int fd)
{
	events->kinds[kind].lost_before += read_lost(fd);
	close(fd);
}

/* An event hangs up once its thread has ended, and all that inherited from it. */
static bool thread_ended(const int *fds, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		struct pollfd event = { .fd = fds[i] };

		if (poll(&event, 1, 0) != 1)
			return false;
	}
	return true;
}

/* Keeps the fds in step with the threads that live, however many have come and gone. */
static void prune(struct events *events)
{
	size_t each = fds_per_thread(events), kept = 0;
	int *fds = all_fds(events);

	for (size_t at = 0; at < nr_fds(events); at += each) {
		if (!thread_ended(fds + at, each)) {
			memmove(fds + kept, fds + at, each * sizeof(*fds));
			kept += each;
			continue;
		}
		for (size_t i = 0; i < each; i++)
			retire(events, i % events->nr_kinds, fds[at + i]);
	}
	events->fds.len = kept * sizeof(*fds);
	events->prune_at = 2 * kept;
}

static void switch_from(const struct events *events, size_t first, bool on)
{
	for (size_t i = first; i < nr_fds(events); i++)
		ioctl(all_fds(events)[i], on ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0);
}

static void close_from(struct events *events, size_t first)
{
	for (size_t i = first; i < nr_fds(events); i++)
		close(all_fds(events)[i]);
	events->fds.len = first * sizeof(int);
}

/* @index counts rings, not CPUs. */
static int open_on_cpu(struct events *events, pid_t tid, size_t index, struct error *err)
{
	int ret = 0;

	for (struct event_kind *kind = events->kinds;
	     !ret && kind < events->kinds + events->nr_kinds; kind++)
		ret = open_on_ring(events, kind, tid, &kind->rings->rings[index], err);
	return ret;
}

int events_watch(struct events *events, pid_t tid, struct error *err)
{
	size_t first = nr_fds(events);
	int ret = 0;

	if (!events->nr_kinds)
		return 0;
	for (size_t index = 0; !ret && index < events->kinds[0].rings->count; index++)
		ret = open_on_cpu(events, tid, index, err);
	if (ret) {
		close_from(events, first);
		return ret;
	}
	if (!events->disabled)
		switch_from(events, first, true);
	if (nr_fds(events) > events->prune_at)
		prune(events);
	return 0;
}

bool events_reopen(struct events *events, int cpu)
{
	const struct rings *rings = events->kinds[0].rings;
	size_t first = nr_fds(events), index = 0;
	struct error ignored;

	while (index < rings->count && rings->rings[index].cpu != cpu)
		index++;
	if (index == rings->count || open_on_cpu(events, EVERY_TASK, index, &ignored)) {
		close_from(events, first);
		return false;
	}
	for (size_t kind = 0; kind < events->nr_kinds; kind++) {
		int *old = &all_fds(events)[index * events->nr_kinds + kind];

		retire(events, kind, *old);
		*old = all_fds(events)[first + kind];
	}
	switch_from(events, first, !events->disabled);
	events->fds.len = first * sizeof(int);
	return true;
}

void events_enable(struct events *events, bool enabled)
{
	if (events->disabled == enabled)
		switch_from(events, 0, enabled);
	events->disabled = !enabled;
}

u64 events_take_lost(struct events *events, size_t index)
{
	struct event_kind *kind = &events->kinds[index];
	u64 total = kind->lost_before, taken = kind->lost_taken;

	for (size_t i = index; i < nr_fds(events); i += events->nr_kinds)
		total += read_lost(all_fds(events)[i]);
	kind->lost_taken = total;
	return total - taken;
}

bool events_ended(const struct events *events)
{
	return thread_ended(all_fds(events), nr_fds(events));
}

void events_close(struct events *events)
{
	events_enable(events, false);
	close_in_background(&events->fds);
}
