"""Running one command under one tracer, and what that cost."""
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

FTRACE_LIVE = os.path.abspath(os.environ.get("FTRACE_LIVE", "ftrace-live"))
HELPERS = Path(os.environ.get("BUILD", "build")).resolve() / "tests/bench"
LOAD = str(HELPERS / "load")
STRACE = os.environ.get("STRACE", "strace")

# perf and bpftrace want tracefs mounted. They get a mount namespace of their own.
WITH_TRACEFS = ["unshare", "--mount", "sh", "-c", 'mount -t tracefs tracefs /sys/kernel/tracing; exec "$@"', "sh"]

BPFTRACE = """
BEGIN { @ours[(int64)cpid] = 1; }
tracepoint:sched:sched_process_fork /@ours[(int64)tid]/ { @ours[(int64)args->child_pid] = 1; }
tracepoint:raw_syscalls:sys_enter /@ours[(int64)tid]/ {
    printf("%d %d(%x, %x, %x)\\n", tid, args->id, args->args[0], args->args[1], args->args[2]);
}
tracepoint:raw_syscalls:sys_exit /@ours[(int64)tid]/ { printf("%d = %d\\n", tid, args->ret); }
END { clear(@ours); }
"""


@dataclass(frozen=True)
class Tracer:
    name: str
    needs: str
    wrap: Callable[[list[str], str], list[str]]  # The command and the log, to the whole command line.
    is_slow: bool = False  # So it gets fewer calls.
    reaps: bool = True  # It waits for the program, whose CPU time then counts as its own.
    lost_in_log: str = ""  # Patterns whose group counts lost events.
    lost_on_stderr: str = ""

    def is_installed(self) -> bool:
        return shutil.which(self.needs) is not None


def ours(engine: str, *options: str) -> Tracer:
    return Tracer(" ".join([engine, *options]), FTRACE_LIVE,
                  lambda command, log: [FTRACE_LIVE, f"--engine={engine}", "-o", log, *options, "--", *command],
                  is_slow=engine == "ptrace", lost_on_stderr=r"ftrace-live: lost (\d+)")


def strace(*options: str, program: str = STRACE) -> Tracer:
    return Tracer(" ".join(["strace", *options]), program,
                  lambda command, log: [program, "-f", "-y", "-o", log, *options, "--", *command], is_slow=True)


UNTRACED = Tracer("untraced", LOAD, lambda command, log: command)
FLOOR = Tracer("floor", LOAD, lambda command, log: [str(HELPERS / "floor"), *command])
PERF_TRACE = Tracer("perf trace", "perf", lambda command, log: [*WITH_TRACEFS, "perf", "trace", "-o", log, "--", *command],
                    is_slow=True, reaps=False, lost_in_log=r"LOST (\d+) events")
PERF_RECORD = Tracer("perf record", "perf",
                     lambda command, log: [*WITH_TRACEFS, "perf", "record", "-B", "-N", "-m", "1024", "-e",
                                           "raw_syscalls:*", "-o", log, "--", *command],
                     lost_on_stderr=r"lost (\d+) chunks")
BPFTRACE_COUNT = Tracer("bpftrace, counting", "bpftrace",
                        lambda command, log: [*WITH_TRACEFS, "bpftrace", "-o", log, "-e",
                                              "tracepoint:syscalls:sys_enter_* { @[probe] = count(); }",
                                              "-c", " ".join(command)])
ALL = [UNTRACED, FLOOR, ours("bpf"), ours("perf"), ours("ptrace"), strace(), strace("--seccomp-bpf"), PERF_TRACE,
       PERF_RECORD,
       Tracer("bpftrace", "bpftrace",
              lambda command, log: [*WITH_TRACEFS, "bpftrace", "-o", log, "-e", BPFTRACE, "-c", " ".join(command)],
              is_slow=True, lost_in_log=r"Lost (\d+) events")]


@dataclass
class Outcome:
    seconds: float  # The load's own.
    wall: float  # From the tracer's start to its exit.
    cpu: float  # The tracer's own.
    peak_mib: float
    lost: int


class Failed(Exception):
    pass


class PeakMemory(threading.Thread):
    """Follows one process's high-water mark. getrusage() would mix in its children's."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self.status = Path(f"/proc/{pid}/status")
        self.mib = 0.0
        self.start()

    def run(self) -> None:
        try:
            while mark := re.search(r"VmHWM:\s+(\d+)", self.status.read_text()):
                self.mib = int(mark[1]) / 1024
                time.sleep(0.05)
        except OSError:
            pass


def count_lost(tracer: Tracer, log: str, stderr: str) -> int:
    lost = sum(map(int, re.findall(tracer.lost_on_stderr, stderr))) if tracer.lost_on_stderr else 0
    if tracer.lost_in_log:
        with open(log, errors="replace") as lines:
            lost += sum(int(found[1]) for line in lines if (found := re.search(tracer.lost_in_log, line)))
    return lost


def measure(tracer: Tracer, load: Sequence[str], log: str, meanwhile: Callable[[], None] = lambda: None) -> Outcome:
    """Runs the load program with these arguments."""
    if not log.startswith("|"):
        Path(log).unlink(missing_ok=True)
    line = tracer.wrap([LOAD, *load], log)
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+", errors="replace") as errors:
        start = time.monotonic()
        child = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=out, stderr=errors)
        peak = PeakMemory(child.pid)
        meanwhile()
        _, child.returncode, usage = os.wait4(child.pid, 0)
        wall = time.monotonic() - start
        out.seek(0)
        errors.seek(0)
        figures, stderr = re.search(r"^([\d.]+) ([\d.]+)$", out.read(), re.M), errors.read()
    if child.returncode or not figures:
        raise Failed(f"{shlex.join(line)[:80]}: {stderr.strip()[-200:]}")
    cpu = max(0.0, usage.ru_utime + usage.ru_stime - tracer.reaps * float(figures[2]))
    return Outcome(float(figures[1]), wall, cpu, peak.mib, count_lost(tracer, log, stderr))
