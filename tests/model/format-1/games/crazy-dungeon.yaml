# Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room.
# Prose may hold **bold**, *italics* and [#3], a link to area 3. [name of 3], [foes in 3] and
# [trap in 3] print as whatever that area now has.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 1
system: crazy-dungeon
seed: '1'
title: Overdue at the Pumpwright’s Folly
rules: for Crazy Dungeon 6.6
party: two characters of rank 1
party_size: 2
hours: 1

# The overview page.
overview:
  pitch: Monsters, traps and fire stand between you and one signature.
  situation: >-
    Dagna Orlo, the pumpwright, made the Pumpwright’s Folly the deepest copper mine ever worked, with
    an engine that lifted a river eleven times a minute. When the owners refused her fee she removed one
    small pin, walked everybody out, and sat on the hill to watch it fill. Now Malgogath, a blackwrave,
    has filled it with monsters, and means to reverse the great engine and hold the valley’s water to
    ransom. All of it was fitted out on credit from the shops of Wetherminster, which now face ruin. Copper
    water is creeping through the rock towards Wetherminster, and by harvest it will have poisoned every
    spring.
  hook: >-
    Farida Hackett, the physician of Wetherminster, who takes a pulse with every handshake, comes to the
    point. “Four hundred torches, ninety tinderboxes and a saw. Not a coin have we seen. Take this bill
    to Malgogath in the Pumpwright’s Folly, and do not leave without a signature.”
  quest:
    title: Collect the Debt
    text:
    - >-
      **Goal.** Bring back the account book from room [#4], with Malgogath’s signature or proof of death.
    - "**Reward.** 20 c from Farida Hackett, and 100 XP each."
  who:
  - >-
    **Malgogath** (blackwrave, room [#4]) wants the credit, and turns on any follower whom the party praises.
  - "**Skeletons** stand guard because Malgogath has their finger bones in a jar."
  - "**Poison zombies** were Malgogath’s food tasters, and are still hungry."
  - "**Zombies** follow warmth, and would follow a thrown torch."
  - "**Khazazel the Gnawer** keeps shop by the entrance, and sells everything on the price list."
  rumours:
  - {text: 'The pumpwright was never paid, and had the bill carved on her tombstone.', 'true': true}
  - text: Hundreds drowned when the pumps failed.
    'true': false
    truth: She counted everyone out first, ponies included.
  - {text: A blackwrave called Malgogath has been seen going in and out by night., 'true': true}
  - text: The engine ran on a chained demon.
    'true': false
    truth: It ran on falling water and good arithmetic.
  - {text: Seven engineers failed to find out what she had done to the engine., 'true': true}
  - text: People born near the mine could not sleep for a year after the thumping stopped.
    'true': true
  preparation:
  - >-
    **Asking around:** each character hears one rumour (d12, halved and rounded up). On Intelligence TN
    12, also: “Malgogath is in [name of 4] ([#4]).”
  adjusting: >-
    For each character more or fewer, add or remove one of the commonest monster in every fight that has
    two or more.
  approach: >-
    An iron beam as long as a ship juts from a ruined engine house, stopped in mid-stroke. The stream
    below it is bitter and has no fish. Beside the pump rod, iron steps lead down.

# The dungeon. There is one creature for each figure in hit_points.
entrances:
- {span: [[17.5, 27], [17.5, 24]], area: p1}
goal: '4'
floors:
- name: The Adit Level
  notes:
  - >-
    Walls are pick-scarred rock, shored with sodden timber and banded with tide marks, and silt fills
    every hollow of the floor. One square of the map is one space. Passages have torches, too stubby to
    take.
  - >-
    Doors are shut but not locked unless the key says so. Working a feature takes a turn, and it helps
    each character once. **Check for wanderers** at each rest and after a loud noise: 1 or 2 on a d8 brings
    some, by the nearest way in.
  - A ladder takes one character a turn, and monsters do not follow up or down it.
  areas:
  - id: p1
    kind: passage
    name: ''
    description: One stone is carved upside down with half a name.
    outline: [[13, 23], [15, 23], [15, 24], [20, 24], [20, 21], [15, 21], [15, 22], [14, 22], [14, 20],
      [13, 20]]
    number_at: [16.5, 22.5]

  - id: '1'
    kind: room
    name: Winding Room
    description: >-
      A great **windlass** strains against its pawl. Its **cable** runs through a slot in the west wall,
      tight as a harp string. A low note throbs in the teeth. A broken arrow stands in a **chest** by
      the west wall. A **gauntlet** drums its fingers here.
    tags: [torchlit]
    notes:
    - >-
      **Windlass:** knock the pawl free and the bars whirl for three rounds. Anyone within 1 space must
      pass Agility TN 11 or take 1 stage of damage.
    - >-
      **Cable:** cut, it lashes the length of the floor, felling all in line who fail Agility TN 11. Much
      later, something lands far below: check for wanderers.
    - >-
      **Gauntlet:** shaken by the hand, it follows on its fingertips for an hour, and will pull one lever
      or spring one trap. Thrown down in challenge, it punches for 1 stage of damage.
    treasure:
    - where: "**Chest**, for the first to step onto it"
      items:
      - {name: coins, value: 8 c}
    outline: [[10, 13], [10, 19], [17, 19], [17, 13]]
    number_at: [13.5, 17]
    props:
    - {kind: chest, at: [10, 16], facing: east}
    - {kind: winch, at: [13, 15]}
    - {kind: chains, at: [10, 15], facing: east}
    - {kind: torch, at: [13, 13]}

  - id: '2'
    kind: room
    name: Ferry Stage
    description: >-
      Two ore **barges** lie stranded on cracked mud, still tied to their two bollards. A ferry **bell**
      hangs on the east wall. Mooring ropes creak, with nothing pulling. Dry joints creak in a workaday
      rhythm.
    tags: [torchlit]
    notes:
    - >-
      **Barges:** standing in one gives higher ground (+1 to attack). The mud around them is only a skin:
      anyone who jumps down or is thrown off is held fast for 1d2 turns.
    - >-
      **Bell:** ring it and both barges rise a foot, on nothing, and wait. For ten minutes they can be
      poled across dry ground.
    encounters:
    - code: E1
      rating: threat 10
      stars: 1
      groups:
      - {creature: skeleton, hit_points: [3], at: [[23, 16]]}
      doing: still working at a trade, with no tools
      sign: Dry joints creak in a workaday rhythm.
      notes: ['A tool, held out, is taken and used instead of a weapon.']
      treasure:
      - where: "**Loot** in all"
        items:
        - {name: coins, value: 3 c}
        - {name: tinderbox, value: 5 c}
        - {name: wood sword, value: 5 c}
        - {name: moderate armour, value: 10 c}
    outline: [[26, 19], [26, 13], [18, 13], [18, 19]]
    number_at: [20, 16]
    props:
    - {kind: boat, at: [21, 15], size: [2, 1], facing: east}
    - {kind: boat, at: [21, 17], size: [2, 1], facing: east}
    - {kind: pillar, at: [21, 13]}
    - {kind: pillar, at: [21, 18], facing: north}
    - {kind: bell, at: [25, 16], facing: west}
    - {kind: torch, at: [25, 15], facing: west}

  wanderers:
  - code: W1
    rating: threat 10
    stars: 1
    groups:
    - {creature: skeleton, hit_points: [3]}
    doing: coming off watch
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: coins, value: 3 c}
      - {name: tinderbox, value: 5 c}
      - {name: wood sword, value: 5 c}
      - {name: moderate armour, value: 10 c}
  - code: W2
    rating: threat 15
    stars: 1
    groups:
    - {creature: stridercrab, hit_points: [4]}
    doing: sniffing along the foot of the wall
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: moderate armour, value: 10 c}
  - code: W3
    rating: threat 9
    stars: 1
    groups:
    - {creature: zombie, hit_points: [2]}
    doing: going to see what the noise was
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: coins, value: 4 c}
      - {name: tinderbox, value: 5 c}
      - {name: weak armour, value: 5 c}
  - code: W4
    rating: threat 18
    stars: 2
    groups:
    - {creature: zombie, hit_points: [2, 2]}
    doing: walking backwards from something worse
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: coins, value: 8 c}
      - {name: tinderboxes, value: 10 c, count: 2}
      - {name: suits of weak armour, value: 10 c, count: 2}
- name: The Pump Galleries
  notes:
  - >-
    Walls are pick-scarred rock, shored with sodden timber and banded with tide marks, and silt fills
    every hollow of the floor. One square of the map is one space. Passages have torches, too stubby to
    take.
  - >-
    Doors are shut but not locked unless the key says so. Working a feature takes a turn, and it helps
    each character once. **Check for wanderers** at each rest and after a loud noise: 1 or 2 on a d8 brings
    some, by the nearest way in.
  - A ladder takes one character a turn, and monsters do not follow up or down it.
  areas:
  - id: p2
    kind: passage
    name: ''
    description: Chalked on a beam is SAFE, and under it, later, ISH.
    outline: [[24, 27], [24, 22], [21, 22], [21, 27]]
    number_at: [22.5, 24.5]

  - id: '3'
    kind: room
    name: Washing Floor
    description: >-
      Four stepped **troughs** are lined with rotting fleeces. A **sluice wheel** in the corner dribbles
      round its seal. Water knocks impatiently in a pipe. Cracks close up as they near the south wall’s
      **shrine**. Dead leaves crackle under a trickle.
    tags: [torchlit]
    notes:
    - >-
      **Troughs:** the fleeces caught the fine metal, and were never combed. Half an hour’s wringing (check
      for wanderers) yields dust worth 7 c.
    - >-
      **Sluice wheel:** one turn sends a knee-high wave across the floor. Everyone not standing in a trough
      must pass Agility TN 10 or be swept 2 spaces.
    - "**Shrine:** each character who enters the room heals 1 stage, once a day."
    encounters:
    - code: E2
      rating: threat 20
      stars: 2
      groups:
      - {creature: poison-zombie, hit_points: [2], at: [[23, 32]]}
      doing: watering a row of withered plants
      sign: Dead leaves crackle under a trickle.
      notes: [A threat to the plants draws every attack.]
      treasure:
      - where: "**Loot** in all"
        items:
        - {name: coins, value: 4 c}
        - {name: tinderbox, value: 5 c}
        - {name: weak armour, value: 5 c}
    treasure:
    - items:
      - {name: troughs, value: 7 c}
    outline: [[27, 34], [27, 28], [19, 28], [19, 34]]
    number_at: [23, 31]
    props:
    - {kind: shrine, at: [23, 33], facing: north}
    - {kind: trough, at: [20, 29], size: [2, 1]}
    - {kind: trough, at: [20, 32], size: [2, 1], facing: north}
    - {kind: trough, at: [24, 29], size: [2, 1]}
    - {kind: trough, at: [24, 32], size: [2, 1], facing: north}
    - {kind: winch, at: [19, 33], facing: north}
    - {kind: torch, at: [26, 31], facing: west}

  - id: '4'
    kind: room
    name: Heart of the Engine
    description: >-
      Two **pistons**, thick as oaks, stand poised over two **gratings**. A **lever** on the south wall
      has a bill nailed to it. A valve sighs and reseats itself. An account **book** lies open. Something
      taps the floor with terrible patience.
    tags: [quest room, torchlit]
    notes:
    - >-
      **Pistons:** climbing one (Strength TN 10) gives higher ground (+1 to attack). An empty pinhole
      shows in the linkage; any nail would fit it.
    - >-
      **Gratings:** water stands just beneath, pressing upward. On each stroke of the engine they spout,
      flinging anyone on them 2 spaces.
    - >-
      **Lever:** with the linkage pinned, each pull makes one stroke. Anyone beside a piston must pass
      Agility TN 11 or take 2 stages of damage.
    - >-
      **Book:** lists every debt. Reading one aloud takes an action; on Intelligence TN 12, Malgogath
      loses a turn disputing it.
    encounters:
    - code: E3
      rating: threat 33
      stars: 3
      groups:
      - {creature: blackwrave, hit_points: [6], name: Malgogath, at: [[10, 29]]}
      - {creature: zombie, hit_points: [2], at: [[12, 30]]}
      doing: the blackwrave waiting, and making sure that it shows
      sign: Something taps the floor with terrible patience.
      notes: [See the Finale for how this fight can end.]
      treasure:
      - where: "**Loot** in all"
        items:
        - {name: coins, value: 4 c}
        - {name: wyvernwood blade, value: 20 c}
        - {name: tinderbox, value: 5 c}
        - {name: weak armour, value: 5 c}
      - where: "**The prize**, carried by Malgogath"
        items:
        - {name: ring of protection, value: 25 c, note: +4 to Vitality checks, card: X1}
    outline: [[9, 28], [9, 35], [18, 35], [18, 28]]
    number_at: [13.5, 33]
    props:
    - {kind: lectern, at: [13, 28], shows: book}
    - {kind: machine, at: [12, 31], size: [2, 1]}
    - {kind: machine, at: [12, 29], size: [2, 1]}
    - {kind: lever, at: [13, 34], facing: north}
    - {kind: grate, at: [15, 31], facing: east}
    - {kind: grate, at: [11, 29]}
    - {kind: torch, at: [14, 34], facing: north}
    keep: [book]

  wanderers:
  - code: W5
    rating: threat 9
    stars: 1
    groups:
    - {creature: zombie, hit_points: [2]}
    doing: dripping wet, and in a temper about it
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: coins, value: 4 c}
      - {name: tinderbox, value: 5 c}
      - {name: weak armour, value: 5 c}
  - code: W6
    rating: threat 10
    stars: 1
    groups:
    - {creature: skeleton, hit_points: [3]}
    doing: shutting every door that the party left open
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: coins, value: 3 c}
      - {name: tinderbox, value: 5 c}
      - {name: wood sword, value: 5 c}
      - {name: moderate armour, value: 10 c}
  - code: W7
    rating: threat 9
    stars: 1
    groups:
    - {creature: zombie, hit_points: [2]}
    doing: limping from a spike trap
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: coins, value: 4 c}
      - {name: tinderbox, value: 5 c}
      - {name: weak armour, value: 5 c}
  - code: W8
    rating: threat 20
    stars: 2
    groups:
    - {creature: poison-zombie, hit_points: [2]}
    doing: hurrying to a summons from Malgogath
    treasure:
    - where: "**Loot** in all"
      items:
      - {name: coins, value: 4 c}
      - {name: tinderbox, value: 5 c}
      - {name: weak armour, value: 5 c}

