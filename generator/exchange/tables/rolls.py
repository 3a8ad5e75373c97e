"""Dice and ranges as they stand in books, notes and spreadsheets."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache

from generator.dice import Dice
from generator.errors import DiceError
from generator.tables.table import Span, parse_range

LONGEST_ROLL = 60
# W is the German die.
_SIDES = r"(?:(?!0\b)\d{1,7}|%|oo|f)"
DIE = re.compile(
    rf"(?<![\w%])(\d{{0,2}}[dw]{_SIDES}(?: ?\+ ?\d?d\d{{1,3}})*(?: ?[-+] ?\d{{1,3}}(?![\w-]))?)(?![\w%])",
    re.I,
)
DIE_FIRST = re.compile(r"[*_(\[]{0,3}(?:roll )?\d?[dw](?:\d{1,4}|%|f)(?!\w)", re.I)
ROLL_WORDS = re.compile(
    r"(?:(?:die|dice) ?)?(?:rolls?|range|results? range|#|no|nr|number|%)?|percent(?:ile)?"
)
# fmt: off
MONTHS = (
    "jan|ene|gen", "feb|fev", "mar|mrz|mrt", "apr|avr|abr", "may|mai|mag|mei", "jun|juin|giu",
    "jul|juil|lug", "aug|aou|ago", "sep|set", "oct|okt|ott|out", "nov", "dec|dez|dic",
)
# fmt: on
SPREADSHEET_EPOCH = date(1899, 12, 30)
SERIAL_DATES = range(10_000, 60_000)
_DASHES = str.maketrans("‐‑‒–—―−~…", "---------")


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Without emphasis, or the marks that make a spreadsheet take it for text."""
    plain = unicodedata.normalize("NFKC", text[: 4 * LONGEST_ROLL].translate(_DASHES))
    return " ".join(re.sub(r"</?\w{1,6}>|[*_`\\'\"\u200b]|^=", "", plain).lower().split())


def named_die(text: str, fitting: int = 0) -> str:
    """Of several, the first with so many faces, or else the first."""
    dice = [die.lower().replace("w", "d") for die in DIE.findall(re.sub(r"[*_`]", " ", text[:500]))]
    dice = [as_plain_dice(re.sub(r"d(?:00|oo)\b", "d%", die)) for die in dice]
    return next((die for die in dice if faces(die) == fitting), "".join(dice[:1]))


def as_plain_dice(die: str) -> str:
    """A Fate die is a d3 less 2."""
    return re.sub(r"(?i)\b(\d{0,2})df\b", lambda found: f"{found[1]}d3-{2 * int(found[1] or 1)}", die)


def faces(die: str) -> int:
    """How many different numbers it rolls; 0 if it is no die."""
    try:
        dice = Dice.parse(die)
    except DiceError:
        return 0
    return {"d66": 36, "d666": 216}.get(str(dice), dice.highest - dice.lowest + 1)


def heads_rolls(heading: str) -> bool:
    """Whether a column with this heading holds the die's numbers: `d20`, `dice: 1d%`, `Roll (2d6)`."""
    words = " ".join(re.sub(r"[():.]|\bon\b|\ba\b", " ", DIE.sub(" ", bare(heading))).split())
    is_die = bool(named_die(heading))
    return bool(words or is_die) and bool(ROLL_WORDS.fullmatch(words) or (is_die and words == "result"))


