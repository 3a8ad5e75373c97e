wording:
  title: Set Phrases That Every Game Shares
  origin: original
  note: A game's own wording table may put any of them another way.
  entries:
    unnamed: a stranger
    role: "{role} of {town}"
    other-role: "{role} in {town}"
    hook: '{patron}, {office}, {manner}, comes to the point. "{ask}"'
    other-hook: '{patron}, {office}, has this to say. "{ask}"'
    letter: To Those Who Will Go
    letter-pay: "The terms: {pay}"
    signed: "{patron}, {office}"
    pay: "{reward}."
    goal: "**Goal.** {goal-text}"
    reward: "**Reward.** {pay}"
    in-room: room {room}
    in-rooms: rooms {room}
    who-npc: "**{name}** ({kind}, {room}) wants {want}."
    a-trap: the {trap-name}
    finale: The last scene
    success: If the party succeeds
    failure: If the party fails
    loose-ends: Loose ends
    still-there: Unless the party has ended it, the older trouble in {place} outlasts the quest.
    passage-name: passage {room}
    passage-near: a passage near {room}
    fact-route: The shortest way to {target} is by {steps}.
    fact-trap: Beware of the {trap-name} in {target}.
    fact-secret: There is a secret door on the {wall} side of {target}.
    fact-key: The key to {target} is in {other}.
    fact-foes: Beware of {foes} in {target}.
    fact-size: There are {count} rooms and passages in all.
    lie: 'Lies: "{fact}"'
    lie-unmarked: 'Says: "{fact}"'
    lie-safe: You will find {target} empty, and a safe place to sleep.
    lie-route: What you want lies just beyond {target}.
    lie-empty: There is nobody else here at all.
