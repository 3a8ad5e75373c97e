"""The icons of our symbol font, by name."""

from functools import cache

from generator.files.data import data_folder
from generator.files.reading import read_yaml

PLAIN = "creature"


@cache
def _letters() -> dict[str, str]:
    drawings = read_yaml(data_folder("fonts") / "symbols.yaml")
    return {name: chr(int(drawing["code"], 16)) for name, drawing in drawings.items()}


def icon_names() -> list[str]:
    return [name for name, letter in _letters().items() if not letter.isspace()]


def icon(name: str) -> str:
    """The letter that prints as this kind of card or family of creature. Unknown ones share a plain icon."""
    return _letters().get("-".join(name.lower().split()), _letters()[PLAIN])