# How it ends.
finale:
- title: The last scene
  text:
  - >-
    Malgogath signs after losing two turns to the book, or when one stage from death, and the fight ends
    there with full XP. The signature binds: coins begin to walk to Wetherminster by themselves.
- title: If the party succeeds
  text:
  - >-
    Every shutter in Wetherminster goes up again. The chandler offers the party credit, and is hushed
    by the others.
- title: If the party fails
  text: ['Malgogath orders another four hundred torches, and nobody dares refuse.']
- title: Loose ends
  text:
  - >-
    Unless the party has ended it, the older trouble in the Pumpwright’s Folly outlasts the quest. Copper
    water is creeping through the rock towards Wetherminster, and by harvest it will have poisoned every
    spring.
reward: 20 c

# What the players are given.
handouts:
- title: To Those Who Will Go
  text:
  - >-
    Four hundred torches, ninety tinderboxes and a saw. Not a coin have we seen. Take this bill to Malgogath
    in the Pumpwright’s Folly, and do not leave without a signature.
  - "The terms: 20 c, paid on your return."
  signed: Farida Hackett, the physician of Wetherminster

# Every door, opening and stair, once. `key` is the area that holds it.
links:
- {name: pit-prop door, span: [[13.5, 20], [13.5, 19]], from: p1, to: '1'}
- {name: leather-edged air door, span: [[17, 15.5], [18, 15.5]], from: '1', to: '2'}
- {kind: ladder, span: [[22.5, 19], [22.5, 22]], from: '2', to: p2}
- {name: pit-prop door, span: [[22.5, 27], [22.5, 28]], from: p2, to: '3'}
- {name: pit-prop door, span: [[19, 31.5], [18, 31.5]], from: '3', to: '4'}
coins: {c: 1}
packets:
- name: Monster
  cards:
  - {kind: creature, code: K6, title: blackwrave, creature: blackwrave}
  - {kind: creature, code: K3, title: poison zombie, creature: poison-zombie}
  - {kind: creature, code: K1, title: skeleton, creature: skeleton}
  - {kind: creature, code: K7, title: stridercrab, creature: stridercrab}
  - {kind: creature, code: K2, title: zombie, creature: zombie}
