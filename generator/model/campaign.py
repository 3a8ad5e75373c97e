"""campaign.yaml: how a series of adventures hangs together."""

from generator.files.schema import Record
from generator.model.adventure import FORMAT, Credits
from generator.model.imprint import Imprint
from generator.model.pieces import Section


class Part(Record):
    title: str
    folder: str  # that holds its kit
    level: str
    goal: str
    success: str
    failure: str


class Campaign(Record):
    format: int = FORMAT
    system: str
    seed: str
    title: str
    rules: str = ""
    story: list[Section] = []
    parts: list[Part]
    imprint: Imprint = Imprint()
    credits: Credits = Credits()
