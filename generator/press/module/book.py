"""Putting the module together."""

import math
import warnings
from dataclasses import dataclass
from functools import partial

from generator.drawing.card_map import joined_cards
from generator.model.adventure import Adventure
from generator.model.dungeon import Floor
from generator.press import naming
from generator.press.cards.kit import creature_codes
from generator.press.columns import Flow
from generator.press.module.binding import bind, plan_covers, plan_padding
from generator.press.module.fillers import Fillers
from generator.press.module.key import Entry, beside_rooms, card_entries, key_entry, rosters, totals
from generator.press.module.map_page import MapPage, map_page, wanderer_columns
from generator.press.module.traps import with_traps_cited
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed
from generator.press.wording import page_words

# With the cover, overview, map, aids and credits, a module of the usual size keeps within 16 pages.
MAX_PAGES, MAX_KEY_COLUMNS, USUAL_ROOMS = 16, 20, 15
OVERVIEW_CAPACITY, OVERVIEW_FIXED = 490_000, 1000  # letters a page times the size squared; the set phrases


@dataclass(frozen=True)
class Chapter(MapPage):
    number: int
    floor: Floor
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
    fillers = partial(Fillers, adventure, page.column, style)
    lay_out = partial(
        Layout,
        "module/module.html",
        options,
        adventure=adventure,
        page=page,
        is_briefing=is_briefing,
        pictures=covers.files,
        paper=page.paper,
        covers=covers,
        padding=plan_padding(adventure, page, style) if page.bound else None,
        overview_size=_overview_size(adventure, is_briefing),
        chapters=chapters,
        entries=card_entries(adventure, style) if adventure.tabletop else [],
        joined_cards=partial(joined_cards, page.column, style),
        codes=creature_codes(adventure),
        wanderer_columns=wanderer_columns(page),
        totals=totals(adventure),
        fights=sum(met.kind == "fight" for area in adventure.areas().values() for met in area.encounters),
        beside=beside_rooms(adventure),
        rosters=lambda encounter: rosters(encounter, adventure),
        naming=naming,
        words=page_words,
        new_flow=partial(Flow, options, page, pasted=not options.templates),
        notes=fillers(pictures=False),
    )
    is_usual = len(adventure.rooms()) <= USUAL_ROOMS
    layout = lay_out(fillers=fillers(), most_key_pages=MAX_KEY_COLUMNS // page.columns if is_usual else None)
    if is_usual and not page.paper.small and _pages_of_text(layout) > MAX_PAGES:  # as with several floors
        layout = lay_out(fillers=fillers(), most_key_pages=0)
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


def _pages_of_text(layout: Layout) -> int:
    after = (number for number, ids in enumerate(layout.anchors) if {"padding", "back-cover"} & ids.keys())
    return next(after, len(layout.anchors))


def _overview_size(adventure: Adventure, is_briefing: bool) -> float:
    """The type size at which the overview about fills its one page."""
    letters = len(adventure.overview.model_dump_json()) + OVERVIEW_FIXED + 60 * len(adventure.floors)
    letters += 0 if is_briefing else len(adventure.story.model_dump_json(include={"events", "doom", "cure"}))
    return round(min(max(math.sqrt(OVERVIEW_CAPACITY / letters), 9), 11), 1)


def _chapter(adventure: Adventure, number: int, floors: dict[str, int], page: Page, style: str) -> Chapter:
    floor = adventure.floors[number - 1]
    entries = [key_entry(adventure, area, floors, style) for area in floor.areas]
    return Chapter(
        **vars(map_page(adventure, number, page, style)), number=number, floor=floor, entries=entries
    )
