"""Makes a card from a row or a record, by finding which column or key is which part of it."""

import re
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from PIL import ImageColor

from generator.errors import FileError, OptionError, suggest
from generator.exchange.card_markup import one_line, read_markup
from generator.model.designs import Art, Design, Part, Passage

# What a heading may start with and still mean the same: `Spell Name`, but not `Artist Name`.
THINGS = ("card", "spell", "item", "monster", "creature", "npc", "power", "ability", "feat", "event", "quest")
MAX_LETTERS = 50_000  # on one card


def _of_things(*words: str) -> tuple[str, ...]:
    return tuple(thing + word for word in words for thing in THINGS)


# Each role, and the headings that take it, best first.
ROLES = {
    "title": ("title", "name", *_of_things("title", "name")),
    "subtitle": ("subtitle",),
    "text": (
        *("text", "description", "body", "cardtext", "rulestext", "rules", "effect", "effecttext", "desc"),
        *_of_things("text", "description", "effect"),
    ),
    "copies": (
        *("qty", "count", "quantity", "copies", "duplication", "duplicates"),
        *(
            start + end
            for start in ("card", "deck", "print")
            for end in ("count", "qty", "quantity", "copies")
        ),
        *(start + "copies" for start in ("numberof", "noof", "numof", "of", "num")),
    ),
    "flavour": ("flavour", "flavor", "flavourtext", "flavortext"),
    "picture": ("picture", "image", "art", "img"),
    "icon": ("icon",),
    "colour": ("colour", "color"),
    "kind": ("kind",),
    "back": ("back",),
}
# Headings that are the copies in one deck, and a figure of the game in another.
MAYBE_COPIES = re.compile(
    r"[#nx×]|no|nr|nb|num(ber)?|amount|amt|total|times|repeats?|freq(uency)?|multipl.*|dupe?s?|print|cards"
    r"|.*(qty|quant|copies|copy|(?<!dis)count$|indeck|perdeck|ofcards|numcards).*"
    r"|anzahl|menge|aantal|antal|cantidad|copias|cópias|nombre|exemplaires|количество|כמות|عدد"
)
SERIALS = ("#", "no", "num", "number", "id", "index", "cardid")  # headings of columns that make poor titles
PICTURE = re.compile(r".+\.(png|jpe?g|gif|webp|bmp|tiff?|svg|avif|heic)|(https?|file)://.+", re.IGNORECASE)
MAX_NAME = 40  # letters of a kind, a pile or a guessed title; anything longer is text


def key(heading: str) -> str:
    """`Card Name`, `card_name` and `CARD-NAME:` are one heading."""
    return re.sub(r"[\W_]+", "", heading.casefold()) or heading.strip()


def role_of(heading: str) -> str | None:
    wanted = key(heading[:60])
    return next((role for role, headings in ROLES.items() if wanted in headings), None)


def is_figure_or_picture(cell: str, letters: int = 0) -> bool:
    """Such a cell is neither a card's name nor a heading. A figure may have some `letters`, as 5 gp has."""
    start = cell[:300]
    is_figure = any(map(str.isdigit, start)) and sum(map(str.isalpha, start)) <= letters
    return is_figure or bool(PICTURE.fullmatch(start))


@dataclass(frozen=True)
class Columns:
    """What the user has said about the columns. Each is named by its heading, or by its number from 1."""

    roles: Mapping[str, str] = field(default_factory=dict)
    skipped: Sequence[str] = ()

    def assign(self, headings: Sequence[str], rows: Sequence[Sequence[str]], file: Path) -> list[str | None]:
        """Each column's role: "" for a labelled line, None for one that is left out. What the headings leave
        in doubt is judged from the first `rows`, with a warning."""
        roles: list[str | None] = [""] * len(headings)
        for name in self.skipped:
            roles[_column(name, headings, file)] = None
        for word, name in self.roles.items():
            if not (role := role_of(word)):
                raise OptionError(f"A card has no '{word}'.", suggest(word, ROLES))
            roles[_column(name, headings, file)] = role
        keys = [key(heading) for heading in headings]
        for role, names in ROLES.items():
            free = (n for name in names for n, known in enumerate(keys) if known == name and roles[n] == "")
            if role not in roles and (found := next(free, None)) is not None:
                roles[found] = role
        cells = [[row[n] for row in rows if n < len(row) and row[n]] for n in range(len(headings))]
        if "title" not in roles:
            _guess_title(roles, headings, cells, may_take_text="text" not in map(role_of, self.roles))
        if "copies" not in roles:
            _warn_of_copies(roles, headings, cells)
        elif "copies" not in map(role_of, self.roles):
            _warn_of_count(roles, headings, cells)
        return roles


def _column(name: str, headings: Sequence[str], file: Path) -> int:
    known = {str(n + 1): n for n in range(len(headings))}
    known |= {key(heading): n for n, heading in reversed(list(enumerate(headings))) if heading}
    if key(name) not in known:
        raise OptionError(f"It has no column '{name}'.", suggest(name, filter(None, headings)), file=file)
    return known[key(name)]


