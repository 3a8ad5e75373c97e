"""Which font file serves each role, as fonts/fonts.yaml says."""

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from generator.errors import PrintError
from generator.files.data import data_folder
from generator.files.reading import read_yaml


@dataclass(frozen=True)
class Typeface:
    role: str
    faces: dict[str, Path]
    fallbacks: tuple[str, ...]


@cache
def typefaces() -> dict[str, Typeface]:
    found = {}
    for role, entry in read_yaml(data_folder("fonts") / "fonts.yaml").items():
        folder = _package_folder(entry["package"]) if "package" in entry else data_folder("fonts")
        faces = {style: folder / name for style, name in entry["faces"].items()}
        found[role] = Typeface(role, faces, tuple(entry.get("then", ())))
    return found


def _package_folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        name = package.replace("_", "-")
        raise PrintError(f"The typeface package {name} is not installed.", f"Run: pip install {name}")
    return Path(spec.origin).parent / "files"
