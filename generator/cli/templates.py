"""delvepress templates"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from generator.errors import FileError, OptionError, suggest

app = Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="Copy the templates, to change how pages look.\n\nExample: delvepress templates copy my-look",
)


@app.command("list")
def list_templates() -> None:
    """List the files that a folder given to --templates can replace.

    Example: delvepress templates list
    """
    from generator.files.look import shipped_names

    print("\n".join(shipped_names()))


@app.command("copy", short_help="Copy our templates, as a start for your own.")
def copy(
    folder: Annotated[Path, Argument(help="The folder to give to --templates.")],
    names: Annotated[
        list[str] | None, Argument(help="Only these files or folders, such as styles or module/cover.html.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace files that you have changed.")] = False,
) -> None:
    """Copy our templates and a sample style, as a starting point for your own.

    Example: delvepress templates copy my-look styles/mine.yaml module/cover.html
    """
    from generator.files.data import data_folder
    from generator.files.look import shipped_names
    from generator.output.folder import writing
    from generator.output.works import named_work

    chosen: dict[str, bytes] = {}
    for given in names or [""]:
        start = given.replace("\\", "/").strip("/")
        found = [name for name in shipped_names() if not start or f"{name}/".startswith(f"{start}/")]
        if not found:
            raise OptionError(f"There is no template '{given}'.", suggest(given, shipped_names()))
        chosen |= {name: (data_folder("templates") / name).read_bytes() for name in found}
    if folder.exists() and not folder.is_dir():
        raise FileError("It is a file.", "Name a folder.", file=folder)
    with writing(folder, named_work("templates", "Templates"), (), force) as out:
        kept = [name for name, content in chosen.items() if not force and out.objection(name, content)]
        for name in (name for name in chosen if name not in kept):
            out.add(name, chosen[name])
    print(f"Written to {folder}")
    for name in chosen:
        print(f"  {name}{'  (yours is kept; --force replaces it)' * (name in kept)}")
    style = " --style mine" * ("styles/mine.yaml" in chosen)
    print(f"Edit what you like, delete the rest, and print with --templates {folder}{style}")
