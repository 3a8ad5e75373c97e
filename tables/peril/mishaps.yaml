# A Mishap is true of any area. `roll` says who rolls what, and `result` what a failure costs.
mishap:
  title: Mishaps
  origin: original
  note: Each result names a list, <result>-mishaps. A Theme's are in theme-mishaps.
  die: 3d6
  rows: {7 or less: quiet, 8-9: delay, 10-11: hazard, 12: theme, 13: trap, 14+: monster}

quiet-mishaps:
  title: No Mishap
  origin: original
  rows:
    - {name: False Alarm (wry), text: "The thing crouching ahead is a sack."}
    - {name: Already Sprung, text: "Someone else found the trap here, years ago."}
    - {name: Just Missed Them, text: "The ashes are warm, and the voices are going away."}
    - {name: Near Thing, text: "A slab drops on the spot where you all stood a minute since."}
    - {name: Good Footing, text: "For once the floor is dry, level and what it appears to be."}
    - {name: Only a Moth (wry), text: "It is a very large moth, but it only wants the light."}
    - {name: Held Breath, text: "Something big goes by on the other side of the wall, and keeps going."}
    - {name: Fair Warning, text: "A stranger has chalked a ring round the one bad step."}

delay-mishaps:
  title: Delays and Losses
  origin: original
  rows:
    - {name: Round in Circles, text: "Those footprints ahead are your own.", roll: "The leader rolls {tracking}", result: "lose an hour"}
    - {name: Choked Way, text: "Fallen stone fills the way to the roof.", roll: "One rolls {mining}", result: "the digging takes an hour, and the party is stopped"}
    - {name: Split Pack, text: "A strap parts above a deep, narrow crack.", roll: "The last in line rolls {dexterity}", result: "two rations are gone"}
    - {name: Sudden Gust, text: "A wet wind slams through, with a noise like a cough.", roll: "The torchbearer rolls {dodge}", result: "that torch and a spare are ruined"}
    - {name: Stuck Fast, text: "The gap looked wider from the other side.", roll: "The strongest rolls {acrobatics}", result: "lose half an hour, and {noise}"}
    - {name: Wrong Turning, text: "Two ways look alike, and one has been made to.", roll: "One rolls {architecture}", result: "lose an hour in a blind alley"}
    - {name: Deep Mud, text: "The floor is only a crust.", roll: "Each rolls {strength}", result: "lose ten minutes for each who is bogged"}
    - {name: Dropped Helmet (wry), text: "Something metal gets loose at the top of a long slope.", roll: "The nearest rolls {dexterity}", result: "it rings all the way down: {noise} twice"}
    - {name: Seized Gate, text: "A gate across the way has rusted into one piece.", roll: "One rolls {lockpicking} or {strength}", result: "going round takes an hour, and the party is stopped"}
    - {name: Bad Directions (wry), text: "An old inscription gives the way, in a tense that nobody uses now.", roll: "One rolls {research}", result: "lose half an hour doing the opposite"}
    - {name: Patrol Ahead, text: "Many feet halt round the next corner, and settle down to eat.", roll: "The clumsiest rolls {stealth}", result: "the party must lie still for an hour"}
    - {name: Short Tempers (wry), text: "Somebody says whose idea this was.", roll: "One rolls {diplomacy}", result: "nobody can help another's roll for an hour"}

