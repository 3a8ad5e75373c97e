"""What the key to a locked door is, and who has it."""

from generator.dice import Stream
from generator.floorplan.exits import wall_of
from generator.model.dungeon import Area, Link
from generator.story.wording import a, reference
from generator.systems.d20.delve import Delve


def key_note(delve: Delve, holder: Area, link: Link, room: Area, stream: Stream) -> str:
    fights = [encounter for encounter in holder.encounters if encounter.kind == "fight"]
    carried = (
        fights
        and delve.request.play != "mixed"
        and delve.troupe.members(fights[0].groups)[0].manner == "person"
    )
    return delve.say(
        "key-carried" if carried else "key-lying",
        key=a(delve.teller.lots.draw(delve.library.choices("dungeon-bash/keys", str), stream)),
        wall=wall_of(link, room.id),
        room=reference(room.id),
    )
