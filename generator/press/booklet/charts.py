"""A table as the words that are printed for it."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from generator.dice import Dice, is_dice
from generator.files.template_data import read_template_data
from generator.story.wording import polish
from generator.tables.fields import label_for, name_and_fields, on_one_line
from generator.tables.references import REFERENCE, resolve
from generator.tables.table import Row, Table, write_range

D6 = Dice(((1, 6),))
LONGEST_CELL = 900  # letters; longer text goes on in the next row, so that no row outgrows a page
LONGEST_INLINE = 150  # of a table that is told inside a row
MAX_COLUMNS = 7
LONGEST_TITLE = 160
BLANK = re.compile(r"(?<!\{)\{([\w(][\w(),:+*/? -]*)\}")  # a word, or a spell's formula
KEY = re.compile(r"`(\w+)`")


@dataclass
class Chart:
    number: int
    title: str
    note: str
    die: str  # the heading of the first column
    header: list[str]
    rows: list[list[str]] = field(default_factory=list)  # each starts with its roll


class Charts:
    """Numbers the tables first, so that a row can cite one that is further on."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self.words: dict[str, str] = read_template_data("tables/wording.yaml")
        self.tables = [each for table in tables for each in self._with_inner(table)]
        self.numbers = {table.id: number for number, table in enumerate(self.tables, 1)}

    def all(self) -> list[Chart]:
        return [self._chart(table) for table in self.tables]

    def _chart_words(self, phrase: str, **blanks: object) -> str:
        return self.words[phrase].format(**blanks)

    def _with_inner(self, table: Table) -> Iterator[Table]:
        yield _as_d66(table) or table
        for row in () if _as_d66(table) else table.rows:
            if isinstance(row.result, Table) and not _is_brief(row.result):
                phrase = "inner" if table.die else "inner-level"
                title = self._chart_words(phrase, title=table.title, roll=_roll(table, row))
                yield from self._with_inner(replace(row.result, title=title))

    def _chart(self, table: Table) -> Chart:
        is_plain = [not (row.again or isinstance(row.result, Table)) for row in table.rows]
        told = [
            name_and_fields(row.result, row, table) if plain else ("", {"": self._special(row)})
            for row, plain in zip(table.rows, is_plain, strict=True)
        ]
        labels = _columns([each for each, plain in zip(told, is_plain, strict=True) if plain], table)
        if sum(bool(name) for name, _ in told) * 2 <= len(told):
            # A colon in a few rows does not make them names.
            told = [
                ("", {"": on_one_line(row.result)}) if isinstance(row.result, str) else each
                for row, each in zip(table.rows, told, strict=True)
            ]
        is_named = bool(labels) and any(name for name, _ in told)
        chart = Chart(
            self.numbers[table.id],
            textwrap.shorten(table.title, LONGEST_TITLE, placeholder="…")
            if len(table.title) > LONGEST_TITLE
            else table.title,
            " ".join(
                [self._chart_words("apart")] * table.separate
                + [_for_reading(on_one_line(table.note))[: 2 * LONGEST_CELL]]
            ).strip(),
            str(table.die or self._chart_words("level")).replace("d100", "d%"),
            [self._chart_words("name")] * is_named + labels or [self._chart_words("result")],
        )
        for row, plain, (name, fields) in zip(table.rows, is_plain, told, strict=True):
            if labels and plain:
                cells = [f"**{name}**"] * is_named + [fields.get(label, "") for label in labels]
            else:
                cells = [_run_on(name, fields)]
            chart.rows += _cut(_roll(table, row), [_for_reading(self._cited(cell, table)) for cell in cells])
        if len(table.note) > 2 * LONGEST_CELL:
            chart.rows[:0] = _cut("", [on_one_line(table.note)])
            chart.note = self._chart_words("apart") * table.separate
        return chart

    def _special(self, row: Row) -> str:
        if row.again:
            return self._chart_words({1: "again", 2: "twice"}.get(row.again, "times"), count=row.again)
        inner: Table = row.result
        if inner.id in self.numbers:
            return self._chart_words("roll-on", number=f"[#{self.numbers[inner.id]}]")
        results = [f"**{_roll(inner, each)}**\u00a0{on_one_line(each.result)}" for each in inner.rows]
        return self._chart_words(
            "inline" if inner.die else "inline-level", die=inner.die, results="; ".join(results)
        )

    def _cited(self, text: str, table: Table) -> str:
        def cited(match: re.Match[str]) -> str:
            target = resolve(match[1], table.folder, self.numbers)
            if is_dice(match[1]) or target is None:
                return match[1]
            title = self.tables[self.numbers[target] - 1].title
            return self._chart_words(
                "cited", title=title[:60].replace("*", ""), number=f"[#{self.numbers[target]}]"
            )

        return REFERENCE.sub(cited, text)


