"""Areas with no floor plan, as cards whose backs show what they seem and whose fronts show what they are."""

from collections.abc import Sequence
from dataclasses import replace

from generator.drawing.sites import site_model
from generator.drawing.sketch import Sketch
from generator.floorplan.exits import Exit, exits_of
from generator.model.dungeon import Area, Dungeon, Link
from generator.press.cards.blocks import Block, Picture, Prose
from generator.press.cards.card import Back, Card, Seeming
from generator.press.cards.encounters import treasure_lines
from generator.press.cards.fitting import Frame, fit
from generator.press.cards.ways_out import side_of
from generator.press.cards.wording import back, kind, say
from generator.press.naming import capitalised

LEAST_TYPE_WITH_A_PICTURE = 7.75  # points


def seen_area_card(dungeon: Dungeon, area: Area, frame: Frame) -> Card:
    """For a GM to lay on the table. It has no secrets."""
    plain = [way_out for way_out in exits_of(dungeon, area.id) if not way_out.way.secret]
    ways = "; ".join(f"{out.way.name or out.way.kind} {out.direction}".strip() for out in plain)
    lines = [Prose(say("ways", ways=ways))] if ways else []
    card = _card(area, area.id, lines, frame)
    return replace(card, code=say("dungeon-code", area=area.id))


def whole_area_card(area: Area, frame: Frame, dungeon: Dungeon | None = None) -> Card:
    """All that a game with no GM needs. With no `dungeon` it has no number or routes, and is shuffled."""
    lines: list[Block] = [*map(Prose, area.notes), *treasure_lines(area.treasure)]
    lines += [Prose(say("turn", card=met.code), "step") for met in area.encounters]
    lines += [_route(dungeon, area, way_out) for way_out in _known(dungeon, area)] if dungeon else []
    card = _card(area, area.id if dungeon else "", lines, frame, area.tags)
    return replace(card, overflow_back=None if dungeon else back("reference"))


def _known(dungeon: Dungeon, area: Area) -> list[Exit]:
    """A secret entrance is told of by whatever card finds it."""
    return [way_out for way_out in exits_of(dungeon, area.id) if way_out.to or not way_out.way.secret]


def _card(area: Area, number: str, lines: Sequence[Block], frame: Frame, tags: Sequence[str] = ()) -> Card:
    """Its picture gives way to its words."""
    aloud = [Prose(area.description, "aloud")] if area.description else []
    bare = Card(
        area.name or kind("area").word,
        kind("area"),
        _back(area, number),
        (*aloud, *lines),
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
        return Prose(say("route-out", way=name))
    if way.one_way and way.target == area.id:
        return Prose(say("route-barred", direction=side, way=name))
    facts = [way.note.rstrip("."), say("route-key") if way.key else ""]
    facts += [say("route-one-way")] if way.one_way else []
    note = f" ({'; '.join(filter(None, facts))})" if any(facts) else ""
    name = say("locked-way", way=name) if way.locked else name
    name = say("secret-way", kind=name) if way.secret else name
    return Prose(say("exit", direction=side, way=name, note=note, card=way_out.to))
