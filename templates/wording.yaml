# The few printed words that no template sets.
notes: Notes
floor: Floor {number}
room: Room {area}
passage: Passage {area}
room-and-more: Room {area} and what adjoins it
passage-and-more: Passage {area} and what adjoins it
wanderer: Wanderer
pile: "{name} pile"
# For [name of 3], [foes in 3] and [trap in 3], where the area no longer has one.
no-name: "{kind} {area}"
no-leader: something that has since gone
no-others: nothing else
no-foes: something that has since gone
no-trap: long since sprung trap
same-trap: Otherwise as in [#{area}].
# Over the columns of the table of zones.
zone-name: Zone
zone-held_by: Held by
zone-wants: They want
zone-alarm: At an alarm
zone-later: If the party leaves and returns
