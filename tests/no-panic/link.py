"""Links each entry point of tests/no-panic by itself, which fails if it can panic, and bounds its
stack from the machine code. Usage: link.py ARCHIVE MOST_BYTES [COMPILER ARGUMENT...]

A function's frame is the sum of everything in it that lowers the stack pointer. A call through a
pointer may reach any function of the image whose address is taken.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Machine:
    """How to read one instruction set's disassembly."""

    # Each instruction that lowers the stack pointer, and by how much, given what it captures.
    lowerings: dict[str, Callable[[str], int]]
    jump: str
    indirect: str
    word_bytes: int
    # The return address of a call, and what a leaf may use below the pointer.
    call_bytes: int
    red_zone: int


X86 = Machine(
    lowerings={
        r"push\w* +(.*)": lambda _: 8,
        # A loop that probes a large frame counts in r11.
        r"sub +\$(0x\w+),%rsp|sub +\$(0x\w+000),%r11": lambda size: int(size, 16),
        r"(?:add|and) +\$(0xffff\w{12}),%rsp": lambda negative: 2**64 - int(negative, 16),
    },
    jump=r"^(?:call|j\w+) +([0-9a-f]+) <",
    indirect=r"^(?:call +\*|jmp +\*(?!0x\w+\(,))",
    word_bytes=8,
    call_bytes=8,
    red_zone=128,
)
THUMB = Machine(
    lowerings={
        r"(?:push\S*\s+|stmdb\S*\s+sp!, )\{(.*)\}": lambda names: 4 * len(names.split(",")),
        r"sub\S*\s+sp, (?:sp, )?#(\d+)|str.*\[sp, #-(\d+)\]!": int,
        r"vpush\s+(.*)": lambda _: 64,
    },
    jump=r"^(?:b[a-z.]*\s+|cbn?z\s+\w+, )([0-9a-f]+) <",
    indirect=r"^bl?x\w*\s+(?!lr)",
    word_bytes=4,
    call_bytes=0,
    red_zone=0,
)


@dataclass
class Function:
    name: str
    frame: int
    callees: set[int] = field(default_factory=set)
    calls_pointer: bool = False


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def read_functions(listing: str, machine: Machine) -> dict[int, Function]:
    """The functions of a disassembly, by their addresses."""
    functions = {}
    for block in listing.split("\n\n"):
        if not (label := re.match(r"([0-9a-f]+) <(.*)>:\n", block)):
            continue
        function = functions[int(label[1], 16)] = Function(label[2], machine.call_bytes)
        for instruction in re.findall(r"^ +[0-9a-f]+:\t(.*)", block, re.MULTILINE):
            for pattern, size in machine.lowerings.items():
                if found := re.match(pattern, instruction):
                    function.frame += size(found[found.lastindex or 0])
            if target := re.match(machine.jump, instruction):
                inside = f"<{function.name}+" in instruction
                function.callees |= set() if inside else {int(target[1], 16)}
            elif re.match(machine.indirect, instruction) and "@plt" not in function.name:
                function.calls_pointer = True
    return functions


def taken_addresses(image: bytes, listing: str, functions: set[int], machine: Machine) -> set[int]:
    """The functions whose address is in the data or in an instruction other than a jump."""
    signs = re.findall(r"\$0x([0-9a-f]+)|(?:lea|mov) .*# ([0-9a-f]+) <", listing)
    operands = {int(immediate or relative, 16) for immediate, relative in signs}
    halves = {int(half) for half in re.findall(r"\tmovw\S*\s+\w+, #(\d+)", listing)}
    thumb = int(machine is THUMB)
    return {
        address
        for address in functions
        if (address + thumb).to_bytes(machine.word_bytes, "little") in image
        or address in operands
        or (address + thumb) & 0xFFFF in halves
    }


def deepest(functions: dict[int, Function], taken: set[int], entry: int) -> int:
    """The most stack that a chain of calls takes. No pointer leads to a function a second time."""

    @cache
    def depth(address: int, open_pointers: frozenset[int]) -> int:
        function = functions[address]
        below = [depth(callee, open_pointers) for callee in function.callees]
        if function.calls_pointer:
            below += [depth(callee, open_pointers | {callee}) for callee in taken - open_pointers]
        return function.frame + max(below, default=0)

    return depth(entry, frozenset({entry}))


def panicking_calls(functions: dict[int, Function]) -> set[str]:
    """Where the code enters Rust's machinery of panics, to tell what is to be mended."""
    panics = {address for address, it in functions.items() if re.search("panicking|_fail", it.name)}
    return {
        f"{function.name} calls {functions[callee].name}"
        for address, function in functions.items()
        for callee in function.callees & panics
        if address not in panics
    }


def main(archive: str, most: int, compiler: list[str], folder: Path) -> None:
    machine, tool = (THUMB, "arm-none-eabi-") if "arm" in compiler[0] else (X86, "")
    image, contents = folder / "image", folder / "contents"

    def link(entry: str, *more: str) -> subprocess.CompletedProcess[str]:
        options = f"-Wl,--gc-sections,-z,noexecstack,--entry={entry},--undefined={entry}"
        command = [*compiler, "-nostartfiles", options, *more, archive, "-o", str(image)]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    if "this_can_panic" not in link("planted_panic").stderr:
        sys.exit("a planted panic was not noticed")
    symbols = output("readelf", "--syms", "--wide", archive)
    entries = sorted(re.findall(r"FUNC +GLOBAL +DEFAULT +\d+ ((?:arsis|core)_\w+)", symbols))
    if "arsis_scan" not in entries:
        sys.exit("the C ABI is not in the archive")
    stacks, faults = {}, set()
    for entry in entries:
        if (linked := link(entry)).returncode != 0:
            link(entry, "-Wl,--defsym=this_can_panic=0").check_returncode()
        listing = output(f"{tool}objdump", "-d", "--demangle", "--no-show-raw-insn", image)
        functions = read_functions(listing, machine)
        if linked.returncode != 0:
            faults |= {f"{entry} can panic", *panicking_calls(functions)}
            continue
        output(f"{tool}objcopy", "-Obinary", "-j.text", "-j.rodata", "-j.data*", image, contents)
        taken = taken_addresses(contents.read_bytes(), listing, set(functions), machine)
        start = re.search(r"Entry point address: +(\w+)", output("readelf", "-h", image))
        assert start
        try:
            stacks[entry] = deepest(functions, taken, int(start[1], 0) & ~1) + machine.red_zone
        except RecursionError:
            sys.exit(f"{entry} is recursive")
        print(f"{entry:26} cannot panic, and takes at most {stacks[entry]:6} bytes of stack")
    if faults:
        sys.exit("\n".join(sorted(faults)))
    if any(stack > most for entry, stack in stacks.items() if entry.startswith("arsis_")):
        sys.exit(f"the stack of the C ABI may exceed {most} bytes")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], int(sys.argv[2]), sys.argv[3:] or ["cc", "-no-pie"], Path(scratch))
