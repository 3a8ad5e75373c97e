"""What is settled before the first tile is laid: the quest, the size, the place and who lives there."""

from collections.abc import Sequence

from generator import defaults
from generator.dice import Stream
from generator.model.sizes import MOST_ROOMS
from generator.story.setting import find_theme, roll_setting, themes
from generator.systems.d20.bestiary import HUGE, Bestiary
from generator.systems.d20.delve import Arc, open_teller
from generator.systems.d20.muster import Muster
from generator.systems.d20.pacing import pace
from generator.systems.d20.party import Party
from generator.systems.d20.quests import Commission, Quest, choose_quests
from generator.systems.d20.troupe import Troupe
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.encounter_tables import (
    Entry,
    encounter_tables,
    has_huge_creatures,
    written,
)
from generator.systems.dungeon_bash.given import Surveyor
from generator.systems.given import place_name, suited_themes
from generator.systems.request import Request
from generator.tables import Library


def fight_share(table: Sequence[Entry]) -> float:
    return sum(bool(entry.foes) for entry in table) / len(table)


def commission_for(
    library: Library, request: Request, party: Party, stream: Stream
) -> tuple[Commission, int]:
    """The quests, and how many rooms they are played in."""
    if given := request.floor_plan:
        muster = muster_for(library, party.level, narrow=True)
        lack = Surveyor(library, given, party, muster, Stream(request.seed) / "villain").lack
        rooms = len(given.plan.sizes)
        return choose_quests(
            library, request.quest, party.level, rooms, 1, stream, sized=True, lack=lack
        ), rooms
    rooms = request.rooms or max(defaults.ROOMS, request.floors)
    if request.hours:
        share = fight_share(written(library, "room", party.level))
        rooms = min(pace(library, party.level).rooms_in(request.hours, share), MOST_ROOMS)
    sized = bool(request.rooms or request.hours or request.floors > 1) or not request.as_rolled
    return choose_quests(
        library, request.quest, party.level, rooms, request.floors, stream, sized=sized
    ), rooms


def muster_for(library: Library, level: int, *, narrow: bool = False) -> Muster:
    muster = Muster(library, Bestiary(library), level)
    if narrow or not has_huge_creatures(library, muster):
        muster.keep_under(HUGE)  # the doors will be narrow
    return muster


def open_delve(
    library: Library,
    request: Request,
    party: Party,
    quest: Quest,
    stream: Stream,
    arc: Arc | None,
    home: Stream | None = None,
) -> Delve:
    given = request.floor_plan
    home = arc.home if arc else home or stream / "home"
    theme = (
        arc.theme
        if arc
        else find_theme(library, request.theme)
        if request.theme
        else (stream / "theme").pick(
            quest.themes or (suited_themes(library, given) if given else list(themes(library)))
        )
    )
    setting = roll_setting(
        library,
        theme,
        stream / "setting",
        home,
        arc.premise if arc else None,
        place=place_name(library, given),
    )
    muster = muster_for(library, party.level, narrow=bool(given))
    muster.settle(setting, stream / "factions", arc.faction if arc else None)
    troupe = Troupe(library, muster.bestiary, party)
    troupe.natural_armour, troupe.immunity = quest.natural_armour, quest.immunity
    teller, names = open_teller(library, setting, muster, home, stream, arc)
    tables = encounter_tables(library, muster, request.favoured_enemy, stream / "favoured")
    delve = Delve(library, request, party, setting, teller, muster, troupe, names, arc, tables=tables)
    if request.as_rolled:
        names["band"] = delve.say("motley")
    return delve
