format: 1
system: dungeon-bash
seed: frozen
title: The Toll of Osbert Winnow
rules: for 3.5 rules
party: four characters of level 2
level: 2
hours: 2.5
overview:
  pitch: A new master has risen in the Warm Pyramid, and Barrowminster will pay to see the end of it.
  situation: As their empire fell, the serpent kings built the Warm Pyramid around their last egg, to keep the heir
    warm until better times. The regents found that they liked governing, and for two thousand years kept the egg
    just too cool to hatch, until none of them was left. Now Osbert Winnow (a cult zealot) holds it with the Keepers
    of the Low Flame, and means to hatch the serpent heir, be the first face that it sees, and rule as its parent.
    Raiding parties already levy a toll on every road into Barrowminster. The egg will hatch untended, and an infant
    as long as a street will come to Barrowminster looking for its mother.
  hook: Hawise Scrope, the ferry-keeper of Barrowminster, who never sits facing away from the water, comes to the
    point. “Osbert Winnow has sent us a list of laws, and a date on which they begin. I should like the author dead
    by then. The address is the Warm Pyramid.”
  quest:
    title: Fight the Warlord
    text:
    - '**Goal.** Defeat Osbert Winnow in room [#5].'
    - '**Reward.** 1,000 gp.'
    bullets: ['Once Osbert Winnow falls the rest flee, and the way out is safe.']
  side_quest:
    title: Free the Prisoner
    text:
    - '**Goal.** Yusra Quarles, a noble, is held for ransom in room [#4], and must be brought out alive.'
    - '**Reward.** 500 gp.'
  who:
  - '**Osbert Winnow** (a cult zealot; room [#5]) wants a place in the ballads, and spares whoever promises to write
    one.'
  - '**The Keepers of the Low Flame** (cult zealots) want to hear their god answer, just once.'
  - '**The Old Blood** (lizardfolk shamans and troglodytes) share the place on sufferance, and want to drown the
    fields that were once their marsh.'
  - '**Lambert Tice** (leader of four adventurers, room [#2]) wants to be recognised by somebody.'
  - '**Isaude Carrow**, a travelling merchant, is camped by the entrance with two guards (see the price list).'
  rumours:
  - {text: Herdsmen who sleep on the dome hear tapping., 'true': true}
  - {text: Every regent announced that better times were about ten years off., 'true': true}
  - text: The regents gave their lives to protect it.
    'true': false
    truth: They died of old age, in considerable comfort.
  - text: The heir died in the shell long ago.
    'true': false
    truth: It has been listening the whole time.
  - {text: 'The egg has been crowned, married twice and credited with a victory.', 'true': true}
  - {text: Beware of 2 troglodytes in the Mask Workshop., 'true': true, truth: 'See [#1].'}
  preparation:
  - '**Gather Information** DC 17, one try each: “Beware of a cult zealot in the Royal Nursery ([#5]).”'
  - '**Gather Information** DC 27: “The shortest way to the Royal Nursery ([#5]) is by [#2], [#p2], [#3] then [#4].”'
  adjusting: The fights suit an Average Party Level of 2. With one character fewer, remove one creature from each
    group and a quarter of a lone creature’s hit points. With one more, add a creature to each group, or half again
    to a lone creature’s hit points.
  approach: A stepped dome rises from the sand like an egg in a cup. Lizards lie on it in thousands, all facing
    inwards. Beneath a lintel that says HUSH in five dead languages, smooth, warm steps lead down.
entrances:
- {span: [[11, 18], [11, 15]], width: 2, area: p1}
goal: '5'
floors:
- name: The Jaws
  notes:
  - Sandstone blocks are carved in overlapping scales, smooth to a hand going in and sharp to one coming out; sand
    drifts over the floors. Ceilings are 20 ft high. Unless its note says otherwise, working a feature is a standard
    action, it helps each character only once, and whatever is thrown or toppled is spent.
  - Doors are 5 ft wide, shut and unlocked unless the key says otherwise.
  - When a check for wanderers rolls 18 or more, draw an Event card (V1 to V2), while any are left.
  wanderers:
  - code: W1
    rating: EL 1/3
    stars: 1
    groups:
    - {creature: dire-rat, hit_points: [2]}
    doing: blundering along with a sack stuck on
    notes:
    - Silence makes the party impossible to find.
    - '**Start:** at the nearest blind corner.'
    treasure:
    - where: '**In a den** nearby (Survival DC 10 tracks it)'
      items:
      - {name: coins, value: 126 gp}
      - name: necklace of three fireballs
        value: 1,650 gp
        note: thrown beads of 5d6, 3d6 and 3d6 fire, Reflex DC 14 half
  - code: W2
    rating: EL 1/3
    stars: 1
    groups:
    - {creature: tiny-viper, hit_points: [1]}
    doing: dragging a kill back to the lair
    notes:
    - Anyone who gives way is ignored.
    - '**Start:** at the nearest blind corner.'
    treasure:
    - where: '**In a den** nearby (Survival DC 10 tracks it)'
      items:
      - {name: coins, value: 87 gp}
  - code: W3
    rating: EL 1
    stars: 1
    groups:
    - {creature: dire-rat, hit_points: [7, 7, 4]}
    doing: creeping after the party’s warmth
    notes:
    - A warm cloak, left behind, ends the pursuit.
    - '**Start:** at the nearest blind corner, in the order A, B, C.'
    treasure:
    - where: '**In a den** nearby (Survival DC 10 tracks it)'
      items:
      - {name: coins, value: 62 gp}
      - {name: crystal inkwell with a gilt lid, value: 300 gp}
      - {name: masterwork scythe, value: 318 gp, note: '+1 to hit, 2d4, ×4'}
  - code: W4
    rating: EL 1
    stars: 1
    groups:
    - {creature: cult-priest-1, hit_points: [4]}
    doing: carrying a peace offering to the neighbours
    notes:
    - An escort would be welcome, and asked no questions.
    - '**Start:** at the nearest blind corner.'
    treasure:
    - where: '**Carried**'
      items:
      - {name: masterwork heavy steel shield, value: 170 gp}
      - {name: scale mail, value: 50 gp}
      - {name: light crossbow, value: 35 gp}
  areas:
  - id: p1
    kind: passage
    name: ''
    description: Side-winding ripples cross the dust, though no wind blows here.
    tags: [dark]
    outline: [[10, 5], [10, 15], [12, 15], [12, 5]]
    number_at: [11, 10]
  - id: '1'
    kind: room
    name: Mask Workshop
    description: Funeral **masks** lie along a workbench by the south wall, all wearing the same thin smile. Two
      pots of **glue** stand nearby. Boiled hide taints the air. Rust is eating the hoops of three **barrels**.
      Someone mutters a list of vegetables.
    tags: [dark]
    notes:
    - '**Masks:** only one is finished, and worth 22 gp. Its wearer need never blink, and can outstare one magical
      gaze before it cracks.'
    - '**Glue:** good for eternity, says the pot. Broken on the floor, it leaves the next creature to step there
      held fast for 1d4 rounds (Reflex DC 13 avoids).'
    - '**Barrels:** cover (+4 AC). One sent rolling (Strength DC 13) knocks the first creature in line prone (Reflex
      DC 13 avoids).'
    encounters:
    - code: E1
      rating: EL 2
      stars: 2
      groups:
      - {creature: troglodyte, hit_points: [18, 7], at: [[5, 5], [6, 4]]}
      doing: trying to recall today’s password
      notes: ['Any password, firmly spoken, is accepted.']
      treasure:
      - where: '**Carried**'
        items:
        - {name: coins, value: 144 gp}
    treasure:
    - items:
      - {name: masks, value: 22 gp}
    - where: '**Search** (DC 20), behind a loose stone'
      items:
      - {name: coins, value: 6 gp}
    outline: [[9, 2], [9, 7], [2, 7], [2, 2]]
    number_at: [5.5, 4.5]
    props:
    - {kind: barrel, at: [2, 2]}
    - {kind: barrel, at: [2, 3]}
    - {kind: barrel, at: [3, 2]}
    - {kind: workbench, at: [5, 6], size: [2, 1], facing: north}
    - {kind: urn, at: [8, 2]}
    - {kind: urn, at: [7, 2]}
  - id: '2'
    kind: room
    name: Archive of Skins
    description: Whole shed **skins** hang from four racks, covered in tiny writing. A **ladder** leans against
      the north wall. A **keg** in the corner weeps grease from every seam. A lantern burns overhead, its door ajar.
      Four delvers are holding a map upside down.
    tags: [lantern (bright 30 ft)]
    notes:
    - '**Skins:** each noble’s diary was written on them and shed yearly. They give concealment (20% miss), and
      burn in a flash for 1d6 damage to all between the racks.'
    - '**Ladder:** the top rail (Climb DC 13) holds the scandalous years. One, with illustrations, would fetch 20
      gp from a historian.'
    - '**Keg:** tipped over, it coats a 10 ft square. Anyone crossing falls (Balance DC 13 avoids). Lit, it burns
      for three rounds, dealing 1d6 damage each round.'
    encounters:
    - kind: npc
      code: N1
      name: Lambert Tice
      groups:
      - {creature: human-fighter-1, hit_points: [6], at: [[3, 14]]}
      - {creature: human-cleric-1, hit_points: [6], at: [[2, 9]]}
      - {creature: human-rogue-1, hit_points: [4], at: [[2, 14]]}
      - {creature: human-wizard-1, hit_points: [6], at: [[4, 15]]}
      doing: and three more adventurers, followed everywhere by their own legend
      notes:
      - “You will have heard of us. No? The goose business?” Starts **indifferent**, and wants to be recognised
        by somebody.
      table:
        header: [Attitude, What happens]
        rows:
        - [Hostile, They attack.]
        - [Unfriendly, 'They leave, and lure monsters this way: Encounter Number +3.']
        - [Indifferent, They sell the fact for 50 gp.]
        - [Friendly, They sell the fact for 10 gp.]
        - [Helpful, 'They give the fact. For 20 gp they draw monsters off: Encounter Number −3.']
      tells: ['The shortest way to the Royal Nursery ([#5]) is by [#p2], [#3] then [#4].']
    treasure:
    - items:
      - {name: ladder, value: 20 gp}
    - where: '**Search** (DC 20), in a mouse hole'
      items:
      - {name: coins, value: 8 gp}
    outline: [[9, 10], [9, 14], [7, 16], [3, 16], [1, 14], [1, 10], [3, 8], [7, 8]]
    number_at: [5, 13]
    props:
    - {kind: rack, at: [2, 10], size: [2, 1], facing: east}
    - {kind: rack, at: [6, 10], size: [2, 1], facing: west}
    - {kind: rack, at: [2, 13], size: [2, 1], facing: east}
    - {kind: rack, at: [6, 13], size: [2, 1], facing: west}
    - {kind: ladder, at: [5, 8]}
    - {kind: barrel, at: [6, 8]}
    - {kind: lantern, at: [4, 11]}
