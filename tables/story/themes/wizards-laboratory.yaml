themes:
  title: Themes
  origin: original
  entries:
    wizards-laboratory:
      name: Wizard's Laboratory
      factions: [mages, constructs, elementals, aberrations, devils]
      floors: [The Receiving Rooms, The Apprentices' Floor, The Long Laboratories, The Containment Wards, The Failed Experiments, The Last Appendix]
      doors: [rune-scored door, copper-sheathed door, scorched oak door, lead-lined door, many-hinged door]
      fabric: Walls are seamless stone, melted into shape and veined with copper pipe, and the floors are acid-pitted tile.
      passages:
        - A calculation runs along the wall for yards and ends in a scorch mark.
        - Copper pipes knock overhead, each at its own pace.
        - Dust here has settled on the ceiling.
        - The tiles have run like wax and set again.
        - Hair rises, and buckles give off tiny snaps.
        - Everything has a label, including the wall, which says WALL.
        - A trail of small burnt footprints wanders along and stops.
        - The echo here replies in a slightly better accent.
        - Broken glass has been swept to the sides by someone in a hurry.
        - Half a teacup sticks out of the solid stone.
        - The air smells of thunder and peppermint.
        - A drip gathers on the floor and falls upward.
        - One notice says NO RUNNING, and a newer one says RUN.
        - The wall bulges in the shape of a surprised man.
        - Chalk arrows point three ways, marked HERE, THERE and EARLIER.
        - For a few paces, everything tastes of tin.

wizards-laboratory-premises:
  title: Wizard's Laboratory premises
  origin: original
  rows:
    - places: [the Laboratory of Ysolde Marr, the Copying House, the Manifold Study, the Vault of Second Selves, the Echoing Athenaeum, the House of Many Marrs]
      titles:
        - A Copy of a Copy
        - The Original Ysolde
        - Too Many Wizards
        - Errors in Transcription
        - The Fortieth Marr
        - Herself to Blame
        - A Fair Likeness
        - Double, Double
      built: Ysolde Marr, who could find no assistant as clever as herself, hollowed out {place} and built a mirror that made more of her.
      fell: The copies made copies to do the washing up, each a little more wrong, and then the question arose of who was the original.
      scheme: to march one loyal soldier through the copying mirror ten thousand times
      doom: The cracked mirror has begun copying at a distance, and people in {town} will soon come home to find themselves already at supper.
      approach: Eleven identical cottages stand in a row, each a little more crooked than the last. The twelfth is hardly a cottage at all. In the first, behind a rack of identical hats, steps lead down.
      true_rumours:
        - The wizard was once seen in three shops at once, and quarrelled with herself in the street.
        - The later copies had their thumbs on the wrong side.
        - She has nine graves in the churchyard, and each headstone calls the others impostors.
      false_rumours:
        The mirror will copy gold.: It will, but the king faces the wrong way and the coin melts by morning.
        The real Ysolde had a mole on her left cheek.: Half of them did.
        She was murdered by a rival.: She never admitted to having one.
      sanctum:
        name: The Copying Glass
        size: large
        use: laboratory
        text: A cracked **mirror** towers on the {wall} wall, running a moment late. Four **pillars**, each a worse copy of the last, surround a platform.
        details:
          - Every sound happens twice.
          - The air is slick, like breath on glass.
          - One perfume lingers, forty times over.
        props: [{kind: mirror, spot: wall}, {kind: dais, spot: middle}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Mirror:** touch it and a lopsided double steps out, takes the next hit meant for its original, and shatters. It serves each person once, foes too."
          - "**Pillars:** three give {cover}. The fourth is mostly crust and guesswork; one blow drops it on whoever is behind: {dodge} or {hurt}."
    - places: [the Horologium, the Stopped House, the Laboratory of Lost Hours, the Vault of Tuesday, the Minute Works, the Study of Tobias Quill]
      titles:
        - Borrowed Time
        - The Longest Tuesday
        - A Minute to Spare
        - The Hours of Tobias Quill
        - Interest on an Afternoon
        - The Day That Was Stolen
        - Time Out of Mind
        - Five More Minutes
      built: Tobias Quill, ninety years old and one chapter from finishing his book, built {place} to distil spare minutes from other people's afternoons.
      fell: He had saved up three centuries when he dropped the bottle, and he went through all of them before it stopped rolling.
      scheme: to restart the still and live for ever on other people's years
      doom: The leaking still is drawing harder, and the children of {town} will be old by spring.
      approach: The orchard by the gate bears blossom, fruit and snow on the same bough. A thrown stone hangs over the path, furred with moss. Beyond a sundial with three shadows, steps lead down.
      true_rumours:
        - Afternoons in this valley really are shorter than elsewhere.
        - The wizard's book was a treatise on the wise use of leisure.
        - A pedlar who napped by the gate woke with a beard to his belt.
      false_rumours:
        A sip from the still restores youth.: It gives only more time at the age one already is.
        The wizard will return when the clock strikes thirteen.: He is the dust.
        Whoever goes in comes out before they left.: That happened once, and he was only lying to his wife.
      sanctum:
        name: The Still of Hours
        size: large
        use: laboratory
        text: A glass **still** drips into nothing, between two empty tanks. Beside it, a **stain** rings a pair of slippers and a little dust.
        details:
          - Each drip takes a whole breath to land.
          - It smells of long summer evenings.
          - Fingernails itch with growing.
        props: [{kind: machine, spot: middle}, {kind: vat, count: 2, spot: wall}, {kind: circle, spot: middle}]
        notes:
          - "**Still:** a caught drop is a spare minute. Whoever swallows one acts twice next round. There are three before it chokes."
          - "**Stain:** time runs thick there. Anyone entering must pass {resist} or be {held}; arrows crossing it arrive next round. His watch, within, is worth {worth}."
    - places: [the Weather Works, the Bottled Sky, the Cellar of Storms, the Tempest Vault, the Rainmaker's Retreat, the House of Four Winds]
      titles:
        - A Storm in a Bottle
        - The Rainmaker's Bill
        - Outlook Unsettled
        - Forty Years of Thunder
        - The Calm Before
        - Do Not Uncork
        - The Wind in the Cellar
        - Fair Weather, Paid For
      built: Oriel Fenn, the weather-witch, dug {place} as a cellar for the storms that farmers paid her to take away.
      fell: She never found anywhere to pour them out, and after forty years of perfect harvests she was struck by lightning in her own pantry.
      scheme: to uncork the stored storms over any city that refuses tribute
      doom: The corks are perishing, and {town} is about to have forty years of bad weather in one night.
      approach: Every tree on the hill leans away from the summit, where a dozen weathercocks all point straight down. A small cloud is tethered to the gatepost. Wind whistles up the steps that lead below.
      true_rumours:
        - Nobody in the valley under forty has ever seen hail.
        - The witch bought more corks than the three nearest vineyards together.
        - On still nights, thunder can be heard through the ground.
      false_rumours:
        She destroyed the storms that she took.: Weather can only be put off.
        Carrying iron keeps the lightning away.: The man who believed this is commemorated by a bench.
        She kept one perfect summer's day for herself.: She meant to, but was always too busy.
      sanctum:
        name: The Storm Cellar
        size: large
        use: storage
        text: Dated **bottles** rattle on two racks. Between two copper **rods**, a glass **tank** holds a whole hurricane, turning slowly.
        details:
          - Ears pop, and pop again.
          - It smells of rain on hot stone.
          - Thunder mutters at ankle height.
        props: [{kind: shelves, count: 2, spot: wall}, {kind: vat, spot: middle}, {kind: pillar, count: 2, spot: rows}]
        notes:
          - "**Bottles:** thrown, one bursts over 10 ft: hail for {hurt}, or a minute's fog for {conceal}. Three of each are still tight."
          - "**Rods:** lightning jumps between them whenever either is struck. Anyone in line must pass {dodge} or take {maim}."
          - "**Tank:** ease the stopper and everyone not holding on must pass {force} or be blown 15 ft. A small ship is going round in it."
    - places: [the Invisible College, the Examination Halls, the Proving House, the Academy of One, the Magister's Maze, the Final School]
      titles:
        - The Final Examination
        - Nobody Has Passed
        - Show Your Working
        - The Magister's Heir
        - Marks Will Be Deducted
        - A Vacancy for a Genius
        - Answer All Questions
        - The Last Candidate
      built: Magister Orsolo Crake built {place} as a school and laboratory in one, vowing to leave everything to the first pupil who passed his examination.
      fell: He failed two hundred pupils, sat the paper himself to show them how, and failed too; the examining engine has not let him resit.
      scheme: to cheat the examining engine and inherit the Magister's whole art
      doom: Having run out of candidates, the engine means to examine {town}, and what it does with failures is not reversible.
      approach: A drive lined with stone owls ends at a porch, where a board headed PASSES is perfectly blank. Two hundred satchels hang rotting on their pegs. Under the words YOU MAY BEGIN, steps lead down.
      true_rumours:
        - The stone owls along the drive number exactly two hundred and one.
        - The last question on the paper has never been reached.
        - The schoolmistress has been getting letters that ask for a list of everyone who can read.
      false_rumours:
        The answers are sold at the inn.: The innkeeper's aunt wrote them, and she thinks that mercury is a fish.
        One pupil passed, and rules a distant land.: He was off sick that day and has never looked back.
        The examination is a test of character.: It is largely about fractions.
      sanctum:
        name: The Examination Hall
        size: large
        use: training
        text: Three **desks** face a brass **engine** on the {wall} wall, its pen raised. In the corner, a stone **owl** wears a magister's cap.
        details:
          - A clock ticks much too loudly.
          - It smells of ink and dread.
          - Every mouth goes dry.
        props: [{kind: machine, spot: wall}, {kind: desk, count: 3, spot: middle}, {kind: statue, spot: corner}]
        notes:
          - "**Desks:** anyone seated is a candidate, and may not be disturbed. Whoever attacks them takes {hurt} from a flying ruler, as does a candidate who attacks."
          - "**Engine:** it asks \"What do you not know?\" Any honest answer gives {boon}. A boast turns the feet to stone: {held}."
          - "**Owl:** the Magister. His chain of office, worth {worth}, did not change with him."

wizards-laboratory-rooms:
  title: Wizard's Laboratory rooms
  origin: original
  rows:
    - name: Apprentice's Cupboard
      size: tiny
      use: bedroom
      text: "A heap of **blankets** fills the corner, under a hook labelled BROOMS. A second label has been added: AND WILFRED."
      details:
        - It smells of toast and singed eyebrows.
        - The pipes make it almost cosy.
        - Crumbs prickle underfoot.
      props: [{kind: nest, spot: corner}]
      notes:
        - "**Blankets:** his notebook is inside, with one working charm in nine years. With {arcana}, it makes everyone overlook the reader for a round, once."
    - name: The Elsewhere Privy
      size: tiny
      use: lavatory
      text: Through the hole of this **privy** are clouds, a long way down. Angry **letters** are nailed to the {wall} wall.
      details:
        - A fresh sea breeze blows upward.
        - A gull cries, below.
        - The seat is bitterly cold.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Privy:** anything dropped in is gone for good, which suits cursed things. It is just too narrow for a person."
        - "**Letters:** from an island kingdom, rising from puzzlement to a declaration of war."
    - name: Quarantine Closet
      size: tiny
      use: cell
      text: An ordinary **spoon** lies on a plinth under a glass dome, held down by nine chains and a bishop's seal.
      details:
        - The air is tense.
        - Scratches cover the inside of the glass.
        - There is a faint smell of custard.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Spoon:** freed ({pick}), it does nothing while watched. Each morning it is found in a different pack, slightly warm. It is silver, and worth {worth}."
    - name: Thinking Room
      size: tiny
      use: other
      text: A worn **armchair** is bolted to the floor beneath a dangling apple. Dents in the ceiling show earlier trials.
      details:
        - The silence is thick as felt.
        - It smells of cider and pipe ash.
        - The string creaks.
      props: [{kind: chair, spot: middle}]
      notes:
        - "**Armchair:** sit, and the apple drops for {hurt}. The sitter has a brilliant idea and succeeds at their next test of knowledge. The apple climbs back."
    - name: Rinsing Booth
      size: tiny
      use: lavatory
      text: A **handle** on the {wall} wall is marked PULL IF ON FIRE, DISSOLVING OR PLURAL. Nozzles stud the ceiling.
      details:
        - One nozzle drips.
        - Washing soda crusts every crack.
        - The tiles are scoured rough.
      props: [{kind: lever, spot: wall}]
      notes:
        - "**Handle:** it douses everyone here, ending any burning, acid or disguise and restoring {heal} to the worst hurt. It works once, with a whistle: {noise}."
    - name: Familiar's Quarters
      size: tiny
      use: menagerie
      text: A **niche** in the {wall} wall is furnished with a tiny bed, a tiny desk and a shelf of tiny books.
      details:
        - It smells of toad and good tobacco.
        - A very small clock is ticking.
        - Dried flies crunch underfoot.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Niche:** the toad did the real work. Its notes ({decipher}, and a squint) correct the wizard throughout, and give one spellcaster {boon}."
    - name: Alchemy Bench
      size: small
      use: laboratory
      text: Yards of **glassware** coil over a bench by the {wall} wall, towards one hanging **drop**. Empty jars crowd the shelves.
      details:
        - Something blips, once a minute.
        - The air tastes of pears and acid.
        - The floor is sticky in rings.
      props: [{kind: workbench, spot: wall}, {kind: shelves, spot: wall}]
      notes:
        - "**Glassware:** smashed, it sprays all within 5 ft: {dodge} or {hurt}. Victims' hair turns to moss for a week."
        - "**Drop:** sixty years in the making. Caught on the tongue, it restores {heal}; caught on lead, it makes gold worth {worth}. There is only the one."
    - name: Specimen Room
      size: small
      use: storage
      text: "**Jars** fill two sets of shelves on the {wall} wall. Whatever floats in them has all drifted to the near side."
      details:
        - Pickling spirit makes the eyes smart.
        - Glass squeaks against wood.
        - A lid ticks, unscrewing very slowly.
      props: [{kind: shelves, count: 2, spot: wall}]
      notes:
        - "**Jars:** labels include \"Hiccup\", \"Spare Nose\" and \"Tuesday's Mistake\". Thrown, the Mistake clings to a face: {dodge} or be blinded for a round."
    - name: Chained Library
      size: small
      use: library
      text: "**Books** strain at their chains in two cases on the {wall} wall. The **index** lies on a lectern, muzzled."
      details:
        - Pages ruffle like roosting hens.
        - It smells of leather and hot dust.
        - Something growls, alphabetically.
      props: [{kind: bookshelf, count: 2, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Books:** unchained, they mob the loudest creature for a round, dealing {hurt}, then roost on the ceiling."
        - "**Index:** unmuzzled, it says where any one named thing in this place was last put away, then starts on the letter A at a shout: {noise}."
    - name: Conjuring Floor
      size: small
      use: laboratory
      text: A silver **circle** faces an armchair. Inside it, something has scratched a long **tally** and a game of noughts and crosses.
      details:
        - Brimstone has soaked into the grout.
        - Chalk stubs crunch underfoot.
        - Heat shimmers at knee height.
      props: [{kind: circle, spot: middle}, {kind: chair, spot: corner}]
      notes:
        - "**Circle:** nothing summoned or made by magic can cross it, either way. Prising up the silver yields {worth} and ends that."
        - "**Tally:** six years of days, then \"Out. No hard feelings. Your move.\" Finishing the game, and losing, gives {boon}."
    - name: Wizard's Bedchamber
      size: small
      use: bedroom
      text: The **bed** floats at chest height, tethered by a dressing-gown cord. The **mirror** has been gagged with a sock.
      details:
        - Cocoa and thunderstorms scent the air.
        - A leftover snore circles the ceiling.
        - The floorboards are unworn.
      props: [{kind: bed, spot: middle}, {kind: mirror, spot: wall}]
      notes:
        - "**Bed:** untied, it carries two people at {slow}, with {high}, but will not leave here before noon."
        - "**Mirror:** it was made to tell the truth. With the sock out, it names each viewer's worst habit, and any curse or disguise upon them."
    - name: Self-Serving Kitchen
      size: small
      use: kitchen
      text: "**Knives** chop steadily at a table worn nearly through. By the cold hearth, a **kettle** tiptoes about, looking for cups."
      details:
        - The chopping keeps perfect time.
        - Only the memory of onion remains.
        - Fine sawdust hangs in the air.
      props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Knives:** they dice whatever is put on the table, including anyone pushed there: {maim}. \"That will do\" stops them."
        - "**Kettle:** hold out a cup and it pours, trembling with joy. The tea restores {heal}, once each. Refused, it screams: {noise}."
    - name: Golem Shop
      size: small
      use: workshop
      text: A great clay **arm** is clamped to the workbench. **Heads** line the shelves on the {wall} wall, each with a paper tongue.
      details:
        - Wet clay cools the air.
        - Knuckles crack, slowly.
        - Grit grinds underfoot.
      props: [{kind: workbench, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Arm:** it obeys one-word orders: \"punch\" deals {hurt} within 5 ft, and \"hold\" leaves a foe {held} ({dodge} avoids either)."
        - "**Heads:** rejects, with their faults on their tongues: \"Too literal\", \"Asks why\", \"Writes poetry\". The last, carried, warns of the next ambush in rhyme, only just in time."
    - name: Homunculus Nursery
      size: small
      use: laboratory
      text: Three **vats** of warm jelly stand along the {wall} wall. Very small **clothes** are laid out on the table.
      details:
        - The air is humid and yeasty.
        - A bubble rises with a sigh.
        - Wet little footprints have dried on everything.
      props: [{kind: vat, count: 3, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Vats:** a hand dipped in comes out mended, regaining {heal}, once each. Fail {endure} and it has an extra finger, with its own opinions."
        - "**Clothes:** seven suits, and a note in tiny writing: \"Gone to seek our fortunes. Have taken the sugar tongs.\""
    - name: Duelling Gallery
      size: small
      use: training
      text: Two **dummies** stand in a fan of scorch marks; one is partly a shrub. A dented **mirror** swivels on the {wall} wall.
      details:
        - Old lightning prickles the skin.
        - The floor is glazed and crackly.
        - There is a smell of burnt sage.
      props: [{kind: dummy, count: 2, spot: scattered}, {kind: mirror, spot: wall}]
      notes:
        - "**Dummies:** soaked in years of practice spells. Struck, one discharges at the nearest other creature: {dodge} or take {hurt} and sprout leaves for a day."
        - "**Mirror:** whoever stands behind it has {cover}, and can, by passing {dodge}, turn one aimed spell back on its caster. Then it breaks."
    - name: Scrying Room
      size: small
      use: other
      text: A **crystal ball** as big as a pumpkin faces a sagging chair. **Notebooks** fill the shelves on the {wall} wall.
      details:
        - Distant voices fizz and fade.
        - The chair smells of biscuits.
        - Dust leaps to the fingertips.
      props: [{kind: crystal, spot: middle}, {kind: chair, spot: scattered}, {kind: shelves, spot: wall}]
      notes:
        - "**Crystal ball:** {arcana} shows one neighbouring room for a round. On a failure, anything there sees the gazer instead, enormous and from below."
        - "**Notebooks:** thirty years of watching one baker's family in {town}, with comments such as \"Don't marry him!\" It ends on a cliffhanger."
    - name: Mandrake Beds
      size: small
      use: arboretum
      text: Wrinkled **leaves** sprout in rows from two troughs. Several pairs of **earmuffs** hang in a niche, above a small memorial plaque.
      details:
        - The soil is snoring.
        - It smells of radish and wet nappies.
        - The air is close and warm.
      props: [{kind: trough, count: 2, spot: wall}, {kind: niche, spot: wall}]
      notes:
        - "**Leaves:** pull one and the root shrieks: all within 20 ft must pass {endure} or take {hurt}; {noise}. Three are ripe."
        - "**Earmuffs:** they shut out every sound. One pair has a moth hole, which {spot} notices and the plaque explains."
    - name: Hybrid Pens
      size: small
      use: menagerie
      text: Three burst **cages** are labelled OWL + BADGER, GOOSE + EEL and NEVER AGAIN. A **stud book** lies on the lectern.
      details:
        - Fur, feathers and slime mat the floor.
        - The smell is several smells at war.
        - A perch still swings.
      props: [{kind: cage, count: 3, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Cages:** two creatures shut in the third swap voices for a day. The second holds a rubbery egg, worth {worth} to a collector."
        - "**Stud book:** each beast's weakness is noted in a shaking hand. Ten minutes' study gives {boon}."
    - name: Room of Questions
      size: small
      use: torture
      text: A copper **cap** dangles over a strapped chair. Its wires run to a **cabinet** of little drawers on the {wall} wall.
      details:
        - Stray thoughts buzz like flies.
        - The leather smells of fright.
        - A tune nobody knows goes round the head.
      props: [{kind: chair, spot: middle}, {kind: machine, spot: wall}]
      notes:
        - "**Cap:** jammed on a head, it takes the last minute's memory unless the wearer passes {resist}. A foe so muddled loses a round."
        - "**Cabinet:** each drawer holds a marble of memory. Sucked, the first gives a stranger's wedding, the second a recipe, and the third the knack of opening one lock."
    - name: Volunteer's Cell
      size: small
      use: cell
      text: A **contract** is pasted above the cot on the {wall} wall. In the corner stands a hutch with man-sized **spectacles** inside.
      details:
        - It smells of lettuce.
        - Straw rustles underfoot.
        - A little wheel squeaks to a stop.
      props: [{kind: bed, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Contract:** \"Easy work, all meals, some changes.\" The unclaimed wages, worth {worth}, are payable to whoever signs; the signer grows long ears until morning."
        - "**Spectacles:** they show every creature in the shape that it was born in."
    - name: Component Store
      size: small
      use: storage
      text: A ladder leans on hundreds of **drawers**, labelled from ADDER to ZEAL. Two **sacks** in the corner tug upward at their ropes.
      details:
        - Bat droppings and cinnamon fight it out.
        - One drawer is buzzing.
        - A sneeze hovers, unclaimed.
      props: [{kind: shelves, spot: wall}, {kind: sacks, count: 2, spot: corner}, {kind: ladder, spot: wall}]
      notes:
        - "**Drawers:** {search} finds any common spell ingredient, and powdered pearl worth {worth}. Yanking out a whole row fills 10 ft with dust, giving {conceal} for a round."
        - "**Sacks:** thistledown from a cloud. Holding one, a person leaps twice as far and falls gently, until it is pricked."
    - name: Gold Room
      size: small
      use: treasure
      text: "**Ingots** spill from two crates beside a crucible. In the corner stands a lead **statue** of a man saying \"Aha\"."
      details:
        - A sweet, metallic taste coats the teeth.
        - The floor sags under the weight.
        - Cooling metal still ticks.
      props: [{kind: cauldron, spot: middle}, {kind: crate, count: 2, spot: wall}, {kind: statue, spot: corner}]
      notes:
        - "**Ingots:** the process worked perfectly, in the wrong direction. {search} finds one bar with an unconverted corner, worth {worth}."
        - "**Statue:** the assistant who stirred. He gives {cover}, and tipped over ({force}) deals {maim}."
    - name: Upside-Down Study
      size: small
      use: other
      text: A **desk** stands on the ceiling, its papers undisturbed. Directly beneath, a chalk **ring** on the floor is marked MIND YOUR HEAD.
      details:
        - Blood rises gently to the ears.
        - Pipe smoke has stained the floor.
        - Loose hair drifts upward.
      props: [{kind: circle, spot: middle}]
      notes:
        - "**Desk:** its inkstand is worth {worth}. The top page reads \"Success! Now to get down.\""
        - "**Ring:** anyone who enters falls 10 ft upward, taking {hurt} unless expecting it. Stepping out of the ring up there is a second such fall."
    - name: Shrine to Reason
      size: small
      use: shrine
      text: A pair of **compasses** lies on an altar by the {wall} wall. A marble Reason looks on, hiding a **horseshoe**.
      details:
        - The air is cool and very dry.
        - Echoes come back corrected.
        - Chalk has been burnt here as incense.
      props: [{kind: altar, spot: wall}, {kind: statue, spot: corner}]
      notes:
        - "**Compasses:** a ring drawn with them admits no fear or illusion for ten minutes. They have chalk for one more."
        - "**Horseshoe:** added later, with a note: \"I am told it works even if one does not believe.\" Its carrier may retry one failed save, once."
    - name: Former Apprentices
      size: small
      use: sepulchre
      text: Three **urns** along the {wall} wall are marked MOST OF PIP, PROBABLY ANNIS and HUGO (LIQUID). A **hat** sits on a plinth.
      details:
        - One urn sloshes.
        - There is a lasting smell of fireworks.
        - The air feels apologetic.
      props: [{kind: urn, count: 3, spot: wall}, {kind: plinth, spot: middle}]
      notes:
        - "**Urns:** each has a lesson on the lid: \"Label things\", \"Stand further back\", \"Not with that spoon\". Reading all three aloud gives {boon}."
        - "**Hat:** Edmund, who is still alive. Worn, he whispers advice, granting one success at any test of magical learning. He would like to see the sea."
    - name: Guardians' Alcove
      size: small
      use: barracks
      text: Two man-shaped **recesses** in the {wall} wall trail hoses. A stack of punched **cards** lies on the bench, beside an oilcan.
      details:
        - Machine oil hangs heavy.
        - A hose twitches and hisses.
        - Iron feet have dented the tiles.
      props: [{kind: niche, count: 2, spot: wall}, {kind: workbench, spot: wall}]
      notes:
        - "**Recesses:** anyone who steps or is pushed in is clamped, {held}, and vigorously polished. Their armour comes out like new."
        - "**Cards:** standing orders, such as \"Admit the grocer\". Holding that one up makes any made thing hesitate for a round, once."
    - name: Audience Room
      size: small
      use: throne
      text: A vast bronze **face** hangs above a throne on the {wall} wall. Slippered footprints lead behind a **curtain**.
      details:
        - Stage smoke has left a sweetish film.
        - The bronze hums with each word.
        - Petitioners' knees have dented the floor.
      props: [{kind: throne, spot: wall}, {kind: tapestry, spot: wall}]
      notes:
        - "**Face:** it has three speeches: \"WHO DARES?\", \"IT SHALL BE CONSIDERED\" and \"MIND THE STEP\". Each is deafening: {noise}."
        - "**Curtain:** it hides a stool and three pedals, and gives {conceal}. A fourth pedal blows flame 10 ft from the mouth, once: {dodge} or {maim}."
    - name: Shrinking Room
      size: small
      use: laboratory
      text: A brass **funnel** on the {wall} wall points at a table. There, a **doll's house** has HELP spelt outside it in crumbs.
      details:
        - Voices sound squeaky near the table.
        - The air feels tight.
        - It smells of hot brass and cake.
      props: [{kind: machine, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Funnel:** crank it, and one creature in line must pass {endure} or be a foot tall, and harmless, for a round. It has three charges."
        - "**Doll's house:** empty, with a thread rope hanging from a window. The furniture is real, shrunk, and worth {worth} as miniatures."
    - name: Wand Turnery
      size: small
      use: workshop
      text: A treadle **lathe** by the {wall} wall stands in shavings that twitch. Two barrels of **wands** are marked SECONDS.
      details:
        - The rowan dust smells of bonfires.
        - Splinters fizz against the skin.
        - The treadle nods by itself.
      props: [{kind: machine, spot: wall}, {kind: barrel, count: 2, spot: corner}]
      notes:
        - "**Lathe:** its shavings are full of half-made magic. A flung handful makes one creature sneeze butterflies for a round ({endure} resists)."
        - "**Wands:** three still have a charge, which deals {hurt} at 30 ft. Only {arcana} tells which end it comes out of."
    - name: Invisible Store
      size: small
      use: storage
      text: Dust lies in mid-air on three unseen **crates**. A **paint pot**, apparently empty, sits on the shelves.
      details:
        - Turpentine is strong here.
        - Something unseen drips.
        - Unseen straw rustles underfoot.
      props: [{kind: crate, count: 3, spot: scattered}, {kind: shelves, spot: wall}]
      notes:
        - "**Crates:** blow off the dust and they give {cover} that foes do not expect. Anyone charging must pass {spot} or fall over one."
        - "**Paint pot:** enough is left to paint one weapon, or one head. Whatever is painted stays invisible for an hour, and the first attack with it catches a foe unready."
    - name: Correspondence Room
      size: small
      use: library
      text: "**Letters** bury a desk by the {wall} wall. Folded paper **birds** lie in the bottom of an aviary, twitching."
      details:
        - Sealing wax crackles underfoot.
        - Some of the ink is still smoking.
        - Paper wings rustle.
      props: [{kind: desk, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Letters:** a forty-year feud with a rival, over a footnote. The last says only \"I miss your insults. Are you well?\" Answering it gives {boon}."
        - "**Birds:** two can still fly. Written on and thrown, one finds any named person within a mile, and can be followed at a run."
    - name: Cold Room
      size: small
      use: storage
      text: A **shard** of everlasting ice stands between a barrel and shelves of **parcels**, half labelled LUNCH and half NOT LUNCH.
      details:
        - Breath crackles as it freezes.
        - Nostrils stick together.
        - The floor is furred with frost.
      props: [{kind: crystal, spot: middle}, {kind: shelves, spot: wall}, {kind: barrel, spot: corner}]
      notes:
        - "**Shard:** bare skin sticks to it. Anyone pushed against it takes {hurt} and is {held}. A chip keeps drinks cold for a year."
        - "**Parcels:** the labels have been falling off and stuck back by guess. {nature} picks a pie that restores {heal}; failure picks a gland, and {bane}."
    - name: Lodestone Room
      size: small
      use: laboratory
      text: A **boulder** on a plinth is furred with nails, spoons and one helmet. A **lever** on the {wall} wall stands at LOW.
      details:
        - Buckles tug gently forward.
        - The blood feels heavier on one side.
        - Iron filings crawl across the floor.
      props: [{kind: plinth, spot: middle}, {kind: lever, spot: wall}]
      notes:
        - "**Boulder:** everything dropped here for decades has ended on it. Picking it over ({force}) yields a steel-cased compass, ruined, with jewels worth {worth}."
        - "**Lever:** at HIGH, everyone in metal armour must pass {force} or be dragged to the boulder and {held}. The third setting is snapped off."
    - name: Orrery
      size: large
      use: hall
      text: Brass **planets** hang on long arms from a geared sun, beside an inlaid zodiac. A **crank** juts from the {wall} wall.
      details:
        - Gears mutter under the floor.
        - The air is thin and cold.
        - A tiny moon squeaks on its wire.
      props: [{kind: machine, spot: middle}, {kind: circle, spot: middle}, {kind: lever, spot: wall}]
      notes:
        - "**Planets:** one has real oceans, and a label: \"Do not touch, inhabited\". A spare moon is silver, and worth {worth}."
        - "**Crank:** turned hard, it whirls the planets for three rounds. Anyone on the zodiac must pass {dodge} or take {hurt}; riding one gives {high}."
    - name: Lecture Theatre
      size: large
      use: training
      text: Four **benches** face a slate on the {wall} wall, where a stub of **chalk** is still writing.
      details:
        - The squeak sets every tooth on edge.
        - Decades of boredom thicken the air.
        - Chalk dust lies like snow.
      props: [{kind: bench, count: 4, spot: rows}, {kind: mural, spot: wall}]
      notes:
        - "**Benches:** saturated with tedium. Anyone who sits, or is knocked onto one, must pass {resist} or sleep until prodded."
        - "**Chalk:** it has reached part nine thousand of the introduction. It hurls itself at anyone who talks, spellcasters included, for {hurt}, then resumes."
    - name: Great Laboratory
      size: large
      use: laboratory
      text: Three **benches** hold one experiment, crusted over like coral. Two **carboys**, marked THIS and NEVER WITH THIS, stand near a drain.
      details:
        - The fumes come in stripes.
        - Crystals tinkle as they grow.
        - Boot soles hiss faintly.
      props: [{kind: workbench, count: 3, spot: middle}, {kind: vat, count: 2, spot: corner}, {kind: grate, spot: scattered}]
      notes:
        - "**Benches:** each gives {cover}. Snapping off the best crystals ({tinker}) yields {worth}; a slip sets the rest off for {hurt}."
        - "**Carboys:** harmless apart. Broken together, they fill 20 ft with foam that sets at once: {dodge} or be {held}."
    - name: Stacks
      size: large
      use: library
      text: Four **bookcases** stand on rails, shuffling slightly. A wheeled ladder waits beside a lectern with a little **bell**.
      details:
        - Paper dust dries the throat.
        - Something says "shh".
        - Iron wheels tick in their grooves.
      props: [{kind: bookshelf, count: 4, spot: rows}, {kind: ladder, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Bookcases:** call out a subject and they slam together to reshelve. Anyone between must pass {dodge} or take {maim}."
        - "**Bell:** ring it and the most useful book falls on the ringer for {hurt}. It answers one question of history or magic, and is overdue."
    - name: Glasshouse
      size: large
      use: arboretum
      text: Six **trees** in tubs bear gloves, teacups and other unlikely **fruit**. A trough of seedlings stands near the cistern.
      details:
        - Warm mist beads on every buckle.
        - China clinks among the leaves.
        - It smells of compost and new leather.
      props: [{kind: plant, count: 6, spot: scattered}, {kind: trough, spot: wall}, {kind: well, spot: middle}]
      notes:
        - "**Trees:** they give {conceal}. The glove tree is ripe and grabby: anyone beside it must pass {dodge} or be {held}."
        - "**Fruit:** an attempt to do away with shopping. The dagger tree has one ready to pick; the coin tree has only ever managed buttons."
    - name: Hall of Prototypes
      size: large
      use: workshop
      text: Six mechanical **servants** stand in order of invention, from a broom with knees to something almost handsome. A **switch** is labelled DEMONSTRATE.
      details:
        - A mainspring sighs.
        - One joint drips oil, slowly.
        - Glass eyes click as they follow.
      props: [{kind: statue, count: 6, spot: rows}, {kind: lever, spot: wall}]
      notes:
        - "**Servants:** each gives {cover}. The last has a garnet heart, worth {worth}, and says \"Oh\" very quietly when it is taken."
        - "**Switch:** all six do their one task for three rounds: sweep, pour, bow, carve, fold, apologise. Anyone beside them must pass {dodge} or take {hurt}."
    - name: Containment Hall
      size: large
      use: menagerie
      text: Four glass **tanks** stand around a warding ring, each differently broken. A **lever** is sealed under wax marked LAST RESORT.
      details:
        - Dried slime crackles underfoot.
        - An alarm has worn down to a click.
        - The air smells of low tide.
      props: [{kind: cage, count: 4, spot: rows}, {kind: circle, spot: middle}, {kind: lever, spot: wall}]
      notes:
        - "**Tanks:** one was melted, one gnawed, one unscrewed. The fourth is cracked from outside. Anyone barefoot moves among the shards at {slow}."
        - "**Lever:** a dome of force drops over the ring for a minute, and nothing passes either way. Then a voice advises remaining calm: {noise}."
    - name: Transit Room
      size: large
      use: other
      text: Two brass **rings** are set in the floor, marked HITHER and THITHER. A **logbook** lies on a lectern, beside half an apple.
      details:
        - Air sighs from one ring to the other.
        - The stomach lurches slightly.
        - There is a smell of scorched socks.
      props: [{kind: circle, count: 2, spot: scattered}, {kind: lectern, spot: wall}]
      notes:
        - "**Rings:** step in one and step out of the other, at once. Arrows and shoved foes go through too, keeping their speed."
        - "**Logbook:** \"Trial 30, arrived. Trial 31, arrived, left-handed. Trial 32, boots arrived.\" With its notes and {arcana}, a traveller can arrive anywhere within 10 ft of a ring."
    - name: Boiler Hall
      size: large
      use: workshop
      text: Two riveted **boilers** feed a tangle of pipes and a pump. Two **valve wheels** have rags tied round their rims.
      details:
        - Pipes hammer and fall quiet.
        - The air is like a hot flannel.
        - Rust-flavoured water drips everywhere.
      props: [{kind: vat, count: 2, spot: middle}, {kind: machine, spot: wall}, {kind: winch, count: 2, spot: corner}]
      notes:
        - "**Boilers:** a fire spirit once ran them, and has scratched its resignation inside. Its back pay, in rubies worth {worth}, lies in the ash pan."
        - "**Valve wheels:** one fills the place with steam for a minute, giving {conceal}. The other jets 15 ft: {dodge} or {maim}. Both are labelled THE OTHER ONE."
    - name: Cabinet of Wonders
      size: large
      use: treasure
      text: Six **display cases** flank the wired **skeleton** of something with too many elbows.
      details:
        - A shell murmurs in a foreign tongue.
        - Mothballs overpower everything.
        - The glass is warm in patches.
      props: [{kind: plinth, count: 6, spot: rows}, {kind: bones, spot: middle}]
      notes:
        - "**Display cases:** five hold fakes, such as a stuffed mermaid, mostly haddock. {arcana} shows the dull pebble in the sixth to be a fallen star, worth {worth}."
        - "**Skeleton:** assembled wrongly, and resentful. Pull one pin ({tinker}) and it springs into its proper shape, caging whoever is nearest: {dodge} or be {held}."
    - name: Apprentices' Commons
      size: large
      use: barracks
      text: Three **bunks**, one with chicken legs, surround a table scarred by homework. Someone has been making **toffee** in a cauldron.
      details:
        - Burnt sugar and socks fill the air.
        - A paper dart circles, never landing.
        - The floor is tacky with old pranks.
      props: [{kind: bed, count: 3, spot: wall}, {kind: table, spot: middle}, {kind: cauldron, spot: corner}]
      notes:
        - "**Bunks:** slap the legged one and it bolts across the floor with any rider, trampling for {hurt} ({dodge} avoids it). Crib notes stuff the mattresses."
        - "**Toffee:** never set. A thrown ladleful glues a mouth shut for a round ({dodge} avoids it), which spoils any spell."
    - name: Faculty Table
      size: large
      use: dining
      text: Five **chairs** have been flung back from two tables, whose cloths are covered in **equations**. A tea urn stands in the corner.
      details:
        - Port and scorched beard linger.
        - A decanter slides an inch to the left.
        - Someone's last word still echoes.
      props: [{kind: table, count: 2, spot: middle}, {kind: chair, count: 5, spot: scattered}, {kind: urn, spot: corner}]
      notes:
        - "**Chairs:** enchanted to seat guests. Say \"Do sit down\" and one scoops up the nearest standing creature: {dodge} or be {held}."
        - "**Equations:** a proof that dinner guests cannot exist, abandoned one line short. {arcana} finishes it: everyone here vanishes for a round and returns rested, regaining {heal}, once."
    - name: Anatomy Theatre
      size: large
      use: laboratory
      text: Two benches overlook a **slab** with burst straps. Two copper **chains** hang over it from a winch.
      details:
        - Vinegar cannot quite hide the rest.
        - The air crackles before each movement.
        - Snipped stitches litter the floor.
      props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: wall}, {kind: winch, spot: corner}, {kind: chains, count: 2, spot: scattered}]
      notes:
        - "**Slab:** a chalk outline on it has been amended several times, adding arms. A dying creature laid here and touched with both chains regains {heal}, spending the charge."
        - "**Chains:** one charge remains. Whoever is touched by both while in good health takes {maim}, and their hair never lies flat again."
