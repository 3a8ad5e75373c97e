# A tale must hold whoever built the place, wherever it lies and however old it is.
shelter-tales:
  title: Tales of Shelters
  origin: original
  rows:
    - themes: [frozen-keep, fungal-grotto, overgrown-ruin]
      least_years: 100
      places: [the Long Larder, the Wintering, Last Ember, the Nine-Year House]
      titles: [Until the Thaw, The Ninth Winter, Nobody Told Them It Was Spring, Short Rations, "No Spring for {town}", "The Winter Kept for {town}"]
      built: "{makers} stocked it to sit out a winter that lasted nine years."
      fell: The steward so enjoyed giving out the rations that he never told them of the thaw.
      scheme: to wake the winter that the steward kept in a jar, and sell firewood
      doom: If the jar is opened, snow will lie on the fields of {town} at harvest.
      true_rumours: [The steward went up alone each year to look at the weather., One jar in the deepest store is always furred with frost., A child once came back from the entrance with a daisy and was punished for lying.]
      false_rumours: {The shelterers are still alive down there.: The last of them died long ago., Nine years of wine is waiting to be drunk.: They finished it in two.}
      sanctum:
        size: large
        name: The Steward's Store
        text: A frosted **jar** stands alone on a plinth, facing the steward's great **scales**.
        props: [{kind: plinth, spot: middle}, {kind: machine}]
        details: [Breath smokes here., Something inside the jar howls very faintly.]
        notes: ["**Jar:** lifting the lid for a moment blasts a 15 ft cone with cold: {maim} ({endure} half). Left in sunlight, it thaws for good.", "**Scales:** rigged. The false weight under one pan is gold ({worth})."]
    - themes: [goblin-warren, fungal-grotto, smugglers-den]
      least_years: 100
      places: [the Hush, the Quiet Houses, the Whispering Hold, Softstep]
      titles: [Not a Sound, The Sneeze, Felt Slippers, What Was Listening, "A Hush over {town}", "Tiptoe from {town}"]
      built: "{makers} hid there from a dragon that hunted by ear, and raised their children in whispers."
      fell: At a wedding somebody forgot, and cheered.
      scheme: to beat the wedding drum until the dragon's brood comes, and then claim the ruins
      doom: Three nights of drumming will bring dragons down on {town}.
      true_rumours: [The hiders talked with their fingers and shod their goats in felt., The hiders owned one drum and never once struck it., Slow beats have been felt through the ground at night.]
      false_rumours: {The dragon still sleeps inside.: It never fitted through the entrance., Whoever speaks aloud in there is struck dumb.: The custom was only good manners.}
      sanctum:
        size: large
        name: The Wedding Floor
        text: A **drum** as wide as a millstone stands beyond a **table** still laid for a feast.
        props: [{kind: vat, spot: middle}, {kind: table}]
        details: [Felt underfoot swallows every step., Dried garlands crumble at a breath.]
        notes: ["**Drum:** struck, it deafens everyone else here for a minute ({endure} negates). One slash ruins it.", "**Table:** overturned, it gives {cover}. The rings ({worth}) are in the cake."]
    - themes: [flooded-mine, smugglers-den, fungal-grotto, overgrown-ruin]
      places: [the Dry Ark, Highwater, the Ferryman's Keep, the Prophet's Stable]
      titles: [Before the Flood, The Boat That Never Floated, Forty Days of Sunshine, The Rain-Caller's Horn, "High Water at {town}", "Rain for {town}"]
      built: "{makers} moved in with all their animals when a prophet promised a flood."
      fell: It stayed fine, so the prophet made a horn to call the rain, and was locked in with it by his flock.
      scheme: to sound the prophet's horn and charge for every place on high ground
      doom: Once the horn is mended, it will rain on {town} until the roofs go under.
      true_rumours: [The prophet built a boat where no boat could ever be got out., It has rained three times lately out of a clear sky., Somebody has been buying up hilltops.]
      false_rumours: {There is a pair of every beast alive in there.: They were eaten in pairs., The horn can be blown only by the pure in heart.: It needs only good lungs.}
      sanctum:
        size: large
        name: The Slipway
        text: A **boat** sits on dry chocks, far from any shore. A cracked ram's **horn** rests on a stand.
        props: [{kind: boat, spot: middle}, {kind: plinth}]
        details: [It smells of pitch and coming rain., Ears pop on entering.]
        notes: ["**Boat:** gives {cover}. With the chocks kicked out ({force}) it rolls 15 ft: {maim} ({dodge} avoids).", "**Horn:** blown, it fills this place with rain for a minute: flames die, and all have {conceal}."]
    - themes: [overgrown-ruin, frozen-keep, fungal-grotto, serpent-tomb]
      places: [the Court in Waiting, Little Kingdom, the Exile's Seat, Pretender's Rest]
      titles: [A Kingdom Forty Paces Wide, The Queen Is Not at Home, Next Year in the Capital, The Great Seal, "The Exiles of {town}", "A Crown in Hiding at {town}"]
      built: "{makers} took in an exiled queen, who held court there while she waited to be asked back."
      fell: Her courtiers fought a civil war over the dry end, and both sides lost.
      scheme: to use the queen's great seal to sign away the whole province
      doom: Bailiffs with perfectly lawful papers will turn {town} out of doors by winter.
      true_rumours: [The queen took the great seal with her and it was never cancelled., The exiled queen made her cook a duke and gave him the scullery as a duchy., A stranger has been buying sealing wax by the barrel.]
      false_rumours: {The crown jewels are there.: She pawned them in the first year., The queen's ghost knights anyone who kneels.: She left no ghost and had no sword.}
      sanctum:
        size: large
        name: The Presence Chamber
        text: A **throne** made of travelling trunks faces a **desk** drowned in sealing wax.
        props: [{kind: throne}, {kind: desk}]
        details: [Camphor hangs in the air., A paper canopy rustles overhead.]
        notes: ["**Throne:** still packed, ready to leave. One trunk holds a coronation gown ({worth}).", "**Desk:** the great seal lies here. Whoever holds it up and gives a one-word order is obeyed for a round ({resist} negates), once."]
    - themes: [goblin-warren, fungal-grotto, overgrown-ruin, smugglers-den]
      places: [Allcomers, the Open Pot, Stranger's Welcome, the Ladle]
      titles: [One More for Supper, The Pot That Never Emptied, Guest Right, Nobody Leaves Hungry, "The Long Supper at {town}", "A Place Laid for {town}"]
      built: "{makers} kept it as a refuge for any fugitive, round a pot that never ran out of stew."
      fell: No guest could be asked to leave, so in the end the hosts did.
      scheme: to feed an army from the pot and march it on the lowlands
      doom: Every hungry sword in the province is on its way, and {town} lies on their road.
      true_rumours: [One stew has been simmering in there since the day the place was opened., The endless stew tastes of whatever you most disliked as a child., Armed tramps keep asking the way there.]
      false_rumours: {No weapon can be drawn inside.: That was a rule and not a spell., The stewpot can be carried off by two strong people.: It has grown into the floor.}
      sanctum:
        size: large
        name: The Common Pot
        text: A vast **cauldron** bubbles with no fire beneath it. Hundreds of **spoons** hang on a rack.
        props: [{kind: cauldron, spot: middle}, {kind: shelves}]
        details: [The smell of turnip is overpowering., Steam runs down the walls.]
        notes: ["**Cauldron:** a bowlful restores {heal}, once a day. A thrown ladleful scalds for {hurt}. Emptied in one sitting, it stops for ever.", "**Spoons:** one for each guest. The founder's is silver ({worth})."]

economic-tales:
  title: Tales of Mines and Markets
  origin: original
  rows:
    - themes: [flooded-mine, fire-forge, goblin-warren]
      places: [the Generous Lode, Widow's Luck, the Living Seam, Evermore Mine]
      titles: [The Vein That Grew Back, Silver by Morning, A Pulse in the Rock, Fair Shares, "The Silver of {town}", "A Rich Seam at {town}"]
      built: "{makers} worked it for a vein of silver that grew back every night."
      fell: They doubled the shifts, and learnt that it was a real vein, and that its owner could feel it.
      scheme: to bleed the silver vein dry, whatever wakes
      doom: The sleeper under the rock is stirring, and when it turns over {town} will fall down.
      true_rumours: [Silver from that mine is always slightly warm., The miners used to bandage the rock face after each shift., Cups have begun to rattle on shelves at the same hour each night.]
      false_rumours: {The mine was simply worked out.: It is as rich as ever., A coin of that silver breeds in the purse.: It only sweats.}
      sanctum:
        size: large
        name: The Mother Vein
        text: A silver **vein** as thick as a tree throbs in the {wall} wall, above a loaded **cart**.
        props: [{kind: crystal}, {kind: cart, spot: middle}]
        details: [A slow beat comes up through the soles., The rock is as warm as skin.]
        notes: ["**Vein:** striking it shakes the place, and all here fall prone ({dodge} avoids). Any healing spell quiets it for a century.", "**Cart:** its ore is worth {worth}. Shoved, it deals {hurt} ({dodge} avoids)."]
    - themes: [smugglers-den, goblin-warren, cult-temple]
      places: [the Night Exchange, the Blind Bazaar, the Undermarket, Fence's Fair]
      titles: [Everything Must Go, Let the Buyer Beware, The Last Lot, Sold as Seen, "Market Day under {town}", "{town}, Going Cheap"]
      built: "{makers} ran it as a market where anything could be sold, including years, names and luck."
      fell: The auctioneer sold the market's own good fortune by mistake, and it failed within the week.
      scheme: to reopen the auction and knock down the luck of {town} to the highest bidder
      doom: When the hammer falls, nothing in {town} will ever go right again.
      true_rumours: [Whatever is sold under the auctioneer's hammer really does change hands., A beggar here once sold his name there and still cannot be introduced., Sealed invitations have gone out to some very odd addresses.]
      false_rumours: {Unsold years lie about in bottles for the taking.: The creditors drank them., It is death to enter without money.: It was merely embarrassing.}
      sanctum:
        size: large
        name: The Auction Floor
        text: An ivory **hammer** lies on a tall lectern, before two worn **benches**.
        props: [{kind: lectern}, {kind: bench, count: 2, spot: scattered}]
        details: [Any cough here sounds like a bid., The air tastes of coppers.]
        notes: ["**Hammer:** rap it and name a foe's luck as the lot: it suffers {bane} ({resist} negates) and the seller gains {boon}. The third rap breaks it.", "**Benches:** a bidder's purse ({worth}) is strapped under one."]
    - themes: [fire-forge, flooded-mine, wizards-laboratory, serpent-tomb]
      places: [the Second Mint, Kingshead, the Coiners' Deep, the Penny Hole]
      titles: [Heads You Lose, Better Than the Real Thing, A Bad Penny, The King's Other Face, "False Coin in {town}", "Small Change for {town}"]
      built: "{makers} set up a secret mint there, whose coins always found their way home."
      fell: One night every coin that they had ever spent came back at once, with its owners close behind.
      scheme: to strike homing coins again, and have them bring their purse-mates along
      doom: By the autumn fair there will not be a penny left in {town}.
      true_rumours: [A coin was seen rolling uphill out of the market last week., The king on the false coins is winking., The coiners bought the same farm eleven times.]
      false_rumours: {The coins are solid gold.: They are lead with a good opinion of itself., The master die was melted down.: The sheriff melted a forgery of it.}
      sanctum:
        size: large
        name: The Striking Floor
        text: A screw **press** towers over **sacks** that twitch and clink.
        props: [{kind: machine, spot: middle}, {kind: sacks, count: 2, spot: corner}]
        details: [Hot metal taints the air., A single coin rolls in and lies down.]
        notes: ["**Press:** its spinning arm sweeps the squares beside it for {hurt} ({dodge} avoids). {tinker} frees the die and ends the magic.", "**Sacks:** slit, they spill a slithering carpet ({balance} or fall). The honest coins come to {worth}."]

military-tales:
  title: Tales of Strongholds
  origin: original
  rows:
    - themes: [frozen-keep, overgrown-ruin, serpent-tomb, goblin-warren]
      least_years: 100
      places: [Standfast, the Last Post, Fort Patience, the Unrelieved Watch]
      titles: [Until Relieved, Awaiting Orders, The War Is Over, The Last Muster, "The Forgotten Garrison of {town}", "No Orders for {town}"]
      built: "{makers} garrisoned it, and swore on their standard to hold it until relieved."
      fell: The war ended, the clerk who knew of them retired, and they died at their posts of old age.
      scheme: to raise the standard and march its sworn dead to war
      doom: The old garrison's maps still show {town} as the enemy.
      true_rumours: [A bugle sounds from under the ground at dawn., The garrison's pay is still being set aside by the treasury., The garrison's oath binds it to whoever holds the standard.]
      false_rumours: {The password is "swordfish".: It changed daily and nobody now asks for it., The garrison deserted with the pay chest.: Not one of them ever left.}
      sanctum:
        size: large
        name: The Colours
        text: A threadbare **standard** hangs on the {wall} wall, over a **table** of toy soldiers.
        props: [{kind: tapestry}, {kind: table, spot: middle}]
        details: [The cloth stirs with no wind., It smells of boot grease.]
        notes: ["**Standard:** whoever salutes it and says \"You are relieved\" hears a long sigh and gains {boon}. The oath is ended.", "**Table:** the toy general is solid silver ({worth})."]
    - themes: [fire-forge, goblin-warren, flooded-mine, wizards-laboratory]
      places: [Thunderstore, Peacemaker's Cradle, the Engine Pit, Longshot]
      titles: [One Shot, The Engine That Ended the War, Point-Blank, Wound and Waiting, "Aimed at {town}", "{town} within Range"]
      built: "{makers} made it an arsenal, and assembled there an engine that could throw a thunderbolt ten miles."
      fell: Winding it took six years, by which time peace had been signed, and nobody dared to let it down.
      scheme: to aim the great engine and name a price for not firing
      doom: The ropes are fraying, and the engine points at {town}.
      true_rumours: [On still nights the ground creaks like a drawn bow., The engineers all moved away in the same direction., A surveyor with an odd accent has been measuring the bell tower.]
      false_rumours: {The engine was a bluff made of canvas.: It is very real., Cutting any rope makes it safe.: Cutting the wrong rope fires it.}
      sanctum:
        size: large
        name: The Engine Bed
        text: A monstrous **engine** strains against its ropes, held by one ratcheted **winch**.
        props: [{kind: machine, spot: middle}, {kind: winch}]
        details: [The ropes tick with strain., Hair stands on end here.]
        notes: ["**Engine:** its frame is {high}. Metal that touches the bolt draws a spark for {hurt}.", "**Winch:** three successes at {tinker} let it down safely. A failure by 5 spins the handle for {maim} ({dodge} avoids)."]
    - themes: [overgrown-ruin, frozen-keep, smugglers-den, serpent-tomb]
      places: [the Free Company's Lair, Turncoat Hold, the Paymaster's Keep, Bothsides]
      titles: [Paid by Both Sides, The Muster Roll, Arrears, A Contract in Good Standing, "Back Pay from {town}", "The Hired Swords of {town}"]
      built: "{makers} let it to a company of mercenaries, who took pay from both sides and staged the battles."
      fell: Two kings compared their accounts, and for once marched together.
      scheme: to call in the company's contract, which makes {town} liable for all its back pay
      doom: The contract is enchanted, and {town} will find itself paying, down to the spoons.
      true_rumours: [The company fought forty battles and its only casualty was a sprain., The town's founders signed something that they did not read., The company's contract can be ended only by being paid a penny in full settlement.]
      false_rumours: {Two kings' ransoms are buried inside.: The two kings took them back., The company's swords were all enchanted.: Most were wooden.}
      sanctum:
        size: large
        name: The Pay Parade
        text: A yard-long **contract** is nailed to a lectern, beside a rack of splendid **weapons**.
        props: [{kind: lectern, spot: middle}, {kind: weapon-rack}]
        details: [It smells of greasepaint., The parchment crackles by itself.]
        notes: ["**Contract:** it cannot be torn or burnt. {decipher} finds the clause by which any coin laid on it settles the debt.", "**Weapons:** stage props. A foe who snatches one in haste deals no damage."]

prison-tales:
  title: Tales of Prisons
  origin: original
  rows:
    - themes: [forgotten-prison]
      places: [the Keeping, Ninety Locks, the Turnkey's Pride, Neverout]
      titles: [The Last Key, Locked from the Inside, The Turnkey's Masterpiece, Ninety Locks and One, "The Locksmith of {town}", "No Key in {town}"]
      built: "{makers} made it a prison for {prisoners}, and added a lock for every rumour of a break-in or a break-out."
      fell: One evening the warders locked the last door and found that they were on the wrong side of it.
      scheme: to finish the turnkey's master key, which will open any lock in the world
      doom: No door, strongbox or cage in {town} will stay shut again.
      true_rumours: [The head turnkey spent his last years filing a single key., Locks in the nearest farms have begun to spring open by themselves., The warders' last message asked for a locksmith.]
      false_rumours: {One key opens every door inside.: That key is not finished yet., The locks have all rusted through.: Somebody still oils them.}
      sanctum:
        size: large
        name: The Turnkey's Bench
        text: A half-cut **key** is clamped to a workbench. An iron **cage** stands open behind it.
        props: [{kind: workbench}, {kind: cage, spot: corner}]
        details: [Filings crunch underfoot., Buckles loosen by themselves here.]
        notes: ["**Key:** turned in the air, it undoes one foe's straps (-2 AC; {dodge} avoids). It snaps on the third use.", "**Cage:** it locks itself on anyone pushed in ({pick})."]
    - themes: [forgotten-prison]
      places: [the Remand, Tomorrow's Assize, the Long Adjournment, the Waiting Cells]
      titles: [The Judge Is on His Way, Held over, Case Adjourned, The Verdict, "The Long Remand at {town}", "Justice Comes Late to {town}"]
      built: "{makers} locked up {prisoners} there until a judge should come to rule on them."
      fell: The judge was delayed, and the warders at last left his chair dusted and went home.
      scheme: to sit in the judge's chair, whose every sentence comes true
      doom: The first case on the list is {town}, and the verdict is already written.
      true_rumours: [No judge ever sat in the chair that was made for him., Whatever is pronounced from the judge's chair comes to pass., Somebody has stolen the magistrate's wig.]
      false_rumours: {The innocent can walk through the doors.: The doors take no view., The judge did come and is still inside.: He took a wrong turning and kept an inn.}
      sanctum:
        size: large
        name: The Empty Court
        text: A judge's towering **chair** looks down on an iron **dock**.
        props: [{kind: throne}, {kind: cage, spot: middle}]
        details: [Every whisper carries., It smells of polish and dread.]
        notes: ["**Chair:** until its sitter has been robed for a month it has little power. A foe named guilty from it suffers {bane} ({resist} negates).", "**Dock:** nobody inside it can lie. It gives {cover}."]
    - themes: [forgotten-prison]
      places: [the Oubliette, the Unremembered Hold, the Blank Keep, the Warden's Well]
      titles: [Out of Mind, What Were We Guarding, The Well of Forgetting, A Knot in the Handkerchief, "What {town} Forgot", "The Oubliette at {town}"]
      built: "{makers} shut {prisoners} away there, round a well whose water made the world forget them."
      fell: The cook used the wrong bucket, and the warders wandered off one by one.
      scheme: to tip the well's water into the river and rule whoever drinks
      doom: By midsummer nobody in {town} will know their own children.
      true_rumours: [The place is on the tax rolls but no clerk can keep it in mind., A shepherd who drank near there had to be introduced to his dog., Empty barrels go in by night and come out full.]
      false_rumours: {The well in there cures grief and nothing else.: It takes the good with the bad., The place was pulled down long ago.: People only forget that it is there.}
      sanctum:
        size: large
        name: The Forgetting Well
        text: A **well** brims without a ripple. Three **barrels** stand ready beside a funnel.
        props: [{kind: well, spot: middle}, {kind: barrel, count: 3}]
        details: [It is hard to recall coming in., Knotted handkerchiefs litter the ground.]
        notes: ["**Well:** anyone splashed forgets the fight and loses a turn ({resist} negates). A true name shouted down it spoils the water for good.", "**Barrels:** full of the same water. One rolled at a foe bursts over a 10 ft square."]

religious-tales:
  title: Tales of Holy Places
  origin: original
  rows:
    - themes: [cult-temple, serpent-tomb, overgrown-ruin]
      places: [the House of Answers, the Truthful Deep, the Oracle's Throat, the Asking Place]
      titles: [Ask Again Later, The Last Question, An Honest Answer, What the Oracle Said, "The Oracle of {town}", "An Answer for {town}"]
      built: "{makers} made it the temple of a stone head that answered one question a year, truthfully."
      fell: A novice asked what the high priest did with the offerings.
      scheme: to spend all the oracle's unasked questions on other people's secrets
      doom: Letters are already being written, and soon no two people in {town} will be on speaking terms.
      true_rumours: [The oracle has been saving up an answer a year since the temple fell., The oracle cannot lie but it can sulk., The miller has had an unsigned letter and has not been seen since.]
      false_rumours: {The oracle was a priest with a speaking tube.: That was tried and it corrected him., The oracle will tell you the day of your death.: It knows only the present.}
      sanctum:
        size: large
        name: The Oracle
        text: A stone **head** twice a man's height purses its lips over an offering **bowl**.
        props: [{kind: statue}, {kind: urn, spot: middle}]
        details: [Something is about to speak., Old laurel smoke clings here.]
        notes: ["**Head:** it answers one question from each character about anything in this adventure. Asked what it wants, it says \"Quiet\" and crumbles.", "**Bowl:** the false bottom ({search}) hides the high priest's share, {worth}."]
    - themes: [crypt, serpent-tomb]
      least_years: 100
      places: [the Sleepers' Road, the Tomb of the Lamp, the Vigil, the Long Goodnight]
      titles: [Leave a Light Burning, The Last of the Oil, Do Not Wake Them, The Night Light, "The Vigil at {town}", "A Lamp for {town}"]
      built: "{makers} laid their dead there, under a lamp that would keep them asleep for as long as it burned."
      fell: The lamp-tenders dwindled to one old woman, and she could not find an apprentice.
      scheme: to put out the lamp and enlist whatever wakes
      doom: When the flame dies, the churchyard of {town} will wake with the rest.
      true_rumours: [The dead there were tucked in rather than buried., The lamp has perhaps a week of oil left., The sexton has heard yawning.]
      false_rumours: {The lamp burns only saints' tears.: Any oil will do., The old woman still tends it.: She lay down with the others.}
      sanctum:
        size: large
        name: The Lamp of Rest
        text: A bronze **lamp** holds a flame no bigger than a barleycorn. Two **tombs** lie in its glow.
        props: [{kind: brazier, spot: middle}, {kind: sarcophagus, count: 2}]
        details: [Eyelids grow heavy here., Something breathes slowly in the stone.]
        notes: ["**Lamp:** a flask of oil feeds it for ten years. It flares, and every foe within 10 ft dozes for a round ({resist} negates).", "**Tombs:** each gives {cover}. A tender's silver oil can ({worth}) lies on one."]
    - themes: [cult-temple, fungal-grotto, crypt]
      places: [the Vacant Shrine, the House of the Next God, Godcradle, the Waiting Altar]
      titles: [Situation Vacant, A God by Friday, The Empty Niche, Prayers to Whom It May Concern, "A God for {town}", "The Vacancy at {town}"]
      built: "{makers} hallowed it for a god not yet born, and stored up prayers there in jars."
      fell: Two sects fell out over what to call the baby, and neither survived the christening.
      scheme: to swallow the stored prayers and become that god
      doom: A new god will want worshippers, and {town} is nearest.
      true_rumours: [There are jars in there that murmur if you put an ear to them., The idol was left without a face on purpose., Small and spiteful miracles have been happening on the road.]
      false_rumours: {The god was born and lives there still.: The post is open., Breaking a jar brings seven years' bad luck.: It only lets the prayer go.}
      sanctum:
        size: large
        name: The Cradle of the God
        text: A faceless **idol** waits among four sealed **jars**.
        props: [{kind: statue, spot: middle}, {kind: urn, count: 4, spot: scattered}]
        details: [A thousand voices murmur very low., The air is thick as before thunder.]
        notes: ["**Idol:** it is beginning to resemble {villain}, who takes {hurt} when it is toppled ({force}).", "**Jars:** whoever breaks one regains {heal}. With all four gone there can be no god."]

experiment-tales:
  title: Tales of Experiments
  origin: original
  rows:
    - themes: [wizards-laboratory, fungal-grotto]
      places: [the Improving House, the Second Draft, the Grafting Pits, the Bettering Vats]
      titles: [Room for Improvement, The Perfect Animal, Some Assembly Required, Specimen Forty-One, "The Breeder of {town}", "New Stock for {town}"]
      built: "{makers} used it to breed the perfect animal, one borrowed part at a time."
      fell: The forty-first attempt was clever enough to read the notes on the forty-second.
      scheme: to refill the great vat and improve the neighbours
      doom: The vat's overflow is reaching the pastures of {town}, and the lambs are hatching.
      true_rumours: [A hare with gills was caught in the millrace., The breeders disagreed about the right number of legs., Someone is paying well for live animals of any kind.]
      false_rumours: {The perfect animal is still in there.: It left and is doing well in the city., A bath in the vat makes you young.: It makes you partly newt.}
      sanctum:
        size: large
        name: The Great Vat
        text: A glass **vat** churns slowly, fed by a wheezing **pump**.
        props: [{kind: vat, spot: middle}, {kind: machine}]
        details: [It smells of broth., Feathers and scales stick to every boot.]
        notes: ["**Vat:** whoever is dipped grows claws (1d6 damage) for a day, and suffers {bane} ({endure} negates that).", "**Pump:** reversed ({tinker}), it sprays one square with the same effect and drains the vat for good."]
    - themes: [wizards-laboratory, fire-forge, serpent-tomb]
      places: [the Plumb Line, Upfall, the Weightworks, Featherstone]
      titles: [What Goes Up, The Weight of the World, This Way Down, A Matter of Some Gravity, "The Lightness of {town}", "{town} Turned Upside Down"]
      built: "{makers} used it to draw the weight out of things, and kept what they drew in one iron ball."
      fell: They tried it on themselves, and went outdoors to celebrate.
      scheme: to start the engine again and lift whole granaries away by night
      doom: The engine leaks, and everything in {town} will soon need tying down.
      true_rumours: [The experimenters were last seen heading upward., The baker's loaves have been coming out light and it is not his fault., There is a ball in there that forty oxen could not shift.]
      false_rumours: {Anyone who goes in can fly.: They can only fall more slowly., The ball is solid gold.: It is iron and very tired.}
      sanctum:
        size: large
        name: The Weighing Engine
        text: The floor sags towards an iron **ball** no bigger than an apple, wired to a tall **lever**.
        props: [{kind: plinth, spot: middle}, {kind: lever}]
        details: [Every step feels downhill., Dust falls sideways here.]
        notes: ["**Ball:** it cannot be moved. Anyone beside it has {slow}. Cutting its wire ruins the engine.", "**Lever:** pulled, it floats everyone else 10 ft up for a round ({dodge} to hold on), then drops them for 1d6 damage."]
