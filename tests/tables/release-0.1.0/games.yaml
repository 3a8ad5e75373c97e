d20/roster-wording:
  replace: true
  entries:
    one: "{calling} of level {levels}"
    several: "{count} adventurers of level {levels}"
    mixed: "{count} adventurers of levels {levels}"
    blank: A blank sheet
    rules: for third-edition rules

known-world/refusals:
  entries:
    layout: it is dealt from cards

known-world/wording:
  entries:
    goal: "**Aim:** {goal}"
    a-trap: a snare ({name})
    signed: "Yours, {patron}"

peril/wording:
  entries:
    who-band: "**{band}** want {want}, and owe {outfitter} money."
    market-title: "{outfitter}'s Emporium"

crazy-dungeon/wording:
  entries:
    party: "{count} heroes of rank {ranks}"
    office: "{role} over {town}"
    who-keeper: "**{keeper}** trades at the gate."
    shop-title: "{keeper}'s Stall"
    fact-trap: A {trap} waits in the {name} ({room}).
    fact-foes: Room {room} holds {foes}.
    key-bearer: "**Key:** the biggest has"
    key-carried: "{bearer} {key} for {room}."
