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
    - >-
      **Research −1** takes a unit. Each success earns a reroll and the next fact: it is a tomb; it is
      infested; it also has cultists; there are some vermin too.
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
    **Seems** is what the party notices from outside an area. **Seeming** is its roll on that table in
    the Rules of Play, which says whether the outside is to be believed.
  approach: >-
    Nothing grows on the old cart road but rosemary. It ends at a brick wall daubed with a plague cross
    and lately broken through. Beyond the scattered bricks, lime-crusted steps lead down.

# The dungeon. There is one creature for each figure in hit_points.
entrances:
- {name: steps, area: '1'}
- {kind: opening, name: way in, area: '2', caption: robbers’ tunnel, secret: true}
- {kind: opening, name: way in, area: '1', caption: split rock, secret: true}
goal: '3'
floors:
- name: The Mourners’ Walk
  notes:
  - This floor is Peril 1, which every figure on it includes.
  - >-
    Walls are dry limestone, close-cut with epitaphs, and the floors are paved with worn grave slabs.
  - "**Arrival** (rolled 6): richer. Treasure as for Peril +1."
  - >-
    **The entrance** (rolled 11) leads to [#1]. **Concealed.** The way seems to end in blank stone. Perception −1
    finds it; each try takes a unit.
  - >-
    **Another way in** takes a unit and Perception −1 (+2 if trained in Archaeology, −2 if not). Success
    finds a robbers’ tunnel (rolled 9) to [#2]. **Guarded** by wanderers 2.
  - >-
    **A critical success** finds a split rock (rolled 17) to [#1], nearer the Goal. **Concealed.** The
    way seems to end in blank stone. Perception −1 finds it; each try takes a unit. **Hard to reach,**
    across a gulf. Each rolls Acrobatics −1 or Climbing −1, or falls 1d6 yards. The first across gives
    the rest +3. A critical success finds a safe path for all; a critical failure pulls down a friend.
    **Unsound.** Each rolls Dexterity −1 (+2 if trained in Architecture or Geology) or Perception −1,
    or takes 1d6+1 damage. A critical failure brings the roof down and seals it, with those who went first
    inside. **Locked.** Lockpicking −1 opens the gate. Strength −1 breaks it down: check for wanderers
    at each try.
  - >-
    **A critical failure** finds a trap: Dart Gallery. *The carved faces here are all whistling.* One
    rolls Traps −1. Failure: each passes Dodge −1 or takes 1d6+1 damage.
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
    - >-
      **Coffin:** Lockpicking −1 opens it. He lies on coins worth 8 silver, and shrieks “Thief!” as the
      first is lifted: check for wanderers.
    - >-
      **Slot:** a coin buys one grudging, truthful yes or no about these tombs. Each further answer costs
      ten times the last.
    - >-
      **Puffball:** any hit bursts it. All within 10 ft are choked and suffer −1 on all rolls for an hour
      (Health −1 resists). With Naturalist −1, it can be cut free and carried.
    - "**Going:** rich (its Opportunity may be tried twice)."
    - >-
      **Mishap:** Jealous Idol. *A small god holds out a bowl. The floor before it is scorched.* One rolls
      Theology −1. Failure: the last to pass takes 3d6+1 damage (Dodge −1 halves).
    - >-
      **Opportunity:** none. Fool’s Gold: *It glitters beautifully, and is worth its weight in gravel.*
    encounters:
    - code: E1
      stars: 2
      groups:
      - {creature: walking-armour-1, hit_points: [9, 9, 9]}
      - {creature: clockwork-beetle-1, hit_points: [4, 4]}
      doing: lying in wait
      notes: [They surprise a party that has not investigated with success.]
    treasure:
    - items:
      - {name: coffin, value: 8 silver}
    at: [-0.05, 0.02]
    scenery: throne
    seems:
      name: Catacombs
      scenery: catacombs
      text: Names are cut along the wall, closer and closer together.
      step: Likely slow. **Investigate:** Archaeology −1.

  - id: '2'
    kind: room
    name: Robbers’ Diggings
    description: >-
      Crawlways break in through floors and out through walls, shored with coffin lids. Halfway, you come
      to the Regimental Vault. Six soldiers stand buried upright in **niches**, boots polished. A stone
      drummer faces their tattered **banner**. A drumskin hums at every footfall.
    tags: ["Seeming 11: as it seems"]
    notes:
    - >-
      **Niches:** bark “Present arms!” (Diplomacy −1) and six pikes swing out, once. Anyone within 5 ft
      of a niche must pass Dodge −1 or take 1d6+1 damage.
    - >-
      **Banner:** it lists one battle, and the order “Hold until relieved”. Tell them that they are relieved,
      and they crumble; the speaker gains +1 on all rolls for an hour.
    - "**Going:** treacherous (−2 against its Mishap)."
    - >-
      **Mishap:** Yellow Mould. *The soft stuff on the handrail is not velvet.* The leader rolls Naturalist −1.
      Failure: the front two take 1d6+1 damage.
    treasure:
    - where: >-
        **Opportunity:** Among the Rubbish. *One piece of this junk is much older than the rest.* Archaeology −1.
        Success
      items:
      - {name: amber comb, value: 56 silver}
    at: [0.51, 0.91]
    scenery: burrows
    seems:
      name: Robbers’ Diggings
      scenery: burrows
      text: Spoil has been heaped along the wall and patted flat.
      step: Likely treacherous. **Investigate:** Tracking −1.

  - id: '3'
    kind: room
    name: The Physician’s Last Ward
    description: >-
      A skeleton in a beaked mask leans over a **workbench**. Two **vats** of quicklime stand between
      two neatly made beds. Vinegar still sharpens the air. A thin piping runs along the cracks.
    tags: [the Goal]
    notes:
    - >-
      **Workbench:** her cure is written out, with an apology for the delay. One dose remains; it restores
      1d6+1 hit points and ends any fever.
    - >-
      **Vats:** tipped (Strength −1), one sheets quicklime over all within 10 ft: Dodge −1 or 3d6+1 damage.
      The cloud gives concealment (+2 to Dodge and Stealth) for a round.
    encounters:
    - code: E2
      stars: 3
      groups:
      - {creature: brazen-overseer-1, hit_points: [20], name: Doorward Nineteen}
      - {creature: walking-armour-1, hit_points: [9, 9, 9]}
      - {creature: clockwork-beetle-1, hit_points: [4]}
      doing: preparing a welcome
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
          card: M1
        - {name: mole’s spade, value: 64 silver, note: +3 to Mining and Geology, card: M2}
    at: [1.03, 0.04]
    scenery: workshops
    seems:
      name: Court of the Dead
      scenery: throne
      text: The arch is built low, so that all who enter bow.
      step: Likely rich. **Investigate:** Hidden Lore −1.

  wanderers:
  - code: W1
    stars: 1
    groups:
    - {creature: clockwork-beetle-1, hit_points: [4, 4, 4, 4, 4]}
    doing: answering a summons given long ago
    notes: [Only what blocks the way is attacked.]
  - code: W2
    stars: 2
    groups:
    - {creature: walking-armour-1, hit_points: [9, 9]}
    - {creature: clockwork-beetle-1, hit_points: [4, 4, 4, 4]}
    doing: following the left-hand wall, for ever
    notes: [Anyone against the other wall is passed by.]
  - code: W3
    stars: 2
    groups:
    - {creature: zealot-1, hit_points: [9, 9, 9]}
    - {creature: acolyte-1, hit_points: [4, 4]}
    doing: looking for a quiet place to sleep
    notes: [A promise to have seen nothing is gladly exchanged.]
  - code: W4
    stars: 2
    groups:
    - {creature: cave-spider-1, hit_points: [9, 9, 9]}
    - {creature: giant-rat-1, hit_points: [4, 4]}
    doing: maddened by a burr of wire
    notes: [Removing the wire ends the rage.]

# How it ends.
finale:
- title: The last challenge
  text:
  - >-
    **In area [#3].** Doorward Nineteen is sitting on the orphans’ box. Reading out the whole writ takes
    two rounds and Diplomacy −1; if that succeeds, the followers grasp that they are named as debtors
    too, and leave.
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
    They fail if 6 units pass first. Wetherminster raises the money again from the same people, who remember
    whose fault it is. The fever is waking in the disturbed lime, and it will reach the wells of Wetherminster
    by the next new moon.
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
card_rules:
- title: Using These Cards
  bullets:
  - >-
    **Area cards** have two sides. As the party looks down a route, lay out that area’s card with its
    number up: it shows what the area seems.
  - >-
    **Turn it over** when they go in, or investigate with success. Neither side shows a secret. Left on
    the table, the cards make the players’ map.
  - "**Encounter and Wanderer cards** are for you. The module cites their codes."
  - "**Treasure cards** go to whoever takes the thing."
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
  command: delvepress adventure --seed 1 --system peril --rooms 3
  sources:
  - >-
    Procedure and odds from The Collaborative Gamer's dungeon system; wording, rules of play and companion
    tables by Delvepress.
  footnote: Roll 3d6; the target or less succeeds. Rules and wording by Delvepress.
  unlicensed: [Peril]

# What `delvepress reroll` needs. Nothing below is printed.
origin: {quest: collect-the-debt, villain: Doorward Nineteen, captive: Wenna Sallow}
