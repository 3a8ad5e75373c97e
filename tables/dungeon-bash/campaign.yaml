campaign-chapters:
  title: Quests as Parts of a Campaign
  origin: original
  note: The last two always end it, in this order. Each outcome changes the next part, or the last.
  entries:
    rescue-mission:
      goal: Servants of {master} have seized the king's heir.
      success: The heir overheard their plans. In the next part the party knows both Gather Information facts.
      failure: The ransom buys armour. In the next part the quest room's foes have +1 AC.
    seek-the-antidote:
      goal: To soften {town}, a lieutenant of {master} has poisoned its wells.
      success: The healers are grateful. In the next part the party can call on 4d8 hit points of healing, once.
      failure: The party has been drinking that water too. In the next part everyone has -1 on Fort saves.
    scattered-symbols:
      goal: "{master} has had the regalia stolen, to keep the kingdom quarrelling."
      success: The new king sends a guard. In the last part the party may skip one fight outside the quest room.
      failure: No help will come from court. The next part pays half its reward.
    retrieve-the-artifact:
      goal: "{master} needs the temple's treasure for the great work."
      success: The temple blesses the party. In the next part each character may reroll one save.
      failure: Its power passes up the chain. In the last part {master} has +2 on all saves.
    blow-the-dam:
      goal: The army of {master} is mustering, and can still be drowned.
      success: Few are left to patrol. In the next part ignore the first wanderers that come.
      failure: The army marches. In the next part the Encounter Number's minimum is 2 higher.
    capture-the-warlord:
      goal: A captain of {master} knows where the master lairs.
      success: The prisoner draws a map. In the last part give the players their map at the start.
      failure: The captain's last act was a warning. In the next part nobody in the first room can be surprised.
    monster-hunt:
      goal: "{master} has loosed a beast on the farms, to see who comes to stop it."
      success: The farmers fill the party's packs. In the next part rests need no rations, and heal double.
      failure: "{master} has watched the party fight. In the last part the villain acts first in round 1."
    treasure-hunt:
      goal: The war chest of {master} is lightly guarded, for now.
      success: Unpaid troops lose heart. In the next part foes check morale at half their hit points.
      failure: The gold hires more swords. In the next part add one creature to the quest room's weakest group.
    exploration:
      goal: An outpost of {master} must be mapped before anyone dares attack it.
      success: The same mason built the next lair. There the party has +4 on Search for secret doors and traps.
      failure: The outpost stays open. The next part begins with one group of wanderers at the entrance.
    monster-infection:
      goal: "{master} is breeding raiders to wear {town} down."
      success: The roads reopen. In the next part the merchant starts friendly.
      failure: Trade stops. In the next part the merchant starts unfriendly.
    know-your-enemy:
      goal: "{master} is inspecting an outpost. Get one look, and live. If brought down here, the villain is spirited away."
      success: The party knows what it faces. Show the players the villain's card before the last part.
      failure: "{master} has seen them instead, and cannot be surprised in the last part."
    fight-the-warlord:
      goal: The reckoning, in the lair of {master}.
      success: The scheme dies with {master}. If the party failed no earlier part, {town} also gives it a house and the freedom of the town.
      failure: "{doom} New heroes may try this part again, with every room restocked."

campaign-titles:
  title: Campaign Titles
  origin: original
  rows: ["The Rise of {master}", "The Long Arm of {master}", "The War for {town}", "Against {master}", "A Bad Year for {town}"]

campaign-wording:
  title: The Campaign's Set Phrases
  origin: original
  entries:
    villain-title: The villain
    villain: >-
      {master} ({master-kind}) commands {band} from {place}, and means {scheme}. Every trouble that comes to {town}
      is a step towards that. {patron}, {role}, is the first to see the pattern, and hires the party each time.
    running-title: Running the campaign
    running: >-
      Play the parts in order; each has its own kit, with the same characters one level higher. Failure never ends
      the story before the last part: follow its arrow, and carry the cost forward. Between parts 1d6 weeks pass, at 10 gp a
      day for each level of each character.
