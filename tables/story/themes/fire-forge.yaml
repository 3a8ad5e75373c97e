themes:
  title: Themes
  origin: original
  entries:
    fire-forge:
      name: Fire Forge
      factions: [flame, kobolds, constructs, devils, dragons]
      floors:
        - The Flues
        - The Hammer Floors
        - The Casting Pits
        - The Slag Levels
        - The Deep Draught
        - The Mountain's Hearth
      doors:
        - riveted iron door
        - heat-warped bronze door
        - soot-caked door
        - firebrick door
        - hammer-dented copper door
      fabric: Walls are basalt and firebrick, glazed by old heat and strapped with iron; floors are iron plates bedded in cinders.
      passages:
        - The walls have run like wax and set again.
        - Iron floor plates tick and shift as they warm.
        - A narrow cart track runs ahead, its rails worn thin as knives.
        - Soot hangs from the vault in long, trembling ropes.
        - Every brick bears the thumbprint of its maker.
        - A hot wind passes, pauses and comes back the other way.
        - Cinders crunch underfoot like frozen snow.
        - Someone has wrapped the handrail in rags, and the rags have charred.
        - A splash of bronze has hardened on the wall, shaped like a startled hand.
        - Far below, something heavy falls at perfectly regular intervals.
        - Rivet heads as big as loaves march along the roof.
        - Iron filings stand up in whiskers along every crack.
        - The air tastes of struck flint and bad eggs.
        - Pipes overhead knock twice, as if asking to come in.
        - One boot sole is fused to the floor, in the middle of a stride.
        - Dented tin cups hang at intervals beside a dry water gutter.

