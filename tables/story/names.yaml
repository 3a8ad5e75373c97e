# A people's names are patterns over its own parts, so that each keeps its own sound.

human-names:
  title: Human names
  origin: original
  rows: [
    "<human-given> <human-family>",
  ]

human-given:
  title: Human names, given
  origin: original
  rows: [
    Adela, Aldous, Alys, Ambrose, Annis, Anselm, Avice, Barnaby, Beatrix, Benet, Berrin, Bram, Brida, Casimir,
    Cecily, Clemence, Col, Corvin, Cuthbert, Dagny, Davit, Dorcas, Dunstan, Edda, Edric, Elspeth, Emeric,
    Emmot, Esme, Fabian, Farida, Fulke, Gervase, Gisela, Godric, Griet, Hamon, Hawise, Hester, Hob, Idony,
    Idris, Ilse, Isaude, Ivo, Jocosa, Jory, Josse, Kasia, Kester, Lambert, Leofric, Lettice, Linnet, Lucan,
    Mabyn, Maud, Merrin, Mirel, Nesta, Nicol, Odo, Oriel, Osbert, Osanna, Parnel, Piers, Quenby, Rafe, Rohese,
    Rollo, Sabeth, Samir, Sanchia, Sefa, Sibley, Tamsin, Tancred, Tobit, Tova, Ulric, Ursel, Vesna, Warin,
    Wenna, Wystan, Yusra, Yvo, Zofia,
  ]

human-family:
  title: Human names, family
  origin: original
  rows: [
    Ashlock, Askwith, Barrable, Bellwether, Blount, Brack, Cadwell, Carrow, Catchpole, Chaffin, Cobbold,
    Corder, Crake, Culpin, Dace, Daunt, Dray, Dunnock, Eastoe, Elphick, Fallow, Farthing, Fenwick, Flaxman,
    Garrod, Gedge, Gault, Hackett, Halloran, Harbottle, Hask, Hathersage, Inchbald, Ingram, Jessop, Kemble,
    Ketteridge, Kitto, Larkin, Latchford, Lorimer, Lovell, Maddern, Marl, Mossop, Nettleship, Noakes, Orrell,
    Oxley, Pargeter, Pell, Pennock, Quarles, Quill, Rackham, Redfern, Rudge, Sallow, Scrope, Skerritt,
    Spurling, Stroud, Tallis, Thackray, Threlfall, Tice, Umber, Underwood, Varley, Venn, Voyle, Wace,
    Whitlock, Winnow, Wray, Yarrow, Yelland,
  ]

dwarf-names:
  title: Dwarf names
  origin: original
  rows: [
    "<dwarf-given> <dwarf-start><dwarf-end>",
  ]

dwarf-given:
  title: Dwarf names, given
  origin: original
  rows: [
    Agda, Arngrim, Askel, Bodil, Brokka, Brunn, Dagrun, Dorrek, Eyvar, Frodda, Geirr, Grenna, Gudda, Haldra,
    Hrolf, Ingvar, Jorunn, Kettil, Kolla, Magna, Njall, Oddny, Orm, Ragna, Runolf, Sigga, Skuli, Steinar,
    Thurid, Torvi, Ulfa, Vigdis,
  ]

dwarf-start:
  title: Dwarf names, start
  origin: original
  rows: [
    Adze, Basalt, Cinder, Delve, Flint, Gravel, Ingot, Lode, Pewter, Quartz, Rivet, Slate, Tin, Whet,
  ]

dwarf-end:
  title: Dwarf names, end
  origin: original
  rows: [
    back, brow, cutter, fast, hand, helm, mantle, ward, wright,
  ]

elf-names:
  title: Elf names
  origin: original
  rows: [
    "<elf-start><elf-end> <elf-house>",
  ]

elf-start:
  title: Elf names, start
  origin: original
  rows: [
    Aer, Cael, Eil, Fae, Ial, Ith, Lael, Lir, Mael, Nae, Oris, Sael, Syl, Thael, Vael, Yl,
  ]

elf-end:
  title: Elf names, end
  origin: original
  rows: [
    andre, aneth, avel, enna, essil, ian, ivar, iel, orien, uvel,
  ]

