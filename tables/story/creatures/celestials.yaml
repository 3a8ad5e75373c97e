creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    lantern-archon:
      name: lantern archon
      plural: lantern archons
      look: a floating ball of warm, chiming light
      type: outsider
      subtypes: [archon, extraplanar, good, lawful]
      manner: schemer
      faction: guardians
      habitats: [planar]

    hound-archon:
      name: hound archon
      plural: hound archons
      look: a dog-headed sentinel with a greatsword on his back
      type: outsider
      subtypes: [archon, extraplanar, good, lawful]
      faction: guardians
      habitats: [planar]

    couatl:
      name: couatl
      plural: couatls
      look: a rainbow-winged serpent
      type: outsider
      subtypes: [native]
      manner: schemer
      faction: guardians
      habitats: [forest]

    lillend:
      name: lillend
      plural: lillends
      look: a harpist with bright wings and a serpent's tail
      type: outsider
      subtypes: [chaotic, extraplanar, good]
      faction: guardians
      habitats: [planar]

    astral-deva:
      name: astral deva
      plural: astral devas
      look: a tall, white-winged warrior, bright as noon
      type: outsider
      subtypes: [angel, extraplanar, good]
      faction: guardians
      habitats: [underground, planar]
