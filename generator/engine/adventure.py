"""The pipeline: one adventure of any game, from its quest to its credits."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from generator.engine.arc_text import ArcWriter
from generator.engine.areas import fill_area, finish_area
from generator.engine.casting import cast_plot
from generator.engine.credits import heading
from generator.engine.games import find_game, open_procedure
from generator.engine.overview import write_overview
from generator.engine.plot_text import endings, told_story
from generator.errors import OptionError
from generator.floorplan.brief import Plan
from generator.floorplan.routes import Routes
from generator.game.given import keep_words, show_fixtures
from generator.game.procedure import AnyProcedure, Slot, ways_in
from generator.game.quests import Arc, Mission
from generator.game.request import Request
from generator.model.adventure import Adventure, Handout
from generator.model.campaign import Campaign
from generator.model.cards import TextCard
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter
from generator.model.merchant import Merchant
from generator.model.people import UNCITED, Person
from generator.model.story import Story
from generator.story.stage import BareStage
from generator.story.telling import Teller
from generator.story.threads import scatter_toys, weave_threads
from generator.story.wording import Blanks, listed, pick_title, polish, polished, reference
from generator.tables import Library

WANDERER = "W"  # the letter of a wanderer's card
MIN_AREAS = 3  # for a plot: with fewer, its villain, chief and keeper would share rooms


def roll_adventure(
    library: Library, request: Request, fixed: Story | None = None, arc: Arc | None = None
) -> Adventure:
    for tells_plots in (True, False):  # a quest is worded for a plot before the dungeon's size is known
        procedure = open_procedure(library, request, fixed, arc)
        if procedure.setting.premise.tone != "wry" and not request.as_rolled:
            procedure = open_procedure(library.sober(), request, fixed, arc)
        procedure.tells_plots = tells_plots and not procedure.has_set_rooms
        rules, stream, given = procedure.rules, procedure.stream, request.floor_plan
        missions = [
            procedure.accept(key, stream / ("side errand" if place else "errand"), is_side=bool(place))
            for place, key in enumerate(procedure.quests)
        ]
        plan = procedure.lay_out(missions)
        if len(plan.dungeon.areas()) >= MIN_AREAS:
            break
    routes = Routes(plan.dungeon)
    merchant = rules.merchant(procedure.teller, stream / "merchant")
    own_blanks = procedure.place_quests(missions, plan, routes)
    procedure.teller = procedure.teller.knowing(
        {**_blanks(procedure.teller, missions, merchant), **own_blanks}
    )

    stages = _stages(procedure, plan, routes)
    if given:
        show_fixtures(procedure.teller, stages)
    slots = procedure.contents(stages, missions, plan)
    cast_plot(procedure, slots, routes, missions[0])
    for slot in slots:
        fill_area(procedure, slot)
    writer = ArcWriter(procedure, missions[0], slots, routes) if arc else None
    found = writer.leave_clues() if writer else []
    procedure.connect(slots, routes)
    found += _tie_rooms(procedure, slots, routes)
    for slot in slots:
        finish_area(procedure, slot)

    adventure = _assemble(procedure, plan.dungeon, missions)
    adventure.merchant = merchant
    if procedure.plot:
        adventure.story = adventure.story.model_copy(update=told_story(procedure))
        found += procedure.plot.handouts
    procedure.populate(adventure, missions)
    adventure.overview, letter = write_overview(procedure, missions, Routes(adventure))
    adventure.handouts = [letter, *found]
    adventure.finale = procedure.finale(missions[0], adventure)
    adventure.finale += endings(procedure, adventure) if procedure.plot else []
    if writer:
        writer.tell(adventure)
    adventure.hours = procedure.hours(adventure)
    adventure.creatures = {key: rules.blocks[key] for key in sorted(adventure.cited())}
    rules.equip(adventure, (arc.home if arc else stream) / "characters")
    _give_codes(procedure, adventure)
    procedure.bind(adventure, missions[0])
    adventure = polished(adventure)
    if given:
        keep_words(procedure.teller, given, adventure)
    keep_people(adventure, procedure.teller.people)
    return adventure


def roll_campaign(library: Library, request: Request, parts: int) -> tuple[Campaign, list[Adventure]]:
    """Returns the overview, and an adventure for each part."""
    game = find_game(request.system)
    if not game.has_campaigns:
        raise OptionError(f"{game.title} has no campaigns.", "Leave out --campaign, or give more --floors.")
    library = library.sober(not request.as_rolled)  # parts of any tone share a patron, a band and a party
    procedure = open_procedure(library, request)
    series = procedure.campaign(parts, partial(roll_adventure, library))
    shared = heading(procedure.rules, procedure.credited(), campaign=parts)
    for adventure in series.adventures:
        adventure.credits.command = shared["credits"].command
    campaign = Campaign(**shared, title=series.title, story=series.story, parts=series.parts)
    return polished(campaign), series.adventures


def _blanks(teller: Teller, missions: Sequence[Mission[Any]], merchant: Merchant) -> Blanks:
    """Returns the blanks of the quest's people and places. What may be edited is given as a mention."""
    main = missions[0]
    where = teller.say(
        "in-rooms" if main.rooms[1:] else "in-room", room=listed([*map(reference, main.rooms)])
    )
    return {
        **main.blanks,
        **{mission.role: mission.leader for mission in missions},
        "villain-kind": "[kind of villain]",
        "a-villain": "[kind of villain]",
        "goal": where,
        "merchant": teller.keep_name(merchant.name, "merchant"),
    }


