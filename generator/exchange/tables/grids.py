"""The tables in rows of cells, from a spreadsheet or a page: stacked, side by side, or folded in two."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.exchange.spreadsheets import Row
from generator.exchange.tables.found import Entry, Findings, Found, Kind
from generator.exchange.tables.markup import as_title
from generator.exchange.tables.rolls import bare, bounds, heads_rolls, is_roll, named_die
from generator.exchange.tables.unrolled import (
    CHART_KEY,
    NO_ROLL,
    PLAIN_HEADINGS,
    WEIGHTS,
    cell,
    column_names,
    refuse_overhang,
    unrolled_tables,
)

ENDS = (("min", "max"), ("low", "high"), ("from", "to"), ("start", "end"), ("minimum", "maximum"))
TOTALS = ("total", "totals", "sum")
SAMPLE = 200  # rows that are enough to tell what a column holds


def tables_in(rows: Sequence[Row], findings: Findings, is_ruled: bool = False) -> list[Found]:
    """`is_ruled` says that the first row is known to be headings, even if it is blank."""
    found = []
    for block in _blocks(_upright([row for row in rows if row.filled])):
        block = _with_ends_joined(block)
        if rolls := _roll_columns(block):
            found += _rolled_tables(block, rolls, findings)
        else:
            found += unrolled_tables(block, findings, bool(rows[0].filled) if is_ruled else None)
    if is_ruled:
        refuse_overhang(rows[0], rows[1:], findings)
    return [replace(table, sheet=findings.sheet) for table in found]


def _lead(row: Row) -> str:
    return next(filter(None, row.cells))


def _upright(rows: list[Row]) -> list[Row]:
    """A table may run across the page, with its numbers along the top."""
    if len(rows) < 2 or rows[0].filled < 3 or any(is_roll(_lead(row)) for row in rows[1:]):
        return rows
    if not all(map(is_roll, filter(None, rows[0].cells[1:]))):
        return rows
    turned = (Row(rows[0].line, tuple(cell(row, at) for row in rows)) for at in range(len(rows[0].cells)))
    return [row for row in turned if row.filled]


def _blocks(rows: list[Row]) -> Iterator[list[Row]]:
    """A new table begins where headings come between rows and the numbers start again."""
    start, last, highest = 0, -1, 0
    for at, row in enumerate(rows):
        if is_roll(_lead(row)):
            low, high = bounds(_lead(row))
            between = rows[last + 1 : at] if last >= 0 else []
            if between and low < highest and any(each.filled == 1 or _is_header(each) for each in between):
                yield rows[start : at - len(between)]
                start = at - len(between)
            last, highest = at, high
    if rows:
        yield rows[start:]


def _is_header(row: Row) -> bool:
    return heads_rolls(_lead(row)) or bool(named_die(_lead(row)))


def _with_ends_joined(block: list[Row]) -> list[Row]:
    """Columns headed Min and Max become one range."""
    for top, header in enumerate(block[:5]):
        names = [re.sub(r"roll|range|\W", "", bare(text)) for text in header.cells]
        for at in (at for at, pair in enumerate(pairwise(names)) if pair in ENDS and not any(names[:at])):
            rows = [
                Row(header.line, (*header.cells[:at], "roll", "", *header.cells[at + 2 :])),
                *block[top + 1 :],
            ]
            ranges = ("-".join(filter(None, row.cells[at : at + 2])) for row in rows)
            return block[:top] + [
                Row(row.line, (*row.cells[:at], ends, *row.cells[at + 2 :]))
                for row, ends in zip(rows, ranges, strict=True)
            ]
    return block


def _roll_columns(block: list[Row]) -> list[int]:
    """Other columns hold numbers too, such as prices and how many appear."""
    sample, found = block[:SAMPLE], list[int]()
    stands_apart, before = True, 0  # with an empty column to its left; the top roll of the last one found
    for at in range(max(len(row.cells) for row in sample)):
        texts = [text for row in sample if (text := cell(row, at)) and not NO_ROLL.fullmatch(text)]
        first = next((place for place, text in enumerate(texts) if is_roll(text)), len(texts))
        rolls = [bounds(text) for text in texts[first:] if is_roll(text)]
        heading = texts[first - 1] if first else ""
        if len(rolls) * 2 > len(texts) - first:
            steps = [after[0] - row[1] for row, after in pairwise(rolls)]
            counts_up = bool(steps) and steps.count(1) * 2 >= len(steps)
            is_ranged, starts = any(low < high for low, high in rolls), rolls[0][0]
            if found:
                is_rolled = (
                    bool(named_die(heading) and heads_rolls(heading))
                    or (stands_apart and (counts_up or heads_rolls(heading)))
                    or (counts_up and found[-1] == at - 1 and is_ranged and starts == 1)
                    or (counts_up and found[-1] < at - 1 and starts == before + 1)
                    or (counts_up and bare(heading) == "roll")
                )
            else:
                is_rolled = (
                    heads_rolls(heading)
                    or (stands_apart and (counts_up or is_ranged or starts == 1))
                    or (counts_up and is_ranged and starts == 1)
                ) and bare(heading) not in WEIGHTS
            if is_rolled:
                found.append(at)
                before = rolls[-1][1]
        stands_apart = not texts
    return found


def _rolled_tables(block: list[Row], rolls: list[int], findings: Findings) -> list[Found]:
    top = next(at for at, row in enumerate(block) if any(is_roll(cell(row, each)) for each in rolls))
    above, body = block[:top], block[top:]
    headers = [row for row in above if row.filled > 1 or heads_rolls(_lead(row))]
    header = max(headers[::-1], key=lambda row: (_is_header(row), row.filled), default=Row(0, ()))
    body = [row for row in body if row.cells != header.cells]
    width = max(len(row.cells) for row in block)
    used = [at for at in range(width) if at not in rolls and any(cell(row, at) for row in body)]
    if len(rolls) == 1 and header.filled > 1:
        refuse_overhang(header, body, findings)
    found: list[Found] = []
    for roll in rolls:
        following = [at for at in used if at > roll]
        end = next((each for each in rolls if following and each > following[0]), width)
        columns = used if len(rolls) == 1 else [at for at in following if at < end] or used
        entries = _entries(body, roll, columns, findings, is_alone=len(rolls) == 1)
        names = column_names(header, columns)
        if found and _continues(found[-1], names, entries):
            found[-1].entries += entries
            continue
        span = range(width) if len(rolls) == 1 else range(roll, end)
        titles = [text for row in above if row is not header for at in span if (text := cell(row, at))]
        label = cell(header, roll)
        shared = as_title(label) if len(rolls) > 1 and not heads_rolls(label) else ""
        die = named_die(label, bounds(entries[-1].roll)[1]) or named_die(" ".join(titles))
        title, line = as_title("".join(titles[:1])), header.line or body[0].line
        table = Found(title, line, entries, die, columns=names, note=" ".join(titles[1:]))
        # Columns such as Level 1 and Level 2 may each hold a d%.
        if not die and CHART_KEY.search(bare(label)) and not (shared and bounds(entries[-1].roll)[1] == 100):
            table.kind = Kind.CHART
        elif not die and label and not heads_rolls(label) and not shared:
            table.kind = Kind.LIST
            table.guesses.append((line, f"The numbers under '{label[:40]}' are taken for rolls of a die."))
        if shared or (len(rolls) > 1 and not titles and len(names) == 1):
            table.variant = shared or names[0] * (names[0].lower() not in PLAIN_HEADINGS)
        found.append(table)
    return found if found[1:] else [replace(found[0], variant="")]


def _continues(table: Found, names: list[str], entries: list[Entry]) -> bool:
    if not entries or not table.entries or len(names) != len(table.columns):
        return False
    return bounds(entries[0].roll)[0] > max(
        bounds(table.entries[0].roll)[0], bounds(table.entries[-1].roll)[0] - 2
    )


def _entries(
    body: list[Row], roll: int, columns: list[int], findings: Findings, *, is_alone: bool
) -> list[Entry]:
    entries: list[Entry] = []
    last = max(at for at, row in enumerate(body) if is_roll(cell(row, roll)))
    for at, row in enumerate(body):
        written, cells = cell(row, roll), [cell(row, each) for each in columns]
        if not is_alone and (NO_ROLL.fullmatch(written) or not (written or any(cells))):
            continue
        if not is_roll(written) and not any(cells) and (at > last or not re.match(r"\W*\d", written)):
            findings.note(row.line, f"'{written[:40]}' has no result beside it, and is left out.")
        elif at > last and bare(written).strip(":") in TOTALS:
            findings.note(row.line, "This row is taken for totals, and is left out.")
        elif written or is_alone or roll + 1 in columns:
            entries.append(Entry(row.line, written or "?", cells))
    return entries