- name: Move
  cards:
  - kind: move
    code: M1
    title: Hit
    emblem: fight
    aloud: Put your weight behind it and hope.
    figures: {Power: '1', When: Attacking}
    step: "Flip a coin: on heads, +1 Damage."
    lines:
    - "**Learnt by:** every role, at rank 1."
  - kind: move
    code: M2
    title: Block
    emblem: shield
    aloud: Take it on the shoulder.
    figures: {Power: '1', When: Defending}
    step: +1 to Vitality checks until this turn ends.
    lines:
    - "**Learnt by:** Medic 1, Fighter 1, Paladin 1, Swordsage 1, Assassin 1."
- name: Item
  cards:
  - kind: item
    code: I3
    title: copper sword
    subtitle: Copper
    emblem: sword
    aloud: Bright today, green by spring.
    figures: {Price: 15 c, Break TN: '12', Craft TN: '23'}
    step: +4 Strength to attack, Range 1.
  - kind: item
    code: I5
    title: silver sword
    subtitle: Silver
    emblem: sword
    aloud: It rings for a long time after a blow.
    figures: {Price: 25 c, Break TN: '13', Craft TN: '33'}
    step: +6 Strength to attack, Range 1.
  - kind: item
    code: I26
    title: weak armour
    subtitle: Iron
    emblem: shield
    aloud: Mostly straps.
    figures: {Price: 5 c, Break TN: '14', Craft TN: '13'}
    step: +2 Vitality in combat.
  - kind: item
    code: I40
    title: torch
    subtitle: Wood
    emblem: elemental
    aloud: Pitch and rag on a chair leg.
    figures: {Price: 5 c, Break TN: '8', Craft TN: '13'}
    step: Lights 5 spaces all round for 2 hours.
  - kind: item
    code: I41
    title: tinderbox
    subtitle: Wood
    emblem: elemental
    aloud: It works on the third try.
    figures: {Price: 5 c, Break TN: '8', Craft TN: '13'}
    step: Lights torches.
card_rules:
- title: Using These Cards
  text:
  - "**Sort the cards** by their backs. None is shuffled."
  - >-
    **Encounter, Wanderer and NPC cards** have the codes that the module cites. Keep them to yourself,
    and tick a box for each stage that a monster loses.
  - "**Dungeon cards** show no secrets. Lay one down as the party enters."
  - "**Move, Psipower and Item cards** go to the players. **Monster cards** are for reference."
  - "**Stars:** ★ easy, ★★ fair, ★★★ hard."
