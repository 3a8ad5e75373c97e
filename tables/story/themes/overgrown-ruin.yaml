themes:
  title: Themes
  origin: original
  entries:
    overgrown-ruin:
      name: Overgrown Ruin
      factions: [fey, gnolls, lycanthropes, giants, dragons]
      floors:
        - The Leaf Litter
        - The Sunken Storeys
        - The Root Halls
        - The Badgers' Parlours
        - The Taproot
        - The Heartwood
      doors:
        - ivy-bound door
        - sprouting oak door
        - moss-padded door
        - root-split door
        - antler-handled door
      fabric: Fine limestone walls lean at all angles, stitched together by roots, and the mosaic floors lie under a quilt of moss and leaves.
      passages:
        - Roots hang through the vault like the ropes of a belfry.
        - A tall window looks out on solid earth and one worm.
        - Last year's leaves lie knee deep, on top of all the other years'.
        - Ivy has pulled the panelling off and is carrying it slowly away.
        - Far overhead, a wood pigeon says the same thing over and over.
        - The floor tilts, and acorns have collected along the lower side.
        - A root has followed the handrail, copying every curl.
        - Deer slots cross a mosaic of hunting dogs.
        - The air smells of wild garlic and wet plaster.
        - Each gust in the treetops makes the walls creak down here.
        - A stone cherub peers from the grip of a root, looking put out.
        - Ferns brush from both sides and leave sleeves soaking.
        - Snail shells lie smashed around a fallen marble nose.
        - Rain from some earlier week is still dripping through.
        - Tufts of coarse hair hang on a broken picture hook.
        - Carved vine leaves and real ones have become hard to tell apart.

