creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    goblin:
      name: goblin
      plural: goblins
      look: a flat-faced, yellow-eyed runt in stolen leathers
      type: humanoid
      subtypes: [goblinoid]
      faction: goblins
      habitats: [underground, plains]
      themes: [goblin-warren]

    hobgoblin:
      name: hobgoblin
      plural: hobgoblins
      look: an upright, rust-skinned soldier with well-oiled kit
      type: humanoid
      subtypes: [goblinoid]
      faction: goblins
      habitats: [underground, hills]
      themes: [goblin-warren]

    bugbear:
      name: bugbear
      plural: bugbears
      look: a shaggy, seven-foot prowler with a bear's nose
      type: humanoid
      subtypes: [goblinoid]
      faction: goblins
      habitats: [underground, mountains]
      themes: [goblin-warren]

    worg:
      name: worg
      plural: worgs
      look: a soot-black wolf with a knowing sneer
      type: magical beast
      manner: schemer
      faction: goblins
      habitats: [underground, plains]
      themes: [goblin-warren]

    barghest:
      name: barghest
      plural: barghests
      look: a blue-grey wolf with a goblin's face and fingers
      type: outsider
      subtypes: [evil, extraplanar, lawful, shapechanger]
      manner: schemer
      faction: goblins
      habitats: [planar]
      themes: [goblin-warren]

    greater-barghest:
      name: greater barghest
      plural: greater barghests
      look: a pony-sized wolf with a goblin's grin and burning eyes
      type: outsider
      subtypes: [evil, extraplanar, lawful, shapechanger]
      manner: schemer
      faction: goblins
      habitats: [planar]
      themes: [goblin-warren]

    orc:
      name: orc
      plural: orcs
      look: a grey, tusked raider daubed with clan paint
      type: humanoid
      subtypes: [orc]
      faction: orcs
      habitats: [underground, hills]
      themes: [goblin-warren, frozen-keep, forgotten-prison]

    kobold:
      name: kobold
      plural: kobolds
      look: a knee-high, rust-scaled yapper with a rat's tail
      type: humanoid
      subtypes: [reptilian]
      faction: kobolds
      habitats: [underground, forest]
      themes: [flooded-mine, fungal-grotto, fire-forge]

    gnoll:
      name: gnoll
      plural: gnolls
      look: a lanky, hyena-headed reaver in mangy furs
      type: humanoid
      subtypes: [gnoll]
      faction: gnolls
      habitats: [underground, plains]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    hyena:
      name: hyena
      plural: hyenas
      look: a spotted, slope-backed scavenger that giggles
      type: animal
      manner: beast
      build: paws
      faction: gnolls
      habitats: [underground, desert]
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    lizardfolk:
      name: lizardfolk
      plural: lizardfolk
      look: a tall, green-scaled hunter with a turtle-shell shield
      type: humanoid
      subtypes: [reptilian]
      faction: reptiles
      habitats: [underground, swamp]
      themes: [flooded-mine, fungal-grotto, serpent-tomb]

    troglodyte:
      name: troglodyte
      plural: troglodytes
      look: a squat, crested cave reptile slick with oil
      type: humanoid
      subtypes: [reptilian]
      faction: reptiles
      habitats: [underground]
      themes: [flooded-mine, fungal-grotto, serpent-tomb]

    drow:
      name: drow
      plural: drow
      look: a slight, white-haired elf in black mail
      type: humanoid
      subtypes: [elf]
      faction: drow
      habitats: [underground]
      themes: [fungal-grotto]

    duergar:
      name: duergar
      plural: duergar
      look: a bald, ash-grey dwarf with a sour stare
      type: humanoid
      subtypes: [dwarf]
      faction: outlaws
      habitats: [underground]
      themes: [smugglers-den, forgotten-prison]

    tiefling:
      name: tiefling
      plural: tieflings
      look: a sharp-toothed cutthroat with horn buds under a hood
      type: outsider
      subtypes: [native]
      faction: cultists
      habitats: [underground, plains]
      themes: [crypt, cult-temple, serpent-tomb]

    dwarf-warrior:
      name: dwarf warrior
      plural: dwarf warriors
      look: a broad, braid-bearded axeman in scale mail
      type: humanoid
      subtypes: [dwarf]
      faction: outlaws
      habitats: [underground, mountains]
      themes: [crypt, smugglers-den, forgotten-prison]

    elf-warrior:
      name: elf warrior
      plural: elf warriors
      look: a lean, grey-cloaked archer with quick eyes
      type: humanoid
      subtypes: [elf]
      faction: outlaws
      habitats: [underground, forest, mountains, water]
      themes: [smugglers-den, forgotten-prison]

    halfling-warrior:
      name: halfling warrior
      plural: halfling warriors
      look: a child-sized tough with a man-sized scowl
      type: humanoid
      subtypes: [halfling]
      faction: outlaws
      habitats: [underground, forest, hills, plains]
      themes: [crypt, smugglers-den, forgotten-prison]

    gnome-warrior:
      name: gnome warrior
      plural: gnome warriors
      look: a small, nut-brown sentry in a patched jerkin
      type: humanoid
      subtypes: [gnome]
      faction: guardians
      habitats: [forest, hills]

    svirfneblin:
      name: svirfneblin
      plural: svirfneblin
      look: a wiry, stone-coloured gnome with a miner's pick
      type: humanoid
      subtypes: [gnome]
      faction: guardians
      habitats: [underground]

    grimlock:
      name: grimlock
      plural: grimlocks
      look: a grey, thick-muscled brute with no eyes
      type: monstrous humanoid
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, fungal-grotto]

    derro:
      name: derro
      plural: derro
      look: a pale, blank-eyed dwarf who mutters and twitches
      type: monstrous humanoid
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, fungal-grotto]

    locathah:
      name: locathah
      plural: locathah
      look: a yellow-finned fish-man with round, wary eyes
      type: humanoid
      subtypes: [aquatic]
      faction: deep
      habitats: [underground, water]
      themes: [flooded-mine, smugglers-den]

    sahuagin:
      name: sahuagin
      plural: sahuagin
      look: a black-green sea raider with a shark's mouth
      type: monstrous humanoid
      subtypes: [aquatic]
      faction: deep
      habitats: [underground, water]
      themes: [flooded-mine, smugglers-den]

    skum:
      name: skum
      plural: skum
      look: a hunched, frog-jawed thrall with a finned tail
      type: aberration
      subtypes: [aquatic]
      manner: schemer
      faction: deep
      habitats: [underground]
      themes: [flooded-mine, smugglers-den]

    sea-hag:
      name: sea hag
      plural: sea hags
      look: a sodden crone with weed for hair and yellow, warty skin
      type: monstrous humanoid
      subtypes: [aquatic]
      faction: deep
      habitats: [underground, water]
      themes: [flooded-mine, smugglers-den]

    green-hag:
      name: green hag
      plural: green hags
      look: a stooped, moss-green crone with hair like roots
      type: monstrous humanoid
      faction: fey
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    annis:
      name: annis
      plural: annises
      look: an eight-foot, bruise-blue crone with iron nails
      type: monstrous humanoid
      faction: giants
      habitats: [underground, cold, swamp]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    minotaur:
      name: minotaur
      plural: minotaurs
      look: a bull-headed axeman who fills the passage
      type: monstrous humanoid
      faction: giants
      habitats: [underground]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    harpy:
      name: harpy
      plural: harpies
      look: a vulture-winged woman with filthy, matted hair
      type: monstrous humanoid
      faction: cultists
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb]

    harpy-archer:
      name: harpy archer
      plural: harpy archers
      look: a vulture-winged huntress with a rime-white bow
      type: monstrous humanoid
      faction: cultists
      habitats: [underground, swamp]
      themes: [cult-temple, serpent-tomb]

    medusa:
      name: medusa
      plural: medusas
      look: a veiled woman whose hair shifts and hisses
      type: monstrous humanoid
      faction: reptiles
      habitats: [underground, swamp]
      themes: [fungal-grotto, serpent-tomb]

    doppelganger:
      name: doppelganger
      plural: doppelgangers
      look: a grey, hairless figure with an unfinished face
      type: monstrous humanoid
      subtypes: [shapechanger]
      faction: outlaws
      habitats: [underground]
      themes: [crypt, smugglers-den, forgotten-prison]

    centaur:
      name: centaur
      plural: centaurs
      look: a sun-browned archer with a horse's body
      type: monstrous humanoid
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    satyr:
      name: satyr
      plural: satyrs
      look: a goat-legged piper with a wine-stained beard
      type: fey
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    dryad:
      name: dryad
      plural: dryads
      look: a slim woman with bark-grained skin and leaves for hair
      type: fey
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    nymph:
      name: nymph
      plural: nymphs
      look: a wild-haired woman too lovely to look at
      type: fey
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    grig:
      name: grig
      plural: grigs
      look: a doll-sized fiddler with a cricket's legs
      type: fey
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    pixie:
      name: pixie
      plural: pixies
      look: a gossamer-winged prankster two feet tall
      type: fey
      faction: fey
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    nixie:
      name: nixie
      plural: nixies
      look: a small, web-fingered sprite with pale green scales
      type: fey
      subtypes: [aquatic]
      faction: fey
      habitats: [underground, water]
      themes: [overgrown-ruin]

    wererat:
      name: wererat
      plural: wererats
      look: a wiry, rat-headed sneak with a naked tail
      type: humanoid
      subtypes: [human, shapechanger]
      faction: lycanthropes
      habitats: [underground]
      themes: [frozen-keep, smugglers-den, overgrown-ruin]

    werewolf:
      name: werewolf
      plural: werewolves
      look: a grey, wolf-headed runner in the rags of a shirt
      type: humanoid
      subtypes: [human, shapechanger]
      faction: lycanthropes
      habitats: [underground, forest]
      themes: [frozen-keep, smugglers-den, overgrown-ruin]

    wereboar:
      name: wereboar
      plural: wereboars
      look: a bristling, tusked brawler with tiny red eyes
      type: humanoid
      subtypes: [human, shapechanger]
      faction: lycanthropes
      habitats: [underground, forest]
      themes: [frozen-keep, smugglers-den, overgrown-ruin]

    weretiger:
      name: weretiger
      plural: weretigers
      look: a striped, nine-foot stalker that walks upright
      type: humanoid
      subtypes: [human, shapechanger]
      faction: lycanthropes
      habitats: [underground, forest]
      themes: [smugglers-den, overgrown-ruin]

    werebear:
      name: werebear
      plural: werebears
      look: a towering, bear-headed woodsman
      type: humanoid
      subtypes: [human, shapechanger]
      faction: guardians
      habitats: [forest, cold]

    werewolf-lord:
      name: werewolf lord
      plural: werewolf lords
      look: a silver-maned wolf-man in a noble's torn cloak
      type: humanoid
      subtypes: [human, shapechanger]
      faction: lycanthropes
      habitats: [underground, forest]
      themes: [frozen-keep, smugglers-den, overgrown-ruin]

    giant-wereboar:
      name: giant wereboar
      plural: giant wereboars
      look: a hill giant with a boar's head and a bristled hump
      type: giant
      subtypes: [shapechanger]
      faction: lycanthropes
      habitats: [underground, hills]
      themes: [frozen-keep, overgrown-ruin]
