themes:
  title: Themes
  origin: original
  entries:
    smugglers-den:
      name: Smugglers' Den
      factions: [outlaws, lycanthropes, deep, mages]
      floors:
        - The Honest Cellars
        - The Other Cellars
        - The Tub Runs
        - The Long Stow
        - The Tidemark
        - The Bilges
      doors:
        - tarred plank door
        - ship's cabin door
        - barrel-stave door
        - salt-swollen oak door
        - copper-sheathed door
      fabric: Walls are sea-cut rock patched with ballast brick and propped with ships' ribs; floors are planks laid over sand.
      passages:
        - Two grooves run along the floor, worn by a century of rolled casks.
        - A tarred handrope follows the wall, knotted at every tenth pace.
        - Ships' ribs prop the roof, their barnacles still on them.
        - Old sailcloth has been nailed underfoot to hush the tread of boots.
        - Somewhere beyond the rock, the sea clears its throat.
        - A crust of dried weed marks the walls at knee height.
        - The walls are polished at shoulder level, where the tubs rubbed.
        - Corks crunch and roll underfoot.
        - A beam overhead is padded with sacking and carved with the word DUCK.
        - The draught comes and goes in time with distant waves.
        - Spilt peppercorns fill the cracks between the planks.
        - Hoofprints in the hardened clay show that the ponies wore their shoes backwards.
        - Salt furs the brickwork and comes away at a touch.
        - Bottle ends have been mortared into the wall wherever the bricks ran out.
        - A ship's nameboard serves as a floor plank, most of its letters trodden off.
        - The air tastes of tar, with a long finish of brandy.

