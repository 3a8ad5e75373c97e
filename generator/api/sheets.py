"""Rolling and printing characters and merchants that need no adventure."""

from os import PathLike
from pathlib import Path
from typing import Unpack

from generator.api.checking import sound
from generator.api.contents import chosen_documents, file_names
from generator.api.imprints import warn_the_publisher
from generator.api.option_types import Names, PartyOptions, PrintingOptions, listed_names, refuse_unknown
from generator.api.printing import Written, load_weasyprint, print_options
from generator.api.rolling import read_request
from generator.api.tables import open_tables
from generator.engine import loose
from generator.engine.games import find_game
from generator.errors import OptionError
from generator.files.look import in_chosen_look
from generator.game.request import Wanted, chosen
from generator.model.market import Market
from generator.model.roster import Roster
from generator.output.folder import writing
from generator.output.works import work_of


def roll_characters(
    seed: str | int | None = None,
    *,
    race: Names = None,
    class_: Names = None,
    count: int | None = None,
    cards: bool = False,
    blank: bool = False,
    **options: Unpack[PartyOptions],
) -> Roster:
    """The options are those of `delvepress characters`. `race` and `class_` are one name, or one each."""
    refuse_unknown(options, PartyOptions.__annotations__, "characters")
    request = read_request(seed, options)
    wanted = Wanted(listed_names(race), listed_names(class_), count, request.party, cards)
    if blank and (wanted.races or wanted.classes or request.party or request.level is not None or cards):
        raise OptionError("A blank sheet has no race, class, level or cards.", "Leave them out, or --blank.")
    with open_tables(request) as library:
        roster = loose.roll_roster(library, request, wanted, blank)
    return sound(roster)


def roll_merchant(
    seed: str | int | None = None,
    *,
    kind: str | None = None,
    cards: bool = False,
    **options: Unpack[PartyOptions],
) -> Market:
    """The options are those of `delvepress merchant`."""
    refuse_unknown(options, PartyOptions.__annotations__, "a merchant")
    request = read_request(seed, options)
    shops = find_game(request.system).shops
    name = shops[0] if kind is None else chosen(kind, shops, "kind of merchant")
    with open_tables(request) as library:
        market = loose.roll_market(library, request, name, cards)
    return sound(market)


@in_chosen_look
def print_characters(
    roster: Roster,
    folder: str | PathLike[str],
    *,
    only: Names = None,
    force: bool = False,
    **options: Unpack[PrintingOptions],
) -> list[Written]:
    """characters.pdf, and cards.pdf if there are cards. The options are the printing options."""
    return _print(roster, Path(folder), only, force, options)


@in_chosen_look
def print_merchant(
    market: Market,
    folder: str | PathLike[str],
    *,
    only: Names = None,
    force: bool = False,
    **options: Unpack[PrintingOptions],
) -> list[Written]:
    """merchant.pdf, merchant-secrets.pdf, and cards.pdf if it has item cards, with the printing options."""
    return _print(market, Path(folder), only, force, options)


def _print(
    saved: Roster | Market, folder: Path, only: Names, force: bool, options: PrintingOptions
) -> list[Written]:
    """If one PDF fails, none is written."""
    how = print_options(options).by(saved.imprint)
    sound(saved)
    names = chosen_documents(saved, only, how)
    with writing(folder, work_of(saved), file_names(names, how), force) as out:
        warn_the_publisher(saved.credits, saved.imprint, how)
        load_weasyprint()
        from generator.api.documents import write_documents
        from generator.press.loose_sheets import market_documents, roster_documents

        printers = roster_documents(saved) if isinstance(saved, Roster) else market_documents(saved)
        return write_documents({name: printers[name](how) for name in names}, out, how)
