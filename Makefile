# `make` leaves ./ftrace-live, and all else in build/. docs/building.md lists the targets.

VERSION := 0.1.0
BUILD ?= build
PROGRAM ?= ftrace-live
PREFIX ?= /usr/local

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
CLANG ?= clang
BPFTOOL ?= $(or $(shell command -v bpftool),/usr/sbin/bpftool)

PACKAGES := libbpf libtraceevent audit libdw libelf liblzma libzstd ncursesw

ifneq ($(filter-out setup clean uninstall,$(or $(MAKECMDGOALS),all)),)
MISSING := $(foreach tool,$(CC) $(CLANG) $(BPFTOOL) $(PKG_CONFIG),\
	$(if $(filter -%,$(tool))$(shell command -v -- $(tool)),,$(notdir $(tool))))
MISSING += $(shell for p in $(PACKAGES); do $(PKG_CONFIG) --exists $$p 2>/dev/null || echo $$p; done)
$(if $(strip $(MISSING)),$(error Missing: $(strip $(MISSING)). On Debian, run .ci/setup))
$(if $(shell $(PKG_CONFIG) --atleast-version=1.0 libbpf || echo old),\
	$(error This libbpf is too old. Install version 1.0 or later))

MACHINE := $(firstword $(subst -, ,$(shell $(CC) -dumpmachine)))
PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(PACKAGES)))
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -liberty -lm
endif

WARNINGS := -Wall -Wextra -Wstrict-prototypes -Wmissing-prototypes -Wshadow -Wformat=2 -Wvla \
	-Wno-unused-parameter -Wno-missing-field-initializers $(if $(WERROR),-Werror)
ALL_CPPFLAGS := -D_GNU_SOURCE -DVERSION='"$(VERSION)"' -Iinclude -isystem $(BUILD)/generated \
	$(PACKAGE_FLAGS) $(CPPFLAGS)
ALL_CFLAGS := -std=gnu11 -pthread $(WARNINGS) $(CFLAGS)

# Each step prints one short line, or with V=1 its command.
Q := $(if $(V),,@)
step = @mkdir -p $(@D)$(if $(V),,; printf '  %-5s %s\n' $1 $@)

SOURCES := $(sort $(shell find trace $(wildcard syscalltbl) -name '*.c' ! -name '*.bpf.c'))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY := $(BUILD)/libftrace-live.a

all: $(PROGRAM)

$(PROGRAM): $(BUILD)/trace/main.o $(LIBRARY)
	$(call step,LINK)
	$(Q)$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(LIBRARY): $(filter-out %/main.o,$(OBJECTS))
	$(call step,AR)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	$(call step,CC)
	$(Q)$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# The BPF program, embedded through a generated header.

BPF_FOLDER := trace/capture/bpf/kernel
BPF_SOURCE := $(BPF_FOLDER)/trace.bpf.c
BPF_NAMES := $(patsubst $(BPF_FOLDER)/%.bpf.c,%,$(wildcard $(BPF_FOLDER)/*.bpf.c))
BPF_FLAGS := -std=gnu11 -target bpf -mcpu=v3 -O2 -g -Wall $(if $(WERROR),-Werror) -Iinclude \
	-DMACHINE_$(MACHINE) -idirafter /usr/include/$(shell uname -m)-linux-gnu
BPF_OBJECTS := $(BPF_NAMES:%=$(BUILD)/$(BPF_FOLDER)/%.bpf.o)
SKELETON := $(BPF_NAMES:%=$(BUILD)/generated/%.skel.h)

$(BPF_OBJECTS): $(BUILD)/%.o: %.c
	$(call step,BPF)
	$(Q)$(CLANG) $(BPF_FLAGS) -MMD -MP -c -o $@ $<

$(SKELETON): $(BUILD)/generated/%.skel.h: $(BUILD)/$(BPF_FOLDER)/%.bpf.o
	$(call step,EMBED)
	$(Q)$(BPFTOOL) gen object $(@D)/$*.bpf.o $<
	$(Q)$(BPFTOOL) gen skeleton $(@D)/$*.bpf.o name $*_bpf > $@

$(BUILD)/trace/capture/bpf/load.o $(BUILD)/trace/capture/bpf/saved_registers.o: $(SKELETON)

# The names of the kernel's constants. docs/decoding.md says how to bring them up to date.

CONSTANTS := $(BUILD)/generated/constants.h

$(CONSTANTS): syscalltbl/generator/declare.awk $(wildcard syscalltbl/constants/generated/*.c)
	$(call step,AWK)
	$(Q)awk -f $^ > $@

$(filter $(BUILD)/syscalltbl/%,$(OBJECTS)): $(CONSTANTS)

constants:
	$(if $(KERNEL_HEADERS),,$(error Set KERNEL_HEADERS to the usr/include of a new linux-libc-dev))
	@mkdir -p $(BUILD)
	syscalltbl/generator/generate $(KERNEL_HEADERS) \
		$(BUILD)/headers-$$(cksum < $(KERNEL_HEADERS)/linux/version.h | cut -d' ' -f1).cache

# Installing. Each word is SOURCE:PLACE.

FISH_DIR = share/fish/vendor_completions.d
ZSH_DIR = share/zsh/$(if $(filter /usr,$(PREFIX)),vendor-completions,site-functions)
DATA = docs/ftrace-live.1:share/man/man1/ftrace-live.1 \
	completions/ftrace-live.bash:share/bash-completion/completions/ftrace-live \
	completions/_ftrace-live:$(ZSH_DIR)/_ftrace-live \
	completions/ftrace-live.fish:$(FISH_DIR)/ftrace-live.fish

install: $(PROGRAM)
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/ftrace-live"
	$(Q)for file in $(DATA); do \
		install -D -m 644 "$${file%:*}" "$(DESTDIR)$(PREFIX)/$${file#*:}" || exit; done

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/ftrace-live"
	$(Q)for file in $(DATA); do rm -f "$(DESTDIR)$(PREFIX)/$${file#*:}" || exit; done

# One file that needs no library. The linker warns of dlopen() and NSS, which it never uses.

static: $(BUILD)/ftrace-live-static

$(BUILD)/ftrace-live-static: $(BUILD)/trace/main.o $(LIBRARY)
	$(call step,LINK)
	$(Q)$(CC) $(ALL_CFLAGS) $(LDFLAGS) -static -s -u static_nss_use_files -o $@ $^ \
		$(shell $(PKG_CONFIG) --static --libs $(PACKAGES)) -liberty -lm

deb: $(PROGRAM)
	rm -rf $(BUILD)/deb
	$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/ftrace-live
	.ci/make-deb $(BUILD)/deb $(VERSION) $(BUILD)

setup:
	.ci/setup

clean:
	rm -rf $(BUILD) $(PROGRAM)

include tests/tests.mk

.PHONY: all constants install uninstall static deb setup clean
.DELETE_ON_ERROR:

-include $(wildcard $(OBJECTS:.o=.d) $(BPF_OBJECTS:.o=.d))
