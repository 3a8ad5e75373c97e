"""One area: what it seems, what it is, and what happens there."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from generator.dice import Stream
from generator.game.procedure import Slot
from generator.game.rules import Fight
from generator.model.dungeon import Area, Guise, Scenery
from generator.procedures.peril.happenings import MONSTERS, as_note, as_parcel, roll_happening
from generator.procedures.peril.lair import total_of
from generator.procedures.peril.records import AreaType, GoalPicture, Really
from generator.story.stage import OPENING_WORDS
from generator.story.telling import Teller
from generator.story.themes import RoomKind
from generator.story.wording import capital
from generator.tables import Library

if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


MAX_TRIES = 20
THEME_SIGNS = 0.3  # how often an area shows the dungeon's Theme


@dataclass(eq=False)
class AreaSlot(Slot):
    really: Really | None = None  # how it proves; the Goal has no roll
    opening: str = ""  # says what kind of area it is
    uses: list[str] = field(default_factory=list)  # of the landmarks that would suit it
    going: str = "plain"
    happenings: list[str] = field(default_factory=list)  # its last notes
    pays: bool | None = None  # whether its Opportunity must be treasure, or must not
    ends: bool = False  # it is the Goal, whether or not it is the premise's own room


def choose_type(game: "Peril", slot: AreaSlot) -> AreaSlot:
    """Rolls what an ordinary area is, what it seems, and whether it has monsters."""
    area, stream, say, variety = slot.area, slot.stage.stream, slot.stage.teller.say, game.teller.variety
    rolled = game.library.roll("peril/really", stream / "really")
    slot.really = really = rolled.read(Really)
    kind = min(
        _types(game, stream / "type"), key=lambda each: (variety.uses(each.name), variety.uses(each.sign))
    )
    _seem(slot, _guise(game, stream, kind) if really.differs else kind)
    # A kind that comes again is named and told by its landmark alone.
    slot.opening = "" if variety.uses(kind.name) else variety.draw(kind.texts, stream)
    area.name, area.scenery, slot.uses = variety.use(kind.name), kind.scenery, kind.uses
    slot.going = kind.going
    area.tags = [say("seeming", roll=total_of(game.library, "peril/really", rolled), name=really.name)]
    slot.stage.promised = len(slot.opening.split())
    if really.occupied and game.solo:
        order = say("draw-ambush" if really.ambush else "draw-monsters")
        slot.happenings.append(say("occupied", name=capital(really.name), text=order))
    elif really.occupied:
        slot.fight = Fight(faction=game.roll_family(stream / "fight"))
    return slot


def add_going(game: "Peril", slot: AreaSlot) -> None:
    """With a plot, the going follows from the area's part in it, and not from the kind that was rolled."""
    say, role = slot.stage.teller.say, slot.role
    if role:
        slot.opening, slot.going, slot.stage.promised = "", _going_in(game, slot), OPENING_WORDS
    if slot.really:
        goings = game.library.entries("peril/goings", str)
        effects = {slot.really.name: slot.really.effect, slot.going: goings[slot.going]}
        if going := [say("effect", name=name, text=text) for name, text in effects.items() if text]:
            slot.happenings.append(say("going", text="; ".join(going)))


def _going_in(game: "Peril", slot: AreaSlot) -> str:
    assert game.plot and slot.role
    if slot.area.id in game.plot.story.hazard:
        return "treacherous"
    if {"keeper", "chief"} & {*slot.role.landmarks}:
        return "sheltered"
    return "rich" if any(room.relic for room in slot.role.rooms) else "plain"


def seem_of_the_place(game: "Peril", slot: AreaSlot) -> None:
    """An area seems what it is, by what is noticed at its door. One that deceives seems another room."""
    assert game.plot
    area, teller, workings, stream = (
        slot.area,
        slot.stage.teller,
        game.plot.workings,
        slot.stage.stream / "seems",
    )
    name, scenery, going = area.name, area.scenery, slot.going
    if slot.ends or (slot.really and slot.really.differs):
        others, glimpses = (
            [room for room in rooms if _picture(game.library, room.use) != scenery]
            for rooms in (workings.rooms, workings.glimpses)
        )
        other = teller.variety.draw(teller.variety.fresh(others, glimpses, others or workings.rooms), stream)
        name, scenery, sign, going = other.name, _picture(game.library, other.use), other.door, "plain"
    else:
        sign, area.at_the_door = area.at_the_door, ""
    ways = teller.variety.fresh(workings.passages, game.library.rows("story/sober-passages", str))
    sign = teller.tell(sign or teller.variety.draw(ways, stream))
    skill = next(
        (kind.skill for kind in _types(game, stream) if kind.scenery == scenery), game.lair.type.skill
    )
    area.seems = Guise(name=name, scenery=scenery, text=sign, step=_step(teller, going, skill))


def match_picture(library: Library, slot: AreaSlot, use: str) -> None:
    slot.area.scenery = _picture(library, use)


def _picture(library: Library, use: str) -> Scenery:
    """Returns that of a room of the story, by its use."""
    return next(
        (each.scenery for each in library.rows("peril/goal-pictures", GoalPicture) if use in each.uses),
        "hall",
    )


def mark_goal(game: "Peril", slot: AreaSlot) -> None:
    """From outside it seems an area like any other."""
    _seem(slot, _guise(game, slot.stage.stream))
    slot.area.tags = [game.teller.say("goal-tag")]
    slot.happenings = [game.teller.say("goal-card")] if game.solo else []


