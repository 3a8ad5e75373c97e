"""The command line. Each command imports the heavy libraries only when it runs."""

import io
import sys
import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.cli import (
    add_room,
    adventure,
    batch,
    cards,
    check,
    deck,
    doctor,
    map,
    printing,
    reroll,
    roll,
    schema,
    sheets,
    tables,
    templates,
)
from generator.cli.options import with_groups
from generator.cli.reporting import INTERRUPTED
from generator.errors import DelvepressError, readable
from generator.spelling import as_flag, spelt
from generator.version import __version__

app = typer.Typer(
    name="delvepress",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for name, command, summary in (
    ("adventure", adventure.adventure, "Roll an adventure and print its kit."),
    ("print", printing.print_saved, "Print a saved file, edited or not."),
    ("reroll", reroll.reroll, "Roll a room, a floor or the title again."),
    ("add-room", add_room.add_room, "Add a stocked room to a saved adventure."),
    ("map", map.draw_map, "Draw maps alone, for paper or a virtual tabletop."),
    ("deck", deck.deck, "Roll and print a deck that needs no adventure."),
    ("cards", cards.cards, "Print your own deck from a spreadsheet."),
    ("characters", sheets.characters, "Roll characters and print their sheets."),
    ("merchant", sheets.merchant, "Roll a trader or a town and print price lists."),
    ("batch", batch.batch, "Make a series of kits, with an index and shop copy."),
    ("calibrate", cards.calibrate, "Measure how far your printer shifts cards' backs."),
    ("check", check.check, "Check a saved file, or PDFs for a press."),
    ("schema", schema.schema, "Help your editor with a saved file's keys."),
):
    app.command(name, short_help=summary)(with_groups(command))
app.command("roll")(roll.roll)
app.add_typer(tables.app, name="tables")
app.add_typer(templates.app, name="templates")
app.command("doctor")(doctor.doctor)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"Delvepress {__version__}")
        raise typer.Exit


@app.callback()
def delvepress(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Roll dungeons from random tables and print them as ready-to-run kits.

    Example: delvepress adventure --level 3
    """


def _show_warning(shown: set[str], message: Warning | str, *details: Any, **more: Any) -> None:
    """Shows each warning once, however often its file is read."""
    if str(message) not in shown:
        shown.add(str(message))
        print(f"Warning: {readable(str(message))}", file=sys.stderr)


@spelt(as_flag)
def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console may not have every letter of a title
    warnings.showwarning = partial(_show_warning, set())
    try:
        try:
            app(prog_name="delvepress")
        finally:
            sys.stdout.flush()
    except DelvepressError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
    except SystemExit as ending:
        if ending.code == INTERRUPTED:
            print("Stopped. No file is left half written.", file=sys.stderr)
        raise
    except BrokenPipeError:
        _abandon_stdout()
        sys.exit(1)
    except (OSError, MemoryError) as error:
        print(f"Error: {_obstacle(error)}", file=sys.stderr)
        _abandon_stdout()
        sys.exit(2)


def _abandon_stdout() -> None:
    """Closes standard output if it has failed, or Python would try it again as it ends, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def _obstacle(error: OSError | MemoryError) -> DelvepressError:
    """Explains what the computer refused outside our own reading and writing, such as a scratch file."""
    if isinstance(error, MemoryError):
        return DelvepressError("The computer ran out of memory.", "Ask for less at once.")
    cause = f"{error.strerror or error}."
    file = Path(error.filename) if isinstance(error.filename, str) else None
    return DelvepressError(
        cause, "Check the path, and that the disk and its temporary folder have room.", file=file
    )
