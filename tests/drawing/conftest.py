import pypdfium2
import pytest

from generator.drawing.geometry import circle, rectangle
from generator.drawing.pdf import render_pdf
from generator.model.dungeon import Dungeon


def area(name, outline, *props, **more):
    keys = ("kind", "at", "size", "facing", "hidden")
    kind = "passage" if name.startswith("p") else "room"
    placed = [dict(zip(keys, prop, strict=False)) for prop in props]
    return {"id": name, "kind": kind, "outline": outline, "props": placed, **more}


def link(source, target, start, end, **more):
    return {"from": source, "to": target, "span": (start, end), **more}


GHOULS = {"creature": "ghoul", "hit_points": [9, 9], "at": [(15, 15), (17, 14)]}
OGRE = {"creature": "ogre", "hit_points": [30], "at": [(14, 12)]}
PILLARS = [("pillar", (x, y)) for x in (13, 18) for y in (12, 14, 16)]
OCTAGON = [(2, 11), (5, 11), (7, 13), (7, 16), (5, 18), (2, 18), (0, 16), (0, 13)]
CAVERN = [(25, 1), (29, 0), (31, 2), (34, 2), (34, 8), (31, 10), (27, 9), (25, 7)]
UPPER = [
    area(
        "1",
        rectangle(13, 22, 19, 26),
        ("statue", (13, 22)),
        ("torch", (18, 22)),
        ("rubble", (17, 25), (2, 1)),
    ),
    area(
        "2",
        rectangle(12, 11, 20, 18),
        *PILLARS,
        ("pit-trap", (16, 16), (1, 1), "south", True),
        encounters=[{"groups": [GHOULS, OGRE]}],
        number_at=(16, 17),
    ),
    area("3", OCTAGON, ("well", (3, 12)), ("chest", (5, 16), (1, 1), "north", True)),
    area("4", circle(16, 5, 5, sides=48), ("dais", (14, 1), (4, 3)), ("altar", (15, 2), (2, 1))),
    area("5", CAVERN, ("water", (30, 3), (4, 4)), ("stalagmite", (27, 2)), walls="cave", number_at=(28, 5)),
    area(
        "6",
        rectangle(25, 14, 33, 20),
        ("chasm", (28, 14), (2, 6)),
        ("bridge", (28, 16), (2, 1), "east"),
        ("bed", (32, 14), (1, 2)),
        ("table", (25, 19), (2, 1)),
        number_at=(31.5, 18),
    ),
    area(
        "7",
        rectangle(1, 22, 7, 27),
        ("coffin", (1, 22), (1, 2)),
        ("lava", (4, 24), (3, 3)),
        number_at=(2.5, 25.5),
    ),
    area("8", rectangle(24, 23, 29, 27), ("nest", (27, 24)), walls="burrow"),
    area("p1", rectangle(8, 14, 11, 15)),
    area("p2", rectangle(15, 19, 17, 21)),
    area("p3", rectangle(21, 15, 24, 16)),
    area("p4", [(28, 10.5), (29, 10.5), (27, 13), (26, 13)], walls="cave"),
    area("p5", rectangle(3, 19, 4, 21)),
    area("p6", rectangle(22, 4, 24, 6), walls="cave"),
]
LOWER = [
    area("9", rectangle(4, -8, 18, -3), ("throne", (4, -6), (1, 1), "east"), ("foul-water", (8, -7), (4, 3)))
]
LINKS = [
    link("1", "p2", (16, 22), (16, 21), width=2),
    link("p2", "2", (16, 19), (16, 18), kind="portcullis", width=2),
    link("2", "p1", (12, 14.5), (11, 14.5), locked=True),
    link("p1", "3", (8, 14.5), (7, 14.5), kind="opening"),
    link("2", "4", (16.5, 11), (16.5, 10), trapped=True),
    link("2", "p3", (20, 15.5), (21, 15.5), one_way=True),
    link("p3", "6", (24, 15.5), (25, 15.5)),
    link("6", "p4", (26.5, 14), (26.5, 13), kind="opening"),
    link("p4", "5", (28.5, 10.5), (28.5, 9.4), kind="opening"),
    link("4", "p6", (21, 5), (22, 5), kind="opening"),
    link("p6", "5", (24, 5), (25, 5), kind="opening", width=2),
    link("6", "8", (26.5, 20), (26.5, 23), kind="opening"),
    link("3", "p5", (3.5, 18), (3.5, 19), secret=True),
    link("p5", "7", (3.5, 21), (3.5, 22)),
    link("4", "9", (16, 0), (16, -3), kind="stairs", width=2),
]


@pytest.fixture
def dungeon():
    """Every kind of wall and door. Areas p5 and 7 lie behind a secret door."""
    entrance = {"area": "1", "span": ((16, 29), (16, 26)), "width": 2}
    floors = [{"areas": UPPER}, {"areas": LOWER}]
    return Dungeon.model_validate({"entrances": [entrance], "floors": floors, "links": LINKS})


@pytest.fixture(scope="session")
def picture():
    def render(sketch, pixels=12):
        return pypdfium2.PdfDocument(render_pdf([sketch]))[0].render(scale=pixels).to_pil().convert("RGB")

    return render
