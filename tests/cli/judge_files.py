"""Judges reports by the filesystem: what a tree was before a traced run, and what it is after.

judge_files.py ENGINE random SEED...     in a mount namespace of its own, as root
judge_files.py ENGINE command TREE COMMAND...
"""
import collections
import json
import os
import re
import shutil
import stat
import subprocess
import sys
from pathlib import Path

ENGINE = sys.argv[1]
TRACER = [os.environ["FTRACE_LIVE"], "-qqq"]
WRITE = r"pwrite64\(\d+<(.*)>.*, (\d+)\) += \d+$"
CHANGES = {"written", "created", "renamed"}


def check(condition, *what):
    if not condition:
        sys.exit(" ".join(map(str, what)))


def snapshot(top):
    found = {}
    for directory, directories, files in os.walk(top):
        if directory == top + "/proc":
            directories.clear()
            continue
        for name in directories + files:
            found[f"{directory}/{name}"] = os.lstat(f"{directory}/{name}")
    return found


def identity(status):
    return status.st_dev, status.st_ino


def pin(tree):
    """While it is open, a deleted file's inode number is not used again."""
    return [os.open(path, os.O_PATH | os.O_NOFOLLOW) for path in tree]


def trace(options, command):
    """Returns the live output, which a replay must repeat, and what the command printed."""
    run = subprocess.run([*TRACER, f"--engine={ENGINE}", "--record=recording", "-o", "live",
                          *options, "--", *command], stdout=subprocess.PIPE, text=True, check=True)
    live = Path("live").read_text()
    for again in options, [option for option in options if not option.startswith(("-e", "-P"))]:
        check(replay(again) == live, "the replay differs with", again)
    return live, [line.split() for line in run.stdout.splitlines()]


def replay(options):
    subprocess.run([*TRACER, "--replay=recording", "-o", "replayed", *options], check=True)
    return Path("replayed").read_text()


def rows_below(report, top):
    return [row for row in json.loads(report)["files"]
            if row["path"].startswith(top + "/") and not row["path"].startswith(top + "/proc")]


def rows_by_path(rows):
    return {row["path"]: row for row in rows
            if row["did"] and "gone" not in row and not row.get("foreign")}


def judge_statements(rows, before, after):
    """Nothing that is stated without a mark may be false."""
    old = {identity(status) for status in before.values()}
    there = rows_by_path(rows)
    for row in rows:
        if row.get("unresolved") or row.get("foreign") or not (row["did"] or "gone" in row):
            continue
        if "gone" in row:
            status = after.get(row["path"])
            check(not status or identity(status) not in old or row["path"] not in before
                  or identity(before[row["path"]]) != identity(status)
                  or "renamed" in there.get(row["path"], {}).get("did", [])
                  or "created" in there.get(row["path"], {}).get("did", []),
                  "said to be gone, and is there:", row)
            continue
        check(row["path"] in after, "is not there:", row)
        status = after[row["path"]]
        check(row.get("inode", status.st_ino) == status.st_ino, "is another file:", row)
    return there


def judge_completeness(rows, there, before, after, linked=()):
    """Every change to the tree must be stated."""
    was = {identity(status): status for status in before.values()}
    check(not [row for row in rows if row.get("unresolved") and set(row["did"]) & CHANGES],
          "unresolved:", [row for row in rows if row.get("unresolved")])
    for path, status in after.items():
        did = set(there.get(path, {}).get("did", []))
        old = was.get(identity(status))
        if not old:
            check("created" in did, "was created:", path, there.get(path))
        elif (max(old.st_nlink, status.st_nlink) == 1 and stat.S_ISREG(old.st_mode)
              and identity(old) not in linked):
            check(old.st_size == status.st_size or "written" in did, "was written:", path)


def judge_command(top, command):
    before = snapshot(top)
    pinned = pin(before)
    rows = rows_below(trace(["--report=files", "--format=json"], command)[0], top)
    after = snapshot(top)
    there = judge_statements(rows, before, after)
    judge_completeness(rows, there, before, after)
    now = {identity(status) for status in after.values()}
    gone = {row["path"] for row in rows if "deleted" in row["did"]}
    for path, status in before.items():
        if path in after and identity(after[path]) == identity(status):
            check("created" not in there.get(path, {}).get("did", []), "was there:", path)
        elif path not in after and identity(status) not in now:
            check(path in gone, "was deleted:", path)
    check(any(set(row["did"]) & CHANGES for row in rows), "the command changed nothing")
    for fd in pinned:
        os.close(fd)


