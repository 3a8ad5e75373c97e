"""delvepress schema"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.cli import options as shared


def schema(
    file: Annotated[Path | None, Argument(help="A saved file, or its folder.", show_default=False)] = None,
    kind: Annotated[
        str, Option(metavar="KIND", help="With no file: adventure, campaign, deck, characters or merchant.")
    ] = "adventure",
    force: shared.Force = False,
) -> None:
    """Let your editor complete, explain and check a saved file's keys. With no file, show the JSON Schema.

    Example: delvepress schema output/the-drowned-assay
    """
    from generator.api.saving import saved_file
    from generator.api.schemas import attach_schema, schema_text

    if file is None:
        print(schema_text(kind.strip().lower()), end="")
        return
    source = saved_file(file)
    written = attach_schema(source, force)
    width = len(written.name) + 2
    print(f"Written to {source.parent}")
    print(f"  {written.name:<{width}}for any editor with the YAML language server, such as VS Code")
    print(f"  {source.name:<{width}}its first line names the schema")