elf-house:
  title: Elf names, house
  origin: original
  rows: [
    Alderlight, Aspenshade, Dewfall, Duskwillow, Fernwhisper, Larchsong, Latefrost, Mistbough, Rainharp,
    Reedwater, Rowanveil, Sedgewind, Stillmere, Thistledown,
  ]

gnome-names:
  title: Gnome names
  origin: original
  rows: [
    "<gnome-given> <gnome-start><gnome-end>",
  ]

gnome-given:
  title: Gnome names, given
  origin: original
  rows: [
    Bexie, Bodkin, Crispet, Dabbo (wry), Effervy (wry), Fennick, Gimlet, Hizzy (wry), Jinket, Klemp, Lolly (wry), Mopsin (wry), Nib, Orrery,
    Pim, Quillet, Rennet, Snick, Tibbet, Umpley (wry), Vetch, Wick, Yoddle (wry), Zanna,
  ]

gnome-start:
  title: Gnome names, start
  origin: original
  rows: [
    Addle (wry), Bobbin, Copper, Dapple, Fiddle (wry), Mizzle, Nickel, Pother (wry), Ratchet, Thimble, Wimble (wry),
  ]

gnome-end:
  title: Gnome names, end
  origin: original
  rows: [
    cog, gauge, latch, pin, quirk (wry), spindle, wick, whistle,
  ]

halfling-names:
  title: Halfling names
  origin: original
  rows: [
    "<halfling-given> <halfling-start><halfling-end>",
  ]

halfling-given:
  title: Halfling names, given
  origin: original
  rows: [
    Abner, Bettany, Bunty (wry), Clover, Corky (wry), Dilly (wry), Dob, Emmet, Fern, Gossy (wry), Hetty, Jessamy, Jubal, Lark, Linus,
    Maisie, Ned, Nonie, Osric, Perrin, Posy, Rue, Sukey, Tansy, Tolly, Wilkin,
  ]

halfling-start:
  title: Halfling names, start
  origin: original
  rows: [
    Apple, Barley, Bramble, Clover, Damson, Hazel, Honey, Mallow, Pease, Plum (wry), Tumble (wry),
  ]

halfling-end:
  title: Halfling names, end
  origin: original
  rows: [
    bank, barrow, churn (wry), cott, ditch, kettle (wry), stile, wicket (wry),
  ]

half-elf-names:
  title: Half-elf names
  origin: original
  rows: [
    "<elf-start><elf-end> <human-family>", "<human-given> <elf-house>",
  ]

half-orc-names:
  title: Half-orc names
  origin: original
  rows: [
    "<orc-start><orc-end> <human-family>", "<human-given> <orc-byname>",
  ]

orc-names:
  title: Orc names
  origin: original
  rows: [
    "<orc-start><orc-end> <orc-byname>",
  ]

orc-start:
  title: Orc names, start
  origin: original
  rows: [
    Brug, Dhur, Drog, Garm, Ghor, Hruk, Karg, Krug, Mog, Murz, Rukh, Skar, Thok, Ulg, Vorg, Zug,
  ]

orc-end:
  title: Orc names, end
  origin: original
  rows: [
    a, ak, ash, da, ga, ok, ra, ub, um, ur,
  ]

orc-byname:
  title: Orc names, byname
  origin: original
  rows: [
    Ash-Eater, Blacktusk, Doorbreaker, Half-Ear, Nine-Scars, Ox-Thrower (wry), Shieldbiter, Split-Lip, the Loud (wry),
    the Unbowed, Twice-Hanged, Wolf-Thief,
  ]

goblin-names:
  title: Goblin names
  origin: original
  rows: [
    "<goblin-start><goblin-end>", "<goblin-start><goblin-end> <goblin-byname>",
  ]

goblin-start:
  title: Goblin names, start
  origin: original
  rows: [
    Blik, Drib, Fizz (wry), Gnit, Grub, Jib, Krik, Mizk, Nark, Nib, Pock, Skab, Skiv, Snag, Snit, Titch (wry), Wort, Yek,
    Zib,
  ]

goblin-end:
  title: Goblin names, end
  origin: original
  rows: [
    bit, ek, et, gle, ik, kin, nub, zik, ny, rat,
  ]

