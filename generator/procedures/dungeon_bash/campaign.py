"""Linked quests at rising levels, with one villain behind them all."""

from collections.abc import Callable
from dataclasses import replace

from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.files.writing import slug
from generator.game.d20 import TOP_LEVEL
from generator.game.idea import Idea
from generator.game.procedure import Series
from generator.game.quests import Arc, Mission
from generator.game.request import Request
from generator.game.villains import preferred
from generator.model.adventure import Adventure
from generator.model.campaign import CampaignPart
from generator.model.pieces import Section
from generator.model.story import Story
from generator.procedures.dungeon_bash.procedure import DungeonBash
from generator.story.telling import Teller
from generator.story.themes import Premise, themes
from generator.story.wording import a, polish, title_case

MAX_PARTS = 12


class _Chapter(Record):
    """One quest's place in the larger story."""

    goal: str
    success: str
    failure: str


def roll_series(first: DungeonBash, parts: int, roll: Callable[[Request, Story, Arc], Adventure]) -> Series:
    library, request, stream, level = (
        first.library,
        first.request,
        first.stream / "campaign",
        max(first.rules.party.levels),
    )
    if not 2 <= parts <= MAX_PARTS:
        raise OptionError(f"A campaign cannot have {parts} parts.", f"Give --campaign 2 to {MAX_PARTS}.")
    if level + parts - 1 > TOP_LEVEL:
        raise OptionError(
            f"{parts} parts from level {level} would pass level {TOP_LEVEL}.",
            "Start lower, or ask for fewer.",
        )
    first.idea = Idea()  # but for its tone and town, the GM's idea is of the last part
    keys = _plot(first, parts, stream / "plot")
    requests = [replace(_part_request(request, number), quest=key) for number, key in enumerate(keys)]
    requests[:-1] = [part.without_idea() for part in requests[:-1]]
    # The last part is rolled as far as its villain, whom the earlier parts must know.
    lair = DungeonBash(
        type(first.rules)(library, replace(requests[-1], as_rolled=False)), Stream(requests[-1].seed), Story()
    )
    lair.home, mission = stream / "home", Mission(keys[-1], first.known_quests[keys[-1]])
    lair.muster_foes(mission, lair.stream / "villain")
    home, faction = lair.setting, lair.factions[0]
    teller = lair.teller.knowing(
        {
            "master": mission.leader,
            "master-kind": a(lair.chief(mission).name),
            "doom": lair.teller.tell(home.premise.doom),
        }
    )
    suits = Idea(tones=lair.idea.tones).suits
    place = [*filter(suits, library.rows(f"story/{home.key}-premises", Premise))].index(home.premise)
    # The villain's outposts lie in other kinds of place, those that suit the faction first.
    others = (stream / "themes").shuffled(key for key in themes(library) if key != home.key)
    others.sort(key=lambda key: faction not in themes(library)[key].factions)
    adventures, chapters = [], []
    for number, (part, key) in enumerate(zip(requests, keys, strict=True), 1):
        is_last = number == parts
        theme = home.key if is_last or request.theme else others[(number - 1) % len(others)]
        # No two parts share a history.
        premises = preferred(library.choices(f"story/{theme}-premises", Premise), suits)
        fixed = Story(
            theme=theme,
            premise=premises[(place + number * (not is_last)) % len(premises)].id,
            factions=[faction],
        )
        is_met = is_last or first.known_quests[key].level_shift > 0
        adventures.append(
            roll(
                part,
                fixed,
                Arc(lair.home, mission.leader, home.premise.scheme, mission.foes if is_met else None),
            )
        )
        chapters.append(_link(teller, adventures[-1], key, number))
    wording = library.entries("dungeon-bash/campaign-wording", str)
    title = title_case(teller.tell(library.roll("dungeon-bash/campaign-titles", stream / "title").text))
    story = [
        Section(title=wording[f"{name}-title"], text=[teller.tell(wording[name])])
        for name in ("villain", "running")
    ]
    return Series(title, story, chapters, adventures)


def _part_request(request: Request, number: int) -> Request:
    party = tuple(level + number for level in request.party)
    level = None if party else (request.level or 1) + number
    return replace(request, seed=f"{request.seed[:190]}/{number + 1}", level=level, party=party)


def _plot(first: DungeonBash, parts: int, stream: Stream) -> list[str]:
    """Returns each part's quest.

    Any that is asked for opens it. It ends with a look at the villain, then the reckoning."""
    *middle, glimpse, reckoning = first.library.entries("dungeon-bash/campaign-chapters", _Chapter)
    ending, known = [glimpse, reckoning] if parts > 2 else [reckoning], first.known_quests
    possible = [
        key
        for key in stream.shuffled(middle)
        if known[key].least_rooms(first.request.floors, False) <= first.rooms
    ]
    if first.request.quest:
        if (asked := first.quests[0]) not in middle:
            raise OptionError(
                f"A campaign cannot open with {known[asked].name}.", f"Choose from {', '.join(middle)}."
            )
        possible = [asked, *(key for key in possible if key != asked)]
    return (possible * parts)[: parts - len(ending)] + ending


def _link(teller: Teller, adventure: Adventure, key: str, number: int) -> CampaignPart:
    """Writes what follows into the part's own finale, and returns its box of the flow-chart."""
    chapter = teller.library.entries("dungeon-bash/campaign-chapters", _Chapter)[key]
    goal, success, failure = (
        polish(teller.tell(text)) for text in (chapter.goal, chapter.success, chapter.failure)
    )
    adventure.finale[-3].text.append(success)
    adventure.finale[-2].text.append(failure)
    folder = slug(f"{number} {adventure.title}")
    return CampaignPart(
        title=adventure.title,
        folder=folder,
        level=adventure.party,
        goal=goal,
        success=success,
        failure=failure,
    )
