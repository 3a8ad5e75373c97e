"""One Adventure Module with its cards, from the party's level to the credits."""

from collections.abc import Sequence
from itertools import pairwise

from generator.dice import Stream
from generator.floorplan.brief import Plan
from generator.floorplan.geometry import floor_squares
from generator.floorplan.given import size_of
from generator.floorplan.routes import Routes
from generator.model.adventure import Adventure, Handout
from generator.model.cards import TextCard
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter, Pile
from generator.model.tabletop import Tabletop
from generator.story.stage import Stage
from generator.story.staging import stage_areas
from generator.story.wording import reference
from generator.systems.credits import credits_from
from generator.systems.known_world.aids import play_aids, sections
from generator.systems.known_world.delve import Delve, open_delve
from generator.systems.known_world.events import Event, cursed_hoard, roll_events
from generator.systems.known_world.fights import random_encounters
from generator.systems.known_world.floors import Slot, lay_out, stacks_of
from generator.systems.known_world.market import trading_post
from generator.systems.known_world.overview import Effect, brief, details, secrets, write_finale
from generator.systems.known_world.pacing import hours_of, rooms_for
from generator.systems.known_world.quests import Errand, accept, choose_quest, quests, titles
from generator.systems.known_world.roster import kit_characters
from generator.systems.known_world.rulebook import FOLDER
from generator.systems.known_world.stocking import finish, stock, stock_goal, tie_together
from generator.systems.known_world.traps import random_traps
from generator.systems.request import Request
from generator.tables import Library

FEWEST_EVENTS, USUAL_EVENTS, MOST_EVENTS = 10, 20, 40
NAMED_TITLES = 0.6


def roll_adventure(library: Library, request: Request) -> Adventure:
    stream = Stream(request.seed)
    delve = open_delve(library, request, stream)
    key = choose_quest(library, request.quest, stream / "goal")
    errand = accept(delve, quests(library)[key], stream / "quest")
    dungeon, slots = lay_out(delve, rooms_for(delve), stream)
    found = _stock(delve, dungeon, slots, errand, stream)
    events = _events(delve, sum(slot.part in ("event", "hallway") for slot in slots), stream / "events")
    tables = [random_encounters(delve, stream / "random"), random_traps(delve, stream / "traps")]
    _spread_disease(delve, errand, stream / "carrier")

    party, say, stacks = delve.party, delve.say, stacks_of(delve, slots)
    adventure = Adventure(
        **dict(dungeon) | {"unit": "squares"},
        system=request.system,
        seed=request.seed,
        title=_title(delve, errand, stream / "title"),
        rules=say("rules"),
        party=party.in_words(say),
        party_size=len(party.levels),
        level=party.level,
        play="solo",
        coins=dict(delve.rules.coins),
        reward=delve.reward,
        piles=[
            Pile(name=say("event-pile"), encounters=[each for each in events if isinstance(each, Encounter)])
        ],
        events=[each for each in events if isinstance(each, TextCard)],
        card_rules=sections(delve, "card-rules"),
        creatures=delve.creatures,
        merchant=trading_post(delve.rules, say, party.lowest, stream / "merchant"),
        characters=kit_characters(delve.rules, party, stream / "characters"),
        aids=play_aids(delve, stacks),
        credits=credits_from(library, request.command(), FOLDER),
        origin={
            "theme": delve.setting.key,
            "quest": key,
            "budgets": " ".join(map(str, delve.budgets)),
        },
    )
    effect = library.roll(f"{FOLDER}/special-effect", stream / "effect").read(Effect)
    adventure.handouts = [brief(delve, adventure, errand, effect, stream / "briefing"), *found]
    adventure.tabletop = Tabletop(
        stacks=stacks,
        tables=tables,
        details=details(delve, adventure, effect),
        secrets=secrets(delve, adventure, errand),
    )
    adventure.finale = write_finale(delve, adventure, errand, stream / "finale")
    adventure.hours = hours_of(delve, adventure)
    return adventure


def _title(delve: Delve, errand: Errand, stream: Stream) -> str:
    """A title with a name in it is likelier to be this adventure's alone."""
    choices = titles(delve, errand.quest)
    named = [title for title in choices if title not in delve.setting.premise.titles]
    return stream.pick(named if named and stream.chance(NAMED_TITLES) else choices)


def _stock(
    delve: Delve, dungeon: Dungeon, slots: Sequence[Slot], errand: Errand, stream: Stream
) -> list[Handout]:
    say, routes = delve.say, Routes(dungeon)
    plan = Plan(dungeon, {room.id: size_of(len(floor_squares(room))) for room in dungeon.rooms()})
    stages = stage_areas(delve.teller, plan, routes, stream, Stage)
    stock_goal(delve, stages[slots[-1].area.id], errand)
    for slot, following in pairwise(slots):
        stock(delve, stages[slot.area.id], slot.part)
        if slot.part == "start":
            slot.area.name = say("way-in" if slot.floor == 1 else "landing")
            slot.area.notes.append(say("safe"))
        elif slot.part == "stairs":
            slot.area.name = say("stairhead")
            slot.area.notes.append(
                say("stairs-down", card=reference(following.area.id), floor=following.floor)
            )
    order = {slot.area.id: 2 * slot.floor + (slot.stack == "far") for slot in slots}
    ordinary = [stages[room.id] for room in dungeon.rooms() if room.id != dungeon.goal]
    found = tie_together(delve, ordinary, routes, order, stream)
    for stage in stages.values():
        finish(delve, stage)
    return found


def _events(delve: Delve, draws: int, stream: Stream) -> list[Event]:
    """More than can be drawn, so that the last is never a certainty. One treasure is the cursed one."""
    count = (
        FEWEST_EVENTS
        if draws < FEWEST_EVENTS - 2
        else USUAL_EVENTS
        if draws < USUAL_EVENTS - 2
        else MOST_EVENTS
    )
    events = roll_events(delve, count, stream)
    treasures = [place for place, each in enumerate(events) if each.kind in ("find", "treasure")]
    for place in treasures[:1] or [count - 1]:
        events[place] = cursed_hoard(delve, stream / "cursed")
    for event in events:
        event.code = delve.codes.next("E")
    return events


def _spread_disease(delve: Delve, errand: Errand, stream: Stream) -> None:
    """Something wild carries it, if any is met."""
    wild = [foe.key for foe in delve.cast.others[-1].foes if foe.key in delve.creatures]
    others = [key for key in delve.creatures if key != errand.boss.key]
    delve.creatures[stream.pick(wild or others)].lines.insert(-1, delve.say("carrier"))
