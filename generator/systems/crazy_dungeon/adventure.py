"""One adventure, from the party's ranks to the credits."""

from collections.abc import Mapping, Sequence

from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.routes import Routes
from generator.model.adventure import Adventure, Handout
from generator.model.dungeon import Dungeon
from generator.model.pieces import Section
from generator.story.stage import Stage
from generator.story.staging import describe_passage, room_kinds, stage_areas
from generator.story.threads import dangers_in, scatter_toys, weave_threads
from generator.story.wording import reference
from generator.systems.codes import Codes
from generator.systems.crazy_dungeon import stocking
from generator.systems.crazy_dungeon.aids import play_aids
from generator.systems.crazy_dungeon.cards import kit_packets
from generator.systems.crazy_dungeon.delve import Delve, open_delve
from generator.systems.crazy_dungeon.doors import hang_doors
from generator.systems.crazy_dungeon.encounters import STEPS, Stranger
from generator.systems.crazy_dungeon.floors import note_floors, plan_floors
from generator.systems.crazy_dungeon.market import roll_shop
from generator.systems.crazy_dungeon.overview import write_finale, write_overview
from generator.systems.crazy_dungeon.pacing import hours_of
from generator.systems.crazy_dungeon.party import roll_party
from generator.systems.crazy_dungeon.quests import accept, stock_goal, titles
from generator.systems.crazy_dungeon.rulebook import COINS, FOLDER, money
from generator.systems.crazy_dungeon.sheet import character_of
from generator.systems.credits import credits_from
from generator.systems.given import keep_words, show_fixtures
from generator.systems.mapping import FOLDER as MAPPING
from generator.systems.request import Request
from generator.tables import Library

NAMED_TITLES = 0.95


def roll_adventure(library: Library, request: Request) -> Adventure:
    _refuse_other_options(request)
    delve, stream = open_delve(library, request), Stream(request.seed)
    book, errand, given = delve.book, accept(delve, stream / "quest"), request.floor_plan
    plan = plan_floors(delve, stream)
    dungeon, routes, shop = plan.dungeon, Routes(plan.dungeon), roll_shop(book, stream / "shop")
    assert dungeon.goal
    delve.names |= {"goal": delve.say("in-room", room=reference(dungeon.goal)), "keeper": shop.name}

    stages = stage_areas(delve.teller, plan, routes, stream, Stage)
    show_fixtures(delve, stages)
    ordinary = [stages[room.id] for room in dungeon.rooms() if room.id != dungeon.goal]
    strangers = _stock(delve, dungeon, ordinary, stream / "rooms")
    stock_goal(delve, errand, stages[dungeon.goal])
    for number, floor in enumerate(dungeon.floors):
        floor.wanderers = stocking.roll_wanderers(delve, floor, stream / "wanderers" / number)
    hang_doors(delve, routes, stream / "doors")
    found = _dress(delve, stages, ordinary, routes, stream)
    note_floors(delve, dungeon)

    overview, letter = write_overview(delve, errand, dungeon, strangers, stream / "overview")
    heroes = roll_party(book, delve.ranks, stream / "characters")
    choices = titles(delve, errand)
    named = [title for title in choices if title not in delve.setting.premise.titles]
    adventure = Adventure(
        **dict(dungeon) | {"unit": "spaces"},
        system=request.system,
        seed=request.seed,
        title=(stream / "title").pick(
            named if named and (stream / "named").chance(NAMED_TITLES) else choices
        ),
        rules=delve.say("rules"),
        party=delve.party,
        party_size=len(delve.ranks),
        level=delve.rank,
        hours=hours_of(book, dungeon),
        coins=COINS,
        overview=overview,
        finale=write_finale(delve, errand),
        reward=money(errand.reward),
        reward_xp=book.figures["quest-xp"] * len(delve.ranks),
        creatures=dict(sorted(delve.blocks.items())),
        handouts=[letter, *found],
        merchant=shop,
        characters=[character_of(hero) for hero in heroes],
        packets=kit_packets(book, heroes, sorted(delve.blocks)),
        card_rules=[each.model_copy(deep=True) for each in book.entries("kit-card-rules", Section).values()],
        aids=play_aids(book),
        origin={
            "theme": delve.setting.key,
            "place": delve.setting.place,
            "quest": errand.key,
            STEPS: " ".join(map(str, delve.muster.steps)),
        },
        credits=credits_from(library, request.command(), FOLDER, *(() if given else [MAPPING])),
    )
    for section in adventure.card_rules[-1:]:  # loose cards have no credits page
        section.text.append(f"*{adventure.credits.footnote}*")
    _give_codes(adventure)
    if given:
        keep_words(delve, given, adventure)
    return adventure


def _refuse_other_options(request: Request) -> None:
    refusals = (
        (request.play != "gm", f"--play {request.play}", "it is run by a GM"),
        (request.layout == "tiles", "--layout tiles", "its floors are chambers and passages"),
        (request.basic, "--basic", "it has only one set of rules"),
        (request.favoured_enemy, "--favoured-enemy", "no role has one"),
    )
    for given, option, reason in refusals:
        if given:
            raise OptionError(f"Crazy Dungeon has no {option}: {reason}.", "Leave it out.")


def _stock(delve: Delve, dungeon: Dungeon, rooms: Sequence[Stage], stream: Stream) -> dict[str, Stranger]:
    floors = dungeon.floor_numbers()
    features = stocking.deal_table(delve, "room-extras", len(rooms), stream / "features")
    contents = stocking.by_depth(
        stocking.deal_table(delve, "room-contents", len(rooms), stream / "contents"),
        [floors[stage.area.id] for stage in rooms],
        delve.book.entries("fight-stars", str),
    )
    strangers = {}
    for stage, feature, held in zip(rooms, features, contents, strict=True):
        stocking.add_feature(delve, stage, feature)
        if stranger := stocking.stock(delve, stage, held):
            strangers[stage.area.id] = stranger
    return strangers


def _dress(
    delve: Delve, stages: Mapping[str, Stage], ordinary: Sequence[Stage], routes: Routes, stream: Stream
) -> list[Handout]:
    """Returns the notes that can be found."""
    for area_id, stage in stages.items():
        furnish(delve, stage, is_goal=area_id == routes.dungeon.goal)
    dangers = dangers_in(ordinary, delve.blocks, lambda name: delve.say("a-trap", trap=name))
    handouts = weave_threads(ordinary, routes, dangers, stream / "threads")
    scatter_toys(ordinary, stream / "toys")
    for stage in stages.values():
        finish(delve, stage)
    return handouts


def furnish(delve: Delve, stage: Stage, *, is_goal: bool = False) -> None:
    if stage.area.kind == "room":
        stage.set_as(room_kinds(delve.setting, stage, is_goal, mixed=True))
    else:
        describe_passage(delve.setting, stage)


def finish(delve: Delve, stage: Stage) -> None:
    if stage.area.kind == "room":
        stocking.add_light(delve, stage)
        stocking.hide_something(delve, stage)
    stocking.place_monsters(delve, stage)
    stage.finish()


def _give_codes(adventure: Adventure) -> None:
    codes = Codes()
    for encounter in adventure.encounters():
        encounter.code = codes.next(encounter.code)
