# The few printed words that no template sets.
notes: Notes
floor: Floor {number}
room: Room {area}
passage: Passage {area}
room-and-more: Room {area} and what adjoins it
passage-and-more: Passage {area} and what adjoins it
wanderer: Wanderer
pile: "{name} pile"
