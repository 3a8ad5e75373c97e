"""A party that stands alone."""

from generator.dice import Stream
from generator.model.character import Character
from generator.model.roster import Roster
from generator.systems.credits import credits_from
from generator.systems.peril.characters import blank_character, callings, peoples, roll_party
from generator.systems.peril.party import USUAL_SIZE
from generator.systems.peril.party_record import party_record
from generator.systems.peril.terms import say
from generator.systems.request import Request
from generator.systems.wanted import Wanted, chosen
from generator.tables import Library


def roll_roster(library: Library, request: Request, wanted: Wanted) -> Roster:
    places = range(wanted.size(USUAL_SIZE))
    levels = [wanted.level(place, request) for place in places]
    races = [name and chosen(name, peoples(library), "people") for name in map(wanted.race, places)]
    roles = [name and chosen(name, callings(library), "calling") for name in map(wanted.calling, places)]
    party = roll_party(library, levels, Stream(request.seed) / "characters", races, roles)
    title = say(library, "roster-title", name=party[0].name) if party[1:] else party[0].name
    record = party_record(library, party) if party[1:] else None
    return _roster(library, request, title, party, record, wanted.command(request))


def blank_roster(library: Library, request: Request) -> Roster:
    sheets, record = [blank_character(library)], party_record(library, [])
    return _roster(library, request, say(library, "blank-title"), sheets, record, "")


def _roster(
    library: Library,
    request: Request,
    title: str,
    party: list[Character],
    record: Character | None,
    command: str,
) -> Roster:
    return Roster(
        system=request.system,
        seed=request.seed,
        title=title,
        rules=say(library, "rules"),
        characters=party,
        party_record=record,
        credits=credits_from(library, command, "peril"),
    )
