"""Checks a wheel's model and licences. Usage: built_in_model.py full|small|none"""

import sys
from importlib.metadata import distribution
from pathlib import Path

import arsis
import pytest

ROOT = Path(__file__).parents[3]
MODELS = {"full": ROOT / "core/models/greek.arsis", "small": ROOT / "core/models/greek-small.arsis"}
LICENCES = {name: name for name in ("LICENSE-MIT", "LICENSE-APACHE")}
LICENCES["LICENSE-MODELS.md"] = "core/models/LICENSE.md"


def scan(model: Path | None = None) -> arsis.Scansion:
    return arsis.scan("ἡ μικρὰ οἰκία καὶ τὰ μικρὰ παιδία", detail="certainty", model=model)


def main(wanted: str) -> None:
    assert (arsis.BUILT_IN_MODEL or "none") == wanted
    library = Path(arsis._native.__file__).read_bytes()
    for name, model in MODELS.items():
        assert (model.read_bytes() in library) == (name == wanted)
        assert scan(model).status == "scans"
        assert wanted == "none" or (scan() == scan(model)) == (name == wanted)
    if wanted == "none":
        with pytest.raises(ValueError, match="built with no model"):
            scan()
    for name, source in LICENCES.items():
        assert distribution("arsis").read_text(f"licenses/{name}") == (ROOT / source).read_text(
            "utf-8"
        )


main(*sys.argv[1:])
