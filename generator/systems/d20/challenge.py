"""How hard a fight is, and what beating it is worth."""

import math
from collections.abc import Iterable
from fractions import Fraction

EVEN_MATCH = 300  # experience a party level, for a foe of that level
TRIVIAL_GAP = 8  # a foe this far below the party teaches it nothing
DEADLY = 4  # levels above the party


def strength(cr: Fraction) -> float:
    """What a creature adds to a fight. Up to CR 2 ratings simply add; from there, doubling adds 2."""
    return float(cr) if cr <= 2 else math.pow(2, cr / 2)


def encounter_level(crs: Iterable[Fraction]) -> Fraction:
    """The rating of creatures and traps met together: a fraction below 1, else the nearest whole number."""
    ratings = list(crs)
    if (total := sum(ratings, Fraction(0))) < 1:
        return total
    combined = math.fsum(map(strength, ratings))
    level = combined if combined <= 2 else 2 * math.log2(combined)
    return Fraction(math.floor(level + 0.5))


def experience(party_level: int, cr: Fraction) -> int:
    """The award for one creature or trap, to be shared by the whole party."""
    level = max(party_level, 3)  # the first three levels share a column
    gap = max(math.floor(cr), 1) - level
    if gap <= -TRIVIAL_GAP:
        return 0
    doublings, odd = divmod(gap, 2)
    # The rules round the step between doublings down below the party's level, and all through level 4.
    step = Fraction(4, 3) if gap < 0 or level == 4 else Fraction(3, 2)
    award = EVEN_MATCH * level * Fraction(2) ** doublings * step**odd
    if cr <= 1:
        award = min(award, Fraction(EVEN_MATCH)) * cr
    return math.floor(award + Fraction(1, 2))


def write_rating(rating: Fraction) -> str:
    """A challenge rating or encounter level as the hobby writes it: 1/3, or 7."""
    return str(rating if rating < 1 else math.floor(rating))
