"""Saved files as Markdown, for an editor or a notes app."""

import html
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from generator.model.adventure import Adventure
from generator.model.deck import Deck
from generator.model.dungeon import Area
from generator.model.merchant import price_at
from generator.model.pieces import AREA_REFERENCE, read_money, write_money
from generator.press import naming, prose
from generator.press.module.key import beside_rooms, rosters, size_in, totals, ways_out
from generator.press.module.map_page import ZONE_COLUMNS, zone_rows
from generator.press.module.traps import with_traps_cited
from generator.press.templating import render
from generator.press.wording import page_words

MARKS = {"strong": "**", "em": "*"}
SIGNS = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;)|(?<!\w)_|_(?!\w)|(?<!\S)#")
# At the start of a line these would make a list or underline a heading.
OPENERS = re.compile(r"^(\d*)([-+=.)])(?=\s|\2|$)")


def text(words: object) -> str:
    """On one line, with nothing in it that a reader of Markdown would obey."""
    return OPENERS.sub(r"\1\\\2", _escaped(" ".join(str(words).split())))


def _escaped(words: str) -> str:
    return SIGNS.sub(r"\\\g<0>", words)


def heading_of(area: Area) -> str:
    return f"{area.id}. {area.name or area.kind.capitalize()}"


def _anchor(area: Area) -> str:
    """As GitHub and most editors name a heading."""
    return re.sub(r"[^\w -]", "", " ".join(heading_of(area).split()).lower()).replace(" ", "-")


def markdown(document: str, saved: Any, *, linked: bool = False, **more: Any) -> str:
    """`linked` says that the document has a heading for each area."""
    if document == "merchant" and isinstance(saved, Adventure):
        saved = saved.model_copy(update={"merchant": saved.merchant and saved.merchant.for_players()})
    elif document == "merchant":
        saved = saved.model_copy(update={"merchants": [each.for_players() for each in saved.merchants]})
    elif document == "module":
        saved = with_traps_cited(saved)
    areas: Mapping[str, Area] = saved.areas() if linked else {}

    def written(saved_prose: str) -> str:
        # The HTML says which marks are emphasis, and which are only text.
        pieces = re.split(
            rf"</?(strong|em)>|{AREA_REFERENCE.pattern}", prose.inline(" ".join(saved_prose.split()))
        )
        out = _escaped(html.unescape(pieces[0]))
        for tag, cited, words in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            link = f"[{cited}](#{_anchor(areas[cited])})" if cited in areas else cited
            out += (MARKS[tag] if tag else link) + _escaped(html.unescape(words))
        return OPENERS.sub(r"\1\\\2", out.replace("\xa0", " "))

    def price(cost: str, rate: int) -> str:
        return write_money(price_at(read_money(cost, saved.coins), rate), saved.coins)

    context = {"saved": saved, "md": written, "text": text, "naming": naming, "price": price, **more}
    context |= {"heading_of": heading_of, "size_in": size_in}
    context["rosters"] = lambda encounter: rosters(encounter, saved)
    if isinstance(saved, Adventure):
        floors = saved.floor_numbers()
        context |= {"totals": totals(saved), "beside": beside_rooms(saved)}
        context["packets"] = [(packet.name, packet.cards) for packet in saved.packets]
        context["prizes"] = [item for area in saved.areas().values() for item in area.items() if item.card]
        context["prizes"] += [
            item for card in saved.events for held in card.treasure for item in held.items if item.card
        ]
        context |= {"zone_rows": partial(zone_rows, saved), "zone_columns": ZONE_COLUMNS, "words": page_words}
        context["ways_out"] = lambda area: ways_out(saved, area, floors)
    elif isinstance(saved, Deck):
        tiles = [(tile, tile.area) for tile in saved.tiles]
        context["places"] = [*tiles, *((None, area) for area in saved.areas)]
    lines = (line.rstrip() for line in render(f"markdown/{document}.md", **context).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() + "\n"
