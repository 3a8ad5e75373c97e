"""A page of Markdown or plain text, cut into headings, grids, lists and other lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from generator.exchange.spreadsheets import Row
from generator.exchange.tables.lists import BULLET, NUMBERED, Listed, bulleted_list, numbered_list

RULE = re.compile(r"[\s|:+]*+[-=–—][-=–—\s|:+]*+")
BAR = re.compile(r"\[\[[^\[\]]*\]\]|`[^`]*`|\\.|(\|)")  # a bar in a link or in code parts no cells
PROSE_FENCES = ("", "markdown", "md", "text", "txt")
LONGEST_LINE = 20_000  # beyond it a line is an embedded picture, or too long for a row


@dataclass(frozen=True)
class Heading:
    line: int
    text: str


@dataclass(frozen=True)
class Words:
    line: int
    text: str
    opens: bool  # a paragraph


@dataclass(frozen=True)
class Cells:
    rows: list[Row]
    headed: bool


Block = Heading | Words | Cells | Listed


def blocks_in(text: str) -> Iterator[Block]:
    lines = _visible(text)
    at = unnumbered_until = 0
    while at < len(lines):
        line, following = lines[at].strip(), lines[at + 1].strip() if at + 1 < len(lines) else ""
        opens, end = at == 0 or not lines[at - 1].strip(), at + 1
        if not line or re.fullmatch(r"[-=*_ +]{3,}", line):
            lines[at] = ""
        elif heading := re.match(r"#{1,6}(?:\s+|(?=[^\W\d]))", line):
            yield Heading(at + 1, line[heading.end() :])
            lines[at] = ""
        elif grid := _grid(lines, at):
            yield grid[0]
            end = grid[1]
        elif opens and re.fullmatch(r"={3,}|-{3,}", following):
            yield Heading(at + 1, line)
        elif BULLET.fullmatch(line):
            yield (listed := bulleted_list(lines, at))
            end = listed.end
        elif at >= unnumbered_until and NUMBERED.fullmatch(line) and (listed := numbered_list(lines, at)):
            unnumbered_until = listed.end
            yield listed if listed.entries else Words(at + 1, line, opens)
            end = listed.end if listed.entries else end
        else:
            yield Words(at + 1, line, opens)
        at = end


def _visible(text: str) -> list[str]:
    """Front matter, comments and program code become blank lines, so that the rest keep their numbers."""

    def blanked(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    text = re.sub(r"\A\s*+---\n(?:[\w-]+:.*\n)(?:.*\n){0,60}?---\n", blanked, text)
    text = re.sub(r"<!--(?:(?!<!--|-->).)*+-->", blanked, text, flags=re.S)
    lines, fence = [], None
    for whole in text.split("\n"):
        line = re.sub(r"^(?:\s*+>(?![\d=]))+ ?(?:\[![\w-]+\][-+]? *(?=\S))?", _unquoted, whole[:LONGEST_LINE])
        if mark := re.fullmatch(r"\s*(?:```|~~~)[`~]*\s*([\w-]*)\s*", line):
            fence = mark[1].lower() if fence is None or mark[1] else None
        is_code = fence is not None and fence not in PROSE_FENCES and not fence.startswith(("ad-", "csv"))
        lines.append("" if mark or is_code else line.replace("\xa0", " ").rstrip())
    return lines


def _unquoted(found: re.Match[str]) -> str:
    return "# " if "[!" in found[0] else ""  # a callout's title heads what is in it


def _grid(lines: list[str], start: int) -> tuple[Cells, int] | None:
    """Two lines or more whose cells are parted by bars, or by tabs; and the index of the line after them."""
    for mark in "|\t":
        rows, ruled, end = list[Row](), False, start
        for at in range(start, len(lines)):
            line = lines[at].strip(" ")
            if rows and RULE.fullmatch(line):
                ruled, end = ruled or len(rows) == 1, at + 1
            elif len(cells := _cells(line, mark)) > 1 or (mark == "|" and line.startswith("|")):
                rows.append(Row(at + 1, cells))
                end = at + 1
            elif line or not rows or not _goes_on(lines, at, rows[-1], mark):
                break
        if len(rows) > 1:
            return Cells(rows, ruled or mark == "|"), end
    return None


def _goes_on(lines: list[str], blank: int, last: Row, mark: str) -> bool:
    """A blank line is a slip if the rows after it are as wide, and their numbers go on rising."""
    after = [line.strip(" ") for line in lines[blank + 1 : blank + 6] if line.strip()][:2]
    if not after or len(cells := _cells(after[0], mark)) != len(last.cells):
        return False
    if RULE.fullmatch(after[0]):
        return True
    before, number = (re.match(r"\W*(\d{1,9})", each[0]) for each in (last.cells, cells))
    return bool(number) and (not before or (int(number[1]) or 100) > int(before[1]))  # type: ignore[index]


def _cells(line: str, mark: str) -> tuple[str, ...]:
    if mark == "\t":
        is_item = (
            BULLET.match(line.strip()) or "\t" not in line.strip() or re.match(r"\s*\d+[.)]\t[^\t]*$", line)
        )
        return () if is_item else tuple(text.strip() for text in line.split("\t"))
    line = line.strip()
    cuts = [-1, *(found.start() for found in BAR.finditer(line) if found[1]), len(line)]
    cells = [line[left + 1 : right].strip() for left, right in pairwise(cuts)]
    return tuple(
        cell.replace("\\|", "|")
        for cell in cells[line.startswith("|") : -1 if cuts[-2] == len(line) - 1 else None]
    )
