"""One adventure, from the purpose of the place to the credits."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator import defaults
from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.brief import Brief, Plan
from generator.floorplan.routes import Routes
from generator.model.adventure import Adventure
from generator.model.pieces import Aid, Section
from generator.model.sizes import MOST_ROOMS
from generator.story.staging import stage_areas
from generator.story.wording import fill
from generator.systems.d20.binding import bind, give_codes
from generator.systems.d20.decks.kit import add_cards
from generator.systems.d20.errands import Errand, accept, show_errand
from generator.systems.d20.facts import Informant
from generator.systems.d20.overview import choose_title, write_finale, write_overview
from generator.systems.d20.pacing import pace
from generator.systems.d20.party import read_party
from generator.systems.d20.quests import Commission
from generator.systems.engineering_dungeons.allotting import allot
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.doors import Joiner, fit_door
from generator.systems.engineering_dungeons.dressing import dress
from generator.systems.engineering_dungeons.entrances import open_entrances
from generator.systems.engineering_dungeons.floors import note_floors
from generator.systems.engineering_dungeons.opening import choose_quest, open_delve
from generator.systems.engineering_dungeons.site import Plot, Site
from generator.systems.engineering_dungeons.stocking import Stocker, post_warnings
from generator.systems.engineering_dungeons.tables import FOLDER, Tables
from generator.systems.engineering_dungeons.traps import Trapper
from generator.systems.engineering_dungeons.treasure import place_treasure
from generator.systems.given import fit_ways, goal_floor, keep_words, show_fixtures
from generator.systems.mapping import Access, Mapping
from generator.systems.request import Request, Unasked
from generator.tables import Library

MOST_FLOORS = 5
GOAL_SQUARES = 30  # and two more for each character


def roll_adventure(library: Library, request: Request) -> Adventure:
    _refuse_other_options(request)
    stream = Stream(request.seed)
    delve = open_delve(Tables(library, not request.as_rolled), request, read_party(library, request), stream)
    errand = accept(delve, choose_quest(delve, stream / "quest"), stream / "errand")
    given = request.floor_plan
    plan, accesses = (given.plan, []) if given else _plan(delve, stream)
    dungeon, routes = plan.dungeon, Routes(plan.dungeon)
    assert dungeon.goal
    sites = stage_areas(delve.teller, plan, routes, stream, Site)
    if given:
        goal_floor(given, len(delve.party.levels))
        show_fixtures(delve, sites)
    plots = allot(delve, sites, dungeon.goal, stream / "allotting")

    stocker = Stocker(delve, dungeon)
    stocker.hold_goal(errand, sites[dungeon.goal])
    stocker.stock(plots)
    stocker.send_wanderers(stream / "wanderers")
    _equip(delve, plots, routes, errand, stream)
    found = dress(delve, plan, plots, routes, stream)
    note_floors(delve, dungeon)
    ways_in = None if given else open_entrances(delve, dungeon, accesses, stream / "entrances")

    informant = Informant(delve, routes, stream / "facts")
    commission = Commission(errand.quest, None, None)
    overview, letter = write_overview(
        delve, commission, [errand], stocker.meetings, informant, stream / "overview"
    )
    if ways_in:
        summary, first_sight = ways_in
        overview.approach += f" {first_sight}"
        overview.preparation.insert(0, summary)
    informant.brief(stocker.meetings)
    adventure = bind(delve, dungeon, choose_title(delve, errand, stream / "title"), [errand], stream)
    adventure.overview, adventure.finale = overview, write_finale(delve, errand)
    adventure.handouts, adventure.aids = [letter, *found], [_play_aid(delve)]
    adventure.hours = pace(library, delve.level).hours(dungeon)
    give_codes(adventure)
    add_cards(delve, adventure, stream / "cards")
    if given:
        keep_words(delve, given, adventure)
    return adventure


def _refuse_other_options(request: Request) -> None:
    given = {
        "--favoured-enemy": request.favoured_enemy,
        "--play": request.play != "gm",
        "--basic": request.basic,
        f"--layout {request.layout}": request.layout not in (None, "chambers"),
    }
    for flag, is_given in given.items():
        if is_given:
            raise OptionError(
                f"{flag} means nothing to {request.system}.", "Leave it out, or use the default system."
            )
    if request.floors > MOST_FLOORS:
        raise OptionError(f"{request.system} has at most {MOST_FLOORS} floors.", "Give a smaller --floors.")
    if request.rooms and request.rooms < request.floors:
        raise OptionError(
            f"{request.floors} floors need more than {request.rooms} rooms.",
            f"Give --rooms {request.floors} or more.",
        )


def _plan(delve: Delve, stream: Stream) -> tuple[Plan, list[Access]]:
    request, mapping, history = delve.request, Mapping(delve.library), delve.history
    rooms = request.rooms or defaults.ROOMS
    if request.hours:
        share = delve.tables.lore("shares", "monster", tuple[float, float])[1]
        rooms = min(
            max(pace(delve.library, delve.level).rooms_in(request.hours, share), request.floors), MOST_ROOMS
        )
    extent = None if delve.tables.may_steer("size") else mapping.extent(stream / "size")
    accesses = [
        replace(access, method="passage") if access.method == "door" and not history.has_doors else access
        for access in mapping.accesses(stream / "accesses")
    ]
    is_free = isinstance(request.floors, Unasked) and not request.one_page
    floors = min(extent.floors, rooms) if extent and is_free else request.floors
    brief = Brief(
        rooms=rooms,
        floors=floors,
        steered=delve.tables.steered,
        least_rooms=min(rooms, max(floors, len(history.purposes) + 1)),
        goal_squares=GOAL_SQUARES + 2 * len(delve.party.levels),
        door_width=delve.door_width,
        fabrics=history.fabrics,
        entrances=tuple(access.method for access in accesses),
        labyrinth=history.is_prison,
        sheet=extent.sheet if extent else None,
    )
    return mapping.plan(brief, stream), accesses


def _equip(delve: Delve, plots: Sequence[Plot], routes: Routes, errand: Errand, stream: Stream) -> None:
    """Whatever must be seen, before the words are spent on anything else."""
    dungeon = routes.dungeon
    post_warnings(delve, plots, routes)
    for plot in plots:
        site = plot.site
        if delve.tables.steered and any(each.groups for each in site.area.encounters):
            site.furnisher.occupants += [1] * len(delve.party.levels)  # no furniture may crowd the party out
        if plot.id == dungeon.goal:
            show_errand(errand, site)
            continue
        if plot.features.trap:
            Trapper(delve, dungeon, site).set_trap(site.stream / "trap")
        if plot.features.treasure:
            place_treasure(delve, dungeon, plot)
    if given := delve.request.floor_plan:
        fit_ways(delve, given, partial(fit_door, delve), stream / "doors")
    else:
        Joiner(delve, routes, {plot.id: plot for plot in plots}, stream / "doors").hang_doors()


def _play_aid(delve: Delve) -> Aid:
    sections = [
        section.model_copy(update={"bullets": [fill(text, delve.names) for text in section.bullets]})
        for section in delve.library.rows(f"{FOLDER}/aid", Section)
    ]
    return Aid(title=delve.library.table(f"{FOLDER}/aid").title, sections=sections)
