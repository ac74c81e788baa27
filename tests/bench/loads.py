"""The loads. Each gives the time for one unit of its work under a tracer."""
import csv
import json
import socket
import subprocess
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tracers import Failed, Outcome, Tracer, measure

CALLS = 1_200_000
REQUESTS = 100_000
FEWER_WHEN_SLOW = 25

Load = Callable[[Tracer, Path], Outcome]


def share(tracer: Tracer, amount: int) -> int:
    return amount // FEWER_WHEN_SLOW if tracer.is_slow else amount


def per_unit(outcome: Outcome, units: int) -> Outcome:
    return replace(outcome, seconds=outcome.seconds / units, cpu=outcome.cpu / units)


def spin(tracer: Tracer, scratch: Path, calls: int = CALLS) -> Outcome:
    calls = share(tracer, calls)
    return per_unit(measure(tracer, ["spin", str(calls)], f"{scratch}/log"), calls)


def churn(tracer: Tracer, scratch: Path, calls: int = CALLS) -> Outcome:
    calls = share(tracer, calls)
    return per_unit(measure(tracer, ["churn", str(calls), str(scratch)], f"{scratch}/log"), calls)


def tar(tracer: Tracer, scratch: Path) -> Outcome:
    return measure(tracer, ["run", "tar", "cf", f"{scratch}/tree.tar", "/usr/include"], f"{scratch}/log")


def build(tracer: Tracer, scratch: Path) -> Outcome:
    """Compiles this project's base library and model."""
    objects = [f"{scratch}/build/{source.with_suffix('.o')}" for folder in ("base", "model")
               for source in Path("trace", folder).glob("*.c")]
    return measure(tracer, ["run", "make", "-sBj2", f"BUILD={scratch}/build", *objects], f"{scratch}/log")


def fio(tracer: Tracer, scratch: Path, engine: str) -> float:
    """The nanoseconds that fio takes for one read of a cached file, by its own count."""
    figures = scratch / "fio.json"
    measure(tracer, ["run", "fio", "--name=job", f"--filename={scratch}/fio.data", "--size=8M", "--loops=100",
                     "--rw=randread", "--invalidate=0", "--gtod_reduce=1", f"--ioengine={engine}", "--iodepth=32",
                     "--iodepth_batch_submit=32", "--iodepth_batch_complete_min=32", "--output-format=json",
                     f"--output={figures}"], f"{scratch}/log")
    text = figures.read_text()
    return 1e9 / float(json.loads(text[text.index("{"):])["jobs"][0]["read"]["iops"])


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def await_port(port: int) -> None:
    for _ in range(600):
        try:
            socket.create_connection(("127.0.0.1", port)).close()
            return
        except ConnectionError:
            time.sleep(0.05)
    raise Failed("Redis did not start")


def redis(tracer: Tracer, scratch: Path, requests: int = REQUESTS) -> Outcome:
    """Only the server is traced. The time is that of a request, as its client sees it."""
    port, requests, rates = free_port(), requests // (5 if tracer.is_slow else 1), []

    def ask() -> None:
        await_port(port)
        try:
            table = subprocess.run(["redis-benchmark", "-p", str(port), "-n", str(requests), "-t", "set,get", "--csv"],
                                   check=True, capture_output=True, text=True).stdout
            rates.extend(float(row["rps"]) for row in csv.DictReader(table.splitlines()))
        finally:
            subprocess.run(["redis-cli", "-p", str(port), "shutdown", "nosave"], check=False)

    outcome = measure(tracer, ["run", "redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir",
                               str(scratch)], f"{scratch}/log", ask)
    return replace(per_unit(outcome, 2 * requests), seconds=len(rates) / sum(rates))


ALL: dict[str, Load] = {"spin": spin, "churn": churn, "tar": tar, "build": build, "redis": redis}