- name: The Gullet
  notes:
  - Sandstone blocks are carved in overlapping scales, smooth to a hand going in and sharp to one coming out; sand
    drifts over the floors. Ceilings are 20 ft high. Unless its note says otherwise, working a feature is a standard
    action, it helps each character only once, and whatever is thrown or toppled is spent.
  - Doors are 5 ft wide, shut and unlocked unless the key says otherwise.
  - When a check for wanderers rolls 18 or more, draw an Event card (V1 to V2), while any are left.
  wanderers:
  - code: W5
    rating: EL 1
    stars: 1
    groups:
    - {creature: tiny-viper, hit_points: [1, 1, 1]}
    doing: answering a distant whistle
    notes:
    - A different whistle causes a round of confusion.
    - '**Start:** at the nearest blind corner, in the order A, B, C.'
    treasure:
    - where: '**In a den** nearby (Survival DC 10 tracks it)'
      items:
      - {name: coins, value: 78 gp}
  - code: W6
    rating: EL 2
    stars: 2
    groups:
    - {creature: cult-priest-1, hit_points: [9]}
    - {creature: tiefling, hit_points: [8, 8]}
    doing: paying out a ball of string
    notes:
    - Cutting the string causes panic and a readiness to bargain.
    - '**Start:** at the nearest blind corner, in the order B, C, A.'
    treasure:
    - where: '**Carried**'
      items:
      - {name: coins, value: 126 gp}
      - {name: masterwork splint mail, value: 350 gp, note: 'AC +6, max Dex +0, checks −6'}
      - {name: masterwork heavy steel shield, value: 170 gp}
      - {name: scale mail, value: 50 gp}
      - {name: light crossbow, value: 35 gp}
  - code: W7
    rating: EL 2
    stars: 2
    groups:
    - {creature: tiefling, hit_points: [2, 7, 2]}
    doing: looking for someone to blame
    notes:
    - Any name supplied is accepted.
    - '**Start:** at the nearest blind corner, in the order A, B, C.'
    treasure:
    - where: '**Carried**'
      items:
      - {name: coins, value: 271 gp}
  - code: W8
    rating: EL 2
    stars: 2
    groups:
    - {creature: cult-priest-1, hit_points: [3, 9]}
    doing: escorting a comrade who has drunk too much
    notes:
    - Nobody wants the leader to hear of this meeting.
    - '**Start:** at the nearest blind corner, in the order A, B.'
    treasure:
    - where: '**Carried**'
      items:
      - {name: masterwork heavy steel shield ×2, value: 340 gp}
      - {name: scale mail ×2, value: 100 gp}
      - {name: light crossbow ×2, value: 70 gp}
  areas:
  - id: p2
    kind: passage
    name: ''
    description: A robber’s chalk arrow points onward; a shakier one points back.
    tags: [dark]
    outline: [[-12, 11], [-12, 13], [-2, 13], [-2, 11]]
    number_at: [-7, 12]
  - id: '3'
    kind: room
    name: Temple of the Open Mouth
    description: Four stone **fangs** rise from the floor, and a forked **carpet** runs between them to an altar
      at the east wall. Warm air comes and goes. Brick **crumbs** lie in a tidy square. A **chest** has scraped
      an arc in the floor. A half-shuttered lantern hangs in the centre.
    tags: [lantern (bright 30 ft)]
    notes:
    - '**Fangs:** each gives cover (+4 AC) and weeps a bead of venom a day. Anyone shoved against one takes 1d6
      damage, and −1 on attacks and saves for an hour (Fort DC 13 resists).'
    - '**Carpet:** when the altar is slapped, it flicks in like a tongue. Everyone on it lands in a heap before
      the altar (Reflex DC 13 avoids).'
    encounters:
    - kind: trap
      code: T1
      name: falling bricks
      rating: CR 2
      stars: 2
      notes:
      - '**Crumbs:** a trap (falling bricks), set off by a tripwire. Search DC 20, Disable Device DC 20.'
      - '**Sprung:** bricks +12 melee (2d6) at all in two squares.'
      treasure:
      - where: '**Chest**, unlocked'
        items:
        - {name: coins, value: 33 gp}
      xp: 600
    outline: [[-9, 10], [-15, 10], [-15, 2], [-9, 2]]
    number_at: [-12, 4]
    props:
    - {kind: chest, at: [-15, 6], facing: east}
    - {kind: falling-trap, at: [-11, 8], hidden: true}
    - {kind: altar, at: [-10, 5], size: [1, 2], facing: west}
    - {kind: stalagmite, at: [-14, 4], facing: east}
    - {kind: stalagmite, at: [-11, 4], facing: west}
    - {kind: stalagmite, at: [-14, 7], facing: east}
    - {kind: stalagmite, at: [-11, 7], facing: west}
    - {kind: rug, at: [-13, 5], size: [2, 2]}
    - {kind: lantern, at: [-14, 5]}
  - id: '4'
    kind: room
    name: Weighing Room
    description: Tall **scales** stand before a hooded **judge** of stone on the south wall. One pan holds a single
      egg. The beam creaks at each breath. Two wall torches scent the air with pine. ‘You are late,’ calls a voice.
    tags: [side-quest room, two torches (bright 20 ft)]
    notes:
    - '**Scales:** they weigh appetite. Whoever sits in the pan and has taken nothing from these halls gains +1
      on attacks and saves for an hour; anyone else is tipped out for 1d6 damage.'
    - '**Judge:** there is a slot in the back of his hood. A coin dropped in moves his tail under the pan, and anyone
      passes.'
    encounters:
    - code: E2
      rating: EL 2
      stars: 2
      groups:
      - {creature: lizardfolk-shaman-1, hit_points: [7], name: Hassul, at: [[-5, 5]]}
      - {creature: lizardfolk-shaman-1, hit_points: [4], at: [[-4, 6]]}
      doing: expecting quite different visitors
      treasure:
      - where: '**Carried**'
        items:
        - name: masterwork hide armour ×2
          value: 330 gp
          card: M1
          on_card:
          - '*The straps are new, and the rest is older than the town.*'
          - '**A plain one:** AC +3, max Dex +4, checks −3.'
          - '**Effect:** the check penalty is 1 less.'
          - '**Sells** in town for 165 gp.'
        - {name: flasks of alchemist’s fire, value: 80 gp, count: 4}
        - {name: scimitar ×2, value: 30 gp}
    - kind: npc
      code: N2
      name: Yusra Quarles
      groups:
      - {creature: captive-noble, hit_points: [4], at: [[-5, 6]]}
      letters_skipped: 2
      doing: a noble held for ransom, in chains and a ruined collar
      notes:
      - Open Lock DC 20 or Break DC 19 frees the captive, who then gives the fact, never attacks and keeps away
        from foes. Foes deal the captive only nonlethal damage.
      tells: ['There is a trap (falling bricks) in the Temple of the Open Mouth ([#3]).']
    treasure:
    - where: '**Search** (DC 20), in a bird’s skull on a high ledge'
      items:
      - {name: coins, value: 6 gp}
    outline: [[-3, 5], [-3, 10], [-8, 10], [-8, 5]]
    number_at: [-5.5, 6]
    props:
    - {kind: machine, at: [-7, 7], size: [2, 1]}
    - {kind: statue, at: [-6, 9], facing: north}
    - {kind: torch, at: [-5, 9], facing: north}
    - {kind: torch, at: [-4, 8], facing: west}
  - id: '5'
    kind: room
    name: The Royal Nursery
    description: A crowned **egg** taller than a man rests in a nest, amid four heating **pans**. A lever juts from
      the south wall. The air is almost warm enough. Two broken oars serve as torches. A whisper rejects word after
      word.
    tags: [quest room, two torches (bright 20 ft)]
    notes:
    - '**Egg:** it taps once for yes and twice for no, and would like to be let out somewhere without people. It
      offers the crown, worth 16 gp.'
    - '**Pans:** throwing the lever to its unworn end sends heat roaring up through them: 3d6 damage to anyone adjacent
      (Reflex DC 13 halves). Ten rounds of that hatches the heir.'
    encounters:
    - code: E3
      rating: EL 2
      stars: 2
      groups:
      - {creature: cult-zealot-2, hit_points: [15], name: Osbert Winnow, at: [[0, 6]]}
      doing: working out the night’s watchword
      treasure:
      - where: '**Carried**'
        items:
        - name: masterwork battleaxe
          value: 310 gp
          card: M2
          on_card:
          - '*Eleven notches are cut in the grip, and a twelfth is begun.*'
          - '**A plain one:** 1d8, ×3.'
          - '**Effect:** +1 to hit.'
          - '**Sells** in town for 155 gp.'
        - name: banded mail
          value: 250 gp
          card: M3
          on_card:
          - '*One deep dent has been polished, and never beaten out.*'
          - '**A plain one:** AC +6, max Dex +1, checks −6.'
          - '**Sells** in town for 125 gp.'
        - {name: masterwork heavy steel shield, value: 170 gp}
    treasure:
    - items:
      - {name: egg, value: 16 gp}
    - where: '**Search** (DC 20), inside a hollow brick'
      items:
      - {name: coins, value: 12 gp}
    outline: [[4, 10], [-2, 10], [-2, 2], [4, 2]]
    number_at: [1, 7]
    props:
    - {kind: nest, at: [0, 5]}
    - {kind: brazier, at: [-1, 4], facing: east}
    - {kind: brazier, at: [2, 4], facing: west}
    - {kind: brazier, at: [-1, 7], facing: east}
    - {kind: brazier, at: [2, 7], facing: west}
    - {kind: lever, at: [1, 9], facing: north}
    - {kind: torch, at: [1, 2]}
    - {kind: torch, at: [0, 9], facing: north}
