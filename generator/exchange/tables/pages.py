"""The tables on a page of Markdown or plain text, told from the prose and lists around them."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from generator.dice import Dice
from generator.errors import DiceError
from generator.exchange.tables.blocks import Block, Cells, Heading, Words, blocks_in
from generator.exchange.tables.found import Entry, Findings, Found
from generator.exchange.tables.grids import tables_in
from generator.exchange.tables.lists import DIE_FIRST, Listed
from generator.exchange.tables.markup import as_title, from_markdown, with_description
from generator.exchange.tables.rolls import DIE, bounds, heads_rolls, named_die

USUAL_DICE = (4, 6, 8, 10, 12, 20, 30, 100)
APART = re.compile(r"(?:each|per|every) column|separately|independently|once (?:for|on) each", re.I)
DIE_LAST = re.compile(rf"(?:[(\[](?:roll )?{DIE.pattern}[)\]]|{DIE.pattern}:)[*_:]*$", re.I)
CAPTION = re.compile(r"^table ?[\d.–-]*\w? ?[:.] +(?=\S)", re.I)
LONGEST_TITLE = 100
MOST_LINES_NAMED = 8


@dataclass
class Context:
    """What stands between the last table and this one."""

    heading: str = ""
    words: list[Words] = field(default_factory=list)
    is_fresh: bool = True  # no table has used the heading yet


def read_page(text: str, findings: Findings, all_lists: bool = False) -> None:
    text = _without_html_tables(text, findings)
    sure: list[Found] = []
    doubtful: list[Found] = []
    context, last = Context(), None
    for block in [*_described(list(blocks_in(text))), Heading(0, "")]:
        if isinstance(block, Words):
            if cited := re.fullmatch(r"\^([\w-]+)", block.text):
                (last or Found("", None, [])).block = cited[1]
            else:
                context.words.append(block)
            continue
        plain = _plain_lists(context, is_last=isinstance(block, Heading))
        for table in plain:
            (sure if table.die else doubtful).append(table)
        if isinstance(block, Heading):
            context = Context(block.text)
            continue
        for last in _marked(block, findings):
            _caption(last, context)
            (sure if _is_surely_rolled(last, block) else doubtful).append(last)
        context = Context(context.heading, is_fresh=False)
    if sure or len(doubtful) > 1:
        # Among tables or lists, bare lines are prose.
        marked = [table for table in doubtful if not table.is_bare]
        doubtful = marked if sure or marked else doubtful
    if sure and not all_lists:
        _note_passed(doubtful, findings)
        doubtful = []
    for table in sorted(sure + doubtful, key=lambda table: table.line or 0):
        for entry in table.entries:
            entry.cells = [with_description(*_halves(from_markdown(each))) for each in entry.cells]
        for line in table.joined:
            findings.note(line, "This line has no number or bullet, and is joined to the row above.")
        findings.tables.append(table)


def _without_html_tables(text: str, findings: Findings) -> str:
    def refused(found: re.Match[str]) -> str:
        if len(findings.faults) < MOST_LINES_NAMED:
            line = text.count("\n", 0, found.start()) + 1
            findings.fault(
                line, "A table in HTML cannot be read.", "Paste it from a browser into a spreadsheet."
            )
        return "\n" * found[0].count("\n")

    return re.sub(r"(?ims)^ *<table[ >].*?(?:</table>|\Z)", refused, text)


def _halves(text: str) -> tuple[str, str]:
    name, _, description = text.partition(" ### ")
    return name, description


def _described(blocks: list[Block]) -> list[Block]:
    """In lists made for Foundry's importer, ### under the title starts a description, not a section."""
    for at, (title, block) in enumerate(pairwise(blocks)):
        if not isinstance(title, Words) or not isinstance(block, Heading):
            continue
        if title.opens and DIE_FIRST.match(title.text) and block.line == title.line + 1:
            blocks[at + 1] = Words(block.line, "### " + block.text.replace("\\n", " "), opens=False)
    return blocks


def _marked(block: Cells | Listed, findings: Findings) -> list[Found]:
    if isinstance(block, Cells):
        return tables_in(block.rows, findings, headed=block.headed and bool(block.rows[0].filled))
    return [Found("", block.entries[0].line, block.entries, joined=block.joined)]


def _is_surely_rolled(table: Found, block: Cells | Listed) -> bool:
    rolls = [bounds(entry.roll) for entry in table.entries if entry.roll]
    faces, rows = _faces(table.die), len(table.entries)
    # A die above a much shorter list is more likely a weapon's damage.
    if faces == rows or (table.die and table.is_die_certain and (rolls or rows * 2 > faces)):
        return True
    if isinstance(block, Cells):
        return (
            bool(rolls)
            or len(table.entries) in USUAL_DICE
            or any(entry.weight > 1 for entry in table.entries)
        )
    return any(low < high for low, high in rolls) or (bool(rolls) and rolls[-1][1] in USUAL_DICE)


