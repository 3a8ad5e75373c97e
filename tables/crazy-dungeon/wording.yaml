terms:
  title: The Story's Blanks in This Game's Terms
  origin: original
  note: "{tn:11} is 11, and 1 more for every two ranks."
  entries:
    search: Notice TN {tn:12}
    listen: Notice TN {tn:11}
    spot: Notice TN {tn:11}
    force: Strength TN {tn:11}
    climb: Strength TN {tn:10}
    balance: Agility TN {tn:10}
    tinker: Intelligence TN {tn:13}
    pick: Agility TN {tn:15}
    lore: Intelligence TN {tn:12}
    faith: Intelligence TN {tn:12}
    arcana: Intelligence TN {tn:12}
    nature: Intelligence TN {tn:11}
    decipher: Intelligence TN {tn:13}
    talk: Intelligence TN {tn:12}
    dodge: Agility TN {tn:11}
    endure: Vitality TN {tn:11}
    resist: Intelligence TN {tn:11}
    hurt: 1 stage of damage
    maim: 2 stages of damage
    heal: 1 health stage
    boon: +2 to dodge in the next fight
    boon-2: a reroll of one failed check today
    boon-3: +2 to attack in the next fight
    boon-4: +2 to resist until the next rest
    boon-5: +1 Speed for an hour
    bane: -2 to dodge in the next fight
    bane-2: -2 on the next check
    bane-3: -2 to attack in the next fight
    bane-4: -2 to resist until the next rest
    bane-5: -1 Speed for an hour
    held: held fast for 1d2 turns
    cover: cover (+3 to dodge)
    conceal: concealment (+2 to dodge)
    slow: half Speed
    high: higher ground (+1 to attack)
    noise: check for wanderers

trinket-worth:
  title: A Trinket's Worth in Coins
  origin: original
  rows: [<1d8+2>]

in-spaces:
  title: Idioms for a Game That Measures in Spaces
  origin: original
  entries:
    1 square: 1 space
    5 ft: 1 space
    10 ft: 2 spaces
    15 ft: 3 spaces
    20 ft: 4 spaces
    25 ft: 5 spaces
    30 ft: 6 spaces
    40 ft: 8 spaces
    50 ft: 10 spaces
    60 ft: 12 spaces
    80 ft: 16 spaces
    10 ft square: patch 2 spaces across
    15 ft square: patch 3 spaces across
    30 ft line: line of 6 spaces
    20 ft line: line of 4 spaces
    15 ft cone: cone 3 spaces long
    15 ft tongue: 3-space tongue
    10 ft streak: 2-space streak
    20 ft jet: 4-space jet
    next square: next space
    one square: one space
    two squares: two spaces
    the square beneath: the space beneath
    the square below: the space below
    the square in front: the space in front
    the square alongside: the space alongside
    the squares beside: the spaces beside
    any square: any space
    its square: its space
    a square beside: a space beside
    safe square: safe space
    same squares: same spaces
    failed save: failed check
    attack or save: check

