wording:
  title: What a Kit Says in Its Own Voice
  origin: original
  entries:
    rules: for 3d6 roll-under rules
    party: "{count} characters of level {levels}"
    mixed-party: "{count} characters of levels {levels}"
    lone-party: one character of level {levels}
    peril: Peril {figure}
    any-peril: Peril
    dodge-name: Dodge

    # The overview
    ruled: Now {villain}, {villain-kind}, holds it with {band}, and means {scheme}.
    squatted: Now it is overrun by {primary}, and the worst of them is {villain-kind} that {town} calls {villain}.
    hook: "{patron}, {role} of {town}, {manner}, comes to the point. \"{ask}\""
    letter: A Request for Help
    letter-pay: I can pay {pay}, if it is done within {hours} hours of your reading this.
    pay: "{reward}"
    goal: "**Goal.** {goal-text}"
    reward: "**Reward.** {pay}, if it is done within {units} units (a unit is four hours)."
    deeper: "What is sought lies only at Peril {least} or more, {descents} down. Until then, the party's Goal is the way down."
    deeper-unseen: "What is sought lies {descents} down. Until then, the party's Goal is the way down."
    one-floor: one floor
    floors: "{count} floors"
    known: "**Known at the start:** it is Peril {told}, and {fact}."
    fact-type: it is {a-type}
    fact-theme: it is {theme}
    fact-primary: "{family} live there"
    fact-secondary: it also has {family}
    fact-tertiary: there are some {family} too
    research: "**{told-research}** takes a unit. Any try hears a rumour. Each success earns a reroll and the next fact: {facts}."
    dungeon-is: "**The dungeon** is {a-theme} {type} of Peril {actual}. {rule}"
    ecology: "**Primary monsters:** {primary}. **Secondary:** {secondary}. **Tertiary:** {tertiary}."
    who-villain: "**{villain}** ({villain-kind}; area {where}) {trait}."
    who-band: "**{band}** ({primary}) want {want}."
    villain-trait: "{villain} {trait}."
    beast-trait: wants only to be left to feed
    adjusting: For each character more or fewer, add or remove one standard monster, or two minions, in each fight.
    key-help: "**Seems** is what the party notices from outside an area. **Seeming** is its roll on that table in the Rules of Play, which says whether the outside is to be believed."

    # Getting in
    arrival: "**Arrival** (rolled {roll}): {name}. {result}."
    not-type: The party was told of {a-type}, and it is nothing of the kind.
    not-theme: The party was told that it is {theme}; it is not.
    entrance: "**The entrance** (rolled {roll}) leads to {where}."
    second-entrance: "**Another way in** takes a unit and {searching}. Success finds {way} (rolled {roll}) to {where}."
    near-entrance: "**A critical success** finds {way} (rolled {roll}) to {where}, nearer the Goal."
    searching: "{perception} (+2 if trained in {skill}, -2 if not)"
    entrance-trap: "**A critical failure** finds a trap: {name}. *{text}* {roll}. Failure: {result}."
    it-is: "In truth:"
    guards-here: "{foes}, in the key to {where}"
    guards-wandering: the wanderers numbered {face}
    guards-drawn: the monsters of a Monster card
    guards-standard: a standard encounter, such as wanderers
    guarding: guarding the entrance
    guards-note: The party meets them outside, before it enters this area.
    main-way: steps
    other-way: way in
    main-caption: entrance
    floor-peril: This floor is Peril {figure}; its rolls and statistics already allow for that.
    floor-goal: The Goal here is the way down, in {where}.
    secret-note: "{observation} finds it, one try"
    locked-note: "{lockpicking} opens it; each try takes half an hour"
    key-note: "**Key:** it opens the {way} between areas {first} and {second}."

    key-owned: "**Key:** {key-owner}. It opens the {way} between areas {first} and {second}."
    # Areas
    investigate: "**Investigate:**\_{check}."
    likely: "Likely {going}."
    seeming: "Seeming {roll}: {name}"
    going: "**Going:** {text}."
    effect: "{name} ({text})"
    occupied: "**{name}:** {text}."
    lurking: lying in wait
    draw-monsters: draw a Monster card
    monsters-first: Draw a Monster card.
    draw-ambush: draw a Monster card; they surprise a party that has not investigated with success
    ambush: They surprise a party that has not investigated with success.
    goal-tag: the Goal
    goal-card: "**This is the Goal.** Draw no Mishap or Opportunity, but turn card G1."
    mishap: "**Mishap:** {name}. *{text}* {roll}. Failure"
    no-mishap: "**Mishap:** none. {name}: *{text}*"
    own-mishap: "**Mishap:** {hazard}, as above, and no other."
    bare-mishap: "**Mishap:** none."
    bare-opportunity: "**Opportunity:** none."
    met-text: '{who} is {doing}. {came} "{saying}"'
    met-roll: "{diplomacy}, or giving what is wanted ({want})"
    met-result: "{helped} The stranger also knows this: {knows}"
    met-risk: "{refused}"
    opportunity: "**Opportunity:** {name}. *{text}* {roll}. {risk}Success"
    risk: "Failure: {result}. "
    no-opportunity: "**Opportunity:** none. {name}: *{text}*"
    failure: "**Failure:** {result}."
    success: "**Success:** {result}."
    try: One character may try {roll}.
    mishap-none: No Mishap. Go on to the Opportunity.
    opportunity-none: There is nothing to be had here.
    hoard: "**Large Hoard**"
    carried: "**Carried**"
    worth: "{name} ({value})"
    relic: "{name} ({value}), which has this virtue: {note}"
    handout: (handout)
    handout-card: (card {code})

    # Monsters
    to-hit: To hit
    to-dodge: To dodge
    damage: Damage
    armour: Armour
    nerve: Nerve
    fearless: It never flees.
    attack: "**{attack}:** attacks {target}."
    attacks: "**{attack}:** attacks twice a round, at {target}."

    # The end
    finale: The last challenge
    finale-where: "**In area {where}.** {scene}"
    twist: "**Plot twist.** {twist}"
    leaving: Leaving
    way-out: "Beyond the Goal is {way}: {note}. Nothing more troubles the party. Each player tells one thing that happened on the way out."
    won: If they succeed
    lost: If they fail
    late: They fail if {units} units pass first.

    # The pack for play with no GM
    monster-pile: Monster
    floor-pile: Floor {floor} Monster
    research-packet: Research
    arrival-packet: Arrival
    entrance-packet: Entrance
    goal-packet: Goal
    note-packet: Note
    mishap-packet: Mishap
    opportunity-packet: Opportunity
    fact-title: What You Find Out
    fact-card: "By every account, {fact}."
    fact-step: Write it on the Adventure Record, in pencil.
    arrival-title: You Arrive
    arrival-step: "**Write down** its Peril and rule, then turn card N1."
    arrival-changes: "**If research failed critically,** or you spend a reroll, see Arrival in the rules."
    arrival-look: "**{naturalist} or {tracking},** one try, earns the next Research card."
    entrance-title: The Entrance
    entrance-rolled: rolled {roll}
    entrance-step: "Once past, go into area {where}."
    entrance-other: "**Or seek another way:** a unit, and {searching}. Success: card N2. Critical success: card N3. Critical failure: card N4."
    entrance-truth: "Once you know, or risk it: card {code}."
    truth-title: The Truth of It
    next-floor: "Peril is 1 more below, with its own Monster pile"
    goal-step: "**When the fight of card {code} is over,** turn card G2 if the Goal is won, or G3 if not."
    story-cards: "**Then** turn cards G4 and G5."
    paid: "{patron} pays {pay}."
    won-title: The Goal Is Won
    lost-title: The Goal Is Lost

    # Records and sheets
    rules-aid: Rules of Play
    tables-aid: Getting In, and Going On
    record: Adventure Record
    record-dungeon: The dungeon
    record-dungeon-columns: Peril told | Peril now | Type | Theme | Primary | Secondary | Tertiary | Rerolls
    record-goal: "**Goal:** {goal-text}"
    record-time: Time
    record-time-text: Tick a box for each half hour; three tens of minutes make one. When a unit is full, a torch burns out.
    record-time-columns: Unit | Half hours | Odd tens of minutes | Rests, and what happened
    record-deadline: The last unit
    record-areas: Areas
    record-areas-columns: Area | It seemed | It was | Routes not taken | Found there
    party-record: The Party's Record
    party-order: Marching order
    party-order-columns: Place | Name | Hit points | Dodge | Armour
    party-best: Who rolls
    party-best-columns: Skill | For | Best | Figure | Can help
    party-stores: Torches | Rations | Rerolls | Silver
    roster-title: "{name} and Company"
    blank-title: Character Sheets
    attack-columns: Weapon | Roll | Damage | Notes
    weapon: "{skill}; 1d6{bonus} damage"
    gives-armour: Armour {figure}
    gives-dodge: +{figure} to Dodge
    trained: trained
    talent: Talent
    talent-note: boxes are uses an adventure
    gear: Gear
    reminders: At the table
    purse: Purse
    trade: Outfitter
    pounds: "{figure} lb"
    market-title: "{outfitter}'s Outfitting Shop"
    deck-title: "{kind} Deck for Peril {figure}"
    someone: the leader at the Goal
    some-patron: the patron
    npc: NPC
    reward-label: Reward
    some-place: the dungeon
