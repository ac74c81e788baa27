# `make` leaves ./ftrace-live, and all else in build/.

VERSION := 0.1.0
BUILD ?= build
PROGRAM ?= ftrace-live

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
CLANG ?= clang
BPFTOOL ?= $(or $(shell command -v bpftool),/usr/sbin/bpftool)

PACKAGES := libbpf libtraceevent audit libdw libelf libzstd ncursesw
WARNINGS := -Wall -Wextra -Wstrict-prototypes -Wmissing-prototypes -Wshadow -Wformat=2 -Wvla \
	-Wno-unused-parameter -Wno-missing-field-initializers
ALL_CPPFLAGS := -D_GNU_SOURCE -DVERSION='"$(VERSION)"' -Iinclude -isystem $(BUILD)/generated \
	$(patsubst -I%,-isystem %,$(filter -I%,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))) $(CPPFLAGS)
ALL_CFLAGS := -std=gnu11 -pthread $(WARNINGS) $(CFLAGS)
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -liberty -lm

SOURCES := $(sort $(shell find trace $(wildcard syscalltbl) -name '*.c' ! -name '*.bpf.c'))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY := $(BUILD)/libftrace-live.a

all: $(PROGRAM)

$(PROGRAM): $(BUILD)/trace/main.o $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(LIBRARY): $(filter-out %/main.o,$(OBJECTS))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# The BPF program, embedded through a generated header.
MACHINE := $(firstword $(subst -, ,$(shell $(CC) -dumpmachine)))
BPF_FLAGS := -std=gnu11 -target bpf -mcpu=v3 -O2 -g -Wall -Iinclude -DMACHINE_$(MACHINE)
SKELETON := $(BUILD)/generated/trace.skel.h

$(BUILD)/trace.bpf.o: trace/source/bpf/kernel/trace.bpf.c
	@mkdir -p $(@D)
	$(CLANG) $(BPF_FLAGS) -MMD -MP -c -o $@ $<

$(SKELETON): $(BUILD)/trace.bpf.o
	@mkdir -p $(@D)
	$(BPFTOOL) gen object $(@D)/trace.bpf.o $<
	$(BPFTOOL) gen skeleton $(@D)/trace.bpf.o name trace_bpf > $@

$(BUILD)/trace/source/bpf/load.o: $(SKELETON)

# Tests: each tests/unit/NAME.c is a cmocka program, each tests/programs/NAME.c one to trace.
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(filter-out %_test.c,$(wildcard tests/unit/*.c)))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/programs/*.c))

$(UNIT_TESTS): %: %.o $(UNIT_SUPPORT) $(LIBRARY)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

$(TEST_PROGRAMS): $(BUILD)/%: %.c $(wildcard tests/programs/*.h)
	@mkdir -p $(@D)
	$(CC) -D_GNU_SOURCE -std=gnu11 -pthread $(WARNINGS) -O2 -g $(PROGRAM_FLAGS) -o $@ $<

# A part with rules of its own keeps them beside its tests.
-include $(wildcard tests/*.mk tests/*/*.mk)

test-programs: $(TEST_PROGRAMS)

test: $(PROGRAM) $(UNIT_TESTS) test-programs
	for unit in $(UNIT_TESTS); do $$unit || exit; done
	bats tests/cli

clean:
	rm -rf $(BUILD) $(PROGRAM)

.PHONY: all test test-programs clean
.DELETE_ON_ERROR:

-include $(wildcard $(patsubst %.o,%.d,$(OBJECTS) $(UNIT_SUPPORT) $(UNIT_TESTS:=.o) $(BUILD)/trace.bpf.o))