hazard-mishaps:
  title: Hazards
  origin: original
  rows:
    - {name: Rotten Floor, text: "The footing sags, then goes.", roll: "The front two roll {acrobatics}", result: "fall {fall} yards"}
    - {name: Foul Air, text: "The flame turns low and red, and everyone is yawning.", roll: "Each rolls {health}", result: "{bane}"}
    - {name: Loose Roof, text: "Pebbles patter on your shoulders, and then not pebbles.", roll: "Each rolls {dodge}", result: "{hurt}"}
    - {name: Narrow Ledge, text: "For ten paces the path is as wide as a hand.", roll: "Each rolls {climbing}", result: "{hurt}; if most fail, the party is stopped"}
    - {name: Flash Flood, text: "A cold breath comes first, and then the water.", roll: "Each rolls {strength}", result: "{hurt}, and a torch is soaked"}
    - {name: Firedamp, text: "The torch grows a tall blue cap.", roll: "One rolls {mining} or {geology}", result: "the air ignites, and all take {hurt}"}
    - {name: Yellow Mould, text: "The soft stuff on the handrail is not velvet.", roll: "The leader rolls {naturalist}", result: "the front two take {hurt}"}
    - {name: Slick Slope, text: "The way tilts, and is glazed with something.", roll: "Each rolls {acrobatics}", result: "{hurt} at the bottom"}
    - {name: Startled Roost, text: "The ceiling takes wing.", roll: "Each rolls {will}", result: "a yell and 2 damage; if any fail, {noise}"}
    - {name: Scalding Vent, text: "A crack in the floor draws a long breath.", roll: "One rolls {geology}", result: "the last two through take {hurt}"}
    - {name: Leaning Pillar, text: "It has waited centuries for someone to brush past.", roll: "The strongest rolls {strength}", result: "{maim}, shared as the party likes"}
    - {name: Bitter Cold, text: "The only way on is waist-deep, and has ice at its edges.", roll: "Each rolls {health}", result: "{hurt}"}
    - {name: Razor Stone, text: "The crawl is floored with broken flint.", roll: "Each rolls {dexterity}", result: "2 damage, and -1 to attack until the next rest"}
    - {name: Old Bridge (wry), text: "Two of its three ropes are still ropes.", roll: "One rolls {architecture}", result: "the heaviest falls {fall} yards, and the party is stopped"}
    - {name: Nest Underfoot, text: "The papery thing that you trod on starts to hum.", roll: "The front two roll {dodge}", result: "{hurt}, and a swollen face"}
    - {name: The Weight Above (wry), text: "It comes home to everyone just how much rock is up there.", roll: "Each rolls {will}", result: "{bane}"}

trap-mishaps:
  title: Traps
  origin: original
  rows:
    - {name: Covered Pit, text: "One stretch of floor has no dust on it.", roll: "The leader rolls {traps}", result: "the leader falls {fall} yards"}
    - {name: Dart Gallery (wry), text: "The carved faces here are all whistling.", roll: "One rolls {traps}", result: "each passes {dodge} or takes {hurt}"}
    - {name: Swinging Log, text: "A long scrape marks the roof, straight down the middle.", roll: "One rolls {traps}", result: "the leader takes {maim} ({dodge} halves)"}
    - {name: Alarm Wire (wry), text: "Spoons and pot lids hang in the shadows overhead.", roll: "The leader rolls {observation}", result: "wanderers come at once"}
    - {name: Dropping Gate, text: "A row of square holes crosses the floor.", roll: "One rolls {traps}", result: "the party is split and stopped, and loses an hour lifting it"}
    - {name: Warding Glyph, text: "A sign on the lintel seems to turn and look.", roll: "One rolls {hidden-lore}", result: "the first two under it take {hurt}"}
    - {name: Sleeping Gas, text: "Dead flies lie in a neat line below some small holes.", roll: "One rolls {traps}", result: "each passes {health} or sleeps; if any do, lose an hour"}
    - {name: Scything Blade, text: "Every post along here has been cut off at the knee.", roll: "One rolls {traps}", result: "the front two take {hurt}"}
    - {name: Snare, text: "A coin lies in the exact middle of a ring of sand.", roll: "The leader rolls {tracking}", result: "{hurt}, upside down, and {noise}"}
    - {name: Rolling Stone, text: "The passage is round, sloping and very smooth.", roll: "One rolls {architecture}", result: "each passes {dodge} or takes {hurt}"}
    - {name: Sand Chamber, text: "Little cones of sand stand under the joints of the roof.", roll: "One rolls {archaeology}", result: "all take 2 damage, and dig for half an hour"}
    - {name: Jealous Idol, text: "A small god holds out a bowl. The floor before it is scorched.", roll: "One rolls {theology}", result: "the last to pass takes {maim} ({dodge} halves)"}