smugglers-den-premises:
  title: Smugglers' Den premises
  origin: original
  rows:
    - places:
        - the Under-Customs
        - the Second Set of Books
        - Collector's Cellar
        - the Back Bond
        - Blind Eye Wharf
        - the Tidewaiters' Hole
      titles:
        - Nothing to Declare
        - The Second Set of Books
        - Duty Unpaid
        - A Blind Eye
        - The Collector's Cut
        - Seized in the King's Name
        - All Honest Men
        - Under Bond and Under Ground
      built: The king's own customs officers dug {place} beneath their watch-house, and sold by night whatever they had seized by day.
      fell: An honest inspector came at last, and the officers, each sure that another had informed, settled the question with cutlasses before he found the cellar.
      scheme: to piece together the officers' list of bribes and blackmail every old family on the coast
      doom: Pages of the old accounts will wash ashore, name by name, until the families of {town} are at each other's throats.
      approach: The watch-house has lost its roof, but the table of duties still hangs in the porch. Inside, the great public scales have been swung aside on a greased pivot. Beneath them, well-worn steps lead down.
      true_rumours:
        - In forty years the customs house never sent the king more than it cost to run.
        - The officers once chased their own boat all night, for the look of the thing.
        - The inspector who ended it all had only come about the roof.
      false_rumours:
        One officer was honest, and his ghost guides strangers.: He was the ringleader, and has not been seen since.
        Anything under the king's seal down there is cursed.: The officers spread that tale to save on padlocks.
        The crown pardons all the crimes of anyone who goes in.: The notice was a forgery, and misspells the king.
      sanctum:
        name: The Collector's Court
        size: large
        use: throne
        text: A **throne** of confiscated mahogany faces iron **scales** built to weigh wagons. Four sealed crates stand where the last quarrel left them.
        props: [{kind: throne, spot: wall}, {kind: machine, spot: middle}, {kind: crate, count: 4, spot: scattered}]
        details:
          - Loose pages whisper across the planks.
          - Sealing wax cracks underfoot.
          - The great beam creaks, still making up its mind.
        notes:
          - "**Throne:** the cushion is stuffed with letters to the inspector, never sent. Every officer wrote one. The Collector's chain of office lies beneath, worth {worth}."
          - "**Scales:** jumping on the raised pan flings anyone on the other into the roof: {maim} ({dodge} avoids). The pans then stay swapped until someone jumps again."
    - places:
        - Widowmaker Stow
        - the Wreckers' Parlour
        - False Haven
        - the Flotsam House
        - Godsend Hole
        - the Lee Shore Vaults
      titles:
        - False Haven
        - What the Sea Sent
        - The Wreckers' Harvest
        - No Survivors, No Claim
        - A Bell on the Wrong Rock
        - Flotsam and Forfeit
        - The Last Ship Home
        - Salvage Rights
      built: Wreckers hollowed out {place} to hold their harvest, and hung a stolen harbour bell inside the cliff to call fogbound ships onto the reef.
      fell: One thick night they rang in a fine fat ship, and at dawn found their own sons, home from the wars, along the tideline.
      scheme: to ring the false harbour bell in the next great fog and strip the grain fleet on the reef
      doom: The false bell will sound in the autumn fogs, and the ships that carry the winter bread of {town} will steer towards it.
      approach: Figureheads line the cliff path, planted to the waist like fence posts, every face turned from the sea. The last one points at a cleft in the rock, where steps made of deck planks lead down.
      true_rumours:
        - The wreckers' village had no trees, yet every cottage was panelled.
        - The harbour bell was stolen in one night, and a wooden one went unnoticed for a week.
        - The last wreckers walked inland and never spoke to each other again.
      false_rumours:
        The reef is a sleeping sea monster.: It is granite, and needed no help but the bell.
        The wreckers spared anyone who could sing.: The law gave them only wrecks with no survivors.
        A princess's dowry went down with the last ship.: It carried discharged soldiers and their laundry.
      sanctum:
        name: The False Belfry
        size: large
        use: shrine
        text: A harbour **bell** hangs among four figureheads. Against the {wall} wall lies a stove-in **longboat**, heaped with dry wreaths.
        props: [{kind: bell, spot: middle}, {kind: boat, spot: wall}, {kind: statue, count: 4, spot: rows}]
        details:
          - The bronze hums whenever a wave strikes the cliff.
          - Sea fog beads on every surface.
          - Withered rosemary scents the cold.
        notes:
          - "**Bell:** struck hard, it gives all others within 10 ft {bane} ({resist} resists). Without its clapper ({tinker}) it will never call another ship."
          - "**Longboat:** nineteen names are cut in the thwart. Reading them aloud gives {boon}. The sons' pay, {worth}, lies under the wreaths; no wrecker would touch it."
    - places:
        - the Merry Mourners' Vault
        - Saint Firkin's Rest
        - the Wet Crypt
        - Pallbearers' Quay
        - the Sexton's Cellar
        - Deadweight Stow
      titles:
        - The Late Mr Brandy
        - Six to Carry Him
        - Spirits of the Departed
        - A Very Heavy Coffin
        - No Flowers, by Request
        - The Parish That Died Twice
        - Deadweight
        - The Undertakers' Run
      built: A guild of undertakers built {place}, having noticed that no exciseman will open a coffin if the widow mentions plague.
      fell: When a parish of three hundred had buried nine hundred, the crown believed in the plague and walled the guild in with its stock.
      scheme: to revive the coffin trade and smuggle an armed company past the town gates in one long funeral
      doom: Frightened by noises under the graveyard, the crown will declare the plague returned and seal {town} for a year, with everyone inside.
      approach: The clifftop graveyard is far too big for its chapel, and the same six names recur on the stones. One tomb has a loading ramp. Behind its broken plague seals, broad and shallow steps lead down.
      true_rumours:
        - One old woman was buried eleven times, and attended most of the funerals.
        - The guild's coffins were caulked like boats.
        - The quarantine wall went up in a single night, in the middle of a wake.
      false_rumours:
        The plague still lingers below.: There never was one; the spots were beetroot.
        A vampire founded the guild.: He merely worked nights and was once seen leaving a coffin.
        The walled-in guild died of thirst.: That was the one danger they did not face.
      sanctum:
        name: Chapel of the Last Round
        size: large
        use: sepulchre
        text: A giant's **coffin** with a brass tap lies in state between four casks. A plumed **hearse** waits against the {wall} wall.
        props: [{kind: coffin, spot: middle}, {kind: cart, spot: wall}, {kind: barrel, count: 4, spot: rows}]
        details:
          - The fumes alone would make a bishop sing.
          - The tap drips, slow as a passing bell.
          - Crape rustles along the roof.
        notes:
          - "**Coffin:** it holds the guild's finest brandy, saved for a rescue that never came. A toast to them restores {heal}, once each."
          - "**Hearse:** built to outrun cavalry. One shove sends it 20 ft, dealing {maim} to the first in its way ({dodge} avoids). Its silver fittings are worth {worth}."
    - places:
        - Tenth Cask Cave
        - the Sleeping Partner's Hall
        - Slackwater Hold
        - the Tide's Share
        - Fairwind Bottom
        - the Salt Exchange
      titles:
        - The Tenth Cask
        - The Sleeping Partner
        - In Debt to the Tide
        - Slack Water
        - The Sea Keeps Accounts
        - Short Measure
        - Payment on the Ebb
        - Nine for Us
      built: "Captain Oda Marl took the sea itself as her partner and built {place} on its terms: calm crossings, for every tenth cask."
      fell: Her heirs watered the sea's share, reasoning that it could hardly tell, and one windless noon the tide came in to collect.
      scheme: to buy up the old debt to the sea and so decide whose ships sail and whose sink
      doom: The sea will take its arrears from {town}, one street at each spring tide, beginning with the quay.
      approach: The waves stop a yard short of this one stretch of beach, as though waiting to be asked in. Nine stone casks stand beside a gap for a tenth. In the gap, limpet-crusted steps lead down.
      true_rumours:
        - Captain Marl crossed for thirty years without wetting her deck.
        - Fishermen here still spill every tenth drink.
        - On the day of the flood, the harbour next along was left dry for an hour.
      false_rumours:
        Captain Marl married the sea.: It asked. She preferred to keep things businesslike.
        Nobody can drown in those caves.: The heirs believed that too.
        A single pearl would settle the debt.: The sea has pearls. It was promised brandy.
      sanctum:
        name: The Partners' Table
        size: large
        use: hall
        text: A chair faces a brimming **well** across a table inlaid with a **contract**. Four casks wait along the {wall} wall.
        props: [{kind: table, spot: middle}, {kind: chair, spot: middle}, {kind: well, spot: middle}, {kind: barrel, count: 4, spot: wall}]
        details:
          - The water rises and falls like patient breathing.
          - Wet sand ripples the whole floor.
          - The smell of open ocean is overpowering.
        notes:
          - "**Well:** once a round, whoever tips in a cask may name a debtor within 30 ft. A wave knocks that creature flat for {hurt} ({dodge} avoids)."
          - "**Contract:** pearl letters, worth {worth}. The small print ({decipher}) cancels the debt on receipt of one honest drink and an apology. Nobody ever read that far."