fire-forge-premises:
  title: Fire Forge premises
  origin: original
  rows:
    - places:
        - the Indentured Furnace
        - Old Ember's Works
        - the Bound Hearth
        - Prentice Deep
        - the Seven-Year Forge
        - Cinderbond
      titles:
        - The Oldest Apprentice
        - Seven Years and a Day
        - Wages of Fire
        - The Fire Gives Notice
        - Articles of Indenture
        - Back Pay
        - Bound to the Hearth
        - A Good Servant
      built: Dwarf smiths built {place} around a young fire spirit, whom they had signed as an apprentice for seven years.
      fell: They failed its masterpiece on a quibble every seventh year for three centuries, until it demonstrated, on the examiners, everything it had learned.
      scheme: to take over the fire spirit's indenture and hire it out to burn cities
      doom: Every hearth in {town} will come out in sympathy with the apprentice, first by going cold and then by leaving the grate.
      approach: Snow never lies on this shoulder of the mountain. Over the gate, a bronze sign reads APPRENTICE WANTED, and something has melted the second word. Warm air pours up from the arch, where iron-shod steps lead down.
      true_rumours:
        - The guild's finest blades all date from the years when its masters did least work.
        - The apprentice was once failed for a nail that was too perfect.
        - Local smiths still say please when they light a fire.
      false_rumours:
        The spirit can be put out with holy water.: A bishop tried, and went home without eyebrows.
        The masters escaped with their gold.: They and their gold are now hard to tell apart.
        The spirit hates all living things.: It hates examinations.
      sanctum:
        name: The Examination Hall
        size: large
        use: hall
        text: Three **examiners**, cased in bronze, shrink from a shuttered **forge** on the {wall} wall. On the anvil lies one flawless **nail**.
        props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}, {kind: statue, count: 3, spot: scattered}]
        details:
          - Something paces inside the chimney.
          - The heat comes in sighs.
          - The floor has the ripple of cooled toffee.
        notes:
          - "**Examiners:** each gives {cover}. The tallest still holds the guild's pass stamp, unused, which is worth {worth}."
          - "**Forge:** praising the work aloud brings one grateful blast through the shutters: {maim} to a creature of the speaker's choice ({dodge} halves). Once a speaker."
          - "**Nail:** the forty-third masterpiece. Stamp it as passed and the indenture ends; every chimney for miles whoops."
    - places:
        - the Standing Order
        - Tenthousand Forge
        - the King's Arsenal
        - Neverdone Works
        - the Long Shift
        - Spearfall Foundry
      titles:
        - Until Further Notice
        - The Standing Order
        - Arms for a Dead King
        - The Long Shift
        - Nobody Said Stop
        - Surplus to Requirements
        - The War Is Over
        - Delivery Is Due
      built: A frightened king had {place} built to make spears by itself, day and night, until he should send word to stop.
      fell: He won his war and died at the feast; when the ore ran out, the works began on the cutlery, the rails and the smiths' armour.
      scheme: to claim two centuries of stockpiled spears and arm every malcontent in the realm
      doom: The works will tunnel towards the nearest iron, which is holding up the roofs and bridges of {town}.
      approach: For a mile around there is no gate with a hinge and no horse with a shoe. Bundled spears lie stacked beside the road, higher than houses, neatly labelled for collection. Between the stacks, trembling steps lead down.
      true_rumours:
        - The order to stop was written, but the messenger was given the day off to celebrate.
        - Every fence in the district is made of spears.
        - The last smiths walked out holding up their trousers, having lost their buckles.
      false_rumours:
        The works are building an iron army.: They make one thing, in one size.
        The old king sleeps below, awaiting the next war.: He choked on a quail and is buried in the capital.
        Each thousandth spear is magical.: Each thousandth spear is inspected.
      sanctum:
        name: The Order Desk
        size: large
        use: workshop
        text: A towering **engine** snatches at the air with empty tongs, amid four crates of spears. A **desk** stands by the {wall} wall.
        props: [{kind: machine, spot: middle}, {kind: desk, spot: wall}, {kind: crate, count: 4, spot: scattered}]
        details:
          - The beat comes up through the shins.
          - Hot oil mists the air.
          - A counter clicks over, and over.
        notes:
          - "**Engine:** throw it any metal and next round it fires a spear the same way: {maim} to the first in line ({dodge} avoids)."
          - "**Desk:** the royal order is pinned here, under a gold seal worth {worth}. Writing \"Received with thanks\" and signing it stops the works."
    - places:
        - the Mountain's Bridle
        - Hoopwrights' Deep
        - the Great Rivet
        - Holdfast Forge
        - the Iron Girdle
        - Lastlink Works
      titles:
        - The Mountain's Bridle
        - The Weakest Link
        - Hold Fast
        - One Rivet Short
        - A Lid on the Mountain
        - The Lowest Bidder
        - Under Strain
        - When the Hoops Give
      built: The Hoopwrights founded {place} to bind a volcano in iron like a barrel, and to forge new links as fast as the old ones stretched.
      fell: After six quiet centuries the valley stopped paying for a mountain that never erupted, and the smiths banked their fires and left the bill.
      scheme: to seize the great chain's last pin and charge the whole valley rent for leaving it in
      doom: The last hoop will part, and six hundred years of eruptions will arrive in {town} on the same afternoon.
      approach: A chain with links the size of cottages runs round the mountain, sunk deep into the rock. It creaks. At the place where its two ends enter the slope, beside a yellowed invoice, ash-covered steps lead down.
      true_rumours:
        - The mountain is forty feet wider than it was in grandmother's day.
        - A rivet once came off and landed in the next county.
        - The valley spent the smiths' money on a bandstand.
      false_rumours:
        The volcano died long ago.: The council paid a scholar to say so.
        The mountain wants a sacrifice.: It wants maintenance.
        The great chain is silver under the rust.: It is rust under the rust.
      sanctum:
        name: The Last Link
        size: large
        use: hall
        text: The two ends of a colossal **chain** meet at a **capstan**, held by one bent pin. A new pin lies on an anvil.
        props: [{kind: chains, count: 2, spot: wall}, {kind: winch, spot: middle}, {kind: anvil, spot: corner}]
        details:
          - Iron sings a slowly rising note.
          - The floor swells and subsides.
          - Flakes of rust spring from the links.
        notes:
          - "**Chain:** a hard blow makes it spit white iron on a spot of the striker's choosing: {maim} ({dodge} halves), once a round."
          - "**Capstan:** three successes at {force} slacken the chain enough to change the pin. The Hoopwrights' bill is tied to the new one."
      workings:
        builders: the Hoopwrights
        heart: the last pin
        flow: the cooling race
        control: the sluice
        tool: the sluice wheel
        hazard: the dripping chain
        upset: shut the sluice
        remedy: open the sluice
        trouble: With no water to cool it the great chain runs hot, stretches, and is dragging out its last pin.
        symptom: The mill stream has shrunk to a trickle, and the mountain creaks at night.
        loss: the eel ponds that fed them have baked dry
        gain: the looser the pin, the higher the rent
        work: forge a drift that can knock the pin out at a blow
        lure: the warmth of the great chain
        cure: "Open the sluice ({control-room}) to cool the chain, then slacken it at the capstan and fit the new pin ({heart-room})."
        cured: the race runs and the new pin holds
        locals: eel farmers
        zones: [The Toll Gate, The Dry Race, The Link Works]
        keeper:
          names: [Hildreth, Maud Tackle, Gerda Swage, Old Brenna]
          pronoun: she
          title: the last Hoopwright
          look: a broad grey woman in a scorched apron
          saying: It wants maintenance. I have said so for thirty years.
          gift: {name: the Listening Hammer, power: "tapped on any door or wall, it rings once for each living thing on the other side"}
        control_room:
          name: The Sluice
          door: Water booms behind iron, and the wall sweats.
          use: workshop
          text: An iron **gate** in the {wall} wall bulges with the weight of a river. Where its wheel should be is a bare square **spindle**.
          props: [{kind: winch, spot: wall}, {kind: grate, spot: middle}]
          notes:
            - "**Gate:** once it is open, the race fills in a minute. The chain stops dripping ({lesson-room}), and steam blinds whoever is at the last pin ({heart-room}). But nobody can crawl along the race any more, and the din raises the alarm."
            - "**Spindle:** the wheel is in {tool-room}. Without it, two people must each pass {force}, and a slip costs {hurt}."
        lesson:
          name: The Drip Gallery
          door: Three loud ticks, a pause, and a hiss.
          text: A **chain** with links like cartwheels crosses overhead, dull red. Under it the floor of a dry **race** is pimpled with cooled iron.
          props: [{kind: chains, count: 2, spot: wall}, {kind: grate, spot: middle}]
          notes:
            - "**Chain:** it ticks three times, brightens, and sheds a drop of white iron: {hurt} to anyone on the pimples. A blow brings the drop at once. It does this wherever it passes."
            - "**Race:** the tide mark is fresh. Its culverts let someone with no armour crawl unseen towards the sluice ({control-room})."
        crossing:
          name: The Inspection Walk
          door: Something ticks three times, and wood sizzles.
          text: A plank **walk** runs right under the glowing chain, burnt into lace. A row of tin **umbrellas** hangs at its near end.
          props: [{kind: bench, count: 2, spot: rows}, {kind: rack, spot: wall}]
          notes:
            - "**Walk:** anyone who counts the ticks (as in {lesson-room}) crosses dry. Anyone who hurries, or is pushed, takes {maim} ({dodge} halves)."
            - "**Umbrellas:** guild issue. Each turns one drop of iron, here or at the last pin, and is then a colander."
        keeper_room:
          name: The Last Forge
          door: One small hammer, tapping without hurry.
          use: workshop
          nook: beside the anvil
          text: Of forty **forges** along the {wall} wall, one has been kept swept.
          props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}]
          notes:
            - "**Forges:** each cold one has its smith's name, and the date of leaving. The swept one has a name and a blank."
        last_fight:
          - "**If the sluice is open** ({control-room}), the chain is harmless, but steam fills the hall: foes have {bane}, and the party can get within reach unseen."
        rooms:
          - name: The Rent Office
            door: Paper rustles in a hot draught.
            zone: 1
            use: library
            nook: behind the counter
            text: A long counter faces the door. Behind it, **invoices** are spiked in columns that reach the roof.
            props: [{kind: desk, spot: middle}, {kind: shelves, spot: wall}]
            notes: ["**Invoices:** one a year to {town}, each politer than the last. They would burn for an hour, with smoke that gives {conceal}."]
          - name: The Eel Ponds
            door: A smell of baked fish.
            zone: 1
            size: large
            use: menagerie
            nook: beside the deepest pond
            text: The race once filled three stone **ponds** here. Their mud has curled into tiles.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Ponds:** eels still live under the crust, and will for a week. Anyone who runs across breaks through: {held}."]
          - name: The Wet Canteen
            door: Tin cups chink on their hooks as the floor trembles.
            size: large
            use: dining
            nook: at the end of the long table
            text: A long table is bolted down for sixty. One **tankard**, furred with frost, stands at its head.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: []
            relic: {name: the Foreman's Pint, power: "whatever is poured from it is ice cold, and once a day a splash puts out any fire no larger than a cart", where: "**Tankard**, frozen to the table ({force})"}
          - name: The Canteen Kitchen
            door: Old fat, warming up.
            behind: The Wet Canteen
            use: kitchen
            nook: by the hatch
            text: There is no hearth. The chain passes through the {wall} wall, with a row of **pans** hooked on it.
            props: [{kind: chains, spot: wall}, {kind: cauldron, spot: corner}]
            notes: ["**Pans:** the guild cooked on the chain, and chalked on the wall how long an egg took: an hour, for six centuries. The newest line says INSTANTLY."]
          - name: The Measuring Room
            door: A long, slow creak, like a ship's.
            zone: 2
            use: laboratory
            nook: in front of the dial
            text: A tall brass **dial** is geared to the chain. Its needle has passed SAFE, SAFE ENOUGH and WRITE TO THE COUNCIL.
            props: [{kind: machine, spot: wall}]
            notes: ["**Dial:** the log beside it shows no change for years, and then a hand's breadth a day. {decipher} works out the time left: six days."]
          - name: The Link Yard
            door: Iron rings on iron, once, as something settles.
            zone: 3
            size: large
            use: storage
            nook: among the spare links
            text: Spare **links** stand on edge in rows, each taller than a man and held by one wooden chock.
            props: [{kind: crate, count: 4, spot: rows}]
            notes: ["**Links:** each gives {cover}. With its chock kicked out, one rolls the length of the room: {maim} ({dodge} avoids)."]
          - name: The Riveters' Lockers
            door: Liniment and old leather.
            zone: 3
            use: barracks
            nook: between the lockers
            text: Sixty lockers hang open and empty. From the sixty-first, a pair of **mittens** is waving.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Rivet Catchers, power: "the wearer can catch and throw anything burning or molten, unharmed; a drop from the chain deals {maim}", where: "**Mittens**, glad to be taken"}
          - name: The Pay Room
            door: Coins shiver in a tray.
            zone: 3
            behind: The Riveters' Lockers
            use: treasure
            nook: behind the grille
            text: A brass grille guards a **cash drawer**, under a notice that says WAGES WILL BE PAID WHEN THE VALLEY DOES.
            props: [{kind: desk, spot: wall}]
            notes: ["**Cash drawer:** it holds the valley's last payment, {worth}, and a ticket for the opening of the bandstand that the rest was spent on."]
        glimpses:
          - name: The Oil Cupboard
            size: tiny
            text: Six hundred empty **oil cans** are shelved by year. The last thirty are much smaller.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Oil cans:** {keeper} bought those herself."]
          - name: Where a Rivet Went
            size: tiny
            text: A round **hole** goes through the floor, the roof and, by the daylight, the mountain.
            notes: ["**Hole:** still warm. The chain shed the rivet three nights ago."]
          - name: The Culvert Head
            size: tiny
            text: A dry culvert gapes in the {wall} wall. A child's toy **boat** is stranded in its mouth, sail set.
            props: [{kind: grate, spot: wall}]
            notes: ["**Boat:** it was halfway through a voyage on the day that the water stopped."]
        passages:
          - The great chain runs along the roof here, too hot to stand under for long.
          - A dry race takes up half the floor, lined with crisp green weed.
          - The chain has sawn a bright new groove in the wall, a yard long.
          - Dead eels lie along the race, all pointing upstream.
          - Every tenth link bears an inspector's stamp. The stamps have stretched into ovals.
          - A coat left on the chain to dry is now a coat-shaped stain.
          - Stepping stones cross the race, with nothing to keep anyone out of.
          - Cooled drips of iron stand under the chain like a row of skittles.
        strays:
          - {doing: "basking directly under the hot chain", sign: "Something large sighs with contentment.", want: "Only the warmth matters: anyone who keeps to the far wall is ignored."}
          - {doing: "digging in the dry race for eels", sign: "Claws scrape at baked mud.", want: "Any food thrown down buys a minute."}
          - {doing: "licking the last damp from the wall", sign: "A rasping, regular as a saw.", want: "A waterskin emptied on the floor is worth more than a fight."}
        labours:
          - {doing: "stoking a fire under the chain", sign: "A shovel scrapes and pauses without ever tiring.", want: "The order is to stoke, and to kill whoever touches the coal. Nothing else is noticed."}
          - {doing: "hauling at the chain, an inch at a time", sign: "Feet slide on cinders in perfect time.", want: "Anyone who joins in the hauling is taken for one of the gang."}
        victims: [a Hoopwright who went back for his tools, "a bailiff from {town}", an eel farmer with an empty bucket]
        chests:
          - An iron **chest** is stencilled RIVETERS' BURIAL CLUB.
          - A scorched **chest** is labelled NEW PIN FUND.
          - A smith's **chest** stands packed for leaving, and was left.
          - A **chest** marked TOLLS has been dragged halfway to the door.
          - A foreman's **chest** has six hundred years of initials on its lid.
        traps: [The Hoopwrights set it against scrap thieves., It was meant for the council's auditors.]
    - places:
        - the Sunwrights' Hall
        - Second Dawn Foundry
        - the Noon Works
        - Daybreak Deep
        - the Summer Mould
        - the Unrisen Forge
      titles:
        - The Second Sun
        - Noon Underground
        - A Dawn in Irons
        - The Unrisen
        - Summer to Order
        - Too Big for the Chimney
        - The Sunwrights
        - No More Night
      built: In the third year of a winter that would not end, the smiths of nine nations dug {place} to cast a new sun.
      fell: Spring came by itself on the morning of the pour, and the smiths, still quarrelling over the cost, left their sun in its mould to cool.
      scheme: to break the second sun out of its mould and sell daylight to those who can pay
      doom: The mould will crack, and a small sun will rise under the fields of {town} and keep on rising.
      approach: Palms and melons grow wild on this one moor, and the sheep have given up wool. A chimney as wide as a market square gapes among the ferns. Round its inner wall, hot to the touch, steps lead down.
      true_rumours:
        - Nine kings gave their crowns to the melt, and eight asked for them back.
        - Cockerels on the moor crow at the ground.
        - The sun was cast a yard wider than the shaft meant to launch it.
      false_rumours:
        The new sun was launched, and is the one we have now.: The old one came back, without explanation.
        It went cold centuries ago.: At the present rate it will be cool in nine thousand years.
        Whoever sees it is made young.: Whoever sees it is made crisp.
      sanctum:
        name: The Sun Mould
        size: large
        use: workshop
        text: A huge clay **mould**, hooped in iron, hangs between four pillars. A **lever** juts from the {wall} wall, near a chained **sluice** wheel.
        props: [{kind: vat, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: lever, spot: wall}, {kind: winch, spot: corner}]
        details:
          - It smells exactly like a summer noon.
          - Skin tightens on the side facing inwards.
          - The clay pings and crackles.
        notes:
          - "**Mould:** the overspill of nine crowns has hardened on its lip. Chipped off with care, it is worth {worth}."
          - "**Lever:** it uncovers a pinhole for one instant. A ray crosses the room, dealing {maim} along a line of the puller's choice ({dodge} halves). It resets in three rounds."
          - "**Sluice:** turned ({force}), it lets a stream onto the mould. The sun sets for good, and the valley gains hot baths."

fire-forge-rooms:
  title: Fire Forge rooms
  origin: original
  rows:
    - name: Cooling Closet
      size: tiny
      use: other
      text: A stone **seat** is set against the {wall} wall, under a pipe thick with frost. An hourglass hangs beside it.
      props: [{kind: chair, spot: wall}]
      details:
        - The cold is sudden and delicious.
        - Meltwater ticks onto the floor.
        - Breath smokes here.
      notes:
        - "**Seat:** each smith was allowed one turn of the glass a day. Sitting that long halves the next harm taken from fire; staying longer rings a gong: {noise}."
    - name: Shrine of the Thumb
      size: tiny
      use: shrine
      text: A bronze **thumb**, flat as a spoon, stands in a niche in the {wall} wall, wound with little bandages.
      props: [{kind: niche, spot: wall}]
      details:
        - The air smells of goose grease.
        - A dull throb comes through the floor.
        - The bronze is warm and slightly swollen.
      notes:
        - "**Thumb:** patron of those who missed. Showing it a fresh injury and swearing with real feeling restores {heal}, once each. Mild language gets nothing."
    - name: Ash Privy
      size: tiny
      use: lavatory
      text: An iron **privy** stands against the {wall} wall. The notice above it says DO NOT LINGER, and then WE MEAN IT.
      props: [{kind: latrine, spot: wall}]
      details:
        - There is no smell whatever.
        - A distant roar comes and goes.
        - The seat ticks with heat.
      notes:
        - "**Privy:** it is cleaned by a blast from below, a slow count of ten after the lid is shut. Anything then on or in it takes {maim}."
    - name: Sweeper's Hoard
      size: tiny
      use: treasure
      text: A **sack** of floor sweepings sits in the corner. It has sunk an inch into the cinders.
      props: [{kind: sacks, spot: corner}]
      details:
        - Fine grit hangs in the air.
        - A broom rasps, swinging on its nail.
        - It smells of dust and patience.
      notes:
        - "**Sack:** forty years of the gilders' dust, saved by the man nobody noticed. Ten minutes' panning yields gold worth {worth}."
    - name: The Finch's Room
      size: tiny
      use: menagerie
      text: A **cage** hangs from the roof, holding a tin finch. Tiny headstones line the foot of the wall.
      props: [{kind: cage, spot: middle}]
      details:
        - A spring unwinds with a small sigh.
        - Someone has kept the seed dish full; it smells fresh.
        - The air is heavy and flat.
      notes:
        - "**Cage:** the smiths grew too fond of the real ones. Wound, the finch sings until it comes within 10 ft of poison or foul air, then falls over dramatically."
    - name: Lodestone Cupboard
      size: tiny
      use: storage
      text: A **lump** bristling with nails, spoons and spectacles sits on a wooden plinth.
      props: [{kind: plinth, spot: middle}]
      details:
        - Buckles tug gently forwards.
        - Teeth ache here.
        - A nail skitters in across the floor.
      notes:
        - "**Lump:** a lodestone as heavy as a child. Anyone in iron armour who touches it is {held} ({force} pulls free). Among the spoons is a steel-clasped purse holding {worth}."
    - name: Quenching Room
      size: small
      use: workshop
      text: Two **troughs** line the {wall} wall, one of brine and one of oil. A sword still stands in the second.
      props: [{kind: trough, count: 2, spot: wall}]
      details:
        - Scorched oil coats the tongue.
        - The lips taste of brine within moments.
        - A last bubble wobbles up.
      notes:
        - "**Troughs:** a blade dipped in the oil and lit adds {hurt} to its next hit. The sword has warped into a hook, and been named Monday."
    - name: Pattern Loft
      size: small
      use: storage
      text: "**Patterns** crowd the shelves on the {wall} wall: cogs, anchors, axes and a crown, all carved from pearwood."
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - Shellac sweetens the dry air.
        - Wood ticks in the heat.
        - Paper tags rustle overhead.
      notes:
        - "**Patterns:** painted to pass for metal, and they weigh next to nothing. Anyone who strolls in twirling the anchor gives foes {bane} ({resist} resists). It snaps on the first hit."
    - name: Master's Bedchamber
      size: small
      use: bedroom
      text: An iron **bed** stands by the {wall} wall. Within earshot, a small **trip hammer** is poised to strike.
      props: [{kind: bed, spot: wall}, {kind: machine, spot: wall}]
      details:
        - Liniment and iron scent the blankets.
        - A ratchet clicks once.
        - The floor is pleasantly warm.
      notes:
        - "**Bed:** the master forged it herself, mattress included. One knob unscrews ({search}) on her first nail, badly bent, and a ruby worth {worth}."
        - "**Trip hammer:** she could not sleep without the din. Started, it bangs for ten minutes and masks any other sound; {noise}."
    - name: Prentices' Shelf
      size: small
      use: barracks
      text: Two stacks of **bunks** are built against a flue in the {wall} wall. A **list** is scratched beside the lowest.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - Singed wool hangs in the air.
        - The flue mutters to itself.
        - The wall is too hot to lean on.
      notes:
        - "**Bunks:** the seniors took the cool ones at the bottom. The topmost gives {high} and holds a perfectly toasted sock."
        - "**List:** errands on which new boys are sent: a long weight, a bucket of sparks, a left-handed hammer. Beneath lies a left-handed hammer, beautifully made, worth {worth}."
    - name: Shovel Kitchen
      size: small
      use: kitchen
      text: Polished **shovels** hang over a hot slab on the {wall} wall. On the table sits a **loaf**, chisel still embedded.
      props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
      details:
        - Bacon has soaked into the bricks.
        - Old fat spits on the slab.
        - Pepper and soot tickle the nose.
      notes:
        - "**Shovels:** everything was fried on them. One left on the slab for a round adds {hurt} to its next blow, and smells wonderful."
        - "**Loaf:** forge bread, stamped with a maker's mark and a guarantee. Soaked for an hour, it feeds six. Dry, it will wedge anything."
    - name: Assay Office
      size: small
      use: laboratory
      text: A **touchstone** lies on the workbench by the {wall} wall, among tiny scales. A stoppered **jar** fumes in the corner.
      props: [{kind: workbench, spot: wall}, {kind: urn, spot: corner}]
      details:
        - Acid prickles at the eyes.
        - The scales tremble at every word.
        - A glass stopper chatters in its neck.
      notes:
        - "**Touchstone:** rubbed on any metal, it mutters the true value. Rubbed on a person, it does the same, and is seldom thanked."
        - "**Jar:** acid enough to eat one lock or hinge in a minute. Thrown, it deals {maim} ({dodge} halves)."
    - name: Wire Mill
      size: small
      use: workshop
      text: Hair-fine **wire** runs from two drums on the {wall} wall around a post, and back, humming.
      props: [{kind: winch, count: 2, spot: wall}, {kind: pillar, spot: middle}]
      details:
        - A thin note sets the teeth on edge.
        - Beeswax smears the floor.
        - Clippings snag at every hem.
      notes:
        - "**Wire:** stretched at shin height; anyone running across falls ({dodge} avoids). Cutting it lashes all within 5 ft of the post for {hurt}. Sixty feet can be salvaged."
    - name: Charcoal Bunker
      size: small
      use: storage
      text: Four split **sacks** lie in drifts of charcoal dust. A **barrow** in the corner has felt tyres and a wooden shovel.
      props: [{kind: sacks, count: 4, spot: scattered}, {kind: cart, spot: corner}]
      details:
        - Each step raises a choking puff.
        - The heaps clink like glass.
        - It smells of long-dead forests.
      notes:
        - "**Sacks:** swung about, one fills 10 ft with dust, giving {conceal} for two rounds. Any flame brought into the cloud deals {hurt} to all inside and clears it."
        - "**Barrow:** built to strike no spark, it rolls in perfect silence and carries one armoured passenger."
    - name: Hall of Marks
      size: small
      use: library
      text: Thousands of steel **punches** fill pigeonholes on the {wall} wall. A **register** with copper pages lies on the lectern.
      props: [{kind: shelves, spot: wall}, {kind: lectern, spot: wall}]
      details:
        - The pages boom like small thunder.
        - Fingers come away smelling of pennies.
        - Every surface is dimpled with trial stamps.
      notes:
        - "**Punches:** one for every smith who ever worked here. A famous one ({lore}) would fetch {worth} from a forger."
        - "**Register:** it lists each smith's habitual fault. Ten minutes' reading shows where armour tends to fail, and gives {boon}."
    - name: Burn Ward
      size: small
      use: laboratory
      text: A slate **bed** stands against the {wall} wall. Two giant **aloes** have burst their pots in one corner.
      props: [{kind: bed, spot: wall}, {kind: plant, count: 2, spot: corner}]
      details:
        - The air is cool and smells of sap.
        - Rancid butter greases the floor.
        - Dry lint drifts about.
      notes:
        - "**Bed:** a board above it reads DAYS SINCE THE LAST ACCIDENT. There is only one numeral on the hook, and it is a nought."
        - "**Aloes:** three leaves are fat enough to use. Each restores {heal}, or twice that to someone who has been burned."
    - name: Salamander Kennel
      size: small
      use: menagerie
      text: Two firebrick **kennels** stand against the {wall} wall, their bars drooping. A **trough** holds well-chewed lumps of coal.
      props: [{kind: cage, count: 2, spot: wall}, {kind: trough, spot: wall}]
      details:
        - The air smells of singed fur and sulphur.
        - Glassy paw prints crunch underfoot.
        - An iron ball rolls a little, jingling.
      notes:
        - "**Kennels:** in one lies a shed skin, which fire cannot harm. It makes one mitten, in which anything hot can be picked up and thrown."
        - "**Trough:** the coal is flavoured with liver. Any creature of fire offered a lump stops to eat it, losing an action ({resist} resists). Two lumps are whole."
    - name: Proof Room
      size: small
      use: training
      text: Two dented **breastplates** on dummies face a bolted-down **crossbow** on the {wall} wall.
      props: [{kind: dummy, count: 2, spot: scattered}, {kind: machine, spot: wall}]
      details:
        - The echo here seems to flinch.
        - A taut cord creaks.
        - The air smells of wax and nerves.
      notes:
        - "**Breastplates:** each armourer stood inside his own work for the test. One has a dent and a proud stamp; the other has a hole and a small wreath."
        - "**Crossbow:** still spanned. Wrenched round ({force}), it shoots once at anything in the room: {maim} ({dodge} avoids). Spanning it again takes a minute."
    - name: Bad Smiths' Cell
      size: small
      use: cell
      text: "**Fetters** hang from the {wall} wall, within reach of an **anvil**. They are remarkably badly made."
      props: [{kind: chains, spot: wall}, {kind: anvil, spot: middle}]
      details:
        - Rust and shame flavour the air.
        - A loose link tinkles.
        - Every edge in reach has a burr on it.
      notes:
        - "**Fetters:** bunglers had to forge their own, and were held until they made a pair they could not break. These look locked, but fall open at a shrug."
        - "**Anvil:** scratched on its side: \"Nine years. Could leave whenever I liked. Have nearly got the hinge right.\""
    - name: The Straightening Room
      size: small
      use: torture
      text: A screw-driven **rack** stands in the middle, labelled FOR IRON ONLY. Brands lie in a cold **brazier** in the corner.
      props: [{kind: rack, spot: middle}, {kind: brazier, spot: corner}]
      details:
        - The screw squeals at a breath.
        - Old smoke has soured the walls.
        - Grease lies thick on everything.
      notes:
        - "**Rack:** ONLY has been struck out and MOSTLY written in. It will straighten a bent blade or pull any lock, grille or manacle apart in a minute."
        - "**Brazier:** the brands read THIEF, IDLER and BORROWS TOOLS. The last is nearly worn out."
    - name: Ingot Graves
      size: small
      use: sepulchre
      text: Four niches in the {wall} wall hold stacked **ingots**, each stamped with a name and two dates.
      props: [{kind: niche, count: 4, spot: wall}]
      details:
        - The metal is as warm as a hand.
        - A faint ringing never quite stops.
        - It smells of oiled steel.
      notes:
        - "**Ingots:** each smith's ashes went into a bar of steel, in hope of being made useful. Carrying one gives {boon}; using it as a paperweight or wedge brings {bane}."
    - name: Glass Garden
      size: small
      use: arboretum
      text: Four **trees** of spun slag stand about, hung with wire leaves. One bears a single copper **pear**.
      props: [{kind: crystal, count: 4, spot: scattered}]
      details:
        - Leaves chime in the hot draught.
        - Glass threads prickle the skin.
        - Someone has dabbed the place with rosewater.
      notes:
        - "**Trees:** made by smiths who had only had trees described to them. One blow shatters one, dealing {hurt} to all on the far side within 10 ft ({dodge} avoids)."
        - "**Pear:** worth {worth}. Picking it without breaking the bough takes care ({tinker}); otherwise the whole tree comes down on the picker for {hurt}."
    - name: Pay Office
      size: small
      use: treasure
      text: A **desk** sits behind bars by the {wall} wall. A brass **engine** has a slot, a crank and a cup.
      props: [{kind: desk, spot: wall}, {kind: machine, spot: wall}]
      details:
        - Cogs tick over, counting something.
        - Old ink has baked to a crust.
        - The floor is worn in a queue.
      notes:
        - "**Desk:** the fines book: for whistling, for fainting, for catching fire in works time."
        - "**Engine:** cranked, it pays the last uncollected wage, {worth}. A second try prints a fine and clamps the wrist: {held} ({dodge} avoids)."
    - name: Sweat Bath
      size: small
      use: lavatory
      text: Hot **stones** are heaped in an iron basket. A water **butt** stands in the corner, beside the {wall} wall's bench.
      props: [{kind: brazier, spot: middle}, {kind: bench, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - The heat leans on the chest.
        - Sweat starts at the first breath.
        - The stones click to each other.
      notes:
        - "**Stones:** after twelve hours at the furnace, the smiths came here to relax. Ten minutes' endurance ({endure}) gives {boon}; failure brings {bane}."
        - "**Butt:** tipped over the stones, it fills the room with steam, giving {conceal} for three rounds."
    - name: Apron Room
      size: small
      use: storage
      text: Leather **aprons** stand by themselves along a rack on the {wall} wall. A dummy in the corner wears a quilted **suit**.
      props: [{kind: rack, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Stiff hide creaks in the heat.
        - The smell of old sweat is almost solid.
        - An empty sleeve drops with a slap.
      notes:
        - "**Aprons:** so rigid that one can be carried ahead and stood up, giving {cover} until it has stopped three blows."
        - "**Suit:** made for walking into furnaces. The wearer takes half damage from fire, but moves at {slow} and hears nothing that anyone says."
    - name: Foreman's Perch
      size: small
      use: throne
      text: An iron **seat** on stilts stands against the {wall} wall, ringed by speaking tubes. The shift **bell** hangs in the corner.
      props: [{kind: throne, spot: wall}, {kind: bell, spot: corner}]
      details:
        - The tubes breathe warm air.
        - Chewed pipe stems litter the floor.
        - Distant clanks arrive from several directions.
      notes:
        - "**Seat:** it gives {high}. The tubes turn any speech into a bellow, heard all over this floor and seeming to come from just behind the listener."
        - "**Bell:** it marked the end of the day, and still has power. All who hear it drop whatever they hold ({resist} resists). It works once a day; {noise}."
    - name: Grinding Shop
      size: small
      use: workshop
      text: Two **grindstones** as tall as ponies are still turning, driven by belts that vanish through the floor.
      props: [{kind: machine, count: 2, spot: rows}]
      details:
        - The belts slap a lazy rhythm.
        - Wet grit freckles the face.
        - A low rumble loosens the teeth.
      notes:
        - "**Grindstones:** a round's honing adds {hurt} to a blade's next hit. Knock out a wedge and one stone bounds 20 ft, dealing {maim} ({dodge} avoids)."
    - name: Mail Knitters' Parlour
      size: small
      use: workshop
      text: Three rocking chairs surround an unfinished **mail shirt** with five sleeves. A sack of **rings** sits in the corner.
      props: [{kind: chair, count: 3, spot: scattered}, {kind: sacks, spot: corner}]
      details:
        - One chair is still rocking slightly.
        - Peppermint lingers over the oil.
        - Loose links jingle underfoot.
      notes:
        - "**Mail shirt:** three retired smiths worked on it, and were not speaking. Thrown like a net, it leaves a foe {held} ({dodge} avoids)."
        - "**Rings:** spilled, they cover 10 ft, and anyone hurrying across falls ({balance} avoids). Sweeping them up again takes an hour."
    - name: Rivet Alley
      size: small
      use: training
      text: Two **buckets** hang high on the {wall} wall, which is pocked all round them. A **brazier** holds rivets and long tongs.
      props: [{kind: barrel, count: 2, spot: wall}, {kind: brazier, spot: middle}]
      details:
        - Spent rivets roll underfoot.
        - Hot iron flavours each breath.
        - The buckets hum in sympathy with voices.
      notes:
        - "**Buckets:** apprentices learned to throw here, and to catch. The prize for three in a row still lies in the higher one ({climb}): a silver thimble worth {worth}."
        - "**Brazier:** heated from below. A rivet slung with the tongs goes down a foe's collar for {hurt} ({dodge} avoids), and the dance lasts a round."
    - name: Mask Maker's Cell
      size: small
      use: workshop
      text: Iron **visors** cover a workbench by the {wall} wall, each a portrait. A steel **mirror** hangs on the {other-wall} wall.
      props: [{kind: workbench, spot: wall}, {kind: mirror, spot: wall}]
      details:
        - Eyeholes whistle in the draught.
        - Voices come back muffled, as from inside a helmet.
        - A hinge squeaks like a giggle.
      notes:
        - "**Visors:** each shows its buyer as he wished to look. One has a chin so commanding that its wearer's first order to a stranger is obeyed ({resist} resists)."
        - "**Mirror:** the maker's own face is engraved on it, tired and kind, just where the viewer's falls. Underneath: \"Nobody ordered this one.\""
    - name: Tongs Chapel
      size: small
      use: shrine
      text: An **anvil** serves as altar by the {wall} wall. In the corner, a lame **god** holds out a pair of empty tongs.
      props: [{kind: altar, spot: wall}, {kind: statue, spot: corner}]
      details:
        - Incense and flux mingle in the air.
        - Each footstep rings a true note.
        - Knees have dented the floor plates.
      notes:
        - "**Anvil:** a broken metal thing left here is whole when next anyone looks, with a small note on how it should have been looked after."
        - "**God:** he expects something in return. Anyone who uses the anvil and puts no iron in the tongs loses the first round of the next fight to undone buckles."
    - name: Slakers' Bar
      size: small
      use: dining
      text: Two **kegs** sweat against the {wall} wall. On the iron table, **tankards** are chained beside a row of pokers.
      props: [{kind: table, spot: middle}, {kind: barrel, count: 2, spot: wall}]
      details:
        - Burnt ale has caramelised on the floor.
        - A tap hisses softly.
        - The air tastes of salt and nutmeg.
      notes:
        - "**Kegs:** salted small beer, a gallon a shift by law. A drenching in it puts out any fire and halves the next burn."
        - "**Tankards:** each has a lid, against cinders, and a whistle, against thirst. Blow one and a keg trundles over on a rail, bowling down anyone between ({dodge} avoids)."
    - name: Hammer Hall
      size: large
      use: workshop
      text: Two **trip hammers** with heads like oxen hang over two anvils. A **lever** on the {wall} wall is tied back with string.
      props: [{kind: machine, count: 2, spot: rows}, {kind: anvil, count: 2, spot: rows}, {kind: lever, spot: wall}]
      details:
        - The floor remembers every blow.
        - Scale lies underfoot like dead leaves.
        - Great timbers groan overhead.
      notes:
        - "**Trip hammers:** each frame gives {cover}. A walnut sits on one anvil: the test of a hammerman was to crack it and spare the kernel."
        - "**Lever:** released, it drops the hammers by turns, one each round. Anyone on an anvil takes {maim}; those adjacent fall ({balance} avoids); {noise}."
    - name: Casting Floor
      size: large
      use: workshop
      text: A huge **ladle** hangs from a winch on the {wall} wall, above two troughs of moulding **sand**. Two sacks slump nearby.
      props: [{kind: cauldron, spot: middle}, {kind: trough, count: 2, spot: rows}, {kind: winch, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Burnt treacle and clay scent the air.
        - The chain ticks, link by link.
        - Warm sand shifts underfoot.
      notes:
        - "**Ladle:** a shove swings it along its rail, dealing {maim} to the first creature within 15 ft ({dodge} avoids). A rider inside has {cover}."
        - "**Sand:** the last castings were never dug out. Raking ({search}) finds forty hinges and someone's private job, a silver rattle worth {worth}."
    - name: Bellows Gallery
      size: large
      use: other
      text: Two **bellows** as big as hay wagons sag against the {wall} wall. Four **vents** are set in the floor.
      props: [{kind: machine, count: 2, spot: wall}, {kind: grate, count: 4, spot: rows}]
      details:
        - Old leather wheezes and settles.
        - Neat's-foot oil hangs in the air.
        - A draught plucks at the ankles.
      notes:
        - "**Bellows:** jumping on one sends a blast through every vent. It takes two rounds to fill again, moaning like a cow."
        - "**Vents:** a blast throws anyone standing here to the roof and back for {hurt} ({dodge} avoids). Someone ready with a spread cloak glides 20 ft instead."
    - name: Ore Sidings
      size: large
      use: storage
      text: Four loaded **carts** wait on sloping rails, near two crates. A points **lever** stands by the {wall} wall.
      props: [{kind: cart, count: 4, spot: rows}, {kind: lever, spot: wall}, {kind: crate, count: 2, spot: corner}]
      details:
        - A wheel creaks against its chock.
        - Rock dust dries the mouth.
        - The rails hum faintly.
      notes:
        - "**Carts:** unchocked, one rolls the length of the room for {maim} ({dodge} avoids). A rider has {cover} until it hits the wall."
        - "**Lever:** it sends a rolling cart round the loop, to come back through the same squares next round from behind."
    - name: Masterpiece Gallery
      size: large
      use: treasure
      text: "Six plinths display **masterpieces**: an iron rose, a steel cobweb, a tin of nothing, and three heaps of rust."
      props: [{kind: plinth, count: 6, spot: rows}]
      details:
        - The rose smells faintly of rose.
        - Something tiny is ticking.
        - Felt matting hushes the floor.
      notes:
        - "**Masterpieces:** the cobweb, thrown, leaves a foe {held} ({dodge} avoids). The tin holds an iron flea, too small to see, which bites. The rose is worth {worth}."
    - name: Guild Refectory
      size: large
      use: dining
      text: Two iron **tables**, each with its bench, are hammered all over with dents. A dinner **gong** hangs on the {wall} wall.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: bell, spot: wall}]
      details:
        - Mustard has outlasted every other smell.
        - Tin plates rattle to a distant beat.
        - The benches are uncomfortably warm.
      notes:
        - "**Tables:** the smiths were all deaf, and talked by hammering. The dents can still be read ({decipher}): mostly \"pass the salt\", and one proposal of marriage."
        - "**Gong:** made to be heard by the deaf. Struck, it deals {hurt} to all within 10 ft who have not covered their ears; {noise}."
    - name: Chain Walk
      size: large
      use: hall
      text: Six **chains** hang to the floor among four iron **pillars**, graded from watch chain to anchor cable.
      props: [{kind: chains, count: 6, spot: scattered}, {kind: pillar, count: 4, spot: rows}]
      details:
        - Links clink in the rising heat.
        - Rust sifts down the collar.
        - The air tastes like a bitten coin.
      notes:
        - "**Chains:** a swing on one carries a person 15 ft ({climb}). Each is tagged with what it will hold: a terrier, a bull, a bishop's conscience, a ship."
        - "**Pillars:** they are flues, and give {cover}. Anyone shoved against one takes {hurt}."
    - name: Colossus Shop
      size: large
      use: workshop
      text: Two bronze **feet** stand taller than a man, near an enormous hollow **head**. A ladder leans on the {wall} wall.
      props: [{kind: statue, count: 2, spot: scattered}, {kind: machine, spot: middle}, {kind: ladder, spot: wall}]
      details:
        - Every sound comes back with a bronze edge.
        - A fingernail on the bronze rings for a minute.
        - Something drips inside the metal.
      notes:
        - "**Feet:** both are left feet, which is why work stopped. Each gives {cover}, and climbing on top gives {high}."
        - "**Head:** entered by the ear. A voice inside booms like a god's, giving foes {bane} ({resist} resists); {noise}. A cord works the eyebrows."
    - name: Slag Tip
      size: large
      use: other
      text: Six **spires** of slag have grown where the drips fell. A **tipper** lies on its side by the {wall} wall.
      props: [{kind: stalagmite, count: 6, spot: scattered}, {kind: cart, spot: wall}]
      details:
        - The crust tinkles as it cools.
        - Brimstone catches in the throat.
        - Boot soles begin to smell.
      notes:
        - "**Spires:** each gives {cover}, and is still soft inside. A hard blow from 10 ft away cracks one, spattering all adjacent for {hurt} ({dodge} avoids)."
        - "**Tipper:** failed work was dumped here by night. Underneath lie eleven attempts at the same teapot, and a twelfth, perfect but flung in temper, worth {worth}."
    - name: Court of the Anvil
      size: large
      use: throne
      text: A **throne** of welded hammers faces an **anvil** from the {wall} wall. Two benches and two iron bailiffs attend it.
      props: [{kind: throne, spot: wall}, {kind: anvil, spot: middle}, {kind: bench, count: 2, spot: rows}, {kind: statue, count: 2, spot: corner}]
      details:
        - The hush has a ring to it.
        - Mouths go dry here, even honest ones.
        - The floor is scuffed by shuffling feet.
      notes:
        - "**Throne:** each master added a hammer on retiring. The newest comes away with a tug ({force}). Thrown, it deals {hurt} ({dodge} avoids) and flies home."
        - "**Anvil:** witnesses struck it as they spoke. It rings for what the striker believes, and clunks for a lie. It weighs as much as a horse."
    - name: Hall of Shifts
      size: large
      use: barracks
      text: Four **bunks** line the {wall} wall, each with three names. Rods run to them from a great **clock** in the middle.
      props: [{kind: bed, count: 4, spot: wall}, {kind: machine, spot: middle}]
      details:
        - The tick is felt in the breastbone.
        - The blankets are somehow still warm.
        - Soot and soap contend in the air.
      notes:
        - "**Bunks:** shared by three shifts who never met. Notes under one pillow trace a forty-year friendship, beginning \"Stop eating biscuits here.\""
        - "**Clock:** push the hand to the hour and every bunk tips, flinging its contents 10 ft: {hurt} to sleepers and to those in the way ({dodge} avoids)."
    - name: Alloy Laboratory
      size: large
      use: laboratory
      text: Four **crucibles** stand round a workbench, one of them chained down. A small **furnace** is built into the {wall} wall.
      props: [{kind: forge, spot: wall}, {kind: workbench, spot: middle}, {kind: urn, count: 4, spot: scattered}]
      details:
        - The air tastes sweet, which seems wrong.
        - A chain strains and slackens.
        - Beads of metal roll away from each footstep.
      notes:
        - "**Crucibles:** three hold failures. The chained one holds an ingot that falls upwards, hard enough to lift a halfling. It is worth {worth}, indoors."
        - "**Furnace:** opening its damper throws a 15 ft tongue of heat straight out, for {maim} ({dodge} halves). It needs a minute to recover."
    - name: Tomb of the Tools
      size: large
      use: sepulchre
      text: Worn-out **hammers** rest on cushions in four niches along the {wall} wall. Two stone tombs flank a cracked, garlanded **anvil**.
      props: [{kind: sarcophagus, count: 2, spot: rows}, {kind: niche, count: 4, spot: wall}, {kind: anvil, spot: middle}]
      details:
        - Linseed oil scents the stillness.
        - Iron petals rattle on their wreath.
        - A far-off tapping keeps gentle time.
      notes:
        - "**Hammers:** buried with honour; the tombs hold only tongs. Asked politely, one will strike a last blow by itself, flying 30 ft for {hurt}, then crumble."
        - "**Anvil:** \"Old Patience. Struck nine million times and never answered back.\" Anyone who strikes her now takes {maim}."
    - name: Sweep's Loft
      size: small
      use: bedroom
      text: A child-sized **pallet** lies by a flue in the {wall} wall. Jointed **brushes** hang beside it, longer than lances.
      props: [{kind: bedroll, spot: wall}]
      details:
        - Soot lies as soft as flour.
        - The flues hoot to one another.
        - It smells of toasted cheese.
      notes:
        - "**Pallet:** the sweep heard everything through the flues, and charged for silence. Her price list and takings, {worth}, are in the straw ({search})."
        - "**Brushes:** screwed together, they reach 30 ft and go round corners. Shaken over a foe, they blind it for a round ({dodge} avoids)."