links:
- {name: jade-studded door, span: [[10, 5.5], [9, 5.5]], from: p1, to: '1'}
- {name: fanged bronze door, span: [[10, 11.5], [9, 11.5]], from: p1, to: '2'}
- {kind: stairs, span: [[1, 12], [-2, 12]], width: 2, from: '2', to: p2}
- {name: fanged bronze door, span: [[-10.5, 11], [-10.5, 10]], from: p2, to: '3'}
- {name: jade-studded door, span: [[-9, 7.5], [-8, 7.5]], from: '3', to: '4'}
- {name: jade-studded door, span: [[-3, 5.5], [-2, 5.5]], from: '4', to: '5'}
coins: {gp: 100, sp: 10, cp: 1}
finale:
- title: The last scene
  text:
  - Osbert Winnow offers the party 1,500 gp to change sides, has no such sum (Sense Motive DC 13), and uses the
    pause to size up their armour. A surrender counts as a defeat.
- title: If the party succeeds
  text:
  - By dusk the Keepers of the Low Flame are streaming away over the hills. Barrowminster rings its bell until the
    rope breaks, and Hawise Scrope pays in front of everyone.
- title: If the party fails
  text: [Osbert Winnow sends the party’s gear to Barrowminster with a doubled demand.]
- title: Loose ends
  text:
  - Unless the party has ended it, the older trouble in the Warm Pyramid outlasts the quest. The egg will hatch
    untended, and an infant as long as a street will come to Barrowminster looking for its mother.
reward: 1,500 gp
events:
- kind: check
  code: V1
  title: The Porter’s Question
  stars: 1
  aloud: A brass mouth in the wall clears its throat. “Name and business,” it says, “and do not say adventurer.
    They all say that.”
  step: '**One character answers:** Diplomacy DC 15.'
  lines:
  - '**Success:** It announces the party as inspectors. The next foes that understand speech lose their first round
    tidying up.'
  - '**Failure:** It bawls for the guard until it is hoarse: check for wanderers.'
  - '**Another way:** A wad of wax or bread silences it. It remembers faces.'
- kind: find
  code: V2
  title: Glow-Worms
  aloud: A patch of the roof is pricked with green stars. They dim politely when anyone speaks.
  lines:
  - '**Worms:** a jarful lights 10 ft for a day, and cannot be blown out. They go dark a round before any foe comes
    in sight.'
  - '**Threads:** their hanging silk closes cuts. There is enough to heal one character 1d8+2 hit points.'
creatures:
  captive-noble:
    name: captive noble
    plural: captive noble
    kind: Medium humanoid, noble 1
    hit_points: 4
    vitals: {AC: '12', Init: '+0', Speed: 30 ft}
    lines:
    - '**Tactics.** Never attacks. Moves away from foes, or steps 5 ft if moving would provoke an attack.'
  cult-priest-1:
    name: cult priest
    plural: cult priests
    kind: Medium humanoid, NE
    rating: CR 1
    role: caster (defensive, melee)
    look: a hollow-eyed preacher in scorched vestments
    hit_points: 6
    xp: 300
    vitals: {AC: '16', Init: '+4', Speed: 20 ft}
    figures:
    - {Touch: '10', Flat-footed: '16', Fort: '+4', Ref: '+0', Will: '+4'}
    - {Grapple: '+1', Reach: 5 ft, Int: '8', Know (local): DC 11}
    - {Listen: '+2', Spot: '+2', Hide: −5, Move Silently: −5}
    lines:
    - '**Melee** morningstar +1 (1d8+1) · **Ranged** light crossbow +0 (1d8/19–20)'
    - '**Smite (1/day)** +4 to hit, +1 damage.'
    - '**Command (1/day)** One foe drops, flees, halts or kneels for a round (Will DC 13).'
    - '**Inflict light wounds (1/day)** Touch +1: 1d8+1 (Will DC 13 half).'
    - '**Bless (1/day)** Allies within 50 ft: +1 to hit and against fear, 1 min.'
    - '**Tactics** Casts while the faithful die for it.'
  cult-zealot-2:
    name: cult zealot
    plural: cult zealots
    kind: Medium humanoid, NE
    rating: CR 2
    role: melee
    look: a shaven-headed fanatic with a branded brow
    hit_points: 15
    xp: 600
    vitals: {AC: '19', Init: '+5', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '18', Fort: '+5', Ref: '+1', Will: '+1'}
    - {Grapple: '+4', Reach: 5 ft, Int: '10', Know (local): DC 12}
    - {Listen: '+1', Spot: '+1', Hide: −6, Move Silently: −6}
    lines:
    - '**Melee** battleaxe +6 (1d8+2/×3) · **Ranged** javelin +3 (1d6+2)'
    - '**Power Attack** Up to −2 to hit, as much more damage (two hands: double).'
    - '**Cleave** On dropping a foe, attacks another.'
    - '**Tactics** Shields the priests and never yields.'
  dire-rat:
    name: dire rat
    plural: dire rats
    kind: Small animal, N
    family: animal
    rating: CR 1/3
    role: melee
    look: a scabby rat as big as a terrier
    hit_points: 5
    xp: 100
    vitals: {AC: '15', Init: '+3', Speed: 40 ft}
    figures:
    - {Touch: '14', Flat-footed: '12', Fort: '+3', Ref: '+5', Will: '+3'}
    - {Grapple: −4, Reach: 5 ft, Int: '1', Know (nature): DC 11}
    - {Listen: '+4', Spot: '+4', Hide: '+8', Move Silently: '+4'}
    lines:
    - '**Melee** bite +4 (1d4 plus disease)'
    - '**Moves** climb 20 ft · **Senses** low-light vision, scent'
    - '**Disease** Fort DC 11 or, after 1d3 days, 1d3 Dex and 1d3 Con daily.'
    - '**Tactics** Bites in a pack; flees fire.'
  human-cleric-1:
    name: human cleric
    plural: human clerics
    kind: Medium humanoid, LN
    rating: CR 1
    role: caster (defensive, melee)
    look: a weathered human with a broken nose, hung with iron prayer tokens
    hit_points: 6
    xp: 300
    vitals: {AC: '16', Init: '+4', Speed: 20 ft}
    figures:
    - {Touch: '10', Flat-footed: '16', Fort: '+4', Ref: '+0', Will: '+4'}
    - {Grapple: '+1', Reach: 5 ft, Int: '8', Know (local): DC 11}
    - {Listen: '+2', Spot: '+2', Hide: −5, Move Silently: −5}
    lines:
    - '**Melee** heavy mace +1 (1d8+1) · **Ranged** light crossbow +0 (1d8/19–20)'
    - '**Smite (1/day)** +4 to hit, +1 damage.'
    - '**Command (1/day)** One foe drops, flees, halts or kneels for a round (Will DC 13).'
    - '**Inflict light wounds (1/day)** Touch +1: 1d8+1 (Will DC 13 half).'
    - '**Bless (1/day)** Allies within 50 ft: +1 to hit and against fear, 1 min.'
    - '**Tactics** Casts its highest spell first, and fights when reached.'
  human-fighter-1:
    name: human fighter
    plural: human fighters
    kind: Medium humanoid, N
    rating: CR 1
    role: ranged (melee)
    look: a freckled human with watchful eyes, holding a bow half drawn
    hit_points: 6
    xp: 300
    vitals: {AC: '16', Init: '+2', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '14', Fort: '+3', Ref: '+2', Will: '+1'}
    - {Grapple: '+3', Reach: 5 ft, Int: '10', Know (local): DC 11}
    - {Listen: '+1', Spot: '+1', Hide: '+0', Move Silently: '+0'}
    lines:
    - '**Melee** scimitar +3 (1d6+2/18–20) · **Ranged** longbow +3 (1d8/×3)'
    - '**Rapid Shot** An extra shot, all at −2.'
    - '**Tactics** Shoots from cover, and draws steel when reached.'
  human-rogue-1:
    name: human rogue
    plural: human rogues
    kind: Medium humanoid, LN
    rating: CR 1
    role: melee (sneak)
    look: a tall human with cropped black hair, in soft boots and a dark hood
    hit_points: 4
    xp: 300
    vitals: {AC: '15', Init: '+6', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '13', Fort: '+1', Ref: '+4', Will: '+0'}
    - {Grapple: '+1', Reach: 5 ft, Int: '14', Know (local): DC 11}
    - {Listen: '+4', Spot: '+4', Hide: '+6', Move Silently: '+6'}
    lines:
    - '**Melee** rapier +1 (1d6+1/18–20) · **Ranged** shortbow +2 (1d6/×3)'
    - '**Sneak attack** +1d6 if the target is flanked or flat-footed.'
    - '**Tactics** Works round to a flank, and flees at half hit points.'
  human-wizard-1:
    name: human wizard
    plural: human wizards
    kind: Medium humanoid, LN
    rating: CR 1
    role: caster (offensive)
    look: a weathered human with a broken nose, in a robe scorched at the cuffs
    hit_points: 6
    xp: 300
    vitals: {AC: '12', Init: '+6', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '10', Fort: '+1', Ref: '+2', Will: '+3'}
    - {Grapple: '+0', Reach: 5 ft, Int: '15', Know (local): DC 11}
    - {Listen: '+1', Spot: '+1', Hide: '+2', Move Silently: '+2'}
    lines:
    - '**Melee** dagger +0 (1d4/19–20) · **Ranged** light crossbow +2 (1d8/19–20)'
    - '**Sleep (1/day)** 4 HD in a 10 ft burst sleep 1 min (Will DC 13); a round to cast.'
    - '**Magic missile (1/day)** 1 missile of 1d4+1 force, 110 ft; no miss, no save.'
    - '**Ray of frost (1/day)** Ranged touch +2, 25 ft: 1d3 cold.'
    - '**Tactics** Keeps allies in front and casts its highest spell first.'
  lizardfolk-shaman-1:
    name: lizardfolk shaman
    plural: lizardfolk shamans
    kind: Medium humanoid, N
    rating: CR 1
    role: caster (melee)
    look: an old lizardfolk crowned with snake skins
    hit_points: 7
    xp: 300
    vitals: {AC: '18', Init: '+1', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '17', Fort: '+5', Ref: '+1', Will: '+4'}
    - {Grapple: '+2', Reach: 5 ft, Int: '8', Know (local): DC 11}
    - {Listen: '+2', Spot: '+6', Hide: −3, Move Silently: −3}
    lines:
    - '**Melee** scimitar +2 (1d6+2/18–20) · **Ranged** sling +1 (1d4+2)'
    - '**Produce flame (1/day)** Hurl up to 1 flame: ranged touch +1, 1d6+1 fire.'
    - '**Magic stone (1/day)** Three sling stones gain +1 to hit and deal 1d6+1 (double to undead).'
    - '**Flare (1/day)** One foe takes −1 to hit for a minute (Fort DC 12).'
    - '**Tactics** Hinders foes so that its kin can close.'
  tiefling:
    name: tiefling
    plural: tieflings
    kind: Medium outsider, NE
    family: outsider
    rating: CR 1/2
    role: melee
    look: a sharp-toothed cutthroat with horn buds under a hood
    hit_points: 5
    xp: 150
    vitals: {AC: '15', Init: '+1', Speed: 30 ft}
    figures:
    - {Touch: '11', Flat-footed: '14', Fort: '+3', Ref: '+1', Will: −1}
    - {Grapple: '+2', Reach: 5 ft, Int: '12', Know (planes): DC 11}
    - {Listen: −1, Spot: −1, Hide: '+5', Move Silently: '+1'}
    lines:
    - '**Melee** rapier +3 (1d6+1/18–20) · **Ranged** light crossbow +2 (1d8/19–20)'
    - '**Senses** darkvision 60 ft · **Defences** resists cold, electricity, fire 5'
    - '**Darkness (1/day)** 20 ft radius, attacks miss 20%.'
    - '**Tactics** Drops darkness on archers, then stabs.'
  tiny-viper:
    name: tiny viper
    plural: tiny vipers
    kind: Tiny animal, N
    family: animal
    rating: CR 1/3
    role: melee
    look: a bootlace of a snake with a black zigzag
    hit_points: 1
    xp: 100
    vitals: {AC: '17', Init: '+3', Speed: 15 ft}
    figures:
    - {Touch: '15', Flat-footed: '14', Fort: '+2', Ref: '+5', Will: '+1'}
    - {Grapple: −11, Reach: 0 ft, Int: '1', Know (nature): DC 11}
    - {Listen: '+6', Spot: '+6', Hide: '+15', Move Silently: '+3'}
    lines:
    - '**Melee** bite +5 (1 plus poison)'
    - '**Moves** climb 15 ft, swim 15 ft · **Senses** scent'
    - '**Poison** Fort DC 10 or 1d6 Con, and again a minute later.'
    - '**Tactics** Strikes at a reaching hand.'
  troglodyte:
    name: troglodyte
    plural: troglodytes
    kind: Medium humanoid, CE
    rating: CR 1
    role: melee (special)
    look: a squat, crested cave reptile slick with oil
    hit_points: 13
    xp: 300
    vitals: {AC: '15', Init: −1, Speed: 30 ft}
    figures:
    - {Touch: '9', Flat-footed: '15', Fort: '+5', Ref: −1, Will: '+0'}
    - {Grapple: '+1', Reach: 5 ft, Int: '8', Know (local): DC 12}
    - {Listen: '+3', Spot: '+0', Hide: '+5', Move Silently: −1}
    lines:
    - '**Melee** club +1 (1d6), claw −1 (1d4) and bite −1 (1d4) · **Ranged** javelin +1 (1d6)'
    - '**Senses** darkvision 90 ft'
    - '**Stench** Within 30 ft, Fort DC 13 or −2 on all rolls for 10 rounds.'
    - '**Tactics** Hides, throws a javelin, then closes.'
