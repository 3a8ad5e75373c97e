"""characters.yaml: a party that stands alone, with everything that it prints."""

from generator.model.adventure import Credits
from generator.model.cards import TextCard
from generator.model.character import Character
from generator.model.faults import Fault
from generator.model.heading import Heading
from generator.model.imprint import Imprint


class Roster(Heading):
    characters: list[Character]
    party_record: Character | None = None  # one sheet for them all, printed after theirs
    cards: list[TextCard] = []  # spells, powers and the like, printed after the characters' own cards
    imprint: Imprint = Imprint()
    credits: Credits = Credits()

    def sheets(self) -> list[Character]:
        """Returns those who have a sheet, and then the party's record."""
        return [each for each in (*self.characters, self.party_record) if each and each.sheet]


def check_roster(roster: Roster) -> list[Fault]:
    """There is someone to print, and each has a sheet or a card. The rules are the editor's affair."""
    if not roster.characters:
        return [Fault("There are no characters.", "Add one.", ("characters",))]
    faults = [
        Fault(f"{each.name} has neither a sheet nor a card.", "Give a 'sheet'.", ("characters", place))
        for place, each in enumerate(roster.characters)
        if not (each.sheet or each.card)
    ]
    return faults + [
        Fault("A party's cards cannot cite creatures.", "Write their figures in 'lines'.", ("cards", place))
        for place, card in enumerate(roster.cards)
        if card.creature or card.groups
    ]
