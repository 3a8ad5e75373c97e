"""Which font file serves each role, as fonts/fonts.yaml and the user's style say."""

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from generator.errors import PrintError
from generator.files.data import data_folder
from generator.files.look import current_look, per_look
from generator.files.own_styles import own_style
from generator.files.reading import read_yaml


@dataclass(frozen=True)
class Typeface:
    role: str
    faces: dict[str, Path]
    fallbacks: tuple[str, ...]
    features: str = "normal"  # as font-feature-settings has them


@per_look()
def typefaces() -> dict[str, Typeface]:
    found, look = dict(shipped_typefaces()), current_look()
    for role, names in own_style(look.style).fonts.items() if look.folder else ():
        ours, stock = found[role], f"stock-{role}"
        theirs: dict[str, Path] = {face: path for face, name in names.items() if (path := look.own(name))}
        if theirs:
            from generator.files.font_fitting import fitted

            theirs = fitted(theirs, ours.faces)
        # Bold has a meaning on our pages, so a face that theirs lacks stays ours. So does a letter.
        found[role] = Typeface(role, ours.faces | theirs, ("symbols", stock, *ours.fallbacks[1:]))
        found[stock] = Typeface(stock, ours.faces, ours.fallbacks)
    return found


@cache
def shipped_typefaces() -> dict[str, Typeface]:
    found = {}
    for role, entry in read_yaml(data_folder("fonts") / "fonts.yaml").items():
        folder = _package_folder(entry["package"]) if "package" in entry else data_folder("fonts")
        faces = {style: folder / name for style, name in entry["faces"].items()}
        found[role] = Typeface(role, faces, tuple(entry.get("then", ())), entry.get("features", "normal"))
    return found


def _package_folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        name = package.replace("_", "-")
        raise PrintError(f"The typeface package {name} is not installed.", f"Run: pip install {name}")
    return Path(spec.origin).parent / "files"
