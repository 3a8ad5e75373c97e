"""The tables on a page of Markdown or plain text, each with the title, die and note above it."""

import re
from itertools import pairwise

from generator.exchange.tables.blocks import Cells, blocks_in
from generator.exchange.tables.found import Entry, Findings, Found, Kind
from generator.exchange.tables.grids import tables_in
from generator.exchange.tables.lines import Line, lines_in
from generator.exchange.tables.markup import as_title, described, from_markdown
from generator.exchange.tables.rolls import DIE, DIE_FIRST, bounds, faces, heads_rolls, named_die

USUAL_DICE = (4, 6, 8, 10, 12, 20, 30, 100)
APART = re.compile(r"(?:each|per|every) column|separately|independently|once (?:for|on) each", re.I)
DIE_LAST = re.compile(rf"(?:[(\[](?:roll )?{DIE.pattern}[)\]]|{DIE.pattern}:)[*_:]*$", re.I)
CAPTION = re.compile(r"^table ?[\d.–-]*\w? ?[:.-] +(?=\S)", re.I)
MAX_TITLE = 100
AMOUNT = re.compile(r"\d+d\d+(?:\+\d+)? [a-z]")
HTML_TABLE = re.compile(r"</?(?:table|thead|tbody|t[rdh])\b", re.I)


def is_short(text: str) -> bool:
    return len(text) <= MAX_TITLE / 2 and not re.search(r"[.!?\"”]\W*$", text)


def _is_stat_line(text: str) -> bool:
    return bool(re.search(r"(?<![a-zA-Z])HP\b|Hit Points\W*\d|\b(?:STR|DEX|AC|HD) ?\d|\d (?:STR|DEX)", text))


def names_table(text: str) -> bool:
    """Whether it is a title with a die, such as "d6 Weather" or "Weather (d6)"."""
    if len(text) > MAX_TITLE:
        return False
    is_last = text[-1:] in ")]*_:" and DIE_LAST.search(text) and not _is_stat_line(text)
    return bool(is_last or DIE_FIRST.match(text))


def caption(table: Found, near: list[Line], heading: str, is_fresh: bool) -> Found:
    """`near` are the last lines above it. A fresh heading is one that no table has used."""
    is_marked = table.kind not in (Kind.PROSE, Kind.LINES)
    labels = [
        line.text
        for line in near
        if names_table(line.text)
        or re.fullmatch(r"(?i)(\*\*|__).+\1:?|(?:table|tab\.)\b.*", line.text)
        or (is_short(line.text) and not (heading and is_fresh and is_marked))
        or (line.text.endswith(":") and not is_marked)
    ]
    titles = sorted(
        filter(_is_a_name, labels), key=lambda text: (bool(CAPTION.match(as_title(text))), names_table(text))
    )
    table.title = table.title or CAPTION.sub("", as_title(titles[-1] if titles else heading))
    prose = " ".join(line.text for line in near if line.text not in titles)
    table.separate = len(table.columns) > 1 and bool(APART.search(f"{heading} {prose}"))
    table.note = from_markdown(table.note or "".join(line.note for line in near))
    if not table.die and table.entries:
        asked = [line.text for line in near[-1:] if re.search(r"(?i)\b(?:roll|throw|use)", line.text)]
        _give_die(table, [*labels[::-1], heading * is_fresh], asked)
    return table


def _is_a_name(text: str) -> bool:
    """As against an instruction, or the headings of columns."""
    words = DIE.sub("", as_title(text)).lower().strip(" ()[]")
    return bool(words) and not heads_rolls(words) and not re.match(r"roll\b|results?$", words)


def _give_die(table: Found, labels: list[str], asked: list[str]) -> None:
    """A die that does not fit a list may be a weapon's damage or a check, so only a title's is held to."""
    rolls, rows = [bounds(entry.roll) for entry in table.entries if entry.roll], len(table.entries)
    diced = (text for text in labels + asked if named_die(text) and not _is_stat_line(text))
    label = next(diced, "")
    table.die = named_die(label, fitting=rolls[-1][1] - rolls[0][0] + 1 if rolls else rows)
    size, is_prose = faces(table.die), table.kind == Kind.PROSE
    if rolls:
        table.is_die_certain = label in labels
    else:
        is_close = rows * 2 > size or bool(DIE_FIRST.match(label))
        table.is_die_certain = names_table(label) and (rows == size or (is_close and not is_prose))
    is_die_sized = rolls[-1][1] in USUAL_DICE if rolls else bool(table.columns) and rows in USUAL_DICE
    is_like_die = table.kind == Kind.LIST and (is_die_sized or any(low < high for low, high in rolls))
    if is_like_die or (table.die and (table.is_die_certain or (rows == size and table.kind > Kind.PROSE))):
        table.kind = Kind.ROLLED


