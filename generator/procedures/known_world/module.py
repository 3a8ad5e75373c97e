"""The Adventure Module's own pages: its additional details, its secrets and its play aids."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.adventure import Adventure
from generator.model.encounter import Stack
from generator.model.pieces import Aid, Section
from generator.procedures.known_world.floors import FOLDER
from generator.story.telling import Teller
from generator.story.wording import filled_sections, in_words, listed
from generator.tables import Library


class Effect(Record):
    name: str
    text: str


class Disease(Record):
    name: str
    first: str
    worse: str


class Curse(Record):
    name: str
    effect: str
    lifted: str


class Afflictions(NamedTuple):
    effect: Effect
    disease: Disease
    curse: Curse


def roll_afflictions(library: Library, stream: Stream) -> Afflictions:
    return Afflictions(
        library.roll(f"{FOLDER}/special-effect", stream / "effect").read(Effect),
        library.roll(f"{FOLDER}/disease", stream / "disease").read(Disease),
        library.roll(f"{FOLDER}/curse", stream / "curse").read(Curse),
    )


def details(teller: Teller, afflictions: Afflictions) -> list[Section]:
    titles = {"special-effects": "named", "diseases": "disease-text", "curses": "curse-text"}
    return [
        Section(title=teller.say(title), text=[teller.say(phrase, **dict(record))])
        for (title, phrase), record in zip(titles.items(), afflictions, strict=True)
    ]


def terrain_list(teller: Teller, adventure: Adventure) -> Section:
    """Returns the most pieces of each kind that any one card needs."""
    most: Counter[str] = Counter()
    for area in adventure.areas().values():
        most |= Counter(prop.kind for prop in area.props)
    kinds = teller.library.entries(f"{FOLDER}/terrain-kinds", list[str])
    listed_somewhere = {kind for members in kinds.values() for kind in members}
    lines = []
    for name, members in kinds.items():
        own = [kind for kind in sorted(most) if kind in members or not (members or kind in listed_somewhere)]
        pieces = [kind.replace("-", " ") + (f" ×{most[kind]}" if most[kind] > 1 else "") for kind in own]
        lines += [teller.say("terrain-line", kind=name, pieces=listed(pieces))] if own else []
    return Section(title=teller.say("terrain"), text=[teller.say("terrain-text")], bullets=lines)


def secrets(teller: Teller, adventure: Adventure, has_action_point: bool) -> list[Section]:
    """Returns who the main adversary is, and what the special treasures are."""
    say, codes = (
        teller.say,
        sorted((item.card for item in adventure.items() if item.card), key=lambda code: (len(code), code)),
    )
    action = say("has-action-point" if has_action_point else "no-action-point")
    priced = {item.card for item in adventure.items() if item.value}
    prizes = [
        say(
            "special-treasure-line" if code in priced else "relic-line",
            name=f"[name on {code}]",
            worth=f"[value on {code}]",
            card=code,
            power=f"[power on {code}]",
        )
        for code in codes
    ]
    return [
        Section(
            title=say("main-adversary"),
            text=[say("main-adversary-text", rating="[rating of villain]", action=action)],
        ),
        Section(title=say("special-treasures"), bullets=prizes),
    ]


def sections(teller: Teller, table: str) -> list[Section]:
    return filled_sections(teller.library.rows(f"{FOLDER}/{table}", Section), teller.blanks)


def card_count(teller: Teller, adventure: Adventure) -> str:
    say, rooms = teller.say, len(adventure.rooms())
    hallways = len(adventure.areas()) - rooms
    return say(
        "card-count",
        cards=rooms + hallways,
        rooms=say("rooms" if rooms > 1 else "room", count=in_words(rooms)),
        hallways=say("hallways" if hallways > 1 else "hallway", count=in_words(hallways)),
        events=len(adventure.events) + sum(len(pile.encounters) for pile in adventure.piles),
    )


def stack_counts(teller: Teller, stacks: Sequence[Stack]) -> str:
    return "; ".join(teller.say("stack-count", name=stack.name, count=len(stack.cards)) for stack in stacks)


def play_aids(teller: Teller, stacks: Sequence[Stack], has_floors: bool) -> list[Aid]:
    say = teller.say
    blanks = {
        "stacks": stack_counts(teller, stacks),
        "last": say("last-of-floor" if has_floors else "stack-goal"),
        "each-floor": f" {say('each-floor')}" if has_floors else "",
    }
    return [
        Aid(title=say("aid-title"), sections=sections(teller.knowing(blanks), "set-up")),
        Aid(title=say("combat-title"), sections=sections(teller, "combat")),
        Aid(title=say("log-title"), layout="log", sections=sections(teller, "log")),
    ]
