"""The keys that every saved file begins with."""

from generator.files.schema import Record

FORMAT = 1


class Heading(Record):
    format: int = FORMAT
    system: str
    seed: str
    title: str
    rules: str = ""  # "for 3.5 rules"
