/* The BPF maps. We make them and lend them to libbpf, since both halves share them. */
#include <sys/mman.h>
#include <unistd.h>

#include "host/machine.h"
#include "program.h"

/* Without --buffer-size the CPUs share this much, within the bounds below. */
#define ALL_RINGS (32 * MIB)
#define DEFAULT_RING_MIN (2 * MIB)
#define DEFAULT_RING_MAX (16 * MIB)
#define RING_MIN (4 * KIB)

#define EVENTS_MIN (2 * MIB)
#define RING_PER_EVENTS 8

#define REQUEST_BUCKETS_MIN 4096
#define RING_PER_REQUEST_BUCKET 4096

/* As the BPF program names them. */
static const char *const names[NR_MAPS] = {
	[MAP_RINGS] = "rings",	     [MAP_EVENTS] = "events",
	[MAP_STATES] = "states",     [MAP_MARKS] = "marks",
	[MAP_PLANS] = "plans",	     [MAP_CHOICES] = "choices",
	[MAP_REQUESTS] = "requests", [MAP_CONTROLS] = ".data.controls",
	[MAP_DENIALS] = "denials",   [MAP_DEFERRALS] = "deferrals",
	[MAP_COUNTS] = "counts",
};

static size_t power_of_two_from(size_t size)
{
	size_t power = RING_MIN;

	while (power < size)
		power *= 2;
	return power;
}

static size_t ring_size_for(size_t wanted, size_t nr_rings)
{
	size_t share = power_of_two_from(ALL_RINGS / nr_rings / 2 + 1);

	return wanted ? power_of_two_from(wanted) :
			MIN(MAX(share, DEFAULT_RING_MIN), DEFAULT_RING_MAX);
}

/* A small virtual machine may have hundreds of possible CPUs, so only those online get a ring. */
void maps_choose_sizes(struct program *program, size_t buffer_size)
{
	struct settings *settings = &program->settings;
	struct buffer cpus = { 0 };

	host_online_cpus(&cpus);
	settings->nr_cpu_rings = ((const int *)(cpus.data + cpus.len))[-1] + 1;
	buffer_release(&cpus);
	settings->has_spare_ring = libbpf_num_possible_cpus() != (int)settings->nr_cpu_rings;
	settings->ring_size = ring_size_for(buffer_size, settings->nr_cpu_rings);
	settings->events_size = MAX(settings->ring_size / RING_PER_EVENTS, EVENTS_MIN);
	settings->nr_request_buckets = program->wants_requests ?
					       MAX(settings->ring_size / RING_PER_REQUEST_BUCKET,
						   REQUEST_BUCKETS_MIN) :
					       1;

	program->nr_rings = settings->nr_cpu_rings + settings->has_spare_ring;
	program->ring_stride = sizeof(struct cpu_ring) + settings->ring_size + RING_SLACK;
	program->ring_stride += -program->ring_stride % CACHE_LINE;
}

static void *map_memory(int fd, size_t size)
{
	void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);

	return memory == MAP_FAILED ? NULL : memory;
}

void *maps_map(const struct program *program, enum map map, size_t size)
{
	return map_memory(program->maps[map], size);
}

static int fill_array(int fd, const void *elements, size_t size)
{
	void *memory = map_memory(fd, size);

	if (!memory)
		return -errno;
	memcpy(memory, elements, size);
	munmap(memory, size);
	return 0;
}

static int store_plans(struct program *program, const struct plans *plans)
{
	int ret = fill_array(program->maps[MAP_PLANS], plans->plans,
			     plans->nr_plans * sizeof(*plans->plans));

	program->settings.nr_buckets = plans->nr_buckets;
	return ret   ?:
		       fill_array(program->maps[MAP_CHOICES], plans->buckets,
				  plans->nr_buckets * sizeof(*plans->buckets));
}

int maps_create(struct program *program, const struct plans *plans)
{
	const struct {
		enum bpf_map_type type;
		u32 key_size, value_size, count, flags;
	} shapes[NR_MAPS] = {
		[MAP_RINGS] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), program->ring_stride,
				program->nr_rings, BPF_F_MMAPABLE },
		[MAP_EVENTS] = { BPF_MAP_TYPE_RINGBUF, .count = program->settings.events_size },
		[MAP_STATES] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), STATES_SIZE, 1 },
		[MAP_MARKS] = { BPF_MAP_TYPE_HASH, sizeof(u32), sizeof(u32), MAX_MARKS },
		[MAP_PLANS] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), sizeof(struct plan),
				plans->nr_plans, BPF_F_MMAPABLE },
		[MAP_CHOICES] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), sizeof(struct choice_bucket),
				  plans->nr_buckets, BPF_F_MMAPABLE },
		[MAP_REQUESTS] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), sizeof(struct request_bucket),
				   program->settings.nr_request_buckets },
		[MAP_DENIALS] = { BPF_MAP_TYPE_LRU_HASH, sizeof(u32), sizeof(struct denial),
				  MAX_DENIALS },
		[MAP_DEFERRALS] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), sizeof(struct deferral),
				    program->settings.prefilters ? NR_DEFERRALS : 1,
				    BPF_F_MMAPABLE },
		[MAP_COUNTS] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), sizeof(struct counts),
				 program->settings.prefilter.counts ?
					 program->settings.nr_cpu_rings * NR_SYSCALLS :
					 1,
				 BPF_F_MMAPABLE },
		[MAP_CONTROLS] = { BPF_MAP_TYPE_ARRAY, sizeof(u32), sizeof(struct controls), 1,
				   BPF_F_MMAPABLE },
	};

	for (int i = 0; i < NR_MAPS; i++) {
		LIBBPF_OPTS(bpf_map_create_opts, options, .map_flags = shapes[i].flags);

		program->maps[i] = bpf_map_create(shapes[i].type, names[i], shapes[i].key_size,
						  shapes[i].value_size, shapes[i].count, &options);
		if (program->maps[i] < 0)
			return program->maps[i];
	}
	program->controls = map_memory(program->maps[MAP_CONTROLS], sizeof(struct controls));
	return program->controls ? store_plans(program, plans) : -errno;
}

int maps_lend(const struct program *program, struct bpf_object *object)
{
	struct bpf_map *map = bpf_object__find_map_by_name(object, ".rodata.settings");
	int ret = map ? bpf_map__set_initial_value(map, &program->settings,
						   sizeof(struct settings)) :
			-ENOENT;

	for (int i = 0; i < NR_MAPS && !ret; i++) {
		map = bpf_object__find_map_by_name(object, names[i]);
		ret = map ? bpf_map__reuse_fd(map, program->maps[i]) : -ENOENT;
	}
	return ret;
}

void maps_close(struct program *program)
{
	if (program->controls)
		munmap((void *)program->controls, sizeof(struct controls));
	for (int i = 0; i < NR_MAPS; i++)
		if (program->maps[i] >= 0)
			close(program->maps[i]);
}
