"""Single figures for the bpf engine, each beside what it is compared with."""
import os
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import loads
from tracers import (BPFTRACE_COUNT, FLOOR, FTRACE_LIVE, LOAD, PERF_RECORD, PERF_TRACE, UNTRACED, WITH_TRACEFS, Outcome, Tracer,
                     measure, ours, strace)

MANY_CALLS = 10_000_000

# A shared host's speed changes by the second. Small differences need many rounds, each short.
MORE_ROUNDS = 6
SHORT_CALLS = 300_000
SHORT_REQUESTS = 25_000

Rows = Iterator[tuple[str, str]]
Job = Callable[[], float]


def in_turns(rounds: int, *jobs: Job) -> list[list[float]]:
    """Each job's figures. A new order for each round lets the machine's moods, and what the last
    job left behind, fall on all alike."""
    columns: list[list[float]] = [[] for _ in jobs]
    dice = random.Random(0)
    for _ in range(rounds):
        for index in dice.sample(range(len(jobs)), len(jobs)):
            columns[index].append(jobs[index]())
    return columns


def medians(rounds: int, *jobs: Job) -> list[float]:
    return [statistics.median(column) for column in in_turns(rounds, *jobs)]


def added_to_first(rounds: int, *jobs: Job) -> list[float]:
    """How much more than the first job each other one takes in the same round."""
    plain, *others = in_turns(rounds * MORE_ROUNDS, *jobs)
    return [statistics.median(a - b for a, b in zip(column, plain)) for column in others]


def wall_time(command: list[str]) -> float:
    start = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.monotonic() - start


def call_job(load: Callable[[Tracer, Path, int], Outcome], tracer: Tracer, scratch: Path) -> Job:
    return lambda: load(tracer, scratch, SHORT_CALLS).seconds * 1e9


def added(scratch: Path, rounds: int) -> Rows:
    tracers = UNTRACED, FLOOR, ours("bpf"), ours("bpf", "-T"), strace(), PERF_RECORD
    for load in loads.spin, loads.churn:
        load(UNTRACED, scratch)
        floor, we, timed, theirs, perf = added_to_first(rounds, *(call_job(load, one, scratch) for one in tracers))
        for label, ns in (load.__name__, we), (f"{load.__name__}, with -T", timed):
            yield f"a call of {label}", (f"+{ns:.0f} ns: 1/{theirs / ns:.0f} of strace's, {ns / perf:.2f} of "
                                         f"perf record's; the floor is {floor:.0f}")


QUESTIONS = [], ["-Z"], ["-c"], ["--duration", "100"], ["-P", "/nowhere"], ["--report", "files"], ["-e", "trace=mkdir"]


def busy_cpu_time(tracer: Tracer, scratch: Path, name: str, calls: int) -> float:
    """The CPU time of the tracer and of two copies of a load, which keep two cores busy."""
    script = scratch / "both"
    for side in "ab":
        (scratch / side).mkdir(exist_ok=True)
    script.write_text("".join(f"{LOAD} {name} {calls // 2} {scratch / side if name == 'churn' else ''} &\n"
                              for side in "ab") + "wait\n")
    with open(scratch / "said", "w+") as said:
        child = subprocess.Popen(tracer.wrap(["/bin/sh", str(script)], os.devnull), stdout=subprocess.DEVNULL,
                                 stderr=said)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        said.seek(0)
        if "lost" in (text := said.read()) or child.returncode:
            raise SystemExit(f"{tracer.name}: {text}")
    return usage.ru_utime + usage.ru_stime