overgrown-ruin-premises:
  title: Overgrown Ruin premises
  origin: original
  rows:
    - places:
        - Onecrop Hall
        - the Acorn Lease
        - Tenant's Folly
        - Oakfall Court
        - the Forfeit House
        - Longharvest
      titles:
        - The Acorn Lease
        - One Crop Only
        - Notice to Quit
        - The Landlord Is a Forest
        - Three Hundred Years' Grace
        - A Slow Harvest
        - Vacant Possession
        - The Small Print of the Wood
      built: Sir Joss Harrow leased a glade from the fair folk for the span of one crop, sowed acorns, and built {place} at his leisure.
      fell: Three centuries on, an heir who had not read the lease felled one oak for a dining table, and the landlords took possession overnight.
      scheme: to get hold of the old lease and claim every acre on which its oaks have dropped an acorn
      doom: The wood will take its arrears in land, a field a night, until oaks stand in the market place of {town}.
      approach: The oaks here grow in ploughman's rows, each as thick as a tower. Chimney pots poke from the moss between them. Beside the only stump, which has a notice pinned to it with a thorn, root-bound steps lead down.
      true_rumours:
        - The fair folk admired Sir Joss's trick, and came to his funeral to make sure.
        - For ten generations the family burned only peat.
        - The house sank so gently that the soup was not spilled.
      false_rumours:
        The family was turned into deer.: They were given an hour to pack, and live in town.
        Cutting any twig there is death.: Only the oaks are in the lease.
        The fair folk cheated.: They kept to every word, which is how they get you.
      sanctum:
        name: The Fatal Dining Room
        size: large
        use: dining
        text: A splendid oak **table** has put down roots among four living trunks. Two chairs are flung aside. The **lease** lies on a lectern by the {wall} wall.
        props: [{kind: table, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: lectern, spot: wall}, {kind: chair, count: 2, spot: corner}]
        details:
          - Sap and beeswax scent the air.
          - The timber groans like a bad conscience.
          - Acorns drop, one at a time.
        notes:
          - "**Table:** it resents being furniture. Struck, it bucks and kicks everyone beside it for {maim} ({dodge} avoids)."
          - "**Lease:** one dried leaf, under a seal worth {worth}. It runs \"while the crop stands\" ({decipher}). Standing the table on end, in earth, renews it."
    - places:
        - Hartsrest
        - the King's Covert
        - Tallyho Hall
        - the Antler Palace
        - Quarry Lodge
        - the Last Meet
      titles:
        - The Hunter Hunted
        - Fair Game
        - The Last Hart
        - Gone to Earth
        - A Horn in the Deep Wood
        - Close Season
        - The King Wears Antlers
        - The Hounds Remember
      built: King Aldous the Tireless raised {place} in mid-forest, so that he could shoot something from every window before breakfast.
      fell: When he had killed all but one hart, it knocked, and asked for a turn; the king's own hounds gave him a minute's start.
      scheme: to sound the dead king's horn and ride with a pack that never loses a scent
      doom: The hunt will break out of the forest on the next full moon, and it will count everything in {town} as game.
      approach: The deer here do not run. They stand and watch, and one seems to be counting. An avenue of antlers leads to a roof lying level with the bracken, where claw-scored steps lead down through a dormer.
      true_rumours:
        - The king's game book ran to ninety volumes, the last of them mostly sparrows.
        - His courtiers hid in the cellars, dressed as furniture.
        - On still nights something in a crown is heard crashing through the thickets.
      false_rumours:
        The king was caught and eaten.: He is caught every night, and let go for the sport.
        The hart grants wishes.: It has had one, and is enjoying it.
        Wearing fur keeps the hounds off.: Poachers tell this to gamekeepers.
      sanctum:
        name: The Trophy Hall
        size: large
        use: throne
        text: Six stuffed **stags** face an antler throne at the {wall} wall, over which hangs an empty **shield**. A great **horn** rests on a plinth.
        props: [{kind: throne, spot: wall}, {kind: statue, count: 6, spot: rows}, {kind: plinth, spot: middle}]
        details:
          - Hounds give tongue, a long way off.
          - Musk and sawdust thicken the air.
          - The heart beats faster here.
        notes:
          - "**Stags:** each gives {cover}, and gores any passer who wears fur or a bow for {hurt} ({dodge} avoids)."
          - "**Shield:** already engraved with the king's name."
          - "**Horn:** blown, it sets unseen hounds on one creature: {maim} ({dodge} halves), once a day. Broken, it ends the hunt, leaving gold mounts worth {worth}."
    - places:
        - Maybride Hall
        - the Waiting House
        - Hawthorn Bower
        - the Long Engagement
        - Rue Court
        - the Bridal Wood
      titles:
        - The Bride Is Waiting
        - Something Borrowed
        - A Long Engagement
        - Left at the Altar
        - The Hawthorn Bride
        - Forever Hold Your Peace
        - Rue for Remembrance
        - The Late Bridegroom
      built: A young lord built {place} as a wedding gift for the Lady of the Hawthorns, who promised to hold back the forest while he loved her.
      fell: He went to fetch the ring and kept going, and after a year at the altar she sat down and let the trees come in.
      scheme: to pose as the lost bridegroom's heir and claim the forest's power as a dowry
      doom: The bride's kin will come to {town} for a bridegroom, and take one every May until they find one who stays.
      approach: Hawthorn blooms here in every season, and the petals fall like thrown rice. Forty carriages stand in a line with trees growing through them. Under an arch of briars still tied with ribbon, petal-drifted steps lead down.
      true_rumours:
        - The guests were too polite to leave first, and some took root.
        - The bridegroom was seen years later, selling eels under another name.
        - No wedding in the district is ever held in May.
      false_rumours:
        The bridegroom was murdered by a rival.: His mother put that about.
        The bride died of a broken heart.: She is a tree, mostly, and in excellent health.
        Whoever catches her bouquet will be rich.: Whoever catches it will be scratched.
      sanctum:
        name: The Wedding Chapel
        size: large
        use: shrine
        text: A **hawthorn** in a rotted veil stands before two pews, one twig held out. On the **altar** by the {wall} wall lies a book, and a bell hangs in the corner.
        props: [{kind: altar, spot: wall}, {kind: plant, spot: middle}, {kind: bench, count: 2, spot: rows}, {kind: bell, spot: corner}]
        details:
          - The scent of blossom is suffocating.
          - Someone shifts on a pew, and sighs.
          - Petals land cold on the skin.
        notes:
          - "**Hawthorn:** she lashes anyone who backs away from her, within 15 ft, for {maim} ({dodge} halves). Telling her kindly that he was not worth it ({talk}) ends the long wait."
          - "**Altar:** the ring, worth {worth}, is shut in the book. It was here all along, and he knew it."
    - places:
        - Sawyer's Pride
        - the Hall of a Thousand Beams
        - Greenwood House
        - Timberlord's Seat
        - the Unseasoned Hall
        - Quickbeam Court
      titles:
        - Unseasoned Timber
        - The House That Grew
        - A Thousand Beams
        - The Sap Rises
        - Root and Rafter
        - The Timber Lord's Spring
        - Knock on Wood
        - Every Plank Remembers
      built: A timber baron felled a holy grove to floor and panel {place}, and was in too much haste to let the wood season.
      fell: In the first warm spring every plank, chair and spoon struck root, and the house dragged itself underground with the baron in his four-poster.
      scheme: to take cuttings from the waking timber and sell them as beams to every castle in the land
      doom: The waking will spread through the woodwork of {town}, and every roof, cart and cradle will set off for the forest.
      approach: These trees have corners. One has a drawer, and another bears a crop of small, unripe banisters. In the middle of the grove a weathercock turns at knee height, and next to it budding wooden steps lead down.
      true_rumours:
        - The carpenters complained that the planks flinched.
        - The baron's wooden leg flowered a week before the end.
        - A stool bought at the sale walked home eleven miles.
      false_rumours:
        Druids cursed the house.: They offered advice on seasoning timber, and were shown out.
        The baron escaped with his strongbox.: The strongbox was oak, and escaped with him.
        The place will burn like tinder.: Nothing was ever so full of sap.
      sanctum:
        name: The Baron's Bedchamber
        size: large
        use: bedroom
        text: A four-poster **bed** has grown into four great trees, with a nightcapped face in the bark. A **desk** and two chairs have rooted nearby.
        props: [{kind: bed, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: desk, spot: wall}, {kind: chair, count: 2, spot: scattered}]
        details:
          - Slow snores travel through the timber.
          - Sap drips, sticky and warm.
          - The floorboards flex like muscle.
        notes:
          - "**Bed:** the baron is alive, and sorry. Woken by a shout, he drops a bough where asked, once: {maim} ({dodge} avoids). His signet, on a twig, is worth {worth}."
          - "**Desk:** it holds a bag of seed from the holy grove, labelled \"Sweepings\". Sown anywhere under the sky, it lets all the timber rest."

