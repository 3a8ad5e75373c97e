# Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room.
# Prose may hold **bold**, *italics* and [#3], a link to area 3. [name of 3], [foes in 3] and
# [trap in 3] print as whatever that area now has.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 1
system: peril
seed: '1'
title: The Bailiffs of Wetherminster
rules: for 3d6 roll-under rules
party: four characters of level 1
hours: 1.5
play: solo

# The overview page.
overview:
  pitch: One writ, one debtor, and the whole of the Physician’s Catacomb in between.
  situation: >-
    In the year of the coughing fever, the parish dug the Physician’s Catacomb out of its old burial vaults,
    one cartload ahead of need. The aldermen bricked it up with the physician still inside, on the very
    morning that she sent word of a cure. Now Doorward Nineteen, a brazen overseer, holds it with the
    Riveted Guard, and means to breed the old fever from the bones and sell the only cure. They waylaid
    the orphans’ box on the road, and Wetherminster has decided to be legal about it. The fever is waking
    in the disturbed lime, and it will reach the wells of Wetherminster by the next new moon.
  hook: >-
    Farida Hackett, the physician of Wetherminster, who takes a pulse with every handshake, comes to the
    point. “The court finds that the occupants of the Physician’s Catacomb owe us the orphans’ box, with
    costs. Here is the writ. You may use any tone you like.”
  quest:
    title: Collect the Debt
    text:
    - "**Goal.** Serve the writ on whoever rules there, and recover the orphans’ box."
    - "**Reward.** 160 silver, if it is done within 6 units of time."
    bullets:
    - "**Known at the start:** it is Peril 1, and constructs live there."
  who:
  - >-
    **The dungeon** is an infested tomb of Peril 1. Each time the party rests, something eats one ration
    more.
  - "**Primary monsters:** constructs. **Secondary:** cultists. **Tertiary:** vermin."
  - >-
    **Doorward Nineteen** (a brazen overseer; area [#3]) wants an heir to the work, and offers the post
    to whoever strikes the first good blow.
  - "**The Riveted Guard** (constructs) want to put everything back exactly where it was."
  rumours:
  - text: The physician started the fever herself.
    'true': false
    truth: The aldermen spread that tale to excuse the bricks.
  - {text: 'The carters were paid by the body, and did not always wait.', 'true': true}
  - {text: Knocking was heard behind the bricks for forty days., 'true': true}
  - text: The fever dead were buried with all their jewels.
    'true': false
    truth: The carters saw to it that few were.
  - {text: 'The physician’s last message was found in an alderman’s desk, unopened.', 'true': true}
  adjusting: >-
    For each character more or fewer, add or remove one standard monster, or two minions, in each fight.

# The dungeon. There is one creature for each figure in hit_points.
entrances:
- {name: steps, area: '1'}
- {kind: opening, name: way in, area: '2', caption: robbers’ tunnel, secret: true}
- {kind: opening, name: way in, area: '1', caption: split rock, secret: true}
goal: '3'
floors:
- name: The Mourners’ Walk
  areas:
  - id: '1'
    kind: room
    name: Court of the Dead
    description: >-
      Antechambers of seated effigies lead by rank towards an empty chair. One turning ends at the Miser’s
      Grave. An iron **coffin** is chained to the left wall. Above its coin **slot** is engraved I TOOK
      IT WITH ME. A **puffball** as big as a calf swells in one corner.
    tags: ["Seeming 17: ambush"]
    notes:
    - "**Ambush:** draw a Monster card; they surprise a party that has not investigated with success."
    - "**Going:** rich (its Opportunity may be tried twice)."
    - >-
      **Coffin:** Lockpicking −Peril opens it. He lies on coins worth 8 silver, and shrieks “Thief!” as
      the first is lifted: check for wanderers.
    - >-
      **Slot:** a coin buys one grudging, truthful yes or no about these tombs. Each further answer costs
      ten times the last.
    - >-
      **Puffball:** any hit bursts it. All within 10 ft are choked and suffer −1 on all rolls for an hour
      (Health −Peril resists). With Naturalist −Peril, it can be cut free and carried.
    treasure:
    - items:
      - {name: coffin, value: 8 silver}
    at: [-0.05, 0.02]
    scenery: throne
    seems:
      name: Catacombs
      scenery: catacombs
      text: Names are cut along the wall, closer and closer together.
      step: Likely slow. **Investigate:** Archaeology −Peril.

  - id: '2'
    kind: room
    name: Robbers’ Diggings
    description: >-
      Crawlways break in through floors and out through walls, shored with coffin lids. Halfway, you come
      to the Regimental Vault. Six soldiers stand buried upright in **niches**, boots polished. A stone
      drummer faces their tattered **banner**. A drumskin hums at every footfall.
    tags: ["Seeming 11: as it seems"]
    notes:
    - "**Going:** treacherous (−2 against its Mishap)."
    - >-
      **Niches:** bark “Present arms!” (Diplomacy −Peril) and six pikes swing out, once. Anyone within
      5 ft of a niche must pass Dodge −Peril or take 1d6+Peril damage.
    - >-
      **Banner:** it lists one battle, and the order “Hold until relieved”. Tell them that they are relieved,
      and they crumble; the speaker gains +1 on all rolls for an hour.
    at: [0.51, 0.91]
    scenery: burrows
    seems:
      name: Robbers’ Diggings
      scenery: burrows
      text: Spoil has been heaped along the wall and patted flat.
      step: Likely treacherous. **Investigate:** Tracking −Peril.

  - id: '3'
    kind: room
    name: The Physician’s Last Ward
    description: >-
      A skeleton in a beaked mask leans over a **workbench**. Two **vats** of quicklime stand between
      two neatly made beds. Vinegar still sharpens the air. A thin piping runs along the cracks.
    tags: [the Goal]
    notes:
    - "**This is the Goal.** Draw no Mishap or Opportunity, but turn card G1."
    - >-
      **Workbench:** her cure is written out, with an apology for the delay. One dose remains; it restores
      1d6+Peril hit points and ends any fever.
    - >-
      **Vats:** tipped (Strength −Peril), one sheets quicklime over all within 10 ft: Dodge −Peril or
      3d6+Peril damage. The cloud gives concealment (+2 to Dodge and Stealth) for a round.
    encounters:
    - code: E1
      stars: 3
      groups:
      - {creature: brazen-overseer-1, hit_points: [20], name: Doorward Nineteen}
      - {creature: walking-armour-1, hit_points: [9, 9, 9]}
      - {creature: clockwork-beetle-1, hit_points: [4]}
      doing: preparing a welcome
      notes:
      - >-
        Doorward Nineteen wants an heir to the work, and offers the post to whoever strikes the first
        good blow.
      treasure:
      - where: "**Large Hoard**"
        items:
        - {name: coins, value: 360 silver}
        - {name: narwhal flute, value: 48 silver}
        - {name: porcelain hare, value: 64 silver}
        - {name: miniature of a scowling child, value: 72 silver}
        - name: ox-hide belt
          value: 216 silver
          note: +2 on plain Strength rolls, and +1 damage with Melee
        - {name: mole’s spade, value: 64 silver, note: +3 to Mining and Geology}
    at: [1.03, 0.04]
    scenery: workshops
    seems:
      name: Court of the Dead
      scenery: throne
      text: The arch is built low, so that all who enter bow.
      step: Likely rich. **Investigate:** Hidden Lore −Peril.

# How it ends.
finale:
- title: The last challenge
  text:
  - >-
    Doorward Nineteen is sitting on the orphans’ box. Reading out the whole writ takes two rounds and
    Diplomacy −Peril; if that succeeds, the followers grasp that they are named as debtors too, and leave.
  - "**Plot twist.** None. For once, things are as the party was told."
- title: Leaving
  text:
  - >-
    Beyond the Goal is a bolt-hole: whoever built it was shorter than the party. Nothing more troubles
    the party. Each player tells one thing that happened on the way out.
- title: If they succeed
  text:
  - >-
    The orphans’ box is counted in public, twice. The court of Wetherminster frames the writ, stains and
    all.
- title: If they fail
  text:
  - >-
    Wetherminster raises the money again from the same people, who remember whose fault it is. The fever
    is waking in the disturbed lime, and it will reach the wells of Wetherminster by the next new moon.
reward: 160 silver

# What the players are given.
handouts:
- title: A Request for Help
  text:
  - >-
    The court finds that the occupants of the Physician’s Catacomb owe us the orphans’ box, with costs.
    Here is the writ. You may use any tone you like.
  - I can pay 160 silver, if it is done within 24 hours of your reading this.
  signed: Farida Hackett, the physician of Wetherminster

# Every door, opening and stair, once. `key` is the area that holds it.
links:
- {kind: opening, name: dusty aisle, from: '1', to: '3'}
- {kind: opening, name: sloping gallery, from: '1', to: '2'}
coins: {silver: 10, copper: 1}

# Encounters that are drawn in play.
piles:
- name: Monster
  encounters:
  - code: M1
    stars: 1
    groups:
    - {creature: clockwork-beetle-1, hit_points: [4, 4, 4, 4, 4]}
    doing: trailing a long smear of spilt whitewash
    notes: [The smear marks a path that is clear of traps.]
  - code: M2
    stars: 1
    groups:
    - {creature: walking-armour-1, hit_points: [9]}
    - {creature: clockwork-beetle-1, hit_points: [4, 4, 4]}
    doing: dragging a sprung trap along
    notes: [A spike through the trap’s chain ends the pursuit.]
  - code: M3
    stars: 3
    groups:
    - {creature: zealot-1, hit_points: [9, 9, 9]}
    - {creature: acolyte-1, hit_points: [4, 4, 4, 4, 4]}
    doing: sneaking off with a share of the loot
    notes: [Secrecy matters more than a fight.]
  - code: M4
    stars: 2
    groups:
    - {creature: cave-spider-1, hit_points: [9, 9]}
    - {creature: giant-rat-1, hit_points: [4, 4, 4, 4]}
    doing: searching for strayed young
    notes: [Anyone who is not in the way is left alone.]
  - code: M5
    stars: 1
    groups:
    - {creature: wild-dog-1, hit_points: [4, 4, 4, 4, 4]}
    doing: drawn by the smell of the party’s rations
    notes: [A dropped food bag is taken instead.]
packets:
- name: Research
  by_code: true
  cards:
  - kind: find
    code: R1
    title: What You Find Out
    emblem: scroll
    aloud: By every account, it is a tomb.
    step: Write it on the Adventure Record, in pencil.
  - kind: find
    code: R2
    title: What You Find Out
    emblem: scroll
    aloud: By every account, it is infested.
    step: Write it on the Adventure Record, in pencil.
  - kind: find
    code: R3
    title: What You Find Out
    emblem: scroll
    aloud: By every account, it also has cultists.
    step: Write it on the Adventure Record, in pencil.
  - kind: find
    code: R4
    title: What You Find Out
    emblem: scroll
    aloud: By every account, there are some vermin too.
    step: Write it on the Adventure Record, in pencil.
- name: Arrival
  by_code: true
  cards:
  - kind: quest
    code: A
    title: You Arrive
    aloud: >-
      Nothing grows on the old cart road but rosemary. It ends at a brick wall daubed with a plague cross
      and lately broken through. Beyond the scattered bricks, lime-crusted steps lead down.
    lines:
    - "**Arrival** (rolled 6): richer. Treasure as for Peril +1."
    - >-
      **The dungeon** is an infested tomb of Peril 1. Each time the party rests, something eats one ration
      more.
    - "**If research failed critically,** or you spend a reroll, see Arrival in the rules."
    - "**Naturalist −Peril or Tracking −Peril,** one try, earns the next Research card."
    - "**Write down** its Peril and rule, then turn card N1."
- name: Entrance
  by_code: true
  cards:
  - kind: quest
    code: N1
    title: The Entrance
    subtitle: Rolled 11
    lines:
    - >-
      **Concealed.** The way seems to end in blank stone. Perception −Peril finds it; each try takes a
      unit.
    - Once past, go into area [#1].
    - >-
      **Or seek another way:** a unit, and Perception −Peril (+2 if trained in Archaeology, −2 if not).
      Success: card N2. Critical success: card N3. Critical failure: card N4.
  - kind: quest
    code: N2
    title: Robbers’ Tunnel
    subtitle: Rolled 9
    lines:
    - "**Guarded** by the monsters of a Monster card."
    - Once past, go into area [#2].
  - kind: quest
    code: N3
    title: Split Rock
    subtitle: Rolled 17
    lines:
    - >-
      **Concealed.** The way seems to end in blank stone. Perception −Peril finds it; each try takes a
      unit.
    - >-
      **Hard to reach,** across a gulf. Each rolls Acrobatics −Peril or Climbing −Peril, or falls 1d6 × Peril
      yards. The first across gives the rest +3. A critical success finds a safe path for all; a critical
      failure pulls down a friend.
    - >-
      **Unsound.** Each rolls Dexterity −Peril (+2 if trained in Architecture or Geology) or Perception −Peril,
      or takes 1d6+Peril damage. A critical failure brings the roof down and seals it, with those who
      went first inside.
    - >-
      **Locked.** Lockpicking −Peril opens the gate. Strength −Peril breaks it down: check for wanderers
      at each try.
    - Once past, go into area [#1].
  - kind: mishap
    code: N4
    title: Sleeping Gas
    emblem: trap
    aloud: Dead flies lie in a neat line below some small holes.
    step: One rolls Traps −Peril.
    lines:
    - "**Failure:** each passes Health −Peril or sleeps; if any do, lose an hour."
- name: Goal
  by_code: true
  cards:
  - kind: quest
    code: G1
    title: The last challenge
    lines:
    - >-
      Doorward Nineteen is sitting on the orphans’ box. Reading out the whole writ takes two rounds and
      Diplomacy −Peril; if that succeeds, the followers grasp that they are named as debtors too, and
      leave.
    - "**Plot twist.** None. For once, things are as the party was told."
    - "**When the fight of card E1 is over,** turn card G2 if the Goal is won, or G3 if not."
  - kind: quest
    code: G2
    title: The Goal Is Won
    lines:
    - >-
      Beyond the Goal is a bolt-hole: whoever built it was shorter than the party. Nothing more troubles
      the party. Each player tells one thing that happened on the way out.
    - >-
      The orphans’ box is counted in public, twice. The court of Wetherminster frames the writ, stains
      and all.
    - Farida Hackett pays 160 silver.
  - kind: quest
    code: G3
    title: The Goal Is Lost
    lines:
    - >-
      Wetherminster raises the money again from the same people, who remember whose fault it is. The fever
      is waking in the disturbed lime, and it will reach the wells of Wetherminster by the next new moon.
- name: Mishap
  cards:
  - kind: mishap
    title: Fair Warning
    emblem: passage
    aloud: A stranger has chalked a ring round the one bad step.
    step: No Mishap. Go on to the Opportunity.
  - kind: mishap
    title: Near Thing
    emblem: passage
    aloud: A slab drops on the spot where you all stood a minute since.
    step: No Mishap. Go on to the Opportunity.
  - kind: mishap
    title: Seized Gate
    emblem: event
    aloud: A gate across the way has rusted into one piece.
    step: One rolls Lockpicking −Peril or Strength −Peril.
    lines:
    - "**Failure:** going round takes an hour, and the party is stopped."
  - kind: mishap
    title: Dropped Helmet
    emblem: event
    aloud: Something metal gets loose at the top of a long slope.
    step: The nearest rolls Dexterity −Peril.
    lines:
    - "**Failure:** it rings all the way down: check for wanderers twice."
  - kind: mishap
    title: Patrol Ahead
    emblem: event
    aloud: Many feet halt round the next corner, and settle down to eat.
    step: The clumsiest rolls Stealth −Peril.
    lines:
    - "**Failure:** the party must lie still for an hour."
  - kind: mishap
    title: The Weight Above
    emblem: elemental
    aloud: It comes home to everyone just how much rock is up there.
    step: Each rolls Will −Peril.
    lines:
    - "**Failure:** −1 on all rolls for an hour."
  - kind: mishap
    title: Nest Underfoot
    emblem: elemental
    aloud: The papery thing that you trod on starts to hum.
    step: The front two roll Dodge −Peril.
    lines:
    - "**Failure:** 1d6+Peril damage, and a swollen face."
  - kind: mishap
    title: Scalding Vent
    emblem: elemental
    aloud: A crack in the floor draws a long breath.
    step: One rolls Geology −Peril.
    lines:
    - "**Failure:** the last two through take 1d6+Peril damage."
  - kind: mishap
    title: Hatching Time
    emblem: aberration
    aloud: The warmth of your torch is all that they were waiting for.
    step: Each rolls Dodge −Peril.
    lines:
    - "**Failure:** −1 on all rolls for an hour, from the itching."
  - kind: mishap
    title: Scything Blade
    emblem: trap
    aloud: Every post along here has been cut off at the knee.
    step: One rolls Traps −Peril.
    lines:
    - "**Failure:** the front two take 1d6+Peril damage."
  - kind: mishap
    title: The Sneeze
    emblem: fight
    aloud: It is very dusty, and they are very near.
    step: Draw a Monster card. The leader rolls Health −Peril.
    lines:
    - "**Failure:** the chance to slip by or surprise them is gone."
  - kind: mishap
    title: Fresh Tracks
    emblem: fight
    aloud: Water is still seeping into these prints.
    step: Draw a Monster card. One rolls Tracking −Peril.
    lines:
    - "**Failure:** the party is surprised."
- name: Opportunity
  cards:
  - kind: opportunity
    title: Painted Door
    emblem: search
    aloud: The secret door is a picture of a secret door.
    step: There is nothing to be had here.
  - kind: opportunity
    title: Lost Mule
    emblem: potion
    aloud: It still has its panniers, and its suspicions.
    step: One character may try Naturalist −Peril.
    lines:
    - "**Success:** a rope, three rations and a healing draught."
  - kind: opportunity
    title: Warm Stone
    emblem: potion
    aloud: One wall gives off a steady heat, like a horse.
    step: One character may try Geology −Peril.
    lines:
    - "**Success:** half an hour against it restores 1d6+Peril hit points each."
  - kind: opportunity
    title: The Duellist
    emblem: npc
    aloud: >-
      Dagny Ashlock awaits an opponent who is six years late, and wants a bout, for 2 damage. “He will
      have been delayed.”
    step: One character may try Melee −Peril, or give what is wanted.
    lines:
    - "**Success:** a lesson: +1 to attack in the next fight, for all."
  - kind: opportunity
    title: High Perch
    emblem: scroll
    aloud: From up there one could see a long way ahead.
    step: One character may try Climbing −Peril.
    lines:
    - "**Success:** learn what one area next to this really is."
  - kind: opportunity
    title: Dead Explorer
    emblem: scroll
    aloud: The diary is up to date, to the middle of a word.
    step: One character may try Research −Peril.
    lines:
    - "**Success:** a reroll."
  - kind: opportunity
    title: Bait
    emblem: treasure
    aloud: The prize is real, and so is the spring beneath it.
    step: One character may try Traps −Peril.
    lines:
    - "**Success:** 112 silver."
    - "**Failure:** 1d6+Peril damage."
  - kind: opportunity
    title: Hanging Purse
    emblem: treasure
    aloud: It dangles from the roof by one thread.
    step: One character may try Shooting −Peril.
    lines:
    - "**Success:** 16 silver."
  - kind: opportunity
    title: Loose Flagstone
    emblem: treasure
    aloud: One stone rocks, and clinks when it does.
    step: One character may try Observation −Peril.
    lines:
    - "**Success:** 24 silver."
  - kind: opportunity
    title: Miser’s Riddle
    emblem: treasure
    aloud: Four lines of bad verse end with DIG.
    step: One character may try Research −Peril.
    lines:
    - "**Success:** 128 silver."
  - kind: opportunity
    title: Out of Reach
    emblem: treasure
    aloud: Something gleams on a ledge, five yards up.
    step: One character may try Climbing −Peril.
    lines:
    - "**Success:** a gilt spur (56 silver)."
  - kind: opportunity
    title: Cold Flame
    emblem: gem
    aloud: The prize lies in the middle of a fire that burns nothing.
    step: One character may try Will −Peril.
    lines:
    - >-
      **Success:** a widow’s loaf (144 silver), which has this virtue: gives one ration a unit, if a crust
      is left.
card_rules:
- title: Using These Cards
  bullets:
  - "**Cut them out backs up,** and read no fronts but the Rules."
  - >-
    **Area cards** have a picture and a number on the back. Keep them in order. A back may be read once
    a route leads to it.
  - "**Lettered cards** are turned only when something sends you to them."
  - >-
    **Shuffle** the Mishap, Opportunity and Monster piles, each by itself. When one runs out, shuffle
    it again.
  - >-
    **Every roll is less Peril,** which the Adventure Record tracks. Monster cards have it counted already.
  - "**Now read** Start Here."
- title: Start Here
  bullets:
  - >-
    **1. Read the briefing,** and write what you know on the Adventure Record. Shop at the outfitter’s.
  - >-
    **2. Research,** if you will spend a unit: each may roll Research −1. Each success earns a reroll
    and the next of cards R1 to R4. Note any critical failure.
  - "**3. Travel there,** and turn card A."
  - "**4. Get in,** by card N1 or another way."
  - "**5. Explore,** as the next card says, until you find the Goal."
  - "**If 6 units pass,** or the party gives up or is lost, turn card G3."
- title: Each Area
  bullets:
  - "**1. Lay out** the card for each route, back up."
  - >-
    **2. Investigate** if you like (ten minutes). On a success, read the front before you choose. Seeming
    changes by −2 for a critical success, +2 for a failure, +4 for a critical failure.
  - >-
    **3. Go in,** and turn the card. Obey any Occupied, Ambush or Going line. Read the rest of a thing’s
    line only when someone meddles with it.
  - "**4. Draw a Mishap,** then an Opportunity unless you were stopped or fled."
  - "**5. Mark half an hour.**"
  - "**Wanderers** are drawn from this floor’s Monster pile."
- title: Rolls and Fights
  bullets:
  - >-
    **Roll 3d6,** at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical
    failure.
  - "**Each round,** characters act, then monsters. Players make all the rolls."
  - >-
    **Attack** with the monster’s To hit. **Dodge** with its To dodge. Take Armour from damage, leaving
    at least 1.
  - "**When half are down,** roll 3d6: over their Nerve, monsters flee."
  - "**To check for wanderers,** roll 1d6: they come on 1–2."
- title: Seeming (3d6)
  table:
    rows:
    - [5 or less, There is no Mishap here]
    - [6–7, +2 on rolls against its Mishap]
    - [8–11, No change]
    - [12–13, Another kind of area; −1 on rolls against its Mishap]
    - [14–15, Monsters live here]
    - ['16', 'Another kind of area, with monsters']
    - [17+, 'Another kind of area, where monsters surprise the party']

# Stat blocks, by id.
creatures:
  acolyte-1:
    name: acolyte
    plural: acolytes
    kind: Cultists
    rating: Peril 1
    role: minion (1)
    look: A home-made robe with the hem let down
    hit_points: 4
    vitals: {To hit: '+0', To dodge: '+0', Damage: 1d6, Armour: '0', Nerve: '8'}
    lines:
    - "**Candlestick:** attacks anyone, by lot."
    - "**Doubts:** Theology, in place of an attack, sends one home."
  brazen-overseer-1:
    name: brazen overseer
    plural: brazen overseers
    kind: Constructs
    family: construct
    rating: Peril 1
    role: leader (5)
    look: A calm metal face, with a slot for speech
    hit_points: 20
    vitals: {To hit: −2, To dodge: −2, Damage: 1d6+3, Armour: '2', Nerve: '12'}
    lines:
    - "**Measuring rod:** attacks twice a round, at whoever has most hit points."
    - "**Repair:** each round one follower regains 2 hit points."
  cave-spider-1:
    name: cave spider
    plural: cave spiders
    kind: Vermin
    family: vermin
    rating: Peril 1
    role: standard (2)
    look: Pale legs, unfolding for some time
    hit_points: 9
    vitals: {To hit: −1, To dodge: −1, Damage: 1d6+2, Armour: '1', Nerve: '10'}
    lines:
    - "**Fangs:** attacks one of the rear two."
    - "**Web:** once, its target passes Strength or loses a turn."
  clockwork-beetle-1:
    name: clockwork beetle
    plural: clockwork beetles
    kind: Constructs
    family: construct
    rating: Peril 1
    role: minion (1)
    look: A brass dish on six ticking legs
    hit_points: 4
    vitals: {To hit: '+0', To dodge: '+0', Damage: 1d6, Armour: '0', Nerve: –}
    lines:
    - "**Shears:** attacks anyone, by lot. It never flees."
    - "**Wound down:** it stops after the fourth round."
  giant-rat-1:
    name: giant rat
    plural: giant rats
    kind: Vermin
    family: vermin
    rating: Peril 1
    role: minion (1)
    look: Terrier-sized, and less friendly
    hit_points: 4
    vitals: {To hit: '+0', To dodge: '+0', Damage: 1d6, Armour: '0', Nerve: '8'}
    lines:
    - "**Teeth:** attacks whoever has fewest hit points."
    - "**Greedy:** a thrown ration draws off two."
  walking-armour-1:
    name: walking armour
    plural: walking armours
    kind: Constructs
    family: construct
    rating: Peril 1
    role: standard (2)
    look: Polished, upright and empty
    hit_points: 9
    vitals: {To hit: −1, To dodge: −1, Damage: 1d6+2, Armour: '1', Nerve: –}
    lines:
    - "**Halberd:** attacks one of the front two. It never flees."
    - "**Catch:** Traps, in place of an attack, does it 2d6 damage."
  wild-dog-1:
    name: wild dog
    plural: wild dogs
    kind: Beasts
    family: animal
    rating: Peril 1
    role: minion (1)
    look: Ribs, burrs and the remains of a collar
    hit_points: 4
    vitals: {To hit: '+0', To dodge: '+0', Damage: 1d6, Armour: '0', Nerve: '8'}
    lines:
    - "**Bite:** attacks whoever has fewest hit points."
    - "**Once tame:** Naturalist and a ration send one away."
  zealot-1:
    name: zealot
    plural: zealots
    kind: Cultists
    rating: Peril 1
    role: standard (2)
    look: Shaven, smiling and unblinking
    hit_points: 9
    vitals: {To hit: −1, To dodge: −1, Damage: 1d6+2, Armour: '1', Nerve: '10'}
    lines:
    - "**Wavy knife:** attacks one of the front two."
    - "**Glad to go:** it ignores the first failed Nerve roll."

# The price list.
merchant:
  name: Emmot Threlfall
  trade: Outfitter
  look: A one-armed former guide, who tests every rope by hanging from it.
  saying: Buy two. The second is for pulling you out.
  rates: {Buy: 100, Sell: 50}
  wares:
  - name: Knife
    price: 3 silver
    count: 0
    weight: 1 lb
    note: Melee; 1d6 damage; easy to hide
    shelf: Weapons
  - name: Staff
    price: 1 silver
    count: 0
    weight: 3 lb
    note: Melee; 1d6 damage; +1 to Acrobatics on bad footing
    shelf: Weapons
  - name: Hatchet
    price: 8 silver
    count: 0
    weight: 2 lb
    note: Melee; 1d6+1 damage; cuts wood too
    shelf: Weapons
  - name: Mace
    price: 16 silver
    count: 3
    weight: 4 lb
    note: Melee; 1d6+1 damage; ignores 1 Armour
    shelf: Weapons
  - name: Pick
    price: 18 silver
    weight: 6 lb
    note: Melee; 1d6+2 damage; two hands; +1 to Mining
    shelf: Weapons
  - name: Sword
    price: 35 silver
    weight: 3 lb
    note: Melee; 1d6+2 damage
    shelf: Weapons
  - name: Great axe
    price: 45 silver
    count: 2
    weight: 8 lb
    note: Melee; 1d6+3 damage; two hands
    shelf: Weapons
  - name: Sling
    price: 1 silver 5 copper
    count: 0
    weight: 1 lb
    note: Shooting; 1d6 damage
    shelf: Weapons
  - name: Bow
    price: 25 silver
    count: 2
    weight: 3 lb
    note: Shooting; 1d6+1 damage; two hands
    shelf: Weapons
  - name: Crossbow
    price: 42 silver
    count: 3
    weight: 6 lb
    note: Shooting; 1d6+2 damage; two hands
    shelf: Weapons
  - name: Padded jack
    price: 9 silver
    count: 0
    weight: 6 lb
    note: Armour 1
    shelf: Armour
  - name: Leather coat
    price: 28 silver
    count: 2
    weight: 12 lb
    note: Armour 2
    shelf: Armour
  - name: Mail shirt
    price: 70 silver
    weight: 25 lb
    note: Armour 3; −2 to Stealth
    shelf: Armour
  - name: Shield
    price: 12 silver
    count: 4
    weight: 7 lb
    note: +1 to Dodge
    shelf: Armour
  - name: Torch
    price: 5 copper
    count: 0
    weight: 1 lb
    note: Lights the party for a unit
    shelf: Supplies
  - name: Ration
    price: 8 copper
    count: 0
    weight: 1 lb
    note: One is eaten at each rest
    shelf: Supplies
  - name: Flask of lamp oil
    price: 2 silver 5 copper
    count: 0
    weight: 1 lb
    note: Thrown alight with Shooting, 2d6 damage
    shelf: Supplies
  - name: Healing draught
    price: 25 silver
    count: 3
    weight: 1 lb
    note: Restores 2d6 hit points plus your level
    shelf: Supplies
  - name: Rope
    price: 4 silver
    count: 0
    weight: 6 lb
    note: 20 yards; tied on, a fall does half damage
    shelf: Tools
  - name: Bag of spikes
    price: 3 silver
    count: 0
    weight: 4 lb
    note: +1 to Climbing
    shelf: Tools
  - name: Crowbar
    price: 5 silver
    count: 0
    weight: 5 lb
    note: +2 to Strength to force things
    shelf: Tools
  - name: Set of lockpicks
    price: 20 silver
    weight: 1 lb
    note: Lockpicking is at −2 without them
    shelf: Tools
  - name: Roll of bandages
    price: 6 silver
    count: 0
    weight: 1 lb
    note: +1 to First Aid
    shelf: Tools
  - name: Stick of chalk
    price: 2 copper
    count: 0
    note: +2 on rolls not to lose the way
    shelf: Tools
  - name: Long pole
    price: 1 silver 2 copper
    count: 0
    weight: 5 lb
    note: +1 to Traps for the leader
    shelf: Tools
  - name: Gazetteer
    price: 30 silver
    weight: 3 lb
    note: +1 to Research before setting out
    shelf: Tools
  - name: Plumb line
    price: 3 silver 5 copper
    count: 0
    weight: 1 lb
    note: +2 to tell whether an entrance is unsound
    shelf: Tools
  - name: Pair of felt overshoes
    price: 7 silver
    count: 2
    weight: 1 lb
    note: +1 to Stealth
    shelf: Tools
  terms:
  - >-
    Ten copper make one silver. Weapons add the user’s level to their damage. Only the best armour worn
    counts.
  - >-
    Valuables and relics fetch their full worth. To haggle, roll Diplomacy less your level; the last page
    has the result.
  - >-
    In town, a night’s bed and board is 2 silver and restores all hit points. Mending a weapon or armour
    is 8 silver.
  secrets:
  - >-
    Left the arm in the place that the party is going to, and gives a reroll for the ring that was on
    it.
  sections:
  - title: Haggling
    text:
    - >-
      One character may roll Diplomacy, less their level, once a visit. It counts for everything bought.
    table:
      header: [Result, What happens]
      rows:
      - [Critical success, 'A fifth off, and the outfitter’s secret']
      - [Success, A tenth off]
      - [Failure, The price is the price]
      - [Critical failure, 'A tenth more, and nothing is bought back today']

# Character sheets.
characters:
- name: Saelaneth Latefrost
  sheet: peril
  calling: Elf warrior
  role: Goes first, and is hit instead of the others.
  hit_points: 18
  scores:
  - {label: Strength, value: '13'}
  - {label: Dexterity, value: '11'}
  - {label: Health, value: '13'}
  - {label: Wits, value: '10'}
  - {label: Perception, value: '11'}
  - {label: Will, value: '12'}
  defences:
  - {label: Dodge, value: '12'}
  - {label: Armour, value: '3'}
  attacks:
    header: [Weapon, Roll, Damage, Notes]
    rows:
    - [Sword, Melee 15, 1d6+3, '']
    - [Sling, Shooting 13, 1d6+1, '']
  skills:
  - {label: Acrobatics, value: '9'}
  - {label: Archaeology, value: '8'}
  - {label: Architecture, value: '8'}
  - {label: Climbing, value: '15', note: trained}
  - {label: Diplomacy, value: '10'}
  - {label: First Aid, value: '8'}
  - {label: Geology, value: '8'}
  - {label: Hidden Lore, value: '8'}
  - {label: Lockpicking, value: '9'}
  - {label: Melee, value: '15', note: trained}
  - {label: Mining, value: '15', note: trained}
  - {label: Naturalist, value: '13', note: trained}
  - {label: Observation, value: '13', note: trained}
  - {label: Research, value: '8'}
  - {label: Shooting, value: '13', note: trained}
  - {label: Stealth, value: '9'}
  - {label: Theology, value: '10'}
  - {label: Tracking, value: '9'}
  - {label: Traps, value: '9'}
  tallies:
  - {label: Purse, value: 22 silver 6 copper}
  panels:
  - title: Talent
    note: boxes are uses an adventure
    entries:
    - name: Step in
      text: Take an attack or a Mishap’s damage that was meant for a friend.
      boxes: 3
  - title: Gear
    entries:
    - {name: Mail shirt, text: Armour 3; −2 to Stealth.}
    - {name: Shield, text: +1 to Dodge.}
    - {name: Crowbar, text: +2 to Strength to force things.}
    - {name: Torches, text: Lights the party for a unit., boxes: 3}
    - {name: Rations, text: One is eaten at each rest., boxes: 3}
  - title: At the table
    optional: true
    entries:
    - name: Rolls
      text: >-
        3d6, at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical failure.
    - name: Fights
      text: Attack once a round. Dodge each attack on you, or take its damage less your Armour.
    - {name: At 0, text: You are down. After the fight roll Health to get up.}
    - {name: Rest, text: A unit and a ration restore half your hit points.}
- name: Brida Lovell
  sheet: peril
  calling: Human burglar
  role: Finds the trap, opens the lock, counts the money.
  hit_points: 14
  scores:
  - {label: Strength, value: '12'}
  - {label: Dexterity, value: '13'}
  - {label: Health, value: '11'}
  - {label: Wits, value: '11'}
  - {label: Perception, value: '12'}
  - {label: Will, value: '11'}
  defences:
  - {label: Dodge, value: '13'}
  - {label: Armour, value: '2'}
  attacks:
    header: [Weapon, Roll, Damage, Notes]
    rows:
    - [Crossbow, Shooting 15, 1d6+3, two hands]
    - [Knife, Melee 10, 1d6+1, easy to hide]
  skills:
  - {label: Acrobatics, value: '15', note: trained}
  - {label: Archaeology, value: '9'}
  - {label: Architecture, value: '9'}
  - {label: Climbing, value: '10'}
  - {label: Diplomacy, value: '13', note: trained}
  - {label: First Aid, value: '9'}
  - {label: Geology, value: '9'}
  - {label: Hidden Lore, value: '9'}
  - {label: Lockpicking, value: '15', note: trained}
  - {label: Melee, value: '10'}
  - {label: Mining, value: '10'}
  - {label: Naturalist, value: '10'}
  - {label: Observation, value: '14', note: trained}
  - {label: Research, value: '9'}
  - {label: Shooting, value: '15', note: trained}
  - {label: Stealth, value: '15', note: trained}
  - {label: Theology, value: '9'}
  - {label: Tracking, value: '10'}
  - {label: Traps, value: '14', note: trained}
  tallies:
  - {label: Purse, value: 49 silver 6 copper}
  panels:
  - title: Talent
    note: boxes are uses an adventure
    entries:
    - name: Second thoughts
      text: Roll a failed Traps, Lockpicking or Stealth again.
      boxes: 2
  - title: Gear
    entries:
    - {name: Leather coat, text: Armour 2.}
    - {name: Set of lockpicks, text: Lockpicking is at −2 without them.}
    - {name: Rope, text: '20 yards; tied on, a fall does half damage.'}
    - {name: Torches, text: Lights the party for a unit., boxes: 2}
    - {name: Rations, text: One is eaten at each rest., boxes: 3}
  - title: At the table
    optional: true
    entries:
    - name: Rolls
      text: >-
        3d6, at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical failure.
    - name: Fights
      text: Attack once a round. Dodge each attack on you, or take its damage less your Armour.
    - {name: At 0, text: You are down. After the fight roll Health to get up.}
    - {name: Rest, text: A unit and a ration restore half your hit points.}
- name: Emmet Bramblebank
  sheet: peril
  calling: Halfling scholar
  role: Has read about this place, and will tell you.
  hit_points: 14
  scores:
  - {label: Strength, value: '11'}
  - {label: Dexterity, value: '12'}
  - {label: Health, value: '11'}
  - {label: Wits, value: '13'}
  - {label: Perception, value: '11'}
  - {label: Will, value: '12'}
  defences:
  - {label: Dodge, value: '12'}
  - {label: Armour, value: '1'}
  attacks:
    header: [Weapon, Roll, Damage, Notes]
    rows:
    - [Sling, Shooting 14, 1d6+1, '']
    - [Staff, Melee 9, 1d6+1, +1 to Acrobatics on bad footing]
  skills:
  - {label: Acrobatics, value: '10'}
  - {label: Archaeology, value: '15', note: trained}
  - {label: Architecture, value: '15', note: trained}
  - {label: Climbing, value: '9'}
  - {label: Diplomacy, value: '10'}
  - {label: First Aid, value: '11'}
  - {label: Geology, value: '11'}
  - {label: Hidden Lore, value: '15', note: trained}
  - {label: Lockpicking, value: '10'}
  - {label: Melee, value: '9'}
  - {label: Mining, value: '9'}
  - {label: Naturalist, value: '9'}
  - {label: Observation, value: '9'}
  - {label: Research, value: '15', note: trained}
  - {label: Shooting, value: '14', note: trained}
  - {label: Stealth, value: '14', note: trained}
  - {label: Theology, value: '14', note: trained}
  - {label: Tracking, value: '9'}
  - {label: Traps, value: '9'}
  tallies:
  - {label: Purse, value: 79 silver 6 copper}
  panels:
  - title: Talent
    note: boxes are uses an adventure
    entries:
    - name: A footnote
      text: "Name a monster’s weak spot: it has no Armour for this fight."
      boxes: 2
  - title: Gear
    entries:
    - {name: Padded jack, text: Armour 1.}
    - {name: Gazetteer, text: +1 to Research before setting out.}
    - {name: Healing draught, text: Restores 2d6 hit points plus your level., boxes: 1}
    - {name: Torches, text: Lights the party for a unit., boxes: 3}
    - {name: Rations, text: One is eaten at each rest., boxes: 3}
  - title: At the table
    optional: true
    entries:
    - name: Rolls
      text: >-
        3d6, at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical failure.
    - name: Fights
      text: Attack once a round. Dodge each attack on you, or take its damage less your Armour.
    - {name: At 0, text: You are down. After the fight roll Health to get up.}
    - {name: Rest, text: A unit and a ration restore half your hit points.}
- name: Dagny Oxley
  sheet: peril
  calling: Human ranger
  role: Reads the ground, and patches up the rest.
  hit_points: 14
  scores:
  - {label: Strength, value: '11'}
  - {label: Dexterity, value: '12'}
  - {label: Health, value: '11'}
  - {label: Wits, value: '12'}
  - {label: Perception, value: '13'}
  - {label: Will, value: '11'}
  defences:
  - {label: Dodge, value: '12'}
  - {label: Armour, value: '2'}
  attacks:
    header: [Weapon, Roll, Damage, Notes]
    rows:
    - [Bow, Shooting 14, 1d6+2, two hands]
    - [Hatchet, Melee 9, 1d6+2, cuts wood too]
  skills:
  - {label: Acrobatics, value: '10'}
  - {label: Archaeology, value: '10'}
  - {label: Architecture, value: '10'}
  - {label: Climbing, value: '13', note: trained}
  - {label: Diplomacy, value: '13', note: trained}
  - {label: First Aid, value: '14', note: trained}
  - {label: Geology, value: '14', note: trained}
  - {label: Hidden Lore, value: '10'}
  - {label: Lockpicking, value: '10'}
  - {label: Melee, value: '9'}
  - {label: Mining, value: '9'}
  - {label: Naturalist, value: '15', note: trained}
  - {label: Observation, value: '11'}
  - {label: Research, value: '10'}
  - {label: Shooting, value: '14', note: trained}
  - {label: Stealth, value: '10'}
  - {label: Theology, value: '9'}
  - {label: Tracking, value: '15', note: trained}
  - {label: Traps, value: '11'}
  tallies:
  - {label: Purse, value: 75 silver 1 copper}
  panels:
  - title: Talent
    note: boxes are uses an adventure
    entries:
    - {name: Scout ahead, text: 'Investigate an area with no roll, as a success.', boxes: 2}
  - title: Gear
    entries:
    - {name: Leather coat, text: Armour 2.}
    - {name: Roll of bandages, text: +1 to First Aid.}
    - {name: Rope, text: '20 yards; tied on, a fall does half damage.'}
    - {name: Torches, text: Lights the party for a unit., boxes: 3}
    - {name: Rations, text: One is eaten at each rest., boxes: 3}
  - title: At the table
    optional: true
    entries:
    - name: Rolls
      text: >-
        3d6, at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical failure.
    - name: Fights
      text: Attack once a round. Dodge each attack on you, or take its damage less your Armour.
    - {name: At 0, text: You are down. After the fight roll Health to get up.}
    - {name: Rest, text: A unit and a ration restore half your hit points.}
party_record:
  name: The Party’s Record
  sheet: peril-party
  level: 0
  tallies:
  - {label: Torches, value: '11'}
  - {label: Rations, value: '12'}
  - {label: Rerolls}
  - {label: Silver}
  sections:
  - title: Marching order
    table:
      header: [Place, Name, Hit points, Dodge, Armour]
      rows:
      - ['1', Saelaneth Latefrost, '18', '12', '3']
      - ['2', Brida Lovell, '14', '13', '2']
      - ['3', Dagny Oxley, '14', '12', '2']
      - ['4', Emmet Bramblebank, '14', '12', '1']
  - title: Who rolls
    table:
      header: [Skill, For, Best, Figure, Can help]
      rows:
      - [Acrobatics, 'bad footing, gaps', Brida, '15', '']
      - [Archaeology, 'tombs, old things', Emmet, '15', '']
      - [Architecture, 'buildings, ways in', Emmet, '15', '']
      - [Climbing, 'walls, shafts', Saelaneth, '15', Dagny]
      - [Diplomacy, 'parley, haggling', Brida, '13', Dagny]
      - [First Aid, after a fight, Dagny, '14', '']
      - [Geology, 'caves, unsound rock', Dagny, '14', '']
      - [Hidden Lore, 'magic, its sites', Emmet, '15', '']
      - [Lockpicking, 'gates, strongboxes', Brida, '15', '']
      - [Melee, hand weapons, Saelaneth, '15', '']
      - [Mining, 'mines, digging', Saelaneth, '15', '']
      - [Naturalist, 'beasts, plants', Dagny, '15', Saelaneth]
      - [Observation, 'guards, searching', Brida, '14', Saelaneth]
      - [Research, 'libraries, writing', Emmet, '15', '']
      - [Shooting, 'bows, slings', Brida, '15', 'Emmet, Dagny']
      - [Stealth, slipping by, Brida, '15', Emmet]
      - [Theology, 'temples, the dead', Emmet, '14', '']
      - [Tracking, who went where, Dagny, '15', '']
      - [Traps, 'finding, disarming', Brida, '14', '']

# Play aids.
aids:
- title: Rules of Play
  sections:
  - title: Exploring
    bullets:
    - "**1. Look ahead.** See what routes lead on. A secret one must be found first."
    - "**2. Judge each.** Hear what the area beyond seems to be, and picture why."
    - >-
      **3. Investigate,** if you like: ten minutes, and one roll of the skill named. Success shows what
      the area is while there is time to turn back, and a critical success also takes 2 from its Seeming.
      Failure adds 2 to it; a critical failure, 4.
    - "**4. Go in.** Learn what it is. There is no backing out now."
    - >-
      **5. Cross it.** Deal with any monsters and the Mishap, then the Opportunity, which one character
      may try once. A party that is stopped or flees loses the Opportunity.
    - "**6. Mark half an hour,** and look ahead again. What has been dealt with stays so."
    - >-
      **The Goal** has its own challenge and a Large Hoard. Once it is won, each player tells one thing
      about the way out, and the party is out.
  - title: Rolling
    bullets:
    - >-
      **Roll 3d6.** A total at or under your figure succeeds. Nearly every roll takes Peril off the figure
      first; the text shows it, as in Climbing −Peril.
    - >-
      **Criticals.** 3 or 4 is a critical success, and 17 or 18 a critical failure, whatever the figure.
      A critical failure doubles any damage.
    - >-
      **Helping.** Where one rolls for all, each friend trained in a skill that suits may roll first:
      +1 for a success, −1 for a critical failure.
    - >-
      **Rerolls** belong to the party. Spend one to throw any 3d6 again, and keep the second. For a d12,
      roll 1d6, and add 6 if a second die shows 4 or more.
    - >-
      **Marching order.** The first is the leader. Say who has the torch. The strongest, heaviest or clumsiest
      goes by Strength or Stealth.
  - title: Fighting
    bullets:
    - >-
      **Nobody runs the monsters.** Players make every roll, and the statistics say whom each one attacks;
      choose by lot among equals. If a thing in an area makes a monster roll, it needs 10 or less, with
      no penalty.
    - >-
      **A round.** Each character acts, in any order; then each monster attacks. A surprised side loses
      its first turn.
    - >-
      **Attack.** Roll Melee or Shooting with the monster’s To hit. Deal your damage less its Armour,
      at least 1. A critical success deals the most possible, ignoring Armour.
    - >-
      **Defend.** Roll Dodge with the monster’s To dodge, or take its damage less your Armour, at least
      1. Armour helps only in fights.
    - >-
      **Nerve.** When half are down, and when a leader falls, roll 3d6 for the monsters. Over the best
      Nerve left, they flee or yield.
    - >-
      **Parley.** Before blows, Diplomacy −Peril gets the party past anything that speaks, and Naturalist −Peril
      past a beast, if it offers what they want or a ration each. Not at the Goal.
    - >-
      **Flight.** Each rolls Acrobatics −Peril, or is attacked once. The party ends in the area that it
      came from.
    - >-
      **Distance.** All in a fight are in reach. Within 10 ft means two or three, by lot; 30 ft is everyone.
      Half speed is −2 to flee, and whoever is held or knocked down cannot attack.
  - title: Harm
    bullets:
    - >-
      **At 0 hit points** a character is down. When the danger is over, roll Health −Peril: success gets
      up with 1; failure is carried until a rest; a critical failure dies. If all are down at once, all
      are lost.
    - >-
      **First Aid.** After each fight or Mishap, one First Aid −Peril roll restores 1d6+Peril hit points
      to one who was hurt in it.
    - >-
      **Rest** takes a unit and a ration each, and restores half of full hit points. Check for wanderers.
    - "**A fall** does 1d6 damage, and 1 more for every 3 yards."
  - title: Time
    bullets:
    - >-
      **An area** takes half an hour, fights included; going back through one takes ten minutes. Investigating
      takes ten minutes, and trying a lock again half an hour.
    - >-
      **A unit** is four hours, or eight areas. At the end of each, a torch burns out; with no light,
      all rolls are at a further −3.
    - "**To check for wanderers,** roll 1d6: on 1–2 they come. Check at each rest, and when told to."
    - >-
      **Each floor down** adds 1 to Peril. After the adventure, each survivor gains a level: +1 to every
      figure but Armour, +1 damage and +4 hit points.
  - title: Seeming (3d6)
    text:
    - >-
      The roll under each area’s name has been made. If investigating changes it, use the row of the new
      total in its place. The kind of area stays as printed, and any new monsters are wanderers.
    table:
      rows:
      - [5 or less, There is no Mishap here]
      - [6–7, +2 on rolls against its Mishap]
      - [8–11, No change]
      - [12–13, Another kind of area; −1 on rolls against its Mishap]
      - [14–15, Monsters live here]
      - ['16', 'Another kind of area, with monsters']
      - [17+, 'Another kind of area, where monsters surprise the party']
- title: Getting In, and Going On
  sections:
  - title: Research
    bullets:
    - >-
      **Before setting out,** the party may spend a unit on it, once. Each character may roll Research,
      less the Peril that the party was told.
    - >-
      **Each success** earns the next fact and a reroll; a critical success, two of each. Any critical
      failure adds 4 to the arrival roll.
  - title: Arrival (3d6)
    text:
    - >-
      The roll has been made, and the dungeon is printed to match. If a reroll or the +4 gives another
      row, use that row’s Peril in place of the printed one, and change every penalty and damage roll
      by the difference. Each step of richer treasure is a third more. A new Theme brings its rule; a
      new Type costs the party its rerolls.
    - >-
      Then one character may roll Naturalist −Peril or Tracking −Peril, to earn the next fact. A critical
      failure means another roll here, at +4; the results add up.
    table:
      rows:
      - [5 or less, 'Peril −1, but treasure as for Peril +1']
      - [6–7, Treasure as for Peril +1]
      - [8–11, Nothing changes]
      - [12–13, Peril +1]
      - ['14', A new Type (1–3 on 1d6) or Theme (4–6)]
      - [15–16, Peril +2]
      - [17+, A new Type and a new Theme]
  - title: Entrances (3d6)
    text:
    - >-
      Subtract 2 if the dungeon is in constant use; add 2 if it is sealed. Each entrance has been rolled.
      After a reroll, use the new row: perhaps means yes on 4–6 on 1d6.
    - >-
      **Another way in** takes a unit and a Perception roll, less Peril: +2 if trained in the skill that
      suits the place, −2 if not. Success finds one; a critical success, one 1d6 areas nearer the Goal;
      a critical failure, a trap. A party that runs out of routes does this too.
    table:
      rows:
      - [3 or less, Wide open]
      - [4–5, 'Concealed, guarded and locked']
      - [6–7, Perhaps guarded]
      - [8–10, Guarded]
      - ['11', Concealed]
      - ['12', Locked]
      - ['13', Perhaps unsound]
      - ['14', Hard to reach]
      - ['15', Unsound]
      - [16–17, 'Concealed, hard to reach, unsound and locked']
      - [18+, Wide open]
  - title: What Bars an Entrance
    bullets:
    - >-
      **Concealed.** The way seems to end in blank stone. Perception −Peril finds it; each try takes a
      unit.
    - "**Guarded** by a standard encounter, such as wanderers."
    - >-
      **Locked.** Lockpicking −Peril opens the gate. Strength −Peril breaks it down: check for wanderers
      at each try.
    - >-
      **Hard to reach,** across a gulf. Each rolls Acrobatics −Peril or Climbing −Peril, or falls 1d6 × Peril
      yards. The first across gives the rest +3. A critical success finds a safe path for all; a critical
      failure pulls down a friend.
    - >-
      **Unsound.** Each rolls Dexterity −Peril (+2 if trained in Architecture or Geology) or Perception −Peril,
      or takes 1d6+Peril damage. A critical failure brings the roof down and seals it, with those who
      went first inside.
    - >-
      **Perhaps guarded.** Observation −Peril tells; each try takes a unit. On a critical success the
      party slips in unseen; on a critical failure, guards surprise it.
    - >-
      **Perhaps unsound.** Architecture −Peril or Geology −Peril tells. A critical success finds a safe
      way regardless; on a critical failure it is unsound, and all are at a further −2 to enter.
  - title: Themes (d12)
    table:
      rows:
      - - '1'
        - "**Haunted.** Whoever rests here rolls Will, at the usual penalty, or regains nothing."
      - - '2'
        - "**Infested.** Each time the party rests, something eats one ration more."
      - - '3'
        - "**Cursed.** Any roll of 16 or more is a critical failure."
      - - '4'
        - "**Crumbling.** After each fight the roof sheds stones: a random character takes 1d6 damage."
      - - '5'
        - "**Trapped.** Going back through an area takes the full half hour, for fear of what was missed."
      - - '6'
        - "**Garrisoned.** Monsters have +1 Nerve, and wanderers come on 1–3."
      - - '7'
        - "**Sealed.** The air is stale: resting restores a quarter of full hit points, not half."
      - - '8'
        - "**Lightless.** The dark eats flame: a torch lasts two hours, not a unit."
      - - '9'
        - "**Enchanted.** Any critical success also gives +1 on all rolls for an hour."
      - - '10'
        - "**Blighted.** Wounds fester: First Aid is at a further −2."
      - - '11'
        - >-
          **Contested.** The Primary and Secondary monsters are at war: +2 to Diplomacy for news of the
          other side.
      - - '12'
        - "**Plundered.** Others have left their marks: +2 to investigate an area."
  - title: What’s Up Ahead? (3d6)
    text:
    - >-
      To explore past the printed routes, or to play again with the area cards shuffled, roll here on
      leaving each area. Add the number of areas passed on this floor. Deal a card for each route, seeming
      side up; keep the Goal’s card aside until it is rolled.
    table:
      rows:
      - [5 or less, One route]
      - [6–7, A dead end]
      - [8–9, Two routes]
      - ['10', 'One route, and a secret one']
      - ['11', One route]
      - ['12', Two routes]
      - ['13', A dead end]
      - ['14', 'One route, and one to a known area']
      - ['15', Three routes]
      - ['16', 'Two routes, one of them locked']
      - ['17', A dead end]
      - ['18', 'One route, and one to a known area']
      - ['19', Two routes]
      - [20+, The Goal]
- title: Adventure Record
  layout: log
  sections:
  - title: The dungeon
    text:
    - "**Goal:** Serve the writ on whoever rules there, and recover the orphans’ box."
    table:
      header: [Peril told, Peril now, Type, Theme, Primary, Secondary, Tertiary, Rerolls]
      rows: []
    blank_rows: 2
  - title: Time
    text:
    - >-
      Tick a box for each half hour; three tens of minutes make one. When a unit is full, a torch burns
      out.
    table:
      header: [Unit, Half hours, Odd tens of minutes, 'Rests, and what happened']
      rows:
      - ['1', ☐ ☐ ☐ ☐ ☐ ☐ ☐ ☐, ☐☐☐  ☐☐☐, '']
      - ['2', ☐ ☐ ☐ ☐ ☐ ☐ ☐ ☐, ☐☐☐  ☐☐☐, '']
      - ['3', ☐ ☐ ☐ ☐ ☐ ☐ ☐ ☐, ☐☐☐  ☐☐☐, '']
      - ['4', ☐ ☐ ☐ ☐ ☐ ☐ ☐ ☐, ☐☐☐  ☐☐☐, '']
      - ['5', ☐ ☐ ☐ ☐ ☐ ☐ ☐ ☐, ☐☐☐  ☐☐☐, '']
      - ['6', ☐ ☐ ☐ ☐ ☐ ☐ ☐ ☐, ☐☐☐  ☐☐☐, The last unit]
  - title: Areas
    table:
      header: [Area, It seemed, It was, Routes not taken, Found there]
      rows: []
    blank_rows: 21

# Credits and licences.
credits:
  version: 0.1.0
  command: delvepress adventure --seed 1 --system peril --rooms 3 --play solo
  sources:
  - >-
    Procedure and odds from The Collaborative Gamer's dungeon system; wording, rules of play and companion
    tables by Delvepress.
  footnote: Roll 3d6; the target or less succeeds. Rules and wording by Delvepress.
  unlicensed: [Peril]

# What `delvepress reroll` needs. Nothing below is printed.
origin: {quest: collect-the-debt, villain: Doorward Nineteen, captive: Wenna Sallow}
