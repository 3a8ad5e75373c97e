"""delvepress characters and delvepress merchant"""

from typing import Annotated

from typer import Option

from generator.cli import options as shared
from generator.cli.options import unless_skipped
from generator.cli.printing import print_all
from generator.cli.reporting import counted, progress
from generator.cli.saving import save_rolled, seeded
from generator.errors import OptionError


def characters(
    *,
    race: Annotated[str | None, Option(metavar="NAMES", help="Races, such as elf or elf,dwarf.")] = None,
    class_: shared.Classes = None,
    levels: shared.Levels,
    count: Annotated[
        int | None,
        Option(metavar="N", help="How many. [default: a party, or one for each race or class named]"),
    ] = None,
    cards: Annotated[bool, Option("--cards", help="Also print a card for each caster's spells.")] = False,
    blank: Annotated[bool, Option("--blank", help="Print empty sheets, and roll nothing.")] = False,
    game: shared.Game,
    imprint: shared.Imprint = None,
    out: shared.Out = None,
    force: shared.Force = False,
    no_print: shared.NoPrint = False,
    printing: shared.Printing,
) -> None:
    """Roll characters who are ready to play and print their sheets, by default into output/<title>-<seed>/.

    Name one race or class for them all, or one for each.

    Example: delvepress characters --race elf --class wizard --level 5 --cards
    """
    from generator.api.sheets import roll_characters

    if blank and no_print:
        raise OptionError("--blank saves nothing, so --no-print leaves nothing to do.", "Give only one.")
    how = unless_skipped(printing, no_print)
    with seeded(game["seed"]) as game["seed"], progress() as show:
        show("Rolling")
        roster = roll_characters(
            race=race, class_=class_, count=count, cards=cards, blank=blank, **levels, **game
        )
    folder = save_rolled(roster, out, imprint, how, force)
    if not blank:
        print(f"{roster.title} (seed {roster.seed})")
        for character in roster.characters:
            print(f"  {', '.join(filter(None, (character.name, character.calling.lower())))}")
    print_all({folder: roster}, (), how, force, rolled=not blank)


def merchant(
    *,
    kind: Annotated[
        str | None,
        Option(
            metavar="KIND",
            help="In the d20 games: travelling (the usual), rescued, smith, alchemist, general-store, "
            "arcane-dealer, or town for all four shops.",
        ),
    ] = None,
    levels: shared.Levels,
    cards: Annotated[bool, Option("--cards", help="Also print item cards.")] = False,
    game: shared.Game,
    imprint: shared.Imprint = None,
    out: shared.Out = None,
    force: shared.Force = False,
    no_print: shared.NoPrint = False,
    printing: shared.CardPrinting,
) -> None:
    """Roll a trader or a town's shops, and print price lists for the players and secrets for the GM.

    They go by default into output/<title>-<seed>/.

    Example: delvepress merchant --kind smith --level 6 --cards
    """
    from generator.api.sheets import roll_merchant

    how = unless_skipped(printing, no_print)
    with seeded(game["seed"]) as game["seed"], progress() as show:
        show("Rolling")
        market = roll_merchant(kind=kind, cards=cards, **levels, **game)
    folder = save_rolled(market, out, imprint, how, force)
    print(f"{market.title} (seed {market.seed})")
    for trader in market.merchants:
        wares = f": {counted(len(trader.wares), 'ware')}" if trader.wares else ""
        print(f"  {trader.name}, {trader.trade[:1].lower()}{trader.trade[1:]}{wares}")
    print_all({folder: market}, (), how, force, rolled=True)