def _guess_title(
    roles: list[str | None], headings: Sequence[str], cells: Sequence[Sequence[str]], may_take_text: bool
) -> None:
    """The first column of names. Failing that, text as short as a name; a figure only if there is no text."""

    def is_names(n: int) -> bool:
        return 2 * sum(is_figure_or_picture(cell, letters=2) for cell in cells[n]) < len(cells[n])

    spare = [n for n, role in enumerate(roles) if role == "" and cells[n]]
    choices = sorted(filter(is_names, spare), key=lambda n: key(headings[n]) in SERIALS)
    if "text" not in roles:
        choices += spare
    elif may_take_text and max(map(len, cells[roles.index("text")]), default=0) <= MAX_NAME:
        choices.append(roles.index("text"))
    if choices:
        roles[chosen := choices[0]] = "title"
        if key(headings[chosen]) not in THINGS and (chosen or headings[chosen]):
            warnings.warn(
                f"No column is headed Title or Name, so the titles are from {_called(chosen, headings)}. "
                "To choose, add --column title=HEADING.",
                stacklevel=1,
            )


def _warn_of_copies(
    roles: Sequence[str | None], headings: Sequence[str], cells: Sequence[Sequence[str]]
) -> None:
    for n, (role, heading, column) in enumerate(zip(roles, headings, cells, strict=True)):
        is_likely = MAYBE_COPIES.fullmatch(key(heading[:60])) if heading else n == 0
        if (
            role == ""
            and is_likely
            and column
            and all(re.fullmatch(r"\d{1,3}(\.0)?", cell) for cell in column)
        ):
            counts = [int(float(cell)) for cell in column]
            is_serial = counts[0] < 2 and counts == list(range(counts[0], counts[0] + len(counts)))
            if not (is_serial and key(heading) in ("", *SERIALS)):
                name = heading if re.fullmatch(r"[\w-]+", heading) else n + 1
                warnings.warn(
                    f"Each card is printed once. If {_called(n, headings)} is the number of copies, "
                    f"add --column copies={name}.",
                    stacklevel=1,
                )


def _warn_of_count(
    roles: Sequence[str | None], headings: Sequence[str], cells: Sequence[Sequence[str]]
) -> None:
    """Among other figures, a Count may be one more of them."""
    n = roles.index("copies")
    firsts = (column[0] for role, column in zip(roles, cells, strict=True) if role == "" and column)
    if n and key(headings[n]) == "count" and set(cells[n]) - {"1"} and any(map(is_figure_or_picture, firsts)):
        warnings.warn(
            f"{_called(n, headings)} is taken for the number of copies. If it is not, add --skip {n + 1}.",
            stacklevel=1,
        )


def _called(column: int, headings: Sequence[str]) -> str:
    return f"'{headings[column][:40]}'" if headings[column] else f"column {column + 1}"


def refuse_long(title: str, texts: Iterable[str], file: Path, line: int | None = None) -> None:
    if sum(map(len, texts)) > MAX_LETTERS:
        cause = f"The card '{title[:40]}' has more than {MAX_LETTERS:,} letters."
        raise FileError(cause, "Shorten it.", file=file, line=line)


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


def read_card(
    fields: Sequence[tuple[str, str | None, str]], file: Path, line: int | None = None
) -> tuple[Design, int]:
    """From each field's heading, role and text: the card, and its copies."""
    name = next((text for _, role, text in fields if role == "title"), "")
    printed = (
        text if role else heading + text for heading, role, text in fields if text and role is not None
    )
    refuse_long(name, printed, file, line)
    given: dict[str, str] = {}
    labelled: list[Part] = []
    for heading, role, typed in fields:
        text = _tidy(typed)
        if role and role not in given and _suits(role, text):
            given[role] = text
        elif role is not None and text:
            label = one_line(heading.replace("_", " ")).rstrip(": ")
            labelled += read_markup(re.sub(r"^(-?\d+)[.,]0$", r"\1", text), label)
    title, subtitle = (one_line(given.get(role, "")) for role in ("title", "subtitle"))
    back = " ".join(given.get("back", "").split())
    body, flavour = (read_markup(given.get(role, "")) for role in ("text", "flavour"))
    if labelled and body and isinstance(body[0], Passage):
        body[0] = replace(body[0], style="ruled")
    parts = (
        *([Art(given["picture"])] if "picture" in given else []),
        *labelled,
        *body,
        *(replace(part, style="aloud") if isinstance(part, Passage) else part for part in flavour),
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
    return design, copies(given.get("copies", ""), name, file, line)


def _tidy(text: str) -> str:
    """Without what pasting leaves: a terminal's colours, and spaces none of which may break."""
    return re.sub(r"\x1b\[[\d;]*m", "", text if " " in text else text.replace("\u00a0", " "))


def _suits(role: str, text: str) -> bool:
    """A cell that cannot be what its heading says is printed as a labelled line, so that nothing is lost."""
    if role == "colour":
        return bool(colour(text))
    if role in ("picture", "back") and PICTURE.fullmatch(text):
        return True
    return role != "picture" and (role not in ("kind", "back", "icon") or len(text) <= MAX_NAME)
