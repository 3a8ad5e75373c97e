sound-lore:
  title: Sounds and Their Causes
  origin: original
  entries:
    Whistle: {heard: [a two-note **whistle**, a kettle's **whistle** (wry)], cause: wind in a crack. A rag stops it}
    Hiss: {heard: [a long **hiss**, an angry **hiss**], cause: sand running from a hole overhead}
    Melody/Singing: {heard: [a wordless **lullaby**, tuneless **singing**], cause: "air crossing holes bored in the rock, which can be played like a flute"}
    Moan: {heard: [a low **moan**, a weary **groan**], cause: a draught in a buried jar}
    Noise (Incomprehensible): {heard: [a wet **gabble**, a backward **muttering**], cause: water swallowing air beneath the floor}
    Creak: {heard: [a slow **creak**, a ship-like **creak**], cause: the roof taking its load. It will hold}
    Rasp: {heard: [a steady **rasp**, a dry **sawing**], cause: beetles at work on an old timber}
    Resonation/Echo: {heard: [a booming **echo**, a late **echo**], cause: "the shape of the roof. A shout here carries ({noise})"}
    Squeal: {heard: [a thin **squeal**, a piglet's **squeal** (wry)], cause: young bats in a crevice}
    Thunder: {heard: [a roll of **thunder**, a deep **rumble**], cause: boulders shifting far below}
    Conversation (Voice): {heard: [a muffled **argument**, one half of a **conversation**], cause: "a fissure that carries talk from {elsewhere}"}
    Mechanical/Grinding: {heard: [a millstone **grinding**, a ratchet's **clatter**], cause: a stone turning in a buried stream}
    Instrument/Music: {heard: [a ripple of **chimes**, a ragged **drumming**], cause: drips falling on a lost shield}
    Laughter/Giggle: {heard: [a child's **giggle**, a throaty **chuckle**], cause: a spring bubbling behind the wall}
    Scream: {heard: [a rising **scream**, a sudden **shriek**], cause: "steam forced through a pinhole, once a minute"}
    Crying: {heard: [a hopeless **sobbing**, a baby's **wail**], cause: a harmless cave frog the size of a thumb}
    Animalistic/Grunt: {heard: [a rooting **grunt**, a heavy **snuffling**], cause: a badger on the other side of the wall}
    Squeak: {heard: [a busy **squeaking**, a wheelbarrow **squeak** (wry)], cause: mice. They fall silent a round before wanderers arrive}
    Shatter: {heard: [a **crash** of glass, a brittle **tinkling**], cause: crystals flaking from the roof}
    Shuffling: {heard: [a slippered **shuffling** (wry), a dragging **footstep**], cause: "the party's own steps, returned late"}

loudness:
  title: How a Sound Is Noticed
  origin: original
  note: The source's difficulties of 6 and 4 become Listen DC 16 and 14.
  entries:
    Faint/Distant: {note: "**Listen** DC 16 catches {plain}: {cause}."}
    Soft: {note: "**Listen** DC 14 catches {plain}: {cause}."}
    Normal:
      sights: ["{sound} comes and goes.", "From somewhere overhead comes {sound}.", "{sound} starts up behind the wall.", "The quiet is broken by {sound}.", "Under the floor there is {sound}.", "{sound} stops as soon as it is noticed.", "Each draught carries {sound}.", "{sound} keeps pace with the party."]
      note: "**{label}:** {cause}."
    Loud:
      sights: ["Close by, {sound} drowns all talk.", "The air shakes with {sound}.", "{sound} sets the teeth on edge.", "{sound} brings down a little dust.", "Without warning comes {sound}, very near.", "{sound} can be felt through the boots."]
      note: "**{label}:** {cause}. Listen checks here are at -4."

odour-lore:
  title: Odours
  origin: original
  entries:
    Floral: [violets, funeral lilies]
    Spicy/Peppery/Cinnamon: [cinnamon, cracked pepper]
    Earthy: [turned earth, wet clay]
    Sweet: [burnt sugar, honey]
    Decay/Death/Rot: [old meat, something dead]
    Pungent/Retching/Vomit: [sickness, curdled milk]
    Fruity: [windfall apples, overripe plums]
    Body/Halitosis/Sweat: [unwashed feet (wry), stale sweat]
    Salty/Ocean: [low tide, brine]
    Stale: [shut cupboards, air long used]
    Vinegary: [pickles (wry), soured wine]
    Alcoholic: [spilt beer, brandy]
    Fecal: [dung, a midden]
    Fungal: [mushrooms, mildew]
    Toxic/Burning/Sulfur: [brimstone, singed hair]
    Fresh/Bleach: [lye soap, fresh snow]
    Leathery/Oily: [oiled harness, a tannery]
    Bloody: [blood, a butcher's block]
    Cooking/Baking: [new bread, fried onions (wry)]
    Paper/Wood/Paint: [sawdust, wet paint]

odour-strengths:
  title: How an Odour Is Noticed
  origin: original
  entries:
    Faint: ["There is the merest hint of {odour}.", "A memory of {odour} lingers.", "One breath in three tastes of {odour}."]
    Light: ["A draught brings a whiff of {odour}.", "A trace of {odour} clings to the stone.", "The nose catches {odour}, then loses it."]
    Normal: ["It smells of {odour}.", "The air is flavoured with {odour}.", "A smell of {odour} has settled here."]
    Strong: ["The reek of {odour} stings the eyes.", "The smell of {odour} is thick enough to chew.", "Everything here stinks of {odour}."]

temperature-lore:
  title: Heat and Cold
  origin: original
  entries:
    Increase Mild: {tag: slightly warm (Wisdom DC 14 notices)}
    Decrease Mild: {tag: slightly cool (Wisdom DC 14 notices)}
    Increase Moderate:
      tag: warm
      sights:
        - The stone is as warm as a cow's flank. (wry)
        - Collars begin to stick.
        - The air has a bakehouse warmth.
        - Damp clothes start to steam.
        - Candle wax goes soft in the pack.
        - A warm breath rises from the floor.
        - Armour starts to feel like a mistake. (wry)
        - It is as snug as a hen house. (wry)
        - The walls sweat like a cheese. (wry)
        - It feels like the hour before a thunderstorm.
        - Crickets have moved in for the warmth.
        - Cloaks are soon being carried.
        - The floor is as warm as a slept-in bed. (wry)
        - A laundry fug hangs under the roof.
    Decrease Moderate:
      tag: cold
      sights:
        - Breath smokes here.
        - Cold creeps up through boot soles.
        - Buckles mist over with cold.
        - Fingers begin to stiffen.
        - A cellar chill settles on the neck.
        - Noses begin to run.
        - The stone aches to the touch. (wry)
        - Sweat turns clammy at once.
        - Gooseflesh rises under every sleeve.
        - It would be a fine place to keep butter. (wry)
        - Hands creep into armpits. (wry)
        - Rime has started in the cracks.
        - Mail feels as if it came out of a well.
        - A raw draught gets down the collar.
    Increase Severe:
      tag: very hot
      sights: [The **heat** is like an opened oven., Sweat dries at once in the **heat**., The far wall wavers in the **heat**., Buckles grow too hot to touch in the **heat**., Boot soles turn tacky in the **heat**., "Spit sizzles on the stone, such is the **heat**.", The **heat** has baked a lizard where it stood., Cheese runs in the pack from the **heat**. (wry), Lips crack after three breaths of this **heat**., The stone ticks with **heat** like a cooling kiln., Corks ease out of their bottles in the **heat**., A forge **heat** tightens the skin of the face., Parchment curls up in the **heat**., The **heat** leans on everyone like a wet horse. (wry), Hair crisps at the ends in the **heat**., Sealing wax weeps in this **heat**., An egg would cook in the floor's **heat**. (wry), Eyes dry between blinks in the **heat**., Bowstrings slacken in a smothering **heat**., The **heat** has crazed the walls like old glaze.]
      note: "**Heat:** 1d4 nonlethal damage each ten minutes ({endure} negates)."
    Decrease Severe:
      tag: freezing
      sights: [The **cold** makes teeth ache., Eyelashes freeze together in the **cold**., Waterskins stiffen in the bitter **cold**., Bare fingers stick to iron in this **cold**., Breath tinkles to the floor in the **cold**., The **cold** has split a stone clean in two., Beards whiten within moments in the **cold**., A bat hangs frozen solid by the **cold**., Wet hems go as stiff as boards in the **cold**., The **cold** finds every gap in every coat., Lamp oil thickens to lard in the **cold**., Toes go missing one by one in the **cold**. (wry), The **cold** has stopped a drip in mid fall., Words come out blunt from lips numb with **cold**., Blades squeak in their sheaths from the **cold**., Each breath of this **cold** is like swallowing pins.]
      note: "**Cold:** 1d4 nonlethal damage each ten minutes ({endure} negates)."

lighting-lore:
  title: Light
  origin: original
  entries:
    Pitch Black: {tag: pitch black}
    Grayscale:
      tag: grey light (20% miss without low-light vision)
      sights:
        - A sourceless dusk drains everything of colour.
        - The light here is that of an hour before dawn.
        - Everything looks drawn in ash.
        - A dull pallor seeps from the stone itself.
        - Thin light hangs here like dishwater. (wry)
        - Faces look carved from pewter in this gloom.
        - A pale mist gives just enough light to doubt.
        - There is light but nothing casts a shadow.
        - A skin of ashen mould gives a wan gleam.
        - It is always a winter dusk here.
        - Moonlight lies on the floor without any moon.
        - Colour leaks from whatever is carried in.
        - A foggy half-light blurs every edge.
        - Torch flames look like paper in this pallor.
        - The light seems to have been used before. (wry)
        - A tarnished mirror leaks a little old daylight.
        - Everything has the tint of a rainy window.
        - Dust motes carry a feeble light of their own.
        - Blood would look like ink in this twilight.
        - An eclipse seems to be going on indoors. (wry)
    Flickering:
      tag: flickering light (10% miss without low-light vision)
      sights:
        - A jet of marsh gas burns and stutters.
        - Fireflies pulse along the roof.
        - Sparks crawl over the stone and wink out.
        - A wick gutters in a puddle of fat.
        - Will-o'-the-wisp flames dance in a crevice.
        - A dying light-stone blinks like a tired eye.
        - Shadows jump with a flame in a cracked dish.
        - Luminous moths flare and fade.
        - A seam of coal smoulders and spits.
        - Tiny lightnings twitch between two nails.
        - A rushlight bows and recovers.
        - Something in a hanging jar flashes angrily. (wry)
        - A knot of pine resin flares by fits.
        - Bubbles of gas catch fire one by one.
        - Beetles signal to each other in sparks.
        - A lamp swings and the shadows swing with it.
        - A floating spark darts about like a gnat.
        - Light wobbles over the roof as if off water.
        - A burning rope's end brightens in each draught.
        - A scratched rune sputters on and off.
        - Embers wink in a hanging basket.
        - A tallow dip is drowning noisily.
        - Flashes come from a crack like far-off lightning.
    Soft Glow:
      tag: soft glow
      sights:
        - Lichen sheds a gentle glow.
        - Glow-worms hang their threads overhead.
        - A seam of crystal shines like a night light.
        - Rotten wood glimmers along one wall.
        - Snails have left shining trails everywhere.
        - Toadstools shine like shaded lamps.
        - Each footprint glows for a moment.
        - Veins in the stone give a milky light.
        - A jar of glow-worms has been left on a ledge.
        - Luminous paint has been splashed about.
        - Shining spores hang in the air.
        - A fish skeleton gleams on a nail.
        - Dew on the walls holds a faint radiance.
        - Cobwebs overhead shine like frost.
        - A pale egg glows in a crevice.
        - Drips fall as slow beads of light.
        - A ring of moss sheds a drowsy gleam.
        - Someone has dabbed stars on the roof, and they shine.
        - A paper lantern has almost worn out its spell.
        - Glimmering woodlice graze the wall.
        - One pebble shines with yesterday's sun. (wry)
        - A crust of salt glows from within.
        - Roots overhead are tipped with light.
    Lit:
      tag: lit
      sights:
        - A caged crystal gives a steady light.
        - A jar of trapped daylight hangs overhead.
        - A cold flame burns on an iron spike.
        - A miner's lamp burns without any oil.
        - A stone hand holds up a heatless torch.
        - Polished shields pass one beam from wall to wall.
        - A glass globe shines in a net.
        - An antler has a flame on every tine.
        - A saint's painted halo gives real light.
        - A row of shells burn with clear flames.
        - A sword stuck in the roof shines steadily.
        - A bottled sunrise stands on a ledge. (wry)
        - A brass owl lights the place with its eyes. (wry)
        - A ship's lantern hangs here, far from any sea.
        - A bishop's crook glows in a crack. (wry)
        - A horn window has been fitted over a shining stone.
        - A bright coin spins on a thread overhead. (wry)
        - A wick fed by seeping oil burns without a tremor.
        - A glass fish gives a light to read by. (wry)
        - A skull's sockets throw two steady beams.
        - A ring of enchanted nails lights the roof.
        - An iron flower has a flame for its heart.
        - A shining feather is pinned up like a lamp.
        - A chandelier of icicle glass burns by itself.
    Bright:
      tag: bright (darkvision fails)
      sights:
        - Mica throws one brilliant spark back a thousandfold.
        - It is as bright as noon here.
        - A ball of glare hangs under the roof.
        - A sliver of sun has been nailed overhead.
        - White fire hisses in a wire basket.
        - Quartz blazes on every side.
        - Shadows here are as sharp as cut paper.
        - A dozen mirrors share one fierce lamp.
        - The roof shines like a summer sky. (wry)
        - Every speck shows in a pitiless light.
        - A captive star fizzes in a birdcage.
        - Sheets of tin fling the light from wall to wall.
        - A lighthouse lens has been hung from the roof.
        - Burning lime gives a hard, theatrical light.
        - A gilded sunburst shines like the real thing.
        - There is nowhere here for a shadow to hide.
        - A cluster of crystals outshines any torch.
        - Hat brims come down against the brightness. (wry)
        - A rod of light stands wedged across one corner.
        - A harvest-day brilliance falls from nowhere.
    Blinding:
      tag: blinding light
      sights: [A searing **glare** pours from one stone overhead., Even shut eyes ache in the **glare**., A crystal's **glare** shows the bones in a raised hand., Tears stream in the **glare** of a burning wire., One rune's **glare** has bleached everything round it., A mirror flings a **glare** like snow at noon.]
      note: "**Glare:** everyone here is blind (50% miss) until a cloak is thrown over its source (touch AC 12)."

sensations:
  title: Conditions, as Read Aloud
  origin: original
  entries:
    Paranoia/Being Watched:
      tag: Dread
      sights:
        - Pits in the stone look just like eyes.
        - Something always seems to be just behind.
        - Every shadow has the shape of a listener.
        - The back of the neck prickles here.
        - The echoes have one footstep too many.
        - Something has just stopped moving.
        - A knot in the stone seems to blink.
        - It feels rude to have come in unannounced. (wry)
        - The silence is that of held breath.
        - Each crack is just wide enough for an eye.
        - Somebody's name seems to have been whispered.
        - It is hard not to keep counting the party.
        - A draught touches the ear like a confidence.
        - There is an itch between the shoulder blades.
        - Everyone has begun to whisper, unasked.
        - Nobody wants to be last in line.
        - The drips pause whenever anyone speaks.
        - A stain on the wall has turned to look.
        - There is a warm patch where someone just stood.
        - Hands keep straying to hilts.
        - Something seems to be taking notes. (wry)
    Falling/Vertigo:
      tag: Vertigo
      sights:
        - Slanting bands in the stone make the floor tilt.
        - The roof seems to be a long way down.
        - Each step feels like a missed stair.
        - The walls appear to slide slowly upward.
        - The floor seems to drop an inch at every step.
        - Drips appear to fall at an angle.
        - The stomach lifts as if on a swing.
        - The far side looks like the bottom of a well.
        - Hands reach for the wall by themselves.
        - The ground has the slow roll of a deck.
        - Everyone is leaning the same way.
        - The floor feels no thicker than eggshell.
        - Lines in the stone spiral when looked at.
        - Knees insist that this is a cliff edge.
        - A dropped pebble seems to take too long.
        - Ears pop as if on a steep descent.
        - Crawling begins to look sensible. (wry)
        - The place turns slowly, as after too much wine.
        - Toes curl to get a grip.
    Tired/Fatigued:
      tag: Weariness
      sights:
        - The heavy air invites a yawn.
        - Every pack seems to double its weight.
        - The floor looks wonderfully soft.
        - Eyelids droop of their own accord.
        - It suddenly feels very late.
        - Boots seem soled with lead.
        - A slow pulse in the air is like a lullaby.
        - Many people have sat down here.
        - Sentences are too much trouble to finish.
        - Even the flies are walking. (wry)
        - It seems a shame to go any further today. (wry)
        - Sword points sink until they drag.
        - Thoughts keep turning to clean sheets. (wry)
        - The air is like the end of a long sermon. (wry)
        - A mouse has dozed off in the open. (wry)
    Lost/Confused:
      tag: Confusion
      sights:
        - Every way out looks like the way in.
        - This place seems horribly familiar.
        - Left and right keep changing sides.
        - It is hard to recall which way was forward.
        - The party's own tracks seem to lead ahead.
        - Echoes come back from the wrong side.
        - Counting paces gives a new answer each time.
        - The map looks upside down however it is held. (wry)
        - That same crack was surely passed before.
        - The reason for coming slips the mind.
        - No two of the party agree on north.
        - The corners do not seem to add up.
        - It might be morning, or last week. (wry)
        - Companions' names take a moment to find.
        - Beetles here walk in small circles.
        - The marching order has changed by itself. (wry)
    Trapped/Buried:
      tag: Panic
      sights:
        - The roof seems lower with each breath.
        - All the rock overhead makes its presence felt.
        - The walls lean in like a lid.
        - There never seems to be quite enough air.
        - Voices sound as they would in a box.
        - The way back looks narrower than it was.
        - Shoulders hunch under the weight above.
        - The mouth fills with a taste of soil.
        - The walls seem to have shuffled closer.
        - Every strap feels a notch too tight.
        - The sky is suddenly hard to remember.
        - Grit patters down like the first spadeful.
        - Elbows expect to meet wood.
        - Heartbeats sound like someone knocking to get out.
        - There is a strong wish to run, anywhere.

condition-strengths:
  title: What a Condition Does
  origin: original
  entries:
    Faint: ""
    Mild: ""
    Ordinary: ""
    Strong: "{resist} or -2 on attacks and checks while here"
    Overwhelming: "{resist} or stand helpless until led out, with a new save every ten minutes"

room-conditions:
  title: The State of a Room
  origin: original
  entries:
    Pristine:
      tag: pristine
      sights:
        - Someone keeps this place swept.
        - Not a speck of dust has settled here.
        - Broom marks still show on the floor.
        - Everything has been lately wiped.
        - A mat asks that boots be wiped. (wry)
        - Even the corners have been scrubbed.
        - Fresh rushes have been strewn.
        - A duster hangs folded on its own nail.
        - Whoever cleans here takes it personally. (wry)
        - The floor is still damp from mopping.
        - Beeswax has been rubbed into everything.
        - No spider has been allowed to settle.
        - Every edge lines up with another.
        - The party's footprints are the only marks.
        - Sand has been raked into neat lines.
        - It all looks ready for inspection.
        - A scrubbing brush has been worn to the wood.
        - Sprigs of lavender lie in each corner.
        - The walls were whitewashed this year.
        - Nothing has so much as a thumbprint.
        - A pair of slippers waits at the edge. (wry)
        - It is tidy enough to feel like a reproach. (wry)
        - The loose stones have been stacked by size.
        - Someone has even polished the nails. (wry)
        - The mouseholes have been neatly plugged.
        - A cleaning rota has every line ticked. (wry)
        - One crumb would stand out here.
        - The cracks have been picked clean with a pin.
        - A dustpan stands to attention. (wry)
        - Worn places have been touched up with paint.
        - A boot scraper has been left as a hint. (wry)
        - Everything movable has its outline chalked round it.
        - The floor squeaks with cleanliness. (wry)
        - Loose ends of cord have all been coiled.
        - A dish of vinegar has been set out for flies.
        - Even the roof has been dusted. (wry)
        - Knees have worn two clean hollows in a mat.
        - A single leaf has been put aside for disposal. (wry)
        - Wet rags are pegged out in order of size.
        - Sacking has been laid to save the floor.
        - The drips have been given a saucer. (wry)
        - A feather whisk has been worn bald. (wry)
    Ordered: {}
    Ramshackle:
      tag: ramshackle (no running or charging)
      sights:
        - Everything has been knocked about.
        - The place has been searched without tenderness.
        - Nothing stands quite where it should.
        - Whatever could be broken has been tried.
        - Many tenants have each left a mess.
        - Most things here are held together with string.
        - Splintered wood skids underfoot.
        - A brawl seems to have passed through.
        - One repair leans on another.
        - Someone has been breaking things up for firewood.
        - Half of everything has been dragged to one side.
        - Loose planks see-saw underfoot.
        - It looks as if it was left in a hurry, twice. (wry)
        - Torn sacking trails across the floor.
        - Wedges and props keep things roughly upright.
        - A heavy animal has turned round in here. (wry)
        - Whatever had a lid has lost it.
        - Odd legs and handles lie about.
        - Looters have been, and were disappointed. (wry)
        - Everything has a corner knocked off.
        - A fallen shelf lies where it landed.
        - Someone began to tidy and lost heart. (wry)
        - Bent hoops and staves catch at the ankles.
        - Damp has loosened every peg and joint.
        - A toppled ladder lies across the way.
        - Slashed cushions have bled their stuffing.
        - The floor has been dug up in several places.
        - A washing line sags at throat height. (wry)
        - Things have been put down and never picked up.
        - An axe has been tried on most surfaces.
        - Old barricades lie in pieces.
        - A flood has shoved everything askew.
        - Wobbling stools have been abandoned at random.
        - A collapsed trestle sprawls like a dead calf.
        - Nails stick up from scattered boards.
        - Spilt dried peas make every step a gamble. (wry)
        - Somebody lost a temper here, thoroughly. (wry)
        - A hammock has come down with its hooks.
        - Goats seem to have had the run of the place. (wry)
        - Drawers lie about with nothing to belong to. (wry)
        - A barrow has shed its wheel and its load.
        - Rucked matting waits to trip someone.
        - A screen has been walked through. (wry)
        - Half-mended things outnumber whole ones.
        - Woodworm has had the best of everything.
        - A scaffold was started and has since sat down. (wry)
        - Holes in the floor are bridged with shields.
        - Tangled netting snatches at buckles.
        - A feast was cleared by tipping it over. (wry)
        - Slates have slid from a stack in a long fan.
        - Everything has been used as a hammer. (wry)
        - A broken loom trails threads across the floor.
        - Puddles are crossed by rocking stepping stones.
        - Wickerwork has been trampled to a thicket.
        - Someone has been throwing things at a rat. (wry)
    Overflowing:
      tag: overflowing (half speed)
      sights:
        - Junk is heaped to the shoulder.
        - Only goat paths lead through the clutter.
        - Bundles are stacked on bundles.
        - Nothing here was ever thrown away.
        - Lumber teeters on every side.
        - Empty baskets rise in swaying towers.
        - Broken chairs are piled legs upward.
        - Bales of rags leave barely room to pass.
        - Somebody collects wheels. (wry)
        - Firewood has been stacked in every gap.
        - Hundreds of empty bottles stand shoulder to shoulder.
        - Rolled carpets lie about like felled trees.
        - Odd boots have drifted knee deep. (wry)
        - Three households' goods have been dumped here.
        - Cracked pots are nested in tottering columns.
        - Nets full of oddments bulge from the walls.
        - Mouldering hay is banked on all sides.
        - Old harness lies in waist-high tangles.
        - Stolen signposts are stacked to the roof. (wry)
        - Every step dislodges a small landslide.
        - Heaps of hides make a maze of the floor.
        - Leaky buckets have been saved by the hundred. (wry)
        - Worn-out brooms stand in thickets.
        - Dented helmets are heaped like turnips. (wry)
        - Bundled reeds fill most of the space.
        - Boxes of smaller boxes block the way. (wry)
        - A mountain of oyster shells has slumped inward.
        - Spare poles and trestles cross at all angles.
        - Sacks of feathers bulge on every side.
        - Someone has hoarded a lifetime of string. (wry)
        - Unsold birdcages are piled head high. (wry)
        - Cart axles and ploughshares lie in drifts.
        - Mattresses are stacked like a giant's sandwich. (wry)
        - Rotten sails billow up to the chin.
        - Empty beehives are stacked like a village.
        - Years of ashes have been kept in bags.
        - Snapped oars and rakes make a kind of hedge.
        - Rusty pans rise in a clanking cliff.
        - A theatre's worth of scenery leans in layers. (wry)
        - Turnips have been stored past all reason. (wry)
        - Coils of rotten rope lie thigh deep.
        - Shed antlers are locked in one great bramble.
        - Old ledgers form walls with narrow lanes between.
        - Somebody has cornered the market in clogs. (wry)
        - Butter churns crowd together like sheep. (wry)
        - Fleeces are heaped in greasy dunes.
        - Cradles are nested ten high.
        - Cracked bells cover most of the floor.
        - Peat has been stacked wherever it would stand.
        - Lobster pots climb to the roof.
        - Burst saddles are piled in a long bank.
        - Corks have been saved until they drifted. (wry)
        - Scarecrows are stored here in armfuls. (wry)
        - Shutters from a whole street lean in ranks.
        - Bent horseshoes lie in shifting hills.

laboratory-lore:
  title: Laboratories
  origin: original
  entries:
    Alchemical: {holds: "{furnishings}", use: "An hour's work and Craft (alchemy) DC 15 make a flask of acid (1d6 damage), once."}
    Magical Experimentation: {holds: "chalks, lenses and a cracked wand", use: "An hour's work and {arcana} identify one magic item."}
    Monstrous: {holds: "callipers, muzzles and labelled claws", use: "The notes give +2 damage against the next beast or monster fought."}
    Technological: {holds: "springs, gears and a ticking model", use: "The tools give +2 on Disable Device and Open Lock."}

furnishing-names:
  title: Alchemical Furnishings and Phials, as Printed
  origin: original
  note: Keyed by the first word of the result.
  entries:
    Furnace: a small furnace
    Glassware: an alembic
    Impure: lumps of slag
    Rare: jars of rare earths
    Gemstone: powdered garnet
    Crockery: clay moulds
    Cementation: a cementation box
    Brazier: a crucible
    Scroll: a stained recipe book
    Basic: tongs and a mortar
    Dyoptra: a sighting rod
    Fruit: a herb press
    Incense: cones of incense
    Herbs: dried herbs
    True: a bead of pure silver
    Phial: a phial of {phial}
    Water: plain water
    Alkahest: alkahest (dissolves one lock or hinge)
    Aqua: aqua vitae (restores 1d4 hit points)
    Oricalc: orichalc (makes one weapon count as magic for a fight)
    Variable: restless mercury (creeps towards the nearest gold)
    Vitriol: vitriol (thrown, 2d4 acid damage)
    Potion: something better (listed below)

instrument-names:
  title: Instruments That Are Named in Print
  origin: original
  note: Keyed by how the result starts. The rest are rolled again, to suit a general audience.
  entries:
    Barrel Pillory: a barrel pillory
    Bell Collar: a belled collar
    Branding Iron: a branding iron
    Branks: a scold's bridle
    Brazier: a fire basket
    Cauldron: a copper
    Drunkard's Cloak: a drunkard's cloak
    Ducking Stool: a ducking stool
    Gibbet: an empty gibbet
    Hanging Chair: a hanging chair
    Iron Collar: an iron collar
    Iron Gag: an iron gag
    Iron Maiden: an iron maiden
    Ladder Rack: a ladder rack
    Manacles: manacles
    Mask of Shame: a mask of shame
    Noise-Maker's Fife: an iron fife for bad musicians
    Pendulum: a pendulum
    Rack: a rack
    Rope: knotted rope
    Shrew's Fiddle: a shrew's fiddle
    Stocks: stocks
    Stones: pressing stones
    Tar and Feathers: tar and feathers
    Thief-Catcher: a thief-catcher's pole
    Thumbikins: thumbscrews
    Wheel: a wheel
