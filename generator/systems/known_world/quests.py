"""The quest, and the main adversary who stands in its way."""

from collections import Counter
from dataclasses import dataclass

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.encounter import Encounter
from generator.story.occupants import leader_name
from generator.story.people import Doing
from generator.story.themes import Scene
from generator.story.titles import short_enough
from generator.story.wording import fill, title_case
from generator.systems.known_world.cast import Side
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.fights import groups_of, morale_note, parcel_for
from generator.systems.known_world.monsters import Foe, fielded
from generator.systems.known_world.muster import Band, filled, is_lawful, points_of
from generator.systems.known_world.rulebook import FOLDER
from generator.tables import Library

COURT_SQUARES = 12  # that the last fight may cover, leaving floor for the room's own furniture
BOSS_SHARE = (0.4, 0.95)  # of the budget


class Quest(Record):
    name: str
    titles: list[str]
    pitches: list[str]  # for the cover
    ask: str
    goal: str
    scene: Scene | None = None
    sights: list[str] = []  # other sentences for the scene, with the same bold word
    rule: str
    success: str
    failure: str


@dataclass(frozen=True)
class Errand:
    quest: Quest
    boss: Foe
    fight: Encounter
    has_action_point: bool


def quests(library: Library) -> dict[str, Quest]:
    return library.entries(f"{FOLDER}/goals", Quest)


def choose_quest(library: Library, asked: str | None, stream: Stream) -> str:
    key = slug(asked) if asked else library.roll(f"{FOLDER}/goal", stream).text
    if key not in quests(library):
        raise OptionError(f"'{asked or key}' is not a Known World quest.", suggest(key, quests(library)))
    return key


def titles(delve: Delve, quest: Quest) -> list[str]:
    """None names the main adversary."""
    named = [title_case(fill(title, delve.names)) for title in quest.titles]
    return short_enough([*named, *delve.setting.premise.titles])


def accept(delve: Delve, quest: Quest, stream: Stream) -> Errand:
    """The boss leaves the cast, so that nothing else in the dungeon is of its kind."""
    say, masters, band = (
        delve.say,
        delve.cast.masters,
        _court(delve, "{minion}" in quest.rule, stream / "court"),
    )
    boss = next(iter(band))
    masters.foes[:] = [foe for foe in masters.foes if foe.key != boss.key]
    block = delve.block(boss)
    has_action_point = stream.chance(delve.rules.figure("action_point_odds") / 100)
    block.lines[-1:-1] = [say("action-point")] * has_action_point
    minion = masters.of_rank("minion")[0]
    name = leader_name(delve.teller, boss.kind.name, masters.faction, boss.kind.manner, stream / "name")
    delve.names.update(
        villain=name,
        captive=delve.teller.new_name("human", stream / "captive"),
        minion=delve.block(minion).name if minion in band else "",
    )
    doing = stream.pick(delve.library.rows("story/holding-court", Doing))
    trait = delve.library.roll("story/villain-traits", stream / "trait").text
    fight = Encounter(
        stars=3,
        groups=sorted(groups_of(delve, band), key=lambda group: group.creature != boss.key),
        doing=doing.doing,
        sign=doing.sign,
        notes=[morale_note(delve, band, 3), say("villain", trait=trait)],
        treasure=[parcel_for(delve, band, 3, stream / "parcel")],
    )
    fight.groups[0].name = name
    return Errand(quest, boss, fight, has_action_point)


def _court(delve: Delve, needs_minion: bool, stream: Stream) -> Band:
    """The boss comes first. One above the party's level needs followers, to keep half the group below it."""
    budget, party, masters = delve.budget(3), delve.party, delve.cast.masters
    bosses = [
        fielded(delve.library, key, level)
        for key in delve.cast.leaders
        for level in dict.fromkeys((party.level + 1, party.level, party.lowest))
    ]
    retinue = masters.of_rank("minion")[:needs_minion]
    courts = [
        filled(
            delve,
            Counter([boss, *retinue]),
            _followers(masters, party.lowest, stream),
            budget,
            COURT_SQUARES,
        )
        for boss in stream.shuffled(bosses)
    ]
    least, most = (share * budget for share in BOSS_SHARE)
    return min(
        (court for court in courts if is_lawful(delve, court, COURT_SQUARES)),
        key=lambda court: (
            max(0.15, abs(points_of(court) - budget) / budget),
            not least <= next(iter(court)).points <= most,
        ),
    )


def _followers(masters: Side, lowest: int, stream: Stream) -> list[Foe]:
    fair = [foe for foe in masters.of_rank("standard") if foe.level <= lowest]
    return [*stream.shuffled(fair)[:1], *masters.of_rank("minion")]
