"""Reads a deck that is a list of records: YAML, JSON, or JSON inside a JavaScript file."""

import re
from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.exchange.card_columns import key
from generator.exchange.spreadsheets import is_workbook
from generator.files.reading import parse_json, read_yaml
from generator.files.text import read_text

NOTHING = ("null", "~")  # as YAML writes an empty value
SHAPE = "Write a list of cards, each with a title and text."
COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
GAP = rf"(?>\s+|{COMMENT})*+"
ASSIGNMENT = r"(?:export +default|(?:export +)?(?:var|let|const) +[\w$]+ *=|[\w$.]+ *=)"
JSON_OPENING = re.compile(
    rf'{GAP}({ASSIGNMENT})?{GAP}(?:\[{GAP})?\{{{GAP}(?:"[^"\n]*"|\'[^\'\n]*\'|\w+)\s*:\s*(?!\w*\}})'
)
YAML_OPENING = re.compile(r"(?:---\n)?(?:- (?:title|name): |(?:title: .*\n)?cards:\s*\n)", re.IGNORECASE)
# What JavaScript allows beyond JSON. Strings are matched too, so that nothing inside one is touched.
SCRIPT_ONLY = re.compile(rf'("(?:[^"\\\n]++|\\.)*+"?)|{COMMENT}|,(?={GAP}[\]}}])|;')


def read_records(path: Path) -> tuple[str, list[dict[str, Any]]] | None:
    """The deck's title, if it has one, and its cards. None for a spreadsheet. A file is known by its
    content as well, since its name may be wrong."""
    suffix = path.suffix.lower()
    if is_workbook(path):
        return None
    text = read_text(path)
    if suffix in (".yaml", ".yml") or YAML_OPENING.match(text):
        return _records(read_yaml(path), path)
    opening = JSON_OPENING.match(text)
    if suffix == ".js" or (opening and opening[1]):
        text = text[: opening.start(1)] + text[opening.end(1) :] if opening and opening[1] else text
        text = SCRIPT_ONLY.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    elif suffix != ".json" and not opening:
        return None
    return _records(parse_json(text, path), path)


def _records(saved: Any, path: Path) -> tuple[str, list[dict[str, Any]]]:
    """The cards are a list, or a set of keys that are their titles."""
    title = ""
    if isinstance(saved, dict):
        top = {key(name): value for name, value in saved.items()}
        if {"format", "seed"} <= top.keys():
            raise FileError("It was saved by Delvepress.", "Print it with `delvepress print`.", file=path)
        lists = [
            item for item in top.values() if isinstance(item, list) and item and isinstance(item[0], dict)
        ]
        if "cards" in top or len(lists) == 1:
            title, saved = text_of(top.get("title") or top.get("name")), top.get("cards", lists and lists[0])
        elif isinstance(top.get("title") or top.get("name"), str):
            saved = [saved]
    if isinstance(saved, dict):
        saved = [
            {"title": name, **(card if isinstance(card, dict) else {"text": card})}
            for name, card in saved.items()
        ]
    if saved and not isinstance(saved, list):
        raise FileError("It is not a list of cards.", SHAPE, file=path)
    if any(isinstance(card, list) for card in saved or ()):
        raise FileError("It is a list of lists.", SHAPE, file=path)
    cards = (card if isinstance(card, dict) else {"title": card} for card in saved or () if card)
    return title, list(cards)


def text_of(value: Any, between: str = ", ", depth: int = 0) -> str:
    """A value as a cell would hold it."""
    if depth > 8:
        return "…"
    if isinstance(value, list):
        return between.join(text_of(item, depth=depth + 1) for item in value)
    if isinstance(value, dict):
        return between.join(f"{name}: {text_of(item, depth=depth + 1)}" for name, item in value.items())
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None or value in NOTHING else str(value).strip()