def _for_reading(text: str) -> str:
    """A {blank} is the GM's to fill, and print shows that with square brackets."""

    def blank(found: re.Match[str]) -> str:
        return f"[{found[1].rstrip(':+?').replace(':', ' ').replace('*', '×').replace('//', '/')}]"

    return str(polish(KEY.sub(lambda key: f"*{key[1].replace('_', ' ')}*", BLANK.sub(blank, text))))


def _roll(table: Table, row: Row) -> str:
    if table.die == Dice(((1, 100),)) and row.low and row.high:
        return "–".join(f"{end % 100:02}" for end in dict.fromkeys((row.low, row.high)))
    return re.sub(r"(?<=\d)-", "–", write_range(row.low, row.high)).replace("-", "−")


def _as_d66(table: Table) -> Table | None:
    """Six tables of a d6 under a d6 are read as one."""
    inner = [row.result for row in table.rows if isinstance(row.result, Table) and row.result.die == D6]
    if table.die != D6 or len(inner) != 6 or len({(each.columns, each.separate) for each in inner}) > 1:
        return None
    if any(each.inner_tables()[1:] or any(row.again for row in each.rows) for each in inner):
        return None
    rows = tuple(
        replace(row, low=10 * tens + max(row.low or 1, 1), high=10 * tens + min(row.high or 6, 6))
        for tens, each in enumerate(inner, 1)
        for row in each.rows
    )
    return replace(
        table, die=Dice(((1, 66),)), rows=rows, columns=inner[0].columns, separate=inner[0].separate
    )


def _is_brief(table: Table) -> bool:
    is_text = all(isinstance(row.result, str) for row in table.rows)
    return is_text and sum(len(row.result) + 5 for row in table.rows) <= LONGEST_INLINE


def _columns(told: list[tuple[str, dict[str, str]]], table: Table) -> list[str]:
    """The labels that head columns; none if the records are too unlike, or too many, to line up."""
    labels = list(dict.fromkeys(label for _, fields in told for label in fields))
    if table.columns and len(table.columns) <= 2 * MAX_COLUMNS:
        return [label_for(name) for name in table.columns]
    filled = sum(len(fields) for _, fields in told)
    is_prose = sum(len(text) for _, fields in told for text in fields.values()) > 160 * len(told)
    if (
        "" in labels
        or not 1 < len(labels) <= MAX_COLUMNS
        or is_prose
        or filled < 0.7 * len(labels) * len(told)
    ):
        return []
    return labels


def _run_on(name: str, fields: dict[str, str]) -> str:
    texts = [f"*{label}:* {text}" if label else text for label, text in fields.items() if text]
    rest = " ".join(text + "." * (text[-1] not in ".!?*") for text in texts[:-1]) + " " + "".join(texts[-1:])
    if not name:
        return rest.strip()
    return f"**{name.replace('*', '')}{':' if list(fields) == [''] else '.'}** {rest.strip()}"


def _cut(roll: str, cells: list[str]) -> list[list[str]]:
    most = LONGEST_CELL // len(cells)
    if all(len(cell) <= most for cell in cells):
        return [[roll, *cells]]
    pieces = [_pieces(cell, most) for cell in cells]
    return [
        [roll * (not at), *("".join(each[at : at + 1]) for each in pieces)]
        for at in range(max(map(len, pieces)))
    ]


def _pieces(text: str, most: int) -> list[str]:
    """Cut after a sentence if there is one, so that emphasis is seldom parted."""
    pieces = []
    while len(text) > most:
        cut = text.rfind(". ", most // 3, most) + 1 or max(text.rfind(" ", 0, most), 0) or most
        pieces.append(text[:cut])
        text = text[cut:].lstrip()
    return [*pieces, text]
