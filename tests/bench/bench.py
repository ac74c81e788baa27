#!/usr/bin/env python3
"""Times the same loads untraced and under each tracer, in turns. Run it as root, on a quiet machine."""
import argparse
import os
import statistics
import subprocess
import tempfile
from pathlib import Path

import loads
import probes
import tracers
from tracers import Failed, Outcome, Tracer


def duration(seconds: float) -> str:
    for unit, size in ("s", 1.0), ("ms", 1e-3), ("us", 1e-6):
        if abs(seconds) >= 10 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{seconds * 1e9:.0f} ns"


def compare(name: str, chosen: list[Tracer], scratch: Path, rounds: int) -> None:
    load = loads.ALL[name]
    outcomes: dict[str, list[Outcome]] = {tracer.name: [] for tracer in chosen}
    excuses = {tracer.name: f"{tracer.needs} is not installed" for tracer in chosen if not tracer.is_installed()}
    load(tracers.UNTRACED, scratch)  # Warms the caches.
    for _ in range(rounds):
        for tracer in chosen:
            try:
                if tracer.name not in excuses:
                    outcomes[tracer.name].append(load(tracer, scratch))
            except Failed as why:
                excuses[tracer.name] = " ".join(str(why).split())

    plain = statistics.median(outcome.seconds for outcome in outcomes.pop("untraced"))
    print(f"\n{name}: {duration(plain)} untraced")
    print(f"{'':22}{'added':>10}{'slow-down':>11}{'lost':>10}{'own CPU':>10}{'peak MiB':>10}")
    for tracer_name, runs in outcomes.items():
        if tracer_name in excuses:
            print(f"{tracer_name:22}skipped: {excuses[tracer_name]}")
            continue
        seconds = statistics.median(run.seconds for run in runs)
        print(f"{tracer_name:22}{duration(seconds - plain):>10}{seconds / plain:>10.2f}x"
              f"{max(run.lost for run in runs):>10}{duration(statistics.median(run.cpu for run in runs)):>10}"
              f"{max(run.peak_mib for run in runs):>10.0f}", flush=True)


def main() -> None:
    parts = [*loads.ALL, *probes.ALL]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--tracers", help="names as the tables print them, with commas between")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    chosen = [tracer for tracer in tracers.ALL
              if not options.tracers or tracer.name in ["untraced", *options.tracers.split(",")]]

    with tempfile.TemporaryDirectory() as scratch:
        for part in options.parts or parts:
            os.sync()  # Or the last part's logs are written out during this one.
            try:
                if part in loads.ALL:
                    compare(part, chosen, Path(scratch), options.rounds)
                    continue
                print()
                for label, figure in probes.ALL[part](Path(scratch), options.rounds):
                    print(f"{label:42}{figure}", flush=True)
            except (Failed, OSError, subprocess.CalledProcessError) as why:
                print(f"{part}: skipped: {why}")


if __name__ == "__main__":
    main()
