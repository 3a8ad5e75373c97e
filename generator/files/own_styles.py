"""A user's style: styles/NAME.yaml among their templates, which sets colours, typefaces and a logo."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from generator.errors import FileError, suggest
from generator.files.data import data_folder
from generator.files.look import current_look, per_look
from generator.files.reading import Trail, line_of, read_yaml
from generator.files.schema import Record, convert

LARGEST_LOGO = 40_000_000  # pixels


def _colour(text: str) -> str:
    if re.fullmatch("#[0-9a-f]{6}", text):  # as ours are; Pillow is slow to load
        return text
    from PIL.ImageColor import getrgb

    try:
        return "#{:02x}{:02x}{:02x}".format(*(min(255, share) for share in getrgb(text.strip())[:3]))
    except ValueError:
        cause = f"'{text}' is not a colour." if text else "it is empty, since YAML takes # for a comment."
        raise ValueError(f'{cause} Write it in quotes, like "#8c211c", or give a name, like navy.') from None


Colour = Annotated[str, AfterValidator(_colour)]
Faces = Annotated[
    dict[Literal["regular", "italic", "bold", "bold-italic"], str],
    BeforeValidator(lambda given: {"regular": given} if isinstance(given, str) else given),
]


class OwnStyle(Record):
    based_on: str = Field("", alias="based-on")
    colours: dict[Literal["ink", "accent", "on-accent", "muted", "rule", "tint"], Colour] = {}
    fonts: dict[Literal["body", "label", "heading"], Faces] = {}
    logo: str = ""
    map: dict[str, Any] = {}  # as in maps/styles.yaml


def style_file(name: str) -> Path | None:
    return current_look().own(f"styles/{name}.yaml")


@per_look(16)
def own_style(name: str) -> OwnStyle:
    """What the user sets for a style: perhaps nothing, but always which of ours it builds on."""
    ours = sorted(path.stem for path in data_folder("templates").glob("styles/*.css") if path.stem != "base")
    file = style_file(name)
    style = convert(OwnStyle, read_yaml(file) or {}, file) if file else OwnStyle()
    style.based_on = style.based_on.lower() or (name if name in ours else "classic")
    if file is None:
        return style
    if style.based_on not in ours:
        cause = f"'{style.based_on}' is not one of our styles."
        raise FileError(cause, suggest(style.based_on, ours), file=file, line=line_of(file, ["based-on"]))
    for role, faces in style.fonts.items():
        for face, given in faces.items():
            faces[face] = _named_file(given, file, ["fonts", role, face], _font_complaint)
    if style.logo:
        style.logo = _named_file(style.logo, file, ["logo"], _picture_complaint)
    return style


def _named_file(given: str, file: Path, trail: Trail, complaint: Callable[[Path], str]) -> str:
    """Its name within the templates. It may be given from there, or from the style's own folder."""
    look, plain = current_look(), given.replace("\\", "/")
    assert look.folder
    path = look.own(plain) or look.own(f"styles/{plain}")
    remedy = complaint(path) if path else f"There is no such file in {look.folder}. Put it there."
    if remedy or not path:
        raise FileError(f"'{given}' cannot be used.", remedy, file=file, line=line_of(file, trail))
    return path.relative_to(look.folder).as_posix()


def _font_complaint(path: Path) -> str:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, lazy=True) as font:
            if not font.flavor and ord(" ") in font.getBestCmap() and font["hmtx"].metrics:
                return ""
    except Exception:  # fontTools raises whatever a damaged table leads to
        pass
    return "Give a TrueType or OpenType file (.ttf or .otf)."


def _picture_complaint(path: Path) -> str:
    from PIL import Image

    if path.suffix.lower() == ".svg":
        return ""
    try:
        with Image.open(path) as image:
            if image.width * image.height > LARGEST_LOGO:
                return f"It has more than {LARGEST_LOGO:,} pixels. Scale it down."
            image.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return "Give a PNG, JPEG or SVG picture."
    return ""
