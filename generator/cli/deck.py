"""delvepress deck"""

from typing import Annotated, Any, cast

from typer import Argument, Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.printing import print_all
from generator.cli.printing_options import Printing, prints, unless_skipped
from generator.cli.reporting import counted, progress
from generator.cli.saving import save_rolled, seeded


@prints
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
    system: shared.System = defaults.SYSTEM,
    seed: shared.Seed = None,
    level: shared.Level = None,
    party: shared.Party = None,
    difficulty: shared.Difficulty = defaults.DIFFICULTY,
    theme: shared.Theme = None,
    tables: shared.Tables = None,
    imprint: shared.Imprint = None,
    out: shared.Out = None,
    force: shared.Force = False,
    no_print: shared.NoPrint = False,
    *,
    printing: Printing,
) -> None:
    """Roll and print a deck that needs no adventure, by default into output/<title>-<seed>/.

    Drawing from it is as fair as rolling on its table. Its first card says how to play with it.
    --class says whose spells a spell deck holds.

    Example: delvepress deck event --level 3 --count 30 --box
    """
    from generator.api.decks import roll_deck

    how = unless_skipped(printing, no_print)
    with seeded(seed) as seed, progress() as show:
        show("Rolling")
        rolled = roll_deck(
            kind,
            seed,
            count=count,
            table=table,
            system=system,
            level=level,
            party=shared.levels(party),
            difficulty=cast("Any", difficulty),  # it is checked there
            theme=theme,
            class_=class_,
            tables=tables,
        )
    folder = save_rolled(rolled, out, imprint, how, force)
    print(f"{rolled.title}: {counted(len(rolled.drawn()), 'card')} (seed {rolled.seed})")
    print_all({folder: rolled}, (), how, force, rolled=True)
