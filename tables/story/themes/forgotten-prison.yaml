themes:
  title: Themes
  origin: original
  entries:
    forgotten-prison:
      name: Forgotten Prison
      factions: [outlaws, undead, devils, orcs, giants]
      floors:
        - The Masters' Side
        - The Common Side
        - The Long Sentences
        - The Silent Wards
        - The Lifers' Deep
        - The Oubliettes
      doors:
        - iron-barred door
        - nail-studded oak door
        - hatched iron door
        - tally-scratched door
        - rust-streaked door
      fabric: Walls are granite blocks, dovetailed and pinned with iron, and scratched with tallies as high as an arm can reach.
      passages:
        - Tally marks cover both walls, thick as fur.
        - A painted line runs down the floor; only one side of it is worn.
        - Ankle chains have polished a gutter along the flagstones.
        - The words NO TALKING are carved here, and under them, smaller, WHY NOT.
        - Iron rings hang from the wall at every third pace.
        - A pipe runs along the ceiling, dented all over by tapped messages.
        - The air smells of wet stone and long-boiled cabbage.
        - Someone has drawn a window on the wall, with a view of hills.
        - Every block bears a number, in case one should go missing.
        - Rust from the roof bars has streaked the walls like rain.
        - Footsteps here come back sounding heavier, and in step.
        - A spoon, worn down to its handle, is wedged between two stones.
        - The mortar has been picked out and replaced with chewed bread.
        - Old straw lies along the wall foot, trodden flat as felt.
        - A sour draught carries the far-off clink of something swinging.
        - Spyholes pock the ceiling, each stuffed with a wad of rag.

