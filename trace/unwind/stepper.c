#include "stepper.h"

#define ONLY_THREAD 1

/* Hands libdwfl one more reference to the Elf that we have read. It opens no file of its own. */
static int share_elf(Dwfl_Module *module, void **image, const char *name, Dwarf_Addr base,
		     char **file_name, Elf **elf)
{
	*elf = elf_begin(-1, ELF_C_READ, ((const struct image *)*image)->file.elf);
	return -1;
}

static int no_debug_file(Dwfl_Module *module, void **image, const char *name, Dwarf_Addr base,
			 const char *file_name, const char *link, GElf_Word crc, char **found)
{
	return -1;
}

static const Dwfl_Callbacks file_callbacks = {
	.find_elf = share_elf,
	.find_debuginfo = no_debug_file,
};

static pid_t next_thread(Dwfl *dwfl, void *stepper, void **thread)
{
	if (*thread)
		return 0;
	*thread = stepper;
	return ONLY_THREAD;
}

static bool read_memory(Dwfl *dwfl, Dwarf_Addr address, Dwarf_Word *result, void *context)
{
	const struct stepper *stepper = context;
	u64 value;

	if (!cursor_read(stepper->cursor, address, &value))
		return false;
	*result = value;
	return true;
}

static bool give_registers(Dwfl_Thread *thread, void *context)
{
	const struct cursor *cursor = ((const struct stepper *)context)->cursor;
	const struct machine *machine = cursor->machine;
	Dwarf_Word place = cursor_place(cursor);

	for (int i = 0; i < machine->nr_registers; i++) {
		Dwarf_Word value = cursor_knows(cursor, i) ? cursor->registers[i] : 0;

		if (cursor_knows(cursor, i))
			dwfl_thread_state_registers(thread, i, 1, &value);
	}
	/* The PLT's CFI reads the pc as a register. */
	if (!machine->has_link_register)
		dwfl_thread_state_registers(thread, machine->return_column, 1, &place);
	dwfl_thread_state_register_pc(thread, place);
	return true;
}

static const Dwfl_Thread_Callbacks thread_callbacks = {
	.next_thread = next_thread,
	.memory_read = read_memory,
	.set_initial_registers = give_registers,
};

static int take_second_frame(Dwfl_Frame *frame, void *context)
{
	struct stepper *stepper = context;
	struct cursor *cursor = stepper->cursor;
	Dwarf_Word value;

	if (++stepper->nr_frames < 2)
		return DWARF_CB_OK;
	if (!dwfl_frame_pc(frame, &value, NULL))
		return DWARF_CB_ABORT;
	cursor->pc = value;
	for (int i = 0; i < cursor->machine->nr_registers; i++)
		if (dwfl_frame_reg(frame, i, &value) == 0)
			cursor_set(cursor, i, value);
	stepper->outcome = STEP_TAKEN;
	return DWARF_CB_ABORT;
}

static bool module_is(Dwfl_Module *module, const struct image *image, u64 start)
{
	Dwarf_Addr module_start;
	void **data;

	dwfl_module_info(module, &data, &module_start, NULL, NULL, NULL, NULL, NULL);
	return *data == image && module_start == start;
}

static bool add_module(Dwfl *dwfl, const struct image *image, u64 start, u64 end)
{
	Dwfl_Module *module;
	void **data;

	dwfl_report_begin_add(dwfl);
	module = dwfl_report_module(dwfl, "", start, end);
	if (module) {
		dwfl_module_info(module, &data, NULL, NULL, NULL, NULL, NULL, NULL);
		*data = (void *)image;
	}
	return dwfl_report_end(dwfl, NULL, NULL) == 0 && module;
}

/* Makes sure that the Dwfl has @image at @place. */
static bool prepare(struct stepper *stepper, u64 place, const struct image *image, u64 bias)
{
	Dwfl_Module *module = stepper->dwfl ? dwfl_addrmodule(stepper->dwfl, place) : NULL;
	u64 start, end;

	image_extent(image, &start, &end);
	if (module && module_is(module, image, start + bias))
		return true;
	if (module)
		stepper_reset(stepper);
	if (!stepper->dwfl) {
		stepper->dwfl = dwfl_begin(&file_callbacks);
		if (!stepper->dwfl || !dwfl_attach_state(stepper->dwfl, image->file.elf,
							 ONLY_THREAD, &thread_callbacks, stepper))
			return false;
	}
	return add_module(stepper->dwfl, image, start + bias, end + bias);
}

enum step stepper_step(struct stepper *stepper, struct cursor *cursor, const struct image *image,
		       u64 bias)
{
	if (!prepare(stepper, cursor_place(cursor), image, bias)) {
		stepper_reset(stepper);
		return STEP_FAILED;
	}
	stepper->cursor = cursor;
	stepper->nr_frames = 0;
	stepper->outcome = STEP_FAILED;
	dwfl_getthread_frames(stepper->dwfl, ONLY_THREAD, take_second_frame, stepper);
	return stepper->outcome;
}

void stepper_reset(struct stepper *stepper)
{
	dwfl_end(stepper->dwfl);
	stepper->dwfl = NULL;
}