- title: Fighting
  text:
  - "**A check** is d20 + modifier, and passes if it reaches the TN."
  - "**Turns** go by Agility score. Either move or act, and use one move."
  - >-
    **Attack:** d20 + Attack is the TN. The target rolls Dodge, and failing that Resist. If both fail,
    it loses 1 stage, and 1 more for each point of Damage.
  - "**Severe or Dying** characters Resist at −2, and cannot heal by resting."
  - "**A rest** of ten minutes heals 1 stage."
- title: Fire and Water
  text:
  - >-
    **Fire** costs 1 stage to cross or put out. Each round it spreads 1 space, by a d8; roll again if
    that way is alight.
  - >-
    **Deep water** takes Strength TN 9 to move in. After a turn for each point of Vitality, lose 1 stage
    a turn.
  - >-
    *For Crazy Dungeon 6.6, a game by Bear Nicholas Riversong. An unofficial aid, in Delvepress’s own
    words.*
  table:
    header: [West, '', East]
    rows:
    - - '8'
      - "**1** north"
      - "**2**"
    - - '7'
      - "*fire*"
      - "**3**"
    - - '6'
      - "**5** south"
      - "**4**"

# Stat blocks, by id.
creatures:
  blackwrave:
    name: blackwrave
    plural: blackwraves
    kind: Omniscient monster
    family: outsider
    rating: threat 24
    look: a demon as tall as the room and as dark as a shut eye, its face turned a little away
    hit_points: 6
    stages: [Fine, '2', '3', '4', '5', '6', Dead]
    xp: 150
    vitals: {Attack: '+1', Dodge: '+5', Resist: '+3', Speed: '48'}
    lines:
    - "**Scores:** Agility 24, Vitality 19, Strength 15."
    - >-
      **Unseen face:** attacks only those who have looked it in the face. To fight it without looking
      is −3 to attack.
    - "**Teleport:** up to 20 spaces, at any time."
    - "**Knows all:** passes every Intelligence check. Immune to sonic damage."
    - "**Tactics:** Appear in front of someone each turn, who must pass Agility TN 10 or look."
    - "**Loot:** a wyvernwood blade (its claws) and 150 XP."
  poison-zombie:
    name: poison zombie
    plural: poison zombies
    kind: Undead monster
    family: undead
    rating: threat 20
    look: green at the gums and fingernails, and quicker than it ought to be
    hit_points: 2
    stages: [Fine, '2', Dead]
    xp: 100
    vitals: {Attack: '+4', Dodge: −1, Resist: −1, Speed: '22'}
    lines:
    - "**Scores:** Agility 11, Vitality 11, Strength 22, Intelligence 2 (−1)."
    - >-
      **Poison:** whoever loses a stage to it loses 1 more on each of their next 4 turns. A new bite restarts
      the count.
    - "**Undead:** cannot drown. Takes double from fire."
    - "**Catching:** whoever it kills rises as a zombie; on heads, a poison one."
    - "**Tactics:** Leave the poisoned alone, and bite someone new."
    - "**Loot:** 4 c, a tinderbox, weak armour and 100 XP."
  skeleton:
    name: skeleton
    plural: skeletons
    kind: Undead monster
    family: undead
    rating: threat 10
    look: yellow bones, wired at the knees, in armour made for someone with a waist
    hit_points: 3
    stages: [Fine, '2', '3', Dead]
    xp: 50
    vitals: {Attack: '+1', Dodge: '+1', Resist: '+0', Speed: '32'}
    lines:
    - "**Scores:** Agility 16, Vitality 14, Strength 16, Intelligence 12 (+0)."
    - "**Undead:** cannot drown."
    - "**Tactics:** Gang up on whoever is nearest."
    - "**Loot:** 3 c, a tinderbox, a wood sword, moderate armour and 50 XP."
  stridercrab:
    name: stridercrab
    plural: stridercrabs
    kind: Aquatic monster
    family: vermin
    rating: threat 15
    look: a barrel of shell on four stilts, with dripping shears slung beneath
    hit_points: 4
    stages: [Fine, '2', '3', '4', Dead]
    xp: 100
    vitals: {Attack: '+2', Dodge: '+0', Resist: '+1', Speed: '28'}
    lines:
    - "**Scores:** Agility 14, Vitality 16, Strength 17, Intelligence 6 (−1)."
    - "**Aquatic:** cannot drown. Immune to water and ice damage."
    - "**Tactics:** Stride round the front rank to reach whoever is at the back."
    - "**Loot:** moderate armour (its shell) and 100 XP."
  zombie:
    name: zombie
    plural: zombies
    kind: Undead monster
    family: undead
    rating: threat 9
    look: grey, swollen and caked with soil, with a grip like a closing gate
    hit_points: 2
    stages: [Fine, '2', Dead]
    xp: 50
    vitals: {Attack: '+4', Dodge: −1, Resist: −1, Speed: '22'}
    lines:
    - "**Scores:** Agility 11, Vitality 11, Strength 22, Intelligence 2 (−1)."
    - "**Undead:** cannot drown. Takes double from fire."
    - "**Catching:** whoever it kills rises as a zombie, with their own gear as its loot."
    - "**Tactics:** Go straight for the last one to make a noise."
    - "**Loot:** 4 c, a tinderbox, weak armour and 50 XP."