forgotten-prison-premises:
  title: Forgotten Prison premises
  origin: original
  rows:
    - places:
        - the Hold of the One
        - Sole Keep
        - the Hereditary Gaol
        - Number One's Rest
        - the Long Custody
        - Wardens' Reach
      titles:
        - The Prisoner in Number One
        - Charge Unknown
        - At the King's Pleasure
        - Nine Generations of Guards
        - The Long Custody
        - Do Not Release
        - What Did He Do?
        - The Last Inmate
      built: An empress built {place} for one prisoner, and filled its other cells with anyone who asked what he had done.
      fell: The empire fell, the charge sheet rotted, and nine generations of unpaid guards stayed on, growing more afraid of him with every one.
      scheme: to get the first prisoner's secret out of him and use whatever so frightened an empress
      doom: The last ward will fail, and the question that felled an empire will be asked aloud in the market of {town}.
      approach: Seven walls ring the hill, every one with its battlements facing inwards. Sheep graze between them. At the centre stands a sentry box, its floor worn into two deep footprints, and behind it narrow steps lead down.
      true_rumours:
        - The guards were born at their posts and inherited their helmets.
        - The prisoner's meals were served by a deaf man with a long pole.
        - A poet got forty years for a poem that merely ended in a question mark.
      false_rumours:
        The prisoner is a god of plague.: He was a clerk in the treasury.
        He is the empress's twin.: She started that story, as less damaging than the truth.
        He has escaped many times.: He has been waiting for someone to check his figures.
      sanctum:
        name: Cell Number One
        size: large
        use: cell
        text: Four taut **chains** hold a cage between two pillars. Inside, a clerk's skeleton still raises one finger over a **ledger**. An empty desk faces it.
        props: [{kind: cage, spot: middle}, {kind: chains, count: 4, spot: scattered}, {kind: desk, spot: wall}, {kind: pillar, count: 2, spot: rows}]
        details:
          - The chains hum like held breath.
          - A small, polite cough hangs in the air.
          - It smells of ink and iron.
        notes:
          - "**Chains:** knock out a pin ({force}) and one whips across its quarter of the room for {maim} ({dodge} avoids)."
          - "**Ledger:** his question was \"Where has all the money gone?\" Telling him that his sums were right lays it to rest. His gold pen is worth {worth}."
    - places:
        - the Compter
        - Farthing Deep
        - the Sponging House
        - Arrears Hall
        - the Owing House
        - Creditors' Keep
      titles:
        - Debts Outstanding
        - For Want of a Farthing
        - Bed and Board
        - The Interest Never Sleeps
        - Paid in Full
        - Heirs and Debtors
        - The Final Demand
        - Compound Misery
      built: A company of moneylenders built {place} for debtors, and charged them rent for the cell and hire for the chains.
      fell: The gaolers were billed for their uniforms, the governor for his chair, and in the end the last free man locked himself in for arrears.
      scheme: to buy up the prison's ancient debts and collect them from the living heirs, with interest
      doom: The old debts will fall due, and bailiffs long dead will come to {town} with a cart and a list of everyone's grandparents.
      approach: A toll bar blocks the weedy road, and beyond it another, and another. The gatehouse lists its charges for knocking, waiting and being turned away. Past a begging grille worn thin by hands, numbered steps lead down.
      true_rumours:
        - One man went in owing for a pie and died owing for a province.
        - Prisoners were charged a fee for release, which few could raise.
        - The company's founders ended up in adjoining cells.
      false_rumours:
        The lenders' fortune lies there in gold.: Nearly all of it was owed, and none of it paid.
        Death cancelled a prisoner's debt.: There was a charge for that too.
        Anyone who goes in owes a penny a minute.: The rate is a farthing, and nobody has come to collect.
      sanctum:
        name: The Great Account
        size: large
        use: treasure
        text: An **abacus** two storeys high clicks by itself amid four empty cages. The **first ledger** is chained to a lectern on the {wall} wall.
        props: [{kind: machine, spot: middle}, {kind: lectern, spot: wall}, {kind: cage, count: 4, spot: scattered}]
        details:
          - Beads fall like slow hail.
          - Pockets seem lighter here.
          - The air smells of thumbed copper.
        notes:
          - "**Abacus:** name a creature and slide a bead, and its debts weigh on it: {slow} for three rounds ({resist} resists). The top bead is worth {worth}."
          - "**First ledger:** every debt descends from one farthing, carried wrongly on page one ({decipher}). Lay any coin on the page and the beads all run back to nothing."
    - places:
        - the Oubliance
        - Lethe Gaol
        - the Unmentioned House
        - Nobody's Keep
        - the Blank on the Map
        - Neverwas
      titles:
        - Out of Mind
        - The Unremembered
        - No Such Person
        - A Blank on the Map
        - Struck from the Record
        - The Book of Nobody
        - Who?
        - Gone and Forgotten
      built: A tyrant who disliked martyrs built {place}, where anyone written in the register was at once forgotten by the whole world.
      fell: A new clerk, wishing to be thorough, wrote the prison's own name on the cover, and the supply carts never came again.
      scheme: to write rivals, witnesses and creditors into the prison's register, one by one
      doom: Damp is spreading the register's ink towards a mention of {town}, which its neighbours will shortly cease to recall.
      approach: The road bends round nothing for half a mile, and the eye keeps sliding off the reason. It is a fortress. Knotted handkerchiefs hang on every bush, left by earlier finders. Beneath a blank nameplate, steps lead down.
      true_rumours:
        - Old families here lay one place too many at table, and cannot say for whom.
        - The tyrant had an elder brother, to judge by the portraits.
        - Surveyors always come home from that valley with a mile left over.
      false_rumours:
        Visitors lose their own memories.: They keep them; it is everyone else who forgets.
        There is no prison there at all.: The speaker has been twice, and still has the blisters.
        The tyrant's name is cursed.: Nobody knows it. He signed the register on a tour of inspection.
      sanctum:
        name: The Registry
        size: large
        use: library
        text: A vast **register** lies open on a lectern, between two faceless statues. Two bookcases line the {wall} wall, and a scraping knife lies on the **desk**.
        props: [{kind: lectern, spot: middle}, {kind: bookshelf, count: 2, spot: wall}, {kind: desk, spot: wall}, {kind: statue, count: 2, spot: corner}]
        details:
          - Names slip off the tongue here.
          - The ink smells wet.
          - There was a sound just now, surely.
        notes:
          - "**Register:** write or sketch a creature in it, and its allies forget whose side it is on for three rounds ({resist} resists)."
          - "**Desk:** the knife, worth {worth}, lifts the ink. Each name scraped away sets someone weeping, far off. Scraping the cover puts the prison back on the map."
    - places:
        - the House of Improvement
        - the Watchful House
        - Doctor Vane's Reformatory
        - the Model Gaol
        - Allseeing Ward
        - the Penitents' Wheel
      titles:
        - For Your Own Good
        - The Empty Watchtower
        - A Model Prison
        - Somebody Is Watching
        - Good Behaviour
        - The Improving Eye
        - Never Unobserved
        - Doctor Vane's Remedy
      built: The kindly Doctor Vane designed {place} so that every convict would believe himself watched, always, from one shuttered booth.
      fell: To save wages the booth was left empty, but a thousand people believed in its watcher for fifty years, and one morning it coughed.
      scheme: to take the seat in the watcher's booth and see into every room in the land
      doom: The watcher's gaze will reach {town}, where nobody will sleep, sing or scratch again without apologising.
      approach: The gatehouse is round, clean and pleasant, with improving mottoes over the arrow slits. No bird will perch in sight of it. A carved eye follows the path all the way to the porch, where scrubbed steps lead down.
      true_rumours:
        - The prison had no escapes, though for years it had no locks.
        - Released convicts asked permission of the ceiling all their lives.
        - The watchman's wages were struck from the accounts in the second year.
      false_rumours:
        Doctor Vane still sits in the booth.: He looked in once, and took up beekeeping abroad.
        The watcher punishes only the wicked.: It has never done anything but watch, which was enough.
        A blindfold makes you invisible down there.: It makes you easier to trip.
      sanctum:
        name: The Watcher's Booth
        size: large
        use: throne
        text: A shuttered **booth** encloses a single seat, ringed by four cages. Four tall **mirrors** on the {wall} wall are all angled towards it.
        props: [{kind: throne, spot: middle}, {kind: mirror, count: 4, spot: wall}, {kind: cage, count: 4, spot: scattered}]
        details:
          - A pen scratches, making a note.
          - The skin between the shoulders crawls.
          - Someone has just stopped breathing, to listen.
        notes:
          - "**Booth:** empty, and warm. Opening every shutter, so that all can see as much, ends the watcher. Its spyglass is worth {worth}."
          - "**Mirrors:** turn one on a creature and it feels the whole weight of being watched, and is {held} ({resist} resists). Each then cracks."

