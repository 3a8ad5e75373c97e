"""delvepress batch"""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Exit, Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.reporting import INTERRUPTED, progress
from generator.errors import OptionError

if TYPE_CHECKING:
    from generator.batch.catalogue import Catalogue

MAX_JOBS, LONGEST_TIMEOUT = 1024, 7 * 86_400
SOME_FAILED = 1


def batch(
    context: Context,
    catalogue: Annotated[
        Path | None, Argument(help="A YAML file, or a spreadsheet with a row a module.", show_default=False)
    ] = None,
    count: Annotated[int | None, Option(metavar="N", help="Make N modules, with no catalogue.")] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write into this folder. [default: output/<catalogue>]")
    ] = None,
    jobs: Annotated[int | None, Option(metavar="N", help="Modules at a time. [default: one a core]")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Work on this Dask cluster.")] = None,
    timeout: Annotated[
        float, Option(metavar="SECONDS", help="Give up on a module after so long.")
    ] = defaults.TIMEOUT,
    module: Annotated[
        str, Option(metavar="NUMBERS", show_default=False, help="Make only these of the list, such as 1,4-6.")
    ] = "",
    sheet: shared.Sheet = None,
    imprint: shared.Imprint = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the catalogue and list its modules.")] = False,
    no_print: shared.NoPrint = False,
    force: shared.Force = False,
    only: shared.Only = "",
    *,
    rolling: shared.Rolling,
    printing: shared.Printing,
) -> None:
    """Make a series of kits, with a manifest, thumbnails, shop copy and an index page.

    Run again, it makes only what is missing or changed. Rolling and printing options replace the
    catalogue's defaults. The exit status is 1 if any module failed.

    Example: delvepress batch --count 10 --level 3 --paper a4
    """
    if (catalogue is None) == (count is None):
        raise OptionError(
            "A batch needs a catalogue or --count, and not both.", "Try: delvepress batch --count 3"
        )
    for name, value, most in (("jobs", jobs, MAX_JOBS), ("timeout", timeout, LONGEST_TIMEOUT)):
        if value is not None and not 0 < value <= most:
            raise OptionError(f"--{name} cannot be {value:g}.", f"Give a number above 0, up to {most:,}.")
    from generator.batch.planning import plan
    from generator.batch.refusals import try_options
    from generator.batch.run import RunOptions, run_batch
    from generator.cli.batch_reporting import list_orders, report, watching
    from generator.files.writing import output_folder

    out = out or output_folder(catalogue.stem if catalogue else "batch")
    typed = _typed(context, rolling | printing) | ({"only": tuple(shared.words(only))} if only else {})
    listed = _catalogue(catalogue, sheet, count, imprint, typed)
    first_seed = listed.defaults.values.get("seed") or _first_seed(listed, catalogue, out)
    orders = plan(listed, first_seed, out)
    for order in orders:
        order.is_printed = not no_print
    chosen = _positions(module, len(orders))
    if dry_run:
        with progress() as show:
            try_options(orders, show)
        list_orders([order for order in orders if order.position in chosen or not chosen])
        return
    if count:
        print(f"Seeds {orders[0].seed} to {orders[-1].seed}" if count > 1 else f"Seed {orders[0].seed}")
    options = RunOptions(
        out, jobs, scheduler, timeout, force, chosen, _command(), catalogue.stem if catalogue else "--count"
    )
    try:
        with watching() as watcher:
            result = run_batch(orders, options, watcher, first_seed)
    except KeyboardInterrupt:
        print("Interrupted. Finished kits are kept: run it again to go on.", file=sys.stderr)
        raise Exit(INTERRUPTED) from None
    report(result, out, seed_was_recalled=not catalogue and "seed" not in typed)
    if any(line.fault for line in result.lines):
        raise Exit(SOME_FAILED)


def _typed(context: Context, options: dict[str, Any]) -> dict[str, Any]:
    """Returns the options that were typed. Even at its usual value, one replaces the catalogue's."""
    sources = {name: context.get_parameter_source(name) for name in options}
    return {
        name: value for name, value in options.items() if getattr(sources[name], "name", "") == "COMMANDLINE"
    }


def _catalogue(
    file: Path | None, sheet: str | None, count: int | None, imprint: Path | None, typed: dict[str, Any]
) -> "Catalogue":
    from generator.api.imprints import read_imprint
    from generator.batch.catalogue import Catalogue, Entry, Place, laid_over, read_catalogue
    from generator.model.imprint import PICTURES

    catalogue = (
        read_catalogue(file, sheet)
        if file
        else Catalogue(entries=[Entry(values={"count": count}, places={"count": Place()})])
    )
    if imprint:
        given = read_imprint(imprint, renamed=False).model_dump(exclude_unset=True)
        typed = typed | {k: (imprint.parent, v) if k in PICTURES and v else v for k, v in given.items()}
    catalogue.defaults = laid_over(catalogue.defaults, Entry(Place(), typed, dict.fromkeys(typed, Place())))
    return catalogue


def _first_seed(catalogue: "Catalogue", file: Path | None, out: Path) -> str:
    """Returns a seed that the next run will choose too, so that an interrupted batch can go on."""
    from generator.batch.kit_folders import read_state
    from generator.batch.planning import seed_named
    from generator.dice import fresh_seed

    if file:
        return seed_named(
            file.stem, *(catalogue.defaults.values.get(key, "") for key in ("publisher", "series"))
        )
    return str(read_state(out, "seed").get("first") or fresh_seed())


def _positions(typed: str, most: int) -> frozenset[int]:
    from generator.batch.planning import listed_seeds

    numbers = listed_seeds(shared.words(typed))
    for number in numbers:
        if not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= most):
            raise OptionError(f"There is no module {number}.", f"Give --module numbers from 1 to {most}.")
    return frozenset(map(int, numbers))


def _command() -> str:
    """Returns the command as typed, less what only says how much to make and where."""
    words, skip = [], False
    for word in sys.argv[1:]:
        is_dropped = word.partition("=")[0] in ("--module", "--jobs", "--scheduler")
        if not skip and not is_dropped:
            words.append(word)
        skip = is_dropped and "=" not in word
    return shlex.join(["delvepress", *words])