monster-mishaps:
  title: Monsters
  origin: original
  note: "`doing` is what the monsters are at, in a key."
  rows:
    - {name: Face to Face, doing: hurrying the other way, text: "Both parties come round the corner together.", roll: "The leader rolls {perception}", result: "the party is surprised"}
    - {name: Followed, doing: keeping just beyond the light, text: "The footsteps behind stop a moment after yours.", roll: "The last in line rolls {perception}", result: "the marching order is reversed for the fight"}
    - {name: In the Way, doing: settled across the only path, text: "They have not seen you yet, but they are between you and the far side.", roll: "To slip by, the clumsiest rolls {stealth}", result: "there is a fight"}
    - {name: Fresh Tracks, doing: doubling back on the trail, text: "Water is still seeping into these prints.", roll: "One rolls {tracking}", result: "the party is surprised"}
    - {name: Their Ground, doing: going round the bounds, text: "The boundary was marked, if you had known what to look for.", roll: "One rolls {naturalist}", result: "they have +2 Nerve"}
    - {name: Bad Place for It, doing: picking a way over the rubble, text: "The meeting comes on a heap of loose stones.", roll: "Each rolls {acrobatics}", result: "-1 to Dodge in this fight"}
    - {name: The Sneeze (wry), doing: passing very close, text: "It is very dusty, and they are very near.", roll: "The leader rolls {health}", result: "the chance to slip by or surprise them is gone"}
    - {name: Drawn by the Light, doing: making straight for the flame, text: "A torch can be seen a long way down here.", roll: "The torchbearer rolls {stealth}", result: "all their first attacks fall on the torchbearer"}