def read_page(text: str, findings: Findings) -> list[Found]:
    tables, words = list[Found](), list[Line]()  # the words since the last table or heading
    heading, is_fresh = "", True  # while no table has used the heading
    for block in [*blocks_in(lines_in(text)), Line(0, "", is_heading=True)]:
        if not isinstance(block, Line):
            tables += (each for each in _plain_lists(words, heading * is_fresh) if each.kind > Kind.PROSE)
            marked = tables_in(block.rows, findings, block.is_ruled) if isinstance(block, Cells) else [block]
            tables += (caption(table, words[-3:], heading, is_fresh) for table in marked)
            words, is_fresh = [], False
        elif block.is_heading:
            tables += _plain_lists(words, heading * is_fresh)
            words, heading, is_fresh = [], block.text, True
        elif re.fullmatch(r"\^[\w-]+", block.text):
            plain = _plain_lists(words, heading * is_fresh)
            tables += plain
            if tables and (plain or not (words or is_fresh)) and tables[-1].kind > Kind.PROSE:
                tables[-1].block, tables[-1].kind = block.text[1:], Kind.ROLLED  # others may roll it
            words = []
        elif block.text.lower().startswith("<table"):
            remedy = "Paste it from a browser into a spreadsheet."
            findings.fault(block.number, "A table in HTML cannot be read.", remedy)
        elif not HTML_TABLE.match(block.text):
            words.append(block)
    for entry in (entry for table in tables for entry in table.entries):
        entry.cells = [described(from_markdown(cell)) for cell in entry.cells]
    return tables


def _plain_lists(words: list[Line], heading: str) -> list[Found]:
    """Bare lines, a result each. A title that names a die or ends in a colon starts another list."""
    # "1d6 rats" is a result, not a title, where such lines follow one another.
    has_amounts = any(AMOUNT.match(one.text) and AMOUNT.match(other.text) for one, other in pairwise(words))
    titles = {line.number for line in words if line.text.endswith(":") or names_table(line.text)}
    titles -= {line.number for line in words if has_amounts and AMOUNT.match(line.text)}
    groups: list[list[Line]] = []
    size = 0  # of the last group, by the die in its title
    for at, line in enumerate(words):
        if not groups or (line.number in titles and _starts_list(words[at : at + 3], groups[-1], size)):
            groups.append([])
            size = faces(named_die(line.text)) * (line.number in titles)
        groups[-1].append(line)
    found = (
        _lists_of(group, heading * (not at), group[0].number in titles) for at, group in enumerate(groups)
    )
    return [table for tables in found for table in tables if len(table.entries) > 1]


def _starts_list(lines: list[Line], last: list[Line], size: int) -> bool:
    """Whether the title that heads these lines is no row of the last list, as "Sword (d8)" may be."""
    if 0 < size < len(last):
        return True
    is_set_off = lines[0].opens and not (lines[1:] and lines[1].opens and last[-1].opens)
    is_alike = not size and lines[0].text.endswith(":") and last[0].text.endswith(":")
    return len(lines) > 2 and (is_set_off or is_alike)


def _runs(lines: list[Line]) -> list[list[Line]]:
    """Parted at blank lines."""
    starts = [at for at, line in enumerate(lines) if line.opens or not at]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _lists_of(group: list[Line], heading: str, has_title: bool) -> list[Found]:
    first = group[0]
    is_titled = has_title and not names_table(heading)
    above, lines = group[:is_titled], group[is_titled:]
    size, runs = faces(named_die(first.text if is_titled else heading)), _runs(lines)
    if len(lines) == size:
        return [_plain_list(above, lines, heading)]
    # Prose may stand before or after the lines that fit the die, a blank line away.
    if fitting := next((run for run in runs if len(run) == size), None):
        others = [_plain_list([], run, "") for run in runs if run is not fitting]
        return [_plain_list(above, fitting, heading), *(each for each in others if each.kind > Kind.PROSE)]
    if not is_titled and (tables := _headed_lists(runs, heading)):
        return tables
    table = _plain_list(above, lines, heading)
    if not (is_titled or heading):
        guess = f"'{first.text[:40]}' is taken for a result. If it is a title, end it with a colon."
        table.guesses.append((first.number, guess))
    if (heading and table.kind == Kind.PROSE) or 1 < len(runs) < len(lines):
        table.guesses.append(
            (table.line, f"The lines from here to {group[-1].number} are taken for one list.")
        )
    return [table]


def _headed_lists(runs: list[list[Line]], heading: str) -> list[Found]:
    """A list for each run, if each has a first line that is short, or that a blank line sets off."""
    lists: list[list[Line]] = []
    for run in runs:
        if lists and len(lists[-1]) == 1 and run[1:]:
            lists[-1] = lists[-1] + run
        else:
            lists.append(run)
    if not all(each[2:] and (each[1].opens or (lists[1:] and is_short(each[0].text))) for each in lists):
        return []
    tables = [_plain_list(each[:1], each[1:], heading) for each in lists]
    for table, (first, *_) in zip(tables, lists, strict=True):
        table.guesses.append((first.number, f"'{first.text[:40]}' is taken for a heading, not for a result."))
    return tables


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
