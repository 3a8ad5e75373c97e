"""Our typefaces as CSS, the letters that they cover, and the icons of our symbol font."""

from functools import cache

from fontTools.ttLib import TTFont

from generator.files.data import data_folder
from generator.files.look import per_look
from generator.files.reading import read_yaml
from generator.files.typefaces import typefaces

PLAIN = "creature"


def _family(role: str) -> str:
    # A family named like a system alias would fall back in silence.
    return f'"Delvepress {role.title()}"'


@per_look()
def font_css() -> str:
    """Returns a face for each file, and a variable for each role: `font-family: var(--body)`."""
    faces = [
        f'@font-face {{ font-family: {_family(role)}; src: url("{path.as_uri()}"); '
        f"font-feature-settings: {typeface.features}; "
        f"font-weight: {700 if 'bold' in face else 400}; "
        f"font-style: {'italic' if 'italic' in face else 'normal'} }}"
        for role, typeface in typefaces().items()
        for face, path in typeface.faces.items()
    ]
    stacks = [
        f"--{role}: {', '.join(map(_family, (role, *typeface.fallbacks)))};"
        for role, typeface in typefaces().items()
    ]
    return "\n".join([*faces, ":root {", *stacks, "}"])


@per_look(16)
def _covered(role: str) -> frozenset[int]:
    with TTFont(typefaces()[role].faces["regular"], lazy=True) as font:
        return frozenset(font.getBestCmap())


def foreign_letters(text: str) -> list[str]:
    """Returns the letters that none of our typefaces has."""
    letters = filter(str.isprintable, set(text))
    return sorted(
        letter for letter in letters if not any(ord(letter) in _covered(role) for role in typefaces())
    )


@cache
def _letters() -> dict[str, str]:
    drawings = read_yaml(data_folder("fonts") / "symbols.yaml")
    return {name: chr(int(drawing["code"], 16)) for name, drawing in drawings.items()}


def icon_names() -> list[str]:
    return [name for name, letter in _letters().items() if not letter.isspace()]


def icon(name: str) -> str:
    """Returns the letter for a kind of card or family of creature. Unknown ones share a plain icon."""
    return _letters().get("-".join(name.lower().split()), _letters()[PLAIN])