def _types(game: "Peril", stream: Stream) -> list[AreaType]:
    return stream.shuffled(game.library.choices(f"peril/{game.lair.type.name}-areas", AreaType))


def _guise(game: "Peril", stream: Stream, unlike: AreaType | None = None) -> AreaType:
    def staleness(kind: AreaType) -> tuple[bool, int]:
        return bool(unlike and kind.scenery == unlike.scenery), game.teller.variety.uses(kind.sign)

    return min(_types(game, stream / "guise"), key=staleness)


def _seem(slot: AreaSlot, kind: AreaType) -> None:
    teller = slot.stage.teller
    step = _step(teller, kind.going, kind.skill)
    slot.area.seems = Guise(
        name=kind.name, scenery=kind.scenery, text=teller.variety.use(kind.sign), step=step
    )


def _step(teller: Teller, going: str, skill: str) -> str:
    likely = [teller.say("likely", going=going)] if going != "plain" else []
    return " ".join([*likely, teller.say("investigate", check=f"{{{skill}}}")])


def add_mishap(game: "Peril", slot: AreaSlot) -> None:
    """An area has one fight at most. A Mishap that brings one is its note, to be rerolled with it.

    Where the story has the hazard itself, that is the Mishap; and no monsters come where its people are."""
    stage, stream, role = slot.stage, slot.stage.stream / "mishap", slot.role
    kind = game.library.roll("peril/mishap", stream / "kind").text
    kind = "hazard" if kind == MONSTERS and slot.area.encounters else kind
    if game.plot and role and game.teller.follows_plot("peril/mishap"):
        if slot.area.id in game.plot.story.hazard:
            slot.happenings.append(game.teller.say("own-mishap"))
            return
        has_people = {"keeper", "chief"} & {*role.landmarks} or any(beat.foremost for beat in role.beats)
        kind = "delay" if kind == MONSTERS and has_people else kind
    told = roll_happening(game, "mishap", stage.floor, stream, kind)
    if kind == MONSTERS:
        zone = game.plot and role and game.plot.zone_of(role.side)
        faction = (zone.faction or game.factions[-1]) if zone else game.roll_family(stream)
        fight = game.fight(Fight(faction=faction, wandering=True, floor=stage.floor), stream / "fight")
        if game.plot:  # they keep their errand
            fight.notes.insert(0, as_note(game, told))
        else:
            fight.doing, fight.notes = told.doing or fight.doing, [as_note(game, told)]
        fight.sign, fight.scene = "", "mishap"
        stage.seat(fight, game.rules.blocks)
    else:
        slot.happenings.append(as_note(game, told))


def add_opportunity(game: "Peril", slot: AreaSlot) -> None:
    for attempt in range(MAX_TRIES):
        told = roll_happening(
            game, "opportunity", slot.stage.floor, slot.stage.stream / "opportunity" / attempt
        )
        if slot.pays in (None, bool(told.loot)):
            break
    if told.loot:
        slot.stage.hold(as_parcel(game, told))
    else:
        slot.happenings.append(as_note(game, told))


def add_landmark(game: "Peril", slot: AreaSlot) -> None:
    """Adds a room of the story's theme, of a use that suits the area if there is one."""
    stage, variety, library, name = slot.stage, game.teller.variety, game.library, slot.area.name

    def fits(room: RoomKind) -> bool:
        return stage.can_say(room.text) and stage.standing.isdisjoint(each.kind for each in room.props)

    taken = {kind.name for kind in _types(game, stage.stream / "names")}
    rooms = stage.stream.shuffled(library.rows(f"story/{game.setting.key}-rooms", RoomKind))
    rooms = [room for room in rooms if room.name not in taken]
    if not slot.opening:
        rooms += library.rows("story/bare-rooms", RoomKind)
        stage.set_as(
            [[min(rooms, key=lambda each: (variety.uses(each), not fits(each), each.use not in slot.uses))]]
        )
        return
    lead = game.teller.draw("peril/landmarks", stage.stream)
    for room in (room for room in rooms if room.use in slot.uses and not variety.uses(room)):
        landmark = f"the {room.name.removeprefix('The ')}"
        opening = f"{slot.opening} {stage.teller.tell(lead, {'landmark': landmark})}"
        stage.promised = len(opening.split())
        if fits(room):
            stage.set_as([[room]])
            slot.area.name, stage.sights[0] = name, f"{opening} {stage.sights[0]}"
            return
    stage.open_with(slot.opening)


def write_up(game: "Peril", slot: AreaSlot) -> None:
    """Adds any sign of the Theme, and the notes of what happens.

    With no GM to pick them out, those come first."""
    stage, variety, notes = slot.stage, game.teller.variety, slot.area.notes
    signs = [sign for sign in game.lair.theme.signs if not variety.uses(sign) and stage.can_say(sign)]
    if signs and stage.stream.chance(THEME_SIGNS):
        stage.sights.append(variety.draw(signs, stage.stream))
    earlier = len(notes)
    for note in slot.happenings:
        stage.note(note)
    if game.solo:
        notes[:] = notes[earlier:] + notes[:earlier]


def tell_apart(library: Library, areas: Sequence[Area]) -> None:
    """Gives each of two Barracks its own name, since the players' map has no numbers."""
    ordinals, met = library.rows("peril/namesakes", str), Counter[str]()
    for guise in filter(None, (area.seems for area in areas)):
        before = met[guise.name]
        met[guise.name] += 1
        if 0 < before <= len(ordinals):
            guise.name = f"{ordinals[before - 1]} {guise.name.removeprefix('The ')}"
