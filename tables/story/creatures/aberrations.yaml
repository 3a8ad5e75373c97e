creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    aboleth:
      name: aboleth
      plural: aboleths
      look: a slimy, three-eyed fish twenty feet long, trailing tentacles
      type: aberration
      subtypes: [aquatic]
      manner: schemer
      faction: deep
      habitats: [underground]
      themes: [flooded-mine]

    aboleth-mage:
      name: aboleth mage
      plural: aboleth mages
      look: a vast, three-eyed fish whose hide crawls with runes
      type: aberration
      subtypes: [aquatic]
      manner: schemer
      faction: deep
      habitats: [underground]
      themes: [flooded-mine]

    choker:
      name: choker
      plural: chokers
      look: a mottled, child-sized lurker with arms like ropes
      type: aberration
      manner: beast
      build: paws
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    chuul:
      name: chuul
      plural: chuuls
      look: a lobster-clawed horror with a beard of tentacles
      type: aberration
      subtypes: [aquatic]
      manner: schemer
      faction: deep
      habitats: [underground, swamp]
      themes: [flooded-mine, smugglers-den]

    cloaker:
      name: cloaker
      plural: cloakers
      look: a black cloak with a bony clasp and red eyes
      type: aberration
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    delver:
      name: delver
      plural: delvers
      look: a glistening, teardrop-shaped boulder with spade flippers
      type: aberration
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, fungal-grotto]

    destrachan:
      name: destrachan
      plural: destrachans
      look: an eyeless, two-legged reptile with a trumpet mouth
      type: aberration
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    drider:
      name: drider
      plural: driders
      look: a drow from the waist up, a bloated spider below
      type: aberration
      faction: drow
      habitats: [underground]
      themes: [fungal-grotto]

    ethereal-filcher:
      name: ethereal filcher
      plural: ethereal filchers
      look: a one-legged, four-armed thing with a face in its chest
      type: aberration
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [wizards-laboratory]

    ettercap:
      name: ettercap
      plural: ettercaps
      look: a pot-bellied, spider-faced biped with hooked fingers
      type: aberration
      faction: aberrations
      habitats: [underground, forest]
      themes: [flooded-mine, fungal-grotto]

    gibbering-mouther:
      name: gibbering mouther
      plural: gibbering mouthers
      look: a heap of flesh that sprouts eyes and mouths
      type: aberration
      manner: beast
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    grick:
      name: grick
      plural: gricks
      look: a dark, man-sized worm with a beak amid four tentacles
      type: aberration
      manner: beast
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    mimic:
      name: mimic
      plural: mimics
      look: an iron-bound chest whose grain slowly shifts
      type: aberration
      subtypes: [shapechanger]
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    otyugh:
      name: otyugh
      plural: otyughs
      look: a three-legged mound of filth with eyes on a stalk
      type: aberration
      manner: beast
      build: paws
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    rust-monster:
      name: rust monster
      plural: rust monsters
      look: a rust-red, armoured bug with feathery feelers
      type: aberration
      manner: beast
      build: paws
      faction: beasts
      habitats: [underground]
      themes: [flooded-mine, goblin-warren, wizards-laboratory, fire-forge, forgotten-prison]

    phasm:
      name: phasm
      plural: phasms
      look: a pool of oily colours that tries on faces
      type: aberration
      subtypes: [shapechanger]
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [wizards-laboratory]

    roper:
      name: roper
      plural: ropers
      look: a nine-foot stalagmite with one eye and a fanged mouth
      type: magical beast
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    will-o-wisp:
      name: will-o'-wisp
      plural: will-o'-wisps
      look: a bobbing ball of pale light
      type: aberration
      subtypes: [air]
      manner: schemer
      faction: aberrations
      habitats: [underground, swamp]
      themes: [flooded-mine, fungal-grotto]

    dark-naga:
      name: dark naga
      plural: dark nagas
      look: a purple-black serpent with a sneering human face
      type: aberration
      manner: schemer
      faction: reptiles
      habitats: [underground, hills]
      themes: [flooded-mine, fungal-grotto, serpent-tomb]

    spirit-naga:
      name: spirit naga
      plural: spirit nagas
      look: a red-banded serpent with a lank-haired human head
      type: aberration
      manner: schemer
      faction: reptiles
      habitats: [underground, swamp]
      themes: [flooded-mine, fungal-grotto, serpent-tomb]

    water-naga:
      name: water naga
      plural: water nagas
      look: an emerald serpent with red spines and a human face
      type: aberration
      subtypes: [aquatic]
      manner: schemer
      faction: reptiles
      habitats: [underground, water]
      themes: [flooded-mine]

    guardian-naga:
      name: guardian naga
      plural: guardian nagas
      look: a green-gold serpent with a serene human face
      type: aberration
      manner: schemer
      faction: guardians
      habitats: [plains]

    prysmal-eye:
      name: prysmal eye
      plural: prysmal eyes
      look: a floating, faceted orb with nine lidless eyes
      type: aberration
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]

    drowned-leviathan:
      name: drowned leviathan
      plural: drowned leviathans
      look: a blind white eel as long as a street, hauling itself on fins
      type: aberration
      subtypes: [aquatic]
      manner: schemer
      faction: deep
      habitats: [underground, water]
      themes: [flooded-mine, smugglers-den]

    gloom-dreamer:
      name: gloom dreamer
      plural: gloom dreamers
      look: a veined, drifting brain wrapped in curtains of feelers
      type: aberration
      manner: schemer
      faction: aberrations
      habitats: [underground]
      themes: [flooded-mine, wizards-laboratory, fungal-grotto]
