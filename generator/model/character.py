"""A character as the sheet shows it."""

from generator.files.schema import Record


class Character(Record):
    name: str
    sheet: str  # which template in templates/sheets lays it out