overgrown-ruin-rooms:
  title: Overgrown Ruin rooms
  origin: original
  rows:
    - name: Squirrel's Treasury
      size: tiny
      use: treasure
      text: A tall **vase** in the corner is filled to the lip with hazelnuts.
      props: [{kind: urn, spot: corner}]
      details:
        - Empty shells skitter at the least movement.
        - It smells like a nutcake.
        - Furious chattering comes from far above.
      notes:
        - "**Vase:** generations of squirrels have also buried anything else small and round. Tipped out, it yields pearl buttons worth {worth}, and a floor that topples runners ({balance} avoids)."
    - name: Mossy Seat
      size: tiny
      use: lavatory
      text: A marble **privy** by the {wall} wall is cushioned in deep moss. A foxglove has come up through it.
      props: [{kind: latrine, spot: wall}]
      details:
        - Water chuckles somewhere underneath.
        - It smells better than it ever did.
        - A cool breath stirs the ferns.
      notes:
        - "**Privy:** the foxglove repeats what was muttered here, a phrase to each bell: chiefly what the guests thought of their host. A picked bell repeats one new sentence, once."
    - name: The Leaf Face
      size: tiny
      use: shrine
      text: A stone **face** in a niche in the {wall} wall spews carved leaves, and a good many real ones.
      props: [{kind: niche, spot: wall}]
      details:
        - A muffled humming comes from the wall.
        - Crushed mint scents the air.
        - Tendrils brush the cheek.
      notes:
        - "**Face:** clear its mouth and it gasps, thanks everyone, and truthfully answers one question about this floor before the leaves fill it again."
    - name: Hide-and-Seek Cupboard
      size: tiny
      use: other
      text: A linen **hamper** stands in the corner, with the hem of a small frock caught under its lid.
      props: [{kind: crate, spot: corner}]
      details:
        - Someone is trying not to giggle.
        - Old lavender sweetens the damp.
        - The wicker creaks, then keeps very still.
      notes:
        - "**Hamper:** it holds only leaves. Anyone who says \"Found you!\" hears a delighted shriek and running feet, and gains {boon}. She had been winning for a very long time."
    - name: Owl's Pantry
      size: tiny
      use: menagerie
      text: A mound of tiny **bones** rises under a stone bracket, every one picked clean and packed in felt.
      props: [{kind: bones, spot: middle}]
      details:
        - A soft feather settles on someone's shoulder.
        - The air is dry and mousy.
        - The heap shifts with a tick.
      notes:
        - "**Bones:** among the voles ({search}) lies an inch-long suit of silver armour, badly dented, worth {worth}. Its sword is still a very good needle."
    - name: Root Cage
      size: tiny
      use: cell
      text: Roots have grown down into a perfect **cage** around a rusty axe. There is nobody holding it now.
      props: [{kind: cage, spot: middle}]
      details:
        - The wood creaks, tightening.
        - Raw sap stings the nose.
        - Earth patters from above.
      notes:
        - "**Cage:** it opens for empty hands. It closes on anyone who reaches in, or is pushed in, with an edged tool: {held} ({dodge} avoids)."
    - name: Bee Library
      size: small
      use: library
      text: Old **honeycomb** fills two bookcases on the {wall} wall, built between the volumes and right through them.
      props: [{kind: bookshelf, count: 2, spot: wall}]
      details:
        - The air is thick and sweet.
        - Boots stick at every step.
        - A hum seems to linger in the wood.
      notes:
        - "**Honeycomb:** the honey tastes of what it soaked in. History answers one question about this place; poetry restores {heal}; law glues the jaws for an hour. Sniffing ({nature}) tells which."
    - name: Briar Bedroom
      size: small
      use: bedroom
      text: "**Roses** have swallowed a bed against the {wall} wall, leaving a sleeper-shaped hollow. A **spinning wheel** stands in the corner."
      props: [{kind: bed, spot: wall}, {kind: machine, spot: corner}]
      details:
        - The perfume is heavy as a blanket.
        - Thorns pluck at every sleeve.
        - A yawn rises unbidden.
      notes:
        - "**Roses:** anyone pushed in takes {hurt}. A note on the pillow reads \"Woke up by myself. Have taken the horse.\""
        - "**Spinning wheel:** the spindle has one dose left on its point, good for ten minutes' sleep ({resist} resists). It unscrews, and can be thrown like a dart."
    - name: Nettle Kitchen
      size: small
      use: kitchen
      text: An ash **tree** grows from the {wall} hearth, straight up the chimney. A clump of **nettles** has cornered the table.
      props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}, {kind: plant, spot: corner}]
      details:
        - Pans chime among the branches.
        - Wild thyme has overrun the spice jars.
        - Soot trickles down with each gust.
      notes:
        - "**Tree:** it has carried the pots up with it. A good shake ({force}) drops them on all within 10 ft but the shaker for {hurt}; {noise}."
        - "**Nettles:** shoulder high, giving {conceal} at the price of {bane} ({endure} resists). Boiled, they make a soup that restores {heal} to two."
    - name: Wine Cellar
      size: small
      use: storage
      text: A **root** has worked its way into two casks and grown enormously fat. **Bottles** fill a rack on the {wall} wall.
      props: [{kind: rack, spot: wall}, {kind: barrel, count: 2, spot: scattered}]
      details:
        - Vinegar and wet earth share the air.
        - Something hiccups, high overhead.
        - The floor is tacky with old lees.
      notes:
        - "**Root:** the tree above has been drunk for a century. Kicked, it flails at everyone within 10 ft for {hurt} ({dodge} avoids), then pats them."
        - "**Bottles:** slugs have eaten every label. A discerning nose ({lore}) picks out the one great year, worth {worth}."
    - name: Portrait Closet
      size: small
      use: other
      text: Two family **portraits** hang on the {wall} wall. Lichen has given the lady antlers and the gentleman a tail.
      props: [{kind: mural, count: 2, spot: wall}]
      details:
        - Damp canvas sags and ticks.
        - Linseed lingers under the leaf mould.
        - Flakes of gilt stick to the skin.
      notes:
        - "**Portraits:** the lichen is a gifted caricaturist. Within a minute it adds the visitors, each as the beast they most resemble, and shows any shapechanger in both shapes."
    - name: Music Room
      size: small
      use: other
      text: Ivy has restrung a great **harp** by the {wall} wall. Two chairs have been drawn up and have taken root.
      props: [{kind: machine, spot: wall}, {kind: chair, count: 2, spot: scattered}]
      details:
        - Drips pick out half a tune.
        - A low chord swells with each draught.
        - The damp has made even the echoes flat.
      notes:
        - "**Harp:** a sweep of the strings sets everyone else in the room dancing for a round ({resist} resists). The third sweep snaps them, for {hurt} to the player."
    - name: Stillroom
      size: small
      use: laboratory
      text: The **herbs** hung up to dry have revived and rooted in the workbench. **Cordials** line the shelves on the {wall} wall.
      props: [{kind: shelves, spot: wall}, {kind: workbench, spot: wall}]
      details:
        - Twenty scents arrive at once.
        - A retort drips, still working.
        - Pollen prickles the nose.
      notes:
        - "**Herbs:** a careful picker ({nature}) finds woundwort for two poultices, each restoring {heal}. A careless one finds something similar, and suffers {bane}."
        - "**Cordials:** three are sound, labelled April, August and November. Uncorked, each fills the room with its weather for three rounds: downpour, drowsy heat, or fog that gives {conceal}."
    - name: Nursery
      size: small
      use: bedroom
      text: A **cradle** by the {wall} wall holds a log in a bonnet. The **rocking horse** has grown a coat of moss.
      props: [{kind: bed, spot: wall}, {kind: statue, spot: middle}]
      details:
        - The cradle creaks to and fro.
        - It smells of milk and bark.
        - A rattle rolls an inch.
      notes:
        - "**Cradle:** the log is a changeling that nobody came back for. Rocked and carried, it sleeps, and screams when an ambush is near; {noise}."
        - "**Rocking horse:** offered grass, it gives one gallop: 30 ft in a straight line, with a rider, dealing {hurt} to whatever it meets."
    - name: Foresters' Room
      size: small
      use: barracks
      text: Two **pallets** of bracken lie by the {wall} wall. In the corner hangs a forester's **cloak**, in full leaf.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Woodsmoke still clings to the stones.
        - Dry fronds crackle, settling.
        - Twigs have been laid to snap at a careless step.
      notes:
        - "**Pallets:** one hides the keeper's list of poachers, and the other a poacher's list of keepers. The handwriting is the same."
        - "**Cloak:** its wearer passes for a bush while standing still ({spot} sees through it). It needs watering, and drops everything in autumn."
    - name: Falcon Mews
      size: small
      use: menagerie
      text: Three **perches** stand caged along the {wall} wall, their jesses bitten through. A huge untidy **nest** fills the corner.
      props: [{kind: cage, count: 3, spot: wall}, {kind: nest, spot: corner}]
      details:
        - A tiny bell rings somewhere overhead.
        - Old down tickles the throat.
        - The air is sharp with droppings.
      notes:
        - "**Perches:** a hood and glove hang there. Whoever wears the glove and whistles is brought one dead pigeon, wherever they are, by something too fast to see. Once a day."
        - "**Nest:** magpies inherited the place. Woven in ({search}) are nine teaspoons and a coronet, worth {worth} together."
    - name: Fern Bath
      size: small
      use: lavatory
      text: A marble **bath** on the {wall} wall brims with watercress. A stone **nymph** in the corner has been decently clothed by ivy.
      props: [{kind: trough, spot: wall}, {kind: statue, spot: corner}]
      details:
        - Cold spring water trickles without pause.
        - The air tastes of pepper and stone.
        - Frogspawn quivers at each footstep.
      notes:
        - "**Bath:** a minute's shuddering soak restores {heal}, once each. The bather comes out smelling so like a stream that no beast can follow the trail."
        - "**Nymph:** pull the ivy off and she empties her jar over the culprit, who is knocked flat ({dodge} avoids)."
    - name: Woodshed
      size: small
      use: workshop
      text: Two stacks of **firewood** have sprouted. On a workbench by the {wall} wall, every **axe** has been bent double by roots.
      props: [{kind: workbench, spot: wall}, {kind: crate, count: 2, spot: corner}]
      details:
        - Fresh sap scents the old sawdust.
        - A saw twangs under slow pressure.
        - The air feels unforgiving.
      notes:
        - "**Firewood:** each stack gives {cover}. Pulling one log rolls the rest 10 ft, toppling all in the way ({dodge} avoids)."
        - "**Axe:** even the handles have joined the other side, and are in bud. One wedge is cold iron; no root will come within a yard of its bearer."
    - name: Family Vault
      size: small
      use: sepulchre
      text: Two stone **tombs** have been prised open by yew roots, which now lie inside with their arms folded.
      props: [{kind: sarcophagus, count: 2, spot: rows}]
      details:
        - The air is bitter with resin.
        - Needles sift down without a sound.
        - A slow pulse beats in the wood.
      notes:
        - "**Tombs:** the yew has replaced the occupants, bone by bone, and wears their rings, worth {worth}. Asked courteously ({talk}), it opens its fingers; otherwise it grips: {held}."
    - name: Apple Loft
      size: small
      use: storage
      text: Two spindly **apple trees** have burst from the shelves on the {wall} wall. One bears a single, flawless **fruit**.
      props: [{kind: shelves, spot: wall}, {kind: plant, count: 2, spot: scattered}]
      details:
        - Cider fumes hang in the air.
        - Windfalls burst softly under every step.
        - A bough scrapes along the ceiling.
      notes:
        - "**Apple trees:** the mush beneath them is as slick as soap. Anyone who charges past falls ({balance} avoids)."
        - "**Fruit:** labelled \"To the fairest\", by a hand that liked trouble. Tossed among foes, it sets two of them quarrelling for a round ({resist} resists)."
    - name: Steward's Room
      size: small
      use: library
      text: An estate **map** covers the {wall} wall. The desk has been neatly filled with **leaves**, tied in bundles.
      props: [{kind: mural, spot: wall}, {kind: desk, spot: wall}]
      details:
        - Woodlice tick through the pigeonholes.
        - Wet ink and leaf mould mingle.
        - A quill scratches, or a twig does.
      notes:
        - "**Map:** moss grows on it exactly where the forest has advanced. It has lately put out a finger towards {town}."
        - "**Leaves:** rents, paid by the fair folk. They turn to gold coin at dusk and back at dawn. Any innkeeper hereabouts knows to wait for morning."
    - name: Chess Arbour
      size: small
      use: arboretum
      text: Four **yews** in tubs were once clipped as chessmen. They have grown shaggy, and drag marks show that they still move.
      props: [{kind: plant, count: 4, spot: rows}]
      details:
        - Twigs rustle, conferring.
        - The hush is that of someone thinking hard.
        - A tub grates on the tiles.
      notes:
        - "**Yews:** each gives {cover}. Call a square and the nearest lurches there, up to 10 ft, barging any occupant for {hurt} ({dodge} avoids). They allow one move a round."
    - name: Poacher's Hole
      size: small
      use: cell
      text: "**Shackles** hang open on the {wall} wall, forced by a sapling. A bed of **straw** is strewn with small, neat gifts."
      props: [{kind: chains, spot: wall}, {kind: bedroll, spot: wall}]
      details:
        - A foxy smell hangs about.
        - Fresh air threads down a rabbit hole.
        - The iron creaks as the wood grows.
      notes:
        - "**Shackles:** the prisoner planted an acorn in the hasp and waited nine years. \"Worth it\" is scratched alongside."
        - "**Straw:** hares still leave presents for the man who only ever took pheasants: today, three mushrooms and a four-leaved clover, which gives its wearer {boon}."
    - name: Justice's Corner
      size: small
      use: torture
      text: A set of **stocks** has come into blossom. Two clumps of **burdock** lean in from one corner, at about foot height.
      props: [{kind: rack, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - Petals drift against the face.
        - Ancient turnip taints the air.
        - The hinges have a wooden chuckle.
      notes:
        - "**Stocks:** they miss the work. Anyone who trips or is pushed against them is snapped up by the ankles: {held} ({dodge} avoids)."
        - "**Burdock:** a flung armful of burrs tangles fur, hair or bowstring, giving {bane}. Picking them out ends it, and takes ten minutes."
    - name: Archery Gallery
      size: small
      use: training
      text: Two straw **targets** on the {wall} wall bristle with arrows that have sprouted. A tub of **bowstaves** stands in the corner.
      props: [{kind: dummy, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - Willow leaves flutter in the draught.
        - Wet straw steams faintly.
        - An old string parts with a plink.
      notes:
        - "**Targets:** three arrows are still straight. Whatever one hits, it roots in, leaving the target {held} ({force} breaks free)."
        - "**Bowstaves:** rooted and bent double under their own strings. Cutting one flings whatever is laid on it 20 ft, up to the weight of a dwarf."
    - name: Loom Room
      size: small
      use: workshop
      text: Spiders long gone have finished the **cloth** on the loom. A **tapestry** on the {wall} wall shows this house, roofed with trees.
      props: [{kind: machine, spot: middle}, {kind: tapestry, spot: wall}]
      details:
        - Gossamer clings to the lips.
        - The treadle sinks and rises slightly.
        - A shuttle slides an inch and clicks.
      notes:
        - "**Cloth:** wool for a yard, then silk so fine that it passes through a ring. It is worth {worth}, or will break one fall, however long."
        - "**Tapestry:** woven years before the trees came. In the border the weaver has stitched, very small, \"I did say.\""
    - name: Sundial Court
      size: small
      use: other
      text: A **sundial** stands under a ceiling of packed roots, between two corner beds of **dandelions** gone to seed.
      props: [{kind: plinth, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - Down drifts against the eyelashes.
        - It smells like a late afternoon.
        - A cuckoo calls, muffled by earth.
      notes:
        - "**Sundial:** its motto reads \"I count only the happy hours.\" Whoever tells it of one gets it back, and feels an hour rested, regaining {heal}."
        - "**Dandelions:** one kick fills the room with seed, giving {conceal} for two rounds. Blown singly, they tell the correct time."
    - name: Boot Room
      size: small
      use: storage
      text: Ferns grow from the **boots** shelved along the {wall} wall. A bundle of **walking sticks** leans on the bench.
      props: [{kind: shelves, spot: wall}, {kind: bench, spot: wall}]
      details:
        - Wet leather and loam fill the nose.
        - A drip plays on a hollow toe.
        - The mat squelches.
      notes:
        - "**Boots:** one pair is empty and keen. Worn, they ignore undergrowth and rubble for a day, then march their wearer back here to be put away."
        - "**Walking sticks:** all have rooted but a hazel, which dips towards the nearest water. It sulks if used to hit things."
    - name: Dairy
      size: small
      use: kitchen
      text: A marble **slab** by the {wall} wall is scrubbed spotless, though moss covers all else. One empty **bowl** sits on a churn.
      props: [{kind: table, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - It smells of soap and indignation.
        - A very small broom is heard, and stops.
        - The air is cool as butter.
      notes:
        - "**Slab:** the house sprite has kept it clean, unpaid, since the fall. Anyone who tracks mud across it falls over knotted laces in the first round of the next fight."
        - "**Bowl:** fill it with anything drinkable and look away: one broken thing is mended and all boots are polished. Saying thank you gives offence, and {bane}."
    - name: Hermit's Grotto
      size: small
      use: shrine
      text: A shell-covered **altar** stands against the {wall} wall, bearing a skull and a false beard. A sackcloth **pallet** completes the picture.
      props: [{kind: altar, spot: wall}, {kind: bedroll, spot: wall}]
      details:
        - Water drips in a picturesque manner.
        - A hint of good brandy spoils the effect.
        - Loose shells tinkle down.
      notes:
        - "**Altar:** the family kept an ornamental hermit, on wages. He ended by meaning it, and a minute's honest silence here gives {boon}."
        - "**Pallet:** sackcloth on top and goose down beneath. His wages for the last twenty years, {worth}, lie under it unopened."
    - name: Looking-Glass Room
      size: small
      use: bedroom
      text: A tall **mirror** on the {wall} wall reflects this room as it was, swept and curtained. One mossy chair faces it.
      props: [{kind: mirror, spot: wall}, {kind: chair, spot: middle}]
      details:
        - Face powder sweetens the rot.
        - A party murmurs, just out of earshot.
        - The glass gives off a dry warmth.
      notes:
        - "**Mirror:** anything held up to it is reflected new, and stays so for an hour: rust, rot and rents undone. A person who tries it gets their childhood voice."
    - name: Seed Room
      size: small
      use: treasure
      text: Three sealed **jars** stand by the {wall} wall, like a miser's hoard. On a table, one **bean** sits under a weighted glass.
      props: [{kind: urn, count: 3, spot: wall}, {kind: table, spot: middle}]
      details:
        - Something rattles, impatiently.
        - The air is dry as a biscuit.
        - Chaff catches in the throat.
      notes:
        - "**Jars:** tulip bulbs, each once worth a farm. The fashion has passed, and the lot would now fetch {worth}. They taste like poor onions."
        - "**Bean:** dropped on earth, it shoots up 30 ft in a round, or to the roof. Anyone standing over it takes {hurt} and goes too ({dodge} avoids)."
    - name: Hall of Trunks
      size: large
      use: hall
      text: Four stone columns and four living **trunks** share the roof between them. A **chandelier** hangs in the branches, absorbed to the elbows.
      props: [{kind: pillar, count: 8, spot: rows}]
      details:
        - The whole vault sways a little.
        - Crystal drops tinkle with the wind above.
        - Rain runs down the bark in whispering threads.
      notes:
        - "**Trunks:** each gives {cover}, and the boughs ({climb}) make a road overhead from end to end, with {high}."
        - "**Chandelier:** one cut brings the loose half down on the middle of the room for {maim} ({dodge} avoids); {noise}. Crossing the wreck afterwards is done at {slow}."
    - name: Ballroom Glade
      size: large
      use: hall
      text: A **ring** is worn through the parquet, among four **birches** that hold out their branches like partners.
      props: [{kind: circle, spot: middle}, {kind: plant, count: 4, spot: scattered}]
      details:
        - A fiddle seems to have just stopped.
        - Feet itch to keep time.
        - Bluebells scent the air.
      notes:
        - "**Ring:** anyone who steps in dances on the spot, {held} ({resist} resists), and comes out with a day's growth of hair and worn shoes."
        - "**Birches:** bow to one and it whirls the dancer to any other birch, over all heads. Treading on its roots earns a slap for {hurt}."
    - name: The Long Supper
      size: large
      use: dining
      text: Two **tables** with benches bear a feast gone to seed, the loaves sprouting barley. A **spit** rusts in the {wall} hearth.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: hearth, spot: wall}]
      details:
        - Overripe fruit sweetens the air.
        - Goblets brim and drip.
        - Gourds knock together, hollowly.
      notes:
        - "**Tables:** it is all wholesome, and a meal restores {heal}, once each. The marrows burst when thrown, to no effect but great satisfaction."
        - "**Spit:** a vine has wound its spring to bursting. Touched, it hurls a petrified boar 20 ft straight out, for {maim} ({dodge} avoids)."
    - name: Orangery
      size: large
      use: arboretum
      text: Six **orange trees** crowd beneath a glass **roof** that now holds up the forest floor. Two stone fauns look on.
      props: [{kind: plant, count: 6, spot: rows}, {kind: statue, count: 2, spot: corner}]
      details:
        - Blossom and peel sharpen the air.
        - A pane ticks, under strain.
        - Moles can be heard, quite clearly.
      notes:
        - "**Orange trees:** each gives {cover}. They have gone wild and bitter, and juice squeezed in a foe's eye blinds it for a round ({dodge} avoids)."
        - "**Roof:** any missile breaks a pane and drops a cartload of earth on the square below: {hurt}, and the victim is {held} ({dodge} avoids both)."
    - name: Stables
      size: large
      use: menagerie
      text: A gilded **coach** sits on its axles, wound in pumpkin vines. Two **mangers** line the {wall} wall. Sacked oats sprout nearby.
      props: [{kind: trough, count: 2, spot: wall}, {kind: cart, spot: middle}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Sweet hay and harness oil linger.
        - The springs creak as if someone had alighted.
        - Mice squeak in a well-drilled team.
      notes:
        - "**Coach:** it gives {cover}, and is turning back by degrees; the rear half is already rind. A hard shove through that end leaves a foe {held} ({dodge} avoids)."
        - "**Mangers:** a horseshoe is nailed over each. Carried, one turns aside the next enchantment aimed at its bearer, then falls to rust."
    - name: Throne of Roots
      size: large
      use: throne
      text: A colossal **root** has come down the {wall} wall and seated itself on the throne. Four pillars flank a **carpet** of moss.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - The air is hushed and courtly.
        - Sap rises with a sound like breathing.
        - Earth trickles from the canopy of state.
      notes:
        - "**Root:** it wears the coronet, worth {worth}, and governs no worse than its predecessors. It grants a kneeling petitioner {boon}, and swats a thief for {maim} ({dodge} avoids)."
        - "**Carpet:** a yard deep. It is crossed at {slow} and in utter silence, and anyone lying down in it has {conceal}."
    - name: Statue Walk
      size: large
      use: hall
      text: Four marble **Seasons** stand wrapped in ivy, between two thickets. Two more **plinths** are empty, with names that nobody now uses.
      props: [{kind: statue, count: 4, spot: rows}, {kind: plinth, count: 2, spot: rows}, {kind: plant, count: 2, spot: corner}]
      details:
        - Warm and cold draughts cross here.
        - It smells of frost and hay together.
        - Ivy leaves patter like rain.
      notes:
        - "**Seasons:** each gives {cover} and works once when unwrapped. Spring restores {heal}; Summer gives {boon}; Autumn drops an apple; Winter ices 10 ft of floor ({balance} to cross)."
        - "**Plinths:** the lost seasons ({lore}) were Mud and Second Supper. Standing on either gives {high} and a strong sense of what is missing."
    - name: Sunken Chapel
      size: large
      use: shrine
      text: A fallen **bell** lies between two pews. On the **altar** at the {wall} wall, flanked by two hollies, someone has laid acorns.
      props: [{kind: altar, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: bell, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - Wind in the roots holds one organ note.
        - Wet stone smells like incense.
        - The hush is full of small rustlings.
      notes:
        - "**Bell:** one person fits beneath. Struck, its iron note gives any creature of the wild wood {bane} ({resist} resists); {noise}."
        - "**Altar:** the mice have kept up the services, as well as they could follow them. Adding a crumb restores {heal}, once each; taking an acorn brings {bane}."
    - name: Hedge Maze
      size: large
      use: arboretum
      text: A **maze** meant to be ankle high has grown to the roof in eight ragged clumps. A **pedestal** marks the centre.
      props: [{kind: plant, count: 8, spot: scattered}, {kind: plinth, spot: middle}]
      details:
        - Box leaves give off a catty smell.
        - Shears snip, always one turning away.
        - Twigs close softly behind.
      notes:
        - "**Maze:** the clumps give {conceal}. Anyone who pushes into one comes out of another, of their choice if their coat is inside out, otherwise the farthest."
        - "**Pedestal:** the prize for reaching the middle is still here, a silver snail worth {worth}, engraved \"At last.\""
    - name: The Fallen Library
      size: large
      use: library
      text: Three **bookcases** lean round a desk, their books swollen back into logs. A **ladder** on the {wall} wall is in leaf.
      props: [{kind: bookshelf, count: 3, spot: scattered}, {kind: ladder, spot: wall}, {kind: desk, spot: middle}]
      details:
        - Pages fall like autumn, one by one.
        - It smells of pulp and toadstools.
        - Deathwatch beetles tick in the sermons.
      notes:
        - "**Bookcases:** each gives {cover}, and needs only a push to fall for {maim} ({dodge} avoids). The leaves that sprout from them carry scraps of the text."
        - "**Ladder:** it grows a rung a year. At the top ({climb}), out of the damp, is one vellum herbal worth {worth}."
    - name: Guard Hall
      size: large
      use: barracks
      text: Six suits of **armour** stand in ranks, a sapling growing up through each. Two **heaps** of leaves have been slept in.
      props: [{kind: statue, count: 6, spot: rows}, {kind: bedroll, count: 2, spot: scattered}]
      details:
        - Rivets pop, now and then.
        - Visors rustle.
        - A gauntlet drops, pushed off by a bud.
      notes:
        - "**Armour:** the saplings have picked up the drill. At a parade-ground shout, each swings its halberd at the next square for {hurt} ({dodge} avoids). They tire after twice."
        - "**Heaps:** warm and dry, and big enough to hide in. One holds a sergeant's whistle and a roster on which every name is a kind of tree."
    - name: Cider House
      size: large
      use: workshop
      text: A great screw **press** stands over two troughs by the {wall} wall. Four **barrels** have swollen almost round.
      props: [{kind: machine, spot: middle}, {kind: trough, count: 2, spot: wall}, {kind: barrel, count: 4, spot: scattered}]
      details:
        - The fumes could fell a horse.
        - Hoops creak and ping.
        - Old pulp sucks at the heels.
      notes:
        - "**Press:** its beam is held up by one strand of bindweed. Cut, it falls on the square alongside for {maim} ({dodge} avoids)."
        - "**Barrels:** pierced, one rockets 20 ft the other way, dealing {hurt}. A mug of what is left gives {boon} and a tendency to sing."
    - name: Garden of Old Dogs
      size: large
      use: sepulchre
      text: Six little **headstones** surround a stone **hound** with its head on its paws. Two rosemary bushes have filled one corner.
      props: [{kind: plinth, count: 6, spot: rows}, {kind: statue, spot: middle}, {kind: plant, count: 2, spot: corner}]
      details:
        - A tail thumps, somewhere near.
        - There is a warm smell of wet dog.
        - Something cold and friendly nudges a hand.
      notes:
        - "**Headstones:** Bellman, Ringwood, Fury, Fury Again, Lady and Cushion. Call one by name and an unseen dog trips the caller's next attacker ({dodge} avoids). Each answers once."
        - "**Hound:** still waiting for the family. Throw a stick and look away; it is back between the paws, along with a muddy bracelet worth {worth}."
    - name: Ice House
      size: small
      use: storage
      text: Frost rims a brick **shaft**, ringed with snowdrops. Two sacks of **sawdust** have frozen into one corner.
      props: [{kind: well, spot: middle}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Breath hangs, then falls tinkling.
        - The cold smells of a January long ago.
        - Something cracks, far down.
      notes:
        - "**Shaft:** one winter has hidden here ever since the house sank. Drop in anything warm and it leaps out in fright: {hurt} to all adjacent ({endure} resists)."
        - "**Sawdust:** packed in it is a snowball, labelled \"For my brother, in June\". Thrown, it never misses, and always goes down the neck."
