"""What can be drawn on a floor."""

from typing import Literal, get_args

from generator.files.schema import Record
from generator.model.encounter import Point

Direction = Literal["north", "east", "south", "west"]

# fmt: off
Furniture = Literal[
    "altar", "anvil", "barrel", "bed", "bedroll", "bell", "bench", "boat", "bones", "bookshelf", "brazier",
    "cage", "campfire", "cart", "cauldron", "chains", "chair", "chest", "circle", "coffin", "crate",
    "crystal", "dais", "desk", "dummy", "forge", "fountain", "fungus", "grate", "hearth", "ladder",
    "latrine", "lectern", "lever", "machine", "mirror", "mural", "nest", "niche", "pillar", "plant",
    "plinth", "rack", "rug", "sacks", "sarcophagus", "shelves", "shrine", "stalagmite", "statue", "table",
    "tapestry", "throne", "trough", "urn", "vat", "weapon-rack", "web", "well", "winch", "workbench",
]
Light = Literal["candle", "lantern", "torch"]
Terrain = Literal[
    "water", "foul-water", "lava", "ice", "chasm", "lava-chasm", "bridge", "beam", "rubble", "dense-rubble",
    "trash", "flagstones", "slope", "deep-water", "fire",
]
TrapMark = Literal[
    "pit-trap", "blade-trap", "dart-trap", "falling-trap", "gas-trap", "flood-trap", "magic-trap",
    "spike-trap", "saw-trap",
]
# fmt: on
PropKind = Literal[Furniture, Light, Terrain, TrapMark]

LIGHTS: tuple[str, ...] = get_args(Light)
TERRAIN: tuple[str, ...] = get_args(Terrain)
TRAP_MARKS: tuple[str, ...] = get_args(TrapMark)
BRIDGES = ("bridge", "beam")
DROPS = ("chasm", "lava-chasm", "lava")
FLAT = ("bones", "circle", "dais", "grate", "rug", "web", "bedroll", "nest", "mural", "tapestry", "chains")
# A creature can stand on these.
UNDERFOOT = frozenset((*LIGHTS, *TERRAIN, *TRAP_MARKS, *FLAT)).difference(DROPS)


class Prop(Record):
    """Fills the squares from `at`, its north-west corner, `size` squares east and south."""

    kind: PropKind
    at: Point
    size: Point = (1, 1)
    facing: Direction = "south"  # a thing against the north wall faces south; a bridge runs this way
    hidden: bool = False  # on the GM's map only
    shows: str = ""  # the scene in its area that it comes and goes with