goblin-byname:
  title: Goblin names, byname
  origin: original
  rows: [
    Candle-Eater (wry), Eight-Toes, Longnose, Pot-Hat (wry), Ratcatcher, Spoon-Thief (wry), the Damp (wry), the Magnificent (wry),
    the Nearly Tall (wry), the Unwashed (wry), Two-Boots (wry), the Quiet, Far-Eye, Last-Born,
  ]

hobgoblin-names:
  title: Hobgoblin names
  origin: original
  rows: [
    "<hobgoblin-start><hobgoblin-end> <hobgoblin-byname>",
  ]

hobgoblin-start:
  title: Hobgoblin names, start
  origin: original
  rows: [
    Dar, Drav, Hask, Kaz, Khor, Mard, Rhaz, Tarkh, Torv, Varz, Vrask, Zhad,
  ]

hobgoblin-end:
  title: Hobgoblin names, end
  origin: original
  rows: [
    ad, ai, ek, esh, ia, oth, ul, un,
  ]

hobgoblin-byname:
  title: Hobgoblin names, byname
  origin: original
  rows: [
    Coldspear, Ironlash, of the Fifth Banner, of the Long March, of the Rearguard, Red-Sash, the Exact,
    the Sleepless, the Unsmiling, Wallbreaker,
  ]

kobold-names:
  title: Kobold names
  origin: original
  rows: [
    "<kobold-start><kobold-end>", "<kobold-start><kobold-end> <kobold-byname>",
  ]

kobold-start:
  title: Kobold names, start
  origin: original
  rows: [
    Chik, Drizk, Ekk, Irt, Izz, Kip, Krix, Mikk, Rikt, Sisk, Skit, Tekk, Trix, Vik, Yip, Zek,
  ]

kobold-end:
  title: Kobold names, end
  origin: original
  rows: [
    a, ak, el, ix, ik, ip, ka, tik, u, yk,
  ]

kobold-byname:
  title: Kobold names, byname
  origin: original
  rows: [
    Brightscale, Egg-Warden, Quicktail, Snare-Setter, the Almost Winged (wry), the Deep Digger, Tripwire,
    Wick-Keeper,
  ]

gnoll-names:
  title: Gnoll names
  origin: original
  rows: [
    "<gnoll-start><gnoll-end> <gnoll-byname>",
  ]

gnoll-start:
  title: Gnoll names, start
  origin: original
  rows: [
    Arr, Ghaa, Gnarr, Harr, Hyek, Khee, Rhaa, Rrek, Snarr, Yagh, Yarr, Yeek,
  ]

gnoll-end:
  title: Gnoll names, end
  origin: original
  rows: [
    ag, ah, ekh, gha, ikh, na, oo, uff,
  ]

gnoll-byname:
  title: Gnoll names, byname
  origin: original
  rows: [
    Bonecracker, Carrion-Nose, Dustmane, First-to-Feed, Last-Laugh, Mangeback, Night-Yelp, Ragged-Ear,
    the Lean, the Spotted,
  ]

giant-names:
  title: Giant names
  origin: original
  rows: [
    "<giant-start><giant-end> <giant-byname>",
  ]

giant-start:
  title: Giant names, start
  origin: original
  rows: [
    Baug, Brom, Dorm, Grun, Hagg, Hrung, Jorm, Mogg, Orm, Skrum, Thrum, Vald,
  ]

giant-end:
  title: Giant names, end
  origin: original
  rows: [
    ald, a, gar, gerd, hild, mund, olf, ulla,
  ]

giant-byname:
  title: Giant names, byname
  origin: original
  rows: [
    Barn-Lifter (wry), Boulderfist, Cart-Tosser (wry), Hill-Shoulders, Oakbender, Roof-Scraper (wry), Ten-Sheep (wry), the Vast,
    Thunderbelly (wry), Well-Drinker,
  ]

drow-names:
  title: Drow names
  origin: original
  rows: [
    "<drow-start><drow-end> <drow-house>",
  ]

drow-start:
  title: Drow names, start
  origin: original
  rows: [
    Chaz, Dhaun, Ilv, Iym, Khaz, Myr, Nhil, Quav, Sszar, Tzir, Vhess, Xul, Yaz, Zeth,
  ]