handouts:
- title: To Those Who Will Go
  text:
  - Osbert Winnow has sent us a list of laws, and a date on which they begin. I should like the author dead by then.
    The address is the Warm Pyramid.
  - 'The terms: 1,000 gp.'
  signed: Hawise Scrope, the ferry-keeper of Barrowminster
merchant:
  name: Isaude Carrow
  trade: Travelling merchant
  look: Bespectacled and damp, sheltering the stock beneath a patched umbrella.
  saying: Low rent, no rivals, desperate customers. Why would I trade anywhere else?
  rates: {unfriendly: 150, indifferent: 100, friendly: 95, helpful: 85}
  wares:
  - name: potion of spider climb
    price: 300 gp
    note: climb walls and ceilings at 20 ft for 30 minutes
    shelf: Enchanted goods
  - name: spyglass
    price: 1,000 gp
    weight: 1 lb
    note: things look twice as large
    shelf: Arms and sundries
  - name: masterwork halberd
    price: 310 gp
    weight: 12 lb
    note: +1 to hit, 1d10, ×3
    shelf: Arms and sundries
  - name: everburning torch
    price: 110 gp
    weight: 1 lb
    note: heatless flame lights 20 ft for ever
    shelf: Arms and sundries
  - name: vial of antitoxin
    price: 50 gp
    count: 3
    note: +5 on Fort saves against poison for 1 hour
    shelf: Arms and sundries
  - name: smokestick
    price: 20 gp
    count: 4
    weight: 0.5 lb
    note: fills a 10 ft cube with concealing smoke for 1 minute
    shelf: Arms and sundries
  - name: flask of acid
    price: 10 gp
    count: 5
    weight: 1 lb
    note: 'thrown touch: 1d6 acid, 1 splash'
    shelf: Arms and sundries
  - name: day’s rations
    price: 5 sp
    count: 22
    weight: 1 lb
    note: feeds one person for a day
    shelf: Everyday supplies
  - name: waterskin
    price: 1 gp
    count: 5
    weight: 4 lb
    note: half a gallon
    shelf: Everyday supplies
  - name: torch
    price: 1 cp
    count: 13
    weight: 1 lb
    note: lights 20 ft for 1 hour
    shelf: Everyday supplies
  - name: pint of oil
    price: 1 sp
    count: 6
    weight: 1 lb
    note: 6 hours of lantern light, or 1d3 fire
    shelf: Everyday supplies
  - name: sunrod
    price: 2 gp
    count: 4
    weight: 1 lb
    note: lights 30 ft for 6 hours
    shelf: Everyday supplies
  - name: 50 ft hemp rope
    price: 1 gp
    count: 2
    weight: 10 lb
    note: 2 hp, bursts at Str DC 23
    shelf: Everyday supplies
  - name: crowbar
    price: 2 gp
    count: 2
    weight: 5 lb
    note: +2 on Str checks to force doors and chests
    shelf: Everyday supplies
  - name: quiver of 20 arrows
    price: 1 gp
    count: 5
    weight: 3 lb
    note: half of misses can be reused
    shelf: Everyday supplies
  - name: case of 10 bolts
    price: 1 gp
    count: 5
    weight: 1 lb
    note: half of misses can be reused
    shelf: Everyday supplies
  terms:
  - '**Haggling.** Prices start at indifferent. One Diplomacy check may change that: it takes a minute, or one round
    at −10.'
  - '**Threats.** Intimidate can win the friendly price on one item. Everything after it costs the unfriendly price.'
  - '**Selling.** Isaude Carrow pays half value for arms, gear and magic, and full value for gems and art, while
    the purse lasts.'
  secrets:
  - '**Two guards,** human fighters of level 2, stand by. Isaude Carrow is a human rogue of level 3. If hostile,
    all three attack.'
  - '**The wares are warded.** If Isaude Carrow dies, everything unsold vanishes. Fighting here earns no experience.'
  - '**The purse** holds 500 gp for buying from the party, and vanishes with the wares. Beyond that, Isaude Carrow
    pays in goods.'
  - '**Riddler.** “What do I sell that grows as you take from it?” The answer, a hole, earns a free crowbar.'
  sections:
  - title: Haggling
    text:
    - Isaude Carrow starts **indifferent**. Along the present attitude’s row, find the highest figure that the Diplomacy
      check reaches.
    table:
      header: [Attitude now, Hostile, Unfriendly, Indifferent, Friendly, Helpful]
      rows:
      - [Unfriendly, 4 or less, '5', '15', '25', '40']
      - [Indifferent, never, 0 or less, '1', '15', '30']
      - [Friendly, never, never, 0 or less, '1', '20']
  - title: Playing the part
    bullets:
    - '**Unfriendly:** coin first, no touching. The guards loosen their swords.'
    - '**Indifferent:** brisk and polite, with one eye on the way out.'
    - '**Friendly:** offers a stool and tea, and will say where any ware came from.'
    - '**Helpful:** wraps each purchase, throws in a day’s rations and hopes to meet again.'
  - title: Sharp practice
    bullets:
    - '**Intimidate DC 13** wins the friendly price on one item. Win or lose, Isaude Carrow is unfriendly afterwards.'
    - '**Sleight of Hand DC 20** lifts a ware of 1 lb or less. Below DC 16 the attempt is seen, and all three turn
      hostile.'
    - '**Bluff DC 16** sells one worthless thing for 20 gp. A failure makes Isaude Carrow unfriendly.'
  - title: Where the best wares came from
    table:
      rows:
      - [Spyglass, Given by a hermit in return for a pair of dry socks.]
      - [Masterwork halberd, 'Part of a dowry, returned with a stiff note.']
      - [Potion of spider climb, 'Found in a pike’s belly, wrapped in oilcloth.']
      - [Everburning torch, Paid as a ransom for a prize goose.]
  people:
  - name: human rogue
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
    - '**Melee** rapier +5 (1d6+1/18–20) · **Ranged** shortbow +5 (1d6/×3)'
    - '**Defences** evasion'
    - '**Sneak attack** +2d6 if the target is flanked or flat-footed.'
    - '**Tactics** Works round to a flank, and flees at half hit points.'
  - name: human fighter
    plural: human fighters
    kind: Medium humanoid, LN
    rating: CR 2
    role: melee
    look: a tall human with cropped black hair, in scarred armour
    hit_points: 15
    xp: 600
    vitals: {AC: '17', Init: '+5', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '16', Fort: '+5', Ref: '+1', Will: '+1'}
    - {Grapple: '+4', Reach: 5 ft, Int: '10', Know (local): DC 12}
    - {Listen: '+1', Spot: '+1', Hide: −5, Move Silently: −5}
    lines:
    - '**Melee** greatsword +6 (2d6+3/19–20) · **Ranged** composite longbow +3 (1d8+2/×3)'
    - '**Power Attack** Up to −2 to hit, as much more damage (two hands: double).'
    - '**Cleave** On dropping a foe, attacks another.'
    - '**Tactics** Charges the lightest armour and keeps swinging.'
