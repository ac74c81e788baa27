# `make bench`, or some of it: make bench BENCH='spin start --rounds 3'

BENCH_HELPERS := $(BUILD)/tests/bench/load $(BUILD)/tests/bench/floor

$(BENCH_HELPERS): %: %.o
	$(call step,LINK)
	$(Q)$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $< -Wl,--as-needed $(LIBS)

bench: $(PROGRAM) $(BENCH_HELPERS)
	FTRACE_LIVE=$(PROGRAM) BUILD=$(BUILD) python3 -B tests/bench/bench.py $(BENCH)

.PHONY: bench
