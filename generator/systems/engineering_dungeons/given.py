"""The figures for the doors of a floor plan from a file."""

from generator.dice import Stream
from generator.floorplan.given import Given
from generator.model.dungeon import Way
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.doors import lock_dc, name_door
from generator.systems.given import fit_ways


def hang_given_doors(delve: Delve, given: Given, stream: Stream) -> None:
    def fit_door(way: Way, locked: bool, secret: bool, dice: Stream) -> None:
        name_door(delve, way, dice / "name", locked=locked)
        notes = [delve.say("secret")] * secret
        notes += [delve.say("pick", dc=str(lock_dc(delve, dice / "lock")))] * locked
        way.name, way.note = "" if secret else way.name, ", ".join([*notes, way.note])

    fit_ways(delve, given, fit_door, stream)
