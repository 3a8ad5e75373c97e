"""The pages that hold the adventure together: the situation, the hook, the rumours and the finale."""

import re
from collections import Counter
from collections.abc import Sequence

from generator.dice import Stream
from generator.model.adventure import Handout, Overview, Rumour
from generator.model.dungeon import Dungeon
from generator.model.pieces import Section
from generator.story.telling import town_talk
from generator.story.titles import pick_title
from generator.story.wording import capital, listed, reference
from generator.systems.d20.delve import Delve
from generator.systems.d20.errands import Errand
from generator.systems.d20.facts import Informant
from generator.systems.d20.muster import THINKERS
from generator.systems.d20.npcs import Meeting
from generator.systems.d20.quests import Commission

MOST_NAMED = 3  # NPCs, or kinds of creature in a band


def choose_title(delve: Delve, errand: Errand, stream: Stream) -> str:
    return pick_title([*errand.quest.titles, *delve.setting.premise.titles], delve.names, stream)


def _is_ruled(delve: Delve, errand: Errand) -> bool:
    leads = errand.quest.ending == "goal" and errand.quest.foes == "quest-room"
    return leads and delve.troupe.creatures[next(iter(errand.foes))].manner in THINKERS


def _pay(delve: Delve, errand: Errand) -> str:
    return delve.tell(errand.quest.pay, errand.blanks) or delve.say("pay", errand.blanks)


def _terms(delve: Delve, errand: Errand, rules: Sequence[str] = ()) -> Section:
    quest = errand.quest
    return Section(
        title=quest.name,
        text=[
            delve.say("goal", goal_text=delve.tell(quest.goal, errand.blanks)),
            delve.say("reward", pay=_pay(delve, errand)),
        ],
        bullets=[*(delve.tell(rule, errand.blanks) for rule in quest.rules), *rules],
    )


def write_overview(
    delve: Delve,
    commission: Commission,
    errands: Sequence[Errand],
    meetings: Sequence[Meeting],
    informant: Informant,
    stream: Stream,
) -> tuple[Overview, Handout]:
    """Also returns the patron's letter."""
    errand, premise = errands[0], delve.setting.premise
    quest, terms = errand.quest, commission.terms
    now = "ruled" if _is_ruled(delve, errand) else "squatted"
    if delve.arc and not delve.arc.in_person:
        now = "served" if now == "ruled" else "garrisoned"
    situation = [premise.built, premise.fell, delve.say(now), quest.situation, premise.doom]
    role = "" if delve.arc else quest.role  # a campaign has one patron
    office = delve.say("other-role", role=role) if role else delve.say("role")
    ask = delve.tell(stream.pick(quest.asks), errand.blanks)
    rules = [delve.tell(rule, {"declined": commission.declined}) for rule in terms.rules] if terms else []
    rules += [delve.say("earned", earned=each.earned) for each in (terms, quest) if each and each.earned]
    overview = Overview(
        pitch=delve.tell((stream / "pitch").pick(quest.pitches)),
        situation=" ".join(delve.tell(text, errand.blanks) for text in situation),
        hook=delve.say("other-hook" if role else "hook", office=office, ask=ask),
        quest=_terms(delve, errand, rules),
        side_quest=_terms(delve, errands[1]) if errands[1:] else None,
        who=_who(delve, errand, meetings, informant.routes.dungeon, stream / "who"),
        preparation=[
            delve.say(
                "prepared",
                check=delve.say(check),
                fact=informant.truth(None, route=check == "gather-more").text,
            )
            for check in ("gather", "gather-more")
        ],
        rumours=_rumours(delve, informant, stream / "rumours"),
        adjusting=delve.say("adjusting"),
        approach=delve.tell(quest.opening or premise.approach),
    )
    letter = Handout(
        title=delve.say("letter"),
        text=[ask, *([delve.say("letter-pay", pay=_pay(delve, errand))] if quest.reward else [])],
        signed=f"{delve.setting.patron}, {office}",
    )
    return overview, letter


def _who(
    delve: Delve, errand: Errand, meetings: Sequence[Meeting], dungeon: Dungeon, stream: Stream
) -> list[str]:
    lines = []
    if errand.foes:
        motive = {"bounty": "waits", "sentry": "waits", "dragon": "hoards"}.get(errand.quest.foes, "hungers")
        if _is_ruled(delve, errand):
            motive = "serves" if delve.arc and not delve.arc.in_person else "schemes"
        trait = delve.library.roll("story/villain-traits", stream / "trait").text
        where = delve.say("in-room", room=reference(errand.rooms[-1]))
        lines.append(
            capital(
                delve.say(
                    "who-villain", villain_want=delve.say(f"villain-{motive}", trait=trait), where=where
                )
            )
        )
    foes = [
        delve.troupe.creatures[group.creature]
        for area in dungeon.areas().values()
        for encounter in area.encounters
        if encounter.kind == "fight"
        for group in encounter.groups
    ]
    for band, key in zip(("band", "rivals"), delve.muster.factions, strict=False):
        met = Counter(foe.plural.partition(" (")[0] for foe in foes if foe.faction == key)
        members = [name for name, _ in met.most_common(MOST_NAMED)]
        if members or band == "band" or delve.request.play == "mixed":
            want = stream.pick(delve.muster.faction_table[key].wants)
            phrase = f"who-{band}" if members else f"who-{band}-unseen"
            lines.append(
                capital(delve.say(phrase, band_name=f"{{{band}}}", members=listed(members), want=want))
            )
    placed = [meeting for meeting in meetings if meeting.area and meeting.want]
    lines += [
        delve.say(
            "who-npc",
            name=each.encounter.name,
            kind=each.kind,
            room=reference(each.area or ""),
            want=each.want,
        )
        for each in placed[:MOST_NAMED]
    ]
    if not any(meeting.trades for meeting in meetings):
        lines.append(delve.say("who-merchant"))
    return lines


def _rumours(delve: Delve, informant: Informant, stream: Stream) -> list[Rumour]:
    """Six, for a die: four true and two false."""
    rumours = town_talk(delve.teller, delve.setting, stream)
    fact = informant.truth(None)
    # Townsfolk know rooms by their names, not their numbers.
    heard = re.sub(r" \(\[#[^]]*\]\)", "", fact.text)
    if "[#" in heard:
        rumours.append(Rumour(text=capital(delve.say("rumour-band")), true=True))
    else:
        rumours.append(
            Rumour(text=heard, true=True, truth=delve.say("rumour-see", room=reference(fact.area)))
        )
    return stream.shuffled(rumours)


def write_finale(delve: Delve, errand: Errand) -> list[Section]:
    """Ends with success, failure and the loose ends."""
    quest = errand.quest
    texts = {
        "finale": quest.finale,
        "success": quest.success,
        "failure": quest.failure,
        "loose-ends": f"{delve.say('still-there')} {delve.setting.premise.doom}",
    }
    return [
        Section(title=delve.say(name), text=[delve.tell(text, errand.blanks)]) for name, text in texts.items()
    ]
