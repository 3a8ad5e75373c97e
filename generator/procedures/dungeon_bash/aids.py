"""The pages kept open at the table: rules in brief, reaction charts and a log."""

from typing import Any

from generator.files.schema import Record
from generator.game.rules import Rules
from generator.model.adventure import Play
from generator.model.pieces import Aid, Section, Track
from generator.story.wording import capital, fill_all
from generator.tables import Library


class _Way(Record):
    track: str
    words: dict[str, str] = {}


class _SpellRule(Record):
    spells: dict[str, int]  # each with its spell level
    rule: str


def play_aids(rules: Rules, play: Play) -> list[Aid]:
    library, level, party_size = rules.library, rules.party.level, len(rules.party.levels)
    way = library.entries("dungeon-bash/aid-ways", _Way)[play]
    dice = library.entries("dungeon-bash/aid-victim-dice", str)
    blanks = {
        **rules.terms(),
        **library.entries("dungeon-bash/aid-words", str),
        **way.words,
        "party-size": str(party_size),
        "victim-die": dice.get(str(party_size), f"d{party_size}"),
        "familiar-foes": library.look_up("dungeon-bash/aid-familiar-foes", level, str),
    }
    aids = [_rules(library, level, way), *_charts(library, level, play), _log(library, party_size)]
    return [Aid.model_validate(fill_all(aid.model_dump(), blanks)) for aid in aids]


def _rules(library: Library, level: int, way: _Way) -> Aid:
    additions: dict[str, dict[str, Any]] = {
        "wanderers": {"track": library.entries("dungeon-bash/encounter-tracks", Track)[way.track]},
        "spells": {"bullets": _spell_rules(library, level)},
    }
    sections = [
        section.model_copy(update=additions.get(key))
        for key, section in library.entries("dungeon-bash/aid-rules", Section).items()
    ]
    return Aid(title=library.table("dungeon-bash/aid-rules").title, layout="rules", sections=sections)


def _spell_rules(library: Library, level: int) -> list[str]:
    highest = library.look_up("dungeon-bash/aid-spell-levels", level, int)
    return [
        f"**{capital(', '.join(castable))}:** {row.rule}"
        for row in library.rows("dungeon-bash/aid-spells", _SpellRule)
        if (castable := [name for name, spell_level in row.spells.items() if spell_level <= highest])
    ]


def _charts(library: Library, level: int, play: Play) -> list[Aid]:
    """With no GM to improvise, the players get both sets."""
    wanted = library.look_up("dungeon-bash/aid-chart-sets", level, str)
    terms = library.rows("dungeon-bash/aid-chart-terms", Section)
    return [
        aid.model_copy(update={"sections": terms})
        for key, aid in library.entries("dungeon-bash/aid-charts", Aid).items()
        if play == "solo" or key == wanted
    ]


def _log(library: Library, party_size: int) -> Aid:
    sections = [
        section.model_copy(update={"blank_rows": section.blank_rows or party_size})
        if section.table
        else section
        for section in library.rows("dungeon-bash/aid-log", Section)
    ]
    return Aid(title=library.table("dungeon-bash/aid-log").title, layout="log", sections=sections)