# The price list.
merchant:
  name: Khazazel the Gnawer
  trade: Dungeon shop
  look: A fire wrave who lights each torch to show that it works, and then sells it as new.
  saying: Mind the counter. I have been leaning on it.
  wares:
  - name: wood sword
    price: 5 c
    count: 0
    note: +2 Strength to attack, Range 1
    shelf: Swords
  - name: stone sword
    price: 10 c
    count: 0
    note: +3 Strength to attack, Range 1
    shelf: Swords
  - name: copper sword
    price: 15 c
    count: 0
    note: +4 Strength to attack, Range 1
    shelf: Swords
  - name: iron sword
    price: 20 c
    count: 0
    note: +5 Strength to attack, Range 1
    shelf: Swords
  - name: silver sword
    price: 25 c
    count: 0
    note: +6 Strength to attack, Range 1
    shelf: Swords
  - name: gold sword
    price: 30 c
    count: 0
    note: +7 Strength to attack, Range 1
    shelf: Swords
  - name: ruby sword
    price: 35 c
    count: 0
    note: +8 Strength to attack, Range 1
    shelf: Swords
  - name: emerald sword
    price: 35 c
    count: 0
    note: +8 Strength to attack, Range 1
    shelf: Swords
  - name: sapphire sword
    price: 35 c
    count: 0
    note: +8 Strength to attack, Range 1
    shelf: Swords
  - name: diamond sword
    price: 40 c
    count: 0
    note: +9 Strength to attack, Range 1
    shelf: Swords
  - name: serpentsilver blade
    price: 20 c
    count: 0
    note: +2 Strength to attack, Range 1; +7 instead against any Wrave or blackwrave
    shelf: Swords
  - name: wyvernwood blade
    price: 20 c
    count: 0
    note: +1 Strength to attack, Range 1; +6 instead in a Wrave’s hand
    shelf: Swords
  - name: wood spear
    price: 5 c
    count: 0
    note: +1 Strength to attack, Range 3
    shelf: Spears
  - name: stone spear
    price: 10 c
    count: 0
    note: +2 Strength to attack, Range 3
    shelf: Spears
  - name: copper spear
    price: 15 c
    count: 0
    note: +3 Strength to attack, Range 3
    shelf: Spears
  - name: iron spear
    price: 20 c
    count: 0
    note: +4 Strength to attack, Range 3
    shelf: Spears
  - name: silver spear
    price: 25 c
    count: 0
    note: +5 Strength to attack, Range 3
    shelf: Spears
  - name: gold spear
    price: 30 c
    count: 0
    note: +6 Strength to attack, Range 3
    shelf: Spears
  - name: ruby spear
    price: 35 c
    count: 0
    note: +7 Strength to attack, Range 3
    shelf: Spears
  - name: emerald spear
    price: 35 c
    count: 0
    note: +7 Strength to attack, Range 3
    shelf: Spears
  - name: sapphire spear
    price: 35 c
    count: 0
    note: +7 Strength to attack, Range 3
    shelf: Spears
  - name: diamond spear
    price: 40 c
    count: 0
    note: +8 Strength to attack, Range 3
    shelf: Spears
  - name: wood bow
    price: 5 c
    count: 0
    note: +2 Agility to attack, Range 7
    shelf: Bows
  - name: reinforced bow
    price: 10 c
    count: 0
    note: +3 Agility to attack, Range 7
    shelf: Bows
  - name: composite bow
    price: 15 c
    count: 0
    note: +4 Agility to attack, Range 7
    shelf: Bows
  - name: weak armour
    price: 5 c
    count: 0
    note: +2 Vitality in combat
    shelf: Armour
  - name: moderate armour
    price: 10 c
    count: 0
    note: +4 Vitality in combat
    shelf: Armour
  - name: strong armour
    price: 15 c
    count: 0
    note: +6 Vitality in combat
    shelf: Armour
  - {name: weak potion, price: 5 c, count: 0, note: Heals 1d2 stages, shelf: Potions}
  - name: moderate potion
    price: 10 c
    count: 0
    note: Heals 2d2 stages
    shelf: Potions
  - name: strong potion
    price: 15 c
    count: 0
    note: Heals the living to Fine
    shelf: Potions
  - name: ring of wisdom
    price: 25 c
    count: 0
    note: +4 to Intelligence checks
    shelf: Rings and cloaks
  - name: ring of force
    price: 25 c
    count: 0
    note: +4 to Strength checks
    shelf: Rings and cloaks
  - name: ring of protection
    price: 25 c
    count: 0
    note: +4 to Vitality checks
    shelf: Rings and cloaks
  - name: ring of speed
    price: 25 c
    count: 0
    note: +4 to Agility checks
    shelf: Rings and cloaks
  - name: ring of swimming
    price: 25 c
    count: 0
    note: +19 to Strength checks to swim
    shelf: Rings and cloaks
  - name: cloak of resistance
    price: 35 c
    count: 0
    note: +6 to Vitality checks
    shelf: Rings and cloaks
  - name: cloak of knowledge
    price: 35 c
    count: 0
    note: Whenever you earn XP, 50 more if d% shows 40 or less
    shelf: Rings and cloaks
  - {name: crowbar, price: 5 c, count: 0, note: +4 to Break, shelf: Tools}
  - name: torch
    price: 5 c
    count: 0
    note: Lights 5 spaces all round for 2 hours
    shelf: Tools
  - {name: tinderbox, price: 5 c, count: 0, note: Lights torches, shelf: Tools}
  - {name: crafting kit, price: 8 c, count: 0, note: Needed to Craft, shelf: Tools}
  - name: enchanting kit
    price: 8 c
    count: 0
    note: Needed to Enchant
    shelf: Tools
  - {name: ruby, price: 5 c, count: 0, note: Fuels Ignis (fire), shelf: Gems}
  - {name: sapphire, price: 5 c, count: 0, note: Fuels Aquar (ice), shelf: Gems}
  - {name: topaz, price: 5 c, count: 0, note: Fuels Elxad (electric), shelf: Gems}
  - {name: emerald, price: 5 c, count: 0, note: Fuels Sonus (sonic), shelf: Gems}
  - name: piece of obsidian
    price: 5 c
    count: 0
    note: Fuels any psipower that has no component
    shelf: Gems
  terms:
  - The shop never runs out, and **buys anything on this list at its full price**.
  - A new character has 30 c to spend. Gear adds to checks, never to scores.
  secrets:
  - Khazazel the Gnawer burnt down the last shop by sneezing.
  - For proof of a fire put out by hand, Khazazel the Gnawer gives a ruby sword (35 c), once.
  sections:
  - title: Haggling
    text:
    - >-
      Prices never move, but once between adventures a buyer who spends 20 c or more may try an Intelligence
      check.
    table:
      header: [Total, What happens]
      rows:
      - [5 or less, The keeper is wounded to the heart and shuts the shop for an hour.]
      - [6–14, 'A long, enjoyable argument, and the same price.']
      - [15–19, A torch or a gem is thrown in.]
      - [20 or more, A weak potion and a torch are thrown in.]

