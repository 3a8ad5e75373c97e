creatures:
  title: Creatures in Any Rules
  origin: corrected
  note: Names and types follow the 3.5 reference, and are Open Game Content. The rest is ours.
  entries:
    ogre:
      name: ogre
      plural: ogres
      look: a nine-foot lout in reeking hides
      type: giant
      faction: giants
      habitats: [underground, hills, water]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    ogre-barbarian:
      name: ogre barbarian
      plural: ogre barbarians
      look: a scarred ogre hung with dented helmets
      type: giant
      faction: giants
      habitats: [underground, hills]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    ogre-mage:
      name: ogre mage
      plural: ogre mages
      look: a blue-skinned, ivory-horned giant in silk
      type: giant
      faction: giants
      habitats: [underground, hills, cold]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    troll:
      name: troll
      plural: trolls
      look: a rubbery, moss-green giant whose knuckles drag
      type: giant
      faction: giants
      habitats: [underground, mountains, cold, water]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    troll-hunter:
      name: troll hunter
      plural: troll hunters
      look: a lean troll wearing a necklace of arrowheads
      type: giant
      faction: giants
      habitats: [underground, mountains, cold]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    ettin:
      name: ettin
      plural: ettins
      look: a filthy giant whose two heads bicker
      type: giant
      faction: giants
      habitats: [underground, hills, cold]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    hill-giant:
      name: hill giant
      plural: hill giants
      look: a stooped, pot-bellied giant in matted pelts
      type: giant
      faction: giants
      habitats: [underground, hills]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    stone-giant:
      name: stone giant
      plural: stone giants
      look: a gaunt, hairless giant the colour of granite
      type: giant
      subtypes: [earth]
      faction: giants
      habitats: [underground, mountains]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    athach:
      name: athach
      plural: athachs
      look: a tusked giant with a third arm on its chest
      type: aberration
      faction: giants
      habitats: [underground, hills]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]

    frost-giant:
      name: frost giant
      plural: frost giants
      look: a snow-skinned giant with an icicled beard
      type: giant
      subtypes: [cold]
      faction: frost
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    frost-giant-jarl:
      name: frost giant jarl
      plural: frost giant jarls
      look: a crowned giant in black plate furred with frost
      type: giant
      subtypes: [cold]
      faction: frost
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    fire-giant:
      name: fire giant
      plural: fire giants
      look: a squat, coal-black giant with hair like flame
      type: giant
      subtypes: [fire]
      faction: flame
      habitats: [underground, mountains]
      themes: [fire-forge]

    cloud-giant:
      name: cloud giant
      plural: cloud giants
      look: a milk-pale giant decked in jewellery
      type: giant
      subtypes: [air]
      faction: giants
      habitats: [underground, mountains]
      themes: [forgotten-prison, overgrown-ruin]

    storm-giant:
      name: storm giant
      plural: storm giants
      look: a sea-green giant whose eyes flicker with lightning
      type: giant
      faction: giants
      habitats: [underground, mountains]
      themes: [forgotten-prison, overgrown-ruin]

    titan:
      name: titan
      plural: titans
      look: a flawless, marble-limbed colossus with a thunderous laugh
      type: outsider
      subtypes: [chaotic, extraplanar]
      faction: giants
      habitats: [planar]
      themes: [forgotten-prison, overgrown-ruin]

    rime-witch:
      name: rime witch
      plural: rime witches
      look: a frost giantess in a cloak of snowy owl feathers
      type: giant
      subtypes: [cold]
      faction: frost
      habitats: [underground, mountains, cold]
      themes: [frozen-keep]

    fire-giant-forgelord:
      name: fire giant forgelord
      plural: fire giant forgelords
      look: a soot-black giant in glowing plate, hammer in both fists
      type: giant
      subtypes: [fire]
      faction: flame
      habitats: [underground, mountains]
      themes: [fire-forge]

    hill-giant-chief:
      name: hill giant chief
      plural: hill giant chiefs
      look: a grey-whiskered giant wearing a cart wheel as a collar
      type: giant
      faction: giants
      habitats: [underground, hills]
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]
