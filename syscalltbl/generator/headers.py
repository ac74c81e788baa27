"""Reads every constant out of the kernel's headers, with its value in each ABI. clang evaluates them."""
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# In the order of enum abi_id, each with the directory that has its C library's headers on Debian.
TARGETS = {
    "x86_64-linux-gnu": "/usr/include/x86_64-linux-gnu",
    "i386-linux-gnu": "/usr/include/x86_64-linux-gnu",
    "aarch64-linux-gnu": "/usr/aarch64-linux-gnu/include",
}

# The kernel keeps some of its interface in private headers, and leaves it to the C library to export.
LIBC_HEADERS = ["sys/socket.h", "dirent.h", "fcntl.h", "elf.h", "unistd.h", "sys/mount.h", "sys/statvfs.h",
                "sys/eventfd.h", "netinet/in.h", "netinet/tcp.h", "netinet/udp.h", "scsi/sg.h", "scsi/scsi.h"]

# Some headers use these types without including them.
PRELUDE = ("#include <stddef.h>\n#include <stdint.h>\n#include <stdbool.h>\n#include <linux/types.h>\n"
           "#include <linux/ioctl.h>\n")
NEEDS = {
    "asm/ioctls.h": ["asm/termbits.h", "linux/serial.h"],
    "linux/if_pppox.h": ["linux/if.h"],
    "linux/sctp.h": ["sys/socket.h"],
    "linux/vm_sockets.h": ["sys/socket.h"],
    "linux/fs.h": ["linux/fiemap.h", "linux/blktrace_api.h"],
    "linux/if_tun.h": ["linux/if.h", "linux/filter.h"],
    "linux/mount.h": ["asm/fcntl.h"],
    "linux/ppp-ioctl.h": ["linux/filter.h"],
    "linux/raid/md_u.h": ["linux/major.h"],
    "linux/sched.h": ["linux/sched/types.h"],
    "linux/sonet.h": ["linux/atmioc.h"],
}

WORD = re.compile(r"[A-Za-z_]\w*")


@dataclass
class Constant:
    name: str
    header: str
    enum: str  # The first member of its enum, or "" for a macro.
    is_ioctl: bool  # It is made with _IOC().
    values: list[int | None]  # For each of TARGETS.


def clang(tree: Path, target: str, source: str, *flags: str) -> str:
    command = ["clang", f"--target={target}", "-D_GNU_SOURCE", "-w", "-ferror-limit=0", f"-I{tree}/{target}",
               f"-I{tree}", "-idirafter", TARGETS[target], "-idirafter", "/usr/include", *flags, "-xc", "-"]
    return subprocess.run(command, input=source, capture_output=True, text=True, errors="replace").stdout


def members(body: str) -> list[str]:
    while "(" in body and (flat := re.sub(r"\([^()]*\)", "", body)) != body:
        body = flat
    return [found[0] for part in body.split(",") if (found := WORD.search(part))]


def uses_ioc(name: str, macros: dict[str, str], seen: frozenset[str] = frozenset()) -> bool:
    return name in ("_IOC", "_SIOC") or (name not in seen and any(
        uses_ioc(word, macros, seen | {name}) for word in WORD.findall(macros.get(name, ""))))


def is_expression(text: str) -> bool:
    return bool(text.strip()) and not re.search(r'[{};"]', text) and text.count("(") == text.count(")")


def list_names(header: str, preprocessed: str) -> dict[str, Constant]:
    """Those that the header defines itself, or through the private parts that it includes."""
    stem = Path(header).stem
    macros: dict[str, str] = {}
    own_macros, own_code, is_own = [], [], False
    for line in preprocessed.splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            is_own = marker[1].endswith("/" + header) or (header in LIBC_HEADERS and "/bits/" in marker[1]) or (
                header.startswith("asm/") and f"/asm-generic/{stem}" in marker[1])
        elif macro := re.match(r"#define (\w+)(\(?)(.*)", line):
            macros[macro[1]] = macro[3]
            if is_own and not macro[2] and is_expression(macro[3]):
                own_macros.append(macro[1])
        elif is_own and not line.startswith("#"):
            own_code.append(line)

    found = {}
    for body in re.findall(r"\benum\b[^{};()]*\{([^{}]*)\}", "\n".join(own_code)):
        names = members(body)
        found.update({name: Constant(name, header, names[0], False, []) for name in names})
    for name in own_macros:
        found.setdefault(name, Constant(name, header, "", uses_ioc(name, macros), []))
    return found


def evaluate(tree: Path, target: str, source: str, names: list[str]) -> dict[str, int]:
    """A name that is no number makes an error in its own line, and has no value in the dump."""
    probes = "".join(f"enum : unsigned long long {{ probe_{name} = sizeof({name}) > 4 ? "
                     f"(unsigned long long)({name}) : (unsigned int)({name}) }};\n" for name in names)
    dump = clang(tree, target, source + probes, "-fsyntax-only", "-Xclang", "-ast-dump", "-Xclang",
                 "-ast-dump-filter", "-Xclang", "probe_")
    found = re.findall(r"EnumConstantDecl [^\n]* probe_(\w+) [^\n]*\n(?:[^\n]*ImplicitCast[^\n]*\n)?"
                       r"[^\n]*ConstantExpr[^\n]*\n[^\n]*value: Int (\d+)", dump)
    return {name: int(value) for name, value in found}


def read_header(tree: Path, header: str) -> list[Constant]:
    source = "" if header in LIBC_HEADERS else PRELUDE
    source += "".join(f"#include <{name}>\n" for name in [*NEEDS.get(header, []), header])
    constants: dict[str, Constant] = {}
    for index, target in enumerate(TARGETS):
        names = list_names(header, clang(tree, target, source, "-E", "-dD"))
        for name, value in (evaluate(tree, target, source, list(names)) if names else {}).items():
            constant = constants.setdefault(name, names[name])
            constant.values = constant.values or [None] * len(TARGETS)
            constant.values[index] = value
    return list(constants.values())


def read_all(tree: Path) -> list[Constant]:
    """In the order of their headers. The C library's come last."""
    headers = {str(path.relative_to(tree)) for path in tree.glob("**/*.h")}
    headers = {re.sub(r"^[^/]*/asm/", "asm/", name) for name in headers
               if name.startswith(tuple(f"{target}/" for target in TARGETS)) or
               ("-linux-" not in name and not name.startswith("asm-generic/"))}
    ordered = sorted(name for name in headers if "/unistd" not in name) + LIBC_HEADERS
    with ThreadPoolExecutor() as pool:
        return [constant for found in pool.map(lambda name: read_header(tree, name), ordered) for constant in found]