# Character sheets.
characters:
- name: Snagek Spoon-Thief
  sheet: crazy-dungeon
  calling: Goblin Fighter
  role: Get between the monsters and your friends, and stay there.
  hit_points: 6
  scores:
  - {label: Agility, value: '4', note: −1}
  - {label: Vitality, value: '15', note: '+1'}
  - {label: Strength, value: '18', note: '+2'}
  - {label: Intelligence, value: '16', note: '+1'}
  defences:
  - {label: Attack, value: '+6', note: copper sword}
  - {label: Range, value: '1', note: space}
  - {label: Dodge, value: −1, note: Agility}
  - {label: Resist, value: '+3', note: weak armour}
  - {label: Speed, value: '8', note: spaces}
  vitals:
  - {label: Power, value: '100'}
  skills:
  - {label: Break, value: '+3', note: 'Str, by material'}
  - {label: Craft, value: '+1', note: 'Int, TN 8 + price'}
  - {label: Enchant, value: '+1', note: 'Int, TN 8 + price'}
  - {label: Endure, value: '+2', note: 'Vit, TN 12'}
  - {label: Hide, value: −1, note: 'Agi, sets the TN'}
  - {label: Notice, value: '+2', note: 'Int, against Hide'}
  - {label: Treat, value: '+1', note: 'Vit, TN 14'}
  tallies:
  - {label: Experience, value: '0', note: next rank at 500}
  - {label: Coins, value: 0 c}
  panels:
  - title: Moves
    note: one a turn
    entries:
    - {name: Hit, text: "1 P, attacking. Flip a coin: on heads, +1 Damage."}
    - {name: Block, text: '1 P, defending. +1 to Vitality checks until this turn ends.'}
    - {name: At rank 2, text: 'Weak Rush, 2 P, any turn. +1 Damage for 1 turn.'}
  - title: Gear
    note: price of each
    entries:
    - {name: Copper sword, text: '+4 Strength to attack, Range 1 (15 c).'}
    - {name: Weak armour, text: +2 Vitality in combat (5 c).}
    - {name: Torch, text: lights 5 spaces all round for 2 hours (5 c).}
    - {name: Tinderbox, text: lights torches (5 c).}
  - title: Race and role
    entries:
    - name: Goblin
      text: >-
        One of a young, scaly people, hard to hurt and harder to discourage. (+3 Vit, +1 Str, −2 Agi,
        −2 Int, counted above.)
    - name: Endure
      text: When you are hit while Severe or Dying, shrug off the −2 to resist it.
    - name: Break
      text: >-
        Smash a thing, at its material’s TN. In place of dodging, you may try it on the weapon that attacks
        you, at 3 more.
  sections:
  - title: Health
    table:
      header: [Fine, Hurt, Injured, Bloodied, Severe, Dying, Dead]
      rows:
      - ['', '', '', '', −2 to resist, −2 to resist, '']
  - title: In a fight
    bullets:
    - "**Your turn:** move or act, and use one move."
    - >-
      **To attack:** d20 + Attack. Beat their Dodge roll, then their Resist roll, and they lose 1 stage
      + Damage.
    - "**To defend:** match their total with d20 + Dodge, or else with d20 + Resist."
    - "**A rest** heals 1 stage, unless you are Severe or Dying."
- name: Dhama Dustmane
  sheet: crazy-dungeon
  calling: Leonin Paladin
  role: Hold the doorway in a fight, and mend the others after it.
  hit_points: 6
  scores:
  - {label: Agility, value: '10', note: −1}
  - {label: Vitality, value: '11', note: −1}
  - {label: Strength, value: '17', note: '+2'}
  - {label: Intelligence, value: '16', note: '+1'}
  defences:
  - {label: Attack, value: '+8', note: silver sword}
  - {label: Range, value: '1', note: space}
  - {label: Dodge, value: −1, note: Agility}
  - {label: Resist, value: '+1', note: weak armour}
  - {label: Speed, value: '20', note: spaces}
  vitals:
  - {label: Power, value: '100'}
  skills:
  - {label: Break, value: '+2', note: 'Str, by material'}
  - {label: Craft, value: '+1', note: 'Int, TN 8 + price'}
  - {label: Enchant, value: '+1', note: 'Int, TN 8 + price'}
  - {label: Endure, value: '+0', note: 'Vit, TN 12'}
  - {label: Hide, value: −1, note: 'Agi, sets the TN'}
  - {label: Notice, value: '+2', note: 'Int, against Hide'}
  - {label: Treat, value: −1, note: 'Vit, TN 14'}
  tallies:
  - {label: Experience, value: '0', note: next rank at 500}
  - {label: Coins, value: 0 c}
  panels:
  - title: Moves
    note: one a turn
    entries:
    - {name: Hit, text: "1 P, attacking. Flip a coin: on heads, +1 Damage."}
    - {name: Block, text: '1 P, defending. +1 to Vitality checks until this turn ends.'}
    - {name: At rank 2, text: 'Heal, 2 P, out of combat. You or an ally heal 1 stage.'}
  - title: Gear
    note: price of each
    entries:
    - {name: Silver sword, text: '+6 Strength to attack, Range 1 (25 c).'}
    - {name: Weak armour, text: +2 Vitality in combat (5 c).}
  - title: Race and role
    entries:
    - name: Leonin
      text: >-
        Cat-folk who live for centuries, and have found few things worth hurrying for. (+2 Agi, −2 Vit,
        counted above.)
    - name: Endure
      text: When you are hit while Severe or Dying, shrug off the −2 to resist it.
  sections:
  - title: Health
    table:
      header: [Fine, Hurt, Injured, Bloodied, Severe, Dying, Dead]
      rows:
      - ['', '', '', '', −2 to resist, −2 to resist, '']
  - title: In a fight
    bullets:
    - "**Your turn:** move or act, and use one move."
    - >-
      **To attack:** d20 + Attack. Beat their Dodge roll, then their Resist roll, and they lose 1 stage
      + Damage.
    - "**To defend:** match their total with d20 + Dodge, or else with d20 + Resist."
    - "**A rest** heals 1 stage, unless you are Severe or Dying."