def build_arena(top):
    for directory in "bin", "proc", "watched":
        os.makedirs(f"{top}/{directory}")
    shutil.copy(os.environ["PROGRAMS"] + "/file_random", top + "/bin/self")
    subprocess.run(["mount", "-t", "proc", "proc", top + "/proc"], check=True)
    subprocess.run(["mount", "-t", "tmpfs", "tmpfs", top + "/watched"], check=True)
    for zone in top, top + "/watched":
        os.makedirs(zone + "/n1/n2/n3")
        os.symlink("n1/n2", zone + "/n4")
        for name in "n5", "n1/n6", "n1/n2/n7":
            with open(f"{zone}/{name}", "w") as file:
                file.write("#!/bin/self\n")
            os.chmod(f"{zone}/{name}", 0o755)


def inodes_told(told, what):
    return {(int(line[1]), int(line[2])) for line in told if line[0] == what}


def judge_bytes(rows, before, after, told):
    linked = inodes_told(told, "linked")
    sizes = {identity(status): status.st_size for status in before.values()}
    written = {path: row["written_bytes"] for path, row in rows_by_path(rows).items()}
    for path, status in after.items():
        if stat.S_ISREG(status.st_mode) and identity(status) not in linked:
            grown = status.st_size - sizes.get(identity(status), 0)
            check(written.get(path, 0) == grown, path, "grew by", grown, "not", written.get(path))
    check(sum(row["written_bytes"] for row in rows)
          == sum(int(line[3]) for line in told if line[0] == "wrote"), "the bytes do not add up")


def judge_deletes_and_runs(rows, there, after, told):
    deleted = {os.path.basename(row["path"]) for row in rows if "deleted" in row["did"]}
    surely = {line[2] for line in told if line[0] == "deleted" and line[3] == "0"}
    check(surely <= deleted <= {line[2] for line in told if line[0] == "deleted"},
          "deleted:", deleted, "and not", surely)
    for path, row in there.items():
        if "run" in row["did"] and not path.endswith("/bin/self"):
            check(identity(after[path]) in inodes_told(told, "ran"), "was not run:", row)


def judge_leaks(report, told):
    leaks = json.loads(report)["leaks"]
    still_open = {line[1] for line in told if line[0] == "open"}
    listed = {fd.split("<")[0] for row in leaks for fd in row["oldest"]}
    check(sum(row["count"] for row in leaks) == len(still_open) and listed <= still_open,
          "open are", still_open, "and not", listed)


def judge_path_filter(lines, watched, told):
    """Through a bind mount, a file from elsewhere can have a name below the watched directory."""
    device = os.stat(watched).st_dev
    kept = {serial: name for name, serial in re.findall(WRITE, lines, re.M)}
    wanted = {line[2] for line in told if line[:2] == ["wrote", str(device)]}
    check(wanted <= kept.keys(), "-P misses the writes", wanted - kept.keys())
    linked = {line[2] for line in told if line[0] == "wrote" and line[4] == "1"}
    for serial in kept.keys() - wanted - linked:
        check(kept[serial].startswith(watched + "/"), "-P keeps the write", serial)
    deletes = collections.Counter(line[1] for line in told if line[0] == "deleted")
    check(len(re.findall(r"unlinkat\(.* += 0$", lines, re.M)) >= deletes[str(device)],
          "-P misses a deletion")


def judge_random(seed, options):
    top = os.path.realpath("arena")
    build_arena(top)
    before = snapshot(top)
    pinned = pin(before)
    options = [option.replace("ARENA", top) for option in options]
    output, told = trace(options, [top + "/bin/self", seed, top])
    after = snapshot(top)
    if "--report=leaks" in options:
        judge_leaks(output, told)
    elif "--report=files" in options:
        rows = rows_below(output, top)
        there = judge_statements(rows, before, after)
        judge_bytes(rows, before, after, told)
    else:
        judge_path_filter(output, top + "/watched", told)
    if options == ["--report=files", "--format=json"]:
        judge_completeness(rows, there, before, after, inodes_told(told, "linked"))
        judge_deletes_and_runs(rows, there, after, told)
        judge_leaks(replay(["--report=leaks", "--format=json"]), told)
        judge_path_filter(replay(["-P", top + "/watched"]), top + "/watched", told)
    for fd in pinned:
        os.close(fd)
    subprocess.run(["umount", top + "/proc", top + "/watched"], check=True)
    shutil.rmtree(top)


if sys.argv[2] == "command":
    judge_command(os.path.realpath(sys.argv[3]), sys.argv[4:])
else:
    for seed in sys.argv[3:]:
        for options in (["--report=files", "--format=json"],
                        ["--report=files", "--format=json", "-etrace=pwrite64"],
                        ["--report=leaks", "--format=json", "-etrace=openat"],
                        ["-PARENA/watched", "-etrace=pwrite64,unlinkat"]):
            print("seed", seed, *options, flush=True)
            judge_random(seed, options)
