"""Decks saved by the rpg-cards generator, where a card's lines are `kind | argument | ...`."""

import re
import warnings
from collections.abc import Iterator, Sequence
from html.parser import HTMLParser
from itertools import groupby
from pathlib import Path
from typing import Any

from generator.exchange.card_fields import colour, copies, passages
from generator.files.look import per_look
from generator.files.template_data import read_template_data
from generator.model.designs import Art, Design, Figures, Grid, Part, Passage

MOST_BOXES = 200
FAMILIES = {
    "table_head": "table",
    "table_row": "table",
    "pill": "tags",
    "p2e_trait": "tags",
    "rawhtml": "html",
}
EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
BREAKS = ("br", "p", "div", "li", "tr")


@per_look()
def _vocabulary() -> Any:
    return read_template_data("cards/rpg-cards.yaml")


def read_rpg_cards(records: Sequence[dict[str, Any]], path: Path) -> Iterator[tuple[Design, int]]:
    unknown: dict[str, None] = {}
    for record in records:
        title = " ".join(_words(_field(record, "title")).split())
        contents = record.get("contents") or []
        lines = [
            _arguments(str(line or "")) for line in (contents if isinstance(contents, list) else [contents])
        ]
        subtitle = " · ".join(map(_words, lines.pop(0)[1:])) if lines and lines[0][0] == "subtitle" else ""
        parts = [
            part
            for family, run in groupby(lines, lambda line: FAMILIES.get(line[0]) or line[0])
            for part in _run(family, list(run), unknown)
        ]
        design = Design(
            title,
            subtitle,
            tuple(parts),
            _field(record, "card_type"),
            _icon(_field(record, "icon_front", "icon")),
            colour(_field(record, "color_front", "color")),
        )
        yield design, copies(_field(record, "count"), title, path)
    if unknown:
        warnings.warn(f"Lines of these kinds are printed as text: {', '.join(unknown)[:200]}.", stacklevel=1)


def _field(record: dict[str, Any], *names: str) -> str:
    return next((str(record[name]).strip() for name in names if record.get(name)), "")


def _arguments(line: str) -> list[str]:
    return [argument.strip().replace("\\|", "|") for argument in re.split(r"(?<!\\)\|", line)]


def _icon(name: str) -> str:
    """The nearest of ours to one of theirs, if any is near."""
    words = re.findall("[a-z]+", name.lower())
    return next((ours for ours, theirs in _vocabulary()["icons"].items() if set(words) & set(theirs)), "")


def _run(family: str, lines: list[list[str]], unknown: dict[str, None]) -> Sequence[Part]:
    """Neighbouring lines of one family, which may make one thing together."""
    if family == "html":
        return passages(_words(" ".join("|".join(line[1:]) for line in lines)))
    if family == "tags":
        return passages(
            " · ".join(_words("".join(line[2:] if line[0] == "p2e_trait" else line[1:2])) for line in lines)
        )
    if family == "table":
        width = max(2, *map(len, lines)) - 1
        rows = [
            tuple(" ".join(_words(cell).split()) for cell in (line + [""] * width)[1:][:width])
            for line in lines
        ]
        headed = lines[0][0] == "table_head" and len(rows) > 1
        return [Grid(tuple(rows[headed:]), rows[0] if headed else ())]
    return [part for line in lines for part in _line(line[0], line[1:], unknown)]


def _line(kind: str, arguments: list[str], unknown: dict[str, None]) -> Sequence[Part]:
    words = [_words(argument) for argument in arguments] or [""]
    if kind in _vocabulary()["unprinted"] or not (kind or any(words)):
        return []
    if labels := _vocabulary()["figures"].get(kind):
        pairs = tuple(zip(labels, words, strict=False))
        return [Figures(pairs[first : first + 6]) for first in range(0, len(pairs), 6)]
    if kind == "picture" and arguments:
        return [Art(arguments[0])]
    if (known := _passages(kind, words)) is not None:
        return known
    if arguments:
        unknown[kind] = None
    return passages(" | ".join([_words(kind), *words[: len(arguments)]]))


def _passages(kind: str, words: list[str]) -> list[Passage] | None:
    match kind:
        case "text" | "center" | "justify":
            return passages(" | ".join(words))
        case "property" | "description":
            return passages(" | ".join(words[1:]), words[0]) or [Passage("", words[0])]
        case "p2e_activity" if len(words) > 2:
            return passages(" | ".join(words[2:]), f"{words[0]} ({words[1]})")
        case "subtitle" | "italic":
            return [Passage(" · ".join(words), style="aside")]
        case "section":
            return [Passage(" · ".join(words), style="heading")] if any(words) else []
        case "bullet":
            return passages("• " + " | ".join(words))
        case "boxes" if re.fullmatch("[0-9]{1,9}", words[0]):
            return [Passage(" ".join([*"☐" * min(int(words[0]), MOST_BOXES), *words[2:]]))]
        case "icon":
            return passages(_inline_icon(words[0]))
    return None


def _inline_icon(name: str) -> str:
    if sign := _vocabulary()["signs"].get(name):
        return str(sign)
    return f":{ours}:" if (ours := _icon(name)) else f"[{name.replace('-', ' ')}]"


class _Words(HTMLParser):
    """That program's text is HTML. Its words, emphasis and icons are kept; nothing in it is obeyed."""

    def __init__(self) -> None:
        super().__init__()
        self.text = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "icon":
            self.text += _inline_icon(dict(attrs).get("name") or "")
        self.text += "\n" if tag in BREAKS else EMPHASIS.get(tag, "")

    def handle_endtag(self, tag: str) -> None:
        words = self.text.rstrip(" ")  # emphasis does not close after a space
        self.text = words + EMPHASIS.get(tag, "") + self.text[len(words) :] + " " * (tag in ("td", "th"))

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            self.text += data


def _words(html: str) -> str:
    if "<" not in html and "&" not in html:
        return html
    parser = _Words()
    parser.feed(html.replace("<![", "&lt;!["))
    parser.close()
    return parser.text.strip()
