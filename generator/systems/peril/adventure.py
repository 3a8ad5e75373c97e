"""One adventure, from the nominated Peril to the credits."""

from collections import defaultdict
from collections.abc import Mapping

from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.routes import Routes
from generator.model.adventure import Adventure, Handout
from generator.model.dungeon import Dungeon
from generator.model.pieces import Parcel, Section
from generator.story.themes import Scene
from generator.story.threads import dangers_in, scatter_toys, weave_threads
from generator.story.wording import reference
from generator.systems.codes import Codes
from generator.systems.credits import credits_from
from generator.systems.peril import solo
from generator.systems.peril.aids import play_aids, reference_cards
from generator.systems.peril.areas import AreaStage, tell_apart
from generator.systems.peril.characters import roll_party
from generator.systems.peril.delve import Delve, open_delve
from generator.systems.peril.entrances import entrance_notes, roll_ways_in
from generator.systems.peril.floors import hide_keys, roll_dungeon
from generator.systems.peril.market import roll_outfitter
from generator.systems.peril.monsters import goal_fight, monster_deck
from generator.systems.peril.overview import arrival_note, dungeon_is, write_finale, write_overview
from generator.systems.peril.pacing import areas_by_floor, hours_of
from generator.systems.peril.party_record import party_record
from generator.systems.peril.quests import cast, choose_quest, choose_title, quests
from generator.systems.peril.records import Lock
from generator.systems.peril.terms import coins
from generator.systems.peril.treasure import roll_items
from generator.systems.request import Request
from generator.tables import Library

WANDERERS, FEW_WANDERERS, SMALL_FLOOR = 6, 4, 9


def roll_adventure(library: Library, request: Request) -> Adventure:
    _refuse_other_options(request)
    stream, delve = Stream(request.seed), open_delve(library, request)
    key = choose_quest(delve, stream / "quest")
    quest = quests(delve)[key]
    dungeon = roll_dungeon(delve, areas_by_floor(library, request), stream / "crawl")
    sizes, goal = [len(floor.areas) for floor in dungeon.floors], dungeon.floors[-1].areas[-1]

    fight = goal_fight(delve, len(sizes), stream / "goal")
    cast(delve, quest, fight, dungeon, stream / "cast")
    fight.treasure = [
        Parcel(where=delve.phrase("hoard"), items=roll_items(delve, "hoard", len(sizes), stream / "hoard"))
    ]
    goal.encounters = [fight]
    found = _dress(delve, dungeon, stream)
    for floor in dungeon.floors:
        tell_apart(delve, floor.areas)

    ways = roll_ways_in(delve, dungeon, stream / "entrances")
    if not delve.solo:
        _note_floors(delve, dungeon, stream / "wanderers")
        known, *others = entrance_notes(delve, dungeon, ways, stream / "ways in")
        if request.one_page:  # it has no overview, and room for only one way in
            dungeon.floors[0].notes += [dungeon_is(delve), known]
            del dungeon.entrances[1:]
        else:
            dungeon.floors[0].notes += [arrival_note(delve), known, *others]
    overview, letter = write_overview(delve, quest, fight, dungeon, stream / "overview")
    characters = roll_party(library, delve.party.levels, stream / "characters")
    adventure = Adventure(
        **dict(dungeon),
        system=request.system,
        seed=request.seed,
        title=choose_title(delve, quest, stream / "title"),
        rules=delve.phrase("rules"),
        party=delve.party.in_words(library),
        party_size=len(delve.party.levels),
        level=delve.party.level,
        play=request.play,
        coins=coins(library),
        overview=overview,
        finale=write_finale(delve, quest, dungeon, stream / "finale"),
        reward=delve.names["pay"],
        piles=solo.monster_piles(delve, sizes, stream / "piles") if delve.solo else [],
        handouts=[letter, *found],
        merchant=roll_outfitter(library, delve.names["outfitter"], stream / "outfitter"),
        characters=characters,
        party_record=party_record(library, characters),
        aids=play_aids(delve, quest),
        card_rules=[library.entries("peril/card-rules", Section)["gm"], *reference_cards(delve)],
        credits=credits_from(library, request.command(), "peril"),
        origin={"quest": key, **{name: delve.names[name] for name in ("villain", "captive")}},
    )
    adventure.hours = hours_of(library, adventure)
    _give_codes(adventure)
    if delve.solo:
        solo.pack(delve, adventure, ways, stream / "pack")
    cited = adventure.cited()
    adventure.creatures = {name: block for name, block in sorted(delve.blocks.items()) if name in cited}
    return adventure


def _dress(delve: Delve, dungeon: Dungeon, stream: Stream) -> list[Handout]:
    """Returns the papers that are found."""
    stages = {
        area.id: AreaStage(delve, area, number, stream / "floor" / number / "area" / area.id)
        for number, floor in enumerate(dungeon.floors, 1)
        for area in floor.areas
    }
    *ordinary, goal = stages.values()
    for stage in ordinary:
        stage.choose_type()
    goal.set_as_goal()
    _show_keys(delve, dungeon, stages, stream / "keys")
    dangers = dangers_in(ordinary, delve.blocks)
    found = weave_threads(ordinary, Routes(dungeon), dangers, stream / "threads")
    scatter_toys(ordinary, stream / "toys")
    for stage in ordinary:
        stage.add_landmark()
    for stage in stages.values():
        stage.finish()
    return found


def _show_keys(delve: Delve, dungeon: Dungeon, stages: Mapping[str, AreaStage], stream: Stream) -> None:
    sights = {lock.name: lock.key for lock in delve.library.rows("peril/locked-routes", Lock)}
    for link in hide_keys(dungeon, stream):
        note = delve.phrase(
            "key-note", way=link.name, first=reference(link.source), second=reference(link.target)
        )
        stages[link.key or ""].show(Scene(text=sights[link.name], notes=[note]), always=True)


def _note_floors(delve: Delve, dungeon: Dungeon, stream: Stream) -> None:
    for number, floor in enumerate(dungeon.floors, 1):
        count = FEW_WANDERERS if len(floor.areas) < SMALL_FLOOR else WANDERERS
        floor.wanderers = monster_deck(delve, number, count, stream / number)
        floor.notes = [delve.say("floor-peril", figure=delve.lair.peril(number))]
        floor.notes += [delve.setting.theme.fabric] * (number == 1)
        if floor is not dungeon.floors[-1]:
            floor.notes.append(delve.say("floor-goal", where=reference(floor.areas[-1].id)))


def _give_codes(adventure: Adventure) -> None:
    codes = Codes()
    codes.give(adventure, defaultdict(lambda: "E"), lambda pile: "M")
    wandering = [parcel for floor in adventure.floors for met in floor.wanderers for parcel in met.treasure]
    lying = [item for area in adventure.areas().values() for item in area.items()]
    for item in (*lying, *(item for parcel in wandering for item in parcel.items)):
        item.card = item.card and codes.next(item.card)


def _refuse_other_options(request: Request) -> None:
    for flag, given in (("layout", request.layout), ("from", request.floor_plan), ("basic", request.basic)):
        if given:
            raise OptionError(
                f"--{flag} is for floor plans, and Peril has only areas and routes.", "Leave it out."
            )
    if request.favoured_enemy:
        raise OptionError("Peril has no favoured enemies.", "Use --set monster-type=undead, or the like.")
    if request.play == "mixed":
        raise OptionError("Peril is played with a GM or with none.", "Use --play gm or --play solo.")
