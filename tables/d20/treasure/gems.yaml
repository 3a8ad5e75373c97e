gem-values:
  title: Worth of a gem (gp)
  origin: transcribed
  die: d%
  rows:
    01-25: <4d4>
    26-50: <2d4 x 10>
    51-70: <4d4 x 10>
    71-90: <2d4 x 100>
    91-99: <4d4 x 100>
    100: <2d4 x 1000>

gems:
  title: Gems, by worth
  origin: original
  note: Each band holds things worth up to its `most` in gold pieces.
  rows:
    - most: 19
      names:
        - [banded agate, banded agates]
        - [eye agate, eye agates]
        - [moss agate, moss agates]
        - [azurite, azurites]
        - [blue quartz crystal, blue quartz crystals]
        - [haematite bead, haematite beads]
        - [lapis lazuli chip, lapis lazuli chips]
        - [malachite, malachites]
        - [obsidian teardrop, obsidian teardrops]
        - [tiger eye, tiger eyes]
        - [turquoise, turquoises]
        - [misshapen river pearl, misshapen river pearls]
        - [rose quartz pebble, rose quartz pebbles]
        - [jasper egg, jasper eggs]
        - [fool's-gold cube, fool's-gold cubes]
        - [snowflake obsidian, snowflake obsidians]
        - [blue john pebble, blue john pebbles]
        - [sea-worn serpentine, sea-worn serpentines]
    - most: 80
      names:
        - [bloodstone, bloodstones]
        - [carnelian, carnelians]
        - [chalcedony, chalcedonys]
        - [chrysoprase, chrysoprases]
        - [citrine, citrines]
        - [iolite, iolites]
        - [red jasper, red jaspers]
        - [moonstone, moonstones]
        - [onyx, onyxes]
        - [peridot, peridots]
        - [rock crystal, rock crystals]
        - [sardonyx, sardonyxes]
        - [smoky quartz crystal, smoky quartz crystals]
        - [zircon, zircons]
        - [sunstone, sunstones]
        - [labradorite, labradorites]
        - [star rose quartz, star rose quartzes]
    - most: 180
      names:
        - [amber drop, amber drops]
        - [amethyst, amethysts]
        - [chrysoberyl, chrysoberyls]
        - [coral branch, coral branches]
        - [blood garnet, blood garnets]
        - [jade disc, jade discs]
        - [jet cabochon, jet cabochons]
        - [white pearl, white pearls]
        - [pink pearl, pink pearls]
        - [red spinel, red spinels]
        - [green tourmaline, green tourmalines]
        - [watermelon tourmaline, watermelon tourmalines]
        - [honey zircon, honey zircons]
        - [wasp in amber, wasps in amber]
        - [rose-cut garnet, rose-cut garnets]
        - [cat's-eye, cat's-eyes]
    - most: 800
      names:
        - [alexandrite, alexandrites]
        - [aquamarine, aquamarines]
        - [violet garnet, violet garnets]
        - [black pearl, black pearls]
        - [midnight spinel, midnight spinels]
        - [golden topaz, golden topazes]
        - [sherry topaz, sherry topazes]
        - [rose beryl, rose beryls]
        - [heliodor, heliodors]
        - [imperial jade bead, imperial jade beads]
        - [teardrop pearl, teardrop pearls]
        - [grass-green garnet, grass-green garnets]
        - [cloudy diamond, cloudy diamonds]
    - most: 1800
      names:
        - [emerald, emeralds]
        - [white opal, white opals]
        - [black opal, black opals]
        - [fire opal, fire opals]
        - [cornflower sapphire, cornflower sapphires]
        - [yellow sapphire, yellow sapphires]
        - [star sapphire, star sapphires]
        - [star ruby, star rubies]
        - [violet sapphire, violet sapphires]
        - [harlequin opal, harlequin opals]
        - [table-cut ruby, table-cut rubies]
        - [black star sapphire, black star sapphires]
    - most: 8000
      names:
        - [flawless emerald, flawless emeralds]
        - [blue-white diamond, blue-white diamonds]
        - [canary diamond, canary diamonds]
        - [pink diamond, pink diamonds]
        - [smoke-black diamond, smoke-black diamonds]
        - [jacinth, jacinths]
        - [pigeon's-blood ruby, pigeon's-blood rubies]
        - [egg-sized sapphire, egg-sized sapphires]
        - [lotus sapphire, lotus sapphires]
        - [six-rayed emerald, six-rayed emeralds]
