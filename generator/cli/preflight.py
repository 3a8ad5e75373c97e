"""The half of `delvepress check` that preflights PDFs."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from generator import defaults
from generator.cli import options as shared
from generator.cli.grouping import Command, with_group
from generator.cli.reporting import progress

Preflight = dict[str, Any]  # the options of check_pdf


def preflight_options(
    edition: Annotated[
        str,
        Option(
            metavar="NAME",
            show_default=False,
            help="Judge PDFs as press files, or as any other: fonts, margins and pictures alone. Give it "
            "to check a kit's PDFs as well as its saved file. [default: press]",
        ),
    ] = "",
    colour: Annotated[
        str,
        Option(
            "--colour",
            "--color",
            metavar="SPACE",
            show_default=False,
            help="srgb or cmyk. [default: the file's own]",
        ),
    ] = "",
    bleed: Annotated[str, Option(metavar="LENGTH", help="The least bleed.")] = defaults.LEAST_BLEED,
    safe: Annotated[
        str,
        Option(metavar="LENGTH", show_default=False, help="From text to trim. [default: 1/2in; cards 1/8in]"),
    ] = "",
    dpi: Annotated[int, Option(metavar="N", help="The least resolution of a picture.")] = defaults.LEAST_DPI,
    ink_limit: shared.InkLimit = defaults.INK_LIMIT,
) -> Preflight:
    return dict(locals())


def preflights(command: Command) -> Command:
    return with_group(command, "standard", preflight_options)


def is_asked_for(standard: Preflight) -> bool:
    return standard != preflight_options()


def pdfs_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.suffix.lower() == ".pdf" else []
    return sorted(file for file in path.iterdir() if file.suffix.lower() == ".pdf" and file.is_file())


def show_preflight(files: Sequence[Path], standard: Preflight) -> bool:
    """Whether they all pass."""
    from generator.api.preflight import check_pdf

    options: Preflight = standard | {"edition": standard["edition"] or "press"}
    is_sound = True
    for file in files:
        with progress() as show:
            show(f"Checking {file.name}")
            verdicts = check_pdf(file, **options)
        failed = sum(not verdict.passed for verdict in verdicts)
        print(f"{file}: {f'fails {failed} of {len(verdicts)} checks' if failed else 'passes every check'}.")
        for verdict in verdicts:
            mark = "ok" if verdict.passed else "FAILED"
            print(f"  {mark:<8}{verdict.check:<15}{verdict.finding} {verdict.remedy}".rstrip())
        is_sound &= not failed
    return is_sound
