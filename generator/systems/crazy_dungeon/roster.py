"""A party that stands alone."""

from generator.dice import Stream
from generator.model.roster import Roster
from generator.systems.crazy_dungeon.cards import party_cards
from generator.systems.crazy_dungeon.party import roll_party
from generator.systems.crazy_dungeon.rulebook import FOLDER, Rulebook
from generator.systems.crazy_dungeon.sheet import blank_character, character_of
from generator.systems.credits import credits_from
from generator.systems.request import Request
from generator.systems.wanted import Wanted
from generator.tables import Library


def roll_roster(library: Library, request: Request, wanted: Wanted) -> Roster:
    book = Rulebook(library)
    ranks = [wanted.level(place, request) for place in range(wanted.size(book.figures["usual-players"]))]
    heroes = roll_party(book, ranks, Stream(request.seed) / "characters", wanted)
    return Roster(
        system=request.system,
        seed=request.seed,
        title=heroes[0].name if len(heroes) == 1 else book.say("roster-title", name=heroes[0].name),
        rules=book.say("rules"),
        characters=[character_of(hero) for hero in heroes],
        cards=[card for cards in party_cards(book, heroes).values() for card in cards if wanted.cards],
        credits=credits_from(library, wanted.command(request), FOLDER),
    )


def blank_roster(library: Library, request: Request) -> Roster:
    book = Rulebook(library)
    return Roster(
        system=request.system,
        seed=request.seed,
        title=book.say("blank-title"),
        rules=book.say("rules"),
        characters=[blank_character(book)],
        credits=credits_from(library, "", FOLDER),
    )
