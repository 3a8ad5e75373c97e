plots:
  title: Plots
  origin: original
  entries:
    going-going:
      kind: auction
      villain: schemer
      needs_people: true
      tones: [wry]
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite, parley]
      zones: [nobody, neighbours]
      names:
        auctioneer: [Mr Sallow, Lucan Fipps, Mr Orrery, Crispin Vole]
        dowager: [Lady Maunder, Margravine Ilse, Dame Orsolya, Lady Skerne]
        banker: [Count Ferrant, Baron Oult, Sir Jocelyn Marsh, Lord Averil]
      tool_in: heart
      situation: "There is to be a sale at {place} this evening, and the carriages are arriving. {built} {fell} {villain}, {a-villain}, worked out how {scheme}, and then saw that it would be less trouble to sell the opportunity."
      heading: Particulars of sale
      events:
        - id: listed
          text: "{villain} put up three lots: {tool}; {keeper}, who alone can {work}; and the rights to {heart}."
          told: "There is a catalogue going round the great houses, and {town} is in it under 'Outlook'."
        - id: upset
          text: "Buyers wanted a demonstration, so {auctioneer}, the auctioneer, {upset} ({control-room}). {trouble} Interest doubled."
          told: "A man in lavender gloves {upset}, and some people with him clapped."
        - id: shills
          text: "That beggared {neighbours}, for {loss}. They have hired themselves out as false bidders, to run up the price. They secretly mean to win, and do not know that a winner who cannot pay is sold too."
          told: "The poor folk up there have been borrowing hats and practising a drawl."
        - id: vacancy
          text: "{dowager} has arrived, and wants the lots for use on her relations. She has had her one real rival, {banker}, poisoned on the way in ({lever-room}). Nobody here knew his face."
          told: "Two great carriages went up. One coachman has come back already, in a hurry."
      hook: "{symptom} Every bed in {town} has been taken by the servants of people who will not give their names."
      who:
        - "**{villain}** ({heart-room}) wants a good price, and cannot afford to be seen cheating before such company."
        - "**{auctioneer}** ({heart-room}) takes a tenth, and holds the fall of the hammer sacred."
        - "**{dowager}** ({heart-room}) can outbid anyone living. She, the auctioneer and {keeper} do not fight."
        - "**{keeper}** ({keeper-room}), {keeper-title}, is Lot Two, and has never been so well looked after."
        - "**{chief}** ({chief-room}) leads {neighbours}, and is appearing as an archduke."
      true_rumours:
        - Anyone with a numbered paddle is let into {place}, weapons and all.
        - "{banker} does all his business by letter, and has not been seen for twenty years."
      false_rumours:
        "A foreign archduke has come to bid, with all his court.": "They are {neighbours}, in curtains."
      sides:
        nobody:
          alarm: A voice calls from further in that viewing is by appointment.
          later: The carriages have gone, all but one, and surveyors have been here with pegs.
        neighbours:
          wants: To buy their living back. Their plan for paying is to think of something.
          alarm: They stay in character, and demand to see whoever is in charge.
          later: They won, could not pay, and have been sold in lots of six.
          doings:
            - {doing: "learning to look bored", sign: "'No, less. You have seen better ones at home.'", want: "They will swap all that they know for a lesson in manners from anyone who has some."}
            - {doing: "pinning each other into curtains", sign: "A yelp, and a rattle of rings.", want: "They can dress the party as minor nobility, from the front."}
            - {doing: "filling money bags with washers", sign: "A chinking that is very nearly right.", want: "They fight only to keep anyone from looking below the top layer."}
          errands:
            - {doing: "making an entrance for the third time, in different hats", want: "They are paid by the arrival, and beg not to be recognised."}
            - {doing: "smuggling pastries home from the buffet", want: "They overheard {dowager} order one cup to be kept apart."}
          loot: [the real coins for the tops of the bags, their fee for the evening]
        followers:
          wants: A smooth evening, and tips. They bow to anyone with a paddle, and throw out anyone without.
          alarm: They remove the disturbance as quietly as possible, so as not to affect the bidding.
          later: They work for {dowager} now, and have been given better weapons and no chairs.
          doings:
            - {doing: "handing round very small pies", sign: "Glasses chink on a tray.", want: "They have been told not to hit guests, and are unsure how one tells."}
            - {doing: "tying numbered labels to everything", sign: "'Is the floor a fixture?'", want: "They have just found labels on their own kit, and would like to know who is selling them."}
            - {doing: "minding a heap of cloaks and sword-sticks", sign: "'No ticket, no cloak.'", want: "They will describe every bidder for a tip. One cloak has a phial in the lining, half empty."}
            - {doing: "struggling into white gloves", sign: "A seam goes.", want: "They spend the first round of any fight taking them off."}
          errands:
            - {doing: "showing a late bidder's agent round {hazard}", want: "The agent wants to see it tried on somebody."}
            - {doing: "calling for {banker}, with his name on a board", want: "They escort whoever answers to {heart-room}."}
            - {doing: "going to dust Lot Two", want: "They lead the way to {keeper-room}, and recite the catalogue."}
          loot: [tips, deposits taken at the door]
      heart:
        shows: [listed, vacancy, shills]
        people: {doing: "presiding over rows of gilt chairs", sign: "A murmur of money, and a small hammer being tried.", want: "{villain} honours any winning bid, and leaves with the proceeds. In a fight {villain} keeps among the guests, and has the party herded to the roped-off view of {hazard}."}
        text: A gloved man stands at a **rostrum**, where {tool} lies on velvet. An old **lady** has the front row.
        props: [{kind: lectern, spot: wall}, {kind: chair, count: 3, spot: rows}]
        notes:
          - "**Rostrum:** {auctioneer} sells in three rounds of bids ({talk} each; two win). Promised his tenth, he drops the hammer early; insulted, he fails to see the party. Whoever brings the hammer down, the sale stands and all fighting stops."
          - "**Lady:** {dowager}. Shown the poisoned cup ({lever-room}), she withdraws, graciously. Otherwise she wins unless outbid, and pays well to have {chief} exposed as a false bidder."
      keeper:
        shows: [listed, upset]
        changes: [heart]
        foremost: true
        text: "{keeper-look} sits on a plinth, behind a red rope, wearing a **label**."
        props: [{kind: plinth, spot: middle}]
        notes:
          - "**Label:** LOT TWO, SOME WEAR. \"{keeper-saying}\" {keeper} is not tied: the buyers are the first people ever to ask about the work. Anyone who listens for ten minutes gets {gift}, and {keeper-he} will tell the saleroom that Lot Three is worthless, which halves the bids. Hurried or ignored, {keeper-he} goes willingly with {dowager}."
      chief:
        side: neighbours
        shows: [shills, listed]
        changes: [heart]
        people: {doing: "rehearsing a grand entrance", sign: "Someone is announced, at length, and trips.", want: "{chief} is meant to drop out at the last bid, and is not going to. Given a real backer, {neighbours} bid or riot as directed. Left alone or laughed at, they win the sale."}
        text: A sedan **chair** made from a wardrobe stands {nook}, with a thick **catalogue** propping one leg.
        props: [{kind: throne, spot: middle}]
        notes:
          - "**Chair:** one person can ride in it to {heart-room} unsearched."
          - "**Catalogue:** its last page is uncut. Slit open, it says that a winner who cannot pay becomes Lot Four, with all dependants."
      lever:
        side: nobody
        shows: [vacancy]
        changes: [heart]
        foremost: true
        text: A stout **gentleman** sits on a trunk, quite still, holding a paddle and a **cup**.
        props: [{kind: chest, spot: wall}]
        notes:
          - "**Gentleman:** {banker}, dead. His paddle admits a whole party, and his letter of credit will cover any bid in {heart-room}. Whoever signs it owes his bank the sum, and the bank has never lost a debtor."
          - "**Cup:** sent out to welcome him. It smells of almonds, and bears the crest of {dowager}."
      beats:
        - side: nobody
          shows: [listed, upset]
          text: A painted **board** stands {nook}, with a pointing hand and a box of leaflets.
          notes: ["**Board:** TO THE SALE. MIND THE DEMONSTRATION. The leaflets (handout) have a plan on the back, which marks {keeper-room} and {heart-room}."]
          handout:
            title: By Order of the Occupier
            text: ["Lot One: {tool}. Lately removed. Fits nothing else.", "Lot Two: {keeper}, {keeper-title}. Talks.", "Lot Three: {heart}, as seen, with commanding prospects of {town}.", "The hammer is final. For defaulters, see the last page of the full catalogue."]
            signed: "{auctioneer}, auctioneer"
        - side: neighbours
          shows: [shills]
          people: {doing: "testing each other on their titles", sign: "'And where is that?' 'Abroad.'", want: "They think that the party are false bidders too, and share the signals."}
          text: A **chart** of noses, ears and handkerchiefs is pinned up {nook}.
          notes: ["**Chart:** {auctioneer}'s signals to his false bidders: nose for higher, ear for stop. They have crossed out the ear, meaning to win. Shown in {heart-room}, it voids the sale and starts a riot, in which {neighbours} come off worst."]
        - shows: [vacancy]
          people: {doing: "polishing a set of silver cups", sign: "'I make it eleven.' 'Count again.'", want: "They will be charged for the missing one, and remember which guest's maid took it out."}
          text: A **hamper** with a crest stands open {nook}. Of twelve hollows in its lid, eleven hold cups.
          props: [{kind: crate, spot: wall}]
          notes: ["**Hamper:** {dowager}'s. Under the cold fowl are an antidote, which cures any one poison, and a list of bidders. {banker} is crossed off, and {chief} is next."]
        - shows: [shills, vacancy]
          people: {doing: "moving name cards from seat to seat", sign: "'Not next to her. Not after last time.'", want: "They will sell a place in the front row, within reach of the hammer."}
          text: A seating **plan** rests on an easel {nook}.
          props: [{kind: lectern, spot: middle}]
          notes: ["**Plan:** of thirty bidders, twenty-eight are marked OURS. {dowager} has already asked to put her dog on {banker}'s chair. A name written in here is honoured at every door."]
      endings:
        Sold to the party: "If the party wins and {cured}, {town} is saved and {villain} retires rich. Then {banker}'s bank writes, very politely, for its money."
        Sold to the archduke: "If {neighbours} win and the party makes good the bid, by money or by force, they own their home, and {chief} keeps the title. If not, they are sold as Lot Four."
        Sold to the lady: "{dowager} takes {keeper} home on the roof of her carriage, and invites her whole family to spend the season in {town}. {doom}"
        Withdrawn: "If {villain} falls before the hammer does, {auctioneer} hands the party {tool} and asks whether they have thought of selling."
