"""Who is playing: names by voice, confirmed or spelled, or just numbers."""

import re

from voicehost.cues import Ask, Options, Reply, say
from voicehost.english import gist, plain
from voicehost.games.game import Game, Lineup
from voicehost.host import Host, players

BETWEEN_NAMES = re.compile(r"[,;&]|\.\s|\band\b", re.I)
SPELLED = re.compile(r"(?:[^\W\d](?:\W+|$)){3,}")
HOW_MANY = re.compile(
    r"(?:(?:just|only|there are|there is|theres|we are|we have) )?(\d{1,3})(?: players?| of us| people)?"
)


def fault(rules: type[Game], lineup: Lineup) -> str | None:
    """What is wrong with a line-up that was not made here, if anything."""
    names = [name for members in lineup.values() for name in members]
    names += [team for team, members in lineup.items() if len(lineup) > 1 and team not in members]
    if len(lineup) != len(rules.team_names) or ("" in rules.team_names and "" not in lineup):
        return f"{rules.title} takes {len(rules.team_names)} teams with different names."
    if not all(1 <= len(members) <= rules.most_players for members in lineup.values()):
        return f"{rules.title} takes 1 to {rules.most_players} players{' a team' if len(lineup) > 1 else ''}."
    for name in names:
        if not plain(name) or not name.isprintable() or len(name) > players.LONGEST_NAME:
            return f"A name needs 1 to {players.LONGEST_NAME} letters or digits, unlike {name[:40]!r}."
        if list(map(plain, names)).count(plain(name)) > 1:
            return f"The name {name} is given twice, and the host must be able to tell everyone apart."
    return None


def ask(host: Host, rules: type[Game]) -> dict[str, list[str]]:
    lineup: dict[str, list[str]] = {}
    for team in rules.team_names:
        before = [name for members in lineup.values() for name in members]
        lineup[team] = _members(host, rules, team, before)
    return lineup


def _members(host: Host, rules: type[Game], team: str, before: list[str]) -> list[str]:
    prompt = say("lobby.who_is_in" if team else "lobby.who_is_playing", team=team)
    taken = [*rules.team_names, *before]
    while True:
        reply = host.ask(
            Ask("players", (prompt,), Options(("two players",), extras=("one player", "spell"), free=True))
        )
        if reply.option == "spell":
            return _one_by_one(host, rules, before)
        if count := HOW_MANY.fullmatch(plain(reply.option or gist(reply.heard))):
            names = [f"Player {len(before) + number + 1}" for number in range(int(count[1]))]
        else:
            names = _names(reply)
        everyone = [plain(name) for name in (*taken, *names)]
        if not 1 <= len(names) <= rules.most_players:
            host.say(say("lobby.how_many", most=rules.most_players))
        elif len(set(everyone)) < len(everyone):
            host.say(say("lobby.same_names"))
        elif count or not reply.aloud:
            host.say(say("lobby.players", "heard", players=names))
            return names
        elif host.confirm("confirm", say("lobby.names_right", "heard", players=names)):
            return names
        else:
            return _one_by_one(host, rules, before)


def _names(reply: Reply) -> list[str]:
    if SPELLED.fullmatch(reply.heard):
        return [players.as_name(reply.heard)]
    parts = [players.INTRODUCTION.sub("", part.strip()) for part in BETWEEN_NAMES.split(reply.heard)]
    # A recogniser does not always put commas between names.
    words = [word for part in parts for word in part.split() if gist(word)] if reply.aloud else parts
    return [name for name in map(players.as_name, words) if name]


def _one_by_one(host: Host, rules: type[Game], before: list[str]) -> list[str]:
    names: list[str] = []
    while len(names) < rules.most_players:
        prompt = say("lobby.next_name" if names else "lobby.first_name")
        ways_out = ("done", "number") if names else ("number",)
        name = host.run(players.take_name(prompt, [*rules.team_names, *before, *names], ways_out))
        if name == "done":
            break
        names.append(f"Player {len(before) + len(names) + 1}" if name == "number" else name)
    return names
