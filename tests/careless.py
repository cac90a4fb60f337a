"""Typed games with careless players, and what must hold at every prompt of them."""

from collections import Counter
from dataclasses import replace
from math import inf
from random import Random

from tests.table import Table
from voicehost import packs
from voicehost.cards import Quiz
from voicehost.cues import Request
from voicehost.evening import lobby, playing
from voicehost.evening.lineup import with_computer
from voicehost.events import Said, Shown
from voicehost.games import GAMES
from voicehost.games.millionaire.ladder import LADDER
from voicehost.host import phrases
from voicehost.saves.history import Group
from voicehost.sim.players import Players
from voicehost.stage.heard import Silence

NONSENSE = [
    "",
    "um",
    "?!",
    "asdf qwer",
    "host",
    "host, fly",
    ":",
    "Reds:",
    "{x}",
    "é" * 900,
    "42",
    "yes",
    "pass",
    "B",
]
COMMANDS = [
    f"host, {wording}" for wording, name in phrases.commands().items() if name not in ("quit", "new_game")
]
LONGEST_GAME = 1500  # prompts


def group(game, chance):
    names = chance.sample(["Ann", "Bob", "Eve", "Tom", "Joe", "Mia", "Raj", "Lou"], chance.randint(2, 8))
    if game == "millionaire":
        return Group(game, {"": names[1:]})
    return Group(game, {"Reds": names[::2], "Blues": names[1::2]})


def with_company(group):
    """The computer takes the other team's place, or joins a table that has a child."""
    people = dict([*group.lineup.items()][:1])
    lineup = with_computer(GAMES[group.game], people)
    return replace(group, lineup=lineup, computer="normal", children=group.players[:1])


def play(game, seed, carelessness=0.4):
    """Returns the finished table, and the record of its game."""
    chance = Random(seed)
    cards = packs.bundled().cards
    players = Players(cards, chance, skill=chance.uniform(0.4, 0.9))
    records = []

    def one_game(host):
        who = group(game, chance)
        playthrough = lobby.set_up(
            host, with_company(who) if seed % 3 == 0 and carelessness else who, in_order=False
        )
        records.append(playthrough.record)
        playing.play(host, playthrough)

    table = Table(one_game, mics=seed % 2, seed=seed)
    for _ in range(LONGEST_GAME):
        assert "rules have changed" not in table.said
        if table.over:
            return table, records[0]
        players.show(Shown(table.view) if any(isinstance(item, Shown) for item in table.items) else Said(""))
        if chance.random() > carelessness:
            table.type(signed(players.reply(table.ask), table, chance))
        elif chance.random() < 0.15 and table.listening.patience < inf:
            table.send(Silence())
        else:
            table.type(
                chance.choice(
                    chance.choice([NONSENSE, COMMANDS, COMMANDS, ["host, undo", "host, challenge"]])
                )
            )
    raise AssertionError(f"stuck at {table.ask}")


def signed(text, table, chance):
    race = table.ask.kind == "face_off" and not table.ask.team
    return f"{chance.choice(['Reds', 'Blues'])}: {text}" if race else text


def check_sums(table, record):
    """Adds the result up again from the journal's replies and cards, without the games' code."""
    cards = {card.question: card for deck in record.hand.values() for card in deck}
    steps = [(step.prompt, step.reply) for step in record.steps]
    if record.game == "millionaire":
        assert set(table.over.scores.values()) <= {0, *LADDER}
        questions = Counter(
            player for player, _ in {(p[2], p[3]) for p, _ in steps if isinstance(cards.get(p[3]), Quiz)}
        )
        assert all(won <= (0, *LADDER)[min(questions[name], 15)] for name, won in table.over.scores.items())
        return
    assert sum(table.over.scores.values()) == _points_given(cards, steps)


def _points_given(cards, steps):
    """Whoever got them, each answer found is worth its points once, and its bonus."""
    skipped = {prompt[3] for prompt, reply in steps if reply == Request("skip")}
    rounds = [prompt[3] for prompt, _ in steps if prompt[0] == "play_or_pass" and prompt[3] not in skipped]
    rounds = list(dict.fromkeys(rounds))
    found, upheld, total, big_points = set(), set(), 0, False
    for number, ((kind, _, _, question), reply) in enumerate(steps):
        big_points |= kind == "big_points"
        if (
            kind not in ("face_off", "answer", "steal", "big_points")
            or getattr(reply, "answer", None) is None
        ):
            continue
        # A late challenge may claim the answer that stole the board. Then both teams are paid for it.
        shared = kind == "steal" and (question, reply.answer) in upheld
        if ((question, reply.answer) in found and not shared) or (big_points and kind == "face_off"):
            continue
        found.add((question, reply.answer))
        if reply.upheld:
            upheld.add((question, reply.answer))
        answer = cards[question].answers[reply.answer]
        played_before = {p[3] for p, _ in steps[:number] if p[3] in rounds and p[3] != question}
        points = answer.points * (2 if kind != "big_points" and len(played_before) >= 3 else 1)
        total += 0 if question in skipped else points
        total += 0 if kind == "big_points" else answer.bonus
    return total
