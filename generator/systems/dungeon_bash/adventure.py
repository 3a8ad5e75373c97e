"""One adventure, from the party's level to the credits."""

import math
from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.floorplan.brief import Brief, Plan
from generator.floorplan.geometry import FEET, walking_distance
from generator.floorplan.routes import Routes
from generator.floorplan.tiles.corridors import SECTION
from generator.floorplan.tiles.planner import plan_dungeon
from generator.model.adventure import Adventure
from generator.model.encounter import Pile
from generator.story.stage import Stage
from generator.story.staging import stage_areas
from generator.story.wording import listed, reference
from generator.systems import mapping
from generator.systems.d20.bestiary import HUGE, squares
from generator.systems.d20.binding import bind, give_codes
from generator.systems.d20.decks.kit import add_cards
from generator.systems.d20.delve import Arc
from generator.systems.d20.errands import Errand, accept
from generator.systems.d20.facts import Informant
from generator.systems.d20.fights import fits_in, wanderer_counts
from generator.systems.d20.overview import choose_title, write_finale, write_overview
from generator.systems.d20.party import read_party
from generator.systems.dungeon_bash import quest_rooms
from generator.systems.dungeon_bash.aids import play_aids
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.doors import hang_doors
from generator.systems.dungeon_bash.dressing import dress
from generator.systems.dungeon_bash.encounter_tables import has_huge_creatures
from generator.systems.dungeon_bash.exploration import Exploration
from generator.systems.dungeon_bash.features import roll_feature
from generator.systems.dungeon_bash.floors import hours_of, note_floors
from generator.systems.dungeon_bash.given import fits_goal, hang_given_doors
from generator.systems.dungeon_bash.opening import commission_for, fight_share, open_delve
from generator.systems.dungeon_bash.piles import lift_errand, room_pile
from generator.systems.dungeon_bash.quest_foes import QUEST_ROOM, muster_foes
from generator.systems.dungeon_bash.stocking import Stocker, deal_entries, roll_wanderers
from generator.systems.given import keep_words, show_fixtures
from generator.systems.request import Request
from generator.tables import Library

WANDERER_CARDS = 8
ROUNDS_A_SECTION = 4  # of fuse
PARTY_SQUARES = 16  # left free in the quest room


def roll_adventure(library: Library, request: Request, arc: Arc | None = None) -> Adventure:
    stream = Stream(request.seed)
    party = read_party(library, request)
    commission, rooms = commission_for(library, request, party, stream / "quest")
    delve = open_delve(library, request, party, commission.quest, stream, arc)
    errands = [
        accept(delve, commission.quest, stream / "errand", commission.terms.reward if commission.terms else 0)
    ]
    errands += [accept(delve, commission.side, stream / "side errand")] if commission.side else []
    given = request.floor_plan
    if commission.quest.ending == "goal":
        muster_foes(delve, errands[0], stream / "villain", fits_goal(given, party) if given else QUEST_ROOM)

    plan = _plan(delve, errands, rooms, stream)
    routes = Routes(plan.dungeon)
    stages = stage_areas(delve.teller, plan, routes, stream, Stage)
    if given:
        show_fixtures(delve, stages)
    _locate(delve, plan, errands, stages, stream / "side quest")
    stocker, piles = _stock(delve, plan, errands, stages, stream)

    features = {area_id: roll_feature(delve, stage) for area_id, stage in stages.items()}
    essential = [
        *(room for errand in errands for room in errand.rooms),
        *(way.area for way in plan.dungeon.entrances),
    ]
    if given:
        hang_given_doors(delve, given, stream / "doors")
    else:
        hang_doors(delve, routes, features, essential, stream / "doors")
    _measure(delve, plan, routes)
    found = dress(delve, stages, features, errands, routes, stream)

    informant = Informant(delve, routes, stream / "facts")
    overview, letter = write_overview(
        delve, commission, errands, stocker.meetings, informant, stream / "overview"
    )
    informant.brief(stocker.meetings)
    adventure = bind(
        delve, plan.dungeon, choose_title(delve, errands[0], stream / "title"), errands, stream, piles
    )
    note_floors(delve, plan.dungeon)
    adventure.hours = hours_of(delve, plan.dungeon)
    adventure.aids = play_aids(library, delve.level, len(party.levels), request.play)
    adventure.overview, adventure.finale = overview, write_finale(delve, errands[0])
    adventure.handouts = [letter, *found]
    give_codes(adventure)
    add_cards(delve, adventure, stream / "cards")
    if given:
        keep_words(delve, given, adventure)
    return adventure


