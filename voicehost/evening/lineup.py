"""What a line-up must be, and taking one a name at a time."""

from collections.abc import Sequence

from voicehost.cues import Dialogue, say
from voicehost.english import plain
from voicehost.english.names import LONGEST_NAME, can_be_a_name
from voicehost.games.game import Game, Lineup
from voicehost.host import players
from voicehost.saves.history import Group
from voicehost.seats import computer


def fault(rules: type[Game], lineup: Lineup, phones: bool = False) -> str | None:
    """What is wrong with a line-up that was not made in the lobby, if anything."""
    names = [name for members in lineup.values() for name in members]
    names += [team for team, members in lineup.items() if len(lineup) > 1 and team not in members]
    if len(lineup) != len(rules.team_names) or ("" in rules.team_names and "" not in lineup):
        return f"{rules.title} takes {len(rules.team_names)} teams with different names."
    most = rules.most(phones)
    if not all(1 <= len(members) <= most for members in lineup.values()):
        more = f", or {rules.most(True)} with --phones" if rules.most(True) > most else ""
        return f"{rules.title} takes 1 to {most} players{' a team' if len(lineup) > 1 else ''}{more}."
    for name in names:
        if not can_be_a_name(name):
            return f"A name needs 1 to {LONGEST_NAME} letters or digits, unlike {name[:40]!r}."
        if list(map(plain, names)).count(plain(name)) > 1:
            return f"The name {name} is given twice, and the host must be able to tell everyone apart."
    return None


def with_computer(rules: type[Game], others: Lineup) -> dict[str, list[str]]:
    """She comes last: a team of her own, or one more at the table."""
    lineup = {team: list(names) for team, names in others.items()}
    lineup.setdefault("" if "" in rules.team_names else computer.NAME, []).append(computer.NAME)
    return lineup


def without_computer(group: Group) -> Lineup:
    """If she is not playing, a person may have her name."""
    if not group.computer:
        return group.lineup
    teams = {team: [name for name in names if name != computer.NAME] for team, names in group.lineup.items()}
    return {team: names for team, names in teams.items() if names}


def people(group: Group) -> set[str]:
    return {name for names in without_computer(group).values() for name in names}


def one_by_one(rules: type[Game], before: Sequence[str]) -> Dialogue[tuple[str, ...]]:
    names: list[str] = []
    while len(names) < rules.most_players:
        prompt = say("lobby.next_name" if names else "lobby.first_name")
        ways_out = ("done", "number") if names else ("number",)
        name = yield from players.take_name(prompt, [*rules.team_names, *before, *names], ways_out)
        if name == "done":
            break
        names.append(f"Player {len(before) + len(names) + 1}" if name == "number" else name)
    return tuple(names)
