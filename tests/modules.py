"""Fails if the modules of a crate import each other in a circle. Usage: modules.py SRC..."""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path


def module_of(file: Path, source: Path) -> tuple[str, ...]:
    parts = file.relative_to(source).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts


def imports(source: Path) -> dict[str, set[str]]:
    """For each module, the modules beside it that it or any of its children use."""
    used = defaultdict(set)
    files = {module_of(file, source): file for file in source.rglob("*.rs")}
    for module, file in files.items():
        code = re.sub(r"//.*|#\[cfg\((all\()?test(?s:.*)", "", file.read_text())
        for root, path in re.findall(
            r"(?<![$\w])(crate|super)::((?:\w+::)*(?:\w+|\{[^;]*\}))", code
        ):
            start, _, names = path.partition("{")
            for name in re.findall(r"\w+", names) or [""]:
                base = () if root == "crate" else module[:-1]
                target = (*base, *(start + name).split("::"))
                pairs = enumerate(zip(module, target, strict=False), 1)
                depth = next((depth for depth, (own, other) in pairs if own != other), 0)
                if depth and target[:depth] in files:
                    used["::".join(module[:depth])].add("::".join(target[:depth]))
                elif depth and module[: depth - 1] == target[: depth - 1] and root == "crate":
                    sys.exit(f"{file} takes {'::'.join(target)} from a module that holds it")
    return used


for folder in sys.argv[1:]:
    try:
        TopologicalSorter(imports(Path(folder))).prepare()
    except CycleError as error:
        sys.exit(f"{folder} has a circle of modules: {' <- '.join(error.args[1])}")
