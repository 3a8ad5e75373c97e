wording:
  title: The Module's Set Phrases
  origin: original
  entries:
    rules: for the Known World rules
    party: "{count} of level {levels}"
    party-mixed: "{count} of levels {levels}"
    one-character: one character
    characters: "{count} characters"
    versus: "{bonus} vs {defence}"
    level-rank: Level {level} {rank} {role}
    points: "{points} points"
    tactics: "**Tactics:** {tactics}."
    action-point: "**Action Point:** when first bloodied, it takes an extra turn after the present one."
    carrier: "**Carrier:** whoever it bloodies must save or catch {disease}."
    bloodied: Bloodied
    speed: Speed
    initiative: Initiative
    cost: Points
    morale-all: "**Morale:** all check."
    morale-one: "**Morale:** it checks."
    morale-some: "**Morale:** only the {who}."
    morale-none: "**Morale:** no checks."
    pay-out: "**Pay-out**"
    parcel: "**Parcel**, {where}"
    rivals-note: They too are after the reward. {talk}, before a blow is struck, sends them another way.
    trap-notice: "**Notice:** Perception DC {difficulty}. **Disarm:** {disarm}. If either fails, each character rolls a d20."
    a-trap: the trap called {trap-name}
    trap-roll: d20
    trap-effect: Effect
    npc-step: "**To win help:** {check}, or {price}."
    npc-offer: "**Help:** {offer}"
    npc-otherwise: "**On a failure:** {otherwise}"
    check-step: "**{who}:** {check}."
    on-success: "**Success:** {outcome}"
    on-failure: "**Failure:** {outcome}"
    or-else: "**Or else:** {outcome}"
    hoard: "**Treasure**"
    cursed: "**Cursed:** whoever first takes it suffers {curse}. Look it up under Curses."
    special: "**Special treasure**"
    draw-event: "**Draw an Event Card.**"
    draw-encounter: Draw a fight with these stars
    draw-trap: Draw a Trap card
    draw-card: Draw an Event Card
    event-pile: Event
    way-in: The Way In
    landing: Foot of the Stairs
    stairs-down: "**Stairs:** they lead down. Lay card {card} on a clear part of the table, and go on with the deck of floor {floor}. Any cards left of this floor may be explored first."
    stack-start: Start
    stack-near: Dungeon A
    stack-far: Dungeon B
    stack-goal: Goal
    stack-stairs: Stairs
    on-floor: "{stack}, floor {floor}"
    stack-count: "{name} ({count})"
    villain: "**{villain}** {trait}. Playing on that takes a standard action and {talk}, and costs the boss a turn. It works once."
    finale-step: "**When the goal is won or lost,** and the fighting is done, read the Finale."
    situation: "{villain} has made {place} a lair for {band}, and means {scheme}."
    goal: "**Goal:** {goal-text}"
    reward: "**Reward:** {reward}, and whatever is found."
    theme: "**Theme:** {theme}. {fabric}"
    card-count: "**Dungeon Cards:** {cards} ({rooms} and {hallways}). **Event Cards:** {events}."
    room: one room
    rooms: "{count} rooms"
    hallway: one hallway
    hallways: "{count} hallways"
    effect: "**Special effect, {name}:** {text}"
    letter: A Call for Help
    letter-pay: The town will pay {reward} when it is done.
    adjusting: >-
      There is no game master. Everyone may read as far as the end of the rules; what follows them is read only when
      a card sends you there. For each character fewer, hire a henchman; for each more, add one standard adversary, or four minions, to every fight.
    finale: What Was Going On
    success: If the Goal Is Won
    success-pay: "{patron} pays the reward of {reward}."
    failure: If It Is Lost
    random-encounters: Random Encounters
    random-encounters-text: Roll a d20. They come in by the exit furthest from the party; any who do not fit follow next round.
    random-traps: Random Traps
    random-traps-text: Roll a d20. The trap is on the party's card, and has not yet been noticed.
    main-adversary: The Main Adversary
    main-adversary-text: "**{villain}**, {villain-kind} ({rating}), leads {band} and waits on the Goal card. {action}"
    has-action-point: This boss has an Action Point.
    no-action-point: This boss has no Action Point.
    terrain: Terrain
    terrain-text: If you play with 3D terrain, these are the most pieces that any one card needs.
    terrain-line: "**{kind}:** {pieces}."
    special-effects: Special Effects
    special-treasures: Special Treasures
    special-treasure-line: "**{name}** ({worth}, card {card}): {power}."
    relic-line: "**{name}** (card {card}): {power}."
    diseases: Diseases
    disease-text: >-
      **{name}.** Whoever is dying must save or catch it on waking, and some places and creatures carry it. At first:
      {first}. After each long rest, roll {endure}: success cures it, and failure makes it worse: {worse}. The
      ritual Purge cures it too.
    curses: Curses
    curse-text: "**{name}.** {effect} It is lifted by the ritual Unbinding, or when {lifted}."
    cost-title: "Cost: {points} points"
    cost-blank: Cost
    cost-level: Level {level}
    cost-item: "{name} ({points})"
    at-will: At-will powers
    encounter: Encounter powers
    daily: Daily powers
    utility: Utility powers
    traits: Traits
    gear: Gear
    action-points: Action Point
    action-point-use: "Once a fight, between turns: take an extra turn."
    attack-header: Basic attack|To hit|Damage
    melee: "{name} (melee)"
    ranged: "{name} (range {range})"
    natural-weapon: Teeth or hooves
    purse: Purse
    experience: Experience
    party-title: A Party of Level {level}
    blank-title: Character Sheets
    trading-post: Trading post
    post-title: The Trading Post at {town}
    buy: Buy
    sell: Sell
    scroll-name: "{name} (level {level})"
    scroll-shelf: Ritual scrolls, for one casting
    scroll-note: "{effect} Components: {components}. As a book, {book}."
    exchange: Exchange
    hand-over: Hand over
    receive: Receive
    hire: Henchmen, Companions and Animals
    hire-text: >-
      These are of level {level}. The fee is {fee} a point, for one adventure. A player runs each. When bloodied it checks morale once: on a d20
      roll of 10 or more it fights on, and otherwise it runs.
    trap-in-room: "**{label}:** a trap, {name}. {rule}"
    npc-doing: "{who}, {doing}. \"{line}\""
    npc-wants: "**Wants:** {wants}."
    hook: "{built} {fell} The party is sent for by {patron}, {role} of {town}, {manner}. \"{ask}\""
    finale-text: "{villain}, the {kind}, meant {scheme}."
    finale-band: "{band} went along with it, wanting only {want}."
    rumours-were: "The rumours were true, but for these:"
    false-rumour: "*{text}* {truth}"
    hit-points: "**Hit points:** {count}"
    in-the-box: "**In the {box}**"
    deck-title: "Known World {kind} Deck, Level {level}"
    deck-rules: Using This Deck
    hire-header: For hire|Points|Fee|What for
    safe: "**Safe:** nothing stirs here, so a long rest on this card needs only one noise roll."
    found-scroll: a scroll of {name}
    entrance: entrance
    stairhead: Head of the Stairs
    last-of-floor: Stairs or Goal
    each-floor: Make one such deck for each floor.
    log-title: Party Record
    aid-title: How to Play
    combat-title: How to Fight
    trap: Trap
    minion-damage: "{amount} damage"
    other-skills: any other
    powers: Attacks and powers
    behind-the-counter: "**With no GM,** one player takes the trader's part, and only that player reads this section."
    carried: Carried
    spent: Spent on
    named: "**{name}.** {text}"
    trained: trained
    any-villain: the boss
    any-minion: minion
    any-disease: a fever (-2 Fort until a long rest)

post-terms:
  title: What the Trading Post Tells Its Customers
  origin: original
  rows:
    - "Any coin is changed for any other at no charge. The post buys at the **Sell** price, which is half."
    - "A ritual needs its components each time, and can be cast by anyone no more than {reach} levels below it. A scroll is used up; a book is not."

terrain-kinds:
  title: How Each Thing on a Card Is Played
  origin: original
  note: What is not listed is furniture, which hinders.
  entries:
    Blocking: [pillar, statue, stalagmite, crystal, machine, forge, hearth, bookshelf, shelves, vat, cage, well, fountain, winch, bell, mirror, weapon-rack]
    Open: [rug, circle, mural, tapestry, grate, chains, niche, dais, bedroll, bones, flagstones, lever, ladder]
    Hindering: []