theme-mishaps:
  title: Mishaps of Each Theme
  origin: original
  entries:
    haunted:
      - {name: The Last Moment, text: "Someone dies here again, as they do every day.", roll: "Each rolls {will}", result: "{bane}"}
      - {name: Thrown Things, text: "Every loose object rises, and takes aim.", roll: "One rolls {theology}", result: "each passes {dodge} or takes {hurt}"}
      - {name: One Too Many, text: "A count of heads comes out wrong, and the extra one is leading.", roll: "One rolls {perception}", result: "it leads you astray for an hour"}
    infested:
      - {name: Living Carpet, text: "The floor is an inch deep, and climbing your legs.", roll: "Each rolls {health}", result: "{hurt}"}
      - {name: In the Packs (wry), text: "Your luggage is rustling.", roll: "One rolls {naturalist}", result: "everyone loses a ration"}
      - {name: Hatching Time, text: "The warmth of your torch is all that they were waiting for.", roll: "Each rolls {dodge}", result: "{bane}, from the itching"}
    cursed:
      - {name: Your Own Name, text: "It is cut in the wall, with a date, and the date is close.", roll: "The leader rolls {will}", result: "their next success is a failure"}
      - {name: Turned Edge, text: "A weapon twists in its sheath like a cat.", roll: "The strongest rolls {dexterity}", result: "{hurt}"}
      - {name: Leaden Coin, text: "Every purse grows heavier by the step.", roll: "One rolls {hidden-lore}", result: "a tenth of the party's silver turns to lead"}
    crumbling:
      - {name: Keystone (wry), text: "The arch ahead is held up by habit.", roll: "One rolls {architecture}", result: "the last two through take {hurt}"}
      - {name: Sliding Floor, text: "The whole place tilts by a hand's breadth.", roll: "Each rolls {acrobatics}", result: "{hurt}"}
      - {name: Dust Cloud, text: "Something vast lies down nearby, and its dust arrives.", roll: "Each rolls {health}", result: "{bane}"}
    trapped:
      - {name: The Second Trap, text: "The tripwire is easy to see, and to step over.", roll: "The leader rolls {traps}", result: "the plate beyond it deals {maim} ({dodge} halves)"}
      - {name: Closing Walls, text: "The floor is scored in long, straight lines.", roll: "One rolls {traps} or {strength}", result: "all take {hurt}, and the party is stopped"}
      - {name: Helpful Handle (wry), text: "It is marked PULL, and has been polished.", roll: "The leader rolls {will}", result: "{hurt}, and no sympathy"}
    garrisoned:
      - {name: Who Goes There, text: "A voice behind a loophole wants the password.", roll: "One rolls {diplomacy}", result: "a gong sounds, and wanderers come at once"}
      - {name: Caltrops, text: "The sentries know which side to walk on.", roll: "The front two roll {observation}", result: "{hurt}"}
      - {name: Changing the Guard, text: "The whole watch files through, by ones.", roll: "The clumsiest rolls {stealth}", result: "the party hides for an hour, and is stopped"}
    sealed:
      - {name: Dead Air, text: "Nothing has breathed here since the doors were shut.", roll: "Each rolls {health}", result: "{hurt}"}
      - {name: Bricked Up, text: "The way was walled off, from the far side.", roll: "One rolls {mining}", result: "breaking through takes an hour"}
      - {name: The Seal Objects (wry), text: "A cord and a blob of wax bar the way, with great confidence.", roll: "One rolls {hidden-lore}", result: "whoever breaks it takes {hurt} and has {bane}"}
    lightless:
      - {name: Snuffed, text: "Something pinches out the flame, with fingers.", roll: "Each rolls {will}", result: "a blind rush, and {hurt}"}
      - {name: Not a Shadow, text: "One patch of black on the floor is a hole.", roll: "The leader rolls {perception}", result: "the leader falls {fall} yards"}
      - {name: Wrong Hand (wry), text: "You all join hands in the dark, and the line is too long.", roll: "The last in line rolls {strength}", result: "finding them again takes an hour"}
    enchanted:
      - {name: The Dance (wry), text: "A tune starts up, and your feet know it.", roll: "Each rolls {will}", result: "if any fail, lose an hour"}
      - {name: Down Is Sideways (wry), text: "A dropped crumb falls to the wall.", roll: "Each rolls {climbing}", result: "{hurt}"}
      - {name: Borrowed Voice (wry), text: "An echo takes somebody's voice and runs off with it.", roll: "One rolls {hidden-lore}", result: "it shouts from afar: {noise} twice"}
    blighted:
      - {name: Burst Blister, text: "The wall swells as you pass.", roll: "The front two roll {dodge}", result: "{hurt}"}
      - {name: Spoiled (wry), text: "The bread has grown a coat since you last looked.", roll: "One rolls {naturalist}", result: "three rations are lost"}
      - {name: Fever, text: "Somebody is shivering, and says that it is nothing.", roll: "One rolls {first-aid}", result: "the weakest is at -1 on all rolls until the next rest"}
    contested:
      - {name: Crossfire, text: "Both sides are here, behind things, and you are between.", roll: "Each rolls {dodge}", result: "{hurt}"}
      - {name: Whose Side, text: "A frightened picket demands to know.", roll: "One rolls {diplomacy}", result: "wanderers come at once"}
      - {name: Scorched Ground, text: "The losers fired this stretch as they left.", roll: "Each rolls {health}", result: "{bane}, from the smoke"}
    plundered:
      - {name: Robbed Prop, text: "Someone has stolen the thing that held the roof up.", roll: "One rolls {architecture}", result: "each passes {dodge} or takes {hurt}"}
      - {name: Lying Chalk, text: "The arrows were drawn to mislead the competition.", roll: "One rolls {tracking}", result: "lose an hour"}
      - {name: Parting Gift (wry), text: "The last visitors reset the trap, and improved it.", roll: "One rolls {traps}", result: "the leader takes {maim} ({dodge} halves)"}

