"""The tables in rows of cells, with or without a column of numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.exchange.spreadsheets import Row
from generator.exchange.tables.found import Entry, Findings, Found, Kind
from generator.exchange.tables.markup import as_title
from generator.exchange.tables.rolls import DIE_FIRST, bare, bounds, heads_rolls, is_roll, named_die

PLAIN_HEADINGS = ("result", "results", "text", "entry", "entries", "outcome", "value", "description", "")
LIST_HEADINGS = (*filter(None, PLAIN_HEADINGS), "name", "names", "item", "items")
WEIGHTS = ("weight", "weights", "weighting", "odds", "chance", "frequency", "probability")
CHART_KEY = re.compile(r"\b(?:levels?|lvl|tier|rank|cr|challenge|xp|experience|hd|hit dice|score|dc)\b")
ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)(?:\W+\d+\w\w|\+| or \w+| level)?")
NO_ROLL = re.compile(r"[-–—]{1,3}")
WEIGHT = re.compile(r"([0-9]{1,5})(?:[.,]0+)? ?%?")
ENDS = (("min", "max"), ("low", "high"), ("from", "to"), ("start", "end"), ("minimum", "maximum"))
TOTALS = ("total", "totals", "sum")
SAMPLE = 200  # rows that are enough to tell what a column holds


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
