"""The lines of a page, gathered into grids and lists."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from generator.exchange.spreadsheets import Row
from generator.exchange.tables.found import Found
from generator.exchange.tables.lines import RULE, Line
from generator.exchange.tables.lists import BULLET, NUMBERED, bulleted_list, numbered_list
from generator.exchange.tables.rolls import bounds, is_roll

BAR = re.compile(r"\[\[[^\[\]]*\]\]|`[^`]*`|\\.|(\|)")  # a bar in a link or in code parts no cells
COLUMN_RULE = re.compile(r"-{2,}(?: +-{2,})+")


@dataclass(frozen=True)
class Cells:
    rows: list[Row]
    is_ruled: bool  # under its first row


def blocks_in(lines: list[Line]) -> Iterator[Line | Cells | Found]:
    at = unnumbered_until = 0
    while at < len(lines):
        line, end = lines[at], at + 1
        block: Line | Cells | Found = line
        if grid := _grid(lines, at, "|") or _grid(lines, at, "\t") or _aligned(lines, at):
            block, end = grid
        elif line.is_heading or RULE.fullmatch(line.text):
            pass
        elif BULLET.fullmatch(line.text):
            block, end = bulleted_list(lines, at)
        elif at >= unnumbered_until and NUMBERED.fullmatch(line.text):
            listed, unnumbered_until = numbered_list(lines, at)
            block, end = (listed, unnumbered_until) if listed.entries else (line, end)
        if block is not line or not RULE.fullmatch(line.text):
            yield block
        at = end


def _grid(lines: list[Line], start: int, mark: str) -> tuple[Cells, int] | None:
    """Two lines or more whose cells are parted by bars, or by tabs; and the index of the line after them."""
    rows, is_ruled, end = list[Row](), False, start
    while end < len(lines) and (rows or mark in lines[end].raw) and not lines[end].is_heading:
        line = lines[end]
        cells = _cells(line, mark)
        if rows and line.number > lines[end - 1].number + 1 and not _goes_on(line, cells, rows[-1]):
            break
        if RULE.fullmatch(line.text) and (rows or "+" in line.text):
            is_ruled = is_ruled or len(rows) == 1
        elif len(cells) > 1 or (cells and line.text.startswith("|")):
            rows.append(Row(line.number, cells))
        else:
            break
        end += 1
    return (Cells(rows, is_ruled), end) if len(rows) > 1 else None


def _goes_on(line: Line, cells: tuple[str, ...], last: Row) -> bool:
    """A blank line is a slip if the row after it is as wide, and the numbers go on rising."""
    if len(cells) != len(last.cells):
        return False
    before, number = (re.match(r"\W*(\d{1,9})(?![dD])", each[0]) for each in (last.cells, cells))
    if not number:
        return bool(RULE.fullmatch(line.text))
    return not before or (int(number[1]) or 100) > int(before[1])


def _cells(line: Line, mark: str) -> tuple[str, ...]:
    text = line.text
    if mark == "\t":
        is_item = "\t" not in text or BULLET.match(text) or re.match(r"\d+[.)]\t[^\t]*$", text)
        return () if is_item else tuple(cell.strip() for cell in line.raw.split("\t"))
    cuts = [-1, *(found.start() for found in BAR.finditer(text) if found[1]), len(text)]
    cells = [text[left + 1 : right].strip().replace("\\|", "|") for left, right in pairwise(cuts)]
    return tuple(cells[text.startswith("|") : -1 if cuts[-2] == len(text) - 1 else None])


def _aligned(lines: list[Line], start: int) -> tuple[Cells, int] | None:
    """Pandoc's table: headings, over runs of dashes that show where the columns lie."""
    if start + 2 >= len(lines) or lines[start + 1].number > lines[start].number + 1:
        return None
    if not COLUMN_RULE.fullmatch(lines[start + 1].text) or lines[start].is_heading:
        return None
    edges = [found.end() for found in re.finditer("-+", lines[start + 1].raw)][:-1]
    rows, end = [_cut(lines[start], edges)], start + 2
    while end < len(lines) and not (lines[end].is_heading or RULE.fullmatch(lines[end].text)):
        row, last = _cut(lines[end], edges), rows[-1]
        is_next = is_roll(row.cells[0]) and bounds(row.cells[0]) > bounds(last.cells[0])
        if lines[end].opens and rows[1:] and not is_next:
            break
        if not row.cells[0] and rows[1:]:  # its cells are wrapped
            row = Row(rows.pop().line, tuple(map(" ".join, zip(last.cells, row.cells, strict=True))))
        rows.append(Row(row.line, tuple(map(str.strip, row.cells))))
        end += 1
    return Cells(rows, is_ruled=True), end


def _cut(line: Line, edges: list[int]) -> Row:
    cells: list[list[str]] = [[] for _ in range(len(edges) + 1)]
    for word in re.finditer(r"\S+", line.raw):
        cells[bisect(edges, word.start())].append(word[0])
    return Row(line.number, tuple(map(" ".join, cells)))
