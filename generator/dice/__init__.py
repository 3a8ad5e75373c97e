"""Dice expressions and seeded streams."""

from generator.dice.expression import Dice, is_dice
from generator.dice.stream import Stream

__all__ = ["Dice", "Stream", "is_dice"]
