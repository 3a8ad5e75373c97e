"""The party's record: its marching order, who is best at each roll, and what it shares."""

from collections.abc import Sequence

from generator.model.character import Character, Figure
from generator.model.pieces import Grid, Section
from generator.rules.peril.characters import LARGEST_PARTY, callings
from generator.rules.peril.market import wares
from generator.rules.peril.terms import columns, say, skills
from generator.tables import Library

SHEET = "peril-party"
BLANK_PLACES = 6
MAX_HELPERS = 2
SHARED = ("torch", "ration")


def party_record(library: Library, party: Sequence[Character]) -> Character | None:
    """With no party, a blank one. A crowd is not a party, and has none."""
    if len(party) > LARGEST_PARTY:
        return None
    ranks = {calling.role: calling.rank for calling in callings(library).values()}
    order = [
        [str(place), each.name, str(each.hit_points), *(figure.value for figure in each.defences)]
        for place, each in enumerate(sorted(party, key=lambda each: ranks[each.role]), 1)
    ]
    header = columns(library, "party-order-columns")
    blanks = [[str(place), *[""] * (len(header) - 1)] for place in range(1, BLANK_PLACES + 1)]
    best = [
        [skill.name, skill.use, *_best(party, place)] for place, skill in enumerate(skills(library).values())
    ]
    carried = [entry for each in party for panel in each.panels for entry in panel.entries]
    stores = [
        sum(entry.boxes for entry in carried if entry.name == wares(library)[key].plural) for key in SHARED
    ]
    labels = columns(library, "party-stores")
    return Character(
        name=say(library, "party-record"),
        sheet=SHEET,
        level=0,
        tallies=[
            Figure(label=label, value=str(count or ""))
            for label, count in zip(labels, [*stores, 0, 0], strict=True)
        ],
        sections=[
            Section(title=say(library, "party-order"), table=Grid(header=header, rows=order or blanks)),
            Section(
                title=say(library, "party-best"),
                table=Grid(header=columns(library, "party-best-columns"), rows=best),
            ),
        ],
    )


def _best(party: Sequence[Character], place: int) -> list[str]:
    if not party:
        return ["", "", ""]
    first, *others = sorted(party, key=lambda each: -int(each.skills[place].value))
    helpers = [each.name.split()[0] for each in others if each.skills[place].note][:MAX_HELPERS]
    return [first.name.split()[0], first.skills[place].value, ", ".join(helpers)]
