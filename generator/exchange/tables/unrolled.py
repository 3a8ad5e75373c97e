"""Rows of cells with no column of numbers: a list, a list a column, or results with weights."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.exchange.spreadsheets import Row
from generator.exchange.tables.found import Entry, Findings, Found, Kind
from generator.exchange.tables.markup import as_title
from generator.exchange.tables.rolls import DIE_FIRST, bare, heads_rolls, named_die

PLAIN_HEADINGS = ("result", "results", "text", "entry", "entries", "outcome", "value", "description", "")
LIST_HEADINGS = (*filter(None, PLAIN_HEADINGS), "name", "names", "item", "items")
WEIGHTS = ("weight", "weights", "weighting", "odds", "chance", "frequency", "probability")
CHART_KEY = re.compile(r"\b(?:levels?|lvl|tier|rank|cr|challenge|xp|experience|hd|hit dice|score|dc)\b")
ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)(?:\W+\d+\w\w|\+| or \w+| level)?")
NO_ROLL = re.compile(r"[-–—]{1,3}")
WEIGHT = re.compile(r"([0-9]{1,5})(?:[.,]0+)? ?%?")


def cell(row: Row, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def column_names(header: Row, columns: list[int]) -> list[str]:
    names: list[str] = []
    for number, at in enumerate(columns, 1):
        name = as_title(cell(header, at)) or (f"Column {number}" if len(columns) > 1 else "")
        names.append(f"{name} ({number})" if name in names else name)
    return names


def refuse_overhang(header: Row, body: Sequence[Row], findings: Findings) -> None:
    for row in (row for row in body if any(row.cells[len(header.cells) :])):
        remedy = "Put quotation marks round a cell that holds a separator; in Markdown, write \\|."
        findings.fault(row.line, "This row has more cells than the headings above it.", remedy)


def unrolled_tables(block: list[Row], findings: Findings, headed: bool | None) -> list[Found]:
    """`headed` says whether the first row is headings, if that is known."""
    if sum(row.filled > 1 for row in block) < 2 or not any(row.filled > 1 for row in block[:4]):
        return [_one_list(block, headed)] if block[1:] else []
    top = next(at for at, row in enumerate(block) if row.filled > 1)
    header, body = block[top], block[top + 1 :]
    titles = [next(filter(None, row.cells)) for row in block[:top]]
    table = Found(as_title("".join(titles[:1])), header.line, [], named_die(" ".join(titles)))
    if not headed and not any(bare(text) in (*LIST_HEADINGS, *WEIGHTS) for text in header.cells):
        table.guesses.append((header.line, "With no numbers to go by, this row is taken for the headings."))
    refuse_overhang(header, body, findings)
    columns = [at for at in range(len(header.cells)) if any(cell(row, at) for row in body)]
    weighty = [at for at in columns if any(WEIGHT.fullmatch(bare(cell(row, at))) for row in body[:20])]
    weights = next((at for at in weighty if bare(header.cells[at]) in WEIGHTS), None)
    # Among an item's other figures, Weight is likelier to be in pounds.
    if weights and len(columns) > 2 and bare(header.cells[weights]) == WEIGHTS[0]:
        table.guesses.append((header.line, "Weight is kept as text. To use it as the odds, head it Odds."))
        weights = None
    if weights is None and not table.die:
        table.kind = Kind.CHART if _is_chart(header, body) else Kind.LIST
    if weights is None and _is_ragged(body, columns):
        return [
            _column(table, body, *each) for each in zip(columns, column_names(header, columns), strict=True)
        ]
    columns = [at for at in columns if at != weights]
    table.columns = column_names(header, columns)
    if table.kind == Kind.LIST:
        table.guesses.append(
            (header.line, "This grid has no column of rolls, so its rows are equally likely.")
        )
    for row in body:
        weight = 1 if weights is None else _weight(row, weights, findings)
        table.entries.append(Entry(row.line, "", [cell(row, at) for at in columns], weight))
    return [table]


def _column(table: Found, body: list[Row], at: int, name: str) -> Found:
    entries = [Entry(row.line, "", [cell(row, at)]) for row in body if cell(row, at)]
    kind = Kind.ROLLED if named_die(name) else table.kind
    return replace(table, entries=entries, die=named_die(name), kind=kind, columns=[name], variant=name)


def _is_chart(header: Row, body: list[Row]) -> bool:
    """Whether its rows are looked up by level or the like."""
    keys = [bare(cell(row, 0)) for row in body]
    is_keyed = CHART_KEY.search(bare(header.cells[0])) and sum(key[:1].isdecimal() for key in keys) * 2 > len(
        keys
    )
    return bool(is_keyed) or all(map(ORDINAL.fullmatch, keys))


def _is_ragged(body: list[Row], columns: list[int]) -> bool:
    """Columns that end at different depths, with no holes above, are lists of their own."""
    filled = [[bool(cell(row, at)) for row in body] for at in columns]
    return len(set(map(sum, filled))) > 1 and all(each == sorted(each, reverse=True) for each in filled)


def _weight(row: Row, at: int, findings: Findings) -> int:
    found = WEIGHT.fullmatch(bare(cell(row, at)) or "1")
    if not found or not int(found[1]):
        findings.fault(row.line, f"'{cell(row, at)[:20]}' is not a weight.", "Use a whole number from 1 up.")
    return int(found[1]) or 1 if found else 1


def _one_list(block: list[Row], headed: bool | None) -> Found:
    entries = [Entry(row.line, "", [", ".join(filter(None, row.cells))]) for row in block]
    line, first = block[0].line, entries[0].cells[0]
    die, name = named_die(first), as_title(first)
    is_plain = headed or heads_rolls(first) or bare(first) in LIST_HEADINGS or DIE_FIRST.match(first)
    # "Weather (d6)" may be a title, but "Billhook (d6)" is a result.
    is_likely = die and first.endswith((":", ")", "**")) and (headed is None or first.startswith("**"))
    if not is_plain and not is_likely:
        guess = f"'{first[:40]}' is taken for a result. If it is a heading, delete it."
        return Found(
            "", line, entries, kind=Kind.LIST, columns=[""], guesses=[(line, guess)] * (headed is None)
        )
    table = Found("", line, entries[1:], die, kind=Kind.ROLLED if die else Kind.LIST, columns=[name])
    table.guesses += [] if is_plain else [(line, f"'{first[:40]}' is taken for the title, not for a result.")]
    return table