characters:
- name: Osbert Ash-Eater
  sheet: d20
  calling: Half-orc fighter
  level: 2
  role: Holds the door, and takes the blows meant for others.
  facts:
    Alignment: Neutral good
    Size: Medium
    Senses: Darkvision 60 ft
    Speaks: Common, Orc
  hit_points: 19
  scores:
  - {label: Str, value: '18', note: '+4'}
  - {label: Dex, value: '13', note: '+1'}
  - {label: Con, value: '14', note: '+2'}
  - {label: Int, value: '8', note: −1}
  - {label: Wis, value: '12', note: '+1'}
  - {label: Cha, value: '7', note: −2}
  defences:
  - {label: Armor Class, value: '19'}
  - {label: Touch, value: '11'}
  - {label: Flat-footed, value: '18'}
  - {label: Armor Factor, value: '8'}
  saves:
  - {label: Fort, value: '+5'}
  - {label: Reflex, value: '+1'}
  - {label: Will, value: '+1'}
  vitals:
  - {label: Initiative, value: '+1'}
  - {label: Initiative Count, value: '3'}
  - {label: Speed, value: 20 ft}
  - {label: Base attack, value: '+2'}
  - {label: Grapple, value: '+6'}
  attacks:
    header: [Attack, To hit, Damage, Critical, Range, Notes]
    rows:
    - [Masterwork warhammer, '+8', 1d8+4, ×3, melee, bludgeoning]
    - [Javelin, '+3', 1d6+4, ×2, 30 ft, piercing]
  skills:
  - {label: Appraise, value: −1}
  - {label: Balance, value: −6}
  - {label: Bluff, value: −2}
  - {label: Climb, value: −2, note: '1'}
  - {label: Concentration, value: '+2'}
  - {label: Diplomacy, value: −2}
  - {label: Escape Artist, value: −6}
  - {label: Gather Information, value: −2}
  - {label: Heal, value: '+1'}
  - {label: Hide, value: −6}
  - {label: Intimidate, value: '+1', note: '3'}
  - {label: Jump, value: −8, note: '1'}
  - {label: Listen, value: '+1'}
  - {label: Move Silently, value: −6}
  - {label: Search, value: −1}
  - {label: Sense Motive, value: '+1'}
  - {label: Spot, value: '+1'}
  - {label: Survival, value: '+1'}
  - {label: Swim, value: −10}
  tallies:
  - {label: Experience, value: '1,000', note: 'level 3 at 3,000'}
  - {label: Coins, value: 9 gp 4 sp 7 cp}
  panels:
  - title: Feats
    entries:
    - {name: Weapon Focus, text: +1 to hit with the warhammer (counted).}
    - name: Power Attack
      text: Take up to −2 to hit and add as much to melee damage (double with two hands).
    - {name: Cleave, text: 'Once a round, on dropping a foe, attack another in reach.'}
  - title: Gear
    note: 72 lb (a light load is 100 lb)
    entries:
    - {name: Banded mail, text: '+6 AC, max Dex +1, checks −6.'}
    - {name: Masterwork heavy steel shield, text: '+2 AC, checks −1.'}
    - {name: Javelins, boxes: 3}
    - {name: 3 potions of cure light wounds, text: Heals 1d8+1., boxes: 3}
    - {name: 3 days’ rations, boxes: 3}
    - {name: Waterskin, boxes: 4}
    - {name: 2 torches, boxes: 2}
    - {name: Also, text: 'backpack, flint and steel, stick of chalk.'}
  - title: At the table
    optional: true
    entries:
    - name: Your turn
      text: Move and make one attack or cast one spell, or take a 5 ft step and make every attack.
    - name: Flank and charge
      text: Each is +2 to hit. A charge also costs 2 AC until your next turn.
    - {name: Initiative Count, text: 'Out of combat the party acts in this order, from 1 up.'}
    - name: Armor Factor
      text: Fighters and archers go for the lowest; casters for the highest.
    - name: Resting
      text: A room, a ration and a draught of water bring back 2 hp and all spells.
    - name: Dying
      text: Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
- name: Vigdis Lodecutter
  sheet: d20
  calling: Dwarf cleric
  level: 2
  role: Keeps the party standing, and the undead at bay.
  facts:
    Alignment: Neutral good
    Size: Medium
    Senses: Darkvision 60 ft
    Speaks: Common, Dwarven
  hit_points: 16
  scores:
  - {label: Str, value: '14', note: '+2'}
  - {label: Dex, value: '10', note: '+0'}
  - {label: Con, value: '15', note: '+2'}
  - {label: Int, value: '9', note: −1}
  - {label: Wis, value: '16', note: '+3'}
  - {label: Cha, value: '10', note: '+0'}
  defences:
  - {label: Armor Class, value: '18'}
  - {label: Touch, value: '10'}
  - {label: Flat-footed, value: '18'}
  - {label: Armor Factor, value: '8'}
  saves:
  - {label: Fort, value: '+5'}
  - {label: Reflex, value: '+0'}
  - {label: Will, value: '+6'}
  vitals:
  - {label: Initiative, value: '+0'}
  - {label: Initiative Count, value: '4'}
  - {label: Speed, value: 20 ft}
  - {label: Base attack, value: '+1'}
  - {label: Grapple, value: '+3'}
  attacks:
    header: [Attack, To hit, Damage, Critical, Range, Notes]
    rows:
    - [Masterwork morningstar, '+4', 1d8+2, ×2, melee, bludgeoning and piercing]
    - [Light crossbow, '+1', 1d8, 19–20/×2, 80 ft, piercing]
  skills:
  - {label: Appraise, value: −1}
  - {label: Balance, value: −7}
  - {label: Bluff, value: '+0'}
  - {label: Climb, value: −5}
  - {label: Concentration, value: '+5', note: '3'}
  - {label: Diplomacy, value: '+0'}
  - {label: Escape Artist, value: −7}
  - {label: Gather Information, value: '+0'}
  - {label: Heal, value: '+4', note: '1'}
  - {label: Hide, value: −7}
  - {label: Intimidate, value: '+0'}
  - {label: Jump, value: −11}
  - {label: Knowledge (religion), value: '+0', note: '1'}
  - {label: Listen, value: '+3'}
  - {label: Move Silently, value: −7}
  - {label: Search, value: −1}
  - {label: Sense Motive, value: '+3'}
  - {label: Spot, value: '+3'}
  - {label: Survival, value: '+3'}
  - {label: Swim, value: −12}
  tallies:
  - {label: Experience, value: '1,000', note: 'level 3 at 3,000'}
  - {label: Coins, value: 4 gp 4 sp 7 cp}
  panels:
  - title: Features
    note: boxes are uses a day
    entries:
    - name: Turn undead
      text: Roll d20. On 10–12 you turn undead of up to 2 HD; each 3 higher or lower shifts that by 1, up to 4.
        In all 2d6+2 HD flee for 10 rounds, or crumble if half your level or less.
      boxes: 3
    - name: Spontaneous cures
      text: 'Trade any spell but a domain spell for a cure: 1st level heals 1d8+3, 2nd 2d8+3, 3rd 3d8+3, 4th 4d8+3.'
    - {name: Healing domain, text: Your healing spells work at caster level 3 (counted).}
    - {name: Strength domain, text: 'Gain +2 Str for one round, as a free action.', boxes: 1}
    - name: Dwarven grit
      text: +2 on saves against poison and spells; +4 against trips and bull rushes.
    - {name: Stonecunning, text: '+2 Search for odd stonework, with a free check within 10 ft.'}
    - {name: Old feuds, text: +1 to hit orcs and goblinoids; +4 dodge AC against giants.}
  - title: Feats
    entries:
    - {name: Combat Casting, text: +4 Concentration to cast in melee or while grappled.}
  - title: Gear
    note: 75 lb (a medium load)
    entries:
    - {name: Banded mail, text: '+6 AC, max Dex +1, checks −6.'}
    - {name: Masterwork heavy steel shield, text: '+2 AC, checks −1.'}
    - {name: 2 potions of cure light wounds, text: Heals 1d8+1., boxes: 2}
    - name: Flask of alchemist’s fire
      text: 'Thrown touch: 1d6 fire, and 1d6 next round.'
      boxes: 1
    - {name: 3 days’ rations, boxes: 3}
    - {name: Waterskin, boxes: 4}
    - {name: 2 torches, boxes: 2}
    - name: Also
      text: spell component pouch, backpack, case of 10 bolts, wooden holy symbol, flint and steel, stick of chalk.
  - {title: Spells prepared, note: caster level 2}
  - title: Level 0
    note: base DC 13
    minor: true
    entries:
    - {name: Light, text: An object shines 20 ft for 20 min., boxes: 1}
    - name: Detect magic
      text: Sense magic in a 60 ft cone; walls and doors block it.
      boxes: 1
    - {name: Guidance, text: 'Touch: +1 on one roll in the next minute.', boxes: 1}
    - {name: Cure minor wounds, text: 'Touch heals 1 hp, which stops bleeding.', boxes: 1}
  - title: 1st level
    note: base DC 14
    minor: true
    entries:
    - {name: Bless, text: 'Allies within 50 ft: +1 to hit and against fear, 2 min.', boxes: 1}
    - {name: Shield of faith, text: 'Touch: +2 deflection to AC for 2 min.', boxes: 1}
    - {name: Divine favor, text: +1 to hit and weapon damage for a minute., boxes: 1}
    - {name: Cure light wounds (domain), text: Touch heals 1d8+3., boxes: 1}
  - title: At the table
    optional: true
    entries:
    - name: Your turn
      text: Move and make one attack or cast one spell, or take a 5 ft step and make every attack.
    - name: Flank and charge
      text: Each is +2 to hit. A charge also costs 2 AC until your next turn.
    - {name: Initiative Count, text: 'Out of combat the party acts in this order, from 1 up.'}
    - name: Armor Factor
      text: Fighters and archers go for the lowest; casters for the highest.
    - name: Resting
      text: A room, a ration and a draught of water bring back 2 hp and all spells.
    - name: Dying
      text: Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
