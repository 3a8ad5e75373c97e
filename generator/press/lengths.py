"""Lengths as people type them, in points."""

import re

from generator.errors import OptionError

POINTS_PER_MM = 72 / 25.4
UNITS = {"mm": POINTS_PER_MM, "cm": 10 * POINTS_PER_MM, "in": 72, "inch": 72, '"': 72, "pt": 1}
LENGTH = re.compile(r'([+-]?(?:\d{1,4}(?:[.,]\d*)?|[.,]\d+))(?:/([1-9]\d?))?\s*(mm|cm|inch|in|"|pt)?')


def length(text: str, unit: str = "mm") -> float | None:
    """Such as 3mm, 0.125in or 1/8in. A bare number is in `unit`."""
    found = LENGTH.fullmatch(text.strip().lower().replace("−", "-"))
    if not found:
        return None
    return float(found[1].replace(",", ".")) / int(found[2] or 1) * UNITS[found[3] or unit]


def length_pair(text: str, between: str) -> tuple[float, float] | None:
    """Two lengths. A unit after the second serves for both."""
    halves = re.split(between, text.strip().lower())
    if len(halves) != 2 or not (last := LENGTH.fullmatch(halves[1].strip().replace("−", "-"))):
        return None
    first, second = (length(half, last[3] or "mm") for half in halves)
    return None if first is None or second is None else (first, second)


def small_length(text: str, flag: str, most_mm: float, example: str) -> float:
    points = length(text)
    if points is None or not 0 <= points <= most_mm * POINTS_PER_MM:
        raise OptionError(
            f"{flag} cannot be '{text}'.", f"Give a length of up to {most_mm} mm, such as {example}."
        )
    return points
