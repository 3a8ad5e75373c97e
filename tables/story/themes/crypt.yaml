themes:
  title: Themes
  origin: original
  entries:
    crypt:
      name: Crypt
      factions: [undead, cultists, outlaws, constructs]
      floors: [The Mourners' Walk, The Family Vaults, The Charnel Galleries, The Paupers' Deep, The Unrecorded Tombs, The First Grave]
      doors: [lead-sheathed door, coffin-plank door, bronze door, wreath-carved door, worm-eaten elm door]
      fabric: Walls are dry limestone, close-cut with epitaphs, and the floors are paved with worn grave slabs.
      passages:
        - Coffin corners have scored both walls at shoulder height.
        - The paving is all headstones, laid face up and trodden nearly smooth.
        - Dry petals have drifted along the foot of one wall.
        - Thighbones are set into the mortar in a neat herringbone.
        - A carved procession keeps pace along the wall, its last mourner yawning.
        - Yew roots hang through the roof, fine as hair.
        - Every few paces, a stone hand presses a finger to stone lips.
        - Lime dust lies thick here and tastes bitter on the air.
        - Rotted crepe sags from a line of nails overhead.
        - Someone has gone along the epitaphs, correcting the spelling with a chisel.
        - The slabs ring hollow, each on a slightly different note.
        - A thin draught carries myrrh, and something that myrrh was meant to hide.
        - Handcart wheels have worn two shallow ruts in the floor.
        - Names crowd the walls, growing smaller as the space ran out.
        - Beetle cases crackle underfoot like spilt barley.
        - An inscription overhead reads WE WERE IN A HURRY TOO.

