"""delvepress roll"""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from generator.cli import options as shared
from generator.dice import Dice, Stream, fresh_seed, is_dice
from generator.errors import OptionError

if TYPE_CHECKING:
    from generator.tables import Result, Step

MAX_ROLLS = 100_000
MAX_DICE_IN_ALL = 2_000_000
MAX_STEPS_IN_ALL = 1_000_000
MAX_LETTERS_IN_ALL = 50_000_000


def roll(
    what: Annotated[str, Argument(metavar="TABLE|DICE", help="A table's id, or dice such as 3d6+2.")],
    count: Annotated[int, Option("-n", "--count", metavar="N", help="How many times.")] = 1,
    seed: shared.Seed = None,
    level: Annotated[
        int | None,
        Option("--level", "--rank", metavar="N", help="For a table that is looked up by level. [default: 1]"),
    ] = None,
    modifier: Annotated[int, Option(metavar="N", help="Added to the die.")] = 0,
    tables: shared.Tables = None,
    settings: shared.Settings = None,
    explain: Annotated[
        bool, Option("--explain", help="Show each table and die roll behind a result.")
    ] = False,
    as_json: shared.AsJson = False,
) -> None:
    """Roll dice, or on a table.

    Example: delvepress roll main-quest -n 3 --explain
    """
    from generator.tables import Step, load_library
    from generator.tables.rolling import as_text

    if not 1 <= count <= MAX_ROLLS:
        raise OptionError(f"-n cannot be {count}.", f"Give a number from 1 to {MAX_ROLLS:,}.")
    stream = Stream(fresh_seed() if seed is None else seed) / "roll"
    results: list[tuple[Any, tuple[Step, ...]]]
    if is_dice(what) or re.fullmatch(r"[\d\s+*%x-]*(d[\d\s+*%xd-]*)?", what.lower()):
        if settings:
            raise OptionError("--set fixes a table's result, and these are dice.", "Leave it out.")
        dice = Dice.parse(what)
        if dice.count * count > MAX_DICE_IN_ALL:
            raise OptionError(f"That is more than {MAX_DICE_IN_ALL:,} dice in all.", "Give a smaller -n.")
        totals = (dice.roll(stream / number) + modifier for number in range(count))
        results = [(total, (Step(0, "", what, total),)) for total in totals]
    else:
        library = load_library(*tables or ())
        table = library.find(what)
        library = library.pinned(settings or (), table.folder)
        rolls = (
            library.roll(table, stream / number, level=1 if level is None else level, modifier=modifier)
            for number in range(count)
        )
        results = [(result.value, result.steps) for result in _within_reason(rolls)]
        library.check_pins()
    if as_json:
        records = [
            {"result": value, "text": as_text(value), "rolls": list(map(asdict, steps))}
            for value, steps in results
        ]
        print(json.dumps(records, indent=1, ensure_ascii=False))
    else:
        for value, steps in results:
            print("\n".join([as_text(value), *(map(_explained, steps) if explain else ())]))
    if seed is None:
        print(f"(seed {stream.seed})", file=sys.stderr)


def _within_reason(results: "Iterable[Result]") -> "Iterator[Result]":
    steps = letters = 0
    for result in results:
        steps, letters = steps + len(result.steps), letters + len(result.text)
        if steps > MAX_STEPS_IN_ALL or letters > MAX_LETTERS_IN_ALL:
            cause = f"That comes to more than {MAX_STEPS_IN_ALL:,} rolls or {MAX_LETTERS_IN_ALL:,} letters."
            raise OptionError(cause, "Give a smaller -n.")
        yield result


def _explained(step: "Step") -> str:
    source = step.table + (f", column {step.column}" if step.column else "")
    return f"{'  ' * (step.depth + 1)}{source + ': ' if source else ''}{step.die} = {step.number}"
