plot-wording:
  title: Set Phrases of an Adventure with a Plot
  origin: original
  note: They take the place of a game's own phrases of the same name.
  entries:
    hook: '{patron}, {office}, sends for the party. "{ask}"'
    other-hook: '{patron}, {office}, has this to say. "{ask}"'
    minions: "{villain}'s minions"
    no-band: the monsters
    no-nook: in one corner
    seen: "{foes} {is} {doing}."
    seen-apart: "{leader}, with {others}, {is} {doing}."
    seen-foremost: "{foes} are here. The foremost is {doing}."
    is: is
    are: are
    errand: "{doing} (from {zone})"
    locals-seen: Several **{locals}** are {doing}.
    locals-note: "**{locals}:** they will not fight the party. {want}"
    keepers-own: "**{keeper}'s own**"
    remains: "**A cache** left by {builders}, beside the remains of {victim}"
    guarded: "**Under guard** ({whose})"
    under-guard: "**Under guard**"
    old-bones: "**Among old bones**"
    left-by: "{where}, left by {builders}"
    loot-of: "**Theirs** ({whose})"
    key-lying: "**Key:** {key}, {key-owner}. It opens the {wall} door of {room}."
    held-by-followers: "{band}, under {villain}"
    held-by-followers-alone: "{band}"
    held-by-neighbours: "{neighbours}, under {chief}"
    held-by-nobody: Nobody
    stranger-line: '"{saying}" {came} **Wants** {want}.'
    stranger-knows: "**Knows:** {knows}"
    stranger-helped: "**If helped:** {helped} **If refused:** {refused}"
    endings: How it ends
    ending: "**{title}.** {text}"

key-owners:
  title: How a Key Came to Be Left
  origin: original
  rows:
    - where {keeper} hid it, on a high ledge
    - on the belt of one of {builders}, long dead in a corner
    - dropped by one of {neighbours}, who had stolen it and lost heart
    - trodden into the dirt where {band} have passed
    - wrapped in a rag with the mark of {builders}, behind a loose stone
    - still in the hand of a thief from {town}, who met {hazard} and crawled this far
    - pushed into a crack for {chief} to collect, with a thread hanging out
    - in the pocket of a coat that {keeper} left here
    - among some pebbles that a child of {neighbours} was playing with
    - laid on a folded apron by the last of {builders} to lock up
