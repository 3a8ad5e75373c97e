"""Proven tables as a file of ours, which is pleasant to edit."""

import json
import re
from collections.abc import Callable, Iterator

from generator.exchange.tables.markup import CITED, CLOSE, OPEN, tidy
from generator.exchange.tables.proving import Proven, Ranged
from generator.tables.table import write_range

PLAIN = re.compile(r"[^\W_](?:(?!: | #)[^\u2028\u2029])*(?<![: ])")

Cite = Callable[[str, int | None], str]  # a table or dice named on a line, as a result should give them


def table_text(name: str, table: Proven, cite: Cite) -> str:
    found = table.found
    is_wide = len(found.columns) > 1
    lines = [f"{_scalar(name)}:", f"  title: {_scalar(found.title)}", "  origin: transcribed"]
    note = found.note.replace(OPEN, "").replace(CLOSE, "")
    lines += [f"  note: {_scalar(note)}"] if note else []
    columns = [f"columns: {_list(found.columns)}", *["separate: true"] * found.separate] if is_wide else []

    def result(row: Ranged) -> str:
        cells = [_cited(text, cite, row.entry.line) for text in row.entry.cells]
        return _list(cells) if is_wide else _scalar(cells[0])

    def body(rows: list[Ranged], margin: str, dice: int) -> Iterator[str]:
        """Each die of a d66 or d666 but the last chooses a table for the next."""
        die = "d6" if table.digit_die else table.die
        yield from (f"{margin}{line}" for line in (f"die: {die}", *columns * (dice <= 1), "rows:"))
        if dice <= 1:
            yield from (f"{margin}  {write_range(row.low, row.high)}: {result(row)}" for row in rows)
            return
        for face in range(6):
            yield f"{margin}  {face + 1}:"
            yield from body(list(_sixth(rows, face, 6 ** (dice - 1))), f"{margin}    ", dice - 1)

    return "\n".join([*lines, *body(table.rows, "  ", table.digit_die.count("6")), ""])


def _sixth(rows: list[Ranged], face: int, size: int) -> Iterator[Ranged]:
    """What the next die chooses from."""
    for row in rows:
        low, high = max((row.low or 0) - face * size, 1), min((row.high or 0) - face * size, size)
        if low <= high:
            yield Ranged(low, high, row.entry)


def _cited(text: str, cite: Cite, line: int | None) -> str:
    text = re.sub(r"\\*<(?!\s)", r"\\<", text) if ">" in text or OPEN in text else text
    text = CITED.sub(lambda found: cite(found[1], line), text)
    return text.replace(OPEN, "").replace(CLOSE, "")


def _scalar(text: str, signs: str = "") -> str:
    text = tidy(text)
    is_plain = PLAIN.fullmatch(text) and not any(sign in text for sign in signs)
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _list(texts: list[str]) -> str:
    return f"[{', '.join(_scalar(text, ',[]{}?:') for text in texts)}]"
