# Programs whose stacks can only be unwound by their CFI.

PLUGINS := $(BUILD)/tests/programs/libheavy.so $(BUILD)/tests/programs/liblight.so

$(BUILD)/tests/programs/call_chain: PROGRAM_FLAGS := -fomit-frame-pointer

$(PLUGINS): $(BUILD)/tests/programs/lib%.so: tests/programs/plugins/plugin.c
	$(call step,CC)
	$(Q)$(CC) -std=gnu11 $(WARNINGS) -O2 -g -fomit-frame-pointer -fPIC -shared -Wl,--build-id \
		-DNAME=$* -o $@ $<

test-programs: $(PLUGINS)
