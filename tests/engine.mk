# The property test again as a 32-bit program, where the compiler can make one.
ifeq ($(MACHINE),x86_64)
ifneq ($(wildcard $(dir $(shell $(CC) -print-libgcc-file-name))32/libgcc.a),)
test-programs: $(BUILD)/tests/programs/fd_random32

$(BUILD)/tests/programs/fd_random32: tests/programs/fd_random.c $(wildcard tests/programs/*.h)
	$(call step,CC)
	$(Q)$(CC) -m32 -idirafter /usr/include/x86_64-linux-gnu -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
		-std=gnu11 -pthread $(WARNINGS) -O2 -g -o $@ $<
endif
endif

# It runs in a chroot, which has no libraries.
$(BUILD)/tests/programs/file_random: PROGRAM_FLAGS += -static