drow-end:
  title: Drow names, end
  origin: original
  rows: [
    aeth, ara, ene, ira, ith, ossa, ryn, yrr,
  ]

drow-house:
  title: Drow names, house
  origin: original
  rows: [
    Aszkaveth, Dhyrrim, Ilzaveth, Khessyr, Morvyth, Nyzzrael, Orzhaal, Ssethryn, Tzaerith, Vhaelzyr, Xyrrath,
    Zauvrin,
  ]

lizardfolk-names:
  title: Lizardfolk names
  origin: original
  rows: [
    "<lizardfolk-start><lizardfolk-end>", "<lizardfolk-start><lizardfolk-end> <lizardfolk-byname>",
  ]

lizardfolk-start:
  title: Lizardfolk names, start
  origin: original
  rows: [
    Hass, Hesk, Issk, Kess, Ossk, Sath, Sesh, Shass, Sirr, Ssil, Thess, Uss, Xiss,
  ]

lizardfolk-end:
  title: Lizardfolk names, end
  origin: original
  rows: [
    ak, alu, ek, eth, ika, iss, oa, ok, ul, uth,
  ]

lizardfolk-byname:
  title: Lizardfolk names, byname
  origin: original
  rows: [
    Basks-at-Noon, Counts-the-Eggs, Eel-Taker, Lies-Still, Mud-Walker, Reed-Spear, Sheds-Twice,
    Tastes-the-Wind,
  ]

fiend-names:
  title: Fiend names
  origin: original
  rows: [
    "<fiend-start><fiend-end>", "<fiend-start><fiend-end> <fiend-byname>",
  ]

fiend-start:
  title: Fiend names, start
  origin: original
  rows: [
    Akhr, Brax, Chorz, Drez, Ghaz, Irkh, Khaz, Malg, Nergr, Ozr, Skorv, Thaz, Urz, Vrax, Xaph, Zegr,
  ]

fiend-end:
  title: Fiend names, end
  origin: original
  rows: [
    abar, achel, agor, amuth, azel, ekith, ezzar, imox, ogath, uvex,
  ]

fiend-byname:
  title: Fiend names, byname
  origin: original
  rows: [
    the Creditor, the Flatterer, the Gnawer, the Late Guest (wry), the Many-Tongued, the Smiling,
    the Thrice-Bound, the Uninvited,
  ]

dragon-names:
  title: Dragon names
  origin: original
  rows: [
    "<dragon-start><dragon-end>", "<dragon-start><dragon-end> <dragon-byname>",
  ]

dragon-start:
  title: Dragon names, start
  origin: original
  rows: [
    Aurv, Calth, Drez, Ghaur, Hesper, Ith, Kaur, Morth, Nyth, Orr, Rhaz, Sarv, Thyrr, Ulth, Vorth, Zaur,
  ]

dragon-end:
  title: Dragon names, end
  origin: original
  rows: [
    agaunt, alax, amyr, anthys, arrow, avex, egrym, ithrax, ondra, umbrel,
  ]

dragon-byname:
  title: Dragon names, byname
  origin: original
  rows: [
    the Covetous, the Farm-Taker, the Long Shadow, the Patient, the Proud, the Sleepless, the Tithe-Taker,
    the Unforgiving,
  ]

undead-names:
  title: Undead names
  origin: original
  rows: [
    "<undead-given> <undead-byname>",
  ]

undead-given:
  title: Undead names, given
  origin: original
  rows: [
    Aldegund, Amalric, Berengar, Clothild, Dagoric, Eadburh, Ermengar, Fulcard, Gundrada, Hildric, Ingeld,
    Isembard, Leofrun, Malger, Merovan, Odila, Osmund, Radegund, Sigebert, Theodrada, Ulfketel, Walburg,
    Wulfrun, Ysolt,
  ]

undead-byname:
  title: Undead names, byname
  origin: original
  rows: [
    of the Cold Hand, of the Last Vigil, of the Ninth Grave, the Ashen, the Dry, the Hollow,
    the Long Mourned, the Pale, the Shrouded, the Twice-Buried, the Unblessed, the Unforgotten,
    the Unshriven, the Wakeful,
  ]

