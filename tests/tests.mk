# Each tests/unit/NAME_test.c is a cmocka program, and each tests/programs/NAME.c one to trace.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(filter-out %_test.c,$(wildcard tests/unit/*.c)))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/programs/*.c))

$(UNIT_TESTS:=.o) $(UNIT_SUPPORT): | $(CONSTANTS)

$(UNIT_TESTS): %: %.o $(UNIT_SUPPORT) $(LIBRARY)
	$(call step,LINK)
	$(Q)$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

$(TEST_PROGRAMS): $(BUILD)/%: %.c $(wildcard tests/programs/*.h)
	$(call step,CC)
	$(Q)$(CC) -D_GNU_SOURCE -std=gnu11 -pthread $(WARNINGS) -O2 -g $(PROGRAM_FLAGS) -o $@ $<

# A part with rules of its own keeps them beside its tests.
include $(filter-out tests/tests.mk,$(wildcard tests/*.mk tests/*/*.mk))

test-programs: $(TEST_PROGRAMS)

test-build: $(PROGRAM) $(UNIT_TESTS) test-programs

test: test-build
	@FTRACE_LIVE=$(abspath $(PROGRAM)) PROGRAMS=$(abspath $(BUILD))/tests/programs \
		tests/run $(or $(TESTS),$(wildcard tests/cli/*.bats) $(UNIT_TESTS))

.PHONY: test test-build test-programs

-include $(wildcard $(UNIT_SUPPORT:.o=.d) $(UNIT_TESTS:=.d))
