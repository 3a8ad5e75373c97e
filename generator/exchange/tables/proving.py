"""Settling a found table's die and ranges, and naming every gap and overlap. Nothing is patched."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate, product

from generator.dice import Dice
from generator.errors import DiceError
from generator.exchange.tables.found import Entry, Findings, Found
from generator.exchange.tables.rolls import bare, date_spans, faces, read_spans
from generator.tables.table import Span, write_range

SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
# The numbers of dice that are read as digits.
DIGIT_DICE = {
    f"d{'6' * count}": [int("".join(each)) for each in product("123456", repeat=count)] for count in (2, 3)
}
MAX_RESULT = 10_000
ENDLESS = 10**12


@dataclass(frozen=True)
class Ranged:
    low: int | None
    high: int | None
    entry: Entry


@dataclass(frozen=True)
class Proven:
    found: Found
    die: Dice
    rows: list[Ranged]
    digit_die: str = ""  # d66 or d666; its rows are then numbered from 1 to 36 or 216


def prove(found: Found, findings: Findings) -> Proven | None:
    """None if it is at fault, which `findings` then says."""
    before = len(findings.faults)
    proof = _Proof(found, findings)
    proof.check_results()
    rows = proof.ranged() if any(entry.roll for entry in found.entries) else proof.counted()
    proven = proof.covered(rows) if rows else None
    return proven if len(findings.faults) == before else None


class _Proof:
    def __init__(self, found: Found, findings: Findings) -> None:
        self.found, self.name = found, f"'{found.title[:50]}'"
        place = replace(findings, sheet=found.sheet)
        self.fault, self.note = place.fault, place.note
        self.digit_die = next((die for die in DIGIT_DICE if found.die.lower() in (die, f"1{die}")), "")

    def check_results(self) -> None:
        if not self.found.entries:
            self.fault(self.found.line, f"{self.name} has no rows.", "Add some, or delete it.")
        for entry in self.found.entries:
            if not any(entry.cells):
                self.fault(
                    entry.line, f"A row of {self.name} has no result.", "Write one, if only 'Nothing'."
                )
            elif sum(map(len, entry.cells)) > MAX_RESULT:
                self.fault(entry.line, f"This row has more than {MAX_RESULT:,} letters.", "Shorten it.")

    def named_die(self) -> Dice | None:
        try:
            written = f"d{faces(self.digit_die)}" if self.digit_die else self.found.die
            die = Dice.parse(written) if written else None
        except DiceError as error:
            self.fault(self.found.line, f"The die of {self.name}: {error.cause}", error.remedy)
            return None
        if die and (die.times != 1 or not die.pools):
            self.fault(
                self.found.line, f"'{self.found.die}' cannot be a table's die.", "Use one such as 2d6+1."
            )
            return None
        return die

    def counted(self) -> list[Ranged]:
        """A list with no numbers must have a line for each face of any die that it names."""
        entries, die = self.found.entries, self.named_die()
        count = sum(entry.weight for entry in entries)
        size = die.highest - die.lowest + 1 if die else count
        if die and entries and count != size and self.found.is_die_certain:
            self.fault(
                self.found.line,
                f"{self.name} is rolled on {self.found.die}, which needs {size:,} rows, but it has {count:,}"
                + (f" (lines {entries[0].line} to {entries[-1].line})." if entries[0].line else "."),
                "Add or remove rows, number them, or change the die.",
            )
            return []
        if count != size or not die:
            if die:
                self.note(
                    self.found.line,
                    f"{self.name} has {count:,} rows, so its {die} is ignored.",
                )
            self.found = replace(self.found, die=f"d{count}")
            die, self.digit_die = None, ""
        ends = list(accumulate((entry.weight for entry in entries), initial=die.lowest if die else 1))
        return [Ranged(ends[at], ends[at + 1] - 1, entry) for at, entry in enumerate(entries)]

    def ranged(self) -> list[Ranged]:
        entries, rows, is_sound = self.found.entries, list[Ranged](), True
        for at, entry in enumerate(entries):
            spans = self.spans(entry, rows[-1].high if rows else 0, entries[at + 1 : at + 2])
            is_sound = is_sound and bool(spans)
            rows += (Ranged(*span, entry) for span in spans)
        if len(rows) > 1 and rows[0].low == rows[0].high == 100 and bare(entries[0].roll) == "00":
            rows[0] = rows[0] if self.found.die else replace(rows[0], low=0, high=0)
        if len(rows) > 1 and rows[-1].low == rows[-1].high == 0 and rows[-2].high == 9:
            rows[-1] = replace(rows[-1], low=10, high=10)  # as a d10 shows it
        ends = [end for row in rows for end in (row.low, row.high)]
        unnamed = f"d{ends[-1]}" if ends and not self.found.die and ends[0] in (11, 111) else ""
        numbers = DIGIT_DICE.get(self.digit_die or unnamed, [])
        self.digit_die = (self.digit_die or unnamed) * all(end in numbers for end in ends)
        if self.digit_die:
            rows = [
                Ranged(numbers.index(row.low or 0) + 1, numbers.index(row.high or 0) + 1, row.entry)
                for row in rows
            ]
        return rows if is_sound else []

    def spans(self, entry: Entry, after: int | None, following: list[Entry]) -> list[Span]:
        spans, dates = read_spans(entry.roll), date_spans(entry.roll)
        # Five figures are a date only in a table that has not counted that high.
        if spans and (dates is None or not entry.roll.isdecimal() or (after or 0) > 999):
            return spans
        if dates is None:
            is_blank = entry.roll in ("", "?")
            cause = "This row has no number." if is_blank else f"'{entry.roll[:40]}' is not a range."
            self.fault(entry.line, cause, "Write it like 7, 01-05, 13,14, 96-00 or 19+, low to high.")
            return []
        starts = [span[0] for each in following for span in date_spans(each.roll) or read_spans(each.roll)]
        fitting = [span for span in dates if span[0] == (after or 0) + 1] or dates
        if len(fitting) > 1:
            fitting = [
                span for span in fitting if (span[1] or 0) + 1 in starts or (not starts and span[1] in SIDES)
            ]
        if len(fitting) == 1:
            self.note(entry.line, f"The date '{entry.roll}' is read as the range {write_range(*fitting[0])}.")
            return fitting
        could_be = " or ".join(write_range(*span) for span in dates)
        self.fault(
            entry.line,
            f"A spreadsheet has turned this range into the date '{entry.roll}'."
            + f" It could have been {could_be}." * bool(dates),
            "Format the column as text, and type the range again.",
        )
        return []

    def die_for(self, rows: list[Ranged]) -> Dice | None:
        first, last = rows[0], max(rows, key=lambda row: ENDLESS if row.high is None else row.high)
        low, high = first.low, last.high
        if (self.found.die or self.digit_die) and (die := self.named_die()):
            if (low, high) == (0, die.highest - 1) and die.lowest == 1:
                self.note(
                    first.entry.line, f"{self.name} counts from 0, so it is rolled as {self.found.die}-1."
                )
                return replace(die, bonus=die.bonus - 1)
            if self.found.is_die_certain or low in (die.lowest, None):
                return die
        elif self.found.die:
            return None
        top = max(last.low or 1, 1) if high is None else high
        sides = next((each for each in SIDES if each >= top), top) if high is None else top + (low == 0)
        if 30 < sides < 100 and bare(first.entry.roll).startswith("0"):
            sides = 100  # 01-05 belongs to a d%, so what is missing at the top is a gap
        die = Dice(((1, max(sides, 1)),), -(low == 0))
        if low and 1 < low <= 10 and high and not high % low and high // low in SIDES[2:]:
            die = Dice(((low, high // low),))
        if die.pools[0][1] not in SIDES or (len(rows) > 1 and (None in (low, high) or low != 1)):
            self.note(self.found.line, f"{self.name} names no die. From its numbers it is rolled on {die}.")
        self.found = replace(self.found, die=str(die))
        return self.named_die()

    def covered(self, rows: list[Ranged]) -> Proven | None:
        rows = sorted(rows, key=lambda row: -ENDLESS if row.low is None else row.low)
        if (die := self.die_for(rows)) is None:
            return None
        reach, holder = die.lowest - 1, None
        for row in rows:
            low, high = -ENDLESS if row.low is None else row.low, ENDLESS if row.high is None else row.high
            if holder and low <= reach:
                shared = self.shown(max(low, min(die.lowest, high)), min(high, reach, max(die.highest, low)))
                cause = f"Two rows of {self.name} claim {shared}: {_where(holder)} and {_where(row)}."
                self.fault(row.entry.line, cause, "Change one of the ranges.")
            elif low > reach + 1:
                where = f"between {_where(holder)} and {_where(row)}" if holder else f"before {_where(row)}"
                self.gap(row, reach + 1, low - 1, where)
            if holder is None or high > reach:
                reach, holder = high, row
        assert holder
        if reach < die.highest:
            self.gap(holder, reach + 1, die.highest, f"after {_where(holder)}")
        for row, end in ((rows[0], rows[0].low), (holder, holder.high)):
            if end is not None and not die.lowest <= end <= die.highest:
                remedy = "Change the die, or open the end ('21+', '0 or less') if a modifier reaches it."
                self.fault(
                    row.entry.line, f"{self.name} has a row for {end}, which {die} cannot roll.", remedy
                )
                break
        return Proven(self.found, die, rows, self.digit_die)

    def gap(self, row: Ranged, low: int, high: int, where: str) -> None:
        cause = f"{self.name} has no row for {self.shown(low, high)}, {where}."
        self.fault(row.entry.line, cause, "Widen a range or add a row.")

    def shown(self, low: int, high: int) -> str:
        numbers = DIGIT_DICE.get(self.digit_die)
        return write_range(numbers[low - 1], numbers[high - 1]) if numbers else write_range(low, high)


def _where(row: Ranged) -> str:
    text = re.sub(r"[^\w\s'’:.,;-]", "", "".join(row.entry.cells[:1])[:60])
    words = re.split(r"[:.,;]", text)[0].split()[:3]
    return f"{f'line {row.entry.line} ' * bool(row.entry.line)}({' '.join([bare(row.entry.roll), *words])})"
