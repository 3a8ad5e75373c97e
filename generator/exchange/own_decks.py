"""The user's own deck, from a spreadsheet or a list of records."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.exchange.card_fields import Columns, is_figure_or_picture, key, read_card, role_of
from generator.exchange.rpg_cards import read_rpg_cards
from generator.exchange.spreadsheets import MAX_COLUMNS, SAMPLE, Row, has_no_sheets, is_workbook, read_rows
from generator.exchange.workbook_marks import column_name, listed
from generator.files.reading import parse_json, read_yaml
from generator.files.text import read_text
from generator.model.designs import MAX_CARDS, Design, OwnDeck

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
Counted = tuple[Design, int]

MAX_ROWS = 5 * MAX_CARDS  # some may ask for no copies
TOTALS = ("total", "totals", "grandtotal", "sum")
MAX_UNIT = 6
DOWNLOADED = re.compile(r"(?<=\S)( - Sheet\d+)?( \(\d+\))?$")  # what Google Sheets and browsers add to a name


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


def read_deck(path: Path, columns: Columns, sheet: str | None = None, headed: bool = True) -> OwnDeck:
    """It is named after its file, unless the file gives it a title."""
    title = re.sub(r"[\s_-]+", " ", DOWNLOADED.sub("", path.stem)).strip()
    title = title.title() if title.islower() else title
    if saved := read_records(path):
        if sheet is not None:
            raise has_no_sheets(path)
        named, records = saved
        if len(records) > MAX_ROWS:
            raise FileError(f"The deck passes {MAX_CARDS:,} cards.", "Split it.", file=path)
        title, cards = named or title, _from_records(records, columns, path)
    else:
        cards = _from_rows(path, columns, sheet, headed)
    return OwnDeck(title, _within_limits(cards, path))


def _within_limits(cards: Iterable[Counted], path: Path) -> tuple[Counted, ...]:
    kept, untitled, total = [], [], 0
    for row, (design, copies) in enumerate(cards):
        total += copies
        if total > MAX_CARDS or row > MAX_ROWS:
            raise FileError(
                f"At '{design.title[:40]}' the deck passes {MAX_CARDS:,} cards.",
                "Check the numbers of copies, or split the deck.",
                file=path,
            )
        if copies and not design.title:
            untitled.append(row + 1)
        if copies:
            kept.append((design, copies))
    if not kept:
        raise FileError("It holds no cards.", "Give each a row under the headings, and a copy.", file=path)
    if untitled:
        warnings.warn(f"There is no title on {listed('card', untitled)}.", stacklevel=1)
    return tuple(kept)


def _from_rows(path: Path, columns: Columns, sheet: str | None, headed: bool) -> Iterator[Counted]:
    named = {key(name) for name in columns.roles.values() if not name.isdigit()}

    def recognise(row: Row) -> int:
        return sum(bool(role_of(cell)) or key(cell[:60]) in named for cell in row.cells if cell)

    rows = (row for row in _shown(read_rows(path, recognise, sheet)) if not _is_rule(row))
    first = list(islice(rows, SAMPLE))
    if not first:
        return
    header = _header(first, [recognise(row) for row in first], path) if headed else None
    header = header or Row(0, ("",) * max(len(row.cells) for row in first))
    roles = columns.assign(header.cells, [row.cells for row in first if row.line > header.line], path)
    # A hidden column may still give the copies or the colour.
    if hidden := [n for n, role in enumerate(roles) if role == "" and n in first[0].hidden_columns]:
        roles = [None if n in hidden else role for n, role in enumerate(roles)]
        names = [header.cells[n] or column_name(n + 1) for n in hidden]
        warnings.warn(f"What is hidden is not printed: {listed('column', names)}.", stacklevel=1)
    for row in chain(first, rows):
        if row.line <= header.line or row.cells == header.cells:
            continue
        if any(row.cells[len(header.cells) :]):
            raise FileError(
                f"This row has {len(row.cells)} cells, but the headings on line {header.line} have "
                f"{len(header.cells)}.",
                "Put quotation marks round text that holds a comma or other separator.",
                file=path,
                line=row.line,
            )
        fields = list(zip(header.cells, roles, row.cells, strict=False))
        if aside := _aside(fields, under_headings=header.line > 0 and row.line == header.line + 1):
            warnings.warn(f"Line {row.line} is taken for {aside}, and is not printed.", stacklevel=1)
        else:
            yield read_card(fields, path, row.line)


def _shown(rows: Iterable[Row]) -> Iterator[Row]:
    """Without the rows that a workbook hides or filters out."""
    hidden = []
    for row in rows:
        if row.is_hidden:
            hidden.append(row.line)
        else:
            yield row
    if hidden:
        warnings.warn(f"What is hidden is not printed: {listed('row', hidden)}.", stacklevel=1)


def _aside(fields: Sequence[tuple[str, str | None, str]], under_headings: bool) -> str:
    """What a row is, if it is part of the table's furniture and not a card."""
    if (title := next((key(text) for _, role, text in fields if role == "title"), None)) is None:
        return ""
    rest = [text for _, role, text in fields if role != "title" and text]
    if title in TOTALS and rest and all(re.fullmatch(r"[-\d.,' ]+", text) for text in rest):
        return "totals"
    if under_headings and not title.strip("-") and all(len(text) <= MAX_UNIT for text in rest):
        return "units"
    return ""