def _faces(die: str) -> int:
    try:
        dice = Dice.parse(die)
    except DiceError:
        return 0
    return 36 if die.endswith("d66") else dice.highest - dice.lowest + 1


def _names_table(text: str) -> bool:
    if len(text) > LONGEST_TITLE:
        return False
    is_stat_line = len(re.findall(r"\b\d+\b", text)) > 2
    return bool(DIE_FIRST.match(text) or (DIE_LAST.search(text) and not is_stat_line))


def _caption(table: Found, context: Context) -> None:
    """Gives it the title, die and note that stand above it."""
    near = context.words[-3:]
    labels = [each.text for each in near if _is_label(each, context)]
    titles = [text for text in labels if _is_a_name(text)]
    titles.sort(key=lambda text: bool(CAPTION.match(as_title(text))))
    named = [*labels[::-1], context.heading * context.is_fresh]
    table.title = table.title or CAPTION.sub("", as_title(titles[-1] if titles else context.heading))
    prose = " ".join(each.text for each in near if each.text not in titles)
    if not table.die:
        table.die = next(filter(None, map(named_die, named)), "")
    if not table.die and near and re.search(r"\b(?:roll|throw|use)", near[-1].text, re.I):
        table.die = named_die(near[-1].text)
        table.is_die_certain = False
    table.separate = len(table.columns) > 1 and bool(APART.search(f"{context.heading} {prose}"))
    described = [each.text[4:] for each in near if each.text.startswith("### ")]
    table.note = from_markdown(table.note or "".join(described))


def _is_label(words: Words, context: Context) -> bool:
    text = words.text
    is_bold = re.fullmatch(r"(\*\*|__).+\1:?|(?:table|tab\.)\b.*", text, re.I)
    is_short = len(text) <= LONGEST_TITLE / 2 and not re.search(r"[.!?\"”]\W*$|^###", text)
    return _names_table(text) or bool(is_bold) or (is_short and not (context.heading and context.is_fresh))


def _is_a_name(text: str) -> bool:
    """As against an instruction, or the headings of columns."""
    words = as_title(DIE.sub("", text)).lower().strip(" ()[]")
    return bool(words) and not heads_rolls(words) and not re.match(r"roll\b|results?$", words)


def _plain_lists(context: Context, *, is_last: bool) -> list[Found]:
    """Bare lines, a result each. They are taken out of the context, but for those that head what follows."""
    groups: list[list[Words]] = [[]]
    for at, words in enumerate(context.words):
        group, after = groups[-1], context.words[at + 1 : at + 2]
        die = named_die(group[0].text) if group and _names_table(group[0].text) else ""
        is_full = bool(die) and len(group) > _faces(die)
        heads_lines = words.opens and bool(after) and not after[0].opens
        is_title = _names_table(words.text) or words.text.endswith(":")
        if (
            group
            and is_title
            and (is_full or heads_lines or (words.opens and (not after or not group[-1].opens)))
        ):
            groups.append([])
        groups[-1].append(words)
    if not is_last:
        context.words = groups.pop()
    heading = context.heading * context.is_fresh
    found = [_plain_list(group, heading * (not at)) for at, group in enumerate(groups) if group]
    return [table for table in found if len(table.entries) > 1]


def _plain_list(group: list[Words], heading: str) -> Found:
    first = group[0]
    is_set_off = len(group) > 2 and group[1].opens and not group[2].opens
    is_titled = not named_die(heading) and (
        _names_table(first.text) or first.text.endswith(":") or is_set_off
    )
    die = named_die(first.text if is_titled else heading)
    note = "".join(each.text[4:] for each in group if each.text.startswith("### "))
    lines = [each for each in group[is_titled:] if not each.text.startswith("### ")]
    # Prose may stand before or after it, a blank line away.
    starts = [0, *(at for at, each in enumerate(lines) if at and each.opens), len(lines)]
    runs = [lines[start:end] for start, end in pairwise(starts)]
    if die and len(lines) != _faces(die):
        lines = next((run for run in runs if len(run) == _faces(die)), lines)
        if len(runs) == len(lines) < _faces(die) / 2:
            lines = []  # a few paragraphs that begin with a die
    title = first.text if is_titled and (_is_a_name(first.text) or not heading) else heading
    entries = [Entry(each.line, "", [each.text]) for each in lines]
    return Found(as_title(title), first.line, entries, die, note=from_markdown(note), is_bare=True)


def _note_passed(tables: list[Found], findings: Findings) -> None:
    lines = [str(table.line) for table in tables if len(table.entries) > 1 and table.line]
    named = ", ".join(lines[:MOST_LINES_NAMED]) + " and more" * (len(lines) > MOST_LINES_NAMED)
    if len(lines) == 1:
        findings.note(int(lines[0]), "This list names no die, so it is left out. --all-lists imports it too.")
    elif lines:
        what = f"{len(lines)} lists name no die, so they are left out (lines {named})."
        findings.note(None, f"{what} --all-lists imports them too.")