def questions(scratch: Path, rounds: int) -> Rows:
    calls = 2_000_000
    tracers = [UNTRACED, FLOOR, *(ours("bpf", *options) for options in QUESTIONS)]
    tracers += [BPFTRACE_COUNT] if BPFTRACE_COUNT.is_installed() else []

    def job(tracer: Tracer, name: str) -> Job:
        return lambda: (busy_cpu_time(tracer, scratch, name, calls) - busy_cpu_time(tracer, scratch, name, 8)) / calls

    for name in "spin", "churn":
        busy_cpu_time(UNTRACED, scratch, name, calls)
        plain, *others = in_turns(rounds, *(job(tracer, name) for tracer in tracers))
        costs = [statistics.median(a - b for a, b in zip(column, plain)) for column in others]
        for tracer, cost in zip(tracers[1:], costs):
            yield f"{name} under {tracer.name}", f"+{cost * 1e9:.0f} ns of CPU: {cost / costs[0]:.1f} times the floor"


def capacity(scratch: Path, rounds: int) -> Rows:
    """Both threads of a tracer could have a core each, so the busier one sets the limit."""
    def job(*options: str) -> Job:
        def busiest_thread() -> float:
            child = subprocess.Popen([FTRACE_LIVE, "--engine=bpf", *options, "--", "/bin/sh", "-c",
                                      f"{LOAD} spin {MANY_CALLS // 2} >&2; sleep 1; echo; sleep 0.2"],
                                     stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            assert child.stdout
            child.stdout.readline()
            spent = [int(path.read_text().split()[0]) for path in Path(f"/proc/{child.pid}/task").glob("*/schedstat")]
            child.wait()
            return MANY_CALLS // 2 / (max(spent) / 1e9)
        return busiest_thread

    rates = medians(rounds, job("-o", f"{scratch}/log"), job("--record", f"{scratch}/run.ftl"))
    for label, rate in zip(("as lines", "as a recording"), rates):
        yield f"one tracer sustains, {label}", f"{rate / 1e6:.1f} million a second"


def operations(scratch: Path, rounds: int) -> Rows:
    def job(tracer: Tracer, engine: str) -> Job:
        return lambda: loads.fio(tracer, scratch, engine)

    columns = in_turns(rounds * MORE_ROUNDS, *(job(tracer, engine) for engine in ("psync", "io_uring")
                                               for tracer in (UNTRACED, ours("bpf"))))
    call, operation = (statistics.median(b - a for a, b in zip(*columns[first:first + 2])) for first in (0, 2))
    yield "a read through io_uring", f"+{operation:.0f} ns: {operation / call:.2f} of a pread's {call:.0f}"


def server(scratch: Path, rounds: int) -> Rows:
    def job(tracer: Tracer) -> Job:
        return lambda: loads.redis(tracer, scratch, SHORT_REQUESTS).seconds

    tracers = FLOOR, ours("bpf"), ours("bpf", "-c"), ours("bpf", "-Z")
    plain, *others = in_turns(rounds * MORE_ROUNDS, job(UNTRACED), *map(job, tracers))
    for label, column in zip((tracer.name for tracer in tracers), others):
        low, middle, high = statistics.quantiles(a / b for a, b in zip(plain, column))
        yield f"Redis's throughput under {label}", f"{middle:.0%}; half of the rounds from {low:.0%} to {high:.0%}"


def losses(scratch: Path, rounds: int) -> Rows:
    spin, log = ["spin", str(MANY_CALLS)], f"{scratch}/log"

    def describe(tracer: Tracer, load: list[str], output: str) -> str:
        outcome = measure(tracer, load, output)
        return f"{outcome.lost} lost, peak {outcome.peak_mib:.0f} MiB"

    half = f"{LOAD} spin {MANY_CALLS // 2}"
    yield "1 million calls", describe(ours("bpf"), ["spin", str(MANY_CALLS // 10)], log)
    yield "10 million calls", describe(ours("bpf"), spin, log)
    yield "the same from two processes", describe(ours("bpf"), ["run", "sh", "-c", f"{half} & {half}; wait"], log)
    yield "the same to a pipe that stalls for 5 s", describe(ours("bpf"), spin, "|sleep 5; cat >/dev/null")
    yield "10 million calls, perf engine", describe(ours("perf"), spin, log)


def bystanders(scratch: Path, rounds: int) -> Rows:
    def beside_a_trace() -> float:
        with subprocess.Popen([FTRACE_LIVE, "--engine=bpf", "-o", os.devnull, "sh", "-c", "echo; read x"],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as tracer:
            assert tracer.stdout
            tracer.stdout.readline()
            return call_job(loads.spin, UNTRACED, scratch)()

    tracers = UNTRACED, FLOOR, ours("bpf", "-e", "trace=mkdir")
    floor, left_out, other = added_to_first(rounds, *(call_job(loads.spin, one, scratch) for one in tracers),
                                            beside_a_trace)
    for label, ns in ("a call that -e trace= leaves out", left_out), ("a call of an untraced process", other):
        yield label, f"+{ns:.0f} ns, {ns / floor:.2f} times the floor's {floor:.0f}"


def replay(scratch: Path, rounds: int) -> Rows:
    recording, data, calls = f"{scratch}/run.ftl", f"{scratch}/perf.data", loads.CALLS
    measure(ours("bpf", "--record", recording), ["spin", str(calls)], f"{scratch}/log")
    measure(PERF_RECORD, ["spin", str(calls)], data)

    def time_to_text(*command: str) -> float:
        (scratch / "text").unlink(missing_ok=True)
        return wall_time([*command, "-o", f"{scratch}/text"])

    we, perf, live = in_turns(
        rounds * MORE_ROUNDS, lambda: calls / time_to_text(FTRACE_LIVE, "--replay", recording),
        lambda: calls / time_to_text(*WITH_TRACEFS, "perf", "trace", "-i", data),
        lambda: 1 / loads.spin(strace(), scratch, SHORT_CALLS).seconds)
    over_live, over_perf = (statistics.median(a / b for a, b in zip(we, column)) for column in (live, perf))
    yield "replay to text", (f"{statistics.median(we) / 1e6:.1f} million calls a second: {over_live:.0f} times "
                             f"strace live, {over_perf:.1f} times perf trace -i")


def sizes(scratch: Path, rounds: int) -> Rows:
    recording = scratch / "run.ftl"
    for name in "spin", "churn", "tar", "build":
        loads.ALL[name](ours("bpf", "--record", str(recording)), scratch)
        yield f"a recording of {name}", f"1/{(scratch / 'log').stat().st_size / recording.stat().st_size:.1f} of its text"


def start(scratch: Path, rounds: int) -> Rows:
    def job(tracer: Tracer) -> Job:
        return lambda: wall_time(tracer.wrap(["true"], f"{scratch}/log"))

    we, perf = medians(rounds * MORE_ROUNDS, job(ours("bpf")), job(PERF_TRACE))
    yield "tracing true, start to exit", f"{we * 1e3:.0f} ms, {we / perf:.2f} of perf trace's {perf * 1e3:.0f}"


def idle(scratch: Path, rounds: int) -> Rows:
    def cpu_ns(pid: int) -> int:
        return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat"))

    with subprocess.Popen(ours("bpf").wrap(["sleep", "7"], f"{scratch}/log")) as tracer:
        time.sleep(1)
        before = cpu_ns(tracer.pid)
        time.sleep(5)
        yield "CPU while the target sleeps", f"{(cpu_ns(tracer.pid) - before) / 5e7:.2f}% of a core"


def stacks(scratch: Path, rounds: int) -> Rows:
    """Not every build of strace has -k. Debian's does."""
    def job(tracer: Tracer) -> Job:
        return lambda: measure(tracer, ["spin", "10000"], f"{scratch}/log").seconds

    we, theirs = medians(rounds, job(ours("bpf", "-k")), job(strace("-k", program="/usr/bin/strace")))
    yield "the program under -k", f"{theirs / we:.0f} times as fast as under strace -k"


ALL = {probe.__name__: probe for probe in (added, questions, capacity, operations, server, losses, bystanders, replay, sizes, start, idle,
                                           stacks)}