def _stages(procedure: AnyProcedure, plan: Plan, routes: Routes) -> dict[str, BareStage]:
    arrivals = routes.walk()
    return {
        area.id: procedure.stage(
            area,
            ways_in(routes, area, arrivals[area.id]),
            plan.sizes.get(area.id),
            number,
            procedure.stream / "floor" / number / "area" / area.id,
        )
        for number, floor in enumerate(plan.dungeon.floors, 1)
        for area in floor.areas
    }


def _tie_rooms(procedure: AnyProcedure, slots: Sequence[Slot], routes: Routes) -> list[Handout]:
    """Runs threads between the ordinary rooms, and gives the barest a toy.

    Returns the papers that are found."""
    rooms = [slot.stage for slot in slots if slot.area.kind == "room" and not slot.mission]
    if procedure.plot:
        rooms = [slot.stage for slot in slots if slot.stage in rooms and slot.role and not slot.role.is_told]
        if procedure.plot.story.tone != "wry" or not rooms:
            return []
    found = weave_threads(rooms, routes, procedure.stream / "threads", procedure.stacks(slots))
    places = rooms or [slot.stage for slot in slots]
    scatter_toys(places, math.ceil(len(places) / procedure.ROOMS_A_TOY), procedure.stream / "toys")
    return found


def _assemble(procedure: AnyProcedure, dungeon: Dungeon, missions: Sequence[Mission[Any]]) -> Adventure:
    rules, request, setting = procedure.rules, procedure.request, procedure.setting
    main, *sides = missions
    plays = find_game(request.system).plays
    return Adventure(
        **dict(dungeon) | {"unit": rules.UNIT},
        **heading(rules, procedure.credited(has_map=True)),
        title=pick_title(procedure.titles(main.quest), procedure.teller.blanks, procedure.stream / "title"),
        party=rules.party_in_words(),
        party_size=len(rules.party.levels),
        level=rules.party.average,
        play=request.play if request.play in plays else plays[0],
        one_page=request.one_page,
        coins=dict(rules.coins),
        reward=main.reward,
        side_reward="".join(side.reward for side in sides),
        budgets=rules.budgets,
        story=Story(
            theme=setting.key,
            premise=setting.premise.id,
            place=setting.place,
            town=setting.town,
            quest=main.key,
            side_quest="".join(side.key for side in sides),
            factions=procedure.factions,
        ),
    )


def _give_codes(procedure: AnyProcedure, adventure: Adventure) -> None:
    """Numbers the cards. Those of piles, events and treasure come with the letter of their code."""
    used: Counter[str] = Counter()

    def numbered(letter: str) -> str:
        used[letter] += 1
        return letter and f"{letter}{used[letter]}"

    for floor in adventure.floors:
        for encounter in (encounter for area in floor.areas for encounter in area.encounters):
            encounter.code = numbered(procedure.LETTERS.get(encounter.kind, ""))
        for encounter in floor.wanderers:
            encounter.code = numbered(WANDERER)
    drawn: list[Encounter | TextCard] = [
        *(each for pile in adventure.piles for each in pile.encounters),
        *adventure.events,
    ]
    for card in drawn:
        card.code = numbered(card.code)
    for item in adventure.items():
        item.card = numbered(item.card)


def keep_people(adventure: Adventure, named: Mapping[str, str]) -> None:
    """Makes its `people` those, of its own and of `named`, whose names it has."""
    text = adventure.model_dump_json(exclude=set(UNCITED)).casefold()
    people = {key: Person(name=polish(name)) for key, name in named.items()} | adventure.people
    adventure.people = {key: each for key, each in people.items() if each.in_prose.casefold() in text}
