"""Bringing what follows from a GM's edits up to date: stat blocks, ratings and mentions."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from generator.api.option_types import Folders, folders
from generator.api.story_checks import story_doubts
from generator.engine.games import SYSTEMS, find_game, open_rules
from generator.files.writing import slug
from generator.game.request import Request
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter, Group
from generator.model.faults import AS_TYPED, Fault, Trail, texts_in
from generator.model.migration import rated_as
from generator.model.people import cite_people, name_people
from generator.model.pieces import MENTION, StatBlock
from generator.rerolling.ties import bands_in, cited_creatures
from generator.story.mentions import mentions_in, spell_mentions, words_for
from generator.tables import Library, load_library

MAX_NEAR = 8
# Beyond these shares of a sturdy creature's usual hit points, they were rolled for some other creature.
STURDY, FEWEST, MOST = 4, 0.45, 2.2
SURELY_STURDY = 25


def with_creatures(adventure: Adventure, tables: Folders = None) -> Adventure:
    """Itself, or a copy with the stat blocks that it lacks. "Dire Wolf" will do for dire-wolf."""
    missing = [key for key in adventure.cited() if key not in adventure.creatures]
    if not missing or adventure.system not in SYSTEMS:
        return adventure
    library, creatures = load_library(*folders(tables)), dict(adventure.creatures)
    known = _blocks(library, adventure, [*missing, *map(slug, missing)]) | creatures
    creatures |= {key: block for key in missing if (block := known.get(key) or known.get(slug(key)))}
    for key in [key for key in missing if key not in creatures][:1]:
        # It will be reported, with the nearest of the file's ids. So put the likely ones there.
        creatures = _blocks(library, adventure, _near(library, slug(key), adventure.level)) | creatures
    return adventure.model_copy(update={"creatures": creatures})


def _near(library: Library, typed: str, level: int) -> list[str]:
    """Any catalogue might be a bestiary, and some list a creature once for all its levels."""
    keys = {row.key for table_id in library.ids for row in library.table(table_id).rows if row.key}
    return [
        each for key in get_close_matches(typed, sorted(keys), MAX_NEAR) for each in (key, f"{key}-{level}")
    ]


def _blocks(library: Library, adventure: Adventure, keys: Iterable[str]) -> dict[str, StatBlock]:
    """Those that the game knows."""
    rules = open_rules(library, Request(adventure.seed, adventure.system))
    return {key: block for key in keys if (block := rules.stat_block(key, adventure.level))}


def as_printed(adventure: Adventure) -> Adventure:
    """A copy with mentions of other areas in words, and ratings and lists true to the creatures now in it."""
    from generator.press.wording import page_words

    def lacking(kind: str, area: Area) -> str:
        return page_words(f"no-{kind}", kind=area.kind, area=area.id)

    printed = spell_mentions(adventure, lacking)
    if any(person.name != person.in_prose for person in printed.people.values()):
        data = name_people(cite_people(printed.model_dump(by_alias=True), printed.people), printed.people)
        printed = Adventure.model_validate(data).model_copy(update={"imprint": printed.imprint})
    for _, fight in _fights(printed):
        _rate(printed, fight)
    cited = cited_creatures(printed)
    printed.creatures = {key: block for key, block in printed.creatures.items() if key in cited}
    return printed


def doubts(adventure: Adventure) -> Iterator[Fault]:
    """What an edit has left stale. None of it stops the press."""
    codes: set[str] = set()
    yield from _idle_mentions(adventure)
    for key, block in adventure.creatures.items():
        if rated_as(block.rating) not in (None, block.challenge):
            cause = (
                f"'{block.rating}' is printed, but fights are rated by its challenge, {block.challenge:g}."
            )
            yield Fault(cause, "Make them agree.", ("creatures", key, "challenge"))
    for trail, fight in _fights(adventure):
        if fight.code in codes:
            yield Fault(f"Two cards have the code {fight.code}.", "Change one.", (*trail, "code"))
        codes |= {fight.code} - {""}
        rated = fight.model_copy()
        _rate(adventure, rated)
        if fight.rating and rated.rating != fight.rating:
            cause = f"'{fight.rating}' no longer suits these creatures, and prints as "
            cause += f"'{rated.rating}'." if rated.rating else "no rating."
            yield Fault(cause, "Correct it, or put it in your own words.", (*trail, "rating"))
        for place, group in enumerate(fight.groups):
            if not group.name and _is_odd(group, block := adventure.creatures[group.creature]):
                yield Fault(
                    f"These hit points are odd for {block.plural}, which usually have {block.hit_points}.",
                    "Change them if they were another creature's.",
                    (*trail, "groups", place, "hit_points"),
                )
    yield from story_doubts(adventure)


def _idle_mentions(adventure: Adventure) -> Iterator[Fault]:
    for trail, text in texts_in(adventure.model_dump(by_alias=True, exclude=set(AS_TYPED))):
        for mention in mentions_in(text):
            if not words_for(adventure, mention) and (cause := _lack(adventure, mention)):
                yield Fault(
                    f"{mention[0]} stands for nothing: {cause}.", "Correct it, or reword the line.", trail
                )


def _lack(adventure: Adventure, mention: re.Match[str]) -> str:
    """Returns why a mention has no words. An area may well have no name, or a faction no members in one."""
    if mention.re is MENTION:
        kind = {"foes": "fight", "trap": "trap"}.get(mention[1])
        return f"area {mention[2]} has no {kind}" if kind else ""
    if mention[4]:
        return f"'{mention[4].replace(' ', '_')}' is not set"
    if mention[2]:
        return f"no item with a {mention[2]} has the card {mention[3]}"
    if mention[1] == "members":
        return "" if mention[3] in bands_in(adventure) else "no faction or creature has that id"
    if mention[3] not in adventure.people:
        return "'people' has no such key"
    return f"no group of creatures has the name [@{mention[3]}]"


def _is_odd(group: Group, block: StatBlock) -> bool:
    usual = block.hit_points
    too_few = usual >= SURELY_STURDY and max(group.hit_points) < FEWEST * usual
    return too_few or (usual >= STURDY and min(group.hit_points) > MOST * usual)


def _rate(adventure: Adventure, fight: Encounter) -> None:
    if adventure.system in SYSTEMS:
        find_game(adventure.system).rules_class().rate(adventure, fight)


def _fights(adventure: Adventure) -> Iterator[tuple[Trail, Encounter]]:
    lists: dict[Trail, list[Encounter]] = {}
    for number, floor in enumerate(adventure.floors):
        for place, area in enumerate(floor.areas):
            lists["floors", number, "areas", place, "encounters"] = area.encounters
        lists["floors", number, "wanderers"] = floor.wanderers
    for number, pile in enumerate(adventure.piles):
        lists["piles", number, "encounters"] = pile.encounters
    for trail, encounters in lists.items():
        for place, encounter in enumerate(encounters):
            if encounter.kind == "fight" and encounter.groups:
                yield (*trail, place), encounter
