"""Character sheets: a page each, and more for one whose lists need it. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import PrintError
from generator.model.character import Character
from generator.model.pieces import Grid
from generator.press import character_pages
from generator.press.character_pages import Page, Space, boxes, deal
from generator.press.forms import Form
from generator.press.measure import column_widths, line_count, line_width, word_widths
from generator.press.options import PrintOptions
from generator.press.sheet_designs import Design, Leaf, Region, design_of, leaf_for, stylesheets
from generator.press.typeset import Layout, Printed

SKILL_ROW = 10.5
UNDER_SKILLS = 5
CELL_GAP = 7
EMPTY_ROW = 16
SMALLEST_NAME = 8


@dataclass(frozen=True)
class Scale:
    attack_size: float
    attack_line: float
    attack_padding: float
    name_size: float
    beside_the_name: float  # the level's disc, and the line for the player's name


FULL, HALF = Scale(9.5, 11.5, 4, 25, 200), Scale(8.3, 10, 2, 18, 128)


@dataclass(frozen=True)
class Sheet:
    character: Character
    design: Design
    region: Region
    name_size: float
    attack_widths: list[float]
    attacks_top: float
    columns_top: float
    pages: list[Page | None]  # None where the design has the whole page


def print_characters(
    characters: Sequence[Character], options: PrintOptions, *, title: str, notice: str = ""
) -> Printed:
    """`title` is for the running head, and `notice` a line of small print for the foot of each page."""
    if not characters:
        raise PrintError("There are no characters to print.", "Add one.")
    leaf = leaf_for(options.sheet, options.half_page)
    sheets = [_plan(character, leaf) for character in characters]
    if len(sheets) == len(sheets[0].pages) == 1 and not characters[0].name:
        sheets *= leaf.across  # a second blank is of more use than an empty half
    if leaf.across > 1:  # someone with two halves gets them side by side, to fold and not to cut
        sheets.sort(key=lambda sheet: len(sheet.pages) % leaf.across)
    return (Form if options.fillable else Layout)(
        "sheets/characters.html",
        options,
        title=title,
        notice=notice,
        leaf=leaf,
        leaves=[(sheet, number) for sheet in sheets for number in range(len(sheet.pages))],
        stylesheets=stylesheets([character.sheet for character in characters]),
        boxes=boxes,
        heading=character_pages.HEADING,
        rule=character_pages.RULE,
    ).finish()


def _plan(character: Character, leaf: Leaf) -> Sheet:
    design, scale = design_of(character), HALF if leaf.half else FULL
    region = design.half if leaf.half else design.full
    name = line_width(word_widths(character.name, "heading"), "heading")
    room = leaf.inner - scale.beside_the_name
    name_size = max(SMALLEST_NAME, min(scale.name_size, room / max(name, 1)))
    if region.top is None:
        return Sheet(character, design, region, name_size, [], 0, 0, [None])
    main, attacks_top = leaf.inner - region.left, region.top
    if region.skill_columns and character.skills:
        attacks_top += -(-len(character.skills) // region.skill_columns) * SKILL_ROW + UNDER_SKILLS
    widths, height = _measure_attacks(character.attacks, main, scale) if character.attacks else ([], 0)
    top = attacks_top + height
    if top > leaf.bottom:
        raise PrintError(
            f"{character.name} has more attacks and skills than a page holds.", "Move some into a panel."
        )
    first = Space((main - leaf.gutter) / 2, leaf.bottom - top, leaf.half)
    later = Space((leaf.inner - leaf.gutter) / 2, leaf.bottom - leaf.later_top, leaf.half)
    pages = deal(character.panels, first, later)
    return Sheet(character, design, region, name_size, widths, attacks_top, top, [*pages])


def _measure_attacks(attacks: Grid, width: float, scale: Scale) -> tuple[list[float], float]:
    """The columns' widths and the table's height, with one empty row for a weapon found on the way."""
    rows, size = [attacks.header, *(row for row in attacks.rows if any(row))], scale.attack_size
    count = max(1, *map(len, [attacks.header, *attacks.rows]))
    cells = [[word_widths(cell, bold=True) for cell in row + [""] * (count - len(row))] for row in rows]
    columns = list(zip(*cells, strict=True))
    least = [max(map(max, column)) * size + CELL_GAP for column in columns]
    most = [max(map(line_width, column)) * size + CELL_GAP for column in columns]
    if len(rows) == 1:  # a blank table, whose first column is for a name
        most[0] += width / 6
    widths = column_widths(least, most, width)
    room = [(wide - CELL_GAP + 1) / size for wide in widths]
    lines = sum(max(map(line_count, row, room)) for row in cells)
    empty = len(attacks.rows) + 2 - len(rows)
    return widths, lines * scale.attack_line + len(rows) * (scale.attack_padding + 0.5) + empty * EMPTY_ROW
