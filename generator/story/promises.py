"""What a story promises of a dungeon of any size. Its parts are placed by this, and `check` proves it."""

import math
from typing import NamedTuple

MOST_EVIDENCE = 18  # rooms: a premise and a plot have no more to show, however large the dungeon


class Promise(NamedTuple):
    evidence: int  # rooms that show an event or the old days
    places: int  # where each event can be learnt
    open_places: int  # of those, with no secret door found
    devices: int  # areas that change others
    hazards: int  # areas with the hazard, the heart among them


# By the fewest rooms for which they hold.
SCALE = {12: (3, 2, 2, 3), 8: (2, 1, 2, 3), 4: (1, 1, 2, 2), 0: (1, 1, 1, 1)}


def promise_for(rooms: int) -> Promise:
    counts = next(counts for fewest, counts in SCALE.items() if rooms >= fewest)
    return Promise(min(math.ceil(rooms * 3 / 5), MOST_EVIDENCE), *counts)