# Play aids.
aids:
- title: How to Play
  sections:
  - title: Checks
    text:
    - >-
      A GM runs the monsters and reads the rooms; 2 to 6 players run a character each. You need a d8,
      d12, d20, d% and a coin, which is the d2. For a d4, halve a d8 and round up.
    - >-
      Roll **d20 + the ability’s modifier** + any bonus from gear or moves. Reach the target number (**TN**)
      to pass. In an opposed roll the defender wins ties.
    table:
      header: [Score, 2–11, 12–14, 15–16, 17–18, 19–20, 21–22, 23–24]
      rows:
      - [Mod., −1, '+0', '+1', '+2', '+3', '+4', '+5']
  - title: Turns
    bullets:
    - >-
      In a **round** everyone takes a five-second **turn**, highest Agility score first. Characters go
      before monsters on a tie.
    - >-
      On your turn, **either move or act**. Speed is 2 spaces for each point of Agility, diagonals included;
      foes block the way.
    - An action is an attack, a psipower, a potion, a skill or working a feature.
    - >-
      You may also pay Power for **one move** on your turn, and Block whenever you defend. A move that
      heals or revives is your action.
  - title: Attacks
    text: ["The target must be within Range: 1 for a sword, fist or monster, 3 for a spear, 7 for a bow."]
    bullets:
    - >-
      **Attack:** roll Strength + weapon (Agility with a bow). The total is the TN for the next two rolls.
    - "**Dodge:** the target rolls Agility. A pass ends it."
    - >-
      **Resist:** otherwise the target rolls Vitality + armour. A failure loses **1 stage**, and 1 more
      for each point of Damage.
    - >-
      **Criticals:** an attack that shows 20 cannot be dodged, and one that shows 1 misses. Halved damage
      rounds down.
  - title: Health and death
    text:
    - >-
      Harm moves you one way along the track and healing the other. Dying does not worsen by itself. The
      Dead stay so unless revived. Monsters have shorter tracks, and no penalty.
    bullets:
    - >-
      **A rest** is ten quiet minutes, and heals 1 stage unless you are Severe or Dying. The GM checks
      for wanderers.
    - "**A night’s sleep** in town refills Power and psipowers. A new rank refills Power."
    table:
      header: [Fine, Hurt, Injured, Bloodied, Severe, Dying, Dead]
      rows:
      - ['1', '2', '3', '4', 5 (−2), 6 (−2), '7']
  - title: Conditions
    bullets:
    - >-
      **Surprised:** miss your first turn. Monsters are surprised if everyone’s Hide beats their Intelligence
      check.
    - "**Prone:** −2 to dodge until you spend a turn’s movement to stand."
    - >-
      **Held:** no moving or dodging. **Dark** or blinded: −2 to attack and to Notice; monsters see without
      light.
  - title: Running the monsters
    bullets:
    - >-
      They attack on sight, unless their entry offers another way. What they carry as loot adds nothing
      to their rolls.
    - Walls and shut doors stop a blast or a shriek.
    - >-
      The party shares the XP for any monster or trap that it beats or gets past. Only the dead give up
      loot.
  - title: Fire
    text:
    - >-
      Once the party has entered its room, a fire spreads to one more space at the end of each round.
      Roll a d8 from its newest space, and again if that way is alight or a wall. It never passes a doorway.
    - >-
      Whoever moves onto or through it, or is caught by it, loses 1 stage. Putting out a space costs a
      turn and 1 stage.
    table:
      rows:
      - - "**8** north-west"
        - "**1** north"
        - "**2** north-east"
      - - "**7** west"
        - "*fire*"
        - "**3** east"
      - - "**6** south-west"
        - "**5** south"
        - "**4** south-east"
  - title: Deep water
    text:
    - >-
      Pass **Strength TN 9** to move at all in it. You can stay under a turn for each point of your Vitality
      score. After that you lose 1 stage a turn, and swim at −1. Aguans, stridercrabs and the undead never
      drown.
  - title: Skills
    text:
    - >-
      Anyone may try any skill. Add your rank to Notice and to your role’s own. Treat works once on each
      patient between fights; Craft and Enchant, once a day for each rank.
    table:
      rows:
      - - "**Break**"
        - >-
          *Strength, by material.* Smash a thing, at its material’s TN. In place of dodging, you may try
          it on the weapon that attacks you, at 3 more.
      - - "**Craft**"
        - >-
          *Intelligence, TN 8 + price.* With a crafting kit, make anything in the shop. A failure makes
          junk.
      - - "**Enchant**"
        - >-
          *Intelligence, TN 8 + price.* With an enchanting kit, double an item’s effect, once. A failure
          destroys it.
      - - "**Endure**"
        - "*Vitality, TN 12.* When you are hit while Severe or Dying, shrug off the −2 to resist it."
      - - "**Hide**"
        - "*Agility, sets the TN.* Slip out of sight. Your total is what others must Notice."
      - - "**Notice**"
        - "*Intelligence, against Hide.* Find someone who is hiding, or something hidden."
      - - "**Treat**"
        - "*Vitality, TN 14.* Heal a character beside you by 1 stage."
  - title: Breaking things
    bullets:
    - >-
      Glass **3**, fabric **6**, wood **8**, wyvernwood **9**, stone **10**, gold **10**, copper **12**,
      silver **13**, iron **14**, serpentsilver **14**, ruby **20**, emerald **20**, sapphire **20**,
      diamond **24**.
  - title: A new character
    bullets:
    - >-
      Roll **2d12** for each ability, again on a total of 2 to 4. Add your race, keeping between 2 and
      24.
    - Take a role that nobody else has, 100 Power and 30 c.
    - "Every **500 XP** is a rank, up to 10: it brings 50 more Power and your role’s next move."
    - >-
      **Human:** as rolled. **Sylvan:** +2 Int, −2 Str. **Leonin:** +2 Agi, −2 Vit. **Mantid:** +3 Str,
      +1 Vit, −4 Int. **Aguan:** +6 Agi, −2 Int, cannot drown. **Goblin:** +3 Vit, +1 Str, −2 Agi, −2
      Int. **Angel Wrave:** +2 Agi, +1 Int, −3 Str. **Zalgo Wrave:** +2 Str, +1 Int, −3 Vit. **Nevare
      Wrave:** +5 Int, −3 Str, −2 Vit. **Fire Wrave:** +2 Str, +1 Agi, −3 Vit.
