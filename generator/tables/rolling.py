"""One roll on a table, followed through every reference, with the dice that gave it."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any, TypeVar

from generator.dice import Dice, Stream, is_dice
from generator.errors import TableError
from generator.tables.references import DEEPEST, REFERENCE, resolve
from generator.tables.table import Place, Row, Table

T = TypeVar("T")

MAX_STEPS = 10_000
MAX_DICE = 100_000
MAX_LETTERS = 1_000_000


@dataclass(frozen=True)
class Step:
    depth: int
    table: str  # empty for dice inside a result
    die: str  # "level" for a look-up
    number: int
    column: str = ""


@dataclass(frozen=True)
class Result:
    value: Any  # text, a record of text, or a list where a row said to roll again
    steps: tuple[Step, ...]
    place: Place
    key: str = ""  # the id of a catalogue's entry

    @property
    def text(self) -> str:
        return as_text(self.value)

    def read(self, schema: type[T]) -> T:
        """The result as a typed record; a mistake is reported at its row."""
        from generator.files.schema import convert  # pydantic is slow to import, and `roll` needs none

        return convert(schema, self.value, self.place.file, self.place.trail)


def as_text(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {as_text(part)}" for key, part in value.items())
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return f"<{value.id}>" if isinstance(value, Table) else str(value)


class _TooMuchError(Exception):
    pass


class Roller:
    def __init__(
        self,
        find: Callable[[str], Table],
        known: Container[str],
        pin: Callable[[str], Row | None],
        stream: Stream,
        level: int | None,
    ) -> None:
        self.find = find
        self.known = known
        self.pin = pin
        self.stream = stream
        self.level = level
        self.steps: list[Step] = []
        self.dice = self.letters = 0

    def roll(self, table: Table, modifier: int = 0) -> Result:
        try:
            value, row = self.on(table, modifier, 0)
        except (_TooMuchError, RecursionError):
            cause = f"One roll on {table.id} passed {MAX_DICE:,} dice or {MAX_LETTERS:,} letters."
            raise table.place.fault(cause, "Make its rows shorter, or have them refer to fewer.") from None
        return Result(value, tuple(self.steps), row.place, row.key)

    def on(self, table: Table, modifier: int, depth: int) -> tuple[Any, Row]:
        if depth > DEEPEST or len(self.steps) > MAX_STEPS:
            cause = f"Rolling {table.id} went more than {DEEPEST} tables deep or past {MAX_STEPS:,} rolls."
            raise table.place.fault(cause, "Make the rows that refer back to it rarer.")
        if table.separate:
            return self.by_column(table, modifier, depth), table.rows[0]
        row = self.row(table, modifier, depth)
        if row.again:
            rows = [self.plain_row(table, modifier, depth + 1) for _ in range(row.again)]
            values = [self.follow(table, each, 0, depth + 1)[0] for each in rows]
            return (values[0] if row.again == 1 else values), row
        # A look-up passes the modifier on to the die inside it.
        return self.follow(table, row, 0 if table.die else modifier, depth)

    def follow(self, table: Table, row: Row, modifier: int, depth: int) -> tuple[Any, Row]:
        if isinstance(row.result, Table):
            return self.on(row.result, modifier, depth + 1)
        return self.expand(row.result, table.folder, depth + 1), row

    def by_column(self, table: Table, modifier: int, depth: int) -> dict[str, Any]:
        return {
            column: self.expand(
                self.row(table, modifier, depth, column).result[column], table.folder, depth + 1
            )
            for column in table.columns
        }

    def row(self, table: Table, modifier: int, depth: int, column: str = "") -> Row:
        pinned = self.pin(f"{table.id}.{column}" if column else table.id)
        return pinned or self.rolled_row(table, modifier, depth, column)

    def rolled_row(self, table: Table, modifier: int, depth: int, column: str = "") -> Row:
        if table.die:
            number, die = (
                self.throw(table.die) + modifier,
                f"{table.die}{modifier:+}".removesuffix("+0"),
            )
        elif self.level is None:
            raise TableError(f"{table.id} is looked up by level.", "Give one with --level.")
        else:
            number, die = self.level, "level"
        self.steps.append(Step(depth, table.id, die, number, column))
        return table.row_for(number)

    def throw(self, dice: Dice) -> int:
        self.dice += dice.count
        if self.dice > MAX_DICE:
            raise _TooMuchError
        return dice.roll(self.stream)

    def plain_row(self, table: Table, modifier: int, depth: int) -> Row:
        """'Roll twice' ignores itself, or it might never stop."""
        for _ in range(MAX_STEPS):
            if not (row := self.rolled_row(table, modifier, depth)).again:
                return row
        raise table.place.fault(f"{table.id} only ever says to roll again.", "Use a smaller modifier.")

    def expand(self, result: Any, folder: str, depth: int) -> Any:
        self.letters += 1 + len(result)
        if self.letters > MAX_LETTERS:
            raise _TooMuchError
        if isinstance(result, dict):
            return {key: self.expand(part, folder, depth) for key, part in result.items()}
        if isinstance(result, list):
            return [self.expand(part, folder, depth) for part in result]
        if whole := REFERENCE.fullmatch(result):
            return self.refer(whole[1], folder, depth)
        text = REFERENCE.sub(lambda match: as_text(self.refer(match[1], folder, depth)), result)
        return text.replace("\\<", "<")

    def refer(self, name: str, folder: str, depth: int) -> Any:
        if is_dice(name):
            number = self.throw(Dice.parse(name))
            self.steps.append(Step(depth, "", name, number))
            return str(number)
        return self.on(self.find(resolve(name, folder, self.known) or name), 0, depth)[0]
