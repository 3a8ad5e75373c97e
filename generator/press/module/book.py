"""Putting the module together."""

import math
import warnings
from dataclasses import dataclass
from functools import partial

from generator.drawing.card_map import joined_cards
from generator.drawing.legend import legend
from generator.model.adventure import Adventure
from generator.model.dungeon import Floor
from generator.press import naming
from generator.press.cards.kit import creature_codes
from generator.press.columns import Flow
from generator.press.map_sheets import FloorMaps, floor_maps, legend_height
from generator.press.measure import line_count, word_widths
from generator.press.module.binding import bind, plan_covers, plan_padding
from generator.press.module.fillers import Fillers
from generator.press.module.key import Entry, beside_rooms, card_entries, key_entry, rosters, totals
from generator.press.module.traps import with_traps_cited
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed
from generator.press.wording import page_words

# Points. The map takes what its page's heading, legend and wanderers leave.
HEADING, HEADING_LINE, WANDERERS_HEAD, WANDERERS_ROW = 42, 22, 24, 30
# With the cover, overview, map, aids and credits, a module of the usual size keeps within 16 pages.
MAX_KEY_COLUMNS, USUAL_ROOMS = 20, 15
SMALLEST_MAP = 330
OVERVIEW_CAPACITY, OVERVIEW_FIXED = 490_000, 1000  # letters a page times the size squared; the set phrases


@dataclass(frozen=True)
class Chapter:
    number: int
    floor: Floor
    maps: FloorMaps | None
    map_height: float
    entries: list[Entry]


def print_module(adventure: Adventure, options: PrintOptions) -> Printed:
    adventure = with_traps_cited(adventure)
    page, style = Page(options.book_page, bound=options.edition in ("booklet", "press")), options.style
    # With no GM, the book is read by the players, so it shows nothing of the dungeon.
    is_briefing = adventure.play == "solo" or adventure.tabletop is not None
    floors = adventure.floor_numbers()
    chapters = [
        _chapter(adventure, number, floors, page, style)
        for number in range(1, len(adventure.floors) + 1)
        if not is_briefing
    ]
    covers = plan_covers(adventure, options, page.paper)
    layout = Layout(
        "module/module.html",
        options,
        adventure=adventure,
        page=page,
        is_briefing=is_briefing,
        pictures=covers.files,
        paper=page.paper,
        covers=covers,
        padding=plan_padding(adventure, page, style) if page.bound else None,
        overview_size=_overview_size(adventure),
        chapters=chapters,
        entries=card_entries(adventure, style) if adventure.tabletop else [],
        joined_cards=partial(joined_cards, page.column, style),
        codes=creature_codes(adventure),
        wanderer_columns=_wanderer_columns(page),
        totals=totals(adventure),
        fights=sum(met.kind == "fight" for area in adventure.areas().values() for met in area.encounters),
        beside=beside_rooms(adventure),
        rosters=lambda encounter: rosters(encounter, adventure),
        naming=naming,
        new_flow=partial(Flow, options, page, pasted=not options.templates),
        fillers=Fillers(adventure, page.column, style),
        notes=Fillers(adventure, page.column, style, pictures=False),
        most_key_pages=MAX_KEY_COLUMNS // page.columns if len(adventure.rooms()) <= USUAL_ROOMS else None,
    )
    has_secrets = adventure.merchant and adventure.merchant.has_secrets() and adventure.module_keeps_secrets()
    if has_secrets and not any("merchant" in anchors for anchors in layout.anchors) and options.templates:
        warnings.warn(
            "Your templates print the merchant's secrets nowhere. "
            "Include module/merchant.html, as our module/back_matter.html does.",
            stacklevel=1,
        )
    return bind(layout, adventure, covers, options) if page.bound else layout.finish()


def print_cover(adventure: Adventure, options: PrintOptions) -> Printed:
    page, covers = Page(options.sheet), plan_covers(adventure, options, options.sheet)
    return Layout(
        "module/cover_alone.html",
        options,
        pictures=covers.files,
        adventure=adventure,
        page=page,
        covers=covers,
        naming=naming,
    ).finish()


def _overview_size(adventure: Adventure) -> float:
    """The type size at which the overview about fills its one page."""
    letters = len(adventure.overview.model_dump_json()) + OVERVIEW_FIXED + 60 * len(adventure.floors)
    return round(min(max(math.sqrt(OVERVIEW_CAPACITY / letters), 9), 11), 1)


def _wanderer_columns(page: Page) -> int:
    return page.columns + 1


def _chapter(adventure: Adventure, number: int, floors: dict[str, int], page: Page, style: str) -> Chapter:
    floor = adventure.floors[number - 1]
    symbols = legend_height(legend(adventure, number, style=style), page.width)
    title = f"{page_words('floor', number=number)}: {floor.name}" if len(adventure.floors) > 1 else floor.name
    above = HEADING + HEADING_LINE * (
        line_count(word_widths(title, "heading"), page.width / 20, "heading") - 1
    )
    wanderers = 0 if page.paper.small else math.ceil(len(floor.wanderers) / _wanderer_columns(page))
    below = symbols + wanderers * WANDERERS_ROW + WANDERERS_HEAD * bool(wanderers)
    height = max(SMALLEST_MAP, page.height - above - below)
    maps = floor_maps(
        adventure,
        number,
        (page.width, height),
        (page.width, page.height - HEADING),
        players=False,
        style=style,
    )
    return Chapter(
        number, floor, maps, height, [key_entry(adventure, area, floors, style) for area in floor.areas]
    )
