"""Die ranges as people write them: 7, 01-05, 96-00, 13,14, 19+, 2 or less."""

import re

Span = tuple[int | None, int | None]  # None is an open end

_NUMBER = r"(-?\d{1,9})"
_DASHES = str.maketrans("–—−", "---")


def _number(text: str) -> int:
    return 10 ** len(text) if text in ("00", "000") else int(text)


def parse_range(written: str) -> Span | None:
    """The lowest and highest roll of a range, or None if the text is not one."""
    text = written.translate(_DASHES).strip().lower()
    if match := re.fullmatch(rf"{_NUMBER}\s*(?:\+|or (?:more|higher|above))", text):
        return _number(match[1]), None
    if match := re.fullmatch(rf"{_NUMBER}\s*(?:-|or (?:less|lower|below))", text):
        return None, _number(match[1])
    if match := re.fullmatch(rf"{_NUMBER}(?:\s*(?:-|to)\s*{_NUMBER})?", text):
        low, high = _number(match[1]), _number(match[2] or match[1])
        return (low, high) if low <= high else None
    if re.fullmatch(rf"{_NUMBER}(?:\s*,\s*{_NUMBER})+", text):
        rolls = [_number(part.strip()) for part in text.split(",")]
        if rolls == list(range(rolls[0], rolls[0] + len(rolls))):
            return rolls[0], rolls[-1]
    return None


def write_range(low: int | None, high: int | None) -> str:
    if low is None:
        return f"{high} or less"
    if high is None:
        return f"{low}+"
    return str(low) if low == high else f"{low}-{high}"
