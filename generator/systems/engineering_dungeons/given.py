"""The figures for the doors of a floor plan from a file."""

from generator.dice import Stream
from generator.floorplan.given import Given
from generator.model.dungeon import Way
from generator.systems.engineering_dungeons.doors import lock_dc, name_door
from generator.systems.engineering_dungeons.works import Works
from generator.systems.given import fit_ways


def hang_given_doors(works: Works, given: Given, stream: Stream) -> None:
    def fit_door(way: Way, locked: bool, secret: bool, dice: Stream) -> None:
        name_door(works, way, dice / "name", locked=locked)
        notes = [works.say("secret")] * secret
        notes += [works.say("pick", dc=str(lock_dc(works, dice / "lock")))] * locked
        way.name, way.note = "" if secret else way.name, ", ".join([*notes, way.note])

    fit_ways(works, given, fit_door, stream)