- title: Roles, Moves and Psipowers
  sections:
  - title: Roles, and their moves by rank
    text: [Everyone has Hit. Each role’s own skills are in brackets.]
    bullets:
    - >-
      **Medic** (Treat): 1 Block, 2 Heal, 3 Amazing Heal, 4 Fantastic Heal, 5 Quick Heal, 6 Amazing Quick
      Heal, 7 Regenerate, 8 Flash Regenerate, 9 Revive, 10 Resurrect.
    - >-
      **Fighter** (Endure, Break): 1 Block, 2 Weak Rush, 3 Rush, 4 Long Rush, 5 Strong Rush, 6 Amazing
      Rush, 7 Strike, 8 Range Boost, 9 Charge, 10 Deadly Attack.
    - >-
      **Paladin** (Endure): 1 Block, 2 Heal, 3 Rush, 4 Long Rush, 5 Strong Rush, 6 Amazing Rush, 7 Strike,
      8 Range Boost, 9 Revive, 10 Resurrect.
    - >-
      **Swordsage** (Endure): 1 Block, 2 Weak Rush, 3 Rush, 4 Long Rush, 5 Strong Rush, 6 Amazing Rush,
      7 Strike, 8 Range Boost, 9 Charge, 10 Deadly Attack. *Duskblade:* All your attacks do dark damage.
      *Pyreblade:* All your attacks do fire damage, which zombies take double. *Frostblade:* All your
      attacks do ice damage: double to shriekers, none to stridercrabs.
    - >-
      **Assassin** (Hide): 1 Block, 2 Sneak Attack, 3 Amazing Sneak Attack, 4 Rush, 5 Strong Rush, 6 Amazing
      Rush, 7 Strike, 8 Range Boost, 9 Charge, 10 Deadly Attack.
    - "**Crafter** (Craft): a further +4 to that skill at each rank."
    - "**Enchanter** (Enchant): a further +4 to that skill at each rank."
    - "**Psion** (no skill): a psipower of your choice at each rank."
  - title: Moves
    text: [Damage is extra stages lost on a hit. The cost is in Power.]
    bullets:
    - "**Hit** (1, attacking): Flip a coin: on heads, +1 Damage."
    - "**Block** (1, defending): +1 to Vitality checks until this turn ends."
    - "**Heal** (2, out of combat): You or an ally heal 1 stage."
    - "**Amazing Heal** (3, out of combat): You or an ally heal 2 stages."
    - "**Fantastic Heal** (4, out of combat): You or an ally heal 3 stages."
    - "**Quick Heal** (4, any turn): You or an ally heal 3 stages."
    - "**Amazing Quick Heal** (5, any turn): You or an ally heal 4 stages."
    - "**Regenerate** (6, out of combat): You or a living ally, if worse than Injured, become Injured."
    - "**Flash Regenerate** (7, any turn): You or a living ally, if worse than Injured, become Injured."
    - "**Revive** (9, out of combat): An ally dead for up to 10 turns comes back, Dying."
    - "**Resurrect** (10, out of combat): An ally dead for any time comes back, Dying."
    - "**Weak Rush** (2, any turn): +1 Damage for 1 turn."
    - "**Rush** (3, any turn): +2 Damage for 1 turn."
    - "**Long Rush** (3, any turn): +1 Damage for 2 turns."
    - "**Strong Rush** (4, any turn): +3 Damage for 1 turn."
    - "**Amazing Rush** (5, any turn): +4 Damage for 1 turn."
    - "**Strike** (6, attacking): −3 to this attack, but +3 Damage."
    - "**Range Boost** (6, any turn): +1 Range for 10 turns."
    - >-
      **Charge** (9, any turn): +10 Speed and +3 Damage for 1 turn, in which you may move and then attack.
    - "**Deadly Attack** (10, attacking): +10 Damage on this attack."
    - "**Sneak Attack** (2, any turn): Attack with Agility for 1 turn."
    - "**Amazing Sneak Attack** (3, any turn): Attack with Agility for 1 turn, with +1 Damage."
  - title: Psipowers
    text:
    - >-
      A Psion learns one power a rank, and casts twice a day for each rank. Each casting spends gems of
      one kind: 1 for strength 1 (Unum), 2 for Duo, 3 for Tribus. Harm needs no roll, and nor does any
      power that names none.
    table:
      header: [Component, Gem, Damage]
      rows:
      - [Ignis, ruby, fire]
      - [Aquar, sapphire, ice]
      - [Elxad, topaz, electric]
      - [Sonus, emerald, sonic]
  - title: The ten powers
    bullets:
    - "**Harm:** One creature within 20 spaces loses 1 stage per strength. *Ignis, Aquar, Elxad.*"
    - "**Heal:** You, or one creature within 20 spaces, heal 1 stage per strength. *Obsidian.*"
    - >-
      **Burst:** Everyone else within 3 spaces, friend or foe, loses 1 stage per strength. *Any component.*
    - >-
      **Implode:** One creature within 20 spaces dies unless it passes Vitality at TN 11 + strength. *Obsidian.*
    - >-
      **Arcane Shriek:** Everyone else who can hear you, friend or foe, loses 1 stage per strength. *Any
      component.*
    - >-
      **Summon:** Four skeletons (Attack +1, Dodge +1, Resist +0; 3 stages kill) rise around you and fight
      for 3 turns per strength. *Obsidian.*
    - >-
      **Shield:** For one fight, you or one creature within 20 spaces has +3 Vitality per strength against
      the component’s damage. *Any component.*
    - >-
      **Teleport:** Jump up to 10 spaces per strength, with +4 Agility per strength for 1 turn. *Obsidian.*
    - >-
      **Blink:** For one fight you have +2 Strength, and +6 Agility per strength. An attack on you misses
      unless d% shows 40 or less. *Obsidian.*
    - >-
      **Sigil:** Mark a wall. The first other creature to see the mark loses 1 stage per strength, and
      it fades. *Any component.*

# Credits and licences.
credits:
  version: 0.1.0
  command: delvepress adventure --seed 1 --system crazy-dungeon --party 1,1 --rooms 4 --floors 2
  sources:
  - >-
    Numbers and mechanics from Crazy Dungeon 6.6 by Bear Nicholas Riversong, who owns the game; all wording,
    and the tables that build and stock the dungeon, by Delvepress.
  - >-
    Mechanics and odds from the article Engineering Dungeons; wording, drawings and companion tables by
    Delvepress.
  footnote: >-
    For Crazy Dungeon 6.6, a game by Bear Nicholas Riversong. An unofficial aid, in Delvepress's own words.
  unlicensed: [Crazy Dungeon, Engineering Dungeons]

# What `delvepress reroll` needs. Nothing below is printed.
origin:
  theme: flooded-mine
  place: the Pumpwright's Folly
  quest: collect-the-debt
  threat-steps: 16 24
