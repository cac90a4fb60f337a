"""A team's big points: five questions against the clock, twice."""

from dataclasses import replace

from voicehost.cues import Appeal, Clock, Options, Play, Reply
from voicehost.games.fortunes.board import Board, Column
from voicehost.games.fortunes.studio import Studio
from voicehost.games.fortunes.team import Team
from voicehost.games.game import Skipped

QUESTIONS = 5
FIRST_CLOCK, SECOND_CLOCK = 45, 60
TOPS_FOR_A_PAIR, TOPS_ALONE = 5, 7
READY = Options(("ready",))


def big_points(studio: Studio, team: Team) -> Play[None]:
    studio.clear(f"Big points: {team.name}")
    team.up = team.players[0]
    yield studio.say("big_points", "round", team=team.name)
    yield from studio.commentary.target(team, 0)
    if len(team.players) == 1:
        yield from studio.ask("ready", team, READY, "alone")
    elif (yield from _pair_up(studio, team)):
        team.swept = (yield from _as_a_pair(studio, team)) >= TOPS_FOR_A_PAIR
    else:
        yield studio.say("solo", player=team.up)
    if team.swept is None:
        team.swept = (yield from _alone(studio, team)) >= TOPS_ALONE
    total = sum(column.total for column in studio.columns)
    team.score += total
    yield studio.say("big_points_total", team=team.name, points=total, score=team.score)
    if team.swept:
        yield studio.say("sweep", "top", team=team.name)
    studio.appeals = _appeals(studio, team)


def _pair_up(studio: Studio, team: Team) -> Play[bool]:
    reply = yield from studio.ask("ready", team, Options(("ready", "solo")), "leave")
    return reply.option == "ready" and len(team.players) > 1


def _as_a_pair(studio: Studio, team: Team) -> Play[int]:
    """Returns how many of the top answers they hit between them."""
    studio.absent = team.next_up
    first = yield from _go(studio, team, (yield from _deal(studio)), FIRST_CLOCK, last_word=False)
    first.withdrawn, studio.absent = True, None
    team.up = team.next_up
    yield from studio.ask("ready", team, READY, "come_back")
    yield studio.say(
        "board.withdrawn", "heard", player=first.player, points=first.total, tops=len(first.tops)
    )
    yield from studio.commentary.target(team, first.total)
    second = yield from _go(studio, team, first.boards, SECOND_CLOCK)
    return len(first.tops | second.tops)


def _alone(studio: Studio, team: Team) -> Play[int]:
    first = yield from _go(studio, team, (yield from _deal(studio)), FIRST_CLOCK)
    yield studio.say("so_far", points=first.total, tops=len(first.tops))
    yield from studio.commentary.target(team, first.total)
    yield from studio.ask("ready", team, READY, "second_set")
    second = yield from _go(studio, team, (yield from _deal(studio)), FIRST_CLOCK)
    return len(first.tops) + len(second.tops)


def _deal(studio: Studio) -> Play[list[Board]]:
    boards = []
    for _ in range(QUESTIONS):
        boards.append((yield from studio.draw()))
    return boards


def _go(
    studio: Studio, team: Team, boards: list[Board], seconds: int, last_word: bool = True
) -> Play[Column]:
    """With the `last_word` on these cards, the top answers can be given away afterwards."""
    column = Column(team.up, boards)
    studio.columns.append(column)
    yield studio.say("on_the_clock", player=team.up, clock=seconds)
    yield from _questions(studio, team, column, Clock(seconds))
    yield from _score(studio, column, last_word)
    return column


def _questions(studio: Studio, team: Team, column: Column, clock: Clock) -> Play[None]:
    waiting, passes, retry = list(range(QUESTIONS)), dict.fromkeys(range(QUESTIONS), 0), False
    while waiting and clock.seconds > 0:
        number = waiting[0]
        board = studio.board = column.boards[number]
        board.asked = True
        line = "retry" if retry else "passed" if passes[number] else "big_points"
        guess = replace(board.guess, free_pass=True)
        try:
            reply = yield from studio.ask("big_points", team, guess, line, clock=clock)
        except Skipped:
            column.boards[number], studio.board, retry = (yield from studio.draw()), None, False
            clock = Clock(clock.seconds)
            yield studio.say("skipped")
            continue
        clock = Clock(0 if reply.time_up else clock.seconds - reply.seconds, running=True)
        if retry := board.is_repeat(reply) or board.is_trimmed(reply):
            yield studio.say(
                "try_again" if board.is_repeat(reply) else "trimmed", "already", heard=reply.heard
            )
        elif reply.heard:
            board.said.append(reply)
            column.replies[waiting.pop(0)] = reply
            yield studio.say("noted", "heard")
        elif not reply.time_up:
            passes[number] += 1
            waiting.append(waiting.pop(0))
            if all(passes[n] > 1 for n in waiting):  # or with the clock off it would never end
                return
    if waiting:
        yield studio.say("time_up", "time_up")


def _score(studio: Studio, column: Column, last_word: bool) -> Play[None]:
    studio.board = None
    studio.columns[0].withdrawn = False
    yield studio.flourish("suspense", "drum_roll")
    yield studio.reveal("scoring", player=column.player)
    for number, board in enumerate(column.boards):
        reply, top = column.replies.get(number, Reply()), board.is_top(column.answer(number))
        yield studio.say("question", question=board.card.question)
        if number == QUESTIONS - 1 and reply.heard:
            yield studio.flourish("suspense", "drum_roll")
        column.scored += 1
        if reply.answer is None:
            yield studio.say("no_points" if reply.heard else "unanswered", "miss", heard=reply.heard)
        else:
            heard_as = (reply.heard, board.card.answers[reply.answer].text)
            line = "top" if top else "right"
            yield studio.say(line, line, heard_as=heard_as, points=board.points(reply.answer))
        if last_word and not any(board.is_top(said.answer) for said in board.said):
            yield studio.say("top_was", answer=board.card.answers[0].text)


def _appeals(studio: Studio, team: Team) -> list[Appeal]:
    appeals = []
    for column in studio.columns:
        for number, reply in column.replies.items():
            board = column.boards[number]
            taken = {said.answer for said in board.said}
            left = {n: answer for n, answer in board.hidden.items() if n not in taken}
            if reply.answer is None and not reply.automatic:
                appeals.append(
                    Appeal(
                        reply, team.bench, studio.other(team).bench, board.card.question, left, read_out=True
                    )
                )
    return appeals
