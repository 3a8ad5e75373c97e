"""Areas that have no floor plan, and stand as pictures on a route map."""

from typing import Literal

from generator.files.schema import Record

# Each is drawn in templates/maps/sites.yaml.
# fmt: off
Scenery = Literal[
    "burrows", "canal", "catacombs", "caves", "cells", "chambers", "chasm", "crystals", "forge", "fungus",
    "galleries", "garden", "hall", "lake", "library", "maze", "quarters", "rubble", "shaft", "shrine",
    "stores", "throne", "tombs", "workshops",
]
# fmt: on


class Guise(Record):
    """What an area seems to be from outside. It is all that players' maps and the backs of cards show."""

    name: str
    scenery: Scenery = "chambers"
    text: str = ""  # to read aloud on the approach
    step: str = ""  # how to learn more before going in