- name: Mirel Eastoe
  sheet: d20
  calling: Human sorcerer
  level: 2
  role: Stays behind the armour, and ends fights with a word.
  facts: {Alignment: Chaotic neutral, Size: Medium, Speaks: Common}
  hit_points: 11
  scores:
  - {label: Str, value: '9', note: −1}
  - {label: Dex, value: '14', note: '+2'}
  - {label: Con, value: '13', note: '+1'}
  - {label: Int, value: '10', note: '+0'}
  - {label: Wis, value: '12', note: '+1'}
  - {label: Cha, value: '16', note: '+3'}
  defences:
  - {label: Armor Class, value: '12'}
  - {label: Touch, value: '12'}
  - {label: Flat-footed, value: '10'}
  - {label: Armor Factor, value: '0'}
  saves:
  - {label: Fort, value: '+1'}
  - {label: Reflex, value: '+2'}
  - {label: Will, value: '+4'}
  vitals:
  - {label: Initiative, value: '+6'}
  - {label: Initiative Count, value: '2'}
  - {label: Speed, value: 30 ft}
  - {label: Base attack, value: '+1'}
  - {label: Grapple, value: '+0'}
  attacks:
    header: [Attack, To hit, Damage, Critical, Range, Notes]
    rows:
    - [Dagger, '+0', 1d4−1, 19–20/×2, melee, piercing or slashing]
    - [Masterwork light crossbow, '+4', 1d8, 19–20/×2, 80 ft, piercing]
  skills:
  - {label: Appraise, value: '+0'}
  - {label: Balance, value: '+2'}
  - {label: Bluff, value: '+3'}
  - {label: Climb, value: −1}
  - {label: Concentration, value: '+6', note: '5'}
  - {label: Diplomacy, value: '+3'}
  - {label: Escape Artist, value: '+2'}
  - {label: Gather Information, value: '+3'}
  - {label: Heal, value: '+1'}
  - {label: Hide, value: '+2'}
  - {label: Intimidate, value: '+3'}
  - {label: Jump, value: −1}
  - {label: Knowledge (arcana), value: '+5', note: '5'}
  - {label: Listen, value: '+1'}
  - {label: Move Silently, value: '+2'}
  - {label: Search, value: '+0'}
  - {label: Sense Motive, value: '+1'}
  - {label: Spellcraft, value: '+7', note: '5'}
  - {label: Spot, value: '+1'}
  - {label: Survival, value: '+1'}
  - {label: Swim, value: −1}
  tallies:
  - {label: Experience, value: '1,000', note: 'level 3 at 3,000'}
  - {label: Coins, value: 311 gp 4 sp 7 cp}
  panels:
  - title: Features
    entries:
    - {name: Familiar, text: 'A day and 100 gp would call a toad, worth +3 hp.'}
  - title: Feats
    entries:
    - {name: Toughness, text: +3 hit points (counted).}
    - {name: Improved Initiative, text: +4 initiative (counted).}
  - title: Gear
    note: 21 lb (a light load is 30 lb)
    entries:
    - {name: 3 potions of cure light wounds, text: Heals 1d8+1., boxes: 3}
    - {name: 2 scrolls of mage armor, text: +4 armour bonus for an hour., boxes: 2}
    - name: 2 flasks of alchemist’s fire
      text: 'Thrown touch: 1d6 fire, and 1d6 next round.'
      boxes: 2
    - {name: 3 days’ rations, boxes: 3}
    - {name: Waterskin, boxes: 4}
    - {name: 2 torches, boxes: 2}
    - name: Also
      text: spell component pouch, backpack, case of 10 bolts, flint and steel, stick of chalk.
  - {title: Spells known, note: caster level 2}
  - title: Level 0
    note: base DC 13
    boxes: 6
    minor: true
    entries:
    - {name: Ray of frost, text: 'Ranged touch +3, 30 ft: 1d3 cold.'}
    - {name: Detect magic, text: Sense magic in a 60 ft cone; walls and doors block it.}
    - {name: Daze, text: A humanoid of up to 4 HD loses a turn (Will DC 13).}
    - {name: Light, text: An object shines 20 ft for 20 min.}
    - {name: Read magic, text: Read scrolls and runes for 20 min.}
  - title: 1st level
    note: base DC 14
    boxes: 5
    minor: true
    entries:
    - {name: Magic missile, text: '1 missile of 1d4+1 force, 120 ft; no miss, no save.'}
    - {name: Mage armor, text: 'Touch: +4 armour bonus to AC for 2 hours.'}
  - title: At the table
    optional: true
    entries:
    - name: Your turn
      text: Move and make one attack or cast one spell, or take a 5 ft step and make every attack.
    - name: Flank and charge
      text: Each is +2 to hit. A charge also costs 2 AC until your next turn.
    - {name: Initiative Count, text: 'Out of combat the party acts in this order, from 1 up.'}
    - name: Armor Factor
      text: Fighters and archers go for the lowest; casters for the highest.
    - name: Resting
      text: A room, a ration and a draught of water bring back 2 hp and all spells.
    - name: Dying
      text: Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