mishaps-in-plot:
  title: Mishaps of the Story
  origin: original
  note: With a plot, these come before the lists of the same kind, and a Theme's Mishap is one of the hazards.
  entries:
    quiet:
      - {name: Spent, text: "The trouble has been through here already, and has not yet come back."}
      - {name: Fair Warning, text: "One of {neighbours} has chalked a ring round the one bad step."}
      - {name: Built to Last, text: "{builders} did their best work here, and it holds."}
      - {name: A Lull, text: "For as long as it takes to cross, {flow} is almost as it used to be."}
    delay:
      - {name: Waiting It Out, text: "{hazard} is between you and the way on, and in no hurry.", roll: "One rolls {observation}", result: "the gap is missed, and the next comes in an hour"}
      - {name: The Barricade, text: "{neighbours} have blocked the way with all that they could spare.", roll: "One rolls {strength}", result: "clearing it takes an hour, and the party is stopped"}
      - {name: The Safety Gate, text: "A gate of {builders} dropped when the trouble began.", roll: "One rolls {lockpicking} or {architecture}", result: "going round takes an hour"}
      - {name: Old Directions, text: "The signs of {builders} assume that {flow} is as it should be.", roll: "One rolls {research}", result: "lose half an hour in a blind alley"}
      - {name: Coming the Other Way, text: "Some of {neighbours} are carrying out one of their hurt, and the way is narrow.", roll: "One rolls {first-aid}", result: "lose half an hour, and {chief} hears that you were no help"}
      - {name: Spoilt Stores, text: "The change in {flow} has been working on your packs.", roll: "One rolls {naturalist}", result: "two rations and a torch are lost"}
      - {name: The Long Way Round, text: "The straight way now belongs to {hazard}.", roll: "The leader rolls {tracking}", result: "lose an hour finding the one that {neighbours} use"}
      - {name: Listeners, text: "Some of {band} have stopped just out of sight.", roll: "The clumsiest rolls {stealth}", result: "the party must lie still for an hour"}
    hazard:
      - {name: Further Than Before, text: "{hazard} has never reached this far until today.", roll: "The front two roll {dodge}", result: "{hurt}"}
      - {name: From Behind, text: "{hazard} comes by the way that you have just walked.", roll: "The last in line rolls {perception}", result: "the last two take {hurt}"}
      - {name: A Surge, text: "Something gives way near {heart}, and all of {flow} feels it.", roll: "Each rolls {acrobatics}", result: "{hurt}"}
      - {name: Too Long Near It, text: "Nobody was meant to stay so near {flow} as it now is.", roll: "Each rolls {health}", result: "{bane}"}
      - {name: What It Did, text: "You come on the body of one of the {locals}, who met {hazard} here.", roll: "Each rolls {will}", result: "{bane}"}
      - {name: Weakened, text: "{builders} did not make this stretch to bear what it now must.", roll: "One rolls {architecture}", result: "the last two through take {hurt}"}
      - {name: The False Lull, text: "{hazard} seems to have passed.", roll: "The leader rolls {observation}", result: "it has not: the leader takes {maim} ({dodge} halves)"}
      - {name: A Bad Repair, text: "{neighbours} have tried to shut out the trouble here, with rope and planks.", roll: "The heaviest rolls {dexterity}", result: "it all lets go: {hurt}, and {noise}"}
      - {name: Cornered, text: "The way narrows just as {hazard} begins.", roll: "Each rolls {climbing}", result: "{hurt}; if most fail, the party is stopped"}
      - {name: Someone in Its Path, text: "A child of {neighbours} has strayed, and has not noticed {hazard}.", roll: "The quickest rolls {dodge}", result: "the child is saved, and the rescuer takes {hurt}"}
      - {name: The Warning Signs, text: "{builders} cut a notice here about {flow}, for those who could read it.", roll: "One rolls {archaeology}", result: "all learn the hard way, for 2 damage"}
      - {name: Driven Out, text: "Every small creature in the place is fleeing {hazard}, through you.", roll: "Each rolls {will}", result: "2 damage from the fall; if any fail, {noise}"}
    trap:
      - {name: The Builders' Pit, text: "The worn track of {builders} swerves here, for no reason that shows.", roll: "The leader rolls {traps}", result: "the leader falls {fall} yards"}
      - {name: A Frightened Snare, text: "{neighbours} have strung a cord here, against whatever comes from further in.", roll: "The leader rolls {observation}", result: "{hurt}, and {noise}"}
      - {name: The Alarm, text: "A thread runs off in the direction of {heart}.", roll: "One rolls {traps}", result: "wanderers come at once"}
      - {name: Turned to Use, text: "Someone has narrowed the way, so that it leads into {hazard}.", roll: "One rolls {traps}", result: "the front two take {hurt}"}
      - {name: For Trespassers, text: "The mark of {builders} is cut over a row of small holes.", roll: "One rolls {archaeology} or {traps}", result: "each passes {dodge} or takes {hurt}"}
      - {name: Set Off by the Trouble, text: "The change in {flow} has cocked something that was left safe.", roll: "One rolls {traps}", result: "the leader takes {maim} ({dodge} halves)"}
