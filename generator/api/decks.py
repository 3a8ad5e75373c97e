"""Rolling and printing decks that stand alone."""

from os import PathLike
from pathlib import Path
from typing import Unpack

from generator import defaults
from generator.api.checking import sound
from generator.api.contents import planned_files
from generator.api.imprints import warn_the_publisher
from generator.api.option_types import DeckOptions, PrintingOptions, listed_names, refuse_unknown
from generator.api.printing import Written, load_weasyprint, print_options
from generator.api.rolling import read_request
from generator.api.tables import open_tables
from generator.engine import loose
from generator.engine.games import find_game
from generator.engine.table_deck import deck_from_table
from generator.errors import OptionError, suggest
from generator.files.look import in_chosen_look
from generator.game.request import Request
from generator.model.deck import Deck
from generator.output.folder import writing
from generator.output.works import work_of
from generator.story.wording import polished
from generator.tables import load_library

MAX_CARDS = 200


def roll_deck(
    kind: str | None = None,
    seed: str | int | None = None,
    *,
    count: int | None = None,
    table: str | None = None,
    **options: Unpack[DeckOptions],
) -> Deck:
    """The options are those of `delvepress deck`. `count` is how many cards there are to shuffle. Give a
    `kind`, or a `table` to turn into cards."""
    refuse_unknown(options, DeckOptions.__annotations__, "a deck")
    classes = listed_names(options.pop("class_", None))
    request = read_request(seed, options)
    if table is not None and kind is None:
        return _from_table(table, request, count, classes)
    if kind is None or table is not None:
        kinds = ", ".join(find_game(request.system).decks)
        raise OptionError("Give a kind of deck, or --table, but not both.", f"The kinds are {kinds}.")
    decks, name = find_game(request.system).decks, kind.strip().lower()
    name = name if name in decks else name.removesuffix("s")
    if name not in decks:
        raise OptionError(f"'{kind}' is not a kind of deck.", suggest(name, decks))
    if classes and name != "spell":
        raise OptionError("--class chooses the spells of a spell deck.", "Leave it out.")
    if count is not None and not 1 <= count <= MAX_CARDS:
        raise OptionError(f"--count cannot be {count}.", f"Give a number from 1 to {MAX_CARDS}.")
    with open_tables(request) as library:
        deck = loose.roll_deck(library, request, name, count, classes)
    return sound(deck)


def _from_table(table: str, request: Request, count: int | None, classes: tuple[str, ...]) -> Deck:
    find_game(request.system)
    if request.party or request.theme or request.difficulty != defaults.DIFFICULTY or classes:
        raise OptionError(
            "A table's deck follows only the table, --level and --count.", "Leave out the rest."
        )
    return sound(polished(deck_from_table(load_library(*request.tables), request, table, count)))


@in_chosen_look
def print_deck(
    deck: Deck, folder: str | PathLike[str], *, force: bool = False, **options: Unpack[PrintingOptions]
) -> list[Written]:
    """The options are the printing options, such as `paper="a4"`."""
    how = print_options(options).by(deck.imprint)
    sound(deck)
    with writing(Path(folder), work_of(deck), planned_files(deck, None, how), force) as out:
        warn_the_publisher(deck.credits, deck.imprint, how)
        load_weasyprint()
        from generator.api.documents import write_deck
        from generator.press.cards.standalone import print_saved_deck

        return write_deck(print_saved_deck(deck, how), out, how)
