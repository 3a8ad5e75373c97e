"""Reading every story table as its record, so that a mistake shows before it is rolled."""

from generator.story.events import Discovery, HidingPlace, SkillCheck
from generator.story.people import Doing, Faction
from generator.story.setting import themes
from generator.story.themes import Premise, RoomKind, Thread, Toy
from generator.tables import Library


def check_story(library: Library) -> None:
    for theme in themes(library):
        library.rows(f"story/{theme}-premises", Premise)
        library.rows(f"story/{theme}-rooms", RoomKind)
    library.rows("story/bare-rooms", RoomKind)
    library.rows("story/factions", Faction)
    library.rows("story/doings", Doing)
    library.rows("story/wanderings", Doing)
    library.rows("story/holding-court", Doing)
    library.rows("story/toys", Toy)
    library.rows("story/threads", Thread)
    library.rows("story/skill-checks", SkillCheck)
    library.rows("story/finds", Discovery)
    library.rows("story/hiding-places", HidingPlace)
