themes:
  title: Themes
  origin: original
  entries:
    goblin-warren:
      name: Goblin Warren
      factions: [goblins, orcs, giants]
      floors: [The Front Holes, The Squabbles, The Big Stink, The Boss Burrows, The Underneath, The Bit Nobody Dug]
      doors: [stolen barn door, shield-patched door, tabletop door, hide-flap door, upside-down cottage door]
      fabric: Walls are clawed earth and rock, propped with stolen furniture and slick with grease to goblin height, and the floors are trodden rubbish.
      passages:
        - A greasy stripe runs along both walls at hip height.
        - Two tunnels were dug to meet here, and very nearly did.
        - A signpost, stolen from some crossroads, holds up the roof.
        - Eggshells and gnawed crusts have been trodden into a kind of pavement.
        - Rude drawings cover the wall, and ruder ones reply.
        - Roots poke through overhead, all chewed off short.
        - The smell of boiled cabbage and feet comes in waves.
        - Someone has laid a yard of beautiful mosaic, then lost interest.
        - An arrow is daubed on the wall, pointing both ways.
        - Odd socks hang from a line, stiff as kippers.
        - A tally on the wall reaches four, then says LOTS.
        - Bent spoons litter the floor, worn out by digging.
        - A head-shaped dent marks the lowest part of the ceiling.
        - Feathers stick to everything here, for no clear reason.
        - The wall has been patched with a portrait of somebody's aunt.
        - Small muddy footprints run up one wall and stop.

