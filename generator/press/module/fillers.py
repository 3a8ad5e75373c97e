"""Keeping rooms whole leaves gaps at the feet of columns. Pictures and ruled lines fill them."""

from generator.drawing.cover import vignette
from generator.drawing.sketch import Label, Shape, Sketch
from generator.drawing.styles import style_named
from generator.model.adventure import Adventure
from generator.press.columns import Leaf
from generator.press.page import RULED
from generator.press.wording import page_words

LINE = 17  # points between ruled lines
LEAST_FOR_LINES, LEAST_FOR_A_PICTURE, TALLEST_PICTURE = 70, 95, 200
CLEARANCE = 6


class Fillers:
    def __init__(self, adventure: Adventure, width: float, style: str, *, pictures: bool = True) -> None:
        self.adventure = adventure
        self.width = width
        self.style = style
        self.unpictured = [room.id for room in adventure.rooms() if pictures]

    def under(self, leaf: Leaf, side: int) -> list[tuple[Sketch, float]]:
        """What goes under a column, each with its height. A picture shows a room of that page, if any."""
        gap, fillers = leaf.gap(side) - CLEARANCE, []
        own = [part.room for part in leaf.columns[side]]
        # With no GM the players read the book, and a room from further on would spoil it.
        elsewhere = [] if self.adventure.play == "solo" else self.unpictured[::-1]
        choices = (*own[::-1], *(leaf.rooms or elsewhere))
        room = next((room for room in choices if room in self.unpictured), None)
        if room and gap >= LEAST_FOR_A_PICTURE:
            self.unpictured.remove(room)
            height = gap if gap < TALLEST_PICTURE + LEAST_FOR_LINES else TALLEST_PICTURE
            box = (self.width, height)
            picture = vignette(self.adventure, room, box=box, style=self.style, named=not leaf.rooms)
            fillers.append((picture, height))
            gap -= height
        if gap >= LEAST_FOR_LINES:
            fillers.append((self.ruled(self.width, gap), gap))
        return fillers

    def ruled(self, width: float, height: float, headed: bool = True) -> Sketch:
        heights = [height - 1 - LINE * count for count in range(int((height - 14) // LINE))]
        accent = style_named(self.style).accent
        heading = Label(
            page_words("notes"), (0, heights[-1] - LINE + 5), 8.5, accent, face="bold", align="left"
        )
        lines = [[(0, y), (width, y)] for y in heights]
        return Sketch((0, 0, width, height), [Shape(lines, stroke=RULED, width=0.4), *[heading] * headed])
