"""Numbered and bulleted lists, as typed or as pasted from a book."""

import re
from itertools import pairwise, takewhile

from generator.exchange.tables.found import Entry, Found, Kind
from generator.exchange.tables.lines import RULE, Line
from generator.exchange.tables.rolls import DIE_FIRST, bounds, is_roll

_NUMBER = r"[-+−]?\d{1,6}"
_RANGE = (
    rf"[<>≤≥]?{_NUMBER}(?:\s?(?:[-‐‑‒–—−~]{{1,2}}|\.\.|to|or|,|&)\s?{_NUMBER}){{0,9}}"
    r"(?:\+| or (?:more|less|higher|lower|above|below|under))?"
)
# The number may stand alone on its line, or be glued to a word, though not to a unit or a die.
NUMBERED = re.compile(
    rf"[*_]{{0,2}}[(\[]?(?P<roll>{_RANGE})(?![\d%])[*_]{{0,2}}"
    r"(?P<mark>\\?[.):\]]{1,2}(?!\d)[*_]{0,2}\s*|\s*[-–—=|;]\s+|[,;|](?=\D)\s*|\s+|$"
    r"|(?=[^\W\d_]{3}|[A-Z][a-z]|A ))(?P<text>\S.*|)"
)
BULLET = re.compile(r"(?:[-*+]\s+|[•◦▪●·–—]\s*)(?:\[[ xX]\]\s+)?(\S.*)")
BREAK = re.compile(rf"\||\^[\w-]+$|<table|(?:{RULE.pattern})$|(?i:{DIE_FIRST.pattern})")
LOWEST_ROLLS = (0, 1, 2, 3, 4, 11, 111)  # of d10, most dice, 2d6, 3d6, 4d6, d66 and d666
MAX_FOLDS = 50
MAX_BETWEEN = 12  # lines between one row's number and the next


def _numbered(text: str) -> re.Match[str] | None:
    found = NUMBERED.fullmatch(text)
    if found and not is_roll(found["roll"]):
        # In "6 - 2 goblins" only the 6 is the roll. With no spaces it is a range that runs backwards.
        return re.fullmatch(r"\W*(?P<roll>\d+)(?P<mark>\s\W\s|,\s)(?P<text>.*)", text) or found
    return found


def _join(table: Found, line: Line, is_inset: bool) -> None:
    cells, bullet = table.entries[-1].cells, BULLET.fullmatch(line.text)
    if any(cells) and not is_inset:
        table.guesses.append(
            (line.number, "This line has no number or bullet, and is joined to the row above.")
        )
    cells.append(bullet[1] if bullet else line.text)


def numbered_list(lines: list[Line], start: int) -> tuple[Found, int]:
    """With the index of the line after it. It is empty if its numbers are words, as in "10 gold pieces"."""
    table, marks = Found("", lines[start].number, [], kind=Kind.LIST), list[str]()
    entries, margin, end = table.entries, lines[start].indent + 1, start
    is_spread = False  # its rows have paragraphs of their own
    while end < len(lines) and not lines[end].is_heading:
        line, found = lines[end], _numbered(lines[end].text)
        if found and (not entries or _is_row(found, entries, marks[-1], line.indent > margin)):
            if entries and line.opens and _starts_again(entries, found["roll"]):
                break
            # In "**1. Fog:** thick" the emphasis runs on into the result.
            is_bold = line.text[: found.start("text")].count("**") == 1
            entries.append(Entry(line.number, found["roll"], ["**" * is_bold + found["text"]]))
            marks.append(found["mark"].strip())
        elif line.indent > margin or _goes_on(lines[end : end + MAX_BETWEEN], entries, marks[-1], is_spread):
            is_paragraph = line.opens and line.indent <= margin and not BULLET.match(line.text)
            is_spread = is_spread or (is_paragraph and any(entries[-1].cells))
            _join(table, line, line.indent > margin)
        else:
            break
        end += 1
    for entry in entries:
        entry.cells = [" ".join(entry.cells).strip()]
    _part_dashes(entries, marks)
    table.entries = _unfolded(entries) if _counts(table, marks) else []
    if all(entry.roll == "1" for entry in entries):
        for entry in entries:  # Markdown numbers such a list by itself
            entry.roll = ""
    return table, end


def _follows(entries: list[Entry], roll: str) -> bool:
    return bounds(roll)[0] == bounds(entries[-1].roll)[1] + 1


def _starts_again(entries: list[Entry], roll: str) -> bool:
    return bounds(roll)[0] <= bounds(entries[0].roll)[0] < bounds(entries[-1].roll)[1]


