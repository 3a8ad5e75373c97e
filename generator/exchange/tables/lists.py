"""Numbered and bulleted lists, as typed or as pasted from a book."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from generator.exchange.tables.found import Entry
from generator.exchange.tables.rolls import bounds, is_roll

_NUMBER = r"\d{1,6}"
_RANGE = (
    rf"[<>≤≥]?{_NUMBER}(?:\s?(?:[-‐‑‒–—−~]{{1,2}}|\.\.|to|or|,|&)\s?{_NUMBER}){{0,9}}"
    r"(?:\+| or (?:more|less|higher|lower|above|below|under))?"
)
NUMBERED = re.compile(
    rf"[*_]{{0,2}}[(\[]?(?P<roll>{_RANGE})(?![\d%])[*_]{{0,2}}"
    r"(?P<mark>\\?[.):\]]{1,2}(?!\d)[*_]{0,2}\s*|\s*[-–—=|;]\s+|[,;|](?=\D)\s*|\s+)(?P<text>\S.*)"
)
BULLET = re.compile(r"(?:[-*+]\s+|[•◦▪●·–—]\s*)(?:\[[ xX]\]\s+)?(\S.*)")
BREAK = re.compile(r"#{1,6}\s|\||```|~~~|\^[\w-]+$|[-=*_]{3,}$")
DIE_FIRST = re.compile(r"[*_(\[]{0,3}(?:roll )?\d?[dw](?:\d{1,4}|%)(?!\w)", re.I)
LOWEST_ROLLS = (0, 1, 2, 3, 4, 11)  # of d10, most dice, 2d6, 3d6, 4d6 and d66


@dataclass
class Listed:
    entries: list[Entry] = field(default_factory=list)
    end: int = 0  # the index of the first line after it
    joined: list[int] = field(default_factory=list)  # lines taken for the rest of the row above
    marks: list[str] = field(default_factory=list)  # what follows each number


def _indent(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def _numbered(line: str) -> re.Match[str] | None:
    found = NUMBERED.fullmatch(line.strip())
    if found and not is_roll(found["roll"]):
        # In "6 - 2 goblins" only the 6 is the roll. With no spaces it is a range that runs backwards.
        return re.fullmatch(r"\W*(?P<roll>\d+)(?P<mark>\s\W\s|,\s)(?P<text>.*)", line.strip()) or found
    return found


def numbered_list(lines: Sequence[str], start: int) -> Listed:
    """Its entries are empty if the numbers that start these lines are only words, as in "10 gold pieces"."""
    listed, margin, blank = Listed(end=start + 1), _indent(lines[start]), False
    for at in range(start, len(lines)):
        text, is_inset = lines[at].strip(), _indent(lines[at]) > margin + 1
        found = _numbered(text)
        if not text:
            blank = True
            continue
        if found and (not is_inset or _follows(listed, found["roll"])):
            if blank and _starts_again(listed, found["roll"]):
                break
            listed.entries.append(Entry(at + 1, found["roll"], [found["text"]]))
            listed.marks.append(found["mark"])
        elif not listed.entries or (not is_inset and (blank or _ends_list(lines, at, listed))):
            break
        else:
            listed.entries[-1].cells.append(BULLET.sub(r"\1", text) if BULLET.match(text) else text)
            listed.joined += [at + 1] * (not is_inset)
        listed.end, blank = at + 1, False
    for entry in listed.entries:
        entry.cells = [" ".join(entry.cells)]
    _part_dashes(listed)
    if not _counts(listed):
        listed.entries = []
    elif len(listed.entries) > 1 and all(entry.roll == "1" for entry in listed.entries):
        for entry in listed.entries:  # Markdown numbers such a list by itself
            entry.roll = ""
    return listed


def _follows(listed: Listed, roll: str) -> bool:
    """Numbers may be set flush right, so an inset one that is next in turn is no sublist."""
    return bounds(roll)[0] == bounds(listed.entries[-1].roll)[1] + 1 and not listed.entries[-1].cells[1:]


def _starts_again(listed: Listed, roll: str) -> bool:
    first, last = (bounds(listed.entries[at].roll) for at in (0, -1))
    return bounds(roll)[0] <= first[0] < last[1]


def _ends_list(lines: Sequence[str], at: int, listed: Listed) -> bool:
    text = lines[at].strip()
    following = _numbered(lines[at + 1]) if at + 1 < len(lines) else None
    if following and not BREAK.match(text):
        return _starts_again(listed, following["roll"])
    return bool(BREAK.match(text) or DIE_FIRST.match(text) or BULLET.match(text))


def _part_dashes(listed: Listed) -> None:
    """Is "3 - 10 gold pieces" rows 3 to 10, or row 3? The next row's number tells."""
    dashed = sum(mark.strip() in ("-", "–", "—") for mark in listed.marks)
    for at, entry in enumerate(listed.entries):
        parts = re.fullmatch(r"(\d+)(?: [-–—] |, )(\d.*)", entry.roll)
        if parts and not listed.marks[at].strip():
            after = listed.entries[at + 1 : at + 2]
            if bounds(after[0].roll)[0] == int(parts[1]) + 1 if after else dashed:
                entry.roll, entry.cells = parts[1], [f"{parts[2]} {entry.cells[0]}"]


def _counts(listed: Listed) -> bool:
    rolls = [bounds(entry.roll) for entry in listed.entries]
    steps = [after[0] - before[1] for before, after in pairwise(rolls)]
    if not steps:
        return False
    if sum(bool(mark.strip()) for mark in listed.marks) * 2 > len(rolls):
        return True
    is_ranged = any(low < high for low, high in rolls) and rolls == sorted(rolls)
    if len(listed.joined) >= len(rolls) and (len(rolls) < 4 or set(steps) != {1}):
        return False
    return steps.count(1) * 2 >= len(steps) or (is_ranged and rolls[0][0] in LOWEST_ROLLS)


def bulleted_list(lines: Sequence[str], start: int) -> Listed:
    listed, margin, blank = Listed(), _indent(lines[start]), False
    for at in range(start, len(lines)):
        text, is_inset = lines[at].strip(), _indent(lines[at]) > margin
        found = BULLET.fullmatch(text)
        if not text:
            blank = True
            continue
        if found and not is_inset:
            listed.entries.append(Entry(at + 1, "", [found[1]]))
        elif is_inset or not (blank or BREAK.match(text) or DIE_FIRST.match(text) or text.endswith(":")):
            listed.entries[-1].cells.append(found[1] if found else text)
            listed.joined += [at + 1] * (not is_inset)
        else:
            break
        listed.end, blank = at + 1, False
    texts = [" ".join(entry.cells) for entry in listed.entries]
    # The bullets may carry numbers of their own: "- **1-2:** rats".
    inner = numbered_list(texts, 0)
    has_rolls = len(inner.entries) == len(texts)
    for at, entry in enumerate(listed.entries):
        entry.roll, entry.cells = (
            (inner.entries[at].roll, inner.entries[at].cells) if has_rolls else ("", [texts[at]])
        )
    return listed
