adversaries:
  entries:
    cellar-rat:
      name: cellar rat
      faction: vermin
      level: 1
      rank: minion
      role: skirmisher
      body: Tiny beast
      family: animal
      manner: beast
      build: paws
      speed: 6, climb 3
      look: sleek, bold and yellow-toothed
      powers:
        - "**Bite** (melee): {ac}; {damage}."
        - "**Heap:** two may share a square."
    coffer-beetle:
      name: coffer beetle
      faction: vermin
      level: 2
      rank: standard
      role: soldier
      body: Medium vermin
      family: vermin
      manner: mindless
      speed: 5
      look: domed and banded, very like a strongbox
      powers:
        - "**Mandibles** (melee): {ac}; {damage}."
        - "**On its back:** while prone it has -4 AC, and needs a save to stand."
    bell-rope-spider:
      name: bell-rope spider
      faction: vermin
      level: 4
      rank: standard
      role: lurker
      body: Medium vermin
      family: vermin
      manner: beast
      speed: 6, climb 6
      look: dangling one inviting thread
      powers:
        - "**Fangs** (melee): {ac}; {light}, and {ongoing} poison (save ends)."
        - "**Hoist** (range 5, recharge): {ref}; pulled 4 squares, and immobilised for a round."
    yard-long-earwig:
      name: yard-long earwig
      faction: vermin
      level: 6
      rank: elite
      role: skirmisher
      body: Medium vermin
      family: vermin
      manner: mindless
      speed: 7, climb 7
      look: glossy, quick and dangerous at both ends
      powers:
        - "**Pincers** (melee): {ac}; {damage}."
        - "**Other end** (once a round): it makes a free basic attack on whoever moves to flank it."
    centipede-queen:
      name: centipede queen
      faction: vermin
      level: 8
      rank: solo
      role: skirmisher
      body: Large vermin
      family: vermin
      manner: beast
      speed: 8, climb 8
      look: going by like a fence seen from a cart
      powers:
        - "**Poison claws** (melee): {ac}; {damage}."
        - "**Trample** (recharge): she shifts her speed through characters, attacking each: {ref}; {light}, and prone."
    razor-bat:
      name: razor bat
      faction: beasts
      level: 3
      rank: minion
      role: skirmisher
      body: Tiny beast
      family: animal
      manner: beast
      speed: fly 8
      look: a scrap of black with a bright edge
      powers:
        - "**Wing slash** (melee): {ac}; {damage}."
        - "**Flit:** it may attack at any point of its move, and provokes nothing from that target."
    pit-dog:
      name: pit dog
      faction: beasts
      level: 1
      rank: standard
      role: brute
      body: Medium beast
      family: animal
      manner: beast
      build: paws
      speed: 7
      look: dragging a chain with the ring still on it
      powers:
        - "**Bite** (melee): {ac}; {damage}."
        - "**Worry:** it deals {few} more to a target that is next to another of its allies."
    spitting-toad:
      name: spitting toad
      faction: beasts
      level: 3
      rank: standard
      role: archer
      body: Small beast
      family: animal
      manner: beast
      speed: 4, swim 4
      look: the size and shape of a dropped cushion
      powers:
        - "**Spit** (range 6): {ref}; {damage} (acid)."
        - "**Startled hop** (once): when a character comes next to it, it shifts 4 squares."
    blind-cave-bear:
      name: blind cave bear
      faction: beasts
      level: 5
      rank: elite
      role: brute
      body: Large beast
      family: animal
      manner: beast
      build: paws
      speed: 6
      look: white as lard, and sniffing
      powers:
        - "**Paw** (melee): {ac}; {damage}."
        - "**By nose:** it ignores concealment and blindness. Thrown food draws its next turn."
    chimney-drake:
      name: chimney drake
      faction: beasts
      level: 7
      rank: solo
      role: archer
      body: Large dragon
      family: dragon
      manner: beast
      build: paws
      speed: 6, climb 6
      look: long, sooty and coughing
      powers:
        - "**Hot cough** (range 6): {ref}; {damage} (fire)."
        - "**Soot fall** (burst 2, recharge): {fort}; {light}, and blinded for a round."
    drip:
      name: drip
      faction: oozes
      level: 2
      rank: minion
      role: lurker
      body: Tiny ooze
      family: ooze
      manner: mindless
      speed: 3, climb 3
      look: gathering itself on the ceiling
      powers:
        - "**Splash** (range 3): {ref}; {damage} (acid)."
        - "**Runs together:** when it falls, an ooze next to it regains {few} hit points."
    tallow-creeper:
      name: tallow creeper
      faction: oozes
      level: 3
      rank: standard
      role: controller
      body: Medium ooze
      family: ooze
      manner: mindless
      speed: 4
      look: a century of candle ends, some still lit
      powers:
        - "**Smear** (melee): {ref}; {damage}, and slowed (save ends)."
        - "**Melts:** fire costs it {few} more, and gives it +4 speed for a round."
    mortar-leech:
      name: mortar leech
      plural: mortar leeches
      faction: oozes
      level: 5
      rank: standard
      role: brute
      body: Medium ooze
      family: ooze
      manner: mindless
      speed: 4, climb 4
      look: oozing out from between the stones
      powers:
        - "**Slap** (melee): {ac}; {damage}."
        - "**Sets hard** (melee, recharge): {fort}; {light}, and immobilised (save ends)."
    quicksilver-pudding:
      name: quicksilver pudding
      faction: oozes
      level: 7
      rank: elite
      role: skirmisher
      body: Medium ooze
      family: ooze
      manner: mindless
      speed: 7
      look: showing each of you your own face, upside down
      powers:
        - "**Heavy wave** (melee): {fort}; {damage}."
        - "**Scatter and pool** (once a round): when hit, it shifts 3 squares."
    stockpot-horror:
      name: stockpot horror
      faction: oozes
      level: 9
      rank: solo
      role: brute
      body: Large ooze
      family: ooze
      manner: mindless
      speed: 4
      look: kept simmering for two hundred years, and added to
      powers:
        - "**Scalding lobe** (reach 2): {ref}; {damage}."
        - "**Boil over** (burst 2, recharge): {fort}; {light} (fire), and pushed 2 squares."
        - "**Takes stock:** it regains {mend} hit points when any creature falls next to it."
