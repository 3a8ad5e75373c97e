"""What is settled before the place is mapped: its history, its setting, who lives there and the quest."""

from dataclasses import replace

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.writing import slug
from generator.story.setting import Setting, find_theme, roll_setting
from generator.story.themes import Premise
from generator.systems.d20.bestiary import HUGE, Bestiary
from generator.systems.d20.delve import open_teller
from generator.systems.d20.muster import Muster
from generator.systems.d20.party import Party
from generator.systems.d20.quests import Quest, quests
from generator.systems.d20.troupe import Troupe
from generator.systems.engineering_dungeons.delve import HUGE_FROM, Delve
from generator.systems.engineering_dungeons.history import History, Purpose, Race, roll_history, tell_history
from generator.systems.engineering_dungeons.monsters import Wilds
from generator.systems.engineering_dungeons.tables import FOLDER, Tables
from generator.systems.given import place_name, suited_themes
from generator.systems.request import Request

MOST_HISTORIES = 60


class Tale(Premise):
    """A premise that holds whoever built the place. `built` tells only what it was used for."""

    themes: list[str]
    approach: str = ""
    least_years: int = 0


def tales(tables: Tables, purpose: str) -> list[Tale]:
    return tables.rows(f"{slug(purpose)}-tales", Tale)


def open_delve(tables: Tables, request: Request, party: Party, stream: Stream) -> Delve:
    library = tables.library
    theme = find_theme(library, request.theme) if request.theme else None
    given = request.floor_plan
    if given and not theme:
        theme = (stream / "theme").pick(suited_themes(library, given))
    suited = [
        name
        for name in tables.entries("purpose-lore", Purpose)
        if not theme
        or any(theme in tale.themes for tale in library.rows(f"{FOLDER}/{slug(name)}-tales", Tale))
    ]
    for attempt in range(MOST_HISTORIES):
        dice = stream / "history" / attempt if attempt else stream / "history"
        history = roll_history(tables, dice, lambda name: name in suited or not suited)
        # A given plan has built walls and doors.
        if not given or (history.fabrics == ("masonry",) and history.has_doors):
            break
    setting = _setting(tables, history, theme, stream, place_name(library, given))
    muster = Muster(library, Bestiary(library), party.level)
    if given or party.level < HUGE_FROM:
        muster.keep_under(HUGE)
    wilds = Wilds(tables, muster, history.terrain)
    wilds.settle(setting, stream / "factions")
    teller, names = open_teller(library, setting, muster, stream / "home", stream)
    delve = Delve(
        library,
        request,
        party,
        setting,
        teller,
        muster,
        Troupe(library, muster.bestiary, party),
        names,
        tables=tables,
        history=history,
        wilds=wilds,
        unsuited=tables.entries("theme-limits", list[str]).get(setting.key, []),
    )
    if request.as_rolled:
        names["band"] = delve.say("motley")
    return delve


def _setting(tables: Tables, history: History, theme: str | None, stream: Stream, place: str) -> Setting:
    barred = [key for location in history.locations for key in location.not_themes]
    favoured = history.race.themes if history.race else []
    if "masonry" in history.fabrics:
        # A theme that shows one race's handiwork would belie any other's.
        barred += {
            key for race in tables.entries("race-lore", Race).values() for key in race.themes
        }.difference(favoured)
    pairs = [
        (tale, key)
        for tale in tales(tables, next(iter(history.purposes)))
        for key in ([theme] if theme else tale.themes)
    ]
    tale, key = max(
        (stream / "tale").shuffled(pairs),
        key=lambda pair: (
            pair[1] in pair[0].themes,
            pair[1] not in barred,
            history.years >= pair[0].least_years,
            pair[1] in favoured,
        ),
    )
    setting = roll_setting(
        tables.library, key, stream / "setting", stream / "home", premises=[tale], place=place
    )
    told = tale.model_copy(
        update={
            "built": tell_history(history, tale.built, setting.blanks, stream / "told"),
            "approach": (stream / "approach").pick(history.locations[0].approach),
        }
    )
    return replace(setting, premise=told)


def choose_quest(delve: Delve, stream: Stream) -> Quest:
    known, asked = quests(delve.library), delve.request.quest
    if not asked:
        return known[
            delve.tables.until(
                "quest", stream, str, lambda key: delve.level > 1 or known[key].first_adventure
            )
        ]
    offered = delve.library.rows(f"{FOLDER}/quest", str)
    if slug(asked) not in offered:
        raise OptionError(f"'{asked}' is not a quest of this system.", suggest(slug(asked), offered))
    return known[slug(asked)]
