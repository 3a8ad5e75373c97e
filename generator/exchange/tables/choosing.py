"""Which of the grids and lists in a file are imported."""

from dataclasses import replace

from generator.exchange.tables.found import Findings, Found, Kind

MAX_LINES_NAMED = 8


def choose(findings: Findings, all_lists: bool) -> None:
    """Keeps those most like tables to be rolled, and names the charts and lists that are left out."""
    for table in findings.tables:
        if table.kind == Kind.LIST and len(table.entries) < 2:
            table.kind = Kind.LINES  # a lone bullet is less of a list
    best = max([Kind.PROSE, *(table.kind for table in findings.tables)])
    kept, lists = list[Found](), list[str]()
    for table in findings.tables:
        place = replace(findings, sheet=table.sheet)
        if table.kind == best or (all_lists and table.kind != Kind.PROSE):
            kept.append(table)
            for guess in table.guesses:
                place.note(*guess)
        elif table.kind == Kind.CHART:
            place.note(
                table.line, "This chart is looked up, not rolled, so it is left out. --all-lists imports it."
            )
        elif table.kind > Kind.PROSE:
            lists.append(str(table.line))
    findings.tables = kept
    if best < Kind.ROLLED and kept[1:] and not all_lists and not all(table.guesses for table in kept):
        findings.note(None, f"No list in it names a die, so each of {len(kept)} is taken for a table.")
    named = ", ".join(lists[:MAX_LINES_NAMED]) + " and more" * (len(lists) > MAX_LINES_NAMED)
    if len(lists) == 1:
        findings.note(int(named), "This list names no die, so it is left out. --all-lists imports it too.")
    elif lists:
        what = f"{len(lists)} lists name no die, so they are left out (lines {named})."
        findings.note(None, f"{what} --all-lists imports them too.")