def _plan(delve: Delve, errands: Sequence[Errand], rooms: int, stream: Stream) -> Plan:
    quest, request = errands[0].quest, delve.request
    if given := request.floor_plan:
        if quest.ending != "goal":
            given.plan.dungeon.goal = None
        return given.plan
    widths = [
        squares(delve.troupe.opponent(key)) for key, count in errands[0].foes.items() for _ in range(count)
    ]
    brief = Brief(
        rooms=0 if quest.sections else rooms,
        floors=1 if quest.sections else request.floors,
        steered=not request.as_rolled,
        ending=quest.ending,
        least_rooms=quest.least_rooms(request.floors, len(errands) > 1),
        goal_squares=2 * sum(width**2 for width in widths) + PARTY_SQUARES,
        large_rooms=quest.goal_rooms if quest.goal_rooms > 1 else None,
        needs_small_room=len(errands) > 1,
        door_width=2
        if has_huge_creatures(delve.library, delve.muster) or max(widths, default=1) >= HUGE
        else 1,
        route_sections=quest.sections,
    )
    if request.layout == "chambers":
        plan = _chambers(delve, brief, stream)
    else:
        rolls = Exploration(delve.library, not request.basic, quest.most_doors, dead_ends=not quest.sections)
        plan = plan_dungeon(brief, rolls, stream)
    for way_out in plan.dungeon.entrances[1:]:
        way_out.caption = delve.say("way-out")
    if plan.dungeon.start:
        plan.dungeon.entrances[0].caption = delve.say("way-out")
    return plan


def _chambers(delve: Delve, brief: Brief, stream: Stream) -> Plan:
    """By these rules every way into a room is a door. The only props so far are slopes."""
    plan = mapping.Mapping(delve.library).plan(brief, stream)
    for link in plan.dungeon.links:
        if link.kind == "opening" and (link.source in plan.sizes or link.target in plan.sizes):
            link.kind = "door"
    for area in plan.dungeon.areas().values():
        for prop in area.props[:1]:
            area.tags.append(delve.say(f"{plan.slopes[area.id]}-slope", way=prop.facing))
    return plan


def _locate(
    delve: Delve, plan: Plan, errands: Sequence[Errand], stages: Mapping[str, Stage], stream: Stream
) -> None:
    """Gives each quest its rooms, and the prose their numbers and their masters' names."""
    main, hidden = errands[0], delve.request.play != "gm"
    main.rooms = quest_rooms.goal_rooms(plan, main)

    def where(rooms: Sequence[str]) -> str:
        if delve.request.play == "solo":
            return delve.say("unknown-rooms" if len(rooms) > 1 else "unknown-room")
        return delve.say(
            "in-rooms" if len(rooms) > 1 else "in-room", room=listed([reference(room) for room in rooms])
        )

    kind = delve.say("unknown-kind") if hidden and main.quest.foes != "dragon" else main.leader_kind
    delve.names |= {"goal": where(main.rooms), "villain": main.leader, "villain-kind": kind}
    for side in errands[1:]:
        side.rooms = [quest_rooms.side_quest_room(delve, plan, main.rooms, stream)]
        muster_foes(delve, side, stream / "foes", fits_in(stages[side.rooms[0]], spare=3))
        room = delve.say("unknown-side-room") if delve.request.play == "solo" else where(side.rooms)
        delve.names |= {"side-room": room, "lesser": side.leader}


def _stock(
    delve: Delve, plan: Plan, errands: Sequence[Errand], stages: Mapping[str, Stage], stream: Stream
) -> tuple[Stocker, list[Pile]]:
    dungeon, quest, play = plan.dungeon, errands[0].quest, delve.request.play
    stocker, piles = Stocker(delve), []
    for errand in errands:
        stocker.meetings += quest_rooms.stock_errand(delve, errand, stages)
    stocker.has_merchant = any(meeting.trades for meeting in stocker.meetings)
    taken = [room for errand in errands for room in errand.rooms]
    everywhere = (
        quest_rooms.encounter_passages(plan) if quest.sections else [room.id for room in dungeon.rooms()]
    )
    ordinary = [area_id for area_id in everywhere if area_id not in taken]
    if play == "mixed":
        piles = [
            room_pile(stocker, stream / "room pile"),
            *(pile for errand in errands for pile in lift_errand(delve, errand, stages)),
        ]
        for area_id in ordinary:
            stages[area_id].area.notes.insert(0, delve.say("draw-room"))
    else:
        # A quest that counts fights has that many, or more in a dungeon so large that the table gives more.
        fights = (
            max(quest.fights, round(len(everywhere) * fight_share(delve.tables.room))) - len(taken)
            if quest.fights
            else None
        )
        floors = dungeon.floor_numbers()
        entries = deal_entries(delve, [floors[area_id] for area_id in ordinary], fights, stream / "rooms")
        for place, (area_id, entry) in enumerate(zip(ordinary, entries, strict=True)):
            stocker.stock(stages[area_id], entry, place / len(ordinary))
    counts = wanderer_counts(dungeon) if play == "gm" else [WANDERER_CARDS]
    widest = max((round(link.width) for link in dungeon.links), default=1) + 1
    wanderers = roll_wanderers(delve, counts, widest, stream / "wanderers")
    if play == "gm":
        for floor, encounters in zip(dungeon.floors, wanderers, strict=True):
            floor.wanderers = encounters
    else:
        piles.append(Pile(name=delve.say("wanderer-pile"), encounters=wanderers[0]))
    return stocker, piles


def _measure(delve: Delve, plan: Plan, routes: Routes) -> None:
    """Fuses and races are counted on the real map."""
    dungeon = plan.dungeon
    if dungeon.start is None:
        steps = walking_distance(dungeon, routes.route(dungeon.goal or dungeon.entrances[-1].area))
        sections = math.ceil(steps / SECTION)
        delve.names |= {
            "distance": f"{steps * FEET:,}",
            "sections": str(sections),
            "fuse": str(sections * ROUNDS_A_SECTION),
        }
