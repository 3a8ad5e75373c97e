"""Legal 3.5 characters, from a race, a class and a level."""

from generator.systems.d20.characters.party import roll_character, roll_party

__all__ = ["roll_character", "roll_party"]
