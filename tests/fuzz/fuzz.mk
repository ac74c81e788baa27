# `make fuzz` and `make test-sanitized` share one tree of objects, built with ASan and UBSan.

SANITIZED := build/sanitized
SANITIZED_MAKE = $(MAKE) --no-print-directory BUILD=$(SANITIZED) PROGRAM=$(SANITIZED)/ftrace-live \
	CC=$(CLANG) CFLAGS='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'

# A number of runs, not of seconds, so that the same seed tries the same inputs on every machine.
# For a long search: make fuzz FUZZ_FLAGS=-max_total_time=3600
FUZZ_FLAGS ?= -seed=1 -runs=5000
FUZZ_LIMITS := -max_len=16384 -timeout=60 -rss_limit_mb=2048 -malloc_limit_mb=512

FUZZ_DIR := $(BUILD)/tests/fuzz
FUZZ_NAMES := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_SUPPORT := $(FUZZ_DIR)/support.o $(filter $(BUILD)/tests/unit/made_up_%,$(UNIT_SUPPORT))

$(FUZZ_NAMES:%=$(FUZZ_DIR)/%_fuzz): FUZZ_MAIN := -fsanitize=fuzzer
$(FUZZ_NAMES:%=$(FUZZ_DIR)/%_fuzz) $(FUZZ_DIR)/seeds: %: %.o $(FUZZ_SUPPORT) $(LIBRARY)
	$(call step,LINK)
	$(Q)$(CC) $(ALL_CFLAGS) $(FUZZ_MAIN) $(LDFLAGS) -o $@ $^ $(LIBS)

fuzz-seeds: $(FUZZ_DIR)/seeds
	$(Q)rm -rf $(FUZZ_DIR)/corpus && mkdir -p $(FUZZ_NAMES:%=$(FUZZ_DIR)/corpus/%)
	$(Q)cd $(FUZZ_DIR)/corpus && ../seeds $(abspath $(wildcard tests/data/*.ftl))

# A failure ends the log with its stack, and with the name of a file that holds the input.
$(FUZZ_NAMES:%=fuzz-%): fuzz-%: $(FUZZ_DIR)/%_fuzz fuzz-seeds
	$(Q)ASAN_OPTIONS=quarantine_size_mb=16 UBSAN_OPTIONS=print_stacktrace=1 $< $(FUZZ_LIMITS) \
		$(FUZZ_FLAGS) -artifact_prefix=$<- $(FUZZ_DIR)/corpus/$* >$<.log 2>&1 || \
		{ grep -v '^#[0-9]*\s' $<.log | tail -n 80; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 $<.log)"

fuzz:
	+$(Q)$(SANITIZED_MAKE) $(FUZZ_NAMES:%=fuzz-%)

# Reports go to files, so that none is missed by a test that expects a failure or hides stderr.
# The leak check cannot get the registers of a process that is killed as it exits: that is no finding.
SANITIZER_LOG := $(abspath $(SANITIZED))/report
test-sanitized: export ASAN_OPTIONS := log_path=$(SANITIZER_LOG)
test-sanitized: export UBSAN_OPTIONS := log_path=$(SANITIZER_LOG):print_stacktrace=1
test-sanitized:
	$(Q)rm -f $(SANITIZER_LOG).*
	+$(Q)$(SANITIZED_MAKE) test; status=$$?; \
		! cat $(SANITIZER_LOG).* 2>/dev/null | grep -v '==Unable to get registers from thread' && \
		exit $$status

.PHONY: fuzz fuzz-seeds test-sanitized $(FUZZ_NAMES:%=fuzz-%)

-include $(wildcard $(FUZZ_DIR)/*.d)
