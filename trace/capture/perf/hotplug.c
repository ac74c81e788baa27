/* A CPU that goes offline, as all but one do in a suspend, loses its CPU-wide events for good. */
#include "tracer.h"

static bool has_ring(const struct rings *set, u64 cpu)
{
	for (size_t i = 0; i < set->count; i++)
		if ((u64)set->rings[i].cpu == cpu)
			return true;
	return false;
}

void hotplug_on_step(struct tracer *tracer, const struct hit *hit)
{
	u32 cpu = hit_field(hit, HOTPLUG_CPU);

	if (has_ring(&tracer->life_rings, cpu)) {
		if (cpu < CPU_SETSIZE)
			CPU_SET(cpu, &tracer->unplugged);
		tracer->has_unplugged = true;
	} else if (!tracer->has_unwatched_cpu) {
		/* No thread has events for a CPU that was offline at the start. */
		tracer->has_unwatched_cpu = true;
		resolver_gap(tracer->resolver, ~0ULL);
		loss_report_unseen(tracer);
	}
}

void hotplug_catch_up(struct tracer *tracer)
{
	if (tracer->has_unwatched_cpu && tracer->time > tracer->life_gap_until + NS_PER_SEC) {
		tracer->life_gap_until = tracer->time;
		tracer->must_look_for_dead = true;
	}
	for (int cpu = 0; tracer->has_unplugged && cpu < CPU_SETSIZE; cpu++) {
		if (!CPU_ISSET(cpu, &tracer->unplugged) ||
		    !events_reopen(&tracer->life_events, cpu) ||
		    (tracer->target->all && !events_reopen(&tracer->call_events, cpu)))
			continue;
		CPU_CLR(cpu, &tracer->unplugged);
		tracer->has_unplugged = CPU_COUNT(&tracer->unplugged);
		loss_report_unseen(tracer);
		loss_on_life_gap(tracer, tracer->time, clock_now());
		if (tracer->target->all)
			loss_break_calls(tracer, clock_now());
	}
}