- name: Rue Applecott
  sheet: d20
  calling: Halfling rogue
  level: 2
  role: Finds the traps, opens the locks and strikes from the flank.
  facts: {Alignment: Neutral good, Size: Small, Speaks: 'Common, Halfling, Goblin, Orc'}
  hit_points: 11
  scores:
  - {label: Str, value: '10', note: '+0'}
  - {label: Dex, value: '18', note: '+4'}
  - {label: Con, value: '13', note: '+1'}
  - {label: Int, value: '14', note: '+2'}
  - {label: Wis, value: '10', note: '+0'}
  - {label: Cha, value: '9', note: −1}
  defences:
  - {label: Armor Class, value: '18'}
  - {label: Touch, value: '15'}
  - {label: Flat-footed, value: '14'}
  - {label: Armor Factor, value: '2'}
  saves:
  - {label: Fort, value: '+2'}
  - {label: Reflex, value: '+8'}
  - {label: Will, value: '+1'}
  vitals:
  - {label: Initiative, value: '+8'}
  - {label: Initiative Count, value: '1'}
  - {label: Speed, value: 20 ft}
  - {label: Base attack, value: '+1'}
  - {label: Grapple, value: −3}
  attacks:
    header: [Attack, To hit, Damage, Critical, Range, Notes]
    rows:
    - [Masterwork short sword, '+3', 1d4, 19–20/×2, melee, piercing]
    - [Shortbow, '+6', 1d4, ×3, 60 ft, piercing]
  skills:
  - {label: Appraise, value: '+2'}
  - {label: Balance, value: '+6'}
  - {label: Bluff, value: −1}
  - {label: Climb, value: '+2'}
  - {label: Concentration, value: '+1'}
  - {label: Diplomacy, value: −1}
  - {label: Disable Device, value: '+9', note: '5'}
  - {label: Escape Artist, value: '+4'}
  - {label: Gather Information, value: '+4', note: '5'}
  - {label: Heal, value: '+0'}
  - {label: Hide, value: '+13', note: '5'}
  - {label: Intimidate, value: −1}
  - {label: Jump, value: −2}
  - {label: Listen, value: '+7', note: '5'}
  - {label: Move Silently, value: '+11', note: '5'}
  - {label: Open Lock, value: '+11', note: '5'}
  - {label: Search, value: '+7', note: '5'}
  - {label: Sense Motive, value: '+0'}
  - {label: Spot, value: '+5', note: '5'}
  - {label: Survival, value: '+0'}
  - {label: Swim, value: '+0'}
  - {label: Tumble, value: '+9', note: '5'}
  - {label: Use Magic Device, value: '+4', note: '5'}
  tallies:
  - {label: Experience, value: '1,000', note: 'level 3 at 3,000'}
  - {label: Coins, value: 88 gp 4 sp 7 cp}
  panels:
  - title: Features
    entries:
    - name: Sneak attack
      text: '+1d6 damage to a living foe that is flanked or flat-footed (shots: within 30 ft).'
    - {name: Trapfinding, text: 'You can find traps of Search DC above 20, and disarm magic ones.'}
    - {name: Evasion, text: A Reflex save for half damage leaves you unhurt.}
    - name: Halfling luck
      text: +1 on saves and with slings and thrown weapons (counted); +2 more against fear.
  - title: Feats
    entries:
    - {name: Improved Initiative, text: +4 initiative (counted).}
  - title: Gear
    note: 22 lb (a light load is 24 lb)
    entries:
    - {name: Masterwork studded leather, text: '+3 AC, max Dex +5.'}
    - {name: 3 potions of cure light wounds, text: Heals 1d8+1., boxes: 3}
    - {name: Masterwork thieves’ tools, text: +2 on locks and traps (counted).}
    - name: 2 flasks of alchemist’s fire
      text: 'Thrown touch: 1d6 fire, and 1d6 next round.'
      boxes: 2
    - {name: 3 days’ rations, boxes: 3}
    - {name: Waterskin, boxes: 4}
    - {name: 2 torches, boxes: 2}
    - {name: Also, text: 'backpack, quiver of 20 arrows, flint and steel, stick of chalk.'}
  - title: At the table
    optional: true
    entries:
    - name: Your turn
      text: Move and make one attack or cast one spell, or take a 5 ft step and make every attack.
    - name: Flank and charge
      text: Each is +2 to hit. A charge also costs 2 AC until your next turn.
    - {name: Initiative Count, text: 'Out of combat the party acts in this order, from 1 up.'}
    - name: Armor Factor
      text: Fighters and archers go for the lowest; casters for the highest.
    - name: Resting
      text: A room, a ration and a draught of water bring back 2 hp and all spells.
    - name: Dying
      text: Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
aids:
- title: Rules at the Table
  sections:
  - title: Wanderers
    text: [A coin on the track marks the Random Encounter Number. It begins on *start*.]
    bullets:
    - '**Check** on entering each area, and whenever the key says so: wanderers come on a d20 roll of the number
      or less. Then raise it by 1.'
    - When a fight starts, move to *combat*, and check only if the key says so. When it ends, move to *after*.
    - '**No check** in a quest room, while two hostile groups are in play, or while talking to an NPC. The number
      does not rise during talk.'
    - '**Units:** an NPC or spell may shift the coin, one box a unit, but never below *min*.'
    track:
      last: 12
      marks: {'1': min, '2': start, '3': after, '6': combat}
  - title: Turn order
    bullets:
    - '**Initiative Count Number (ICN):** rank the party once by initiative bonus, best first. Outside a fight they
      act in that order, with a round’s actions each.'
    - '**A fight** ends the turn at once: roll initiative. Latecomers roll their own. Everyone has their best weapon
      in hand, crossbows loaded.'
    - '**A random character:** roll d4 for the ICN.'
  - title: Surprise
    bullets:
    - '**At a door:** everyone within 20 ft rolls Move Silently against the foes’ Listen. If unheard, the party
      has a surprise round.'
    - '**If heard,** casters have had one round to prepare, plus one for every 5 points of the margin. Foes with
      Hide roll it against Spot; any that nobody sees has a surprise round. Disguises and the like work now.'
    - '**Wanderers** with Move Silently come first and roll it against Listen; if unheard, they have a surprise
      round. If heard, one character a corridor section may Hide against their Spot to gain one.'
  - title: Placing foes
    bullets:
    - '**Aware:** melee within 2 squares of the entrance, ranged at least 2 squares behind them, casters at the
      far end.'
    - '**Unaware:** on the lettered squares that the key gives.'
    - '**Wanderers:** at the nearest corner that nobody can see round, as far off as is visible; melee lead, casters
      trail. If joining a fight, use the second nearest.'
  - title: Armor Factor and targets
    text:
    - Armor Factor (AF) is how well protected a character *looks*. Add up what applies; unseen magic and Dexterity
      count for nothing.
    bullets:
    - '**Weapons** go for the lowest AF, **spells** for the highest. A Fortitude spell skips a fighter type for
      the second highest. If AFs are within 1, pick the worse wounded.'
    - '**A critical hit or sneak attack** makes its dealer that foe’s target until someone else lands one.'
    - '**Intelligence 3 or less,** or none: attacks the nearest, and keeps on while that one stays close.'
    table:
      header: [Protection, AF]
      rows:
      - [No armour / light / medium / heavy, 0 / 2 / 4 / 6]
      - [Buckler or small shield / large shield, +1 / +2]
      - [Visible magical protection, '+3']
  - title: Traps
    text:
    - Whoever opens the door may search and disarm. If the trap goes off, it strikes a random character on the same
      or an adjacent section (a room, or 20 ft of corridor). Centre any area on the victim, catching as many others
      as possible.
  - title: Searching
    bullets:
    - '**Secret doors:** the key gives the DC. One try each, as a standard action; +2 for taking a full round.'
    - '**Hidden coin:** the key gives each room’s DC and what is found.'
  - title: Diplomacy and Intimidate
    bullets:
    - '**Diplomacy:** one try an NPC, taking a minute, or one round at −10. The table gives the DC for each new
      attitude; below the lowest, it worsens a step.'
    - '**Intimidate:** beat the NPC’s d20 + Hit Dice + Wisdom modifier. It acts as friendly while watched and for
      1d6 × 10 minutes more, then turns unfriendly (hostile, if it began unfriendly).'
    table:
      header: [Starts as, Unfriendly, Indifferent, Friendly, Helpful]
      rows:
      - [Hostile, '20', '25', '35', '50']
      - [Unfriendly, '5', '15', '25', '40']
      - [Indifferent, '', '1', '15', '30']
      - [Friendly, '', '', '1', '20']
  - title: Resting
    bullets:
    - Rest only in a room. Each character uses a ration and a quarter of a waterskin, regains spells and heals 1
      hp a level. Explore two new rooms before resting again.
    - Check for wanderers twice, against the current number. Survival DC 12 lowers it by 1, and 1 more for every
      5 points over, to no less than 1.
    - Wanderers find one random character on watch, and the sleepers unarmoured. Win within 3 rounds or start the
      rest again.
  - title: Morale
    text:
    - When every foe is down to a quarter of its hit points, each makes a Will save or flees. The DC is 10, plus
      foes fallen, minus foes still conscious. Those who escape take their treasure with them.
  - title: Identifying foes
    text:
    - 'To act on a foe’s weakness, a character needs the Knowledge check in its statistics (DC 10 + Hit Dice): a
      free action, one try a fight. No foe is familiar yet. After a blow is resisted, anyone may try another weapon
      or spell, but not the ideal one.'
  - title: Big creatures
    text:
    - No creature takes more than 20 ft. Doors count as up to 10 ft wide for one that must pass. Huge and larger
      ones cannot enter a 5 ft corridor; they wait outside, and if the party escapes that way, their roaring brings
      wanderers at once.
  - title: Experience and treasure
    bullets:
    - '**Experience** comes from foes beaten and traps disarmed, never from NPCs or foes that flee. Divide it by
      4. Nobody gains more than one level an adventure; halve the awards for a slower climb.'
    - '**Treasure:** add coins to the price of every item and divide by 4. Each takes that share, items first and
      the rest in coin. Whoever holds the dearest item takes any short share. Coins weigh nothing.'
  - title: Three feats
    bullets:
    - '**Expert Watchperson:** +5 Listen and Spot on watch. If not surprised, wake everyone at once.'
    - '**Light Sleep:** count as awake when a rest is ambushed, whoever is on watch.'
    - '**Track** (extra use): a standard action and Survival DC 25 reveal every creature nearby. Also +2 Survival
      when resting.'
    - Leadership is not allowed.
  - title: Altered spells
    bullets:
    - '**Alarm:** an audible alarm wakes everyone, but forces another check for wanderers.'
    - '**Detect magic, detect alignment, detect undead:** blocked by every wall and door.'
    - '**Detect secret doors:** +5 to Search for them.'