fey-names:
  title: Fey names
  origin: original
  rows: [
    "<fey-given> <fey-start><fey-end>",
  ]

fey-given:
  title: Fey names, given
  origin: original
  rows: [
    Auntie (wry), Bracken, Burdock, Cousin (wry), Dandy (wry), Gammer, Gaffer, Jenny, Jack, Lob, Maudlin, Nan, Pucklin (wry), Sorrel,
    Tam, Teasel,
  ]

fey-start:
  title: Fey names, start
  origin: original
  rows: [
    Briar, Cobweb, Dew, Elder, Gnat, Haw, Midge, Moth, Nettle, Sloe, Toad,
  ]

fey-end:
  title: Fey names, end
  origin: original
  rows: [
    cap, foot, grin, heel, shanks, skip (wry), tickle (wry), wink (wry),
  ]

deep-names:
  title: Deep names
  origin: original
  rows: [
    "<deep-start><deep-end>", "<deep-start><deep-end> <deep-byname>",
  ]

deep-start:
  title: Deep names, start
  origin: original
  rows: [
    Bluu, Dool, Ghool, Glub (wry), Hulm, Ilu, Moolg, Oolm, Ploo (wry), Shuul, Ulm, Voor, Ylth,
  ]

deep-end:
  title: Deep names, end
  origin: original
  rows: [
    aash, abool, agoth, egul, ith, olp, oth, ua, ugg, ulun,
  ]

deep-byname:
  title: Deep names, byname
  origin: original
  rows: [
    of the Black Tide, of the Last Sounding, the Drowner, the Lidless, the Listener, the Sunless,
    Who Dreams, Who Waits Below,
  ]

elemental-names:
  title: Elemental names
  origin: original
  rows: [
    "<elemental-start><elemental-end>", "<elemental-start><elemental-end> <elemental-byname>",
  ]

elemental-start:
  title: Elemental names, start
  origin: original
  rows: [
    Ahr, Bahr, Dhum, Fash, Haum, Ishk, Khar, Marr, Ouzh, Rahm, Shuhr, Zahl,
  ]

elemental-end:
  title: Elemental names, end
  origin: original
  rows: [
    aal, ahan, azh, eem, iyar, oom, ouda, ush,
  ]

elemental-byname:
  title: Elemental names, byname
  origin: original
  rows: [
    of the First Morning, the Boundless, the Ever-Waking, the Restless, the Roaring, the Summoned,
    the Unquenched, the Untamed,
  ]

construct-names:
  title: Construct names
  origin: original
  rows: [
    "<construct-office> <construct-number>",
  ]

construct-office:
  title: Construct names, office
  origin: original
  rows: [
    Arbiter, Bailiff, Beadle, Castellan, Custodian, Doorward, Keeper, Marshal, Monitor, Porter, Proctor,
    Sentinel, Steward, Tallyman, Usher, Warden,
  ]

construct-number:
  title: Construct names, number
  origin: original
  rows: [
    Two, Three, Four, Five, Six, Seven, Eight, Nine, Eleven, Twelve, Thirteen, Fourteen, Seventeen, Nineteen,
    Twenty, Thirty, Forty, Ninety,
  ]

beast-names:
  title: Beast names
  origin: original
  rows: [
    "Old <beast-start><beast-end>", "<beast-start><beast-end>",
  ]

beast-start:
  title: Beast names, start
  origin: original
  rows: [
    Blight, Cinder, Crook, Dread, Gallows, Gloom, Grave, Grim, Grizzle, Gutter, Hollow, Mire, Murk, Rattle,
    Rust, Scrape, Soot, Splinter,
  ]

beast-end:
  title: Beast names, end
  origin: original
  rows: [
    back, belly, bite, gape, gorge, grin, gullet, hide, jaw, maw,
  ]

town-names:
  title: Town names
  origin: original
  rows: [
    "<town-start><town-end>",
  ]

