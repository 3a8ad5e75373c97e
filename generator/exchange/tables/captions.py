"""The title, die and note that stand above a table on a page."""

import re

from generator.exchange.tables.found import Found, Kind
from generator.exchange.tables.lines import Line
from generator.exchange.tables.markup import as_title, from_markdown
from generator.exchange.tables.rolls import DIE, DIE_FIRST, bounds, faces, heads_rolls, named_die

USUAL_DICE = (4, 6, 8, 10, 12, 20, 30, 100)
APART = re.compile(r"(?:each|per|every) column|separately|independently|once (?:for|on) each", re.I)
DIE_LAST = re.compile(rf"(?:[(\[](?:roll )?{DIE.pattern}[)\]]|{DIE.pattern}:)[*_:]*$", re.I)
CAPTION = re.compile(r"^table ?[\d.–-]*\w? ?[:.-] +(?=\S)", re.I)
MAX_TITLE = 100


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
