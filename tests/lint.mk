# The formatter and the linters. `make -j2 lint` looks again only at what has changed.

C_FILES := $(shell find include trace $(wildcard syscalltbl) tests -name '*.[ch]')
SCRIPTS = $(shell grep -rlE '^#!.*(sh|bats)$$' .ci tests) \
	$(wildcard tests/*/*.bats tests/*/*.bash completions/*.bash)
TIDY_STAMPS := $(patsubst %,$(BUILD)/tidy/%.ok,$(SOURCES) $(BPF_SOURCE) $(shell find tests -name '*.c'))
HEADERS := $(filter %.h,$(C_FILES))

TIDY_FLAGS = $(ALL_CPPFLAGS) -std=gnu11 $(WARNINGS)
$(BUILD)/tidy/$(BPF_SOURCE).ok: TIDY_FLAGS = $(BPF_FLAGS)

# With its own limit on the paths in a function, the analyzer takes ten times as long.
ANALYZER_FLAGS := -Xclang -analyzer-config -Xclang max-nodes=15000

$(TIDY_STAMPS): $(BUILD)/tidy/%.ok: % $(HEADERS) .clang-tidy | $(SKELETON) $(CONSTANTS)
	$(call step,TIDY)
	$(Q)clang-tidy --quiet $< -- $(TIDY_FLAGS) $(ANALYZER_FLAGS) -fno-caret-diagnostics
	@touch $@

lint-tidy: $(TIDY_STAMPS)

lint-format:
	$(Q)clang-format --dry-run --Werror $(C_FILES)

lint-shell:
	$(Q)shellcheck $(sort $(SCRIPTS))

lint-layout: $(OBJECTS) $(BPF_OBJECTS)
	$(Q)tests/check-layout $(BUILD) $^

lint: lint-format lint-shell lint-layout lint-tidy

format:
	$(Q)clang-format -i $(C_FILES)

.PHONY: lint lint-format lint-shell lint-layout lint-tidy format