town-start:
  title: Town names, start
  origin: original
  rows: [
    Alder, Apple, Ash, Barrow, Beck, Birch, Bitter, Brack, Bram, Bran, Chalk, Cold, Crane, Crow, Dun, Eller,
    Elm, Fallow, Fern, Flax, Gorse, Hare, Harrow, Haver, Hazel, Heron, Hither, Holly, Kettle, Lark, Long,
    Maple, Marl, Mill, Nether, Nettle, Oat, Otter, Pedlar, Pen, Quern, Rook, Rush, Rye, Salt, Sedge, Shep,
    Sloe, Stan, Tarn, Thistle, Thorn, Wether, Whin, Withy, Wold, Wren, Yarrow,
  ]

town-end:
  title: Town names, end
  origin: original
  rows: [
    bourne, bridge, bury, by, combe, cote, croft, dale, den, ford, gate, ham, holt, hythe, mere, minster,
    stead, stow, thorpe, wick, worth,
  ]

patrons:
  title: Townsfolk who hire adventurers
  origin: original
  rows:
    - {role: the reeve, manner: "who counts on inky fingers"}
    - {role: the miller (wry), manner: "who sheds flour with every shrug"}
    - {role: the midwife, manner: "who has not slept in three nights"}
    - {role: the innkeeper, manner: "who polishes one mug throughout"}
    - {role: the blacksmith (wry), manner: "who shouts, being half deaf"}
    - {role: the apothecary, manner: "who sniffs every coin"}
    - {role: the magistrate, manner: "who finishes other people's sentences"}
    - {role: the bell-ringer, manner: "who flinches on the hour"}
    - {role: the toll-keeper, manner: "who wants everything in writing"}
    - {role: the wool merchant, manner: "who prices the party's cloaks at a glance"}
    - {role: the ferry-keeper, manner: "who never sits facing away from the water"}
    - {role: the schoolteacher (wry), manner: "who corrects the party's grammar"}
    - {role: the captain of the watch (wry), manner: "who wears armour made for someone larger"}
    - {role: the herbalist, manner: "who chews a liquorice root"}
    - {role: the brewer, manner: "who seals every bargain with a toast"}
    - {role: the gravedigger (wry), manner: "who measures visitors by eye"}
    - {role: the town clerk, manner: "who reads from prepared notes"}
    - {role: the beekeeper, manner: "who never speaks above a murmur"}
    - {role: the horse dealer, manner: "who spits before shaking hands"}
    - {role: the chandler, manner: "who pinches out any candle not in use"}
    - {role: the tanner (wry), manner: "who politely stands downwind"}
    - {role: the baker (wry), manner: "who presses warm rolls on everyone"}
    - {role: the shrine-keeper, manner: "who blesses things absent-mindedly"}
    - {role: the moneylender, manner: "who is unused to asking favours"}
    - {role: the master mason, manner: "who raps on walls while thinking"}
    - {role: the forester, manner: "who is ill at ease under a roof"}
    - {role: the physician, manner: "who takes a pulse with every handshake"}
    - {role: the mapmaker, manner: "who explains with spoons and crusts"}
    - {role: the salt trader, manner: "who haggles from sheer habit"}
    - {role: the falconer, manner: "who brings a hooded hawk to meetings"}
    - {role: the mayor (wry), manner: "who keeps straightening a borrowed chain"}
    - {role: the oldest shepherd, manner: "who whistles for attention"}
    - {role: the dyer, manner: "who is stained to both elbows"}
    - {role: the carter, manner: "who gives all distances in horseshoes"}
    - {role: the tax collector (wry), manner: "who is grateful to be spoken to"}
    - {role: the cheesemaker (wry), manner: "who distrusts anything done quickly"}
    - {role: the guild treasurer (wry), manner: "who sits on the strongbox"}
    - {role: the retired general (wry), manner: "who calls everyone 'sergeant'"}
    - {role: the almoner, manner: "who pays in very small coins"}
    - {role: the miller, manner: "who has stopped the wheel to talk"}
    - {role: the blacksmith, manner: "who speaks little, and slowly"}
    - {role: the captain of the watch, manner: "who has too few left to send"}
    - {role: the mayor, manner: "who has aged ten years in a month"}
    - {role: the gravedigger, manner: "who has had too much work"}
    - {role: the glassblower, manner: "who talks in short, careful breaths"}
