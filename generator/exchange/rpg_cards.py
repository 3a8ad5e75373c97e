"""Decks saved by the rpg-cards generator, where a card's lines are `kind | argument | ...` in HTML."""

import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from generator.exchange.card_fields import colour, copies, refuse_long
from generator.exchange.card_markup import grid, one_line, read_markup
from generator.files.look import per_look
from generator.files.template_data import read_template_data
from generator.model.designs import Art, Design, Figures, Part, Passage, Style

MAX_BOXES = 200
FAMILIES = {"table_head": "table", "table_row": "table", "pill": "tags", "p2e_trait": "tags"}
STYLES: dict[str, Style] = {"center": "centred", "italic": "aside", "divider": "bar"}
ICON_TAG = re.compile(r"""<icon\b[^<>]*?\bname=["']?([\w-]*)[^<>]*>""")


@per_look()
def _vocabulary() -> Any:
    return read_template_data("cards/rpg-cards.yaml")


def read_rpg_cards(records: Sequence[dict[str, Any]], path: Path) -> Iterator[tuple[Design, int]]:
    unknown: dict[str, None] = {}
    unwanted = []
    for record in records:
        contents = record.get("contents") or []
        typed = [str(line or "") for line in (contents if isinstance(contents, list) else [contents])]
        title = _field(record, "title_display", "title")
        refuse_long(title, [title, _field(record, "card_type"), *typed], path)
        lines = [line for line in map(_arguments, typed) if any(line)]
        subtitle = _joined(lines.pop(0)[1:]) if lines and lines[0][0] == "subtitle" else ""
        design = Design(
            _words(title),
            subtitle,
            tuple(_parts(lines, unknown)),
            _field(record, "card_type"),
            _icon(_field(record, "icon_front", "icon")),
            colour(_field(record, "color_front", "color")),
            footer=_joined([word for line in lines if line[0] == "footer" for word in line[1:]], " › "),
        )
        count = copies(_field(record, "count"), title, path)
        unwanted += [] if count else [title]
        yield design, count
    if unknown:
        warnings.warn(f"Lines of these kinds are printed as text: {', '.join(unknown)[:200]}.", stacklevel=1)
    if unwanted:  # that program prints one copy for 0, and none for "0"
        warnings.warn(f"Cards with a count of 0 are not printed: {', '.join(unwanted)[:200]}.", stacklevel=1)


def _field(record: dict[str, Any], *names: str) -> str:
    return next((str(record[name]).strip() for name in names if record.get(name)), "")


def _arguments(line: str) -> list[str]:
    line = ICON_TAG.sub(lambda found: _inline_icon(found[1]), line)
    return [argument.strip().replace("\\|", "|") for argument in re.split(r"(?<!\\)\|", line)]


def _words(html: str) -> str:
    return one_line(html, is_html=True)


def _joined(arguments: Sequence[str], between: str = " · ") -> str:
    return between.join(filter(None, map(_words, arguments)))


def _icon(name: str) -> str:
    """The nearest of ours to one of theirs, if any is near."""
    words = re.findall("[a-z]+", name.lower())
    return next((ours for ours, theirs in _vocabulary()["icons"].items() if set(words) & set(theirs)), "")


def _inline_icon(name: str) -> str:
    if sign := _vocabulary()["signs"].get(name):
        return str(sign)
    return f":{ours}:" if (ours := _icon(name)) else f"[{name.removeprefix('p2e-').replace('-', ' ')}]"


def _parts(lines: Sequence[list[str]], unknown: dict[str, None]) -> Iterator[Part]:
    """A rule is drawn above the paragraph that follows it. Headings and tables have edges of their own."""
    is_ruled = False
    for family, run in groupby(lines, lambda line: FAMILIES.get(line[0]) or line[0]):
        is_ruled |= family in _vocabulary()["rules"]
        for part in _run(family, list(run), unknown):
            is_plain = isinstance(part, Passage) and part.style == "plain"
            yield (
                replace(part, style="ruled") if isinstance(part, Passage) and is_plain and is_ruled else part
            )
            is_ruled = False


def _run(family: str, lines: list[list[str]], unknown: dict[str, None]) -> Sequence[Part]:
    """Neighbouring lines of one family, which may make one thing together."""
    if family in (*_vocabulary()["unprinted"], *_vocabulary()["rules"], "footer"):
        return []
    if family == "html":
        return read_markup(" ".join("|".join(line[1:]) for line in lines), is_html=True)
    if family == "tags":
        return [
            Passage(_joined(["".join(line[2:] if line[0] == "p2e_trait" else line[1:2]) for line in lines]))
        ]
    if family == "table":
        return grid([[*map(_words, line[1:])] for line in lines], lines[0][0] == "table_head")
    parts: list[Part] = []
    for kind, *arguments in lines:
        known = _figures(kind, arguments) or _line(kind, arguments or [""])
        if known is None and kind and arguments:
            unknown[kind] = None
        parts += read_markup(" | ".join([kind, *arguments]), is_html=True) if known is None else known
    return parts


def _figures(kind: str, arguments: Sequence[str]) -> list[Part]:
    """A strip of abilities, and another of whatever follows them."""
    labels, across = _vocabulary()["figures"].get(kind, ()), 5 if kind == "swstats" else 6
    pairs = tuple(
        (label, _figure(kind, _words(figure), is_ability=number < across))
        for number, (label, figure) in enumerate(zip(labels, arguments, strict=False))
    )
    return [Figures(strip) for strip in (pairs[:across], pairs[across:]) if strip]


def _figure(kind: str, figure: str, is_ability: bool) -> str:
    if kind == "dndstats" and re.fullmatch("[0-9]{1,3}", figure):
        return f"{figure} ({(int(figure) - 10) // 2:+})"
    return f"d{figure}" if kind == "swstats" and is_ability and figure[:1].isdigit() else figure


def _line(kind: str, arguments: list[str]) -> Sequence[Part] | None:
    """None for a kind of line that is not known."""
    match kind, *arguments:
        case "text" | "justify" | "rawhtml" | "center" | "italic" | "divider", *texts:
            parts = read_markup(" | ".join(texts), is_html=True) or [Passage("")] * (kind == "divider")
            style = STYLES.get(kind, "plain")
            return [replace(part, style=style) if isinstance(part, Passage) else part for part in parts]
        case "property", label, text, second, *texts if second and texts:
            return [*_labelled(label, [text]), *_labelled(second, texts)]
        case "property" | "description", label, *texts:
            return _labelled(label, texts)
        case "p2e_activity", label, actions, *texts:
            return _labelled(f"{label} ({_vocabulary()['actions'].get(actions, actions)})", texts)
        case "subtitle" | "section", *texts:
            return [Passage(_joined(texts), style="heading" if kind == "section" else "aside")] * any(texts)
        case "bullet", *texts:
            return read_markup("• " + " | ".join(texts), is_html=True)
        case "boxes", count, *rest if re.fullmatch("[0-9]{0,9}", count):
            return [Passage(_joined([*"☐" * min(int(count or 1), MAX_BOXES), *rest[1:]], " "))]
        case "icon" | "picture", name, *_:
            return [Art(name) if kind == "picture" else Passage(_inline_icon(name), style="centred")] * bool(
                name
            )
    return None


def _labelled(label: str, texts: Sequence[str]) -> Sequence[Part]:
    name = _words(label)
    return read_markup(" | ".join(filter(None, texts)), name, is_html=True) or [Passage("", name)]