wording:
  title: Set Phrases
  origin: original
  entries:
    rules: for Crazy Dungeon 6.6
    party: "{count} characters of rank {levels}"
    mixed-party: "{count} characters of ranks {levels}"
    hook: '{patron}, {role} of {town}, {manner}, comes to the point. "{ask}"'
    letter-pay: "The terms: {reward}, paid on your return."
    ruled: Now {villain}, {a-villain}, has filled it with monsters, and means {scheme}.
    goal: "**Goal.** {goal-text}"
    reward: "**Reward.** {reward} from {patron}, and {quest-xp} XP each."
    who-villain: "**{villain}** ({villain-kind}, {goal}) {trait}."
    who-monsters: "**{kinds}** {want}."
    who-merchant: "**{merchant}** keeps shop by the entrance, and sells everything on the price list."
    ask-around: '**Asking around:** each character hears one rumour (d12, halved and rounded up). On {talk}, also: "{fact}"'
    fact-trap: There is a {trap-name} in {target}.
    fact-goal: "{villain} is in {target}."
    fact-any: What lies through the next door. (Draw its cards now, and show them.)
    some-villain: the master of the place
    villain-doing: "the {villain-kind} {doing}"
    villain-alone: "{doing}"
    see-finale: See the Finale for how this fight can end.
    rumour-villain: "{a-villain} called {villain} has been seen going in and out by night."
    adjusting: For each character more or fewer, add or remove one of the commonest monster in every fight that has two or more.
    floor-fabric: "{fabric} One square of the map is one space. Passages have torches, too stubby to take."
    floor-rules: >-
      Doors are shut but not locked unless the key says so. Working a feature takes a turn, and it helps each character once.
      **Check for wanderers** at each rest and after a loud noise: 1 or 2 on a d8 brings some, by the nearest way in.
    floor-search: "In a room with no monsters and no treasure, {search} finds 1d8+2 c."
    floor-ladder: A ladder takes one character a turn, and monsters do not follow up or down it.
    last-room: the last room
    given-portcullis-note: Strength TN {tn:15} lifts it
    given-barred-note: the bar lifts from {room}; Break TN 14
    lock: "{pick} or Break TN 14"
    secret: "{search}"
    key-carried: "**Key:** monster A carries {key} to the {wall} door of {room}."
    key-lying: "**Key:** {key} lies where somebody dropped it. It opens the {wall} door of {room}."
    goal-tag: quest room
    firelit: firelit
    lit: torchlit
    light-lit: lamplit
    light-dim: lit
    light-dark: dark
    cache: "**Search** ({search}), {place-found}"
    loot: "**Loot** in all"
    prize: "**The prize**, carried by {villain}"
    trap-clue: "**{clue}:** a {trap}, one space across. {spot} finds it; then it can be walked round, or jammed by Break TN 14."
    trap-effect: "**Sprung:** {effect} It resets at once."
    threat: threat {threat}
    busy-one: "the {name} {doing}"
    busy-many: "the {plural} {doing}"
    stranger: '"{saying}" Wants {want}.'
    stranger-reward: Help earns {trap-xp} XP and this fact. Will not fight.
    stranger-doing: "{kind}, {doing}"
    stranger-offer: "**If helped:** {offer} The party earns {trap-xp} XP and this fact. Will not fight."
    # Statistics
    monster-kind: "{kind} monster"
    monster-xp: "{xp} XP"
    attack: Attack
    dodge-label: Dodge
    resist-label: Resist
    speed: Speed
    range: Range
    scores-line: "**Scores:** {scores}."
    trait: "**{name}:** {effect}"
    tactics: "**Tactics:** {tactics}"
    loot-line: "**Loot:** {loot}."
    loot-called: "{name} ({called})"
    # Wares
    weapon: +{bonus} {ability} to attack, Range {range}
    armour: +{bonus} Vitality in combat
    worn: +{bonus} to {ability} checks
    # The shop
    shop-title: "{keeper}'s Shop"
    trade: Dungeon shop
    keeper-look: "{race} who {look}."
    shop-terms-1: The shop never runs out, and **buys anything on this list at its full price**.
    shop-terms-2: A new character has {first-coins} c to spend. Gear adds to checks, never to scores.
    keeper-secret: "{keeper} {secret}."
    keeper-favour: For {favour}, {keeper} gives {gift} ({price}), once.
    haggling: Haggling
    haggling-1: Prices never move, but once between adventures a buyer who spends 20 c or more may try an Intelligence check.
    haggle-header: Total|What happens
    # Characters
    roster-title: "{name}'s Party"
    blank-title: Character Sheet
    calling: "{race} {role}"
    path: Path
    health: Health
    power: Power
    health-note: "{penalty} to resist"
    xp: Experience
    next-rank: next rank at {xp}
    highest-rank: the highest rank
    coins: Coins
    unarmed: fists
    dodge-note: Agility
    resist-note: Vitality
    speed-note: spaces
    moves: Moves
    moves-note: one a turn
    move: "{power} P, {when}. {text}"
    next-move: At rank {rank}
    next-move-text: "{name}, {power} P, {when}. {text}"
    psipowers: Psipowers
    fuel-gems: "*{gems}.*"
    fuel-plain: "*Obsidian.*"
    casting: Casting
    casting-text: "spend 1, 2 or 3 gems of one kind for strength 1 (Unum), 2 (Duo) or 3 (Tribus). {components}."
    component: "{name} is {gem} ({damage})"
    gear: Gear
    gifts: Race and role
    scores-text: "{text} ({changes}, counted above.)"
    fuel-any: "*Any component.*"
    castings: Castings a day
    gear-note: price of each
    gear-starred: "* is counted above"
    one-space: space
    blank-moves: Moves and psipowers
    reminder: In a fight
    # The rules pages
    modifiers-header: Score|Mod.
    no-change: as rolled
    components-header: Component|Gem|Damage
    rose-middle: "*fire*"
    skill-rule: "*{ability}, {target}.* {text}"
    role-rule: "**{name}** ({skills}): {learnt}. {paths}"
    role-casts: a psipower of your choice at each rank
    role-mastery: a further +{mastery} to that skill at each rank
    no-skill: no skill
    move-rule: "**{name}** ({power}, {when}): {text}"
    # Cards
    card-reward: Reward
    card-xp: XP each
    card-patron: "{patron}, {role} of {town}"
    card-villain: "**Villain:** {villain}, {a-villain}, with the monsters of one ★★★ Encounter card."
    card-found: Found {place-found}.
    card-reach: "Range: {reach}"
    card-break: Break TN
    card-craft: Craft TN
    card-power: Power
    card-when: When
    card-roles: "**Learnt by:** {roles}."
    card-everyone: every role, at rank 1
    card-role: "{role} {rank}"
    card-price: Price
    card-strength: Strength
    card-gems: Gems
    card-effect: Effect
    card-components: "**Components:** {components}."
    card-component: "{name} ({gem}, {damage})"
    card-obsidian: "**Fuel:** obsidian, with no component."
    damage: of {damage} damage
    stage: 1 stage
    stages: "{count} stages"
    no-such-component: "{power} cannot be cast with {component}."