smugglers-den-rooms:
  title: Smugglers' Den rooms
  origin: original
  rows:
    - name: Listening Post
      size: tiny
      use: other
      text: A one-legged **stool** leans on the {wall} wall, under a brass ear trumpet that sprouts from the rock.
      props: [{kind: chair, spot: wall}]
      details:
        - The trumpet sighs with far-off surf.
        - A sheep coughs, startlingly close, from the clifftop.
        - A thin draught smells of gorse.
      notes:
        - "**Stool:** made to topple any sentry who dozed. Whoever stays upright ({balance}) reaches the trumpet and hears which neighbouring rooms are occupied."
    - name: The Long Drop
      size: tiny
      use: lavatory
      text: A ship's **privy**, carved with dolphins, has been fitted whole against the {wall} wall. A tarred cord hangs down it.
      props: [{kind: latrine, spot: wall}]
      details:
        - It gargles with every wave.
        - A salt wind blows straight upwards.
        - The seat is worn as smooth as soap.
      notes:
        - "**Privy:** the one place no officer searched. The cord brings up a sealed bladder of lace worth {worth}, best sold without its history."
    - name: Hanged Man's Cupboard
      size: tiny
      use: storage
      text: A **dummy** in a shroud and sea boots slouches in one corner, a speaking tube running up its back.
      props: [{kind: dummy, spot: corner}]
      details:
        - It smells of flour and old fish.
        - Small chains tinkle under the cloth.
        - Straw sifts from one sleeve.
      notes:
        - "**Dummy:** the coast's famous ghost, used to keep folk indoors on landing nights. Worked from hiding, it gives onlookers {bane} ({resist} resists). It convinces only once."
    - name: Saint of Low Tides
      size: tiny
      use: shrine
      text: In a niche in the {wall} wall stands a driftwood **saint**, one hand over her eyes, the other out behind her.
      props: [{kind: niche, spot: wall}]
      details:
        - The wood reeks of poured rum.
        - Strings of cockles click together.
        - Her palm is slick with handling.
      notes:
        - "**Saint:** a coin slipped into the hand without looking earns {boon}. Anyone who watches it vanish gets {bane} instead, as a witness."
    - name: The Sobering Hole
      size: tiny
      use: cell
      text: A **grating** fills the middle of the floor. The apologies scratched around it grow steadily more legible.
      props: [{kind: grate, spot: middle}]
      details:
        - Cold spray spits up between the bars.
        - It smells of weed and regret.
        - Something below gulps at intervals.
      notes:
        - "**Grating:** a gurgle warns of the blowhole beneath. Next round it knocks flat anyone standing here ({dodge} avoids), and washes away any drink, drug or drowsiness."
    - name: Purser's Nook
      size: tiny
      use: treasure
      text: One **cask** stands in a corner, stencilled SPOILED HERRING on every side, including the lid.
      props: [{kind: barrel, spot: corner}]
      details:
        - The stench is oddly even, as if painted on.
        - The hoops are freshly greased.
        - Not one fly buzzes here.
      notes:
        - "**Cask:** the top foot is exactly as described. Anyone who digs on ({endure}, or {bane}) finds the purser's retirement: {worth} in an oilskin sock."
    - name: Letting-Down Room
      size: small
      use: laboratory
      text: Two copper **vats** stand against the {wall} wall. On a table, numbered glass **beads** lie beside a pan of burnt sugar.
      props: [{kind: vat, count: 2, spot: wall}, {kind: table, spot: middle}]
      details:
        - The fumes sting the eyes.
        - Every surface is tacky with caramel.
        - A tap ticks into a tin cup.
      notes:
        - "**Vats:** raw spirit, waiting to be watered and called old. Tipped ({force}) and set alight, one burns a 10 ft square for three rounds: {hurt} each round."
        - "**Beads:** each floats at a different strength of liquor. The last is scratched with a skull, and sinks only in poison."
    - name: Captain's Cabin
      size: small
      use: bedroom
      text: A whole stern cabin has been rebuilt here, with a hanging **cot** by the {wall} wall and a screwed-down **desk**.
      props: [{kind: bed, spot: wall}, {kind: desk, spot: wall}]
      details:
        - The ropes creak like a ship at anchor.
        - Pipe smoke has soaked into the panels.
        - The planks slope, on purpose.
      notes:
        - "**Cot:** a clockwork arm rocks it, for a captain who could not sleep ashore. An hour in it restores {heal}, once each; those who fail {endure} are only seasick."
        - "**Desk:** the log records thirty years of fishing without one fish. A false drawer ({search}) holds the real log, which is mostly about being seasick."
    - name: Tubmen's Berths
      size: small
      use: barracks
      text: Two **hammocks** lie cut down by the {wall} wall. Leather **harnesses** spill from a crate, each shaped to carry two kegs.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: crate, spot: corner}]
      details:
        - Liniment hangs in the air.
        - The canvas is stiff with salt.
        - Empty hooks squeak overhead.
      notes:
        - "**Hammocks:** thrown over a foe, one leaves it {held} ({dodge} avoids). Somebody has embroidered MOTHER on the larger."
        - "**Harnesses:** one tug on the toggle drops the load. With one, a wounded friend can be carried at full speed, both hands free."
    - name: Smokeless Galley
      size: small
      use: kitchen
      text: A cold **stove** against the {wall} wall sends its flue off sideways. A **stewpot** hangs in gimbals, though the floor never rolls.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
      details:
        - Onions have soaked into the very rock.
        - Faint gossip drifts from the flue.
        - Ship's biscuit knocks about in a tin.
      notes:
        - "**Stove:** the flue joins a cottage chimney, to hide the smoke. A widow answers any knocking, and lowers one hot pie on a string, asking no questions."
        - "**Stewpot:** swung hard, it slops cold grease across 10 ft of floor. Anyone crossing falls ({balance} to stay up)."
    - name: The Crooked Cooperage
      size: small
      use: workshop
      text: Three half-built **casks** stand open, showing more compartments than a beehive. **Hoops** hang over a workbench on the {wall} wall.
      props: [{kind: workbench, spot: wall}, {kind: barrel, count: 3, spot: scattered}]
      details:
        - Oak shavings lie ankle deep.
        - The air smells of charred staves.
        - A loose hoop rings faintly at each step.
      notes:
        - "**Casks:** each pours vinegar from the bung, whatever else it holds. The biggest hides one person, with air holes and a small shelf for a book."
        - "**Hoops:** bowled along the floor, one clatters on for 60 ft, sounding very like someone fleeing in armour."
    - name: Paper Room
      size: small
      use: library
      text: Blank **permits** from a dozen ports fill shelves on the {wall} wall. On the desk, a row of carved **turnips** has shrivelled.
      props: [{kind: shelves, spot: wall}, {kind: desk, spot: wall}]
      details:
        - It smells of oak gall and wax.
        - A sneeze here would cause an avalanche.
        - Damp paper ticks as it curls.
      notes:
        - "**Permits:** filled in with care ({decipher}), one makes its bearer an Inspector of Cellars. Anything that respects paperwork will hesitate for a round."
        - "**Turnips:** each is a royal seal, edible in a raid. Among them ({search}) sits the stolen original, in agate, worth {worth}."
    - name: Pepper Store
      size: small
      use: storage
      text: Four fat **sacks** slump along the {wall} wall, labelled GRAVEL in a flowing foreign hand.
      props: [{kind: sacks, count: 4, spot: wall}]
      details:
        - The air prickles high in the nose.
        - A split seam hisses softly.
        - It smells like a rich man's dinner.
      notes:
        - "**Sacks:** ground pepper, too stale to sell. Slashed, one fills 10 ft with dust: all inside lose their next action to sneezing ({endure} resists), and {noise}."
    - name: Lace Loft
      size: small
      use: workshop
      text: Three tailor's **dummies** stand about, wound from neck to knee in lace until they look like prosperous aldermen.
      props: [{kind: dummy, count: 3, spot: scattered}]
      details:
        - Camphor catches in the throat.
        - Whalebone stays creak in the damp.
        - Loose threads cling like cobweb.
      notes:
        - "**Dummies:** runners went ashore this stout and came home thin. Most has rotted, but ten minutes' unwinding saves a length worth {worth}."
    - name: Pony Stalls
      size: small
      use: menagerie
      text: A **trough** runs along the {wall} wall beneath pegs of little felt **overshoes**. A sack of oats has sprouted in the corner.
      props: [{kind: trough, spot: wall}, {kind: sacks, spot: corner}]
      details:
        - The sweet smell of horse lingers.
        - Old straw deadens every step.
        - The rail is slippery with soap.
      notes:
        - "**Trough:** names are carved above it: Nobody, Nothing and Not Mine. The grooms could swear on oath what they had been riding."
        - "**Overshoes:** four pairs still hold together, and tie over boots. They are silent on stone, but the wearer falls on running ({balance} avoids)."
    - name: Parrot Bond
      size: small
      use: menagerie
      text: Three empty **cages** hang along the {wall} wall, above a slate headed WORDS THEY MUST UNLEARN BEFORE SALE.
      props: [{kind: cage, count: 3, spot: wall}]
      details:
        - Seed husks crunch like frost.
        - A tiny swing is still squeaking.
        - Feather dust tickles the throat.
      notes:
        - "**Cages:** one hides a clockwork bird that has learned all the wrong things. Moved without stilling its spring ({tinker}), it screams \"Run, it's the Revenue!\"; {noise}."
    - name: Informer's Chair
      size: small
      use: torture
      text: A stout **chair** is bolted down beside a floor **grating**. Notches climb its back, each marked with a phase of the moon.
      props: [{kind: chair, spot: middle}, {kind: grate, spot: middle}]
      details:
        - Barnacles roughen the legs.
        - Water mutters a long way down.
        - The straps smell of low tide.
      notes:
        - "**Chair:** the tide asked the questions here. The bolts have rusted, and anyone strapped in can walk off with it ({force})."
        - "**Grating:** kicking out its wedge releases a knee-high surge. For three rounds everyone in the room moves at {slow}."
    - name: Guest's Lodging
      size: small
      use: cell
      text: A feather **bed** stands against the {wall} wall, and someone has thoughtfully lined the ankle **chain** with velvet.
      props: [{kind: bed, spot: wall}, {kind: chains, spot: wall}]
      details:
        - Lavender struggles against the damp.
        - The mattress sighs now and then.
        - This is the only place that smells of soap.
      notes:
        - "**Bed:** a hostage's diary lies under the bolster. By spring she was correcting her captors' sums; by autumn she was drawing a share."
        - "**Chain:** it reaches 15 ft and snaps shut with a kick. The wearer is tethered until freed ({pick} or {force})."
    - name: Alibi School
      size: small
      use: training
      text: Two benches face a **lectern** at the {wall} wall. A board behind it reads I WAS AT MY SISTER'S.
      props: [{kind: lectern, spot: wall}, {kind: bench, count: 2, spot: rows}]
      details:
        - Chalk dust dries the tongue.
        - The room gives back every mumble clearly.
        - The seats are polished by fidgeting.
      notes:
        - "**Lectern:** the primer holds forty innocent reasons for being in a cellar. After ten minutes' study, the reader's next lie to a sentry is believed for a full minute."
    - name: Oar Loft
      size: small
      use: storage
      text: "**Oars** bandaged in sheepskin fill a rack on the {wall} wall. A keg of **tar** has been left open in the corner."
      props: [{kind: rack, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - The air is thick with wool grease.
        - Every sound falls dead here.
        - The planks suck at boot soles.
      notes:
        - "**Oars:** twelve feet long and quite silent. Two people charging with one between them push a line of foes back 10 ft ({force})."
        - "**Tar:** soft under its skin. Poured out, it covers one square, and the first creature to step there is {held} ({dodge} avoids)."
    - name: Chart Room
      size: small
      use: library
      text: A **chart** of the coast covers the {wall} wall, stuck with pins. The table bears a tray of sand and toy **boats**.
      props: [{kind: table, spot: middle}, {kind: mural, spot: wall}]
      details:
        - A barometer ticks down a notch.
        - Sand trickles from a cracked corner.
        - Paper labels flutter in the draught.
      notes:
        - "**Chart:** drawn to be captured: every safe channel is a reef. Read in a mirror ({decipher}), it shows the true ones, which any boatman would trade a favour for."
        - "**Boats:** they creep about by themselves, copying the real ones offshore. Lifting one out is unkind, and brings {bane}."
    - name: Tobacco Press
      size: small
      use: workshop
      text: A screw **press** stands against the {wall} wall, between two sacks of what appears to be ship's **cable**.
      props: [{kind: machine, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      details:
        - The air is sweet as raisins.
        - Leaf dust makes the tongue tingle.
        - The screw groans as it settles.
      notes:
        - "**Press:** knock out the pawl and its bar whirls round once, dealing {hurt} to everyone within 5 ft ({dodge} avoids)."
        - "**Cable:** tobacco, twisted and tarred to pass as rope. It parts under any weight. A burning coil gives {conceal} across 10 ft for a minute."
    - name: Tea Garden
      size: small
      use: arboretum
      text: Two **troughs** of dead sloe bushes line the {wall} wall. Their leaves lie in trays labelled FINEST IMPERIAL TEA.
      props: [{kind: trough, count: 2, spot: wall}]
      details:
        - It smells of hedge, with a hint of sheep.
        - Dry twigs snag at sleeves.
        - Crisp leaves skitter along the floor.
      notes:
        - "**Troughs:** one real tea plant survives among the frauds ({nature}), kept for the staff. Its leaves make three cups, each restoring {heal}."
    - name: Pledge Room
      size: small
      use: treasure
      text: "**Shelves** along the {wall} wall hold ticketed belongings: a wooden leg, a christening mug, half a fiddle."
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - Mildew and brass polish mingle.
        - A fiddle string twangs in the damp.
        - The tickets are soft as cloth.
      notes:
        - "**Shelves:** each recruit left what they could not bear to lose. The leg is hollow ({search}) and holds {worth}; its ticket reads \"Will hop back for it.\""
    - name: The Dry Grave
      size: small
      use: sepulchre
      text: Two sawn-off dinghies, lidded to make **coffins**, rest on trestles by the {wall} wall, well clear of the floor.
      props: [{kind: coffin, count: 2, spot: wall}]
      details:
        - The air is wonderfully dry.
        - Pitch and bay leaves scent the room.
        - A drip has been carefully led away in a gutter.
      notes:
        - "**Coffins:** two brothers, who asked never to be wet again. Their oilskins shed any liquid, even acid, once. A thief's boots squelch for a week."
    - name: The Blind Bar
      size: small
      use: dining
      text: A plank **counter** runs along the {wall} wall, screened so that only hands could meet. Two **kegs** sit in one corner.
      props: [{kind: table, spot: wall}, {kind: barrel, count: 2, spot: corner}]
      details:
        - Sour beer has varnished the floor.
        - A pewter mug swings on its hook.
        - Whispers carry here, and ordinary speech does not.
      notes:
        - "**Counter:** nobody here could swear to a face. The screen gives {cover}, and its slot is just wide enough for a crossbow."
        - "**Kegs:** one is marked FRIENDS and one GOOD FRIENDS. The first restores {heal}, once each. The second brings ten minutes' sleep ({endure} resists)."
    - name: Wardrobe of Widows
      size: small
      use: storage
      text: Veils, cassocks and one cow costume crowd a **rack**. A tall **mirror** leans on the {wall} wall.
      props: [{kind: mirror, spot: wall}, {kind: rack, spot: wall}]
      details:
        - Greasepaint and mothballs thicken the air.
        - A cowbell clonks softly.
        - Loose wig hair drifts against the skin.
      notes:
        - "**Rack:** disguises for six, good at 30 ft. The cow takes two people and has pockets for eighteen bottles."
        - "**Mirror:** it shows the viewer as a constable would describe them, with hidden weapons and stolen goods plainly visible."
    - name: Sinking Store
      size: small
      use: storage
      text: Three weedy **tubs** lie roped to stones. From the {wall} wall hangs a many-hooked **grapnel** on a chain.
      props: [{kind: barrel, count: 3, spot: scattered}, {kind: chains, spot: wall}]
      details:
        - Dried bladderwrack pops underfoot.
        - It stinks like a harbour in August.
        - The ropes are still clammy.
      notes:
        - "**Tubs:** sunk offshore to await a quiet night, and fetched up years late. Two hold seawater. The third ({search}) has aged superbly and is worth {worth}."
        - "**Grapnel:** made for dragging the seabed. Cast up to 20 ft, it hauls a foe off its feet ({dodge} avoids)."
    - name: Sawbones' Room
      size: small
      use: laboratory
      text: A scrubbed **table** has a leather strap at each corner. On the {wall} wall, a shelf of **bottles** carries hopeful labels.
      props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
      details:
        - Vinegar cuts through the damp.
        - Sand has been spread underfoot.
        - A saw chimes against its nail.
      notes:
        - "**Table:** underneath, a tin holds every arrowhead the surgeon drew, tagged by patient. One name appears fourteen times, always followed by \"from behind\"."
        - "**Bottles:** whatever the label, all are rum, except the one marked RUM. That is medicine: two doses, each restoring {heal}."
    - name: Sculptor's Fraud
      size: small
      use: workshop
      text: Three plaster **bishops** stand along the {wall} wall with the same mild face. Their **mould** lies open on a crate.
      props: [{kind: statue, count: 3, spot: wall}, {kind: crate, spot: corner}]
      details:
        - Plaster dust coats the lips.
        - One of them sloshes faintly.
        - There is an unclerical whiff of juniper.
      notes:
        - "**Bishops:** holy images paid no duty. Two are full of gin; the third rattles with garnets worth {worth}. Smashing one is loud: {noise}."
        - "**Mould:** person-sized, hinged, and latched from outside. Anyone shoved in is {held} ({dodge} avoids) and emerges looking faintly devout."
    - name: Hoist Head
      size: small
      use: other
      text: A **winch** holds a cargo net of ballast stones tight against the roof. Two **crates** have been dragged well clear.
      props: [{kind: winch, spot: middle}, {kind: crate, count: 2, spot: corner}]
      details:
        - The rope ticks under the strain.
        - Grit patters down from above.
        - Tallow greases the air.
      notes:
        - "**Winch:** kicking the brake drops the load on a square beside it: {maim} ({dodge} avoids). Anyone holding the loose rope is whisked to the roof."
        - "**Crates:** stencilled THIS WAY UP in opposite directions. Both hold broken china, and standing on one gives {high}."
    - name: Oath Room
      size: small
      use: shrine
      text: An **anchor** is bedded upright in a stone altar against the {wall} wall, wound with hundreds of knotted **neckcloths**.
      props: [{kind: altar, spot: wall}]
      details:
        - Wet iron flavours the air.
        - Even whispers seem too loud here.
        - The cloth smells of other people's fear.
      notes:
        - "**Anchor:** anyone who grips it and swears to keep a named secret gains {boon}. Telling it later brings up a pint of seawater: {hurt}."
        - "**Neckcloths:** one for each sworn member. Seven have been cut through, and those seven are dripping wet."
    - name: Coiner's Den
      size: small
      use: workshop
      text: A coin **die** is wedged in an anvil. Along the {wall} wall, a workbench is heaped with **spoons** awaiting promotion.
      props: [{kind: anvil, spot: middle}, {kind: workbench, spot: wall}]
      details:
        - Metal filings prickle through boot soles.
        - A tang of acid hangs about.
        - Dropped coins here land with a dull clunk.
      notes:
        - "**Die:** it strikes a handsome crown on which the king faces the wrong way. The sackful beside it would fool anything that cannot read."
        - "**Spoons:** nearly all pewter. The coiner's eyes were failing, and a dozen ({search}) are real silver, worth {worth}."
    - name: The Boathouse
      size: large
      use: storage
      text: Two lean **galleys** rest on greased rollers, held by a **capstan** at the {wall} wall. Two kegs of tallow stand by.
      props: [{kind: boat, count: 2, spot: rows}, {kind: winch, spot: wall}, {kind: barrel, count: 2, spot: corner}]
      details:
        - Pitch and wet rope scent the air.
        - The hulls tick as they dry.
        - The floor is slick as a fish.
      notes:
        - "**Galleys:** each gives {cover}. They have swivelling nameboards: one side reads Patience, the other Some Other Boat."
        - "**Capstan:** slipping the cable ({tinker}) launches a galley 20 ft across the floor. All in its path take {maim} ({dodge} avoids)."
    - name: Share-Out Hall
      size: large
      use: hall
      text: Two benches flank a **table** carved into shallow bowls of unequal size. The **articles** lie on a lectern at the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: rows}, {kind: lectern, spot: wall}]
      details:
        - Knife scars roughen every edge.
        - The roof throws voices back as grumbling.
        - Stale pipe smoke hangs in layers.
      notes:
        - "**Table:** one bowl for each rank. The smallest, the cabin boy's, has a slot leading to a hollow leg ({search}) that holds {worth}."
        - "**Articles:** rule nine lets any stranger demand single combat or a song contest. A foe who can speak must pass {resist} to refuse."
    - name: The Great Stow
      size: large
      use: storage
      text: Eight huge **casks** lie in rows, held by wooden chocks. A wheeled **ladder** leans against the {wall} wall.
      props: [{kind: barrel, count: 8, spot: rows}, {kind: ladder, spot: wall}]
      details:
        - The air alone is mildly intoxicating.
        - Staves creak and settle on all sides.
        - The floor is furred with cellar mould.
      notes:
        - "**Casks:** each gives {cover}. With its chock kicked out, one rolls 20 ft and bursts, dealing {hurt} to all in line ({dodge} avoids)."
        - "**Ladder:** a good push carries its rider the length of the wall in one move, with {high}. It has no brake."
    - name: The Ship Inn
      size: large
      use: dining
      text: A ship's **wheel** hangs over three tables. On the {wall} wall, a stuffed **swordfish** presides over the cold hearth.
      props: [{kind: table, count: 3, spot: scattered}, {kind: hearth, spot: wall}]
      details:
        - Boots peel off the floor at each step.
        - Old chowder haunts the air.
        - Somewhere a die rolls and stops.
      notes:
        - "**Wheel:** a leap catches it ({climb}) and swings the jumper 20 ft, over any heads. On the third swing it comes down, dealing {hurt}."
        - "**Swordfish:** it can be wielded, badly, as a spear. Its belly is stuffed with unpaid bar bills, one signed by a bishop."
    - name: Practice Beach
      size: large
      use: training
      text: A boat sits on carted-in **shingle**, with two kegs to land and four straw **excisemen** to get them past.
      props: [{kind: boat, spot: middle}, {kind: dummy, count: 4, spot: scattered}, {kind: barrel, count: 2, spot: corner}]
      details:
        - Pebbles click and settle.
        - The straw smells of mice and salt.
        - An hourglass squeaks on its pivot.
      notes:
        - "**Shingle:** anyone crossing moves at {slow} and is plainly heard, unless they notice ({spot}) a winding line of glued-down stones."
        - "**Excisemen:** each spins when jostled and cudgels the next square for {hurt} ({dodge} avoids). A coin in its pocket locks the arm, for realism."
    - name: Figurehead Gallery
      size: large
      use: hall
      text: "Six **figureheads** lean in from either side: four queens, a lion, and a **mermaid** with her mouth nailed shut."
      props: [{kind: statue, count: 6, spot: rows}]
      details:
        - Worm dust sifts from the old oak.
        - They creak as though still under sail.
        - Brine weeps from the grain.
      notes:
        - "**Figureheads:** each hangs by one rotten lashing. Cut loose, it falls on the next square for {hurt} ({dodge} avoids) and then gives {cover}."
        - "**Mermaid:** unnailed, she truthfully answers one question about this floor, then starts a shanty with ninety verses; {noise}."
    - name: Ropewalk
      size: large
      use: workshop
      text: Half-laid **rope** stretches from a twisting engine at the {wall} wall, past four posts. Two sacks of **hemp** sag in one corner.
      props: [{kind: machine, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: sacks, count: 2, spot: corner}]
      details:
        - Fibres hang in the air and itch.
        - The strands hum with tension.
        - Pine tar sweetens the damp.
      notes:
        - "**Rope:** wound tight for years. Cut at the engine, it lashes everyone between the posts for {hurt} ({dodge} avoids) and leaves 50 ft of good line."
        - "**Hemp:** a finished noose lies on top, tagged \"For the county hangman, as usual\". It is spliced to part under the weight of a friend."
    - name: Auction Floor
      size: large
      use: hall
      text: Two benches face a platform bearing one shrouded **lot**. A **gavel** rests on the lectern by the {wall} wall.
      props: [{kind: dais, spot: middle}, {kind: lectern, spot: wall}, {kind: bench, count: 2, spot: rows}]
      details:
        - Costly scent lingers over the bilge.
        - A cough would carry beautifully here.
        - Torn bidding slips drift underfoot.
      notes:
        - "**Lot:** a portrait of a duchess, stolen three times at her husband's expense. The frame is worth {worth}. The platform gives {high}."
        - "**Gavel:** rapped with the word \"Sold!\", it makes one creature within 30 ft drop what it holds ({resist} resists). The second use splits it."
    - name: Sail Loft
      size: large
      use: barracks
      text: Two great **sails** hang along the {wall} wall from a corner winch. Two **pallets** have been made up from stolen flags.
      props: [{kind: tapestry, count: 2, spot: wall}, {kind: bedroll, count: 2, spot: scattered}, {kind: winch, spot: corner}]
      details:
        - Canvas slats lazily in the draught.
        - Blocks knock together overhead like slow knuckles.
        - Lost needles prick through thin soles.
      notes:
        - "**Sails:** behind them is a yard of standing room with {conceal}. Let go at the winch, they bury everyone within 10 ft of that wall: {held} ({dodge} avoids)."
        - "**Pallets:** eleven nations are represented, each with the next sewn on its back. Waved, the plague flag makes any sailor keep 10 ft off."
    - name: Whalebone Court
      size: large
      use: throne
      text: Four whale **ribs** arch over a sodden carpet. Against the {wall} wall stands a **throne** built of strongboxes.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - The bones still sweat oil.
        - The carpet squelches richly.
        - A low note hangs at the edge of hearing.
      notes:
        - "**Ribs:** each gives {cover}. Struck, they sing the whale's last song: all in the room but the striker move at {slow} for a round ({resist} resists)."
        - "**Throne:** twelve boxes, welded together so that the chief could sit on everyone's savings. All have been drilled from behind, by twelve different drills."
    - name: Salting House
      size: large
      use: kitchen
      text: Two **troughs** of coarse salt line the {wall} wall. Four barrels surround a table where a **cod** lies stiff as a plank.
      props: [{kind: trough, count: 2, spot: wall}, {kind: barrel, count: 4, spot: scattered}, {kind: table, spot: middle}]
      details:
        - The reek makes the eyes run.
        - Salt finds every small cut.
        - Fish scales crackle underfoot.
      notes:
        - "**Troughs:** the honest business, which to everyone's embarrassment made more money. A flung handful of salt blinds a foe for a round ({dodge} avoids)."
        - "**Cod:** it serves as a club. On the first hard blow it splits, spilling a string of pearls worth {worth}."
    - name: Hall of Unsold Goods
      size: large
      use: treasure
      text: Five **crates** are chalked NO BUYER. A marble general faces the corner, and a barrel **organ** stands against the {wall} wall.
      props: [{kind: crate, count: 5, spot: scattered}, {kind: statue, spot: corner}, {kind: machine, spot: wall}]
      details:
        - Dust and sandalwood thicken the air.
        - A reed wheezes by itself.
        - Sawdust leaks over the floor.
      notes:
        - "**Crates:** six hundred left boots; the right ones came by another ship, to foil thieves. Tipped out, a crateful holds pursuers to {slow} across 10 ft."
        - "**Organ:** it plays a banned anthem for three rounds, drowning every spoken order; {noise}. Its ivory stops are worth {worth}."
    - name: Drowned Men's Chapel
      size: large
      use: shrine
      text: Four niches hold folded **jerseys**, each knitted differently. Two benches face an altar at the {wall} wall, bearing a bottled **ship**.
      props: [{kind: altar, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: niche, count: 4, spot: wall}]
      details:
        - Wet wool scents the cold.
        - The sea sounds very close here.
        - The benches are damp in patches, evenly spaced.
      notes:
        - "**Jerseys:** knitted so that the drowned could be named. One worn with thanks keeps its wearer afloat, even in armour, until next it dries."
        - "**Ship:** a tiny gale rages inside. Uncorked, it flattens everyone in a 20 ft line ({endure} resists), and the little ship at last lies calm."
