"""The lists of premises and plots that `delvepress tables show` gives, for choosing one."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.story.themes import Premise
    from generator.tables import Library

Rows = list[dict[str, str]]
TALES = "engineering-dungeons"


def premise_rows(library: "Library") -> Rows:
    from generator.procedures.engineering_dungeons.history import Tale
    from generator.story.themes import Premise, themes

    own = [(theme, library.rows(f"story/{theme}-premises", Premise)) for theme in themes(library)]
    tables = [each for each in library.ids if each.startswith(f"{TALES}/") and each.endswith("-tales")]
    return [
        *(_row(each, "theme", theme) for theme, premises in own for each in premises),
        *(
            _row(tale, "purpose", table.partition("/")[2].removesuffix("-tales"))
            for table in tables
            for tale in library.rows(table, Tale)
        ),
    ]


def _row(premise: "Premise", column: str, home: str) -> dict[str, str]:
    """Its line is the first sentence of what befalls the town."""
    line = re.split(r"(?<=[.!?]) ", premise.doom)[0].replace("{place}", premise.places[0])
    line = re.sub(r"\{([a-z-]+)\}", r"the \1", line)
    return {
        "id": premise.id,
        "tone": premise.tone,
        column: home,
        "if nobody acts": line[:1].upper() + line[1:],
    }


def plot_rows(library: "Library") -> Rows:
    from generator.story.plots import plots

    return [
        {
            "id": key,
            "kind": plot.kind,
            "tones": ", ".join(plot.tones),
            "villain": plot.villain + ", with people for followers" * plot.needs_people,
        }
        for key, plot in plots(library).items()
    ]


def in_columns(rows: Rows) -> str:
    """Each shape of row has its own heading."""
    text = []
    for names in dict.fromkeys(map(tuple, rows)):
        lines = [names, *(tuple(row.values()) for row in rows if tuple(row) == names)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        text += [f"\nFor --system {TALES}, which has only these:"] * ("purpose" in names)
        text += ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
    return "\n".join(text)
