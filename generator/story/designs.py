"""A campaign's plot: one master's design, which needs something from the place of each part."""

from pydantic import Field

from generator.files.schema import Record
from generator.story.plots import Beat, Villain


class Agent(Record):
    """Who does the master's errands, and so leaves the trail."""

    names: list[str] = Field(min_length=1)
    title: str  # "a millwright"


class Need(Record):
    """What the design wants of one place. Putting the place right denies it."""

    wants: str
    note: str  # the same, in the agent's paper
    mended: str  # what the party then finds in the next part, as a clause
    unmended: str


class Design(Record):
    name: str  # "The Engine"
    kind: str
    agent: Agent
    aim: str  # it follows "means"
    design: str
    serves: dict[Villain, str] = Field(min_length=3)  # how a part's own villain or trouble does
    visit: str = ""  # why the master is met early, and outlives it; with none, the master stays at home
    needs: list[Need] = Field(min_length=1)
    paper: Beat  # the clue that is a handout
    traces: list[Beat] = Field(min_length=1)  # the other clue
    met: Beat  # the agent, in the last part
    work: Beat  # the design itself, likewise
    won: str
    lost: str
