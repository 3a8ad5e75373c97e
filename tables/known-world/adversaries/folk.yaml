adversaries:
  title: Adversaries
  origin: original
  note: >-
    The first power is the basic attack. Figures come from ranks and roles at the level that it is fielded at;
    `level` is where it is most at home.
  entries:
    goblin-scrapper:
      name: goblin scrapper
      faction: goblins
      level: 1
      rank: minion
      role: skirmisher
      body: Small humanoid
      family: humanoid
      manner: person
      speed: 6
      look: all elbows, in a dead man's helmet
      powers:
        - "**Sharpened spoon** (melee): {ac}; {damage}."
        - "**Underfoot:** when an attack misses it, it shifts 1 square."
    goblin-pot-slinger:
      name: goblin pot-slinger
      faction: goblins
      level: 1
      rank: standard
      role: archer
      body: Small humanoid
      family: humanoid
      manner: person
      speed: 6
      look: hung about with stoppered jars that buzz
      powers:
        - "**Sling** (range 10): {ac}; {damage}."
        - "**Wasp jar** (burst 1 within 8, once): {ref}; {light}, and dazed (save ends)."
    goblin-shin-cutter:
      name: goblin shin-cutter
      faction: goblins
      level: 2
      rank: standard
      role: lurker
      body: Small humanoid
      family: humanoid
      manner: person
      speed: 7
      look: running bent double with a pruning hook
      powers:
        - "**Hook** (melee): {ac}; {damage}, and slowed for a round."
        - "**Low blow:** against a slowed or flanked target, a hit also knocks it prone."
    hobgoblin-door-bearer:
      name: hobgoblin door-bearer
      faction: goblins
      level: 4
      rank: standard
      role: soldier
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 5
      look: carrying somebody's front door as a shield
      powers:
        - "**Cleaver** (melee): {ac}; {damage}, and pushed 1 square."
        - "**Shut the door:** allies next to it have +2 AC."
    bugbear-sack-man:
      name: bugbear sack-man
      plural: bugbear sack-men
      faction: goblins
      level: 5
      rank: elite
      role: brute
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: soft-footed and shaggy, with a sack that kicks
      powers:
        - "**Cosh** (melee): {ac}; {damage}."
        - "**Into the sack** (melee, recharge): {ref}; {light}, and blinded and immobilised (save ends both)."
    goblin-heap-king:
      name: goblin heap-king
      faction: goblins
      level: 7
      rank: solo
      role: controller
      body: Large throng
      family: humanoid
      manner: person
      speed: 5
      look: a crowned goblin borne aloft by a dozen others
      powers:
        - "**Many knives** (melee): {ac}; {damage}."
        - "**Throw a subject** (range 8, recharge): {ref}; {heavy}, and prone."
        - "**Abdication:** when first bloodied, the heap bursts over all next to it: {ref}; {light}."
    orc-yearling:
      name: orc yearling
      faction: orcs
      level: 2
      rank: minion
      role: brute
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: unscarred, and ashamed of it
      powers:
        - "**Hatchet** (melee): {ac}; {damage}."
        - "**Last swing:** when it falls, it makes one basic attack."
    orc-gate-breaker:
      name: orc gate-breaker
      faction: orcs
      level: 2
      rank: standard
      role: brute
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: swinging an anvil on a chain
      powers:
        - "**Anvil** (reach 2): {ac}; {damage}."
        - "**Wind-up:** a charge that hits also pushes 2 squares and knocks prone."
    orc-harpooner:
      name: orc harpooner
      faction: orcs
      level: 3
      rank: standard
      role: archer
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: with wet rope coiled from shoulder to hip
      powers:
        - "**Harpoon** (range 6): {ac}; {damage}, and pulled 2 squares."
        - "**Make fast** (range 6, recharge): {fort}; {light}, and immobilised (save ends)."
    orc-drum-mother:
      name: orc drum-mother
      faction: orcs
      level: 5
      rank: standard
      role: controller
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 5
      look: grey-braided, beating time on a shield
      powers:
        - "**Drumstick** (melee): {ac}; {damage}."
        - "**Quick time** (minor, once a turn): the ally nearest a character shifts 2 squares and gains +2 on its next attack."
    orc-scar-counter:
      name: orc scar-counter
      faction: orcs
      level: 6
      rank: elite
      role: soldier
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: tallied from brow to ankle with old wounds
      powers:
        - "**Notched sword** (melee): {ac}; {damage}."
        - "**One more:** after it is hit, it deals {few} extra damage to that attacker for a round."
    two-headed-ogre:
      name: two-headed ogre
      faction: orcs
      level: 8
      rank: solo
      role: brute
      body: Large giant
      family: giant
      manner: person
      speed: 7
      look: one head shouting orders and the other disputing them
      powers:
        - "**Roof beam** (reach 2): {ac}; {damage}."
        - "**Both ways at once** (burst 2, recharge): {fort}; {light}, and prone."
        - "**Quarrel:** on a natural 1 or 2 it hits itself, and its turn ends."
    kobold-candle-bearer:
      name: kobold candle-bearer
      faction: kobolds
      level: 1
      rank: minion
      role: archer
      body: Small humanoid
      family: humanoid
      manner: person
      speed: 6
      look: with a stub of tallow burning between its horns
      powers:
        - "**Hot wax** (range 5): {ref}; {damage} (fire)."
        - "**Snuffed:** when it falls, allies next to it have concealment for a round."
    kobold-wire-puller:
      name: kobold wire-puller
      faction: kobolds
      level: 1
      rank: standard
      role: controller
      body: Small humanoid
      family: humanoid
      manner: person
      speed: 6
      look: with a string tied to every finger
      powers:
        - "**Awl** (melee): {ac}; {damage}."
        - "**Tripwire** (range 6, recharge): {ref}; {damage}, slid 2 squares and prone."
    kobold-pike-stack:
      name: kobold pike-stack
      faction: kobolds
      level: 3
      rank: standard
      role: soldier
      body: Medium throng
      family: humanoid
      manner: person
      speed: 5
      look: three kobolds braced on one long pike
      powers:
        - "**Pike** (reach 2): {ac}; {damage}."
        - "**Set for the charge:** it makes a free basic attack on whoever charges it."
    kobold-fuse-biter:
      name: kobold fuse-biter
      faction: kobolds
      level: 4
      rank: standard
      role: archer
      body: Small humanoid
      family: humanoid
      manner: person
      speed: 6
      look: deaf, singed and hung with fuses
      powers:
        - "**Squib** (range 8): {ref}; {damage} (fire)."
        - "**The big one:** when it falls, its pack explodes in burst 1, on friend and foe: {ref}; {light} (fire)."
    kobold-egg-warden:
      name: kobold egg-warden
      faction: kobolds
      level: 5
      rank: elite
      role: soldier
      body: Small humanoid
      family: humanoid
      manner: person
      speed: 6
      look: armoured in shards of a dragon's eggshell
      powers:
        - "**Shell glaive** (reach 2): {ac}; {damage}."
        - "**Not the young ones** (once a round): when an ally within 2 squares is hit, they swap places and the warden takes the hit."
    tunnel-wyrm:
      name: tunnel wyrm
      faction: kobolds
      level: 9
      rank: solo
      role: skirmisher
      body: Large dragon
      family: dragon
      manner: schemer
      speed: 7, burrow 4
      look: wingless, blind and polished by the rock
      powers:
        - "**Bite** (reach 2): {ac}; {damage}."
        - "**Gravel breath** (blast 3, recharge): {fort}; {light}, and blinded for a round."
        - "**Undermine** (move, once): it surfaces anywhere on the card, and all next to it fall prone."
    footpad:
      name: footpad
      faction: outlaws
      level: 1
      rank: minion
      role: lurker
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: masked with a flour bag, the eyeholes uneven
      powers:
        - "**Cudgel** (melee): {ac}; {damage}."
        - "**Brave in company:** +1 to hit for each other footpad next to its target, up to +3."
    poacher:
      name: poacher
      faction: outlaws
      level: 2
      rank: standard
      role: archer
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: in a coat with far too many pockets
      powers:
        - "**Shortbow** (range 12): {ac}; {damage}."
        - "**Snare** (once): the first character to move next to it is attacked: {ref}; immobilised (save ends)."
    deserter:
      name: deserter
      faction: outlaws
      level: 3
      rank: standard
      role: soldier
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 5
      look: in a good tabard with the badge picked off
      powers:
        - "**Halberd** (reach 2): {ac}; {damage}."
        - "**Old drill:** +2 AC while next to an ally. When bloodied it shifts 3 squares."
    cosh-and-lantern-thief:
      name: cosh-and-lantern thief
      plural: cosh-and-lantern thieves
      faction: outlaws
      level: 5
      rank: standard
      role: skirmisher
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 7
      look: a shape behind a shuttered lamp
      powers:
        - "**Cosh** (melee): {ac}; {damage}, and it shifts 1 square."
        - "**Unshutter** (minor, blast 2, recharge): {fort}; blinded for a round."
    disgraced-duellist:
      name: disgraced duellist
      faction: outlaws
      level: 6
      rank: elite
      role: skirmisher
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: in darned lace, with a beautiful sword
      powers:
        - "**Rapier** (melee): {ac}; {damage}."
        - "**Riposte** (once a round): a melee attack that misses it costs the attacker {few} hit points."
    robber-baron:
      name: robber baron
      faction: outlaws
      level: 8
      rank: solo
      role: soldier
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 5
      look: wearing the best piece from each of nine suits of armour
      powers:
        - "**Toll bar** (reach 2): {ac}; {damage}, and pushed 1 square."
        - "**Stand and deliver** (burst 3, recharge): {will}; {light}, and weakened (save ends)."
        - "**Spare breastplate:** the first critical hit on it is an ordinary hit."
    hooded-novice:
      name: hooded novice
      faction: cultists
      level: 1
      rank: minion
      role: brute
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: young and hollow-eyed under a deep hood
      powers:
        - "**Candlestick** (melee): {ac}; {damage}."
        - "**Willing:** when it falls, the nearest ally that is no minion gains {few} temporary hit points."
    censer-swinger:
      name: censer-swinger
      faction: cultists
      level: 2
      rank: standard
      role: controller
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: red-eyed inside a private fog
      powers:
        - "**Censer** (reach 2): {ac}; {damage}."
        - "**Sweet smoke** (burst 2, recharge): {fort}; {light} (poison), and slowed (save ends)."
    sleepless-penitent:
      name: sleepless penitent
      faction: cultists
      level: 3
      rank: standard
      role: brute
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: barefoot, and wound about with chain
      powers:
        - "**Chain** (reach 2): {ac}; {damage}."
        - "**Glad of it:** while bloodied it has +2 to hit, and cannot be dazed."
    backwards-cantor:
      name: backwards cantor
      faction: cultists
      level: 5
      rank: standard
      role: archer
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: singing on the in-breath
      powers:
        - "**Wrong note** (range 10): {will}; {damage} (psychic)."
        - "**Unsay** (range 10, recharge): {will}; {light}, and the target cannot regain hit points (save ends)."
    mask-keeper:
      name: mask-keeper
      faction: cultists
      level: 7
      rank: elite
      role: controller
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: wearing one gilt face and carrying three more
      powers:
        - "**Sickle** (melee): {ac}; {damage}."
        - "**Wear this** (range 6, recharge): {will}; the target makes a basic attack on its nearest ally, then is dazed for a round."
    gods-understudy:
      name: god's understudy
      plural: god's understudies
      faction: cultists
      level: 10
      rank: solo
      role: controller
      body: Large outsider
      family: outsider
      manner: schemer
      speed: 6, fly 4
      look: a priest stretched over something much larger
      powers:
        - "**Borrowed hand** (reach 2): {ac}; {damage}."
        - "**Kneel** (burst 3, recharge): {will}; {light} (psychic), and prone."
        - "**The seams go:** while it is bloodied, whoever starts a turn next to it takes {few} damage."
    unpaid-apprentice:
      name: unpaid apprentice
      faction: mages
      level: 2
      rank: minion
      role: archer
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: thin, with ink on both cuffs
      powers:
        - "**Spark** (range 6): {ref}; {damage} (lightning)."
        - "**Misread:** on a natural 1 or 2 the spark fells the nearest minion instead."
    bottle-imp:
      name: bottle-imp
      faction: mages
      level: 2
      rank: standard
      role: lurker
      body: Tiny outsider
      family: outsider
      manner: schemer
      speed: 4, fly 7
      look: still the shape of its flask
      powers:
        - "**Corkscrew tail** (melee): {ac}; {damage}."
        - "**Decant** (move, recharge): it teleports 5 squares and has concealment for a round."
    college-porter:
      name: college porter
      faction: mages
      level: 4
      rank: standard
      role: soldier
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 5
      look: in a hard hat stitched with wards
      powers:
        - "**Rod of office** (melee): {ac}; {damage}, and pushed 2 squares."
        - "**Not on the list:** a character who steps next to it must stop there."
    ink-slinger:
      name: ink-slinger
      faction: mages
      level: 5
      rank: standard
      role: archer
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: black to the elbows, trailing wet letters
      powers:
        - "**Cutting remark** (range 10): {will}; {damage} (psychic)."
        - "**Blot** (burst 1 within 8, recharge): {ref}; {light}, and blinded for a round."
    hourglass-adept:
      name: hourglass adept
      faction: mages
      level: 7
      rank: elite
      role: skirmisher
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: young on the left side and old on the right
      powers:
        - "**Withering touch** (melee): {fort}; {damage}, and slowed for a round."
        - "**A moment ago** (once): when it is first bloodied, it undoes that hit and teleports 4 squares."
    magister-in-triplicate:
      name: magister in triplicate
      plural: magisters in triplicate
      faction: mages
      level: 9
      rank: solo
      role: archer
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: three overlapping figures who finish each other's spells
      powers:
        - "**Threefold bolt** (range 10): {ref}; {damage}."
        - "**Unanimous** (burst 1 within 10, recharge): {ref}; {heavy} (fire)."
        - "**Wrong one:** until it is bloodied, a hit with an odd natural roll deals half damage."
    rival-torchbearer:
      name: rival torchbearer
      faction: adventurers
      level: 3
      rank: minion
      role: skirmisher
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: bent under somebody else's luggage
      powers:
        - "**Torch** (melee): {ac}; {damage} (fire)."
        - "**Pass the flask:** when it falls, an ally next to it regains {few} hit points."
    rival-sellsword:
      name: rival sellsword
      faction: adventurers
      level: 3
      rank: standard
      role: soldier
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 5
      look: dented, sunburnt and holding a copy of your letter
      powers:
        - "**Broadsword** (melee): {ac}; {damage}."
        - "**Eyes on me:** whoever it hits has -2 to hit anyone else for a round."
    rival-hedge-witch:
      name: rival hedge-witch
      plural: rival hedge-witches
      faction: adventurers
      level: 4
      rank: standard
      role: archer
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: with a toad on her hat, keeping watch behind
      powers:
        - "**Thorn dart** (range 10): {ref}; {damage}."
        - "**Ill wish** (range 10, once): {will}; the target rolls attacks twice and takes the worse (save ends)."
    famous-hero:
      name: famous hero
      plural: famous heroes
      faction: adventurers
      level: 6
      rank: elite
      role: brute
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: grey at the temples, and sure of winning
      powers:
        - "**Named axe** (melee): {ac}; {damage}."
        - "**Signature blow** (melee, once): {ac}; {heavy}, and prone. It announces this a turn ahead."
