"""The tables on a page of Markdown or plain text, told from the prose around them."""

import re
from itertools import pairwise

from generator.exchange.tables.blocks import Cells, blocks_in
from generator.exchange.tables.captions import caption, is_short, names_table
from generator.exchange.tables.found import Entry, Findings, Found, Kind
from generator.exchange.tables.grids import tables_in
from generator.exchange.tables.lines import Line, lines_in
from generator.exchange.tables.markup import DICE_LINK, from_markdown, with_description
from generator.exchange.tables.rolls import faces, named_die


def read_page(text: str, findings: Findings) -> list[Found]:
    tables, words = list[Found](), list[Line]()  # the words since the last table or heading
    heading, is_fresh = "", True  # while no table has used the heading
    for block in [*blocks_in(lines_in(text)), Line(0, "", is_heading=True)]:
        if isinstance(block, Line) and not block.is_heading:
            if re.match(r"(?i)<table[ >]", block.text):
                remedy = "Paste it from a browser into a spreadsheet."
                findings.fault(block.number, "A table in HTML cannot be read.", remedy)
            elif re.fullmatch(r"\^[\w-]+", block.text):
                tables, words = tables + _plain_lists(words, heading * is_fresh), []
                for table in tables[-1:]:
                    table.block, table.kind = block.text[1:], table.kind and Kind.ROLLED
            elif not (block.opens and DICE_LINK.fullmatch(block.text)) or (words and not words[-1].opens):
                words.append(block)  # not the button that rolls the table below it
            continue
        plain = _plain_lists(words, heading * is_fresh)
        if isinstance(block, Line):
            tables += plain
            heading, is_fresh = block.text, True
        else:
            tables += (table for table in plain if table.kind > Kind.PROSE)
            marked = tables_in(block.rows, findings, block.is_ruled) if isinstance(block, Cells) else [block]
            tables += (caption(table, words[-3:], heading, is_fresh) for table in marked)
            is_fresh = False
        words = []
    for entry in (entry for table in tables for entry in table.entries):
        entry.cells = [with_description(*from_markdown(cell).partition(" ### ")[::2]) for cell in entry.cells]
    return tables


def _plain_lists(words: list[Line], heading: str) -> list[Found]:
    """Bare lines, a result each. A title that names a die or ends in a colon starts another list."""
    groups: list[list[Line]] = []
    size = 0  # of the last group, by the die in its title
    for line, after in pairwise([*words, Line(0, "", opens=True)]):
        is_set_off = line.opens and not (groups and after.opens and after.number and groups[-1][-1].opens)
        is_title = line.text.endswith(":") or names_table(line.text)
        if not groups or (is_title and (is_set_off or 0 < size < len(groups[-1]))):
            groups.append([])
            size = faces(named_die(line.text)) * is_title
        groups[-1].append(line)
    found = [table for at, group in enumerate(groups) for table in _lists_of(group, heading * (not at))]
    return [table for table in found if len(table.entries) > 1]


def _runs(lines: list[Line]) -> list[list[Line]]:
    """Parted at blank lines."""
    starts = [at for at, line in enumerate(lines) if line.opens or not at]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _lists_of(group: list[Line], heading: str) -> list[Found]:
    first = group[0]
    is_titled = not names_table(heading) and (names_table(first.text) or first.text.endswith(":"))
    above, lines = group[:is_titled], group[is_titled:]
    size, runs = faces(named_die(first.text if is_titled else heading)), _runs(lines)
    if len(lines) == size:
        return [_plain_list(above, lines, heading)]
    # Prose may stand before or after the lines that fit the die, a blank line away.
    if fitting := next((run for run in runs if len(run) == size), None):
        others = [_plain_list([], run, "") for run in runs if run is not fitting]
        return [_plain_list(above, fitting, heading), *(each for each in others if each.kind > Kind.PROSE)]
    # A line by itself heads the lines after it.
    for at in reversed(range(len(runs) - 1)):
        if (
            len(runs[at]) == 1
            and not runs[at + 1][-1].opens
            and runs[at + 1][1:]
            and not runs[at + 1][1].opens
        ):
            runs[at : at + 2] = [runs[at] + runs[at + 1]]
    is_headed = [len(run) > 2 and (run[1].opens or (len(runs) > 1 and is_short(run[0].text))) for run in runs]
    if not is_titled and all(is_headed):
        tables = [_plain_list(run[:1], run[1:], heading) for run in runs]
        for table, run in zip(tables, runs, strict=True):
            table.guesses.append(
                (run[0].number, f"'{run[0].text[:40]}' is taken to head a list, not for a result.")
            )
        return tables
    table = _plain_list(above, lines, heading)
    if not (is_titled or heading):
        table.guesses.append(
            (
                first.number,
                f"'{first.text[:40]}' is taken for a result. If it is a title, end it with a colon.",
            )
        )
    if table.kind == Kind.PROSE or 1 < len(runs) < len(lines):
        table.guesses.append(
            (table.line, f"Each line up to line {group[-1].number} is taken for a result of one table.")
        )
    return [table]


def _plain_list(above: list[Line], lines: list[Line], heading: str) -> Found:
    # Wrapped prose has long lines, and some of them start in the middle of a sentence.
    is_list = any(
        all(is_short(line.text) for line in three)
        or not (three[1].opens or three[2].opens or any(line.text[0].islower() for line in three))
        for three in zip(lines, lines[1:], lines[2:], strict=False)
    )
    entries = [Entry(line.number, "", [line.text]) for line in lines]
    table = Found("", (above or lines)[0].number, entries, kind=Kind.LINES if is_list else Kind.PROSE)
    return caption(table, above, heading, is_fresh=True)
