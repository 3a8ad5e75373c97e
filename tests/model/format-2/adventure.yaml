# Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room,
# and `delvepress add-room` adds one.
# Prose may hold **bold**, *italics* and [#3], a link to area 3. [name of 3], [foes in 3] and
# [trap in 3] print as whatever that area now has.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 2
system: dungeon-bash
seed: frozen
title: The Toll of [@villain]
rules: for 3.5 rules
party: four characters of level 2
level: 2
hours: 3.5

# The options that it was rolled with. A reroll reads them.
request: {level: 2, rooms: 8, quest: 'fight-the-warlord,free-the-prisoner', theme: fire-forge}

# Change a name here and nowhere else: [@villain] prints as the name, and [@Villain] gives it a capital.
# [kind of villain] prints as the villain's creature, [members of undead] as those of that faction,
# [reward] as `reward`, and [value] on an item's card as its `value`.
people:
  patron: {name: Hawise Scrope}
  noble: {name: Yusra Quarles}
  villain: {name: Ouzhush}
  merchant: {name: Isaude Carrow}
  lesser: {name: Chiku}
  chief: {name: Kipak}
  keeper: {name: Maud Tackle}
  thief: {name: Nan Fettle}

# The overview page.
overview:
  pitch: There is a banner over the Great Rivet again, and it is nobody’s that Barrowminster knows.
  situation: >-
    The Hoopwrights founded the Great Rivet to bind a volcano in iron like a barrel, and to forge new
    links as fast as the old ones stretched. After six quiet centuries the valley stopped paying for a
    mountain that never erupted, and the smiths banked their fires and left the bill. [@keeper], the last
    Hoopwright, is still there to assure callers that all is well, and has never been so well liked. This
    is because it is somebody else. [@villain], [kind of villain], arranged the exchange, and means to
    seize the great chain’s last pin and charge the whole valley rent for leaving it in.
  hook: >-
    The mill stream has shrunk to a trickle, and the mountain creaks at night. [@keeper] sends word that
    it is nothing, and has spelt the name wrongly. [@patron], the ferry-keeper of Barrowminster, sends
    for the party. “[@villain] has sent us a list of laws, and a date on which they begin. I should like
    the author dead by then. The address is the Great Rivet.”
  quest:
    title: Fight the Warlord
    text:
    - "**Goal.** Defeat [@villain] in room [#8]."
    - "**Reward.** [reward]."
    bullets: ['Once [@villain] falls no other foe will stand and fight, and the way out is clear.']
  side_quest:
    title: Free the Prisoner
    text:
    - "**Goal.** [@noble], a noble, is held for ransom in room [#7], and must be brought out alive."
    - "**Reward.** [side reward]."
  who:
  - >-
    **[@thief]** ([#5]) looks exactly like [@keeper]. She has never been needed before, and will hang
    if she gets her own face back.
  - >-
    **[@keeper]** ([#6]) looks like a young woman with a branded thumb, and is close to giving in. Neither
    of them fights.
  - "**[@chief]** ([#4]) leads the Heirs of the Wyrm, and means to let the hanging go ahead."
  - "**[@villain]** ([#8]) has only to wait for morning."
  - >-
    **[@merchant]**, a travelling merchant, is camped by the entrance with two guards (see the price list).
  rumours:
  - text: The prisoner in the Great Rivet knows things about the works that no thief should.
    'true': true
  - {text: The mountain is forty feet wider than it was in grandmother’s day., 'true': true}
  - text: '[@keeper] has turned left-handed, and horses have taken to following her about.'
    'true': true
  - {text: A rivet once came off and landed in the next county., 'true': true}
  - text: The great chain is silver under the rust.
    'true': false
    truth: It is rust under the rust.
  - text: Age has mellowed [@keeper].
    'true': false
    truth: The real one is as harsh as ever, and in the stocks.
  preparation:
  - >-
    **Gather Information** DC 17, one try each: “That horse thief got out of the condemned cell, and no
    lock was touched.”
  - >-
    **Gather Information** DC 27: “They have the thief again, and she is claiming to be all sorts of people.”
  adjusting: >-
    The fights suit an Average Party Level of 2. With one character fewer, remove one creature from each
    group and a quarter of a lone creature’s hit points. With one more, add a creature to each group,
    or half again to a lone creature’s hit points.
  approach: >-
    A chain with links the size of cottages runs round the mountain, sunk deep into the rock. It creaks.
    At the place where its two ends enter the slope, beside a yellowed invoice, ash-covered steps lead
    down.

# The plot, which the overview tells after the situation, and the zones and flow of the GM's map.
# From `theme` on, it is what a reroll reads, and is not printed.
story:
  heading: Who is who
  events:
  - id: swap
    text: >-
      [@keeper] refused to forge a drift that can knock the pin out at a blow. So [@villain] took [@thief],
      a horse thief under sentence of death, and exchanged their shapes with a looking-glass ([#8]).

  - id: stocks
    text: >-
      The Heirs of the Wyrm caught the real [@keeper] wearing a wanted face, and sent for the hangman
      ([#6]). He comes tomorrow. [@villain] will undo it all as soon as the answer is yes.

  - id: upset
    text: >-
      [@thief] was told only to smile at visitors. But she tried to do the job properly, and by mistake
      shut the sluice ([#3]). With no water to cool it the great chain runs hot, stretches, and is dragging
      out its last pin.

  - id: loved
    text: >-
      She has nursed the Heirs of the Wyrm ever since, for the eel ponds that fed them have baked dry.
      The real one never learnt their names. [@chief] has guessed, and prefers her.

  - id: deed
    text: >-
      With a tame [@keeper] to swear that nothing wicked lives in the Great Rivet, [@villain] has felt
      safe enough, and has put a toll on every road into Barrowminster.
  doom: >-
    The last hoop will part, and six hundred years of eruptions will arrive in Barrowminster on the same
    afternoon.
  cure: >-
    Open the sluice ([#3]) to cool the chain, then slacken it at the capstan and fit the new pin ([#8]).
  zones:
  - name: The Toll Gate
    held_by: Nobody
    areas: [p1, '1', '2', '3']
    alarm: The false [@keeper] hurries up in five rounds, to tell the party that there is nothing to see.
    later: Another well-meant repair has spread the dripping chain into one more room.
  - name: The Dry Race
    held_by: The Heirs of the Wyrm, under [@chief]
    side: neighbours
    faction: kobolds
    areas: ['4', p2, '5', '6']
    wants: >-
      The price on the thief’s head, which would feed them until spring, and no harm to their dear [@keeper].
    alarm: Half run to shield [#5], and half to sit on the prisoner ([#6]).
    later: >-
      The hangman has been. Unless the prisoner was moved, [@keeper] said yes on the ladder, and is now
      at work in [#8].
  - name: The Link Works
    held_by: The Unquenched, under [@villain]
    side: followers
    faction: flame
    areas: ['7', '8']
    wants: To guard the looking-glass. They go by faces, and let that of [@keeper] pass with any company.
    alarm: They attack every face that they do not know, and draw back towards [#8].
    later: One of them now wears the shape of a traveller, and waits near the way in.
  flow:
    name: the cooling race
    areas: [p1, '1', '2', '3', '5', '7', '8']
  hazard: ['1', '2', '8']
  theme: fire-forge
  premise: mountains-bridle
  place: the Great Rivet
  town: Barrowminster
  quest: fight-the-warlord
  side_quest: free-the-prisoner
  factions: [flame, kobolds]
  tone: wry
  plot: the-borrowed-face

# The dungeon. There is one creature for each figure in hit_points.
entrances:
- {span: [[16, 27], [16, 24]], width: 2, area: p1}
goal: '8'

# An area's `scenes` tell a reroll which sentences, notes, props and treasure go together. They are not
# printed, and need no editing. A note that no scene lists is yours, and a reroll leaves it.
floors:
- name: The Flues
  notes:
  - >-
    Walls are basalt and firebrick, glazed by old heat and strapped with iron; floors are iron plates
    bedded in cinders. Ceilings are 20 ft high. Unless its note says otherwise, working a feature is a
    standard action, it helps each character only once, and whatever is thrown or toppled is spent.
  - Doors are 5 ft wide, shut and unlocked unless the key says otherwise.
  - A room with no chest repays Search DC 20 with 1d6 × 2 gp in lost coins.
  - When a check for wanderers rolls 18 or more, draw an Event card (V1 to V2), while any are left.
  areas:
  - id: p1
    kind: passage
    name: ''
    description: A new **toll bar** leans against the wall, its paint still wet.
    tags: [dark]
    notes:
    - >-
      **Toll bar:** lettered BY ORDER OF [@villain]. It is meant for the last free road into Barrowminster.
    outline: [[8, 3], [8, 15], [15, 15], [15, 24], [17, 24], [17, 13], [10, 13], [10, 3]]
    number_at: [12.5, 14]
    evidence: [deed]
    scenes:
      bar: {part: story, says: [A new … still wet.], notes: ["**Toll"]}

  - id: '1'
    kind: room
    name: The Drip Gallery
    description: >-
      A **chain** with links like cartwheels crosses overhead, dull red. Under it the floor of a dry **race**
      is pimpled with cooled iron.
    at_the_door: Three loud ticks, a pause, and a hiss.
    tags: [dark]
    notes:
    - >-
      **Chain:** it ticks three times, brightens, and sheds a drop of white iron: 1d6 damage to anyone
      on the pimples. A blow brings the drop at once. It does this wherever it passes.
    - >-
      **Race:** the tide mark is fresh. Its culverts let someone with no armour crawl unseen towards the
      sluice ([#3]).
    outline: [[7, 12], [0, 12], [0, 3], [7, 3]]
    number_at: [2, 7.5]
    props:
    - {kind: chains, at: [2, 3], shows: chain}
    - {kind: chains, at: [4, 3], shows: chain}
    - {kind: grate, at: [3, 7], shows: chain}
    evidence: [upset]
    scenes:
      chain: {part: story, says: [A **chain** … cooled iron.], notes: ["**Chain:**", "**Race:**"], also: [
          race]}

  - id: '2'
    kind: room
    name: The Inspection Walk
    description: >-
      [foes in 2] are twitching in fits, with stillness between. A plank **walk** runs right under the
      glowing chain, burnt into lace. A row of tin **umbrellas** hangs at its near end. A **mouse** lies
      in the open, fast asleep. An iron **chest** is stencilled RIVETERS’ BURIAL CLUB.
    at_the_door: >-
      Something ticks three times, and wood sizzles. A burst of thrashing ends as suddenly as it began.
    tags: [lantern (bright 30 ft)]
    notes:
    - >-
      **Walk:** anyone who counts the ticks (as in [#1]) crosses dry. Anyone who hurries, or is pushed,
      takes 3d6 damage (Reflex DC 13 halves).
    - >-
      **Umbrellas:** guild issue. Each turns one drop of iron, here or at the last pin, and is then a
      colander.
    - >-
      **Key:** a tiny silver key, laid on a folded apron by the last of the Hoopwrights to lock up. It
      opens the east door of [#3].
    encounters:
    - code: E1
      rating: EL 2
      challenge: 2
      stars: 2
      groups:
      - creature: tiny-monstrous-spider
        hit_points: [4, 2, 4, 4, 2, 4]
        at: [[9, 21], [11, 19], [10, 22], [10, 21], [11, 20], [12, 18]]
      doing: twitching in fits, with stillness between
      scene: fight
      notes:
      - >-
        The fits began with the change in the cooling race. Spot DC 15 finds their rhythm, and each lull
        is long enough for two to pass.
      treasure:
      - where: "**On the remains** of a bailiff from Barrowminster"
        items:
        - {name: coins, value: 181 gp}
        - name: divine scroll of remove curse
          value: 375 gp
          note: lifts every curse from one creature
          card: M1
          on_card:
          - "*Written on the back of a wine bill.*"
          - "**To use:** a standard action, by a caster whose class has the spell. The writing fades."
          - "**Sells** in town for [half value]."
    - kind: trap
      code: T1
      name: sleeping needle
      rating: CR 2
      challenge: 2
      stars: 2
      scene: mouse
      notes:
      - >-
        **Mouse:** a trap (sleeping needle), set off by touching a loose stone. Search DC 22, Disable
        Device DC 17. The Hoopwrights set it against scrap thieves.
      - >-
        **Sprung:** needle +17 melee (1 and poison: Fort DC 14, 1 Con, unconscious for 1d3 hours a minute
        later).
      treasure:
      - where: "**Chest**, unlocked"
        items:
        - {name: coins, value: 344 gp}
      xp: 600
    outline: [[14, 25], [7, 25], [7, 16], [14, 16]]
    number_at: [10.5, 19]
    props:
    - {kind: dart-trap, at: [12, 21], hidden: true, shows: mouse}
    - {kind: chest, at: [10, 24], facing: north, shows: mouse}
    - {kind: bench, at: [8, 19], size: [1, 2], facing: east, shows: walk}
    - {kind: bench, at: [12, 19], size: [1, 2], facing: west, shows: walk}
    - {kind: rack, at: [11, 23], size: [1, 2], facing: north, shows: walk}
    - {kind: lantern, at: [10, 20]}
    evidence: [upset]
    scenes:
      fight: {part: encounter, says: ['[foes in … stillness between.']}
      mouse: {part: encounter, says: [A **mouse** … fast asleep., An iron … BURIAL CLUB.], also: [chest]}
      walk: {part: story, says: [A plank … near end.], notes: ["**Walk:**", "**Umbrellas:**"], also: [
          umbrella]}

  - id: '3'
    kind: room
    name: The Sluice
    description: >-
      [foes in 3] is licking the last damp from the wall. An iron **gate** in the west wall bulges with
      the weight of a river. Where its wheel should be is a bare square **spindle**.
    at_the_door: Water booms behind iron, and the wall sweats. A rasping, regular as a saw.
    tags: [dark]
    notes:
    - >-
      **Gate:** once it is open, the race fills in a minute. The chain stops dripping ([#1]), and steam
      blinds whoever is at the last pin ([#8]). But nobody can crawl along the race any more, and the
      din raises the alarm.
    - >-
      **Spindle:** the wheel is in [#5]. Without it, two people must each pass Strength DC 13, and a slip
      costs 1d6 damage.
    encounters:
    - code: E2
      rating: EL 3
      challenge: 3
      stars: 2
      groups:
      - {creature: rust-monster, hit_points: [29], at: [[2, 21]]}
      doing: licking the last damp from the wall
      scene: fight
      notes: [A waterskin emptied on the floor is worth more than a fight.]
      treasure:
      - where: "**On the remains** of an eel farmer with an empty bucket"
        items:
        - {name: coins, value: 297 gp}
        - {name: masterwork scimitar, value: 315 gp, note: '+1 to hit, 1d6, 18–20'}
    outline: [[6, 25], [0, 25], [0, 17], [6, 17]]
    number_at: [3, 22]
    props:
    - {kind: winch, at: [0, 21], facing: east, shows: gate}
    - {kind: grate, at: [2, 20], shows: gate}
    evidence: [upset]
    changes: ['1', '2', '8']
    scenes:
      fight: {part: encounter, says: ['[foes in … the wall.']}
      gate: {part: story, says: [An iron … square **spindle**.], notes: ["**Gate:**", "**Spindle:**"],
        also: [spindle]}

  - id: '4'
    kind: room
    name: The Riveters’ Lockers
    description: >-
      [foes in 4] are spooning medicine into a row of their young. Sixty lockers hang open and empty.
      From the sixty-first, a pair of **mittens** is waving. A **handbill** lies between the lockers,
      worn soft with folding.
    at_the_door: A small voice asks for the story about the horse.
    tags: [dark]
    notes:
    - >-
      **Handbill:** WANTED, [@thief]. Left-handed, whistles, good with children and horses. [@chief] has
      underlined all three, and then tried to rub the lines out.
    encounters:
    - code: E3
      rating: EL 4
      challenge: 4
      stars: 3
      groups:
      - {creature: kobold-trapsmith-2, hit_points: [8], name: '[@chief]', at: [[13, 3]]}
      - {creature: kobold-trapsmith-2, hit_points: [7], at: [[12, 2]]}
      doing: spooning medicine into a row of their young
      scene: fight
      notes:
      - >-
        [@chief] says that the eel ponds that fed them have baked dry, and that only one person came to
        help. If the party finds a way to keep her, [@chief] unlocks the stocks and gives up the reward.
        If it means to expose her, the prisoner is gagged, and the party is shown out.
      treasure:
      - where: "**Theirs** (borrowed against the reward)"
        items:
        - name: masterwork shortbow ×2
          value: 660 gp
          card: M2
          on_card:
          - "*Eleven notches are cut in the grip, and a twelfth is begun.*"
          - "**A plain one:** 1d6, ×3, range 60 ft."
          - "**Effect:** +1 to hit."
          - "**Sells** in town for [half value]."
        - name: masterwork rapier ×2
          value: 640 gp
          card: M3
          on_card:
          - "*Bound with a ribbon that was once a favour.*"
          - "**A plain one:** 1d6, 18–20."
          - "**Effect:** +1 to hit."
          - "**Sells** in town for [half value]."
        - name: masterwork studded leather ×2
          value: 350 gp
          card: M4
          on_card:
          - "*A family crest has been filed off, not quite well enough.*"
          - "**A plain one:** AC +3, max Dex +5, checks −1."
          - "**Effect:** the check penalty is 1 less."
          - "**Sells** in town for [half value]."
    treasure:
    - where: "**Mittens**, glad to be taken"
      items:
      - name: the Rivet Catchers
        note: >-
          the wearer can catch and throw anything burning or molten, unharmed; a drop from the chain deals
          3d6 damage
      source: fixed
      scene: mitten
    outline: [[16, 1], [16, 5], [11, 5], [11, 1]]
    number_at: [12, 3]
    props:
    - {kind: shelves, at: [11, 4], size: [2, 1], facing: north, shows: mitten}
    - {kind: shelves, at: [14, 4], size: [2, 1], facing: north, shows: mitten}
    - {kind: bedroll, at: [15, 2], size: [1, 2], shows: handbill}
    - {kind: bedroll, at: [13, 1], size: [1, 2], shows: handbill}
    evidence: [loved, stocks]
    changes: ['6']
    scenes:
      fight: {part: encounter, says: ['[foes in … their young.']}
      mitten: {part: story, says: [Sixty lockers … is waving.]}
      handbill: {part: story, says: [A **handbill** … with folding.], notes: ["**Handbill:**"]}

  - id: p2
    kind: passage
    name: ''
    description: >-
      One boot sole is fused to the floor, in the middle of a stride. A straight **seam** crosses the
      floor, clean of dirt. A scorched **chest** is labelled NEW PIN FUND.
    tags: [dark]
    encounters:
    - kind: trap
      code: T2
      name: hinged pit
      rating: CR 1
      challenge: 1
      stars: 1
      scene: seam
      notes:
      - >-
        **Seam:** a trap (hinged pit), set off by treading on a hinged floor. Search DC 20, Disable Device
        DC 23. It was meant for the council’s auditors.
      - "**Sprung:** all in two squares: Reflex DC 15 or fall 20 ft (2d6). Climb DC 15 to get out."
      treasure:
      - where: "**Chest**, unlocked"
        items:
        - {name: coins, value: 127 gp}
      xp: 300
    outline: [[17, 0], [17, 2], [22, 2], [22, 9], [24, 9], [24, 0]]
    number_at: [23, 3]
    props:
    - {kind: pit-trap, at: [18, 1], hidden: true, shows: seam}
    - {kind: chest, at: [23, 4], facing: west, shows: seam}
    scenes:
      seam: {part: encounter, says: [A straight … of dirt., A scorched … PIN FUND.], also: [chest]}

  - id: '5'
    kind: room
    name: The Last Forge
    description: >-
      A broad grey woman in a scorched apron stirs a pot of gruel, left-handed, and sits down quickly
      on a lumpy **bolster**. Of forty **forges** along the north wall, one has been kept swept. A **chest**
      marked TOLLS has been dragged halfway to the door.
    at_the_door: Someone whistles a drover’s tune, and stops.
    tags: [dark]
    notes:
    - >-
      **Forges:** each cold one has its smith’s name, and the date of leaving. The swept one has a name
      and a blank.
    - >-
      **Bolster:** inside is the sluice wheel, which came away in her hand. This is [@thief]. She has
      one line by heart: “It wants maintenance. I have said so for thirty years.” Any question about the
      Hoopwrights undoes her.
    - >-
      **Promised her life,** she gives up the Listening Hammer, not knowing what it does, and walks the
      party past the Unquenched. Threatened, she screams for the Heirs of the Wyrm, who believe her.
    treasure:
    - where: "**Chest**, unlocked"
      items:
      - {name: coins, value: 19 gp}
      - {name: masterwork greatsword, value: 350 gp, note: '+1 to hit, 2d6, 19–20'}
      scene: chest
    - where: "**[@keeper]’s own**"
      items:
      - name: the Listening Hammer
        note: tapped on any door or wall, it rings once for each living thing on the other side
      source: fixed
      scene: bolster
    outline: [[19, 6], [19, 12], [11, 12], [11, 6]]
    number_at: [15, 10]
    props:
    - {kind: chest, at: [11, 8], facing: east, shows: chest}
    - {kind: forge, at: [14, 6], size: [2, 1], shows: forge}
    - {kind: anvil, at: [14, 8], shows: forge}
    - {kind: cauldron, at: [11, 11], facing: north, shows: bolster}
    evidence: [swap, upset, loved]
    scenes:
      chest: {part: treasure, says: [A **chest** … the door.]}
      forge: {part: story, says: [Of forty … kept swept.], notes: ["**Forges:**"]}
      bolster: {part: story, says: [A broad … lumpy **bolster**.], notes: ["**Bolster:**", "**Promised"]}

  - id: '6'
    kind: room
    name: The Measuring Room
    description: >-
      A young woman with cropped hair sits in the **stocks**, drawing diagrams with her heel. A tall brass
      **dial** is geared to the chain. Its needle has passed SAFE, SAFE ENOUGH and WRITE TO THE COUNCIL.
    at_the_door: A hoarse young voice is calling somebody an imbecile.
    tags: [dark]
    notes:
    - >-
      **Dial:** the log beside it shows no change for years, and then a hand’s breadth a day. Decipher
      Script DC 15 works out the time left: six days.
    - >-
      **Stocks:** the prisoner is [@keeper], and can prove it by describing the sluice to the last part.
      Freed (Open Lock DC 21), she can open the sluice unaided, and warns of the looking-glass; but the
      Heirs of the Wyrm lose their reward and turn hostile. The price of that help is the thief’s neck,
      unless Diplomacy DC 15 softens it. Left here, she says yes to [@villain] at dawn.
    outline: [[19, 3], [19, 5], [17, 5], [17, 3]]
    number_at: [18.5, 4]
    props:
    - {kind: machine, at: [17, 3], size: [1, 2], facing: east, shows: dial}
    evidence: [stocks, swap, upset]
    changes: ['3', '8', '4']
    scenes:
      dial: {part: story, says: [A tall … THE COUNCIL.], notes: ["**Dial:**"]}
      stock: {part: story, says: [A young … her heel.], notes: ["**Stocks:**"]}

  - id: '7'
    kind: room
    name: The Pay Room
    description: >-
      [foes in 7] are embroidering a cushion as a present. A brass grille guards a **cash drawer**, under
      a notice that says WAGES WILL BE PAID WHEN THE VALLEY DOES. Sacks of **flour** from Barrowminster
      have been dumped here.
    at_the_door: Thread is drawn through cloth.
    tags: [side-quest room, one candle (shadowy 5 ft)]
    notes:
    - >-
      **Cash drawer:** it holds the valley’s last payment, 20 gp, and a ticket for the opening of the
      bandstand that the rest was spent on.
    - "**Flour:** each is tagged with the toll that it was seized for. The sums double every week."
    encounters:
    - code: E4
      rating: EL 2
      challenge: 2
      stars: 2
      groups:
      - {creature: kobold-scale-mage-1, hit_points: [7], name: '[@lesser]', at: [[25, 14]]}
      - creature: kobold
        hit_points: [3, 6, 8, 1]
        at: [[23, 13], [24, 12], [24, 13], [23, 12]]
      doing: embroidering a cushion as a present
      scene: fight
      notes:
      - >-
        It is for [@keeper], who until this spring threw things at them. They turn cold at any hint of
        doubt.
      treasure:
      - where: "**Theirs** (a present from [@keeper], who used to be so mean)"
        items:
        - {name: coins, value: 149 gp}
        - {name: scrolls of mage armor, value: 50 gp, count: 2}
        - {name: flasks of alchemist’s fire, value: 40 gp, count: 2}
        - {name: light crossbow, value: 35 gp}
    - kind: npc
      code: N1
      name: '[@noble]'
      groups:
      - {creature: captive-noble, hit_points: [4], at: [[24, 14]]}
      letters_skipped: 5
      doing: a noble held for ransom, in chains and a ruined collar
      scene: npc
      notes:
      - >-
        Open Lock DC 20 or Break DC 19 frees the captive, who then gives the fact, never attacks and keeps
        away from foes. Foes deal the captive only nonlethal damage.
      tells: ['[@keeper] was seen at the sluice with a book, holding it first one way up and then the
          other.']
    treasure:
    - items:
      - {name: small find, value: 20 gp}
      source: fixed
      scene: drawer
    outline: [[26, 16], [23, 16], [23, 13], [20, 13], [20, 10], [26, 10]]
    number_at: [23.5, 12]
    props:
    - {kind: desk, at: [25, 12], size: [1, 2], facing: west, shows: drawer}
    - {kind: candle, at: [23, 15], facing: north}
    evidence: [deed]
    keep: [side-quest room, encounter]
    scenes:
      fight: {part: encounter, says: ['[foes in … a present.']}
      npc: {part: encounter}
      drawer: {part: story, says: [A brass … VALLEY DOES.], notes: ["**Cash"]}
      flour: {part: story, says: [Sacks of … dumped here.], notes: ["**Flour:**"]}

  - id: '8'
    kind: room
    name: The Last Link
    description: >-
      [foes in 8] is waiting well to one side of a tall, veiled shape. The two ends of a colossal **chain**
      meet at a **capstan**, held by one bent pin. A new pin lies on an anvil. Under the veil shows the
      foot of a **looking-glass**. It has two panes, hinged like a book.
    at_the_door: A faint ringing, like a wet finger on a glass.
    tags: [quest room, lantern (bright 30 ft)]
    notes:
    - >-
      **Chain:** a hard blow makes it spit molten iron on a spot of the striker’s choosing: 3d6 damage
      (Reflex DC 13 halves), once a round.
    - >-
      **Capstan:** three successes at Strength DC 13 slacken the chain enough to change the pin. The Hoopwrights’
      bill is tied to the new one.
    - >-
      **If the sluice is open** ([#3]), the chain is harmless, but steam fills the hall: foes have −1
      on attacks and saves for an hour, and the party can get within reach unseen.
    - >-
      **Looking-glass:** two who are reflected together exchange bodies, keeping their wits and skills
      (Will DC 13 refuses). [@villain] gets no roll, being its owner, and if caught in a weak body gives
      up at once.
    - >-
      **Breaking it** takes one hard blow, and [@villain] keeps the dripping chain between it and the
      door. Every exchange is undone, wherever the two then are: [@thief] finds herself in the stocks
      ([#6]).
    encounters:
    - code: E5
      rating: EL 2
      challenge: 2
      stars: 2
      groups:
      - {creature: azer, hit_points: [11], name: '[@villain]', at: [[25, 21]]}
      doing: waiting well to one side of a tall, veiled shape
      scene: fight
      notes:
      - >-
        [@villain] offers a condemned stranger for a third exchange, so that both may live, if the party
        will talk [@keeper] round. Refused, [@villain] drives the two most unlike enemies before the looking-glass,
        and has the veil dropped.
      treasure:
      - where: "**Theirs** (a horse thief’s savings)"
        items:
        - {name: coins, value: 35 gp}
        - name: divine scroll of remove paralysis
          value: 150 gp
          note: ends paralysis or magical slowness
    outline: [[28, 27], [22, 27], [22, 17], [28, 17]]
    number_at: [26, 22]
    props:
    - {kind: chains, at: [24, 26], facing: north, shows: chain}
    - {kind: chains, at: [26, 26], facing: north, shows: chain}
    - {kind: winch, at: [24, 21], shows: chain}
    - {kind: anvil, at: [22, 17], shows: chain}
    - {kind: mirror, at: [27, 22], facing: west, shows: looking-glass}
    - {kind: lantern, at: [24, 22]}
    evidence: [swap, stocks, deed]
    keep: [quest room, encounter]
    scenes:
      fight: {part: encounter, says: ['[foes in … veiled shape.']}
      chain: {part: story, says: [The two … an anvil.], notes: ["**Chain:**", "**Capstan:**", "**If the"],
        also: [capstan]}
      looking-glass: {part: story, says: [Under the … a book.], notes: ["**Looking-glass:**", "**Breaking"]}

  wanderers:
  - code: W1
    rating: EL 1/3
    challenge: 0.333
    stars: 1
    groups:
    - {creature: dire-rat, hit_points: [2]}
    doing: out of the Toll Gate, hunting far from any usual ground
    notes:
    - The change in the cooling race has driven off all prey. Dropped food ends the chase.
    - "**Start:** at the nearest blind corner."
    treasure:
    - where: "**In a den** nearby (Survival DC 10 tracks it)"
      items:
      - {name: coins, value: 126 gp}
      - name: necklace of three fireballs
        value: 1,650 gp
        note: thrown beads of 5d6, 3d6 and 3d6 fire, Reflex DC 14 half
  - code: W2
    rating: EL 1
    challenge: 1
    stars: 1
    groups:
    - {creature: small-monstrous-centipede, hit_points: [2, 1, 1, 4]}
    doing: out of the Toll Gate, bumping from wall to wall
    notes:
    - The change in the cooling race has upset an age-old round. A shut door turns the march aside.
    - "**Start:** at the nearest blind corner, in the order A, B, C, D."
    treasure:
    - where: "**In a den** nearby (Survival DC 10 tracks it)"
      items:
      - {name: coins, value: 87 gp}
  - code: W3
    rating: EL 1
    challenge: 1
    stars: 1
    groups:
    - {creature: medium-monstrous-spider, hit_points: [14]}
    doing: out of the Toll Gate, drawn along as if on a string
    notes:
    - The pull is towards [#8]. Only what stands in the way is attacked.
    - "**Start:** at the nearest blind corner."
    treasure:
    - where: "**In a den** nearby (Survival DC 10 tracks it)"
      items:
      - {name: coins, value: 62 gp}
      - {name: crystal inkwell with a gilt lid, value: 300 gp}
      - {name: masterwork scythe, value: 318 gp, note: '+1 to hit, 2d4, ×4'}
  - code: W4
    rating: EL 2
    challenge: 2
    stars: 2
    groups:
    - {creature: small-fire-elemental, hit_points: [14, 6]}
    doing: out of the Link Works, ranging ahead of something, in a loose line
    notes:
    - They flush game for the Unquenched, and chase only what runs.
    - "**Start:** at the nearest blind corner, in the order A, B."
    treasure:
    - where: "**In a den** nearby (Survival DC 10 tracks it)"
      items:
      - {name: coins, value: 708 gp}
      - {name: teardrop pearl, value: 500 gp}
      - {name: star rose quartzes, value: 150 gp, count: 2}
  - code: W5
    rating: EL 2
    challenge: 2
    stars: 2
    groups:
    - {creature: kobold-scale-mage-1, hit_points: [6]}
    - {creature: kobold, hit_points: [8, 6, 2, 3]}
    doing: out of the Dry Race, going out to watch for the hangman
    notes:
    - They have never seen him, and will believe anyone with a rope.
    - "**Start:** at the nearest blind corner, in the order B, C, D, E, A."
    treasure:
    - where: "**Carried**"
      items:
      - {name: coins, value: 78 gp}
      - {name: scrolls of mage armor, value: 50 gp, count: 2}
      - {name: flasks of alchemist’s fire, value: 40 gp, count: 2}
      - {name: light crossbow, value: 35 gp}
  - code: W6
    rating: EL 2
    challenge: 2
    stars: 2
    groups:
    - {creature: kobold-scale-mage-1, hit_points: [4, 6]}
    doing: out of the Dry Race, taking the prisoner a gag
    notes:
    - She keeps telling them how to open the sluice, and it upsets people. They can repeat most of it.
    - "**Start:** at the nearest blind corner, in the order A, B."
    treasure:
    - where: "**Carried**"
      items:
      - {name: scrolls of mage armor, value: 100 gp, count: 4}
      - {name: flasks of alchemist’s fire, value: 80 gp, count: 4}
      - {name: light crossbow ×2, value: 70 gp}

# How it ends.
finale:
- title: The last scene
  text:
  - >-
    If all else fails, [@villain] may try a bribe of 1,500 gp, but has no such sum (Sense Motive DC 13).
    A surrender counts as a defeat.
- title: If the party succeeds
  text:
  - >-
    By dusk the toll bars are firewood. Barrowminster rings its bell until the rope breaks, and [@patron]
    pays in front of everyone.
- title: If the party fails
  text: ['[@villain] sends the party’s gear to Barrowminster with a doubled demand.']
- title: How it ends
  bullets:
  - >-
    **Their own faces.** If the looking-glass is broken and the race runs and the new pin holds, [@keeper]
    goes back to work and thanks nobody. [@thief] hangs, unless someone has opened the stocks; the Heirs
    of the Wyrm walk all the way to Barrowminster to plead for her.
  - >-
    **Left as they are.** If both live and neither is changed back, [@keeper] has fifty more years and
    a price on her head. [@thief] has perhaps five, and is loved for all of them.
  - >-
    **The hangman’s morning.** If the prisoner goes to the rope gagged, and so cannot say yes, the last
    person who understood the Great Rivet is gone. [@thief] does her best. The last hoop will part, and
    six hundred years of eruptions will arrive in Barrowminster on the same afternoon.
reward: 1,000 gp
side_reward: 500 gp

# What the players are given.
handouts:
- title: To Those Who Will Go
  text:
  - >-
    [@villain] has sent us a list of laws, and a date on which they begin. I should like the author dead
    by then. The address is the Great Rivet.
  - "The terms: [reward]."
  signed: '[@patron], the ferry-keeper of Barrowminster'

# Every door, opening and stair, once. `key` is the area that holds it.
links:
- {name: firebrick door, span: [[8, 6.5], [7, 6.5]], from: p1, to: '1'}
- {name: heat-warped bronze door, span: [[15, 21.5], [14, 21.5]], from: p1, to: '2'}
- {name: firebrick door, span: [[10, 3.5], [11, 3.5]], from: p1, to: '4'}
- {name: firebrick door, span: [[10, 9.5], [11, 9.5]], from: p1, to: '5'}
- name: firebrick door
  note: Open Lock DC 21, Break DC 22
  span: [[7, 21.5], [6, 21.5]]
  from: '2'
  to: '3'
  locked: true
  key: '2'
- {name: firebrick door, span: [[16, 1.5], [17, 1.5]], from: '4', to: p2}
- {name: firebrick door, span: [[18.5, 2], [18.5, 3]], from: p2, to: '6'}
- {name: heat-warped bronze door, span: [[22.5, 9], [22.5, 10]], from: p2, to: '7'}
- {name: soot-caked door, span: [[18.5, 5], [18.5, 6]], from: '6', to: '5'}
- {name: firebrick door, span: [[19, 11.5], [20, 11.5]], from: '5', to: '7'}
- {name: soot-caked door, span: [[25.5, 16], [25.5, 17]], from: '7', to: '8'}
coins: {gp: 100, sp: 10, cp: 1}

# Event cards.
events:
- kind: check
  code: V1
  title: The Porter’s Question
  stars: 1
  aloud: >-
    A brass mouth in the wall clears its throat. “Name and business,” it says, “and do not say adventurer.
    They all say that.”
  step: "**One character answers:** Diplomacy DC 15."
  lines:
  - >-
    **Success:** It announces the party as inspectors. The next foes that understand speech lose their
    first round tidying up.
  - "**Failure:** It bawls for the guard until it is hoarse: check for wanderers."
  - "**Another way:** A wad of wax or bread silences it. It remembers faces."
- kind: find
  code: V2
  title: Glow-Worms
  aloud: A patch of the roof is pricked with green stars. They dim politely when anyone speaks.
  lines:
  - >-
    **Worms:** a jarful lights 10 ft for a day, and cannot be blown out. They go dark a round before any
    foe comes in sight.
  - >-
    **Threads:** their hanging silk closes cuts. There is enough to heal one character 1d8+2 hit points.

# Stat blocks, by id.
creatures:
  azer:
    name: azer
    plural: azers
    kind: Medium outsider, LN
    family: outsider
    rating: CR 2
    challenge: 2
    faction: flame
    role: melee
    look: a brass-skinned dwarf with a beard of fire
    hit_points: 11
    xp: 600
    vitals: {AC: '23', Init: '+1', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '22', Fort: '+4', Ref: '+4', Will: '+4'}
    - {Grapple: '+3', Reach: 5 ft, Int: '12', Know (planes): DC 12}
    - {Listen: '+6', Spot: '+6', Hide: '+0', Move Silently: '+1'}
    lines:
    - "**Melee** warhammer +3 (1d8+1/×3 plus 1 fire) · **Ranged** shortspear +3 (1d6+1 plus 1 fire)"
    - "**Senses** darkvision 60 ft · **Defences** SR 13; immune to fire; +50% damage from cold"
    - "**Tactics** Fights in ranks; takes prisoners."
  captive-noble:
    name: captive noble
    plural: captive noble
    kind: Medium humanoid, noble 1
    hit_points: 4
    vitals: {AC: '12', Init: '+0', Speed: 30 ft}
    lines:
    - >-
      **Tactics.** Never attacks. Moves away from foes, or steps 5 ft if moving would provoke an attack.
  dire-rat:
    name: dire rat
    plural: dire rats
    kind: Small animal, N
    family: animal
    rating: CR 1/3
    challenge: 0.333
    faction: beasts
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
    - "**Melee** bite +4 (1d4 plus disease)"
    - "**Moves** climb 20 ft · **Senses** low-light vision, scent"
    - "**Disease** Fort DC 11 or, after 1d3 days, 1d3 Dex and 1d3 Con daily."
    - "**Tactics** Bites in a pack; flees fire."
  kobold:
    name: kobold
    plural: kobolds
    kind: Small humanoid, LE
    rating: CR 1/4
    challenge: 0.25
    faction: kobolds
    role: ranged
    look: a knee-high, rust-scaled yapper with a rat’s tail
    hit_points: 4
    xp: 75
    vitals: {AC: '15', Init: '+1', Speed: 30 ft}
    figures:
    - {Touch: '12', Flat-footed: '14', Fort: '+2', Ref: '+1', Will: −1}
    - {Grapple: −4, Reach: 5 ft, Int: '10', Know (local): DC 11}
    - {Listen: '+2', Spot: '+2', Hide: '+6', Move Silently: '+2'}
    lines:
    - "**Melee** spear +1 (1d6−1/×3) · **Ranged** sling +3 (1d3)"
    - "**Senses** darkvision 60 ft"
    - "**Dazzled** −1 to hit in daylight."
    - "**Tactics** Slings from cover; flees unless it has two to one."
  kobold-scale-mage-1:
    name: kobold scale-mage
    plural: kobold scale-mages
    kind: Small humanoid, LE
    rating: CR 1
    challenge: 1
    faction: kobolds
    role: caster (offensive)
    look: a strutting kobold wearing painted wings
    hit_points: 5
    xp: 300
    vitals: {AC: '15', Init: '+3', Speed: 30 ft}
    figures:
    - {Touch: '14', Flat-footed: '12', Fort: '+0', Ref: '+3', Will: '+3'}
    - {Grapple: −7, Reach: 5 ft, Int: '10', Know (local): DC 11}
    - {Listen: '+1', Spot: '+1', Hide: '+7', Move Silently: '+3'}
    lines:
    - "**Melee** dagger −2 (1d3−3/19–20) · **Ranged** light crossbow +4 (1d6/19–20)"
    - "**Senses** darkvision 60 ft · **Defences** −1 to hit in daylight"
    - >-
      **Color spray (2/day)** 15 ft cone (Will DC 13): up to 2 HD faint 2d4 rounds, 4 HD stunned 1d4+1,
      others 1.
    - "**Magic missile (2/day)** 1 missile of 1d4+1 force, 110 ft; no miss, no save."
    - "**Ray of frost (5/day)** Ranged touch +4, 25 ft: 1d3 cold."
    - "**Tactics** Opens with its best spell; grovels if cornered."
  kobold-trapsmith-2:
    name: kobold trapsmith
    plural: kobold trapsmiths
    kind: Small humanoid, LE
    rating: CR 2
    challenge: 2
    faction: kobolds
    role: melee (sneak)
    look: a quick kobold hung with springs and wire
    hit_points: 7
    xp: 600
    vitals: {AC: '18', Init: '+7', Speed: 30 ft}
    figures:
    - {Touch: '14', Flat-footed: '15', Fort: '+0', Ref: '+6', Will: '+0'}
    - {Grapple: −4, Reach: 5 ft, Int: '14', Know (local): DC 12}
    - {Listen: '+5', Spot: '+5', Hide: '+12', Move Silently: '+8'}
    lines:
    - "**Melee** rapier +2 (1d4−1/18–20) · **Ranged** shortbow +6 (1d4−1/×3)"
    - "**Senses** darkvision 60 ft · **Defences** evasion, −1 to hit in daylight"
    - "**Sneak attack** +1d6 if the target is flanked or flat-footed."
    - "**Tactics** Lures foes on, then stabs from behind."
  medium-monstrous-spider:
    name: medium monstrous spider
    plural: medium monstrous spiders
    kind: Medium vermin, N
    family: vermin
    rating: CR 1
    challenge: 1
    faction: vermin
    role: melee
    look: a bloated grey spider as big as a man
    hit_points: 11
    xp: 300
    vitals: {AC: '14', Init: '+3', Speed: 30 ft}
    figures:
    - {Touch: '13', Flat-footed: '11', Fort: '+4', Ref: '+3', Will: '+0'}
    - {Grapple: '+1', Reach: 5 ft, Int: none, Know (nature): DC 12}
    - {Listen: '+0', Spot: '+4', Hide: '+7', Move Silently: '+3'}
    lines:
    - "**Melee** bite +4 (1d6 plus poison)"
    - >-
      **Moves** climb 20 ft · **Senses** tremorsense 60 ft, darkvision 60 ft · **Defences** immune to
      mind effects
    - "**Poison** Fort DC 12 or 1d4 Str, and again a minute later."
    - "**Web (8/day)** Touch +4, 50 ft; stuck fast until Escape Artist DC 12 or Str DC 16."
    - "**Tactics** Waits overhead and webs the last in line."
  rust-monster:
    name: rust monster
    plural: rust monsters
    kind: Medium aberration, N
    family: aberration
    rating: CR 3
    challenge: 3
    faction: beasts
    role: melee (special)
    look: a rust-red, armoured bug with feathery feelers
    hit_points: 27
    xp: 900
    vitals: {AC: '18', Init: '+3', Speed: 40 ft}
    figures:
    - {Touch: '13', Flat-footed: '15', Fort: '+2', Ref: '+4', Will: '+5'}
    - {Grapple: '+3', Reach: 5 ft, Int: '2', Know (dungeoneering): DC 15}
    - {Listen: '+7', Spot: '+7', Hide: '+3', Move Silently: '+3'}
    lines:
    - "**Melee** antennae +3 touch (rust) and bite −2 (1d3)"
    - "**Senses** scent"
    - "**Rust** Metal that it touches, or that hits it, crumbles (magic items Reflex DC 17)."
    - "**Tactics** Goes for the most metal; stops to eat any dropped."
  small-fire-elemental:
    name: small fire elemental
    plural: small fire elementals
    kind: Small elemental, N
    family: elemental
    rating: CR 1
    challenge: 1
    faction: flame
    role: melee
    look: a capering flame the size of a child
    hit_points: 9
    xp: 300
    vitals: {AC: '15', Init: '+5', Speed: 50 ft}
    figures:
    - {Touch: '12', Flat-footed: '14', Fort: '+0', Ref: '+4', Will: '+0'}
    - {Grapple: −3, Reach: 5 ft, Int: '4', Know (planes): DC 12}
    - {Listen: '+2', Spot: '+3', Hide: '+5', Move Silently: '+1'}
    lines:
    - "**Melee** slam +3 (1d4 plus 1d4 fire)"
    - >-
      **Senses** darkvision 60 ft · **Defences** immune to fire, poison, sleep, stun, criticals; +50%
      damage from cold
    - >-
      **Burn** A foe that it hits, or that touches it, makes Reflex DC 11 or catches fire (1d6 a round).
    - "**Tactics** Goes for whatever burns best."
  small-monstrous-centipede:
    name: small monstrous centipede
    plural: small monstrous centipedes
    kind: Small vermin, N
    family: vermin
    rating: CR 1/4
    challenge: 0.25
    faction: vermin
    role: melee
    look: a glossy red centipede as long as an arm
    hit_points: 2
    xp: 75
    vitals: {AC: '14', Init: '+2', Speed: 30 ft}
    figures:
    - {Touch: '13', Flat-footed: '12', Fort: '+2', Ref: '+2', Will: '+0'}
    - {Grapple: −7, Reach: 5 ft, Int: none, Know (nature): DC 11}
    - {Listen: '+0', Spot: '+4', Hide: '+14', Move Silently: '+2'}
    lines:
    - "**Melee** bite +3 (1d4−3 plus poison)"
    - "**Moves** climb 30 ft · **Senses** darkvision 60 ft · **Defences** immune to mind effects"
    - "**Poison** Fort DC 10 or 1d2 Dex, and again a minute later."
    - "**Tactics** Bites whatever disturbs it."
  tiny-monstrous-spider:
    name: tiny monstrous spider
    plural: tiny monstrous spiders
    kind: Tiny vermin, N
    family: vermin
    rating: CR 1/4
    challenge: 0.25
    faction: vermin
    role: melee
    look: a hairy spider as broad as a dinner plate
    hit_points: 2
    xp: 75
    vitals: {AC: '15', Init: '+3', Speed: 20 ft}
    figures:
    - {Touch: '15', Flat-footed: '12', Fort: '+2', Ref: '+3', Will: '+0'}
    - {Grapple: −12, Reach: 0 ft, Int: none, Know (nature): DC 11}
    - {Listen: '+0', Spot: '+4', Hide: '+15', Move Silently: '+3'}
    lines:
    - "**Melee** bite +5 (1d3−4 plus poison)"
    - >-
      **Moves** climb 10 ft · **Senses** tremorsense 60 ft, darkvision 60 ft · **Defences** immune to
      mind effects
    - "**Poison** Fort DC 10 or 1d2 Str, and again a minute later."
    - "**Web (8/day)** Touch +4, 50 ft; stuck fast until Escape Artist DC 10 or Str DC 14."
    - "**Tactics** Drops on a bare neck."

# The price list.
merchant:
  name: '[@merchant]'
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
    note: "thrown touch: 1d6 acid, 1 splash"
    shelf: Arms and sundries
  - name: day’s rations
    price: 5 sp
    count: 22
    weight: 1 lb
    note: feeds one person for a day
    shelf: Everyday supplies
    trifle: true
  - name: waterskin
    price: 1 gp
    count: 5
    weight: 4 lb
    note: half a gallon
    shelf: Everyday supplies
    trifle: true
  - name: torch
    price: 1 cp
    count: 13
    weight: 1 lb
    note: lights 20 ft for 1 hour
    shelf: Everyday supplies
    trifle: true
  - name: pint of oil
    price: 1 sp
    count: 6
    weight: 1 lb
    note: 6 hours of lantern light, or 1d3 fire
    shelf: Everyday supplies
    trifle: true
  - name: sunrod
    price: 2 gp
    count: 4
    weight: 1 lb
    note: lights 30 ft for 6 hours
    shelf: Everyday supplies
    trifle: true
  - name: 50 ft hemp rope
    price: 1 gp
    count: 2
    weight: 10 lb
    note: 2 hp, bursts at Str DC 23
    shelf: Everyday supplies
    trifle: true
  - name: crowbar
    price: 2 gp
    count: 2
    weight: 5 lb
    note: +2 on Str checks to force doors and chests
    shelf: Everyday supplies
    trifle: true
  - name: quiver of 20 arrows
    price: 1 gp
    count: 5
    weight: 3 lb
    note: half of misses can be reused
    shelf: Everyday supplies
    trifle: true
  - name: case of 10 bolts
    price: 1 gp
    count: 5
    weight: 1 lb
    note: half of misses can be reused
    shelf: Everyday supplies
    trifle: true
  terms:
  - >-
    **Haggling.** Prices start at indifferent. One Diplomacy check may change that: it takes a minute,
    or one round at −10.
  - >-
    **Threats.** Intimidate can win the friendly price on one item. Everything after it costs the unfriendly
    price.
  - >-
    **Selling.** [@merchant] pays half value for arms, gear and magic, and full value for gems and art,
    while the purse lasts.
  secrets:
  - >-
    **Two guards,** human fighters of level 2, stand by. [@merchant] is a human rogue. If hostile, all
    three attack.
  - >-
    **The wares are warded.** If [@merchant] dies, everything unsold vanishes. Fighting here earns no
    experience.
  - >-
    **The purse** holds 500 gp for buying from the party, and vanishes with the wares. Beyond that, [@merchant]
    pays in goods.
  - >-
    **Riddler.** “What do I sell that grows as you take from it?” The answer, a hole, earns a free crowbar.
  sections:
  - title: Haggling
    text:
    - >-
      [@merchant] starts **indifferent**. Along the present attitude’s row, find the highest figure that
      the Diplomacy check reaches.
    table:
      header: [Attitude now, Hostile, Unfriendly, Indifferent, Friendly, Helpful]
      rows:
      - [Unfriendly, 4 or less, '5', '15', '25', '40']
      - [Indifferent, never, 0 or less, '1', '15', '30']
      - [Friendly, never, never, 0 or less, '1', '20']
  - title: Playing the part
    bullets:
    - "**Unfriendly:** coin first, no touching. The guards loosen their swords."
    - "**Indifferent:** brisk and polite, with one eye on the way out."
    - "**Friendly:** offers a stool and tea, and will say where any ware came from."
    - "**Helpful:** wraps each purchase, throws in a day’s rations and hopes to meet again."
  - title: Sharp practice
    bullets:
    - >-
      **Intimidate DC 13** wins the friendly price on one item. Win or lose, [@merchant] is unfriendly
      afterwards.
    - >-
      **Sleight of Hand DC 20** lifts a ware of 1 lb or less. Below DC 16 the attempt is seen, and all
      three turn hostile.
    - "**Bluff DC 16** sells one worthless thing for 20 gp. A failure makes [@merchant] unfriendly."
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
    challenge: 3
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
  - name: human fighter
    plural: human fighters
    kind: Medium humanoid, LN
    rating: CR 2
    challenge: 2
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
    - "**Melee** greatsword +6 (2d6+3/19–20) · **Ranged** composite longbow +3 (1d8+2/×3)"
    - "**Power Attack** Up to −2 to hit, as much more damage (two hands: double)."
    - "**Cleave** On dropping a foe, attacks another."
    - "**Tactics** Charges the lightest armour and keeps swinging."

# Character sheets.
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
      text: >-
        Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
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
      text: >-
        Roll d20. On 10–12 you turn undead of up to 2 HD; each 3 higher or lower shifts that by 1, up
        to 4. In all 2d6+2 HD flee for 10 rounds, or crumble if half your level or less.
      boxes: 3
    - name: Spontaneous cures
      text: >-
        Trade any spell but a domain spell for a cure: 1st level heals 1d8+3, 2nd 2d8+3, 3rd 3d8+3, 4th
        4d8+3.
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
      text: "Thrown touch: 1d6 fire, and 1d6 next round."
      boxes: 1
    - {name: 3 days’ rations, boxes: 3}
    - {name: Waterskin, boxes: 4}
    - {name: 2 torches, boxes: 2}
    - name: Also
      text: >-
        spell component pouch, backpack, case of 10 bolts, wooden holy symbol, flint and steel, stick
        of chalk.
  - {title: Spells prepared, note: caster level 2}
  - title: Level 0
    note: base DC 13
    minor: true
    entries:
    - {name: Light, text: An object shines 20 ft for 20 min., boxes: 1}
    - name: Detect magic
      text: Sense magic in a 60 ft cone; walls and doors block it.
      boxes: 1
    - {name: Guidance, text: "Touch: +1 on one roll in the next minute.", boxes: 1}
    - {name: Cure minor wounds, text: 'Touch heals 1 hp, which stops bleeding.', boxes: 1}
  - title: 1st level
    note: base DC 14
    minor: true
    entries:
    - {name: Bless, text: "Allies within 50 ft: +1 to hit and against fear, 2 min.", boxes: 1}
    - {name: Shield of faith, text: "Touch: +2 deflection to AC for 2 min.", boxes: 1}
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
      text: >-
        Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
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
      text: "Thrown touch: 1d6 fire, and 1d6 next round."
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
    - {name: Ray of frost, text: "Ranged touch +3, 30 ft: 1d3 cold."}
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
    - {name: Mage armor, text: "Touch: +4 armour bonus to AC for 2 hours."}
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
      text: >-
        Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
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
      text: "+1d6 damage to a living foe that is flanked or flat-footed (shots: within 30 ft)."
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
      text: "Thrown touch: 1d6 fire, and 1d6 next round."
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
      text: >-
        Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.

# Play aids.
aids:
- title: Rules at the Table
  sections:
  - title: Wanderers
    text: [A coin on the track marks the Random Encounter Number. It begins on *start*.]
    bullets:
    - >-
      **Check** on entering each area, and whenever the key says so: wanderers come on a d20 roll of the
      number or less. Then raise it by 1.
    - >-
      When a fight starts, move to *combat*, and check only if the key says so. When it ends, move to
      *after*.
    - >-
      **No check** in a quest room, while two hostile groups are in play, or while talking to an NPC.
      The number does not rise during talk.
    - "**Units:** an NPC or spell may shift the coin, one box a unit, but never below *min*."
    track:
      last: 12
      marks: {'1': min, '2': start, '3': after, '6': combat}
  - title: Turn order
    bullets:
    - >-
      **Initiative Count Number (ICN):** rank the party once by initiative bonus, best first. Outside
      a fight they act in that order, with a round’s actions each.
    - >-
      **A fight** ends the turn at once: roll initiative. Latecomers roll their own. Everyone has their
      best weapon in hand, crossbows loaded.
    - "**A random character:** roll d4 for the ICN."
  - title: Surprise
    bullets:
    - >-
      **At a door:** everyone within 20 ft rolls Move Silently against the foes’ Listen. If unheard, the
      party has a surprise round.
    - >-
      **If heard,** casters have had one round to prepare, plus one for every 5 points of the margin.
      Foes with Hide roll it against Spot; any that nobody sees has a surprise round. Disguises and the
      like work now.
    - >-
      **Wanderers** with Move Silently come first and roll it against Listen; if unheard, they have a
      surprise round. If heard, one character a corridor section may Hide against their Spot to gain one.
  - title: Placing foes
    bullets:
    - >-
      **Aware:** melee within 2 squares of the entrance, ranged at least 2 squares behind them, casters
      at the far end.
    - "**Unaware:** on the lettered squares that the key gives."
    - >-
      **Wanderers:** at the nearest corner that nobody can see round, as far off as is visible; melee
      lead, casters trail. If joining a fight, use the second nearest.
  - title: Armor Factor and targets
    text:
    - >-
      Armor Factor (AF) is how well protected a character *looks*. Add up what applies; unseen magic and
      Dexterity count for nothing.
    bullets:
    - >-
      **Weapons** go for the lowest AF, **spells** for the highest. A Fortitude spell skips a fighter
      type for the second highest. If AFs are within 1, pick the worse wounded.
    - >-
      **A critical hit or sneak attack** makes its dealer that foe’s target until someone else lands one.
    - >-
      **Intelligence 3 or less,** or none: attacks the nearest, and keeps on while that one stays close.
    table:
      header: [Protection, AF]
      rows:
      - [No armour / light / medium / heavy, 0 / 2 / 4 / 6]
      - [Buckler or small shield / large shield, +1 / +2]
      - [Visible magical protection, '+3']
  - title: Traps
    text:
    - >-
      Whoever opens the door may search and disarm. If the trap goes off, it strikes a random character
      on the same or an adjacent section (a room, or 20 ft of corridor). Centre any area on the victim,
      catching as many others as possible.
  - title: Searching
    bullets:
    - >-
      **Secret doors:** the key gives the DC. One try each, as a standard action; +2 for taking a full
      round.
    - "**Hidden coin:** the key gives each room’s DC and what is found."
  - title: Diplomacy and Intimidate
    bullets:
    - >-
      **Diplomacy:** one try an NPC, taking a minute, or one round at −10. The table gives the DC for
      each new attitude; below the lowest, it worsens a step.
    - >-
      **Intimidate:** beat the NPC’s d20 + Hit Dice + Wisdom modifier. It acts as friendly while watched
      and for 1d6 × 10 minutes more, then turns unfriendly (hostile, if it began unfriendly).
    table:
      header: [Starts as, Unfriendly, Indifferent, Friendly, Helpful]
      rows:
      - [Hostile, '20', '25', '35', '50']
      - [Unfriendly, '5', '15', '25', '40']
      - [Indifferent, '', '1', '15', '30']
      - [Friendly, '', '', '1', '20']
  - title: Resting
    bullets:
    - >-
      Rest only in a room. Each character uses a ration and a quarter of a waterskin, regains spells and
      heals 1 hp a level. Explore two new rooms before resting again.
    - >-
      Check for wanderers twice, against the current number. Survival DC 12 lowers it by 1, and 1 more
      for every 5 points over, to no less than 1.
    - >-
      Wanderers find one random character on watch, and the sleepers unarmoured. Win within 3 rounds or
      start the rest again.
  - title: Morale
    text:
    - >-
      When every foe is down to a quarter of its hit points, each makes a Will save or flees. The DC is
      10, plus foes fallen, minus foes still conscious. Those who escape take their treasure with them.
  - title: Identifying foes
    text:
    - >-
      To act on a foe’s weakness, a character needs the Knowledge check in its statistics (DC 10 + Hit
      Dice): a free action, one try a fight. No foe is familiar yet. After a blow is resisted, anyone
      may try another weapon or spell, but not the ideal one.
  - title: Big creatures
    text:
    - >-
      No creature takes more than 20 ft. Doors count as up to 10 ft wide for one that must pass. Huge
      and larger ones cannot enter a 5 ft corridor; they wait outside, and if the party escapes that way,
      their roaring brings wanderers at once.
  - title: Experience and treasure
    bullets:
    - >-
      **Experience** comes from foes beaten and traps disarmed, never from NPCs or foes that flee. Divide
      it by 4. Nobody gains more than one level an adventure; halve the awards for a slower climb.
    - >-
      **Treasure:** add coins to the price of every item and divide by 4. Each takes that share, items
      first and the rest in coin. Whoever holds the dearest item takes any short share. Coins weigh nothing.
  - title: Three feats
    bullets:
    - "**Expert Watchperson:** +5 Listen and Spot on watch. If not surprised, wake everyone at once."
    - "**Light Sleep:** count as awake when a rest is ambushed, whoever is on watch."
    - >-
      **Track** (extra use): a standard action and Survival DC 25 reveal every creature nearby. Also +2
      Survival when resting.
    - Leadership is not allowed.
  - title: Altered spells
    bullets:
    - "**Alarm:** an audible alarm wakes everyone, but forces another check for wanderers."
    - "**Detect magic, detect alignment, detect undead:** blocked by every wall and door."
    - "**Detect secret doors:** +5 to Search for them."
- title: How Foes Fight
  layout: charts
  sections:
  - title: Terms
    bullets:
    - >-
      **Target:** the last character to land a critical hit or sneak attack on it. Failing that, the lowest
      AF for weapons and the highest for spells (second highest, if a Fortitude spell would hit a fighter
      type).
    - >-
      **In reach:** open to its melee attack now. **In range:** in sight, and within one move or the range
      of its missile or spell.
    - "**Safe move:** one that draws no attack of opportunity, such as a 5 ft step."
    - "**Mortally wounded:** at half its hit points or less. **Dim:** Intelligence 3 or less, or none."
  - title: Habits
    bullets:
    - >-
      **Spells** go highest level first. Free abilities, such as rage or Dodge, are used at the first
      chance.
    - >-
      **Subtypes** (sneak, special, melee, offensive, defensive) are in its statistics. A *melee* archer
      or caster, once attacked in melee, keeps to the melee chart.
    - >-
      **Feats:** full Power Attack, and Manyshot or else Rapid Shot, only against the two lowest AFs.
      Full Combat Expertise when fighting defensively. Spring Attack away whenever that is safe.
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

# Credits and licences.
credits:
  version: 0.2.0
  command: >-
    delvepress adventure --seed frozen --level 2 --rooms 8 --quest fight-the-warlord,free-the-prisoner
    --theme fire-forge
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