def _is_row(found: re.Match[str], entries: list[Entry], mark: str, is_inset: bool) -> bool:
    """As against a sublist, or words that begin with a number. Numbers may be set flush right."""
    if found["roll"][0] in "-+−" and bounds(entries[0].roll)[0] >= 0:
        return False
    if found["text"] and not any(entries[-1].cells) and not found["mark"].strip():
        return False
    if is_inset or (mark and not found["mark"].strip() and found["roll"].isdecimal()):
        return _follows(entries, found["roll"]) and not (is_inset and entries[-1].cells[1:])
    return True


def _goes_on(lines: list[Line], entries: list[Entry], mark: str, is_spread: bool) -> bool:
    """Whether the first of these lines belongs to the last row, as it does if the numbers go on."""
    first = lines[0]
    if not any(entries[-1].cells):
        return not RULE.fullmatch(first.text)
    if BREAK.match(first.text) and (first.opens or not DIE_FIRST.match(first.text)):
        return False
    ahead = takewhile(lambda line: not (line.is_heading or BREAK.match(line.text)), lines[1:])
    if following := next(((line, found) for line in ahead if (found := _numbered(line.text))), None):
        line, found = following
        if _follows(entries, found["roll"]) and found["mark"].strip() == mark:
            return True
        if line is lines[1] and (is_spread or not (first.opens or line.opens)):
            return not _starts_again(entries, found["roll"])
    return (is_spread or not first.opens) and not (BREAK.match(first.text) or BULLET.match(first.text))


def _part_dashes(entries: list[Entry], marks: list[str]) -> None:
    """Is "3 - 10 gold pieces" rows 3 to 10, or row 3? The next row's number tells."""
    is_dashed = any(mark in ("-", "–", "—") for mark in marks)
    for entry, mark, after in zip(entries, marks, [*entries[1:], None], strict=True):
        parts = not mark and re.fullmatch(r"(\d+)(?: [-–—] |, )(\d.*)", entry.roll)
        if parts and (bounds(after.roll)[0] == int(parts[1]) + 1 if after else is_dashed):
            entry.roll, entry.cells = parts[1], [f"{parts[2]} {entry.cells[0]}"]


def _counts(table: Found, marks: list[str]) -> bool:
    rolls = [bounds(entry.roll) for entry in table.entries]
    steps = [after[0] - before[1] for before, after in pairwise(rolls)]
    worded = sum(any(entry.cells) for entry in table.entries)
    if not steps or worded * 2 < len(rolls) or table.entries[0].roll.startswith("+"):
        return False
    if sum(map(bool, marks)) * 2 > len(rolls):
        return True
    is_ranged = any(low < high for low, high in rolls) and rolls == sorted(rolls)
    if len(table.guesses) >= len(rolls) and (set(steps) != {1} or (len(rolls) < 4 and rolls[0][0] != 1)):
        return False
    return steps.count(1) * 2 >= len(steps) or (is_ranged and rolls[0][0] in LOWEST_ROLLS)


def _unfolded(entries: list[Entry], column: int = 1) -> list[Entry]:
    """A list may be set in columns, with its later rows beside the first."""
    beside = [re.split(r"\s{2,}(?=\d)", entry.cells[0], maxsplit=1) for entry in entries]
    found = [(entry, _numbered(parts[1])) for entry, parts in zip(entries, beside, strict=True) if parts[1:]]
    later = [Entry(entry.line, row["roll"], [row["text"]]) for entry, row in found if row]
    if not later or len(later) < max(len(found), len(entries) - 2) or not _follows(entries, later[0].roll):
        return entries
    for entry, parts in zip(entries, beside, strict=True):
        entry.cells = parts[:1]
    return entries + (_unfolded(later, column + 1) if column < MAX_FOLDS else later)


def bulleted_list(lines: list[Line], start: int) -> tuple[Found, int]:
    """With the index of the line after it."""
    table, end = Found("", lines[start].number, [], kind=Kind.LIST), start
    while end < len(lines) and not (lines[end].is_heading or RULE.fullmatch(lines[end].text)):
        line, is_inset = lines[end], lines[end].indent > lines[start].indent
        if (found := BULLET.fullmatch(line.text)) and not is_inset:
            table.entries.append(Entry(line.number, "", [found[1]]))
        elif is_inset or not (line.opens or BREAK.match(line.text) or line.text.endswith(":")):
            _join(table, line, is_inset)
        else:
            break
        end += 1
    for entry in table.entries:
        entry.cells = [" ".join(entry.cells)]
    # The bullets may carry numbers of their own: "- **1-2:** rats".
    items = [Line(entry.line or 0, entry.cells[0]) for entry in table.entries]
    if all(NUMBERED.fullmatch(item.text) for item in items):
        numbered = numbered_list(items, 0)[0].entries
        table.entries = numbered if len(numbered) >= len(items) else table.entries
    return table, end
