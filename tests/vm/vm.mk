# Debian's kernel in QEMU, and the cross-build for aarch64. docs/building.md says how to use them.

GUESTS ?= build/guests
GUEST := $(GUESTS)/$(MACHINE)$(GUEST_KERNEL:%=-%)
GUEST_TESTS := $(wildcard tests/cli/engine*.bats tests/guest/*.bats)
DEBIAN_ARCH_x86_64 := amd64
DEBIAN_ARCH_aarch64 := arm64

$(GUEST)/root.img: tests/vm/make-guest tests/vm/unpack-debian tests/vm/init
	tests/vm/make-guest $(DEBIAN_ARCH_$(MACHINE)) $(GUEST) $(GUEST_KERNEL)

guest: $(GUEST)/root.img

# RUN reaches the guest as typed, with no second round of make's or the shell's expansion.
unexport RUN
test-vm: export GUEST_COMMAND := \
	$(or $(value RUN),ENGINES="$(ENGINES)" tests/run $(or $(value TESTS),$(GUEST_TESTS)))
test-vm: guest $(PROGRAM) test-programs
	@tests/vm/run $(MACHINE) $(GUEST) $(BUILD) $(PROGRAM) "$$GUEST_COMMAND"

SYSROOT := $(abspath $(GUESTS))/sysroot-aarch64
SYSROOT_LIBS := $(SYSROOT)/usr/lib/aarch64-linux-gnu
CROSS_MAKE = PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) PKG_CONFIG_LIBDIR=$(SYSROOT_LIBS)/pkgconfig \
	$(MAKE) --no-print-directory BUILD=build/aarch64 PROGRAM=build/aarch64/ftrace-live \
	CC='aarch64-linux-gnu-gcc --sysroot=$(SYSROOT)' AR=aarch64-linux-gnu-ar

$(SYSROOT)/unpacked: tests/vm/unpack-debian
	tests/vm/unpack-debian arm64 $(SYSROOT) libc6-dev libaudit-dev libbpf-dev libdw-dev \
		libiberty-dev libncurses-dev libtraceevent-dev libzstd-dev libcmocka-dev
	touch $@

aarch64: $(SYSROOT)/unpacked
	+$(Q)$(CROSS_MAKE) all

test-vm-aarch64: $(SYSROOT)/unpacked
	+$(Q)$(CROSS_MAKE) test-vm

.PHONY: guest test-vm aarch64 test-vm-aarch64