sheet-reminders:
  title: Rules Printed on the Character Sheet
  origin: corrected
  rows:
    - "**Your turn:** move or act, and use one move."
    - "**To attack:** d20 + Attack. Beat their Dodge roll, then their Resist roll, and they lose 1 stage + Damage."
    - "**To defend:** match their total with d20 + Dodge, or else with d20 + Resist."
    - "**A rest** heals 1 stage, unless you are Severe or Dying."

haggling:
  title: Haggling at the Shop
  origin: original
  rows:
    - [5 or less, The keeper takes offence and shuts the shop for an hour.]
    - [6-14, "A long argument, and the same price."]
    - [15-19, A torch or a gem is thrown in.]
    - [20 or more, A weak potion and a torch are thrown in.]

kit-card-rules:
  title: The Rules Cards of a Kit
  origin: original
  entries:
    using:
      title: Using These Cards
      text:
        - "**Sort the cards** by their backs. None is shuffled."
        - "**Encounter, Wanderer and NPC cards** have the codes that the module cites. Keep them to yourself, and tick a box for each stage that a monster loses."
        - "**Dungeon cards** show no secrets. Lay one down as the party enters."
        - "**Move, Psipower and Item cards** go to the players. **Monster cards** are for reference."
        - "**Stars:** ★ easy, ★★ fair, ★★★ hard."
    fighting:
      title: Fighting
      text:
        - "**A check** is d20 + modifier, and passes if it reaches the TN."
        - "**Turns** go by Agility score. Either move or act, and use one move."
        - "**Attack:** d20 + Attack is the TN. The target rolls Dodge, and failing that Resist. If both fail, it loses 1 stage, and 1 more for each point of Damage."
        - "**Severe or Dying** characters Resist at -2, and cannot heal by resting."
        - "**A rest** of ten minutes heals 1 stage."
    hazards:
      title: Fire and Water
      text:
        - "**Fire** costs 1 stage to cross or put out. Each round it spreads 1 space, by a d8; roll again if that way is alight."
        - "**Deep water** takes Strength TN 9 to move in. After a turn for each point of Vitality, lose 1 stage a turn."
      table: {header: [West, "", East], rows: [["8", "**1** north", "**2**"], ["7", "*fire*", "**3**"], ["6", "**5** south", "**4**"]]}

deck-rules:
  title: How to Play with Each Deck
  origin: original
  entries:
    encounter:
      title: Encounter Deck
      text:
        - "**Shuffle,** and draw one card when the party enters a room with monsters, or when wanderers come."
        - "**Stars** rate it for this party: ★ easy, ★★ fair, ★★★ hard. Experience is shared."
        - "**Tick a box** for each stage that a monster loses. The last one kills it."
    dungeon:
      title: Dungeon Deck
      text:
        - "**Shuffle,** and draw a card each time the party takes a new exit. Turn it so that its way in meets that exit."
        - "**One square is one space.** For occupants flip a coin: heads, an Encounter card; tails, an Event card."
        - "**Every eighth room** has a ladder to the next floor."
    event:
      title: Event Deck
      text:
        - "**Shuffle,** and draw one for a room with no monsters: a trap, a stranger, a shrine, a chest, fire or deep water."
        - "**Read the italics aloud,** and keep the rest until someone looks closer. Put the thing on any space that you like."
    trap:
      title: Trap Deck
      text:
        - "**Shuffle,** and draw one for a dangerous room. Choose a space for it, and keep that to yourself."
        - "**Read the italics aloud:** they are the only warning. A check is d20 + modifier against the TN."
    npc:
      title: Stranger Deck
      text:
        - "**Shuffle,** and draw one when the party should meet someone who is not a monster."
        - "**Say the line,** and let the want come out in talk. Strangers have +0 on every check, and run from a fight."
    treasure:
      title: Treasure Deck
      text:
        - "**Shuffle,** and draw one for each room that the party clears or searches. Monsters' own loot is extra."
        - "**Stars** mark a prize that suits this party. The shop buys anything at its full price."
    quest:
      title: Quest Deck
      text:
        - "**Draw one** before setting out, and read the patron's words aloud."
        - "**The last room** is the fifteenth, or whichever you agree on. The villain waits there, and fights as a monster of its kind."
    monster:
      title: Monster Cards
      text:
        - "**Lay one out** for each kind of monster in a fight, and move a coin along its stages."
        - "**To build a fair fight** for {party}, choose monsters whose threats add up to about {fair}."
    move:
      title: Move Cards
      text:
        - "**Take the cards** for your role, up to your rank. Everyone has Hit."
        - "**Play one move a turn,** at the time that it says, and pay its Power. A move that heals or revives is your action; the rest add to it."
        - "**Power** is 100 at rank 1, and 50 more a rank."
    psipower:
      title: Psipower Cards
      text:
        - "**A Psion knows** one for each rank, and casts twice a day for each rank. Casting is an action."
        - "**Choose a component,** if the power has any, and spend 1, 2 or 3 of its gems for that strength."
    item:
      title: Item Cards
      text:
        - "**Hand one over** with each thing bought or looted. The shop buys it back at the same price."
        - "**Gear adds to checks,** never to scores. One weapon and one armour count at a time."
