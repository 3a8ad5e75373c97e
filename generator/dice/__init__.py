"""Dice expressions and seeded streams."""

from generator.dice.expression import Dice, is_dice
from generator.dice.stream import Stream, fresh_seed

__all__ = ["Dice", "Stream", "fresh_seed", "is_dice"]
