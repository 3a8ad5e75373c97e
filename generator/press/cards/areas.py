"""Areas with no floor plan as cards, and any area's exits as a solo card lists them."""

from collections.abc import Sequence
from dataclasses import replace

from generator.drawing.sites import site_model
from generator.drawing.sketch import Sketch
from generator.floorplan.routes import Exit, exits_of
from generator.model.adventure import Adventure
from generator.model.dungeon import Area, Dungeon, Link
from generator.press.cards.blocks import Block, Picture, Prose
from generator.press.cards.card import Back, Card, Seeming, back, card_words, kind
from generator.press.cards.encounters import treasure_lines
from generator.press.cards.fitting import Frame, fit
from generator.press.cards.places import first_seen
from generator.press.naming import capitalised, zone_tag

LEAST_TYPE_WITH_A_PICTURE = 7.75  # points


def seen_area_card(dungeon: Dungeon, area: Area, frame: Frame) -> Card:
    """Returns a card with no secrets, for a GM to lay on the table."""
    plain = [way_out for way_out in exits_of(dungeon, area.id) if not way_out.way.secret]
    ways = "; ".join(f"{out.way.name or out.way.kind} {out.direction}".strip() for out in plain)
    lines = [Prose(card_words("ways", ways=ways))] if ways else []
    card = _card(area, area.id, [*first_seen(area, optional=True), *lines], frame)
    return replace(card, code=card_words("dungeon-code", area=area.id))


def whole_area_card(area: Area, frame: Frame, dungeon: Adventure | None = None) -> Card:
    """Returns a card for play with no GM. With no `dungeon` it has no number or routes."""
    lines: list[Block] = [*first_seen(area), *map(Prose, area.notes), *treasure_lines(area.treasure)]
    lines += [Prose(card_words("turn", card=met.code), "step") for met in area.encounters]
    lines += [_route(dungeon, area, way_out) for way_out in _known(dungeon, area)] if dungeon else []
    zone = zone_tag(area, dungeon.story) if dungeon else []
    card = _card(area, area.id if dungeon else "", lines, frame, zone + area.tags)
    return replace(card, overflow_back=None if dungeon else back("reference"))


def _known(dungeon: Dungeon, area: Area) -> list[Exit]:
    """Returns the exits but for a secret entrance, which is told of by whatever card finds it."""
    return [way_out for way_out in exits_of(dungeon, area.id) if way_out.to or not way_out.way.secret]


def _card(area: Area, number: str, lines: Sequence[Block], frame: Frame, tags: Sequence[str] = ()) -> Card:
    """Returns an area's card, with a picture if the words leave room."""
    bare = Card(
        area.name or kind("area").word,
        kind("area"),
        _back(area, number),
        tuple(lines),
        code=number,
        subtitle=capitalised(" · ".join(tags)),
    )

    def draw(box: tuple[float, float], style: str) -> Sketch:
        return site_model(area.scenery, area.id + area.name, box=box, style=style)

    pictured = replace(bare, blocks=(Picture(draw), *bare.blocks))
    first, *more = fit(pictured, frame)
    return bare if more or first.type_size < LEAST_TYPE_WITH_A_PICTURE else pictured


def _back(area: Area, number: str) -> Back:
    if area.seems is None:
        return replace(back("area"), number=number)
    seems = area.seems
    return replace(
        back("area"), number=number, seeming=Seeming(seems.name, seems.text, seems.step, seems.scenery)
    )


def _route(dungeon: Dungeon, area: Area, way_out: Exit) -> Prose:
    way, side = way_out.way, side_of(dungeon, area.id, way_out)
    name = way.name or way.kind
    if not isinstance(way, Link):
        return Prose(card_words("route-out", way=name))
    if way.one_way and way.target == area.id:
        return Prose(card_words("route-barred", direction=side, way=name))
    facts = [way.note.rstrip("."), card_words("route-key") if way.key else ""]
    facts += [card_words("route-one-way")] if way.one_way else []
    note = f" ({'; '.join(filter(None, facts))})" if any(facts) else ""
    name = card_words("locked-way", way=name) if way.locked else name
    name = card_words("secret-way", kind=name) if way.secret else name
    return Prose(card_words("exit", direction=side, way=name, note=note, card=way_out.to))


def exit_lines(dungeon: Dungeon, area_id: str, *, secret: bool) -> list[Prose]:
    """Lists the secret exits or the plain ones. Several on one side are numbered, as on the map."""
    sides: dict[str, list[Exit]] = {}
    for way_out in exits_of(dungeon, area_id):
        if way_out.way.secret == secret:
            sides.setdefault(side_of(dungeon, area_id, way_out), []).append(way_out)
    return [
        _line(
            card_words("along", direction=side, place=place) if len(ways) > 1 else side,
            way_out,
            area_id,
            secret,
        )
        for side, ways in sides.items()
        for place, way_out in enumerate(sorted(ways, key=_along_the_wall), 1)
    ]


def side_of(dungeon: Dungeon, area_id: str, way_out: Exit) -> str:
    floors = dungeon.floor_numbers()
    if descent := floors[way_out.to or area_id] - floors[area_id]:
        return card_words("down" if descent > 0 else "up")
    return capitalised(way_out.direction) or card_words("onwards")


def _along_the_wall(way_out: Exit) -> float:
    x, y = way_out.way.span[0] if way_out.way.span else (0, 0)
    return x if way_out.direction in ("north", "south") else y


def _line(side: str, way_out: Exit, area_id: str, secret: bool) -> Prose:
    way = way_out.way
    name = way.name or (card_words("secret-way", kind=way.kind) if secret else way.kind)
    if isinstance(way, Link) and way.locked:
        name = card_words("locked-way", way=name)
    if isinstance(way, Link) and way.one_way and way.target == area_id:
        return Prose(card_words("exit-barred", direction=side, way=name))
    note = f" ({way.note.rstrip('.')})" if way.note else ""
    phrase = "exit" if way_out.to else "exit-outside"
    return Prose(card_words(phrase, direction=side, way=name, note=note, card=way_out.to))
