outlying-zones:
  title: Outlying Zones of a Large Dungeon
  origin: original
  note: They are taken in this order, and each must suit any premise and any plot.
  rows:
    - name: The Forgotten Wing
      side: nobody
      alarm: Nothing comes, and no noise made here is heard in any other zone. It is the one safe place to rest.
      later: Two scouts from {neighbours} have followed the party's tracks in, and are lost. Led back to {chief-room}, they speak up for the party.
    - name: The Picket
      side: followers
      wants: To be let alone. They are far from the rest, and pursue nobody past their own border.
      alarm: Each group falls back on the next, towards {heart-room}, and the first two to meet make a stand.
      later: If they were beaten, the rest have drawn back towards {heart-room}. If not, they have blocked the way in with rubble ({force}).
    - name: The Old Diggings
      side: nobody
      alarm: "{builders} never finished these roofs. The first loud noise in each room brings down stones: {hurt} to all there ({dodge} avoids)."
      later: The room where the party last fought has fallen in. Digging through takes an hour.
    - name: The Midden
      side: nobody
      alarm: Whatever lairs here lives on the leavings of {band}. It keeps off until a fight is over, and then comes for the fallen.
      later: Every body that the party left in {place} has been dragged here, with whatever was still on it.