- title: How Foes Fight
  layout: charts
  sections:
  - title: Terms
    bullets:
    - '**Target:** the last character to land a critical hit or sneak attack on it. Failing that, the lowest AF
      for weapons and the highest for spells (second highest, if a Fortitude spell would hit a fighter type).'
    - '**In reach:** open to its melee attack now. **In range:** in sight, and within one move or the range of its
      missile or spell.'
    - '**Safe move:** one that draws no attack of opportunity, such as a 5 ft step.'
    - '**Mortally wounded:** at half its hit points or less. **Dim:** Intelligence 3 or less, or none.'
  - title: Habits
    bullets:
    - '**Spells** go highest level first. Free abilities, such as rage or Dodge, are used at the first chance.'
    - '**Subtypes** (sneak, special, melee, offensive, defensive) are in its statistics. A *melee* archer or caster,
      once attacked in melee, keeps to the melee chart.'
    - '**Feats:** full Power Attack, and Manyshot or else Rapid Shot, only against the two lowest AFs. Full Combat
      Expertise when fighting defensively. Spring Attack away whenever that is safe.'
  charts:
  - title: Melee
    questions:
    - {ask: 'Is it dim?', then: 'Attack the nearest character, moving if need be.'}
    - ask: Is a special attack ready and in range?
      then: Use it on the target, or on most characters.
    - {ask: 'Is the target in reach?', then: Make a full attack on the target.}
    - ask: Would a safe move bring the target in reach?
      then: Make that move and attack the target.
    - ask: Is it a sneak, with the target in range?
      then: Move to flank, risking attacks of opportunity, and attack.
    - ask: Is anyone else in reach?
      further:
        ask: Is it mortally wounded?
        then: Fight defensively against the lowest AF in reach.
        otherwise: Make a full attack on the lowest AF in reach.
    - {ask: 'Can it charge or safely reach anyone?', then: Do so and attack the lowest AF.}
    otherwise: Move twice towards the target, by the safest way.
  - title: Ranged
    questions:
    - {ask: 'Is it dim?', then: Attack the nearest character with whatever reaches.}
    - ask: Melee subtype, and attacked in melee this fight?
      then: Use the melee chart from now on.
    - ask: Is it within a character’s reach?
      further:
        ask: Would a safe move get it clear?
        then: Step clear and shoot the target.
        otherwise: Strike the lowest AF in reach.
    - ask: Is a special attack ready and in range?
      then: Use it on the target, or on most characters.
    - {ask: 'Is the target in range?', then: Shoot the target. A sneak first closes to 30 ft.}
    - {ask: 'Would a safe move bring the target in range?', then: Make that move and shoot.}
    - {ask: 'Is anyone else in range?', then: Shoot the lowest AF in range.}
    otherwise: Move to where it can see the target, keeping its distance.
  - title: Caster
    questions:
    - ask: Melee subtype, and attacked in melee this fight?
      then: Use the melee chart from now on.
    - ask: Is it out of useful spells?
      then: Use the ranged chart, or melee if it has no missiles.
    - ask: Is it within a character’s reach?
      further:
        ask: Would a safe move get it clear?
        then: Step clear, then go on down this chart.
        otherwise: Cast its highest spell defensively.
    - ask: Not offensive, with itself or an ally mortally wounded?
      then: Heal or shield the worst hurt. If unable, go on.
    - ask: Defensive, with a protective spell not yet cast?
      then: Cast it on itself or the foremost ally.
    - ask: Is the target in range, after a safe move?
      then: Use its special attack or highest attack spell on the target.
    - {ask: 'Is anyone else in range?', then: Cast at the highest AF in range.}
    otherwise: Move to where it can see the target, staying behind allies.
- title: Expedition Log
  layout: log
  sections:
  - title: Initiative order
    table:
      header: [ICN, Name, AF, Listen, Spot, Hit points]
      rows: []
    blank_rows: 4
  - title: Quest clock
    text: [Strike off a box for each turn or round that the quest counts. Ring the deadline.]
    track: {last: 40}
  - title: Fights won
    track: {last: 20}
  - title: Rations and water
    text: [A rest costs each character one ration and one drink. A waterskin holds four drinks.]
    table:
      header: [Name, Rations, Drinks, Rests taken]
      rows: []
    blank_rows: 4
  - title: Experience
    text: [Foes beaten and traps disarmed. Divide the total by 4.]
    table:
      header: [Area, Foe or trap, XP, Area, Foe or trap, XP]
      rows: []
    blank_rows: 6
  - title: Treasure split
    text: ['A share is all the coins plus the price of all the items, divided by 4.']
    table:
      header: [Name, Items taken, Their price, Coins due, Share]
      rows: []
    blank_rows: 4
credits:
  version: 0.1.0
  command: delvepress adventure --seed frozen --level 2 --rooms 5 --floors 2 --quest fight-the-warlord,free-the-prisoner
  sources:
  - Mechanics from the game listed last but one in section 15 of the licence; wording and companion tables by Delvepress.
  - Figures from the System Reference Document 3.5; descriptions and rules summaries by Delvepress.
  footnote: Game statistics are Open Game Content under the Open Game License 1.0a, printed with this kit's credits.
  notices:
  - title: Open Game Content
    text:
    - The game statistics and rules in this work, with the names of the creatures, spells and items that they describe,
      are Open Game Content, and may be used only under the Open Game License 1.0a. Its title, the names of its
      people and places, its story text, its maps and its art are not Open Game Content.
  - title: OPEN GAME LICENSE Version 1.0a
    text:
    - The following text is the property of Wizards of the Coast, Inc. and is Copyright 2000 Wizards of the Coast,
      Inc ("Wizards"). All Rights Reserved.
    - '1. Definitions: (a)"Contributors" means the copyright and/or trademark owners who have contributed Open Game
      Content; (b)"Derivative Material" means copyrighted material including derivative works and translations (including
      into other computer languages), potation, modification, correction, addition, extension, upgrade, improvement,
      compilation, abridgment or other form in which an existing work may be recast, transformed or adapted; (c)
      "Distribute" means to reproduce, license, rent, lease, sell, broadcast, publicly display, transmit or otherwise
      distribute; (d)"Open Game Content" means the game mechanic and includes the methods, procedures, processes
      and routines to the extent such content does not embody the Product Identity and is an enhancement over the
      prior art and any additional content clearly identified as Open Game Content by the Contributor, and means
      any work covered by this License, including translations and derivative works under copyright law, but specifically
      excludes Product Identity. (e) "Product Identity" means product and product line names, logos and identifying
      marks including trade dress; artifacts; creatures characters; stories, storylines, plots, thematic elements,
      dialogue, incidents, language, artwork, symbols, designs, depictions, likenesses, formats, poses, concepts,
      themes and graphic, photographic and other visual or audio representations; names and descriptions of characters,
      spells, enchantments, personalities, teams, personas, likenesses and special abilities; places, locations,
      environments, creatures, equipment, magical or supernatural abilities or effects, logos, symbols, or graphic
      designs; and any other trademark or registered trademark clearly identified as Product identity by the owner
      of the Product Identity, and which specifically excludes the Open Game Content; (f) "Trademark" means the
      logos, names, mark, sign, motto, designs that are used by a Contributor to identify itself or its products
      or the associated products contributed to the Open Game License by the Contributor (g) "Use", "Used" or "Using"
      means to use, Distribute, copy, edit, format, modify, translate and otherwise create Derivative Material of
      Open Game Content. (h) "You" or "Your" means the licensee in terms of this agreement.'
    - '2. The License: This License applies to any Open Game Content that contains a notice indicating that the
      Open Game Content may only be Used under and in terms of this License. You must affix such a notice to any
      Open Game Content that you Use. No terms may be added to or subtracted from this License except as described
      by the License itself. No other terms or conditions may be applied to any Open Game Content distributed using
      this License.'
    - '3.Offer and Acceptance: By Using the Open Game Content You indicate Your acceptance of the terms of this
      License.'
    - '4. Grant and Consideration: In consideration for agreeing to use this License, the Contributors grant You
      a perpetual, worldwide, royalty-free, non-exclusive license with the exact terms of this License to Use, the
      Open Game Content.'
    - '5.Representation of Authority to Contribute: If You are contributing original material as Open Game Content,
      You represent that Your Contributions are Your original creation and/or You have sufficient rights to grant
      the rights conveyed by this License.'
    - '6.Notice of License Copyright: You must update the COPYRIGHT NOTICE portion of this License to include the
      exact text of the COPYRIGHT NOTICE of any Open Game Content You are copying, modifying or distributing, and
      You must add the title, the copyright date, and the copyright holder''s name to the COPYRIGHT NOTICE of any
      original Open Game Content you Distribute.'
    - '7. Use of Product Identity: You agree not to Use any Product Identity, including as an indication as to compatibility,
      except as expressly licensed in another, independent Agreement with the owner of each element of that Product
      Identity. You agree not to indicate compatibility or co-adaptability with any Trademark or Registered Trademark
      in conjunction with a work containing Open Game Content except as expressly licensed in another, independent
      Agreement with the owner of such Trademark or Registered Trademark. The use of any Product Identity in Open
      Game Content does not constitute a challenge to the ownership of that Product Identity. The owner of any Product
      Identity used in Open Game Content shall retain all rights, title and interest in and to that Product Identity.'
    - '8. Identification: If you distribute Open Game Content You must clearly indicate which portions of the work
      that you are distributing are Open Game Content.'
    - '9. Updating the License: Wizards or its designated Agents may publish updated versions of this License. You
      may use any authorized version of this License to copy, modify and distribute any Open Game Content originally
      distributed under any version of this License.'
    - '10. Copy of this License: You MUST include a copy of this License with every copy of the Open Game Content
      You Distribute.'
    - '11. Use of Contributor Credits: You may not market or advertise the Open Game Content using the name of any
      Contributor unless You have written permission from the Contributor to do so.'
    - '12. Inability to Comply: If it is impossible for You to comply with any of the terms of this License with
      respect to some or all of the Open Game Content due to statute, judicial order, or governmental regulation
      then You may not Use any Open Game Material so affected.'
    - '13. Termination: This License will terminate automatically if You fail to comply with all terms herein and
      fail to cure such breach within 30 days of becoming aware of the breach. All sublicenses shall survive the
      termination of this License.'
    - '14. Reformation: If any provision of this License is held to be unenforceable, such provision shall be reformed
      only to the extent necessary to make it enforceable.'
    - 15. COPYRIGHT NOTICE
    - Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
    - System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook,
      Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, John D. Rateliff, Thomas
      Reid, James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.
    - Open Game License v 1.0 Copyright 2000, Wizards of the Coast, Inc.
    - 'System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors: Jonathan Tweet, Monte
      Cook, Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, based on original
      material by E. Gary Gygax and Dave Arneson.'
    - 'Dungeon Bash Copyright 2005-2006, The Other Game Company (TOGC); Author: Stefan Pietraszak.'
    - Delvepress Copyright 2026, the Delvepress authors.
    - END OF LICENSE
