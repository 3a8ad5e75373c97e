wording:
  title: The Module's Set Phrases
  origin: original
  entries:
    motley: creatures of every sort
    villain-hoards: wants tribute, respect and a long sleep
    unknown-room: the quest room
    unknown-rooms: the three quest rooms
    unknown-side-room: a small room somewhere inside
    pack: in fact {foes}
    prize: "**The prize**, carried by creature A"
    sentry-sign: Someone in armour shifts and yawns.
    arrival-alone: "**Start:** at the nearest blind corner."
    turn-over: "**Also:** turn over the {pile} card."
    quest-extra-pile: Finale
    side-extra-pile: Captive
    floor-search: A room with no chest repays Search DC 20 with 1d6 x {plus:0} gp in lost coins.
    floor-wanderers: Wanderers start at the nearest blind corner, with those who fight hand to hand in front.
    light-lit: lantern (bright 30 ft)
    light-dim: dim (shadowy)
    light-dark: dark
    floor-lit: Every area is lit well enough to fight in.
    rumour-band: "{band} have been seen going in and out by night."
    den: "**In a den** nearby (Survival DC 10 tracks it)"
    unknown-kind: kind unknown until met
    ruled: Now {villain} ({villain-kind}) holds it with {band}, and means {scheme}.
    squatted: Now {band} have moved in, and mean {scheme}.
    who-villain: "**{villain}** ({villain-kind}; {where}) {villain-want}."
    villain-schemes: "{trait}"
    villain-hungers: wants only to feed and be left alone
    villain-waits: wants to be somewhere else
    who-band: "**{band-name}** ({members}) want {want}."
    who-rivals: "**{band-name}** ({members}) share the place on sufferance, and want {want}."
    who-merchant: "**{merchant}**, a travelling merchant, is camped by the entrance with two guards (see the price list)."
    earned: "**Earned** between adventures by {earned}."
    gather: "**Gather Information** DC {plus:15}, one try each"
    gather-more: "**Gather Information** DC {plus:25}"
    prepared: '{check}: "{fact}"'
    adjusting: >-
      The fights suit an Average Party Level of {plus:0}. With one character fewer, remove one creature from each
      group and a quarter of a lone creature's hit points. With one more, add a creature to each group, or half
      again to a lone creature's hit points.
    floor-fabric: "{fabric} Ceilings are {ceiling} ft high. Unless its note says otherwise, working a feature is a standard action, it helps each character only once, and whatever is thrown or toppled is spent."
    floor-doors: Doors are {width} ft wide, shut and unlocked unless the key says otherwise.
    floor-no-doors: There are no doors. Passages are 10 ft wide.
    floor-draw: On first entering a room, draw a Room card, unless its entry names another pile. In a 10 ft room, draw until the occupants fit.
    draw-quest: "**Occupants:** draw a Quest Room card."
    draw-side: "**Occupants:** draw the Side Quest card."
    draw-room: "**Occupants:** draw a Room card."
    room-pile: Room
    wanderer-pile: Wanderer
    quest-pile: Quest Room
    side-pile: Side Quest
    quest-tag: quest room
    side-tag: side-quest room
    cell-tag: the party starts here
    slow-slope: slopes gently down to the {way}
    steep-slope: slopes steeply down to the {way}
    way-out: way out
    lock: Open Lock DC {half:20}, Break DC {half:21}
    cell-lock: Open Lock DC {plus:15}, Break DC 15
    secret: Search DC {plus:20}
    key-carried: "**Key:** creature A carries {key} to the {wall} door of {room}."
    key-lying: "**Key:** {key} lies where somebody dropped it. It opens the {wall} door of {room}."
    cache: "**Search** (DC 20), {hiding-place}"
    carried: "**Carried**"
    lair: "**Among the bones** of earlier meals"
    start: "**Start:** {places}."
    start-melee: "{letters} within 10 ft of the way in"
    start-ranged: "{letters} 20 ft back"
    start-caster: "{letters} at the far wall"
    arrival: "**Start:** at the nearest blind corner, in the order {letters}."
    reinforcements: arriving in round 2 if the alarm is rung
    sentry: on watch, with one hand near a bell
    trap-clue: "**{clue}:** a trap ({trap-name}), set off by {trigger}. Search DC {find}, Disable Device DC {disable}."
    trap-effect: "**Sprung:** {effect}"
    trap-tell: "**Read aloud:** {tell}"
    trap-chest: "**Chest**, unlocked"
    trap-pack: "**Pack**"
    npc-starts: Starts **{attitude}**.
    npc-line: '"{saying}" Starts **{attitude}**, and wants {want}.'
    npc-header: Attitude
    npc-answer: What happens
    parley: holding court, and starting **unfriendly**
    captive-kind: Medium humanoid, noble {level}
    captive-line: "**Tactics.** Never attacks. Moves away from foes, or steps 5 ft if moving would provoke an attack."
    rumour-see: See {room}.
