/* Reading a blocked thread's registers with a task iterator. */
#include <bpf/bpf.h>
#include <bpf/libbpf.h>
#include <unistd.h>

#include "capture/glimpse.h"
#include "saved_registers.h"
#include "shared.h"

#include "saved_registers.skel.h"

static bool load(struct register_reader *reader)
{
	size_t size;
	const void *bytes = saved_registers_bpf__elf_bytes(&size);

	if (!reader->object && !reader->has_failed) {
		libbpf_set_print(NULL);
		reader->object = bpf_object__open_mem(bytes, size, NULL);
		reader->has_failed = !reader->object || bpf_object__load(reader->object) != 0;
	}
	return !reader->has_failed;
}

/* Before Linux 6.1 the choice of a thread is ignored, and the headers have no name for it. */
static struct bpf_link *attach(struct bpf_object *object, pid_t tid)
{
	union bpf_iter_link_info choice;
	LIBBPF_OPTS(bpf_iter_attach_opts, options, .link_info = &choice,
		    .link_info_len = sizeof(choice));

	memset(&choice, 0, sizeof(choice));
	memcpy(&choice, &tid, sizeof(tid));
	return bpf_program__attach_iter(bpf_object__next_program(object, NULL), &options);
}

int register_reader_read(struct register_reader *reader, pid_t tid, struct raw_stack *registers)
{
	struct bpf_link *link = load(reader) ? attach(reader->object, tid) : NULL;
	int fd = link ? bpf_iter_create(bpf_link__fd(link)) : -1, abi = -1;
	struct saved_registers saved;

	while (fd >= 0 && abi < 0 && read(fd, &saved, sizeof(saved)) == sizeof(saved)) {
		if (saved.tid == (u32)tid) {
			*registers = saved.registers;
			abi = (int)saved.abi;
		}
	}
	if (fd >= 0)
		close(fd);
	bpf_link__destroy(link);
	return abi;
}

void register_reader_close(struct register_reader *reader)
{
	bpf_object__close(reader->object);
}
