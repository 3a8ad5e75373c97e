"""Character sheets: a page each, and more for one whose lists need it. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import PrintError, suggest
from generator.files.look import current_look
from generator.model.character import Character
from generator.model.pieces import Grid
from generator.press import character_pages
from generator.press.cards.measure import column_widths, line_count, line_width, word_widths
from generator.press.character_pages import Page, Space, boxes, deal
from generator.press.options import Paper, PrintOptions
from generator.press.typeset import Layout, Printed

MARGIN = 36
FOOT = 44
SIDE = 132  # the column of scores and skills
GUTTER = 14
ATTACKS_TOP = 232
LATER_TOP = 84  # where the columns start after a character's first page
ATTACK_SIZE = 9.5
ATTACK_LINE = 11.5
ATTACK_PADDING = 4
CELL_GAP = 7
NAME_SIZE = 25
BESIDE_THE_NAME = 200  # the level's disc, and the line for the player's name


@dataclass(frozen=True)
class Sheet:
    character: Character
    name_size: float
    attack_widths: list[float]
    columns_top: float
    pages: list[Page]


def print_characters(
    characters: Sequence[Character], options: PrintOptions, *, title: str, notice: str = ""
) -> Printed:
    """`title` is the adventure's, and `notice` a line of small print for the foot of each page."""
    if not characters:
        raise PrintError("There are no characters to print.", "Add one.")
    designs = current_look().names("sheets/characters/*.html")
    for character in characters:
        if character.sheet not in designs:
            raise PrintError(
                f"{character.name} asks for the sheet '{character.sheet}', which does not exist.",
                suggest(character.sheet, designs),
            )
    return Layout(
        "sheets/characters.html",
        options,
        title=title,
        notice=notice,
        sheets=[_plan(character, options.sheet) for character in characters],
        boxes=boxes,
        at={
            "margin": MARGIN,
            "foot": FOOT,
            "side": SIDE,
            "gutter": GUTTER,
            "attacks": ATTACKS_TOP,
            "later": LATER_TOP,
            "heading": character_pages.HEADING,
        },
    ).finish()


def _plan(character: Character, paper: Paper) -> Sheet:
    width, bottom = paper.width - 2 * MARGIN, paper.height - FOOT
    main = width - SIDE - GUTTER
    widths, height = _measure_attacks(character.attacks, main) if character.attacks else ([], 0)
    top = ATTACKS_TOP + height
    first, later = Space((main - GUTTER) / 2, bottom - top), Space((width - GUTTER) / 2, bottom - LATER_TOP)
    name = line_width(word_widths(character.name, "heading"), "heading")
    name_size = min(NAME_SIZE, (width - BESIDE_THE_NAME) / max(name, 1))
    return Sheet(character, name_size, widths, top, deal(character.panels, first, later))


def _measure_attacks(attacks: Grid, width: float) -> tuple[list[float], float]:
    """The columns' widths and the table's height, with one empty row for a weapon found on the way."""
    rows = [attacks.header, *attacks.rows]
    count = max(1, *map(len, rows))
    cells = [[word_widths(cell, bold=True) for cell in row + [""] * (count - len(row))] for row in rows]
    columns = list(zip(*cells, strict=True))
    least = [max(map(max, column)) * ATTACK_SIZE + CELL_GAP for column in columns]
    most = [max(map(line_width, column)) * ATTACK_SIZE + CELL_GAP for column in columns]
    widths = column_widths(least, most, width)
    room = [(wide - CELL_GAP + 1) / ATTACK_SIZE for wide in widths]
    lines = sum(max(map(line_count, row, room)) for row in cells) + 1
    return widths, lines * ATTACK_LINE + (len(rows) + 1) * (ATTACK_PADDING + 0.5)
