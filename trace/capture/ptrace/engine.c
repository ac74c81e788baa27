/* The ptrace engine: stops the program at each call, and needs no privilege. */
#include <poll.h>
#include <stdlib.h>

#include "tracer.h"

#define MUCH_TO_READ (256 * KIB)

#define FOLLOW_OPTIONS (PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK)

/* A filter outlives its tracer, and then fails the chosen calls: better to end than to run so. */
#define SECCOMP_OPTIONS (PTRACE_O_TRACESECCOMP | PTRACE_O_EXITKILL | FOLLOW_OPTIONS)

static struct tracer *tracer_of(struct source *source)
{
	return container_of(source, struct tracer, source);
}

static int tracer_open(struct source **source, const struct source_config *config,
		       struct error *err)
{
	struct tracer *tracer = xalloc(sizeof(*tracer));
	int ret = waiting_open(tracer, err);

	if (ret) {
		free(tracer);
		return ret;
	}
	tracer->source.ops = &ptrace_engine;
	tracer->config = config;
	side_effects_find(&tracer->effects);
	*source = &tracer->source;
	return 0;
}

static int tracer_attach(struct source *source, const struct target *target, struct error *err)
{
	struct tracer *tracer = tracer_of(source);

	if (target->all) {
		refuse(err, "--all would stop every process on the machine with the ptrace engine");
		err->cure = "run as root, for the bpf or perf engine";
		return -EINVAL;
	}
	tracer->target = target;
	tracer->options = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEEXEC;
	if (target->follow)
		tracer->options |= FOLLOW_OPTIONS;
	if (target->seccomp && target->command && target->nr_pids == 1)
		tracer->options |= SECCOMP_OPTIONS;
	if (target->kill_on_exit)
		tracer->options |= PTRACE_O_EXITKILL;

	for (size_t i = 0; i < target->nr_pids; i++) {
		int ret = seize_process(tracer, target->pids[i], err);

		/* One of many may well have ended since it was found. */
		if (ret && (ret != -ESRCH || (target->nr_pids == 1 && !target->open_ended)))
			return ret;
	}
	return 0;
}

static int tracer_add(struct source *source, pid_t pid, struct error *err)
{
	struct tracer *tracer = tracer_of(source);

	if (idmap_get(&tracer->tracees, pid))
		return -EEXIST;
	return pid ? seize_process(tracer, pid, err) : 0;
}

static bool has_much_to_read(const struct tracer *tracer)
{
	return tracer->records.len >= MUCH_TO_READ || tracer_must_be_read(tracer) ||
	       tracer->held.len > tracer->held_before;
}

static void tracer_wait(struct source *source, int timeout_ms)
{
	struct tracer *tracer = tracer_of(source);
	u64 next_release = stops_release_held(tracer);
	u64 deadline = MIN(clock_now() + timeout_ms * NS_PER_MS, next_release);

	tracer->held_before = tracer->held.len;
	tracer->awaits_look = false;
	if (!tracer->tracees.count) {
		poll(NULL, 0, timeout_ms);
		return;
	}
	/* The last read is over. */
	if (tracer->leaving)
		tracer->records.len = 0;
	while (tracer->config->sample_hz && tracer->next_sample < deadline) {
		waiting_serve(tracer, tracer->next_sample, has_much_to_read);
		if (!tracer->tracees.count || has_much_to_read(tracer))
			return;
		samples_request(tracer);
	}
	waiting_serve(tracer, deadline, has_much_to_read);
}

static u64 tracer_read(struct source *source, u64 until, struct buffer *batch)
{
	struct buffer *records = &tracer_of(source)->records;
	const struct record *rec;
	size_t len = 0;

	batch_for_each(records, rec) {
		if (rec->time > until)
			break;
		len += record_size(rec);
	}
	if (len) {
		buffer_add(batch, records->data, len);
		records->len -= len;
		memmove(records->data, records->data + len, records->len);
	}
	return until;
}

static bool tracer_done(struct source *source)
{
	return !tracer_of(source)->tracees.count;
}

/* The stops go on: to start them again later, we would have to break into every blocked call. */
static void tracer_pause(struct source *source, bool paused)
{
	struct tracer *tracer = tracer_of(source);
	struct tracee *tracee;

	tracer->paused = paused;
	idmap_for_each(&tracer->tracees, tracee)
		tracee->recorded &= !paused;
}

static void tracer_stop(struct source *source)
{
	struct tracer *tracer = tracer_of(source);

	if (tracer->leaving || !tracer->tracees.count)
		return;
	tracer->leaving = true;
	if (tracer->options & PTRACE_O_TRACESECCOMP && !tracer->target->command->released)
		tracer->options &= ~PTRACE_O_TRACESECCOMP;
	if (!(tracer->options & PTRACE_O_TRACESECCOMP))
		release_tracees(tracer);
}

/* Those under our filter cannot do without us, so we let their calls pass until they end. */
static void outlive_filtered(struct tracer *tracer)
{
	while (tracer->options & PTRACE_O_TRACESECCOMP && tracer->tracees.count)
		tracer_wait(&tracer->source, 1000);
}

static void tracer_close(struct source *source)
{
	struct tracer *tracer = tracer_of(source);

	tracer_stop(source);
	outlive_filtered(tracer);
	waiting_close(tracer);
	idmap_release(&tracer->tracees, free);
	idmap_release(&tracer->mapped, NULL);
	buffer_release(&tracer->records);
	buffer_release(&tracer->held);
	free(tracer);
}

const struct source_ops ptrace_engine = {
	.name = "ptrace",
	.stops_tasks = true,
	.copies_memory = true,
	.open = tracer_open,
	.attach = tracer_attach,
	.add = tracer_add,
	.wait = tracer_wait,
	.read = tracer_read,
	.done = tracer_done,
	.pause = tracer_pause,
	.stop = tracer_stop,
	.close = tracer_close,
};