forgotten-prison-rooms:
  title: Forgotten Prison rooms
  origin: original
  rows:
    - name: The Little Ease
      size: tiny
      use: cell
      text: An iron **box** in the corner is too low for standing and too short for lying down.
      props: [{kind: cage, spot: corner}]
      details:
        - Rust flakes off at a breath.
        - The air is cramped and sour.
        - A hinge whimpers.
      notes:
        - "**Box:** scratched inside: \"Roomiest lodging I ever had. Pip Underbough, halfling.\" Anyone larger who is shoved in is {held} ({dodge} avoids)."
    - name: The Tunnel
      size: tiny
      use: cell
      text: A heap of **sacks** in the corner, all sewn from trouser legs, leaks fine earth. Worn spoons lie in a row.
      props: [{kind: sacks, spot: corner}]
      details:
        - It smells of turned soil.
        - Grit trickles somewhere behind the wall.
        - The floor is a foot higher than it should be.
      notes:
        - "**Sacks:** they hide eleven years' digging, which curves gently and comes up in this same cell. The digger's remark is carved there, and his last spoon, silver, worth {worth}."
    - name: Tapping Corner
      size: tiny
      use: other
      text: A **pipe** comes down the {wall} wall into a grating. An alphabet is scratched beside it in a square.
      props: [{kind: grate, spot: wall}]
      details:
        - Faint taps come, then a hopeful pause.
        - The iron is rubbed smooth as glass.
        - Cold water gurgles past.
      notes:
        - "**Pipe:** someone still taps, and does not know that he is dead. He answers one question about this floor ({decipher}), in return for news of the weather."
    - name: Slop Closet
      size: tiny
      use: lavatory
      text: A **drain** gapes by the {wall} wall, slightly narrower than a pair of shoulders. Its edges are thickly buttered.
      props: [{kind: latrine, spot: wall}]
      details:
        - The stink has mellowed with age.
        - Fresh air teases from far below.
        - Something drips, a long way down.
      notes:
        - "**Drain:** a pair of breeches is wedged inside, empty; he made it. The belt holds what he could not reach back for: {worth}."
    - name: Saint of Loopholes
      size: tiny
      use: shrine
      text: A **saint** modelled from bread stands in a niche in the {wall} wall, both hands slipping out of her manacles.
      props: [{kind: niche, spot: wall}]
      details:
        - A stale, yeasty smell lingers.
        - Even the mice have kept a respectful hush.
        - The draught here smells of open fields.
      notes:
        - "**Saint:** hungry people made her out of their rations. Leave her a meal, and the next bond or grip that holds the giver simply slips. Nibbling brings {bane}."
    - name: Warder's Snug
      size: tiny
      use: barracks
      text: A **chair** is tipped against the {wall} wall. Strings run from its rockers to a pair of boots on a wheel.
      props: [{kind: chair, spot: wall}]
      details:
        - Old tobacco sweetens the damp.
        - The wheel squeaks at a touch.
        - Apple pips litter the floor.
      notes:
        - "**Chair:** rocking it makes the boots tramp like an approaching patrol. The inventor did his rounds this way for twenty years. Foes in earshot waste a round taking guard."
    - name: Receiving Room
      size: small
      use: hall
      text: A **measuring post** stands before a tall **desk** at the {wall} wall. Hair of every kind has drifted along the floor.
      props: [{kind: desk, spot: wall}, {kind: pillar, spot: middle}]
      details:
        - Louse powder stings the nose.
        - Shears creak on their nail.
        - The flagstones strike cold through any boot.
      notes:
        - "**Measuring post:** its bar drops smartly on whoever stands beneath, for {hurt} ({dodge} avoids), and stamps a number on the forehead that lasts a week."
        - "**Desk:** the last entry reads \"Name: refused. Crime: refusing.\" A stack of blank discharge forms lies under it, still tied in the printer's string."
    - name: Property Store
      size: small
      use: storage
      text: Numbered **parcels** fill the shelves along the {wall} wall, each holding what someone had in their pockets on one bad day.
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - Dry string snaps by itself.
        - The dust smells faintly of other lives.
        - Something in a parcel is still ticking.
      notes:
        - "**Parcels:** a shopping list, one skate, a child's tooth, a ring bought that morning and worth {worth}. Ten minutes' rummaging ({search}) turns up any common small tool."
    - name: Painter's Cell
      size: small
      use: cell
      text: A plank **bed** faces the {wall} wall, where a whole **street** has been painted in soot, rust and gruel.
      props: [{kind: mural, spot: wall}, {kind: bed, spot: middle}]
      details:
        - There is almost a smell of baking.
        - The floor is paced into a groove.
        - A cart rumbles, or perhaps a drain.
      notes:
        - "**Bed:** brushes of the painter's own hair lie on it, with his shackles, still locked."
        - "**Street:** a small figure in prison dress is walking away up it, and is a little further off each time anyone looks. Waving earns a wave back, and {boon}."
    - name: Gentleman's Apartment
      size: small
      use: bedroom
      text: A curtained **bed** stands by the {wall} wall, near a card **table** and a wine cask. The bars have been gilded.
      props: [{kind: bed, spot: wall}, {kind: table, spot: middle}, {kind: barrel, spot: corner}]
      details:
        - Pomade lingers on the air.
        - A carpet has rotted to soft crumbs.
        - The bell pull creaks.
      notes:
        - "**Bed:** its tenant paid a poor man to do the suffering for him, and the weekly reports are under the pillow. \"Tuesday: cold, wept a little. Hope this gives satisfaction.\""
        - "**Table:** the cards are marked. Notes of hand show that he had won the governor's horse, house and hat, and stayed on for the game."
    - name: Gruel Kitchen
      size: small
      use: kitchen
      text: A huge **copper** stands before the hearth on the {wall} wall. Above it, one **ham bone** hangs from a pulley.
      props: [{kind: cauldron, spot: middle}, {kind: hearth, spot: wall}]
      details:
        - Cabbage has got into the stone.
        - The floor is slick with ancient starch.
        - The pulley squeaks.
      notes:
        - "**Copper:** the gruel has set. Water softens it in a minute to a paste that dries harder than mortar; there is enough to seal a hatch."
        - "**Ham bone:** lowered into the pot on feast days, for a count of three. It is on the inventory, has a name, Old Faithful, and serves as a club."
    - name: Question Room
      size: small
      use: torture
      text: The **rack** has been used for drying stockings. On a **desk** by the {wall} wall, forms are stacked in two trays.
      props: [{kind: rack, spot: middle}, {kind: desk, spot: wall}]
      details:
        - Oiled rope scents the chill.
        - A drip falls with maddening regularity.
        - The walls deaden every sound.
      notes:
        - "**Rack:** showing it was always enough, and nobody noticed that it was assembled backwards. Anyone put in it comes out slightly shorter and regains {heal}, once."
        - "**Desk:** confessions, written out in advance with a gap for the name. One admits to everything, in general, and would alarm any magistrate."
    - name: Fetter Shop
      size: small
      use: workshop
      text: "**Irons** hang on the {wall} wall in every size from ogre down. An anvil stands near a keg of iron **balls**."
      props: [{kind: anvil, spot: middle}, {kind: chains, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - Links chime in the draught.
        - Ankles grow cold before anything else does.
        - Rust is thick on the tongue.
      notes:
        - "**Irons:** clapped on a foe who is down, a pair holds it to {slow} until struck off ({force}). The smallest were for a monkey, convicted of spying."
        - "**Balls:** bowled, one knocks down the first creature in line for {hurt} ({dodge} avoids). One is painted cork, somebody's great secret."
    - name: Oakum Room
      size: small
      use: workshop
      text: Three **sacks** of unpicked rope sit by a long **bench** on the {wall} wall, which is worn into separate hollows.
      props: [{kind: bench, spot: wall}, {kind: sacks, count: 3, spot: scattered}]
      details:
        - Tarry fluff catches in the throat.
        - Fingertips ache in sympathy.
        - The floor is soft with fibre.
      notes:
        - "**Sacks:** the day shift picked rope to pieces and the night shift twisted it up again. The fluff flares at a spark, for {hurt} to all adjacent."
        - "**Bench:** tucked beneath ({search}) is 80 ft of fine cord, stolen at the rate of an inch a day."
    - name: Condemned Cell
      size: small
      use: cell
      text: A table is laid for a last **meal**, with one place. A **pallet** by the {wall} wall is heaped with cookery books.
      props: [{kind: bedroll, spot: wall}, {kind: table, spot: middle}]
      details:
        - A trace of saffron haunts the air.
        - The napkin is crisp with age.
        - No sound comes in from outside.
      notes:
        - "**Meal:** by law he could not hang until it was served. He ordered phoenix. The silver cover, never lifted, is worth {worth}."
        - "**Pallet:** he died here at ninety-one. The books are annotated with fallback orders, in case anyone found a phoenix."
    - name: Visiting Room
      size: small
      use: other
      text: Two benches face each other through a **cage** of double bars. A stale **cake** has been left on the ledge.
      props: [{kind: cage, spot: middle}, {kind: bench, count: 2, spot: rows}]
      details:
        - Whispers seem to hang between the bars.
        - The iron smells of hands.
        - Salt has stained the ledge.
      notes:
        - "**Cage:** a warder sat inside, to listen. It gives {cover} on all sides and latches from within. The bars are worn thin where fingers almost met."
        - "**Cake:** inside are a file, a saw and a chisel, all usable. The label says that it was refused for containing currants."
    - name: Rat School
      size: small
      use: menagerie
      text: A tiny **circus** of straw and thread covers a table. The **nest** in the corner is lined with little costumes.
      props: [{kind: table, spot: middle}, {kind: nest, spot: corner}]
      details:
        - A ratty musk hangs about.
        - A thimble drum rolls in the draught.
        - Cheese rind has been hoarded here, pungently.
      notes:
        - "**Circus:** the trainer's tin whistle lies in the ring. Blown, it brings every ordinary rat within earshot to stand on its hind legs; the tradition has been kept up."
        - "**Nest:** the star performer was taught to pick pockets. Her takings, {worth}, are under the spangles."
    - name: Warders' Mess
      size: small
      use: dining
      text: A **table** is carved with as many tallies as any cell. A padlocked **keg** stands by the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: barrel, spot: wall}]
      details:
        - Sour ale and boot grease linger.
        - A dart drops out of the wall.
        - The damp here is just as bad.
      notes:
        - "**Table:** the warders were counting the days to their pensions. One has worked out that he served longer than any murderer. Overturned, it gives {cover}."
        - "**Keg:** confiscated cell brew, made from peelings in a boot. A mouthful gives {boon} to anyone passing {endure}, and the rest {bane}. It also strips rust."
    - name: Infirmary
      size: small
      use: laboratory
      text: Two **cots** stand against the {wall} wall, the only soft things in sight. A corner **jar** is labelled FOR ALL COMPLAINTS.
      props: [{kind: bed, count: 2, spot: wall}, {kind: urn, spot: corner}]
      details:
        - Camphor fights a losing battle.
        - Straw ticking rustles.
        - The air is a shade less cold.
      notes:
        - "**Cots:** a handbook of symptoms is hidden in one, much thumbed. With its recipe of soap and chalk, anyone can pass for dead or plague-struck for ten minutes."
        - "**Jar:** so vile that nobody complained twice. It does work: each of three doses restores {heal}, and costs the drinker a round of gagging."
    - name: Governor's Office
      size: small
      use: throne
      text: The governor's **chair** stands high against the {wall} wall, behind a desk with a brimming **tray**.
      props: [{kind: throne, spot: wall}, {kind: desk, spot: middle}]
      details:
        - Sealing wax and port scent the air.
        - The leather sighs.
        - Paper slithers off a pile.
      notes:
        - "**Chair:** it gives {high}. A pedal beneath tilts the flagstone before the desk, throwing whoever stands there flat ({dodge} avoids), to begin interviews properly."
        - "**Tray:** pardons, all granted and awaiting a countersignature. The oldest is for the builder. Signing one sends a long, glad sigh through the walls."
    - name: Library of One Book
      size: small
      use: library
      text: A whole bookcase on the {wall} wall holds handmade **sequels**. On the lectern lies the **novel** itself, worn soft as cloth.
      props: [{kind: bookshelf, spot: wall}, {kind: lectern, spot: middle}]
      details:
        - Pages riffle in the draught.
        - It smells of thumbs.
        - Ink made from soot smudges everything.
      notes:
        - "**Sequels:** two hundred endings by two hundred convicts, on shirt tails and ration slips. One, by a poisoner, is a masterpiece; licking a finger to turn its pages deals {hurt}."
        - "**Novel:** the last chapter is missing. Anyone who tells a good ending aloud hears a long sigh from the walls, and gains {boon}."
    - name: The Weed
      size: small
      use: arboretum
      text: One **bramble** grows through the floor, fenced with spoons. A **rota** is scratched over the bench on the {wall} wall.
      props: [{kind: plant, spot: middle}, {kind: bench, spot: wall}]
      details:
        - The smell of leaves is startling.
        - A drip lands exactly at its root.
        - The floor is polished by knees.
      notes:
        - "**Bramble:** three berries are ripe, each restoring {heal}. Whoever harms the plant suffers {bane}."
        - "**Rota:** it allots each prisoner one minute of looking. Murderers and bishops took their turns alike, and the last name is the governor's."
    - name: Lime Store
      size: small
      use: sepulchre
      text: One **coffin** rests on trestles, its handles worn bright. Three **sacks** of lime slump along the {wall} wall.
      props: [{kind: coffin, spot: middle}, {kind: sacks, count: 3, spot: wall}]
      details:
        - The air burns the nostrils.
        - A hinge creaks, underneath something.
        - The skin of the hands tightens and stings.
      notes:
        - "**Coffin:** it served everybody, having a hinged bottom. Someone has added air holes and a catch on the inside, and notched the lid seven times."
        - "**Sacks:** a flung handful blinds a foe for a round ({dodge} avoids). Spread on the floor, the lime records every foot that passes."
    - name: Delousing Bath
      size: small
      use: lavatory
      text: A ducking **seat** dangles from a winch on the {wall} wall, over a **vat** of something with a crust.
      props: [{kind: vat, spot: middle}, {kind: winch, spot: wall}]
      details:
        - The fumes make the eyebrows itch.
        - A chain drips steadily.
        - Not one insect stirs here.
      notes:
        - "**Seat:** the arm swings 10 ft. Released at the winch, it scoops up whoever is beside the vat and ducks them ({dodge} avoids)."
        - "**Vat:** a ducking deals {hurt}, and no vermin of any size will bite the bather for an hour. Nor will friends stand near."
    - name: Contraband Museum
      size: small
      use: treasure
      text: Labelled **exhibits** fill the shelves on the {wall} wall. In the corner stands a **warder** made entirely of paper and porridge.
      props: [{kind: shelves, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Everything smells of stolen soap.
        - Labels tick against the shelves.
        - Mice have been at something.
      notes:
        - "**Exhibits:** a soap crossbow, a hair ladder, and a working clock of fish bones, worth {worth}. The crossbow would fool anyone at 10 ft."
        - "**Warder:** left at a post during an escape, it went unnoticed for two years and was promoted. It still passes for a sentry ({spot} sees through it)."
    - name: The Crank
      size: small
      use: training
      text: An iron **crank** juts from a drum on the {wall} wall. Its dial reads 9,999.
      props: [{kind: machine, spot: wall}]
      details:
        - Sand shifts inside the drum.
        - The handle is worn to a wasp waist.
        - Old sweat has salted the floor.
      notes:
        - "**Crank:** it drives nothing; ten thousand turns earned a supper. One more ({force}) rings a bell and drops a fossil bun, and an unseen crowd cheers: {boon}."
    - name: Hound Kennels
      size: small
      use: menagerie
      text: Three **kennels** line the {wall} wall. Scraps of **clothing** hang on numbered hooks above.
      props: [{kind: cage, count: 3, spot: wall}]
      details:
        - Wet dog has outlasted the dogs.
        - The bars are sticky with old, affectionate licking.
        - A leash swings and taps.
      notes:
        - "**Kennels:** the prisoners did the feeding, so the hounds led every search the wrong way. A whistle here still makes any dog point confidently at nothing."
        - "**Clothing:** a scrap from each inmate, for the scent. Anyone who rubs down with a handful cannot be tracked by nose for a day."
    - name: Hangman's Lodging
      size: small
      use: bedroom
      text: Knotted **samplers** hang above a neat **bed** on the {wall} wall. The slippers are placed exactly parallel.
      props: [{kind: bed, spot: wall}]
      details:
        - It smells of hemp and cocoa.
        - A rope creaks, holding up a fern pot.
        - The floor has been lovingly waxed.
      notes:
        - "**Samplers:** he took up lace in the end. Studying them ({tinker}) teaches a knot that holds any weight and falls open at a whistle."
        - "**Bed:** unslept in; he dozed in the corner. Under it is every tip that a client gave him, {worth}, each coin wrapped in a name."
    - name: Wizard's Cell
      size: small
      use: cell
      text: A lead **ring** is set in the floor. On the {wall} wall hang chained iron **mittens** and a padded gag.
      props: [{kind: circle, spot: middle}, {kind: chains, spot: wall}]
      details:
        - Sounds go flat towards the middle.
        - The air tastes of pewter.
        - Hair lies limp here.
      notes:
        - "**Ring:** no magic works inside it, or reaches in from outside. It has worn thin, and melts after stopping three spells."
        - "**Mittens:** locked, and empty. Scratched beneath them, at ankle height: \"They never thought about toes.\""
    - name: Informers' Box
      size: small
      use: other
      text: A stone **mouth** gapes from a niche in the {wall} wall. A desk is buried in **slips** of paper.
      props: [{kind: niche, spot: wall}, {kind: desk, spot: wall}]
      details:
        - The mouth breathes cold air.
        - Paper shifts and whispers.
        - It smells of spite and mildew.
      notes:
        - "**Mouth:** whisper a true secret about a companion, and it spits out a twist of tobacco and {worth}. It pays once, then repeats the secret loudly; {noise}."
        - "**Slips:** everyone denounced everyone. One man, having nobody left, reported himself, and added that he had long had his suspicions."
    - name: Turnkeys' Armoury
      size: small
      use: barracks
      text: Long **poles** with sprung collars fill a rack on the {wall} wall. Two quilted **dummies** slump in one corner, arms raised.
      props: [{kind: rack, spot: wall}, {kind: dummy, count: 2, spot: corner}]
      details:
        - Springs tick in the cold.
        - Sawdust leaks with a hiss.
        - Old leather sours the air.
      notes:
        - "**Poles:** one still works. Thrust at a neck from 10 ft, it leaves the victim {held} ({dodge} avoids), unless the pole is dropped."
        - "**Dummies:** sewn by the prisoners, with the governor's face. The padding comes off as a coat that halves one blow and then bursts."
    - name: Treadwheel Hall
      size: large
      use: workshop
      text: Two **treadwheels** taller than houses stand against the {wall} wall, their steps worn hollow. A **brake** lever rises beyond two benches.
      props: [{kind: machine, count: 2, spot: wall}, {kind: lever, spot: wall}, {kind: bench, count: 2, spot: rows}]
      details:
        - Timbers groan, eager to turn.
        - The air tastes of chaff.
        - Calves ache at the sound.
      notes:
        - "**Treadwheels:** they worked a fan in the governor's bedroom. The top gives {high}, while the brake holds."
        - "**Brake:** released, it sets both wheels spinning. Anyone on or beside one is carried over and dropped for {hurt} ({dodge} avoids); {noise}."
    - name: Exercise Yard
      size: large
      use: training
      text: A **rut** runs in a perfect ring between four pillars. On the {wall} wall, someone official has painted a **sky**.
      props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: mural, spot: wall}]
      details:
        - Shuffling echoes on after every step.
        - The air is no fresher here.
        - Gravel has been trodden to flour.
      notes:
        - "**Rut:** anyone who steps in must walk one full lap before doing anything else ({resist} resists). It takes a round, and they keep their hands behind them."
        - "**Sky:** regulations required an hour of it daily. A bird has been added, out of anyone's reach; whoever touches it ({climb}) drifts down like a feather."
    - name: Silent Refectory
      size: large
      use: dining
      text: Two **tables** with benches are divided into stalls by tall boards. A **lectern** overlooks them from the {wall} wall.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: lectern, spot: wall}]
      details:
        - The smallest noise seems enormous.
        - Tin bowls are nailed down, and ring.
        - Turnip hangs in the air.
      notes:
        - "**Tables:** the boards give {cover}. Underneath runs a string-and-thimble railway, by which the diners ran a newspaper, a lottery and two elections."
        - "**Lectern:** rapping it imposes the old rule: for three rounds, anyone in the room who speaks takes {hurt} ({resist} resists). It works once a day."
    - name: Hall of Cages
      size: large
      use: cell
      text: Six **cages** hang from the vault at different heights. Their chains run to one **winch** on the {wall} wall.
      props: [{kind: cage, count: 6, spot: scattered}, {kind: winch, spot: wall}]
      details:
        - Iron creaks in slow, uneven time.
        - Rust sifts down like drizzle.
        - Cold air circles overhead.
      notes:
        - "**Cages:** height went by social rank. A rider has {cover}, and can swing 10 ft. The highest ({climb}) has a cushion and a bell for the servant."
        - "**Winch:** six pawls, one to a cage. Kicking one drops that cage on the square beneath for {maim} ({dodge} avoids)."
    - name: Assize Room
      size: large
      use: throne
      text: A judge's **seat** on the {wall} wall overlooks a spiked dock and two benches. In the corner, **Justice** peeps under her blindfold.
      props: [{kind: throne, spot: wall}, {kind: cage, spot: middle}, {kind: bench, count: 2, spot: rows}, {kind: statue, spot: corner}]
      details:
        - Wig powder tickles the nose.
        - Rue was strewn here against gaol fever, and still reeks.
        - Every echo sounds like a verdict.
      notes:
        - "**Seat:** it gives {high}. Whoever sits and cries \"Order!\" makes everyone else in the room sit down where they are ({resist} resists). It works once a day."
        - "**Justice:** her scales are welded. The heavier pan has a slot, and her plinth ({search}) was last emptied some time ago: {worth}."
    - name: Convicts' Chapel
      size: large
      use: shrine
      text: Four upright **boxes**, like lidded coffins, face an **altar** on the {wall} wall. Each has a slit at eye level.
      props: [{kind: altar, spot: wall}, {kind: coffin, count: 4, spot: rows}]
      details:
        - Hymns have soured the air.
        - Damp prayer books swell and creak.
        - The cold climbs up from the floor.
      notes:
        - "**Boxes:** pews, built so that no worshipper could see another. They give {cover}, and bolt from outside: anyone shut in is {held}."
        - "**Altar:** the hymn book's verses have been replaced with escape plans, sung weekly at full voice. Singing one gives {boon}; {noise}."
    - name: The Common Ward
      size: large
      use: barracks
      text: Four **pallets** lie within chalked borders. Against the {wall} wall, beyond a slop barrel, stands a **throne** of buckets.
      props: [{kind: bedroll, count: 4, spot: scattered}, {kind: throne, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - Old straw and old feet thicken the air.
        - Fleas tick hopefully against boots.
        - A cough lingers in the vault.
      notes:
        - "**Pallets:** each was a kingdom, with treaties and tolls. The smallest grew rich by controlling the way to the barrel, and its treasury ({search}) holds {worth}."
        - "**Throne:** seat of the Ward King, elected yearly. Pulling out the bottom bucket brings down the lot on all adjacent for {hurt} ({dodge} avoids); {noise}."
    - name: Gallows Hall
      size: large
      use: torture
      text: A **scaffold** stands before two benches, with a sack of sand for rehearsals. A long **lever** juts from the {wall} wall.
      props: [{kind: dais, spot: middle}, {kind: lever, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: sacks, spot: corner}]
      details:
        - New rope creaks, still stretching.
        - Orange peel has dried underfoot.
        - The boards boom like a drum.
      notes:
        - "**Scaffold:** it gives {high}, and the rope swings a person 15 ft. The beam is autographed by those who were reprieved; the ladder, by those who were not."
        - "**Lever:** the whole platform drops away. Anyone on it falls for {hurt} ({dodge} avoids) and needs a round to climb out."
    - name: Stone Yard
      size: large
      use: workshop
      text: Four **bins** of broken stone surround a cart and two breaking blocks. In the corner, one boulder has become a **woman**.
      props: [{kind: crate, count: 4, spot: scattered}, {kind: cart, spot: middle}, {kind: statue, spot: corner}, {kind: anvil, count: 2, spot: rows}]
      details:
        - Grit squeaks between the teeth.
        - Chips slide and click.
        - A hammer's ring seems only just to have stopped.
      notes:
        - "**Bins:** graded from fist to pea. Tipped over, the smallest makes 10 ft of floor treacherous: runners fall ({balance} avoids)."
        - "**Woman:** one convict took thirty years over his first rock, breaking off only what was not his wife. Telling her that he thought of her restores {heal}, once each."
    - name: Laundry
      size: large
      use: lavatory
      text: Two coppers stand near a huge **mangle**. Along the {wall} wall hang two lines of **sheets**, each cut a foot square.
      props: [{kind: vat, count: 2, spot: rows}, {kind: machine, spot: middle}, {kind: tapestry, count: 2, spot: wall}]
      details:
        - Lye bites at the nostrils.
        - Wet flagstones slip underfoot.
        - Cloth flaps like slow applause.
      notes:
        - "**Mangle:** it catches any cloak or tail pushed near, and a turn of the handle leaves the owner {held} ({dodge} avoids)."
        - "**Sheets:** cut small after the ninth escape. They give {conceal}. Behind them hangs a warder's uniform, assembled from forty years of lost buttons and trimmings."
    - name: Record Vault
      size: large
      use: library
      text: Four towering **presses** of files lean towards one another. A ladder stands by the {wall} wall, near a barrow of **appeals**.
      props: [{kind: bookshelf, count: 4, spot: rows}, {kind: ladder, spot: wall}, {kind: cart, spot: corner}]
      details:
        - Paper settles with a sound like breathing.
        - Silverfish patter away.
        - The dust tastes of glue.
      notes:
        - "**Presses:** each gives {cover}. One push ({force}) topples it, for {maim} to anyone in the next aisle ({dodge} avoids), under the weight of the evidence."
        - "**Appeals:** unopened. Many enclose a coin for the clerk's trouble, and slitting them all takes ten minutes and yields {worth}."
    - name: Giant's Cell
      size: large
      use: cell
      text: Four **manacles** as wide as cartwheels lie open round a heap of ox bones. A **trough** stands against the {wall} wall.
      props: [{kind: chains, count: 4, spot: scattered}, {kind: trough, spot: wall}, {kind: bones, spot: middle}]
      details:
        - A huge, sad smell lingers.
        - The roof is polished by a head.
        - Each step rings in the empty iron.
      notes:
        - "**Manacles:** never locked; they did not fit, and he was too polite to say. Stamping on one snaps it round anything inside: {held} ({dodge} avoids)."
        - "**Trough:** his cup. In it stands a ship, whittled from bones with a thumbnail, for a warder's child. It is worth {worth}."
    - name: Wall of Numbers
      size: large
      use: sepulchre
      text: Six **niches** in the {wall} wall are packed with numbered tins. Two urns flank a lectern, which bears the **roll**.
      props: [{kind: niche, count: 6, spot: wall}, {kind: lectern, spot: middle}, {kind: urn, count: 2, spot: corner}]
      details:
        - Ash dries the back of the throat.
        - The tins tick in the cold.
        - The quiet seems to be standing in line.
      notes:
        - "**Niches:** those who died with time still to serve were kept until it ran out. All are now overdue. Carrying one into the open air earns {boon}."
        - "**Roll:** call it and the tins answer, one by one. Say \"Dismissed\" and they rush out as a gale of ash, giving {conceal} here for three rounds."
    - name: Chess Players' Cell
      size: small
      use: cell
      text: Two **bunks** line the {wall} wall. Between them, a game of **chess** in bread and soap has been left unfinished.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - The silence is one of deep concentration.
        - Someone seems about to say something.
        - Fingers drum, somewhere close.
      notes:
        - "**Bunks:** two rival claimants to one crown shared this cell for thirty years. Their treaty is scratched on the frame: it concerns who gets the blanket."
        - "**Chess:** soap can mate in one, and evidently declined to for years. Making the move brings {bane}; making any other, {boon}."
    - name: Mail Room
      size: small
      use: storage
      text: Three sacks of **letters** wait by the censor's desk on the {wall} wall. Snipped-out **words** lie about in drifts.
      props: [{kind: sacks, count: 3, spot: scattered}, {kind: desk, spot: wall}]
      details:
        - Paper scraps whisper at every movement.
        - Old scent rises from the envelopes.
        - Scissors click once, from habit.
      notes:
        - "**Letters:** cut to lace. A typical one reads, in full, \"Dear\" and \"your mother\". The censor kept a scrapbook, and knew everybody's children's birthdays."
        - "**Words:** mostly \"soon\", \"love\" and \"tunnel\". Kicked up, they give {conceal} for a round, and a handful read aloud restores {heal}, once each."
