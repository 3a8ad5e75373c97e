plot-wording:
  title: Set Phrases of an Adventure with a Plot
  origin: original
  note: They take the place of a game's own phrases of the same name.
  entries:
    hook: '{patron}, {office}, sends for the party to end the trouble. "{ask}"'
    other-hook: '{patron}, {office}, wants the trouble ended. "{ask}"'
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
    - hidden by {keeper} on a high ledge
    - put by {keeper} behind a loose stone
    - dropped by {keeper} near the wall
    - kept by {band} under a flat stone
    - dropped by {band} on their way through
    - trodden into the dirt where {band} have passed
    - hidden by {neighbours} in a crack in the wall
    - lost in a corner by one of {neighbours}
    - left by {builders} in a niche
    - kept by {builders} as a spare, above the way in
