"""Rows of cells with no column of numbers: a list, a list a column, or results with weights."""

import re

from generator.exchange.spreadsheets import Row
from generator.exchange.tables.found import Entry, Findings, Found
from generator.exchange.tables.markup import as_title
from generator.exchange.tables.rolls import bare, heads_rolls, named_die

PLAIN_HEADINGS = ("result", "results", "text", "entry", "entries", "outcome", "value", "description", "")
LIST_HEADINGS = (*filter(None, PLAIN_HEADINGS), "name", "names", "item", "items")
WEIGHTS = ("weight", "weights", "weighting", "odds", "chance", "frequency", "probability")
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


def refuse_overhang(header: Row, body: list[Row], findings: Findings, sheet: str) -> None:
    for row in (row for row in body if any(row.cells[len(header.cells) :])):
        findings.fault(
            row.line,
            f"This row has more cells than the headings on line {header.line}.",
            "Put quotation marks round a cell that holds a separator; in Markdown, write \\|.",
            sheet,
        )


def unrolled_tables(block: list[Row], findings: Findings, sheet: str, headed: bool) -> list[Found]:
    is_wide = sum(row.filled > 1 for row in block) > 1 and any(row.filled > 1 for row in block[:4])
    if not is_wide:
        return _one_list(block, findings, sheet, headed)
    top = next(at for at, row in enumerate(block) if row.filled > 1)
    header, body = block[top], block[top + 1 :]
    titles = [next(filter(None, row.cells)) for row in block[:top]]
    if not headed and not any(bare(text) in (*LIST_HEADINGS, *WEIGHTS) for text in header.cells):
        findings.note(
            header.line, "With no column of numbers to go by, this row is taken for the headings.", sheet
        )
    refuse_overhang(header, body, findings, sheet)
    columns = [at for at in range(len(header.cells)) if any(cell(row, at) for row in body)]
    table = Found(as_title(titles[0]) if titles else "", header.line, [], named_die(" ".join(titles)))
    weights = next((at for at in columns if bare(header.cells[at]) in WEIGHTS), None)
    # Among an item's other figures, Weight is likelier to be in pounds.
    if weights and len(columns) > 2 and bare(header.cells[weights]) == WEIGHTS[0]:
        findings.note(header.line, "Weight is kept as text. To use it as the odds, head it Odds.", sheet)
        weights = None
    if weights is None and _is_ragged(body, columns):
        return [
            Found(
                table.title,
                header.line,
                [Entry(row.line, "", [cell(row, at)]) for row in body if cell(row, at)],
                named_die(header.cells[at]),
                variant=name,
            )
            for at, name in zip(columns, column_names(header, columns), strict=True)
        ]
    columns = [at for at in columns if at != weights]
    table.columns = column_names(header, columns)
    for row in body:
        weight = 1 if weights is None else _weight(row, weights, findings, sheet)
        table.entries.append(Entry(row.line, "", [cell(row, at) for at in columns], weight))
    return [table]


def _is_ragged(body: list[Row], columns: list[int]) -> bool:
    """Columns that end at different depths, with no holes above, are lists of their own."""
    filled = [[bool(cell(row, at)) for row in body] for at in columns]
    return len(set(map(sum, filled))) > 1 and all(each == sorted(each, reverse=True) for each in filled)


def _weight(row: Row, at: int, findings: Findings, sheet: str) -> int:
    found = WEIGHT.fullmatch(bare(cell(row, at)) or "1")
    if not found or not int(found[1]):
        findings.fault(
            row.line, f"'{cell(row, at)[:20]}' is not a weight.", "Use a whole number from 1 up.", sheet
        )
    return int(found[1]) or 1 if found else 1


def _one_list(block: list[Row], findings: Findings, sheet: str, headed: bool) -> list[Found]:
    entries = [Entry(row.line, "", [", ".join(filter(None, row.cells))]) for row in block]
    if len(entries) < 2:
        return []
    first = entries[0].cells[0]
    is_title = bool(re.match(r"\W*1?d[\d%]+\b", first, re.I) or first.endswith((":", ")"))) and bool(
        named_die(first)
    )
    if headed or is_title or heads_rolls(first) or bare(first) in LIST_HEADINGS:
        name = as_title(first)
        is_named = name.lower() not in PLAIN_HEADINGS
        return [Found("", block[0].line, entries[1:], named_die(first), columns=[name] * is_named)]
    findings.note(
        block[0].line, f"'{first[:40]}' is taken for a result. If it is a heading, delete it.", sheet
    )
    return [Found("", block[0].line, entries)]