def _is_rule(row: Row) -> bool:
    """The dashes under the headings of a table in Markdown."""
    return all(re.fullmatch(r":?[-=+]{3,}:?|:-+:?|-+:|", cell) for cell in row.cells)


def _header(rows: Sequence[Row], known: Sequence[int], path: Path) -> Row | None:
    """The row of headings, if there is one. Titles and notes above it are narrower than the table."""
    widest = max(row.filled for row in rows)
    wide = next(number for number, row in enumerate(rows) if row.filled > widest / 2)
    # Further down, one known word may be a card's text; two are headings.
    likely = [
        number
        for number, row in enumerate(rows)
        if known[number] >= (1 if number <= wide or row.filled > rows[wide].filled else 2)
    ]
    if likely:
        chosen = max(likely, key=known.__getitem__)
        if any(row.filled >= rows[chosen].filled > 1 for row in rows[:chosen]):
            warnings.warn(
                f"What is above the headings on line {rows[chosen].line} is not printed.", stacklevel=1
            )
        return rows[chosen]
    if not wide and any(map(is_figure_or_picture, rows[0].cells)):
        warnings.warn(
            f"Line {rows[0].line} of {path.name} is taken for a card. "
            "If it is the headings, name one with --column title=HEADING.",
            stacklevel=1,
        )
        return None
    warnings.warn(
        f"Line {rows[wide].line} of {path.name} is taken for the headings. If it is a card, add --no-header.",
        stacklevel=1,
    )
    return rows[wide]


def _from_records(records: Sequence[dict[str, Any]], columns: Columns, path: Path) -> Iterator[Counted]:
    if any(isinstance(record.get("contents"), list) for record in records):
        yield from read_rpg_cards(records, path)
        return
    headings = list({key(name): name for record in records for name in record}.values())
    if len(headings) > MAX_COLUMNS:
        cause = f"Its cards have over {MAX_COLUMNS:,} different keys."
        raise FileError(cause, "Remove those that the cards do not need.", file=path)
    keys = [key(heading) for heading in headings]
    first = ({key(name): text_of(value) for name, value in record.items()} for record in records[:SAMPLE])
    rows = [[cells.get(name, "") for name in keys] for cells in first]
    roles = dict(zip(keys, columns.assign(headings, rows, path), strict=True))
    for record in records:
        # One card may say `name` where the rest say `title`.
        own = {name: roles[key(name)] for name in record}
        for name, role in own.items():
            if role == "" and (usual := role_of(name)) and usual not in own.values():
                own[name] = "" if usual in map(role_of, columns.roles) else usual
        yield read_card(
            [
                (name, role, text_of(record[name], "\n" if role == "text" else ", "))
                for name, role in own.items()
            ],
            path,
        )
