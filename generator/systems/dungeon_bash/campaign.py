"""Linked quests at rising levels, with one villain behind them all."""

from dataclasses import replace

from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.files.writing import slug
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign, Part
from generator.model.pieces import Section
from generator.story.setting import themes
from generator.story.themes import Premise
from generator.story.wording import sentence, title_case
from generator.systems.d20.credits import credits_for
from generator.systems.d20.delve import Arc
from generator.systems.d20.errands import accept
from generator.systems.d20.party import TOP_LEVEL, read_party
from generator.systems.d20.quests import quests
from generator.systems.dungeon_bash.adventure import roll_adventure
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.opening import commission_for, open_delve
from generator.systems.dungeon_bash.quest_foes import muster_foes
from generator.systems.request import Request
from generator.tables import Library

MOST_PARTS = 12


class _Chapter(Record):
    """One quest's place in the larger story."""

    goal: str
    success: str
    failure: str


def roll_campaign(library: Library, request: Request, parts: int) -> tuple[Campaign, list[Adventure]]:
    first = max(read_party(library, request).levels)
    if not 2 <= parts <= MOST_PARTS:
        raise OptionError(f"A campaign cannot have {parts} parts.", f"Give --campaign 2 to {MOST_PARTS}.")
    if first + parts - 1 > TOP_LEVEL:
        cause = f"{parts} parts from level {first} would pass level {TOP_LEVEL}."
        raise OptionError(cause, "Start lower, or ask for fewer.")
    stream = Stream(request.seed) / "campaign"
    requests = [_part_request(request, number) for number in range(parts)]
    keys = _plot(library, requests, stream / "plot")
    requests = [replace(each, quest=key) for each, key in zip(requests, keys, strict=True)]
    lair, arc = _villain(library, requests[-1], stream)
    command = f"{request.command()} --campaign {parts}"
    # The villain's outposts lie in other kinds of place, those that suit the faction first.
    others = (stream / "themes").shuffled(key for key in themes(library) if key != arc.theme)
    others.sort(key=lambda key: arc.faction not in themes(library)[key].factions)
    adventures, chapters = [], []
    for number, (part, key) in enumerate(zip(requests, keys, strict=True), 1):
        is_last = number == parts
        theme = arc.theme if is_last or request.theme else others[(number - 1) % len(others)]
        met = is_last or quests(library)[key].level_shift > 0
        premise = arc.premise + (0 if is_last else number)
        adventure = roll_adventure(
            library,
            part,
            replace(arc, theme=theme, in_person=arc.in_person if met else None, premise=premise),
        )
        chapters.append(_link(library, lair, adventure, key, number))
        adventure.credits.command = command
        adventures.append(adventure)
    wording = library.entries("dungeon-bash/campaign-wording", str)
    campaign = Campaign(
        system=request.system,
        seed=request.seed,
        title=title_case(lair.tell(library.roll("dungeon-bash/campaign-titles", stream / "title").text)),
        rules=adventures[0].rules,
        story=[
            Section(title=wording[f"{name}-title"], text=[lair.tell(wording[name])])
            for name in ("villain", "running")
        ],
        parts=chapters,
        credits=credits_for(library, command),
    )
    return campaign, adventures


def _part_request(request: Request, number: int) -> Request:
    party = tuple(level + number for level in request.party)
    level = None if party else (request.level or 1) + number
    return replace(request, seed=f"{request.seed[:190]}/{number + 1}", level=level, party=party)


def _plot(library: Library, requests: list[Request], stream: Stream) -> list[str]:
    """Any quest asked for opens it. It ends with a look at the villain, and then the reckoning."""
    *middle, glimpse, reckoning = library.entries("dungeon-bash/campaign-chapters", _Chapter)
    ending = [glimpse, reckoning] if len(requests) > 2 else [reckoning]
    known, first = quests(library), requests[0]
    commission, rooms = commission_for(library, first, read_party(library, first), stream)
    possible = [
        key for key in stream.shuffled(middle) if known[key].least_rooms(first.floors, False) <= rooms
    ]
    if first.quest:
        asked = [key for key in middle if known[key] is commission.quest]
        if not asked:
            raise OptionError(
                f"A campaign cannot open with {commission.quest.name}.", f"Choose from {', '.join(middle)}."
            )
        possible = asked + [key for key in possible if key not in asked]
    return (possible * len(requests))[: len(requests) - len(ending)] + ending


def _villain(library: Library, last: Request, stream: Stream) -> tuple[Delve, Arc]:
    """Rolls the last part as far as its villain, whom the earlier parts must know."""
    dice, home = Stream(last.seed), stream / "home"
    quest = quests(library)[last.quest or ""]
    lair = open_delve(
        library, replace(last, as_rolled=False), read_party(library, last), quest, dice, None, home
    )
    errand = accept(lair, quest, dice)
    muster_foes(lair, errand, dice / "villain")
    lair.names |= {
        "master": errand.leader,
        "master-kind": errand.leader_kind,
        "doom": lair.tell(lair.setting.premise.doom),
    }
    theme, premise = lair.setting.key, lair.setting.premise
    number = library.rows(f"story/{theme}-premises", Premise).index(premise)
    arc = Arc(home, theme, lair.muster.factions[0], errand.leader, premise.scheme, errand.foes, number)
    return lair, arc


def _link(library: Library, lair: Delve, adventure: Adventure, key: str, number: int) -> Part:
    """Writes what follows into the part's own finale, and returns its box of the flow-chart."""
    chapter = library.entries("dungeon-bash/campaign-chapters", _Chapter)[key]
    goal, success, failure = (
        sentence(text, lair.names) for text in (chapter.goal, chapter.success, chapter.failure)
    )
    adventure.finale[-3].text.append(success)
    adventure.finale[-2].text.append(failure)
    return Part(
        title=adventure.title,
        folder=slug(f"{number} {adventure.title}"),
        level=adventure.party,
        goal=goal,
        success=success,
        failure=failure,
    )