def read_spans(written: str) -> list[Span]:
    """Empty if it is no range; several for `1, 3, 5`. A low `00` is 0, and a high one 100."""
    if len(written) > LONGEST_ROLL:
        return []
    if re.fullmatch(r"[1-9][0-9]{0,8}", written):
        return [(int(written), int(written))]
    text = re.sub(r"^[(\[#]|[.:)\]%]+$", "", bare(written)).strip()
    text = re.sub(r"(?<=\d)(?:\.0(?!\d)|,0$)|%|(?<!\d)\+(?=\d)", "", text)
    text = re.sub(r"(?<=\d) ?(?:-{2,3}|\.{2,3}|through) ?(?=\d)", "-", text)
    text = re.sub(r"^(?:≤|<=|up to) ?(\d+)$|^(\d+) (?:or|and) (?:under|fewer|below)$", r"\1\2 or less", text)
    text = re.sub(r"^(?:≥|>=) ?(\d+)$|^(\d+) (?:or|and) (?:over|up|greater|above)$", r"\1\2+", text)
    if strict := re.fullmatch(r"([<>]) ?([0-9]{1,9})", text):
        return [(None, int(strict[2]) - 1) if strict[1] == "<" else (int(strict[2]) + 1, None)]
    if open_ended := re.fullmatch(r"([0-9]{1,9}) ?- ?[0-9]{1,9}\+", text):
        return [(int(open_ended[1]), None)]
    text = re.sub(r"^([1-9]) ?- ?0$", r"\1-10", re.sub(r"^0+(?= ?- ?\d)", "0", text))
    if pair := re.fullmatch(r"([0-9]{1,2})\.([0-9]{1,2})", text):  # 13,14 taken for a decimal
        text = f"{pair[1]},{pair[2]}" if int(pair[2]) == int(pair[1]) + 1 else text
    if span := parse_range(text):
        return [span]
    spans = [parse_range(part) for part in re.split(r"[,;&]| or | and ", text)]
    return [span for span in spans if span] if all(spans) else []


def date_spans(written: str) -> list[Span] | None:
    """The ranges that a spreadsheet could have turned into this date; None if it is no date."""
    if (written.isdecimal() and len(written) != 5) or re.fullmatch(r"\d*-\d+", written):
        return None
    text = "".join(sign for sign in unicodedata.normalize("NFKD", bare(written)) if sign.isascii())
    text = re.sub(r"[ t]0?0:00(?::00)?.*| 12:00(?::00)? am", "", text)
    if re.fullmatch(r"\d{5}", text) and int(text) in SERIAL_DATES:
        text = str(SPREADSHEET_EPOCH + timedelta(int(text)))
    parts = re.findall(r"\d+|[a-z]+", text)
    if not re.fullmatch(r"\w{1,9}(?:[-/., ]{1,2}\w{1,9}){1,2}\.?", text) or len(parts) > 3:
        return None
    months = [
        number for part in parts for number, names in enumerate(MONTHS, 1) if re.match(f"(?:{names})", part)
    ]
    figures = [part for part in parts if part.isdecimal()]
    if len(months) > 1 or len(months) + len(figures) < len(parts):
        return None
    if not months and len(figures) == 2 and not re.fullmatch(r"\d\d?/\d+|\d\d?\.\d\d?\.", text):
        return None
    year = next((part for part in figures if len(part) == 4), figures[-1] if len(parts) == 3 else "")
    if year:
        del figures[len(figures) - 1 - figures[::-1].index(year)]
    numbers = [*months, *(int(part) or 100 for part in figures)]
    if not numbers or min(numbers) > 12 or max(numbers) > 100:
        return None
    spans: list[Span] = [(min(numbers), max(numbers))] if len(numbers) == 2 else []
    # 11-20 may have been taken for the first of November 2020.
    if year and (len(numbers) == 1 or 1 in numbers) and max(numbers) <= (int(year) % 100 or 100):
        spans.append((max(numbers), int(year) % 100 or 100))
    return list(dict.fromkeys(spans))


@lru_cache(maxsize=4096)
def is_roll(written: str) -> bool:
    return len(written) <= LONGEST_ROLL and bool(
        re.search(r"\d", written) and (read_spans(written) or date_spans(written) is not None)
    )


@lru_cache(maxsize=4096)
def bounds(written: str) -> tuple[int, int]:
    """Roughly, for telling whether one row follows another."""
    spans = read_spans(written) or date_spans(written) or ()
    ends = [end for span in spans for end in span if end is not None]
    ends = ends or [int(figure) for figure in re.findall(r"[0-9]{1,9}", written)] or [0]
    return min(ends), max(ends)
