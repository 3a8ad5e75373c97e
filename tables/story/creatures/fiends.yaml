creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    dretch:
      name: dretch
      plural: dretches
      look: a blubbery, pale demon with a slack mouth
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    quasit:
      name: quasit
      plural: quasits
      look: a warty, horned demon no taller than a boot
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      manner: schemer
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    babau:
      name: babau
      plural: babaus
      look: a skeletal black demon slick with red jelly
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    succubus:
      name: succubus
      plural: succubi
      look: a lovely stranger whose shadow has wings
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    vrock:
      name: vrock
      plural: vrocks
      look: a vulture-headed demon with greasy grey wings
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    bebilith:
      name: bebilith
      plural: bebiliths
      look: a blue-black spider demon with scythes for forelegs
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      manner: schemer
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    hezrou:
      name: hezrou
      plural: hezrous
      look: a toad-faced demon with a spined back and rows of teeth
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    retriever:
      name: retriever
      plural: retrievers
      look: a four-cleavered iron spider with bulging eyes
      type: construct
      subtypes: [extraplanar]
      manner: mindless
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    glabrezu:
      name: glabrezu
      plural: glabrezus
      look: a dog-headed giant with pincers and a second, human pair of arms
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    nalfeshnee:
      name: nalfeshnee
      plural: nalfeshnees
      look: a boar-headed, ape-bodied demon on tiny wings
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    marilith:
      name: marilith
      plural: mariliths
      look: a six-armed swordswoman with a serpent's coils
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    balor:
      name: balor
      plural: balors
      look: a winged giant of darkness and fire, with sword and whip
      type: outsider
      subtypes: [chaotic, extraplanar, evil]
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    lemure:
      name: lemure
      plural: lemures
      look: a man-sized surge of melted flesh with a weeping face
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      manner: mindless
      build: hands
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    imp:
      name: imp
      plural: imps
      look: a red, bat-winged devil two feet tall
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      manner: schemer
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    bearded-devil:
      name: bearded devil
      plural: bearded devils
      look: a scaly soldier with a saw-toothed glaive and a writhing beard
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    chain-devil:
      name: chain devil
      plural: chain devils
      look: a figure wound from head to foot in hooked chain
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    hellcat:
      name: hellcat
      plural: hellcats
      look: the glowing outline of a huge lion, gone in the light
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      manner: schemer
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    erinyes:
      name: erinyes
      plural: erinyes
      look: a stern archer with blood-red feathered wings
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    bone-devil:
      name: bone devil
      plural: bone devils
      look: a dry-skinned skeleton of a devil with a scorpion's tail
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    barbed-devil:
      name: barbed devil
      plural: barbed devils
      look: a lashing-tailed devil covered in spines
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    ice-devil:
      name: ice devil
      plural: ice devils
      look: a twelve-foot, frost-white insect with a spear
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    horned-devil:
      name: horned devil
      plural: horned devils
      look: a scaled, vast-winged devil whirling a spiked chain
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    pit-fiend:
      name: pit fiend
      plural: pit fiends
      look: a crimson giant cloaked in its own burning wings
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    hell-hound:
      name: hell hound
      plural: hell hounds
      look: a rust-red hound with soot-black teeth
      type: outsider
      subtypes: [evil, extraplanar, fire, lawful]
      manner: beast
      build: paws
      faction: flame
      habitats: [planar]
      themes: [fire-forge]

    nessian-warhound:
      name: nessian warhound
      plural: nessian warhounds
      look: a coal-black hound the size of a horse, in mail
      type: outsider
      subtypes: [evil, extraplanar, fire, lawful]
      manner: beast
      build: paws
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    howler:
      name: howler
      plural: howlers
      look: a gaunt, snarling beast with a mane of quills
      type: outsider
      subtypes: [chaotic, evil, extraplanar]
      manner: beast
      build: paws
      faction: demons
      habitats: [planar]
      themes: [cult-temple, fungal-grotto]

    yeth-hound:
      name: yeth hound
      plural: yeth hounds
      look: a dull black hound with a half-human face, running on air
      type: outsider
      subtypes: [extraplanar, evil]
      manner: beast
      build: paws
      faction: cultists
      habitats: [planar]
      themes: [crypt, cult-temple, serpent-tomb]

    shadow-mastiff:
      name: shadow mastiff
      plural: shadow mastiffs
      look: a great black dog that blurs into the dark
      type: outsider
      subtypes: [extraplanar]
      manner: beast
      build: paws
      faction: cultists
      habitats: [planar]
      themes: [crypt, cult-temple, serpent-tomb]

    vargouille:
      name: vargouille
      plural: vargouilles
      look: a shrivelled head flapping on leathery wings
      type: outsider
      subtypes: [evil, extraplanar]
      manner: beast
      faction: cultists
      habitats: [planar]
      themes: [crypt, cult-temple, serpent-tomb]

    achaierai:
      name: achaierai
      plural: achaierais
      look: a round, flightless bird on four stilt legs
      type: outsider
      subtypes: [evil, extraplanar, lawful]
      manner: schemer
      faction: devils
      habitats: [planar]
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    nightmare:
      name: nightmare
      plural: nightmares
      look: a black horse with burning hooves and mane
      type: outsider
      subtypes: [evil, extraplanar]
      manner: schemer
      faction: devils
      habitats: [planar]
      themes: [cult-temple, fire-forge]

    cauchemar:
      name: cauchemar
      plural: cauchemars
      look: a black stallion the size of an elephant, shod in flame
      type: outsider
      subtypes: [evil, extraplanar]
      manner: schemer
      faction: devils
      habitats: [planar]
      themes: [cult-temple, fire-forge]

    night-hag:
      name: night hag
      plural: night hags
      look: a bruise-purple crone with red sparks for eyes
      type: outsider
      subtypes: [evil, extraplanar]
      faction: cultists
      habitats: [planar]
      themes: [crypt, cult-temple, serpent-tomb]

    rakshasa:
      name: rakshasa
      plural: rakshasas
      look: a tiger-headed noble whose hands are on backward
      type: outsider
      subtypes: [native]
      faction: mages
      habitats: [underground, swamp]
      themes: [wizards-laboratory, smugglers-den]

    xill:
      name: xill
      plural: xill
      look: a red, four-armed reptile with an insect's jaws
      type: outsider
      subtypes: [extraplanar]
      faction: aberrations
      habitats: [planar]
      themes: [wizards-laboratory]

    chaos-beast:
      name: chaos beast
      plural: chaos beasts
      look: a churn of claws, eyes and fur that never keeps a shape
      type: outsider
      subtypes: [chaotic, extraplanar]
      manner: beast
      build: shapeless
      faction: aberrations
      habitats: [underground, planar]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]
