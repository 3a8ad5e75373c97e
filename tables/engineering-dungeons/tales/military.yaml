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
