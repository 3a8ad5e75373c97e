"""delvepress tables"""

import json
import shlex
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from generator.cli import options as shared
from generator.cli.reporting import counted, list_written, progress
from generator.cli.story_lists import in_columns, plot_rows, premise_rows
from generator.options import in_scope

if TYPE_CHECKING:
    from generator.tables import Table

app = Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="List, show, check, import and print tables.\n\nExample: delvepress tables show main-quest",
)

WIDEST_ROW = 150


@app.command("list")
def list_tables(
    containing: Annotated[
        str, Argument(help="Only tables whose id or title has this text.", show_default=False)
    ] = "",
    tables: shared.Tables = None,
    as_json: shared.AsJson = False,
) -> None:
    """List the tables.

    Example: delvepress tables list quest
    """
    from generator.tables import load_library

    library = load_library(*tables or ())
    found = [
        table
        for table in map(library.table, library.ids)
        if containing.lower() in f"{table.id} {table.title}".lower()
    ]
    if as_json:
        dice = [inner for table in found for inner in table.inner_tables() if inner.die]
        print(json.dumps(list(map(_record, dice)), ensure_ascii=False))
        return
    width = max((len(table.id) for table in found), default=0)
    print(
        "\n".join(f"{table.id:<{width}}  {table.die or 'level'!s:<6} {table.title}" for table in found)
        or "No table matches."
    )


@app.command("show")
def show_table(
    name: Annotated[str, Argument(help="A table's id; its folder may be left out. Or premises, or plots.")],
    tables: shared.Tables = None,
    as_json: shared.AsJson = False,
) -> None:
    """Show a table's rows, and where it came from.

    Example: delvepress tables show dungeon-bash/main-exploration
    """
    from generator.tables import load_library
    from generator.tables.rolling import as_text
    from generator.tables.table import write_range

    library = load_library(*tables or ())
    if name.lower() == "premises":
        rows = premise_rows(library)
        print(json.dumps(rows, indent=1, ensure_ascii=False) if as_json else in_columns(rows))
        return
    table = library.find(name)
    if table.id == "story/plots" and not as_json:
        print(in_columns(plot_rows(library)))
        return
    if as_json:
        print(json.dumps(_record(table), indent=1, ensure_ascii=False))
        return
    print(f"{table.title} ({table.id}), {table.origin}. {table.note}".strip())
    for inner in table.inner_tables():
        heading = [
            inner.id * (inner is not table),
            str(inner.die or "by level"),
            "by column" * inner.separate,
        ]
        print("\n" + ", ".join(filter(None, heading)))
        for row in inner.rows:
            # A catalogue's entries are too long for a line, so each is shown by its id and name.
            text = as_text(
                row.result.get("name", row.result) if row.key and isinstance(row.result, dict) else row.result
            )
            line = f"{row.key}: {text}"[:WIDEST_ROW] if row.key else text
            print(f"{write_range(row.low, row.high):>10}  {line}")
    if manifest := library.manifests.get(table.folder):
        print(f"\n{manifest.credit} {manifest.terms}")


@app.command("check", short_help="Prove a folder of tables.")
def check_tables(
    paths: Annotated[list[Path] | None, Argument(help="Your own files or folders of tables, if any.")] = None,
    tables: shared.Tables = None,
) -> None:
    """Prove that every table covers its die exactly once, and that its references exist and end.

    Example: delvepress tables check my-tables/
    """
    from generator.api.tables import blaming_own, warn_of_slips
    from generator.engine import games
    from generator.tables import load_library
    from generator.tables.own import OwnLibrary

    library = load_library(*paths or (), *tables or ())
    library.check()
    with blaming_own(library):
        for name in games.SYSTEMS:
            games.check_tables(library, name)
    if isinstance(library, OwnLibrary):
        warn_of_slips(library, must_matter=False)
        idle, width = library.idle(), max(map(len, library.own), default=0)
        for table_id in library.own:
            use = "new, for roll, tables print and deck --table" if table_id in idle else "new, and in use"
            print(f"{table_id:<{width}}  {'changes the shipped table' if table_id in library.under else use}")
    print(f"{len(library.ids)} tables are sound.")


@app.command("import", short_help="Turn Markdown, lists or spreadsheets into tables.")
def import_files(
    files: Annotated[
        list[Path], Argument(help="Markdown, plain text, CSV, XLSX, ODS, or a Foundry RollTable export.")
    ],
    out: shared.Out = None,
    all_lists: Annotated[
        bool, Option("--all-lists", help="On a page with tables, also import lists with no die, and charts.")
    ] = False,
    skip_faulty: Annotated[
        bool, Option("--skip-faulty", help="Leave out tables with gaps or overlaps, and import the rest.")
    ] = False,
    force: shared.Force = False,
) -> None:
    """Turn tables that you keep elsewhere into a folder for --tables, by default output/<file>/.

    Example: delvepress tables import notes.md --out my-tables
    """
    from generator.api.importing import import_tables
    from generator.files.writing import output_folder

    folder = out or output_folder(files[0].stem)
    with progress() as show:
        show("Reading")
        imported = import_tables(files, folder, all_lists=all_lists, skip_faulty=skip_faulty, force=force)
    print(f"Written to {folder}")
    width = max(len(table.id) for table in imported)
    for file, tables in groupby(imported, key=lambda table: table.file):
        print(f"  {file.name}")
        for table in tables:
            print(f"    {table.id:<{width}}  {table.die:<6} {counted(table.rows, 'row'):>8}  {table.title}")
    print(f"Try: {shlex.join(['delvepress', 'roll', imported[0].id, '--tables', str(folder)])}")


@app.command("print", short_help="Typeset tables as a booklet.")
@shared.with_groups
def print_booklet(
    names: Annotated[
        list[str] | None,
        Argument(
            help="Tables' ids, a game's name, or your own files or folders. "
            "[default: all of --tables, or else the default game's]"
        ),
    ] = None,
    tables: shared.Tables = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="For the front of the booklet.")] = None,
    out: shared.Out = None,
    force: shared.Force = False,
    *,
    page: Annotated[shared.Values, shared.Group(*in_scope("page"), "edition")],
) -> None:
    """Typeset tables as a booklet, with any that they cite, by default into output/<title>/.

    Example: delvepress tables print my-tables --title "Fenland Encounters"
    """
    from generator.api.booklets import print_tables

    with progress() as show:
        show("Typesetting the tables")
        written = print_tables(names or (), out, tables=tables, title=title, force=force, **page)
    list_written(written[0].path.parent, None, written, "none")


def _record(table: "Table") -> dict[str, Any]:
    from generator.tables import Table

    rows = [
        {
            # An open end reaches as far as the die does, so that the ranges can be summed.
            "min": row.low if row.low is not None or not table.die else min(table.die.lowest, row.high or 0),
            "max": row.high
            if row.high is not None or not table.die
            else max(table.die.highest, row.low or 0),
            **({"id": row.key} if row.key else {}),
            "result": f"<{row.result.id}>" if isinstance(row.result, Table) else row.result,
        }
        for row in table.rows
    ]
    return {
        "id": table.id,
        "title": table.title,
        "origin": table.origin,
        "die": str(table.die or "level"),
        "separate": table.separate,
        "rows": rows,
    }
