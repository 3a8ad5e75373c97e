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
