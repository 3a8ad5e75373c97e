"""campaign.yaml: how a series of adventures hangs together."""

from generator.files.schema import Record
from generator.model.adventure import Credits
from generator.model.heading import Heading
from generator.model.imprint import Imprint
from generator.model.pieces import Section


class CampaignPart(Record):
    title: str
    folder: str  # that holds its kit
    level: str
    goal: str  # its place in the plot
    clues: str = ""  # what leads to the next part
    success: str  # what the next part is then like
    failure: str


class Campaign(Heading):
    story: list[Section] = []
    parts: list[CampaignPart]
    imprint: Imprint = Imprint()
    credits: Credits = Credits()
