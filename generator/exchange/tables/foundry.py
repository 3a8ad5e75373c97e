"""RollTables exported from Foundry VTT, as JSON, or as the YAML of a system's source."""

import re
from bisect import bisect
from typing import Any

from generator.errors import FileError
from generator.exchange.tables.enrichers import from_foundry
from generator.exchange.tables.found import Entry, Findings, Found
from generator.exchange.tables.markup import CLOSE, OPEN, as_title, with_description
from generator.exchange.tables.rolls import as_plain_dice

MAX_TEXT = 20_000
# A document's id, or a reference to a character's figures.
UNRESOLVED = re.compile(r"\b(?=\w+[A-Z]\w*[A-Z0-9])[a-zA-Z0-9]{16}\b|@[a-z][\w.]+")


def is_foundry(export: Any) -> bool:
    return isinstance(export, list) or (isinstance(export, dict) and isinstance(export.get("results"), list))


def read_foundry(export: Any, text: str, findings: Findings) -> None:
    """`text` is the file, in which each result's line is sought."""
    if isinstance(export, dict) and "results" not in export:
        if any(isinstance(each, dict) and each.keys() & {"rows", "entries"} for each in export.values()):
            raise FileError(
                "It is in Delvepress's format already.", "Use it with --tables.", file=findings.file
            )
        export = export.get("tables") or export.get("items")
    tables = export if isinstance(export, list) else [export]
    if not tables or not all(
        isinstance(each, dict) and isinstance(each.get("results"), list) for each in tables
    ):
        raise FileError(
            "It is not a Foundry RollTable: it has no list of 'results'.",
            "In Foundry, right-click the table and choose Export Data.",
            file=findings.file,
        )
    breaks = [found.start() for found in re.finditer("\n", text)]
    keys = re.finditer(r'(?m)(?<!\\)"range"\s*:|^[ -]*range:', text)
    lines = [bisect(breaks, found.start()) + 1 for found in keys]
    ranged = [
        each for table in tables for each in table["results"] if isinstance(each, dict) and "range" in each
    ]
    line_of = dict(zip(map(id, ranged), lines, strict=False)) if len(ranged) == len(lines) else {}
    for table in tables:
        entries = [_entry(result, line_of.get(id(result)), findings) for result in table["results"]]
        title, die = as_title(_text(table, "name")), as_plain_dice(_text(table, "formula"))
        note = from_foundry(_text(table, "description"))
        findings.tables.append(Found(title, entries[0].line if entries else None, entries, die, note=note))


def _text(record: dict[str, Any], key: str) -> str:
    value = record.get(key)
    return value[:MAX_TEXT] if isinstance(value, str) and value != "null" else ""


def _entry(result: Any, line: int | None, findings: Findings) -> Entry:
    if not isinstance(result, dict):
        result = {"text": result}
    name, description = (from_foundry(_text(result, key)) for key in ("name", "description"))
    text = with_description(name or from_foundry(_text(result, "text")), description)
    if unresolved := UNRESOLVED.search(text):
        findings.note(
            line, f"Only Foundry knows what '{unresolved[0]}' stands for. Write it out in the YAML."
        )
    source = " ".join(_text(result, key) for key in ("documentCollection", "collection", "documentUuid"))
    if "RollTable" in source and text:
        text = f"{OPEN}{name or text}{CLOSE}"
    ends = result.get("range")
    # Foundry rolls by the range. The weight only serves to work the ranges out.
    if isinstance(ends, list) and ends:
        return Entry(line, "-".join(dict.fromkeys(str(end)[:20] for end in ends[:3])), [text])
    weight = _text(result, "weight") or "1"
    if not re.fullmatch(r"[1-9][0-9]{0,4}", weight):
        findings.fault(line, f"'{text[:30]}' cannot weigh '{weight[:20]}'.", "Use a whole number from 1 up.")
        weight = "1"
    return Entry(line, ends if isinstance(ends, str) and ends != "null" else "", [text], int(weight))
