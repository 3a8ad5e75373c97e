sound-lore:
  title: Sounds and Their Causes
  origin: original
  entries:
    Whistle: {heard: [a two-note **whistle**, a kettle's **whistle**], cause: wind in a crack. A rag stops it}
    Hiss: {heard: [a long **hiss**, an angry **hiss**], cause: sand running from a hole overhead}
    Melody/Singing: {heard: [a wordless **lullaby**, tuneless **singing**], cause: "air crossing holes bored in the rock, which can be played like a flute"}
    Moan: {heard: [a low **moan**, a weary **groan**], cause: a draught in a buried jar}
    Noise (Incomprehensible): {heard: [a wet **gabble**, a backward **muttering**], cause: water swallowing air beneath the floor}
    Creak: {heard: [a slow **creak**, a ship-like **creak**], cause: the roof taking its load. It will hold}
    Rasp: {heard: [a steady **rasp**, a dry **sawing**], cause: beetles at work on an old timber}
    Resonation/Echo: {heard: [a booming **echo**, a late **echo**], cause: "the shape of the roof. A shout here carries ({noise})"}
    Squeal: {heard: [a thin **squeal**, a piglet's **squeal**], cause: young bats in a crevice}
    Thunder: {heard: [a roll of **thunder**, a deep **rumble**], cause: boulders shifting far below}
    Conversation (Voice): {heard: [a muffled **argument**, one half of a **conversation**], cause: "a fissure that carries talk from {elsewhere}"}
    Mechanical/Grinding: {heard: [a millstone **grinding**, a ratchet's **clatter**], cause: a stone turning in a buried stream}
    Instrument/Music: {heard: [a ripple of **chimes**, a ragged **drumming**], cause: drips falling on a lost shield}
    Laughter/Giggle: {heard: [a child's **giggle**, a throaty **chuckle**], cause: a spring bubbling behind the wall}
    Scream: {heard: [a rising **scream**, a sudden **shriek**], cause: "steam forced through a pinhole, once a minute"}
    Crying: {heard: [a hopeless **sobbing**, a baby's **wail**], cause: a harmless cave frog the size of a thumb}
    Animalistic/Grunt: {heard: [a rooting **grunt**, a heavy **snuffling**], cause: a badger on the other side of the wall}
    Squeak: {heard: [a busy **squeaking**, a wheelbarrow **squeak**], cause: mice. They fall silent a round before wanderers arrive}
    Shatter: {heard: [a **crash** of glass, a brittle **tinkling**], cause: crystals flaking from the roof}
    Shuffling: {heard: [a slippered **shuffling**, a dragging **footstep**], cause: "the party's own steps, returned late"}

loudness:
  title: How a Sound Is Noticed
  origin: original
  note: The source's difficulties of 6 and 4 become Listen DC 16 and 14.
  entries:
    Faint/Distant: {note: "**Listen** DC 16 catches {plain}: {cause}."}
    Soft: {note: "**Listen** DC 14 catches {plain}: {cause}."}
    Normal:
      sights: ["{sound} comes and goes.", "From somewhere overhead comes {sound}.", "{sound} starts up behind the wall.", "The quiet is broken by {sound}."]
      note: "**{label}:** {cause}."
    Loud:
      sights: ["Close by, {sound} drowns all talk.", "The air shakes with {sound}.", "{sound} sets the teeth on edge."]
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
    Body/Halitosis/Sweat: [unwashed feet, stale sweat]
    Salty/Ocean: [low tide, brine]
    Stale: [shut cupboards, air long used]
    Vinegary: [pickles, soured wine]
    Alcoholic: [spilt beer, brandy]
    Fecal: [dung, a midden]
    Fungal: [mushrooms, mildew]
    Toxic/Burning/Sulfur: [brimstone, singed hair]
    Fresh/Bleach: [lye soap, fresh snow]
    Leathery/Oily: [oiled harness, a tannery]
    Bloody: [blood, a butcher's block]
    Cooking/Baking: [new bread, fried onions]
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
    Increase Moderate: {tag: warm, sights: [The stone is as warm as a cow's flank., Collars begin to stick., The air has a bakehouse warmth., Damp clothes start to steam.]}
    Decrease Moderate: {tag: cold, sights: [Breath smokes here., Cold creeps up through boot soles., Buckles mist over with cold., Fingers begin to stiffen.]}
    Increase Severe:
      tag: very hot
      sights: [The **heat** is like an opened oven., Sweat dries at once in the **heat**., The far wall wavers in the **heat**.]
      note: "**Heat:** 1d4 nonlethal damage each ten minutes ({endure} negates)."
    Decrease Severe:
      tag: freezing
      sights: [The **cold** makes teeth ache., Eyelashes freeze together in the **cold**., Waterskins stiffen in the bitter **cold**.]
      note: "**Cold:** 1d4 nonlethal damage each ten minutes ({endure} negates)."

lighting-lore:
  title: Light
  origin: original
  entries:
    Pitch Black: {tag: pitch black, sights: [The dark here feels thick as felt., Darkness crowds close around any light., Not a glimmer lives here.]}
    Grayscale: {tag: "grey light (20% miss without low-light vision)", sights: [A sourceless dusk drains everything of colour., The light here is that of an hour before dawn., Everything looks drawn in ash.]}
    Flickering: {tag: "flickering light (10% miss without low-light vision)", sights: [A jet of marsh gas burns and stutters., Fireflies pulse along the roof., Sparks crawl over the stone and wink out., A wick gutters in a puddle of fat., Will-o'-the-wisp flames dance in a crevice.]}
    Soft Glow: {tag: soft glow, sights: [Lichen sheds a gentle glow., Glow-worms hang their threads overhead., A seam of crystal shines like a night light., Rotten wood glimmers along one wall., Snails have left shining trails everywhere.]}
    Lit: {tag: lit, sights: [A caged crystal gives a steady light., A jar of trapped daylight hangs overhead., A cold flame burns on an iron spike.]}
    Bright: {tag: "bright (darkvision fails)", sights: [Mica throws one brilliant spark back a thousandfold., It is as bright as noon here., A ball of glare hangs under the roof.]}
    Blinding:
      tag: blinding light
      sights: [A searing **glare** pours from one stone overhead., Even shut eyes ache in the **glare**.]
      note: "**Glare:** everyone here is blind (50% miss) until a cloak is thrown over its source (touch AC 12)."

sensations:
  title: Conditions, as Read Aloud
  origin: original
  entries:
    Paranoia/Being Watched:
      tag: Dread
      sights: [Pits in the stone look just like eyes., Something always seems to be just behind., Every shadow has the shape of a listener., The back of the neck prickles here.]
    Falling/Vertigo:
      tag: Vertigo
      sights: [Slanting bands in the stone make the floor tilt., The roof seems to be a long way down., Each step feels like a missed stair., The walls appear to slide slowly upward.]
    Tired/Fatigued:
      tag: Weariness
      sights: [The heavy air invites a yawn., Every pack seems to double its weight., The floor looks wonderfully soft.]
    Lost/Confused:
      tag: Confusion
      sights: [Every way out looks like the way in., This place seems horribly familiar., Left and right keep changing sides.]
    Trapped/Buried:
      tag: Panic
      sights: [The roof seems lower with each breath., All the rock overhead makes its presence felt., The walls lean in like a lid.]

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
    Pristine: {tag: pristine, sights: [Someone keeps this place swept., Not a speck of dust has settled here., Broom marks still show on the floor., Everything has been lately wiped.]}
    Ordered: {}
    Ramshackle: {tag: "ramshackle (no running or charging)", sights: [Everything has been knocked about., The place has been searched without tenderness., Nothing stands quite where it should., Whatever could be broken has been tried., Many tenants have each left a mess.]}
    Overflowing: {tag: "overflowing (half speed)", sights: [Junk is heaped to the shoulder., Only goat paths lead through the clutter., Bundles are stacked on bundles., Nothing here was ever thrown away., Lumber teeters on every side.]}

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