crypt-premises:
  title: Crypt premises
  origin: original
  rows:
    - places: [the Vault of the Ardrys, the Sitting Tomb, the Dowager's Rest, the Heirless Vault, the Court Below, the House of Nine Dukes]
      titles:
        - The Dead Hold Court
        - No Heir Apparent
        - The Ninth Duke's Chair
        - A Quorum of Bones
        - The Last Will of House Ardry
        - By Right of Burial
        - The Dowager Dissents
        - What the Dukes Are Owed
      built: "The dukes of Ardry built {place} so that death need not end their rule: each was buried sitting up, and kept his vote."
      fell: Once the dead outnumbered the living, nothing could be agreed, and the last heir went down to argue and never came back.
      scheme: to forge the nine dead dukes' assent and claim every acre that they ruled
      doom: Every field in {town} is still held from the dukes, and if their tomb is not quieted, a blight will collect the arrears.
      approach: An avenue of yews, once clipped into crowns, ends at a marble porch. Petitions lie heaped there, pulped by a century of rain. Between two stone heralds, broad steps lead down.
      true_rumours:
        - The Ardrys read every new law aloud to their dead, and took silence for a no.
        - The last heir went below with a speech in one hand and a hammer in the other.
        - No court has ever dared to strike out the dukes' title to the valley.
      false_rumours:
        Anyone who bows to the dukes may come and go unharmed.: Nothing now in the tomb cares for manners.
        The miller's family are the true heirs.: The miller's grandfather bought the signet from a pedlar.
        The dukes were buried in solid gold armour.: It was gilded card, and the mice have had it.
      sanctum:
        name: Council of the Dead
        size: large
        use: throne
        text: Eight crowned skeletons sit in **chairs** around a voting **urn**. The ninth seat, a **throne**, holds only a hammer.
        details:
          - Ermine moults into the air.
          - A dry sound comes, like a throat being cleared.
          - The hush is that of an interrupted meeting.
        props: [{kind: throne, spot: wall}, {kind: chair, count: 8, spot: rows}, {kind: urn, spot: middle}]
        notes:
          - "**Chairs:** each gives {cover}. A duke tipped from his seat clutches the nearest creature: {dodge} or be {held}."
          - "**Urn:** drop in a duke's finger bone and name a foe, who must pass {resist} or suffer {bane}. Each duke votes once."
          - "**Throne:** whoever sits and declares the council closed sees eight skulls nod and fall. The heir's signet, under the cushion, is worth {worth}."
    - places: [the Fever Vaults, the Limehouse, the Physician's Catacomb, the Shut Ward, the Tomb of Forty Days, the Carters' Ossuary]
      titles:
        - Forty Days Below
        - Bring Out Your Dead
        - The Physician's Tally
        - Quicklime and Rosemary
        - The Last Cart Down
        - The Year of the Cough
        - One Name Short
        - What the Lime Kept
      built: In the year of the coughing fever, the parish dug {place} out of its old burial vaults, one cartload ahead of need.
      fell: The aldermen bricked it up with the physician still inside, on the very morning that she sent word of a cure.
      scheme: to breed the old fever from the bones and sell the only cure
      doom: The fever is waking in the disturbed lime, and it will reach the wells of {town} by the next new moon.
      approach: Nothing grows on the old cart road but rosemary. It ends at a brick wall daubed with a plague cross and lately broken through. Beyond the scattered bricks, lime-crusted steps lead down.
      true_rumours:
        - The physician's last message was found in an alderman's desk, unopened.
        - The carters were paid by the body, and did not always wait.
        - Knocking was heard behind the bricks for forty days.
      false_rumours:
        A posy of rosemary keeps off everything down there.: It keeps off moths.
        The physician started the fever herself.: The aldermen spread that tale to excuse the bricks.
        The fever dead were buried with all their jewels.: The carters saw to it that few were.
      sanctum:
        name: The Physician's Last Ward
        size: large
        use: laboratory
        text: A skeleton in a beaked mask leans over a **workbench**. Two **vats** of quicklime stand between two neatly made beds.
        details:
          - Vinegar still sharpens the air.
          - Something drips, slow as a failing pulse.
          - Lime dust stings every cut and scratch.
        props: [{kind: workbench, spot: wall}, {kind: vat, count: 2, spot: middle}, {kind: bed, count: 2, spot: wall}]
        notes:
          - "**Workbench:** her cure is written out, with an apology for the delay. One dose remains; it restores {heal} and ends any fever."
          - "**Vats:** tipped ({force}), one sheets quicklime over all within 10 ft: {dodge} or {maim}. The cloud gives {conceal} for a round."
    - places: [the Ossuary of Saint Orrin, the Pilgrims' Undercroft, the House of Relics, the Saint's Bed, the Holy Charnel, the Crypt of the Third Hand]
      titles:
        - The Saint's Third Hand
        - Relics and Remainders
        - A Bone for Every Pilgrim
        - The Odour of Sanctity
        - Saint Orrin Wants It Back
        - Nearer to the Saint
        - The Counterfeit Miracle
        - Sold by the Knuckle
      built: Monks dug {place} around the grave of Saint Orrin, and sold burial plots priced by their distance from his feet.
      fell: When the saint had all been sold as relics, they began on his neighbours, who rose one feast day to complain.
      scheme: to assemble a false saint from stolen bones and be obeyed as its prophet
      doom: Every house in {town} has a bought relic over its bed, and soon the owners will come to fetch them.
      approach: The pilgrim road is lined with collapsed stalls, and tin badges crunch in the grass. A roofless chapel stands at the end. Behind its altar rail, steps hollowed by knees lead down.
      true_rumours:
        - Eleven towns own a genuine hand of Saint Orrin.
        - Orrin was a goatherd, and asked to be buried on a hill with no fuss.
        - The last abbot fled in his nightshirt, and never afterwards ate meat off the bone.
      false_rumours:
        The saint lies whole and uncorrupted.: A single toe is all that was not sold.
        A pilgrim's badge makes the wearer invisible to the dead.: The man who says so has a barrel of badges.
        The monks still sing below on feast days.: The monks are long gone; it is the wind in the air shafts.
      sanctum:
        name: The Great Reliquary
        size: large
        use: shrine
        text: Four **pillars** of skulls surround a glass **sarcophagus** holding one toe. Over it looms a **statue** wired together from strangers.
        details:
          - The air is suddenly sweet with hill thyme.
          - Wire creaks softly overhead.
          - From very far off comes a goat's bleat.
        props: [{kind: sarcophagus, spot: middle}, {kind: statue, spot: wall}, {kind: pillar, count: 4, spot: rows}]
        notes:
          - "**Pillars:** each gives {cover}. Pull out a low skull and the rest cascade; moving within 10 ft is then at {slow}."
          - "**Sarcophagus:** the toe is genuine. Whoever promises it a quiet hillside regains {heal}, once."
          - "**Statue:** cut its stay wire ({tinker}) and it falls on all within 10 ft, grasping with five hands: {dodge} or {maim}."
    - places: [the Subscribers' Vault, the Penny Catacomb, the Provident Tomb, the Undertakers' Hall, the Perpetual Rest, the Sextons' Folly]
      titles:
        - Paid in Perpetuity
        - A Penny a Week
        - The Undertakers' Due
        - Rest Not Guaranteed
        - Death and Arrears
        - The Small Print
        - Notice to Quit
        - The Final Instalment
      built: The Provident Company of Undertakers built {place}, and promised eternal rest, under binding oath, to anyone who paid a penny a week.
      fell: The Company let every grave three times over and went bankrupt, and the oath, which had promised the dead their rest, lapsed.
      scheme: to take over the Company's contracts and make the dead work off their arrears
      doom: Half of {town} was enrolled at birth, and at the next quarter day the broken oath will call them to their graves early.
      approach: A stone office stands alone among the nettles, with REST ASSURED carved across its front. Bailiffs' notices flap on the shutters. Inside, behind the counter, a brass handrail follows the steps down.
      true_rumours:
        - The Company's oath was drawn up by a real priest and a very good lawyer.
        - Its treasurer staged his own funeral and left the country in the hearse.
        - Parents used to enrol their babies before they named them.
      false_rumours:
        A penny left on the counter buys safe passage.: A local boy collects the pennies every evening.
        The Company was ruined by its generosity.: It buried the same fine coffin four hundred times.
        Only paupers lie there.: The gentry subscribed too, under their servants' names.
      sanctum:
        name: Chamber of the Oath
        size: large
        use: hall
        text: Three **coffins** stand open for inspection. A lead **contract** lies on a lectern, beneath a tombstone slung from a **winch**.
        details:
          - The air smells of sealing wax and earth.
          - A whisper runs through columns of figures.
          - Rope ticks under a great weight.
        props: [{kind: lectern, spot: middle}, {kind: coffin, count: 3, spot: wall}, {kind: winch, spot: corner}]
        notes:
          - "**Coffins:** display models, with lids that snap shut. Anyone shoved in must pass {dodge} or be {held}."
          - "**Contract:** {decipher} finds the clause that lets any bearer cancel all debts. Whoever reads it aloud gains {boon}, and hears thousands sigh."
          - "**Winch:** knock out the pawl and the tombstone drops on anyone beside the lectern: {dodge} or {maim}."

crypt-rooms:
  title: Crypt rooms
  origin: original
  rows:
    - name: Watcher's Closet
      size: tiny
      use: other
      text: Dozens of cords come through the {wall} wall and meet at one small **bell**, its clapper wrapped in a sock.
      details:
        - One cord creaks, then slackens.
        - Stale pipe smoke clings to the stone.
        - The bronze is faintly warm.
      props: [{kind: bell, spot: wall}]
      notes:
        - "**Bell:** it was for those buried too soon. Unwrapped, it rings at once and does not stop for a minute: {noise}."
    - name: Anchorite's Cell
      size: tiny
      use: cell
      text: A sleeping **niche** has been scraped into the {wall} wall, apparently with the spoon that lies in it.
      details:
        - The stone is polished slick by one shoulder.
        - Every sound arrives muffled, as through wool.
        - It smells of old bread.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Niche:** forty years of prayers are scratched inside, dwindling to \"thank you\". Ten minutes lying here restores {heal}, once each."
    - name: Sexton's Privy
      size: tiny
      use: lavatory
      text: The **seat** of this latrine is a reused headstone, with the hole cut just below the words HERE LIES.
      details:
        - A cold draught rises from below.
        - Quicklime has nearly won against the smell.
        - Far down, something drips.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Seat:** it commemorates a head sexton. His successor's hoard of pilfered rings, worth {worth}, hangs on a wire beneath it ({search})."
    - name: Heart Vault
      size: tiny
      use: sepulchre
      text: A lead **urn** stands alone, labelled HIS HEART, AS PROMISED. THE REST IS WITH HIS WIFE.
      details:
        - A soft double knock comes and goes.
        - The air is heavy with attar of roses.
        - Damp beads on the lead like sweat.
      props: [{kind: urn, spot: middle}]
      notes:
        - "**Urn:** carried, it thumps faster within 30 ft of anyone lying in wait. It stops for good if it hears the word \"wife\"."
    - name: Tear Cupboard
      size: tiny
      use: storage
      text: Tiny glass **bottles** fill a niche in the {wall} wall, each labelled with a widow's name and a date.
      details:
        - The glass chimes at every step.
        - A taste of salt hangs here.
        - One cork squeaks, working loose.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Bottles:** mourners' tears, kept as proof for the will. Most are plain water. The one honest bottle ({search}) restores {heal}."
    - name: Hound's Tomb
      size: tiny
      use: sepulchre
      text: A marble **hound** waits on its haunches, one ear up. A real leather ball lies between its paws.
      details:
        - There is a distinct smell of wet dog.
        - Its head is smooth from patting.
        - Claws seem to click on stone, then stop.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Hound:** throw the ball and something unseen brings it back, then follows the thrower. It trips the first foe to strike them, and goes home."
    - name: Embalming Room
      size: small
      use: laboratory
      text: A grooved slate **table** slopes to a bucket. Three tall **jars** stand against the {wall} wall, sealed with pitch.
      details:
        - Camphor catches at the back of the throat.
        - The floor is tacky with resin.
        - A fly drones, drunk on spirits.
      props: [{kind: table, spot: middle}, {kind: urn, count: 3, spot: wall}]
      notes:
        - "**Table:** it pivots. A kick to the catch dumps anyone on it, or swings it upright for {cover}."
        - "**Jars:** salt, honey and spirits of cedar. The honey dresses one wound for {heal}; the spirits, thrown and kindled, deal {hurt} within 5 ft."
    - name: Coffin Shop
      size: small
      use: workshop
      text: Shavings bury a **workbench** by the {wall} wall. The **coffin** on the trestles has its bolt on the inside.
      details:
        - Elm sawdust sweetens the air.
        - Deathwatch beetles tick in the timber.
        - Dropped nails roll underfoot.
      props: [{kind: workbench, spot: wall}, {kind: coffin, spot: middle}]
      notes:
        - "**Workbench:** the order book lists one customer five times, each entry marked \"lid again\". A mallet and a bag of long nails remain."
        - "**Coffin:** the joiner's own, padded and drilled for air. Bolted in, one person is safe from anything that cannot pass {force}."
    - name: Hall of Hired Grief
      size: small
      use: training
      text: A **bench** faces a tall **mirror** on the {wall} wall, under the motto LOUDER, AND FROM THE STOMACH.
      details:
        - The reek of onions has never left.
        - Each small sound returns as a sob.
        - Stiff handkerchiefs crunch underfoot.
      props: [{kind: mirror, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Bench:** a tariff is pasted to it, from sniffing to hurling oneself into the grave. The last is marked \"ladder extra\"."
        - "**Mirror:** it shows every face stricken with grief. Whoever meets their own eyes must pass {resist} or weep helplessly for a round."
    - name: Wake Room
      size: small
      use: dining
      text: A funeral **supper** has dried to leather on the table. In one corner, a **cask** wears a mourner's hat.
      details:
        - Caraway and old ham linger.
        - Crumbs grit underfoot.
        - A cup rocks gently, then settles.
      props: [{kind: table, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Supper:** one place is laid for the deceased, and only that plate is clean. The spoon beside it is worth {worth}."
        - "**Cask:** sound brandy. Toasting a dead friend by name gives {boon}, once each; drinking without a toast gives {bane}."
    - name: Soul-Cake Bakery
      size: small
      use: kitchen
      text: Skull-shaped **cakes** fill the cold oven in the {wall} wall. Two **sacks** slump nearby, one marked FLOUR and one NOT FLOUR.
      details:
        - Nutmeg hangs in the stale air.
        - The flue moans on one low note.
        - Fine powder coats the tongue.
      props: [{kind: hearth, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Cakes:** each was baked to carry off a dead person's sin. Eating one restores {heal}, once each, and compels a stranger's confession, shouted: {noise}."
        - "**Sacks:** burst, either fills 10 ft with dust, giving {conceal} for a round. The labels were swapped long ago."
    - name: Sextons' Bunkroom
      size: small
      use: barracks
      text: Two **bunks**, knocked together from coffin lids, stand against the {wall} wall. A **spade** is tucked up in one.
      details:
        - The blankets smell of clay.
        - Straw rustles as it settles.
        - Dried mud crumbles underfoot.
      props: [{kind: bed, count: 2, spot: wall}]
      notes:
        - "**Bunks:** a rota on the bedpost divides the nights between \"digging\" and \"putting back\". The second column grows steadily longer."
        - "**Spade:** its name, Margery, is burnt into the shaft. It cuts earth without a sound and refuses to enter an occupied grave."
    - name: Register of Burials
      size: small
      use: library
      text: Swollen **ledgers** pack a bookcase on the {wall} wall. The last **volume** lies open on a lectern, its ink still wet.
      details:
        - Mildew and oak gall sour the air.
        - A nib scratches somewhere, very faintly.
        - The pages are cold as slate.
      props: [{kind: bookshelf, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Ledgers:** wedged so tight that pulling one ({force}) fires the rest across 10 ft: {dodge} or {hurt}."
        - "**Volume:** it lists the party, with the dates left blank. Striking out one's own name gives {boon}; the next name down suffers {bane}."
    - name: Widow's Chamber
      size: small
      use: bedroom
      text: Half of a marriage **bed** against the {wall} wall is carved stone, complete with husband. **Knitting** waits on a chair.
      details:
        - Lavender has outlasted everything else.
        - The quilt is soft with dust.
        - Needles seem to click, just out of hearing.
      props: [{kind: bed, spot: wall}, {kind: chair, spot: middle}]
      notes:
        - "**Bed:** she slept beside his effigy for thirty years, and has carved \"at last he listens\". Her earrings, under the bolster, are worth {worth}."
        - "**Knitting:** a scarf, sixty feet long and as strong as rope."
    - name: Robbers' Penance
      size: small
      use: torture
      text: A **rack** stands against the {wall} wall below the words FOR THOSE WHO TAKE FROM THE DEAD. A **cage** hangs open nearby.
      details:
        - Rust flakes drift down.
        - The ropes smell strangely of soap.
        - An iron hinge squeaks to itself.
      props: [{kind: rack, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Rack:** never used except to dry the sextons' washing. Its ratchet and ropes come off, and will haul as hard as four people."
        - "**Cage:** it slams on anyone who enters carrying goods found in these tombs. The thief is {held}, unless the goods are dropped."
    - name: Chapel of Rest
      size: small
      use: shrine
      text: One **pew** faces an **altar** on the {wall} wall, where a stone ferryman holds out his palm.
      details:
        - Old incense has soaked into the wood.
        - Water seems to lap somewhere close.
        - The air is cool, like a riverbank's.
      props: [{kind: altar, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Pew:** heavy and loose on its feet. Rammed forward ({force}), it topples two foes standing side by side, unless they pass {dodge}."
        - "**Altar:** pay the ferryman a coin and he bites it. If the first to pay falls dying today, they wake at once with {heal}, tasting river."
    - name: Shroud Store
      size: small
      use: storage
      text: Folded **shrouds** fill the shelves on the {wall} wall, sorted by height. A fitter's **dummy** wears one, pinned at the hem.
      details:
        - Moths blunder softly against skin.
        - Starch and cedar scent the air.
        - Linen sighs in the draught.
      props: [{kind: shelves, spot: wall}, {kind: dummy, spot: corner}]
      notes:
        - "**Shrouds:** each winds itself round anyone it is thrown over: {dodge} or be {held}. Three have escaped the moths."
        - "**Dummy:** it turns by degrees to match the posture of the most badly wounded person present. Its pearl-headed pins are worth {worth}."
    - name: Wreath Garden
      size: small
      use: arboretum
      text: "**Lilies** crowd a stone trough along the {wall} wall, thriving on nothing. Two potted **yews** have split their tubs."
      details:
        - The scent is thick enough to chew.
        - Pollen prickles in the nose.
        - The soil gives off a bodily warmth.
      props: [{kind: trough, spot: wall}, {kind: plant, count: 2, spot: corner}]
      notes:
        - "**Lilies:** shaken, they smother all within 5 ft in pollen: {endure} or doze for a round."
        - "**Yews:** their branches give {conceal}. {nature} notes that the roots all point one way, towards the most recent burial."
    - name: Beetle House
      size: small
      use: menagerie
      text: Two lidded **bins** stand against the {wall} wall. Above them hangs a spotless **skeleton**, ticketed THREE DAYS.
      details:
        - Something sifts inside, like fine rain.
        - The air is warm and faintly cheesy.
        - Shed wing cases crunch underfoot.
      props: [{kind: vat, count: 2, spot: wall}]
      notes:
        - "**Bins:** beetles once cleaned bones in these, and left them brim-full of barbed husks. Anyone tipped in must pass {endure} or itch furiously: {bane}."
        - "**Skeleton:** a trade sample, wired at every joint. Its strings still work, and from 10 ft away it draws a foe's first attack."
    - name: Grave Goods Office
      size: small
      use: treasure
      text: Scales stand on a **desk** by the {wall} wall. Two **crates** overflow with crowns, goblets and swords.
      details:
        - It smells of glue rather than metal.
        - The scale pans chime together.
        - Flakes of gilding cling to everything.
      props: [{kind: desk, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Desk:** the clerk swapped each offering for a copy before burial. His last theft, a brooch worth {worth}, is gummed under a scale pan ({search})."
        - "**Crates:** all painted pasteboard, and convincing from 10 ft. One crate would pass as a ransom, briefly."
    - name: Columbarium
      size: small
      use: sepulchre
      text: Four **niches** in the {wall} wall hold a family's ashes. Three of the pots huddle to one side, away from the **fourth**.
      details:
        - Fine grit settles on the lips.
        - A pot lid rattles and is still.
        - The air has a sour, family chill.
      props: [{kind: niche, count: 4, spot: wall}]
      notes:
        - "**Niches:** \"Father\", \"Mother\" and \"Edwin\". Flung in a face, a potful blinds for a round ({dodge} avoids it)."
        - "**Fourth:** \"Aunt Maud\". Opened, she criticises the opener's stance, loudly ({noise}) and correctly: {boon}."
    - name: The Knight's Tomb
      size: small
      use: sepulchre
      text: A stone knight lies on his **sarcophagus**, hands cupped around a missing **sword**. His feet rest on a worried lion.
      details:
        - The alabaster feels soapy and cold.
        - Someone once oiled the stone armour, and it still smells.
        - Something inside clinks like settling mail.
      props: [{kind: sarcophagus, spot: middle}]
      notes:
        - "**Sarcophagus:** standing on it gives {high}. The epitaph lists nine battles; {lore} recalls that he was late for all of them."
        - "**Sword:** lay any weapon in his hands and he grips it for a minute. It comes back whetted, giving its wielder {boon}, once."
    - name: Mask Room
      size: small
      use: workshop
      text: Plaster **faces** line the shelves on the {wall} wall, all with closed eyes but one. A **tub** stands under damp sacking.
      details:
        - Plaster dust dries the mouth.
        - It smells of goose grease.
        - A faint breath whistles through clay nostrils.
      props: [{kind: shelves, spot: wall}, {kind: vat, spot: corner}]
      notes:
        - "**Faces:** death masks. Wearing the wakeful one shows the last thing its owner saw: a nephew, with a pillow. The nephew's name is on the back."
        - "**Tub:** still wet beneath its crust. Anyone shoved in, or hit with a bucketful, must pass {dodge} or move at {slow} until a minute is spent chipping."
    - name: Letter-Cutter's Shop
      size: small
      use: workshop
      text: Chisels lie ranked on a workbench by the {wall} wall. Two **headstones** stand on blocks, one bearing a half-cut **epitaph**.
      details:
        - Stone chips squeak underfoot.
        - The air tastes of flint.
        - A tapping stops just as it is noticed.
      props: [{kind: workbench, spot: wall}, {kind: plinth, count: 2, spot: scattered}]
      notes:
        - "**Headstones:** each gives {cover}, and topples at a shove onto whoever is behind it: {dodge} or {hurt}."
        - "**Epitaph:** it reads SADLY MISSED BY. Whoever carves their own name there is missed, sadly, by the next attack that would have hit. It works once."
    - name: Waiting Mortuary
      size: small
      use: cell
      text: "Two slatted **cots** stand by the {wall} wall, beneath a sign: THE DECEASED WILL KINDLY WAIT THREE DAYS. **Chains** hang ready."
      details:
        - Vinegar has been sluiced over everything.
        - The slats creak as if relieved of weight.
        - Cold gathers at ankle height.
      props: [{kind: bed, count: 2, spot: wall}, {kind: chains, spot: wall}]
      notes:
        - "**Cots:** a tally scratched on one reads \"woke, 4; woke and was pleasant, 1\". Lying still here, anyone passes for a corpse ({spot} sees through it)."
        - "**Chains:** they have quick-closing cuffs, made for use in a hurry. Slapped on a foe within 5 ft: {dodge} or be {held}."
    - name: Corpse Wash
      size: small
      use: lavatory
      text: A body-length marble **basin** runs along the {wall} wall, with a stone pillow. The floor dips to a clogged **drain**.
      details:
        - Lye soap stings the nostrils.
        - The drain swallows, now and then.
        - Every surface is slightly slippery.
      props: [{kind: trough, spot: wall}, {kind: grate, spot: middle}]
      notes:
        - "**Basin:** a cake of soap remains. Skated across the damp floor, it leaves a 10 ft streak: {balance} or fall."
        - "**Drain:** combing out the hair of centuries ({endure} or retch for a minute) yields rings and gold teeth worth {worth}."
    - name: Bone Sorting Room
      size: small
      use: storage
      text: Three **bins** along the {wall} wall are labelled LONG, ROUND and FIDDLY. An unsorted **heap** of bones covers the middle.
      details:
        - Something slides and clicks, deep in the pile.
        - The air is chalky.
        - It smells like a dry riverbed.
      props: [{kind: crate, count: 3, spot: wall}, {kind: bones, spot: middle}]
      notes:
        - "**Bins:** FIDDLY, overturned, scatters knuckles over 10 ft: {balance} or fall. ROUND holds six skulls, which throw for {hurt}."
        - "**Heap:** ten minutes' work assembles one whole woman, who shakes hands and crumbles. Her helper gains {boon}."
    - name: Judge's Vault
      size: small
      use: throne
      text: Between two pillars, a wigged **skeleton** occupies a high seat against the {wall} wall, its **gavel** raised.
      details:
        - Horsehair and wig powder tickle the nose.
        - Voices sound guilty in here.
        - The arm creaks with the strain.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 2, spot: rows}]
      notes:
        - "**Skeleton:** buried in session, with one case unfinished. Say \"not guilty\" and it slumps gratefully, dropping a chain of office worth {worth}."
        - "**Gavel:** rapped on stone, it silences everyone within 30 ft for a round ({resist} to speak), then splits."
    - name: Mourners' Vestry
      size: small
      use: storage
      text: "**Veils** and plumed hats spill from shelves on the {wall} wall. In the corner, a **mirror** has been tightly sheeted."
      details:
        - Feathers stir without a draught.
        - Old scent has turned to vinegar.
        - Crepe rasps against the stone.
      props: [{kind: shelves, spot: wall}, {kind: mirror, spot: corner}]
      notes:
        - "**Veils:** anyone veiled and walking slowly is hard to look at, and has {conceal} until they hurry or speak. One veil is whole."
        - "**Mirror:** uncovered, it shows the last funeral party still queuing to check their hats. They point out anyone hiding nearby."
    - name: Lovers' Vault
      size: small
      use: sepulchre
      text: Two **statues** reach for each other along the {wall} wall. The mason has left their fingertips an inch apart.
      details:
        - Dried rosebuds crackle underfoot.
        - The air between them is warm.
        - Stone grinds, too slowly to see.
      props: [{kind: statue, count: 2, spot: wall}]
      notes:
        - "**Statues:** push them together ({force}) and the hands clasp, letting fall a betrothal ring worth {worth}. A foe caught between them is {held}."
    - name: The Miser's Grave
      size: small
      use: treasure
      text: An iron **coffin** is chained to the {wall} wall. Above its coin **slot** is engraved I TOOK IT WITH ME.
      details:
        - A faint counting comes from inside.
        - The air tastes of pennies.
        - Even the dust has been swept up and kept.
      props: [{kind: coffin, spot: middle}, {kind: chains, spot: wall}]
      notes:
        - "**Coffin:** {pick} opens it. He lies on coins worth {worth}, and shrieks \"Thief!\" as the first is lifted: {noise}."
        - "**Slot:** a coin buys one grudging, truthful yes or no about these tombs. Each further answer costs ten times the last."
    - name: Lead-Founder's Corner
      size: small
      use: workshop
      text: A cold **furnace** squats against the {wall} wall. The **melting pot** hangs on a chain, plugged solid with coffin lead.
      details:
        - A sweetish tang of metal lingers.
        - Spatters of solder roughen the floor.
        - The chain groans softly.
      props: [{kind: forge, spot: wall}, {kind: cauldron, spot: middle}]
      notes:
        - "**Furnace:** its bellows still work, and blast soot 10 ft: {dodge} or be blinded for a round. Chalked above: \"Double seams. They push.\""
        - "**Melting pot:** swung hard, it strikes anyone within 10 ft on one side ({dodge} or {hurt}). Next round it comes back."
    - name: Chantry
      size: small
      use: shrine
      text: A clockwork **prayer mill** has run down against the {wall} wall. On the lectern, a **list** of names trails to the floor.
      details:
        - One cog ticks, trying.
        - It smells of whale oil and vellum.
        - The last note of a hymn still hums.
      props: [{kind: machine, spot: wall}, {kind: lectern, spot: corner}]
      notes:
        - "**Prayer mill:** built to replace a choir. Wound ({tinker}), it drones for ten minutes, covering all lesser sounds."
        - "**List:** those who paid to be prayed for, centuries behind. Reading it through takes half an hour ({noise}) and restores {heal} to every listener, once."
    - name: Hall of Effigies
      size: large
      use: sepulchre
      text: Four **tombs** bear four generations of the same stone nose. The youngest **effigy** has its fingers in its ears.
      details:
        - A mutter of argument runs under the floor.
        - The marble is greasy from visitors' hands.
        - Dust hangs perfectly still.
      props: [{kind: sarcophagus, count: 4, spot: rows}]
      notes:
        - "**Tombs:** each gives {cover}. Knock on one and all four bicker about the will for a minute, drowning every other sound."
        - "**Effigy:** whisper \"they've stopped\" and it lowers its hands, uncovering earrings worth {worth}."
    - name: Bone Chapel
      size: large
      use: shrine
      text: Four columns of shinbones lead to an **altar** of skulls. Overhead, a **garland** of ribcages hangs from a winch.
      details:
        - Teeth tinkle together on threads.
        - The air is dry as biscuit.
        - Every word is whispered back by many mouths.
      props: [{kind: altar, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: winch, spot: corner}]
      notes:
        - "**Altar:** a gap among the skulls is labelled RESERVED. Whoever pledges their own skull, in due course, regains {heal}. There is only the one gap."
        - "**Garland:** let the winch run and it drops over a 10 ft square in the middle: {dodge} or be {held}."
    - name: Dance of Death
      size: large
      use: hall
      text: Behind four pillars, a **mural** on the {wall} wall shows skeletons dancing with king, bishop and ploughman. Brass **footprints** cross the floor.
      details:
        - A fiddle scrapes at the edge of hearing.
        - The floor springs slightly underfoot.
        - Flakes of paint patter down.
      props: [{kind: mural, spot: wall}, {kind: pillar, count: 4, spot: rows}]
      notes:
        - "**Mural:** the last skeleton has no partner. Take its hand and dance one turn: {endure} gives {boon}, and failure {hurt}."
        - "**Footprints:** anyone who steps or is pushed onto them must pass {resist} or be waltzed 15 ft towards the mural."
    - name: Hearse House
      size: large
      use: storage
      text: Two plumed **handcarts** stand chocked on the sloping flags. Two stuffed **horses** wait by the {wall} wall, leaking sawdust.
      details:
        - Old harness has gone sour on its pegs.
        - A spring creaks under no load.
        - Moulted plumes drift about the floor.
      props: [{kind: cart, count: 2, spot: middle}, {kind: statue, count: 2, spot: wall}]
      notes:
        - "**Handcarts:** unchocked and shoved, one rolls 20 ft in dignified silence: {dodge} or {hurt}. A rider gains {high}."
        - "**Horses:** hollow, with a flap in the belly. Body-snatchers used them, and left a crowbar and a price list: \"Fresh, double.\""
    - name: Feast of the Ancestors
      size: large
      use: dining
      text: Two long **tables** are laid with stone loaves. Clay **pipes** run from the plates into the floor. Four chairs stand pushed back.
      details:
        - Sour wine has soaked the flagstones.
        - A stomach rumbles, somewhere below.
        - Grease films every surface.
      props: [{kind: table, count: 2, spot: middle}, {kind: chair, count: 4, spot: scattered}]
      notes:
        - "**Tables:** families dined here yearly with their dead. Overturned ({force}), one gives {cover} to three. A thrown loaf deals {hurt}."
        - "**Pipes:** pour down wine or broth and a grateful voice tells what waits in one neighbouring room. Pour water and it comes back, for {hurt}."
    - name: Paupers' Stack
      size: large
      use: sepulchre
      text: Plank **coffins** rise to the roof in four stacks along the {wall} wall, numbered in chalk. A wheeled **ladder** leans against them.
      details:
        - The bottom row creaks under its betters.
        - The cheap pine is still bleeding resin.
        - A trickle of dust never stops.
      props: [{kind: coffin, count: 4, spot: wall}, {kind: ladder, spot: wall}]
      notes:
        - "**Coffins:** kick out a wedge ({force}) and a stack buries everything within 10 ft: {dodge} or {maim}. The crash carries: {noise}."
        - "**Ladder:** it gives {high}, and one push sends it and its rider the length of the wall."
    - name: Avenue of Weepers
      size: large
      use: hall
      text: Six hooded **statues** bow in two files, faces hidden. Water runs from each hood into a cupped **hand**.
      details:
        - The dripping keeps a slow march time.
        - Salt crusts the floor.
        - The air is damp as a used handkerchief.
      props: [{kind: statue, count: 6, spot: rows}]
      notes:
        - "**Statues:** each gives {cover}. Seen from beneath the hood, five are weeping and one is laughing; its tooth is a gem worth {worth}."
        - "**Hand:** the water is tears. A sip restores {heal}, once each, but the drinker sobs audibly for ten minutes."
    - name: Lying-in-State
      size: large
      use: throne
      text: A velvet **canopy** sags over a stepped **bier**, where only a dent remains in the cushions. Four cold censers stand around.
      details:
        - Myrrh has soaked into the stone.
        - The velvet smells of mice.
        - Footsteps slow and soften by themselves.
      props: [{kind: dais, spot: middle}, {kind: brazier, count: 4, spot: corner}]
      notes:
        - "**Canopy:** it holds a century of dust. Cut one cord and it drops over the bier: {dodge} or be {held}."
        - "**Bier:** it gives {high}. Anyone lying in the dent hears their own eulogy, which is short, and rises determined to improve it: {boon}."
    - name: Garden of Remembrance
      size: large
      use: arboretum
      text: Four wrought-iron **willows** droop around a dry **well**, their leaves stamped with names. A bench faces them.
      details:
        - Tin leaves clash softly.
        - Someone once scented the place with cut grass.
        - Rust crunches like frost underfoot.
      props: [{kind: plant, count: 4, spot: scattered}, {kind: bench, spot: wall}, {kind: well, spot: middle}]
      notes:
        - "**Willows:** the hanging fronds give {conceal}, but are sharp. Anyone who runs or is pushed through takes {hurt}."
        - "**Well:** only knee deep, and full of letters to the dead. The top one is a reply: \"Stop writing, Gerald. Remarry.\""
    - name: Drying Loft
      size: large
      use: laboratory
      text: Two **troughs** of salt hold the hollows of missing bodies. **Bandages** hang in swags from two racks on the {wall} wall.
      details:
        - Lips crack in the parched air.
        - Salt squeaks underfoot.
        - Resin and clove overlie something meatier.
      props: [{kind: rack, count: 2, spot: wall}, {kind: trough, count: 2, spot: middle}]
      notes:
        - "**Troughs:** raking the salt ({search}) turns up an amulet worth {worth}. A handful in a wounded foe's face deals {hurt}."
        - "**Bandages:** the swags give {conceal}. The prayers inked on one roll still hold, and binding a wound with it restores {heal}."
    - name: Regimental Vault
      size: large
      use: barracks
      text: Six soldiers stand buried upright in **niches**, boots polished. A stone drummer faces their tattered **banner**.
      details:
        - Boot polish still scents the air.
        - A drumskin hums at every footfall.
        - Buckles clink, all together.
      props: [{kind: niche, count: 6, spot: wall}, {kind: tapestry, spot: wall}, {kind: statue, spot: middle}]
      notes:
        - "**Niches:** bark \"Present arms!\" ({talk}) and six pikes swing out, once. Anyone within 5 ft of a niche must pass {dodge} or take {hurt}."
        - "**Banner:** it lists one battle, and the order \"Hold until relieved\". Tell them that they are relieved, and they crumble; the speaker gains {boon}."
    - name: Gallery of Epitaphs
      size: large
      use: library
      text: Slate **tablets** fill three stacks of shelves, each bearing somebody's last words. A blank **slate** waits on the lectern.
      details:
        - Whispers leak from between the slates.
        - Chalk dust dries the throat.
        - The shelves groan under the weight.
      props: [{kind: shelves, count: 3, spot: wall}, {kind: lectern, spot: middle}]
      notes:
        - "**Tablets:** broken, each speaks aloud in its owner's voice, drawing a foe's eye for a round. Most say \"Nonsense, it's perfectly safe\"."
        - "**Slate:** whoever chalks their own last words here survives the next killing blow today, for just long enough to say them: three rounds, unless healed."
    - name: The Unfinished Mausoleum
      size: large
      use: workshop
      text: Two **ladders** flank scaffolding for a colossal **angel**, whose head still dangles from a winch. Two crates of marble stand unopened.
      details:
        - Ropes creak high up.
        - Marble dust makes the floor silky.
        - The masons' cheese is still detectable.
      props: [{kind: statue, spot: middle}, {kind: ladder, count: 2, spot: wall}, {kind: winch, spot: corner}, {kind: crate, count: 2, spot: scattered}]
      notes:
        - "**Ladders:** they reach a plank that gives {high}. A note there reads \"Heirs have stopped paying. So have we.\" Beside it, gold leaf worth {worth}."
        - "**Angel:** free the winch ({tinker}) and the head swings across the middle of the floor, smiling: {dodge} or {maim}."
