adversaries:
  entries:
    rattlebones:
      name: rattlebones
      plural: rattlebones
      faction: undead
      level: 1
      rank: minion
      role: soldier
      body: Medium undead
      family: undead
      manner: mindless
      build: hands
      speed: 5
      look: put together in a hurry from several people
      powers:
        - "**Rusty blade** (melee): {ac}; {damage}."
        - "**Spare parts:** the first time it falls, it gets up again next turn on a d20 roll of 16 or more."
    pallbearer:
      name: pallbearer
      faction: undead
      level: 2
      rank: standard
      role: brute
      body: Medium undead
      family: undead
      manner: mindless
      build: hands
      speed: 4
      look: one shoulder still lower than the other
      powers:
        - "**Coffin lid** (melee): {ac}; {damage}."
        - "**Bear away:** it may move 2 squares after a hit, and drags the target along."
    shroud-moth-ghost:
      name: shroud-moth ghost
      faction: undead
      level: 3
      rank: standard
      role: lurker
      body: Medium undead
      family: undead
      manner: schemer
      speed: fly 6
      look: a winding sheet with nobody in it
      powers:
        - "**Cold hem** (melee): {fort}; {damage} (cold)."
        - "**Threadbare:** it takes half damage from opportunity attacks, and passes through blocking terrain."
    hired-mourner:
      name: hired mourner
      faction: undead
      level: 5
      rank: standard
      role: archer
      body: Medium undead
      family: undead
      manner: person
      speed: 6
      look: veiled, and still weeping by the hour
      powers:
        - "**Wail** (range 8): {will}; {damage} (psychic)."
        - "**Your eulogy** (range 8, recharge): {will}; {light}, and weakened (save ends)."
    barrow-reeve:
      name: barrow reeve
      faction: undead
      level: 6
      rank: elite
      role: soldier
      body: Medium undead
      family: undead
      manner: person
      speed: 5
      look: in green bronze, with a tally stick of the living
      powers:
        - "**Leaf-bladed sword** (melee): {ac}; {damage}."
        - "**Death duty:** when it bloodies a character, it regains {mend} hit points."
    ossuary-regent:
      name: ossuary regent
      faction: undead
      level: 9
      rank: solo
      role: controller
      body: Large undead
      family: undead
      manner: schemer
      speed: 5
      look: a chandelier of bones that speaks through every skull
      powers:
        - "**Long arm** (reach 3): {ac}; {damage}, and pulled 1 square."
        - "**Call the roll** (burst 3, recharge): {fort}; {light}, and immobilised for a round."
        - "**Brittle:** radiant damage costs it {few} more."
    wind-up-footman:
      name: wind-up footman
      plural: wind-up footmen
      faction: constructs
      level: 2
      rank: minion
      role: soldier
      body: Small construct
      family: construct
      manner: mindless
      build: hands
      speed: 5
      look: bowing from the waist as it comes
      powers:
        - "**Carving fork** (melee): {ac}; {damage}."
        - "**Runs down:** it stops for good at the end of the fifth round."
    walking-lectern:
      name: walking lectern
      faction: constructs
      level: 2
      rank: standard
      role: archer
      body: Medium construct
      family: construct
      manner: mindless
      speed: 4
      look: stalking on brass claws, its book open
      powers:
        - "**Paper dart** (range 10): {ac}; {damage}."
        - "**Shush** (range 10, recharge): {will}; the target can use only at-will powers (save ends)."
    clay-sweeper:
      name: clay sweeper
      faction: constructs
      level: 3
      rank: standard
      role: brute
      body: Medium construct
      family: construct
      manner: mindless
      build: hands
      speed: 5
      look: thumb-marked all over, and intent on tidiness
      powers:
        - "**Iron broom** (melee): {ac}; {damage}, and pushed 2 squares."
        - "**Into the corner:** a target pushed against a wall takes {few} more."
    scissor-hound:
      name: scissor hound
      faction: constructs
      level: 5
      rank: standard
      role: skirmisher
      body: Medium construct
      family: construct
      manner: mindless
      speed: 8
      look: all hinges, snipping as it runs
      powers:
        - "**Shears** (melee): {ac}; {damage}."
        - "**Run with scissors** (recharge): it shifts its speed, attacking two characters on the way."
    brass-major-domo:
      name: brass major-domo
      faction: constructs
      level: 7
      rank: elite
      role: soldier
      body: Medium construct
      family: construct
      manner: person
      speed: 5
      look: with a painted smile and a gong for a chest
      powers:
        - "**Staff** (reach 2): {ac}; {damage}."
        - "**Announce** (burst 2, recharge): {fort}; {light} (thunder), and dazed for a round."
    orrery-colossus:
      name: orrery colossus
      plural: orrery colossi
      faction: constructs
      level: 10
      rank: solo
      role: brute
      body: Large construct
      family: construct
      manner: schemer
      speed: 4
      look: a brass sun, with planets on whirling arms
      powers:
        - "**Planet** (reach 3): {ac}; {damage}."
        - "**Conjunction** (burst 3, recharge): {ref}; {light}, and slid 3 squares."
        - "**Exposed gears** (standard, next to it): {tinker} costs it its next turn. This works once."
    cinderling:
      name: cinderling
      faction: flame
      level: 2
      rank: minion
      role: skirmisher
      body: Tiny elemental
      family: elemental
      manner: beast
      build: shapeless
      speed: 7
      look: a live coal on legs of smoke
      powers:
        - "**Scorch** (melee): {ref}; {damage} (fire)."
        - "**Spit:** whoever fells it in melee takes 2 fire damage."
    slag-hauler:
      name: slag hauler
      faction: flame
      level: 3
      rank: standard
      role: brute
      body: Medium elemental
      family: elemental
      manner: person
      speed: 4
      look: crusted black, glowing at the joints
      powers:
        - "**Ladle** (melee): {ac}; {damage} (fire)."
        - "**Cooling:** fire cannot hurt it, but cold also slows it for a round."
    bellows-newt:
      name: bellows newt
      faction: flame
      level: 3
      rank: standard
      role: archer
      body: Small elemental
      family: elemental
      manner: beast
      speed: 6
      look: swelling and shrinking with a wheeze
      powers:
        - "**Gobbet** (range 8): {ref}; {damage} (fire)."
        - "**Fan the flames** (blast 3, recharge): {fort}; pushed 2 squares, and {ongoing} fire (save ends)."
    smoke-dancer:
      name: smoke dancer
      faction: flame
      level: 5
      rank: standard
      role: lurker
      body: Medium elemental
      family: elemental
      manner: person
      speed: fly 6
      look: a graceful stain on the air
      powers:
        - "**Choke** (melee): {fort}; {damage}."
        - "**Billow:** it has concealment until it is hit, and again after any turn in which it moves 4 squares."
    forge-tyrant:
      name: forge tyrant
      faction: flame
      level: 7
      rank: elite
      role: soldier
      body: Medium elemental
      family: elemental
      manner: person
      speed: 5
      look: bearded with white-hot wire
      powers:
        - "**Tongs** (reach 2): {ac}; {damage}, and pulled 1 square."
        - "**Hammer and anvil** (melee, recharge): {fort}; {heavy}, and {ongoing} fire (save ends)."
    furnace-heart:
      name: furnace heart
      faction: flame
      level: 10
      rank: solo
      role: archer
      body: Large elemental
      family: elemental
      manner: schemer
      speed: 4
      look: an iron stove that has outgrown its building
      powers:
        - "**Tongue of flame** (range 8): {ref}; {damage} (fire)."
        - "**Open the door** (blast 4, recharge): {ref}; {heavy} (fire). It then has -2 AC for a round."
    icicle-sprite:
      name: icicle sprite
      faction: frost
      level: 2
      rank: minion
      role: archer
      body: Tiny elemental
      family: elemental
      manner: beast
      speed: 5, climb 5
      look: hanging by its heels, and dripping
      powers:
        - "**Drop** (range 5): {ac}; {damage} (cold)."
        - "**Puddle:** the square where it falls is hindering."
    rime-sentry:
      name: rime sentry
      plural: rime sentries
      faction: frost
      level: 3
      rank: standard
      role: soldier
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 4
      look: frozen into its armour, eyes still moving
      powers:
        - "**Frosted spear** (reach 2): {ac}; {damage}, and slowed for a round."
        - "**Glazed:** the first hit on it deals half damage, unless it is fire."
    drift-wolf:
      name: drift wolf
      plural: drift wolves
      faction: frost
      level: 3
      rank: standard
      role: skirmisher
      body: Medium magical beast
      family: magical-beast
      manner: beast
      build: paws
      speed: 8
      look: a snowbank that opens its eyes
      powers:
        - "**Bite** (melee): {ac}; {damage}, and a slowed target falls prone."
        - "**Cold breath** (blast 2, once): {fort}; {light} (cold), and slowed (save ends)."
    sleet-caller:
      name: sleet caller
      faction: frost
      level: 6
      rank: standard
      role: controller
      body: Medium humanoid
      family: humanoid
      manner: person
      speed: 6
      look: in a cloak of wet feathers, whistling
      powers:
        - "**Hailstone** (range 8): {ac}; {damage} (cold)."
        - "**Black ice** (burst 1 within 8, recharge): {ref}; {light}, slid 2 squares and prone."
    glacier-born-reaver:
      name: glacier-born reaver
      faction: frost
      level: 8
      rank: elite
      role: brute
      body: Large giant
      family: giant
      manner: person
      speed: 7
      look: blue-knuckled, with a boat's keel for a club
      powers:
        - "**Keel** (reach 2): {ac}; {damage}."
        - "**Calve** (range 8, recharge): {ref}; {heavy}, and a square next to the target becomes blocking."
    winter-widow:
      name: winter widow
      faction: frost
      level: 10
      rank: solo
      role: controller
      body: Medium fey
      family: fey
      manner: person
      speed: 6
      look: in a train of snow that never stops falling
      powers:
        - "**Ring finger** (range 6): {fort}; {damage} (cold)."
        - "**Lie down and rest** (burst 3, recharge): {will}; {light}, and slowed (save ends). A target already slowed is stunned for a round."
    thistle-knave:
      name: thistle knave
      faction: fey
      level: 1
      rank: minion
      role: skirmisher
      body: Tiny fey
      family: fey
      manner: person
      speed: 5, fly 5
      look: riding the draught on a tuft of down
      powers:
        - "**Prickle** (melee): {ac}; {damage}."
        - "**Blown aside:** bursts and blasts push it 2 squares and do it no harm."
    hob-in-the-hedge:
      name: hob-in-the-hedge
      plural: hobs-in-the-hedge
      faction: fey
      level: 2
      rank: standard
      role: lurker
      body: Small fey
      family: fey
      manner: person
      speed: 6
      look: a scowl among leaves
      powers:
        - "**Billhook** (melee): {ac}; {damage}."
        - "**Through the gap** (move): it teleports to any square next to terrain within 6."
    wrong-way-piper:
      name: wrong-way piper
      faction: fey
      level: 4
      rank: standard
      role: controller
      body: Medium fey
      family: fey
      manner: person
      speed: 7
      look: goat-legged, with its feet on backwards
      powers:
        - "**Shrill** (range 8): {will}; {damage} (psychic), and slid 1 square."
        - "**Reel** (burst 3, recharge): {will}; slid 3 squares, and dazed for a round."
    elf-shot-archer:
      name: elf-shot archer
      faction: fey
      level: 5
      rank: standard
      role: archer
      body: Medium fey
      family: fey
      manner: person
      speed: 7
      look: thin as a birch, and as pale
      powers:
        - "**Flint arrow** (range 12): {ac}; {damage}."
        - "**Stitch** (range 12, once): {fort}; {damage}, and {ongoing} damage whenever the target moves (save ends)."
    bramble-knight:
      name: bramble knight
      faction: fey
      level: 7
      rank: elite
      role: soldier
      body: Medium fey
      family: fey
      manner: person
      speed: 5
      look: an old suit of armour, entirely full of briars
      powers:
        - "**Thorn lance** (reach 2): {ac}; {damage}."
        - "**Catch and tear:** whoever moves out of a square next to it takes {few} damage."
    antlered-huntsman:
      name: antlered huntsman
      plural: antlered huntsmen
      faction: fey
      level: 9
      rank: solo
      role: skirmisher
      body: Large fey
      family: fey
      manner: person
      speed: 8
      look: stooping to get his crown under the roof
      powers:
        - "**Boar spear** (reach 2): {ac}; {damage}."
        - "**Name the quarry** (minor): the character with fewest hit points takes {few} more from his hits."
        - "**Horn** (burst 4, once): {will}; {light}, and pushed 3 squares."
    new-bitten-wretch:
      name: new-bitten wretch
      plural: new-bitten wretches
      faction: lycanthropes
      level: 2
      rank: minion
      role: brute
      body: Medium shapechanger
      family: humanoid
      manner: person
      speed: 6
      look: in the rags of a nightshirt
      powers:
        - "**Nails** (melee): {ac}; {damage}."
        - "**Still in there:** a character within 5 squares can talk it out of the fight, with a minor action and {talk}."
    wererat-bilge-runner:
      name: wererat bilge-runner
      faction: lycanthropes
      level: 2
      rank: standard
      role: skirmisher
      body: Medium shapechanger
      family: humanoid
      manner: person
      speed: 7
      look: whiskered, in a sailor's jersey
      powers:
        - "**Marlinspike** (melee): {ac}; {damage}."
        - "**Scuttle** (move): as a rat it shifts 4 squares, even through characters."
    werebadger-digger:
      name: werebadger digger
      faction: lycanthropes
      level: 4
      rank: standard
      role: brute
      body: Medium shapechanger
      family: humanoid
      manner: person
      speed: 5, burrow 2
      look: striped, stout and already annoyed
      powers:
        - "**Spade claws** (melee): {ac}; {damage}."
        - "**Will not let go:** a target that it hits twice running is immobilised (save ends)."
    wereowl-lookout:
      name: wereowl lookout
      faction: lycanthropes
      level: 5
      rank: standard
      role: archer
      body: Medium shapechanger
      family: humanoid
      manner: person
      speed: 5, fly 7
      look: turning its head much too far
      powers:
        - "**Quill dart** (range 10): {ac}; {damage}."
        - "**Eyes behind:** it cannot be flanked, and its side is never surprised."
    wereboar-bailiff:
      name: wereboar bailiff
      faction: lycanthropes
      level: 6
      rank: elite
      role: brute
      body: Medium shapechanger
      family: humanoid
      manner: person
      speed: 6
      look: tusked, with a chain of office lost in bristles
      powers:
        - "**Tusks** (melee): {ac}; {damage}."
        - "**Too cross to die:** at 0 hit points it takes one more turn, and then falls."
    grandmother-wolf:
      name: grandmother wolf
      plural: grandmother wolves
      faction: lycanthropes
      level: 8
      rank: solo
      role: lurker
      body: Large shapechanger
      family: magical-beast
      manner: schemer
      speed: 8
      look: vast and grey, with a shawl caught on one ear
      powers:
        - "**Such teeth** (melee): {ac}; {damage}, and prone."
        - "**Come closer** (range 6, recharge): {will}; pulled 5 squares, and she bites."
        - "**Regeneration:** she regains {few} hit points each turn, unless silver or fire has hurt her since her last."
    temple-asp:
      name: temple asp
      faction: reptiles
      level: 1
      rank: minion
      role: lurker
      body: Tiny beast
      family: animal
      manner: beast
      speed: 5, climb 5
      look: wearing a tiny gold collar
      powers:
        - "**Fangs** (melee): {fort}; {damage} (poison)."
        - "**Unnoticed:** it can be targeted only from within 3 squares."
    scaled-spear-fisher:
      name: scaled spear-fisher
      faction: reptiles
      level: 2
      rank: standard
      role: soldier
      body: Medium humanoid
      family: monstrous-humanoid
      manner: person
      speed: 6, swim 6
      look: standing on one leg, perfectly still
      powers:
        - "**Trident** (reach 2): {ac}; {damage}."
        - "**Tail sweep** (minor, melee, recharge): {ref}; prone."
    chameleon-blowpiper:
      name: chameleon blowpiper
      faction: reptiles
      level: 3
      rank: standard
      role: archer
      body: Small humanoid
      family: monstrous-humanoid
      manner: person
      speed: 6, climb 4
      look: a patch of wall with swivelling eyes
      powers:
        - "**Blowpipe** (range 8): {fort}; {light}, and {ongoing} poison (save ends)."
        - "**Blend:** it has concealment while next to a wall."
    snapjaw-bruiser:
      name: snapjaw bruiser
      faction: reptiles
      level: 5
      rank: standard
      role: brute
      body: Medium humanoid
      family: monstrous-humanoid
      manner: person
      speed: 5, swim 7
      look: mostly grin
      powers:
        - "**Jaws** (melee): {ac}; {damage}."
        - "**Death roll** (melee, recharge): {fort}; {heavy}, and both fall prone."
    cobra-vizier:
      name: cobra vizier
      faction: reptiles
      level: 7
      rank: elite
      role: controller
      body: Medium humanoid
      family: monstrous-humanoid
      manner: person
      speed: 6
      look: swaying, its hood tattooed with accounts
      powers:
        - "**Strike** (reach 2): {ac}; {damage} (poison)."
        - "**Hold my gaze** (minor, range 5, recharge): {will}; immobilised (save ends)."
    coil-matriarch:
      name: coil matriarch
      faction: reptiles
      level: 9
      rank: solo
      role: soldier
      body: Large magical beast
      family: magical-beast
      manner: schemer
      speed: 6, swim 6
      look: still arriving some time after her head
      powers:
        - "**Bite** (reach 3): {ac}; {damage}."
        - "**Constrict** (reach 2, recharge): {fort}; {damage}, and immobilised with {ongoing} damage (save ends both)."
        - "**Slough** (once): when bloodied she sheds all conditions, and shifts 4 squares."
    mudskipper-thrall:
      name: mudskipper thrall
      faction: deep
      level: 2
      rank: minion
      role: skirmisher
      body: Small humanoid
      family: monstrous-humanoid
      manner: person
      speed: 5, swim 6
      look: goggling, and walking on its elbows
      powers:
        - "**Oyster knife** (melee): {ac}; {damage}."
        - "**Slippery:** it provokes no opportunity attacks."
    net-hauler:
      name: net-hauler
      faction: deep
      level: 2
      rank: standard
      role: controller
      body: Medium humanoid
      family: monstrous-humanoid
      manner: person
      speed: 5, swim 6
      look: gilled, in a drowned man's boots
      powers:
        - "**Gaff** (reach 2): {ac}; {damage}."
        - "**Weighted net** (burst 1 within 5, once): {ref}; immobilised (save ends)."
    barnacled-wrecker:
      name: barnacled wrecker
      faction: deep
      level: 4
      rank: standard
      role: soldier
      body: Medium humanoid
      family: monstrous-humanoid
      manner: person
      speed: 4, swim 5
      look: so encrusted that it grinds as it walks
      powers:
        - "**Anchor** (melee): {ac}; {damage}."
        - "**Rough hide:** a melee attack that misses it costs the attacker 2 hit points."
    lantern-jaw:
      name: lantern-jaw
      faction: deep
      level: 5
      rank: standard
      role: lurker
      body: Medium aberration
      family: aberration
      manner: beast
      speed: 5, swim 7
      look: a pretty light, and then the teeth
      powers:
        - "**Needle teeth** (melee): {ac}; {damage}."
        - "**Lure** (minor, range 5): {will}; pulled 3 squares."
    tide-speaker:
      name: tide-speaker
      faction: deep
      level: 7
      rank: elite
      role: archer
      body: Medium humanoid
      family: monstrous-humanoid
      manner: person
      speed: 5, swim 7
      look: with seawater running endlessly from its sleeves
      powers:
        - "**Brine lash** (range 8): {ref}; {damage}, and slid 1 square."
        - "**Drown on dry land** (range 8, recharge): {fort}; {light}, and {ongoing} damage (save ends)."
    hermit-of-the-bell:
      name: hermit of the bell
      plural: hermits of the bell
      faction: deep
      level: 9
      rank: solo
      role: soldier
      body: Large aberration
      family: aberration
      manner: schemer
      speed: 5, swim 5
      look: a vast crab that lives in a church bell
      powers:
        - "**Claw** (reach 2): {ac}; {damage}."
        - "**Toll** (burst 3, recharge): {fort}; {light} (thunder), and dazed for a round."
        - "**Withdraw** (once): when bloodied it has +4 to all defences for a round."
    stray-eye:
      name: stray eye
      faction: aberrations
      level: 3
      rank: minion
      role: archer
      body: Tiny aberration
      family: aberration
      manner: beast
      build: shapeless
      speed: fly 5
      look: bobbing along, trailing its nerve
      powers:
        - "**Stare** (range 6): {will}; {damage} (psychic)."
        - "**Shared sight:** its allies ignore the concealment of anyone within 3 squares of it."
    hand-walker:
      name: hand-walker
      faction: aberrations
      level: 3
      rank: standard
      role: skirmisher
      body: Small aberration
      family: aberration
      manner: beast
      build: shapeless
      speed: 7, climb 7
      look: eleven hands, joined at the wrist
      powers:
        - "**Slap and pinch** (melee): {ac}; {damage}."
        - "**Pickpocket** (minor, melee, once): {ref}; the target's weapon lands 3 squares away."
    echo-eater:
      name: echo eater
      faction: aberrations
      level: 4
      rank: standard
      role: controller
      body: Medium aberration
      family: aberration
      manner: schemer
      speed: 5
      look: a funnel of grey skin that repeats your last word
      powers:
        - "**Your own scream** (range 6): {fort}; {damage} (thunder)."
        - "**Say again** (once): after an encounter power hits it, the user takes half of that damage too."
    inside-out-ox:
      name: inside-out ox
      plural: inside-out oxen
      faction: aberrations
      level: 6
      rank: standard
      role: brute
      body: Medium aberration
      family: aberration
      manner: beast
      speed: 6
      look: wet, red and still walking
      powers:
        - "**Horns** (melee): {ac}; {damage}."
        - "**Appalling:** characters next to it have -2 Will, and -1 to hit."
    thought-gardener:
      name: thought gardener
      faction: aberrations
      level: 8
      rank: elite
      role: controller
      body: Medium aberration
      family: aberration
      manner: person
      speed: 5
      look: tall and stooping, with fingers like dibbers
      powers:
        - "**Prune** (reach 2): {will}; {damage} (psychic)."
        - "**Plant a doubt** (range 8, recharge): {will}; {ongoing} psychic (save ends). A failed save spreads it to the nearest character."
    thing-between-rooms:
      name: thing between rooms
      plural: things between rooms
      faction: aberrations
      level: 10
      rank: solo
      role: lurker
      body: Large aberration
      family: aberration
      manner: schemer
      speed: 6
      look: a corner where no corner should be
      powers:
        - "**Edge** (reach 2): {ref}; {damage}."
        - "**Fold** (burst 3, recharge): {will}; {light}, and teleported to the furthest free square of the card."
        - "**Side on:** it has concealment from anyone not next to it."
