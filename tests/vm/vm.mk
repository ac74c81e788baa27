# Debian's kernel in QEMU, and the cross-build for aarch64. docs/building.md says how to use them.

GUESTS ?= build/guests
GUEST := $(GUESTS)/$(MACHINE)$(DEBIAN:%=-%)$(GUEST_KERNEL:%=-%)
GUEST_TESTS := $(wildcard tests/cli/engine*.bats tests/guest/*.bats)
DEBIAN_ARCH_x86_64 := amd64
DEBIAN_ARCH_aarch64 := arm64

# Its kernel, 5.10, cannot run the bpf engine.
ifeq ($(DEBIAN),bullseye)
ENGINES ?= perf ptrace
endif

$(GUEST)/root.img: tests/vm/make-guest tests/vm/debian.bash tests/vm/init
	tests/vm/make-guest $(DEBIAN_ARCH_$(MACHINE)) $(GUEST) '$(DEBIAN)' $(GUEST_KERNEL)

guest: $(GUEST)/root.img

# RUN reaches the guest as typed, with no second round of make's or the shell's expansion.
unexport RUN
test-vm test-release: export GUEST_COMMAND := \
	$(or $(value RUN),ENGINES="$(ENGINES)" tests/run $(or $(value TESTS),$(GUEST_TESTS)))
test-vm: guest $(PROGRAM) test-programs
	@tests/vm/run $(MACHINE) $(GUEST) $(BUILD) $(PROGRAM) "$$GUEST_COMMAND"

RELEASE_BUILD := build/$(DEBIAN)

release:
	$(if $(DEBIAN),,$(error Name a release, as in: make test-release DEBIAN=trixie))
	tests/vm/build-in-release $(DEBIAN) $(GUESTS)/system-$(DEBIAN) WERROR=1 \
		BUILD=$(RELEASE_BUILD) PROGRAM=$(RELEASE_BUILD)/ftrace-live test-build

test-release: release guest
	@tests/vm/run $(MACHINE) $(GUEST) $(RELEASE_BUILD) $(RELEASE_BUILD)/ftrace-live "$$GUEST_COMMAND"

SYSROOT := $(abspath $(GUESTS))/sysroot-aarch64
SYSROOT_LIBS := $(SYSROOT)/usr/lib/aarch64-linux-gnu
CROSS_MAKE = PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) PKG_CONFIG_LIBDIR=$(SYSROOT_LIBS)/pkgconfig \
	$(MAKE) --no-print-directory BUILD=build/aarch64 PROGRAM=build/aarch64/ftrace-live \
	CC='aarch64-linux-gnu-gcc --sysroot=$(SYSROOT)' AR=aarch64-linux-gnu-ar

$(SYSROOT)/unpacked: tests/vm/unpack-debian tests/vm/debian.bash
	tests/vm/unpack-debian arm64 $(SYSROOT) libc6-dev libaudit-dev libbpf-dev libdw-dev \
		libiberty-dev liblzma-dev libncurses-dev libtraceevent-dev libzstd-dev libcmocka-dev
	touch $@

aarch64: $(SYSROOT)/unpacked
	+$(Q)$(CROSS_MAKE) all

test-vm-aarch64: $(SYSROOT)/unpacked
	+$(Q)$(CROSS_MAKE) test-vm

.PHONY: guest test-vm release test-release aarch64 test-vm-aarch64
