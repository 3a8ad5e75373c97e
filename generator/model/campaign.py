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
    goal: str
    success: str
    failure: str


class Campaign(Heading):
    story: list[Section] = []
    parts: list[CampaignPart]
    imprint: Imprint = Imprint()
    credits: Credits = Credits()