goblin-warren-premises:
  title: Goblin Warren premises
  origin: original
  rows:
    - places: [the Kingdom of Under, Crown Hole, the Palace of Snag, the Royal Burrow, the Hollow of Forty Kings, Majesty Pit]
      titles:
        - The Crown That Fell Down a Hole
        - Forty Kings by Friday
        - Long Live Whoever
        - A Hat Worth Dying For
        - The Succession of Snag
        - Uneasy Lies the Head
        - King for an Afternoon
        - The Realm Below the Ditch
      built: When a real crown rolled down a badger hole, the goblin Snag put it on, and had {place} dug to go with it.
      fell: Snag died without explaining how kings are chosen, and the warren had forty more in one summer, most of them before lunch.
      scheme: to wear the lost crown and call every tribe in the hills to one banner
      doom: The crown draws followers as jam draws wasps, and by autumn there will be enough of them to eat {town} bare.
      approach: A ditch has been dug round a hillock and labelled MOTE. Bedsheets fly from beanpoles on the summit. Past a sentry box made from a privy, a strip of stair carpet follows the steps down.
      true_rumours:
        - The crown was lost from a royal coach, and the court has been using a copy ever since.
        - One of the forty kings was a hen, and is remembered as the best.
        - Whoever wears the crown is obeyed, for about as long as it takes to turn round.
      false_rumours:
        The crown is only brass.: It is real, and several heralds would kill to keep that quiet.
        Goblins must obey anyone who sits on a throne.: They regard it as a way of keeping the target still.
        Old Snag is alive and in hiding.: He was served at his own funeral.
      sanctum:
        name: Hall of Forty Kings
        size: large
        use: throne
        text: Chairs are piled into a swaying **throne**, one for each reign. Four mud **kings** flank a stage, under a **crown** on a string.
        details:
          - The whole heap creaks like a ship.
          - It smells of ermine, or at least of stoat.
          - Stale cake crunches underfoot.
        props: [{kind: throne, spot: wall}, {kind: dais, spot: middle}, {kind: statue, count: 4, spot: rows}]
        notes:
          - "**Throne:** {climb} reaches the top and {high}. Pull out the bottom stool and it all comes down: {dodge} or {maim}, within 10 ft."
          - "**Kings:** each gives {cover}. Their heads lift off, to save resculpting."
          - "**Crown:** the everyday one, a cake tin set with real pearls worth {worth}. Whoever wears it draws every foe's next attack."
    - places: [the Baggage Hole, the Sappers' Warren, Camp Forgotten, the Long Siege, the Rearguard's Burrow, the Hundred-Year Tunnel]
      titles:
        - Nobody Told the Goblins
        - The Longest Siege
        - Dig Until Further Orders
        - The War Is Over
        - Sappers of a Dead King
        - Ninety Years Off Course
        - The Last Order
        - Under the Wrong Wall
      built: A warlord's goblin sappers began {place} ninety years ago, with orders to tunnel under the enemy's castle and not stop until told.
      fell: The war ended that same week, nobody told them, and twelve generations dug on in circles until the drawings had become a religion.
      scheme: to finish the great tunnel and march an army up through the market square
      doom: By pure accident the tunnel has at last arrived under {town}, and its props will not last another month.
      approach: Grass has softened the old siege lines, and sheep graze in the catapult pits. One spoil heap, taller than the rest, is still fresh. Beside a board reading KWIET, SEECRIT, duckboard steps lead down.
      true_rumours:
        - The castle that they were sent against was pulled down sixty years ago.
        - The messenger with the order to stop spent his fare on drink, and confessed on his deathbed.
        - Beer has begun to tremble in the glass at the inn.
      false_rumours:
        The army's pay wagon is buried there, still full.: The sappers were never going to be paid.
        The tunnel runs straight as an arrow.: It has crossed itself nine times, and once fought itself.
        The old warlord commands it from the grave.: He retired and grew marrows.
      sanctum:
        name: The Great Sap
        size: large
        use: workshop
        text: A pedal-driven **borer** bristling with spoons is jammed into the {wall} wall. Four **props** surround a lectern bearing the sacred **Orders**.
        details:
          - Cartwheels rumble faintly overhead.
          - The props reek of pig fat.
          - Earth falls in soft handfuls.
        props: [{kind: machine, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: lectern, spot: middle}]
        notes:
          - "**Borer:** one kick frees it, and it reverses 20 ft, whirling: {dodge} or {maim}."
          - "**Props:** greased for burning. Fire or {force} brings one down, with enough roof to leave anyone beside it {held}."
          - "**Orders:** {decipher} shows that they have always been read upside down. Bellow \"Stand down!\" from here and foes must pass {resist} or hesitate for a round."
    - places: [the Magpie Market, the Swap Hole, Finders' Hollow, the Thieves' Midden, Granny Nab's Bazaar, the Heap]
      titles:
        - Finders Keepers
        - Everything Must Go
        - Granny Nab's Last Bargain
        - The Market Under the Hill
        - Lost Property
        - No Refunds
        - A Name Going Cheap
        - The Bottom of the Heap
      built: Granny Nab, the goblin pedlar, dug {place} as a market where anything ever lost or stolen could be bought back at twice the price.
      fell: She took a wishing ring in part exchange, wished for more stock, and is still somewhere underneath it.
      scheme: to dig out the wishing ring and make all the kingdom's valuables go missing
      doom: The wish is still working, and {town}, which has lost its spoons and its weathercock, has started to lose whole sheds.
      approach: A thimble rolls past along the path, going uphill. It joins a trickle of buttons, gloves and spectacles, all heading for a hole beneath a thorn tree. There they bounce, one by one, down the steps.
      true_rumours:
        - Nobody within ten miles owns a matching pair of stockings.
        - The mayor's father bought his own wooden leg back three times.
        - Granny Nab never lied to a customer, and never needed to.
      false_rumours:
        Anything tied with string is safe from vanishing.: The string goes too.
        The market has a truce that none dares break.: It had one, but somebody stole it.
        The ring has two wishes left.: Her second was "I wish it would stop raining forks", and her third was muffled.
      sanctum:
        name: The Heap
        size: large
        use: treasure
        text: Lost **belongings** rise in a hill, pattering down from nowhere. Three crates and a pedlar's **barrow** stick out, and near the bottom, one small **boot**.
        details:
          - Coins and hairpins tinkle without pause.
          - It smells like the back of every drawer.
          - A muffled voice seems to be haggling.
        props: [{kind: dais, spot: middle}, {kind: crate, count: 3, spot: scattered}, {kind: cart, spot: wall}]
        notes:
          - "**Belongings:** the summit gives {high}. Name aloud something once lost and it drops on the nearest foe: {dodge} or {hurt}. Each may try once."
          - "**Barrow:** her float is in the tray, worth {worth}, with a card: \"Back in five minits.\""
          - "**Boot:** pull it ({force}) and the hill slides. All within 10 ft must pass {dodge} or be {held}."
    - places: [the Giant's Pillow, Snore Hollow, the Warren of Old Gorm, the Skull Burrow, the Big Man's Barrow, Marrow Deep]
      titles:
        - Lodgers in a Giant's Grave
        - The Bones of Old Gorm
        - Fee, Fie, Foe
        - A Roof of Ribs
        - The Giant's Last Tooth
        - Marrow and Mischief
        - The Hill Has a Headache
        - What the Shaman Woke
      built: Goblins burrowed {place} into the grave mound of the giant Gorm, and lived for generations on what had been buried for his journey.
      fell: When the last great cheese was finished, their shaman drummed on the giant's skull to ask for more, and the skull asked who was there.
      scheme: to raise the giant's bones and ride to war inside his skull
      doom: Gorm is remembering how to stand, and his first stride will come down on {town}.
      approach: The hill is long and narrow, with two knolls at one end exactly like feet. Smoke has stained a row of holes along its side. Under a stone shaped like an ear, steps wind down.
      true_rumours:
        - The giant was buried with food for a thousand years, and the goblins got through it in ninety.
        - The two knolls at the end of the hill were further apart last year.
        - The millpond is one of Gorm's footprints, and it points at the church.
      false_rumours:
        Gorm was a gentle soul.: The song about him has forty verses, each a village.
        His bones are solid silver.: One filling was, and it is long gone.
        The goblins are his children.: They were closer to being his mice.
      sanctum:
        name: The Giant's Skull
        size: large
        use: shrine
        text: Six **teeth** like gravestones curve round a shaman's **drum**. A **cheese rind**, broad as a bed, serves for an altar.
        details:
          - A slow thought passes through, like pressure.
          - The bone underfoot is faintly warm.
          - Wind moans in the sinuses.
        props: [{kind: stalagmite, count: 6, spot: rows}, {kind: cauldron, spot: middle}, {kind: altar, spot: wall}]
        notes:
          - "**Teeth:** each gives {cover}. Strike the rotten one and the jaw clenches: anyone beside a tooth must pass {dodge} or take {maim}."
          - "**Drum:** beat it and a voice booms \"WHO?\" Anyone here who is named in reply is shaken off their feet ({balance} avoids). It answers once a round."
          - "**Cheese rind:** the last sliver is a century old and fights back. Swallowing it ({endure}) gives {boon}."

goblin-warren-rooms:
  title: Goblin Warren rooms
  origin: original
  rows:
    - name: Lookout's Nook
      size: tiny
      use: other
      text: A **stool** faces the {wall} wall, where a pair of wide-open **eyes** has been painted on a pair of eggshells.
      details:
        - Nutshells lie ankle deep.
        - The place smells of long naps.
        - A string twitches overhead.
      props: [{kind: chair, spot: wall}]
      notes:
        - "**Stool:** one leg is sawn short, to wake the sitter. It has been carefully wedged with the alarm whistle."
        - "**Eyes:** worn over the eyelids, they make a sleeper look alert. From 10 ft away it takes {spot} to tell."
    - name: The Long Drop
      size: tiny
      use: lavatory
      text: A gilt **picture frame** has been laid over a hole by the {wall} wall, and has seen heavy use.
      details:
        - The stench has a texture.
        - A warm updraught lifts the hair.
        - Nothing dropped here is heard to land.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Picture frame:** scrubbed ({endure}, or {bane}), it is worth {worth}. The brass plate still reads \"A View of the Lowlands\"."
    - name: Sulking Hole
      size: tiny
      use: cell
      text: A **nest** of rags is wedged in the corner. The wall above is scratched with names, each stabbed many times.
      details:
        - The rags are damp with tears.
        - It smells of hoarded cheese.
        - Gnawed fingernails crunch underfoot.
      props: [{kind: nest, spot: corner}]
      notes:
        - "**Nest:** five minutes' sulking here restores {heal}, once each. The sulker must name whose fault it all is, and that person's ears burn."
    - name: The Bath
      size: tiny
      use: torture
      text: A tin **bath** stands against the {wall} wall, with straps. Above it hang a sponge and a brush, under a painted skull.
      details:
        - There is a shocking smell of lavender.
        - Claw marks roughen the rim.
        - This is the only clean air for yards.
      props: [{kind: vat, spot: wall}]
      notes:
        - "**Bath:** the warren's worst punishment. Brandishing the soap forces any goblin to pass {resist} or back away 10 ft, and loosens any captive's tongue."
    - name: Shiny Hole
      size: tiny
      use: treasure
      text: A **hole** in the {wall} wall is crammed with bits of glass and tin. A sign says NOTHING IN HEER.
      details:
        - Something inside tinkles.
        - The rim is slick from fondling.
        - It smells of spit and polish.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Hole:** rummaging barehanded deals {hurt}. At the back is a real sapphire worth {worth}, used to wedge the prize exhibit, a bottle stopper."
    - name: Oracle of the Boot
      size: tiny
      use: shrine
      text: One enormous hobnailed **boot** stands on a stump, garlanded with sausage skins.
      details:
        - The leather creaks as if flexing.
        - Its odour commands respect.
        - Offerings squelch underfoot.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Boot:** it once killed nine goblins, so it is a god. Bow, and be kicked across the floor for {hurt}; the blessed then gain {boon}."
    - name: The Forever Stew
      size: small
      use: kitchen
      text: A **cauldron**, once a church bell, holds a stew with a crust like bark. **Seasonings** crowd the shelves on the {wall} wall.
      details:
        - A bubble rises, considers, and bursts.
        - The smell changes with each breath.
        - The floor is soft with dripping.
      props: [{kind: cauldron, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Cauldron:** never emptied in living memory. A bowlful restores {heal} to anyone passing {endure}, and gives the rest {bane}. One each is plenty."
        - "**Seasonings:** labelled HOT, HOTTER and GRIK DIED. The last, thrown, blinds one creature for a round ({dodge} avoids it)."
    - name: Sleeping Pile
      size: small
      use: barracks
      text: Three **heaps** of stolen laundry are hollowed by many small bodies. A lone **bedroll** lies by the {wall} wall, neatly folded.
      details:
        - The fug is almost warm enough to lean on.
        - Something in the straw itches already.
        - Buttons click underfoot.
      props: [{kind: nest, count: 3, spot: scattered}, {kind: bedroll, spot: wall}]
      notes:
        - "**Heaps:** anyone diving in has {conceal}, and afterwards fleas. Half the missing shirts of {town} are here, with their laundry marks."
        - "**Bedroll:** it belongs to an outcast, whose diary confesses to liking sunsets and wanting to be a baker."
    - name: Boss's Bedroom
      size: small
      use: bedroom
      text: A **four-poster** has been sawn down to fit against the {wall} wall. The **mirror** has big muscles painted on it.
      details:
        - Stolen scent has been used by the pint.
        - Crumbs grit everywhere.
        - The ropes twang at a touch.
      props: [{kind: bed, spot: wall}, {kind: mirror, spot: corner}]
      notes:
        - "**Four-poster:** the lump in it is a decoy, stabbed many times. The real sleeping place is underneath, along with a purse holding {worth}."
        - "**Mirror:** line up with the muscles and roar, and it really does help: {boon}, once each. The roar carries: {noise}."
    - name: Wolf Kennel
      size: small
      use: menagerie
      text: Two chewed **tethers** hang by a trough. Little **saddles** lie among the bones, some with boots in the stirrups.
      details:
        - Wet dog overwhelms the nose.
        - Shed fur rolls about in clumps.
        - The floor is scored by claws.
      props: [{kind: chains, count: 2, spot: wall}, {kind: trough, spot: wall}, {kind: bones, spot: corner}]
      notes:
        - "**Tethers:** a chalk line marks how far they reach. It has been redrawn further out three times, in different handwriting."
        - "**Saddles:** each has a fishing rod with a sausage on it, for steering. A hungry beast follows the sausage unless it passes {resist}."
    - name: Stabbing School
      size: small
      use: training
      text: "Three straw **adventurers** stand about: one in a bucket, one in a pointed hat, one holding a lute. All face away."
      details:
        - Chaff hangs in the air.
        - The bucket rings softly.
        - Snapped knife tips click underfoot.
      props: [{kind: dummy, count: 3, spot: scattered}]
      notes:
        - "**Adventurers:** the lesson is daubed on their backs: HAT FIRST. Each spins when bumped, clouting whoever stands behind it: {dodge} or {hurt}. The lute has suffered most."
    - name: Shaman's Hut
      size: small
      use: laboratory
      text: Stoppered **gourds** jiggle on a bench by the {wall} wall. A **mask** of beaks and teeth hangs over the cooking pot.
      details:
        - The fumes make the teeth itch.
        - Dried frogs rattle on a string.
        - One gourd is giggling.
      props: [{kind: workbench, spot: wall}, {kind: cauldron, spot: corner}]
      notes:
        - "**Gourds:** three, labelled by tooth marks. The one bitten once restores {heal}; twice, gives {boon}; three times, makes the drinker float a foot up for an hour."
        - "**Mask:** the shaman's whole power was the tube inside, which makes a whisper thunderous. Foes hearing it first must pass {resist} or cower for a round."
    - name: Book Larder
      size: small
      use: library
      text: Stolen **books** fill a case on the {wall} wall, shelved by flavour. A napkin lies on the reading chair.
      details:
        - It smells of calfskin and mustard.
        - Damp pulp squashes underfoot.
        - A loose page flutters.
      props: [{kind: bookshelf, spot: wall}, {kind: chair, spot: middle}]
      notes:
        - "**Books:** sermons are dry, and romances go first. One atlas, worth {worth}, has lost only a bite from the southern ocean."
    - name: Ransom Pen
      size: small
      use: cell
      text: Two **hen coops**, big enough for people, stand against the {wall} wall. Drafts of a **letter** litter a school desk.
      details:
        - Old straw and older fear sour the air.
        - A tin cup rolls about.
        - Feathers stick to every boot.
      props: [{kind: cage, count: 2, spot: wall}, {kind: desk, spot: wall}]
      notes:
        - "**Hen coops:** tied shut with a bow. Someone has scratched \"Third week. Have taught them whist. Am owed the warren.\""
        - "**Letter:** successive demands for one tax collector fall from \"a thowsand gold\" to \"a pie\" to \"we will giv you a pie\"."
    - name: Bodger's Forge
      size: small
      use: workshop
      text: Ploughshares lie on an anvil, beaten most of the way into **swords**. The forge has **bagpipes** for bellows.
      details:
        - Burnt hair taints the soot.
        - A low drone leaks out, and dies.
        - Rivets roll underfoot.
      props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}]
      notes:
        - "**Swords:** a dozen, each so bent that it stabs round corners and ignores cover. Any hit snaps the blade."
        - "**Bagpipes:** trodden on, they blow cinders 10 ft ({dodge} or {hurt}) and play the first bar of a lament: {noise}."
    - name: Toadstool Patch
      size: small
      use: arboretum
      text: Four giant **toadstools** sprout from old mattresses. A **scarecrow** in a real knight's helmet watches over them.
      details:
        - The air is thick and mealy.
        - The ground wobbles like jelly.
        - Spores tickle the throat.
      props: [{kind: fungus, count: 4, spot: scattered}, {kind: dummy, spot: corner}]
      notes:
        - "**Toadstools:** springy. Jumping on one ({balance}) carries a person 15 ft, over any heads; failure carries them into the roof for {hurt}."
        - "**Scarecrow:** it is there to scare goblins, and has a spring arm with a slipper. The helmet's crest is worth {worth}."
    - name: Grog Works
      size: small
      use: kitchen
      text: A **still** made of trumpets drips into a tub. Two **barrels** by the {wall} wall are chained down.
      details:
        - The fumes could strip paint.
        - A trumpet burps.
        - Boot soles soften slightly.
      props: [{kind: vat, spot: middle}, {kind: barrel, count: 2, spot: wall}, {kind: machine, spot: wall}]
      notes:
        - "**Still:** plug its spout and it bursts two rounds later, on a high note: {dodge} or {maim}, within 10 ft."
        - "**Barrels:** turnip grog, still working. Unchained and unbunged, one shoots 30 ft in a straight line: {dodge} or {hurt}."
    - name: Whelping Den
      size: small
      use: bedroom
      text: Two **cradles** made from breastplates lie rocking among rags. A **cage** by the {wall} wall holds an armchair and bolts from inside.
      details:
        - Everything low down has been teethed on.
        - Sour milk hangs in the air.
        - A rattle rolls to a stop.
      props: [{kind: nest, count: 2, spot: scattered}, {kind: cage, spot: wall}]
      notes:
        - "**Cradles:** empty, but for a teething ring that was a bishop's, and is worth {worth}."
        - "**Cage:** for the nursemaid. It gives {cover}, and a long padded pole is provided."
    - name: Ancestor Shelf
      size: small
      use: sepulchre
      text: Small **skulls** grin from three niches in the {wall} wall, each beside the thing that killed it. A **pickle jar** stands apart.
      details:
        - A snigger seems to pass along the row.
        - A whiff of vinegar escapes the lid.
        - The dust here is left respectfully alone.
      props: [{kind: niche, count: 3, spot: wall}, {kind: urn, spot: corner}]
      notes:
        - "**Skulls:** a horseshoe, a toadstool, a note saying \"I dare you\". Laugh honestly and the ancestors approve: {boon}. They consider solemnity rude."
        - "**Pickle jar:** the only goblin ever to die of old age, kept as a curiosity. Asked for advice, he bubbles \"Run.\""
    - name: Plunder Sorting
      size: small
      use: storage
      text: Three **sacks** are marked EAT, WEAR and DUNNO. Tooth-marked **oddments** cover a table by the {wall} wall.
      details:
        - Something ticks, muffled by sacking.
        - It smells like a wrecked market.
        - Spilt lentils slide underfoot.
      props: [{kind: sacks, count: 3, spot: scattered}, {kind: table, spot: wall}]
      notes:
        - "**Sacks:** EAT holds soap. WEAR holds a colander. DUNNO holds a navigator's astrolabe, worth {worth}."
        - "**Oddments:** awaiting a verdict: marbles, a corset, a hornets' nest in a hatbox. The marbles, spilt, cover 10 ft: {balance} or fall."
    - name: Rat Track
      size: small
      use: menagerie
      text: A **racecourse** of gutters and drainpipes loops round a trough. The **odds** are chalked on a table by the {wall} wall.
      details:
        - Torn betting slips rustle underfoot.
        - It smells of cheese and disappointment.
        - A tiny bell tinkles.
      props: [{kind: trough, spot: middle}, {kind: table, spot: wall}]
      notes:
        - "**Racecourse:** ankle high and everywhere. Anyone running must pass {balance} or fall. A tiny jockey's cap lies at the last bend."
        - "**Odds:** every race was won by Honest Nob's rat. A magnet, a small iron waistcoat and winnings worth {worth} are hidden underneath ({search})."
    - name: Tall Man Workshop
      size: small
      use: workshop
      text: A very long **overcoat** stands on a frame with three sets of footrests. **Phrases** are chalked along the shelves.
      details:
        - False whiskers drift about.
        - It smells of glue and nerves.
        - Stilts clatter in the draught.
      props: [{kind: dummy, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Overcoat:** it has been to market in {town} for years, and has a seat on a parish committee. Small folk can wear it, stacked."
        - "**Phrases:** \"Good day, fellow tall.\" \"I have the normal number of knees.\" Quoted at any goblin, they are taken for a password."
    - name: Drum Post
      size: small
      use: other
      text: Three **drums**, made from barrels, stand ready. A **picture code** is daubed across the {wall} wall.
      details:
        - The skins mutter at each footstep.
        - Earwax plugs litter the floor.
        - The air smells of wet goat.
      props: [{kind: barrel, count: 3, spot: scattered}, {kind: mural, spot: wall}]
      notes:
        - "**Drums:** beaten at random, they carry far: {noise}. Burst over a foe's head, it pins the arms: {dodge} or be {held}."
        - "**Picture code:** {decipher} gives three signals: \"enemies\", \"dinner\" and \"enemies for dinner\". Drumming \"dinner\" sends the next wanderers hurrying the other way."
    - name: Tooth Puller's
      size: small
      use: torture
      text: A string runs from a barber's **chair** to a winch on the {wall} wall. A **pot** in the corner brims with teeth.
      details:
        - Oil of cloves has been tried, as a drink.
        - The armrests are squeezed out of shape.
        - The string hums.
      props: [{kind: chair, spot: middle}, {kind: winch, spot: wall}, {kind: urn, spot: corner}]
      notes:
        - "**Chair:** the winch is wound and has an anvil for a counterweight. Whatever the string is looped round travels 15 ft at once, taking {hurt}."
        - "**Pot:** small change, locally. A handful counts as a handsome bribe to any goblin; the gold ones at the bottom are worth {worth}."
    - name: Second-Best Throne
      size: small
      use: throne
      text: A baby's **high chair** against the {wall} wall has been fitted with horns. A **bearskin** lies before it, looking surprised.
      details:
        - Old porridge has set on every surface.
        - The fur smells of many knees.
        - A bead rattles on its wire.
      props: [{kind: throne, spot: wall}, {kind: rug, spot: middle}]
      notes:
        - "**High chair:** it gives {high}. The tray locks from behind, which is how the last three under-chiefs were deposed; a sitter so caught is {held}."
        - "**Bearskin:** the jaws are sprung. Stamp on the tail and they bite whoever is at the other end: {dodge} or {hurt}."
    - name: Bad Ideas Room
      size: small
      use: laboratory
      text: A **catapult** with a seat in it points at a dent in the ceiling. Goose-feather **wings** lie on the workbench.
      details:
        - Twisted rope creaks.
        - A feather is still coming down.
        - A great deal of liniment has been used here.
      props: [{kind: machine, spot: middle}, {kind: workbench, spot: wall}]
      notes:
        - "**Catapult:** lowered a notch ({tinker}), it throws a rider safely 25 ft. As set, it deals {maim}."
        - "**Wings:** labelled MARK NINE. They do not fly, but turn one fall of any height into a series of smaller ones, all harmless."
    - name: Midden
      size: small
      use: lavatory
      text: Two **mounds** of bones and peelings slope to a choked grating. A **barrel** in the corner is lidded, roped and bulging.
      details:
        - The heat of decay rises like a stove's.
        - Eyes stream in the reek.
        - The footing slithers.
      props: [{kind: bones, count: 2, spot: scattered}, {kind: grate, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Mounds:** crossed at {slow}. Goblins throw away whatever they cannot bite, so ten minutes' digging ({noise}) yields jewellery worth {worth}."
        - "**Barrel:** eggs, laid down years ago. Broken open, it forces everyone within 15 ft to pass {endure} or spend a round retching."
    - name: Trophy Wall
      size: small
      use: hall
      text: "Three mounted **heads** stare from niches: a sheep, a hobby horse and a scarecrow. A **helmet** crowns a plinth."
      details:
        - Stuffing dribbles from a nostril.
        - Something was stuffed a week too late.
        - A glass eye rolls underfoot.
      props: [{kind: niche, count: 3, spot: wall}, {kind: plinth, spot: middle}]
      notes:
        - "**Heads:** captioned DRAGON, WARHORSE and HERO (TOOK ALL DAY). Praising these victories ({talk}) will get any goblin talking."
        - "**Helmet:** a paladin's, who left it on a gatepost. It still tuts at cowardice, and gives {boon} to the first wearer who charges."
    - name: Stolen Chapel
      size: small
      use: shrine
      text: A village **altar** and one pew have been set up by the {wall} wall, backwards. The saint's **portrait** has been given fangs.
      details:
        - Beeswax survives beneath the grime.
        - Hymn numbers clatter on their board.
        - The hassocks smell slept in.
      props: [{kind: altar, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Altar:** goblins saw people get things by asking it, and left a list. Turn it the right way ({force}) to regain {heal}, once each."
        - "**Portrait:** she has grown fond of them. Whoever spares a beaten foe after seeing her gains {boon}; she winks."
    - name: Orc Guest Room
      size: small
      use: barracks
      text: Two **beds** by the {wall} wall have been lengthened with crates. A **notice** says WELCUM BIG FRENDS, above a row of peepholes.
      details:
        - The blankets reek of iron and onions.
        - A sawn plank creaks.
        - Itching powder hangs in the air.
      props: [{kind: bed, count: 2, spot: wall}]
      notes:
        - "**Beds:** every leg is sawn nearly through. Anyone in armour who lands on one crashes into the frame and is {held}."
        - "**Notice:** the back bears the hosts' true opinion, with diagrams. Shown to an orc or giant, it ends any friendship with goblins."
    - name: Smokehouse
      size: small
      use: storage
      text: Nameless **sausages** festoon a rack on the {wall} wall. Damp leaves are heaped on a cold **fire pit**, beside a salt barrel.
      details:
        - Tar coats the back of the throat.
        - Fat drips with a slow pat.
        - Everything is sticky to the touch.
      props: [{kind: rack, spot: wall}, {kind: campfire, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Sausages:** one string is 30 ft long and will bear a climber. {nature} identifies the filling, and advises using it only as rope."
        - "**Fire pit:** kindled, it fills the place with smoke for a minute, giving everyone {conceal} and a cough."
    - name: Face-Painting Den
      size: small
      use: other
      text: Two tubs of **war paint** stand before a polished **shield** on the {wall} wall. Practice scowls are sketched all round it.
      details:
        - Rancid lard is the main note.
        - The floor is dangerously greasy.
        - Flies have stuck to the walls.
      props: [{kind: mirror, spot: wall}, {kind: vat, count: 2, spot: scattered}]
      notes:
        - "**War paint:** mixed with nettles, to keep the wearer angry. It deals {hurt} and gives {boon}."
        - "**Shield:** dented so that it shows everyone twice the size. A foe who sees the party in it first must pass {resist} or fall back 10 ft."
    - name: Dig Face
      size: small
      use: workshop
      text: A **wheelbarrow** with a square wheel stands between two props, both stolen **hatstands**. A ladder is half buried in the {wall} wall.
      details:
        - Fresh earth smells almost wholesome.
        - Soil trickles in fits.
        - Worn-out spoons clink underfoot.
      props: [{kind: cart, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: ladder, spot: wall}]
      notes:
        - "**Wheelbarrow:** the wheel was improved so that it would stop rolling away. Overturned, it gives {cover} and spills someone's lunch."
        - "**Hatstands:** really holding up the roof. Snatch one and earth buries its square and those beside it: {dodge} or be {held}."
    - name: Feasting Hole
      size: large
      use: dining
      text: Three **tables** of different heights are glued together with gravy. A **cartwheel** hung with hams swings from a winch, above two kegs.
      details:
        - The floor sucks at every step.
        - A thrown pudding lets go of the ceiling.
        - A belch seems to have been left behind.
      props: [{kind: table, count: 3, spot: middle}, {kind: barrel, count: 2, spot: corner}, {kind: winch, spot: wall}]
      notes:
        - "**Tables:** the long one is a seesaw. Jump on one end and whoever is on the other flies 10 ft with the crockery, and lands prone."
        - "**Cartwheel:** swinging on it ({climb}) crosses the floor in one move. Let the winch go and it drops: {dodge} or {maim}."
    - name: Shouting Place
      size: large
      use: throne
      text: Two benches face a **platform** of stolen gravestones, spattered with old vegetables. A knobbly **club** hangs beside a dinner gong.
      details:
        - The echo is hoarse.
        - Turnip pulp slides underfoot.
        - The ears ring in sympathy.
      props: [{kind: dais, spot: middle}, {kind: bench, count: 2, spot: wall}, {kind: bell, spot: corner}]
      notes:
        - "**Platform:** it gives {high}, and doubles the voice. By warren law, whoever is loudest here is right until somebody is louder."
        - "**Club:** the Talking Stick. Its holder talks, and anyone else who talks is hit with it. Anything that can speak honours this for three whole rounds ({resist} resists)."
    - name: Brawling Ring
      size: large
      use: training
      text: Washing line, strung between four posts, marks out a **ring**. A barrel of approved **weapons** stands in the corner.
      details:
        - Loose teeth click underfoot.
        - The sand smells of sweat and vinegar.
        - The line twangs in the draught.
      props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: barrel, spot: corner}]
      notes:
        - "**Ring:** the line is springy. Anyone who runs into it rebounds at speed: their next blow deals an extra {hurt}, but on a miss they fall flat."
        - "**Weapons:** a frying pan, a stuffed pike and a sock with another sock in it. The pan, on a hit, stuns for a round ({endure} resists)."
    - name: The Stolen Street
      size: large
      use: hall
      text: A village **pump**, a market cart, two benches and the **statue** of a mayor stand just as they did above ground.
      details:
        - A shop sign creaks.
        - Someone has even brought the smell of horses.
        - Cobbles wobble, laid upside down.
      props: [{kind: well, spot: middle}, {kind: statue, spot: wall}, {kind: cart, spot: scattered}, {kind: bench, count: 2, spot: wall}]
      notes:
        - "**Pump:** connected to nothing, but nobody has told it. It gives sweet water, and the first drink restores {heal}."
        - "**Statue:** it gives {cover}, and has been elected to several offices here. Bribes worth {worth} are stuffed in its pockets."
    - name: Siege Engine Shed
      size: large
      use: workshop
      text: A wooden **horse** with five legs stands beside a wheeled **ram**. Both are too big ever to leave. Two crates spill nails.
      details:
        - Pitch and wet paint scent the air.
        - A plank springs loose somewhere.
        - Sawdust lies in drifts.
      props: [{kind: statue, spot: middle}, {kind: machine, spot: middle}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Horse:** it holds six, with {cover} and arrow slits. A label on the neck says PRESENT (NOT GOBLINS)."
        - "**Ram:** headed with a real ram, stuffed. One shove ({force}) sends it the length of the floor: {dodge} or {maim}."
    - name: Pig Palace
      size: large
      use: menagerie
      text: A duchess's **daybed** stands in a sea of **mud**, between two straw wallows. Two troughs are lined with good china.
      details:
        - The smell is rich and contented.
        - Bristles cling to everything.
        - The ground belches softly.
      props: [{kind: trough, count: 2, spot: wall}, {kind: bed, spot: middle}, {kind: nest, count: 2, spot: scattered}]
      notes:
        - "**Daybed:** the war sow's. It gives dry footing and {high}. Her tiara, worth {worth}, has slipped down the back."
        - "**Mud:** crossed at {slow}, except by sliding on the belly, which is twice as fast as walking and cannot be steered."
    - name: Hammock Forest
      size: large
      use: barracks
      text: "**Hammocks** made of fishing nets and petticoats hang in three great tangles between six posts. One **rope** seems to hold up everything."
      details:
        - The whole mass sways and creaks.
        - Crumbs sift down.
        - The blankets could be found by nose alone.
      props: [{kind: pillar, count: 6, spot: rows}, {kind: web, count: 3, spot: scattered}]
      notes:
        - "**Hammocks:** climbing among them gives {high} and {conceal}. Each has a knife tied to it, for settling disputes with the one above."
        - "**Rope:** it does. Cut it, and everyone between the posts must pass {dodge} or be {held}."
    - name: Great Map
      size: large
      use: library
      text: A **map** of the world covers the {wall} wall, mostly warren. Between two crates, a table bears a **model** town of cheese.
      details:
        - The cheese makes itself known.
        - Charcoal dust coats the lips.
        - Pins lurk underfoot.
      props: [{kind: mural, spot: wall}, {kind: table, spot: middle}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Map:** the outside is a small blob marked TOO BIG, NO LID. Every henhouse near {town} is shown, with the name of its dog."
        - "**Model:** a plan of attack, accurate to the last alley. The council has eaten the barracks, and now believes the town undefended."
    - name: Cave of the Big One
      size: large
      use: shrine
      text: An **idol** of pots and pans leans from the {wall} wall. Two cold braziers and two bone heaps flank a butcher's **block**.
      details:
        - The idol clanks as it settles.
        - Burnt fat coats every surface.
        - Wind hoots across a kettle spout.
      props: [{kind: statue, spot: wall}, {kind: altar, spot: middle}, {kind: brazier, count: 2, spot: corner}, {kind: bones, count: 2, spot: scattered}]
      notes:
        - "**Idol:** strings behind it work the arms. Anyone pulling them can swat a creature within 10 ft: {dodge} or {hurt}."
        - "**Block:** the god takes only stolen goods. Leave something honestly pilfered and gain {boon}; leave something paid for and a saucepan falls for {hurt}."
    - name: Tribute Heap
      size: large
      use: treasure
      text: Four **sacks** wait by a **seesaw** with a boulder tied to one end. A cart stands ready, labelled FOR THE BIG LADS.
      details:
        - Fear and turnips are the chief smells.
        - The plank groans.
        - Loose grain hisses underfoot.
      props: [{kind: sacks, count: 4, spot: scattered}, {kind: machine, spot: middle}, {kind: cart, spot: wall}]
      notes:
        - "**Sacks:** gravel, topped with a careful inch of coin. Skimming all four yields {worth}, and will get somebody into fearful trouble."
        - "**Seesaw:** tribute must outweigh the boulder, which has been secretly hollowed. Anyone can lift it, and foes who see it lifted must pass {resist} or retreat 10 ft."
    - name: Root Cellar
      size: large
      use: arboretum
      text: Six huge **roots** hang from the roof, and the undersides of **turnips** stud the earth between. A ladder leans by two sacks.
      details:
        - Wet soil perfumes the air.
        - Crumbs of earth patter down.
        - Sap drips, cold and sticky.
      props: [{kind: plant, count: 6, spot: scattered}, {kind: ladder, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Roots:** they give {conceal}. Bent back and let go, one whips a foe 10 ft away: {dodge} or {hurt}."
        - "**Turnips:** stolen, then replanted overhead so that they can be stolen again. Pull the biggest and a barrowload of earth follows: {dodge} or be {held}."
    - name: Heroes' Dump
      size: large
      use: sepulchre
      text: Three **coffins** have been weighted with rocks and nailed shut many times over. Three heaps of **gear** lie untouched.
      details:
        - Garlic has been strewn by the bushel.
        - Nails squeak in the wood.
        - The hush is a nervous one.
      props: [{kind: coffin, count: 3, spot: wall}, {kind: sacks, count: 3, spot: scattered}]
      notes:
        - "**Coffins:** adventurers, who in goblin experience come back. Inside one lid is scratched \"Tell Marta I was winning.\" Promising to do so gives {boon}."
        - "**Gear:** thought unlucky. It includes rope, three ten-foot poles and a flask that restores {heal}, which its owner was saving for an emergency."
    - name: The Slide
      size: large
      use: other
      text: Two ladders climb to a **chute** of greased pig troughs, which loops across the floor and ends near three burst **sacks**.
      details:
        - Lard has gone rancid in quantity.
        - The joints rattle by themselves.
        - The air smells faintly of sick.
      props: [{kind: trough, count: 2, spot: middle}, {kind: ladder, count: 2, spot: wall}, {kind: sacks, count: 3, spot: scattered}]
      notes:
        - "**Chute:** built to speed the guard, and used for nothing but fun. A rider crosses the floor in a moment, bowling over anyone who fails {dodge}."
        - "**Sacks:** the landing, stuffed with feathers, and a yard too far left. Kicked, one gives {conceal} within 10 ft for a round."
