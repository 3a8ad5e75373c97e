# Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room.
# Prose may hold **bold**, *italics* and [#3], a link to area 3. [name of 3], [foes in 3] and
# [trap in 3] print as whatever that area now has.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 1
system: dungeon-bash
seed: '42'
title: The Drowning of the Holy Charnel
rules: for 3.5 rules
party: four characters of level 3
level: 3
hours: 6

# The overview page.
overview:
  pitch: One old sluice keeps the Holy Charnel dry. Pedlardale has bought a keg.
  situation: >-
    Monks dug the Holy Charnel around the grave of Saint Orrin, and sold burial plots priced by their
    distance from his feet. When the saint had all been sold as relics, they began on his neighbours,
    who rose one feast day to complain. Now Berengar the Dry (a necromancer) holds it with the Late Mourners,
    and means to assemble a false saint from stolen bones and be obeyed as its prophet. An army is mustering
    in the caves beneath, and only an old sluice keeps the lake above out of them. Every house in Pedlardale
    has a bought relic over its bed, and soon the owners will come to fetch them.
  hook: >-
    Oriel Varley, the brewer of Pedlardale, who seals every bargain with a toast, comes to the point.
    “We cannot fight what is coming out of the Holy Charnel, so we are going to drown it. I have cut the
    fuse myself. It is probably long enough.”
  quest:
    title: Blow the Dam
    text:
    - "**Goal.** Light the keg at the sluice in room [#15], and get out."
    - "**Reward.** 2,400 gp."
    bullets:
    - The way out is 310 ft, or 16 sections of 20 ft. The fuse burns for 64 rounds.
    - >-
      Anyone still inside drowns unless they pass a Fort save, DC 10 + 2 for each section left. Each point
      of a Swim check above 15 lowers the DC by 1.
  who:
  - >-
    **Berengar the Dry** ([foes in 15]; room [#15]) wants loyalty, suspects everyone, and believes any
    tale of a traitor.
  - >-
    **The Late Mourners** (bugbear zombies, wyvern zombies and necromancers) want to add the whole parish
    to their number.
  - >-
    **The Gallows Dodgers** (bandit bruisers, bandit archers and halfling warriors) share the place on
    sufferance, and want to make one great haul and retire.
  - "**Tobit Umber** (injured adventurer, room [#9]) wants a stiff drink and no questions."
  - "**Nibbit** (injured goblin, room [#14]) wants to be paid for some mushrooms."
  - >-
    **Mirel Cadwell**, a travelling merchant, is camped by the entrance with two guards (see the price
    list).
  rumours:
  - text: The monks still sing below on feast days.
    'true': false
    truth: The monks are long gone; it is the wind in the air shafts.
  - {text: 'The key to [name of 2] is in [name of 1].', 'true': true, truth: 'See [#2].'}
  - text: The last abbot fled in his nightshirt, and never afterwards ate meat off the bone.
    'true': true
  - text: The saint lies whole and uncorrupted.
    'true': false
    truth: A single toe is all that was not sold.
  - {text: 'Orrin was a goatherd, and asked to be buried on a hill with no fuss.', 'true': true}
  - {text: Eleven towns own a genuine hand of Saint Orrin., 'true': true}
  preparation:
  - "**Gather Information** DC 18, one try each: “Beware of [foes in 12] in [name of 12] ([#12]).”"
  - >-
    **Gather Information** DC 28: “The shortest way to [name of 15] ([#15]) is by [#10], [#11], [#12],
    [#13], [#p4] then [#14].”
  adjusting: >-
    The fights suit an Average Party Level of 3. With one character fewer, remove one creature from each
    group and a quarter of a lone creature’s hit points. With one more, add a creature to each group,
    or half again to a lone creature’s hit points.
  approach: >-
    The pilgrim road is lined with collapsed stalls, and tin badges crunch in the grass. A roofless chapel
    stands at the end. Behind its altar rail, steps hollowed by knees lead down.

# The dungeon. There is one creature for each figure in hit_points.
entrances:
- {span: [[14, 36], [14, 33]], width: 2, area: p1}
goal: '15'
floors:
- name: The Mourners’ Walk
  notes:
  - >-
    Walls are dry limestone, close-cut with epitaphs, and the floors are paved with worn grave slabs.
    Ceilings are 20 ft high. Unless its note says otherwise, working a feature is a standard action, it
    helps each character only once, and whatever is thrown or toppled is spent.
  - Doors are 5 ft wide, shut and unlocked unless the key says otherwise.
  - When a check for wanderers rolls 18 or more, draw an Event card (V1 to V4), while any are left.
  areas:
  - id: p1
    kind: passage
    name: ''
    description: >-
      The silence presses on the ears like deep water. Part of the floor has dropped away, leaving a ragged
      **chasm**.
    tags: [dark]
    notes:
    - >-
      **Chasm:** 20 ft across (Jump DC 20, doubled with no 20 ft run) and 60 ft deep (6d6; Climb DC 15).
    outline: [[13, 19], [13, 33], [15, 33], [15, 19]]
    number_at: [14, 28]
    props:
    - {kind: chasm, at: [13, 23], size: [2, 4]}

  - id: '1'
    kind: room
    name: Gallery of Epitaphs
    description: >-
      Slate **tablets** fill three stacks of shelves, each bearing somebody’s last words. A blank **slate**
      waits on the lectern. A **loophole** has been stuffed with cobweb. A **chest** gives off a whiff
      of cloves. A **fountain** hiccups up sweet water. One patch of wall gives off warmth.
    tags: [one candle (shadowy 5 ft)]
    notes:
    - >-
      **Tablets:** broken, each speaks aloud in its owner’s voice, drawing a foe’s eye for a round. Most
      say “Nonsense, it’s perfectly safe”.
    - >-
      **Slate:** whoever chalks their own last words here survives the next killing blow today, for just
      long enough to say them: three rounds, unless healed.
    - "**Key:** a tarred key hangs on a nail in one corner. It opens the south door of [#2]."
    - "**Fountain:** a drink heals 2d8+2 hit points, four times a day in all."
    encounters:
    - code: E1
      rating: EL 2
      stars: 1
      groups:
      - {creature: bugbear-zombie, hit_points: [36], at: [[7, 29]]}
      doing: drawn up close to a warm stone
      sign: One patch of wall gives off warmth.
      notes: [Nobody is chased more than twenty feet from the warmth.]
      treasure:
      - where: "**Scattered** on the floor"
        items:
        - {name: coins, value: 350 gp}
        - name: flask of alchemist’s fire
          value: 20 gp
          note: "thrown touch: 1d6 fire, 1d6 next round, 1 splash"
    - kind: trap
      code: T1
      name: javelin launcher
      rating: CR 2
      stars: 1
      notes:
      - >-
        **Loophole:** a trap (javelin launcher), set off by a pressure plate. Search DC 20, Disable Device
        DC 18.
      - "**Sprung:** javelin +16 ranged (1d6+4)."
      treasure:
      - where: "**Chest**, unlocked"
        items:
        - {name: coins, value: 87 gp}
        - name: cloudy diamond
          value: 500 gp
          card: M1
          on_card:
          - "*Packed in sawdust, in a box marked TURNIPS.*"
          - "**As a gift,** it adds 2 to one Diplomacy check."
          - "**Sells** in town for 500 gp."
        - name: masterwork flail
          value: 308 gp
          note: +1 to hit, 1d8
          card: M2
          on_card:
          - "*Eleven notches are cut in the grip, and a twelfth is begun.*"
          - "**Sells** in town for 154 gp."
      xp: 600
    outline: [[12, 28], [12, 34], [4, 34], [4, 28]]
    number_at: [8, 29]
    props:
    - {kind: chest, at: [4, 31], facing: east}
    - {kind: dart-trap, at: [10, 29], hidden: true}
    - {kind: fountain, at: [7, 30], size: [2, 2]}
    - {kind: shelves, at: [4, 33], size: [2, 1], facing: north}
    - {kind: shelves, at: [7, 33], size: [2, 1], facing: north}
    - {kind: shelves, at: [10, 33], size: [2, 1], facing: north}
    - {kind: lectern, at: [6, 30]}
    - {kind: candle, at: [4, 28]}

  - id: '2'
    kind: room
    name: Watcher’s Closet
    description: >-
      Dozens of cords come through the east wall and meet at one small **bell**, its clapper wrapped in
      a sock. Stale pipe smoke clings to the stone. One candle burns behind a propped slate. Hushed cheering
      swells and collapses.
    tags: [one candle (shadowy 5 ft)]
    notes:
    - >-
      **Bell:** it was for those buried too soon. Unwrapped, it rings at once and does not stop for a
      minute: check for wanderers.
    encounters:
    - code: E2
      rating: EL 5
      stars: 3
      groups:
      - {creature: bandit-bruiser-3, hit_points: [14], at: [[10, 26]]}
      - {creature: bandit-archer-2, hit_points: [8], at: [[10, 25]]}
      doing: betting on a race between two beetles
      sign: Hushed cheering swells and collapses.
      notes: [Nobody looks round until the race is over.]
      treasure:
      - where: "**Carried**"
        items:
        - name: full plate
          value: 1,500 gp
          card: M3
          on_card:
          - "*Rain runs off it without leaving a mark.*"
          - "**A plain one:** AC +8, max Dex +1, checks −6."
          - "**Sells** in town for 750 gp."
        - name: masterwork battleaxe
          value: 310 gp
          card: M4
          on_card:
          - "*It balances on one finger, and seems pleased to.*"
          - "**A plain one:** 1d8, ×3."
          - "**Effect:** +1 to hit."
          - "**Sells** in town for 155 gp."
        - {name: masterwork heavy steel shield, value: 170 gp}
        - name: masterwork composite longbow
          value: 600 gp
          card: M5
          on_card:
          - "*The maker’s mark is a wren.*"
          - "**A plain one:** 1d8, ×3, range 110 ft."
          - "**Effect:** +1 to hit."
          - "**Sells** in town for 300 gp."
        - {name: masterwork studded leather, value: 175 gp}
        - {name: potions of cure light wounds, value: 150 gp, count: 3}
    treasure:
    - where: "**Search** (DC 20), behind a loose stone"
      items:
      - {name: coins, value: 15 gp}
    outline: [[12, 25], [12, 27], [10, 27], [10, 25]]
    number_at: [10.5, 26]
    props:
    - {kind: bell, at: [11, 25], facing: west}
    - {kind: candle, at: [10, 26], facing: north}

  - id: '3'
    kind: room
    name: Drying Loft
    description: >-
      Two **troughs** of salt hold the hollows of missing bodies. **Bandages** hang in swags from two
      racks on the south wall. Salt squeaks underfoot. A toppled wall sprawls as thick **rubble**. One
      lantern shines through a beard of dust. A voice hunts for a rhyme for ‘gallows’.
    tags: [lantern (bright 30 ft)]
    notes:
    - >-
      **Troughs:** raking the salt (Search DC 16) turns up an amulet worth 30 gp. A handful in a wounded
      foe’s face deals 1d6 damage.
    - >-
      **Bandages:** the swags give concealment (20% miss). The prayers inked on one roll still hold, and
      binding a wound with it restores 1d8+3 hit points.
    - >-
      **Rubble:** each square costs two of movement; +5 to Balance and Tumble DCs, +2 to Move Silently
      DCs.
    encounters:
    - code: E3
      rating: EL 1
      stars: 1
      groups:
      - {creature: halfling-warrior, hit_points: [3, 2], at: [[21, 29], [21, 31]]}
      doing: improving a ballad about a recent robbery
      sign: A voice hunts for a rhyme for ‘gallows’.
      notes: [Fame matters most; a promise to sing it in town buys passage.]
      treasure:
      - where: "**Carried**"
        items:
        - {name: coins, value: 138 gp}
    treasure:
    - items:
      - {name: troughs, value: 30 gp}
    - where: "**Search** (DC 20), in a mouse hole"
      items:
      - {name: coins, value: 6 gp}
    outline: [[25, 27], [25, 34], [16, 34], [16, 27]]
    number_at: [22, 30.5]
    props:
    - {kind: dense-rubble, at: [23, 32], size: [2, 2], shows: rubble}
    - {kind: rack, at: [18, 32], size: [1, 2], facing: north}
    - {kind: rack, at: [20, 32], size: [1, 2], facing: north}
    - {kind: trough, at: [19, 30], size: [2, 1]}
    - {kind: trough, at: [19, 28], size: [2, 1]}
    - {kind: lantern, at: [20, 29]}

  - id: '4'
    kind: room
    name: Chapel of Rest
    description: >-
      One **pew** faces an **altar** on the south wall, where a stone ferryman holds out his palm. Iron
      **points** peep from a slot overhead. Mortar has dripped on a mason’s **chest**. On a plinth, an
      **hourglass** has stopped in mid-fall. Toast crumbs lie beneath two wall torches.
    tags: [two torches (bright 20 ft)]
    notes:
    - >-
      **Pew:** heavy and loose on its feet. Rammed forward (Strength DC 13), it fells two foes standing
      side by side, unless they pass Reflex DC 13.
    - >-
      **Altar:** pay the ferryman a coin and he bites it. If the first to pay falls dying today, they
      wake at once with 1d8+3 hit points, tasting river.
    - >-
      **Hourglass:** turned over, it holds everyone else in the room to half speed for three rounds (Will
      DC 13 ignores). Then the sand is gone. The frame is worth 30 gp.
    encounters:
    - kind: trap
      code: T2
      name: falling portcullis
      rating: CR 1
      stars: 1
      notes:
      - >-
        **Points:** a trap (falling portcullis), set off by a pressure plate. Search DC 20, Disable Device
        DC 20.
      - "**Sprung:** portcullis +10 melee (3d6). Str DC 20 to lift it."
      treasure:
      - where: "**Chest**, unlocked"
        items:
        - {name: coins, value: 172 gp}
      xp: 300
    treasure:
    - items:
      - {name: hourglass, value: 30 gp}
    outline: [[31, 30], [31, 34], [26, 34], [26, 30]]
    number_at: [30, 31]
    props:
    - {kind: chest, at: [30, 32], facing: west}
    - {kind: falling-trap, at: [27, 31], hidden: true}
    - {kind: altar, at: [26, 33], size: [2, 1], facing: north}
    - {kind: bench, at: [27, 32], size: [2, 1]}
    - {kind: plinth, at: [28, 31], shows: hourglass}
    - {kind: torch, at: [26, 32], facing: east}
    - {kind: torch, at: [29, 33], facing: north}

  - id: p2
    kind: passage
    name: ''
    description: Names crowd the walls, growing smaller as the space ran out.
    tags: [dark]
    outline: [[20, 20], [20, 26], [22, 26], [22, 20]]
    number_at: [21, 23]

  - id: '5'
    kind: room
    name: The Unfinished Mausoleum
    description: >-
      Two **ladders** flank scaffolding for a colossal **angel**, whose head still dangles from a winch.
      Two crates of marble stand unopened. A **shimmer** hangs over one spot, as above a stove. Snail
      trails cross the lid of a **chest**. Two **boots** stand here, tapping one toe.
    tags: [dark]
    notes:
    - >-
      **Ladders:** they reach a plank that gives higher ground (+1 to hit in melee). A note there reads
      “Heirs have stopped paying. So have we.” Beside it, gold leaf worth 27 gp.
    - >-
      **Angel:** free the winch (Disable Device DC 17) and the head swings across the middle of the floor,
      smiling: Reflex DC 13 or 3d6 damage.
    - >-
      **Boots:** they carry their wearer over rubble, ice or mud at full speed for an hour, then walk
      home alone. They kick anyone who puts them on the wrong feet: 1d6 damage.
    encounters:
    - kind: trap
      code: T3
      name: ember ward
      rating: CR 3
      stars: 2
      notes:
      - >-
        **Shimmer:** a trap (ember ward), set off by crossing the ward. Search DC 27, Disable Device DC
        27.
      - "**Sprung:** all within 5 ft: 1d4+3 fire, Reflex DC 13 half. Works once."
      treasure:
      - where: "**Chest**, unlocked"
        items:
        - {name: coins, value: 231 gp}
      xp: 900
    treasure:
    - items:
      - {name: ladders, value: 27 gp}
    outline: [[25, 13], [25, 17], [23, 19], [19, 19], [17, 17], [17, 13], [19, 11], [23, 11]]
    number_at: [21, 16]
    props:
    - {kind: chest, at: [21, 11]}
    - {kind: magic-trap, at: [20, 17], hidden: true}
    - {kind: statue, at: [20, 14]}
    - {kind: ladder, at: [24, 13], facing: west}
    - {kind: ladder, at: [24, 15], facing: west}
    - {kind: winch, at: [23, 12]}
    - {kind: crate, at: [17, 15], facing: east}
    - {kind: crate, at: [19, 18]}

  - id: '6'
    kind: room
    name: Shroud Store
    description: >-
      Folded **shrouds** fill the shelves on the east wall, sorted by height. A fitter’s **dummy** wears
      one, pinned at the hem. A **shard** of mirror in the wall reflects nothing. A **chest** has outlived
      several sets of handles. **Lava** gulps and mutters in a hole in the floor.
    tags: [dark]
    notes:
    - >-
      **Shrouds:** each winds itself round anyone it is thrown over: Reflex DC 13 or be held fast for
      1d4 rounds. Three have escaped the moths.
    - >-
      **Dummy:** it turns by degrees to match the posture of the most badly wounded person present. Its
      pearl-headed pins are worth 33 gp.
    - >-
      **Lava:** each square costs two of movement. It deals 2d6 fire a round, then 1d6 for 1d3 rounds
      after leaving.
    encounters:
    - kind: trap
      code: T4
      name: nightmare mirror
      rating: CR 5
      stars: 3
      notes:
      - >-
        **Shard:** a trap (nightmare mirror), set off by meeting its gaze. Search DC 29, Disable Device
        DC 29.
      - >-
        **Sprung:** Will DC 16 to disbelieve a horror; otherwise Fort DC 16 or die of fright (3d6 damage
        on a success).
      treasure:
      - where: "**Chest**, unlocked"
        items:
        - {name: coins, value: 331 gp}
      xp: 1800
    treasure:
    - items:
      - {name: dummy, value: 33 gp}
    outline: [[29, 21], [29, 26], [23, 26], [23, 21]]
    number_at: [26, 23.5]
    props:
    - {kind: chest, at: [26, 25], facing: north}
    - {kind: magic-trap, at: [24, 24], hidden: true}
    - {kind: lava, at: [27, 24], size: [2, 2], facing: north}
    - {kind: shelves, at: [28, 22], size: [1, 2], facing: west}
    - {kind: dummy, at: [23, 25], facing: north}

  - id: '7'
    kind: room
    name: Garden of Remembrance
    description: >-
      Four wrought-iron **willows** droop around a dry **well**, their leaves stamped with names. A bench
      faces them. Tin leaves clash softly. A sleeper’s **outline** remains in the dust. A stone **chest**
      sweats against the wall. A dancing master’s **card** lies trodden into the dirt.
    tags: [dark]
    notes:
    - >-
      **Willows:** the hanging fronds give concealment (20% miss), but are sharp. Anyone who runs or is
      pushed through takes 1d6 damage.
    - >-
      **Well:** only knee deep, and full of letters to the dead. The top one is a reply: “Stop writing,
      Gerald. Remarry.”
    - "**Card:** its steps (handout) work the footplates in room [#13]."
    encounters:
    - kind: trap
      code: T5
      name: sleeping needle
      rating: CR 2
      stars: 1
      notes:
      - >-
        **Outline:** a trap (sleeping needle), set off by touching a loose stone. Search DC 22, Disable
        Device DC 17.
      - >-
        **Sprung:** needle +17 melee (1 and poison: Fort DC 14, 1 Con, unconscious for 1d3 hours a minute
        later).
      treasure:
      - where: "**Chest**, unlocked"
        items:
        - {name: coins, value: 114 gp}
      xp: 600
    outline: [[34, 14], [34, 20], [26, 20], [26, 14]]
    number_at: [30, 18]
    props:
    - {kind: chest, at: [33, 17], facing: west}
    - {kind: dart-trap, at: [27, 16], hidden: true}
    - {kind: plant, at: [26, 15], facing: east}
    - {kind: plant, at: [33, 15], facing: east}
    - {kind: plant, at: [29, 15]}
    - {kind: plant, at: [30, 19]}
    - {kind: bench, at: [31, 19], size: [2, 1], facing: north}
    - {kind: well, at: [29, 16]}

  - id: '8'
    kind: room
    name: The Knight’s Tomb
    description: >-
      A stone knight lies on his **sarcophagus**, hands cupped around a missing **sword**. His feet rest
      on a worried lion. A much-mended bridge carries the way over a **chasm**. A candle burns inside
      a split drum. A smell of aniseed hangs in the air.
    tags: [one candle (shadowy 5 ft)]
    notes:
    - >-
      **Sarcophagus:** standing on it gives higher ground (+1 to hit in melee). The epitaph lists nine
      battles; Knowledge (history) DC 14 recalls that he was late for all of them.
    - >-
      **Sword:** lay any weapon in his hands and he grips it for a minute. It comes back whetted, giving
      its wielder +1 on attacks and saves for an hour, once.
    - "**Key:** a key as long as a hand hangs on a nail in one corner. It opens the south door of [#9]."
    - >-
      **Chasm:** 15 ft across (Jump DC 15) and 60 ft deep (6d6; Climb DC 15). The bridge is sound, and
      5 ft wide.
    encounters:
    - code: E4
      rating: EL 2
      stars: 1
      groups:
      - {creature: darkmantle, hit_points: [4, 11], at: [[33, 8], [35, 12]]}
      doing: sniffing out a bag of aniseed
      sign: A smell of aniseed hangs in the air.
      notes: ['The bag lies near the way in, and is followed wherever it goes.']
      treasure:
      - where: "**Scattered** on the floor"
        items:
        - {name: coins, value: 26 gp}
    treasure:
    - where: "**Search** (DC 20), under a patch of newer mortar"
      items:
      - {name: coins, value: 15 gp}
    outline: [[36, 13], [31, 13], [31, 6], [36, 6]]
    number_at: [34, 8]
    props:
    - {kind: chasm, at: [31, 9], size: [5, 3]}
    - {kind: bridge, at: [33, 9], size: [1, 3]}
    - {kind: sarcophagus, at: [32, 7], size: [1, 2]}
    - {kind: candle, at: [31, 12], facing: north}

  - id: '9'
    kind: room
    name: Bone Sorting Room
    description: >-
      Three **bins** along the north wall are labelled LONG, ROUND and FIDDLY. An unsorted **heap** of
      bones covers the middle. Something slides and clicks, deep in the pile. A **notice** is nailed up,
      claiming everything beyond this point. Shallow breathing comes from under a cloak.
    tags: [dark]
    notes:
    - >-
      **Bins:** FIDDLY, overturned, scatters knuckles over 10 ft: Balance DC 13 or fall. ROUND holds six
      skulls, which throw for 1d6 damage.
    - >-
      **Heap:** ten minutes’ work assembles one whole woman, who shakes hands and crumbles. Her helper
      gains +1 on attacks and saves for an hour.
    - "**Notice:** posted by Parnel Maddern (handout), who got as far as room [#10]."
    encounters:
    - kind: npc
      code: N1
      name: Tobit Umber
      groups:
      - {creature: human-rogue-3, hit_points: [-1], at: [[35, 1]]}
      doing: an injured adventurer, who opened the wrong thing
      sign: Shallow breathing comes from under a cloak.
      notes:
      - >-
        “In fairness, it did say not to.” Starts **indifferent**, and wants a stiff drink and no questions.
      - >-
        Dying at −1 hit points, and unable to speak until healed to 1 or more, which gives +10 on Diplomacy.
      table:
        header: [Attitude, What happens]
        rows:
        - [Hostile, "Sends them away, then lures monsters after them: Encounter Number +4."]
        - [Unfriendly, Sends them away.]
        - [Indifferent, Sells the first fact for 75 gp.]
        - [Friendly, Sells the first fact for 15 gp.]
        - [Helpful, Gives both facts.]
      tells:
      - Beware of [foes in 11] in [name of 11] ([#11]).
      - The shortest way to [name of 15] ([#15]) is by [#8], [#7], [#5], [#11], [#12] then [#13].
    treasure:
    - where: "**Search** (DC 20), under a rocking flagstone"
      items:
      - {name: coins, value: 15 gp}
    outline: [[36, 1], [36, 4], [35, 5], [31, 5], [30, 4], [30, 1], [31, 0], [35, 0]]
    number_at: [34, 2.5]
    props:
    - {kind: crate, at: [32, 0]}
    - {kind: crate, at: [33, 0]}
    - {kind: crate, at: [34, 0]}
    - {kind: bones, at: [32, 2]}

  - id: '10'
    kind: room
    name: Columbarium
    description: >-
      Four **niches** in the east wall hold a family’s ashes. Three of the pots huddle to one side, away
      from the **fourth**. A **chest** is wedged level with a shoe. A bulging **sack** lies dropped in
      a corner beside one shoe. Small bones click into place.
    tags: [lantern (bright 30 ft)]
    notes:
    - >-
      **Niches:** “Father”, “Mother” and “Edwin”. Flung in a face, a potful blinds for a round (Reflex
      DC 13 avoids it).
    - >-
      **Fourth:** “Aunt Maud”. Opened, she criticises the opener’s stance, loudly (check for wanderers)
      and correctly: +1 on attacks and saves for an hour.
    - >-
      **Sack:** Parnel Maddern, who posted the claim in room [#9], fled from here and is still running.
      It holds doorknobs, and candlesticks worth 36 gp.
    encounters:
    - code: E5
      rating: EL 4
      stars: 2
      groups:
      - {creature: wyvern-zombie, hit_points: [97], at: [[8, 22]]}
      doing: feeling about for a dropped finger
      sign: Small bones click into place.
      notes: ['A tossed bone is tried for size, which takes a round.']
      treasure:
      - where: "**Scattered** on the floor"
        items:
        - {name: coins, value: 506 gp}
        - {name: masterwork heavy wooden shield, value: 157 gp, note: 'AC +2, checks −1'}
        - name: flasks of alchemist’s fire
          value: 40 gp
          count: 2
          note: "thrown touch: 1d6 fire, 1d6 next round, 1 splash"
    treasure:
    - where: "**Chest**, locked (Open Lock DC 21, Break DC 23)"
      items:
      - {name: coins, value: 193 gp}
    - items:
      - {name: sack, value: 36 gp}
    outline: [[12, 19], [12, 24], [7, 24], [7, 19]]
    number_at: [8, 21.5]
    props:
    - {kind: chest, at: [9, 19]}
    - {kind: niche, at: [11, 19], facing: west}
    - {kind: niche, at: [11, 20], facing: west}
    - {kind: niche, at: [11, 21], facing: west}
    - {kind: niche, at: [11, 23], facing: west}
    - {kind: sacks, at: [7, 19], shows: sack}
    - {kind: lantern, at: [9, 21]}

  - id: '11'
    kind: room
    name: Mask Room
    description: >-
      Plaster **faces** line the shelves on the south wall, all with closed eyes but one. A **tub** stands
      under damp sacking. A faint breath whistles through clay nostrils. Someone began sweeping up the
      **rubble** here, and gave up. A murmur runs through lefts and rights.
    tags: [dark]
    notes:
    - >-
      **Faces:** death masks. Wearing the wakeful one shows the last thing its owner saw: a nephew, with
      a pillow. The nephew’s name is on the back.
    - >-
      **Tub:** still wet beneath its crust. Anyone shoved in, or hit with a bucketful, must pass Reflex
      DC 13 or move at half speed until a minute is spent chipping.
    - "**Rubble:** +2 to Balance and Tumble DCs."
    encounters:
    - code: E6
      rating: EL 3
      stars: 2
      groups:
      - {creature: ethereal-marauder, hit_points: [7], at: [[12, 16]]}
      doing: committing every exit to memory
      sign: A murmur runs through lefts and rights.
      notes: [Fear of being cornered is strong; an open line of retreat gets used.]
      treasure:
      - where: "**Scattered** on the floor"
        items:
        - {name: coins, value: 448 gp}
    treasure:
    - where: "**Search** (DC 20), in a rotted purse, trodden flat"
      items:
      - {name: coins, value: 9 gp}
    outline: [[16, 14], [16, 18], [9, 18], [9, 14]]
    number_at: [13, 16]
    props:
    - {kind: rubble, at: [10, 14], size: [2, 2], facing: east}
    - {kind: shelves, at: [13, 17], size: [2, 1], facing: north}
    - {kind: vat, at: [15, 17], facing: north}

  - id: p3
    kind: passage
    name: ''
    description: The smell of rain arrives from nowhere.
    tags: [dark]
    outline: [[3, 22], [3, 24], [6, 24], [6, 22]]
    number_at: [4.5, 23]

  - id: '12'
    kind: room
    name: Paupers’ Stack
    description: >-
      Plank **coffins** rise to the roof in four stacks along the north wall, numbered in chalk. A wheeled
      **ladder** leans against them. Tethering rings hang from four **pillars**. A corked **bottle** has
      rolled against the wall, a paper inside. Something fine and dry brushes the stone.
    tags: [two torches (bright 20 ft)]
    notes:
    - >-
      **Coffins:** kick out a wedge (Strength DC 13) and a stack buries everything within 10 ft: Reflex
      DC 13 or 3d6 damage. The crash carries: check for wanderers.
    - >-
      **Ladder:** it gives higher ground (+1 to hit in melee), and one push sends it and its rider the
      length of the wall.
    - "**Pillars:** cover (+4 AC), and enough to hide behind."
    - "**Bottle:** the paper warns of [foes in 13] in room [#13], and begs the finder to do better."
    encounters:
    - code: E7
      rating: EL 4
      stars: 2
      groups:
      - {creature: large-monstrous-spider, hit_points: [26, 22], at: [[4, 15], [5, 13]]}
      doing: waving feelers at a change in the air
      sign: Something fine and dry brushes the stone.
      notes: [A waft of smoke hides the party for a round.]
      treasure:
      - where: "**Scattered** on the floor"
        items:
        - {name: coins, value: 139 gp}
        - {name: wasp in amber, value: 120 gp}
    treasure:
    - where: "**Search** (DC 20), in a jar sunk in the floor"
      items:
      - {name: coins, value: 15 gp}
    outline: [[0, 13], [8, 13], [8, 18], [6, 18], [6, 21], [2, 21], [2, 18], [0, 18]]
    number_at: [4, 16.5]
    props:
    - {kind: pillar, at: [1, 15], facing: east}
    - {kind: pillar, at: [6, 15], facing: west}
    - {kind: pillar, at: [1, 17], facing: east}
    - {kind: pillar, at: [6, 17], facing: west}
    - {kind: coffin, at: [0, 13], size: [1, 2]}
    - {kind: coffin, at: [1, 13], size: [1, 2]}
    - {kind: coffin, at: [2, 13], size: [1, 2]}
    - {kind: coffin, at: [4, 13], size: [1, 2]}
    - {kind: ladder, at: [4, 20], facing: north}
    - {kind: torch, at: [0, 16], facing: east}
    - {kind: torch, at: [5, 20], facing: north}

  - id: '13'
    kind: room
    name: Bone Chapel
    description: >-
      Four columns of shinbones lead to an **altar** of skulls. Overhead, a **garland** of ribcages hangs
      from a winch. Teeth tinkle together on threads. Two brass **footplates**, left and right, are set
      in the floor. Someone practises an old woman’s cough.
    tags: [dark]
    notes:
    - >-
      **Altar:** a gap among the skulls is labelled RESERVED. Whoever pledges their own skull, in due
      course, regains 1d8+3 hit points. There is only the one gap.
    - >-
      **Garland:** let the winch run and it drops over a 10 ft square in the middle: Reflex DC 13 or be
      held fast for 1d4 rounds.
    - >-
      **Footplates:** left, left, right, then both (the card in room [#7]) raises a box holding 18 gp.
      A wrong step kicks back for 1d6 damage. Levering them up takes Strength DC 13.
    - >-
      **Forewarned:** the paper from room [#12] lists its writer’s mistakes. Each reader may reroll one
      failed save here.
    encounters:
    - code: E8
      rating: EL 2
      stars: 1
      groups:
      - {creature: dwarf-renegade-2, hit_points: [14], at: [[3, 8]]}
      doing: trying on disguises for market day
      sign: Someone practises an old woman’s cough.
      notes: [News of the watch’s plans is paid for in kind.]
      treasure:
      - where: "**Carried**"
        items:
        - {name: masterwork battleaxe, value: 310 gp}
        - {name: banded mail, value: 250 gp}
        - {name: masterwork heavy steel shield, value: 170 gp}
    treasure:
    - items:
      - {name: footplates, value: 18 gp}
    - where: "**Search** (DC 20), in a twist of oilcloth behind a hinge"
      items:
      - {name: coins, value: 6 gp}
    outline: [[8, 6], [8, 10], [6, 12], [2, 12], [0, 10], [0, 6], [2, 4], [6, 4]]
    number_at: [4, 9]
    props:
    - {kind: altar, at: [0, 7], size: [1, 2], facing: east}
    - {kind: pillar, at: [1, 6], facing: east}
    - {kind: pillar, at: [6, 6], facing: west}
    - {kind: pillar, at: [1, 9], facing: east}
    - {kind: pillar, at: [6, 9], facing: west}
    - {kind: winch, at: [2, 11], facing: north}
    - {kind: grate, at: [3, 7], shows: footplates}

  - id: p4
    kind: passage
    name: ''
    description: Lime dust lies thick here and tastes bitter on the air.
    tags: [dark]
    outline: [[9, 6], [9, 8], [13, 8], [13, 7], [16, 7], [16, 6]]
    number_at: [12, 7]

  - id: '14'
    kind: room
    name: Chantry
    description: >-
      A clockwork **prayer mill** has run down against the south wall. On the lectern, a **list** of names
      trails to the floor. One cog ticks, trying. A stone **monk** by the west wall covers its eyes. A
      bandaged goblin is trying to look like rubbish.
    tags: [dark]
    notes:
    - >-
      **Prayer mill:** built to replace a choir. Wound (Disable Device DC 17), it drones for ten minutes,
      covering all lesser sounds.
    - >-
      **List:** those who paid to be prayed for, centuries behind. Reading it through takes half an hour
      (check for wanderers) and restores 1d8+3 hit points to every listener, once.
    - >-
      **Monk:** its base says ‘As I do.’ Anyone who stands before it with covered eyes hears a drawer
      open, holding 30 gp. It snaps shut if anybody looks: 1d6 damage to fingers.
    encounters:
    - kind: npc
      code: N2
      name: Nibbit
      groups:
      - {creature: goblin-rogue-1, hit_points: [0], at: [[10, 12]]}
      doing: an injured goblin, who came to sell mushrooms
      sign: A bandaged goblin is trying to look like rubbish.
      notes:
      - “Nobody told me no refunds.” Starts **unfriendly**, and wants to be paid for some mushrooms.
      - Barely conscious at 0 hit points. Healing magic gives +5 on Diplomacy.
      table:
        header: [Attitude, What happens]
        rows:
        - [Hostile, 'Attacks if healed. If not, screams, and wanderers come.']
        - [Unfriendly, Sends them away.]
        - [Indifferent, Sells the fact for 30 gp.]
        - [Friendly, Gives the fact.]
        - [Helpful, 'Gives the fact. For 30 gp, scouts the passages and leads the next wanderers away.']
      tells: ['Beware of [foes in 15] in [name of 15] ([#15]).']
    treasure:
    - items:
      - {name: monk, value: 30 gp}
    - where: "**Search** (DC 20), in a glove nailed out of sight"
      items:
      - {name: coins, value: 6 gp}
    outline: [[16, 9], [16, 13], [9, 13], [9, 9]]
    number_at: [12.5, 11]
    props:
    - {kind: machine, at: [12, 12], size: [2, 1], facing: north}
    - {kind: lectern, at: [15, 12], facing: north}
    - {kind: statue, at: [9, 11], facing: east, shows: monk}

  - id: '15'
    kind: room
    name: The Great Reliquary
    description: >-
      Four **pillars** of skulls surround a glass **sarcophagus** holding one toe. Over it looms a **statue**
      wired together from strangers. Water beads on an iron **sluice**, and the whole wall groans behind
      it. One candle burns in an upturned helmet. Something taps the floor with terrible patience.
    tags: [quest room, one candle (shadowy 5 ft)]
    notes:
    - >-
      **Pillars:** each gives cover (+4 AC). Pull out a low skull and the rest cascade; moving within
      10 ft is then at half speed.
    - >-
      **Sarcophagus:** the toe is genuine. Whoever promises it a quiet hillside regains 1d8+3 hit points,
      once.
    - >-
      **Statue:** cut its stay wire (Disable Device DC 17) and it falls on all within 10 ft, grasping
      with five hands: Reflex DC 13 or 3d6 damage.
    - >-
      **Sluice:** it holds back the lake. Setting and lighting the keg is a full-round action; it bursts
      64 rounds later.
    encounters:
    - code: E9
      rating: EL 4
      stars: 2
      groups:
      - {creature: necromancer-4, hit_points: [17], name: Berengar the Dry, at: [[23, 3]]}
      doing: waiting, and making sure that it shows
      sign: Something taps the floor with terrible patience.
      treasure:
      - where: "**Carried**"
        items:
        - name: cloak of resistance +1
          value: 1,000 gp
          card: M6
          on_card:
          - "*Shabby, until it is seen out of the corner of an eye.*"
          - "**Effect:** +1 on all saves."
          - "**To use:** wear it. It alters to fit, and a second of its sort does nothing."
          - "**Sells** in town for 500 gp."
        - name: bracers of armour +1
          value: 1,000 gp
          card: M7
          on_card:
          - "*It has been mended once, with gold thread.*"
          - "**Effect:** +1 armour bonus to AC, which does not add to worn armour."
          - "**To use:** wear it. It alters to fit, and a second of its sort does nothing."
          - "**Sells** in town for 500 gp."
        - name: wand of magic missile
          value: 750 gp
          card: M8
          on_card:
          - "*Pale ash, with tooth marks at the thick end.*"
          - "**Effect:** 1d4+1 force damage to one foe within 110 ft, with no miss and no save."
          - "**To use:** a standard action, by a caster whose class has the spell. A new wand has 50 charges."
          - "**Sells** in town for 375 gp."
        - {name: potions of cure light wounds, value: 150 gp, count: 3}
    treasure:
    - where: "**Search** (DC 20), pressed into old candle wax"
      items:
      - {name: coins, value: 12 gp}
    outline: [[26, 3], [26, 10], [17, 10], [17, 3]]
    number_at: [21.5, 5]
    props:
    - {kind: winch, at: [25, 6], facing: west, shows: sluice}
    - {kind: sarcophagus, at: [20, 6], size: [2, 1], facing: east}
    - {kind: statue, at: [21, 3]}
    - {kind: pillar, at: [19, 4]}
    - {kind: pillar, at: [19, 8], facing: north}
    - {kind: pillar, at: [23, 4]}
    - {kind: pillar, at: [23, 8], facing: north}
    - {kind: candle, at: [17, 3]}
    keep: [quest room, encounter, sluice]

# How it ends.
finale:
- title: The last scene
  text:
  - >-
    Berengar the Dry understands the keg at once, and sends everything at whoever carries it. Pulling
    out a lit fuse is a standard action, so the room must be won first.
- title: If the party succeeds
  text:
  - >-
    The entrance spouts like a whale. The lake drops by a yard, the mill at Pedlardale stands idle for
    a week, and nobody complains.
- title: If the party fails
  text: [The army marches at the next dark of the moon.]
- title: Loose ends
  text:
  - >-
    Unless the party has ended it, the older trouble in the Holy Charnel outlasts the quest. Every house
    in Pedlardale has a bought relic over its bed, and soon the owners will come to fetch them.
reward: 2,400 gp

# What the players are given.
handouts:
- title: To Those Who Will Go
  text:
  - >-
    We cannot fight what is coming out of the Holy Charnel, so we are going to drown it. I have cut the
    fuse myself. It is probably long enough.
  - "The terms: 2,400 gp."
  signed: Oriel Varley, the brewer of Pedlardale
- title: A Dancing Master’s Card
  text:
  - The Miser’s Jig, in one lesson.
  - Twice on the foot that is nearest your heart, once on the other, then jump with a start.
  - Pupils report that it pays.
  found_in: '7'
- title: Notice of Claim
  text:
  - >-
    All treasure beyond this point is the property of the undersigned, by right of getting here first.
  - I fear nothing.
  - Latecomers may apply to carry my bags.
  signed: Parnel Maddern
  found_in: '9'

# Every door, opening and stair, once. `key` is the area that holds it.
links:
- {name: coffin-plank door, span: [[13, 29.5], [12, 29.5]], from: p1, to: '1'}
- {name: wreath-carved door, span: [[15, 30.5], [16, 30.5]], from: p1, to: '3'}
- {name: coffin-plank door, span: [[12, 22.5], [13, 22.5]], from: '10', to: p1}
- name: wreath-carved door
  note: Open Lock DC 21, Break DC 22
  span: [[11.5, 28], [11.5, 27]]
  from: '1'
  to: '2'
  locked: true
  key: '1'
- {name: coffin-plank door, span: [[10.5, 25], [10.5, 24]], from: '2', to: '10'}
- {name: coffin-plank door, span: [[25, 31.5], [26, 31.5]], from: '3', to: '4'}
- {name: coffin-plank door, span: [[21.5, 27], [21.5, 26]], from: '3', to: p2}
- {name: coffin-plank door, span: [[20.5, 20], [20.5, 19]], from: p2, to: '5'}
- {name: wreath-carved door, span: [[22, 24.5], [23, 24.5]], from: p2, to: '6'}
- {name: worm-eaten elm door, span: [[25, 16.5], [26, 16.5]], from: '5', to: '7'}
- {name: coffin-plank door, span: [[17, 16.5], [16, 16.5]], from: '5', to: '11'}
- note: Search DC 23
  span: [[28.5, 20], [28.5, 21]]
  from: '7'
  to: '6'
  secret: true
- {name: coffin-plank door, span: [[33.5, 14], [33.5, 13]], from: '7', to: '8'}
- name: lead-sheathed door
  note: Open Lock DC 21, Break DC 22
  span: [[32.5, 6], [32.5, 5]]
  from: '8'
  to: '9'
  locked: true
  key: '8'
- {name: wreath-carved door, span: [[10.5, 18], [10.5, 19]], from: '11', to: '10'}
- {name: lead-sheathed door, span: [[7, 22.5], [6, 22.5]], from: '10', to: p3}
- {name: coffin-plank door, span: [[8, 14.5], [9, 14.5]], from: '12', to: '11'}
- {name: wreath-carved door, span: [[3.5, 22], [3.5, 21]], from: p3, to: '12'}
- {name: bronze door, span: [[3.5, 13], [3.5, 12]], from: '12', to: '13'}
- {name: wreath-carved door, span: [[8, 6.5], [9, 6.5]], from: '13', to: p4}
- {name: wreath-carved door, span: [[12.5, 8], [12.5, 9]], from: p4, to: '14'}
- {name: wreath-carved door, span: [[16, 9.5], [17, 9.5]], from: '14', to: '15'}
coins: {gp: 100, sp: 10, cp: 1}

# Stat blocks, by id.
creatures:
  bandit-archer-2:
    name: bandit archer
    plural: bandit archers
    kind: Medium humanoid, NE
    rating: CR 2
    role: ranged (melee)
    look: a weathered poacher with a scarf over the face
    hit_points: 11
    xp: 600
    vitals: {AC: '15', Init: '+2', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '13', Fort: '+4', Ref: '+5', Will: '+1'}
    - {Grapple: '+4', Reach: 5 ft, Int: '10', Know (local): DC 12}
    - {Listen: '+6', Spot: '+6', Hide: '+7', Move Silently: '+7'}
    lines:
    - "**Melee** longsword +4 (1d8+2/19–20) · **Ranged** composite longbow +5 (1d8+2/×3)"
    - "**Rapid Shot** An extra shot, all at −2."
    - "**Tactics** Shoots from cover; leaves if the odds turn."
  bandit-bruiser-3:
    name: bandit bruiser
    plural: bandit bruisers
    kind: Medium humanoid, NE
    rating: CR 3
    role: melee
    look: a broken-nosed heavy in mismatched armour
    hit_points: 22
    xp: 900
    vitals: {AC: '21', Init: '+1', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '20', Fort: '+5', Ref: '+2', Will: '+4'}
    - {Grapple: '+6', Reach: 5 ft, Int: '8', Know (local): DC 13}
    - {Listen: '+1', Spot: '+1', Hide: −6, Move Silently: −6}
    lines:
    - "**Melee** battleaxe +8 (1d8+3/×3) · **Ranged** javelin +4 (1d6+3)"
    - "**Senses** darkvision 60 ft"
    - "**Power Attack** Up to −3 to hit, as much more damage (two hands: double)."
    - "**Cleave** On dropping a foe, attacks another."
    - "**Tactics** Demands purses, then hits the loudest."
  bugbear-zombie:
    name: bugbear zombie
    plural: bugbear zombies
    kind: Medium undead, NE
    family: undead
    rating: CR 2
    role: melee
    look: a big, balding carcass gripping a morningstar
    hit_points: 42
    xp: 600
    vitals: {AC: '16', Init: '+0', Speed: 30 ft}
    figures:
    - {Touch: '10', Flat-footed: '16', Fort: '+2', Ref: '+2', Will: '+5'}
    - {Grapple: '+6', Reach: 5 ft, Int: none, Know (religion): DC 16}
    - {Listen: '+0', Spot: '+0', Hide: '+0', Move Silently: '+0'}
    lines:
    - "**Melee** morningstar +6 (1d8+3) · **Ranged** javelin +3 (1d6+2)"
    - >-
      **Senses** darkvision 60 ft · **Defences** DR 5/slashing; immune to mind effects, poison, paralysis,
      stun, criticals
    - "**Slow** Moves or attacks, never both, but can charge."
    - "**Tactics** Batters the nearest."
  darkmantle:
    name: darkmantle
    plural: darkmantles
    kind: Small magical beast, N
    family: magical-beast
    rating: CR 1
    role: melee (special)
    look: a stalactite that opens into a hooked, leathery hood
    hit_points: 6
    xp: 300
    vitals: {AC: '17', Init: '+4', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '17', Fort: '+3', Ref: '+2', Will: '+0'}
    - {Grapple: '+0', Reach: 5 ft, Int: '2', Know (arcana): DC 11}
    - {Listen: '+5', Spot: '+5', Hide: '+10', Move Silently: '+0'}
    lines:
    - "**Melee** slam +5 (1d4+4)"
    - "**Moves** fly 30 ft · **Senses** blindsight 90 ft"
    - "**Grab** A hit starts a free grapple; each check won crushes for 1d4+4."
    - "**Darkness (1/day)** 20 ft radius, attacks miss 20%."
    - "**Tactics** Drops over a head in the dark."
  dwarf-renegade-2:
    name: dwarf renegade
    plural: dwarf renegades
    kind: Medium humanoid, NE
    rating: CR 2
    role: melee
    look: a dwarf with a shorn beard and a defaced clan badge
    hit_points: 17
    xp: 600
    vitals: {AC: '19', Init: '+1', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '18', Fort: '+6', Ref: '+1', Will: '+1'}
    - {Grapple: '+4', Reach: 5 ft, Int: '10', Know (local): DC 12}
    - {Listen: '+1', Spot: '+1', Hide: −6, Move Silently: −6}
    lines:
    - "**Melee** battleaxe +6 (1d8+2/×3) · **Ranged** javelin +3 (1d6+2)"
    - "**Senses** darkvision 60 ft · **Defences** +2 against poison and spells"
    - "**Power Attack** Up to −2 to hit, as much more damage (two hands: double)."
    - "**Cleave** On dropping a foe, attacks another."
    - "**Tactics** Stands firm for as long as the pay is good."
  ethereal-marauder:
    name: ethereal marauder
    plural: ethereal marauders
    kind: Medium magical beast, N
    family: magical-beast
    rating: CR 3
    role: melee (special)
    look: a blue, two-legged lizard with a three-cornered mouth
    hit_points: 11
    xp: 900
    vitals: {AC: '14', Init: '+5', Speed: 40 ft}
    figures:
    - {Touch: '11', Flat-footed: '13', Fort: '+3', Ref: '+4', Will: '+1'}
    - {Grapple: '+4', Reach: 5 ft, Int: '7', Know (arcana): DC 12}
    - {Listen: '+5', Spot: '+4', Hide: '+1', Move Silently: '+5'}
    lines:
    - "**Melee** bite +4 (1d6+3)"
    - "**Senses** darkvision 60 ft"
    - "**Phase** Appears as a free action, vanishes as a move action."
    - "**Tactics** Appears behind a straggler, bites and fades."
  goblin-rogue-1:
    name: goblin rogue
    plural: goblin rogues
    kind: Small humanoid, LE
    rating: CR 1
    role: melee (sneak)
    look: a yellow-eyed goblin with a torn ear, in soft boots and a dark hood
    hit_points: 4
    xp: 300
    vitals: {AC: '17', Init: '+7', Speed: 30 ft}
    figures:
    - {Touch: '14', Flat-footed: '14', Fort: '+1', Ref: '+5', Will: '+0'}
    - {Grapple: −4, Reach: 5 ft, Int: '14', Know (local): DC 11}
    - {Listen: '+4', Spot: '+4', Hide: '+11', Move Silently: '+11'}
    lines:
    - "**Melee** short sword +1 (1d4/19–20) · **Ranged** shortbow +4 (1d4/×3)"
    - "**Senses** darkvision 60 ft"
    - "**Sneak attack** +1d6 if the target is flanked or flat-footed."
    - "**Tactics** Works round to a flank, and flees at half hit points."
  halfling-warrior:
    name: halfling warrior
    plural: halfling warriors
    kind: Small humanoid, N
    rating: CR 1/2
    role: ranged
    look: a child-sized tough with a man-sized scowl
    hit_points: 5
    xp: 150
    vitals: {AC: '16', Init: '+1', Speed: 20 ft}
    figures:
    - {Touch: '12', Flat-footed: '15', Fort: '+4', Ref: '+2', Will: '+0'}
    - {Grapple: −3, Reach: 5 ft, Int: '10', Know (local): DC 11}
    - {Listen: '+3', Spot: −1, Hide: '+4', Move Silently: '+1'}
    lines:
    - "**Melee** longsword +3 (1d6/19–20) · **Ranged** light crossbow +3 (1d6/19–20)"
    - "**Tactics** Shoots from cover; bargains when cornered."
  human-rogue-3:
    name: human rogue
    plural: human rogues
    kind: Medium humanoid, CN
    rating: CR 3
    role: melee (sneak)
    look: a lean human with grey-shot hair, in soft boots and a dark hood
    hit_points: 13
    xp: 900
    vitals: {AC: '16', Init: '+6', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '14', Fort: '+2', Ref: '+5', Will: '+1'}
    - {Grapple: '+3', Reach: 5 ft, Int: '14', Know (local): DC 13}
    - {Listen: '+6', Spot: '+6', Hide: '+8', Move Silently: '+8'}
    lines:
    - "**Melee** rapier +5 (1d6+1/18–20) · **Ranged** shortbow +5 (1d6/×3)"
    - "**Defences** evasion"
    - "**Sneak attack** +2d6 if the target is flanked or flat-footed."
    - "**Tactics** Works round to a flank, and flees at half hit points."
  large-monstrous-spider:
    name: large monstrous spider
    plural: large monstrous spiders
    kind: Large vermin, N
    family: vermin
    rating: CR 2
    role: melee
    look: a horse-sized spider with eyes like black plums
    space: 2
    hit_points: 22
    xp: 600
    vitals: {AC: '14', Init: '+3', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '11', Fort: '+5', Ref: '+4', Will: '+1'}
    - {Grapple: '+9', Reach: 5 ft, Int: none, Know (nature): DC 14}
    - {Listen: '+0', Spot: '+4', Hide: '+3', Move Silently: '+3'}
    lines:
    - "**Melee** bite +4 (1d8+3 plus poison)"
    - >-
      **Moves** climb 20 ft · **Senses** tremorsense 60 ft, darkvision 60 ft · **Defences** immune to
      mind effects
    - "**Poison** Fort DC 13 or 1d6 Str, and again a minute later."
    - "**Web (8/day)** Touch +4, 50 ft; stuck fast until Escape Artist DC 13 or Str DC 17."
    - "**Tactics** Webs the nearest and drags it off."
  necromancer-4:
    name: necromancer
    plural: necromancers
    kind: Medium humanoid, NE
    rating: CR 4
    role: caster (offensive)
    look: a sallow scholar who smells of turned earth
    hit_points: 17
    xp: 1350
    vitals: {AC: '13', Init: '+6', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '11', Fort: '+3', Ref: '+4', Will: '+6'}
    - {Grapple: '+2', Reach: 5 ft, Int: '16', Know (local): DC 14}
    - {Listen: '+1', Spot: '+1', Hide: '+2', Move Silently: '+2'}
    lines:
    - "**Melee** dagger +2 (1d4/19–20) · **Ranged** light crossbow +4 (1d8/19–20)"
    - "**Glitterdust (1/day)** 10 ft burst shows the unseen and blinds 4 rounds (Will DC 15)."
    - "**Mirror image (1/day)** 1d4+1 doubles (at most 8) for 4 min; a hit pops one at random."
    - >-
      **Color spray (1/day)** 15 ft cone (Will DC 14): up to 2 HD faint 2d4 rounds, 4 HD stunned 1d4+1,
      others 1.
    - "**Tactics** Keeps the dead between itself and harm."
  wyvern-zombie:
    name: wyvern zombie
    plural: wyvern zombies
    kind: Large undead, NE
    family: undead
    rating: CR 4
    role: melee
    look: a dead wyvern trailing tattered wings
    space: 2
    hit_points: 94
    xp: 1350
    vitals: {AC: '20', Init: '+0', Speed: 20 ft}
    figures:
    - {Touch: '8', Flat-footed: '20', Fort: '+4', Ref: '+4', Will: '+9'}
    - {Grapple: '+16', Reach: 5 ft, Int: none, Know (religion): DC 24}
    - {Listen: '+0', Spot: '+0', Hide: −4, Move Silently: '+0'}
    lines:
    - "**Melee** slam +11 (2d6+7)"
    - >-
      **Moves** fly 60 ft · **Senses** darkvision 60 ft · **Defences** DR 5/slashing; immune to mind effects,
      poison, paralysis, stun, criticals
    - "**Slow** Moves or attacks, never both, but can charge."
    - "**Tactics** Flops onto the nearest."

# Credits and licences.
credits:
  version: 0.1.0
  command: delvepress adventure --seed 42 --level 3
  sources:
  - >-
    Mechanics from the dungeon game named in section 15 of the licence; wording and companion tables by
    Delvepress.
  - Figures from the System Reference Document 3.5; descriptions and rules summaries by Delvepress.
  footnote: >-
    Game statistics are Open Game Content under the Open Game License 1.0a, printed with this kit's credits.
  notices:
  - title: Open Game Content
    text:
    - >-
      The game statistics and rules in this work, with the names of the creatures, spells and items that
      they describe, are Open Game Content, and may be used only under the Open Game License 1.0a. Its
      title, the names of its people and places, its story text, its maps and its art are not Open Game
      Content.
  - title: OPEN GAME LICENSE Version 1.0a
    text:
    - >-
      The following text is the property of Wizards of the Coast, Inc. and is Copyright 2000 Wizards of
      the Coast, Inc ("Wizards"). All Rights Reserved.
    - >-
      1. Definitions: (a)"Contributors" means the copyright and/or trademark owners who have contributed
      Open Game Content; (b)"Derivative Material" means copyrighted material including derivative works
      and translations (including into other computer languages), potation, modification, correction,
      addition, extension, upgrade, improvement, compilation, abridgment or other form in which an existing
      work may be recast, transformed or adapted; (c) "Distribute" means to reproduce, license, rent,
      lease, sell, broadcast, publicly display, transmit or otherwise distribute; (d)"Open Game Content"
      means the game mechanic and includes the methods, procedures, processes and routines to the extent
      such content does not embody the Product Identity and is an enhancement over the prior art and any
      additional content clearly identified as Open Game Content by the Contributor, and means any work
      covered by this License, including translations and derivative works under copyright law, but specifically
      excludes Product Identity. (e) "Product Identity" means product and product line names, logos and
      identifying marks including trade dress; artifacts; creatures characters; stories, storylines, plots,
      thematic elements, dialogue, incidents, language, artwork, symbols, designs, depictions, likenesses,
      formats, poses, concepts, themes and graphic, photographic and other visual or audio representations;
      names and descriptions of characters, spells, enchantments, personalities, teams, personas, likenesses
      and special abilities; places, locations, environments, creatures, equipment, magical or supernatural
      abilities or effects, logos, symbols, or graphic designs; and any other trademark or registered
      trademark clearly identified as Product identity by the owner of the Product Identity, and which
      specifically excludes the Open Game Content; (f) "Trademark" means the logos, names, mark, sign,
      motto, designs that are used by a Contributor to identify itself or its products or the associated
      products contributed to the Open Game License by the Contributor (g) "Use", "Used" or "Using" means
      to use, Distribute, copy, edit, format, modify, translate and otherwise create Derivative Material
      of Open Game Content. (h) "You" or "Your" means the licensee in terms of this agreement.
    - >-
      2. The License: This License applies to any Open Game Content that contains a notice indicating
      that the Open Game Content may only be Used under and in terms of this License. You must affix such
      a notice to any Open Game Content that you Use. No terms may be added to or subtracted from this
      License except as described by the License itself. No other terms or conditions may be applied to
      any Open Game Content distributed using this License.
    - >-
      3.Offer and Acceptance: By Using the Open Game Content You indicate Your acceptance of the terms
      of this License.
    - >-
      4. Grant and Consideration: In consideration for agreeing to use this License, the Contributors
      grant You a perpetual, worldwide, royalty-free, non-exclusive license with the exact terms of this
      License to Use, the Open Game Content.
    - >-
      5.Representation of Authority to Contribute: If You are contributing original material as Open Game
      Content, You represent that Your Contributions are Your original creation and/or You have sufficient
      rights to grant the rights conveyed by this License.
    - >-
      6.Notice of License Copyright: You must update the COPYRIGHT NOTICE portion of this License to include
      the exact text of the COPYRIGHT NOTICE of any Open Game Content You are copying, modifying or distributing,
      and You must add the title, the copyright date, and the copyright holder's name to the COPYRIGHT
      NOTICE of any original Open Game Content you Distribute.
    - >-
      7. Use of Product Identity: You agree not to Use any Product Identity, including as an indication
      as to compatibility, except as expressly licensed in another, independent Agreement with the owner
      of each element of that Product Identity. You agree not to indicate compatibility or co-adaptability
      with any Trademark or Registered Trademark in conjunction with a work containing Open Game Content
      except as expressly licensed in another, independent Agreement with the owner of such Trademark
      or Registered Trademark. The use of any Product Identity in Open Game Content does not constitute
      a challenge to the ownership of that Product Identity. The owner of any Product Identity used in
      Open Game Content shall retain all rights, title and interest in and to that Product Identity.
    - >-
      8. Identification: If you distribute Open Game Content You must clearly indicate which portions
      of the work that you are distributing are Open Game Content.
    - >-
      9. Updating the License: Wizards or its designated Agents may publish updated versions of this License.
      You may use any authorized version of this License to copy, modify and distribute any Open Game
      Content originally distributed under any version of this License.
    - >-
      10. Copy of this License: You MUST include a copy of this License with every copy of the Open Game
      Content You Distribute.
    - >-
      11. Use of Contributor Credits: You may not market or advertise the Open Game Content using the
      name of any Contributor unless You have written permission from the Contributor to do so.
    - >-
      12. Inability to Comply: If it is impossible for You to comply with any of the terms of this License
      with respect to some or all of the Open Game Content due to statute, judicial order, or governmental
      regulation then You may not Use any Open Game Material so affected.
    - >-
      13. Termination: This License will terminate automatically if You fail to comply with all terms
      herein and fail to cure such breach within 30 days of becoming aware of the breach. All sublicenses
      shall survive the termination of this License.
    - >-
      14. Reformation: If any provision of this License is held to be unenforceable, such provision shall
      be reformed only to the extent necessary to make it enforceable.
    - 15. COPYRIGHT NOTICE
    - Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
    - >-
      System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet,
      Monte Cook, Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell,
      John D. Rateliff, Thomas Reid, James Wyatt, based on original material by E. Gary Gygax and Dave
      Arneson.
    - Open Game License v 1.0 Copyright 2000, Wizards of the Coast, Inc.
    - >-
      System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors: Jonathan Tweet,
      Monte Cook, Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell,
      based on original material by E. Gary Gygax and Dave Arneson.
    - "Dungeon Bash Copyright 2005-2006, The Other Game Company (TOGC); Author: Stefan Pietraszak."
    - Delvepress Copyright 2026, the Delvepress authors.
    - END OF LICENSE

# What `delvepress reroll` needs. Nothing below is printed.
origin:
  theme: crypt
  premise: The Saint's Third Hand
  place: the Holy Charnel
  town: Pedlardale
  factions: undead outlaws
