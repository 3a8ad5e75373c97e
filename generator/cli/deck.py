"""delvepress deck"""

from typing import Annotated

from typer import Argument, Option

from generator.cli import options as shared
from generator.cli.options import unless_skipped
from generator.cli.printing import print_all
from generator.cli.reporting import counted, progress
from generator.cli.saving import save_rolled, seeded


def deck(
    kind: Annotated[
        str | None,
        Argument(
            help="encounter, dungeon, event, monster, trap, npc, treasure, quest, spell, or a game's own."
        ),
    ] = None,
    table: Annotated[
        str | None, Option(metavar="ID", help="Instead of a kind: turn this table into cards.")
    ] = None,
    count: Annotated[
        int | None,
        Option(
            metavar="N", help="How many cards, rules and references aside. [default: what suits the kind]"
        ),
    ] = None,
    class_: shared.Classes = None,
    *,
    rolling: shared.DeckRolling,
    imprint: shared.Imprint = None,
    out: shared.Out = None,
    force: shared.Force = False,
    no_print: shared.NoPrint = False,
    printing: shared.CardPrinting,
) -> None:
    """Roll and print a deck that needs no adventure, by default into output/<title>-<seed>/.

    Drawing from it is as fair as rolling on its table. Its first card says how to play with it.
    --class says whose spells a spell deck holds.

    Example: delvepress deck event --level 3 --count 30 --box
    """
    from generator.api.decks import roll_deck

    how = unless_skipped(printing, no_print)
    with seeded(rolling["seed"]) as rolling["seed"], progress() as show:
        show("Rolling")
        rolled = roll_deck(kind, count=count, table=table, class_=class_, **rolling)
    folder = save_rolled(rolled, out, imprint, how, force)
    print(f"{rolled.title}: {counted(len(rolled.drawn()), 'card')} (seed {rolled.seed})")
    print_all({folder: rolled}, (), how, force, rolled=True)
