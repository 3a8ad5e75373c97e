"""What each column or key of the user's file means for a card."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import ImageColor

from generator.errors import FileError, OptionError, suggest
from generator.model.designs import Art, Design, Part, Passage

# What a heading may start with and still mean the same: `Spell Name`, but not `Artist Name`.
THINGS = ("card", "spell", "item", "monster", "creature", "npc", "power", "ability", "feat", "event", "quest")


def _of_things(*words: str) -> tuple[str, ...]:
    return tuple(thing + word for word in words for thing in THINGS)


# Each role, and the headings that take it, best first.
ROLES = {
    "title": ("title", "name", *_of_things("title", "name")),
    "subtitle": ("subtitle",),
    "text": (
        *("text", "description", "body", "cardtext", "rulestext", "rules", "effect", "desc"),
        *_of_things("text", "description", "effect"),
    ),
    "copies": ("qty", "count", "quantity", "copies", "numberofcopies", "noofcopies", "ofcopies"),
    "flavour": ("flavour", "flavor", "flavourtext", "flavortext"),
    "picture": ("picture", "image", "art", "img"),
    "icon": ("icon",),
    "colour": ("colour", "color"),
    "kind": ("kind",),
    "back": ("back",),
}
SERIALS = ("#", "no", "num", "number", "id", "index")  # headings of columns that make poor titles
PICTURE = re.compile(r".+\.(png|jpe?g|gif|webp|bmp|tiff?|svg|avif|heic)|(https?|file)://.+", re.IGNORECASE)
LONGEST_NAME = 40  # of a kind or a pile; anything longer is text, whatever its heading


def key(heading: str) -> str:
    """`Card Name`, `card_name` and `CARD-NAME:` are one heading."""
    return re.sub(r"[\W_]+", "", heading.casefold()) or heading.strip()


def role_of(heading: str) -> str | None:
    return next((role for role, headings in ROLES.items() if key(heading[:60]) in headings), None)


@dataclass(frozen=True)
class Columns:
    """What the user has said about the columns. Each is named by its heading, or by its number from 1."""

    roles: Mapping[str, str] = field(default_factory=dict)
    skipped: Sequence[str] = ()

    def assign(self, headings: Sequence[str], file: Path) -> list[str | None]:
        """Each column's role: "" for a labelled line, None for one that is left out."""
        roles: list[str | None] = [""] * len(headings)
        for name in self.skipped:
            roles[_column(name, headings, file)] = None
        for word, name in self.roles.items():
            if not (role := role_of(word)):
                raise OptionError(f"A card has no '{word}'.", suggest(word, ROLES))
            roles[_column(name, headings, file)] = role
        for role, names in ROLES.items():
            free = (n for name in names for n, heading in enumerate(headings) if key(heading) == name)
            if role not in roles and (found := next((n for n in free if roles[n] == ""), None)) is not None:
                roles[found] = role
        if "title" not in roles:
            spare = [n for n, role in enumerate(roles) if role == ""]
            if spare:
                roles[min(spare, key=lambda n: (not headings[n], key(headings[n]) in SERIALS))] = "title"
        return roles


def _column(name: str, headings: Sequence[str], file: Path) -> int:
    known = {str(n + 1): n for n in range(len(headings))}
    known |= {key(heading): n for n, heading in reversed(list(enumerate(headings))) if heading}
    if key(name) not in known:
        raise OptionError(f"It has no column '{name}'.", suggest(name, filter(None, headings)), file=file)
    return known[key(name)]


def copies(text: str, title: str, file: Path, line: int | None = None) -> int:
    found = re.fullmatch(r"[x×+']? ?(\d{1,12})(?:[.,]0{1,2}|\.0{4,})? ?[x×]?", text.strip().lower() or "1")
    if not found:
        raise FileError(
            f"'{title[:40]}' cannot have '{text[:20]}' copies.",
            "Give a whole number, such as 3. If the column is not the copies, name another with --column.",
            file=file,
            line=line,
        )
    return int(found[1])


def colour(text: str) -> str:
    """A name from CSS or a code, as #rrggbb; empty if it is neither."""
    try:
        parts = ImageColor.getrgb("#" * bool(re.fullmatch("[0-9a-fA-F]{6}", text)) + text.replace(" ", ""))
    except ValueError:
        return ""
    return "#" + bytes(min(255, part) for part in parts[:3]).hex()


def passages(text: str, label: str = "") -> list[Passage]:
    """A paragraph a line. The label goes on the first."""
    lines = [line.strip() for line in re.split(r"[\n\r\v\u2028\u2029]", text) if line.strip()]
    return [Passage(line, "" if number else label) for number, line in enumerate(lines)]


def read_card(
    fields: Sequence[tuple[str, str | None, str]], file: Path, line: int | None = None
) -> tuple[Design, int]:
    """From each field's heading, role and text: the card, and its copies."""
    given: dict[str, str] = {}
    labelled: list[Part] = []
    for heading, role, typed in fields:
        text = _tidy(typed)
        if role and role not in given and _suits(role, text):
            given[role] = text
        elif role is not None:
            labelled += passages(
                re.sub(r"^(-?\d+)[.,]0$", r"\1", text), heading.replace("_", " ").rstrip(": ")
            )
    title, subtitle, back = (" ".join(given.get(role, "").split()) for role in ("title", "subtitle", "back"))
    body = passages(re.sub(r"(?m)^ *[-*] +(?=\S)", "• ", given.get("text", "")))
    if labelled and body:
        body[0] = replace(body[0], style="ruled")
    parts = (
        *([Art(given["picture"])] if "picture" in given else []),
        *labelled,
        *body,
        *(Passage(passage.text, style="aloud") for passage in passages(given.get("flavour", ""))),
    )
    design = Design(
        title,
        subtitle,
        parts,
        given.get("kind", ""),
        given.get("icon", ""),
        colour(given.get("colour", "")),
        Art(back) if PICTURE.fullmatch(back) else back,
    )
    return design, copies(given.get("copies", ""), title, file, line)


def _tidy(text: str) -> str:
    """Without what pasting leaves: a terminal's colours, and spaces none of which may break."""
    return re.sub(r"\x1b\[[\d;]*m", "", text if " " in text else text.replace("\u00a0", " "))


def _suits(role: str, text: str) -> bool:
    """A cell that cannot be what its heading says is printed as a labelled line, so that nothing is lost."""
    if role == "colour":
        return bool(colour(text))
    if role in ("picture", "back") and PICTURE.fullmatch(text):
        return True
    return role != "picture" and (role not in ("kind", "back", "icon") or len(text) <= LONGEST_NAME)
