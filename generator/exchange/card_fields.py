"""Makes a card from the cells of a row, or the values of a record."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from PIL import ImageColor

from generator.errors import FileError
from generator.exchange.card_columns import MAX_NAME, PICTURE
from generator.exchange.card_markup import one_line, read_markup
from generator.model.designs import Art, Design, Part, Passage

MAX_LETTERS = 50_000  # on one card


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
