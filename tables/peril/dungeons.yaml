dungeon-type:
  title: Dungeon Type
  origin: original
  note: >-
    The source names the first five. `themes` are the story's themes that suit it, `skill` finds another way in, and
    its areas are in <name>-areas.
  die: d12
  rows:
    1-3: {name: cavern, skill: geology, themes: [fungal-grotto, goblin-warren, smugglers-den],
        routes: [winding tunnel, low crawl, stream bed, sandy slope, narrow cleft, rock bridge, boulder scramble, dripping gallery, ledge, lava tube]}
    4-5: {name: mine, skill: mining, themes: [flooded-mine],
        routes: [tramway, timbered drift, crosscut, plank walk, incline, air course, barrow run, haulage road, trial heading, manway]}
    6-7: {name: ruin, skill: architecture, themes: [overgrown-ruin, wizards-laboratory, fire-forge],
        routes: [leaning arcade, breach, cracked corridor, buried lane, sagging gallery, fallen arch, tiled passage, back stairs, colonnade, covered way]}
    8-9: {name: tomb, skill: archaeology, themes: [crypt, serpent-tomb],
        routes: [painted corridor, bier ramp, robbers' hole, low arch, urn-lined passage, broken seal, mourners' walk, carved portal, dusty aisle, sloping gallery]}
    10: {name: temple, skill: theology, themes: [cult-temple],
        routes: [processional way, curtained arch, ambulatory, kneelers' passage, mosaic walk, vestry passage, lamp gallery, bead curtain, covered aisle, whispering passage]}
    11-12: {name: stronghold, skill: architecture, themes: [frozen-keep, forgotten-prison],
        routes: [sentry walk, raised portcullis, dog-leg passage, gated corridor, sally port, arrow gallery, drawbridge, barrel ramp, guard passage, mural stair]}

dungeon-theme:
  title: Dungeon Theme
  origin: original
  note: The source names the first two. `state` modifies the entrance roll, and `family` joins the Monster Ecology. With a plot, only one whose `themes` allow it is kept.
  die: d12
  rows:
    1: {name: haunted, themes: [crypt, serpent-tomb, forgotten-prison], family: undead, state: sealed, rule: "Whoever rests here rolls Will, at the usual penalty, or regains nothing.",
        signs: [Somebody keeps pace just out of sight., Your echoes come back with one voice too many., A cold spot drifts by., Dust lifts in the shape of a hem., A name is sighed close by., Every flame leans the same way.,
          Wet footprints appear beside your own., A child is counting somewhere., Someone has just left every seat., Your breath smokes for three paces.,
          A lullaby stops in mid-line., Small fingers tug at a sleeve., Lavender water wafts past., Somebody sobs inside the wall.,
          A handprint fades from the stone., You count one head too many., Keys jingle on nobody's belt., An unseen dog shakes itself.]}
    2: {name: infested, themes: [fungal-grotto, goblin-warren, overgrown-ruin, smugglers-den], family: vermin, rule: "Each time the party rests, something eats one ration more.",
        signs: [The walls rustle., Shed husks crunch underfoot., Something drops down a collar., Egg cases crust every ledge., The floor moves aside for you. (wry), Everything has been nibbled. (wry),
          A thin piping runs along the cracks., Pellets of chewed stone lie in heaps., Your ankles have begun to itch., Paper combs sag from the roof.,
          Grubs squirm in the mortar., Tiny eyes line a crevice., Something has got into the bread., A nest boils over and settles.,
          Slime trails cross like lace., Gnats find every ear., A dead rat heaves with tenants. (wry), The air is sharp with droppings.]}
    3: {name: cursed, themes: [crypt, cult-temple, serpent-tomb, wizards-laboratory], state: sealed, rule: "Any roll of 16 or more is a critical failure.",
        signs: [A bootlace snaps., Milky cracks spread where you tread., Each shadow lags a little., Somebody's nose starts to bleed., The same bad word is scratched everywhere., Buckles tarnish as you watch.,
          A crow has died here in flight., Your own voices sound spiteful., Every knot has worked itself loose., Salt has been spilled and has gone black.,
          A tooth begins to ache., A dropped coin lands on its edge., Horseshoes have been nailed up and have split., Mirror shards grind underfoot.,
          A straw doll wears your colours., Everyone trips on the same step. (wry), A friend's name slips your mind., A lucky charm has grown hot.]}
    4: {name: crumbling, themes: [flooded-mine, overgrown-ruin, fire-forge, goblin-warren, frozen-keep], state: sealed, rule: "After each fight the roof sheds stones: a random character takes 1d6 damage.",
        signs: [Grit sifts down steadily., A crack lengthens with a tick., Something heavy settles overhead., The floor is not quite level., Fresh chips litter the way., A stone drops somewhere behind.,
          A wall bulges like a full sack., Props have been wedged on older props., Your steps start small avalanches., The doorways are all lozenges. (wry),
          Mortar comes away like cheese. (wry), A keystone hangs by its corners., A cough brings down dust., A beam groans and goes quiet.,
          Sand hisses out of a joint., A slab seesaws underfoot., Rubble has buried a warning sign., An iron tie has snapped.]}
    5: {name: trapped, rule: "Going back through an area takes the full half hour, for fear of what was missed.",
        signs: [The air smells of machine oil., A chalk cross has been half rubbed out., Something clicks and thinks better of it. (wry), Wires hum inside the wall., One flagstone is very clean., Old stains come in neat rows.,
          A counterweight sways behind a grating., Half a ten-foot pole lies here. (wry), Tiny holes pepper the walls., A spring unwinds somewhere below.,
          A dart is lodged at neck height., A cut tripwire curls on the floor., Gears mutter underfoot., A scorch mark has a person's outline.,
          Old footprints take one very long stride. (wry), A helmet lies pressed quite flat. (wry), Someone has left an oil can., A ratchet takes up one notch.]}
    6: {name: garrisoned, themes: [frozen-keep, forgotten-prison, smugglers-den], state: in use, rule: "Monsters have +1 Nerve, and wanderers come on 1-3.",
        signs: [A duty roster is chalked up., The path has been swept., A horn sounds the watch far off., Cooking smoke hangs in the air., Fresh tracks run both ways., Someone has numbered the corners.,
          A dropped dice cup is still warm., Spare spears are stacked at each turn., Somebody distant is being shouted at. (wry), A slop bucket awaits collection.,
          Washed socks hang on a line. (wry), Boots tramp in step somewhere., Last week's password is crossed out., A sentry's stool is worn shiny.,
          An alarm gong hangs ready., Cabbage is boiling somewhere. (wry), A notice forbids whistling. (wry), Firewood is stacked by the day.]}
    7: {name: sealed, themes: [], state: sealed, family: constructs, rule: "The air is stale: resting restores a quarter of full hit points, not half.",
        signs: [The dust lies like felt., The air has been breathed before., Wax seals dangle from a cord., Nothing has left a track here., Your ears pop., The silence has a grain to it.,
          Cobwebs hang unbroken from wall to wall., A flower lies where it fell and is dust at a touch., Lead has been poured into every joint., Your torch smoke hangs where you left it.,
          Every breath takes two tries., A dead moth keeps its colours., Your footprints look like vandalism. (wry), Rags are stuffed in every vent.,
          Old paint still smells new., A yawn goes round the party., The last mason left a trowel., Flames sink and sulk. (wry)]}
    8: {name: lightless, themes: [], family: aberrations, rule: "The dark eats flame: a torch lasts two hours, not a unit.",
        signs: [Your light shrinks to arm's length., The dark feels damp on the face., Shadows pool and do not drain., Flames burn small and blue., The way behind has gone black., Soot creeps up the walls.,
          You hear the walls before you see them., Eyeless things have polished the floor., Old lamps have all been smashed., Your hands vanish at the wrist.,
          A guide rope runs along the wall., Sparks die as they are struck., Directions are cut for fingers to read., Polished steel reflects nothing.,
          Blind crickets feel their way by., Every colour has drained to ash., Voices seem nearer than faces., A painted sun has been tarred over.]}
    9: {name: enchanted, themes: [wizards-laboratory, overgrown-ruin], family: fey, rule: "Any critical success also gives +1 on all rolls for an hour.",
        signs: [Dust motes drift upward., The air tastes of violets., A chord hangs on the edge of hearing., Your hair lifts and crackles., Small things have swapped pockets. (wry), The echoes rhyme. (wry),
          Your shadows stop to look at things. (wry), Frost ferns grow and melt in a breath., A pebble hops politely aside. (wry), It smells of a summer long ago.,
          A puddle shows the stars., Your boots hum in harmony. (wry), Clover springs up in your tracks., Drips pause halfway down.,
          Someone's sneeze comes out as moths. (wry), A wooden haft has budded., Tiny bells ring behind you., Your rations smell of cake. (wry)]}
    10: {name: blighted, themes: [fungal-grotto], family: oozes, rule: "Wounds fester: First Aid is at a further -2.",
        signs: [Every surface is faintly sticky., A sweet rot coats the tongue., Grey fur grows on the stone., Puddles wear a skin., Leather softens and smells., Blisters swell on the walls.,
          Black sap weeps from the joints., Flies lie in drifts along the wall., The floor sucks at each heel., Your water has turned cloudy.,
          Rust spreads as you watch., Old scratches throb again., A rat limps by quite bald. (wry), Roots hang down like wet string.,
          The mortar has turned to paste., A yellow haze clings at knee height., Your bread has grown spots., Even the mould is dying.]}
    11: {name: contested, themes: [], state: in use, rule: "The Primary and Secondary monsters are at war: +2 to Diplomacy for news of the other side.",
        signs: [One badge is daubed over another., Spent arrows point both ways., A barricade has been built and burst., Distant shouting flares and dies., A white rag lies trampled., A boundary line has been redrawn twice.,
          Two sets of tracks meet and one goes on., An insult has been corrected for spelling. (wry), Fresh bandages litter a corner., A drum is answered by a ruder drum. (wry),
          A toll sign has two prices. (wry), Sling stones litter the way., A peace treaty is nailed up in shreds., Rival helmets top a pair of stakes.,
          Sandbags face in both directions., A spyhole has been plugged from the far side., Two scores are chalked up and level., Someone has lost a shield in a hurry.]}
    12: {name: plundered, state: in use, family: outlaws, rule: "Others have left their marks: +2 to investigate an area.",
        signs: [Crowbar scars edge every slab., A chalk arrow says DONE. (wry), Candle ends mark someone's route., Pale patches show where things hung., A split sack has been abandoned., Somebody has tapped every wall.,
          Empty settings stare from the carvings., A broken pick has been flung aside., Sieved dirt stands in neat cones., Initials and a date are smoked on the roof.,
          The hinges have been stolen. (wry), Gilding has been scraped off in stripes., A sledge track heads for the way out., Shares are worked out on the wall.,
          A bent lockpick glints underfoot., Packing straw blows about., A stone foot remains of some statue., Even the nails have been drawn.]}

families:
  title: Monster Types
  origin: original
  note: Each is also a faction of the story tables, which give it names, wants and things to do.
  entries: {aberrations: aberrations, beasts: beasts, constructs: constructs, cultists: cultists, deep: deep folk, demons: demons,
    elementals: elementals, fey: fey, flame: fire folk, frost: frost folk, giants: giants, gnolls: gnolls, goblins: goblins,
    kobolds: kobolds, oozes: slimes, orcs: orcs, outlaws: outlaws, plants: plants, reptiles: reptile folk, undead: undead, vermin: vermin}

monster-type:
  title: Monster Ecology
  origin: original
  note: Rolled for each slot. Unless --as-rolled is given, only what suits the story is kept.
  rows: [aberrations, beasts, constructs, cultists, deep, demons, elementals, fey, flame, frost, giants, gnolls, goblins, kobolds,
    oozes, orcs, outlaws, plants, reptiles, undead, vermin]

which-monsters:
  title: Which Monsters?
  origin: original
  die: d20
  rows: {1-9: primary, 10-14: secondary, 15-17: tertiary, 18-19: regional, 20: random}

regional:
  title: What Wanders In from the Region
  origin: original
  rows: [beasts, beasts, outlaws, goblins]
