"""A party's level, from its characters'."""

from collections.abc import Sequence


def mean_level(levels: Sequence[int]) -> int:
    """Rounded half up."""
    return (2 * sum(levels) + len(levels)) // (2 * len(levels))
