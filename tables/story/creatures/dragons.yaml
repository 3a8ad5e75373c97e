creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    black-dragon-wyrmling:
      name: black dragon wyrmling
      plural: black dragon wyrmlings
      look: a big-eyed black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    very-young-black-dragon:
      name: very young black dragon
      plural: very young black dragons
      look: a gangling black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    young-black-dragon:
      name: young black dragon
      plural: young black dragons
      look: a sleek black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    juvenile-black-dragon:
      name: juvenile black dragon
      plural: juvenile black dragons
      look: a rangy black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    young-adult-black-dragon:
      name: young adult black dragon
      plural: young adult black dragons
      look: a deep-chested black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    adult-black-dragon:
      name: adult black dragon
      plural: adult black dragons
      look: a powerful black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    mature-adult-black-dragon:
      name: mature adult black dragon
      plural: mature adult black dragons
      look: a battle-scarred black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    old-black-dragon:
      name: old black dragon
      plural: old black dragons
      look: a ragged-winged black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    very-old-black-dragon:
      name: very old black dragon
      plural: very old black dragons
      look: a hoary black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    ancient-black-dragon:
      name: ancient black dragon
      plural: ancient black dragons
      look: an age-cracked black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    wyrm-black-dragon:
      name: wyrm black dragon
      plural: wyrm black dragons
      look: a vast, slow-breathing black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    great-wyrm-black-dragon:
      name: great wyrm black dragon
      plural: great wyrm black dragons
      look: a mountainous black dragon with forward-curving horns and a skull-like face
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: dragons
      habitats: [underground, swamp]
      themes: [overgrown-ruin]

    blue-dragon-wyrmling:
      name: blue dragon wyrmling
      plural: blue dragon wyrmlings
      look: a big-eyed blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    very-young-blue-dragon:
      name: very young blue dragon
      plural: very young blue dragons
      look: a gangling blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    young-blue-dragon:
      name: young blue dragon
      plural: young blue dragons
      look: a sleek blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    juvenile-blue-dragon:
      name: juvenile blue dragon
      plural: juvenile blue dragons
      look: a rangy blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    young-adult-blue-dragon:
      name: young adult blue dragon
      plural: young adult blue dragons
      look: a deep-chested blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    adult-blue-dragon:
      name: adult blue dragon
      plural: adult blue dragons
      look: a powerful blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    mature-adult-blue-dragon:
      name: mature adult blue dragon
      plural: mature adult blue dragons
      look: a battle-scarred blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    old-blue-dragon:
      name: old blue dragon
      plural: old blue dragons
      look: a ragged-winged blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    very-old-blue-dragon:
      name: very old blue dragon
      plural: very old blue dragons
      look: a hoary blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    ancient-blue-dragon:
      name: ancient blue dragon
      plural: ancient blue dragons
      look: an age-cracked blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    wyrm-blue-dragon:
      name: wyrm blue dragon
      plural: wyrm blue dragons
      look: a vast, slow-breathing blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    great-wyrm-blue-dragon:
      name: great wyrm blue dragon
      plural: great wyrm blue dragons
      look: a mountainous blue dragon with one great horn and a crackling hide
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: dragons
      habitats: [underground, desert]
      themes: [overgrown-ruin]

    brass-dragon-wyrmling:
      name: brass dragon wyrmling
      plural: brass dragon wyrmlings
      look: a big-eyed brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    very-young-brass-dragon:
      name: very young brass dragon
      plural: very young brass dragons
      look: a gangling brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    young-brass-dragon:
      name: young brass dragon
      plural: young brass dragons
      look: a sleek brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    juvenile-brass-dragon:
      name: juvenile brass dragon
      plural: juvenile brass dragons
      look: a rangy brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    young-adult-brass-dragon:
      name: young adult brass dragon
      plural: young adult brass dragons
      look: a deep-chested brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    adult-brass-dragon:
      name: adult brass dragon
      plural: adult brass dragons
      look: a powerful brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    mature-adult-brass-dragon:
      name: mature adult brass dragon
      plural: mature adult brass dragons
      look: a battle-scarred brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    old-brass-dragon:
      name: old brass dragon
      plural: old brass dragons
      look: a ragged-winged brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    very-old-brass-dragon:
      name: very old brass dragon
      plural: very old brass dragons
      look: a hoary brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    ancient-brass-dragon:
      name: ancient brass dragon
      plural: ancient brass dragons
      look: an age-cracked brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    wyrm-brass-dragon:
      name: wyrm brass dragon
      plural: wyrm brass dragons
      look: a vast, slow-breathing brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    great-wyrm-brass-dragon:
      name: great wyrm brass dragon
      plural: great wyrm brass dragons
      look: a mountainous brass dragon with a broad, fluted head plate
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [desert]

    bronze-dragon-wyrmling:
      name: bronze dragon wyrmling
      plural: bronze dragon wyrmlings
      look: a big-eyed bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    very-young-bronze-dragon:
      name: very young bronze dragon
      plural: very young bronze dragons
      look: a gangling bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    young-bronze-dragon:
      name: young bronze dragon
      plural: young bronze dragons
      look: a sleek bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    juvenile-bronze-dragon:
      name: juvenile bronze dragon
      plural: juvenile bronze dragons
      look: a rangy bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    young-adult-bronze-dragon:
      name: young adult bronze dragon
      plural: young adult bronze dragons
      look: a deep-chested bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    adult-bronze-dragon:
      name: adult bronze dragon
      plural: adult bronze dragons
      look: a powerful bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    mature-adult-bronze-dragon:
      name: mature adult bronze dragon
      plural: mature adult bronze dragons
      look: a battle-scarred bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    old-bronze-dragon:
      name: old bronze dragon
      plural: old bronze dragons
      look: a ragged-winged bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    very-old-bronze-dragon:
      name: very old bronze dragon
      plural: very old bronze dragons
      look: a hoary bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    ancient-bronze-dragon:
      name: ancient bronze dragon
      plural: ancient bronze dragons
      look: an age-cracked bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    wyrm-bronze-dragon:
      name: wyrm bronze dragon
      plural: wyrm bronze dragons
      look: a vast, slow-breathing bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    great-wyrm-bronze-dragon:
      name: great wyrm bronze dragon
      plural: great wyrm bronze dragons
      look: a mountainous bronze dragon with a ribbed crest and sea-green edges
      type: dragon
      subtypes: [water]
      manner: schemer
      faction: guardians
      habitats: [hills]

    copper-dragon-wyrmling:
      name: copper dragon wyrmling
      plural: copper dragon wyrmlings
      look: a big-eyed copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    very-young-copper-dragon:
      name: very young copper dragon
      plural: very young copper dragons
      look: a gangling copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    young-copper-dragon:
      name: young copper dragon
      plural: young copper dragons
      look: a sleek copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    juvenile-copper-dragon:
      name: juvenile copper dragon
      plural: juvenile copper dragons
      look: a rangy copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    young-adult-copper-dragon:
      name: young adult copper dragon
      plural: young adult copper dragons
      look: a deep-chested copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    adult-copper-dragon:
      name: adult copper dragon
      plural: adult copper dragons
      look: a powerful copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    mature-adult-copper-dragon:
      name: mature adult copper dragon
      plural: mature adult copper dragons
      look: a battle-scarred copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    old-copper-dragon:
      name: old copper dragon
      plural: old copper dragons
      look: a ragged-winged copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    very-old-copper-dragon:
      name: very old copper dragon
      plural: very old copper dragons
      look: a hoary copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    ancient-copper-dragon:
      name: ancient copper dragon
      plural: ancient copper dragons
      look: an age-cracked copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    wyrm-copper-dragon:
      name: wyrm copper dragon
      plural: wyrm copper dragons
      look: a vast, slow-breathing copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    great-wyrm-copper-dragon:
      name: great wyrm copper dragon
      plural: great wyrm copper dragons
      look: a mountainous copper dragon with a sly grin and a mantle of wings
      type: dragon
      subtypes: [earth]
      manner: schemer
      faction: guardians
      habitats: [hills]

    gold-dragon-wyrmling:
      name: gold dragon wyrmling
      plural: gold dragon wyrmlings
      look: a big-eyed gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    very-young-gold-dragon:
      name: very young gold dragon
      plural: very young gold dragons
      look: a gangling gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    young-gold-dragon:
      name: young gold dragon
      plural: young gold dragons
      look: a sleek gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    juvenile-gold-dragon:
      name: juvenile gold dragon
      plural: juvenile gold dragons
      look: a rangy gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    young-adult-gold-dragon:
      name: young adult gold dragon
      plural: young adult gold dragons
      look: a deep-chested gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    adult-gold-dragon:
      name: adult gold dragon
      plural: adult gold dragons
      look: a powerful gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    mature-adult-gold-dragon:
      name: mature adult gold dragon
      plural: mature adult gold dragons
      look: a battle-scarred gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    old-gold-dragon:
      name: old gold dragon
      plural: old gold dragons
      look: a ragged-winged gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    very-old-gold-dragon:
      name: very old gold dragon
      plural: very old gold dragons
      look: a hoary gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    ancient-gold-dragon:
      name: ancient gold dragon
      plural: ancient gold dragons
      look: an age-cracked gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    wyrm-gold-dragon:
      name: wyrm gold dragon
      plural: wyrm gold dragons
      look: a vast, slow-breathing gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    great-wyrm-gold-dragon:
      name: great wyrm gold dragon
      plural: great wyrm gold dragons
      look: a mountainous gold dragon with whiskers and sail-like wings
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: guardians
      habitats: [plains]

    green-dragon-wyrmling:
      name: green dragon wyrmling
      plural: green dragon wyrmlings
      look: a big-eyed green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    very-young-green-dragon:
      name: very young green dragon
      plural: very young green dragons
      look: a gangling green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    young-green-dragon:
      name: young green dragon
      plural: young green dragons
      look: a sleek green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    juvenile-green-dragon:
      name: juvenile green dragon
      plural: juvenile green dragons
      look: a rangy green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    young-adult-green-dragon:
      name: young adult green dragon
      plural: young adult green dragons
      look: a deep-chested green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    adult-green-dragon:
      name: adult green dragon
      plural: adult green dragons
      look: a powerful green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    mature-adult-green-dragon:
      name: mature adult green dragon
      plural: mature adult green dragons
      look: a battle-scarred green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    old-green-dragon:
      name: old green dragon
      plural: old green dragons
      look: a ragged-winged green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    very-old-green-dragon:
      name: very old green dragon
      plural: very old green dragons
      look: a hoary green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    ancient-green-dragon:
      name: ancient green dragon
      plural: ancient green dragons
      look: an age-cracked green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    wyrm-green-dragon:
      name: wyrm green dragon
      plural: wyrm green dragons
      look: a vast, slow-breathing green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    great-wyrm-green-dragon:
      name: great wyrm green dragon
      plural: great wyrm green dragons
      look: a mountainous green dragon with a tall crest and a reek of chlorine
      type: dragon
      subtypes: [air]
      manner: schemer
      faction: dragons
      habitats: [underground, forest]
      themes: [overgrown-ruin]

    red-dragon-wyrmling:
      name: red dragon wyrmling
      plural: red dragon wyrmlings
      look: a big-eyed red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    very-young-red-dragon:
      name: very young red dragon
      plural: very young red dragons
      look: a gangling red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    young-red-dragon:
      name: young red dragon
      plural: young red dragons
      look: a sleek red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    juvenile-red-dragon:
      name: juvenile red dragon
      plural: juvenile red dragons
      look: a rangy red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    young-adult-red-dragon:
      name: young adult red dragon
      plural: young adult red dragons
      look: a deep-chested red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    adult-red-dragon:
      name: adult red dragon
      plural: adult red dragons
      look: a powerful red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    mature-adult-red-dragon:
      name: mature adult red dragon
      plural: mature adult red dragons
      look: a battle-scarred red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    old-red-dragon:
      name: old red dragon
      plural: old red dragons
      look: a ragged-winged red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    very-old-red-dragon:
      name: very old red dragon
      plural: very old red dragons
      look: a hoary red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    ancient-red-dragon:
      name: ancient red dragon
      plural: ancient red dragons
      look: an age-cracked red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    wyrm-red-dragon:
      name: wyrm red dragon
      plural: wyrm red dragons
      look: a vast, slow-breathing red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    great-wyrm-red-dragon:
      name: great wyrm red dragon
      plural: great wyrm red dragons
      look: a mountainous red dragon with swept-back horns and smoking nostrils
      type: dragon
      subtypes: [fire]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains]
      themes: [fire-forge]

    silver-dragon-wyrmling:
      name: silver dragon wyrmling
      plural: silver dragon wyrmlings
      look: a big-eyed silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    very-young-silver-dragon:
      name: very young silver dragon
      plural: very young silver dragons
      look: a gangling silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    young-silver-dragon:
      name: young silver dragon
      plural: young silver dragons
      look: a sleek silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    juvenile-silver-dragon:
      name: juvenile silver dragon
      plural: juvenile silver dragons
      look: a rangy silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    young-adult-silver-dragon:
      name: young adult silver dragon
      plural: young adult silver dragons
      look: a deep-chested silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    adult-silver-dragon:
      name: adult silver dragon
      plural: adult silver dragons
      look: a powerful silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    mature-adult-silver-dragon:
      name: mature adult silver dragon
      plural: mature adult silver dragons
      look: a battle-scarred silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    old-silver-dragon:
      name: old silver dragon
      plural: old silver dragons
      look: a ragged-winged silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    very-old-silver-dragon:
      name: very old silver dragon
      plural: very old silver dragons
      look: a hoary silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    ancient-silver-dragon:
      name: ancient silver dragon
      plural: ancient silver dragons
      look: an age-cracked silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    wyrm-silver-dragon:
      name: wyrm silver dragon
      plural: wyrm silver dragons
      look: a vast, slow-breathing silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    great-wyrm-silver-dragon:
      name: great wyrm silver dragon
      plural: great wyrm silver dragons
      look: a mountainous silver dragon with a frilled neck and eyes like mercury
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: guardians
      habitats: [mountains]

    white-dragon-wyrmling:
      name: white dragon wyrmling
      plural: white dragon wyrmlings
      look: a big-eyed white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    very-young-white-dragon:
      name: very young white dragon
      plural: very young white dragons
      look: a gangling white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    young-white-dragon:
      name: young white dragon
      plural: young white dragons
      look: a sleek white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    juvenile-white-dragon:
      name: juvenile white dragon
      plural: juvenile white dragons
      look: a rangy white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    young-adult-white-dragon:
      name: young adult white dragon
      plural: young adult white dragons
      look: a deep-chested white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    adult-white-dragon:
      name: adult white dragon
      plural: adult white dragons
      look: a powerful white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    mature-adult-white-dragon:
      name: mature adult white dragon
      plural: mature adult white dragons
      look: a battle-scarred white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    old-white-dragon:
      name: old white dragon
      plural: old white dragons
      look: a ragged-winged white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    very-old-white-dragon:
      name: very old white dragon
      plural: very old white dragons
      look: a hoary white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    ancient-white-dragon:
      name: ancient white dragon
      plural: ancient white dragons
      look: an age-cracked white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    wyrm-white-dragon:
      name: wyrm white dragon
      plural: wyrm white dragons
      look: a vast, slow-breathing white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    great-wyrm-white-dragon:
      name: great wyrm white dragon
      plural: great wyrm white dragons
      look: a mountainous white dragon with a beaked snout and frost on its wings
      type: dragon
      subtypes: [cold]
      manner: schemer
      faction: dragons
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]
