toys:
  title: Things to play with
  origin: original
  rows:
    - name: Honest Scales
      text: Brass **scales** stand on a plinth, a stone feather in one pan.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Scales:** a true confession spoken over the empty pan levels the beam and grants {boon}, once each. A lie slams it down: {noise}."
    - name: The Stone Beggar
      text: A stone **beggar** crouches by the {wall} wall, one palm out.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Beggar:** a coin makes it point to the exit that leads soonest to the party's goal. Food earns the giver {boon}. It grabs whoever takes a gift back: {held} ({dodge} avoids)."
    - name: Counterweight
      text: A **winch** on the {wall} wall holds a stone block aloft.
      props: [{kind: winch, spot: wall}]
      notes:
        - "**Winch:** the block hangs over the middle of the room. Kicking out the pawl drops it: {maim} ({dodge} avoids). Rewinding takes a minute and {force}."
    - name: Dinner Bell
      text: A **bell** by the {wall} wall is engraved with a knife and spoon.
      props: [{kind: bell, spot: wall}]
      notes:
        - "**Bell:** everything here knows that it means food. Ringing it brings a group of wanderers in three rounds, expecting no fight and easily surprised."
    - name: Echo Well
      text: A narrow **well** whispers back each sound a little too early.
      props: [{kind: well, spot: middle}]
      notes:
        - "**Well:** it answers one question a day about this dungeon, truly, with yes or no. A second question is shouted through every passage: {noise}."
    - name: The Slow Mirror
      text: A tall **mirror** on the {wall} wall lags behind the room.
      props: [{kind: mirror, spot: wall}]
      notes:
        - "**Mirror:** it runs a heartbeat late, and an hour later for each rap on the frame. Ten minutes' watching shows the next wanderers on an earlier round, so that they cannot surprise the party."
    - name: Flour Store
      text: Split **sacks** in a corner breathe out fine flour.
      props: [{kind: sacks, spot: corner}]
      notes:
        - "**Sacks:** a thrown sack fills 10 ft with dust for three rounds, giving {conceal}. Any flame sets the cloud off: {hurt} to all inside ({dodge} halves)."
    - name: Three Ladles
      text: Three ladles, of gold, iron and wood, hang in a warm **cauldron**.
      props: [{kind: cauldron, spot: middle}]
      notes:
        - "**Cauldron:** the rim reads 'Sup as the cook did.' Broth from the wooden ladle restores {heal}, once each. The others scald for {hurt}. The gold is only paint."
    - name: Wishing Grate
      text: Coins glint on a ledge beneath an iron **grate**.
      props: [{kind: grate, spot: middle}]
      notes:
        - "**Grate:** they total {worth}. Lifting the bars takes {force}; wax on a stick is quieter. Whoever adds a coin and takes none gains {boon}."
    - name: The Sulking Knight
      text: A stone **knight** stands facing the corner, head bowed.
      props: [{kind: statue, spot: corner}]
      notes:
        - "**Knight:** its base reads 'Unforgiven'. Told that it is forgiven, it turns round and offers its silver spurs ({worth}). Turning it by hand ({force}) earns only {bane}."
    - name: Hornet Jar
      text: A wax-sealed **urn** hums angrily in a corner.
      props: [{kind: urn, spot: corner}]
      notes:
        - "**Urn:** it holds hornets, kept lively by a charm. Thrown, it deals {hurt} to all within 10 ft for two rounds ({endure} halves). Smoke disperses them."
    - name: Drain Lever
      text: A **lever** on the {wall} wall is marked with a wavy line.
      props: [{kind: lever, spot: wall}]
      notes:
        - "**Lever:** pulled, it sluices the floor from overhead pipes. Everyone but the puller falls prone ({balance} avoids), and small flames go out. It refills in an hour."
    - name: The Listening Ear
      text: A stone **ear**, a yard high, fills a niche in the {wall} wall.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Ear:** told a secret that the speaker has never shared, it whispers what waits in each neighbouring room. It repeats the secret to the next visitor."
    - name: Climbing Irons
      text: A **ladder** on the {wall} wall rises to a shallow ledge.
      props: [{kind: ladder, spot: wall}]
      notes:
        - "**Ladder:** the ledge holds one person, gives {high}, and is stocked with six cobbles ({hurt} each, dropped). The ladder can be pulled up."
    - name: Oath Anvil
      text: An **anvil** rings faintly, though nothing has touched it.
      props: [{kind: anvil, spot: middle}]
      notes:
        - "**Anvil:** strike it with a weapon and name a foe to gain {boon}. The note carries: {noise}. It answers three times, then cracks."
    - name: Runaway Cart
      text: A **cart** of stones is chocked on a ramp by the {wall} wall.
      props: [{kind: cart, spot: wall}]
      notes:
        - "**Cart:** with the chock kicked out, it crosses the room in a straight line: {maim} to all in the way ({dodge} avoids). The wreck gives {cover}."
    - name: Sleeper's Bargain
      text: A **bed** by the {wall} wall is freshly made and turned down.
      props: [{kind: bed, spot: wall}]
      notes:
        - "**Bed:** ten minutes' sleep here restores {heal}, once each. The sleeper wakes having forgotten a childhood friend, whose name is now stitched on the pillow."
    - name: The Hungry Book
      text: A blank **book** lies chained to a lectern by the {wall} wall.
      props: [{kind: lectern, spot: wall}]
      notes:
        - "**Book:** it drinks whatever is written. For a true story it writes back what waits in one neighbouring room. For a false one it bites: {hurt}."
    - name: Tuning Crystal
      text: A waist-high **crystal** hums along with every voice.
      props: [{kind: crystal, spot: middle}]
      notes:
        - "**Crystal:** holding its note for a round shatters it: {hurt} to all else within 15 ft ({dodge} halves). Its heart is a clear stone worth {worth}."
    - name: Puffball Patch
      text: A **puffball** as big as a calf swells in one corner.
      props: [{kind: fungus, spot: corner}]
      notes:
        - "**Puffball:** any hit bursts it. All within 10 ft are choked and suffer {bane} ({endure} resists). With {nature}, it can be cut free and carried."
    - name: Four Seasons
      text: Four sliding **tiles** on the {wall} wall show sheaf, snowflake, blossom and sun.
      props: [{kind: mural, spot: wall}]
      notes:
        - "**Tiles:** the frame reads 'Begin with birth.' The order blossom, sun, sheaf, snowflake opens a recess holding {worth}. Any other looses a freezing gust: {hurt}."
    - name: The Usurper's Seat
      text: A stone **seat** by the {wall} wall has armrests worn by gripping.
      props: [{kind: throne, spot: wall}]
      notes:
        - "**Seat:** the sitter's next one-word command is obeyed by one listener for a round ({resist} ignores). It works once each, and the sitter is then {held}."
    - name: Drop Cage
      text: A bottomless **cage** hangs overhead, its rope tied off within reach.
      props: [{kind: cage, spot: middle}]
      notes:
        - "**Cage:** cutting the rope drops it on the square beneath ({dodge} avoids). Lifting it from inside takes {force}. Spears fit nicely between the bars."
    - name: Pilgrim's Brazier
      text: A cold **brazier** is ringed with the words 'Give what warms'.
      props: [{kind: brazier, spot: middle}]
      notes:
        - "**Brazier:** burning a cloak or blanket in it restores {heal} to everyone present, once. Mere fuel only smokes, giving {conceal} for a minute."
    - name: Talking Skull
      text: A **skull** on a plinth by the {wall} wall clears its throat.
      props: [{kind: plinth, spot: wall}]
      notes:
        - "**Skull:** it was a surveyor, and is bored. If carried, it warns of the next trap, then criticises the stonework loudly: {noise}. It hopes to be left near a window."
    - name: Slick Barrel
      text: A **keg** in the corner weeps grease from every seam.
      props: [{kind: barrel, spot: corner}]
      notes:
        - "**Keg:** tipped over, it coats a 10 ft square. Anyone crossing falls ({balance} avoids). Lit, it burns for three rounds, dealing {hurt} each round."
    - name: Sparring Partner
      text: A wooden **swordsman** on a pivot holds out a padded arm.
      props: [{kind: dummy, spot: middle}]
      notes:
        - "**Swordsman:** it hits back: {hurt} ({dodge} avoids). Whoever ducks it learns something, and gains {boon}. A foe shoved into it gets the same lesson."
    - name: Riddle of the Mouth
      text: A stone **head** by the {wall} wall has writing on its tongue.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Head:** 'Say my name and I am gone.' The answer is silence. If nobody speaks for a full minute, it coughs up a pearl ({worth}). Spoken answers get a raspberry."
    - name: Leaning Shelves
      text: Overloaded **shelves** lean out from the {wall} wall, held by one strap.
      props: [{kind: shelves, spot: wall}]
      notes:
        - "**Shelves:** cut the strap and crockery buries the 10 ft in front: {hurt} and prone ({dodge} avoids). The shards are crossed at {slow}; {noise}."
    - name: Borrowed Luck
      text: Two bone **dice** rest on an altar by the {wall} wall.
      props: [{kind: altar, spot: wall}]
      notes:
        - "**Dice:** each visitor may throw once. An even total brings {boon}, an odd one {bane}. A double also pays {worth}, the first time. Stolen, they crumble."
    - name: Bellows
      text: Huge **bellows** aim across an ash-choked forge on the {wall} wall.
      props: [{kind: forge, spot: wall}]
      notes:
        - "**Bellows:** jumping on them blasts ash 15 ft out. Those caught are blinded for a round ({dodge} avoids). There is ash enough for three blasts."
    - name: Lodestone
      text: Nails, buckles and a helmet cling to an iron-hard **post**.
      props: [{kind: pillar, spot: middle}]
      notes:
        - "**Post:** it is a lodestone. Anyone in metal armour who comes within 5 ft is {held} ({force} resists). A clasp worth {worth} is stuck near the top."
    - name: The Patient Hound
      text: A stone **hound** sits by the {wall} wall, nose rubbed smooth.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Hound:** given a bone, it pads after the giver for an hour and growls before the next ambush, which cannot then surprise anyone. It will not fight."
    - name: Speaking Tube
      text: A brass **mouthpiece** juts from a tangle of pipes on the {wall} wall.
      props: [{kind: machine, spot: wall}]
      notes:
        - "**Mouthpiece:** it booms out in any one neighbouring room. A convincing order ({talk}) sends those there away for ten minutes. Failure brings them here."
    - name: Weeping Saint
      text: A small **saint** weeps steadily in a niche in the {wall} wall.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Saint:** the tears are only seepage, but whoever dries its face gains {boon}. Behind it ({search}) is a phial of real ones, which restores {heal}."
    - name: Net Loft
      text: A **chain** on the {wall} wall runs up to a bundled net.
      props: [{kind: chains, spot: wall}]
      notes:
        - "**Chain:** unhooked, it drops the net over the middle 10 ft of the room. Anyone beneath is {held} ({dodge} avoids). Rehanging takes five minutes."
    - name: Trading Hole
      text: A **hatch** in the {wall} wall bears the words 'Like for like'.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Hatch:** shut anything inside, and it is swapped for the last offering. The first swap yields a garnet ring ({worth}); later ones return the party's own goods."
    - name: Counting Slate
      text: "A lectern bears a **slate** reading 'ONE, TWO, THREE: 3, 3, 5. FOUR?'"
      props: [{kind: lectern, spot: middle}]
      notes:
        - "**Slate:** the numbers count letters, so the answer is 4. Chalking it opens the lectern, which holds {worth}. A wrong figure makes the slate screech: {noise}."
    - name: Stone Soup
      text: A **pot** in the hearth on the {wall} wall holds one pebble.
      props: [{kind: hearth, spot: wall}]
      notes:
        - "**Pot:** add water, and something edible from everyone present: it boils by itself, and each bowl restores {heal}. If anyone holds back, it makes wet pebble. It works once."
    - name: Hanging Screen
      text: A heavy **curtain** hangs a pace out from the {wall} wall.
      props: [{kind: tapestry, spot: wall}]
      notes:
        - "**Curtain:** three people can hide behind it ({spot} notices the boots). Pulled down on someone adjacent, it leaves them {held} ({dodge} avoids)."
    - name: The Last Match
      text: A **game** of stones lies unfinished on a table.
      props: [{kind: table, spot: middle}]
      notes:
        - "**Game:** an unseen opponent answers each move. Taking the offered piece loses, bringing {bane}. Declining it ({lore} recalls the ploy) wins the stake, {worth}, from a drawer."
    - name: Thunder Sheet
      text: A **crank** on the {wall} wall turns a drum full of cobbles.
      props: [{kind: machine, spot: wall}]
      notes:
        - "**Crank:** it sounds exactly like the roof coming down. Creatures hearing it for the first time flee the room for two rounds ({resist} stands firm). Then {noise}."
    - name: Spare Coffin
      text: An open **coffin** by the {wall} wall is labelled 'Reserved'.
      props: [{kind: coffin, spot: wall}]
      notes:
        - "**Coffin:** whoever lies in it dreams of the next fight, and cannot be surprised in it. It works once. The lid latches from outside ({force} to burst it)."
    - name: Cracked Prop
      text: One split **prop** holds up a bulging patch of roof.
      props: [{kind: pillar, spot: middle}]
      notes:
        - "**Prop:** a rope and {force} pull it out. The fall deals {maim} within 10 ft ({dodge} halves) and leaves ground that is crossed at {slow}."
    - name: Thirsty Vine
      text: A withered **vine** on the {wall} wall holds one shrivelled bud.
      props: [{kind: plant, spot: wall}]
      notes:
        - "**Vine:** given a skin of water, it fruits in a minute: three plums, each restoring {heal}. Given wine, it lashes out happily, and the pourer is {held}."
    - name: Magpie's Nest
      text: A **nest** of wire and hair glitters high in a corner.
      props: [{kind: nest, spot: corner}]
      notes:
        - "**Nest:** reaching it takes {climb}. Among the tin lies a brooch ({worth}). Unless something shiny is left in exchange, an unseen bird screams: {noise}."
    - name: Bone Orchestra
      text: Hollow **bones**, drilled like flutes, lie in a corner.
      props: [{kind: bones, spot: corner}]
      notes:
        - "**Bones:** any tune played on one sets the rest dancing for a minute. Foes must stop and stare for a round ({resist} ignores). Afterwards they lie still for good."
    - name: Quenching Trough
      text: A **trough** by the {wall} wall smokes with cold.
      props: [{kind: trough, spot: wall}]
      notes:
        - "**Trough:** a weapon dipped in it deals an extra {hurt} on its next hit. There is enough for three. A hand, or a foe pushed in, takes the same."
    - name: The Liar and the Lever
      text: Two **handles** on the {wall} wall share one inscription.
      props: [{kind: lever, spot: wall}]
      notes:
        - "**Handles:** 'The left is safe. Both these sentences are false.' The second cannot be true, so the first must be. Left drops a purse ({worth}); right drops a brick ({hurt})."
    - name: Debtor's Box
      text: A slotted **box** on a desk by the {wall} wall says 'Loans'.
      props: [{kind: desk, spot: wall}]
      notes:
        - "**Box:** a signed note, posted in, brings out {worth}, once. From tomorrow, until double is repaid, the signer's first fight each day starts with {bane}."
    - name: Spinning Stool
      text: An iron **stool** is bolted down amid circular scratches.
      props: [{kind: chair, spot: middle}]
      notes:
        - "**Stool:** weight sets it whirling. The sitter is {held}, then flung 10 ft for {hurt}. Anyone who stays on ({balance}) screws it up off a recess holding {worth}."
    - name: Lime Bin
      text: A **crate** in the corner is marked 'Quicklime. Keep dry.'
      props: [{kind: crate, spot: corner}]
      notes:
        - "**Crate:** a thrown handful blinds for a round ({dodge} avoids). Water poured in makes it boil over a round later: {maim} within 5 ft."
    - name: Sentry's Bench
      text: A **bench** by the {wall} wall is carved with yawning faces.
      props: [{kind: bench, spot: wall}]
      notes:
        - "**Bench:** whoever sits falls asleep until shaken ({resist} resists). Ten minutes' nap restores {heal}, once each. It works on anything that can be persuaded to sit."
    - name: Map in Relief
      text: A **model** of these very halls stands on a table.
      props: [{kind: table, spot: middle}]
      notes:
        - "**Model:** it shows every room within two of this one, but nothing secret. Tapping a room makes a loud knock there, drawing its occupants' attention for a round."
    - name: Hourglass
      text: On a plinth, an **hourglass** has stopped in mid-fall.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Hourglass:** turned over, it holds everyone else in the room to {slow} for three rounds ({resist} ignores). Then the sand is gone. The frame is worth {worth}."
    - name: Hooded Idol
      text: An **idol** by the {wall} wall has a sack tied over its head.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Idol:** whoever meets its uncovered gaze is {held} ({resist} resists). It affects all who face it, once each. From behind, the sack can be lifted safely."
    - name: Dripping Spike
      text: A **stalagmite** has grown up around the hilt of a dagger.
      props: [{kind: stalagmite, spot: middle}]
      notes:
        - "**Stalagmite:** an hour's chipping ({noise}) or a flask of vinegar frees the dagger, worth {worth}. Wrenching it ({force}) shakes down a spike from above: {hurt}."
    - name: Old Web
      text: A dusty **web**, thick as rigging, curtains one corner.
      props: [{kind: web, spot: corner}]
      notes:
        - "**Web:** its maker is long dead, but anyone pushed in is {held}. A cocoon holds a purse ({worth}). Fire clears the web in a round, dealing {hurt} to captives."
    - name: Dye Vat
      text: A **vat** in the corner holds something that swallows reflections.
      props: [{kind: vat, spot: corner}]
      notes:
        - "**Vat:** whatever is dipped fades from sight for ten minutes, giving {conceal}. There is enough for two people. It reeks of onions, so keen noses are not fooled."
    - name: Privy Oracle
      text: A voice is humming at the bottom of a **shaft** in the corner.
      props: [{kind: latrine, spot: corner}]
      notes:
        - "**Shaft:** a lonely spirit hears all gossip through the drains. For polite conversation ({talk}) it tells what lives in any one room that the party can describe. It never stops talking: {noise}."
    - name: Ferryman's Fare
      text: A dry-rotted **skiff** lies by the {wall} wall, far from any current.
      props: [{kind: boat, spot: wall}]
      notes:
        - "**Skiff:** put two coins on the thwart and sit: it glides to the dungeon's entrance with up to six aboard, unseen, and falls to dust."
    - name: Tinker's Bench
      text: A clockwork **mouse** lies in pieces on a workbench by the {wall} wall.
      props: [{kind: workbench, spot: wall}]
      notes:
        - "**Mouse:** rebuilt ({tinker}), it runs 60 ft in a straight line, ringing a bell. Guards follow it, and it is heavy enough to spring a trap."
    - name: Pull the Right Book
      text: Four stone **books** fill a case on the {wall} wall.
      props: [{kind: bookshelf, spot: wall}]
      notes:
        - "**Books:** they are titled Dusk, Noon, Night and Dawn, under the words 'Live a day.' Tilting Dawn, Noon, Dusk, Night releases {worth}. Any mistake topples the case: {hurt}."
    - name: Sleeping Effigy
      text: An **effigy** on a tomb by the {wall} wall clutches at nothing.
      props: [{kind: sarcophagus, spot: wall}]
      notes:
        - "**Effigy:** its sword was stolen. Lay any weapon in its hands for a minute, and the owner gains {boon}. Leave it there, and the stone purse opens: {worth}."
    - name: Stretching Frame
      text: A **frame** of ropes by the {wall} wall is wound dangerously tight.
      props: [{kind: rack, spot: wall}]
      notes:
        - "**Frame:** a slash sends its beam scything through the 10 ft in front: {maim} ({dodge} avoids). Easing it off ({tinker}) yields 50 ft of fine rope."
    - name: Abandoned Bedroll
      text: A **bedroll** in the corner bulges in the shape of a sleeper.
      props: [{kind: bedroll, spot: corner}]
      notes:
        - "**Bedroll:** it is a decoy, stuffed with straw and caltrops. Whoever leaps on it takes {hurt}. The next wanderers attack it first, and it can be carried."
    - name: Ever-Ready Fire
      text: A neat **cone** of kindling waits in a ring of carved stones.
      props: [{kind: campfire, spot: middle}]
      notes:
        - "**Cone:** lit, it burns for eight hours without smoke, and wanderers pass the room by. The stones ask that it be relaid; neglect brings {bane}."
    - name: The Vain Glass
      text: A **looking-glass** on the {wall} wall is inscribed 'Be kind'.
      props: [{kind: mirror, spot: wall}]
      notes:
        - "**Looking-glass:** compliment the reflection and it steps out, a silent double, to draw the next attack on its owner, then shatters. It works once. Insults earn {bane}."
    - name: Gong of Truce
      text: A **gong** hangs here, embossed with two clasped hands.
      props: [{kind: bell, spot: middle}]
      notes:
        - "**Gong:** when it is struck, nobody in earshot can attack for three rounds ({resist} overcomes), and all understand one another's speech. It sounds once a day."
    - name: Five Cups
      text: Five **cups** stand in a row on a table by the {wall} wall.
      props: [{kind: table, spot: wall}]
      notes:
        - "**Cups:** 'Health is at neither end, nor beside the first, nor in the middle.' The fourth from the left restores {heal}. The others deal {hurt} ({endure} resists)."
    - name: Steam Valve
      text: A **valve** hisses among pipes on the {wall} wall.
      props: [{kind: machine, spot: wall}]
      notes:
        - "**Valve:** opened, it jets steam 15 ft straight out: {hurt} ({dodge} halves). The room then fogs, giving {conceal} for a minute. Pressure returns in an hour."
    - name: Bottled Wind
      text: A corked **jar** rocks gently by the {wall} wall.
      props: [{kind: urn, spot: wall}]
      notes:
        - "**Jar:** it holds a gale. Uncorked, it knocks down everyone in a 30 ft line ({force} resists) and clears smoke or gas. It can be carried, and used once."
    - name: Blood Price
      text: A stone **thorn** rises from an altar by the {wall} wall.
      props: [{kind: altar, spot: wall}]
      notes:
        - "**Thorn:** whoever grips it takes {hurt} and names a companion, who regains {heal} and gains {boon}. It accepts each giver once."
    - name: Ceiling Walk
      text: A **ladder** stands in a corner, with footprints on the ceiling above.
      props: [{kind: ladder, spot: corner}]
      notes:
        - "**Ladder:** whoever climbs to the top walks on the ceiling for a minute, out of most reach. The fall afterwards deals {hurt}, unless they are back on the ladder."
    - name: Wrestler's Stone
      text: A round **boulder** with two handholds rests on a low plinth.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Boulder:** lifting it ({force}) earns a ghostly cheer and {boon}. Bowled across the room, it deals {hurt} and topples the first in its path ({dodge} avoids)."
    - name: Caged Voice
      text: An empty **birdcage** in the corner whistles a bar of music.
      props: [{kind: cage, spot: corner}]
      notes:
        - "**Birdcage:** whistle the bar back, and the unseen singer befriends the whistler. Let out, it scouts one room and chirps once for each creature there, then leaves."
    - name: The Blind Monk
      text: A stone **monk** by the {wall} wall covers its eyes.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Monk:** its base says 'As I do.' Anyone who stands before it with covered eyes hears a drawer open, holding {worth}. It snaps shut if anybody looks: {hurt} to fingers."
    - name: Powder Keg
      text: A small **cask** in the corner is stencilled with a bursting star.
      props: [{kind: barrel, spot: corner}]
      notes:
        - "**Cask:** it holds festival fireworks. A round after lighting, all within 15 ft take {hurt} and are blinded for a round ({dodge} avoids both). Then {noise}."
    - name: Updraught
      text: Warm air roars up through a round **vent** in the floor.
      props: [{kind: grate, spot: middle}]
      notes:
        - "**Vent:** anyone spreading a cloak over it rises 10 ft and hovers, with {high}. Pepper or dust poured in gives the whole room {conceal} for two rounds."
    - name: Guest Book
      text: A visitors' **register** lies open by the {wall} wall.
      props: [{kind: lectern, spot: wall}]
      notes:
        - "**Register:** signing truly grants {boon}, but the next foes met know the name, and cannot be surprised. A false name brings {bane}."
    - name: Shrine of Lost Things
      text: Odd gloves and buttons crowd a **shrine** in the {wall} wall.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Shrine:** leave one of a pair, and the next hidden thing that the giver passes chimes aloud. Robbing the shrine yields {worth}, and the thief's left boot vanishes for a day."
    - name: Singing Chains
      text: Three **chains** of different lengths hang by the {wall} wall.
      props: [{kind: chains, spot: wall}]
      notes:
        - "**Chains:** notches above them show a rising stair. Struck from lowest note to highest, longest first, they lower a casket holding {worth}. Otherwise they clash: {noise}."
    - name: Tar Pot
      text: A **kettle** of soft tar stands in a corner.
      props: [{kind: cauldron, spot: corner}]
      notes:
        - "**Kettle:** poured out, it covers two squares. Whoever steps in is {held} ({force} pulls free), and leaves tracks for an hour. It also glues almost anything."
    - name: Mimic Moss
      text: A cushion of **moss** on the {wall} wall mutters to itself.
      props: [{kind: fungus, spot: wall}]
      notes:
        - "**Moss:** it repeats the last thing said here: the password 'cold porridge', which makes any foe that can speak hesitate for a round, once. A torn-off clump learns one phrase, and shouts it when thrown."
    - name: Sundial Underground
      text: A **sundial** stands here, where no sun has ever shone.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Sundial:** its motto is 'Meet me at noon.' Holding a light so that the shadow falls on twelve opens the base, which holds {worth}. Forcing it takes {force}."
    - name: Cold Crystal
      text: Frost furs a jagged **shard** that juts from one corner.
      props: [{kind: crystal, spot: corner}]
      notes:
        - "**Shard:** broken off and thrown, it glazes a 15 ft square for a minute. Anyone moving there falls ({balance} avoids). Bare hands take {hurt}."
    - name: The Second Shadow
      text: A **shadow** on the {wall} wall has nobody to cast it.
      props: [{kind: mural, spot: wall}]
      notes:
        - "**Shadow:** it mimes a wish to leave. Whoever stands to match its pose carries it off, and gains {conceal} in the next fight. It departs at the first daylight."
    - name: Hoist
      text: A **hoist** by the {wall} wall dangles a hook at belt height.
      props: [{kind: winch, spot: wall}]
      notes:
        - "**Hoist:** hook someone adjacent ({dodge} avoids) and knock off the brake: they are hauled up and {held}. A willing rider gains {high}."
    - name: Tithe Urn
      text: A narrow-necked **vase** by the {wall} wall is heavy with coin.
      props: [{kind: urn, spot: wall}]
      notes:
        - "**Vase:** it holds {worth}. A full fist cannot be withdrawn; two fingers and ten minutes will do it. Smashing it is quick: {noise}."
    - name: Sneezing Gargoyle
      text: A **gargoyle** on the {wall} wall is carved on the brink of sneezing.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Gargoyle:** tickled, it sneezes gravel in a 15 ft cone: {hurt} ({dodge} halves). Whoever says 'bless you' gains {boon}. It needs an hour to recover."
    - name: Measuring Jugs
      text: Two **jugs**, marked 3 and 5, hang over a trough by the {wall} wall.
      props: [{kind: trough, spot: wall}]
      notes:
        - "**Jugs:** a pan is marked 4. Fill 5, pour off 3, empty 3, transfer the 2, refill 5, top up 3. The remaining 4, set in the pan, releases {worth}."
    - name: Grindstone
      text: A treadle **grindstone** by the {wall} wall is still turning.
      props: [{kind: workbench, spot: wall}]
      notes:
        - "**Grindstone:** a minute's honing makes a blade deal an extra {hurt} on its next hit. It shrieks: {noise} for each blade. After three, the wheel splits."
    - name: Changing Places
      text: A **switch** on the {wall} wall shows two arrows chasing each other.
      props: [{kind: lever, spot: wall}]
      notes:
        - "**Switch:** whoever throws it changes places with the farthest creature in the room ({resist} refuses). It works three times, and leaves both parties hiccuping."
    - name: Unlucky Bones
      text: A **skeleton** lies with one arm stretched towards its own skull.
      props: [{kind: bones, spot: middle}]
      notes:
        - "**Skeleton:** reunite them, and it taps out the number of creatures in one neighbouring room, then offers its ring ({worth}). Kicking the skull brings {bane}."
    - name: Lullaby Box
      text: A **music box** sits on a crate by the {wall} wall.
      props: [{kind: crate, spot: wall}]
      notes:
        - "**Music box:** wound, it plays for three rounds. Everyone listening with unstopped ears grows drowsy and moves at {slow} ({resist} resists). It plays twice more, and sells for {worth}."
    - name: Bottomless Bucket
      text: A **bucket** hangs over a dry well in the corner.
      props: [{kind: well, spot: corner}]
      notes:
        - "**Bucket:** lower it with a gift, and three times it returns something: rope, ten spikes, then a draught that restores {heal}. Lowered empty, it is tugged hard: {dodge} or {hurt}."
    - name: Coward's Chair
      text: A high-backed **chair** in the corner has fingernail marks in its arms.
      props: [{kind: chair, spot: corner}]
      notes:
        - "**Chair:** nobody can notice the sitter, who must keep silent and still. It hides one person at a time. The last user left {worth} down the cushion."
    - name: Sapling
      text: A **sapling** has split the floor, its twigs tied with ribbons.
      props: [{kind: plant, spot: middle}]
      notes:
        - "**Sapling:** tie on a strip of clothing and name someone absent to gain {boon}. Bent back and released, it whips an adjacent foe for {hurt} ({dodge} avoids)."
    - name: Archer's Mark
      text: A wooden **stag** by the {wall} wall bristles with old arrows.
      props: [{kind: dummy, spot: wall}]
      notes:
        - "**Stag:** every arrow is in its heart, but its collar reads 'Mercy pays.' Drawing them all out makes it kneel and shed a silver antler ({worth}). Shot again, it shoots back: {hurt}."
    - name: The Night Porter
      text: An iron **knocker** is fixed to the blank {wall} wall.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Knocker:** knock, and a weary voice asks 'Yes?' A polite request ({talk}) has it unlock the next lock that the party tries, once. Knocking and running away earns {bane}."
    - name: Tin Trumpet
      text: A tin **trumpet** hangs from a nail.
      notes:
        - "**Trumpet:** blown, it sounds like a whole troop arriving. Foes within 30 ft lose a round looking behind them ({resist} ignores). It splits after one blast; {noise}."
    - name: Stubborn Boots
      text: Two **boots** stand here, tapping one toe.
      notes:
        - "**Boots:** they carry their wearer over rubble, ice or mud at full speed for an hour, then walk home alone. They kick anyone who puts them on the wrong feet: {hurt}."
    - name: Marbles
      text: A bag of **marbles** has burst here.
      notes:
        - "**Marbles:** a round's gathering refills the bag. Scattered again, they cover a 10 ft square, and whoever crosses falls ({balance} avoids). One is an agate worth {worth}."
    - name: Cheating Coin
      text: A **coin** spins on the floor, unceasingly.
      notes:
        - "**Coin:** call it, then stamp. It always falls against the first caller, who suffers {bane}, and for the second, who gains {boon}. After that it is only a coin."
    - name: Little Door
      text: A tiny **door** is set at ankle height.
      notes:
        - "**Door:** knock, and leave food. A minute later a very small hand pushes out a ring worth {worth}. A finger poked inside is stabbed for {hurt}."
    - name: Cold Shoulder
      text: A stone **elbow** juts from the wall.
      notes:
        - "**Elbow:** link arms with it, and it escorts the walker through the wall and back, showing whatever lies within 10 ft beyond. Letting go halfway deals {hurt}."
    - name: Rope Trick
      text: A **rope** stands upright, tied to nothing.
      notes:
        - "**Rope:** it bears one climber, giving {high}. Told 'down', it drops; told 'up', it stands again. It can be carried off, and obeys three more times."
    - name: Spare Breath
      text: A tied **bladder** bobs against the ceiling.
      notes:
        - "**Bladder:** it holds a giant's shout. Pricked, it knocks everyone within 10 ft flat ({endure} resists); {noise}. It can be led about on its string."
    - name: Worry Stone
      text: A smooth **pebble** is quietly sobbing.
      notes:
        - "**Pebble:** pocketed and comforted, it takes the next {hurt} meant for its bearer, and crumbles content. Thrown, it wails where it lands for a minute."
    - name: Pepper Mill
      text: A huge **pepper mill** lies here.
      notes:
        - "**Pepper mill:** one twist over a foe's head costs that foe a round of sneezing ({endure} resists). Strewn behind, it defeats any nose. Three twists remain."
    - name: Snuffer
      text: A long brass **snuffer** leans here.
      notes:
        - "**Snuffer:** point it and say 'bedtime', and every ordinary flame within 30 ft goes out. It works twice, and then is merely brass, worth {worth}."
    - name: Knotted Wind
      text: A thrice-knotted **scarf** flutters without wind.
      notes:
        - "**Scarf:** each knot, untied, looses a gust that shoves one creature back 10 ft ({force} resists). Untying two at once throws the holder instead, for {hurt}."
    - name: Riddle of the Steps
      text: A carved **riddle** runs along the floor.
      notes:
        - "**Riddle:** 'The more you take, the more you leave behind.' The answer is footsteps. Marching on the spot beside it lifts a tile on {worth}. Prying takes {force}."
    - name: Riddle of the Hole
      text: A brass **plate** asks a question.
      notes:
        - "**Plate:** 'What grows as you take from it?' Say 'a hole', and one opens beneath it, holding {worth}. Each wrong answer brings a jeer: {noise}."
    - name: Loyal Glove
      text: A **gauntlet** drums its fingers here.
      notes:
        - "**Gauntlet:** shaken by the hand, it follows on its fingertips for an hour, and will pull one lever or spring one trap. Thrown down in challenge, it punches for {hurt}."
    - name: Hiccup Flask
      text: A stoppered **flask** hiccups now and then.
      notes:
        - "**Flask:** the one swallow left restores {heal}, but the drinker hiccups for ten minutes and can surprise nobody. A real fright cures it."
    - name: Soap
      text: A cake of **soap** foams by itself.
      notes:
        - "**Soap:** skimmed across the floor, it leaves a slick 20 ft long for a minute; whoever crosses falls ({balance} avoids). Washing with it removes any stink or glue."
    - name: Mantrap
      text: A rusty **mantrap** lies here, sprung.
      notes:
        - "**Mantrap:** it can be carried, and set again ({force}). Whoever treads in it takes {hurt} and is {held}. Under a cloak, it takes {spot} to notice."
    - name: Chalk Sentry
      text: A chalk **soldier** is drawn on the wall.
      notes:
        - "**Soldier:** draw him a weapon and he salutes. He shouts before anything enters, so those resting here are never surprised. Given a moustache instead, he deserts."
    - name: Egg
      text: A warm stone **egg** rocks slightly.
      notes:
        - "**Egg:** carried next to the skin for an hour, it hatches a stone chick, which pecks out of the wall a gem worth {worth}. Dropped, it shrieks: {noise}."
    - name: Iron Parasol
      text: An iron **parasol** stands furled here.
      notes:
        - "**Parasol:** opened, it gives {cover} against missiles and falling things, and needs both hands. After stopping three, it blows inside out for good."
    - name: Last Word
      text: An **echo** is trapped here, still muttering.
      notes:
        - "**Echo:** it says 'behind you' over and over, and can be caught in any bottle ({dodge}). Uncorked, it makes one foe turn round and lose a round ({resist} ignores)."
    - name: Wishbone
      text: A yard-long **wishbone** hangs overhead.
      notes:
        - "**Wishbone:** two people may pull it, each trying {force}. The better result gains {boon}, and the other sits down hard. If both fail it stays whole."
    - name: Sleepy Sand
      text: A little **sandbag** is leaking, drowsily.
      notes:
        - "**Sandbag:** a flung pinch puts one creature to sleep for a round ({resist} resists). Three pinches remain. Whoever sniffs it to find out sleeps for a minute."
    - name: Stilts
      text: A pair of **stilts** leans here.
      notes:
        - "**Stilts:** their wearer has {high} and wades pools dry, but moves at {slow}. Any hit topples the wearer ({balance} avoids)."
    - name: Wax Key
      text: A wax **key** lies here, still soft.
      notes:
        - "**Key:** pressed into any lock and left for a minute, it hardens and opens it, once. Within 5 ft of a flame it melts."
    - name: Yardstick
      text: A folding **ruler** inches across the floor.
      notes:
        - "**Ruler:** caught ({dodge}) and set down in any room, it measures its way to a secret door or hollow, if there is one. It retires after two rooms."
    - name: Bad Penny
      text: A lead **token** is stamped PASS IT ON.
      notes:
        - "**Token:** whoever picks it up suffers {bane}. Whoever next accepts it, even a foe who catches it, takes the curse over, and the giver gains {boon}."
    - name: Telltale Bell
      text: A **handbell** sits here, stuffed with wool.
      notes:
        - "**Handbell:** unstuffed and rung, it makes everything hidden within 30 ft ring back for a round, lurkers included. It cracks on the third ringing. Each time, {noise}."
    - name: Cobweb Poultice
      text: A silvery **cobweb** smells of mint.
      notes:
        - "**Cobweb:** wound off whole ({tinker}) and laid on a wound, it restores {heal}. Torn, it brings out its tiny owner, who bites for {hurt} and leaves."
